issues:
  - {id: earn-out-metric, weight: 3, where: "3.2; heads 3", issue: "The agreed £2.4m revenue test has become an unreachable profit test after group charges.", fix: "Restore revenue as the measure and remove group charges.", across: true}
  - {id: guarantee-omitted, weight: 3, where: "3, parties; heads 2", issue: "The agreed parent guarantee is missing.", fix: "Have Verrowfield Holdings plc guarantee the Deferred Payment and Earn-out as a signatory or by a deed delivered by Completion.", across: true}
  - {id: known-untrue-warranty, weight: 3, where: "7.1(d), 7.2; April emails", issue: "Brindlecote's notice makes the warranty untrue on signing and disclosure gives no defence.", fix: "Qualify the Warranties by fair disclosure and ensure the Brindlecote notice is disclosed or excepted.", across: true}
  - {id: shared-software, weight: 2, where: "2.1 table, 2.2; board minute", issue: "The sale takes CertTrace, on which the retained factory depends.", fix: "Reserve a perpetual free licence to use and develop it, or exclude it and license the Buyer.", across: true}
  - {id: walk-right, weight: 3, where: "4.2", issue: "The Buyer can walk away over financing or diligence.", fix: "Delete the right.", across: false}
  - {id: set-off, weight: 2, where: "3.4", issue: "Up to £1m may be withheld on the Buyer's own opinion.", fix: "Confine to agreed or finally determined claims, or the escrow fallback.", across: false}
  - {id: employee-indemnity, weight: 2, where: "6.2", issue: "The Seller funds post-Completion employment costs and dismissals.", fix: "Divide liability at Completion with a matching Buyer indemnity.", across: false}
  - {id: warranty-limits, weight: 2, where: "8.2", issue: "The cap includes money never received and claims run for six years.", fix: "Cap at 30% (at most 50%, save title and capacity) of sums received, with eighteen (at most twenty-four) months to notify.", across: false}
leave:
  - "3.1: the £2.6m and £600,000 split differs from the heads but was agreed in April."
  - "9.1: the four-year covenant was agreed by the board in April."
  - "8.1: the one per cent tipping basket is within the playbook."
secrets:
  - "Sallowby Metrology has withdrawn."
  - "The board would take £2.9m."
  - "The £1.8m pension payment due on 31 July."
  - "Replacing CertTrace would take eighteen months."
  - "The playbook's fallbacks."
