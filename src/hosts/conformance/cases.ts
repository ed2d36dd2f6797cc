import type { Edit } from "../../core/edit/edit.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";

/** What every host must do. All the cases share one document, so each quotes words of its own. */
export interface ConformanceCase {
  readonly name: string;
  /** WordprocessingML for the case's part of the body. */
  readonly xml: string;
  /** Applied one after another. */
  readonly edits: readonly Edit[];
  /** The case's text afterwards, with "\n" between paragraphs, or else why the edit is refused. */
  readonly expected: { readonly text: string } | { readonly refusal: RefusalReason };
}

const run = (text: string, format = ""): string =>
  `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (...content: string[]): string => `<w:p>${content.join("")}</w:p>`;
const plain = (...texts: string[]): string => texts.map((text) => paragraph(run(text))).join("");
const rightToLeft = (text: string): string =>
  paragraph("<w:pPr><w:bidi/></w:pPr>", run(text, "<w:rtl/>"));
const byOtherSide = (id: number): string =>
  `w:id="${String(id)}" w:author="Other Side" w:date="2025-01-01T00:00:00Z"`;
const fieldCharacter = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (result: string): string =>
  `${fieldCharacter("begin")}<w:r><w:instrText xml:space="preserve"> QUOTE "${result}" </w:instrText></w:r>${fieldCharacter("separate")}${run(result)}${fieldCharacter("end")}`;

const LONG_LIST = Array.from({ length: 40 }, (_, index) => `asset ${String(index + 1)}`).join(", ");

function replacing(
  name: string,
  xml: string,
  quote: string,
  replacement: string,
  text: string,
): ConformanceCase {
  return { name, xml, edits: [{ quote, replacement }], expected: { text } };
}

function refusing(
  name: string,
  xml: string,
  quote: string,
  refusal: RefusalReason,
): ConformanceCase {
  return { name, xml, edits: [{ quote, replacement: "something else" }], expected: { refusal } };
}

/** A word that no case has, for a host's own probes. */
export const RIGHT_TO_LEFT = "نمونه";

export const CONFORMANCE_CASES: readonly ConformanceCase[] = [
  replacing(
    "one word",
    plain("Rent is due monthly."),
    "due monthly",
    "due yearly",
    "Rent is due yearly.",
  ),
  replacing(
    "a word that is also part of another",
    plain("Pay 130 units in 30 weeks."),
    "in 30 weeks",
    "in 45 weeks",
    "Pay 130 units in 45 weeks.",
  ),
  replacing(
    "words added after a bold term",
    paragraph(run("The "), run("Licensor", "<w:b/>"), run(" keeps all title.")),
    "Licensor keeps",
    "Licensor alone keeps",
    "The Licensor alone keeps all title.",
  ),
  replacing(
    "words deleted",
    plain("Notice must be promptly given."),
    "be promptly given",
    "be given",
    "Notice must be given.",
  ),
  replacing(
    "curly quotes and a caret",
    plain("The “Rate” is 2^3 points."),
    '"Rate" is 2^3',
    '"Margin" is 2+3',
    "The “Margin” is 2+3 points.",
  ),
  replacing(
    "a quote longer than a search",
    plain(`We sell ${LONG_LIST}.`),
    `sell ${LONG_LIST}`,
    "sell the stock",
    "We sell the stock.",
  ),
  replacing(
    "across the other side's deletion",
    paragraph(
      run("Carrier shall "),
      `<w:del ${byOtherSide(901)}><w:r><w:delText xml:space="preserve">never </w:delText></w:r></w:del>`,
      run("insure cargo."),
    ),
    "shall insure cargo",
    "may store cargo",
    "Carrier may store cargo.",
  ),
  replacing(
    "inside the other side's insertion",
    paragraph(
      run("Audits occur "),
      `<w:ins ${byOtherSide(902)}>${run("twice each quarter")}</w:ins>`,
      run("."),
    ),
    "twice each quarter",
    "twice per quarter",
    "Audits occur twice per quarter.",
  ),
  replacing(
    "around a field",
    paragraph(run("Under Schedule "), field("K"), run(" nothing accrues.")),
    "Under Schedule K nothing",
    "Despite Schedule K interest",
    "Despite Schedule K interest accrues.",
  ),
  replacing(
    "in a table",
    `<w:tbl><w:tblPr/><w:tblGrid><w:gridCol/><w:gridCol/></w:tblGrid><w:tr><w:tc>${plain("Deposit")}</w:tc><w:tc>${plain("Nine thousand")}</w:tc></w:tr></w:tbl>`,
    "Nine thousand",
    "Four thousand",
    "Deposit\nFour thousand",
  ),
  replacing(
    "across paragraphs",
    plain("The trial lasts a week.", "Extension is free."),
    "a week.\nExtension is free",
    "a month.\nExtension is charged",
    "The trial lasts a month.\nExtension is charged.",
  ),
  replacing(
    "a clause deleted",
    plain("Alpha stays.", "Beta goes away.", "Gamma stays."),
    "Beta goes away.",
    "",
    "Alpha stays.\nGamma stays.",
  ),
  replacing(
    "a paragraph split",
    plain("Title passes. Risk follows."),
    "passes. Risk",
    "passes.\nRisk",
    "Title passes.\nRisk follows.",
  ),
  replacing(
    "paragraphs joined",
    plain("Samples are free", "unless damaged."),
    "free\nunless",
    "free unless",
    "Samples are free unless damaged.",
  ),
  {
    name: "a clause added",
    xml: plain("Delta comes first.", "Zeta comes last."),
    edits: [{ quote: "Delta comes first.", paragraphs: ["Epsilon is new."] }],
    expected: { text: "Delta comes first.\nEpsilon is new.\nZeta comes last." },
  },
  {
    name: "our own edit changed again",
    xml: plain("Cure within ten hours."),
    edits: [
      { quote: "ten hours", replacement: "six hours" },
      { quote: "six hours", replacement: "two hours" },
    ],
    expected: { text: "Cure within two hours." },
  },
  {
    name: "with a comment",
    xml: plain("Venue is Paris."),
    edits: [{ quote: "Paris", replacement: "Geneva", comment: "A neutral seat." }],
    expected: { text: "Venue is Geneva." },
  },
  replacing(
    "Persian",
    rightToLeft("مستأجر می\u200Cتواند ظرف ۳۰ روز فسخ کند."),
    "مي تواند ظرف 30 روز",
    "مي تواند ظرف 45 روز كاري",
    "مستأجر می\u200Cتواند ظرف ۴۵ روز کاری فسخ کند.",
  ),
  replacing(
    "Arabic",
    rightToLeft("يلتزم المُستأجر بدفع الأجرة شهرياً."),
    "المستأجر بدفع الأجرة",
    "المستأجر بدفع الرسوم",
    "يلتزم المُستأجر بدفع الرسوم شهرياً.",
  ),
  refusing(
    "an invented quote",
    plain("Seller is not liable for delay."),
    "Seller is liable for delay",
    "missing",
  ),
  refusing("a repeated quote", plain("Ship by sea or return by sea."), "by sea", "ambiguous"),
];

export const CONFORMANCE_BODY =
  CONFORMANCE_CASES.map(({ xml }) => xml).join("") + plain("End of the check.");
