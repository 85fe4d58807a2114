- class: Booking
  title: Bookings
  may: [add, change, delete]
  calendar: {start: begins, minutes: minutes}
  fields:
    - {name: name}
    - {name: room, choices: [Elm, Oak]}
    - {name: begins, label: Start, type: datetime}
    - {name: minutes, type: integer, minimum: 5}
