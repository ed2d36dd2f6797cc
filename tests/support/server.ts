import path from "node:path";
import { onTestFinished } from "vitest";
import { readModelSettings } from "../../src/model/provider/settings.ts";
import type { Send } from "../../src/model/run-remotely.ts";
import { createServer } from "../../src/server/server.ts";
import { readFirmSettings } from "../../src/server/settings.ts";
import { proposes, startScriptedModel, type Reply } from "./scripted-model.ts";

export const TEAM_TOKEN = "0123456789abcdef01234567";
export const INPUT = {
  instruction: "Extend it",
  clauses: [{ block: "b1", label: "", text: "MARKER in 30 days" }],
  language: "en" as const,
};
export const EDIT = { quote: "MARKER in 30 days", replacement: "MARKER in 60 days" };

export const bearing = (token: string) => ({ authorization: `Bearer ${token}` });

export const sendingAs =
  (token: string): Send =>
  (url, request) =>
    fetch(url, { ...request, headers: { ...(request.headers as object), ...bearing(token) } });

/** A server in this process, on a scripted model. */
export async function serve(settings: Record<string, string> = {}, ...replies: Reply[]) {
  const model = await startScriptedModel(...(replies.length > 0 ? replies : [proposes(EDIT)]));
  const environment = { VERBATIM_GRACE: "0", ...model.environment, ...settings };
  const lines: string[] = [];
  const app = await createServer({
    settings: readModelSettings(environment),
    firm: readFirmSettings(environment),
    webRoot: path.resolve("samples"),
    log: (line) => lines.push(line),
  });
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => app.close());
  const post = (payload: object | string = INPUT, headers = {}, role = "edit") =>
    app.inject({
      method: "POST",
      url: `/v1/roles/${role}`,
      payload,
      headers: { "content-type": "application/json", ...headers },
    });
  return { ...model, app, url, lines, post };
}
