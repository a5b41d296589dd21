import { api, siteUrl } from "./api.ts";

const OWN_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

/** The site's address as a friend can open it, or null if only this computer can. */
export async function sharedRoot(): Promise<string | null> {
  const isBehindProxy = siteUrl(".").pathname !== "/";
  if (isBehindProxy || !OWN_MACHINE.includes(location.hostname)) {
    return siteUrl(".").href;
  }
  return api("site").then(
    (site) => site.lan_url,
    () => null,
  );
}
