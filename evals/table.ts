import type { Mark, Marks } from "./suite.ts";

export const tableOf = (
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export function resultsTable(
  suites: readonly (readonly [name: string, marks: readonly Marks[]])[],
): string {
  const rows = suites.map(([name, marks]) => {
    const split = (stage: keyof Marks) =>
      marks.some((one) => one[stage])
        ? (["right", "wrong", "none"] satisfies Mark[])
            .map((mark) => marks.filter((one) => one[stage] === mark).length)
            .join(" / ")
        : "";
    const useful = marks.filter(({ before }) => before === "right");
    const survived = `${useful.filter(({ after }) => after === "right").length} of ${useful.length}`;
    return [name, marks.length, split("plain"), split("before"), split("after"), survived];
  });
  const head = [
    "Suite",
    "Cases",
    "Plain prompt",
    "Before the gates",
    "After the gates",
    "Right answers that survived",
  ];
  return `Right / wrong / no answer:\n\n${tableOf(head, rows)}`;
}
