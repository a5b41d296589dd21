/** What a visitor has chosen or seen, kept in this browser. */

const STORAGE_KEY = "spider-race";

const DEFAULTS = {
  language: "",
  theme: "",
  suits: 1,
  botLevel: "novice",
  /** @type {string | null} */
  practiceGrade: null,
  sound: true,
  vibration: false,
  autoFinish: false,
  thumbRow: true,
  knowsThumbRow: false,
  leftHanded: false,
  largePrint: false,
  felt: "forest",
  fourColours: false,
  russianFaces: false,
  inviteHidden: false,
  declinedRecovery: "",
  /** @type {{player: string | null, name: string} | null} Typed in a field, and not yet used. */
  draftName: null,
  /** @type {[race: string, commitment: string][]} Seen during races, for the fairness check. */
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
    // If the browser blocks storage, the choice lasts until the page is left.
  }
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
darkScheme.addEventListener("change", applyPreferences);

export function applyPreferences() {
  const root = document.documentElement;
  root.dataset.theme = preferences.theme || (darkScheme.matches ? "dark" : "light");
  root.dataset.felt = preferences.felt;
  root.classList.toggle("large-print", preferences.largePrint);
  root.classList.toggle("with-thumb-row", preferences.thumbRow);
  root.classList.toggle("left-handed", preferences.leftHanded);
  root.classList.toggle("four-colours", preferences.fourColours);
  root.classList.toggle("russian-faces", preferences.russianFaces);
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function wantsMotion() {
  return !reducedMotion.matches;
}
