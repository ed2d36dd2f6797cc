import type { Contract } from "../../core/contract/contract.ts";
import { partiesOf, sidesOf, type Sides } from "../../core/contract/sides.ts";
import type { Playbook } from "../../features/playbook/playbook.ts";
import { bestPlaybook } from "../../library/built-in-playbooks.ts";
import { BadInput } from "../report.ts";
import { openPlaybook } from "./playbooks.ts";

/** The party that --as names, and the playbook that --playbook names or that fits best. */
export async function chooseSide(
  contract: Contract,
  party: string,
  playbook: string | undefined,
): Promise<{ sides: Sides; playbook: Playbook }> {
  const sides = chooseSides(contract, party);
  const chosen = playbook === undefined ? bestPlaybook(contract, sides) : openPlaybook(playbook);
  return { sides, playbook: await chosen };
}

function chooseSides(contract: Contract, party: string): Sides {
  if (contract.lines.length === 0) throw new BadInput("This document has no text to review.");
  const sides = sidesOf(contract, party);
  if (sides) return sides;
  const names = partiesOf(contract).map((one) => one.join(" / "));
  throw new BadInput(
    `--as must name one party to this contract${names.length > 0 ? `: ${names.join("; ")}` : ""}.`,
  );
}
