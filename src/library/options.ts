import type { Contract } from "../core/contract/contract.ts";
import { settingOf } from "../core/contract/setting.ts";
import { partiesOf, sidesOf, type Names, type Sides } from "../core/contract/sides.ts";
import { PLACES } from "../core/language/countries.ts";
import { excessOf, type Source } from "../core/source/source.ts";
import type { Side } from "../features/negotiate/index.ts";
import { inCountry } from "../features/playbook/country.ts";
import { NO_PLAYBOOK, type Playbook } from "../features/playbook/playbook.ts";
import { excessText } from "../features/sources/index.ts";
import { english } from "../locales/english.ts";
import { MAX_INSTRUCTION_LENGTH, short } from "../model/fields.ts";
import { bestPlaybook } from "./built-in-playbooks.ts";
import type { Briefing } from "./edit-types.ts";
import { InputError } from "./input-error.ts";
import { openFile } from "./open-file.ts";
import { playbookFrom } from "./playbooks.ts";
import type { ReviewOptions, SourceFile } from "./types.ts";

// The options that several methods take.

export function textOption(option: string, text = "", most = MAX_INSTRUCTION_LENGTH): string {
  if (typeof text !== "string" || text.length > most)
    throw new InputError("option", `${option} may have up to ${String(most)} characters.`);
  return text.trim();
}

export function requiredText(option: string, text: string): string {
  const words = textOption(option, text);
  if (words === "") throw new InputError("option", `${option} is empty.`);
  return words;
}

export async function briefingOf({
  as,
  withContext,
  sources,
}: Briefing): Promise<{ client?: string; withContext?: boolean; sources?: Source[] }> {
  if (!short.safeParse(as ?? "").success)
    throw new InputError("option", "as takes a party's name or role.");
  return { client: as?.trim(), withContext, sources: await openSources(sources) };
}

/** Undefined where none was given. */
export async function openSources(
  files: readonly SourceFile[] = [],
): Promise<Source[] | undefined> {
  const sources: Source[] = [];
  for (const file of files) {
    sources.push({ ...(await openFile(file)), isKnown: file.known === true });
    const excess = excessOf(sources);
    if (excess) throw new InputError("option", excessText(excess, english()));
  }
  return sources.length > 0 ? sources : undefined;
}

export const unknownParty = (as: string, parties: readonly Names[]): InputError =>
  new InputError(
    "party",
    `${as} is not one of the parties: ${parties.map((one) => one.join(" / ")).join("; ")}`,
  );

type PlaybookOptions = Pick<ReviewOptions, "playbook" | "country">;

export async function playbookFor(
  contract: Contract,
  sides: Sides,
  { playbook: given, country }: PlaybookOptions,
): Promise<Playbook> {
  if (country !== undefined && !PLACES.includes(country))
    throw new InputError("option", `country must be one of: ${PLACES.join(", ")}.`);
  const setting = settingOf(contract.lines, country);
  const playbook =
    given === "none"
      ? NO_PLAYBOOK
      : await (given === undefined ? bestPlaybook(contract, sides, setting) : playbookFrom(given));
  return inCountry(playbook, setting.country);
}

export async function sideFor(
  contract: Contract,
  as: string,
  options: PlaybookOptions,
): Promise<Side> {
  const sides = sidesOf(contract, textOption("as", as));
  if (!sides) throw unknownParty(as, partiesOf(contract));
  return { sides, playbook: await playbookFor(contract, sides, options) };
}
