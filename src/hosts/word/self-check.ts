import { CONFORMANCE_BODY } from "../conformance/cases.ts";
import { runSelfCheck, type ConformanceResult } from "../conformance/run-conformance.ts";
import { selfCheckOf, type SelfCheck } from "../conformance/self-check.ts";
import { WORD_NAMESPACE } from "../ooxml/namespaces.ts";
import { isObject } from "../ooxml/spans.ts";
import { canTrackChanges } from "./office.ts";
import { inspect, loadParagraphs } from "./paragraphs.ts";
import { PROBE_BODY, probeQuirks } from "./probes.ts";
import { withTracking } from "./tracking.ts";
import { runWordCases } from "./word-cases.ts";
import { WordHost } from "./word-host.ts";

const API_VERSIONS = ["1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "1.7", "1.8", "1.9"];

const TEST_DOCUMENT = `<pkg:package xmlns:pkg="http://schemas.microsoft.com/office/2006/xmlPackage">
<pkg:part pkg:name="/_rels/.rels" pkg:contentType="application/vnd.openxmlformats-package.relationships+xml"><pkg:xmlData>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>
</pkg:xmlData></pkg:part>
<pkg:part pkg:name="/word/document.xml" pkg:contentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"><pkg:xmlData>
<w:document xmlns:w="${WORD_NAMESPACE}"><w:body>${CONFORMANCE_BODY}${PROBE_BODY}</w:body></w:document>
</pkg:xmlData></pkg:part>
</pkg:package>`;

/** Runs the conformance suite in the user's own Word. Undefined, and nothing written, unless the document is empty. */
export async function checkThisWord(): Promise<SelfCheck | undefined> {
  const host = new WordHost();
  if (!(await isEmpty(host))) return undefined;
  const results = canTrackChanges()
    ? await fillAndRun(host)
    : [{ name: "switching tracking on", problem: "needs WordApi 1.4" }];
  const quirks = await Word.run((context) => withTracking(context, probeQuirks));

  const { diagnostics, requirements } = Office.context;
  const api = API_VERSIONS.findLast((version) => requirements.isSetSupported("WordApi", version));
  return selfCheckOf(
    `Word ${diagnostics.version} on ${String(diagnostics.platform)}, WordApi ${api ?? "unknown"}`,
    results,
    Array.isArray(quirks) ? ["", "Known quirks that this Word has:", ...quirks] : [],
  );
}

/** One paragraph with no run in it, not even a struck-out one, and no header or footer text. */
async function isEmpty(host: WordHost): Promise<boolean> {
  const { blocks } = await host.read();
  if (blocks.some(({ text }) => text.trim() !== "")) return false;
  return Word.run(async (context) => {
    const paragraphs = await loadParagraphs(context, { part: "body" }, 0, 2);
    const atoms = (await inspect(context, paragraphs))?.atoms.flat();
    return paragraphs.length === 1 && atoms?.every((atom) => !atom.run && !isObject(atom)) === true;
  });
}

async function fillAndRun(host: WordHost): Promise<ConformanceResult[]> {
  try {
    await Word.run(async (context) => {
      const document = context.document.load("changeTrackingMode");
      await context.sync();
      const mode = document.changeTrackingMode;
      document.changeTrackingMode = "Off";
      document.body.insertOoxml(TEST_DOCUMENT, "Replace");
      document.changeTrackingMode = mode;
      await context.sync();
    });
    return [...(await runSelfCheck({ host, markup: host.markup })), ...(await runWordCases(host))];
  } catch (error) {
    if (error instanceof OfficeExtension.Error)
      return [
        {
          name: "running the check",
          problem: `${error.code} at ${error.debugInfo.errorLocation ?? "an unknown call"}`,
        },
      ];
    throw error;
  }
}
