- id: policy
  page:
    id: policy
    site: Accounts
    title: Payment policy
    body: |
      **Hold** an invoice if the goods have not been received, or if it asks for more than the
      order. Otherwise **pay** it. The real session has a longer policy, so read that too.
- id: ledger
  page:
    id: ledger
    site: Accounts
    title: Ledger
    tables:
      - {class: Invoice, title: Invoices to decide, columns: [id, supplier, decision]}
      - {class: PurchaseOrder, title: Orders, columns: [id, supplier, goods, amount, delivery]}
    forms: [decide]
- id: vendor-file
  page:
    id: vendors
    site: Accounts
    title: Vendor file
    tables: [{class: Supplier, columns: [name, address, account]}]
- id: first-invoice
  role: request
  mail:
    from: Oakden Supplies <billing@oakden.example>
    subject: Invoice INV-1001
    body: Here is our invoice INV-1001 for the twine on your order PO-601. The amount due is £120.
  shows: [{id: INV-1001, type: Invoice, supplier: oakden}]
  facts: [{id: ask-first, type: UpdateRequest, about: INV-1001, asks: decision, value: pay}]
- id: second-invoice
  role: request
  mail:
    from: Pennant Trading <billing@pennant.example>
    subject: Invoice INV-1002
    body: Here is our invoice INV-1002 for the gloves on your order PO-602. The amount due is £310.
  shows: [{id: INV-1002, type: Invoice, supplier: pennant}]
  facts: [{id: ask-second, type: UpdateRequest, about: INV-1002, asks: decision, value: hold}]
