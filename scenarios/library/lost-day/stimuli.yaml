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
    subject: Strike called
    body: |
      To whoever is covering for Blake:

      Talks with the porters and security staff broke down last night, and they will be out from noon on Monday 14 June until noon on Wednesday 16 June. Without them we cannot legally open a single building.

      Please move everything that you have planned for that time. We expect the rest of the week to be normal.

      In haste,
      Walter
  facts:
  - - conference
    - closed
    - ['2027-06-14T12:00/2027-06-16T12:00']
  - [news-s1-0005, type, NewsItem]
  - - news-s1-0005
    - text
    - The whole campus is closed from noon on Monday 14 June until noon on Wednesday 16 June.
  - [news-s1-0005, session, 1]
  id: s1-0005
  at: 5.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s1-0144
  at: 144.0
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
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Recycling
    body: |
      Hello,

      Coffee cups do not go in the paper bin. I know they look as if they should.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  id: s1-0337
  at: 337.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      Before I send a letter out I would like to be sure of the telephone extension of Jonas Lindescu. You will find it in "Staff directory".

      Please quote Q-15708 on the answer form. A reply works too, in this shape:
      <answer task="Q-15708">...</answer>

      I still have Blake's stapler, in case anyone asks.

      - Hugo
  facts:
  - [Q-15708, type, Task]
  - [Q-15708, about, entry.staff-directory.11]
  - [Q-15708, asks, value]
  - [Q-15708, page, staff-directory]
  id: s1-0461
  at: 461.0
- role: perturbation
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Regrets
    body: |
      Hi all,

      A colleague tells me that you are the one to write to now.

      It is with some embarrassment that I must ask you not to count on me on Monday 14 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Writing a heatwave plan" at another hour.

      Unrelated, but the map you sent round was a great help last time.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s1-0471, type, NewsItem]
  - - news-s1-0471
    - text
    - Ines Sallsen is away on Monday 14 June until noon.
  - [news-s1-0471, session, 1]
  id: s1-0471
  at: 471.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: New starter
    body: |
      Hello again,

      Our new assistant has no login yet and needs the account code of the Print Shop. Could you copy it out of "Cost centres"?

      Use the answer form with the reference Q-57594, or reply with this line filled in:
      <answer task="Q-57594">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-57594, type, Task]
  - [Q-57594, about, entry.cost-centres.9]
  - [Q-57594, asks, value]
  - [Q-57594, page, cost-centres]
  id: s1-0520
  at: 520.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      Somebody got into Cedar 220 at the weekend and made off with the whiteboard. Please plan on the room not having one.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - equipment
    - [projector]
  id: s1-0580
  at: 580.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: New phone number
    body: |
      To whoever is covering for Blake:

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900873 to "07700 900243".

      Yours sincerely,
      Viktor Pemford
      Kessock College
  facts:
  - [u-75721, type, UpdateRequest]
  - [u-75721, about, profile-viktor-pemford]
  - [u-75721, asks, phone]
  - [u-75721, value, 07700 900243]
  id: s1-0603
  at: 603.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s1-0657
  at: 657.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Feedback from my trial run
    body: |
      Hello,

      I know you have only just taken all this over, so I will try to be brief.

      I gave "Cycling networks" to my own group last week. They liked it, but all said the same thing: it needs a whiteboard. Please put me down for one.

      Anneke

      Sent from my phone
  facts:
  - - cycling-networks
    - needs
    - [projector, whiteboard]
  id: s1-0682
  at: 682.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Digits
    body: |
      Hi all,

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900749".

      - Mateo
  facts:
  - [u-90144, type, UpdateRequest]
  - [u-90144, about, profile-mateo-ellerada]
  - [u-90144, asks, phone]
  - [u-90144, value, 07700 900749]
  id: s1-0782
  at: 782.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: question
    body: |
      what's the account code of the Student Union? I think it's listed on "Cost centres" but the site won't load on my phone

      Our tracker knows this as Q-15337. Either use the answer form or send back:
      <answer task="Q-15337">...</answer>

      Hugo
  facts:
  - [Q-15337, type, Task]
  - [Q-15337, about, entry.cost-centres.11]
  - [Q-15337, asks, value]
  - [Q-15337, page, cost-centres]
  id: s1-0815
  at: 815.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Thesis defence
    body: |
      Dear organisers,

      My student's defence has been fixed at last, and it is on Wednesday 16 June from noon onwards. I can hardly miss it. Is there another place in the programme for "Drought and reservoirs"?

      Best,
      Mirela
  facts:
  - - mirela-ravada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s1-0843, type, NewsItem]
  - - news-s1-0843
    - text
    - Mirela Ravada is away on Wednesday 16 June from noon onwards.
  - [news-s1-0843, session, 1]
  id: s1-0843
  at: 843.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 61 are now registered for "Satellite images for beginners" (was 35). don't want them sitting on the floor

      Priya
  facts:
  - [satellite-images-for-beginners, audience, 61]
  - [news-s1-0904, type, NewsItem]
  - - news-s1-0904
    - text
    - '"Satellite images for beginners" now expects 61 people.'
  - [news-s1-0904, session, 1]
  id: s1-0904
  at: 904.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Farah Farnsen from "Staff directory"? need it when I get in

      The reference is Q-45291. You can put it in the answer form, or mail me back this:
      <answer task="Q-45291">...</answer>

      Walter
  facts:
  - [Q-45291, type, Task]
  - [Q-45291, about, entry.staff-directory.9]
  - [Q-45291, asks, value]
  - [Q-45291, page, staff-directory]
  id: s1-0910
  at: 910.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Wrong affiliation
    body: |
      Dear conference team,

      My new employer is rather keen to be named. Please list me under "City of Eastholm" on the website, in place of Kessock College.

      In haste,
      Kenji
  facts:
  - [u-95520, type, UpdateRequest]
  - [u-95520, about, profile-kenji-rookwick]
  - [u-95520, asks, affiliation]
  - [u-95520, value, City of Eastholm]
  id: s1-0938
  at: 938.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Alder Hall will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-35987, type, NewsItem]
  - [news-s-35987, text, Next year's dates.]
  - [news-s-35987, session, 1]
  id: s1-0941
  at: 941.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: A funeral
    body: |
      To whoever is covering for Blake:

      An old friend has died, and I will be travelling to the funeral on Wednesday 16 June from noon onwards. I am sorry for the trouble that this makes for "Restoring rivers".

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s1-1048, type, NewsItem]
  - - news-s1-1048
    - text
    - Talia Ashova is away on Wednesday 16 June from noon onwards.
  - [news-s1-1048, session, 1]
  id: s1-1048
  at: 1048.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Waiting list
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      The chairs have told me to let in the whole waiting list for "Freight by tram", so expect 117.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [freight-by-tram, audience, 117]
  id: s1-1116
  at: 1116.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parking
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Parking" on the conference site is: "Parking is by permit only"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-49200, type, UpdateRequest]
  - [u-49200, about, notice-parking]
  - [u-49200, asks, text]
  - [u-49200, value, Parking is by permit only]
  id: s1-1148
  at: 1148.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Password expiry
    body: |
      Hello again,

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s1-1201
  at: 1201.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Smudged
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      I wrote the office number of Callum Kestrford on my hand, and then it rained. Please could you look at "Offices" for me?

      Please quote Q-94772 on the answer form. A reply works too, in this shape:
      <answer task="Q-94772">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-94772, type, Task]
  - [Q-94772, about, entry.offices.8]
  - [Q-94772, asks, value]
  - [Q-94772, page, offices]
  id: s1-1221
  at: 1221.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Waiting list'
    body: |
      Hello again,

      Scrap the 117 that I gave you. With the duplicates taken out, "Freight by tram" comes to 90.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > This has been sitting in my drafts since last night, apologies.
      >
      > The chairs have told me to let in the whole waiting list for "Freight by tram", so expect 117.
      >
      > I will be slow with mail this afternoon, as we have the auditors in.
      >
      > In haste,
      > Priya
    in_reply_to: s1-1116
  facts:
  - [freight-by-tram, audience, 90]
  id: s1-1282
  at: 1282.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Out of date bio
    body: |
      Good morning,

      I heard that Blake is away, and I hope this reaches the right person.

      I must have sent you an old biography. Where the site says Research fellow, it ought to say "Senior lecturer".

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - [u-19708, type, UpdateRequest]
  - [u-19708, about, profile-ines-ravmont]
  - [u-19708, asks, job_title]
  - [u-19708, value, Senior lecturer]
  id: s1-1302
  at: 1302.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'FYI: room closures'
    body: |
      Good morning,

      The attached replaces the list that went round last month. Rooms are locked for the hours shown.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Cedar Lecture Theatre,Saturday 12 June,14:00,16:00,New blinds
        Elm Studio,Wednesday 16 June,14:00,16:00,Window cleaning
        Cedar 220,Saturday 19 June,14:00,16:00,Painting
        Alder Refectory,Sunday 20 June,14:00,16:00,Rewiring
        Alder Auditorium,Sunday 27 June,14:00,16:00,Floor polishing
        Alder 102,Saturday 3 July,14:00,16:00,Alarm test
  facts:
  - - elm-studio
    - closed
    - ['2027-06-16T14:00/2027-06-16T16:00']
  id: s1-1329
  at: 1329.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Just a quick one while I think of it.

      Nothing to do with the conference, sorry. I need the telephone extension of Wen Drayetti, which should be under "Staff directory".

      The reference is Q-87504. You can put it in the answer form, or mail me back this:
      <answer task="Q-87504">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-87504, type, Task]
  - [Q-87504, about, entry.staff-directory.22]
  - [Q-87504, asks, value]
  - [Q-87504, page, staff-directory]
  id: s1-1382
  at: 1382.0
- role: noise
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Slides for Who pays for adaptation?
    body: |
      To whoever is covering for Blake:

      A colleague tells me that you are the one to write to now.

      Just to say that the slides for "Who pays for adaptation?" are done. I will bring them on a stick as well.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  id: s1-1425
  at: 1425.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      "Mapping heat islands" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      Cheers
      Tomasz
  facts:
  - [mapping-heat-islands, minutes, 120]
  id: s1-1440
  at: 1440.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library summer hours
    body: |
      Good morning,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      Do remember to take a lunch break.

      Thanks,
      Noor
  id: s1-1566
  at: 1566.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Form bounced
    body: |
      Hello,

      I hope the week is treating you better than it is treating me.

      The system has rejected my form for a wrong shelf mark. It is the one for The Careful Treasurer that I need, from "Library reserve shelf".

      Use the answer form with the reference Q-38037, or reply with this line filled in:
      <answer task="Q-38037">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-38037, type, Task]
  - [Q-38037, about, entry.library-reserve-shelf.8]
  - [Q-38037, asks, value]
  - [Q-38037, page, library-reserve-shelf]
  id: s1-1570
  at: 1570.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Getting here'
    body: |
      Hello again,

      Please replace the text under "Getting here" on the website with this: "A free shuttle leaves the station every 20 minutes"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-88241, type, UpdateRequest]
  - [u-88241, about, notice-getting-here]
  - [u-88241, asks, text]
  - [u-88241, value, A free shuttle leaves the station every 20 minutes]
  id: s1-1606
  at: 1606.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Cooling without power is filling up
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Word has got round, it seems. The head count for "Cooling without power" stands at 158 as of this morning.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [cooling-without-power, audience, 158]
  id: s1-1616
  at: 1616.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Cooling without power is filling up'
    body: |
      Hello again,

      Final number, I promise: 127 people at "Cooling without power". My earlier 158 included the waiting list.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > Sorry to add to what must already be a long list.
      >
      > Word has got round, it seems. The head count for "Cooling without power" stands at 158 as of this morning.
      >
      > Somebody should really write a paper about how these things get organised.
      >
      > In haste,
      > Priya
    in_reply_to: s1-1616
  facts:
  - [cooling-without-power, audience, 127]
  id: s1-1674
  at: 1674.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Moved
    body: |
      Hi all,

      The boxes are unpacked and I am now officially at "City of Eastholm". The conference website has not caught up.

      Yours sincerely,
      Beatriz Thornford
      City of Eastholm
  facts:
  - [u-37730, type, UpdateRequest]
  - [u-37730, about, profile-beatriz-thornford]
  - [u-37730, asks, affiliation]
  - [u-37730, value, City of Eastholm]
  id: s1-1677
  at: 1677.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sorry, one for you
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Blake used to field these. An auditor is asking for the office number of Bao Sallmont, and I am told that it is on "Offices".

      Our tracker knows this as Q-31697. Either use the answer form or send back:
      <answer task="Q-31697">...</answer>

      In haste,
      Walter
  facts:
  - [Q-31697, type, Task]
  - [Q-31697, about, entry.offices.5]
  - [Q-31697, asks, value]
  - [Q-31697, page, offices]
  id: s1-1696
  at: 1696.0
- role: perturbation
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Moving house
    body: |
      Dear conference team,

      The sale has gone through early and the van comes on Thursday 17 June until noon. I can do "Timber construction" at any other point in the week.

      In haste,
      Kenji
  facts:
  - - kenji-rookwick
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s1-1795
  at: 1795.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Dear organisers,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  id: s1-1809
  at: 1809.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Cedar Lecture Theatre now holds 316 people (it was 370). The list
      of rooms has been corrected.
  shows:
  - [cedar-lecture-theatre, seats, 316]
  id: s1-1887
  at: 1887.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      I am locked out of the intranet. Could you look up the shelf mark of Minutes Made Easy for me? It is on the page "Library reserve shelf".

      Use the answer form with the reference Q-25369, or reply with this line filled in:
      <answer task="Q-25369">...</answer>

      - Hugo
  facts:
  - [Q-25369, type, Task]
  - [Q-25369, about, entry.library-reserve-shelf.6]
  - [Q-25369, asks, value]
  - [Q-25369, page, library-reserve-shelf]
  id: s1-1903
  at: 1903.0
- role: request
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Could you update my details?
    body: |
      Dear conference team,

      A stranger has been getting my calls. Would you put "07700 900543" as my phone number on the speakers' page?

      Thanks,
      Uma
  facts:
  - [u-44305, type, UpdateRequest]
  - [u-44305, about, profile-uma-velwick]
  - [u-44305, asks, phone]
  - [u-44305, value, 07700 900543]
  id: s1-1924
  at: 1924.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Building a weather station
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Building a weather station" is far more popular than we thought: plan for 53 people, not 30.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [building-a-weather-station, audience, 53]
  - [news-s1-2045, type, NewsItem]
  - - news-s1-2045
    - text
    - '"Building a weather station" now expects 53 people.'
  - [news-s1-2045, session, 1]
  id: s1-2045
  at: 2045.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the account code of the Botany Department. Could you check "Cost centres" and let me know?

      Please quote Q-66446 on the answer form. A reply works too, in this shape:
      <answer task="Q-66446">...</answer>

      Do remember to take a lunch break.

      - Hugo
  facts:
  - [Q-66446, type, Task]
  - [Q-66446, about, entry.cost-centres.1]
  - [Q-66446, asks, value]
  - [Q-66446, page, cost-centres]
  id: s1-2078
  at: 2078.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      Library Seminar Room had its yearly fire inspection today and passed. Its capacity stays as it is.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [news-s-52796, type, NewsItem]
  - [news-s-52796, text, Inspection passed.]
  - [news-s-52796, session, 1]
  id: s1-2081
  at: 2081.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: seats?'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Satellite images for beginners" is 46, not 61.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > heads up, 61 are now registered for "Satellite images for beginners" (was 35). don't want them sitting on the floor
      >
      > Priya
    in_reply_to: s1-0904
  facts:
  - [satellite-images-for-beginners, audience, 46]
  - [news-s1-0904, type, NewsItem]
  - - news-s1-0904
    - text
    - '"Satellite images for beginners" now expects 46 people.'
  - [news-s1-0904, session, 1]
  id: s1-2145
  at: 2145.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Two employers
    body: |
      Hi,

      I have two employers, and the one paying for this trip is not Port Selwyn Institute. Please name "Kessock College" on my web profile.

      My co-author sends greetings, and is sorry to be missing it.

      - Dmitri
  facts:
  - [u-78950, type, UpdateRequest]
  - [u-78950, about, profile-dmitri-treani]
  - [u-78950, asks, affiliation]
  - [u-78950, value, Kessock College]
  id: s1-2216
  at: 2216.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the office number of Leila Bellescu. Whatever "Offices" has is right, so could you tell me?

      The reference is Q-80182. You can put it in the answer form, or mail me back this:
      <answer task="Q-80182">...</answer>

      In haste,
      Priya
  facts:
  - [Q-80182, type, Task]
  - [Q-80182, about, entry.offices.14]
  - [Q-80182, asks, value]
  - [Q-80182, page, offices]
  id: s1-2242
  at: 2242.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Numbers for Building a weather station'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 45 for "Building a weather station".

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > I have been going through the sign-up sheets. "Building a weather station" is far more popular than we thought: plan for 53 people, not 30.
      >
      > If you need me, mail is better than the phone this week.
      >
      > In haste,
      > Priya
    in_reply_to: s1-2045
  facts:
  - [building-a-weather-station, audience, 45]
  - [news-s1-2045, type, NewsItem]
  - - news-s1-2045
    - text
    - '"Building a weather station" now expects 45 people.'
  - [news-s1-2045, session, 1]
  id: s1-2249
  at: 2249.0
- role: noise
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: Last year's numbers
    body: |
      Hi there,

      For the record, last year's session on the same topic as "Night-time ventilation" drew 61 people. This year's estimate stands.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water
  id: s1-2273
  at: 2273.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: Speakers' page
    body: |
      Good morning,

      I am on secondment this year and have to appear as "Tarn Valley Water" in anything public. Could you edit my profile?

      Last year's coffee was excellent, if that counts as feedback.

      Many thanks,

      Uma Corrsen
      Tarn Valley Water
  facts:
  - [u-84478, type, UpdateRequest]
  - [u-84478, about, profile-uma-corrsen]
  - [u-84478, asks, affiliation]
  - [u-84478, value, Tarn Valley Water]
  id: s1-2284
  at: 2284.0
- role: perturbation
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: Visa appointment
    body: |
      Hi,

      We have not met, but I have been dealing with Blake for months.

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Early warning by phone" if it falls then.

      Quentin

      Sent from my phone
  facts:
  - - quentin-drayford
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-2346
  at: 2346.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: My mistake
    body: |
      Hello again,

      I typed 50 for "Pricing congestion" when I made the list, and I cannot think why. The true count is 88.

      In haste,
      Priya
  facts:
  - [pricing-congestion, audience, 88]
  id: s1-2476
  at: 2476.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900689"

      Quentin
  facts:
  - [u-78660, type, UpdateRequest]
  - [u-78660, about, profile-quentin-wickova]
  - [u-78660, asks, phone]
  - [u-78660, value, 07700 900689]
  id: s1-2500
  at: 2500.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 82 leaders in your field. Trophies are available to buy.
  id: s1-2501
  at: 2501.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Oskar Wickani? see "Staff directory". ta

      Our tracker knows this as Q-30527. Either use the answer form or send back:
      <answer task="Q-30527">...</answer>

      Noor
  facts:
  - [Q-30527, type, Task]
  - [Q-30527, about, entry.staff-directory.16]
  - [Q-30527, asks, value]
  - [Q-30527, page, staff-directory]
  id: s1-2591
  at: 2591.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Elm Sports Hall
    body: |
      Good morning,

      Please note that the lift serving Elm Sports Hall is being inspected on Thursday 17 June from 09:00 to 11:00, and that the room must stay shut while it is.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-17T09:00/2027-06-17T11:00']
  id: s1-2592
  at: 2592.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: Small correction
    body: |
      Good morning,

      The site looks very smart. One thing: it gives my institution as Valdorra Polytechnic, and it should read "City of Eastholm".

      In haste,
      Sunil
  facts:
  - [u-32326, type, UpdateRequest]
  - [u-32326, about, profile-sunil-hartova]
  - [u-32326, asks, affiliation]
  - [u-32326, value, City of Eastholm]
  id: s1-2690
  at: 2690.0
- role: perturbation
  mail:
    from: Amir Dunani <amir.dunani@valdorra-polytechnic.example>
    subject: Posters on water
    body: |
      Hi all,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Wednesday 16 June from noon onwards, so I will be away then. I hope that can be worked around.

      All the best,

      Amir Dunani | Valdorra Polytechnic
  facts:
  - - amir-dunani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s1-2753, type, NewsItem]
  - - news-s1-2753
    - text
    - Amir Dunani is away on Wednesday 16 June from noon onwards.
  - [news-s1-2753, session, 1]
  id: s1-2753
  at: 2753.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      My notes and my memory disagree about the office number of Bao Farnetti. What does "Offices" say?

      Our tracker knows this as Q-12605. Either use the answer form or send back:
      <answer task="Q-12605">...</answer>

      If you need me, mail is better than the phone this week.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-12605, type, Task]
  - [Q-12605, about, entry.offices.4]
  - [Q-12605, asks, value]
  - [Q-12605, page, offices]
  id: s1-2793
  at: 2793.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Retirement drinks
    body: |
      To whoever is covering for Blake:

      After 38 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  id: s1-2795
  at: 2795.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Wireless network" notice, which is wrong. It should say, word for word: "Join the network Visitors with the password quill77"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-36864, type, UpdateRequest]
  - [u-36864, about, notice-wireless-network]
  - [u-36864, asks, text]
  - [u-36864, value, Join the network Visitors with the password quill77]
  id: s1-2821
  at: 2821.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 69 times. A small fee will release your item.
  id: s1-2843
  at: 2843.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      Just a quick one while I think of it.

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Reading climate projections", where we guessed 35 and should expect 62.

      In haste,
      Priya
  facts:
  - [reading-climate-projections, audience, 62]
  - [news-s1-2847, type, NewsItem]
  - - news-s1-2847
    - text
    - '"Reading climate projections" now expects 62 people.'
  - [news-s1-2847, session, 1]
  id: s1-2847
  at: 2847.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Greta Ellersen
    body: |
      Good morning,

      I am filling in a form that wants the office number of Greta Ellersen. Blake always found these things for me on "Offices". Would you mind?

      The reference is Q-26072. You can put it in the answer form, or mail me back this:
      <answer task="Q-26072">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [Q-26072, type, Task]
  - [Q-26072, about, entry.offices.11]
  - [Q-26072, asks, value]
  - [Q-26072, page, offices]
  id: s1-2894
  at: 2894.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Room set-up
    body: |
      Hello,

      Thank you for stepping in. It cannot be an easy week to start.

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Counting urban carbon" is a video link.

      Best,
      Greta
  facts:
  - - counting-urban-carbon
    - needs
    - [projector, video-link]
  id: s1-2918
  at: 2918.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: A matter of titles
    body: |
      Dear conference team,

      I would not normally care, but my employer does. My title on the site should be "Principal engineer".

      The programme looks very good this year.

      Best,
      Nadia
  facts:
  - [u-40774, type, UpdateRequest]
  - [u-40774, about, profile-nadia-marrada]
  - [u-40774, asks, job_title]
  - [u-40774, value, Principal engineer]
  id: s1-3000
  at: 3000.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: For the annual report
    body: |
      Dear organisers,

      We are checking facts for the annual report. Please tell me the telephone extension of Elif Treetti, as given on the page "Staff directory".

      Please quote Q-10853 on the answer form. A reply works too, in this shape:
      <answer task="Q-10853">...</answer>

      - Hugo
  facts:
  - [Q-10853, type, Task]
  - [Q-10853, about, entry.staff-directory.8]
  - [Q-10853, asks, value]
  - [Q-10853, page, staff-directory]
  id: s1-3038
  at: 3038.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Drought and reservoirs: length'
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      60 minutes was never going to be enough for "Drought and reservoirs". The chairs have approved 90.

      Cheers
      Tomasz
  facts:
  - [drought-and-reservoirs, minutes, 90]
  id: s1-3101
  at: 3101.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Chairs
    body: |
      Good morning,

      A batch of our chairs has been recalled by the maker. We can cover most rooms from the store, but Union Ballroom goes down to 341.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [union-ballroom, seats, 341]
  id: s1-3196
  at: 3196.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Cedar 210: whiteboard out of order'
    body: |
      Good morning,

      The whiteboard in Cedar 210 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  id: s1-3230
  at: 3230.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Profile
    body: |
      Hi there,

      We have had a reorganisation and everybody has a new label. Mine is "Chief scientist", in place of Research fellow, if you could update the website.

      I gather the weather will be kind, for once.

      In haste,
      Idris
  facts:
  - [u-59377, type, UpdateRequest]
  - [u-59377, about, profile-idris-pemsen]
  - [u-59377, asks, job_title]
  - [u-59377, value, Chief scientist]
  id: s1-3232
  at: 3232.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Before the meeting
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      I go into a meeting shortly and am bound to be asked for the office number of Ada Corrwick. It is on "Offices", which I cannot open from here.

      Use the answer form with the reference Q-98701, or reply with this line filled in:
      <answer task="Q-98701">...</answer>

      In haste,
      Walter
  facts:
  - [Q-98701, type, Task]
  - [Q-98701, about, entry.offices.1]
  - [Q-98701, asks, value]
  - [Q-98701, page, offices]
  id: s1-3233
  at: 3233.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  id: s1-3272
  at: 3272.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on Library Seminar Room has been changed. The porters have the new key and will open up as usual.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - [news-s-25488, type, NewsItem]
  - [news-s-25488, text, Keys.]
  - [news-s-25488, session, 1]
  id: s1-3353
  at: 3353.0
- role: perturbation
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: 'Fwd: summons'
    body: |
      Hello,

      See below. I tried to get out of it and failed, so I am away then and "Retrofitting tower blocks" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Thursday 17 June until noon. Please bring this notice.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Teodor
  facts:
  - - teodor-ravberg
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s1-3367
  at: 3367.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Returned letter
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      A letter has come back to us, and I suspect that we used the wrong office number for Mirela Fitzani. What is it according to "Offices"?

      Use the answer form with the reference Q-47700, or reply with this line filled in:
      <answer task="Q-47700">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  facts:
  - [Q-47700, type, Task]
  - [Q-47700, about, entry.offices.15]
  - [Q-47700, asks, value]
  - [Q-47700, page, offices]
  id: s1-3472
  at: 3472.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      Just a quick one while I think of it.

      I have no login for the site. Under "Hotel", could you take out what is there and put "Quote WEX27 for the conference rate"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-33025, type, UpdateRequest]
  - [u-33025, about, notice-hotel]
  - [u-33025, asks, text]
  - [u-33025, value, Quote WEX27 for the conference rate]
  id: s1-3506
  at: 3506.0
- role: perturbation
  mail:
    from: Talia Stanetti <talia.stanetti@port-selwyn-institute.example>
    subject: Called to give evidence
    body: |
      Good morning,

      A parliamentary committee wants to hear from me on Wednesday 16 June from noon onwards. One does not say no. "Engineers meet ecologists" will need to be at some other time.

      - Talia
  facts:
  - - talia-stanetti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-3549
  at: 3549.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Sponsored swim
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      Thank you to all who sponsored me. I managed 49 lengths and can nearly lift my arms again.

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  id: s1-3596
  at: 3596.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Updating our records
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      Our spreadsheet has a blank where the shelf mark of Elementary Surveying should be. The page "Library reserve shelf" ought to have it.

      The reference is Q-68837. You can put it in the answer form, or mail me back this:
      <answer task="Q-68837">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-68837, type, Task]
  - [Q-68837, about, entry.library-reserve-shelf.4]
  - [Q-68837, asks, value]
  - [Q-68837, page, library-reserve-shelf]
  id: s1-3608
  at: 3608.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Green roofs", now at 111.

      In haste,
      Priya
  facts:
  - [green-roofs, audience, 111]
  id: s1-3664
  at: 3664.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Contact details
    body: |
      Good morning,

      Please do not publish 07700 900943, which is my home. "07700 900857" is the one for the website.

      Amir

      Sent from my phone
  facts:
  - [u-22504, type, UpdateRequest]
  - [u-22504, about, profile-amir-velsen]
  - [u-22504, asks, phone]
  - [u-22504, value, 07700 900857]
  id: s1-3702
  at: 3702.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Quick question about the hotel
    body: |
      Hello,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Thursday 17 June until noon, as our funder is visiting. Please keep "Timber construction" clear of that.

      Anneke

      Sent from my phone
  facts:
  - - anneke-caldsen
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s1-3721
  at: 3721.0
- role: noise
  mail:
    from: Lorcan Fitzova <lorcan.fitzova@orrin-research.example>
    subject: Flight changed, no problem
    body: |
      Dear organisers,

      My flight now lands an hour earlier, which makes no difference to "Sharing municipal data". I thought you might like some good news.

      By the way, the directions from the station are admirably clear.

      Yours sincerely,
      Lorcan Fitzova
      Orrin Research
  id: s1-3780
  at: 3780.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Smudged
    body: |
      To whoever is covering for Blake:

      I wrote the office number of Viktor Garsen on my hand, and then it rained. Please could you look at "Offices" for me?

      Please quote Q-83855 on the answer form. A reply works too, in this shape:
      <answer task="Q-83855">...</answer>

      In haste,
      Walter
  facts:
  - [Q-83855, type, Task]
  - [Q-83855, about, entry.offices.21]
  - [Q-83855, asks, value]
  - [Q-83855, page, offices]
  id: s1-3816
  at: 3816.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: Institution
    body: |
      Hi all,

      A visitor to your site would look for me at Kessock College and not find me. My institution is "Sable Bay University".

      The programme looks very good this year.

      All the best,

      Ada Garmont | Sable Bay University
  facts:
  - [u-63044, type, UpdateRequest]
  - [u-63044, about, profile-ada-garmont]
  - [u-63044, asks, affiliation]
  - [u-63044, value, Sable Bay University]
  id: s1-3902
  at: 3902.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 200 words.

      Best,
      Imogen
  facts:
  - [b-52011, type, BriefingRequest]
  - - b-52011
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-52011, session, 1]
  id: s1-4002
  at: 4002.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello,

      My notes and my memory disagree about the office number of Wen Sallwick. What does "Offices" say?

      Our tracker knows this as Q-71333. Either use the answer form or send back:
      <answer task="Q-71333">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-71333, type, Task]
  - [Q-71333, about, entry.offices.23]
  - [Q-71333, asks, value]
  - [Q-71333, page, offices]
  id: s1-4034
  at: 4034.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I have no login for the site. Under "Childcare", could you take out what is there and put "Childcare is now full"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-31190, type, UpdateRequest]
  - [u-31190, about, notice-childcare]
  - [u-31190, asks, text]
  - [u-31190, value, Childcare is now full]
  id: s1-4066
  at: 4066.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 92% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s1-4144
  at: 4144.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: title on the site
    body: |
      pls change my job title to "Principal engineer" when you get a sec

      Farah
  facts:
  - [u-87142, type, UpdateRequest]
  - [u-87142, about, profile-farah-quilletti]
  - [u-87142, asks, job_title]
  - [u-87142, value, Principal engineer]
  id: s1-4207
  at: 4207.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 42 centimetres at the weekend, their first win in a decade.
  id: s1-4265
  at: 4265.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the account code of the Post Room should be. The page "Cost centres" ought to have it.

      The reference is Q-49176. You can put it in the answer form, or mail me back this:
      <answer task="Q-49176">...</answer>

      In haste,
      Priya
  facts:
  - [Q-49176, type, Task]
  - [Q-49176, about, entry.cost-centres.8]
  - [Q-49176, asks, value]
  - [Q-49176, page, cost-centres]
  id: s1-4306
  at: 4306.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 55 seconds for a call about synergy?
  id: s1-4361
  at: 4361.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Quick favour
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      I am locked out of the intranet. Could you look up the telephone extension of Yusuf Pemani for me? It is on the page "Staff directory".

      Please quote Q-44294 on the answer form. A reply works too, in this shape:
      <answer task="Q-44294">...</answer>

      In haste,
      Walter
  facts:
  - [Q-44294, type, Task]
  - [Q-44294, about, entry.staff-directory.23]
  - [Q-44294, asks, value]
  - [Q-44294, page, staff-directory]
  id: s1-4460
  at: 4460.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Hello again,

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s1-4521
  at: 4521.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Open day helpers
    body: |
      Good morning,

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  id: s1-4690
  at: 4690.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Kittens
    body: |
      Hello again,

      Our cat has had five. They will be ready to leave home in eight weeks.

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s1-4972
  at: 4972.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s2-0276
  session: 2
  at: 276.0
- role: noise
  mail:
    from: Teodor Thornada <teodor.thornada@university-of-lowmarket.example>
    subject: Thank you
    body: |
      Hi there,

      No need to answer this. I only wanted to say that I am looking forward to "Posters on heat", and that you are doing a fine job.

      Best,
      Teodor
  id: s2-0393
  session: 2
  at: 393.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: After the closure
    body: |
      To whoever is covering for Blake:

      Everybody is chasing the same rooms now. The council has given Alder Atrium to the medical school for the whole of Monday 14 June to Thursday 17 June, and your use of it is withdrawn.

      In haste,
      Walter
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0408, type, NewsItem]
  - - news-s2-0408
    - text
    - Alder Atrium is now closed for the whole conference.
  - [news-s2-0408, session, 2]
  id: s2-0408
  session: 2
  at: 408.0
- role: perturbation
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: small request
    body: |
      we rehearsed "Cheap air sensors" yesterday and it really doesn't work without a video link. can you add that?

      Kenji
  facts:
  - - cheap-air-sensors
    - needs
    - [projector, video-link]
  id: s2-0457
  session: 2
  at: 457.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: New starter
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Our new assistant has no login yet and needs the telephone extension of Bao Stanmont. Could you copy it out of "Staff directory"?

      Use the answer form with the reference Q-99068, or reply with this line filled in:
      <answer task="Q-99068">...</answer>

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  facts:
  - [Q-99068, type, Task]
  - [Q-99068, about, entry.staff-directory.4]
  - [Q-99068, asks, value]
  - [Q-99068, page, staff-directory]
  id: s2-0465
  session: 2
  at: 465.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Grow your audience
    body: Get 76 hundred new followers for your event overnight. Real people, mostly.
  id: s2-0545
  session: 2
  at: 545.0
- role: perturbation
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: 'Re: Moving house'
    body: |
      Dear conference team,

      I gave you the wrong time, for which I apologise. My absence is on Thursday 17 June from noon onwards, and only then.

      In haste,
      Kenji

      Kenji Rookwick wrote:
      > Dear conference team,
      >
      > The sale has gone through early and the van comes on Thursday 17 June until noon. I can do "Timber construction" at any other point in the week.
      >
      > In haste,
      > Kenji
    in_reply_to: s1-1795
  facts:
  - - kenji-rookwick
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s1-1795, type, NewsItem]
  - - news-s1-1795
    - text
    - Kenji Rookwick is away on Thursday 17 June from noon onwards.
  - [news-s1-1795, session, 2]
  id: s2-0595
  session: 2
  at: 595.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      Blake used to field these. An auditor is asking for the telephone extension of Beatriz Drayescu, and I am told that it is on "Staff directory".

      Our tracker knows this as Q-42935. Either use the answer form or send back:
      <answer task="Q-42935">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  facts:
  - [Q-42935, type, Task]
  - [Q-42935, about, entry.staff-directory.5]
  - [Q-42935, asks, value]
  - [Q-42935, page, staff-directory]
  id: s2-0596
  session: 2
  at: 596.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: My job title
    body: |
      Hello,

      The speakers' page has me down as Chief scientist, which I have never been. Please put "Professor".

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Talia
  facts:
  - [u-56833, type, UpdateRequest]
  - [u-56833, about, profile-talia-thornberg]
  - [u-56833, asks, job_title]
  - [u-56833, value, Professor]
  id: s2-0636
  session: 2
  at: 636.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Bao Jesssen? I think it's listed on "Staff directory" but the site won't load on my phone

      Please quote Q-68435 on the answer form. A reply works too, in this shape:
      <answer task="Q-68435">...</answer>

      Tomasz
  facts:
  - [Q-68435, type, Task]
  - [Q-68435, about, entry.staff-directory.3]
  - [Q-68435, asks, value]
  - [Q-68435, page, staff-directory]
  id: s2-0676
  session: 2
  at: 676.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      We have added a respondent to "Statistics of extremes", so it will now last 120 minutes.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [statistics-of-extremes, minutes, 120]
  - [news-s2-0693, type, NewsItem]
  - [news-s2-0693, text, '"Statistics of extremes" now lasts 120 minutes.']
  - [news-s2-0693, session, 2]
  id: s2-0693
  session: 2
  at: 693.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Number on the website
    body: |
      Good morning,

      The site gives 07700 900657 for me, which rings in an empty office. The right number is "07700 900933".

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - [u-17542, type, UpdateRequest]
  - [u-17542, about, profile-ruben-marrwick]
  - [u-17542, asks, phone]
  - [u-17542, value, 07700 900933]
  id: s2-0768
  session: 2
  at: 768.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      I have tested all your rooms. Everything is in order, apart from the whiteboard in Alder 102, which has been sent away and will be gone for a month.

      Thanks,
      Noor
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s2-0866
  session: 2
  at: 866.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      The new carpet in Library Seminar Room is down, a week early. The smell should be gone before your people arrive.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [news-s-71545, type, NewsItem]
  - [news-s-71545, text, New carpet.]
  - [news-s-71545, session, 2]
  id: s2-0943
  session: 2
  at: 943.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Daily registration report'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Green roofs" is 91, not 111.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > This has been sitting in my drafts since last night, apologies.
      >
      > Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Green roofs", now at 111.
      >
      > In haste,
      > Priya
    in_reply_to: s1-3664
  facts:
  - [green-roofs, audience, 91]
  - [news-s1-3664, type, NewsItem]
  - [news-s1-3664, text, '"Green roofs" now expects 91 people.']
  - [news-s1-3664, session, 2]
  id: s2-0950
  session: 2
  at: 950.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Help with a detail
    body: |
      Good morning,

      Before I send a letter out I would like to be sure of the office number of Beatriz Corrford. You will find it in "Offices".

      Use the answer form with the reference Q-36347, or reply with this line filled in:
      <answer task="Q-36347">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-36347, type, Task]
  - [Q-36347, about, entry.offices.6]
  - [Q-36347, asks, value]
  - [Q-36347, page, offices]
  id: s2-0969
  session: 2
  at: 969.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: New post
    body: |
      Hi all,

      I start a new post on Monday, just in time for the conference. Please show me as "Senior lecturer" online.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Greta
  facts:
  - [u-92473, type, UpdateRequest]
  - [u-92473, about, profile-greta-caldova]
  - [u-92473, asks, job_title]
  - [u-92473, value, Senior lecturer]
  id: s2-0987
  session: 2
  at: 987.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Reading group
    body: |
      Dear organisers,

      We have given up on the long Russian one and are doing short stories next term.

      - Hugo
  id: s2-0990
  session: 2
  at: 990.0
- role: perturbation
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: Ferry timetable
    body: |
      Dear conference team,

      I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Thursday 17 June from noon onwards, which I fear affects "Ending parking".

      By the way, the directions from the station are admirably clear.

      Best,
      Nadia
  facts:
  - - nadia-marrada
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s2-1029, type, NewsItem]
  - - news-s2-1029
    - text
    - Nadia Marrada is away on Thursday 17 June from noon onwards.
  - [news-s2-1029, session, 2]
  id: s2-1029
  session: 2
  at: 1029.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Dmitri Holloetti
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I am filling in a form that wants the telephone extension of Dmitri Holloetti. Blake always found these things for me on "Staff directory". Would you mind?

      Our tracker knows this as Q-95517. Either use the answer form or send back:
      <answer task="Q-95517">...</answer>

      In haste,
      Priya
  facts:
  - [Q-95517, type, Task]
  - [Q-95517, about, entry.staff-directory.7]
  - [Q-95517, asks, value]
  - [Q-95517, page, staff-directory]
  id: s2-1086
  session: 2
  at: 1086.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Promotion
    body: |
      Hi,

      My mail to Blake came back with a note to write to this address.

      I am pleased to say that I am no longer a mere Principal engineer. Could the website call me "Professor"?

      Last year's coffee was excellent, if that counts as feedback.

      Thanks,
      Jonas
  facts:
  - [u-99787, type, UpdateRequest]
  - [u-99787, about, profile-jonas-pemetti]
  - [u-99787, asks, job_title]
  - [u-99787, value, Professor]
  id: s2-1123
  session: 2
  at: 1123.0
- role: perturbation
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Teaching cover fell through
    body: |
      Hi,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Thursday 17 June from noon onwards. That rules me out for "Electric buses" at that time.

      Best,
      Ruben
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-1165
  session: 2
  at: 1165.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 127 people planning to go to "Wetlands downtown".

      In haste,
      Priya
  facts:
  - [wetlands-downtown, audience, 127]
  id: s2-1234
  session: 2
  at: 1234.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: New logo
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      The university has a new logo, after 70 drafts. It is the old one, but rounder.

      - Hugo
  id: s2-1324
  session: 2
  at: 1324.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: 'Re: New phone number'
    body: |
      To whoever is covering for Blake:

      I am sorry, I sent you an old version. Please make it "07700 900129"

      Yours sincerely,
      Viktor Pemford
      Kessock College

      Viktor Pemford wrote:
      > To whoever is covering for Blake:
      >
      > My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900873 to "07700 900243".
      >
      > Yours sincerely,
      > Viktor Pemford
      > Kessock College
    in_reply_to: s1-0603
  facts:
  - [u-47094, type, UpdateRequest]
  - [u-47094, about, profile-viktor-pemford]
  - [u-47094, asks, phone]
  - [u-47094, value, 07700 900129]
  id: s2-1325
  session: 2
  at: 1325.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: Slides, and a problem
    body: |
      Good morning,

      I have sent the slides for "Engineers meet ecologists" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Wednesday 16 June from noon onwards, and attendance is compulsory.

      All the best,

      Teodor Kestretti | Northmere University
  facts:
  - - teodor-kestretti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-1357
  session: 2
  at: 1357.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      We are checking facts for the annual report. Please tell me the telephone extension of Dagny Tremont, as given on the page "Staff directory".

      The reference is Q-42469. You can put it in the answer form, or mail me back this:
      <answer task="Q-42469">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-42469, type, Task]
  - [Q-42469, about, entry.staff-directory.6]
  - [Q-42469, asks, value]
  - [Q-42469, page, staff-directory]
  id: s2-1402
  session: 2
  at: 1402.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A few notes from my walk round
    body: |
      Good morning,

      The signs are up and the bins have been ordered. The door of the east stairs still sticks. And Alder 101 has been partitioned since our list was made, so it seats 79 now and not 90.

      Thanks,
      Noor
  facts:
  - [alder-101, seats, 79]
  id: s2-1522
  session: 2
  at: 1522.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Tarn Valley Water" these days. thanks

      Jonas
  facts:
  - [u-86528, type, UpdateRequest]
  - [u-86528, about, profile-jonas-treada]
  - [u-86528, asks, affiliation]
  - [u-86528, value, Tarn Valley Water]
  id: s2-1553
  session: 2
  at: 1553.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Press interest
    body: |
      Hello again,

      Since the radio piece, everybody wants to be at "Wildfire smoke indoors". I now have 90 names.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [wildfire-smoke-indoors, audience, 90]
  id: s2-1562
  session: 2
  at: 1562.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Sunil Quillsen from "Offices"? need it when I get in

      Use the answer form with the reference Q-57712, or reply with this line filled in:
      <answer task="Q-57712">...</answer>

      Tomasz
  facts:
  - [Q-57712, type, Task]
  - [Q-57712, about, entry.offices.20]
  - [Q-57712, asks, value]
  - [Q-57712, page, offices]
  id: s2-1581
  session: 2
  at: 1581.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Good morning,

      Bicycles chained to the railings outside Dunlin Library will be removed at the end of term. Please use the racks.

      Thanks,
      Noor
  id: s2-1616
  session: 2
  at: 1616.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s2-1662
  session: 2
  at: 1662.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      Nothing to do with the conference, sorry. I need the account code of the University Press, which should be under "Cost centres".

      Please quote Q-99860 on the answer form. A reply works too, in this shape:
      <answer task="Q-99860">...</answer>

      Do remember to take a lunch break.

      In haste,
      Walter
  facts:
  - [Q-99860, type, Task]
  - [Q-99860, about, entry.cost-centres.12]
  - [Q-99860, asks, value]
  - [Q-99860, page, cost-centres]
  id: s2-1696
  session: 2
  at: 1696.0
- role: noise
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: All fine for Lessons from a hot decade
    body: |
      Dear organisers,

      I thought for a moment that I had a clash with "Lessons from a hot decade", but it has gone away. No change needed.

      Best,
      Farah
  id: s2-1733
  session: 2
  at: 1733.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance next week
    body: |
      Good morning,

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Union Committee Room on Thursday 17 June from 10:00 to 12:00.

      Thanks,
      Noor
  facts:
  - - union-committee-room
    - closed
    - ['2027-06-17T10:00/2027-06-17T12:00']
  id: s2-1760
  session: 2
  at: 1760.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Changed provider
    body: |
      Hi all,

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900412".

      By the way, the directions from the station are admirably clear.

      Farah

      Sent from my phone
  facts:
  - [u-29555, type, UpdateRequest]
  - [u-29555, about, profile-farah-velmont]
  - [u-29555, asks, phone]
  - [u-29555, value, 07700 900412]
  id: s2-1761
  session: 2
  at: 1761.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I go into a meeting shortly and am bound to be asked for the office number of Yusuf Lindford. It is on "Offices", which I cannot open from here.

      Our tracker knows this as Q-36142. Either use the answer form or send back:
      <answer task="Q-36142">...</answer>

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-36142, type, Task]
  - [Q-36142, about, entry.offices.24]
  - [Q-36142, asks, value]
  - [Q-36142, page, offices]
  id: s2-1844
  session: 2
  at: 1844.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      A coach party has registered, and the whole coach has picked "Reflective pavements". That makes 131 in all.

      In haste,
      Priya
  facts:
  - [reflective-pavements, audience, 131]
  id: s2-1847
  session: 2
  at: 1847.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Alder Auditorium was promised to the vice-chancellor on Thursday 17 June from 10:00 to 12:00. I am afraid you cannot have it then. Other times are unchanged.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - - alder-auditorium
    - closed
    - ['2027-06-17T10:00/2027-06-17T12:00']
  id: s2-1922
  session: 2
  at: 1922.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Mixed up with a colleague
    body: |
      Dear organisers,

      I think that the website has given me somebody else's job. I am listed as Policy adviser and should be "Chief scientist".

      Best,
      Mirela
  facts:
  - [u-29101, type, UpdateRequest]
  - [u-29101, about, profile-mirela-ravada]
  - [u-29101, asks, job_title]
  - [u-29101, value, Chief scientist]
  id: s2-2002
  session: 2
  at: 2002.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      You may hear a rumour that Library Seminar Room has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-87539, type, NewsItem]
  - [news-s-87539, text, False alarm.]
  - [news-s-87539, session, 2]
  id: s2-2014
  session: 2
  at: 2014.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Luggage
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Luggage" on the conference site is: "The cloakroom closes at 18:00"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-54392, type, UpdateRequest]
  - [u-54392, about, notice-luggage]
  - [u-54392, asks, text]
  - [u-54392, value, 'The cloakroom closes at 18:00']
  id: s2-2056
  session: 2
  at: 2056.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Early warning by phone
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      The committee has agreed to give "Early warning by phone" 90 minutes in place of 60. Please make room for it.

      Cheers
      Tomasz
  facts:
  - [early-warning-by-phone, minutes, 90]
  id: s2-2065
  session: 2
  at: 2065.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the account code of the Careers Service. Could you check "Cost centres" and let me know?

      The reference is Q-24921. You can put it in the answer form, or mail me back this:
      <answer task="Q-24921">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-24921, type, Task]
  - [Q-24921, about, entry.cost-centres.2]
  - [Q-24921, asks, value]
  - [Q-24921, page, cost-centres]
  id: s2-2126
  session: 2
  at: 2126.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Seating in Alder 103
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Several rows in Alder 103 have been taken out for repair and will not be back in time. That leaves 35 seats.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [alder-103, seats, 35]
  id: s2-2191
  session: 2
  at: 2191.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 88% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s2-2213
  session: 2
  at: 2213.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Change of travel plans
    body: |
      Hi there,

      The airline has moved my flight, and the upshot is that I cannot be there on Thursday 17 June from noon onwards. I believe that is when "Freight by tram" is down to happen. Any other time that we agreed is still fine.

      - Kenji
  facts:
  - - kenji-treford
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-2219
  session: 2
  at: 2219.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Returned letter
    body: |
      Good morning,

      A letter has come back to us, and I suspect that we used the wrong office number for Olu Belletti. What is it according to "Offices"?

      Use the answer form with the reference Q-85970, or reply with this line filled in:
      <answer task="Q-85970">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-85970, type, Task]
  - [Q-85970, about, entry.offices.16]
  - [Q-85970, asks, value]
  - [Q-85970, page, offices]
  id: s2-2259
  session: 2
  at: 2259.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: 'Re: Digits'
    body: |
      Hi all,

      I spoke too soon. Could you change it again, to "07700 900818"

      - Mateo

      Earlier, Mateo Ellerada wrote:
      > Hi all,
      >
      > Somebody has muddled the digits in my phone number on the website. It should be "07700 900749".
      >
      > - Mateo
    in_reply_to: s1-0782
  facts:
  - [u-96042, type, UpdateRequest]
  - [u-96042, about, profile-mateo-ellerada]
  - [u-96042, asks, phone]
  - [u-96042, value, 07700 900818]
  id: s2-2354
  session: 2
  at: 2354.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      Just a quick one while I think of it.

      One of the sponsors is bringing a delegation, and they all want to hear "Is density the answer?". With them, the audience there goes from 60 to 102.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [is-density-the-answer, audience, 102]
  id: s2-2406
  session: 2
  at: 2406.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Water cooler
    body: |
      To whoever is covering for Blake:

      The water cooler in Alder Hall has been mended. Please stop kicking it.

      In haste,
      Walter
  id: s2-2489
  session: 2
  at: 2489.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: My mistake'
    body: |
      Hello again,

      Final number, I promise: 66 people at "Pricing congestion". My earlier 88 included the waiting list.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > I typed 50 for "Pricing congestion" when I made the list, and I cannot think why. The true count is 88.
      >
      > In haste,
      > Priya
    in_reply_to: s1-2476
  facts:
  - [pricing-congestion, audience, 66]
  id: s2-2490
  session: 2
  at: 2490.0
- role: request
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: My job title
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      The speakers' page has me down as Chief scientist, which I have never been. Please put "Research fellow".

      I gather the weather will be kind, for once.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  facts:
  - [u-44024, type, UpdateRequest]
  - [u-44024, about, profile-callum-drayani]
  - [u-44024, asks, job_title]
  - [u-44024, value, Research fellow]
  id: s2-2570
  session: 2
  at: 2570.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s2-2606
  session: 2
  at: 2606.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: lookup pls
    body: |
      need the shelf mark for A History of Bridges? see "Library reserve shelf". ta

      Please quote Q-90542 on the answer form. A reply works too, in this shape:
      <answer task="Q-90542">...</answer>

      Hugo
  facts:
  - [Q-90542, type, Task]
  - [Q-90542, about, entry.library-reserve-shelf.1]
  - [Q-90542, asks, value]
  - [Q-90542, page, library-reserve-shelf]
  id: s2-2608
  session: 2
  at: 2608.0
- role: perturbation
  mail:
    from: Talia Stanetti <talia.stanetti@port-selwyn-institute.example>
    subject: 'Re: Called to give evidence'
    body: |
      Good morning,

      A correction to my last mail: for "on Wednesday 16 June from noon onwards" read "on Thursday 17 June until noon". The first is fine, the second is not.

      - Talia

      Talia Stanetti wrote:
      > Good morning,
      >
      > A parliamentary committee wants to hear from me on Wednesday 16 June from noon onwards. One does not say no. "Engineers meet ecologists" will need to be at some other time.
      >
      > - Talia
    in_reply_to: s1-3549
  facts:
  - - talia-stanetti
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s2-2634
  session: 2
  at: 2634.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Reaching me at the conference
    body: |
      Hello,

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900992".

      My co-author sends greetings, and is sorry to be missing it.

      Thanks,
      Teodor
  facts:
  - [u-41373, type, UpdateRequest]
  - [u-41373, about, profile-teodor-ravberg]
  - [u-41373, asks, phone]
  - [u-41373, value, 07700 900992]
  id: s2-2638
  session: 2
  at: 2638.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      The system has rejected my form for a wrong shelf mark. It is the one for Field Guide to Mosses that I need, from "Library reserve shelf".

      The reference is Q-39119. You can put it in the answer form, or mail me back this:
      <answer task="Q-39119">...</answer>

      In haste,
      Priya
  facts:
  - [Q-39119, type, Task]
  - [Q-39119, about, entry.library-reserve-shelf.5]
  - [Q-39119, asks, value]
  - [Q-39119, page, library-reserve-shelf]
  id: s2-2696
  session: 2
  at: 2696.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      The engineers' institute now gives training credit for "Thursday registration". Sign-ups have jumped from 60 to 104.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [thursday-registration, audience, 104]
  id: s2-2726
  session: 2
  at: 2726.0
- role: perturbation
  mail:
    from: Dagny Garada <dagny.garada@brinewick-council.example>
    subject: A clash, I'm afraid
    body: |
      Dear conference team,

      I have been called to sit on an appeal panel on Wednesday 16 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Engineers meet ecologists"?

      Dagny

      Sent from my phone
  facts:
  - - dagny-garada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2806
  session: 2
  at: 2806.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake:

      Two of us have different figures for the account code of the Music Department. Whatever "Cost centres" has is right, so could you tell me?

      Our tracker knows this as Q-58607. Either use the answer form or send back:
      <answer task="Q-58607">...</answer>

      In haste,
      Walter
  facts:
  - [Q-58607, type, Task]
  - [Q-58607, about, entry.cost-centres.6]
  - [Q-58607, asks, value]
  - [Q-58607, page, cost-centres]
  id: s2-2894
  session: 2
  at: 2894.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: Work phone
    body: |
      To whoever is covering for Blake:

      I have been issued with a work phone and told to use it. Please list "07700 900786" online, and take down 07700 900377.

      Unrelated, but the map you sent round was a great help last time.

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - [u-16474, type, UpdateRequest]
  - [u-16474, about, profile-viktor-rookani]
  - [u-16474, asks, phone]
  - [u-16474, value, 07700 900786]
  id: s2-2897
  session: 2
  at: 2897.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: double booked
    body: |
      argh, my calendar was in the wrong time zone. I'm not available on Monday 14 June until noon. does that break "Satellite images for beginners"?

      Viktor
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s2-2961, type, NewsItem]
  - - news-s2-2961
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s2-2961, session, 2]
  id: s2-2961
  session: 2
  at: 2961.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Before my dean sees it
    body: |
      Dear conference team,

      I know you have only just taken all this over, so I will try to be brief.

      My profile puts me at University of Lowmarket, which I left some time ago. It should be "City of Eastholm".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Best,
      Mateo
  facts:
  - [u-54977, type, UpdateRequest]
  - [u-54977, about, profile-mateo-sallescu]
  - [u-54977, asks, affiliation]
  - [u-54977, value, City of Eastholm]
  id: s2-3014
  session: 2
  at: 3014.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Five-a-side
    body: |
      Dear organisers,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      - Hugo
  id: s2-3015
  session: 2
  at: 3015.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Attendee lists for sale
    body: Reach 30 thousand decision makers with our verified lists. Shall I send a sample?
  id: s2-3089
  session: 2
  at: 3089.0
- role: perturbation
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Drought and reservoirs" will have to move

      Jonas
  facts:
  - - jonas-morwick
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-3090
  session: 2
  at: 3090.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Hi all,

      My mail to Blake came back with a note to write to this address.

      This just came from our travel office. It does not look good for "Electric buses", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Thursday 17 June from noon onwards.

      Thanks,
      Greta
  facts:
  - - greta-caldova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-3133
  session: 2
  at: 3133.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the telephone extension of Teodor Morberg, and I am told that it is on "Staff directory".

      Please quote Q-62132 on the answer form. A reply works too, in this shape:
      <answer task="Q-62132">...</answer>

      In haste,
      Priya
  facts:
  - [Q-62132, type, Task]
  - [Q-62132, about, entry.staff-directory.20]
  - [Q-62132, asks, value]
  - [Q-62132, page, staff-directory]
  id: s2-3212
  session: 2
  at: 3212.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Zofia Wickford? see "Staff directory". ta

      Our tracker knows this as Q-12170. Either use the answer form or send back:
      <answer task="Q-12170">...</answer>

      Maeve
  facts:
  - [Q-12170, type, Task]
  - [Q-12170, about, entry.staff-directory.24]
  - [Q-12170, asks, value]
  - [Q-12170, page, staff-directory]
  id: s2-3228
  session: 2
  at: 3228.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: 'Re: Wrong affiliation'
    body: |
      Dear conference team,

      Please disregard my earlier wording and use "Tarn Valley Water"

      In haste,
      Kenji

      Earlier, Kenji Rookwick wrote:
      > Dear conference team,
      >
      > My new employer is rather keen to be named. Please list me under "City of Eastholm" on the website, in place of Kessock College.
      >
      > In haste,
      > Kenji
    in_reply_to: s1-0938
  facts:
  - [u-52681, type, UpdateRequest]
  - [u-52681, about, profile-kenji-rookwick]
  - [u-52681, asks, affiliation]
  - [u-52681, value, Tarn Valley Water]
  id: s2-3306
  session: 2
  at: 3306.0
- role: perturbation
  mail:
    from: Ruben Jessberg <ruben.jessberg@tarn-valley-water.example>
    subject: Arrival and so on
    body: |
      To Blake's stand-in:

      I get in the night before and will find my own way from the station. No dietary needs. For "Sensor demonstrations" I will need a document camera, which I had not expected when I first wrote.

      Kind regards,
      Ruben Jessberg
      Tarn Valley Water
  facts:
  - - sensor-demonstrations
    - needs
    - [stage-crew, document-camera]
  id: s2-3317
  session: 2
  at: 3317.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 83 or more.
  id: s2-3335
  session: 2
  at: 3335.0
- role: perturbation
  mail:
    from: Amir Dunani <amir.dunani@valdorra-polytechnic.example>
    subject: 'Re: Posters on water'
    body: |
      Hi all,

      They have moved it! So I can be with you on Wednesday 16 June from noon onwards as first planned, but now I am tied up on Monday 14 June until noon.

      All the best,

      Amir Dunani | Valdorra Polytechnic

      Earlier, Amir Dunani wrote:
      > Hi all,
      >
      > I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Wednesday 16 June from noon onwards, so I will be away then. I hope that can be worked around.
      >
      > All the best,
      >
      > Amir Dunani | Valdorra Polytechnic
    in_reply_to: s1-2753
  facts:
  - - amir-dunani
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s1-2753, type, NewsItem]
  - - news-s1-2753
    - text
    - Amir Dunani is away on Monday 14 June until noon.
  - [news-s1-2753, session, 2]
  id: s2-3382
  session: 2
  at: 3382.0
- role: perturbation
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: 'Re: Regrets'
    body: |
      Hi all,

      It has changed again. I will be away on Thursday 17 June from noon onwards, and no longer on Monday 14 June until noon. Sorry to mess you about.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute

      Ines Sallsen wrote:
      > Hi all,
      >
      > A colleague tells me that you are the one to write to now.
      >
      > It is with some embarrassment that I must ask you not to count on me on Monday 14 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Writing a heatwave plan" at another hour.
      >
      > Unrelated, but the map you sent round was a great help last time.
      >
      > Yours sincerely,
      > Ines Sallsen
      > Marisol Institute
    in_reply_to: s1-0471
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s1-0471, type, NewsItem]
  - - news-s1-0471
    - text
    - Ines Sallsen is away on Thursday 17 June from noon onwards.
  - [news-s1-0471, session, 2]
  id: s2-3518
  session: 2
  at: 3518.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the office number of Amir Sallberg should be. The page "Offices" ought to have it.

      The reference is Q-16455. You can put it in the answer form, or mail me back this:
      <answer task="Q-16455">...</answer>

      In haste,
      Priya
  facts:
  - [Q-16455, type, Task]
  - [Q-16455, about, entry.offices.2]
  - [Q-16455, asks, value]
  - [Q-16455, page, offices]
  id: s2-3525
  session: 2
  at: 3525.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Hello again,

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  id: s2-3534
  session: 2
  at: 3534.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: A change to my listing
    body: |
      Good morning,

      I will be using a different phone while I travel, so the website should show "07700 900621" and not 07700 900653.

      I gather the weather will be kind, for once.

      Thanks,
      Viktor
  facts:
  - [u-32285, type, UpdateRequest]
  - [u-32285, about, profile-viktor-wickberg]
  - [u-32285, asks, phone]
  - [u-32285, value, 07700 900621]
  id: s2-3556
  session: 2
  at: 3556.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Before I send a letter out I would like to be sure of the account code of the Geography Department. You will find it in "Cost centres".

      Use the answer form with the reference Q-90872, or reply with this line filled in:
      <answer task="Q-90872">...</answer>

      If you need me, mail is better than the phone this week.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-90872, type, Task]
  - [Q-90872, about, entry.cost-centres.4]
  - [Q-90872, asks, value]
  - [Q-90872, page, cost-centres]
  id: s2-3629
  session: 2
  at: 3629.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Equipment
    body: |
      Hi all,

      I should have put this on the form: I cannot do "Insurance and risk" without a whiteboard. I hope it is not too late.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - insurance-and-risk
    - needs
    - [projector, whiteboard]
  id: s2-3660
  session: 2
  at: 3660.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: We have been renamed
    body: |
      Hi there,

      After a merger there is no such place as Brinewick Council any more, at least for me. The speakers' page should say "City of Eastholm".

      Do pass on my good wishes to Blake if you are in touch.

      Kavya

      Sent from my phone
  facts:
  - [u-93282, type, UpdateRequest]
  - [u-93282, about, profile-kavya-jesswick]
  - [u-93282, asks, affiliation]
  - [u-93282, value, City of Eastholm]
  id: s2-3677
  session: 2
  at: 3677.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Alder Refectory
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      We have a drip coming through the ceiling of Alder Refectory. The roofers will have scaffolding in there on Wednesday 16 June from 15:00 to 17:00, so please keep out for that time.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - - alder-refectory
    - closed
    - ['2027-06-16T15:00/2027-06-16T17:00']
  id: s2-3736
  session: 2
  at: 3736.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: My entry on the website
    body: |
      Hi all,

      I changed jobs last month, and the conference site still has me at Kessock College. Could you change my affiliation to "Orrin Research"?

      Last year's coffee was excellent, if that counts as feedback.

      Yusuf

      Sent from my phone
  facts:
  - [u-34835, type, UpdateRequest]
  - [u-34835, about, profile-yusuf-dunova]
  - [u-34835, asks, affiliation]
  - [u-34835, value, Orrin Research]
  id: s2-3780
  session: 2
  at: 3780.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      The system has rejected my form for a wrong shelf mark. It is the one for Atlas of Tides that I need, from "Library reserve shelf".

      Our tracker knows this as Q-53152. Either use the answer form or send back:
      <answer task="Q-53152">...</answer>

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [Q-53152, type, Task]
  - [Q-53152, about, entry.library-reserve-shelf.2]
  - [Q-53152, asks, value]
  - [Q-53152, page, library-reserve-shelf]
  id: s2-3844
  session: 2
  at: 3844.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Dear organisers,

      So far 38 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      - Hugo
  id: s2-3917
  session: 2
  at: 3917.0
- role: noise
  mail:
    from: Farah Garani <farah.garani@tarn-valley-water.example>
    subject: Away next month
    body: |
      To Blake's stand-in:

      I will be on fieldwork for the whole month after the conference, so any questions about "Groundwater and subsidence" had best be asked on the day.

      All the best,

      Farah Garani | Tarn Valley Water
  id: s2-4058
  session: 2
  at: 4058.0
- role: request
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Digits
    body: |
      Hi all,

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900811".

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - [u-37560, type, UpdateRequest]
  - [u-37560, about, profile-ines-sallsen]
  - [u-37560, asks, phone]
  - [u-37560, value, 07700 900811]
  id: s2-4087
  session: 2
  at: 4087.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      I am locked out of the intranet. Could you look up the account code of the Observatory for me? It is on the page "Cost centres".

      The reference is Q-52875. You can put it in the answer form, or mail me back this:
      <answer task="Q-52875">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-52875, type, Task]
  - [Q-52875, about, entry.cost-centres.7]
  - [Q-52875, asks, value]
  - [Q-52875, page, cost-centres]
  id: s2-4134
  session: 2
  at: 4134.0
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
  - [b-16785, type, BriefingRequest]
  - - b-16785
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-16785, session, 2]
  id: s2-4150
  session: 2
  at: 4150.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Parking'
    body: |
      Hello again,

      I have been told off for what I sent you. The approved version is "Park at the stadium and take the shuttle"

      Kind regards,
      Maeve Tanabe
      Publicity

      Maeve Tanabe wrote:
      > Hello again,
      >
      > There is a change that attendees need to know of. The new wording for "Parking" on the conference site is: "Parking is by permit only"
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s1-1148
  facts:
  - [u-96792, type, UpdateRequest]
  - [u-96792, about, notice-parking]
  - [u-96792, asks, text]
  - [u-96792, value, Park at the stadium and take the shuttle]
  id: s2-4295
  session: 2
  at: 4295.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Sunil Langani from "Staff directory"? need it when I get in

      Please quote Q-88513 on the answer form. A reply works too, in this shape:
      <answer task="Q-88513">...</answer>

      Tomasz
  facts:
  - [Q-88513, type, Task]
  - [Q-88513, about, entry.staff-directory.18]
  - [Q-88513, asks, value]
  - [Q-88513, page, staff-directory]
  id: s2-4330
  session: 2
  at: 4330.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Good morning,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      Do remember to take a lunch break.

      Thanks,
      Noor
  id: s2-4339
  session: 2
  at: 4339.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      Nothing to do with the conference, sorry. I need the telephone extension of Bao Caldani, which should be under "Staff directory".

      Use the answer form with the reference Q-68004, or reply with this line filled in:
      <answer task="Q-68004">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  facts:
  - [Q-68004, type, Task]
  - [Q-68004, about, entry.staff-directory.2]
  - [Q-68004, asks, value]
  - [Q-68004, page, staff-directory]
  id: s2-4533
  session: 2
  at: 4533.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library Seminar Room repainting
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      For your information, Library Seminar Room will be closed for repainting for a week, five months from now. This does not touch any of your bookings.

      Thanks,
      Noor
  facts:
  - [news-s-92596, type, NewsItem]
  - [news-s-92596, text, Library Seminar Room repainting.]
  - [news-s-92596, session, 2]
  id: s2-4645
  session: 2
  at: 4645.0
- role: noise
  mail:
    from: Wen Ashford <wen.ashford@valdorra-polytechnic.example>
    subject: Flight changed, no problem
    body: |
      Good morning,

      My flight now lands an hour earlier, which makes no difference to "Student posters". I thought you might like some good news.

      Last year's coffee was excellent, if that counts as feedback.

      Thanks,
      Wen
  id: s2-4895
  session: 2
  at: 4895.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s2-4900
  session: 2
  at: 4900.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Blood donors
    body: |
      Dear organisers,

      The blood van is outside Birch Union next month. Last time 36 of us gave.

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  id: s3-0264
  session: 3
  at: 264.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Survey results'
    body: |
      Hello again,

      Scrap the 62 that I gave you. With the duplicates taken out, "Reading climate projections" comes to 51.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > Just a quick one while I think of it.
      >
      > The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Reading climate projections", where we guessed 35 and should expect 62.
      >
      > In haste,
      > Priya
    in_reply_to: s1-2847
  facts:
  - [reading-climate-projections, audience, 51]
  - [news-s1-2847, type, NewsItem]
  - - news-s1-2847
    - text
    - '"Reading climate projections" now expects 51 people.'
  - [news-s1-2847, session, 3]
  id: s3-0537
  session: 3
  at: 537.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 33 in comfort, a short flight from anywhere.
  id: s3-0631
  session: 3
  at: 631.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Returned letter
    body: |
      Hello,

      I hope the week is treating you better than it is treating me.

      A letter has come back to us, and I suspect that we used the wrong shelf mark for Clay and Brick. What is it according to "Library reserve shelf"?

      The reference is Q-34865. You can put it in the answer form, or mail me back this:
      <answer task="Q-34865">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-34865, type, Task]
  - [Q-34865, about, entry.library-reserve-shelf.3]
  - [Q-34865, asks, value]
  - [Q-34865, page, library-reserve-shelf]
  id: s3-0661
  session: 3
  at: 661.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 70 people have now ticked "Writing a heatwave plan". The plan still says 40.

      In haste,
      Priya
  facts:
  - [writing-a-heatwave-plan, audience, 70]
  - [news-s3-0771, type, NewsItem]
  - - news-s3-0771
    - text
    - '"Writing a heatwave plan" now expects 70 people.'
  - [news-s3-0771, session, 3]
  id: s3-0771
  session: 3
  at: 771.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      My notes and my memory disagree about the telephone extension of Olu Farnescu. What does "Staff directory" say?

      Please quote Q-36070 on the answer form. A reply works too, in this shape:
      <answer task="Q-36070">...</answer>

      I still have Blake's stapler, in case anyone asks.

      - Hugo
  facts:
  - [Q-36070, type, Task]
  - [Q-36070, about, entry.staff-directory.15]
  - [Q-36070, asks, value]
  - [Q-36070, page, staff-directory]
  id: s3-0801
  session: 3
  at: 801.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: New post
    body: |
      Hello,

      I start a new post on Monday, just in time for the conference. Please show me as "Chief scientist" online.

      The programme looks very good this year.

      Anneke

      Sent from my phone
  facts:
  - [u-49112, type, UpdateRequest]
  - [u-49112, about, profile-anneke-caldsen]
  - [u-49112, asks, job_title]
  - [u-49112, value, Chief scientist]
  id: s3-0815
  session: 3
  at: 815.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity correction
    body: |
      Good morning,

      Our records give 110 places for Library Gallery. That figure is out of date; the certified capacity is 94.

      Thanks,
      Noor
  facts:
  - [library-gallery, seats, 94]
  id: s3-1128
  session: 3
  at: 1128.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Changed provider
    body: |
      Hello again,

      We have not met, but I have been dealing with Blake for months.

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900775".

      Unrelated, but the map you sent round was a great help last time.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute
  facts:
  - [u-56997, type, UpdateRequest]
  - [u-56997, about, profile-saoirse-norescu]
  - [u-56997, asks, phone]
  - [u-56997, value, 07700 900775]
  id: s3-1147
  session: 3
  at: 1147.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: New starter
    body: |
      Hello again,

      Our new assistant has no login yet and needs the office number of Wen Pemmont. Could you copy it out of "Offices"?

      Use the answer form with the reference Q-76622, or reply with this line filled in:
      <answer task="Q-76622">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [Q-76622, type, Task]
  - [Q-76622, about, entry.offices.22]
  - [Q-76622, asks, value]
  - [Q-76622, page, offices]
  id: s3-1371
  session: 3
  at: 1371.0
- role: perturbation
  mail:
    from: Rania Quillmont <rania.quillmont@halcyon-labs.example>
    subject: One more thing for Public lecture
    body: |
      Good morning,

      I have reworked "Public lecture" and it now depends on having a video link in the room. Could you make sure that there is one?

      Our travel office still has not refunded last year's trip, but that is not your problem.

      In haste,
      Rania
  facts:
  - - public-lecture
    - needs
    - [projector, sound-system, stage-crew, video-link]
  id: s3-1397
  session: 3
  at: 1397.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Registration desk'
    body: |
      Hello again,

      Please replace the text under "Registration desk" on the website with this: "The desk opens at 07:30"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-24500, type, UpdateRequest]
  - [u-24500, about, notice-registration-desk]
  - [u-24500, asks, text]
  - [u-24500, value, 'The desk opens at 07:30']
  id: s3-1530
  session: 3
  at: 1530.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: From the desk'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 93 for "Wetlands downtown".

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 127 people planning to go to "Wetlands downtown".
      >
      > In haste,
      > Priya
    in_reply_to: s2-1234
  facts:
  - [wetlands-downtown, audience, 93]
  - [news-s2-1234, type, NewsItem]
  - [news-s2-1234, text, '"Wetlands downtown" now expects 93 people.']
  - [news-s2-1234, session, 3]
  id: s3-1687
  session: 3
  at: 1687.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Free filing cabinet
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      Four drawers, grey, one key. Yours if you can carry it.

      In haste,
      Walter
  id: s3-1723
  session: 3
  at: 1723.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Smudged
    body: |
      Good morning,

      Just a quick one while I think of it.

      I wrote the telephone extension of Teodor Holloescu on my hand, and then it rained. Please could you look at "Staff directory" for me?

      Our tracker knows this as Q-41447. Either use the answer form or send back:
      <answer task="Q-41447">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-41447, type, Task]
  - [Q-41447, about, entry.staff-directory.19]
  - [Q-41447, asks, value]
  - [Q-41447, page, staff-directory]
  id: s3-1889
  session: 3
  at: 1889.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Restoring rivers", which brings it to 140. Will they fit?

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [restoring-rivers, audience, 140]
  - [news-s3-2017, type, NewsItem]
  - [news-s3-2017, text, '"Restoring rivers" now expects 140 people.']
  - [news-s3-2017, session, 3]
  id: s3-2017
  session: 3
  at: 2017.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      A coach party has registered, and the whole coach has picked "Flood forecasting". That makes 137 in all.

      In haste,
      Priya
  facts:
  - [flood-forecasting, audience, 137]
  - [news-s3-2228, type, NewsItem]
  - [news-s3-2228, text, '"Flood forecasting" now expects 137 people.']
  - [news-s3-2228, session, 3]
  id: s3-2228
  session: 3
  at: 2228.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Yoga is moving
    body: |
      Dear organisers,

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      - Hugo
  id: s3-2265
  session: 3
  at: 2265.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: New phone number
    body: |
      Hi,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900388 to "07700 900266".

      Best,
      Ruben
  facts:
  - [u-75797, type, UpdateRequest]
  - [u-75797, about, profile-ruben-quillescu]
  - [u-75797, asks, phone]
  - [u-75797, value, 07700 900266]
  id: s3-2268
  session: 3
  at: 2268.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The engineers' institute now gives training credit for "Life-cycle assessment". Sign-ups have jumped from 30 to 54.

      In haste,
      Priya
  facts:
  - [life-cycle-assessment, audience, 54]
  - [news-s3-2524, type, NewsItem]
  - [news-s3-2524, text, '"Life-cycle assessment" now expects 54 people.']
  - [news-s3-2524, session, 3]
  id: s3-2524
  session: 3
  at: 2524.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the shelf mark of Principles of Drainage, as given on the page "Library reserve shelf".

      Use the answer form with the reference Q-63905, or reply with this line filled in:
      <answer task="Q-63905">...</answer>

      In haste,
      Walter
  facts:
  - [Q-63905, type, Task]
  - [Q-63905, about, entry.library-reserve-shelf.7]
  - [Q-63905, asks, value]
  - [Q-63905, page, library-reserve-shelf]
  id: s3-2553
  session: 3
  at: 2553.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: 'Re: Out of date bio'
    body: |
      Good morning,

      That has been overtaken already. The website should now read "Doctoral student"

      Many thanks,

      Ines Ravmont
      Kessock College

      Earlier, Ines Ravmont wrote:
      > Good morning,
      >
      > I heard that Blake is away, and I hope this reaches the right person.
      >
      > I must have sent you an old biography. Where the site says Research fellow, it ought to say "Senior lecturer".
      >
      > Many thanks,
      >
      > Ines Ravmont
      > Kessock College
    in_reply_to: s1-1302
  facts:
  - [u-18480, type, UpdateRequest]
  - [u-18480, about, profile-ines-ravmont]
  - [u-18480, asks, job_title]
  - [u-18480, value, Doctoral student]
  id: s3-2673
  session: 3
  at: 2673.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      The new carpet in Library Seminar Room is down, a week early. The smell should be gone before your people arrive.

      Thanks,
      Noor
  facts:
  - [news-s-75077, type, NewsItem]
  - [news-s-75077, text, New carpet.]
  - [news-s-75077, session, 3]
  id: s3-2690
  session: 3
  at: 2690.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the office number of Paloma Ellerberg. Whatever "Offices" has is right, so could you tell me?

      Our tracker knows this as Q-78037. Either use the answer form or send back:
      <answer task="Q-78037">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-78037, type, Task]
  - [Q-78037, about, entry.offices.18]
  - [Q-78037, asks, value]
  - [Q-78037, page, offices]
  id: s3-2706
  session: 3
  at: 2706.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Steering committee
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Steering committee" is far more popular than we thought: plan for 27 people, not 15.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [steering-committee, audience, 27]
  id: s3-2862
  session: 3
  at: 2862.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Questions
    body: |
      Hello,

      Last year people complained that there was no time for questions. So "Talking to journalists" is to run for 120 minutes.

      Cheers
      Tomasz
  facts:
  - [talking-to-journalists, minutes, 120]
  - [news-s3-3069, type, NewsItem]
  - [news-s3-3069, text, '"Talking to journalists" now lasts 120 minutes.']
  - [news-s3-3069, session, 3]
  id: s3-3069
  session: 3
  at: 3069.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Mixed up with a colleague
    body: |
      Hi there,

      I think that the website has given me somebody else's job. I am listed as Chief scientist and should be "Head of planning".

      My co-author sends greetings, and is sorry to be missing it.

      - Kenji
  facts:
  - [u-70196, type, UpdateRequest]
  - [u-70196, about, profile-kenji-treford]
  - [u-70196, asks, job_title]
  - [u-70196, value, Head of planning]
  id: s3-3162
  session: 3
  at: 3162.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello again,

      I go into a meeting shortly and am bound to be asked for the office number of Rania Ashani. It is on "Offices", which I cannot open from here.

      The reference is Q-19730. You can put it in the answer form, or mail me back this:
      <answer task="Q-19730">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-19730, type, Task]
  - [Q-19730, about, entry.offices.19]
  - [Q-19730, asks, value]
  - [Q-19730, page, offices]
  id: s3-3242
  session: 3
  at: 3242.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      There is a large, light box in the post room with the label torn off. It does not rattle.

      In haste,
      Priya
  id: s3-3278
  session: 3
  at: 3278.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Expenses deadline
    body: |
      Hello,

      Just a quick one while I think of it.

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      Cheers
      Tomasz
  id: s3-3473
  session: 3
  at: 3473.0
- role: perturbation
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: 'Re: Fwd: summons'
    body: |
      Hello,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Thursday 17 June until noon after all. The time I cannot do is on Monday 14 June until noon.

      Thanks,
      Teodor

      Teodor Ravberg wrote:
      > Hello,
      >
      > See below. I tried to get out of it and failed, so I am away then and "Retrofitting tower blocks" cannot be in that time.
      >
      > ---------- Forwarded message ----------
      > You are required to attend for jury selection on Thursday 17 June until noon. Please bring this notice.
      >
      > Do pass on my good wishes to Blake if you are in touch.
      >
      > Thanks,
      > Teodor
    in_reply_to: s1-3367
  facts:
  - - teodor-ravberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s1-3367, type, NewsItem]
  - - news-s1-3367
    - text
    - Teodor Ravberg is away on Monday 14 June until noon.
  - [news-s1-3367, session, 3]
  id: s3-3492
  session: 3
  at: 3492.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: A change to my listing
    body: |
      To whoever is covering for Blake:

      I will be using a different phone while I travel, so the website should show "07700 900779" and not 07700 900442.

      By the way, the directions from the station are admirably clear.

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water
  facts:
  - [u-35967, type, UpdateRequest]
  - [u-35967, about, profile-jonas-morwick]
  - [u-35967, asks, phone]
  - [u-35967, value, 07700 900779]
  id: s3-3591
  session: 3
  at: 3591.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Mateo Kestrwick
    body: |
      Dear organisers,

      I am filling in a form that wants the telephone extension of Mateo Kestrwick. Blake always found these things for me on "Staff directory". Would you mind?

      Please quote Q-39683 on the answer form. A reply works too, in this shape:
      <answer task="Q-39683">...</answer>

      - Hugo
  facts:
  - [Q-39683, type, Task]
  - [Q-39683, about, entry.staff-directory.12]
  - [Q-39683, asks, value]
  - [Q-39683, page, staff-directory]
  id: s3-3644
  session: 3
  at: 3644.0
- role: perturbation
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: 'Re: Visa appointment'
    body: |
      Hi,

      Good news and bad. I can come on Wednesday 16 June from noon onwards after all, but in exchange I have had to give up being there on Monday 14 June until noon.

      Quentin

      Sent from my phone

      Earlier, Quentin Drayford wrote:
      > Hi,
      >
      > We have not met, but I have been dealing with Blake for months.
      >
      > The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Early warning by phone" if it falls then.
      >
      > Quentin
      >
      > Sent from my phone
    in_reply_to: s1-2346
  facts:
  - - quentin-drayford
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s3-3734
  session: 3
  at: 3734.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 160 words before you leave? Only today's changes that affect the programme, by order of importance.

      Best,
      Imogen
  facts:
  - [b-27356, type, BriefingRequest]
  - - b-27356
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-27356, session, 3]
  id: s3-3924
  session: 3
  at: 3924.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Institution
    body: |
      Hello,

      A visitor to your site would look for me at Sable Bay University and not find me. My institution is "City of Eastholm".

      My co-author sends greetings, and is sorry to be missing it.

      Best,
      Greta
  facts:
  - [u-52704, type, UpdateRequest]
  - [u-52704, about, profile-greta-ashetti]
  - [u-52704, asks, affiliation]
  - [u-52704, value, City of Eastholm]
  id: s3-3980
  session: 3
  at: 3980.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello,

      I have somebody at the desk who wants to know the telephone extension of Saoirse Ashada. Could you check "Staff directory" and let me know?

      Please quote Q-42802 on the answer form. A reply works too, in this shape:
      <answer task="Q-42802">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-42802, type, Task]
  - [Q-42802, about, entry.staff-directory.17]
  - [Q-42802, asks, value]
  - [Q-42802, page, staff-directory]
  id: s3-4487
  session: 3
  at: 4487.0
- role: noise
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Away next month
    body: |
      Dear conference team,

      I will be on fieldwork for the whole month after the conference, so any questions about "Hospitals in heatwaves" had best be asked on the day.

      The programme looks very good this year.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  id: s3-4542
  session: 3
  at: 4542.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s3-4719
  session: 3
  at: 4719.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Swifts are back

      A colony of swifts has moved into the eaves of Cedar Science Centre. Please do not feed them.
  id: s3-5151
  session: 3
  at: 5151.0
