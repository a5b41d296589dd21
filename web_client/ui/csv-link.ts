import { el } from "../dom.ts";
import { apiUrl } from "../net/api.ts";

/** Where decimals have a comma, Excel expects semicolons. */
export function csvLink(path: string, label: string) {
  const url = apiUrl(path);
  if ((0.5).toLocaleString().includes(",")) {
    url.searchParams.set("separator", "semicolon");
  }
  return el("a", { href: url.href, download: true, "data-action": "csv" }, label);
}
