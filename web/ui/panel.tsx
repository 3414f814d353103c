import type { ComponentChildren, VNode } from 'preact';
import type { RequestState } from '../api/use-answer.js';
import { CurlButton } from './curl.js';
import { CsvButton, type FileOffer } from './download.js';
import { Failure, Loading } from './notice.js';
import { SkipButton } from './skip.js';

interface PanelProps<Answer> {
  title: string;
  asked: RequestState<Answer>;
  /** Further requests whose answers the panel shows. Its curl dialog lists them too. */
  also?: { url: string }[];
  csv?: FileOffer;
  /** For an answer that is not JSON: the file that its curl line writes. */
  saveAs?: string;
  class?: string;
  /** Tabs are shown instead of the title. */
  tabs?: ComponentChildren;
  note?: ComponentChildren;
  actions?: ComponentChildren;
  children(answer: Answer): ComponentChildren;
}

/** The frame of every panel. It shows an answer, or why there is none, and offers it as CSV and as a curl line. */
export function Panel<Answer>(props: PanelProps<Answer>): VNode {
  const { title, asked, also = [], csv, saveAs, tabs, note, actions, children } = props;
  const { answer, failure, busy, element } = asked;
  return (
    <section class={`panel ${props.class ?? ''}`} ref={element} aria-label={title} aria-busy={busy} tabIndex={-1}>
      <header>
        <h2 class={tabs ? 'unseen' : undefined}>{title}</h2>
        <SkipButton />
        {tabs}
        <span class="note">{note}</span>
        {actions}
        {csv && <CsvButton title={title} offer={csv} />}
        <CurlButton
          title={title}
          urls={[asked, ...also].map(({ url }) => url)}
          explanation={csv?.explanation}
          saveAs={saveAs}
        />
      </header>
      <div class="panel-body">
        {failure && <Failure failure={failure} />}
        {answer === undefined ? busy && <Loading /> : children(answer)}
      </div>
    </section>
  );
}
