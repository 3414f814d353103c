/** Where people click fast on purpose, and nothing moves. */
const REPEATABLE = '.pager, .tools, .terminal, label, input, textarea';

/** Most clicks change what lies under the pointer, so the second of a double click would act on something else. */
export function ignoreSecondClicks(): void {
  function onClick(event: MouseEvent): void {
    if (event.detail < 2 || (event.target as Element).closest(REPEATABLE)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('click', onClick, { capture: true });
}
