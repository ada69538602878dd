/** The tool that shows that another match waits, and leads to it. */

/** @import {View} from "../shell/answers" */
import { fill, find, html } from "../shell/dom.js";
import { replace } from "../shell/router.js";
import { say } from "../shell/words.js";

/** @param {View} view */
export function drawWaiting({ waiting }) {
  const tool = find('[data-action="waiting"]');
  const [first] = waiting;
  tool.hidden = !first;
  if (!first) return;
  tool.setAttribute("aria-label", `${say("waiting")} ${waiting.map(({ name }) => name).join(", ")}`);
  tool.onclick = () => replace("match", first.id);
  fill(tool, html("b", {}, `${waiting.length} ›`), html("bdi", {}, first.name));
}
