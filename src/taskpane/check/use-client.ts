import type { Names } from "../../core/contract/sides.ts";
import { CLIENT, OTHER_PARTY } from "../shell/briefing.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useCheck } from "../shell/store.ts";

/** The party that the lawyer acts for. It is chosen once for a document, and every flow starts from it. */
export interface Client {
  /** A party's first name, `OTHER_PARTY`, or empty until one is chosen. */
  readonly choice: string;
  readonly typed: string;
  /** All that the contract calls it. */
  readonly names: Names;
  readonly setChoice: (choice: string) => void;
  readonly setTyped: (name: string) => void;
  /** By any of its names. */
  readonly choose: (name: string) => void;
}

/** @param earlier The name that a flow's own work was done for, which stands until another is chosen. */
export function useClient(earlier?: string): Client {
  const { parties } = useCheck().profile;
  const choiceOf = (name: string): string =>
    parties.find((names) => names.includes(name))?.[0] ?? OTHER_PARTY;
  // No side is chosen beforehand: a review for the wrong one looks just as convincing.
  const atFirst =
    earlier === undefined ? (parties.length === 0 ? OTHER_PARTY : "") : choiceOf(earlier);
  const [picked, setChoice] = useSaved(CLIENT, atFirst);
  const [typed, setTyped] = useSaved(
    `${CLIENT}Name`,
    atFirst === OTHER_PARTY ? (earlier ?? "") : "",
  );
  const names =
    picked === OTHER_PARTY ? [typed.trim()] : parties.find((all) => all.includes(picked));
  return {
    choice: picked === OTHER_PARTY ? OTHER_PARTY : (names?.[0] ?? ""),
    typed,
    names: names ?? [],
    setChoice,
    setTyped,
    choose(name) {
      setChoice(choiceOf(name));
      if (choiceOf(name) === OTHER_PARTY) setTyped(name);
    },
  };
}
