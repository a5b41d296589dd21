/** A tournament's lasting link: leads to the next of its series, with the invite. */

import { showNotice } from "../notice.ts";
import { invitedUrl } from "../tournament-ways.ts";

export async function open(invite: string) {
  showNotice("connecting");
  location.replace(await invitedUrl(invite));
}
