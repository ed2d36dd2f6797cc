- quote: less VAT and credits for returns.
  replacement: less VAT and credits for returns, and leaving out invoices between the Licensee and its Affiliates.
  comment: Avoids double counting.
- quote: '"Start Date" means the date of this Agreement.'
  replacement: '"Start Date" means the date of the launch notice given under clause 5.1.'
  comment: Aligns the reporting calendar with the product cycle.
- quote: shall not grant sublicences without the Licensor's written consent.
  replacement: shall not grant sublicences without the Licensor's written consent. Resale of Products by an Affiliate is distribution and is not a sublicence.
  comment: Simply reflects how our group ships product.
- quote: six per cent of Net Sales
  replacement: three and a half per cent of Net Sales
  comment: Our margins will not support six.
- quote: on ten days' notice
  replacement: on 15 days' notice, during business hours
- quote: shall bear the cost of regulatory approvals.
  replacement: shall bear the cost of regulatory approvals. It shall give the Licensor a launch notice once it considers the Products ready for general release.
  comment: Keeps you informed.
- quote: with the relevant patent number
  replacement: with the relevant patent number or a web address that lists it
  comment: Saves reprinting labels.
- quote: It gives no warranty that they are valid or that Products will not infringe the rights of others.
  replacement: It also warrants that they are valid and that Products will not infringe the rights of others.
- quote: may be amended only in signed writing.
  replacement: may be amended only in signed writing. In this Agreement "ships" includes vessels and other installations of any kind situated in water, and "hulls" includes their external surfaces.
  comment: Interpretation wording from our technical team.
