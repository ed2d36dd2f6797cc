# Written by a model. No lawyer has reviewed it.
opening: This Agreement is made on {date} between the following parties.
ranks: [First party, Second party]
customary: { person: [], company: [] }
person:
  - "{name}"
  - father: ", whose father is {father}"
  - born: ", born on {born}"
  - nationality: ", nationality {nationality}"
  - man woman: ", with identity number {id}"
    company: ", with registration number {id}"
    else: ", with registration or identity number {id}"
  - register: ", register number {register}"
  - birth-certificate: ", birth certificate number {birth-certificate}"
  - ", of {address}"
  - postcode: ", {postcode}"
  - phone: ", telephone {phone}"
  - email: ", email {email}"
and: " and "
party:
  one: "{persons} (the “{role}”)."
  else: "{persons} (together the “{role}”), who are jointly and severally liable."
agreed: The parties agree as follows.
numbering: "%1."
closing: The parties have signed this Agreement on the date stated at its beginning.
signatureHeading: Signed by or for the {role}
signature:
  - "{name}"
  - signatory: "Name: {signatory}"
  - capacity: "Capacity: {capacity}"
  - authority: "Authority: {authority}"
  - "Signature: ____________________"
kinds:
  property-sale: { title: Sale of Property, roles: [Seller, Buyer] }
  commercial-lease: { title: Commercial Lease, roles: [Landlord, Tenant] }
  joint-development: { title: Joint Development Agreement, roles: [Owner, Builder] }
  construction: { title: Construction Contract, roles: [Employer, Contractor] }
labels:
  name: name
  id: registration or identity number
  address: address
  signatory: signatory
  of-party: "{label} of the {role}"
  unwritten: wording to be drafted
  removed: number of a clause that was left out
  unsourced: to be confirmed
  date: date of the contract
  law: country or state whose law governs
  courts: place of the courts
  currency: currency
  purpose: purpose of the disclosure
  duration: duration
  confidentiality-period: period of confidentiality after the end
  notice-period: notice period
  cure-period: time to remedy a breach
  services: description of the services
  start-date: start date
  fee: total fee
  payment-period: time to pay
  late-interest: yearly rate on late payment
  liability-cap: liability cap
  job-title: job title
  workplace: place of work
  salary: monthly salary
  probation: probation period
  weekly-hours: weekly hours
  annual-leave: annual leave
  premises: description of the premises
  use: permitted use
  rent: monthly rent
  deposit: deposit
  rent-increase: yearly rent increase
  goods: description of the goods
  price: total price
  advance: percentage paid in advance
  delivery-date: delivery date
  delivery-place: place of delivery
  inspection-period: time to inspect
  warranty-period: warranty period
  contract-title: title of the contract
  subject: subject of the contract
  father: father's name
  nationality: nationality
  register: register number
  birth-certificate: birth certificate number
  born: date of birth
  postcode: postcode
  phone: telephone
  email: email
  capacity: capacity of the signatory
  authority: source of authority
  qualification: qualification
  insurance-number: social insurance number
  area: area in square metres
  parcel: registered plot and district
  title-deed: title deed, with its number and date
  boundaries: boundaries
  fixtures: parking, storage and fixtures
  works: description of the works
  site: site of the works
  specifications: materials and specifications
  engineer: supervising engineer
  owner-share: share of the owner
  builder-share: share of the builder
  permit-period: time to obtain the permit
  end-date: end date
  allowances: allowances and benefits
  down-payment: amount paid on signing
  delivery-payment: amount paid on handover
  balance: balance of the price
  cash-payment: cash paid to the owner
  account: bank account for payments
  key-money: key money
  retention: percentage retained
  guarantee: amount of the performance guarantee
  deed-date: date for the deed of transfer
  notary: number and city of the notary's office
  daily-penalty: daily sum for delay
  penalty-cap: cap on delay damages
  agreed-damages: agreed damages for default
  non-compete: period of non-competition
  place: place of signing
  arbitrator: arbitrator, with an address
  first-witness: first witness, with identity number
  second-witness: second witness, with identity number
  extra-copies: copies beyond one for each party
clauses:
  confidentiality:
    heading: Confidentiality
    text:
      - Each party shall keep confidential the non-public information that it receives from the other under this Agreement, and shall use it only to perform this Agreement or exercise its rights under it.
      - A party may disclose that information to staff and advisers who need it and are bound to keep it confidential, and where the law requires. This clause continues after this Agreement ends.
  termination:
    heading: Termination
    text:
      - Either party may terminate this Agreement by written notice if the other commits a material breach and does not remedy it within {cure-period} after written notice of the breach.
      - So far as the law allows, either party may terminate this Agreement by written notice if the other becomes insolvent or ceases business.
      - Termination does not affect rights that have already accrued, or clause {clause:law}.
  force-majeure:
    heading: Force majeure
    text:
      - A party is not liable for a failure or delay caused by an event beyond its reasonable control that it could not have foreseen or overcome. Lack of funds is not such an event.
      - The affected party shall promptly notify the other, take reasonable steps to limit the effect and resume performance as soon as it can. If the event makes performance permanently impossible, either party may terminate this Agreement by written notice.
  notices:
    heading: Notices
    text:
      - A notice under this Agreement must be in writing and delivered by hand, courier or registered post to the address stated at the beginning of this Agreement. It takes effect on delivery.
      - A party may change its address by notice. Until it does, delivery to its last notified address is valid.
  general:
    heading: General
    text:
      - This Agreement is the entire agreement between the parties on its subject. It may be amended only in writing signed by both parties.
      - Neither party may assign or transfer this Agreement without the written consent of the other.
      - A delay in exercising a right does not waive it. If a provision is invalid, the remaining provisions continue in force.
      - This Agreement may be signed in counterparts, which together form a single document.
  law:
    heading: Governing law and disputes
    text:
      - This Agreement is governed by the law of {law}.
      - The parties shall try in good faith to settle any dispute by negotiation. Failing that, the courts of {courts} have exclusive jurisdiction, unless mandatory law gives the dispute to another body.
