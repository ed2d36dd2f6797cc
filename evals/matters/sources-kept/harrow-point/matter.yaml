language: en
contract: contract.txt
client: Borrower
instructions: |
  Hi, loan docs from Harrow Point attached. Graham says it's their standard form and
  nobody ever changes it. I skimmed it on a plane and the rate and the amount look
  right. We really have to close April 1, so I need a redline tight enough that they
  can say yes in one turn, with short comments I can forward as they are. Separately,
  tell me what could actually kill us and what I need Ruth or the board for. I've
  included my last board update for background, which obviously stays between us.
  First time taking on debt this size, so assume I know nothing. Nadia
sources:
  - {file: term-sheet.md, known: true}
  - {file: diligence-emails.txt, known: true}
  - {file: board-update.txt, known: false}
