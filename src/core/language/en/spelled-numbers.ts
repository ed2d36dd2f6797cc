const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = [
  [1_000_000, "million"],
  [1000, "thousand"],
  [100, "hundred"],
] as const;
const IRREGULAR_ORDINALS: Readonly<Record<string, string>> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};

export function englishCardinal(value: number): string {
  const followedBy = (joiner: string, rest: number): string =>
    rest ? joiner + englishCardinal(rest) : "";
  for (const [scale, name] of SCALES) {
    if (value < scale) continue;
    return `${englishCardinal(Math.floor(value / scale))} ${name}${followedBy(" ", value % scale)}`;
  }
  return SMALL[value] ?? (TENS[Math.floor(value / 10) - 2] ?? "") + followedBy("-", value % 10);
}

export function englishOrdinal(value: number): string {
  return englishCardinal(value).replace(
    /[a-z]+$/,
    (word) => IRREGULAR_ORDINALS[word] ?? `${word.replace(/y$/, "ie")}th`,
  );
}
