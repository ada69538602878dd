/**
 * Android multiplies every font size by the system's scale, after min() and clamp(). So a size
 * that must fit the screen is written with `var(--cap)`, which undoes that.
 */

import { html } from "./dom.js";

const PROBE_PX = 100;

/** @param {() => void} changed */
export function followTextScale(changed) {
  const probe = html("span", {}, "0");
  probe.style.cssText = `display: inline-block; font-size: ${PROBE_PX}px`;
  // This one grows when the reader's own font does, as on iOS.
  const holder = html("div", {}, probe, html("p", {}, "0"));
  document.body.append(html("div", { class: "spoken", "aria-hidden": "true" }, holder));
  const measure = () => {
    const scale = parseFloat(getComputedStyle(probe).fontSize) / PROBE_PX;
    document.documentElement.style.setProperty("--cap", `${1 / scale}`);
    changed();
  };
  measure();
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(holder);
}
