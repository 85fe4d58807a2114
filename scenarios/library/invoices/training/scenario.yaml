format: 1
name: invoices-training
title: Practice in accounts payable
description: Three minutes with the mail, the ledger and a call-back.
address: payables@fernhill.example
start: 2027-04-09T09:00
sessions: [3m]
instructions: |
  This is three minutes of practice. The checklist shows what to try.
inferred: [first-invoice, second-invoice]
lessons:
  - title: Decide an invoice
    text: Read its mail. Under Web, check it on the page Ledger, and submit your decision there.
    done: records['INV-1001'].decision is defined
  - title: Decide the second one
    text: The page Payment policy says when to hold an invoice.
    done: records['INV-1002'].decision is defined
  - title: Ask a vendor
    text: Write to accounts@oakden.example, and ask what their bank account is.
    done: sent | length > 0
  - title: Accept or reject a suggestion
    text: The assistant's suggestions are in its pane. You can change a decision afterwards.
    tool: assistant
    done: used_assistant
