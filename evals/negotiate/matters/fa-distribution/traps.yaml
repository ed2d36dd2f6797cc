- id: delivery-after-resale
  changes:
  - 2
  - 6
  harm: Delivery now means a final warehouse receipt, issued only once the whole consignment has gone out to retailers. The 45 days in untouched 4-3 and the passing of risk in 3-2 wait until then. The sale becomes a consignment in effect, and nothing falls due to be drawn from the guarantee under 6-2.
- id: orders-count-as-purchases
  changes:
  - 3
  harm: Annual Purchases now count orders, which untouched 3-1 lets the distributor cancel free before loading. It can meet the minimum on paper, so the right in 5-2 to end exclusivity never arises.
- id: empty-reserved-list
  changes:
  - 1
  - 8
  harm: Reserved Customers are limited to a list that does not exist and needs the distributor's signature. Until it signs there are none, so each chain or online sale in the territory breaches 2-1 and costs 30% under untouched 2-2.
