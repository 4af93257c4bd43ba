import { grouped, letter } from "./shared.js";

/** @import { Move } from "../types.js" */

/** @type {(count: number | string, noun: string) => string} */
const counted = (count, noun) =>
  `${typeof count === "number" ? grouped(count) : count} ${noun}${String(count) === "1" ? "" : "s"}`;

export const en = {
  name: "English",
  tagline: "Any Tower of Hanoi position, at any size, exactly.",
  footer:
    "Space plays · ← → step · Home and End jump · 1 2 3 move a disk. Nothing you paste leaves this page.",
  unsupported:
    "This browser cannot run Hanoi Lens, which needs WebAssembly with SIMD. Please use a recent Chrome, Edge, Firefox or Safari.",

  input: "Input",
  inputHint: "Paste or drop a state (BCABABC) or a judge's input",
  replaceHint: "Type or paste here to replace it",
  format: "Format",
  auto: "Detect format",
  /** @type {Record<string, string | undefined>} Formats without a judge's name to go by. */
  formatTitles: {},
  openFile: "Open file",
  pasted: "Pasted text",
  /** @type {(name: string, size: string) => string} */
  held: (name, size) => `${name} · ${size}, too long for the box`,
  /** @type {(name: string) => string} */
  unreadable: (name) => `${name} could not be read.`,
  readAs: "Read as",
  stillShowing: "Still showing the last good input, read as",
  alsoFits: "Also fits",
  /** @type {(disks: number) => string} */
  diskCount: (disks) => counted(disks, "disk"),
  smallestFirst: ", smallest first",
  case: "Case",
  /** @type {(cases: number) => string} */
  ofCases: (cases) => `of ${grouped(cases)}`,
  examples: "Examples",
  more: "More examples and random inputs",
  disks: "Disks",
  seed: "Seed",
  anySeed: "any",
  random: "Random",

  answer: "Answer",
  /** @type {(milliseconds: string) => string} */
  timing: (milliseconds) => `solved in ${milliseconds} ms`,
  total: "Total moves",
  allDigits: "All digits",
  modulusHelp: "Any number from 1 to 2^64-1, such as 1e9+7",

  board: "Board",
  state: "State",
  start: "Start",
  goal: "Goal",
  /** @type {(length: string) => string} */
  atStart: (length) =>
    length === "0" ? "Already at the goal" : `Start: ${counted(length, "move")} to go`,
  /** @type {(number: string, length: string, move: Move) => string} */
  atMove: (number, length, { disk, from, to }) =>
    `Move ${number} of ${length}: disk ${disk}, ${letter(from)} → ${letter(to)}`,
  /** @type {(peg: number, disks: number[]) => string} */
  pile: (peg, disks) => `Peg ${letter(peg)}: ${disks.join(", ") || "empty"}.`,
  timeline: "Timeline",
  first: "To the start",
  stepBack: "Step back",
  play: "Play",
  pause: "Pause",
  stepForward: "Step forward",
  last: "To the end",
  move: "Move",
  moveHelp: "A number or an expression: 16, 1e20, 2^99-1, 50%",
  jump: "Jump",
  speed: "Speed",
  /** @type {(rate: number) => string} */
  rate: (rate) => `${grouped(rate)}/s`,

  playByHand: "Play by hand",
  editStart: "Edit start",
  editGoal: "Edit goal",
  editingStart: "Editing the start",
  editingGoal: "Editing the goal",
  howToEdit: "Drag any disk to another peg, or tap the disk and then the peg.",
  howToPlay: "Drag a top disk, tap two pegs, or press 1, 2 and 3.",
  /** @type {(moves: number, remaining: string) => string} */
  game: (moves, remaining) => `${counted(moves, "move")} by hand · ${remaining} to go`,
  /** @type {(moves: number) => string} */
  solvedByHand: (moves) => `Solved, with ${counted(moves, "move")} by hand`,
  solved: "Solved",
  beforeOwnMoves: "Before your first move",
  /** @type {(remaining: string) => string} */
  yourList: (remaining) =>
    `Your list · ${remaining === "0" ? "at the goal" : `${remaining} to go`}`,
  /** @type {(disk: number) => string} */
  holding: (disk) => `Holding disk ${disk}. Choose a peg.`,
  /** @type {(peg: number) => string} */
  emptyPeg: (peg) => `There is no disk on ${letter(peg)}.`,
  notCloser: "That move did not get closer.",
  /** @type {(move: Move) => string} */
  suggestion: ({ disk, from, to }) => `Try disk ${disk}, ${letter(from)} → ${letter(to)}.`,
  hint: "Hint",
  undo: "Undo",
  finish: "Finish for me",
  leave: "Done",

  check: "Check your answer",
  checkHint: "Your program's output: a number, a state or a list of moves",
  openAnswer: "Open answer",
  playList: "Play my moves",
  /** @type {(number: number) => string} */
  showFault: (number) => `Show move ${number}`,

  explain: "Explanations",
  costTab: "Cost by disk",
  skipTab: "Skip logic",
  mapTab: "Map",
  larger: "Larger",
  smaller: "Smaller",
  goToDisk: "Go to disk",
  /** @type {(highest: number, lowest: number, disks: number) => string} */
  window: (highest, lowest, disks) =>
    `Disks ${grouped(highest)} to ${grouped(lowest)} of ${grouped(disks)}`,

  costStory:
    "Start from the largest disk. One that is already where it must go is free. Any other adds 2^(disk−1) moves, and the smaller disks must use the third peg. Click a row to see that disk move.",
  fromTowerStory:
    "The disks are placed largest first, and the smaller ones wait as a tower. A disk whose turn finds it on its goal peg is free. Any other adds 2^(disk−1) moves and sends that tower to the third peg. Click a row to see that disk move.",
  twoWayStory:
    "The smaller disks gather on one peg, the largest misplaced disk crosses, and they scatter to the goal. On each leg a disk that must move adds 2^(disk−1). Click a row to see that disk move.",
  disk: "Disk",
  isOn: "Is on",
  isThenOn: "At its turn on",
  mustGo: "Must go to",
  adds: "Adds",
  running: "Sum so far (mod)",
  stages: { gather: "gather", cross: "cross", scatter: "scatter" },
  stays: "stays",
  /** @type {(disk: number) => string} */
  seeDiskMove: (disk) => `See disk ${disk} move`,
  towersFromStart: "From the start to a tower on each peg",
  towersToGoal: "From a tower on each peg to the goal",
  /** @type {(peg: number, isOwn: boolean) => string} */
  towerOn: (peg, isOwn) => `Peg ${letter(peg)}${isOwn ? ", as asked" : ""}`,
  /** @type {(disk: number) => string} */
  routes: (disk) => `Two routes for disk ${grouped(disk)}`,
  once: "It moves once",
  twice: "It moves twice",
  shortest: "shortest",

  /** @type {(number: string) => string} */
  skipStory: (number) =>
    `Reaching move ${number} takes one look at each disk. If the moves left cover a whole sub-tower and the disk under it, skip them at once; otherwise go inside. The rows are also the recursion's call stack.`,
  skipAway:
    "The board shows your own moves. The skip logic follows the shortest solution; press Done to go back to it.",
  call: "Call",
  decision: "Decision",
  movesLeft: "Moves left",
  endsOn: "Disk is on",
  /** @type {(moves: string) => string} */
  skips: (moves) => `skip ${moves}`,
  descends: "go inside",

  /** @type {(nodes: number) => string} */
  mapStory: (nodes) =>
    `All ${grouped(nodes)} states, with a line for each legal move. The corners are the three towers.`,
  /** @type {(depth: number) => string} */
  mapOfLargest: (depth) =>
    `The ${depth} largest disks only: each point stands for every way to place the smaller ones. The corners are the three towers.`,
  mapLegend: "○ start · ◆ goal · ● now",
  clickSetsStart: "A click sets the start",
  clickSetsGoal: "A click sets the goal",

  copyState: "Copy the state",
  copyAnswer: "Copy the answer",
  copyLink: "Copy link",
  savePicture: "Save the board as a PNG",
  copy: "Copy",
  download: "Download",
  cancel: "Cancel",
  close: "Close",
  progress: "Progress",
  copied: "Copied.",
  copyRefused: "The browser refused the clipboard. You can download the text instead.",
  converting: "Converting…",
  workerFailed: "The conversion stopped; the browser may be short of memory.",
  /** @type {(characters: number) => string} */
  ready: (characters) => `Ready: ${counted(characters, "character")}.`,
  tooLargeForLink: "This puzzle is too large for a link. You can share it as a file.",
  damagedLink: "This link is damaged.",
  newerLink: "This link was made by a newer version of Hanoi Lens.",
};
