import { button, el, fill } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { nameElement } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { keepInAddress } from "../../ui/address.ts";
import { sheet, show } from "../../ui/page.ts";
import { attempt } from "../../ui/toast.ts";
import { enterRoom } from "../go-to.ts";
import { showFailure } from "../notice.ts";
import { suitPicker, suitsInAddress } from "../suit-picker.ts";

export async function open() {
  const list = el("ol", { class: "listings" });
  const note = el("p", { class: "aside" });

  async function load(suits: number) {
    const { ladder, established_after } = await api(`ladder/${suits}`);
    keepInAddress({ suits });
    const rows = ladder.map((rung, index) =>
      el(
        "li",
        {},
        `${index + 1}`,
        el("div", {}, el("a", { href: `p/${rung.player}` }, nameElement(rung))),
        el("b", {}, `${rung.rating}`),
      ),
    );
    fill(list, ...rows, rows.length === 0 && el("li", {}, t("ladder.empty")));
    fill(note, t("ladder.text", { count: established_after }));
  }

  await load(suitsInAddress());
  const picker = suitPicker(suitsInAddress(), (suits) => load(suits).catch(showFailure));
  const match = attempt(() => enterRoom("match", { suits: suitsInAddress() }));
  const play = button("match", t("ladder.play"), match, { class: "primary" });
  const content = el("section", { class: "panel" }, picker, list, note, play);
  show(t("ladder.title"), sheet("narrow", el("h1", {}, t("ladder.title")), content));
}
