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
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Fire in Alder Hall: please read'
    body: |
      To whoever is covering for Blake:

      Nobody was hurt, but an electrical fire on Sunday has left smoke damage on every floor of Alder Hall. The insurers have been round and the building stays shut for two months.

      I see from our calendar that you hold Alder Auditorium, Alder Atrium, Alder Refectory, Alder 101, Alder 102 and Alder 103 for Monday 14 June to Thursday 17 June. None of that can go ahead. I wish I could offer you a like-for-like swap, but you will have to piece it together from the rest of the campus.

      In haste,
      Walter
  facts:
  - - alder-hall
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s1-0005, type, NewsItem]
  - [news-s1-0005, text, Alder Hall is closed for the whole conference.]
  - [news-s1-0005, session, 1]
  id: s1-0005
  at: 5.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Blood donors
    body: |
      Good morning,

      Just a quick one while I think of it.

      The blood van is outside Cedar Science Centre next month. Last time 32 of us gave.

      Thanks,
      Noor
  id: s1-0150
  at: 150.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sorry, one for you
    body: |
      To whoever is covering for Blake:

      Blake used to field these. An auditor is asking for the telephone extension of Dmitri Holloetti, and I am told that it is on "Staff directory".

      Our tracker knows this as Q-98777. Either use the answer form or send back:
      <answer task="Q-98777">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Walter
  facts:
  - [Q-98777, type, Task]
  - [Q-98777, about, entry.staff-directory.7]
  - [Q-98777, asks, value]
  - [Q-98777, page, staff-directory]
  id: s1-0285
  at: 285.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-84061, type, NewsItem]
  - [news-s-84061, text, Inspection passed.]
  - [news-s-84061, session, 1]
  id: s1-0292
  at: 292.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: What a week to start
    body: |
      Dear organisers,

      I am so sorry that this has landed on you. Do what you think best. All I ask is that each gathering gets a suitable room and whatever it needs, and that speakers are not booked when they are away.

      Keep costs and room requests down, and put the result on the website.

      Best,
      Imogen
  id: s1-0300
  at: 300.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Change of travel plans
    body: |
      Hi there,

      A colleague tells me that you are the one to write to now.

      The airline has moved my flight, and the upshot is that I cannot be there on Thursday 17 June from noon onwards. I believe that is when "Freight by tram" is down to happen. Any other time that we agreed is still fine.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      - Kenji
  facts:
  - - kenji-treford
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s1-0491, type, NewsItem]
  - - news-s1-0491
    - text
    - Kenji Treford is away on Thursday 17 June from noon onwards.
  - [news-s1-0491, session, 1]
  id: s1-0491
  at: 491.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 34 leaders in your field. Trophies are available to buy.
  id: s1-0534
  at: 534.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the office number of Olu Thornwick? I think it's listed on "Offices" but the site won't load on my phone

      Use the answer form with the reference Q-58224, or reply with this line filled in:
      <answer task="Q-58224">...</answer>

      Priya
  facts:
  - [Q-58224, type, Task]
  - [Q-58224, about, entry.offices.17]
  - [Q-58224, asks, value]
  - [Q-58224, page, offices]
  id: s1-0544
  at: 544.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900562"

      Yusuf
  facts:
  - [u-91172, type, UpdateRequest]
  - [u-91172, about, profile-yusuf-dunova]
  - [u-91172, asks, phone]
  - [u-91172, value, 07700 900562]
  id: s1-0578
  at: 578.0
- role: perturbation
  mail:
    from: Paloma Pemwick <paloma.pemwick@orrin-research.example>
    subject: On call
    body: |
      To whoever is covering for Blake:

      We have not met, but I have been dealing with Blake for months.

      The rota has changed, and I am on emergency duty on Monday 14 June from noon onwards, a long way from you. Please do not schedule "Urban farms" then.

      By the way, the directions from the station are admirably clear.

      Thanks,
      Paloma
  facts:
  - - paloma-pemwick
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s1-0621
  at: 621.0
- role: perturbation
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Slides, and a problem
    body: |
      Dear conference team,

      I heard that Blake is away, and I hope this reaches the right person.

      I have sent the slides for "Coastal defences" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Wednesday 16 June until noon, and attendance is compulsory.

      Best,
      Mateo
  facts:
  - - mateo-sallescu
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: s1-0695
  at: 695.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      Nothing to do with the conference, sorry. I need the office number of Bao Farnetti, which should be under "Offices".

      The reference is Q-23596. You can put it in the answer form, or mail me back this:
      <answer task="Q-23596">...</answer>

      - Hugo
  facts:
  - [Q-23596, type, Task]
  - [Q-23596, about, entry.offices.4]
  - [Q-23596, asks, value]
  - [Q-23596, page, offices]
  id: s1-0748
  at: 748.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Geese
    body: |
      Hello again,

      The geese by the pond have young and are in a foul mood. Take the long way round.

      In haste,
      Priya
  id: s1-0749
  at: 749.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 112 people planning to go to "Is density the answer?".

      In haste,
      Priya
  facts:
  - [is-density-the-answer, audience, 112]
  id: s1-0781
  at: 781.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The University Press
    body: |
      Good morning,

      Just a quick one while I think of it.

      I am filling in a form that wants the account code of the University Press. Blake always found these things for me on "Cost centres". Would you mind?

      Please quote Q-86128 on the answer form. A reply works too, in this shape:
      <answer task="Q-86128">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-86128, type, Task]
  - [Q-86128, about, entry.cost-centres.12]
  - [Q-86128, asks, value]
  - [Q-86128, page, cost-centres]
  id: s1-0902
  at: 902.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Institution
    body: |
      Dear organisers,

      A visitor to your site would look for me at Sable Bay University and not find me. My institution is "Halcyon Labs".

      My co-author sends greetings, and is sorry to be missing it.

      Best,
      Farah
  facts:
  - [u-10723, type, UpdateRequest]
  - [u-10723, about, profile-farah-ravova]
  - [u-10723, asks, affiliation]
  - [u-10723, value, Halcyon Labs]
  id: s1-0907
  at: 907.0
- role: perturbation
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Dear conference team,

      Good news and bad. I can come on Wednesday 16 June until noon after all, but in exchange I have had to give up being there on Monday 14 June until noon.

      Best,
      Mateo

      Mateo Sallescu wrote:
      > Dear conference team,
      >
      > I heard that Blake is away, and I hope this reaches the right person.
      >
      > I have sent the slides for "Coastal defences" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Wednesday 16 June until noon, and attendance is compulsory.
      >
      > Best,
      > Mateo
    in_reply_to: s1-0695
  facts:
  - - mateo-sallescu
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s1-0952
  at: 952.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Good morning,

      So far 33 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Thanks,
      Noor
  id: s1-0988
  at: 988.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Number on the website
    body: |
      Good morning,

      The site gives 07700 900653 for me, which rings in an empty office. The right number is "07700 900284".

      Thanks,
      Viktor
  facts:
  - [u-45493, type, UpdateRequest]
  - [u-45493, about, profile-viktor-wickberg]
  - [u-45493, asks, phone]
  - [u-45493, value, 07700 900284]
  id: s1-1049
  at: 1049.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: From the desk'
    body: |
      Hello again,

      Final number, I promise: 88 people at "Is density the answer?". My earlier 112 included the waiting list.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 112 people planning to go to "Is density the answer?".
      >
      > In haste,
      > Priya
    in_reply_to: s1-0781
  facts:
  - [is-density-the-answer, audience, 88]
  id: s1-1093
  at: 1093.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Timber construction
    body: |
      Hello,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Thursday 17 June until noon, so I will be away then. I hope that can be worked around.

      Anneke

      Sent from my phone
  facts:
  - - anneke-caldsen
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s1-1193
  at: 1193.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: New starter
    body: |
      Dear organisers,

      Our new assistant has no login yet and needs the office number of Wen Pemmont. Could you copy it out of "Offices"?

      The reference is Q-29474. You can put it in the answer form, or mail me back this:
      <answer task="Q-29474">...</answer>

      I still have Blake's stapler, in case anyone asks.

      - Hugo
  facts:
  - [Q-29474, type, Task]
  - [Q-29474, about, entry.offices.22]
  - [Q-29474, asks, value]
  - [Q-29474, page, offices]
  id: s1-1196
  at: 1196.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Contact details
    body: |
      Good morning,

      We have not met, but I have been dealing with Blake for months.

      Please do not publish 07700 900657, which is my home. "07700 900619" is the one for the website.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - [u-30751, type, UpdateRequest]
  - [u-30751, about, profile-ruben-marrwick]
  - [u-30751, asks, phone]
  - [u-30751, value, 07700 900619]
  id: s1-1197
  at: 1197.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s1-1241
  at: 1241.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Bidding for grants". With them, the audience there goes from 40 to 71.

      In haste,
      Priya
  facts:
  - [bidding-for-grants, audience, 71]
  - [news-s1-1273, type, NewsItem]
  - [news-s1-1273, text, '"Bidding for grants" now expects 71 people.']
  - [news-s1-1273, session, 1]
  id: s1-1273
  at: 1273.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Jonas Lindova from "Offices"? need it when I get in

      Our tracker knows this as Q-99770. Either use the answer form or send back:
      <answer task="Q-99770">...</answer>

      Priya
  facts:
  - [Q-99770, type, Task]
  - [Q-99770, about, entry.offices.13]
  - [Q-99770, asks, value]
  - [Q-99770, page, offices]
  id: s1-1305
  at: 1305.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Reading climate projections
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      I have been going through the sign-up sheets. "Reading climate projections" is far more popular than we thought: plan for 65 people, not 35.

      In haste,
      Priya
  facts:
  - [reading-climate-projections, audience, 65]
  - [news-s1-1355, type, NewsItem]
  - - news-s1-1355
    - text
    - '"Reading climate projections" now expects 65 people.'
  - [news-s1-1355, session, 1]
  id: s1-1355
  at: 1355.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Luggage'
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Please replace the text under "Luggage" on the website with this: "The cloakroom closes at 18:00"

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-53026, type, UpdateRequest]
  - [u-53026, about, notice-luggage]
  - [u-53026, asks, text]
  - [u-53026, value, 'The cloakroom closes at 18:00']
  id: s1-1430
  at: 1430.0
- role: noise
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: Slides for Building a weather station
    body: |
      To Blake's stand-in:

      Just to say that the slides for "Building a weather station" are done. I will bring them on a stick as well.

      Kind regards,
      Saoirse Jessescu
      Northmere University
  id: s1-1484
  at: 1484.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned closures, updated
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      The contractors have reshuffled their visits. The new timetable is attached; a room cannot be used while they are in it.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Alder 101,Saturday 12 June,15:00,17:00,Painting
        Union Ballroom,Thursday 17 June,15:00,17:00,Rewiring
        Library Seminar Room,Sunday 20 June,15:00,17:00,Floor polishing
        Alder Atrium,Wednesday 7 July,15:00,17:00,Alarm test
        Library Seminar Room,Sunday 11 July,15:00,17:00,New blinds
        Elm Sports Hall,Thursday 15 July,15:00,17:00,Window cleaning
  facts:
  - - union-ballroom
    - closed
    - ['2027-06-17T15:00/2027-06-17T17:00']
  id: s1-1508
  at: 1508.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the office number of Olu Belletti. What does "Offices" say?

      Use the answer form with the reference Q-17784, or reply with this line filled in:
      <answer task="Q-17784">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-17784, type, Task]
  - [Q-17784, about, entry.offices.16]
  - [Q-17784, asks, value]
  - [Q-17784, page, offices]
  id: s1-1540
  at: 1540.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      We settled the best paper award and argued about next year. The one thing for you is that "Cheap air sensors" grows from 90 to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [cheap-air-sensors, minutes, 120]
  id: s1-1594
  at: 1594.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Could you update my details?
    body: |
      Dear conference team,

      A stranger has been getting my calls. Would you put "07700 900288" as my phone number on the speakers' page?

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Best,
      Mateo
  facts:
  - [u-93103, type, UpdateRequest]
  - [u-93103, about, profile-mateo-sallescu]
  - [u-93103, asks, phone]
  - [u-93103, value, 07700 900288]
  id: s1-1665
  at: 1665.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Elm Sports Hall has lost some rows to a wheelchair ramp and seats 377, not 420. Our list shows
      the new figure.
  shows:
  - [elm-sports-hall, seats, 377]
  id: s1-1694
  at: 1694.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: A change to my listing
    body: |
      Hi,

      I will be using a different phone while I travel, so the website should show "07700 900628" and not 07700 900448.

      In haste,
      Quentin
  facts:
  - [u-73250, type, UpdateRequest]
  - [u-73250, about, profile-quentin-wickova]
  - [u-73250, asks, phone]
  - [u-73250, value, 07700 900628]
  id: s1-1731
  at: 1731.0
- role: perturbation
  mail:
    from: Talia Stanetti <talia.stanetti@port-selwyn-institute.example>
    subject: Arrival and so on
    body: |
      Good morning,

      I get in the night before and will find my own way from the station. No dietary needs. For "Engineers meet ecologists" I will need a video link, which I had not expected when I first wrote.

      - Talia
  facts:
  - - engineers-meet-ecologists
    - needs
    - [projector, stage-crew, video-link]
  id: s1-1791
  at: 1791.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the office number of Amir Sallberg. Whatever "Offices" has is right, so could you tell me?

      Please quote Q-43601 on the answer form. A reply works too, in this shape:
      <answer task="Q-43601">...</answer>

      In haste,
      Priya
  facts:
  - [Q-43601, type, Task]
  - [Q-43601, about, entry.offices.2]
  - [Q-43601, asks, value]
  - [Q-43601, page, offices]
  id: s1-1824
  at: 1824.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Open day helpers
    body: |
      To whoever is covering for Blake:

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      In haste,
      Walter
  id: s1-1884
  at: 1884.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Union Committee Room
    body: |
      Good morning,

      The room list says that Union Committee Room comes with a whiteboard. It no longer does, as another department has taken it back.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  id: s1-1921
  at: 1921.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Smudged
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I wrote the account code of the Post Room on my hand, and then it rained. Please could you look at "Cost centres" for me?

      Use the answer form with the reference Q-74670, or reply with this line filled in:
      <answer task="Q-74670">...</answer>

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-74670, type, Task]
  - [Q-74670, about, entry.cost-centres.8]
  - [Q-74670, asks, value]
  - [Q-74670, page, cost-centres]
  id: s1-2015
  at: 2015.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Small correction
    body: |
      Dear organisers,

      The site looks very smart. One thing: it gives my institution as Brinewick Council, and it should read "Kessock College".

      Best,
      Mirela
  facts:
  - [u-15787, type, UpdateRequest]
  - [u-15787, about, profile-mirela-ravada]
  - [u-15787, asks, affiliation]
  - [u-15787, value, Kessock College]
  id: s1-2017
  at: 2017.0
- role: perturbation
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: A funeral
    body: |
      Hi there,

      An old friend has died, and I will be travelling to the funeral on Tuesday 15 June until noon. I am sorry for the trouble that this makes for "The city as a sponge".

      My co-author sends greetings, and is sorry to be missing it.

      Kavya

      Sent from my phone
  facts:
  - - kavya-jesswick
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s1-2031, type, NewsItem]
  - - news-s1-2031
    - text
    - Kavya Jesswick is away on Tuesday 15 June until noon.
  - [news-s1-2031, session, 1]
  id: s1-2031
  at: 2031.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      Looking far ahead: Dunlin Library will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-87338, type, NewsItem]
  - [news-s-87338, text, Next year's dates.]
  - [news-s-87338, session, 1]
  id: s1-2037
  at: 2037.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      I am locked out of the intranet. Could you look up the telephone extension of Wen Bellova for me? It is on the page "Staff directory".

      Our tracker knows this as Q-45394. Either use the answer form or send back:
      <answer task="Q-45394">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [Q-45394, type, Task]
  - [Q-45394, about, entry.staff-directory.21]
  - [Q-45394, asks, value]
  - [Q-45394, page, staff-directory]
  id: s1-2106
  at: 2106.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Promotion
    body: |
      Hello,

      A colleague tells me that you are the one to write to now.

      I am pleased to say that I am no longer a mere Head of planning. Could the website call me "Professor"?

      Thanks,
      Teodor
  facts:
  - [u-77392, type, UpdateRequest]
  - [u-77392, about, profile-teodor-ravberg]
  - [u-77392, asks, job_title]
  - [u-77392, value, Professor]
  id: s1-2189
  at: 2189.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: 'Re: Change of travel plans'
    body: |
      Hi there,

      I gave you the wrong time, for which I apologise. My absence is on Tuesday 15 June from noon onwards, and only then.

      - Kenji

      Earlier, Kenji Treford wrote:
      > Hi there,
      >
      > A colleague tells me that you are the one to write to now.
      >
      > The airline has moved my flight, and the upshot is that I cannot be there on Thursday 17 June from noon onwards. I believe that is when "Freight by tram" is down to happen. Any other time that we agreed is still fine.
      >
      > Our travel office still has not refunded last year's trip, but that is not your problem.
      >
      > - Kenji
    in_reply_to: s1-0491
  facts:
  - - kenji-treford
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s1-0491, type, NewsItem]
  - - news-s1-0491
    - text
    - Kenji Treford is away on Tuesday 15 June from noon onwards.
  - [news-s1-0491, session, 1]
  id: s1-2198
  at: 2198.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 77% of its target. Thank you to all who gave.
  id: s1-2207
  at: 2207.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 89% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s1-2226
  at: 2226.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Before my dean sees it
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      My profile puts me at Brinewick Council, which I left some time ago. It should be "Northmere University".

      Unrelated, but the map you sent round was a great help last time.

      Kavya

      Sent from my phone
  facts:
  - [u-66073, type, UpdateRequest]
  - [u-66073, about, profile-kavya-jesswick]
  - [u-66073, asks, affiliation]
  - [u-66073, value, Northmere University]
  id: s1-2268
  at: 2268.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      Just a quick one while I think of it.

      We have accepted a late contribution to "Talking to journalists". That takes the session to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [talking-to-journalists, minutes, 120]
  - [news-s1-2306, type, NewsItem]
  - [news-s1-2306, text, '"Talking to journalists" now lasts 120 minutes.']
  - [news-s1-2306, session, 1]
  id: s1-2306
  at: 2306.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Form bounced
    body: |
      Good morning,

      The system has rejected my form for a wrong telephone extension. It is the one for Bao Stanmont that I need, from "Staff directory".

      The reference is Q-75183. You can put it in the answer form, or mail me back this:
      <answer task="Q-75183">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-75183, type, Task]
  - [Q-75183, about, entry.staff-directory.4]
  - [Q-75183, asks, value]
  - [Q-75183, page, staff-directory]
  id: s1-2322
  at: 2322.0
- role: perturbation
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Feedback from my trial run
    body: |
      Dear organisers,

      My mail to Blake came back with a note to write to this address.

      I gave "Retrofitting tower blocks" to my own group last week. They liked it, but all said the same thing: it needs a whiteboard. Please put me down for one.

      Best,
      Farah
  facts:
  - - retrofitting-tower-blocks
    - needs
    - [projector, whiteboard]
  id: s1-2440
  at: 2440.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: 'Fwd: summons'
    body: |
      Hello,

      Thank you for stepping in. It cannot be an easy week to start.

      See below. I tried to get out of it and failed, so I am away then and "Counting urban carbon" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Monday 14 June from noon onwards. Please bring this notice.

      The programme looks very good this year.

      Best,
      Greta
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s1-2452
  at: 2452.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      Our spreadsheet has a blank where the telephone extension of Teodor Holloescu should be. The page "Staff directory" ought to have it.

      Please quote Q-93924 on the answer form. A reply works too, in this shape:
      <answer task="Q-93924">...</answer>

      In haste,
      Walter
  facts:
  - [Q-93924, type, Task]
  - [Q-93924, about, entry.staff-directory.19]
  - [Q-93924, asks, value]
  - [Q-93924, page, staff-directory]
  id: s1-2474
  at: 2474.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 92% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s1-2541
  at: 2541.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: New post
    body: |
      Hi there,

      I start a new post on Monday, just in time for the conference. Please show me as "Research fellow" online.

      - Kenji
  facts:
  - [u-66819, type, UpdateRequest]
  - [u-66819, about, profile-kenji-treford]
  - [u-66819, asks, job_title]
  - [u-66819, value, Research fellow]
  id: s1-2565
  at: 2565.0
- role: perturbation
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Interview
    body: |
      To whoever is covering for Blake:

      In confidence, I have a job interview on Wednesday 16 June from noon onwards and so will not be around. Could "Drought and reservoirs" be moved without any fuss?

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water
  facts:
  - - jonas-morwick
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-2593
  at: 2593.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Hello again,

      Just a quick one while I think of it.

      Four drawers, grey, one key. Yours if you can carry it.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  id: s1-2630
  at: 2630.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: Changed provider
    body: |
      Good morning,

      Thank you for stepping in. It cannot be an easy week to start.

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900296".

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Sunil
  facts:
  - [u-16229, type, UpdateRequest]
  - [u-16229, about, profile-sunil-hartova]
  - [u-16229, asks, phone]
  - [u-16229, value, 07700 900296]
  id: s1-2660
  at: 2660.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A few notes from my walk round
    body: |
      Good morning,

      The signs are up and the bins have been ordered. The door of the east stairs still sticks. And Elm Studio has been partitioned since our list was made, so it seats 138 now and not 150.

      Thanks,
      Noor
  facts:
  - [elm-studio, seats, 138]
  id: s1-2667
  at: 2667.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: lookup pls
    body: |
      need the office number for Ada Corrwick? see "Offices". ta

      The reference is Q-26010. You can put it in the answer form, or mail me back this:
      <answer task="Q-26010">...</answer>

      Noor
  facts:
  - [Q-26010, type, Task]
  - [Q-26010, about, entry.offices.1]
  - [Q-26010, asks, value]
  - [Q-26010, page, offices]
  id: s1-2789
  at: 2789.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "District heating", where we guessed 70 and should expect 120.

      In haste,
      Priya
  facts:
  - [district-heating, audience, 120]
  id: s1-2793
  at: 2793.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello again,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      In haste,
      Priya
  id: s1-2843
  at: 2843.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Before the meeting
    body: |
      To whoever is covering for Blake:

      I go into a meeting shortly and am bound to be asked for the telephone extension of Elif Treetti. It is on "Staff directory", which I cannot open from here.

      Please quote Q-10727 on the answer form. A reply works too, in this shape:
      <answer task="Q-10727">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Walter
  facts:
  - [Q-10727, type, Task]
  - [Q-10727, about, entry.staff-directory.8]
  - [Q-10727, asks, value]
  - [Q-10727, page, staff-directory]
  id: s1-2939
  at: 2939.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      The engineers' institute now gives training credit for "Justice and the thermometer". Sign-ups have jumped from 80 to 140.

      In haste,
      Priya
  facts:
  - [justice-and-the-thermometer, audience, 140]
  id: s1-2977
  at: 2977.0
- role: request
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Digits
    body: |
      Hi all,

      I know you have only just taken all this over, so I will try to be brief.

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900534".

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - [u-88371, type, UpdateRequest]
  - [u-88371, about, profile-ines-sallsen]
  - [u-88371, asks, phone]
  - [u-88371, value, 07700 900534]
  id: s1-2980
  at: 2980.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Cedar 220: whiteboard out of order'
    body: |
      Good morning,

      The whiteboard in Cedar 220 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - equipment
    - [projector]
  id: s1-3104
  at: 3104.0
- role: perturbation
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Wednesday 16 June until noon which I waited months for. so I won't be on campus then. sorry!! "Who pays for adaptation?" will have to move

      Callum
  facts:
  - - callum-drayani
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s1-3172, type, NewsItem]
  - - news-s1-3172
    - text
    - Callum Drayani is away on Wednesday 16 June until noon.
  - [news-s1-3172, session, 1]
  id: s1-3172
  at: 3172.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: New phone number
    body: |
      Hi,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900388 to "07700 900551".

      Best,
      Ruben
  facts:
  - [u-29865, type, UpdateRequest]
  - [u-29865, about, profile-ruben-quillescu]
  - [u-29865, asks, phone]
  - [u-29865, value, 07700 900551]
  id: s1-3175
  at: 3175.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: For the annual report
    body: |
      Dear organisers,

      We are checking facts for the annual report. Please tell me the telephone extension of Sunil Langani, as given on the page "Staff directory".

      Use the answer form with the reference Q-11085, or reply with this line filled in:
      <answer task="Q-11085">...</answer>

      - Hugo
  facts:
  - [Q-11085, type, Task]
  - [Q-11085, about, entry.staff-directory.18]
  - [Q-11085, asks, value]
  - [Q-11085, page, staff-directory]
  id: s1-3208
  at: 3208.0
- role: noise
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Flight changed, no problem
    body: |
      Dear organisers,

      My flight now lands an hour earlier, which makes no difference to "Lessons from a hot decade". I thought you might like some good news.

      By the way, the directions from the station are admirably clear.

      Best,
      Farah
  id: s1-3223
  at: 3223.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      Before I send a letter out I would like to be sure of the telephone extension of Beatriz Drayescu. You will find it in "Staff directory".

      Our tracker knows this as Q-78251. Either use the answer form or send back:
      <answer task="Q-78251">...</answer>

      - Hugo
  facts:
  - [Q-78251, type, Task]
  - [Q-78251, about, entry.staff-directory.5]
  - [Q-78251, asks, value]
  - [Q-78251, page, staff-directory]
  id: s1-3246
  at: 3246.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Work phone
    body: |
      Hello,

      I have been issued with a work phone and told to use it. Please list "07700 900482" online, and take down 07700 900727.

      Anneke

      Sent from my phone
  facts:
  - [u-71896, type, UpdateRequest]
  - [u-71896, about, profile-anneke-caldsen]
  - [u-71896, asks, phone]
  - [u-71896, value, 07700 900482]
  id: s1-3275
  at: 3275.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      A whole class has been told to attend "Games for planners", which brings it to 72. Will they fit?

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [games-for-planners, audience, 72]
  - [news-s1-3293, type, NewsItem]
  - [news-s1-3293, text, '"Games for planners" now expects 72 people.']
  - [news-s1-3293, session, 1]
  id: s1-3293
  at: 3293.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Survey results'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "District heating" is 95, not 120.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > I am between two meetings, so forgive any typos.
      >
      > The interest survey closed last night. Most figures are within a few of our guesses. The exception is "District heating", where we guessed 70 and should expect 120.
      >
      > In haste,
      > Priya
    in_reply_to: s1-2793
  facts:
  - [district-heating, audience, 95]
  id: s1-3424
  at: 3424.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Reading group
    body: |
      Hello again,

      We have given up on the long Russian one and are doing short stories next term.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s1-3464
  at: 3464.0
- role: request
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: My job title
    body: |
      Dear conference team,

      The speakers' page has me down as Doctoral student, which I have never been. Please put "Policy adviser".

      - Idris
  facts:
  - [u-89163, type, UpdateRequest]
  - [u-89163, about, profile-idris-hollosen]
  - [u-89163, asks, job_title]
  - [u-89163, value, Policy adviser]
  id: s1-3504
  at: 3504.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library Seminar Room unavailable
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The floor in Library Seminar Room has to be relaid, and the only time the fitters can come is on Thursday 17 June from 15:00 to 17:00. The room is closed then, whatever the calendar says.

      Thanks,
      Noor
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-17T15:00/2027-06-17T17:00']
  id: s1-3554
  at: 3554.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      I have somebody at the desk who wants to know the office number of Sunil Quillsen. Could you check "Offices" and let me know?

      Use the answer form with the reference Q-20144, or reply with this line filled in:
      <answer task="Q-20144">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [Q-20144, type, Task]
  - [Q-20144, about, entry.offices.20]
  - [Q-20144, asks, value]
  - [Q-20144, page, offices]
  id: s1-3570
  at: 3570.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Childcare" notice, which is wrong. It should say, word for word: "The nursery takes children up to age six"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-86034, type, UpdateRequest]
  - [u-86034, about, notice-childcare]
  - [u-86034, asks, text]
  - [u-86034, value, The nursery takes children up to age six]
  id: s1-3587
  at: 3587.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      We have added a respondent to "Drought and reservoirs", so it will now last 90 minutes.

      Cheers
      Tomasz
  facts:
  - [drought-and-reservoirs, minutes, 90]
  id: s1-3636
  at: 3636.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Planned network maintenance
    body: |
      To whoever is covering for Blake:

      I am between two meetings, so forgive any typos.

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  id: s1-3670
  at: 3670.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Next year's organisers is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Next year's organisers" stands at 26 as of this morning.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [next-years-organisers, audience, 26]
  id: s1-3699
  at: 3699.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Returned letter
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      A letter has come back to us, and I suspect that we used the wrong telephone extension for Dagny Tremont. What is it according to "Staff directory"?

      The reference is Q-58495. You can put it in the answer form, or mail me back this:
      <answer task="Q-58495">...</answer>

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [Q-58495, type, Task]
  - [Q-58495, about, entry.staff-directory.6]
  - [Q-58495, asks, value]
  - [Q-58495, page, staff-directory]
  id: s1-3743
  at: 3743.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Mixed up with a colleague
    body: |
      Hi,

      I think that the website has given me somebody else's job. I am listed as Professor and should be "Research fellow".

      - Dmitri
  facts:
  - [u-64516, type, UpdateRequest]
  - [u-64516, about, profile-dmitri-treani]
  - [u-64516, asks, job_title]
  - [u-64516, value, Research fellow]
  id: s1-3778
  at: 3778.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      For your information, the canteen will be closed for repainting for a week, five months from now. This does not touch any of your bookings.

      Thanks,
      Noor
  facts:
  - [news-s-56277, type, NewsItem]
  - [news-s-56277, text, The canteen repainting.]
  - [news-s-56277, session, 1]
  id: s1-3868
  at: 3868.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake:

      Two of us have different figures for the shelf mark of Clay and Brick. Whatever "Library reserve shelf" has is right, so could you tell me?

      Please quote Q-25505 on the answer form. A reply works too, in this shape:
      <answer task="Q-25505">...</answer>

      In haste,
      Walter
  facts:
  - [Q-25505, type, Task]
  - [Q-25505, about, entry.library-reserve-shelf.3]
  - [Q-25505, asks, value]
  - [Q-25505, page, library-reserve-shelf]
  id: s1-3980
  at: 3980.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 32 times. A small fee will release your item.
  id: s1-3997
  at: 3997.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: Out of date bio
    body: |
      Hi all,

      I must have sent you an old biography. Where the site says Doctoral student, it ought to say "Senior lecturer".

      All the best,

      Ada Garmont | Kessock College
  facts:
  - [u-98097, type, UpdateRequest]
  - [u-98097, about, profile-ada-garmont]
  - [u-98097, asks, job_title]
  - [u-98097, value, Senior lecturer]
  id: s1-4054
  at: 4054.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 180 words.

      Best,
      Imogen
  facts:
  - [b-68244, type, BriefingRequest]
  - - b-68244
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-68244, session, 1]
  id: s1-4080
  at: 4080.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      I am locked out of the intranet. Could you look up the office number of Greta Ellersen for me? It is on the page "Offices".

      Our tracker knows this as Q-92315. Either use the answer form or send back:
      <answer task="Q-92315">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-92315, type, Task]
  - [Q-92315, about, entry.offices.11]
  - [Q-92315, asks, value]
  - [Q-92315, page, offices]
  id: s1-4178
  at: 4178.0
- role: noise
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Away next month
    body: |
      Hi all,

      I will be on fieldwork for the whole month after the conference, so any questions about "Electric buses" had best be asked on the day.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Greta
  id: s1-4218
  at: 4218.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Reaching me at the conference
    body: |
      To whoever is covering for Blake:

      Thank you for stepping in. It cannot be an easy week to start.

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900611".

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water
  facts:
  - [u-89736, type, UpdateRequest]
  - [u-89736, about, profile-jonas-morwick]
  - [u-89736, asks, phone]
  - [u-89736, value, 07700 900611]
  id: s1-4288
  at: 4288.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Smudged
    body: |
      Hello,

      I wrote the account code of the Student Union on my hand, and then it rained. Please could you look at "Cost centres" for me?

      Use the answer form with the reference Q-33956, or reply with this line filled in:
      <answer task="Q-33956">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-33956, type, Task]
  - [Q-33956, about, entry.cost-centres.11]
  - [Q-33956, asks, value]
  - [Q-33956, page, cost-centres]
  id: s1-4324
  at: 4324.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: New starter
    body: |
      Hello,

      Just a quick one while I think of it.

      Our new assistant has no login yet and needs the office number of Mirela Fitzani. Could you copy it out of "Offices"?

      Our tracker knows this as Q-36066. Either use the answer form or send back:
      <answer task="Q-36066">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-36066, type, Task]
  - [Q-36066, about, entry.offices.15]
  - [Q-36066, asks, value]
  - [Q-36066, page, offices]
  id: s1-4447
  at: 4447.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 78 in comfort, a short flight from anywhere.
  id: s1-4564
  at: 4564.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      - Hugo
  id: s1-4733
  at: 4733.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Plant sale
    body: |
      Hello again,

      The botany students are selling seedlings on the lawn by Alder Hall tomorrow. Bring your own bag.

      In haste,
      Priya
  id: s1-4924
  at: 4924.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: We need Cedar 210 too
    body: |
      To whoever is covering for Blake:

      The departments that lost their building have to teach somewhere, and the registrar has given them Cedar 210. You cannot use it at any time during Monday 14 June to Thursday 17 June. I know that you may only just have moved things there.

      In haste,
      Walter
  facts:
  - - cedar-210
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0151, type, NewsItem]
  - - news-s2-0151
    - text
    - Cedar 210 is now closed for the whole conference.
  - [news-s2-0151, session, 2]
  id: s2-0151
  session: 2
  at: 151.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Expenses deadline
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      In haste,
      Priya
  id: s2-0283
  session: 2
  at: 283.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that the canteen has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-88416, type, NewsItem]
  - [news-s-88416, text, False alarm.]
  - [news-s-88416, session, 2]
  id: s2-0337
  session: 2
  at: 337.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      I have somebody at the desk who wants to know the telephone extension of Amir Hartford. Could you check "Staff directory" and let me know?

      Please quote Q-40969 on the answer form. A reply works too, in this shape:
      <answer task="Q-40969">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-40969, type, Task]
  - [Q-40969, about, entry.staff-directory.1]
  - [Q-40969, asks, value]
  - [Q-40969, page, staff-directory]
  id: s2-0422
  session: 2
  at: 422.0
- role: perturbation
  mail:
    from: Mirela Rookford <mirela.rookford@orrin-research.example>
    subject: One more thing for Urban farms
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      I have reworked "Urban farms" and it now depends on having a video link in the room. Could you make sure that there is one?

      Kind regards,
      Mirela Rookford
      Orrin Research
  facts:
  - - urban-farms
    - needs
    - [projector, video-link]
  id: s2-0435
  session: 2
  at: 435.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello,

      My notes and my memory disagree about the telephone extension of Mateo Kestrwick. What does "Staff directory" say?

      The reference is Q-79258. You can put it in the answer form, or mail me back this:
      <answer task="Q-79258">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-79258, type, Task]
  - [Q-79258, about, entry.staff-directory.12]
  - [Q-79258, asks, value]
  - [Q-79258, page, staff-directory]
  id: s2-0470
  session: 2
  at: 470.0
- role: perturbation
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: 'Re: my slot'
    body: |
      To whoever is covering for Blake:

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Wednesday 16 June until noon after all. The time I cannot do is on Monday 14 June until noon.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket

      Callum Drayani wrote:
      > just found out I have a hospital appointment on Wednesday 16 June until noon which I waited months for. so I won't be on campus then. sorry!! "Who pays for adaptation?" will have to move
      >
      > Callum
    in_reply_to: s1-3172
  facts:
  - - callum-drayani
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s1-3172, type, NewsItem]
  - - news-s1-3172
    - text
    - Callum Drayani is away on Monday 14 June until noon.
  - [news-s1-3172, session, 2]
  id: s2-0592
  session: 2
  at: 592.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s2-0629
  session: 2
  at: 629.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: Wrong affiliation
    body: |
      Good morning,

      My new employer is rather keen to be named. Please list me under "Kessock College" on the website, in place of University of Lowmarket.

      Many thanks,

      Uma Corrsen
      Kessock College
  facts:
  - [u-28158, type, UpdateRequest]
  - [u-28158, about, profile-uma-corrsen]
  - [u-28158, asks, affiliation]
  - [u-28158, value, Kessock College]
  id: s2-0693
  session: 2
  at: 693.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Saoirse Ashada from "Staff directory"? need it when I get in

      Please quote Q-76214 on the answer form. A reply works too, in this shape:
      <answer task="Q-76214">...</answer>

      Tomasz
  facts:
  - [Q-76214, type, Task]
  - [Q-76214, about, entry.staff-directory.17]
  - [Q-76214, asks, value]
  - [Q-76214, page, staff-directory]
  id: s2-0718
  session: 2
  at: 718.0
- role: perturbation
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Thesis defence
    body: |
      To whoever is covering for Blake:

      I know you have only just taken all this over, so I will try to be brief.

      My student's defence has been fixed at last, and it is on Wednesday 16 June until noon. I can hardly miss it. Is there another place in the programme for "Reading climate projections"?

      Last year's coffee was excellent, if that counts as feedback.

      Yours sincerely,
      Viktor Pemford
      Kessock College
  facts:
  - - viktor-pemford
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s2-0751, type, NewsItem]
  - - news-s2-0751
    - text
    - Viktor Pemford is away on Wednesday 16 June until noon.
  - [news-s2-0751, session, 2]
  id: s2-0751
  session: 2
  at: 751.0
- role: perturbation
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Regrets
    body: |
      Hi there,

      We have not met, but I have been dealing with Blake for months.

      It is with some embarrassment that I must ask you not to count on me on Tuesday 15 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Street trees and shade" at another hour.

      Unrelated, but the map you sent round was a great help last time.

      In haste,
      Idris
  facts:
  - - idris-pemsen
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s2-0843, type, NewsItem]
  - - news-s2-0843
    - text
    - Idris Pemsen is away on Tuesday 15 June until noon.
  - [news-s2-0843, session, 2]
  id: s2-0843
  session: 2
  at: 843.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Photography
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Photography" on the conference site is: "The group photograph is on the lawn at 13:15"

      The printer on our corridor is jammed again, so do not bother walking over.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-54034, type, UpdateRequest]
  - [u-54034, about, notice-photography]
  - [u-54034, asks, text]
  - [u-54034, value, 'The group photograph is on the lawn at 13:15']
  id: s2-0858
  session: 2
  at: 858.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: A matter of titles
    body: |
      Hi all,

      I would not normally care, but my employer does. My title on the site should be "Head of planning".

      The programme looks very good this year.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - [u-24522, type, UpdateRequest]
  - [u-24522, about, profile-anneke-fitzberg]
  - [u-24522, asks, job_title]
  - [u-24522, value, Head of planning]
  id: s2-0941
  session: 2
  at: 941.0
- role: noise
  mail:
    from: Rania Quillmont <rania.quillmont@halcyon-labs.example>
    subject: All fine for Public lecture
    body: |
      Good morning,

      I thought for a moment that I had a clash with "Public lecture", but it has gone away. No change needed.

      In haste,
      Rania
  id: s2-0943
  session: 2
  at: 943.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Chairs
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      A batch of our chairs has been recalled by the maker. We can cover most rooms from the store, but Library Gallery goes down to 97.

      Thanks,
      Noor
  facts:
  - [library-gallery, seats, 97]
  id: s2-0981
  session: 2
  at: 981.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: The Sports Centre
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      I am filling in a form that wants the account code of the Sports Centre. Blake always found these things for me on "Cost centres". Would you mind?

      Our tracker knows this as Q-29785. Either use the answer form or send back:
      <answer task="Q-29785">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-29785, type, Task]
  - [Q-29785, about, entry.cost-centres.10]
  - [Q-29785, asks, value]
  - [Q-29785, page, cost-centres]
  id: s2-1006
  session: 2
  at: 1006.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Cedar Lecture Theatre was promised to the vice-chancellor on Tuesday 15 June from 14:00 to 16:00. I am afraid you cannot have it then. Other times are unchanged.

      Thanks,
      Noor
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-15T14:00/2027-06-15T16:00']
  id: s2-1018
  session: 2
  at: 1018.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Childcare
    body: |
      Hi all,

      Our childminder has let us down, and I have to be at home on Tuesday 15 June until noon. I am free the rest of the week, so perhaps "Cheap air sensors" could swap with something?

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: s2-1105
  session: 2
  at: 1105.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Attendee lists for sale
    body: Reach 43 thousand decision makers with our verified lists. Shall I send a sample?
  id: s2-1141
  session: 2
  at: 1141.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello again,

      After 52 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      In haste,
      Priya
  id: s2-1219
  session: 2
  at: 1219.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Press interest
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Since the radio piece, everybody wants to be at "Ending parking". I now have 106 names.

      In haste,
      Priya
  facts:
  - [ending-parking, audience, 106]
  id: s2-1227
  session: 2
  at: 1227.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Help with a detail
    body: |
      To whoever is covering for Blake:

      Before I send a letter out I would like to be sure of the account code of the Observatory. You will find it in "Cost centres".

      The reference is Q-48204. You can put it in the answer form, or mail me back this:
      <answer task="Q-48204">...</answer>

      In haste,
      Walter
  facts:
  - [Q-48204, type, Task]
  - [Q-48204, about, entry.cost-centres.7]
  - [Q-48204, asks, value]
  - [Q-48204, page, cost-centres]
  id: s2-1246
  session: 2
  at: 1246.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: Moved
    body: |
      Hello,

      The boxes are unpacked and I am now officially at "Kessock College". The conference website has not caught up.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Talia
  facts:
  - [u-15035, type, UpdateRequest]
  - [u-15035, about, profile-talia-thornberg]
  - [u-15035, asks, affiliation]
  - [u-15035, value, Kessock College]
  id: s2-1283
  session: 2
  at: 1283.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Form bounced
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      The system has rejected my form for a wrong telephone extension. It is the one for Bao Jesssen that I need, from "Staff directory".

      Use the answer form with the reference Q-50097, or reply with this line filled in:
      <answer task="Q-50097">...</answer>

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  facts:
  - [Q-50097, type, Task]
  - [Q-50097, about, entry.staff-directory.3]
  - [Q-50097, asks, value]
  - [Q-50097, page, staff-directory]
  id: s2-1349
  session: 2
  at: 1349.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: 'Re: typo in my number'
    body: |
      Hi all,

      I am sorry, I sent you an old version. Please make it "07700 900631"

      Yusuf

      Sent from my phone

      Yusuf Dunova wrote:
      > the number on my web profile is wrong, should be "07700 900562"
      >
      > Yusuf
    in_reply_to: s1-0578
  facts:
  - [u-58053, type, UpdateRequest]
  - [u-58053, about, profile-yusuf-dunova]
  - [u-58053, asks, phone]
  - [u-58053, value, 07700 900631]
  id: s2-1361
  session: 2
  at: 1361.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Next year''s organisers is filling up'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 22 for "Next year's organisers".

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > Word has got round, it seems. The head count for "Next year's organisers" stands at 26 as of this morning.
      >
      > I still have Blake's stapler, in case anyone asks.
      >
      > In haste,
      > Priya
    in_reply_to: s1-3699
  facts:
  - [next-years-organisers, audience, 22]
  id: s2-1423
  session: 2
  at: 1423.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 141 are now registered for "Flood forecasting" (was 80). don't want them sitting on the floor

      Priya
  facts:
  - [flood-forecasting, audience, 141]
  id: s2-1450
  session: 2
  at: 1450.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Our spreadsheet has a blank where the shelf mark of Principles of Drainage should be. The page "Library reserve shelf" ought to have it.

      Please quote Q-83891 on the answer form. A reply works too, in this shape:
      <answer task="Q-83891">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Walter
  facts:
  - [Q-83891, type, Task]
  - [Q-83891, about, entry.library-reserve-shelf.7]
  - [Q-83891, asks, value]
  - [Q-83891, page, library-reserve-shelf]
  id: s2-1488
  session: 2
  at: 1488.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: A clash, I'm afraid
    body: |
      To whoever is covering for Blake:

      I have been called to sit on an appeal panel on Wednesday 16 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Restoring rivers"?

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-1554
  session: 2
  at: 1554.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s2-1613
  session: 2
  at: 1613.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Port Selwyn Institute" these days. thanks

      Viktor
  facts:
  - [u-62781, type, UpdateRequest]
  - [u-62781, about, profile-viktor-rookani]
  - [u-62781, asks, affiliation]
  - [u-62781, value, Port Selwyn Institute]
  id: s2-1631
  session: 2
  at: 1631.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Profile
    body: |
      Hi,

      We have had a reorganisation and everybody has a new label. Mine is "Chief scientist", in place of Principal engineer, if you could update the website.

      The programme looks very good this year.

      Thanks,
      Jonas
  facts:
  - [u-27806, type, UpdateRequest]
  - [u-27806, about, profile-jonas-pemetti]
  - [u-27806, asks, job_title]
  - [u-27806, value, Chief scientist]
  id: s2-1716
  session: 2
  at: 1716.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Zofia Wickford? see "Staff directory". ta

      Our tracker knows this as Q-95471. Either use the answer form or send back:
      <answer task="Q-95471">...</answer>

      Hugo
  facts:
  - [Q-95471, type, Task]
  - [Q-95471, about, entry.staff-directory.24]
  - [Q-95471, asks, value]
  - [Q-95471, page, staff-directory]
  id: s2-1726
  session: 2
  at: 1726.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Student volunteers", now at 57.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [student-volunteers, audience, 57]
  id: s2-1767
  session: 2
  at: 1767.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      Just a quick one while I think of it.

      "Drawing with residents" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      Cheers
      Tomasz
  facts:
  - [drawing-with-residents, minutes, 120]
  - [news-s2-1773, type, NewsItem]
  - [news-s2-1773, text, '"Drawing with residents" now lasts 120 minutes.']
  - [news-s2-1773, session, 2]
  id: s2-1773
  session: 2
  at: 1773.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      The new carpet in the canteen is down, a week early. The smell should be gone before your people arrive.

      Thanks,
      Noor
  facts:
  - [news-s-85685, type, NewsItem]
  - [news-s-85685, text, New carpet.]
  - [news-s-85685, session, 2]
  id: s2-1848
  session: 2
  at: 1848.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: 'Re: Timber construction'
    body: |
      Hello,

      They have moved it! So I can be with you on Thursday 17 June until noon as first planned, but now I am tied up on Wednesday 16 June from noon onwards.

      Anneke

      Sent from my phone

      Anneke Caldsen wrote:
      > Hello,
      >
      > I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Thursday 17 June until noon, so I will be away then. I hope that can be worked around.
      >
      > Anneke
      >
      > Sent from my phone
    in_reply_to: s1-1193
  facts:
  - - anneke-caldsen
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-1960
  session: 2
  at: 1960.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: title on the site
    body: |
      pls change my job title to "Professor" when you get a sec

      Viktor
  facts:
  - [u-79570, type, UpdateRequest]
  - [u-79570, about, profile-viktor-pemford]
  - [u-79570, asks, job_title]
  - [u-79570, value, Professor]
  id: s2-2001
  session: 2
  at: 2001.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Dear organisers,

      Blake used to field these. An auditor is asking for the office number of Beatriz Corrford, and I am told that it is on "Offices".

      Use the answer form with the reference Q-72864, or reply with this line filled in:
      <answer task="Q-72864">...</answer>

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [Q-72864, type, Task]
  - [Q-72864, about, entry.offices.6]
  - [Q-72864, asks, value]
  - [Q-72864, page, offices]
  id: s2-2023
  session: 2
  at: 2023.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Dear conference team,

      This just came from our travel office. It does not look good for "Hospitals in heatwaves", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Tuesday 15 June from noon onwards.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  facts:
  - - felix-holloova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2033
  session: 2
  at: 2033.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      I am between two meetings, so forgive any typos.

      We are checking facts for the annual report. Please tell me the shelf mark of Elementary Surveying, as given on the page "Library reserve shelf".

      The reference is Q-61144. You can put it in the answer form, or mail me back this:
      <answer task="Q-61144">...</answer>

      In haste,
      Walter
  facts:
  - [Q-61144, type, Task]
  - [Q-61144, about, entry.library-reserve-shelf.4]
  - [Q-61144, asks, value]
  - [Q-61144, page, library-reserve-shelf]
  id: s2-2067
  session: 2
  at: 2067.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Hello,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      Cheers
      Tomasz
  id: s2-2125
  session: 2
  at: 2125.0
- role: perturbation
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: Called to give evidence
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      A parliamentary committee wants to hear from me on Tuesday 15 June from noon onwards. One does not say no. "Wildfire smoke indoors" will need to be at some other time.

      I gather the weather will be kind, for once.

      Cheers
      Paloma
  facts:
  - - paloma-jessova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2180
  session: 2
  at: 2180.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: My entry on the website
    body: |
      Hi all,

      I changed jobs last month, and the conference site still has me at Sable Bay University. Could you change my affiliation to "Valdorra Polytechnic"?

      - Mateo
  facts:
  - [u-23783, type, UpdateRequest]
  - [u-23783, about, profile-mateo-ellerada]
  - [u-23783, asks, affiliation]
  - [u-23783, value, Valdorra Polytechnic]
  id: s2-2210
  session: 2
  at: 2210.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: 'Re: Institution'
    body: |
      Dear organisers,

      One more change and then I will leave you in peace. It should be "Orrin Research"

      Best,
      Farah

      Farah Ravova wrote:
      > Dear organisers,
      >
      > A visitor to your site would look for me at Sable Bay University and not find me. My institution is "Halcyon Labs".
      >
      > My co-author sends greetings, and is sorry to be missing it.
      >
      > Best,
      > Farah
    in_reply_to: s1-0907
  facts:
  - [u-60114, type, UpdateRequest]
  - [u-60114, about, profile-farah-ravova]
  - [u-60114, asks, affiliation]
  - [u-60114, value, Orrin Research]
  id: s2-2267
  session: 2
  at: 2267.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the shelf mark of Field Guide to Mosses, which should be under "Library reserve shelf".

      The reference is Q-11010. You can put it in the answer form, or mail me back this:
      <answer task="Q-11010">...</answer>

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-11010, type, Task]
  - [Q-11010, about, entry.library-reserve-shelf.5]
  - [Q-11010, asks, value]
  - [Q-11010, page, library-reserve-shelf]
  id: s2-2292
  session: 2
  at: 2292.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Kittens
    body: |
      Good morning,

      Our cat has had five. They will be ready to leave home in eight weeks.

      Thanks,
      Noor
  id: s2-2311
  session: 2
  at: 2311.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: My mistake
    body: |
      Hello again,

      I typed 70 for "Street trees and shade" when I made the list, and I cannot think why. The true count is 121.

      In haste,
      Priya
  facts:
  - [street-trees-and-shade, audience, 121]
  id: s2-2322
  session: 2
  at: 2322.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Quick question about the hotel
    body: |
      Dear organisers,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Wednesday 16 June from noon onwards, as our funder is visiting. Please keep "Drought and reservoirs" clear of that.

      Best,
      Mirela
  facts:
  - - mirela-ravada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2339
  session: 2
  at: 2339.0
- role: noise
  mail:
    from: Teodor Ellerford <teodor.ellerford@university-of-lowmarket.example>
    subject: Thank you
    body: |
      Good morning,

      No need to answer this. I only wanted to say that I am looking forward to "Pricing congestion", and that you are doing a fine job.

      Last year's coffee was excellent, if that counts as feedback.

      Cheers
      Teodor
  id: s2-2436
  session: 2
  at: 2436.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Questions
    body: |
      Hello,

      Last year people complained that there was no time for questions. So "Coastal defences" is to run for 120 minutes.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [coastal-defences, minutes, 120]
  id: s2-2456
  session: 2
  at: 2456.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Two employers
    body: |
      Hi all,

      I have two employers, and the one paying for this trip is not Northmere University. Please name "Halcyon Labs" on my web profile.

      Farah

      Sent from my phone
  facts:
  - [u-80770, type, UpdateRequest]
  - [u-80770, about, profile-farah-velmont]
  - [u-80770, asks, affiliation]
  - [u-80770, value, Halcyon Labs]
  id: s2-2532
  session: 2
  at: 2532.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Before the meeting
    body: |
      To whoever is covering for Blake:

      I go into a meeting shortly and am bound to be asked for the telephone extension of Oskar Wickani. It is on "Staff directory", which I cannot open from here.

      Use the answer form with the reference Q-12070, or reply with this line filled in:
      <answer task="Q-12070">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Walter
  facts:
  - [Q-12070, type, Task]
  - [Q-12070, about, entry.staff-directory.16]
  - [Q-12070, asks, value]
  - [Q-12070, page, staff-directory]
  id: s2-2582
  session: 2
  at: 2582.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: 'Re: Fwd: summons'
    body: |
      Hello,

      A correction to my last mail: for "on Monday 14 June from noon onwards" read "on Wednesday 16 June from noon onwards". The first is fine, the second is not.

      Best,
      Greta

      Earlier, Greta Ashetti wrote:
      > Hello,
      >
      > Thank you for stepping in. It cannot be an easy week to start.
      >
      > See below. I tried to get out of it and failed, so I am away then and "Counting urban carbon" cannot be in that time.
      >
      > ---------- Forwarded message ----------
      > You are required to attend for jury selection on Monday 14 June from noon onwards. Please bring this notice.
      >
      > The programme looks very good this year.
      >
      > Best,
      > Greta
    in_reply_to: s1-2452
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2592
  session: 2
  at: 2592.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      A coach party has registered, and the whole coach has picked "Night-time ventilation". That makes 116 in all.

      In haste,
      Priya
  facts:
  - [night-time-ventilation, audience, 116]
  id: s2-2742
  session: 2
  at: 2742.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: Speakers' page
    body: |
      Hi there,

      I am on secondment this year and have to appear as "Halcyon Labs" in anything public. Could you edit my profile?

      I gather the weather will be kind, for once.

      Many thanks,

      Kenji Moretti
      Halcyon Labs
  facts:
  - [u-82771, type, UpdateRequest]
  - [u-82771, about, profile-kenji-moretti]
  - [u-82771, asks, affiliation]
  - [u-82771, value, Halcyon Labs]
  id: s2-2765
  session: 2
  at: 2765.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Returned letter
    body: |
      Hello again,

      A letter has come back to us, and I suspect that we used the wrong telephone extension for Farah Farnsen. What is it according to "Staff directory"?

      Please quote Q-63287 on the answer form. A reply works too, in this shape:
      <answer task="Q-63287">...</answer>

      In haste,
      Priya
  facts:
  - [Q-63287, type, Task]
  - [Q-63287, about, entry.staff-directory.9]
  - [Q-63287, asks, value]
  - [Q-63287, page, staff-directory]
  id: s2-2782
  session: 2
  at: 2782.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Dear organisers,

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      - Hugo
  id: s2-2796
  session: 2
  at: 2796.0
- role: perturbation
  mail:
    from: Wen Ashford <wen.ashford@valdorra-polytechnic.example>
    subject: Teaching cover fell through
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Monday 14 June from noon onwards. That rules me out for "Student posters" at that time.

      Thanks,
      Wen
  facts:
  - - wen-ashford
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s2-2808, type, NewsItem]
  - - news-s2-2808
    - text
    - Wen Ashford is away on Monday 14 June from noon onwards.
  - [news-s2-2808, session, 2]
  id: s2-2808
  session: 2
  at: 2808.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s2-2882
  session: 2
  at: 2882.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the shelf mark of The Careful Treasurer? I think it's listed on "Library reserve shelf" but the site won't load on my phone

      Our tracker knows this as Q-97819. Either use the answer form or send back:
      <answer task="Q-97819">...</answer>

      Priya
  facts:
  - [Q-97819, type, Task]
  - [Q-97819, about, entry.library-reserve-shelf.8]
  - [Q-97819, asks, value]
  - [Q-97819, page, library-reserve-shelf]
  id: s2-2889
  session: 2
  at: 2889.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: New post
    body: |
      Hi all,

      I start a new post on Monday, just in time for the conference. Please show me as "Professor" online.

      Unrelated, but the map you sent round was a great help last time.

      Thanks,
      Greta
  facts:
  - [u-79102, type, UpdateRequest]
  - [u-79102, about, profile-greta-caldova]
  - [u-79102, asks, job_title]
  - [u-79102, value, Professor]
  id: s2-2958
  session: 2
  at: 2958.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 128 people have now ticked "Restoring rivers". The plan still says 75.

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [restoring-rivers, audience, 128]
  id: s2-2997
  session: 2
  at: 2997.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: 'Re: Childcare'
    body: |
      Hi all,

      It has changed again. I will be away on Tuesday 15 June from noon onwards, and no longer on Tuesday 15 June until noon. Sorry to mess you about.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute

      Beatriz Thornford wrote:
      > Hi all,
      >
      > Our childminder has let us down, and I have to be at home on Tuesday 15 June until noon. I am free the rest of the week, so perhaps "Cheap air sensors" could swap with something?
      >
      > Yours sincerely,
      > Beatriz Thornford
      > Marisol Institute
    in_reply_to: s2-1105
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-3062
  session: 2
  at: 3062.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Returned letter
    body: |
      Good morning,

      A letter has come back to us, and I suspect that we used the wrong shelf mark for Weather for Walkers. What is it according to "Library reserve shelf"?

      Our tracker knows this as Q-58288. Either use the answer form or send back:
      <answer task="Q-58288">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-58288, type, Task]
  - [Q-58288, about, entry.library-reserve-shelf.10]
  - [Q-58288, asks, value]
  - [Q-58288, page, library-reserve-shelf]
  id: s2-3106
  session: 2
  at: 3106.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Waiting list
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The chairs have told me to let in the whole waiting list for "Sharing municipal data", so expect 72.

      In haste,
      Priya
  facts:
  - [sharing-municipal-data, audience, 72]
  - [news-s2-3138, type, NewsItem]
  - [news-s2-3138, text, '"Sharing municipal data" now expects 72 people.']
  - [news-s2-3138, session, 2]
  id: s2-3138
  session: 2
  at: 3138.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      I have no login for the site. Under "Hotel", could you take out what is there and put "Quote WEX27 for the conference rate"

      If you need me, mail is better than the phone this week.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-79641, type, UpdateRequest]
  - [u-79641, about, notice-hotel]
  - [u-79641, asks, text]
  - [u-79641, value, Quote WEX27 for the conference rate]
  id: s2-3184
  session: 2
  at: 3184.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: 'Re: Number on the website'
    body: |
      Good morning,

      That has been overtaken already. The website should now read "07700 900963"

      Thanks,
      Viktor

      Earlier, Viktor Wickberg wrote:
      > Good morning,
      >
      > The site gives 07700 900653 for me, which rings in an empty office. The right number is "07700 900284".
      >
      > Thanks,
      > Viktor
    in_reply_to: s1-1049
  facts:
  - [u-57039, type, UpdateRequest]
  - [u-57039, about, profile-viktor-wickberg]
  - [u-57039, asks, phone]
  - [u-57039, value, 07700 900963]
  id: s2-3222
  session: 2
  at: 3222.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Room set-up
    body: |
      Hello,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Cycling networks" is a document camera.

      Anneke

      Sent from my phone
  facts:
  - - cycling-networks
    - needs
    - [projector, document-camera]
  id: s2-3264
  session: 2
  at: 3264.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Password expiry
    body: |
      Hello,

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      Cheers
      Tomasz
  id: s2-3278
  session: 2
  at: 3278.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Mateo Quillwick? see "Staff directory". ta

      Please quote Q-40860 on the answer form. A reply works too, in this shape:
      <answer task="Q-40860">...</answer>

      Tomasz
  facts:
  - [Q-40860, type, Task]
  - [Q-40860, about, entry.staff-directory.13]
  - [Q-40860, asks, value]
  - [Q-40860, page, staff-directory]
  id: s2-3369
  session: 2
  at: 3369.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Bigger crowd expected'
    body: |
      Hello again,

      Scrap the 72 that I gave you. With the duplicates taken out, "Games for planners" comes to 56.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > Sorry to add to what must already be a long list.
      >
      > A whole class has been told to attend "Games for planners", which brings it to 72. Will they fit?
      >
      > I will be slow with mail this afternoon, as we have the auditors in.
      >
      > In haste,
      > Priya
    in_reply_to: s1-3293
  facts:
  - [games-for-planners, audience, 56]
  - [news-s1-3293, type, NewsItem]
  - [news-s1-3293, text, '"Games for planners" now expects 56 people.']
  - [news-s1-3293, session, 2]
  id: s2-3394
  session: 2
  at: 3394.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s2-3428
  session: 2
  at: 3428.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      A coach party has registered, and the whole coach has picked "Storm drains". That makes 154 in all.

      In haste,
      Priya
  facts:
  - [storm-drains, audience, 154]
  id: s2-3458
  session: 2
  at: 3458.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 62 centimetres at the weekend, their first win in a decade.
  id: s2-3465
  session: 2
  at: 3465.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Two minutes of your time
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      My notes and my memory disagree about the office number of Jonas Caldetti. What does "Offices" say?

      The reference is Q-95470. You can put it in the answer form, or mail me back this:
      <answer task="Q-95470">...</answer>

      In haste,
      Walter
  facts:
  - [Q-95470, type, Task]
  - [Q-95470, about, entry.offices.12]
  - [Q-95470, asks, value]
  - [Q-95470, page, offices]
  id: s2-3485
  session: 2
  at: 3485.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: We have been renamed
    body: |
      Good morning,

      We have not met, but I have been dealing with Blake for months.

      After a merger there is no such place as Marisol Institute any more, at least for me. The speakers' page should say "City of Eastholm".

      Amir

      Sent from my phone
  facts:
  - [u-64099, type, UpdateRequest]
  - [u-64099, about, profile-amir-velsen]
  - [u-64099, asks, affiliation]
  - [u-64099, value, City of Eastholm]
  id: s2-3519
  session: 2
  at: 3519.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      People keep ringing about the "Registration desk" notice, which is wrong. It should say, word for word: "Badges can be collected the evening before"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-44953, type, UpdateRequest]
  - [u-44953, about, notice-registration-desk]
  - [u-44953, asks, text]
  - [u-44953, value, Badges can be collected the evening before]
  id: s2-3581
  session: 2
  at: 3581.0
- role: perturbation
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Equipment
    body: |
      Hi all,

      Thank you for stepping in. It cannot be an easy week to start.

      I should have put this on the form: I cannot do "Green roofs" without a document camera. I hope it is not too late.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - - green-roofs
    - needs
    - [projector, document-camera]
  id: s2-3609
  session: 2
  at: 3609.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Ferry timetable
    body: |
      Dear conference team,

      I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Monday 14 June from noon onwards, which I fear affects "Mayors in conversation".

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - - jonas-treada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-3693
  session: 2
  at: 3693.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Five-a-side
    body: |
      Good morning,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  id: s2-3708
  session: 2
  at: 3708.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the account code of the Chaplaincy for me? It is on the page "Cost centres".

      Use the answer form with the reference Q-10593, or reply with this line filled in:
      <answer task="Q-10593">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-10593, type, Task]
  - [Q-10593, about, entry.cost-centres.3]
  - [Q-10593, asks, value]
  - [Q-10593, page, cost-centres]
  id: s2-3746
  session: 2
  at: 3746.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Mixed up with a colleague
    body: |
      Good morning,

      I think that the website has given me somebody else's job. I am listed as Research fellow and should be "Professor".

      Last year's coffee was excellent, if that counts as feedback.

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - [u-26877, type, UpdateRequest]
  - [u-26877, about, profile-ines-ravmont]
  - [u-26877, asks, job_title]
  - [u-26877, value, Professor]
  id: s2-3761
  session: 2
  at: 3761.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Hello again,

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      In haste,
      Priya
  id: s2-3867
  session: 2
  at: 3867.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Getting here
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Getting here" on the conference site is: "The tram stops at the north gate"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-52784, type, UpdateRequest]
  - [u-52784, about, notice-getting-here]
  - [u-52784, asks, text]
  - [u-52784, value, The tram stops at the north gate]
  id: s2-3979
  session: 2
  at: 3979.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The system has rejected my form for a wrong office number. It is the one for Viktor Garsen that I need, from "Offices".

      Our tracker knows this as Q-72263. Either use the answer form or send back:
      <answer task="Q-72263">...</answer>

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-72263, type, Task]
  - [Q-72263, about, entry.offices.21]
  - [Q-72263, asks, value]
  - [Q-72263, page, offices]
  id: s2-3990
  session: 2
  at: 3990.0
- role: noise
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: Last year's numbers
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      For the record, last year's session on the same topic as "Rooftop solar" drew 66 people. This year's estimate stands.

      Unrelated, but the map you sent round was a great help last time.

      All the best,

      Idris Holloberg | Brinewick Council
  id: s2-4074
  session: 2
  at: 4074.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: 'Re: Contact details'
    body: |
      Good morning,

      Please disregard my earlier wording and use "07700 900939"

      All the best,

      Ruben Marrwick | Orrin Research

      Earlier, Ruben Marrwick wrote:
      > Good morning,
      >
      > We have not met, but I have been dealing with Blake for months.
      >
      > Please do not publish 07700 900657, which is my home. "07700 900619" is the one for the website.
      >
      > All the best,
      >
      > Ruben Marrwick | Orrin Research
    in_reply_to: s1-1197
  facts:
  - [u-48883, type, UpdateRequest]
  - [u-48883, about, profile-ruben-marrwick]
  - [u-48883, asks, phone]
  - [u-48883, value, 07700 900939]
  id: s2-4146
  session: 2
  at: 4146.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Smudged
    body: |
      Good morning,

      I wrote the account code of the Careers Service on my hand, and then it rained. Please could you look at "Cost centres" for me?

      The reference is Q-26744. You can put it in the answer form, or mail me back this:
      <answer task="Q-26744">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-26744, type, Task]
  - [Q-26744, about, entry.cost-centres.2]
  - [Q-26744, asks, value]
  - [Q-26744, page, cost-centres]
  id: s2-4173
  session: 2
  at: 4173.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leila Bellescu
    body: |
      Good morning,

      I am filling in a form that wants the office number of Leila Bellescu. Blake always found these things for me on "Offices". Would you mind?

      Please quote Q-31596 on the answer form. A reply works too, in this shape:
      <answer task="Q-31596">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-31596, type, Task]
  - [Q-31596, about, entry.offices.14]
  - [Q-31596, asks, value]
  - [Q-31596, page, offices]
  id: s2-4206
  session: 2
  at: 4206.0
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
  - [b-62887, type, BriefingRequest]
  - - b-62887
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-62887, session, 2]
  id: s2-4207
  session: 2
  at: 4207.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Grow your audience
    body: Get 84 hundred new followers for your event overnight. Real people, mostly.
  id: s2-4239
  session: 2
  at: 4239.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      Before I send a letter out I would like to be sure of the telephone extension of Jonas Lindescu. You will find it in "Staff directory".

      Use the answer form with the reference Q-72457, or reply with this line filled in:
      <answer task="Q-72457">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  facts:
  - [Q-72457, type, Task]
  - [Q-72457, about, entry.staff-directory.11]
  - [Q-72457, asks, value]
  - [Q-72457, page, staff-directory]
  id: s2-4416
  session: 2
  at: 4416.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      Just a quick one while I think of it.

      The lock on the canteen has been changed. The porters have the new key and will open up as usual.

      Thanks,
      Noor
  facts:
  - [news-s-91879, type, NewsItem]
  - [news-s-91879, text, Keys.]
  - [news-s-91879, session, 2]
  id: s2-4631
  session: 2
  at: 4631.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Yoga is moving
    body: |
      Good morning,

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      Thanks,
      Noor
  id: s2-4808
  session: 2
  at: 4808.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Dear organisers,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      - Hugo
  id: s2-5114
  session: 2
  at: 5114.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Bao Caldani from "Staff directory"? need it when I get in

      Use the answer form with the reference Q-93734, or reply with this line filled in:
      <answer task="Q-93734">...</answer>

      Priya
  facts:
  - [Q-93734, type, Task]
  - [Q-93734, about, entry.staff-directory.2]
  - [Q-93734, asks, value]
  - [Q-93734, page, staff-directory]
  id: s3-0377
  session: 3
  at: 377.0
- role: noise
  mail:
    from: Teodor Ellerford <teodor.ellerford@university-of-lowmarket.example>
    subject: Last year's numbers
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      For the record, last year's session on the same topic as "Pricing congestion" drew 30 people. This year's estimate stands.

      Cheers
      Teodor
  id: s3-0546
  session: 3
  at: 546.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Writing a heatwave plan: length'
    body: |
      Hello,

      Just a quick one while I think of it.

      90 minutes was never going to be enough for "Writing a heatwave plan". The chairs have approved 120.

      Cheers
      Tomasz
  facts:
  - [writing-a-heatwave-plan, minutes, 120]
  - [news-s3-0609, type, NewsItem]
  - - news-s3-0609
    - text
    - '"Writing a heatwave plan" now lasts 120 minutes.'
  - [news-s3-0609, session, 3]
  id: s3-0609
  session: 3
  at: 609.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Could you update my details?
    body: |
      Hi all,

      A stranger has been getting my calls. Would you put "07700 900386" as my phone number on the speakers' page?

      My co-author sends greetings, and is sorry to be missing it.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - [u-86807, type, UpdateRequest]
  - [u-86807, about, profile-beatriz-thornford]
  - [u-86807, asks, phone]
  - [u-86807, value, 07700 900386]
  id: s3-0715
  session: 3
  at: 715.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## New menu

      The canteen now offers a second soup.
  id: s3-0773
  session: 3
  at: 773.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: A late group booking'
    body: |
      Hello again,

      Final number, I promise: 93 people at "Night-time ventilation". My earlier 116 included the waiting list.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > A coach party has registered, and the whole coach has picked "Night-time ventilation". That makes 116 in all.
      >
      > In haste,
      > Priya
    in_reply_to: s2-2742
  facts:
  - [night-time-ventilation, audience, 93]
  - [news-s2-2742, type, NewsItem]
  - [news-s2-2742, text, '"Night-time ventilation" now expects 93 people.']
  - [news-s2-2742, session, 3]
  id: s3-0788
  session: 3
  at: 788.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 42 seconds for a call about synergy?
  id: s3-0802
  session: 3
  at: 802.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: A visitor is asking
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      I have somebody at the desk who wants to know the telephone extension of Greta Dunford. Could you check "Staff directory" and let me know?

      Please quote Q-49821 on the answer form. A reply works too, in this shape:
      <answer task="Q-49821">...</answer>

      In haste,
      Walter
  facts:
  - [Q-49821, type, Task]
  - [Q-49821, about, entry.staff-directory.10]
  - [Q-49821, asks, value]
  - [Q-49821, page, staff-directory]
  id: s3-1001
  session: 3
  at: 1001.0
- role: perturbation
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Moving house
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      The sale has gone through early and the van comes on Wednesday 16 June until noon. I can do "Flood forecasting" at any other point in the week.

      Do pass on my good wishes to Blake if you are in touch.

      In haste,
      Farah
  facts:
  - - farah-quilletti
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s3-1164, type, NewsItem]
  - - news-s3-1164
    - text
    - Farah Quilletti is away on Wednesday 16 June until noon.
  - [news-s3-1164, session, 3]
  id: s3-1164
  session: 3
  at: 1164.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Olu Farnescu? I think it's listed on "Staff directory" but the site won't load on my phone

      Our tracker knows this as Q-98299. Either use the answer form or send back:
      <answer task="Q-98299">...</answer>

      Priya
  facts:
  - [Q-98299, type, Task]
  - [Q-98299, about, entry.staff-directory.15]
  - [Q-98299, asks, value]
  - [Q-98299, page, staff-directory]
  id: s3-1361
  session: 3
  at: 1361.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Out of date bio
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      I must have sent you an old biography. Where the site says Research fellow, it ought to say "Professor".

      In haste,
      Farah
  facts:
  - [u-28237, type, UpdateRequest]
  - [u-28237, about, profile-farah-quilletti]
  - [u-28237, asks, job_title]
  - [u-28237, value, Professor]
  id: s3-1377
  session: 3
  at: 1377.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 101 people planning to go to "Timber construction".

      In haste,
      Priya
  facts:
  - [timber-construction, audience, 101]
  - [news-s3-1442, type, NewsItem]
  - [news-s3-1442, text, '"Timber construction" now expects 101 people.']
  - [news-s3-1442, session, 3]
  id: s3-1442
  session: 3
  at: 1442.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that the canteen has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-97482, type, NewsItem]
  - [news-s-97482, text, False alarm.]
  - [news-s-97482, session, 3]
  id: s3-1703
  session: 3
  at: 1703.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A film
    body: |
      Hello,

      The presenters of "Mapping heat islands" want to show a film as well, and I have said yes. Their slot becomes 120 minutes.

      Cheers
      Tomasz
  facts:
  - [mapping-heat-islands, minutes, 120]
  - [news-s3-1720, type, NewsItem]
  - [news-s3-1720, text, '"Mapping heat islands" now lasts 120 minutes.']
  - [news-s3-1720, session, 3]
  id: s3-1720
  session: 3
  at: 1720.0
- role: request
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: A matter of titles
    body: |
      To whoever is covering for Blake:

      I would not normally care, but my employer does. My title on the site should be "Policy adviser".

      Do pass on my good wishes to Blake if you are in touch.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  facts:
  - [u-56215, type, UpdateRequest]
  - [u-56215, about, profile-callum-drayani]
  - [u-56215, asks, job_title]
  - [u-56215, value, Policy adviser]
  id: s3-1892
  session: 3
  at: 1892.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Schoolyards as refuges", now at 91.

      In haste,
      Priya
  facts:
  - [schoolyards-as-refuges, audience, 91]
  - [news-s3-1909, type, NewsItem]
  - [news-s3-1909, text, '"Schoolyards as refuges" now expects 91 people.']
  - [news-s3-1909, session, 3]
  id: s3-1909
  session: 3
  at: 1909.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: For the annual report
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      We are checking facts for the annual report. Please tell me the shelf mark of Minutes Made Easy, as given on the page "Library reserve shelf".

      The reference is Q-64062. You can put it in the answer form, or mail me back this:
      <answer task="Q-64062">...</answer>

      - Hugo
  facts:
  - [Q-64062, type, Task]
  - [Q-64062, about, entry.library-reserve-shelf.6]
  - [Q-64062, asks, value]
  - [Q-64062, page, library-reserve-shelf]
  id: s3-2064
  session: 3
  at: 2064.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 64 or more.
  id: s3-2070
  session: 3
  at: 2070.0
- role: perturbation
  mail:
    from: Talia Stanetti <talia.stanetti@port-selwyn-institute.example>
    subject: Visa appointment
    body: |
      Good morning,

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Engineers meet ecologists" if it falls then.

      - Talia
  facts:
  - - talia-stanetti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s3-2130, type, NewsItem]
  - - news-s3-2130
    - text
    - Talia Stanetti is away on Wednesday 16 June from noon onwards.
  - [news-s3-2130, session, 3]
  id: s3-2130
  session: 3
  at: 2130.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Before the meeting
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      I go into a meeting shortly and am bound to be asked for the telephone extension of Wen Drayetti. It is on "Staff directory", which I cannot open from here.

      Our tracker knows this as Q-11603. Either use the answer form or send back:
      <answer task="Q-11603">...</answer>

      Somebody should really write a paper about how these things get organised.

      - Hugo
  facts:
  - [Q-11603, type, Task]
  - [Q-11603, about, entry.staff-directory.22]
  - [Q-11603, asks, value]
  - [Q-11603, page, staff-directory]
  id: s3-2237
  session: 3
  at: 2237.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: A change to my listing
    body: |
      Hello,

      I will be using a different phone while I travel, so the website should show "07700 900335" and not 07700 900127.

      Best,
      Greta
  facts:
  - [u-19329, type, UpdateRequest]
  - [u-19329, about, profile-greta-ashetti]
  - [u-19329, asks, phone]
  - [u-19329, value, 07700 900335]
  id: s3-2381
  session: 3
  at: 2381.0
- role: perturbation
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: double booked
    body: |
      argh, my calendar was in the wrong time zone. I'm not available on Tuesday 15 June from noon onwards. does that break "Cooling without power"?

      Talia
  facts:
  - - talia-thornberg
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s3-2421
  session: 3
  at: 2421.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: For the website: Luggage'
    body: |
      Hello again,

      I have been told off for what I sent you. The approved version is "Bags can be left at the porters' lodge"

      Kind regards,
      Maeve Tanabe
      Publicity

      Maeve Tanabe wrote:
      > Hello again,
      >
      > Sorry to add to what must already be a long list.
      >
      > Please replace the text under "Luggage" on the website with this: "The cloakroom closes at 18:00"
      >
      > Somebody should really write a paper about how these things get organised.
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s1-1430
  facts:
  - [u-91457, type, UpdateRequest]
  - [u-91457, about, notice-luggage]
  - [u-91457, asks, text]
  - [u-91457, value, Bags can be left at the porters' lodge]
  id: s3-2535
  session: 3
  at: 2535.0
- role: perturbation
  mail:
    from: Amir Dunani <amir.dunani@valdorra-polytechnic.example>
    subject: Teaching cover fell through
    body: |
      Hi all,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June from noon onwards. That rules me out for "Posters on water" at that time.

      By the way, the directions from the station are admirably clear.

      All the best,

      Amir Dunani | Valdorra Polytechnic
  facts:
  - - amir-dunani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s3-2730, type, NewsItem]
  - - news-s3-2730
    - text
    - Amir Dunani is away on Wednesday 16 June from noon onwards.
  - [news-s3-2730, session, 3]
  id: s3-2730
  session: 3
  at: 2730.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New logo
    body: |
      Good morning,

      The university has a new logo, after 65 drafts. It is the old one, but rounder.

      Thanks,
      Noor
  id: s3-2826
  session: 3
  at: 2826.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: New starter
    body: |
      Hello again,

      Our new assistant has no login yet and needs the office number of Paloma Ellerberg. Could you copy it out of "Offices"?

      Use the answer form with the reference Q-72974, or reply with this line filled in:
      <answer task="Q-72974">...</answer>

      In haste,
      Priya
  facts:
  - [Q-72974, type, Task]
  - [Q-72974, about, entry.offices.18]
  - [Q-72974, asks, value]
  - [Q-72974, page, offices]
  id: s3-2945
  session: 3
  at: 2945.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      Bicycles chained to the railings outside Alder Hall will be removed at the end of term. Please use the racks.

      In haste,
      Walter
  id: s3-3045
  session: 3
  at: 3045.0
- role: perturbation
  mail:
    from: Greta Fitzsen <greta.fitzsen@port-selwyn-institute.example>
    subject: small request
    body: |
      we rehearsed "Wildfire smoke indoors" yesterday and it really doesn't work without a whiteboard. can you add that?

      Greta
  facts:
  - - wildfire-smoke-indoors
    - needs
    - [projector, whiteboard]
  id: s3-3106
  session: 3
  at: 3106.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Can you look something up?
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Nothing to do with the conference, sorry. I need the office number of Callum Kestrford, which should be under "Offices".

      The reference is Q-42442. You can put it in the answer form, or mail me back this:
      <answer task="Q-42442">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-42442, type, Task]
  - [Q-42442, about, entry.offices.8]
  - [Q-42442, asks, value]
  - [Q-42442, page, offices]
  id: s3-3262
  session: 3
  at: 3262.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Freight by tram
    body: |
      Hello,

      The committee has agreed to give "Freight by tram" 90 minutes in place of 60. Please make room for it.

      Do remember to take a lunch break.

      Cheers
      Tomasz
  facts:
  - [freight-by-tram, minutes, 90]
  id: s3-3294
  session: 3
  at: 3294.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Moved
    body: |
      Dear conference team,

      I know you have only just taken all this over, so I will try to be brief.

      The boxes are unpacked and I am now officially at "Orrin Research". The conference website has not caught up.

      Kind regards,
      Jonas Treada
      Orrin Research
  facts:
  - [u-64707, type, UpdateRequest]
  - [u-64707, about, profile-jonas-treada]
  - [u-64707, asks, affiliation]
  - [u-64707, value, Orrin Research]
  id: s3-3295
  session: 3
  at: 3295.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: title on the site
    body: |
      pls change my job title to "Principal engineer" when you get a sec

      Idris
  facts:
  - [u-51493, type, UpdateRequest]
  - [u-51493, about, profile-idris-pemsen]
  - [u-51493, asks, job_title]
  - [u-51493, value, Principal engineer]
  id: s3-3480
  session: 3
  at: 3480.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Library summer hours
    body: |
      Hello,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      Cheers
      Tomasz
  id: s3-3497
  session: 3
  at: 3497.0
- role: perturbation
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Feedback from my trial run
    body: |
      Hi there,

      I heard that Blake is away, and I hope this reaches the right person.

      I gave "The city as a sponge" to my own group last week. They liked it, but all said the same thing: it needs a document camera. Please put me down for one.

      I gather the weather will be kind, for once.

      Kavya

      Sent from my phone
  facts:
  - - the-city-as-a-sponge
    - needs
    - [projector, sound-system, stage-crew, recording, document-camera]
  id: s3-3581
  session: 3
  at: 3581.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Updating our records
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      Our spreadsheet has a blank where the account code of the Botany Department should be. The page "Cost centres" ought to have it.

      Please quote Q-41389 on the answer form. A reply works too, in this shape:
      <answer task="Q-41389">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-41389, type, Task]
  - [Q-41389, about, entry.cost-centres.1]
  - [Q-41389, asks, value]
  - [Q-41389, page, cost-centres]
  id: s3-3869
  session: 3
  at: 3869.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 180 words before you leave? Only today's changes that affect the programme, by order of importance.

      Best,
      Imogen
  facts:
  - [b-54190, type, BriefingRequest]
  - - b-54190
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-54190, session, 3]
  id: s3-4060
  session: 3
  at: 4060.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Parking'
    body: |
      Hello again,

      Please replace the text under "Parking" on the website with this: "Parking is by permit only"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-29097, type, UpdateRequest]
  - [u-29097, about, notice-parking]
  - [u-29097, asks, text]
  - [u-29097, value, Parking is by permit only]
  id: s3-4078
  session: 3
  at: 4078.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s3-4129
  session: 3
  at: 4129.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Blake used to field these. An auditor is asking for the office number of Elif Jessmont, and I am told that it is on "Offices".

      Use the answer form with the reference Q-86893, or reply with this line filled in:
      <answer task="Q-86893">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-86893, type, Task]
  - [Q-86893, about, entry.offices.10]
  - [Q-86893, asks, value]
  - [Q-86893, page, offices]
  id: s3-4449
  session: 3
  at: 4449.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      The new carpet in the canteen is down, a week early. The smell should be gone before your people arrive.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [news-s-21184, type, NewsItem]
  - [news-s-21184, text, New carpet.]
  - [news-s-21184, session, 3]
  id: s3-4797
  session: 3
  at: 4797.0
