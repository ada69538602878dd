/** The table's fixed controls, which serve whichever match is open. */

/** @import {Table} from "./table.js" */
import { icon } from "./cards.js";
import { button, find, html } from "./dom.js";
import { fitFelt } from "./felt.js";
import { moveInHand, onCardTap } from "./hand.js";
import { openMelds } from "./melds.js";
import { openMenu } from "./menu.js";
import { fitMessages } from "./messages.js";
import { moveInOffers } from "./offers.js";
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
  find("#last-trick").addEventListener(
    "click",
    withTable(({ match }) => openLastTrick(match)),
  );
  find("#see-result").addEventListener("click", withTable(openResult));
  onCardTap((id) => current()?.tapCard(id));

  document.addEventListener("keydown", (event) => {
    if (!current() || document.querySelector("dialog[open]") || event.altKey || event.metaKey)
      return;
    if (find("#offers").contains(document.activeElement)) moveInOffers(event);
    else moveInHand(event);
  });
  new ResizeObserver(fitMessages).observe(find("#table"));
  new ResizeObserver(fitFelt).observe(find("#felt"));
}
