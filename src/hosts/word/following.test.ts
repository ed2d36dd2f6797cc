import { describe, expect, it } from "vitest";
import { del, docx, item, p, r } from "../../../tests/support/build.ts";
import { marked, openInWord, unitsOf } from "../../../tests/support/redline.ts";
import { raiseEvents } from "../../../tests/word-host/office-library.ts";
import { PLATFORMS, PROFILES, type Profile } from "../../../tests/word-host/profiles.ts";
import type { Faults } from "../../../tests/word-host/test-word.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { verify } from "../../core/edit/verify.ts";
import { applyEach } from "../../core/proposal/apply.ts";

const CONTRACT = docx([
  p(item(0), "Pay in ten (10) days.", r(" Secret.", "<w:vanish/>")),
  p(item(0), "Ship ", del("Bob", "at once "), "by sea or by air."),
  ...Array.from({ length: 20 }, (_, at) => p(item(0), `Clause ${at}.`)),
]);

async function open(profile: Profile, faults?: Partial<Faults>) {
  const opened = openInWord(CONTRACT, profile, faults);
  await opened.host.read();
  await opened.host.listen(() => undefined);
  const follow = async () => {
    raiseEvents(opened.word);
    return (await opened.host.follow()).snapshot;
  };
  return { ...opened, follow, snapshot: await follow() };
}

const outline = ({ blocks }: Snapshot) =>
  blocks.map(({ label, text, spans }) => ({ label, text, spans }));

describe.each(PROFILES)("on $name", (profile) => {
  it("typing is followed as a whole reading would give it, and a comment keeps the focus", async () => {
    const { word, host, follow } = await open(profile);
    word.isTypingComment = true;

    word.coAuthorTypes("(10)", "(120)", true);
    await follow();
    word.coAuthorAddsParagraph("Clause 3.", "Insure it.");
    word.coAuthorTypes("Clause 9", "Rule 9");
    word.select("Rule 9");
    expect((await host.glance())?.blocks).toMatchObject([{ text: "Rule 9." }]);
    const followed = await follow();

    expect([word.isTypingComment, word.wholeReads]).toEqual([true, 1]);
    expect(outline(followed)).toEqual(outline(await host.read()));
    expect(word.isTypingComment).toBe(!profile.ooxmlTakesFocus);
  });

  it("findings are underlined on their own words or not at all, and the file stays as it is", async () => {
    const { word, host, snapshot, save } = await open(profile);
    const ten = { index: 0, start: 7, end: 15, severity: "error" } as const;
    const sea = { index: 1, start: 8, end: 11, severity: "info" } as const;
    const drawn = () =>
      [...word.annotations.values()].map(({ range, colour }) => `${colour} ${range.Text}`);
    const expected = profile.lacksSubscription ? [] : ["Red ten (10)", "Blue sea"];

    await host.underline(snapshot, [ten, sea]);
    expect(drawn()).toEqual(expected);
    expect(unitsOf(await save())).toEqual(unitsOf(CONTRACT));

    const ids = [...word.annotations.keys()];
    await host.underline(snapshot, [sea]);
    expect([...word.annotations.keys()]).toEqual(ids.slice(1));
    await host.underline(snapshot, []);
    expect(drawn()).toEqual([]);
  });

  it("a place is highlighted for a while, and the file stays as it is", async () => {
    const { word, host, snapshot, save } = await open(profile);
    const seen: unknown[] = [];
    word.beforeSync = () =>
      seen.push(...word.highlights.map((range) => [range.Text, range.start.offset]));

    await host.highlight(snapshot, { index: 1, start: 15, end: 17 }, Promise.resolve());

    expect([seen[0], word.highlights]).toEqual([["by", "Ship at once by sea or ".length], []]);
    expect(unitsOf(await save())).toEqual(unitsOf(CONTRACT));
  });
});

it("with events and ids, only the paragraph that changed is read", async () => {
  const { word, follow } = await open(PLATFORMS.windows);
  word.coAuthorTypes("Clause 7", "Rule 7");
  word.textReads = 0;

  expect((await follow()).blocks[9].text).toBe("Rule 7.");
  expect(word.textReads).toBeLessThan(8);
});

it("a tracked deletion at the caret is seen on a Mac, which raises no event for it", async () => {
  const { word, follow } = await open(PLATFORMS.mac);
  word.select("by sea");
  word.coAuthorTypes(" or by air", "", true);

  expect((await follow()).blocks[1].text).toBe("Ship by sea.");
});

it("before WordApi 1.7 the document is read again, but only once its text has changed", async () => {
  const { word, follow } = await open(PLATFORMS.windows, { apiVersion: 1.3 });
  expect(word.wholeReads).toBe(1);
  word.coAuthorTypes("(10)", "(12)");

  expect([(await follow()).blocks[0].text, word.wholeReads]).toEqual([
    "Pay in ten (12) days. Secret.",
    2,
  ]);
});

it("an edit of words that were only followed is written from a whole reading", async () => {
  const { word, host, follow, save } = await open(PLATFORMS.web);
  word.coAuthorTypes("(10)", "(12)");

  await applyEach(host, [
    verify(await follow(), { quote: "ten (12)", replacement: "twelve (12)" }),
  ]);

  expect([marked(await save()), word.wholeReads]).toEqual([
    expect.stringContaining("[-ten-]{+twelve+} (12)"),
    2,
  ]);
});

it("an underline that went with its words does not keep the others", async () => {
  const { word, host, snapshot } = await open(PLATFORMS.windows);
  await host.underline(
    snapshot,
    [2, 3].map((index) => ({ index, start: 0, end: 6, severity: "warning" })),
  );
  [...word.annotations.values()][0].Delete();

  await host.underline(snapshot, []);

  expect(word.annotations.size).toBe(0);
});
