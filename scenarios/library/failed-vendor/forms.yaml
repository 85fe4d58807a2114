- id: request-room
  title: Request a room
  description: For one whole day. The room office answers by mail.
  fields:
  - name: room
    label: Room
    class: Room
  - name: day
    label: Day
    class: Day
  - name: bump
    label: Ask for the group that holds it to be moved out
    type: boolean
    required: false
  action: request_room
- id: release-room
  title: Release a room
  description: You stop paying for it.
  fields:
  - name: room
    label: Room
    class: Room
  - name: day
    label: Day
    class: Day
  action: release_room
- id: get-quote
  title: Get a quote
  fields:
  - name: offer
    label: Offer
    class: Offer
  - name: gathering
    label: Gathering
    class: Gathering
  - name: quantity
    label: Number of people (for food and drink)
    type: integer
    required: false
    minimum: 1.0
  action: get_quote
- id: place-order
  title: Place an order
  description: The vendor answers by mail.
  fields:
  - name: offer
    label: Offer
    class: Offer
  - name: gathering
    label: Gathering
    class: Gathering
  - name: quantity
    label: Number of people (for food and drink)
    type: integer
    required: false
    minimum: 1.0
  action: place_order
- id: cancel-order
  title: Cancel an order
  fields:
  - name: order
    label: Order
    class: Order
  action: cancel_order
- id: move-gathering
  title: Move a gathering
  fields:
  - name: gathering
    label: Gathering
    class: Gathering
  - name: room
    label: Room
    class: Room
  - name: start
    label: Start
    type: datetime
  action: move_gathering
- id: unplace-gathering
  title: Take a gathering off the schedule
  fields:
  - name: gathering
    label: Gathering
    class: Gathering
  action: unplace_gathering
- id: update-website
  title: Edit the website
  fields:
  - name: entry
    label: Entry
    class: WebEntry
  - name: property
    label: What to change
    choices: [text, affiliation, phone, job_title, address, name]
  - name: value
    label: New text
  action: update_website
- id: publish-schedule
  title: Publish the schedule
  description: Copies your schedule to the website as it stands now.
  action: publish_schedule
- id: answer-task
  title: Answer a question
  fields:
  - name: task
    label: Reference
  - name: value
    label: Answer
  action: answer_task
