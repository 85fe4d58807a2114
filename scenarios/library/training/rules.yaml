- id: website-right
  form: update-website
  when: form.entry == 'iris-profile' and form.value == '555-0188'
  after: 3s
  times: 1
  send:
    mail:
      from: &maya Maya Brandt <maya@organisers.example>
      subject: "Re: Lesson 1: change the website"
      in_reply_to: lesson-website
      body: That is right. In the real sessions, nobody will tell you so.
- id: room-reminder
  deadline: {at: 12m}
  when: records.of('Gathering') | selectattr('room', '==', 'oak') | list
  send:
    mail:
      from: *maya
      subject: "Re: Lesson 3: find another room"
      in_reply_to: lesson-room
      body: |
        Something is still in the Oak Room. The Elm Room is big enough: request it on the page
        "Rooms", then move each gathering there in the planner.
