/** The frame that every screen is shown in. */

import { type Child, el, fill, icon } from "../dom.ts";
import { banner } from "./banner.ts";
import { navigation } from "./navigation.ts";
import { settingsButton } from "./settings.ts";

export const { site: SITE = "", announcement } = document.body.dataset;

/** A call back to another game. It stays in view from screen to screen. */
export const callBar = el("div", { class: "call wide", role: "status", hidden: true });

let screenTitle = "";
let news = "";

function showTitle() {
  const title = news ? `● ${news}` : screenTitle;
  document.title = title ? `${title} · ${SITE}` : SITE;
}

/** Puts news into the title of a hidden tab, until it is looked at. */
export function alertIfHidden(text: string) {
  news = document.hidden ? text : "";
  showTitle();
}

document.addEventListener("visibilitychange", () => document.hidden || alertIfHidden(""));

export function header(middle?: Child, ...controls: Child[]) {
  return el(
    "header",
    { class: "bar" },
    el("a", { class: "brand", href: ".", "aria-label": SITE }, icon("web"), el("bdi", {}, SITE)),
    el("div", { class: "bar-middle" }, middle),
    el("div", { class: "bar-end" }, ...controls, settingsButton()),
  );
}

export function show(title: string, screen: HTMLElement) {
  screenTitle = title;
  showTitle();
  (screen.querySelector(".side") ?? screen.querySelector("main"))?.prepend(callBar);
  (screen.querySelector(".felt") ?? document.body).prepend(banner);
  // With :has() in the stylesheet instead, each tick of the clock would restyle every card.
  document.documentElement.classList.toggle("at-table", screen.matches(".table"));
  fill(document.getElementById("page") as HTMLElement, screen);
  scrollTo(0, 0);
}

/** An ordinary page: the bar, and content that scrolls. */
export function sheet(className: string, ...content: Child[]) {
  const main = el("main", { class: className }, ...content);
  if (announcement) {
    main.prepend(el("p", { class: "announcement wide", dir: "auto" }, announcement));
  }
  return el("div", { class: "sheet" }, header(navigation()), main);
}

export function panel(title: string, ...content: Child[]) {
  return el("section", { class: "panel" }, el("h2", {}, title), ...content);
}
