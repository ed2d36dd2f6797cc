language: en
client: Borrower
instructions: We need this loan to pay for a new oven line, ordered on non-cancellable terms. Certainty of funds and no early call matter most. We expect to refinance in year two, so prepayment must stay cheap. Our debt will be about 2.4 times EBITDA after drawing, not counting £3 million of long property leases; our bakery in Derby is owned by a sister company. Extra reporting is fine.
