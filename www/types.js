// The shapes that the modules share. Those from the core are made in src/wasm/page/.

/** @import { Phrases } from "./words/index.js" */

/**
 * @typedef {"en" | "ko"} Language
 * @typedef {Record<Language, string>} Words one message in both languages
 * @typedef {string | Uint8Array} Source text, or the bytes of a large file
 * @typedef {{ disk: number, from: number, to: number }} Move pegs count from 0
 * @typedef {"start" | "goal"} End
 * @typedef {{ id: string, title: string, example: string }} Format
 * @typedef {{ line: number, before: string, marked: string, after: string }} Excerpt
 * @typedef {{ words: Words, excerpt?: Excerpt }} Failure
 */

/**
 * What stays the same while a puzzle is open.
 * @typedef {object} Summary
 * @property {string} format
 * @property {string[]} alternatives
 * @property {Words[]} notes
 * @property {number} cases
 * @property {number} caseIndex
 * @property {number} disks
 * @property {string} answer has `…` wherever something is left out
 * @property {Failure} [answerFailure]
 * @property {Words} total
 * @property {string} totalBrief
 * @property {number} milliseconds
 */

/**
 * Where the board is. Move numbers are text: they outgrow a Number, and Firefox's BigInt too.
 * @typedef {object} Position
 * @property {string} label for the move box
 * @property {string} brief for a sentence
 * @property {string} length
 * @property {number} share
 * @property {number} ticks
 * @property {boolean} atEnd
 * @property {string} state
 * @property {Move} [lastMove]
 * @property {number} node
 * @property {number} ownMoves
 * @property {"solver" | "hand" | "list"} author
 */

/**
 * A state, ready to draw. Each slab is three numbers: its peg, its largest disk and its count.
 * @typedef {{ disks: number, loose: number, slabs: Uint32Array }} Picture
 */

/**
 * @typedef {{ disk: number, stage: "gather" | "cross" | "scatter", from: number, to: number,
 *   adds: string, running: string }} CostRow
 * @typedef {{ cost: string, remainder: string, isBest: boolean }} Option
 * @typedef {{ ofGoal: boolean, ownTower?: number, towers: Option[],
 *   routes?: { disk: number, once: Option, twice: Option } }} Comparisons
 * @typedef {{ disk: number, from: number, to: number, peg: number, skipped?: string,
 *   left: string }} Level
 * @typedef {{ depth: number, points: Float32Array, edges: Uint32Array, path: Uint32Array }} Graph
 * @typedef {{ kind: string, words: Words, legalMoves: number, faultyMove?: number,
 *   pegs: number[] }} Verdict
 */

/**
 * What views may ask of the open puzzle. None of it changes anything.
 * @typedef {object} Queries
 * @property {(which: End | "current", rows: number) => Picture} picture
 * @property {() => { share: number, disk: number }[]} marks
 * @property {(lowest: number, highest: number, modulus: string) => CostRow[]} breakdown
 * @property {(modulus: string) => Comparisons} comparisons
 * @property {(lowest: number, highest: number) => Level[]} trace
 * @property {() => Graph} map
 * @property {(node: number) => string} nodeLetters
 * @property {() => string} remaining
 */

/**
 * @typedef {{ source: Source, name?: string }} Text
 * @typedef {"input" | "move" | "modulus" | "random"} ErrorPlace
 * @typedef {"watch" | "hand" | End} Mode
 * @typedef {{ text: string, name: string }} Offer text to copy or to save under this name
 * @typedef {{ words: Words, progress?: number, offer?: Offer }} Toast
 */

/**
 * Everything on screen is a function of one of these.
 * @typedef {object} Frame
 * @property {Language} language
 * @property {Phrases} say
 * @property {Text} input what the user gave, whether or not it could be read
 * @property {string} format the menu's choice
 * @property {Source} source the text of the open puzzle: the last that could be read
 * @property {Summary} puzzle
 * @property {Queries} ask
 * @property {{ place: ErrorPlace, failure: Failure }[]} errors newest last
 * @property {string} typedModulus
 * @property {{ text: string, modulus: string, value: string }} remainder for the last good modulus
 * @property {Position} position
 * @property {{ move: Move, fraction: number } | null} flight the last move, while it is in the air
 * @property {boolean} playing
 * @property {number} rate moves a second
 * @property {Mode} mode
 * @property {{ disk: number, peg: number } | null} held
 * @property {Move | null} hint
 * @property {{ words: Words, pegs: number[] } | null} notice
 * @property {Text} answer the user's answer
 * @property {{ verdict?: Verdict, failure?: Failure }} check
 * @property {string} panel
 * @property {Toast | null} toast
 * @property {number} pending how many results are on their way
 */

/** @typedef {(frame: Frame) => void} Draw */

export {};
