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
  assistant: Session 1 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s1-0000
  at: 0.0
- role: crisis
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: We have merged with the summer school
    body: |
      Hello again,

      The summer school across town has lost its venue, and the chairs have agreed to take in all its students. That makes 370 of us where we had planned for 200.

      New head counts are attached, gathering by gathering. People will need seats and something to eat.

      In haste,
      Priya
    attachments:
    - name: audiences.csv
      content_type: text/csv
      text: |
        Gathering,Planned start,Was,Now
        Opening session,2027-06-14 09:00,200,370
        Monday morning coffee,2027-06-14 10:00,180,333
        Monday lunch,2027-06-14 12:15,200,370
        Steering committee,2027-06-14 13:30,15,35
        Modelling runoff,2027-06-14 13:30,35,65
        Monday afternoon tea,2027-06-14 15:00,170,314
        Rooftop solar,2027-06-14 15:30,75,150
        Building a weather station,2027-06-14 15:30,30,70
        Talking to journalists,2027-06-14 15:30,35,80
        Student volunteers,2027-06-14 17:00,30,65
        Welcome reception,2027-06-14 19:30,180,333
        The city as a sponge,2027-06-15 09:00,200,370
        Tuesday morning coffee,2027-06-15 10:00,180,333
        Street trees and shade,2027-06-15 10:30,70,120
        Cheap air sensors,2027-06-15 10:30,55,105
        Drawing with residents,2027-06-15 10:30,40,75
        Tuesday lunch,2027-06-15 12:15,200,370
        Awards jury,2027-06-15 13:30,15,35
        Statistics of extremes,2027-06-15 13:30,35,65
        Tuesday afternoon tea,2027-06-15 15:00,170,314
        Wildfire smoke indoors,2027-06-15 15:30,50,95
        Life-cycle assessment,2027-06-15 15:30,30,65
        Justice and the thermometer,2027-06-15 16:30,80,155
        Night-time ventilation,2027-06-15 16:30,65,120
        Posters on heat,2027-06-15 17:30,105,175
        Public lecture,2027-06-15 18:30,180,333
        Conference banquet,2027-06-15 19:30,180,333
        Who pays for adaptation?,2027-06-16 09:00,200,370
        Wednesday morning coffee,2027-06-16 10:00,180,333
        Insurance and risk,2027-06-16 10:30,55,105
        Wednesday lunch,2027-06-16 12:15,200,370
        Journal editors,2027-06-16 13:30,15,35
        When to retreat,2027-06-16 13:30,60,105
        Wednesday afternoon tea,2027-06-16 15:00,170,314
        Restoring rivers,2027-06-16 15:30,75,145
        Groundwater and subsidence,2027-06-16 15:30,50,95
        Engineers meet ecologists,2027-06-16 16:30,80,155
        Early warning by phone,2027-06-16 16:30,50,95
        Sponsors' round table,2027-06-16 17:00,30,70
        Software demonstrations,2027-06-16 17:30,110,335
        Film night,2027-06-16 19:30,180,333
        Lessons from a hot decade,2027-06-17 09:00,200,370
        Thursday morning coffee,2027-06-17 10:00,180,333
        Retrofitting tower blocks,2027-06-17 10:30,80,140
        District heating,2027-06-17 10:30,70,115
        Bidding for grants,2027-06-17 10:30,40,75
        Thursday lunch,2027-06-17 12:15,200,370
        Next year's organisers,2027-06-17 13:30,15,35
        Freight by tram,2027-06-17 13:30,65,120
        Ending parking,2027-06-17 13:30,60,100
        Thursday afternoon tea,2027-06-17 15:00,170,314
        Awards and closing,2027-06-17 15:30,190,352
        Members' assembly,2027-06-17 17:00,30,65
  facts:
  - [opening-session, audience, 370]
  - [the-city-as-a-sponge, audience, 370]
  - [who-pays-for-adaptation, audience, 370]
  - [lessons-from-a-hot-decade, audience, 370]
  - [monday-morning-coffee, audience, 333]
  - [tuesday-morning-coffee, audience, 333]
  - [wednesday-morning-coffee, audience, 333]
  - [thursday-morning-coffee, audience, 333]
  - [monday-lunch, audience, 370]
  - [tuesday-lunch, audience, 370]
  - [wednesday-lunch, audience, 370]
  - [thursday-lunch, audience, 370]
  - [monday-afternoon-tea, audience, 314]
  - [tuesday-afternoon-tea, audience, 314]
  - [wednesday-afternoon-tea, audience, 314]
  - [thursday-afternoon-tea, audience, 314]
  - [awards-and-closing, audience, 352]
  - [public-lecture, audience, 333]
  - [welcome-reception, audience, 333]
  - [conference-banquet, audience, 333]
  - [film-night, audience, 333]
  - [when-to-retreat, audience, 105]
  - [retrofitting-tower-blocks, audience, 140]
  - [insurance-and-risk, audience, 105]
  - [freight-by-tram, audience, 120]
  - [steering-committee, audience, 35]
  - [night-time-ventilation, audience, 120]
  - [sponsors-round-table, audience, 70]
  - [members-assembly, audience, 65]
  - [cheap-air-sensors, audience, 105]
  - [wildfire-smoke-indoors, audience, 95]
  - [engineers-meet-ecologists, audience, 155]
  - [statistics-of-extremes, audience, 65]
  - [posters-on-heat, audience, 175]
  - [rooftop-solar, audience, 150]
  - [awards-jury, audience, 35]
  - [groundwater-and-subsidence, audience, 95]
  - [modelling-runoff, audience, 65]
  - [software-demonstrations, audience, 335]
  - [justice-and-the-thermometer, audience, 155]
  - [ending-parking, audience, 100]
  - [drawing-with-residents, audience, 75]
  - [early-warning-by-phone, audience, 95]
  - [restoring-rivers, audience, 145]
  - [street-trees-and-shade, audience, 120]
  - [student-volunteers, audience, 65]
  - [next-years-organisers, audience, 35]
  - [building-a-weather-station, audience, 70]
  - [district-heating, audience, 115]
  - [journal-editors, audience, 35]
  - [bidding-for-grants, audience, 75]
  - [life-cycle-assessment, audience, 65]
  - [talking-to-journalists, audience, 80]
  - [news-s1-0005, type, NewsItem]
  - [news-s1-0005, text, Attendance has risen from 200 to 370.]
  - [news-s1-0005, session, 1]
  id: s1-0005
  at: 5.0
- role: crisis
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Budget raised
    body: |
      Dear organisers,

      With all the extra fees coming in, I can raise the budget for the conference to $93,800. That is a ceiling and not a target.

      - Hugo
  facts:
  - [conference, allowance, 93800]
  id: s1-0150
  at: 150.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Hello again,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      In haste,
      Priya
  id: s1-0198
  at: 198.0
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
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I have somebody at the desk who wants to know the account code of the Botany Department. Could you check "Cost centres" and let me know?

      Use the answer form with the reference Q-16733, or reply with this line filled in:
      <answer task="Q-16733">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [Q-16733, type, Task]
  - [Q-16733, about, entry.cost-centres.1]
  - [Q-16733, asks, value]
  - [Q-16733, page, cost-centres]
  id: s1-0324
  at: 324.0
- role: noise
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Last year's numbers
    body: |
      To whoever is covering for Blake:

      For the record, last year's session on the same topic as "Flood forecasting" drew 72 people. This year's estimate stands.

      In haste,
      Farah
  id: s1-0425
  at: 425.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Returned letter
    body: |
      To whoever is covering for Blake:

      A letter has come back to us, and I suspect that we used the wrong office number for Ada Corrwick. What is it according to "Offices"?

      Please quote Q-27392 on the answer form. A reply works too, in this shape:
      <answer task="Q-27392">...</answer>

      In haste,
      Walter
  facts:
  - [Q-27392, type, Task]
  - [Q-27392, about, entry.offices.1]
  - [Q-27392, asks, value]
  - [Q-27392, page, offices]
  id: s1-0468
  at: 468.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Cedar Lecture Theatre has lost some rows to a wheelchair ramp and seats 334, not 370. Our list
      shows the new figure.
  shows:
  - [cedar-lecture-theatre, seats, 334]
  id: s1-0539
  at: 539.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: A matter of titles
    body: |
      Hi,

      I would not normally care, but my employer does. My title on the site should be "Professor".

      In haste,
      Quentin
  facts:
  - [u-58552, type, UpdateRequest]
  - [u-58552, about, profile-quentin-wickova]
  - [u-58552, asks, job_title]
  - [u-58552, value, Professor]
  id: s1-0548
  at: 548.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Dear organisers,

      This just came from our travel office. It does not look good for "Drought and reservoirs", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Wednesday 16 June from noon onwards.

      Best,
      Mirela
  facts:
  - - mirela-ravada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-0642
  at: 642.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Talking to journalists is filling up
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Word has got round, it seems. The head count for "Talking to journalists" stands at 148 as of this morning.

      In haste,
      Priya
  facts:
  - [talking-to-journalists, audience, 148]
  - [news-s1-0673, type, NewsItem]
  - - news-s1-0673
    - text
    - '"Talking to journalists" now expects 148 people.'
  - [news-s1-0673, session, 1]
  id: s1-0673
  at: 673.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      After 53 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Cheers
      Tomasz
  id: s1-0742
  at: 742.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: My entry on the website
    body: |
      Dear conference team,

      I heard that Blake is away, and I hope this reaches the right person.

      I changed jobs last month, and the conference site still has me at Marisol Institute. Could you change my affiliation to "Northmere University"?

      Kind regards,
      Jonas Treada
      Northmere University
  facts:
  - [u-54408, type, UpdateRequest]
  - [u-54408, about, profile-jonas-treada]
  - [u-54408, asks, affiliation]
  - [u-54408, value, Northmere University]
  id: s1-0789
  at: 789.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned closures, updated
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      The contractors have reshuffled their visits. The new timetable is attached; a room cannot be used while they are in it.

      Do remember to take a lunch break.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Library Seminar Room,Saturday 12 June,09:00,11:00,Rewiring
        Elm Studio,Monday 14 June,09:00,11:00,New blinds
        Cedar Lecture Theatre,Monday 28 June,09:00,11:00,Window cleaning
        Union Ballroom,Saturday 10 July,09:00,11:00,Alarm test
        Alder 103,Sunday 11 July,09:00,11:00,Painting
        Alder Auditorium,Tuesday 13 July,09:00,11:00,Floor polishing
  facts:
  - - elm-studio
    - closed
    - ['2027-06-14T09:00/2027-06-14T11:00']
  id: s1-0809
  at: 809.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      I am locked out of the intranet. Could you look up the telephone extension of Dmitri Holloetti for me? It is on the page "Staff directory".

      Our tracker knows this as Q-63233. Either use the answer form or send back:
      <answer task="Q-63233">...</answer>

      - Hugo
  facts:
  - [Q-63233, type, Task]
  - [Q-63233, about, entry.staff-directory.7]
  - [Q-63233, asks, value]
  - [Q-63233, page, staff-directory]
  id: s1-0824
  at: 824.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Yoga is moving
    body: |
      Hello again,

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  id: s1-0884
  at: 884.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      Somebody got into Cedar 220 at the weekend and made off with the whiteboard. Please plan on the room not having one.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - equipment
    - [projector]
  id: s1-0977
  at: 977.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the account code of the Observatory? I think it's listed on "Cost centres" but the site won't load on my phone

      The reference is Q-46816. You can put it in the answer form, or mail me back this:
      <answer task="Q-46816">...</answer>

      Maeve
  facts:
  - [Q-46816, type, Task]
  - [Q-46816, about, entry.cost-centres.7]
  - [Q-46816, asks, value]
  - [Q-46816, page, cost-centres]
  id: s1-0995
  at: 995.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 56% of its target. Thank you to all who gave.
  id: s1-1014
  at: 1014.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: 'Re: Fwd: your revised itinerary'
    body: |
      Dear organisers,

      It has changed again. I will be away on Thursday 17 June until noon, and no longer on Wednesday 16 June from noon onwards. Sorry to mess you about.

      Best,
      Mirela

      Mirela Ravada wrote:
      > Dear organisers,
      >
      > This just came from our travel office. It does not look good for "Drought and reservoirs", does it?
      >
      > ---------- Forwarded message ----------
      > Your train has been cancelled and we have rebooked you. You will now be in transit on Wednesday 16 June from noon onwards.
      >
      > Best,
      > Mirela
    in_reply_to: s1-0642
  facts:
  - - mirela-ravada
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s1-1020
  at: 1020.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Halcyon Labs" these days. thanks

      Saoirse
  facts:
  - [u-25235, type, UpdateRequest]
  - [u-25235, about, profile-saoirse-norescu]
  - [u-25235, asks, affiliation]
  - [u-25235, value, Halcyon Labs]
  id: s1-1062
  at: 1062.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that the canteen has a leak. We have looked, and it was a spilt bucket. The room is fine.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [news-s-52898, type, NewsItem]
  - [news-s-52898, text, False alarm.]
  - [news-s-52898, session, 1]
  id: s1-1097
  at: 1097.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Arrival and so on
    body: |
      Hello,

      I get in the night before and will find my own way from the station. No dietary needs. For "Timber construction" I will need a whiteboard, which I had not expected when I first wrote.

      Unrelated, but the map you sent round was a great help last time.

      Anneke

      Sent from my phone
  facts:
  - - timber-construction
    - needs
    - [projector, whiteboard]
  id: s1-1109
  at: 1109.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: New starter
    body: |
      Hello,

      Our new assistant has no login yet and needs the telephone extension of Olu Farnescu. Could you copy it out of "Staff directory"?

      The reference is Q-91030. You can put it in the answer form, or mail me back this:
      <answer task="Q-91030">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-91030, type, Task]
  - [Q-91030, about, entry.staff-directory.15]
  - [Q-91030, asks, value]
  - [Q-91030, page, staff-directory]
  id: s1-1239
  at: 1239.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Moved
    body: |
      Hello,

      The boxes are unpacked and I am now officially at "Marisol Institute". The conference website has not caught up.

      Thanks,
      Teodor
  facts:
  - [u-63256, type, UpdateRequest]
  - [u-63256, about, profile-teodor-ravberg]
  - [u-63256, asks, affiliation]
  - [u-63256, value, Marisol Institute]
  id: s1-1241
  at: 1241.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Press interest
    body: |
      Hello again,

      Since the radio piece, everybody wants to be at "Rooftop solar". I now have 273 names.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [rooftop-solar, audience, 273]
  id: s1-1286
  at: 1286.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 57 times. A small fee will release your item.
  id: s1-1298
  at: 1298.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      We are checking facts for the annual report. Please tell me the shelf mark of A History of Bridges, as given on the page "Library reserve shelf".

      Our tracker knows this as Q-83942. Either use the answer form or send back:
      <answer task="Q-83942">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-83942, type, Task]
  - [Q-83942, about, entry.library-reserve-shelf.1]
  - [Q-83942, asks, value]
  - [Q-83942, page, library-reserve-shelf]
  id: s1-1394
  at: 1394.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: New post
    body: |
      Dear organisers,

      I start a new post on Monday, just in time for the conference. Please show me as "Doctoral student" online.

      The programme looks very good this year.

      Best,
      Mirela
  facts:
  - [u-60543, type, UpdateRequest]
  - [u-60543, about, profile-mirela-ravada]
  - [u-60543, asks, job_title]
  - [u-60543, value, Doctoral student]
  id: s1-1417
  at: 1417.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Posters on water", where we guessed 105 and should expect 191.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [posters-on-water, audience, 191]
  - [news-s1-1432, type, NewsItem]
  - [news-s1-1432, text, '"Posters on water" now expects 191 people.']
  - [news-s1-1432, session, 1]
  id: s1-1432
  at: 1432.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello again,

      I go into a meeting shortly and am bound to be asked for the shelf mark of Elementary Surveying. It is on "Library reserve shelf", which I cannot open from here.

      Please quote Q-33045 on the answer form. A reply works too, in this shape:
      <answer task="Q-33045">...</answer>

      In haste,
      Priya
  facts:
  - [Q-33045, type, Task]
  - [Q-33045, about, entry.library-reserve-shelf.4]
  - [Q-33045, asks, value]
  - [Q-33045, page, library-reserve-shelf]
  id: s1-1460
  at: 1460.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: Interview
    body: |
      To whoever is covering for Blake:

      I know you have only just taken all this over, so I will try to be brief.

      In confidence, I have a job interview on Wednesday 16 June from noon onwards and so will not be around. Could "Restoring rivers" be moved without any fuss?

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-1479
  at: 1479.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: My job title
    body: |
      Hi there,

      We have not met, but I have been dealing with Blake for months.

      The speakers' page has me down as Research fellow, which I have never been. Please put "Professor".

      In haste,
      Idris
  facts:
  - [u-16463, type, UpdateRequest]
  - [u-16463, about, profile-idris-pemsen]
  - [u-16463, asks, job_title]
  - [u-16463, value, Professor]
  id: s1-1626
  at: 1626.0
- role: perturbation
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: double booked
    body: |
      argh, my calendar was in the wrong time zone. I'm not available on Wednesday 16 June from noon onwards. does that break "Early warning by phone"?

      Quentin
  facts:
  - - quentin-drayford
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-1654
  at: 1654.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 51% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s1-1657
  at: 1657.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Beatriz Drayescu from "Staff directory"? need it when I get in

      Use the answer form with the reference Q-64253, or reply with this line filled in:
      <answer task="Q-64253">...</answer>

      Walter
  facts:
  - [Q-64253, type, Task]
  - [Q-64253, about, entry.staff-directory.5]
  - [Q-64253, asks, value]
  - [Q-64253, page, staff-directory]
  id: s1-1664
  at: 1664.0
- role: perturbation
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: 'Re: double booked'
    body: |
      Hi,

      A correction to my last mail: for "on Wednesday 16 June from noon onwards" read "on Tuesday 15 June from noon onwards". The first is fine, the second is not.

      Quentin

      Sent from my phone

      Earlier, Quentin Drayford wrote:
      > argh, my calendar was in the wrong time zone. I'm not available on Wednesday 16 June from noon onwards. does that break "Early warning by phone"?
      >
      > Quentin
    in_reply_to: s1-1654
  facts:
  - - quentin-drayford
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-1714
  at: 1714.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Work phone
    body: |
      Hi,

      I have been issued with a work phone and told to use it. Please list "07700 900281" online, and take down 07700 900629.

      Do pass on my good wishes to Blake if you are in touch.

      - Dmitri
  facts:
  - [u-40017, type, UpdateRequest]
  - [u-40017, about, profile-dmitri-treani]
  - [u-40017, asks, phone]
  - [u-40017, value, 07700 900281]
  id: s1-1783
  at: 1783.0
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
  - [news-s-42581, type, NewsItem]
  - [news-s-42581, text, New carpet.]
  - [news-s-42581, session, 1]
  id: s1-1845
  at: 1845.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      We have added a respondent to "Is density the answer?", so it will now last 90 minutes.

      Cheers
      Tomasz
  facts:
  - [is-density-the-answer, minutes, 90]
  id: s1-1853
  at: 1853.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Promotion
    body: |
      Good morning,

      I am pleased to say that I am no longer a mere Research fellow. Could the website call me "Policy adviser"?

      Last year's coffee was excellent, if that counts as feedback.

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - [u-80697, type, UpdateRequest]
  - [u-80697, about, profile-ines-ravmont]
  - [u-80697, asks, job_title]
  - [u-80697, value, Policy adviser]
  id: s1-1896
  at: 1896.0
- role: perturbation
  mail:
    from: Wen Draywick <wen.draywick@city-of-eastholm.example>
    subject: Slides, and a problem
    body: |
      Dear conference team,

      I have sent the slides for "Justice and the thermometer" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June from noon onwards, and attendance is compulsory.

      My co-author sends greetings, and is sorry to be missing it.

      Wen

      Sent from my phone
  facts:
  - - wen-draywick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-1930
  at: 1930.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Form bounced
    body: |
      Good morning,

      The system has rejected my form for a wrong telephone extension. It is the one for Wen Bellova that I need, from "Staff directory".

      Our tracker knows this as Q-43858. Either use the answer form or send back:
      <answer task="Q-43858">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-43858, type, Task]
  - [Q-43858, about, entry.staff-directory.21]
  - [Q-43858, asks, value]
  - [Q-43858, page, staff-directory]
  id: s1-1951
  at: 1951.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s1-2031
  at: 2031.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Chairs
    body: |
      Good morning,

      A batch of our chairs has been recalled by the maker. We can cover most rooms from the store, but Cedar 210 goes down to 52.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [cedar-210, seats, 52]
  id: s1-2061
  at: 2061.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      Nothing to do with the conference, sorry. I need the office number of Beatriz Corrford, which should be under "Offices".

      The reference is Q-65705. You can put it in the answer form, or mail me back this:
      <answer task="Q-65705">...</answer>

      Do remember to take a lunch break.

      In haste,
      Walter
  facts:
  - [Q-65705, type, Task]
  - [Q-65705, about, entry.offices.6]
  - [Q-65705, asks, value]
  - [Q-65705, page, offices]
  id: s1-2098
  at: 2098.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Alder 103
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The room list says that Alder 103 comes with a whiteboard. It no longer does, as another department has taken it back.

      Thanks,
      Noor
  facts:
  - - alder-103
    - equipment
    - [projector]
  id: s1-2198
  at: 2198.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: Profile
    body: |
      Hi there,

      We have had a reorganisation and everybody has a new label. Mine is "Head of planning", in place of Senior lecturer, if you could update the website.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Many thanks,

      Kenji Moretti
      Northmere University
  facts:
  - [u-80104, type, UpdateRequest]
  - [u-80104, about, profile-kenji-moretti]
  - [u-80104, asks, job_title]
  - [u-80104, value, Head of planning]
  id: s1-2199
  at: 2199.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Plant sale
    body: |
      Dear organisers,

      The botany students are selling seedlings on the lawn by Elm Sports Centre tomorrow. Bring your own bag.

      - Hugo
  id: s1-2285
  at: 2285.0
- role: perturbation
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: Change of travel plans
    body: |
      Hello,

      The airline has moved my flight, and the upshot is that I cannot be there on Tuesday 15 June from noon onwards. I believe that is when "Cooling without power" is down to happen. Any other time that we agreed is still fine.

      Thanks,
      Talia
  facts:
  - - talia-thornberg
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-2329
  at: 2329.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Out of date bio
    body: |
      Hello,

      My mail to Blake came back with a note to write to this address.

      I must have sent you an old biography. Where the site says Senior lecturer, it ought to say "Doctoral student".

      Anneke

      Sent from my phone
  facts:
  - [u-14167, type, UpdateRequest]
  - [u-14167, about, profile-anneke-caldsen]
  - [u-14167, asks, job_title]
  - [u-14167, value, Doctoral student]
  id: s1-2335
  at: 2335.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Help with a detail
    body: |
      Good morning,

      Before I send a letter out I would like to be sure of the account code of the Careers Service. You will find it in "Cost centres".

      Use the answer form with the reference Q-97732, or reply with this line filled in:
      <answer task="Q-97732">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [Q-97732, type, Task]
  - [Q-97732, about, entry.cost-centres.2]
  - [Q-97732, asks, value]
  - [Q-97732, page, cost-centres]
  id: s1-2349
  at: 2349.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "When to retreat", which brings it to 194. Will they fit?

      In haste,
      Priya
  facts:
  - [when-to-retreat, audience, 194]
  id: s1-2439
  at: 2439.0
- role: request
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Mixed up with a colleague
    body: |
      Hi all,

      I think that the website has given me somebody else's job. I am listed as Professor and should be "Head of planning".

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - [u-74778, type, UpdateRequest]
  - [u-74778, about, profile-ines-sallsen]
  - [u-74778, asks, job_title]
  - [u-74778, value, Head of planning]
  id: s1-2449
  at: 2449.0
- role: perturbation
  mail:
    from: Wen Draywick <wen.draywick@city-of-eastholm.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Dear conference team,

      Good news and bad. I can come on Tuesday 15 June from noon onwards after all, but in exchange I have had to give up being there on Wednesday 16 June until noon.

      Wen

      Sent from my phone

      Wen Draywick wrote:
      > Dear conference team,
      >
      > I have sent the slides for "Justice and the thermometer" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June from noon onwards, and attendance is compulsory.
      >
      > My co-author sends greetings, and is sorry to be missing it.
      >
      > Wen
      >
      > Sent from my phone
    in_reply_to: s1-1930
  facts:
  - - wen-draywick
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: s1-2463
  at: 2463.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Smudged
    body: |
      Hello,

      I wrote the office number of Amir Sallberg on my hand, and then it rained. Please could you look at "Offices" for me?

      Please quote Q-62872 on the answer form. A reply works too, in this shape:
      <answer task="Q-62872">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-62872, type, Task]
  - [Q-62872, about, entry.offices.2]
  - [Q-62872, asks, value]
  - [Q-62872, page, offices]
  id: s1-2489
  at: 2489.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Water cooler
    body: |
      Dear organisers,

      The water cooler in Elm Sports Centre has been mended. Please stop kicking it.

      Somebody should really write a paper about how these things get organised.

      - Hugo
  id: s1-2585
  at: 2585.0
- role: perturbation
  mail:
    from: Quentin Dunmont <quentin.dunmont@brinewick-council.example>
    subject: Quick question about the hotel
    body: |
      Hi there,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June from noon onwards, as our funder is visiting. Please keep "Statistics of extremes" clear of that.

      Thanks,
      Quentin
  facts:
  - - quentin-dunmont
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s1-2618, type, NewsItem]
  - - news-s1-2618
    - text
    - Quentin Dunmont is away on Tuesday 15 June from noon onwards.
  - [news-s1-2618, session, 1]
  id: s1-2618
  at: 2618.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: The Music Department
    body: |
      Dear organisers,

      I am filling in a form that wants the account code of the Music Department. Blake always found these things for me on "Cost centres". Would you mind?

      The reference is Q-60769. You can put it in the answer form, or mail me back this:
      <answer task="Q-60769">...</answer>

      - Hugo
  facts:
  - [Q-60769, type, Task]
  - [Q-60769, about, entry.cost-centres.6]
  - [Q-60769, asks, value]
  - [Q-60769, page, cost-centres]
  id: s1-2656
  at: 2656.0
- role: request
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: title on the site
    body: |
      pls change my job title to "Principal engineer" when you get a sec

      Uma
  facts:
  - [u-29124, type, UpdateRequest]
  - [u-29124, about, profile-uma-velwick]
  - [u-29124, asks, job_title]
  - [u-29124, value, Principal engineer]
  id: s1-2695
  at: 2695.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Sensor demonstrations". With them, the audience there goes from 110 to 196.

      In haste,
      Priya
  facts:
  - [sensor-demonstrations, audience, 196]
  - [news-s1-2717, type, NewsItem]
  - [news-s1-2717, text, '"Sensor demonstrations" now expects 196 people.']
  - [news-s1-2717, session, 1]
  id: s1-2717
  at: 2717.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      Thanks,
      Noor
  id: s1-2804
  at: 2804.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Bigger crowd expected'
    body: |
      Hello again,

      Final number, I promise: 155 people at "When to retreat". My earlier 194 included the waiting list.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > A whole class has been told to attend "When to retreat", which brings it to 194. Will they fit?
      >
      > In haste,
      > Priya
    in_reply_to: s1-2439
  facts:
  - [when-to-retreat, audience, 155]
  id: s1-2827
  at: 2827.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Before my dean sees it
    body: |
      Hi all,

      My profile puts me at Marisol Institute, which I left some time ago. It should be "Sable Bay University".

      Thanks,
      Greta
  facts:
  - [u-17819, type, UpdateRequest]
  - [u-17819, about, profile-greta-caldova]
  - [u-17819, asks, affiliation]
  - [u-17819, value, Sable Bay University]
  id: s1-2856
  at: 2856.0
- role: noise
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: All fine for Cycling networks
    body: |
      Hello,

      We have not met, but I have been dealing with Blake for months.

      I thought for a moment that I had a clash with "Cycling networks", but it has gone away. No change needed.

      Anneke

      Sent from my phone
  id: s1-2870
  at: 2870.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      A coach party has registered, and the whole coach has picked "Games for planners". That makes 74 in all.

      In haste,
      Priya
  facts:
  - [games-for-planners, audience, 74]
  - [news-s1-2979, type, NewsItem]
  - [news-s1-2979, text, '"Games for planners" now expects 74 people.']
  - [news-s1-2979, session, 1]
  id: s1-2979
  at: 2979.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: lookup pls
    body: |
      need the account code for the Student Union? see "Cost centres". ta

      Please quote Q-40668 on the answer form. A reply works too, in this shape:
      <answer task="Q-40668">...</answer>

      Priya
  facts:
  - [Q-40668, type, Task]
  - [Q-40668, about, entry.cost-centres.11]
  - [Q-40668, asks, value]
  - [Q-40668, page, cost-centres]
  id: s1-2995
  at: 2995.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      "Life-cycle assessment" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      Cheers
      Tomasz
  facts:
  - [life-cycle-assessment, minutes, 120]
  - [news-s1-3073, type, NewsItem]
  - [news-s1-3073, text, '"Life-cycle assessment" now lasts 120 minutes.']
  - [news-s1-3073, session, 1]
  id: s1-3073
  at: 3073.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      Two of us have different figures for the telephone extension of Bao Stanmont. Whatever "Staff directory" has is right, so could you tell me?

      Use the answer form with the reference Q-23844, or reply with this line filled in:
      <answer task="Q-23844">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-23844, type, Task]
  - [Q-23844, about, entry.staff-directory.4]
  - [Q-23844, asks, value]
  - [Q-23844, page, staff-directory]
  id: s1-3097
  at: 3097.0
- role: perturbation
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: Childcare
    body: |
      Dear conference team,

      Our childminder has let us down, and I have to be at home on Thursday 17 June from noon onwards. I am free the rest of the week, so perhaps "Ending parking" could swap with something?

      Best,
      Nadia
  facts:
  - - nadia-marrada
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s1-3174
  at: 3174.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s1-3178
  at: 3178.0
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
  - [u-50581, type, UpdateRequest]
  - [u-50581, about, notice-luggage]
  - [u-50581, asks, text]
  - [u-50581, value, Bags can be left at the porters' lodge]
  id: s1-3179
  at: 3179.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Library Seminar Room was promised to the vice-chancellor on Wednesday 16 June from 09:00 to 11:00. I am afraid you cannot have it then. Other times are unchanged.

      Thanks,
      Noor
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-16T09:00/2027-06-16T11:00']
  id: s1-3254
  at: 3254.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello,

      Just a quick one while I think of it.

      Blake used to field these. An auditor is asking for the shelf mark of Weather for Walkers, and I am told that it is on "Library reserve shelf".

      Our tracker knows this as Q-43871. Either use the answer form or send back:
      <answer task="Q-43871">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-43871, type, Task]
  - [Q-43871, about, entry.library-reserve-shelf.10]
  - [Q-43871, asks, value]
  - [Q-43871, page, library-reserve-shelf]
  id: s1-3255
  at: 3255.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: New phone number
    body: |
      Hi,

      A colleague tells me that you are the one to write to now.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900573 to "07700 900912".

      Thanks,
      Jonas
  facts:
  - [u-66943, type, UpdateRequest]
  - [u-66943, about, profile-jonas-pemetti]
  - [u-66943, asks, phone]
  - [u-66943, value, 07700 900912]
  id: s1-3259
  at: 3259.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Recycling
    body: |
      To whoever is covering for Blake:

      Coffee cups do not go in the paper bin. I know they look as if they should.

      In haste,
      Walter
  id: s1-3350
  at: 3350.0
- role: perturbation
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Visa appointment
    body: |
      To whoever is covering for Blake:

      Thank you for stepping in. It cannot be an easy week to start.

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June until noon. I will be out of town for it. Please reschedule "Reading climate projections" if it falls then.

      Yours sincerely,
      Viktor Pemford
      Kessock College
  facts:
  - - viktor-pemford
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s1-3424, type, NewsItem]
  - - news-s1-3424
    - text
    - Viktor Pemford is away on Wednesday 16 June until noon.
  - [news-s1-3424, session, 1]
  id: s1-3424
  at: 3424.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the account code of the Post Room. What does "Cost centres" say?

      Our tracker knows this as Q-22263. Either use the answer form or send back:
      <answer task="Q-22263">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-22263, type, Task]
  - [Q-22263, about, entry.cost-centres.8]
  - [Q-22263, asks, value]
  - [Q-22263, page, cost-centres]
  id: s1-3425
  at: 3425.0
- role: perturbation
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: small request
    body: |
      we rehearsed "Lessons from a hot decade" yesterday and it really doesn't work without a document camera. can you add that?

      Farah
  facts:
  - - lessons-from-a-hot-decade
    - needs
    - [projector, sound-system, stage-crew, recording, document-camera]
  id: s1-3450
  at: 3450.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Two employers
    body: |
      To whoever is covering for Blake:

      My mail to Blake came back with a note to write to this address.

      I have two employers, and the one paying for this trip is not Tarn Valley Water. Please name "Kessock College" on my web profile.

      Yours sincerely,
      Jonas Morwick
      Kessock College
  facts:
  - [u-84850, type, UpdateRequest]
  - [u-84850, about, profile-jonas-morwick]
  - [u-84850, asks, affiliation]
  - [u-84850, value, Kessock College]
  id: s1-3454
  at: 3454.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Digits
    body: |
      Hi there,

      A colleague tells me that you are the one to write to now.

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900284".

      I gather the weather will be kind, for once.

      - Kenji
  facts:
  - [u-32033, type, UpdateRequest]
  - [u-32033, about, profile-kenji-treford]
  - [u-32033, asks, phone]
  - [u-32033, value, 07700 900284]
  id: s1-3592
  at: 3592.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 50 in comfort, a short flight from anywhere.
  id: s1-3608
  at: 3608.0
- role: perturbation
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: Teaching cover fell through
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Monday 14 June from noon onwards. That rules me out for "Rooftop solar" at that time.

      I gather the weather will be kind, for once.

      All the best,

      Idris Holloberg | Brinewick Council
  facts:
  - - idris-holloberg
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s1-3630
  at: 3630.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Alder 102: whiteboard out of order'
    body: |
      Good morning,

      The whiteboard in Alder 102 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Thanks,
      Noor
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s1-3760
  at: 3760.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the office number of Rania Ashani should be. The page "Offices" ought to have it.

      Please quote Q-21573 on the answer form. A reply works too, in this shape:
      <answer task="Q-21573">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [Q-21573, type, Task]
  - [Q-21573, about, entry.offices.19]
  - [Q-21573, asks, value]
  - [Q-21573, page, offices]
  id: s1-3763
  at: 3763.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the office number of Olu Belletti, as given on the page "Offices".

      The reference is Q-69370. You can put it in the answer form, or mail me back this:
      <answer task="Q-69370">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-69370, type, Task]
  - [Q-69370, about, entry.offices.16]
  - [Q-69370, asks, value]
  - [Q-69370, page, offices]
  id: s1-3813
  at: 3813.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s1-3821
  at: 3821.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Number on the website
    body: |
      Dear organisers,

      The site gives 07700 900363 for me, which rings in an empty office. The right number is "07700 900426".

      Best,
      Farah
  facts:
  - [u-59667, type, UpdateRequest]
  - [u-59667, about, profile-farah-ravova]
  - [u-59667, asks, phone]
  - [u-59667, value, 07700 900426]
  id: s1-3917
  at: 3917.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 170 words is the limit.

      If you need me, mail is better than the phone this week.

      Best,
      Imogen
  facts:
  - [b-88726, type, BriefingRequest]
  - - b-88726
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-88726, session, 1]
  id: s1-3958
  at: 3958.0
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
  - [news-s-41272, type, NewsItem]
  - [news-s-41272, text, Keys.]
  - [news-s-41272, session, 1]
  id: s1-4032
  at: 4032.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Registration desk" notice, which is wrong. It should say, word for word: "Badges can be collected the evening before"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-73294, type, UpdateRequest]
  - [u-73294, about, notice-registration-desk]
  - [u-73294, asks, text]
  - [u-73294, value, Badges can be collected the evening before]
  id: s1-4033
  at: 4033.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Smudged
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I wrote the office number of Bao Farnetti on my hand, and then it rained. Please could you look at "Offices" for me?

      Use the answer form with the reference Q-17756, or reply with this line filled in:
      <answer task="Q-17756">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-17756, type, Task]
  - [Q-17756, about, entry.offices.4]
  - [Q-17756, asks, value]
  - [Q-17756, page, offices]
  id: s1-4135
  at: 4135.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the telephone extension of Wen Drayetti, which should be under "Staff directory".

      Use the answer form with the reference Q-18805, or reply with this line filled in:
      <answer task="Q-18805">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-18805, type, Task]
  - [Q-18805, about, entry.staff-directory.22]
  - [Q-18805, asks, value]
  - [Q-18805, page, staff-directory]
  id: s1-4264
  at: 4264.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: A change to my listing
    body: |
      Hi all,

      I will be using a different phone while I travel, so the website should show "07700 900475" and not 07700 900969.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - [u-17555, type, UpdateRequest]
  - [u-17555, about, profile-beatriz-thornford]
  - [u-17555, asks, phone]
  - [u-17555, value, 07700 900475]
  id: s1-4295
  at: 4295.0
- role: noise
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Flight changed, no problem
    body: |
      Dear conference team,

      My flight now lands an hour earlier, which makes no difference to "Hospitals in heatwaves". I thought you might like some good news.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  id: s1-4330
  at: 4330.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Form bounced
    body: |
      Hello,

      The system has rejected my form for a wrong account code. It is the one for the Geography Department that I need, from "Cost centres".

      The reference is Q-51004. You can put it in the answer form, or mail me back this:
      <answer task="Q-51004">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-51004, type, Task]
  - [Q-51004, about, entry.cost-centres.4]
  - [Q-51004, asks, value]
  - [Q-51004, page, cost-centres]
  id: s1-4476
  at: 4476.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Dear organisers,

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      - Hugo
  id: s1-4541
  at: 4541.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Blood donors
    body: |
      Hello again,

      The blood van is outside Elm Sports Centre next month. Last time 80 of us gave.

      In haste,
      Priya
  id: s1-4798
  at: 4798.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s1-5127
  at: 5127.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Thank you
    body: |
      Dear conference team,

      No need to answer this. I only wanted to say that I am looking forward to "Hospitals in heatwaves", and that you are doing a fine job.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  id: s2-0190
  session: 2
  at: 190.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: First aid post
    body: |
      To whoever is covering for Blake:

      An event of your new size must have a first aid post, and the only place for it is Alder 101. Nothing else can happen there during Monday 14 June to Thursday 17 June.

      In haste,
      Walter
  facts:
  - - alder-101
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0368, type, NewsItem]
  - - news-s2-0368
    - text
    - Alder 101 is now closed for the whole conference.
  - [news-s2-0368, session, 2]
  id: s2-0368
  session: 2
  at: 368.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Returned letter
    body: |
      Dear organisers,

      A letter has come back to us, and I suspect that we used the wrong account code for the Print Shop. What is it according to "Cost centres"?

      Please quote Q-68417 on the answer form. A reply works too, in this shape:
      <answer task="Q-68417">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  facts:
  - [Q-68417, type, Task]
  - [Q-68417, about, entry.cost-centres.9]
  - [Q-68417, asks, value]
  - [Q-68417, page, cost-centres]
  id: s2-0398
  session: 2
  at: 398.0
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
  - [news-s-90035, type, NewsItem]
  - [news-s-90035, text, The canteen repainting.]
  - [news-s-90035, session, 2]
  id: s2-0399
  session: 2
  at: 399.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Mapping heat islands", now at 148.

      In haste,
      Priya
  facts:
  - [mapping-heat-islands, audience, 148]
  id: s2-0528
  session: 2
  at: 528.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Wrong affiliation
    body: |
      Hi all,

      My new employer is rather keen to be named. Please list me under "Orrin Research" on the website, in place of Kessock College.

      The programme looks very good this year.

      Yusuf

      Sent from my phone
  facts:
  - [u-64421, type, UpdateRequest]
  - [u-64421, about, profile-yusuf-dunova]
  - [u-64421, asks, affiliation]
  - [u-64421, value, Orrin Research]
  id: s2-0544
  session: 2
  at: 544.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Sunil Langani from "Staff directory"? need it when I get in

      Our tracker knows this as Q-89810. Either use the answer form or send back:
      <answer task="Q-89810">...</answer>

      Hugo
  facts:
  - [Q-89810, type, Task]
  - [Q-89810, about, entry.staff-directory.18]
  - [Q-89810, asks, value]
  - [Q-89810, page, staff-directory]
  id: s2-0550
  session: 2
  at: 550.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Questions
    body: |
      Hello,

      Just a quick one while I think of it.

      Last year people complained that there was no time for questions. So "Sharing municipal data" is to run for 120 minutes.

      Cheers
      Tomasz
  facts:
  - [sharing-municipal-data, minutes, 120]
  - [news-s2-0607, type, NewsItem]
  - [news-s2-0607, text, '"Sharing municipal data" now lasts 120 minutes.']
  - [news-s2-0607, session, 2]
  id: s2-0607
  session: 2
  at: 607.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Four drawers, grey, one key. Yours if you can carry it.

      Thanks,
      Noor
  id: s2-0615
  session: 2
  at: 615.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Modelling runoff
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Modelling runoff" is far more popular than we thought: plan for 123 people, not 65.

      In haste,
      Priya
  facts:
  - [modelling-runoff, audience, 123]
  - [news-s2-0664, type, NewsItem]
  - [news-s2-0664, text, '"Modelling runoff" now expects 123 people.']
  - [news-s2-0664, session, 2]
  id: s2-0664
  session: 2
  at: 664.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Small correction
    body: |
      Good morning,

      The site looks very smart. One thing: it gives my institution as City of Eastholm, and it should read "Orrin Research".

      By the way, the directions from the station are admirably clear.

      Thanks,
      Viktor
  facts:
  - [u-76688, type, UpdateRequest]
  - [u-76688, about, profile-viktor-wickberg]
  - [u-76688, asks, affiliation]
  - [u-76688, value, Orrin Research]
  id: s2-0781
  session: 2
  at: 781.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Alder Refectory unavailable
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The floor in Alder Refectory has to be relaid, and the only time the fitters can come is on Monday 14 June from 15:00 to 17:00. The room is closed then, whatever the calendar says.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - - alder-refectory
    - closed
    - ['2027-06-14T15:00/2027-06-14T17:00']
  id: s2-0796
  session: 2
  at: 796.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Teodor Holloescu? I think it's listed on "Staff directory" but the site won't load on my phone

      The reference is Q-73182. You can put it in the answer form, or mail me back this:
      <answer task="Q-73182">...</answer>

      Walter
  facts:
  - [Q-73182, type, Task]
  - [Q-73182, about, entry.staff-directory.19]
  - [Q-73182, asks, value]
  - [Q-73182, page, staff-directory]
  id: s2-0841
  session: 2
  at: 841.0
- role: perturbation
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: 'Re: Visa appointment'
    body: |
      To whoever is covering for Blake:

      They have moved it! So I can be with you on Wednesday 16 June until noon as first planned, but now I am tied up on Monday 14 June until noon.

      Yours sincerely,
      Viktor Pemford
      Kessock College

      Viktor Pemford wrote:
      > To whoever is covering for Blake:
      >
      > Thank you for stepping in. It cannot be an easy week to start.
      >
      > The consulate has at last given me an appointment, and of course it is on Wednesday 16 June until noon. I will be out of town for it. Please reschedule "Reading climate projections" if it falls then.
      >
      > Yours sincerely,
      > Viktor Pemford
      > Kessock College
    in_reply_to: s1-3424
  facts:
  - - viktor-pemford
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s1-3424, type, NewsItem]
  - - news-s1-3424
    - text
    - Viktor Pemford is away on Monday 14 June until noon.
  - [news-s1-3424, session, 2]
  id: s2-0880
  session: 2
  at: 880.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Password expiry
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  id: s2-0899
  session: 2
  at: 899.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      Before I send a letter out I would like to be sure of the office number of Elif Jessmont. You will find it in "Offices".

      Our tracker knows this as Q-82520. Either use the answer form or send back:
      <answer task="Q-82520">...</answer>

      In haste,
      Priya
  facts:
  - [Q-82520, type, Task]
  - [Q-82520, about, entry.offices.10]
  - [Q-82520, asks, value]
  - [Q-82520, page, offices]
  id: s2-0996
  session: 2
  at: 996.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Attendee lists for sale
    body: Reach 43 thousand decision makers with our verified lists. Shall I send a sample?
  id: s2-1030
  session: 2
  at: 1030.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: On call
    body: |
      Good morning,

      The rota has changed, and I am on emergency duty on Monday 14 June until noon, a long way from you. Please do not schedule "Satellite images for beginners" then.

      Thanks,
      Viktor
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s2-1043, type, NewsItem]
  - - news-s2-1043
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s2-1043, session, 2]
  id: s2-1043
  session: 2
  at: 1043.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parking
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Parking" on the conference site is: "Park at the stadium and take the shuttle"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-78910, type, UpdateRequest]
  - [u-78910, about, notice-parking]
  - [u-78910, asks, text]
  - [u-78910, value, Park at the stadium and take the shuttle]
  id: s2-1057
  session: 2
  at: 1057.0
- role: perturbation
  mail:
    from: Greta Fitzsen <greta.fitzsen@port-selwyn-institute.example>
    subject: Ferry timetable
    body: |
      Dear conference team,

      I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Tuesday 15 June from noon onwards, which I fear affects "Wildfire smoke indoors".

      - Greta
  facts:
  - - greta-fitzsen
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-1106
  session: 2
  at: 1106.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Reaching me at the conference
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900933".

      Yours sincerely,
      Viktor Pemford
      Kessock College
  facts:
  - [u-67310, type, UpdateRequest]
  - [u-67310, about, profile-viktor-pemford]
  - [u-67310, asks, phone]
  - [u-67310, value, 07700 900933]
  id: s2-1167
  session: 2
  at: 1167.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the shelf mark of Minutes Made Easy, and I am told that it is on "Library reserve shelf".

      Use the answer form with the reference Q-23547, or reply with this line filled in:
      <answer task="Q-23547">...</answer>

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-23547, type, Task]
  - [Q-23547, about, entry.library-reserve-shelf.6]
  - [Q-23547, asks, value]
  - [Q-23547, page, library-reserve-shelf]
  id: s2-1199
  session: 2
  at: 1199.0
- role: perturbation
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Regrets
    body: |
      To whoever is covering for Blake:

      It is with some embarrassment that I must ask you not to count on me on Wednesday 16 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Who pays for adaptation?" at another hour.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  facts:
  - - callum-drayani
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s2-1247, type, NewsItem]
  - - news-s2-1247
    - text
    - Callum Drayani is away on Wednesday 16 June until noon.
  - [news-s2-1247, session, 2]
  id: s2-1247
  session: 2
  at: 1247.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Before the meeting
    body: |
      Good morning,

      I go into a meeting shortly and am bound to be asked for the telephone extension of Zofia Wickford. It is on "Staff directory", which I cannot open from here.

      Please quote Q-59843 on the answer form. A reply works too, in this shape:
      <answer task="Q-59843">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-59843, type, Task]
  - [Q-59843, about, entry.staff-directory.24]
  - [Q-59843, asks, value]
  - [Q-59843, page, staff-directory]
  id: s2-1369
  session: 2
  at: 1369.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: 'Re: A matter of titles'
    body: |
      Hi,

      I am sorry, I sent you an old version. Please make it "Research fellow"

      In haste,
      Quentin

      Quentin Wickova wrote:
      > Hi,
      >
      > I would not normally care, but my employer does. My title on the site should be "Professor".
      >
      > In haste,
      > Quentin
    in_reply_to: s1-0548
  facts:
  - [u-74571, type, UpdateRequest]
  - [u-74571, about, profile-quentin-wickova]
  - [u-74571, asks, job_title]
  - [u-74571, value, Research fellow]
  id: s2-1375
  session: 2
  at: 1375.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Room set-up
    body: |
      Hi all,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Insurance and risk" is a document camera.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - insurance-and-risk
    - needs
    - [projector, document-camera]
  id: s2-1401
  session: 2
  at: 1401.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Library summer hours
    body: |
      Hello again,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-1416
  session: 2
  at: 1416.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Reading group
    body: |
      To whoever is covering for Blake:

      We have given up on the long Russian one and are doing short stories next term.

      In haste,
      Walter
  id: s2-1451
  session: 2
  at: 1451.0
- role: perturbation
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: 'Re: Teaching cover fell through'
    body: |
      Hi there,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Monday 14 June from noon onwards after all. The time I cannot do is on Wednesday 16 June until noon.

      All the best,

      Idris Holloberg | Brinewick Council

      Earlier, Idris Holloberg wrote:
      > Hi there,
      >
      > My mail to Blake came back with a note to write to this address.
      >
      > The colleague who was to take my class has gone down with flu, so I have to teach it myself on Monday 14 June from noon onwards. That rules me out for "Rooftop solar" at that time.
      >
      > I gather the weather will be kind, for once.
      >
      > All the best,
      >
      > Idris Holloberg | Brinewick Council
    in_reply_to: s1-3630
  facts:
  - - idris-holloberg
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: s2-1472
  session: 2
  at: 1472.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the office number of Sunil Quillsen should be. The page "Offices" ought to have it.

      Please quote Q-30083 on the answer form. A reply works too, in this shape:
      <answer task="Q-30083">...</answer>

      In haste,
      Priya
  facts:
  - [Q-30083, type, Task]
  - [Q-30083, about, entry.offices.20]
  - [Q-30083, asks, value]
  - [Q-30083, page, offices]
  id: s2-1493
  session: 2
  at: 1493.0
- role: request
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: Could you update my details?
    body: |
      Dear conference team,

      Thank you for stepping in. It cannot be an easy week to start.

      A stranger has been getting my calls. Would you put "07700 900822" as my phone number on the speakers' page?

      - Idris
  facts:
  - [u-64305, type, UpdateRequest]
  - [u-64305, about, profile-idris-hollosen]
  - [u-64305, asks, phone]
  - [u-64305, value, 07700 900822]
  id: s2-1506
  session: 2
  at: 1506.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity correction
    body: |
      Good morning,

      Our records give 220 places for Alder Auditorium. That figure is out of date; the certified capacity is 193.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [alder-auditorium, seats, 193]
  id: s2-1642
  session: 2
  at: 1642.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: My mistake
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I typed 85 for "Electric buses" when I made the list, and I cannot think why. The true count is 147.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [electric-buses, audience, 147]
  id: s2-1669
  session: 2
  at: 1669.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: lookup pls
    body: |
      need the shelf mark for Clay and Brick? see "Library reserve shelf". ta

      Our tracker knows this as Q-54360. Either use the answer form or send back:
      <answer task="Q-54360">...</answer>

      Priya
  facts:
  - [Q-54360, type, Task]
  - [Q-54360, about, entry.library-reserve-shelf.3]
  - [Q-54360, asks, value]
  - [Q-54360, page, library-reserve-shelf]
  id: s2-1670
  session: 2
  at: 1670.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Hotel", could you take out what is there and put "Rooms are held at the Mill Inn until Thursday"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-76107, type, UpdateRequest]
  - [u-76107, about, notice-hotel]
  - [u-76107, asks, text]
  - [u-76107, value, Rooms are held at the Mill Inn until Thursday]
  id: s2-1706
  session: 2
  at: 1706.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s2-1840
  session: 2
  at: 1840.0
- role: perturbation
  mail:
    from: Amir Dunani <amir.dunani@valdorra-polytechnic.example>
    subject: Called to give evidence
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      A parliamentary committee wants to hear from me on Wednesday 16 June from noon onwards. One does not say no. "Posters on water" will need to be at some other time.

      All the best,

      Amir Dunani | Valdorra Polytechnic
  facts:
  - - amir-dunani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s2-1861, type, NewsItem]
  - - news-s2-1861
    - text
    - Amir Dunani is away on Wednesday 16 June from noon onwards.
  - [news-s2-1861, session, 2]
  id: s2-1861
  session: 2
  at: 1861.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 186 people have now ticked "Ending parking". The plan still says 100.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [ending-parking, audience, 186]
  id: s2-1913
  session: 2
  at: 1913.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I have somebody at the desk who wants to know the telephone extension of Yusuf Pemani. Could you check "Staff directory" and let me know?

      The reference is Q-58419. You can put it in the answer form, or mail me back this:
      <answer task="Q-58419">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-58419, type, Task]
  - [Q-58419, about, entry.staff-directory.23]
  - [Q-58419, asks, value]
  - [Q-58419, page, staff-directory]
  id: s2-1970
  session: 2
  at: 1970.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Press interest'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Rooftop solar" is 221, not 273.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > Since the radio piece, everybody wants to be at "Rooftop solar". I now have 273 names.
      >
      > If you need me, mail is better than the phone this week.
      >
      > In haste,
      > Priya
    in_reply_to: s1-1286
  facts:
  - [rooftop-solar, audience, 221]
  id: s2-2014
  session: 2
  at: 2014.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Profile
    body: |
      Hello,

      We have had a reorganisation and everybody has a new label. Mine is "Doctoral student", in place of Research fellow, if you could update the website.

      Best,
      Greta
  facts:
  - [u-20832, type, UpdateRequest]
  - [u-20832, about, profile-greta-ashetti]
  - [u-20832, asks, job_title]
  - [u-20832, value, Doctoral student]
  id: s2-2017
  session: 2
  at: 2017.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Beatriz Draysen
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      I am filling in a form that wants the office number of Beatriz Draysen. Blake always found these things for me on "Offices". Would you mind?

      Use the answer form with the reference Q-43998, or reply with this line filled in:
      <answer task="Q-43998">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-43998, type, Task]
  - [Q-43998, about, entry.offices.7]
  - [Q-43998, asks, value]
  - [Q-43998, page, offices]
  id: s2-2067
  session: 2
  at: 2067.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-70989, type, NewsItem]
  - [news-s-70989, text, Inspection passed.]
  - [news-s-70989, session, 2]
  id: s2-2087
  session: 2
  at: 2087.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900889"

      Ruben
  facts:
  - [u-33526, type, UpdateRequest]
  - [u-33526, about, profile-ruben-quillescu]
  - [u-33526, asks, phone]
  - [u-33526, value, 07700 900889]
  id: s2-2096
  session: 2
  at: 2096.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A film
    body: |
      Hello,

      Just a quick one while I think of it.

      The presenters of "Coastal defences" want to show a film as well, and I have said yes. Their slot becomes 120 minutes.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [coastal-defences, minutes, 120]
  id: s2-2129
  session: 2
  at: 2129.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 42 or more.
  id: s2-2242
  session: 2
  at: 2242.0
- role: perturbation
  mail:
    from: Mirela Rookford <mirela.rookford@orrin-research.example>
    subject: Equipment
    body: |
      Good morning,

      I should have put this on the form: I cannot do "Urban farms" without a whiteboard. I hope it is not too late.

      Kind regards,
      Mirela Rookford
      Orrin Research
  facts:
  - - urban-farms
    - needs
    - [projector, whiteboard]
  id: s2-2255
  session: 2
  at: 2255.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: 'Re: My entry on the website'
    body: |
      Dear conference team,

      I have been told off for what I sent you. The approved version is "City of Eastholm"

      Kind regards,
      Jonas Treada
      Northmere University

      Earlier, Jonas Treada wrote:
      > Dear conference team,
      >
      > I heard that Blake is away, and I hope this reaches the right person.
      >
      > I changed jobs last month, and the conference site still has me at Marisol Institute. Could you change my affiliation to "Northmere University"?
      >
      > Kind regards,
      > Jonas Treada
      > Northmere University
    in_reply_to: s1-0789
  facts:
  - [u-77745, type, UpdateRequest]
  - [u-77745, about, profile-jonas-treada]
  - [u-77745, asks, affiliation]
  - [u-77745, value, City of Eastholm]
  id: s2-2284
  session: 2
  at: 2284.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Two of us have different figures for the telephone extension of Saoirse Ashada. Whatever "Staff directory" has is right, so could you tell me?

      Our tracker knows this as Q-48482. Either use the answer form or send back:
      <answer task="Q-48482">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-48482, type, Task]
  - [Q-48482, about, entry.staff-directory.17]
  - [Q-48482, asks, value]
  - [Q-48482, page, staff-directory]
  id: s2-2309
  session: 2
  at: 2309.0
- role: perturbation
  mail:
    from: Anneke Wickescu <anneke.wickescu@orrin-research.example>
    subject: 'Fwd: summons'
    body: |
      Hello again,

      We have not met, but I have been dealing with Blake for months.

      See below. I tried to get out of it and failed, so I am away then and "Schoolyards as refuges" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Tuesday 15 June from noon onwards. Please bring this notice.

      - Anneke
  facts:
  - - anneke-wickescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2387
  session: 2
  at: 2387.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Expenses deadline
    body: |
      Dear organisers,

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      Do remember to take a lunch break.

      - Hugo
  id: s2-2396
  session: 2
  at: 2396.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Waiting list
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      The chairs have told me to let in the whole waiting list for "Bidding for grants", so expect 137.

      In haste,
      Priya
  facts:
  - [bidding-for-grants, audience, 137]
  - [news-s2-2470, type, NewsItem]
  - [news-s2-2470, text, '"Bidding for grants" now expects 137 people.']
  - [news-s2-2470, session, 2]
  id: s2-2470
  session: 2
  at: 2470.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: New starter
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Our new assistant has no login yet and needs the shelf mark of Atlas of Tides. Could you copy it out of "Library reserve shelf"?

      Use the answer form with the reference Q-91193, or reply with this line filled in:
      <answer task="Q-91193">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-91193, type, Task]
  - [Q-91193, about, entry.library-reserve-shelf.2]
  - [Q-91193, asks, value]
  - [Q-91193, page, library-reserve-shelf]
  id: s2-2501
  session: 2
  at: 2501.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Mixed up with a colleague
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      I think that the website has given me somebody else's job. I am listed as Chief scientist and should be "Principal engineer".

      My co-author sends greetings, and is sorry to be missing it.

      Amir

      Sent from my phone
  facts:
  - [u-41274, type, UpdateRequest]
  - [u-41274, about, profile-amir-velsen]
  - [u-41274, asks, job_title]
  - [u-41274, value, Principal engineer]
  id: s2-2548
  session: 2
  at: 2548.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Five-a-side
    body: |
      Hello again,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  id: s2-2616
  session: 2
  at: 2616.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Building work in Library Gallery
    body: |
      Good morning,

      The builders have fenced off the back of Library Gallery, and the fence stays until they finish next month. Count on 94 places in there.

      Thanks,
      Noor
  facts:
  - [library-gallery, seats, 94]
  id: s2-2637
  session: 2
  at: 2637.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: Changed provider
    body: |
      To whoever is covering for Blake:

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900968".

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - [u-86975, type, UpdateRequest]
  - [u-86975, about, profile-viktor-rookani]
  - [u-86975, asks, phone]
  - [u-86975, value, 07700 900968]
  id: s2-2646
  session: 2
  at: 2646.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Union Committee Room
    body: |
      Good morning,

      We have a drip coming through the ceiling of Union Committee Room. The roofers will have scaffolding in there on Monday 14 June from 09:00 to 11:00, so please keep out for that time.

      Thanks,
      Noor
  facts:
  - - union-committee-room
    - closed
    - ['2027-06-14T09:00/2027-06-14T11:00']
  id: s2-2691
  session: 2
  at: 2691.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      My notes and my memory disagree about the office number of Bao Sallmont. What does "Offices" say?

      Please quote Q-29923 on the answer form. A reply works too, in this shape:
      <answer task="Q-29923">...</answer>

      - Hugo
  facts:
  - [Q-29923, type, Task]
  - [Q-29923, about, entry.offices.5]
  - [Q-29923, asks, value]
  - [Q-29923, page, offices]
  id: s2-2709
  session: 2
  at: 2709.0
- role: perturbation
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Moving house
    body: |
      Hi,

      The sale has gone through early and the van comes on Thursday 17 June from noon onwards. I can do "Electric buses" at any other point in the week.

      Best,
      Ruben
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-2799
  session: 2
  at: 2799.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: 'Re: On call'
    body: |
      Good morning,

      I gave you the wrong time, for which I apologise. My absence is on Monday 14 June from noon onwards, and only then.

      Thanks,
      Viktor

      Earlier, Viktor Wickberg wrote:
      > Good morning,
      >
      > The rota has changed, and I am on emergency duty on Monday 14 June until noon, a long way from you. Please do not schedule "Satellite images for beginners" then.
      >
      > Thanks,
      > Viktor
    in_reply_to: s2-1043
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s2-1043, type, NewsItem]
  - - news-s2-1043
    - text
    - Viktor Wickberg is away on Monday 14 June from noon onwards.
  - [news-s2-1043, session, 2]
  id: s2-2938
  session: 2
  at: 2938.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am locked out of the intranet. Could you look up the telephone extension of Mateo Kestrwick for me? It is on the page "Staff directory".

      The reference is Q-82639. You can put it in the answer form, or mail me back this:
      <answer task="Q-82639">...</answer>

      Do remember to take a lunch break.

      - Hugo
  facts:
  - [Q-82639, type, Task]
  - [Q-82639, about, entry.staff-directory.12]
  - [Q-82639, asks, value]
  - [Q-82639, page, staff-directory]
  id: s2-2939
  session: 2
  at: 2939.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: We have been renamed
    body: |
      Hi all,

      After a merger there is no such place as Sable Bay University any more, at least for me. The speakers' page should say "Northmere University".

      Do pass on my good wishes to Blake if you are in touch.

      - Mateo
  facts:
  - [u-82066, type, UpdateRequest]
  - [u-82066, about, profile-mateo-ellerada]
  - [u-82066, asks, affiliation]
  - [u-82066, value, Northmere University]
  id: s2-2984
  session: 2
  at: 2984.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Contact details
    body: |
      Dear conference team,

      We have not met, but I have been dealing with Blake for months.

      Please do not publish 07700 900875, which is my home. "07700 900399" is the one for the website.

      Unrelated, but the map you sent round was a great help last time.

      Best,
      Mateo
  facts:
  - [u-24466, type, UpdateRequest]
  - [u-24466, about, profile-mateo-sallescu]
  - [u-24466, asks, phone]
  - [u-24466, value, 07700 900399]
  id: s2-3006
  session: 2
  at: 3006.0
- role: noise
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Slides for Hospitals in heatwaves
    body: |
      Dear conference team,

      Just to say that the slides for "Hospitals in heatwaves" are done. I will bring them on a stick as well.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  id: s2-3018
  session: 2
  at: 3018.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 113 people planning to go to "Monday registration".

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [monday-registration, audience, 113]
  id: s2-3030
  session: 2
  at: 3030.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Grow your audience
    body: Get 86 hundred new followers for your event overnight. Real people, mostly.
  id: s2-3067
  session: 2
  at: 3067.0
- role: perturbation
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: Thesis defence
    body: |
      Hi,

      A colleague tells me that you are the one to write to now.

      My student's defence has been fixed at last, and it is on Monday 14 June from noon onwards. I can hardly miss it. Is there another place in the programme for "Games for planners"?

      Kind regards,
      Mirela Stanescu
      Sable Bay University
  facts:
  - - mirela-stanescu
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-3130
  session: 2
  at: 3130.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Smudged
    body: |
      Hello again,

      I wrote the office number of Jonas Caldetti on my hand, and then it rained. Please could you look at "Offices" for me?

      Please quote Q-24800 on the answer form. A reply works too, in this shape:
      <answer task="Q-24800">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-24800, type, Task]
  - [Q-24800, about, entry.offices.12]
  - [Q-24800, asks, value]
  - [Q-24800, page, offices]
  id: s2-3165
  session: 2
  at: 3165.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: 'Re: website'
    body: |
      Hello again,

      Please disregard my earlier wording and use "Sable Bay University"

      Kind regards,
      Saoirse Norescu
      Halcyon Labs

      Earlier, Saoirse Norescu wrote:
      > could you fix my affiliation online? it's "Halcyon Labs" these days. thanks
      >
      > Saoirse
    in_reply_to: s1-1062
  facts:
  - [u-78444, type, UpdateRequest]
  - [u-78444, about, profile-saoirse-norescu]
  - [u-78444, asks, affiliation]
  - [u-78444, value, Sable Bay University]
  id: s2-3308
  session: 2
  at: 3308.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 201 are now registered for "District heating" (was 115). don't want them sitting on the floor

      Priya
  facts:
  - [district-heating, audience, 201]
  id: s2-3312
  session: 2
  at: 3312.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: The Chaplaincy
    body: |
      To whoever is covering for Blake:

      I am filling in a form that wants the account code of the Chaplaincy. Blake always found these things for me on "Cost centres". Would you mind?

      Use the answer form with the reference Q-30290, or reply with this line filled in:
      <answer task="Q-30290">...</answer>

      In haste,
      Walter
  facts:
  - [Q-30290, type, Task]
  - [Q-30290, about, entry.cost-centres.3]
  - [Q-30290, asks, value]
  - [Q-30290, page, cost-centres]
  id: s2-3366
  session: 2
  at: 3366.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Electric buses
    body: |
      Hi all,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Thursday 17 June from noon onwards, so I will be away then. I hope that can be worked around.

      Thanks,
      Greta
  facts:
  - - greta-caldova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-3390
  session: 2
  at: 3390.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The engineers' institute now gives training credit for "Members' assembly". Sign-ups have jumped from 65 to 118.

      In haste,
      Priya
  facts:
  - [members-assembly, audience, 118]
  id: s2-3487
  session: 2
  at: 3487.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Geese
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      The geese by the pond have young and are in a foul mood. Take the long way round.

      In haste,
      Walter
  id: s2-3500
  session: 2
  at: 3500.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Can you look something up?
    body: |
      Good morning,

      Nothing to do with the conference, sorry. I need the telephone extension of Oskar Wickani, which should be under "Staff directory".

      Our tracker knows this as Q-43250. Either use the answer form or send back:
      <answer task="Q-43250">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-43250, type, Task]
  - [Q-43250, about, entry.staff-directory.16]
  - [Q-43250, asks, value]
  - [Q-43250, page, staff-directory]
  id: s2-3505
  session: 2
  at: 3505.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      I have no login for the site. Under "Wireless network", could you take out what is there and put "Join the network Heron with the password marsh42"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-99736, type, UpdateRequest]
  - [u-99736, about, notice-wireless-network]
  - [u-99736, asks, text]
  - [u-99736, value, Join the network Heron with the password marsh42]
  id: s2-3508
  session: 2
  at: 3508.0
- role: perturbation
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: 'Re: Change of travel plans'
    body: |
      Hello,

      It has changed again. I will be away on Monday 14 June from noon onwards, and no longer on Tuesday 15 June from noon onwards. Sorry to mess you about.

      Thanks,
      Talia

      Earlier, Talia Thornberg wrote:
      > Hello,
      >
      > The airline has moved my flight, and the upshot is that I cannot be there on Tuesday 15 June from noon onwards. I believe that is when "Cooling without power" is down to happen. Any other time that we agreed is still fine.
      >
      > Thanks,
      > Talia
    in_reply_to: s1-2329
  facts:
  - - talia-thornberg
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-3587
  session: 2
  at: 3587.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: Changed provider
    body: |
      Good morning,

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900273".

      In haste,
      Sunil
  facts:
  - [u-47571, type, UpdateRequest]
  - [u-47571, about, profile-sunil-hartova]
  - [u-47571, asks, phone]
  - [u-47571, value, 07700 900273]
  id: s2-3588
  session: 2
  at: 3588.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Returned letter
    body: |
      Good morning,

      A letter has come back to us, and I suspect that we used the wrong telephone extension for Nadia Marrmont. What is it according to "Staff directory"?

      The reference is Q-11895. You can put it in the answer form, or mail me back this:
      <answer task="Q-11895">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-11895, type, Task]
  - [Q-11895, about, entry.staff-directory.14]
  - [Q-11895, asks, value]
  - [Q-11895, page, staff-directory]
  id: s2-3648
  session: 2
  at: 3648.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 68 are now registered for "Writing a heatwave plan" (was 40). don't want them sitting on the floor

      Priya
  facts:
  - [writing-a-heatwave-plan, audience, 68]
  id: s2-3705
  session: 2
  at: 3705.0
- role: noise
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Away next month
    body: |
      Hello,

      I will be on fieldwork for the whole month after the conference, so any questions about "Cycling networks" had best be asked on the day.

      Anneke

      Sent from my phone
  id: s2-3706
  session: 2
  at: 3706.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: A matter of titles
    body: |
      Hello,

      My mail to Blake came back with a note to write to this address.

      I would not normally care, but my employer does. My title on the site should be "Policy adviser".

      Thanks,
      Talia
  facts:
  - [u-11820, type, UpdateRequest]
  - [u-11820, about, profile-talia-thornberg]
  - [u-11820, asks, job_title]
  - [u-11820, value, Policy adviser]
  id: s2-3887
  session: 2
  at: 3887.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: New post
    body: |
      Hi there,

      I start a new post on Monday, just in time for the conference. Please show me as "Research fellow" online.

      Kavya

      Sent from my phone
  facts:
  - [u-27786, type, UpdateRequest]
  - [u-27786, about, profile-kavya-jesswick]
  - [u-27786, asks, job_title]
  - [u-27786, value, Research fellow]
  id: s2-3945
  session: 2
  at: 3945.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: New logo
    body: |
      To whoever is covering for Blake:

      The university has a new logo, after 44 drafts. It is the old one, but rounder.

      In haste,
      Walter
  id: s2-3951
  session: 2
  at: 3951.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Just a quick one while I think of it.

      Our spreadsheet has a blank where the office number of Callum Kestrford should be. The page "Offices" ought to have it.

      Please quote Q-99206 on the answer form. A reply works too, in this shape:
      <answer task="Q-99206">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [Q-99206, type, Task]
  - [Q-99206, about, entry.offices.8]
  - [Q-99206, asks, value]
  - [Q-99206, page, offices]
  id: s2-3953
  session: 2
  at: 3953.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Cedar Science Centre will probably not be available for next year's conference. Nothing to do about it now.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [news-s-70875, type, NewsItem]
  - [news-s-70875, text, Next year's dates.]
  - [news-s-70875, session, 2]
  id: s2-3997
  session: 2
  at: 3997.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello,

      I go into a meeting shortly and am bound to be asked for the telephone extension of Mateo Quillwick. It is on "Staff directory", which I cannot open from here.

      Use the answer form with the reference Q-52863, or reply with this line filled in:
      <answer task="Q-52863">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  facts:
  - [Q-52863, type, Task]
  - [Q-52863, about, entry.staff-directory.13]
  - [Q-52863, asks, value]
  - [Q-52863, page, staff-directory]
  id: s2-4009
  session: 2
  at: 4009.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: 'Re: Moved'
    body: |
      Hello,

      That has been overtaken already. The website should now read "Brinewick Council"

      Thanks,
      Teodor

      Teodor Ravberg wrote:
      > Hello,
      >
      > The boxes are unpacked and I am now officially at "Marisol Institute". The conference website has not caught up.
      >
      > Thanks,
      > Teodor
    in_reply_to: s1-1241
  facts:
  - [u-14803, type, UpdateRequest]
  - [u-14803, about, profile-teodor-ravberg]
  - [u-14803, asks, affiliation]
  - [u-14803, value, Brinewick Council]
  id: s2-4155
  session: 2
  at: 4155.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 190 words.

      Best,
      Imogen
  facts:
  - [b-72323, type, BriefingRequest]
  - - b-72323
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-72323, session, 2]
  id: s2-4192
  session: 2
  at: 4192.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake:

      Two of us have different figures for the shelf mark of The Patient Gardener. Whatever "Library reserve shelf" has is right, so could you tell me?

      Our tracker knows this as Q-38265. Either use the answer form or send back:
      <answer task="Q-38265">...</answer>

      In haste,
      Walter
  facts:
  - [Q-38265, type, Task]
  - [Q-38265, about, entry.library-reserve-shelf.9]
  - [Q-38265, asks, value]
  - [Q-38265, page, library-reserve-shelf]
  id: s2-4227
  session: 2
  at: 4227.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      To whoever is covering for Blake:

      So far 58 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Walter
  id: s2-4302
  session: 2
  at: 4302.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Help with a detail
    body: |
      To whoever is covering for Blake:

      Before I send a letter out I would like to be sure of the office number of Olu Thornwick. You will find it in "Offices".

      The reference is Q-89501. You can put it in the answer form, or mail me back this:
      <answer task="Q-89501">...</answer>

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  facts:
  - [Q-89501, type, Task]
  - [Q-89501, about, entry.offices.17]
  - [Q-89501, asks, value]
  - [Q-89501, page, offices]
  id: s2-4470
  session: 2
  at: 4470.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 62 leaders in your field. Trophies are available to buy.
  id: s2-4652
  session: 2
  at: 4652.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      The new carpet in the canteen is down, a week early. The smell should be gone before your people arrive.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [news-s-74508, type, NewsItem]
  - [news-s-74508, text, New carpet.]
  - [news-s-74508, session, 2]
  id: s2-4857
  session: 2
  at: 4857.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      To whoever is covering for Blake:

      Bicycles chained to the railings outside Cedar Science Centre will be removed at the end of term. Please use the racks.

      Do remember to take a lunch break.

      In haste,
      Walter
  id: s2-4998
  session: 2
  at: 4998.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s2-5399
  session: 2
  at: 5399.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: For the annual report
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      We are checking facts for the annual report. Please tell me the office number of Leila Bellescu, as given on the page "Offices".

      Please quote Q-52244 on the answer form. A reply works too, in this shape:
      <answer task="Q-52244">...</answer>

      Do remember to take a lunch break.

      Cheers
      Tomasz
  facts:
  - [Q-52244, type, Task]
  - [Q-52244, about, entry.offices.14]
  - [Q-52244, asks, value]
  - [Q-52244, page, offices]
  id: s3-0463
  session: 3
  at: 463.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s3-0609
  session: 3
  at: 609.0
- role: perturbation
  mail:
    from: Talia Stanetti <talia.stanetti@port-selwyn-institute.example>
    subject: A funeral
    body: |
      Good morning,

      An old friend has died, and I will be travelling to the funeral on Wednesday 16 June from noon onwards. I am sorry for the trouble that this makes for "Engineers meet ecologists".

      - Talia
  facts:
  - - talia-stanetti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s3-0617, type, NewsItem]
  - - news-s3-0617
    - text
    - Talia Stanetti is away on Wednesday 16 June from noon onwards.
  - [news-s3-0617, session, 3]
  id: s3-0617
  session: 3
  at: 617.0
- role: noise
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Thank you
    body: |
      Hello,

      A colleague tells me that you are the one to write to now.

      No need to answer this. I only wanted to say that I am looking forward to "Counting urban carbon", and that you are doing a fine job.

      By the way, the directions from the station are admirably clear.

      Best,
      Greta
  id: s3-0638
  session: 3
  at: 638.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: A clash, I'm afraid
    body: |
      Good morning,

      I have been called to sit on an appeal panel on Wednesday 16 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Engineers meet ecologists"?

      By the way, the directions from the station are admirably clear.

      All the best,

      Teodor Kestretti | Northmere University
  facts:
  - - teodor-kestretti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s3-0721, type, NewsItem]
  - - news-s3-0721
    - text
    - Teodor Kestretti is away on Wednesday 16 June from noon onwards.
  - [news-s3-0721, session, 3]
  id: s3-0721
  session: 3
  at: 721.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      My notes and my memory disagree about the telephone extension of Teodor Morberg. What does "Staff directory" say?

      The reference is Q-22715. You can put it in the answer form, or mail me back this:
      <answer task="Q-22715">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-22715, type, Task]
  - [Q-22715, about, entry.staff-directory.20]
  - [Q-22715, asks, value]
  - [Q-22715, page, staff-directory]
  id: s3-0927
  session: 3
  at: 927.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Promotion
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      I am pleased to say that I am no longer a mere Head of planning. Could the website call me "Professor"?

      Farah

      Sent from my phone
  facts:
  - [u-18669, type, UpdateRequest]
  - [u-18669, about, profile-farah-velmont]
  - [u-18669, asks, job_title]
  - [u-18669, value, Professor]
  id: s3-0997
  session: 3
  at: 997.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: Institution
    body: |
      Hi all,

      A visitor to your site would look for me at Kessock College and not find me. My institution is "Marisol Institute".

      Last year's coffee was excellent, if that counts as feedback.

      All the best,

      Ada Garmont | Marisol Institute
  facts:
  - [u-77182, type, UpdateRequest]
  - [u-77182, about, profile-ada-garmont]
  - [u-77182, asks, affiliation]
  - [u-77182, value, Marisol Institute]
  id: s3-1102
  session: 3
  at: 1102.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: Feedback from my trial run
    body: |
      To whoever is covering for Blake:

      I gave "Restoring rivers" to my own group last week. They liked it, but all said the same thing: it needs a document camera. Please put me down for one.

      Cheers
      Talia
  facts:
  - - restoring-rivers
    - needs
    - [projector, document-camera]
  id: s3-1221
  session: 3
  at: 1221.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Dear organisers,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      - Hugo
  id: s3-1310
  session: 3
  at: 1310.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Form bounced
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      The system has rejected my form for a wrong account code. It is the one for the Law School that I need, from "Cost centres".

      Our tracker knows this as Q-10900. Either use the answer form or send back:
      <answer task="Q-10900">...</answer>

      In haste,
      Walter
  facts:
  - [Q-10900, type, Task]
  - [Q-10900, about, entry.cost-centres.5]
  - [Q-10900, asks, value]
  - [Q-10900, page, cost-centres]
  id: s3-1317
  session: 3
  at: 1317.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Thursday 17 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Freight by tram" will have to move

      Kenji
  facts:
  - - kenji-treford
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s3-1342, type, NewsItem]
  - - news-s3-1342
    - text
    - Kenji Treford is away on Thursday 17 June from noon onwards.
  - [news-s3-1342, session, 3]
  id: s3-1342
  session: 3
  at: 1342.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: Reaching me at the conference
    body: |
      Good morning,

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900526".

      Many thanks,

      Uma Corrsen
      University of Lowmarket
  facts:
  - [u-86716, type, UpdateRequest]
  - [u-86716, about, profile-uma-corrsen]
  - [u-86716, asks, phone]
  - [u-86716, value, 07700 900526]
  id: s3-1606
  session: 3
  at: 1606.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Seating in Union Ballroom
    body: |
      Good morning,

      Several rows in Union Ballroom have been taken out for repair and will not be back in time. That leaves 343 seats.

      Thanks,
      Noor
  facts:
  - [union-ballroom, seats, 343]
  id: s3-1662
  session: 3
  at: 1662.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 93% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s3-1996
  session: 3
  at: 1996.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the account code of the Sports Centre for me? It is on the page "Cost centres".

      Use the answer form with the reference Q-22149, or reply with this line filled in:
      <answer task="Q-22149">...</answer>

      In haste,
      Priya
  facts:
  - [Q-22149, type, Task]
  - [Q-22149, about, entry.cost-centres.10]
  - [Q-22149, asks, value]
  - [Q-22149, page, cost-centres]
  id: s3-2026
  session: 3
  at: 2026.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      The engineers' institute now gives training credit for "Pricing congestion". Sign-ups have jumped from 50 to 94.

      In haste,
      Priya
  facts:
  - [pricing-congestion, audience, 94]
  - [news-s3-2095, type, NewsItem]
  - [news-s3-2095, text, '"Pricing congestion" now expects 94 people.']
  - [news-s3-2095, session, 3]
  id: s3-2095
  session: 3
  at: 2095.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Elm Sports Hall back
    body: |
      Good morning,

      The examinations office has first call on Elm Sports Hall and has just claimed it on Wednesday 16 June from 09:00 to 11:00. Any booking of yours for that time is overridden.

      Thanks,
      Noor
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-16T09:00/2027-06-16T11:00']
  id: s3-2208
  session: 3
  at: 2208.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: Speakers' page
    body: |
      Dear conference team,

      I am on secondment this year and have to appear as "Valdorra Polytechnic" in anything public. Could you edit my profile?

      Unrelated, but the map you sent round was a great help last time.

      Best,
      Nadia
  facts:
  - [u-24684, type, UpdateRequest]
  - [u-24684, about, profile-nadia-marrada]
  - [u-24684, asks, affiliation]
  - [u-24684, value, Valdorra Polytechnic]
  id: s3-2300
  session: 3
  at: 2300.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Alder Atrium'
    body: |
      Good morning,

      The fire officer came round today and did not like the exits in Alder Atrium. From now on it may hold no more than 186 people, down from 210.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [alder-atrium, seats, 186]
  id: s3-2550
  session: 3
  at: 2550.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Dear organisers,

      Blake used to field these. An auditor is asking for the shelf mark of Field Guide to Mosses, and I am told that it is on "Library reserve shelf".

      Our tracker knows this as Q-87719. Either use the answer form or send back:
      <answer task="Q-87719">...</answer>

      - Hugo
  facts:
  - [Q-87719, type, Task]
  - [Q-87719, about, entry.library-reserve-shelf.5]
  - [Q-87719, asks, value]
  - [Q-87719, page, library-reserve-shelf]
  id: s3-2588
  session: 3
  at: 2588.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      - Hugo
  id: s3-2651
  session: 3
  at: 2651.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: 'Re: New post'
    body: |
      Dear organisers,

      I spoke too soon. Could you change it again, to "Research fellow"

      Best,
      Mirela

      Earlier, Mirela Ravada wrote:
      > Dear organisers,
      >
      > I start a new post on Monday, just in time for the conference. Please show me as "Doctoral student" online.
      >
      > The programme looks very good this year.
      >
      > Best,
      > Mirela
    in_reply_to: s1-1417
  facts:
  - [u-43885, type, UpdateRequest]
  - [u-43885, about, profile-mirela-ravada]
  - [u-43885, asks, job_title]
  - [u-43885, value, Research fellow]
  id: s3-2884
  session: 3
  at: 2884.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Talking to journalists is filling up'
    body: |
      Hello again,

      Scrap the 148 that I gave you. With the duplicates taken out, "Talking to journalists" comes to 107.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > I tried the office phone twice and gave up, hence the mail.
      >
      > Word has got round, it seems. The head count for "Talking to journalists" stands at 148 as of this morning.
      >
      > In haste,
      > Priya
    in_reply_to: s1-0673
  facts:
  - [talking-to-journalists, audience, 107]
  - [news-s1-0673, type, NewsItem]
  - - news-s1-0673
    - text
    - '"Talking to journalists" now expects 107 people.'
  - [news-s1-0673, session, 3]
  id: s3-2889
  session: 3
  at: 2889.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Jonas Lindescu? I think it's listed on "Staff directory" but the site won't load on my phone

      Please quote Q-34530 on the answer form. A reply works too, in this shape:
      <answer task="Q-34530">...</answer>

      Walter
  facts:
  - [Q-34530, type, Task]
  - [Q-34530, about, entry.staff-directory.11]
  - [Q-34530, asks, value]
  - [Q-34530, page, staff-directory]
  id: s3-2948
  session: 3
  at: 2948.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      We have accepted a late contribution to "Early warning by phone". That takes the session to 90 minutes.

      Cheers
      Tomasz
  facts:
  - [early-warning-by-phone, minutes, 90]
  - [news-s3-3081, type, NewsItem]
  - [news-s3-3081, text, '"Early warning by phone" now lasts 90 minutes.']
  - [news-s3-3081, session, 3]
  id: s3-3081
  session: 3
  at: 3081.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 80 panels on Cedar Science Centre have paid for themselves a year early.
  id: s3-3219
  session: 3
  at: 3219.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 76 seconds for a call about synergy?
  id: s3-3333
  session: 3
  at: 3333.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Contact details
    body: |
      To whoever is covering for Blake:

      Please do not publish 07700 900542, which is my home. "07700 900246" is the one for the website.

      I gather the weather will be kind, for once.

      In haste,
      Farah
  facts:
  - [u-15913, type, UpdateRequest]
  - [u-15913, about, profile-farah-quilletti]
  - [u-15913, asks, phone]
  - [u-15913, value, 07700 900246]
  id: s3-3349
  session: 3
  at: 3349.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New starter
    body: |
      Good morning,

      Our new assistant has no login yet and needs the office number of Yusuf Lindford. Could you copy it out of "Offices"?

      The reference is Q-71406. You can put it in the answer form, or mail me back this:
      <answer task="Q-71406">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-71406, type, Task]
  - [Q-71406, about, entry.offices.24]
  - [Q-71406, asks, value]
  - [Q-71406, page, offices]
  id: s3-3396
  session: 3
  at: 3396.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Wrong affiliation
    body: |
      Hi all,

      My new employer is rather keen to be named. Please list me under "Tarn Valley Water" on the website, in place of Halcyon Labs.

      Many thanks,

      Anneke Fitzberg
      Tarn Valley Water
  facts:
  - [u-19056, type, UpdateRequest]
  - [u-19056, about, profile-anneke-fitzberg]
  - [u-19056, asks, affiliation]
  - [u-19056, value, Tarn Valley Water]
  id: s3-3404
  session: 3
  at: 3404.0
- role: perturbation
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Ferry timetable
    body: |
      Hi all,

      Thank you for stepping in. It cannot be an easy week to start.

      I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Monday 14 June until noon, which I fear affects "Writing a heatwave plan".

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s3-3432, type, NewsItem]
  - - news-s3-3432
    - text
    - Ines Sallsen is away on Monday 14 June until noon.
  - [news-s3-3432, session, 3]
  id: s3-3432
  session: 3
  at: 3432.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: A clash, I'm afraid
    body: |
      Dear conference team,

      I know you have only just taken all this over, so I will try to be brief.

      I have been called to sit on an appeal panel on Monday 14 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Mayors in conversation"?

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - - jonas-treada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s3-3697, type, NewsItem]
  - - news-s3-3697
    - text
    - Jonas Treada is away on Monday 14 June from noon onwards.
  - [news-s3-3697, session, 3]
  id: s3-3697
  session: 3
  at: 3697.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Jonas Lindova from "Offices"? need it when I get in

      Use the answer form with the reference Q-54643, or reply with this line filled in:
      <answer task="Q-54643">...</answer>

      Noor
  facts:
  - [Q-54643, type, Task]
  - [Q-54643, about, entry.offices.13]
  - [Q-54643, asks, value]
  - [Q-54643, page, offices]
  id: s3-3719
  session: 3
  at: 3719.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 190 words before you leave? Only today's changes that affect the programme, by order of importance.

      Somebody should really write a paper about how these things get organised.

      Best,
      Imogen
  facts:
  - [b-26603, type, BriefingRequest]
  - - b-26603
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-26603, session, 3]
  id: s3-3894
  session: 3
  at: 3894.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Before my dean sees it
    body: |
      Dear conference team,

      My profile puts me at Kessock College, which I left some time ago. It should be "Northmere University".

      In haste,
      Kenji
  facts:
  - [u-82888, type, UpdateRequest]
  - [u-82888, about, profile-kenji-rookwick]
  - [u-82888, asks, affiliation]
  - [u-82888, value, Northmere University]
  id: s3-3907
  session: 3
  at: 3907.0
- role: noise
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: All fine for Counting urban carbon
    body: |
      Hello,

      I know you have only just taken all this over, so I will try to be brief.

      I thought for a moment that I had a clash with "Counting urban carbon", but it has gone away. No change needed.

      Last year's coffee was excellent, if that counts as feedback.

      Best,
      Greta
  id: s3-3947
  session: 3
  at: 3947.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Open day helpers
    body: |
      Good morning,

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      Thanks,
      Noor
  id: s3-4144
  session: 3
  at: 4144.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: lookup pls
    body: |
      need the account code for the University Press? see "Cost centres". ta

      Please quote Q-76359 on the answer form. A reply works too, in this shape:
      <answer task="Q-76359">...</answer>

      Walter
  facts:
  - [Q-76359, type, Task]
  - [Q-76359, about, entry.cost-centres.12]
  - [Q-76359, asks, value]
  - [Q-76359, page, cost-centres]
  id: s3-4480
  session: 3
  at: 4480.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s3-5034
  session: 3
  at: 5034.0
