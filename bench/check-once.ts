import { readFileSync } from "node:fs";
import { understand } from "../src/core/contract/contract.ts";
import { reportOn } from "../src/features/check/index.ts";
import { DocxHost } from "../src/hosts/docx/docx-host.ts";

// A process of its own, so that the time includes building every pattern and a cold compiler.
const snapshot = await (await DocxHost.open(readFileSync(process.argv[2]))).read();
const started = performance.now();
reportOn(understand(snapshot));
console.log(performance.now() - started);
