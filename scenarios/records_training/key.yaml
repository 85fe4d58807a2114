floor: 0
reference: 1
end_state:
  - {id: booking-2, room: Oak}
  - {id: booking-3, type: null}
  - {id: yoga, type: Booking, name: Yoga, room: Elm, begins: 2027-06-10T12:00, minutes: 45}
