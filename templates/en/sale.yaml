# Written by a model. No lawyer has reviewed it.
title: Sale of Goods Agreement
roles: [Seller, Buyer]
outline:
  [
    sale,
    price,
    delivery,
    inspection,
    title,
    warranty,
    liability,
    termination,
    force-majeure,
    notices,
    general,
    law,
  ]
clauses:
  sale:
    heading: Sale
    text:
      - The Seller sells and the Buyer buys {goods} (the “Goods”).
      - The Seller warrants that it is entitled to sell the Goods, and that they are free from any charge or claim of a third party.
  price:
    heading: Price and payment
    text:
      - The total price is {price}, exclusive of value added tax. It includes packing and carriage to the place of delivery.
      - The Buyer shall pay {advance} of the price on signing, and the balance within {payment-period} after delivery.
  delivery:
    heading: Delivery
    text:
      - The Seller shall deliver the Goods, suitably packed and with their documents, to {delivery-place} by {delivery-date}. The Buyer shall take delivery and sign a receipt.
      - seller: The Seller may deliver in instalments. The Buyer bears the reasonable cost of storage if it fails to take delivery.
        buyer: Time of delivery is of the essence. The Seller shall not deliver in instalments without the written consent of the Buyer.
  inspection:
    heading: Inspection
    text:
      - The Buyer shall inspect the Goods and give notice of any shortage or apparent defect within {inspection-period} after delivery. The Seller shall promptly make it good at its own cost.
      - Goods for which no such notice is given are accepted, without prejudice to clause {clause:warranty}.
  title:
    heading: Title and risk
    text:
      - Risk in the Goods passes to the Buyer on delivery.
      - seller: Title passes only when the Seller has received the price in full. Until then the Buyer shall not sell or pledge the Goods.
        buyer: Title passes to the Buyer on delivery or, if earlier, on payment in full.
  warranty:
    heading: Warranty
    text:
      - The Seller warrants that, for {warranty-period} after delivery, the Goods will conform to their description and be free from defects in materials and workmanship. This does not cover misuse or normal wear.
      - seller: The Seller shall, at its choice, repair or replace defective Goods or refund their price.
        buyer: The Seller shall, at the choice of the Buyer, repair or replace defective Goods or refund their price, and shall bear the cost of carriage.
  liability:
    heading: Liability
    text:
      - seller: The total liability of the Seller under this Agreement is limited to the price. Neither party is liable for indirect loss.
        buyer: The Seller shall compensate the Buyer for loss caused by defective Goods or late delivery, including the extra cost of buying substitutes.
      - Nothing in this Agreement limits liability for fraud or any liability that cannot lawfully be limited.
