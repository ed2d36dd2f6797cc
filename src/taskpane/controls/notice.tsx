import {
  makeStyles,
  MessageBar,
  MessageBarBody,
  tokens,
  type MessageBarIntent,
} from "@fluentui/react-components";
import type { ReactNode } from "react";

const useStyles = makeStyles({
  body: {
    minWidth: 0,
    overflowWrap: "anywhere",
    "& .fui-Button": { marginTop: tokens.spacingVerticalS },
  },
});

export function Notice({
  intent,
  children,
}: {
  readonly intent: MessageBarIntent;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <MessageBar intent={intent} layout="multiline" role={intent === "error" ? "alert" : "status"}>
      <MessageBarBody className={useStyles().body}>{children}</MessageBarBody>
    </MessageBar>
  );
}
