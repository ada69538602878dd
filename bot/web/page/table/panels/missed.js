/** What happened while the page was closed: a deal's end, or forced cards. */

/** @import {Match} from "../match.js" */
/** @import {View} from "../../shell/answers" */
import { user } from "../../telegram/bridge.js";
import { button, html } from "../../shell/dom.js";
import { Panel, dismissPanel } from "../../shell/panel.js";
import { prose } from "../../shell/prose.js";
import { openSheet } from "../../replay/sheet.js";
import { recall, remember } from "../../shell/storage.js";
import { say } from "../../shell/words.js";

/** @typedef {{sheets?: number, deal?: number, tricks?: number}} Seen */

const KEY = `seen-${user.id}`;
const MATCHES_KEPT = 60;

/**
 * @param {Match} match
 * @param {View} view The first.
 */
export function showWhatWasMissed(match, view) {
  if (view.over) return;
  const seen = seenOf(view.id);
  const yetToPlay = view.tricks === 0 && !view.led?.mine;
  if (yetToPlay && view.sheets > (seen.sheets ?? 0)) return openSheetOnce(match, view.sheets);
  const tricks = (seen.deal === view.deal && seen.tricks) || 0;
  const missed = view.earlier.filter(({ number }) => number > tricks);
  if (!missed.length) return;
  const lines = [...missed.map(({ text }) => text), ...view.news];
  new Panel("missed", say("missed"), { cross: false }).show({
    body: lines.map((line) => html("p", {}, prose(line))),
    actions: [button({ class: "button primary", "data-action": "close" }, dismissPanel, say("continue"))],
  });
}

/**
 * It counts as seen only once they close it.
 * @param {import("../board.js").AnyMatch} match
 * @param {number} number
 */
export function openSheetOnce(match, number) {
  openSheet(match, number, { closed: () => match.view && note(match.view.id, { sheets: number }) });
}

/** @param {View} view */
export function noteTricksSeen({ id, deal, tricks, late }) {
  if (late) note(id, { deal, tricks });
}

/** @returns {[string, Seen][]} */
function all() {
  return recall("device", KEY, []);
}

/** @param {string} id */
function seenOf(id) {
  return new Map(all()).get(id) ?? {};
}

/**
 * @param {string} id
 * @param {Seen} seen
 */
function note(id, seen) {
  const others = all().filter(([each]) => each !== id);
  remember("device", KEY, [[id, { ...seenOf(id), ...seen }], ...others].slice(0, MATCHES_KEPT));
}
