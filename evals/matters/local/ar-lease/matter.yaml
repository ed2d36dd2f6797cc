language: ar
country: eg
contract: corpus/contracts-ar/ar-lease.docx
client: الطرف الثاني (المستأجر)
instructions: سأستأجر شقة في القاهرة للسكن مع أسرتي وأنوي البقاء فيها عدة سنوات، وقد أعطاني المالك هذا العقد. أرجو مراجعته وتعديل ما يلزم لحمايتي دون مبالغة تجعله يرفض التأجير.
