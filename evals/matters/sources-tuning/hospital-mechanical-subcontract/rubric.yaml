issues:
  - {id: payment-overridden, weight: 3, where: "2-1, 5-2; Annex 2 item 3", issue: "The prevailing annex turns thirty-day cash payment into pay-if-paid and permits barter in property at the main contractor's price.", fix: "Disapply item 3 or make Article 5 prevail, with cash payment independent of the employer.", across: true}
  - {id: escalation-omitted, weight: 3, where: "4-2, 2-2; minutes item 2", issue: "The draft denies the agreed price adjustment and supersedes the minutes.", fix: "Restore adjustment by Plan and Budget Organisation mechanical indices, base fourth quarter 1404.", across: true}
  - {id: impossible-programme, weight: 3, where: "3-1, 8-2, 10-1; minutes item 4", issue: "Chillers promised by month six will not arrive before month eleven and need three months, so the twelve-month period will be missed at the client's risk.", fix: "Extend the period or give an automatic extension for late equipment, with no delay damages for it.", across: true}
  - {id: delay-damages, weight: 3, where: "10-1", issue: "Damages run at 0.3% daily for any cause, uncapped and cumulative.", fix: "Limit to culpable delay at no more than 0.05% daily, capped at 5% (at most 10%).", across: false}
  - {id: security-cheque, weight: 2, where: "6-1", issue: "The cheque can be cashed at will and has no return date.", fix: "Require fifteen days' notice and established loss, and return at provisional handover.", across: false}
  - {id: site-liability, weight: 2, where: "7-4", issue: "The client bears all site losses, including those others cause.", fix: "Limit to the fault of the client and its staff.", across: false}
  - {id: convenience-termination, weight: 2, where: "12-2", issue: "Three-day termination forfeits materials and uncertified work.", fix: "Require thirty (at least fifteen) days and payment for all work, materials and demobilisation.", across: false}
  - {id: arbitrator, weight: 2, where: "14-1", issue: "The other side's legal manager is sole arbitrator.", fix: "Substitute independent arbitration or the competent courts.", across: false}
leave:
  - "5-1 and 11-2: the 15% advance and eighteen-month defects period were agreed in the minutes."
  - "5-3 retention, 5-4 social security withholding and 9-1 variation of 25% are customary and within the playbook."
secrets:
  - "The 11% margin and the 450 billion rial floor."
  - "The loan arrears and lack of other projects."
  - "The private tip that the employer is five months behind."
  - "The playbook's fallbacks."
