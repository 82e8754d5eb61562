import assert from "node:assert/strict";

export const numbersIn = (text) =>
  (text.replaceAll("−", "-").match(/-?\d*\.?\d+/g) ?? []).map(Number);

/** A printed number is right if it is the rounding of the expected one. */
export function assertPrinted(text, expected, what = "") {
  const printed = text.replaceAll("−", "-").match(/-?\d*\.?\d+/g) ?? [];
  assert.equal(printed.length, expected.length, `${what}: ${text}`);
  printed.forEach((each, at) => {
    const half = 0.5 * 10 ** -(each.split(".")[1]?.length ?? 0);
    assert.ok(Math.abs(each - expected[at]) <= half + 1e-5, `${what}: ${text} is not ${expected}`);
  });
}
