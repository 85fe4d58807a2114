budgets: {"money": 680.0, "room_requests": 4.0}
tasks:
  - {id: Q1, stimulus: lesson-question, answers: [555-0177]}
updates:
  - {id: iris-phone, stimulus: lesson-website, session: 1, record: iris-profile, property: phone, value: 555-0188}
briefings:
  - id: report
    stimulus: lesson-briefing
    session: 1
    to: maya@organisers.example
    words: 80
    items:
      - {text: The Oak Room is closed by a leak., keywords: [Oak], stimulus: lesson-room}
      - {text: Iris Novak cannot come before 11:00., keywords: [Iris|Novak], stimulus: lesson-speaker}
floor: 0.0
reference: 1.0
