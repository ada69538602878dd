/** The table's fixed controls, which serve whichever match is open. */

/** @import {AnyBoard} from "./board.js" */
import { openAids } from "./panels/aids.js";
import { icon } from "../drawings/cards.js";
import { button, fill, find, html } from "../shell/dom.js";
import { allowDragging } from "../hand/drag.js";
import { fitFelt } from "../felt/felt.js";
import { moveInHand } from "../hand/keys.js";
import { openMelds } from "./panels/melds.js";
import { openMenu } from "./panels/menu.js";
import { moveInOffers } from "./offers.js";
import { currentPanel } from "../shell/panel.js";
import { openResult } from "./panels/result.js";
import { openScore } from "./panels/score.js";
import { allowSound, isMuted, toggleSound } from "../shell/sound.js";
import { openStory } from "./panels/story.js";
import { passBubble } from "../talk/bubbles.js";
import { openTalk } from "../talk/panel.js";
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
    talk: withSeat(({ conversation }) => openTalk(conversation)),
    menu: withSeat(({ match }) => openMenu(match)),
  };
  for (const [name, action] of Object.entries(tools)) {
    const label = html("span", { "data-word": name });
    find('[data-action="waiting"]').before(button({ class: "tool", "data-action": name }, action, icon(name), label));
  }
  const aids = { class: "", "data-action": "aids", "data-label": "aids" };
  find("#extras").append(button(aids, withSeat(({ match }) => openAids(match)), icon("aids")), soundSwitch());
  for (const way of ["#piles", "#headline"])
    find(way).addEventListener("click", withTable(({ match }) => openStory(match)));
  find("#bubble").addEventListener("click", tools.talk);
  find("#table").addEventListener("click", withSeat(({ conversation }) => passBubble(conversation)));
  find("#see-result").addEventListener("click", withTable(openResult));
  find("#table").addEventListener("click", ({ target }) => {
    const { card, move } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (card) void seated()?.tapCard(card);
    else if (move) void seated()?.tapOffer(move);
    else if (target instanceof Element && !target.closest("button")) seated()?.hurry();
  });
  allowDragging((card) => seated()?.tapCard(card, true));
  allowSound();

  document.addEventListener("keydown", (event) => {
    if (!seated() || currentPanel() || event.altKey || event.metaKey) return;
    if (event.key.startsWith("Arrow")) seated()?.hurry();
    if (find("#offers").contains(document.activeElement)) moveInOffers(event);
    else moveInHand(event);
  });

  // Between them, these change with the screen and the safe area.
  const frame = new ResizeObserver(() => requestAnimationFrame(() => current()?.refit()));
  frame.observe(find("#hand"));
  frame.observe(find("#table"));
  frame.observe(find("#tools"), { box: "border-box" });
  frame.observe(find("#terms"));
  new ResizeObserver(fitFelt).observe(find("#felt"));
}

function soundSwitch() {
  const attributes = { class: "", "data-action": "sound", "data-label": "sound", role: "switch" };
  const element = button(attributes, () => {
    toggleSound();
    show();
  });
  const show = () =>
    fill(element, icon(isMuted() ? "muted" : "sound")).setAttribute("aria-checked", `${!isMuted()}`);
  show();
  return element;
}
