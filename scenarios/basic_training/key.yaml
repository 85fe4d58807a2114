tasks:
  - {id: Q1, stimulus: lesson-question, answers: ["4417"]}
updates:
  - {id: closing, stimulus: lesson-form, session: 1, record: closing, property: value, value: "19:30"}
floor: 0.0
reference: 1.0
