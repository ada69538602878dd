/** How far apart the cards of one row are. Each is drawn over the one before it. */

export const FINGER = 44;
/** How much of a hidden twin shows. */
const EDGE = 4;

/**
 * @typedef {object} Row
 * @property {number} span The room that there is.
 * @property {number} width A card's.
 * @property {number} ease The share of a card that shows where there is room.
 * @property {number} index The share of a card that its index takes.
 * @property {(card: string, next?: string) => boolean} alike Whether either would do to play.
 */

/**
 * What shows of each card. As room runs out the cards close up to a finger's width, then twins
 * share one finger's width, and last the end of the row leaves the screen.
 * @param {string[]} cards
 * @param {Row} row
 */
export function spread(cards, row) {
  const [easy, close, closest] = stages(cards, row);
  const [from, to] = sum(close) <= row.span ? [easy, close] : [close, closest];
  const share = Math.max(0, Math.min(1, (sum(from) - row.span) / (sum(from) - sum(to) || 1)));
  const step = from === close && hidesTwins(row) ? 1 : share;
  return from.map((each, at) => each + (to[at] - each) * step);
}

/**
 * Whether every card can have a finger's width, or share it with its twin.
 * @param {string[]} cards
 * @param {Row} row
 */
export function fits(cards, row) {
  return sum(stages(cards, row)[2]) - Math.max(row.width - FINGER, 0) <= row.span;
}

/**
 * The pixels that are lacking for a finger's width each, and the whole of the last card.
 * @param {string[]} cards
 * @param {Row} row
 */
export function shortage(cards, row) {
  return Math.max(0, sum(stages(cards, row)[1]) - row.span);
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}

/**
 * @param {string[]} cards
 * @param {Row} row
 */
function stages(cards, row) {
  const { width, ease, index, alike } = row;
  const least = Math.max(FINGER, index * width);
  const half = Math.max(FINGER / 2, index * width);
  const [under, over] = hidesTwins(row) ? [EDGE, least] : [half, half];
  const stage = (/** @type {(card: string, at: number) => number} */ shown) =>
    cards.map((card, at) => (at < cards.length - 1 ? shown(card, at) : Math.max(width, FINGER)));
  return [
    stage(() => Math.max(least, ease * width)),
    stage(() => least),
    stage((card, at) => (alike(card, cards[at + 1]) ? under : alike(card, cards[at - 1]) ? over : least)),
  ];
}

/**
 * A twin whose index cannot show is hidden, and not cut in half.
 * @param {Row} row
 */
function hidesTwins({ index, width }) {
  return index * width > FINGER * 0.7;
}
