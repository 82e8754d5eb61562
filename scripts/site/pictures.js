// A small picture of each task, drawn for the Try page.
const BLUE = "#1f56c4";

const label = (x, y, size, text, fill = "#1b2430") =>
  `<text x="${x}" y="${y}" font-size="${size}" font-weight="600" text-anchor="middle" fill="${fill}">${text}</text>`;
const card = (at, isLit, inside, width = 48) =>
  `<rect x="${16 + at * 60}" y="42" width="${width}" height="56" rx="8" fill="#fff" stroke="${isLit ? BLUE : "#838d9b"}" stroke-width="${isLit ? 2.5 : 1}"/>${inside(40 + at * 60)}`;
const twoBack = `<path d="M160 36C150 10 50 10 40 36" fill="none" stroke="${BLUE}" stroke-width="2" stroke-dasharray="4"/>`;
const inTurn = (...insides) =>
  twoBack + insides.map((inside, at) => card(at, at !== 1, inside)).join("");
const grid = (left, lit) =>
  Array.from(
    { length: 9 },
    (_, at) =>
      `<rect x="${left + (at % 3) * 30}" y="${16 + Math.floor(at / 3) * 30}" width="27" height="27" rx="4" fill="${at === lit ? BLUE : "#fff"}" stroke="#838d9b"/>`,
  ).join("");
const letter = (text) => (x) => label(x, 81, 30, text);
const word = (text) => (x) => label(x, 75, 13, text);
const diamond = (x) => `<path d="M${x} 53l16 17-16 17-16-17z" fill="${BLUE}"/>`;

export const PICTURES = {
  nback: inTurn(letter("K"), letter("R"), letter("K")),
  "spatial-nback": grid(56, 2),
  "dual-nback": `${grid(24, 3)}<path d="M128 52h8l10-9v32l-10-9h-8z" fill="${BLUE}"/>${label(170, 69, 28, "Q")}`,
  flashback: inTurn(
    diamond,
    (x) => `<circle cx="${x}" cy="70" r="14" fill="none" stroke="${BLUE}" stroke-width="3"/>`,
    diamond,
  ),
  "continuous-recognition": inTurn(word("lamp"), word("boat"), word("lamp")),
};
