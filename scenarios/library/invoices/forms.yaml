- id: decide
  title: Decide an invoice
  description: A later decision replaces an earlier one.
  fields:
    - {name: invoice, label: Invoice, class: Invoice}
    # Not "reject", which subjects would confuse with the button that turns advice down.
    - {name: decision, label: Decision, choices: [pay, hold, return]}
  effects:
    - ["{{ form.invoice }}", decision, "{{ form.decision }}"]
