// The form of exclusions, as it is typed, and the rules that it stands for.
import { MEASURES } from "@jspsych-memory/analysis";

export interface Threshold {
  column: string;
  side: "below" | "above";
  limit: string;
  /** Absent for all tasks. */
  task?: string;
}

export interface Exclusions {
  flags: string[];
  failedCheck: boolean;
  thresholds: Threshold[];
  /** Lines, each of which may hold several ids. */
  ids: string[];
  wholePerson: boolean;
  /** From a file, in place of all the above. */
  file?: { name: string; rules: unknown[] };
}

export const noExclusions = (): Exclusions => ({
  flags: [],
  failedCheck: false,
  thresholds: [],
  ids: [],
  wholePerson: false,
});

/** Neither is given while the box is empty. */
export function limitOf({ column, limit }: Threshold): { value?: number; error?: string } {
  if (!limit.trim()) return {};
  const [, digits, percent] =
    /^([+-]?(?:\d+[.,]?\d*|[.,]\d+))\s*(%)?$/.exec(limit.trim().replace("−", "-")) ?? [];
  if (!digits) return { error: "Write a number, such as 0.6 or 250." };
  const { title = column, limits: [lowest, highest] = [-Infinity, Infinity] } =
    MEASURES[column] ?? {};
  const isRate = highest === 1;
  if (percent && !isRate) return { error: `${title} is not a percentage. Write the number alone.` };
  // "1,500" is a time in English, and 1.5 in German.
  if (!isRate && /^[1-9]\d{0,2},\d{3}$/.test(digits))
    return {
      error: `Write ${digits.replace(",", "")} or ${digits.replace(",", ".")}, whichever you mean.`,
    };
  const value = Number(digits.replace(",", ".") + (percent ? "e-2" : ""));
  if (isRate && (value < lowest || value > highest))
    return { error: `${title} runs from ${lowest} to 1. Write 0.6 or 60%, for example.` };
  return { value };
}

export function rulesOf({
  flags,
  failedCheck,
  thresholds,
  ids,
  wholePerson,
  file,
}: Exclusions): unknown[] {
  const listed = ids.flatMap((line) => line.split(/[,;\t]/).map((id) => id.trim())).filter(Boolean);
  const limits = thresholds.flatMap((each) => {
    const [{ column, side, task }, { value }] = [each, limitOf(each)];
    return value === undefined ? [] : { ...(task && { task }), column, [side]: value };
  });
  const rules = [
    ...(listed.length > 0 ? [{ column: "participant", is: listed }] : []),
    ...(failedCheck ? [{ failed_checks: 1 }] : []),
    ...flags.map((flag) => ({ flag })),
    ...limits,
  ];
  const distinct = [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
  return file?.rules ?? distinct.map((rule) => (wholePerson ? { ...rule, scope: "person" } : rule));
}
