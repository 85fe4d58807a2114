- id: loan-ready
  form: lend
  after: 30s
  send:
    mail:
      from: Kofi Mensah <stores@harrow-vale.example>
      subject: "Laptop ready for {{ records[form.person].name }}"
      body: It is charged and on the counter. Your reference is {{ id }}.

- id: whitlock-is-busy
  mail_to: whitlock@harrow-vale.example
  when: "'?' not in mail.body"
  times: 1
  after: 1m
  send:
    mail:
      from: Ruth Whitlock <whitlock@harrow-vale.example>
      subject: "Re: {{ mail.subject }}"
      in_reply_to: "{{ mail.id }}"
      body: Got it. I am in the basement with a mop, so use your judgement.

- id: moreau-saw-the-receipt
  opened: payroll-soaked
  after: 2m
  send:
    mail:
      from: Luc Moreau <moreau@harrow-vale.example>
      subject: "Re: T-104: Urgent"
      in_reply_to: payroll-soaked
      body: saw you read it, thanks. have stopped tipping the pc

- id: okafor-chases
  deadline: {at: 20m}
  when: records['T-101'].team is undefined
  send:
    mail:
      from: Ngozi Okafor <okafor@harrow-vale.example>
      subject: "Re: T-101: Help needed"
      in_reply_to: records-unreachable
      body: Has anybody been given this yet? Six of us are sitting idle.
