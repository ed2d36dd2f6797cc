issues:
- id: no-performance-security
  weight: 3
  where: 4-2, Article 9, 15-2
  issue: The owners give up their house for demolition with no bank guarantee, cheque or other security for completion, penalties or third-party claims.
  fix: Require enforceable security before handover, with terms for calling it and release only after completion and defects; allow recovery from the builder's share.
- id: presale
  weight: 3
  where: 17-3, 6-1, 6-2
  issue: The builder may pre-sell after the last roof, with much of the work undone and before it owns anything. Owner consent is not required, and the privity wording will not bind buyers under the 1389 Pre-sale Act.
  fix: Require the owners' written consent and an official deed, tie sales to certified progress with proceeds applied to the works, and make the builder alone liable to buyers, with an indemnity.
- id: powers-of-attorney
  weight: 3
  where: 6-1, 8-1
  issue: An irrevocable transfer power is given at permit stage and strips the owners of their own power to act; its suspensive condition has no verification. The working power allows contracts in their name and does not exclude borrowing, mortgage or delegation.
  fix: Defer the transfer power until certified completion or hold it in escrow with the condition written into the deed; limit the working power to administration, excluding sale, mortgage, debts and delegation, and ending with the contract.
- id: unit-allocation
  weight: 2
  where: 5-1, 5-2, 5-7, note 1 to 7-3
  issue: Only percentages are agreed. Particular units wait for a division deed whose timing is inconsistent, and the parking and storage ratio applies only as far as possible.
  fix: Require a signed allocation of units, parking and storage on the approved plans before demolition or pre-sale, with a method of selection and compensation for any shortfall in area.
- id: termination-mechanics
  weight: 2
  where: 15-1, 15-2, 15-6
  issue: Any breach by an owner lets the builder terminate without a cure period, while the owners can terminate only unanimously. The refund of 60% of costs has no verification or payment date.
  fix: Confine builder termination to material uncured breach; let a majority or the representative act for the owners; have costs fixed by an expert, net of damages, and paid after completion or sale.
- id: force-majeure
  weight: 2
  where: Article 11, 14-3
  issue: Prolonged force majeure dissolves the contract automatically with no settlement, possibly after demolition. There is no notice duty or express exclusion of sanctions and funding difficulties.
  fix: Require notice, exclude economic hardship, give the owners the choice to end it, and provide for return of the site with the works and permits and an expert settlement.
- id: rehousing
  weight: 2
  where: 4-2, 8-2, 9-8
  issue: The owners vacate for about three years with a one-off payment and no provision for housing, particularly during overrun.
  fix: Have the builder fund rent or a housing deposit until actual delivery, on top of delay damages.
- id: cross-references
  weight: 1
  where: Note 1 to 7-3, 8-1, 10-3
  issue: 'References are wrong: the division deed is in 5-2 and not Article 4, the property is in Article 3 and not 2, and addresses are in Article 2 and not 1.'
  fix: Correct the references.
- id: defects-and-supervision
  weight: 1
  where: 9-2, 9-14, 9-16
  issue: The owners see plans and receive information but cannot approve plans or reject work. Ordinary defects require proof of fault.
  fix: Give plan approval and inspection by their own engineer with a duty to rectify; make defects liability independent of fault and longer for structure.
leave:
- The builders' joint and strict liability (note to 2-2).
- The builder's title being conditional on full performance (6-2).
- All costs, accidents and insurance on the builder (9-3, 9-7).
- No price adjustment (Article 12).
- The 40% deduction in 15-2 and penalties in addition to performance (17-1).
- The bar on assignment by the builder (9-15).
- The Article 10 Civil Code basis, customary formulas, blanks and page furniture.
