/** The rules: the player's own, or those of an invitation. */

/** @import {Rules} from "../shell/answers" */
import { indexCard } from "../drawings/cards.js";
import { html } from "../shell/dom.js";
import { prose } from "../shell/prose.js";
import { say } from "../shell/words.js";
import { Screen, heading } from "./screen.js";

/** @param {string} code Of an invitation, or empty. */
export function openRules(code) {
  return new Screen({
    route: code ? `invitations/${encodeURIComponent(code)}/rules` : "rules",
    view: (/** @type {Rules} */ rules) => {
      const [melds, ...sections] = meldsAndRules(rules, "h2");
      const parts = [...sections, html("h2", {}, say("examples")), melds];
      return [heading(say("rules")), html("section", { class: "sheet" }, ...parts)];
    },
  });
}

/**
 * The table of melds, and then the text.
 * @param {Rules} all
 * @param {"h2" | "h3"} titles
 */
export function meldsAndRules({ melds, rules }, titles) {
  const rows = melds.map(({ points, name, faces }) =>
    html("li", {}, html("b", {}, points), prose(name), html("span", { class: "meld-cards" }, ...faces.map(indexCard))),
  );
  const sections = rules.flatMap(({ title, lines }) => [
    title && html(titles, {}, title),
    ...lines.map((line) => html("p", {}, prose(line))),
  ]);
  return [html("ul", { class: "meld-list" }, ...rows), ...sections];
}
