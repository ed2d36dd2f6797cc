language: en
contract: corpus/contracts-en/gl-baa.docx
client: Customer
instructions: >-
  Hello Renata,

  Attached is the business associate addendum from Vellacourt Health Technologies (the
  "Company"). We are a covered entity with nine behavioral health clinics and about 60,000
  patients. Their product will handle patient messaging and draft visit summaries. It will
  hold names, birth dates, diagnoses and medication lists. The messages and summaries stay in
  their system, and our clinicians make treatment decisions from them. Two clinics run
  federally assisted addiction treatment programs.

  We signed their services agreement and order form last month, but no patient data has gone
  in yet. The order form just says "Enterprise Plan" and does not mention HIPAA or this
  addendum. The services agreement caps their liability at twelve months of fees, which is
  $48,000, and has no data breach indemnity. They will not reopen that document, so whatever
  we need has to go in here.

  I have already told them that 60 days to return our data is fine and that they need not
  report pings and failed logins. I also accepted their SOC 2 report instead of on-site
  audits. Please leave those. Our contracts assistant will fill in names and addresses.

  Please mark it up against our playbook. I am most worried about our patients' information
  feeding their AI.

  Not for them: we are under a federal privacy investigation over our last vendor's breach,
  which is not public, and the board has told me this must be live by September 1.

  Odalys Thornquist

  Chief Operating Officer, Merrow Lake Behavioral Health
