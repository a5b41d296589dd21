/** What a player can do with their own identity. */

import { button, el } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import type { Account } from "../../net/messages.ts";
import { sharedRoot } from "../../net/shared-root.ts";
import { durationText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { confirmFirst, openDialog } from "../../ui/dialog.ts";
import { panel } from "../../ui/page.ts";
import { qrCode } from "../../ui/qr-code.ts";
import { attempt, toast } from "../../ui/toast.ts";
import { makeRecoveryLink } from "../recovery-link.ts";
import { askForName } from "./name-dialog.ts";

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

function recoveryButton(account: Account) {
  const make = attempt(() =>
    makeRecoveryLink(() => {
      account.has_recovery = true;
    }),
  );
  const question = {
    title: t("recovery.renew"),
    text: t("recovery.renew.text"),
    action: "confirm",
    label: t("recovery.renew"),
  };
  const press = (event: Event) =>
    account.has_recovery ? confirmFirst(question, make) : make(event);
  return button("recovery", t("recovery.title"), press);
}

function signOutButton() {
  const label = t("player.sign_out");
  const signOut = attempt(async () => {
    await api("me/sign-out-others", {});
    toast(t("player.signed_out"));
  });
  const question = { title: label, text: t("player.sign_out.text"), action: "confirm", label };
  return button("sign-out-others", label, () => confirmFirst(question, signOut));
}

export async function ownControls(name: string) {
  const account = await api("me/account");
  const rename = () => askForName(name, () => location.reload());
  return panel(
    t("player.own"),
    el("p", { class: "aside" }, t(account.has_recovery ? "player.own.safe" : "player.own.text")),
    account.name_is_fixed && el("p", { class: "aside" }, t("refusal.fixed_name")),
    el(
      "div",
      { class: "row" },
      !account.name_is_fixed && button("rename", t("name.change"), rename),
      recoveryButton(account),
      button("transfer", t("transfer.offer"), attempt(offerTransfer)),
      account.devices > 1 && signOutButton(),
      el("a", { class: "button", href: "api/v1/me/data", "data-action": "data" }, t("player.data")),
      button("delete", t("player.delete"), askToDelete, { class: "quiet" }),
    ),
  );
}
