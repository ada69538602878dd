/** The table's fixed controls, which serve whichever match is open. */

/** @import {AnyBoard} from "./board.js" */
import { icon } from "../drawings/cards.js";
import { button, find, html } from "../shell/dom.js";
import { fitFelt } from "../felt/felt.js";
import { moveInHand } from "../felt/hand.js";
import { openMelds } from "./melds.js";
import { openMenu } from "./menu.js";
import { fitMessages } from "./messages.js";
import { moveInOffers } from "./offers.js";
import { currentPanel } from "../shell/panel.js";
import { openResult } from "./result.js";
import { openLastTrick, openScore } from "./score.js";
import { Table } from "./table.js";

/** @param {() => AnyBoard | null} current */
export function wireControls(current) {
  const seated = () => {
    const table = current();
    return table instanceof Table ? table : null;
  };
  const withTable = (/** @type {(table: AnyBoard) => unknown} */ action) => () => {
    const table = current();
    if (table) action(table);
  };
  const withSeat = (/** @type {(table: Table) => unknown} */ action) =>
    withTable((table) => table instanceof Table && action(table));
  const tools = {
    score: withTable(({ match }) => openScore(match)),
    melds: withSeat(({ match }) => openMelds(match)),
    hint: withSeat(({ match }) => match.act("hint")),
    menu: withSeat(({ match }) => openMenu(match)),
  };
  for (const [name, action] of Object.entries(tools)) {
    const label = html("span", { "data-word": name });
    find('[data-action="waiting"]').before(button({ class: "tool", "data-action": name }, action, icon(name), label));
  }
  const showLastTrick = withTable(({ match }) => openLastTrick(match));
  find("#last-trick").addEventListener("click", showLastTrick);
  find("#see-result").addEventListener("click", withTable(openResult));
  find("#table").addEventListener("click", ({ target }) => {
    const { card, move } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (card) void seated()?.tapCard(card);
    if (move) void seated()?.tapOffer(move);
  });

  document.addEventListener("keydown", (event) => {
    if (!seated() || currentPanel() || event.altKey || event.metaKey) return;
    if (find("#offers").contains(document.activeElement)) moveInOffers(event);
    else moveInHand(event);
  });

  // The rail grows with the text's size and the safe area.
  const frame = new ResizeObserver(() => requestAnimationFrame(fitMessages));
  frame.observe(find("#table"));
  frame.observe(find("#opponent"), { box: "border-box" });
  new ResizeObserver(fitFelt).observe(find("#felt"));
}
