/** The page's labels, in the player's language. */

/** @import {Words} from "./answers" */
import { request } from "./api.js";

/** @type {Words} */
export let words = { language: "", words: {}, faces: {}, suits: {}, remarks: {}, levels: {} };

export async function loadWords() {
  words = await request("words");
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = say(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}

/** @param {string} key A message of app.ftl, without its prefix. */
export function say(key) {
  return words.words[key] ?? "";
}

/** @param {number | null} target */
export function matchLength(target) {
  return target ? `${say("target")} ${target}` : say("single-deal");
}

/** @param {string} face */
export function faceName(face) {
  return words.faces[face] ?? face;
}

/** @param {string} suit */
export function suitName(suit) {
  return words.suits[suit] ?? suit;
}
