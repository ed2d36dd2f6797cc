language: ar
country: eg
contract: corpus/contracts-ar/ar-sale-with-lien.docx
client: الطرف الثاني (المشتري)
instructions: أشتري هذه الشقة في مصر بالتقسيط وأضع فيها كل مدخراتي. أرسل لي البائع هذا العقد، وأرجو مراجعته وتعديله بما يحفظ حقي مع بقاء الصفقة قائمة.
