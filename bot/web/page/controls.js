/** The table's fixed controls, which serve whichever match is open. */

/** @import {Table} from "./table.js" */
import { icon } from "./cards.js";
import { button, find, html } from "./dom.js";
import { fitFelt } from "./felt.js";
import { moveInHand } from "./hand.js";
import { openMelds } from "./melds.js";
import { openMenu } from "./menu.js";
import { fitMessages } from "./messages.js";
import { moveInOffers } from "./offers.js";
import { currentPanel } from "./panel.js";
import { openResult } from "./result.js";
import { openLastTrick, openScore } from "./score.js";

/** @param {() => Table | null} current */
export function wireControls(current) {
  const withTable = (/** @type {(table: Table) => unknown} */ action) => () => {
    const table = current();
    if (table) action(table);
  };
  /** @type {Record<string, (table: Table) => unknown>} */
  const tools = {
    score: ({ match }) => openScore(match),
    melds: ({ match }) => openMelds(match),
    hint: ({ match }) => match.act("hint"),
    menu: openMenu,
  };
  for (const [name, action] of Object.entries(tools)) {
    const label = html("span", { "data-word": name });
    find("#tools").append(
      button({ class: "tool", "data-action": name }, withTable(action), icon(name), label),
    );
  }
  const showLastTrick = withTable(({ match }) => openLastTrick(match));
  find("#last-trick").addEventListener("click", showLastTrick);
  find("#see-result").addEventListener("click", withTable(openResult));
  find("#table").addEventListener("click", ({ target }) => {
    const { card, move } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (card) void current()?.tapCard(card);
    if (move) void current()?.tapOffer(move);
  });

  document.addEventListener("keydown", (event) => {
    if (!current() || currentPanel() || event.altKey || event.metaKey) return;
    if (find("#offers").contains(document.activeElement)) moveInOffers(event);
    else moveInHand(event);
  });

  // The rail grows with the text's size and the safe area.
  const frame = new ResizeObserver(() => requestAnimationFrame(fitMessages));
  frame.observe(find("#table"));
  frame.observe(find("#opponent"), { box: "border-box" });
  new ResizeObserver(fitFelt).observe(find("#felt"));
}
