import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside the page, so that going to another page does not interrupt it. */
export class Signal<State extends object> {
  private readonly watchers = new Set<(state: State) => void>();

  constructor(public state: State) {}

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const watcher of this.watchers) watcher(this.state);
  }

  /** Returns how to stop. */
  watch(watcher: (state: State) => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

export function useSignal<State extends object>(signal: Signal<State>): State {
  const [, show] = useState(signal.state);
  useLayoutEffect(() => {
    show(signal.state);
    return signal.watch(show);
  }, [signal]);
  return signal.state;
}
