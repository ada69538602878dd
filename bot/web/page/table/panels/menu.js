/** The panel behind More: the nudge, and the ways to end a match. */

/** @import {Match} from "../match.js" */
/** @import {Ending} from "../../shell/types.js" */
import { icon } from "../../drawings/cards.js";
import { button, html } from "../../shell/dom.js";
import { fairDealRow } from "./fair-deal.js";
import { Panel, ask, closePanel } from "../../shell/panel.js";
import { go } from "../../shell/router.js";
import { closeApp } from "../../telegram/client.js";
import { say } from "../../shell/words.js";

/** @type {Ending[]} */
const ENDINGS = ["claim", "call-off", "resign"];

/** @param {Match} match */
export function openMenu(match) {
  new Panel("menu", say("menu")).follow(() => ({ body: menu(match) }));
}

/** @param {Match} match */
function menu(match) {
  const can = match.view?.can ?? [];
  const endings = ENDINGS.filter((ending) => can.includes(ending)).map((ending) =>
    button({ class: "row danger", "data-action": ending }, () => askToEnd(match, ending), say(ending)),
  );
  return [
    html(
      "div",
      { class: "rows" },
      can.includes("nudge") &&
        button({ class: "row", "data-action": "nudge" }, () => closeAndAct(match, "nudge"), say("nudge")),
      can.includes("meet") &&
        button({ class: "row", "data-action": "meeting" }, () => go("meeting", match.id), say("plans"), icon("next")),
      button({ class: "row", "data-action": "home" }, () => go("home"), say("home"), icon("next")),
      button({ class: "row", "data-action": "settings" }, () => go("settings"), say("settings"), icon("next")),
      fairDealRow(match),
      button({ class: "row", "data-action": "chat" }, closeApp, say("to-chat")),
      ...endings,
    ),
  ];
}

/**
 * @param {Match} match
 * @param {Ending} ending
 */
function askToEnd(match, ending) {
  const question = {
    title: say(`${ending}-title`),
    text: match.view?.questions[ending],
    yes: say(`${ending}-yes`),
    no: say(ending === "claim" ? "claim-no" : "play-on"),
  };
  ask(question, () => match.act(ending));
}

/**
 * @param {Match} match
 * @param {string} action
 */
function closeAndAct(match, action) {
  closePanel();
  void match.act(action);
}
