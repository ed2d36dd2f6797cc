import type { Contract } from "../../core/contract/contract.ts";
import { settingOf } from "../../core/contract/setting.ts";
import { partiesOf, sidesOf, type Names, type Sides } from "../../core/contract/sides.ts";
import type { Place } from "../../core/language/countries.ts";
import { countriesOf, inCountry } from "../../features/playbook/country.ts";
import type { Playbook } from "../../features/playbook/playbook.ts";
import { bestPlaybook } from "../../library/built-in-playbooks.ts";
import type { Call } from "../../model/calls.ts";
import { BadInput, type Terminal } from "../report.ts";
import { openPlaybook } from "./playbooks.ts";

export interface PlaybookOptions {
  readonly playbook?: string;
  readonly country?: Place;
}

/** The party that --as names, and the playbook that --playbook names or that fits best. */
export async function chooseSide(
  contract: Contract,
  party: string,
  options: PlaybookOptions,
  terminal: Terminal,
): Promise<{ sides: Sides; playbook: Playbook }> {
  const sides = chooseSides(contract, party, false);
  return { sides, playbook: await choosePlaybook(contract, sides, options, terminal) };
}

export async function choosePlaybook(
  contract: Contract,
  sides: Sides,
  { playbook: name, country }: PlaybookOptions,
  terminal: Terminal,
  calls?: Call[],
): Promise<Playbook> {
  const setting = settingOf(contract.lines, country);
  const playbook = await (name === undefined
    ? bestPlaybook(contract, sides, setting)
    : openPlaybook(name, terminal, { calls }));
  const choices = countriesOf(playbook).join(", ");
  if (choices && !country)
    terminal.err(
      setting.country
        ? `The country was taken from the contract: ${setting.country}. --country changes it.\n`
        : `The contract does not show its country, so no one country's rules were applied. Give --country with one of: ${choices}.\n`,
    );
  return inCountry(playbook, setting.country);
}

/** @param mayAsk True where a model will look for a party that code does not know. */
export function chooseSides(contract: Contract, party: string, mayAsk: boolean): Sides {
  if (contract.lines.length === 0) throw new BadInput("This document has no text to review.");
  const sides =
    sidesOf(contract, party) ?? (mayAsk && party.trim() ? { us: [party], them: [] } : undefined);
  if (!sides) throw unknownParty(partiesOf(contract));
  return sides;
}

export function unknownParty(parties: readonly Names[]): BadInput {
  const names = parties.map((one) => one.join(" / "));
  return new BadInput(
    `--as must name one party to this contract${names.length > 0 ? `: ${names.join("; ")}` : ""}.`,
  );
}
