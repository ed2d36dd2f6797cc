import { Checkbox } from "@fluentui/react-components";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Markup } from "../../core/document/markup.ts";
import type { Finding } from "../../features/check/finding.ts";
import { isCleanAgreed } from "../../features/negotiate/last-check.ts";
import { outgoingComments } from "../../features/negotiate/outgoing-comments.ts";
import { writtenIn } from "../../features/negotiate/round.ts";
import { placeInFull } from "../../features/negotiate/wording.ts";
import type { Copy } from "../../hosts/docx/clean/clean.ts";
import { isolated } from "../../locales/isolated.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { sentenceFor } from "../check/sentence.ts";
import { Checking } from "../controls/checking.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { fileNameFor } from "../controls/file-name.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Paged } from "../controls/paged.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { attempt, useJob } from "../shell/jobs.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { CopyView } from "./copy-view.tsx";
import { ANSWERING, type Negotiation } from "./negotiation.ts";
import { OpenPointsView } from "./open-points-view.tsx";
import { OutgoingCommentsView } from "./outgoing-comments-view.tsx";

/** One state of the document. */
interface Checked {
  /** Undefined where the host gives no file. The check can still be made. */
  readonly bytes: Uint8Array | undefined;
  readonly markup: Markup;
}

export function SendStage({ negotiation }: { readonly negotiation: Negotiation }): ReactNode {
  const { t } = useTranslation();
  const { round, changes, returned, now, update } = negotiation;
  const [layout, language, job] = [useLayout(), useLanguage(), useJob(`${ANSWERING}.send`)];
  const [checked, setChecked] = useState<Checked>();
  const [made, setMade] = useState<{ redline: Copy; clean: Copy; without: string } | "changed">();

  /** Gives the state that was already checked, if the document is still in it. */
  async function checkAgain(bytes: Uint8Array | undefined): Promise<Checked | undefined> {
    const markup = bytes ? await worker.negotiate.markupOfFile(bytes) : now;
    if (checked && (await worker.negotiate.readAlike(markup, checked.markup)))
      return { ...checked, bytes };
    setChecked({ bytes, markup });
    setMade(checked ? "changed" : undefined);
    return undefined;
  }
  const onChange = useEffectEvent(() => {
    attempt(returned.markup.file().then(checkAgain));
  });
  useEffect(() => {
    onChange();
  }, [now]);

  const { now: current, last: found } = useWorked(
    worker.negotiate.checkLast,
    checked && [checked.markup, round, changes],
  );

  if (!checked || found?.markup !== checked.markup) return <Checking />;
  const { markup, unfinished, errors, open, conceded } = found;
  // A tick shows at once.
  const comments = outgoingComments(markup, round, changes, writtenIn(round));
  const mayClean = isCleanAgreed(conceded, round);
  const title = fileNameFor(markup.snapshot);
  const without = JSON.stringify(comments.leftOut);
  // A tick changed since then must not leave the old redline on offer.
  const copies = typeof made === "object" && made.without === without ? made : undefined;
  const mustDelete = !checked.bytes && comments.leftOut.length > 0;
  const places = new Intl.ListFormat(language).format(
    new Set(conceded.map(({ place }) => isolated(placeInFull(place, t)))),
  );

  async function make(): Promise<void> {
    const state = await checkAgain(await returned.markup.file());
    if (!state?.bytes) return;
    const { redline, clean, outgoing } = await worker.negotiate.copiesOf(
      state.bytes,
      markup,
      comments.leftOut,
    );
    update((last) => ({ ...last, outgoing }));
    setMade({ redline, clean, without });
  }

  const findings = (title: string, all: readonly Finding[]): ReactNode =>
    all.length > 0 && (
      <section className={layout.tight} aria-label={title}>
        <h3 className={layout.heading}>{title}</h3>
        <Paged items={all} first={5}>
          {({ message, evidence }, index) => (
            <div key={index}>
              <p className={layout.prose}>{sentenceFor(message, t)}</p>
              <Paged items={evidence} first={2}>
                {(one, at) => <EvidenceView key={at} evidence={one} snapshot={markup.snapshot} />}
              </Paged>
            </div>
          )}
        </Paged>
      </section>
    );

  return (
    <div className={layout.stack}>
      <h2 className={layout.heading}>{t("negotiate.send.title")}</h2>
      {current?.isClear && !mustDelete && (
        <Notice intent="success">{t("negotiate.send.clear")}</Notice>
      )}
      {changes.isOtherContract && <Notice intent="warning">{t("negotiate.otherContract")}</Notice>}
      {!round.sent && <Notice intent="warning">{t("negotiate.untracked.unchecked")}</Notice>}
      <OpenPointsView points={open} />
      {findings(t("negotiate.send.errors"), errors)}
      {findings(t("negotiate.send.open"), unfinished)}
      <OutgoingCommentsView
        comments={comments}
        hasFile={checked.bytes !== undefined}
        update={update}
      />
      {made === "changed" && <Notice intent="info">{t("negotiate.send.changed")}</Notice>}
      {!checked.bytes ? (
        <Notice intent="info">{t("negotiate.send.noFile")}</Notice>
      ) : copies ? (
        <>
          <CopyView
            copy={copies.redline}
            label={t("negotiate.send.redline")}
            name={`${title}.redline.docx`}
          />
          {conceded.length > 0 && (
            <Checkbox
              checked={mayClean}
              label={t("negotiate.send.cleanAccepts", { places })}
              onChange={(_, { checked: isAgreed }) => {
                const cleanAccepts = isAgreed ? conceded.map(({ id }) => id) : [];
                update((last) => ({ ...last, cleanAccepts }));
              }}
            />
          )}
          {mayClean && (
            <CopyView
              copy={copies.clean}
              label={t("negotiate.send.clean")}
              name={`${title}.clean.docx`}
            />
          )}
        </>
      ) : (
        <JobButton
          job={job}
          label={t("negotiate.send.make")}
          progress={t("negotiate.send.making")}
          onStart={() => {
            job.start(make);
          }}
        />
      )}
      {checked.bytes && <p className={layout.quiet}>{t("negotiate.send.untouched")}</p>}
    </div>
  );
}
