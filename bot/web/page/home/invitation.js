/** One invitation, for its host or for a guest. */

/** @import {Invitation, View} from "../shell/answers" */
import { button, html } from "../shell/dom.js";
import { ask, closePanel, currentPanel } from "../shell/panel.js";
import { go, replace } from "../shell/router.js";
import { say } from "../shell/words.js";
import { dangerRow, emblem, opponentRow, paragraphs, row, section } from "./parts.js";
import { face } from "../drawings/portraits.js";
import { Screen, heading } from "./screen.js";
import { copyLink, sendingRows } from "./sharing.js";
import { termsEditor } from "./terms.js";

/** Terms that change under a finger have not been read. */
const READING_MS = 1500;

/** @typedef {Invitation & {replaced?: {version: number, at: number}}} Shown */

/** @param {string} code */
export function openInvitation(code) {
  const route = `invitations/${encodeURIComponent(code)}`;
  let wasOpen = false;
  return new Screen({
    route,
    live: true,
    view: (/** @type {Shown} */ data, screen) => view(data, screen, route),
    merge(data, before) {
      // Whoever is waiting here when it is accepted goes to the table.
      if (wasOpen && data.match) replace("match", data.match);
      wasOpen = data.state === "open";
      if (!wasOpen && currentPanel()?.name === "terms") closePanel();
      const changed = before && before.version !== data.version;
      return { ...data, replaced: changed ? { version: before.version, at: Date.now() } : before?.replaced };
    },
  });
}

/**
 * @param {() => unknown} block
 * @param {() => void} [otherwise]
 */
export function askToBlock(block, otherwise) {
  const [title, text, yes, no] = ["block-opponent", "block-question", "block-yes", "cancel"].map(say);
  ask({ title, text, yes, no }, block, otherwise);
}

/**
 * @param {Shown} it
 * @param {Screen<Shown>} screen
 * @param {string} route
 */
function view(it, screen, route) {
  const can = (/** @type {Invitation["can"][number]} */ action) => it.can.includes(action);
  const act = (/** @type {string} */ action) => () => screen.act(`${route}/${action}`);
  const { match, replaced } = it;

  function accept() {
    const unread = replaced && Date.now() - replaced.at < READING_MS;
    const then = (/** @type {View} */ { id }) => replace("match", id);
    return screen.act(`${route}/accept`, { version: unread ? replaced.version : it.version }, { then });
  }

  /** @param {number} opponent */
  function address(opponent) {
    const then = (/** @type {Invitation} */ { code }) => code !== it.code && replace("invitation", code);
    return screen.act(route, { opponent }, { method: "PATCH", then });
  }

  const primary = { class: "button primary" };
  return [
    heading(say("challenge")),
    html(
      "section",
      { class: "sheet invitation", "data-key": "state", "data-state": it.state },
      it.name ? face(it.name, it.portrait) : emblem("link"),
      html("h2", { "aria-live": "polite" }, it.title),
      paragraphs([...(it.state === "open" && !can("edit") ? it.terms : []), ...it.notes]),
      html(
        "div",
        { class: "buttons" },
        can("accept") && button({ ...primary, "data-action": "accept" }, accept, say("accept")),
        can("learn") && button({ "data-action": "lesson" }, () => go("lesson", it.code), say("lesson")),
        can("warm-up") && button({ "data-action": "beginner" }, () => go("beginner"), say("warm-up")),
        can("decline") && button({ "data-action": "decline" }, act("decline"), say("decline")),
        match && button({ ...primary, "data-action": "table" }, () => replace("match", match), say("to-table")),
      ),
    ),
    can("share") && section("ways", null, ...sendingRows((send) => send(it), can("address"))),
    can("share") &&
      section(
        "link",
        say("link"),
        html("p", { class: "row link" }, it.link),
        row({ "data-action": "copy" }, () => copyLink(it), { title: say("copy"), end: null }),
      ),
    can("edit") && termsEditor(say("length"), screen, route),
    section("opponents", say("past-opponents"), ...it.opponents.map((each) => opponentRow(each, address))),
    section(
      "more",
      null,
      can("accept") && row({ "data-action": "rules" }, () => go("rules", it.code), { title: say("read-rules") }),
      can("block") && dangerRow("block", () => askToBlock(act("block")), say("block-opponent")),
      can("withdraw") && dangerRow("withdraw", act("withdraw"), say("withdraw")),
    ),
  ];
}
