import { understand } from "../core/contract/contract.ts";
import { asksToRehearse, materialFor, rehearse as interview } from "../features/rehearse/index.ts";
import { LONGEST_NOTES, MOST_ASKS, MOST_PEOPLE } from "../features/rehearse/roles/fields.ts";
import { VARIETIES } from "../features/rehearse/varieties.ts";
import type { DocxHost } from "../hosts/docx/docx-host.ts";
import { markupOf } from "../hosts/docx/docx-markup.ts";
import { messages } from "../locales/en.ts";
import { failureKey } from "../model/outcome.ts";
import { connect } from "../model/provider/connect.ts";
import { LIBRARY } from "./caller.ts";
import { checkAuthors } from "./choices.ts";
import { checkLanguage, InputError } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import type { Rehearsal, RehearseOptions } from "./negotiation-types.ts";
import { sideFor, textOption } from "./options.ts";
import { failedRehearsal, rehearsalResult } from "./results/rehearsal.ts";

export async function rehearse(
  host: DocxHost,
  author: string,
  options: RehearseOptions,
): Promise<Rehearsal> {
  const { people = 3, variety = "mixed", language = "en", ours = [author] } = options;
  checkLanguage("language", language);
  if (!Number.isInteger(people) || people < 1 || people > MOST_PEOPLE)
    throw new InputError(
      "option",
      `people must be a whole number from 1 to ${String(MOST_PEOPLE)}.`,
    );
  if (!VARIETIES.includes(variety))
    throw new InputError("option", `variety must be one of: ${VARIETIES.join(", ")}.`);
  const told = {
    hopes: textOption("hope", options.hope),
    description: textOption("counterparty", options.counterparty),
    notes: textOption("notes", options.notes, LONGEST_NOTES),
  };
  const settings = settingsFor(options.model);

  const markup = await markupOf(host).read();
  checkAuthors(options.ours ?? [], [markup], LIBRARY);
  const all = asksToRehearse(markup, ours);
  if (all.length === 0)
    throw new InputError("file", "This document has no tracked change of yours to rehearse.");
  const asks = all.slice(0, MOST_ASKS);
  const side = await sideFor(understand(markup.snapshot), options.as, options);
  const outcome = await interview(
    { ...told, ...materialFor(markup, ours, asks, side), people, variety, language },
    connect(settings),
    settings,
  );
  return outcome.kind === "value"
    ? rehearsalResult(outcome.value, asks, { people, asks: all.length })
    : failedRehearsal(messages.failure[failureKey(outcome)]);
}
