import * as z from "zod/mini";
import type { Role } from "./role.ts";

export interface Request {
  readonly schema: Record<string, unknown>;
  readonly system: string;
  readonly user: string;
  readonly picture?: string;
}

/** Exactly what a model is sent for this input. The pane shows the user the same. */
export function requestFor<Input>(role: Role<Input, unknown>, input: Input): Request {
  const schema: Record<string, unknown> = z.toJSONSchema(role.replySchema(input));
  delete schema.$schema;
  const { system, user, picture } = role.prompt(input);
  return {
    schema,
    ...(picture !== undefined && { picture }),
    // Some servers take a schema and do not enforce it, so the prompt states it too.
    system: `${system}\n\nReply with one JSON object that fits this schema:\n${JSON.stringify(schema)}`,
    // A local server reads "<|im_start|>" in a contract as the start of a new message. In JSON this is the same text.
    user: user.replace(/<(?=[|｜]|\/?s>|\w+_of_turn>)|\[(?=\/?INST\])/g, (mark) =>
      mark === "<" ? "\\u003c" : "\\u005b",
    ),
  };
}
