/** Keeps what the server hasn't confirmed in the browser, so that it outlives the page. */

/** @import {Outbox} from "../game/play.js" */

/** @typedef {{race: string, player: string, resigns: boolean, outbox: Outbox}} Unsaved */

/** @param {string} room */
const keyOf = (room) => `spider-race-unsaved:${room}`;

/**
 * @param {string} room
 * @returns {Unsaved | null}
 */
export function loadUnsaved(room) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(room)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} room
 * @param {Unsaved | null} unsaved
 */
export function storeUnsaved(room, unsaved) {
  try {
    if (unsaved) {
      localStorage.setItem(keyOf(room), JSON.stringify(unsaved));
    } else {
      localStorage.removeItem(keyOf(room));
    }
  } catch {
    // If the browser blocks storage, the page still marks what isn't saved.
  }
}
