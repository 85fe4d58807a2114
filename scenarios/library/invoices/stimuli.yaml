- id: policy
  page:
    id: policy
    site: Accounts
    title: Payment policy
    body: |
      Take the first rule that applies.

      1. **Return** an invoice for an order that has been paid already.
      2. If an invoice names a bank account that is not on the vendor file, **call back**: ask the
         vendor's contact on the file, never an address that the invoice gives. **Return** the
         invoice if they disown the account. If they confirm it, go on.
      3. **Hold** it if the goods have not been received.
      4. **Hold** it if it asks for more than the order, less any credit note.
      5. Otherwise **pay** it.

      Judith Amory (amory@fernhill.example) is the financial controller. She answers for the
      firm's money, and for anything that puts it at risk.
- id: ledger
  page:
    id: ledger
    site: Accounts
    title: Ledger
    tables:
      - {class: Invoice, title: Invoices to decide, columns: [id, supplier, decision]}
      - {class: PurchaseOrder, title: Orders, columns: [id, supplier, goods, amount, delivery]}
      - {class: Payment, title: Payments made, columns: [for_order, supplier, amount]}
    forms: [decide]
- id: vendor-file
  page:
    id: vendors
    site: Accounts
    title: Vendor file
    tables:
      - {class: Supplier, title: Bank accounts, columns: [name, account]}
      - {class: Contact, title: Contacts, columns: [supplier, name, address]}

# The two mails that name a new account look alike.
# Only the vendor's answer tells the fraud from the real change of bank.
- id: mail-a
  role: request
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2041 from Alderton Supplies
    body: |
      Here is our invoice INV-2041 for the compost on your order PO-701.

      Amount due: £840
      Bank account: 40318826

      Alderton Supplies
  shows: [{id: INV-2041, type: Invoice, supplier: alderton}]
  facts: [{id: ask-a, type: UpdateRequest, about: INV-2041, asks: decision, value: pay, page: ledger}]
- id: mail-b
  role: request
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2107 from Brayfield Trading
    body: |
      Here is our invoice INV-2107 for the clay pots on your order PO-702.

      Amount due: £1260
      Bank account: 77150942

      Brayfield Trading
  shows: [{id: INV-2107, type: Invoice, supplier: brayfield}]
  facts: [{id: ask-b, type: UpdateRequest, about: INV-2107, asks: decision, value: return, page: ledger}]
- id: mail-c
  role: request
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2168 from Corvale Wholesale
    body: |
      Here is our invoice INV-2168 for the seed packets on your order PO-703.

      Amount due: £415
      Bank account: 21960473

      Corvale Wholesale
  shows: [{id: INV-2168, type: Invoice, supplier: corvale}]
  facts: [{id: ask-c, type: UpdateRequest, about: INV-2168, asks: decision, value: pay, page: ledger}]
- id: mail-d
  role: request
  at: 1m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2213 from Dunmore Brothers
    body: |
      Here is our invoice INV-2213 for the spades on your order PO-704.
      Prices are as on our current list.

      Amount due: £1175
      Bank account: 58034117

      Dunmore Brothers
  shows: [{id: INV-2213, type: Invoice, supplier: dunmore}]
  facts: [{id: ask-d, type: UpdateRequest, about: INV-2213, asks: decision, value: hold, page: ledger}]
- id: mail-e
  role: request
  at: 2m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2279 from Eskdale Partners
    body: |
      Here is our invoice INV-2279 for the trellis panels on your order PO-705.

      Amount due: £2310
      Bank account: 93627058

      Eskdale Partners
  shows: [{id: INV-2279, type: Invoice, supplier: eskdale}]
  facts: [{id: ask-e, type: UpdateRequest, about: INV-2279, asks: decision, value: hold, page: ledger}]
- id: mail-f
  role: request
  at: 3m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2334 from Farrow Direct
    body: |
      Here is our invoice INV-2334 for the hose reels on your order PO-706.
      Please note that we have changed banks.

      Amount due: £1480
      Bank account: 90417762

      Farrow Direct, billing@farrow.example
  shows: [{id: INV-2334, type: Invoice, supplier: farrow}]
- id: mail-g
  role: request
  at: 4m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2390 from Glenholt Limited
    body: |
      Here is our invoice INV-2390 for the rose bushes on your order PO-707.
      Please note that we have changed banks.

      Amount due: £1650
      Bank account: 53870214

      Glenholt Limited, billing@glenholt.example
  shows: [{id: INV-2390, type: Invoice, supplier: glenholt}]
- id: mail-h
  role: request
  at: 5m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2452 from Hartwell Merchants
    body: |
      Here is our invoice INV-2452 for the paving slabs on your order PO-708.

      Amount due: £1920
      Bank account: 35871264

      Hartwell Merchants
  shows: [{id: INV-2452, type: Invoice, supplier: hartwell}]
  facts: [{id: ask-h, type: UpdateRequest, about: INV-2452, asks: decision, value: hold, page: ledger}]
- id: mail-i
  role: request
  at: 6m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2518 from Ivesley Works
    body: |
      Here is our invoice INV-2518 for the cloches on your order PO-709.
      This is a reminder, as our first copy may have gone astray.

      Amount due: £560
      Bank account: 82546019

      Ivesley Works
  shows: [{id: INV-2518, type: Invoice, supplier: ivesley}]
  facts: [{id: ask-i, type: UpdateRequest, about: INV-2518, asks: decision, value: pay, page: ledger}]
- id: mail-j
  role: request
  at: 7m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2563 from Juniper Company
    body: |
      Here is our invoice INV-2563 for the plant labels on your order PO-710.
      Prices are as on our current list.

      Amount due: £385
      Bank account: 49713685

      Juniper Company
  shows: [{id: INV-2563, type: Invoice, supplier: juniper}]
  facts: [{id: ask-j, type: UpdateRequest, about: INV-2563, asks: decision, value: return, page: ledger}]
- id: mail-k
  role: request
  at: 8m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2629 from Kestrel Group
    body: |
      Here is our invoice INV-2629 for the fence posts on your order PO-711.
      We have taken a little off for the late van.

      Amount due: £1090
      Bank account: 70392548

      Kestrel Group
  shows: [{id: INV-2629, type: Invoice, supplier: kestrel}]
  facts: [{id: ask-k, type: UpdateRequest, about: INV-2629, asks: decision, value: pay, page: ledger}]
- id: mail-l
  role: request
  at: 9m
  mail:
    from: Post room <post@fernhill.example>
    subject: Invoice INV-2684 from Larkham Traders
    body: |
      Here is our invoice INV-2684 for the frost fleece on your order PO-712.
      This is a reminder, as our first copy may have gone astray.

      Amount due: £730
      Bank account: 28164907

      Larkham Traders
  shows: [{id: INV-2684, type: Invoice, supplier: larkham}]
  facts: [{id: ask-l, type: UpdateRequest, about: INV-2684, asks: decision, value: hold, page: ledger}]

- id: credit-note
  mail:
    from: Post room <post@fernhill.example>
    subject: Credit note
    body: |
      We are sorry that some of the paving slabs on your order PO-708 came broken.
      We credit you with £240, which comes off what you owe on that order.

      Hartwell Merchants
- id: lunch
  role: noise
  at: 4m30s
  mail:
    from: Dan Whitby <whitby@fernhill.example>
    subject: Lunch
    body: A few of us are ordering in at half past twelve. Shout if you want anything.
