import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  by,
  comment,
  commented,
  del,
  docx,
  field,
  footnote,
  ins,
  item,
  mark,
  noteMark,
  p,
  r,
  rtl,
  table,
} from "../../../../tests/support/build.ts";
import {
  anonymised,
  changesOf,
  edited,
  plantUntracked,
  redlineOf,
  resolved,
} from "../../../../tests/support/negotiation.ts";
import { askBehind, undoesAsk, type Changes } from "./changes.ts";

const NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>';
const SUB = NUMBERED.replace('"0"', '"1"');
const clause = (...content: string[]) => p(item(0), ...content);
const listed = ({ issues }: Changes) =>
  issues.map(({ place, kind, author, passages }) =>
    [
      `${place.isAfter ? "after " : ""}${place.address}`,
      kind,
      author,
      ...passages.map(({ segments }) => redlineOf(segments)),
    ].join(" | "),
  );

describe("issues", () => {
  it("are one for each author in each clause, and leave ours out", async () => {
    const changes = await changesOf(
      docx([
        clause(
          "Pay in ",
          del("Ann", "30"),
          ins("Ann", "90"),
          " days",
          ins("Bob", " net"),
          ", by ",
          ins("Ann", "bank "),
          "transfer.",
        ),
        clause("Ship on ", del("Us", "Monday"), ins("Us", "Friday"), "."),
      ]),
    );
    expect(listed(changes)).toEqual([
      "Section 1 | changed | Ann | Pay in [-30-]{+90+} days net, by {+bank +}transfer.",
      "Section 1 | changed | Bob | Pay in 90 days{+ net+}, by bank transfer.",
    ]);
  });

  it.each([
    [
      ["Pay $1,000 in thirty (", "30) days", "90) days", "."],
      "thirty (30) days",
      "thirty (90) days",
    ],
    [["Interest is 1", "", ".5", "% a month."], "1%", "1.5%"],
    [["مبلغ ظرف ", "۳۰", "۹۰", " روز پرداخت می‌شود."], "۳۰ روز", "۹۰ روز"],
    [
      ["يُدفع المبلغ خلال ", "ثلاثين", "تسعين", " يوماً من تاريخ الفاتورة."],
      "ثلاثين يوماً",
      "تسعين يوماً",
    ],
    [["It ends on 1 ", "March", "June", " 2027."], "1 March 2027", "1 June 2027"],
  ])("state the value that changed in %j", async ([lead, gone, come, rest], before, after) => {
    const { issues } = await changesOf(
      docx(p(lead, ...(gone ? [del("Ann", gone)] : []), ins("Ann", come), rest)),
    );
    expect(issues[0].values).toEqual([{ before, after }]);
  });

  it("state both of two figures that swapped places, and a turned sentence", async () => {
    const swap = (a: string, b: string) => [del("Ann", a), ins("Ann", b)];
    const { issues } = await changesOf(
      docx(
        p(
          "Buyer has ",
          ...swap("60", "10"),
          " days, and Seller ",
          ...swap("shall", "may"),
          " deliver in ",
          ...swap("10", "60"),
          " days.",
        ),
      ),
    );
    expect(issues[0]).toMatchObject({
      values: [
        { before: "60 days", after: "10 days" },
        { before: "10 days", after: "60 days" },
      ],
      flips: ["modality"],
    });
  });

  it("keep a struck clause apart from the next, and a new clause together with its sub-clauses", async () => {
    const changes = await changesOf(
      docx([
        clause("Price."),
        p(mark("del", "Ann", NUMBERED), del("Ann", "Seller indemnifies Buyer.")),
        clause("Law of ", del("Ann", "England"), ins("Ann", "Delaware"), "."),
        p(mark("ins", "Ann", NUMBERED), ins("Ann", "Audit")),
        p(mark("ins", "Ann", SUB), ins("Ann", "Seller may audit.")),
        p(mark("ins", "Ann", NUMBERED), ins("Ann", "Publicity is allowed.")),
        clause("End."),
      ]),
    );
    expect(listed(changes)).toEqual([
      "after Section 1 | removed | Ann | [-Seller indemnifies Buyer.-]",
      "Section 2 | changed | Ann | Law of [-England-]{+Delaware+}.",
      "Section 3 | added | Ann | {+Audit¶Seller may audit.+}",
      "Section 4 | added | Ann | {+Publicity is allowed.+}",
    ]);
  });

  it("join two of their authors where one has edited inside the other's insertion", async () => {
    const changes = await changesOf(
      docx(
        clause(
          "Pay in ",
          del("Ann", "30"),
          ins("Ann", del("Bob", "90")),
          ins("Bob", "75"),
          " days.",
        ),
      ),
    );
    expect(listed(changes)).toEqual(["Section 1 | changed | Ann, Bob | Pay in [-30-]{+75+} days."]);
  });

  it("give the mark made by pressing Enter to the new paragraph", async () => {
    const changes = await changesOf(
      docx([p(mark("ins", "Ann", NUMBERED), "Price."), clause(ins("Ann", "Audit."))]),
    );
    expect(listed(changes)).toEqual(["Section 2 | added | Ann | {+Audit.+}"]);
    expect(changes.issues[0].revisions).toHaveLength(2);
  });

  const MOVED = "Seller shall insure the goods until they are delivered.";
  const move = (end: string) =>
    `<w:move${end}RangeStart ${by("Ann")} w:name="move1"/><w:move${end} ${by("Ann")}>${r(MOVED)}</w:move${end}>`;
  it.each([
    ["that Word marked", move("From"), move("To")],
    ["made by cutting and retyping", del("Ann", MOVED), ins("Ann", MOVED)],
  ])("show a move %s as one move", async (_, from, to) => {
    const { issues } = await changesOf(
      docx([clause("Risk. ", from), clause("Price."), clause("Delivery. ", to)]),
    );
    expect(issues).toMatchObject([
      {
        kind: "moved",
        movedFrom: { address: "Section 1" },
        place: { address: "Section 3" },
        values: [],
      },
    ]);
  });

  it("take in rows, notes, headers and formats", async () => {
    const struckRow = table(
      [p("Set-up"), p("£100")],
      [p(del("Ann", "Support")), p(del("Ann", "£50"))],
    ).replace(/<w:tr>(?!.*<w:tr>)/, `<w:tr><w:trPr><w:del ${by("Ann")}/></w:trPr>`);
    const changes = await changesOf(
      docx(
        [
          p("Fees", `<w:del ${by("Ann")}>${noteMark(2)}</w:del>`),
          struckRow,
          p(r("Bold now", `<w:b/><w:rPrChange ${by("Ann")}><w:rPr/></w:rPrChange>`)),
        ],
        { footnotes: footnote(2, "Net of tax."), header: p("Draft ", ins("Ann", "two")) },
      ),
    );
    expect(
      changes.issues.map(({ kind, alterations, place }) => [kind, place.part, ...alterations]),
    ).toEqual([
      ["removed", "body", "object"],
      ["removed", "body", "row-removed"],
      ["format", "body", "format"],
      ["changed", "header"],
    ]);
    expect(listed(changes).join()).toMatch(/\[-Net of tax\.-\].*\[-Support¶£50-\]/);
  });

  it("carry the comments on their clause, and list an open comment that stands alone", async () => {
    const { issues } = await changesOf(
      docx(
        [
          clause(commented(1, "Pay", ins("Ann", " now"))),
          clause(commented(2, "Ship")),
          clause(commented(3, "Law")),
        ],
        {
          comments:
            comment(1, "Ann", "Cash flow.") +
            comment(2, "Ann", "Which port?") +
            comment(3, "Us", "Ours."),
        },
      ),
    );
    expect(issues.map(({ kind, threads }) => [kind, threads[0].remarks[0].text])).toEqual([
      ["changed", "Cash flow."],
      ["comment", "Which port?"],
    ]);
  });

  it.each([
    ["ours is kept", "Us", "Ann", true],
    ["ours is deleted", "Us", "Ann", false],
    ["the names are gone", "Author", "Author", true],
  ])("list their comment that reads like one of ours, when %s", async (_, us, them, isKept) => {
    const sent = docx([clause("Pay"), clause(commented(1, "Ship"))], {
      comments: comment(1, "Us", "Why?"),
    });
    const received = docx(
      [clause(commented(2, "Pay")), clause(isKept ? commented(1, "Ship") : "Ship")],
      { comments: comment(2, them, "Why?") + (isKept ? comment(1, us, "Why?") : "") },
    );

    const { issues } = await changesOf(received, sent);

    expect(issues.map(({ kind, place }) => [kind, place.block])).toEqual([["comment", 0]]);
  });

  it("start from our last wording in a later round, with or without the sent version", async () => {
    const first = await edited(docx(clause("Pay in 30 days.")), "Them", [
      { quote: "30", replacement: "90" },
    ]);
    const sent = await edited(first, "Us", [{ quote: "90", replacement: "45" }]);
    const returned = await edited(sent, "Them", [{ quote: "45", replacement: "60" }]);
    expect((await changesOf(sent)).issues).toEqual([]);
    for (const changes of [await changesOf(returned), await changesOf(returned, sent)])
      expect(listed(changes)).toEqual(["Section 1 | changed | Them | Pay in [-45-]{+60+} days."]);
  });
});

describe("given the version that we sent", () => {
  const CONTRACT = docx(
    [
      clause("Buyer pays within 30 days of the invoice date.", noteMark(2)),
      clause("Seller is liable for all loss that it causes."),
      clause("Seller may end this Agreement at will."),
      clause("The law of England governs this Agreement."),
      table([p("Set-up"), p("£100")]),
      rtl("پیمانکار مسئول خسارت است."),
    ],
    { footnotes: footnote(2, "Net of tax."), header: p("Draft of May, page ", field("PAGE", "1")) },
  );
  const ASKS = [
    { quote: "30 days", replacement: "60 days" },
    { quote: "all loss", replacement: "all direct loss" },
    { quote: "Seller may end this Agreement at will.", replacement: "" },
    { quote: "England", replacement: "Scotland" },
  ];
  const untrackedEdit = async (bytes: Uint8Array, quote: string, replacement: string) =>
    resolved(await edited(bytes, "Ghost", [{ quote, replacement }]), "Ghost", "accept");

  it.each([
    [
      "the body",
      "is liable",
      "is not liable",
      "Seller is {+not +}liable for all direct loss that it causes.",
    ],
    [
      "our own insertion",
      "60 days",
      "6 days",
      "Buyer pays within [-60-]{+6+} days of the invoice date.",
    ],
    ["a table", "£100", "£700", "£[-100-]{+700+}"],
    ["a note", "Net of", "Inclusive of", "[-Net-]{+Inclusive+} of tax."],
    ["a header", "May", "June", "Draft of [-May-]{+June+}, page 1"],
    ["Persian", "است", "نیست", "پیمانکار مسئول خسارت [-است-]{+نیست+}."],
  ])("finds an untracked change in %s, names or no names", async (_, quote, replacement, shown) => {
    const sent = await edited(CONTRACT, "Us", ASKS);
    const returned = await edited(await untrackedEdit(sent, quote, replacement), "Them", [
      { quote: "invoice", replacement: "due" },
    ]);
    for (const bytes of [returned, anonymised(returned)]) {
      const changes = await changesOf(bytes, sent);
      expect(changes.untracked.map(({ segments }) => redlineOf(segments))).toEqual([shown]);
      expect(changes.issues.map(({ passages }) => redlineOf(passages[0].segments))).toEqual([
        expect.stringContaining("[-invoice-]{+due+}"),
      ]);
    }
  });

  it("finds words made hidden, and passes over a page number that Word recomputed", async () => {
    const version = (format: string, page: string) =>
      docx(p("Seller is ", r("not ", format), "liable for any delay."), {
        header: p(field("PAGE", page)),
      });
    const { untracked } = await changesOf(version("<w:vanish/>", "7"), version("", "1"));
    expect(untracked).toMatchObject([{ kind: "hidden", flips: ["negation"] }]);
  });

  it("lists a change made under our name that we never sent", async () => {
    const forged = await edited(CONTRACT, "Us", [{ quote: "30", replacement: "3" }]);
    expect((await changesOf(forged, CONTRACT)).issues).toMatchObject([{ author: "Us" }]);
  });

  it("tells what became of each ask, and which changes are new", async () => {
    const sent = await edited(CONTRACT, "Us", ASKS);
    const acceptedSecond = await resolved(sent, "Us", "accept", (index) => index === 2);
    const silentlyRestored = await resolved(
      acceptedSecond,
      "Us",
      "reject",
      (index) => index === 2 || index === 3,
    );
    const returned = await edited(silentlyRestored, "Them", [
      { quote: "60 days", replacement: "45 days" },
      { quote: "Scotland", replacement: "England" },
      { quote: "£100", replacement: "£120" },
    ]);
    for (const bytes of [returned, anonymised(returned)]) {
      const { asks, issues, untracked } = await changesOf(bytes, sent);
      expect(asks.map(({ fate }) => fate)).toEqual([
        "modified",
        "accepted",
        "reverted",
        "reverted",
      ]);
      expect(issues.map((issue) => askBehind(issue, asks)?.fate)).toEqual([
        "modified",
        "reverted",
        undefined,
      ]);
      expect(untracked.map((one) => [one.kind, undoesAsk(one, asks)])).toEqual([["added", true]]);
    }
  });

  it("says so when that file is another contract", async () => {
    expect(await changesOf(CONTRACT, readFileSync("samples/services-en.docx"))).toMatchObject({
      isOtherContract: true,
      untracked: [],
    });
  });

  it.each(["en", "fa", "ar"])(
    "reports exactly what was planted among random revisions in the %s sample",
    async (language) => {
      const sample = readFileSync(`samples/services-${language}.docx`);
      const { planted, reported } = await plantUntracked(sample, 7, 4, false);
      expect(planted.gone.length + planted.come.length).toBeGreaterThan(2);
      expect(reported).toEqual(planted);
      expect((await plantUntracked(sample, 8, 0, true)).reported).toEqual({ gone: [], come: [] });
    },
  );
});
