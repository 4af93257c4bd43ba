// The same solution as baseline.cpp, as it is usually written in JavaScript.

/**
 * @param {string} text
 * @param {string} format
 */
export function plainSolve(text, format) {
  const numbers = text.trim().split(/\s+/).map(Number);
  const isPiles = format === "boj-2270";
  const pegs = isPiles ? new Array(numbers[0]).fill(0) : numbers.slice(2);
  for (let peg = 1, next = 4; isPiles && peg <= 3; peg++) {
    for (let left = numbers[peg]; left > 0; left--) pegs[numbers[next++] - 1] = peg;
  }
  const [tower, modulus] = isPiles ? [pegs.at(-1), 1e6] : [numbers[1], 1e9 + 7];
  let [target, total] = [tower, 0];
  for (let index = pegs.length - 1; index >= 0; index--) {
    const moves = pegs[index] !== target;
    total = (2 * total + Number(moves)) % modulus;
    if (moves) target = 6 - target - pegs[index];
  }
  return isPiles ? `${tower}\n${total}\n` : `${total}\n`;
}
