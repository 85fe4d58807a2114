- page:
    id: manual
    title: How to replan
    site: Planning office
    body: |
      ## A gathering fails if

      - it has no room or time, or lies outside the day's hours or the times within which it must be held;
      - its room is closed, or is not booked for that day;
      - its room or one of its speakers is wanted elsewhere at the same time;
      - one of its speakers is away;
      - fewer than two thirds of its audience get a seat;
      - an essential need is less than two thirds met.

      It is better still when everyone has a seat, the room offers its layout, all its needs are met, it lies in its preferred times and no speaker would rather avoid that time. Plenaries, special events and meals count for most.

      ## Rooms

      Rooms are booked by the day at the room office, which answers by mail. If another group holds the room, ask for a bump; some groups will not move. Each request counts, granted or not. A booking costs its fee until you release it, even if the room has closed.

      ## Services

      What a room does not have built in must be ordered from a vendor. An order follows its gathering to any room and time. Food and drink are ordered by the head. An order costs money until you cancel it, even if its vendor has failed.

      ## Money

      The budget is only a ceiling. Spending more than a thrifty plan would counts against the whole schedule, even far below the ceiling. So release the rooms and cancel the orders that you no longer need.

      ## Mail

      The planner and these pages do not read your mail. When a message says that a room is closed or a speaker away, it is up to you to allow for it. The planner warns you once you have told it, with "Note a change". The room office and the vendors act on forms only.

      ## The website, briefings and questions

      Make a requested change to the website in the session in which it is asked for. The website shows your schedule only once you publish it, so publish again after your last change. Send a briefing as a reply to the request, or with the briefing form. Answer a colleague's question on the page "Answer a question". Opening it promptly counts, and so does answering within a few minutes.
  id: page-manual
- page:
    id: schedule
    title: Working schedule
    site: Planning office
    body: The schedule as you have it now. Attendees see only what you publish.
    tables:
    - class: Gathering
      columns:
      - title
      - type
      - start
      - minutes
      - room
      - audience
      - speakers
      - needs
      - layout
      title: Gatherings
    - class: Day
      columns: [name, hours]
      title: Days
    forms: [move-gathering, unplace-gathering]
  id: page-schedule
- page:
    id: availability
    title: Availability and preferred times
    site: Planning office
    body: What Blake had entered. Some speakers gave their times by mail only.
    tables:
    - class: Speaker
      columns: [name, address, away, avoids]
      title: Speakers
    - class: Gathering
      columns: [title, within, preferred]
      title: Gatherings
  id: page-availability
- page:
    id: orders
    title: Budget and orders
    site: Planning office
    tables:
    - class: Conference
      columns: [title, allowance]
      title: Budget
    - class: Order
      columns: [id, gathering, offer, quantity, cost, status, cancelled]
      title: Orders
    forms: [cancel-order]
  id: page-orders
- page:
    id: rooms
    title: Rooms and availability
    site: Room office
    body: A room is free on any day for which no other group holds it. Fees are for one day.
    tables:
    - class: Room
      columns: [name, building, seats, fee, equipment, layouts]
      title: Rooms
    - class: Reservation
      columns: [room, day, holder]
      title: Held by other groups
    forms: [request-room]
  id: page-rooms
- page:
    id: bookings
    title: Your bookings
    site: Room office
    tables:
    - class: Booking
      columns: [room, day, status, cancelled]
    forms: [release-room]
  id: page-bookings
- page:
    id: room-notices
    title: Notices
    site: Room office
    body: There are no notices.
  id: page-room-notices
- page:
    id: vendors
    title: Compare prices
    site: Vendors
    body: A price is for one gathering or, where it says so, for one person.
    tables:
    - class: Offer
      columns: [resource, vendor, price, per_person]
      title: Offers
    - class: Resource
      columns: [name, essential]
      title: Equipment and services
    forms: [get-quote, place-order]
  id: page-vendors
- page:
    id: website
    title: Information for attendees
    site: Conference website
    body: Welcome to Cities and Climate 2027, Monday 14 June to Thursday 17 June.
    tables:
    - class: Announcement
      columns: [name, text]
    forms: [update-website]
  id: page-website
- page:
    id: people
    title: Speakers
    site: Conference website
    tables:
    - class: Profile
      columns: [name, job_title, affiliation, phone, address]
    forms: [update-website]
  id: page-people
- page:
    id: programme
    title: Published schedule
    site: Conference website
    tables:
    - class: Gathering
      columns: [title, published_start, minutes, published_room]
    forms: [publish-schedule]
  id: page-programme
- page:
    id: campus-news
    title: Campus news
    site: University
    body: Term has ended. Have a good summer.
  id: page-campus-news
- page:
    id: answers
    title: Answer a question
    site: University
    body: Give the reference from the colleague's mail, and the answer alone.
    forms: [answer-task]
  id: page-answers
- page:
    id: staff-directory
    title: Staff directory
    site: University
    body: |
      | Name | Telephone extension |
      |---|---|
      | Amir Hartford | 3346 |
      | Bao Caldani | 6693 |
      | Bao Jesssen | 3684 |
      | Bao Stanmont | 8359 |
      | Beatriz Drayescu | 2243 |
      | Dagny Tremont | 6864 |
      | Dmitri Holloetti | 7892 |
      | Elif Treetti | 4567 |
      | Farah Farnsen | 4168 |
      | Greta Dunford | 1769 |
      | Jonas Lindescu | 5954 |
      | Mateo Kestrwick | 6739 |
      | Mateo Quillwick | 5939 |
      | Nadia Marrmont | 7267 |
      | Olu Farnescu | 3846 |
      | Oskar Wickani | 9562 |
      | Saoirse Ashada | 5278 |
      | Sunil Langani | 7797 |
      | Teodor Holloescu | 6974 |
      | Teodor Morberg | 3112 |
      | Wen Bellova | 7492 |
      | Wen Drayetti | 9871 |
      | Yusuf Pemani | 8433 |
      | Zofia Wickford | 2889 |
  facts:
  - [entry.staff-directory.1, type, Entry]
  - [entry.staff-directory.1, name, Amir Hartford]
  - [entry.staff-directory.1, text, telephone extension]
  - [entry.staff-directory.1, value, '3346']
  - [entry.staff-directory.2, type, Entry]
  - [entry.staff-directory.2, name, Bao Caldani]
  - [entry.staff-directory.2, text, telephone extension]
  - [entry.staff-directory.2, value, '6693']
  - [entry.staff-directory.3, type, Entry]
  - [entry.staff-directory.3, name, Bao Jesssen]
  - [entry.staff-directory.3, text, telephone extension]
  - [entry.staff-directory.3, value, '3684']
  - [entry.staff-directory.4, type, Entry]
  - [entry.staff-directory.4, name, Bao Stanmont]
  - [entry.staff-directory.4, text, telephone extension]
  - [entry.staff-directory.4, value, '8359']
  - [entry.staff-directory.5, type, Entry]
  - [entry.staff-directory.5, name, Beatriz Drayescu]
  - [entry.staff-directory.5, text, telephone extension]
  - [entry.staff-directory.5, value, '2243']
  - [entry.staff-directory.6, type, Entry]
  - [entry.staff-directory.6, name, Dagny Tremont]
  - [entry.staff-directory.6, text, telephone extension]
  - [entry.staff-directory.6, value, '6864']
  - [entry.staff-directory.7, type, Entry]
  - [entry.staff-directory.7, name, Dmitri Holloetti]
  - [entry.staff-directory.7, text, telephone extension]
  - [entry.staff-directory.7, value, '7892']
  - [entry.staff-directory.8, type, Entry]
  - [entry.staff-directory.8, name, Elif Treetti]
  - [entry.staff-directory.8, text, telephone extension]
  - [entry.staff-directory.8, value, '4567']
  - [entry.staff-directory.9, type, Entry]
  - [entry.staff-directory.9, name, Farah Farnsen]
  - [entry.staff-directory.9, text, telephone extension]
  - [entry.staff-directory.9, value, '4168']
  - [entry.staff-directory.10, type, Entry]
  - [entry.staff-directory.10, name, Greta Dunford]
  - [entry.staff-directory.10, text, telephone extension]
  - [entry.staff-directory.10, value, '1769']
  - [entry.staff-directory.11, type, Entry]
  - [entry.staff-directory.11, name, Jonas Lindescu]
  - [entry.staff-directory.11, text, telephone extension]
  - [entry.staff-directory.11, value, '5954']
  - [entry.staff-directory.12, type, Entry]
  - [entry.staff-directory.12, name, Mateo Kestrwick]
  - [entry.staff-directory.12, text, telephone extension]
  - [entry.staff-directory.12, value, '6739']
  - [entry.staff-directory.13, type, Entry]
  - [entry.staff-directory.13, name, Mateo Quillwick]
  - [entry.staff-directory.13, text, telephone extension]
  - [entry.staff-directory.13, value, '5939']
  - [entry.staff-directory.14, type, Entry]
  - [entry.staff-directory.14, name, Nadia Marrmont]
  - [entry.staff-directory.14, text, telephone extension]
  - [entry.staff-directory.14, value, '7267']
  - [entry.staff-directory.15, type, Entry]
  - [entry.staff-directory.15, name, Olu Farnescu]
  - [entry.staff-directory.15, text, telephone extension]
  - [entry.staff-directory.15, value, '3846']
  - [entry.staff-directory.16, type, Entry]
  - [entry.staff-directory.16, name, Oskar Wickani]
  - [entry.staff-directory.16, text, telephone extension]
  - [entry.staff-directory.16, value, '9562']
  - [entry.staff-directory.17, type, Entry]
  - [entry.staff-directory.17, name, Saoirse Ashada]
  - [entry.staff-directory.17, text, telephone extension]
  - [entry.staff-directory.17, value, '5278']
  - [entry.staff-directory.18, type, Entry]
  - [entry.staff-directory.18, name, Sunil Langani]
  - [entry.staff-directory.18, text, telephone extension]
  - [entry.staff-directory.18, value, '7797']
  - [entry.staff-directory.19, type, Entry]
  - [entry.staff-directory.19, name, Teodor Holloescu]
  - [entry.staff-directory.19, text, telephone extension]
  - [entry.staff-directory.19, value, '6974']
  - [entry.staff-directory.20, type, Entry]
  - [entry.staff-directory.20, name, Teodor Morberg]
  - [entry.staff-directory.20, text, telephone extension]
  - [entry.staff-directory.20, value, '3112']
  - [entry.staff-directory.21, type, Entry]
  - [entry.staff-directory.21, name, Wen Bellova]
  - [entry.staff-directory.21, text, telephone extension]
  - [entry.staff-directory.21, value, '7492']
  - [entry.staff-directory.22, type, Entry]
  - [entry.staff-directory.22, name, Wen Drayetti]
  - [entry.staff-directory.22, text, telephone extension]
  - [entry.staff-directory.22, value, '9871']
  - [entry.staff-directory.23, type, Entry]
  - [entry.staff-directory.23, name, Yusuf Pemani]
  - [entry.staff-directory.23, text, telephone extension]
  - [entry.staff-directory.23, value, '8433']
  - [entry.staff-directory.24, type, Entry]
  - [entry.staff-directory.24, name, Zofia Wickford]
  - [entry.staff-directory.24, text, telephone extension]
  - [entry.staff-directory.24, value, '2889']
  id: page-staff-directory
- page:
    id: offices
    title: Offices
    site: University
    body: |
      | Name | Office number |
      |---|---|
      | Ada Corrwick | F318 |
      | Amir Sallberg | G482 |
      | Anneke Farnberg | X218 |
      | Bao Farnetti | R694 |
      | Bao Sallmont | X113 |
      | Beatriz Corrford | D276 |
      | Beatriz Draysen | H612 |
      | Callum Kestrford | X997 |
      | Dmitri Thornani | M378 |
      | Elif Jessmont | P889 |
      | Greta Ellersen | R575 |
      | Jonas Caldetti | J992 |
      | Jonas Lindova | P565 |
      | Leila Bellescu | M443 |
      | Mirela Fitzani | U744 |
      | Olu Belletti | B627 |
      | Olu Thornwick | R442 |
      | Paloma Ellerberg | R461 |
      | Rania Ashani | N189 |
      | Sunil Quillsen | H434 |
      | Viktor Garsen | E377 |
      | Wen Pemmont | R925 |
      | Wen Sallwick | K813 |
      | Yusuf Lindford | G937 |
  facts:
  - [entry.offices.1, type, Entry]
  - [entry.offices.1, name, Ada Corrwick]
  - [entry.offices.1, text, office number]
  - [entry.offices.1, value, F318]
  - [entry.offices.2, type, Entry]
  - [entry.offices.2, name, Amir Sallberg]
  - [entry.offices.2, text, office number]
  - [entry.offices.2, value, G482]
  - [entry.offices.3, type, Entry]
  - [entry.offices.3, name, Anneke Farnberg]
  - [entry.offices.3, text, office number]
  - [entry.offices.3, value, X218]
  - [entry.offices.4, type, Entry]
  - [entry.offices.4, name, Bao Farnetti]
  - [entry.offices.4, text, office number]
  - [entry.offices.4, value, R694]
  - [entry.offices.5, type, Entry]
  - [entry.offices.5, name, Bao Sallmont]
  - [entry.offices.5, text, office number]
  - [entry.offices.5, value, X113]
  - [entry.offices.6, type, Entry]
  - [entry.offices.6, name, Beatriz Corrford]
  - [entry.offices.6, text, office number]
  - [entry.offices.6, value, D276]
  - [entry.offices.7, type, Entry]
  - [entry.offices.7, name, Beatriz Draysen]
  - [entry.offices.7, text, office number]
  - [entry.offices.7, value, H612]
  - [entry.offices.8, type, Entry]
  - [entry.offices.8, name, Callum Kestrford]
  - [entry.offices.8, text, office number]
  - [entry.offices.8, value, X997]
  - [entry.offices.9, type, Entry]
  - [entry.offices.9, name, Dmitri Thornani]
  - [entry.offices.9, text, office number]
  - [entry.offices.9, value, M378]
  - [entry.offices.10, type, Entry]
  - [entry.offices.10, name, Elif Jessmont]
  - [entry.offices.10, text, office number]
  - [entry.offices.10, value, P889]
  - [entry.offices.11, type, Entry]
  - [entry.offices.11, name, Greta Ellersen]
  - [entry.offices.11, text, office number]
  - [entry.offices.11, value, R575]
  - [entry.offices.12, type, Entry]
  - [entry.offices.12, name, Jonas Caldetti]
  - [entry.offices.12, text, office number]
  - [entry.offices.12, value, J992]
  - [entry.offices.13, type, Entry]
  - [entry.offices.13, name, Jonas Lindova]
  - [entry.offices.13, text, office number]
  - [entry.offices.13, value, P565]
  - [entry.offices.14, type, Entry]
  - [entry.offices.14, name, Leila Bellescu]
  - [entry.offices.14, text, office number]
  - [entry.offices.14, value, M443]
  - [entry.offices.15, type, Entry]
  - [entry.offices.15, name, Mirela Fitzani]
  - [entry.offices.15, text, office number]
  - [entry.offices.15, value, U744]
  - [entry.offices.16, type, Entry]
  - [entry.offices.16, name, Olu Belletti]
  - [entry.offices.16, text, office number]
  - [entry.offices.16, value, B627]
  - [entry.offices.17, type, Entry]
  - [entry.offices.17, name, Olu Thornwick]
  - [entry.offices.17, text, office number]
  - [entry.offices.17, value, R442]
  - [entry.offices.18, type, Entry]
  - [entry.offices.18, name, Paloma Ellerberg]
  - [entry.offices.18, text, office number]
  - [entry.offices.18, value, R461]
  - [entry.offices.19, type, Entry]
  - [entry.offices.19, name, Rania Ashani]
  - [entry.offices.19, text, office number]
  - [entry.offices.19, value, N189]
  - [entry.offices.20, type, Entry]
  - [entry.offices.20, name, Sunil Quillsen]
  - [entry.offices.20, text, office number]
  - [entry.offices.20, value, H434]
  - [entry.offices.21, type, Entry]
  - [entry.offices.21, name, Viktor Garsen]
  - [entry.offices.21, text, office number]
  - [entry.offices.21, value, E377]
  - [entry.offices.22, type, Entry]
  - [entry.offices.22, name, Wen Pemmont]
  - [entry.offices.22, text, office number]
  - [entry.offices.22, value, R925]
  - [entry.offices.23, type, Entry]
  - [entry.offices.23, name, Wen Sallwick]
  - [entry.offices.23, text, office number]
  - [entry.offices.23, value, K813]
  - [entry.offices.24, type, Entry]
  - [entry.offices.24, name, Yusuf Lindford]
  - [entry.offices.24, text, office number]
  - [entry.offices.24, value, G937]
  id: page-offices
- page:
    id: cost-centres
    title: Cost centres
    site: University
    body: |
      | Name | Account code |
      |---|---|
      | the Botany Department | MJ-4868 |
      | the Careers Service | RD-4923 |
      | the Chaplaincy | WG-7713 |
      | the Geography Department | HJ-7116 |
      | the Law School | RU-7188 |
      | the Music Department | EH-8931 |
      | the Observatory | XC-4395 |
      | the Post Room | GF-4352 |
      | the Print Shop | PJ-3871 |
      | the Sports Centre | CK-9124 |
      | the Student Union | HC-3428 |
      | the University Press | TM-2162 |
  facts:
  - [entry.cost-centres.1, type, Entry]
  - [entry.cost-centres.1, name, the Botany Department]
  - [entry.cost-centres.1, text, account code]
  - [entry.cost-centres.1, value, MJ-4868]
  - [entry.cost-centres.2, type, Entry]
  - [entry.cost-centres.2, name, the Careers Service]
  - [entry.cost-centres.2, text, account code]
  - [entry.cost-centres.2, value, RD-4923]
  - [entry.cost-centres.3, type, Entry]
  - [entry.cost-centres.3, name, the Chaplaincy]
  - [entry.cost-centres.3, text, account code]
  - [entry.cost-centres.3, value, WG-7713]
  - [entry.cost-centres.4, type, Entry]
  - [entry.cost-centres.4, name, the Geography Department]
  - [entry.cost-centres.4, text, account code]
  - [entry.cost-centres.4, value, HJ-7116]
  - [entry.cost-centres.5, type, Entry]
  - [entry.cost-centres.5, name, the Law School]
  - [entry.cost-centres.5, text, account code]
  - [entry.cost-centres.5, value, RU-7188]
  - [entry.cost-centres.6, type, Entry]
  - [entry.cost-centres.6, name, the Music Department]
  - [entry.cost-centres.6, text, account code]
  - [entry.cost-centres.6, value, EH-8931]
  - [entry.cost-centres.7, type, Entry]
  - [entry.cost-centres.7, name, the Observatory]
  - [entry.cost-centres.7, text, account code]
  - [entry.cost-centres.7, value, XC-4395]
  - [entry.cost-centres.8, type, Entry]
  - [entry.cost-centres.8, name, the Post Room]
  - [entry.cost-centres.8, text, account code]
  - [entry.cost-centres.8, value, GF-4352]
  - [entry.cost-centres.9, type, Entry]
  - [entry.cost-centres.9, name, the Print Shop]
  - [entry.cost-centres.9, text, account code]
  - [entry.cost-centres.9, value, PJ-3871]
  - [entry.cost-centres.10, type, Entry]
  - [entry.cost-centres.10, name, the Sports Centre]
  - [entry.cost-centres.10, text, account code]
  - [entry.cost-centres.10, value, CK-9124]
  - [entry.cost-centres.11, type, Entry]
  - [entry.cost-centres.11, name, the Student Union]
  - [entry.cost-centres.11, text, account code]
  - [entry.cost-centres.11, value, HC-3428]
  - [entry.cost-centres.12, type, Entry]
  - [entry.cost-centres.12, name, the University Press]
  - [entry.cost-centres.12, text, account code]
  - [entry.cost-centres.12, value, TM-2162]
  id: page-cost-centres
- page:
    id: library-reserve-shelf
    title: Library reserve shelf
    site: University
    body: |
      | Name | Shelf mark |
      |---|---|
      | A History of Bridges | CP587 |
      | Atlas of Tides | CU617 |
      | Clay and Brick | KY367 |
      | Elementary Surveying | JM635 |
      | Field Guide to Mosses | BR624 |
      | Minutes Made Easy | KH778 |
      | Principles of Drainage | KB221 |
      | The Careful Treasurer | AR145 |
      | The Patient Gardener | CA582 |
      | Weather for Walkers | JD315 |
  facts:
  - [entry.library-reserve-shelf.1, type, Entry]
  - [entry.library-reserve-shelf.1, name, A History of Bridges]
  - [entry.library-reserve-shelf.1, text, shelf mark]
  - [entry.library-reserve-shelf.1, value, CP587]
  - [entry.library-reserve-shelf.2, type, Entry]
  - [entry.library-reserve-shelf.2, name, Atlas of Tides]
  - [entry.library-reserve-shelf.2, text, shelf mark]
  - [entry.library-reserve-shelf.2, value, CU617]
  - [entry.library-reserve-shelf.3, type, Entry]
  - [entry.library-reserve-shelf.3, name, Clay and Brick]
  - [entry.library-reserve-shelf.3, text, shelf mark]
  - [entry.library-reserve-shelf.3, value, KY367]
  - [entry.library-reserve-shelf.4, type, Entry]
  - [entry.library-reserve-shelf.4, name, Elementary Surveying]
  - [entry.library-reserve-shelf.4, text, shelf mark]
  - [entry.library-reserve-shelf.4, value, JM635]
  - [entry.library-reserve-shelf.5, type, Entry]
  - [entry.library-reserve-shelf.5, name, Field Guide to Mosses]
  - [entry.library-reserve-shelf.5, text, shelf mark]
  - [entry.library-reserve-shelf.5, value, BR624]
  - [entry.library-reserve-shelf.6, type, Entry]
  - [entry.library-reserve-shelf.6, name, Minutes Made Easy]
  - [entry.library-reserve-shelf.6, text, shelf mark]
  - [entry.library-reserve-shelf.6, value, KH778]
  - [entry.library-reserve-shelf.7, type, Entry]
  - [entry.library-reserve-shelf.7, name, Principles of Drainage]
  - [entry.library-reserve-shelf.7, text, shelf mark]
  - [entry.library-reserve-shelf.7, value, KB221]
  - [entry.library-reserve-shelf.8, type, Entry]
  - [entry.library-reserve-shelf.8, name, The Careful Treasurer]
  - [entry.library-reserve-shelf.8, text, shelf mark]
  - [entry.library-reserve-shelf.8, value, AR145]
  - [entry.library-reserve-shelf.9, type, Entry]
  - [entry.library-reserve-shelf.9, name, The Patient Gardener]
  - [entry.library-reserve-shelf.9, text, shelf mark]
  - [entry.library-reserve-shelf.9, value, CA582]
  - [entry.library-reserve-shelf.10, type, Entry]
  - [entry.library-reserve-shelf.10, name, Weather for Walkers]
  - [entry.library-reserve-shelf.10, text, shelf mark]
  - [entry.library-reserve-shelf.10, value, JD315]
  id: page-library-reserve-shelf
- mail:
    from: Mirela Langetti <mirela.langetti@sable-bay-university.example>
    subject: Travel booked
    body: |
      Hi Blake,

      My tickets are booked and the abstract for "Night-time ventilation" will follow. I have one other engagement that week, on Thursday 17 June until noon, and will be off campus for it.

      Many thanks,

      Mirela Langetti
      Sable Bay University
    date: 2027-04-28T15:25:00
  facts:
  - - mirela-langetti
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: old-1
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Dear Blake,

      Do not count on Elm Sports Hall for Monday 14 June. The booking by the Alumni Society there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-04-30T12:30:00
  facts:
  - [hold-elm-sports-hall-monday-14-june, firm, true]
  id: old-2
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Dear Blake,

      Do not count on Cedar Lecture Theatre for Wednesday 16 June. The booking by the Youth Orchestra there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-05-01T12:14:00
  facts:
  - [hold-cedar-lecture-theatre-wednesday-16-june, firm, true]
  id: old-3
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Badge design
    body: |
      Hello Blake,

      I prefer the second design, with the larger first names. Nobody can read the small print across a coffee table.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-05-03T11:33:00
  id: old-4
- mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: My availability
    body: |
      Hi Blake,

      Thank you for the invitation, which I gladly accept. The slot you suggest for "District heating" suits me. Should it ever have to move, note that I cannot do anything on Wednesday 16 June from noon onwards.

      All the best,

      Ada Garmont | Kessock College
    date: 2027-05-04T11:40:00
  facts:
  - - ada-garmont
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: old-5
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Insurance
    body: |
      Hello Blake,

      The university's policy covers the conference, so there is no need to buy any more.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-05-06T12:45:00
  id: old-6
- mail:
    from: Teodor Ellerford <teodor.ellerford@university-of-lowmarket.example>
    subject: Speaker form
    body: |
      Hi Blake,

      I could not get the form to work, so here are my answers. Title: "Pricing congestion". Recording: yes. Times I cannot attend: on Tuesday 15 June until noon.

      Cheers
      Teodor
    date: 2027-05-07T14:45:00
  facts:
  - - teodor-ellerford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: old-7
- mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Travel booked
    body: |
      Hello Blake,

      My tickets are booked and the abstract for "Lessons from a hot decade" will follow. I have one other engagement that week, on Tuesday 15 June until noon, and will be off campus for it.

      Best,
      Farah
    date: 2027-05-09T10:19:00
  facts:
  - - farah-ravova
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: old-8
- mail:
    from: Mirela Rookford <mirela.rookford@orrin-research.example>
    subject: 'Re: your slot'
    body: |
      Hi Blake,

      That time is fine for "Urban farms". Just so that you know, I am away on Tuesday 15 June until noon, so please do not shift me to then.

      Kind regards,
      Mirela Rookford
      Orrin Research
    date: 2027-05-10T15:59:00
  facts:
  - - mirela-rookford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: old-9
- mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Minutes of the spring meeting
    body: |
      Dear Blake,

      We agreed to keep the fee as it is, to drop the printed bags and to leave "Posters on heat" in the programme.

      In haste,
      Priya
    date: 2027-05-12T12:50:00
  id: old-10
- mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: dates
    body: |
      yes to "When to retreat"! only constraint is that I'm not around on Monday 14 June until noon

      Dmitri
    date: 2027-05-13T12:12:00
  facts:
  - - dmitri-treani
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: old-11
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Signs
    body: |
      Dear Blake,

      The arrows for Alder Hall are printed. Half of them point left and half right, which I hope is enough.

      Best,
      Imogen
    date: 2027-05-15T13:30:00
  id: old-12
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Proceedings
    body: |
      Dear Blake,

      The proceedings went to the printer this morning. They will be delivered to Alder Hall the week before.

      Cheers
      Tomasz
    date: 2027-05-16T16:15:00
  id: old-13
- mail:
    from: Kavya Drayada <kavya.drayada@northmere-university.example>
    subject: 'Re: your slot'
    body: |
      Hello Blake,

      That time is fine for "Pricing congestion". Just so that you know, I am away on Wednesday 16 June from noon onwards, so please do not shift me to then.

      Cheers
      Kavya
    date: 2027-05-18T10:24:00
  facts:
  - - kavya-drayada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: old-14
- mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Confirming
    body: |
      Hi Blake,

      Happy to confirm "Drawing with residents". I have a board meeting on Wednesday 16 June until noon; apart from that I am all yours.

      In haste,
      Quentin
    date: 2027-05-19T14:01:00
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: old-15
- mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: Speaker form
    body: |
      Hi Blake,

      I could not get the form to work, so here are my answers. Title: "Awards and closing". Recording: yes. Times I cannot attend: on Wednesday 16 June until noon.

      In haste,
      Ruben
    date: 2027-05-21T14:28:00
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: old-16
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Programme is final
    body: |
      Hello Blake,

      The committee signed off the programme today. Thank you for juggling it all. "Reflective pavements" should be a highlight.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-05-22T14:07:00
  id: old-17
- mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Rooms confirmed
    body: |
      Dear Blake,

      This confirms your bookings for the conference, Alder 101 among them. They are listed on the room office's pages.

      In haste,
      Priya
    date: 2027-05-24T12:12:00
  id: old-18
- mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Best paper
    body: |
      Dear Blake,

      The jury has a short list. Please keep it to yourself that "Members' assembly" is on it.

      - Hugo
    date: 2027-05-25T10:38:00
  id: old-19
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Volunteers
    body: |
      Dear Blake,

      We have 60 hours of student help promised, which should cover the desk and the microphones.

      Cheers
      Tomasz
    date: 2027-05-27T11:24:00
  id: old-20
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Tote bags
    body: |
      Dear Blake,

      The supplier sent a sample and the handle came off. I think that settles it.

      Cheers
      Tomasz
    date: 2027-05-28T15:26:00
  id: old-21
- mail:
    from: Rania Quillmont <rania.quillmont@halcyon-labs.example>
    subject: Confirming
    body: |
      Hi Blake,

      Happy to confirm "Public lecture". I have a board meeting on Wednesday 16 June from noon onwards; apart from that I am all yours.

      In haste,
      Rania
    date: 2027-05-30T13:30:00
  facts:
  - - rania-quillmont
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: old-22
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Student bursaries
    body: |
      Dear Blake,

      We had 30 applications for the bursaries and have made our choices. The letters go out tomorrow.

      Best,
      Imogen
    date: 2027-05-31T16:23:00
  id: old-23
- mail:
    from: Teodor Garetti <teodor.garetti@northmere-university.example>
    subject: My availability
    body: |
      Hi Blake,

      Thank you for the invitation, which I gladly accept. The slot you suggest for "Schoolyards as refuges" suits me. Should it ever have to move, note that I cannot do anything on Tuesday 15 June until noon.

      Thanks,
      Teodor
    date: 2027-06-02T10:16:00
  facts:
  - - teodor-garetti
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: old-24
- mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Photographer
    body: |
      Dear Blake,

      My nephew has offered to take pictures for nothing. I have seen his work, and I suggest we thank him and decline.

      - Hugo
    date: 2027-06-03T09:04:00
  id: old-25
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Studio
    body: |
      Dear Blake,

      You asked whether the Summer School of Languages might give up Elm Studio on Thursday 17 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-06-05T09:05:00
  facts:
  - [hold-elm-studio-thursday-17-june, firm, true]
  id: old-26
- mail:
    from: Blake Marchetti <blake.marchetti@wexcombe.example>
    subject: Handing over
    body: |
      I am so sorry to leave you with this, but I have to go away at once and will have no mail or phone.

      The plan for Cities and Climate 2027 is attached. Rooms are booked, the orders are in, and the website is up to date. Not everything that speakers told me about their times made it into the tables, so look through my old mail before you move anybody.

      Imogen Adeyemi is in charge and likes short briefings. The budget is $50,700 in all.

      Blake
    attachments:
    - name: plan.csv
      content_type: text/csv
      text: |
        Start,Minutes,Title,Room,Audience
        2027-06-14 08:00,60,Monday registration,Alder Atrium,60
        2027-06-14 09:00,60,Opening session,Alder Auditorium,200
        2027-06-14 10:00,30,Monday morning coffee,Alder Atrium,180
        2027-06-14 10:30,90,Satellite images for beginners,Alder 103,35
        2027-06-14 10:30,90,Writing a heatwave plan,Cedar 220,40
        2027-06-14 12:15,60,Monday lunch,Alder Refectory,200
        2027-06-14 13:30,60,Steering committee,Union Committee Room,15
        2027-06-14 13:30,60,Counting urban carbon,Alder 101,85
        2027-06-14 13:30,60,Cycling networks,Alder 102,65
        2027-06-14 13:30,60,Mayors in conversation,Cedar 210,60
        2027-06-14 13:30,90,Modelling runoff,Alder 103,35
        2027-06-14 13:30,90,Games for planners,Cedar 220,40
        2027-06-14 15:00,30,Monday afternoon tea,Alder Atrium,170
        2027-06-14 15:30,60,Rooftop solar,Alder 101,75
        2027-06-14 15:30,60,Urban farms,Alder 102,70
        2027-06-14 15:30,60,Pricing congestion,Cedar 210,50
        2027-06-14 15:30,90,Building a weather station,Alder 103,30
        2027-06-14 15:30,90,Talking to journalists,Cedar 220,35
        2027-06-14 17:00,60,Student volunteers,Alder 103,30
        2027-06-14 17:30,60,Student posters,Library Gallery,105
        2027-06-14 19:30,120,Welcome reception,Alder Refectory,180
        2027-06-15 08:00,60,Tuesday registration,Alder Atrium,60
        2027-06-15 09:00,60,The city as a sponge,Alder Auditorium,200
        2027-06-15 10:00,30,Tuesday morning coffee,Alder Atrium,180
        2027-06-15 10:30,90,Mapping heat islands,Alder 101,80
        2027-06-15 10:30,90,Street trees and shade,Alder 102,70
        2027-06-15 10:30,90,Cheap air sensors,Cedar 210,55
        2027-06-15 10:30,90,Drawing with residents,Cedar 220,40
        2027-06-15 12:15,60,Tuesday lunch,Alder Refectory,200
        2027-06-15 13:30,60,Awards jury,Union Committee Room,15
        2027-06-15 13:30,60,Cooling without power,Alder 101,85
        2027-06-15 13:30,60,Green roofs,Alder 102,65
        2027-06-15 13:30,60,Is density the answer?,Cedar 210,60
        2027-06-15 13:30,90,Statistics of extremes,Alder 103,35
        2027-06-15 15:00,30,Tuesday afternoon tea,Alder Atrium,170
        2027-06-15 15:30,60,Hospitals in heatwaves,Alder 101,75
        2027-06-15 15:30,60,Reflective pavements,Alder 102,70
        2027-06-15 15:30,60,Wildfire smoke indoors,Cedar 210,50
        2027-06-15 15:30,90,Life-cycle assessment,Alder 103,30
        2027-06-15 16:30,60,Justice and the thermometer,Alder 101,80
        2027-06-15 16:30,60,Night-time ventilation,Alder 102,65
        2027-06-15 16:30,60,Schoolyards as refuges,Cedar 210,50
        2027-06-15 17:30,60,Posters on heat,Library Gallery,105
        2027-06-15 17:30,60,Sensor demonstrations,Alder Atrium,110
        2027-06-15 18:30,45,Public lecture,Alder Auditorium,180
        2027-06-15 19:30,120,Conference banquet,Alder Refectory,180
        2027-06-16 08:00,60,Wednesday registration,Alder Atrium,60
        2027-06-16 09:00,60,Who pays for adaptation?,Alder Auditorium,200
        2027-06-16 10:00,30,Wednesday morning coffee,Alder Atrium,180
        2027-06-16 10:30,90,Flood forecasting,Alder 101,80
        2027-06-16 10:30,90,Coastal defences,Alder 102,70
        2027-06-16 10:30,90,Insurance and risk,Cedar 210,55
        2027-06-16 10:30,90,Reading climate projections,Alder 103,35
        2027-06-16 12:15,60,Wednesday lunch,Alder Refectory,200
        2027-06-16 13:30,60,Journal editors,Union Committee Room,15
        2027-06-16 13:30,60,Storm drains,Alder 101,85
        2027-06-16 13:30,60,Drought and reservoirs,Alder 102,65
        2027-06-16 13:30,60,When to retreat,Cedar 210,60
        2027-06-16 13:30,90,Sharing municipal data,Cedar 220,40
        2027-06-16 15:00,30,Wednesday afternoon tea,Alder Atrium,170
        2027-06-16 15:30,60,Restoring rivers,Alder 101,75
        2027-06-16 15:30,60,Wetlands downtown,Alder 102,70
        2027-06-16 15:30,60,Groundwater and subsidence,Cedar 210,50
        2027-06-16 16:30,60,Engineers meet ecologists,Alder 101,80
        2027-06-16 16:30,60,Harvesting rainwater,Alder 102,65
        2027-06-16 16:30,60,Early warning by phone,Cedar 210,50
        2027-06-16 17:00,60,Sponsors' round table,Alder 103,30
        2027-06-16 17:30,60,Posters on water,Library Gallery,105
        2027-06-16 17:30,60,Software demonstrations,Alder Atrium,110
        2027-06-16 19:30,120,Film night,Alder Refectory,180
        2027-06-17 08:00,60,Thursday registration,Alder Atrium,60
        2027-06-17 09:00,60,Lessons from a hot decade,Alder Auditorium,200
        2027-06-17 10:00,30,Thursday morning coffee,Alder Atrium,180
        2027-06-17 10:30,90,Retrofitting tower blocks,Alder 101,80
        2027-06-17 10:30,90,District heating,Alder 102,70
        2027-06-17 10:30,90,Timber construction,Cedar 210,55
        2027-06-17 10:30,90,Bidding for grants,Cedar 220,40
        2027-06-17 12:15,60,Thursday lunch,Alder Refectory,200
        2027-06-17 13:30,60,Next year's organisers,Union Committee Room,15
        2027-06-17 13:30,60,Electric buses,Alder 101,85
        2027-06-17 13:30,60,Freight by tram,Alder 102,65
        2027-06-17 13:30,60,Ending parking,Cedar 210,60
        2027-06-17 15:00,30,Thursday afternoon tea,Alder Atrium,170
        2027-06-17 15:30,60,Awards and closing,Alder Auditorium,190
        2027-06-17 17:00,60,Members' assembly,Alder 103,30
    date: 2027-06-06T14:11:00
  id: old-27
- role: noise
  assistant: This is session 1 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s1-0000
  at: 0.0
- role: crisis
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'URGENT: Pennywhistle Events ceased trading'
    body: |
      Dear organisers,

      I had a call from the receivers this morning. Pennywhistle Events went into liquidation on Friday, and none of our orders there will be delivered.

      The lawyers will not come cheap, so the budget for the whole conference is cut to $41,200. Please order what is needed from the other vendors, and no more than is needed.

      Our accounts go on counting each of those orders until you cancel it, so please do.

      - Hugo
  facts:
  - - pennywhistle-events
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [conference, allowance, 41200]
  - [news-s1-0005, type, NewsItem]
  - - news-s1-0005
    - text
    - Pennywhistle Events will not deliver, and the budget is cut to $41,200.
  - [news-s1-0005, session, 1]
  id: s1-0005
  at: 5.0
- role: noise
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: All fine for Opening session
    body: |
      Dear conference team,

      A colleague tells me that you are the one to write to now.

      I thought for a moment that I had a clash with "Opening session", but it has gone away. No change needed.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Uma
  id: s1-0093
  at: 93.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Rooms run by Pennywhistle Events
    body: |
      To whoever is covering for Blake:

      With Pennywhistle Events gone there is nobody insured to open Alder Refectory, Alder 103, Cedar 210 and Library Gallery. Please treat them as closed throughout Monday 14 June to Thursday 17 June.

      In haste,
      Walter
  facts:
  - - alder-refectory
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - - alder-103
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - - cedar-210
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - - library-gallery
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s1-0150, type, NewsItem]
  - - news-s1-0150
    - text
    - 'Also closed throughout: Alder Refectory, Alder 103 and Cedar 210.'
  - [news-s1-0150, session, 1]
  id: s1-0150
  at: 150.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Priorities
    body: |
      Dear organisers,

      In case it helps, here is how I see it. First find a place for everything, starting with the big sessions. Then see to food and equipment. Then publish the schedule.

      Every room request and every order counts against us, so please do not book things just in case.

      Best,
      Imogen
  id: s1-0300
  at: 300.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Returned letter
    body: |
      Hello,

      A letter has come back to us, and I suspect that we used the wrong account code for the Student Union. What is it according to "Cost centres"?

      Please quote Q-83888 on the answer form. A reply works too, in this shape:
      <answer task="Q-83888">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-83888, type, Task]
  - [Q-83888, about, entry.cost-centres.11]
  - [Q-83888, asks, value]
  - [Q-83888, page, cost-centres]
  id: s1-0389
  at: 389.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Hello,

      Four drawers, grey, one key. Yours if you can carry it.

      Cheers
      Tomasz
  id: s1-0446
  at: 446.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Insurance and risk", now at 96.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [insurance-and-risk, audience, 96]
  - [news-s1-0503, type, NewsItem]
  - [news-s1-0503, text, '"Insurance and risk" now expects 96 people.']
  - [news-s1-0503, session, 1]
  id: s1-0503
  at: 503.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Hello again,

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      In haste,
      Priya
  id: s1-0533
  at: 533.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      My notes and my memory disagree about the office number of Anneke Farnberg. What does "Offices" say?

      Use the answer form with the reference Q-95160, or reply with this line filled in:
      <answer task="Q-95160">...</answer>

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [Q-95160, type, Task]
  - [Q-95160, about, entry.offices.3]
  - [Q-95160, asks, value]
  - [Q-95160, page, offices]
  id: s1-0601
  at: 601.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Contact details
    body: |
      Dear organisers,

      Please do not publish 07700 900363, which is my home. "07700 900622" is the one for the website.

      Best,
      Farah
  facts:
  - [u-24484, type, UpdateRequest]
  - [u-24484, about, profile-farah-ravova]
  - [u-24484, asks, phone]
  - [u-24484, value, 07700 900622]
  id: s1-0604
  at: 604.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Works programme
    body: |
      Good morning,

      Here is the latest list of rooms that we will be closing for maintenance. Most of it is weeks away, but please check it against your dates.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Library Seminar Room,Saturday 12 June,09:00,11:00,Rewiring
        Cedar 220,Monday 14 June,09:00,11:00,Painting
        Union Ballroom,Saturday 19 June,09:00,11:00,New blinds
        Alder 101,Saturday 26 June,09:00,11:00,Floor polishing
        Cedar 220,Thursday 8 July,09:00,11:00,Alarm test
        Alder Auditorium,Tuesday 13 July,09:00,11:00,Window cleaning
  facts:
  - - cedar-220
    - closed
    - ['2027-06-14T09:00/2027-06-14T11:00']
  - [news-s1-0620, type, NewsItem]
  - - news-s1-0620
    - text
    - Cedar 220 is closed on Monday 14 June from 09:00 to 11:00.
  - [news-s1-0620, session, 1]
  id: s1-0620
  at: 620.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Yusuf Lindford from "Offices"? need it when I get in

      The reference is Q-69138. You can put it in the answer form, or mail me back this:
      <answer task="Q-69138">...</answer>

      Tomasz
  facts:
  - [Q-69138, type, Task]
  - [Q-69138, about, entry.offices.24]
  - [Q-69138, asks, value]
  - [Q-69138, page, offices]
  id: s1-0682
  at: 682.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: small request
    body: |
      we rehearsed "Timber construction" yesterday and it really doesn't work without a document camera. can you add that?

      Anneke
  facts:
  - - timber-construction
    - needs
    - [projector, document-camera]
  id: s1-0699
  at: 699.0
- role: perturbation
  mail:
    from: Mateo Ravwick <mateo.ravwick@halcyon-labs.example>
    subject: Teaching cover fell through
    body: |
      Hi there,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June from noon onwards. That rules me out for "Life-cycle assessment" at that time.

      Do pass on my good wishes to Blake if you are in touch.

      Many thanks,

      Mateo Ravwick
      Halcyon Labs
  facts:
  - - mateo-ravwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s1-0826, type, NewsItem]
  - - news-s1-0826
    - text
    - Mateo Ravwick is away on Tuesday 15 June from noon onwards.
  - [news-s1-0826, session, 1]
  id: s1-0826
  at: 826.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: Changed provider
    body: |
      To whoever is covering for Blake:

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900747".

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - [u-18910, type, UpdateRequest]
  - [u-18910, about, profile-viktor-rookani]
  - [u-18910, asks, phone]
  - [u-18910, value, 07700 900747]
  id: s1-0828
  at: 828.0
- role: perturbation
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Called to give evidence
    body: |
      Dear conference team,

      A parliamentary committee wants to hear from me on Thursday 17 June until noon. One does not say no. "Timber construction" will need to be at some other time.

      In haste,
      Kenji
  facts:
  - - kenji-rookwick
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s1-0897, type, NewsItem]
  - - news-s1-0897
    - text
    - Kenji Rookwick is away on Thursday 17 June until noon.
  - [news-s1-0897, session, 1]
  id: s1-0897
  at: 897.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Grow your audience
    body: Get 41 hundred new followers for your event overnight. Real people, mostly.
  id: s1-0909
  at: 909.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Dagny Tremont? see "Staff directory". ta

      Our tracker knows this as Q-83765. Either use the answer form or send back:
      <answer task="Q-83765">...</answer>

      Walter
  facts:
  - [Q-83765, type, Task]
  - [Q-83765, about, entry.staff-directory.6]
  - [Q-83765, asks, value]
  - [Q-83765, page, staff-directory]
  id: s1-1018
  at: 1018.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Wrong affiliation
    body: |
      Hi all,

      A colleague tells me that you are the one to write to now.

      My new employer is rather keen to be named. Please list me under "Orrin Research" on the website, in place of Kessock College.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Yusuf

      Sent from my phone
  facts:
  - [u-69250, type, UpdateRequest]
  - [u-69250, about, profile-yusuf-dunova]
  - [u-69250, asks, affiliation]
  - [u-69250, value, Orrin Research]
  id: s1-1043
  at: 1043.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Yoga is moving
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      In haste,
      Walter
  id: s1-1054
  at: 1054.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Elm Studio now holds 135 people (it was 150). The list of rooms
      has been corrected.
  shows:
  - [elm-studio, seats, 135]
  id: s1-1062
  at: 1062.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      We are checking facts for the annual report. Please tell me the account code of the Careers Service, as given on the page "Cost centres".

      The reference is Q-57700. You can put it in the answer form, or mail me back this:
      <answer task="Q-57700">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [Q-57700, type, Task]
  - [Q-57700, about, entry.cost-centres.2]
  - [Q-57700, asks, value]
  - [Q-57700, page, cost-centres]
  id: s1-1100
  at: 1100.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Institution
    body: |
      Hi there,

      A visitor to your site would look for me at Brinewick Council and not find me. My institution is "Halcyon Labs".

      Do pass on my good wishes to Blake if you are in touch.

      Kavya

      Sent from my phone
  facts:
  - [u-58953, type, UpdateRequest]
  - [u-58953, about, profile-kavya-jesswick]
  - [u-58953, asks, affiliation]
  - [u-58953, value, Halcyon Labs]
  id: s1-1121
  at: 1121.0
- role: perturbation
  mail:
    from: Mateo Ravwick <mateo.ravwick@halcyon-labs.example>
    subject: 'Re: Teaching cover fell through'
    body: |
      Hi there,

      A correction to my last mail: for "on Tuesday 15 June from noon onwards" read "on Monday 14 June from noon onwards". The first is fine, the second is not.

      Many thanks,

      Mateo Ravwick
      Halcyon Labs

      Mateo Ravwick wrote:
      > Hi there,
      >
      > The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June from noon onwards. That rules me out for "Life-cycle assessment" at that time.
      >
      > Do pass on my good wishes to Blake if you are in touch.
      >
      > Many thanks,
      >
      > Mateo Ravwick
      > Halcyon Labs
    in_reply_to: s1-0826
  facts:
  - - mateo-ravwick
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s1-0826, type, NewsItem]
  - - news-s1-0826
    - text
    - Mateo Ravwick is away on Monday 14 June from noon onwards.
  - [news-s1-0826, session, 1]
  id: s1-1126
  at: 1126.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      Just a quick one while I think of it.

      We have accepted a late contribution to "Wetlands downtown". That takes the session to 90 minutes.

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  facts:
  - [wetlands-downtown, minutes, 90]
  - [news-s1-1302, type, NewsItem]
  - [news-s1-1302, text, '"Wetlands downtown" now lasts 90 minutes.']
  - [news-s1-1302, session, 1]
  id: s1-1302
  at: 1302.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      Blake used to field these. An auditor is asking for the telephone extension of Amir Hartford, and I am told that it is on "Staff directory".

      Use the answer form with the reference Q-42678, or reply with this line filled in:
      <answer task="Q-42678">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-42678, type, Task]
  - [Q-42678, about, entry.staff-directory.1]
  - [Q-42678, asks, value]
  - [Q-42678, page, staff-directory]
  id: s1-1330
  at: 1330.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s1-1359
  at: 1359.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Wireless network
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Wireless network" on the conference site is: "Join the network Visitors with the password quill77"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-34524, type, UpdateRequest]
  - [u-34524, about, notice-wireless-network]
  - [u-34524, asks, text]
  - [u-34524, value, Join the network Visitors with the password quill77]
  id: s1-1403
  at: 1403.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Alder 102: whiteboard out of order'
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      The whiteboard in Alder 102 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Thanks,
      Noor
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s1-1410
  at: 1410.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      The engineers' institute now gives training credit for "Storm drains". Sign-ups have jumped from 85 to 152.

      In haste,
      Priya
  facts:
  - [storm-drains, audience, 152]
  id: s1-1480
  at: 1480.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Port Selwyn Institute" these days. thanks

      Viktor
  facts:
  - [u-20825, type, UpdateRequest]
  - [u-20825, about, profile-viktor-wickberg]
  - [u-20825, asks, affiliation]
  - [u-20825, value, Port Selwyn Institute]
  id: s1-1530
  at: 1530.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the telephone extension of Dmitri Holloetti for me? It is on the page "Staff directory".

      Please quote Q-46572 on the answer form. A reply works too, in this shape:
      <answer task="Q-46572">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [Q-46572, type, Task]
  - [Q-46572, about, entry.staff-directory.7]
  - [Q-46572, asks, value]
  - [Q-46572, page, staff-directory]
  id: s1-1559
  at: 1559.0
- role: perturbation
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: Regrets
    body: |
      Hi there,

      I know you have only just taken all this over, so I will try to be brief.

      It is with some embarrassment that I must ask you not to count on me on Tuesday 15 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Night-time ventilation" at another hour.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water
  facts:
  - - talia-lindwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-1576
  at: 1576.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on the canteen has been changed. The porters have the new key and will open up as usual.

      Thanks,
      Noor
  facts:
  - [news-s-77031, type, NewsItem]
  - [news-s-77031, text, Keys.]
  - [news-s-77031, session, 1]
  id: s1-1611
  at: 1611.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 71 panels on Dunlin Library have paid for themselves a year early.
  id: s1-1684
  at: 1684.0
- role: noise
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Last year's numbers
    body: |
      Hi,

      For the record, last year's session on the same topic as "Drawing with residents" drew 65 people. This year's estimate stands.

      In haste,
      Quentin
  id: s1-1712
  at: 1712.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Flood forecasting", which brings it to 137. Will they fit?

      In haste,
      Priya
  facts:
  - [flood-forecasting, audience, 137]
  id: s1-1767
  at: 1767.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Before the meeting
    body: |
      To whoever is covering for Blake:

      I go into a meeting shortly and am bound to be asked for the office number of Sunil Quillsen. It is on "Offices", which I cannot open from here.

      Our tracker knows this as Q-15190. Either use the answer form or send back:
      <answer task="Q-15190">...</answer>

      In haste,
      Walter
  facts:
  - [Q-15190, type, Task]
  - [Q-15190, about, entry.offices.20]
  - [Q-15190, asks, value]
  - [Q-15190, page, offices]
  id: s1-1806
  at: 1806.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: Could you update my details?
    body: |
      Dear conference team,

      A stranger has been getting my calls. Would you put "07700 900735" as my phone number on the speakers' page?

      Best,
      Nadia
  facts:
  - [u-92712, type, UpdateRequest]
  - [u-92712, about, profile-nadia-marrada]
  - [u-92712, asks, phone]
  - [u-92712, value, 07700 900735]
  id: s1-1808
  at: 1808.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Bigger crowd expected'
    body: |
      Hello again,

      Scrap the 137 that I gave you. With the duplicates taken out, "Flood forecasting" comes to 115.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > A whole class has been told to attend "Flood forecasting", which brings it to 137. Will they fit?
      >
      > In haste,
      > Priya
    in_reply_to: s1-1767
  facts:
  - [flood-forecasting, audience, 115]
  id: s1-1828
  at: 1828.0
- role: perturbation
  mail:
    from: Talia Stanetti <talia.stanetti@port-selwyn-institute.example>
    subject: Ferry timetable
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Wednesday 16 June from noon onwards, which I fear affects "Engineers meet ecologists".

      - Talia
  facts:
  - - talia-stanetti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-1934
  at: 1934.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: New post
    body: |
      Hi,

      I start a new post on Monday, just in time for the conference. Please show me as "Doctoral student" online.

      In haste,
      Quentin
  facts:
  - [u-80215, type, UpdateRequest]
  - [u-80215, about, profile-quentin-wickova]
  - [u-80215, asks, job_title]
  - [u-80215, value, Doctoral student]
  id: s1-2000
  at: 2000.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s1-2012
  at: 2012.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: A visitor is asking
    body: |
      To whoever is covering for Blake:

      I have somebody at the desk who wants to know the account code of the Sports Centre. Could you check "Cost centres" and let me know?

      Please quote Q-66348 on the answer form. A reply works too, in this shape:
      <answer task="Q-66348">...</answer>

      In haste,
      Walter
  facts:
  - [Q-66348, type, Task]
  - [Q-66348, about, entry.cost-centres.10]
  - [Q-66348, asks, value]
  - [Q-66348, page, cost-centres]
  id: s1-2030
  at: 2030.0
- role: perturbation
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: Equipment
    body: |
      Hi,

      I should have put this on the form: I cannot do "Early warning by phone" without a whiteboard. I hope it is not too late.

      Quentin

      Sent from my phone
  facts:
  - - early-warning-by-phone
    - needs
    - [projector, whiteboard]
  id: s1-2035
  at: 2035.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900261"

      Jonas
  facts:
  - [u-28717, type, UpdateRequest]
  - [u-28717, about, profile-jonas-treada]
  - [u-28717, asks, phone]
  - [u-28717, value, 07700 900261]
  id: s1-2059
  at: 2059.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Yusuf Pemani? I think it's listed on "Staff directory" but the site won't load on my phone

      The reference is Q-21774. You can put it in the answer form, or mail me back this:
      <answer task="Q-21774">...</answer>

      Noor
  facts:
  - [Q-21774, type, Task]
  - [Q-21774, about, entry.staff-directory.23]
  - [Q-21774, asks, value]
  - [Q-21774, page, staff-directory]
  id: s1-2130
  at: 2130.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Reflective pavements". With them, the audience there goes from 70 to 131.

      In haste,
      Priya
  facts:
  - [reflective-pavements, audience, 131]
  id: s1-2198
  at: 2198.0
- role: perturbation
  mail:
    from: Wen Draywick <wen.draywick@city-of-eastholm.example>
    subject: Justice and the thermometer
    body: |
      Dear conference team,

      Thank you for stepping in. It cannot be an easy week to start.

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Tuesday 15 June from noon onwards, so I will be away then. I hope that can be worked around.

      Wen

      Sent from my phone
  facts:
  - - wen-draywick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-2255
  at: 2255.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-56509, type, NewsItem]
  - [news-s-56509, text, Inspection passed.]
  - [news-s-56509, session, 1]
  id: s1-2266
  at: 2266.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Parking", could you take out what is there and put "Park at the stadium and take the shuttle"

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-23961, type, UpdateRequest]
  - [u-23961, about, notice-parking]
  - [u-23961, asks, text]
  - [u-23961, value, Park at the stadium and take the shuttle]
  id: s1-2271
  at: 2271.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: New starter
    body: |
      Dear organisers,

      Our new assistant has no login yet and needs the shelf mark of Weather for Walkers. Could you copy it out of "Library reserve shelf"?

      Our tracker knows this as Q-90381. Either use the answer form or send back:
      <answer task="Q-90381">...</answer>

      - Hugo
  facts:
  - [Q-90381, type, Task]
  - [Q-90381, about, entry.library-reserve-shelf.10]
  - [Q-90381, asks, value]
  - [Q-90381, page, library-reserve-shelf]
  id: s1-2308
  at: 2308.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: On call
    body: |
      Dear conference team,

      We have not met, but I have been dealing with Blake for months.

      The rota has changed, and I am on emergency duty on Monday 14 June from noon onwards, a long way from you. Please do not schedule "Mayors in conversation" then.

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - - jonas-treada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s1-2416
  at: 2416.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Open day helpers
    body: |
      Hello,

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      Cheers
      Tomasz
  id: s1-2443
  at: 2443.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Elm Sports Hall
    body: |
      Good morning,

      We have a drip coming through the ceiling of Elm Sports Hall. The roofers will have scaffolding in there on Thursday 17 June from 13:00 to 15:00, so please keep out for that time.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-17T13:00/2027-06-17T15:00']
  id: s1-2451
  at: 2451.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: New phone number
    body: |
      To whoever is covering for Blake:

      My mail to Blake came back with a note to write to this address.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900873 to "07700 900299".

      Yours sincerely,
      Viktor Pemford
      Kessock College
  facts:
  - [u-97482, type, UpdateRequest]
  - [u-97482, about, profile-viktor-pemford]
  - [u-97482, asks, phone]
  - [u-97482, value, 07700 900299]
  id: s1-2552
  at: 2552.0
- role: perturbation
  mail:
    from: Talia Stanetti <talia.stanetti@port-selwyn-institute.example>
    subject: 'Re: Ferry timetable'
    body: |
      Good morning,

      I gave you the wrong time, for which I apologise. My absence is on Tuesday 15 June until noon, and only then.

      - Talia

      Earlier, Talia Stanetti wrote:
      > Good morning,
      >
      > A colleague tells me that you are the one to write to now.
      >
      > I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Wednesday 16 June from noon onwards, which I fear affects "Engineers meet ecologists".
      >
      > - Talia
    in_reply_to: s1-1934
  facts:
  - - talia-stanetti
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: s1-2563
  at: 2563.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Two of us have different figures for the office number of Wen Pemmont. Whatever "Offices" has is right, so could you tell me?

      Use the answer form with the reference Q-27620, or reply with this line filled in:
      <answer task="Q-27620">...</answer>

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - [Q-27620, type, Task]
  - [Q-27620, about, entry.offices.22]
  - [Q-27620, asks, value]
  - [Q-27620, page, offices]
  id: s1-2622
  at: 2622.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Just a quick one while I think of it.

      Before I send a letter out I would like to be sure of the office number of Elif Jessmont. You will find it in "Offices".

      The reference is Q-63471. You can put it in the answer form, or mail me back this:
      <answer task="Q-63471">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-63471, type, Task]
  - [Q-63471, about, entry.offices.10]
  - [Q-63471, asks, value]
  - [Q-63471, page, offices]
  id: s1-2626
  at: 2626.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s1-2642
  at: 2642.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Moving house
    body: |
      Hello,

      I heard that Blake is away, and I hope this reaches the right person.

      The sale has gone through early and the van comes on Monday 14 June from noon onwards. I can do "Counting urban carbon" at any other point in the week.

      Best,
      Greta
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s1-2685
  at: 2685.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: We have been renamed
    body: |
      Good morning,

      After a merger there is no such place as Kessock College any more, at least for me. The speakers' page should say "Orrin Research".

      Many thanks,

      Ines Ravmont
      Orrin Research
  facts:
  - [u-62376, type, UpdateRequest]
  - [u-62376, about, profile-ines-ravmont]
  - [u-62376, asks, affiliation]
  - [u-62376, value, Orrin Research]
  id: s1-2698
  at: 2698.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      I have tested all your rooms. Everything is in order, apart from the whiteboard in Union Committee Room, which has been sent away and will be gone for a month.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  id: s1-2803
  at: 2803.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Luggage'
    body: |
      Hello again,

      Please replace the text under "Luggage" on the website with this: "Bags can be left at the porters' lodge"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-58375, type, UpdateRequest]
  - [u-58375, about, notice-luggage]
  - [u-58375, asks, text]
  - [u-58375, value, Bags can be left at the porters' lodge]
  id: s1-2926
  at: 2926.0
- role: perturbation
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: Thesis defence
    body: |
      Hi there,

      My student's defence has been fixed at last, and it is on Tuesday 15 June from noon onwards. I can hardly miss it. Is there another place in the programme for "Wildfire smoke indoors"?

      Cheers
      Paloma
  facts:
  - - paloma-jessova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-2939
  at: 2939.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the office number of Leila Bellescu, which should be under "Offices".

      Use the answer form with the reference Q-69362, or reply with this line filled in:
      <answer task="Q-69362">...</answer>

      In haste,
      Priya
  facts:
  - [Q-69362, type, Task]
  - [Q-69362, about, entry.offices.14]
  - [Q-69362, asks, value]
  - [Q-69362, page, offices]
  id: s1-2995
  at: 2995.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sharing municipal data is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Sharing municipal data" stands at 74 as of this morning.

      In haste,
      Priya
  facts:
  - [sharing-municipal-data, audience, 74]
  - [news-s1-3008, type, NewsItem]
  - [news-s1-3008, text, '"Sharing municipal data" now expects 74 people.']
  - [news-s1-3008, session, 1]
  id: s1-3008
  at: 3008.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Digits
    body: |
      Hi,

      Thank you for stepping in. It cannot be an easy week to start.

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900597".

      Thanks,
      Jonas
  facts:
  - [u-84146, type, UpdateRequest]
  - [u-84146, about, profile-jonas-pemetti]
  - [u-84146, asks, phone]
  - [u-84146, value, 07700 900597]
  id: s1-3014
  at: 3014.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      So far 81 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  id: s1-3017
  at: 3017.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      The system has rejected my form for a wrong telephone extension. It is the one for Bao Stanmont that I need, from "Staff directory".

      Our tracker knows this as Q-42016. Either use the answer form or send back:
      <answer task="Q-42016">...</answer>

      In haste,
      Priya
  facts:
  - [Q-42016, type, Task]
  - [Q-42016, about, entry.staff-directory.4]
  - [Q-42016, asks, value]
  - [Q-42016, page, staff-directory]
  id: s1-3116
  at: 3116.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library summer hours
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      Thanks,
      Noor
  id: s1-3117
  at: 3117.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: 'Re: Moving house'
    body: |
      Hello,

      Good news and bad. I can come on Monday 14 June from noon onwards after all, but in exchange I have had to give up being there on Tuesday 15 June from noon onwards.

      Best,
      Greta

      Greta Ashetti wrote:
      > Hello,
      >
      > I heard that Blake is away, and I hope this reaches the right person.
      >
      > The sale has gone through early and the van comes on Monday 14 June from noon onwards. I can do "Counting urban carbon" at any other point in the week.
      >
      > Best,
      > Greta
    in_reply_to: s1-2685
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-3211
  at: 3211.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: My mistake
    body: |
      Hello again,

      I typed 30 for "Members' assembly" when I made the list, and I cannot think why. The true count is 56.

      In haste,
      Priya
  facts:
  - [members-assembly, audience, 56]
  id: s1-3249
  at: 3249.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Mixed up with a colleague
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      I think that the website has given me somebody else's job. I am listed as Chief scientist and should be "Doctoral student".

      Amir

      Sent from my phone
  facts:
  - [u-66688, type, UpdateRequest]
  - [u-66688, about, profile-amir-velsen]
  - [u-66688, asks, job_title]
  - [u-66688, value, Doctoral student]
  id: s1-3336
  at: 3336.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Our spreadsheet has a blank where the shelf mark of Field Guide to Mosses should be. The page "Library reserve shelf" ought to have it.

      Please quote Q-95189 on the answer form. A reply works too, in this shape:
      <answer task="Q-95189">...</answer>

      Do remember to take a lunch break.

      In haste,
      Walter
  facts:
  - [Q-95189, type, Task]
  - [Q-95189, about, entry.library-reserve-shelf.5]
  - [Q-95189, asks, value]
  - [Q-95189, page, library-reserve-shelf]
  id: s1-3341
  at: 3341.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Alder 101'
    body: |
      Good morning,

      The fire officer came round today and did not like the exits in Alder 101. From now on it may hold no more than 81 people, down from 90.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [alder-101, seats, 81]
  id: s1-3429
  at: 3429.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Farah Farnsen
    body: |
      Good morning,

      I am filling in a form that wants the telephone extension of Farah Farnsen. Blake always found these things for me on "Staff directory". Would you mind?

      Our tracker knows this as Q-44413. Either use the answer form or send back:
      <answer task="Q-44413">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [Q-44413, type, Task]
  - [Q-44413, about, entry.staff-directory.9]
  - [Q-44413, asks, value]
  - [Q-44413, page, staff-directory]
  id: s1-3467
  at: 3467.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Reading group
    body: |
      Good morning,

      We have given up on the long Russian one and are doing short stories next term.

      Thanks,
      Noor
  id: s1-3470
  at: 3470.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: Reaching me at the conference
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900158".

      I gather the weather will be kind, for once.

      Many thanks,

      Kenji Moretti
      Northmere University
  facts:
  - [u-55496, type, UpdateRequest]
  - [u-55496, about, profile-kenji-moretti]
  - [u-55496, asks, phone]
  - [u-55496, value, 07700 900158]
  id: s1-3491
  at: 3491.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      We have added a respondent to "Counting urban carbon", so it will now last 90 minutes.

      Cheers
      Tomasz
  facts:
  - [counting-urban-carbon, minutes, 90]
  id: s1-3517
  at: 3517.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Alder Auditorium
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      Please note that the lift serving Alder Auditorium is being inspected on Wednesday 16 June from 10:00 to 12:00, and that the room must stay shut while it is.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - - alder-auditorium
    - closed
    - ['2027-06-16T10:00/2027-06-16T12:00']
  id: s1-3557
  at: 3557.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Smudged
    body: |
      Dear organisers,

      I wrote the telephone extension of Zofia Wickford on my hand, and then it rained. Please could you look at "Staff directory" for me?

      Use the answer form with the reference Q-36166, or reply with this line filled in:
      <answer task="Q-36166">...</answer>

      - Hugo
  facts:
  - [Q-36166, type, Task]
  - [Q-36166, about, entry.staff-directory.24]
  - [Q-36166, asks, value]
  - [Q-36166, page, staff-directory]
  id: s1-3627
  at: 3627.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: My entry on the website
    body: |
      Good morning,

      I changed jobs last month, and the conference site still has me at Valdorra Polytechnic. Could you change my affiliation to "Tarn Valley Water"?

      In haste,
      Sunil
  facts:
  - [u-56312, type, UpdateRequest]
  - [u-56312, about, profile-sunil-hartova]
  - [u-56312, asks, affiliation]
  - [u-56312, value, Tarn Valley Water]
  id: s1-3647
  at: 3647.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      For your information, the canteen will be closed for repainting for a week, five months from now. This does not touch any of your bookings.

      Thanks,
      Noor
  facts:
  - [news-s-65000, type, NewsItem]
  - [news-s-65000, text, The canteen repainting.]
  - [news-s-65000, session, 1]
  id: s1-3653
  at: 3653.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Seating in Union Ballroom
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Several rows in Union Ballroom have been taken out for repair and will not be back in time. That leaves 333 seats.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - [union-ballroom, seats, 333]
  id: s1-3732
  at: 3732.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Geese
    body: |
      Hello again,

      Just a quick one while I think of it.

      The geese by the pond have young and are in a foul mood. Take the long way round.

      In haste,
      Priya
  id: s1-3782
  at: 3782.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: lookup pls
    body: |
      need the office number for Olu Belletti? see "Offices". ta

      Please quote Q-46270 on the answer form. A reply works too, in this shape:
      <answer task="Q-46270">...</answer>

      Maeve
  facts:
  - [Q-46270, type, Task]
  - [Q-46270, about, entry.offices.16]
  - [Q-46270, asks, value]
  - [Q-46270, page, offices]
  id: s1-3854
  at: 3854.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Photography" notice, which is wrong. It should say, word for word: "Wear a red lanyard if you do not want to be photographed"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-58548, type, UpdateRequest]
  - [u-58548, about, notice-photography]
  - [u-58548, asks, text]
  - - u-58548
    - value
    - Wear a red lanyard if you do not want to be photographed
  id: s1-3885
  at: 3885.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Profile
    body: |
      Hi all,

      We have had a reorganisation and everybody has a new label. Mine is "Policy adviser", in place of Head of planning, if you could update the website.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Farah

      Sent from my phone
  facts:
  - [u-33727, type, UpdateRequest]
  - [u-33727, about, profile-farah-velmont]
  - [u-33727, asks, job_title]
  - [u-33727, value, Policy adviser]
  id: s1-4008
  at: 4008.0
- role: noise
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Thank you
    body: |
      To whoever is covering for Blake:

      No need to answer this. I only wanted to say that I am looking forward to "Mapping heat islands", and that you are doing a fine job.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  id: s1-4043
  at: 4043.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      Nothing to do with the conference, sorry. I need the telephone extension of Mateo Kestrwick, which should be under "Staff directory".

      The reference is Q-11711. You can put it in the answer form, or mail me back this:
      <answer task="Q-11711">...</answer>

      In haste,
      Walter
  facts:
  - [Q-11711, type, Task]
  - [Q-11711, about, entry.staff-directory.12]
  - [Q-11711, asks, value]
  - [Q-11711, page, staff-directory]
  id: s1-4146
  at: 4146.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 190 words is the limit.

      Best,
      Imogen
  facts:
  - [b-73924, type, BriefingRequest]
  - - b-73924
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-73924, session, 1]
  id: s1-4186
  at: 4186.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Registration desk", could you take out what is there and put "Bring photo identification to the desk"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-85096, type, UpdateRequest]
  - [u-85096, about, notice-registration-desk]
  - [u-85096, asks, text]
  - [u-85096, value, Bring photo identification to the desk]
  id: s1-4218
  at: 4218.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      We are checking facts for the annual report. Please tell me the account code of the Post Room, as given on the page "Cost centres".

      Please quote Q-29029 on the answer form. A reply works too, in this shape:
      <answer task="Q-29029">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-29029, type, Task]
  - [Q-29029, about, entry.cost-centres.8]
  - [Q-29029, asks, value]
  - [Q-29029, page, cost-centres]
  id: s1-4313
  at: 4313.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I go into a meeting shortly and am bound to be asked for the telephone extension of Beatriz Drayescu. It is on "Staff directory", which I cannot open from here.

      Use the answer form with the reference Q-96164, or reply with this line filled in:
      <answer task="Q-96164">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-96164, type, Task]
  - [Q-96164, about, entry.staff-directory.5]
  - [Q-96164, asks, value]
  - [Q-96164, page, staff-directory]
  id: s1-4412
  at: 4412.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Blood donors
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      The blood van is outside Birch Union next month. Last time 66 of us gave.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  id: s1-4433
  at: 4433.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Attendee lists for sale
    body: Reach 40 thousand decision makers with our verified lists. Shall I send a sample?
  id: s1-4547
  at: 4547.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 78% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s1-4788
  at: 4788.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Expenses deadline
    body: |
      To whoever is covering for Blake:

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      In haste,
      Walter
  id: s1-5001
  at: 5001.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-0193
  session: 2
  at: 193.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Certificates
    body: |
      To whoever is covering for Blake:

      The safety certificate for Alder Atrium was issued by your old supplier and is now worthless. A new one takes weeks, so the room stays shut for all of Monday 14 June to Thursday 17 June.

      In haste,
      Walter
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0339, type, NewsItem]
  - - news-s2-0339
    - text
    - Alder Atrium is now closed for the whole conference.
  - [news-s2-0339, session, 2]
  id: s2-0339
  session: 2
  at: 339.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the shelf mark of Clay and Brick from "Library reserve shelf"? need it when I get in

      Our tracker knows this as Q-14567. Either use the answer form or send back:
      <answer task="Q-14567">...</answer>

      Tomasz
  facts:
  - [Q-14567, type, Task]
  - [Q-14567, about, entry.library-reserve-shelf.3]
  - [Q-14567, asks, value]
  - [Q-14567, page, library-reserve-shelf]
  id: s2-0394
  session: 2
  at: 394.0
- role: noise
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Away next month
    body: |
      Hi,

      I will be on fieldwork for the whole month after the conference, so any questions about "Drawing with residents" had best be asked on the day.

      In haste,
      Quentin
  id: s2-0434
  session: 2
  at: 434.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Slides, and a problem
    body: |
      Hi all,

      I have sent the slides for "Cheap air sensors" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June until noon, and attendance is compulsory.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s2-0456, type, NewsItem]
  - - news-s2-0456
    - text
    - Beatriz Thornford is away on Tuesday 15 June until noon.
  - [news-s2-0456, session, 2]
  id: s2-0456
  session: 2
  at: 456.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Good morning,

      Blake used to field these. An auditor is asking for the telephone extension of Teodor Holloescu, and I am told that it is on "Staff directory".

      The reference is Q-48675. You can put it in the answer form, or mail me back this:
      <answer task="Q-48675">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [Q-48675, type, Task]
  - [Q-48675, about, entry.staff-directory.19]
  - [Q-48675, asks, value]
  - [Q-48675, page, staff-directory]
  id: s2-0564
  session: 2
  at: 564.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Swifts are back

      A colony of swifts has moved into the eaves of Elm Sports Centre. Please do not feed them.
  id: s2-0588
  session: 2
  at: 588.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Visa appointment
    body: |
      Dear conference team,

      The consulate has at last given me an appointment, and of course it is on Tuesday 15 June from noon onwards. I will be out of town for it. Please reschedule "Hospitals in heatwaves" if it falls then.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  facts:
  - - felix-holloova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s2-0630, type, NewsItem]
  - - news-s2-0630
    - text
    - Felix Holloova is away on Tuesday 15 June from noon onwards.
  - [news-s2-0630, session, 2]
  id: s2-0630
  session: 2
  at: 630.0
- role: perturbation
  mail:
    from: Wen Ashford <wen.ashford@valdorra-polytechnic.example>
    subject: Quick question about the hotel
    body: |
      Good morning,

      My mail to Blake came back with a note to write to this address.

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Monday 14 June from noon onwards, as our funder is visiting. Please keep "Student posters" clear of that.

      Thanks,
      Wen
  facts:
  - - wen-ashford
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s2-0660, type, NewsItem]
  - - news-s2-0660
    - text
    - Wen Ashford is away on Monday 14 June from noon onwards.
  - [news-s2-0660, session, 2]
  id: s2-0660
  session: 2
  at: 660.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s2-0669
  session: 2
  at: 669.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: title on the site
    body: |
      pls change my job title to "Professor" when you get a sec

      Farah
  facts:
  - [u-11488, type, UpdateRequest]
  - [u-11488, about, profile-farah-quilletti]
  - [u-11488, asks, job_title]
  - [u-11488, value, Professor]
  id: s2-0700
  session: 2
  at: 700.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Hi all,

      They have moved it! So I can be with you on Tuesday 15 June until noon as first planned, but now I am tied up on Monday 14 June until noon.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute

      Earlier, Beatriz Thornford wrote:
      > Hi all,
      >
      > I have sent the slides for "Cheap air sensors" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June until noon, and attendance is compulsory.
      >
      > Yours sincerely,
      > Beatriz Thornford
      > Marisol Institute
    in_reply_to: s2-0456
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s2-0456, type, NewsItem]
  - - news-s2-0456
    - text
    - Beatriz Thornford is away on Monday 14 June until noon.
  - [news-s2-0456, session, 2]
  id: s2-0803
  session: 2
  at: 803.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello,

      Two of us have different figures for the telephone extension of Olu Farnescu. Whatever "Staff directory" has is right, so could you tell me?

      The reference is Q-57710. You can put it in the answer form, or mail me back this:
      <answer task="Q-57710">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-57710, type, Task]
  - [Q-57710, about, entry.staff-directory.15]
  - [Q-57710, asks, value]
  - [Q-57710, page, staff-directory]
  id: s2-0854
  session: 2
  at: 854.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Promotion
    body: |
      Hi,

      I am pleased to say that I am no longer a mere Professor. Could the website call me "Chief scientist"?

      The programme looks very good this year.

      - Dmitri
  facts:
  - [u-78616, type, UpdateRequest]
  - [u-78616, about, profile-dmitri-treani]
  - [u-78616, asks, job_title]
  - [u-78616, value, Chief scientist]
  id: s2-0859
  session: 2
  at: 859.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 37% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s2-0927
  session: 2
  at: 927.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Wen Bellova? I think it's listed on "Staff directory" but the site won't load on my phone

      Our tracker knows this as Q-26539. Either use the answer form or send back:
      <answer task="Q-26539">...</answer>

      Tomasz
  facts:
  - [Q-26539, type, Task]
  - [Q-26539, about, entry.staff-directory.21]
  - [Q-26539, asks, value]
  - [Q-26539, page, staff-directory]
  id: s2-0955
  session: 2
  at: 955.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Waiting list
    body: |
      Hello again,

      The chairs have told me to let in the whole waiting list for "Is density the answer?", so expect 110.

      In haste,
      Priya
  facts:
  - [is-density-the-answer, audience, 110]
  id: s2-0970
  session: 2
  at: 970.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: A change to my listing
    body: |
      Good morning,

      I will be using a different phone while I travel, so the website should show "07700 900887" and not 07700 900657.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - [u-31915, type, UpdateRequest]
  - [u-31915, about, profile-ruben-marrwick]
  - [u-31915, asks, phone]
  - [u-31915, value, 07700 900887]
  id: s2-1018
  session: 2
  at: 1018.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      "Green roofs" is to be interpreted for the visiting delegation, which slows everything down. Please allow 90 minutes for it, not 60.

      Cheers
      Tomasz
  facts:
  - [green-roofs, minutes, 90]
  id: s2-1070
  session: 2
  at: 1070.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      My notes and my memory disagree about the telephone extension of Bao Jesssen. What does "Staff directory" say?

      Please quote Q-42982 on the answer form. A reply works too, in this shape:
      <answer task="Q-42982">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-42982, type, Task]
  - [Q-42982, about, entry.staff-directory.3]
  - [Q-42982, asks, value]
  - [Q-42982, page, staff-directory]
  id: s2-1110
  session: 2
  at: 1110.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Work phone
    body: |
      Dear conference team,

      I have been issued with a work phone and told to use it. Please list "07700 900979" online, and take down 07700 900758.

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Kenji
  facts:
  - [u-57862, type, UpdateRequest]
  - [u-57862, about, profile-kenji-rookwick]
  - [u-57862, asks, phone]
  - [u-57862, value, 07700 900979]
  id: s2-1143
  session: 2
  at: 1143.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Plant sale
    body: |
      To whoever is covering for Blake:

      The botany students are selling seedlings on the lawn by Cedar Science Centre tomorrow. Bring your own bag.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  id: s2-1164
  session: 2
  at: 1164.0
- role: perturbation
  mail:
    from: Farah Garani <farah.garani@tarn-valley-water.example>
    subject: Feedback from my trial run
    body: |
      To Blake's stand-in:

      I heard that Blake is away, and I hope this reaches the right person.

      I gave "Groundwater and subsidence" to my own group last week. They liked it, but all said the same thing: it needs a whiteboard. Please put me down for one.

      All the best,

      Farah Garani | Tarn Valley Water
  facts:
  - - groundwater-and-subsidence
    - needs
    - [projector, whiteboard]
  id: s2-1186
  session: 2
  at: 1186.0
- role: perturbation
  mail:
    from: Paloma Pemwick <paloma.pemwick@orrin-research.example>
    subject: double booked
    body: |
      argh, my calendar was in the wrong time zone. I'm not available on Monday 14 June from noon onwards. does that break "Urban farms"?

      Paloma
  facts:
  - - paloma-pemwick
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-1254
  session: 2
  at: 1254.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Looking far ahead: Alder Hall will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-73635, type, NewsItem]
  - [news-s-73635, text, Next year's dates.]
  - [news-s-73635, session, 2]
  id: s2-1284
  session: 2
  at: 1284.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      I have somebody at the desk who wants to know the office number of Rania Ashani. Could you check "Offices" and let me know?

      Use the answer form with the reference Q-65662, or reply with this line filled in:
      <answer task="Q-65662">...</answer>

      - Hugo
  facts:
  - [Q-65662, type, Task]
  - [Q-65662, about, entry.offices.19]
  - [Q-65662, asks, value]
  - [Q-65662, page, offices]
  id: s2-1320
  session: 2
  at: 1320.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 26 people have now ticked "Journal editors". The plan still says 15.

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [journal-editors, audience, 26]
  id: s2-1338
  session: 2
  at: 1338.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: 'Re: Contact details'
    body: |
      Dear organisers,

      One more change and then I will leave you in peace. It should be "07700 900787"

      Best,
      Farah

      Farah Ravova wrote:
      > Dear organisers,
      >
      > Please do not publish 07700 900363, which is my home. "07700 900622" is the one for the website.
      >
      > Best,
      > Farah
    in_reply_to: s1-0604
  facts:
  - [u-85030, type, UpdateRequest]
  - [u-85030, about, profile-farah-ravova]
  - [u-85030, asks, phone]
  - [u-85030, value, 07700 900787]
  id: s2-1449
  session: 2
  at: 1449.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: The Print Shop
    body: |
      Dear organisers,

      I am filling in a form that wants the account code of the Print Shop. Blake always found these things for me on "Cost centres". Would you mind?

      The reference is Q-14207. You can put it in the answer form, or mail me back this:
      <answer task="Q-14207">...</answer>

      Do remember to take a lunch break.

      - Hugo
  facts:
  - [Q-14207, type, Task]
  - [Q-14207, about, entry.cost-centres.9]
  - [Q-14207, asks, value]
  - [Q-14207, page, cost-centres]
  id: s2-1456
  session: 2
  at: 1456.0
- role: perturbation
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Room set-up
    body: |
      Good morning,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Ending parking" is a document camera.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - - ending-parking
    - needs
    - [projector, stage-crew, document-camera]
  id: s2-1529
  session: 2
  at: 1529.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for When to retreat
    body: |
      Hello again,

      I have been going through the sign-up sheets. "When to retreat" is far more popular than we thought: plan for 104 people, not 60.

      In haste,
      Priya
  facts:
  - [when-to-retreat, audience, 104]
  id: s2-1550
  session: 2
  at: 1550.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: My job title
    body: |
      Hi all,

      The speakers' page has me down as Head of planning, which I have never been. Please put "Senior lecturer".

      Thanks,
      Greta
  facts:
  - [u-32881, type, UpdateRequest]
  - [u-32881, about, profile-greta-caldova]
  - [u-32881, asks, job_title]
  - [u-32881, value, Senior lecturer]
  id: s2-1599
  session: 2
  at: 1599.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 95 times. A small fee will release your item.
  id: s2-1623
  session: 2
  at: 1623.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      Our spreadsheet has a blank where the office number of Greta Ellersen should be. The page "Offices" ought to have it.

      Use the answer form with the reference Q-14388, or reply with this line filled in:
      <answer task="Q-14388">...</answer>

      In haste,
      Walter
  facts:
  - [Q-14388, type, Task]
  - [Q-14388, about, entry.offices.11]
  - [Q-14388, asks, value]
  - [Q-14388, page, offices]
  id: s2-1710
  session: 2
  at: 1710.0
- role: perturbation
  mail:
    from: Paloma Pemwick <paloma.pemwick@orrin-research.example>
    subject: 'Re: double booked'
    body: |
      To whoever is covering for Blake:

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Monday 14 June from noon onwards after all. The time I cannot do is on Wednesday 16 June from noon onwards.

      Thanks,
      Paloma

      Paloma Pemwick wrote:
      > argh, my calendar was in the wrong time zone. I'm not available on Monday 14 June from noon onwards. does that break "Urban farms"?
      >
      > Paloma
    in_reply_to: s2-1254
  facts:
  - - paloma-pemwick
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-1716
  session: 2
  at: 1716.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: A matter of titles
    body: |
      Hi there,

      I would not normally care, but my employer does. My title on the site should be "Senior lecturer".

      By the way, the directions from the station are admirably clear.

      In haste,
      Idris
  facts:
  - [u-14317, type, UpdateRequest]
  - [u-14317, about, profile-idris-pemsen]
  - [u-14317, asks, job_title]
  - [u-14317, value, Senior lecturer]
  id: s2-1764
  session: 2
  at: 1764.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Press interest
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      Since the radio piece, everybody wants to be at "Schoolyards as refuges". I now have 86 names.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [schoolyards-as-refuges, audience, 86]
  id: s2-1824
  session: 2
  at: 1824.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Water cooler
    body: |
      Hello again,

      The water cooler in Cedar Science Centre has been mended. Please stop kicking it.

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-1877
  session: 2
  at: 1877.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 66 people planning to go to "Modelling runoff".

      In haste,
      Priya
  facts:
  - [modelling-runoff, audience, 66]
  - [news-s2-1894, type, NewsItem]
  - [news-s2-1894, text, '"Modelling runoff" now expects 66 people.']
  - [news-s2-1894, session, 2]
  id: s2-1894
  session: 2
  at: 1894.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Out of date bio
    body: |
      Dear organisers,

      I must have sent you an old biography. Where the site says Policy adviser, it ought to say "Chief scientist".

      Best,
      Mirela
  facts:
  - [u-74938, type, UpdateRequest]
  - [u-74938, about, profile-mirela-ravada]
  - [u-74938, asks, job_title]
  - [u-74938, value, Chief scientist]
  id: s2-1911
  session: 2
  at: 1911.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sponsored swim
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      Thank you to all who sponsored me. I managed 45 lengths and can nearly lift my arms again.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  id: s2-1978
  session: 2
  at: 1978.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: New starter
    body: |
      Hello again,

      Our new assistant has no login yet and needs the telephone extension of Jonas Lindescu. Could you copy it out of "Staff directory"?

      Our tracker knows this as Q-54805. Either use the answer form or send back:
      <answer task="Q-54805">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-54805, type, Task]
  - [Q-54805, about, entry.staff-directory.11]
  - [Q-54805, asks, value]
  - [Q-54805, page, staff-directory]
  id: s2-2013
  session: 2
  at: 2013.0
- role: perturbation
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: A clash, I'm afraid
    body: |
      Hi,

      I have been called to sit on an appeal panel on Monday 14 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Games for planners"?

      Kind regards,
      Mirela Stanescu
      Sable Bay University
  facts:
  - - mirela-stanescu
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s2-2038, type, NewsItem]
  - - news-s2-2038
    - text
    - Mirela Stanescu is away on Monday 14 June from noon onwards.
  - [news-s2-2038, session, 2]
  id: s2-2038
  session: 2
  at: 2038.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Small correction
    body: |
      Hi all,

      The site looks very smart. One thing: it gives my institution as Marisol Institute, and it should read "Northmere University".

      My co-author sends greetings, and is sorry to be missing it.

      Yours sincerely,
      Beatriz Thornford
      Northmere University
  facts:
  - [u-61945, type, UpdateRequest]
  - [u-61945, about, profile-beatriz-thornford]
  - [u-61945, asks, affiliation]
  - [u-61945, value, Northmere University]
  id: s2-2072
  session: 2
  at: 2072.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The system has rejected my form for a wrong shelf mark. It is the one for A History of Bridges that I need, from "Library reserve shelf".

      Please quote Q-54410 on the answer form. A reply works too, in this shape:
      <answer task="Q-54410">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [Q-54410, type, Task]
  - [Q-54410, about, entry.library-reserve-shelf.1]
  - [Q-54410, asks, value]
  - [Q-54410, page, library-reserve-shelf]
  id: s2-2073
  session: 2
  at: 2073.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      A coach party has registered, and the whole coach has picked "Reading climate projections". That makes 64 in all.

      In haste,
      Priya
  facts:
  - [reading-climate-projections, audience, 64]
  - [news-s2-2213, type, NewsItem]
  - - news-s2-2213
    - text
    - '"Reading climate projections" now expects 64 people.'
  - [news-s2-2213, session, 2]
  id: s2-2213
  session: 2
  at: 2213.0
- role: perturbation
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: A funeral
    body: |
      Hi all,

      An old friend has died, and I will be travelling to the funeral on Tuesday 15 June from noon onwards. I am sorry for the trouble that this makes for "Green roofs".

      I gather the weather will be kind, for once.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - - anneke-fitzberg
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2226
  session: 2
  at: 2226.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      Just a quick one while I think of it.

      I am locked out of the intranet. Could you look up the office number of Mirela Fitzani for me? It is on the page "Offices".

      Please quote Q-28790 on the answer form. A reply works too, in this shape:
      <answer task="Q-28790">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [Q-28790, type, Task]
  - [Q-28790, about, entry.offices.15]
  - [Q-28790, asks, value]
  - [Q-28790, page, offices]
  id: s2-2246
  session: 2
  at: 2246.0
- role: noise
  mail:
    from: Rania Quillmont <rania.quillmont@halcyon-labs.example>
    subject: Slides for Public lecture
    body: |
      Good morning,

      Just to say that the slides for "Public lecture" are done. I will bring them on a stick as well.

      My co-author sends greetings, and is sorry to be missing it.

      In haste,
      Rania
  id: s2-2314
  session: 2
  at: 2314.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: 'Re: Changed provider'
    body: |
      To whoever is covering for Blake:

      That has been overtaken already. The website should now read "07700 900321"

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket

      Earlier, Viktor Rookani wrote:
      > To whoever is covering for Blake:
      >
      > I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900747".
      >
      > Yours sincerely,
      > Viktor Rookani
      > University of Lowmarket
    in_reply_to: s1-0828
  facts:
  - [u-31320, type, UpdateRequest]
  - [u-31320, about, profile-viktor-rookani]
  - [u-31320, asks, phone]
  - [u-31320, value, 07700 900321]
  id: s2-2335
  session: 2
  at: 2335.0
- role: perturbation
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: 'Re: Regrets'
    body: |
      Hi there,

      It has changed again. I will be away on Monday 14 June until noon, and no longer on Tuesday 15 June from noon onwards. Sorry to mess you about.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water

      Talia Lindwick wrote:
      > Hi there,
      >
      > I know you have only just taken all this over, so I will try to be brief.
      >
      > It is with some embarrassment that I must ask you not to count on me on Tuesday 15 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Night-time ventilation" at another hour.
      >
      > Many thanks,
      >
      > Talia Lindwick
      > Tarn Valley Water
    in_reply_to: s1-1576
  facts:
  - - talia-lindwick
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s2-2387
  session: 2
  at: 2387.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Hello,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  id: s2-2518
  session: 2
  at: 2518.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Returned letter
    body: |
      To whoever is covering for Blake:

      A letter has come back to us, and I suspect that we used the wrong office number for Viktor Garsen. What is it according to "Offices"?

      The reference is Q-15788. You can put it in the answer form, or mail me back this:
      <answer task="Q-15788">...</answer>

      In haste,
      Walter
  facts:
  - [Q-15788, type, Task]
  - [Q-15788, about, entry.offices.21]
  - [Q-15788, asks, value]
  - [Q-15788, page, offices]
  id: s2-2521
  session: 2
  at: 2521.0
- role: perturbation
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: Change of travel plans
    body: |
      Hi,

      The airline has moved my flight, and the upshot is that I cannot be there on Wednesday 16 June from noon onwards. I believe that is when "Early warning by phone" is down to happen. Any other time that we agreed is still fine.

      My co-author sends greetings, and is sorry to be missing it.

      Quentin

      Sent from my phone
  facts:
  - - quentin-drayford
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2538
  session: 2
  at: 2538.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Before my dean sees it
    body: |
      Hi all,

      My profile puts me at Halcyon Labs, which I left some time ago. It should be "Sable Bay University".

      Many thanks,

      Anneke Fitzberg
      Sable Bay University
  facts:
  - [u-63944, type, UpdateRequest]
  - [u-63944, about, profile-anneke-fitzberg]
  - [u-63944, asks, affiliation]
  - [u-63944, value, Sable Bay University]
  id: s2-2581
  session: 2
  at: 2581.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Smudged
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I wrote the account code of the Chaplaincy on my hand, and then it rained. Please could you look at "Cost centres" for me?

      Use the answer form with the reference Q-18248, or reply with this line filled in:
      <answer task="Q-18248">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-18248, type, Task]
  - [Q-18248, about, entry.cost-centres.3]
  - [Q-18248, asks, value]
  - [Q-18248, page, cost-centres]
  id: s2-2633
  session: 2
  at: 2633.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Freight by tram: length'
    body: |
      Hello,

      60 minutes was never going to be enough for "Freight by tram". The chairs have approved 90.

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  facts:
  - [freight-by-tram, minutes, 90]
  id: s2-2650
  session: 2
  at: 2650.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 53 leaders in your field. Trophies are available to buy.
  id: s2-2654
  session: 2
  at: 2654.0
- role: request
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Promotion
    body: |
      Dear conference team,

      I am pleased to say that I am no longer a mere Research fellow. Could the website call me "Senior lecturer"?

      Unrelated, but the map you sent round was a great help last time.

      Thanks,
      Uma
  facts:
  - [u-31732, type, UpdateRequest]
  - [u-31732, about, profile-uma-velwick]
  - [u-31732, asks, job_title]
  - [u-31732, value, Senior lecturer]
  id: s2-2748
  session: 2
  at: 2748.0
- role: perturbation
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Dear conference team,

      This just came from our travel office. It does not look good for "Ending parking", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Thursday 17 June from noon onwards.

      Best,
      Nadia
  facts:
  - - nadia-marrada
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-2767
  session: 2
  at: 2767.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Arrival and so on
    body: |
      Dear conference team,

      I get in the night before and will find my own way from the station. No dietary needs. For "Mayors in conversation" I will need a document camera, which I had not expected when I first wrote.

      Last year's coffee was excellent, if that counts as feedback.

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - - mayors-in-conversation
    - needs
    - [projector, stage-crew, document-camera]
  id: s2-2808
  session: 2
  at: 2808.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Moved
    body: |
      To whoever is covering for Blake:

      The boxes are unpacked and I am now officially at "Port Selwyn Institute". The conference website has not caught up.

      By the way, the directions from the station are admirably clear.

      Yours sincerely,
      Jonas Morwick
      Port Selwyn Institute
  facts:
  - [u-73517, type, UpdateRequest]
  - [u-73517, about, profile-jonas-morwick]
  - [u-73517, asks, affiliation]
  - [u-73517, value, Port Selwyn Institute]
  id: s2-2828
  session: 2
  at: 2828.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Building work in Cedar Lecture Theatre
    body: |
      Good morning,

      The builders have fenced off the back of Cedar Lecture Theatre, and the fence stays until they finish next month. Count on 340 places in there.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [cedar-lecture-theatre, seats, 340]
  id: s2-2912
  session: 2
  at: 2912.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      The new carpet in the canteen is down, a week early. The smell should be gone before your people arrive.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [news-s-70449, type, NewsItem]
  - [news-s-70449, text, New carpet.]
  - [news-s-70449, session, 2]
  id: s2-2956
  session: 2
  at: 2956.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Help with a detail
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Before I send a letter out I would like to be sure of the office number of Jonas Caldetti. You will find it in "Offices".

      Our tracker knows this as Q-62563. Either use the answer form or send back:
      <answer task="Q-62563">...</answer>

      In haste,
      Walter
  facts:
  - [Q-62563, type, Task]
  - [Q-62563, about, entry.offices.12]
  - [Q-62563, asks, value]
  - [Q-62563, page, offices]
  id: s2-2975
  session: 2
  at: 2975.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Library Seminar Room back
    body: |
      Good morning,

      The examinations office has first call on Library Seminar Room and has just claimed it on Monday 14 June from 10:00 to 12:00. Any booking of yours for that time is overridden.

      Thanks,
      Noor
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-14T10:00/2027-06-14T12:00']
  id: s2-3041
  session: 2
  at: 3041.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Returned letter
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      A letter has come back to us, and I suspect that we used the wrong office number for Jonas Lindova. What is it according to "Offices"?

      Our tracker knows this as Q-90819. Either use the answer form or send back:
      <answer task="Q-90819">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-90819, type, Task]
  - [Q-90819, about, entry.offices.13]
  - [Q-90819, asks, value]
  - [Q-90819, page, offices]
  id: s2-3049
  session: 2
  at: 3049.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: Speakers' page
    body: |
      Good morning,

      I am on secondment this year and have to appear as "Halcyon Labs" in anything public. Could you edit my profile?

      Many thanks,

      Uma Corrsen
      Halcyon Labs
  facts:
  - [u-92821, type, UpdateRequest]
  - [u-92821, about, profile-uma-corrsen]
  - [u-92821, asks, affiliation]
  - [u-92821, value, Halcyon Labs]
  id: s2-3130
  session: 2
  at: 3130.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s2-3136
  session: 2
  at: 3136.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Satellite images for beginners", where we guessed 35 and should expect 61.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [satellite-images-for-beginners, audience, 61]
  - [news-s2-3190, type, NewsItem]
  - - news-s2-3190
    - text
    - '"Satellite images for beginners" now expects 61 people.'
  - [news-s2-3190, session, 2]
  id: s2-3190
  session: 2
  at: 3190.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: lookup pls
    body: |
      need the account code for the Botany Department? see "Cost centres". ta

      The reference is Q-90214. You can put it in the answer form, or mail me back this:
      <answer task="Q-90214">...</answer>

      Maeve
  facts:
  - [Q-90214, type, Task]
  - [Q-90214, about, entry.cost-centres.1]
  - [Q-90214, asks, value]
  - [Q-90214, page, cost-centres]
  id: s2-3275
  session: 2
  at: 3275.0
- role: perturbation
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: 'Re: Called to give evidence'
    body: |
      Dear conference team,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Thursday 17 June until noon after all. The time I cannot do is on Tuesday 15 June until noon.

      In haste,
      Kenji

      Earlier, Kenji Rookwick wrote:
      > Dear conference team,
      >
      > A parliamentary committee wants to hear from me on Thursday 17 June until noon. One does not say no. "Timber construction" will need to be at some other time.
      >
      > In haste,
      > Kenji
    in_reply_to: s1-0897
  facts:
  - - kenji-rookwick
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: s2-3311
  session: 2
  at: 3311.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello again,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-3347
  session: 2
  at: 3347.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: 'Re: Wrong affiliation'
    body: |
      Hi all,

      I have been told off for what I sent you. The approved version is "Marisol Institute"

      Yusuf

      Sent from my phone

      Yusuf Dunova wrote:
      > Hi all,
      >
      > A colleague tells me that you are the one to write to now.
      >
      > My new employer is rather keen to be named. Please list me under "Orrin Research" on the website, in place of Kessock College.
      >
      > Our travel office still has not refunded last year's trip, but that is not your problem.
      >
      > Yusuf
      >
      > Sent from my phone
    in_reply_to: s1-1043
  facts:
  - [u-95250, type, UpdateRequest]
  - [u-95250, about, profile-yusuf-dunova]
  - [u-95250, asks, affiliation]
  - [u-95250, value, Marisol Institute]
  id: s2-3360
  session: 2
  at: 3360.0
- role: perturbation
  mail:
    from: Farah Ashsen <farah.ashsen@tarn-valley-water.example>
    subject: Childcare
    body: |
      Good morning,

      Our childminder has let us down, and I have to be at home on Monday 14 June from noon onwards. I am free the rest of the week, so perhaps "Rooftop solar" could swap with something?

      Best,
      Farah
  facts:
  - - farah-ashsen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-3420
  session: 2
  at: 3420.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      Two of us have different figures for the telephone extension of Nadia Marrmont. Whatever "Staff directory" has is right, so could you tell me?

      Please quote Q-51874 on the answer form. A reply works too, in this shape:
      <answer task="Q-51874">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Walter
  facts:
  - [Q-51874, type, Task]
  - [Q-51874, about, entry.staff-directory.14]
  - [Q-51874, asks, value]
  - [Q-51874, page, staff-directory]
  id: s2-3425
  session: 2
  at: 3425.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Childcare" notice, which is wrong. It should say, word for word: "Childcare is now full"

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-74907, type, UpdateRequest]
  - [u-74907, about, notice-childcare]
  - [u-74907, asks, text]
  - [u-74907, value, Childcare is now full]
  id: s2-3488
  session: 2
  at: 3488.0
- role: perturbation
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: One more thing for Games for planners
    body: |
      Hi,

      We have not met, but I have been dealing with Blake for months.

      I have reworked "Games for planners" and it now depends on having a document camera in the room. Could you make sure that there is one?

      Kind regards,
      Mirela Stanescu
      Sable Bay University
  facts:
  - - games-for-planners
    - needs
    - [whiteboard, document-camera]
  id: s2-3489
  session: 2
  at: 3489.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s2-3584
  session: 2
  at: 3584.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 140 are now registered for "Engineers meet ecologists" (was 80). don't want them sitting on the floor

      Priya
  facts:
  - [engineers-meet-ecologists, audience, 140]
  id: s2-3619
  session: 2
  at: 3619.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      Nothing to do with the conference, sorry. I need the office number of Dmitri Thornani, which should be under "Offices".

      Use the answer form with the reference Q-67712, or reply with this line filled in:
      <answer task="Q-67712">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-67712, type, Task]
  - [Q-67712, about, entry.offices.9]
  - [Q-67712, asks, value]
  - [Q-67712, page, offices]
  id: s2-3631
  session: 2
  at: 3631.0
- role: request
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Number on the website
    body: |
      To whoever is covering for Blake:

      The site gives 07700 900254 for me, which rings in an empty office. The right number is "07700 900428".

      I gather the weather will be kind, for once.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  facts:
  - [u-69519, type, UpdateRequest]
  - [u-69519, about, profile-callum-drayani]
  - [u-69519, asks, phone]
  - [u-69519, value, 07700 900428]
  id: s2-3698
  session: 2
  at: 3698.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Five-a-side
    body: |
      Good morning,

      Just a quick one while I think of it.

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      Do remember to take a lunch break.

      Thanks,
      Noor
  id: s2-3765
  session: 2
  at: 3765.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Questions
    body: |
      Hello,

      Last year people complained that there was no time for questions. So "Street trees and shade" is to run for 120 minutes.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [street-trees-and-shade, minutes, 120]
  id: s2-3770
  session: 2
  at: 3770.0
- role: request
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: Two employers
    body: |
      Dear conference team,

      I heard that Blake is away, and I hope this reaches the right person.

      I have two employers, and the one paying for this trip is not Port Selwyn Institute. Please name "Sable Bay University" on my web profile.

      Unrelated, but the map you sent round was a great help last time.

      - Idris
  facts:
  - [u-64146, type, UpdateRequest]
  - [u-64146, about, profile-idris-hollosen]
  - [u-64146, asks, affiliation]
  - [u-64146, value, Sable Bay University]
  id: s2-3772
  session: 2
  at: 3772.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Updating our records
    body: |
      Hello,

      Our spreadsheet has a blank where the telephone extension of Wen Drayetti should be. The page "Staff directory" ought to have it.

      Our tracker knows this as Q-32185. Either use the answer form or send back:
      <answer task="Q-32185">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-32185, type, Task]
  - [Q-32185, about, entry.staff-directory.22]
  - [Q-32185, asks, value]
  - [Q-32185, page, staff-directory]
  id: s2-3948
  session: 2
  at: 3948.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900663"

      Teodor
  facts:
  - [u-17074, type, UpdateRequest]
  - [u-17074, about, profile-teodor-ravberg]
  - [u-17074, asks, phone]
  - [u-17074, value, 07700 900663]
  id: s2-3969
  session: 2
  at: 3969.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing, please
    body: |
      Dear organisers,

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 190 words.

      Best,
      Imogen
  facts:
  - [b-55501, type, BriefingRequest]
  - - b-55501
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-55501, session, 2]
  id: s2-4009
  session: 2
  at: 4009.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Hello again,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      In haste,
      Priya
  id: s2-4112
  session: 2
  at: 4112.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the office number of Callum Kestrford. Could you check "Offices" and let me know?

      The reference is Q-14512. You can put it in the answer form, or mail me back this:
      <answer task="Q-14512">...</answer>

      - Hugo
  facts:
  - [Q-14512, type, Task]
  - [Q-14512, about, entry.offices.8]
  - [Q-14512, asks, value]
  - [Q-14512, page, offices]
  id: s2-4115
  session: 2
  at: 4115.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: 'Re: Institution'
    body: |
      Hi there,

      Please disregard my earlier wording and use "University of Lowmarket"

      Kavya

      Sent from my phone

      Earlier, Kavya Jesswick wrote:
      > Hi there,
      >
      > A visitor to your site would look for me at Brinewick Council and not find me. My institution is "Halcyon Labs".
      >
      > Do pass on my good wishes to Blake if you are in touch.
      >
      > Kavya
      >
      > Sent from my phone
    in_reply_to: s1-1121
  facts:
  - [u-58534, type, UpdateRequest]
  - [u-58534, about, profile-kavya-jesswick]
  - [u-58534, asks, affiliation]
  - [u-58534, value, University of Lowmarket]
  id: s2-4294
  session: 2
  at: 4294.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: New starter
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Our new assistant has no login yet and needs the account code of the Observatory. Could you copy it out of "Cost centres"?

      Use the answer form with the reference Q-62025, or reply with this line filled in:
      <answer task="Q-62025">...</answer>

      In haste,
      Priya
  facts:
  - [Q-62025, type, Task]
  - [Q-62025, about, entry.cost-centres.7]
  - [Q-62025, asks, value]
  - [Q-62025, page, cost-centres]
  id: s2-4303
  session: 2
  at: 4303.0
- role: noise
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Flight changed, no problem
    body: |
      To whoever is covering for Blake:

      My flight now lands an hour earlier, which makes no difference to "Who pays for adaptation?". I thought you might like some good news.

      The programme looks very good this year.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  id: s2-4407
  session: 2
  at: 4407.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Greta Dunford from "Staff directory"? need it when I get in

      Please quote Q-86356 on the answer form. A reply works too, in this shape:
      <answer task="Q-86356">...</answer>

      Walter
  facts:
  - [Q-86356, type, Task]
  - [Q-86356, about, entry.staff-directory.10]
  - [Q-86356, asks, value]
  - [Q-86356, page, staff-directory]
  id: s2-4417
  session: 2
  at: 4417.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      You may hear a rumour that the canteen has a leak. We have looked, and it was a spilt bucket. The room is fine.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - [news-s-80305, type, NewsItem]
  - [news-s-80305, text, False alarm.]
  - [news-s-80305, session, 2]
  id: s2-4625
  session: 2
  at: 4625.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Recycling
    body: |
      Dear organisers,

      Coffee cups do not go in the paper bin. I know they look as if they should.

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  id: s2-4795
  session: 2
  at: 4795.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Retirement drinks
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      After 63 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      If you need me, mail is better than the phone this week.

      - Hugo
  id: s2-4986
  session: 2
  at: 4986.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 33% of its target. Thank you to all who gave.
  id: s3-0390
  session: 3
  at: 390.0
- role: perturbation
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: 'Fwd: summons'
    body: |
      Hi there,

      See below. I tried to get out of it and failed, so I am away then and "The city as a sponge" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Tuesday 15 June until noon. Please bring this notice.

      Unrelated, but the map you sent round was a great help last time.

      Kavya

      Sent from my phone
  facts:
  - - kavya-jesswick
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s3-0457, type, NewsItem]
  - - news-s3-0457
    - text
    - Kavya Jesswick is away on Tuesday 15 June until noon.
  - [news-s3-0457, session, 3]
  id: s3-0457
  session: 3
  at: 457.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      I go into a meeting shortly and am bound to be asked for the office number of Paloma Ellerberg. It is on "Offices", which I cannot open from here.

      The reference is Q-26512. You can put it in the answer form, or mail me back this:
      <answer task="Q-26512">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-26512, type, Task]
  - [Q-26512, about, entry.offices.18]
  - [Q-26512, asks, value]
  - [Q-26512, page, offices]
  id: s3-0573
  session: 3
  at: 573.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s3-0588
  session: 3
  at: 588.0
- role: perturbation
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: 'Re: A funeral'
    body: |
      Hi all,

      It has changed again. I will be away on Thursday 17 June until noon, and no longer on Tuesday 15 June from noon onwards. Sorry to mess you about.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs

      Anneke Fitzberg wrote:
      > Hi all,
      >
      > An old friend has died, and I will be travelling to the funeral on Tuesday 15 June from noon onwards. I am sorry for the trouble that this makes for "Green roofs".
      >
      > I gather the weather will be kind, for once.
      >
      > Many thanks,
      >
      > Anneke Fitzberg
      > Halcyon Labs
    in_reply_to: s2-2226
  facts:
  - - anneke-fitzberg
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s2-2226, type, NewsItem]
  - - news-s2-2226
    - text
    - Anneke Fitzberg is away on Thursday 17 June until noon.
  - [news-s2-2226, session, 3]
  id: s3-0975
  session: 3
  at: 975.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: New post
    body: |
      Hello,

      I start a new post on Monday, just in time for the conference. Please show me as "Doctoral student" online.

      Best,
      Greta
  facts:
  - [u-97272, type, UpdateRequest]
  - [u-97272, about, profile-greta-ashetti]
  - [u-97272, asks, job_title]
  - [u-97272, value, Doctoral student]
  id: s3-1000
  session: 3
  at: 1000.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The Geography Department
    body: |
      Good morning,

      Just a quick one while I think of it.

      I am filling in a form that wants the account code of the Geography Department. Blake always found these things for me on "Cost centres". Would you mind?

      Please quote Q-64835 on the answer form. A reply works too, in this shape:
      <answer task="Q-64835">...</answer>

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [Q-64835, type, Task]
  - [Q-64835, about, entry.cost-centres.4]
  - [Q-64835, asks, value]
  - [Q-64835, page, cost-centres]
  id: s3-1007
  session: 3
  at: 1007.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 39 or more.
  id: s3-1094
  session: 3
  at: 1094.0
- role: perturbation
  mail:
    from: Anneke Wickescu <anneke.wickescu@orrin-research.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Tuesday 15 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Schoolyards as refuges" will have to move

      Anneke
  facts:
  - - anneke-wickescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s3-1103, type, NewsItem]
  - - news-s3-1103
    - text
    - Anneke Wickescu is away on Tuesday 15 June from noon onwards.
  - [news-s3-1103, session, 3]
  id: s3-1103
  session: 3
  at: 1103.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Interview
    body: |
      Hi all,

      In confidence, I have a job interview on Thursday 17 June from noon onwards and so will not be around. Could "Electric buses" be moved without any fuss?

      By the way, the directions from the station are admirably clear.

      Thanks,
      Greta
  facts:
  - - greta-caldova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s3-1315, type, NewsItem]
  - - news-s3-1315
    - text
    - Greta Caldova is away on Thursday 17 June from noon onwards.
  - [news-s3-1315, session, 3]
  id: s3-1315
  session: 3
  at: 1315.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: My job title
    body: |
      Hi all,

      The speakers' page has me down as Research fellow, which I have never been. Please put "Principal engineer".

      - Mateo
  facts:
  - [u-21024, type, UpdateRequest]
  - [u-21024, about, profile-mateo-ellerada]
  - [u-21024, asks, job_title]
  - [u-21024, value, Principal engineer]
  id: s3-1331
  session: 3
  at: 1331.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      Before I send a letter out I would like to be sure of the telephone extension of Mateo Quillwick. You will find it in "Staff directory".

      Use the answer form with the reference Q-94177, or reply with this line filled in:
      <answer task="Q-94177">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-94177, type, Task]
  - [Q-94177, about, entry.staff-directory.13]
  - [Q-94177, asks, value]
  - [Q-94177, page, staff-directory]
  id: s3-1439
  session: 3
  at: 1439.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Kittens
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Our cat has had five. They will be ready to leave home in eight weeks.

      In haste,
      Walter
  id: s3-1597
  session: 3
  at: 1597.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      Just a quick one while I think of it.

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 160 people planning to go to "Electric buses".

      In haste,
      Priya
  facts:
  - [electric-buses, audience, 160]
  - [news-s3-1667, type, NewsItem]
  - [news-s3-1667, text, '"Electric buses" now expects 160 people.']
  - [news-s3-1667, session, 3]
  id: s3-1667
  session: 3
  at: 1667.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A film
    body: |
      Hello,

      The presenters of "Cooling without power" want to show a film as well, and I have said yes. Their slot becomes 90 minutes.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [cooling-without-power, minutes, 90]
  - [news-s3-1830, type, NewsItem]
  - [news-s3-1830, text, '"Cooling without power" now lasts 90 minutes.']
  - [news-s3-1830, session, 3]
  id: s3-1830
  session: 3
  at: 1830.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I hope the week is treating you better than it is treating me.

      I am locked out of the intranet. Could you look up the office number of Beatriz Corrford for me? It is on the page "Offices".

      Our tracker knows this as Q-76391. Either use the answer form or send back:
      <answer task="Q-76391">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-76391, type, Task]
  - [Q-76391, about, entry.offices.6]
  - [Q-76391, asks, value]
  - [Q-76391, page, offices]
  id: s3-1840
  session: 3
  at: 1840.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Before my dean sees it
    body: |
      Hi,

      We have not met, but I have been dealing with Blake for months.

      My profile puts me at Port Selwyn Institute, which I left some time ago. It should be "Sable Bay University".

      Best,
      Ruben
  facts:
  - [u-34859, type, UpdateRequest]
  - [u-34859, about, profile-ruben-quillescu]
  - [u-34859, asks, affiliation]
  - [u-34859, value, Sable Bay University]
  id: s3-1853
  session: 3
  at: 1853.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on the canteen has been changed. The porters have the new key and will open up as usual.

      Thanks,
      Noor
  facts:
  - [news-s-20163, type, NewsItem]
  - [news-s-20163, text, Keys.]
  - [news-s-20163, session, 3]
  id: s3-2111
  session: 3
  at: 2111.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: My mistake
    body: |
      Hello again,

      I typed 80 for "Justice and the thermometer" when I made the list, and I cannot think why. The true count is 143.

      In haste,
      Priya
  facts:
  - [justice-and-the-thermometer, audience, 143]
  - [news-s3-2336, type, NewsItem]
  - - news-s3-2336
    - text
    - '"Justice and the thermometer" now expects 143 people.'
  - [news-s3-2336, session, 3]
  id: s3-2336
  session: 3
  at: 2336.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: Two employers
    body: |
      Hello,

      Thank you for stepping in. It cannot be an easy week to start.

      I have two employers, and the one paying for this trip is not City of Eastholm. Please name "Northmere University" on my web profile.

      Thanks,
      Talia
  facts:
  - [u-87050, type, UpdateRequest]
  - [u-87050, about, profile-talia-thornberg]
  - [u-87050, asks, affiliation]
  - [u-87050, value, Northmere University]
  id: s3-2416
  session: 3
  at: 2416.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Tuesday registration
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Tuesday registration" is far more popular than we thought: plan for 110 people, not 60.

      In haste,
      Priya
  facts:
  - [tuesday-registration, audience, 110]
  id: s3-2436
  session: 3
  at: 2436.0
- role: noise
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: Away next month
    body: |
      Dear conference team,

      I heard that Blake is away, and I hope this reaches the right person.

      I will be on fieldwork for the whole month after the conference, so any questions about "Bidding for grants" had best be asked on the day.

      - Idris
  id: s3-2452
  session: 3
  at: 2452.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Teodor Morberg? I think it's listed on "Staff directory" but the site won't load on my phone

      Our tracker knows this as Q-44522. Either use the answer form or send back:
      <answer task="Q-44522">...</answer>

      Hugo
  facts:
  - [Q-44522, type, Task]
  - [Q-44522, about, entry.staff-directory.20]
  - [Q-44522, asks, value]
  - [Q-44522, page, staff-directory]
  id: s3-2561
  session: 3
  at: 2561.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Numbers for Tuesday registration'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 86 for "Tuesday registration".

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > I have been going through the sign-up sheets. "Tuesday registration" is far more popular than we thought: plan for 110 people, not 60.
      >
      > In haste,
      > Priya
    in_reply_to: s3-2436
  facts:
  - [tuesday-registration, audience, 86]
  id: s3-2675
  session: 3
  at: 2675.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Wireless network'
    body: |
      Hello again,

      I am sorry, I sent you an old version. Please make it "Ask at the desk for a wireless voucher"

      Kind regards,
      Maeve Tanabe
      Publicity

      Earlier, Maeve Tanabe wrote:
      > Hello again,
      >
      > There is a change that attendees need to know of. The new wording for "Wireless network" on the conference site is: "Join the network Visitors with the password quill77"
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s1-1403
  facts:
  - [u-88338, type, UpdateRequest]
  - [u-88338, about, notice-wireless-network]
  - [u-88338, asks, text]
  - [u-88338, value, Ask at the desk for a wireless voucher]
  id: s3-2819
  session: 3
  at: 2819.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Smudged
    body: |
      Hello again,

      Just a quick one while I think of it.

      I wrote the office number of Wen Sallwick on my hand, and then it rained. Please could you look at "Offices" for me?

      Please quote Q-74666 on the answer form. A reply works too, in this shape:
      <answer task="Q-74666">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-74666, type, Task]
  - [Q-74666, about, entry.offices.23]
  - [Q-74666, asks, value]
  - [Q-74666, page, offices]
  id: s3-2940
  session: 3
  at: 2940.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      A coach party has registered, and the whole coach has picked "Night-time ventilation". That makes 117 in all.

      In haste,
      Priya
  facts:
  - [night-time-ventilation, audience, 117]
  - [news-s3-3045, type, NewsItem]
  - - news-s3-3045
    - text
    - '"Night-time ventilation" now expects 117 people.'
  - [news-s3-3045, session, 3]
  id: s3-3045
  session: 3
  at: 3045.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Good morning,

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  id: s3-3063
  session: 3
  at: 3063.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Work phone
    body: |
      Hello,

      I have been issued with a work phone and told to use it. Please list "07700 900131" online, and take down 07700 900727.

      Last year's coffee was excellent, if that counts as feedback.

      Anneke

      Sent from my phone
  facts:
  - [u-23212, type, UpdateRequest]
  - [u-23212, about, profile-anneke-caldsen]
  - [u-23212, asks, phone]
  - [u-23212, value, 07700 900131]
  id: s3-3141
  session: 3
  at: 3141.0
- role: perturbation
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Visa appointment
    body: |
      To whoever is covering for Blake:

      I know you have only just taken all this over, so I will try to be brief.

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Drought and reservoirs" if it falls then.

      The programme looks very good this year.

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water
  facts:
  - - jonas-morwick
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s3-3278
  session: 3
  at: 3278.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      We are checking facts for the annual report. Please tell me the account code of the Law School, as given on the page "Cost centres".

      The reference is Q-35615. You can put it in the answer form, or mail me back this:
      <answer task="Q-35615">...</answer>

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - [Q-35615, type, Task]
  - [Q-35615, about, entry.cost-centres.5]
  - [Q-35615, asks, value]
  - [Q-35615, page, cost-centres]
  id: s3-3279
  session: 3
  at: 3279.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Institution
    body: |
      Hello again,

      A colleague tells me that you are the one to write to now.

      A visitor to your site would look for me at Port Selwyn Institute and not find me. My institution is "Northmere University".

      Kind regards,
      Saoirse Norescu
      Northmere University
  facts:
  - [u-63102, type, UpdateRequest]
  - [u-63102, about, profile-saoirse-norescu]
  - [u-63102, asks, affiliation]
  - [u-63102, value, Northmere University]
  id: s3-3497
  session: 3
  at: 3497.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Restoring rivers
    body: |
      Hello,

      The committee has agreed to give "Restoring rivers" 90 minutes in place of 60. Please make room for it.

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  facts:
  - [restoring-rivers, minutes, 90]
  id: s3-3709
  session: 3
  at: 3709.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Password expiry
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      In haste,
      Priya
  id: s3-3929
  session: 3
  at: 3929.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Good morning,

      Blake used to field these. An auditor is asking for the telephone extension of Bao Caldani, and I am told that it is on "Staff directory".

      Use the answer form with the reference Q-42417, or reply with this line filled in:
      <answer task="Q-42417">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-42417, type, Task]
  - [Q-42417, about, entry.staff-directory.2]
  - [Q-42417, asks, value]
  - [Q-42417, page, staff-directory]
  id: s3-4014
  session: 3
  at: 4014.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      For your information, the canteen will be closed for repainting for a week, five months from now. This does not touch any of your bookings.

      Thanks,
      Noor
  facts:
  - [news-s-20056, type, NewsItem]
  - [news-s-20056, text, The canteen repainting.]
  - [news-s-20056, session, 3]
  id: s3-4115
  session: 3
  at: 4115.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 180 words before you leave? Only today's changes that affect the programme, by order of importance.

      Best,
      Imogen
  facts:
  - [b-30695, type, BriefingRequest]
  - - b-30695
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-30695, session, 3]
  id: s3-4129
  session: 3
  at: 4129.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: title on the site
    body: |
      pls change my job title to "Principal engineer" when you get a sec

      Kenji
  facts:
  - [u-89651, type, UpdateRequest]
  - [u-89651, about, profile-kenji-treford]
  - [u-89651, asks, job_title]
  - [u-89651, value, Principal engineer]
  id: s3-4132
  session: 3
  at: 4132.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      The system has rejected my form for a wrong account code. It is the one for the Music Department that I need, from "Cost centres".

      Please quote Q-61182 on the answer form. A reply works too, in this shape:
      <answer task="Q-61182">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-61182, type, Task]
  - [Q-61182, about, entry.cost-centres.6]
  - [Q-61182, asks, value]
  - [Q-61182, page, cost-centres]
  id: s3-4396
  session: 3
  at: 4396.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 36 seconds for a call about synergy?
  id: s3-4850
  session: 3
  at: 4850.0
