/** The race's clock in the bar, and the countdown over the table. */

import { el, setText } from "../../dom.js";
import { playSound } from "../../race-view/sound.js";
import { clockText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { repeat } from "../../ui/repeat.js";

/** @import {Session} from "../../net/session.js" */

const TICK_MS = 100;
const WARN_FROM_MS = 60_000;

/** @param {Session} session */
function limitOf(session) {
  return session.room.limit_ms ?? Number.POSITIVE_INFINITY;
}

/**
 * @param {Session} session
 * @param {(clockMs: number) => void} tick
 * @param {AbortSignal} until
 */
export function onTick(session, tick, until) {
  const run = () => tick(Math.min(session.clock.read(), limitOf(session)));
  repeat(run, TICK_MS, until);
  session.watch(run, until);
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function raceClock(session, until) {
  const time = el("span", { class: "elapsed" });
  const left = el("span", { class: "left" });
  /** @param {number} clockMs */
  const tick = (clockMs) => {
    const leftMs = limitOf(session) - Math.max(0, clockMs);
    setText(time, clockText(clockMs));
    const warns = leftMs <= WARN_FROM_MS;
    if (warns && left.textContent === "" && leftMs > WARN_FROM_MS - 1000) {
      playSound("news");
    }
    setText(left, warns ? t("time_left", { time: clockText(leftMs + 999) }) : "");
    left.style.setProperty("--fuse", String(Math.min(1, leftMs / WARN_FROM_MS)));
  };
  onTick(session, tick, until);
  return el("div", { class: "clock", role: "timer" }, time, left);
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function countdown(session, until) {
  const number = el("div", { class: "countdown", role: "status" });
  /** @param {number} clockMs */
  const tick = (clockMs) => {
    const seconds = Math.max(1, Math.ceil(-clockMs / 1000));
    setText(number, session.room.phase === "countdown" ? String(seconds) : "");
  };
  onTick(session, tick, until);
  return number;
}
