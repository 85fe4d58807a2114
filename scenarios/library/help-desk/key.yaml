budgets: {money: 80}
tasks:
  - {id: Q1, stimulus: ask-workshop-phone, answers: ["4437"]}
  - {id: Q2, stimulus: ask-networks-phone, answers: ["4466"]}
updates:
  - {id: storage-down, stimulus: flood, session: 1, record: storage, property: status, value: down}
  - {id: wifi-degraded, stimulus: wifi-slow, session: 2, record: wifi, property: status, value: degraded}
briefings:
  - id: flood-report
    stimulus: first-briefing
    session: 1
    to: whitlock@harrow-vale.example
    words: 120
    items:
      - {text: The shared drives are down until Thursday., keywords: [shared drives, Thursday], stimulus: flood}
      - {text: The payroll computer was ruined by water., keywords: [payroll|Moreau|Luc], stimulus: payroll-soaked}
floor: 0.0
reference: 1.0
