export const SHADES = [1, 2, 3, 4, 5];

/** By the cube root: a few values have most of the sessions, and the rest should still differ. */
export const shadeOf = (sessions: number, largest: number): number =>
  Math.ceil(SHADES.length * Math.cbrt(sessions / largest));
