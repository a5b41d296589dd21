/** Timers for work that repeats. */

import { t } from "../text/text.ts";
import { showBanner } from "./banner.ts";
import { reportRefusal } from "./toast.ts";

export function repeat(work: () => unknown, everyMs: number, until?: AbortSignal) {
  const timer = setInterval(work, everyMs);
  until?.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Refreshes at intervals while the page is visible, and as soon as it or the network is back.
 * While that fails, the page says that it is out of date.
 */
export function poll(refresh: () => Promise<unknown>, everyMs: number) {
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
