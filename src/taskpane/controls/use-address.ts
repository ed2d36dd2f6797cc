import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";

/** The clause's number where it has one, and otherwise the kind of place. */
export function useAddress(snapshot: Snapshot | undefined, index: number): string {
  const { t } = useTranslation();
  const { last } = useWorked(worker.contract.addressAt, snapshot && [snapshot, index]);
  if (last === undefined) return "…";
  return last || t(`part.${snapshot?.blocks[index]?.part ?? "body"}`);
}
