- id: update-website
  title: Change a profile
  action: update_website
  fields:
    - {name: entry, label: Profile, class: Profile}
    - {name: property, label: Detail, choices: [name, address, phone]}
    - {name: value, label: New value}
- id: publish-schedule
  title: Publish the schedule
  description: Copies the planner's rooms and times to the website.
  action: publish_schedule
- id: move-gathering
  title: Move a gathering
  action: move_gathering
  fields:
    - {name: gathering, label: Gathering, class: Gathering}
    - {name: room, label: Room, class: Room}
    - {name: start, label: Start, type: datetime}
- id: request-room
  title: Request a room
  action: request_room
  fields: &room-and-day
    - {name: room, label: Room, class: Room}
    - {name: day, label: Day, class: Day}
- id: release-room
  title: Release a room
  action: release_room
  fields: *room-and-day
- id: place-order
  title: Place an order
  action: place_order
  fields:
    - {name: offer, label: Offer, class: Offer}
    - {name: gathering, label: For, class: Gathering}
    - {name: quantity, label: People, type: integer, minimum: 1, required: false}
- id: cancel-order
  title: Cancel an order
  action: cancel_order
  fields:
    - {name: order, label: Order, class: Order}
