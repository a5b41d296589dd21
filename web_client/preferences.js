/** What a visitor has chosen or seen, kept in this browser. */

const STORAGE_KEY = "spider-race";

const DEFAULTS = {
  language: "",
  theme: "",
  suits: 1,
  botPace: "slow",
  sound: true,
  fourColours: false,
  russianFaces: false,
  inviteHidden: false,
  /** @type {[race: string, commitment: string][]} Seen in races, to be checked after them. */
  commitments: [],
};

/** @typedef {typeof DEFAULTS} Preferences */

/** @returns {Partial<Preferences>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const preferences = { ...DEFAULTS, ...stored() };

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  applyPreferences();
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Where storage is barred, a choice lasts as long as the page.
  }
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
darkScheme.addEventListener("change", applyPreferences);

export function applyPreferences() {
  const root = document.documentElement;
  root.dataset.theme = preferences.theme || (darkScheme.matches ? "dark" : "light");
  root.classList.toggle("four-colours", preferences.fourColours);
  root.classList.toggle("russian-faces", preferences.russianFaces);
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function wantsMotion() {
  return !reducedMotion.matches;
}
