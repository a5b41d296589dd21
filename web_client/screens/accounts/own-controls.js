/** What a player can do with their own identity. */

import { button, el } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { sharedRoot } from "../../net/shared-root.js";
import { durationText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { panel } from "../../ui/page.js";
import { qrCode } from "../../ui/qr-code.js";
import { attempt } from "../../ui/toast.js";
import { askForName } from "./name-dialog.js";

async function offerTransfer() {
  const [{ code, expires_in_s }, root] = await Promise.all([api("me/transfer", {}), sharedRoot()]);
  const address = new URL("transfer", root ?? document.baseURI).href;
  openDialog(t("transfer.offer"), (close) => [
    el("p", {}, t("transfer.offer.text", { address, time: durationText(expires_in_s) })),
    el("p", { class: "invite-code" }, code.match(/.{4}/g)?.join("-")),
    // The code goes after the #, which browsers don't send, so no server logs it.
    el(
      "div",
      { class: "row spread" },
      qrCode(`${address}#${code}`),
      button("close", t("close"), close),
    ),
  ]);
}

function askToDelete() {
  const question = {
    title: t("player.delete"),
    text: t("player.delete.text"),
    action: "confirm",
    label: t("player.delete"),
  };
  const remove = attempt(async () => {
    await api("me/delete", {});
    location.assign(siteUrl("."));
  });
  confirmFirst(question, remove);
}

/** @param {string} name */
export function ownControls(name) {
  return panel(
    t("player.own"),
    el("p", { class: "aside" }, t("player.own.text")),
    el(
      "div",
      { class: "row" },
      button("rename", t("name.change"), () => askForName(name, () => location.reload())),
      button("transfer", t("transfer.offer"), attempt(offerTransfer)),
      el("a", { class: "button", href: "api/v1/me/data", "data-action": "data" }, t("player.data")),
      button("delete", t("player.delete"), askToDelete, { class: "quiet" }),
    ),
  );
}
