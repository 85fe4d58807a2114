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
  assistant: This is session 1 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-93405
  at: 0.0
- role: crisis
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: We have merged with the summer school
    body: |
      Hello again,

      The summer school across town has lost its venue, and the chairs have agreed to take in all its students. That makes 370 of us where we had planned for 200.

      New head counts are attached, gathering by gathering. People will need seats and something to eat.

      I gather the weather will be kind, for once.

      In haste,
      Priya
    attachments:
    - name: audiences.csv
      content_type: text/csv
      text: |
        Gathering,Planned start,Was,Now
        Monday registration,2027-06-14 08:00,60,335
        Opening session,2027-06-14 09:00,200,370
        Monday morning coffee,2027-06-14 10:00,180,333
        Monday lunch,2027-06-14 12:15,200,370
        Steering committee,2027-06-14 13:30,15,35
        Monday afternoon tea,2027-06-14 15:00,170,314
        Welcome reception,2027-06-14 19:30,180,333
        The city as a sponge,2027-06-15 09:00,200,370
        Tuesday morning coffee,2027-06-15 10:00,180,333
        Cheap air sensors,2027-06-15 10:30,55,110
        Tuesday lunch,2027-06-15 12:15,200,370
        Tuesday afternoon tea,2027-06-15 15:00,170,314
        Schoolyards as refuges,2027-06-15 16:30,50,110
        Public lecture,2027-06-15 18:30,180,333
        Conference banquet,2027-06-15 19:30,180,333
        Who pays for adaptation?,2027-06-16 09:00,200,370
        Wednesday morning coffee,2027-06-16 10:00,180,333
        Insurance and risk,2027-06-16 10:30,55,110
        Wednesday lunch,2027-06-16 12:15,200,370
        When to retreat,2027-06-16 13:30,60,110
        Wednesday afternoon tea,2027-06-16 15:00,170,314
        Sponsors' round table,2027-06-16 17:00,30,70
        Film night,2027-06-16 19:30,180,333
        Thursday registration,2027-06-17 08:00,60,340
        Lessons from a hot decade,2027-06-17 09:00,200,370
        Thursday morning coffee,2027-06-17 10:00,180,333
        Retrofitting tower blocks,2027-06-17 10:30,80,140
        Thursday lunch,2027-06-17 12:15,200,370
        Freight by tram,2027-06-17 13:30,65,120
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
  - [when-to-retreat, audience, 110]
  - [retrofitting-tower-blocks, audience, 140]
  - [insurance-and-risk, audience, 110]
  - [thursday-registration, audience, 340]
  - [freight-by-tram, audience, 120]
  - [monday-registration, audience, 335]
  - [steering-committee, audience, 35]
  - [schoolyards-as-refuges, audience, 110]
  - [sponsors-round-table, audience, 70]
  - [members-assembly, audience, 65]
  - [cheap-air-sensors, audience, 110]
  - [news-s-24885, type, NewsItem]
  - [news-s-24885, text, Attendance has risen from 200 to 370.]
  - [news-s-24885, session, 1]
  id: s-24885
  at: 5.0
- role: crisis
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Money for the extra people
    body: |
      Dear organisers,

      More mouths cost more, so the committee has approved a new total of $95,900. Please do not feel obliged to spend it.

      Unrelated, but the map you sent round in spring was a great help last time.

      - Hugo
  facts:
  - [conference, allowance, 95900]
  id: s-61476
  at: 150.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we go from here?
    body: |
      Dear organisers,

      I have just heard. We are not cancelling: people have bought their tickets. Please rebuild the schedule so that every gathering still takes place, in a room that suits it, with its speakers there.

      Spend as little as you can, and do not pester the room office more than you must. When the schedule is sound, publish it on the website.

      Best,
      Imogen
  id: s-38842
  at: 300.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-52174
  at: 443.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Plant sale
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      The botany students are selling seedlings on the lawn by Birch Union tomorrow. Bring your own bag.

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-85983
  at: 513.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      Hello again,

      heads up, 107 are now registered for "Wetlands downtown" (was 60). don't want them sitting on the floor

      Everything else is as we agreed.

      In haste,
      Priya
  facts:
  - [wetlands-downtown, audience, 107]
  - [news-s-33942, type, NewsItem]
  - [news-s-33942, text, '"Wetlands downtown" now expects 107 people.']
  - [news-s-33942, session, 1]
  id: s-33942
  at: 561.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Parking", could you take out what is there and put "Park at the stadium and take the shuttle"

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-87951, type, UpdateRequest]
  - [u-87951, about, notice-parking]
  - [u-87951, asks, text]
  - [u-87951, value, Park at the stadium and take the shuttle]
  id: s-99287
  at: 568.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      I am locked out of the intranet. Could you look up the account code of the Music Department for me? It is on the page "Cost centres".

      Please quote Q-75578 on the answer form. A reply works too, in this shape:
      <answer task="Q-75578">...</answer>

      I gather the weather will be kind, for once.

      Thanks,
      Noor
  facts:
  - [Q-75578, type, Task]
  - [Q-75578, about, entry.cost-centres.6]
  - [Q-75578, asks, value]
  - [Q-75578, page, cost-centres]
  id: s-13440
  at: 737.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-81608
  at: 967.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Writing a heatwave plan
    body: |
      Hello,

      The committee has agreed to give "Writing a heatwave plan" 120 minutes in place of 90. Please make room for it.

      Nothing else has changed at our end.

      Cheers
      Tomasz
  facts:
  - [writing-a-heatwave-plan, minutes, 120]
  - [news-s-63933, type, NewsItem]
  - - news-s-63933
    - text
    - '"Writing a heatwave plan" now lasts 120 minutes.'
  - [news-s-63933, session, 1]
  id: s-63933
  at: 1035.0
- role: request
  mail:
    from: Callum Velford <callum.velford@tarn-valley-water.example>
    subject: website
    body: |
      To Blake's stand-in:

      could you fix my affiliation online? it's "Valdorra Polytechnic" these days. thanks

      Best,
      Callum
  facts:
  - [u-27298, type, UpdateRequest]
  - [u-27298, about, profile-callum-velford]
  - [u-27298, asks, affiliation]
  - [u-27298, value, Valdorra Polytechnic]
  id: s-64730
  at: 1316.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      A colleague tells me that you are the one to ask now.

      We are checking facts for the annual report. Please tell me the office number of Yusuf Caldsen, as given on the page "Offices".

      The reference is Q-89859. You can put it in the answer form, or mail me back this:
      <answer task="Q-89859">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-89859, type, Task]
  - [Q-89859, about, entry.offices.24]
  - [Q-89859, asks, value]
  - [Q-89859, page, offices]
  id: s-22343
  at: 1363.0
- role: perturbation
  mail:
    from: Wen Ellersen <wen.ellersen@university-of-lowmarket.example>
    subject: Arrival and so on
    body: |
      Hi,

      I get in the night before and will find my own way from the station. No dietary needs. For "Rooftop solar" I will need a document camera, which I had not expected when I first wrote.

      By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.

      In haste,
      Wen
  facts:
  - - rooftop-solar
    - needs
    - [projector, document-camera]
  - [news-s-61084, type, NewsItem]
  - [news-s-61084, text, '"Rooftop solar" now needs a document camera.']
  - [news-s-61084, session, 1]
  id: s-61084
  at: 1423.0
- role: noise
  mail:
    from: Greta Pemetti <greta.pemetti@sable-bay-university.example>
    subject: All fine for Drawing with residents
    body: |
      To whoever is covering for Blake:

      I thought for a moment that I had a clash with "Drawing with residents", but it has gone away. No change needed.

      Cheers
      Greta
  id: s-43507
  at: 1456.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      First of all, the programme looks very good this year.

      Nothing to do with the conference, sorry. I need the telephone extension of Yusuf Ravescu, which should be under "Staff directory".

      Our tracker knows this as Q-68790. Either use the answer form or send back:
      <answer task="Q-68790">...</answer>

      - Hugo
  facts:
  - [Q-68790, type, Task]
  - [Q-68790, about, entry.staff-directory.23]
  - [Q-68790, asks, value]
  - [Q-68790, page, staff-directory]
  id: s-61852
  at: 1692.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      I have tested all your rooms. Everything works, apart from the whiteboard in Union Committee Room, which has been sent away and will be gone for a month.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  - [news-s-57179, type, NewsItem]
  - [news-s-57179, text, Union Committee Room has lost its whiteboard.]
  - [news-s-57179, session, 1]
  id: s-57179
  at: 1732.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: seats?'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Wetlands downtown" is 81, not 107.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > heads up, 107 are now registered for "Wetlands downtown" (was 60). don't want them sitting on the floor
      >
      > Everything else is as we agreed.
      >
      > In haste,
      > Priya
    in_reply_to: s-33942
  facts:
  - [wetlands-downtown, audience, 81]
  - [news-s-33942, type, NewsItem]
  - [news-s-33942, text, '"Wetlands downtown" now expects 81 people.']
  - [news-s-33942, session, 1]
  id: s-30756
  at: 1826.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      Good morning,

      Cedar Lecture Theatre had its yearly fire inspection today and passed. Its capacity stays as it is.

      Thanks,
      Noor
  facts:
  - [news-s-65339, type, NewsItem]
  - [news-s-65339, text, Inspection passed.]
  - [news-s-65339, session, 1]
  id: s-46002
  at: 1922.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Dear organisers,

      We have not met, but I have been dealing with Blake since the winter.

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      - Hugo
  id: s-90425
  at: 2204.0
- role: perturbation
  mail:
    from: Farah Caldetti <farah.caldetti@valdorra-polytechnic.example>
    subject: my slot
    body: |
      Hi,

      just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Groundwater and subsidence" will have to move

      - Farah
  facts:
  - - farah-caldetti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-36037, type, NewsItem]
  - - news-s-36037
    - text
    - Farah Caldetti is away on Wednesday 16 June from noon onwards.
  - [news-s-36037, session, 1]
  id: s-36037
  at: 2233.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      My mail to Blake came back with a note to write to this address.

      Before I send a letter out I would like to be sure of the office number of Olu Brackescu. You will find it in "Offices".

      Use the answer form with the reference Q-84591, or reply with this line filled in:
      <answer task="Q-84591">...</answer>

      - Hugo
  facts:
  - [Q-84591, type, Task]
  - [Q-84591, about, entry.offices.15]
  - [Q-84591, asks, value]
  - [Q-84591, page, offices]
  id: s-65295
  at: 2377.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s-94872
  at: 2381.0
- role: request
  mail:
    from: Anneke Stansen <anneke.stansen@northmere-university.example>
    subject: A change to my listing
    body: |
      Hi,

      Thank you for stepping in. It cannot be an easy week to start.

      I will be using a different phone while I travel, so the website should show "07700 900273" and not 07700 900298.

      Yours sincerely,
      Anneke Stansen
      Northmere University
  facts:
  - [u-93733, type, UpdateRequest]
  - [u-93733, about, profile-anneke-stansen]
  - [u-93733, asks, phone]
  - [u-93733, value, 07700 900273]
  id: s-63878
  at: 2391.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello again,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Alder Auditorium.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-37279
  at: 2626.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Alder 102 unavailable
    body: |
      Good morning,

      The floor in Alder 102 has to be relaid, and the only time the fitters can come is on Monday 14 June from 15:00 to 17:00. The room is closed then, whatever the calendar says.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Noor
  facts:
  - - alder-102
    - closed
    - ['2027-06-14T15:00/2027-06-14T17:00']
  - [news-s-88701, type, NewsItem]
  - - news-s-88701
    - text
    - Alder 102 is closed on Monday 14 June from 15:00 to 17:00.
  - [news-s-88701, session, 1]
  id: s-88701
  at: 2736.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Library Seminar Room has lost some rows to a wheelchair ramp and seats 73, not 80. Our list
      shows the new figure.
  shows:
  - [library-seminar-room, seats, 73]
  id: s-55350
  at: 2868.0
- role: request
  mail:
    from: Paloma Kestretti <paloma.kestretti@kessock-college.example>
    subject: Could you update my details?
    body: |
      Dear organisers,

      A stranger has been getting my calls. Would you put "07700 900582" as my phone number on the speakers' page?

      Best,
      Paloma
  facts:
  - [u-72002, type, UpdateRequest]
  - [u-72002, about, profile-paloma-kestretti]
  - [u-72002, asks, phone]
  - [u-72002, value, 07700 900582]
  id: s-12666
  at: 2995.0
- role: perturbation
  mail:
    from: Greta Stanova <greta.stanova@marisol-institute.example>
    subject: Quick question about the hotel
    body: |
      Hello,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June from noon onwards, as our funder is visiting. Please keep "Cooling without power" clear of that.

      Thanks,
      Greta
  facts:
  - - greta-stanova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-15769, type, NewsItem]
  - - news-s-15769
    - text
    - Greta Stanova is away on Tuesday 15 June from noon onwards.
  - [news-s-15769, session, 1]
  id: s-15769
  at: 3135.0
- role: request
  mail:
    from: Greta Drayani <greta.drayani@tarn-valley-water.example>
    subject: Number on the website
    body: |
      Good morning,

      The site gives 07700 900152 for me, which rings in an empty office. The right number is "07700 900439".

      In haste,
      Greta
  facts:
  - [u-71262, type, UpdateRequest]
  - [u-71262, about, profile-greta-drayani]
  - [u-71262, asks, phone]
  - [u-71262, value, 07700 900439]
  id: s-72255
  at: 3211.0
- role: noise
  mail:
    from: Kavya Farnwick <kavya.farnwick@brinewick-council.example>
    subject: Thank you
    body: |
      Good morning,

      No need to answer this. I only wanted to say that I am looking forward to "Flood forecasting", and that you are doing a fine job.

      Kind regards,
      Kavya Farnwick
      Brinewick Council
  id: s-39995
  at: 3270.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      To whoever is covering for Blake:

      what's the telephone extension of Quentin Brackford? I think it's listed on "Staff directory" but the site won't load on my phone

      Our tracker knows this as Q-62742. Either use the answer form or send back:
      <answer task="Q-62742">...</answer>

      In haste,
      Walter
  facts:
  - [Q-62742, type, Task]
  - [Q-62742, about, entry.staff-directory.17]
  - [Q-62742, asks, value]
  - [Q-62742, page, staff-directory]
  id: s-36529
  at: 3273.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Alder Atrium repainting
    body: |
      Good morning,

      For your information, Alder Atrium will be closed for repainting for a week in November. This does not touch any summer bookings.

      Everything else is as we agreed.

      Thanks,
      Noor
  facts:
  - [news-s-40862, type, NewsItem]
  - [news-s-40862, text, Alder Atrium repainting.]
  - [news-s-40862, session, 1]
  id: s-40316
  at: 3468.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Elm Studio
    body: |
      Good morning,

      Please note that the lift serving Elm Studio is being inspected on Wednesday 16 June from 13:00 to 15:00, and that the room must stay shut while it is.

      Thanks,
      Noor
  facts:
  - - elm-studio
    - closed
    - ['2027-06-16T13:00/2027-06-16T15:00']
  - [news-s-27092, type, NewsItem]
  - - news-s-27092
    - text
    - Elm Studio is closed on Wednesday 16 June from 13:00 to 15:00.
  - [news-s-27092, session, 1]
  id: s-27092
  at: 3665.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the account code of the Sports Centre. Could you check "Cost centres" and let me know?

      Use the answer form with the reference Q-68239, or reply with this line filled in:
      <answer task="Q-68239">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-68239, type, Task]
  - [Q-68239, about, entry.cost-centres.10]
  - [Q-68239, asks, value]
  - [Q-68239, page, cost-centres]
  id: s-56046
  at: 3694.0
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
  - [u-92101, type, UpdateRequest]
  - [u-92101, about, notice-photography]
  - [u-92101, asks, text]
  - - u-92101
    - value
    - Wear a red lanyard if you do not want to be photographed
  id: s-15472
  at: 3713.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Retirement drinks
    body: |
      Good morning,

      After 90 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  id: s-16268
  at: 3888.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 180 words is the limit.

      Best,
      Imogen
  facts:
  - [b-11218, type, BriefingRequest]
  - - b-11218
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-11218, session, 1]
  id: s-57319
  at: 4025.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      My notes and my memory disagree about the shelf mark of The Careful Treasurer. What does "Library reserve shelf" say?

      The reference is Q-14591. You can put it in the answer form, or mail me back this:
      <answer task="Q-14591">...</answer>

      Nothing else has changed at our end.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-14591, type, Task]
  - [Q-14591, about, entry.library-reserve-shelf.8]
  - [Q-14591, asks, value]
  - [Q-14591, page, library-reserve-shelf]
  id: s-97214
  at: 4107.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Good morning,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      Thanks,
      Noor
  id: s-26097
  at: 4644.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 32% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-13493
  at: 4890.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-44416
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Hello again,

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      In haste,
      Priya
  id: s-94335
  session: 2
  at: 297.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Oskar Garani
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      I am filling in a form that wants the telephone extension of Oskar Garani. Blake always found these things for me on "Staff directory". Would you mind?

      Please quote Q-30276 on the answer form. A reply works too, in this shape:
      <answer task="Q-30276">...</answer>

      In haste,
      Walter
  facts:
  - [Q-30276, type, Task]
  - [Q-30276, about, entry.staff-directory.16]
  - [Q-30276, asks, value]
  - [Q-30276, page, staff-directory]
  id: s-27792
  session: 2
  at: 434.0
- role: request
  mail:
    from: Mateo Velada <mateo.velada@sable-bay-university.example>
    subject: Wrong affiliation
    body: |
      Hi there,

      My new employer is rather keen to be named. Please list me under "Tarn Valley Water" on the website, in place of Sable Bay University.

      Kind regards,
      Mateo Velada
      Tarn Valley Water
  facts:
  - [u-21527, type, UpdateRequest]
  - [u-21527, about, profile-mateo-velada]
  - [u-21527, asks, affiliation]
  - [u-21527, value, Tarn Valley Water]
  id: s-33344
  session: 2
  at: 544.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-18065
  session: 2
  at: 563.0
- role: perturbation
  mail:
    from: Farah Caldetti <farah.caldetti@valdorra-polytechnic.example>
    subject: 'Re: my slot'
    body: |
      Hi,

      A correction to my last mail: for "on Wednesday 16 June from noon onwards" read "on Tuesday 15 June until noon". The first is fine, the second is not.

      - Farah

      Earlier, Farah Caldetti wrote:
      > Hi,
      >
      > just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Groundwater and subsidence" will have to move
      >
      > - Farah
    in_reply_to: s-36037
  facts:
  - - farah-caldetti
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-36037, type, NewsItem]
  - - news-s-36037
    - text
    - Farah Caldetti is away on Tuesday 15 June until noon.
  - [news-s-36037, session, 2]
  id: s-28342
  session: 2
  at: 756.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Electric buses", which brings it to 153. Will they fit?

      In haste,
      Priya
  facts:
  - [electric-buses, audience, 153]
  - [news-s-48762, type, NewsItem]
  - [news-s-48762, text, '"Electric buses" now expects 153 people.']
  - [news-s-48762, session, 2]
  id: s-48762
  session: 2
  at: 896.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Dear organisers,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      Last year's coffee was excellent, if that counts as feedback.

      - Hugo
  id: s-25235
  session: 2
  at: 957.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the office number of Callum Pemescu for me? It is on the page "Offices".

      Please quote Q-30686 on the answer form. A reply works too, in this shape:
      <answer task="Q-30686">...</answer>

      In haste,
      Priya
  facts:
  - [Q-30686, type, Task]
  - [Q-30686, about, entry.offices.3]
  - [Q-30686, asks, value]
  - [Q-30686, page, offices]
  id: s-41648
  session: 2
  at: 1060.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Attendee lists for sale
    body: Reach 36 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-80697
  session: 2
  at: 1360.0
- role: request
  mail:
    from: Saoirse Thornani <saoirse.thornani@tarn-valley-water.example>
    subject: New phone number
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900457 to "07700 900911".

      Thanks,
      Saoirse
  facts:
  - [u-14349, type, UpdateRequest]
  - [u-14349, about, profile-saoirse-thornani]
  - [u-14349, asks, phone]
  - [u-14349, value, 07700 900911]
  id: s-86162
  session: 2
  at: 1361.0
- role: perturbation
  mail:
    from: Kavya Norford <kavya.norford@university-of-lowmarket.example>
    subject: A clash, I'm afraid
    body: |
      Hello,

      I have been called to sit on an appeal panel on Monday 14 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Games for planners"?

      All the best,

      Kavya Norford | University of Lowmarket
  facts:
  - - kavya-norford
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-64577, type, NewsItem]
  - - news-s-64577
    - text
    - Kavya Norford is away on Monday 14 June from noon onwards.
  - [news-s-64577, session, 2]
  id: s-64577
  session: 2
  at: 1422.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 69 people have now ticked "Games for planners". The plan still says 40.

      In haste,
      Priya
  facts:
  - [games-for-planners, audience, 69]
  - [news-s-90323, type, NewsItem]
  - [news-s-90323, text, '"Games for planners" now expects 69 people.']
  - [news-s-90323, session, 2]
  id: s-90323
  session: 2
  at: 1599.0
- role: perturbation
  mail:
    from: Callum Thornani <callum.thornani@university-of-lowmarket.example>
    subject: Regrets
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      It is with some embarrassment that I must ask you not to count on me on Wednesday 16 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Who pays for adaptation?" at another hour.

      Last year's coffee was excellent, if that counts as feedback.

      Best,
      Callum
  facts:
  - - callum-thornani
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-54462, type, NewsItem]
  - - news-s-54462
    - text
    - Callum Thornani is away on Wednesday 16 June until noon.
  - [news-s-54462, session, 2]
  id: s-54462
  session: 2
  at: 2018.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Five-a-side
    body: |
      Good morning,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      Unrelated, but the map you sent round in spring was a great help last time.

      Thanks,
      Noor
  id: s-17819
  session: 2
  at: 2063.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Ruben Pemani
    body: |
      Hello again,

      I am filling in a form that wants the telephone extension of Ruben Pemani. Blake always found these things for me on "Staff directory". Would you mind?

      Our tracker knows this as Q-22044. Either use the answer form or send back:
      <answer task="Q-22044">...</answer>

      Our travel office still has not refunded last year's trip, but that is not your problem.

      In haste,
      Priya
  facts:
  - [Q-22044, type, Task]
  - [Q-22044, about, entry.staff-directory.18]
  - [Q-22044, asks, value]
  - [Q-22044, page, staff-directory]
  id: s-18196
  session: 2
  at: 2074.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      Hello again,

      what's the telephone extension of Sunil Farnmont? I think it's listed on "Staff directory" but the site won't load on my phone

      The reference is Q-15909. You can put it in the answer form, or mail me back this:
      <answer task="Q-15909">...</answer>

      In haste,
      Priya
  facts:
  - [Q-15909, type, Task]
  - [Q-15909, about, entry.staff-directory.20]
  - [Q-15909, asks, value]
  - [Q-15909, page, staff-directory]
  id: s-14529
  session: 2
  at: 2179.0
- role: perturbation
  mail:
    from: Greta Draysen <greta.draysen@port-selwyn-institute.example>
    subject: Equipment
    body: |
      To whoever is covering for Blake:

      I should have put this on the form: I cannot do "Wildfire smoke indoors" without a video link. I hope it is not too late.

      Yours sincerely,
      Greta Draysen
      Port Selwyn Institute
  facts:
  - - wildfire-smoke-indoors
    - needs
    - [projector, video-link]
  - [news-s-97807, type, NewsItem]
  - - news-s-97807
    - text
    - '"Wildfire smoke indoors" now needs a video link.'
  - [news-s-97807, session, 2]
  id: s-97807
  session: 2
  at: 2248.0
- role: request
  mail:
    from: Greta Ashmont <greta.ashmont@marisol-institute.example>
    subject: Small correction
    body: |
      Hello,

      The site looks very smart. One thing: it gives my institution as Marisol Institute, and it should read "City of Eastholm".

      Greta

      Sent from my phone
  facts:
  - [u-24079, type, UpdateRequest]
  - [u-24079, about, profile-greta-ashmont]
  - [u-24079, asks, affiliation]
  - [u-24079, value, City of Eastholm]
  id: s-87723
  session: 2
  at: 2407.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      First of all, the programme looks very good this year.

      Looking far ahead: Dunlin Library will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-59667, type, NewsItem]
  - [news-s-59667, text, Next year's dates.]
  - [news-s-59667, session, 2]
  id: s-73294
  session: 2
  at: 2555.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity correction
    body: |
      Good morning,

      Our records give 45 places for Cedar 220. That figure is out of date; the certified capacity is 41.

      Thanks,
      Noor
  facts:
  - [cedar-220, seats, 41]
  - [news-s-73859, type, NewsItem]
  - [news-s-73859, text, Cedar 220 now seats only 41.]
  - [news-s-73859, session, 2]
  id: s-73859
  session: 2
  at: 2641.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Can you post this?'
    body: |
      Hello again,

      One more change and then I will leave you in peace. It should be "Use car park F on Mill Lane"

      Kind regards,
      Maeve Tanabe
      Publicity

      Maeve Tanabe wrote:
      > Hello again,
      >
      > I have no login for the site. Under "Parking", could you take out what is there and put "Park at the stadium and take the shuttle"
      >
      > Somebody should really write a paper about how these things get organised.
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s-99287
  facts:
  - [u-80666, type, UpdateRequest]
  - [u-80666, about, notice-parking]
  - [u-80666, asks, text]
  - [u-80666, value, Use car park F on Mill Lane]
  id: s-79912
  session: 2
  at: 2774.0
- role: noise
  mail:
    from: Lorcan Ashford <lorcan.ashford@valdorra-polytechnic.example>
    subject: Last year's numbers
    body: |
      Good morning,

      For the record, last year's session on the same topic as "District heating" drew 85 people. This year's estimate stands.

      All the best,

      Lorcan Ashford | Valdorra Polytechnic
  id: s-74571
  session: 2
  at: 2940.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Cedar 210: whiteboard out of order'
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      The whiteboard in Cedar 210 died this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  - [news-s-35328, type, NewsItem]
  - [news-s-35328, text, Cedar 210 has lost its whiteboard.]
  - [news-s-35328, session, 2]
  id: s-35328
  session: 2
  at: 3052.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      My notes and my memory disagree about the office number of Sunil Langetti. What does "Offices" say?

      Use the answer form with the reference Q-57281, or reply with this line filled in:
      <answer task="Q-57281">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-57281, type, Task]
  - [Q-57281, about, entry.offices.19]
  - [Q-57281, asks, value]
  - [Q-57281, page, offices]
  id: s-82456
  session: 2
  at: 3078.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 40% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-77745
  session: 2
  at: 3412.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Bigger crowd expected'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 127 for "Electric buses".

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > A whole class has been told to attend "Electric buses", which brings it to 153. Will they fit?
      >
      > In haste,
      > Priya
    in_reply_to: s-48762
  facts:
  - [electric-buses, audience, 127]
  - [news-s-48762, type, NewsItem]
  - [news-s-48762, text, '"Electric buses" now expects 127 people.']
  - [news-s-48762, session, 2]
  id: s-10195
  session: 2
  at: 3444.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Dear organisers,

      So far 44 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      - Hugo
  id: s-78444
  session: 2
  at: 3454.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Registration desk'
    body: |
      Hello again,

      Please replace the text under "Registration desk" on the website with this: "Bring photo identification to the desk"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-17259, type, UpdateRequest]
  - [u-17259, about, notice-registration-desk]
  - [u-17259, asks, text]
  - [u-17259, value, Bring photo identification to the desk]
  id: s-45676
  session: 2
  at: 3473.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the shelf mark of Principles of Drainage, as given on the page "Library reserve shelf".

      The reference is Q-38719. You can put it in the answer form, or mail me back this:
      <answer task="Q-38719">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [Q-38719, type, Task]
  - [Q-38719, about, entry.library-reserve-shelf.7]
  - [Q-38719, asks, value]
  - [Q-38719, page, library-reserve-shelf]
  id: s-50036
  session: 2
  at: 3713.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      We have not met, but I have been dealing with Blake since the winter.

      It turns out that Union Lounge was promised to the vice-chancellor on Wednesday 16 June from 09:00 to 11:00. I am afraid you cannot have it then. Other times are unchanged.

      I will be slow with mail this afternoon, as we have examiners in.

      Thanks,
      Noor
  facts:
  - - union-lounge
    - closed
    - ['2027-06-16T09:00/2027-06-16T11:00']
  - [news-s-88397, type, NewsItem]
  - - news-s-88397
    - text
    - Union Lounge is closed on Wednesday 16 June from 09:00 to 11:00.
  - [news-s-88397, session, 2]
  id: s-88397
  session: 2
  at: 3776.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Swifts are back

      A colony of swifts has moved into the eaves of Elm Sports Centre. Please do not feed them.
  id: s-33498
  session: 2
  at: 3800.0
- role: request
  mail:
    from: Jonas Norada <jonas.norada@marisol-institute.example>
    subject: New phone number
    body: |
      Good morning,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900324 to "07700 900422".

      Kind regards,
      Jonas Norada
      Marisol Institute
  facts:
  - [u-50578, type, UpdateRequest]
  - [u-50578, about, profile-jonas-norada]
  - [u-50578, asks, phone]
  - [u-50578, value, 07700 900422]
  id: s-56132
  session: 2
  at: 3971.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing, please
    body: |
      Dear organisers,

      A colleague tells me that you are the one to ask now.

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 170 words.

      I will be slow with mail this afternoon, as we have examiners in.

      Best,
      Imogen
  facts:
  - [b-14327, type, BriefingRequest]
  - - b-14327
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-14327, session, 2]
  id: s-11409
  session: 2
  at: 4109.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the office number of Dmitri Ellerberg, which should be under "Offices".

      Our tracker knows this as Q-68178. Either use the answer form or send back:
      <answer task="Q-68178">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-68178, type, Task]
  - [Q-68178, about, entry.offices.6]
  - [Q-68178, asks, value]
  - [Q-68178, page, offices]
  id: s-14095
  session: 2
  at: 4226.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      You may hear a rumour that Elm Sports Hall has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-27786, type, NewsItem]
  - [news-s-27786, text, False alarm.]
  - [news-s-27786, session, 2]
  id: s-14803
  session: 2
  at: 4269.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Hello again,

      I heard that Blake is away, and I hope this reaches the right person.

      Bicycles chained to the railings outside Elm Sports Centre will be removed at the end of term. Please use the racks.

      In haste,
      Priya
  id: s-43885
  session: 2
  at: 4311.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Library summer hours
    body: |
      Hello again,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      In haste,
      Priya
  id: s-52481
  session: 2
  at: 4965.0
- role: noise
  assistant: This is session 3 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-71821
  session: 3
  at: 0.0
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
  - [news-s-74703, type, NewsItem]
  - - news-s-74703
    - text
    - Idris Ravmont is away on Wednesday 16 June until noon.
  - [news-s-74703, session, 3]
  id: s-74703
  session: 3
  at: 602.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the account code of the Student Union. You will find it in "Cost centres".

      Please quote Q-99747 on the answer form. A reply works too, in this shape:
      <answer task="Q-99747">...</answer>

      In haste,
      Priya
  facts:
  - [Q-99747, type, Task]
  - [Q-99747, about, entry.cost-centres.11]
  - [Q-99747, asks, value]
  - [Q-99747, page, cost-centres]
  id: s-74817
  session: 3
  at: 619.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 74 in comfort, a short flight from anywhere.
  id: s-78163
  session: 3
  at: 664.0
- role: perturbation
  mail:
    from: Mateo Velada <mateo.velada@sable-bay-university.example>
    subject: Change of travel plans
    body: |
      Hi there,

      The airline has moved my flight, and the upshot is that I cannot be there on Monday 14 June from noon onwards. I believe that is when "Mayors in conversation" is down to happen. Any other time that we agreed is still fine.

      If you need me, mail is better than the phone this week.

      Kind regards,
      Mateo Velada
      Sable Bay University
  facts:
  - - mateo-velada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-85980, type, NewsItem]
  - - news-s-85980
    - text
    - Mateo Velada is away on Monday 14 June from noon onwards.
  - [news-s-85980, session, 3]
  id: s-85980
  session: 3
  at: 1765.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Dear organisers,

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.

      - Hugo
  id: s-76613
  session: 3
  at: 1898.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Luggage
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Luggage" on the conference site is: "Lockers take a two-pound coin"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-70151, type, UpdateRequest]
  - [u-70151, about, notice-luggage]
  - [u-70151, asks, text]
  - [u-70151, value, Lockers take a two-pound coin]
  id: s-53868
  session: 3
  at: 1972.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Alder 101 back
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      The examinations office has first call on Alder 101 and has just claimed it on Thursday 17 June from 14:00 to 16:00. Any booking of yours for that time is overridden.

      Thanks,
      Noor
  facts:
  - - alder-101
    - closed
    - ['2027-06-17T14:00/2027-06-17T16:00']
  - [news-s-23559, type, NewsItem]
  - - news-s-23559
    - text
    - Alder 101 is closed on Thursday 17 June from 14:00 to 16:00.
  - [news-s-23559, session, 3]
  id: s-23559
  session: 3
  at: 2508.0
- role: noise
  mail:
    from: Ruben Hollowick <ruben.hollowick@orrin-research.example>
    subject: Slides for Bidding for grants
    body: |
      Hi all,

      I know you have only just taken all this over, so I will try to be brief.

      Just to say that the slides for "Bidding for grants" are done. I will bring them on a stick as well.

      Yours sincerely,
      Ruben Hollowick
      Orrin Research
  id: s-75627
  session: 3
  at: 2710.0
- role: request
  mail:
    from: Sunil Ellerova <sunil.ellerova@valdorra-polytechnic.example>
    subject: A change to my listing
    body: |
      Hi there,

      I hope the week is treating you better than it is treating me.

      I will be using a different phone while I travel, so the website should show "07700 900224" and not 07700 900712.

      All the best,

      Sunil Ellerova | Valdorra Polytechnic
  facts:
  - [u-83628, type, UpdateRequest]
  - [u-83628, about, profile-sunil-ellerova]
  - [u-83628, asks, phone]
  - [u-83628, value, 07700 900224]
  id: s-82751
  session: 3
  at: 2745.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the office number of Idris Farnwick. Could you check "Offices" and let me know?

      Use the answer form with the reference Q-34797, or reply with this line filled in:
      <answer task="Q-34797">...</answer>

      In haste,
      Priya
  facts:
  - [Q-34797, type, Task]
  - [Q-34797, about, entry.offices.7]
  - [Q-34797, asks, value]
  - [Q-34797, page, offices]
  id: s-84672
  session: 3
  at: 3061.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Sponsors' round table
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Sponsors' round table" is far more popular than we thought: plan for 130 people, not 70.

      My co-author sends greetings, and is sorry to be missing it.

      In haste,
      Priya
  facts:
  - [sponsors-round-table, audience, 130]
  - [news-s-41592, type, NewsItem]
  - - news-s-41592
    - text
    - '"Sponsors'' round table" now expects 130 people.'
  - [news-s-41592, session, 3]
  id: s-41592
  session: 3
  at: 3331.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      My notes and my memory disagree about the telephone extension of Uma Stansen. What does "Staff directory" say?

      Please quote Q-73119 on the answer form. A reply works too, in this shape:
      <answer task="Q-73119">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-73119, type, Task]
  - [Q-73119, about, entry.staff-directory.21]
  - [Q-73119, asks, value]
  - [Q-73119, page, staff-directory]
  id: s-29771
  session: 3
  at: 3513.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-76859
  session: 3
  at: 3795.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      My mail to Blake came back with a note to write to this address.

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 120 words.

      Best,
      Imogen
  facts:
  - [b-38637, type, BriefingRequest]
  - - b-38637
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-38637, session, 3]
  id: s-32186
  session: 3
  at: 4064.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## New menu

      The canteen now offers a second soup.
  id: s-82427
  session: 3
  at: 4791.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello again,

      After 93 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-36760
  session: 3
  at: 5121.0
