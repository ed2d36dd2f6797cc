language: en
contract: corpus/contracts-en/uk-ccs-core-terms.docx
client: Supplier
instructions: >-
  Hi Priya,

  We are preferred bidder for a three-year call-off maintaining heating and ventilation at a
  government agency's eleven buildings, about £600,000 a year, fixed price. Unusually, the
  Buyer will look at a mark-up of these Core Terms and carry what it accepts into Special
  Terms. The framework itself is signed, so do not touch anything that is only between us and
  CCS, including the management charge and the framework cap. Tom is reviewing the schedules
  and definitions separately. The Order Form currently says nothing about liability.

  We will spend about £220,000 up front on vans, sensors and mobilisation, recovered through
  the monthly charge over the three years. The job runs on our own monitoring software,
  PlantSentry, which we improve constantly and use for every customer. It must not end up with
  a competitor. We priced from the Buyer's asset list and were allowed to survey only two
  buildings. Our liability insurance is £10 million, but cyber is only £1 million.

  I have accepted 30-day payment, audit, freedom of information, the Buyer's arbitration
  option, and that they can end it on 90 days' notice. I will not fight that right, but we
  cannot be left out of pocket. Wage and general law changes are priced in. Please keep to
  what matters under our playbook.

  Strictly between us, we are in talks to sell a majority stake to Corravale Capital next
  spring, and our margin on this is only 6%.

  Gareth Pennycook

  Commercial Director, Aldermoor Building Services Ltd
