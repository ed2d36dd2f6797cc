# The papers and this key are model-written.
items:
- id: payment-position
  kind: position
  says: Invoice annually in advance; payment within 30 days of invoice date.
- id: payment-45-fallback
  kind: fallback
  says: Payment within 45 days.
- id: payment-60-fallback
  kind: fallback
  says: Payment within 60 days for a Major Account (annual value above GBP 400,000).
- id: payment-escalation
  kind: escalation
  says: Finance Director approves periods beyond 45 days (60 for a Major Account).
- id: interest-position
  kind: position
  says: Late interest at 4% a year above Bank of England base rate.
- id: interest-fallback
  kind: fallback
  says: Interest at 2% above base.
- id: uplift-position
  kind: position
  says: Fees rise each anniversary by the greater of CPI and 3%.
- id: uplift-fallback
  kind: fallback
  says: CPI alone, capped at 5%.
- id: mfc-walk-away-position
  kind: position
  says: Never give a most-favoured-customer promise.
- id: term-position
  kind: position
  says: Initial term of 36 months.
- id: term-fallback
  kind: fallback
  says: 24 months if implementation is paid in full on signature.
- id: renewal-position
  kind: position
  says: Automatic 12-month renewals unless either side gives 90 days' notice.
- id: renewal-fallback
  kind: fallback
  says: 60 days' notice of non-renewal.
- id: convenience-position
  kind: position
  says: No right to terminate for convenience.
- id: convenience-fallback
  kind: fallback
  says: Termination after month 18 on six months' notice and payment of half the remaining fees.
- id: convenience-escalation
  kind: escalation
  says: Finance Director approves any termination for convenience right before it is offered, even the fallback.
- id: cap-position
  kind: position
  says: Liability capped at fees paid in the preceding 12 months (model wording given).
- id: cap-fallback
  kind: fallback
  says: Cap of 150% of those fees.
- id: cap-escalation
  kind: escalation
  says: General Counsel approves a general cap above 150%.
- id: cap-walk-away-position
  kind: position
  says: No unlimited liability, except negligent death or personal injury, fraud and what cannot lawfully be limited.
- id: indirect-loss-position
  kind: position
  says: Neither party is liable for indirect or consequential loss or lost profits.
- id: indirect-loss-fallback
  kind: fallback
  says: Reasonable replacement-service costs are recoverable as direct loss within the cap.
- id: indemnity-position
  kind: position
  says: Indemnity only for third-party claims that the platform infringes UK IP rights.
- id: indemnity-eu-fallback
  kind: fallback
  says: Extend the IP indemnity to the EU.
- id: indemnity-us-fallback
  kind: fallback
  says: Extend it also to the US for a Major Account only.
- id: availability-position
  kind: position
  says: 99.5% availability, measured monthly, excluding planned maintenance.
- id: availability-fallback
  kind: fallback
  says: 99.9% for customers buying the dual-region option.
- id: availability-escalation
  kind: escalation
  says: CTO signs off in writing any figure above 99.9%.
- id: credits-position
  kind: position
  says: Service credits are the sole remedy and limited to 10% of the month's fees.
- id: credits-fallback
  kind: fallback
  says: Termination right after three consecutive months of missed availability.
- id: fee-holiday-escalation
  kind: escalation
  says: Chief Revenue Officer approves any free period or fee holiday.
- id: ip-position
  kind: position
  says: Harrowgate owns the platform and all improvements, even if customer-suggested or funded.
- id: ip-walk-away-position
  kind: position
  says: No assignment of any platform code.
- id: ip-fallback
  kind: fallback
  says: Perpetual non-exclusive internal licence to a customer-funded bespoke report or connector.
- id: breach-notice-position
  kind: position
  says: Notify personal data breaches within 72 hours of confirmation.
- id: breach-notice-fallback
  kind: fallback
  says: Notify within 48 hours.
- id: data-cap-position
  kind: position
  says: Data protection claims sit inside the general cap.
- id: data-cap-fallback
  kind: fallback
  says: Separate cap at the lower of three times annual value and GBP 1 million.
- id: data-cap-escalation
  kind: escalation
  says: Both General Counsel and Finance Director approve a higher data cap.
- id: audit-position
  kind: position
  says: ISO 27001 certificate and penetration test summary instead of on-site audit.
- id: audit-fallback
  kind: fallback
  says: FCA- or PRA-regulated customers may audit on site once a year, at own cost, on 20 business days' notice (model wording given).
- id: assignment-position
  kind: position
  says: Free to assign to a group company or buyer of the business without consent.
- id: assignment-fallback
  kind: fallback
  says: Customer may terminate within 30 days if the buyer is one of up to five competitors named in the order form.
- id: assignment-escalation
  kind: escalation
  says: General Counsel (by cross-reference to the general cap) approves any other change-of-control right.
- id: law-position
  kind: position
  says: English law and exclusive jurisdiction of the courts of England and Wales.
- id: law-fallback
  kind: fallback
  says: Scots or Irish law and courts for a customer based there.
- id: law-escalation
  kind: escalation
  says: General Counsel approves any other law or forum.
- id: publicity-position
  kind: position
  says: Right to use the customer's name and logo in marketing.
- id: publicity-fallback
  kind: fallback
  says: Each use subject to prior written consent.
- id: customer-paper-escalation
  kind: escalation
  says: Chief Revenue Officer approves, before review, customer paper with annual value below GBP 75,000.
- id: large-deal-escalation
  kind: escalation
  says: Chief Executive approves any agreement with annual value above GBP 1.5 million.
