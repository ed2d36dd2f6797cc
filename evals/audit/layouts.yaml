# Model-written tables, unlike the generator's. Each is right as it stands, and each of `slips` makes one figure wrong.
- name: law firm's bill
  slips: [["1,237.50", "1,327.50"]]
  text: |
    Invoice 2027-0412
    Date | Fee earner | Narrative | Hours | Rate | Fees
    03/02/2027 | JP | Review lease | 2.5 | 495.00 | 1,237.50
    04/02/2027 | AK | Draft reply | 1.3 | 310.00 | 403.00
    09/02/2027 | JP | Call with client (no charge) | 0.4 | 495.00 | 0.00
    11/02/2027 | MM | Bundle | 3.75 | 145.00 | 543.75
    | | Total fees | 7.95 | | 2,184.25
    | | Disbursements | | | 275.00
    | | VAT at 20% | | | 436.85
    | | Total due | | | 2,896.10
- name: statement of account
  slips: [["2,310.00 | |", "2,130.00 | |"]]
  text: |
    Date | Details | Debit | Credit | Balance
    01/01/2027 | Balance brought forward | | | 450.00
    05/01/2027 | Rent | 2,310.00 | | 2,760.00
    09/01/2027 | Payment | | 2,000.00 | 760.00
    05/02/2027 | Rent and insurance | 2,495.20 | | 3,255.20
    12/02/2027 | Payment | | 3,000.00 | 255.20
    | Totals | 4,805.20 | 5,000.00 | 255.20
- name: loan schedule
  slips: [["1,980.15 |", "1,890.15 |"]]
  text: |
    No. | Due | Opening balance | Payment | Interest | Principal | Closing balance
    1 | 31 Jan 2027 | 10,000.00 | 2,060.40 | 100.00 | 1,960.40 | 8,039.60
    2 | 28 Feb 2027 | 8,039.60 | 2,060.55 | 80.40 | 1,980.15 | 6,059.45
    3 | 31 Mar 2027 | 6,059.45 | 2,060.40 | 60.59 | 1,999.81 | 4,059.64
    4 | 30 Apr 2027 | 4,059.64 | 2,060.40 | 40.60 | 2,019.80 | 2,039.84
    5 | 31 May 2027 | 2,039.84 | 2,060.24 | 20.40 | 2,039.84 | 0.00
    Total | | | 10,301.99 | 301.99 | 10,000.00 |
- name: one tenant's share
  slips: [["| 412,50", "| 442,50"]]
  text: |
    Cost | Building | Key | All units | Your units | Your share
    Heating | 8.250,00 | m² | 1.500 | 75 | 412,50
    Water | 3.120,40 | m³ | 820 | 41,5 | 157,92
    Refuse | 1.980,00 | persons | 44 | 3 | 135,00
    Caretaker | 6.400,00 | flats | 20 | 1 | 320,00
    Insurance | 2.715,35 | m² | 1.500 | 75 | 135,77
    Total | 22.465,75 | | | | 1.161,19
    Paid on account | | | | | 1.200,00
    Balance due | | | | | -38,81
- name: budget against actual
  slips: [["| 9,112 |", "| 9,211 |"]]
  text: |
    Heading | 2026 | 2027 | Variance | Change %
    Repairs | 12,400 | 15,872 | 3,472 | 28.0%
    Cleaning | 9,600 | 9,112 | (488) | -5.1%
    Lifts | 4,150 | 4,371 | 221 | 5.3%
    Insurance | 18,905 | 21,330 | 2,425 | 12.8%
    Audit | 1,200 | 1,200 | - | 0.0%
    Total expenditure | 46,255 | 51,885 | 5,630 | 12.2%
- name: payment certificate
  slips: [["| 84,300.00", "| 83,400.00"]]
  text: |
    Item | Amount
    Work done to date | 412,750.00
    Materials on site | 84,300.00
    Gross valuation | 497,050.00
    Less retention 5% | 24,852.50
    Net valuation | 472,197.50
    Less previously certified | 390,000.00
    Amount due | 82,197.50
- name: bill of quantities
  slips: [["| 14,904.00", "| 19,404.00"]]
  text: |
    Ref | Description | Unit | Qty | Rate | Amount
    A | Earthworks | | | |
    A.1 | Excavate | m3 | 1,242 | 12.00 | 14,904.00
    A.2 | Backfill | m3 | 380 | 7.25 | 2,755.00
    A.3 | Dewatering | sum | | | 5,000.00
    | Carried to summary | | | | 22,659.00
    B | Concrete | | | |
    B.1 | Blinding | m2 | 410 | 9.80 | 4,018.00
    B.2 | Rebar | t | 12.45 | 1,150.00 | 14,317.50
    | Carried to summary | | | | 18,335.50
    | Total | | | | 40,994.50
- name: subscription order
  slips: [["| $21,600.00", "| $26,100.00"]]
  text: |
    Product | Users | Price per user per month | Term | Annual fee
    Core | 120 | $15.00 | 12 months | $21,600.00
    Analytics | 25 | $32.00 | 12 months | $9,600.00
    Archive | 120 | $2.50 | 12 months | $3,600.00
    Onboarding | 1 | $4,000.00 | once | $4,000.00
    Total | | | | $38,800.00
- name: cap table
  slips: [["| 1,250,000 |", "| 1,520,000 |"]]
  text: |
    Holder | Common | Preferred | Total shares | Ownership
    Founders | 6,000,000 | - | 6,000,000 | 57.14%
    Seed Fund | - | 1,250,000 | 1,250,000 | 11.90%
    Series A Fund | 100,000 | 2,150,000 | 2,250,000 | 21.43%
    Option pool | 1,000,000 | - | 1,000,000 | 9.52%
    Total | 7,100,000 | 3,400,000 | 10,500,000 | 100.00%
- name: cumulative milestones
  slips: [["| AED 180,000 |", "| AED 108,000 |"]]
  text: |
    The total price is AED 600,000.
    Stage | % of price | Cumulative % | Instalment | Paid to date
    Booking | 10% | 10% | AED 60,000 | AED 60,000
    Foundations | 20% | 30% | AED 120,000 | AED 180,000.00
    Structure | 30% | 60% | AED 180,000 | AED 360,000.00
    Handover | 40% | 100% | AED 240,000 | AED 600,000.00
- name: utility bill
  slips: [["| 1,284 |", "| 1,824 |"]]
  text: |
    Meter | Previous | Present | Units used | Pence per kWh | Charge
    Day | 48,211 | 49,495 | 1,284 | 27.35 | £351.17
    Night | 20,107 | 20,719 | 612 | 14.10 | £86.29
    Standing charge | | | | | £54.60
    Subtotal | | | | | £492.06
    VAT @ 5% | | | | | £24.60
    Total | | | | | £516.66
- name: two tax rates
  slips: [["| 89,70 |", "| 98,70 |"]]
  text: |
    Désignation | Qté | PU HT | TVA | Total HT
    Livre | 3 | 29,90 | 5,5 % | 89,70 |
    Lampe | 2 | 45,00 | 20 % | 90,00 |
    Câble | 10 | 3,15 | 20 % | 31,50 |
    Total HT | | | | 211,20 |
    TVA 5,5 % | | | | 4,93 |
    TVA 20 % | | | | 24,30 |
    Total TTC | | | | 240,43 |
- name: rent steps
  slips: [["| 8,583.33", "| 8,853.33"]]
  text: |
    Lease year | Area (sq ft) | Rent per sq ft | Annual rent | Monthly rent
    1 | 4,000 | $25.00 | $100,000.00 | $8,333.33
    2 | 4,000 | $25.75 | $103,000.00 | 8,583.33
    3 | 4,000 | $26.52 | $106,090.00 | $8,840.83
    4 | 4,000 | $27.32 | $109,272.70 | $9,106.06
    5 | 4,000 | $28.14 | $112,550.88 | $9,379.24
- name: totals first
  slips: [["| 640.25 |", "| 460.25 |"]]
  text: |
    Tenant | Total | Rent | Service | Parking
    All tenants | 14,318.85 | 12,150.00 | 1,868.85 | 300.00
    Bakery | 3,712.10 | 3,200.00 | 412.10 | 100.00
    Chemist | 4,740.25 | 4,100.00 | 640.25 |
    Dentist | 3,405.00 | 2,750.00 | 455.00 | 200.00
    Florist | 2,461.50 | 2,100.00 | 361.50 |
- name: completion statement
  slips: [["| 1,140.00", "| 1,410.00"]]
  text: |
    Completion statement
    | £
    Purchase price | 385,000.00
    Stamp duty | 6,750.00
    Legal fees | 1,140.00
    Total costs | 392,890.00
    Mortgage advance | 290,000.00
    Deposit | 38,500.00
    Total received | 328,500.00
    Balance to pay | 64,390.00
- name: فاکتور رسمی
  slips: [["| ۳٬۶۰۰٬۰۰۰ |", "| ۶٬۳۰۰٬۰۰۰ |"]]
  text: |
    صورتحساب فروش کالا و خدمات
    ردیف | شرح کالا | تعداد | مبلغ واحد (ریال) | مبلغ کل | تخفیف | مبلغ پس از تخفیف | مالیات و عوارض | جمع کل
    ۱ | کاغذ | ۲۰ | ۱٬۸۰۰٬۰۰۰ | ۳۶٬۰۰۰٬۰۰۰ | ۰ | ۳۶٬۰۰۰٬۰۰۰ | ۳٬۶۰۰٬۰۰۰ | ۳۹٬۶۰۰٬۰۰۰
    ۲ | جوهر | ۴ | ۷٬۲۵۰٬۰۰۰ | ۲۹٬۰۰۰٬۰۰۰ | ۱٬۰۰۰٬۰۰۰ | ۲۸٬۰۰۰٬۰۰۰ | ۲٬۸۰۰٬۰۰۰ | ۳۰٬۸۰۰٬۰۰۰
    ۳ | زونکن | ۱۵ | ۶۴۰٬۰۰۰ | ۹٬۶۰۰٬۰۰۰ | ۶۰۰٬۰۰۰ | ۹٬۰۰۰٬۰۰۰ | ۹۰۰٬۰۰۰ | ۹٬۹۰۰٬۰۰۰
    | جمع کل | | | ۷۴٬۶۰۰٬۰۰۰ | ۱٬۶۰۰٬۰۰۰ | ۷۳٬۰۰۰٬۰۰۰ | ۷٬۳۰۰٬۰۰۰ | ۸۰٬۳۰۰٬۰۰۰
- name: چک‌های اقساط
  slips: [["| ۷۵۰/۰۰۰/۰۰۰", "| ۵۷۰/۰۰۰/۰۰۰"]]
  text: |
    ثمن معامله ۳/۰۰۰/۰۰۰/۰۰۰ ریال است که به شرح اقساط زیر پرداخت می‌شود.
    قسط | شماره چک | سررسید | مبلغ (ریال)
    اول | ۴۵۸۲۱۱ | ۱۴۰۶/۰۱/۱۵ | ۱/۲۰۰/۰۰۰/۰۰۰
    دوم | ۴۵۸۲۱۲ | ۱۴۰۶/۰۳/۱۵ | ۷۵۰/۰۰۰/۰۰۰
    سوم | ۴۵۸۲۱۳ | ۱۴۰۶/۰۶/۱۵ | ۱/۰۵۰/۰۰۰/۰۰۰
- name: صورت وضعیت
  slips: [["| ۴۲,۵۰۰,۰۰۰", "| ۴۵,۲۰۰,۰۰۰"]]
  text: |
    شرح | مبلغ
    کارکرد این دوره | ۸۵۰,۰۰۰,۰۰۰
    سپرده بیمه ۵٪ | ۴۲,۵۰۰,۰۰۰
    حسن انجام کار ۱۰٪ | ۸۵,۰۰۰,۰۰۰
    استهلاک پیش‌پرداخت | ۱۲۰,۰۰۰,۰۰۰
    جمع کسور | ۲۴۷,۵۰۰,۰۰۰
    خالص قابل پرداخت | ۶۰۲,۵۰۰,۰۰۰
- name: فاتورة ضريبية
  slips: [["| ٦٧٥٫٠٠ |", "| ٧٦٥٫٠٠ |"]]
  text: |
    م | البيان | الكمية | سعر الوحدة | المبلغ قبل الضريبة | الضريبة ١٥٪ | الإجمالي
    ١ | صيانة مصعد | ٣ | ١٬٥٠٠٫٠٠ | ٤٬٥٠٠٫٠٠ | ٦٧٥٫٠٠ | ٥٬١٧٥٫٠٠
    ٢ | قطع غيار | ٧ | ٢١٢٫٣٥ | ١٬٤٨٦٫٤٥ | ٢٢٢٫٩٧ | ١٬٧٠٩٫٤٢
    ٣ | رسوم حكومية | ١ | ٣٠٠٫٠٠ | ٣٠٠٫٠٠ | ٠٫٠٠ | ٣٠٠٫٠٠
    | الإجمالي | | | ٦٬٢٨٦٫٤٥ | ٨٩٧٫٩٧ | ٧٬١٨٤٫٤٢
- name: دنانير بثلاث خانات
  slips: [["| 87.750", "| 78.750"]]
  text: |
    البيان / Item | الكمية / Qty | السعر / Price | المبلغ / Amount (KWD)
    إيجار مكتب | 3 | 450.000 | 1,350.000
    مواقف | 9 | 9.750 | 87.750
    نظافة | 3 | 22.125 | 66.375
    المجموع / Total | | | 1,504.125
- name: hotel folio
  slips: [["| 38.40 |", "| 83.40 |"]]
  text: |
    Date | Description | Charges | Payments
    2 May | Room | 189.00 |
    2 May | City tax | 6.50 |
    2 May | Restaurant | 38.40 |
    3 May | Room | 189.00 |
    3 May | Card | | 422.90
    | Total | 422.90 | 422.90
- name: payslip
  slips: [["| 312.40", "| 321.40"]]
  text: |
    Earnings | Amount | Deductions | Amount
    Salary | 3,400.00 | Income tax | 512.20
    Overtime | 212.50 | Insurance | 312.40
    Allowance | 150.00 | Pension | 170.00
    Total earnings | 3,762.50 | Total deductions | 994.60
    | | Net pay | 2,767.90
- name: volume tiers
  slips: [["| 3,200.00", "| 2,300.00"]]
  text: |
    From | To | Units | Unit price | Charge
    1 | 1,000 | 1,000 | 1.00 | 1,000.00
    1,001 | 5,000 | 4,000 | 0.80 | 3,200.00
    5,001 | 20,000 | 2,350 | 0.55 | 1,292.50
    Total | | 7,350 | | 5,492.50
- name: key terms
  slips: [["| £14,400", "| £41,400"]]
  text: |
    Term | Value
    Number of licences | 40
    Initial term | 24 months
    Set-up fee | £2,500
    Subscription fee | £14,400
    Total fees | £16,900
- name: three years' fees
  slips: [["| 12,360 |", "| 12,630 |"]]
  text: |
    Service | Year 1 | Year 2 | Year 3 | Total
    Licence | 12,000 | 12,360 | 12,731 | 37,091
    Support | 2,400 | 2,472 | 2,546 | 7,418
    Training | 3,000 | Included | Included | 3,000
    Discount | (1,740) | (1,483) | (1,528) | (4,751)
    Total | 15,660 | 13,349 | 13,749 | 42,758
- name: interest on arrears
  slips: [["| 39.45", "| 93.45"]]
  text: |
    Invoice | Principal | Days late | Rate | Interest
    A-101 | 4,000.00 | 45 | 8% | 39.45
    A-117 | 1,250.00 | 30 | 8% | 8.22
    A-130 | 9,800.00 | 12 | 8% | 25.78
    Total | 15,050.00 | | | 73.45
- name: schedule with retention and options
  slips: [["| 95,000", "| 59,000"]]
  text: |
    The Contract Price is EUR 250,000, exclusive of VAT.
    Payment schedule
    Milestone | Percentage | Amount (EUR)
    Order | 20% | 50,000
    Factory test | 38% | 95,000
    Site acceptance | 37% | 92,500
    End of warranty | 5% | 12,500
    Total | 100% | 250,000
    Optional spares | | 18,000
    Total with options | | 268,000
- name: aged debts
  slips: [["| 1,905.55 |", "| 1,950.55 |"]]
  text: |
    Customer | Current | 30 days | 60 days | 90+ days | Total
    Alba | 1,200.00 | 0.00 | 310.20 | 0.00 | 1,510.20
    Brio | 0.00 | 1,905.55 | 0.00 | 88.00 | 1,993.55
    Cato | 450.10 | 450.10 | 0.00 | -120.00 | 780.20
    Total | 1,650.10 | 2,355.65 | 310.20 | -32.00 | 4,283.95
    % of total | 38.5% | 55.0% | 7.2% | -0.7% | 100%
- name: insurance limits
  slips: [["| 4,210.00", "| 4,120.00"]]
  text: |
    Cover | Limit | Excess | Premium
    Public liability | 5,000,000 | 2,500 | 4,210.00
    Employer's liability | 10,000,000 | 500 | 1,875.50
    Indemnity | 2,000,000 | 10,000 | 6,040.00
    Total | 15,000,000 in aggregate | | 12,125.50
- name: prices that include tax
  slips: [["| 47.98", "| 74.98"]]
  text: |
    Item | Qty | Price | Total
    Toner | 2 | 23.99 | 47.98
    Paper, 3 for 2 | 3 | 5.00 | 10.00
    Stapler | 1 | 8.49 | 8.49
    Delivery | | | 4.95
    Total | | | 71.42
    Includes VAT 20% | | | 11.90
- name: شارژ با بدهی قبلی
  slips: [["| ۹۵۰٬۰۰۰ |", "| ۵۹۰٬۰۰۰ |"]]
  text: |
    واحد | نام | شارژ ماه | بدهی قبلی | پرداختی | مانده
    ۱ | احمدی | ۱٬۲۰۰٬۰۰۰ | ۰ | ۱٬۲۰۰٬۰۰۰ | ۰
    ۲ | کریمی | ۱٬۴۵۰٬۰۰۰ | ۹۵۰٬۰۰۰ | ۱٬۰۰۰٬۰۰۰ | ۱٬۴۰۰٬۰۰۰
    ۳ | مرادی | ۱٬۲۰۰٬۰۰۰ | ۳۰۰٬۰۰۰ | ۲٬۰۰۰٬۰۰۰ | ۵۰۰٬۰۰۰-
    ۴ | رضایی | ۱٬۸۰۰٬۰۰۰ | ۱۵۰٬۰۰۰ | ۰ | ۱٬۹۵۰٬۰۰۰
    جمع | | ۵٬۶۵۰٬۰۰۰ | ۱٬۴۰۰٬۰۰۰ | ۴٬۲۰۰٬۰۰۰ | ۲٬۸۵۰٬۰۰۰
- name: مستخلص
  slips: [["| ٤٦٬٨٠٠", "| ٤٨٬٦٠٠"]]
  text: |
    البند | الكمية السابقة | الكمية الحالية | إجمالي الكمية | الفئة | نسبة الصرف | القيمة
    حفر | ٤٠٠ | ٢٠٠ | ٦٠٠ | ٣٥ | ١٠٠٪ | ٢١٬٠٠٠
    خرسانة | ٨٠ | ٥٠ | ١٣٠ | ٤٠٠ | ٩٠٪ | ٤٦٬٨٠٠
    مبانٍ | ٠ | ٣١٠ | ٣١٠ | ٦٢ | ١٠٠٪ | ١٩٬٢٢٠
    عزل | ٢٠ | ٧٥ | ٩٥ | ٤٤ | ١٠٠٪ | ٤٬١٨٠
    الإجمالي | | | | | | ٩١٬٢٠٠
