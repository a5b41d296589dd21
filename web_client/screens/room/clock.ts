/** The race's clock in the bar, and the countdown over the table. */

import { button, el, setText } from "../../dom.ts";
import type { Session } from "../../net/session.ts";
import { playSound } from "../../race-view/sound.ts";
import { clockText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { confirmFirst } from "../../ui/dialog.ts";
import { repeat } from "../../ui/repeat.ts";

const TICK_MS = 100;
const LAST_MINUTE_MS = 60_000;

function limitOf(session: Session) {
  return session.room.limit_ms ?? Number.POSITIVE_INFINITY;
}

export function onTick(session: Session, tick: (clockMs: number) => void, until: AbortSignal) {
  const run = () => tick(Math.min(session.clock.read(), limitOf(session)));
  repeat(run, TICK_MS, until);
  session.watch(run, until);
}

export function raceClock(session: Session, until: AbortSignal) {
  const time = el("span", { class: "elapsed" });
  const left = el("span", { class: "left" });
  const tick = (clockMs: number) => {
    const leftMs = limitOf(session) - Math.max(0, clockMs);
    setText(time, clockText(clockMs));
    time.classList.toggle("guess", session.clock.isGuess);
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

export function countdown(session: Session, until: AbortSignal) {
  const number = el("div", { class: "countdown", role: "status" });
  const tick = (clockMs: number) => {
    const seconds = Math.max(1, Math.ceil(-clockMs / 1000));
    setText(number, session.room.phase === "countdown" ? String(seconds) : "");
  };
  onTick(session, tick, until);
  return number;
}

export function callOffButton(session: Session, until: AbortSignal) {
  const callOff = button("call-off", t("lobby.call_off"), () => session.send("call_off"), {
    class: "call-off",
  });
  session.watch(() => {
    callOff.hidden = !session.isHost || session.room.phase !== "countdown";
  }, until);
  return callOff;
}

/** Calling time leaves one minute, so it isn't offered once less than that is left. */
export function callTimeButton(session: Session, until: AbortSignal) {
  const question = {
    title: t("watch.call_time.title"),
    text: t("watch.call_time.text"),
    action: "confirm",
    label: t("watch.call_time"),
  };
  const ask = () => confirmFirst(question, () => session.send("call_time"), until);
  const callTime = button("call-time", t("watch.call_time"), ask);
  const tick = (clockMs: number) => {
    const { room, own, isHost } = session;
    const isLastMinute = limitOf(session) - clockMs <= LAST_MINUTE_MS;
    callTime.hidden = room.phase !== "running" || isLastMinute || !(own || isHost);
  };
  onTick(session, tick, until);
  return callTime;
}
