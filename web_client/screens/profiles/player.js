/** A player's page. */

import { el } from "../../dom.js";
import { api } from "../../net/api.js";
import { resultList } from "../../race-view/result-list.js";
import { kindText, nameElement, nameText, shownName } from "../../text/format.js";
import { language, t } from "../../text/text.js";
import { markSection } from "../../ui/navigation.js";
import { panel, sheet, show } from "../../ui/page.js";
import { ownControls } from "../accounts/own-controls.js";
import { holdNotes } from "../holds.js";
import { dailiesPanel } from "./dailies.js";
import { modePanel } from "./modes.js";
import { reportButton } from "./report.js";

/** @import {Result, Rival, TournamentPlace} from "../../net/messages.js" */

/** @param {Rival} rival */
function rivalEntry(rival) {
  const { player, races, ahead, behind } = rival;
  const who = el("a", { href: `p/${player}` }, nameElement(rival));
  const about = el("div", {}, who, el("small", {}, t("player.meetings", { count: races })));
  return el("li", {}, about, el("b", {}, `${ahead} : ${behind}`));
}

/** @param {Result} result */
function raceHeading({ kind, rated, suits, place, is_contest, why_not }) {
  const parts = [kindText(kind, rated), t("suits", { count: suits })];
  if (is_contest && !why_not) {
    parts.push(t("player.place", { place: place ?? "" }));
  }
  return el("b", {}, parts.join(" · "));
}

/** @param {TournamentPlace} result */
function placeEntry({ id, name, ended_at, place, points, entrants }) {
  const facts = [
    new Date(ended_at).toLocaleDateString(language),
    t("daily.place", { place, count: entrants }),
    t("points", { count: points }),
  ];
  const about = el("div", {}, el("b", {}, el("bdi", {}, name)), el("small", {}, facts.join(" · ")));
  return el("li", {}, about, id && el("a", { href: `t/${id}` }, t("results.title")));
}

/** @param {string} playerId */
export async function open(playerId) {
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
