/** The stock, which lies across the upcard, and the trump. */

/** @import {AnyView} from "../shell/types.js" */
import { back, card, seal } from "../drawings/cards.js";
import { draw, find, html } from "../shell/dom.js";
import { flyFrom } from "../shell/motion.js";
import { faceName, say } from "../shell/words.js";

const TRICKS = 24;

const stock = find("#stock");

/** @param {AnyView} view */
export function drawPack({ upcard, stock: count, trump, late, tricks, over, notes }) {
  stock.hidden = !upcard;
  if (upcard) {
    stock.setAttribute("aria-label", `${say("stock")}: ${count + 1}, ${faceName(upcard)}`);
    stock.style.setProperty("--depth", `${Math.ceil(count / 6)}px`);
    draw(stock, card(upcard), count > 0 && html("span", {}, back()), count > 0 && html("b", {}, count + 1));
  }
  const going = !upcard && !over;
  draw(
    find("#trump"),
    html("p", {}, seal(trump), say("trump")),
    going && html("b", {}, `${say("trick")} ${tricks + 1}/${TRICKS}`),
    going && late && !notes.some(({ kind }) => kind === "late") && html("span", {}, say("follow-suit")),
  );
}

/**
 * A Dis takes the upcard's place.
 * @param {string} face
 * @param {DOMRect} origin
 */
export function layUpcard(face, origin) {
  const drawing = card(face);
  stock.firstChild?.replaceWith(drawing);
  flyFrom(drawing, origin);
}

export function stockBox() {
  return (stock.hidden ? find("#trump") : (stock.querySelector("span") ?? stock)).getBoundingClientRect();
}
