import { runCli } from "../../src/cli/program.ts";

export async function verbatim(args: string[], environment = {}) {
  let [out, err] = ["", ""];
  const exit = await runCli(args, {
    environment,
    out: (text) => (out += text),
    err: (text) => (err += text),
  });
  return { exit, out, err, json: args.includes("--json") ? JSON.parse(out) : undefined };
}
