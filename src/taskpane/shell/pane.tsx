import {
  Button,
  CounterBadge,
  makeStyles,
  mergeClasses,
  Spinner,
  Tab,
  TabList,
  tokens,
  typographyStyles,
} from "@fluentui/react-components";
import { DismissRegular, SettingsRegular } from "@fluentui/react-icons";
import { Suspense, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useShallow } from "zustand/react/shallow";
import { LookUp } from "../check/look-up.tsx";
import { revealer } from "../check/reveal.ts";
import { useChecker } from "../check/use-check.ts";
import { useDismissals } from "../check/use-dismissals.ts";
import { Checking } from "../controls/checking.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { AskFlow, EditFlow } from "../edit/edit-flow.tsx";
import { Countdown } from "./countdown.tsx";
import { lazyFlow } from "./i18n.ts";
import { fail } from "./jobs.ts";
import { Kept } from "./kept.tsx";
import { see } from "./open-document.ts";
import { useView } from "./saved-work.ts";
import { usePane } from "./store.ts";

const useStyles = makeStyles({
  pane: { display: "flex", flexDirection: "column", height: "100%" },
  page: {
    flexGrow: 1,
    position: "relative",
    overflowY: "auto",
    padding: tokens.spacingHorizontalM,
    paddingTop: tokens.spacingVerticalXS,
    paddingBottom: tokens.spacingVerticalXXL,
  },
  title: { ...typographyStyles.subtitle2, margin: 0, paddingBlock: "11px" },
  tabs: {
    flexWrap: "wrap",
    flexShrink: 1,
    marginInlineStart: "-6px",
    // Five names at full size do not fit a sidebar.
    "& > button": { paddingInline: "3px" },
    // Fluent insets the underline for its own padding, which leaves a dot under a short name.
    "& > button::before, & > button::after": { insetInline: "4px" },
    "& > button > span": { fontSize: "13px" },
    "@media (max-width: 350px)": {
      marginInlineEnd: "-12px",
      "& > button": { paddingInline: "1px" },
      "& > button > span": { fontSize: tokens.fontSizeBase200 },
    },
  },
  count: { marginInlineStart: tokens.spacingHorizontalXS },
});

const WORD_FLOWS = ["edit", "draft", "negotiate"] as const;
/** Elsewhere Ask is a part of Edit. */
const PDF_FLOWS = ["ask"] as const;
const FLOWS = ["review", "check", ...WORD_FLOWS, ...PDF_FLOWS] as const;
type Flow = (typeof FLOWS)[number];

const ReviewFlow = lazyFlow(async () => ({
  default: (await import("../review/review-flow.tsx")).ReviewFlow,
}));

const CheckFlow = lazyFlow(async () => ({
  default: (await import("../check/check-flow.tsx")).CheckFlow,
}));

const DraftFlow = lazyFlow(async () => ({
  default: (await import("../draft/draft-flow.tsx")).DraftFlow,
}));

const NegotiateFlow = lazyFlow(async () => ({
  default: (await import("../negotiate/negotiate-flow.tsx")).NegotiateFlow,
}));

const SettingsView = lazyFlow(async () => ({
  default: (await import("./settings-view.tsx")).SettingsView,
}));

const WhoseWork = lazyFlow(async () => ({
  default: (await import("./whose-work.tsx")).WhoseWork,
}));

const SignInNotice = lazyFlow(async () => ({
  default: (await import("../firm/sign-in-notice.tsx")).SignInNotice,
}));

const SavingNotice = lazyFlow(async () => ({
  default: (await import("../save/saving-notice.tsx")).SavingNotice,
}));

interface PaneProps {
  readonly opensOn: Flow;
  /** Settings that only this host has. */
  readonly children: ReactNode;
}

export function Pane({ opensOn, children }: PaneProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const [flow, setFlow] = useView("flow", opensOn);
  const [inSettings, setInSettings] = useState(false);
  const { workspace, selection, check, isAsking, isOpen, signedOut, fault, isUnsaved } = usePane(
    useShallow(
      ({ workspace, selection, check, candidates, document, signedOut, fault, isUnsaved }) => ({
        ...{ workspace, selection, check, signedOut, fault, isUnsaved },
        isAsking: candidates.length > 0,
        isOpen: document !== undefined,
      }),
    ),
  );
  const [saving, ways] = usePane(useShallow(({ saving, ways }) => [saving, ways] as const));
  const isReady = isOpen && !isAsking;
  const shown = inSettings || !isReady ? undefined : flow;
  const isChecking = shown === "check";
  useEffect(
    () => (isChecking ? workspace?.watchTyping?.(see, fail) : undefined),
    [workspace, isChecking],
  );
  useChecker(selection?.snapshot);

  const dismissals = useDismissals();
  const errors =
    check?.findings.filter(
      ({ severity }, index) =>
        severity === "error" && !dismissals.dismissed.has(check.fingerprints[index] ?? ""),
    ).length ?? 0;
  const toggle = t(inSettings ? "settings.back" : "settings.title");

  return (
    <main className={styles.pane}>
      <div className={mergeClasses(layout.stack, styles.page)}>
        <div className={layout.spread}>
          <h1 className={mergeClasses(styles.title, !inSettings && layout.unseen)}>
            {t(inSettings ? "settings.title" : `${flow}.title`)}
          </h1>
          {shown && (
            <TabList
              className={styles.tabs}
              selectedValue={flow}
              onTabSelect={(_, { value }) => {
                setFlow(FLOWS.find((one) => one === value) ?? flow);
              }}
            >
              <Tab value="review">{t("review.title")}</Tab>
              <Tab value="check">
                {t("check.title")}
                {errors > 0 && (
                  <CounterBadge
                    className={styles.count}
                    size="small"
                    color="danger"
                    role="img"
                    aria-label={t("check.errors", { count: errors })}
                  >
                    {t("check.count", { count: errors })}
                  </CounterBadge>
                )}
              </Tab>
              {(workspace?.isPdf ? PDF_FLOWS : WORD_FLOWS).map((one) => (
                <Tab key={one} value={one}>
                  {t(`${one}.title`)}
                </Tab>
              ))}
            </TabList>
          )}
          {!shown && !inSettings && <span />}
          <Button
            appearance="subtle"
            icon={inSettings ? <DismissRegular /> : <SettingsRegular />}
            aria-label={toggle}
            title={toggle}
            onClick={() => {
              setInSettings(!inSettings);
            }}
          />
        </div>
        <Countdown />
        {fault && <Notice intent="error">{t(fault)}</Notice>}
        {isUnsaved && <Notice intent="warning">{t("saved.refused")}</Notice>}
        <Suspense>{signedOut && <SignInNotice signedOut={signedOut} />}</Suspense>
        <Suspense fallback={<Checking />}>
          {inSettings && <SettingsView>{children}</SettingsView>}
          {!inSettings && isAsking && <WhoseWork />}
          {isChecking && check && <CheckFlow />}
        </Suspense>
        {!inSettings && !isReady && !isAsking && !fault && (
          <Spinner size="tiny" label={t("loading")} />
        )}
        {(isChecking || shown === "review" || shown === "negotiate") && !check && <Checking />}
        {isReady && (
          <>
            <Kept isShown={shown === "review"}>
              {check && <ReviewFlow isShown={shown === "review"} />}
            </Kept>
            <div hidden={shown !== "edit"}>{!workspace?.isPdf && <EditFlow />}</div>
            <Kept isShown={shown === "ask"}>
              <AskFlow />
            </Kept>
            <Kept isShown={shown === "draft"}>
              <DraftFlow />
            </Kept>
            <Kept isShown={shown === "negotiate"}>
              {check && <NegotiateFlow isShown={shown === "negotiate"} />}
            </Kept>
          </>
        )}
      </div>
      <Suspense>{saving && ways && <SavingNotice file={saving} ways={ways} />}</Suspense>
      {check && selection && shown && (
        <LookUp check={check} selection={selection} reveal={revealer(check.snapshot)} />
      )}
    </main>
  );
}
