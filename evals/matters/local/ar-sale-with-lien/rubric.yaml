issues:
- id: registration
  weight: 3
  where: Clause 8; omitted
  issue: Ownership passes only on registration, yet the seller does not undertake to supply documents, sign the final deed or release his privilege after payment.
  fix: Oblige him within a fixed time to deliver title documents, attend the registry or give an irrevocable power, and issue a discharge and release, with a remedy for default.
- id: title-and-encumbrances
  weight: 3
  where: Preamble, clauses 2 and 8
  issue: No root of title is stated and there is no specific warranty against mortgages or other rights. The seller stays owner for thirty months with no bar on reselling or mortgaging.
  fix: State and evidence registered title, warrant freedom from third-party rights, and prohibit further dealings, with refund and damages.
- id: forfeiture
  weight: 3
  where: Clause 9
  issue: Any payment default rescinds the sale without notice, with a deduction said to be beyond judicial review, contrary to mandatory Civil Code Article 224. No refund date is given.
  fix: Require formal notice, a cure period and material default; make compensation reasonable and reviewable; require refund and return of cheques on or before vacating.
- id: land-share
  weight: 3
  where: Clauses 2, 3, 8
  issue: The buyer gets only easements over a few parts and ownership of the buildings of the flat, with no undivided share in land and common parts (compare Article 856).
  fix: Include a proportionate undivided share of the land and all common parts in the sale and price, and describe the area and boundaries.
- id: licence-and-arrears
  weight: 2
  where: Omitted
  issue: Nothing confirms that the flat is licensed and free of building violations, or allocates earlier taxes and utility debts.
  fix: Warrant the licence and absence of violations; put reconciliation costs, earlier dues and disposal tax on the seller; provide for transfer of meters.
- id: cheques
  weight: 2
  where: Clause 6
  issue: Post-dated cheques carry criminal exposure and can be endorsed, with no duty to return them or give receipts.
  fix: Make them non-endorsable and tied to the instalments, with receipts and return on payment or rescission.
- id: latent-defects
  weight: 2
  where: Clause 7
  issue: The inspection acknowledgement may be used against claims for defects.
  fix: Confine it to apparent condition and preserve liability for latent and structural defects.
- id: roof-and-preemption
  weight: 1
  where: Clause 10
  issue: The seller keeps and may dispose of the roof without limit, and the buyer waives pre-emption.
  fix: Preserve roof access for services, bar unlicensed or harmful building and dilution of the buyer's share, and remove or narrow the waiver.
leave:
- Possession on signature (clause 5).
- The lump-sum price and interest-free instalments.
- The seller's privilege until payment in principle, which is customary.
- Proportionate sharing of common expenses and the shared garden.
- Jurisdiction, counterparts, the closing invocation and blanks.
