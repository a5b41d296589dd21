/** One card's element. It stays the same element wherever the card goes. */

import { el, fill } from "../dom.js";
import { wantsMotion } from "../preferences.js";
import { cardFace } from "./card-face.js";

/** @import {Face} from "../game/rules.js" */
/** @typedef {{x: number, y: number}} Point */

const TURN_MS = 130;
const ABOVE_THE_TABLE = 200;

/** @param {Point} point */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

export class Card {
  element = el("div", { class: "card back" });
  /** @type {Face} */
  face = null;
  /** @type {Point} */
  at = { x: 0, y: 0 };

  /** @type {Animation | null} */
  #flight = null;
  /** @type {Animation | null} */
  #turn = null;
  #depth = 0;
  #isSmall;

  /** @param {Face} face */
  constructor(face, isSmall = false) {
    this.#isSmall = isSmall;
    this.show(face, false);
  }

  get isFlying() {
    return this.#flight !== null;
  }

  /**
   * @param {Face} face
   * @param {boolean} animated
   */
  show(face, animated) {
    if (face === this.face) {
      return;
    }
    this.face = face;
    this.element.classList.toggle("back", !face);
    this.element.dataset.suit = face?.[1] ?? "";
    this.#print();
    if (animated && wantsMotion() && !this.#flight) {
      const at = translation(this.at);
      const edgeOn = { transform: `${at} scaleX(0.1)` };
      this.#turn = this.element.animate([edgeOn, { transform: at }], {
        duration: TURN_MS,
        easing: "ease-out",
      });
    }
  }

  /**
   * Puts the card there at once.
   * @param {Point} point
   * @param {number} depth
   */
  put(point, depth) {
    this.#turn?.cancel();
    this.#flight?.cancel();
    this.#flight = null;
    this.at = point;
    this.#depth = depth;
    this.element.style.transform = translation(point);
    this.element.style.zIndex = String(depth);
  }

  /**
   * Sets a card's stacking order without moving it. A flying card takes it on landing.
   * @param {number} depth
   */
  rest(depth) {
    this.#depth = depth;
    if (!this.#flight) {
      this.element.style.zIndex = String(depth);
    }
  }

  /**
   * Moves the card at once, so that it can be played, and animates it from where it was.
   * A `low` flight stays within its column's stacking order instead of passing over the others.
   * @param {Point} point
   * @param {number} depth
   * @param {{duration: number, delay?: number, low?: boolean}} flight
   * @param {() => void} [landed]
   */
  fly(point, depth, { duration, delay = 0, low = false }, landed) {
    const from = this.#flight ? getComputedStyle(this.element).transform : translation(this.at);
    this.put(point, depth);
    if (!wantsMotion()) {
      landed?.();
      return;
    }
    this.element.style.zIndex = String(depth + (low ? 0 : ABOVE_THE_TABLE));
    this.#flight = this.element.animate([{ transform: from }, { transform: translation(point) }], {
      duration,
      delay,
      easing: "cubic-bezier(0.2, 0.7, 0.3, 1)",
      fill: "backwards",
    });
    this.#flight.onfinish = () => {
      this.#flight = null;
      this.rest(this.#depth);
      landed?.();
    };
  }

  /** @param {boolean} isSmall */
  resize(isSmall) {
    if (isSmall !== this.#isSmall) {
      this.#isSmall = isSmall;
      this.#print();
    }
  }

  #print() {
    fill(this.element, ...(this.face ? cardFace(this.face, this.#isSmall) : []));
  }

  shake() {
    if (wantsMotion()) {
      this.element.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 220);
    }
  }
}
