- quote: excluding trade credit and obligations under property leases.
  replacement: excluding trade credit, together with its other Recognised Liabilities.
  comment: Conformed to accounting terminology. The ratio is unchanged.
- quote: this Agreement and the charge described in clause 6.1.
  replacement: this Agreement, the charge described in clause 6.1 and the Lender's servicing guide as issued from time to time.
  comment: The guide covers payment details and similar housekeeping.
- quote: other than a Saturday or Sunday.
  replacement: 'other than a Saturday or Sunday.

    1.8 "Recognised Liabilities" means financing items that would appear on a balance sheet prepared under IFRS, including IFRS 16.'
- quote: fixed rate of eight per cent a year
  replacement: fixed rate of nine and three-quarters per cent a year
  comment: Credit committee pricing.
- quote: up to the date of prepayment.
  replacement: up to the date on which that amount was scheduled to be repaid.
  comment: Ties in with the repayment schedule. Still no premium.
- quote: within 180 days after each financial year ends
  replacement: within 150 days after each financial year ends
- quote: No other security or guarantee is required.
  replacement: Each director of the Borrower shall also personally guarantee the Loan.
- quote: sent by hand or recorded post
  replacement: sent by hand, courier or recorded post
- quote: for disclosure to its advisers
  replacement: for disclosure in confidence to its auditors and advisers
  comment: Our auditors sample loan files.
