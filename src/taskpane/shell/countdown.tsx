import { makeStyles } from "@fluentui/react-components";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "../controls/notice.tsx";
import { usePane } from "./store.ts";

const useStyles = makeStyles({
  // The button that started the work may be far down the page.
  inView: { position: "sticky", top: 0, zIndex: 1 },
});

const secondsUntil = (time: number): number => Math.ceil((time - Date.now()) / 1000);

/** Shown while any call waits for a busy service, or for the server's own limit. */
export function Countdown(): ReactNode {
  const until = usePane(({ waits }) => Math.max(0, ...waits.map((wait) => wait.until)));
  return until > 0 && <Ticking key={until} until={until} />;
}

function Ticking({ until }: { readonly until: number }): ReactNode {
  const { t } = useTranslation();
  const styles = useStyles();
  const [seconds, setSeconds] = useState(() => secondsUntil(until));
  useEffect(() => {
    const timer = setInterval(() => {
      setSeconds(secondsUntil(until));
    }, 250);
    return () => {
      clearInterval(timer);
    };
  }, [until]);
  return (
    seconds > 0 && (
      <div className={styles.inView}>
        <Notice intent="info">
          {t("ai.waiting")} {/* A screen reader is not to read out each second. */}
          <span role="timer" aria-live="off">
            {t("ai.countdown", { seconds })}
          </span>
        </Notice>
      </div>
    )
  );
}
