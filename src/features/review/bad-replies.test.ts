import fc from "fast-check";
import { expect, it } from "vitest";
import { docx, p } from "../../../tests/support/build.ts";
import { amends, reviewWith, type Asked } from "../../../tests/support/review.ts";
import { runs } from "../../../tests/support/sample.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";
import { holdOn, proposalsOf } from "./proposals.ts";
import { isComplete } from "./review.ts";

const REPLIES = 10_500;
const RULE = { title: "Payment", topic: "payment", position: "We have 45 days to pay." } as const;
const CONTRACTS = [
  {
    as: "Customer",
    text: "The Customer shall pay each valid invoice within thirty (30) days of receipt.",
    quote: "each valid invoice within thirty (30) days",
    good: "each valid invoice within forty-five (45) days",
    words: ["not", "promptly", "every"],
    values: ["days", "months", "dollars", "percent"],
  },
  {
    as: "کارفرما",
    text: "کارفرما باید هر صورت‌حساب معتبر را ظرف سی (۳۰) روز از دریافت پرداخت کند.",
    quote: "هر صورت‌حساب معتبر را ظرف سی (۳۰) روز",
    good: "هر صورت‌حساب معتبر را ظرف چهل و پنج (۴۵) روز",
    words: ["نه", "فوری", "همه"],
    values: ["روز", "ماه", "ریال", "درصد"],
  },
  {
    as: "العميل",
    text: "يسدد العميل كل فاتورة صحيحة خلال ثلاثين (30) يوماً من تسلمها.",
    quote: "كل فاتورة صحيحة خلال ثلاثين (30) يوماً",
    good: "كل فاتورة صحيحة خلال خمسة وأربعين (45) يوماً",
    words: ["لا", "فوراً", "جميع"],
    values: ["يوماً", "شهراً", "ريال", "بالمائة"],
  },
];
type Sample = (typeof CONTRACTS)[number];
type Spoil = (sample: Sample, asked: Asked, a: number, b: number) => unknown;

const pick = <T>(items: T[], seed: number) => items[seed % items.length];
const good = ({ quote, good: replacement }: Sample, asked: Asked) =>
  amends(quote, replacement)(asked);
const withEdit = (sample: Sample, asked: Asked, change: object) => {
  const reply = good(sample, asked);
  return { ...reply, edits: [{ ...reply.edits[0], ...change }] };
};

/** One word or one letter or digit is added, dropped, changed or moved, inside the quote. */
function nearMiss({ quote, words }: Sample, a: number, b: number): string {
  const parts = quote.split(" ");
  const at = 1 + (a % (parts.length - 2));
  const letters = [...quote.matchAll(/[\p{L}\p{N}]/gu)].slice(1, -1);
  const { index } = pick(letters, a);
  return pick(
    [
      parts.toSpliced(at, 1).join(" "),
      parts.toSpliced(at, 0, pick(words, b)).join(" "),
      parts.with(at, pick(words, b)).join(" "),
      parts.with(at, "…").join(" "),
      parts
        .with(at, parts[at + 1])
        .with(at + 1, parts[at])
        .join(" "),
      quote.slice(0, index) + quote.slice(index + 1),
      quote.slice(0, index) + pick(["7", "q", "ظظ"], b) + quote.slice(index + 1),
    ],
    b >> 3,
  );
}
const invented = ({ words }: Sample, a: number, b: number) =>
  `${pick(words, a)} ${pick(words, b)} ${a}`;
const value = ({ values }: Sample, a: number, b: number) => `${46 + a} ${pick(values, b)}`;
const cut = (sample: Sample, asked: Asked, at: number) => {
  const text = JSON.stringify({ points: [{ id: "R1", ...good(sample, asked) }] });
  return text.slice(0, at % text.length);
};

const SPOILS: Record<string, Spoil> = {
  "an invented quote in an edit": (sample, asked, a, b) =>
    withEdit(sample, asked, { quote: invented(sample, a, b) }),
  "a near miss in an edit": (sample, asked, a, b) =>
    withEdit(sample, asked, { quote: nearMiss(sample, a, b) }),
  "a quote from another paragraph": (sample, asked, a) =>
    withEdit(sample, asked, { block: `b${2 + a}` }),
  "invented evidence that all is well": (sample, _, a, b) => ({
    status: "meets",
    evidence: [{ block: "b1", quote: invented(sample, a, b) }],
    edits: [],
  }),
  "a near miss as evidence": (sample, asked, a, b) => ({
    ...good(sample, asked),
    evidence: [{ block: "b1", quote: nearMiss(sample, a, b) }],
  }),
  "an invented value in place of ours": (sample, asked, a, b) =>
    withEdit(sample, asked, {
      replacement: `${sample.quote.split(" ").slice(0, -3).join(" ")} ${value(sample, a, b)}`,
    }),
  "an invented value beside ours": (sample, asked, a, b) =>
    withEdit(sample, asked, { replacement: `${sample.good}; ${value(sample, a, b)}` }),
  "digits changed without their words": (sample, asked, a) =>
    withEdit(sample, asked, { replacement: sample.quote.replace(/\(.*\)/, `(${45 + (a % 50)})`) }),
  "an invented value in a new clause": (sample, _, a, b) => ({
    status: "missing",
    evidence: [],
    edits: [],
    newClause: { text: `${sample.words[2]} ${value(sample, a, b)}.` },
  }),
  "a reply cut off unannounced": (sample, asked, a) => cut(sample, asked, a),
  "a reply reported as cut off": () => ({ kind: "truncated" }),
  "a field missing or of the wrong kind": (sample, asked, a, b) => ({
    ...good(sample, asked),
    [pick(["status", "evidence", "edits"], a)]: pick(
      [undefined, null, "fine", 1, {}, [null], [{}]],
      b,
    ),
  }),
  "no JSON": (sample, _, a, b) =>
    pick(["", "null", "[]", "{}", "<html>", sample.good, `${invented(sample, a, b)} {`], b),
  "a verdict that contradicts itself": (sample, asked, a, b) => ({
    ...good(sample, asked),
    ...pick([{ status: "meets" }, { status: "fallback", fallback: a % 9 }, { evidence: [] }], b),
  }),
};

/** Writes all that is ready to be written, as `verbatim review -o` does. */
async function reviewAndWrite(sample: Sample, host: DocxHost, reply: (asked: Asked) => unknown) {
  const { review } = await reviewWith(
    await host.read(),
    [RULE],
    { review: reply },
    { client: sample.as },
  );
  const proposals = proposalsOf(review);
  await host.apply(proposals.filter((one) => !holdOn(one, proposals)).map(({ edits }) => edits));
  const snapshot = await host.read();
  return {
    isComplete: isComplete(review),
    text: snapshot.blocks.map(({ text }) => text).join("\n"),
  };
}
const open = ({ text }: Sample) => DocxHost.open(docx(p(text)));

it.each(CONTRACTS)("writes the unspoiled reply for $as", async (sample) => {
  expect(await reviewAndWrite(sample, await open(sample), (asked) => good(sample, asked))).toEqual({
    isComplete: true,
    text: sample.text.replace(sample.quote, sample.good),
  });
});

it.each(Object.entries(SPOILS))("neither writes nor counts as complete %s", async (_, spoil) => {
  const hosts = await Promise.all(CONTRACTS.map(open));
  await fc.assert(
    fc.asyncProperty(
      fc.nat(2),
      fc.noBias(fc.nat(99_999)),
      fc.noBias(fc.nat(999)),
      async (which, a, b) => {
        const sample = CONTRACTS[which];
        expect(
          await reviewAndWrite(sample, hosts[which], (asked) => spoil(sample, asked, a, b)),
        ).toEqual({ isComplete: false, text: sample.text });
      },
    ),
    { seed: 5, numRuns: runs(REPLIES / Object.keys(SPOILS).length) },
  );
});
