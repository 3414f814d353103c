// The overview gets all its figures in one request, /summary, so they are of one state of the store. Each panel still
// names the request that would give its part alone. That is its curl line, and it is sent where there is no summary.
import { createContext } from 'preact';
import { useContext, useMemo, useRef } from 'preact/hooks';
import { dimensionOf } from '../../domain/query/dimensions.js';
import type { components } from '../generated/api.js';
import type { ShownField } from '../state/fields.js';
import type { Call } from './call.js';
import type { Item } from './shapes.js';
import { useAnswer, type RequestState } from './use-answer.js';

export type Summary = components['schemas']['Summary'];
export type ListKind = 'lists' | 'rising' | 'new';

export interface Summarised {
  asked: RequestState<{ data: Summary }>;
  /** The length of each list that was asked for. */
  lists: Record<ListKind, Partial<Record<ShownField, number>>>;
}

export const SummaryContext = createContext<Summarised | undefined>(undefined);

/** One kind of list, as /summary takes it. */
export const entriesOf = (lists: Summarised['lists'][ListKind]): string[] | undefined => {
  const entries = Object.entries(lists).map(([field, top]) => `${dimensionOf(field as ShownField).name}:${top}`);
  return entries.length > 0 ? entries : undefined;
};

/** Gives the answer to `call` out of the summary, if there is one. Otherwise it sends the call. */
export function usePart<Answer>(
  call: Call<unknown>,
  summary: Summarised['asked'] | undefined,
  pick: (summary: Summary) => Answer | undefined,
  isWanted = true,
): RequestState<Answer> {
  const own = useAnswer(call as Call<Answer>, isWanted && !summary);
  const element = useRef<HTMLElement>(null);
  const answer = useMemo(() => summary?.answer && pick(summary.answer.data), [summary?.answer, call.url]);
  return summary ? { ...summary, url: call.url, answer, element } : own;
}

export const useSummary = (): Summarised['asked'] | undefined => useContext(SummaryContext)?.asked;

export function useList(
  call: Call<unknown>,
  kind: ListKind,
  field: ShownField,
  isWanted = true,
): RequestState<{ data: Item[] }> {
  const summarised = useContext(SummaryContext);
  function pick(summary: Summary): { data: Item[] } | undefined {
    const data = summary[kind][field] as Item[] | undefined;
    return data && { data };
  }
  return usePart(call, summarised?.lists[kind][field] ? summarised.asked : undefined, pick, isWanted);
}
