/** The site's sections: in the bar on a wide screen, and under the thumb on a phone. */

import { el, icon } from "../dom.ts";
import { sitePath } from "../net/api.ts";
import { t } from "../text/text.ts";

const SECTIONS = [
  { name: "play", path: "", picture: "cards" },
  { name: "daily", path: "daily", picture: "calendar" },
  { name: "tournaments", path: "tournaments", picture: "cup" },
  { name: "clubs", path: "clubs", picture: "friends" },
  { name: "ladder", path: "ladder", picture: "podium" },
  { name: "me", path: "me", picture: "person" },
] as const;

export function navigation() {
  const links = SECTIONS.map(({ name, path, picture }) => {
    const attributes = {
      href: path || ".",
      "data-section": name,
      "aria-current": path === sitePath() && "page",
    };
    return el("a", attributes, icon(picture), el("span", {}, t(`nav.${name}`)));
  });
  return el("nav", { class: "sections", "aria-label": t("nav.title") }, ...links);
}

/** For a page whose address doesn't tell which section it is in. */
export function markSection(name: (typeof SECTIONS)[number]["name"]) {
  document.querySelector(`[data-section="${name}"]`)?.setAttribute("aria-current", "page");
}
