import * as z from "zod/mini";

export const OWN_CLAUSE_VERSION = 1;

/** A clause that the user keeps, as it is stored. */
export const OwnClause = z.object({
  version: z.literal(OWN_CLAUSE_VERSION),
  id: z.string(),
  heading: z.string(),
  paragraphs: z.array(z.string()),
  isAiDrafted: z.boolean(),
});
export type OwnClause = z.infer<typeof OwnClause>;
