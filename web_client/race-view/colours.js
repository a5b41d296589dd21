/** Hues that are this far apart stay distinct, however many players there are. */
const GOLDEN_ANGLE = 137.5;

/**
 * A player's colour, light enough for the felt.
 * @param {number} index In the order of seating.
 */
export function colourOf(index) {
  return `hsl(${(42 + index * GOLDEN_ANGLE) % 360} 85% 74%)`;
}
