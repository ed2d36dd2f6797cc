import { makeStyles, Tab, TabList, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";

const useStyles = makeStyles({
  // Four fit across 300 px only in small type.
  tabs: {
    flexWrap: "wrap",
    gap: 0,
    "& > button": { paddingInline: tokens.spacingHorizontalXS },
    "& span": { fontSize: tokens.fontSizeBase200 },
  },
});

interface ModeTabsProps<Mode extends string> {
  readonly modes: readonly Mode[];
  readonly nameOf: (mode: Mode) => string;
  readonly mode: Mode;
  readonly onChoose: (mode: Mode) => void;
}

/** The row under a flow's own tab. */
export function ModeTabs<Mode extends string>({
  modes,
  nameOf,
  mode,
  onChoose,
}: ModeTabsProps<Mode>): ReactNode {
  return (
    <TabList
      className={useStyles().tabs}
      size="small"
      appearance="subtle-circular"
      selectedValue={mode}
      onTabSelect={(_, { value }) => {
        onChoose(modes.find((one) => one === value) ?? mode);
      }}
    >
      {modes.map((one) => (
        <Tab key={one} value={one}>
          {nameOf(one)}
        </Tab>
      ))}
    </TabList>
  );
}
