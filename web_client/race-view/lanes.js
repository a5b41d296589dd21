/** A lane for each player. It shows their best progress, which is what decides places. */

import { el, redraw, setText } from "../dom.js";
import { marginOf, placeAmong, ranked } from "../game/ranking.js";
import { hiddenIn, OPENING, RUNS_TO_WIN } from "../game/rules.js";
import { wantsMotion } from "../preferences.js";
import { clockText, nameElement } from "../text/format.js";
import { t } from "../text/text.js";
import { colourOf, placeBadge } from "./colours.js";

/** @import {Standing} from "../net/messages.js" */

const FLASH_MS = 1200;

/**
 * @param {"hidden" | "stock" | "moves"} kind
 * @param {number} count
 */
function figure(kind, count) {
  const label = t(`lane.${kind}`, { count });
  const text = kind === "hidden" ? t("lane.hidden.short", { count }) : label;
  return el("span", { class: `figure ${kind}`, role: "img", "aria-label": label }, text);
}

/**
 * @param {Standing} standing
 * @param {Standing[]} everybody
 */
function marginText(standing, everybody) {
  const margin = marginOf(standing, everybody);
  if (!margin || margin.count === 0) {
    return margin ? t("lane.level") : "";
  }
  const count = Math.abs(margin.count);
  const size = t(margin.unit === "runs" ? "lane.cleared" : "lane.cards", { count });
  return `${margin.count > 0 ? "+" : "−"}${size}`;
}

/** @param {Standing} standing */
function runMarks({ best, cleared }) {
  const marks = Array.from({ length: RUNS_TO_WIN }, (_, index) => {
    const undone = index < best.cleared ? "undone" : null;
    return el("i", { class: index < cleared ? "cleared" : undone });
  });
  const label = t("lane.cleared", { count: best.cleared });
  const track = el(
    "span",
    { class: "marks", role: "img", "aria-label": label, title: label },
    ...marks,
  );
  track.style.setProperty("--turned", `${100 - (100 * best.hidden) / hiddenIn(OPENING)}%`);
  return track;
}

/** @param {Standing} standing */
function stateOf({ status, online }) {
  if (status === "won" || status === "resigned" || status === "timed_out") {
    return status;
  }
  return online === false ? "offline" : null;
}

export class Lanes {
  element = el("ol", { class: "lanes", "aria-label": t("standings") });
  /** @type {Map<string, {lane: HTMLElement, time: HTMLElement}>} */
  #lanes = new Map();
  /** @type {Standing[]} */
  #shown = [];

  /**
   * @param {Standing[]} standings
   * @param {string | undefined} own
   * @param {number} [most] With more players than this, only the leaders and oneself are shown.
   */
  show(standings, own, most = standings.length) {
    const order = ranked(standings);
    const ownRank = order.findIndex((standing) => standing.player === own);
    const leaders = order.slice(0, ownRank < most ? most : most - 1);
    this.#shown = ownRank < most ? leaders : [...leaders, order[ownRank]];
    const lanes = this.#shown.map((standing) => {
      const rank = placeAmong(standing, standings);
      return this.#draw(standing, rank, standings, standing.player === own);
    });
    const current = [...this.element.children];
    if (lanes.length !== current.length || lanes.some((lane, index) => lane !== current[index])) {
      this.element.replaceChildren(...lanes);
    }
  }

  /** @param {number} clockMs */
  tick(clockMs) {
    for (const standing of this.#shown) {
      setText(this.#partsOf(standing.player).time, clockText(standing.time_ms ?? clockMs));
    }
  }

  /**
   * @param {string} player
   * @param {string} colour
   */
  flash(player, colour) {
    if (wantsMotion()) {
      const glow = [{ boxShadow: `inset 0 0 1em 0.15em ${colour}`, offset: 0 }];
      this.#partsOf(player).lane.animate(glow, FLASH_MS);
    }
  }

  /** @param {string} player */
  #partsOf(player) {
    const parts = this.#lanes.get(player) ?? {
      lane: el("li", { class: "lane", "data-player": player }),
      time: el("span", { class: "time" }),
    };
    this.#lanes.set(player, parts);
    return parts;
  }

  /**
   * @param {Standing} standing
   * @param {number} rank
   * @param {Standing[]} everybody
   * @param {boolean} isOwn
   */
  #draw(standing, rank, everybody, isOwn) {
    const { lane, time } = this.#partsOf(standing.player);
    const state = stateOf(standing);
    lane.style.setProperty("--colour", colourOf(standing, everybody));
    lane.classList.toggle("own", isOwn);
    lane.dataset.state = state ?? "";
    const isVoid = standing.why_not && standing.status !== "playing";
    const stateText = state && t(isVoid ? "why_not.short" : `status.${state}`);
    const margin = stateText ?? marginText(standing, everybody);
    redraw(lane, [standing, rank, margin], () => [
      placeBadge(rank, standing, everybody),
      nameElement(standing),
      el("span", { class: state ? "margin state" : "margin" }, margin),
      runMarks(standing),
      el(
        "span",
        { class: "figures" },
        figure("hidden", standing.best.hidden),
        figure("stock", standing.stock),
        figure("moves", standing.moves),
      ),
      time,
    ]);
    return lane;
  }
}
