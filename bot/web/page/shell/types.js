/** What the server sends, as docs/app-api.md describes it. This module holds only types. */

/** @typedef {"mine" | "theirs"} Side */
/** @typedef {"resign" | "call-off" | "claim"} Ending */

/**
 * @typedef {object} Words
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {Record<string, string>} faces
 * @property {Record<string, string>} suits
 * @property {Record<string, string>} remarks
 * @property {Record<string, string>} levels
 */

/**
 * @typedef {object} ListedMatch
 * @property {string} id
 * @property {boolean} my_turn
 * @property {string} name
 * @property {number} mine
 * @property {number} theirs
 * @property {number | null} target
 */

/** @typedef {{move: string, label: string, points: number, cards: string[], note: string | null}} Offer */
/** @typedef {{led: string, reply: string, led_by_me: boolean, mine: boolean, points: number}} Trick */
/** @typedef {{at: number, kind: string, mine: boolean, faces: string[], points: number, label?: string}} TableEvent */
/** @typedef {{name: string, kind: string, here: boolean, holds: number, face_up: string[], known: string[]}} Opponent */
/** @typedef {{outcome: string, title: string, note: string | null, rematch: string | null, next: string | null, decision: number | null}} Result */
/** @typedef {{holds: number, face_up: string[], known?: string[]}} Holding */

/**
 * What a player and a watcher are both sent.
 * @typedef {object} Scene
 * @property {string} id
 * @property {number} version
 * @property {boolean} over
 * @property {number} deal
 * @property {number | null} target
 * @property {string} trump
 * @property {string | null} upcard
 * @property {number} stock
 * @property {number} tricks
 * @property {boolean} late
 * @property {{face: string, mine: boolean} | null} led
 * @property {Trick | null} last_trick
 * @property {Record<Side, {melds: number, tricks: number, total: number}>} score
 * @property {TableEvent[]} events
 * @property {string} headline
 * @property {string[]} news
 * @property {{kind: string, text: string}[]} notes
 * @property {number} sheets
 * @property {string} language
 */

/**
 * @typedef {object} Seated
 * @property {boolean} my_turn
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {Record<string, string>} declared
 * @property {Offer[]} offers
 * @property {string | null} pointed
 * @property {boolean} hints
 * @property {string | null} drawn
 * @property {Opponent} opponent
 * @property {string[]} can
 * @property {Record<string, string>} questions
 * @property {Result | null} result
 * @property {{four_colours: boolean, confirm: boolean}} settings
 * @property {string} [toast]
 */

/**
 * To a watcher, "mine" is the player at the foot of the screen.
 * @typedef {object} Watched
 * @property {Side | null} turn
 * @property {Record<Side, string>} names
 * @property {Record<Side, Holding>} held
 * @property {{outcome: string, title: string} | null} result
 * @property {{four_colours: boolean}} settings
 */

/** @typedef {Scene & Seated} View */
/** @typedef {Scene & Watched} WatchedView */
/** @typedef {View | WatchedView} AnyView */

/**
 * @typedef {object} Position
 * @property {number} number
 * @property {string | null} upcard
 * @property {number} stock
 * @property {string[]} news
 * @property {Record<Side, number>} score
 */

/** @typedef {{hands: Record<Side, string[]>, declared: string[]}} OpenHands */
/** @typedef {Trick & Position & (OpenHands | {held: Record<Side, Holding>})} PastTrick */
/** @typedef {{rows: {label: string, points: number}[], score: number, total: number}} Column */

/**
 * @typedef {object} Deal
 * @property {number} deal
 * @property {string} title
 * @property {string} trump
 * @property {Column} mine
 * @property {Column} theirs
 * @property {PastTrick[]} tricks
 * @property {string | null} [record] A watcher gets none of these last.
 * @property {string | null} [sealed]
 * @property {{fingerprint: string, text: string} | null} [proof]
 * @property {boolean} [played_out]
 */

/** @typedef {{decision: number, trick: number, better: string, points: number, lines: string[]}} Mistake */
/** @typedef {{done: boolean, progress: number, forecast: number[], mistakes: Mistake[]}} Review */

/**
 * @typedef {object} Rules
 * @property {{points: number, name: string, faces: string[]}[]} melds
 * @property {{title: string, lines: string[]}[]} rules
 * @property {string | null} fingerprint
 */

export {};
