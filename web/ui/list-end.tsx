import type { ComponentChildren, VNode } from 'preact';
import { arrange, view } from '../state/navigation.js';

export const useIsLong = (list: string): boolean => view.use().more?.includes(list) ?? false;

/** Says where a list stops, and shows it at length or short again. */
export function ListEnd({ list, children }: { list: string; children: ComponentChildren }): VNode {
  const { more = [] } = view.use();
  const isLong = more.includes(list);
  const toggle = (): void => arrange({ more: isLong ? more.filter((other) => other !== list) : [...more, list] });
  return (
    <p class="list-end">
      {children}
      <button class="quiet-button" onClick={toggle}>
        {isLong ? 'fewer' : 'more'}
      </button>
    </p>
  );
}
