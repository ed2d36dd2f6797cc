import { enquiryOf, obstacleTo, questionOf, runTable } from "../features/table/index.ts";
import { tableReport } from "../features/table/report.ts";
import { resultsOf } from "../features/table/wording.ts";
import { openPaper } from "../hosts/files/open-paper.ts";
import { causeOf, isUnreadable } from "../hosts/files/paper-fault.ts";
import { translator } from "../locales/translator.ts";
import { connect } from "../model/provider/connect.ts";
import { WRITERS } from "../reports/writers.ts";
import { checkLanguage, InputError } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import { playbookFrom } from "./playbooks.ts";
import type { Table, TableFile, TableOptions } from "./table-types.ts";

/**
 * Asks every contract the same questions. A file that cannot be read spoils only its row.
 * @throws InputError
 */
export async function table(files: readonly TableFile[], options: TableOptions): Promise<Table> {
  const { questions = [], language, progress, signal, onRow } = options;
  if (language !== undefined) checkLanguage("language", language);
  const settings = settingsFor(options.model);
  const enquiry = enquiryOf({
    questions: questions.map((text) => questionOf({ text })),
    playbook: options.playbook === undefined ? undefined : await playbookFrom(options.playbook),
    client: options.as,
    language,
  });
  const obstacle = obstacleTo(enquiry, files.length, translator("en"));
  if (obstacle) throw new InputError("option", obstacle);

  const t = translator(enquiry.language);
  const made = await runTable(files, enquiry, {
    run: connect(settings),
    model: settings.model,
    concurrency: settings.concurrency,
    open: openPaper,
    explain: (error) => (isUnreadable(error) ? causeOf(error, t) : String(error)),
    store: progress,
    signal,
    onRow: (row) => onRow?.(row),
  });
  return {
    ...resultsOf(made, t),
    workbook: () =>
      WRITERS.xlsx(tableReport(made, { model: settings.model, today: new Date() }, t)),
  };
}
