import assert from "node:assert/strict";

import { toCsv } from "../../../../tests/support/data-files.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { reportOn } from "../testing/report";
import { pick, score } from "../testing/score";

const play = (columns, observer, options) =>
  runOf("spatial-nback", { ...options }, columns, observer);

it("leaves no id, seed or file name in any output, and changes no score", async () => {
  const ids = ["5f3a9c0e1b2d4f6a8c7e9d01", "60b1d2c3e4f5a6978899aabb", "61ffeeddccbbaa0099887766"];
  const rowsOf = (id, at) =>
    runOf(
      "continuous-recognition",
      {
        seed: `study/${id}/1`,
        lives: null,
        items: 20,
        words: Array.from({ length: 12 }, (_, word) => `w${word}`),
      },
      {
        participant: id,
        prolific_session_id: `session${at}x`,
        study_run_id: `visit${at}x`,
        link_from: `x?pid=${id.toUpperCase()}`,
        partner: ids[(at + 1) % 3],
        study_bonus: 1,
      },
    );
  const given = Object.fromEntries(
    ids.map((id, at) => [`data/${id}/${id}.csv`, toCsv(rowsOf(id, at))]),
  );
  const prolific = {
    "export.csv": `Submission id,Participant id,Age\n${ids.map((id, at) => `session${at}x,${id},3${at}`).join("\n")}`,
  };
  const plain = (await score(given)).rows;
  const secret = new RegExp(
    [...ids, "session\\dx", "visit\\dx", ...pick(plain, "task_run_id")].join("|"),
    "i",
  );
  const flags = { anonymize: true, prolific };
  for (const more of [
    {},
    { wide: true },
    { level: "item" },
    { level: "block" },
    { by: ["partner"] },
    { level: "stimulus", by: ["partner"] },
  ]) {
    const { text, failed } = await score(given, { ...flags, ...more });
    assert.deepEqual([failed, secret.exec(text)?.[0]], [false, undefined], JSON.stringify(more));
  }
  const { rows, payments } = await score(given, { ...flags, cap: 5 });
  assert.deepEqual(pick(rows, "d_prime").sort(), pick(plain, "d_prime").sort());
  assert.deepEqual(pick(rows, "participant"), ["anon-1", "anon-2", "anon-3"]);
  assert.match(payments, new RegExp(ids[0]));
  const report = await reportOn(given, { ...flags });
  const figures = Object.values(report.figures());
  assert.doesNotMatch(report.markup + figures.join(), secret);
  assert.deepEqual(pick(report.rows("Status"), "name"), pick(rows, "participant"));
});

it("replaces a short id in a column of ids, and not in an age that equals it", async () => {
  const files = filesOf(3, (_, at) =>
    play({ participant: String(20 + at), subject: `s-${20 + at}`, age: 21 }),
  );
  const { rows } = await score(files, { anonymize: true });
  assert.deepEqual(pick(rows, "subject", "age"), ["s-anon-1 21", "s-anon-2 21", "s-anon-3 21"]);
});

it("replaces short ids in a column with a typing mistake, and in one of other people's", async () => {
  const files = filesOf(5, (_, at) =>
    play({
      participant: `P0${at}`,
      subject: at ? `P0${at}` : "none",
      partner: `p0${(at + 1) % 5}`,
    }),
  );
  assert.doesNotMatch((await score(files, { anonymize: true })).text, /P0\d/i);
});
