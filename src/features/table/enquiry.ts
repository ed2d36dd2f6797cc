import type { TFunction } from "i18next";
import type { LanguageCode } from "../../core/language/language.ts";
import { languageOf } from "../../core/language/script.ts";
import { short } from "../../model/fields.ts";
import type { Playbook } from "../playbook/index.ts";
import type { Question } from "./questions.ts";
import { askedIn, TABLE_LIMITS, type Enquiry } from "./table.ts";

interface Request {
  readonly questions: readonly Question[];
  readonly playbook?: Playbook;
  readonly client?: string;
  /** With none, the answers are in the language of the questions. */
  readonly language?: LanguageCode;
}

export function enquiryOf({ questions, playbook, client, language }: Request): Enquiry {
  const { rules = [], guidance } = playbook ?? {};
  const columns = [...questions, ...rules.map((rule) => ({ title: rule.title, rule }))];
  const asked = (questions.length > 0 ? questions : columns).map(askedIn);
  return {
    columns,
    guidance,
    client: client?.trim() || undefined,
    language: language ?? languageOf(asked.join("\n")),
  };
}

/** Why this cannot be asked of so many contracts, in words. Undefined if it can. */
export function obstacleTo(
  { columns, client }: Enquiry,
  contracts: number,
  t: TFunction,
): string | undefined {
  const sizes = { contracts, columns: columns.length, cells: contracts * columns.length };
  for (const name of ["contracts", "columns", "cells"] as const) {
    if (sizes[name] > TABLE_LIMITS[name])
      return t(`table.tooMany.${name}`, { given: sizes[name], most: TABLE_LIMITS[name] });
    if (sizes[name] === 0 && name !== "cells") return t(`table.none.${name}`);
  }
  const long = columns.findIndex(
    (one) => "question" in one && one.question.length > TABLE_LIMITS.question,
  );
  if (long >= 0) return t("table.tooLong", { number: long + 1, most: TABLE_LIMITS.question });
  const needsSide = !client && columns.some((one) => "rule" in one);
  return needsSide || !short.safeParse(client ?? "").success ? t("table.needsSide") : undefined;
}
