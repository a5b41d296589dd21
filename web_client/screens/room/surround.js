/** What surrounds the cards in a race, for players and spectators alike. */

import { el } from "../../dom.js";
import { Lanes } from "../../parts/lanes.js";
import { header } from "../../parts/page.js";
import { onTick, raceClock } from "./clock.js";
import { newsLine } from "./news-line.js";
import { reactionButton } from "./reactions.js";

/** @import {Session} from "../../net/session.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function raceBar(session, until) {
  const hasCompany = session.you !== null && session.room.seats.length > 1;
  return header(raceClock(session, until), hasCompany && reactionButton(session, until));
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function raceSide(session, until) {
  const lanes = new Lanes();
  const news = session.standings.length > 1 && newsLine(session, lanes, until);
  const side = el("aside", { class: "side" }, lanes.element, news);
  let most = 0;
  const showLanes = () => lanes.show(session.standings, session.you?.player, most);
  // The stylesheet knows how many lanes fit at this size.
  const measure = () => {
    most = Number(getComputedStyle(side).getPropertyValue("--most-lanes"));
    showLanes();
  };
  queueMicrotask(() => {
    measure();
    session.watch(showLanes, until);
    onTick(session, (clockMs) => lanes.tick(clockMs), until);
  });
  addEventListener("resize", measure, { signal: until });
  return side;
}
