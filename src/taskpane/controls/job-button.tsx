import { Button, Spinner } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Job } from "../shell/jobs.ts";
import { FailureNotice } from "./failure-notice.tsx";
import { useLayout } from "./layout.ts";

interface JobButtonProps {
  readonly job: Job;
  readonly label: string;
  readonly progress: string;
  readonly isReady?: boolean;
  /** For a button among others in a card. */
  readonly size?: "small";
  readonly onStart: () => void;
  /** Other buttons for the same row. */
  readonly children?: ReactNode;
}

/** One button starts and stops the work, so that the keyboard keeps its place. */
export function JobButton({
  job,
  label,
  progress,
  isReady = true,
  size,
  onStart,
  children,
}: JobButtonProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  return (
    <>
      <div className={layout.row}>
        <Button
          size={size}
          appearance={job.isRunning ? "secondary" : "primary"}
          disabledFocusable={!isReady && !job.isRunning}
          onClick={job.isRunning ? job.stop : onStart}
        >
          {job.isRunning ? t("edit.stop") : label}
        </Button>
        {children}
        {job.isRunning && <Spinner size="extra-tiny" label={progress} />}
      </div>
      {job.failure && <FailureNotice failure={job.failure} />}
    </>
  );
}
