import { describe, expect, it } from "vitest";
import { openInDocs } from "../../../tests/gdocs-host/open-in-docs.ts";
import { docx, p, r, rtl, snapshotOf, table } from "../../../tests/support/build.ts";
import { redlineOf } from "../../../tests/support/negotiation.ts";
import { applyEdits, openInDocx, openInWord } from "../../../tests/support/redline.ts";
import { PROFILES } from "../../../tests/word-host/profiles.ts";
import { applyChanges } from "../text/change.ts";
import { HALF_SPACE } from "../text/characters.ts";
import { segmentsOf } from "../text/segments.ts";
import { verify } from "./verify.ts";

/** "~" stands for a half-space. */
const joined = (text: string) => text.replaceAll("~", HALF_SPACE);
const open = {
  ".docx": openInDocx,
  ...Object.fromEntries(
    PROFILES.map((one) => [`Word: ${one.name}`, (bytes: Uint8Array) => openInWord(bytes, one)]),
  ),
};

async function drawn(body: string, quote: string, replacement: string) {
  const edit = { quote: joined(quote), replacement: joined(replacement) };
  const verdict = verify(await snapshotOf(joined(body)), edit);
  if (verdict.status === "refused") return verdict.reason;
  return redlineOf(segmentsOf(verdict.edit.original, verdict.edit.changes));
}

describe("a correction of spelling beside a changed word", () => {
  const FIXES = [
    ["میتواند ظرف ده روز قفسه ها", "می~تواند ظرف بیست روز قفسه~ها"],
    ["فورا ظرف ده روز", "فوراً ظرف بیست روز"],
    ["يدفع مبلغا قدره ألف", "يدفع مبلغاً قدره ألفان"],
    ["به~موقع و نقد", "به موقع و کامل"],
  ].map((pair) => pair.map(joined));

  it.each(Object.entries({ ...open, "Google Docs": openInDocs }))(
    "is written in %s",
    async (_, openIn) => {
      const { host } = await openIn(docx(FIXES.map(([quote]) => rtl(quote))));
      await applyEdits(
        host,
        FIXES.map(([quote, replacement]) => ({ quote, replacement })),
      );
      expect((await host.read()).blocks.map(({ text }) => text)).toEqual(FIXES.map(([, to]) => to));
    },
  );

  it.each([
    ["both times", "خريدار مي تواند ظرف 30 روز", "خريدار مي تواند ظرف 30 ماه"],
    ["in the replacement", "خریدار می~تواند ظرف ۳۰ روز", "خريدار مي~تواند ظرف 30 ماه"],
  ])("is not made of another yeh or other digits, typed %s", async (_, quote, replacement) => {
    expect(await drawn(rtl("خریدار می~تواند ظرف ۳۰ روز"), quote, replacement)).toBe(
      joined("خریدار می~تواند ظرف ۳۰ [-روز-]{+ماه+}"),
    );
  });

  it("is not made of straight quotation marks or an ordinary space", async () => {
    const text = "the “Buyer’s” 30\u00A0days";
    expect(await drawn(p(text), text, `a "Buyer's" 30 days`)).toBe(
      "[-the-]{+a+} “Buyer’s” 30\u00A0days",
    );
  });
});

describe.each([
  ["hidden", "<w:vanish/>"],
  ["white", '<w:color w:val="FFFFFF"/>'],
])("an edit across %s words", (_, format) => {
  const note = "Client will go down to 700";
  const body = p("The fee is 950", r(note, format), " a month.");
  const quote = `is 950${note} a month`;

  it.each(Object.entries(open))(
    "keeps them unseen, and its own in view, in %s",
    async (_, openIn) => {
      const { host } = await openIn(docx(body));
      const replacement = `is 900${note} for each month`;
      const [result] = await applyEdits(host, [{ quote, replacement }]);
      const [{ text, spans }] = (await host.read()).blocks;
      expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual([note]);
      expect([
        result.status,
        applyChanges(
          text,
          spans.map((span) => ({ ...span, text: "" })),
        ),
      ]).toEqual(["applied", "The fee is 900 for each month."]);
    },
  );

  it("lets none of them serve as a new word", async () => {
    expect(await drawn(body, quote, "is 950, due to us a month")).toBe(
      `is 950[-${note}-]{+, due to us+} a month`,
    );
  });

  it("is refused if it types a part of them again", async () => {
    expect(await drawn(body, quote, "is 950. We will go down a month")).toBe("unsupported");
  });

  it.each(Object.entries(open))(
    "puts no new word out of sight in their place, in %s",
    async (name, openIn) => {
      const { host } = await openIn(docx(p("Pay ", r("quietly", format), " now.")));
      const [result] = await applyEdits(host, [{ quote: "quietly", replacement: "promptly" }]);
      const [{ text, spans }] = (await host.read()).blocks;
      // Word's search may not find hidden words, and only a .docx can strike white ones unseen.
      const isRefused = name !== ".docx" && result.status === "refused";
      expect([text, spans.length]).toEqual(
        isRefused ? ["Pay quietly now.", 1] : ["Pay promptly now.", 0],
      );
    },
  );
});

describe("striking in Word", () => {
  const WHITE = '<w:color w:val="FFFFFF"/>';
  const strike = async (first: string, quote: string) => {
    const { host } = await openInWord(docx([first, p("Ship.")]));
    const [result] = await applyEdits(host, [{ quote, replacement: "" }]);
    const { pieces } = await host.markup.read();
    return ["reason" in result ? result.reason : result.status, pieces.some((one) => one.deleted)];
  };

  it.each([WHITE, '<w:sz w:val="2"/>'])(
    "is refused where it would show words with %s",
    async (format) => {
      const body = p("Pay now.", r(" Floor: 5.", format));
      expect(await strike(body, "Pay now. Floor: 5.")).toEqual(["would-reveal", false]);
      expect(await strike(body, " now")).toEqual(["applied", true]);
    },
  );

  it("takes white words on a dark cell, which show already", async () => {
    const dark = '<w:tcPr><w:shd w:val="clear" w:fill="000000"/></w:tcPr>';
    const cell = table([dark + p(r("Net price", WHITE))]);
    expect(await strike(cell, "Net ")).toEqual(["applied", true]);
  });
});
