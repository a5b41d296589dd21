/** An invite link: takes a seat, and leaves no trace of the invite in the address bar. */

import { api, siteUrl } from "../../net/api.js";
import { signIn } from "../../net/identity.js";
import { showNotice } from "../notice.js";

/** @param {string} invite */
export async function open(invite) {
  showNotice("connecting");
  await signIn();
  const { room } = await api("join", { invite });
  location.replace(siteUrl(`r/${room}`));
}
