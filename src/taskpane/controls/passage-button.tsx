import { makeStyles, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Direction } from "../../core/language/traits.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "./layout.ts";
import { Name } from "./outside-text.tsx";

const useStyles = makeStyles({ words: { fontSize: "13px" } });

interface PassageButtonProps {
  readonly heading?: ReactNode;
  readonly address?: string;
  readonly direction?: Direction;
  readonly onReveal: () => void;
  readonly children: ReactNode;
}

/** Some of the contract's words under their address. Pressing it shows them in the document. */
export function PassageButton({
  heading,
  address,
  direction,
  onReveal,
  children,
}: PassageButtonProps): ReactNode {
  const [styles, layout] = [useStyles(), useLayout()];
  return (
    <button className={mergeClasses(layout.tight, layout.place)} onClick={onReveal}>
      {heading}
      {address && <Name className={layout.address}>{address}</Name>}
      <span className={mergeClasses(layout.prose, styles.words)} dir={direction ?? "auto"}>
        {typeof children === "string" ? inert(children) : children}
      </span>
    </button>
  );
}
