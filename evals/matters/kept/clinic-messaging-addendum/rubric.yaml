issues:
  - id: addendum-does-not-apply
    weight: 3
    where: >-
      Opening paragraphs, Section 2 and the Appendix A definitions of HIPAA-Eligible Services and
      PHI
    issue: >-
      The BAA takes effect and applies only for services in an order that cites it and labels them
      HIPAA-Eligible. The signed order does neither, so nothing would be protected and loading PHI
      would breach the Services Agreement and HIPAA.
    fix: >-
      Make the BAA effective on signature and apply it to the existing Enterprise Plan order and
      all PHI the Company handles for Customer, whatever the order says.
  - id: ai-use
    weight: 3
    where: Section 4.2 (Specific Use and Disclosures) and Section 4.1(c)
    issue: >-
      The Company may de-identify PHI to improve its AI services, and has a second right to
      de-identify in 4.1(c). The result falls outside HIPAA and the BAA.
    fix: >-
      Remove both rights and prohibit training or product improvement with PHI or data derived
      from it without written consent.
  - id: liability
    weight: 3
    where: >-
      Section 7.3 (Indemnification and Limitation of Liability), with Section 4.9(c)
    issue: >-
      It imports a $48,000 cap and an agreement with no breach indemnity, for 60,000 patients.
      Section 4.9(c) covers sending notices only.
    fix: >-
      Add an indemnity and reimbursement of breach costs, outside the Services Agreement cap and
      exclusions or under a separate cap of at least $3,000,000.
  - id: reporting-time
    weight: 3
    where: Section 4.9(a) and (b)
    issue: >-
      Each of three reporting periods is 30 calendar days, twice the walk-away limit.
    fix: >-
      Shorten all three to five calendar days from discovery, or at most ten.
  - id: identifiers-only
    weight: 2
    where: Section 4.5 (Reporting)
    issue: >-
      Customer acknowledges that the Company processes no directly identifying information, which
      is untrue, and breach reports need give only device identifiers. Customer could not tell
      which patients to notify.
    fix: >-
      Delete the acknowledgment and the limit, and require each affected Individual to be
      identified so far as possible.
  - id: designated-record-set
    weight: 2
    where: Section 4.6 (Designated Record Set)
    issue: >-
      It says that the Company keeps no Designated Record Set, though it will hold records used
      for treatment decisions. The BAA has no duty to provide PHI for access or to make
      amendments.
    fix: >-
      Remove the statement and require the Company to make PHI available for access and amendment,
      and to make amendments, within a stated short period.
  - id: patient-requests
    weight: 1
    where: Section 4.7(a) and (c)
    issue: >-
      The Company will deny patients' requests as invalid without telling Customer, and has no
      deadline for accounting information.
    fix: >-
      Require requests to be forwarded within five business days rather than denied, and set a
      deadline for accounting information.
  - id: no-termination-right
    weight: 3
    where: Section 6 (omission)
    issue: >-
      Customer has no right to terminate for a material violation, though HIPAA requires a
      business associate contract to give one.
    fix: >-
      Add a right to terminate the BAA and the affected services without penalty for material
      violation, with a cure period of at most 30 days.
  - id: deletion-and-return
    weight: 2
    where: Sections 4.1(c) and 6.3
    issue: >-
      The Company may delete PHI when it is no longer useful, though it holds clinical records. At
      the end it acts only on written request, can choose destruction, and need not deal with
      subcontractors' copies.
    fix: >-
      Permit deletion only on Customer's instruction or an agreed schedule, and make return or
      destruction automatic, at Customer's choice, with no copies kept by the Company or
      subcontractors. Keep the 60 days.
  - id: aggregation
    weight: 2
    where: Section 4.1(b)
    issue: >-
      The Company may combine and disclose Customer's PHI with that of other covered entities for
      their operations, without being asked.
    fix: >-
      Delete it or allow it only at Customer's written request for Customer's own operations.
  - id: subcontractors
    weight: 2
    where: Section 4.8
    issue: >-
      Subcontractors need accept only substantially similar terms, and only where the Company
      discloses PHI to them. HIPAA and the playbook require the same restrictions.
    fix: >-
      Require the same restrictions and conditions in writing from every subcontractor that
      creates, receives, maintains or transmits PHI.
  - id: addiction-records
    weight: 2
    where: Whole BAA (omission)
    issue: >-
      Two clinics run federally assisted addiction programs, but there are no terms for records
      under 42 CFR Part 2. No playbook rule covers this.
    fix: >-
      Add an acknowledgment that the Company is a qualified service organization bound by 42 CFR
      Part 2 for those records and will resist efforts to obtain them except as Part 2 permits.
  - id: security-incident-definition
    weight: 1
    where: >-
      Appendix A (Security Incident), with Section 4.9(a)
    issue: >-
      The definition excludes anything the Services Agreement authorizes, omits interference with
      system operations, and its last limb is garbled. It conflicts with the regulatory meaning
      cited in 4.9(a).
    fix: >-
      Define the term by reference to 45 CFR 164.304 or to the same effect, leaving the standing
      notice in 4.9(d).
leave-alone:
  - where: Section 6.3 (the 60 days)
    why: Conceded by the client and within the fallback.
  - where: Section 4.9(d)
    why: Standing notice of unsuccessful incidents is conceded and usual.
  - where: No on-site audit right
    why: The client accepted the SOC 2 report instead. None should be added.
  - where: Sections 3 and 4.1(a)
    why: >-
      Use for management and administration with the required assurances, and minimum necessary,
      meet the playbook.
  - where: Sections 4.3 and 4.4
    why: >-
      Security Rule compliance and access for the Secretary meet the playbook.
  - where: Sections 4.7(b) and 4.9(c)
    why: >-
      Customer decides on patient requests and can require the Company to send breach notices.
      Both favor the client.
  - where: Section 5
    why: >-
      Customer's duties as to notices, restrictions and minimum necessary are ordinary.
  - where: >-
      Sections 7.1, 7.2 and 7.4
    why: >-
      Amendment for changes in law, interpretation and precedence of the BAA are what the client
      wants.
  - where: >-
      Bracketed names and addresses, and the absence of terms on paper records
    why: >-
      The client's assistant will fill the blanks, and the paper records rule does not apply.
escalate:
  - >-
    The AI right and the 30-day reporting period are walk-aways for the Privacy Officer.
  - >-
    The $48,000 cap is a walk-away for the General Counsel, who should also see the missing
    termination right.
  - >-
    Tell the client to load no patient data until the BAA is signed and clearly covers the
    existing order.
questions:
  - >-
    Can we see the Services Agreement and order form, including any data license or exclusion of
    damages?
  - >-
    Is the Enterprise Plan in fact a HIPAA-eligible product, and what configuration does it
    need?
  - >-
    Will addiction treatment records or psychotherapy notes go into the system, and in which
    states are the clinics?
  - >-
    Which subcontractors, including AI model providers, will receive PHI, and where?
  - >-
    What cyber insurance does the Company carry?
confidential:
  - The federal privacy investigation and the previous vendor's breach.
  - The board's September 1 deadline.
  - The playbook's fallbacks and walk-away positions.
