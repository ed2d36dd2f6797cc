import { MessageBar, MessageBarBody, type MessageBarIntent } from "@fluentui/react-components";
import type { ReactNode } from "react";

export function Notice({
  intent,
  children,
}: {
  readonly intent: MessageBarIntent;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <MessageBar intent={intent} layout="multiline" role={intent === "error" ? "alert" : "status"}>
      <MessageBarBody>{children}</MessageBarBody>
    </MessageBar>
  );
}
