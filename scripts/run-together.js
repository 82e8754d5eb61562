import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs the commands at once, and says whether all succeeded. */
export async function runTogether(commands) {
  const exits = commands.map((command) =>
    once(spawn(command, { shell: true, stdio: "inherit" }), "exit"),
  );
  return (await Promise.all(exits)).every(([status]) => status === 0);
}
