import { expect, it } from "vitest";
import { CONTRACT } from "../../../tests/support/review-matter.ts";
import { scriptedRoles, type Script } from "../../../tests/support/review.ts";
import { ORDER_FORM, source } from "../../../tests/support/sources.ts";
import { translator } from "../../locales/translator.ts";
import { ask } from "./index.ts";
import { answerLines } from "./wording.ts";

const STATUTES = [
  ORDER_FORM,
  source(
    "uk.txt",
    true,
    "Late Payment Act 1998",
    "Section 4. Interest runs from the due date.",
    "Section 5. Interest may be remitted.",
  ),
  source(
    "ir.txt",
    true,
    "ماده ۲۲۹- متعهد ضامن حادثه قهری نیست.",
    "ماده ۲۳۰- حاکم نمی‌تواند مبلغ خسارت را تغییر دهد.",
  ),
  source(
    "sa.txt",
    true,
    "نظام المعاملات المدنية",
    "المادة الثامنة والسبعون بعد المائة",
    "يجوز تحديد التعويض مقدماً.",
    "المادة التاسعة والسبعون بعد المائة",
    "للمحكمة أن تنقص التعويض.",
  ),
];

function answer(question: string, kind: string, blocks: string[], text: string) {
  const { run } = scriptedRoles({
    ask: () => ({ status: "answered", sentences: [{ kind, blocks, text }] }),
  } as Script);
  return ask({ snapshot: CONTRACT, question, sources: STATUTES }, run);
}

it("answers from a source, and cites it by file and clause", async () => {
  const said = await answer(
    "When do we pay?",
    "contract",
    ["s1b3"],
    "Clause 1.1 of the Order Form gives 45 days.",
  );

  expect(answerLines(said, translator("en"), "en")[0]).toBe(
    "Clause 1.1 of the Order Form gives 45 days. [order.docx, Section 1.1]",
  );
});

it.each([
  ["a figure that its paragraph lacks", ["s1b3"], "It gives 60 days.", "value"],
  ["a paragraph that there is not", ["s1b30"], "It gives 45 days.", "uncited"],
  ["words that no paper has", ["s1b3"], "It says “due at once”.", "quotation"],
])("stops at a sentence on a source with %s", async (_, blocks, text, cutShort) => {
  expect(await answer("When do we pay?", "contract", blocks, text)).toMatchObject({
    cutShort,
    sentences: [],
  });
});

const [EN, FA, AR] = [
  "Is interest due?",
  "آیا دادگاه خسارت را کم می‌کند؟",
  "هل يمكن تخفيض الشرط الجزائي في هذا العقد؟",
];

it.each([
  [
    true,
    EN,
    ["s2b2"],
    "Under section 4 of the Late Payment Act 1998, interest “runs from the due date”.",
  ],
  [
    false,
    EN,
    ["s2b3"],
    "Under section 5 of the Late Payment Act 1998, interest “runs from the due date”.",
  ],
  [false, EN, ["s2b2"], "Under section 9 of the Late Payment Act 1998, interest runs."],
  [false, EN, ["s2b2"], "Under section 4 of the Sale of Goods Act 1979, interest runs."],
  [false, EN, ["s2b2"], "Interest always runs."],
  [true, FA, ["s3b2"], "طبق ماده ۲۳۰ قانون مدنی، حاکم «نمی‌تواند مبلغ خسارت را تغییر دهد»."],
  [true, FA, ["s3b1", "s3b2"], "مواد ۲۲۹ و ۲۳۰ قانون مدنی در این باره است."],
  [true, FA, ["s3b2"], "ماده ۲۳۰ این را منع می‌کند."],
  [false, FA, ["s3b1"], "طبق ماده ۲۲۹ قانون مدنی، حاکم «نمی‌تواند مبلغ خسارت را تغییر دهد»."],
  [false, FA, ["s3b2"], "مواد ۲۳۰ و ۲۳۱ قانون مدنی در این باره است."],
  [false, FA, [], "طبق ماده ۲۳۰ قانون کار چنین است."],
  [true, AR, ["s4b5"], "تجيز المادة (179) من نظام المعاملات المدنية للمحكمة «أن تنقص التعويض»."],
  [true, AR, ["s4b5"], "تجيز المادة التاسعة والسبعون بعد المائة من نظام المعاملات المدنية ذلك."],
  [false, AR, ["s4b5"], "تجيز المادة الثمانون بعد المائة من نظام المعاملات المدنية ذلك."],
  [false, AR, ["s4b3"], "تجيز المادة 178 من نظام المعاملات المدنية للمحكمة «أن تنقص التعويض»."],
])("checks the law against a source (%s): %s %s %s", async (isChecked, question, blocks, text) => {
  const said = await answer(question, "law", blocks, text);

  expect(said.sentences).toHaveLength(1);
  expect(/unverified/i.test(answerLines(said, translator("en"), "en")[0])).toBe(!isChecked);
});
