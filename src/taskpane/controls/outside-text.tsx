import type { ReactNode } from "react";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "./layout.ts";

// Words from a contract, a playbook or a model, whose direction need not be the pane's.

interface NameProps {
  readonly className?: string;
  readonly children: string | undefined;
}

interface ProseProps {
  readonly isQuiet?: boolean;
  readonly children: string | undefined;
}

/** A name or a title within a line. */
export function Name({ className, children = "" }: NameProps): ReactNode {
  return <bdi className={className}>{inert(children)}</bdi>;
}

export function Prose({ isQuiet = false, children = "" }: ProseProps): ReactNode {
  const layout = useLayout();
  return (
    <p className={isQuiet ? layout.quiet : layout.prose} dir="auto">
      {inert(children)}
    </p>
  );
}
