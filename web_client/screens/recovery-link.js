/** Shows a link that brings a player back, to that player or to the operator. */

import { button, el } from "../dom.js";
import { sharedRoot } from "../net/shared-root.js";
import { t } from "../text/text.js";
import { copy } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialog.js";
import { qrCode } from "../ui/qr-code.js";

/**
 * @param {string} key
 * @param {string} text
 */
export async function showRecoveryLink(key, text) {
  // The key goes after the #, which browsers don't send, so no server logs it.
  const link = new URL(`recover#${key}`, (await sharedRoot()) ?? document.baseURI).href;
  return openDialog(t("recovery.title"), (close) => [
    el("p", {}, text),
    el("p", { class: "secret-link" }, link),
    el(
      "div",
      { class: "row spread" },
      qrCode(link),
      el(
        "div",
        { class: "stack" },
        button("copy", t("recovery.copy"), () => copy(link), { class: "primary" }),
        button("close", t("close"), close),
      ),
    ),
  ]);
}
