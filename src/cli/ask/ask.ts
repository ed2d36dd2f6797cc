import { understand } from "../../core/contract/contract.ts";
import { ask as askModel } from "../../features/ask/index.ts";
import { foundClause, type FoundClause } from "../../features/ask/found.ts";
import { search as searchContract } from "../../features/ask/index.ts";
import { answerLines } from "../../features/ask/wording.ts";
import { blocksOfClauses } from "../../library/choices.ts";
import { withFactsAsSentences } from "../../library/results/answer.ts";
import { english } from "../../locales/english.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { failureKey } from "../../model/outcome.ts";
import { connect } from "../../model/provider/connect.ts";
import { readContract, scanNotices } from "../files.ts";
import {
  announceSending,
  briefingOf,
  HOW_TO_SWITCH_ON,
  modelSettings,
  NEEDS_CONTRACT,
  type BriefingOptions,
} from "../model.ts";
import { COMMAND_LINE } from "../caller.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { andSources, readSources, type SourceOptions } from "../sources.ts";
import { embedderFor } from "./embedder.ts";

export interface SearchOptions {
  readonly limit: string;
  readonly meaning?: boolean;
}

export interface AskOptions extends BriefingOptions, SourceOptions {
  readonly clause?: readonly string[];
  readonly meaning?: boolean;
}

function checked(words: string): string {
  if (words.trim() === "" || words.length > MAX_INSTRUCTION_LENGTH)
    throw new BadInput(
      `Give some words to look for, in up to ${String(MAX_INSTRUCTION_LENGTH)} characters.`,
    );
  return words.trim();
}

const lineFor = ({ block, label, text }: FoundClause): string =>
  `${[block, label].filter(Boolean).join(", ")}: ${text}`;

export async function search(
  file: string,
  query: string,
  { limit, meaning }: SearchOptions,
  terminal: Terminal,
): Promise<Report> {
  if (!/^[1-9]\d*$/.test(limit)) throw new BadInput("--limit must be a whole number.");
  const words = checked(query);
  const contract = understand(await readContract(file));
  const { extracts, failure } = await searchContract(
    contract,
    words,
    meaning ? embedderFor(terminal) : undefined,
  );
  const clauses = extracts.slice(0, Number(limit)).map((extract) => foundClause(contract, extract));
  const t = english();
  return {
    exit: failure ? EXIT.incomplete : EXIT.done,
    json: { clauses, embeddingFailure: failure && failureKey(failure) },
    lines: clauses.length > 0 ? clauses.map(lineFor) : [t("ask.nothingFound")],
    notices: [...scanNotices(contract.snapshot), ...(failure ? [t("ask.byWordsOnly")] : [])],
  };
}

export async function ask(
  file: string,
  question: string,
  { clause: addresses, meaning, ...options }: AskOptions,
  terminal: Terminal,
): Promise<Report> {
  const words = checked(question);
  const snapshot = await readContract(file);
  const within = addresses && blocksOfClauses(snapshot, addresses, COMMAND_LINE);
  const settings = modelSettings(terminal);
  const sources = await readSources(options);
  if (settings && (options.withContext ?? sources))
    announceSending(
      andSources(options.withContext ? "the whole contract" : "the clauses found", sources),
      settings,
      terminal,
    );
  const answer = await askModel(
    {
      snapshot,
      question: words,
      within,
      sources,
      ...briefingOf(options),
      embed: meaning ? embedderFor(terminal) : undefined,
    },
    connect(settings),
  );
  const t = english();
  const whole = withFactsAsSentences(answer, t);
  return {
    exit: answer.status === "failed" || answer.cutShort ? EXIT.incomplete : EXIT.done,
    json: whole,
    lines: [
      ...answerLines(whole, t, "en"),
      ...(whole.sentences.length === 0 ? answer.clauses.map(lineFor) : []),
    ],
    notices: [
      ...scanNotices(snapshot),
      ...(answer.failure === "off" ? [HOW_TO_SWITCH_ON] : []),
      ...(answer.needsContract ? [NEEDS_CONTRACT] : []),
    ],
  };
}
