import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { call } from '../api/call.js';
import { moment } from '../api/moment.js';
import { useAnswer } from '../api/use-answer.js';
import { useScope } from '../api/use-scope.js';
import { Overview } from '../pages/overview.js';
import { ProfilePage } from '../pages/profile.js';
import { PeriodReport, SessionReport } from '../pages/report.js';
import { SessionPage } from '../pages/session.js';
import { Highlights } from '../panels/highlights.js';
import { SessionTable } from '../panels/session-table.js';
import { pageAbout, pageOf, selectionOf, view } from '../state/navigation.js';
import { isProfile, type PageName, type View } from '../state/view.js';
import { escaped } from '../text/escape.js';
import { CopyButton } from '../ui/copy.js';
import { Link } from '../ui/link.js';
import { Failure, Loading, Notice } from '../ui/notice.js';
import { SkipButton } from '../ui/skip.js';
import { StoredText } from '../ui/stored-text.js';
import { FilterBar } from './filter-bar.js';
import { KeyScope } from './key-scope.js';

const TITLES: Record<PageName, string> = {
  overview: 'Overview',
  sessions: 'Sessions',
  highlights: 'Highlights',
  report: 'Report',
  session: 'Session',
  'session-report': 'Report on session',
  address: 'Address',
  file: 'File',
  tag: 'Tag',
  script: 'Script',
  'planted-key': 'Planted key',
  hassh: 'HASSH',
};

function Heading({ current }: { current: View }): VNode {
  const { page, subject } = current;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${TITLES[page]} ${escaped(subject ?? '', 40)} · Unwanted traffic`;
    // The link that led to this page is gone, and the focus with it, so the heading takes the focus.
    if (document.activeElement === document.body) heading.current!.focus({ preventScroll: true });
  }, [page, subject]);
  return (
    <div class={subject === undefined ? 'unseen' : 'page-heading'}>
      <h1 ref={heading} tabIndex={-1}>
        <span>{TITLES[page]}</span> {subject !== undefined && <StoredText text={subject} />}
      </h1>
      {subject !== undefined && <CopyButton text={subject} label={`Copy ${escaped(subject, 40)}`} />}
      {(page === 'session' || page === 'session-report') && (
        <Link class="button" to={pageAbout(page === 'session' ? 'session-report' : 'session', subject!)}>
          {page === 'session' ? 'Write it up' : 'Back to the session'}
        </Link>
      )}
      {isProfile(page) && (
        <Link class="button" to={pageOf(selectionOf(current), 'overview')}>
          Filter the overview by it
        </Link>
      )}
    </div>
  );
}

function Page({ current }: { current: View }): VNode {
  const { page, subject } = current;
  if (page === 'overview') return <Overview selection={current} />;
  if (page === 'session') return <SessionPage key={subject} session={subject!} />;
  if (page === 'report') return <PeriodReport selection={current} />;
  if (page === 'session-report') return <SessionReport key={subject} session={subject!} />;
  if (isProfile(page)) return <ProfilePage key={`${page}/${subject}`} view={current} />;
  return (
    <div class="grid">
      {page === 'sessions' ? <SessionTable selection={current} size={50} /> : <Highlights selection={current} />}
    </div>
  );
}

const NothingStored = (): VNode => (
  <Notice title={useScope().isLimited ? 'This key sees no sessions yet' : 'There are no sessions yet'}>
    <p>
      The operator adds logs with <code>unwanted-traffic import PATH</code>. This page goes on by itself.
    </p>
  </Notice>
);

export function Explorer(): VNode {
  const current = view.use();
  // Every request fetches the moment first, so if there is no moment, this request's failure says why.
  const key = useAnswer(call('/key', {}));
  const at = moment.use();
  const hasSessions = at !== undefined && at.days.length > 0;
  const ignored = escaped(current.ignored?.join(', ') ?? '');
  return (
    <>
      {key.answer && <KeyScope about={key.answer.data} />}
      <Heading current={current} />
      {hasSessions && <SkipButton />}
      {current.subject === undefined && hasSessions && <FilterBar selection={current} />}
      {ignored && <p class="warning">This link has parts that mean nothing here, and were left out: {ignored}</p>}
      {!at && (key.failure ? <Failure failure={key.failure} /> : <Loading />)}
      {at && (hasSessions ? <Page current={current} /> : <NothingStored />)}
    </>
  );
}
