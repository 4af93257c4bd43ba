// The puzzle worked out plainly, with BigInt, for the page to be compared against.

export const PRIME = 1_000_000_007n;

/** Seeded pegs 0 to 2, smallest disk first. */
export function randomPegs(disks, seed = 1) {
  return Uint8Array.from({ length: disks }, () => (seed = (seed * 48271) % 2147483647) % 3);
}

export const letters = (pegs) => Array.from(pegs, (peg) => "ABC"[peg]).join("");

/** As the page's state readout cuts them. */
export const shown = (pegs) =>
  pegs.length <= 200 ? letters(pegs) : `${letters(pegs.slice(0, 160))}…${letters(pegs.slice(-20))}`;

/** A BOJ 30190 input: from a tower on peg A to `goal`. */
export const boj30190 = (goal, gap = " ") =>
  `${goal.length} 1\n${goal.map((peg) => peg + 1).join(gap)}\n`;

/** The cost between `pegs` and a tower on `target`. */
export function cost(pegs, target = 0) {
  const digits = pegs.toReversed().map((peg) => {
    if (peg === target) return 0;
    target = 3 - peg - target;
    return 1;
  });
  return BigInt(`0b${digits.join("")}`);
}

/** The state after `moves` moves from a tower on A toward `goal`. */
export function stateAt(goal, moves) {
  const digits = moves.toString(2).padStart(goal.length, "0");
  const pegs = new Uint8Array(goal.length);
  let [tower, bound] = [0, undefined];
  for (let index = goal.length - 1; index >= 0; index--) {
    const target = bound ?? goal[index];
    pegs[index] = tower;
    if (tower === target) continue;
    const spare = 3 - tower - target;
    if (digits[goal.length - 1 - index] === "1") [pegs[index], tower] = [target, spare];
    else bound = spare;
  }
  return pegs;
}

const ALLOWS = {
  classic: (from, to) => from !== to,
  adjacent: (from, to) => Math.abs(from - to) === 1,
  cyclic: (from, to) => to === (from + 1) % 3,
};

/** Each legal move from a state in letters, as `{ move: "AB", state }`. */
export function neighbours(state, { rules, pegs }) {
  const names = [..."ABCDEFGH".slice(0, pegs)];
  return names.flatMap((source, from) =>
    names.flatMap((target, to) => {
      const disk = state.indexOf(source);
      const isLegal =
        disk >= 0 && !state.slice(0, disk).includes(target) && ALLOWS[rules](from, to);
      return isLegal
        ? { move: source + target, state: [...state].with(disk, target).join("") }
        : [];
    }),
  );
}

/** The steps of one shortest way, by breadth-first search. */
export function shortestWay(start, goal, variant) {
  const ways = new Map([[start, []]]);
  for (const [state, way] of ways) {
    if (state === goal) return way;
    for (const step of neighbours(state, variant))
      if (!ways.has(step.state)) ways.set(step.state, [...way, step]);
  }
  throw new Error(`${goal} cannot be reached from ${start}`);
}

/** A line for each move of a tower, on pegs 1, 2 and 3. */
export function towerMoves(disks, from, to) {
  if (disks === 0) return "";
  const spare = 6 - from - to;
  return `${towerMoves(disks - 1, from, spare)}${from} ${to}\n${towerMoves(disks - 1, spare, to)}`;
}
