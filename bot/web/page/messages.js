/** The words between the felt and the hand, and the same news for screen readers. */

/** @import {View} from "./types.js" */
import { fill, find, html } from "./dom.js";
import { announce } from "./notices.js";
import { prose, withoutEmoji } from "./prose.js";
import { say } from "./words.js";

const SMALLEST_SCALE = 0.7;

const prompt = find("#prompt");
const messages = find("#messages");

/** @param {View} view */
export function drawMessages({ headline, news, notes }) {
  fill(
    messages,
    ...news.map((line) => html("p", { class: "news" }, prose(line))),
    ...notes.map(({ kind, text }) => html("p", { class: "note", "data-kind": kind }, prose(text))),
    html("p", { id: "headline" }, prose(withoutEmoji(headline))),
  );
}

/**
 * Make room without scrolling: first drop what the felt shows too, then set the rest smaller.
 * The last trick's panel has all the news.
 */
export function fitMessages() {
  const overflows = () => prompt.scrollHeight > prompt.clientHeight + 1;
  const news = [...messages.querySelectorAll("p.news")];
  const crowded = prompt.querySelector(".note, .offer") !== null;
  const spare = crowded ? [...news, ...messages.querySelectorAll("#headline")] : news;
  prompt.classList.toggle("crowded", crowded);
  prompt.style.removeProperty("--scale");
  for (const line of messages.children) line.removeAttribute("hidden");
  for (const line of spare) if (overflows()) line.setAttribute("hidden", "");
  for (let scale = 0.95; scale >= SMALLEST_SCALE && overflows(); scale -= 0.05) {
    prompt.style.setProperty("--scale", `${scale}`);
  }
}

/**
 * @param {View} view
 * @param {View | null} before
 */
export function announceChanges(view, before) {
  const lines = (/** @type {View} */ { news, notes }) => [...news, ...notes.map(({ text }) => text)];
  const known = before ? lines(before) : [];
  const fresh = lines(view).filter((line) => !known.includes(line));
  const { name, here, kind } = view.opponent;
  if (before && kind === "person" && here !== before.opponent.here) {
    fresh.push(`${name}: ${say(here ? "here" : "away")}`);
  }
  if (view.version !== before?.version || view.headline !== before.headline) fresh.push(view.headline);
  announce(fresh);
}
