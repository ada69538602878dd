/** Moving things. Each is already in its place when it starts, so no state waits on a movement. */

export const FLIGHT_MS = 280;
export const LEAVING_MS = FLIGHT_MS * 1.2;

const EASING = "cubic-bezier(0.2, 0.8, 0.3, 1)";
export const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Bring an element from where another was.
 * @param {Element} element
 * @param {DOMRect} origin
 */
export function flyFrom(element, origin, delay = 0) {
  for (const running of element.getAnimations()) running.cancel();
  const transform = displacement(element.getBoundingClientRect(), origin);
  const start = { transform, opacity: delay ? 0 : 1 };
  animate(element, [start, { opacity: 1, offset: 0.1 }, { transform: "none" }], {
    delay,
    fill: "backwards",
  });
}

/**
 * Send a drawing to a place, where it fades and is removed.
 * @param {Element} drawing
 * @param {DOMRect} target
 */
export function flyOff(drawing, target) {
  if (reduced.matches) return drawing.remove();
  const frames = [
    { opacity: 1, offset: 0.6 },
    { transform: displacement(drawing.getBoundingClientRect(), target), opacity: 0 },
  ];
  const flight = drawing.animate(frames, { duration: LEAVING_MS, easing: "ease-in-out", fill: "forwards" });
  flight.onfinish = flight.oncancel = () => drawing.remove();
}

/**
 * Send a drawing over the whole page, from one place to another.
 * @param {SVGElement} drawing
 * @param {DOMRect} origin
 * @param {DOMRect} target
 */
export function flyAway(drawing, origin, target) {
  drawing.classList.add("flying");
  drawing.setAttribute("aria-hidden", "true");
  Object.assign(drawing.style, { left: `${origin.x}px`, top: `${origin.y}px`, width: `${origin.width}px` });
  document.body.append(drawing);
  flyOff(drawing, target);
}

/**
 * Fade in as a flight lands.
 * @param {Element} element
 */
export function appear(element) {
  animate(element, [{ opacity: 0 }, { opacity: 1 }], { delay: FLIGHT_MS * 0.8, fill: "backwards" });
}

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, frames, { easing: "linear" });
}

/** @param {Element} element */
export function pulse(element) {
  animate(element, [{ transform: "scale(1.35)" }, { transform: "none" }], { duration: 500 });
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
function animate(element, frames, options) {
  if (!reduced.matches)
    element.animate(frames, { duration: FLIGHT_MS, easing: EASING, ...options });
}

/**
 * The transform that centres one box on another, and fits it inside.
 * @param {DOMRect} box
 * @param {DOMRect} other
 */
function displacement(box, other) {
  const x = other.x + other.width / 2 - (box.x + box.width / 2);
  const y = other.y + other.height / 2 - (box.y + box.height / 2);
  const scale = Math.min(other.width / box.width, other.height / box.height) || 1;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
