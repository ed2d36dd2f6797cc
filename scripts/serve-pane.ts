import { readFile } from "node:fs/promises";
import path from "node:path";
import { ensureCertificatesAreInstalled } from "office-addin-dev-certs";
import {
  caCertificatePath,
  localhostCertificatePath,
  localhostKeyPath,
} from "office-addin-dev-certs/lib/defaults.js";
import { HOW_TO_SWITCH_ON } from "../src/cli/model.ts";
import { LOCAL_ORIGIN } from "../src/commands/manifest.ts";
import { readModelSettings } from "../src/model/provider/settings.ts";
import { createServer } from "../src/server/server.ts";
import { readFirmSettings } from "../src/server/settings.ts";

/** Trusts a certificate for localhost and serves the pane with it, for Word and Google Docs alike. */
export async function servePane(editor: string): Promise<void> {
  const settings = readModelSettings(process.env);
  const firm = readFirmSettings(process.env);
  await ensureCertificatesAreInstalled().catch((error: Error) => {
    console.log(
      `${error.message.trim()}\n${editor} will not load the pane until you trust ${caCertificatePath}.`,
    );
  });
  const https = {
    cert: await readFile(localhostCertificatePath),
    key: await readFile(localhostKeyPath),
  };
  const webRoot = path.resolve("dist/web");
  const server = await createServer({ settings, firm, webRoot, https, log: console.error });
  await server.listen({ host: "localhost", port: Number(new URL(LOCAL_ORIGIN).port) });
  console.log(`The pane is served at ${LOCAL_ORIGIN}. Leave this running while you use ${editor}.`);
  if (!settings) console.log(HOW_TO_SWITCH_ON);
}
