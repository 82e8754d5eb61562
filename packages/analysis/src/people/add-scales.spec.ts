import { addScales } from "./add-scales";

const WORRY = { items: ["a", "b", "c", "d", "e"], reverse: ["b"], range: [1, 5] };

function scored(own, entry = {}, recruited = {}) {
  const [run, notices] = [{ participant: "ana", own, recruited }, []];
  addScales([run], { worry: { ...WORRY, ...entry } }, notices);
  const told = notices.map(({ level, text, entry }) => `${level}: ${text}: ${entry.name}`);
  return { ...run, told };
}
// Reversed, b counts as 4.
const ANSWERS = { a: 1, b: 2, c: "3", d: 5, e: 5 };

it.each([
  ["a sum", ANSWERS, {}, 18],
  ["a mean", ANSWERS, { score: "mean" }, 3.6],
  ["nothing reversed", ANSWERS, { reverse: undefined }, 16],
  ["one item missing, as the mean of the others", { ...ANSWERS, e: null }, {}, 16.25],
  ["too many missing", { ...ANSWERS, d: null, e: null }, {}, null],
  ["as many missing as allowed", { ...ANSWERS, d: null, e: null }, { max_missing: 0.4 }, 40 / 3],
])("gives %s", (_, own, entry, total) => {
  const { own: columns, told } = scored(own, entry);
  expect([columns.scale_worry, told]).toEqual([total && expect.closeTo(total, 6), []]);
});

it("gives subscales, takes items from the recruiter's export, and keeps the items' values", () => {
  const { e, ...own } = ANSWERS;
  const run = scored(own, { subscales: { body: ["a", "b"], mind: ["e"] } }, { e });
  expect(run.own).toEqual({ ...own, scale_worry: 18, scale_worry_body: 5, scale_worry_mind: 5 });
  expect(run.scales.scale_worry.values).toEqual([1, 4, 3, 5, 5]);
  expect(run.scales.scale_worry_body).toMatchObject({ values: [1, 4], range: [1, 5] });
});

it("adds no column for someone who answered no item", () => {
  expect(scored({ a: null, b: null, c: null, d: null, e: null }).own.scale_worry).toBeUndefined();
});

it.each([0, 6, "often"])("gives no total with the answer %j, but keeps a sound subscale", (c) => {
  const run = scored({ ...ANSWERS, c }, { subscales: { body: ["a", "b"] } });
  expect([run.own.scale_worry, run.own.scale_worry_body]).toEqual([null, 5]);
  expect(run.scales.scale_worry.values).toEqual(Array(5).fill(null));
  expect(run.told).toEqual([
    `error: The scale "worry" has no total for these, whose answer is no number from 1 to 5: ana (c is ${c})`,
  ]);
});

it.each([
  [{ scale_worry: 18 }, []],
  [{ scale_worry: 17 }, [expect.stringMatching(/^warning: .*other totals.*: scale_worry$/)]],
  [{ scale_worry: 0, d: null, e: null }, [expect.stringMatching(/other totals/)]],
])("warns only if it replaces another total: %j", (changes, told) => {
  expect(scored({ ...ANSWERS, ...changes }).told).toEqual(told);
});
