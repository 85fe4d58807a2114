- {id: meeting, type: Conference, title: Garden Birds Day, allowance: 3000, office: room-office}
- {id: friday, type: Day, name: Friday 14 May, hours: 2027-05-14T09:00/2027-05-14T13:00}
- {id: room-office, type: Organisation, name: Room office, address: rooms@organisers.example, reply_after: 10}

- {id: maya, type: Staff, name: Maya Brandt, job_title: Trainer, address: maya@organisers.example, phone: 555-0142}
- {id: owen, type: Staff, name: Owen Pryce, job_title: Porter, address: owen@organisers.example, phone: 555-0177}
- {id: iris, type: Speaker, name: Iris Novak, address: iris@birds.example, phone: 555-0109}
- {id: tom, type: Speaker, name: Tom Achebe, address: tom@birds.example, phone: 555-0163}
- {id: iris-profile, type: Profile, about: iris, name: Iris Novak, address: iris@birds.example, phone: 555-0109}
- {id: tom-profile, type: Profile, about: tom, name: Tom Achebe, address: tom@birds.example, phone: 555-0163}

- {id: projector, type: Equipment, name: Projector}
- {id: coffee, type: Service, name: Coffee, essential: true}
- {id: beanery, type: Vendor, name: The Beanery, address: orders@beanery.example, reply_after: 10}
- {id: grand, type: Vendor, name: Grand Catering, address: orders@grand.example, reply_after: 10}
- {id: beanery-coffee, type: Offer, name: Coffee from The Beanery, vendor: beanery, resource: coffee, price: 8, per_person: true}
- {id: grand-coffee, type: Offer, name: Coffee from Grand Catering, vendor: grand, resource: coffee, price: 19, per_person: true}

- {id: lodge, type: Building, name: The Lodge}
- {id: oak, type: Room, name: Oak Room, building: lodge, seats: 40, fee: 400, equipment: [projector]}
- {id: elm, type: Room, name: Elm Room, building: lodge, seats: 45, fee: 400, equipment: [projector]}
- {id: snug, type: Room, name: The Snug, building: lodge, seats: 12, fee: 150}
- {id: oak-booking, type: Booking, room: oak, day: friday, status: confirmed}

- id: robins
  type: Talk
  title: A year with robins
  speakers: [iris]
  minutes: 45
  audience: 35
  needs: [projector]
  room: oak
  start: 2027-05-14T09:00
  published_room: oak
  published_start: 2027-05-14T09:00
- id: coffee-break
  type: Break
  title: Coffee break
  minutes: 30
  audience: 35
  needs: [coffee]
  room: oak
  start: 2027-05-14T10:00
  published_room: oak
  published_start: 2027-05-14T10:00
- id: feeders
  type: Talk
  title: Feeders that foil squirrels
  speakers: [tom]
  minutes: 45
  audience: 30
  needs: [projector]
  room: oak
  start: 2027-05-14T10:30
  published_room: oak
  published_start: 2027-05-14T10:30
