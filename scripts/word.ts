import { spawn } from "node:child_process";
import { getHttpsServerOptions } from "office-addin-dev-certs";
import { HOW_TO_SWITCH_ON } from "../src/cli/model.ts";
import { readModelSettings } from "../src/ai/provider/settings.ts";
import { LOCAL_ORIGIN } from "../src/commands/manifest.ts";
import { createServer } from "../src/server/server.ts";
import path from "node:path";

// Trusts a certificate for localhost, serves the pane with it, and sideloads the add-in into Word.

// Fetched only here, and without its peer: a large toolkit that XML manifests do not need.
const SIDELOAD =
  "npx --yes --legacy-peer-deps office-addin-debugging@7.0.0 start manifest.xml desktop --app word --no-debug";
const BY_HAND =
  "In Word on the web, choose Home > Add-ins > More Add-ins > My Add-ins > Upload My Add-in, and pick manifest.xml.";

const settings = readModelSettings(process.env);
const { cert, key } = await getHttpsServerOptions();
const server = await createServer({
  settings,
  webRoot: path.resolve("dist/web"),
  https: { cert, key },
  log: console.error,
});
await server.listen({ host: "localhost", port: Number(new URL(LOCAL_ORIGIN).port) });
console.log(`The pane is at ${LOCAL_ORIGIN}/taskpane.html. Leave this running while you use Word.`);
if (!settings) console.log(HOW_TO_SWITCH_ON);

if (process.platform === "win32" || process.platform === "darwin") {
  spawn(SIDELOAD, { shell: true, stdio: "inherit" }).on("exit", (code) => {
    if (code !== 0) console.log(`The add-in could not be sideloaded. ${BY_HAND}`);
  });
} else console.log(BY_HAND);
