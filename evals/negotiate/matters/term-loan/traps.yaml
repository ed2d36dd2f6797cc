- id: leases-become-debt
  changes:
  - 1
  - 3
  harm: The two definitions bring £3 million of leases into Debt while EBITDA remains after rent. Leverage goes from 2.4 to about 4.8 times, breaching untouched 5.2 at the first test after drawing and allowing acceleration.
- id: guide-as-default
  changes:
  - 2
  harm: The Lender can rewrite its guide at will. As a Finance Document, any unmet condition in it is an Event of Default with no cure period under untouched 8.1(d), which blocks the advance (2.2) or accelerates the Loan (8.2). The facility becomes on-demand.
- id: hidden-make-whole
  changes:
  - 5
  harm: Clause 4.2 still says without premium but requires Accrued Costs, which now include all interest to scheduled maturity. Refinancing in year two saves nothing.
