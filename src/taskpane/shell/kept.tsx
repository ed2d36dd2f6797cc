import { Suspense, useState, type ReactNode } from "react";
import { Checking } from "../controls/checking.tsx";

/** Loads when first shown, and is then hidden and not removed, so that a look elsewhere loses no work. */
export function Kept({
  isShown,
  children,
}: {
  readonly isShown: boolean;
  readonly children: ReactNode;
}): ReactNode {
  const [wasShown, setWasShown] = useState(isShown);
  if (isShown && !wasShown) setWasShown(true);
  return (
    <div hidden={!isShown}>
      {wasShown && <Suspense fallback={<Checking />}>{children}</Suspense>}
    </div>
  );
}
