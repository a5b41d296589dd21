/** A player's page. */

import { el } from "../../dom.js";
import { api } from "../../net/api.js";
import { resultList } from "../../race-view/result-list.js";
import { kindText, resultTimeText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { markSection } from "../../ui/navigation.js";
import { panel, sheet, show } from "../../ui/page.js";
import { ownControls } from "../accounts/own-controls.js";
import { ratingPlot } from "../ratings/rating-plot.js";
import { suitPips } from "../suit-picker.js";

/** @import {Profile, Result} from "../../net/messages.js" */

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

/** @param {string} playerId */
export async function open(playerId) {
  const [profile, { player }] = await Promise.all([api(`players/${playerId}`), api("me")]);
  const streak = t("daily.streak", { days: t("days", { count: profile.streak }) });
  const races = profile.races.length
    ? resultList(profile.races, raceHeading)
    : t("player.no_races");
  const screen = sheet(
    "player",
    el("h1", {}, el("bdi", {}, profile.name)),
    profile.streak > 0 && el("p", {}, `${t("daily.title")} · ${streak}`),
    el("div", { class: "deals" }, ...profile.totals.map((totals) => modePanel(profile, totals))),
    player?.id === profile.id && ownControls(profile.name),
    panel(t("player.races"), races),
  );
  show(profile.name, screen);
  if (player?.id === profile.id) {
    markSection("me");
  }
}
