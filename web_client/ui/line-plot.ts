import { el, svg } from "../dom.ts";
import { t } from "../text/text.ts";

const WIDTH = 300;
const HEIGHT = 60;

/**
 * A small chart, with its highest and lowest values beside it.
 * @param points In the order of their first numbers.
 * @param ends What its first and last points are called.
 */
export function linePlot(
  title: string,
  points: [number, number][],
  valueText: (value: number) => string,
  ends: string[],
) {
  const values = points.map(([, value]) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [points[0][0], points[points.length - 1][0]];
  const corners = points.map(([moment, value]) => {
    const x = last > first ? (WIDTH * (moment - first)) / (last - first) : WIDTH / 2;
    const y = highest > lowest ? (HEIGHT * (highest - value)) / (highest - lowest) : HEIGHT;
    return `${x},${y}`;
  });
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" };
  const dots = svg("path", { d: corners.map((corner) => `M${corner}h0`).join("") });
  const line = svg("svg", frame, svg("polyline", { points: corners.join(" ") }), dots);
  const top = el("small", {}, highest > lowest && valueText(highest));
  const scale = el("div", {}, top, el("small", {}, valueText(lowest)));
  const label = t("plot.from_to", {
    first: valueText(values[0]),
    last: valueText(values[values.length - 1]),
  });
  return el(
    "figure",
    { class: "trend" },
    el("figcaption", {}, title),
    el("div", { class: "line-plot", role: "img", "aria-label": label }, scale, line),
    el("div", { class: "row spread" }, ...ends.map((end) => el("small", {}, end))),
  );
}
