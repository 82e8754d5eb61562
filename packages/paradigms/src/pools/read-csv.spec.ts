import { readPool } from "./read-csv";

const POOL = [
  { stimulus: "007", role: "target", mean_arousal: 4.5, is_face: true },
  { stimulus: "café, noir", role: "filler", mean_arousal: null, is_face: false },
];

it.each([
  'stimulus,role,mean_arousal,is_face\n007,target,4.5,true\n"café, noir",filler,,false',
  "\ufeffMy pool;;\r\n\r\nWord;Role;Mean arousal;Is.face;\r\n 007 ;Target;4,5;TRUE;\r\n;;;;\r\ncafé, noir;FILLER;;False\r\n",
  "image\trole\tmean-arousal\tis_face\n007\ttarget\t4.50\ttrue\ncafé, noir\tfiller\t\tfalse\n\n",
])("reads a pool however it was saved (%#)", (text) => expect(readPool(text)).toEqual(POOL));

it("keeps as text what only looks like a number", () => {
  expect(readPool("word;code;count\na;01;1,234\nb;2;5")).toEqual([
    { stimulus: "a", code: "01", count: "1,234" },
    { stimulus: "b", code: "2", count: "5" },
  ]);
});

it("reads a spreadsheet's exponents, and keeps codes and long ids as text", () => {
  expect(readPool("word,size,code,id\na,3.5E+00,1E3,12345678901234567\nb,2E-2,2E3,1")).toEqual([
    { stimulus: "a", size: 3.5, code: "1E3", id: "12345678901234567" },
    { stimulus: "b", size: 0.02, code: "2E3", id: "1" },
  ]);
});

it.each([
  "Filename,Kind\na,x\npicture,y",
  "Words\tKind\na\tx\npicture\ty",
  'Words;Kind\n"a";"x"\n"picture";"y"',
  "Words, set 1\nword;kind\na;x\npicture;y",
  "Words\nword,kind\na,x\npicture,y",
  "Made on,Monday\n\nword,kind\na,x\npicture,y",
])("finds the headings of %j", (text) => {
  expect(readPool(text)).toEqual([
    { stimulus: "a", kind: "x" },
    { stimulus: "picture", kind: "y" },
  ]);
});

it('keeps "total" as a word where it sums nothing', () => {
  expect(readPool("word,count\na,1\nb,2\ntotal,5")).toHaveLength(3);
  expect(readPool("word,count\na,0\nb,0\ntotal,0")).toHaveLength(3);
  expect(readPool("word\na\nb\ntotal")).toHaveLength(3);
});

it.each([
  ["cat\ndog", /needs a column headed "stimulus"/],
  ["apple\nchair\npicture\nriver", /needs a column headed "stimulus"/],
  ["apple,x\npicture,y\nriver,x", /needs a column headed "stimulus"/],
  ["word,kind\na,x\n,y", /no stimulus in row 3/],
  ["word,kind\na,x,y", /more cells than headings in row 2/],
  ["word,Kind,kind\na,x,y", /two columns called "kind"/],
  [
    "word,kind\na,x\nb,y\n,\nFrom our pilot,",
    /ends with "From our pilot" in row 5, which looks like a note/,
  ],
  ["word,count\na,0.1\nb,0.2\nTotal,0.3\n,", /ends with a row of totals/],
  ["word;kind;count\na;x;1,24\nb;y;2\nGRAND TOTAL:;;3,2", /ends with a row of totals/],
  ["word\ncaf\ufffd", /not in UTF-8/],
])("refuses %j", (text, message) => expect(() => readPool(text)).toThrow(message));
