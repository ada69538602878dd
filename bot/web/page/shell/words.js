/** The page's labels, in the player's language. */

/** @import {Words} from "./answers" */
import { user } from "../telegram/bridge.js";
import { recall, remember } from "./storage.js";

const KEY = `language-${user.id}`;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @type {Words} */
export let words;

/** Until the bot says which they have chosen. */
export function useFirstLanguage() {
  useLanguage(recall("device", KEY, (user.language_code ?? navigator.language).slice(0, 2)));
}

/** @param {string} language */
export function useLanguage(language) {
  if (language === words?.language) return;
  words = PINNACOLO.words[language] ?? PINNACOLO.words[PINNACOLO.fallback];
  remember("device", KEY, words.language);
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

/** @param {number} moment In seconds since the epoch. */
export function ago(moment) {
  const seconds = Date.now() / 1000 - moment;
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  if (!unit || !length) return say("just-now");
  return new Intl.RelativeTimeFormat(words.language).format(-Math.floor(seconds / length), unit);
}

/** @param {number} moment */
export function dayAndTime(moment) {
  const date = new Date(moment * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const time = /** @type {const} */ ({ hour: "numeric", minute: "2-digit" });
  return date.toLocaleString(words.language, { day: "numeric", month: "short", year, ...time });
}
