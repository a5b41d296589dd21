import { signIn } from "../../net/identity.ts";
import { t } from "../../text/text.ts";
import { openForm } from "../../ui/dialog.ts";
import { field, nameInput } from "../../ui/fields.ts";

export function askForName(current: string, renamed?: () => void) {
  const name = nameInput(current);
  const purpose = { title: t("name.change"), action: "save", label: t("save") };
  openForm(purpose, [field(t("name.yours"), name)], () => signIn(name.value).then(renamed));
}
