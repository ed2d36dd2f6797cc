import type { TFunction } from "i18next";
import type { Source } from "../../core/source/source.ts";
import { MOST_PERSONS } from "../../features/draft/answers.ts";
import { blanksIn } from "../../features/draft/assemble.ts";
import { assemble, tailor } from "../../features/draft/index.ts";
import { LOCAL_KINDS } from "../../features/draft/kinds.ts";
import { requestsIn, withheldIn } from "../../features/draft/passages.ts";
import type { AnswersProblem, AnswersReading } from "../../features/draft/read-answers.ts";
import { isComplete } from "../../features/draft/tailor.ts";
import { draftWarnings } from "../../features/draft/wording.ts";
import { writeDraft } from "../../features/draft/write-draft.ts";
import { english } from "../../locales/english.ts";
import type { RunRole } from "../../model/role.ts";
import { builtInTemplates } from "../built-in-templates.ts";
import type { Draft } from "../edit-types.ts";

export const MOST_ANSWER_BYTES = 1024 * 1024;
const MOST_PROBLEMS = 10;

export async function draftFrom(
  { answers, outline }: Exclude<AnswersReading, { problems: unknown }>,
  run: RunRole | undefined,
  sources: readonly Source[] | undefined,
): Promise<Draft & { readonly bytes: Uint8Array<ArrayBuffer> }> {
  const template = builtInTemplates(answers.kind, answers.language, answers.country);
  const tailored = await tailor(template, answers, outline, run, { sources });
  const contract = assemble(template, answers, tailored.outline);
  const { passages = [] } = tailored;
  return {
    bytes: await writeDraft(contract),
    complete: isComplete(tailored),
    aiDrafted: contract.isAiDrafted,
    title: contract.title,
    clauses: contract.clauses.map(({ heading, paragraphs, origin }) => ({
      heading,
      paragraphs,
      origin,
    })),
    blanks: blanksIn(contract),
    warnings: draftWarnings(tailored, answers, english()),
    notes: { used: requestsIn(passages), withheld: withheldIn(passages) },
  };
}

/** @param lead What stands before each line's number. */
export const problemsInWords = (problems: readonly AnswersProblem[], lead: string): string[] =>
  problems
    .slice(0, MOST_PROBLEMS)
    .map((one) => `${lead} ${String(one.line)}: ${describe(one, english())}`);

function describe({ code, field, value, choices }: AnswersProblem, t: TFunction): string {
  if (code === "not-a-choice" && choices.includes(LOCAL_KINDS[0]))
    return `${t("playbook.problem.not-a-choice", { field, choices })} With “other”, describe it in the terms contract-title and subject.`;
  switch (code) {
    case "not-utf8":
    case "syntax":
    case "tab":
    case "hash":
    case "comma":
    case "symbol":
    case "repeated-field":
    case "unknown-field":
    case "missing-field":
    case "not-a-choice":
    case "wrong-kind":
      return t(`playbook.problem.${code}`, { field, choices });
    case "not-a-map":
      return "This is not an answers file. It needs kind, language and side.";
    case "newer":
      return "These answers are for a later version of Verbatim.";
    case "two-parties":
      return "Give two parties at most, each on its own line under its role.";
    case "too-many-persons":
      return `A party may be ${String(MOST_PERSONS)} persons at most.`;
    case "no-template":
      return `This kind needs one of these as its country, with that language: ${choices}.`;
    case "too-many-clauses":
      return t("draft.outline.full");
    default:
      return `“${field}” is “${value}”. ${t(`draft.unreadable.${code}`)}`;
  }
}
