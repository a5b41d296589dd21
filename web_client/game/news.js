/** What is worth telling about a race, from its standings before and after. */

/** @import {Standing} from "../net/messages.js" */
/** @typedef {"won" | "resigned" | "run" | "offline" | "online"} Happening */

/**
 * @param {Standing} before
 * @param {Standing} after
 * @returns {Happening | null}
 */
export function happeningTo(before, after) {
  if (after.status !== before.status) {
    return after.status === "won" || after.status === "resigned" ? after.status : null;
  }
  if (after.best.cleared > before.best.cleared) {
    return "run";
  }
  if (after.status === "playing" && after.online !== before.online) {
    return after.online ? "online" : "offline";
  }
  return null;
}
