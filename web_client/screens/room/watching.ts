/** A race under way, for whoever isn't playing in it, or not any more. */

import { button, el, setText } from "../../dom.ts";
import { boardOf } from "../../game/play.ts";
import type { Session } from "../../net/session.ts";
import { BoardWall } from "../../race-view/board-wall.ts";
import { ProgressChart } from "../../race-view/progress-chart.ts";
import { isRemoved, nameText, resultTimeText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { show } from "../../ui/page.ts";
import { stayAwake } from "../../ui/wake-lock.ts";
import { joinButton } from "../hosting/join-button.ts";
import { openSeats } from "../hosting/seats.ts";
import { tournamentLink } from "../tournament-ways.ts";
import { callOffButton, callTimeButton, countdown, onTick } from "./clock.ts";
import { raceBar, raceSide } from "./race-frame.ts";

function situation({ own, you, isHost, standings, boards, oneBoardOf }: Session) {
  const maker = standings.find(({ player }) => player === oneBoardOf);
  if (maker) {
    return t("pass.shown", { name: nameText(maker) });
  }
  if (own?.status === "won") {
    return t("watch.won", { time: resultTimeText(own.time_ms ?? 0), place: own.place ?? "" });
  }
  if (own) {
    return t("watch.resigned");
  }
  if (you && !isHost) {
    return t("watch.next_race");
  }
  return t(boards ? "watch.spectator" : "watch.no_cards");
}

function hasChart({ milestones, boards }: Session) {
  return !boards && Object.keys(milestones).length > 0;
}

/** The boards where they may be seen, and otherwise a chart of the progress. */
function spectacle(session: Session, until: AbortSignal) {
  const wall = new BoardWall(until);
  const chart = new ProgressChart(until);
  const holder = el("div", { class: "spectacle" }, wall.element, chart.element);
  const shownBoards = () =>
    session.standings.flatMap((standing) => {
      const isShown = standing !== session.own && !isRemoved(standing);
      const columns = isShown && session.boards?.[standing.player];
      return columns ? [{ standing, board: boardOf(columns, standing) }] : [];
    });
  session.watch(() => {
    const boards = shownBoards();
    wall.element.hidden = boards.length === 0;
    chart.element.hidden = !hasChart(session);
    wall.show(boards, session.standings);
  }, until);
  onTick(session, (clockMs) => chart.show(session.standings, session.milestones, clockMs), until);
  return holder;
}

export function openWatching(session: Session, until: AbortSignal) {
  stayAwake(until);
  const title = el("h1", { tabindex: -1 });
  const callTime = callTimeButton(session, until);
  const seats = button("players", t("players"), () => openSeats(session, until));
  session.watch(() => {
    seats.hidden = !session.isHost;
    setText(title, situation(session));
  }, until);
  const felt = el(
    "main",
    { class: "felt" },
    el(
      "div",
      { class: "situation row spread" },
      title,
      el(
        "div",
        { class: "row" },
        joinButton(session, until),
        tournamentLink(session.room.tournament),
        seats,
        callTime,
      ),
    ),
    spectacle(session, until),
    countdown(session, until),
    callOffButton(session, until),
  );
  const bar = raceBar(session, until);
  const side = raceSide(session, until);
  const screen = el("div", { class: "table watching" }, bar, side, felt);
  session.watch(() => screen.classList.toggle("with-chart", hasChart(session)), until);
  show(t("watch.title"), screen);
  title.focus();
}
