import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { callForStatus, callForText } from '../api/call.js';
import { saveFile } from '../api/download.js';
import { useAnswer } from '../api/use-answer.js';
import { Icon } from '../ui/icon.js';
import { useModule } from '../ui/lazy.js';
import { Failure, Loading } from '../ui/notice.js';
import { Panel } from '../ui/panel.js';

/** It shows only if the session has a recording. That is loaded, with its player, when someone asks for it. */
export function Replay({ session }: { session: string }): VNode | null {
  const [isWanted, setWanted] = useState(false);
  const parameters = { path: { session } };
  const probe = useAnswer(callForStatus('/sessions/{session}/recording', parameters));
  const file = useAnswer(callForText('/sessions/{session}/recording', parameters), isWanted);
  const { module, failure } = useModule(() => import('../player/player.js'), isWanted);
  if (probe.busy) return <span aria-busy="true" hidden />;
  if (probe.failure?.status === 404) return null;
  const actions = file.answer && (
    <button
      class="quiet-button"
      aria-label="Save the recording"
      onClick={() => saveFile('session.cast', [file.answer!])}
    >
      Save
    </button>
  );
  const note = probe.failure?.status === 403 ? undefined : 'Long silences are shortened';
  return (
    <Panel
      title="Replay"
      class="wide replay"
      saveAs="session.cast"
      asked={isWanted ? file : { ...probe, url: file.url, answer: probe.answer && '' }}
      {...{ actions, note }}
    >
      {() => {
        if (failure) return <Failure failure={failure} />;
        if (isWanted) return module ? <module.Player file={file.answer!} /> : <Loading />;
        return (
          <button class="button primary" onClick={() => setWanted(true)}>
            <Icon name="play" /> Play the recording
          </button>
        );
      }}
    </Panel>
  );
}
