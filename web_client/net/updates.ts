/** A page that was opened before an upgrade may ask for a file that the server no longer has. */

import { siteUrl } from "./api.ts";

const entryOf = (page: Document) => page.querySelector("script")?.getAttribute("src");

/** Only for a new version: with a file that is lost for another reason, it would reload for ever. */
async function reloadIfOutOfDate() {
  const shell = await fetch(siteUrl(".")).then((answer) => answer.text());
  const latest = entryOf(new DOMParser().parseFromString(shell, "text/html"));
  if (latest && latest !== entryOf(document)) {
    location.reload();
  }
}

export function followUpgrades() {
  addEventListener("vite:preloadError", () => reloadIfOutOfDate().catch(() => {}));
}
