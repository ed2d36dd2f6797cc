import { beforeEach, expect, it, vi } from "vitest";
import { usePane } from "../shell/store.ts";
import { attach, AUDIT_JOB, detach, startAudit } from "./audit-job.ts";

vi.hoisted(() => vi.stubGlobal("location", new URL("http://127.0.0.1")));

const csv = (name: string, total: string) =>
  new File([`Item,Amount\nRent,100.00\nWater,20.00\nPower,35.00\nTotal,${total}\n`], name);

async function whenIdle() {
  await vi.waitUntil(() => !usePane.getState().jobs[AUDIT_JOB]?.controller, 10_000);
  return usePane.getState();
}

async function findingsWith(typed = {}) {
  const { attachment, statement } = (await whenIdle()).attached!;
  startAudit(attachment!, { statement, typed });
  return (await whenIdle()).audited!.audit.findings;
}

beforeEach(detach);

it("audits an attached statement, and again with a typed value", async () => {
  attach(csv("bill.csv", "165.00"), undefined);
  const [finding] = await findingsWith();
  expect(finding.difference).toBe("10.00");
  expect(await findingsWith({ [finding.marked[0]]: "155.00" })).toEqual([]);
});

it("audits only the later of two files attached at once", async () => {
  attach(csv("wrong.csv", "165.00"), undefined);
  attach(csv("right.csv", "155.00"), undefined);
  expect(await findingsWith()).toEqual([]);
});

it("says why a file cannot be read, which is no fault of the pane's", async () => {
  attach(new File([], "empty.csv"), undefined);
  expect(await whenIdle()).toMatchObject({
    attached: { problem: { why: "empty" } },
    fault: undefined,
  });
});

it("closes a statement that is removed, and drops its audit", async () => {
  attach(csv("bill.csv", "165.00"), undefined);
  await findingsWith();
  const close = vi.spyOn(usePane.getState().attached!.attachment!, "close");
  detach();
  expect(close).toHaveBeenCalledOnce();
  expect(usePane.getState()).toMatchObject({ attached: undefined, audited: undefined });
});
