/** The order and the names under which players are shown. */

/** @import {Best, Standing} from "../net/messages.js" */

/**
 * The order that places go by: the best progress ever reached, and the earlier first.
 * @param {{best: Best}} a
 * @param {{best: Best}} b
 */
export function byProgress({ best: a }, { best: b }) {
  return b.cleared - a.cleared || a.hidden - b.hidden || a.at_ms - b.at_ms;
}

/** @param {Standing[]} standings */
export function ranked(standings) {
  return [...standings].sort(byProgress);
}

/**
 * Who is ahead of everybody else, if anybody is.
 * @param {Standing[]} standings
 */
export function leaderOf(standings) {
  const [first, second] = ranked(standings);
  return second && byProgress(first, second) < 0 ? first : undefined;
}

/** @param {string} name */
function asItLooks(name) {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.toLowerCase();
}

/**
 * A number that tells players of the same name apart, or 0 for one who has no twin.
 * @param {{player: string, name: string}} person
 * @param {{player: string, name: string}[]} everybody In the order of seating.
 */
export function twinNumber(person, everybody) {
  const look = asItLooks(person.name);
  const twins = everybody.filter((other) => asItLooks(other.name) === look);
  return twins.length > 1 ? twins.findIndex((twin) => twin.player === person.player) + 1 : 0;
}
