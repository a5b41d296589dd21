/** Trades the link that the command line printed for a cookie. */

import { el } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { sheet, show } from "../../ui/page.js";
import { attempt } from "../../ui/toast.js";
import { word } from "./words.js";

async function enter() {
  // If the link is used up, the console either knows this browser or says how to get another.
  await api("admin/enter", { key: location.hash.slice(1) }).catch((error) => {
    if (error.refusal?.reason !== "no_such_key") {
      throw error;
    }
  });
  location.replace(siteUrl("admin"));
}

/** It takes a press, or a scanner that opens the link would spend it. */
export function open() {
  const problem = el("p", { class: "problem", role: "alert" });
  const form = el(
    "form",
    { class: "panel", onsubmit: attempt(enter, (text) => problem.replaceChildren(text)) },
    el("p", {}, word("enter.text")),
    problem,
    el("button", { class: "primary large", "data-action": "enter" }, word("enter.do")),
  );
  show(word("title"), sheet("narrow", el("h1", {}, word("title")), form));
}
