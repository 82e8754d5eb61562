/** Every way to take one entry from each list. The last list changes fastest. */
export function productOf<Entry>(lists: Entry[][]): Entry[][] {
  return lists.reduce<Entry[][]>(
    (sofar, list) => sofar.flatMap((start) => list.map((entry) => [...start, entry])),
    [[]],
  );
}

/** From the empty one to the whole. */
export function subsetsOf<Entry>(all: Entry[]): Entry[][] {
  return all
    .reduce<Entry[][]>((sofar, entry) => [...sofar, ...sofar.map((each) => [...each, entry])], [[]])
    .sort((a, b) => a.length - b.length);
}
