/** Timers for work that repeats. */

/**
 * @param {() => unknown} work
 * @param {number} everyMs
 * @param {AbortSignal} [until]
 */
export function repeat(work, everyMs, until) {
  const timer = setInterval(work, everyMs);
  until?.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Refreshes now, and then at intervals while the page is visible. Failures are ignored.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 */
export function poll(refresh, everyMs) {
  const run = () => !document.hidden && refresh().catch(() => {});
  repeat(run, everyMs);
  document.addEventListener("visibilitychange", run);
  run();
}
