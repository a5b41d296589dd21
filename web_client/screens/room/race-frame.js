/** The bar and the side panel around the cards in a race, for players and spectators alike. */

import { button, el, icon, onResize, redraw } from "../../dom.js";
import { Lanes } from "../../race-view/lanes.js";
import { t } from "../../text/text.js";
import { header } from "../../ui/page.js";
import { openPass } from "../hosting/pass.js";
import { onTick, raceClock } from "./clock.js";
import { newsLine } from "./news-line.js";
import { reactionButton } from "./reactions.js";

/** @import {Session} from "../../net/session.js" */

/**
 * How many watch. While some do by this player's pass, it counts those, and leads to the pass.
 * @param {Session} session
 * @param {AbortSignal} until
 */
function watchers(session, until) {
  const badge = el("span", { class: "watchers", role: "img" });
  const byPass = button("pass-watchers", [], () => openPass(session, until), {
    class: "quiet by-pass",
  });
  session.watch(() => {
    const count = session.watching;
    const own = session.you?.watching_by_pass ?? 0;
    badge.hidden = count === 0 || own > 0;
    badge.title = t("watching", { count });
    byPass.hidden = own === 0;
    byPass.title = t("pass.watching", { count: own });
    byPass.setAttribute("aria-label", byPass.title);
    redraw(badge, count, () => [icon("eye"), String(count)]);
    redraw(byPass, own, () => [icon("eye"), String(own)]);
  }, until);
  return [badge, byPass];
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 * @param {...HTMLElement} controls
 */
export function raceBar(session, until, ...controls) {
  const hasCompany = session.you !== null && session.room.seats.length > 1;
  return header(
    raceClock(session, until),
    ...watchers(session, until),
    hasCompany && reactionButton(session, until),
    ...controls,
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function raceSide(session, until) {
  const lanes = new Lanes();
  const news = session.standings.length > 1 && newsLine(session, lanes, until);
  const side = el("aside", { class: "side" }, lanes.element, news);
  let most = 1;
  const showLanes = () => {
    lanes.show(session.standings, session.you?.player, most);
    lanes.tick(session.clock.read());
  };
  // The stylesheet says how many lanes fit. That can be read only once the panel is on the page.
  const measure = () => {
    if (side.isConnected) {
      most = Number(getComputedStyle(side).getPropertyValue("--most-lanes"));
      showLanes();
    }
  };
  onResize(side, () => requestAnimationFrame(measure), until);
  queueMicrotask(measure);
  session.changed.listen(showLanes, until);
  onTick(session, (clockMs) => lanes.tick(clockMs), until);
  return side;
}
