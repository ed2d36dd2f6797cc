/** CI sets this to 5, to take every fifth file, language or random case in the slowest tests. */
export const SAMPLE_STEP = Number(process.env.VERBATIM_SAMPLE ?? 1);
export const sampled = <Item>(items: readonly Item[]) =>
  items.filter((_, index) => index % SAMPLE_STEP === 0);
export const runs = (count: number) => Math.ceil(count / SAMPLE_STEP);
