import { understand } from "../core/contract/contract.ts";
import { settingOf } from "../core/contract/setting.ts";
import { PLACES } from "../core/language/countries.ts";
import { partiesOf, sidesOf, type Names } from "../core/contract/sides.ts";
import type { Snapshot } from "../core/document/snapshot.ts";
import { excessOf, type Source } from "../core/source/source.ts";
import { inCountry } from "../features/playbook/country.ts";
import { NO_PLAYBOOK } from "../features/playbook/playbook.ts";
import { findingsOf } from "../features/review/findings.ts";
import { adviceOf } from "../features/review/advice.ts";
import { runReview } from "../features/review/index.ts";
import { proposalsOf } from "../features/review/proposals.ts";
import { isComplete } from "../features/review/review.ts";
import { excessText } from "../features/sources/index.ts";
import { translator } from "../locales/translator.ts";
import { MAX_INSTRUCTION_LENGTH } from "../model/fields.ts";
import { connect } from "../model/provider/connect.ts";
import { bestPlaybook } from "./built-in-playbooks.ts";
import { checkLanguage, InputError } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import { openFile } from "./open-file.ts";
import { playbookFrom } from "./playbooks.ts";
import type { Review, ReviewOptions, SourceFile } from "./types.ts";

export async function review(snapshot: Snapshot, options: ReviewOptions): Promise<Review> {
  const { as, model, instructions = "", language = "en", scan = true } = options;
  if (instructions.length > MAX_INSTRUCTION_LENGTH)
    throw new InputError(
      "option",
      `instructions may have up to ${String(MAX_INSTRUCTION_LENGTH)} characters.`,
    );
  checkLanguage("language", language);
  if (options.country !== undefined && !PLACES.includes(options.country))
    throw new InputError("option", `country must be one of: ${PLACES.join(", ")}.`);
  const sources = options.sources && (await openSources(options.sources));
  const settings = model && settingsFor(model);
  const contract = understand(snapshot);
  const unknown = (parties: readonly Names[]): InputError =>
    new InputError(
      "party",
      `${as} is not one of the parties: ${parties.map((one) => one.join(" / ")).join("; ")}`,
    );
  const sides = sidesOf(contract, as) ?? (settings && { us: [as], them: [] });
  if (!sides) throw unknown(partiesOf(contract));
  if (options.playbook === "none" && !scan)
    throw new InputError("option", "scan: false needs a playbook.");
  const setting = settingOf(contract.lines, options.country);
  const playbook =
    options.playbook === "none"
      ? NO_PLAYBOOK
      : await (options.playbook === undefined
          ? bestPlaybook(contract, sides, setting)
          : playbookFrom(options.playbook));

  const retainer = {
    client: as,
    playbook: inCountry(playbook, setting.country),
    instructions,
    language,
    confirmed: [],
    sendsAll: scan,
    sources,
  };
  const done = await runReview(snapshot, retainer, settings && connect(settings), {
    concurrency: settings?.concurrency ?? 1,
  });
  if (!done.sides) throw unknown(done.brief?.parties ?? partiesOf(contract));
  return {
    complete: isComplete(done),
    playbook: playbook.name,
    findings: findingsOf(done, proposalsOf(done)),
    summary: adviceOf(done, translator(language)),
    coverNote: done.coverNote,
  };
}

async function openSources(files: readonly SourceFile[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of files) {
    sources.push({ ...(await openFile(file)), isKnown: file.known === true });
    const excess = excessOf(sources);
    if (excess) throw new InputError("option", excessText(excess, translator("en")));
  }
  return sources;
}
