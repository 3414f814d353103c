// The readers of attackers' bytes, on sound input and on damaged input.
/* eslint-disable no-control-regex */
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { DrawingFilter } from '../../domain/captures/drawing.js';
import { readElf } from '../../domain/captures/elf.js';
import { hideInFrames } from '../../domain/captures/hide-frames.js';
import { readSample } from '../../domain/captures/sample.js';
import { MOST_RECORDING_BYTES, readTtylog } from '../../domain/captures/ttylog.js';
import { addressFinder } from '../../domain/sensors/hiding.js';
import { elfFile, sha256Of, ttylogOf } from '../../ingest/demo/captures.js';
import { overScp } from '../support/captures.js';
import { t } from '../support/tap.js';

const runs = (numRuns: number) => ({
  seed: Number(process.env.TEST_SEED ?? 1),
  numRuns: numRuns * Number(process.env.TEST_SCALE ?? 1),
});
const { constantFrom: pick } = fc;

const cuts = fc.array(fc.nat(), { maxLength: 6 });
function inPieces(bytes: Buffer, places: number[], least = 0) {
  const ends = [
    0,
    ...places.map((place) => Math.max(least, place % (bytes.length + 1))).sort((a, b) => a - b),
    bytes.length,
  ];
  return ends
    .slice(1)
    .map((end, at) => bytes.subarray(ends[at], end))
    .filter((piece) => piece.length > 0);
}

const damages = fc.array(fc.tuple(fc.nat(), pick(0, 1, 0x7f, 0x80, 0xff)), { maxLength: 5 });
function damaged(bytes: Buffer, changes, within = bytes.length) {
  const copy = Buffer.from(bytes);
  for (const [place, value] of changes) copy[place % within] = value;
  return copy;
}

// prettier-ignore
const ESCAPE_PARTS = [
  '\x1b', '\x1b[', '\x1b]', '\x1bP', '\x1b_', '\x1b\\', '\x07', '\x9b', '\x9d', '\x05', '\x0e', '\x18', '\n', '\r', '\b', '\t',
  '0', '3', '6', '52', ';', ':', '?', '>', '$', ' ', 'm', 'n', 'c', 't', 'h', 'q', 'p', 'J', 'H', 'Z', '8', 'é', '😀', 'text',
  '\x1b[6n', '\x1b[c', '\x1b]52;c;eA==\x07', '\x1b]8;;http://a.example\x1b\\', '\x1b]0;title\x07', '\x1bP$qm\x1b\\', '\x1b[1;31m',
];
const noisy = fc
  .array(
    fc.oneof(
      pick(...ESCAPE_PARTS).map((part) => Buffer.from(part)),
      fc.uint8Array({ maxLength: 2 }),
    ),
    { maxLength: 40 },
  )
  .map((parts) => Buffer.concat(parts));

/** Text, and the escapes for colours, cursor movement and erasing. It is written apart from the product's own list. */
const ONLY_DRAWS = /^(?:[^\0-\x1f\x7f-\x9f]|[\b\t\r]|(?<=\r)\n|\x1b[78DEM]|\x1b\[(?!3J)[\d;:]*[mA-Hfade`JKXPMsu])*$/;

function filtered(pieces: Buffer[]) {
  const filter = new DrawingFilter();
  return pieces.map((piece) => filter.pass(piece)).join('');
}

t.test('the filter passes only its list, however the output is cut into records', async (t) => {
  let all = '';
  fc.assert(
    fc.property(noisy, cuts, (bytes, places) => {
      const drawn = filtered(inPieces(bytes, places));
      assert.match(drawn, ONLY_DRAWS);
      assert.equal(drawn, filtered([bytes]));
      all += drawn;
    }),
    runs(3000),
  );
  const terminal = new xterm.Terminal({ allowProposedApi: true, logLevel: 'off' });
  const reactions = [];
  for (const listen of [terminal.onData, terminal.onTitleChange, terminal.onBell])
    listen((what) => reactions.push(what));
  await new Promise((done) => terminal.write(all, done));
  t.strictSame(reactions, [], 'a real terminal neither answers, nor rings, nor takes a title');
  await new Promise((done) => terminal.write('\x1b[c', done));
  t.equal(reactions.length, 1, 'as it would without the filter');
  terminal.dispose();

  const kept = '\x1b[1;38;5;208ma\x1b[0m\x1b[2J\x1b[H\x1b[3;4H\x1b[K\x1b[1D\x1b[1P\b\t\r\n';
  t.equal(filtered([Buffer.from(kept)]), kept);
  t.equal(filtered([Buffer.from('a\x1b]0;never closed\nb\x1b[?1049h\x1b=\x1b[3Jc')]), 'a\r\nbc');
});

const writes = fc
  .array(fc.tuple(fc.nat(3e6), pick('input', 'output', 'output', 'command'), noisy), { minLength: 1, maxLength: 8 })
  .map((drawn) => {
    let time = 1.7e15;
    return drawn.map(([pause, direction, data]) => [(time += pause), direction, data]);
  });
const outputOf = (recording) => recording?.frames.map(([, text]) => text).join('') ?? '';

t.test(
  'a ttylog gives the same in any chunks, its beginning when it is cut, and only drawing when it is damaged',
  async (t) => {
    const property = fc.asyncProperty(writes, cuts, fc.nat(), damages, async (written, places, end, changes) => {
      const bytes = ttylogOf(written);
      const whole = await readTtylog([bytes]);
      assert.equal(whole.ending, 'whole');
      assert.deepEqual(await readTtylog(inPieces(bytes, places)), whole);
      const cut = await readTtylog([bytes.subarray(0, end % bytes.length)]);
      assert.ok(outputOf(whole).startsWith(outputOf(cut)) && cut?.ending !== 'whole');
      const broken = await readTtylog(inPieces(damaged(bytes, changes), places));
      assert.match(outputOf(broken), ONLY_DRAWS);
      assert.ok(broken?.frames.every(([time], at, frames) => time >= (frames[at - 1]?.[0] ?? 0)) ?? true);
    });
    await t.resolves(fc.assert(property, runs(500)));
    const shown = await readTtylog([
      ttylogOf([
        [1e6, 'command', 'id\x1b]'],
        [1.5e6, 'input', 'x'],
        [3e6, 'output', 'a\n'],
      ]),
    ]);
    t.strictSame(shown, {
      startedAt: 1,
      ending: 'whole',
      frames: [
        [0, '$ id\r\n'],
        [2, 'a\r\n'],
      ],
    });
  },
);

t.test('a recording is kept to 10 MB, and the rest is not read', async (t) => {
  const record = ttylogOf([[1e6, 'output', 'x'.repeat(100_000)]]).subarray(24, -24);
  function* endless() {
    for (;;) yield record;
  }
  const recording = await readTtylog(endless());
  t.equal(recording.ending, 'cut');
  t.ok(Math.abs(JSON.stringify(recording.frames).length - MOST_RECORDING_BYTES) <= 100_000);
});

t.test('a hidden address is replaced, however it was typed', async (t) => {
  const find = addressFinder([['89.160.20.130', '192.0.2.1']]);
  const hidden = async (...texts) =>
    outputOf({
      frames: await hideInFrames(
        texts.map((text, at) => [at, text]),
        find,
      ),
    });
  t.equal(await hidden('ping ', ...'89.160.20.130', '\r\n'), 'ping 192.0.2.1\r\n');
  t.equal(await hidden('\x1b[1m89.160\x1b[0m.20.130.'), '\x1b[1m192.0.2.1\x1b[0m.');
  t.equal(await hidden('1\x1b[2;1H89.160.20.130'), '1\x1b[2;1H192.0.2.1');
  t.equal(await hidden('89.160.29', '\b \b', '0.130'), '192.0.2.19\b \b');
  t.equal(await hidden('89.160.29', '\x1b[1D\x1b[1P', '0.130'), '192.0.2.19\x1b[1D\x1b[1P');
  t.equal(await hidden('89.160.20.13 and 189.160.20.130'), '89.160.20.13 and 189.160.20.130');
});

t.test(
  'an ELF file is cut exactly when it lacks bytes of a segment, and no header makes the reader fail',
  async (t) => {
    const names = { x86_64: 'x86-64', mips: 'mips', mipsel: 'mips', armv7: 'arm', aarch64: 'arm64', sh4: 'superh' };
    const property = fc.property(
      pick(...Object.keys(names)),
      fc.integer({ min: 4, max: 700 }),
      damages,
      (processor, length, changes) => {
        const file = Buffer.concat([elfFile(processor, 600, ''), Buffer.alloc(100)]).subarray(0, length);
        const { isCut, architecture } = readElf(file, length);
        assert.deepEqual([isCut, architecture], [length < 600, length < 20 ? '' : names[processor]]);
        assert.equal(typeof readElf(damaged(file, changes, Math.min(length, 120)), length).isCut, 'boolean');
      },
    );
    t.doesNotThrow(() => fc.assert(property, runs(3000)));
    t.has(readElf(elfFile('mips', 600, 'UPX!'), 600), { byteOrder: 'big', isStatic: true, isUpx: true });
    t.has(readElf(damaged(elfFile('i686', 600, ''), [[52, 3]]), 600), {
      byteOrder: 'little',
      isStatic: false,
      isUpx: false,
    });
  },
);

t.test("scp's framing comes off only where it is exact, and only from what was piped", async (t) => {
  const contents = fc
    .oneof(fc.uint8Array({ maxLength: 50 }), fc.uint8Array({ minLength: 5000, maxLength: 6000 }))
    .map(Buffer.from);
  const property = fc.asyncProperty(contents, cuts, fc.nat(), damages, async (content, places, end, changes) => {
    const file = overScp(content, 'a name');
    const read = (bytes, isPiped = true) => readSample(inPieces(bytes, places, 4200), isPiped);
    const sample = await read(file);
    assert.deepEqual([sample.file.md5, sample.content.sha256], [hash('md5', file), sha256Of(content)]);
    const cut = file.subarray(0, end % file.length);
    const others = [[file, false], [Buffer.concat([file, Buffer.alloc(1)])], [cut]];
    for (const [bytes, isPiped] of others) assert.equal((await read(bytes, isPiped)).content.sha256, sha256Of(bytes));
    assert.equal((await read(cut)).isCut, cut.includes('\n') && cut.length < file.length - 1);
    const broken = damaged(file, changes, 16);
    assert.equal((await read(broken)).file.sha256, sha256Of(broken));
  });
  await t.resolves(fc.assert(property, runs(150)));
});

t.test('kinds, texts and URLs', async (t) => {
  const contentOf = async (...chunks) =>
    (
      await readSample(
        chunks.map((chunk) => Buffer.from(chunk, 'latin1')),
        false,
      )
    ).content;
  t.has(await contentOf('#!/bin/sh\n# caf\xe9\n'), { kind: 'script', text: '#!/bin/sh\n# caf\ufffd\n' });
  t.has(await contentOf('ssh-rsa AAAA'), { kind: 'text', mediaType: 'text/plain' });
  t.has(await contentOf(gzipSync('#!/bin/sh')), { kind: 'archive', mediaType: 'application/gzip', text: undefined });
  for (const binary of ['', '#!/bin/sh\n\0', '\x81\x93\xfe\x02abc'])
    t.has(await contentOf(binary), { kind: 'other', text: undefined });
  t.has(await contentOf('#!/bin/sh\n', 'a'.repeat(2 ** 20), '\0'), { kind: 'other' }, 'a NUL past the first megabyte');
  t.equal((await contentOf('a\n'.repeat(2 ** 20))).text.length, 2 ** 20);
  t.strictSame((await contentOf('\0\x01ht', 'tp://a.exam', 'ple/x\xff\0ftp://b.example/y')).urls, [
    'http://a.example/x',
    'ftp://b.example/y',
  ]);
  const fetched = async (text) => (await readSample([Buffer.from(text)], false)).fetchedUrls;
  t.strictSame(await fetched('# see http://a.example/docs\r\nwget http://a.example/x\r\n'), ['http://a.example/x']);
  t.strictSame(await fetched('<html>wget http://a.example/x</html>'), []);
});
