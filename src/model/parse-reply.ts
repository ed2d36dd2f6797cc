import { jsonrepair, JSONRepairError } from "jsonrepair";

const count = (text: string, mark: string): number => text.split(mark).length;

/**
 * The JSON in a reply, without any reasoning, fence or chat around it. Slips of syntax are mended.
 * A missing end is not: closing it would pass half a clause off as a whole one.
 */
export function parseReply(reply: string): unknown {
  const answer = reply.replace(/^\s*<think>[^]*?<\/think>/, "");
  const end = answer.lastIndexOf("}") + 1;
  const json = answer.slice(Math.max(answer.indexOf("{"), 0), end);
  if (json === "" || answer.includes("{", end)) return undefined;
  try {
    const mended = jsonrepair(json);
    const wasWhole = ["}", "]"].every((mark) => count(mended, mark) === count(json, mark));
    return wasWhole ? JSON.parse(mended) : undefined;
  } catch (error) {
    if (
      error instanceof JSONRepairError ||
      error instanceof SyntaxError ||
      error instanceof RangeError
    )
      return undefined;
    throw error;
  }
}

const MOST_INNER_BRACES = 20;

/** A reply that is still coming, with only the finished items of its last field, the list `name`. */
export function parseUnfinished(
  reply: string,
  name: string,
): { value: object; count: number } | undefined {
  const answer = reply.replace(/^\s*<think>[^]*?(?:<\/think>|$)/, "");
  const json = answer.slice(answer.indexOf("{"));
  // The last braces may close something inside an item that is not finished.
  for (
    let end = json.lastIndexOf("}"), tries = 0;
    end > 0 && tries < MOST_INNER_BRACES;
    end = json.lastIndexOf("}", end - 1), tries++
  ) {
    try {
      const value = JSON.parse(`${json.slice(0, end + 1)}]}`) as Record<string, unknown>;
      const items = value[name];
      return Array.isArray(items) ? { value, count: items.length } : undefined;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}
