import { el } from "../dom.js";
import { Card } from "./card.js";

/**
 * Cards as a picture, outside any game.
 * @param {string} faces Such as "KS QS --", where "--" lies face down.
 * @param {"fan" | "pile"} arrangement
 */
export function cardPicture(faces, arrangement) {
  const cards = faces.split(" ").map((face, index, all) => {
    const { element } = new Card(face === "--" ? null : face);
    element.style.setProperty("--cards", String(all.length));
    element.style.setProperty("--index", String(index));
    return element;
  });
  return el("div", { class: `picture ${arrangement}`, "aria-hidden": "true" }, ...cards);
}
