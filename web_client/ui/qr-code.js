import { el } from "../dom.js";
import { api } from "../net/api.js";
import { t } from "../text/text.js";

/** @param {string} link */
export function qrCode(link) {
  const picture = el("img", { class: "qr", alt: t("qr") });
  api("qr", { text: link }).then(
    ({ image }) => picture.setAttribute("src", image),
    () => picture.remove(),
  );
  return picture;
}
