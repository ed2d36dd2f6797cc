import { DEFAULT_AUTHOR } from "../../hosts/docx/docx-host.ts";
import type { Registry } from "../registry.ts";

export function mcpCommands({ command, finish }: Registry): void {
  command("mcp <folders...>", "serve the contracts in these folders to an assistant, over stdio")
    .option("--author <name>", "the name on the tracked changes", DEFAULT_AUTHOR)
    .action(async (folders: string[], { author }: { readonly author: string }) => {
      finish((await import("./serve.ts")).serve(folders, author));
    });
}
