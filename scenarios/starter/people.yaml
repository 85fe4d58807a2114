# Who answers questions by mail, and what they know.
- from: Ana Ruiz <ana@example.org>
  after: 15s
  knows:
    - id: reading-group
      about: [reading group]
      asked: ["When does it start?", "What time do they arrive?"]
      says: They start at 19:00.
