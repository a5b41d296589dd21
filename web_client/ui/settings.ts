import { button, el, icon } from "../dom.ts";
import { isServerThere } from "../net/api.ts";
import { prefer, preferences } from "../preferences.ts";
import { language, t } from "../text/text.ts";
import { closeDialogs, openDialog } from "./dialog.ts";
import { checkbox, field, select } from "./fields.ts";
import { toast } from "./toast.ts";

/** Named in their own language, so that anybody can find theirs. */
const LANGUAGES: [string, string][] = [
  ["en", "English"],
  ["ru", "Русский"],
];

async function switchLanguage(choice: string) {
  prefer({ language: choice });
  // Offline, a reload would leave only the browser's error page.
  if (await isServerThere()) {
    location.reload();
  } else {
    closeDialogs();
    toast(t("settings.language.later"));
  }
}

export function showKeys() {
  const keys = [
    ["1 … 9, 0", t("keys.columns")],
    ["↑ ↓", t("keys.count")],
    ["← →", t("keys.focus")],
    ["Esc", t("keys.cancel")],
    ["D", t("deal")],
    ["U, Ctrl+Z", t("undo")],
    ["Y, Ctrl+Y", t("redo")],
    ["H", t("hint")],
    ["F", t("auto_finish")],
    ["M", t("settings.sound")],
    ["?", t("keys.help")],
  ];
  const entries = keys.flatMap(([key, use]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, use),
  ]);
  openDialog(t("keys.title"), (close) => [
    el("dl", { class: "keys", tabindex: -1, autofocus: true }, ...entries),
    el("div", { class: "row end" }, button("close", t("close"), close)),
  ]);
}

function feltPicker() {
  const choices = (["forest", "midnight", "wine", "slate"] as const).map((felt) => {
    const choice = el("input", {
      type: "radio",
      name: "felt",
      checked: felt === preferences.felt,
      onchange: () => prefer({ felt }),
    });
    const back = el("span", { class: "card back" });
    return el("label", { "data-felt": felt }, choice, back, t(`settings.felt.${felt}`));
  });
  const group = { class: "segments felts", role: "radiogroup", "aria-label": t("settings.felt") };
  return el("div", group, ...choices);
}

function settings(close: () => void) {
  const themes: [string, string][] = [
    ["", t("settings.theme.auto")],
    ["light", t("settings.theme.light")],
    ["dark", t("settings.theme.dark")],
  ];
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const theme = select("theme", themes, preferences.theme, (choice) => prefer({ theme: choice }));
  const toggle = (
    name:
      | "sound"
      | "vibration"
      | "autoFinish"
      | "leftHanded"
      | "thumbRow"
      | "largePrint"
      | "fourColours"
      | "russianFaces",
    label: string,
  ) => checkbox(name, label, preferences[name], (checked) => prefer({ [name]: checked }));
  return [
    el(
      "div",
      { class: "fields" },
      field(t("settings.language"), select("language", LANGUAGES, language, switchLanguage)),
      field(t("settings.theme"), theme),
    ),
    feltPicker(),
    el(
      "div",
      {},
      toggle("sound", t("settings.sound")),
      isTouched && "vibrate" in navigator && toggle("vibration", t("settings.vibration")),
      toggle("autoFinish", t("settings.auto_finish")),
      isTouched && toggle("thumbRow", t("settings.thumb_row")),
      toggle("leftHanded", t("settings.left_handed")),
      toggle("largePrint", t("settings.large_print")),
      toggle("fourColours", t("settings.four_colours")),
      toggle("russianFaces", t("settings.russian_faces")),
    ),
    el(
      "div",
      { class: "row spread" },
      el("a", { href: "rules", target: "_blank" }, t("how.title")),
      button("keys", t("keys.title"), showKeys, { class: "link needs-keyboard" }),
      button("close", t("close"), close),
    ),
  ];
}

export function settingsButton() {
  const title = t("settings.title");
  const open = () => openDialog(title, settings);
  return button("settings", icon("settings"), open, { class: "quiet", "aria-label": title, title });
}
