/** Keeps the screen on, where the browser allows it. */
export function stayAwake(until: AbortSignal) {
  async function lock() {
    // Plain http has no wake lock, and a browser refuses one on a low battery.
    const held = await navigator.wakeLock?.request("screen").catch(() => undefined);
    until.addEventListener("abort", () => held?.release());
    if (until.aborted) {
      held?.release();
    }
  }

  // A hidden page loses its lock.
  document.addEventListener("visibilitychange", () => document.hidden || lock(), { signal: until });
  lock();
}
