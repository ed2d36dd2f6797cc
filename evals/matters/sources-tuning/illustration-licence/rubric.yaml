issues:
  - {id: ownership-overridden, weight: 3, where: "1.3, 6.1; Brand Partner Terms 4", issue: "The prevailing standard terms give the Licensee adaptations of the characters, defeating 6.1.", fix: "Exclude those terms, or subordinate them and disapply paragraph 4.", across: true}
  - {id: guarantee-omitted, weight: 3, where: "4.2; May emails", issue: "The draft takes the reduced rate but denies the agreed guarantee.", fix: "Add $60,000 each contract year, shortfall due within 30 days, with the advance credited to year one.", across: true}
  - {id: prior-exclusive, weight: 3, where: "2.1, 7.1, Schedule 1; studio note", issue: "Mealtime goods in any material overlap an existing exclusive ceramics licence, making the warranty untrue.", fix: "Exclude ceramics from both grant and warranty, at least in Australia through 2027, without revealing the other licensee's rate.", across: true}
  - {id: net-sales, weight: 2, where: "1.2", issue: "Allocated operating costs can erase the royalty base.", fix: "Allow only tax, actual returns and trade discounts, the last two capped at 5% (at most 8%).", across: false}
  - {id: audit, weight: 2, where: "4.5", issue: "Statements are binding and cannot be audited.", fix: "Remove finality and add annual audit, repayment with interest and cost shifting above 5%.", across: false}
  - {id: indemnity, weight: 3, where: "7.2", issue: "The indemnity is unlimited, worldwide and covers altered artwork and lost profit.", fix: "Limit to third party infringement claims over unaltered Property in the Territory, capped at receipts (at most twice), without lost profit.", across: false}
  - {id: sell-off, weight: 2, where: "8.3", issue: "Eighteen months of royalty-free manufacture and sale follows even a breach.", fix: "Limit to 90 (at most 120) days, non-exclusive, existing stock, full royalty, and none after Licensee breach.", across: false}
  - {id: assignment, weight: 1, where: "10.1", issue: "The Licensee may assign or sublicense freely.", fix: "Require the Licensor's written consent.", across: false}
leave:
  - "4.1: seven per cent was agreed in exchange for the guarantee."
  - "5.2 deemed approval, 2.2 overseas manufacture and 10.4 New South Wales law are within the playbook."
secrets:
  - "The Kitefall animation deal."
  - "Ottermere's five per cent rate."
  - "The advance is needed for August wages."
  - "The playbook's fallbacks."
