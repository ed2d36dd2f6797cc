issues:
- id: deposit-deductions
  weight: 3
  where: 4-2, 6-11, 6-14
  issue: The deposit is returned in full on vacating. Set-off is express only for holdover; 6-11 mentions settling debts but gives no clear right to deduct damage, arrears or bills not yet issued.
  fix: Allow deduction of rent, bills, charges, damage and penalties, with a retention until final bills; return the balance on actual handover and keep the right to any excess.
- id: termination-for-breach
  weight: 3
  where: 6-1, 6-2, 6-4, Article 7
  issue: Only rent delay gives an express right to terminate. Misuse, subletting, nuisance and unpaid charges do not, and Article 7 waives the options, including breach of condition.
  fix: Give the landlord express termination and eviction for those breaches by written notice, and save these rights and 6-4 from Article 7.
- id: subletting
  weight: 2
  where: 6-2
  issue: The clause requires personal use yet leaves transfer open, and deals with an unauthorised transfer mainly as a claim against the occupier. Under Civil Code Article 474 a tenant may sublet unless barred.
  fix: Prohibit any assignment, subletting or parting with possession without written consent, keeping the tenant liable. Merely flagging the unfilled choice is not enough.
- id: holdover
  weight: 2
  where: 6-14
  issue: The daily sum is called ojrat-ol-mesl, inviting reassessment at market rent, and covers expiry only, not early termination.
  fix: Make it agreed damages (vajh-e eltezam) after expiry or termination, in addition to payment for use, with no implied renewal or loss of the right to evict.
- id: late-rent
  weight: 2
  where: 4-1, 6-4
  issue: Nothing is payable for late rent or a bounced cheque, and repeated delays of under a month have no remedy.
  fix: Add agreed late-payment damages and a remedy for repeated delay or a dishonoured cheque.
- id: bills-wrong-party
  weight: 2
  where: 6-5
  issue: The tenant must present paid bills to the tenant, a slip for the landlord.
  fix: Replace the second reference with the landlord, so that proof of payment is given at handover.
- id: tenant-repairs
  weight: 2
  where: 6-7, 6-12
  issue: The tenant may repair and charge the landlord with no written notice, waiting time or limit. Major repairs are the landlord's even when the tenant caused them.
  fix: Require written notice, a reasonable period, necessary work and approved or receipted cost; bar unilateral deduction from rent; put tenant-caused damage on the tenant.
- id: key-money
  weight: 1
  where: 6-9
  issue: A key-money (sarqofli) clause has no place in a residential lease and invites a claim on exit.
  fix: Delete it or state that none was paid and that no key-money or goodwill right arises.
- id: condition-and-alterations
  weight: 1
  where: Articles 2 and 5, 6-10
  issue: There is no handover record to prove the original condition, no express bar on alterations and no access to inspect or show the flat.
  fix: Add a signed condition record, written consent for alterations and access on notice.
leave:
- The reference to the 1376 Landlord and Tenant Act in Article 8.
- The fixed term, counterparts and two witnesses, which support summary eviction.
- The qarz-ol-hasaneh form of the deposit, which is customary.
- Renewal only by agreement (6-13).
- Property tax and structural repairs on the owner (6-8), the ordinary statutory allocation.
- Blanks, template placeholders and the invocation.
