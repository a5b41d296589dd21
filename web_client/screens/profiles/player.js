/** A player's page. */

import { el } from "../../dom.js";
import { api } from "../../net/api.js";
import { resultList } from "../../race-view/result-list.js";
import { kindText, resultTimeText } from "../../text/format.js";
import { language, t } from "../../text/text.js";
import { markSection } from "../../ui/navigation.js";
import { panel, sheet, show } from "../../ui/page.js";
import { ownControls } from "../accounts/own-controls.js";
import { holdNotes } from "../holds.js";
import { ratingPlot } from "../ratings/rating-plot.js";
import { suitPips } from "../suit-picker.js";
import { reportButton } from "./report.js";

/** @import {Profile, Result, TournamentPlace} from "../../net/messages.js" */

/**
 * @param {Profile} profile
 * @param {Profile["totals"][number]} totals
 */
function modePanel({ ratings, provisional, rating_history }, { suits, races, wins, best_ms }) {
  const rating = ratings[suits];
  return el(
    "section",
    { class: "panel" },
    el("h2", { class: "row" }, t("suits", { count: suits }), suitPips(suits)),
    el("p", {}, t("player.wins", { wins, races })),
    best_ms !== null && el("p", {}, t("player.best", { time: resultTimeText(best_ms) })),
    rating !== undefined &&
      el(
        "p",
        { class: "row" },
        el("b", {}, t("player.rating", { rating })),
        provisional.includes(suits) && el("span", { class: "tag" }, t("player.provisional")),
      ),
    rating !== undefined && ratingPlot(rating_history[suits]),
  );
}

/** @param {Result} result */
function raceHeading({ kind, suits, place, is_contest }) {
  const parts = [kindText(kind), t("suits", { count: suits })];
  if (is_contest) {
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
  const [profile, { places }, { player }] = await Promise.all([
    api(`players/${playerId}`),
    api(`players/${playerId}/tournaments`),
    api("me"),
  ]);
  const isOwn = player?.id === profile.id;
  const tournaments = el("ul", { class: "listings places" }, ...places.map(placeEntry));
  const streak = t("daily.streak", { days: t("days", { count: profile.streak }) });
  const races = profile.races.length
    ? resultList(profile.races, raceHeading)
    : t("player.no_races");
  const screen = sheet(
    "player",
    el("h1", {}, el("bdi", {}, profile.name)),
    profile.streak > 0 && el("p", {}, `${t("daily.title")} · ${streak}`),
    el("div", { class: "deals" }, ...profile.totals.map((totals) => modePanel(profile, totals))),
    isOwn && (await ownControls(profile.name)),
    isOwn && holdNotes(),
    places.length > 0 && panel(t("nav.tournaments"), tournaments),
    panel(t("player.races"), races),
    !isOwn && reportButton(profile),
  );
  show(profile.name, screen);
  if (isOwn) {
    markSection("me");
  }
}
