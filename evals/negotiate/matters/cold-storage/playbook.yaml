name: 'Warehousing: customer positions'
language: en
rules:
- title: Liability for stock
  position: Replacement cost for lost or temperature-damaged stock, capped at no less than £2,000,000 per event.
  fallbacks:
  - A cap of £1,800,000 per event.
  walk-away: Any cap below peak stock value, or one calculated by weight.
- title: Temperature
  position: The operator keeps stock between minus 25 and minus 18 degrees and reports failures within four hours.
  fallbacks:
  - Reports within eight hours.
- title: Lien
  position: A lien only for overdue storage and handling fees.
  fallbacks:
  - A lien also for interest on those fees.
  walk-away: A general lien.
- title: Payment
  position: 45 days from receipt of invoice.
  fallbacks:
  - 30 days from receipt.
- title: Rates
  position: Fixed for the initial term.
  fallbacks:
  - One increase after twelve months, by CPI, capped at 3%.
  walk-away: Increases at the discretion of the operator.
- title: Claims period
  position: At least 30 days from our learning of the damage.
  fallbacks:
  - 14 days from our learning of it.
