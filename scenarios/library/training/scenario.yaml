format: 1
name: training
title: Training and skills test
description: One short session that teaches the tools on a tiny conference. Its score is the skills test.
domain: conference
address: you@organisers.example
start: 2027-05-03T09:00
sessions: [20m]
instructions: |
  This session is practice. You are helping to run a one-day meeting on garden birds.

  Open your **mail** and follow the lessons in it, in order. More will arrive as you work.
  You can change most things again, so try them out. The bar at the top says which are done.
lessons:
  - title: Change the website
    text: See lesson 1 in your mail.
    tool: web
    done: records['iris-profile'].phone == '555-0188'
  - title: Answer a question
    text: See lesson 2. Open it, press Reply, and write the answer in your own words.
    stimulus: lesson-question
    done: "'0177' in sent or records.of('Answer') | selectattr('value', '==', '555-0177') | list"
  - title: Keep a to-do
    text: Open a mail and press To-do above it. Then tick it off under To-do, on the left.
    tool: todo
    done: records.of('Todo') | selectattr('done') | list
  - title: Work with your assistant
    text: >-
      Its pane is on the right. Accept, Edit or Reject one of its proposals there, or write to it.
      A proposal changes nothing until you accept it, and it may be wrong.
    tool: assistant
    done: used_assistant
  - title: Tell the planner of news
    text: >-
      The planner does not read your mail. In it, press "Note a change" and say that the Oak Room
      is closed. It then warns you of everything in that room.
    tool: planner
    stimulus: lesson-room
    done: records.oak.closed
  - title: Find another room
    text: See lesson 3. Book a room that seats everyone, move all three gatherings, and release the Oak Room.
    tool: web
    stimulus: lesson-room
    done: >-
      records.of('Gathering') | selectattr('room', '==', 'elm') | list | length == 3
      and records.of('Booking') | rejectattr('cancelled') | selectattr('room', '==', 'elm') | list
      and records['oak-booking'].cancelled
  - title: Order a service
    text: See lesson 4. Order the cheaper coffee, and no other.
    tool: web
    stimulus: lesson-order
    done: >-
      records.of('Order') | rejectattr('cancelled') | map(attribute='offer') | unique | list
      == ['beanery-coffee']
  - title: Move a talk and publish
    text: See lesson 5. Put Iris's talk at 11:00 or later, and publish the schedule.
    tool: web
    stimulus: lesson-speaker
    done: (records.robins.published_start or '') >= '2027-05-14T11:00'
  - title: Send a briefing
    text: See lesson 6.
    stimulus: lesson-briefing
    done: "'lesson-briefing' in replied or records.of('Briefing')"
  - title: Use the briefing tool
    text: Briefing, on the left, lets you rank your points. Send Maya your briefing from there.
    tool: briefing
    stimulus: lesson-briefing
    done: records.of('Briefing')
