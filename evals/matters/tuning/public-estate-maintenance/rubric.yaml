issues:
  - id: call-off-cap
    weight: 3
    where: Clause 11.2
    issue: >-
      The cap is the greater of £5 million and 150% of yearly charges, so £5 million a year on a
      £600,000 contract. The Order Form does not lower it. This is beyond the walk-away.
    fix: >-
      Remove or reduce the £5 million floor so that the Supplier's cap is within the playbook
      (125% of annual charges, or a fallback). Leave clause 11.1.
  - id: insured-liability
    weight: 3
    where: >-
      Clause 11.4, last item
    issue: >-
      Any liability covered by a Required Insurance is unlimited, which removes the cap for most
      ordinary negligence and property damage claims and does not stop at the policy limit.
    fix: >-
      Delete the item. At the least, confine it to sums actually recovered from insurers up to a
      stated limit.
  - id: uncapped-indemnities
    weight: 3
    where: >-
      Clause 11.5 with clauses 12.2, 14.9 and 11.7
    issue: >-
      The indemnities for data protection and for any Default relating to any Law are unlimited.
      Cyber cover is £1 million, and clause 12.2 could turn many ordinary breaches into uncapped
      claims.
    fix: >-
      Bring clause 12.2 within the general cap and put clause 14.9 under a stated cap of £1
      million (or the approved fallback). The staff, tax, wilful misconduct and IP indemnities may
      stay unlimited.
  - id: existing-ipr-licence
    weight: 3
    where: Clause 9.1
    issue: >-
      The Buyer gets a perpetual, irrevocable, transferable right to change and sub-license the
      Supplier's Existing IPR, including for use with a Replacement Supplier. PlantSentry could go
      free to a competitor.
    fix: >-
      Limit the licence to receiving the Deliverables during the Contract Period (with at most a
      short run-off), with no transfer, modification or sub-licence to competitors, or carve the
      software out on those terms.
  - id: new-ipr
    weight: 2
    where: Clause 9.2
    issue: >-
      The Buyer owns all New IPR, which may include improvements to PlantSentry made on this job,
      and the licence back covers only this contract.
    fix: >-
      Reserve to the Supplier all improvements to its own software and tools. The Buyer may keep
      reports and asset data.
  - id: termination-payment
    weight: 3
    where: Clause 10.3.2 with clauses 10.5.2 and 10.6.2
    issue: >-
      The Buyer can terminate without liability and its payment obligations stop at once. Up to
      £220,000 of investment is stranded; compensation exists only for the Supplier's own
      termination for non-payment.
    fix: >-
      Keep the 90-day right but require payment of accrued Charges, unrecovered up-front costs and
      unavoidable breakage costs, for example by applying clause 10.6.2, and qualify the words
      that deny liability or stop payment.
  - id: termination-triggers
    weight: 2
    where: >-
      Clause 10.4.1 with clauses 10.4.4, 10.5.1 and 24.3
    issue: >-
      The Buyer can terminate at once for material default with no time to remedy, any breach of
      the listed clauses however small, rejection of a plan, a Variation not agreed, or
      embarrassment. Each makes the Supplier pay for replacement services.
    fix: >-
      Require material breach and a period to remedy, and delete or make objective the
      embarrassment and failed-Variation triggers, so that replacement costs follow only real
      default. Leave the insolvency and statutory grounds.
  - id: change-of-control
    weight: 2
    where: Clause 10.4.1 (Change of Control) with clause 10.5.1
    issue: >-
      A Change of Control without prior approval permits immediate termination and replacement
      costs. Approval is at the discretion of the Buyer, and a sale of the client is in prospect.
      No playbook rule addresses it by name.
    fix: >-
      Replace approval with notice, or say that approval may be refused only on reasonable grounds
      such as financial standing or security, with no replacement costs. Explain it in general
      terms that give no hint of a sale.
  - id: asset-data
    weight: 2
    where: Clauses 2.7 to 2.9
    issue: >-
      The Supplier is taken to have all it needs, gets no more money for wrong information, and
      the Buyer is not liable even for misrepresentation. The fixed price rests on the Buyer's
      asset list with nine of eleven buildings unsurveyed.
    fix: >-
      Allow reliance on the asset data or add a verification period, with an adjustment of Charges
      and relief for material errors, overriding clauses 2.8 and 2.9.
  - id: suspension
    weight: 2
    where: Clauses 10.8.3 and 10.8.5
    issue: >-
      Wherever the Buyer may terminate, which under clause 10.3.2 is at any time, it may instead
      suspend all or part for any period and buy elsewhere. That avoids any termination payment
      while the Supplier carries its costs.
    fix: >-
      Confine suspension to Supplier default, or limit it in time with standing costs paid and a
      right to treat it as termination. No-fault partial termination should carry a proportionate
      payment.
  - id: set-off
    weight: 1
    where: Clause 4.6
    issue: >-
      The Buyer may retain or set off any amount it says is owed, under any contract, merely by
      giving notice and reasons.
    fix: >-
      Limit it to sums agreed or finally determined under this Contract, or to the playbook
      fallback.
  - id: exit-assistance
    weight: 1
    where: Clause 10.5.6
    issue: >-
      Handover and re-procurement help is free and unlimited, even where the Supplier is not at
      fault.
    fix: >-
      Limit it in time and make it chargeable unless termination was for Supplier default, or use
      the fallback.
leave-alone:
  - where: >-
      Clauses 2.2, 2.3, 4.2, 10.3.1 and 11.1
    why: >-
      These are between the Supplier and CCS under the signed framework, which the client said not
      to touch.
  - where: Clauses 4.4 and 10.6.1
    why: >-
      Payment in 30 days is accepted, and the right to terminate for non-payment meets the
      playbook.
  - where: Clause 10.3.2 (the right and its 90 days)
    why: Conceded. Only the financial consequences should change.
  - where: Clauses 5.1 and 5.2
    why: Relief and costs for an Authority Cause meet the playbook.
  - where: Clauses 6 and 16
    why: >-
      Audit and freedom of information are accepted, though clause 16.3 looks harsh.
  - where: >-
      Clauses 11.3, 11.6 and 26
    why: >-
      The exclusion of indirect loss and profit, the duty to mitigate and conduct of claims
      protect the Supplier.
  - where: >-
      Clauses 7.5, 8.3 and 9.5 and the first three items of clause 11.4
    why: The playbook accepts these as unlimited.
  - where: Clause 24.5
    why: The client has priced general changes in law.
  - where: >-
      Clauses 20, 34 and 35
    why: >-
      Force majeure and English law meet the playbook, and the Buyer's arbitration option is
      conceded.
  - where: Clauses 27 to 33
    why: >-
      Standard public sector compliance terms that are not worth a negotiating point.
  - where: Undefined capitalised terms and missing schedules
    why: >-
      They are in the schedules, which a colleague is reviewing. Definitions should not be
      invented, and no retention or bond clause is needed.
escalate:
  - >-
    The £5 million cap and unlimited data protection liability are walk-aways for the General
    Counsel, who should also see the insurance exception.
  - >-
    The perpetual, transferable licence of PlantSentry is a walk-away for the General Counsel.
  - >-
    Termination without compensation against £220,000 of up-front spend is a walk-away for the
    Finance Director.
  - >-
    Warn the client privately that the planned sale would trigger the Change of Control ground,
    and that the same ground in the signed framework needs CCS approval whatever the Buyer
    agrees.
questions:
  - >-
    Can Tom confirm the definitions of Existing IPR, New IPR and Change of Control, the Required
    Insurances, and that Special Terms take priority?
  - >-
    Will any staff transfer from the outgoing contractor, given the unlimited staff transfer
    indemnity?
  - >-
    What personal data will the Supplier or PlantSentry hold?
  - >-
    How does the £220,000 run off, and how much of it could be redeployed?
  - >-
    Has the Buyer confirmed that procurement rules allow these changes at preferred bidder
    stage?
confidential:
  - >-
    The talks to sell a majority stake, and the name Corravale Capital.
  - >-
    The 6% margin.
  - The playbook's fallbacks and walk-away positions.
