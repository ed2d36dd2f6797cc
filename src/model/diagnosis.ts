import * as z from "zod/mini";

/** What trying the configured models showed. It holds none of a service's own words. */
export const Diagnosis = z.array(
  z.object({
    severity: z.enum(["ok", "warning", "error"]),
    code: z.enum([
      ...["answers", "reads-long", "embeds", "sees"],
      ...["no-store", "no-stream", "no-effort", "cut", "too-long", "long-unanswered"],
      ...["key", "credit", "region", "model", "busy", "timeout", "network", "proxy", "certificate"],
      ...["server", "rejected", "invalid", "refused", "truncated", "no-vectors", "no-pictures"],
    ] as const),
    /** The setting that names the model. */
    setting: z.string(),
    model: z.string(),
  }),
);
export type Diagnosis = z.infer<typeof Diagnosis>;
