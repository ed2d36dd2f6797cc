import { readFileSync, writeFileSync } from "node:fs";
import { DOMParser } from "@xmldom/xmldom";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { comment, commented, docx, ins, p, table } from "../../tests/support/build.ts";
import { verbatim } from "../../tests/support/cli.ts";
import { folderWith } from "../../tests/support/folder.ts";
import { openInWord } from "../../tests/support/redline.ts";
import { amends } from "../../tests/support/review.ts";
import { plays, says, startScriptedModel } from "../../tests/support/scripted-model.ts";
import { readPlaybookFile, writePlaybook } from "../features/playbook/read-playbook.ts";
import { DocxHost } from "../hosts/docx/docx-host.ts";
import { markupOf } from "../hosts/docx/docx-markup.ts";

// Whatever a contract, a playbook or a model says comes out as those characters, and does nothing.

const MARKUP = [
  "</w:t></w:r><w:r><w:t> <script>go()</script> <img src=x onerror=go()>",
  "]]> <![CDATA[ <!-- <?pi &amp; &lt; &none; \"quoted\" 'too'",
  // The library that writes .docx files fills in the braces, and Excel reads the last as "A".
  "$t(report.title) {{column}} $& $` $$ {default-bullet-numbering-0} _x0041_",
];
const FORMULAS = ["=cmd|x!y", "+sum(x)", "-sum(x)", "@sum(x)"];
/** A bell, an escape, a null, half a surrogate pair and a non-character, none of which XML can hold. */
const UNWRITABLE = "\u0007\u001B[2J\0\uD800\uFFFF";
/** XML can hold these: a terminal's one-byte escape, a line separator and a direction override. */
const STEERING = "\u009B2J\u2028\u202E";

const at = folderWith({}, afterAll);
let files = 0;
const fresh = (ending: string) => at(`${++files}.${ending}`);
function saved(ending: string, content: string | Uint8Array) {
  const file = fresh(ending);
  writeFileSync(file, content);
  return file;
}

const parser = new DOMParser({
  // It warns of U+FFFD, which is what we put in the place of half a surrogate pair.
  onError: (level, message) => {
    if (level !== "warning") throw new Error(message);
  },
});

/** A part of a file, as a parser that shares no code with ours sees it. */
function partOf(file: string, name: string) {
  const xml = strFromU8(unzipSync(readFileSync(file))[name]);
  expect(xml).not.toMatch(/<script|<img|<!--|<\?pi|[^\P{Cc}\t\n\r]|\uFFFF/u);
  return parser.parseFromString(xml, "text/xml").documentElement!;
}
const wordsIn = (file: string, part = "document") => partOf(file, `word/${part}.xml`).textContent;

/** Every cell must be a shared string, and so no formula or number. */
function cellsIn(file: string) {
  const sheets = Object.keys(unzipSync(readFileSync(file))).filter((name) =>
    /sheet\d+\.xml$/.test(name),
  );
  const contents = sheets
    .flatMap((name) => [...partOf(file, name).getElementsByTagName("c")])
    .flatMap((cell) =>
      [...cell.childNodes].map(({ nodeName }) => `${cell.getAttribute("t")} ${nodeName}`),
    );
  expect(new Set(contents)).toEqual(new Set(["s v"]));
  return partOf(file, "xl/sharedStrings.xml").textContent!.replace(/_x([\dA-F]{4})_/gi, (_, code) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

async function reportsOf(args: string[], environment = {}) {
  const [document, sheet] = [fresh("docx"), fresh("xlsx")];
  const ran = await verbatim([...args, "--report", document, "--report", sheet], environment);
  return { ...ran, texts: [wordsIn(document), cellsIn(sheet)] };
}

const PARTIES = p("Between Alder Ltd (the “Supplier”) and Birch Ltd (the “Customer”).");
const playbookWith = (position: string) =>
  saved("yaml", stringify({ name: position, rules: [{ title: "Fees", find: "fees", position }] }));

describe.each(MARKUP)("%s stays text", (text) => {
  it("in a redline, its comment and its author", async () => {
    const edits = [{ quote: "Pay", replacement: `Pay ${text}`, comment: text }];
    const [contract, out] = [saved("docx", docx(p(`Pay "now". ${text}`))), fresh("docx")];

    await verbatim([
      "apply",
      contract,
      saved("json", JSON.stringify(edits)),
      "-o",
      out,
      "--author",
      text,
    ]);

    expect([wordsIn(out), wordsIn(out, "comments")]).toEqual([`Pay ${text} "now". ${text}`, text]);
    const [insertion] = partOf(out, "word/document.xml").getElementsByTagName("w:ins");
    expect(insertion.getAttribute("w:author")).toBe(text);
  });

  it("in a reply to their comment", async () => {
    const comments = comment(1, "Ann", "Why?");
    const host = await DocxHost.open(docx(p(commented(1, "Pay.")), { comments }));
    const markup = await markupOf(host).read();

    await markupOf(host).reply(markup, markup.threads[0], text);

    expect(wordsIn(saved("docx", await host.save()), "comments")).toBe(`Why?${text}`);
  });

  it("in a comparison, and in its clean copy", async () => {
    const versions = ["Pay the fees.", `Pay the fees. ${text}`].map((one) =>
      saved("docx", docx(p(one))),
    );
    const [redline, clean] = [fresh("docx"), fresh("docx")];

    await verbatim(["compare", ...versions, "-o", redline]);
    await verbatim(["clean", redline, "-o", clean]);

    expect([wordsIn(redline), wordsIn(clean)]).toEqual(Array(2).fill(`Pay the fees. ${text}`));
  });

  it("in a review, from the contract, the playbook and the model", async () => {
    const contract = saved("docx", docx([PARTIES, p(`The fees are fixed "net" ${text}`)]));
    const review = amends("The fees are fixed", "The fees are capped", { advice: `Mind ${text}` });
    const { environment } = await startScriptedModel(plays({ review }));
    const args = [
      "review",
      contract,
      "--as",
      "Customer",
      "--playbook",
      playbookWith(`Ask ${text}`),
    ];

    const { texts, out } = await reportsOf(args, environment);

    for (const said of [...texts, out])
      for (const start of ["Ask", "Mind"]) expect(said).toContain(`${start} ${text}`);
    for (const said of texts) expect(said).toContain(`"net" ${text}`);
  });

  it("in the issues list", async () => {
    const body = p("Pay the fees. ", commented(1, ins("Ann", `And ${text}`)));
    const theirs = saved("docx", docx(body, { comments: comment(1, "Ann", `See ${text}`) }));

    const { texts, out } = await reportsOf(["changes", theirs]);

    for (const said of [...texts, out])
      for (const start of ["And", "See"]) expect(said).toContain(`${start} ${text}`);
  });

  it("in a draft", async () => {
    const answers = parse(readFileSync("samples/answers-en.yaml", "utf8"));
    answers.parties.supplier.name = `Alder ${text} Ltd`;
    const out = fresh("docx");

    await verbatim(["draft", saved("yaml", stringify(answers)), "-o", out]);

    expect(wordsIn(out)).toContain(`Alder ${text} Ltd`);
  });

  it("in a letter of objection", async () => {
    const rows = [
      ["Item", "Quantity", "Rate", "Amount"],
      ["Survey", "13", "140.00", "1,820.00"],
      [`Plans ${text}`, "20", "75.50", "1,150.00"],
      ["Copies", "40", "0.35", "14.00"],
      ["Total", "", "", "3,344.00"],
    ];
    const bill = saved("docx", docx(table(...rows.map((row) => row.map((cell) => p(cell))))));
    const letter = fresh("docx");

    await verbatim(["audit", bill, "--letter", letter]);

    expect(wordsIn(letter)).toContain(`Plans ${text}`);
  });
});

it("writes no formula to a spreadsheet", async () => {
  const rules = FORMULAS.map((title) => ({ title, position: title }));
  const playbook = saved("yaml", stringify({ name: "Ours", rules }));

  const { texts } = await reportsOf([
    "review",
    saved("docx", docx(PARTIES)),
    "--as",
    "Customer",
    "--playbook",
    playbook,
  ]);

  for (const formula of FORMULAS) expect(texts[1]).toContain(formula);
});

it("exports a playbook as YAML that reads back the same, and as no more than that", () => {
  const YAML = ["- ", ": ", " #", "\n", "\n---\n", "!!js/function ", "&a ", "*a", "```", "|", "no"];
  const pieces = fc.constantFrom(...MARKUP, ...YAML, UNWRITABLE, STEERING);
  const texts = fc
    .array(pieces, { minLength: 1, maxLength: 3 })
    .map((some) => some.join("").trim())
    .filter(Boolean);
  fc.assert(
    fc.property(texts, (text) => {
      const playbook = { name: text, rules: [{ title: text, position: text, fallbacks: [text] }] };
      const file = Buffer.from(writePlaybook(playbook));

      expect(readPlaybookFile(file)).toEqual({ playbook: { ...playbook, version: "1" } });
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe("characters that a file cannot hold", () => {
  const contract = saved("docx", docx([PARTIES, p("The fees are fixed.")]));

  it.each([...UNWRITABLE.replace("[2J", "")])("are refused in an edit: %j", async (character) => {
    const edits = [
      { quote: "fixed", replacement: `capped${character}` },
      { quote: "fees", replacement: "charges", comment: character },
      { quote: "are", paragraphs: [`More${character}`] },
    ];
    const args = ["apply", contract, saved("json", JSON.stringify(edits)), "-o", fresh("docx")];

    const { json } = await verbatim([...args, "--json"]);

    expect(json.results).toEqual(Array(3).fill({ status: "refused", reason: "invalid" }));
  });

  it("are refused in a reply, in a file and in Word", async () => {
    const bytes = docx(p(commented(1, "Pay.")), { comments: comment(1, "Ann", "Why?") });

    for (const host of [markupOf(await DocxHost.open(bytes)), openInWord(bytes).host.markup]) {
      const markup = await host.read();
      expect(await host.reply(markup, markup.threads[0], UNWRITABLE)).toBe("by-hand");
    }
  });

  it("are left out of a report", async () => {
    const playbook = playbookWith(`Ask${UNWRITABLE}`);

    const { texts } = await reportsOf([
      "review",
      contract,
      "--as",
      "Customer",
      "--playbook",
      playbook,
    ]);

    for (const said of texts) expect(said).toContain("Ask[2J");
  });

  it("do not reach a draft from a model", async () => {
    const clauses = [{ id: "cooperation", paragraphs: [`The Customer shall help${UNWRITABLE}.`] }];
    const { environment, requests } = await startScriptedModel(says(JSON.stringify({ clauses })));
    const answers = `${readFileSync("samples/answers-en.yaml", "utf8")}notes: Be brief\n`;
    const out = fresh("docx");

    await verbatim(["draft", saved("yaml", answers), "-o", out], environment);

    expect(requests).not.toEqual([]);
    expect(wordsIn(out)).not.toContain("[2J");
  });
});

it("lets nothing steer the terminal", async () => {
  const contract = saved(
    "docx",
    docx([PARTIES, p("The fees are ", ins("Ann", `fixed${STEERING}`))]),
  );
  const playbook = playbookWith(`Ask${UNWRITABLE}${STEERING}.`);

  for (const args of [
    ["text", contract],
    ["changes", contract],
    ["search", contract, "fees"],
    ["review", contract, "--as", "Customer", "--playbook", playbook],
  ]) {
    const { out, err } = await verbatim(args);
    expect(out).toContain("\uFFFD2J");
    const { out: json } = await verbatim([...args, "--json"]);
    expect(out + err + json).not.toMatch(/[^\P{Cc}\t\n]|[\u2028\u202E]/u);
  }
});
