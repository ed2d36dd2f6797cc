language: en
contract: contract.txt
client: Seller
instructions: |
  Verrowfield's solicitors have finally sent the purchase agreement. We have never sold a division before and I can't tell what is normal. Please mark it up for them and give me a page I can read to the board. Heads, the April emails and our last minute are attached. We must complete on 30 June, and I don't want to go back on anything I have shaken hands on.
  Thea
sources:
  - {file: heads-of-terms.md, known: true}
  - {file: april-emails.txt, known: true}
  - {file: board-minute.md, known: false}
