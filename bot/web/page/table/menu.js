/** The panel behind More: remarks, the nudge, and the ways to end a match. */

/** @import {Match} from "./match.js" */
/** @import {Table} from "./table.js" */
/** @import {Ending} from "../shell/types.js" */
import { icon } from "../shell/cards.js";
import { button, html } from "../shell/dom.js";
import { Panel, closePanel, dismissPanel } from "../shell/panel.js";
import { closeApp } from "../shell/telegram.js";
import { say, words } from "../shell/words.js";

/** @type {Ending[]} */
const ENDINGS = ["claim", "call-off", "resign"];

/** @param {Table} table */
export function openMenu({ match, navigation }) {
  const can = match.view?.can ?? [];
  const remarks = Object.entries(words.remarks).map(([remark, text]) =>
    button({ "data-remark": remark }, () => closeAndAct(match, "remarks", { remark }), text),
  );
  const endings = ENDINGS.filter((ending) => can.includes(ending)).map((ending) =>
    button({ class: "row danger", "data-action": ending }, () => ask(match, ending), say(ending)),
  );
  new Panel("menu", say("menu")).show({
    body: [
      can.includes("remarks") &&
        html("div", { class: "remarks", role: "group", "aria-label": say("remarks") }, ...remarks),
      html(
        "div",
        { class: "rows" },
        can.includes("nudge") &&
          button(
            { class: "row", "data-action": "nudge" },
            () => closeAndAct(match, "nudge"),
            say("nudge"),
          ),
        button(
          { class: "row", "data-action": "matches" },
          navigation.openList,
          say("matches"),
          icon("next"),
        ),
        button({ class: "row", "data-action": "chat" }, closeApp, say("to-chat")),
        ...endings,
      ),
    ],
  });
}

/**
 * @param {Match} match
 * @param {Ending} ending
 */
function ask(match, ending) {
  new Panel("question", say(`${ending}-title`), { cross: false }).show({
    body: [html("p", {}, match.view?.questions[ending])],
    actions: [
      button(
        { class: "button danger", "data-action": "yes" },
        () => closeAndAct(match, ending),
        say(`${ending}-yes`),
      ),
      button(
        { "data-action": "close" },
        dismissPanel,
        say(ending === "claim" ? "claim-no" : "play-on"),
      ),
    ],
  });
}

/**
 * @param {Match} match
 * @param {string} action
 * @param {object} [body]
 */
function closeAndAct(match, action, body) {
  closePanel();
  void match.act(action, body);
}
