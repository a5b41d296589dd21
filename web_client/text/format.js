/** Times and names as they are shown. */

import { el, icon } from "../dom.js";
import { hasText, language, t } from "./text.js";

/** @import {Bot, Named} from "../net/messages.js" */
/** @typedef {Named & {ghost?: boolean, bot?: Bot | null}} Person */

/**
 * Whether a link to their page would lead somewhere, and give away no hidden name.
 * @param {Person} person
 */
export function hasPage({ name_state, ghost }) {
  return !ghost && (name_state === "shown" || name_state === "withheld");
}

/** @param {Named} person */
export function isRemoved({ name_state }) {
  return name_state === "removed";
}

/** @param {Person} person */
export function shownName({ name, name_state, bot }) {
  if (name_state !== "shown") {
    return t(`name.${name_state}`);
  }
  return bot ? t(`bot.name.${bot}`) : name;
}

/** @param {number} number */
function twoDigits(number) {
  return String(number).padStart(2, "0");
}

/**
 * 4:07, or 1:04:07.
 * @param {number} ms
 */
export function clockText(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/**
 * 4:07.3, since a tenth of a second can decide a race.
 * @param {number} ms
 */
export function resultTimeText(ms) {
  const tenths = Math.floor((ms % 1000) / 100) / 10;
  const fraction = tenths.toLocaleString(language, { minimumFractionDigits: 1 }).slice(1);
  return clockText(ms) + fraction;
}

/** @param {number} seconds */
export function durationText(seconds) {
  const isWholeMinutes = seconds >= 60 && seconds % 60 === 0;
  return isWholeMinutes ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });
}

/**
 * Keeps a user's right-to-left text from reordering the words around it.
 * @param {string} text
 */
export function isolated(text) {
  return `\u2068${text}\u2069`;
}

/**
 * A name for use in a sentence or a title, with a namesake's number.
 * @param {Person} person
 */
export function nameText(person) {
  const name = isolated(shownName(person));
  return person.namesake ? `${name} #${person.namesake}` : name;
}

/** The bots that see only what a person sees. The others, in old races, knew the solution. */
export const LEVELS = /** @type {const} */ (["novice", "regular", "expert"]);

/** @param {Bot} bot */
function isHonest(bot) {
  return LEVELS.some((level) => level === bot);
}

/** @param {Bot} bot */
export function botNote(bot) {
  return t(isHonest(bot) ? "bot.honest" : "bot.knows");
}

/** @param {Person} person */
function ghostMark({ bot }) {
  const title = bot ? t("bot.mark", { note: botNote(bot) }) : t("ghost.mark");
  return el("span", { class: "kind", role: "img", title }, icon(bot ? "bot" : "ghost"));
}

/** @param {Person} person */
export function nameElement(person) {
  return el(
    "span",
    { class: "name", "data-name-state": person.name_state },
    person.ghost && ghostMark(person),
    el("bdi", { title: shownName(person) }, shownName(person)),
    person.namesake !== null && el("span", { class: "namesake" }, `#${person.namesake}`),
  );
}

/**
 * A daily's date is the same everywhere, so the device's time zone must not shift it.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayText(day, parts = { day: "numeric", month: "long" }) {
  return new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}

/**
 * A daily belongs to its deal's day, even if it was finished after midnight.
 * @param {{date: string | null, ended_at: number}} result
 */
export function resultDayText({ date, ended_at }) {
  return date ? dayText(date, {}) : new Date(ended_at).toLocaleDateString(language);
}

/**
 * @param {string} kind A room's.
 * @param {boolean} [rated] A quick match is rated, and its rematches are not.
 */
export function kindText(kind, rated) {
  if (kind === "match" && rated === false) {
    return t("kind.rematch");
  }
  const key = `kind.${kind}`;
  return t(hasText(key) ? key : "kind.race");
}

/**
 * Such as "Friday 8 January at 20:00", in the device's time zone.
 * @param {number} ms Unix time.
 */
export function momentText(ms) {
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  const day = /** @type {const} */ ({ weekday: "long", day: "numeric", month: "long" });
  return new Date(ms).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}

/** @param {string} month Such as "2030-06". */
export function monthText(month) {
  return dayText(`${month}-01`, { month: "long", year: "numeric" });
}
