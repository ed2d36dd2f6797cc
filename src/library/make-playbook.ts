import type { Paper } from "../core/document/paper.ts";
import { makePlaybook as make, type Papers } from "../features/playbook/index.ts";
import { writePlaybook } from "../features/playbook/read-playbook.ts";
import { english } from "../locales/english.ts";
import { short } from "../model/fields.ts";
import { failureKey } from "../model/outcome.ts";
import { connect } from "../model/provider/connect.ts";
import { InputError } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import { openFile } from "./open-file.ts";
import type { MadePlaybook, MakePlaybookOptions, NamedFile } from "./types.ts";

/**
 * Has a model turn memos, or deals signed on a template, into a playbook.
 * @throws InputError
 */
export async function makePlaybook(
  files: readonly NamedFile[],
  { model, template, as = "" }: MakePlaybookOptions,
): Promise<MadePlaybook> {
  const [settings, client, t] = [settingsFor(model), as.trim(), english()];
  if ((template === undefined) !== (client === "") || !short.safeParse(client).success)
    throw new InputError("option", "template goes with as, which names your side in it.");
  if (files.length === 0) throw new InputError("option", "Give at least one file.");
  const read: Paper[] = [];
  for (const file of files) read.push(await openFile(file));
  const papers: Papers = template
    ? { template: await openFile(template), deals: read, client }
    : { memos: read };

  const made = await make(papers, connect(settings), settings);
  if ("problem" in made) throw new InputError("playbook", t(`playbook.making.${made.problem}`));
  if ("failure" in made)
    return { complete: false, error: t(`failure.${failureKey(made.failure)}`) };
  return { complete: true, yaml: writePlaybook(made.playbook), unused: made.playbook.unused ?? [] };
}
