/** Timers for work that repeats. */

import { t } from "../text/text.js";
import { showBanner } from "./banner.js";
import { reportRefusal } from "./toast.js";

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
 * Refreshes at intervals while the page is visible, and as soon as it or the network is back.
 * While that fails, the page says that it is out of date.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 */
export function poll(refresh, everyMs) {
  async function run() {
    if (document.hidden) {
      return;
    }
    try {
      await refresh();
      showBanner("");
    } catch (error) {
      reportRefusal(error, () => showBanner(t("stale")));
    }
  }

  repeat(run, everyMs);
  document.addEventListener("visibilitychange", run);
  addEventListener("online", run);
}
