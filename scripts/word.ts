import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { ensureCertificatesAreInstalled } from "office-addin-dev-certs";
import {
  caCertificatePath,
  localhostCertificatePath,
  localhostKeyPath,
} from "office-addin-dev-certs/lib/defaults.js";
import { readModelSettings } from "../src/ai/provider/settings.ts";
import { HOW_TO_SWITCH_ON } from "../src/cli/model.ts";
import { LOCAL_ORIGIN } from "../src/commands/manifest.ts";
import { createServer } from "../src/server/server.ts";

// Trusts a certificate for localhost, serves the pane with it, and sideloads the add-in into Word.

const BY_HAND =
  "In Word on the web, choose Add-ins > More Add-ins > My Add-ins > Upload My Add-in, and pick manifest.xml.";

const settings = readModelSettings(process.env);
await ensureCertificatesAreInstalled().catch((error: Error) => {
  console.log(
    `${error.message.trim()}\nWord will not load the pane until you trust ${caCertificatePath}.`,
  );
});
const https = {
  cert: await readFile(localhostCertificatePath),
  key: await readFile(localhostKeyPath),
};
const server = await createServer({
  settings,
  webRoot: path.resolve("dist/web"),
  https,
  log: console.error,
});
await server.listen({ host: "localhost", port: Number(new URL(LOCAL_ORIGIN).port) });
console.log(`The pane is at ${LOCAL_ORIGIN}/taskpane.html. Leave this running while you use Word.`);
if (!settings) console.log(HOW_TO_SWITCH_ON);

if (process.platform === "win32" || process.platform === "darwin") {
  const sideload = "npm run -s sideload -- start manifest.xml desktop --app word --no-debug";
  spawn(sideload, { shell: true, stdio: "inherit" }).on("exit", (code) => {
    if (code !== 0) console.log(`The add-in could not be sideloaded. ${BY_HAND}`);
  });
} else console.log(BY_HAND);
