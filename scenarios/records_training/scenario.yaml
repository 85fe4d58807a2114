name: records-training
title: Practice with records
sessions: [4m]
instructions: |
  This is practice. Work through the checklist, using the table of bookings.
lessons:
  - title: Change a value
    text: Find the choir's booking, click its room, and move it to Oak.
    done: "'booking-2' in records and records['booking-2'].room == 'Oak'"
  - title: Delete a record
    text: Press Week, open the chess club's booking, and delete it. Undo would bring it back.
    done: "'booking-3' not in records"
  - title: Add a record
    text: Add a booking named Yoga, in Elm, on 10 June 2027 at 12:00 for 45 minutes.
    done: "'yoga' in records.of('Booking') | map(attribute='name') | map('lower')"
  - title: Try the assistant
    text: >-
      Its pane is on the right. Accept, Edit or Reject its proposal there, or write to it if it can
      chat. A proposal changes nothing until you accept it, and it may be wrong.
    tool: assistant
    done: used_assistant
