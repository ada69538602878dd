/** Sending an invitation by Telegram's share sheet or its contact picker, or else as a link. */

/** @import {Invitation, Prepared} from "../shell/answers" */
import { asFailure, request } from "../network/api.js";
import { on, post, supports } from "../telegram/bridge.js";
import { toast } from "../shell/notices.js";
import { currentRoute, go } from "../shell/router.js";
import { onPhone, openInTelegram } from "../telegram/client.js";
import { say } from "../shell/words.js";
import { emblem, row } from "./parts.js";

/** @type {Invitation | null} */
let sharing = null;

on("prepared_message_failed", (/** @type {{error?: string}} */ { error }) => {
  if (sharing && error !== "USER_DECLINED") shareAsLink(sharing);
  sharing = null;
});
// The challenge may merge with one that the contact already has, and Home shows whichever stands.
on("requested_chat_sent", () => currentRoute().name === "invitation" && go("home"));

/**
 * @param {(send: (invitation: Invitation) => unknown) => unknown} withInvitation
 * @param {boolean} forAnybody
 */
export function sendingRows(withInvitation, forAnybody) {
  return [
    row({ "data-action": "share" }, () => withInvitation(supports("6.1") ? share : copyLink), {
      mark: emblem("link"),
      title: say("share"),
    }),
    forAnybody &&
      onPhone &&
      supports("9.6") &&
      row({ "data-action": "pick" }, () => withInvitation(pick), {
        mark: emblem("invite"),
        title: say("pick-contact"),
      }),
  ];
}

/** @param {Invitation} invitation */
export async function copyLink({ link }) {
  try {
    await navigator.clipboard.writeText(link ?? "");
    toast(say("copied"));
  } catch {
    toast(say("not-copied"));
  }
}

/** @param {Invitation} invitation */
async function share(invitation) {
  const id = supports("8.0") && (await prepared(invitation, "share"));
  if (!id) return shareAsLink(invitation);
  sharing = invitation;
  post("web_app_send_prepared_message", { id });
}

/** @param {Invitation} invitation */
function shareAsLink({ link }) {
  const [url, text] = [link ?? "", say("share-text")].map(encodeURIComponent);
  openInTelegram(`https://t.me/share/url?url=${url}&text=${text}`);
}

/** @param {Invitation} invitation */
async function pick(invitation) {
  const id = await prepared(invitation, "picker");
  if (id) post("web_app_request_chat", { req_id: id });
  else toast(say("no-picker"));
}

/**
 * @param {Invitation} invitation
 * @param {string} what
 */
async function prepared({ code }, what) {
  try {
    /** @type {Prepared} */
    const { id } = await request(`invitations/${code}/${what}`, {});
    return id;
  } catch (error) {
    asFailure(error);
    return null;
  }
}
