# verbatim draft samples/answers-en.yaml -o services.docx
kind: services
language: en
side: customer
parties:
  supplier:
    name: Larkfield Analytics Ltd
    id: "09481122"
    address: 14 Mill Lane, Leeds
    signatory: Priya Nair
  customer:
    name: Harbour Foods Ltd
    id: "07733190"
    address: 2 Quay Street, Bristol
    signatory: Tom Ellery
terms:
  date: 15 February 2027
  services: the hosting and support of a demand-forecasting system
  start-date: 2027-03-01
  duration: 12 months
  fee: GBP 48,000
  payment-period: 30 days
  late-interest: 4%
  liability-cap: GBP 96,000
  notice-period: 60 days
  cure-period: 14 days
  law: England and Wales
  courts: London
