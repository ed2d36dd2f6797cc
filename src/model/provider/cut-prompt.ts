import type { Message } from "../model.ts";
import type { Reply } from "./read-reply.ts";

// Ollama drops what does not fit its context, before the model reads or while it writes, and says
// nothing. Tokenizers differ too much for a count to prove that, so a count only raises the doubt.

/** No context is smaller than twice this. */
const FEWEST_DOUBTED = 1000;
/** The most characters to a token, with a margin, that the thriftiest tokenizers reach on our prompts. */
const CHARACTERS_A_TOKEN = { ascii: 5.5, other: 4 };
/** A cut prompt is counted as the context or half of it, and contexts are round numbers. */
const ROUND = [1000, 1024];

export function mayBeCut(messages: readonly Message[], reply: Reply): boolean {
  const { isOllamas, promptTokens = 0 } = reply;
  if (isOllamas) return true;
  if (promptTokens < FEWEST_DOUBTED) return false;
  const all = messages.map(({ content }) => content).join("");
  // No token is shorter than a byte.
  if (promptTokens > Buffer.byteLength(all)) return false;
  const other = all.replace(/\p{ASCII}+/gu, "").length;
  const fewest = (all.length - other) / CHARACTERS_A_TOKEN.ascii + other / CHARACTERS_A_TOKEN.other;
  return promptTokens < fewest || ROUND.some((step) => (promptTokens + 1) % step <= 4);
}

/** One token in every tokenizer. */
const FILLER = " the";
const LEAST_FILLER = 64;
const MORE_FILLER = 16;

/**
 * Has the service count the prompt again with filler as long as the reply, and if need be with a
 * little more. A count that no longer grows with the text has met the end of the context.
 * @param count Gives undefined where the service would not count.
 */
export async function wasCut(
  messages: readonly Message[],
  { promptTokens = Infinity, usage, text, isOllamas }: Reply,
  count: (longer: readonly Message[]) => Promise<number | undefined>,
): Promise<boolean> {
  const countWith = (tokens: number): Promise<number | undefined> =>
    count(
      messages.map((message) =>
        message === messages.at(-1)
          ? { ...message, content: message.content + FILLER.repeat(tokens) }
          : message,
      ),
    );
  const filler = Math.max(usage?.output ?? Math.ceil(text.length / 3), LEAST_FILLER);
  const first = await countWith(filler);
  if (!first || first >= promptTokens + filler - 2) return false;
  // Elsewhere, a count that leaves out cached tokens could be the same by chance.
  if (isOllamas && first === promptTokens) return true;
  return (await countWith(filler + MORE_FILLER)) === first;
}
