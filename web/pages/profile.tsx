// The page about one value, such as an address or a tag.
import type { VNode } from 'preact';
import { parameterOf } from '../../domain/query/fields.js';
import { techniqueName } from '../../domain/tags/techniques.js';
import { call, type Call } from '../api/call.js';
import { localCsv } from '../api/local-csv.js';
import { sessionsOf, type Profile } from '../api/shapes.js';
import { useAnswer, type RequestState } from '../api/use-answer.js';
import { Activity } from '../panels/activity.js';
import { RankedList } from '../panels/ranked-list.js';
import { FEW, listCsv, Ranking } from '../panels/ranking.js';
import { RelatedAddresses } from '../panels/related-addresses.js';
import { LookUps, SamplePanel } from '../panels/sample.js';
import { SessionTable } from '../panels/session-table.js';
import { isShownField, listOf, PROFILE_FIELDS, type ShownField, type ProfileName } from '../state/fields.js';
import { selectionOf } from '../state/navigation.js';
import { queryOf } from '../state/selection.js';
import type { View } from '../state/view.js';
import { CopyButton } from '../ui/copy.js';
import type { FileOffer } from '../ui/download.js';
import { Properties, Property } from '../ui/properties.js';
import { Panel } from '../ui/panel.js';
import { LongText, StoredText } from '../ui/stored-text.js';

type ProfileAnswer = { data: Profile };

/** These lists say most about a value, so they come first. The rest follow in the order of the answer. */
const LEADING: ShownField[] = ['malware_filename', 'tag', 'src_ip', 'script_id', 'malware_hash', 'download_url'];

function requestFor(field: ShownField, value: string): Call<ProfileAnswer> {
  // All profiles have one shape, so the address's stands for them in the types.
  const path = `${listOf(field)}/{ip}/profile` as '/origin-ips/{ip}/profile';
  return call(path, { path: { ip: value }, query: queryOf({ filters: [] }) });
}

/** Explains a file, a script, a tag or a planted key, whose names alone say little. */
function About({ page, asked }: { page: ProfileName; asked: RequestState<ProfileAnswer> }): VNode | null {
  const { example = '', kind, description, techniques = [], comment = '', key_fingerprint } = asked.answer!.data;
  const field = PROFILE_FIELDS[page];
  const csv = listCsv(field, { [parameterOf(field)]: [asked.answer!.data[field]] }, 1);
  if (page === 'script') {
    const actions = <CopyButton text={example} label="Copy the script" />;
    return (
      <Panel title="Script" class="wide" note="As its first session ran it" {...{ asked, actions, csv }}>
        {() => (
          <pre class="terminal script">
            <LongText text={example} isUnfolded />
          </pre>
        )}
      </Panel>
    );
  }
  if (page === 'file') {
    const { malware_hash: hash, malware_size: size } = asked.answer!.data;
    if (size !== undefined) return <SamplePanel hash={hash!} />;
    return (
      <Panel title="The file" class="wide" asked={asked}>
        {() => (
          <Properties>
            <Property label="Kind">Unknown, since the operator has not imported this file with --captures.</Property>
            <Property label="Look it up">
              <LookUps hash={hash!} />
            </Property>
          </Properties>
        )}
      </Panel>
    );
  }
  if (page !== 'tag' && page !== 'planted-key') return null;
  const properties =
    page === 'tag'
      ? {
          Meaning: <StoredText text={description ?? ''} length={2000} />,
          Kind: kind,
          'ATT&CK': techniques.map((id) => `${id} ${techniqueName(id)}`).join(', '),
        }
      : { Comment: <StoredText text={comment} />, 'Offered as': <span class="mono">{key_fingerprint}</span> };
  return (
    <Panel title="About" class="wide" asked={asked} csv={csv}>
      {() => (
        <Properties>
          {Object.entries(properties).map(([label, value]) => value && <Property label={label}>{value}</Property>)}
        </Properties>
      )}
    </Panel>
  );
}

/**
 * The URLs that this very file came from. Only the profile has them: a filtered list would add the other URLs that the
 * same sessions fetched.
 */
function UrlsOfFile({ request, asked }: { request: Call<ProfileAnswer>; asked: RequestState<ProfileAnswer> }): VNode {
  const items = asked.answer!.data.top.download_url!;
  const csv: FileOffer = {
    name: 'download-urls.csv',
    noun: 'row',
    rows: items.length,
    isLocal: true,
    request: () =>
      localCsv(request, ({ data }) =>
        data.top.download_url!.map((item) => ({ download_url: item.download_url!, sessions: sessionsOf(item) })),
      ),
  };
  return (
    <Panel title="URLs that gave it" class="ranked" asked={asked} csv={csv}>
      {() => (
        <>
          <RankedList field="download_url" items={items} />
          {items.length >= FEW && <p class="list-end">The first {FEW}; the export of files has all</p>}
        </>
      )}
    </Panel>
  );
}

export function ProfilePage({ view }: { view: View }): VNode {
  const page = view.page as ProfileName;
  const request = requestFor(PROFILE_FIELDS[page], view.subject!);
  const asked = useAnswer(request);
  const profile = asked.answer?.data;
  const selection = selectionOf(view);
  const query = queryOf(selection);
  if (!profile) {
    return (
      <div class="grid">
        <Panel title="Activity" class="traffic wide" asked={asked} children={() => null} />
      </div>
    );
  }
  // The panels share one answer. Only Activity keeps its ref, which tells whether the answer is visible.
  const shared = { ...asked, element: { current: null } };
  const isInHeader = (field: ShownField): boolean =>
    page === 'address' && (field === 'src_country' || field === 'src_asn');
  const listed = new Set([...LEADING, ...Object.keys(profile.top).filter(isShownField)]);
  const ranked = [...listed].filter((field) => profile.top[field]?.length && !isInHeader(field));
  return (
    <div class="grid">
      <About page={page} asked={shared} />
      <Activity field={PROFILE_FIELDS[page]} {...{ asked, profile, query }} />
      <div class="related wide">
        {ranked.map((field) =>
          page === 'file' && field === 'download_url' ? (
            <UrlsOfFile key={field} request={request} asked={shared} />
          ) : (
            <Ranking key={field} {...{ field, query }} known={{ ...shared, answer: { data: profile.top[field]! } }} />
          ),
        )}
      </div>
      {page === 'address' && <RelatedAddresses ip={view.subject!} />}
      <SessionTable selection={selection} size={25} />
    </div>
  );
}
