import * as z from "zod/mini";
import { REFUSAL_REASONS } from "../core/edit/outcome.ts";

// What the pane and the server say to each other, apart from the roles.

export const BODY_LIMIT = 3 * 1024 * 1024;

/** The ways of signing in that a server takes. It comes with every 401. */
export const SignInOffer = z.object({
  takesToken: z.boolean(),
  /** True where an editor's own identity token is worth trying. */
  takesIdentity: z.boolean(),
  /** The issuer that Word and the browser app ask for a token. */
  work: z.optional(z.object({ issuer: z.string(), clientId: z.string(), scope: z.string() })),
});
export type SignInOffer = z.infer<typeof SignInOffer>;
export type WorkOffer = NonNullable<SignInOffer["work"]>;
export const SignInRefusal = z.object({ signIn: SignInOffer });

export const FirmLibrary = z.object({
  playbooks: z.array(z.object({ file: z.string(), yaml: z.string() })),
  clauses: z.array(
    z.object({ file: z.string(), heading: z.string(), paragraphs: z.array(z.string()) }),
  ),
  unreadable: z.array(z.string()),
});
export type FirmLibrary = z.infer<typeof FirmLibrary>;

export const MOST_REFUSALS = 1000;

/** Edits are refused beside the document, so the pane reports them. It can send nothing but their codes. */
export const RefusedEdits = z.strictObject({
  reasons: z.array(z.enum(REFUSAL_REASONS)).check(z.maxLength(MOST_REFUSALS)),
});
