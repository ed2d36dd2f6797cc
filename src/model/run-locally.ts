import type { Message, Model } from "./model.ts";
import { totalUsage, unavailable, type Outcome, type Usage } from "./outcome.ts";
import { parseReply, parseUnfinished } from "./parse-reply.ts";
import { requestFor } from "./request.ts";
import type { Role, RunRole } from "./role.ts";

export const DEFAULT_MAX_TOKENS = 8000;

const TRY_AGAIN =
  "Your last reply was not valid. Reply with one complete JSON object that fits the schema, and nothing else.";

export function runLocally(model: Model | undefined, firstRoom = DEFAULT_MAX_TOKENS): RunRole {
  return async (role, unchecked, signal, onPartial, onWait) => {
    const input = role.input.parse(unchecked);
    if (!model) return unavailable("off");
    const usages: (Usage | undefined)[] = [];
    const outcome = await converse(role, input, firstRoom, async (request) => {
      const reply = await model(
        {
          ...request,
          temperature: role.temperature,
          patience: role.room,
          onText: onPartial && reporting(role, onPartial),
          onWait,
        },
        signal,
      );
      usages.push(reply.usage);
      return reply;
    });
    const usage = totalUsage(usages);
    return usage ? { ...outcome, usage } : outcome;
  };
}

/** Reports a reply each time that it has gained an item. */
function reporting<Output>(
  { streams, output }: Role<unknown, Output>,
  onPartial: (soFar: Output) => void,
): (text: string) => void {
  let [reported, lastBrace] = [0, -1];
  return (text) => {
    // Only a closing brace can finish an item, and a long reply comes in thousands of pieces.
    if (text.lastIndexOf("}") === lastBrace) return;
    lastBrace = text.lastIndexOf("}");
    const soFar = streams ? parseUnfinished(text, streams) : undefined;
    const parsed = soFar && soFar.count > reported ? output.safeParse(soFar.value) : undefined;
    if (!soFar || !parsed?.success) return;
    reported = soFar.count;
    onPartial(parsed.data);
  };
}

/** Asks once more after a malformed reply, and once more with twice the room after a cut-off one. */
async function converse<Input, Output>(
  role: Role<Input, Output>,
  input: Input,
  firstRoom: number,
  model: Model,
): Promise<Outcome<Output>> {
  const { schema, system, user, picture } = requestFor(role, input);
  let [wasCutOff, wasMalformed] = [false, false];
  let room = firstRoom * (role.room ?? 1);

  for (;;) {
    const messages: Message[] = [
      {
        role: "system",
        content: wasMalformed ? `${system}\n\n${TRY_AGAIN}` : system,
      },
      { role: "user", content: user },
    ];
    const maxTokens: number = wasCutOff ? room * 2 : room;
    const reply = await model({ name: role.name, schema, messages, picture, maxTokens });
    if (reply.kind === "truncated" && !wasCutOff) {
      wasCutOff = true;
      continue;
    }
    // A server may turn down the larger room; the answer is then still simply incomplete.
    const hadNoRoom =
      reply.kind === "unavailable" &&
      ["rejected", "too-long"].includes(reply.cause) &&
      reply.detail !== "cut";
    if (wasCutOff && hadNoRoom) return { kind: "truncated" };
    if (hadNoRoom && room > firstRoom) {
      room = firstRoom;
      continue;
    }
    if (reply.kind !== "value") return reply;

    const parsed = role.output.safeParse(parseReply(reply.value));
    if (parsed.success) return { kind: "value", value: parsed.data };
    if (wasMalformed) return { kind: "invalid" };
    wasMalformed = true;
  }
}
