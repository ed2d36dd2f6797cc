import type { Part } from "../core/document/snapshot.ts";
import type { LanguageCode } from "../core/language/language.ts";
import type { Flip, Untraced } from "./edit-types.ts";
import type { Edit, Model, ReviewOptions } from "./types.ts";

export interface ChangesOptions extends Omit<ReviewOptions, "as" | "sources"> {
  /** The .docx that you last sent, to find untracked changes and trace your asks. */
  readonly sent?: Uint8Array | undefined;
  /** The authors on your side. */
  readonly ours?: readonly string[] | undefined;
  /** The party that you act for. A playbook, instructions and a model all need it. */
  readonly as?: string | undefined;
}

/** A passage in two versions. */
export interface Reworded {
  readonly clause: string;
  readonly block: string;
  readonly part: Part;
  readonly before: string;
  readonly after: string;
}

/** What code can say of a change. */
export interface Measured extends Reworded {
  /** The amounts, dates, periods and names that it moves. */
  readonly values: readonly { readonly before?: string; readonly after?: string }[];
  readonly flips: readonly Flip[];
}

export interface ClauseChange extends Measured {
  readonly kind: "changed" | "added" | "removed" | "moved" | "format" | "comment";
  readonly movedFrom?: string | undefined;
}

/** What a model made of a change. It is for our side alone, but for `answer.comment`. */
export interface Advised {
  readonly risk?: "high" | "medium" | "low" | undefined;
  readonly meaning?: string | undefined;
  /** For the client. */
  readonly question?: string | undefined;
  readonly answer?:
    | {
        readonly kind: "accept" | "reject" | "counter" | "reply";
        readonly reason: string;
        /** Proposed, and not yet written. Confirm each of `untraced` first. */
        readonly edits: readonly Edit[];
        readonly untraced: readonly Untraced[];
        readonly comment?: string | undefined;
      }
    | undefined;
}

export interface Issue extends ClauseChange, Advised {
  readonly author: string;
  readonly comments: readonly { readonly author: string; readonly text: string }[];
  /** With `sent`: true unless it answers an ask of ours, or was already open. */
  readonly isNew?: boolean | undefined;
  /** The title of the playbook's rule that bears on it. */
  readonly rule?: string | undefined;
  readonly standing?:
    { readonly status: "meets" | "fallback" | "unacceptable" | "missing" } | undefined;
}

export interface UntrackedChange extends Measured, Advised {
  readonly kind: "changed" | "added" | "removed" | "hidden" | "appearance";
  /** In words, what `before` and `after` do not show. */
  readonly summary: readonly string[];
  readonly undoesAsk: boolean;
}

export interface Changes {
  /** False if the model failed, and `error` then says why. What code found is still there. */
  readonly complete: boolean;
  readonly error?: string;
  readonly authors: readonly {
    readonly name: string;
    readonly revisions: number;
    readonly comments: number;
  }[];
  readonly issues: readonly Issue[];
  /** Both are empty without `sent`. */
  readonly untracked: readonly UntrackedChange[];
  readonly asks: readonly (Reworded & {
    readonly fate: "accepted" | "reverted" | "modified";
    readonly now: string;
  })[];
  /** Our side's own edits since `sent`, where the file has not been to the other side. */
  readonly ownEdits: readonly Issue[];
  readonly trades: readonly {
    readonly give: readonly string[];
    readonly get: readonly string[];
    readonly why: string;
  }[];
  /** For the other side. */
  readonly coverNote?: string | undefined;
  /** The client's issues list. */
  report(type: "docx" | "xlsx"): Promise<Uint8Array>;
}

export interface RehearseOptions extends Pick<ReviewOptions, "as" | "playbook" | "country"> {
  readonly model: Model;
  /** The authors on your side. The default is the name that the contract was opened with. */
  readonly ours?: readonly string[] | undefined;
  /** What you hope for. Only the critic sees it. */
  readonly hope?: string | undefined;
  /** What you know of the other side, in short, and at length. */
  readonly counterparty?: string | undefined;
  readonly notes?: string | undefined;
  /** How many to interview, from 1 to 6. The default is 3. */
  readonly people?: number | undefined;
  readonly variety?: "alike" | "mixed" | "far-apart" | undefined;
  /** Of the interviews. The default is "en". */
  readonly language?: LanguageCode | undefined;
}

type Stance = "accepts" | "conditional" | "resists" | "unclear";

export interface Turn {
  /** Its place in `asks`. */
  readonly ask: number;
  readonly question: string;
  readonly answer: string;
  readonly stance: Stance;
  readonly condition?: string;
}

/** A simulation, and no forecast. A `person` is a place in `cast`. */
export interface Rehearsal {
  /** False if an interview failed, or there were too many asks to put them all. */
  readonly complete: boolean;
  readonly error?: string;
  readonly cast: readonly { readonly name: string; readonly job: string }[];
  /** One for each of the cast. One with a `gap` is not counted. */
  readonly transcripts: readonly { readonly turns: readonly Turn[]; readonly gap?: string }[];
  readonly criticLog: readonly {
    readonly person: number;
    readonly ask: number;
    readonly verdict: string;
    readonly reason: string;
  }[];
  /** Each person's last word on each of our changes. */
  readonly asks: readonly {
    readonly clause: string;
    readonly voices: Readonly<
      Record<Stance, readonly { readonly person: number; readonly turn: Turn }[]>
    >;
    readonly missing: readonly number[];
  }[];
}
