import type { LanguageCode } from "../../core/language/language.ts";
import type { Failure } from "../../model/outcome.ts";
import { redraftUntilPassed } from "../../model/redraft.ts";
import type { RunRole } from "../../model/role.ts";
import type { AuditFinding } from "./finding.ts";
import { faultIn, objectionable, type LetterFault, type Paragraph } from "./letter.ts";
import { LONGEST_FINDING, MOST_FINDINGS, objectionRole } from "./roles/objection.ts";

export interface Objection {
  readonly paragraphs: readonly Paragraph[];
  readonly by: "model" | "template";
  /** Why each of the model's drafts was thrown away. */
  readonly rejected: readonly LetterFault[];
  readonly failure?: Failure;
}

interface Drafting {
  readonly language: LanguageCode;
  /** A finding as a sentence in that language. */
  readonly describe: (finding: AuditFinding) => string;
  readonly run?: RunRole;
  readonly signal?: AbortSignal;
}

const MOST_DRAFTS = 3;

/** The body of an objection. A draft is taken whole or not at all. */
export async function draftObjection(
  all: readonly AuditFinding[],
  { language, describe, run, signal }: Drafting,
): Promise<Objection> {
  const findings = objectionable(all);
  const sentences = findings.map(describe);
  const rejected: LetterFault[] = [];
  const template: Objection = {
    paragraphs: sentences.map((text, index) => ({ finding: index + 1, text })),
    by: "template",
    rejected,
  };
  const fits =
    findings.length > 0 &&
    findings.length <= MOST_FINDINGS &&
    sentences.every(({ length }) => length <= LONGEST_FINDING);
  if (!run || !fits) return template;
  const judged = await redraftUntilPassed({
    mostDrafts: MOST_DRAFTS,
    write: () => run(objectionRole, { findings: sentences, language }, signal),
    criticise({ paragraphs }) {
      const fault = faultIn(paragraphs, findings, language);
      if (fault) rejected.push(fault);
      return { kind: "value", value: fault };
    },
  });
  if (judged.kind !== "value") return { ...template, failure: judged };
  const { draft, objection } = judged.value;
  return objection ? template : { paragraphs: draft.paragraphs, by: "model", rejected };
}
