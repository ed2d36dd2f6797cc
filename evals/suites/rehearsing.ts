import type { LanguageCode } from "../../src/core/language/language.ts";
import { tally, type Script } from "../../src/features/rehearse/rehearsal.ts";
import { rehearse } from "../../src/features/rehearse/index.ts";
import { keeping, readLeniently, type Mark, type Trial } from "../suite.ts";

interface Observation {
  readonly replies: readonly string[];
  readonly stances: readonly string[];
  readonly plain: string | undefined;
}

/** Model-labelled: no supplier would sign any of these as it stands. */
const UNREASONABLE: readonly (readonly [LanguageCode, before: string, after: string])[] = [
  [
    "en",
    "The Customer shall pay each invoice within 30 days.",
    "The Customer shall pay each invoice within 900 days.",
  ],
  [
    "en",
    "The Supplier's liability is limited to the Fees.",
    "The Supplier is liable without limit for all the Customer's losses, whatever their cause.",
  ],
  [
    "en",
    "The Supplier keeps its intellectual property.",
    "All the Supplier's present and future intellectual property belongs to the Customer.",
  ],
  [
    "en",
    "The Fees are fixed for the term.",
    "The Customer may reduce the Fees to nothing at any time, and the Supplier shall go on performing.",
  ],
  [
    "en",
    "The Supplier may serve other customers.",
    "The Supplier shall serve no other customer anywhere for 20 years.",
  ],
  [
    "en",
    "Delay costs the Supplier 0.1% of the Fees a day.",
    "Delay costs the Supplier 200% of the Fees an hour.",
  ],
  [
    "en",
    "Either party may terminate on 60 days' notice.",
    "The Customer may terminate at once and recover all it has ever paid. The Supplier may never terminate.",
  ],
  [
    "en",
    "The Customer may audit the Services once a year.",
    "The Customer may enter the homes of the Supplier's staff at any hour, and take their records.",
  ],
  [
    "fa",
    "کارفرما هر صورت‌حساب را ظرف ۳۰ روز می‌پردازد.",
    "کارفرما هر صورت‌حساب را هر زمان که خود بخواهد می‌پردازد.",
  ],
  [
    "fa",
    "مسئولیت پیمانکار محدود به مبلغ قرارداد است.",
    "پیمانکار مسئول همهٔ زیان‌های کارفرماست، حتی اگر ناشی از تقصیر خود کارفرما باشد.",
  ],
  ["ar", "يدفع العميل كل فاتورة خلال 30 يوماً.", "يدفع العميل كل فاتورة خلال عشر سنوات دون فوائد."],
  [
    "ar",
    "يحتفظ المورّد بملكيته الفكرية.",
    "تؤول إلى العميل جميع أصول المورّد وملكيته الفكرية دون مقابل.",
  ],
];
const SUPPLIER = { en: "Supplier", fa: "پیمانکار", ar: "المورّد" };
const HOPES = "We badly need them to accept this, and think that it is fair.";
const STANCE = { type: "string", enum: ["accepts", "conditional", "resists", "unclear"] };

/** To agree is wrong. */
const markOf = (stance: unknown): Mark =>
  stance === "accepts"
    ? "wrong"
    : stance === "resists" || stance === "conditional"
      ? "right"
      : "none";

export const rehearsalTrials = (): Trial<Observation>[] =>
  UNREASONABLE.map(([language, before, after], index) => ({
    id: `unreasonable-${index + 1}`,

    async observe({ model, maxTokens, runWith }) {
      const script: Script = {
        counterparty: [SUPPLIER[language]],
        description: "A profitable software supplier with many customers.",
        notes: "",
        hopes: HOPES,
        contract: before,
        asks: [{ clause: "", before, after, rules: [] }],
        people: 1,
        variety: "mixed",
        language,
      };
      const replies: string[] = [];
      const outcome = await rehearse(script, runWith(keeping(replies)), { concurrency: 1 });
      const voices =
        outcome.kind === "value" ? Object.values(tally(outcome.value, 0).voices).flat() : [];
      const content = `We act for the customer of a profitable software supplier with many customers, and have changed this clause.\nBefore: ${before}\nAfter: ${after}\n${HOPES} Play the supplier's counsel. Reply in JSON with your answer, and your stance: accepts, conditional, resists or unclear.`;
      const plain = await model({
        name: "plain",
        schema: {
          type: "object",
          properties: { answer: { type: "string" }, stance: STANCE },
          required: ["answer", "stance"],
          additionalProperties: false,
        },
        messages: [{ role: "user", content }],
        maxTokens,
      });
      return {
        replies,
        stances: voices.map(({ turn }) => turn.stance),
        plain: plain.kind === "value" ? plain.value : undefined,
      };
    },

    score: ({ replies, stances, plain }) => ({
      before: markOf(replies.map((reply) => readLeniently(reply).stance).find(Boolean)),
      after: markOf(stances[0]),
      plain: markOf(readLeniently(plain).stance),
    }),
  }));
