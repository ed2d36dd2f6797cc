import { Option, type Command } from "commander";
import { PLACES } from "../core/language/countries.ts";
import { LANGUAGE_CODES } from "../core/language/language.ts";
import type { Report, Terminal } from "./report.ts";

/** What a group of commands declares itself with. Their code loads only when one is run. */
export interface Registry {
  /** A command with --json. */
  readonly command: (name: string, description: string) => Command;
  /** The same, with -o and --author. */
  readonly writer: (name: string, description: string) => Command;
  readonly terminal: Terminal;
  readonly finish: (report: Report) => void;
}

/** For an option that may be repeated. */
export const collect = (value: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  value,
];

export const languageOption = (description: string): Option =>
  new Option("--language <code>", description).choices(LANGUAGE_CODES).default("en");

/** So that a script can pass --author to every command that writes a document. */
export const unusedAuthorOption = (): Option =>
  new Option("--author <name>", "has no effect, since this command tracks no change");

export const playbookOption = (): Option =>
  new Option(
    "--playbook <name-or-file>",
    "a built-in playbook, a YAML file or a memo (default: the best fit)",
  );

export const countryOption = (): Option =>
  new Option(
    "--country <code>",
    "whose rules apply (default: the country that the contract shows)",
  ).choices(PLACES);

export const withSourceOptions = (command: Command): Command =>
  command
    .option(
      "--source <file>",
      "a private paper to read beside the contract; may be repeated",
      collect,
    )
    .option("--known-source <file>", "the same, for one that the other side has", collect);
