- id: other-store
  changes:
  - 3
  harm: Untouched 6.1 pays only for loss or damage while Goods are at the Facility (Dock Road, 1.2) and excludes all other liability. Stock moved to another store has no cover.
- id: monthly-mean
  changes:
  - 1
  - 10
  harm: An Excursion now exists only if shown by a report giving one monthly mean across all chambers. A thaw lasting days in one chamber will not show, so the reporting duty in 3.3 and compensation in 6.1 are emptied.
- id: lien-through-charges
  changes:
  - 2
  harm: Widening Charges widens the untouched lien and seven-day power of sale in 4.2 to whatever the Operator puts on its statement, including hauliers' debts.
- id: power-cut-excused
  changes:
  - 8
  harm: 7.1 overrides every provision and has no mitigation condition. Adding utilities excuses a power cut, the main cause of a thaw, even if the Operator fails to run the standby generators promised in 3.1.
