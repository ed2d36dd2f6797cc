import type { Registry } from "../registry.ts";

export function checkingCommands({ command, finish }: Registry): void {
  command("check <files...>", "proofread contracts and list their dates, with no model").action(
    async (files: string[]) => {
      finish(await (await import("./check.ts")).check(files));
    },
  );
}
