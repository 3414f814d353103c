import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { call, callForFile } from '../api/call.js';
import { useFinished } from '../api/health.js';
import type { Session } from '../api/shapes.js';
import { useAnswer } from '../api/use-answer.js';
import { isOpen, TrafficType } from '../panels/session-row.js';
import { Timeline } from '../panels/timeline.js';
import { secondsOf } from '../state/buckets.js';
import { FIELDS, type Field } from '../state/fields.js';
import { escaped } from '../text/escape.js';
import { count, dateTime, duration } from '../text/format.js';
import { CopyButton } from '../ui/copy.js';
import type { FileSource } from '../ui/download.js';
import { Fact, Facts } from '../ui/facts.js';
import { Icon } from '../ui/icon.js';
import { Panel } from '../ui/panel.js';
import { FilterButton, PageLink, ValueText } from '../ui/value.js';

const FEW_VALUES = 6;
const MANY_VALUES = 200;

const OWN = ['src_ip', 'src_country', 'src_asn', 'sensor', 'protocol', 'dst_ip', 'dst_port'] as const;
const INCLUDED = [
  'client_version',
  'client_hassh',
  'key_fingerprint',
  'attempt_username',
  'attempt_password',
  'script_id',
  'planted_key',
  'malware_hash',
  'download_url',
  'command_url',
  'forwarding_target',
] as const;
const SHOWN = ['session_stage', 'tag', ...OWN, ...INCLUDED] as const;

/** Plain text, so that it can be selected, with its actions beside it. */
const SelectableValue = (props: { field: Field; value: string | number }): VNode => (
  <div class="selectable">
    <span class="text">
      <ValueText {...props} />
    </span>
    <PageLink {...props} />
    <CopyButton text={String(props.value)} label={`Copy ${escaped(String(props.value), 40)}`} />
    <FilterButton {...props} class="icon-button">
      <Icon name="filter" />
    </FilterButton>
  </div>
);

function Values({ field, values }: { field: Field; values: (string | number)[] }): VNode | null {
  const [shown, setShown] = useState(FEW_VALUES);
  if (values.length === 0) return null;
  return (
    <Fact label={values.length > 1 ? FIELDS[field].plural : FIELDS[field].label}>
      {values.slice(0, shown).map((value) => (
        <SelectableValue field={field} value={value} />
      ))}
      {values.length > shown && (
        <button class="muted" onClick={() => setShown(shown + MANY_VALUES)}>
          {count(values.length - shown)} more…
        </button>
      )}
    </Fact>
  );
}

const Details = ({ session }: { session: Session }): VNode => (
  <Facts>
    <Fact label="Began">{dateTime(secondsOf(session.timestamp))} UTC</Fact>
    <Fact label="Duration">
      {duration(session.duration)}
      {isOpen(session) && [' so far ', <span class="badge open">open: no end is logged</span>]}
    </Fact>
    <Fact label="Type">
      <TrafficType session={session} />
    </Fact>
    {SHOWN.map((field) => (
      <Values field={field} values={[session[field] ?? []].flat()} />
    ))}
  </Facts>
);

export function SessionPage({ session }: { session: string }): VNode {
  const include = useFinished([...INCLUDED, 'session_stage', 'tag', 'event_type']);
  const record = useAnswer(call('/sessions/{session}', { path: { session }, query: { include } }));
  const csv: FileSource = {
    name: 'sessions.csv',
    noun: 'session',
    rows: record.answer ? 1 : 0,
    request: (options) =>
      callForFile('/exports/sessions', { query: { session: [session], include, format: 'csv', ...options } }),
  };
  const details = (
    <Panel title="Details" asked={record} csv={csv}>
      {({ data }) => <Details session={data} />}
    </Panel>
  );
  if (record.failure) return <div class="grid alone">{details}</div>;
  return (
    <div class="grid session-page">
      {details}
      <Timeline session={session} />
    </div>
  );
}
