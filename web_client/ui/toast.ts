/** A brief message over the page. Clicks pass through it, and it shifts no layout. */

import { el } from "../dom.ts";
import { RefusedError } from "../net/api.ts";
import { refusalText } from "../text/text.ts";

const SHOWN_MS = 3500;

const line = el("div", { class: "toast", role: "status" });
document.body.append(line);
let timer = 0;

export function toast(text: string) {
  line.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MS);
}

export function dismissToast() {
  line.textContent = "";
}

/** Shows why the server refused. Any other error is a bug, and is thrown again. */
export function reportRefusal(error: unknown, report: (text: string) => void = toast) {
  if (!(error instanceof RefusedError)) {
    throw error;
  }
  report(refusalText(error.refusal));
}

/** A handler that calls the server: it runs once at a time, and a refusal is shown. */
export function attempt(work: () => Promise<unknown>, report?: (text: string) => void) {
  let isBusy = false;
  return async (event: Event) => {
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
