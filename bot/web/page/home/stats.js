/** Statistics, with a graph of results and one of the points lost to mistakes. */

/** @import {Child} from "../shell/dom.js" */
/** @import {PastMatch, Stats} from "../shell/answers" */
import { html, svg } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { paragraphs, row, section } from "./parts.js";
import { Screen, heading } from "./screen.js";

const FEWEST_PLACES = 10;
const ROUNDED_TO = 50;
/** Of the graph's height, so that even a narrow result shows. */
const SHORTEST_BAR = 0.02;

export function openStats() {
  return new Screen({ route: "stats", view });
}

/** @param {Stats} stats */
function view({ results, points_lost: lost, sections }) {
  if (!results.length && !sections.length)
    return [heading(say("stats")), section("none", null, paragraphs([say("no-stats")]))];
  const average = Math.round(lost.reduce((sum, each) => sum + each, 0) / lost.length);
  const spoken = results.map(({ summary, mine, theirs }) => `${summary} ${mine}–${theirs}`);
  return [
    heading(say("stats")),
    results.length > 0 &&
      section(
        "results",
        say("results"),
        bars(results.map(gap), (value) => (value > 0 ? "won" : value < 0 ? "lost" : ""), spoken),
        paragraphs([say("results-how")]),
      ),
    section(
      "points-lost",
      say("points-lost"),
      lost.length > 0 && bars(lost, () => "cost", lost.map(String)),
      paragraphs(lost.length ? [`${say("average")} ${average}`, say("points-lost-how")] : [say("no-reviews")]),
    ),
    ...sections.map(({ title, lines, rows }) =>
      section(
        title,
        title,
        paragraphs(lines),
        ...rows.map(({ label, value }) => row({}, null, { title: label, end: html("b", {}, value) })),
      ),
    ),
  ];
}

/**
 * A match that was given up may be won by whoever was behind.
 * @param {PastMatch} match
 */
function gap({ outcome, mine, theirs }) {
  if (outcome === "drawn") return 0;
  return outcome === "won" ? Math.max(mine - theirs, 1) : Math.min(mine - theirs, -1);
}

/**
 * @param {number[]} values
 * @param {(value: number) => string} kindOf
 * @param {string[]} spoken
 * @returns {Child}
 */
function bars(values, kindOf, spoken) {
  const rounded = (/** @type {number} */ most) => Math.ceil(most / ROUNDED_TO) * ROUNDED_TO;
  const widest = rounded(Math.max(1, ...values.map(Math.abs)));
  const [top, bottom] = [widest, values.some((value) => value < 0) ? -widest : 0];
  const places = Math.max(values.length, FEWEST_PLACES);
  const drawn = values.map((value, place) => {
    const height = Math.max(Math.abs(value), (top - bottom) * SHORTEST_BAR);
    const y = value < 0 ? top : top - height;
    return svg("rect", { class: kindOf(value), x: place + 0.15, y, width: 0.7, height });
  });
  const scale = (bottom ? [`+${top}`, 0, `−${top}`] : [top, 0]).map((each) => html("span", {}, each));
  return html(
    "div",
    { class: "bars", role: "img", "aria-label": spoken.join(", ") },
    html("div", {}, ...scale),
    svg(
      "svg",
      { viewBox: `0 0 ${places} ${top - bottom}`, preserveAspectRatio: "none" },
      svg("line", { x1: 0, x2: places, y1: top, y2: top }),
      ...drawn,
    ),
  );
}
