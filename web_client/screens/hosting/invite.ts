/** A room's invite, and the host's controls over who may join. */

import { button, el, redraw } from "../../dom.ts";
import type { Session } from "../../net/session.ts";
import { sharedRoot } from "../../net/shared-root.ts";
import { preferences } from "../../preferences.ts";
import { t } from "../../text/text.ts";
import { checkbox } from "../../ui/fields.ts";
import { panel } from "../../ui/page.ts";
import { hideInviteButton, scanPanel, waysToInvite } from "./invitation.ts";

function inviteParts(session: Session, root: string | null, draw: () => void) {
  const { you, isHost, room } = session;
  const lock = (locked: boolean) => session.send("lock", { locked });
  const publish = (shows_invite: boolean) => session.send("options", { options: { shows_invite } });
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

export function invitePanel(session: Session, until: AbortSignal) {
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

/** For spectators, if the host has chosen so. */
export function publicInvite(session: Session, until: AbortSignal) {
  const holder = el("div", { class: "public-invite" });
  sharedRoot().then((root) => {
    session.watch(() => {
      const invite = !session.room.locked && session.room.invite;
      redraw(holder, invite, () => [invite && scanPanel({ route: "j", invite, root })]);
    }, until);
  });
  return holder;
}
