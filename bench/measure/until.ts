import { setTimeout as sleep } from 'node:timers/promises';

const MOST_SECONDS = 120;

export async function until(what: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + MOST_SECONDS * 1000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Waited ${MOST_SECONDS} s in vain until ${what}.`);
    await sleep(50);
  }
}
