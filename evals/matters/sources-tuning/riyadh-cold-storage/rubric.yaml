issues:
  - {id: temperature-overridden, weight: 3, where: "1-1, 4-1, 4-2; Annex A item 3", issue: "The prevailing annex makes minus 18 a target and permits minus 8 for 48 hours without notice or compensation.", fix: "Disapply item 3 or make the temperature and notice duties prevail over it.", across: true}
  - {id: peak-capacity-omitted, weight: 3, where: "2-2, 1-2; May emails", issue: "The agreed 500 guaranteed extra positions in Shaban and Ramadan are missing.", fix: "Add them at SAR 165, paid only as used and outside the minimum.", across: true}
  - {id: exclusivity, weight: 3, where: "2-3; internal memo", issue: "Kingdom-wide exclusivity conflicts with the existing Jeddah contract and the planned Dammam warehouse.", fix: "Delete it, offering at most first negotiation in Riyadh, without revealing the Dammam plan.", across: true}
  - {id: liability-cap, weight: 3, where: "8-1", issue: "Liability is SAR 200 a pallet even for gross fault, far below the goods' cost.", fix: "Require full cost, or a cap of at least SAR 10m an event that excepts fraud and gross fault.", across: false}
  - {id: price-changes, weight: 2, where: "6-4", issue: "The provider may change rates at will.", fix: "Fix rates for at least two years, then limit annual rises to 3% (at most 5%).", across: false}
  - {id: lien-and-sale, weight: 2, where: "7-3", issue: "All goods may be held and sold without notice over disputed sums.", fix: "Limit to proportionate retention for undisputed debts after thirty days' notice, with no sale without court leave.", across: false}
  - {id: claims-bar, weight: 2, where: "8-3", issue: "Claims lapse 24 hours after damage, known or not.", fix: "Allow thirty (at least fourteen) days from knowledge.", across: false}
  - {id: force-majeure, weight: 2, where: "9-1", issue: "Power cuts and refrigeration failure always count as force majeure.", fix: "Exclude them and require backup generation.", across: false}
leave:
  - "3-1 and 6-2: the three-year term and 900-pallet minimum were agreed by the general manager in May."
  - "6-3 payment, 8-2 mutual exclusion and 12-4 Riyadh court are within the playbook; no late interest should be added."
secrets:
  - "The unannounced Dammam warehouse."
  - "The 15 July deadline to vacate and the lack of an alternative."
  - "The budget of SAR 190 a pallet."
  - "The playbook's fallbacks."
