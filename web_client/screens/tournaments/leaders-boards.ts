/** For a host who doesn't play: the cards of those who lead. */

import { BoardView } from "../../board/board-view.ts";
import { button, el, redraw } from "../../dom.ts";
import { RUNS_TO_WIN } from "../../game/rules.ts";
import type { LeaderBoard } from "../../net/messages.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { nameElement } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";
import { repeat } from "../../ui/repeat.ts";
import { attempt, reportRefusal } from "../../ui/toast.ts";

const REFRESH_MS = 1000;
const TILES = 4;

class Tile {
  readonly element;
  #caption = el("div", { class: "byline" });
  #game = "";
  #view;

  constructor(until: AbortSignal) {
    this.#view = new BoardView({}, until);
    this.element = el("div", { class: "tile", hidden: true }, this.#caption, this.#view.element);
  }

  show(board: LeaderBoard | undefined, isSprint: boolean) {
    this.element.hidden = !board;
    if (!board) {
      return;
    }
    const { row, deal, cleared } = board;
    const game = `${row.player} ${deal}`;
    this.#view.show(board, game === this.#game);
    this.#game = game;
    this.element.dataset.note = cleared === RUNS_TO_WIN ? t("status.won") : "";
    const progress = [isSprint && t("sprint.deal", { deal }), `${cleared}/${RUNS_TO_WIN}`];
    redraw(this.#caption, [row, progress], () => [
      el("span", { class: "rank" }, `${row.place}`),
      nameElement(row),
      el("small", {}, progress.filter(Boolean).join(" · ")),
    ]);
  }
}

export function leadersBoards(feed: TournamentFeed, until: AbortSignal) {
  const tiles = Array.from({ length: TILES }, () => new Tile(until));
  const wall = el("div", { class: "leaders-boards" }, ...tiles.map((tile) => tile.element));

  async function refresh() {
    const { boards } = await feed.post("boards");
    for (const [index, tile] of tiles.entries()) {
      tile.show(boards[index], feed.isSprint);
    }
  }

  const look = button("show-boards", t("host.boards.show"), attempt(refresh));
  const offer = el(
    "div",
    { class: "row" },
    look,
    el("p", { class: "aside" }, t("host.boards.text")),
  );
  const section = panel(t("host.boards"), offer, wall);
  section.classList.add("wide");
  feed.watch(() => {
    const { access, you, phase, host_has_looked } = feed.view;
    section.hidden = !access.is_host || you !== null || phase !== "running";
    offer.hidden = host_has_looked;
    wall.hidden = !host_has_looked;
  }, until);
  const keepUp = () => {
    if (!section.hidden && !wall.hidden && !document.hidden) {
      refresh().catch((error) => reportRefusal(error, () => {})); // the banner tells of outages
    }
  };
  repeat(keepUp, REFRESH_MS, until);
  keepUp();
  return section;
}
