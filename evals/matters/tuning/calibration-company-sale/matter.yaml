language: en
contract: contract.txt
client: Seller
instructions: >-
  Dear Anil,

  Here is Ostravane's draft. I have never sold a company before, so please mark it up as you
  think right.

  The deal is £4.8m on the day (adjusted for cash, borrowings and working capital), a
  guaranteed £1.2m after two years, and up to £1.5m more on 2028 profits. We should make about
  £1.2m that year if they leave us alone. I stay for twelve months and then retire. I was told
  I could never have to give back more than I had actually been paid, and that they would have
  18 months from the sale to complain, four years for tax and title.

  I have agreed the figures, the earn-out formula, the claim thresholds, three years of not
  competing with my own business, and covering the Pellow dispute up to £150,000. Please do
  not reopen those.

  I spent weeks loading everything into their data room. Most customers pay a year ahead, so
  we usually carry about £380,000 of that. The bank still has my personal guarantee for the
  £250,000 overdraft. I also own 30% of my daughter's food-testing laboratory and mean to help
  her there. Ostravane has food labs too, among much else, in eleven countries.

  Privately, the other bidder pulled out last week, and I must pay my divorce settlement by 30
  June. If pushed I would take £300,000 less. They must not get wind of any of that.

  Rosalind
