import { el } from "../dom.ts";
import { t } from "../text/text.ts";
import { toast } from "./toast.ts";

/** Copies with `execCommand`, since plain http has no clipboard API. */
function copyBySelection(text: string) {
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

export async function copy(text: string) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  toast(t(copied ? "copied" : "not_copied"));
}

/** Through the device's own sharing on a phone; by the clipboard elsewhere. */
export function shareOrCopy(text: string) {
  const isPhone = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  return isPhone ? navigator.share({ text }).catch(() => {}) : copy(text);
}
