import type { VNode } from 'preact';
import { curlLine } from '../text/curl.js';
import { CopyButton } from './copy.js';
import { DialogButton } from './dialog.js';

export const CommandLine = ({ line }: { line: string }): VNode => (
  <div class="command-line">
    <pre>{line}</pre>
    <CopyButton text={line} label="Copy the line" />
  </div>
);

export const KeyHint = (): VNode => (
  <p class="hint">
    Set <code>KEY</code> to your key first. The line itself holds no key, so it is safe to pass on.
  </p>
);

export function CurlButton({
  title,
  urls,
  explanation,
  saveAs,
}: {
  title: string;
  urls: string[];
  explanation?: string;
  saveAs?: string;
}): VNode {
  const content = (): VNode => (
    <>
      {urls.map((url) => (
        <CommandLine line={curlLine(url, saveAs)} />
      ))}
      {explanation && <p class="explanation">{explanation}</p>}
      <KeyHint />
    </>
  );
  return (
    <DialogButton class="quiet-button" label={`curl for ${title}`} title={`${title} with curl`} content={content}>
      curl
    </DialogButton>
  );
}
