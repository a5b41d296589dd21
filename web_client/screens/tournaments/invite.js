/** A tournament's invite, for its host and entrants, and for an audience if the host chooses. */

import { button, el, redraw } from "../../dom.js";
import { sharedRoot } from "../../net/shared-root.js";
import { preferences } from "../../preferences.js";
import { t } from "../../text/text.js";
import { panel } from "../../ui/page.js";
import { attempt } from "../../ui/toast.js";
import { hideInviteButton, scanPanel, waysToInvite } from "../hosting/invitation.js";
import { passLinks } from "../hosting/pass.js";

/** @import {Tournament} from "../../net/messages.js" */
/** @import {TournamentFeed} from "../../net/tournament-feed.js" */

/** @param {Tournament} view */
function audienceLinks({ id, access }) {
  if (access.is_host) {
    const meaning = el("p", { class: "aside" }, t("pass.no_cards.tournament"));
    return panel(t("pass.title"), meaning, passLinks(`tournaments/${id}/pass`, `t/${id}`));
  }
  return el(
    "div",
    { class: "row aside" },
    el("a", { href: `t/${id}?watch=1`, target: "_blank" }, t("invite.spectate")),
    el("a", { href: `t/${id}/overlay`, target: "_blank" }, t("invite.overlay")),
  );
}

/**
 * @param {TournamentFeed} feed
 * @param {AbortSignal} until
 */
export function invitePanel(feed, until) {
  const content = el("div", { class: "stack invite" });
  const section = panel(t("invite.title"), content);
  const links = audienceLinks(feed.view);
  const whole = el("div", { class: "stack invitation" }, section, links);
  const renew = attempt(() => feed.post("renew-invite"));
  feed.watch(() => {
    const { access, phase } = feed.view;
    section.hidden = feed.isOver || !access.invite;
    whole.classList.toggle("urgent", access.is_host && phase === "scheduled");
  }, until);
  sharedRoot().then((root) => {
    const draw = () => {
      const { invite, is_host } = feed.view.access;
      redraw(content, [invite, is_host, preferences.inviteHidden], () => [
        ...(invite ? waysToInvite({ route: "tj", invite, root }) : []),
        el(
          "div",
          { class: "row spread" },
          is_host && button("renew", t("invite.renew"), renew, { class: "link" }),
          hideInviteButton(draw),
        ),
      ]);
    };
    feed.watch(draw, until);
  });
  return whole;
}

/** @param {TournamentFeed} feed */
export function publicInvite(feed) {
  const holder = el("div", { class: "public-invite", hidden: true });
  sharedRoot().then((root) => {
    feed.watch(() => {
      const { options, access } = feed.view;
      // The host's own browser knows the invite even if the audience may not.
      const invite = options.shows_invite && !feed.isOver && access.invite;
      holder.hidden = !invite;
      redraw(holder, invite, () => [invite && scanPanel({ route: "tj", invite, root })]);
    });
  });
  return holder;
}
