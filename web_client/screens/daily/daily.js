/** The daily's page: today's deals, the leaderboard and the calendar. */

import { button, el, redraw, setText } from "../../dom.js";
import { api } from "../../net/api.js";
import { RaceClock } from "../../net/race-clock.js";
import { outcomeText } from "../../race-view/results-table.js";
import { clockText, dayText } from "../../text/format.js";
import { language, t } from "../../text/text.js";
import { countFromAddress, fromAddress } from "../../ui/address.js";
import { panel, sheet, show } from "../../ui/page.js";
import { poll, repeat } from "../../ui/repeat.js";
import { goTo } from "../go-to.js";
import { withGrade } from "../grades.js";
import { suitPips, suitsInAddress } from "../suit-picker.js";
import { Calendar, shifted } from "./calendar.js";
import { Leaderboard } from "./leaderboard.js";
import { hasBegun, placeText, shareButton, streakText } from "./outcome.js";

/** @import {DailyOverview} from "../../net/messages.js" */

const REFRESH_MS = 5000;
const TICK_MS = 250;

/**
 * @param {DailyOverview} overview
 * @param {DailyOverview["deals"][number]} deal
 */
function dealPanel(overview, { suits, entrants, grade, you }) {
  const isBegun = hasBegun(overview, suits);
  const played = isBegun ? t("daily.under_way") : t("daily.entrants", { count: entrants });
  const label = t(isBegun ? "daily.resume" : "daily.play");
  const play = button(`daily-${suits}`, label, goTo(`daily/${suits}/attempt`), {
    class: "primary",
  });
  const title = el("h2", { class: "row" }, t("suits", { count: suits }), suitPips(suits));
  const fact = you
    ? el("p", {}, withGrade(grade, placeText(you, entrants)))
    : el("p", { class: "aside" }, withGrade(grade, played));
  return el(
    "section",
    { class: "panel deal" },
    el("div", {}, title, fact),
    you ? shareButton(overview.date, suits, you) : play,
    you && el("p", { class: "aside wide" }, outcomeText(you)),
  );
}

/**
 * Links to unfinished attempts at an earlier day's deal.
 * @param {DailyOverview} overview
 */
function unfinishedLinks({ date: today, attempts }) {
  const unfinished = attempts.filter(({ date, phase }) => phase === "running" && date !== today);
  return unfinished.map(({ date, suits, room }) => {
    const label = t("daily.unfinished", {
      date: dayText(date),
      suits: t("suits", { count: suits }),
    });
    return el("a", { class: "button primary wide", href: `r/${room}` }, label);
  });
}

/**
 * The device is asked only for its time zone, never for the time.
 * @param {string} today
 * @param {number} leftMs
 */
function rolloverText(today, leftMs) {
  const midnight = new Date(shifted(today, { days: 1 }));
  const local = midnight.toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
  return t("daily.next", { time: clockText(leftMs), local });
}

export async function open() {
  /** @type {DailyOverview} */
  let overview = await api("daily");
  const toNext = new RaceClock();
  const streak = el("b");
  const rollover = el("span", { class: "rollover" });
  const deals = el("div", { class: "deals wide" });
  const leaderboard = new Leaderboard();
  const calendar = new Calendar(async (day) => {
    await leaderboard.choose({ date: day === overview.date ? "" : day });
    draw();
    leaderboard.element.scrollIntoView({ block: "nearest" });
  });

  function draw() {
    const { date: today, attempts } = overview;
    setText(streak, streakText(overview));
    redraw(deals, [today, attempts, overview.deals], () => [
      ...unfinishedLinks(overview),
      ...overview.deals.map((deal) => dealPanel(overview, deal)),
    ]);
    const played = attempts.map((attempt) => attempt.date);
    calendar.show({ today, chosen: leaderboard.choice.date || today, played });
  }

  await leaderboard.choose({
    suits: suitsInAddress(),
    date: fromAddress("date") ?? "",
    by: fromAddress("by") === "score" ? "score" : "time",
    among: fromAddress("among") === "everybody" ? "everybody" : "regulars",
    clean: fromAddress("clean") !== null,
    page: countFromAddress("page") || 1,
  });
  toNext.set(-overview.next_in_ms, true);
  draw();
  repeat(() => setText(rollover, rolloverText(overview.date, -toNext.read())), TICK_MS);
  poll(async () => {
    overview = await api("daily");
    toNext.set(-overview.next_in_ms);
    draw();
    await leaderboard.refresh();
  }, REFRESH_MS);

  const screen = sheet(
    "daily",
    el(
      "div",
      { class: "wide" },
      el("h1", {}, t("daily.title")),
      el("p", {}, `${t("daily.text")} ${t("daily.grades")}`),
    ),
    deals,
    el("p", { class: "row spread wide" }, streak, rollover),
    leaderboard.element,
    panel(t("daily.calendar"), calendar.element),
  );
  show(t("daily.title"), screen);
}
