import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { comment, commented, del, docx, ins, item, p } from "../../../tests/support/build.ts";
import { markupIn } from "../../../tests/support/negotiation.ts";
import { REHEARSAL, type Cue } from "../../../tests/support/rehearsal.ts";
import { scriptedRoles } from "../../../tests/support/review.ts";
import { unavailable } from "../../model/outcome.ts";
import { callsFor, tally, type Script } from "./rehearsal.ts";
import { rehearse } from "./rehearse.ts";
import { asksToRehearse, materialFor } from "./script.ts";

const REDLINE = docx(
  [
    p(
      item(0),
      "The Customer shall pay each invoice within ",
      del("Us", "30"),
      ins("Us", "75 ASK-ONE"),
      " days.",
    ),
    p(item(0), commented(1, "The Supplier shall insure."), ins("Us", " ASK-TWO.")),
  ],
  { comments: comment(1, "Us", "OUR-COMMENT") },
);
const RULE = {
  title: "Payment",
  topic: "payment",
  position: "PLAYBOOK-POSITION",
  fallbacks: ["PLAYBOOK-FALLBACK"],
  "walk-away": "PLAYBOOK-WALK",
} as const;

async function scriptFor(people = 3): Promise<Script> {
  const markup = await markupIn(REDLINE);
  const side = {
    sides: { us: ["Customer"], them: ["Supplier"] },
    playbook: { name: "PLAYBOOK-NAME", rules: [RULE] },
  };
  const material = materialFor(markup, ["Us"], asksToRehearse(markup, ["Us"]), side);
  return {
    ...material,
    description: "DESCRIPTION",
    notes: "They lost a big NOTES case.",
    hopes: "OUR-HOPE",
    people,
    variety: "mixed",
    language: "en",
  };
}

async function run(script: object = {}, people?: number, signal?: AbortSignal) {
  const roles = scriptedRoles({ ...REHEARSAL, ...script });
  const outcome = await rehearse(await scriptFor(people), roles.run, { concurrency: 6, signal });
  return { ...roles, outcome, rehearsal: outcome.kind === "value" ? outcome.value : undefined };
}

/** Sends every first answer back, with a reason full of what only it may know. Every ask gets a follow-up. */
const HARD = {
  director: ({ isFollowUp }: Cue) => ({ question: isFollowUp ? "QUESTION again" : "QUESTION" }),
  counterpart: ({ you, returned }: Cue) => ({
    answer: `${returned ? "SAID" : "RETURNED"}-${you.name}`,
    stance: "unclear",
  }),
  "rehearsal-critic": ({ answer }: Cue) => ({
    reason: "OUR-HOPE PLAYBOOK-FALLBACK BACKGROUND-0 CRITIC-REASON",
    verdict: answer.startsWith("RETURNED") ? "too-eager" : "pass",
  }),
};

describe("on every request, follow-ups and redrafts included,", async () => {
  const { sentTo, requests } = await run(HARD);

  it.each([
    [
      "casting",
      /DESCRIPTION.*NOTES.*within 30 days/,
      /ASK-|75|QUESTION|OUR-HOPE|OUR-COMMENT|PLAYBOOK/,
    ],
    [
      "director",
      /ASK-/,
      /BACKGROUND|Careful|DESCRIPTION|NOTES|OUR-HOPE|PLAYBOOK|CRITIC-REASON|RETURNED/,
    ],
    ["counterpart", /BACKGROUND.*|QUESTION/, /OUR-HOPE|PLAYBOOK|CRITIC-REASON/],
  ])("%s sees its own matter and never the rest", (role, seen, unseen) => {
    expect(sentTo(role).length).toBeGreaterThan(0);
    for (const request of sentTo(role))
      expect([seen.test(request), unseen.exec(request)?.[0]]).toEqual([true, undefined]);
  });

  it("a counterpart and its director know of one interview only", () => {
    for (const request of [...sentTo("counterpart"), ...sentTo("director")])
      expect(new Set(request.match(/(?<=BACKGROUND-|-P)\d/g)).size).toBeLessThan(2);
    expect(sentTo("director").join()).toMatch(/SAID-P2/);
  });

  it("a redraft is told a fixed code", () => {
    const redrafts = requests
      .filter(({ name }) => name === "counterpart")
      .flatMap(({ messages }) => JSON.parse(messages[1].content).returned ?? []);
    expect(redrafts).toHaveLength(3 * 2 * 2);
    for (const returned of redrafts)
      expect(returned).toEqual({
        answer: expect.stringMatching(/^RETURNED-P\d$/),
        fault: "too-eager",
      });
  });

  it("the critic sees everything", () => {
    for (const marker of [
      "OUR-HOPE",
      "PLAYBOOK-FALLBACK",
      "PLAYBOOK-WALK",
      "BACKGROUND",
      "DESCRIPTION",
      "NOTES",
      "ASK-ONE",
      "QUESTION",
    ])
      expect(sentTo("rehearsal-critic")[0]).toContain(marker);
  });
});

it("counts each person's last word, and takes the calls that it said it would", async () => {
  const { rehearsal, requests } = await run({}, 5);
  const { voices, missing } = tally(rehearsal!, 1);
  expect(
    [voices.accepts, voices.conditional, voices.resists].map((all) =>
      all.map(({ person }) => person),
    ),
  ).toEqual([[0, 3], [1, 4], [2]]);
  expect([voices.conditional[0].turn.condition, voices.accepts[0].turn.condition, missing]).toEqual(
    ["only with 50 days", undefined, []],
  );
  expect(requests).toHaveLength(callsFor(5, 2).least);
});

it("never takes more calls than it said it might", async () => {
  const drafts = new Map<string, number>();
  const { requests } = await run({
    ...HARD,
    "rehearsal-critic": ({ person: { name } }: Cue) => ({
      verdict:
        drafts.set(name, (drafts.get(name) ?? 0) + 1).get(name)! % 3 ? "unsupported" : "pass",
    }),
  });
  expect(requests).toHaveLength(callsFor(3, 2).most);
});

it("quotes no condition that was not said, and no source that is not there", async () => {
  const facts = [
    { fact: "Burnt before.", source: "notes", quote: "lost a big NOTES case" },
    { fact: "Short of cash.", source: "notes", quote: "are nearly insolvent" },
  ];
  const { rehearsal } = await run({
    casting: () => ({ people: [{ name: "P1", job: "", temperament: "", facts }] }),
    counterpart: () => ({
      answer: "Perhaps, at a price.",
      stance: "conditional",
      condition: "a 5% rise",
    }),
  });
  expect(rehearsal!.cast[0].facts.map(({ source }) => source)).toEqual(["notes", "assumed"]);
  expect(rehearsal!.transcripts[0].turns[0].condition).toBe("Perhaps, at a price.");
});

it("counts no answer that the critic sent back every time, and logs each", async () => {
  const { rehearsal } = await run({
    "rehearsal-critic": ({ person }: Cue) => ({
      reason: "Why.",
      verdict: person.name === "P0" ? "too-eager" : "pass",
    }),
  });
  expect([
    tally(rehearsal!, 0).voices.accepts,
    tally(rehearsal!, 0).missing,
    rehearsal!.transcripts[0].turns,
  ]).toEqual([[], [0], []]);
  expect(rehearsal!.criticLog.filter(({ person, ask }) => person + ask === 0)).toMatchObject(
    Array(3).fill({ verdict: "too-eager", reason: "Why." }),
  );
});

it.each(["counterpart", "rehearsal-critic"] as const)(
  "shows an interview as missing when its %s fails, and the others stand",
  async (role) => {
    const { rehearsal } = await run({
      [role]: (cue: Cue) =>
        JSON.stringify(cue).match(/P0.*ASK-TWO|ASK-TWO.*P0/)
          ? unavailable("server")
          : REHEARSAL[role](cue),
    });
    expect(rehearsal!.transcripts.map(({ gap }) => gap)).toEqual(["server", undefined, undefined]);
    expect([tally(rehearsal!, 0).missing, tally(rehearsal!, 1).voices.resists.length]).toEqual([
      [0],
      1,
    ]);
  },
);

it("stops at whichever call it has reached", async () => {
  for (let last = 1; last < callsFor(2, 2).least - 1; last++) {
    const controller = new AbortController();
    let calls = 0;
    const stopping = Object.entries(REHEARSAL).map(([name, play]) => [
      name,
      (cue: Cue) => {
        if (++calls === last) controller.abort();
        return play(cue);
      },
    ]);
    const { requests, rehearsal } = await run(Object.fromEntries(stopping), 2, controller.signal);
    expect([
      requests.length,
      rehearsal!.transcripts.some(({ gap }) => gap === "cancelled"),
    ]).toEqual([last, true]);
  }
});

it("holds the interviews side by side", async () => {
  let [waiting, most] = [0, 0];
  await run(
    {
      async counterpart(cue: Cue) {
        most = Math.max(most, ++waiting);
        await sleep(5);
        waiting--;
        return REHEARSAL.counterpart(cue);
      },
    },
    5,
  );
  expect(most).toBe(5);
});
