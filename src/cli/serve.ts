import path from "node:path";
import { fileURLToPath } from "node:url";
import { isLoopback } from "../server/loopback.ts";
import { createServer } from "../server/server.ts";
import { readInput } from "./files.ts";
import { HOW_TO_SWITCH_ON, modelSettings } from "./model.ts";
import { BadInput, EXIT, type Report, type Terminal } from "./report.ts";

export interface ServeOptions {
  readonly port: string;
  readonly host: string;
  readonly cert?: string;
  readonly key?: string;
}

/** This file is two folders below the package's root, both as source and when built. */
const WEB_ROOT = path.join(fileURLToPath(import.meta.url), "../../../dist/web");
const MOST_PEM_BYTES = 1024 * 1024;

export async function serve(
  { port, host, cert, key }: ServeOptions,
  terminal: Terminal,
): Promise<Report> {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new BadInput("--port must be a number from 0 to 65535.");
  if (!isLoopback(host)) {
    throw new BadInput(
      "The server has no sign-in, so it listens only on this machine. --host must be a loopback address, such as 127.0.0.1.",
    );
  }
  if (!cert !== !key) throw new BadInput("--cert and --key go together.");
  const https =
    cert && key
      ? { cert: await readInput(cert, MOST_PEM_BYTES), key: await readInput(key, MOST_PEM_BYTES) }
      : undefined;
  const settings = modelSettings(terminal);

  const url = await listen().catch((error: unknown) => {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" || code === "EACCES")
      throw new BadInput(`Port ${port} is in use or not allowed. Choose another with --port.`);
    throw code.startsWith("ERR_OSSL")
      ? new BadInput("--cert and --key must be a matching certificate and key, in PEM form.")
      : error;
  });
  const ai = settings
    ? `AI is on: ${settings.model} at ${new URL(settings.baseUrl).host}.`
    : HOW_TO_SWITCH_ON;
  return {
    exit: EXIT.done,
    json: { url, ai: settings !== undefined },
    lines: [`Verbatim is at ${url}`, ai],
  };

  async function listen(): Promise<string> {
    const log = (line: string): void => {
      terminal.err(`${new Date().toISOString()} ${line}\n`);
    };
    const app = await createServer({ settings, webRoot: WEB_ROOT, https, log });
    return app.listen({ port: Number(port), host });
  }
}
