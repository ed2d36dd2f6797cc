# The papers and this key are model-written.
items:
- id: services-position
  kind: position
  clause: 1
  says: Services provided with reasonable skill and care.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-3.txt
  - deal-4.txt
- id: payment-position
  kind: position
  clause: 2
  says: Payment within 30 days of invoice date.
  deals:
  - deal-3.txt
- id: payment-fallback-1
  kind: fallback
  clause: 2
  says: Payment within 45 days.
  deals:
  - deal-1.txt
  - deal-2.txt
- id: payment-fallback-2
  kind: fallback
  clause: 2
  says: Payment within 60 days.
  deals:
  - deal-4.txt
- id: interest-position
  kind: position
  clause: 3
  says: Interest at 4% above base rate.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-4.txt
- id: interest-fallback-1
  kind: fallback
  clause: 3
  says: Interest at 2% above base rate.
  deals:
  - deal-3.txt
- id: increases-position
  kind: position
  clause: 4
  says: Yearly fee increases of up to 6% on 30 days' notice.
  deals:
  - deal-1.txt
  - deal-3.txt
- id: increases-fallback-1
  kind: fallback
  clause: 4
  says: Increases of up to 4%.
  deals:
  - deal-2.txt
- id: increases-fallback-2
  kind: fallback
  clause: 4
  says: Increases limited to the lower of 3% and CPI.
  deals:
  - deal-4.txt
- id: term-position
  kind: position
  clause: 5
  says: 24-month term, with 12-month renewals unless 90 days' notice is given.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-3.txt
  - deal-4.txt
- id: termination-position
  kind: position
  clause: 6
  says: Termination for material breach unremedied for 30 days; no customer termination for convenience.
  deals:
  - deal-1.txt
  - deal-3.txt
- id: termination-fallback-1
  kind: fallback
  clause: 6
  says: Termination for convenience after 12 months on 90 days' notice, paying 50% of remaining fees.
  deals:
  - deal-2.txt
- id: termination-fallback-2
  kind: fallback
  clause: 6
  says: Termination for convenience after 12 months on 90 days' notice, without charge.
  deals:
  - deal-4.txt
- id: warranty-position
  kind: position
  clause: 7
  says: Re-performance if notified within 30 days of delivery; implied warranties excluded.
  deals:
  - deal-2.txt
- id: warranty-fallback-1
  kind: fallback
  clause: 7
  says: 60-day warranty period.
  deals:
  - deal-1.txt
- id: warranty-fallback-2
  kind: fallback
  clause: 7
  says: 90-day warranty period.
  deals:
  - deal-3.txt
  - deal-4.txt
- id: ip-position
  kind: position
  clause: 8
  says: Supplier owns tools, methods and deliverables; customer has a non-exclusive internal licence during the term.
  deals:
  - deal-1.txt
  - deal-2.txt
- id: ip-fallback-1
  kind: fallback
  clause: 8
  says: Perpetual internal licence; the supplier still owns the deliverables.
  deals:
  - deal-3.txt
  - deal-4.txt
- id: confidentiality-position
  kind: position
  clause: 9
  says: Mutual confidentiality for the term and three years after.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-3.txt
  - deal-4.txt
- id: cap-position
  kind: position
  clause: 10
  says: Liability capped at 100% of fees paid in the previous 12 months.
  deals:
  - deal-1.txt
- id: cap-fallback-1
  kind: fallback
  clause: 10
  says: Cap of 150% of those fees.
  deals:
  - deal-2.txt
  - deal-3.txt
- id: cap-fallback-2
  kind: fallback
  clause: 10
  says: Cap of 200% of those fees.
  deals:
  - deal-4.txt
- id: excluded-loss-position
  kind: position
  clause: 11
  says: Mutual exclusion of lost profit, goodwill and indirect or consequential loss.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-3.txt
  - deal-4.txt
- id: publicity-position
  kind: position
  clause: 12
  says: Supplier may name the customer in marketing.
  deals:
  - deal-3.txt
- id: publicity-fallback-1
  kind: fallback
  clause: 12
  says: Publicity only with prior written consent.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-4.txt
- id: non-solicit-position
  kind: position
  clause: 13
  says: No solicitation of the supplier's staff during the term and for 12 months after.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-3.txt
  - deal-4.txt
- id: entire-agreement-position
  kind: position
  clause: 14
  says: Entire agreement; variations only in signed writing.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-3.txt
  - deal-4.txt
- id: law-position
  kind: position
  clause: 15
  says: Law and exclusive courts of England and Wales.
  deals:
  - deal-1.txt
  - deal-2.txt
  - deal-4.txt
- id: law-fallback-1
  kind: fallback
  clause: 15
  says: Scots law and courts.
  deals:
  - deal-3.txt
