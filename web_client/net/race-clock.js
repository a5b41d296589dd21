/** The server's race clock, kept running between its messages. It ignores the device's date. */

/** A reading that is behind by less than this is put down to network delay. */
const JITTER_MS = 400;

export class RaceClock {
  #reading = 0;
  #readAt = 0;
  #runs = false;

  read() {
    return this.#reading + (this.#runs ? performance.now() - this.#readAt : 0);
  }

  /**
   * @param {number} reading
   * @param {boolean} runs
   */
  set(reading, runs = this.#runs) {
    const behind = this.read() - reading;
    if (runs && this.#runs && behind > 0 && behind < JITTER_MS) {
      return;
    }
    this.#reading = reading;
    this.#readAt = performance.now();
    this.#runs = runs;
  }
}
