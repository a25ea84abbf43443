/** A typed event with any number of listeners. */
export class EventEmitter<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns a function that unsubscribes. */
  readonly subscribe = (listener: (value: Value) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly emit = (value: Value): void => {
    for (const listener of this.listeners) listener(value);
  };
}

/** Returns one function that calls every unsubscribe function in `subscriptions`. */
export function combineSubscriptions(...subscriptions: readonly (() => void)[]): () => void {
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}
