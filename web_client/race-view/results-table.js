import { el } from "../dom.js";
import { hasPage, nameElement, resultTimeText } from "../text/format.js";
import { t } from "../text/text.js";
import { placeBadge } from "./colours.js";

/** @import {LeaderboardRow, Standing} from "../net/messages.js" */

const FIGURES = /** @type {const} */ (["time", "moves", "score", "hints", "undos"]);

/** @param {Standing} standing */
export function outcomeText({ status, best }) {
  if (status === "won") {
    return t("status.won");
  }
  const progress = t("result.best", {
    runs: t("lane.cleared", { count: best.cleared }),
    hidden: best.hidden,
    time: resultTimeText(best.at_ms),
  });
  return `${t(`status.${status}`)} · ${progress}`;
}

/**
 * @param {Standing | LeaderboardRow} standing
 * @param {Standing[]} everybody
 * @param {boolean} isOwn
 */
function row(standing, everybody, isOwn) {
  const name = nameElement(standing, everybody);
  const ownPage = hasPage(standing) && `p/${standing.player}`;
  const href = "race" in standing && standing.race ? `races/${standing.race}` : ownPage;
  const values = { ...standing, time: resultTimeText(standing.time_ms ?? 0) };
  const place = String(standing.place ?? "–");
  // A leaderboard's rows come from many races, so they have no colours.
  const badge = "race" in standing ? place : placeBadge(place, standing, everybody);
  return el(
    "tr",
    { class: isOwn && "own", "data-player": standing.player },
    el("td", { class: "place", "data-place": standing.place }, badge),
    el(
      "th",
      { scope: "row" },
      href ? el("a", { href }, name) : name,
      el("small", {}, outcomeText(standing), standing.bot && ` · ${t("bot.knows")}`),
    ),
    ...FIGURES.map((figure) =>
      el("td", { class: figure, "data-label": t(`result.${figure}`) }, String(values[figure])),
    ),
  );
}

/**
 * @param {Standing[]} standings
 * @param {string | undefined} own
 */
export function resultsTable(standings, own) {
  const headings = /** @type {const} */ (["place", "player", ...FIGURES]).map((name) =>
    el("th", { scope: "col", class: name }, t(`result.${name}`)),
  );
  const rows = [...standings]
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map((each) => row(each, standings, each.player === own));
  return el(
    "table",
    { class: "results" },
    el("thead", {}, el("tr", {}, ...headings)),
    el("tbody", {}, ...rows),
  );
}
