/** The bar and the side panel around the cards in a race, for players and spectators alike. */

import { button, el, icon, onResize, redraw } from "../../dom.ts";
import type { Session } from "../../net/session.ts";
import { Lanes } from "../../race-view/lanes.ts";
import { t } from "../../text/text.ts";
import { header } from "../../ui/page.ts";
import { openPass } from "../hosting/pass.ts";
import { onTick, raceClock } from "./clock.ts";
import { newsLine } from "./news-line.ts";
import { reactionButton } from "./reactions.ts";

/** How many watch. While some do by this player's pass, it counts those, and leads to the pass. */
function watchers(session: Session, until: AbortSignal) {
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

export function raceBar(session: Session, until: AbortSignal, ...controls: HTMLElement[]) {
  const hasCompany = session.you !== null && session.room.seats.length > 1;
  return header(
    raceClock(session, until),
    ...watchers(session, until),
    hasCompany && reactionButton(session, until),
    ...controls,
  );
}

export function raceSide(session: Session, until: AbortSignal) {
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
