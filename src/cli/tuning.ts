// V8 is tuned for programs that run for hours. These commands are over in a second.

const ON_ONE_FILE = ["text", "apply", "rename", "resolve", "clean", "check"];
const ON_TWO_FILES = ["compare", "changes"];

/** Inlining repays its compile time only for the smallest functions. */
const INLINING = ["--max-inlined-bytecode-size=40", "--max-inlined-bytecode-size-cumulative=150"];
/** Left to grow, the young generation is a fifth of all the memory, and saves time only on two files. */
const NO_GROWTH = "--semi-space-growth-factor=1";
/** Quick code at once, and less work on other threads. Later versions choose their compilers in another way. */
const IN_NODE_20 = ["--always-sparkplug", "--interrupt-budget=500000", "--no-parallel-scavenge"];

/** Not every flag is safe to set this late: `--no-regexp-tier-up` crashes Node 20. */
export function tuneFor(command = ""): void {
  if (![...ON_ONE_FILE, ...ON_TWO_FILES].includes(command)) return;
  const flags = [...INLINING];
  if (ON_ONE_FILE.includes(command)) flags.push(NO_GROWTH);
  if (process.version.startsWith("v20.")) flags.push(...IN_NODE_20);
  process.getBuiltinModule("node:v8").setFlagsFromString(flags.join(" "));
}
