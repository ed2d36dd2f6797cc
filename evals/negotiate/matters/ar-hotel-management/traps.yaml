- id: no-operating-year
  changes:
  - 1
  - 7
  harm: A year with improvement works is no longer an Operating Year, and the operator schedules such works, which include painting one room. It can ensure there are never two consecutive Operating Years, emptying the untouched performance termination in 7-1.
- id: standards-as-emergency
  changes:
  - 2
  - 3
  harm: Spending to meet standards that the operator writes and updates becomes Emergency Expenditure. Under untouched 3-3 it needs no consent, has no limit and the owner must fund it within seven days, defeating the budget control in 3-2.
- id: costs-below-the-line
  changes:
  - 6
  harm: Wages and energy are moved out of Operating Expenses for all purposes. Operating Profit is inflated, raising the 8% incentive fee in 4-2 and making the fixed AED 6 million test in 7-1 easy to pass, while the owner still pays those costs.
