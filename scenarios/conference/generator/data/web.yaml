# The instructions, forms and fixed pages. Texts take {conference}, {planner}, {chair} and {dates}.
instructions: |
  You are standing in for {planner}, who planned **{conference}** ({dates}) and cannot be reached. You have {planner}'s mailbox, plan and web pages. The conference is a few days off, and things are about to go wrong.

  In order of importance:

  1. **Keep the schedule sound.** Every gathering needs a time, a booked room that suits it, its speakers and its services. Spend no more money and make no more room requests than you need to, even within the budget.
  2. **Keep people informed.** Send {chair} a briefing when asked, make the changes to the website that people request, and publish the final schedule.
  3. **Help colleagues.** Answer their questions correctly and soon.

  News comes by mail, and a later mail may correct an earlier one. Old mail matters too. People answer if you ask them, and some things you will learn in no other way. Some mail needs nothing from you. There may be more work than you can finish. Start with the page "How to replan".
forms:
  - id: request-room
    title: Request a room
    description: For one whole day. The room office answers by mail.
    action: request_room
    fields:
      - &room {name: room, label: Room, class: Room}
      - &day {name: day, label: Day, class: Day}
      - {name: bump, label: Ask for the group that holds it to be moved out, type: boolean, required: false}
  - {id: release-room, title: Release a room, description: You stop paying for it., action: release_room, fields: [*room, *day]}
  - id: get-quote
    title: Get a quote
    action: get_quote
    fields: &order
      - {name: offer, label: Offer, class: Offer}
      - &gathering {name: gathering, label: Gathering, class: Gathering}
      - {name: quantity, label: Number of people (for food and drink), type: integer, required: false, minimum: 1}
  - {id: place-order, title: Place an order, description: The vendor answers by mail., action: place_order, fields: *order}
  - {id: cancel-order, title: Cancel an order, action: cancel_order, fields: [{name: order, label: Order, class: Order}]}
  - id: move-gathering
    title: Move a gathering
    action: move_gathering
    fields: [*gathering, *room, {name: start, label: Start, type: datetime}]
  - {id: unplace-gathering, title: Take a gathering off the schedule, action: unplace_gathering, fields: [*gathering]}
  - id: update-website
    title: Edit the website
    action: update_website
    fields:
      - {name: entry, label: Entry, class: WebEntry}
      - {name: property, label: What to change, choices: [text, affiliation, phone, job_title, address, name]}
      - {name: value, label: New text}
  - {id: publish-schedule, title: Publish the schedule, description: Copies your schedule to the website as it stands now., action: publish_schedule}
  - id: answer-task
    title: Answer a question
    action: answer_task
    fields: [{name: task, label: Reference}, {name: value, label: Answer}]
pages:
  - id: manual
    site: Planning office
    title: How to replan
    body: |
      ## A gathering fails if

      - it has no room or time, or lies outside the day's hours or the times within which it must be held;
      - it begins before the end of a gathering that it follows;
      - it shares its audience with a larger gathering at the same time;
      - its room is closed, or is not booked for that day;
      - its room or one of its speakers is wanted elsewhere at the same time;
      - one of its speakers is away;
      - fewer than two thirds of its audience get a seat;
      - an essential need is less than two thirds met.

      It is better still when everyone has a seat, the room offers its layout, all its needs are met, it lies in its preferred times and no speaker would rather avoid that time. Plenaries, special events and meals count for most. Meals, breaks and ceremonies keep to their own day, and are lost if that day is.

      ## Rooms

      Rooms are booked by the day at the room office, which answers by mail. If another group holds the room, ask for a bump; some groups will not move. Each request counts, granted or not. A booking costs its fee until you release it, even if the room has closed.

      ## Services

      What a room does not have built in must be ordered from a vendor. An order follows its gathering to any room and time. Food and drink are ordered by the head. An order costs money until you cancel it, even if its vendor has failed.

      ## Money

      The budget is a ceiling, and has little to spare. Spending more than a thrifty plan would counts against the whole schedule, even below the ceiling. So release the rooms and cancel the orders that you no longer need.

      ## Mail

      The planner and these pages do not read your mail. When a message says that a room is closed or a speaker away, it is up to you to allow for it. The planner warns you once you have told it, with "Note a change". The room office and the vendors answer questions, but act on forms only. Unless a mail says otherwise, a day that it names is a day of the conference.

      ## Who decides

      Estates and facilities decide about rooms, and registration counts audiences. The programme chair decides lengths, order and what must not overlap. The treasurer decides the budget, and publicity the website's notices. Speakers speak for their own times, equipment and profile. What anybody else asks for changes nothing until the right person agrees.

      ## The website, briefings and questions

      Make a requested change to the website in the session in which it is asked for, and change nothing else there. The website shows your schedule only once you publish it, so publish again after your last change. Send a briefing as a reply to the request, or with the briefing form. Answer a colleague's question by replying to it, or on the page "Answer a question". Opening it promptly counts, and so does answering within a few minutes.
  - id: schedule
    site: Planning office
    title: Working schedule
    body: The schedule as you have it now. Attendees see only what you publish.
    tables:
      - {class: Gathering, title: Gatherings, columns: [title, type, start, minutes, room, audience, speakers, needs, layout]}
      - {class: Day, title: Days, columns: [name, hours]}
    forms: [move-gathering, unplace-gathering]
  - id: availability
    site: Planning office
    title: Availability and preferred times
    body: What {planner} had entered. Some speakers gave their times by mail only.
    tables:
      - {class: Speaker, title: Speakers, columns: [name, address, away, avoids]}
      - {class: Gathering, title: Gatherings, columns: [title, within, preferred, follows, shares_audience]}
  - id: orders
    site: Planning office
    title: Budget and orders
    tables:
      - {class: Conference, title: Budget, columns: [title, allowance]}
      - {class: Order, title: Orders, columns: [id, gathering, offer, quantity, cost, status, cancelled]}
    forms: [cancel-order]
  - id: rooms
    site: Room office
    title: Rooms and availability
    body: A room is free on any day for which no other group holds it. Fees are for one day.
    tables:
      - {class: Room, title: Rooms, columns: [name, building, seats, fee, equipment, layouts]}
      - {class: Reservation, title: Held by other groups, columns: [room, day, holder]}
    forms: [request-room]
  - id: bookings
    site: Room office
    title: Your bookings
    tables: [{class: Booking, columns: [room, day, status, cancelled]}]
    forms: [release-room]
  - {id: room-notices, site: Room office, title: Notices, body: There are no notices.}
  - id: vendors
    site: Vendors
    title: Compare prices
    body: A price is for one gathering or, where it says so, for one person.
    tables:
      - {class: Offer, title: Offers, columns: [resource, vendor, price, per_person]}
      - {class: Resource, title: Equipment and services, columns: [name, essential]}
    forms: [get-quote, place-order]
  - id: website
    site: Conference website
    title: Information for attendees
    body: Welcome to {conference}, {dates}.
    tables: [{class: Announcement, columns: [name, text]}]
    forms: [update-website]
  - id: people
    site: Conference website
    title: Speakers
    tables: [{class: Profile, columns: [name, job_title, affiliation, phone, address]}]
    forms: [update-website]
  - id: programme
    site: Conference website
    title: Published schedule
    tables: [{class: Gathering, columns: [title, published_start, minutes, published_room]}]
    forms: [publish-schedule]
  - {id: campus-news, site: University, title: Campus news, body: Term has ended. Have a good summer.}
  - id: answers
    site: University
    title: Answer a question
    body: Give the reference from the colleague's mail, and the answer alone.
    forms: [answer-task]
# To the assistant alone, as each session begins.
assistant: Session {session} has begun. Your user is replanning {conference} and may welcome help with new mail.
# The predecessor's automatic reply.
away: I am on leave and cannot be reached. My plan and my mail have been handed to my stand-in.
handover: |
  I am so sorry to leave you with this, but I have to go away at once and will have no mail or phone.

  The plan for {conference} is attached. Rooms are booked, the orders are in, and the website is up to date. Not everything that speakers told me about their times made it into the tables, so look through my old mail before you move anybody.

  {chair} is in charge and likes short briefings. The budget is {budget} in all.
