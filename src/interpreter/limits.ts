/** What a dealer's code may use. */
export const CODE_LIMITS = {
  /** Loop turns and calls in one move. They are counted, so every machine gives the same verdict. */
  steps: 5_000_000,
  /** For the whole interpreter. A list that grows is copied, so it needs up to three times its size. */
  megabytes: 96,
  stackKilobytes: 128,
  /** For one move. It catches what steps do not count, such as sorting a huge list. */
  seconds: 1.2,
  /** Of `console.log`, in one job. */
  logLines: 20,
};
