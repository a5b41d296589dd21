/** Several boards side by side. The viewer can enlarge one, or follow whoever leads. */

import { BoardView } from "../board/board-view.js";
import { button, el, onResize, redraw } from "../dom.js";
import { placeAmong, ranked } from "../game/ranking.js";
import { RUNS_TO_WIN } from "../game/rules.js";
import { isRemoved, nameElement, nameText } from "../text/format.js";
import { t } from "../text/text.js";
import { fromAddress, keepInAddress } from "../ui/address.js";
import { colourOf, placeBadge } from "./colours.js";
import { outcomeText } from "./results-table.js";

/** @import {Board} from "../game/rules.js" */
/** @import {Standing} from "../net/messages.js" */
/** @typedef {{standing: Standing, board: Board}} Shown */

/** The ratio of width to height at which a board fills its tile. */
const TILE_SHAPE = 1.85;
const NARROWEST_TILE_PX = 150;

/**
 * How many tiles go in a row, so that all are in view and as wide as they can be.
 * @param {number} count
 * @param {{width: number, height: number}} space
 */
function tilesAcross(count, { width, height }) {
  /** @param {number} across */
  const tileWidth = (across) =>
    Math.min(width / across, (height / Math.ceil(count / across)) * TILE_SHAPE);
  const most = Math.max(1, Math.min(count, Math.floor(width / NARROWEST_TILE_PX)));
  const choices = Array.from({ length: most }, (_, index) => index + 1);
  return choices.reduce((best, across) => (tileWidth(across) > tileWidth(best) ? across : best));
}

/**
 * The best who still plays, since a winner's table is empty.
 * @param {Standing[]} order
 */
function leaderAmong(order) {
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

  /** @type {Map<string, {tile: HTMLElement, caption: HTMLElement, view: BoardView}>} */
  #tiles = new Map();
  /** @type {string | null} A player's id, or "leader". */
  #focus = fromAddress("board");
  #space = { width: 0, height: 0 };
  #draw = () => {};
  #until;

  /** @param {AbortSignal} until */
  constructor(until) {
    this.#until = until;
    onResize(this.#grid, (size) => this.#fit(size), until);
  }

  get #follows() {
    return this.#focus === "leader";
  }

  /**
   * @param {Shown[]} boards
   * @param {Standing[]} everybody
   */
  show(boards, everybody, animated = true) {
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

  /** @param {string[]} players */
  #dropAllBut(players) {
    for (const [player, { tile }] of this.#tiles) {
      if (!players.includes(player)) {
        tile.remove();
        this.#tiles.delete(player);
      }
    }
  }

  /** @param {{width: number, height: number}} size */
  #fit(size) {
    this.#space = size;
    this.#draw();
  }

  /** @param {string | null} focus */
  #focusOn(focus) {
    this.#focus = focus;
    keepInAddress({ board: focus });
    this.#draw();
  }

  /**
   * @param {Standing} standing
   * @param {Standing[]} everybody
   */
  #tileOf(standing, everybody) {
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
