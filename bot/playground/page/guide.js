import { element } from "./dom.js";
import { wordsFor } from "./words.js";

const words = wordsFor(navigator.language);
const skip = document.querySelector(".skip");

/** Fill in what stands above the phones, in the browser's language. */
export function setUpGuide(onSkip) {
  document.documentElement.lang = words === wordsFor("it") ? "it" : "en";
  const parts = words.hint.split("*").map((part, index) => element(index % 2 ? "b" : "span", "", part));
  document.querySelector(".guide p").append(...parts, element("span", "aside", ` ${words.aside}`));
  document.querySelector(".offline").textContent = words.offline;
  skip.title = words.skipTitle;
  skip.querySelector("span").textContent = words.skip;
  skip.addEventListener("click", onSkip);
}

/** `daysSkipped` is null where the clock cannot skip. */
export function drawDay(daysSkipped) {
  skip.hidden = daysSkipped === null;
  skip.querySelector("small").textContent = words.day(daysSkipped + 1);
}
