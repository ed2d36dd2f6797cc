import { setFlagsFromString } from "node:v8";
import { runCli } from "./program.ts";

// A command is over before inlining repays its compile time: without it, a long file takes a sixth less.
if (!["serve", "mcp"].includes(process.argv[2] ?? "")) setFlagsFromString("--no-turbo-inlining");

// A reader that stops early, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await runCli(process.argv.slice(2), {
  environment: process.env,
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
});
