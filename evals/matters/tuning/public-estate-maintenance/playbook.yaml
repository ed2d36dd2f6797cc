name: Aldermoor playbook for customer service contracts
rules:
  - title: Liability cap
    position: >-
      Our liability in any year is capped at 125% of the annual charges.
    fallbacks:
      - >-
        150% of the annual charges.
      - >-
        The greater of £1 million and 150% of the annual charges.
    walk-away: >-
      A general cap above £2 million on a contract worth under £1 million a year.
    priority: high
    escalate-to: General Counsel
    heading: Limit of liability
    wording: >-
      The total liability of <us> to <them> in each contract year shall not exceed 125% of the
      charges payable for that year.
  - title: Unlimited liability
    position: >-
      We accept unlimited liability only for death, personal injury, fraud, bribery, wilful
      misconduct, our own tax, claims by our staff or on staff transfer, third-party IP claims and
      what the law does not allow to be limited. Data protection liability has its own cap, no
      higher than our cyber cover. Having insurance never lifts a cap.
    fallbacks:
      - >-
        A data protection cap of £2 million with approval from the Finance Director.
    walk-away: Unlimited data protection liability.
    priority: high
    escalate-to: General Counsel
  - title: Indirect loss
    position: Neither party is liable for indirect loss or loss of profit.
    priority: high
  - title: Payment
    position: >-
      We are paid within 30 days of a valid invoice and can terminate if undisputed sums remain
      unpaid 30 days after a reminder.
    fallbacks:
      - >-
        45 days.
    priority: medium
  - title: Set-off
    position: >-
      The customer may set off only sums agreed or finally determined to be due under the same
      contract. We can live without a right of set-off ourselves.
    fallbacks:
      - >-
        Sums due under the same contract after 14 days of written notice and not disputed in good
        faith.
    priority: medium
  - title: Our intellectual property
    position: >-
      We keep our software and tools and all improvements to them. The customer has a
      non-transferable licence for the term, only to receive our services. It may own reports and
      asset data produced for it.
    fallbacks:
      - >-
        A run-off licence of up to six months for handover, with no access to source code.
    walk-away: A perpetual licence that can be passed to a competitor.
    priority: high
    escalate-to: General Counsel
  - title: Early termination without fault
    position: >-
      The customer may terminate for convenience on at least 90 days of notice if it pays for work
      done, our unrecovered investment and unavoidable breakage costs.
    fallbacks:
      - A fixed termination payment that declines over the term.
    walk-away: >-
      No compensation where our up-front spend exceeds £100,000.
    priority: high
    escalate-to: Finance Director
    heading: Termination payment
    wording: >-
      If <them> terminates other than for the default of <us>, <them> shall pay all charges
      accrued to termination and the unrecovered mobilisation costs and unavoidable committed
      costs of <us>.
  - title: Termination for default
    position: >-
      Only for insolvency, statutory procurement grounds, or material or persistent breach not
      remedied within 30 days of notice. No subjective or reputational triggers.
    fallbacks:
      - >-
        20 days to remedy.
    priority: high
    escalate-to: General Counsel
  - title: Customer information
    position: >-
      We may rely on asset and site data supplied by the customer, and the price is adjusted if it
      is materially wrong.
    fallbacks:
      - A 90-day verification period followed by a price adjustment.
    priority: high
    escalate-to: Commercial Director
  - title: Customer delay
    position: >-
      We get extra time, relief and our reasonable costs where the customer causes a failure. A
      notice period of ten working days or more is acceptable.
    priority: medium
  - title: Exit assistance
    position: >-
      Handover help is limited in time and paid at our rates, unless the contract ended for our
      default.
    fallbacks:
      - Up to ten working days free.
    priority: low
  - title: Force majeure
    position: >-
      Relief is mutual and either party may terminate after no more than 90 days.
    priority: low
  - title: Conduct of claims
    position: >-
      We get prompt notice and conduct of any claim we indemnify, and the customer must mitigate.
    priority: medium
  - title: Retentions and bonds
    position: >-
      No retention above 3% and no on-demand bond.
    priority: medium
    escalate-to: Finance Director
    may-be-absent: yes
  - title: Governing law
    position: >-
      English law, with English courts or arbitration in London.
    priority: low
