/** A line that stays for as long as something is wrong with the connection. */

import { el, setText } from "../dom.ts";

export const banner = el("div", { class: "banner", role: "status" });
document.body.append(banner);

/** @param text Empty once all is well. */
export function showBanner(text: string) {
  setText(banner, text);
}
