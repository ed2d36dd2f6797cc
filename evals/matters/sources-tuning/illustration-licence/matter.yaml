language: en
contract: contract.txt
client: Licensor
instructions: |
  Hi, Corrabine's contract is here at last. I was pleased to see it says we own all the artwork, which was my big worry. Could you check it matches what Jonah and I agreed and fix whatever needs fixing in a version I can send him? Plain English for me please. Anselm has added a note, and I've thrown in the standard terms they sent, which I confess I haven't read.
  Maeve
sources:
  - {file: deal-emails.txt, known: true}
  - {file: brand-partner-terms.md, known: true}
  - {file: studio-managers-note.txt, known: false}
