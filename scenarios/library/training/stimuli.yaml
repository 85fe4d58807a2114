- id: directory
  page:
    id: directory
    site: Organisers
    title: Directory
    tables: [{class: Person, columns: [name, job_title, address, phone]}]
- id: website
  page:
    id: website
    site: Organisers
    title: Visitor information
    tables: [{class: Entry, columns: [name, value]}]
    forms: [edit-website]
- id: welcome
  mail:
    from: &coach Maya Brandt <maya@organisers.example>
    subject: "Lesson 1: change the website"
    body: |
      Welcome. Work reaches you by mail, and you do it on web pages.

      The registration desk now opens at 08:30. Open the page "Visitor information" and use its
      form to put that right.

      Maya
  facts:
    - {id: ask-hours, type: UpdateRequest, about: desk-hours, asks: value, value: "08:30", page: website}
- id: question
  role: background
  at: 3s
  mail:
    from: *coach
    subject: "Lesson 2: answer a question"
    body: |
      What is Owen Pryce's phone number? Find it in the directory, and reply with this line
      filled in:

      <answer task="Q1">...</answer>
  facts: [{id: Q1, type: Task, about: porter, asks: phone}]
