/** Where a tournament is, and how long that will last. */

import { el, setText } from "../../dom.js";
import { playSound } from "../../race-view/sound.js";
import { clockText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { repeat } from "../../ui/repeat.js";

/** @import {Tournament} from "../../net/messages.js" */
/** @import {TournamentFeed} from "../../net/tournament-feed.js" */

const TICK_MS = 200;
const LAST_MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** @param {Tournament} view */
function waitsForHost({ phase, is_held, options }) {
  const isOpenEnded = phase === "break" && (is_held || options.break_s === null);
  return isOpenEnded || (phase === "scheduled" && options.starts_at === null);
}

/** @param {Tournament} view */
export function stageText(view) {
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

/**
 * Until the start, or the end of the round, break or sprint. Null if nobody can tell.
 * @param {TournamentFeed} feed
 */
export function timeLeft({ view, clockMs }) {
  if (clockMs === null || waitsForHost(view)) {
    return null;
  }
  return Math.max(0, view.phase === "scheduled" ? -clockMs : view.limit_ms - Math.max(0, clockMs));
}

/** @param {number} ms */
function countdownText(ms) {
  const rounded = ms + 999;
  const days = Math.floor(rounded / DAY_MS);
  const rest = clockText(rounded % DAY_MS);
  return days > 0 ? `${t("days", { count: days })} ${rest}` : rest;
}

/**
 * @param {TournamentFeed} feed
 * @param {() => void} tick
 * @param {AbortSignal} [until]
 */
export function onTick(feed, tick, until) {
  repeat(tick, TICK_MS, until);
  feed.watch(tick, until);
}

/**
 * @param {TournamentFeed} feed
 * @param {AbortSignal} [until]
 */
export function stageClock(feed, until) {
  const stage = el("p", { role: "status" });
  const time = el("p", { class: "time", role: "timer" });
  const tick = () => {
    const leftMs = timeLeft(feed);
    const isRunning = feed.view.phase === "running";
    setText(stage, isRunning && leftMs === null ? t("lobby.preparing") : stageText(feed.view));
    setText(time, leftMs === null ? "" : countdownText(leftMs));
    time.classList.toggle("urgent", isRunning && leftMs !== null && leftMs <= LAST_MINUTE_MS);
  };
  onTick(feed, tick, until);
  return el("div", { class: "stage-clock" }, stage, time);
}

/**
 * For the bar above the cards: a sprint's time left.
 * @param {TournamentFeed} feed
 * @param {AbortSignal} until
 */
export function sprintClock(feed, until) {
  const time = el("span", { class: "elapsed" });
  const warning = el("span", { class: "left" });
  const tick = () => {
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
