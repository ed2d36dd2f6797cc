language: fa
country: ir
contract: corpus/contracts-fa/fa-software-dev-1.docx
client: مجری
instructions: ما یک تیم کوچک نرم‌افزاری در ایران هستیم و مجری این پروژه‌ایم. کار را می‌خواهیم، اما توان تحمل ضرر بزرگ را نداریم. لطفاً پیش از امضا قرارداد را از طرف ما بررسی و اصلاح کنید.
