import { signIn } from "../../net/identity.js";
import { t } from "../../text/text.js";
import { openForm } from "../../ui/dialog.js";
import { field, nameInput } from "../../ui/fields.js";

/**
 * @param {string} current
 * @param {() => void} [renamed]
 */
export function askForName(current, renamed) {
  const name = nameInput(current);
  const purpose = { title: t("name.change"), action: "save", label: t("save") };
  openForm(purpose, [field(t("name.yours"), name)], () => signIn(name.value).then(renamed));
}
