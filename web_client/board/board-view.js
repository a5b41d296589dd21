/** Draws a board. Every animation follows from the difference between two boards. */

import { el, onResize } from "../dom.js";
import { pileLength } from "../game/piles.js";
import { COLUMNS, runLength } from "../game/rules.js";
import { Signal } from "../signal.js";
import { Card } from "./card.js";
import { Hand } from "./hand.js";
import { layOut } from "./layout.js";

/** @import {Board, Column, Face} from "../game/rules.js" */
/** @import {Point} from "./card.js" */

/**
 * @typedef {object} Surroundings
 * @property {boolean} [own] The player's own board, whose cards get data attributes for tests.
 * @property {boolean} [large] The only board on screen: it scrolls before ranks get unreadable.
 * @property {Element} [stock] Where dealt cards come from.
 * @property {Element} [runs] Where cleared runs go.
 */

const SMALL_CARD_PX = 56;
const MOVE = { duration: 150 };
const SHIFT = { duration: 150, low: true };
const DEAL_MS = 220;
const DEAL_STAGGER_MS = 18;
const CLEAR_MS = 340;
const CLEAR_STAGGER_MS = 20;

/** @param {Column} column */
function facesOf(column) {
  return [...Array(column.down).fill(null), ...column.up];
}

/**
 * How many cards at the bottom of a pile keep their elements. A card that only turns over does.
 * @param {Card[]} pile
 * @param {Face[]} faces
 */
function stayingIn(pile, faces) {
  const shared = pile.slice(0, faces.length);
  const differs = shared.findIndex(({ face }, at) => face && faces[at] && face !== faces[at]);
  return differs < 0 ? shared.length : differs;
}

export class BoardView {
  /** Holds the cards, and is as high as the longest column. */
  surface = el("div", { class: "surface" });
  element = el("div", { class: "board" }, this.surface);
  drawn = new Signal();
  /** @type {Card[][]} */
  piles = Array.from({ length: COLUMNS }, () => []);
  hand = new Hand();
  /** @type {Board} */
  board = { columns: this.piles.map(() => ({ down: 0, up: [] })), stock: 0, cleared: 0 };
  layout = layOut(this.board.columns, { width: 0, height: 0 }, false);

  #layer = el("div", { class: "cards", "aria-hidden": "true" }, this.hand.element);
  #space = { width: 0, height: 0 };
  #surroundings;

  /**
   * @param {Surroundings} surroundings
   * @param {AbortSignal} until
   */
  constructor(surroundings, until) {
    this.#surroundings = surroundings;
    this.surface.append(this.#layer);
    onResize(this.element, (size) => this.#fit(size), until);
  }

  get #isSmall() {
    return this.layout.cardWidth < SMALL_CARD_PX;
  }

  /** @param {Board} board */
  show(board, animated = true) {
    const before = this.board;
    const moves = animated && this.#space.width > 0;
    const faces = board.columns.map(facesOf);
    const lifted = this.piles.flatMap((pile, i) => pile.splice(stayingIn(pile, faces[i])));
    /** @type {Set<Card>} */
    const fresh = new Set();
    for (const [index, pile] of this.piles.entries()) {
      for (const [depth, face] of faces[index].entries()) {
        pile[depth] ??= this.#cardFor(face, lifted, fresh);
        pile[depth].show(face, moves);
      }
    }
    this.board = board;
    const { stock, runs } = this.#surroundings;
    if (moves && fresh.size > 0) {
      const source = this.#pointOf(board.cleared < before.cleared ? runs : stock);
      for (const card of fresh) {
        card.put(source, 0);
      }
    }
    this.#arrange(moves ? fresh : null);
    this.#remove(lifted, moves, board.cleared > before.cleared ? runs : stock);
  }

  /** Sends every card that isn't held to its place. */
  settle() {
    this.#arrange(new Set());
  }

  /** @param {{width: number, height: number}} size */
  #fit({ width, height }) {
    this.#space = { width, height: Math.floor(height) };
    this.#arrange(null);
  }

  /**
   * @param {Face} face
   * @param {Card[]} lifted
   * @param {Set<Card>} fresh
   */
  #cardFor(face, lifted, fresh) {
    const found = lifted.findIndex((card) => card.face === face);
    if (found >= 0) {
      return lifted.splice(found, 1)[0];
    }
    const card = new Card(face, this.#isSmall);
    this.#layer.append(card.element);
    fresh.add(card);
    return card;
  }

  /** @param {Set<Card> | null} fresh Cards that come from off the table. Null animates nothing. */
  #arrange(fresh) {
    const layout = layOut(this.board.columns, this.#space, this.#surroundings.large ?? false);
    this.layout = layout;
    this.surface.style.setProperty("--card-width", `${layout.cardWidth}px`);
    this.surface.style.setProperty("--card-height", `${layout.cardHeight}px`);
    this.surface.classList.toggle("small", this.#isSmall);
    this.surface.style.height = `${layout.height}px`;
    for (const [column, pile] of this.piles.entries()) {
      const run = runLength(this.board.columns[column].up);
      const descending = pileLength(this.board.columns[column].up);
      for (const [depth, card] of pile.entries()) {
        card.element.classList.toggle("draggable", depth >= pile.length - descending);
        card.resize(this.#isSmall);
        this.#mark(card, column, depth, depth >= pile.length - run);
        this.#place(card, column, depth, fresh);
      }
    }
    this.drawn.emit();
  }

  /**
   * @param {Card} card
   * @param {number} column
   * @param {number} depth
   * @param {boolean} movable
   */
  #mark({ element, face }, column, depth, movable) {
    element.classList.toggle("movable", movable);
    const isCovered = face && depth < this.piles[column].length - 1;
    element.classList.toggle("covered", !!isCovered);
    const strip = Math.floor(this.layout.strips[column]);
    element.style.setProperty("--strip", isCovered ? `${strip}px` : null);
    if (this.#surroundings.own && face) {
      element.dataset.card = face;
      element.dataset.at = `${column}:${depth}`;
    } else {
      unmark(element);
    }
  }

  /**
   * @param {Card} card
   * @param {number} column
   * @param {number} depth
   * @param {Set<Card> | null} fresh
   */
  #place(card, column, depth, fresh) {
    const point = { x: this.layout.lefts[column], y: this.layout.tops[column][depth] };
    if (this.hand.holds(card)) {
      return;
    }
    if (!fresh) {
      card.put(point, depth);
    } else if (fresh.has(card)) {
      card.fly(point, depth, { duration: DEAL_MS, delay: column * DEAL_STAGGER_MS });
    } else if (point.x !== card.at.x || point.y !== card.at.y) {
      card.fly(point, depth, point.x === card.at.x ? SHIFT : MOVE);
    } else {
      card.rest(depth);
    }
  }

  /**
   * @param {Card[]} cards
   * @param {boolean} animated
   * @param {Element | undefined} destination
   */
  #remove(cards, animated, destination) {
    const point = animated && cards.length > 0 && this.#pointOf(destination);
    cards.sort((a, b) => b.at.y - a.at.y);
    for (const [index, card] of cards.entries()) {
      unmark(card.element);
      card.element.classList.add("leaving");
      if (point) {
        const flight = { duration: CLEAR_MS, delay: index * CLEAR_STAGGER_MS };
        card.fly(point, cards.length - index, flight, () => card.element.remove());
      } else {
        card.element.remove();
      }
    }
  }

  /**
   * @param {Element | undefined} element
   * @returns {Point} The element's position on the board. With no element, a point below the board.
   */
  #pointOf(element) {
    if (!element) {
      return { x: this.#space.width / 2, y: this.layout.height };
    }
    const there = element.getBoundingClientRect();
    const here = this.surface.getBoundingClientRect();
    return { x: there.left - here.left, y: there.top - here.top };
  }
}

/** @param {HTMLElement} element */
function unmark(element) {
  delete element.dataset.card;
  delete element.dataset.at;
}
