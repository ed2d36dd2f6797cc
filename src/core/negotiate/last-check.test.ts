import { expect, it } from "vitest";
import { comment, commented, del, docx, ins, item, p } from "../../../tests/support/build.ts";
import { markupIn } from "../../../tests/support/negotiation.ts";
import { changesIn } from "./changes.ts";
import { lastCheck } from "./last-check.ts";

it("lists blanks, errors that are new, and our comments that they have not seen", async () => {
  const received = await markupIn(
    docx(
      [
        p(item(0), commented(1, "Pay ten (20) dollars on [●].")),
        p(
          item(0),
          commented(2, "Deliver in thirty (", del("Ann", "30"), ins("Ann", "90"), ") days."),
        ),
        p(item(0), commented(3, "End.")),
      ],
      {
        comments:
          comment(1, "Ann", "Internal: ours, says Ann.") +
          comment(2, "Us", "Ask the client first.") +
          comment(3, "Us", "Agreed."),
      },
    ),
  );
  const round = { received, ours: ["Us"], answers: {}, insights: {} };
  const { open, errors, comments } = lastCheck(received, round, changesIn(round).before);
  expect([open.map(({ rule }) => rule), errors.map(({ evidence }) => evidence[0].quote)]).toEqual([
    ["blank"],
    ["thirty (90) days"],
  ]);
  expect(comments.map(({ remark, isInternal }) => [remark.text, isInternal])).toEqual([
    ["Ask the client first.", true],
    ["Agreed.", false],
  ]);
});
