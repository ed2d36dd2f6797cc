import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import type { LimitFunction } from "p-limit";
import * as z from "zod";
import type { Output } from "../output/output.ts";
import { writeOutputs } from "../output/write.ts";
import type { Folders } from "./folders.ts";
import type { Reading } from "./reader.ts";
import { refusalOf } from "./refusal.ts";

/** What every tool works with. */
export interface Desk {
  readonly folders: Folders;
  readonly author: string;
  readonly read: (name: string) => Promise<Reading>;
  /** One call runs at a time, so two cannot both find a name free. */
  readonly inTurn: LimitFunction;
}

export type Tool = (server: McpServer, desk: Desk) => void;

interface Definition<Input extends z.ZodObject, Result extends z.ZodObject> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** True if it can make a file. None changes or replaces one. */
  readonly writes?: boolean;
  readonly input: Input;
  readonly output: Result;
  readonly run: (input: z.output<Input>, desk: Desk) => Promise<z.input<Result>>;
  /** For a result that says why the work was not done. */
  readonly hasFailed?: (result: z.output<Result>) => boolean;
}

export const FilePath = z
  .string()
  .max(4096)
  .describe("A path from list_files, or one from the first folder.");
export const NewFile = z
  .string()
  .max(4096)
  .describe("A .docx that does not exist yet, in one of the folders.");

const asText = (value: object): CallToolResult["content"] => [
  { type: "text", text: JSON.stringify(value) },
];

export function tool<Input extends z.ZodObject, Result extends z.ZodObject>(
  definition: Definition<Input, Result>,
): Tool {
  const { name, title, description, writes = false, input, output, run, hasFailed } = definition;
  const annotations = {
    readOnlyHint: !writes,
    destructiveHint: false,
    idempotentHint: true,
    openWorldHint: false,
  };
  const inputSchema: z.ZodObject = input;
  const outputSchema: z.ZodObject = output;
  return (server, desk) => {
    const call = async (given: unknown): Promise<CallToolResult> => {
      try {
        // Parsing drops each field that the schema does not name.
        const result = output.parse(await run(given as z.output<Input>, desk));
        return { content: asText(result), structuredContent: result, isError: hasFailed?.(result) };
      } catch (error) {
        return { content: asText(refusalOf(error)), isError: true };
      }
    };
    server.registerTool(
      name,
      { title, description, inputSchema, outputSchema, annotations },
      (given) => desk.inTurn(call, given),
    );
  };
}

export const WRITTEN = {
  output: z.string().describe("The file that was written."),
  notices: z.array(z.string()),
};

/** The name is judged again, since the disk may have changed during the work. */
export async function write(
  { folders }: Desk,
  planned: Output,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<{ output: string; notices: string[] }> {
  const output = folders.output(planned.path, planned.inputs);
  return { output: output.path, notices: await writeOutputs([{ output, bytes }]) };
}
