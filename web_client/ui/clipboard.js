import { el } from "../dom.js";
import { t } from "../text/text.js";
import { toast } from "./toast.js";

/**
 * Copies with `execCommand`, since plain http has no clipboard API.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const holder = el("textarea", { class: "unseen", readonly: true }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) {
    focused.focus();
  }
  return copied;
}

/** @param {string} text */
export async function copy(text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  toast(t(copied ? "copied" : "not_copied"));
}

/**
 * Through the device's own sharing on a phone; by the clipboard elsewhere.
 * @param {string} text
 */
export function shareOrCopy(text) {
  const isPhone = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  return isPhone ? navigator.share({ text }).catch(() => {}) : copy(text);
}
