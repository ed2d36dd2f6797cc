name: Wexcombe Estates playbook for industrial lettings
rules:
  - title: Payment of rent
    position: Rent is paid quarterly in advance with no deduction or set-off.
    fallbacks:
      - Monthly in advance with no deduction or set-off.
    walk-away: A right to deduct disputed sums.
    priority: high
    escalate-to: Finance Director
    heading: No set-off
    wording: >-
      <them> shall pay all sums due to <us> under this lease without deduction, counterclaim or
      set-off, legal or equitable.
  - title: Rent review
    position: >-
      Review at least every five years, to market rent or an index. Any cap is at least 4% a year
      compounded.
    fallbacks:
      - >-
        3.5% a year compounded.
    priority: high
    escalate-to: Finance Director
  - title: Security of tenure
    position: >-
      Every lease is excluded from sections 24 to 28 of the Landlord and Tenant Act 1954.
    walk-away: A protected tenancy.
    priority: high
    escalate-to: Managing Director
    heading: Exclusion of security of tenure
    wording: >-
      Before <them> became bound to take this lease, <us> served the warning notice and <them>
      made the declaration required by section 38A of the Landlord and Tenant Act 1954. The
      parties agree that sections 24 to 28 of that Act do not apply to this lease.
  - title: Break rights
    position: >-
      A tenant break is on one fixed date, no earlier than year five, on at least six months of
      notice. It is conditional on the annual rent being paid, occupation being given up and no
      underleases remaining. We refund rent paid for later periods.
    priority: high
    escalate-to: Managing Director
    may-be-absent: yes
  - title: Repair
    position: >-
      The tenant repairs the whole unit. We do not covenant to repair it or to remedy defects.
    fallbacks:
      - Repair limited by a schedule of condition.
    priority: high
    escalate-to: Asset Director
  - title: End of the lease
    position: >-
      The tenant removes its alterations and equipment if we ask and makes good. Dilapidations are
      not capped.
    priority: medium
  - title: Assignment
    position: >-
      Every assignment, including within a group, needs our consent (not unreasonably withheld)
      and an authorised guarantee agreement backed by any guarantor. Sharing with group companies
      is acceptable if no tenancy arises.
    fallbacks:
      - >-
        A group assignment with consent where a covenant of equal strength is provided.
    walk-away: Loss of the parent covenant without our consent.
    priority: high
    escalate-to: Managing Director
  - title: Insurance and rent suspension
    position: >-
      We insure and the tenant pays the premium. Rent is suspended only so far as insured damage
      makes the unit unfit for use, and for no longer than our loss of rent cover.
    fallbacks:
      - >-
        Suspension also for physical damage by uninsured risks, if we may terminate.
    priority: high
    escalate-to: Finance Director
  - title: Forfeiture
    position: >-
      We may re-enter when any rent is 21 days late, whether or not demanded, on breach, and on
      the tenant's or guarantor's insolvency.
    fallbacks:
      - >-
        28 days.
    priority: high
  - title: Contamination
    position: >-
      The tenant answers for contamination arising during its occupation. It need not answer for
      what was there before, but we give no environmental indemnity.
    priority: medium
    escalate-to: Managing Director
  - title: Service charge
    position: >-
      The tenant pays a fair proportion of estate costs, without a cap.
    fallbacks:
      - An index-linked cap approved by the Asset Director.
    priority: medium
  - title: Interest
    position: >-
      At least 3% above base rate on late payments.
    priority: low
  - title: Alterations
    position: >-
      Structural and external alterations need our consent. Internal non-structural work does not.
    priority: low
  - title: Turnover rent
    position: >-
      Where rent depends on turnover, we receive audited certificates and may inspect the records.
    priority: low
    may-be-absent: yes
