/** A room's invite, and the host's controls over who may join. */

import { button, el, redraw } from "../../dom.js";
import { sharedRoot } from "../../net/shared-root.js";
import { preferences } from "../../preferences.js";
import { t } from "../../text/text.js";
import { checkbox } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { hideInviteButton, scanPanel, waysToInvite } from "./invitation.js";

/** @import {Session} from "../../net/session.js" */

/**
 * @param {Session} session
 * @param {string | null} root
 * @param {() => void} draw
 */
function inviteParts(session, root, draw) {
  const { you, isHost, room } = session;
  const lock = (/** @type {boolean} */ locked) => session.send("lock", { locked });
  const publish = (/** @type {boolean} */ shows_invite) =>
    session.send("options", { options: { shows_invite } });
  const renew = () => session.send("renew_invite");
  return [
    ...waysToInvite({ route: "j", invite: you?.invite ?? "", root }),
    isHost && checkbox("shows-invite", t("invite.public"), room.options.shows_invite, publish),
    el(
      "div",
      { class: "row spread" },
      isHost && checkbox("lock", t("invite.lock"), room.locked, lock),
      isHost && button("renew", t("invite.renew"), renew, { class: "link" }),
      hideInviteButton(draw),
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
      redraw(content, facts, () => inviteParts(session, root, draw));
    };
    session.watch(draw, until);
  });
  return panel(t("invite.title"), content);
}

/**
 * For spectators, if the host has chosen so.
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function publicInvite(session, until) {
  const holder = el("div", { class: "public-invite" });
  sharedRoot().then((root) => {
    session.watch(() => {
      const invite = !session.room.locked && session.room.invite;
      redraw(holder, invite, () => [invite && scanPanel({ route: "j", invite, root })]);
    }, until);
  });
  return holder;
}
