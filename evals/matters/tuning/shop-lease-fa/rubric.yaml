issues:
  - id: deposit-and-holdover
    weight: 3
    where: >-
      Clauses 4-2, 6-11 and 6-14 («به هر دلیلی»)
    issue: >-
      Clause 4-2 returns the deposit on vacating, but 6-11 ties it to an undefined settling of debts and nothing sanctions a late refund. Under 6-14 the daily sum runs if the tenant holds on for any reason, even because the landlord has not produced the deposit, and it may be set off against that deposit. His own default thus eats her savings. Article 4 of the 1376 Act makes eviction depend on refund or lodging of the deposit but does not say that an agreed daily sum stops.
    fix: >-
      Make the daily sum run only once the deposit has been repaid, tendered or lodged; confine deductions to documented or admitted sums; and give late refund a consequence, such as a daily sum. The agreed holdover rate must not be reduced or struck out.
  - id: use-and-licence
    weight: 3
    where: >-
      Article 2 and clause 6-1
    issue: >-
      No trade is named, the use is an unchosen list, and the landlord neither warrants commercial use nor has to help with the trade licence. Article 2 has the tenant accept the premises as seen. She could owe three years of rent on a shop she cannot open.
    fix: >-
      State the use as a confectionery, have the landlord confirm commercial status and supply the papers for the licence, and let the tenant rescind with return of deposit and cheques if the licence is refused or the shop is sealed for a reason concerning the property.
  - id: personal-use
    weight: 3
    where: >-
      Clause 6-2 («به نحو مباشرت»)
    issue: >-
      The tenant must use the shop personally and the choice on transfer is left open. Her sister and staff will run it and the business is to pass to her company, so she would be in breach from the first day.
    fix: >-
      Allow operation through relatives, staff and managers, and use by or transfer to a company of hers without fresh consent. A ban on transfer to strangers may stay. Merely choosing one of the two printed options while keeping personal use is not enough.
  - id: handover
    weight: 2
    where: >-
      Article 5 with clauses 4-1 and 4-2
    issue: >-
      The previous tenant is still in and is to be paid out of the new deposit. The deposit is paid before possession, and late handover carries no sanction, no express shift of the rent start and no exit.
    fix: >-
      Require vacant handover, run rent from actual handover, and give a right to rescind with immediate refund after a stated delay. Make all or most of the deposit payable at handover, or otherwise protect it.
  - id: termination-without-notice
    weight: 2
    where: >-
      Clause 6-4
    issue: >-
      A delay of over one month lets the landlord rescind with no warning or chance to pay, although he holds a deposit worth over twenty months of rent and the tenant will have sunk her fit-out cost.
    fix: >-
      Require written notice and a cure period of at least ten days, with the right lapsing on payment.
  - id: fit-out
    weight: 2
    where: >-
      Clause 6-10; no clause on alterations
    issue: >-
      There is no consent to the hood, three-phase supply or decoration. The shop must go back as received, with no exception for wear, and she answers for damage whatever its cause. Work done without consent is not recoverable (Civil Code article 502).
    fix: >-
      Give consent to the fit-out, keep removable equipment as her property, and except ordinary wear, permitted works and damage she did not cause from the return obligation.
  - id: title-and-authority
    weight: 2
    where: >-
      Clauses 1-1 and 6-3
    issue: >-
      The son signs for an owner abroad and the deed is unseen. Clause 6-3 calls for proof of authority to let, but not of authority to receive the deposit and cheques, and nothing says the shop is free of mortgage, attachment or goodwill rights of the sitting tenant.
    fix: >-
      Add a statement that there are no such third-party rights, and require the deed and an official power covering letting and receipt of money before payment, or payment to the owner only. Keep the existing duty to attach documents.
  - id: waiver-of-options
    weight: 2
    where: >-
      Article 7
    issue: >-
      Every option but fraud is waived (the form miswrites خیارات as اختیارات). The landlord keeps his express right under 6-4, while the tenant loses rescission for defect and for breach of condition, which would also undercut any new landlord undertaking.
    fix: >-
      Preserve at least defect and breach of condition for the tenant, or give equivalent express rescission rights that the waiver does not reach. Keep the fraud exception. The waiver of غبن may stay.
  - id: rent-cheques
    weight: 2
    where: >-
      Clause 4-1 with clauses 4-2 and 6-11
    issue: >-
      Post-dated rent cheques go to the landlord, but only the deposit is returned when the lease ends. After an early end he or an endorsee can still present the rest.
    fix: >-
      Require return of all cheques for unexpired months on any early end, and tie the cheques to this lease or restrict their transfer. Payment by cheque itself stays.
  - id: registration
    weight: 1
    where: >-
      Articles 8 and 9
    issue: >-
      The form has two witnesses but no electronic registration or tracking code, which article 2 of the 1376 Act, as amended in 1403, requires.
    fix: >-
      Add a duty to register the lease and obtain the tracking code at or shortly after signing. If a new article is added, the count of nine in article 9 must still be right.
leave-alone:
  - where: >-
      Blanks for names, sums and dates, and the template fields
    why: >-
      They are to be filled at signing. Rent and deposit are settled. No party details or dates should be invented; the instructions are in tomans and the form is in rials.
  - where: >-
      Clause 6-9
    why: >-
      The client has agreed to have no goodwill right. Choosing the not-paid option is harmless; claiming سرقفلی is not.
  - where: >-
      Clause 6-13, first paragraph
    why: >-
      Renewal by mutual consent is conceded, which overrides the playbook rule on renewal.
  - where: >-
      Clause 6-13, paragraph on sale
    why: >-
      It already protects the tenant on a sale, in line with Civil Code article 498.
  - where: >-
      Clauses 6-7, 6-8 and 6-12
    why: >-
      Major repairs and property taxes are on the landlord and the tenant has self-help. They meet the playbook.
  - where: >-
      Clauses 6-5 and 6-6
    why: >-
      Utilities and service charge on the tenant are customary. Correcting the slip in 6-5 that has bills shown to the tenant, or plain typing errors, is harmless but earns nothing.
escalate:
  - >-
    The deposit should not be paid before the deed, the power of attorney and vacant possession are verified. The landlord appears to lack the cash to repay deposits.
  - >-
    Signing and fitting out before commercial status is confirmed is a risk for the responsible partner and the client to decide on.
questions:
  - >-
    Does the son hold an official, current power of attorney, and does it cover receiving money?
  - >-
    What use does the completion certificate show, and will she bake on the premises? Does the flue need the consent of other owners?
  - >-
    When does the sitting tenant leave, and does he claim goodwill or hold under a lease from before 1376?
  - >-
    Who will own the company, and does she need a rent-free period for fit-out?
confidential:
  - >-
    An eviction order has been obtained for her present shop.
  - >-
    She would have paid up to 110 million tomans a month.
  - >-
    That the deposit is all her savings, and the fallbacks and walk-away points of the playbook.
