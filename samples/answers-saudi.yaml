# verbatim draft samples/answers-saudi.yaml -o lease.docx
kind: lease
country: sa
language: ar
side: landlord
parties:
  landlord:
    type: woman
    name: منى عادل سالم الخطيب
    nationality: سعودية
    id: "1023456782"
    address: الرياض، حي النخيل
  tenant:
    type: man
    name: خالد يوسف حسن النجار
    nationality: أردني
    id: "2023456781"
    address: الرياض، حي الملز
terms:
  date: 15 فبراير 2027
  premises: الشقة رقم 6 من المبنى رقم 45 بشارع الزهور في الرياض
  area: 140
  title-deed: الصك رقم 310112045678
  use: السكن العائلي
  start-date: 1 مارس 2027
  duration: سنتان
  rent: 9,000 ريال
  payment-period: 5 أيام
  deposit: 9,000 ريال
  daily-penalty: 600 ريال
  notice-period: 60 يوماً
  cure-period: 30 يوماً
  courts: الرياض
