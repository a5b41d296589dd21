/** An invite as it is shown: its code, link and QR code. */

import { button, el } from "../../dom.js";
import { sharedUrl } from "../../net/api.js";
import { prefer, preferences } from "../../preferences.js";
import { t } from "../../text/text.js";
import { copy } from "../../ui/clipboard.js";
import { panel } from "../../ui/page.js";
import { qrCode } from "../../ui/qr-code.js";

/** @typedef {{route: "j" | "tj" | "cj", invite: string, root: string | null}} Invitation */

/** @param {Invitation} invitation */
function linkOf({ route, invite, root }) {
  return sharedUrl(`${route}/${invite}`, root ?? undefined);
}

/** @param {string} invite */
function inviteCode(invite) {
  return el("p", { class: "invite-code" }, invite.match(/.{1,4}/g)?.join("-"));
}

/** @param {string} link */
function shareButtons(link) {
  const share = () =>
    navigator.share({ title: t("invite.share.title"), url: link }).catch(() => {});
  return el(
    "div",
    { class: "row" },
    button("copy", t("invite.copy"), () => copy(link)),
    "share" in navigator && button("share", t("share"), share),
  );
}

/**
 * @param {string} invite
 * @param {string} link
 */
function shownInvite(invite, link) {
  const address = el("input", { readonly: true, value: link, "aria-label": t("invite.link") });
  address.addEventListener("focus", () => address.select());
  const ways = el("div", { class: "stack" }, inviteCode(invite), shareButtons(link));
  return [el("div", { class: "beside-qr" }, ways, qrCode(link)), address];
}

/** @param {Invitation} invitation */
export function waysToInvite(invitation) {
  const link = linkOf(invitation);
  return [
    ...(preferences.inviteHidden
      ? [el("p", { class: "aside" }, t("invite.hidden")), shareButtons(link)]
      : shownInvite(invitation.invite, link)),
    !invitation.root && el("p", { class: "aside" }, t("invite.local")),
  ];
}

/** @param {() => void} redraw */
export function hideInviteButton(redraw) {
  const toggle = () => {
    prefer({ inviteHidden: !preferences.inviteHidden });
    redraw();
  };
  const label = t(preferences.inviteHidden ? "invite.show" : "invite.hide");
  return button("hide", label, toggle, { class: "link" });
}

/**
 * Large enough to scan from a projector.
 * @param {Invitation} invitation
 */
export function scanPanel(invitation) {
  return panel(t("invite.scan"), qrCode(linkOf(invitation)), inviteCode(invitation.invite));
}
