import { paragraphsOf } from "../../core/contract/retrieval/excerpt.ts";
import { sidesOf } from "../../core/contract/sides.ts";
import { evidenceFor } from "../../core/proposal/gates/evidence.ts";
import { spellingKey } from "../../core/text/plain.ts";
import { failureKey } from "../../model/outcome.ts";
import { partsOf, readsWhole } from "./excerpts.ts";
import type { Brief } from "./review.ts";
import { setGap, sidesIn, sourcesFor, type Reviewing } from "./reviewing.ts";
import { briefRole } from "./roles/brief.ts";
import { proverFor } from "./unverified.ts";

/** Has the model say what the instrument is and who is party to it, and keeps what code can find in the text. */
export async function readBrief(work: Reviewing): Promise<void> {
  const {
    contract,
    review: { retainer, snapshot },
  } = work;
  const { client, language } = retainer;
  const paragraphs = readsWhole(work)
    ? paragraphsOf(contract)
    : (partsOf(contract)[0]?.paragraphs ?? []);
  const reply = await work.ask(briefRole, {
    paragraphs,
    sources: sourcesFor(work.review),
    client,
    language,
  });
  if (reply.kind !== "value") {
    work.update({ sides: work.review.sides ?? sidesOf(contract, client) ?? sidesIn(work.review) });
    setGap(work, "brief", failureKey(reply));
    return;
  }

  const text = spellingKey(paragraphs.map((one) => one.text).join("\n"));
  const stands = (words: string): boolean =>
    words.trim() !== "" && text.includes(spellingKey(words));
  const { title, instrument, terms } = reply.value;
  const parties = reply.value.parties
    .map((one) => ({ ...one, names: one.names.filter(stands) }))
    .filter(({ names }) => names.length > 0);

  const { prove, unverified } = proverFor(work);
  const brief: Brief = {
    title: title && stands(title) ? title.trim() : undefined,
    instrument: prove(instrument),
    parties: parties.map(({ names }) => names),
    terms: terms.flatMap(({ term, summary, evidence: quotes }) => {
      const evidence = quotes.flatMap(
        (quote) => evidenceFor(snapshot, paragraphs, quote, retainer.sources) ?? [],
      );
      return evidence.length > 0 ? { term, summary: prove(summary), evidence } : [];
    }),
    unverified: unverified(),
  };
  const [us, rival] = parties.filter(({ isClient }) => isClient);
  const found =
    us && !rival
      ? { us: us.names, them: parties.find((one) => one !== us)?.names ?? [] }
      : undefined;
  // Where the model finds no parties either, the lawyer's word is all that there is.
  const sides =
    work.review.sides ?? found ?? (parties.length < 2 ? sidesIn(work.review) : undefined);
  work.update({ brief, sides });
  setGap(work, "brief");
}
