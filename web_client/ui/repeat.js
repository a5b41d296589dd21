/** Work that is done again and again. */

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
 * Runs now, and again after each pause while the page is in view. A failure waits for the next.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 */
export function poll(refresh, everyMs) {
  const run = () => !document.hidden && refresh().catch(() => {});
  repeat(run, everyMs);
  document.addEventListener("visibilitychange", run);
  run();
}
