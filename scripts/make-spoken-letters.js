// Makes the eight spoken letters, with Debian's flite (its synthetic voice "slt") and sox.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

// Each letter's name, in flite's phones.
const PHONES = {
  C: "s iy",
  H: "ey ch",
  K: "k ey",
  L: "eh l",
  Q: "k y uw",
  R: "aa r",
  S: "eh s",
  T: "t iy",
};
// Silence is cut from both ends, so that a sound begins at its recorded onset.
const TRIM = ["silence", "1", "0.002", "0.3%", "fade", "0.003", "reverse"];
const EFFECTS = ["norm", "-3", ...TRIM, ...TRIM];

const folder = mkdtempSync(path.join(tmpdir(), "letters-"));
const [spoken, trimmed] = ["spoken.wav", "trimmed.wav"].map((name) => path.join(folder, name));
const letters = Object.entries(PHONES).map(([letter, phones]) => {
  execFileSync("flite", ["-voice", "slt", "-p", `pau ${phones} pau`, "-o", spoken]);
  // Uncompressed, because a decoder may put silence before a compressed sound. -D turns dither off.
  execFileSync("sox", ["-D", spoken, trimmed, ...EFFECTS]);
  return [letter, `data:audio/wav;base64,${readFileSync(trimmed, "base64")}`];
});
rmSync(folder, { recursive: true });
writeFileSync(
  new URL("../packages/runtime/src/sounds/spoken-letters.json", import.meta.url),
  `${JSON.stringify(Object.fromEntries(letters), null, 2)}\n`,
);
