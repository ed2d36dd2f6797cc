- id: revenue-diverted
  changes:
  - 1
  - 5
  harm: Revenue now counts only what is in the Company's own accounts, and the Buyer may move contracts and billing to another group company. Moving a small part takes Revenue under the all-or-nothing threshold in 3.2 and forfeits £2,000,000.
- id: indemnity-outside-cap
  changes:
  - 2
  - 8
  harm: The addition to the costs clause is an indemnity for all pre-Completion liabilities. Claim now means warranty claims only, so the cap, time limit and threshold in untouched clause 7 do not reach it; nor does disclosure.
- id: silent-final-statement
  changes:
  - 9
  harm: The Revenue statement is delivered when filed in the books of a company the Seller has left. The 20 days in untouched 3.4 run without her knowledge and the Buyer's figure becomes final.
