import { el } from "../dom.ts";
import { Card } from "./card.ts";

/**
 * Cards as a picture, outside any game.
 * @param faces Such as "KS QS --", where "--" lies face down.
 */
export function cardPicture(faces: string, arrangement: "fan" | "pile") {
  const cards = faces.split(" ").map((face, index, all) => {
    const { element } = new Card(face === "--" ? null : face);
    element.style.setProperty("--cards", String(all.length));
    element.style.setProperty("--index", String(index));
    return element;
  });
  return el("div", { class: `picture ${arrangement}`, "aria-hidden": "true" }, ...cards);
}
