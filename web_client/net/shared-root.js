import { api, siteUrl } from "./api.js";

const OWN_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

/**
 * The site's address as a friend can open it, or null if only this computer can.
 * @returns {Promise<string | null>}
 */
export async function sharedRoot() {
  const isBehindProxy = siteUrl(".").pathname !== "/";
  if (isBehindProxy || !OWN_MACHINE.includes(location.hostname)) {
    return siteUrl(".").href;
  }
  return api("site").then(
    (site) => site.lan_url,
    () => null,
  );
}
