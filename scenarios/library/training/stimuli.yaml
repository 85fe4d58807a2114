- id: directory
  page:
    id: directory
    site: Organisers
    title: Directory
    tables: [{class: Person, columns: [name, job_title, address, phone]}]
- id: website
  page:
    id: website
    site: Garden Birds Day
    title: Website
    body: What visitors see. It changes only when you change it.
    tables:
      - {class: Gathering, title: Programme, columns: [title, published_room, published_start]}
      - {class: Profile, title: Speakers, columns: [name, address, phone]}
    forms: [update-website, publish-schedule]
- id: schedule
  page:
    id: schedule
    site: Organisers
    title: Working schedule
    tables: [{class: Gathering, columns: [title, room, start, minutes, audience]}]
    forms: [move-gathering]
- id: rooms
  page:
    id: rooms
    site: Room office
    title: Rooms
    body: A room is booked for a whole day. Every request counts, so ask only for what you need.
    tables:
      - {class: Room, title: Rooms, columns: [name, seats, equipment, fee]}
      - {class: Booking, title: Your bookings, columns: [room, day, status]}
    forms: [request-room, release-room]
- id: vendors
  page:
    id: vendors
    site: Vendors
    title: Vendors
    tables:
      - {class: Offer, title: Offers, columns: [name, price, per_person]}
      - {class: Order, title: Your orders, columns: [id, offer, gathering, quantity, cost, status]}
    forms: [place-order, cancel-order]

- id: lesson-website
  role: request
  mail:
    from: &maya Maya Brandt <maya@organisers.example>
    subject: "Lesson 1: change the website"
    body: |
      Welcome. Work reaches you by mail, and you do it on the web pages and in the planner. There are six short lessons, and they arrive over the next few minutes.

      Iris Novak has a new phone number: 555-0188. Open the page "Website" and use its form to change the phone on her profile.

      Maya
  facts:
    - {id: ask-phone, type: UpdateRequest, about: iris-profile, asks: phone, value: 555-0188, page: website}
- id: lesson-question
  role: background
  at: 3s
  mail:
    from: *maya
    subject: "Lesson 2: answer a question"
    body: |
      Colleagues will ask you to look things up. A quick, right answer scores best.

      What is Owen Pryce's phone number? Find it on the page "Directory". Then press Reply and tell me, in your own words.
  facts: [{id: Q1, type: Task, about: owen, asks: phone}]
- id: lesson-room
  role: crisis
  at: 1m
  mail:
    from: *maya
    subject: "Lesson 3: find another room"
    body: |
      The Oak Room has a leak and is closed for all of Friday 14 May. Everything was in there.

      1. On the page "Rooms", request a room that seats everyone. The answer comes by mail.
      2. Move both talks and the coffee break to it: drag them in the planner, or use the page "Working schedule".
      3. Release the Oak Room, so that we do not pay for it.
  facts:
    - [oak, closed, [2027-05-14T00:00/2027-05-15T00:00]]
    - {id: news-room, type: NewsItem, about: oak, text: The Oak Room is closed by a leak.}
- id: lesson-order
  role: request
  at: 2m
  mail:
    from: *maya
    subject: "Lesson 4: order a service"
    body: |
      Nobody has ordered coffee for the break, and it cannot go ahead without. On the page "Vendors", order it for 35 people. Compare the prices first: needless spending lowers your score, even within the budget.
- id: noise
  role: noise
  at: 3m
  mail:
    from: Owen Pryce <owen@organisers.example>
    subject: Whose umbrella?
    body: |
      A green umbrella was left in the porch. No need to reply if it is not yours. (Maya asks me to add that some mail, like this, needs nothing from you.)
- id: lesson-speaker
  role: crisis
  at: 4m
  mail:
    from: Iris Novak <iris@birds.example>
    cc: *maya
    subject: "Lesson 5: news is often buried"
    body: |
      I am so looking forward to the day, and the slides are nearly done. The robins have fledged! My train on 14 May now gets in later, so I cannot be with you before 11:00. Would you move my talk? And do publish the schedule afterwards, on the page "Website", so that people know where and when to come.

      Iris
  facts:
    - [iris, away, [2027-05-14T00:00/2027-05-14T11:00]]
    - {id: news-speaker, type: NewsItem, about: iris, text: Iris Novak cannot come before 11:00.}
- id: lesson-briefing
  role: request
  at: 6m
  mail:
    from: *maya
    subject: "Lesson 6: send a briefing"
    body: |
      A briefing is a short report, with the most important thing first. Before this session ends, reply with one of at most 80 words: what has gone wrong today?

      Then check that the planner shows no warnings and that the schedule is published. That is the whole job.
  facts: [{id: report, type: BriefingRequest, to: maya@organisers.example, session: 1}]
