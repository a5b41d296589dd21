/** Makes and shows a link that brings a player back. */

import { button, el } from "../dom.ts";
import { api, RefusedError } from "../net/api.ts";
import { sharedRoot } from "../net/shared-root.ts";
import { t } from "../text/text.ts";
import { copy } from "../ui/clipboard.ts";
import { openDialog, openForm } from "../ui/dialog.ts";
import { qrCode } from "../ui/qr-code.ts";

const KEY_ALPHABET = "ACDEFHJKMNPRTWXY3479";
const KEY_LENGTH = 28;
/** After one of these, the server may or may not have stored the key. */
const UNSURE = ["unreachable", "unavailable", "internal_error"];

/** Every try sends the same key, so a late one can't replace another. */
let unconfirmedKey: string | null = null;

function randomKey() {
  // The bytes past the last whole alphabet would favour its first letters.
  const limit = 256 - (256 % KEY_ALPHABET.length);
  let key = "";
  while (key.length < KEY_LENGTH) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    key += byte < limit ? KEY_ALPHABET[byte % KEY_ALPHABET.length] : "";
  }
  return key;
}

/** Gives this browser's player a new link, in place of any that they had. */
export async function makeRecoveryLink(made: () => void) {
  unconfirmedKey ??= randomKey();
  const key = unconfirmedKey;
  const save = async () => {
    await api("me/recovery", { key });
    unconfirmedKey = null;
    made();
    await showRecoveryLink(key, t("recovery.text"));
  };
  await save().catch((error) => {
    if (!(error instanceof RefusedError && UNSURE.includes(error.refusal.code))) {
      throw error;
    }
    const purpose = { title: t("recovery.unsure"), action: "retry", label: t("try_again") };
    openForm(purpose, [el("p", {}, t("recovery.unsure.text"))], save);
  });
}

export async function showRecoveryLink(key: string, text: string) {
  // The key goes after the #, which browsers don't send, so no server logs it.
  const link = new URL(`recover#${key}`, (await sharedRoot()) ?? document.baseURI).href;
  return openDialog(t("recovery.title"), (close) => [
    el("p", {}, text),
    el("p", { class: "secret-link" }, link),
    el(
      "div",
      { class: "row spread" },
      qrCode(link),
      el(
        "div",
        { class: "stack" },
        button("copy", t("recovery.copy"), () => copy(link), { class: "primary" }),
        button("close", t("close"), close),
      ),
    ),
  ]);
}
