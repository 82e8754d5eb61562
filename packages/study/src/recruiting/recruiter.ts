// Where participants come from, and what each way of ending gives them to take back.
import { fillIn } from "@jspsych-memory/core";

export const ENDS = ["completion", "declined", "screened", "device"] as const;
export type End = (typeof ENDS)[number];
export type Ways = Partial<Record<`${End}_code` | `${End}_url`, string>>;

/** What `sona()` and `link()` make. */
export interface Recruiter extends Ways {
  readonly kind: "prolific" | "other";
  /** The link's parameter that holds the participant's id. */
  readonly id_parameter: string;
  readonly redirect?: boolean;
}

export function fromProlific(codes: Ways & { redirect?: boolean }): Recruiter {
  const urls = ENDS.flatMap((end) => {
    const code = codes[`${end}_code`];
    const url = `https://app.prolific.com/submissions/complete?cc=${encodeURIComponent(code ?? "")}`;
    return code ? [[`${end}_url`, url]] : [];
  });
  return { ...codes, ...Object.fromEntries(urls), kind: "prolific", id_parameter: "PROLIFIC_PID" };
}

/** `values` fill the placeholders of the address. Being encoded, they stay within their parameter. */
export function wayBack(
  recruiter: Recruiter | undefined,
  end: End,
  values: Record<string, string>,
): { code?: string; url?: string } {
  const url = recruiter?.[`${end}_url`];
  const valueOf = (name: string): string =>
    new URLSearchParams({ "": Object.hasOwn(values, name) ? values[name] : "" })
      .toString()
      .slice(1);
  return { code: recruiter?.[`${end}_code`], url: url && fillIn(url, valueOf) };
}
