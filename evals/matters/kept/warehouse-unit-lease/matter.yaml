language: en
contract: contract.txt
client: Landlord
instructions: >-
  Morning Hugh,

  Swiftmere insisted on their own form for Unit 5, so here it is from their solicitors. Please
  mark it up against our usual positions.

  The deal is ten years at £320,000, outside the 1954 Act, with one tenant's break at year
  five on nine months' notice. The rent is reviewed at year five to CPI, capped at 4% a year
  compounded. The tenant company has no assets to speak of; we are doing this on the strength
  of the plc.

  I have given them nine months rent free, monthly payments, the £18,000 service charge cap
  and a schedule of condition. Those are done, so please leave them. Our agent is dealing with
  the plan and photographs, and your team can add the Land Registry prescribed clauses at
  engrossment.

  The building dates from 1988 and still has its original roof. We have opted to tax the
  estate. Unit 2 is let until 2034 to Brackwell Fulfilment, who store and ship for online
  retailers. Swiftmere plan a large mezzanine, conveyors and a diesel tank.

  For your ears only: we are refinancing the estate this autumn and will breach our loan
  covenants if this unit is still empty in June. We also hope to clear the whole site for
  housing in 2037 and have had an informal word with the planners. If Swiftmere learn either
  thing they will squeeze us.

  Regards,

  Philippa Wexcombe

  Asset Director, Wexcombe Estates
