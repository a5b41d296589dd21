/** Times and names as they are shown. */

import { el, icon } from "../dom.ts";
import type { Bot, Named } from "../net/messages.ts";
import { hasText, language, t } from "./text.ts";

type Person = Named & { ghost?: boolean; bot?: Bot | null };

/** Whether a link to their page would lead somewhere, and give away no hidden name. */
export function hasPage({ name_state, ghost }: Person) {
  return !ghost && (name_state === "shown" || name_state === "withheld");
}

export function isRemoved({ name_state }: Named) {
  return name_state === "removed";
}

export function shownName({ name, name_state, bot }: Person) {
  if (name_state !== "shown") {
    return t(`name.${name_state}`);
  }
  return bot ? t(`bot.name.${bot}`) : name;
}

function twoDigits(number: number) {
  return String(number).padStart(2, "0");
}

/** 4:07, or 1:04:07. */
export function clockText(ms: number) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** 4:07.3, since a tenth of a second can decide a race. */
export function resultTimeText(ms: number) {
  const tenths = Math.floor((ms % 1000) / 100) / 10;
  const fraction = tenths.toLocaleString(language, { minimumFractionDigits: 1 }).slice(1);
  return clockText(ms) + fraction;
}

export function durationText(seconds: number) {
  const isWholeMinutes = seconds >= 60 && seconds % 60 === 0;
  return isWholeMinutes ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });
}

/** Keeps a user's right-to-left text from reordering the words around it. */
export function isolated(text: string) {
  return `\u2068${text}\u2069`;
}

/** A name for use in a sentence or a title, with a namesake's number. */
export function nameText(person: Person) {
  const name = isolated(shownName(person));
  return person.namesake ? `${name} #${person.namesake}` : name;
}

/** The bots that see only what a person sees. The others, in old races, knew the solution. */
export const LEVELS = ["novice", "regular", "expert"] as const;

function isHonest(bot: Bot) {
  return LEVELS.some((level) => level === bot);
}

export function botNote(bot: Bot) {
  return t(isHonest(bot) ? "bot.honest" : "bot.knows");
}

function ghostMark({ bot }: Person) {
  const title = bot ? t("bot.mark", { note: botNote(bot) }) : t("ghost.mark");
  return el("span", { class: "kind", role: "img", title }, icon(bot ? "bot" : "ghost"));
}

export function nameElement(person: Person) {
  return el(
    "span",
    { class: "name", "data-name-state": person.name_state },
    person.ghost && ghostMark(person),
    el("bdi", { title: shownName(person) }, shownName(person)),
    person.namesake !== null && el("span", { class: "namesake" }, `#${person.namesake}`),
  );
}

/** A daily's date is the same everywhere, so the device's time zone must not shift it. */
export function dayText(
  day: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" },
) {
  return new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}

/** A daily belongs to its deal's day, even if it was finished after midnight. */
export function resultDayText({ date, ended_at }: { date: string | null; ended_at: number }) {
  return date ? dayText(date, {}) : new Date(ended_at).toLocaleDateString(language);
}

/**
 * @param kind A room's.
 * @param rated A quick match is rated, and its rematches are not.
 */
export function kindText(kind: string, rated?: boolean) {
  if (kind === "match" && rated === false) {
    return t("kind.rematch");
  }
  const key = `kind.${kind}`;
  return t(hasText(key) ? key : "kind.race");
}

/**
 * Such as "Friday 8 January at 20:00", in the device's time zone.
 * @param ms Unix time.
 */
export function momentText(ms: number) {
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  const day = { weekday: "long", day: "numeric", month: "long" } as const;
  return new Date(ms).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}

/** @param month Such as "2030-06". */
export function monthText(month: string) {
  return dayText(`${month}-01`, { month: "long", year: "numeric" });
}
