import * as z from "zod/mini";

export const OWN_CLAUSE_VERSION = 1;

/** A clause that the user keeps, as it is stored. */
export const OwnClause = z.object({
  version: z.literal(OWN_CLAUSE_VERSION),
  id: z.string(),
  heading: z.string(),
  paragraphs: z.array(z.string()),
  isAiDrafted: z.boolean(),
  /** A `ClauseSource`. A release that does not know it can still open the rest. */
  source: z.optional(
    z.object({
      labels: z.array(z.string()),
      headings: z.record(z.string(), z.string()),
      parties: z.array(z.array(z.string())),
      terms: z.array(z.string()),
    }),
  ),
});
export type OwnClause = z.infer<typeof OwnClause>;
