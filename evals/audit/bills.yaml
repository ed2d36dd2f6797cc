# Bills written by a model that had not seen the code. Each is right as it stands, and each of `slips` makes one figure wrong.
- name: plumber short invoice
  slips:
    - [
        "3 | Thermostatic valve 15mm | £27.45 | £82.35",
        "5 | Thermostatic valve 15mm | £27.45 | £82.35",
      ]
    - ["£384.90", "£348.90"]
  text: |
    Qty | Description | Unit price | Amount
    1 | Call-out, 14 Tanners Row | £65.00 | £65.00
    2.5 | Labour (hours) | £48.00 | £120.00
    3 | Thermostatic valve 15mm | £27.45 | £82.35
    6 | Copper pipe 22mm, per metre | £8.90 | £53.40
    | | Subtotal | £320.75
    | | VAT @ 20% | £64.15
    | | Total due | £384.90
- name: office wholesale wrapped discount
  slips:
    - ["128.75", "182.75"]
    - [
        "4 | 52066 | Task chair, mesh back | 6 | 6 | 0 | 219.00 | 15 | 1,116.90",
        "4 | 52066 | Task chair, mesh back | 6 | 6 | 0 | 219.00 | 25 | 1,116.90",
      ]
  text: |
    Line | SKU | Description | Ordered | Shipped | B/O | List | Disc % | Extended
    1 | 40218 | Copy paper, letter, 20 lb | 40 | 40 | 0 | 46.50 | 10 | 1,674.00
    | | 10 reams per carton | | | | | |
    2 | 77310 | Toner, black, high yield | 12 | 8 | 4 | 128.75 | 5 | 978.50
    | | fits Quillon 4200 and 4250; | | | | | |
    | | balance ships 04/18 | | | | | |
    3 | 11904 | Binder, 3-ring, 2 in. | 60 | 60 | 0 | 5.85 | | 351.00
    4 | 52066 | Task chair, mesh back | 6 | 6 | 0 | 219.00 | 15 | 1,116.90
    5 | 30871 | Whiteboard 48 x 72 | 3 | 2 | 1 | 164.20 | 15 | 279.14
    6 | 20455 | Gel pens, box of 12 | 25 | 25 | 0 | 11.36 | | 284.00
    7 | 61132 | Shredder, cross-cut | 1 | 0 | 1 | 389.00 | | 0.00
    8 | 20910 | Hanging folders, box of 25 | 18 | 18 | 0 | 14.95 | 10 | 242.19
    9 | 88003 | Desk lamp, LED | 9 | 9 | 0 | 37.40 | 5 | 319.77
    | | Merchandise total | | | | | | 5,245.50
    | | Sales tax 7.25% on $5,245.50 | | | | | | 380.30
    | | Freight (not taxed) | | | | | | 85.00
    | | INVOICE TOTAL | | | | | | $5,710.80
- name: solicitor fee note hmm
  slips:
    - ["2:48", "2:18"]
    - ["378.90", "418.90"]
  text: |
    Date | Fee earner | Narrative | Time | Rate (£/hr) | Charge (£)
    03/02/2025 | HJW | Attending client on lease renewal | 1:30 | 340.00 | 510.00
    05/02/2025 | PKO | Reviewing title and 2009 lease | 2:48 | 215.00 | 602.00
    11/02/2025 | PKO | Drafting section 26 request and | | |
    | | covering letter to landlord | 1:12 | 215.00 | 258.00
    12/02/2025 | HJW | Telephone call with surveyor | 0:18 | 340.00 | 102.00
    20/02/2025 | TMB | Preparing bundle | 3:15 | 130.00 | 422.50
    | | Our professional charges | 9:03 | | 1,894.50
    | | Disbursements (no VAT) | | |
    | | Court fee | | | 365.00
    | | Surveyor's fee, paid as agent | | | 750.00
    | | Total disbursements | | | 1,115.00
    | | VAT at 20% on £1,894.50 | | | 378.90
    | | Total | | | 3,388.40
    | | Less paid on account | | | (1,000.00)
    | | Balance payable | | | 2,388.40
- name: attorney time decimal summary
  slips:
    - ["$1,512.00", "$1,152.00"]
    - ["16.4", "17.4"]
  text: |
    Date | Timekeeper | Services | Hours | Rate | Amount
    6/2/25 | R. Vantrease | Analyze complaint (0.9); call with client (0.5) | 1.4 | $585 | $819.00
    6/3/25 | M. Okonkwo-Dale | Research removal jurisdiction | 4.2 | $360 | $1,512.00
    6/9/25 | M. Okonkwo-Dale | Draft motion to dismiss | 6.7 | $360 | $2,412.00
    6/10/25 | R. Vantrease | Revise motion | 2.3 | $585 | $1,345.50
    6/12/25 | M. Okonkwo-Dale | Cite-check and file | 1.8 | $360 | $648.00
    | | Total fees | 16.4 | | $6,736.50
    | | Less 10% courtesy discount | | | -$673.65
    | | Net fees | | | $6,062.85
    | | Filing fee | | | $405.00
    | | Total this invoice | | | $6,467.85
    | | Timekeeper summary | | |
    | R. Vantrease | Partner | 3.7 | $585 | $2,164.50
    | M. Okonkwo-Dale | Associate | 12.7 | $360 | $4,572.00
- name: barrister minutes time sheet
  slips:
    - [
        "Conference with Ms Threlkeld | 6 Aug 2025 | 50 | 420.00 | 350.00 | 35.00 | 385.00",
        "Conference with Ms Threlkeld | 6 Aug 2025 | 80 | 420.00 | 350.00 | 35.00 | 385.00",
      ]
    - ["95.00", "59.00"]
  text: |
    Work done | Date | Minutes | Hourly rate | Fee ex GST | GST 10% | Fee inc GST
    Reading brief | 4 Aug 2025 | 135 | 420.00 | 945.00 | 94.50 | 1,039.50
    Conference with Ms Threlkeld | 6 Aug 2025 | 50 | 420.00 | 350.00 | 35.00 | 385.00
    Advice on evidence | 11 Aug 2025 | 205 | 420.00 | 1,435.00 | 143.50 | 1,578.50
    Travel, at half rate | 19 Aug 2025 | 80 | 210.00 | 280.00 | 28.00 | 308.00
    Directions hearing (fixed fee) | 19 Aug 2025 | | | 950.00 | 95.00 | 1,045.00
    Totals | | 470 | | 3,960.00 | 396.00 | 4,356.00
- name: supplier statement running balance
  slips:
    - ["12 938.00", "19 238.00"]
    - ["21 576.25", "22 576.25"]
  text: |
    Date | Reference | Details | Debit | Credit | Balance
    2025-03-01 | | Balance brought forward | | | 18 420.55
    2025-03-04 | IN20981 | Tax invoice | 6 275.40 | | 24 695.95
    2025-03-07 | EFT 5512 | Payment, thank you | | 18 420.55 | 6 275.40
    2025-03-12 | IN21044 | Tax invoice | 12 938.00 | | 19 213.40
    2025-03-14 | CN0317 | Damaged stock returned | | 1 104.00 | 18 109.40
    2025-03-21 | IN21130 | Tax invoice | 3 466.85 | | 21 576.25
    2025-03-27 | EFT 5590 | Payment, thank you | | 10 000.00 | 11 576.25
    2025-03-31 | JN088 | Interest | 47.12 | | 11 623.37
    | | Movements for March | 22 727.37 | 29 524.55 |
    | | Amount now due | | | R 11 623.37
- name: aged open item statement
  slips:
    - ["400.00", "450.00"]
    - ["6,260.30", "6,620.30"]
  text: |
    Invoice | Original | Paid | Outstanding | Current | 31-60 days | 61-90 days | Over 90
    K-7702 | 4,180.00 | 3,000.00 | 1,180.00 | - | - | - | 1,180.00
    K-7845 | 2,634.75 | - | 2,634.75 | - | - | 2,634.75 | -
    K-7911 | 918.20 | 400.00 | 518.20 | - | 518.20 | - | -
    K-7956 | 5,742.10 | - | 5,742.10 | - | 5,742.10 | - | -
    K-8020 | 1,387.65 | - | 1,387.65 | 1,387.65 | - | - | -
    K-8064 | 3,051.00 | 1,525.50 | 1,525.50 | 1,525.50 | - | - | -
    Account total | 17,913.70 | 4,925.50 | 12,988.20 | 2,913.15 | 6,260.30 | 2,634.75 | 1,180.00
- name: equipment loan schedule
  slips:
    - ["161.59", "116.59"]
    - [
        "4 | 15 Apr 2026 | 12,179.10 | 4,141.16 | 121.79 | 4,019.37 | 8,159.73",
        "4 | 15 Apr 2026 | 12,179.10 | 4,141.16 | 121.79 | 4,019.37 | 8,059.73",
      ]
  text: |
    No. | Due | Opening balance | Instalment | Interest (1% a month) | Principal | Closing balance
    1 | 15 Jan 2026 | 24,000.00 | 4,141.16 | 240.00 | 3,901.16 | 20,098.84
    2 | 15 Feb 2026 | 20,098.84 | 4,141.16 | 200.99 | 3,940.17 | 16,158.67
    3 | 15 Mar 2026 | 16,158.67 | 4,141.16 | 161.59 | 3,979.57 | 12,179.10
    4 | 15 Apr 2026 | 12,179.10 | 4,141.16 | 121.79 | 4,019.37 | 8,159.73
    5 | 15 May 2026 | 8,159.73 | 4,141.16 | 81.60 | 4,059.56 | 4,100.17
    6 | 15 Jun 2026 | 4,100.17 | 4,141.17 | 41.00 | 4,100.17 | 0.00
    Total | | | 24,846.97 | 846.97 | 24,000.00 |
- name: architect stage payment schedule
  slips:
    - ["22.5%", "27.5%"]
    - ["130'480.00", "103'480.00"]
  text: |
    Stage | Share of fee | Amount CHF | Cumulative CHF
    Agreed lump-sum fee | | 186'400.00 |
    On appointment | 10% | 18'640.00 | 18'640.00
    Concept design | 17.5% | 32'620.00 | 51'260.00
    Building permit | 22.5% | 41'940.00 | 93'200.00
    Tender documents | 20% | 37'280.00 | 130'480.00
    Site supervision | 25% | 46'600.00 | 177'080.00
    Handover | 5% | 9'320.00 | 186'400.00
    Total | 100% | 186'400.00 |
- name: clinic bill of quantities
  slips:
    - ["14,800.00", "1,480.00"]
    - [
        "| Bill No. 2 carried to summary | | | | 1,931,840.00",
        "| Bill No. 2 carried to summary | | | | 1,940,840.00",
      ]
  text: |
    Item | Description | Unit | Quantity | Rate (KES) | Amount (KES)
    | BILL No. 1: SUBSTRUCTURE | | | |
    1.1 | Clear site of bush | m2 | 1,250 | 85.00 | 106,250.00
    1.2 | Excavate trenches not exceeding | | | |
    | 1.50 m deep | m3 | 186.5 | 620.00 | 115,630.00
    1.3 | Concrete class 25 in footings | m3 | 42.75 | 14,800.00 | 632,700.00
    1.4 | Reinforcement, 12 mm bars | kg | 3,140 | 172.50 | 541,650.00
    1.5 | Keep excavations free of water | Item | | | 45,000.00
    | Bill No. 1 carried to summary | | | | 1,441,230.00
    | BILL No. 2: WALLING AND ROOF | | | |
    2.1 | 200 mm stone walling | m2 | 468 | 2,150.00 | 1,006,200.00
    2.2 | Damp-proof course | m | 154 | 190.00 | 29,260.00
    2.3 | Timber trusses, 9 m span | No. | 22 | 18,650.00 | 410,300.00
    2.4 | Roof sheets, gauge 28 | m2 | 392 | 1,240.00 | 486,080.00
    2.5 | Ridge cap | m | | | Included
    | Bill No. 2 carried to summary | | | | 1,931,840.00
    | SUMMARY | | | |
    | Bill No. 1 | | | | 1,441,230.00
    | Bill No. 2 | | | | 1,931,840.00
    | Sub-total | | | | 3,373,070.00
    | Add 5% contingencies | | | | 168,653.50
    | Total before VAT | | | | 3,541,723.50
    | Add VAT 16% | | | | 566,675.76
    | Carried to form of tender | | | | 4,108,399.26
- name: interim certificate retention
  slips:
    - ["75%", "57%"]
    - ["(12,284.90)", "(12,824.90)"]
  text: |
    Element | Contract value | % complete | Value to date | Previous | This period
    Preliminaries | 38,500.00 | 60% | 23,100.00 | 17,325.00 | 5,775.00
    Groundworks | 92,750.00 | 100% | 92,750.00 | 83,475.00 | 9,275.00
    Steel frame | 146,200.00 | 75% | 109,650.00 | 58,480.00 | 51,170.00
    Cladding | 81,340.00 | 20% | 16,268.00 | 0.00 | 16,268.00
    Variation 3, extra drainage | 7,860.00 | 50% | 3,930.00 | 0.00 | 3,930.00
    Gross valuation | 366,650.00 | | 245,698.00 | 159,280.00 | 86,418.00
    Less retention 5% | | | (12,284.90) | (7,964.00) | (4,320.90)
    Net valuation | | | 233,413.10 | 151,316.00 | 82,097.10
    VAT 13.5% on this period | | | | | 11,083.11
    Payable on this certificate | | | | | 93,180.21
- name: service charge apportionment
  slips:
    - ["360.00", "306.00"]
    - ["Balancing charge | | | 672.05", "Balancing charge | | | 772.05"]
  text: |
    Head of expenditure | Estate cost £ | Flat 12 share | Your charge £
    Schedule A: whole estate | | |
    Buildings insurance | 28,460.00 | 3.125% | 889.38
    Gardening | 9,312.40 | 3.125% | 291.01
    Managing agent's fee | 11,520.00 | 3.125% | 360.00
    Schedule A total | 49,292.40 | | 1,540.39
    Schedule B: Orlop House only | | |
    Lift maintenance | 4,875.00 | 8.5% | 414.38
    Cleaning of common parts | 6,240.00 | 8.5% | 530.40
    Electricity | 2,198.63 | 8.5% | 186.88
    Schedule B total | 13,313.63 | | 1,131.66
    Total expenditure | 62,606.03 | | 2,672.05
    Reserve fund contribution | | | 400.00
    Less interim demands paid | | | 2,400.00 CR
    Balancing charge | | | 672.05
- name: landlord rent statement
  slips:
    - ["2,875.00", "2,785.00"]
    - ["11,751.30", "17,151.30"]
  text: |
    Unit | Tenant | Arrears b/f | Rent | Parking | Received | Arrears c/f
    1A | Pellworth Optics | 0.00 | 3,250.00 | 180.00 | 3,430.00 | 0.00
    1B | Juniper Noodle Bar | 1,420.00 | 2,875.00 | | 3,500.00 | 795.00
    2A | Drs Halvane & Tse | 0.00 | 4,100.00 | 360.00 | 4,600.00 | -140.00
    2B | Vacant | | | | |
    3 | Corrow Design | 615.50 | 1,960.00 | 90.00 | 2,050.00 | 615.50
    | Totals | 2,035.50 | 12,185.00 | 630.00 | 13,580.00 | 1,270.50
    | Less management fee, 8% of receipts | | | | 1,086.40 |
    | Less boiler repair | | | | 742.30 |
    | Net remitted to owner | | | | 11,751.30 |
- name: export pro forma cif
  slips:
    - ["4,200", "4,400"]
    - ["6,947.71", "6,497.71"]
  text: |
    HS code | Goods | Cartons | Pcs per carton | Total pcs | Unit price USD | Amount USD
    6912.00 | Stoneware mug 350 ml | 240 | 36 | 8,640 | 0.865 | 7,473.60
    6912.00 | Dinner plate 27 cm | 175 | 24 | 4,200 | 1.420 | 5,964.00
    6912.00 | Cereal bowl 15 cm | 130 | 48 | 6,240 | 0.735 | 4,586.40
    7013.37 | Glass tumbler | 90 | 72 | 6,480 | 0.418 | 2,708.64
    | Total FOB | 635 | | 25,560 | | 20,732.64
    | Ocean freight, 1 x 20 ft | | | | | 2,350.00
    | Insurance | | | | | 76.40
    | Total CIF | | | | | 23,159.04
    | 30% deposit with order | | | | | 6,947.71
    | 70% against copy of B/L | | | | | 16,211.33
- name: gst invoice lakh grouping
  slips:
    - [
        "2 | Hand pump set | 8413 | 35 Nos | 3,640.00 | 1,27,400.00 | 2.5 | 3,185.00 | 2.5 | 3,185.00 | 1,33,770.00",
        "2 | Hand pump set | 8413 | 35 Nos | 3,640.00 | 1,27,400.00 | 2.5 | 3,185.00 | 2.5 | 3,815.00 | 1,33,770.00",
      ]
    - ["425 Mtr", "452 Mtr"]
  text: |
    Sl | Particulars | HSN | Qty | Rate | Taxable value | CGST % | CGST | SGST % | SGST | Total
    1 | Induction motor 15 HP | 8501 | 6 Nos | 48,500.00 | 2,91,000.00 | 9 | 26,190.00 | 9 | 26,190.00 | 3,43,380.00
    2 | Hand pump set | 8413 | 35 Nos | 3,640.00 | 1,27,400.00 | 2.5 | 3,185.00 | 2.5 | 3,185.00 | 1,33,770.00
    3 | Armoured cable | 8544 | 425 Mtr | 286.50 | 1,21,762.50 | 9 | 10,958.63 | 9 | 10,958.63 | 1,43,679.76
    | Total | | | | 5,40,162.50 | | 40,333.63 | | 40,333.63 | 6,20,829.76
    | Round off | | | | | | | | | 0.24
    | Grand total | | | | | | | | | ₹ 6,20,830.00
- name: hotel event two vat rates
  slips:
    - [
        "Working lunch | A | 32 | 3 | €24.50 | €2,352.00",
        "Working lunch | A | 32 | 2 | €24.50 | €2,352.00",
      ]
    - ["€544.32", "€543.42"]
  text: |
    Description | VAT code | Guests / rooms | Days | Price | Net
    Bedrooms, single occupancy | A | 14 | 2 | €139.00 | €3,892.00
    Working lunch | A | 32 | 3 | €24.50 | €2,352.00
    Larkspur Suite hire | B | 1 | 3 | €680.00 | €2,040.00
    Wine reception | B | 32 | 1 | €17.25 | €552.00
    Cancellation charge | Z | 2 | 1 | €70.00 | €140.00
    Total net | | | | | €8,976.00
    VAT 9% on €6,244.00 | A | | | | €561.96
    VAT 21% on €2,592.00 | B | | | | €544.32
    Total including VAT | | | | | €10,082.28
    Deposit received 12 May | | | | | -€2,500.00
    Credit note 0418 | | | | | -€96.80
    To pay | | | | | €7,485.48
- name: fa official sales invoice
  slips:
    - ["۱۱٬۷۰۰٬۰۰۰", "۱۷٬۱۰۰٬۰۰۰"]
    - ["۱۲٬۵۰۰٬۰۰۰", "۱۵٬۵۰۰٬۰۰۰"]
  text: |
    ردیف | شرح کالا یا خدمات | تعداد | مبلغ واحد (ریال) | مبلغ کل | تخفیف | مبلغ پس از تخفیف | مالیات و عوارض ۱۰٪ | جمع کل با مالیات
    ۱ | نمایشگر ۲۴ اینچ آرتاوین | ۴ | ۸۶٬۵۰۰٬۰۰۰ | ۳۴۶٬۰۰۰٬۰۰۰ | ۶٬۰۰۰٬۰۰۰ | ۳۴۰٬۰۰۰٬۰۰۰ | ۳۴٬۰۰۰٬۰۰۰ | ۳۷۴٬۰۰۰٬۰۰۰
    ۲ | صفحه‌کلید بی‌سیم | ۱۲ | ۹٬۷۵۰٬۰۰۰ | ۱۱۷٬۰۰۰٬۰۰۰ | ۰ | ۱۱۷٬۰۰۰٬۰۰۰ | ۱۱٬۷۰۰٬۰۰۰ | ۱۲۸٬۷۰۰٬۰۰۰
    ۳ | چاپگر لیزری | ۲ | ۲۱۴٬۰۰۰٬۰۰۰ | ۴۲۸٬۰۰۰٬۰۰۰ | ۱۲٬۵۰۰٬۰۰۰ | ۴۱۵٬۵۰۰٬۰۰۰ | ۴۱٬۵۵۰٬۰۰۰ | ۴۵۷٬۰۵۰٬۰۰۰
    ۴ | کابل شبکه (متر) | ۳۰۵ | ۱۸۶٬۰۰۰ | ۵۶٬۷۳۰٬۰۰۰ | ۷۳۰٬۰۰۰ | ۵۶٬۰۰۰٬۰۰۰ | ۵٬۶۰۰٬۰۰۰ | ۶۱٬۶۰۰٬۰۰۰
    | جمع کل | | | ۹۴۷٬۷۳۰٬۰۰۰ | ۱۹٬۲۳۰٬۰۰۰ | ۹۲۸٬۵۰۰٬۰۰۰ | ۹۲٬۸۵۰٬۰۰۰ | ۱٬۰۲۱٬۳۵۰٬۰۰۰
- name: fa lawyer fee note
  slips:
    - ["۷,۸۰۰,۰۰۰", "۷,۰۸۰,۰۰۰"]
    - ["۱۴,۱۵۰,۰۰۰", "۱۵,۱۵۰,۰۰۰"]
  text: |
    تاریخ | شرح خدمات | مدت (ساعت:دقیقه) | نرخ هر ساعت (تومان) | مبلغ (تومان)
    ۱۴۰۴/۰۲/۰۷ | جلسه با مدیران شرکت سپیدتاک | ۱:۴۵ | ۲,۴۰۰,۰۰۰ | ۴,۲۰۰,۰۰۰
    ۱۴۰۴/۰۲/۱۰ | مطالعه پرونده و تنظیم | ۴:۲۰ | ۱,۸۰۰,۰۰۰ | ۷,۸۰۰,۰۰۰
    | دادخواست مطالبه وجه | | |
    ۱۴۰۴/۰۲/۲۲ | حضور در جلسه داوری | ۲:۳۰ | ۳,۰۰۰,۰۰۰ | ۷,۵۰۰,۰۰۰
    ۱۴۰۴/۰۲/۲۸ | مشاوره تلفنی | ۰:۲۵ | ۲,۴۰۰,۰۰۰ | ۱,۰۰۰,۰۰۰
    | جمع حق‌الوکاله | ۹:۰۰ | | ۲۰,۵۰۰,۰۰۰
    | هزینه دادرسی و تمبر | | | ۳,۶۵۰,۰۰۰
    | کسر می‌شود: پیش‌پرداخت | | | ۱۰,۰۰۰,۰۰۰
    | مانده قابل پرداخت | | | ۱۴,۱۵۰,۰۰۰
- name: fa customer ledger
  slips:
    - ["۱۲۷,۵۰۰,۰۰۰", "۱۷۲,۵۰۰,۰۰۰"]
    - ["۲۶۷,۳۰۰,۰۰۰", "۲۷۶,۳۰۰,۰۰۰"]
  text: |
    تاریخ | شماره سند | شرح | بدهکار | بستانکار | مانده | تشخیص
    ۱۴۰۳/۰۷/۰۱ | | مانده از قبل | | | ۱۴۵,۰۰۰,۰۰۰ | بد
    ۱۴۰۳/۰۷/۰۵ | ۸۱۲ | فاکتور فروش ۲۳۰۶ | ۳۸۲,۵۰۰,۰۰۰ | | ۵۲۷,۵۰۰,۰۰۰ | بد
    ۱۴۰۳/۰۷/۱۱ | ۸۴۷ | وصول چک | | ۴۰۰,۰۰۰,۰۰۰ | ۱۲۷,۵۰۰,۰۰۰ | بد
    ۱۴۰۳/۰۷/۱۶ | ۸۷۰ | برگشت از فروش | | ۱۸,۷۵۰,۰۰۰ | ۱۰۸,۷۵۰,۰۰۰ | بد
    ۱۴۰۳/۰۷/۲۳ | ۹۰۳ | حواله بانکی | | ۱۵۰,۰۰۰,۰۰۰ | ۴۱,۲۵۰,۰۰۰ | بس
    ۱۴۰۳/۰۷/۲۹ | ۹۴۱ | فاکتور فروش ۲۳۸۸ | ۲۶۷,۳۰۰,۰۰۰ | | ۲۲۶,۰۵۰,۰۰۰ | بد
    | | جمع گردش ماه | ۶۴۹,۸۰۰,۰۰۰ | ۵۶۸,۷۵۰,۰۰۰ | |
- name: fa contractor progress statement
  slips:
    - ["۷۴/۵", "۴۷/۵"]
    - ["(۶۴۹,۱۶۹,۳۰۰)", "(۶۹۴,۱۶۹,۳۰۰)"]
  text: |
    شماره فهرست | شرح عملیات | واحد | بهای واحد (ریال) | مقدار | بهای کل (ریال)
    ۰۳۰۱۰۴ | خاک‌برداری با ماشین | مترمکعب | ۴۲۰,۰۰۰ | ۸۶۰ | ۳۶۱,۲۰۰,۰۰۰
    ۰۸۰۱۰۶ | بتن با عیار ۳۵۰ | مترمکعب | ۲۱,۵۰۰,۰۰۰ | ۷۴/۵ | ۱,۶۰۱,۷۵۰,۰۰۰
    ۰۷۰۲۰۲ | تهیه و نصب میلگرد | کیلوگرم | ۳۸۵,۰۰۰ | ۶,۲۴۰ | ۲,۴۰۲,۴۰۰,۰۰۰
    ۰۶۰۱۰۱ | قالب‌بندی فلزی | مترمربع | ۲,۹۶۰,۰۰۰ | ۲۱۲/۲۵ | ۶۲۸,۲۶۰,۰۰۰
    | جمع کارکرد | | | | ۴,۹۹۳,۶۱۰,۰۰۰
    | اضافه می‌شود: بالاسری ۳۰ درصد | | | | ۱,۴۹۸,۰۸۳,۰۰۰
    | کارکرد ناخالص | | | | ۶,۴۹۱,۶۹۳,۰۰۰
    | کسر سپرده حسن انجام کار ۱۰ درصد | | | | (۶۴۹,۱۶۹,۳۰۰)
    | کسر بیمه ۵ درصد | | | | (۳۲۴,۵۸۴,۶۵۰)
    | کسر پرداخت‌های قبلی | | | | (۲,۰۰۰,۰۰۰,۰۰۰)
    | خالص قابل پرداخت | | | | ۳,۵۱۷,۹۳۹,۰۵۰
- name: fa instalment plan
  slips:
    - [
        "قسط دوم | 1404/05/20 | 125,000,000 | 422,000,000",
        "قسط دوم | 1404/05/20 | 152,000,000 | 422,000,000",
      ]
    - ["جمع پرداخت‌ها | | 960,000,000 |", "جمع پرداخت‌ها | | 906,000,000 |"]
  text: |
    شرح | سررسید | مبلغ پرداخت (تومان) | مانده بدهی (تومان)
    بهای قرارداد | | | 960,000,000
    پیش‌پرداخت | 1404/01/20 | 288,000,000 | 672,000,000
    قسط اول | 1404/03/20 | 125,000,000 | 547,000,000
    قسط دوم | 1404/05/20 | 125,000,000 | 422,000,000
    قسط سوم | 1404/07/20 | 140,000,000 | 282,000,000
    هنگام تحویل | 1404/10/01 | 186,000,000 | 96,000,000
    هنگام تنظیم سند | 1404/12/10 | 96,000,000 | 0
    جمع پرداخت‌ها | | 960,000,000 |
- name: fa pro forma amount first
  slips:
    - ["۴٬۸۵۰٬۰۰۰", "۴٬۵۸۰٬۰۰۰"]
    - ["۸۹۶٬۱۴۴٬۷۵۰", "۸۸۶٬۱۴۴٬۷۵۰"]
  text: |
    مبلغ (ریال) | درصد تخفیف | فی | مقدار | شرح | ردیف
    ۵۸۲٬۸۴۸٬۷۵۰ | ۵٪ | ۴٬۸۵۰٬۰۰۰ | ۱۲۶٫۵ | کاشی پرسلان ۶۰×۶۰ مهرآوند | ۱
    ۲۴۷٬۲۹۶٬۰۰۰ | ۸٪ | ۳٬۲۰۰٬۰۰۰ | ۸۴ | کاشی دیوار ۳۰×۶۰ | ۲
    ۶۶٬۰۰۰٬۰۰۰ | — | ۱٬۶۵۰٬۰۰۰ | ۴۰ | چسب کاشی، کیسه ۲۰ کیلویی | ۳
    ۸۹۶٬۱۴۴٬۷۵۰ | | | | جمع پیش‌فاکتور |
    ۸۹٬۶۱۴٬۴۷۵ | | | | مالیات بر ارزش افزوده ۱۰٪ |
    ۱۸٬۰۰۰٬۰۰۰ | | | | کرایه حمل |
    ۱٬۰۰۳٬۷۵۹٬۲۲۵ | | | | مبلغ قابل پرداخت |
- name: ar bilingual tax invoice
  slips:
    - ["36", "63"]
    - ["2,055.00", "2,505.00"]
  text: |
    البيان / Description | الكمية / Qty | سعر الوحدة / Price | الخصم / Discount | الخاضع للضريبة / Taxable | الضريبة 15% / VAT | الإجمالي / Total
    مكيف جداري 18000 وحدة | 5 | 2,140.00 | 500.00 | 10,200.00 | 1,530.00 | 11,730.00
    أنابيب نحاس بالمتر | 36 | 62.50 | 0.00 | 2,250.00 | 337.50 | 2,587.50
    أجور التركيب | 5 | 275.00 | 125.00 | 1,250.00 | 187.50 | 1,437.50
    الإجمالي غير شامل الضريبة | | | | | | 13,700.00
    ضريبة القيمة المضافة | | | | | | 2,055.00
    الإجمالي المستحق | | | | | | 15,755.00 ر.س
- name: ar law firm three decimals
  slips:
    - ["62.500", "65.200"]
    - ["1,730.000", "1,370.000"]
  text: |
    المحامي | العمل المنجز | عدد الساعات | أجر الساعة (د.ك) | الأتعاب (د.ك)
    أ. نوف الرمحاني | مراجعة عقد الوكالة التجارية | 3.25 | 85.000 | 276.250
    أ. بدر السهيلان | إعداد مذكرة الدفاع | 11.5 | 62.500 | 718.750
    | والرد على تقرير الخبير | | |
    أ. نوف الرمحاني | حضور جلستين | 4.75 | 85.000 | 403.750
    ريم الوهدان | بحث قانوني | 6 | 27.750 | 166.500
    | مجموع الأتعاب | 25.50 | | 1,565.250
    | رسوم قضائية | | | 126.500
    | ترجمة معتمدة | | | 38.250
    | المجموع الكلي | | | 1,730.000
    | يخصم: مقدم الأتعاب | | | 500.000
    | الصافي المستحق | | | 1,230.000
- name: ar works certificate
  slips:
    - ["١٥١٬٥٧٥٫٠٠", "١١٥٬٥٧٥٫٠٠"]
    - ["٤٧", "٧٤"]
  text: |
    رقم البند | بيان الأعمال | الوحدة | كمية سابقة | كمية حالية | إجمالي الكمية | الفئة | القيمة بالجنيه
    ١ | حفر في تربة رملية | م٣ | ٤٢٠ | ١٣٥ | ٥٥٥ | ٩٥٫٠٠ | ٥٢٬٧٢٥٫٠٠
    ٢ | خرسانة عادية | م٣ | ٣٨ | ٢٦٫٥ | ٦٤٫٥ | ٢٬٣٥٠٫٠٠ | ١٥١٬٥٧٥٫٠٠
    ٣ | خرسانة مسلحة للقواعد | م٣ | ٥٢ | ٤٧ | ٩٩ | ٧٬٨٠٠٫٠٠ | ٧٧٢٬٢٠٠٫٠٠
    ٤ | عزل بالبيتومين | م٢ | ٠ | ٦١٠ | ٦١٠ | ٧٢٫٥٠ | ٤٤٬٢٢٥٫٠٠
    | إجمالي الأعمال حتى تاريخه | | | | | | ١٬٠٢٠٬٧٢٥٫٠٠
    | يخصم تأمين أعمال ٥٪ | | | | | | ٥١٬٠٣٦٫٢٥
    | يخصم ما سبق صرفه | | | | | | ٥٠٨٬٠٦٠٫٠٠
    | صافي المستخلص | | | | | | ٤٦١٬٦٢٨٫٧٥
- name: ar tenant account
  slips:
    - [
        "3,187.50 | 24,000.00 | | شيك رقم 000318 | 09/01/2025",
        "3,187.50 | 2,400.00 | | شيك رقم 000318 | 09/01/2025",
      ]
    - ["3,533.85", "3,353.85"]
  text: |
    الرصيد | دائن | مدين | البيان | التاريخ
    2,750.00 | | | رصيد افتتاحي | 01/01/2025
    24,000.00 | | 21,250.00 | إيجار الربع الأول، مكتب 704 | 02/01/2025
    27,187.50 | | 3,187.50 | رسوم الخدمات | 02/01/2025
    3,187.50 | 24,000.00 | | شيك رقم 000318 | 09/01/2025
    4,133.85 | | 946.35 | رسوم التبريد | 28/02/2025
    3,533.85 | 600.00 | | إشعار دائن عن تعطل المصعد | 10/03/2025
    533.85 | 3,000.00 | | تحويل بنكي | 24/03/2025
    | 27,600.00 | 25,383.85 | مجموع الحركات |
    533.85 | | | الرصيد المستحق بالدرهم | 31/03/2025
- name: ar maghreb pro forma
  slips:
    - ["27.756,00", "28.656,00"]
    - ["1.020,80", "1.200,80"]
  text: |
    المرجع | التعيين | الكمية | ثمن الوحدة | نسبة الضريبة | المبلغ دون الضريبة
    A-114 | طاولة مطعم من خشب الزان | 18 | 1.350,00 | 20% | 24.300,00
    A-207 | كرسي مبطن | 72 | 385,50 | 20% | 27.756,00
    H-031 | زيت المائدة، 5 لترات | 45 | 88,00 | 10% | 3.960,00
    H-058 | أرز، كيس 25 كلغ | 20 | 312,40 | 10% | 6.248,00
    | المجموع دون الضريبة | | | | 62.264,00
    | الضريبة 20% على أساس 52.056,00 | | | | 10.411,20
    | الضريبة 10% على أساس 10.208,00 | | | | 1.020,80
    | المجموع مع احتساب الضريبة | | | | 73.696,00
    | تسبيق 40% عند الطلب | | | | 29.478,40
    | الباقي عند التسليم | | | | 44.217,60
- name: ar utility recharge meter readings
  slips:
    - ["٩٬٨٥٢", "٩٬٥٨٢"]
    - ["١٩٨٫٨٣٥", "٢٠٧٫٨٣٥"]
  text: |
    البند | القراءة السابقة | القراءة الحالية | الاستهلاك | التعرفة | المبلغ (ر.ع)
    كهرباء المحل | ٤٨٬٢١٠ | ٥١٬٦٧٥ | ٣٬٤٦٥ | ٠٫٠٢٥ | ٨٦٫٦٢٥
    كهرباء المخزن | ٩٬٠٣٤ | ٩٬٨٥٢ | ٨١٨ | ٠٫٠٢٥ | ٢٠٫٤٥٠
    المياه | ١٬٢٦٦ | ١٬٣٠٩ | ٤٣ | ١٫٣٢٠ | ٥٦٫٧٦٠
    حراسة ونظافة | | | | | ٣٥٫٠٠٠
    المجموع الفرعي | | | | | ١٩٨٫٨٣٥
    ضريبة القيمة المضافة ٥٪ | | | | | ٩٫٩٤٢
    متأخرات سابقة | | | | | ٤١٫٧٨٠
    المطلوب سداده | | | | | ٢٥٠٫٥٥٧
- name: de schlussrechnung
  slips:
    - ["12,40 €", "14,40 €"]
    - ["-210,77 €", "-201,77 €"]
  text: |
    Pos. | Leistung | Menge | Einheit | Einzelpreis | Gesamtpreis
    1 | Eichenparkett liefern und | 64,50 | m² | 89,90 € | 5.798,55 €
    | vollflächig verkleben | | | |
    2 | Sockelleisten | 48,20 | lfm | 12,40 € | 597,68 €
    3 | Gesellenstunden | 7,75 | Std. | 58,00 € | 449,50 €
    4 | Entsorgung | 1 | psch. | 180,00 € | 180,00 €
    | Zwischensumme | | | | 7.025,73 €
    | abzgl. 3 % Nachlass | | | | -210,77 €
    | Nettobetrag | | | | 6.814,96 €
    | zzgl. 19 % MwSt. | | | | 1.294,84 €
    | Bruttobetrag | | | | 8.109,80 €
    | abzgl. Abschlagszahlung vom 06.05.2025 | | | | -3.570,00 €
    | Restbetrag | | | | 4.539,80 €
- name: es minuta irpf
  slips:
    - ["620,00", "260,00"]
    - ["2.834,05 €", "2.384,05 €"]
  text: |
    Concepto | Base | Tipo | Importe
    Estudio del asunto y demanda | | | 1.850,00
    Audiencia previa | | | 620,00
    Asistencia a juicio | | | 1.275,00
    Total honorarios | | | 3.745,00
    IVA | 3.745,00 | 21 % | 786,45
    Retención IRPF | 3.745,00 | 15 % | -561,75
    Suplidos: poder notarial | | | 64,35
    Total minuta | | | 4.034,05
    Provisión de fondos recibida | | | -1.200,00
    Líquido a pagar | | | 2.834,05 €
