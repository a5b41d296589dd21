/** A club's two tables: the day's, and the season's. */

import { button, el, icon } from "../../dom.ts";
import { sharedUrl } from "../../net/api.ts";
import type {
  ClubDaily,
  ClubPage,
  ClubSeason,
  LeaderboardRow,
  SeasonRow,
} from "../../net/messages.ts";
import { isClean, outcomeText, resultsTable } from "../../race-view/results-table.ts";
import {
  dayText,
  isolated,
  monthText,
  nameElement,
  nameText,
  resultTimeText,
} from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { shareOrCopy } from "../../ui/clipboard.ts";
import { csvLink } from "../../ui/csv-link.ts";
import { panel } from "../../ui/page.ts";
import { shifted } from "../daily/calendar.ts";
import { goTo } from "../go-to.ts";

type Showing = {
  club: ClubPage;
  suits: number;
  /** The visitor's id. */
  own: string;
  choose: (changes: { month?: string; isWhole?: boolean }) => void;
};

const UNPLACED_STATES = ["playing", "held", "struck", "yet_to_play"] as const;
const ROWS_IN_A_CHAT = 20;
const MEDALS = ["🥇", "🥈", "🥉"];

/** @param count How many rows the whole table has. */
function waysOut<Row extends LeaderboardRow | SeasonRow>(
  { club, suits }: Showing,
  when: string,
  rows: Row[],
  resultText: (row: Row) => string,
  file: string,
  count: number,
) {
  const lines = rows.slice(0, ROWS_IN_A_CHAT).map((row) => {
    const place = MEDALS[(row.place ?? 0) - 1] ?? `${row.place}.`;
    return `${place} ${nameText(row)}: ${resultText(row)}`;
  });
  const heading = [isolated(club.name), when, t("suits", { count: suits })].join(" · ");
  const more = count > lines.length ? [t("and_more", { count: count - lines.length })] : [];
  const text = [heading, ...lines, ...more, sharedUrl(`c/${club.id}?suits=${suits}`)].join("\n");
  return el(
    "div",
    { class: "row spread" },
    button("share-results", t("tournament.share"), () => shareOrCopy(text), { class: "link" }),
    csvLink(`clubs/${club.id}/${file}`, t("review.csv")),
  );
}

function showAllButton({ choose }: Showing) {
  return button("show-all", t("daily.show_everybody"), () => choose({ isWhole: true }));
}

function dailyResultText(row: LeaderboardRow) {
  const time = resultTimeText(row.time_ms ?? 0) + (isClean(row) ? " ✨" : "");
  return row.status === "won" ? time : outcomeText(row);
}

/** A line for each reason why members have no place. */
function unplacedLines({ unplaced, members, played }: ClubPage) {
  const lines = UNPLACED_STATES.map((state) => {
    const names = unplaced.filter((member) => member.state === state).map(nameText);
    return names.length > 0 && t(`club.${state}`, { names: names.join(", ") });
  });
  const more = members - played - unplaced.length;
  const texts = [...lines, more > 0 && t("and_more", { count: more })];
  const shown = unplaced.length > 0 ? texts : [t("club.all_played")];
  return el("div", { class: "aside" }, ...shown.map((text) => text && el("p", {}, text)));
}

export function dailyPanel(showing: Showing, { date, leaderboard }: ClubDaily) {
  const { club, suits, own } = showing;
  const hasPlayed = leaderboard.some(({ player }) => player === own);
  const state = club.unplaced.find(({ player }) => player === own)?.state ?? "yet_to_play";
  const mayPlay = !hasPlayed && (state === "yet_to_play" || state === "playing");
  const label = t(state === "playing" ? "daily.resume" : "daily.play");
  const play = goTo(`daily/${suits}/attempt`);
  // Today's deal is sealed, so its races have no replay to link to.
  const rows = leaderboard.map((row) => ({ ...row, race: "" }));
  const file = `daily/${suits}/leaderboard.csv?date=${date}`;
  const section = panel(
    `${t("daily.title")}: ${dayText(date)}`,
    mayPlay && button("play", label, play, { class: "primary" }),
    rows.length > 0 && resultsTable(rows, own),
    rows.length < club.played && showAllButton(showing),
    unplacedLines(club),
    rows.length > 0 && waysOut(showing, dayText(date), rows, dailyResultText, file, club.played),
  );
  section.classList.add("club-daily");
  return section;
}

function monthTurner({ club, choose }: Showing, month: string) {
  const turn = (name: "previous" | "next", months: number) => {
    const target = shifted(`${month}-01`, { months }).slice(0, 7);
    return button(`${name}-month`, icon(name), () => choose({ month: target }), {
      class: "quiet",
      "aria-label": t(`daily.month.${name}`),
      disabled: target < club.first_month || target > club.season.month,
    });
  };
  const title = el("b", {}, monthText(month));
  return el("div", { class: "row spread" }, turn("previous", -1), title, turn("next", 1));
}

export function seasonPanel(showing: Showing, { month, is_final, table }: ClubSeason) {
  const { club, suits, own } = showing;
  const isUnderWay = month === club.season.month;
  const pastNote = is_final ? "club.season.over" : "club.season.ending";
  const rows = table.map((row) =>
    el(
      "li",
      { class: row.player === own && "own", "data-player": row.player },
      el("span", { class: "place", "data-place": row.points ? row.place : null }, `${row.place}`),
      el("a", { class: "who", href: `p/${row.player}` }, nameElement(row)),
      el("small"),
      el("b", { class: "points" }, `${row.points}`),
    ),
  );
  const pointsText = (row: SeasonRow) => t("points", { count: row.points });
  const scored = table.filter(({ points }) => points > 0);
  const everybody = isUnderWay ? club.members : table.length;
  const count = scored.length < ROWS_IN_A_CHAT ? scored.length : everybody;
  const file = `season/${suits}/table.csv?month=${month}`;
  const section = panel(
    t("club.season"),
    monthTurner(showing, month),
    rows.length > 0 ? el("ol", { class: "table-rows" }, ...rows) : el("p", {}, t("club.no_points")),
    isUnderWay && table.length < club.members && showAllButton(showing),
    el("p", { class: "aside" }, t(isUnderWay ? "club.season.text" : pastNote)),
    scored.length > 0 && waysOut(showing, monthText(month), scored, pointsText, file, count),
  );
  section.classList.add("standings");
  return section;
}
