import { understand } from "../../core/contract/contract.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { readNotes } from "../../features/rehearse/notes.ts";
import { callsFor, type Script } from "../../features/rehearse/rehearsal.ts";
import { rehearse } from "../../features/rehearse/index.ts";
import {
  LONGEST_NOTES,
  MOST_ASKS,
  MOST_PEOPLE,
  STANCES,
} from "../../features/rehearse/roles/fields.ts";
import { asksToRehearse, materialFor } from "../../features/rehearse/index.ts";
import { DEFAULT_AUTHOR } from "../../hosts/docx/docx-host.ts";
import { markupOf } from "../../hosts/docx/docx-markup.ts";
import { checkAuthors } from "../../library/choices.ts";
import { failedRehearsal, rehearsalResult } from "../../library/results/rehearsal.ts";
import { english } from "../../locales/english.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { failureKey } from "../../model/outcome.ts";
import { connect } from "../../model/provider/connect.ts";
import { COMMAND_LINE } from "../caller.ts";
import { openDocument, readInput } from "../files.ts";
import { HOW_TO_SWITCH_ON, modelSettings } from "../model.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { chooseSide, type PlaybookOptions } from "../review/side.ts";

export interface RehearseOptions extends PlaybookOptions {
  readonly as: string;
  readonly hope?: string;
  readonly counterparty?: string;
  readonly notes?: string;
  readonly people: string;
  readonly variety: Script["variety"];
  readonly ours?: readonly string[];
  readonly language: LanguageCode;
}

const MEGABYTE = 1024 * 1024;

function within(text: string, most: number, option: string): string {
  if (text.length > most)
    throw new BadInput(`${option} may have up to ${String(most)} characters.`);
  return text.trim();
}

async function openNotes(file: string): Promise<string> {
  const notes = readNotes(await readInput(file, MEGABYTE));
  if (notes === undefined)
    throw new BadInput(`${file} is not plain text in UTF-8. Save it again as that.`);
  return within(notes, LONGEST_NOTES, "--notes");
}

export async function rehearseFile(
  file: string,
  options: RehearseOptions,
  terminal: Terminal,
): Promise<Report> {
  const { variety, language } = options;
  const people = Number(options.people);
  if (!Number.isInteger(people) || people < 1 || people > MOST_PEOPLE)
    throw new BadInput(`--people must be a whole number from 1 to ${String(MOST_PEOPLE)}.`);
  const told = {
    hopes: within(options.hope ?? "", MAX_INSTRUCTION_LENGTH, "--hope"),
    description: within(options.counterparty ?? "", MAX_INSTRUCTION_LENGTH, "--counterparty"),
    notes: options.notes === undefined ? "" : await openNotes(options.notes),
  };
  const markup = await markupOf(await openDocument(file)).read();
  checkAuthors(options.ours ?? [], [markup], COMMAND_LINE);
  const ours = options.ours ?? [DEFAULT_AUTHOR];
  const all = asksToRehearse(markup, ours);
  if (all.length === 0)
    throw new BadInput("This document has no tracked change of yours to rehearse.");
  const asks = all.slice(0, MOST_ASKS);
  const side = await chooseSide(understand(markup.snapshot), options.as, options, terminal);
  const script = { ...told, ...materialFor(markup, ours, asks, side), people, variety, language };

  const t = english();
  const failed = (message: string): Report => ({
    exit: EXIT.incomplete,
    json: failedRehearsal(message),
    lines: [],
    notices: [message],
  });
  const settings = modelSettings(terminal);
  if (!settings) return failed(HOW_TO_SWITCH_ON);
  const { host } = new URL(settings.baseUrl);
  terminal.err(
    `${t("rehearse.calls", { ...callsFor(people, asks.length), model: settings.model, host })}\n`,
  );
  const outcome = await rehearse(script, connect(settings), settings);
  if (outcome.kind !== "value") return failed(t(`failure.${failureKey(outcome)}`));

  const result = rehearsalResult(outcome.value, asks, { people, asks: all.length });
  const { complete, cast, asks: tallies } = result;
  const nameOf = (person: number): string =>
    `${cast[person]?.name ?? ""} (${cast[person]?.job ?? ""})`;
  return {
    exit: complete ? EXIT.done : EXIT.incomplete,
    json: result,
    lines: [
      t("rehearse.simulation"),
      ...tallies.flatMap(({ clause, voices, missing }) => [
        clause,
        ...STANCES.flatMap((stance) =>
          voices[stance].map(
            ({ person, turn }) =>
              `  ${t(`rehearse.stance.${stance}`)}, ${nameOf(person)}: “${turn.answer}”`,
          ),
        ),
        ...missing.map((person) => `  ${t("rehearse.missing")}, ${nameOf(person)}`),
      ]),
    ],
    notices:
      asks.length < all.length
        ? [`Only the first ${String(MOST_ASKS)} of ${String(all.length)} asks were rehearsed.`]
        : [],
  };
}
