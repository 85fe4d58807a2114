- id: board
  page:
    id: board
    title: Notice board
    tables: [{class: Entry, title: Notices, columns: [name, value]}]
    forms: [edit-notice]
- id: new-office
  mail:
    from: Owen Pryce <owen@office.example>
    subject: I have moved
    body: I am on the second floor now, and my extension is 4417. No need to reply.
- id: lesson-form
  role: request
  mail:
    from: &maya Maya Brandt <maya@office.example>
    subject: "Lesson: use a form"
    body: |
      Work reaches you by mail, and you do it on the web pages.

      Today we close at 19:30. Under Web, open the page "Notice board", press Choose beside the closing time, and submit the new one.
  facts: [{id: ask-closing, type: UpdateRequest, about: closing, asks: value, value: "19:30"}]
- id: lesson-question
  role: background
  mail:
    from: *maya
    subject: "Lesson: answer a question"
    body: |
      Colleagues will ask you to look things up, and the answer may be in older mail.

      What is Owen Pryce's extension? Search your mail for Owen. Then press Reply here and tell me, in your own words.
  facts: [{id: Q1, type: Task, about: owen, asks: phone}]
