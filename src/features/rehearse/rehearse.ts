import pLimit from "p-limit";
import type * as z from "zod/mini";
import { spellingKey } from "../../core/text/plain.ts";
import { recording, type Ask, type Call } from "../../model/calls.ts";
import { failureKey, type Outcome } from "../../model/outcome.ts";
import { redraftUntilPassed } from "../../model/redraft.ts";
import type { RunRole } from "../../model/role.ts";
import { ruleFor } from "../playbook/index.ts";
import {
  MOST_REDRAFTS,
  type CriticVerdict,
  type Person,
  type Rehearsal,
  type Script,
  type Transcript,
  type Turn,
} from "./rehearsal.ts";
import { castingRole } from "./roles/casting.ts";
import { counterpartRole } from "./roles/counterpart.ts";
import { directorRole } from "./roles/director.ts";
import { MOST_FACTS, MOST_TURNS } from "./roles/fields.ts";
import { rehearsalCriticRole } from "./roles/rehearsal-critic.ts";

export interface RehearsalOptions {
  readonly concurrency: number;
  readonly signal?: AbortSignal;
  /** Gets what each role was sent. */
  readonly calls?: Call[];
  readonly onUpdate?: (soFar: Rehearsal) => void;
}

/** It fails only if casting does. A failed interview is marked missing, and the others stand. */
export async function rehearse(
  script: Script,
  run: RunRole,
  { concurrency, signal, calls = [], onUpdate }: RehearsalOptions,
): Promise<Outcome<Rehearsal>> {
  // The limit is on calls and not on interviews, so that one person too many costs little time.
  const [limit, record] = [pLimit(concurrency), recording(run, calls, signal)];
  const ask: Ask = (role, input) => limit(() => record(role, input));
  const cast = await castPeople(script, ask);
  if (cast.kind !== "value") return cast;

  let rehearsal: Rehearsal = {
    cast: cast.value,
    transcripts: cast.value.map(() => ({ turns: [], gap: "waiting" })),
    criticLog: [],
  };
  onUpdate?.(rehearsal);
  await Promise.all(
    cast.value.map((person, index) =>
      interview(script, person, ask, (transcript, verdict) => {
        rehearsal = {
          ...rehearsal,
          transcripts: rehearsal.transcripts.with(index, transcript),
          criticLog: [...rehearsal.criticLog, ...(verdict ? [{ ...verdict, person: index }] : [])],
        };
        onUpdate?.(rehearsal);
      }),
    ),
  );
  return { kind: "value", value: rehearsal };
}

/** A fact whose quote is not in its source is kept as what it is: an assumption. */
async function castPeople(
  { counterparty, description, notes, contract, people, variety, language }: Script,
  ask: Ask,
): Promise<Outcome<Person[]>> {
  const reply = await ask(castingRole, {
    counterparty: [...counterparty],
    description,
    notes,
    contract,
    people,
    variety,
    language,
  });
  if (reply.kind !== "value") return reply;
  const sources = {
    description: spellingKey(description),
    notes: spellingKey(notes),
    contract: spellingKey(contract),
    assumed: "",
  };
  const value = reply.value.people.slice(0, people).map((person) => ({
    ...person,
    facts: person.facts
      .slice(0, MOST_FACTS)
      .map(({ fact, source, quote }) =>
        quote && spellingKey(quote) && sources[source].includes(spellingKey(quote))
          ? { fact, source, quote }
          : { fact, source: "assumed" as const, quote: "" },
      ),
  }));
  return { kind: "value", value };
}

type Answer = z.infer<typeof counterpartRole.output>;
type Fault = Exclude<CriticVerdict["verdict"], "pass">;

async function interview(
  script: Script,
  person: Person,
  ask: Ask,
  report: (transcript: Transcript, verdict?: Omit<CriticVerdict, "person">) => void,
): Promise<void> {
  const { description, notes, hopes, language } = script;
  const company = [...script.counterparty];
  let turns: readonly Turn[] = [];

  /** The value is undefined where the critic sent back every answer. */
  async function takeTurn(
    index: number,
    { rules, ...clause }: Script["asks"][number],
    isFollowUp: boolean,
  ): Promise<Outcome<Turn | undefined>> {
    const conversation = turns.map(({ question, answer }) => ({ question, answer }));
    const asked = await ask(directorRole, { ask: clause, conversation, isFollowUp, language });
    if (asked.kind !== "value") return asked;
    const scene = { company, clause, conversation, question: asked.value.question, language };

    const judged = await redraftUntilPassed<Answer, Fault>({
      mostDrafts: MOST_REDRAFTS + 1,
      write: (sentBack) =>
        ask(counterpartRole, {
          ...scene,
          you: person,
          returned: sentBack && { answer: sentBack.draft.answer, fault: sentBack.objection },
        }),
      async criticise({ answer, stance }) {
        const known = { description, notes, hopes, rules: rules.map(ruleFor), person };
        const critique = await ask(rehearsalCriticRole, { ...scene, ...known, answer, stance });
        if (critique.kind !== "value") return critique;
        const { verdict, reason } = critique.value;
        report({ turns, gap: "waiting" }, { ask: index, answer, verdict, reason: reason ?? "" });
        return { kind: "value", value: verdict === "pass" ? undefined : verdict };
      },
    });
    if (judged.kind !== "value") return judged;
    if (judged.value.objection) return { kind: "value", value: undefined };
    const { answer, stance, condition } = judged.value.draft;
    const quoted =
      condition?.trim() && answer.includes(condition.trim()) ? condition.trim() : answer;
    return {
      kind: "value",
      value: {
        ask: index,
        question: scene.question,
        answer,
        stance,
        condition: stance === "conditional" ? quoted : undefined,
      },
    };
  }

  for (const [index, one] of script.asks.entries()) {
    for (let count = 0; count < MOST_TURNS; count++) {
      const turn = await takeTurn(index, one, count > 0);
      if (turn.kind !== "value") {
        report({ turns, gap: failureKey(turn) });
        return;
      }
      if (turn.value) turns = [...turns, turn.value];
      if (turn.value?.stance !== "unclear") break;
    }
  }
  report({ turns });
}
