/** The panel of what each meld is worth, with the rules of this match. */

/** @import {Match} from "./match.js" */
import { tile } from "../shell/cards.js";
import { html } from "../shell/dom.js";
import { Panel } from "../shell/panel.js";
import { prose } from "../shell/prose.js";
import { say } from "../shell/words.js";

/** @param {Match} match */
export function openMelds(match) {
  void new Panel("melds", say("melds-and-rules")).load(async () => {
    const { melds, rules, fingerprint } = await match.rules();
    const rows = melds.map(({ points, name, faces }) =>
      html(
        "li",
        {},
        html("b", {}, points),
        prose(name),
        html("span", { class: "tiles" }, ...faces.map(tile)),
      ),
    );
    const sections = rules.flatMap(({ title, lines }) => [
      title && html("h3", {}, title),
      ...lines.map((line) => html("p", {}, prose(line))),
    ]);
    const proof = fingerprint
      ? [html("h3", {}, say("fingerprint")), html("code", {}, fingerprint)]
      : [];
    return { body: [html("ul", { class: "melds" }, ...rows), ...sections, ...proof] };
  });
}
