/** The invite, and the host's controls over who may join. */

import { button, el, redraw } from "../../dom.js";
import { sharedUrl } from "../../net/api.js";
import { sharedRoot } from "../../net/shared-root.js";
import { prefer, preferences } from "../../preferences.js";
import { t } from "../../text/text.js";
import { copy } from "../../ui/clipboard.js";
import { checkbox } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { qrCode } from "../../ui/qr-code.js";

/** @import {Session} from "../../net/session.js" */

/** @param {string} invite */
function inviteCode(invite) {
  return el("p", { class: "invite-code" }, `${invite.slice(0, 4)}-${invite.slice(4)}`);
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

/**
 * @param {Session} session
 * @param {string | null} root
 * @param {() => void} toggleHiding
 */
function inviteParts(session, root, toggleHiding) {
  const { you, isHost, room } = session;
  const invite = you?.invite ?? "";
  const link = sharedUrl(`j/${invite}`, root ?? undefined);
  const isHidden = preferences.inviteHidden;
  const lock = (/** @type {boolean} */ locked) => session.send("lock", { locked });
  const publish = (/** @type {boolean} */ shows_invite) =>
    session.send("options", { options: { shows_invite } });
  const asLink = { class: "link" };
  return [
    ...(isHidden
      ? [el("p", { class: "aside" }, t("invite.hidden")), shareButtons(link)]
      : shownInvite(invite, link)),
    !root && el("p", { class: "aside" }, t("invite.local")),
    isHost && checkbox("shows-invite", t("invite.public"), room.options.shows_invite, publish),
    el(
      "div",
      { class: "row spread" },
      isHost && checkbox("lock", t("invite.lock"), room.locked, lock),
      isHost && button("renew", t("invite.renew"), () => session.send("renew_invite"), asLink),
      button("hide", t(isHidden ? "invite.show" : "invite.hide"), toggleHiding, asLink),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function invitePanel(session, until) {
  const content = el("div", { class: "stack invite" });
  sharedRoot().then((root) => {
    const draw = () => {
      const { you, isHost, room } = session;
      const facts = [you?.invite, isHost, room.locked, room.invite, preferences.inviteHidden];
      redraw(content, facts, () => inviteParts(session, root, toggleHiding));
    };
    const toggleHiding = () => {
      prefer({ inviteHidden: !preferences.inviteHidden });
      draw();
    };
    session.watch(draw, until);
  });
  const address = `r/${session.room.id}`;
  const views = el(
    "div",
    { class: "row aside" },
    el("a", { href: `${address}?watch=1`, target: "_blank" }, t("invite.spectate")),
    el("a", { href: `${address}/overlay`, target: "_blank" }, t("invite.overlay")),
  );
  return panel(t("invite.title"), content, views);
}

/**
 * For spectators, if the host has chosen so: large enough to scan from a projector.
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function publicInvite(session, until) {
  const holder = el("div", { class: "public-invite" });
  sharedRoot().then((root) => {
    session.watch(() => {
      const { invite, locked } = session.room;
      const shown = !locked && invite;
      const picture = () => qrCode(sharedUrl(`j/${invite}`, root ?? undefined));
      redraw(holder, shown, () => [shown && panel(t("invite.scan"), picture(), inviteCode(shown))]);
    }, until);
  });
  return holder;
}
