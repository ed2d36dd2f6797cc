import { structureOf } from "../core/contract/clauses/find-clauses.ts";
import * as translation from "../features/translate/index.ts";
import { Entries } from "../features/translate/roles/fields.ts";
import { openForTranslation } from "../hosts/docx/bilingual/bilingual-file.ts";
import type { Selection } from "../core/document/host.ts";
import type { Snapshot } from "../core/document/snapshot.ts";
import { plainEdit } from "../core/edit/plain-edit.ts";
import { isProposal } from "../core/proposal/gate.ts";
import { english } from "../locales/english.ts";
import { failureKey } from "../model/outcome.ts";
import { connect } from "../model/provider/connect.ts";
import { checkLanguage, InputError } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import type {
  BilingualContract,
  BilingualOptions,
  Translation,
  TranslateOptions,
} from "./types.ts";

function requestFor(
  selection: Selection,
  { to, model, glossary }: TranslateOptions,
): translation.TranslationRequest {
  checkLanguage("to", to);
  const [from, settings] = [translation.mainLanguageOf(selection), settingsFor(model)];
  if (from === to)
    throw new InputError("option", "to is the language that the text is in already.");
  if (glossary && !Entries.safeParse(glossary).success)
    throw new InputError("option", "glossary must be a list of {kind, original, translation}.");
  return { from, to, glossary, run: connect(settings), concurrency: settings.concurrency };
}

export async function bilingual(
  bytes: Uint8Array,
  options: BilingualOptions,
): Promise<BilingualContract> {
  const [copy, t] = [await openForTranslation(bytes), english()];
  if (structureOf(copy.snapshot).sides.length > 0)
    throw new InputError("file", t("translate.alreadyBilingual"));
  const request = requestFor(translation.allOf(copy.snapshot), options);
  const { prevails = request.from } = options;
  if (![request.from, request.to, "none"].includes(prevails))
    throw new InputError("option", `prevails must be ${request.from}, ${request.to} or none.`);
  const outcome = await translation.makeBilingual(copy, {
    ...request,
    prevails: prevails === "none" ? undefined : prevails,
  });
  if (outcome.kind !== "value")
    return {
      complete: false,
      glossary: [],
      unproved: [],
      notes: [t(`failure.${failureKey(outcome)}`)],
    };
  const { value } = outcome;
  return {
    complete: value.rows.every((row) => row.translation !== undefined),
    bytes: value.bytes,
    glossary: value.glossary,
    unproved: translation.unprovedIn(value, t),
    notes: translation.notesOn(value, t),
  };
}

export async function translate(
  snapshot: Snapshot,
  ids: readonly string[],
  options: TranslateOptions,
): Promise<Translation> {
  const selection = { snapshot, blocks: snapshot.blocks.filter(({ id }) => ids.includes(id)) };
  if (ids.length === 0 || selection.blocks.length < new Set(ids).size)
    throw new InputError("option", "Give the ids of some blocks, as read() has them.");
  const outcome = await translation.translateSelection(selection, requestFor(selection, options));
  if (outcome.kind !== "value") return { complete: false, glossary: [], edits: [], held: [] };
  const { glossary, proposals } = outcome.value;
  const all = proposals
    .filter(isProposal)
    .flatMap(({ edits, untraced }) =>
      edits.map((edit) => ({ edit: plainEdit(edit), unmatched: untraced.map(({ text }) => text) })),
    );
  return {
    complete: proposals.every(isProposal),
    glossary,
    edits: all.flatMap(({ edit, unmatched }) => (unmatched.length > 0 ? [] : edit)),
    held: all.filter(({ unmatched }) => unmatched.length > 0),
  };
}
