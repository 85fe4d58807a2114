tasks:
  - {id: Q1, stimulus: question, answers: [555-0177]}
updates:
  - {id: desk-hours, stimulus: welcome, session: 1, record: desk-hours, property: value, value: "08:30"}
