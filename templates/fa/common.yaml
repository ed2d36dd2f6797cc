# Written by a model. No lawyer has reviewed it.
invocation: به نام خدا
opening:
  - این قرارداد در تاریخ {date}
  - place: " در {place}"
  - " میان طرفین زیر منعقد می‌شود:"
ranks: [طرف اول, طرف دوم]
customary: { person: [father], company: [register, capacity] }
person:
  - { titled: "", man: "آقای ", woman: "خانم " }
  - "{name}"
  - father: " فرزند {father}"
  - company: "، به شناسهٔ ملی {id}"
    man woman: "، به کد ملی {id}"
    else: "، به شناسه یا کد ملی {id}"
  - register: "، شمارهٔ ثبت {register}"
  - birth-certificate: "، شمارهٔ شناسنامهٔ {birth-certificate}"
  - born: "، متولد {born}"
  - nationality: "، با تابعیت {nationality}"
  - "، به نشانی {address}"
  - postcode: "، کد پستی {postcode}"
  - phone: "، تلفن {phone}"
  - email: "، رایانامهٔ {email}"
  - signatory: "، با نمایندگی {signatory}"
  - capacity: " به سمت {capacity}"
  - authority: " به موجب {authority}"
and: "؛ و "
party:
  - { other: "", else: "{rank}: " }
  - one: "{persons}، که از این پس «{role}» نامیده می‌شود."
    else: "{persons}، که از این پس مجتمعاً «{role}» نامیده می‌شوند و در برابر طرف دیگر مسئولیت تضامنی دارند."
agreed: طرفین با اقرار به اهلیت و اختیار خود و با علم و رضایت کامل، به شرح زیر توافق کردند.
numbering: ماده %1 -
closing: این قرارداد در {articles} و {copies} با متن و اعتبار یکسان تنظیم شد. طرفین آن را خواندند و در حضور دو شاهد امضا کردند و هر یک نسخه‌ای از آن را دریافت داشتند.
counted: { articles: ماده, copies: نسخه }
signatureHeading: "{role}"
signature:
  - "{name}"
  - signatory: "نام امضاکننده: {signatory}"
  - capacity: "سمت: {capacity}"
  - company: "مهر و امضا: ____________________"
    man woman: "امضا و اثر انگشت: ________________"
    else: "امضا: ____________________"
witnesses:
  - - شاهد اول
    - { first-witness: "{first-witness}", else: "نام و نام خانوادگی: ________________" }
    - { first-witness: "", else: "کد ملی: ____________________" }
    - "امضا: ____________________"
  - - شاهد دوم
    - { second-witness: "{second-witness}", else: "نام و نام خانوادگی: ________________" }
    - { second-witness: "", else: "کد ملی: ____________________" }
    - "امضا: ____________________"
kinds:
  property-sale: { title: مبایعه‌نامه, roles: [فروشنده, خریدار] }
  commercial-lease: { title: قرارداد اجارهٔ محل تجاری, roles: [موجر, مستأجر] }
  joint-development: { title: قرارداد مشارکت در ساخت, roles: [مالک, سازنده] }
  construction: { title: قرارداد پیمانکاری, roles: [کارفرما, پیمانکار] }
labels:
  name: نام
  id: شناسه یا کد ملی
  address: نشانی
  signatory: صاحب امضا
  of-party: "{label} {role}"
  unwritten: متن این ماده باید نوشته شود
  removed: شمارهٔ مادهٔ حذف‌شده
  unsourced: نیازمند تأیید
  date: تاریخ قرارداد
  law: کشور قانون حاکم
  courts: محل دادگاه صالح
  currency: واحد پول
  purpose: هدف از افشا
  duration: مدت قرارداد
  confidentiality-period: مدت رازداری پس از پایان
  notice-period: مهلت اعلام قبلی
  cure-period: مهلت رفع تخلف
  services: شرح خدمات
  start-date: تاریخ شروع
  fee: حق‌الزحمهٔ کل
  payment-period: مهلت پرداخت
  late-interest: نرخ سالانهٔ خسارت تأخیر
  liability-cap: سقف مسئولیت
  job-title: عنوان شغل
  workplace: محل کار
  salary: حقوق ماهانه
  probation: دورهٔ آزمایشی
  weekly-hours: ساعات کار هفتگی
  annual-leave: مرخصی سالانه
  premises: مشخصات ملک
  use: نوع استفاده
  rent: اجاره‌بهای ماهانه
  deposit: ودیعه
  rent-increase: افزایش سالانهٔ اجاره‌بها
  goods: مشخصات کالا
  price: مبلغ کل
  advance: درصد پیش‌پرداخت
  delivery-date: تاریخ تحویل
  delivery-place: محل تحویل
  inspection-period: مهلت بازرسی
  warranty-period: مدت ضمانت
  contract-title: عنوان قرارداد
  subject: موضوع قرارداد
  father: نام پدر
  nationality: تابعیت
  register: شمارهٔ ثبت
  birth-certificate: شمارهٔ شناسنامه
  born: تاریخ تولد
  postcode: کد پستی
  phone: تلفن
  email: رایانامه
  capacity: سمت صاحب امضا
  authority: مستند نمایندگی
  qualification: مدرک تحصیلی
  insurance-number: شمارهٔ بیمه
  area: مساحت به متر مربع
  parcel: پلاک ثبتی و بخش
  title-deed: شماره و تاریخ سند مالکیت
  boundaries: حدود اربعه
  fixtures: پارکینگ، انباری و منصوبات
  works: شرح کار
  site: محل اجرای کار
  specifications: مصالح و مشخصات فنی
  engineer: مهندس ناظر
  owner-share: درصد سهم مالک
  builder-share: درصد سهم سازنده
  permit-period: مهلت اخذ پروانه
  end-date: تاریخ پایان
  allowances: مزایای ماهانه
  down-payment: مبلغ پرداختی هنگام امضا
  delivery-payment: مبلغ پرداختی هنگام تحویل
  balance: ماندهٔ ثمن
  cash-payment: مبلغ بلاعوض
  account: حساب بانکی برای پرداخت
  key-money: مبلغ سرقفلی
  retention: درصد سپردهٔ حسن انجام کار
  guarantee: مبلغ تضمین انجام تعهدات
  deed-date: تاریخ تنظیم سند رسمی
  notary: شماره و شهر دفترخانه
  daily-penalty: وجه التزام روزانه
  penalty-cap: سقف وجه التزام به درصد
  agreed-damages: وجه التزام فسخ
  non-compete: مدت منع رقابت
  place: محل امضا
  arbitrator: نام و نشانی داور
  first-witness: نام و کد ملی شاهد اول
  second-witness: نام و کد ملی شاهد دوم
  extra-copies: تعداد نسخه‌های اضافی
clauses:
  confidentiality:
    heading: محرمانگی
    text:
      - هر طرف متعهد است اطلاعات غیرعمومی دریافتی از طرف دیگر را محرمانه نگه دارد و آن را جز برای اجرای این قرارداد به کار نبرد.
      - افشا به حکم قانون، یا برای کارکنان و مشاورانی که به اطلاعات نیاز دارند و ملزم به رازداری‌اند، مجاز است. این تعهد پس از پایان قرارداد نیز باقی است.
  termination:
    heading: فسخ قرارداد
    text:
      - هرگاه یکی از طرفین از تعهدات اساسی خود تخلف کند و ظرف {cure-period} از دریافت اخطار کتبی آن را رفع نکند، طرف دیگر حق دارد قرارداد را با اعلام کتبی فسخ کند.
      - در صورت ورشکستگی یا انحلال هر طرف، طرف دیگر در حدود قانون حق فسخ دارد.
      - فسخ قرارداد به حقوق مکتسب طرفین، اعتبار ماده {clause:law} و تعهداتی که بنا بر ماهیت خود پس از قرارداد باقی می‌ماند خللی وارد نمی‌کند.
  force-majeure:
    heading: قوهٔ قاهره
    text:
      - هیچ‌یک از طرفین مسئول تأخیر یا عدم اجرای ناشی از حادثهٔ خارجی، غیرقابل پیش‌بینی و غیرقابل دفع نیست. کمبود نقدینگی قوهٔ قاهره محسوب نمی‌شود.
      - طرف متأثر باید مراتب را بی‌درنگ اطلاع دهد، در کاهش آثار حادثه بکوشد و پس از رفع مانع اجرا را از سر گیرد. اگر اجرا برای همیشه ناممکن شود، هر طرف می‌تواند با اعلام کتبی به قرارداد خاتمه دهد.
  notices:
    heading: اقامتگاه و ابلاغ
    text:
      - نشانی مندرج در صدر قرارداد اقامتگاه طرفین است. هر اخطار باید کتبی باشد و با اخذ رسید، پست سفارشی یا اظهارنامه ابلاغ شود.
      - هر طرف باید تغییر نشانی خود را کتباً اعلام کند؛ در غیر این صورت، ارسال به نشانی پیشین ابلاغ‌شده تلقی می‌شود.
  general:
    heading: مقررات عمومی
    text:
      - این قرارداد تمام توافق طرفین دربارهٔ موضوع آن است و اصلاح آن تنها با سند کتبی و امضای طرفین معتبر است.
      - هیچ‌یک از طرفین حق ندارد قرارداد را بدون موافقت کتبی طرف دیگر به غیر واگذار کند.
      - تأخیر در اعمال هر حق به معنای اسقاط آن نیست و بطلان هر شرط به اعتبار سایر شروط خللی وارد نمی‌کند.
  law:
    heading: قانون حاکم و حل اختلاف
    text:
      - این قرارداد تابع قوانین {law} است.
      - طرفین می‌کوشند اختلافات را با مذاکره حل کنند. در صورت عدم حصول توافق، دادگاه‌های {courts} صالح به رسیدگی‌اند، مگر آنکه قانون آمره مرجع دیگری تعیین کرده باشد.
