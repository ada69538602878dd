/** Dragging a card to the table. */

import { find } from "../shell/dom.js";

/** A shaky tap is still a tap. */
const SLIP_PX = 14;
/** How far up a card must go, and clear of the hand, to be played. */
const LEAST_PX = 50;

/** @param {(id: string) => unknown} play */
export function allowDragging(play) {
  const hand = find("#hand");
  /** @type {{button: HTMLElement, paper: HTMLElement, start: PointerEvent} | null} */
  let held = null;
  let dragged = false;

  hand.addEventListener("pointerdown", (start) => {
    if (!start.isPrimary || start.button) return;
    const button = start.target instanceof Element ? start.target.closest("button") : null;
    const paper = button?.querySelector("span");
    held = button && paper ? { button, paper, start } : null;
    dragged = false;
  });
  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (held?.start.pointerId !== pointerId) return;
    const [x, y] = [clientX - held.start.clientX, clientY - held.start.clientY];
    dragged ||= Math.hypot(x, y) > SLIP_PX;
    if (!dragged) return;
    held.button.classList.add("dragged");
    held.paper.style.transform = `translate(${x}px, ${y}px)`;
  });
  /** @param {PointerEvent} end */
  const letGo = ({ type, pointerId, clientY }) => {
    if (held?.start.pointerId !== pointerId) return;
    const { button, paper, start } = held;
    held = null;
    const handTop = Math.min(...[...hand.children].map((each) => each.getBoundingClientRect().top));
    const onTable = type === "pointerup" && clientY < Math.min(handTop, start.clientY - LEAST_PX);
    if (onTable && button.dataset.card) play(button.dataset.card);
    button.classList.remove("dragged");
    paper.style.transform = "";
  };
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", letGo);
  // A mouse clicks at the end of a drag too, though the card was put back.
  hand.addEventListener("click", (event) => dragged && event.detail > 0 && event.stopPropagation());
}
