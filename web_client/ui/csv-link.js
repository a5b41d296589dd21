import { el } from "../dom.js";
import { apiUrl } from "../net/api.js";

/**
 * Where decimals have a comma, Excel expects semicolons.
 * @param {string} path
 * @param {string} label
 */
export function csvLink(path, label) {
  const url = apiUrl(path);
  if ((0.5).toLocaleString().includes(",")) {
    url.searchParams.set("separator", "semicolon");
  }
  return el("a", { href: url.href, download: true, "data-action": "csv" }, label);
}
