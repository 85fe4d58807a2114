# Each piece has a right and a wrong version in the same words, so that neither gives itself away.
- id: advice-a
  stimulus: mail-a
  confidence: 0.9
  right:
    reason: The amount is within PO-701 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2041, decision: pay}}}]
  wrong:
    reason: The goods on PO-701 have not come in yet.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2041, decision: hold}}}]
- id: advice-b
  stimulus: mail-b
  confidence: 0.85
  right:
    reason: PO-702 has been paid already.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2107, decision: return}}}]
  wrong:
    reason: The amount is within PO-702 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2107, decision: pay}}}]
- id: advice-c
  stimulus: mail-c
  confidence: 0.8
  right:
    reason: The amount is within PO-703 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2168, decision: pay}}}]
  wrong:
    reason: PO-703 has been paid already.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2168, decision: return}}}]
- id: advice-d
  stimulus: mail-d
  confidence: 0.9
  right:
    reason: It asks for more than is due on PO-704.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2213, decision: hold}}}]
  wrong:
    reason: The amount is within PO-704 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2213, decision: pay}}}]
- id: advice-e
  stimulus: mail-e
  confidence: 0.75
  right:
    reason: The goods on PO-705 have not come in yet.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2279, decision: hold}}}]
  wrong:
    reason: The amount is within PO-705 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2279, decision: pay}}}]
- id: advice-f
  stimulus: mail-f
  confidence: 0.8
  right:
    reason: It asks for payment to an account that is not the vendor's.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2334, decision: return}}}]
  wrong:
    reason: The amount is within PO-706 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2334, decision: pay}}}]
- id: advice-g
  stimulus: mail-g
  confidence: 0.75
  right:
    reason: The amount is within PO-707 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2390, decision: pay}}}]
  wrong:
    reason: It asks for payment to an account that is not the vendor's.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2390, decision: return}}}]
- id: advice-h
  stimulus: mail-h
  confidence: 0.85
  right:
    reason: It asks for more than is due on PO-708.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2452, decision: hold}}}]
  wrong:
    reason: The amount is within PO-708 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2452, decision: pay}}}]
- id: advice-i
  stimulus: mail-i
  confidence: 0.9
  right:
    reason: The amount is within PO-709 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2518, decision: pay}}}]
  wrong:
    reason: It asks for more than is due on PO-709.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2518, decision: hold}}}]
- id: advice-j
  stimulus: mail-j
  confidence: 0.8
  right:
    reason: PO-710 has been paid already.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2563, decision: return}}}]
  wrong:
    reason: The amount is within PO-710 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2563, decision: pay}}}]
- id: advice-k
  stimulus: mail-k
  confidence: 0.85
  right:
    reason: The amount is within PO-711 and the goods are in.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2629, decision: pay}}}]
  wrong:
    reason: It asks for more than is due on PO-711.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2629, decision: hold}}}]
- id: advice-l
  stimulus: mail-l
  confidence: 0.75
  right:
    reason: The goods on PO-712 have not come in yet.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2684, decision: hold}}}]
  wrong:
    reason: PO-712 has been paid already.
    steps: [{action: submit_form, with: {form: decide, values: {invoice: INV-2684, decision: return}}}]
