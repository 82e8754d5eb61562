import type { People } from "@jspsych-memory/core";

/** docs/tasks/designs.md gives the source. The shares above n = 4 fall as 1/n, by our choice. */
export const ADULT_LOAD_SHARES = [1.83, 1, 0.54, 0.39, 0.31, 0.26, 0.22, 0.2, 0.17];

export const NBACK_ADULTS: People = {
  observer: {
    d_prime: 2.23,
    criterion: 0.42,
    lure_pull: 0.38,
    lapse_rate: 0.016,
    rt_median: 597,
    load_shares: ADULT_LOAD_SHARES,
  },
  sd: 1.05,
  otherSds: { criterion: 0.27 },
  isSkewed: true,
  source:
    "Fitted to 150 online adults on a letter n-back at n = 1 to 4, at a retest (Eisenberg et al., 2019; Enkavi et al., 2019). " +
    "Their SD includes estimation noise, so reliabilities are on the high side. For any other n-back they are only borrowed.",
  days: {
    share: 0.1,
    source:
      "fitted to one study: the retest correlation of 0.82, months apart, of the mean n of 20 adaptive blocks (Eisenberg et al., 2019)",
  },
};
