import { cardPicture } from "../../board/card-picture.ts";
import { button, el, icon } from "../../dom.ts";
import { t } from "../../text/text.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { goTo } from "../go-to.ts";

/** Each scene is the columns before a move, and after it. */
const LESSONS = [
  ["goal", ["4S 3S 2S", "AS"], ["4S 3S 2S AS"]],
  ["move", ["-- 8H", "-- 9S"], ["QS", "-- 9S 8H"]],
  ["run", ["2H 7S 6S", "8S"], ["2H", "8S 7S 6S"]],
  ["deal", ["-- KS", "-- 5H"], ["-- KS 3H", "-- 5H JS"]],
] as const;
const TIPS = ["turn", "suits", "column", "deal", "gather"] as const;

function piles(columns: readonly string[]) {
  return columns.map((faces) => cardPicture(faces, "pile"));
}

export function open() {
  const lessons = LESSONS.map(([name, before, after]) => {
    const scene = el("div", { class: "scene" }, ...piles(before), icon("next"), ...piles(after));
    const lesson = panel(t(`how.${name}`), scene, el("p", {}, t(`how.${name}.text`)));
    lesson.classList.add("lesson");
    return lesson;
  });
  const tips = TIPS.map((tip) => el("li", {}, t(`how.tip.${tip}`)));
  const practise = button("practise", t("home.practise"), goTo("practice", { suits: 1 }));
  const learn = el("a", { class: "button primary", href: "learn" }, t("learn.title"));
  const ways = el("div", { class: "row" }, learn, practise);
  const screen = sheet(
    "how",
    el("div", { class: "row spread wide" }, el("h1", {}, t("how.title")), ways),
    ...lessons,
    panel(t("how.race"), el("p", {}, t("how.race.text")), el("p", {}, t("how.score.text"))),
    panel(t("how.tips"), el("ol", { class: "rules" }, ...tips)),
  );
  show(t("how.title"), screen);
}
