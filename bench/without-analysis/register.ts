// Preloaded into an import, to measure what analysis costs it with no switch in the product. Both sides of the
// comparison load it, so that both pay for the hook. Only the one whose URL ends in `?on` is changed.
import { type InitializeHook, register, type ResolveHook } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const STAND_INS = new URL('stand-ins.js', import.meta.url).href;
const REPLACED = /\/domain\/(tags\/tagger|session\/(fold|planted-keys|fetches))\.js$/;

let isOn = false;

export const initialize: InitializeHook<boolean> = (on) => void (isOn = on);

export const resolve: ResolveHook = async (specifier, context, next) => {
  const found = await next(specifier, context);
  return isOn && REPLACED.test(found.url) && context.parentURL !== STAND_INS ? { ...found, url: STAND_INS } : found;
};

if (isMainThread) register(import.meta.url, { data: import.meta.url.endsWith('?on') });
