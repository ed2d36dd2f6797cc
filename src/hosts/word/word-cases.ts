import { verify } from "../../core/edit/verify.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import type { ConformanceResult } from "../conformance/run-conformance.ts";
import { atomsOf } from "../ooxml/atoms.ts";
import { descendants, serialize } from "../ooxml/xml.ts";
import { parseFlatPackage } from "./flat-package.ts";
import { BOLD_WORDS, CELLS, selectCells } from "./probes.ts";
import type { WordHost } from "./word-host.ts";

/** What only Word must do, in a document that has `PROBE_BODY`. */
export async function runWordCases(host: WordHost): Promise<ConformanceResult[]> {
  return [
    { name: "new words keep their look", problem: await lookProblem(host) },
    { name: "selecting two table rows", problem: await rowsProblem(host) },
    { name: "showing a place changes nothing", problem: await showingProblem(host) },
  ];
}

async function lookProblem(host: WordHost): Promise<string> {
  const edit = { quote: BOLD_WORDS, replacement: BOLD_WORDS.replace("goods", "loads") };
  const [result] = await applyEach(host, [verify(await host.read(), edit)]);
  return result?.status === "applied" ? result.cautions.join(", ") : (result?.status ?? "");
}

async function rowsProblem(host: WordHost): Promise<string> {
  await Word.run(selectCells);
  const { blocks } = await host.selection();
  return blocks.map(({ text }) => text).join() === CELLS.join() ? "" : "other cells were found";
}

/** Each character with its format, however the runs are cut. */
async function charactersNow(): Promise<string> {
  const xml = await Word.run(async (context) => {
    const result = context.document.body.getOoxml();
    await context.sync();
    return result.value;
  });
  return atomsOf(descendants((await parseFlatPackage(xml)).main, "w:p"))
    .flatMap(({ text, format }) => text.split("").map((unit) => unit + serialize(format ?? "")))
    .join("");
}

async function showingProblem(host: WordHost): Promise<string> {
  const [before, snapshot] = [await charactersNow(), await host.read()];
  const place = {
    index: snapshot.blocks.findLastIndex(({ direction }) => direction === "rtl"),
    start: 0,
    end: 3,
  };
  await host.reveal(snapshot, place.index);
  await host.highlight(snapshot, place, Promise.resolve());
  await host.underline(snapshot, [{ ...place, severity: "info" }]);
  const after = await charactersNow();
  await host.underline(snapshot, []);
  return after === before ? "" : "the document changed";
}
