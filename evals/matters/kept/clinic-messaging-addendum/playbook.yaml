name: Merrow Lake playbook for business associate agreements
rules:
  - title: Permitted uses
    position: >-
      The vendor uses PHI only to serve us, as required by law, and for its own management and
      administration on the conditions HIPAA sets. Minimum necessary applies.
    priority: high
  - title: De-identification and AI
    position: >-
      The vendor may not de-identify our PHI for its own purposes or use it, in any form, to train
      or improve models or products.
    fallbacks:
      - >-
        A specific project approved in advance in writing by our Privacy Officer.
    walk-away: A standing right to train AI on data derived from our patients.
    priority: high
    escalate-to: Privacy Officer
    heading: No Secondary Use
    wording: >-
      <them> shall not de-identify PHI, or use PHI or data derived from it to train or improve any
      model or product, without the prior written consent of <us>.
  - title: Data aggregation
    position: >-
      Our PHI is combined with other customers' data only at our written request and for our own
      health care operations.
    priority: medium
    may-be-absent: yes
  - title: Incident reporting
    position: >-
      Breaches, impermissible uses and successful security incidents are reported within five
      calendar days of discovery, identifying each affected patient. Standing notice of
      unsuccessful attempts is acceptable.
    fallbacks:
      - Ten calendar days.
    walk-away: More than 15 calendar days.
    priority: high
    escalate-to: Privacy Officer
  - title: Breach costs and liability
    position: >-
      The vendor indemnifies us and pays investigation, notification, credit monitoring, penalties
      and claims arising from its or its subcontractors' incidents or breach, outside any cap in
      the services agreement.
    fallbacks:
      - >-
        A separate cap of $5,000,000.
      - >-
        A separate cap of $3,000,000.
    walk-away: A cap set by reference to annual fees alone.
    priority: high
    escalate-to: General Counsel
    heading: Indemnification
    wording: >-
      <them> shall indemnify <us> against all costs, penalties and claims arising from an incident
      involving PHI held by <them> or its subcontractors. No limitation or exclusion of liability
      in any other agreement applies to this obligation.
  - title: Safeguards
    position: >-
      The vendor complies with the HIPAA Security Rule and maintains administrative, technical and
      physical safeguards.
    priority: high
  - title: Subcontractors
    position: >-
      Every subcontractor that handles PHI agrees in writing to the same restrictions and
      conditions as bind the vendor.
    priority: medium
  - title: Patient rights
    position: >-
      The vendor passes patient requests to us within five business days, and gives us what we
      need for access, amendment and accounting within ten. We alone decide on requests.
    fallbacks:
      - >-
        Fifteen calendar days for access, amendment and accounting.
    priority: medium
  - title: Termination for breach
    position: >-
      We may terminate the addendum and the services without penalty if the vendor violates a
      material term and does not cure within 30 days.
    priority: high
    escalate-to: General Counsel
    heading: Termination for Cause
    wording: >-
      <us> may terminate this agreement and the related services without penalty if <them>
      violates a material term and does not cure the violation within 30 days after notice.
  - title: Return of PHI
    position: >-
      At the end the vendor returns or destroys all PHI, including what subcontractors hold, at
      our choice and without being asked, within 30 days, and keeps no copy. It deletes nothing
      earlier unless we instruct it.
    fallbacks:
      - Sixty days.
    priority: medium
  - title: Regulator access
    position: >-
      The vendor makes its practices and records available to the Secretary as HIPAA requires.
    priority: low
  - title: Precedence
    position: The addendum prevails over the services agreement.
    priority: medium
  - title: Paper records
    position: >-
      A vendor that collects or stores paper records uses locked transport and certified
      shredding.
    priority: low
    may-be-absent: yes
