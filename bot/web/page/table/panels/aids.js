/** The panel of the two optional aids: the melds that are one card short, and the cards that have gone. */

/** @import {Match} from "../match.js" */
/** @import {NearMeld, View} from "../../shell/answers" */
import { faceOf, indexCard } from "../../drawings/cards.js";
import { html } from "../../shell/dom.js";
import { Panel } from "../../shell/panel.js";
import { prose } from "../../shell/prose.js";
import { suitsInOrder } from "../../hand/rows.js";
import { faceName, say } from "../../shell/words.js";

const RANKS = [..."ATKQJ9"];

/** @param {View} view */
export function hasAids({ aids, over }) {
  return !over && Boolean(aids.gone ?? aids.near);
}

/** @param {Match} match */
export function openAids(match) {
  new Panel("aids", say("aids")).follow(() => ({ body: match.view ? aids(match.view) : [] }));
}

/** @param {View} view */
function aids({ aids: { gone, near }, trump }) {
  return [
    gone && html("h3", {}, say("gone")),
    gone && html("div", { class: "gone" }, ...suitsInOrder(trump).flatMap((suit) => RANKS.map((rank) => pair(rank + suit, gone)))),
    near && html("h3", {}, say("near")),
    near && (near.length ? html("ul", { class: "near" }, ...near.map(nearMeld)) : html("p", {}, say("none-near"))),
  ];
}

/**
 * The two copies of a face. Only those that have gone are drawn.
 * @param {string} face
 * @param {string[]} gone
 */
function pair(face, gone) {
  const count = gone.filter((each) => each === face).length;
  const attributes = count ? { role: "img", "aria-label": `${faceName(face)}: ${count}` } : { "aria-hidden": "true" };
  return html("span", { "data-gone": count, ...attributes }, indexCard(face));
}

/** @param {NearMeld} meld */
function nearMeld({ label, points, cards, lacks }) {
  return html(
    "li",
    {},
    html("span", {}, prose(label), " ", html("b", {}, `+${points}`)),
    html("span", { class: "overlapped" }, ...cards.map(faceOf).map(indexCard)),
    html("span", { class: "lacking" }, html("small", {}, say("lacks")), indexCard(lacks)),
  );
}
