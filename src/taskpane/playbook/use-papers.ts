import type { Paper } from "../../core/document/paper.ts";
import { useJob } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";

export interface ChosenPapers {
  readonly all: readonly Paper[];
  /** Why some of the last files could not be read. */
  readonly problems: readonly string[];
  readonly isReading: boolean;
  /** A file takes the place of an earlier one of its name. */
  readonly add: (files: readonly File[]) => void;
  readonly remove: (paper: Paper) => void;
}

export function useChosenPapers(name: string): ChosenPapers {
  const [all, setAll] = useSaved<readonly Paper[]>(name, []);
  const [problems, setProblems] = useSaved<readonly string[]>(`${name}.problems`, []);
  const job = useJob(name);
  return {
    all,
    problems,
    isReading: job.isRunning,
    add(files) {
      setProblems([]);
      job.start(async (signal, isWanted) => {
        const { readPaper } = await import("../controls/read-paper.ts");
        for (const file of files) {
          const read = await readPaper(file, { signal });
          if (!isWanted()) return;
          if ("problem" in read) setProblems((last) => [...last, read.problem]);
          else setAll((last) => [...last.filter((one) => one.name !== read.name), read]);
        }
      });
    },
    remove(paper) {
      setAll((last) => last.filter((one) => one !== paper));
    },
  };
}
