import { opendir } from "node:fs/promises";
import type { FastifyInstance } from "fastify";
import { packagePath } from "../../library/package-path.ts";
import { isLoopback } from "../../model/provider/loopback.ts";
import { createServer } from "../../server/server.ts";
import { hasSignIn, readFirmSettings } from "../../server/settings.ts";
import { readInput } from "../files.ts";
import { HOW_TO_SWITCH_ON, modelSettings, settingsBy } from "../model.ts";
import { BadInput, EXIT, printable, type Report, type Terminal } from "../report.ts";

export interface ServeOptions {
  readonly port: string;
  readonly host: string;
  readonly cert?: string;
  readonly key?: string;
}

const WEB_ROOT = packagePath("dist/web");
const MOST_PEM_BYTES = 1024 * 1024;
const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

export async function serve(
  { port, host, cert, key }: ServeOptions,
  terminal: Terminal,
): Promise<Report> {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new BadInput("--port must be a number from 0 to 65535.");
  const [settings, firm] = [modelSettings(terminal), settingsBy(readFirmSettings, terminal)];
  if (!isLoopback(host) && !hasSignIn(firm)) {
    throw new BadInput(
      "With no sign-in, the server listens only on a loopback address, such as 127.0.0.1. To share it, set VERBATIM_TOKEN or VERBATIM_OIDC_ISSUER.",
    );
  }
  if (firm.library !== undefined) await checkFolder(firm.library);
  if (!cert !== !key) throw new BadInput("--cert and --key go together.");
  const https =
    cert && key
      ? { cert: await readInput(cert, MOST_PEM_BYTES), key: await readInput(key, MOST_PEM_BYTES) }
      : undefined;
  const log = (line: string): void => {
    terminal.err(`${new Date().toISOString()} ${printable(line)}\n`);
  };

  let app: FastifyInstance | undefined;
  let url: string;
  try {
    app = await createServer({ settings, firm, webRoot: WEB_ROOT, https, log });
    url = await app.listen({ port: Number(port), host });
  } catch (error) {
    await app?.close();
    throw explained(error, port, host);
  }
  closeOnSignal(app, log);
  const ai = settings
    ? `AI is on: ${settings.model} at ${new URL(settings.baseUrl).host}.`
    : HOW_TO_SWITCH_ON;
  return {
    exit: EXIT.done,
    json: { url, ai: settings !== undefined, signIn: hasSignIn(firm) },
    lines: [`Verbatim is at ${url}`, ai, ...(hasSignIn(firm) ? ["Users must sign in."] : [])],
  };
}

async function checkFolder(folder: string): Promise<void> {
  const opened = await opendir(folder).catch(() => {
    throw new BadInput("VERBATIM_LIBRARY must be a folder that the server may read.");
  });
  await opened.close();
}

function explained(error: unknown, port: string, host: string): unknown {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE" || code === "EACCES")
    return new BadInput(`Port ${port} is in use or not allowed. Choose another with --port.`);
  if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code))
    return new BadInput(`${host} is not an address of this machine. Choose another with --host.`);
  return code.startsWith("ERR_OSSL")
    ? new BadInput("--cert and --key must be a matching certificate and key, in PEM form.")
    : error;
}

/** A second signal finds no handler, and so ends the process at once. */
function closeOnSignal(app: FastifyInstance, log: (line: string) => void): void {
  const close = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, close);
    log("stopping, once the calls under way have ended");
    void app.close();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, close);
}
