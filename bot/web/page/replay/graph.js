/** The margin that the player could expect, trick by trick, with their mistakes marked. */

/** @import {Review} from "../shell/answers" */
import { fill, html, svg } from "../shell/dom.js";
import { say } from "../shell/words.js";

const ROUNDED_TO = 50;
const NUMBERED_TRICKS = [1, 6, 12, 18, 24];
/** Each side of nought has at least this share of the other, so that the scale's figures stay apart. */
const LEAST_SHARE = 0.5;

export class Graph {
  #caption = html("p", { class: "graph-caption" });
  #plot = html("div", { class: "graph-plot", "aria-hidden": "true" });
  #cursor = html("i", { class: "graph-cursor" });
  element = html("div", { class: "graph", "data-repeats": true }, this.#caption, this.#plot);
  #tricks;

  /**
   * @param {number} tricks
   * @param {(trick: number) => void} choose Called with the trick under a finger.
   */
  constructor(tricks, choose) {
    this.#tricks = tricks;
    this.draw({ forecast: [], mistakes: [] });
    this.element.onpointerdown = this.element.onpointermove = ({ buttons, clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      if (buttons) choose(Math.min(Math.max(Math.round((tricks * (clientX - left)) / width), 1), tricks));
    };
  }

  /** @param {Pick<Review, "forecast" | "mistakes">} review */
  draw({ forecast, mistakes }) {
    const rounded = (/** @type {number} */ points) => Math.ceil(points / ROUNDED_TO) * ROUNDED_TO;
    const [most, least] = [Math.max(1, ...forecast), Math.min(0, ...forecast)];
    const top = rounded(Math.max(most, -least * LEAST_SHARE));
    const bottom = least < 0 ? -rounded(Math.max(-least, top * LEAST_SHARE)) : 0;
    const y = (/** @type {number} */ margin) => (100 * (top - margin)) / (top - bottom);
    const line = forecast.map((margin, trick) => `${this.#x(trick)},${y(margin)}`).join(" ");
    const area = (/** @type {string} */ side, /** @type {number} */ from, /** @type {number} */ height) =>
      svg(
        "svg",
        { y: from, width: 100, height, viewBox: `0 ${from} 100 ${height}`, preserveAspectRatio: "none" },
        svg("polygon", { class: side, points: `0,${y(0)} ${line} 100,${y(0)}` }),
      );
    const drawing = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { d: `M0 0H100M0 100H100${NUMBERED_TRICKS.map((each) => `M${this.#x(each)} 0V100`).join("")}` }),
      area("ahead", 0, y(0)),
      area("behind", y(0), 100 - y(0)),
      svg("line", { x1: 0, x2: 100, y1: y(0), y2: y(0) }),
      svg("polyline", { points: line }),
    );
    const points = [...new Set(forecast.length ? [top, 0, bottom] : [])].map((margin) =>
      placed(html("span", { class: "graph-points" }, signed(margin)), 0, y(margin)),
    );
    const tricks = NUMBERED_TRICKS.map((trick) =>
      placed(html("span", { class: "graph-trick" }, trick), this.#x(trick), 100),
    );
    // One mark to a trick, and none wider than a trick, so that no two can meet.
    const marks = [...new Set(mistakes.map(({ trick }) => trick))].map((trick) =>
      placed(html("b", { class: "graph-mistake", "data-trick": trick }), this.#x(trick), y(forecast[trick] ?? 0)),
    );
    const axis = placed(html("span", { class: "graph-axis" }, say("trick")), 0, 100);
    fill(this.#plot, drawing, ...points, axis, ...tricks, this.#cursor, ...marks);
  }

  /**
   * Returns the caption, for screen readers.
   * @param {number} trick Counted from 1.
   * @param {number} [margin]
   */
  pointAt(trick, margin) {
    this.#cursor.style.left = `${this.#x(trick)}%`;
    const known = margin === undefined ? [] : [`${say("expected-margin")} `, html("b", {}, signed(margin))];
    return fill(this.#caption, ...known).textContent;
  }

  /** @param {number} trick */
  #x(trick) {
    return (100 * trick) / this.#tricks;
  }
}

/**
 * @param {HTMLElement} element
 * @param {number} x In per cent of the plot.
 * @param {number} y
 */
function placed(element, x, y) {
  Object.assign(element.style, { left: `${x}%`, top: `${y}%` });
  return element;
}

/** @param {number} margin */
function signed(margin) {
  return margin < 0 ? `−${-margin}` : `${margin ? "+" : ""}${margin}`;
}
