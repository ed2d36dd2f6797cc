version: 1
name: Commercial lease, for the tenant
about: A model-written starting point, not legal advice. It is written for business premises, and the law of many places gives residential tenants more. Adapt it to your client and your law.
language: en
for: [tenant, lessee, subtenant, sublessee, renter]
contracts: [lease, tenancy, rental, sublease, letting]
rules:
  - title: Notice before we lose the lease
    topic: termination
    find: [re-enter, re-entry, forfeit, default, accelerate]
    position: The landlord may end the lease for breach only after written notice, with at least 14 days to pay rent and 30 days to remedy anything else.
    fallbacks:
      - Written notice and a chance to remedy are required, but the periods are shorter.
    walk-away: The landlord may end the lease or lock us out without notice, or claim all future rent with no credit for reletting.
    heading: Notice of default
    wording: <them> may terminate this Lease or re-enter the premises for a breach only if it has given <us> written notice of the breach and <us> has not remedied it within fourteen (14) days for unpaid rent, or thirty (30) days for any other breach.

  - title: Landlord's notice to end the lease early
    measure: termination-notice
    of: them
    position: The landlord gives at least 12 months' notice to end the lease without cause.
    fallbacks:
      - At least 9 months.
      - At least 6 months.
    walk-away: Too little time to find and fit out other premises.
    may-be-absent: yes

  - title: Rent increases
    measure: price-increase
    position: The rent rises by no more than 3% each year.
    fallbacks:
      - No more than 4%.
      - No more than 5%.
    walk-away: Larger increases, or increases that the landlord sets alone.
    may-be-absent: yes

  - title: Repairs
    topic: repairs
    position: The landlord repairs the structure, roof and building systems. We keep up only the interior, excluding fair wear and tear and existing defects.
    fallbacks:
      - We also carry out routine servicing of systems that serve only our premises, but do not replace them.
    walk-away: We must repair the structure, or put the premises in a better state than we found them.
    heading: Repairs
    wording: <them> shall at its own cost keep the structure, roof, exterior, common parts and building systems in good repair. <us> is not liable for fair wear and tear, or for defects that existed when this Lease began.

  - title: Service charges and other costs
    find: [service charge, operating expenses, additional rent, common area, outgoings]
    position: Any service charge is a stated share of actual costs, is capped, excludes capital works and is open to our inspection.
    fallbacks:
      - There is no cap, but capital works are excluded and we may inspect the accounts.
    walk-away: Charges that the landlord sets at will, or that make us pay for improving the building.
    may-be-absent: yes

  - title: If the premises cannot be used
    find: [damage, destroyed, destruction, fire, casualty, abate, unfit]
    position: Rent stops while the premises cannot be used through no fault of ours, and we may leave if they are not restored within 6 months.
    fallbacks:
      - Rent stops, but only for insured damage, or we must wait up to 12 months to leave.
    walk-away: Rent runs on while the premises are unusable, or we can never leave.
    heading: Suspension of rent
    wording: If the premises cannot be used or reached, in whole or in part, for a reason that is not <us>'s fault, the rent and other charges shall abate in proportion until use is restored. If use is not restored within six (6) months, <us> may terminate this Lease by written notice.

  - title: Deposit and guarantees
    topic: security
    position: Any deposit is no more than 3 months' rent, and is returned within 30 days of the end, less itemised deductions. No personal guarantee is given.
    fallbacks:
      - A deposit or a guarantee of up to 6 months' rent, or a longer stated time for its return.
    walk-away: An unlimited personal guarantee, a larger deposit, or one that the landlord may keep without proving loss.
    may-be-absent: yes

  - title: Quiet enjoyment and entry
    find: [quiet enjoyment, peaceably, enter, entry, access, relocate]
    position: We occupy undisturbed. Outside emergencies, the landlord enters only on reasonable notice, and it cannot relocate us.
    fallbacks:
      - The landlord may relocate us to comparable premises, on notice and wholly at its cost.
    walk-away: The landlord may enter at any time without notice, or move us at our cost.
    heading: Quiet enjoyment and entry
    wording: <us> may occupy the premises without interruption by <them> or anyone claiming through it. Except in an emergency, <them> may enter only during business hours, on at least two (2) business days' written notice.

  - title: Assignment and subletting
    topic: assignment
    position: We may assign or sublet with consent that is not unreasonably withheld, and need no consent for a group company or a buyer of our business.
    fallbacks:
      - Every transfer needs consent, which is not unreasonably withheld.
    walk-away: An outright ban, or consent at the landlord's sole discretion.
    heading: Assignment and subletting
    wording: <us> may assign this Lease or sublet the premises with <them>'s consent, which shall not be unreasonably withheld or delayed. No consent is needed for an assignment or subletting to an affiliate of <us> or a buyer of its business.

  - title: Indemnities
    topic: indemnity
    position: Each party answers only for loss caused by its own negligence or breach.
    fallbacks:
      - We indemnify the landlord for claims arising from our use of the premises, except where it is at fault.
    walk-away: We indemnify the landlord for its own negligence, or for contamination or defects that were there before us.
    may-be-absent: yes

  - title: Sale or mortgage of the building
    find: [subordinate, non-disturbance, mortgage, foreclosure, sale of the, successors]
    position: The lease binds any buyer or lender, and we are not disturbed while we comply with it.
    fallbacks:
      - The lease binds a buyer, and the landlord makes reasonable efforts to get the same promise from its lenders.
    walk-away: A sale or a foreclosure ends the lease.
    heading: Sale or mortgage of the building
    wording: <them> shall ensure that any buyer or mortgagee of the premises agrees in writing to recognise this Lease, and not to disturb <us>'s occupation while <us> complies with it.

  - title: Our notice to leave early
    measure: termination-notice
    of: us
    position: Any right to leave early needs no more than 3 months' notice from us.
    fallbacks:
      - No more than 6 months.
    walk-away: Notice so long that the right is of little use.
    may-be-absent: yes

  - title: Length of each renewal
    measure: renewal-term
    position: Each automatic renewal is for no more than 12 months.
    walk-away: Being locked in again for several years.
    may-be-absent: yes

  - title: Interest on late rent
    measure: late-interest
    position: Interest is at most 6% a year.
    fallbacks:
      - At most 12% a year.
    walk-away: More than 12% a year.
    may-be-absent: yes
