/**
 * Runs now, and again after each pause while the page is in view. A failure waits for the next.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 */
export function poll(refresh, everyMs) {
  const run = () => !document.hidden && refresh().catch(() => {});
  setInterval(run, everyMs);
  document.addEventListener("visibilitychange", run);
  run();
}
