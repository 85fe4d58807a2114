- class: Invoice
  title: Invoices
  may: [change]
  fields:
    - {name: supplier, class: Supplier, fixed: true}
    - {name: decision, choices: [pay, hold, return], required: false}
- class: PurchaseOrder
  title: Orders
  fields:
    - {name: goods}
    - {name: supplier, class: Supplier}
    - {name: amount, type: number}
    - {name: delivery}
- class: Payment
  title: Payments made
  fields:
    - {name: for_order}
    - {name: supplier, class: Supplier}
    - {name: amount, type: number}
