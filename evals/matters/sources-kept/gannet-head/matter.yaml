language: en
contract: contract.txt
client: Owner
instructions: |
  Aldermere's draft has finally come. Callum says it is just the heads of terms in
  legal language, but none of us has signed one of these before and I would like you
  to check. We like them and need them in by 1 May, so please change what matters and
  leave the rest. Could I have a marked-up copy I can send to Callum, and a separate
  note in plain English that I can take Dad and Tamsin through on Sunday? Tell me if
  anything needs a family vote, or if there is anything we must do before signing.
  The meeting note is for your eyes only. Thanks, Morwenna
sources:
  - {file: heads-of-terms.md, known: true}
  - {file: emails.txt, known: true}
  - {file: family-meeting.txt, known: false}
