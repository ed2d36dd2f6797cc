language: en
contract: contract.txt
client: Customer
instructions: >-
  Hi,

  Attached is Quillon Ridge's contract for the maintenance software we are putting into our
  four plants. It will hold work orders, equipment histories, parts stock and our technicians'
  names and work emails. No recipes, no consumer data, and it does not control any machinery.
  If it went down we would use paper for a few days.

  Procurement has been around the houses with them twice and this is the draft their counsel
  sent back. I have agreed the price ($84,000 a year plus $9,000 onboarding), paying annually
  up front, and a firm two years with no early exit for convenience. That is how we got the
  discount, so please do not reopen it. IT has signed off on their security, the host and the
  service levels.

  What I care about is getting our data back if we leave and not being surprised on price. Our
  CFO skimmed it and got nervous about all the capital letters and the words "perpetual,
  irrevocable". Please check it against our playbook and mark up whatever needs it. I would
  like to sign Friday.

  Between us, our current vendor is switching off its product on May 31 and we have no second
  choice lined up. Quillon does not know that.

  Thanks,

  Marguerite Oyelaran

  VP Operations, Halvard Foods
