// The package's interface. It needs neither the DOM's types nor Node's.

/** Text, or the bytes of a UTF-8 or UTF-16 file. */
export type Source = string | Uint8Array;

/** An exact number. A string may be an expression such as `1e9+7` or `2^999999-1`. */
export type Exact = string | bigint | number;

/** The last argument of any function, even when optional ones before it are left out. */
export interface Rules {
  /** `classic` by default. A judge's format brings its own rules. */
  rules?: "classic" | "adjacent" | "cyclic" | (string & {});
  /** 3 by default. The classic rules take up to 8. */
  pegs?: number;
}

export interface Stretch extends Rules {
  /** How many moves to skip first. It may be a percentage, such as `"50%"`. */
  from?: Exact;
  /** The most moves to give. */
  count?: Exact;
}

export interface Grading extends Rules {
  /** Accept only an answer that is written as the judge prints it. */
  strict?: boolean;
  /** Accept only a list of moves, never a count alone. */
  requireMoves?: boolean;
  /** How a move is written, such as `ring {disk}: {to} <- {from}`. Its matches are the moves. */
  pattern?: string;
  /** The pegs' names, first to last: `["S", "A", "D"]` or `"S,A,D"`. */
  pegNames?: readonly string[] | string;
}

/** What every function throws on bad input. More kinds may be added. */
export interface HanoiError extends Error {
  name: "HanoiError";
  kind: "syntax" | "puzzle" | "past-the-end" | "limit" | (string & {});
  /** Counted from 1, in the text that was at fault. Absent if no one value is to blame. */
  line?: number;
  column?: number;
  /** The format that the input was read as, or most resembles. */
  format?: string;
}

/** What `hanoi check --json` prints. */
export interface Verdict {
  kind: "correct" | "wrong" | "illegal" | "incomplete" | "longer" | (string & {});
  /** The verdict as `hanoi check` prints it. */
  text: string;
  /** The illegal move, or else the first that did not get closer, counted from 1. */
  faultyMove?: number;
  /** That move's line in the answer. */
  line?: number;
  /** How many legal moves were read. */
  moves?: number;
  expected?: string;
  found?: string;
  /** The likely mistake, by its stable name. */
  cause?: string;
  /** For a tower's list, the fewest parts of the textbook program that must be wrong to print it. */
  faultyParts?: ("top-call" | "first-call" | "second-call" | "move" | "order" | "base-case")[];
  /** How a list's moves were read, or `boards`. */
  pattern?: string;
  /** For a list, the length of a shortest one. */
  optimal?: string;
  /** For an incomplete list, how many more moves it needs. */
  remaining?: string;
  /** What was inferred in reading the answer, and what was left unchecked. */
  notes?: string[];
}

/** The smallest disk is 1, and pegs are letters. */
export interface Move {
  disk: number;
  from: string;
  to: string;
}

/** Two states in letters. `rules` and `pegs` are absent for the classic puzzle on three pegs. */
export interface Case extends Rules {
  start: string;
  goal: string;
}

export interface Reading {
  format: string;
  /** The other formats that the text fits, best first. Empty if one was named. */
  alternatives: string[];
  notes: string[];
  cases: Case[];
}

export interface Format {
  id: string;
  title: string;
  example: string;
}

/**
 * The judge's answer to an input, exactly as `hanoi solve` prints it. Without a `format` ID, or
 * with `auto`, the format is detected.
 */
export function solve(text: Source, format?: string | null, rules?: Rules): string;
export function solve(text: Source, rules: Rules): string;

/**
 * The number of moves from `start` to `goal` in decimal, or its remainder. The goal may be one peg
 * letter, and is the last peg by default.
 */
export function cost(
  start: string,
  goal?: string | null,
  modulus?: Exact | null,
  rules?: Rules,
): string;
export function cost(start: string, goal: string | null | undefined, rules: Rules): string;
export function cost(start: string, rules: Rules): string;

/** The state after `moves` moves from `start` toward `goal`, in letters. `moves` may be `"50%"`. */
export function stateAt(start: string, goal: string, moves: Exact, rules?: Rules): string;

/** The moves from `start` to `goal`, each worked out as it is asked for. */
export function moves(
  start: string,
  goal?: string | null,
  stretch?: Stretch,
): Generator<Move, void, undefined>;
export function moves(start: string, stretch: Stretch): Generator<Move, void, undefined>;

/** Judges an `answer` (a number, a state or a list of moves) to an `input`. */
export function check(
  input: Source,
  answer: Source,
  format?: string | null,
  grading?: Grading,
): Verdict;
export function check(input: Source, answer: Source, grading: Grading): Verdict;

/** The puzzles of an input, unsolved. */
export function read(text: Source, format?: string | null, rules?: Rules): Reading;
export function read(text: Source, rules: Rules): Reading;

/** A random input of `disks` disks, as `hanoi gen` prints it. One seed always gives one input. */
export function generate(format: string, disks: Exact, seed: Exact, rules?: Rules): string;

export function formats(): Format[];

/** A point on the shortest way from `start` to `goal`, which steps both ways and jumps. */
export class Cursor {
  constructor(start: string, goal?: string | null, rules?: Rules);
  constructor(start: string, rules: Rules);
  /** The number of moves, in decimal. */
  get length(): string;
  /** How many have been made, in decimal. */
  get position(): string;
  /** Each disk's peg, smallest disk first. */
  get state(): string;
  /** Makes the next move, unless this is the end. */
  forward(): Move | undefined;
  /** Takes back the last move, and returns it as it was made. */
  back(): Move | undefined;
  /** Goes to the state after `moves` moves, without replaying them. */
  jump(moves: Exact): void;
  /** Gives back the cursor's memory now, rather than when it is collected. */
  free(): void;
}

/** A URL, a `Request`, a `Response`, the wasm file's bytes or a `WebAssembly.Module`. */
export type InitInput = string | object;

/** The wasm file's bytes or a `WebAssembly.Module`. */
export type SyncInitInput = object;

/**
 * Loads the wasm file, by default from beside the package's script. Node needs no such call if it has
 * `process.getBuiltinModule`, as 20.16 and everything from 22.3 do.
 */
export function init(
  source?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>,
): Promise<void>;
export default init;

/** As `init`, without waiting. A browser must be given the module. */
export function initSync(source?: { module: SyncInitInput } | SyncInitInput): void;
