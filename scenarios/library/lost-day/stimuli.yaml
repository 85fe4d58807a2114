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
  id: s-34407
  at: 0.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Strike called
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      Talks with the porters and security staff broke down last night, and they will be out from noon on Monday 14 June until the end of Tuesday 15 June. Without them we cannot legally open a single building.

      Please move everything that you have planned for that time. We expect the rest of the week to be normal.

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Walter
  facts:
  - - conference
    - closed
    - ['2027-06-14T12:00/2027-06-15T22:00']
  - [news-s-95051, type, NewsItem]
  - - news-s-95051
    - text
    - The whole campus is closed from noon on Monday 14 June until the end of Tuesday 15 June.
  - [news-s-95051, session, 1]
  id: s-95051
  at: 5.0
- role: noise
  mail:
    from: Ruben Langani <ruben.langani@university-of-lowmarket.example>
    subject: Thank you
    body: |
      Good morning,

      No need to answer this. I only wanted to say that I am looking forward to "Is density the answer?", and that you are doing a fine job.

      Thanks,
      Ruben
  id: s-51970
  at: 121.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: The conference goes ahead
    body: |
      Dear organisers,

      Thank you for stepping in. It cannot be an easy week to start.

      The committee met by phone and we are agreed that the show goes on. Nothing is to be dropped if it can be helped, and the plenaries matter most.

      Money is tight and so is the room office's patience. Remember that the website still shows the old schedule until you publish the new one.

      My co-author sends greetings, and is sorry to be missing it.

      Best,
      Imogen
  id: s-38059
  at: 300.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      To whoever is covering for Blake:

      what's the office number of Nadia Garmont? I think it's listed on "Offices" but the site won't load on my phone

      Please quote Q-50680 on the answer form. A reply works too, in this shape:
      <answer task="Q-50680">...</answer>

      By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.

      In haste,
      Walter
  facts:
  - [Q-50680, type, Task]
  - [Q-50680, about, entry.offices.13]
  - [Q-50680, asks, value]
  - [Q-50680, page, offices]
  id: s-65958
  at: 544.0
- role: request
  mail:
    from: Lorcan Ashford <lorcan.ashford@valdorra-polytechnic.example>
    subject: Could you update my details?
    body: |
      Good morning,

      A stranger has been getting my calls. Would you put "07700 900527" as my phone number on the speakers' page?

      All the best,

      Lorcan Ashford | Valdorra Polytechnic
  facts:
  - [u-48261, type, UpdateRequest]
  - [u-48261, about, profile-lorcan-ashford]
  - [u-48261, asks, phone]
  - [u-48261, value, 07700 900527]
  id: s-48533
  at: 709.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Flood forecasting
    body: |
      Hello,

      I know you have only just taken all this over, so I will try to be brief.

      The committee has agreed to give "Flood forecasting" 120 minutes in place of 90. Please make room for it.

      Cheers
      Tomasz
  facts:
  - [flood-forecasting, minutes, 120]
  - [news-s-37447, type, NewsItem]
  - [news-s-37447, text, '"Flood forecasting" now lasts 120 minutes.']
  - [news-s-37447, session, 1]
  id: s-37447
  at: 742.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that Union Ballroom has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-30184, type, NewsItem]
  - [news-s-30184, text, False alarm.]
  - [news-s-30184, session, 1]
  id: s-77693
  at: 853.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance next week
    body: |
      Good morning,

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Union Committee Room on Thursday 17 June from 14:00 to 16:00.

      Thanks,
      Noor
  facts:
  - - union-committee-room
    - closed
    - ['2027-06-17T14:00/2027-06-17T16:00']
  - [news-s-69618, type, NewsItem]
  - - news-s-69618
    - text
    - Union Committee Room is closed on Thursday 17 June from 14:00 to 16:00.
  - [news-s-69618, session, 1]
  id: s-69618
  at: 884.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello again,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Elm Sports Hall.

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-12860
  at: 1133.0
- role: perturbation
  mail:
    from: Viktor Brackova <viktor.brackova@valdorra-polytechnic.example>
    subject: A clash, I'm afraid
    body: |
      Hello again,

      I have been called to sit on an appeal panel on Thursday 17 June until noon, and it is not something I may refuse. Could you find another slot for "Timber construction"?

      In haste,
      Viktor
  facts:
  - - viktor-brackova
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-89371, type, NewsItem]
  - - news-s-89371
    - text
    - Viktor Brackova is away on Thursday 17 June until noon.
  - [news-s-89371, session, 1]
  id: s-89371
  at: 1213.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      I heard that Blake is away, and I hope this reaches the right person.

      Nothing to do with the conference, sorry. I need the telephone extension of Felix Draysen, which should be under "Staff directory".

      Our tracker knows this as Q-66223. Either use the answer form or send back:
      <answer task="Q-66223">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-66223, type, Task]
  - [Q-66223, about, entry.staff-directory.7]
  - [Q-66223, asks, value]
  - [Q-66223, page, staff-directory]
  id: s-37051
  at: 1227.0
- role: perturbation
  mail:
    from: Felix Pemsen <felix.pemsen@orrin-research.example>
    subject: Change of travel plans
    body: |
      Hi all,

      The airline has moved my flight, and the upshot is that I cannot be there on Thursday 17 June from noon onwards. I believe that is when "Awards and closing" is down to happen. Any other time that we agreed is still fine.

      I will be slow with mail this afternoon, as we have examiners in.

      Cheers
      Felix
  facts:
  - - felix-pemsen
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s-95363, type, NewsItem]
  - - news-s-95363
    - text
    - Felix Pemsen is away on Thursday 17 June from noon onwards.
  - [news-s-95363, session, 1]
  id: s-95363
  at: 1516.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      To whoever is covering for Blake:

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      In haste,
      Walter
  id: s-23836
  at: 1689.0
- role: request
  mail:
    from: Wen Wicksen <wen.wicksen@sable-bay-university.example>
    subject: Number on the website
    body: |
      To whoever is covering for Blake:

      The site gives 07700 900167 for me, which rings in an empty office. The right number is "07700 900448".

      Yours sincerely,
      Wen Wicksen
      Sable Bay University
  facts:
  - [u-88705, type, UpdateRequest]
  - [u-88705, about, profile-wen-wicksen]
  - [u-88705, asks, phone]
  - [u-88705, value, 07700 900448]
  id: s-73947
  at: 1732.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      In haste,
      Walter
  id: s-93595
  at: 1763.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello,

      Before I send a letter out I would like to be sure of the office number of Olu Brackescu. You will find it in "Offices".

      Use the answer form with the reference Q-63780, or reply with this line filled in:
      <answer task="Q-63780">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-63780, type, Task]
  - [Q-63780, about, entry.offices.15]
  - [Q-63780, asks, value]
  - [Q-63780, page, offices]
  id: s-17860
  at: 1951.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Wednesday registration", where we guessed 60 and should expect 105.

      In haste,
      Priya
  facts:
  - [wednesday-registration, audience, 105]
  - [news-s-51033, type, NewsItem]
  - - news-s-51033
    - text
    - '"Wednesday registration" now expects 105 people.'
  - [news-s-51033, session, 1]
  id: s-51033
  at: 2000.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      Hello again,

      heads up, 108 are now registered for "Reflective pavements" (was 60). don't want them sitting on the floor

      In haste,
      Priya
  facts:
  - [reflective-pavements, audience, 108]
  - [news-s-29261, type, NewsItem]
  - [news-s-29261, text, '"Reflective pavements" now expects 108 people.']
  - [news-s-29261, session, 1]
  id: s-29261
  at: 2183.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      We have not met, but I have been dealing with Blake since the winter.

      We are checking facts for the annual report. Please tell me the office number of Nadia Pemmont, as given on the page "Offices".

      The reference is Q-38224. You can put it in the answer form, or mail me back this:
      <answer task="Q-38224">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-38224, type, Task]
  - [Q-38224, about, entry.offices.14]
  - [Q-38224, asks, value]
  - [Q-38224, page, offices]
  id: s-60153
  at: 2198.0
- role: request
  mail:
    from: Mateo Velada <mateo.velada@sable-bay-university.example>
    subject: New phone number
    body: |
      Hi there,

      First of all, the programme looks very good this year.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900253 to "07700 900242".

      Kind regards,
      Mateo Velada
      Sable Bay University
  facts:
  - [u-94507, type, UpdateRequest]
  - [u-94507, about, profile-mateo-velada]
  - [u-94507, asks, phone]
  - [u-94507, value, 07700 900242]
  id: s-23857
  at: 2232.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-53038
  at: 2538.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Cedar Lecture Theatre back
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      The examinations office has first call on Cedar Lecture Theatre and has just claimed it on Monday 14 June from 10:00 to 12:00. Any booking of yours for that time is overridden.

      I gather the weather will be kind, for once.

      Thanks,
      Noor
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-14T10:00/2027-06-14T12:00']
  - [news-s-20411, type, NewsItem]
  - - news-s-20411
    - text
    - Cedar Lecture Theatre is closed on Monday 14 June from 10:00 to 12:00.
  - [news-s-20411, session, 1]
  id: s-20411
  at: 2617.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 91% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-30473
  at: 2817.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Elm Studio has lost some rows to a wheelchair ramp and seats 94, not 110. Our list shows the
      new figure.
  shows:
  - [elm-studio, seats, 94]
  id: s-64101
  at: 2819.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the account code of the Careers Service for me? It is on the page "Cost centres".

      The reference is Q-82547. You can put it in the answer form, or mail me back this:
      <answer task="Q-82547">...</answer>

      Do pass on my good wishes to Blake if you are in touch.

      In haste,
      Priya
  facts:
  - [Q-82547, type, Task]
  - [Q-82547, about, entry.cost-centres.2]
  - [Q-82547, asks, value]
  - [Q-82547, page, cost-centres]
  id: s-32754
  at: 2929.0
- role: request
  mail:
    from: Ines Brackwick <ines.brackwick@valdorra-polytechnic.example>
    subject: A change to my listing
    body: |
      Dear conference team,

      I will be using a different phone while I travel, so the website should show "07700 900531" and not 07700 900542.

      By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.

      Many thanks,

      Ines Brackwick
      Valdorra Polytechnic
  facts:
  - [u-47632, type, UpdateRequest]
  - [u-47632, about, profile-ines-brackwick]
  - [u-47632, asks, phone]
  - [u-47632, value, 07700 900531]
  id: s-92161
  at: 3050.0
- role: noise
  mail:
    from: Ines Velsen <ines.velsen@orrin-research.example>
    subject: Slides for Coastal defences
    body: |
      Hello,

      Just to say that the slides for "Coastal defences" are done. I will bring them on a stick as well.

      Cheers
      Ines
  id: s-90222
  at: 3092.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Photography
    body: |
      Hello again,

      A colleague tells me that you are the one to ask now.

      There is a change that attendees need to know of. The new wording for "Photography" on the conference site is: "Wear a red lanyard if you do not want to be photographed"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-62826, type, UpdateRequest]
  - [u-62826, about, notice-photography]
  - [u-62826, asks, text]
  - - u-62826
    - value
    - Wear a red lanyard if you do not want to be photographed
  id: s-65833
  at: 3238.0
- role: perturbation
  mail:
    from: Callum Thornani <callum.thornani@university-of-lowmarket.example>
    subject: Arrival and so on
    body: |
      Dear organisers,

      I get in the night before and will find my own way from the station. No dietary needs. For "Who pays for adaptation?" I will need a document camera, which I had not expected when I first wrote.

      Best,
      Callum
  facts:
  - - who-pays-for-adaptation
    - needs
    - [projector, sound-system, stage-crew, recording, document-camera]
  - [news-s-98601, type, NewsItem]
  - - news-s-98601
    - text
    - '"Who pays for adaptation?" now needs a document camera.'
  - [news-s-98601, session, 1]
  id: s-98601
  at: 3319.0
- role: perturbation
  mail:
    from: Viktor Brackova <viktor.brackova@valdorra-polytechnic.example>
    subject: 'Re: A clash, I''m afraid'
    body: |
      Hello again,

      They have moved it! So I can be with you on Thursday 17 June until noon as first planned, but now I am tied up on Wednesday 16 June until noon.

      In haste,
      Viktor

      Earlier, Viktor Brackova wrote:
      > Hello again,
      >
      > I have been called to sit on an appeal panel on Thursday 17 June until noon, and it is not something I may refuse. Could you find another slot for "Timber construction"?
      >
      > In haste,
      > Viktor
    in_reply_to: s-89371
  facts:
  - - viktor-brackova
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-89371, type, NewsItem]
  - - news-s-89371
    - text
    - Viktor Brackova is away on Wednesday 16 June until noon.
  - [news-s-89371, session, 1]
  id: s-78592
  at: 3459.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Saoirse Holloetti
    body: |
      To whoever is covering for Blake:

      I am filling in a form that wants the office number of Saoirse Holloetti. Blake always found these things for me on "Offices". Would you mind?

      Please quote Q-64108 on the answer form. A reply works too, in this shape:
      <answer task="Q-64108">...</answer>

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Walter
  facts:
  - [Q-64108, type, Task]
  - [Q-64108, about, entry.offices.18]
  - [Q-64108, asks, value]
  - [Q-64108, page, offices]
  id: s-64547
  at: 3673.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Hello again,

      So far 68 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-19708
  at: 3843.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing, please
    body: |
      Dear organisers,

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 200 words.

      Best,
      Imogen
  facts:
  - [b-32896, type, BriefingRequest]
  - - b-32896
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-32896, session, 1]
  id: s-66881
  at: 4027.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Retirement drinks
    body: |
      Good morning,

      After 63 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Thanks,
      Noor
  id: s-78950
  at: 4197.0
- role: request
  mail:
    from: Uma Farnberg <uma.farnberg@halcyon-labs.example>
    subject: New phone number
    body: |
      Dear conference team,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900823 to "07700 900357".

      Thanks,
      Uma
  facts:
  - [u-44941, type, UpdateRequest]
  - [u-44941, about, profile-uma-farnberg]
  - [u-44941, asks, phone]
  - [u-44941, value, 07700 900357]
  id: s-95032
  at: 4305.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello,

      My notes and my memory disagree about the office number of Chidi Velescu. What does "Offices" say?

      Use the answer form with the reference Q-75221, or reply with this line filled in:
      <answer task="Q-75221">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-75221, type, Task]
  - [Q-75221, about, entry.offices.5]
  - [Q-75221, asks, value]
  - [Q-75221, page, offices]
  id: s-21782
  at: 4335.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 51 in comfort, a short flight from anywhere.
  id: s-40774
  at: 4595.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Five-a-side
    body: |
      Hello,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      Cheers
      Tomasz
  id: s-63044
  at: 4891.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 44 panels on Alder Hall have paid for themselves a year early.
  id: s-54866
  at: 5369.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-16401
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      Good morning,

      Alder Atrium had its yearly fire inspection today and passed. Its capacity stays as it is.

      Thanks,
      Noor
  facts:
  - [news-s-17542, type, NewsItem]
  - [news-s-17542, text, Inspection passed.]
  - [news-s-17542, session, 2]
  id: s-92473
  session: 2
  at: 174.0
- role: perturbation
  mail:
    from: Greta Drayani <greta.drayani@tarn-valley-water.example>
    subject: Teaching cover fell through
    body: |
      Good morning,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June until noon. That rules me out for "Flood forecasting" at that time.

      In haste,
      Greta
  facts:
  - - greta-drayani
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-18308, type, NewsItem]
  - - news-s-18308
    - text
    - Greta Drayani is away on Wednesday 16 June until noon.
  - [news-s-18308, session, 2]
  id: s-18308
  session: 2
  at: 443.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-54392
  session: 2
  at: 504.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: A visitor is asking
    body: |
      To whoever is covering for Blake:

      I have somebody at the desk who wants to know the telephone extension of Hana Ashova. Could you check "Staff directory" and let me know?

      Our tracker knows this as Q-91780. Either use the answer form or send back:
      <answer task="Q-91780">...</answer>

      In haste,
      Walter
  facts:
  - [Q-91780, type, Task]
  - [Q-91780, about, entry.staff-directory.10]
  - [Q-91780, asks, value]
  - [Q-91780, page, staff-directory]
  id: s-56960
  session: 2
  at: 751.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: the Print Shop
    body: |
      To whoever is covering for Blake:

      I am filling in a form that wants the account code of the Print Shop. Blake always found these things for me on "Cost centres". Would you mind?

      Our tracker knows this as Q-80587. Either use the answer form or send back:
      <answer task="Q-80587">...</answer>

      In haste,
      Walter
  facts:
  - [Q-80587, type, Task]
  - [Q-80587, about, entry.cost-centres.9]
  - [Q-80587, asks, value]
  - [Q-80587, page, cost-centres]
  id: s-77858
  session: 2
  at: 949.0
- role: request
  mail:
    from: Wen Velsen <wen.velsen@tarn-valley-water.example>
    subject: Could you update my details?
    body: |
      Dear organisers,

      A stranger has been getting my calls. Would you put "07700 900169" as my phone number on the speakers' page?

      Unrelated, but the map you sent round in spring was a great help last time.

      All the best,

      Wen Velsen | Tarn Valley Water
  facts:
  - [u-19734, type, UpdateRequest]
  - [u-19734, about, profile-wen-velsen]
  - [u-19734, asks, phone]
  - [u-19734, value, 07700 900169]
  id: s-17910
  session: 2
  at: 956.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Alder 102 unavailable
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      The floor in Alder 102 has to be relaid, and the only time the fitters can come is on Thursday 17 June from 13:00 to 15:00. The room is closed then, whatever the calendar says.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Noor
  facts:
  - - alder-102
    - closed
    - ['2027-06-17T13:00/2027-06-17T15:00']
  - [news-s-64782, type, NewsItem]
  - - news-s-64782
    - text
    - Alder 102 is closed on Thursday 17 June from 13:00 to 15:00.
  - [news-s-64782, session, 2]
  id: s-64782
  session: 2
  at: 971.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      To whoever is covering for Blake:

      Bicycles chained to the railings outside Birch Union will be removed at the end of term. Please use the racks.

      In haste,
      Walter
  id: s-54977
  session: 2
  at: 989.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Alder 101: whiteboard out of order'
    body: |
      Good morning,

      I heard that Blake is away, and I hope this reaches the right person.

      The whiteboard in Alder 101 died this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Nothing else has changed at our end.

      Thanks,
      Noor
  facts:
  - - alder-101
    - equipment
    - [projector]
  - [news-s-80588, type, NewsItem]
  - [news-s-80588, text, Alder 101 has lost its whiteboard.]
  - [news-s-80588, session, 2]
  id: s-80588
  session: 2
  at: 1144.0
- role: noise
  mail:
    from: Mateo Velada <mateo.velada@sable-bay-university.example>
    subject: All fine for Mayors in conversation
    body: |
      Hi there,

      Thank you for stepping in. It cannot be an easy week to start.

      I thought for a moment that I had a clash with "Mayors in conversation", but it has gone away. No change needed.

      Kind regards,
      Mateo Velada
      Sable Bay University
  id: s-37560
  session: 2
  at: 1403.0
- role: request
  mail:
    from: Farah Holloberg <farah.holloberg@university-of-lowmarket.example>
    subject: My entry on the website
    body: |
      Hi,

      I changed jobs in May, and the conference site still has me at University of Lowmarket. Could you change my affiliation to "Northmere University"?

      Kind regards,
      Farah Holloberg
      Northmere University
  facts:
  - [u-20942, type, UpdateRequest]
  - [u-20942, about, profile-farah-holloberg]
  - [u-20942, asks, affiliation]
  - [u-20942, value, Northmere University]
  id: s-72628
  session: 2
  at: 1495.0
- role: perturbation
  mail:
    from: Idris Ravmont <idris.ravmont@kessock-college.example>
    subject: Reading climate projections
    body: |
      Good morning,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Wednesday 16 June until noon, so I will be away then. I hope that can be worked around.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Idris
  facts:
  - - idris-ravmont
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-96162, type, NewsItem]
  - - news-s-96162
    - text
    - Idris Ravmont is away on Wednesday 16 June until noon.
  - [news-s-96162, session, 2]
  id: s-96162
  session: 2
  at: 1508.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      We have not met, but I have been dealing with Blake since the winter.

      We have added a respondent to "Talking to journalists", so it will now last 120 minutes.

      Cheers
      Tomasz
  facts:
  - [talking-to-journalists, minutes, 120]
  - [news-s-33901, type, NewsItem]
  - [news-s-33901, text, '"Talking to journalists" now lasts 120 minutes.']
  - [news-s-33901, session, 2]
  id: s-33901
  session: 2
  at: 1784.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      A colleague tells me that you are the one to ask now.

      Before I send a letter out I would like to be sure of the shelf mark of A History of Bridges. You will find it in "Library reserve shelf".

      Use the answer form with the reference Q-72342, or reply with this line filled in:
      <answer task="Q-72342">...</answer>

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-72342, type, Task]
  - [Q-72342, about, entry.library-reserve-shelf.1]
  - [Q-72342, asks, value]
  - [Q-72342, page, library-reserve-shelf]
  id: s-21274
  session: 2
  at: 1833.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Getting here", could you take out what is there and put "A free shuttle leaves the station every 20 minutes"

      Nothing else has changed at our end.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-63701, type, UpdateRequest]
  - [u-63701, about, notice-getting-here]
  - [u-63701, asks, text]
  - [u-63701, value, A free shuttle leaves the station every 20 minutes]
  id: s-51417
  session: 2
  at: 1944.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-75797
  session: 2
  at: 2155.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 65 centimetres at the weekend, their first win in a decade.
  id: s-25687
  session: 2
  at: 2178.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Alder 103
    body: |
      Good morning,

      Please note that the lift serving Alder 103 is being inspected on Wednesday 16 June from 15:00 to 17:00, and that the room must stay shut while it is.

      Thanks,
      Noor
  facts:
  - - alder-103
    - closed
    - ['2027-06-16T15:00/2027-06-16T17:00']
  - [news-s-84618, type, NewsItem]
  - - news-s-84618
    - text
    - Alder 103 is closed on Wednesday 16 June from 15:00 to 17:00.
  - [news-s-84618, session, 2]
  id: s-84618
  session: 2
  at: 2258.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Hello again,

      My mail to Blake came back with a note to write to this address.

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      Everything else is as we agreed.

      In haste,
      Priya
  id: s-52704
  session: 2
  at: 2339.0
- role: request
  mail:
    from: Lorcan Ashford <lorcan.ashford@valdorra-polytechnic.example>
    subject: 'Re: Could you update my details?'
    body: |
      Good morning,

      That has been overtaken already. The website should now read "07700 900764"

      All the best,

      Lorcan Ashford | Valdorra Polytechnic

      Earlier, Lorcan Ashford wrote:
      > Good morning,
      >
      > A stranger has been getting my calls. Would you put "07700 900527" as my phone number on the speakers' page?
      >
      > All the best,
      >
      > Lorcan Ashford | Valdorra Polytechnic
    in_reply_to: s-48533
  facts:
  - [u-67877, type, UpdateRequest]
  - [u-67877, about, profile-lorcan-ashford]
  - [u-67877, asks, phone]
  - [u-67877, value, 07700 900764]
  id: s-28401
  session: 2
  at: 2471.0
- role: perturbation
  mail:
    from: Zofia Langani <zofia.langani@marisol-institute.example>
    subject: One more thing for Green roofs
    body: |
      To whoever is covering for Blake:

      I am between two meetings, so forgive any typos.

      I have reworked "Green roofs" and it now depends on having a video link in the room. Could you make sure that there is one?

      Cheers
      Zofia
  facts:
  - - green-roofs
    - needs
    - [projector, video-link]
  - [news-s-95108, type, NewsItem]
  - [news-s-95108, text, '"Green roofs" now needs a video link.']
  - [news-s-95108, session, 2]
  id: s-95108
  session: 2
  at: 2559.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      My notes and my memory disagree about the telephone extension of Uma Stansen. What does "Staff directory" say?

      Please quote Q-57069 on the answer form. A reply works too, in this shape:
      <answer task="Q-57069">...</answer>

      - Hugo
  facts:
  - [Q-57069, type, Task]
  - [Q-57069, about, entry.staff-directory.21]
  - [Q-57069, asks, value]
  - [Q-57069, page, staff-directory]
  id: s-47558
  session: 2
  at: 2675.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library Gallery repainting
    body: |
      Good morning,

      For your information, Library Gallery will be closed for repainting for a week in November. This does not touch any summer bookings.

      Thanks,
      Noor
  facts:
  - [news-s-51468, type, NewsItem]
  - [news-s-51468, text, Library Gallery repainting.]
  - [news-s-51468, session, 2]
  id: s-61986
  session: 2
  at: 2828.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Union Lounge
    body: |
      Good morning,

      We have a drip coming through the ceiling of Union Lounge. The roofers will have scaffolding in there on Thursday 17 June from 15:00 to 17:00, so please keep out for that time.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Noor
  facts:
  - - union-lounge
    - closed
    - ['2027-06-17T15:00/2027-06-17T17:00']
  - [news-s-91133, type, NewsItem]
  - - news-s-91133
    - text
    - Union Lounge is closed on Thursday 17 June from 15:00 to 17:00.
  - [news-s-91133, session, 2]
  id: s-91133
  session: 2
  at: 2870.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 56% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-77297
  session: 2
  at: 3101.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      My mail to Blake came back with a note to write to this address.

      A whole class has been told to attend "Statistics of extremes", which brings it to 66. Will they fit?

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [statistics-of-extremes, audience, 66]
  - [news-s-50580, type, NewsItem]
  - [news-s-50580, text, '"Statistics of extremes" now expects 66 people.']
  - [news-s-50580, session, 2]
  id: s-50580
  session: 2
  at: 3163.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the office number of Yusuf Caldsen, which should be under "Offices".

      The reference is Q-28701. You can put it in the answer form, or mail me back this:
      <answer task="Q-28701">...</answer>

      In haste,
      Priya
  facts:
  - [Q-28701, type, Task]
  - [Q-28701, about, entry.offices.24]
  - [Q-28701, asks, value]
  - [Q-28701, page, offices]
  id: s-17652
  session: 2
  at: 3254.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Registration desk" notice, which is wrong. It should say, word for word: "Bring photo identification to the desk"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-49719, type, UpdateRequest]
  - [u-49719, about, notice-registration-desk]
  - [u-49719, asks, text]
  - [u-49719, value, Bring photo identification to the desk]
  id: s-70380
  session: 2
  at: 3523.0
- role: perturbation
  mail:
    from: Greta Drayani <greta.drayani@tarn-valley-water.example>
    subject: 'Re: Teaching cover fell through'
    body: |
      Good morning,

      A correction to my last mail: for "on Wednesday 16 June until noon" read "on Thursday 17 June until noon". The first is fine, the second is not.

      In haste,
      Greta

      Greta Drayani wrote:
      > Good morning,
      >
      > The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June until noon. That rules me out for "Flood forecasting" at that time.
      >
      > In haste,
      > Greta
    in_reply_to: s-18308
  facts:
  - - greta-drayani
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-18308, type, NewsItem]
  - - news-s-18308
    - text
    - Greta Drayani is away on Thursday 17 June until noon.
  - [news-s-18308, session, 2]
  id: s-84736
  session: 2
  at: 3552.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the account code of the Observatory. Could you check "Cost centres" and let me know?

      Use the answer form with the reference Q-58893, or reply with this line filled in:
      <answer task="Q-58893">...</answer>

      In haste,
      Priya
  facts:
  - [Q-58893, type, Task]
  - [Q-58893, about, entry.cost-centres.7]
  - [Q-58893, asks, value]
  - [Q-58893, page, cost-centres]
  id: s-15105
  session: 2
  at: 3707.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      I gather the weather will be kind, for once.

      - Hugo
  id: s-83463
  session: 2
  at: 3766.0
- role: request
  mail:
    from: Ada Garova <ada.garova@university-of-lowmarket.example>
    subject: Wrong affiliation
    body: |
      Hi,

      I am between two meetings, so forgive any typos.

      My new employer is rather keen to be named. Please list me under "Orrin Research" on the website, in place of University of Lowmarket.

      Yours sincerely,
      Ada Garova
      Orrin Research
  facts:
  - [u-93512, type, UpdateRequest]
  - [u-93512, about, profile-ada-garova]
  - [u-93512, asks, affiliation]
  - [u-93512, value, Orrin Research]
  id: s-73681
  session: 2
  at: 3771.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 180 words is the limit.

      I will be slow with mail this afternoon, as we have examiners in.

      Best,
      Imogen
  facts:
  - [b-49952, type, BriefingRequest]
  - - b-49952
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-49952, session, 2]
  id: s-31063
  session: 2
  at: 3951.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      To whoever is covering for Blake:

      I know you have only just taken all this over, so I will try to be brief.

      what's the telephone extension of Mateo Noretti? I think it's listed on "Staff directory" but the site won't load on my phone

      Please quote Q-58687 on the answer form. A reply works too, in this shape:
      <answer task="Q-58687">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Walter
  facts:
  - [Q-58687, type, Task]
  - [Q-58687, about, entry.staff-directory.13]
  - [Q-58687, asks, value]
  - [Q-58687, page, staff-directory]
  id: s-35530
  session: 2
  at: 4049.0
- role: noise
  mail:
    from: Mateo Velada <mateo.velada@sable-bay-university.example>
    subject: Last year's numbers
    body: |
      Hi there,

      First of all, the programme looks very good this year.

      For the record, last year's session on the same topic as "Mayors in conversation" drew 66 people. This year's estimate stands.

      Kind regards,
      Mateo Velada
      Sable Bay University
  id: s-40282
  session: 2
  at: 4179.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Dear organisers,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      - Hugo
  id: s-33478
  session: 2
  at: 4393.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Library summer hours
    body: |
      Hello,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      Cheers
      Tomasz
  id: s-96557
  session: 2
  at: 4984.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-44627
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Birch Union will probably not be available for next year's conference. Nothing to do about it now.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Noor
  facts:
  - [news-s-52089, type, NewsItem]
  - [news-s-52089, text, Next year's dates.]
  - [news-s-52089, session, 3]
  id: s-84144
  session: 3
  at: 80.0
- role: perturbation
  mail:
    from: Dagny Stanani <dagny.stanani@kessock-college.example>
    subject: Visa appointment
    body: |
      Hi all,

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Restoring rivers" if it falls then.

      In haste,
      Dagny
  facts:
  - - dagny-stanani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-78890, type, NewsItem]
  - - news-s-78890
    - text
    - Dagny Stanani is away on Wednesday 16 June from noon onwards.
  - [news-s-78890, session, 3]
  id: s-78890
  session: 3
  at: 732.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Childcare'
    body: |
      Hello again,

      Please replace the text under "Childcare" on the website with this: "Childcare is now full"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-61134, type, UpdateRequest]
  - [u-61134, about, notice-childcare]
  - [u-61134, asks, text]
  - [u-61134, value, Childcare is now full]
  id: s-81111
  session: 3
  at: 761.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the office number of Jonas Kestrescu, as given on the page "Offices".

      Our tracker knows this as Q-33895. Either use the answer form or send back:
      <answer task="Q-33895">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-33895, type, Task]
  - [Q-33895, about, entry.offices.8]
  - [Q-33895, asks, value]
  - [Q-33895, page, offices]
  id: s-17513
  session: 3
  at: 1134.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Plant sale
    body: |
      Hello again,

      I know you have only just taken all this over, so I will try to be brief.

      The botany students are selling seedlings on the lawn by Birch Union tomorrow. Bring your own bag.

      In haste,
      Priya
  id: s-13090
  session: 3
  at: 1277.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the shelf mark of Minutes Made Easy for me? It is on the page "Library reserve shelf".

      The reference is Q-59114. You can put it in the answer form, or mail me back this:
      <answer task="Q-59114">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-59114, type, Task]
  - [Q-59114, about, entry.library-reserve-shelf.6]
  - [Q-59114, asks, value]
  - [Q-59114, page, library-reserve-shelf]
  id: s-52614
  session: 3
  at: 1770.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      I have tested all your rooms. Everything works, apart from the whiteboard in Cedar 210, which has been sent away and will be gone for a month.

      Everything else is as we agreed.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  - [news-s-99957, type, NewsItem]
  - [news-s-99957, text, Cedar 210 has lost its whiteboard.]
  - [news-s-99957, session, 3]
  id: s-99957
  session: 3
  at: 1939.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-47719
  session: 3
  at: 2519.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Justice and the thermometer
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I have been going through the sign-up sheets. "Justice and the thermometer" is far more popular than we thought: plan for 142 people, not 80.

      In haste,
      Priya
  facts:
  - [justice-and-the-thermometer, audience, 142]
  - [news-s-49215, type, NewsItem]
  - - news-s-49215
    - text
    - '"Justice and the thermometer" now expects 142 people.'
  - [news-s-49215, session, 3]
  id: s-49215
  session: 3
  at: 2646.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Parking'
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Please replace the text under "Parking" on the website with this: "Park at the stadium and take the shuttle"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-19892, type, UpdateRequest]
  - [u-19892, about, notice-parking]
  - [u-19892, asks, text]
  - [u-19892, value, Park at the stadium and take the shuttle]
  id: s-66146
  session: 3
  at: 2994.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Survey results'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 81 for "Wednesday registration".

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Wednesday registration", where we guessed 60 and should expect 105.
      >
      > In haste,
      > Priya
    in_reply_to: s-51033
  facts:
  - [wednesday-registration, audience, 81]
  - [news-s-51033, type, NewsItem]
  - [news-s-51033, text, '"Wednesday registration" now expects 81 people.']
  - [news-s-51033, session, 3]
  id: s-35847
  session: 3
  at: 3176.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Swifts are back

      A colony of swifts has moved into the eaves of Birch Union. Please do not feed them.
  id: s-45001
  session: 3
  at: 3351.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Attendee lists for sale
    body: Reach 55 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-18928
  session: 3
  at: 3819.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the telephone extension of Oskar Garani for me? It is on the page "Staff directory".

      Use the answer form with the reference Q-68460, or reply with this line filled in:
      <answer task="Q-68460">...</answer>

      Unrelated, but the map you sent round in spring was a great help last time.

      In haste,
      Priya
  facts:
  - [Q-68460, type, Task]
  - [Q-68460, about, entry.staff-directory.16]
  - [Q-68460, asks, value]
  - [Q-68460, page, staff-directory]
  id: s-58207
  session: 3
  at: 3984.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 110 words before you leave? Only today's changes that affect the programme, by order of importance.

      I gather the weather will be kind, for once.

      Best,
      Imogen
  facts:
  - [b-78019, type, BriefingRequest]
  - - b-78019
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-78019, session, 3]
  id: s-57646
  session: 3
  at: 4162.0
- role: noise
  mail:
    from: Teodor Velford <teodor.velford@university-of-lowmarket.example>
    subject: Slides for Wetlands downtown
    body: |
      Hello again,

      Just to say that the slides for "Wetlands downtown" are done. I will bring them on a stick as well.

      Somebody should really write a paper about how these things get organised.

      All the best,

      Teodor Velford | University of Lowmarket
  id: s-42791
  session: 3
  at: 4586.0
