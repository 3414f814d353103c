// The report on a period or on one session, to read, copy or save.
import type { VNode } from 'preact';
import { callForText, type Call } from '../api/call.js';
import { saveFile } from '../api/download.js';
import { moment } from '../api/moment.js';
import { useAnswer } from '../api/use-answer.js';
import { rangeOf, spanOf } from '../state/buckets.js';
import { queryOf, type Selection } from '../state/selection.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { CopyButton } from '../ui/copy.js';
import { Icon } from '../ui/icon.js';
import { useModule } from '../ui/lazy.js';
import { Failure, Loading } from '../ui/notice.js';
import { Panel } from '../ui/panel.js';

const FILE_NAME = 'report.md';

function Report({ request, note }: { request: Call<string>; note?: string }): VNode {
  const asked = useAnswer(request);
  const { module, failure } = useModule(() => import('../ui/markdown.js'));
  const actions = asked.answer && !asked.busy && (
    <>
      <CopyButton text={asked.answer} label="Copy the Markdown" />
      <button class="button small" onClick={() => saveFile(FILE_NAME, [asked.answer!])}>
        <Icon name="download" /> Save
      </button>
    </>
  );
  return (
    <div class="grid alone">
      <Panel title="Report" saveAs={FILE_NAME} {...{ asked, actions, note }}>
        {(text) => (module ? <module.Markdown text={text} /> : failure ? <Failure failure={failure} /> : <Loading />)}
      </Panel>
    </div>
  );
}

/** A range without a start stands for its last 7 days, which need not be today's if the logs are old. */
export function PeriodReport({ selection }: { selection: Selection }): VNode {
  const at = moment.use()!;
  const last = Math.min(spanOf(selection, at).last, at.now);
  const range = selection.start ? {} : rangeOf({ first: last + 1 - 7 * SECONDS_A_DAY, last });
  const note = selection.start ? undefined : 'The last 7 days; choose a range for another period';
  return <Report request={callForText('/report', { query: queryOf({ ...selection, ...range }) })} note={note} />;
}

export const SessionReport = ({ session }: { session: string }): VNode => (
  <Report request={callForText('/sessions/{session}/report', { path: { session } })} />
);
