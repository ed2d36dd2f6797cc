# Invented by a model. A draft takes those terms of its country that its template asks for, and
# those under its kind come first. Each country has two of each type of person, one for each side.
ir:
  man:
    - { name: بهرام صدری, father: حسین, id: ۰۰۶۱۲۳۴۵۷۸, address: تهران، خیابان دولت، پلاک ۸ }
    - { name: کاوه امینی, father: جواد, id: ۰۰۵۴۴۳۲۱۱۹, address: تهران، خیابان آزادی، پلاک ۲۱۰ }
  woman:
    - { name: مریم کاظمی, father: علی, id: ۰۰۷۹۸۷۶۵۴۱, address: تهران، خیابان ظفر، پلاک ۱۷ }
    - { name: لیلا توکلی, father: ناصر, id: ۰۰۸۲۲۱۷۶۵۳, address: تهران، خیابان سهروردی، پلاک ۶۴ }
  company:
    - name: شرکت ساختمانی البرز (سهامی خاص)
      id: ۱۰۱۰۲۳۴۵۶۷۸
      register: ۲۱۸۷۴۰
      address: تهران، خیابان ملاصدرا، پلاک ۳۲
      signatory: آقای رضا نوری
      capacity: مدیرعامل
    - name: شرکت سپهر آرمان (با مسئولیت محدود)
      id: ۱۴۰۰۹۸۷۶۵۴۳
      register: ۵۵۱۲۰
      address: تهران، خیابان مطهری، پلاک ۸۰
      signatory: خانم سارا فرهادی
      capacity: مدیرعامل
  terms:
    date: ۱۴۰۵/۱۲/۱۰
    law: ایران
    courts: تهران
    start-date: ۱۴۰۶/۰۱/۱۵
    duration: یک سال
    notice-period: ۳۰ روز
    cure-period: ۱۵ روز
    payment-period: ۱۰ روز
    premises: شش دانگ یک دستگاه آپارتمان واقع در تهران، خیابان شریعتی، پلاک ۴۵، طبقهٔ سوم، واحد ۶
    area: ۱۱۰
    parcel: ۱۲۳۴ فرعی از ۵۶ اصلی، بخش ۱۱ تهران
    title-deed: شمارهٔ ۷۸۹۰۱۲ مورخ ۱۳۹۸/۰۵/۱۰
    notary: شمارهٔ ۲۵۰ تهران
    use: سکونت
    rent: ۳۰۰ میلیون ریال
    deposit: ۵ میلیارد ریال
    rent-increase: ۲۰ درصد
    daily-penalty: ۲۰ میلیون ریال
    price: ۱۵۰ میلیارد ریال
    advance: ۲۰ درصد
    delivery-date: ۱۴۰۶/۰۲/۰۱
    warranty-period: ۱۲ ماه
    works: ساختمان مسکونی پنج طبقه با ده واحد
    specifications: اسکلت بتنی، نمای سنگ تراورتن، پنجرهٔ دوجداره، کف سرامیک و آسانسور شش‌نفره
    guarantee: ۱۰ میلیارد ریال
    job-title: حسابدار
    insurance-number: ۴۵۲۱۸۷۶۰
    workplace: تهران، خیابان کریم‌خان، پلاک ۱۲
    salary: ۴۵۰ میلیون ریال
    probation: یک ماه
    weekly-hours: ۴۴
    annual-leave: ۳۰ روز
    purpose: بررسی امکان سرمایه‌گذاری مشترک در فروشگاه اینترنتی
    confidentiality-period: ۳ سال
    services: طراحی، راه‌اندازی و پشتیبانی وبگاه فروش
    fee: ۶ میلیارد ریال
    late-interest: ۱۸ درصد
    liability-cap: ۶ میلیارد ریال
    goods: چهل دستگاه میز اداری نو از چوب راش به ابعاد ۱۶۰ در ۸۰ سانتی‌متر
    delivery-place: تهران، خیابان کریم‌خان، پلاک ۱۲
    inspection-period: ۷ روز
  kinds:
    sale: { price: ۸ میلیارد ریال }
    property-sale:
      down-payment: ۵۰ میلیارد ریال
      delivery-payment: ۷۰ میلیارد ریال
      deed-date: ۱۴۰۶/۰۳/۰۱
      agreed-damages: ۱۰ میلیارد ریال
    commercial-lease:
      premises: شش دانگ یک باب مغازه واقع در تهران، خیابان جمهوری، پلاک ۳۱۰
      use: فروش پوشاک
      duration: ۳ سال
      key-money: ۴۰ میلیارد ریال
    joint-development:
      premises: شش دانگ یک باب خانه واقع در تهران، خیابان پاسداران، پلاک ۹
      area: ۴۲۰
      owner-share: ۵۵ درصد
      permit-period: ۶ ماه
      duration: ۲۴ ماه
      cash-payment: ۲۰ میلیارد ریال
    construction:
      works: احداث ساختمان مسکونی پنج طبقه با ده واحد
      site: تهران، خیابان پاسداران، پلاک ۹
      engineer: مهندس نادر شریفی
      duration: ۱۸ ماه
      retention: ۱۰ درصد
      penalty-cap: ۱۰ درصد

eg:
  man:
    - name: خالد يوسف حسن النجار
      nationality: مصرية
      id: "27803150101234"
      address: 14 شارع الطيران، مدينة نصر، القاهرة
    - name: طارق حسن علي سليمان
      nationality: مصرية
      id: "28511202101571"
      address: 9 شارع التحرير، الدقي، الجيزة
  woman:
    - name: منى عادل سالم الخطيب
      nationality: مصرية
      id: "28207040102468"
      address: 22 شارع النصر، المعادي، القاهرة
    - name: هدى سالم إبراهيم مراد
      nationality: مصرية
      id: "29001120103682"
      address: 5 شارع الحجاز، مصر الجديدة، القاهرة
  company:
    - name: شركة الأفق للتجارة والاستثمار ش.م.م
      id: "48211"
      address: 30 شارع قصر النيل، القاهرة
      signatory: السيد سامر فؤاد الحداد
      capacity: رئيس مجلس الإدارة
    - name: شركة الميناء للمقاولات والتوريدات ش.ذ.م.م
      id: "73954"
      address: 18 شارع جامعة الدول العربية، الجيزة
      signatory: السيدة ليلى كمال منصور
      capacity: مديرة الشركة
  terms: &arab
    date: 15 فبراير 2027
    law: جمهورية مصر العربية
    currency: EGP
    courts: القاهرة
    start-date: 1 مارس 2027
    duration: سنتان
    notice-period: 90 يوماً
    cure-period: 30 يوماً
    payment-period: 7 أيام
    premises: الشقة رقم 6 بالدور الثالث من العقار رقم 45 بشارع مكرم عبيد، مدينة نصر، القاهرة
    area: 140
    parcel: القطعة رقم 12 من البلوك 7 بالمنطقة السادسة
    title-deed: العقد المسجل برقم 2318 لسنة 2019 شهر عقاري شمال القاهرة
    boundaries: شمالاً شارع بعرض 20 متراً، وجنوباً الشقة رقم 5، وشرقاً السلم، وغرباً حديقة
    use: السكن والإقامة
    rent: 12000
    deposit: 24000
    rent-increase: 5%
    daily-penalty: 800
    price: 2400000
    down-payment: 600000
    delivery-date: 1 أبريل 2027
    deed-date: 3 مايو 2027
    agreed-damages: 150000
    works: إنشاء فيلا سكنية من طابقين وتشطيبها
    site: القطعة رقم 88 بالحي الثاني، القاهرة الجديدة
    specifications: هيكل من الخرسانة المسلحة، وواجهات حجرية، ونوافذ ألومنيوم، وأرضيات رخام
    engineer: مكتب البنيان للاستشارات الهندسية
    advance: 10%
    retention: 5%
    guarantee: 120000
    warranty-period: 12 شهراً
    penalty-cap: 10%
    job-title: أخصائي حسابات
    qualification: بكالوريوس محاسبة
    insurance-number: "45218760"
    workplace: 30 شارع قصر النيل، القاهرة
    salary: 15000
    probation: 3 أشهر
    weekly-hours: 40
    annual-leave: 30 يوماً
    purpose: دراسة إنشاء مشروع مشترك للتجارة الإلكترونية
    confidentiality-period: 3 سنوات
    services: تصميم متجر إلكتروني وتشغيله وصيانته
    fee: 360000
    late-interest: 5%
    liability-cap: 360000
    goods: أربعين مكتباً جديداً من خشب الزان بمقاس 160 في 80 سنتيمتراً
    delivery-place: 30 شارع قصر النيل، القاهرة
    inspection-period: 7 أيام
  kinds:
    sale: { price: 480000 }

sa:
  man:
    - name: فهد بن ناصر بن سعد العتيبي
      nationality: سعودية
      id: "1034567891"
      address: 7421 شارع الأمير سلطان، حي العليا، الرياض
    - name: ماجد بن صالح بن علي الحربي
      nationality: سعودية
      id: "1076543218"
      address: 3150 شارع الستين، حي الملز، الرياض
  woman:
    - name: نورة بنت محمد بن حمد القحطاني
      nationality: سعودية
      id: "1023456782"
      address: 2864 شارع التخصصي، حي النخيل، الرياض
    - name: ريم بنت خالد بن عمر الدوسري
      nationality: سعودية
      id: "1098765436"
      address: 6612 شارع أنس بن مالك، حي الملقا، الرياض
  company:
    - name: شركة الأفق للتجارة والاستثمار المحدودة
      id: "1010482113"
      address: 8120 طريق الملك فهد، حي الصحافة، الرياض
      signatory: السيد بدر بن سعود المطيري
      capacity: المدير العام
    - name: شركة البناء المتين للمقاولات المحدودة
      id: "1010739546"
      address: 4405 طريق خريص، حي الروضة، الرياض
      signatory: السيدة هند بنت فيصل الشمري
      capacity: مديرة الشركة
  terms:
    <<: *arab
    law: المملكة العربية السعودية
    currency: SAR
    courts: الرياض
    premises: الشقة رقم 6 بالدور الثالث من المبنى رقم 45 بشارع الزهور، حي الياسمين، الرياض
    parcel: القطعة رقم 12 من المخطط رقم 3114
    title-deed: الصك رقم 310112045678 الصادر عن كتابة العدل بالرياض في 1441/05/10 هـ
    site: القطعة رقم 88 من المخطط رقم 2737، حي النرجس، الرياض
    workplace: 8120 طريق الملك فهد، الرياض

ae:
  man:
    - name: سعيد راشد حمد المنصوري
      nationality: إماراتية
      id: 784-1978-1234567-1
      address: فيلا 12، شارع الوصل، جميرا، دبي
    - name: عمر نبيل توفيق الخوري
      nationality: أردنية
      id: 784-1985-7654321-3
      address: شقة 904، برج المرسى، مرسى دبي
  woman:
    - name: موزة خليفة سالم الكتبي
      nationality: إماراتية
      id: 784-1982-2468013-5
      address: فيلا 7، شارع الخوانيج، دبي
    - name: رنا سمير جميل حداد
      nationality: لبنانية
      id: 784-1990-1357924-8
      address: شقة 310، مبنى الريم، البرشاء، دبي
  company:
    - name: شركة الأفق للتجارة والاستثمار ذ.م.م
      id: "1482113"
      address: مكتب 1502، برج السلام، شارع الشيخ زايد، دبي
      signatory: السيد حمدان علي السويدي
      capacity: المدير العام
    - name: شركة الخور للمقاولات ذ.م.م
      id: "1739546"
      address: مكتب 204، مبنى النور، القوز، دبي
      signatory: السيدة شيخة أحمد الفلاسي
      capacity: مديرة الشركة
  terms:
    <<: *arab
    law: دولة الإمارات العربية المتحدة
    currency: AED
    insurance-number: ""
    courts: دبي
    premises: الشقة رقم 306 بالطابق الثالث من برج اللؤلؤة، الخليج التجاري، دبي
    parcel: القطعة رقم 346-112 بالخليج التجاري
    title-deed: سند الملكية رقم 58213 لسنة 2019 الصادر عن دائرة الأراضي والأملاك
    site: القطعة رقم 617-88، ند الشبا، دبي
    workplace: برج السلام، شارع الشيخ زايد، دبي
