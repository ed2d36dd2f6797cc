# Model-written bills as firms lay them out. Each is right as it stands, and each of `slips` makes one figure wrong.
- name: totals in a table of their own
  slips: [["| 2,067.50", "| 2,167.50"]]
  text: |
    Invoice no | 20417
    Account | 3381
    Amount due | £2,481.00

    Description | Qty | Unit price | Amount
    Site visit | 2 | 385.00 | 770.00
    Drawings, A1 | 15 | 42.50 | 637.50
    Report | 1 | 660.00 | 660.00

    Subtotal | 2,067.50
    VAT (20%) | 413.50
    Total | 2,481.00
- name: totals typed under the table
  slips: [["$133.16", "$138.16"]]
  text: |
    Item | Quantity | Price | Line total
    Cable, 50 m | 6 | $84.00 | $504.00
    Switch | 3 | $329.00 | $987.00
    Labels | 10 | $12.30 | $123.00
    Subtotal: $1,614.00
    Sales tax (8.25%): $133.16
    Shipping: $45.00
    Total due: $1,792.16
- name: fees, disbursements and a summary
  slips: [["Disbursements | 412.80", "Disbursements | 421.80"]]
  text: |
    Professional fees
    Date | Lawyer | Work | Time | Rate | Amount
    2 Mar | RK | Conference with client | 1:30 | 420.00 | 630.00
    4 Mar | RK | Particulars of claim | 3:20 | 420.00 | 1,400.00
    5 Mar | TS | Research | 2:45 | 260.00 | 715.00
    9 Mar | TS | Filing | 0:20 | 260.00 | 86.67
    | | Total fees | 7:55 | | 2,831.67
    Disbursements
    Item | Amount
    Court fee | 355.00
    Courier | 34.20
    Copies | 23.60
    Total disbursements | 412.80
    Summary
    Fees | 2,831.67
    Disbursements | 412.80
    VAT at 20% on fees | 566.33
    Total | 3,810.80
    Less paid on account | (1,500.00)
    Balance due | 2,310.80
- name: time in minutes
  slips: [["| 162.50", "| 126.50"]]
  text: |
    Date | Task | Minutes | Hourly rate | Charge
    03/05 | Call | 18 | 250.00 | 75.00
    04/05 | Letter | 39 | 250.00 | 162.50
    07/05 | Attendance | 105 | 180.00 | 315.00
    | Total | 162 | | 552.50
- name: six-minute units
  slips: [["| 14 |", "| 41 |"]]
  text: |
    Work | Units | Rate per hour | Value
    Perusal | 7 | 295.00 | 206.50
    Drafting | 14 | 295.00 | 413.00
    Telephone | 3 | 175.00 | 52.50
    Travel | 22 | 110.00 | 242.00
    Profit costs | | | 914.00
    VAT 20% | | | 182.80
    Total | | | 1,096.80
- name: weekly time sheet
  slips: [["| 8:15", "| 8:45"]]
  text: |
    Day | Start | Finish | Break | Hours
    Monday | 09:00 | 17:30 | 0:30 | 8:00
    Tuesday | 08:45 | 18:00 | 1:00 | 8:15
    Wednesday | 09:10 | 16:40 | 0:30 | 7:00
    Thursday | 09:00 | 19:20 | 0:45 | 9:35
    Friday | 08:30 | 13:00 | 0:00 | 4:30
    Total | | | | 37:20
- name: one rate in the text
  slips: [["| 652.50", "| 625.50"]]
  text: |
    All work is charged at €145.00 an hour.
    Date | Activity | Hours | Amount
    1 June | Workshop | 6.0 | 870.00
    2 June | Analysis | 4.5 | 652.50
    8 June | Report | 3.25 | 471.25
    | Total | 13.75 | 1,993.75
- name: one line
  slips: [["| 12 |", "| 14 |"]]
  text: |
    Description | Days | Day rate | VAT % | Net
    Interim finance director, April | 12 | 850.00 | 20% | 10,200.00
    | | | Subtotal | 10,200.00
    | | | VAT | 2,040.00
    | | | Total | 12,240.00
- name: a fixed fee
  slips: [["| 510.00", "| 550.00"]]
  text: |
    Description | Amount
    Brief fee, hearing of 3 May | 2,550.00
    VAT @ 20% | 510.00
    Total | 3,060.00
- name: discount and tax in each line
  slips: [["| 461.70", "| 416.70"]]
  text: |
    Code | Item | Qty | Price | Disc % | VAT % | Total
    A-11 | Paint, 5 l | 12 | 33.75 | 5 | 20 | 461.70
    B-02 | Brushes | 20 | 4.10 | 0 | 20 | 98.40
    C-77 | Handbook | 3 | 18.00 | 10 | 0 | 48.60
    D-15 | Ladder | 1 | 139.00 | 0 | 20 | 166.80
    | Total | | | | | 775.50
- name: tax summary by rate
  slips: [["| 9.30 |", "| 3.90 |"]]
  text: |
    Description | Qty | Price | VAT | Net
    Wine | 24 | 8.95 | 20% | 214.80
    Fuel | 120 | 1.55 | 5% | 186.00
    Bread | 40 | 1.20 | 0% | 48.00
    Glasses | 36 | 2.15 | 20% | 77.40
    VAT summary
    Rate | Net | VAT | Gross
    20% | 292.20 | 58.44 | 350.64
    5% | 186.00 | 9.30 | 195.30
    0% | 48.00 | 0.00 | 48.00

    Net total | 526.20
    Total VAT | 67.74
    Invoice total | 593.94
- name: two taxes
  slips: [["| 346.63", "| 364.63"]]
  text: |
    Service | Hours | Rate | Amount
    Translation | 25 | 95.00 | 2,375.00
    Revision | 10 | 110.00 | 1,100.00
    Subtotal | | | 3,475.00
    GST 5% | | | 173.75
    QST 9.975% | | | 346.63
    Total | | | 3,995.38
    Retainer applied | | | -1,000.00
    Amount owing | | | 2,995.38
- name: lakhs
  slips: [["| 1,12,500.00", "| 1,21,500.00"]]
  text: |
    S.No | Particulars | HSN | Qty | Rate | Amount
    1 | Steel rack | 9403 | 15 | 7,500.00 | 1,12,500.00
    2 | Fitting | 9954 | 1 | 8,435.00 | 8,435.00
    | Taxable value | | | | 1,20,935.00
    | CGST @ 9% | | | | 10,884.15
    | SGST @ 9% | | | | 10,884.15
    | Round off | | | | -0.30
    | Grand total | | | | 1,42,703.00
- name: newest line first
  slips: [["| 1,864.15", "| 1,846.15"]]
  text: |
    Date | Transaction | Paid out | Paid in | Balance
    28 Feb | Bank charge | 12.50 | | 2,951.65
    21 Feb | Client receipt | | 1,100.00 | 2,964.15
    14 Feb | Search fees | 286.35 | | 1,864.15
    6 Feb | Counsel | 1,849.50 | | 2,150.50
    1 Feb | Opening balance | | | 4,000.00
- name: account with one column of amounts
  slips: [["| 1,312.40 |", "| 1,342.40 |"]]
  text: |
    Date | Reference | Amount | Balance
    01.04.2027 | Opening balance | | 880.00
    06.04.2027 | Invoice 771 | 1,312.40 | 2,192.40
    12.04.2027 | Payment, thank you | -880.00 | 1,312.40
    19.04.2027 | Credit note 18 | -95.10 | 1,217.30
    27.04.2027 | Invoice 802 | 640.00 | 1,857.30
    | Closing balance | | 1,857.30

    Current | 30 days | 60 days | Total due
    1,857.30 | 0.00 | 0.00 | 1,857.30
- name: instalments with what remains
  slips: [["| 72,000 |", "| 27,000 |"]]
  text: |
    The purchase price is USD 480,000.
    Instalment | Due | % | Amount | Remaining
    1 | On signing | 10% | 48,000 | 432,000
    2 | 1 March 2027 | 15% | 72,000 | 360,000
    3 | 1 June 2027 | 25% | 120,000 | 240,000
    4 | On handover | 50% | 240,000 | 0
    Total | | 100% | 480,000 |
- name: stages with their percentages in words
  slips: [["| 22,750.00", "| 27,250.00"]]
  text: |
    Our fixed fee is £65,000.00.
    Stage | Fee
    Concept design (15%) | 9,750.00
    Planning (20%) | 13,000.00
    Technical design (35%) | 22,750.00
    Construction (30%) | 19,500.00
- name: bills with a collection
  slips: [["Bill 2 Masonry | 13,482.00", "Bill 2 Masonry | 13,842.00"]]
  text: |
    Bill 1 Groundworks
    Item | Description | Qty | Unit | Rate | Amount
    1.01 | Strip topsoil | 850 | m2 | 2.40 | 2,040.00
    1.02 | Trenches | 132 | m3 | 18.75 | 2,475.00
    1.03 | Disposal | 1 | item | 1,300.00 | 1,300.00
    | Total of Bill 1 | | | | 5,815.00
    Bill 2 Masonry
    Item | Description | Qty | Unit | Rate | Amount
    2.01 | Blockwork | 240 | m2 | 46.50 | 11,160.00
    2.02 | Lintels | 18 | nr | 129.00 | 2,322.00
    | Total of Bill 2 | | | | 13,482.00
    Collection
    Section | Amount
    Bill 1 Groundworks | 5,815.00
    Bill 2 Masonry | 13,482.00
    Subtotal | 19,297.00
    Preliminaries 12% | 2,315.64
    Contingency 5% | 1,080.63
    Tender sum | 22,693.27
- name: application for payment
  slips: [["| 4,635.00", "| 4,365.00"]]
  text: |
    Element | Contract value | % complete | Value to date | Previous | This period
    Demolition | 24,000.00 | 100% | 24,000.00 | 24,000.00 | 0.00
    Frame | 86,000.00 | 65% | 55,900.00 | 30,100.00 | 25,800.00
    Roof | 32,000.00 | 40% | 12,800.00 | 0.00 | 12,800.00
    Total | 142,000.00 | | 92,700.00 | 54,100.00 | 38,600.00

    Gross valuation | 92,700.00
    Less retention at 5% | 4,635.00
    Net valuation | 88,065.00
    Less previous payments | 51,395.00
    Now due | 36,670.00
- name: landlord's statement
  slips: [["| 285.00", "| 258.00"]]
  text: |
    Income | £
    Rent, June | 1,425.00
    Rent, July | 1,425.00
    Total income | 2,850.00
    Expenditure |
    Management fee 10% | 285.00
    Boiler repair | 164.40
    Gas certificate | 72.00
    Total expenditure | 521.40
    Paid to you | 2,328.60
- name: inner and outer columns
  slips: [["| 1,407.00", "| 1,470.00"]]
  text: |
    | £ | £
    Sale price | | 312,000.00
    Mortgage redemption | 148,220.15 |
    Agent's commission | 4,680.00 |
    Our fees | 1,407.00 |
    Total deductions | | 154,307.15
    Balance due to you | | 157,692.85
- name: expenses in other currencies
  slips: [["| 338.52", "| 383.52"]]
  text: |
    Expense | Currency | Foreign amount | Exchange rate | GBP
    Hotel | EUR | 390.00 | 0.8680 | 338.52
    Taxi | CHF | 64.50 | 0.9105 | 58.73
    Flight | USD | 812.40 | 0.7840 | 636.92
    Rail | GBP | 71.30 | 1.0000 | 71.30
    Total claimed | | | | 1,105.47
- name: loan with one balance
  slips: [["| 150.74 |", "| 105.74 |"]]
  text: |
    No. | Payment | Interest | Principal | Balance
    0 | | | | 20,000.00
    1 | 5,125.62 | 200.00 | 4,925.62 | 15,074.38
    2 | 5,125.62 | 150.74 | 4,974.88 | 10,099.50
    3 | 5,125.62 | 101.00 | 5,024.62 | 5,074.88
    4 | 5,125.63 | 50.75 | 5,074.88 | 0.00
- name: quantity first
  slips: [["| 57.60", "| 75.60"]]
  text: |
    Stk. | Artikel | à | CHF
    12 | Ordner | 4.80 | 57.60
    3 | Toner | 412.00 | 1'236.00
    5 | Papier | 6.35 | 31.75
    | Zwischentotal | | 1'325.35
    | MWST 8.1% | | 107.35
    | Total | | 1'432.70
- name: Honorarrechnung
  slips: [["| 191,90 €", "| 119,90 €"]]
  text: |
    Leistung | Betrag
    1,3 Verfahrensgebühr Nr. 3100 VV RVG | 514,80 €
    1,2 Terminsgebühr Nr. 3104 VV RVG | 475,20 €
    Auslagenpauschale | 20,00 €
    Zwischensumme netto | 1.010,00 €
    19 % Umsatzsteuer | 191,90 €
    Gesamtbetrag | 1.201,90 €
    abzüglich Vorschuss | 500,00 €
    Noch zu zahlen | 701,90 €
- name: note d'honoraires
  slips: [["| 1 012,50", "| 1 102,50"]]
  text: |
    Diligences | Durée | Taux horaire | Montant HT
    Rendez-vous | 1h30 | 270,00 | 405,00
    Conclusions | 3h45 | 270,00 | 1 012,50
    Audience | 2h | 320,00 | 640,00
    Total HT | | | 2 057,50
    Remise 10 % | | | -205,75
    Net HT | | | 1 851,75
    TVA 20 % | | | 370,35
    Total TTC | | | 2 222,10
- name: factura con retención
  slips: [["| 277,50", "| 257,50"]]
  text: |
    Concepto | Importe
    Asesoría laboral | 1.200,00
    Redacción de contrato | 650,00
    Base imponible | 1.850,00
    IVA 21% | 388,50
    Retención IRPF 15% | 277,50
    Total a pagar | 1.961,00
- name: parcella
  slips: [["| 138,00", "| 183,00"]]
  text: |
    Descrizione | Importo
    Onorari | 3.000,00
    Spese generali 15% | 450,00
    CPA 4% | 138,00
    Imponibile | 3.588,00
    IVA 22% | 789,36
    Totale | 4.377,36
    Ritenuta d'acconto 20% | 690,00
    Netto a pagare | 3.687,36
- name: faktura
  slips: [["| 1 476,00 |", "| 1 746,00 |"]]
  text: |
    Lp. | Nazwa | Ilość | Cena netto | Wartość netto | Stawka | Kwota VAT | Wartość brutto
    1 | Biurko | 4 | 369,00 | 1 476,00 | 23% | 339,48 | 1 815,48
    2 | Książka | 7 | 42,50 | 297,50 | 5% | 14,88 | 312,38
    | Razem | | | 1 773,50 | | 354,36 | 2 127,86
- name: lasku
  slips: [["| 1 187,50", "| 1 178,50"]]
  text: |
    Tuote | Määrä | Hinta | Yhteensä
    Asennus | 9,5 | 65,00 | 617,50
    Venttiili | 6 | 95,00 | 570,00
    Veroton | | | 1 187,50
    ALV 24 % | | | 285,00
    Maksettava | | | 1 472,50
- name: счёт
  slips: [["| 61 080,00", "| 61 800,00"]]
  text: |
    № | Наименование | Кол-во | Цена | Сумма
    1 | Аренда зала | 3 | 12 500,00 | 37 500,00
    2 | Кофе-пауза | 40 | 335,00 | 13 400,00
    | | | Итого | 50 900,00
    | | | НДС 20% | 10 180,00
    | | | Всего к оплате | 61 080,00
- name: 請求書
  slips: [["| ¥54,000", "| ¥45,000"]]
  text: |
    品目 | 数量 | 単価 | 金額
    翻訳 | 12 | ¥4,500 | ¥54,000
    校正 | 5 | ¥3,200 | ¥16,000
    通訳 | 2 | ¥28,000 | ¥56,000
    小計 | | | ¥126,000
    消費税 10% | | | ¥12,600
    合計 | | | ¥138,600
- name: fatura
  slips: [["| 2.790,00", "| 2.970,00"]]
  text: |
    Açıklama | Miktar | Birim Fiyat | İskonto | Tutar
    Masa | 5 | 2.400,00 | %10 | 10.800,00
    Sandalye | 9 | 350,00 | | 3.150,00
    Ara Toplam | | | | 13.950,00
    KDV %20 | | | | 2.790,00
    Genel Toplam | | | | 16.740,00
- name: صورت‌حساب وکیل
  slips: [["| ۱۸٬۰۰۰٬۰۰۰", "| ۱۹٬۰۰۰٬۰۰۰"]]
  text: |
    شرح خدمات | مدت (ساعت) | نرخ ساعتی (ریال) | مبلغ (ریال)
    مشاوره حضوری | ۱:۳۰ | ۱۲٬۰۰۰٬۰۰۰ | ۱۸٬۰۰۰٬۰۰۰
    تنظیم لایحه | ۴:۱۵ | ۱۲٬۰۰۰٬۰۰۰ | ۵۱٬۰۰۰٬۰۰۰
    حضور در دادگاه | ۲:۰۰ | ۲۰٬۰۰۰٬۰۰۰ | ۴۰٬۰۰۰٬۰۰۰
    جمع حق‌الوکاله | ۷:۴۵ | | ۱۰۹٬۰۰۰٬۰۰۰
    مالیات بر ارزش افزوده ۱۰٪ | | | ۱۰٬۹۰۰٬۰۰۰
    هزینه دادرسی | | | ۶٬۵۰۰٬۰۰۰
    کسر می‌شود: علی‌الحساب | | | ۵۰٬۰۰۰٬۰۰۰
    مبلغ قابل پرداخت | | | ۷۶٬۴۰۰٬۰۰۰
- name: گردش حساب
  slips: [["| ۶۳,۰۰۰,۰۰۰ |", "| ۶۵,۰۰۰,۰۰۰ |"]]
  text: |
    تاریخ | شرح | بدهکار | بستانکار | مانده | تشخیص
    ۱۴۰۵/۰۱/۰۱ | مانده از قبل | | | ۲۵,۰۰۰,۰۰۰ | بد
    ۱۴۰۵/۰۱/۱۸ | فاکتور ۱۲ | ۳۸,۰۰۰,۰۰۰ | | ۶۳,۰۰۰,۰۰۰ | بد
    ۱۴۰۵/۰۲/۰۴ | واریز | | ۷۰,۰۰۰,۰۰۰ | ۷,۰۰۰,۰۰۰ | بس
    ۱۴۰۵/۰۲/۲۰ | فاکتور ۱۹ | ۴۱,۵۰۰,۰۰۰ | | ۳۴,۵۰۰,۰۰۰ | بد
    ۱۴۰۵/۰۳/۰۲ | چک | | ۲۰,۰۰۰,۰۰۰ | ۱۴,۵۰۰,۰۰۰ | بد
    | جمع | ۷۹,۵۰۰,۰۰۰ | ۹۰,۰۰۰,۰۰۰ | ۱۴,۵۰۰,۰۰۰ |
- name: پیش‌فاکتور
  slips: [["| ۲۴۰٬۰۰۰", "| ۳۴۰٬۰۰۰"]]
  text: |
    ردیف | کالا | تعداد | فی (تومان) | مبلغ (تومان)
    ۱ | صندلی | ۶ | ۵۰۰٬۰۰۰ | ۳٬۰۰۰٬۰۰۰
    ۲ | میز | ۲ | ۹۰۰٬۰۰۰ | ۱٬۸۰۰٬۰۰۰

    جمع اقلام | ۴٬۸۰۰٬۰۰۰
    تخفیف ۵ درصد | ۲۴۰٬۰۰۰
    مبلغ پس از تخفیف | ۴٬۵۶۰٬۰۰۰
    ارزش افزوده ۱۰ درصد | ۴۵۶٬۰۰۰
    کرایه حمل | ۱۵۰٬۰۰۰
    مبلغ نهایی | ۵٬۱۶۶٬۰۰۰
- name: برآورد با ضریب
  slips: [["| ۱۲/۵ |", "| ۱۵/۲ |"]]
  text: |
    شماره | شرح | واحد | مقدار | بهای واحد | بهای کل
    ۰۲۰۱۰۲ | خاک‌برداری | مترمکعب | ۳۴۰ | ۱۸۵,۰۰۰ | ۶۲,۹۰۰,۰۰۰
    ۰۸۰۱۰۴ | بتن | مترمکعب | ۱۲/۵ | ۹,۴۰۰,۰۰۰ | ۱۱۷,۵۰۰,۰۰۰
    ۰۷۰۲۰۱ | میلگرد | کیلوگرم | ۸۶۰ | ۳۱۰,۰۰۰ | ۲۶۶,۶۰۰,۰۰۰
    | جمع فصل‌ها | | | | ۴۴۷,۰۰۰,۰۰۰
    | جمع با ضریب بالاسری ۱/۳ | | | | ۵۸۱,۱۰۰,۰۰۰
    | تجهیز کارگاه ۴٪ | | | | ۲۳,۲۴۴,۰۰۰
    | جمع کل برآورد | | | | ۶۰۴,۳۴۴,۰۰۰
- name: فاتورة بمجاميع منفصلة
  slips: [["| ١٬٢٣٠٫٠٠", "| ١٬٣٢٠٫٠٠"]]
  text: |
    الوصف | الكمية | سعر الوحدة | الخصم | المبلغ
    استشارة قانونية | ٦ | ٩٠٠٫٠٠ | ٤٠٠٫٠٠ | ٥٬٠٠٠٫٠٠
    صياغة عقد | ١ | ٢٬٥٠٠٫٠٠ | ٠٫٠٠ | ٢٬٥٠٠٫٠٠
    ترجمة | ١٤ | ٥٠٫٠٠ | ٠٫٠٠ | ٧٠٠٫٠٠

    الإجمالي الخاضع للضريبة | ٨٬٢٠٠٫٠٠ ر.س
    مجموع ضريبة القيمة المضافة (١٥٪) | ١٬٢٣٠٫٠٠ ر.س
    إجمالي المبلغ المستحق | ٩٬٤٣٠٫٠٠ ر.س
- name: كشف حساب
  slips: [["| 4,250.000 |", "| 4,520.000 |"]]
  text: |
    التاريخ | البيان | مدين | دائن | الرصيد
    2027/01/01 | رصيد افتتاحي | 1,120.500 | | 1,120.500
    2027/01/10 | إيجار الربع الأول | 4,250.000 | | 5,370.500
    2027/01/25 | سند قبض | | 3,000.000 | 2,370.500
    2027/02/14 | صيانة | 86.750 | | 2,457.250
- name: جدول الدفعات
  slips: [["| ٣٠٪ |", "| ٣٥٪ |"]]
  text: |
    قيمة العقد ٨٠٠٬٠٠٠ درهم.
    الدفعة | النسبة | المبلغ | الضريبة | الإجمالي
    عند التوقيع | ٢٠٪ | ١٦٠٬٠٠٠ | ٨٬٠٠٠ | ١٦٨٬٠٠٠
    عند التوريد | ٣٠٪ | ٢٤٠٬٠٠٠ | ١٢٬٠٠٠ | ٢٥٢٬٠٠٠
    عند التركيب | ٤٠٪ | ٣٢٠٬٠٠٠ | ١٦٬٠٠٠ | ٣٣٦٬٠٠٠
    عند التسليم | ١٠٪ | ٨٠٬٠٠٠ | ٤٬٠٠٠ | ٨٤٬٠٠٠
    المجموع | ١٠٠٪ | ٨٠٠٬٠٠٠ | ٤٠٬٠٠٠ | ٨٤٠٬٠٠٠
- name: summary by fee earner
  slips: [["| 1,887.00", "| 1,878.00"]]
  text: |
    Date | Initials | Description | Hours | Amount
    05/03/27 | MJB | Review complaint | 1.20 | $780.00
    05/04/27 | ALR | Research on venue | 3.40 | $1,258.00
    05/06/27 | MJB | Call with client | 0.50 | $325.00
    05/07/27 | ALR | Draft motion | 1.70 | $629.00
    | | Total services | 6.80 | $2,992.00
    Timekeeper summary
    Timekeeper | Hours | Rate | Amount
    MJB | 1.70 | $650.00 | $1,105.00
    ALR | 5.10 | $370.00 | 1,887.00

    Current fees | $2,992.00
    Courtesy discount | ($292.00)
    Costs advanced | $402.00
    Total current charges | $3,102.00
    Previous balance | $1,750.00
    Payments received | ($1,750.00)
    Total now due | $3,102.00
- name: electricity in tiers
  slips: [["| 37.20", "| 32.70"]]
  text: |
    Charge | Usage | Rate | Amount
    First 500 kWh | 500 kWh | 0.1120 | 56.00
    Above 500 kWh | 248 kWh | 0.1500 | 37.20
    Supply charge | 31 days | 0.9500 | 29.45
    Solar credit | 120 kWh | -0.0500 | -6.00
    Total charges | | | 116.65
    Includes GST of | | | 10.60
- name: rent review with arrears
  slips: [["| 4,612.50 |", "| 4,162.50 |"]]
  text: |
    Quarter | Rent | Service charge | VAT | Total | Paid | Outstanding
    March | 4,500.00 | 612.00 | 1,022.40 | 6,134.40 | 6,134.40 | 0.00
    June | 4,500.00 | 655.50 | 1,031.10 | 6,186.60 | 5,000.00 | 1,186.60
    September | 4,612.50 | 640.00 | 1,050.50 | 6,303.00 | 0.00 | 6,303.00
    Total | 13,612.50 | 1,907.50 | 3,104.00 | 18,624.00 | 11,134.40 | 7,489.60
- name: minimum charge and a cap
  slips: [["| 1,073.00", "| 1,037.00"]]
  text: |
    Work | Hours | Rate | Amount
    Call-out (minimum 2 hours) | 0.5 | 74.00 | 148.00
    Rewiring | 14.5 | 74.00 | 1,073.00
    Sunday work at time and a half | 3 | 74.00 | 333.00
    Testing | 2 | 74.00 | 148.00
    Materials | | | 418.36
    Total labour and materials | | | 2,120.36
- name: price list
  text: |
    Grade | Hourly rate | Daily rate
    Partner | £450.00 | £3,200.00
    Associate | £300.00 | £2,100.00
    Trainee | £150.00 | £1,050.00
    Paralegal | £120.00 | £840.00
- name: key figures of a lease
  text: |
    Annual rent: £48,000.00
    Deposit: £12,000.00
    Service charge cap: £6,500.00
    Total area: 2,400 sq ft
- name: US law firm with trust account
  slips: [["| $1,592.50", "| $1,529.50"]]
  text: |
    Matter 1044-002: Dispute with supplier
    Date | Atty | Description | Hrs | Rate | Amount
    1/6/27 | KLP | Review documents; telephone conference with client re: 10% holdback | 2.3 | $455.00 | $1,046.50
    1/8/27 | KLP | Draft demand letter | 3.5 | $455.00 | $1,592.50
    1/9/27 | DM | Organize file | 1.1 | $165.00 | N/C
    1/14/27 | DM | Prepare exhibits 1-12 | 2.0 | $165.00 | $330.00
    | | For professional services rendered | 8.9 | | $2,969.00
    | | Additional charges: | | |
    1/9/27 | | Postage | | | $18.45
    1/14/27 | | Photocopies, 212 @ $0.20 | | | $42.40
    | | Total additional charges | | | $60.85
    | | Total amount of this bill | | | $3,029.85
    | | Previous balance | | | $812.00
    1/20/27 | | Payment from trust | | | ($2,500.00)
    | | Balance due | | | $1,341.85
    Trust account
    Previous balance of trust | $4,000.00
    Payment to account | ($2,500.00)
    New balance of trust | $1,500.00
- name: garage with parts and labour
  slips: [["| 389.95", "| 398.95"]]
  text: |
    Parts | Qty | Each | Ext.
    Brake pads | 2 | 64.99 | 129.98
    Rotors | 2 | 118.00 | 236.00
    Fluid | 3 | 7.99 | 23.97
    Parts total | | | 389.95
    Labor | Hrs | Rate | Ext.
    Replace brakes | 2.5 | 135.00 | 337.50
    Road test | 0.3 | 135.00 | 40.50
    Labor total | | | 378.00
    Shop supplies (4% of labor) | | | 15.12
    Tax 7% on parts | | | 27.30
    TOTAL | | | 810.37
- name: SaaS with proration and credits
  slips: [["| 1,080.00", "| 1,180.00"]]
  text: |
    Description | Period | Qty | Unit price | Amount
    Team plan | Mar 1 – Mar 31 | 45 | 24.00 | 1,080.00
    Extra seats, prorated | Feb 15 – Feb 28 | 5 | 24.00 | 60.00
    API calls (per 1,000) | Feb | 84,000 | 0.40 | 33.60
    Storage, GB | Feb | 312.5 | 0.023 | 7.19
    Subtotal | | | | 1,180.79
    Launch discount (15% off) | | | | -177.12
    Total excluding tax | | | | 1,003.67
    VAT - Ireland (23% on €1,003.67) | | | | 230.84
    Total | | | | 1,234.51
    Applied balance | | | | -34.51
    Amount due | | | | €1,200.00
- name: hotel with tax included
  slips: [["| 1,047.00", "| 1,074.00"]]
  text: |
    Item | Nights | Rate | Total
    Double room | 3 | 349.00 | 1,047.00
    Breakfast | 6 | 28.00 | 168.00
    Parking | 3 | 35.00 | 105.00
    Total incl. GST | | | 1,320.00
    GST 10% included | | | 120.00
    Deposit received | | | 349.00
    Balance | | | 971.00
- name: freight
  slips: [["| 418.20", "| 481.20"]]
  text: |
    Charge | Basis | Units | Rate | Cur | Amount
    Air freight | per kg | 820 | 2.55 | USD | 2,091.00
    Fuel surcharge | 20% of freight | | | USD | 418.20
    Security | per kg | 820 | 0.15 | USD | 123.00
    Handling | per shipment | 1 | 65.00 | USD | 65.00
    Total USD | | | | | 2,697.20
    Total EUR at 0.9200 | | | | | 2,481.42
- name: rent roll with rate a year
  slips: [["| 5,250.00", "| 5,520.00"]]
  text: |
    Suite | Tenant | Sq ft | Rate/sf/yr | Monthly rent | CAM | Monthly total
    100 | Alder | 2,100 | 30.00 | 5,250.00 | 700.00 | 5,950.00
    110 | Birch | 1,500 | 28.00 | 3,500.00 | 500.00 | 4,000.00
    200 | Cedar | 4,800 | 26.50 | 10,600.00 | 1,600.00 | 12,200.00
    210 | Vacant | 900 | | | |
    Total | | 9,300 | | 19,350.00 | 2,800.00 | 22,150.00
- name: royalty statement
  slips: [["| 1,416.60", "| 1,461.60"]]
  text: |
    Title | Units sold | Returns | Net units | List price | Royalty rate | Royalty
    Hardback | 1,200 | 85 | 1,115 | 22.00 | 10% | 2,453.00
    Paperback | 2,310 | 209 | 2,101 | 8.99 | 7.5% | 1,416.60
    E-book | 940 | 0 | 940 | 5.99 | 25% | 1,407.65
    Total earned | | | | | | 5,277.25
    Unearned advance brought forward | | | | | | (3,000.00)
    Agent's commission 15% | | | | | | (341.59)
    Payable | | | | | | 1,935.66
- name: escalating lease schedule
  slips: [["| 66,837", "| 68,637"]]
  text: |
    Rent rises by 3% each year.
    Year | Annual rent | Quarterly instalment
    2027 | 63,000 | 15,750
    2028 | 64,890 | 16,223
    2029 | 66,837 | 16,709
    2030 | 68,842 | 17,211
    Total | 263,569 |
- name: equal instalments, last adjusted
  slips: [["3 | 15 May | 3,333.33", "3 | 15 May | 3,383.33"]]
  text: |
    Settlement sum: £20,000.00
    No | Due | Payment | Balance after
    1 | 15 Mar | 3,333.33 | 16,666.67
    2 | 15 Apr | 3,333.33 | 13,333.34
    3 | 15 May | 3,333.33 | 10,000.01
    4 | 15 Jun | 3,333.33 | 6,666.68
    5 | 15 Jul | 3,333.33 | 3,333.35
    6 | 15 Aug | 3,333.35 | nil
- name: counsel's fee note with running total
  slips: [["| 190.00", "| 109.00"]]
  text: |
    Date | Work | Fees | VAT
    12 Jan | Advice in writing | 950.00 | 190.00
    3 Feb | Conference, 2 hours | 600.00 | 120.00
    21 Mar | Brief on trial | 4,500.00 | 900.00
    22 Mar | Refresher | 1,250.00 | 250.00
    | Total fees | 7,300.00 |
    | Total VAT | | 1,460.00
    | Total due | 8,760.00 |
- name: hours by day across
  slips: [["| 21.5 |", "| 22.5 |"]]
  text: |
    Name | Mon | Tue | Wed | Thu | Fri | Total hours | Rate | Pay
    A. Khan | 8 | 8 | 7.5 | 8 | 6 | 37.5 | 18.40 | 690.00
    B. Osei | 4 | | 8 | 4.5 | 5 | 21.5 | 16.00 | 344.00
    C. Lind | 8 | 9 | 8 | 8 | 8 | 41 | 22.10 | 906.10
    Totals | 20 | 17 | 23.5 | 20.5 | 19 | 100 | | 1,940.10
- name: regular and overtime
  slips: [["| 1,189.00", "| 1,198.00"]]
  text: |
    Worker | Reg hrs | Reg rate | OT hrs | OT rate | Gross
    Diaz | 40 | 25.00 | 4 | 37.50 | 1,150.00
    Ng | 38 | 29.00 | 2 | 43.50 | 1,189.00
    Roy | 40 | 21.00 | 0 | 31.50 | 840.00
    Total | 118 | | 6 | | 3,179.00
- name: AIA summary
  slips: [["| 41,230.00", "| 42,130.00"]]
  text: |
    1. Original contract sum | 850,000.00
    2. Net change by change orders | 24,500.00
    3. Contract sum to date | 874,500.00
    4. Total completed and stored to date | 412,300.00
    5. Retainage, 10% of completed work | 41,230.00
    6. Total earned less retainage | 371,070.00
    7. Less previous certificates | 268,200.00
    8. Current payment due | 102,870.00
    9. Balance to finish, including retainage | 503,430.00
- name: estate account
  slips: [["| 3,870.15", "| 3,780.15"]]
  text: |
    Assets | Value
    House | 285,000.00
    Savings | 41,322.60
    Shares | 18,904.55
    Gross estate | 345,227.15
    Liabilities | Value
    Funeral | 3,870.15
    Probate fee | 273.00
    Our costs | 5,400.00
    Total liabilities | 9,543.15
    Net estate | 335,684.00
    Distribution
    Beneficiary | Share | Amount
    Anna | 1/2 | 167,842.00
    Ben | 1/4 | 83,921.00
    Cleo | 1/4 | 83,921.00
- name: credit note
  slips: [["| -96.00", "| -69.00"]]
  text: |
    Item | Qty | Price | Amount
    Returned valves | -4 | 24.00 | -96.00
    Returned hose | -12 | 3.15 | -37.80
    Restocking fee 10% | | | 13.38
    Net credit | | | -120.42
    VAT 20% | | | -24.08
    Total credit | | | -144.50
- name: quote with options and deposit
  slips: [["| 7,872.00", "| 7,782.00"]]
  text: |
    Item | Amount
    Kitchen units | 4,850.00
    Worktops | 1,120.00
    Fitting | 590.00
    Subtotal | 6,560.00
    VAT 20% | 1,312.00
    Total | 7,872.00
    Deposit 30% due on order | 2,361.60
    Balance on completion | 5,510.40
    Optional: wine cooler | 480.00
- name: open items statement
  slips: [["| 1,310.00", "| 1,130.00"]]
  text: |
    Invoice | Date | Original | Paid | Outstanding | Days overdue
    INV-101 | 02/01/27 | 2,400.00 | 2,400.00 | 0.00 | 0
    INV-117 | 19/01/27 | 1,810.00 | 500.00 | 1,310.00 | 41
    INV-130 | 08/02/27 | 965.40 | 0.00 | 965.40 | 21
    CN-12 | 11/02/27 | -120.00 | 0.00 | -120.00 | 0
    | Total outstanding | | | 2,155.40 |
- name: Dutch mixed
  slips: [["| € 25,20", "| € 22,50"]]
  text: |
    Aantal | Omschrijving | Prijs | Btw | Bedrag
    2 | Dagdeel training | € 650,00 | 21% | € 1.300,00
    8 | Cursusboek | € 35,00 | 9% | € 280,00
    120 | Reiskosten per km | € 0,23 | 21% | € 27,60

    Subtotaal | € 1.607,60
    Btw 21% over € 1.327,60 | € 278,80
    Btw 9% over € 280,00 | € 25,20
    Te betalen | € 1.911,60
- name: Swedish
  slips: [["| 4 687,50", "| 4 867,50"]]
  text: |
    Benämning | Antal | Á-pris | Belopp
    Konsultarbete | 15 | 1 150,00 | 17 250,00
    Restid | 3 | 500,00 | 1 500,00

    Netto | Moms 25% | Öresavr. | Att betala
    18 750,00 | 4 687,50 | 0,50 | 23 438,00
- name: Indonesian
  slips: [["| 1.375.000", "| 1.735.000"]]
  text: |
    No | Uraian | Jumlah | Harga satuan | Total harga
    1 | Jasa audit | 1 | 10.000.000 | 10.000.000
    2 | Transport | 5 | 500.000 | 2.500.000
    | DPP | | | 12.500.000
    | PPN 11% | | | 1.375.000
    | PPh 23 (2%) | | | (250.000)
    | Jumlah dibayar | | | 13.625.000
- name: Chinese
  slips: [["| 3,120.00", "| 3,210.00"]]
  text: |
    名称 | 数量 | 单价 | 金额 | 税率 | 税额
    钢管 | 40 | 600.00 | 24,000.00 | 13% | 3,120.00
    运输 | 2 | 850.00 | 1,700.00 | 9% | 153.00
    合计 | | | 25,700.00 | | 3,273.00
    价税合计 | | | 28,973.00 | |
- name: Greek list
  slips: [["| 1.085,00", "| 1.058,00"]]
  text: |
    Περιγραφή | Ποσό
    Γνωμοδότηση | 450,00
    Παράσταση | 380,00
    Αντίγραφα | 45,00
    Σύνολο | 875,00
    ΦΠΑ 24% | 210,00
    Πληρωτέο | 1.085,00
- name: Kontoauszug
  slips: [["| 2.318,40", "| 2.381,40"]]
  text: |
    Datum | Text | Soll | Haben | Saldo
    01.03. | Saldovortrag | | | 1.140,00
    04.03. | Rechnung 551 | 1.178,40 | | 2.318,40
    15.03. | Zahlung | | 1.140,00 | 1.178,40
    28.03. | Mahngebühr | 5,00 | | 1.183,40
    | Endsaldo | | | 1.183,40
- name: devis avec lots
  slips: [["| 2 146,00", "| 2 416,00"]]
  text: |
    N° | Désignation | U | Qté | P.U. | Montant
    1 | Plâtrerie | | | | 2 146,00
    1.1 | Cloisons | m² | 38 | 47,00 | 1 786,00
    1.2 | Bandes | ml | 60 | 6,00 | 360,00
    2 | Peinture | | | | 1 938,50
    2.1 | Murs | m² | 95 | 14,30 | 1 358,50
    2.2 | Plafonds | m² | 40 | 14,50 | 580,00
    | Total HT | | | | 4 084,50
    | TVA 10 % | | | | 408,45
    | Total TTC | | | | 4 492,95
- name: فیش حقوق
  slips: [["| ۱۸۶,۴۰۰,۰۰۰", "| ۱۸۴,۶۰۰,۰۰۰"]]
  text: |
    شرح | مبلغ (ریال)
    حقوق پایه | ۱۴۰,۰۰۰,۰۰۰
    حق مسکن | ۹,۰۰۰,۰۰۰
    بن کارگری | ۱۴,۰۰۰,۰۰۰
    اضافه‌کار | ۲۳,۴۰۰,۰۰۰
    جمع مزایا | ۱۸۶,۴۰۰,۰۰۰
    بیمه سهم کارگر ۷٪ | ۱۳,۰۴۸,۰۰۰
    مالیات | ۶,۶۴۰,۰۰۰
    قسط وام | ۱۰,۰۰۰,۰۰۰
    جمع کسورات | ۲۹,۶۸۸,۰۰۰
    خالص پرداختی | ۱۵۶,۷۱۲,۰۰۰
- name: هزینه‌های پرونده
  slips: [["| ۸۵,۰۰۰,۰۰۰", "| ۹۵,۰۰۰,۰۰۰"]]
  text: |
    ردیف | شرح | مبلغ (تومان)
    ۱ | حق‌الوکاله مرحله بدوی | ۶۰,۰۰۰,۰۰۰
    ۲ | هزینه کارشناسی | ۱۵,۰۰۰,۰۰۰
    ۳ | تمبر و ابطال | ۱۰,۰۰۰,۰۰۰
    | جمع هزینه‌های پرونده | ۸۵,۰۰۰,۰۰۰
    | پیش‌پرداخت دریافت‌شده | ۳۰,۰۰۰,۰۰۰
    | مانده | ۵۵,۰۰۰,۰۰۰
- name: کارکرد روزانه
  slips: [["| ۲۷,۰۰۰,۰۰۰", "| ۲۹,۰۰۰,۰۰۰"]]
  text: |
    دستگاه | تعداد | روز | اجاره روزانه | مبلغ
    لودر | ۲ | ۳ | ۴,۵۰۰,۰۰۰ | ۲۷,۰۰۰,۰۰۰
    کامیون | ۴ | ۵ | ۲,۰۰۰,۰۰۰ | ۴۰,۰۰۰,۰۰۰
    غلتک | ۱ | ۲ | ۳,۲۰۰,۰۰۰ | ۶,۴۰۰,۰۰۰
    جمع | | | | ۷۳,۴۰۰,۰۰۰
- name: أتعاب بالدقائق
  slips: [["| 600.00", "| 660.00"]]
  text: |
    التاريخ | العمل | المدة بالدقائق | أجر الساعة | الأتعاب
    03/02 | اجتماع | 45 | 800.00 | 600.00
    05/02 | مذكرة دفاع | 210 | 800.00 | 2,800.00
    09/02 | جلسة | 90 | 1,200.00 | 1,800.00
    | مجموع الأتعاب | 345 | | 5,200.00
    | ضريبة القيمة المضافة 5% | | | 260.00
    | الإجمالي شامل الضريبة | | | 5,460.00
    | يخصم: دفعة مقدمة | | | 2,000.00
    | الصافي المستحق | | | 3,460.00
- name: مستخلص باستقطاعات
  slips: [["| ١٩٬٥٠٠", "| ١٥٬٩٠٠"]]
  text: |
    البند | الوحدة | الكمية | الفئة | القيمة
    خرسانة عادية | م٣ | ١٢٠ | ١٬٢٥٠ | ١٥٠٬٠٠٠
    خرسانة مسلحة | م٣ | ٦٠ | ٤٬٠٠٠ | ٢٤٠٬٠٠٠
    إجمالي الأعمال | | | | ٣٩٠٬٠٠٠
    تأمين أعمال ٥٪ | | | | ١٩٬٥٠٠
    ضرائب خصم وإضافة ١٪ | | | | ٣٬٩٠٠
    استرداد دفعة مقدمة ١٠٪ | | | | ٣٩٬٠٠٠
    إجمالي الاستقطاعات | | | | ٦٢٬٤٠٠
    صافي المستحق | | | | ٣٢٧٬٦٠٠
- name: mileage and per diem
  slips: [["| 93.60", "| 96.30"]]
  text: |
    Date | Journey | Miles | Mileage at 45p | Parking | Meals | Total
    2 Apr | Leeds | 208 | 93.60 | 12.00 | 18.50 | 124.10
    9 Apr | York | 64 | 28.80 | 6.40 | | 35.20
    23 Apr | Hull | 130 | 58.50 | | 22.00 | 80.50
    | Total | 402 | 180.90 | 18.40 | 40.50 | 239.80
- name: fees written down to a cap
  slips: [["| 2,280.00", "| 2,820.00"]]
  text: |
    Fee earner | Hours | Rate | Value
    Partner | 4.8 | 475.00 | 2,280.00
    Associate | 11.2 | 295.00 | 3,304.00
    Total time | 16.0 | 349.00 | 5,584.00
    Our charges, capped as agreed | | | 5,000.00
    Land Registry fee (no VAT) | | | 150.00
    Bank transfer fee | | | 35.00
    VAT at 20% | | | 1,007.00
    Total payable | | | 6,192.00
- name: fees say
  slips: [["| 860.00", "| 880.00"]]
  text: |
    Description | Fees | Disbursements | VAT
    To our professional charges of 4,412.50, but say | 4,300.00 | | 860.00
    Search fees | | 310.00 | 62.00
    Court fee | | 455.00 |
    Totals | 4,300.00 | 765.00 | 922.00
    Add disbursements | 765.00 | |
    Add VAT | 922.00 | |
    Total | 5,987.00 | |
- name: pages carried forward
  slips: [["Brought forward | | | 3,419.00", "Brought forward | | | 3,491.00"]]
  text: |
    Description | Qty | Rate | Amount
    Skirting | 140 | 11.35 | 1,589.00
    Doors | 6 | 305.00 | 1,830.00
    Carried forward | | | 3,419.00
    Page 2
    Description | Qty | Rate | Amount
    Brought forward | | | 3,419.00
    Ironmongery | 6 | 48.50 | 291.00
    Provisional sum for glazing | | | 1,000.00
    Rate only: extra coat | | 4.20 |
    Total | | | 4,710.00
    Main contractor's discount 2.5% | | | (117.75)
    Total to form of tender | | | 4,592.25
- name: discount before two rates of tax
  slips: [["| 70,68", "| 76,08"]]
  text: |
    Artikel | Menge | Preis | USt | Betrag
    Kaffee | 20 | 15,00 | 7 % | 300,00
    Maschine | 1 | 400,00 | 19 % | 400,00
    Zwischensumme | | | | 700,00
    Rabatt 10 % | | | | -70,00
    Versand | | | | 12,00
    Nettobetrag | | | | 642,00
    USt 7 % | | | | 18,90
    USt 19 % | | | | 70,68
    Rechnungsbetrag | | | | 731,58
    Bei Zahlung in 10 Tagen 2 % Skonto | | | | 14,63
    Zahlbetrag mit Skonto | | | | 716,95
- name: reverse charge
  slips: [["| 3,150.00", "| 3,510.00"]]
  text: |
    Description | Days | Rate | Amount
    Labour | 14 | 225.00 | 3,150.00
    Materials | | | 1,284.60
    Subtotal | | | 4,434.60
    VAT 20% reverse charge, customer to account | | | 886.92
    CIS deduction 20% | | | -630.00
    Total to pay | | | 3,804.60
- name: first month pro rata
  slips: [["| 4,150.00", "| 4,510.00"]]
  text: |
    Charge | Days | Monthly rate | Amount
    Rent 14–30 April | 17 | 1,800.00 | 1,020.00
    Rent May | 31 | 1,800.00 | 1,800.00
    Parking May | 31 | 90.00 | 90.00
    Deposit | | | 1,240.00
    Total before move-in | | | 4,150.00
- name: statement with ageing and credit limit
  slips: [["| 5,210.75", "| 5,120.75"]]
  text: |
    Credit limit: $10,000.00
    Opening balance | Invoices | Payments | Closing balance
    3,400.00 | 4,410.75 | 2,600.00 | 5,210.75

    Date | Type | Ref | Charges | Credits | Balance
    01 Mar | Balance forward | | | | 3,400.00
    04 Mar | Invoice | 88121 | 2,960.25 | | 6,360.25
    15 Mar | Payment | 1044 | | 2,600.00 | 3,760.25
    27 Mar | Invoice | 88190 | 1,450.50 | | 5,210.75
    Minimum payment due: $4,760.25
- name: non-billable time
  slips: [["| 540.00", "| 450.00"]]
  text: |
    Date | Task | Billable | Hours | Rate | Amount
    3 May | Design | Yes | 6.00 | 90.00 | 540.00
    4 May | Internal review | No | 1.50 | 90.00 | 0.00
    5 May | Build | Yes | 7.25 | 90.00 | 652.50
    6 May | Travel (50%) | Yes | 3.00 | 90.00 | 135.00
    | Total billable | | 16.25 | | 1,327.50
    | Total hours | | 17.75 | |
- name: billed in quarter hours
  slips: [["| 300.00", "| 330.00"]]
  text: |
    Time is rounded up to the next quarter of an hour.
    Work | Actual | Billed | Rate | Fee
    Call | 0:08 | 0.25 | 240.00 | 60.00
    Email | 0:22 | 0.50 | 240.00 | 120.00
    Meeting | 1:05 | 1.25 | 240.00 | 300.00
    Total | 1:35 | 2.00 | | 480.00
- name: retention in each stage
  slips: [["| 42,750.00", "| 47,250.00"]]
  text: |
    Stage | Gross | Retention 5% | Net payable | Cumulative
    Slab | 30,000.00 | 1,500.00 | 28,500.00 | 28,500.00
    Frame | 45,000.00 | 2,250.00 | 42,750.00 | 71,250.00
    Lock-up | 52,500.00 | 2,625.00 | 49,875.00 | 121,125.00
    Completion | 22,500.00 | 1,125.00 | 21,375.00 | 142,500.00
    Release of retention | | -7,500.00 | 7,500.00 | 150,000.00
    Total | 150,000.00 | 0.00 | 150,000.00 |
- name: one-off and monthly
  slips: [["| 1,240.00", "| 1,420.00"]]
  text: |
    Service | Qty | Set-up | Monthly
    Fibre line | 2 | 500.00 | 640.00
    Phones | 24 | 1,200.00 | 600.00
    Total | | 1,700.00 | 1,240.00
    Total for 36 months | | | 44,640.00
    Total contract value | | | 46,340.00
- name: medical bill
  slips: [["| 96.00 |", "| 69.00 |"]]
  text: |
    Service | Billed | Adjustment | Insurer paid | You owe
    Consultation | 250.00 | 90.00 | 128.00 | 32.00
    X-ray | 180.00 | 60.00 | 96.00 | 24.00
    Lab | 95.00 | 45.00 | 50.00 | 0.00
    Totals | 525.00 | 195.00 | 274.00 | 56.00
- name: service charge and tip
  slips: [["| 33.55", "| 35.33"]]
  text: |
    Qty | Item | Amount
    4 | Set menu | 192.00
    2 | Wine | 64.00
    4 | Coffee | 12.40
    | Subtotal | 268.40
    | Service 12.5% | 33.55
    | Total | 301.95
    | Cash | 310.00
    | Change | 8.05
    | VAT included at 20% | 44.73
- name: late interest by period
  slips: [["| 308.22", "| 380.22"]]
  text: |
    From | To | Days | Balance | Rate | Interest
    1 Jan | 31 Mar | 90 | 10,000.00 | 12.5% | 308.22
    1 Apr | 15 May | 45 | 10,000.00 | 12.25% | 151.03
    16 May | 30 Jun | 46 | 6,000.00 | 12.25% | 92.63
    Total interest | | 181 | | | 551.88
    Principal outstanding | | | | | 6,000.00
    Fixed compensation | | | | | 70.00
    Total claimed | | | | | 6,621.88
- name: comparison of years
  slips: [["| 7,912", "| 7,192"]]
  text: |
    Expenditure | Budget | Actual
    Cleaning | 8,000 | 7,912
    Lifts | 3,500 | 4,106
    Insurance | 12,250 | 12,250
    Total expenditure | 23,750 | 24,268
    Management fee at 10% | 2,375 | 2,427
    Total service charge | 26,125 | 26,695
    Your share at 4.25% | 1,110 | 1,135
    Paid on account | | 1,110
    Balancing charge | | 25
- name: staged fee with earlier invoices
  slips: [["| 5,400.00", "| 4,500.00"]]
  text: |
    Stage | Fee | % complete | Earned | Previously billed | This invoice
    Survey | 6,000.00 | 100 | 6,000.00 | 6,000.00 | -
    Design | 18,000.00 | 80 | 14,400.00 | 9,000.00 | 5,400.00
    Tender | 7,500.00 | 10 | 750.00 | - | 750.00
    Site | 12,000.00 | 0 | - | - | -
    Total | 43,500.00 | 49 | 21,150.00 | 15,000.00 | 6,150.00
    Expenses at cost plus 10% | | | | | 264.00
    GST 15% | | | | | 962.10
    Invoice total | | | | | 7,376.10
- name: nota de honorários
  slips: [["| R$ 127,50", "| R$ 172,50"]]
  text: |
    Descrição | Valor
    Honorários mensais | R$ 6.000,00
    Parecer | R$ 2.500,00
    Valor bruto | R$ 8.500,00
    IRRF 1,5% | R$ 127,50
    PIS/COFINS/CSLL 4,65% | R$ 395,25
    Valor líquido | R$ 7.977,25
- name: Ghana levies
  slips: [["| 1,590.00", "| 1,950.00"]]
  text: |
    Details | GHS
    Legal services | 10,000.00
    NHIL 2.5% | 250.00
    GETFund 2.5% | 250.00
    COVID levy 1% | 100.00
    VAT 15% | 1,590.00
    Gross amount | 12,190.00
    Withholding tax 7.5% | 750.00
    Net payable | 11,440.00
- name: صورت وضعیت تجمعی
  slips: [["| ۳۶۰٬۰۰۰٬۰۰۰", "| ۳۹۰٬۰۰۰٬۰۰۰"]]
  text: |
    شرح | مبلغ (ریال)
    کارکرد تجمعی تا این دوره | ۱٬۲۰۰٬۰۰۰٬۰۰۰
    کسر می‌شود کارکرد قبلی | ۸۴۰٬۰۰۰٬۰۰۰
    کارکرد این دوره | ۳۶۰٬۰۰۰٬۰۰۰
    مالیات بر ارزش افزوده ۱۰٪ | ۳۶٬۰۰۰٬۰۰۰
    سپرده حسن انجام کار ۱۰٪ | ۳۶٬۰۰۰٬۰۰۰
    سپرده بیمه ۵٪ | ۱۸٬۰۰۰٬۰۰۰
    خالص قابل پرداخت | ۳۴۲٬۰۰۰٬۰۰۰
- name: جمع به ریال و تومان
  slips: [["| ۵۴٬۰۰۰٬۰۰۰", "| ۴۵٬۰۰۰٬۰۰۰"]]
  text: |
    شرح | تعداد | قیمت واحد | قیمت کل
    ترجمه رسمی | ۱۸ | ۳٬۰۰۰٬۰۰۰ | ۵۴٬۰۰۰٬۰۰۰
    تأیید دادگستری | ۳ | ۶۰۰٬۰۰۰ | ۱٬۸۰۰٬۰۰۰
    جمع کل (ریال) | | | ۵۵٬۸۰۰٬۰۰۰
    جمع کل (تومان) | | | ۵٬۵۸۰٬۰۰۰
- name: اقساط با سود
  slips: [["| ۲۶۵٬۰۰۰٬۰۰۰", "| ۲۵۶٬۰۰۰٬۰۰۰"]]
  text: |
    قسط | اصل | سود | مبلغ قسط | مانده اصل
    ۱ | ۲۵۰٬۰۰۰٬۰۰۰ | ۲۰٬۰۰۰٬۰۰۰ | ۲۷۰٬۰۰۰٬۰۰۰ | ۷۵۰٬۰۰۰٬۰۰۰
    ۲ | ۲۵۰٬۰۰۰٬۰۰۰ | ۱۵٬۰۰۰٬۰۰۰ | ۲۶۵٬۰۰۰٬۰۰۰ | ۵۰۰٬۰۰۰٬۰۰۰
    ۳ | ۲۵۰٬۰۰۰٬۰۰۰ | ۱۰٬۰۰۰٬۰۰۰ | ۲۶۰٬۰۰۰٬۰۰۰ | ۲۵۰٬۰۰۰٬۰۰۰
    ۴ | ۲۵۰٬۰۰۰٬۰۰۰ | ۵٬۰۰۰٬۰۰۰ | ۲۵۵٬۰۰۰٬۰۰۰ | ۰
- name: عقد إيجار بدفعات
  slips: [["| 44,100", "| 41,400"]]
  text: |
    البيان | المبلغ (درهم)
    الإيجار السنوي | 42,000
    عمولة الوسيط 5% | 2,100
    المجموع | 44,100
    التأمين (مسترد) | 3,000
    جدول الشيكات
    رقم الشيك | التاريخ | المبلغ
    100231 | 01/01/2027 | 10,500
    100232 | 01/04/2027 | 10,500
    100233 | 01/07/2027 | 10,500
    100234 | 01/10/2027 | 10,500
    | إجمالي الشيكات | 42,000
- name: total first and totals by matter
  slips: [["| 1,395.00", "| 1,359.00"]]
  text: |
    Total due: €4,551.00
    Matter A: lease
    Work | Hours | Rate | Fee
    Review | 3.0 | 310.00 | 930.00
    Advice | 4.5 | 310.00 | 1,395.00
    Total for matter A | 7.5 | | 2,325.00
    Matter B: trade mark
    Work | Hours | Rate | Fee
    Search | 5.5 | 250.00 | 1,375.00
    Total for matter B | 5.5 | | 1,375.00
    Total fees | 13.0 | | 3,700.00
    VAT 23% | | | 851.00
    Total due | | | 4,551.00
- name: price per hundred and by weight
  slips: [["| 187.20", "| 178.20"]]
  text: |
    Part | Qty | Price | Per | Net
    Bolts M8 | 2,400 | 7.80 | 100 | 187.20
    Plate | 6 | 41.00 | 1 | 246.00
    Washers | 5,000 | 11.50 | 1000 | 57.50
    Wire | 40 | 2.35 | 1 | 94.00
    Goods | | | | 584.70
    Carriage | | | | 18.00
    VAT | | | | 120.54
    Total | | | | 723.24
- name: tax inclusive lines
  slips: [["| 25.00 |", "| 52.00 |"]]
  text: |
    Item | Qty | Price incl. GST | GST | Total
    Chair | 2 | 137.50 | 25.00 | 275.00
    Desk | 1 | 462.00 | 42.00 | 462.00
    Milk | 6 | 2.20 | 0.00 | 13.20
    Lamp | 3 | 39.60 | 10.80 | 118.80
    Total | | | 77.80 | 869.00
