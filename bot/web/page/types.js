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
/** @typedef {{outcome: string, title: string, rematch: string | null, next: string | null, decision: number | null}} Result */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} version
 * @property {boolean} my_turn
 * @property {boolean} over
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {Record<string, string>} declared
 * @property {Offer[]} offers
 * @property {string | null} pointed
 * @property {number} deal
 * @property {number | null} target
 * @property {string} trump
 * @property {string | null} upcard
 * @property {number} stock
 * @property {number} tricks
 * @property {boolean} late
 * @property {{face: string, mine: boolean} | null} led
 * @property {Trick | null} last_trick
 * @property {string | null} drawn
 * @property {Opponent} opponent
 * @property {Record<Side, {melds: number, tricks: number, total: number}>} score
 * @property {TableEvent[]} events
 * @property {string} headline
 * @property {string[]} news
 * @property {{kind: string, text: string}[]} notes
 * @property {string[]} can
 * @property {Record<string, string>} questions
 * @property {number} sheets
 * @property {Result | null} result
 * @property {string} language
 * @property {{four_colours: boolean, confirm: boolean}} settings
 * @property {string} [toast]
 */

/**
 * @typedef {object} Position
 * @property {number} number
 * @property {string | null} upcard
 * @property {number} stock
 * @property {Record<Side, string[]>} hands
 * @property {string[]} declared
 * @property {string[]} news
 * @property {Record<Side, number>} score
 */

/** @typedef {{rows: {label: string, points: number}[], score: number, total: number}} Column */

/**
 * @typedef {object} Deal
 * @property {number} deal
 * @property {string} title
 * @property {string} trump
 * @property {Column} mine
 * @property {Column} theirs
 * @property {string | null} record
 * @property {{fingerprint: string, text: string} | null} proof
 * @property {(Trick & Position)[]} tricks
 * @property {boolean} played_out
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
