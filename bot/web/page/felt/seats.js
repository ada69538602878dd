/** The two players' plates. */

/** @import {Portrait} from "../shell/answers" */
/** @import {AnyView, Side} from "../shell/types.js" */
import { user } from "../telegram/bridge.js";
import { draw, fill, find, html } from "../shell/dom.js";
import { pulse } from "../shell/motion.js";
import { face } from "../drawings/portraits.js";
import { matchLength, say } from "../shell/words.js";

/** @type {Side[]} */
export const SIDES = ["mine", "theirs"];

const presence = find("#presence");

/** @type {Record<Side, string>} */
let names = { mine: "", theirs: "" };
/** @type {Record<Side, Portrait>} */
let portraits = { mine: {}, theirs: {} };
let watching = false;

/**
 * As on the plates.
 * @param {Side} side
 */
export function nameOf(side) {
  return names[side];
}

/** @param {Side} side */
export function portraitOf(side) {
  const own = side === "mine" && !watching;
  return face((own && user.first_name) || names[side], portraits[side]);
}

/** Whether the reader has no seat at this table, so that nobody is "you". */
export function isWatching() {
  return watching;
}

/** @param {AnyView} view */
export function turnIn(view) {
  if ("turn" in view) return view.turn;
  return view.over ? null : sideOf(view.my_turn);
}

/** @param {boolean} mine */
export function sideOf(mine) {
  return mine ? "mine" : "theirs";
}

/** @param {Side} side */
export function cardsOf(side) {
  return `${names[side]}, ${say("cards-held")}`;
}

/** @param {AnyView} view */
export function drawPlates(view) {
  const { score, deal, target } = view;
  const opponent = "opponent" in view ? view.opponent : null;
  watching = !opponent;
  names = "names" in view ? view.names : { mine: say("you"), theirs: view.opponent.name };
  portraits = "names" in view ? view.portraits : { mine: view.portrait, theirs: view.opponent.portrait };
  fill(
    find("#terms"),
    html("b", {}, target ? `${say("deal")} ${deal}` : "Pinnacolo"),
    matchLength(target),
  );
  fill(find("#match-mark"), opponent?.mark);
  presence.dataset.here = `${opponent?.kind === "person" && opponent.here}`;
  const whereabouts = html("span", { class: "spoken" }, say(opponent?.here ? "here" : "away"));
  fill(presence, opponent?.kind === "person" && whereabouts);
  for (const side of SIDES) {
    const whose = side === "mine" ? "my" : "their";
    fill(find(`#${whose}-name`), names[side]);
    draw(find(`#${whose}-face`), portraitOf(side));
    const total = find(`[data-total="${side}"]`);
    const shown = total.textContent;
    fill(total, score[side].total);
    if (shown && Number(shown) < score[side].total) pulse(total);
  }
}
