name: Borrowing positions
language: en
rules:
- title: Pricing
  position: Eight per cent fixed and a £25,000 fee.
  fallbacks:
  - A fee of up to £37,500.
  - Up to 8.5 per cent fixed.
  walk-away: More than nine per cent.
- title: Prepayment
  position: At any time without premium.
  fallbacks:
  - One per cent of the amount prepaid in the first year only.
  walk-away: Make-whole payments.
- title: Financial covenant
  position: Debt no more than 3.5 times EBITDA.
  fallbacks:
  - 3.25 times.
- title: Security
  position: A charge over the financed equipment only.
  fallbacks:
  - A floating charge ranking behind our bank.
  walk-away: Personal guarantees.
- title: Default
  position: Objective events with cure periods; the loan is committed and not repayable on demand.
  fallbacks:
  - Three Business Days for payment and 15 for other breaches.
- title: Information
  position: Audited accounts within 180 days.
  fallbacks:
  - 120 days, with quarterly management accounts.
