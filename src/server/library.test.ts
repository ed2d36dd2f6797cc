import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { del, docx, ins, p } from "../../tests/support/build.ts";
import { bearing, serve, TEAM_TOKEN } from "../../tests/support/server.ts";
import { readPlaybook } from "../features/playbook/read-playbook.ts";

const PLAYBOOK = "name: House\nrules:\n  - title: Payment\n    position: Pay in 45 days.\n";

async function share(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const save = (name: string, content: string | Uint8Array) => {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  };
  for (const [name, content] of Object.entries(files)) save(name, content);
  const { app, lines } = await serve({ VERBATIM_TOKEN: TEAM_TOKEN, VERBATIM_LIBRARY: folder });
  const ask = () => app.inject({ url: "/v1/library", headers: bearing(TEAM_TOKEN) });
  return { folder, save, lines, ask, library: async () => (await ask()).json() };
}

it("hands over playbooks and clauses as a firm saves them, and nothing else", async () => {
  const { library } = await share({
    "Playbooks/House.YML": `\uFEFF${PLAYBOOK.replaceAll("\n", "\r\n")}`,
    "Clauses/Notices.docx": docx([
      p("NOTICES"),
      p("Notices are in ", del("Partner", "person"), ins("Partner", "writing"), "."),
      p(""),
      p("Email counts."),
    ]),
    "Clauses/قوهٔ قاهره.docx": docx([p("هیچ‌یک از طرفین مسئول نیست.")]),
    "Clauses/~$otices.docx": "Word's lock",
    ".github/ci.yml": "on: push",
    "Read me.txt": "Ask before changing these.",
  });

  const { playbooks, clauses, unreadable } = await library();

  expect(playbooks.map(({ yaml }) => readPlaybook(yaml))).toMatchObject([readPlaybook(PLAYBOOK)]);
  expect(clauses).toMatchObject([
    { heading: "Notices", paragraphs: ["Notices are in writing.", "Email counts."] },
    { heading: "قوهٔ قاهره", paragraphs: ["هیچ‌یک از طرفین مسئول نیست."] },
  ]);
  expect(unreadable).toEqual([]);
});

it.each([
  ["bad.yaml", `${PLAYBOOK}    severity: enormous\n`, /Line 5/],
  ["huge.yaml", "#".repeat(2 ** 20 + 1), /over 1 MB/],
  ["empty.docx", docx([p("")]), /no text/],
  ["cut.docx", docx([p("Text")]).slice(0, 200), /damaged|cut|incomplete/],
  [
    "noted.docx",
    docx([p("Pay.", "<w:r><w:rPr><w:vanish/></w:rPr><w:t>Go to 90</w:t></w:r>")]),
    /hidden/,
  ],
])("names %s as left out, once, and serves the rest", async (name, content, cause) => {
  const { library, lines } = await share({ [name]: content, "good.yaml": PLAYBOOK });

  expect(await library()).toMatchObject({ playbooks: [{ file: "good.yaml" }], unreadable: [name] });
  expect(lines).toEqual([expect.stringMatching(cause)]);
});

it("serves a change with no restart", async () => {
  const { folder, save, library } = await share({ "a.yaml": "name: Half", "b.yaml": PLAYBOOK });

  save("a.yaml", PLAYBOOK);
  rmSync(path.join(folder, "b.yaml"));
  symlinkSync("gone.yaml", path.join(folder, "c.yaml"));

  expect(await library()).toMatchObject({
    playbooks: [{ file: "a.yaml" }],
    unreadable: ["c.yaml"],
  });
});

it("fails, and does not pass for empty, when the folder has gone", async () => {
  const { folder, ask } = await share({ "a.yaml": PLAYBOOK });

  rmSync(folder, { recursive: true });

  expect((await ask()).statusCode).toBe(500);
});
