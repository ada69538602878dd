/** The words between the felt and the hand, and the same news for screen readers. */

/** @import {AnyView} from "../shell/types.js" */
import { fill, find, html } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { prose, withoutEmoji } from "../shell/prose.js";
import { say } from "../shell/words.js";

const SMALLEST_SCALE = 0.7;
/** Offers that would take more of the screen than this go two to a row. */
const STACK_SHARE = 0.17;
const DECLARATION_MARK = "✨";

const table = find("#table");
const prompt = find("#prompt");
const offers = find("#offers");
const messages = find("#messages");

/** @param {AnyView} view */
export function drawMessages({ headline, news, notes, result }) {
  fill(
    messages,
    ...news.map((line) =>
      html(
        "p",
        { class: line.startsWith(DECLARATION_MARK) ? "news declaration" : "news" },
        prose(line),
      ),
    ),
    ...notes.map(({ kind, text }) => html("p", { class: "note", "data-kind": kind }, prose(text))),
    html("p", { id: "headline" }, prose(result?.title ?? withoutEmoji(headline))),
  );
}

/**
 * Make room without scrolling. First drop what the felt shows too, then take some of the felt, and
 * only then set the text smaller. If even that fails, take all that is above the hand. The last
 * trick's panel has all the news.
 */
export function fitMessages() {
  const spare = [".news:not(.declaration)", ".news"];
  if (prompt.querySelector(".note, .offer")) spare.push("#headline");
  if (prompt.querySelector('[data-kind="lesson"]')) spare.push('[data-kind="late"]');
  offers.classList.remove("paired");
  prompt.classList.remove("crowded");
  table.classList.remove("packed");
  prompt.style.removeProperty("--scale");
  for (const line of messages.children) line.removeAttribute("hidden");

  for (const line of spare.flatMap((selector) => [...messages.querySelectorAll(selector)])) {
    if (overflows()) line.setAttribute("hidden", "");
  }
  offers.classList.toggle("paired", overflows() && offers.offsetHeight > innerHeight * STACK_SHARE);
  prompt.classList.toggle("crowded", overflows());
  shrinkText();
  if (!overflows() || !offers.children.length) return;
  table.classList.add("packed");
  shrinkText();
}

function overflows() {
  return prompt.scrollHeight > prompt.clientHeight + 1;
}

function shrinkText() {
  prompt.style.removeProperty("--scale");
  for (let scale = 0.95; scale >= SMALLEST_SCALE && overflows(); scale -= 0.05) {
    prompt.style.setProperty("--scale", `${scale}`);
  }
}

/**
 * @param {AnyView} view
 * @param {AnyView | null} before
 */
export function announceChanges(view, before) {
  const lines = (/** @type {AnyView} */ { news, notes }) => [
    ...news,
    ...notes.map(({ text }) => text),
  ];
  const known = before ? lines(before) : [];
  const fresh = lines(view).filter((line) => !known.includes(line));
  if (before && "opponent" in before && "opponent" in view) {
    const { name, here, kind } = view.opponent;
    if (kind === "person" && here !== before.opponent.here)
      fresh.push(`${name}: ${say(here ? "here" : "away")}`);
  }
  if (view.version !== before?.version || view.headline !== before.headline)
    fresh.push(view.headline);
  announce(fresh.filter(Boolean));
}
