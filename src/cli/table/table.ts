import { basename } from "node:path";
import { PAPER_LIMITS } from "../../core/document/paper.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import {
  enquiryOf,
  isComplete,
  obstacleTo,
  passingGaps,
  readQuestions,
  runTable,
  type Questions,
  type Row,
  type ProgressStore,
} from "../../features/table/index.ts";
import { tableReport } from "../../features/table/report.ts";
import { gapText, resultsOf } from "../../features/table/wording.ts";
import { openList } from "../../hosts/files/open-list.ts";
import { openPaper } from "../../hosts/files/open-paper.ts";
import { causeOf, isUnreadable, paperFault } from "../../hosts/files/paper-fault.ts";
import { translator } from "../../locales/translator.ts";
import { connect } from "../../model/provider/connect.ts";
import { WRITERS } from "../../reports/writers.ts";
import { readInput } from "../files.ts";
import { announceSending, HOW_TO_SWITCH_ON, modelSettings } from "../model.ts";
import { checkOutputs, namedOutput } from "../output/plan.ts";
import { BadInput, EXIT, printable, Unfinished, type Report, type Terminal } from "../report.ts";
import { openPlaybook } from "../review/playbooks.ts";
import { listFolder } from "./list-folder.ts";
import { openProgressFolder, PROGRESS_ENDING } from "./progress-folder.ts";

export interface TableOptions {
  readonly questions?: string;
  readonly playbook?: string;
  readonly as?: string;
  readonly output?: string;
  readonly language?: LanguageCode;
}

const english = translator("en");

async function openQuestions(file: string): Promise<Questions> {
  const bytes = await readInput(file, PAPER_LIMITS.bytes);
  const read = readQuestions(
    await openList(basename(file), bytes).catch((error: unknown) => {
      throw isUnreadable(error) ? new BadInput(paperFault(file, error, english)) : error;
    }),
  );
  if (read.questions.length === 0) throw new BadInput(`${file} has no questions.`);
  return read;
}

export async function table(
  folder: string,
  options: TableOptions,
  terminal: Terminal,
): Promise<Report> {
  const say = (line: string): void => {
    terminal.err(`${printable(line)}\n`);
  };
  const lists = [options.questions, options.playbook].flatMap((one) => one ?? []);
  if (lists.length === 0) throw new BadInput("Give --questions, --playbook or both.");
  if (options.playbook !== undefined && !options.as?.trim())
    throw new BadInput("--playbook needs --as, with the name or role of the party you act for.");
  const { questions = [], passedOver = [] } =
    options.questions === undefined ? {} : await openQuestions(options.questions);
  const files = await listFolder(folder, lists);
  const inputs = [...lists, ...files.map(({ path }) => path)];
  const output = {
    ...namedOutput("-o", options.output ?? "table.xlsx", inputs, ["xlsx"]),
    mayReplace: options.output !== undefined,
  };
  await checkOutputs(output);
  const settings = modelSettings(terminal);
  if (!settings) throw new Unfinished(HOW_TO_SWITCH_ON);

  const progress = output.path + PROGRESS_ENDING;
  let isSaved = true;
  const openStore = (): Promise<ProgressStore> =>
    openProgressFolder(progress, () => {
      if (isSaved)
        say(`Cannot save to ${progress}. If this run stops, those calls are made again.`);
      isSaved = false;
    });
  const playbook =
    options.playbook === undefined
      ? undefined
      : await openPlaybook(options.playbook, terminal, { openStore });
  const enquiry = enquiryOf({
    questions,
    playbook,
    client: options.as,
    language: options.language,
  });
  const obstacle = obstacleTo(enquiry, files.length, english);
  if (obstacle) throw new BadInput(obstacle);
  const store = await openStore();
  if (passedOver.length > 0) say(english("table.passedOver", { lines: passedOver.join(" | ") }));
  say(`Contracts: ${String(files.length)}. Columns: ${String(enquiry.columns.length)}.`);
  say(
    `Answers are kept in ${progress}, so that a run can resume. It quotes the contracts: keep it as confidential as they are, and delete it when you are done.`,
  );
  announceSending("each contract that is not yet answered", settings, terminal);

  const t = translator(enquiry.language);
  let done = 0;
  const made = await untilInterrupted((signal) =>
    runTable(files, enquiry, {
      run: connect(settings),
      model: settings.model,
      concurrency: settings.concurrency,
      open: openPaper,
      explain(error) {
        if (isUnreadable(error)) return causeOf(error, t);
        if (error instanceof BadInput) return error.message;
        say(String(error));
        return t("table.unexpected");
      },
      store,
      signal,
      onRow(row, _, isKept) {
        if (signal.aborted) return;
        const count = `${String(++done)}/${String(files.length)}`;
        say(`[${count}] ${row.file}: ${isKept ? "answered earlier." : summaryOf(row)}`);
      },
    }),
  );

  const unfinished = made.rows.filter((row) => !isComplete(row));
  const report = tableReport(made, { model: settings.model, today: new Date() }, t);
  return {
    exit: unfinished.length === 0 ? EXIT.done : EXIT.incomplete,
    json: { ...resultsOf(made, t), passedOver, output: output.path, progress },
    lines: [
      ...unfinished.map((row) => `${row.file}: ${summaryOf(row)}`),
      `Wrote ${output.path}. Contracts fully checked: ${String(files.length - unfinished.length)} of ${String(files.length)}.`,
    ],
    notices:
      passingGaps(made.rows).length > 0
        ? [`To go on, run the command again with -o ${output.path}. No answer is asked for twice.`]
        : [],
    files: [{ output, bytes: await WRITERS.xlsx(report) }],
  };
}

function summaryOf({ problem, cells }: Row): string {
  if (problem !== undefined) return `not read. ${problem}`;
  const counts = (["answered", "not-found", "not-checked"] as const).flatMap((status) => {
    const { length } = cells.filter((cell) => cell.status === status);
    return length > 0 ? `${String(length)} ${status.replace("-", " ")}` : [];
  });
  const gaps = new Set(cells.flatMap(({ gap }) => (gap ? gapText(gap, english) : [])));
  return [`${counts.join(", ")}.`, ...gaps].join(" ");
}

/** Ctrl+C stops the calls, and what is done is still written. A second one ends the process. */
async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const stop = (): void => {
    controller.abort();
  };
  process.once("SIGINT", stop);
  try {
    return await work(controller.signal);
  } finally {
    process.off("SIGINT", stop);
  }
}
