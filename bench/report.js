import { analyse, command, compare, onSite, parsing, PEOPLE, simulated } from "./harness.js";

const TWO_FACTORS = [
  ...["--task", "nback", "--options", '{"n":[1,2,3],"blocks":6}', "--population", "adults"],
  ...["--groups", '{"a":{},"b":{"d_prime":1.8}}'],
];

async function watchedAnalysis(page, data) {
  await page.evaluate(() => {
    window.pauses = [0];
    new PerformanceObserver((list) =>
      window.pauses.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  const { ms } = await analyse(page, data);
  return { ms, note: `longest pause ${await page.evaluate(() => Math.max(...window.pauses))} ms` };
}

for (const people of PEOPLE) {
  const size = `${people} people`;
  const [factors, recipes] = [simulated(people, ...TWO_FACTORS), simulated(people, "--recipe")];
  await compare(
    ["report, two factors", "command", size],
    () => command("report", factors),
    parsing(factors),
  );
  await compare(
    ["report, three recipes", "site", size],
    () => onSite("analyse.html", (page) => watchedAnalysis(page, recipes)),
    ["the command", () => command("report", recipes)],
  );
}
