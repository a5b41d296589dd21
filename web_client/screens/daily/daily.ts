/** The daily's page: today's deals, the leaderboard and the calendar. */

import { button, el, redraw, setText } from "../../dom.ts";
import { api } from "../../net/api.ts";
import type { DailyOverview } from "../../net/messages.ts";
import { RaceClock } from "../../net/race-clock.ts";
import { outcomeText } from "../../race-view/results-table.ts";
import { clockText, dayText } from "../../text/format.ts";
import { language, t } from "../../text/text.ts";
import { countFromAddress, fromAddress } from "../../ui/address.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { poll, repeat } from "../../ui/repeat.ts";
import { goTo } from "../go-to.ts";
import { withGrade } from "../grades.ts";
import { suitPips, suitsInAddress } from "../suit-picker.ts";
import { Calendar, shifted } from "./calendar.ts";
import { Leaderboard } from "./leaderboard.ts";
import { hasBegun, placeText, shareButton, streakText } from "./outcome.ts";

const REFRESH_MS = 5000;
const TICK_MS = 250;

function dealPanel(
  overview: DailyOverview,
  { suits, entrants, grade, you }: DailyOverview["deals"][number],
) {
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

/** Links to unfinished attempts at an earlier day's deal. */
function unfinishedLinks({ date: today, attempts }: DailyOverview) {
  const unfinished = attempts.filter(({ date, phase }) => phase === "running" && date !== today);
  return unfinished.map(({ date, suits, room }) => {
    const label = t("daily.unfinished", {
      date: dayText(date),
      suits: t("suits", { count: suits }),
    });
    return el("a", { class: "button primary wide", href: `r/${room}` }, label);
  });
}

/** The device is asked only for its time zone, never for the time. */
function rolloverText(today: string, leftMs: number) {
  const midnight = new Date(shifted(today, { days: 1 }));
  const local = midnight.toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
  return t("daily.next", { time: clockText(leftMs), local });
}

export async function open() {
  let overview: DailyOverview = await api("daily");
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
