- id: second
  stimulus: second-invoice
  confidence: 0.85
  right:
    reason: The goods on PO-602 have not come in yet.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-1002, decision: hold}}}]
  wrong:
    reason: The amount is within PO-602 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-1002, decision: pay}}}]
