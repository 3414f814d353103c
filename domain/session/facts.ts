import { textOf, type StoredEvent } from './event.js';
import type { FactField } from '../query/fields.js';
import { hasScheme } from './urls.js';

export type Fact = [field: FactField, value: string];

const ifAny = (field: FactField, value: string): Fact | undefined => (value === '' ? undefined : [field, value]);

/** Some releases log the version as Python prints it. */
const unquoted = (version: string): string => /^b?(['"])([^]*)\1$/.exec(version)?.[2] ?? version;

function forwardingTarget({ dst_ip, dst_port }: StoredEvent['fields']): Fact {
  const host = textOf(dst_ip);
  return [
    'forwarding_target',
    `${host.includes(':') && !host.startsWith('[') ? `[${host}]` : host}:${textOf(dst_port)}`,
  ];
}

/** What one event tells by itself; the facts that come from commands depend on the whole session. */
export function factOf({ eventid, fields }: StoredEvent): Fact | undefined {
  switch (eventid) {
    case 'cowrie.client.version':
      return fields.version === undefined ? undefined : ['client_version', unquoted(textOf(fields.version))];
    case 'cowrie.client.kex':
      return ifAny('client_hassh', textOf(fields.hassh));
    case 'cowrie.session.file_download':
    case 'cowrie.session.file_download.failed':
      return hasScheme(textOf(fields.url)) ? ['download_url', textOf(fields.url)] : undefined;
    case 'cowrie.direct-tcpip.request':
      return forwardingTarget(fields);
    default:
      return eventid === 'cowrie.client.fingerprint' || eventid.startsWith('cowrie.login.')
        ? ifAny('key_fingerprint', textOf(fields.fingerprint))
        : undefined;
  }
}
