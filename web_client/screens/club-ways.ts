/** A player's clubs and what goes on in them, for the pages that list them. */

import { el } from "../dom.ts";
import type { Happenings, OwnClub } from "../net/messages.ts";
import { nameText } from "../text/format.ts";
import { t } from "../text/text.ts";
import { whenText } from "./tournament-ways.ts";

function entry(title: string, facts: string[], way: HTMLElement) {
  const heading = el("b", {}, el("bdi", {}, title));
  return el("li", {}, el("div", {}, heading, el("small", {}, facts.join(" · "))), way);
}

export function happeningEntries({ rooms, tournaments }: Happenings) {
  const races = rooms.map(({ invite, suits, host, seated }) => {
    const way = { class: "button primary", href: `j/${invite}`, "data-action": "club-race" };
    const facts = [t("suits", { count: suits }), t("entrants", { count: seated })];
    return entry(
      t("rooms.untitled", { name: nameText(host) }),
      facts,
      el("a", way, t("home.join")),
    );
  });
  const cups = tournaments.map(({ listing, invite }) => {
    const href = `t/${listing.id}?invite=${invite}`;
    const way = el(
      "a",
      { class: "button", href, "data-action": "club-cup" },
      t("tournaments.open"),
    );
    const repeat = listing.repeat ? [t(`repeat.${listing.repeat}`)] : [];
    return entry(listing.name, [whenText(listing), ...repeat], way);
  });
  return [...races, ...cups];
}

export function clubEntries(clubs: OwnClub[], suits: number) {
  return clubs.flatMap(({ id, name, members, played, place, happenings }) => {
    const facts = [
      t("suits", { count: suits }),
      t("club.played", { played, members }),
      ...(place ? [t("player.place", { place })] : []),
    ];
    const way = { class: "button", href: `c/${id}`, "data-action": "open-club" };
    return [
      entry(name, facts, el("a", way, t("tournaments.open"))),
      ...happeningEntries(happenings),
    ];
  });
}
