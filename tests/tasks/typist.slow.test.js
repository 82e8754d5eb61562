import { describeInBrowser } from "../support/browser.js";
import { LANDMARKS, searchWithTypist } from "../support/clumsy-typist.js";

const SEEDS = Array.from({ length: 39 }, (_, at) => at);

describeInBrowser("a clumsy typist's words and time", (suite) =>
  searchWithTypist(suite, SEEDS, LANDMARKS),
);
