import { el } from "../dom.ts";
import { api } from "../net/api.ts";
import { t } from "../text/text.ts";

export function qrCode(link: string) {
  const picture = el("img", { class: "qr", alt: t("qr") });
  api("qr", { text: link }).then(
    ({ image }) => picture.setAttribute("src", image),
    () => picture.remove(),
  );
  return picture;
}
