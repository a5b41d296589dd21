/** Ways into tournaments from other pages. */

import { el } from "../dom.ts";
import { api, siteUrl } from "../net/api.ts";
import { signIn } from "../net/identity.ts";
import type { TournamentListing } from "../net/messages.ts";
import { momentText } from "../text/format.ts";
import { language, t } from "../text/text.ts";

/** @param typed An invite, or its link. */
export async function invitedUrl(typed: string) {
  const { id, invite } = await api("tournament-invite", { invite: typed });
  return siteUrl(`t/${id}?invite=${invite}`);
}

/** Opens a sprint that waits for the visitor's friends. An unused one of theirs serves again. */
export async function hostSprint(suits: number) {
  const player = await signIn();
  const rules = { name: t("home.sprint"), format: "sprint", suits };
  const unused = (await api("me/games")).tournaments.find(
    (each) =>
      each.host === player.id &&
      each.phase === "scheduled" &&
      each.name === rules.name &&
      each.format === rules.format &&
      each.suits === suits &&
      each.starts_at === null,
  );
  const { id } = unused ?? (await api("tournaments", rules));
  await api(`tournaments/${id}/join`, {});
  location.assign(siteUrl(`t/${id}`));
}

export function whenText({ phase, starts_at, ended_at }: TournamentListing) {
  if (ended_at !== null) {
    return new Date(ended_at).toLocaleDateString(language);
  }
  if (phase !== "scheduled") {
    return t("tournaments.under_way");
  }
  return starts_at === null ? t("stage.waits") : momentText(starts_at);
}

export function tournamentEntry(listing: TournamentListing) {
  const { id, name, format, suits, repeat, entrants } = listing;
  const facts = [
    whenText(listing),
    repeat && t(`repeat.${repeat}`),
    t(`format.${format}`),
    t("suits", { count: suits }),
    t("entrants", { count: entrants }),
  ];
  const about = el(
    "div",
    {},
    el("b", {}, el("bdi", {}, name)),
    el("small", {}, facts.filter(Boolean).join(" · ")),
  );
  const way = { class: "button", href: `t/${id}`, "data-action": "open-tournament" };
  return el("li", {}, about, el("a", way, t("tournaments.open")));
}

/** @param id Of the tournament that a room is part of, if any. */
export function tournamentLink(id: string | null) {
  const way = { class: "button", href: `t/${id}`, "data-action": "to-tournament" };
  return id && el("a", way, t("tournament.page"));
}
