/** What a visitor has chosen or seen, kept in this browser. */

const STORAGE_KEY = "spider-race";

const DEFAULTS = {
  language: "",
  theme: "",
  suits: 1,
  botLevel: "novice",
  practiceGrade: null as string | null,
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
  /** Typed in a field, and not yet used. */
  draftName: null as { player: string | null; name: string } | null,
  /** Seen during races, for the fairness check. */
  commitments: [] as [race: string, commitment: string][],
};

type Preferences = typeof DEFAULTS;

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const preferences = { ...DEFAULTS, ...stored() };

export function prefer(changes: Partial<Preferences>) {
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
