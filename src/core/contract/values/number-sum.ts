export interface NumberWord {
  readonly kind: "cardinal" | "multiplier" | "dual" | "ordinal";
  readonly value: number;
}

/** A number so far: the parts that have their thousands or millions, and the group in hand. */
export interface Sum {
  readonly scaled: readonly { readonly value: number; readonly scale: number }[];
  readonly group: number;
}

export const totalOf = ({ scaled, group }: Sum): number =>
  scaled.reduce((sum, { value }) => sum + value, group);

/** The sum with one more word, or undefined if that word must start another number. */
export function grow(
  sum: Sum,
  { kind, value }: NumberWord,
  isAfterAnd: boolean,
  unitsComeFirst: boolean,
): Sum | undefined {
  const { scaled, group } = sum;
  if (
    kind === "cardinal" ||
    kind === "ordinal" ||
    (value === 100 && (kind === "dual" || isAfterAnd))
  ) {
    const added = kind === "dual" ? 200 : value;
    const isFirst = scaled.length === 0 && group === 0;
    return (added > 0 || isFirst) && fits(group, added, isAfterAnd, unitsComeFirst)
      ? { scaled, group: group + added }
      : undefined;
  }
  // Arabic may say 501,000 as "five hundred and a thousand, thousand".
  const last = scaled.at(-1);
  if (
    unitsComeFirst &&
    !isAfterAnd &&
    group === 0 &&
    last?.scale === value &&
    last.value > 100 * value
  )
    return sum;
  if (value === 100) return group < 100 ? { scaled, group: (group || 1) * 100 } : undefined;

  // A larger scale takes in the smaller ones before it, as in «هزار میلیارد».
  const standsAlone = isAfterAnd && !unitsComeFirst;
  const taken = isAfterAnd ? [] : scaled.filter(({ scale }) => scale < value);
  const kept = scaled.filter((part) => !taken.includes(part));
  // Arabic may repeat a scale: «مائة ألف وخمسون ألفاً».
  if (kept.some(({ scale }) => scale < value || (scale === value && !unitsComeFirst)))
    return undefined;
  if (standsAlone && group > 0) return undefined;
  const own = kind === "dual" ? 2 : isAfterAnd ? 1 : 0;
  const count = totalOf({ scaled: taken, group }) + own || 1;
  return { scaled: [...kept, { value: count * value, scale: value }], group: 0 };
}

function fits(group: number, value: number, isAfterAnd: boolean, unitsComeFirst: boolean): boolean {
  const [belowHundred, units] = [group % 100, group % 10];
  if (value >= 100) return group === 0 || (unitsComeFirst && group < 100);
  if (belowHundred === 0) return true;
  if (!unitsComeFirst) return value < 10 && units === 0 && belowHundred >= 20;
  // «ثلاثة عشر», but «ثلاثة وعشرون».
  return belowHundred < 10 && value % 10 === 0 && isAfterAnd === value > 10;
}
