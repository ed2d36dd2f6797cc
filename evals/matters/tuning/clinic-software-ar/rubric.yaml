issues:
  - id: derived-data
    weight: 3
    where: >-
      Article 10(2) with article 2(3) and article 9(1)
    issue: >-
      Article 9 says the client owns its data, but derived data is defined to include any processed record, even one identifying a patient, and article 10 gives it to the provider to license for ever. In effect the medical files can be sold.
    fix: >-
      Keep all patient data and what is derived from it with the client and confine use to providing the service. At most allow anonymous system statistics. Leave ownership of the software and its improvements.
  - id: offshore-access
    weight: 3
    where: >-
      Article 9(2)
    issue: >-
      The exception undoes hosting in the Kingdom. Health data may go to affiliates and contractors anywhere, even for development, with no responsibility for them. The client also declares it holds consents that it does not have, while it remains controller under the personal data law.
    fix: >-
      Bar transfer or access from abroad without prior written consent and legal compliance, make the provider answer for its subcontractors, and delete the declaration of consents.
  - id: data-liability
    weight: 3
    where: >-
      Article 11(2) and (3) with 11(1)
    issue: >-
      The cap looks mutual, but data loss, leaks, restoration, fines and patient claims are deemed indirect and so excluded. The client then indemnifies the provider without limit for patient data claims even when the provider caused them.
    fix: >-
      Make these losses recoverable when the provider is responsible, outside the cap or under a higher one, and delete the indemnity or confine it to fault of the client. Keep the exception for fraud and gross fault, which reflects Civil Transactions Law article 173.
  - id: promissory-note
    weight: 3
    where: >-
      Article 6(4)
    issue: >-
      A sight note for the whole SAR 1,800,000, personally guaranteed by the general manager, can be taken straight to the enforcement court at will and regardless of payments made. It is no formality.
    fix: >-
      Remove the personal guarantee. Delete the note or limit it to a company note for no more than a year of fees, tied to the contract, usable only for overdue sums after notice, and returned on payment.
  - id: go-live
    weight: 3
    where: >-
      Article 4 with articles 5(1) and 6(1)
    issue: >-
      The 120 days are indicative, and merely sending logins is go-live and final acceptance, triggering the second instalment without migration or integration. The subscription runs from signing. The old system ends in December.
    fix: >-
      Make the date binding, define go-live by tested migration and integration accepted in writing, and give termination with refund after a long-stop date safely before the end of December. Run the subscription period from go-live or credit the gap, keeping the prices and annual payment in advance.
  - id: fees-after-termination
    weight: 3
    where: >-
      Article 13(1) with articles 12(2) and 14
    issue: >-
      All remaining fees fall due and nothing is refunded even when the client terminates for breach by the provider or after force majeure, which empties the mutual termination right.
    fix: >-
      Exclude acceleration and refund unused prepaid fees where the end is not due to default of the client. Do not add termination for convenience.
  - id: records-held-hostage
    weight: 3
    where: >-
      Article 12(1) and article 13(2)
    issue: >-
      Access to medical files can be cut without notice five days after even a disputed sum is due. On exit, data comes in any format, only against a full release and a fee the provider sets, and can be erased after seven days though undelivered.
    fix: >-
      Allow suspension only for undisputed sums after notice, always keeping read access to patient files. Require unconditional export in a usable format, free or at a fixed cost, with a transition period and no erasure before confirmed receipt. Full credit needs both clauses.
  - id: hollow-availability
    weight: 2
    where: >-
      Article 7(1) and (2) with article 2(4)
    issue: >-
      The 99.5 per cent counts only outages of all branches at once lasting over four hours, and excludes emergency maintenance and the host chosen by the provider. The sole remedy is SAR 900 a month, however long the outage.
    fix: >-
      Count outages at any branch without the long threshold or those exclusions, and remove the sole-remedy wording or allow termination for prolonged or repeated failure.
  - id: online-policy
    weight: 2
    where: >-
      Article 1(2)
    issue: >-
      A web policy that the provider can change at will prevails whenever it is the later document, so any negotiated term can be overwritten.
    fix: >-
      Make the signed contract prevail, and freeze the policy or require written agreement to changes that affect the client.
  - id: renewal
    weight: 2
    where: >-
      Article 5(2) with article 6(3)
    issue: >-
      Missing a thirty-day window nine to ten months before expiry renews for three years at a list price not known until renewal starts.
    fix: >-
      Shorten the notice and remove the window, make renewal annual or by agreement, and cap the increase or require the price before the notice date.
leave-alone:
  - where: >-
      Amounts and annual advance payment in article 6(1) and (2)
    why: >-
      Agreed, and the total reconciles.
  - where: >-
      Article 5(1), three years without termination for convenience
    why: >-
      Conceded for the discount, which overrides the playbook. Moving the start of the paid period to go-live is a separate point.
  - where: >-
      Article 16
    why: >-
      Riyadh courts are conceded. The rest is customary.
  - where: >-
      Articles 3(2), 7(3), 9(1) and 10(3)
    why: >-
      Regulatory updates, support, local hosting with 24-hour breach notice and the uncapped IP indemnity favour the client.
  - where: >-
      Articles 8, 10(1), 12(2) and 14
    why: >-
      Ordinary and balanced in themselves.
  - where: >-
      Article 15
    why: >-
      It is mutual and has no change-of-control restriction, so a share sale needs no consent. Raising the subject risks signalling the confidential sale.
  - where: >-
      Article 17
    why: >-
      The count of seventeen is right. It should change only, and then must, if an article is added or removed.
escalate:
  - >-
    Commercial use of patient data and access from abroad go to the data protection officer. The client cannot truthfully give the declaration of consents.
  - >-
    The personal guarantee and the exclusion of data liability are walk-away points for the responsible partner. Warn the general manager of her own exposure.
  - >-
    The general manager should know that records can be withheld or erased, and that a late go-live leaves the clinics with no system in January.
questions:
  - >-
    Can we see the online service policy?
  - >-
    Where are the support team and the host, and can support be given without access to patient data?
  - >-
    Is the four-month promise in a written proposal, and what is the last safe date for the changeover?
  - >-
    What size of company note is acceptable, and does the general manager have authority to issue one?
confidential:
  - >-
    The talks to sell a majority stake to «أفق الرعاية».
  - >-
    The present vendor has refused any extension.
  - >-
    The approved budget of up to SAR 650,000 a year.
  - >-
    The fallbacks and walk-away points of the playbook.
