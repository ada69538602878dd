/** Finished matches. Each opens on its result, which leads to its sheets, replays and export. */

/** @import {History} from "../shell/answers" */
import { dayAndTime, say } from "../shell/words.js";
import { paragraphs, pastRow, row, section } from "./parts.js";
import { Screen, heading } from "./screen.js";

export function openHistory() {
  return new Screen({ route: "history", view, merge });
}

/**
 * The older pages that are open stay so, unless a match has ended since.
 * @param {History} first
 * @param {History | null} shown
 */
function merge(first, shown) {
  const same = shown?.language === first.language && shown.matches[0]?.id === first.matches[0]?.id;
  return same && shown.matches.length > first.matches.length ? shown : first;
}

/**
 * @param {History} history
 * @param {Screen<History>} screen
 */
function view({ matches, next }, screen) {
  const then = (/** @type {History} */ older) =>
    screen.take({ ...older, matches: [...matches, ...older.matches] });
  const showOlder = () => screen.act(`history?before=${next}`, {}, { method: "GET", then });
  return [
    heading(say("history")),
    section(
      "history",
      null,
      ...matches.map((match) => pastRow(match, dayAndTime(match.finished_at))),
      !matches.length && paragraphs([say("no-history")]),
      next && row({ "data-action": "older" }, showOlder, { title: say("older") }),
    ),
  ];
}
