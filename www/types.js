// The shapes that the page's own modules share. Those from the core are declared in Rust.

/** @import * as Core from "#core" */
/** @import { Phrases } from "./i18n/index.js" */

/**
 * @typedef {"en" | "ko"} Language
 * @typedef {"start" | "goal"} End
 * @typedef {"watch" | "hand" | End} Mode
 * @typedef {{ bytes: Uint8Array, name?: string }} Text UTF-8. It is shared, and never changed
 */

/**
 * A text and how it is to be read.
 * @typedef {object} Reading
 * @property {Text} input
 * @property {string} format the menu's choice
 * @property {string} [pick] a format chosen for this text alone
 * @property {string} rules for the formats that bring none of their own
 * @property {number} pegs
 */

/**
 * The user's work. It is plain data: this is what is undone, saved and opened.
 * @typedef {object} Work
 * @property {Reading} reading what the user gave, whether or not it can be read
 * @property {Reading} shown the last that could be read
 * @property {number} caseIndex
 * @property {string} modulus as typed
 * @property {string} goodModulus the last that could be read
 * @property {Core.Place | null} place null for the move that the input asks about
 * @property {Mode} mode
 * @property {Text} answer
 */

/**
 * Settings that are saved with the work, but not undone.
 * @typedef {object} View
 * @property {string} tab
 * @property {number} rate steps a second
 * @property {number} group the most disks that move as one block
 * @property {boolean} isPresenting
 * @property {boolean} isEmbedded
 */

/**
 * @typedef {{ work: Work, past: Work[], future: Work[] }} Chain
 * @typedef {"link" | "move" | "disks" | "random"} Field where a passing error is shown
 * @typedef {{ text: string, name: string }} Offer text to copy or to save under this name
 * @typedef {{ words: Core.Words, progress?: number, offer?: Offer }} Toast
 * @typedef {{ smallest: number, largest: number }} Disks
 * @typedef {{ block: Core.Block, fraction: number }} Flight
 * @typedef {Core.Shots & { index: number, fraction: number }} Film the skip, being watched
 */

/**
 * Everything on screen is a function of one of these.
 * @typedef {object} Frame
 * @property {Language} language
 * @property {Phrases} say
 * @property {Work} work its place is where the last edit left it; `position` is where it is now
 * @property {View} view
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} cannotSave
 * @property {Core.OpenPuzzle} ask the open puzzle. Views only ask it questions
 * @property {Core.Summary} summary
 * @property {Core.Case} puzzle
 * @property {string} subject the same for as long as the same case of the same question is open
 * @property {boolean} isStale whether those belong to an earlier text than the one in the box
 * @property {Core.Remainder} remainder
 * @property {{ verdict?: Core.Verdict, failure?: Core.Failure }} check
 * @property {Partial<Record<Field | "input" | "modulus", Core.Failure>>} errors
 * @property {Core.Position} position
 * @property {Flight | null} flight the last move, while it is in the air
 * @property {Film | null} film
 * @property {boolean} playing
 * @property {{ disk: number, peg: number } | null} held
 * @property {Core.Block | null} hint
 * @property {Disks | null} tint the disks of the call that was clicked
 * @property {{ words: Core.Words, pegs: number[] } | null} notice
 * @property {Record<string, Toast | undefined>} toasts by what they are about
 * @property {number} pending how many results are on their way
 */

/** @typedef {(frame: Frame) => void} Draw */

export {};
