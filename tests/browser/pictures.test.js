// Saved pictures, opened again by the browser's own decoders.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blankPage,
  cancelHeldJob,
  downloaded,
  holdWorkers,
  jump,
  moveNumber,
  openPage,
  paste,
  press,
  settled,
  standIn,
  text,
} from "./harness.js";
import { boj30190, randomPegs } from "./oracle.js";

/** A page with no policy against images, at an address that has `ImageDecoder`. */
async function viewer() {
  const page = await blankPage();
  await standIn(page, "/viewer");
  return page;
}

/** The size of a picture, and which of its pegs hold disks, in each frame that is asked for. */
const look = (page, file, type, frames = [0]) =>
  page.evaluate(
    async ([address, type, frames]) => {
      function pegs(image) {
        const pen = new OffscreenCanvas(300, 100).getContext("2d");
        pen.drawImage(image, 0, 0, 300, 100);
        const isDisk = (_, peg) => {
          const { data } = pen.getImageData(38 + 100 * peg, 20, 1, 80);
          const column = Array.from({ length: 80 }, (_, y) => data.slice(4 * y, 4 * y + 3));
          return column.some((colour) => Math.max(...colour) - Math.min(...colour) > 40);
        };
        return [..."ABC"].filter(isDisk).join("");
      }
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      const size = [image.width, image.height];
      if (type !== "image/gif") return { size, pegs: [pegs(image)] };
      const decoder = new ImageDecoder({ type, data: await (await fetch(address)).arrayBuffer() });
      await decoder.tracks.ready;
      const count = decoder.tracks.selectedTrack.frameCount;
      const decoded = frames.map((index) =>
        decoder.decode({ frameIndex: (index + count) % count }),
      );
      return { size, count, pegs: (await Promise.all(decoded)).map(({ image }) => pegs(image)) };
    },
    [`data:${type};base64,${file.toString("base64")}`, type, frames],
  );

test("the PNG and the SVG show the position, with its caption", async () => {
  const page = await openPage({ address: "/#start=AAA&m=4" });
  const [png, svg] = [await downloaded(page, "#save-picture"), await downloaded(page, "#save-svg")];
  const other = await viewer();
  assert.deepEqual(await look(other, png, "image/png"), { size: [1600, 900], pegs: ["BC"] });
  assert.deepEqual(await look(other, svg, "image/svg+xml"), { size: [800, 450], pegs: ["BC"] });
  assert.ok(String(svg).includes(await text(page, "sentence")));
});

test("the GIF runs from the present move to the goal, and leaves the board where it is", async () => {
  const page = await openPage({ address: "/#start=AAA&m=2" });
  const gif = await downloaded(page, "#save-gif");
  assert.deepEqual(await look(await viewer(), gif, "image/gif", [0, -1]), {
    size: [560, 315],
    count: 1 + 5 * 8,
    pegs: ["ABC", "C"],
  });
  assert.equal(await moveNumber(page), "2");
});

test("a long GIF states its cap, shows progress and can be cancelled", async () => {
  const page = await openPage({ address: "/#start=A^20", isFresh: true });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await holdWorkers(page);
  await press(page, "#save-gif");
  await cancelHeldJob(page, "up to 64 steps");
  // The first worker has now been given its task too. A second GIF shows that it made nothing.
  await downloaded(page, "#save-gif");
  await settled(page);
  assert.equal(downloads.length, 1);
});

test("a block's caption is on the board and in its picture", async () => {
  const page = await openPage({ address: "/#start=A^5&group=4" });
  await page.click("#step-forward");
  const caption = "Disks 1–4, A → B: 15 moves";
  assert.equal(await text(page, "sentence"), caption);
  assert.ok(String(await downloaded(page, "#save-svg")).includes(caption));
});

for (const locale of ["en", "ko"]) {
  test(`at a million disks, every word of a saved SVG in ${locale} is inside it`, async () => {
    const page = await openPage({ locale });
    await paste(page, boj30190(randomPegs(1e6)));
    await jump(page, "3^600000");
    const other = await blankPage();
    for (const selector of ["#save-svg", "#save-chain"]) {
      await standIn(other, "/viewer", String(await downloaded(page, selector)));
      const cut = await other.$eval("svg", (svg) => {
        const { left, right } = svg.getBoundingClientRect();
        const isCut = (box) => box.left < left || box.right > right;
        return [...svg.querySelectorAll("text")]
          .filter((label) => isCut(label.getBoundingClientRect()))
          .map((label) => label.textContent);
      });
      assert.deepEqual(cut, []);
    }
  });
}
