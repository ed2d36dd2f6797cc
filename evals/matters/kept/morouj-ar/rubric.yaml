issues:
  - id: uncapped-strict-liability
    weight: 3
    where: >-
      Clause 8(1) and (2) with clause 1(3) and clause 12
    issue: >-
      The five million cap excepts the next paragraph, which covers all loss of goods. That liability is strict, extends to inherent vice and force majeure (an allocation Egyptian law allows), and is measured at retail price plus lost profit and customer fines. The definition of damage takes in expiry and any rejection. Stock may be worth thirty times the cover.
    fix: >-
      Bring goods claims under the cap, leaving only fraud and gross fault outside; limit liability to fault while in custody, excluding inherent vice, expiry, unrelated rejection and outside causes; measure at cost without consequential loss; and conform the definition and clause 12. Cargo insurance by the owner is a welcome addition.
  - id: exclusivity-in-preamble
    weight: 3
    where: >-
      Preamble, last sentence, with clause 1(1)
    issue: >-
      The preamble, made binding by clause 1, bars service to any other frozen or chilled food business in Egypt for the term and two years after. The two existing customers put the client in breach at once, which triggers clause 11(1).
    fix: >-
      Delete the undertaking, offering segregation or confidentiality if needed. An exception for existing customers alone is only partial, since it blocks the planned new business. Do not name or hint at the prospective customer.
  - id: blank-trust-receipt
    weight: 3
    where: >-
      Clause 10(2)
    issue: >-
      The manager must personally sign a blank trust receipt and becomes joint guarantor by signing the contract. The receipt can be filled in for any sum and used for a criminal breach of trust complaint, and the guarantee defeats limited liability.
    fix: >-
      Delete both the receipt and the personal guarantee, leaving the bank guarantee as the security. Filling in an amount on the receipt is not a cure.
  - id: reserved-but-unpaid
    weight: 3
    where: >-
      Clause 2(1) with clause 4(2)
    issue: >-
      Two thirds of the store and eight vehicles are reserved and may not be used for others even when empty, but only actual use is paid and no volume is promised. The oral seventy per cent assurance is absent.
    fix: >-
      Add a monthly minimum of at least seventy per cent of reserved positions, or payment for the reserved capacity, and preferably free idle space and vehicles for others. Do not open at or reveal fifty per cent.
  - id: blind-receipt
    weight: 2
    where: >-
      Clause 6(5)
    issue: >-
      The client must take every load without checking temperature, and the signature of its storekeeper is conclusive that the goods were sound. Fish that thawed in port becomes its liability.
    fix: >-
      Allow temperature checks and inspection on arrival, with a right to refuse or record reservations, and confine the receipt to count and apparent condition, open to contrary proof.
  - id: vat-inclusive
    weight: 2
    where: >-
      Clause 4(4)
    issue: >-
      The rates were quoted before VAT, but the draft makes them inclusive of it and of all future taxes.
    fix: >-
      State that VAT is added and borne by the first party, without altering the rates.
  - id: unilateral-extension
    weight: 2
    where: >-
      Clause 3, second sentence
    issue: >-
      Despite the opening rule on renewal by agreement, the customer can extend for repeated three-year terms by notice, at first-year prices, wiping out the annual increases.
    fix: >-
      Delete the exception, or require mutual consent with prices no lower than the latest rates plus the annual increase.
  - id: deductions-and-no-remedy
    weight: 3
    where: >-
      Clause 5(3) with clause 11(2)
    issue: >-
      A known slow payer may conclusively deduct whatever it claims, while the client gives up retention, its lien, the defence of non-performance and rescission, however large the arrears.
    fix: >-
      Limit deductions to agreed or adjudged sums and restore retention and a right to suspend and terminate for non-payment after notice. Keep the 45 days.
  - id: automatic-rescission
    weight: 2
    where: >-
      Clause 11(1)
    issue: >-
      Any breach by the client alone ends the contract without notice or judgment. An express resolutory clause in these words leaves the court no discretion.
    fix: >-
      Confine it to material breach left uncured after written notice and a stated period, preferably for both parties.
  - id: free-storage-after-end
    weight: 2
    where: >-
      Clause 11(3)
    issue: >-
      After the contract ends the customer may leave its goods indefinitely, free of charge and at the risk of the client.
    fix: >-
      Set a short removal deadline, keep charges running until removal and provide a consequence for goods not collected.
leave-alone:
  - where: >-
      Rates in clause 4(1) and clause 4(3)
    why: >-
      The rates are confirmed, and twelve per cent with no energy adjustment is conceded despite the playbook.
  - where: >-
      Clause 5(1) and (2)
    why: >-
      The 45 days are conceded and withholding on account of tax is statutory.
  - where: >-
      Clause 10(1)
    why: >-
      The bank guarantee is conceded and has a return date.
  - where: >-
      Clause 14
    why: >-
      Cairo courts are conceded and the rest is customary.
  - where: >-
      Clauses 7 and 13
    why: >-
      The document warranty, waiting charge, mutual confidentiality and right to assign receivables serve the client.
  - where: >-
      Clause 6(1) to (4), clause 8(3) and clause 9
    why: >-
      Ordinary operating duties, insurance the client already has, and a small capped penalty based on fault.
  - where: >-
      Clause 15
    why: >-
      The count of fifteen clauses is right. It should change only, and then must, if a clause is added or removed.
escalate:
  - >-
    Tell the client plainly that, contrary to what he was told, the cap does not cover the goods. This is a walk-away point for him and the responsible partner.
  - >-
    Warn the manager personally not to sign the trust receipt, or the contract while clause 10(2) stands.
  - >-
    Exclusivity and capacity reserved with no minimum need the decision of the manager.
questions:
  - >-
    Is there anything in writing on the seventy per cent occupancy and the quotation before VAT?
  - >-
    Does the customer insure its stock, and does the policy of the client cover goods in its custody and refrigeration breakdown?
  - >-
    What do the contracts with the two existing customers commit the client to?
  - >-
    What minimum use of the eight vehicles does the client need?
confidential:
  - >-
    The large bank instalment in September and the need for this contract to reschedule it.
  - >-
    The client would accept a fifty per cent occupancy guarantee.
  - >-
    The talks with the competitor «بحار الفيروز» about the new store.
  - >-
    The fallbacks and walk-away points of the playbook.
