import type { LanguageCode } from "../../core/language/language.ts";
import { isComplete, verdictOf } from "../../features/audit/audit.ts";
import type { Audited } from "../../features/audit/index.ts";
import { auditWording } from "../../features/audit/wording.ts";
import { translator } from "../../locales/translator.ts";
import { EXIT, type Report } from "../report.ts";

export function auditReport(
  { audit, deadline, meanings }: Audited,
  language: LanguageCode,
): Report {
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
  const unchecked = audit.unchecked.map((line) => ({ ...line, message: wording.unchecked(line) }));
  const notes = [
    ...(audit.hidesRounding ? [t("audit.rounding")] : []),
    ...(meanings ? [t("audit.meanings.used")] : []),
  ];
  const complete = isComplete(audit);
  return {
    exit: findings.some(({ severity }) => severity === "error")
      ? EXIT.refused
      : complete
        ? EXIT.done
        : EXIT.incomplete,
    json: { complete, checked, findings, unchecked, unauditable, questions, notes, deadline },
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
      ...unchecked.map(({ message }) => `not checked: ${message}`),
      ...notes.map((note) => `note: ${note}`),
      ...(deadline ? [`${t("audit.deadline.title")}: ${wording.deadline(deadline)}`] : []),
      ...(findings.length === 0 ? [t(`audit.${verdictOf(audit)}`, { checked })] : []),
    ],
  };
}
