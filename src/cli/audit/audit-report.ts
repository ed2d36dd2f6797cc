import type { LanguageCode } from "../../core/language/language.ts";
import type { Audited } from "../../features/audit/index.ts";
import { auditWording } from "../../features/audit/wording.ts";
import { translator } from "../../locales/translator.ts";
import { EXIT, type Report } from "../report.ts";

export function auditReport({ audit, deadline }: Audited, language: LanguageCode): Report {
  const [wording, t] = [auditWording(language), translator(language)];
  const { checked } = audit;
  const findings = audit.findings.map((finding) => ({
    ...finding,
    message: wording.finding(finding),
    difference: Number(finding.difference),
  }));
  const unauditable = audit.unauditable.map((cell) => ({
    ...cell,
    message: t(`audit.unauditable.${cell.reason}`),
  }));
  const questions = audit.questions.map((question) => ({
    id: question.id,
    ...wording.question(question),
  }));
  const notes = [...new Set(audit.notes.map((note) => wording.note(note)))];
  const isComplete = unauditable.length + questions.length === 0;
  const verdict =
    checked === 0 && isComplete
      ? t("audit.nothing")
      : t(isComplete && notes.length === 0 ? "audit.clean" : "audit.partly", { checked });
  return {
    exit: findings.some(({ severity }) => severity === "error")
      ? EXIT.refused
      : isComplete
        ? EXIT.done
        : EXIT.incomplete,
    json: { complete: isComplete, checked, findings, unauditable, questions, notes, deadline },
    lines: [
      ...findings.map(({ severity, message, rule }) => `${severity}: ${message} [${rule}]`),
      ...unauditable.map(
        ({ id, cell, message }) =>
          `unauditable: ${wording.place(cell)}. ${message} [--value ${id}=…]`,
      ),
      ...questions.flatMap(({ id, text, choices }) => [
        `question: ${text}`,
        ...choices.map(([answer, label]) => `  ${label} [--answer ${id}=${answer}]`),
      ]),
      ...notes.map((note) => `note: ${note}`),
      ...(deadline ? [`${t("audit.deadline.title")}: ${wording.deadline(deadline)}`] : []),
      ...(findings.length === 0 ? [verdict] : []),
    ],
  };
}
