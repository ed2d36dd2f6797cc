import { createReadStream } from "node:fs";
import type { FastifyInstance } from "fastify";
import { SEARCH_MODEL, type ModelFile } from "../model/embedded/search-model.ts";
import { openModelFolder, type ModelFolder } from "../model/provider/model-folder.ts";

/** The pane runs the search model itself. It gets the files here, since it talks to no other server. */
export function searchModelRoute(
  app: FastifyInstance,
  folder: ModelFolder,
  log: (line: string) => void,
): void {
  const pathOf = openModelFolder(folder, log);
  for (const name of Object.keys(SEARCH_MODEL.files) as ModelFile[])
    app.get(`/v1/search-model/${name}`, async (_, reply) => {
      const file = await pathOf(name);
      return file === undefined
        ? reply.code(503).send({ error: "The server could not get the search model." })
        : reply.type("application/octet-stream").send(createReadStream(file));
    });
}
