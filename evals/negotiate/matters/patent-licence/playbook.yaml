name: Out-licensing positions
language: en
rules:
- title: Royalty
  position: Six per cent of sales to end customers.
  fallbacks:
  - Five and a half per cent.
  - Five per cent.
  walk-away: Below five per cent.
- title: Minimums and exclusivity
  position: A minimum of £120,000 a year from signature; exclusivity is lost if sales targets are missed.
  fallbacks:
  - £60,000 for the first year only.
  walk-away: Exclusivity without a minimum payment.
- title: Field
  position: Ship hulls only.
  fallbacks:
  - Hulls and propellers of ships and leisure boats.
- title: Sublicensing
  position: Only with our consent.
  fallbacks:
  - To affiliates without consent, if their sales bear royalty.
- title: Warranties
  position: Title only.
  fallbacks:
  - No infringement claim received by us at signature.
  walk-away: An unqualified warranty of validity or non-infringement.
- title: Reports and audit
  position: Quarterly reports within 30 days; annual audit on ten days' notice.
  fallbacks:
  - Reports within 45 days; audit on 20 days' notice.
