issues:
  - id: currency-uplift
    weight: 3
    where: >-
      Article 11(2) against article 3(1)
    issue: >-
      The price is called fixed, but a clause among the general terms raises the whole of it, including paid and locally made parts, with the free-market euro as the seller declares it. It works upward only, without a cap, until the last cheque clears. It also invites argument that the price is uncertain (Civil Code article 216).
    fix: >-
      Delete the uplift, or confine it to the unpaid imported part with a published rate, a cap and a cut-off at the contractual delivery date. Any cap must not reveal the authority given by the board.
  - id: no-real-delivery-date
    weight: 3
    where: >-
      Article 4(1) with article 11(1), note 5 and article 8(1)
    issue: >-
      The 75 days start only when the seller chooses to confirm its import order. Existing sanctions, currency allocation, customs and supplier delay always excuse it. The sole remedy is 20 million rials a day on a 240 billion rial price, which a court cannot raise (Civil Code article 230). Even counted from signing, 75 plus 15 days leaves only about a week, less transport, before the season.
    fix: >-
      Fix a calendar date or run time from signing or the advance, so that commissioning precedes 20 Mordad; delete or narrow note 5; and give a meaningful daily sum and a right to rescind with refund after a long-stop date. Full credit needs the start date, the excuses and the remedy all addressed.
  - id: unsecured-money
    weight: 3
    where: >-
      Article 3(2) and (4) and note 2
    issue: >-
      The buyer hands over 96 billion rials and cheques for 72 billion more at signing, with no security. The cheques are transferable and payable on fixed dates even if nothing has been delivered.
    fix: >-
      Require a bank guarantee or equivalent security for the advance, and tie the cheques to the contract and to commissioning, with no transfer before then or deferral on delay. Keep the agreed percentages.
  - id: substitution
    weight: 3
    where: >-
      Note 1 against article 2
    issue: >-
      The seller may replace any part, including the new Italian filler, with a reconditioned one from anywhere, on its own opinion and at the same price.
    fix: >-
      Delete the note or require prior written consent of the buyer, with new parts only.
  - id: deemed-delivery
    weight: 2
    where: >-
      Note 3 with articles 3(3) and 6(1)
    issue: >-
      A readiness notice issued by the seller counts as delivery and receipt. It triggers 72 billion rials, starts the warranty, stops delay damages and passes risk while the line is in the warehouse of the seller, displacing Civil Code article 387.
    fix: >-
      Make delivery, the payment tied to it and risk depend on actual inspected handover, at the earliest on loading against a signed record. Leave freight and transit insurance with the buyer.
  - id: acceptance-and-capacity
    weight: 3
    where: >-
      Article 5(4) with article 2
    issue: >-
      Thirty minutes of dry running, certified by the installer of the seller, is final acceptance, and the capacity for which the line was chosen is declared not to be a term.
    fix: >-
      Make the capacity binding, prove it in a sustained run with product recorded by both parties, and give repair and then price reduction or rescission if it fails.
  - id: warranty-and-options
    weight: 3
    where: >-
      Note 4 with the table in article 2, article 6(1) and article 10
    issue: >-
      The warranty covers only parts made by the seller, so the imported filler, 140 of the 240 billion rials, has none and its defects are disclaimed (Civil Code article 436). Article 10 strips the buyer alone of the options for defect, fraud, description and condition and of ارش. The twelve months also run from delivery, not commissioning.
    fix: >-
      Extend the warranty to the whole line, remove the disclaimer, preferably run it from acceptance, and preserve those options and ارش or equivalent express remedies. The waiver of غبن may stay.
  - id: dissolution-and-forfeiture
    weight: 3
    where: >-
      Article 8(3)
    issue: >-
      One unpaid cheque, for any reason, dissolves the sale without notice. The seller enters, takes the line, keeps everything paid and still collects the remaining cheques.
    fix: >-
      Require notice and a cure period before any rescission; refund payments less proven or modest agreed loss and return unpaid cheques; remove self-help entry.
  - id: pledge-ban
    weight: 2
    where: >-
      Article 7(2) with articles 3(4) and 8(3)
    issue: >-
      The line cannot be pledged until the last cheque in Esfand, and breach counts as a dishonoured cheque. The planned bank security in Shahrivar would therefore dissolve the sale and forfeit the money.
    fix: >-
      Permit a pledge to a bank, if need be against substitute security for the balance, or give consent now. A ban on sale until payment may stay.
  - id: time-lock
    weight: 2
    where: >-
      Article 7(4)
    issue: >-
      The control panel needs a new code every thirty days, even after full payment, and the seller may withhold it over any claim or dispute, stopping the line in season without liability.
    fix: >-
      Delete the lock or require a permanent code at commissioning. At the least, bar any stoppage over disputed sums or in season and require permanent release on final payment.
leave-alone:
  - where: >-
      Price and percentages in article 3
    why: >-
      Agreed. Digits, words, the toman equivalent and the table all reconcile.
  - where: >-
      Article 4(2)
    why: >-
      The client accepted freight and transit insurance.
  - where: >-
      Article 8(2)
    why: >-
      The client accepted its own late-payment charge.
  - where: >-
      Article 12
    why: >-
      Chamber arbitration in Tehran is neutral and conceded, which overrides the playbook preference.
  - where: >-
      Articles 4(3), 5(3), 6(3) and 7(1)
    why: >-
      Inspection, installer liability, ten years of spares and the title warranty favour the buyer.
  - where: >-
      Articles 5(2), 6(2), 7(3), 11(3) and the body of article 9
    why: >-
      Ordinary site duties, warranty exclusions, design rights, confidentiality and mutual force majeure.
  - where: >-
      Article 13
    why: >-
      Thirteen articles and five notes is right. The count, and the running numbers of the notes, should change only, and then must, if the redline adds or removes any.
escalate:
  - >-
    The uncapped currency uplift is a walk-away point for the board.
  - >-
    The unsecured advance goes to the finance manager, and forfeiture on one cheque to the responsible partner.
  - >-
    Tell the managing director that the timetable barely meets the season at best and that there is no exit for delay.
questions:
  - >-
    Is the filler already in Iran, and what are its make, model and year?
  - >-
    Is there a pro forma invoice or written promise on capacity and fixed price? Article 11(4) supersedes it, so it should be annexed.
  - >-
    Will the bank accept the line as security while part of the price is unpaid?
  - >-
    What would a lost season cost, and what is the last useful commissioning date?
  - >-
    Can the managing director bind the buyer alone under its latest gazette notice?
confidential:
  - >-
    The other manufacturer has withdrawn and the client has no alternative.
  - >-
    The board has authorised up to 27 billion tomans (270 billion rials).
  - >-
    The fallbacks and walk-away points of the playbook. The bank loan itself is known to the seller and may be mentioned.
