/** What the home page offers besides starting a room. */

import { button, el, redraw } from "../../dom.js";
import { api } from "../../net/api.js";
import { t } from "../../text/text.js";
import { panel } from "../../ui/page.js";
import { poll } from "../../ui/repeat.js";
import { reportRefusal } from "../../ui/toast.js";

/** @import {Listing} from "../../net/messages.js" */

const REFRESH_MS = 5000;

/** @param {(suits: number) => (event: Event) => unknown} attempting */
export function dailyTeaser(attempting) {
  const deals = [1, 2, 4].map((suits) =>
    button(`daily-${suits}`, t("suits", { count: suits }), attempting(suits)),
  );
  return panel(
    t("daily.title"),
    el("p", {}, t("daily.text")),
    el("div", { class: "side-by-side" }, ...deals),
    el("a", { href: "daily", "data-action": "daily" }, t("daily.open")),
  );
}

/**
 * @param {Listing} room
 * @param {(event: Event) => unknown} join
 */
function listing(room, join) {
  const isRacing = room.phase === "countdown" || room.phase === "running";
  const facts = [t("suits", { count: room.suits }), `${room.names.length}/${room.seats}`];
  const about = el(
    "div",
    {},
    el("span", { class: "name" }, el("bdi", {}, room.names.join(", "))),
    el("small", {}, [...facts, ...(isRacing ? [t("rooms.racing")] : [])].join(" · ")),
  );
  const watch = el("a", { href: `r/${room.id}?watch=1` }, t("rooms.watch"));
  return el("li", {}, about, watch, room.open && button("join-room", t("home.join"), join));
}

/** @param {(roomId: string) => (event: Event) => unknown} joining */
export function publicRooms(joining) {
  const list = el("ul", { class: "listings" });
  const refresh = async () => {
    const { rooms } = await api("rooms");
    redraw(list, rooms, () => [
      ...rooms.map((room) => listing(room, joining(room.id))),
      rooms.length === 0 && el("li", { class: "aside" }, t("rooms.none")),
    ]);
  };
  refresh().catch(reportRefusal);
  poll(refresh, REFRESH_MS);
  return panel(t("rooms.title"), list);
}
