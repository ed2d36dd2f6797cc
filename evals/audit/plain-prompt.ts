import { HOW_TO_SWITCH_ON } from "../../src/cli/model.ts";
import { createModel } from "../../src/model/provider/openai-model.ts";
import { readModelSettings } from "../../src/model/provider/settings.ts";
import { DEFAULT_MAX_TOKENS } from "../../src/model/run-locally.ts";
import { listIn, readLeniently } from "../suite.ts";
import { tableOf } from "../table.ts";
import { asCsv } from "./formats.ts";
import { generate } from "./generate.ts";
import { auditFile, score } from "./score.ts";

// The same text statements, put to the model with one plain prompt and to the audit.

const [count = 30, units = 28] = process.argv.slice(2).map(Number);
const settings = readModelSettings(process.env);
if (!settings) throw new Error(HOW_TO_SWITCH_ON);
const model = createModel(settings);

const PROMPT =
  'Find the errors in this statement. Reply as {"errors": [{"row", "column", "difference"}]}, with an empty list if there are none.';
const objectOf = (properties: object) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const schema = objectOf({
  errors: {
    type: "array",
    items: objectOf({
      row: { type: "string" },
      column: { type: "string" },
      difference: { type: "number" },
    }),
  },
});

const tally = { plain: { found: 0, exact: 0, false: 0 }, audit: { found: 0, exact: 0, false: 0 } };
let [planted, unanswered] = [0, 0];
for (let seed = 1; seed <= count; seed++) {
  const statement = generate(seed, "en", seed % 3 !== 0, units);
  const csv = asCsv(statement);
  const reply = await model({
    name: "plain",
    schema,
    messages: [{ role: "user", content: `${PROMPT}\n\n${new TextDecoder().decode(csv)}` }],
    maxTokens: settings.maxTokens ?? DEFAULT_MAX_TOKENS,
  });
  console.error(seed, JSON.stringify(reply));
  const errors = reply.kind === "value" ? listIn(readLeniently(reply.value).errors) : [];
  const wrong = statement.planted;
  // Naming the row or the column is enough to count as finding it.
  const near = errors.filter(
    ({ row, column }) =>
      wrong &&
      (String(row).includes(wrong.row) || String(column).includes(wrong.column.split("\n")[0]!)),
  );
  const marks = score(statement, await auditFile("a.csv", csv));
  planted += Number(wrong !== undefined);
  unanswered += Number(reply.kind !== "value");
  tally.plain.found += Number(near.length > 0);
  tally.plain.exact += Number(
    near.some(({ difference }) => Math.abs(Number(difference)) === Math.abs(wrong!.difference)),
  );
  tally.plain.false += errors.length - near.length;
  tally.audit.found += Number(marks.isFound);
  tally.audit.exact += Number(marks.isExact);
  tally.audit.false += marks.falseFindings.length;
}
console.log(
  tableOf(
    ["", "Errors", "Found", "Measured exactly", "False findings", "No answer"],
    [
      [`Plain prompt to ${settings.model}`, planted, ...Object.values(tally.plain), unanswered],
      ["Verbatim", planted, ...Object.values(tally.audit), 0],
    ],
  ),
);
