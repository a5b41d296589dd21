import { el } from "../dom.ts";
import { hiddenIn, OPENING } from "../game/rules.ts";
import type { LeaderboardRow, Standing } from "../net/messages.ts";
import { botNote, clockText, hasPage, nameElement, resultTimeText } from "../text/format.ts";
import { language, t } from "../text/text.ts";
import { placeBadge } from "./colours.ts";

export type Outcome = Standing & { exercise?: boolean };

const UNPLACED = Number.MAX_SAFE_INTEGER;
const FIGURES = ["time", "moves", "score", "hints", "undos"] as const;

function progressText({ cleared, hidden, at_ms }: Standing["best"]) {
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

function ghostNote({ ghost, bot }: Standing) {
  return ghost && ` · ${bot ? botNote(bot) : t("ghost.note")}`;
}

export function isClean({ status, undos, hints, why_not, exercise }: Outcome) {
  return status === "won" && undos + hints === 0 && !why_not && !exercise;
}

/** Why a result counts for nothing, or "" if it counts. */
export function whyNotText({ why_not, exercise }: Pick<Outcome, "why_not" | "exercise">) {
  if (why_not) {
    return t(`why_not.${why_not}`);
  }
  return exercise ? t("why_not.exercise") : "";
}

export function whyNotLine(outcome: Outcome) {
  const text = whyNotText(outcome);
  return text && el("small", { class: "why-not" }, text);
}

export function outcomeText(standing: Standing) {
  const { status, best } = standing;
  if (status === "won") {
    return t(isClean(standing) ? "result.clean" : "status.won");
  }
  return [t(`status.${status}`), progressText(best)].join(" · ");
}

function row(standing: Standing | LeaderboardRow, everybody: Standing[], isOwn: boolean) {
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

export function resultsTable(standings: Standing[], own: string | undefined) {
  const headings = (["place", "player", ...FIGURES] as const).map((name) =>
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
