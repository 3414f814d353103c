// All that is known about one value, such as an address or a tag.
import type { VNode } from 'preact';
import { parameterOf } from '../../domain/query/fields.js';
import { techniqueName } from '../../domain/tags/techniques.js';
import { call, type Call } from '../api/call.js';
import { localCsv } from '../api/local-csv.js';
import { sessionsOf, type Profile } from '../api/shapes.js';
import { useAnswer, type Asked } from '../api/use-answer.js';
import { Activity } from '../panels/activity.js';
import { RankedList } from '../panels/ranked-list.js';
import { FEW, listCsv, Ranking } from '../panels/ranking.js';
import { RelatedAddresses } from '../panels/related-addresses.js';
import { SessionTable } from '../panels/session-table.js';
import { PROFILE_FIELDS, type Field, type ProfilePage as PageName } from '../state/fields.js';
import { selectionOf } from '../state/navigation.js';
import { queryOf } from '../state/selection.js';
import type { View } from '../state/view.js';
import { CopyButton } from '../ui/copy.js';
import type { FileSource } from '../ui/download.js';
import { Fact, Facts } from '../ui/facts.js';
import { Panel } from '../ui/panel.js';
import { LongText, StoredText } from '../ui/stored-text.js';

type ProfileAnswer = { data: Profile };

/** Those that a profile has, and that have rows, are shown in this order. */
const RANKED: Field[] = [
  'malware_filename',
  'tag',
  'src_ip',
  'src_country',
  'src_asn',
  'attempt_username',
  'attempt_password',
  'script_id',
  'malware_hash',
  'download_url',
  'command_url',
  'planted_key',
  'key_fingerprint',
  'forwarding_target',
  'client_version',
  'client_hassh',
  'malware_type',
  'sensor',
  'protocol',
  'dst_port',
];

function requestFor(page: PageName, value: string): Call<ProfileAnswer> {
  const query = queryOf({ filters: [] });
  const requests = {
    address: call('/origin-ips/{ip}/profile', { path: { ip: value }, query }),
    file: call('/malware-hashes/{hash}/profile', { path: { hash: value }, query }),
    tag: call('/tags/{tag}/profile', { path: { tag: value }, query }),
    script: call('/scripts/{script}/profile', { path: { script: value }, query }),
    'planted-key': call('/planted-keys/{key}/profile', { path: { key: value }, query }),
    hassh: call('/client-hasshes/{hassh}/profile', { path: { hassh: value }, query }),
  };
  return requests[page];
}

/** What the value is, where its name does not say. */
function About({ page, asked }: { page: PageName; asked: Asked<ProfileAnswer> }): VNode | null {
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
  if (page !== 'tag' && page !== 'planted-key') return null;
  const facts =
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
        <Facts>{Object.entries(facts).map(([label, value]) => value && <Fact label={label}>{value}</Fact>)}</Facts>
      )}
    </Panel>
  );
}

/** No list has just these: the sessions of a file can have fetched other URLs too. */
function Sources({ request, asked }: { request: Call<ProfileAnswer>; asked: Asked<ProfileAnswer> }): VNode {
  const items = asked.answer!.data.top.download_url!;
  const csv: FileSource = {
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
  const page = view.page as PageName;
  const request = requestFor(page, view.subject!);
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
  // Only the first panel says whether the answer is in sight.
  const shared = { ...asked, place: { current: null } };
  const isInHeader = (field: Field): boolean => page === 'address' && (field === 'src_country' || field === 'src_asn');
  const ranked = RANKED.filter((field) => profile.top[field]?.length && !isInHeader(field));
  return (
    <div class="grid">
      <About page={page} asked={shared} />
      <Activity field={PROFILE_FIELDS[page]} {...{ asked, profile, query }} />
      <div class="related wide">
        {ranked.map((field) =>
          page === 'file' && field === 'download_url' ? (
            <Sources key={field} request={request} asked={shared} />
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
