import { describe, expect, it } from "vitest";
import { ApiError } from "../../../tests/gdocs-host/model.ts";
import { openInDocs } from "../../../tests/gdocs-host/open-in-docs.ts";
import { docx, p } from "../../../tests/support/build.ts";
import {
  accepted,
  applyEdits,
  marked,
  openInDocx,
  openInWord,
} from "../../../tests/support/redline.ts";
import { PROFILES } from "../../../tests/word-host/profiles.ts";
import type { DocumentHost } from "../../core/document/host.ts";
import { batchOf, resultOf, writeCopy, type Writer } from "../../core/edit/batch.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { allVerified, verify } from "../../core/edit/verify.ts";
import { applyProposals } from "../../core/proposal/apply.ts";
import { proposalOf } from "../../core/proposal/proposal.ts";
import { openDocx } from "../docx/docx-file.ts";
import { DocxHost } from "../docx/docx-host.ts";
import { createDocxWriter } from "../docx/docx-writer.ts";

const TEXTS = ["Pay in 30 days.", "Deliver on Monday.", "Venue is Paris.", "Notices go by fax."];
const CONTRACT = docx(TEXTS.map((text) => p(text)));
const PAY = { quote: "30", replacement: "60" };
const DELIVER = { quote: "Monday", replacement: "Friday" };
const VENUE = { quote: "Paris", replacement: "Geneva" };
const NOTICE = { quote: "fax", replacement: "post" };

async function propose(host: DocumentHost, ...groups: Edit[][]) {
  const snapshot = await host.read();
  return groups.map((group) => {
    const edits = allVerified(group.map((edit) => verify(snapshot, edit)));
    if ("reason" in edits) throw new Error(edits.reason);
    return proposalOf(edits, "lawyer");
  });
}

const textIn = async (host: DocumentHost) => (await host.read()).blocks.map(({ text }) => text);
const textWith = (...edits: (typeof PAY)[]) =>
  TEXTS.map((text) => edits.reduce((now, one) => now.replace(one.quote, one.replacement), text));
const APPLIED = { status: "applied", cautions: [] };

describe.each([
  { name: "a .docx", open: () => openInDocx(CONTRACT) },
  { name: "Google Docs", open: () => openInDocs(CONTRACT) },
  ...PROFILES.map((profile) => ({
    name: `Word: ${profile.name}`,
    open: () => Promise.resolve(openInWord(CONTRACT, profile)),
  })),
])("in $name, a proposal", ({ open }) => {
  it("is written whole, between the edits of another", async () => {
    const { host } = await open();
    const proposals = await propose(host, [PAY, VENUE], [NOTICE, DELIVER]);

    expect(await applyProposals(host, proposals)).toEqual([APPLIED, APPLIED]);
    expect(await textIn(host)).toEqual(textWith(PAY, DELIVER, VENUE, NOTICE));
  });

  it("is refused whole if the text of one edit has changed", async () => {
    const { host } = await open();
    const proposals = await propose(host, [PAY, NOTICE], [VENUE]);
    const typed = { quote: "30", replacement: "45" };
    await applyEdits(host, [typed]);

    expect(await applyProposals(host, proposals)).toEqual([refuse("stale"), APPLIED]);
    expect(await textIn(host)).toEqual(textWith(typed, VENUE));
  });

  it("is refused whole if one edit overlaps an earlier proposal, and holds up no later one", async () => {
    const { host } = await open();
    const proposals = await propose(host, [PAY], [NOTICE, VENUE, PAY], [VENUE]);

    expect(await applyProposals(host, proposals)).toEqual([APPLIED, refuse("overlap"), APPLIED]);
    expect(await textIn(host)).toEqual(textWith(PAY, VENUE));
  });
});

it("a .docx is rolled back when an edit fails after another of its proposal was written", async () => {
  const [host, file] = [await DocxHost.open(CONTRACT), await openDocx(CONTRACT)];
  const batch = batchOf((await propose(host, [PAY, NOTICE], [VENUE])).map(({ edits }) => edits));
  const failingAtTheTop = (): Writer => {
    const writer = createDocxWriter(file, host.reading, "Verbatim");
    return {
      ...writer,
      write: (one) => (one.index === 0 ? refuse("unsupported") : writer.write(one)),
    };
  };

  const { blocks } = await writeCopy(host.reading.snapshot, batch, failingAtTheTop);

  expect(batch.map(resultOf)).toEqual([refuse("unsupported"), APPLIED]);
  expect(blocks.map(({ text }) => text)).toEqual(textWith(VENUE));
});

describe("Google Docs writes none of a proposal", () => {
  it("with an edit that it cannot make", async () => {
    const { host } = await openInDocs(CONTRACT);
    const proposals = await propose(host, [{ ...PAY, replacement: "6\uE000" }, NOTICE], [VENUE]);

    expect(await applyProposals(host, proposals)).toEqual([refuse("invalid"), APPLIED]);
    expect(await textIn(host)).toEqual(textWith(VENUE));
  });

  it("with an edit that Google turns down", async () => {
    const { host } = await openInDocs(CONTRACT, undefined, {
      beforeWrite(requests) {
        if (requests.some(({ insertText }) => insertText?.text === "60"))
          throw new ApiError(400, "Invalid request.");
      },
    });
    const proposals = await propose(host, [PAY, NOTICE], [VENUE]);

    expect(await applyProposals(host, proposals)).toEqual([refuse("unsupported"), APPLIED]);
    expect(await textIn(host)).toEqual(textWith(VENUE));
  });
});

describe.each(PROFILES)("Word, on $name,", (profile) => {
  it("writes none of a proposal if a co-author has typed over one edit since the last reading", async () => {
    const { word, host, save } = openInWord(CONTRACT, profile);
    const proposals = await propose(host, [PAY, NOTICE]);
    word.coAuthorTypes("30", "45");

    expect(await applyProposals(host, proposals)).toEqual([refuse("stale")]);
    expect(marked(await save())).not.toContain("post");
  });

  it("says which edits were written, at whichever write it dies", async () => {
    const edits = [PAY, DELIVER, VENUE];
    const seen = new Set<string>();
    for (let writesLeft = 0; writesLeft <= 6; writesLeft++) {
      const { host, save } = openInWord(CONTRACT, profile, { writesLeft });

      const [result] = await applyProposals(host, await propose(host, edits));

      const fates =
        (result.status === "unconfirmed" && result.edits) || edits.map(() => result.status);
      const lines = accepted(await save()).split("\n");
      const found = edits.map(({ quote, replacement }, at) =>
        lines[at] === TEXTS[at]
          ? "refused"
          : lines[at] === TEXTS[at].replace(quote, replacement)
            ? "applied"
            : "unconfirmed",
      );
      expect(fates).toEqual(found);
      seen.add(fates.join());
    }
    expect([...seen]).toEqual(
      expect.arrayContaining([
        "refused,refused,refused",
        "refused,refused,applied",
        "applied,applied,applied",
      ]),
    );
  });
});
