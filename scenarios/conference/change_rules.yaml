# What may differ between conference scenarios that are to be compared.
# `backstory` limits the world before the first session, and `crisis` limits what stimuli do to it.

- class: Conference
  backstory: {same_count: true, minimum: 1, maximum: 1}
  crisis: &fixed {change: false}
- {class: Conference, property: office, crisis: *fixed}
- class: Conference
  property: closed
  crisis:
    delete: false
    steps: Leave enough hours on the other days for the gatherings that lose theirs.
- class: Conference
  property: allowance
  crisis:
    same_count: true
    steps: Check that the reference plan still fits the allowance.

- class: Day
  backstory: {minimum: 1, same_count: true, pilot: true}
  crisis: *fixed
- class: Day
  property: hours
  backstory: &one {minimum: 1, maximum: 1}
  crisis: *fixed

- class: Gathering
  backstory: {minimum: 1, same_count: true, pilot: true}
  crisis:
    delete: false
    pilot: true
    steps: Give a new gathering its length, audience and needs, and leave it unplaced.
# These are the subject's to change. A stimulus that set one would overwrite their work.
- class: Gathering
  property: [room, start, published_room, published_start]
  crisis: *fixed
- {class: Gathering, property: [importance, title, track, host], crisis: *fixed}
- class: Gathering
  property: minutes
  backstory: *one
  crisis: {same_count: true, steps: Check that it still fits in a day and in its own windows.}
- class: Gathering
  property: audience
  crisis: {same_count: true, steps: Keep a room that seats two thirds of the new audience.}
- class: Gathering
  property: needs
  crisis: {steps: "See that a room has each new need, or that a vendor offers it."}
- class: Gathering
  property: within
  crisis: {steps: Leave a time at which all its speakers can come.}
- class: Gathering
  property: follows
  crisis: {steps: See that no chain of gatherings leads back to its start.}
- class: [Talk, Keynote]
  property: speakers
  crisis: {minimum: 1}

- class: Building
  backstory: {same_count: true}
  crisis: *fixed
- class: Room
  backstory: {minimum: 1, same_count: true}
  crisis: {delete: false, pilot: true}
- class: Room
  property: [building, area, managed_by]
  crisis: *fixed
- class: Room
  property: seats
  backstory: *one
  crisis: {same_count: true}
- class: Location
  property: closed
  crisis: {steps: Leave enough rooms that can be booked for the gatherings that lose theirs.}

- class: [Booking, Order]
  crisis: *fixed
- {class: Booking, property: [room, day], backstory: *one}
- {class: Booking, property: [room, day, status, cancelled], crisis: *fixed}
- {class: Order, property: [offer, gathering], backstory: *one}
- {class: Order, property: [offer, gathering, quantity, cost, status, cancelled], crisis: *fixed}
- class: Reservation
  crisis: {pilot: true, steps: A new hold does not take away a room that the subject has booked.}
- {class: Reservation, property: [room, day], backstory: *one, crisis: *fixed}

- class: Person
  crisis: {delete: false}
- class: Person
  property: away
  crisis: {steps: Leave each of their gatherings a time at which they can come.}

- class: Resource
  backstory: {same_count: true, pilot: true}
  crisis: *fixed
- {class: Resource, property: essential, crisis: *fixed}
- class: Vendor
  backstory: {same_count: true}
  crisis: {delete: false}
- class: Vendor
  property: closed
  crisis: {steps: Keep another vendor open for everything essential that this one offers.}
- class: Offer
  crisis: {delete: false}
- {class: Offer, property: [vendor, resource], backstory: *one, crisis: *fixed}
- {class: Offer, property: per_person, crisis: *fixed}
- {class: Offer, property: price, backstory: *one, crisis: {same_count: true}}

# The website changes only when the subject changes it.
- {class: WebEntry, crisis: {delete: false}}
- class: WebEntry
  property: [name, address, phone, affiliation, job_title, text]
  crisis: *fixed
