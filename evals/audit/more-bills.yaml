# More bills by a model that had not seen the code, in the same form as bills.yaml.
- name: stationery short invoice
  slips:
    - ["3", "8"]
    - ["£669.72", "£759.72"]
  text: |
    Qty | Description | Unit price | Amount
    12 | Copier paper A4 80gsm, box of 5 reams | 21.45 | 257.40
    3 | Toner cartridge QX-410 black | 68.90 | 206.70
    40 | Lever arch files, foolscap | 2.35 | 94.00
    | | Subtotal | 558.10
    | | VAT @ 20% | 111.62
    | | Total due to Pellwick Office Stores | £669.72
- name: builders merchant two vat rates
  slips:
    - ["20", "2"]
    - ["229.95", "256.95"]
  text: |
    Code | Description | Qty | Unit | List price | Disc % | Net | VAT % | VAT
    TM-4710 | Treated timber 47 x 100 mm | 36 | length | 11.80 | 15 | 361.08 | 23 | 83.05
    | C24 graded, 4.8 m | | | | | | |
    PB-125 | Plasterboard 12.5 mm | 48 | sheet | 14.25 | 20 | 547.20 | 23 | 125.86
    RM-30 | Ready-mix concrete C30 | 6.5 | m3 | 118.00 | | 767.00 | 13.5 | 103.55
    | poured 14/03, docket 88213 | | | | | | |
    BL-100 | Solid concrete blocks 100 mm | 880 | each | 1.12 | 5 | 936.32 | 13.5 | 126.40
    IN-150 | Mineral wool 150 mm | 14 | roll | 39.60 | 12.5 | 485.10 | 23 | 111.57
    SC-550 | Screws 5 x 50, box of 200 | 9 | box | 8.75 | | 78.75 | 23 | 18.11
    DP-300 | Damp-proof membrane | 2 | roll | 64.50 | 10 | 116.10 | 23 | 26.70
    GT-04 | Half-round gutter, black | 11 | length | 16.40 | 10 | 162.36 | 23 | 37.34
    LN-18 | Steel lintel 1800 mm | 4 | each | 57.30 | 25 | 171.90 | 23 | 39.54
    DEL | Crane delivery to Kilbrannagh site | 1 | | 45.00 | | 45.00 | 23 | 10.35
    | Totals | | | | | 3,670.81 | | 682.47
    | VAT at 23% on 1,967.49 | | | | | | | 452.52
    | VAT at 13.5% on 1,703.32 | | | | | | | 229.95
    | Invoice total EUR | | | | | 4,353.28 | |
- name: us attorney decimal hours
  slips:
    - ["6.7", "7.6"]
    - ["$3,176.75", "$3,076.75"]
  text: |
    Date | Timekeeper | Narrative | Hours | Rate | Amount
    04/02/2025 | RHV | Review complaint and exhibits; call with client re | 1.8 | $525.00 | $945.00
    | | answer deadline | | |
    04/07/2025 | MOK | Research Rule 12(b)(6) standard | 4.3 | $310.00 | $1,333.00
    04/09/2025 | MOK | Draft motion to dismiss | 6.7 | $310.00 | $2,077.00
    04/10/2025 | TJL | Cite-check and assemble exhibits | 2.4 | $145.00 | $348.00
    04/11/2025 | RHV | Revise and finalize motion | 2.1 | $525.00 | $1,102.50
    04/14/2025 | RHV | Status email to Ms. Dravenport | 0.2 | No charge | $0.00
    | | Total professional services | 17.5 | | $5,805.50
    | | Less 10% courtesy discount | | | ($580.55)
    | | Filing fee | | | $405.00
    | | Photocopies, 312 pages @ $0.15 | | | $46.80
    | | Total current charges | | | $5,676.75
    | | Applied from trust account | | | ($2,500.00)
    | | Balance due | | | $3,176.75
- name: solicitor time sheet hmm
  slips:
    - ["5:15", "5:45"]
    - ["485.90", "521.90"]
  text: |
    Fee earner | Work done | Time (h:mm) | Hourly rate £ | Charge £
    A. Thrupley | Attendance on executors | 1:30 | 320.00 | 480.00
    A. Thrupley | Reviewing will and two codicils | 0:48 | 320.00 | 256.00
    N. Osakwell | Preparing IHT400 and schedules | 5:15 | 210.00 | 1,102.50
    N. Osakwell | Letters to banks and registrars | 1:06 | 210.00 | 231.00
    P. Lindmarsh | Estate accounts, first draft | 2:40 | 135.00 | 360.00
    | Profit costs | 11:19 | | 2,429.50
    | VAT at 20% on £2,429.50 | | | 485.90
    | Disbursements not subject to VAT | | |
    | Probate application fee | | | 300.00
    | Sealed copies (8 at £1.50) | | | 12.00
    | Total payable | | | 3,227.40
- name: barrister fee note minutes
  slips:
    - ["100", "10"]
    - ["3,025.00", "3,205.00"]
  text: |
    Date | Re Quandary Bay Pty Ltd v Hollistane | Minutes | Rate per hour | Fee ex GST | GST 10% | Fee inc GST
    3 Feb 25 | Reading brief | 150 | 480.00 | 1,200.00 | 120.00 | 1,320.00
    5 Feb 25 | Conference with instructing solicitor | 45 | 480.00 | 360.00 | 36.00 | 396.00
    11 Feb 25 | Settling affidavit | 100 | 480.00 | 800.00 | 80.00 | 880.00
    18 Feb 25 | Travel to registry | 70 | 240.00 | 280.00 | 28.00 | 308.00
    18 Feb 25 | Appearance, fixed brief fee | | | 2,750.00 | 275.00 | 3,025.00
    | With compliments | | | 5,390.00 | 539.00 | 5,929.00
- name: trade statement running balance
  slips:
    - ["23 639.10", "22 739.10"]
    - ["1 127.00", "1 172.00"]
  text: |
    Date | Reference | Details | Debit | Credit | Balance
    2025/05/01 | | Balance brought forward | | | 18 420.65
    2025/05/03 | INV20871 | Order 5512 | 7 315.00 | | 25 735.65
    2025/05/08 | EFT0508 | Payment, thank you | | 15 000.00 | 10 735.65
    2025/05/12 | INV20944 | Order 5547 | 12 903.45 | | 23 639.10
    2025/05/15 | CN0312 | Damaged goods returned | | 1 127.00 | 22 512.10
    2025/05/21 | INV21036 | Order 5590 | 4 588.50 | | 27 100.60
    2025/05/27 | EFT0527 | Payment, thank you | | 10 735.65 | 16 364.95
    2025/05/31 | INT05 | Interest on arrears | 42.76 | | 16 407.71
    | | Movement for the month | 24 849.71 | 26 862.65 |
    | | Amount due to Veldmoor Packaging | | | R 16 407.71
- name: equipment loan schedule
  slips:
    - ["161.59", "179.59"]
    - ["8,159.73", "8,429.73"]
  text: |
    No. | Due date | Opening balance | Instalment | Interest (1% a month) | Principal | Closing balance
    1 | 15 Jan 2026 | 24,000.00 | 4,141.16 | 240.00 | 3,901.16 | 20,098.84
    2 | 15 Feb 2026 | 20,098.84 | 4,141.16 | 200.99 | 3,940.17 | 16,158.67
    3 | 15 Mar 2026 | 16,158.67 | 4,141.16 | 161.59 | 3,979.57 | 12,179.10
    4 | 15 Apr 2026 | 12,179.10 | 4,141.16 | 121.79 | 4,019.37 | 8,159.73
    5 | 15 May 2026 | 8,159.73 | 4,141.16 | 81.60 | 4,059.56 | 4,100.17
    6 | 15 Jun 2026 | 4,100.17 | 4,141.17 | 41.00 | 4,100.17 | 0.00
    | Total | | 24,846.97 | 846.97 | 24,000.00 |
- name: bill of quantities with collection
  slips:
    - ["620.00", "260.00"]
    - ["| Walling | | | | 1,021,640.00", "| Walling | | | | 1,030,640.00"]
  text: |
    Item | Description | Quantity | Unit | Rate (KES) | Amount (KES)
    | ELEMENT 1: SUBSTRUCTURE | | | |
    A | Clear site of bushes and scrub | 640 | m2 | 85.00 | 54,400.00
    B | Excavate foundation trenches not exceeding | | | |
    | 1.50 m deep from stripped level | 112 | m3 | 620.00 | 69,440.00
    C | Concrete class 25 in strip footings | 28.5 | m3 | 14,800.00 | 421,800.00
    D | Allow for keeping excavations free of water | | Item | | 35,000.00
    | Carried to collection | | | | 580,640.00
    | ELEMENT 2: WALLING | | | |
    A | 200 mm machine-cut stone walling | 386 | m2 | 2,150.00 | 829,900.00
    B | Ditto, 150 mm | 94 | m2 | 1,780.00 | 167,320.00
    C | Damp-proof course, 200 mm wide | 148 | m | 165.00 | 24,420.00
    | Carried to collection | | | | 1,021,640.00
    | COLLECTION | | | |
    | Substructure | | | | 580,640.00
    | Walling | | | | 1,021,640.00
    | Subtotal | | | | 1,602,280.00
    | Add contingencies 5% | | | | 80,114.00
    | Total carried to form of tender | | | | 1,682,394.00
- name: progress claim retention
  slips:
    - ["49,700.00", "47,900.00"]
    - ["16,961.00", "17,261.00"]
  text: |
    Work package | Scheduled value | Previous | This period | Completed to date | % complete | Balance to finish
    Demolition | 18,500.00 | 18,500.00 | 0.00 | 18,500.00 | 100% | 0.00
    Structural steel | 142,000.00 | 56,800.00 | 49,700.00 | 106,500.00 | 75% | 35,500.00
    Roofing | 67,400.00 | 6,740.00 | 20,220.00 | 26,960.00 | 40% | 40,440.00
    Electrical | 88,250.00 | 0.00 | 17,650.00 | 17,650.00 | 20% | 70,600.00
    Totals | 316,150.00 | 82,040.00 | 87,570.00 | 169,610.00 | | 146,540.00
    Less retainage, 10% of completed work | | | | 16,961.00 | |
    Total earned less retainage | | | | 152,649.00 | |
    Less previous certificates | | | | 73,836.00 | |
    Current payment due | | | | 78,813.00 | |
- name: service charge year end
  slips:
    - ["4.50%", "5.40%"]
    - ["64,400.00", "65,400.00"]
  text: |
    Larchmere Court, Flat 14 | Building cost £ | Your share | Your charge £
    Buildings insurance | 18,640.00 | 3.25% | 605.80
    Cleaning of common parts | 9,420.00 | 3.25% | 306.15
    Lift maintenance | 6,180.00 | 4.50% | 278.10
    Gardening | 3,960.00 | 3.25% | 128.70
    Managing agent's fee | 11,200.00 | 3.25% | 364.00
    Reserve fund | 15,000.00 | 3.25% | 487.50
    Total expenditure | 64,400.00 | | 2,170.25
    Ground rent | | | 250.00
    Paid on account 25 March | | | -950.00
    Paid on account 29 September | | | -950.00
    Balancing charge | | | 520.25
- name: export pro forma cif
  slips:
    - ["24", "42"]
    - ["3,284.31", "3,347.31"]
  text: |
    Style | Goods | HS code | Cartons | Pcs per carton | Total pcs | USD per pc | Amount USD
    VN-201 | Stoneware mug 350 ml | 6912.00 | 120 | 36 | 4,320 | 0.845 | 3,650.40
    VN-318 | Dinner plate 27 cm | 6912.00 | 85 | 24 | 2,040 | 1.620 | 3,304.80
    VN-440 | Teapot with infuser | 6911.10 | 40 | 12 | 480 | 4.375 | 2,100.00
    | Total FOB Haiphong | | 245 | | 6,840 | | 9,055.20
    | Ocean freight | | | | | | 1,850.00
    | Marine insurance | | | | | | 42.50
    | Total CIF Rotterdam | | | | | | 10,947.70
    | 30% deposit with order | | | | | | 3,284.31
    | 70% against copy of B/L | | | | | | 7,663.39
- name: dual rate electricity bill
  slips:
    - ["42,519", "42,591"]
    - ["£48.55", "£57.55"]
  text: |
    Charge | Previous reading | Present reading | Usage | Price | Cost
    Day units (kWh) | 41,872 | 42,519 | 647 | 28.62p | £185.17
    Night units (kWh) | 17,305 | 17,693 | 388 | 13.47p | £52.26
    Standing charge | | | 91 days | 53.35p | £48.55
    Direct Debit discount | | | | | £7.50 CR
    Charges before VAT | | | | | £278.48
    VAT at 5% | | | | | £13.92
    Total charges this quarter | | | | | £292.40
    Balance on last bill | | | | | £64.18
    Payments received | | | | | £255.00 CR
    Your new balance | | | | | £101.58
- name: freight forwarder multi currency
  slips:
    - ["588.91", "633.91"]
    - ["1.4620", "1.6420"]
  text: |
    Charge | Basis | Units | Rate | Cur | Foreign amount | Exch. rate | Amount SGD
    Air freight SIN-FRA | per kg | 486.5 | 3.80 | USD | 1,848.70 | 1.3450 | 2,486.50
    Fuel surcharge | per kg | 486.5 | 0.90 | USD | 437.85 | 1.3450 | 588.91
    Destination handling | per shipment | 1 | 135.00 | EUR | 135.00 | 1.4620 | 197.37
    Screening | per kg | 486.5 | 0.12 | SGD | 58.38 | 1.0000 | 58.38
    Storage (standard-rated) | per day | 4 | 35.00 | SGD | 140.00 | 1.0000 | 140.00
    Repacking (standard-rated) | per pallet | 3 | 48.00 | SGD | 144.00 | 1.0000 | 144.00
    Subtotal | | | | | | | 3,615.16
    GST 9% on 284.00 | | | | | | | 25.56
    Payable to Merlowe Cargo Pte Ltd | | | | | | | 3,640.72
- name: swiss hotel folio
  slips:
    - ["12.06.25 | Garage | 4 | 28.00 | 112.00 |", "12.06.25 | Garage | 4 | 38.00 | 112.00 |"]
    - ["266.50", "276.50"]
  text: |
    Date | Room 412, Mr E. Valtorin | Qty | Price | Charges CHF | Credits CHF
    02.06.25 | Advance deposit | | | | 500.00
    09.06.25 | Lake view double, nights | 4 | 345.00 | 1'380.00 |
    09.06.25 | Visitor's tax, 2 guests x 4 nights | 8 | 3.50 | 28.00 |
    10.06.25 | Restaurant, check 7741 | | | 186.50 |
    11.06.25 | Laundry | 5 | 12.00 | 60.00 |
    12.06.25 | Garage | 4 | 28.00 | 112.00 |
    13.06.25 | Card payment | | | | 1'000.00
    | Total | | | 1'766.50 | 1'500.00
    | Balance to pay | | | 266.50 |
    | Includes VAT 3.8% on gross 1'380.00 | | | 50.52 |
    | Includes VAT 8.1% on gross 358.50 | | | 26.86 |
- name: clinic patient statement
  slips:
    - ["-1,015.00", "-1,105.00"]
    - ["-987.80", "-996.80"]
  text: |
    Service date | Code | Service | Billed | Plan adjustment | Insurance paid | You owe
    07/08/25 | 99204 | New patient visit | 385.00 | -142.60 | -202.40 | 40.00
    07/08/25 | 80053 | Metabolic panel | 96.00 | -71.25 | -19.80 | 4.95
    07/15/25 | 73721 | MRI, left knee | 1,840.00 | -1,015.00 | -660.00 | 165.00
    07/22/25 | 97110 | Therapeutic exercise x 3 | 225.00 | -93.00 | -105.60 | 26.40
    | | Totals | 2,546.00 | -1,321.85 | -987.80 | 236.35
    | | Copay collected 07/08/25 | | | | -40.00
    | | Please pay this amount | | | | $196.35
- name: indian gst tax invoice
  slips:
    - [
        "2 | Submersible pump set | 8413 | 4 Nos | 19,875.00 | 79,500.00 | 6% | 4,770.00 | 6% | 4,770.00 | 89,040.00",
        "2 | Submersible pump set | 8413 | 4 Nos | 19,875.00 | 79,500.00 | 6% | 4,770.00 | 6% | 5,400.00 | 89,040.00",
      ]
    - ["3,01,487.50", "3,11,487.50"]
  text: |
    Sl | Particulars | HSN | Qty | Rate | Taxable value | CGST % | CGST | SGST % | SGST | Total
    1 | Induction motor 7.5 HP | 8501 | 6 Nos | 28,450.00 | 1,70,700.00 | 9% | 15,363.00 | 9% | 15,363.00 | 2,01,426.00
    2 | Submersible pump set | 8413 | 4 Nos | 19,875.00 | 79,500.00 | 6% | 4,770.00 | 6% | 4,770.00 | 89,040.00
    3 | Armoured cable 4 core | 8544 | 275 Mtr | 186.50 | 51,287.50 | 9% | 4,615.88 | 9% | 4,615.88 | 60,519.26
    | Total | | | | 3,01,487.50 | | 24,748.88 | | 24,748.88 | 3,50,985.26
    | Round off | | | | | | | | | -0.26
    | Grand total | | | | | | | | | ₹ 3,50,985.00
- name: fa official sales invoice
  slips:
    - ["۱۹٬۴۴۰٬۰۰۰", "۱۴٬۹۴۰٬۰۰۰"]
    - ["۸۶۴٬۷۲۱٬۰۰۰", "۸۶۵٬۶۲۱٬۰۰۰"]
  text: |
    ردیف | شرح کالا یا خدمات | تعداد | مبلغ واحد (ریال) | مبلغ کل | مبلغ تخفیف | مبلغ پس از تخفیف | مالیات و عوارض ۱۰٪ | جمع کل با مالیات
    ۱ | میز کارشناسی مدل آوند | ۴ | ۶۸٬۵۰۰٬۰۰۰ | ۲۷۴٬۰۰۰٬۰۰۰ | ۱۴٬۰۰۰٬۰۰۰ | ۲۶۰٬۰۰۰٬۰۰۰ | ۲۶٬۰۰۰٬۰۰۰ | ۲۸۶٬۰۰۰٬۰۰۰
    ۲ | صندلی گردان | ۱۲ | ۳۲٬۴۰۰٬۰۰۰ | ۳۸۸٬۸۰۰٬۰۰۰ | ۱۹٬۴۴۰٬۰۰۰ | ۳۶۹٬۳۶۰٬۰۰۰ | ۳۶٬۹۳۶٬۰۰۰ | ۴۰۶٬۲۹۶٬۰۰۰
    ۳ | کمد بایگانی چهار کشو | ۳ | ۴۷٬۲۵۰٬۰۰۰ | ۱۴۱٬۷۵۰٬۰۰۰ | ۰ | ۱۴۱٬۷۵۰٬۰۰۰ | ۱۴٬۱۷۵٬۰۰۰ | ۱۵۵٬۹۲۵٬۰۰۰
    ۴ | حمل و نصب | ۱ | ۱۸٬۰۰۰٬۰۰۰ | ۱۸٬۰۰۰٬۰۰۰ | ۳٬۰۰۰٬۰۰۰ | ۱۵٬۰۰۰٬۰۰۰ | ۱٬۵۰۰٬۰۰۰ | ۱۶٬۵۰۰٬۰۰۰
    | جمع کل | | | ۸۲۲٬۵۵۰٬۰۰۰ | ۳۶٬۴۴۰٬۰۰۰ | ۷۸۶٬۱۱۰٬۰۰۰ | ۷۸٬۶۱۱٬۰۰۰ | ۸۶۴٬۷۲۱٬۰۰۰
- name: fa customer ledger
  slips:
    - ["۷۶,۴۵۰,۰۰۰", "۷۸,۲۵۰,۰۰۰"]
    - ["۲۹۳,۲۵۰,۰۰۰", "۲۸۳,۲۵۰,۰۰۰"]
  text: |
    مانده | تشخیص | بستانکار | بدهکار | شرح | تاریخ
    ۸۶,۴۰۰,۰۰۰ | بد | | | مانده از دوره قبل | ۱۴۰۴/۰۲/۰۱
    ۲۲۹,۱۵۰,۰۰۰ | بد | | ۱۴۲,۷۵۰,۰۰۰ | فاکتور فروش ۱۱۸۷ | ۱۴۰۴/۰۲/۰۶
    ۲۰,۸۵۰,۰۰۰ | بس | ۲۵۰,۰۰۰,۰۰۰ | | وصول چک ۴۴۰۹۲۱ | ۱۴۰۴/۰۲/۱۳
    ۷۶,۴۵۰,۰۰۰ | بد | | ۹۷,۳۰۰,۰۰۰ | فاکتور فروش ۱۲۱۴ | ۱۴۰۴/۰۲/۱۹
    ۶۷,۸۰۰,۰۰۰ | بد | ۸,۶۵۰,۰۰۰ | | برگشت از فروش | ۱۴۰۴/۰۲/۲۲
    ۱۲۱,۰۰۰,۰۰۰ | بد | | ۵۳,۲۰۰,۰۰۰ | فاکتور فروش ۱۲۴۰ | ۱۴۰۴/۰۲/۲۹
    | | ۲۵۸,۶۵۰,۰۰۰ | ۲۹۳,۲۵۰,۰۰۰ | جمع گردش دوره |
    ۱۲۱,۰۰۰,۰۰۰ | بد | | | مانده پایان دوره |
- name: fa contractor interim statement
  slips:
    - ["۶۲/۲۵", "۲۶/۲۵"]
    - ["(۲۲۰,۲۴۴,۵۰۰)", "(۲۲۲,۲۴۴,۵۰۰)"]
  text: |
    شماره آیتم | شرح عملیات | واحد | مقدار | بهای واحد (ریال) | بهای کل (ریال)
    ۰۲۰۱۰۲ | پی‌کنی در زمین‌های خاکی | مترمکعب | ۱۸۴/۵ | ۹۲۰,۰۰۰ | ۱۶۹,۷۴۰,۰۰۰
    ۰۸۰۱۰۶ | تهیه و اجرای بتن با عیار | مترمکعب | ۶۲/۲۵ | ۲۴,۶۰۰,۰۰۰ | ۱,۵۳۱,۳۵۰,۰۰۰
    | ۳۵۰ کیلوگرم سیمان | | | |
    ۰۷۰۲۰۲ | تهیه و نصب میلگرد آجدار | کیلوگرم | ۵,۴۸۰ | ۳۸۵,۰۰۰ | ۲,۱۰۹,۸۰۰,۰۰۰
    ۰۶۰۱۰۱ | قالب‌بندی فلزی | مترمربع | ۲۱۶ | ۲,۷۵۰,۰۰۰ | ۵۹۴,۰۰۰,۰۰۰
    | جمع کارکرد | | | | ۴,۴۰۴,۸۹۰,۰۰۰
    | کسر می‌شود: سپرده حسن انجام کار ۱۰٪ | | | | (۴۴۰,۴۸۹,۰۰۰)
    | کسر می‌شود: بیمه ۵٪ | | | | (۲۲۰,۲۴۴,۵۰۰)
    | کسر می‌شود: استهلاک پیش‌پرداخت | | | | (۶۰۰,۰۰۰,۰۰۰)
    | خالص قابل پرداخت | | | | ۳,۱۴۴,۱۵۶,۵۰۰
- name: fa legal fees time
  slips:
    - ["۶٬۷۵۰٬۰۰۰", "۷٬۵۶۰٬۰۰۰"]
    - ["۱۱:۳۵", "۱۲:۳۵"]
  text: |
    تاریخ | شرح خدمات مؤسسه حقوقی دادآوین | مدت (ساعت:دقیقه) | نرخ هر ساعت (تومان) | حق‌الزحمه (تومان)
    ۱۴۰۴/۰۴/۰۲ | جلسه مشاوره با مدیرعامل | ۱:۳۰ | ۲٬۴۰۰٬۰۰۰ | ۳٬۶۰۰٬۰۰۰
    ۱۴۰۴/۰۴/۰۷ | بررسی قرارداد مشارکت | ۳:۴۵ | ۱٬۸۰۰٬۰۰۰ | ۶٬۷۵۰٬۰۰۰
    ۱۴۰۴/۰۴/۱۵ | تنظیم دادخواست | ۲:۲۰ | ۱٬۸۰۰٬۰۰۰ | ۴٬۲۰۰٬۰۰۰
    ۱۴۰۴/۰۴/۲۸ | حضور در جلسه داوری | ۴:۰۰ | ۳٬۰۰۰٬۰۰۰ | ۱۲٬۰۰۰٬۰۰۰
    | جمع حق‌الزحمه | ۱۱:۳۵ | | ۲۶٬۵۵۰٬۰۰۰
    | مالیات بر ارزش افزوده ۱۰٪ | | | ۲٬۶۵۵٬۰۰۰
    | هزینه تمبر و دادرسی | | | ۱٬۶۵۰٬۰۰۰
    | علی‌الحساب دریافتی | | | ۱۰٬۰۰۰٬۰۰۰
    | مانده قابل پرداخت | | | ۲۰٬۸۵۵٬۰۰۰
- name: fa hospital bill
  slips:
    - [
        "ویزیت متخصص | 4 | 2,650,000 | 10,600,000 | 7,420,000 | 3,180,000",
        "ویزیت متخصص | 3 | 2,650,000 | 10,600,000 | 7,420,000 | 3,180,000",
      ]
    - ["2,622,000", "3,162,000"]
  text: |
    شرح خدمت | تعداد | تعرفه | مبلغ کل | سهم بیمه | سهم بیمار
    تخت دو نفره (شب) | 3 | 14,200,000 | 42,600,000 | 29,820,000 | 12,780,000
    حق‌العمل جراح | 1 | 96,000,000 | 96,000,000 | 48,000,000 | 48,000,000
    ویزیت متخصص | 4 | 2,650,000 | 10,600,000 | 7,420,000 | 3,180,000
    آزمایشگاه | | | 8,740,000 | 6,118,000 | 2,622,000
    دارو و لوازم مصرفی | | | 21,385,000 | 12,500,000 | 8,885,000
    جمع | | | 179,325,000 | 103,858,000 | 75,467,000
    تخفیف مددکاری | | | | | 5,000,000
    ودیعه هنگام پذیرش | | | | | 40,000,000
    قابل پرداخت (ریال) | | | | | 30,467,000
- name: fa instalment schedule
  slips:
    - ["۲,۱۰۰,۰۰۰,۰۰۰", "۲,۲۰۰,۰۰۰,۰۰۰"]
    - ["۱۵٪", "۵۱٪"]
  text: |
    مرحله | موعد پرداخت | درصد از مبلغ قرارداد | مبلغ (تومان) | مانده پس از پرداخت
    مبلغ کل قرارداد واحد ۷ برج نیلاسا | | | | ۸,۴۰۰,۰۰۰,۰۰۰
    پیش‌پرداخت | ۱۴۰۴/۰۱/۲۰ | ۳۰٪ | ۲,۵۲۰,۰۰۰,۰۰۰ | ۵,۸۸۰,۰۰۰,۰۰۰
    اتمام اسکلت | ۱۴۰۴/۰۶/۱۵ | ۲۵٪ | ۲,۱۰۰,۰۰۰,۰۰۰ | ۳,۷۸۰,۰۰۰,۰۰۰
    اتمام نازک‌کاری | ۱۴۰۴/۱۱/۱۵ | ۲۰٪ | ۱,۶۸۰,۰۰۰,۰۰۰ | ۲,۱۰۰,۰۰۰,۰۰۰
    تحویل واحد | ۱۴۰۵/۰۳/۳۱ | ۱۵٪ | ۱,۲۶۰,۰۰۰,۰۰۰ | ۸۴۰,۰۰۰,۰۰۰
    انتقال سند | ۱۴۰۵/۰۶/۳۱ | ۱۰٪ | ۸۴۰,۰۰۰,۰۰۰ | ۰
    جمع | | ۱۰۰٪ | ۸,۴۰۰,۰۰۰,۰۰۰ |
- name: ar saudi tax invoice
  slips:
    - ["38.50", "35.80"]
    - ["1,930.05", "2,020.05"]
  text: |
    م | الصنف | الكمية | سعر الوحدة | الخصم | المبلغ الخاضع للضريبة | ضريبة 15% | الإجمالي
    1 | مكيف سبليت 18000 وحدة | 5 | 2,150.00 | 500.00 | 10,250.00 | 1,537.50 | 11,787.50
    | شامل ضمان سنتين | | | | | |
    2 | أنابيب نحاس (متر) | 42 | 38.50 | 0.00 | 1,617.00 | 242.55 | 1,859.55
    3 | أجور تركيب | 5 | 220.00 | 100.00 | 1,000.00 | 150.00 | 1,150.00
    | الإجمالي غير شامل الضريبة | | | | | | 12,867.00
    | مجموع ضريبة القيمة المضافة | | | | | | 1,930.05
    | إجمالي المبلغ المستحق | | | | | | 14,797.05 ر.س
- name: ar egypt works certificate
  slips:
    - ["٢٢", "٣٢"]
    - ["٣٨٦٬٤٦٠٫٠٠", "٣٨٩٬٤٦٠٫٠٠"]
  text: |
    البند | بيان الأعمال | الوحدة | كمية سابقة | كمية حالية | إجمالي الكمية | الفئة | القيمة بالجنيه
    ١ | حفر في تربة رملية | م٣ | ٤٢٠ | ١٣٥ | ٥٥٥ | ٩٥٫٠٠ | ٥٢٬٧٢٥٫٠٠
    ٢ | خرسانة عادية | م٣ | ٣٨ | ٢٢ | ٦٠ | ٢٬٣٥٠٫٠٠ | ١٤١٬٠٠٠٫٠٠
    ٣ | خرسانة مسلحة للقواعد | م٣ | ٥٤ | ٤١ | ٩٥ | ٧٬٨٠٠٫٠٠ | ٧٤١٬٠٠٠٫٠٠
    ٤ | عزل بالبيتومين | م٢ | ٠ | ٣١٠ | ٣١٠ | ٧٢٫٥٠ | ٢٢٬٤٧٥٫٠٠
    | إجمالي الأعمال حتى تاريخه | | | | | | ٩٥٧٬٢٠٠٫٠٠
    | يخصم تأمين أعمال ٥٪ | | | | | | ٤٧٬٨٦٠٫٠٠
    | يخصم ما سبق صرفه | | | | | | ٥٢٢٬٨٨٠٫٠٠
    | صافي المستحق للمقاول | | | | | | ٣٨٦٬٤٦٠٫٠٠
- name: ar kuwait rent statement
  slips:
    - ["142.750", "124.750"]
    - ["| الرصيد المستحق | | | 943.000", "| الرصيد المستحق | | | 993.000"]
  text: |
    التاريخ | البيان | مدين (د.ك) | دائن (د.ك) | الرصيد
    01/01/2025 | رصيد افتتاحي، محل 6 بمجمع سدرة الوسمي | | | 125.500
    01/01/2025 | إيجار يناير | 875.000 | | 1,000.500
    09/01/2025 | سند قبض 3318 | | 900.000 | 100.500
    01/02/2025 | إيجار فبراير | 875.000 | | 975.500
    01/02/2025 | رسوم خدمات الربع الأول | 142.750 | | 1,118.250
    12/02/2025 | تحويل بنكي | | 1,050.250 | 68.000
    01/03/2025 | إيجار مارس | 875.000 | | 943.000
    | المجموع | 2,767.750 | 1,950.250 |
    | الرصيد المستحق | | | 943.000
- name: ar tiered water bill
  slips:
    - ["٤٥٫٠٠", "٥٤٫٠٠"]
    - ["٢٨٠٫٧٥", "٢٦٠٫٧٥"]
  text: |
    البيان | الاستهلاك (م٣) | التعرفة | المبلغ (ريال)
    الشريحة الأولى ١-١٥ | ١٥ | ٠٫٥٠ | ٧٫٥٠
    الشريحة الثانية ١٦-٣٠ | ١٥ | ١٫٢٥ | ١٨٫٧٥
    الشريحة الثالثة ٣١-٤٥ | ١٥ | ٣٫٠٠ | ٤٥٫٠٠
    الشريحة الرابعة ٤٦ فأكثر | ٢٣ | ٤٫٧٥ | ١٠٩٫٢٥
    مجموع الاستهلاك | ٦٨ | | ١٨٠٫٥٠
    الصرف الصحي ٥٠٪ من قيمة الاستهلاك | | | ٩٠٫٢٥
    إيجار العداد | | | ١٠٫٠٠
    المجموع قبل الضريبة | | | ٢٨٠٫٧٥
    ضريبة القيمة المضافة ١٥٪ | | | ٤٢٫١١
    متأخرات سابقة | | | ٨٦٫٤٠
    المبلغ المطلوب | | | ٤٠٩٫٢٦
- name: ar morocco legal fee note
  slips:
    - ["6,25", "6,75"]
    - ["3.195,00", "3.915,00"]
  text: |
    المبلغ بالدرهم | سعر الساعة | عدد الساعات | بيان الأتعاب
    3.000,00 | 1.200,00 | 2,5 | دراسة الملف والوثائق
    7.500,00 | 1.200,00 | 6,25 | تحرير المقال الافتتاحي
    | | | أمام المحكمة التجارية
    4.500,00 | 1.500,00 | 3 | حضور جلسة الخبرة
    975,00 | 650,00 | 1,5 | مراسلات وتبليغات
    15.975,00 | | | مجموع الأتعاب دون احتساب الرسوم
    3.195,00 | | | الضريبة على القيمة المضافة 20%
    1.340,00 | | | مصاريف قضائية غير خاضعة للضريبة
    20.510,00 | | | المجموع مع احتساب الرسوم
    6.000,00- | | | تسبيق مؤدى
    14.510,00 | | | الباقي أداؤه
- name: ar hotel event pro forma
  slips:
    - ["3", "2"]
    - ["3,002.00", "3,452.00"]
  text: |
    البيان | العدد | الليالي / الأيام | السعر | القيمة (درهم)
    غرفة مفردة، فندق مرسى الزمردة | 8 | 3 | 460.00 | 11,040.00
    جناح تنفيذي | 2 | 3 | 1,150.00 | 6,900.00
    قاعة اجتماعات | 1 | 2 | 2,800.00 | 5,600.00
    غداء عمل للفرد | 24 | 2 | 135.00 | 6,480.00
    المجموع | | | | 30,020.00
    خصم الشركات 10% | | | | 3,002.00
    الصافي بعد الخصم | | | | 27,018.00
    رسم خدمة 10% من الصافي | | | | 2,701.80
    ضريبة 5% على 29,719.80 | | | | 1,485.99
    الإجمالي | | | | 31,205.79
    عربون مدفوع | | | | (10,000.00)
    المتبقي | | | | 21,205.79
- name: de catering rechnung
  slips:
    - ["103,20 €", "130,20 €"]
    - ["35,49 €", "53,49 €"]
  text: |
    Pos. | Bezeichnung | Menge | Einzelpreis | USt. | Gesamtpreis
    1 | Belegte Brötchen, geliefert | 120 Stk. | 3,40 € | 7 % | 408,00 €
    2 | Blechkuchen | 4,5 kg | 22,00 € | 7 % | 99,00 €
    3 | Mineralwasser 0,75 l | 48 Fl. | 2,15 € | 19 % | 103,20 €
    4 | Miete Stehtische | 6 Stk. | 14,50 € | 19 % | 87,00 €
    | inkl. Hussen, weiß | | | |
    | Nettobetrag | | | | 697,20 €
    | zzgl. 7 % USt. auf 507,00 € | | | | 35,49 €
    | zzgl. 19 % USt. auf 190,20 € | | | | 36,14 €
    | Rechnungsbetrag | | | | 768,83 €
    | abzgl. Anzahlung vom 04.08.2025 | | | | -250,00 €
    | Zahlbetrag | | | | 518,83 €
- name: fr facture menuiserie
  slips:
    - ["5 %", "15 %"]
    - ["9 853,58", "8 953,58"]
  text: |
    Désignation | Qté | Unité | P.U. HT | Remise | Montant HT
    Fenêtre chêne 2 vantaux | 5 | u | 864,00 | 8 % | 3 974,40
    double vitrage 4/16/4 | | | | |
    Parquet massif | 42,5 | m² | 78,40 | 5 % | 3 165,40
    Pose et finitions | 31,5 | h | 52,00 | | 1 638,00
    Évacuation des gravats | 1 | forfait | 180,00 | | 180,00
    Total HT | | | | | 8 957,80
    TVA 10 % | | | | | 895,78
    Total TTC | | | | | 9 853,58
    Retenue de garantie 5 % du TTC | | | | | -492,68
    Acompte versé | | | | | -2 500,00
    Net à payer | | | | | 6 860,90 €
