import { el, icon } from "../dom.ts";
import { SUITS } from "../game/rules.ts";
import { wantsMotion } from "../preferences.ts";
import { playSound } from "./sound.ts";

const PIECES = 48;
const FLIGHT_MS = 2400;
const SPREAD_MS = 700;

/** A fountain of suits over the page. Clicks pass through it. */
export function celebrate() {
  playSound("win");
  if (!wantsMotion()) {
    return;
  }
  const pieces = Array.from({ length: PIECES }, (_, index) => icon(SUITS[index % 4], ""));
  const fountain = el("div", { class: "confetti" }, ...pieces);
  document.body.append(fountain);
  for (const piece of pieces) {
    const across = (Math.random() - 0.5) * 110;
    const up = 55 + Math.random() * 45;
    const timing = { duration: FLIGHT_MS, delay: Math.random() * SPREAD_MS };
    piece.animate({ translate: ["0 0", `${across}vw 0`] }, timing);
    piece.animate(
      [
        { transform: "none", easing: "ease-out" },
        { transform: `translateY(${-up}vh) rotate(${across * 4}deg)`, easing: "ease-in" },
        { transform: `rotate(${across * 8}deg)` },
      ],
      timing,
    );
  }
  setTimeout(() => fountain.remove(), FLIGHT_MS + SPREAD_MS);
}
