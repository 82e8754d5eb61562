import { Block, Run, scoreParts, scoreRun, UNTIMED } from "@jspsych-memory/core";
import { poolColumns } from "@jspsych-memory/paradigms/recall";

import { task } from "./task";

const { exchange, corrections, units } = task.metadata;

/** Each list is its studied words and its entries. */
function itemsOf(lists) {
  const rows = lists.flatMap((events, list) =>
    events.flatMap((words, type) =>
      (typeof words === "string" ? words.split(" ") : words).map((item, at) => ({
        list: list + 1,
        position: at + 1,
        trial_type: ["study", "recall"][type],
        item,
      })),
    ),
  );
  const pool = new Set(rows.filter(exchange.isStudied).map(({ item }) => item.toLowerCase()));
  return exchange.read(rows, pool).map(({ item }) => item);
}
const scoresOf = (...parts) => scoreRun(task, itemsOf(...parts));
function recalled(studied, response, others = [], answer_language = "en") {
  const list = { list_words: studied.join("|"), answer_language };
  const typed = poolColumns(
    response,
    list,
    (word) => others.includes(word),
    () => false,
  );
  const items = itemsOf([[studied, ["x"]]]).map((item) =>
    item.list_words ? { ...item, response, ...list, ...typed } : item,
  );
  const { n_recalled, p_recall_lenient, n_studied } = scoreRun(task, items);
  return [n_recalled, Math.round(p_recall_lenient * n_studied)];
}

it.each([
  ["case, spaces and width", ["Table"], "  ｔABLE ", [1, 1]],
  ["the two forms of an accent", ["caf\u00e9"], "cafe\u0301", [1, 1]],
  ["a missing accent", ["limón"], "limon", [0, 1]],
  ["an accent and a slip", ["limón"], "limno", [0, 1]],
  ["swapped letters", ["table"], "tabel", [0, 1]],
  ["a dropped letter", ["table"], "tble", [0, 1]],
  ["two slips", ["table"], "tbel", [0, 0]],
  ["a slip near two words", ["cat", "car"], "caz", [0, 0]],
  ["several words", ["cat", "dog", "owl"], "dog, cat;owl", [3, 3]],
  ["a phrase among words", ["ice cream", "dog"], "dog ice  cream", [2, 2]],
  ["a slip in a phrase", ["ice cream"], "ice crem", [0, 1]],
  ["Chinese words with no space", ["苹果", "香蕉"], "香蕉苹果", [2, 2]],
  [
    "those where the longest first word leads nowhere",
    ["大学", "大学生", "生活"],
    "大学生活",
    [2, 2],
  ],
  ["the longer of two that begin alike", ["大学", "生", "大学生", "猫"], "大学生猫", [2, 2]],
  ["the same in another order of study", ["大学生", "大学", "生", "猫"], "大学生猫", [2, 2]],
  ["a Chinese word within another", ["苹果"], "苹果汁", [0, 0]],
  ["English words with no space", ["cat", "dog"], "catdog", [0, 0]],
  ["a slip in two letters", ["ox"], "oxx", [0, 0]],
  ["a Hebrew vowel mark", ["ספר"], "סֵפֶר", [0, 1]],
  ["another Chinese character", ["自行车"], "自行东", [0, 0]],
  ["Arabic vowel marks and hamza", ["أسد"], "اَسد", [0, 1]],
  ["a curly apostrophe", ["o'clock"], "o’clock", [1, 1]],
  ["an accent key as an apostrophe", ["l’eau"], "l´eau", [1, 1]],
  ["a phone's full stop", ["apple", "pear"], "Apple. Pear. ", [2, 2]],
  ["a full stop with no space", ["apple", "pear"], "apple.pear", [2, 2]],
  ["quotes and a question mark", ["ice cream"], "“ice cream”?", [1, 1]],
  ["a word that has full stops of its own", ["U.S.", "us"], "u.s.", [1, 1]],
  ["a symbol that makes another word", ["C#"], "c", [0, 1]],
  ["an invisible mark of direction", ["أسد"], "\u200fأسد", [1, 1]],
  ["a Persian keyboard's kaf", ["كتاب"], "کتاب", [1, 1]],
  ["that keyboard's yeh", ["بيت"], "بیت", [1, 1]],
  ["spare spaces in the studied word", ["ice  cream "], "ice cream", [1, 1]],
  ["two marks on each side", ["owl"], "(“owl”)", [1, 1]],
  ["a mark within a word", ["well"], "we'll", [0, 1]],
  ["the end of an abbreviation", ["coli"], "e.coli", [0, 0]],
  ["a long dash", ["t-shirt"], "t–shirt", [1, 1]],
  ["a space for a hyphen", ["t-shirt"], "t shirt", [0, 1]],
  ["that among other words", ["t-shirt", "dog"], "dog t shirt", [1, 2]],
  ["a space within a word", ["rainbow"], "rain bow", [0, 1]],
  ["two words that would make a third", ["rain", "bow", "rainbow"], "rain bow", [2, 2]],
  ["a phrase of three among words", ["cup of tea", "dog"], "dog cup of tea", [2, 2]],
  [
    "a phrase that is also two words",
    ["ice", "cream", "ice cream", "dog"],
    "dog ice cream",
    [2, 2],
  ],
  ["a phrase with a comma", ["well, well"], "well, well", [1, 1]],
  ["a space after a word within a word", ["rain", "rainbow"], "rain bow", [0, 1]],
  ["a word and a stray letter", ["table"], "table x", [1, 1]],
  ["a rhyme", ["motel", "bunny"], "hotel funny", [0, 0]],
  ["another word, one letter away", ["banker", "waiter"], "baker water", [0, 0]],
  ["the plural of another word", ["boats"], "boots", [0, 0]],
  ["the plural of a word with an s in it", ["hoses"], "roses", [0, 0]],
  ["a plural", ["apple"], "apples", [0, 1]],
  ["a singular", ["stairs"], "stair", [0, 1]],
  ["a British spelling", ["harbor"], "harbour", [0, 1]],
  ["a slip in the first letter that makes no word", ["canoe"], "kanoe", [0, 1]],
])("scores %s", (_, studied, entry, expected) =>
  expect(recalled(studied, entry)).toEqual(expected),
);

it.each([
  ["de", "Straße", "STRASSE", [1, 1]],
  ["de", "Frühstück", "Fruehstueck", [0, 1]],
  ["de", "Hund", "Mund", [0, 0]],
  ["de", "Hund", "Hnud", [0, 1]],
  ["de", "Hut", "hutt", [0, 1]],
  ["tr", "ışık", "IŞIK", [1, 1]],
  ["tr", "İğne", "iğne", [1, 1]],
  ["tr", "kir", "KIR", [0, 1]],
  ["en", "ink", "İNK", [1, 1]],
  ["el", "δρόμος", "δρόμοσ", [1, 1]],
  ["fr", "cœur", "coeur", [0, 1]],
  ["ja", "りんご", "リンゴ", [0, 1]],
  ["ja", "かき", "かぎ", [0, 0]],
])("in %s, scores %s typed as %s", (lang, studied, entry, expected) =>
  expect(recalled([studied], entry, [], lang)).toEqual(expected),
);

it("takes no stray punctuation for an intrusion", () =>
  expect(scoresOf([["owl key", [", owl - key ! "]]]).intrusions).toBe(0));

it("forgives a space for a hyphen in psifr's table", () => {
  expect(scoresOf([["t-shirt owl", ["t shirt"]]]).p_recall_lenient).toBe(0.5);
});

it("leaves a slip forgiven where a decision names a word that the list lacks", () => {
  const decided = (studied) =>
    scoreRun(task, corrections.apply(itemsOf([[studied, "bel"]]), new Map([["bel", "bell"]])));
  expect([decided("bell cow"), decided("belt cow")]).toMatchObject([
    { p_recall: 0.5, p_recall_lenient: 0.5 },
    { p_recall: 0, p_recall_lenient: 0.5 },
  ]);
});

it("takes a row of psifr's table for one item", () => {
  expect(scoresOf([["lake owl", ["Swan Lake"]]])).toMatchObject({ n_recalled: 0, intrusions: 1 });
});

it("never takes another word of the pool for a slip", () => {
  expect([recalled(["wug"], "wup"), recalled(["wug"], "wup", ["wup"])]).toEqual([
    [0, 1],
    [0, 0],
  ]);
});

describe("three lists, counted on paper", () => {
  // Positions 4 5 – 2 (2) 1 3, then 1 – 3 4, then nothing.
  const items = () =>
    itemsOf([
      ["a1 a2 a3 a4 a5", "a4 a5 zzz a2 a2 a1 a3"],
      ["b1 b2 b3 b4 b5", "b1 a3 b3 b4"],
      ["c1 c2 c3 c4 c5", []],
    ]);
  const parts = () => scoreParts(task, items());

  it("give the totals", () => {
    expect(scoreRun(task, items())).toMatchObject({
      complete: true,
      n_lists: 3,
      p_recall: 8 / 15,
      intrusions: 2,
      intrusions_lenient: 2,
      prior_list_intrusions: 1,
      extra_list_intrusions: 1,
      repetitions: 1,
      // 4 to 5 ties with 3 among four, 1 to 3 had no choice, and 3 to 4 ties with 2 among three.
      temporal_clustering: expect.closeTo((2.5 / 3 + 1.5 / 2) / 2, 12),
    });
  });

  it("give the curves", () => {
    const positions = parts().filter((part) => part.serial_position);
    expect(positions.map((part) => [part.p_recall * 3, part.p_first_recall])).toEqual([
      [2, 0.5],
      [1, 0],
      [2, 0],
      [2, 0.5],
      [1, 0],
    ]);
    const lags = parts()
      .filter((part) => part.possible)
      .map(({ lag, actual, possible }) => [lag, actual, possible]);
    expect(lags).toEqual([
      [-3, 0, 1],
      [-2, 0, 1],
      [-1, 0, 2],
      [1, 2, 2],
      [2, 1, 2],
    ]);
  });

  it("have a row for each position and lag, which no run writes", () => {
    expect(parts().map((part) => part.serial_position ?? `${part.row_type} ${part.lag}`)).toEqual([
      ...[1, 2, 3, 4, 5],
      ...[-4, -3, -2, -1, 1, 2, 3, 4].map((lag) => `transition ${lag}`),
    ]);
    expect(task.parts.of(items()).filter((part) => !part.isUnwritten)).toEqual([]);
  });

  it("give the same from their units, and after a trip through psifr's table", () => {
    expect(
      units.score(units.of(items()).filter((unit) => unit.serial_position === 1)),
    ).toMatchObject({ p_recall: 2 / 3, p_first_recall: 0.5 });
    const again = exchange.read(exchange.write(items()), new Set()).map(({ item }) => item);
    expect(scoreParts(task, again).map((part) => [part.p_recall, part.crp])).toEqual(
      parts().map((part) => [part.p_recall, part.crp]),
    );
  });
});

it("takes the researcher's decisions, and leaves the text as typed", () => {
  const items = itemsOf([["sofa table lamp", "Couch tabel lamp"]]);
  expect(
    corrections.unmatched(items).map(({ answer, suggestion }) => [answer, suggestion]),
  ).toEqual([
    ["couch", null],
    ["tabel", "table"],
  ]);
  const decided = corrections.apply(
    items,
    new Map([
      ["COUCH", "Sofa"],
      ["tabel", null],
    ]),
  );
  expect(scoreRun(task, decided)).toMatchObject({
    n_recalled: 2,
    p_recall_lenient: 2 / 3,
    intrusions: 1,
  });
  expect([
    decided[3].response,
    corrections.unmatched(decided),
    scoreRun(task, items).n_recalled,
  ]).toEqual(["Couch", [], 1]);
});

it("flags a long list that came back whole and in order, and no other", () => {
  const words = [..."abcdefghijkl"];
  const flagsOf = (studied, entries) => scoresOf([[studied, entries]]).flags;
  expect([
    flagsOf(words, words),
    flagsOf(words, [...words].reverse()),
    flagsOf(words.slice(6), words.slice(6)),
  ]).toEqual(["recalled_in_order", "", ""]);
});

it("flags nine of ten words in order, in half of the lists", () => {
  const words = [..."abcdefghij"];
  const flagsOf = (...counts) =>
    scoresOf(counts.map((count) => [words, words.slice(0, count)])).flags;
  expect([flagsOf(9, 1), flagsOf(8, 1), flagsOf(9, 1, 1), flagsOf(9, 9, 9, 1)]).toEqual([
    "recalled_in_order",
    "",
    "",
    "recalled_in_order",
  ]);
});

it("counts a position only in the lists that have it, and a slip only as lenient", () => {
  const items = itemsOf([
    ["table lamp", "tabel lamp"],
    ["owl key sun", "sun owl"],
  ]);
  const [first, , third] = scoreParts(task, items);
  const expected = { n_studied: 2, n_recalled: 1, p_recall_lenient: 1, p_first_recall: 0 };
  expect([
    first,
    units.score(units.of(items).filter((unit) => unit.serial_position === 1)),
  ]).toMatchObject([expected, expected]);
  expect(third).toMatchObject({ n_studied: 1, p_recall: 1, p_first_recall: 1 });
  expect(scoreRun(task, items)).toMatchObject({
    intrusions: 1,
    intrusions_lenient: 0,
    extra_list_intrusions: 1,
  });
});

it("reads psifr's table by its numbers, in any order of rows and from a position of 0", () => {
  const rows = [
    "10 1 recall owl",
    "10 0 recall map",
    "10 1 study map",
    "10 0 study sun",
    "9 1 study owl",
  ].map((line) => {
    const [list, position, trial_type, item] = line.split(" ");
    return { list, position, trial_type, item };
  });
  const read = exchange.read(rows, new Set()).map(({ item }) => item);
  expect(
    read.map((row) => [
      row.task_block,
      row.task_phase,
      row.item,
      row.serial_position,
      row.stimulus,
      row.response,
    ]),
  ).toEqual([
    [1, "encoding", 1, 1, "owl", null],
    [1, "test", 1, undefined, "*", null],
    [2, "encoding", 1, 1, "sun", null],
    [2, "encoding", 2, 2, "map", null],
    [2, "test", 1, undefined, "*", "map"],
    [2, "test", 2, undefined, "*", "owl"],
  ]);
  expect(scoreRun(task, read)).toMatchObject({
    prior_list_intrusions: 1,
    extra_list_intrusions: 0,
  });
});

it("takes a word of a later list in psifr's table for no slip", () =>
  expect(
    scoresOf([
      ["wug", "wup"],
      ["Wup", []],
    ]),
  ).toMatchObject({ p_recall_lenient: 0, extra_list_intrusions: 1 }));

it.each([
  [{ response: "owl." }, true],
  [{ response: "key owl.", cued_word: "owl" }, false],
  [{ response: "key owl." }, true],
  [{ response: "owl.", answer_language: "en" }, false],
  [{ response: " ICE  ｃream " }, false],
  [{ response: "key,owl zzz" }, false],
  [{ response: null }, false],
])("knows whether the rule before `answer_language` read %j otherwise", (row, expected) =>
  expect(corrections.followedOlderRule([{}, { list_words: "Owl|key|ice cream", ...row }])).toBe(
    expected,
  ),
);

it("takes a decision by the capitals of the run's language", () => {
  const [study, entry] = itemsOf([["ışık", "lamba"]]);
  const decided = corrections.apply(
    [study, { ...entry, answer_language: "tr" }],
    new Map([["lamba", "IŞIK"]]),
  );
  expect(scoreRun(task, decided).n_recalled).toBe(1);
});

it("reads one list afresh in each language", () => {
  const [, entry] = itemsOf([["ILIK", "ılık"]]);
  expect(
    ["tr", "en"].map(
      (answer_language) => scoreRun(task, [{ ...entry, answer_language }]).n_recalled,
    ),
  ).toEqual([1, 0]);
});

it("ends a recall with its time, and scores no warm-up as a list", () => {
  const [, entry] = itemsOf([["owl", "owl"]]);
  expect(
    [0, 1].map((time_left) => scoreRun(task, [{ ...entry, block_items: 30, time_left }]).complete),
  ).toEqual([true, false]);
  expect(
    units.of([
      { ...entry, item_type: "warmup" },
      { ...entry, list_words: null },
    ]),
  ).toEqual([]);
});

describe("a played run", () => {
  const JOL = { after_study: [{ name: "jol", question: "Sure?", slider: [0, 100] }] };
  const words = ["wug", "wup", "dax", "fep", "blick", "toma", "zorb", "kiki"].map((stimulus) => ({
    stimulus,
    size: stimulus.length,
  }));

  /** The judgements at study are 0, 10, 20 and 30. `answer` gets each test item's columns and the lists so far, and gives its text. */
  function play(options, answer) {
    const run = new Run(task);
    run.begin(task.resolve({ seed: 1, words, studied: 4, lists: 1, ...options }));
    const [rows, lists] = [[], []];
    for (const block of run.testBlocks()) {
      if (!(block instanceof Block)) continue;
      const { list_words } = block.config.setup;
      if (list_words) lists.push(list_words.split("|"));
      for (let at = 0; !block.isOver; at++) {
        const isTest = Boolean(list_words);
        const response = isTest && answer(lists, at, block.nextItem.columns);
        const choice = { columns: { judgement_jol: 10 * at } };
        rows.push(
          block.record(block.nextItem, {
            replies: [
              response ? { choice: { name: "", response }, input: "keyboard", rt: 900 } : null,
            ],
            answers:
              !isTest && options.after_study
                ? [{ question: "judgement_jol", choice, rt: 900 }]
                : [],
            timing: UNTIMED,
            columns: isTest && !options.recall ? { stopped_early: !response } : {},
          }),
        );
      }
      run.close(block);
    }
    return {
      rows,
      tests: rows.filter((row) => row.task_phase === "test"),
      lists,
      total: run.taskRow(),
    };
  }

  it("sets each word's judgement against its free recall", () => {
    const { rows, tests, total } = play(
      JOL,
      ([list], at) => [list[3], `zzz ${list[0]}`, "zzz", list[2]][at],
    );
    expect(tests.map((row) => [row.judgement_jol, row.outcome, row.correct, row.p_recall])).toEqual(
      [
        [30, "answered", null, 0.25],
        [0, "answered", null, 0.5],
        [null, "answered", null, 0.5],
        [20, "answered", null, 0.75],
        [null, "unanswered", null, 0.75],
      ],
    );
    // Against the forgotten 10, two pairs are concordant and one is discordant.
    const expected = { gamma_jol: 1 / 3, mean_judgement_jol: 15 };
    expect([total, units.score(units.of(rows))]).toMatchObject([expected, expected]);
    expect(total.complete).toBe(true);
  });

  it("credits a cue only with its own word, which has its own judgement", () => {
    const { rows, tests, total } = play(
      { ...JOL, recall: "cued" },
      ([list], _, { serial_position }) => [list[0], list[0], null, "zzz"][serial_position - 1],
    );
    expect(
      tests.map((row) => `${row.serial_position} ${row.judgement_jol} ${row.correct}`).sort(),
    ).toEqual(["1 0 true", "2 10 false", "3 20 false", "4 30 false"]);
    expect(tests.map((row) => `${row.stimulus}|${row.correct_response}`).sort()).toEqual(
      rows
        .slice(0, 4)
        .map((row) => row.stimulus)
        .sort(),
    );
    expect(tests.flatMap((row) => row.output_position ?? [])).toEqual([1, 2, 3]);
    expect(total).toMatchObject({
      gamma_jol: -1,
      n_recalled: 1,
      intrusions: 2,
      extra_list_intrusions: 1,
    });
    expect(scoreParts(task, rows).map((part) => part.p_first_recall)).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect([units.score(units.of(rows)).p_first_recall, exchange.write(rows)]).toEqual([null, []]);
  });

  it("asks for a picture's name", () => {
    const images = words.map(({ stimulus }) => ({ stimulus: `${stimulus}.png`, name: stimulus }));
    const { rows, lists } = play({ words: undefined, images }, () => null);
    expect(lists).toEqual([rows.slice(0, 4).map((row) => row.stimulus.replace(".png", ""))]);
  });

  it("uses a judgement made at the cue", () => {
    const { rows } = play(
      { recall: "cued" },
      ([list], _, { serial_position }) => serial_position === 2 && list[1],
    );
    const judged = rows.map((row) => ({
      ...row,
      judgement_fok: [1, 3, 2, 4][row.serial_position - 1],
      judgement_fok_scale: "1 to 4",
    }));
    expect(scoreRun(task, judged).gamma_fok).toBe(1 / 3);
  });

  it("knows an earlier list's word, and the pool's, from any other", () => {
    const { tests, lists, total } = play(
      { lists: 2 },
      ([first, second], at) => at === 0 && second && `${first[0]} zzz ${second[0]}`,
    );
    expect(tests[1]).toMatchObject({
      earlier_list_words: lists[0][0],
      other_pool_words: lists[0][0],
    });
    expect(total).toMatchObject({
      n_recalled: 1,
      prior_list_intrusions: 1,
      extra_list_intrusions: 1,
      pasted_answers: 0,
    });
    expect(
      scoreRun(
        task,
        tests.map((row, at) => ({ ...row, pasted: at === 1 })),
      ),
    ).toMatchObject({ pasted_answers: 1, flags: "pasted" });
  });

  it("gives each word its properties and condition from study", () => {
    const encoding = { deep: { question: "Think" }, shallow: { question: "Look" } };
    const { rows } = play({ encoding, lists: 2 }, (lists, at) => [lists.at(-1)[1], "zzz"][at]);
    const studied = rows.filter((row) => row.task_phase === "encoding");
    expect(units.of(rows)).toEqual(
      studied.map(({ task_block, stimulus, serial_position, encoding, item_size }) => {
        const recalled = serial_position === 2;
        return {
          task_block,
          stimulus,
          serial_position,
          encoding,
          item_size,
          recalled,
          recalled_lenient: recalled,
          recalled_first: recalled,
        };
      }),
    );
    expect(
      exchange
        .write(rows)
        .slice(0, 6)
        .map((row) => row.encoding),
    ).toEqual([0, 1, 2, 3, 1, -1].map((at) => studied[at]?.encoding ?? null));
    expect(units.of(rows.filter((row) => row.task_phase === "test"))).toHaveLength(8);
  });
});

it.each([
  [[{ list: 1, position: 2, trial_type: "study", item: "a" }], /no study row at position 1/],
  [
    [1, 3].map((position) => ({ list: 1, position, trial_type: "study", item: "a" })),
    /no study row at position 2/,
  ],
  [
    ["a", null].map((item, position) => ({ list: 1, position, trial_type: "study", item })),
    /with no item/,
  ],
  [[{ list: 1, position: 1, trial_type: "restudy", item: "a" }], /"restudy" is neither/],
  [[{ list: 1, position: 1, trial_type: "test", item: "a" }], /"test" is neither/],
  [[{ list: 1, position: 1, trial_type: "recall", item: "a" }], /no study rows/],
  [
    [1, 1].map((position) => ({ list: 1, position, trial_type: "study", item: "a" })),
    /position "1" twice/,
  ],
])("refuses a table that cannot be read (%#)", (rows, message) =>
  expect(() => exchange.read(rows, new Set())).toThrow(message),
);
