# verbatim draft samples/answers-iran.yaml -o sale.docx
kind: property-sale
country: ir
language: fa
side: buyer
parties:
  seller:
    - type: man
      name: بهرام صدری
      father: حسین
      id: ۰۰۶۱۲۳۴۵۷۸
      address: تهران، خیابان دولت، پلاک ۸
    - type: woman
      name: مریم کاظمی
      father: علی
      id: ۰۰۷۹۸۷۶۵۴۱
      address: تهران، خیابان دولت، پلاک ۸
  buyer:
    type: company
    name: شرکت داده‌پردازان سپهر
    id: ۱۴۰۰۹۸۷۶۵۴۳
    register: ۵۵۱۲۰
    address: تهران، خیابان مطهری، پلاک ۸۰
    signatory: آقای رضا نوری
    capacity: مدیرعامل
terms:
  date: ۱۴۰۵/۱۲/۲۰
  premises: شش دانگ یک دستگاه آپارتمان واقع در تهران، خیابان شریعتی، پلاک ۴۵، واحد ۶
  area: ۱۱۰
  parcel: ۱۲۳۴ فرعی از ۵۶ اصلی، بخش ۱۱ تهران
  title-deed: شمارهٔ ۷۸۹۰۱۲ مورخ ۱۳۹۸/۰۵/۱۰
  price: ۱۵۰ میلیارد ریال
  down-payment: ۵۰ میلیارد ریال
  delivery-payment: ۷۰ میلیارد ریال
  delivery-date: ۱۴۰۶/۰۲/۰۱
  deed-date: ۱۴۰۶/۰۳/۰۱
  notary: شمارهٔ ۲۵۰ تهران
  daily-penalty: ۲۰ میلیون ریال
  agreed-damages: ۱۰ میلیارد ریال
  cure-period: ۱۵ روز
  courts: تهران
