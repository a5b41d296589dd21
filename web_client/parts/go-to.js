import { api, siteUrl } from "../net/api.js";
import { signIn } from "../net/identity.js";
import { attempt } from "./toast.js";

/**
 * A handler that asks the server for a room, and opens it.
 * @param {string} path
 * @param {object} [body]
 */
export function goTo(path, body = {}) {
  return attempt(async () => {
    await signIn();
    const { room } = await api(path, body);
    location.assign(siteUrl(`r/${room}`));
  });
}
