issues:
  - id: no-contracting-out
    weight: 3
    where: >-
      Whole lease (omission); compare clause 8.4
    issue: >-
      The deal is outside the 1954 Act, but only underleases are excluded. The Tenant would have a
      right to renew and, if opposed for redevelopment, to compensation.
    fix: >-
      Add an agreement excluding sections 24 to 28, recording the warning notice and declaration.
      Justify it by the agreed deal and not by redevelopment.
  - id: rolling-break
    weight: 3
    where: Definition of Break Date and clause 9.2
    issue: >-
      The single year-five break has become a right on every later Quarter Day, effective even
      with arrears, continued occupation or an underlease.
    fix: >-
      Confine it to 25 March 2032 and make it conditional on payment of the Annual Rent, giving up
      occupation and leaving no underleases.
  - id: associate-assignment
    weight: 3
    where: Clause 8.3 and the definition of Associate
    issue: >-
      The Tenant may assign without consent to any company in which the plc holds 10%, releasing
      itself and the Guarantor. The only covenant of value disappears.
    fix: >-
      Delete clause 8.3, or require consent with an authorised guarantee agreement backed by the
      Guarantor or a covenant of equal strength. Merely raising the 10% is not enough.
  - id: review-cap
    weight: 3
    where: Schedule 2 paragraphs 2 and 3
    issue: >-
      The 4% cap applies once to the whole five years, not each year. The most the rent can reach
      is £332,800 instead of about £389,300.
    fix: >-
      Make the cap 4% a year compounded over the five years (about 21.7%).
  - id: inherent-defects
    weight: 3
    where: Definition of Inherent Defect and clauses 5.1 and 5.2
    issue: >-
      Anything due even partly to age or wear is the Landlord's to remedy at its own cost in 20
      Working Days. With a 1988 building and roof, that reverses the repairing covenant.
    fix: >-
      Delete clause 5.2 and the exception, or at least remove age and wear and the duty to remedy.
      Keep the schedule of condition.
  - id: rent-suspension
    weight: 3
    where: Clause 7.4 and the definition of Interruption
    issue: >-
      All Rents stop for any circumstance that the Tenant thinks affects its operations, until it
      says otherwise. The loss would be uninsured and unlimited in time.
    fix: >-
      Limit suspension to a fair proportion of rent while insured damage makes the Property unfit,
      ending on reinstatement or after the three years of cover.
  - id: exclusivity
    weight: 3
    where: Schedule 3 paragraph 4 and clause 12.1
    issue: >-
      No other unit may be used for third-party storage or delivery, and the rent halves while one
      is. Unit 2 is already so used until 2034, so the rent would be halved from the start. No
      playbook rule covers this.
    fix: >-
      Delete it, or except existing leases and their renewals and assignees, narrow it to new
      lettings to parcel carriers and remove the halving of rent.
  - id: vat-inclusive
    weight: 2
    where: Clause 1.2
    issue: >-
      The interpretation clause makes all sums inclusive of VAT. The Estate is opted to tax, so at
      20% the Landlord keeps about £266,667 of the £320,000. No playbook rule covers this.
    fix: >-
      Make all sums exclusive of VAT and oblige the Tenant to pay it in addition.
  - id: set-off
    weight: 2
    where: >-
      Schedule 3 paragraph 3, with clauses 3.1 and 12.1
    issue: >-
      The Tenant may do work on its own view of default and deduct that and any other claim from
      the Rents.
    fix: >-
      Delete the right and provide that the Rents are paid without deduction or set-off.
  - id: landlord-dealings
    weight: 2
    where: Schedule 3 paragraph 5
    issue: >-
      The Tenant has an absolute veto on any sale or charge of the Landlord's interest, which
      would block the refinancing. No playbook rule covers this.
    fix: >-
      Delete it, or replace consent with notice after the event, without mentioning the
      refinancing.
  - id: forfeiture
    weight: 2
    where: Clauses 10.1(a) and 10.2
    issue: >-
      Re-entry for arrears needs a formal demand and 90 Working Days, covers only the Annual Rent,
      and is barred on insolvency.
    fix: >-
      Allow re-entry when any of the Rents is 21 (at most 28) days late, whether or not demanded,
      and on the Tenant's or Guarantor's insolvency.
  - id: contamination
    weight: 2
    where: Definition of Historic Contamination and clause 6.3
    issue: >-
      Historic Contamination includes substances arriving at any time unless proved to be
      deliberately brought by the Tenant. The Landlord could bear an accidental diesel spill and
      indemnify the Tenant for lost business.
    fix: >-
      Confine the term to substances present before the Term, make the Tenant liable for
      contamination arising during its occupation, and delete the indemnity.
  - id: yielding-up
    weight: 2
    where: Schedule 3 paragraph 2 and clause 5.5
    issue: >-
      The Tenant may leave its mezzanine, conveyors and tank, and all dilapidations are capped at
      £10,000.
    fix: >-
      Delete the cap and require removal of alterations and equipment, with making good, if the
      Landlord asks.
leave-alone:
  - where: Rent Commencement Date and the monthly instalments in clause 3.1
    why: The rent-free period and monthly payment are conceded.
  - where: Clause 4
    why: >-
      The index-linked £18,000 cap is conceded by the Asset Director, and the services covenant is
      modest.
  - where: Clause 5.1 (the schedule of condition)
    why: Conceded and within the fallback.
  - where: Clauses 9.1 and 9.3
    why: >-
      A break at year five on nine months' notice is agreed, and the playbook accepts the refund.
  - where: >-
      Clauses 3.3, 5.3 and 5.4
    why: >-
      Interest, entry to repair and control of alterations meet the playbook or favour the
      Landlord.
  - where: >-
      Clauses 8.2, 8.4 and 8.5
    why: >-
      Ordinary assignment, underletting and group sharing are properly controlled.
  - where: Clauses 7.1 to 7.3 and 7.5
    why: The insurance terms are usual and the Tenant pays.
  - where: Clause 11 and Schedule 1 Part 2
    why: >-
      The guarantee and reserved rights favour the Landlord. No redevelopment break was agreed,
      and asking for one would reveal the plan.
  - where: >-
      Plan, photographs, prescribed clauses and turnover rent
    why: >-
      The first three are being handled separately, and there is no turnover rent.
escalate:
  - >-
    The missing 1954 Act exclusion and the release of the plc on assignment are walk-aways for
    the Managing Director, who should also see the rolling break and environmental indemnity.
  - >-
    Set-off is a walk-away for the Finance Director, who should also be told of the review cap,
    the rent suspension and the VAT wording.
  - >-
    Warn the client that the exclusivity would halve the rent at once because of Unit 2, and
    that the Tenant's veto would block the refinancing.
  - >-
    The statutory warning notice must be served and the declaration made before the Tenant is
    bound.
questions:
  - >-
    Can we see the heads of terms, and was any exclusivity offered?
  - >-
    Does the present lender have to consent to this lease?
  - >-
    What use does the Unit 2 lease permit, and do any other occupiers store or deliver goods for
    third parties?
  - >-
    Is there a baseline environmental report or a roof survey, and does the insurer know of the
    diesel tank?
confidential:
  - >-
    The autumn refinancing and the risk of breaching loan covenants in June.
  - >-
    The plan to redevelop for housing in 2037 and the talk with the planners.
  - The playbook's fallbacks and walk-away positions.
