/** A race under way, for whoever isn't playing in it, or not any more. */

import { BoardView } from "../../board/board-view.js";
import { button, el, setText } from "../../dom.js";
import { boardOf } from "../../game/play.js";
import { show } from "../../parts/page.js";
import { nameElement, resultTimeText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { countdown } from "./clock.js";
import { raceBar, raceSide } from "./surround.js";

/** @import {Session} from "../../net/session.js" */

/** @param {Session} session */
function situation({ own, you, isHost }) {
  if (own?.status === "won") {
    return t("watch.won", { time: resultTimeText(own.time_ms ?? 0), place: own.place ?? "" });
  }
  if (own) {
    return t("watch.resigned");
  }
  return t(you && !isHost ? "watch.next_race" : "watch.spectator");
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
function rivalBoards(session, until) {
  const grid = el("div", {
    class: "boards",
    tabindex: 0,
    role: "group",
    "aria-label": t("watch.boards"),
  });
  /** @type {Map<string, BoardView>} */
  const views = new Map();
  session.watch(() => {
    for (const standing of session.standings) {
      const columns = session.boards?.[standing.player];
      if (!columns || standing === session.own) {
        continue;
      }
      let view = views.get(standing.player);
      if (!view) {
        view = new BoardView({}, until);
        views.set(standing.player, view);
        const caption = el("figcaption", {}, nameElement(standing, session.standings));
        grid.append(el("figure", { "data-board": standing.player }, caption, view.element));
      }
      if (columns !== view.board.columns) {
        view.show(boardOf(columns, standing));
      }
    }
  }, until);
  return grid;
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function openWatching(session, until) {
  const title = el("h1", { tabindex: -1 });
  const callTime = button("call-time", t("watch.call_time"), () => session.send("call_time"), {
    title: t("watch.call_time.text"),
  });
  session.watch(() => {
    const { room, own, isHost } = session;
    setText(title, situation(session));
    callTime.hidden = room.phase !== "running" || room.time_called || !(own || isHost);
  }, until);
  const felt = el(
    "main",
    { class: "felt" },
    el("div", { class: "situation row spread" }, title, callTime),
    rivalBoards(session, until),
    countdown(session, until),
  );
  const bar = raceBar(session, until);
  const side = raceSide(session, until);
  show(t("watch.title"), el("div", { class: "table watching" }, bar, side, felt));
  title.focus();
}
