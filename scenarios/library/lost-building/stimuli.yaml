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
  id: s-29097
  at: 0.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Fire in Alder Hall: please read'
    body: |
      To whoever is covering for Blake:

      Nobody was hurt, but an electrical fire on Sunday has left smoke damage on every floor of Alder Hall. The insurers have been round and the building stays shut until August.

      I see from our calendar that you hold Alder Auditorium, Alder Atrium, Alder 101, Alder 102 and Alder 103 for Monday 14 June to Thursday 17 June. None of that can go ahead. I wish I could offer you a like-for-like swap, but you will have to piece it together from the rest of the campus.

      In haste,
      Walter
  facts:
  - - alder-hall
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s-65711, type, NewsItem]
  - [news-s-65711, text, Alder Hall is closed for the whole conference.]
  - [news-s-65711, session, 1]
  id: s-65711
  at: 5.0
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
  id: s-72112
  at: 300.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello again,

      After 94 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-56343
  at: 364.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: the Law School
    body: |
      To whoever is covering for Blake:

      I am filling in a form that wants the account code of the Law School. Blake always found these things for me on "Cost centres". Would you mind?

      Use the answer form with the reference Q-67903, or reply with this line filled in:
      <answer task="Q-67903">...</answer>

      In haste,
      Walter
  facts:
  - [Q-67903, type, Task]
  - [Q-67903, about, entry.cost-centres.5]
  - [Q-67903, asks, value]
  - [Q-67903, page, cost-centres]
  id: s-70634
  at: 367.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Library Gallery now holds 178 people (it was 200). The list of
      rooms has been corrected.
  shows:
  - [library-gallery, seats, 178]
  id: s-68914
  at: 452.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Union Lounge repainting
    body: |
      Good morning,

      For your information, Union Lounge will be closed for repainting for a week in November. This does not touch any summer bookings.

      Nothing else has changed at our end.

      Thanks,
      Noor
  facts:
  - [news-s-45905, type, NewsItem]
  - [news-s-45905, text, Union Lounge repainting.]
  - [news-s-45905, session, 1]
  id: s-52357
  at: 688.0
- role: request
  mail:
    from: Callum Thornani <callum.thornani@university-of-lowmarket.example>
    subject: Wrong affiliation
    body: |
      Dear organisers,

      My new employer is rather keen to be named. Please list me under "Sable Bay University" on the website, in place of University of Lowmarket.

      Best,
      Callum
  facts:
  - [u-29452, type, UpdateRequest]
  - [u-29452, about, profile-callum-thornani]
  - [u-29452, asks, affiliation]
  - [u-29452, value, Sable Bay University]
  id: s-93358
  at: 719.0
- role: perturbation
  mail:
    from: Callum Thornani <callum.thornani@university-of-lowmarket.example>
    subject: Regrets
    body: |
      Dear organisers,

      My mail to Blake came back with a note to write to this address.

      It is with some embarrassment that I must ask you not to count on me on Wednesday 16 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Who pays for adaptation?" at another hour.

      Best,
      Callum
  facts:
  - - callum-thornani
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-31735, type, NewsItem]
  - - news-s-31735
    - text
    - Callum Thornani is away on Wednesday 16 June until noon.
  - [news-s-31735, session, 1]
  id: s-31735
  at: 958.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 52% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-36693
  at: 1126.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      Hello again,

      Thank you for stepping in. It cannot be an easy week to start.

      heads up, 27 are now registered for "Next year's organisers" (was 15). don't want them sitting on the floor

      In haste,
      Priya
  facts:
  - [next-years-organisers, audience, 27]
  - [news-s-92013, type, NewsItem]
  - - news-s-92013
    - text
    - '"Next year''s organisers" now expects 27 people.'
  - [news-s-92013, session, 1]
  id: s-92013
  at: 1257.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: For the annual report
    body: |
      Dear organisers,

      We are checking facts for the annual report. Please tell me the telephone extension of Mateo Noretti, as given on the page "Staff directory".

      Our tracker knows this as Q-23107. Either use the answer form or send back:
      <answer task="Q-23107">...</answer>

      - Hugo
  facts:
  - [Q-23107, type, Task]
  - [Q-23107, about, entry.staff-directory.13]
  - [Q-23107, asks, value]
  - [Q-23107, page, staff-directory]
  id: s-29051
  at: 1470.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-68362
  at: 1532.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Early warning by phone
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I have been going through the sign-up sheets. "Early warning by phone" is far more popular than we thought: plan for 88 people, not 50.

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Priya
  facts:
  - [early-warning-by-phone, audience, 88]
  - [news-s-25320, type, NewsItem]
  - [news-s-25320, text, '"Early warning by phone" now expects 88 people.']
  - [news-s-25320, session, 1]
  id: s-25320
  at: 1725.0
- role: perturbation
  mail:
    from: Callum Thornani <callum.thornani@university-of-lowmarket.example>
    subject: 'Re: Regrets'
    body: |
      Dear organisers,

      A correction to my last mail: for "on Wednesday 16 June until noon" read "on Wednesday 16 June from noon onwards". The first is fine, the second is not.

      Best,
      Callum

      Earlier, Callum Thornani wrote:
      > Dear organisers,
      >
      > My mail to Blake came back with a note to write to this address.
      >
      > It is with some embarrassment that I must ask you not to count on me on Wednesday 16 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Who pays for adaptation?" at another hour.
      >
      > Best,
      > Callum
    in_reply_to: s-31735
  facts:
  - - callum-thornani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-31735, type, NewsItem]
  - - news-s-31735
    - text
    - Callum Thornani is away on Wednesday 16 June from noon onwards.
  - [news-s-31735, session, 1]
  id: s-94639
  at: 1774.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## New menu

      The canteen now offers a second soup.
  id: s-63193
  at: 1778.0
- role: request
  mail:
    from: Ruben Hollowick <ruben.hollowick@orrin-research.example>
    subject: New phone number
    body: |
      Hi all,

      We have not met, but I have been dealing with Blake since the winter.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900474 to "07700 900537".

      Yours sincerely,
      Ruben Hollowick
      Orrin Research
  facts:
  - [u-45358, type, UpdateRequest]
  - [u-45358, about, profile-ruben-hollowick]
  - [u-45358, asks, phone]
  - [u-45358, value, 07700 900537]
  id: s-92001
  at: 1784.0
- role: request
  mail:
    from: Jonas Noretti <jonas.noretti@tarn-valley-water.example>
    subject: A change to my listing
    body: |
      Hi,

      First of all, the programme looks very good this year.

      I will be using a different phone while I travel, so the website should show "07700 900929" and not 07700 900634.

      Yours sincerely,
      Jonas Noretti
      Tarn Valley Water
  facts:
  - [u-51013, type, UpdateRequest]
  - [u-51013, about, profile-jonas-noretti]
  - [u-51013, asks, phone]
  - [u-51013, value, 07700 900929]
  id: s-26539
  at: 1990.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      To whoever is covering for Blake:

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      In haste,
      Walter
  id: s-74173
  at: 2013.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      Before I send a letter out I would like to be sure of the office number of Callum Thornescu. You will find it in "Offices".

      The reference is Q-75295. You can put it in the answer form, or mail me back this:
      <answer task="Q-75295">...</answer>

      I gather the weather will be kind, for once.

      - Hugo
  facts:
  - [Q-75295, type, Task]
  - [Q-75295, about, entry.offices.4]
  - [Q-75295, asks, value]
  - [Q-75295, page, offices]
  id: s-51209
  at: 2051.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      A colleague tells me that you are the one to ask now.

      I have somebody at the desk who wants to know the office number of Paloma Hollowick. Could you check "Offices" and let me know?

      Please quote Q-37361 on the answer form. A reply works too, in this shape:
      <answer task="Q-37361">...</answer>

      - Hugo
  facts:
  - [Q-37361, type, Task]
  - [Q-37361, about, entry.offices.17]
  - [Q-37361, asks, value]
  - [Q-37361, page, offices]
  id: s-16170
  at: 2236.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Union Committee Room
    body: |
      Good morning,

      We have a drip coming through the ceiling of Union Committee Room. The roofers will have scaffolding in there on Tuesday 15 June from 09:00 to 11:00, so please keep out for that time.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Noor
  facts:
  - - union-committee-room
    - closed
    - ['2027-06-15T09:00/2027-06-15T11:00']
  - [news-s-43932, type, NewsItem]
  - - news-s-43932
    - text
    - Union Committee Room is closed on Tuesday 15 June from 09:00 to 11:00.
  - [news-s-43932, session, 1]
  id: s-43932
  at: 2277.0
- role: noise
  mail:
    from: Uma Farnberg <uma.farnberg@halcyon-labs.example>
    subject: All fine for Opening session
    body: |
      Dear conference team,

      My mail to Blake came back with a note to write to this address.

      I thought for a moment that I had a clash with "Opening session", but it has gone away. No change needed.

      Thanks,
      Uma
  id: s-14659
  at: 2345.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Cedar 220: whiteboard out of order'
    body: |
      Good morning,

      The whiteboard in Cedar 220 died this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Everything else is as we agreed.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - equipment
    - [projector]
  - [news-s-61375, type, NewsItem]
  - [news-s-61375, text, Cedar 220 has lost its whiteboard.]
  - [news-s-61375, session, 1]
  id: s-61375
  at: 2598.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Five-a-side
    body: |
      Hello again,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      In haste,
      Priya
  id: s-97966
  at: 2599.0
- role: request
  mail:
    from: Amir Kestrford <amir.kestrford@marisol-institute.example>
    subject: Could you update my details?
    body: |
      Good morning,

      A stranger has been getting my calls. Would you put "07700 900134" as my phone number on the speakers' page?

      Cheers
      Amir
  facts:
  - [u-53527, type, UpdateRequest]
  - [u-53527, about, profile-amir-kestrford]
  - [u-53527, asks, phone]
  - [u-53527, value, 07700 900134]
  id: s-93295
  at: 2610.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Rooftop solar: length'
    body: |
      Hello,

      60 minutes was never going to be enough for "Rooftop solar". The chairs have approved 90.

      I will be slow with mail this afternoon, as we have examiners in.

      Cheers
      Tomasz
  facts:
  - [rooftop-solar, minutes, 90]
  - [news-s-29776, type, NewsItem]
  - [news-s-29776, text, '"Rooftop solar" now lasts 90 minutes.']
  - [news-s-29776, session, 1]
  id: s-29776
  at: 2819.0
- role: perturbation
  mail:
    from: Bao Caldmont <bao.caldmont@northmere-university.example>
    subject: Teaching cover fell through
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June from noon onwards. That rules me out for "Posters on water" at that time.

      Thanks,
      Bao
  facts:
  - - bao-caldmont
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-81532, type, NewsItem]
  - - news-s-81532
    - text
    - Bao Caldmont is away on Wednesday 16 June from noon onwards.
  - [news-s-81532, session, 1]
  id: s-81532
  at: 3137.0
- role: request
  mail:
    from: Ada Garova <ada.garova@university-of-lowmarket.example>
    subject: Small correction
    body: |
      Hi,

      I hope the week is treating you better than it is treating me.

      The site looks very smart. One thing: it gives my institution as University of Lowmarket, and it should read "Tarn Valley Water".

      Yours sincerely,
      Ada Garova
      Tarn Valley Water
  facts:
  - [u-32296, type, UpdateRequest]
  - [u-32296, about, profile-ada-garova]
  - [u-32296, asks, affiliation]
  - [u-32296, value, Tarn Valley Water]
  id: s-13722
  at: 3153.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      Hello again,

      what's the office number of Sunil Langetti? I think it's listed on "Offices" but the site won't load on my phone

      The reference is Q-13528. You can put it in the answer form, or mail me back this:
      <answer task="Q-13528">...</answer>

      By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.

      In haste,
      Priya
  facts:
  - [Q-13528, type, Task]
  - [Q-13528, about, entry.offices.19]
  - [Q-13528, asks, value]
  - [Q-13528, page, offices]
  id: s-80854
  at: 3164.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Hello,

      Bicycles chained to the railings outside Elm Sports Centre will be removed at the end of term. Please use the racks.

      By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.

      Cheers
      Tomasz
  id: s-76658
  at: 3168.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-89157
  at: 3448.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Union Ballroom unavailable
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The floor in Union Ballroom has to be relaid, and the only time the fitters can come is on Wednesday 16 June from 09:00 to 11:00. The room is closed then, whatever the calendar says.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - - union-ballroom
    - closed
    - ['2027-06-16T09:00/2027-06-16T11:00']
  - [news-s-18675, type, NewsItem]
  - - news-s-18675
    - text
    - Union Ballroom is closed on Wednesday 16 June from 09:00 to 11:00.
  - [news-s-18675, session, 1]
  id: s-18675
  at: 3756.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      Nothing to do with the conference, sorry. I need the telephone extension of Felix Thornescu, which should be under "Staff directory".

      Please quote Q-60407 on the answer form. A reply works too, in this shape:
      <answer task="Q-60407">...</answer>

      - Hugo
  facts:
  - [Q-60407, type, Task]
  - [Q-60407, about, entry.staff-directory.9]
  - [Q-60407, asks, value]
  - [Q-60407, page, staff-directory]
  id: s-20011
  at: 3864.0
- role: request
  mail:
    from: Mateo Velada <mateo.velada@sable-bay-university.example>
    subject: Number on the website
    body: |
      Hi there,

      The site gives 07700 900253 for me, which rings in an empty office. The right number is "07700 900858".

      Kind regards,
      Mateo Velada
      Sable Bay University
  facts:
  - [u-16556, type, UpdateRequest]
  - [u-16556, about, profile-mateo-velada]
  - [u-16556, asks, phone]
  - [u-16556, value, 07700 900858]
  id: s-12190
  at: 3998.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that Union Lounge has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-26696, type, NewsItem]
  - [news-s-26696, text, False alarm.]
  - [news-s-26696, session, 1]
  id: s-92848
  at: 4103.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 180 words before you leave? Only today's changes that affect the programme, by order of importance.

      Best,
      Imogen
  facts:
  - [b-96203, type, BriefingRequest]
  - - b-96203
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-96203, session, 1]
  id: s-10668
  at: 4194.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      My notes and my memory disagree about the telephone extension of Quentin Brackford. What does "Staff directory" say?

      Use the answer form with the reference Q-53974, or reply with this line filled in:
      <answer task="Q-53974">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-53974, type, Task]
  - [Q-53974, about, entry.staff-directory.17]
  - [Q-53974, asks, value]
  - [Q-53974, page, staff-directory]
  id: s-65438
  at: 4304.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 41 in comfort, a short flight from anywhere.
  id: s-78124
  at: 4504.0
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
  id: s-68377
  at: 5098.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-67968
  session: 2
  at: 0.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the telephone extension of Oskar Garani for me? It is on the page "Staff directory".

      Our tracker knows this as Q-64387. Either use the answer form or send back:
      <answer task="Q-64387">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [Q-64387, type, Task]
  - [Q-64387, about, entry.staff-directory.16]
  - [Q-64387, asks, value]
  - [Q-64387, page, staff-directory]
  id: s-55823
  session: 2
  at: 393.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      To whoever is covering for Blake:

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      In haste,
      Walter
  id: s-31756
  session: 2
  at: 396.0
- role: noise
  mail:
    from: Lorcan Caldani <lorcan.caldani@valdorra-polytechnic.example>
    subject: Slides for Public lecture
    body: |
      Hi all,

      Just to say that the slides for "Public lecture" are done. I will bring them on a stick as well.

      Best,
      Lorcan
  id: s-72122
  session: 2
  at: 500.0
- role: perturbation
  mail:
    from: Farah Holloberg <farah.holloberg@university-of-lowmarket.example>
    subject: One more thing for Lessons from a hot decade
    body: |
      Hi,

      I have reworked "Lessons from a hot decade" and it now depends on having a whiteboard in the room. Could you make sure that there is one?

      Kind regards,
      Farah Holloberg
      University of Lowmarket
  facts:
  - - lessons-from-a-hot-decade
    - needs
    - [projector, sound-system, stage-crew, recording, whiteboard]
  - [news-s-51074, type, NewsItem]
  - - news-s-51074
    - text
    - '"Lessons from a hot decade" now needs a whiteboard.'
  - [news-s-51074, session, 2]
  id: s-51074
  session: 2
  at: 640.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Getting here", could you take out what is there and put "Take bus 41 from the station"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-72277, type, UpdateRequest]
  - [u-72277, about, notice-getting-here]
  - [u-72277, asks, text]
  - [u-72277, value, Take bus 41 from the station]
  id: s-50934
  session: 2
  at: 756.0
- role: perturbation
  mail:
    from: Bao Caldmont <bao.caldmont@northmere-university.example>
    subject: 'Re: Teaching cover fell through'
    body: |
      Good morning,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Wednesday 16 June from noon onwards after all. The time I cannot do is on Tuesday 15 June from noon onwards.

      Thanks,
      Bao

      Bao Caldmont wrote:
      > Good morning,
      >
      > I know you have only just taken all this over, so I will try to be brief.
      >
      > The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June from noon onwards. That rules me out for "Posters on water" at that time.
      >
      > Thanks,
      > Bao
    in_reply_to: s-81532
  facts:
  - - bao-caldmont
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-81532, type, NewsItem]
  - - news-s-81532
    - text
    - Bao Caldmont is away on Tuesday 15 June from noon onwards.
  - [news-s-81532, session, 2]
  id: s-95502
  session: 2
  at: 967.0
- role: noise
  mail:
    from: Zofia Stansen <zofia.stansen@orrin-research.example>
    subject: Thank you
    body: |
      Hi all,

      No need to answer this. I only wanted to say that I am looking forward to "Sensor demonstrations", and that you are doing a fine job.

      Kind regards,
      Zofia Stansen
      Orrin Research
  id: s-70865
  session: 2
  at: 1093.0
- role: perturbation
  mail:
    from: Wen Velsen <wen.velsen@tarn-valley-water.example>
    subject: Quick question about the hotel
    body: |
      Dear organisers,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Wednesday 16 June until noon, as our funder is visiting. Please keep "Coastal defences" clear of that.

      All the best,

      Wen Velsen | Tarn Valley Water
  facts:
  - - wen-velsen
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-39455, type, NewsItem]
  - - news-s-39455
    - text
    - Wen Velsen is away on Wednesday 16 June until noon.
  - [news-s-39455, session, 2]
  id: s-39455
  session: 2
  at: 1108.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      My notes and my memory disagree about the shelf mark of Clay and Brick. What does "Library reserve shelf" say?

      The reference is Q-97321. You can put it in the answer form, or mail me back this:
      <answer task="Q-97321">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-97321, type, Task]
  - [Q-97321, about, entry.library-reserve-shelf.3]
  - [Q-97321, asks, value]
  - [Q-97321, page, library-reserve-shelf]
  id: s-67552
  session: 2
  at: 1115.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      We settled the best paper award and argued about next year. The one thing for you is that "Life-cycle assessment" grows from 90 to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [life-cycle-assessment, minutes, 120]
  - [news-s-56372, type, NewsItem]
  - [news-s-56372, text, '"Life-cycle assessment" now lasts 120 minutes.']
  - [news-s-56372, session, 2]
  id: s-56372
  session: 2
  at: 1469.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 46% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-37871
  session: 2
  at: 1477.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      To whoever is covering for Blake:

      We have not met, but I have been dealing with Blake since the winter.

      what's the telephone extension of Hana Ashova? I think it's listed on "Staff directory" but the site won't load on my phone

      Use the answer form with the reference Q-43894, or reply with this line filled in:
      <answer task="Q-43894">...</answer>

      In haste,
      Walter
  facts:
  - [Q-43894, type, Task]
  - [Q-43894, about, entry.staff-directory.10]
  - [Q-43894, asks, value]
  - [Q-43894, page, staff-directory]
  id: s-97137
  session: 2
  at: 1522.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Parking" notice, which is wrong. It should say, word for word: "Use car park F on Mill Lane"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-32537, type, UpdateRequest]
  - [u-32537, about, notice-parking]
  - [u-32537, asks, text]
  - [u-32537, value, Use car park F on Mill Lane]
  id: s-41533
  session: 2
  at: 1564.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: seats?'
    body: |
      Hello again,

      Scrap the 27 that I gave you. With the duplicates taken out, "Next year's organisers" comes to 20.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > Thank you for stepping in. It cannot be an easy week to start.
      >
      > heads up, 27 are now registered for "Next year's organisers" (was 15). don't want them sitting on the floor
      >
      > In haste,
      > Priya
    in_reply_to: s-92013
  facts:
  - [next-years-organisers, audience, 20]
  - [news-s-92013, type, NewsItem]
  - - news-s-92013
    - text
    - '"Next year''s organisers" now expects 20 people.'
  - [news-s-92013, session, 2]
  id: s-62011
  session: 2
  at: 1778.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Dear organisers,

      So far 56 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Everything else is as we agreed.

      - Hugo
  id: s-28212
  session: 2
  at: 2044.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Counting urban carbon", where we guessed 85 and should expect 157.

      In haste,
      Priya
  facts:
  - [counting-urban-carbon, audience, 157]
  - [news-s-99930, type, NewsItem]
  - [news-s-99930, text, '"Counting urban carbon" now expects 157 people.']
  - [news-s-99930, session, 2]
  id: s-99930
  session: 2
  at: 2308.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Union Lounge had its yearly fire inspection today and passed. Its capacity stays as it is.

      Thanks,
      Noor
  facts:
  - [news-s-23508, type, NewsItem]
  - [news-s-23508, text, Inspection passed.]
  - [news-s-23508, session, 2]
  id: s-35519
  session: 2
  at: 2309.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the telephone extension of Felix Ellerford, which should be under "Staff directory".

      Our tracker knows this as Q-15083. Either use the answer form or send back:
      <answer task="Q-15083">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-15083, type, Task]
  - [Q-15083, about, entry.staff-directory.8]
  - [Q-15083, asks, value]
  - [Q-15083, page, staff-directory]
  id: s-42818
  session: 2
  at: 2375.0
- role: request
  mail:
    from: Ruben Kestrescu <ruben.kestrescu@port-selwyn-institute.example>
    subject: My entry on the website
    body: |
      Dear conference team,

      I tried the office phone twice and gave up, hence the mail.

      I changed jobs in May, and the conference site still has me at Port Selwyn Institute. Could you change my affiliation to "Brinewick Council"?

      Nothing else has changed at our end.

      Kind regards,
      Ruben Kestrescu
      Brinewick Council
  facts:
  - [u-66937, type, UpdateRequest]
  - [u-66937, about, profile-ruben-kestrescu]
  - [u-66937, asks, affiliation]
  - [u-66937, value, Brinewick Council]
  id: s-60114
  session: 2
  at: 2381.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Elm Sports Hall
    body: |
      Good morning,

      I heard that Blake is away, and I hope this reaches the right person.

      Please note that the lift serving Elm Sports Hall is being inspected on Tuesday 15 June from 15:00 to 17:00, and that the room must stay shut while it is.

      Thanks,
      Noor
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-15T15:00/2027-06-15T17:00']
  - [news-s-82099, type, NewsItem]
  - - news-s-82099
    - text
    - Elm Sports Hall is closed on Tuesday 15 June from 15:00 to 17:00.
  - [news-s-82099, session, 2]
  id: s-82099
  session: 2
  at: 2443.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello,

      I have somebody at the desk who wants to know the office number of Callum Pemescu. Could you check "Offices" and let me know?

      Please quote Q-11181 on the answer form. A reply works too, in this shape:
      <answer task="Q-11181">...</answer>

      Unrelated, but the map you sent round in spring was a great help last time.

      Cheers
      Tomasz
  facts:
  - [Q-11181, type, Task]
  - [Q-11181, about, entry.offices.3]
  - [Q-11181, asks, value]
  - [Q-11181, page, offices]
  id: s-29828
  session: 2
  at: 2750.0
- role: request
  mail:
    from: Callum Thornani <callum.thornani@university-of-lowmarket.example>
    subject: 'Re: Wrong affiliation'
    body: |
      Dear organisers,

      Please disregard my earlier wording and use "Port Selwyn Institute"

      Best,
      Callum

      Earlier, Callum Thornani wrote:
      > Dear organisers,
      >
      > My new employer is rather keen to be named. Please list me under "Sable Bay University" on the website, in place of University of Lowmarket.
      >
      > Best,
      > Callum
    in_reply_to: s-93358
  facts:
  - [u-21612, type, UpdateRequest]
  - [u-21612, about, profile-callum-thornani]
  - [u-21612, asks, affiliation]
  - [u-21612, value, Port Selwyn Institute]
  id: s-19457
  session: 2
  at: 2783.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Plant sale
    body: |
      Hello again,

      Thank you for stepping in. It cannot be an easy week to start.

      The botany students are selling seedlings on the lawn by Birch Union tomorrow. Bring your own bag.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-36197
  session: 2
  at: 2942.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Steering committee", which brings it to 26. Will they fit?

      In haste,
      Priya
  facts:
  - [steering-committee, audience, 26]
  - [news-s-95795, type, NewsItem]
  - [news-s-95795, text, '"Steering committee" now expects 26 people.']
  - [news-s-95795, session, 2]
  id: s-95795
  session: 2
  at: 2978.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Attendee lists for sale
    body: Reach 77 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-21683
  session: 2
  at: 3172.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Numbers for Early warning by phone'
    body: |
      Hello again,

      Final number, I promise: 67 people at "Early warning by phone". My earlier 88 included the waiting list.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > This has been sitting in my drafts since last night, apologies.
      >
      > I have been going through the sign-up sheets. "Early warning by phone" is far more popular than we thought: plan for 88 people, not 50.
      >
      > Last year's coffee was excellent, if that counts as feedback.
      >
      > In haste,
      > Priya
    in_reply_to: s-25320
  facts:
  - [early-warning-by-phone, audience, 67]
  - [news-s-25320, type, NewsItem]
  - [news-s-25320, text, '"Early warning by phone" now expects 67 people.']
  - [news-s-25320, session, 2]
  id: s-29217
  session: 2
  at: 3307.0
- role: request
  mail:
    from: Saoirse Thornani <saoirse.thornani@tarn-valley-water.example>
    subject: Number on the website
    body: |
      Dear organisers,

      The site gives 07700 900457 for me, which rings in an empty office. The right number is "07700 900583".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Saoirse
  facts:
  - [u-78308, type, UpdateRequest]
  - [u-78308, about, profile-saoirse-thornani]
  - [u-78308, asks, phone]
  - [u-78308, value, 07700 900583]
  id: s-43292
  session: 2
  at: 3316.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      Somebody got into Cedar 210 at the weekend and made off with the whiteboard. Please plan on the room not having one.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  - [news-s-88735, type, NewsItem]
  - [news-s-88735, text, Cedar 210 has lost its whiteboard.]
  - [news-s-88735, session, 2]
  id: s-88735
  session: 2
  at: 3527.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Hello again,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      In haste,
      Priya
  id: s-74189
  session: 2
  at: 3589.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      Before I send a letter out I would like to be sure of the office number of Dmitri Ellerberg. You will find it in "Offices".

      Please quote Q-12034 on the answer form. A reply works too, in this shape:
      <answer task="Q-12034">...</answer>

      - Hugo
  facts:
  - [Q-12034, type, Task]
  - [Q-12034, about, entry.offices.6]
  - [Q-12034, asks, value]
  - [Q-12034, page, offices]
  id: s-47065
  session: 2
  at: 3599.0
- role: request
  mail:
    from: Wen Velsen <wen.velsen@tarn-valley-water.example>
    subject: website
    body: |
      Dear organisers,

      A colleague tells me that you are the one to ask now.

      could you fix my affiliation online? it's "Valdorra Polytechnic" these days. thanks

      All the best,

      Wen Velsen | Valdorra Polytechnic
  facts:
  - [u-59800, type, UpdateRequest]
  - [u-59800, about, profile-wen-velsen]
  - [u-59800, asks, affiliation]
  - [u-59800, value, Valdorra Polytechnic]
  id: s-29089
  session: 2
  at: 3916.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-30751
  session: 2
  at: 4015.0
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
  - [b-84338, type, BriefingRequest]
  - - b-84338
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-84338, session, 2]
  id: s-58066
  session: 2
  at: 4085.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the telephone extension of Farah Velford, as given on the page "Staff directory".

      Our tracker knows this as Q-31619. Either use the answer form or send back:
      <answer task="Q-31619">...</answer>

      In haste,
      Priya
  facts:
  - [Q-31619, type, Task]
  - [Q-31619, about, entry.staff-directory.6]
  - [Q-31619, asks, value]
  - [Q-31619, page, staff-directory]
  id: s-19137
  session: 2
  at: 4273.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Dunlin Library will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-77392, type, NewsItem]
  - [news-s-77392, text, Next year's dates.]
  - [news-s-77392, session, 2]
  id: s-66073
  session: 2
  at: 4412.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 95 centimetres at the weekend, their first win in a decade.
  id: s-67363
  session: 2
  at: 4466.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Choir needs tenors
    body: |
      To whoever is covering for Blake:

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      In haste,
      Walter
  id: s-71896
  session: 2
  at: 4850.0
- role: noise
  assistant: This is session 3 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-50671
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Good morning,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  id: s-54034
  session: 3
  at: 653.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I heard that Blake is away, and I hope this reaches the right person.

      I am locked out of the intranet. Could you look up the shelf mark of Field Guide to Mosses for me? It is on the page "Library reserve shelf".

      Use the answer form with the reference Q-24992, or reply with this line filled in:
      <answer task="Q-24992">...</answer>

      - Hugo
  facts:
  - [Q-24992, type, Task]
  - [Q-24992, about, entry.library-reserve-shelf.5]
  - [Q-24992, asks, value]
  - [Q-24992, page, library-reserve-shelf]
  id: s-39143
  session: 3
  at: 958.0
- role: perturbation
  mail:
    from: Dagny Stanani <dagny.stanani@kessock-college.example>
    subject: Change of travel plans
    body: |
      Hi all,

      The airline has moved my flight, and the upshot is that I cannot be there on Wednesday 16 June from noon onwards. I believe that is when "Restoring rivers" is down to happen. Any other time that we agreed is still fine.

      In haste,
      Dagny
  facts:
  - - dagny-stanani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-21217, type, NewsItem]
  - - news-s-21217
    - text
    - Dagny Stanani is away on Wednesday 16 June from noon onwards.
  - [news-s-21217, session, 3]
  id: s-21217
  session: 3
  at: 1216.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      To whoever is covering for Blake:

      I am between two meetings, so forgive any typos.

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Union Lounge.

      In haste,
      Walter
  id: s-62781
  session: 3
  at: 1330.0
- role: perturbation
  mail:
    from: Talia Morani <talia.morani@halcyon-labs.example>
    subject: my slot
    body: |
      Dear organisers,

      just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Engineers meet ecologists" will have to move

      Kind regards,
      Talia Morani
      Halcyon Labs
  facts:
  - - talia-morani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-86917, type, NewsItem]
  - - news-s-86917
    - text
    - Talia Morani is away on Wednesday 16 June from noon onwards.
  - [news-s-86917, session, 3]
  id: s-86917
  session: 3
  at: 1422.0
- role: request
  mail:
    from: Greta Drayani <greta.drayani@tarn-valley-water.example>
    subject: website
    body: |
      Good morning,

      could you fix my affiliation online? it's "Port Selwyn Institute" these days. thanks

      In haste,
      Greta
  facts:
  - [u-91790, type, UpdateRequest]
  - [u-91790, about, profile-greta-drayani]
  - [u-91790, asks, affiliation]
  - [u-91790, value, Port Selwyn Institute]
  id: s-36530
  session: 3
  at: 2062.0
- role: noise
  mail:
    from: Viktor Brackova <viktor.brackova@valdorra-polytechnic.example>
    subject: Last year's numbers
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      For the record, last year's session on the same topic as "Timber construction" drew 75 people. This year's estimate stands.

      Unrelated, but the map you sent round in spring was a great help last time.

      In haste,
      Viktor
  id: s-64099
  session: 3
  at: 2276.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: the Observatory
    body: |
      Hello,

      I am filling in a form that wants the account code of the Observatory. Blake always found these things for me on "Cost centres". Would you mind?

      The reference is Q-48495. You can put it in the answer form, or mail me back this:
      <answer task="Q-48495">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-48495, type, Task]
  - [Q-48495, about, entry.cost-centres.7]
  - [Q-48495, asks, value]
  - [Q-48495, page, cost-centres]
  id: s-56828
  session: 3
  at: 2362.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Library Seminar Room'
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      The fire officer came round today and did not like the exits in Library Seminar Room. From now on it may hold no more than 73 people, down from 80.

      Thanks,
      Noor
  facts:
  - [library-seminar-room, seats, 73]
  - [news-s-41991, type, NewsItem]
  - [news-s-41991, text, Library Seminar Room now seats only 73.]
  - [news-s-41991, session, 3]
  id: s-41991
  session: 3
  at: 2692.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Cedar Lecture Theatre was promised to the vice-chancellor on Wednesday 16 June from 10:00 to 12:00. I am afraid you cannot have it then. Other times are unchanged.

      Thanks,
      Noor
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-16T10:00/2027-06-16T12:00']
  - [news-s-37580, type, NewsItem]
  - - news-s-37580
    - text
    - Cedar Lecture Theatre is closed on Wednesday 16 June from 10:00 to 12:00.
  - [news-s-37580, session, 3]
  id: s-37580
  session: 3
  at: 3269.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-86807
  session: 3
  at: 3372.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Luggage
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Luggage" on the conference site is: "Lockers take a two-pound coin"

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-22600, type, UpdateRequest]
  - [u-22600, about, notice-luggage]
  - [u-22600, asks, text]
  - [u-22600, value, Lockers take a two-pound coin]
  id: s-52753
  session: 3
  at: 4048.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 120 words is the limit.

      If you need me, mail is better than the phone this week.

      Best,
      Imogen
  facts:
  - [b-58034, type, BriefingRequest]
  - - b-58034
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-58034, session, 3]
  id: s-78794
  session: 3
  at: 4079.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the account code of the Chaplaincy. What does "Cost centres" say?

      The reference is Q-55729. You can put it in the answer form, or mail me back this:
      <answer task="Q-55729">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-55729, type, Task]
  - [Q-55729, about, entry.cost-centres.3]
  - [Q-55729, asks, value]
  - [Q-55729, page, cost-centres]
  id: s-91465
  session: 3
  at: 4120.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Attendee lists for sale
    body: Reach 39 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-51493
  session: 3
  at: 4855.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s-29494
  session: 3
  at: 5364.0
