/** The declarations on offer, each with its cards, which it also lights up in the hand. */

/** @import {Offer, View} from "../shell/answers" */
import { faceOf, indexCard } from "../drawings/cards.js";
import { fill, find, html } from "../shell/dom.js";
import { lightCards } from "../hand/hand.js";
import { focusHand } from "../hand/keys.js";
import { fitMessages } from "./messages.js";
import { prose } from "../shell/prose.js";

/** Offers come under a finger that may be on its way down, so at first they take no tap. */
const ARRIVING_MS = 500;

const table = find("#table");
const group = find("#offers");
let drawnFor = "";
let arrival = 0;

export function showOffers() {
  if (!table.classList.contains("declaring")) {
    table.classList.add("declaring", "arriving");
    clearTimeout(arrival);
    arrival = setTimeout(() => table.classList.remove("arriving"), ARRIVING_MS);
  }
  fitMessages();
}

export function offersAreReady() {
  return table.matches(".declaring:not(.arriving)");
}

/** @param {View} view */
export function drawOffers(view) {
  const { offers, pointed } = view;
  const lightAll = () => lightCards(offers.flatMap((offer) => offer.cards));
  const key = JSON.stringify([view.id, view.version, offers, pointed]);
  if (key === drawnFor) return;
  drawnFor = key;

  const hadFocus = document.activeElement?.closest("#offers, #hand");
  const buttons = offers.map((offer) => {
    const element = offerButton(offer, offer.move === pointed);
    for (const type of ["pointerenter", "focus"]) {
      element.addEventListener(type, () => offer.cards.length && lightCards(offer.cards));
    }
    for (const type of ["pointerleave", "blur"]) element.addEventListener(type, lightAll);
    return element;
  });
  fill(group, ...buttons);
  if (hadFocus && buttons[0]) buttons[0].focus({ preventScroll: true });
  else if (hadFocus === group) focusHand();
  if (!buttons[0]?.matches(":focus-visible")) lightAll();
}

/**
 * Move among the offers with the arrows.
 * @param {KeyboardEvent} event
 */
export function moveInOffers(event) {
  const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...group.querySelectorAll("button")];
  const at = buttons.findIndex((each) => each === document.activeElement);
  buttons.at((at + step) % buttons.length)?.focus();
}

/**
 * @param {Offer} offer
 * @param {boolean} pointed
 */
function offerButton({ move, label, points, note, cards }, pointed) {
  const element = html(
    "button",
    { type: "button", class: points ? "offer" : "offer pass", "data-move": move },
    cards.length > 0 && html("span", { class: "overlapped" }, ...cards.map(faceOf).map(indexCard)),
    html("span", { class: "label" }, prose(label), note && html("small", {}, prose(note))),
    points > 0 && html("b", {}, `+${points}`),
  );
  element.classList.toggle("pointed", pointed);
  return element;
}
