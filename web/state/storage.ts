// Browsers can refuse storage. The explorer then works all the same, and forgets on reload.

/** Several services can share one host under different paths. */
const scoped = (name: string): string => `unwanted-traffic:${location.pathname}:${name}`;

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(scoped(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(scoped(name));
    else localStorage.setItem(scoped(name), value);
  } catch {
    return;
  }
}

/** Calls back when another tab changes the item, or clears the storage. */
export function followItem(name: string, onChange: () => void): void {
  addEventListener('storage', ({ key }) => (key === null || key === scoped(name)) && onChange());
}
