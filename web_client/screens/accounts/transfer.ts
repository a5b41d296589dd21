/** Signs this browser in as the player who made a transfer code on another device. */

import { el } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { t } from "../../text/text.ts";
import { showWayIn } from "./way-in.ts";

export function open() {
  const otherWay = el("a", { href: "recover" }, t("recover.instead"));
  return showWayIn("transfer", (code) => api("transfer", { code }), otherWay);
}
