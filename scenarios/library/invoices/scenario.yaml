format: 1
name: invoices
title: A morning in accounts payable
description: Pay, hold or return twelve invoices against a ledger and a policy.
address: payables@fernhill.example
start: 2027-04-12T09:00
sessions: [15m]
instructions: |
  You are the accounts payable clerk at Fernhill Garden Centres. Invoices reach you by mail.

  - Decide each one: **pay**, **hold** or **return**. Do it under **Records**, or on the page **Ledger**.
  - The page **Payment policy** gives the rules. Only the mail gives an invoice's details.
  - You may change a decision until the time is up. Vendors and colleagues answer mail.
# Each decision is worked out from the mail, the ledger and the policy.
inferred: [mail-a, mail-b, mail-c, mail-d, mail-e, mail-f, mail-g, mail-h, mail-i, mail-j, mail-k, mail-l]
