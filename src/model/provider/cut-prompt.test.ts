import { expect, it } from "vitest";
import { startDouble, type Service } from "../../../tests/model-services/double.ts";
import { ollama } from "../../../tests/model-services/services.ts";
import { createModel } from "./openai-model.ts";
import { readModelSettings } from "./settings.ts";

const CLAUSES = {
  en: "The Supplier shall deliver the goods within thirty days. ",
  fa: "پیمانکار موظف است کالا را ظرف سی روز تحویل دهد. ",
  ar: "يلتزم المورد بتسليم البضاعة خلال ثلاثين يوماً. ",
};

async function ask(service: Service, clause: string, length: number, replyLength = 400) {
  const { origin, taken } = await startDouble(service, { brief: () => ["x".repeat(replyLength)] });
  const settings = readModelSettings({
    OPENAI_BASE_URL: `${origin}/v1`,
    VERBATIM_MODEL: "gemma3:27b",
  });
  const content = JSON.stringify(clause.repeat(length).slice(0, length));
  const shown: string[] = [];
  const outcome = await createModel(settings!)({
    name: "brief",
    schema: {},
    messages: [
      { role: "system", content: "" },
      { role: "user", content },
    ],
    maxTokens: 8000,
    onText: (text) => void shown.push(text),
  });
  return { outcome, shown, calls: taken.length };
}

const CUT = { kind: "unavailable", cause: "too-long", detail: "cut" };
const cases = (
  [
    ["en", 4.5],
    ["fa", 3],
    ["fa", 1],
    ["ar", 2.5],
  ] as const
).flatMap(([language, charactersAToken]) =>
  (["half", "all"] as const).flatMap((cutsTo) =>
    [false, true].map((isBehindGateway) => ({
      language,
      charactersAToken,
      cutsTo,
      isBehindGateway,
    })),
  ),
);

it.each(cases)("tells a prompt just over the context from one just under: %j", async (options) => {
  const withTokens = async (tokens: number) =>
    (await ask(ollama(options), CLAUSES[options.language], tokens * options.charactersAToken))
      .outcome;

  expect(await withTokens(4110)).toMatchObject(CUT);
  expect(await withTokens(40_000)).toMatchObject(CUT);
  expect((await withTokens(3950)).kind).toBe("value");
  // This is whole, though its count is close to that of a cut one.
  expect((await withTokens(2048)).kind).toBe("value");
});

it("notices a context that fills up while Ollama writes, and shows none of that reply", async () => {
  const { outcome, shown } = await ask(ollama(), CLAUSES.en, 3000 * 4, 2000 * 4);

  expect([outcome, shown]).toMatchObject([CUT, []]);
});

const counting = (countPrompt: (text: string) => number): Service => ({
  refuse: () => undefined,
  countPrompt,
});

it.each(Object.values(CLAUSES))("passes a thrifty tokenizer's reply: %s", async (clause) => {
  const { outcome } = await ask(
    counting((text) => Math.ceil(text.length / 12)),
    clause,
    60_000,
  );

  expect(outcome.kind).toBe("value");
});

it("passes the reply of a service that counts only what it has not cached", async () => {
  let cached = 50_000;
  const service = counting(({ length }) => {
    const count = Math.ceil((length - cached) / 4);
    cached = length;
    return count;
  });

  expect((await ask(service, CLAUSES.en, 60_000)).outcome.kind).toBe("value");
});

it("makes no second call where the count is as expected", async () => {
  expect(
    (
      await ask(
        counting((text) => Math.ceil(text.length / 4.5)),
        CLAUSES.en,
        60_000,
      )
    ).calls,
  ).toBe(1);
});

it("uses no reply that is in doubt and cannot be checked", async () => {
  const service: Service = {
    ...ollama({ isBehindGateway: true }),
    refuse: ({ body }) => (body.stream ? undefined : [429, {}, { "retry-after": "3600" }]),
  };

  expect((await ask(service, CLAUSES.en, 60_000)).outcome).toMatchObject({
    cause: "busy",
    detail: "maybe-cut",
  });
});
