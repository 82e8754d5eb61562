import { channel } from "./score";
import { score, simulate } from "./task";

it("gives an adapting run's mean, highest and next load", () => {
  const rows = simulate({ n: 1, adaptive: true, blocks: 3 }, { d_prime: 100 });
  expect(score(rows)).toMatchObject({ mean_n: 2, max_n: 3, next_n: 4 });
});

it("takes a letter in another case for a match", () => {
  const rows = simulate({ seed: 1, blocks: 1, mixed_case: true });
  const letters = rows.filter((row) => row.row_type === "item").map((row) => row.stimulus);
  const matches = (write) =>
    letters.filter((each, at) => at >= 2 && write(each) === write(letters[at - 2])).length;
  expect(rows.at(-1).n_targets).toBe(matches((each) => each.toLowerCase()));
  expect(rows.at(-1).n_targets).toBeGreaterThan(matches(String));
});

it("matches by a property, which a 0-back names as its target", () => {
  const labeller = channel.createLabeller({ n: 0, zero_back_target: "bird", match_by: "kind" });
  expect(
    [
      labeller.label("owl", { item_kind: "bird" }),
      labeller.label("bird", { item_kind: "word" }),
    ].map(({ item_type }) => item_type),
  ).toEqual(["target", "filler"]);
});
