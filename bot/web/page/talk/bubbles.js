/** The bubble beside each player's name. It keeps off the cards, so a long text is cut there. */

/** @import {Conversation, Line} from "./conversation.js" */
import { fill, find, html } from "../shell/dom.js";

const READING_MS = 2000;
const READING_MS_A_LETTER = 60;
const OWN_MS = 2500;

const theirs = find("#bubble");
const mine = find("#my-bubble");
/** @type {Line | undefined} */
let shown;
let readAt = 0;
let ownTimer = 0;

/** @param {Line[]} unread */
export function drawBubble(unread) {
  const [first] = unread;
  theirs.hidden = !first;
  theirs.dataset.more = unread.length > 1 ? `+${unread.length - 1}` : "";
  if (first === shown) return;
  shown = first;
  readAt = performance.now() + READING_MS + READING_MS_A_LETTER * (first?.text.length ?? 0);
  fill(theirs, first && html("span", { dir: "auto" }, first.text));
}

/**
 * The player is at the table, so they have read what has stood there whole for long enough.
 * @param {Conversation} conversation
 */
export function passBubble(conversation) {
  const text = theirs.firstElementChild;
  const whole = text && text.clientHeight > 1 && text.scrollHeight <= text.clientHeight + 2;
  if (!shown || !whole || performance.now() < readAt) return;
  conversation.noteRead([shown]);
  drawBubble(conversation.unread);
}

/** @param {string} text */
export function showOwnBubble(text) {
  const { offsetLeft, offsetWidth } = find("#my-plate");
  mine.style.setProperty("--from", `${offsetLeft + offsetWidth + 4}px`);
  fill(mine, html("span", { dir: "auto" }, text));
  clearTimeout(ownTimer);
  ownTimer = setTimeout(() => fill(mine), OWN_MS);
}

export function clearBubbles() {
  drawBubble([]);
  fill(mine);
}
