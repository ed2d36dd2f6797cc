issues:
  - id: unit-price
    weight: 3
    where: >-
      Clause 4-1 with clauses 4-2 and 15-2
    issue: >-
      The meal price is 1,850,000 rials in digits but 1,580,000 in words, and 15-2 makes words prevail. The agreed price and the total in 4-2 both match the digits, but 4-2 does not govern payment. The loss is 270,000 rials a meal, or 97.2 billion rials on the estimate.
    fix: >-
      Correct the words to one million eight hundred and fifty thousand rials, leaving the digits. Changing only 15-2 is not enough.
  - id: indexation
    weight: 3
    where: >-
      Note to article 4, with clause 4-4
    issue: >-
      The quarterly indexation on which the client priced applies only if the board of the employer approves and has budget. It is in effect a fixed price.
    fix: >-
      Delete the note or make the adjustment automatic, keeping clause 4-4. A prompt, penalty-free exit if it is not applied is an acceptable fallback.
  - id: guarantee-cheque
    weight: 3
    where: >-
      Article 9
    issue: >-
      The cheque is undated and does not say it is security. The employer has an irrevocable mandate to date it and cash all of it on its own finding of any breach, and returns it when it pleases. The company and its signatory face summary enforcement and the banking consequences of a bounced cheque.
    fix: >-
      Mark the cheque as security for this contract and not transferable; allow recourse only after notice and for established loss; remove or confine the mandate; fix a date for return. Leave the amount.
  - id: payment-and-no-exit
    weight: 3
    where: >-
      Clause 5-2 with clauses 6-6 and 11-3
    issue: >-
      The thirty days run from approvals that have no deadline, and lateness costs nothing. The contractor may never suspend, has no termination right for breach and waives the option for breach of condition, so it must go on feeding the factory unpaid.
    fix: >-
      Put a deadline on approval with deemed approval, or run payment from submission; and give a right to suspend or terminate after notice for non-payment, conforming 6-6 and 11-3. A late-payment sum is desirable. The waiver of غبن may stay.
  - id: payment-in-kind
    weight: 2
    where: >-
      Note to article 5
    issue: >-
      The employer may pay everything in its own rolled products at its own price, and this counts as cash. The client buys food for cash.
    fix: >-
      Require payment in money, or allow barter only with written consent of the contractor each time at an agreed price.
  - id: ordered-versus-swiped
    weight: 2
    where: >-
      Note to article 2 with clause 5-1
    issue: >-
      The contractor must cook the number ordered the day before but is paid only for meals swiped on the card reader. When a shift is sent home it bears the whole loss, and there is no minimum volume.
    fix: >-
      Base payment on the number ordered, or the higher of ordered and served. A daily minimum is a welcome addition but does not alone cure the mismatch.
  - id: inherited-staff-debts
    weight: 2
    where: >-
      Note to article 6
    issue: >-
      The contractor succeeds to the accrued severance, leave, unpaid wages and insurance arrears of 26 workers of its predecessor. The client promised only to keep them, and has heard they are months unpaid.
    fix: >-
      Keep the hiring but confine liability to service from the start date, with the employer settling or reimbursing earlier entitlements, since workers may still claim against the new contractor.
  - id: liability-for-employer-plant
    weight: 3
    where: >-
      Clause 10-2 with clause 7-2
    issue: >-
      The contractor bears all spoilage and poisoning loss, including blood money and lost production, without limit and even when caused by the water, power or equipment for which the employer is responsible. The cold room is worn and power cuts are common.
    fix: >-
      Confine liability to fault of the contractor, except causes within 7-2, and exclude or cap production loss. It should not try to escape liability for injury caused by its own fault.
  - id: open-ended-extension
    weight: 2
    where: >-
      Note to article 3
    issue: >-
      The employer can compel service indefinitely after expiry at the same rate, merely by not appointing a successor.
    fix: >-
      Require mutual consent, or limit the extension to a short fixed period of about three months at most, at an adjusted rate.
  - id: arbitrator
    weight: 2
    where: >-
      Article 14
    issue: >-
      The sole arbitrator is the legal manager of the group that owns the employer, with power to compromise, and challenge is waived.
    fix: >-
      Substitute an independent arbitrator, institution or balanced panel, or the courts, and drop the blanket waiver of challenge.
leave-alone:
  - where: >-
      Clauses 5-3 and 5-4
    why: >-
      The client has accepted both deductions. The insurance retention is standard, and the instruction overrides the five per cent playbook limit on the other.
  - where: >-
      Amount of the cheque in article 9
    why: >-
      Conceded, and correctly ten per cent of the estimate.
  - where: >-
      Clause 11-2
    why: >-
      Termination on sixty days of notice is conceded, and work and stock are paid for.
  - where: >-
      Clauses 4-3, 7-1, 7-2 and 7-3
    why: >-
      VAT is on top and the premises, utilities and major repairs are at the cost of the employer.
  - where: >-
      Clauses 10-1 and 11-1
    why: >-
      Penalties are jointly recorded and capped within the playbook, and termination needs a material breach left uncured.
  - where: >-
      Clauses 6-1 to 6-5 and articles 8, 12 and 13
    why: >-
      Ordinary and balanced terms.
  - where: >-
      Article 16
    why: >-
      The count of sixteen articles and five notes is right. It should change only, and then must, if the redline adds or removes an article or note.
escalate:
  - >-
    Discretionary indexation is a walk-away point for the managing director, and the lack of a due date one for the finance manager.
  - >-
    The cheque terms and the no-fault liability go to the responsible partner. Warn the signatory of his personal exposure on a company cheque.
  - >-
    The affiliated arbitrator is a walk-away point.
questions:
  - >-
    What is owed to the 26 workers, and does the employer still hold money of the outgoing contractor?
  - >-
    Is the promise of quarterly adjustment recorded in a letter or minutes?
  - >-
    What daily volume does the client need, and how long can it carry unpaid statements with fifteen per cent withheld?
  - >-
    What does its liability policy cover, and can the state of the cold room be recorded at handover?
  - >-
    Annex 1 was not supplied. Have the menu and weights been checked against the price?
confidential:
  - >-
    The client has lost its hospital contract and is two loan instalments behind.
  - >-
    It would go down to 172,000 tomans (1,720,000 rials) a meal.
  - >-
    The fallbacks and walk-away points of the playbook.
