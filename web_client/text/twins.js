/** Tells apart players whose names look the same. */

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
