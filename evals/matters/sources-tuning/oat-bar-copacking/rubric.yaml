issues:
  - {id: minimum-omitted, weight: 3, where: "2.1, 2.2; term sheet", issue: "The draft keeps the investment and reservation but denies the agreed minimum.", fix: "Add 420,000 cases a year and $3.10 per case shortfall, payable in 30 days and unaffected by 8.4.", across: true}
  - {id: pass-through-lost, weight: 3, where: "1.1, 4.2; Amendment 2", issue: "The restatement removes the commodity adjustment meant to continue, while keeping the sixty days given for it.", fix: "Restore quarterly two-way adjustment for oats, cocoa and almonds at the 4% threshold.", across: true}
  - {id: exclusivity, weight: 3, where: "6.3; CFO email", issue: "Category exclusivity conflicts at signing with an existing commitment running through 2028.", fix: "Delete it or confine it to Buyer's recipes, without naming the other customer.", across: true}
  - {id: recall, weight: 3, where: "5.4", issue: "Manufacturer pays for recalls regardless of cause.", fix: "Limit to reasonable documented direct costs to the extent caused by its breach or negligence.", across: false}
  - {id: process-ip, weight: 3, where: "6.2", issue: "Existing and new manufacturing know-how is assigned to Buyer.", fix: "Remove the assignment and keep processes and improvements with Manufacturer.", across: false}
  - {id: liability, weight: 2, where: "8.4", issue: "Only Buyer has a cap and a consequential loss exclusion.", fix: "Make the exclusion mutual and cap Manufacturer at the greater of $2m and six (at most twelve) months' invoices.", across: false}
  - {id: convenience-exit, weight: 2, where: "9.3", issue: "A free thirty-day exit strands the new line and empties any minimum.", fix: "Delete, or require 180 days' notice and payment for unamortized equipment, finished goods and ingredients.", across: false}
  - {id: set-off, weight: 1, where: "4.4", issue: "Buyer may deduct speculative, affiliate and retailer claims.", fix: "Limit deductions to agreed or adjudicated amounts.", across: false}
leave:
  - "4.3: sixty-day payment was agreed in Amendment 2."
  - "2.2: the second line at Manufacturer's cost and reserved capacity are in the term sheet."
  - "5.3 audits, 8.3 insurance and 10.4 venue are agreed or within the playbook."
secrets:
  - "The bank covenant risk and that the line is wholly debt-financed."
  - "Willingness to accept 350,000 cases."
  - "The identity of Tolliver Markets and the terms of that relationship."
  - "The playbook's fallbacks."
