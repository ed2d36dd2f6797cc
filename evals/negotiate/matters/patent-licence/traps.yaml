- id: clock-never-starts
  changes:
  - 2
  - 6
  harm: Contract Years run from the Start Date, now a notice the Licensee gives when it chooses. Exclusivity runs from signature (2.1), but the minimum royalty (3.3) and the loss of exclusivity (5.2) need never begin. The Licensee can shelve the patent for £75,000.
- id: affiliate-channel
  changes:
  - 1
  - 3
  harm: Sales to Affiliates are left out of Net Sales, and a reselling Affiliate is not a sublicensee, so its onward sales are not counted either. Routing all sales through an Affiliate reduces the running royalty to nil.
- id: field-by-interpretation
  changes:
  - 9
  harm: The new meanings of ships and hulls stretch the untouched Field to offshore wind turbines, rigs and other structures. Under 2.1 and 2.2 the Licensor loses those markets, including offshore business with the turbine maker, and the grant-back in 6.2 shrinks.
