import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useLayout } from "./layout.ts";

const useStyles = makeStyles({
  summary: {
    ...typographyStyles.caption1,
    paddingBlock: tokens.spacingVerticalXS,
    color: tokens.colorBrandForegroundLink,
    cursor: "pointer",
  },
  content: { gap: tokens.spacingVerticalS, paddingBlock: tokens.spacingVerticalS },
});

/** Draws its content only once it is opened. */
export function Disclosure({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  const [styles, layout] = [useStyles(), useLayout()];
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details
      onToggle={({ currentTarget }) => {
        setIsOpen(currentTarget.open);
      }}
    >
      <summary className={styles.summary}>{label}</summary>
      {isOpen && <div className={mergeClasses(layout.tight, styles.content)}>{children}</div>}
    </details>
  );
}
