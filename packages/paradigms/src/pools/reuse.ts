import { type Columns, type Sentence, type Settings, trueOrFalse } from "@jspsych-memory/core";

export const reuseColumns = {
  /**
   * The researcher allowed this item to be one that the participant had met elsewhere, by `reuse_items` or by its role. Null
   * if: they did not.
   */
  reuse_allowed: { type: "boolean", nullable: true, beside: "reuse_allowed" },
} as const satisfies Columns;

/** How the study kept this run's items apart from those of its other tasks and sessions. */
export function describeShare({ pool_share: share, reuse_items }: Settings): Sentence {
  if (reuse_items) return "Items from other tasks and sessions could appear again.";
  if (!share) return;
  const apart = "No item was used in another task or session for the same participant";
  return share.forms !== null && share.forms > 1
    ? `${apart}: the task had ${share.forms} forms, which were balanced on the items' properties and rotated across participants.`
    : `${apart}.`;
}

export const reuseOptions = {
  /**
   * In a [study](sessions.md#fresh-items), lets the task show items that the participant has met in another task or session.
   * The analysis then scores them as labelled. @default false
   * @form Allow items that were met before: Normally nobody meets an item in two tasks or sessions.
   * @empty no
   */
  reuse_items: trueOrFalse,
};
