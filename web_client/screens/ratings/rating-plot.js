import { el, svg } from "../../dom.js";
import { t } from "../../text/text.js";

const WIDTH = 300;
const HEIGHT = 60;

/** @param {number[]} points Before the first rated race, and after each. */
export function ratingPlot(points) {
  const lowest = Math.min(...points);
  const highest = Math.max(...points);
  const corners = points.map((value, index) => {
    const y = HEIGHT * (1 - (value - lowest) / Math.max(1, highest - lowest));
    return `${(WIDTH * index) / (points.length - 1)},${y}`;
  });
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" };
  const line = svg("svg", frame, svg("polyline", { points: corners.join(" ") }));
  const top = el("small", {}, highest > lowest && `${highest}`);
  const scale = el("div", {}, top, el("small", {}, `${lowest}`));
  const label = t("player.plot", { lowest, highest });
  return el("div", { class: "rating-plot", role: "img", "aria-label": label }, scale, line);
}
