import { button, el, icon } from "../dom.ts";
import { t } from "../text/text.ts";

export function pager(page: number, pages: number, turnTo: (page: number) => unknown) {
  const turn = (name: "previous" | "next", target: number) =>
    button(`${name}-page`, icon(name), () => turnTo(target), {
      "aria-label": t(`page.${name}`),
      disabled: target < 1 || target > pages,
    });
  return el(
    "div",
    { class: "row centre" },
    turn("previous", page - 1),
    t("page.position", { page, pages }),
    turn("next", page + 1),
  );
}
