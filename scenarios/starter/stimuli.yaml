# Everything that is delivered. Without `at`, it is there from the start.
- id: board
  page:
    id: board
    title: Notice board
    body: What visitors see **at the door**.
    tables:
      - {class: Entry, title: Notices, columns: [name, value]}
      - {class: Person, title: Staff, columns: [name, address, phone]}
    forms: [edit-notice]

- id: late-opening
  role: request
  mail:
    from: Ana Ruiz <ana@example.org>
    subject: Late opening
    body: |
      The reading group is here tonight, so we close at 21:00. Could you change the board?
  # What the prose tells, as data. Simulated subjects learn it by opening the mail.
  facts:
    - {id: ask-closing, type: UpdateRequest, about: closing, asks: value, value: "21:00"}

- id: phone-question
  role: background
  at: 20s
  mail:
    from: Ana Ruiz <ana@example.org>
    subject: Ben's number
    body: What is Ben's extension?
  facts:
    - {id: Q1, type: Task, about: ben, asks: phone}
