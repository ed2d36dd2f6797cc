import { readFile } from "node:fs/promises";
import type { Embed } from "../../model/embed.ts";
import { embedHere } from "../../model/embedded/embed-here.ts";
import { createEmbedder } from "../../model/provider/embedder.ts";
import { openModelFolder, readModelFolder } from "../../model/provider/model-folder.ts";
import { announceSending, modelSettings } from "../model.ts";
import type { Terminal } from "../report.ts";

/** For `--meaning`: the embedding model that is set, or else the search model on this machine. */
export function embedderFor(terminal: Terminal): Embed {
  const settings = modelSettings(terminal);
  if (settings?.embeddingModel) {
    announceSending("the contract", { ...settings, model: settings.embeddingModel }, terminal);
    return createEmbedder(settings, settings.embeddingModel);
  }
  const pathOf = openModelFolder(readModelFolder(terminal.environment), (line) => {
    terminal.err(`${line}\n`);
  });
  return embedHere(async (name) => {
    const file = await pathOf(name);
    return file === undefined ? undefined : readFile(file);
  });
}
