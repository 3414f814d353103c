// Reads what an ELF file's headers say about it. Any number in them may be a lie.

export interface ElfFacts {
  architecture: string;
  byteOrder: 'little' | 'big' | '';
  isStatic: boolean;
  isUpx: boolean;
  /** Whether the program needs bytes past the file's end. */
  isCut: boolean;
}

/** By `e_machine`. */
// prettier-ignore
const ARCHITECTURES: Record<number, string> = {
  2: 'sparc', 3: 'x86', 4: 'm68k', 6: 'x86', 8: 'mips', 10: 'mips', 15: 'pa-risc', 18: 'sparc', 20: 'powerpc',
  21: 'powerpc64', 22: 's390', 40: 'arm', 42: 'superh', 43: 'sparc64', 45: 'arc', 50: 'ia-64', 62: 'x86-64', 76: 'cris',
  92: 'openrisc', 93: 'arc', 94: 'xtensa', 113: 'nios2', 183: 'arm64', 189: 'microblaze', 195: 'arc', 243: 'riscv',
  252: 'csky', 258: 'loongarch', 0x9026: 'alpha',
};

/** Where each field lies, in the 32-bit and the 64-bit form. */
const FORMS = {
  narrow: { headerBytes: 52, table: 28, entryBytes: 42, entries: 44, leastEntry: 32, offset: 4, fileBytes: 16 },
  wide: { headerBytes: 64, table: 32, entryBytes: 54, entries: 56, leastEntry: 56, offset: 8, fileBytes: 32 },
};
const SEGMENT = { load: 1, dynamic: 2, interpreter: 3 };
/** UPX puts its mark right after the headers. Further on, the same letters may be a bot's search for its rivals. */
const UPX_WITHIN = 1024;

export const isElf = (head: Buffer): boolean => head.toString('latin1', 0, 4) === '\x7fELF';

/** `head` is the start of a file of `size` bytes. Segments that are described beyond it are ignored. */
export function readElf(head: Buffer, size: number): ElfFacts {
  const isUpx = head.subarray(0, UPX_WITHIN).includes('UPX!');
  if (head.length < 20) return { architecture: '', byteOrder: '', isStatic: false, isUpx, isCut: true };
  const [isWide, isLittle] = [head[4] === 2, head[5] !== 2];
  const view = new DataView(head.buffer, head.byteOffset, head.length);
  const address = (at: number): number =>
    isWide ? Number(view.getBigUint64(at, isLittle)) : view.getUint32(at, isLittle);
  const architecture = ARCHITECTURES[view.getUint16(18, isLittle)] ?? 'unknown';
  const facts: ElfFacts = {
    architecture,
    byteOrder: isLittle ? 'little' : 'big',
    isStatic: false,
    isUpx,
    isCut: false,
  };
  const form = isWide ? FORMS.wide : FORMS.narrow;
  if (head.length < form.headerBytes) return { ...facts, isCut: true };

  const table = address(form.table);
  const [entryBytes, entries] = [view.getUint16(form.entryBytes, isLittle), view.getUint16(form.entries, isLittle)];
  if (entries === 0 || entryBytes < form.leastEntry) return facts;
  const end = table + entries * entryBytes;
  if (end > head.length) return { ...facts, isCut: end > size };
  facts.isStatic = true;
  for (let at = table; at < end; at += entryBytes) {
    const [type, fileBytes] = [view.getUint32(at, isLittle), address(at + form.fileBytes)];
    if (type === SEGMENT.dynamic || type === SEGMENT.interpreter) facts.isStatic = false;
    if (type === SEGMENT.load && fileBytes > 0 && address(at + form.offset) + fileBytes > size) facts.isCut = true;
  }
  return facts;
}
