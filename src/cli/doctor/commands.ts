import type { Registry } from "../registry.ts";

export function doctorCommands({ command, terminal, finish }: Registry): void {
  command("doctor", "try the configured model on made-up text, and say what to change").action(
    async () => {
      finish(await (await import("./doctor.ts")).doctor(terminal));
    },
  );
}
