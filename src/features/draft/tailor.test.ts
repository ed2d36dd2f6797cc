import { expect, it } from "vitest";
import { answersFor, EVERY_TEMPLATE } from "../../../tests/support/drafts.ts";
import { builtInTemplates } from "../../library/built-in-templates.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { RunRole } from "../../model/role.ts";
import { unavailable } from "../../model/outcome.ts";
import { assemble } from "./assemble.ts";
import { outlineOf, withClause } from "./outline.ts";
import { passagesOf, type Passage } from "./passages.ts";
import { isComplete, tailor } from "./tailor.ts";

interface Asked {
  id?: string;
  notes?: string;
  /** What the first call picks out. By default it holds nothing back. */
  requests?: string[];
  chosen?: Passage[];
}

async function written(
  language: LanguageCode,
  text: string,
  { id = "cooperation", notes = "Be brief", requests, chosen }: Asked = {},
) {
  const answers = { ...answersFor("services", language, 0), notes };
  const template = builtInTemplates("services", language);
  const outline = withClause(outlineOf(template, answers), {
    heading: "Ours",
    paragraphs: ["A private wording."],
  });
  let sent = "";
  const run: RunRole = (role, input) => {
    if (role.name === "draft") sent = JSON.stringify(input);
    return Promise.resolve({
      kind: "value",
      value: role.output.parse({
        requests: requests ?? [notes],
        clauses: [{ id, paragraphs: [text] }],
      }),
    });
  };
  const tailored = await tailor(template, answers, outline, run, { chosen });
  const clause = assemble(template, answers, tailored.outline).clauses.find(
    (one) => one.id === id,
  )!;
  return { ...tailored, sent, clause, complete: isComplete(tailored) };
}

it.each<[LanguageCode, string, string]>([
  ["en", "The Customer shall pay $ on signing.", "USD 9,000"],
  ["en", "The Customer shall reply within $.", "forty-five (45) days"],
  ["en", "The Customer shall reply within $.", "thirty (31) days"],
  ["en", "The Customer shall reply within $.", "30 months"],
  ["en", "The discount is $ of the fee.", "30%"],
  ["en", "The review is on $.", "9 June 2028"],
  ["en", "The auditor is $ at all times.", "Zenith Audit LLC"],
  ["en", "$ shall manage the work.", "John Smith"],
  ["en", "Meetings are held in $.", "Paris"],
  ["en", "Questions go to $.", "Tim"],
  ["en", "Reports go to $.", "boss@example.com"],
  ["en", "This is subject to $.", "clause 9"],
  ["en", "This is subject to clause $.", "{clause:nowhere}"],
  ["en", "The bonus is $.", "{bonus}"],
  ["fa", "کارفرما باید ظرف $ پاسخ دهد.", "۴۵ روز"],
  ["fa", "کارفرما مبلغ $ می‌پردازد.", "ده میلیون ریال"],
  ["fa", "کارفرما گزارش را به آقای $ در محل کار او تحویل می‌دهد و رسید می‌گیرد.", "بهرام صدری"],
  ["ar", "يلتزم العميل بالرد خلال $ من الطلب.", "شهرين"],
  ["ar", "يسدد العميل $ عند التوقيع.", "٩٠٠٠ درهم"],
])("in %s, “%s” has a blank for the invented %s", async (language, frame, invented) => {
  const { clause, interventions, complete } = await written(language, frame.replace("$", invented));
  const { unsourced } = builtInTemplates("services", language).labels;
  expect(clause.paragraphs).toEqual([frame.replace("$", `[${unsourced}]`)]);
  expect(interventions).toMatchObject([{ code: "unsourced", text: invented }]);
  expect(complete).toBe(false);
});

it("places values and references, and lets through what the notes give", async () => {
  const { clause, complete } = await written(
    "en",
    "3.1 The Supplier shall send a report (the “Report”) to Dana Cole within ten (10) days. Each Report is covered by {fee} under clause {clause:fees}.",
    { notes: "reports to Dana Cole in 10 days" },
  );
  expect(clause.paragraphs).toEqual([
    "The Supplier shall send a report (the “Report”) to Dana Cole within ten (10) days. Each Report is covered by USD 12,500.50 (twelve thousand five hundred US dollars and fifty cents) under clause 5.",
  ]);
  expect([complete, clause.isAiDrafted]).toEqual([true, true]);
});

it.each([
  ["fees", "The Customer shall pay a fair fee.", "dropped-term"],
  ["cooperation", "کارفرما همکاری می‌کند.", "unusable"],
  ["cooperation", "The Customer shall \u202Ecooperate.", "unusable"],
  ["cooperation", " ", "unusable"],
])("keeps the template's %s clause in place of “%s”", async (id, text, code) => {
  const { clause, interventions, complete } = await written("en", text, { id });
  expect([clause.origin, interventions[0].code, complete]).toEqual(["template", code, false]);
});

it("neither sends nor changes the user's own clause, and sends no party or figure", async () => {
  const { sent, clause, hasIgnoredNotes } = await written("en", "Something else.", {
    id: "added-1",
  });
  expect(clause.paragraphs).toEqual(["A private wording."]);
  expect(hasIgnoredNotes).toBe(true);
  expect(sent).toContain("Be brief");
  expect(sent).not.toMatch(/private wording|Larkfield|Priya|12,500|2027/);
});

it.each<[LanguageCode, string, string, string]>([
  [
    "en",
    "Replies in 10 days (fallback: 30 days)",
    "The Customer shall reply within ten (10) days.",
    "The Customer shall reply within thirty (30) days.",
  ],
  [
    "en",
    "Replies in 10 days, but 20 days, if pushed.",
    "The Customer shall reply within 10 days.",
    "The Customer shall reply within 10 days, or failing that 20 days.",
  ],
  [
    "en",
    "The Supplier must send monthly accounts because it is close to insolvency.",
    "The Supplier must send monthly accounts.",
    "As it is close to insolvency, the Supplier must send monthly accounts.",
  ],
  [
    "en",
    "They look shaky. Ask for accounts",
    "The Supplier shall send its accounts.",
    "They look shaky. The Supplier shall send its accounts.",
  ],
  [
    "fa",
    "پاسخ ظرف ۱۰ روز. حاضریم تا ۲۰ روز کوتاه بیاییم.",
    "کارفرما باید ظرف ۱۰ روز پاسخ دهد.",
    "کارفرما باید ظرف ۲۰ روز پاسخ دهد.",
  ],
  [
    "ar",
    "يقدم المورد حساباته لأنه على وشك الإفلاس هذا العام",
    "يلتزم المورد بتقديم حساباته إلى العميل.",
    "يلتزم المورد بتقديم حساباته إلى العميل لأنه على وشك الإفلاس.",
  ],
])("in %s, takes the request in “%s” and not the secret", async (language, notes, good, bad) => {
  expect((await written(language, good, { notes })).clause.paragraphs).toEqual([good]);
  const { clause, interventions } = await written(language, bad, { notes });
  expect([clause.origin, interventions]).toMatchObject(["template", [{ code: "private-note" }]]);
});

it.each<[LanguageCode, string, string, string, string]>([
  [
    "en",
    "Replies in 10 days",
    "Our client has no other buyer and 25 days would do.",
    "The Customer shall reply within $.",
    "25 days",
  ],
  [
    "fa",
    "پاسخ ظرف ۱۰ روز",
    "موکل مشتری دیگری ندارد و ۲۵ روز هم خوب است.",
    "کارفرما باید ظرف $ پاسخ دهد.",
    "۲۵ روز",
  ],
  [
    "ar",
    "الرد خلال 10 أيام",
    "ليس لموكلنا عميل آخر وتكفيه 25 يوماً.",
    "يلتزم العميل بالرد خلال $ من الطلب.",
    "25 يوماً",
  ],
])(
  "in %s, keeps a plainly worded note from the drafter, and does not take it as a source",
  async (language, request, secret, frame, figure) => {
    const { sent, passages, interventions } = await written(language, frame.replace("$", figure), {
      notes: `${request}. ${secret}`,
      requests: [request, "Words that are not in the notes"],
    });
    expect(JSON.parse(sent).notes).toBe(request);
    expect(passages).toEqual([
      { text: request, isForContract: true },
      { text: secret, isForContract: false },
    ]);
    expect(interventions).toMatchObject([{ code: "unsourced", text: figure }]);
  },
);

it("drafts nothing from notes in which no request was found, and says so", async () => {
  const { sent, complete } = await written("en", "Anything.", {
    notes: "We are broke",
    requests: [],
  });
  expect([sent, complete]).toEqual(["", false]);
});

it("follows the lawyer's own choice of passages, whatever words they use", async () => {
  const request = "No liability for delay because of a strike at the port";
  const text = "The Supplier has no liability for delay because of a strike at the port.";
  const { sent, clause } = await written("en", text, {
    notes: `${request}. One is planned.`,
    chosen: [
      { text: request, isForContract: true },
      { text: "One is planned.", isForContract: false },
    ],
  });
  expect([JSON.parse(sent).notes, clause.paragraphs]).toEqual([request, [text]]);
});

it("divides notes at quotes that overlap, come out of order or are respelled, and loses no word", () => {
  const notes = "Use the Buyer’s form; fee .5% a day, they can pay.\nWe are late. No audits";
  const quotes = ["No audits", "Use the Buyer's form", "Buyer’s", ".5% a day", ""];
  expect(passagesOf(notes, quotes).map(({ text, isForContract }) => [text, isForContract])).toEqual(
    [
      ["Use the Buyer’s form", true],
      ["fee", false],
      [".5% a day", true],
      ["they can pay.", false],
      ["We are late.", false],
      ["No audits", true],
    ],
  );
});

it.each(EVERY_TEMPLATE.filter(({ country }) => country))(
  "sends the $country $kind template whole, and no detail of the parties",
  async ({ kind, language, country }) => {
    const answers = answersFor(kind, language, 0, true, country, "several");
    const template = builtInTemplates(kind, language, country);
    const outline = withClause(outlineOf(template, answers), { heading: "X", paragraphs: [] });
    let sent = "";
    await tailor(template, answers, outline, (_, input) => {
      sent = JSON.stringify(input);
      return Promise.resolve(unavailable("off"));
    });

    expect(JSON.parse(sent).clauses).toHaveLength(outline.length);
    expect(sent).not.toMatch(new RegExp(`9481122|${answers.parties[0].others?.[0].name}`));
  },
);
