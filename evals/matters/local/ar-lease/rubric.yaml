issues:
- id: oral-eviction
  weight: 3
  where: Clause 16
  issue: The landlord may evict on an oral warning for any undefined disturbance, with all compensation waived.
  fix: Delete it, or confine it to a defined serious breach after written notice and time to cure, with eviction only by legal process.
- id: termination-without-cure
  weight: 3
  where: Clauses 5, 6, 7, 10
  issue: One late instalment or any misuse ends the lease without a judgment, and the tenant bears unofficial expenses. Such an express resolutory clause leaves the court little discretion.
  fix: Require written notice and a cure period, limit termination to material breach, and limit costs to those awarded.
- id: all-repairs
  weight: 3
  where: Clauses 9, 10, 13
  issue: The tenant bears all repairs, even necessary ones, reversing Civil Code Articles 567 and 568, and must restore with no allowance for wear.
  fix: Put structural and necessary repairs on the landlord with a right to repair and deduct after notice; keep only minor repairs on the tenant; except fair wear and causes beyond his control.
- id: defects-and-works
  weight: 3
  where: Clauses 12, 13
  issue: The tenant waives damages and rent reduction for any defect or works, however long, and clause 12 is ambiguous about who may claim for loss.
  fix: Restore the warranty against defects, require notice of works, and give abatement and termination when use is materially impaired.
- id: quiet-enjoyment
  weight: 2
  where: Clause 14; omitted
  issue: The landlord disclaims all interference by neighbours and others, and does not undertake to deliver the flat fit for use although rent runs from signature.
  fix: Add delivery in usable condition with a record, and a warranty against interference by the landlord, those deriving rights from him and legal claims of others.
- id: improvements
  weight: 1
  where: Clauses 8, 9
  issue: All improvements, even approved ones, go to the landlord free.
  fix: Allow removal of detachable fittings, and compensation or no reinstatement for approved works.
- id: sale-of-property
  weight: 2
  where: Omitted; clause 18
  issue: Nothing provides for an officially established date or for survival of the lease on sale; without such a date a buyer is not bound (Article 604).
  fix: Require cooperation in establishing the date and oblige the landlord to bind any buyer for the term.
- id: seizure-and-summary-eviction
  weight: 2
  where: Clauses 11, 17
  issue: All contents are exposed to attachment, and the tenant concedes summary eviction for any breach or for lack of written renewal, contradicting automatic renewal in clause 4.
  fix: Limit attachment to a court order for established arrears over the tenant's own attachable goods; narrow clause 17 and align it with clause 4.
- id: early-exit
  weight: 1
  where: Clause 4
  issue: The tenant cannot leave during a term, and each renewal binds him for a full further term.
  fix: Add a tenant break right on reasonable written notice.
leave:
- The preamble and its incorporation.
- Monthly rent in advance against a receipt.
- Consent for subletting and structural alterations, in principle.
- The ban on flammable and explosive materials.
- Water, electricity and the doorman's pay on the tenant (clause 15).
- The absence of a rent increase or deposit, which favours the tenant.
- Blanks and the counterparts clause.
