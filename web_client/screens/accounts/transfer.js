/** Signs this browser in as the player who made a transfer code on another device. */

import { el } from "../../dom.js";
import { api } from "../../net/api.js";
import { t } from "../../text/text.js";
import { showWayIn } from "./way-in.js";

export function open() {
  const otherWay = el("a", { href: "recover" }, t("recover.instead"));
  return showWayIn("transfer", (code) => api("transfer", { code }), otherWay);
}
