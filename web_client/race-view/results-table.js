import { el } from "../dom.js";
import { hiddenIn, OPENING } from "../game/rules.js";
import { botNote, clockText, hasPage, nameElement, resultTimeText } from "../text/format.js";
import { language, t } from "../text/text.js";
import { placeBadge } from "./colours.js";

/** @import {LeaderboardRow, Standing} from "../net/messages.js" */
/** @typedef {Standing & {exercise?: boolean}} Outcome */

const UNPLACED = Number.MAX_SAFE_INTEGER;
const FIGURES = /** @type {const} */ (["time", "moves", "score", "hints", "undos"]);

/** @param {Standing["best"]} best */
function progressText({ cleared, hidden, at_ms }) {
  const turned = hiddenIn(OPENING) - hidden;
  if (cleared === 0 && turned === 0) {
    return t("result.nothing");
  }
  const parts = [
    cleared > 0 && t("result.runs", { count: cleared }),
    turned > 0 && t("result.turned", { count: turned }),
  ];
  const progress = new Intl.ListFormat(language).format(parts.filter((part) => part !== false));
  return t("result.best", { progress, time: clockText(at_ms) });
}

/** @param {Standing} standing */
function ghostNote({ ghost, bot }) {
  return ghost && ` · ${bot ? botNote(bot) : t("ghost.note")}`;
}

/** @param {Outcome} outcome */
export function isClean({ status, undos, hints, why_not, exercise }) {
  return status === "won" && undos + hints === 0 && !why_not && !exercise;
}

/**
 * Why a result counts for nothing, or "" if it counts.
 * @param {Pick<Outcome, "why_not" | "exercise">} outcome
 */
export function whyNotText({ why_not, exercise }) {
  if (why_not) {
    return t(`why_not.${why_not}`);
  }
  return exercise ? t("why_not.exercise") : "";
}

/** @param {Outcome} outcome */
export function whyNotLine(outcome) {
  const text = whyNotText(outcome);
  return text && el("small", { class: "why-not" }, text);
}

/** @param {Standing} standing */
export function outcomeText(standing) {
  const { status, best } = standing;
  if (status === "won") {
    return t(isClean(standing) ? "result.clean" : "status.won");
  }
  return [t(`status.${status}`), progressText(best)].join(" · ");
}

/**
 * @param {Standing | LeaderboardRow} standing
 * @param {Standing[]} everybody
 * @param {boolean} isOwn
 */
function row(standing, everybody, isOwn) {
  const name = nameElement(standing);
  const ownPage = hasPage(standing) && `p/${standing.player}`;
  const href = "race" in standing && standing.race ? `races/${standing.race}` : ownPage;
  const values = { ...standing, time: resultTimeText(standing.time_ms ?? 0) };
  const place = String(standing.place ?? "–");
  // A leaderboard's rows come from many races, so they have no colours.
  const badge =
    "race" in standing || standing.why_not ? place : placeBadge(place, standing, everybody);
  return el(
    "tr",
    { class: isOwn && "own", "data-player": standing.player },
    el("td", { class: "place", "data-place": !standing.why_not && standing.place }, badge),
    el(
      "th",
      { scope: "row" },
      href ? el("a", { href }, name) : name,
      el("small", {}, outcomeText(standing), ghostNote(standing)),
      whyNotLine(standing),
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
    .sort((a, b) => (a.place ?? UNPLACED) - (b.place ?? UNPLACED))
    .map((each) => row(each, standings, each.player === own));
  return el(
    "table",
    { class: "results" },
    el("thead", {}, el("tr", {}, ...headings)),
    el("tbody", {}, ...rows),
  );
}
