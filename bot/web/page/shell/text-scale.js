/**
 * Android multiplies every font size by the system's scale, after min() and clamp(). So a size
 * that must fit the screen is written with `var(--cap)`, which undoes that.
 */

import { html } from "./dom.js";

const PROBE_PX = 100;

export function followTextScale() {
  const probe = html("span", {}, "0");
  probe.style.cssText = `display: inline-block; font-size: ${PROBE_PX}px`;
  document.body.append(html("div", { class: "spoken", "aria-hidden": "true" }, probe));
  const measure = () => {
    const scale = parseFloat(getComputedStyle(probe).fontSize) / PROBE_PX;
    document.documentElement.style.setProperty("--cap", `${1 / scale}`);
  };
  measure();
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(probe);
}
