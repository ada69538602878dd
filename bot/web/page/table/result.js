/** The result of a match, with its last sheet and the rematch. */

/** @import {AnyBoard, Navigation} from "./board.js" */
/** @import {Child} from "../shell/dom.js" */
/** @import {Table} from "./table.js" */
import { pip } from "../shell/cards.js";
import { button, html } from "../shell/dom.js";
import { Match } from "./match.js";
import { fall } from "../shell/motion.js";
import { toast } from "../shell/notices.js";
import { Panel, currentPanel } from "../shell/panel.js";
import { columns, proof, replayButton, sealedNote, totals } from "../replay/sheet.js";
import { vibrate } from "../shell/telegram.js";
import { say } from "../shell/words.js";

const LEAD = { won: 1, lost: -1, drawn: 0, practice: 0 };

/** @type {Child} */
let replay = null;

/** @param {AnyBoard} table */
export function openResult(table) {
  const { match } = table;
  if (!match.view?.result) return;
  const { result, sheets, score, target } = match.view;
  const panel = new Panel("result", result.title);
  panel.dialog.dataset.outcome = result.outcome;
  replay = null;
  panel.offer(...actions(table));
  void panel.load(async () => {
    const deal = await match.deal(sheets);
    replay = replayButton(match, deal, () => openResult(table));
    const body = [
      totals(score.mine.total, score.theirs.total, LEAD[result.outcome]),
      deal.record && html("p", { class: "aside" }, deal.record),
      "note" in result && result.note && html("p", { class: "aside" }, result.note),
      sealedNote(deal),
      Boolean(target) && html("h3", {}, `${say("deal")} ${deal.deal}`),
      columns(deal),
      proof(deal),
    ];
    return { body, actions: actions(table) };
  });
}

export function celebrate() {
  vibrate("success");
  const pips = Array.from("SHDC".repeat(6), pip);
  const shower = html("div", { class: "shower" }, ...pips);
  currentPanel()?.dialog.append(shower);
  pips.forEach(fall);
}

/**
 * Follow an offer of a rematch.
 * @param {Table} table
 */
export function refreshResult(table) {
  const panel = currentPanel();
  if (panel?.name === "result") panel.offer(...actions(table));
  const { rematch, next } = table.match.view?.result ?? {};
  if (rematch === "received") toast(say("rematch-received"));
  else if (!rematch && !next) toast(say("rematch-off"));
}

/** @param {AnyBoard} table */
function actions({ match, navigation }) {
  const list = button({ "data-action": "matches" }, navigation.openList, say("matches"));
  return [replay, list, match instanceof Match && rematchButton(match, navigation)];
}

/**
 * @param {Match} match
 * @param {Navigation} navigation
 */
function rematchButton(match, navigation) {
  const { next, rematch, decision } = match.view?.result ?? {};
  const attributes = { class: "button primary", "data-action": "rematch" };
  if (typeof decision === "number")
    return button(attributes, () => match.tryAgain(1, decision), say("try-again"));
  if (next) return button(attributes, () => navigation.openMatch(next), say("rematch-open"));
  if (rematch === "offered")
    return html("p", { class: "aside wide", role: "status" }, say("rematch-offered"));
  const label = say(rematch === "received" ? "rematch-accept" : "rematch");
  return (
    match.view?.can.includes("rematch") && button(attributes, () => match.act("rematch"), label)
  );
}
