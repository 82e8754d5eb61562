import { mean, median, sampleStandardDeviation } from "simple-statistics";

const differences = (values) => values.slice(1).map((value, index) => value - values[index]);

const spread = (values) =>
  values.length
    ? `${mean(values).toFixed(1)} ± ${sampleStandardDeviation(values).toFixed(1)}`
    : "–";

/** The same for a stream with sounds: when they were heard, against the frames of their pictures. */
export function summarizeSound(runs, { items: count, stimulus_duration, blank_duration }) {
  const length = (count - 1) * (stimulus_duration + blank_duration);
  const each = (measure) =>
    runs.flatMap((run) => run.sounds.flatMap((time, at) => measure(run, time, at)));
  return {
    "drift of the sound": runs
      .map(({ sounds }) => Math.round(sounds.at(-1) - sounds[0] - length))
      .join(", "),
    "sound after picture": spread(each(({ items }, time, at) => time - items[at].onset)),
    "record vs observer": spread(
      each(({ rows }, time, at) => (rows[at].sound_onset ? rows[at].sound_onset - time : [])),
    ),
    unheard: runs.length * count - each(() => 1).length,
  };
}

/** One table row from several runs of one stream. All times are the observer's, in ms. */
export function summarize(
  runs,
  { items: count, stimulus_duration: duration, blank_duration: blank },
) {
  const frame = median(runs.flatMap(({ frames }) => differences(frames)));
  const drifts = runs.map(
    ({ items }) => items.at(-1).onset - items[0].onset - (count - 1) * (duration + blank),
  );
  const all = runs.flatMap(({ items, rows, presses }) =>
    items.map(({ onset, offset }, at) => ({
      onset,
      exposure: offset - onset,
      row: rows[at],
      press: presses.find((time) => time > onset),
    })),
  );
  const exposureErrors = all.map(({ exposure }) => exposure - duration);
  const rtErrors = all.flatMap(({ row, press, onset }) => (row.rt ? row.rt - (press - onset) : []));
  const gaps = all.flatMap(({ row, onset, exposure }) =>
    row.onset ? [row.onset - onset, row.exposure - exposure] : [],
  );
  return {
    // The first item follows a different screen.
    "frame cost": median(runs.flatMap(({ items }) => items.slice(1).map(({ cost }) => cost))),
    drift: `${Math.round(Math.min(...drifts))} to ${Math.round(Math.max(...drifts))}`,
    "within 2 frames": `${drifts.filter((drift) => Math.abs(drift) <= 2 * frame).length} of ${runs.length}`,
    "exposure error": spread(exposureErrors),
    "within ½ frame + 1": `${Math.round(100 * mean(exposureErrors.map((error) => Number(Math.abs(error) <= frame / 2 + 1))))}%`,
    "RT error": spread(rtErrors),
    "record vs observer": gaps.length ? Math.max(...gaps.map(Math.abs)).toFixed(1) : "–",
    unseen: runs.length * count - all.length,
    "empty frames": runs.flatMap(({ items, emptyAt }) =>
      emptyAt.filter((time) => time > items[0].onset && time < items.at(-1).offset),
    ).length,
    flashes: exposureErrors.filter((error) => error < -duration / 2).length,
    frame: frame.toFixed(1),
  };
}

/** Gives each row's frame cost as a ratio to the floor's, too. */
export function besideFloor(table) {
  const floor = table.floor["frame cost"];
  const withRatio = (cost) => `${cost.toFixed(1)} (${(cost / floor).toFixed(2)}×)`;
  return Object.fromEntries(
    Object.entries(table).map(([name, row]) => [
      name,
      { ...row, "frame cost": withRatio(row["frame cost"]) },
    ]),
  );
}
