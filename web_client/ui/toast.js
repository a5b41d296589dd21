/** A brief message over the page. Clicks pass through it, and it shifts no layout. */

import { el } from "../dom.js";
import { RefusedError } from "../net/api.js";
import { refusalText } from "../text/text.js";

const SHOWN_MS = 3500;

const line = el("div", { class: "toast", role: "status" });
document.body.append(line);
let timer = 0;

/** @param {string} text */
export function toast(text) {
  line.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MS);
}

export function dismissToast() {
  line.textContent = "";
}

/**
 * Shows why the server refused. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 * @param {(text: string) => void} [report]
 */
export function reportRefusal(error, report = toast) {
  if (!(error instanceof RefusedError)) {
    throw error;
  }
  report(refusalText(error.refusal));
}

/**
 * A handler that calls the server: it runs once at a time, and a refusal is shown.
 * @param {() => Promise<unknown>} work
 * @param {(text: string) => void} [report]
 */
export function attempt(work, report) {
  let isBusy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isBusy) {
      return;
    }
    isBusy = true;
    try {
      await work();
    } catch (error) {
      reportRefusal(error, report);
    } finally {
      isBusy = false;
    }
  };
}
