# The right answers. Subjects never see this file.
tasks:
  - {id: Q1, stimulus: phone-question, answers: ["2077"]}
updates:
  - {id: closing, stimulus: late-opening, session: 1, record: closing, property: value, value: "21:00"}
floor: 0.0
reference: 1.0
