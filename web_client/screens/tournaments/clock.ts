/** Where a tournament is, and how long that will last. */

import { el, setText } from "../../dom.ts";
import type { Tournament } from "../../net/messages.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { playSound } from "../../race-view/sound.ts";
import { clockText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { repeat } from "../../ui/repeat.ts";

const TICK_MS = 200;
const LAST_MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

function waitsForHost({ phase, is_held, options }: Tournament) {
  const isOpenEnded = phase === "break" && (is_held || options.break_s === null);
  return isOpenEnded || (phase === "scheduled" && options.starts_at === null);
}

export function stageText(view: Tournament) {
  const { phase, round, format, options } = view;
  switch (phase) {
    case "scheduled":
      return t(waitsForHost(view) ? "stage.waits" : "stage.starts_in");
    case "running":
      return format === "sprint"
        ? t("kind.sprint")
        : t("stage.round", { round, rounds: options.rounds });
    case "break":
      return t(waitsForHost(view) ? "stage.held" : "stage.break", { round: round + 1 });
    default:
      return t(`stage.${phase}`);
  }
}

/** Until the start, or the end of the round, break or sprint. Null if nobody can tell. */
export function timeLeft({ view, clockMs }: TournamentFeed) {
  if (clockMs === null || waitsForHost(view)) {
    return null;
  }
  return Math.max(0, view.phase === "scheduled" ? -clockMs : view.limit_ms - Math.max(0, clockMs));
}

function countdownText(ms: number) {
  const rounded = ms + 999;
  const days = Math.floor(rounded / DAY_MS);
  const rest = clockText(rounded % DAY_MS);
  return days > 0 ? `${t("days", { count: days })} ${rest}` : rest;
}

export function onTick(feed: TournamentFeed, tick: () => void, until?: AbortSignal) {
  repeat(tick, TICK_MS, until);
  feed.watch(tick, until);
}

export function stageClock(feed: TournamentFeed, until?: AbortSignal) {
  const stage = el("p", { role: "status" });
  const time = el("p", { class: "time", role: "timer" });
  const tick = () => {
    time.classList.toggle("guess", feed.isClockAGuess);
    const leftMs = timeLeft(feed);
    const isRunning = feed.view.phase === "running";
    setText(stage, isRunning && leftMs === null ? t("lobby.preparing") : stageText(feed.view));
    setText(time, leftMs === null ? "" : countdownText(leftMs));
    time.classList.toggle("urgent", isRunning && leftMs !== null && leftMs <= LAST_MINUTE_MS);
  };
  onTick(feed, tick, until);
  return el("div", { class: "stage-clock" }, stage, time);
}

/** For the bar above the cards: a sprint's time left. */
export function sprintClock(feed: TournamentFeed, until: AbortSignal) {
  const time = el("span", { class: "elapsed" });
  const warning = el("span", { class: "left" });
  const tick = () => {
    time.classList.toggle("guess", feed.isClockAGuess);
    const leftMs = timeLeft(feed) ?? 0;
    const warns = leftMs <= LAST_MINUTE_MS;
    if (warns && warning.textContent === "" && leftMs > LAST_MINUTE_MS - 1000) {
      playSound("news");
    }
    setText(time, countdownText(leftMs));
    setText(warning, warns ? t("sprint.last_minute") : "");
    warning.style.setProperty("--fuse", String(leftMs / LAST_MINUTE_MS));
  };
  onTick(feed, tick, until);
  return el("div", { class: "clock", role: "timer" }, time, warning);
}
