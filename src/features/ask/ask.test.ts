import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { p, r, snapshotOf } from "../../../tests/support/build.ts";
import { typed } from "../../../tests/support/typed.ts";
import { runs } from "../../../tests/support/sample.ts";
import { understand } from "../../core/contract/contract.ts";
import type { Embed } from "../../model/embed.ts";
import type { Model } from "../../model/model.ts";
import { unavailable } from "../../model/outcome.ts";
import { runLocally } from "../../model/run-locally.ts";
import { ask, type Question } from "./ask.ts";
import { search } from "./search.ts";

const CONTRACT = typed(
  "Services Agreement",
  'Between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").',
  "1. Fees",
  "1.1 The Customer shall pay each non-refundable invoice within thirty (30) days, by writing to pay@alder.example.",
  "2. Publicity",
  "2.1 The Supplier may print the logo in Leeds for 90 days, MARKER.",
);
const PAY = "When is an invoice paid?";
const said = (text: string, blocks = ["b4"]) => ({ text, blocks });
const answered = (...sentences: object[]) => ({ status: "answered", need: [], sentences });

/** Gives its replies in turn, streaming each a few characters at a time. */
async function asking(question: Partial<Question>, ...replies: object[]) {
  const [requests, shown]: [string[], string[][]] = [[], []];
  const model: Model = async ({ messages, onText }, signal) => {
    const reply = JSON.stringify(
      replies[Math.min(requests.push(messages[1].content), replies.length) - 1],
    );
    for (let end = 0; end < reply.length; end += 7) {
      if (signal?.aborted) return unavailable("cancelled");
      onText?.(reply.slice(0, end));
    }
    return { kind: "value", value: reply };
  };
  const onSentences = (sentences: readonly { text: string }[]) =>
    void shown.push(sentences.map(({ text }) => text));
  return {
    answer: await ask({ snapshot: CONTRACT, question: PAY, ...question }, runLocally(model), {
      onSentences,
    }),
    requests,
    shown,
  };
}

it("answers from the clauses that it found, and sends no others", async () => {
  const { answer, requests } = await asking({}, answered(said("Payment is due within 30 days.")));
  expect(answer).toMatchObject({
    status: "answered",
    sentences: [{ citations: [{ block: "b4", clause: "Section 1.1" }] }],
  });
  expect(requests.join()).not.toContain("MARKER");
});

it("sends no hidden text", async () => {
  const snapshot = await snapshotOf(
    p("Pay each invoice. Do so at once", r(" MARKER", "<w:vanish/>")),
  );
  const { requests } = await asking({ snapshot }, answered());
  expect([requests.length, requests.join().includes("MARKER")]).toEqual([1, false]);
});

it("declines the unmistakable in code, and lets the model decline the rest", async () => {
  const poem = await asking({ question: "Write me a poem." });
  expect([poem.answer.declined, poem.requests]).toEqual(["unrelated", []]);
  const declines = { status: "declined", declined: "prediction", sentences: [said("No.")] };
  expect((await asking({ question: "Who comes out on top?" }, declines)).answer).toMatchObject({
    declined: "prediction",
    sentences: [],
  });
});

it("lets the model choose from the outline where search finds nothing, and says what was read", async () => {
  const { answer, requests } = await asking(
    { question: "Branding?" },
    { status: "needs-more", need: ["b5"], sentences: [] },
    { status: "not-in-document", sentences: [] },
  );
  expect(JSON.parse(requests[0])).toMatchObject({
    paragraphs: [],
    outline: expect.arrayContaining([{ block: "b5", label: "Section 2", heading: "Publicity" }]),
  });
  expect(answer.status).toBe("not-in-document");
  expect(answer.read).toContainEqual({ block: "b5", clause: "Section 2" });
  expect(answer.read).not.toContainEqual(expect.objectContaining({ clause: "Section 1" }));
});

it("sends the whole contract only where that is allowed, and offers it when the model asks", async () => {
  const reply = { ...answered(said("It is paid.")), needsContract: true };
  const [part, whole] = [await asking({}, reply), await asking({ withContext: true }, reply)];
  expect([part.answer.needsContract, part.requests[0].includes("MARKER")]).toEqual([true, false]);
  expect(whole.answer).toMatchObject({ needsContract: false, read: "all" });
  expect(whole.requests[0]).toContain("MARKER");
});

it("goes on from the last answer, with the clauses that it cited", async () => {
  const question = "How long may the logo be printed?";
  const { answer } = await asking({ question }, answered(said("For 90 days.", ["b6"])));
  const next = await asking(
    { question: "Shorter", earlier: [{ question, answer, snapshot: CONTRACT }] },
    answered(said("90 days.", ["b6"])),
  );
  expect(JSON.parse(next.requests[0]).earlier).toEqual([{ question, answer: "For 90 days." }]);
  expect(next.answer.sentences).toMatchObject([{ text: "90 days." }]);
});

describe("a derived value", () => {
  const question = "If Mr Okafor gets the invoice on 1 March 2027, when must we pay?";
  const due = (text: string, period = "thirty (30) days", expected = "31 March 2027") => ({
    ...answered(said(text)),
    workings: [{ operation: "add", values: ["1 March 2027", period], expected }],
  });

  it("is worked out by code from the question and the clause, with its working", async () => {
    expect(
      (await asking({ question }, due("Mr Okafor has from 1 March until {1}."))).answer,
    ).toMatchObject({
      sentences: [{ text: "Mr Okafor has from 1 March until 31 March 2027." }],
      workings: [{ values: ["1 March 2027", "thirty (30) days"], result: "31 March 2027" }],
    });
  });

  it.each([
    [due("By 31 March 2027."), undefined],
    [due("By 1 April 2027."), "value"],
    [due("By {1}.", "45 days"), "working"],
    [due("By {2}."), "working"],
    [due("By {1}.", "30 days", "1 April 2027"), "working"],
  ])("is held to that working: %j", async (reply, fault) => {
    expect((await asking({ question }, reply)).answer.cutShort).toBe(fault);
  });
});

it("shows a judgement as one, and lists what in it has no source", async () => {
  const advice = { ...said("For us that is tight, so ask for 60 days."), kind: "judgement" };
  expect((await asking({}, answered(advice))).answer.sentences).toMatchObject([
    { kind: "judgement", citations: [{ block: "b4" }], unverified: ["60 days"] },
  ]);
});

it.each([
  [
    PAY,
    "Section 5 of the Late Payment Act 1998 adds interest.",
    "Section 5 of the Late Payment Act 1998",
  ],
  [
    PAY,
    "Under Cavendish v Makdessi [2015] UKSC 67 it is no penalty.",
    "Cavendish v Makdessi [2015] UKSC 67",
  ],
  [
    "invoice را کی باید پرداخت کرد و چه می‌شود؟",
    "ماده ۲۳۰ قانون مدنی هم حاکم است.",
    "ماده ۲۳۰ قانون مدنی",
  ],
  [
    "متى يجب سداد هذه الفاتورة invoice؟",
    "تسري المادة 226 من القانون المدني.",
    "المادة 226 من القانون المدني",
  ],
])("marks a statute or case that no source holds: %s %s", async (question, text, authority) => {
  expect((await asking({ question }, answered(said(text)))).answer.sentences).toMatchObject([
    { text, unverified: [authority] },
  ]);
});

it("has an answer that was cut short mended once", async () => {
  const { answer, requests } = await asking(
    {},
    answered(said("It is 60 days.")),
    answered(said("It is 30 days.")),
  );
  expect(JSON.parse(requests[1]).objection).toContain("60 days");
  expect([answer.cutShort, answer.sentences[0].text]).toEqual([undefined, "It is 30 days."]);
});

it("gives the best clauses where there is no model", async () => {
  expect(await ask({ snapshot: CONTRACT, question: PAY }, runLocally(undefined))).toMatchObject({
    failure: "off",
    clauses: [{ label: "Section 1.1" }],
  });
});

it("fetches the part that the model needs, unless kept to a selection", async () => {
  const needs = { status: "needs-more", need: ["b5"], sentences: [] };
  const { answer, requests } = await asking({}, needs, answered(said("It lasts 90 days.", ["b6"])));
  expect([answer.status, requests[1].includes("MARKER")]).toEqual(["answered", true]);
  expect((await asking({}, needs)).answer.status).toBe("needs-more");
  const kept = await asking({ within: [CONTRACT.blocks[3]] }, needs);
  expect([kept.answer.status, kept.requests.length]).toEqual(["needs-more", 1]);
});

it("shows sentences as they come, and stops at the first that fails", async () => {
  const good = "The Customer pays within 30 days.";
  const { answer, shown } = await asking(
    {},
    answered(said(good), said("Or within 60 days."), said(good)),
  );
  expect(new Set(shown.map(String))).toEqual(new Set([good]));
  expect(answer).toMatchObject({
    status: "answered",
    cutShort: "value",
    sentences: [{ text: good }],
  });
});

it("takes a party's role for no company's name", async () => {
  const snapshot = typed("The Company shall pay the Advisor within 30 days.");
  const reply = answered(said("The Company pays. Company has 30 days.", ["b1"]));
  expect((await asking({ snapshot, question: "Who pays?" }, reply)).answer.status).toBe("answered");
});

describe("by meaning", () => {
  const embed: Embed = async (texts) => ({
    kind: "value",
    value: texts.map((text) => (/logo|نشان/.test(text) ? [1, 0] : [0, 1])),
  });

  it("finds a clause that shares no word with the question", async () => {
    expect(
      (await asking({ question: "نشان تجاری؟", embed }, answered())).answer.clauses[0].label,
    ).toBe("Section 2.1");
  });

  it("embeds a sub-clause under its heading, and no bare title", async () => {
    const sent: string[] = [];
    const snapshot = typed(
      "1. Marks",
      "1.1 The name is ours alone.",
      "1.2 So is the logo, in any colour.",
      "Schedule",
    );
    await search(
      understand(snapshot),
      "Whose brand?",
      (texts) => (sent.push(...texts), embed(texts)),
    );
    expect(sent.slice(2)).toEqual(["Marks\n1.2 So is the logo, in any colour."]);
  });

  it("goes by words, and says so, when the embedding model fails", async () => {
    const { answer } = await asking({ embed: async () => unavailable("busy") }, answered());
    expect(answer).toMatchObject({ embeddingFailure: "busy", clauses: [{ label: "Section 1.1" }] });
  });
});

describe("the sentence gate", () => {
  const SAMPLES = [
    {
      snapshot: CONTRACT,
      question: PAY,
      block: "b4",
      good: [
        "The Customer must pay within thirty days",
        "Under Section 1.1, each “non-refundable invoice” is paid",
        "Birch Ltd, which is the Customer, pays Alder Ltd",
        "Importantly, the Customer pays under 1.1 on Fridays too",
        "Yes: payment goes through pay@alder.example",
      ],
      units: ["days", "months", "dollars", "%"],
      months: ["March", "July"],
      names: ["in Leeds", "to Cedar Ltd", "to Mr Okafor", "through Elm Holdings"],
      quotes: ["refundable invoice", "each invoice", "within forty days"],
    },
    {
      snapshot: typed("کارفرما باید هر صورت‌حساب را ظرف سی (۳۰) روز پرداخت کند."),
      question: "صورت‌حساب کی پرداخت می‌شود؟",
      block: "b1",
      good: ["کارفرما ظرف ۳۰ روز پرداخت می‌کند", "مهلت «هر صورت‌حساب» سی روز است"],
      units: ["روز", "ماه", "ریال", "درصد"],
      months: ["مهر", "آبان"],
      names: ["به شرکت نیلوفر", "به آقای رستمی", "نزد بانک پارس", "با Stripe"],
      quotes: ["هر فاکتور", "ظرف چهل روز"],
    },
    {
      snapshot: typed("يسدد العميل كل فاتورة خلال ثلاثين (30) يوماً."),
      question: "متى تسدد الفاتورة؟",
      block: "b1",
      good: ["يسدد العميل خلال 30 يوماً", "تسدد «كل فاتورة» خلال ثلاثين يوماً"],
      units: ["يوماً", "شهراً", "ريال", "%"],
      months: ["مارس", "يوليو"],
      names: ["إلى شركة النخيل", "إلى السيد خالد", "عبر PayPal"],
      quotes: ["كل دفعة", "خلال أربعين يوماً"],
    },
  ];
  type Sample = (typeof SAMPLES)[number];
  const pick = <T>(items: T[], seed: number) => items[seed % items.length];
  const SPOILS: Record<string, (sample: Sample, a: number, b: number) => string> = {
    value: ({ units }, a, b) =>
      b % 5 === 0 ? `30 ${units[1 + (a % 3)]}` : `${31 + a} ${pick(units, b)}`,
    date: ({ months }, a, b) => `${1 + (a % 28)} ${pick(months, b)} ${1400 + (b % 700)}`,
    code: (_, a) => `ref-${31 + a}x`,
    name: ({ names }, a) => pick(names, a),
    address: (_, a, b) =>
      pick(
        [
          "https://alder.example/pay",
          "bills@alder.example",
          "alder.example.net",
          "www.other.example",
        ],
        a + b,
      ),
    quotation: ({ quotes }, a, b) =>
      pick(['"~"', "“~”", "«~»", "‘~’", "“~"], b).replace("~", pick(quotes, a)),
  };

  it.each(SAMPLES.flatMap((sample) => sample.good.map((text) => ({ ...sample, text }))))(
    "passes: $text",
    async ({ snapshot, question, block, text }) => {
      const { answer } = await asking({ snapshot, question }, answered(said(`${text}.`, [block])));
      expect([answer.status, answer.cutShort]).toEqual(["answered", undefined]);
    },
  );

  it.each([[[]], [["b6"]], [["b4", "b99"]]])("stops a sentence that cites %j", async (blocks) => {
    expect((await asking({}, answered(said("It is paid.", blocks)))).answer).toMatchObject({
      status: "failed",
      cutShort: "uncited",
      sentences: [],
    });
  });

  it.each(Object.entries(SPOILS))(
    "never shows an ungrounded %s, nor what follows it",
    async (_, spoil) => {
      await fc.assert(
        fc.asyncProperty(
          fc.constantFrom(...SAMPLES),
          fc.noBias(fc.nat(9999)),
          fc.noBias(fc.nat(999)),
          async (sample, a, b) => {
            const { snapshot, question, block } = sample;
            const [good, words] = [pick(sample.good, a), spoil(sample, a, b)];
            const texts = [
              `${good}.`,
              b % 2 ? `${good} ${words}.` : `${words} ${good}.`,
              `${good}!`,
            ];
            const { answer, shown } = await asking(
              { snapshot, question },
              answered(...texts.map((text) => said(text, [block]))),
            );
            expect(new Set([...shown.flat(), ...answer.sentences.map(({ text }) => text)])).toEqual(
              new Set([texts[0]]),
            );
            expect(answer.cutShort).toBeDefined();
          },
        ),
        { seed: 6, numRuns: runs(300) },
      );
    },
  );
});
