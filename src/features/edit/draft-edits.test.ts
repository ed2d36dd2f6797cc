import { describe, expect, it } from "vitest";
import { commented, docx, p, r } from "../../../tests/support/build.ts";
import { markupIn } from "../../../tests/support/negotiation.ts";
import { scriptedRoles } from "../../../tests/support/review.ts";
import { typed } from "../../../tests/support/typed.ts";
import { amended } from "../../core/edit/amended.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import type { Proposal, Proposed } from "../../core/proposal/proposal.ts";
import { commentRequests } from "./comment-requests.ts";
import { followUp } from "./follow-up.ts";
import { proposeEdits } from "./propose-edits.ts";

const snapshot = typed(
  "1. The rent is £4,000 a month, as Section 3 provides.",
  "2. The Tenant may end this lease on thirty (30) days' notice. The Landlord may enter on 14 days' notice at any time.",
  "3. A breach must be cured within 45 days. MARKER",
  "4. The rent is reviewed each year.",
  "تبصره: مستأجر باید مبلغ ۵۰ میلیون ریال را ظرف ۱۵ روز بپردازد.",
);
const language = "en";
const change = (quote: string, replacement: string, more = {}) => ({
  edits: [{ change: 1, quote, replacement }],
  ...more,
});

function scripted(...replies: object[]) {
  const asked: Record<string, unknown>[] = [];
  const edit = (input: never) => replies[Math.min(asked.push(input), replies.length) - 1];
  return { asked, run: scriptedRoles({ edit } as never).run };
}

async function edit(instruction: string, indexes: number[], reply: object, more = {}) {
  const { run, asked } = scripted(...[reply].flat());
  const selection = { snapshot, blocks: indexes.map((index) => snapshot.blocks[index]) };
  const { value } = (await proposeEdits({ selection, instruction, language, ...more }, run)) as {
    value: Proposed;
  };
  return { ...value, asked, first: value.proposals[0] as Proposal };
}

const DOUBLED = { workings: [{ operation: "multiply", values: ["thirty (30) days", "2"] }] };
const RAISED = { workings: [{ operation: "add", values: ["£4,000", "10%"] }] };
const PERSIAN = "مستأجر باید مبلغ ۵۰ میلیون ریال را ظرف ۱۵ روز بپردازد.";
const SAME = { taken: [{ block: "b3", quote: "45 days" }] };

it.each([
  [
    "The Landlord should have no access",
    1,
    change(" The Landlord may enter on 14 days' notice at any time.", ""),
  ],
  ["No fixed notice for entry", 1, change("14 days'", "reasonable", { removes: ["14 days"] })],
  ["Fix the cross-reference", 0, change("Section 3", "Section 4")],
  ["Double the Tenant's notice", 1, change("thirty (30)", "sixty (60)", DOUBLED)],
  ["Raise the rent by 10%", 0, change("£4,000", "£4,400", RAISED)],
  [
    "Translate this",
    4,
    change(`تبصره: ${PERSIAN}`, "Note: The tenant shall pay 50 million rials within 15 days."),
  ],
  [
    "Add the English",
    4,
    change(PERSIAN, `${PERSIAN}\nThe tenant shall pay 50,000,000 rials within fifteen days.`),
  ],
])("lets through at once: %s", async (instruction, index, reply) => {
  const { first, asked } = await edit(instruction, [index], reply);
  expect([first.untraced, asked.length]).toEqual([[], 1]);
});

it.each([
  ["Tidy this", 1, change("14 days'", "reasonable"), "14 days"],
  ["Fix the cross-reference", 0, change("Section 3", "Section 9"), "Section 9"],
  [
    "Double the Tenant's notice",
    1,
    change("thirty (30)", "ninety (90)", DOUBLED),
    "ninety (90) days",
  ],
  [
    "Double the Tenant's notice",
    1,
    change("thirty (30) days'", "sixty (60) months'", DOUBLED),
    "sixty (60) months",
  ],
  ["Raise the rent by 10%", 0, change("£4,000", "£4,040", RAISED), "£4,040"],
  ["Raise the rent", 0, change("£4,000", "£4,400", RAISED), "£4,400"],
  ["Match the cure period", 1, change("14 days", "45 days", SAME), "45 days"],
  [
    "Translate this",
    4,
    change(`تبصره: ${PERSIAN}`, "Note: The tenant shall pay 50 million rials within 51 days."),
    "51 days",
  ],
])("still holds back a value with no source: %s", async (instruction, index, reply, value) => {
  expect((await edit(instruction, [index], reply)).first.untraced).toMatchObject([{ text: value }]);
});

it("points out what goes with deleted words, and shows a sum's working", async () => {
  const struck = change(" The Landlord may enter on 14 days' notice at any time.", "");
  expect((await edit("No access", [1], struck)).first.dropped).toEqual(["14 days"]);
  expect((await edit("10% up", [0], change("£4,000", "£4,400", RAISED))).first.workings).toEqual([
    { operation: "add", values: ["£4,000", "10%"], result: "4,400" },
  ]);
});

it("reads the whole contract only where that is allowed, and may then take a value from it", async () => {
  const reply = change("14 days", "45 days", { ...SAME, needsContract: true });
  const part = await edit("Match the cure period", [1], reply);
  const whole = await edit("Match the cure period", [1], reply, { withContext: true });
  expect([part.needsContract, JSON.stringify(part.asked).includes("MARKER")]).toEqual([
    true,
    false,
  ]);
  expect(whole.needsContract).toBeUndefined();
  expect(whole.first).toMatchObject({ untraced: [], taken: [{ clause: "Section 3" }] });
});

it("makes one proposal of related edits, and refuses them together", async () => {
  const both = (quote: string) => ({
    edits: [
      { change: 1, quote: "The Tenant", replacement: "Either party" },
      { change: 1, quote, replacement: "Each party" },
    ],
  });
  expect((await edit("Mutual", [1], both("The Landlord"))).proposals).toMatchObject([
    { edits: [{}, {}] },
  ]);
  expect((await edit("Mutual", [1], both("The Owner"))).proposals).toMatchObject([
    { reason: "missing" },
  ]);
});

it("has a slip in a quote mended once", async () => {
  const { first, asked } = await edit(
    "Mutual",
    [1],
    [change("The tenant", "Either party"), change("The Tenant", "Either party")],
  );
  expect([isProposal(first), asked[1].guidance]).toEqual([
    true,
    expect.stringContaining("missing"),
  ]);
});

it("puts new clauses where the lawyer says, each with a number of its own", async () => {
  const clause = (text: string) => ({
    change: 1,
    after: "b3",
    isPlaceAsked: true,
    heading: "",
    text,
  });
  const { proposals } = await edit("Add two clauses after this", [2], {
    edits: [],
    newClauses: [clause("The Tenant shall insure."), clause("The Landlord shall repair.")],
  });
  const edits = proposals.filter(isProposal).flatMap((one) => one.edits);
  expect(
    amended(snapshot, edits)
      .blocks.slice(3, 6)
      .map(({ text }) => text),
  ).toEqual([
    "4. The Tenant shall insure.",
    "5. The Landlord shall repair.",
    "6. The rent is reviewed each year.",
  ]);
});

describe("a follow-up", () => {
  const after = async (proposal: Proposal, reply: object, now = snapshot) => {
    const { run, asked } = scripted(reply);
    const request = { snapshot: now, instruction: "Make that mutual too", language } as const;
    const outcome = await followUp({ ...request, proposal, isWritten: now !== snapshot }, run);
    return {
      asked: asked[0],
      first: (outcome as { value: Proposed }).value.proposals[0] as Proposal,
    };
  };
  const mutual = (days: string) =>
    change("The Landlord may enter on 14", `Either party may enter on ${days}`);

  it("is given the card's wording and instruction, and keeps its values' standing", async () => {
    const { first: sourced } = await edit("Make it 21 days", [1], change("14", "21"));
    const { first: invented } = await edit("Longer", [1], change("14 days", "28 days"));
    const next = await after(sourced, mutual("21"));
    expect(next.asked).toMatchObject({
      earlier: ["Make it 21 days"],
      draft: [{ replacement: "21" }],
    });
    expect(next.first).toMatchObject({
      untraced: [],
      asked: ["Make it 21 days", "Make that mutual too"],
    });
    expect((await after(invented, mutual("28"))).first.untraced).toMatchObject([
      { text: "28 days" },
    ]);
  });

  it("goes on from a written card in the text as it now stands", async () => {
    const { first } = await edit("Make it 21 days", [1], change("14", "21"));
    const next = await after(
      first,
      change("The Landlord", "Either party"),
      amended(snapshot, first.edits),
    );
    expect(next.asked).toMatchObject({
      paragraphs: [{ text: expect.stringContaining("21 days") }],
      made: [{}],
    });
    expect(isProposal(next.first)).toBe(true);
  });
});

it("offers a comment as an instruction, less its hidden words", async () => {
  const comment = p("Please make this mutual", r(" SECRET", "<w:vanish/>"));
  const markup = await markupIn(
    docx([p("A title"), p(commented(1, "The Supplier"), " may end it.")], {
      comments: `<w:comment w:id="1" w:author="Ann">${comment}</w:comment>`,
    }),
  );
  const [request] = commentRequests(markup);
  expect(request).toMatchObject({ author: "Ann", selection: { blocks: [{ id: "b2" }] } });
  expect(request.instruction).toMatch(/^Please make this mutual\W*$/);
});
