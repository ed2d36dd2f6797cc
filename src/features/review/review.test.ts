import { describe, expect, it } from "vitest";
import { CONTRACT, narrows, OPENING, RULE } from "../../../tests/support/review-matter.ts";
import {
  amends,
  meets,
  quoting,
  retainerFor,
  reviewWith,
  scriptedRoles,
  type Asked,
  type Script,
} from "../../../tests/support/review.ts";
import { typed } from "../../../tests/support/typed.ts";
import { passageOf } from "../../core/document/snapshot.ts";
import { amended } from "../../core/edit/amended.ts";
import { replyTo } from "../../../tests/support/review.ts";
import { translator } from "../../locales/translator.ts";
import type { Model } from "../../model/model.ts";
import { failureKey, unavailable } from "../../model/outcome.ts";
import { runLocally } from "../../model/run-locally.ts";
import type { PlaybookRule } from "../playbook/playbook.ts";
import { findingsOf } from "./findings.ts";
import { adviceOf } from "./advice.ts";
import { holdOn, proposalsOf } from "./proposals.ts";
import { reviewReport } from "./report.ts";
import { isComplete, type Review } from "./review.ts";
import { finishReview, runReview } from "./run-review.ts";

const PAY: PlaybookRule = {
  title: "Time to pay",
  measure: "payment-period",
  position: "At least 45 days.",
  fallbacks: ["At least 10 days."],
};
const review = (script: Script, rules = [RULE], options = {}) =>
  reviewWith(CONTRACT, rules, script, options);
const issue =
  (id: string, quote: string, replacement: string, more = {}) =>
  (asked: Asked) => ({ ...amends(quote, replacement)(asked), id, title: id, ...more });
const textAfter = (done: Review) =>
  passageOf(
    amended(
      done.snapshot,
      proposalsOf(done).flatMap(({ edits }) => edits),
    ).blocks,
  );

describe("the brief", () => {
  const PEARS = typed(
    "This is between Orrin Foods and the Valley Growers.",
    "They sell pears at $2 each.",
  );
  const brief = (client: string | undefined) => (asked: Asked) => ({
    title: "An invented title",
    instrument: "A sale.",
    parties: ["Orrin Foods", "Valley Growers", "Nobody Ltd"].map((name) => ({
      names: [name],
      isClient: name === client,
    })),
    terms: [
      ["Price", "at $2 each"],
      ["Term", "for ten years"],
    ].map(([term, quote]) => ({ term, summary: "", evidence: [quoting(asked, quote)] })),
  });

  it("finds a party that code does not, and keeps only what the contract holds", async () => {
    const { review: done } = await reviewWith(
      PEARS,
      [],
      { brief: brief("Valley Growers") },
      { client: "the growers" },
    );

    expect(done.sides).toEqual({ us: ["Valley Growers"], them: ["Orrin Foods"] });
    expect(done.brief).toMatchObject({ title: undefined, terms: [{ term: "Price" }] });
  });

  it("asks, and reviews nothing, where the model cannot tell which party is ours", async () => {
    const { review: done, requests } = await reviewWith(
      PEARS,
      [RULE],
      { brief: brief(undefined) },
      { client: "Them" },
    );

    expect([done.sides, requests.length, isComplete(done)]).toEqual([undefined, 1, false]);
  });

  it("does not stop the review when it fails", async () => {
    const { review: done, result } = await reviewWith(
      PEARS,
      [RULE],
      { brief: () => unavailable("timeout") },
      { client: "the growers" },
    );

    expect([result.status, isComplete(done)]).toEqual(["meets", false]);
  });
});

describe("a rule's result", () => {
  it("ranks a fallback that the playbook has, and no other", async () => {
    const ranking = async (fallback: number) =>
      (await review({ review: (asked) => ({ ...meets(asked), status: "fallback", fallback }) }))
        .result;

    expect(await ranking(1)).toMatchObject({ status: "fallback", fallback: 1 });
    expect(await ranking(2)).toMatchObject({ status: "not-checked", gap: "unproven" });
  });

  it("rests on no clause that the model was not given", async () => {
    const reply = {
      status: "meets",
      evidence: [{ block: "b7", quote: "print the logo" }],
      edits: [],
    };

    expect((await review({ review: () => reply }, [RULE], { sendsAll: false })).result.status).toBe(
      "not-checked",
    );
  });

  it("keeps its cure if a second draft has one loose quote among true ones", async () => {
    const loose = (asked: Asked) => {
      const point = amends("print the logo", "print no logo")(asked);
      return { ...point, evidence: [...point.evidence, { block: "b1", quote: "Not in it" }] };
    };
    const { result } = await review({ review: loose });

    expect(result).toMatchObject({ evidence: [{ quote: "print the logo" }], amendments: [{}] });
  });

  it("keeps a statute that no paper names in its advice, and lists it as unverified", async () => {
    const advice = "The Unfair Contract Terms Act and the 1954 Act may not help.";
    const { result } = await review({ review: (asked: Asked) => ({ ...meets(asked), advice }) });

    expect(result).toMatchObject({ advice, unverified: ["Unfair Contract Terms Act", "1954 Act"] });
  });

  it("may be not applicable, but only with a reason", async () => {
    const statusWith = async (advice: string) =>
      (
        await review({
          review: () => ({ status: "not-applicable", advice, evidence: [], edits: [] }),
        })
      ).result.status;

    expect([await statusWith("It is a loan."), await statusWith("")]).toEqual([
      "not-applicable",
      "not-checked",
    ]);
  });

  it("is accepted by the client only where there are instructions", async () => {
    const script = { review: (asked: Asked) => ({ ...meets(asked), status: "agreed" }) };

    expect(
      (await review(script, [PAY], { instructions: "Ten days is agreed." })).result.status,
    ).toBe("agreed");
    expect((await review(script, [PAY])).result.status).toBe("not-checked");
  });

  it("is made worse by the figure that the model quotes, and never better", async () => {
    const withFigure = (status: string) => (asked: Asked) => ({
      ...meets(asked),
      status,
      figure: quoting(asked, "ten (10) days"),
    });

    expect((await review({ review: withFigure("meets") }, [PAY])).result).toMatchObject({
      status: "fallback",
      fallback: 1,
    });
    expect((await review({ review: withFigure("unacceptable") }, [PAY])).result.status).toBe(
      "unacceptable",
    );
  });

  it("keeps all the advice, names what has no source, and lets no invented words pass for a quotation", async () => {
    const advice =
      'It covers "all Losses". It lasts for 7 years. It says "without limit". Ask for $75,000 at worst.';

    expect((await review({ review: narrows({ advice }) })).result).toMatchObject({
      advice:
        'It covers "all Losses". It lasts for 7 years. It says without limit. Ask for $75,000 at worst.',
      unverified: ["7 years", '"without limit"'],
    });
  });

  it("does not let a slip in a quote use up the draft's answer to the critic", async () => {
    const drafts = [
      amends("all the Losses", "no Losses"),
      amends("all Losses", "harsh Losses"),
      narrows(),
    ];
    const critic = ({ edits }: Asked) => ({
      verdict: edits[0].replacement.includes("harsh") ? "conflicts" : "pass",
    });

    const { review: done, requests } = await review({
      review: (asked) => drafts.shift()!(asked),
      critic,
    });

    expect([proposalsOf(done).length, isComplete(done), requests.length]).toEqual([1, true, 8]);
  });

  it("takes the wording that the model fitted to the contract, at the place that it chose", async () => {
    const newClause = {
      after: "b5",
      isSubClause: true,
      heading: "",
      text: "The Supplier shall be insured.",
    };
    const { review: done } = await review(
      { review: () => ({ status: "missing", evidence: [], edits: [], newClause }) },
      [{ ...RULE, wording: "STOCK" }],
    );

    expect(textAfter(done)).toContain(
      "Clause 4.1.\u20292.2 The Supplier shall be insured.\u20293. Publicity",
    );
  });

  it("is not 'missing' where the clause could not have been found", async () => {
    const snapshot = typed("پیمانکار باید همه کارکنان خود را در برابر حوادث بیمه کند.");
    const script = { review: () => ({ status: "missing", evidence: [], edits: [] }) };

    const { result } = await reviewWith(
      snapshot,
      [{ title: "Cover", position: "They are insured." }],
      script,
      { sendsAll: false },
    );

    expect(result.gap).toBe("unsearchable");
  });
});

describe("with no model", () => {
  const LAW: PlaybookRule = {
    title: "Law",
    measure: "presence",
    topic: "governing-law",
    position: "It is named.",
    wording: "English law applies.",
  };
  const CAP: PlaybookRule = {
    title: "Cap",
    measure: "liability-cap",
    of: "us",
    position: "At most 12 months' fees.",
  };
  const pointOn = async (rule: PlaybookRule, text: string) =>
    (
      await runReview(typed(OPENING, text), retainerFor("Customer", [rule]), undefined, {
        concurrency: 1,
      })
    ).points[0];

  it.each([
    [CAP, "The Customer's liability shall not be limited to 12 months' fees."],
    [CAP, "The Customer's liability is limited to 12 months' fees, except for any breach."],
    [LAW, "This Agreement is governed by the law of [●]."],
    [LAW, "Danish rules decide what this means."],
    [PAY, "The Customer shall pay within 60 days."],
  ])("clears no clause and calls none missing: %#", async (rule, text) => {
    expect(["meets", "missing"]).not.toContain((await pointOn(rule, text)).status);
  });

  it("shows what it found, or that the usual words were not there", async () => {
    expect(await pointOn(PAY, "The Customer shall pay within 60 days.")).toMatchObject({
      note: { code: "nearest-figure", figure: "60 days" },
    });
    expect(await pointOn(LAW, "Nothing here.")).toMatchObject({
      note: { code: "usual-words-absent" },
      amendments: [],
    });
  });

  it("reports a shortfall that it can quote, with its fix", async () => {
    expect(await pointOn(PAY, "The Customer shall pay within 5 days.")).toMatchObject({
      status: "unacceptable",
      amendments: [{ edits: [{ replacement: "45 days" }] }],
    });
  });
});

describe("an issue outside the playbook", () => {
  it("has its edit and its rank, with no playbook at all", async () => {
    const issues = [
      issue("I1", "ten (10) days", "ten (10) days of receipt", { priority: "low" }),
      issue("I2", "may print", "may with consent print", { priority: "high" }),
    ];

    const { review: done } = await review(
      { issues: (asked) => issues.map((one) => one(asked)) },
      [],
    );

    expect(
      findingsOf(done, proposalsOf(done)).map(({ rule, status, edits }) => [
        rule,
        status,
        edits.length,
      ]),
    ).toEqual([
      ["I2", "flagged", 1],
      ["I1", "flagged", 1],
    ]);
    expect(isComplete(done)).toBe(true);
  });

  it("counts only with its quote", async () => {
    const { review: done } = await review(
      { issues: (asked) => [issue("I1", "sell the logo", "keep the logo")(asked)] },
      [],
    );

    expect([done.points[0].status, proposalsOf(done), isComplete(done)]).toEqual([
      "not-checked",
      [],
      false,
    ]);
  });

  it("may be one that the critic saw and the reviewer then took up", async () => {
    const { review: done } = await review({
      review: narrows(),
      "review-critic": ({ changes }) => ({
        verdicts: changes.map(({ id }) => ({ id, verdict: "pass" })),
        overlooked: ["The logo."],
      }),
      issues: (asked) =>
        "concerns" in asked ? [issue("I1", "may print", "may with consent print")(asked)] : [],
    });

    expect(textAfter(done)).toMatch(/its fault[^]*with consent/);
  });
});

describe("an amendment", () => {
  const objects = ({ edits }: Asked) =>
    edits[0].replacement === "nothing"
      ? { verdict: "overreaching", reason: "It goes too far." }
      : { verdict: "pass" };

  it("is one proposal, refused whole if one of its edits fails", async () => {
    const both = (quote: string) => (asked: Asked) => {
      const reply = narrows()(asked);
      return {
        ...reply,
        edits: [...reply.edits, { block: "b3", quote, replacement: "direct costs" }],
      };
    };

    expect(
      proposalsOf((await review({ review: both("costs") })).review).map(
        ({ edits }) => edits.length,
      ),
    ).toEqual([2]);
    expect((await review({ review: both("fines") })).result).toMatchObject({
      amendments: [],
      setAside: ["missing"],
    });
  });

  it("is sent back once, with the critic's reason", async () => {
    const { result, sentTo } = await review({
      review: (asked) => (asked.returned ? narrows() : amends("all Losses", "nothing"))(asked),
      critic: objects,
    });

    expect(sentTo("review")[1]).toContain("It goes too far.");
    expect(result.log.map(({ verdict, reason }) => [verdict, reason])).toEqual([
      ["overreaching", "It goes too far."],
      ["pass", ""],
    ]);
    expect(result.amendments).toMatchObject([
      { edits: [{ replacement: "Losses caused by its fault" }] },
    ]);
  });

  it("is set aside if the critic objects again", async () => {
    const { result } = await review({ review: amends("all Losses", "nothing"), critic: objects });

    expect([result.status, result.amendments, result.setAside]).toEqual([
      "unacceptable",
      [],
      ["critic"],
    ]);
  });

  it.each([() => unavailable("timeout"), () => ({ verdicts: [] })])(
    "is not offered until the critic has judged it",
    async (fails) => {
      const { review: done, result } = await review({ review: narrows(), "review-critic": fails });

      expect([result.status, proposalsOf(done), isComplete(done)]).toEqual([
        "unacceptable",
        [],
        false,
      ]);
      const finished = await finishReview(done, scriptedRoles({}).run, { concurrency: 1 });
      expect([proposalsOf(finished).length, isComplete(finished)]).toEqual([1, true]);
    },
  );

  it("is sent back, and then set aside, if it brings an error that Check finds", async () => {
    const { result, sentTo } = await review({
      review: amends("4.1 A demand must be made in writing, CITED.", ""),
    });

    expect(sentTo("review")[1]).toMatch(/brings an error.*4\.1/);
    expect(result.setAside).toEqual(["new-error"]);
  });

  it("is sent back if another quotes the same words, and is then a choice", async () => {
    const { review: done, sentTo } = await review(
      {
        review: (asked) =>
          amends(
            "all Losses",
            asked.rule.title === "Other" ? "proven Losses" : "direct Losses",
          )(asked),
      },
      [RULE, { ...RULE, title: "Other" }],
    );
    const proposals = proposalsOf(done);

    expect(sentTo("review")[1]).toContain("same words as R2");
    expect(proposals.map((one) => [one.rivals, holdOn(one, proposals)])).toEqual([
      [["R2"], undefined],
      [["R1"], "overlap"],
    ]);
  });
});

describe("the first page", () => {
  const t = translator("en");

  it("never says to sign over a rule that is not met, and escalates as the playbook says", async () => {
    const { review: done } = await review({ review: narrows() }, [
      { ...RULE, "escalate-to": "General Counsel" },
    ]);

    expect(adviceOf(done, t)).toMatchObject({
      recommendation: "sign-with-changes",
      escalations: [{ to: "General Counsel", text: expect.stringContaining("Indemnity") }],
    });
  });

  it("gives no recommendation while a rule is not checked", async () => {
    const { review: done } = await review({
      review: () => ({
        status: "meets",
        evidence: [{ block: "b1", quote: "not there" }],
        edits: [],
      }),
    });

    expect(adviceOf(done, t).recommendation).toBeUndefined();
  });

  it("opens the report, under the contract's true title, and a rule that is met takes a line", async () => {
    const snapshot = typed(
      "بسمه تعالی",
      "Supply Agreement",
      ...CONTRACT.blocks.map(({ text }) => text),
    );
    const summary = () => ({
      overview: "Hold out.",
      recommendation: "do-not-sign",
      points: [
        {
          ids: ["R2"],
          heading: "You pay for everything",
          priority: "high",
          advice: "It could cost $9,000.",
        },
      ],

      notes: [],
      leftAlone: "The time to pay is fair.",
      escalations: [],
      questions: ["Are you insured?"],
    });
    const { review: done } = await reviewWith(snapshot, [PAY, RULE], {
      summary,
      brief: () => ({ title: "Supply Agreement", instrument: "", parties: [], terms: [] }),
      review: (asked) => (asked.rule.title === "Indemnity" ? narrows() : meets)(asked),
    });

    const { facts, notes, sections } = reviewReport(done, new Date(0));

    expect(done.summary?.unverified).toEqual(["$9,000"]);

    expect([facts[0][1], notes]).toEqual([
      "Supply Agreement",
      ["Do not sign this contract as it stands.", "Hold out."],
    ]);
    expect(
      sections
        .filter(({ only }) => only !== "spreadsheet")
        .map(({ heading, startsPage = false, rows }) => [heading, startsPage, rows[0].cells[0]]),
    ).toEqual([
      ["The points, the most serious first", false, "You pay for everything"],
      ["Questions for you", false, "Are you insured?"],
      ["No change needed", false, "The time to pay is fair."],
      ["Proposed wording", true, "You pay for everything"],
    ]);

    const points = Array.from({ length: 13 }, () => done.summary.points[0]);
    const long = reviewReport({ ...done, summary: { ...done.summary, points } }, new Date(0));
    expect(long.sections.slice(0, 3).map(({ heading }) => heading)).toEqual([
      "The points in brief, the most serious first",
      "Questions for you",
      "The points in detail",
    ]);
  });
});

it.each([
  ["fallback", []],
  ["unacceptable", ["Indemnity"]],
])("lets the letter leave alone a rule that is %s only if that is safe", async (status, left) => {
  const { review: done } = await reviewWith(CONTRACT, [{ ...RULE, fallbacks: ["Any."] }], {
    review: narrows({ status, fallback: status === "fallback" ? 1 : null, edits: [] }),
    summary: () => ({
      ...{ overview: "", recommendation: "sign", points: [], escalations: [], questions: [] },
      ...{ notes: [], leftAlone: "The indemnity will do.", leftAloneIds: ["R1"] },
    }),
  });

  expect(adviceOf(done, translator("en")).points.map(({ heading }) => heading)).toEqual(left);
});

describe("a run", () => {
  const RULES = Array.from({ length: 30 }, (_, index) => ({ ...RULE, title: `Rule ${index}` }));
  const FILLER =
    "The parties shall meet each quarter to talk over how the work is going and what is next.";
  const LONG = typed(
    OPENING,
    ...Array.from(
      { length: 1200 },
      (_, index) => `${index + 1}. Matter ${index} applies. ${FILLER}`,
    ),
  );
  const editsOwn = (asked: Asked) => {
    const quote = `Matter ${asked.rule.title.slice(5)} applies`;
    return amends(quote, `${quote} ${asked.returned ? "fairly" : "harshly"}`)(asked);
  };

  it("takes eight calls for thirty rules on 20,000 words, when code and then the critic send every edit back", async () => {
    const critic = ({ edits }: Asked) => ({
      verdict: edits[0].replacement.includes("harshly") ? "overreaching" : "pass",
    });

    const review = (asked: Asked) => {
      const point = editsOwn({
        ...asked,
        returned: asked.returned?.objection.includes("overreaching") ? asked.returned : undefined,
      });
      return asked.returned
        ? point
        : { ...point, edits: [{ quote: "Not there", replacement: "x" }] };
    };

    const { review: done, requests } = await reviewWith(LONG, RULES, { review, critic });

    expect([requests.length, proposalsOf(done).length, isComplete(done)]).toEqual([8, 30, true]);
  });

  it("reads a contract in parts if the model says that it is too long", async () => {
    const small = (asked: Asked) =>
      asked.paragraphs.length > 1000 ? unavailable("too-long") : meets(asked);
    const seen = new Set<string>();
    const issues = ({ paragraphs }: Asked) => (
      paragraphs.forEach(({ block }) => seen.add(block)),
      []
    );

    const { review: done } = await reviewWith(
      LONG,
      [{ title: "Meetings", position: "We meet each quarter." }],
      { review: small, issues },
    );

    expect([done.points[0].status, done.gaps.issues, seen.size]).toEqual([
      "meets",
      undefined,
      LONG.blocks.length,
    ]);
  });

  it.each([unavailable("network"), unavailable("cancelled"), { kind: "truncated" } as const])(
    "shows each result while the model is writing, keeps them if it ends in %j, and asks again only for the rest",
    async (failure) => {
      const counts: number[] = [];
      let met = 0;
      const model: Model = async ({ name, messages, onText }) => {
        const reply = JSON.stringify(await replyTo({}, name, messages[1].content));
        if (name !== "review") return { kind: "value", value: reply };
        for (const id of ["R2", "R3", "R4"]) {
          onText?.(reply.slice(0, reply.indexOf(`{"id":"${id}"`) + 60));
          counts.push(met);
        }
        return failure;
      };
      const onUpdate = ({ points }: Review) =>
        void (met = points.filter(({ status }) => status === "meets").length);

      const broken = await runReview(
        CONTRACT,
        retainerFor("Customer", RULES.slice(0, 5)),
        runLocally(model),
        { concurrency: 1, onUpdate },
      );

      expect(counts.slice(0, 3)).toEqual([1, 2, 3]);
      expect(broken.points.map(({ status, gap }) => gap ?? status)).toEqual([
        ...Array(3).fill("meets"),
        ...Array(2).fill(failureKey(failure)),
      ]);
      expect([isComplete(broken), broken.summary]).toEqual([false, undefined]);
      const { run, requests } = scriptedRoles({});
      const mended = await finishReview(broken, run, { concurrency: 1 });
      expect(JSON.parse(requests[0].messages[1].content).rules.map(({ id }) => id)).toEqual([
        "R4",
        "R5",
      ]);
      expect([isComplete(mended), mended.points.slice(0, 3)]).toEqual([
        true,
        broken.points.slice(0, 3),
      ]);
    },
  );
});
