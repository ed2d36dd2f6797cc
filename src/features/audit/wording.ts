import type { TFunction } from "i18next";
import type { UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { inUsualDigits, LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import { directionOf } from "../../core/language/script.ts";
import { dayIn } from "../../locales/dates.ts";
import { isolated } from "../../locales/isolated.ts";
import { translator } from "../../locales/translator.ts";
import type { Deadline } from "./deadline.ts";
import type { AuditFinding, CellName } from "./finding.ts";
import type { Paragraph } from "./letter.ts";
import { EQUALLY, NO, YES, type Question } from "./questions.ts";
import type { Unchecked } from "./unchecked.ts";

/** What frames a letter, and its numbered paragraphs. */
export interface Letter {
  readonly language: LanguageCode;
  readonly addressing: readonly string[];
  readonly subject: string;
  readonly opening: readonly string[];
  readonly points: readonly string[];
  readonly closing: readonly string[];
}

export interface AuditWording {
  /** An exact decimal, with all its places. */
  amount(decimal: string): string;
  place(name: CellName): string;
  finding(finding: AuditFinding): string;
  unchecked(line: Unchecked): string;
  question(question: Question): { text: string; choices: [answer: string, label: string][] };
  deadline(deadline: Deadline): string;
  letter(paragraphs: readonly Paragraph[]): Letter;
}

const LONGEST_NAME = 80;

export const faultText = ({ why, row }: UnreadableAttachment, t: TFunction): string =>
  t(`audit.unreadable.${why}`, { row });

export function auditWording(language: LanguageCode): AuditWording {
  const t = translator(language);
  const { direction } = LANGUAGES[language];
  const quoted = (words: string): string => {
    const short = words.length > LONGEST_NAME ? `${words.slice(0, LONGEST_NAME)}…` : words;
    return (directionOf(short) ?? direction) === direction ? short : isolated(short);
  };
  const amount = (decimal: string): string =>
    new Intl.NumberFormat(language, {
      minimumFractionDigits: decimal.split(".")[1]?.length ?? 0,
    }).format(decimal as `${number}`);
  const place = ({ row, column }: CellName): string =>
    t(`audit.place.${row ? (column ? "cell" : "row") : column ? "column" : "table"}`, {
      row: quoted(row),
      column: quoted(column),
    });

  return {
    amount,
    place,
    finding({ code, place: name, printed, expected, difference, atStake, working = "" }) {
      const sentence = t(`audit.finding.${code}`, {
        place: place(name),
        printed: amount(printed),
        expected: amount(expected),
        difference: amount(difference.replace("-", "")),
        working: working.replace(/\d[\d.]*/g, amount),
      });
      return atStake ? `${sentence} ${t("audit.stake", { amount: amount(atStake) })}` : sentence;
    },
    unchecked: ({ reason, cell, text }) =>
      t(`audit.unchecked.${reason}`, { place: place(cell), figure: quoted(text) }),
    question(question) {
      const [text, choices]: [string, [string, string][]] =
        question.kind === "decimal-mark"
          ? [
              t("audit.question.decimal-mark", { example: question.example }),
              [
                [question.mark, t("audit.question.decimals")],
                [",", t("audit.question.thousands")],
              ],
            ]
          : question.kind === "shares"
            ? [
                t("audit.question.shares", { column: quoted(question.column) }),
                [
                  [YES, t("audit.question.yes")],
                  [NO, t("audit.question.no")],
                ],
              ]
            : [
                t("audit.question.key", { column: quoted(question.column) }),
                [
                  ...question.choices.map(({ id, heading }): [string, string] => [
                    id,
                    t("audit.question.by", { heading: quoted(heading) }),
                  ]),
                  [EQUALLY, t("audit.question.equally")],
                  [NO, t("audit.question.other")],
                ],
              ];
      return { text, choices };
    },
    deadline({ period, from, day, calendar }) {
      const allowed = t("audit.deadline.period", { period: quoted(period) });
      const shown = (date: string): string => dayIn(calendar, date, language);
      return from && day
        ? `${allowed} ${t("audit.deadline.day", { from: shown(from), day: shown(day) })}`
        : allowed;
    },
    letter: (paragraphs) => ({
      language,
      addressing: [t("audit.letter.to"), t("audit.letter.date")],
      subject: t("audit.letter.subject"),
      opening: [t("audit.letter.greeting"), t("audit.letter.opening")],
      points: paragraphs.map(
        ({ text }, index) => `${inUsualDigits(String(index + 1), language)}. ${text}`,
      ),
      closing: (["request", "reservation", "closing", "from"] as const).map((part) =>
        t(`audit.letter.${part}`),
      ),
    }),
  };
}

export const linesOfLetter = ({
  addressing,
  subject,
  opening,
  points,
  closing,
}: Letter): string[] => [...addressing, subject, ...opening, ...points, ...closing];
