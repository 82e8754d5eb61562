// A large pool's still pictures are drawn on canvases, which nobody should be able to tell from a small pool's <img>s.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";

import express from "express";

import { describeInBrowser, DESKTOP, listen, PHONE, ROOT } from "../support/browser.js";
import { folderWith } from "../support/command.js";
import { BARE, nextStimulus, openTask, rowsOf } from "../support/participant.js";

const TASK = "continuous-recognition";
const FILLERS = Array.from({ length: 41 }, (_, at) => `/p/small.png?${at}`);
const GIF = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
/** A JPEG segment that says to turn the picture by a quarter. */
const EXIF = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";

/** Evaluated in a page. Its fine stripes turn into bands if it is scaled badly. */
function draw([type, width, height]) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  context.fillStyle = "orange";
  context.fillRect(0, 0, width, height / 2);
  context.fillStyle = "navy";
  for (let x = 0; x < width / 2; x += 2) context.fillRect(x, 0, 1, height);
  return canvas.toDataURL(type).split(",")[1];
}

/** Evaluated in a page. The mean difference between two screenshots, out of 255. */
async function difference(shots) {
  const [first, second] = await Promise.all(
    shots.map(async (shot) => {
      const bitmap = await createImageBitmap(await (await fetch(`data:;base64,${shot}`)).blob());
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return context.getImageData(0, 0, bitmap.width, bitmap.height).data;
    }),
  );
  return first.reduce((sum, value, at) => sum + Math.abs(value - second[at]), 0) / first.length;
}

const inserted = (file, at, part) => Buffer.concat([file.subarray(0, at), part, file.subarray(at)]);

function animated(png) {
  const chunk = Buffer.from("000000086163544c000000010000000000000000", "hex");
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 16)), 16);
  return inserted(png, 33, chunk);
}

describeInBrowser("a large pool of pictures", (suite) => {
  let files, host, elsewhere;
  before(async () => {
    const page = await suite.browser.newPage();
    const drawn = async (...what) => Buffer.from(await page.evaluate(draw, what), "base64");
    const [jpeg, png] = [await drawn("image/jpeg", 2400, 1333), await drawn("image/png", 61, 90)];
    files = {
      "wide.jpg": jpeg,
      "turned.jpg": inserted(jpeg, 2, Buffer.from(EXIF, "hex")),
      "small.png": png,
      "clear.webp": await drawn("image/webp", 1800, 2200),
      "moving.png": animated(png),
      "moving.gif": Buffer.from(GIF, "base64"),
      "drawing.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="40"/>',
      "broken.jpg": jpeg.subarray(0, 100),
    };
    await page.close();
    const app = express()
      .use(
        "/p",
        express.static(folderWith(files), {
          setHeaders: (to) => to.set("Cache-Control", "no-store"),
        }),
      )
      .use(express.static(ROOT));
    [host, elsewhere] = await Promise.all([listen(app), listen(app)]);
  });
  after(() => [host, elsewhere].forEach((each) => each.close()));

  async function open(page, shown, others, options, origin = host.origin) {
    const images = [...shown, ...others];
    await openTask(page, origin, TASK, {
      ...BARE,
      images,
      sequence: [...images, images[0]],
      ...options,
    });
    return page;
  }

  /** Shows the pictures with the connection cut, and says how each looked. */
  async function watch(page, count) {
    await page.waitForSelector(".jsm-stage");
    await page.context().setOffline(true);
    const looks = [];
    while (looks.length < count) {
      await nextStimulus(page);
      const picture = page.locator(".jsm-image");
      looks.push({
        tag: await picture.evaluate((each) => (each.naturalWidth === 0 ? "empty" : each.localName)),
        box: await picture.boundingBox(),
        name: await picture.ariaSnapshot(),
        shot: (await page.screenshot({ clip: await picture.boundingBox() })).toString("base64"),
      });
      await page.clock.runFor(450);
      await page.keyboard.press("n");
    }
    await nextStimulus(page);
    const rows = await rowsOf(page, "item");
    return looks.map((look, at) => ({
      ...look,
      size: [rows[at].shown_width, rows[at].shown_height],
    }));
  }

  for (const [device, options] of [
    [DESKTOP, {}],
    [{ ...PHONE, deviceScaleFactor: 2 }, { image_size: 300 }],
  ])
    it(`looks like a small one in a window of ${device.viewport.width}, with no connection`, async (t) => {
      const shown = ["wide.jpg", "turned.jpg", "small.png", "clear.webp"].map(
        (name) => `/p/${name}`,
      );
      const [small, large] = await Promise.all(
        [[], FILLERS].map(async (others) =>
          watch(await open(await suite.newPage(t, device), shown, others, options), shown.length),
        ),
      );
      const judge = await suite.newPage(t);
      for (const [at, { tag, shot, box, ...rest }] of large.entries()) {
        const { name, size } = small[at];
        assert.deepEqual([small[at].tag, tag, rest], ["img", "canvas", { name, size }]);
        for (const side in box) assert.ok(Math.abs(box[side] - small[at].box[side]) < 0.1, side);
        const off = await judge.evaluate(difference, [shot, small[at].shot]);
        assert.ok(off < 2, `${shown[at]} differs by ${off}`);
      }
    });

  it("leaves to an <img> whatever may move, a drawing, and a picture from a host with no CORS", async (t) => {
    const shown = [
      "/p/moving.png",
      "/p/moving.gif",
      "/p/drawing.svg",
      `${elsewhere.origin}/p/small.png`,
    ];
    const looks = await watch(await open(await suite.newPage(t), shown, FILLERS), shown.length);
    assert.deepEqual(
      looks.map(({ tag }) => tag),
      ["img", "img", "img", "img"],
    );
  });

  it("plays from disk", async (t) => {
    const url = `${pathToFileURL(folderWith(files))}/small.png`;
    const images = FILLERS.map((_, at) => `${url}?${at}`);
    const page = await open(await suite.newPage(t), images, [], {}, pathToFileURL(ROOT).href);
    assert.deepEqual((await watch(page, 1))[0].size, [61, 90]);
  });

  it("reports a broken file and a missing one before it starts", async (t) => {
    for (const bad of ["/p/broken.jpg", "/p/missing.jpg"]) {
      const page = await open(await suite.newPage(t), FILLERS, [bad]);
      await page.getByText("could not be loaded").waitFor();
    }
  });

  it("waits for a picture that is slow to decode, and records the delay", async (t) => {
    const page = await suite.newPage(t);
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      let drawn = 0;
      Worker.prototype.postMessage = function (...parts) {
        const send = () => postMessage.apply(this, parts);
        if (parts[0][1] > 0 && ++drawn === 2) setTimeout(send, 1000);
        else send();
      };
    });
    const pace = { response_mode: "seen_only", stimulus_duration: 160, blank_duration: 0 };
    await open(page, FILLERS, [], pace);
    await page.waitForSelector(".jsm-stage");
    for (let shown = 0; shown < 3; shown++) await nextStimulus(page);
    const [, { onset_error, exposure }] = await rowsOf(page, "item");
    assert.ok(onset_error > 800 && Math.abs(exposure - 160) < 9, `${onset_error}, ${exposure}`);
  });
});
