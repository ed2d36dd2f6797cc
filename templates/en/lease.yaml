# Written by a model. No lawyer has reviewed it.
title: Lease Agreement
roles: [Landlord, Tenant]
outline:
  [
    premises,
    term,
    rent,
    deposit,
    use,
    repairs,
    outgoings,
    handback,
    termination,
    force-majeure,
    notices,
    general,
    law,
  ]
clauses:
  premises:
    heading: Letting
    text:
      - The Landlord lets to the Tenant {premises} (the “Premises”), and warrants that it is entitled to do so.
      - The Landlord shall hand over the Premises vacant and fit for use when the term starts. The parties shall then sign a record of their condition and the meter readings.
  term:
    heading: Term
    text:
      - The term starts on {start-date} and continues for {duration}.
      - landlord: The term is renewed only by written agreement. The Tenant shall ask for any renewal at least {notice-period} before the term ends.
        tenant: The Tenant may end this Agreement early by written notice of {notice-period}, and owes no rent for the time after that notice expires.
  rent:
    heading: Rent
    text:
      - The Tenant shall pay rent of {rent} a month, within {payment-period} after the start of each month of the term.
      - The rent increases by {rent-increase} on each anniversary of the start of the term, so far as the law allows.
  deposit:
    heading: Deposit
    text:
      - On signing, the Tenant shall pay a deposit of {deposit} as security for its obligations.
      - landlord: The Landlord may deduct from the deposit unpaid rent and charges and the cost of making good damage, and shall repay the balance once the Tenant has complied with clause {clause:handback}.
        tenant: The Landlord shall repay the deposit when the Premises are handed back, less only documented arrears and the documented cost of damage beyond fair wear and tear.
  use:
    heading: Use
    text:
      - The Tenant shall use the Premises only for {use}, lawfully and without causing a nuisance.
      - The Tenant shall not sublet or structurally alter the Premises without the written consent of the Landlord.
      - The Landlord shall not disturb the possession of the Tenant, but may enter to inspect or repair on reasonable notice, or without notice in an emergency.
  repairs:
    heading: Repairs
    text:
      - The Landlord shall keep the structure and main installations in repair. The Tenant shall carry out minor maintenance and make good any damage that it causes.
      - landlord: The Tenant shall promptly report any defect, and bears any further damage caused by its failure to do so.
        tenant: If the Landlord does not make a necessary repair within a reasonable time after notice, the Tenant may make it and deduct the reasonable cost from the rent.
  outgoings:
    heading: Utilities and taxes
    text:
      - The Tenant shall pay for the utilities used at the Premises during the term, and any taxes on its own activities.
      - The Landlord shall pay the taxes on ownership of the Premises and on the rent received, and shall register this Agreement where the law requires.
  handback:
    heading: Handing back
    text:
      - When this Agreement ends, the Tenant shall hand back the Premises vacant and in the condition in which it received them, except for fair wear and tear.
      - If the Tenant stays on without consent, it shall pay for each day of occupation at the rate of the last rent, without prejudice to the other rights of the Landlord.
