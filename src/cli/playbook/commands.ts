import type { Registry } from "../registry.ts";
import type { PlaybookOptions } from "./playbook.ts";

export function playbookCommands({ command, terminal, finish }: Registry): void {
  command("playbook <files...>", "turn memos, tables of positions or signed deals into a playbook")
    .option("--template <file>", "your template; the files are then deals signed on it")
    .option("--as <party>", "your side in that template")
    .option("-o, --output <file>", "the YAML file to write (default: FILE.playbook.yaml)")
    .action(async (files: string[], options: PlaybookOptions) => {
      finish(await (await import("./playbook.ts")).playbookFromFiles(files, options, terminal));
    });
}
