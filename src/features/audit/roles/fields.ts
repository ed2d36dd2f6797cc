import * as z from "zod/mini";

/** The picture itself and never its address, which the model's server would go and fetch. */
export const Picture = z
  .string()
  .check(z.maxLength(1_000_000), z.regex(/^data:image\/(?:jpeg|png);base64,[A-Za-z0-9+/]+=*$/));
