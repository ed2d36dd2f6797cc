language: en
contract: contract.txt
client: Customer
instructions: |
  Hello, here are Quillmere's terms for the new payroll system, with the order form, my emails with Callum and a note from Finance. The commercials are done and I am told the order form protects us. Could you mark up the agreement so that I can send it straight back, and tell me separately what I need to worry about? We would like to sign next week, so nothing cosmetic please.
  Thanks, Odile
sources:
  - {file: order-form.md, known: true}
  - {file: emails-february.txt, known: true}
  - {file: finance-note.md, known: false}
