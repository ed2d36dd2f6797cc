import { openBundle } from "./bundle.ts";
import { tuneFor } from "./tuning.ts";

// Not until the command's code has loaded, since V8 refuses bytecode made under other flags.
setImmediate(tuneFor, process.argv[2]);
const { runCli } = openBundle(new URL("../program/", import.meta.url));

// A reader that stops early, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await runCli(process.argv.slice(2), {
  environment: process.env,
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
});
