import assert from "node:assert/strict";
import { it } from "node:test";

import { manualFiles } from "../../scripts/site/manual.js";
import { importSource } from "../support/from-source.js";

const { createSearch } = await importSource("site/src/manual/search.ts");
const search = createSearch(
  new Function(`${manualFiles()["assets/manual-sections.js"]} return manualSections;`)(),
);

/** Each question, and where its first result must lead. */
const QUESTIONS = {
  "what is a lure": "glossary.html#term-lure",
  "What does d' mean?": "glossary.html#term-d",
  "how do I put my study on pavlovia": "pavlovia",
  "which task should I choose": "choosing",
  "how many participants do I need": "designs",
  "how do I exclude participants": "(analysis|how-to).*exclu",
  "how do I pay a bonus": "(recruiters|how-to).*bonus",
  "can I use my own pictures": "(how-to|site).*pictures",
  "how do I give credit on SONA": "(recruiters|how-to).*sona",
  "where do I find the completion code for prolific": "prolific",
  "what happens if someone reloads the page": "returning",
  "how do I translate the tasks into another language": "languages|how-to.*language",
  "how do I add a questionnaire with reversed items": "(question|how-to|site).*questionnaire",
  "can I run the n-back in a scanner": "scanner",
  "how is free recall scored": "list-recall",
  "how accurate is the timing": "timing",
  outliers: "glossary.html#term-outlier",
  "is it significant": "glossary.html#term-significant|report",
  typos: "list-recall",
  "error bars": "glossary.html#term-error|report",
  "reaction time": "glossary.html#term-reaction|timing",
  "t test": "glossary.html#term-t-test|report",
  "digit span": "span",
  "corsi blocks": "span",
  "what sample size do I need": "designs.html#how-many",
  "effect size": "glossary.html#term-hedges",
  "confidence intervals": "glossary.html#term-interval",
  "Cronbach's alpha": "individual-differences.html#scales",
  "repeated measures": "factors",
  "how do I randomise participants": "conditions",
  "missing data": "analysis.html#which-runs",
  attrition: "conditions.html#when-people-drop-out",
  anonymous: "analysis.html#sharing",
  graphs: "report.html#tables-and-figures",
  bots: "data.html#flags",
  "can people use a phone": "accessibility",
};

for (const [question, page] of Object.entries(QUESTIONS))
  it(`finds the right page first for "${question}"`, () =>
    assert.match(search(question)[0].href, new RegExp(`^(${page})`)));

it("leads each keyword to its section", async () => {
  const { KEYWORDS } = await importSource("site/src/manual/keywords.ts");
  for (const [href, phrases] of Object.entries(KEYWORDS))
    for (const phrase of phrases.split(", ")) assert.equal(search(phrase)[0]?.href, href, phrase);
});

it("finds a word that is half typed or mistyped, and nothing for nonsense", () => {
  for (const typed of ["pavlo", "pavlovya"]) assert.match(search(typed)[0].href, /^pavlovia/);
  assert.deepEqual(search("how do I zqxjk"), []);
});
