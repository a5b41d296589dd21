/** Signs this browser in by a recovery link. */

import { el } from "../../dom.js";
import { api } from "../../net/api.js";
import { t } from "../../text/text.js";
import { showWayIn } from "./way-in.js";

export function open() {
  const lost = el("p", { class: "aside" }, t("recover.lost"));
  return showWayIn("recover", (key) => api("recover", { key }), lost);
}
