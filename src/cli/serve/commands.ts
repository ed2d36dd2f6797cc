import type { Registry } from "../registry.ts";
import type { ManifestOptions } from "./manifest.ts";
import type { ServeOptions } from "./serve.ts";

export function servingCommands({ command, terminal, finish }: Registry): void {
  command("serve", "serve the pane, the browser app and the roles")
    .option("--port <number>", "the port", "3000")
    .option("--host <address>", "the address; beyond loopback, only with a sign-in", "127.0.0.1")
    .option("--cert <file>", "serve HTTPS with this certificate")
    .option("--key <file>", "the certificate's private key")
    .action(async (options: ServeOptions) => {
      finish(await (await import("./serve.ts")).serve(options, terminal));
    });
  command("manifest", "write the Word add-in's manifest for a server")
    .requiredOption("--url <address>", "where the server is, such as https://verbatim.example.com")
    .option("-o, --output <file>", "the file to write", "verbatim-manifest.xml")
    .action(async (options: ManifestOptions) => {
      finish((await import("./manifest.ts")).manifest(options));
    });
}
