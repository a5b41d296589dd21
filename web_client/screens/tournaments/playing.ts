/** The cards in a tournament, with one's place and the leaders beside them. */

import { button, el, onResize, setText } from "../../dom.ts";
import type { Session } from "../../net/session.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { playSound } from "../../race-view/sound.ts";
import { t } from "../../text/text.ts";
import { reportRefusal, toast } from "../../ui/toast.ts";
import { raceSide } from "../room/race-frame.ts";
import { openTable } from "../room/table.ts";
import { onTick, sprintClock } from "./clock.ts";
import { liveRows, Rows, withOwn } from "./rows.ts";
import type { Visit } from "./tournament.ts";

const SHORTEST_DEAL_MS = 10_000;

function leaders(feed: TournamentFeed, until: AbortSignal, ...controls: HTMLElement[]) {
  const rows = new Rows();
  const stage = el("span");
  const place = el("b");
  const caption = el("p", {}, stage, place);
  const element = el("div", { class: "leaders" }, caption, ...controls, rows.element);
  let most = 3;
  const draw = () => {
    const { view } = feed;
    const { rows: all, own } = liveRows(view);
    const round = t("stage.round", { round: view.round, rounds: view.options.rounds });
    setText(stage, feed.isSprint ? t("sprint.deal", { deal: view.you?.deal ?? 1 }) : round);
    const placed = own ? t("daily.place", { place: own.place, count: view.entrants }) : "";
    const whyNot = t(view.you?.held === "struck" ? "why_not.struck" : "why_not.held");
    setText(place, view.you?.held ? whyNot : placed);
    rows.show(withOwn(all, own, most), { own: own?.player, isScored: true });
  };
  // The stylesheet says how many rows fit.
  const measure = () => {
    most = Number(getComputedStyle(element).getPropertyValue("--most-leaders")) || most;
    draw();
  };
  onResize(element, () => requestAnimationFrame(measure), until);
  feed.watch(draw, until);
  return element;
}

function sprintSetting({ feed, seat }: Visit, session: Session, until: AbortSignal) {
  const choose = () => seat.nextDeal().catch(reportRefusal);
  const next = button("next-deal", [], choose, { class: "next-deal" });
  const tick = () => {
    const seconds = Math.ceil((SHORTEST_DEAL_MS - Math.max(0, session.clock.read())) / 1000);
    next.disabled = seconds > 0;
    setText(next, seconds > 0 ? t("sprint.next_in", { seconds }) : t("sprint.next"));
  };
  onTick(feed, tick, until);
  until.addEventListener("abort", () => {
    if (session.own?.status === "won" && seat.inPlay) {
      playSound("win");
      toast(t("sprint.won"));
    }
  });
  return {
    clock: sprintClock(feed, until),
    side: el("aside", { class: "side sprint" }, leaders(feed, until, next)),
    wayOut: { action: "menu-next-deal", label: t("sprint.next"), choose },
  };
}

export function openPlaying(visit: Visit, session: Session, until: AbortSignal) {
  const extra = { action: "to-hall", label: t("standings"), choose: visit.turn };
  if (visit.feed.isSprint) {
    return openTable(session, until, { ...sprintSetting(visit, session, until), extra });
  }
  const side = raceSide(session, until);
  side.classList.add("round");
  side.prepend(leaders(visit.feed, until));
  return openTable(session, until, { side, extra });
}
