import { expect, it } from "vitest";
import { minutesIn } from "./duration.ts";

it.each([
  ["1:30", 90],
  ["37:20:00", 2240],
  ["۲:۱۵", 135],
  ["1h30", 90],
  ["1 h 05 min", 65],
  ["2h 10m", 130],
  ["1,5 Std", 90],
  ["45 min", 45],
  ["۲ ساعت و ۳۰ دقیقه", 150],
  ["٤٠ دقيقة", 40],
  ["1.30", undefined],
  ["12 m", undefined],
  ["1:75", undefined],
  ["9:30 pm", undefined],
])("reads %s as %s minutes", (text, minutes) => {
  expect(minutesIn(text)?.toNumber()).toBe(minutes);
});
