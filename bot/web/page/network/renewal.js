/** After an upgrade, an open page loads itself again. */

import { allSent } from "./sending.js";
import { recall, remember } from "../shell/storage.js";

export const release = document.documentElement.dataset.release;

/** @param {string} wanted The release that the bot serves. */
export function renew(wanted) {
  // Once, or it would go round for as long as one of several workers is behind.
  if (recall("tab", "renewed", "") === wanted || location.search.includes(`v=${wanted}`)) return;
  remember("tab", "renewed", wanted);
  void allSent().then(() => {
    const address = new URL(location.href);
    address.searchParams.set("v", wanted); // No cache has this one.
    history.replaceState(history.state, "", address);
    location.reload();
  });
}
