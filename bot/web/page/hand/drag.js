/** Dragging a card to the table. */

import { find } from "../shell/dom.js";

/** Beyond this a card follows the finger, and the browser's click is not taken. */
const SLIP_PX = 10;
/** A touch no longer than this, that went no further, was a shaky tap. */
const SHAKY = { ms: 600, px: 30 };
/** How far up a card must go, and clear of the hand, to be played. */
const LEAST_PX = 50;

/** @param {(id: string) => unknown} play */
export function allowDragging(play) {
  const hand = find("#hand");
  /** @type {{button: HTMLElement, paper: HTMLElement, start: PointerEvent} | null} */
  let held = null;
  let farthest = 0;

  hand.addEventListener("pointerdown", (start) => {
    if (!start.isPrimary || start.button) return;
    const button = start.target instanceof Element ? start.target.closest("button") : null;
    const paper = button?.querySelector("span");
    held = button && paper ? { button, paper, start } : null;
    farthest = 0;
  });
  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (held?.start.pointerId !== pointerId) return;
    const [x, y] = [clientX - held.start.clientX, clientY - held.start.clientY];
    farthest = Math.max(farthest, Math.hypot(x, y));
    if (farthest <= SLIP_PX) return;
    held.button.classList.add("dragged");
    held.paper.style.transform = `translate(${x}px, ${y}px)`;
  });
  /** @param {PointerEvent} end */
  const letGo = ({ type, pointerId, clientX, clientY, timeStamp }) => {
    if (held?.start.pointerId !== pointerId) return;
    const { button, paper, start } = held;
    held = null;
    const handTop = Math.min(...[...hand.children].map((each) => each.getBoundingClientRect().top));
    const onTable = clientY < Math.min(handTop, start.clientY - LEAST_PX);
    const shaky = farthest > SLIP_PX && farthest < SHAKY.px && timeStamp - start.timeStamp < SHAKY.ms;
    if (type === "pointerup" && onTable) play(button.dataset.card ?? "");
    // As a click, so that the guard against double taps sees it.
    else if (type === "pointerup" && shaky)
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
    button.classList.remove("dragged");
    paper.style.transform = "";
  };
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", letGo);
  // A drag may end in a click too, though the card was put back or played already.
  hand.addEventListener("click", (event) => {
    if (farthest > SLIP_PX && event.isTrusted && event.detail > 0) event.stopPropagation();
  });
}
