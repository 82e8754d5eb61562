// The manual's data dictionary. It explains each column once, and its page says what holds for whole kinds of column.
import { table } from "./table.js";

const LIST = /, joined by a vertical bar/;
const UNCERTAINTY = /_(se|low|high)$/;
/** A shorter reason for an empty cell only says that the column does not apply, as "no lures" does. */
const LEAST_WORDS_OF_REASON = 10;
/** Columns that one sentence explains better than a row each. */
const FAMILIES = [
  [
    /^(target|lure|filler)_(seen|similar|new)$/,
    "With similar lures: how often repeats, lures and new items got each answer.",
  ],
  [
    /^(position|sound)_(hits|misses|\w*false_alarms|\w*correct_r\w+|balanced_accuracy|d_prime|criterion)$/,
    "The usual scores, for one stream. The response time is that of its hits.",
  ],
];

const listed = (items) => new Intl.ListFormat("en-GB").format(items);
const code = (name) => `\`${name}\``;

function meaningOf(name, { type, nullable, prose }) {
  const [meaning, ifNull] = prose.split(" Null if: ");
  if (!meaning || Boolean(nullable) !== Boolean(ifNull))
    throw new Error(`The column ${name} needs a doc comment, with "Null if:" if it is nullable.`);
  const family = FAMILIES.find(([names]) => names.test(name));
  if (family) return family[1];
  return [
    meaning.replace(LIST, ""),
    Array.isArray(type) && `Values: ${type.map(code).join(", ")}.`,
    ifNull?.split(" ").length >= LEAST_WORDS_OF_REASON && `Empty if: ${ifNull}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function labelOf(name, { type, unit, prose }) {
  const note = LIST.test(prose) ? "list" : type === "boolean" ? "boolean" : unit;
  return code(name) + (note ? ` (${note})` : "");
}

/** A standard error or the end of an interval stands in the row of its score, and adds only its method. */
function rowsOf(columns) {
  const rows = [];
  for (const [name, column] of columns) {
    const meaning = meaningOf(name, column);
    const score = UNCERTAINTY.test(name) && name.replace(UNCERTAINTY, "");
    const isKin = (row) =>
      score
        ? row.name === score
        : row.meaning === meaning && FAMILIES.some(([names]) => names.test(name));
    const kin = rows.find(isKin);
    if (!kin) rows.push({ name, labels: [labelOf(name, column)], meaning });
    else {
      kin.labels.push(code(name));
      const method = score && /\((.+)\)|, (with .+)\./.exec(meaning)?.slice(1).join("");
      if (method) kin.meaning += ` ${name.endsWith("_se") ? "SE" : "Interval"}: ${method}.`;
    }
  }
  return rows.map(({ labels, meaning }) => [labels.join(", "), meaning]);
}

const section = (title, rows) => `## ${title}\n\n${table(["Column", "Meaning"], rows)}`;

/** `explainedIn` has the title of the task that first had each column, and gains this task's. */
function taskSection(title, columnsByKind, explainedIn) {
  const own = new Map();
  const lenders = new Set();
  for (const [kind, columns] of Object.entries(columnsByKind))
    for (const [name, column] of Object.entries(columns)) {
      const key = name + meaningOf(name, column);
      if (!explainedIn.has(key)) explainedIn.set(key, title);
      if (explainedIn.get(key) !== title) lenders.add(explainedIn.get(key));
      else own.set(key, { name, column, kinds: [...(own.get(key)?.kinds ?? []), kind] });
    }
  const groups = new Map();
  for (const { name, column, kinds } of own.values())
    groups.set(listed(kinds), [...(groups.get(listed(kinds)) ?? []), [name, column]]);
  const rows = [...groups].flatMap(([kinds, columns]) => [
    [`**On ${kinds} rows**`, ""],
    ...rowsOf(columns),
  ]);
  const links = [...lenders].map(
    (lender) => `[${lender}](#${lender.toLowerCase().replaceAll(" ", "-")})`,
  );
  return section(title, rows) + (links.length > 0 ? `\n\nSee also ${listed(links)}.` : "");
}

/** `shared` has a title and its columns for each section, and `tasks` a title and its columns by the kind of row. */
export function dictionary(shared, tasks) {
  const explainedIn = new Map();
  return [
    ...shared.map(([title, columns]) => section(title, rowsOf(Object.entries(columns)))),
    ...tasks.map(([title, columns]) => taskSection(title, columns, explainedIn)),
  ].join("\n\n");
}
