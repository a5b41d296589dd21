/** The server's race clock, kept running between its messages. It ignores the device's date. */

/** A reading that is behind by less than this is put down to network delay. */
const JITTER_MS = 400;
/** A restarted server goes on from a little earlier. The clock waits for it, up to this long. */
const LONGEST_WAIT_MS = 10_000;

export class RaceClock {
  /** With no connection we can't tell whether the server's clock runs, and take it that it does. */
  isGuess = false;
  #reading = 0;
  #readAt = 0;
  #runs = false;
  #heldAt = Number.NEGATIVE_INFINITY;

  read() {
    const running = this.#runs ? performance.now() - this.#readAt : 0;
    return Math.max(this.#heldAt, this.#reading + running);
  }

  /** For when the server's clock is known to stand. */
  hold() {
    this.#reading = this.read();
    this.#heldAt = this.#reading;
    this.#runs = false;
  }

  set(reading: number, runs: boolean = this.#runs) {
    const behind = this.read() - reading;
    if (this.isGuess) {
      this.isGuess = false;
      this.#heldAt = this.read();
    }
    if (runs && this.#runs && behind > 0 && behind < JITTER_MS) {
      return;
    }
    if (!runs || behind > LONGEST_WAIT_MS) {
      this.#heldAt = Number.NEGATIVE_INFINITY;
    }
    this.#reading = reading;
    this.#readAt = performance.now();
    this.#runs = runs;
  }
}
