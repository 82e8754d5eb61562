import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** The study's opaque names for itself and for a person. */
export const TURN_NAME = /^[\w-]{1,40}$/;

/** Numbers each study's participants from 0, in a file that outlasts the server. */
export class Turns {
  private readonly file: string;
  private readonly studies = new Map<string, Map<string, number>>();

  constructor(private readonly folder: string) {
    // A dot file, which `score` does not read.
    this.file = path.join(folder, ".turns");
    const lines = existsSync(this.file) ? readFileSync(this.file, "utf8") : "";
    // A line that a crash cut off has no full stop, and was never answered.
    for (const [, study, person] of lines.matchAll(/^(\S+) (\S+)\.$/gm)) this.add(study, person);
  }

  of(study: string, person: string): number | undefined {
    return this.studies.get(study)?.get(person);
  }

  /** Synchronous, so that two requests cannot get one number. */
  deal(study: string, person: string): number {
    mkdirSync(this.folder, { recursive: true });
    appendFileSync(this.file, `\n${study} ${person}.`, { flush: true });
    return this.add(study, person);
  }

  private add(study: string, person: string): number {
    const people = this.studies.get(study) ?? new Map<string, number>();
    this.studies.set(study, people.set(person, people.size));
    return people.size - 1;
  }
}
