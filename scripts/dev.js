import path from "node:path";
import webpack from "webpack";
import DevServer from "webpack-dev-server";
import { HOW_TO_SWITCH_ON } from "../src/cli/model.ts";
import { readModelSettings } from "../src/model/provider/settings.ts";
import { createServer } from "../src/server/server.ts";
import { readFirmSettings } from "../src/server/settings.ts";
import { webForDevelopment } from "../webpack.config.js";

// Serves the pane from memory and reloads it on each change. The real server answers all else.

const host = "127.0.0.1";
const settings = readModelSettings(process.env);
const server = await createServer({
  settings,
  firm: readFirmSettings(process.env),
  webRoot: path.resolve("dist/web"),
  log: (line) => process.stderr.write(`${line}\n`),
});
const target = await server.listen({ host, port: 0 });
if (!settings) process.stdout.write(`${HOW_TO_SWITCH_ON}\n`);

await new DevServer(
  {
    host,
    port: process.env.PORT ?? 3000,
    hot: false,
    static: false,
    proxy: [{ context: ["/v1", "/healthz", "/metrics"], target }],
  },
  webpack(webForDevelopment),
).start();
