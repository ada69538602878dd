/** The margin that the player could expect, trick by trick, with their mistakes marked. */

/** @import {Review} from "../shell/answers" */
import { html, svg } from "../shell/dom.js";

/** A deal that stayed closer than this is drawn as close. */
const LEAST_RANGE = 100;

export class Graph {
  #plot = html("div", { class: "graph-plot", "aria-hidden": "true" });
  #cursor = html("i", { class: "graph-cursor" });
  element = html("div", { class: "graph" }, this.#plot);
  #tricks;

  /** @param {number} tricks */
  constructor(tricks) {
    this.#tricks = tricks;
    this.#plot.append(this.#cursor);
  }

  /** @param {Review} review */
  draw({ forecast, mistakes }) {
    const [least, most] = [Math.min(0, ...forecast), Math.max(0, ...forecast)];
    const range = Math.max(most - least, LEAST_RANGE);
    const y = (/** @type {number} */ margin) => 50 - (100 * (margin - (least + most) / 2)) / range;
    const line = forecast.map((margin, trick) => `${this.#x(trick)},${y(margin)}`).join(" ");
    const area = (/** @type {string} */ side, /** @type {number} */ top, /** @type {number} */ height) =>
      svg(
        "svg",
        { y: top, width: 100, height, viewBox: `0 ${top} 100 ${height}`, preserveAspectRatio: "none" },
        svg("polygon", { class: side, points: `0,${y(0)} ${line} 100,${y(0)}` }),
      );
    const drawing = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      area("ahead", 0, y(0)),
      area("behind", y(0), 100 - y(0)),
      svg("line", { x1: 0, x2: 100, y1: y(0), y2: y(0) }),
      svg("polyline", { points: line }),
    );
    const marks = mistakes.map(({ trick }) => {
      const mark = html("b", { class: "graph-mistake", "data-trick": trick }, "!");
      mark.style.left = `${this.#x(trick)}%`;
      mark.style.top = `${y(forecast[trick] ?? 0)}%`;
      return mark;
    });
    this.#plot.replaceChildren(drawing, this.#cursor, ...marks);
  }

  /** @param {number} trick Counted from 1. */
  pointAt(trick) {
    this.#cursor.style.left = `${this.#x(trick)}%`;
  }

  /** @param {number} trick */
  #x(trick) {
    return (100 * trick) / this.#tricks;
  }
}
