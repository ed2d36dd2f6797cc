# The papers and this key are model-written.
items:
- id: payment-position
  kind: position
  says: Pay 60 days from a correct invoice.
- id: payment-45-fallback
  kind: fallback
  says: Pay in 45 days.
- id: payment-small-supplier-fallback
  kind: fallback
  says: 30 days for suppliers with fewer than 50 employees.
- id: payment-escalation
  kind: escalation
  says: Treasurer approves less than 45 days, outside the small-supplier rule.
- id: advance-position
  kind: position
  says: No advance payments; pay in arrears.
- id: advance-fallback
  kind: fallback
  says: Advance of up to 15% of contract value against a bank guarantee.
- id: advance-escalation
  kind: escalation
  says: CFO approves advances above 15%.
- id: price-position
  kind: position
  says: Prices fixed for the initial term.
- id: price-fallback
  kind: fallback
  says: After month 24, one rise a year at the lower of CPI and 3%.
- id: price-walk-away-position
  kind: position
  says: No discretionary repricing by the supplier.
- id: cap-position
  kind: position
  says: Supplier's cap is the greater of $2 million and 200% of annual charges.
- id: cap-tier-1-fallback
  kind: fallback
  says: 'Tier 1 (contract value $500,000 or more): 150% of annual charges, minimum $1 million.'
- id: cap-tier-2-fallback
  kind: fallback
  says: 'Tier 2 (below $500,000): 100% of annual charges.'
- id: cap-walk-away-position
  kind: position
  says: No cap below one year's charges.
- id: cap-escalation
  kind: escalation
  says: General Counsel approves a Tier 1 cap below the fallback.
- id: uncapped-position
  kind: position
  says: Confidentiality, data breach and IP indemnity are uncapped.
- id: uncapped-fallback
  kind: fallback
  says: Separate $5 million cap for data breach only.
- id: uncapped-escalation
  kind: escalation
  says: General Counsel (by cross-reference to row 4) approves a data cap below $5 million in either tier.
- id: indemnity-position
  kind: position
  says: Worldwide IP indemnity with defense costs.
- id: indemnity-fallback
  kind: fallback
  says: IP indemnity for the US and Canada only.
- id: indemnity-walk-away-position
  kind: position
  says: Walk away if there is no IP indemnity.
- id: deliverables-position
  kind: position
  says: Calderbrook owns deliverables on creation.
- id: deliverables-fallback
  kind: fallback
  says: Supplier owns, with a perpetual royalty-free license extending to affiliates, except recipe-derived work.
- id: recipes-walk-away-position
  kind: position
  says: Calderbrook must own anything derived from its recipes, formulations or process settings, or end the negotiation (model wording given).
- id: convenience-position
  kind: position
  says: Calderbrook may terminate for convenience on 30 days' notice without a fee.
- id: convenience-fallback
  kind: fallback
  says: 90 days' notice and documented unrecovered set-up costs.
- id: convenience-escalation
  kind: escalation
  says: VP Procurement approves giving up termination for convenience.
- id: renewal-position
  kind: position
  says: Renewal only by Calderbrook's written notice.
- id: renewal-fallback
  kind: fallback
  says: Automatic renewal for up to 12 months with a supplier reminder 90 days ahead.
- id: warranty-position
  kind: position
  says: Conformity to specification for 180 days after acceptance.
- id: warranty-fallback
  kind: fallback
  says: 90-day warranty.
- id: warranty-walk-away-position
  kind: position
  says: No as-is services.
- id: incidents-position
  kind: position
  says: Security incident notice within 24 hours of discovery.
- id: incidents-fallback
  kind: fallback
  says: Notice within 48 hours.
- id: incidents-escalation
  kind: escalation
  says: CISO approves notice longer than 48 hours.
- id: subcontracting-position
  kind: position
  says: Subcontracting needs prior written consent.
- id: subcontracting-fallback
  kind: fallback
  says: Affiliates on notice, supplier remaining liable.
- id: insurance-position
  kind: position
  says: $5 million professional liability insurance.
- id: insurance-fallback
  kind: fallback
  says: $2 million for Tier 2 only.
- id: insurance-escalation
  kind: escalation
  says: Risk Manager approves any other reduction.
- id: law-position
  kind: position
  says: Illinois law and Cook County courts.
- id: law-fallback
  kind: fallback
  says: New York or Delaware law and courts.
- id: law-escalation
  kind: escalation
  says: General Counsel approves any other law or courts, or arbitration.
- id: transition-position
  kind: position
  says: Six months' transition assistance at contract rates on any termination or expiry.
- id: transition-fallback
  kind: fallback
  says: Three months for Tier 2.
- id: exclusivity-position
  kind: position
  says: No exclusivity or minimum volumes.
- id: minimum-spend-fallback
  kind: fallback
  says: If the price justifies it, minimum spend up to 60% of forecast for the first year only.
- id: exclusivity-escalation
  kind: escalation
  says: CFO approves any exclusivity.
- id: long-term-escalation
  kind: escalation
  says: CFO approves an initial term longer than five years.
- id: offshore-data-escalation
  kind: escalation
  says: CISO approves holding employee or consumer personal data outside the US, regardless of value.
- id: many-fallbacks-escalation
  kind: escalation
  says: VP Procurement approves a Tier 1 contract using four or more fallbacks.
