/** An invite as it is shown: its code, link and QR code. */

import { button, el } from "../../dom.ts";
import { sharedUrl } from "../../net/api.ts";
import { prefer, preferences } from "../../preferences.ts";
import { t } from "../../text/text.ts";
import { copy } from "../../ui/clipboard.ts";
import { panel } from "../../ui/page.ts";
import { qrCode } from "../../ui/qr-code.ts";

type Invitation = { route: "j" | "tj" | "cj"; invite: string; root: string | null };

function linkOf({ route, invite, root }: Invitation) {
  return sharedUrl(`${route}/${invite}`, root ?? undefined);
}

function inviteCode(invite: string) {
  return el("p", { class: "invite-code" }, invite.match(/.{1,4}/g)?.join("-"));
}

function shareButtons(link: string) {
  const share = () =>
    navigator.share({ title: t("invite.share.title"), url: link }).catch(() => {});
  return el(
    "div",
    { class: "row" },
    button("copy", t("invite.copy"), () => copy(link)),
    "share" in navigator && button("share", t("share"), share),
  );
}

function shownInvite(invite: string, link: string) {
  const address = el("input", { readonly: true, value: link, "aria-label": t("invite.link") });
  address.addEventListener("focus", () => address.select());
  const ways = el("div", { class: "stack" }, inviteCode(invite), shareButtons(link));
  return [el("div", { class: "beside-qr" }, ways, qrCode(link)), address];
}

export function waysToInvite(invitation: Invitation) {
  const link = linkOf(invitation);
  return [
    ...(preferences.inviteHidden
      ? [el("p", { class: "aside" }, t("invite.hidden")), shareButtons(link)]
      : shownInvite(invitation.invite, link)),
    !invitation.root && el("p", { class: "aside" }, t("invite.local")),
  ];
}

export function hideInviteButton(redraw: () => void) {
  const toggle = () => {
    prefer({ inviteHidden: !preferences.inviteHidden });
    redraw();
  };
  const label = t(preferences.inviteHidden ? "invite.show" : "invite.hide");
  return button("hide", label, toggle, { class: "link" });
}

/** Large enough to scan from a projector. */
export function scanPanel(invitation: Invitation) {
  return panel(t("invite.scan"), qrCode(linkOf(invitation)), inviteCode(invitation.invite));
}
