// Unpacks the core. LZMA makes it a sixth smaller than gzip does, and no browser has it built in.
// The libraries that do weigh up to 14 KB, which would spend much of that again.

/** Each adaptive bit is a chance in 2048, and these are where each family of them begins. */
const [IS_MATCH, IS_REPEAT, IS_FIRST, IS_SECOND, IS_THIRD, IS_LONG] = [0, 192, 204, 216, 228, 240];
const [SLOTS, NEAR, ALIGNED, LENGTHS, REPEAT_LENGTHS, LITERALS] = [432, 688, 816, 832, 1346, 1860];

/**
 * @param {Uint8Array} packed in the `.lzma` format with its usual settings: lc 3, lp 0, pb 2
 */
export function unpack(packed) {
  const header = new DataView(packed.buffer, packed.byteOffset);
  const out = new Uint8Array(header.getUint32(5, true));
  const chances = new Uint16Array(LITERALS + 8 * 0x300).fill(1024);
  let [range, code, next] = [2 ** 32 - 1, header.getUint32(14), 18];

  /** @param {number} [index] of the bit's chance; none for an even one */
  function bit(index) {
    const bound = index === undefined ? range >>> 1 : (range >>> 11) * chances[index];
    const value = code < bound ? 0 : 1;
    if (value) code -= bound;
    range = value && index !== undefined ? range - bound : bound;
    if (index !== undefined)
      chances[index] += value ? -(chances[index] >> 5) : (2048 - chances[index]) >> 5;
    if (range < 2 ** 24) {
      range *= 256;
      code = code * 256 + packed[next++];
    }
    return value;
  }

  /** @type {(base: number, bits: number, isLowestFirst?: boolean) => number} */
  function tree(base, bits, isLowestFirst) {
    let [node, mirrored] = [1, 0];
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(base + node);
      mirrored |= (node & 1) << place;
    }
    return isLowestFirst ? mirrored : node - (1 << bits);
  }

  /** @type {(base: number, phase: number) => number} */
  function length(base, phase) {
    if (!bit(base)) return 2 + tree(base + 2 + 8 * phase, 3);
    return bit(base + 1) ? 18 + tree(base + 258, 8) : 10 + tree(base + 130 + 8 * phase, 3);
  }

  /** @param {number} count of the bytes that will be copied */
  function distance(count) {
    const slot = tree(SLOTS + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = (2 | (slot & 1)) << bits;
    if (slot < 14) return value + tree(NEAR + value - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) value += bit() << place;
    return value + tree(ALIGNED, 4, true);
  }

  /** After a match, a literal is told by how it differs from the byte that would have come next. */
  function literal(/** @type {number} */ base, /** @type {number | undefined} */ expected) {
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guess = expected === undefined ? -1 : (expected >> place) & 1;
      node = 2 * node + bit(base + 256 * (guess + 1) + node);
      if ((node & 1) !== guess) expected = undefined;
    }
    return node;
  }

  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < out.length;) {
    const [phase, followsLiteral] = [at & 3, state < 7];
    if (!bit(IS_MATCH + 16 * state + phase)) {
      const base = LITERALS + 0x300 * (at ? out[at - 1] >> 5 : 0);
      out[at] = literal(base, followsLiteral ? undefined : out[at - recent[0] - 1]);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!bit(IS_REPEAT + state)) {
      count = length(LENGTHS, phase);
      recent.unshift(distance(count));
      recent.pop();
      state = followsLiteral ? 7 : 10;
    } else {
      const which =
        bit(IS_FIRST + state) && 1 + (bit(IS_SECOND + state) && 1 + bit(IS_THIRD + state));
      if (which) recent.unshift(...recent.splice(which, 1));
      if (which || bit(IS_LONG + 16 * state + phase)) count = length(REPEAT_LENGTHS, phase);
      state = !followsLiteral ? 11 : count > 1 ? 8 : 9;
    }
    for (; count > 0; count--, at++) out[at] = out[at - recent[0] - 1];
  }
  return out;
}
