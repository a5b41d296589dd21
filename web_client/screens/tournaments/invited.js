/** A tournament's lasting link: leads to the next of its series, with the invite. */

import { showNotice } from "../notice.js";
import { invitedUrl } from "../tournament-ways.js";

/** @param {string} invite */
export async function open(invite) {
  showNotice("connecting");
  location.replace(await invitedUrl(invite));
}
