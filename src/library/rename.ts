import { planRename, type Renaming } from "../features/edit/rename/rename.ts";
import type { DocxHost } from "../hosts/docx/docx-host.ts";
import { messages } from "../locales/en.ts";
import type { Renamed, RenameOptions } from "./edit-types.ts";
import { InputError } from "./input-error.ts";
import { writeRenaming } from "./results/rename.ts";

export function checkedRenaming(renaming: ReturnType<typeof planRename>): Renaming {
  if ("problem" in renaming)
    throw new InputError("option", messages.wholeContract.problem[renaming.problem]);
  return renaming;
}

export async function rename(
  host: DocxHost,
  from: string,
  to: string,
  { lookAlikes }: RenameOptions = {},
): Promise<Renamed> {
  const renaming = checkedRenaming(planRename(await host.read(), from, to));
  return (await writeRenaming(host, renaming, lookAlikes)).result;
}
