// Reads an asciicast, as the service writes it.

export interface Cast {
  width: number;
  height: number;
  /** Times are in seconds, with long silences shortened. */
  output: { time: number; text: string }[];
  markers: { time: number; text: string }[];
  seconds: number;
}

export function parseCast(file: string): Cast {
  const [header, ...events] = file
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const cast: Cast = { width: header.width, height: header.height, output: [], markers: [], seconds: 0 };
  let before = 0;
  for (const [time, code, text] of events) {
    cast.seconds += Math.min(time - before, header.idle_time_limit);
    before = time;
    (code === 'o' ? cast.output : cast.markers).push({ time: cast.seconds, text });
  }
  return cast;
}
