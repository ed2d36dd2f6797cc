import { Writable } from "node:stream";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { checkAuthor } from "../files.ts";
import { EXIT, type Report } from "../report.ts";
import { Folders } from "./folders.ts";
import { createServer } from "./server.ts";

/** The process lives on until the client closes its input. */
export function serve(names: readonly string[], author: string): Report {
  checkAuthor(author);
  const folders = new Folders(names);
  serveStdio(() => createServer(folders, author), {
    transport: new StdioServerTransport(process.stdin, takeStdout()),
  });
  const notices = [`Serving ${folders.roots.join(", ")} over MCP.`];
  return { exit: EXIT.done, json: { folders: folders.roots }, lines: [], notices };
}

/** Whatever a dependency or its worker logs goes to stderr, since a stray line breaks the protocol. */
function takeStdout(): Writable {
  const { stdout, stderr } = process;
  const send = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  return new Writable({
    write(chunk: Buffer, _, done) {
      send(chunk, done);
    },
  });
}
