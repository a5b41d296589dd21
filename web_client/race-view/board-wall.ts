/** Several boards side by side. The viewer can enlarge one, or follow whoever leads. */

import { BoardView } from "../board/board-view.ts";
import { button, el, onResize, redraw } from "../dom.ts";
import { placeAmong, ranked } from "../game/ranking.ts";
import { type Board, RUNS_TO_WIN } from "../game/rules.ts";
import type { Standing } from "../net/messages.ts";
import { isRemoved, nameElement, nameText } from "../text/format.ts";
import { t } from "../text/text.ts";
import { fromAddress, keepInAddress } from "../ui/address.ts";
import { colourOf, placeBadge } from "./colours.ts";
import { outcomeText } from "./results-table.ts";

type Shown = { standing: Standing; board: Board };

/** The ratio of width to height at which a board fills its tile. */
const TILE_SHAPE = 1.85;
const NARROWEST_TILE_PX = 150;

/** How many tiles go in a row, so that all are in view and as wide as they can be. */
function tilesAcross(count: number, { width, height }: { width: number; height: number }) {
  const tileWidth = (across: number) =>
    Math.min(width / across, (height / Math.ceil(count / across)) * TILE_SHAPE);
  const most = Math.max(1, Math.min(count, Math.floor(width / NARROWEST_TILE_PX)));
  const choices = Array.from({ length: most }, (_, index) => index + 1);
  return choices.reduce((best, across) => (tileWidth(across) > tileWidth(best) ? across : best));
}

/** The best who still plays, since a winner's table is empty. */
function leaderAmong(order: Standing[]) {
  const named = order.filter((standing) => !isRemoved(standing));
  return named.find(({ status }) => status === "playing") ?? named.at(0);
}

export class BoardWall {
  #grid = el("div", { class: "boards" });
  #all = button("all-boards", t("wall.all"), () => this.#focusOn(null));
  #follow = button("follow", t("wall.follow"), () =>
    this.#focusOn(this.#follows ? null : "leader"),
  );
  #controls = el("div", { class: "row" }, this.#all, this.#follow);
  element = el("div", { class: "wall" }, this.#grid, this.#controls);

  #tiles = new Map<string, { tile: HTMLElement; caption: HTMLElement; view: BoardView }>();
  /** A player's id, or "leader". */
  #focus: string | null = fromAddress("board");
  #space = { width: 0, height: 0 };
  #draw = () => {};
  #until;

  constructor(until: AbortSignal) {
    this.#until = until;
    onResize(this.#grid, (size) => this.#fit(size), until);
  }

  get #follows() {
    return this.#focus === "leader";
  }

  show(boards: Shown[], everybody: Standing[], animated = true) {
    this.#dropAllBut(boards.map(({ standing }) => standing.player));
    this.#draw = () => {
      const shown = ranked(everybody).filter((each) =>
        boards.some(({ standing }) => standing === each),
      );
      const chosen = shown.find(({ player }) => player === this.#focus);
      const enlarged = (this.#follows ? leaderAmong(shown) : chosen)?.player;
      const across = tilesAcross(enlarged ? 1 : Math.max(1, boards.length), this.#space);
      this.#grid.style.setProperty("--across", String(across));
      this.#controls.hidden = boards.length < 2;
      this.#all.hidden = !enlarged;
      this.#follow.ariaPressed = String(this.#follows);
      for (const { standing, board } of boards) {
        const { tile, caption, view } = this.#tileOf(standing, everybody);
        const rank = placeAmong(standing, everybody);
        tile.hidden = !!enlarged && enlarged !== standing.player;
        tile.dataset.note = standing.status === "won" ? outcomeText(standing) : "";
        caption.title = t("wall.enlarge", { name: nameText(standing) });
        redraw(caption, [rank, nameText(standing), board.cleared], () => [
          placeBadge(rank, standing, everybody),
          nameElement(standing),
          el("span", { class: "cleared" }, `${board.cleared}/${RUNS_TO_WIN}`),
        ]);
        if (board.columns !== view.board.columns) {
          view.show(board, animated && !tile.hidden);
        }
      }
    };
    this.#draw();
  }

  #dropAllBut(players: string[]) {
    for (const [player, { tile }] of this.#tiles) {
      if (!players.includes(player)) {
        tile.remove();
        this.#tiles.delete(player);
      }
    }
  }

  #fit(size: { width: number; height: number }) {
    this.#space = size;
    this.#draw();
  }

  #focusOn(focus: string | null) {
    this.#focus = focus;
    keepInAddress({ board: focus });
    this.#draw();
  }

  #tileOf(standing: Standing, everybody: Standing[]) {
    const { player } = standing;
    let parts = this.#tiles.get(player);
    if (!parts) {
      const view = new BoardView({}, this.#until);
      const caption = el("button", { type: "button", class: "caption" });
      const onclick = () => this.#focusOn(this.#all.hidden ? player : null);
      const tile = el(
        "div",
        { class: "tile", "data-board": player, onclick },
        caption,
        view.element,
      );
      tile.style.setProperty("--colour", colourOf(standing, everybody));
      parts = { tile, caption, view };
      this.#tiles.set(player, parts);
      this.#grid.append(tile);
    }
    return parts;
  }
}
