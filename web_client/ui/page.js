/** The frame that every screen is shown in. */

import { el, fill, icon } from "../dom.js";
import { navigation } from "./navigation.js";
import { settingsButton } from "./settings.js";

/** @import {Child} from "../dom.js" */

const { site: SITE = "", announcement } = document.body.dataset;

/** A call back to another game. It stays in view from screen to screen. */
export const callBar = el("div", { class: "call wide", role: "status", hidden: true });

let screenTitle = "";
let news = "";

function showTitle() {
  const title = news ? `● ${news}` : screenTitle;
  document.title = title ? `${title} · ${SITE}` : SITE;
}

/**
 * Puts news into the title of a hidden tab, until it is looked at.
 * @param {string} text
 */
export function alertIfHidden(text) {
  news = document.hidden ? text : "";
  showTitle();
}

document.addEventListener("visibilitychange", () => document.hidden || alertIfHidden(""));

/**
 * @param {Child} [middle]
 * @param {...Child} controls
 */
export function header(middle, ...controls) {
  return el(
    "header",
    { class: "bar" },
    el("a", { class: "brand", href: ".", "aria-label": SITE }, icon("web"), el("bdi", {}, SITE)),
    el("div", { class: "bar-middle" }, middle),
    el("div", { class: "bar-end" }, ...controls, settingsButton()),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement} screen
 */
export function show(title, screen) {
  screenTitle = title;
  showTitle();
  (screen.querySelector(".side") ?? screen.querySelector("main"))?.prepend(callBar);
  // With :has() in the stylesheet instead, each tick of the clock would restyle every card.
  document.documentElement.classList.toggle("at-table", screen.matches(".table"));
  fill(/** @type {HTMLElement} */ (document.getElementById("page")), screen);
  scrollTo(0, 0);
}

/**
 * An ordinary page: the bar, and content that scrolls.
 * @param {string} className
 * @param {...Child} content
 */
export function sheet(className, ...content) {
  const main = el("main", { class: className }, ...content);
  if (announcement) {
    main.prepend(el("p", { class: "announcement wide", dir: "auto" }, announcement));
  }
  return el("div", { class: "sheet" }, header(navigation()), main);
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function panel(title, ...content) {
  return el("section", { class: "panel" }, el("h2", {}, title), ...content);
}
