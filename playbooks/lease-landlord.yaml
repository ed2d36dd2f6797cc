version: 1
name: Commercial lease, for the landlord
about: A model-written starting point, not legal advice. It is written for business premises, and the law of many places gives residential tenants rights that override a lease. Adapt it to your client and your law.
language: en
for: [landlord, lessor, sublessor, sublandlord, owner]
contracts: [lease, tenancy, rental, sublease, letting]
rules:
  - title: Ending the lease for default
    topic: termination
    find: [re-enter, re-entry, forfeit, default, arrears]
    position: We may end the lease if rent is unpaid for 14 days, if another breach is not remedied within 30 days of notice, or if the tenant is insolvent.
    fallbacks:
      - The same rights, with longer periods of up to 30 days for rent and 60 days for other breaches.
    walk-away: Still longer periods, or no right to end the lease for unpaid rent.
    heading: Termination for default
    wording: Subject to any procedure that the law requires, <us> may terminate this Lease and recover the premises if any rent is unpaid fourteen (14) days after it is due, if <them> does not remedy any other breach within thirty (30) days of written notice, or if <them> becomes insolvent. Termination does not affect rights that have already accrued.

  - title: Deposit or guarantee
    topic: security
    measure: presence
    position: The tenant's obligations are backed by a deposit or a guarantee.
    heading: Security deposit
    wording: On signing this Lease, <them> shall pay <us> a deposit equal to three (3) months' rent. <us> may apply it to any unpaid sum or any loss caused by a breach, in which case <them> shall restore it on demand. <us> shall return the balance once <them> has vacated the premises and met its obligations.

  - title: Rent without deduction
    topic: payment
    find: [set-off, offset, deduction, withhold, abate, in advance]
    position: Rent is paid in advance, without set-off or deduction. It abates only while insured damage makes the premises unusable.
    fallbacks:
      - The tenant may set off only sums that we have agreed or a court has awarded.
    walk-away: The tenant may withhold rent for any claim that it asserts.
    heading: Rent without deduction
    wording: <them> shall pay the rent in advance, and shall pay all sums due under this Lease without set-off or deduction except as required by law.

  - title: Assignment and subletting
    topic: assignment
    position: The tenant may not assign, sublet or share the premises without our written consent, and remains liable afterwards.
    fallbacks:
      - Group companies may take or share the premises on notice, while the tenant remains liable.
      - The tenant is released on an assignment to someone whose finances we have approved.
    walk-away: The tenant may assign or sublet to anyone without consent.
    heading: Assignment and subletting
    wording: <them> shall not assign, sublet, charge or share possession of all or part of the premises without <us>'s prior written consent, and, to the extent that the law allows, remains liable under this Lease after doing so.

  - title: Repairs
    topic: repairs
    position: The tenant keeps the premises in good repair and returns them so. We answer at most for the structure and common parts.
    fallbacks:
      - The tenant's duty excludes fair wear and tear, or defects recorded at the start.
    walk-away: We bear all repairs, including the interior or damage that the tenant causes.
    heading: Repairs
    wording: <them> shall keep the premises clean and in good repair, shall promptly make good any damage caused by it or its visitors, and shall return the premises vacant and in that condition when this Lease ends.

  - title: Tenant's notice to leave early
    measure: termination-notice
    of: them
    position: The tenant gives at least 6 months' notice to end the lease early.
    fallbacks:
      - At least 3 months.
    walk-away: Too little time to find another tenant.
    may-be-absent: yes

  - title: Rent increases
    measure: price-increase
    position: The rent rises by at least 4% each year.
    fallbacks:
      - At least 3%.
      - At least 2%.
    walk-away: A rent that falls behind inflation over a long term.
    heading: Rent increases
    wording: The rent shall increase by 4% on each anniversary of the start of this Lease.

  - title: Taxes, utilities and service charges
    find: [service charge, operating expenses, utilities, taxes, rates, outgoings]
    position: The tenant pays for utilities, and its share of property taxes, insurance and the building's running costs, with no cap.
    fallbacks:
      - Its share is capped, excludes capital works or covers only increases over a base year.
    walk-away: We bear all of these costs, with no way to recover increases.
    heading: Taxes, utilities and service charges
    wording: In addition to the rent, <them> shall pay for all utilities used at the premises, and a fair proportion of the property taxes, insurance premiums and costs of running and maintaining the building.

  - title: Indemnity and insurance
    topic: indemnity
    find: [insurance, public liability, general liability]
    position: The tenant carries liability insurance, and indemnifies us against claims arising from its occupation or breach.
    fallbacks:
      - The tenant is insured, and the indemnity is mutual or limited to its own fault.
    walk-away: The tenant need not insure, or we indemnify it for events that we did not cause.
    heading: Indemnity and insurance
    wording: <them> shall indemnify <us> against claims and losses arising from its use of the premises or its breach of this Lease, except to the extent caused by <us>'s negligence, and shall maintain adequate liability insurance with a reputable insurer and provide evidence of it on request.

  - title: Use and alterations
    find: [permitted use, alteration, improvements, reinstate, fit-out]
    position: The premises are used only for the stated purpose. Alterations need our consent, and are removed at the end if we ask.
    fallbacks:
      - Internal, non-structural alterations need no consent, but are removed at the end if we ask.
    walk-away: The tenant may change the use or alter the structure freely, or we must pay for its improvements.
    heading: Use and alterations
    wording: <them> shall not change the use of the premises or alter them without <us>'s prior written consent, and shall, if <us> asks, remove its alterations and make good any damage at its own cost before this Lease ends.

  - title: Staying on after the end
    find: [holding over, holdover, hold over, vacant possession, surrender, vacate]
    position: A tenant that stays on without consent gains no new term, and pays 150% of the rent or more.
    fallbacks:
      - It gains no new fixed term, and pays the last rent or a smaller uplift.
    walk-away: Staying on renews the lease for a full term at the same rent.
    heading: Holding over
    wording: If <them> remains in the premises without <us>'s written consent after this Lease ends, then, to the extent that the law allows, no new tenancy arises and <them> shall pay for its occupation at 150% of the last rent, calculated daily, until it leaves.

  - title: Our access
    find: [enter, entry, access, inspect]
    position: We may enter on reasonable notice to inspect, repair and show the premises, and without notice in an emergency.
    fallbacks:
      - Outside emergencies, we may enter only in business hours or with an escort.
    walk-away: We may enter only if the tenant agrees.
    heading: Access
    wording: <us> and its agents may enter the premises on reasonable notice, or without notice in an emergency, to inspect or repair them or to show them to prospective tenants, buyers or lenders.

  - title: Interest on late rent
    measure: late-interest
    position: Overdue sums bear interest of at least 10% a year.
    fallbacks:
      - At least 8% a year.
      - At least 6% a year.
    walk-away: A rate so low that paying us late is cheaper than borrowing.
    heading: Interest on late rent
    wording: <them> shall pay interest on any overdue sum at 10% a year, or the highest lawful rate if that is lower, from the due date until payment.

  - title: Time to pay
    measure: payment-period
    of: them
    position: The tenant pays sums that we invoice within 14 days.
    fallbacks:
      - Within 30 days.
    walk-away: More than 30 days.
    may-be-absent: yes
