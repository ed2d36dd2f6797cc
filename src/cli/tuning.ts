/** V8 is tuned for programs that run for hours. A command is over in a second. */
export function tuneForShortRun(): void {
  const flags = [
    // Inlining does not repay its compile time.
    "--no-turbo-inlining",
    // Left to grow, the young generation is a fifth of all the memory, and saves no time.
    "--semi-space-growth-factor=1",
  ];
  process.getBuiltinModule("node:v8").setFlagsFromString(flags.join(" "));
}
