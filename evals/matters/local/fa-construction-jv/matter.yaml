language: fa
country: ir
contract: corpus/contracts-fa/fa-construction-jv.docx
client: مالکین (طرف اول)
instructions: ما مالک یک خانه قدیمی در تهران هستیم و می‌خواهیم با یک سازنده مشارکت کنیم. این ملک تمام دارایی خانواده است. لطفاً قرارداد را از طرف ما بررسی کنید و هر جا لازم است اصلاح کنید، بی‌آنکه معامله به هم بخورد.
