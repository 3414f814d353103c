// The player of a session's recording. It is loaded only when someone asks for a replay.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IconButton } from '../ui/icon.js';
import { StoredText } from '../ui/stored-text.js';
import { parseCast, type Cast } from './cast.js';
import { Screen, type Stretch } from './screen.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const TICK_MS = 50;

const clockOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, '0')}`;

function useLines(cast: Cast, time: number): Stretch[][] {
  const [lines, setLines] = useState<Stretch[][]>([]);
  const playing = useMemo(() => ({ screen: new Screen(cast), wanted: 0, done: Promise.resolve() }), [cast]);
  useEffect(() => () => playing.screen.close(), [playing]);
  useEffect(() => {
    playing.wanted = time;
    // Each step goes to the newest time, so a slow one skips those that came meanwhile.
    playing.done = playing.done.then(async () => {
      const next = await playing.screen.linesAt(playing.wanted);
      if (next) setLines(next);
    });
  }, [playing, time]);
  return lines;
}

export function Player({ file }: { file: string }): VNode {
  const cast = useMemo(() => parseCast(file), [file]);
  const [time, setTime] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [isPaused, setPaused] = useState(false);
  const isPlaying = !isPaused && time < cast.seconds;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => setTime((now) => Math.min(now + (speed * TICK_MS) / 1000, cast.seconds)), TICK_MS);
    return () => clearInterval(timer);
  }, [isPlaying, speed, cast]);

  const lines = useLines(cast, time);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current!.scrollTo({ top: element.current!.scrollHeight }), [lines]);

  function toggle(): void {
    if (time >= cast.seconds) setTime(0);
    setPaused(isPlaying);
  }
  /** A slider's last step may fall just short of the end. */
  const seek = (thousandths: string): void =>
    setTime(thousandths === '1000' ? cast.seconds : (Number(thousandths) * cast.seconds) / 1000);
  const notes = [...new Set(cast.markers.map((marker) => marker.text))].slice(0, 10);
  return (
    <div class="player">
      <div class="terminal screen" ref={element} role="group" aria-label="Screen" tabIndex={0} translate={false}>
        {lines.map((line) => (
          <div>
            {line.map(({ text, style }) => (
              <span style={style}>{text}</span>
            ))}
          </div>
        ))}
      </div>
      <div class="transport">
        <IconButton icon={isPlaying ? 'pause' : 'play'} label={isPlaying ? 'Pause' : 'Play'} onClick={toggle} />
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={clockOf(time)}
          max={1000}
          value={cast.seconds === 0 ? 1000 : (1000 * time) / cast.seconds}
          onInput={(event) => seek(event.currentTarget.value)}
        />
        <span class="muted">
          {clockOf(time)} / {clockOf(cast.seconds)}
        </span>
        <select class="inline" aria-label="Speed" onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
          {SPEEDS.map((one) => (
            <option value={one} selected={one === speed}>
              {one}×
            </option>
          ))}
        </select>
      </div>
      {notes.map((note) => (
        <p class="basis caveat">
          <StoredText text={note} />
        </p>
      ))}
    </div>
  );
}
