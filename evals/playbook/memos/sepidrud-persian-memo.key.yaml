# The papers and this key are model-written.
items:
- id: advance-position
  kind: position
  says: Advance payment of 30% before work starts.
- id: advance-20-fallback
  kind: fallback
  says: Advance of 20%.
- id: advance-15-fallback
  kind: fallback
  says: Advance of 15% for large contracts (above 50 billion rials).
- id: advance-escalation
  kind: escalation
  says: Finance Director approves an advance below 20% (15% for large contracts).
- id: advance-walk-away-position
  kind: position
  says: Never sign without an advance payment.
- id: payment-position
  kind: position
  says: Progress statements paid within 15 days of submission.
- id: payment-fallback
  kind: fallback
  says: 30 days, provided there is a right to suspend for late payment.
- id: indexation-position
  kind: position
  says: Support fees adjusted yearly by Statistical Centre of Iran inflation.
- id: indexation-fallback
  kind: fallback
  says: Fixed yearly increase of 25%.
- id: indexation-walk-away-position
  kind: position
  says: No fixed price for more than 18 months.
- id: security-position
  kind: position
  says: Performance security is a promissory note for 10% of the price.
- id: security-fallback
  kind: fallback
  says: Bank guarantee of up to 5% of the price.
- id: security-escalation
  kind: escalation
  says: Managing Director approves in writing any guarantee cheque.
- id: acceptance-position
  kind: position
  says: Ten working days to object in writing; silence is acceptance (model wording given).
- id: acceptance-fallback
  kind: fallback
  says: Up to 20 working days if deemed acceptance stays.
- id: delay-position
  kind: position
  says: Delay damages of 0.1% a day of the delayed stage, capped at 5% of the contract price.
- id: delay-fallback
  kind: fallback
  says: Delay damages cap up to 10%.
- id: delay-walk-away-position
  kind: position
  says: No uncapped delay damages.
- id: warranty-position
  kind: position
  says: Free defect correction for six months from delivery.
- id: warranty-fallback
  kind: fallback
  says: Twelve months for large contracts only.
- id: warranty-escalation
  kind: escalation
  says: Technical Deputy approves defect periods beyond those limits.
- id: cap-position
  kind: position
  says: Liability capped at 50% of sums received under the contract.
- id: cap-fallback
  kind: fallback
  says: Cap of 100% of the contract price.
- id: cap-escalation
  kind: escalation
  says: Board approves any higher cap.
- id: ip-position
  kind: position
  says: Company keeps software and source code; client gets a non-exclusive, non-transferable licence.
- id: ip-fallback
  kind: fallback
  says: Escrow with an agreed trustee, released only on dissolution or bankruptcy.
- id: ip-walk-away-position
  kind: position
  says: No transfer of ownership of the product core.
- id: ip-escalation
  kind: escalation
  says: Technical Deputy (by cross-reference to the defect period) approves transferring ownership of custom modules.
- id: confidentiality-position
  kind: position
  says: Mutual confidentiality lasting three years after the contract ends.
- id: confidentiality-fallback
  kind: fallback
  says: Five years for banks and insurers.
- id: termination-position
  kind: position
  says: Termination only for material breach after written notice with 30 days to cure.
- id: termination-fallback
  kind: fallback
  says: Termination without cause on 60 days' notice, paying for work done plus 10% of the remaining price.
- id: barter-escalation
  kind: escalation
  says: Finance Director approves in advance any settlement of receivables in goods or real property.
- id: force-majeure-position
  kind: position
  says: Force majeure expressly names nationwide internet shutdown and new sanctions.
- id: force-majeure-fallback
  kind: fallback
  says: Sanctions may be dropped, but internet shutdown must stay.
- id: disputes-position
  kind: position
  says: Disputes go to the Arbitration Center of the Iran Chamber.
- id: disputes-fallback
  kind: fallback
  says: Tehran courts for government clients.
- id: disputes-escalation
  kind: escalation
  says: Both Legal Director and Managing Director approve foreign law or a foreign forum.
- id: no-hire-position
  kind: position
  says: Client may not hire company staff during the contract and for two years after.
- id: no-hire-fallback
  kind: fallback
  says: One year after the contract ends.
- id: large-deal-escalation
  kind: escalation
  says: Board approves before signature any contract above 200 billion rials.
