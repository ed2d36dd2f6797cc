import { useEffect, useRef, type ReactNode } from "react";
import { useLayout } from "../../controls/layout.ts";

/** Takes the focus, since the button that led here has gone. */
export function StepHeading({ children }: { readonly children: ReactNode }): ReactNode {
  const layout = useLayout();
  const self = useRef<HTMLHeadingElement>(null);
  useEffect(() => self.current?.focus(), []);
  return (
    <h2 ref={self} tabIndex={-1} className={layout.heading} style={{ outline: "none" }}>
      {children}
    </h2>
  );
}
