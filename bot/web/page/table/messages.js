/** The table's few words, and the whole news for screen readers. */

/** @import {AnyView} from "../shell/types.js" */
import { icon, indexCard, seal } from "../drawings/cards.js";
import { button, draw, find, html } from "../shell/dom.js";
import { fitFelt } from "../felt/felt.js";
import { announce } from "../shell/notices.js";
import { trickCaption } from "../felt/piles.js";
import { prose } from "../shell/prose.js";
import { go } from "../shell/router.js";
import { isWatching, nameOf, turnIn } from "../felt/seats.js";
import { say } from "../shell/words.js";

const SMALLEST_SCALE = 0.7;
const LEAST_FELT_PX = 120;
/** Ways to make room, in the order in which they are tried. messages.css has each. */
const FOR_NOTES = ["crowded"];
const FOR_OFFERS = ["paired", "tall", "packed", "plain"];

const table = find("#table");
const prompt = find("#prompt");

/** @param {AnyView} view */
export function drawMessages(view) {
  const notes = view.notes.filter(({ kind }) => kind !== "remark");
  draw(
    find("#messages"),
    ...notes.map(({ kind, text }) => note(view, kind, text)),
  );
  draw(find("#headline"), html("span", {}, line(view)), icon("next"));
}

/**
 * One that can be answered leads to the screen for that.
 * @param {AnyView} view
 * @param {string} kind
 * @param {string} text
 */
function note(view, kind, text) {
  const attributes = { class: "note", "data-kind": kind };
  const warned = kind === "claim" && "can" in view && !view.can.includes("claim");
  const own = warned || kind === "own-absence";
  if (!own && kind !== "meeting" && kind !== "absence") return html("p", attributes, prose(text));
  return button(attributes, () => (own ? go("absence") : go("meeting", view.id)), prose(text), icon("next"));
}

/** Make room without scrolling, and only at the last set the text smaller. The felt has the rest. */
export function fitMessages() {
  table.classList.remove(...FOR_NOTES, ...FOR_OFFERS);
  prompt.style.removeProperty("--scale");
  const ways = table.classList.contains("declaring") ? FOR_OFFERS : FOR_NOTES;
  for (const way of ways) if (overflows() || (way === "crowded" && squeezesTheFelt())) table.classList.add(way);
  for (let scale = 0.95; scale >= SMALLEST_SCALE && overflows(); scale -= 0.05) {
    prompt.style.setProperty("--scale", `${scale}`);
  }
  fitFelt();
  const lowest = Math.max(...["#pack", "#my-pile"].map((each) => find(each).getBoundingClientRect().bottom));
  table.classList.toggle("covered", ways === FOR_OFFERS && find("#messages").getBoundingClientRect().top < lowest);
}

/**
 * The felt shows the rest, and a tap on the line tells it.
 * @param {AnyView} view
 */
function line(view) {
  const turn = turnIn(view);
  if (!turn) return view.result?.title;
  // Offers may cover the pile and the trump, and the player may not have seen the answer to their card.
  const won = "offers" in view && view.offers.length > 0 && view.last_trick;
  if (won) {
    const cards = html("span", { class: "overlapped" }, indexCard(won.led), indexCard(won.reply));
    return html("span", { class: "won" }, seal(view.trump), cards, trickCaption(won));
  }
  if (turn === "mine" && !isWatching()) return say("your-turn");
  return html("span", {}, `${say("their-turn")} `, html("bdi", {}, nameOf(turn)));
}

function squeezesTheFelt() {
  return find("#messages").hasChildNodes() && find("#felt").clientHeight < LEAST_FELT_PX;
}

function overflows() {
  return prompt.scrollHeight > prompt.clientHeight + 1;
}

/**
 * @param {AnyView} view
 * @param {AnyView | null} before
 */
export function announceChanges(view, before) {
  const lines = (/** @type {AnyView} */ { news, notes }) => [
    ...news,
    ...notes.map(({ kind, text }) => (kind === "remark" ? `${nameOf("theirs")}: ${text}` : text)),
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
