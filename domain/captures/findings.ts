// Reads a sample's text as if it had been typed, by the same code and rules as a session's commands.
import { fold } from '../session/fold.js';
import type { TaggedSession } from '../tags/session.js';
import type { Tagger } from '../tags/tagger.js';

export interface Findings {
  urls: string[];
  planted_keys: string[];
  tags: string[];
}

// prettier-ignore
const NOWHERE: TaggedSession['published'] = {
  session_id: 0, session: '', sensor: '', protocol: 'unknown', timestamp: 0, duration: 0, commands: '',
  src_ip: '', src_port: 0, src_asn: 0, src_country: 'Unknown', dst_ip: '', dst_port: 0, dst_asn: 0, dst_country: 'Unknown',
  attempt_count: 0, malware_count: 0,
};

function sessionThatTyped(input: string): TaggedSession {
  const event = { eventid: 'cowrie.command.input', fields: { input }, time: 0, version: 0, recordId: undefined };
  return { ...fold([{ ...event, precision: 1, format: 'json' }]), published: { ...NOWHERE, commands: input } };
}

export function findingsIn(text: string, tagger: Tagger): Findings {
  const session = sessionThatTyped(text);
  const valuesOf = (wanted: string): string[] =>
    session.facts.flatMap(([field, value]) => (field === wanted ? value : []));
  // A rule that holds whatever was typed, such as one about the protocol, says nothing about the text.
  const regardless = tagger.tag(sessionThatTyped(':')).tags;
  const tags = tagger.tag(session).tags.filter((tag) => !regardless.includes(tag));
  return { urls: valuesOf('command_url'), planted_keys: valuesOf('planted_key'), tags };
}
