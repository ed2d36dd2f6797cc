/// <reference types="webpack/module" />
import { entriesOf, type PlaybookEntry } from "./entries.ts";

export { makePlaybook } from "../../features/playbook/index.ts";

/** The firm's playbooks, then the built-in ones. */
export function sharedPlaybooks(
  firms: readonly { readonly file: string; readonly yaml: string }[] = [],
): PlaybookEntry[] {
  const files = import.meta.webpackContext("../../../playbooks", { regExp: /^\.\/.*\.yaml$/ });
  return [
    ...entriesOf(
      firms.map(({ file, yaml }) => [`firm/${file}`, yaml]),
      { isOwn: false, isFirms: true },
    ),
    ...entriesOf(
      files.keys().map((file) => [file, String(files(file))]),
      { isOwn: false },
    ),
  ];
}
