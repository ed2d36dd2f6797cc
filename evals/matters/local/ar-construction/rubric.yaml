issues:
- id: termination-no-remedy
  weight: 3
  where: Ninth
  issue: The clause lists grounds under a heading but never grants a right to terminate or withdraw the works, or states the consequences.
  fix: Grant termination or withdrawal by notice without a judgment, with site takeover, completion at the contractor's cost, calling of security and damages.
- id: performance-security
  weight: 3
  where: 'Third: final security and retention'
  issue: EGP 700,000 is slight for 900 chalets, arrives up to 90 days after signing, and its replacement guarantee has no stated validity or call terms.
  fix: Require an unconditional on-demand bank guarantee as a percentage of the price, at or soon after signing and valid to final acceptance, with a right of deduction.
- id: price-escalation
  weight: 3
  where: 'Third: prices, item ط'
  issue: Every official rise in material prices from award passes to the employer, with no cap, index or credit for falls, even during contractor delay.
  fix: Fix the price or limit adjustment to named materials by an official index with a cap, both ways, excluding periods of contractor delay.
- id: delay-penalty
  weight: 2
  where: Tenth; Second; Eighth
  issue: The penalty is calculated on late works only in both alternatives, so the distinction fails. Phases have no firm dates and there is no clear remedy at the cap.
  fix: Set phase deadlines, calculate on the whole phase where use is prevented, allow deduction, and preserve termination at the cap.
- id: defects-and-decennial
  weight: 2
  where: Eighth
  issue: There is only a one-year repair duty, with no acceptance procedure, no right to repair at the contractor's cost and no saving for decennial liability under Civil Code Article 651.
  fix: Make acceptance depend on signed minutes, allow repair at its cost, and preserve ten-year liability after final acceptance.
- id: insurance
  weight: 2
  where: Fourth
  issue: Only social insurance for workers is required; nothing insures the works or third-party liability.
  fix: Require contractor's all-risks and third-party cover naming the employer, and place the works at the contractor's risk until handover.
- id: tripartite-committee
  weight: 2
  where: Third; Fifth
  issue: A committee including the contractor prices extras with no voting or deadlock rule. The employer can change quantities only in emergencies.
  fix: Require prior written orders, contract rates and a deciding mechanism with work continuing; allow the employer to vary or omit quantities or phases.
- id: payment-and-extensions
  weight: 2
  where: 'Third: item ج; Eighth'
  issue: Payment falls due a week from submission, inconsistently with the week from certification in Eighth. Delay brings time and unspecified bank interest, and extensions need no timely claim.
  fix: Allow a realistic period from certification, remove or cap interest, and require prompt written claims and employer approval for extensions.
- id: document-priority
  weight: 1
  where: First; Twelfth
  issue: The priority clause refers to general conditions not identified and omits several incorporated documents, while all exchanged correspondence is incorporated.
  fix: Give one complete order of precedence, correct the reference and exclude unaccepted contractor qualifications.
leave:
- The contractor's responsibility for workers, safety and neighbouring property (Fourth).
- The site inspection acknowledgement and the right to inspect and reject (Seventh).
- The discretionary advance against a bank guarantee.
- The 5% retention in principle.
- Continuing liability for subcontractors (Sixth).
- Egyptian courts, addresses for notices, counterparts and blanks.
