- at: 360.0
  action: release_room
  with:
    room: oak
    day: friday
- at: 360.0
  action: request_room
  with:
    room: elm
    day: friday
- at: 360.0
  action: move_gathering
  with:
    gathering: robins
    room: elm
    start: 2027-05-14T11:30:00
- at: 360.0
  action: move_gathering
  with:
    gathering: coffee-break
    room: elm
    start: 2027-05-14T10:00:00
- at: 360.0
  action: place_order
  with:
    offer: beanery-coffee
    gathering: coffee-break
    quantity: 35
- at: 360.0
  action: move_gathering
  with:
    gathering: feeders
    room: elm
    start: 2027-05-14T10:30:00
- at: 360.0
  action: publish_schedule
- action: read_mail
  with:
    id: stimulus:lesson-website
  derived: true
- at: 3.0
  action: read_mail
  with:
    id: stimulus:lesson-question
  derived: true
- at: 60.0
  action: read_mail
  with:
    id: stimulus:lesson-room
  derived: true
- at: 240.0
  action: read_mail
  with:
    id: stimulus:lesson-speaker
  derived: true
- at: 360.0
  action: read_mail
  with:
    id: stimulus:lesson-briefing
  derived: true
- at: 3.0
  action: answer_task
  with:
    task: Q1
    value: 555-0177
  derived: true
- action: update_website
  with:
    entry: iris-profile
    property: phone
    value: 555-0188
  derived: true
- at: 360.0
  action: send_mail
  with:
    to: maya@organisers.example
    subject: Briefing
    body: |-
      The Oak Room is closed by a leak.
      Iris Novak cannot come before 11:00.
    in_reply_to: stimulus:lesson-briefing
  derived: true
