// The npm package's functions, as built in pkg/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as lens from "../pkg/hanoi_lens.js";

const { check, cost, Cursor, formats, generate, moves, read, solve, stateAt } = lens;

function* recursion(disk, from, spare, to) {
  if (disk === 0) return;
  yield* recursion(disk - 1, from, to, spare);
  yield { disk, from, to };
  yield* recursion(disk - 1, spare, from, to);
}

test("moves are those of the recursion, from any move and without end in sight", () => {
  const all = [...recursion(8, "A", "B", "C")];
  assert.deepEqual([...moves("A^8")], all);
  assert.deepEqual([...moves("A^8", "C", { from: 100n, count: "2^3" })], all.slice(100, 108));
  assert.deepEqual([...moves("A^8", { count: 0 })], []);
  const [middle] = moves("A^10000000", "C", { from: (1n << 9_999_999n) - 1n });
  assert.deepEqual(middle, { disk: 10_000_000, from: "A", to: "C" });
  assert.throws(() => moves("AAA", "C", { from: 8 }), { kind: "past-the-end" });
});

test("a cursor steps both ways and jumps, under every set of rules", () => {
  const lengths = [
    [{}, 15],
    [{ rules: "adjacent" }, 80],
    [{ rules: "cyclic" }, 59],
    [{ pegs: 4 }, 9],
    [{ pegs: 8 }, 7],
  ];
  for (const [rules, length] of lengths) {
    const [cursor, jumper] = [new Cursor("AAAA", rules), new Cursor("AAAA", null, rules)];
    assert.deepEqual([cursor.length, cost("AAAA", rules)], [`${length}`, `${length}`]);
    const [pegs, made] = [[..."AAAA"], []];
    for (let move; (move = cursor.forward());) {
      made.push(move);
      pegs[move.disk - 1] = move.to;
      jumper.jump(made.length);
      assert.deepEqual([cursor.position, cursor.state], [`${made.length}`, pegs.join("")]);
      assert.equal(jumper.state, cursor.state);
    }
    assert.equal(stateAt("AAAA", cursor.state, length, rules), cursor.state);
    const list = made.map(({ from, to }) => `${from} ${to}`).join("\n");
    assert.equal(check("4", list, "tower", rules).kind, "correct");
    while (made.length) assert.deepEqual(cursor.back(), made.pop());
    assert.equal(cursor.back(), undefined);
    assert.throws(() => cursor.jump(length + 1), { kind: "past-the-end" });
    assert.equal(cursor.state, "AAAA");
    cursor.free();
    cursor.free();
    assert.throws(() => cursor.forward(), { name: "TypeError", message: /freed/ });
  }
});

test("every format's example and random input can be read, and its cases followed", () => {
  const manual = readFileSync(new URL("../docs/formats.md", import.meta.url), "utf8");
  const documented = new Set(manual.match(/(?<=^```text ).+/gm));
  documented.delete("answer");
  assert.deepEqual(new Set(formats().map(({ id }) => id)), documented);
  for (const { id, example } of formats()) {
    for (const input of [example, generate(id, 5, 1n)]) {
      const reading = read(input, id);
      assert.equal(reading.format, id);
      assert.equal(check(input, solve(input, id), id).kind, "correct", id);
      const [it] = reading.cases;
      assert.equal(stateAt(it.start, it.goal, "100%", it), it.goal);
    }
  }
  const { cases, notes } = read("7 3\n2 3 1 2 1 2 3\n예제 출력 1\n47");
  assert.deepEqual([cases, notes.length], [[{ start: "CCCCCCC", goal: "BCABABC" }], 1]);
  assert.deepEqual(read("2", "tower", { pegs: 4 }).cases, [
    { start: "AA", goal: "DD", rules: "classic", pegs: 4 },
  ]);
});

test("a start and a goal share one numbering of the pegs", () => {
  assert.equal(cost("111", "000"), "7");
  assert.equal(stateAt("000", "222", "100%"), "CCC");
});

test("a verdict has the keys of --json, and follows the grading", () => {
  const { expected, found, cause } = check("64", "-1");
  assert.deepEqual([expected, found, cause], [`${2n ** 64n - 1n}`, "-1", "overflow-64"]);
  assert.equal(check("2", "3").kind, "correct");
  assert.equal(check("2", "3", { requireMoves: true }).kind, "incomplete");
  assert.equal(check("2", "A B\nA C\nB C", "tower", { strict: true }).kind, "wrong");
});

test("an argument of the wrong type is a TypeError that names it", () => {
  const calls = [
    [() => cost("BCABABC", 3), /goal/],
    [() => cost(2312123), /start/],
    [() => ["3", "4"].map(solve), /format/],
    [() => cost("AAA", "C", Object.create(null)), /modulus/],
    [() => cost("AAA", "C", 7, { rule: "cyclic" }), /options/],
    [() => cost("AAA", { pegs: "4" }), /pegs/],
    [() => solve(new Uint16Array(4)), /text/],
  ];
  for (const [call, message] of calls) assert.throws(call, { name: "TypeError", message });
  assert.equal(solve(runInNewContext("new Uint8Array([55, 48])")), `${2n ** 70n - 1n}\n`);
});

test("any arguments give a result, a TypeError or a HanoiError, and do no harm", async () => {
  let seed = 1;
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const detached = new Uint8Array(4);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  const strings = ["", "AAA", "BCA", "C", "3", "50%", "tower", "state", "cyclic", "\ud800", "2^-1"];
  const others = [
    ...[undefined, null, true, 0, -0, 3, 4, -1, 1.5, NaN, Infinity, 2 ** 53, Symbol()],
    ...[0n, 5n, -5n, 1n << 5000n, -(1n << 5000n), {}, [], ["AAA"], Object.create(null)],
    ...[() => {}, new Date(), /A/, new Map(), new String("A"), Promise.resolve(), revoked.proxy],
    ...[Buffer.from("3"), new Uint8Array([255, 254, 0]), new Float64Array(2), detached],
    ...[new ArrayBuffer(2), new DataView(new ArrayBuffer(2)), new Cursor("A")],
  ];
  const keys = ["rules", "pegs", "from", "count", "strict", "requireMoves", "pattern", "pegNames"];
  const value = () => pick(pick([strings, strings, others]));
  const argument = () => (pick([0, 1, 2, 3, 4]) ? value() : { [pick(keys)]: value() });
  const cursor = new Cursor("AAAA");
  const calls = Object.entries({
    ...lens,
    Cursor: (...given) => new Cursor(...given).forward(),
    moves: (...given) => moves(...given).next(),
    jump: (...given) => cursor.jump(...given),
    forward: (self) => cursor.forward.call(self),
  });

  const outcomes = new Set();
  for (let round = 0; round < 30_000; round++) {
    const [name, call] = pick(calls);
    try {
      await call(...Array.from({ length: pick([0, 1, 2, 2, 3, 3, 4, 5]) }, argument));
      outcomes.add("result");
    } catch (error) {
      assert.match(error.name, /^(TypeError|HanoiError)$/, `${name}, round ${round}: ${error}`);
      outcomes.add(error.name);
    }
  }
  assert.equal(outcomes.size, 3);
  assert.equal(cost("BCABABC", "C", 10), "7");
  cursor.jump(8);
  assert.equal(cursor.state, "BBBC");
});
