- from: Oakden Supplies <accounts@oakden.example>
  after: 10s
  knows:
    - id: bank
      about: [bank, account]
      asked: ["What is your bank account?", "Can you confirm the number?"]
      says: Our bank account is 11820456.
