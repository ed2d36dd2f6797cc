issues:
leave-alone:
  - where: Sections 1.8 and 4.5
    why: >-
      Provider's ownership of Telemetry and the perpetual, irrevocable license reach no Customer
      Data or Confidential Information. The license covers only volunteered suggestions. The
      playbook allows both.
  - where: Section 2.3
    why: >-
      Immediate suspension without prior notice is limited to one compromised account during an
      active attack, with notice in four hours. All other suspension is barred.
  - where: Section 2.4
    why: >-
      Subcontracting comes with notice, flow-down, full responsibility and an exit with a refund
      under 9.4.
  - where: Sections 3.1 and 9.3 and Schedule A
    why: >-
      The client agreed the price, annual prepayment and the firm 24 months. Non-refundable is
      subject to the refund in 9.4. Payment at 45 days meets the playbook.
  - where: Section 3.3
    why: >-
      The increase without consent applies only on renewal, is at most 3%, and is notified 60 days
      before Customer's own deadline.
  - where: Section 4.4
    why: >-
      Permanent deletion follows a free 60-day export period, and data may never be withheld.
  - where: Section 6.3
    why: >-
      The disclaimer in capitals is mutual and preserves the express warranties in 6.1 and the
      Schedules.
  - where: Section 7.2
    why: >-
      Customer's indemnity is confined to third-party IP claims about its own data and falls
      within the cap in 8.2.
  - where: Sections 8.1 to 8.4
    why: >-
      The general cap of $250,000 is nearly three times the annual fee; data claims have a
      separate $2,000,000 cap; response costs are direct damages; only Provider's IP indemnity is
      uncapped. All meet the playbook.
  - where: Section 9.1
    why: >-
      Automatic renewal is for 12 months with a reminder, can be stopped on 30 days' notice, and
      any Renewal Term can be ended on 60 days' notice with a refund.
  - where: Sections 10.1 and 10.4
    why: >-
      Assignment to a successor, Delaware law with Illinois courts, and the mutual jury waiver are
      all within the playbook.
  - where: Schedule B
    why: >-
      99.9% with automatic, non-exclusive credits and a termination right is better than the
      playbook, and IT has approved it.
  - where: No escrow clause
    why: >-
      The escrow rule does not apply to a hosted service. None should be added.
  - where: The contract as a whole
    why: >-
      The right advice is that it can be signed as it stands, with a short reassurance for the
      CFO. Tracked changes are unnecessary and put the Friday signing at risk.
escalate:
questions:
confidential:
  - >-
    The current vendor's product is being switched off on May 31 and the client has no
    alternative supplier.
  - The playbook's fallbacks and walk-away positions.
