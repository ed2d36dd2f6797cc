# verbatim draft samples/answers-fa.yaml -o lease.docx
kind: lease
language: fa
side: tenant
parties:
  landlord:
    name: شرکت ساختمانی البرز
    id: ۱۰۱۰۲۳۴۵۶۷۸
    address: تهران، خیابان ولیعصر، پلاک ۱۲
    signatory: مریم کاظمی
  tenant:
    name: شرکت داده‌پردازان سپهر
    id: ۱۴۰۰۹۸۷۶۵۴۳
    address: تهران، خیابان مطهری، پلاک ۸۰
    signatory: رضا نوری
terms:
  date: ۱۴۰۵/۱۲/۲۰
  premises: یک واحد اداری واقع در تهران، خیابان شریعتی، پلاک ۴۵
  use: دفتر کار
  start-date: ۱۵ فروردین ۱۴۰۶
  duration: دو سال
  rent: ۸۵ میلیون تومان
  payment-period: ۵ روز
  rent-increase: ۲۰ درصد
  deposit: ۶۰۰٬۰۰۰٬۰۰۰ تومان
  notice-period: ۲ ماه
  cure-period: ۱۵ روز
  law: جمهوری اسلامی ایران
  courts: تهران
