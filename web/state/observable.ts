import { useLayoutEffect, useState } from 'preact/hooks';

/** A value outside the component tree. A component that reads it with `use` follows it. */
export interface Observable<Value> {
  get(): Value;
  set(value: Value): void;
  /** Returns what ends the following. */
  follow(listener: () => void): () => void;
  use(): Value;
}

export function observable<Value>(current: Value): Observable<Value> {
  const listeners = new Set<() => void>();
  function follow(listener: () => void): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    follow,
    use() {
      const [, setSeen] = useState(current);
      useLayoutEffect(() => {
        setSeen(current);
        return follow(() => setSeen(current));
      }, []);
      return current;
    },
  };
}
