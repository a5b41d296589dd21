/** A table on which one line of play is shown, move by move. */

import { BoardView } from "../../board/board-view.js";
import { button, el, setText } from "../../dom.js";
import { siteUrl } from "../../net/api.js";
import { t } from "../../text/text.js";
import { countFromAddress, keepInAddress } from "../../ui/address.js";
import { header, show } from "../../ui/page.js";
import { Playback } from "../../ui/playback.js";
import { attempt } from "../../ui/toast.js";
import { enterRoom } from "../go-to.js";

/** @import {Action, Board} from "../../game/rules.js" */

const MOVE_MS = 700;

/** @param {string} raceId */
export function backButton(raceId) {
  const cameFromHere = document.referrer.startsWith(siteUrl(".").href) && history.length > 1;
  const back = () => (cameFromHere ? history.back() : location.assign(siteUrl(`races/${raceId}`)));
  return button("back", t("review.back"), back, { class: "quiet" });
}

/**
 * Plays a line that begins after the first `keep` of the visitor's own actions.
 * @param {string} raceId
 * @param {{title: string, text: string, boards: Board[], keep: number, line: Action[]}} shown
 */
export function showLine(raceId, { title, text, boards, keep, line }) {
  const view = new BoardView({ large: true }, new AbortController().signal);
  view.element.tabIndex = 0;
  const counts = el("p");
  const last = boards.length - 1;
  /** @param {number} position */
  const indexAt = (position) => Math.floor(position / MOVE_MS);
  const stops = boards.slice(1).map((_, index) => (index + 1) * MOVE_MS);
  const playback = new Playback(stops, (position) => `${indexAt(position)} / ${last}`);
  // At the end nothing is left to play, so the line's start is offered.
  const tryFrom = () => indexAt(playback.position) % last;
  const practise = attempt(() =>
    // biome-ignore lint/suspicious/noThenProperty: the route's own name, and never a function
    enterRoom(`races/${raceId}/practice`, { keep, then: line.slice(0, tryFrom()) }),
  );
  const offer = button("try", [], practise, { class: "primary" });
  const asked = countFromAddress("move");
  playback.moved.listen(({ position, jumped }) => {
    const board = boards[indexAt(position)];
    keepInAddress({ move: indexAt(position) });
    setText(offer, t(indexAt(position) < last ? "analysis.try" : "analysis.try_start"));
    if (board !== view.board) {
      view.show(board, !jumped);
      const runs = t("lane.cleared", { count: board.cleared });
      setText(counts, `${runs} · ${t("lane.stock", { count: board.stock })}`);
    }
  });
  playback.seek((asked ?? 0) * MOVE_MS);
  const side = el(
    "aside",
    { class: "side story" },
    el("h1", {}, title),
    el("p", {}, text),
    counts,
    offer,
  );
  const felt = el("main", { class: "felt" }, view.element);
  const bar = header(null, backButton(raceId));
  show(title, el("div", { class: "table" }, bar, side, felt, playback.element));
  if (asked === null) {
    playback.toggle();
  }
}
