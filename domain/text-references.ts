// Attackers choose the length of every text, so an answer does not hold the long ones. It holds a reference, and the
// text is put in its place slice by slice while the answer is sent. Stored text never has a NUL, and so cannot forge one.

export const referenceTo = (hash: string): string => `\0${hash}\0`;

/** Gives the slices of the texts with these hashes in order, each with the place of its hash. */
export type ReadTexts = (hashes: string[]) => AsyncIterable<[place: number, slice: string]>;
