/** A lane for each player. It shows their best progress, which is what decides places. */

import { el, redraw, setText } from "../dom.ts";
import { marginOf, placeAmong, ranked } from "../game/ranking.ts";
import { hiddenIn, OPENING, RUNS_TO_WIN } from "../game/rules.ts";
import type { Standing } from "../net/messages.ts";
import { wantsMotion } from "../preferences.ts";
import { clockText, nameElement } from "../text/format.ts";
import { t } from "../text/text.ts";
import { colourOf, placeBadge } from "./colours.ts";

const FLASH_MS = 1200;

function figure(kind: "hidden" | "stock" | "moves", count: number) {
  const label = t(`lane.${kind}`, { count });
  const text = kind === "hidden" ? t("lane.hidden.short", { count }) : label;
  return el("span", { class: `figure ${kind}`, role: "img", "aria-label": label }, text);
}

function marginText(standing: Standing, everybody: Standing[]) {
  const margin = marginOf(standing, everybody);
  if (!margin || margin.count === 0) {
    return margin ? t("lane.level") : "";
  }
  const count = Math.abs(margin.count);
  const size = t(margin.unit === "runs" ? "lane.cleared" : "lane.cards", { count });
  return `${margin.count > 0 ? "+" : "−"}${size}`;
}

function runMarks({ best, cleared }: Standing) {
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

function stateOf({ status, online }: Standing) {
  if (status === "won" || status === "resigned" || status === "timed_out") {
    return status;
  }
  return online === false ? "offline" : null;
}

export class Lanes {
  element = el("ol", { class: "lanes", "aria-label": t("standings") });
  #lanes = new Map<string, { lane: HTMLElement; time: HTMLElement }>();
  #shown: Standing[] = [];

  /** @param most With more players than this, only the leaders and oneself are shown. */
  show(standings: Standing[], own: string | undefined, most: number = standings.length) {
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

  tick(clockMs: number) {
    for (const standing of this.#shown) {
      setText(this.#partsOf(standing.player).time, clockText(standing.time_ms ?? clockMs));
    }
  }

  flash(player: string, colour: string) {
    if (wantsMotion()) {
      const glow = [{ boxShadow: `inset 0 0 1em 0.15em ${colour}`, offset: 0 }];
      this.#partsOf(player).lane.animate(glow, FLASH_MS);
    }
  }

  #partsOf(player: string) {
    const parts = this.#lanes.get(player) ?? {
      lane: el("li", { class: "lane", "data-player": player }),
      time: el("span", { class: "time" }),
    };
    this.#lanes.set(player, parts);
    return parts;
  }

  #draw(standing: Standing, rank: number, everybody: Standing[], isOwn: boolean) {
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
