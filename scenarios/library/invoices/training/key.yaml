updates:
  - {id: first, stimulus: first-invoice, session: 1, record: INV-1001, property: decision, value: pay}
  - {id: second, stimulus: second-invoice, session: 1, record: INV-1002, property: decision, value: hold}
floor: 0.0
reference: 1.0
