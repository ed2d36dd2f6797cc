issues:
- id: acceptance-and-payment
  weight: 3
  where: 3(2), 4(1)
  issue: Payment depends on written approval of phases with no criteria, no due dates and no consequence if the employer stays silent.
  fix: Add objective acceptance, written reasons for rejection, deemed acceptance on silence or use for every phase, and a due date for each instalment.
- id: currency
  weight: 3
  where: 3(1)
  issue: The price is in dollars and also an approximate toman range, with no payment currency, rate source or date. The range may be read as a ceiling.
  fix: State which amount governs and a named exchange rate on the day of payment; delete or subordinate the toman range; add VAT on top.
- id: liability-and-ai
  weight: 3
  where: Articles 1 and 4; omitted
  issue: Liability is unlimited, although users will rely on AI output and factory checks for import decisions.
  fix: Cap liability by reference to fees, exclude indirect loss, and disclaim the accuracy of AI output and third-party data, leaving commercial decisions to the employer.
- id: third-party-services
  weight: 3
  where: Article 1, note to Article 3
  issue: Delivery depends on DeepSeek, QCC, TianYanCha, Telegram and GitHub, exposed to sanctions, filtering and API changes. Only cost is allocated, and the Chinese data services are not named in that note.
  fix: Make the employer obtain and pay for all access and permissions; excuse outages, sanctions and filtering, with extra time and paid rework.
- id: scope
  weight: 2
  where: Article 1, Article 2, Annex 1
  issue: Scope is broad with absolute promises and no change procedure. Annex 1 adds an 11-step supply-chain process absent from Article 1 and marks everything as already delivered.
  fix: Close and reconcile the scope, correct the status column, and require written change orders with price and time.
- id: default-and-exit
  weight: 2
  where: Articles 2 and 3; omitted
  issue: There is no remedy for late payment, no extension for employer delay after the start, and no termination or payment for work done.
  fix: Add suspension, extension of time, late-payment damages and termination with payment for completed work.
- id: background-ip
  weight: 2
  where: 4(3), payment stage four
  issue: All source rights pass with no carve-out for existing tools or open source, and the repository is handed over before the last payment.
  fix: Reserve pre-existing and reusable components under a licence to the employer, recognise open-source terms, and hand over source only after full payment.
- id: warranty-scope
  weight: 1
  where: 4(2)
  issue: Free support and bug fixing are undefined.
  fix: Limit them to reproducible departures from the specification, excluding new features, changes by others and third-party faults.
- id: disputes
  weight: 1
  where: Omitted
  issue: There is no dispute or notice clause.
  fix: Add a workable Iranian court or arbitration clause and a method of giving notice.
leave:
- The 30% advance and the instalment split, which adds up.
- Ownership passing only after full payment.
- Third-party costs on the employer.
- Time running from receipt of the advance and all information.
- The 60-day length of the warranty.
- Party blanks and product names.
