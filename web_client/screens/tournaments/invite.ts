/** A tournament's invite, for its host and entrants, and for an audience if the host chooses. */

import { button, el, redraw } from "../../dom.ts";
import type { Tournament } from "../../net/messages.ts";
import { sharedRoot } from "../../net/shared-root.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { preferences } from "../../preferences.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";
import { attempt } from "../../ui/toast.ts";
import { hideInviteButton, scanPanel, waysToInvite } from "../hosting/invitation.ts";
import { passLinks } from "../hosting/pass.ts";

function audienceLinks({ id, access }: Tournament) {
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

export function invitePanel(feed: TournamentFeed, until: AbortSignal) {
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

export function publicInvite(feed: TournamentFeed) {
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
