/** One kind of event, and whoever listens to it. */
export class Signal<T = void> {
  #listeners = new Set<(value: T) => void>();

  listen(listener: (value: T) => void, until?: AbortSignal) {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  emit(value: T) {
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) {
        listener(value);
      }
    }
  }
}
