import type { ReactNode } from "react";
import type { FlowProps } from "../flow.ts";

export const WholeFlow: (
  props: FlowProps & { readonly onQuestion: (question: string) => void },
) => ReactNode = () => null;
