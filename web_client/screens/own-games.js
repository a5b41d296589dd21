/** The visitor's games under way and recent rooms, in words. */

import { dayText, kindText } from "../text/format.js";
import { t } from "../text/text.js";

/** @import {Games, GameUnderWay, RecentRoom} from "../net/messages.js" */

/**
 * @typedef {object} OwnGame
 * @property {string} room
 * @property {string} title
 * @property {string} state
 * @property {boolean} isUrgent Its clock runs, or others wait.
 */

/** @param {GameUnderWay} game */
function ofGame({ room, kind, suits, date, title, playing, clock_waits }) {
  const parts = [title ?? kindText(kind), date && dayText(date), t("suits", { count: suits })];
  const whilePlaying = clock_waits ? "games.paused" : "games.running";
  return {
    room,
    title: parts.filter(Boolean).join(" · "),
    state: t(playing ? whilePlaying : "games.others_play"),
    isUrgent: playing && !clock_waits,
  };
}

/** @param {RecentRoom} recent */
function ofRoom({ room, suits, title, seated, is_rematch, waits_for_you }) {
  const waiting = t(is_rematch ? "games.rematch" : "games.ready");
  return {
    room,
    title: `${title ?? t("games.room")} · ${t("suits", { count: suits })}`,
    state: waits_for_you ? waiting : t("games.seated", { count: seated }),
    isUrgent: waits_for_you,
  };
}

/**
 * The urgent ones come first.
 * @param {Games} answer
 * @returns {OwnGame[]}
 */
export function ownGames({ games, rooms }) {
  const all = [...games.map(ofGame), ...rooms.map(ofRoom)];
  return all.sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent));
}
