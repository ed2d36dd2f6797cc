import type { ReactNode } from "react";
import type { FlowProps } from "../flow.ts";

export const AskFlow: (
  props: FlowProps & { readonly asked?: { readonly question: string } },
) => ReactNode = () => null;
