name: Halvard Foods playbook for buying hosted software
rules:
  - title: Supplier liability cap
    position: >-
      The supplier's general cap is at least twice the annual fees. Data and confidentiality
      breaches have a separate cap of at least $2,000,000. Its IP indemnity, fraud, gross
      negligence and willful misconduct are uncapped.
    fallbacks:
      - >-
        A separate data cap of $1,000,000 where no consumer data is held.
    walk-away: A single cap of one year of fees or less that covers data breaches.
    priority: high
    escalate-to: General Counsel
  - title: Our liability
    position: >-
      Our liability is capped no higher than the supplier's general cap, apart from fees, fraud,
      gross negligence, willful misconduct and what the law does not allow to be limited. We
      indemnify only for third-party claims about the data we submit.
    priority: high
    escalate-to: General Counsel
  - title: Ownership and use of data
    position: >-
      We own our data and the output from it. The supplier uses it only to serve us and never to
      train models. It may keep technical statistics that contain none of our data, and may use
      feedback that excludes our confidential information.
    walk-away: Any right to sell our data.
    priority: high
    escalate-to: General Counsel
    heading: Customer Data
    wording: >-
      <us> owns all data it submits and all output from it. <them> shall use that data only to
      provide the service to <us>.
  - title: Security and incidents
    position: >-
      The supplier gives us a SOC 2 Type II report each year, keeps our data in the United States,
      tells us of an incident within 48 hours of becoming aware and pays reasonable response costs
      unless we caused it.
    fallbacks:
      - Notice within 72 hours.
    priority: high
    escalate-to: Chief Information Officer
  - title: Exit
    position: >-
      We can export our data free in a common format during the term and for at least 45 days
      after it, and can extend the service for at least 90 days at the same price to migrate.
    priority: high
  - title: Renewal
    position: >-
      Automatic renewal is acceptable if each renewal is 12 months or less and we need give no
      more than 60 days of notice to stop it.
    priority: medium
  - title: Price increases
    position: >-
      Fees are fixed for the initial term. Renewal increases are at most 4% a year and are
      notified before our deadline for non-renewal.
    fallbacks:
      - >-
        5% a year.
    priority: medium
    escalate-to: Chief Financial Officer
  - title: Payment
    position: >-
      We pay no sooner than 45 days after receiving the invoice and may withhold amounts disputed
      in good faith. Late interest is at most 1% a month.
    fallbacks:
      - >-
        30 days after receipt.
    priority: medium
  - title: Availability
    position: >-
      At least 99.5% each month, with credits and a right to terminate with a refund for repeated
      failure.
    priority: medium
  - title: Suspension
    position: >-
      The supplier may suspend only for a real security threat, to the least extent needed and
      with prompt notice, or for undisputed fees 30 days after a written warning.
    priority: medium
    may-be-absent: yes
  - title: IP indemnity
    position: >-
      The supplier defends and indemnifies us and our affiliates against third-party claims that
      the service infringes intellectual property rights.
    priority: high
    heading: Infringement Indemnity
    wording: >-
      <them> shall defend and indemnify <us> and its affiliates against any third-party claim that
      the service infringes intellectual property rights.
  - title: Assignment
    position: >-
      The supplier may assign without consent only to a successor to its business, and we may
      leave if that is a competitor of ours.
    priority: low
  - title: Law and courts
    position: >-
      Illinois, Delaware or New York law, and courts in any of those states. A mutual jury waiver
      is acceptable.
    priority: low
  - title: Source code escrow
    position: >-
      Where software is installed on our own servers and controls production, the supplier places
      the source code in escrow. Not needed for hosted services.
    priority: low
    may-be-absent: yes
