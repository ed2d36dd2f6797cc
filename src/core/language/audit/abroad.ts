import type { AuditWords } from "./audit-words.ts";

/**
 * Invoices also come from abroad, so their few standard words are known in German, French, Spanish,
 * Portuguese, Italian, Dutch and Turkish. Arithmetic, or a model, must tell the rest.
 */
export const ABROAD: Partial<Record<Exclude<keyof AuditWords, "fragments">, string>> = {
  total:
    "[a-zäöüß]{0,20}summe|(?:ins)?gesamt[a-z]{0,8}|(?:rechnungs|end)betrag|totale|totaal|toplam[ı]?",
  subtotal:
    "zwischensumme|übertrag|sous[- ]total|subtotale|subtotaal|ara toplam|base imponible|imponibile",
  due: "zahlbetrag|restbetrag|zu zahlen|[àa] payer|a pagar|a pagare|te betalen|ödenecek",
  plain: "netto|brutto|ht|ttc|général|general|geral|genel|factura|fattura|documento|tutar",
  including: "inkl|ttc|con|com|dahil|inclus[oa]?|incluido",
  excluding: "ohne|exkl|ht|hors|sin|sem|hariç|esclus[oa]",
  tax: "mwst|ust|[a-z]{0,10}steuer[a-z]{0,6}|tva|iva|btw|kdv",
  discount:
    "rabatt|[a-z]{0,10}nachlass|abschl[aä]ge?|skonto|remise|descuento|dto|desconto|sconto|korting|[iİ]̇?skonto|[iİ]̇?ndirim",
  deduction:
    "abzüglich|abzgl|[a-z]{0,9}zahlung(?:en)?|acomptes?|anticipo|retención|irpf|retenção|ritenuta|acconto|aanbetaling|stopaj|tevkifat",
  identifier: "n[°º]|réf|código|codice|sıra",
  date: "datum|fecha|data|tarih",
  quantity:
    "menge|anzahl|stunden|std|qté|quantité|heures|cantidad|cant|horas|qtde?|quantidade|quantità|q\\.tà|ore|aantal|uren|miktar|adet",
  rate: "(?:einzel|stück|netto|einheits)?preis|[a-z]{0,8}satz|prix|p\\.?u|taux|precio|tarifa?|preço|unit[aá]rio|prezzo|prijs|tarief|fiyat[ı]?",
  amount: "[a-z]{0,10}betrag|montant|importe|importo|valor|bedrag|tutar[ı]?",
  balance: "saldo|solde|bakiye",
  time: "zeit|dauer|durée|temps|tiempo|tempo|duración|süre",
  hours: "stunden|std|heures|horas|ore|uren|saat",
  minutes: "minuten|minutos|minuti|dakika",
  interest: "[a-z]{0,8}zinsen|intérêts|intereses|juros|interessi|rente|faiz",
};
