# Written by a model. No lawyer has reviewed it.
invocation: بسم الله الرحمن الرحيم
opening:
  - weekday: إنه في يوم {weekday} الموافق {date}، حُرّر هذا العقد
    else: إنه بتاريخ {date}، حُرّر هذا العقد
  - place: " في {place}"
  - " بين كل من:"
ranks: [الطرف الأول, الطرف الثاني]
customary: { person: [nationality], company: [capacity] }
person:
  - { titled: "", man: "السيد/ ", woman: "السيدة/ " }
  - "{name}"
  - father: "، اسم الأب {father}"
  - nationality:
      man: "، وجنسيته {nationality}"
      woman company: "، وجنسيتها {nationality}"
      else: "، الجنسية {nationality}"
  - born: "، تاريخ الميلاد {born}"
  - register: ["، سجل تجاري رقم {register}", id: "، رقم التعريف {id}"]
    company: "، المقيدة في السجل التجاري برقم {id}"
    man woman:
      - { man: "، ويحمل ", woman: "، وتحمل " }
      - {
          national-id: "بطاقة الرقم القومي {id}",
          eg: "إثبات الشخصية رقم {id}",
          sa: "الهوية رقم {id}",
          else: "بطاقة الهوية رقم {id}",
        }
    else: "، رقم السجل أو الهوية {id}"
  - birth-certificate: "، شهادة ميلاد رقم {birth-certificate}"
  - man: "، المقيم في {address}"
    woman: "، المقيمة في {address}"
    company: "، ومقرها {address}"
    else: "، والعنوان {address}"
  - postcode: "، الرمز البريدي {postcode}"
  - phone: "، هاتف {phone}"
  - email: "، البريد الإلكتروني {email}"
  - signatory:
      - { woman-signs: "، وتمثل", else: "، ويمثل" }
      - { woman company: ها, else: ه }
      - " في هذا العقد {signatory}"
  - capacity: " بصفة {capacity}"
  - authority: " بموجب {authority}"
and: "؛ و"
party:
  - { other: "", else: "{rank}: " }
  - "{persons}، "
  - one:
      woman company: ويُشار إليها فيما بعد بـ«{role}».
      else: ويُشار إليه فيما بعد بـ«{role}».
    two:
      woman company: ويُشار إليهما فيما بعد مجتمعتين بـ«{role}»، وهما متضامنتان في التزاماتهما.
      else: ويُشار إليهما فيما بعد مجتمعَين بـ«{role}»، وهما متضامنان في التزاماتهما.
    woman: ويُشار إليهن فيما بعد مجتمعات بـ«{role}»، وهن متضامنات في التزاماتهن.
    company: ويُشار إليها فيما بعد مجتمعة بـ«{role}»، وهي متضامنة في التزاماتها.
    else: ويُشار إليهم فيما بعد مجتمعين بـ«{role}»، وهم متضامنون في التزاماتهم.
recitalsHeading: تمهيد
agreed: وبعد أن أقرّ الطرفان بأهليتهما وصفتهما للتعاقد، وبأن هذا التمهيد جزء لا يتجزأ من العقد، اتفقا على ما يأتي.
numbering: "المادة %1:"
closing: حُرّر هذا العقد في {articles} ومن {copies}، بيد كل متعاقد نسخة للعمل بموجبها، ووقّعه الطرفان بعد قراءته بحضور الشاهدين.
counted:
  articles: مادة|مواد|مادة|مادتين
  copies: نسخة أصلية|نسخ أصلية|نسخة أصلية|نسختين أصليتين
signatureHeading: { other: "{role}", else: "{rank} ({role})" }
signature:
  - "الاسم: {name}"
  - signatory:
      woman-signs: "المفوّضة بالتوقيع: {signatory}"
      else: "المفوّض بالتوقيع: {signatory}"
  - capacity: "الصفة: {capacity}"
  - company: "التوقيع والختم: __________________"
    else: "التوقيع: ____________________"
witnesses:
  - - الشاهد الأول
    - { first-witness: "{first-witness}", else: "الاسم: ____________________" }
    - { first-witness: "", else: "رقم الهوية: __________________" }
    - "التوقيع: ____________________"
  - - الشاهد الثاني
    - { second-witness: "{second-witness}", else: "الاسم: ____________________" }
    - { second-witness: "", else: "رقم الهوية: __________________" }
    - "التوقيع: ____________________"
kinds:
  property-sale: { title: عقد بيع عقار, roles: [البائع, المشتري] }
  commercial-lease: { title: عقد إيجار محل تجاري, roles: [المؤجر, المستأجر] }
  joint-development: { title: عقد مشاركة في البناء, roles: [المالك, المطوّر] }
  construction: { title: عقد مقاولة, roles: [صاحب العمل, المقاول] }
labels:
  name: اسم
  id: رقم سجل أو هوية
  address: عنوان
  signatory: المفوّض بالتوقيع عن
  of-party: "{label} {role}"
  unwritten: نص يلزم صياغته
  removed: رقم مادة محذوفة
  unsourced: يلزم تأكيده
  date: تاريخ العقد
  law: دولة القانون الواجب التطبيق
  courts: مقر المحكمة المختصة
  currency: العملة
  purpose: الغرض من الإفصاح
  duration: مدة العقد
  confidentiality-period: مدة السرية بعد الانتهاء
  notice-period: مهلة الإشعار
  cure-period: مهلة تصحيح الإخلال
  services: وصف الخدمات
  start-date: تاريخ البدء
  fee: إجمالي الأتعاب
  payment-period: مهلة السداد
  late-interest: النسبة السنوية لتعويض التأخير
  liability-cap: الحد الأقصى للمسؤولية
  job-title: الوظيفة
  workplace: مكان العمل
  salary: الأجر الشهري
  probation: فترة التجربة
  weekly-hours: ساعات العمل الأسبوعية
  annual-leave: الإجازة السنوية
  premises: وصف العقار
  use: غرض الاستعمال
  rent: الأجرة الشهرية
  deposit: مبلغ التأمين
  rent-increase: الزيادة السنوية في الأجرة
  goods: وصف البضاعة
  price: الثمن الإجمالي
  advance: نسبة الدفعة المقدمة
  delivery-date: تاريخ التسليم
  delivery-place: مكان التسليم
  inspection-period: مهلة الفحص
  warranty-period: مدة الضمان
  contract-title: عنوان العقد
  subject: موضوع العقد
  father: اسم والد
  nationality: جنسية
  register: رقم السجل التجاري
  birth-certificate: رقم شهادة ميلاد
  born: تاريخ ميلاد
  postcode: الرمز البريدي
  phone: هاتف
  email: البريد الإلكتروني
  capacity: صفة الموقّع عن
  authority: سند تمثيل
  qualification: المؤهل
  insurance-number: الرقم التأميني
  area: المساحة بالمتر المربع
  parcel: رقم القطعة والمخطط
  title-deed: سند الملكية ورقمه وتاريخه
  boundaries: الحدود الأربعة
  fixtures: الملحقات والتجهيزات
  works: وصف الأعمال
  site: موقع الأعمال
  specifications: المواد والمواصفات الفنية
  engineer: المهندس المشرف
  owner-share: نسبة حصة المالك
  builder-share: نسبة حصة المطوّر
  permit-period: مهلة استخراج الترخيص
  end-date: تاريخ الانتهاء
  allowances: البدلات والمزايا
  down-payment: المبلغ المدفوع عند التوقيع
  delivery-payment: المبلغ المدفوع عند التسليم
  balance: باقي الثمن
  cash-payment: المبلغ النقدي للمالك
  account: الحساب المصرفي للسداد
  key-money: بدل الخلو
  retention: نسبة المحتجز من المستخلصات
  guarantee: مبلغ ضمان حسن التنفيذ
  deed-date: موعد نقل الملكية
  notary: مكتب التوثيق
  daily-penalty: التعويض اليومي عن التأخير
  penalty-cap: الحد الأقصى لغرامة التأخير
  agreed-damages: مبلغ الشرط الجزائي
  non-compete: مدة عدم المنافسة
  place: مكان التوقيع
  arbitrator: اسم المحكّم وعنوانه
  first-witness: اسم الشاهد الأول ورقم هويته
  second-witness: اسم الشاهد الثاني ورقم هويته
  extra-copies: عدد النسخ الإضافية
clauses:
  confidentiality:
    heading: السرية
    text:
      - يلتزم كل طرف بالمحافظة على سرية ما يتلقاه من الطرف الآخر من معلومات غير معلنة، وبألا يستخدمها إلا لتنفيذ هذا العقد.
      - يجوز الإفصاح بحكم القانون، أو لمن يحتاج إلى المعلومات من العاملين والمستشارين الملتزمين بالسرية. ويظل هذا الالتزام قائماً بعد انتهاء العقد.
  termination:
    heading: فسخ العقد
    text:
      - لأي من الطرفين فسخ هذا العقد بإشعار كتابي إذا أخلّ الطرف الآخر بالتزام جوهري ولم يصحّح إخلاله خلال {cure-period} من تاريخ إعذاره كتابةً.
      - لأي من الطرفين، في حدود ما يجيزه القانون، إنهاء العقد إذا أُشهر إفلاس الطرف الآخر أو تقرّرت تصفيته.
      - لا يمسّ الفسخ الحقوق التي نشأت قبله ولا أحكام المادة {clause:law}، ولا الالتزامات التي تبقى بطبيعتها بعد انتهاء العقد.
  force-majeure:
    heading: القوة القاهرة
    text:
      - لا يُسأل أي طرف عن التأخر أو عدم التنفيذ الناشئ عن حادث خارج عن إرادته لا يمكن توقعه ولا دفعه. ولا يُعدّ نقص السيولة قوة قاهرة.
      - على الطرف المتأثر إخطار الطرف الآخر فوراً، والسعي إلى الحد من الأثر، واستئناف التنفيذ متى زال المانع. فإذا استحال التنفيذ نهائياً جاز لأي منهما إنهاء العقد بإشعار كتابي.
  notices:
    heading: الإشعارات
    text:
      - يتخذ كل طرف من عنوانه المبيّن في صدر هذا العقد موطناً مختاراً. وتكون الإشعارات كتابية، وتُسلَّم باليد مقابل إيصال أو بالبريد المسجل، وتنتج أثرها من تاريخ تسليمها.
      - على من يغيّر عنوانه إخطار الطرف الآخر كتابةً، وإلا صحّ إشعاره على عنوانه السابق.
  general:
    heading: أحكام عامة
    text:
      - يمثّل هذا العقد كامل اتفاق الطرفين بشأن موضوعه، ولا يُعدَّل إلا بمحرر موقّع منهما.
      - لا يجوز لأي طرف التنازل عن هذا العقد للغير دون موافقة كتابية من الطرف الآخر.
      - لا يُعدّ التأخر في استعمال حق تنازلاً عنه، ولا يؤثر بطلان أي شرط في صحة باقي الشروط.
  law:
    heading: القانون الواجب التطبيق وتسوية المنازعات
    text:
      - يخضع هذا العقد للقوانين المعمول بها في {law}.
      - يسعى الطرفان إلى تسوية أي نزاع ودياً، فإن تعذّر ذلك اختصت بنظره محاكم {courts}، ما لم يقضِ نص آمر باختصاص جهة أخرى.
