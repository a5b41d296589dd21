/** Signs this browser in by a recovery link. */

import { el } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { t } from "../../text/text.ts";
import { showWayIn } from "./way-in.ts";

export function open() {
  const lost = el("p", { class: "aside" }, t("recover.lost"));
  return showWayIn("recover", (key) => api("recover", { key }), lost);
}
