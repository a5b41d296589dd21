/** A table on which one line of play is shown, move by move. */

import { BoardView } from "../../board/board-view.js";
import { button, el, setText } from "../../dom.js";
import { siteUrl } from "../../net/api.js";
import { t } from "../../text/text.js";
import { header, show } from "../../ui/page.js";
import { Playback } from "../../ui/playback.js";

/** @import {Child} from "../../dom.js" */
/** @import {Board} from "../../game/rules.js" */

const MOVE_MS = 700;

/** @param {string} raceId */
export function backButton(raceId) {
  const cameFromHere = document.referrer.startsWith(siteUrl(".").href) && history.length > 1;
  const back = () => (cameFromHere ? history.back() : location.assign(siteUrl(`races/${raceId}`)));
  return button("back", t("review.back"), back, { class: "quiet" });
}

/**
 * @param {string} raceId
 * @param {{title: string, text: string, boards: Board[]}} line
 * @param {Child} [offer]
 */
export function showLine(raceId, { title, text, boards }, offer) {
  const view = new BoardView({ large: true }, new AbortController().signal);
  view.element.tabIndex = 0;
  const counts = el("p");
  const last = boards.length - 1;
  /** @param {number} position */
  const indexAt = (position) => Math.floor(position / MOVE_MS);
  const stops = boards.slice(1).map((_, index) => (index + 1) * MOVE_MS);
  const playback = new Playback(stops, (position) => `${indexAt(position)} / ${last}`);
  playback.moved.listen(({ position, jumped }) => {
    const board = boards[indexAt(position)];
    if (board !== view.board) {
      view.show(board, !jumped);
      const runs = t("lane.cleared", { count: board.cleared });
      setText(counts, `${runs} · ${t("lane.stock", { count: board.stock })}`);
    }
  });
  playback.seek(0);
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
  return playback;
}
