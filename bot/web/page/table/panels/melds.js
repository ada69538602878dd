/** The panel of what each meld is worth, with the rules of this match. */

/** @import {Match} from "../match.js" */
import { Panel } from "../../shell/panel.js";
import { meldsAndRules } from "../../home/rules.js";
import { say } from "../../shell/words.js";

/** @param {Match} match */
export function openMelds(match) {
  void new Panel("melds", say("melds-and-rules")).load(async () => {
    const rules = await match.rules();
    return () => ({ body: meldsAndRules(rules, "h3") });
  });
}
