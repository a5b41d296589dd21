/** Trades the link that the command line printed for a cookie. */

import { api, siteUrl } from "../../net/api.js";

export async function open() {
  const key = location.hash.slice(1);
  // If the link is used up, the console either knows this browser or says how to get another.
  await api("admin/enter", { key }).catch((error) => {
    if (error.refusal?.reason !== "no_such_key") {
      throw error;
    }
  });
  location.replace(siteUrl("admin"));
}
