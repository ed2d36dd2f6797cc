import { enquiryOf, questionOf, runTable } from "../../src/features/table/index.ts";
import { openPaper } from "../../src/hosts/files/open-paper.ts";
import { connect } from "../../src/model/provider/connect.ts";
import type { ModelSettings } from "../../src/model/provider/settings.ts";
import type { RunRole } from "../../src/model/role.ts";
import { tableOf } from "../table.ts";
import { agrees, isReal, questions, sample } from "./cuad.ts";

/** How far the table agrees with CUAD's labels on one sample, and each cell that does not. */
export async function cuadTable(number: number, settings: ModelSettings): Promise<string> {
  const contracts = sample(number);
  const enquiry = enquiryOf({ questions: questions().map((text) => questionOf({ text })) });
  const model = connect(settings);
  let calls = 0;
  const run: RunRole = (...call) => (calls++, model(...call));
  const { rows } = await runTable(
    contracts.map(({ id, text }) => ({ name: `${id}.txt`, read: () => Buffer.from(text) })),
    enquiry,
    { ...settings, run, open: openPaper, explain: String },
  );
  const marks = rows.flatMap(({ cells }, row) =>
    cells.map((cell, column) => {
      const [contract, { title }] = [contracts[row], enquiry.columns[column]];
      const label = contract.labels[title];
      return { cell, contract, title, label, isAgreed: agrees(cell, title, contract) };
    }),
  );
  const tally = (name: string, own: typeof marks) => [
    name,
    own.filter(({ label }) => label).length,
    `${own.filter(({ isAgreed }) => isAgreed).length} of ${own.length}`,
    own.filter(({ cell }) => cell.status === "not-checked").length,
    own.filter(({ cell }) => cell.unverified ?? cell.hasLostQuote).length,
  ];
  const quotes = marks.flatMap(({ cell, contract }) =>
    cell.quotes.map(({ quote }) => isReal(quote, contract)),
  );
  return [
    tableOf(
      ["Category", "Labelled", "Agree", "Not checked", "Marked to check"],
      [
        ...enquiry.columns.map(({ title }) =>
          tally(
            title,
            marks.filter((one) => one.title === title),
          ),
        ),
        tally("All", marks),
      ],
    ),
    `Real quotes: ${quotes.filter(Boolean).length} of ${quotes.length}. Calls: ${calls}.`,
    tableOf(
      ["Contract", "Category", "Label", "Cell", "Note", "Untraced"],
      marks
        .filter(({ isAgreed, cell }) => !isAgreed || cell.unverified)
        .map(({ contract, title, label, cell, isAgreed }) => [
          contract.id.slice(0, 24),
          title,
          isAgreed ? "(agrees)" : (label?.answer ?? "(none)"),
          cell.answer ?? cell.gap ?? cell.status,
          cell.note ?? "",
          cell.unverified?.join("; ") ?? "",
        ]),
    ),
    "CUAD is probably in large models' training data.",
  ].join("\n\n");
}
