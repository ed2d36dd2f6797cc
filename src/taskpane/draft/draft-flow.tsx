import type { ReactNode } from "react";
import type { FlowProps } from "../flow.ts";

export const DraftFlow: (props: FlowProps) => ReactNode = () => null;
