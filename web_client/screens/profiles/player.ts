/** A player's page. */

import { el } from "../../dom.ts";
import { api } from "../../net/api.ts";
import type { Result, Rival, TournamentPlace } from "../../net/messages.ts";
import { resultList } from "../../race-view/result-list.ts";
import { kindText, nameElement, nameText, shownName } from "../../text/format.ts";
import { language, t } from "../../text/text.ts";
import { markSection } from "../../ui/navigation.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { ownControls } from "../accounts/own-controls.ts";
import { holdNotes } from "../holds.ts";
import { dailiesPanel } from "./dailies.ts";
import { modePanel } from "./modes.ts";
import { reportButton } from "./report.ts";

function rivalEntry(rival: Rival) {
  const { player, races, ahead, behind } = rival;
  const who = el("a", { href: `p/${player}` }, nameElement(rival));
  const about = el("div", {}, who, el("small", {}, t("player.meetings", { count: races })));
  return el("li", {}, about, el("b", {}, `${ahead} : ${behind}`));
}

function raceHeading({ kind, rated, suits, place, is_contest, why_not }: Result) {
  const parts = [kindText(kind, rated), t("suits", { count: suits })];
  if (is_contest && !why_not) {
    parts.push(t("player.place", { place: place ?? "" }));
  }
  return el("b", {}, parts.join(" · "));
}

function placeEntry({ id, name, ended_at, place, points, entrants }: TournamentPlace) {
  const facts = [
    new Date(ended_at).toLocaleDateString(language),
    t("daily.place", { place, count: entrants }),
    t("points", { count: points }),
  ];
  const about = el("div", {}, el("b", {}, el("bdi", {}, name)), el("small", {}, facts.join(" · ")));
  return el("li", {}, about, id && el("a", { href: `t/${id}` }, t("results.title")));
}

export async function open(playerId: string) {
  const [profile, { places }, { player }, dailies] = await Promise.all([
    api(`players/${playerId}`),
    api(`players/${playerId}/tournaments`),
    api("me"),
    dailiesPanel(playerId),
  ]);
  const isOwn = player?.id === profile.id;
  const name = isOwn ? player.name : shownName(profile);
  const title = el("h1", {}, el("bdi", {}, name));
  if (profile.banned) {
    show(nameText(profile), sheet("narrow", title, el("p", {}, t("player.banned"))));
    return;
  }
  const tournaments = el("ul", { class: "listings places" }, ...places.map(placeEntry));
  const rivals = panel(
    t("player.rivals"),
    el("ul", { class: "listings rivals" }, ...profile.rivals.map(rivalEntry)),
    el("p", { class: "aside" }, t("player.rivals.text")),
  );
  const streak = t("daily.streak", { days: t("days", { count: profile.streak }) });
  const races = profile.races.length
    ? resultList(profile.races, raceHeading)
    : t("player.no_races");
  const screen = sheet(
    "player",
    title,
    profile.streak > 0 && el("p", {}, `${t("daily.title")} · ${streak}`),
    el("div", { class: "deals" }, ...profile.totals.map((totals) => modePanel(profile, totals))),
    isOwn && holdNotes(),
    el("div", { class: "deals" }, dailies, profile.rivals.length > 0 && rivals),
    isOwn && (await ownControls(name)),
    places.length > 0 && panel(t("nav.tournaments"), tournaments),
    panel(t("player.races"), races),
    !isOwn && reportButton(profile),
  );
  show(nameText(profile), screen);
  if (isOwn) {
    markSection("me");
  }
}
