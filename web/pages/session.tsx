import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fieldsWhere, type FactField } from '../../domain/query/fields.js';
import { kindOf } from '../../domain/session/event.js';
import { call, callForFile } from '../api/call.js';
import { useFinished } from '../api/health.js';
import type { Session } from '../api/shapes.js';
import { useAnswer } from '../api/use-answer.js';
import { Replay } from '../panels/replay.js';
import { isOpen, TrafficType } from '../panels/session-row.js';
import { Timeline } from '../panels/timeline.js';
import { secondsOf } from '../state/buckets.js';
import { labelOf, pluralOf, type ShownField } from '../state/fields.js';
import { escaped } from '../text/escape.js';
import { bytes, count, dateTime, duration } from '../text/format.js';
import { CopyButton } from '../ui/copy.js';
import type { FileOffer } from '../ui/download.js';
import { Properties, Property } from '../ui/properties.js';
import { Icon } from '../ui/icon.js';
import { Panel } from '../ui/panel.js';
import { FilterButton, PageLink, ValueText } from '../ui/value.js';

const FEW_VALUES = 6;
const MANY_VALUES = 200;

const OWN = ['src_ip', 'src_country', 'src_asn', 'sensor', 'protocol', 'dst_ip', 'dst_port'] as const;
/** The timeline has the command lines, so the details leave them out. */
const IN_TIMELINE: ShownField[] = ['command_line', 'command_pattern'];
const FACTS = fieldsWhere<ShownField & FactField>((row) => row.of === 'fact' && row.label).filter(
  (field) => !IN_TIMELINE.includes(field),
);
const INCLUDED = ['attempt_username', 'attempt_password', 'script_id', 'malware_hash', ...FACTS] as const;
const SHOWN = ['session_stage', 'tag', ...OWN, ...INCLUDED] as const;

/** A value as plain text, so that it can be selected, with buttons beside it to open, copy or filter by it. */
const SelectableValue = ({ aside, ...props }: { field: ShownField; value: string | number; aside?: string }): VNode => (
  <div class="selectable">
    <span class="text">
      <ValueText {...props} />
      {aside && <span class="aside"> {aside}</span>}
    </span>
    <PageLink {...props} />
    <CopyButton text={String(props.value)} label={`Copy ${escaped(String(props.value), 40)}`} />
    <FilterButton {...props} class="icon-button">
      <Icon name="filter" />
    </FilterButton>
  </div>
);

function describeFile({ malware }: Session, hash: string | number): string | undefined {
  const { malware_kind, malware_size } = malware.find((file) => file.malware_hash === hash) ?? {};
  return malware_size === undefined ? undefined : `${malware_kind}, ${bytes(malware_size)}`;
}

function Values({ field, session }: { field: (typeof SHOWN)[number]; session: Session }): VNode | null {
  const values = [session[field] ?? []].flat();
  const [shown, setShown] = useState(FEW_VALUES);
  if (values.length === 0) return null;
  return (
    <Property label={values.length > 1 ? pluralOf(field) : labelOf(field)}>
      {values.slice(0, shown).map((value) => (
        <SelectableValue
          field={field}
          value={value}
          aside={field === 'malware_hash' ? describeFile(session, value) : undefined}
        />
      ))}
      {values.length > shown && (
        <button class="muted" onClick={() => setShown(shown + MANY_VALUES)}>
          {count(values.length - shown)} more…
        </button>
      )}
    </Property>
  );
}

const Details = ({ session }: { session: Session }): VNode => (
  <Properties>
    <Property label="Began">{dateTime(secondsOf(session.timestamp))} UTC</Property>
    <Property label="Duration">
      {duration(session.duration)}
      {isOpen(session) && [' so far ', <span class="badge open">open: no end is logged</span>]}
    </Property>
    <Property label="Type">
      <TrafficType session={session} />
    </Property>
    {SHOWN.map((field) => (
      <Values field={field} session={session} />
    ))}
  </Properties>
);

export function SessionPage({ session }: { session: string }): VNode {
  const include = useFinished([...INCLUDED, 'session_stage', 'tag', 'event_type', 'malware_kind', 'malware_size']);
  const record = useAnswer(call('/sessions/{session}', { path: { session }, query: { include } }));
  const csv: FileOffer = {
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
  const isRecorded = record.answer?.data.event_type?.some((eventid) => kindOf(eventid) === 'log.closed');
  return (
    <div class="grid session-page">
      {isRecorded && <Replay session={session} />}
      {details}
      <Timeline session={session} />
    </div>
  );
}
