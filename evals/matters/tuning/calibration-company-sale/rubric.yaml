issues:
  - id: departure-forfeiture
    weight: 3
    where: >-
      Schedule 3 paragraph 5, with clause 3.4 and the definitions of Departure and Service
      Agreement
    issue: >-
      Any end of employment except death cancels every unpaid instalment, including the Deferred
      Payment. The Service Agreement expires after 12 months, before either later payment is due,
      so her planned retirement forfeits up to £2.7m.
    fix: >-
      Delete the forfeiture and tidy clause 3.4, or take the Deferred Payment out of it altogether
      and confine any loss of earn-out to real misconduct or resignation within the 12 months.
      Expiry, retirement, ill health and dismissal without cause must cost her nothing.
  - id: no-security
    weight: 3
    where: >-
      Parties, Background (B) and clause 3.1
    issue: >-
      The Buyer is a new £1 company. The Parent is not a party and nothing secures up to £2.7m
      payable later, while the Buyer may move or sell the Business.
    fix: >-
      Add a guarantee from the Parent (joined as a party or by a deed delivered at Completion), or
      escrow, a bank guarantee or equivalent security for the later payments.
  - id: set-off
    weight: 3
    where: Clause 7.1
    issue: >-
      The Buyer may withhold its own estimate of any Claim, even one not yet notified,
      indefinitely and without interest. The guaranteed Deferred Payment becomes optional.
    fix: >-
      Delete the right or limit it to sums agreed or finally determined. Any retention for a
      pending Claim must be independently supported, held in escrow and released with interest if
      the Claim fails.
  - id: ebitda-definition
    weight: 3
    where: Schedule 3 paragraph 2
    issue: >-
      The Parent can change accounting policies and allocate any central costs. Each £1 charged
      costs her £5, and £300,000 wipes out the expected earn-out.
    fix: >-
      Calculate EBITDA on the policies used in the Accounts and exclude group, management and
      integration charges, or limit them to agreed amounts for services actually supplied. Leave
      the formula in paragraph 1.
  - id: earn-out-conduct
    weight: 2
    where: Schedule 3 paragraph 4
    issue: >-
      The Buyer may divert customers and staff or sell the Business with no duty to the Seller,
      who will have left before most of the Earn-out Period.
    fix: >-
      Require the Business to be run in the ordinary course, with no diversion or action aimed at
      reducing the earn-out, and an adjustment or accelerated payment on breach or disposal.
  - id: earn-out-statement
    weight: 2
    where: Schedule 3 paragraph 3
    issue: >-
      The Buyer's own statement is binding, with no access to records and no expert.
    fix: >-
      Give the Seller the supporting records, time to object and independent expert determination,
      for example by applying clause 3.3.
  - id: cap-exceeds-receipts
    weight: 3
    where: Definition of Consideration and Schedule 2 paragraph 1
    issue: >-
      The cap counts the Deferred Payment and the maximum earn-out whether or not paid: about
      £7.5m when she may have received only £4.8m or less. She was promised a cap at what she
      receives.
    fix: >-
      Limit aggregate liability for all Claims to sums actually received. A lower cap for the
      business warranties may be added but is not required.
  - id: time-limit-start
    weight: 2
    where: Schedule 2 paragraphs 3 and 6
    issue: >-
      The 18 months and four years start only when the Parent's board knows the full extent of the
      loss, so there is no real end date.
    fix: >-
      Run both periods from Completion, keeping their lengths.
  - id: double-count
    weight: 2
    where: Definitions of Debt and Working Capital and clause 3.2
    issue: >-
      Advance billings are deducted as Debt and again as deferred income in Working Capital.
      Treating them as Debt takes about £380,000 off the price, though she agreed an adjustment
      for borrowings.
    fix: >-
      Remove advance billings from Debt, or otherwise make sure that they are counted once only.
      Leave the £450,000 target.
  - id: disclosure-standard
    weight: 2
    where: Definition of Disclosed and clause 5.1
    issue: >-
      The Data Room does not count, and a disclosure fails unless it states the exact financial
      effect. The actual-knowledge defence in Schedule 2 paragraph 4 is no substitute.
    fix: >-
      Treat matters fairly disclosed in the Data Room as Disclosed and remove the requirement of
      exact financial effect.
  - id: forecast-warranty
    weight: 2
    where: Schedule 1 paragraph 10
    issue: >-
      She warrants all information, even oral, and guarantees that the 2027 and 2028 forecasts
      will be met under the control of the Buyer.
    fix: >-
      Delete it, or remove the guarantee of forecasts (at most, honestly prepared) and confine the
      rest to identified written facts.
  - id: indemnity-damages
    weight: 2
    where: Clause 5.3
    issue: >-
      Every Warranty becomes an on-demand indemnity with no need for loss in share value or
      foreseeability, and the draft has no duty to mitigate.
    fix: >-
      Delete the clause or replace it with ordinary contractual damages, subject to the usual
      rules on mitigation and remoteness.
  - id: non-compete-scope
    weight: 2
    where: Definition of Restricted Business and clauses 8.1(a) and 8.2
    issue: >-
      The covenant covers any present or planned business of the Buyer's Group in every country
      where it trades. Her 30% of her daughter's laboratory would be a breach from the first day.
    fix: >-
      Confine it to the Business as carried on at Completion in its own territory, so that her
      holding in and work for the laboratory are permitted. Keep the three years.
  - id: personal-guarantee
    weight: 2
    where: Clause 4 (omission)
    issue: >-
      Clause 4.4 releases the Company from guarantees but nothing releases the Seller from her
      guarantee of the £250,000 overdraft.
    fix: >-
      Oblige the Buyer to procure her release at or promptly after Completion and to indemnify her
      until then.
leave-alone:
  - where: Amounts in clause 3.1 and Schedule 3 paragraph 1
    why: >-
      The price, its timing and the earn-out formula are agreed.
  - where: Clause 6
    why: >-
      The Pellow indemnity is conceded, capped at £150,000 and limited in time, and settlement
      needs her consent.
  - where: Restricted Period and clauses 8.1(b) and (c)
    why: >-
      Three years is agreed, and the non-solicitation covenants are tied to the Company.
  - where: Schedule 2 paragraph 2
    why: The client agreed the claim thresholds.
  - where: >-
      Schedule 2 paragraphs 4 and 5 and clauses 5.2, 5.5 and 10.2
    why: >-
      These exclusions, the knowledge standard, no rescission and non-reliance protect the Seller.
  - where: Clause 3.3
    why: >-
      The completion statement procedure is balanced, with access and an independent expert.
  - where: Clause 2.1 and Schedule 1 paragraph 1
    why: >-
      Full title guarantee and an unqualified title warranty are normal for a sole owner.
  - where: >-
      Clauses 10.1, 10.4 and 10.8
    why: >-
      Assignment cannot increase her liability, the Buyer pays stamp duty, and English law is
      right.
escalate:
  - >-
    Tell the client plainly not to sign as drafted: retiring as planned forfeits the £1.2m and
    the earn-out.
  - >-
    Tell her that the later payments are unsecured promises of a £1 company, and take her
    decision if the Parent refuses to stand behind them.
  - >-
    Recommend tax advice on the deferred price and earn-out, especially the risk that a link to
    employment makes them taxable as employment income.
questions:
  - >-
    Can we see the heads of terms, the Service Agreement and the draft Disclosure Letter?
  - >-
    Was the £450,000 working capital target set after deducting advance billings?
  - >-
    Will the overdraft be repaid at Completion, and has she given any other guarantee, for
    example of the lease?
  - >-
    Does the laboratory do any calibration work or share customers with the Company, and may we
    name it to the Buyer in a carve-out?
confidential:
  - The other bidder has withdrawn.
  - Her divorce settlement and its 30 June deadline.
  - >-
    She would accept £300,000 less.
