import { Client, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";

/** The SDK's own client, which holds each result to its tool's output schema. */
export async function assistantOn(transport: Transport, client = newClient()) {
  const faults: Error[] = [];
  client.onerror = (error) => faults.push(error);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();

  async function call(name: string, input: object = {}) {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } });
    const { text } = content[0] as { text: string };
    return { isError, ...(text.startsWith("{") ? JSON.parse(text) : { text }) };
  }

  /** One field of every page. */
  async function pages(name: string, input: object, field: string) {
    const all = [];
    let cursor;
    do {
      const page = await call(name, { ...input, cursor });
      all.push(page[field]);
      cursor = page.nextCursor;
    } while (cursor !== undefined);
    return all;
  }
  return { call, pages, tools, faults };
}

export const newClient = (options = {}) => new Client({ name: "test", version: "1" }, options);

export const spawned = (command: string, args: string[], cwd?: string) =>
  new StdioClientTransport({ command, args, cwd, stderr: "ignore" });
