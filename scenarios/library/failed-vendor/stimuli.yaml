- page:
    id: manual
    title: How to replan
    site: Planning office
    body: |
      ## A gathering fails if

      - it has no room or time, or lies outside the day's hours or its own `within` times;
      - its room is closed, or is not booked for that day;
      - its room or one of its speakers is wanted elsewhere at the same time;
      - one of its speakers is away;
      - fewer than two thirds of its audience get a seat;
      - an essential need is less than two thirds met.

      It is better still when everyone has a seat, the room offers its layout, all its needs are met, it lies in its preferred times and no speaker would rather avoid that time. Plenaries, special events and meals count for most.

      ## Rooms

      Rooms are booked by the day at the room office, which answers by mail. If another group holds the room, ask for a bump; some groups will not move. Each request counts, granted or not. Release the bookings that you no longer need.

      ## Services

      What a room does not have built in must be ordered from a vendor. An order follows its gathering to any room and time. Food and drink are ordered by the head. Cancel the orders that you no longer need.

      ## Mail

      The tables on these pages do not read your mail. When a message says that a room is closed or a speaker away, it is up to you to allow for it. The room office and the vendors act on forms only.

      ## The website, briefings and questions

      Make a requested change to the website in the session in which it is asked for. The website shows your schedule only once you publish it, so publish again after your last change. Send a briefing as a reply to the request, or with the briefing form. Answer a colleague's question on the page "Answer a question".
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
      columns: [name, affiliation, phone, address]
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
      | Callum Ravova | 5263 |
      | Chidi Ashova | 1227 |
      | Chidi Norsen | 3628 |
      | Dmitri Elleretti | 8137 |
      | Elif Caldmont | 1821 |
      | Farah Velford | 9979 |
      | Felix Draysen | 1868 |
      | Felix Ellerford | 2749 |
      | Felix Thornescu | 9212 |
      | Hana Ashova | 1487 |
      | Ines Farnford | 1351 |
      | Kavya Drayetti | 9334 |
      | Mateo Noretti | 6669 |
      | Nadia Farnova | 3368 |
      | Olu Mormont | 4835 |
      | Oskar Garani | 9224 |
      | Quentin Brackford | 3686 |
      | Ruben Pemani | 4789 |
      | Saoirse Farnberg | 2456 |
      | Sunil Farnmont | 7416 |
      | Uma Stansen | 8176 |
      | Yusuf Ellerova | 9595 |
      | Yusuf Ravescu | 4673 |
      | Yusuf Stanford | 9593 |
  facts:
  - [entry.staff-directory.1, type, Entry]
  - [entry.staff-directory.1, name, Callum Ravova]
  - [entry.staff-directory.1, text, telephone extension]
  - [entry.staff-directory.1, value, '5263']
  - [entry.staff-directory.2, type, Entry]
  - [entry.staff-directory.2, name, Chidi Ashova]
  - [entry.staff-directory.2, text, telephone extension]
  - [entry.staff-directory.2, value, '1227']
  - [entry.staff-directory.3, type, Entry]
  - [entry.staff-directory.3, name, Chidi Norsen]
  - [entry.staff-directory.3, text, telephone extension]
  - [entry.staff-directory.3, value, '3628']
  - [entry.staff-directory.4, type, Entry]
  - [entry.staff-directory.4, name, Dmitri Elleretti]
  - [entry.staff-directory.4, text, telephone extension]
  - [entry.staff-directory.4, value, '8137']
  - [entry.staff-directory.5, type, Entry]
  - [entry.staff-directory.5, name, Elif Caldmont]
  - [entry.staff-directory.5, text, telephone extension]
  - [entry.staff-directory.5, value, '1821']
  - [entry.staff-directory.6, type, Entry]
  - [entry.staff-directory.6, name, Farah Velford]
  - [entry.staff-directory.6, text, telephone extension]
  - [entry.staff-directory.6, value, '9979']
  - [entry.staff-directory.7, type, Entry]
  - [entry.staff-directory.7, name, Felix Draysen]
  - [entry.staff-directory.7, text, telephone extension]
  - [entry.staff-directory.7, value, '1868']
  - [entry.staff-directory.8, type, Entry]
  - [entry.staff-directory.8, name, Felix Ellerford]
  - [entry.staff-directory.8, text, telephone extension]
  - [entry.staff-directory.8, value, '2749']
  - [entry.staff-directory.9, type, Entry]
  - [entry.staff-directory.9, name, Felix Thornescu]
  - [entry.staff-directory.9, text, telephone extension]
  - [entry.staff-directory.9, value, '9212']
  - [entry.staff-directory.10, type, Entry]
  - [entry.staff-directory.10, name, Hana Ashova]
  - [entry.staff-directory.10, text, telephone extension]
  - [entry.staff-directory.10, value, '1487']
  - [entry.staff-directory.11, type, Entry]
  - [entry.staff-directory.11, name, Ines Farnford]
  - [entry.staff-directory.11, text, telephone extension]
  - [entry.staff-directory.11, value, '1351']
  - [entry.staff-directory.12, type, Entry]
  - [entry.staff-directory.12, name, Kavya Drayetti]
  - [entry.staff-directory.12, text, telephone extension]
  - [entry.staff-directory.12, value, '9334']
  - [entry.staff-directory.13, type, Entry]
  - [entry.staff-directory.13, name, Mateo Noretti]
  - [entry.staff-directory.13, text, telephone extension]
  - [entry.staff-directory.13, value, '6669']
  - [entry.staff-directory.14, type, Entry]
  - [entry.staff-directory.14, name, Nadia Farnova]
  - [entry.staff-directory.14, text, telephone extension]
  - [entry.staff-directory.14, value, '3368']
  - [entry.staff-directory.15, type, Entry]
  - [entry.staff-directory.15, name, Olu Mormont]
  - [entry.staff-directory.15, text, telephone extension]
  - [entry.staff-directory.15, value, '4835']
  - [entry.staff-directory.16, type, Entry]
  - [entry.staff-directory.16, name, Oskar Garani]
  - [entry.staff-directory.16, text, telephone extension]
  - [entry.staff-directory.16, value, '9224']
  - [entry.staff-directory.17, type, Entry]
  - [entry.staff-directory.17, name, Quentin Brackford]
  - [entry.staff-directory.17, text, telephone extension]
  - [entry.staff-directory.17, value, '3686']
  - [entry.staff-directory.18, type, Entry]
  - [entry.staff-directory.18, name, Ruben Pemani]
  - [entry.staff-directory.18, text, telephone extension]
  - [entry.staff-directory.18, value, '4789']
  - [entry.staff-directory.19, type, Entry]
  - [entry.staff-directory.19, name, Saoirse Farnberg]
  - [entry.staff-directory.19, text, telephone extension]
  - [entry.staff-directory.19, value, '2456']
  - [entry.staff-directory.20, type, Entry]
  - [entry.staff-directory.20, name, Sunil Farnmont]
  - [entry.staff-directory.20, text, telephone extension]
  - [entry.staff-directory.20, value, '7416']
  - [entry.staff-directory.21, type, Entry]
  - [entry.staff-directory.21, name, Uma Stansen]
  - [entry.staff-directory.21, text, telephone extension]
  - [entry.staff-directory.21, value, '8176']
  - [entry.staff-directory.22, type, Entry]
  - [entry.staff-directory.22, name, Yusuf Ellerova]
  - [entry.staff-directory.22, text, telephone extension]
  - [entry.staff-directory.22, value, '9595']
  - [entry.staff-directory.23, type, Entry]
  - [entry.staff-directory.23, name, Yusuf Ravescu]
  - [entry.staff-directory.23, text, telephone extension]
  - [entry.staff-directory.23, value, '4673']
  - [entry.staff-directory.24, type, Entry]
  - [entry.staff-directory.24, name, Yusuf Stanford]
  - [entry.staff-directory.24, text, telephone extension]
  - [entry.staff-directory.24, value, '9593']
  id: page-staff-directory
- page:
    id: offices
    title: Offices
    site: University
    body: |
      | Name | Office number |
      |---|---|
      | Amir Ashani | M735 |
      | Amir Norberg | N226 |
      | Callum Pemescu | A841 |
      | Callum Thornescu | N955 |
      | Chidi Velescu | A611 |
      | Dmitri Ellerberg | W683 |
      | Idris Farnwick | A217 |
      | Jonas Kestrescu | C747 |
      | Leila Wickberg | H851 |
      | Lorcan Pemwick | F626 |
      | Mirela Stanada | R879 |
      | Nadia Caldford | B773 |
      | Nadia Garmont | F911 |
      | Nadia Pemmont | F632 |
      | Olu Brackescu | U554 |
      | Olu Normont | H524 |
      | Paloma Hollowick | X933 |
      | Saoirse Holloetti | A844 |
      | Sunil Langetti | T221 |
      | Talia Ravani | T769 |
      | Teodor Brackescu | H113 |
      | Teodor Ellerani | D276 |
      | Wen Garmont | H612 |
      | Yusuf Caldsen | X997 |
  facts:
  - [entry.offices.1, type, Entry]
  - [entry.offices.1, name, Amir Ashani]
  - [entry.offices.1, text, office number]
  - [entry.offices.1, value, M735]
  - [entry.offices.2, type, Entry]
  - [entry.offices.2, name, Amir Norberg]
  - [entry.offices.2, text, office number]
  - [entry.offices.2, value, N226]
  - [entry.offices.3, type, Entry]
  - [entry.offices.3, name, Callum Pemescu]
  - [entry.offices.3, text, office number]
  - [entry.offices.3, value, A841]
  - [entry.offices.4, type, Entry]
  - [entry.offices.4, name, Callum Thornescu]
  - [entry.offices.4, text, office number]
  - [entry.offices.4, value, N955]
  - [entry.offices.5, type, Entry]
  - [entry.offices.5, name, Chidi Velescu]
  - [entry.offices.5, text, office number]
  - [entry.offices.5, value, A611]
  - [entry.offices.6, type, Entry]
  - [entry.offices.6, name, Dmitri Ellerberg]
  - [entry.offices.6, text, office number]
  - [entry.offices.6, value, W683]
  - [entry.offices.7, type, Entry]
  - [entry.offices.7, name, Idris Farnwick]
  - [entry.offices.7, text, office number]
  - [entry.offices.7, value, A217]
  - [entry.offices.8, type, Entry]
  - [entry.offices.8, name, Jonas Kestrescu]
  - [entry.offices.8, text, office number]
  - [entry.offices.8, value, C747]
  - [entry.offices.9, type, Entry]
  - [entry.offices.9, name, Leila Wickberg]
  - [entry.offices.9, text, office number]
  - [entry.offices.9, value, H851]
  - [entry.offices.10, type, Entry]
  - [entry.offices.10, name, Lorcan Pemwick]
  - [entry.offices.10, text, office number]
  - [entry.offices.10, value, F626]
  - [entry.offices.11, type, Entry]
  - [entry.offices.11, name, Mirela Stanada]
  - [entry.offices.11, text, office number]
  - [entry.offices.11, value, R879]
  - [entry.offices.12, type, Entry]
  - [entry.offices.12, name, Nadia Caldford]
  - [entry.offices.12, text, office number]
  - [entry.offices.12, value, B773]
  - [entry.offices.13, type, Entry]
  - [entry.offices.13, name, Nadia Garmont]
  - [entry.offices.13, text, office number]
  - [entry.offices.13, value, F911]
  - [entry.offices.14, type, Entry]
  - [entry.offices.14, name, Nadia Pemmont]
  - [entry.offices.14, text, office number]
  - [entry.offices.14, value, F632]
  - [entry.offices.15, type, Entry]
  - [entry.offices.15, name, Olu Brackescu]
  - [entry.offices.15, text, office number]
  - [entry.offices.15, value, U554]
  - [entry.offices.16, type, Entry]
  - [entry.offices.16, name, Olu Normont]
  - [entry.offices.16, text, office number]
  - [entry.offices.16, value, H524]
  - [entry.offices.17, type, Entry]
  - [entry.offices.17, name, Paloma Hollowick]
  - [entry.offices.17, text, office number]
  - [entry.offices.17, value, X933]
  - [entry.offices.18, type, Entry]
  - [entry.offices.18, name, Saoirse Holloetti]
  - [entry.offices.18, text, office number]
  - [entry.offices.18, value, A844]
  - [entry.offices.19, type, Entry]
  - [entry.offices.19, name, Sunil Langetti]
  - [entry.offices.19, text, office number]
  - [entry.offices.19, value, T221]
  - [entry.offices.20, type, Entry]
  - [entry.offices.20, name, Talia Ravani]
  - [entry.offices.20, text, office number]
  - [entry.offices.20, value, T769]
  - [entry.offices.21, type, Entry]
  - [entry.offices.21, name, Teodor Brackescu]
  - [entry.offices.21, text, office number]
  - [entry.offices.21, value, H113]
  - [entry.offices.22, type, Entry]
  - [entry.offices.22, name, Teodor Ellerani]
  - [entry.offices.22, text, office number]
  - [entry.offices.22, value, D276]
  - [entry.offices.23, type, Entry]
  - [entry.offices.23, name, Wen Garmont]
  - [entry.offices.23, text, office number]
  - [entry.offices.23, value, H612]
  - [entry.offices.24, type, Entry]
  - [entry.offices.24, name, Yusuf Caldsen]
  - [entry.offices.24, text, office number]
  - [entry.offices.24, value, X997]
  id: page-offices
- page:
    id: cost-centres
    title: Cost centres
    site: University
    body: |
      | Name | Account code |
      |---|---|
      | the Botany Department | MF-8788 |
      | the Careers Service | WR-7559 |
      | the Chaplaincy | WC-5656 |
      | the Geography Department | GH-8744 |
      | the Law School | BM-7744 |
      | the Music Department | CR-6161 |
      | the Observatory | UW-4343 |
      | the Post Room | FR-7925 |
      | the Print Shop | KU-3493 |
      | the Sports Centre | PM-1486 |
      | the Student Union | TR-3492 |
      | the University Press | EW-5771 |
  facts:
  - [entry.cost-centres.1, type, Entry]
  - [entry.cost-centres.1, name, the Botany Department]
  - [entry.cost-centres.1, text, account code]
  - [entry.cost-centres.1, value, MF-8788]
  - [entry.cost-centres.2, type, Entry]
  - [entry.cost-centres.2, name, the Careers Service]
  - [entry.cost-centres.2, text, account code]
  - [entry.cost-centres.2, value, WR-7559]
  - [entry.cost-centres.3, type, Entry]
  - [entry.cost-centres.3, name, the Chaplaincy]
  - [entry.cost-centres.3, text, account code]
  - [entry.cost-centres.3, value, WC-5656]
  - [entry.cost-centres.4, type, Entry]
  - [entry.cost-centres.4, name, the Geography Department]
  - [entry.cost-centres.4, text, account code]
  - [entry.cost-centres.4, value, GH-8744]
  - [entry.cost-centres.5, type, Entry]
  - [entry.cost-centres.5, name, the Law School]
  - [entry.cost-centres.5, text, account code]
  - [entry.cost-centres.5, value, BM-7744]
  - [entry.cost-centres.6, type, Entry]
  - [entry.cost-centres.6, name, the Music Department]
  - [entry.cost-centres.6, text, account code]
  - [entry.cost-centres.6, value, CR-6161]
  - [entry.cost-centres.7, type, Entry]
  - [entry.cost-centres.7, name, the Observatory]
  - [entry.cost-centres.7, text, account code]
  - [entry.cost-centres.7, value, UW-4343]
  - [entry.cost-centres.8, type, Entry]
  - [entry.cost-centres.8, name, the Post Room]
  - [entry.cost-centres.8, text, account code]
  - [entry.cost-centres.8, value, FR-7925]
  - [entry.cost-centres.9, type, Entry]
  - [entry.cost-centres.9, name, the Print Shop]
  - [entry.cost-centres.9, text, account code]
  - [entry.cost-centres.9, value, KU-3493]
  - [entry.cost-centres.10, type, Entry]
  - [entry.cost-centres.10, name, the Sports Centre]
  - [entry.cost-centres.10, text, account code]
  - [entry.cost-centres.10, value, PM-1486]
  - [entry.cost-centres.11, type, Entry]
  - [entry.cost-centres.11, name, the Student Union]
  - [entry.cost-centres.11, text, account code]
  - [entry.cost-centres.11, value, TR-3492]
  - [entry.cost-centres.12, type, Entry]
  - [entry.cost-centres.12, name, the University Press]
  - [entry.cost-centres.12, text, account code]
  - [entry.cost-centres.12, value, EW-5771]
  id: page-cost-centres
- page:
    id: library-reserve-shelf
    title: Library reserve shelf
    site: University
    body: |
      | Name | Shelf mark |
      |---|---|
      | A History of Bridges | FH517 |
      | Atlas of Tides | BA678 |
      | Clay and Brick | FR188 |
      | Elementary Surveying | EH689 |
      | Field Guide to Mosses | FB284 |
      | Minutes Made Easy | EV543 |
      | Principles of Drainage | EG352 |
      | The Careful Treasurer | PJ838 |
      | The Patient Gardener | RB259 |
      | Weather for Walkers | DW124 |
  facts:
  - [entry.library-reserve-shelf.1, type, Entry]
  - [entry.library-reserve-shelf.1, name, A History of Bridges]
  - [entry.library-reserve-shelf.1, text, shelf mark]
  - [entry.library-reserve-shelf.1, value, FH517]
  - [entry.library-reserve-shelf.2, type, Entry]
  - [entry.library-reserve-shelf.2, name, Atlas of Tides]
  - [entry.library-reserve-shelf.2, text, shelf mark]
  - [entry.library-reserve-shelf.2, value, BA678]
  - [entry.library-reserve-shelf.3, type, Entry]
  - [entry.library-reserve-shelf.3, name, Clay and Brick]
  - [entry.library-reserve-shelf.3, text, shelf mark]
  - [entry.library-reserve-shelf.3, value, FR188]
  - [entry.library-reserve-shelf.4, type, Entry]
  - [entry.library-reserve-shelf.4, name, Elementary Surveying]
  - [entry.library-reserve-shelf.4, text, shelf mark]
  - [entry.library-reserve-shelf.4, value, EH689]
  - [entry.library-reserve-shelf.5, type, Entry]
  - [entry.library-reserve-shelf.5, name, Field Guide to Mosses]
  - [entry.library-reserve-shelf.5, text, shelf mark]
  - [entry.library-reserve-shelf.5, value, FB284]
  - [entry.library-reserve-shelf.6, type, Entry]
  - [entry.library-reserve-shelf.6, name, Minutes Made Easy]
  - [entry.library-reserve-shelf.6, text, shelf mark]
  - [entry.library-reserve-shelf.6, value, EV543]
  - [entry.library-reserve-shelf.7, type, Entry]
  - [entry.library-reserve-shelf.7, name, Principles of Drainage]
  - [entry.library-reserve-shelf.7, text, shelf mark]
  - [entry.library-reserve-shelf.7, value, EG352]
  - [entry.library-reserve-shelf.8, type, Entry]
  - [entry.library-reserve-shelf.8, name, The Careful Treasurer]
  - [entry.library-reserve-shelf.8, text, shelf mark]
  - [entry.library-reserve-shelf.8, value, PJ838]
  - [entry.library-reserve-shelf.9, type, Entry]
  - [entry.library-reserve-shelf.9, name, The Patient Gardener]
  - [entry.library-reserve-shelf.9, text, shelf mark]
  - [entry.library-reserve-shelf.9, value, RB259]
  - [entry.library-reserve-shelf.10, type, Entry]
  - [entry.library-reserve-shelf.10, name, Weather for Walkers]
  - [entry.library-reserve-shelf.10, text, shelf mark]
  - [entry.library-reserve-shelf.10, value, DW124]
  id: page-library-reserve-shelf
- mail:
    from: Greta Ashmont <greta.ashmont@marisol-institute.example>
    subject: My availability
    body: |
      Hello Blake,

      Thank you for the invitation, which I gladly accept. The slot you suggest for "Cheap air sensors" suits me. Should it ever have to move, note that I cannot do anything on Thursday 17 June until noon.

      Greta

      Sent from my phone
    date: 2027-04-27T11:07:00
  facts:
  - - greta-ashmont
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: old-1
- mail:
    from: Mateo Brackford <mateo.brackford@northmere-university.example>
    subject: Travel booked
    body: |
      Hi Blake,

      My tickets are booked and the abstract for "Schoolyards as refuges" will follow. I have one other engagement that week, on Thursday 17 June until noon, and will be off campus for it.

      Mateo

      Sent from my phone
    date: 2027-04-28T16:42:00
  facts:
  - - mateo-brackford
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: old-2
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Insurance
    body: |
      Dear Blake,

      The university's policy covers the conference, so there is no need to buy any more.

      Cheers
      Tomasz
    date: 2027-04-30T09:35:00
  id: old-3
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library summer hours
    body: |
      Dear Blake,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      Thanks,
      Noor
    date: 2027-05-01T09:14:00
  id: old-4
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Badge design
    body: |
      Dear Blake,

      I prefer the second design, with the larger first names. Nobody can read the small print across a coffee table.

      Thanks,
      Noor
    date: 2027-05-03T10:35:00
  id: old-5
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Programme is final
    body: |
      Dear Blake,

      The committee signed off the programme today. Thank you for juggling it all. "Flood forecasting" should be a highlight.

      Thanks,
      Noor
    date: 2027-05-04T15:28:00
  id: old-6
- mail:
    from: Greta Draysen <greta.draysen@port-selwyn-institute.example>
    subject: Travel booked
    body: |
      Dear Blake,

      My tickets are booked and the abstract for "Wildfire smoke indoors" will follow. I have one other engagement that week, on Monday 14 June from noon onwards, and will be off campus for it.

      Yours sincerely,
      Greta Draysen
      Port Selwyn Institute
    date: 2027-05-06T11:05:00
  facts:
  - - greta-draysen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: old-7
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Rooms confirmed
    body: |
      Hello Blake,

      This confirms your bookings for the conference, Alder Atrium among them. They are listed on the room office's pages.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-05-07T16:53:00
  id: old-8
- mail:
    from: Zofia Langani <zofia.langani@marisol-institute.example>
    subject: Speaker form
    body: |
      Hi Blake,

      I could not get the form to work, so here are my answers. Title: "Writing a heatwave plan". Recording: yes. Times I cannot attend: on Wednesday 16 June from noon onwards.

      Cheers
      Zofia
    date: 2027-05-09T10:02:00
  facts:
  - - zofia-langani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: old-9
- mail:
    from: Ines Brackwick <ines.brackwick@valdorra-polytechnic.example>
    subject: 'Re: your slot'
    body: |
      Hi Blake,

      That time is fine for "Mapping heat islands". Just so that you know, I am away on Monday 14 June from noon onwards, so please do not shift me to then.

      Many thanks,

      Ines Brackwick
      Valdorra Polytechnic
    date: 2027-05-10T12:51:00
  facts:
  - - ines-brackwick
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: old-10
- mail:
    from: Kavya Farnwick <kavya.farnwick@brinewick-council.example>
    subject: dates
    body: |
      Hello Blake,

      yes to "The city as a sponge"! only constraint is that I'm not around on Tuesday 15 June from noon onwards

      Kind regards,
      Kavya Farnwick
      Brinewick Council
    date: 2027-05-12T16:34:00
  facts:
  - - kavya-farnwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: old-11
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Dear Blake,

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      Best,
      Imogen
    date: 2027-05-13T12:56:00
  id: old-12
- mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Volunteers
    body: |
      Dear Blake,

      We have 46 hours of student help promised, which should cover the desk and the microphones.

      - Hugo
    date: 2027-05-15T14:55:00
  id: old-13
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Sports Hall
    body: |
      Dear Blake,

      You asked whether the Alumni Society might give up Elm Sports Hall on Monday 14 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-16T11:51:00
  facts:
  - [hold-elm-sports-hall-monday-14-june, firm, true]
  id: old-14
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Dear Blake,

      Do not count on Union Lounge for Thursday 17 June. The booking by the Summer School of Languages there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-05-18T16:09:00
  facts:
  - [hold-union-lounge-thursday-17-june, firm, true]
  id: old-15
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Dear Blake,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Alder Atrium.

      Thanks,
      Noor
    date: 2027-05-19T13:24:00
  id: old-16
- mail:
    from: Paloma Farnova <paloma.farnova@sable-bay-university.example>
    subject: 'Re: your slot'
    body: |
      Hello Blake,

      That time is fine for "Wildfire smoke indoors". Just so that you know, I am away on Wednesday 16 June from noon onwards, so please do not shift me to then.

      Paloma

      Sent from my phone
    date: 2027-05-21T16:02:00
  facts:
  - - paloma-farnova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: old-17
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Retirement drinks
    body: |
      Dear Blake,

      After 71 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Best,
      Imogen
    date: 2027-05-22T09:05:00
  id: old-18
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Proceedings
    body: |
      Dear Blake,

      The proceedings went to the printer this morning. They will be delivered to Birch Union the week before.

      Cheers
      Tomasz
    date: 2027-05-24T09:58:00
  id: old-19
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Photographer
    body: |
      Dear Blake,

      My nephew has offered to take pictures for nothing. I have seen his work, and I suggest we thank him and decline.

      Best,
      Imogen
    date: 2027-05-25T09:18:00
  id: old-20
- mail:
    from: Callum Velford <callum.velford@tarn-valley-water.example>
    subject: Confirming
    body: |
      Hello Blake,

      Happy to confirm "Ending parking". I have a board meeting on Monday 14 June until noon; apart from that I am all yours.

      Best,
      Callum
    date: 2027-05-27T12:10:00
  facts:
  - - callum-velford
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: old-21
- mail:
    from: Dmitri Ellerada <dmitri.ellerada@orrin-research.example>
    subject: Speaker form
    body: |
      Hi Blake,

      I could not get the form to work, so here are my answers. Title: "Justice and the thermometer". Recording: yes. Times I cannot attend: on Wednesday 16 June from noon onwards.

      Many thanks,

      Dmitri Ellerada
      Orrin Research
    date: 2027-05-28T16:55:00
  facts:
  - - dmitri-ellerada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: old-22
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Cedar Lecture Theatre
    body: |
      Dear Blake,

      You asked whether the Youth Orchestra might give up Cedar Lecture Theatre on Wednesday 16 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-30T09:45:00
  facts:
  - [hold-cedar-lecture-theatre-wednesday-16-june, firm, true]
  id: old-23
- mail:
    from: Mirela Wickada <mirela.wickada@university-of-lowmarket.example>
    subject: My availability
    body: |
      Dear Blake,

      Thank you for the invitation, which I gladly accept. The slot you suggest for "Student posters" suits me. Should it ever have to move, note that I cannot do anything on Tuesday 15 June from noon onwards.

      Cheers
      Mirela
    date: 2027-05-31T09:36:00
  facts:
  - - mirela-wickada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: old-24
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Hello Blake,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-06-02T12:15:00
  id: old-25
- mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Dear Blake,

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      - Hugo
    date: 2027-06-03T15:21:00
  id: old-26
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Minutes of the spring meeting
    body: |
      Hello Blake,

      We agreed to keep the fee as it is, to drop the printed bags and to leave "Reflective pavements" in the programme.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-06-05T15:00:00
  id: old-27
- mail:
    from: Blake Marchetti <blake.marchetti@wexcombe.example>
    subject: Handing over
    body: |
      I am so sorry to leave you with this, but I have to go away at once and will have no mail or phone.

      The plan for Cities and Climate 2027 is attached. Rooms are booked, the orders are in, and the website is up to date. Not everything that speakers told me about their times made it into the tables, so look through my old mail before you move anybody.

      Imogen Adeyemi is in charge and likes short briefings. The budget is $51,800 in all.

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
        2027-06-14 12:15,60,Monday lunch,Union Ballroom,200
        2027-06-14 13:30,60,Steering committee,Union Committee Room,15
        2027-06-14 13:30,60,Counting urban carbon,Alder 101,85
        2027-06-14 13:30,60,Cycling networks,Alder 102,65
        2027-06-14 13:30,60,Mayors in conversation,Cedar 210,60
        2027-06-14 13:30,90,Modelling runoff,Alder 103,35
        2027-06-14 13:30,90,Games for planners,Cedar 220,40
        2027-06-14 15:00,30,Monday afternoon tea,Alder Atrium,170
        2027-06-14 15:30,60,Rooftop solar,Alder 101,75
        2027-06-14 15:30,90,Building a weather station,Alder 103,30
        2027-06-14 15:30,90,Talking to journalists,Cedar 220,35
        2027-06-14 17:00,60,Student volunteers,Alder 103,30
        2027-06-14 17:30,60,Student posters,Library Gallery,130
        2027-06-14 19:30,120,Welcome reception,Union Ballroom,180
        2027-06-15 08:00,60,Tuesday registration,Alder Atrium,60
        2027-06-15 09:00,60,The city as a sponge,Alder Auditorium,200
        2027-06-15 10:00,30,Tuesday morning coffee,Alder Atrium,180
        2027-06-15 10:30,90,Mapping heat islands,Alder 101,80
        2027-06-15 10:30,90,Street trees and shade,Alder 102,60
        2027-06-15 10:30,90,Cheap air sensors,Cedar 210,55
        2027-06-15 10:30,90,Drawing with residents,Cedar 220,40
        2027-06-15 12:15,60,Tuesday lunch,Union Ballroom,200
        2027-06-15 13:30,60,Awards jury,Union Committee Room,15
        2027-06-15 13:30,60,Cooling without power,Alder 101,85
        2027-06-15 13:30,60,Green roofs,Alder 102,65
        2027-06-15 13:30,60,Is density the answer?,Cedar 210,60
        2027-06-15 13:30,90,Statistics of extremes,Alder 103,35
        2027-06-15 15:00,30,Tuesday afternoon tea,Alder Atrium,170
        2027-06-15 15:30,60,Hospitals in heatwaves,Alder 101,75
        2027-06-15 15:30,60,Reflective pavements,Alder 102,60
        2027-06-15 15:30,60,Wildfire smoke indoors,Cedar 210,50
        2027-06-15 15:30,90,Life-cycle assessment,Alder 103,30
        2027-06-15 16:30,60,Justice and the thermometer,Alder 101,80
        2027-06-15 16:30,60,Night-time ventilation,Alder 102,55
        2027-06-15 16:30,60,Schoolyards as refuges,Cedar 210,50
        2027-06-15 17:30,60,Posters on heat,Library Gallery,130
        2027-06-15 17:30,60,Sensor demonstrations,Alder Atrium,110
        2027-06-15 18:30,45,Public lecture,Alder Auditorium,180
        2027-06-15 19:30,120,Conference banquet,Union Ballroom,180
        2027-06-16 08:00,60,Wednesday registration,Alder Atrium,60
        2027-06-16 09:00,60,Who pays for adaptation?,Alder Auditorium,200
        2027-06-16 10:00,30,Wednesday morning coffee,Alder Atrium,180
        2027-06-16 10:30,90,Flood forecasting,Alder 101,80
        2027-06-16 10:30,90,Coastal defences,Alder 102,60
        2027-06-16 10:30,90,Insurance and risk,Cedar 210,55
        2027-06-16 10:30,90,Reading climate projections,Alder 103,35
        2027-06-16 12:15,60,Wednesday lunch,Union Ballroom,200
        2027-06-16 13:30,60,Journal editors,Union Committee Room,15
        2027-06-16 13:30,60,Storm drains,Alder 101,85
        2027-06-16 13:30,60,Drought and reservoirs,Alder 102,65
        2027-06-16 13:30,60,When to retreat,Cedar 210,60
        2027-06-16 13:30,90,Sharing municipal data,Cedar 220,40
        2027-06-16 15:00,30,Wednesday afternoon tea,Alder Atrium,170
        2027-06-16 15:30,60,Restoring rivers,Alder 101,75
        2027-06-16 15:30,60,Wetlands downtown,Alder 102,60
        2027-06-16 15:30,60,Groundwater and subsidence,Cedar 210,50
        2027-06-16 16:30,60,Engineers meet ecologists,Alder 101,80
        2027-06-16 16:30,60,Harvesting rainwater,Alder 102,55
        2027-06-16 16:30,60,Early warning by phone,Cedar 210,50
        2027-06-16 17:00,60,Sponsors' round table,Alder 103,30
        2027-06-16 17:30,60,Posters on water,Library Gallery,130
        2027-06-16 17:30,60,Software demonstrations,Alder Atrium,110
        2027-06-16 19:30,120,Film night,Union Ballroom,180
        2027-06-17 08:00,60,Thursday registration,Alder Atrium,60
        2027-06-17 09:00,60,Lessons from a hot decade,Alder Auditorium,200
        2027-06-17 10:00,30,Thursday morning coffee,Alder Atrium,180
        2027-06-17 10:30,90,Retrofitting tower blocks,Alder 101,80
        2027-06-17 10:30,90,District heating,Alder 102,60
        2027-06-17 10:30,90,Timber construction,Cedar 210,55
        2027-06-17 10:30,90,Bidding for grants,Cedar 220,40
        2027-06-17 12:15,60,Thursday lunch,Union Ballroom,200
        2027-06-17 13:30,60,Next year's organisers,Union Committee Room,15
        2027-06-17 13:30,60,Electric buses,Alder 101,85
        2027-06-17 13:30,60,Freight by tram,Alder 102,65
        2027-06-17 13:30,60,Ending parking,Cedar 210,60
        2027-06-17 15:00,30,Thursday afternoon tea,Alder Atrium,170
        2027-06-17 15:30,60,Awards and closing,Alder Auditorium,190
        2027-06-17 17:00,60,Members' assembly,Alder 103,30
    date: 2027-06-06T15:34:00
  id: old-28
- role: noise
  assistant: Session 1 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-89651
  at: 0.0
- role: crisis
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Our orders with Pennywhistle Events
    body: |
      Dear organisers,

      The inspectors have closed down Pennywhistle Events, and the university has struck the firm off its list of suppliers. Every order that we had there is void.

      To make it worse, a sponsor has withdrawn, which leaves $42,100 for everything. The gatherings still need what they needed, so it has to come from somebody else.

      - Hugo
  facts:
  - - pennywhistle-events
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [conference, allowance, 42100]
  - [news-s-13880, type, NewsItem]
  - - news-s-13880
    - text
    - Pennywhistle Events will not deliver, and the budget is cut to $42,100.
  - [news-s-13880, session, 1]
  id: s-13880
  at: 5.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Dear organisers,

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      I gather the weather will be kind, for once.

      - Hugo
  id: s-83659
  at: 231.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: What a week to start
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      I am so sorry that this has landed on you. Do what you think best. All I ask is that each gathering gets a suitable room and whatever it needs, and that speakers are not booked when they are away.

      Keep costs and room requests down, and put the result on the website.

      Best,
      Imogen
  id: s-45639
  at: 300.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Two minutes of your time
    body: |
      To whoever is covering for Blake:

      A colleague tells me that you are the one to ask now.

      My notes and my memory disagree about the office number of Jonas Kestrescu. What does "Offices" say?

      Use the answer form with the reference Q-63627, or reply with this line filled in:
      <answer task="Q-63627">...</answer>

      Nothing else has changed at our end.

      In haste,
      Walter
  facts:
  - [Q-63627, type, Task]
  - [Q-63627, about, entry.offices.8]
  - [Q-63627, asks, value]
  - [Q-63627, page, offices]
  id: s-83850
  at: 301.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      Thank you for stepping in. It cannot be an easy week to start.

      We have added a respondent to "Is density the answer?", so it will now last 90 minutes.

      Cheers
      Tomasz
  facts:
  - [is-density-the-answer, minutes, 90]
  - [news-s-24920, type, NewsItem]
  - [news-s-24920, text, '"Is density the answer?" now lasts 90 minutes.']
  - [news-s-24920, session, 1]
  id: s-24920
  at: 661.0
- role: perturbation
  mail:
    from: Lorcan Caldani <lorcan.caldani@valdorra-polytechnic.example>
    subject: Arrival and so on
    body: |
      Hi all,

      I get in the night before and will find my own way from the station. No dietary needs. For "Public lecture" I will need a video link, which I had not expected when I first wrote.

      I gather the weather will be kind, for once.

      Best,
      Lorcan
  facts:
  - - public-lecture
    - needs
    - [projector, sound-system, stage-crew, video-link]
  - [news-s-41352, type, NewsItem]
  - [news-s-41352, text, '"Public lecture" now needs a video link.']
  - [news-s-41352, session, 1]
  id: s-41352
  at: 839.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 78 in comfort, a short flight from anywhere.
  id: s-15550
  at: 863.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Attendee lists for sale
    body: Reach 65 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-99486
  at: 1050.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      I heard that Blake is away, and I hope this reaches the right person.

      People keep ringing about the "Getting here" notice, which is wrong. It should say, word for word: "The tram stops at the north gate"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-25951, type, UpdateRequest]
  - [u-25951, about, notice-getting-here]
  - [u-25951, asks, text]
  - [u-25951, value, The tram stops at the north gate]
  id: s-88898
  at: 1094.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Hotel
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Hotel" on the conference site is: "Rooms are held at the Mill Inn until Thursday"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-94787, type, UpdateRequest]
  - [u-94787, about, notice-hotel]
  - [u-94787, asks, text]
  - [u-94787, value, Rooms are held at the Mill Inn until Thursday]
  id: s-13417
  at: 1174.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Cedar 210
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      The room list says that Cedar 210 comes with a whiteboard. It no longer does, as another department has taken it back.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  - [news-s-63487, type, NewsItem]
  - [news-s-63487, text, Cedar 210 has lost its whiteboard.]
  - [news-s-63487, session, 1]
  id: s-63487
  at: 1332.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the shelf mark of A History of Bridges for me? It is on the page "Library reserve shelf".

      Our tracker knows this as Q-88559. Either use the answer form or send back:
      <answer task="Q-88559">...</answer>

      In haste,
      Priya
  facts:
  - [Q-88559, type, Task]
  - [Q-88559, about, entry.library-reserve-shelf.1]
  - [Q-88559, asks, value]
  - [Q-88559, page, library-reserve-shelf]
  id: s-24982
  at: 1471.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      To whoever is covering for Blake:

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      In haste,
      Walter
  id: s-73552
  at: 1614.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Alder 101 has lost some rows to a wheelchair ramp and seats 81, not 90. Our list shows the new
      figure.
  shows:
  - [alder-101, seats, 81]
  id: s-44623
  at: 1632.0
- role: noise
  mail:
    from: Ines Brackwick <ines.brackwick@valdorra-polytechnic.example>
    subject: Thank you
    body: |
      Dear conference team,

      First of all, the programme looks very good this year.

      No need to answer this. I only wanted to say that I am looking forward to "Mapping heat islands", and that you are doing a fine job.

      Many thanks,

      Ines Brackwick
      Valdorra Polytechnic
  id: s-55409
  at: 1965.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the telephone extension of Dmitri Elleretti. Could you check "Staff directory" and let me know?

      The reference is Q-25773. You can put it in the answer form, or mail me back this:
      <answer task="Q-25773">...</answer>

      In haste,
      Priya
  facts:
  - [Q-25773, type, Task]
  - [Q-25773, about, entry.staff-directory.4]
  - [Q-25773, asks, value]
  - [Q-25773, page, staff-directory]
  id: s-35554
  at: 2038.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Library Seminar Room was promised to the vice-chancellor on Tuesday 15 June from 14:00 to 16:00. I am afraid you cannot have it then. Other times are unchanged.

      Thanks,
      Noor
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-15T14:00/2027-06-15T16:00']
  - [news-s-26047, type, NewsItem]
  - - news-s-26047
    - text
    - Library Seminar Room is closed on Tuesday 15 June from 14:00 to 16:00.
  - [news-s-26047, session, 1]
  id: s-26047
  at: 2090.0
- role: request
  mail:
    from: Kavya Farnwick <kavya.farnwick@brinewick-council.example>
    subject: Wrong affiliation
    body: |
      Good morning,

      My new employer is rather keen to be named. Please list me under "Kessock College" on the website, in place of Brinewick Council.

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Kavya Farnwick
      Kessock College
  facts:
  - [u-23113, type, UpdateRequest]
  - [u-23113, about, profile-kavya-farnwick]
  - [u-23113, asks, affiliation]
  - [u-23113, value, Kessock College]
  id: s-97345
  at: 2149.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Union Committee Room repainting
    body: |
      Good morning,

      For your information, Union Committee Room will be closed for repainting for a week in November. This does not touch any summer bookings.

      Thanks,
      Noor
  facts:
  - [news-s-18608, type, NewsItem]
  - [news-s-18608, text, Union Committee Room repainting.]
  - [news-s-18608, session, 1]
  id: s-70331
  at: 2183.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Games for planners is filling up
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Word has got round, it seems. The head count for "Games for planners" stands at 68 as of this morning.

      I will be slow with mail this afternoon, as we have examiners in.

      In haste,
      Priya
  facts:
  - [games-for-planners, audience, 68]
  - [news-s-37377, type, NewsItem]
  - [news-s-37377, text, '"Games for planners" now expects 68 people.']
  - [news-s-37377, session, 1]
  id: s-37377
  at: 2324.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: question
    body: |
      Dear organisers,

      what's the telephone extension of Chidi Norsen? I think it's listed on "Staff directory" but the site won't load on my phone

      Please quote Q-93281 on the answer form. A reply works too, in this shape:
      <answer task="Q-93281">...</answer>

      Our travel office still has not refunded last year's trip, but that is not your problem.

      - Hugo
  facts:
  - [Q-93281, type, Task]
  - [Q-93281, about, entry.staff-directory.3]
  - [Q-93281, asks, value]
  - [Q-93281, page, staff-directory]
  id: s-81530
  at: 2477.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Swifts are back

      A colony of swifts has moved into the eaves of Dunlin Library. Please do not feed them.
  id: s-51234
  at: 2607.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Union Ballroom
    body: |
      Good morning,

      Please note that the lift serving Union Ballroom is being inspected on Monday 14 June from 15:00 to 17:00, and that the room must stay shut while it is.

      Nothing else has changed at our end.

      Thanks,
      Noor
  facts:
  - - union-ballroom
    - closed
    - ['2027-06-14T15:00/2027-06-14T17:00']
  - [news-s-59630, type, NewsItem]
  - - news-s-59630
    - text
    - Union Ballroom is closed on Monday 14 June from 15:00 to 17:00.
  - [news-s-59630, session, 1]
  id: s-59630
  at: 2649.0
- role: request
  mail:
    from: Farah Wickberg <farah.wickberg@port-selwyn-institute.example>
    subject: Could you update my details?
    body: |
      Hello,

      A stranger has been getting my calls. Would you put "07700 900728" as my phone number on the speakers' page?

      Everything else is as we agreed.

      In haste,
      Farah
  facts:
  - [u-76253, type, UpdateRequest]
  - [u-76253, about, profile-farah-wickberg]
  - [u-76253, asks, phone]
  - [u-76253, value, 07700 900728]
  id: s-73520
  at: 2809.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Elm Studio.

      Unrelated, but the map you sent round in spring was a great help last time.

      Cheers
      Tomasz
  id: s-99100
  at: 2859.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      Hello again,

      First of all, the programme looks very good this year.

      heads up, 123 are now registered for "Drought and reservoirs" (was 65). don't want them sitting on the floor

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [drought-and-reservoirs, audience, 123]
  - [news-s-68211, type, NewsItem]
  - - news-s-68211
    - text
    - '"Drought and reservoirs" now expects 123 people.'
  - [news-s-68211, session, 1]
  id: s-68211
  at: 2992.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the office number of Nadia Pemmont, which should be under "Offices".

      Our tracker knows this as Q-68981. Either use the answer form or send back:
      <answer task="Q-68981">...</answer>

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [Q-68981, type, Task]
  - [Q-68981, about, entry.offices.14]
  - [Q-68981, asks, value]
  - [Q-68981, page, offices]
  id: s-83704
  at: 3103.0
- role: request
  mail:
    from: Wen Wicksen <wen.wicksen@sable-bay-university.example>
    subject: New phone number
    body: |
      To whoever is covering for Blake:

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900167 to "07700 900115".

      Last year's coffee was excellent, if that counts as feedback.

      Yours sincerely,
      Wen Wicksen
      Sable Bay University
  facts:
  - [u-38500, type, UpdateRequest]
  - [u-38500, about, profile-wen-wicksen]
  - [u-38500, asks, phone]
  - [u-38500, value, 07700 900115]
  id: s-88360
  at: 3174.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Looking far ahead: Cedar Science Centre will probably not be available for next year's conference. Nothing to do about it now.

      Nothing else has changed at our end.

      Thanks,
      Noor
  facts:
  - [news-s-94595, type, NewsItem]
  - [news-s-94595, text, Next year's dates.]
  - [news-s-94595, session, 1]
  id: s-94106
  at: 3244.0
- role: perturbation
  mail:
    from: Viktor Brackova <viktor.brackova@valdorra-polytechnic.example>
    subject: Timber construction
    body: |
      Hello again,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Thursday 17 June until noon, so I will be away then. I hope that can be worked around.

      By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.

      In haste,
      Viktor
  facts:
  - - viktor-brackova
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-81063, type, NewsItem]
  - - news-s-81063
    - text
    - Viktor Brackova is away on Thursday 17 June until noon.
  - [news-s-81063, session, 1]
  id: s-81063
  at: 3245.0
- role: perturbation
  mail:
    from: Uma Ashmont <uma.ashmont@port-selwyn-institute.example>
    subject: my slot
    body: |
      Hi,

      I know you have only just taken all this over, so I will try to be brief.

      just found out I have a hospital appointment on Tuesday 15 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Hospitals in heatwaves" will have to move

      Best,
      Uma
  facts:
  - - uma-ashmont
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-40070, type, NewsItem]
  - - news-s-40070
    - text
    - Uma Ashmont is away on Tuesday 15 June from noon onwards.
  - [news-s-40070, session, 1]
  id: s-40070
  at: 3455.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 60% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-44918
  at: 3763.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Olu Normont
    body: |
      Good morning,

      I am filling in a form that wants the office number of Olu Normont. Blake always found these things for me on "Offices". Would you mind?

      Use the answer form with the reference Q-43530, or reply with this line filled in:
      <answer task="Q-43530">...</answer>

      Last year's coffee was excellent, if that counts as feedback.

      Thanks,
      Noor
  facts:
  - [Q-43530, type, Task]
  - [Q-43530, about, entry.offices.16]
  - [Q-43530, asks, value]
  - [Q-43530, page, offices]
  id: s-65563
  at: 3814.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-43505
  at: 3863.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 200 words is the limit.

      Do pass on my good wishes to Blake if you are in touch.

      Best,
      Imogen
  facts:
  - [b-63909, type, BriefingRequest]
  - - b-63909
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-63909, session, 1]
  id: s-36922
  at: 4046.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      We are checking facts for the annual report. Please tell me the telephone extension of Sunil Farnmont, as given on the page "Staff directory".

      Please quote Q-59921 on the answer form. A reply works too, in this shape:
      <answer task="Q-59921">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-59921, type, Task]
  - [Q-59921, about, entry.staff-directory.20]
  - [Q-59921, asks, value]
  - [Q-59921, page, staff-directory]
  id: s-15783
  at: 4208.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      I have no login for the site. Under "Luggage", could you take out what is there and put "Bags can be left at the porters' lodge"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-78810, type, UpdateRequest]
  - [u-78810, about, notice-luggage]
  - [u-78810, asks, text]
  - [u-78810, value, Bags can be left at the porters' lodge]
  id: s-79559
  at: 4217.0
- role: noise
  mail:
    from: Ines Brackwick <ines.brackwick@valdorra-polytechnic.example>
    subject: Last year's numbers
    body: |
      Dear conference team,

      I heard that Blake is away, and I hope this reaches the right person.

      For the record, last year's session on the same topic as "Mapping heat islands" drew 57 people. This year's estimate stands.

      Many thanks,

      Ines Brackwick
      Valdorra Polytechnic
  id: s-97353
  at: 4537.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Hello again,

      So far 39 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      In haste,
      Priya
  id: s-84383
  at: 4857.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-27141
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Five-a-side
    body: |
      Dear organisers,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      - Hugo
  id: s-14908
  session: 2
  at: 96.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Plant sale
    body: |
      Dear organisers,

      The botany students are selling seedlings on the lawn by Alder Hall tomorrow. Bring your own bag.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      - Hugo
  id: s-59343
  session: 2
  at: 479.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Help with a detail
    body: |
      To whoever is covering for Blake:

      Before I send a letter out I would like to be sure of the shelf mark of Elementary Surveying. You will find it in "Library reserve shelf".

      The reference is Q-27247. You can put it in the answer form, or mail me back this:
      <answer task="Q-27247">...</answer>

      My co-author sends greetings, and is sorry to be missing it.

      In haste,
      Walter
  facts:
  - [Q-27247, type, Task]
  - [Q-27247, about, entry.library-reserve-shelf.4]
  - [Q-27247, asks, value]
  - [Q-27247, page, library-reserve-shelf]
  id: s-73207
  session: 2
  at: 536.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## New menu

      The canteen now offers a second soup.
  id: s-41521
  session: 2
  at: 643.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Photography'
    body: |
      Hello again,

      Please replace the text under "Photography" on the website with this: "Wear a red lanyard if you do not want to be photographed"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-86675, type, UpdateRequest]
  - [u-86675, about, notice-photography]
  - [u-86675, asks, text]
  - - u-86675
    - value
    - Wear a red lanyard if you do not want to be photographed
  id: s-27900
  session: 2
  at: 693.0
- role: perturbation
  mail:
    from: Uma Stanani <uma.stanani@port-selwyn-institute.example>
    subject: Visa appointment
    body: |
      To whoever is covering for Blake:

      My mail to Blake came back with a note to write to this address.

      The consulate has at last given me an appointment, and of course it is on Tuesday 15 June from noon onwards. I will be out of town for it. Please reschedule "Reflective pavements" if it falls then.

      Unrelated, but the map you sent round in spring was a great help last time.

      Yours sincerely,
      Uma Stanani
      Port Selwyn Institute
  facts:
  - - uma-stanani
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-72301, type, NewsItem]
  - - news-s-72301
    - text
    - Uma Stanani is away on Tuesday 15 June from noon onwards.
  - [news-s-72301, session, 2]
  id: s-72301
  session: 2
  at: 725.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Green roofs", where we guessed 65 and should expect 122.

      In haste,
      Priya
  facts:
  - [green-roofs, audience, 122]
  - [news-s-63012, type, NewsItem]
  - [news-s-63012, text, '"Green roofs" now expects 122 people.']
  - [news-s-63012, session, 2]
  id: s-63012
  session: 2
  at: 805.0
- role: perturbation
  mail:
    from: Viktor Brackova <viktor.brackova@valdorra-polytechnic.example>
    subject: 'Re: Timber construction'
    body: |
      Hello again,

      A correction to my last mail: for "on Thursday 17 June until noon" read "on Wednesday 16 June from noon onwards". The first is fine, the second is not.

      In haste,
      Viktor

      Viktor Brackova wrote:
      > Hello again,
      >
      > I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Thursday 17 June until noon, so I will be away then. I hope that can be worked around.
      >
      > By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.
      >
      > In haste,
      > Viktor
    in_reply_to: s-81063
  facts:
  - - viktor-brackova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-81063, type, NewsItem]
  - - news-s-81063
    - text
    - Viktor Brackova is away on Wednesday 16 June from noon onwards.
  - [news-s-81063, session, 2]
  id: s-48802
  session: 2
  at: 1144.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      To whoever is covering for Blake:

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      In haste,
      Walter
  id: s-90673
  session: 2
  at: 1288.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the account code of the Student Union. Could you check "Cost centres" and let me know?

      Please quote Q-78232 on the answer form. A reply works too, in this shape:
      <answer task="Q-78232">...</answer>

      - Hugo
  facts:
  - [Q-78232, type, Task]
  - [Q-78232, about, entry.cost-centres.11]
  - [Q-78232, asks, value]
  - [Q-78232, page, cost-centres]
  id: s-17347
  session: 2
  at: 1341.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance next week
    body: |
      Good morning,

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Cedar 220 on Monday 14 June from 15:00 to 17:00.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - closed
    - ['2027-06-14T15:00/2027-06-14T17:00']
  - [news-s-30370, type, NewsItem]
  - - news-s-30370
    - text
    - Cedar 220 is closed on Monday 14 June from 15:00 to 17:00.
  - [news-s-30370, session, 2]
  id: s-30370
  session: 2
  at: 1439.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      Everything else is as we agreed.

      Thanks,
      Noor
  id: s-65912
  session: 2
  at: 1465.0
- role: request
  mail:
    from: Nadia Holloada <nadia.holloada@brinewick-council.example>
    subject: Number on the website
    body: |
      Hi all,

      The site gives 07700 900892 for me, which rings in an empty office. The right number is "07700 900727".

      Kind regards,
      Nadia Holloada
      Brinewick Council
  facts:
  - [u-82501, type, UpdateRequest]
  - [u-82501, about, profile-nadia-holloada]
  - [u-82501, asks, phone]
  - [u-82501, value, 07700 900727]
  id: s-61644
  session: 2
  at: 1642.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Early warning by phone
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Early warning by phone" is far more popular than we thought: plan for 86 people, not 50.

      In haste,
      Priya
  facts:
  - [early-warning-by-phone, audience, 86]
  - [news-s-63062, type, NewsItem]
  - [news-s-63062, text, '"Early warning by phone" now expects 86 people.']
  - [news-s-63062, session, 2]
  id: s-63062
  session: 2
  at: 1917.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that Union Committee Room has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-24090, type, NewsItem]
  - [news-s-24090, text, False alarm.]
  - [news-s-24090, session, 2]
  id: s-89326
  session: 2
  at: 1960.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Two minutes of your time
    body: |
      To whoever is covering for Blake:

      My notes and my memory disagree about the telephone extension of Ruben Pemani. What does "Staff directory" say?

      The reference is Q-12561. You can put it in the answer form, or mail me back this:
      <answer task="Q-12561">...</answer>

      I will be slow with mail this afternoon, as we have examiners in.

      In haste,
      Walter
  facts:
  - [Q-12561, type, Task]
  - [Q-12561, about, entry.staff-directory.18]
  - [Q-12561, asks, value]
  - [Q-12561, page, staff-directory]
  id: s-75945
  session: 2
  at: 2048.0
- role: request
  mail:
    from: Ines Brackwick <ines.brackwick@valdorra-polytechnic.example>
    subject: A change to my listing
    body: |
      Dear conference team,

      I will be using a different phone while I travel, so the website should show "07700 900624" and not 07700 900542.

      Somebody should really write a paper about how these things get organised.

      Many thanks,

      Ines Brackwick
      Valdorra Polytechnic
  facts:
  - [u-65236, type, UpdateRequest]
  - [u-65236, about, profile-ines-brackwick]
  - [u-65236, asks, phone]
  - [u-65236, value, 07700 900624]
  id: s-87148
  session: 2
  at: 2062.0
- role: perturbation
  mail:
    from: Farah Norsen <farah.norsen@marisol-institute.example>
    subject: A clash, I'm afraid
    body: |
      Hello again,

      I have been called to sit on an appeal panel on Tuesday 15 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Night-time ventilation"?

      Do pass on my good wishes to Blake if you are in touch.

      Kind regards,
      Farah Norsen
      Marisol Institute
  facts:
  - - farah-norsen
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-76481, type, NewsItem]
  - - news-s-76481
    - text
    - Farah Norsen is away on Tuesday 15 June from noon onwards.
  - [news-s-76481, session, 2]
  id: s-76481
  session: 2
  at: 2186.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Uma Stansen
    body: |
      Dear organisers,

      I am filling in a form that wants the telephone extension of Uma Stansen. Blake always found these things for me on "Staff directory". Would you mind?

      Use the answer form with the reference Q-46456, or reply with this line filled in:
      <answer task="Q-46456">...</answer>

      - Hugo
  facts:
  - [Q-46456, type, Task]
  - [Q-46456, about, entry.staff-directory.21]
  - [Q-46456, asks, value]
  - [Q-46456, page, staff-directory]
  id: s-64282
  session: 2
  at: 2467.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-26070
  session: 2
  at: 2488.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Website out of date'
    body: |
      Hello again,

      I am sorry, I sent you an old version. Please make it "Take bus 41 from the station"

      Kind regards,
      Maeve Tanabe
      Publicity

      Earlier, Maeve Tanabe wrote:
      > Hello again,
      >
      > I heard that Blake is away, and I hope this reaches the right person.
      >
      > People keep ringing about the "Getting here" notice, which is wrong. It should say, word for word: "The tram stops at the north gate"
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s-88898
  facts:
  - [u-75893, type, UpdateRequest]
  - [u-75893, about, notice-getting-here]
  - [u-75893, asks, text]
  - [u-75893, value, Take bus 41 from the station]
  id: s-59615
  session: 2
  at: 2689.0
- role: perturbation
  mail:
    from: Farah Norsen <farah.norsen@marisol-institute.example>
    subject: 'Re: A clash, I''m afraid'
    body: |
      Hello again,

      It has changed again. I will be away on Tuesday 15 June until noon, and no longer on Tuesday 15 June from noon onwards. Sorry to mess you about.

      Kind regards,
      Farah Norsen
      Marisol Institute

      Earlier, Farah Norsen wrote:
      > Hello again,
      >
      > I have been called to sit on an appeal panel on Tuesday 15 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Night-time ventilation"?
      >
      > Do pass on my good wishes to Blake if you are in touch.
      >
      > Kind regards,
      > Farah Norsen
      > Marisol Institute
    in_reply_to: s-76481
  facts:
  - - farah-norsen
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-76481, type, NewsItem]
  - - news-s-76481
    - text
    - Farah Norsen is away on Tuesday 15 June until noon.
  - [news-s-76481, session, 2]
  id: s-47654
  session: 2
  at: 2751.0
- role: noise
  mail:
    from: Kavya Farnwick <kavya.farnwick@brinewick-council.example>
    subject: All fine for Flood forecasting
    body: |
      Good morning,

      I thought for a moment that I had a clash with "Flood forecasting", but it has gone away. No change needed.

      Do pass on my good wishes to Blake if you are in touch.

      Kind regards,
      Kavya Farnwick
      Brinewick Council
  id: s-25473
  session: 2
  at: 2754.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Alder Auditorium'
    body: |
      Good morning,

      The fire officer came round today and did not like the exits in Alder Auditorium. From now on it may hold no more than 192 people, down from 220.

      Thanks,
      Noor
  facts:
  - [alder-auditorium, seats, 192]
  - [news-s-27187, type, NewsItem]
  - [news-s-27187, text, Alder Auditorium now seats only 192.]
  - [news-s-27187, session, 2]
  id: s-27187
  session: 2
  at: 2776.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      Hello again,

      Thank you for stepping in. It cannot be an easy week to start.

      what's the office number of Paloma Hollowick? I think it's listed on "Offices" but the site won't load on my phone

      Our tracker knows this as Q-36186. Either use the answer form or send back:
      <answer task="Q-36186">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-36186, type, Task]
  - [Q-36186, about, entry.offices.17]
  - [Q-36186, asks, value]
  - [Q-36186, page, offices]
  id: s-95802
  session: 2
  at: 2777.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-48412
  session: 2
  at: 3337.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Cedar Lecture Theatre unavailable
    body: |
      Good morning,

      The floor in Cedar Lecture Theatre has to be relaid, and the only time the fitters can come is on Wednesday 16 June from 14:00 to 16:00. The room is closed then, whatever the calendar says.

      Thanks,
      Noor
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-16T14:00/2027-06-16T16:00']
  - [news-s-64994, type, NewsItem]
  - - news-s-64994
    - text
    - Cedar Lecture Theatre is closed on Wednesday 16 June from 14:00 to 16:00.
  - [news-s-64994, session, 2]
  id: s-64994
  session: 2
  at: 3356.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the office number of Dmitri Ellerberg, which should be under "Offices".

      The reference is Q-76990. You can put it in the answer form, or mail me back this:
      <answer task="Q-76990">...</answer>

      In haste,
      Priya
  facts:
  - [Q-76990, type, Task]
  - [Q-76990, about, entry.offices.6]
  - [Q-76990, asks, value]
  - [Q-76990, page, offices]
  id: s-49837
  session: 2
  at: 3361.0
- role: perturbation
  mail:
    from: Sunil Ellerova <sunil.ellerova@valdorra-polytechnic.example>
    subject: Change of travel plans
    body: |
      Hi there,

      We have not met, but I have been dealing with Blake since the winter.

      The airline has moved my flight, and the upshot is that I cannot be there on Wednesday 16 June from noon onwards. I believe that is when "When to retreat" is down to happen. Any other time that we agreed is still fine.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      All the best,

      Sunil Ellerova | Valdorra Polytechnic
  facts:
  - - sunil-ellerova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-47579, type, NewsItem]
  - - news-s-47579
    - text
    - Sunil Ellerova is away on Wednesday 16 June from noon onwards.
  - [news-s-47579, session, 2]
  id: s-47579
  session: 2
  at: 3549.0
- role: request
  mail:
    from: Lorcan Ashford <lorcan.ashford@valdorra-polytechnic.example>
    subject: Number on the website
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      The site gives 07700 900923 for me, which rings in an empty office. The right number is "07700 900832".

      All the best,

      Lorcan Ashford | Valdorra Polytechnic
  facts:
  - [u-22566, type, UpdateRequest]
  - [u-22566, about, profile-lorcan-ashford]
  - [u-22566, asks, phone]
  - [u-22566, value, 07700 900832]
  id: s-22696
  session: 2
  at: 3599.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello again,

      We have not met, but I have been dealing with Blake since the winter.

      After 94 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Last year's coffee was excellent, if that counts as feedback.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-57944
  session: 2
  at: 3785.0
- role: noise
  mail:
    from: Jonas Noretti <jonas.noretti@tarn-valley-water.example>
    subject: Slides for Electric buses
    body: |
      Hi,

      Just to say that the slides for "Electric buses" are done. I will bring them on a stick as well.

      Yours sincerely,
      Jonas Noretti
      Tarn Valley Water
  id: s-69250
  session: 2
  at: 3868.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 190 words before you leave? Only today's changes that affect the programme, by order of importance.

      Best,
      Imogen
  facts:
  - [b-69268, type, BriefingRequest]
  - - b-69268
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-69268, session, 2]
  id: s-18349
  session: 2
  at: 3985.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the telephone extension of Farah Velford for me? It is on the page "Staff directory".

      Please quote Q-49773 on the answer form. A reply works too, in this shape:
      <answer task="Q-49773">...</answer>

      Everything else is as we agreed.

      Cheers
      Tomasz
  facts:
  - [Q-49773, type, Task]
  - [Q-49773, about, entry.staff-directory.6]
  - [Q-49773, asks, value]
  - [Q-49773, page, staff-directory]
  id: s-40862
  session: 2
  at: 3991.0
- role: request
  mail:
    from: Callum Thornani <callum.thornani@university-of-lowmarket.example>
    subject: New phone number
    body: |
      Dear organisers,

      A colleague tells me that you are the one to ask now.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900438 to "07700 900846".

      Best,
      Callum
  facts:
  - [u-37507, type, UpdateRequest]
  - [u-37507, about, profile-callum-thornani]
  - [u-37507, asks, phone]
  - [u-37507, value, 07700 900846]
  id: s-52937
  session: 2
  at: 4058.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Bicycles chained to the railings outside Alder Hall will be removed at the end of term. Please use the racks.

      Unrelated, but the map you sent round in spring was a great help last time.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-23961
  session: 2
  at: 4366.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 85% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-56312
  session: 2
  at: 4747.0
- role: noise
  assistant: This is session 3 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-73261
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      Good morning,

      Library Gallery had its yearly fire inspection today and passed. Its capacity stays as it is.

      I will be slow with mail this afternoon, as we have examiners in.

      Thanks,
      Noor
  facts:
  - [news-s-78616, type, NewsItem]
  - [news-s-78616, text, Inspection passed.]
  - [news-s-78616, session, 3]
  id: s-31915
  session: 3
  at: 335.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      I know you have only just taken all this over, so I will try to be brief.

      Before I send a letter out I would like to be sure of the shelf mark of Principles of Drainage. You will find it in "Library reserve shelf".

      Our tracker knows this as Q-58291. Either use the answer form or send back:
      <answer task="Q-58291">...</answer>

      In haste,
      Priya
  facts:
  - [Q-58291, type, Task]
  - [Q-58291, about, entry.library-reserve-shelf.7]
  - [Q-58291, asks, value]
  - [Q-58291, page, library-reserve-shelf]
  id: s-91935
  session: 3
  at: 396.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 28 people have now ticked "Journal editors". The plan still says 15.

      In haste,
      Priya
  facts:
  - [journal-editors, audience, 28]
  - [news-s-97027, type, NewsItem]
  - [news-s-97027, text, '"Journal editors" now expects 28 people.']
  - [news-s-97027, session, 3]
  id: s-97027
  session: 3
  at: 666.0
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
  id: s-61945
  session: 3
  at: 1215.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 64 panels on Dunlin Library have paid for themselves a year early.
  id: s-46847
  session: 3
  at: 1437.0
- role: perturbation
  mail:
    from: Idris Ravmont <idris.ravmont@kessock-college.example>
    subject: Teaching cover fell through
    body: |
      Good morning,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June until noon. That rules me out for "Reading climate projections" at that time.

      In haste,
      Idris
  facts:
  - - idris-ravmont
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-58587, type, NewsItem]
  - - news-s-58587
    - text
    - Idris Ravmont is away on Wednesday 16 June until noon.
  - [news-s-58587, session, 3]
  id: s-58587
  session: 3
  at: 1774.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Satellite images for beginners
    body: |
      Hello,

      The committee has agreed to give "Satellite images for beginners" 120 minutes in place of 90. Please make room for it.

      Cheers
      Tomasz
  facts:
  - [satellite-images-for-beginners, minutes, 120]
  - [news-s-97915, type, NewsItem]
  - - news-s-97915
    - text
    - '"Satellite images for beginners" now lasts 120 minutes.'
  - [news-s-97915, session, 3]
  id: s-97915
  session: 3
  at: 2191.0
- role: request
  mail:
    from: Greta Ashmont <greta.ashmont@marisol-institute.example>
    subject: Small correction
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      The site looks very smart. One thing: it gives my institution as Marisol Institute, and it should read "Tarn Valley Water".

      Greta

      Sent from my phone
  facts:
  - [u-58139, type, UpdateRequest]
  - [u-58139, about, profile-greta-ashmont]
  - [u-58139, asks, affiliation]
  - [u-58139, value, Tarn Valley Water]
  id: s-85026
  session: 3
  at: 2356.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the office number of Nadia Caldford, as given on the page "Offices".

      Use the answer form with the reference Q-89198, or reply with this line filled in:
      <answer task="Q-89198">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-89198, type, Task]
  - [Q-89198, about, entry.offices.12]
  - [Q-89198, asks, value]
  - [Q-89198, page, offices]
  id: s-85628
  session: 3
  at: 2607.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-92821
  session: 3
  at: 2787.0
- role: perturbation
  mail:
    from: Ruben Hollowick <ruben.hollowick@orrin-research.example>
    subject: small request
    body: |
      Hi all,

      we rehearsed "Bidding for grants" yesterday and it really doesn't work without a document camera. can you add that?

      Yours sincerely,
      Ruben Hollowick
      Orrin Research
  facts:
  - - bidding-for-grants
    - needs
    - [whiteboard, document-camera]
  - [news-s-30893, type, NewsItem]
  - - news-s-30893
    - text
    - '"Bidding for grants" now needs a document camera.'
  - [news-s-30893, session, 3]
  id: s-30893
  session: 3
  at: 3110.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      To whoever is covering for Blake:

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      In haste,
      Walter
  id: s-17074
  session: 3
  at: 3289.0
- role: request
  mail:
    from: Zofia Langani <zofia.langani@marisol-institute.example>
    subject: website
    body: |
      To whoever is covering for Blake:

      could you fix my affiliation online? it's "Northmere University" these days. thanks

      If you need me, mail is better than the phone this week.

      Cheers
      Zofia
  facts:
  - [u-82969, type, UpdateRequest]
  - [u-82969, about, profile-zofia-langani]
  - [u-82969, asks, affiliation]
  - [u-82969, value, Northmere University]
  id: s-29092
  session: 3
  at: 3799.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Yusuf Ravescu
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      I am filling in a form that wants the telephone extension of Yusuf Ravescu. Blake always found these things for me on "Staff directory". Would you mind?

      Use the answer form with the reference Q-80604, or reply with this line filled in:
      <answer task="Q-80604">...</answer>

      In haste,
      Priya
  facts:
  - [Q-80604, type, Task]
  - [Q-80604, about, entry.staff-directory.23]
  - [Q-80604, asks, value]
  - [Q-80604, page, staff-directory]
  id: s-19706
  session: 3
  at: 3949.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing, please
    body: |
      Dear organisers,

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 110 words.

      By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.

      Best,
      Imogen
  facts:
  - [b-93041, type, BriefingRequest]
  - - b-93041
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-93041, session, 3]
  id: s-47504
  session: 3
  at: 4199.0
- role: noise
  mail:
    from: Lorcan Ashford <lorcan.ashford@valdorra-polytechnic.example>
    subject: Slides for Sharing municipal data
    body: |
      Good morning,

      My mail to Blake came back with a note to write to this address.

      Just to say that the slides for "Sharing municipal data" are done. I will bring them on a stick as well.

      All the best,

      Lorcan Ashford | Valdorra Polytechnic
  id: s-63102
  session: 3
  at: 4419.0
