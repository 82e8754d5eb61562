import { Population, simulatedFile } from "@jspsych-memory/analysis";
import { plural, range, type Task } from "@jspsych-memory/core";

import { writeNewFiles } from "../files/output";
import { progress, say } from "../terminal";
import { optionsOf, populationOf, type SimulationFlags } from "./flags";

export async function simulate(
  tasks: Task[],
  flags: SimulationFlags & { out: string },
): Promise<void> {
  const { participants, out } = flags;
  const population = new Population(populationOf(flags));
  const designs = tasks.map((task) => ({
    task,
    settings: task.resolve(optionsOf(task, flags)),
  }));
  const ids = range(participants).map(
    (index) => `sim-${String(index + 1).padStart(String(participants).length, "0")}`,
  );
  function* fileOf(person: number): Generator<string> {
    yield simulatedFile(population, designs, person, ids[person]);
    progress("Simulating", person + 1, participants);
  }
  await writeNewFiles(
    out,
    Object.fromEntries(ids.map((id, person) => [`${id}.csv`, fileOf(person)])),
  );

  const truths = ids.map((id, person) => `${id},${population.trueDPrime(person)}`);
  console.log(["participant,true_d_prime", ...truths].join("\n"));
  say(`Wrote ${plural(participants, "simulated participant")} to ${out}.`);
}
