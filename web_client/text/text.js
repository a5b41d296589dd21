/** Every word on the page comes through here, in the visitor's language. */

import { preferences } from "../preferences.js";

/** @import {Refusal} from "../net/messages.js" */
/** @typedef {keyof typeof import("./en.js").TEXT} Key */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Entry */

const LOADERS = {
  en: () => import("./en.js"),
  ru: () => import("./ru.js"),
};

/** @typedef {keyof typeof LOADERS} Language */

function chosenLanguage() {
  const tags = [preferences.language, document.body.dataset.language ?? "", ...navigator.languages];
  const wishes = tags.map((tag) => tag.split("-")[0]);
  return /** @type {Language} */ (wishes.find((wish) => wish in LOADERS) ?? "en");
}

export const language = chosenLanguage();
document.documentElement.lang = language;

// Safari fails if two imports wait on one top-level await at once. That can't happen here, as
// main.js loads this module before it imports any screen.
/** @type {Record<string, Entry>} */
const TEXT = (await LOADERS[language]()).TEXT;
const plurals = new Intl.PluralRules(language);

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [values] A plural entry goes by `count`.
 */
export function t(key, values = {}) {
  const entry = TEXT[key];
  const form = plurals.select(Number(values.count));
  const text = typeof entry === "string" ? entry : (entry[form] ?? entry.other ?? "");
  return filledIn(text, values);
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function filledIn(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {string} key
 * @returns {key is Key}
 */
export function hasText(key) {
  return key in TEXT;
}

/** @param {Partial<Refusal>} refusal */
export function refusalText({ reason, code, message }) {
  const key = [`refusal.${reason}`, `refusal.${code}`].find(hasText);
  return key ? t(key) : (message ?? "");
}
