language: en
contract: contract.txt
client: Manufacturer
instructions: |
  Larkhollow's new counsel sent this and calls it a tidy-up of what we already have plus the term sheet. The prices look right to me. Please send me a redline I can forward and a short note for me and Ines. They are our biggest account, so be firm where it counts and polite throughout. I've attached what I could find in the file.
  Marten
sources:
  - {file: amendment-2.txt, known: true}
  - {file: renewal-term-sheet.md, known: true}
  - {file: cfo-email.txt, known: false}
