/** A player's clubs and what goes on in them, for the pages that list them. */

import { el } from "../dom.js";
import { nameText } from "../text/format.js";
import { t } from "../text/text.js";
import { whenText } from "./tournament-ways.js";

/** @import {Happenings, OwnClub} from "../net/messages.js" */

/**
 * @param {string} title
 * @param {string[]} facts
 * @param {HTMLElement} way
 */
function entry(title, facts, way) {
  const heading = el("b", {}, el("bdi", {}, title));
  return el("li", {}, el("div", {}, heading, el("small", {}, facts.join(" · "))), way);
}

/** @param {Happenings} happenings */
export function happeningEntries({ rooms, tournaments }) {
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

/**
 * @param {OwnClub[]} clubs
 * @param {number} suits
 */
export function clubEntries(clubs, suits) {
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
