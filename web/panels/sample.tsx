// What a captured file is, on the page of its hash.
import type { VNode } from 'preact';
import { call } from '../api/call.js';
import type { Sample } from '../api/shapes.js';
import { useAnswer } from '../api/use-answer.js';
import type { ShownField } from '../state/fields.js';
import { count, counted } from '../text/format.js';
import { CopyButton } from '../ui/copy.js';
import { Panel } from '../ui/panel.js';
import { Properties, Property } from '../ui/properties.js';
import { LongText, StoredText } from '../ui/stored-text.js';
import { PageLink } from '../ui/value.js';

const KINDS: Record<string, string> = {
  elf: 'ELF program',
  script: 'Script',
  text: 'Text',
  archive: 'Archive',
  other: 'Other',
};

/** These links only name the hash, and only the reader's browser follows them. */
export const LookUps = ({ hash }: { hash: string }): VNode => (
  <span class="look-ups">
    <a href={`https://www.virustotal.com/gui/file/${encodeURIComponent(hash)}`} rel="noreferrer" target="_blank">
      VirusTotal
    </a>
    <a href={`https://bazaar.abuse.ch/sample/${encodeURIComponent(hash)}/`} rel="noreferrer" target="_blank">
      MalwareBazaar
    </a>
  </span>
);

function Values({ label, values, field }: { label: string; values: string[]; field?: ShownField }): VNode | null {
  if (values.length === 0) return null;
  return (
    <Property label={label}>
      <div class="found-values">
        {values.map((value) => (
          <div class="selectable">
            <span class="text mono">
              <StoredText text={value} />
            </span>
            {field && <PageLink field={field} value={value} />}
            <CopyButton text={value} label={`Copy from ${label}`} />
          </div>
        ))}
      </div>
    </Property>
  );
}

function describe({ kind, media_type, architecture, byte_order, is_static, is_upx }: Sample): string {
  const traits =
    kind === 'elf'
      ? [architecture, byte_order && `${byte_order}-endian`, is_static && 'static', is_upx && 'packed with UPX']
      : [media_type];
  return [KINDS[kind], ...traits].filter(Boolean).join(', ');
}

function Facts({ sample }: { sample: Sample }): VNode {
  const isFramed = sample.content_hash !== sample.malware_hash;
  return (
    <Properties>
      <Property label="Kind">
        {describe(sample)} {sample.is_cut && <span class="badge open">cut off</span>}
      </Property>
      <Property label="Size">
        {counted(sample.size, 'byte')}
        {isFramed && `, or ${count(sample.content_size)} without scp's framing`}
      </Property>
      <Values label="Content" values={isFramed ? [sample.content_hash] : []} />
      <Values label="MD5" values={[sample.md5]} />
      <Values label="SHA-1" values={[sample.sha1]} />
      <Property label="Look it up">
        <LookUps hash={sample.content_hash} />
      </Property>
      {sample.tags.length > 0 && (
        <Property label="Tags of its text">
          <div class="tag-list">
            {sample.tags.map((tag) => (
              <span class="tag">{tag}</span>
            ))}
          </div>
        </Property>
      )}
      <Values label="URLs in it" values={sample.urls} />
      <Values label="Keys in it" values={sample.planted_keys} />
      <Values label="Same content" values={sample.other_hashes} field="malware_hash" />
    </Properties>
  );
}

export function SamplePanel({ hash }: { hash: string }): VNode {
  const asked = useAnswer(call('/malware-hashes/{hash}/sample', { path: { hash } }));
  const { text, kind, is_text_cut } = asked.answer?.data ?? {};
  const actions = text !== undefined && <CopyButton text={text} label="Copy the text" />;
  return (
    <Panel title="The file" class="wide sample" {...{ asked, actions }}>
      {({ data }) => (
        <>
          <Facts sample={data} />
          {text !== undefined && (
            <pre class="terminal script" tabIndex={0}>
              <LongText text={text} isUnfolded />
            </pre>
          )}
          {is_text_cut && <p class="basis caveat">Only the first megabyte of its text was kept and read.</p>}
          {text === undefined && (kind === 'script' || kind === 'text') && (
            <p class="basis">
              Its text is not shown: this key has no payloads, or the text holds an address that is hidden.
            </p>
          )}
        </>
      )}
    </Panel>
  );
}
