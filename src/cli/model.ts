import { MAX_INSTRUCTION_LENGTH, short } from "../model/fields.ts";
import { BadSetting } from "../model/provider/bad-setting.ts";
import { readModelSettings, type ModelSettings } from "../model/provider/settings.ts";
import { BadInput, type Terminal } from "./report.ts";

export const HOW_TO_SWITCH_ON =
  "AI is off. To switch it on, set VERBATIM_MODEL, and either OPENAI_API_KEY for a hosted model or OPENAI_BASE_URL for Ollama or llama.cpp on this machine.";

export function modelSettings(terminal: Terminal): ModelSettings | undefined {
  const settings = settingsBy(readModelSettings, terminal);
  const onWait = (seconds: number): void => {
    terminal.err(`The AI service is busy. Trying again in ${String(seconds)} seconds.\n`);
  };
  return settings && { ...settings, onWait };
}

export function settingsBy<Settings>(
  read: (environment: Terminal["environment"]) => Settings,
  { environment }: Terminal,
): Settings {
  try {
    return read(environment);
  } catch (error) {
    throw error instanceof BadSetting ? new BadInput(error.message) : error;
  }
}

/** Said before any of a contract leaves this process. */
export function announceSending(
  what: string,
  { model, baseUrl }: Pick<ModelSettings, "model" | "baseUrl">,
  terminal: Terminal,
): void {
  terminal.err(`Sending ${what} to ${model} at ${new URL(baseUrl).host}.\n`);
}

export const NEEDS_CONTRACT =
  "The AI says that it needs more of the contract. Give --with-context to let it read all of it.";

/** The client's instructions, from --instruction. */
export function instructionsOf({ instruction = "" }: { readonly instruction?: string }): string {
  if (instruction.trim().length > MAX_INSTRUCTION_LENGTH)
    throw new BadInput(
      `--instruction may have up to ${String(MAX_INSTRUCTION_LENGTH)} characters.`,
    );
  return instruction.trim();
}

/** What `ask` and `edit` tell the model besides the request. */
export interface BriefingOptions {
  readonly as?: string;
  readonly withContext?: boolean;
}

export function briefingOf({ as, withContext }: BriefingOptions): {
  client?: string;
  withContext?: boolean;
} {
  if (!short.safeParse(as ?? "").success) throw new BadInput("--as takes a party's name or role.");
  return { client: as?.trim(), withContext };
}
