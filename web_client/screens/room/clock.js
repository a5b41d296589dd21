/** The race's clock in the bar, and the countdown over the table. */

import { button, el, setText } from "../../dom.js";
import { playSound } from "../../race-view/sound.js";
import { clockText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { confirmFirst } from "../../ui/dialog.js";
import { repeat } from "../../ui/repeat.js";

/** @import {Session} from "../../net/session.js" */

const TICK_MS = 100;
const LAST_MINUTE_MS = 60_000;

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
    const warns = leftMs <= LAST_MINUTE_MS;
    if (warns && left.textContent === "" && leftMs > LAST_MINUTE_MS - 1000) {
      playSound("news");
    }
    setText(left, warns ? t("time_left", { time: clockText(leftMs + 999) }) : "");
    left.style.setProperty("--fuse", String(Math.min(1, leftMs / LAST_MINUTE_MS)));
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

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function callOffButton(session, until) {
  const callOff = button("call-off", t("lobby.call_off"), () => session.send("call_off"), {
    class: "call-off",
  });
  session.watch(() => {
    callOff.hidden = !session.isHost || session.room.phase !== "countdown";
  }, until);
  return callOff;
}

/**
 * Calling time leaves one minute, so it isn't offered once less than that is left.
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function callTimeButton(session, until) {
  const question = {
    title: t("watch.call_time.title"),
    text: t("watch.call_time.text"),
    action: "confirm",
    label: t("watch.call_time"),
  };
  const ask = () => confirmFirst(question, () => session.send("call_time"), until);
  const callTime = button("call-time", t("watch.call_time"), ask);
  /** @param {number} clockMs */
  const tick = (clockMs) => {
    const { room, own, isHost } = session;
    const isLastMinute = limitOf(session) - clockMs <= LAST_MINUTE_MS;
    callTime.hidden = room.phase !== "running" || isLastMinute || !(own || isHost);
  };
  onTick(session, tick, until);
  return callTime;
}
