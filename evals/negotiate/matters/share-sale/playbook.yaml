name: 'Private company sale: seller positions'
language: en
rules:
- title: Cash at completion
  position: £4,000,000 in cash with no retention.
  fallbacks:
  - Up to £200,000 in escrow for twelve months.
  walk-away: Less than £3,800,000 paid at completion.
- title: Earn-out
  position: Measured on all revenue from the software, with a real chance to challenge the calculation.
  fallbacks:
  - Revenue may be stated net of VAT and refunds.
- title: Cap
  position: £1,000,000 for all claims.
  fallbacks:
  - £1,500,000.
  - £2,000,000.
  walk-away: Any uncapped liability other than for fraud.
- title: Time limit
  position: 18 months from completion.
  fallbacks:
  - 24 months.
  - 24 months, and four years for tax only.
- title: Set-off
  position: Only sums agreed or awarded by a court.
  fallbacks:
  - A disputed sum backed by an independent barrister's opinion may be paid into escrow.
- title: Non-compete
  position: Two years, United Kingdom.
  fallbacks:
  - Three years, United Kingdom and Ireland.
