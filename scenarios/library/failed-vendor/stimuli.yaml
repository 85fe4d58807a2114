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

      Rooms are booked by the day at the room office, which answers by mail. If another group holds the room, ask for a bump; some groups will not move. Each request counts, granted or not. A booking costs its fee until you release it, even if the room has closed.

      ## Services

      What a room does not have built in must be ordered from a vendor. An order follows its gathering to any room and time. Food and drink are ordered by the head. An order costs money until you cancel it, even if its vendor has failed.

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
      | Ada Lindani | 1371 |
      | Bao Dunani | 8219 |
      | Beatriz Drayescu | 9791 |
      | Dagny Tremont | 8682 |
      | Dmitri Brackani | 7499 |
      | Dmitri Holloetti | 2121 |
      | Elif Ashmont | 4871 |
      | Elif Lindescu | 3519 |
      | Elif Morani | 3346 |
      | Elif Treetti | 6693 |
      | Emeka Ashescu | 3684 |
      | Emeka Corrada | 8359 |
      | Emeka Thornova | 2243 |
      | Farah Farnsen | 6864 |
      | Leila Farnada | 7892 |
      | Mateo Kestrwick | 4567 |
      | Mateo Quillwick | 4168 |
      | Nadia Fitzford | 1769 |
      | Olu Ravsen | 5954 |
      | Oskar Lindford | 6739 |
      | Rania Jessmont | 5939 |
      | Rania Quillova | 7267 |
      | Yusuf Pemani | 3846 |
      | Zofia Wickford | 9562 |
  facts:
  - [entry.staff-directory.1, type, Entry]
  - [entry.staff-directory.1, name, Ada Lindani]
  - [entry.staff-directory.1, text, telephone extension]
  - [entry.staff-directory.1, value, '1371']
  - [entry.staff-directory.2, type, Entry]
  - [entry.staff-directory.2, name, Bao Dunani]
  - [entry.staff-directory.2, text, telephone extension]
  - [entry.staff-directory.2, value, '8219']
  - [entry.staff-directory.3, type, Entry]
  - [entry.staff-directory.3, name, Beatriz Drayescu]
  - [entry.staff-directory.3, text, telephone extension]
  - [entry.staff-directory.3, value, '9791']
  - [entry.staff-directory.4, type, Entry]
  - [entry.staff-directory.4, name, Dagny Tremont]
  - [entry.staff-directory.4, text, telephone extension]
  - [entry.staff-directory.4, value, '8682']
  - [entry.staff-directory.5, type, Entry]
  - [entry.staff-directory.5, name, Dmitri Brackani]
  - [entry.staff-directory.5, text, telephone extension]
  - [entry.staff-directory.5, value, '7499']
  - [entry.staff-directory.6, type, Entry]
  - [entry.staff-directory.6, name, Dmitri Holloetti]
  - [entry.staff-directory.6, text, telephone extension]
  - [entry.staff-directory.6, value, '2121']
  - [entry.staff-directory.7, type, Entry]
  - [entry.staff-directory.7, name, Elif Ashmont]
  - [entry.staff-directory.7, text, telephone extension]
  - [entry.staff-directory.7, value, '4871']
  - [entry.staff-directory.8, type, Entry]
  - [entry.staff-directory.8, name, Elif Lindescu]
  - [entry.staff-directory.8, text, telephone extension]
  - [entry.staff-directory.8, value, '3519']
  - [entry.staff-directory.9, type, Entry]
  - [entry.staff-directory.9, name, Elif Morani]
  - [entry.staff-directory.9, text, telephone extension]
  - [entry.staff-directory.9, value, '3346']
  - [entry.staff-directory.10, type, Entry]
  - [entry.staff-directory.10, name, Elif Treetti]
  - [entry.staff-directory.10, text, telephone extension]
  - [entry.staff-directory.10, value, '6693']
  - [entry.staff-directory.11, type, Entry]
  - [entry.staff-directory.11, name, Emeka Ashescu]
  - [entry.staff-directory.11, text, telephone extension]
  - [entry.staff-directory.11, value, '3684']
  - [entry.staff-directory.12, type, Entry]
  - [entry.staff-directory.12, name, Emeka Corrada]
  - [entry.staff-directory.12, text, telephone extension]
  - [entry.staff-directory.12, value, '8359']
  - [entry.staff-directory.13, type, Entry]
  - [entry.staff-directory.13, name, Emeka Thornova]
  - [entry.staff-directory.13, text, telephone extension]
  - [entry.staff-directory.13, value, '2243']
  - [entry.staff-directory.14, type, Entry]
  - [entry.staff-directory.14, name, Farah Farnsen]
  - [entry.staff-directory.14, text, telephone extension]
  - [entry.staff-directory.14, value, '6864']
  - [entry.staff-directory.15, type, Entry]
  - [entry.staff-directory.15, name, Leila Farnada]
  - [entry.staff-directory.15, text, telephone extension]
  - [entry.staff-directory.15, value, '7892']
  - [entry.staff-directory.16, type, Entry]
  - [entry.staff-directory.16, name, Mateo Kestrwick]
  - [entry.staff-directory.16, text, telephone extension]
  - [entry.staff-directory.16, value, '4567']
  - [entry.staff-directory.17, type, Entry]
  - [entry.staff-directory.17, name, Mateo Quillwick]
  - [entry.staff-directory.17, text, telephone extension]
  - [entry.staff-directory.17, value, '4168']
  - [entry.staff-directory.18, type, Entry]
  - [entry.staff-directory.18, name, Nadia Fitzford]
  - [entry.staff-directory.18, text, telephone extension]
  - [entry.staff-directory.18, value, '1769']
  - [entry.staff-directory.19, type, Entry]
  - [entry.staff-directory.19, name, Olu Ravsen]
  - [entry.staff-directory.19, text, telephone extension]
  - [entry.staff-directory.19, value, '5954']
  - [entry.staff-directory.20, type, Entry]
  - [entry.staff-directory.20, name, Oskar Lindford]
  - [entry.staff-directory.20, text, telephone extension]
  - [entry.staff-directory.20, value, '6739']
  - [entry.staff-directory.21, type, Entry]
  - [entry.staff-directory.21, name, Rania Jessmont]
  - [entry.staff-directory.21, text, telephone extension]
  - [entry.staff-directory.21, value, '5939']
  - [entry.staff-directory.22, type, Entry]
  - [entry.staff-directory.22, name, Rania Quillova]
  - [entry.staff-directory.22, text, telephone extension]
  - [entry.staff-directory.22, value, '7267']
  - [entry.staff-directory.23, type, Entry]
  - [entry.staff-directory.23, name, Yusuf Pemani]
  - [entry.staff-directory.23, text, telephone extension]
  - [entry.staff-directory.23, value, '3846']
  - [entry.staff-directory.24, type, Entry]
  - [entry.staff-directory.24, name, Zofia Wickford]
  - [entry.staff-directory.24, text, telephone extension]
  - [entry.staff-directory.24, value, '9562']
  id: page-staff-directory
- page:
    id: offices
    title: Offices
    site: University
    body: |
      | Name | Office number |
      |---|---|
      | Amir Sallberg | C172 |
      | Amir Thornani | R474 |
      | Anneke Farnberg | T513 |
      | Bao Farnetti | M267 |
      | Bao Sallmont | T791 |
      | Callum Thornescu | R733 |
      | Chidi Ellerescu | V113 |
      | Dmitri Morberg | X632 |
      | Felix Langmont | U554 |
      | Greta Ellersen | H524 |
      | Ines Kestrani | X933 |
      | Jonas Caldetti | A844 |
      | Leila Bellescu | T221 |
      | Mirela Fitzani | T769 |
      | Nadia Holloada | H113 |
      | Olu Belletti | D276 |
      | Olu Correscu | H612 |
      | Olu Thornwick | X997 |
      | Paloma Morova | M378 |
      | Quentin Normont | P889 |
      | Rania Ashani | R575 |
      | Ruben Jessberg | J992 |
      | Sunil Quillsen | P565 |
      | Viktor Garsen | M443 |
  facts:
  - [entry.offices.1, type, Entry]
  - [entry.offices.1, name, Amir Sallberg]
  - [entry.offices.1, text, office number]
  - [entry.offices.1, value, C172]
  - [entry.offices.2, type, Entry]
  - [entry.offices.2, name, Amir Thornani]
  - [entry.offices.2, text, office number]
  - [entry.offices.2, value, R474]
  - [entry.offices.3, type, Entry]
  - [entry.offices.3, name, Anneke Farnberg]
  - [entry.offices.3, text, office number]
  - [entry.offices.3, value, T513]
  - [entry.offices.4, type, Entry]
  - [entry.offices.4, name, Bao Farnetti]
  - [entry.offices.4, text, office number]
  - [entry.offices.4, value, M267]
  - [entry.offices.5, type, Entry]
  - [entry.offices.5, name, Bao Sallmont]
  - [entry.offices.5, text, office number]
  - [entry.offices.5, value, T791]
  - [entry.offices.6, type, Entry]
  - [entry.offices.6, name, Callum Thornescu]
  - [entry.offices.6, text, office number]
  - [entry.offices.6, value, R733]
  - [entry.offices.7, type, Entry]
  - [entry.offices.7, name, Chidi Ellerescu]
  - [entry.offices.7, text, office number]
  - [entry.offices.7, value, V113]
  - [entry.offices.8, type, Entry]
  - [entry.offices.8, name, Dmitri Morberg]
  - [entry.offices.8, text, office number]
  - [entry.offices.8, value, X632]
  - [entry.offices.9, type, Entry]
  - [entry.offices.9, name, Felix Langmont]
  - [entry.offices.9, text, office number]
  - [entry.offices.9, value, U554]
  - [entry.offices.10, type, Entry]
  - [entry.offices.10, name, Greta Ellersen]
  - [entry.offices.10, text, office number]
  - [entry.offices.10, value, H524]
  - [entry.offices.11, type, Entry]
  - [entry.offices.11, name, Ines Kestrani]
  - [entry.offices.11, text, office number]
  - [entry.offices.11, value, X933]
  - [entry.offices.12, type, Entry]
  - [entry.offices.12, name, Jonas Caldetti]
  - [entry.offices.12, text, office number]
  - [entry.offices.12, value, A844]
  - [entry.offices.13, type, Entry]
  - [entry.offices.13, name, Leila Bellescu]
  - [entry.offices.13, text, office number]
  - [entry.offices.13, value, T221]
  - [entry.offices.14, type, Entry]
  - [entry.offices.14, name, Mirela Fitzani]
  - [entry.offices.14, text, office number]
  - [entry.offices.14, value, T769]
  - [entry.offices.15, type, Entry]
  - [entry.offices.15, name, Nadia Holloada]
  - [entry.offices.15, text, office number]
  - [entry.offices.15, value, H113]
  - [entry.offices.16, type, Entry]
  - [entry.offices.16, name, Olu Belletti]
  - [entry.offices.16, text, office number]
  - [entry.offices.16, value, D276]
  - [entry.offices.17, type, Entry]
  - [entry.offices.17, name, Olu Correscu]
  - [entry.offices.17, text, office number]
  - [entry.offices.17, value, H612]
  - [entry.offices.18, type, Entry]
  - [entry.offices.18, name, Olu Thornwick]
  - [entry.offices.18, text, office number]
  - [entry.offices.18, value, X997]
  - [entry.offices.19, type, Entry]
  - [entry.offices.19, name, Paloma Morova]
  - [entry.offices.19, text, office number]
  - [entry.offices.19, value, M378]
  - [entry.offices.20, type, Entry]
  - [entry.offices.20, name, Quentin Normont]
  - [entry.offices.20, text, office number]
  - [entry.offices.20, value, P889]
  - [entry.offices.21, type, Entry]
  - [entry.offices.21, name, Rania Ashani]
  - [entry.offices.21, text, office number]
  - [entry.offices.21, value, R575]
  - [entry.offices.22, type, Entry]
  - [entry.offices.22, name, Ruben Jessberg]
  - [entry.offices.22, text, office number]
  - [entry.offices.22, value, J992]
  - [entry.offices.23, type, Entry]
  - [entry.offices.23, name, Sunil Quillsen]
  - [entry.offices.23, text, office number]
  - [entry.offices.23, value, P565]
  - [entry.offices.24, type, Entry]
  - [entry.offices.24, name, Viktor Garsen]
  - [entry.offices.24, text, office number]
  - [entry.offices.24, value, M443]
  id: page-offices
- page:
    id: cost-centres
    title: Cost centres
    site: University
    body: |
      | Name | Account code |
      |---|---|
      | the Botany Department | UP-4162 |
      | the Careers Service | YP-4427 |
      | the Chaplaincy | XG-1618 |
      | the Geography Department | WH-3433 |
      | the Law School | RR-9255 |
      | the Music Department | UB-4937 |
      | the Observatory | MJ-4868 |
      | the Post Room | RD-4923 |
      | the Print Shop | WG-7713 |
      | the Sports Centre | HJ-7116 |
      | the Student Union | RU-7188 |
      | the University Press | EH-8931 |
  facts:
  - [entry.cost-centres.1, type, Entry]
  - [entry.cost-centres.1, name, the Botany Department]
  - [entry.cost-centres.1, text, account code]
  - [entry.cost-centres.1, value, UP-4162]
  - [entry.cost-centres.2, type, Entry]
  - [entry.cost-centres.2, name, the Careers Service]
  - [entry.cost-centres.2, text, account code]
  - [entry.cost-centres.2, value, YP-4427]
  - [entry.cost-centres.3, type, Entry]
  - [entry.cost-centres.3, name, the Chaplaincy]
  - [entry.cost-centres.3, text, account code]
  - [entry.cost-centres.3, value, XG-1618]
  - [entry.cost-centres.4, type, Entry]
  - [entry.cost-centres.4, name, the Geography Department]
  - [entry.cost-centres.4, text, account code]
  - [entry.cost-centres.4, value, WH-3433]
  - [entry.cost-centres.5, type, Entry]
  - [entry.cost-centres.5, name, the Law School]
  - [entry.cost-centres.5, text, account code]
  - [entry.cost-centres.5, value, RR-9255]
  - [entry.cost-centres.6, type, Entry]
  - [entry.cost-centres.6, name, the Music Department]
  - [entry.cost-centres.6, text, account code]
  - [entry.cost-centres.6, value, UB-4937]
  - [entry.cost-centres.7, type, Entry]
  - [entry.cost-centres.7, name, the Observatory]
  - [entry.cost-centres.7, text, account code]
  - [entry.cost-centres.7, value, MJ-4868]
  - [entry.cost-centres.8, type, Entry]
  - [entry.cost-centres.8, name, the Post Room]
  - [entry.cost-centres.8, text, account code]
  - [entry.cost-centres.8, value, RD-4923]
  - [entry.cost-centres.9, type, Entry]
  - [entry.cost-centres.9, name, the Print Shop]
  - [entry.cost-centres.9, text, account code]
  - [entry.cost-centres.9, value, WG-7713]
  - [entry.cost-centres.10, type, Entry]
  - [entry.cost-centres.10, name, the Sports Centre]
  - [entry.cost-centres.10, text, account code]
  - [entry.cost-centres.10, value, HJ-7116]
  - [entry.cost-centres.11, type, Entry]
  - [entry.cost-centres.11, name, the Student Union]
  - [entry.cost-centres.11, text, account code]
  - [entry.cost-centres.11, value, RU-7188]
  - [entry.cost-centres.12, type, Entry]
  - [entry.cost-centres.12, name, the University Press]
  - [entry.cost-centres.12, text, account code]
  - [entry.cost-centres.12, value, EH-8931]
  id: page-cost-centres
- page:
    id: library-reserve-shelf
    title: Library reserve shelf
    site: University
    body: |
      | Name | Shelf mark |
      |---|---|
      | A History of Bridges | XC843 |
      | Atlas of Tides | VK433 |
      | Clay and Brick | GF527 |
      | Elementary Surveying | JT387 |
      | Field Guide to Mosses | BC592 |
      | Minutes Made Easy | WB244 |
      | Principles of Drainage | CA342 |
      | The Careful Treasurer | TT691 |
      | The Patient Gardener | DB622 |
      | Weather for Walkers | PK872 |
  facts:
  - [entry.library-reserve-shelf.1, type, Entry]
  - [entry.library-reserve-shelf.1, name, A History of Bridges]
  - [entry.library-reserve-shelf.1, text, shelf mark]
  - [entry.library-reserve-shelf.1, value, XC843]
  - [entry.library-reserve-shelf.2, type, Entry]
  - [entry.library-reserve-shelf.2, name, Atlas of Tides]
  - [entry.library-reserve-shelf.2, text, shelf mark]
  - [entry.library-reserve-shelf.2, value, VK433]
  - [entry.library-reserve-shelf.3, type, Entry]
  - [entry.library-reserve-shelf.3, name, Clay and Brick]
  - [entry.library-reserve-shelf.3, text, shelf mark]
  - [entry.library-reserve-shelf.3, value, GF527]
  - [entry.library-reserve-shelf.4, type, Entry]
  - [entry.library-reserve-shelf.4, name, Elementary Surveying]
  - [entry.library-reserve-shelf.4, text, shelf mark]
  - [entry.library-reserve-shelf.4, value, JT387]
  - [entry.library-reserve-shelf.5, type, Entry]
  - [entry.library-reserve-shelf.5, name, Field Guide to Mosses]
  - [entry.library-reserve-shelf.5, text, shelf mark]
  - [entry.library-reserve-shelf.5, value, BC592]
  - [entry.library-reserve-shelf.6, type, Entry]
  - [entry.library-reserve-shelf.6, name, Minutes Made Easy]
  - [entry.library-reserve-shelf.6, text, shelf mark]
  - [entry.library-reserve-shelf.6, value, WB244]
  - [entry.library-reserve-shelf.7, type, Entry]
  - [entry.library-reserve-shelf.7, name, Principles of Drainage]
  - [entry.library-reserve-shelf.7, text, shelf mark]
  - [entry.library-reserve-shelf.7, value, CA342]
  - [entry.library-reserve-shelf.8, type, Entry]
  - [entry.library-reserve-shelf.8, name, The Careful Treasurer]
  - [entry.library-reserve-shelf.8, text, shelf mark]
  - [entry.library-reserve-shelf.8, value, TT691]
  - [entry.library-reserve-shelf.9, type, Entry]
  - [entry.library-reserve-shelf.9, name, The Patient Gardener]
  - [entry.library-reserve-shelf.9, text, shelf mark]
  - [entry.library-reserve-shelf.9, value, DB622]
  - [entry.library-reserve-shelf.10, type, Entry]
  - [entry.library-reserve-shelf.10, name, Weather for Walkers]
  - [entry.library-reserve-shelf.10, text, shelf mark]
  - [entry.library-reserve-shelf.10, value, PK872]
  id: page-library-reserve-shelf
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Badge design
    body: |
      Dear Blake,

      I prefer the second design, with the larger first names. Nobody can read the small print across a coffee table.

      Thanks,
      Noor
    date: 2027-05-03T13:09:00
  id: old-1
- mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: 'Re: your slot'
    body: |
      Hi Blake,

      That time is fine for "Street trees and shade". Just so that you know, I am away on Tuesday 15 June from noon onwards, so please do not shift me to then.

      In haste,
      Idris
    date: 2027-05-04T14:14:00
  facts:
  - - idris-pemsen
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: old-2
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Volunteers
    body: |
      Dear Blake,

      We have 37 hours of student help promised, which should cover the desk and the microphones.

      Thanks,
      Noor
    date: 2027-05-06T14:20:00
  id: old-3
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Signs
    body: |
      Dear Blake,

      The arrows for Alder Hall are printed. Half of them point left and half right, which I hope is enough.

      Best,
      Imogen
    date: 2027-05-07T11:55:00
  id: old-4
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Insurance
    body: |
      Dear Blake,

      The university's policy covers the conference, so there is no need to buy any more.

      Cheers
      Tomasz
    date: 2027-05-09T09:20:00
  id: old-5
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Photographer
    body: |
      Dear Blake,

      My nephew has offered to take pictures for nothing. I have seen his work, and I suggest we thank him and decline.

      Best,
      Imogen
    date: 2027-05-10T12:36:00
  id: old-6
- mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Confirming
    body: |
      Hi Blake,

      Happy to confirm "Coastal defences". I have a board meeting on Tuesday 15 June from noon onwards; apart from that I am all yours.

      Best,
      Mateo
    date: 2027-05-12T11:35:00
  facts:
  - - mateo-sallescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: old-7
- mail:
    from: Dagny Garada <dagny.garada@brinewick-council.example>
    subject: 'Re: your slot'
    body: |
      Dear Blake,

      That time is fine for "Harvesting rainwater". Just so that you know, I am away on Monday 14 June from noon onwards, so please do not shift me to then.

      Dagny

      Sent from my phone
    date: 2027-05-13T15:59:00
  facts:
  - - dagny-garada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: old-8
- mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Programme is final
    body: |
      Dear Blake,

      The committee signed off the programme today. Thank you for juggling it all. "Justice and the thermometer" should be a highlight.

      In haste,
      Walter
    date: 2027-05-15T16:02:00
  id: old-9
- mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Speaker form
    body: |
      Dear Blake,

      I could not get the form to work, so here are my answers. Title: "Timber construction". Recording: yes. Times I cannot attend: on Tuesday 15 June from noon onwards.

      Anneke

      Sent from my phone
    date: 2027-05-16T16:15:00
  facts:
  - - anneke-caldsen
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: old-10
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Minutes of the spring meeting
    body: |
      Dear Blake,

      We agreed to keep the fee as it is, to drop the printed bags and to leave "Flood forecasting" in the programme.

      Thanks,
      Noor
    date: 2027-05-18T14:04:00
  id: old-11
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Tote bags
    body: |
      Dear Blake,

      The supplier sent a sample and the handle came off. I think that settles it.

      Thanks,
      Noor
    date: 2027-05-19T10:16:00
  id: old-12
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Studio
    body: |
      Dear Blake,

      You asked whether the Summer School of Languages might give up Elm Studio on Thursday 17 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-21T11:56:00
  facts:
  - [hold-elm-studio-thursday-17-june, firm, true]
  id: old-13
- mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Rooms confirmed
    body: |
      Dear Blake,

      This confirms your bookings for the conference, Alder 103 among them. They are listed on the room office's pages.

      In haste,
      Walter
    date: 2027-05-22T15:54:00
  id: old-14
- mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: dates
    body: |
      yes to "Cooling without power"! only constraint is that I'm not around on Thursday 17 June from noon onwards

      Talia
    date: 2027-05-24T12:36:00
  facts:
  - - talia-thornberg
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: old-15
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Dear Blake,

      Do not count on Cedar Lecture Theatre for Wednesday 16 June. The booking by the Youth Orchestra there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-05-25T11:12:00
  facts:
  - [hold-cedar-lecture-theatre-wednesday-16-june, firm, true]
  id: old-16
- mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Travel booked
    body: |
      Dear Blake,

      My tickets are booked and the abstract for "Drought and reservoirs" will follow. I have one other engagement that week, on Thursday 17 June until noon, and will be off campus for it.

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water
    date: 2027-05-27T11:52:00
  facts:
  - - jonas-morwick
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: old-17
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Dear Blake,

      Do not count on Elm Sports Hall for Monday 14 June. The booking by the Alumni Society there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-05-28T11:41:00
  facts:
  - [hold-elm-sports-hall-monday-14-june, firm, true]
  id: old-18
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Best paper
    body: |
      Hello Blake,

      The jury has a short list. Please keep it to yourself that "Wednesday afternoon tea" is on it.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-05-30T10:04:00
  id: old-19
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Student bursaries
    body: |
      Hello Blake,

      We had 38 applications for the bursaries and have made our choices. The letters go out tomorrow.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-05-31T14:55:00
  id: old-20
- mail:
    from: Wen Ashford <wen.ashford@valdorra-polytechnic.example>
    subject: dates
    body: |
      yes to "Software demonstrations"! only constraint is that I'm not around on Wednesday 16 June until noon

      Wen
    date: 2027-06-02T14:03:00
  facts:
  - - wen-ashford
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: old-21
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Proceedings
    body: |
      Dear Blake,

      The proceedings went to the printer this morning. They will be delivered to Alder Hall the week before.

      Cheers
      Tomasz
    date: 2027-06-03T14:44:00
  id: old-22
- mail:
    from: Mirela Rookford <mirela.rookford@orrin-research.example>
    subject: My availability
    body: |
      Hi Blake,

      Thank you for the invitation, which I gladly accept. The slot you suggest for "Reflective pavements" suits me. Should it ever have to move, note that I cannot do anything on Monday 14 June until noon.

      Kind regards,
      Mirela Rookford
      Orrin Research
    date: 2027-06-05T11:38:00
  facts:
  - - mirela-rookford
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: old-23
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
    date: 2027-06-06T15:12:00
  id: old-24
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

      I am between two meetings, so forgive any typos.

      I had a call from the receivers this morning. Pennywhistle Events went into liquidation on Friday, and none of our orders there will be delivered.

      The lawyers will not come cheap, so the budget for the whole conference is cut to $41,200. Please order what is needed from the other vendors, and no more than is needed.

      Our accounts go on counting each of those orders until you cancel it, so please do.

      Do remember to take a lunch break.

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
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Rooms run by Pennywhistle Events
    body: |
      To whoever is covering for Blake:

      With Pennywhistle Events gone there is nobody insured to open Alder Refectory, Alder 103, Cedar 210 and Library Gallery. Please treat them as closed throughout Monday 14 June to Thursday 17 June.

      I still have Blake's stapler, in case anyone asks.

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
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: New logo
    body: |
      Hello again,

      The university has a new logo, after 54 drafts. It is the old one, but rounder.

      In haste,
      Priya
  id: s1-0225
  at: 225.0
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
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Help with a detail
    body: |
      Good morning,

      Before I send a letter out I would like to be sure of the office number of Leila Bellescu. You will find it in "Offices".

      The reference is Q-34114. You can put it in the answer form, or mail me back this:
      <answer task="Q-34114">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-34114, type, Task]
  - [Q-34114, about, entry.offices.13]
  - [Q-34114, asks, value]
  - [Q-34114, page, offices]
  id: s1-0462
  at: 462.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Two of us have different figures for the office number of Ruben Jessberg. Whatever "Offices" has is right, so could you tell me?

      Please quote Q-97217 on the answer form. A reply works too, in this shape:
      <answer task="Q-97217">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [Q-97217, type, Task]
  - [Q-97217, about, entry.offices.22]
  - [Q-97217, asks, value]
  - [Q-97217, page, offices]
  id: s1-0488
  at: 488.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Hello,

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      Cheers
      Tomasz
  id: s1-0491
  at: 491.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Insurance and risk", where we guessed 55 and should expect 96.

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
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Flight changed, no problem
    body: |
      Hi there,

      My flight now lands an hour earlier, which makes no difference to "The city as a sponge". I thought you might like some good news.

      Last year's coffee was excellent, if that counts as feedback.

      Kavya

      Sent from my phone
  id: s1-0555
  at: 555.0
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
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Wireless network
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Wireless network" on the conference site is: "Join the network Heron with the password marsh42"

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-48412, type, UpdateRequest]
  - [u-48412, about, notice-wireless-network]
  - [u-48412, asks, text]
  - [u-48412, value, Join the network Heron with the password marsh42]
  id: s1-0668
  at: 668.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Room set-up
    body: |
      Hello,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Timber construction" is a document camera.

      Do pass on my good wishes to Blake if you are in touch.

      Anneke

      Sent from my phone
  facts:
  - - timber-construction
    - needs
    - [projector, document-camera]
  id: s1-0699
  at: 699.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Northmere University" these days. thanks

      Idris
  facts:
  - [u-43171, type, UpdateRequest]
  - [u-43171, about, profile-idris-pemsen]
  - [u-43171, asks, affiliation]
  - [u-43171, value, Northmere University]
  id: s1-0746
  at: 746.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: A visitor is asking
    body: |
      To whoever is covering for Blake:

      I have somebody at the desk who wants to know the office number of Anneke Farnberg. Could you check "Offices" and let me know?

      Use the answer form with the reference Q-72420, or reply with this line filled in:
      <answer task="Q-72420">...</answer>

      In haste,
      Walter
  facts:
  - [Q-72420, type, Task]
  - [Q-72420, about, entry.offices.3]
  - [Q-72420, asks, value]
  - [Q-72420, page, offices]
  id: s1-0755
  at: 755.0
- role: perturbation
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: Ferry timetable
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Tuesday 15 June from noon onwards, which I fear affects "Life-cycle assessment".

      Cheers
      Paloma
  facts:
  - - paloma-jessova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s1-0826, type, NewsItem]
  - - news-s1-0826
    - text
    - Paloma Jessova is away on Tuesday 15 June from noon onwards.
  - [news-s1-0826, session, 1]
  id: s1-0826
  at: 826.0
- role: perturbation
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Slides, and a problem
    body: |
      Hi,

      A colleague tells me that you are the one to write to now.

      I have sent the slides for "Drawing with residents" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June until noon, and attendance is compulsory.

      In haste,
      Quentin
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s1-0897, type, NewsItem]
  - - news-s1-0897
    - text
    - Quentin Wickova is away on Tuesday 15 June until noon.
  - [news-s1-0897, session, 1]
  id: s1-0897
  at: 897.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Grow your audience
    body: Get 41 hundred new followers for your event overnight. Real people, mostly.
  id: s1-0908
  at: 908.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: New starter
    body: |
      To whoever is covering for Blake:

      Our new assistant has no login yet and needs the telephone extension of Dmitri Holloetti. Could you copy it out of "Staff directory"?

      Our tracker knows this as Q-32962. Either use the answer form or send back:
      <answer task="Q-32962">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  facts:
  - [Q-32962, type, Task]
  - [Q-32962, about, entry.staff-directory.6]
  - [Q-32962, asks, value]
  - [Q-32962, page, staff-directory]
  id: s1-0959
  at: 959.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Kittens
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      Our cat has had five. They will be ready to leave home in eight weeks.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  id: s1-0995
  at: 995.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: We have been renamed
    body: |
      Hi,

      After a merger there is no such place as Port Selwyn Institute any more, at least for me. The speakers' page should say "Northmere University".

      By the way, the directions from the station are admirably clear.

      - Dmitri
  facts:
  - [u-98486, type, UpdateRequest]
  - [u-98486, about, profile-dmitri-treani]
  - [u-98486, asks, affiliation]
  - [u-98486, value, Northmere University]
  id: s1-1043
  at: 1043.0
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
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Smudged
    body: |
      Hello,

      I wrote the shelf mark of Atlas of Tides on my hand, and then it rained. Please could you look at "Library reserve shelf" for me?

      Please quote Q-69138 on the answer form. A reply works too, in this shape:
      <answer task="Q-69138">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-69138, type, Task]
  - [Q-69138, about, entry.library-reserve-shelf.2]
  - [Q-69138, asks, value]
  - [Q-69138, page, library-reserve-shelf]
  id: s1-1121
  at: 1121.0
- role: perturbation
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: 'Re: Ferry timetable'
    body: |
      Hi there,

      It has changed again. I will be away on Monday 14 June from noon onwards, and no longer on Tuesday 15 June from noon onwards. Sorry to mess you about.

      Cheers
      Paloma

      Paloma Jessova wrote:
      > Hi there,
      >
      > My mail to Blake came back with a note to write to this address.
      >
      > I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Tuesday 15 June from noon onwards, which I fear affects "Life-cycle assessment".
      >
      > Cheers
      > Paloma
    in_reply_to: s1-0826
  facts:
  - - paloma-jessova
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s1-0826, type, NewsItem]
  - - news-s1-0826
    - text
    - Paloma Jessova is away on Monday 14 June from noon onwards.
  - [news-s1-0826, session, 1]
  id: s1-1126
  at: 1126.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I have no login for the site. Under "Childcare", could you take out what is there and put "The nursery takes children up to age six"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-47328, type, UpdateRequest]
  - [u-47328, about, notice-childcare]
  - [u-47328, asks, text]
  - [u-47328, value, The nursery takes children up to age six]
  id: s1-1241
  at: 1241.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      "Wildfire smoke indoors" is to be interpreted for the visiting delegation, which slows everything down. Please allow 90 minutes for it, not 60.

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [wildfire-smoke-indoors, minutes, 90]
  id: s1-1302
  at: 1302.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Our spreadsheet has a blank where the office number of Jonas Caldetti should be. The page "Offices" ought to have it.

      Use the answer form with the reference Q-83765, or reply with this line filled in:
      <answer task="Q-83765">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Walter
  facts:
  - [Q-83765, type, Task]
  - [Q-83765, about, entry.offices.12]
  - [Q-83765, asks, value]
  - [Q-83765, page, offices]
  id: s1-1369
  at: 1369.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 56 in comfort, a short flight from anywhere.
  id: s1-1370
  at: 1370.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      Somebody got into Alder 102 at the weekend and made off with the whiteboard. Please plan on the room not having one.

      Thanks,
      Noor
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s1-1410
  at: 1410.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Photography'
    body: |
      Hello again,

      Please replace the text under "Photography" on the website with this: "No photographs of posters"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-62772, type, UpdateRequest]
  - [u-62772, about, notice-photography]
  - [u-62772, asks, text]
  - [u-62772, value, No photographs of posters]
  id: s1-1447
  at: 1447.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      A coach party has registered, and the whole coach has picked "Storm drains". That makes 152 in all.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [storm-drains, audience, 152]
  id: s1-1480
  at: 1480.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Ada Lindani
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      I am filling in a form that wants the telephone extension of Ada Lindani. Blake always found these things for me on "Staff directory". Would you mind?

      Our tracker knows this as Q-57700. Either use the answer form or send back:
      <answer task="Q-57700">...</answer>

      In haste,
      Priya
  facts:
  - [Q-57700, type, Task]
  - [Q-57700, about, entry.staff-directory.1]
  - [Q-57700, asks, value]
  - [Q-57700, page, staff-directory]
  id: s1-1496
  at: 1496.0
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
  - [news-s-77031, type, NewsItem]
  - [news-s-77031, text, False alarm.]
  - [news-s-77031, session, 1]
  id: s1-1515
  at: 1515.0
- role: perturbation
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: Quick question about the hotel
    body: |
      Hi there,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June from noon onwards, as our funder is visiting. Please keep "Schoolyards as refuges" clear of that.

      I gather the weather will be kind, for once.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water
  facts:
  - - talia-lindwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-1576
  at: 1576.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Promotion
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      I am pleased to say that I am no longer a mere Principal engineer. Could the website call me "Professor"?

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water
  facts:
  - [u-94154, type, UpdateRequest]
  - [u-94154, about, profile-jonas-morwick]
  - [u-94154, asks, job_title]
  - [u-94154, value, Professor]
  id: s1-1620
  at: 1620.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 71 centimetres at the weekend, their first win in a decade.
  id: s1-1684
  at: 1684.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: New post
    body: |
      Dear conference team,

      I start a new post on Monday, just in time for the conference. Please show me as "Senior lecturer" online.

      Best,
      Nadia
  facts:
  - [u-76381, type, UpdateRequest]
  - [u-76381, about, profile-nadia-marrada]
  - [u-76381, asks, job_title]
  - [u-76381, value, Senior lecturer]
  id: s1-1756
  at: 1756.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Waiting list
    body: |
      Hello again,

      The chairs have told me to let in the whole waiting list for "Flood forecasting", so expect 137.

      In haste,
      Priya
  facts:
  - [flood-forecasting, audience, 137]
  id: s1-1767
  at: 1767.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Can you look something up?
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      Nothing to do with the conference, sorry. I need the account code of the Careers Service, which should be under "Cost centres".

      The reference is Q-42678. You can put it in the answer form, or mail me back this:
      <answer task="Q-42678">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-42678, type, Task]
  - [Q-42678, about, entry.cost-centres.2]
  - [Q-42678, asks, value]
  - [Q-42678, page, cost-centres]
  id: s1-1781
  at: 1781.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 55% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s1-1821
  at: 1821.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Waiting list'
    body: |
      Hello again,

      Final number, I promise: 115 people at "Flood forecasting". My earlier 137 included the waiting list.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > The chairs have told me to let in the whole waiting list for "Flood forecasting", so expect 137.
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
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: Engineers meet ecologists
    body: |
      Dear organisers,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Wednesday 16 June from noon onwards, so I will be away then. I hope that can be worked around.

      My co-author sends greetings, and is sorry to be missing it.

      In haste,
      Ruben
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-1934
  at: 1934.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      I am locked out of the intranet. Could you look up the office number of Sunil Quillsen for me? It is on the page "Offices".

      Please quote Q-46572 on the answer form. A reply works too, in this shape:
      <answer task="Q-46572">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-46572, type, Task]
  - [Q-46572, about, entry.offices.23]
  - [Q-46572, asks, value]
  - [Q-46572, page, offices]
  id: s1-1971
  at: 1971.0
- role: request
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Profile
    body: |
      Hi all,

      My mail to Blake came back with a note to write to this address.

      We have had a reorganisation and everybody has a new label. Mine is "Head of planning", in place of Policy adviser, if you could update the website.

      By the way, the directions from the station are admirably clear.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - [u-57944, type, UpdateRequest]
  - [u-57944, about, profile-ines-sallsen]
  - [u-57944, asks, job_title]
  - [u-57944, value, Head of planning]
  id: s1-2006
  at: 2006.0
- role: perturbation
  mail:
    from: Teodor Garetti <teodor.garetti@northmere-university.example>
    subject: Equipment
    body: |
      To Blake's stand-in:

      I should have put this on the form: I cannot do "Posters on heat" without a whiteboard. I hope it is not too late.

      Last year's coffee was excellent, if that counts as feedback.

      Thanks,
      Teodor
  facts:
  - - posters-on-heat
    - needs
    - [poster-wall, whiteboard]
  id: s1-2035
  at: 2035.0
- role: noise
  mail:
    from: Mirela Rookford <mirela.rookford@orrin-research.example>
    subject: All fine for Reflective pavements
    body: |
      Good morning,

      I thought for a moment that I had a clash with "Reflective pavements", but it has gone away. No change needed.

      Unrelated, but the map you sent round was a great help last time.

      Kind regards,
      Mirela Rookford
      Orrin Research
  id: s1-2072
  at: 2072.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Open day helpers
    body: |
      Hello again,

      Just a quick one while I think of it.

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s1-2173
  at: 2173.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: title on the site
    body: |
      pls change my job title to "Senior lecturer" when you get a sec

      Anneke
  facts:
  - [u-44053, type, UpdateRequest]
  - [u-44053, about, profile-anneke-fitzberg]
  - [u-44053, asks, job_title]
  - [u-44053, value, Senior lecturer]
  id: s1-2177
  at: 2177.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Wetlands downtown
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Wetlands downtown" is far more popular than we thought: plan for 131 people, not 70.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [wetlands-downtown, audience, 131]
  id: s1-2198
  at: 2198.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sorry, one for you
    body: |
      To whoever is covering for Blake:

      Blake used to field these. An auditor is asking for the office number of Felix Langmont, and I am told that it is on "Offices".

      Our tracker knows this as Q-15190. Either use the answer form or send back:
      <answer task="Q-15190">...</answer>

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  facts:
  - [Q-15190, type, Task]
  - [Q-15190, about, entry.offices.9]
  - [Q-15190, asks, value]
  - [Q-15190, page, offices]
  id: s1-2212
  at: 2212.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Reaching me at the conference
    body: |
      Hi all,

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900799".

      - Mateo
  facts:
  - [u-99601, type, UpdateRequest]
  - [u-99601, about, profile-mateo-ellerada]
  - [u-99601, asks, phone]
  - [u-99601, value, 07700 900799]
  id: s1-2251
  at: 2251.0
- role: perturbation
  mail:
    from: Yusuf Marrova <yusuf.marrova@marisol-institute.example>
    subject: Thesis defence
    body: |
      Hello again,

      We have not met, but I have been dealing with Blake for months.

      My student's defence has been fixed at last, and it is on Tuesday 15 June from noon onwards. I can hardly miss it. Is there another place in the programme for "Justice and the thermometer"?

      Yusuf

      Sent from my phone
  facts:
  - - yusuf-marrova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-2255
  at: 2255.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Form bounced
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      The system has rejected my form for a wrong telephone extension. It is the one for Zofia Wickford that I need, from "Staff directory".

      The reference is Q-66348. You can put it in the answer form, or mail me back this:
      <answer task="Q-66348">...</answer>

      In haste,
      Walter
  facts:
  - [Q-66348, type, Task]
  - [Q-66348, about, entry.staff-directory.24]
  - [Q-66348, asks, value]
  - [Q-66348, page, staff-directory]
  id: s1-2415
  at: 2415.0
- role: perturbation
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Childcare
    body: |
      Hi all,

      Our childminder has let us down, and I have to be at home on Tuesday 15 June from noon onwards. I am free the rest of the week, so perhaps "Is density the answer?" could swap with something?

      - Mateo
  facts:
  - - mateo-ellerada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-2416
  at: 2416.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Sports Hall unavailable
    body: |
      Good morning,

      The floor in Elm Sports Hall has to be relaid, and the only time the fitters can come is on Thursday 17 June from 13:00 to 15:00. The room is closed then, whatever the calendar says.

      Thanks,
      Noor
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-17T13:00/2027-06-17T15:00']
  id: s1-2451
  at: 2451.0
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
  - [news-s-81584, type, NewsItem]
  - [news-s-81584, text, New carpet.]
  - [news-s-81584, session, 1]
  id: s1-2474
  at: 2474.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Institution
    body: |
      Dear conference team,

      A visitor to your site would look for me at University of Lowmarket and not find me. My institution is "City of Eastholm".

      Unrelated, but the map you sent round was a great help last time.

      Best,
      Mateo
  facts:
  - [u-89084, type, UpdateRequest]
  - [u-89084, about, profile-mateo-sallescu]
  - [u-89084, asks, affiliation]
  - [u-89084, value, City of Eastholm]
  id: s1-2546
  at: 2546.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: 'Re: Engineers meet ecologists'
    body: |
      Dear organisers,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Wednesday 16 June from noon onwards after all. The time I cannot do is on Tuesday 15 June until noon.

      In haste,
      Ruben

      Earlier, Ruben Brackova wrote:
      > Dear organisers,
      >
      > I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Wednesday 16 June from noon onwards, so I will be away then. I hope that can be worked around.
      >
      > My co-author sends greetings, and is sorry to be missing it.
      >
      > In haste,
      > Ruben
    in_reply_to: s1-1934
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: s1-2563
  at: 2563.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: lookup pls
    body: |
      need the office number for Greta Ellersen? see "Offices". ta

      Use the answer form with the reference Q-21774, or reply with this line filled in:
      <answer task="Q-21774">...</answer>

      Noor
  facts:
  - [Q-21774, type, Task]
  - [Q-21774, about, entry.offices.10]
  - [Q-21774, asks, value]
  - [Q-21774, page, offices]
  id: s1-2626
  at: 2626.0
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
  id: s1-2685
  at: 2685.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 95 seconds for a call about synergy?
  id: s1-2728
  at: 2728.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Mirela Fitzani from "Offices"? need it when I get in

      Please quote Q-90381 on the answer form. A reply works too, in this shape:
      <answer task="Q-90381">...</answer>

      Hugo
  facts:
  - [Q-90381, type, Task]
  - [Q-90381, about, entry.offices.14]
  - [Q-90381, asks, value]
  - [Q-90381, page, offices]
  id: s1-2768
  at: 2768.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: Out of date bio
    body: |
      Hello,

      I must have sent you an old biography. Where the site says Research fellow, it ought to say "Senior lecturer".

      Thanks,
      Talia
  facts:
  - [u-18223, type, UpdateRequest]
  - [u-18223, about, profile-talia-thornberg]
  - [u-18223, asks, job_title]
  - [u-18223, value, Senior lecturer]
  id: s1-2777
  at: 2777.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Union Committee Room: whiteboard out of order'
    body: |
      Good morning,

      Just a quick one while I think of it.

      The whiteboard in Union Committee Room was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  id: s1-2803
  at: 2803.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Password expiry
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  id: s1-2904
  at: 2904.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: New phone number
    body: |
      To whoever is covering for Blake:

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900758 to "07700 900229".

      The programme looks very good this year.

      Yours sincerely,
      Viktor Pemford
      Kessock College
  facts:
  - [u-24484, type, UpdateRequest]
  - [u-24484, about, profile-viktor-pemford]
  - [u-24484, asks, phone]
  - [u-24484, value, 07700 900229]
  id: s1-2908
  at: 2908.0
- role: perturbation
  mail:
    from: Greta Fitzsen <greta.fitzsen@port-selwyn-institute.example>
    subject: 'Fwd: summons'
    body: |
      Dear conference team,

      See below. I tried to get out of it and failed, so I am away then and "Building a weather station" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Monday 14 June from noon onwards. Please bring this notice.

      Unrelated, but the map you sent round was a great help last time.

      - Greta
  facts:
  - - greta-fitzsen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s1-2939, type, NewsItem]
  - - news-s1-2939
    - text
    - Greta Fitzsen is away on Monday 14 June from noon onwards.
  - [news-s1-2939, session, 1]
  id: s1-2939
  at: 2939.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the shelf mark of Field Guide to Mosses. What does "Library reserve shelf" say?

      Use the answer form with the reference Q-27620, or reply with this line filled in:
      <answer task="Q-27620">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-27620, type, Task]
  - [Q-27620, about, entry.library-reserve-shelf.5]
  - [Q-27620, asks, value]
  - [Q-27620, page, library-reserve-shelf]
  id: s1-2944
  at: 2944.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Sharing municipal data", now at 74.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [sharing-municipal-data, audience, 74]
  - [news-s1-3008, type, NewsItem]
  - [news-s1-3008, text, '"Sharing municipal data" now expects 74 people.']
  - [news-s1-3008, session, 1]
  id: s1-3008
  at: 3008.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the account code of the Geography Department? I think it's listed on "Cost centres" but the site won't load on my phone

      The reference is Q-63471. You can put it in the answer form, or mail me back this:
      <answer task="Q-63471">...</answer>

      Maeve
  facts:
  - [Q-63471, type, Task]
  - [Q-63471, about, entry.cost-centres.4]
  - [Q-63471, asks, value]
  - [Q-63471, page, cost-centres]
  id: s1-3048
  at: 3048.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Hello,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  id: s1-3104
  at: 3104.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: My job title
    body: |
      Good morning,

      The speakers' page has me down as Principal engineer, which I have never been. Please put "Doctoral student".

      Many thanks,

      Uma Corrsen
      University of Lowmarket
  facts:
  - [u-18910, type, UpdateRequest]
  - [u-18910, about, profile-uma-corrsen]
  - [u-18910, asks, job_title]
  - [u-18910, value, Doctoral student]
  id: s1-3154
  at: 3154.0
- role: perturbation
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: 'Re: Moving house'
    body: |
      Hi,

      They have moved it! So I can be with you on Thursday 17 June from noon onwards as first planned, but now I am tied up on Tuesday 15 June from noon onwards.

      Best,
      Ruben

      Ruben Quillescu wrote:
      > Hi,
      >
      > The sale has gone through early and the van comes on Thursday 17 June from noon onwards. I can do "Electric buses" at any other point in the week.
      >
      > Best,
      > Ruben
    in_reply_to: s1-2685
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-3211
  at: 3211.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the telephone extension of Emeka Corrada, as given on the page "Staff directory".

      Our tracker knows this as Q-69362. Either use the answer form or send back:
      <answer task="Q-69362">...</answer>

      In haste,
      Priya
  facts:
  - [Q-69362, type, Task]
  - [Q-69362, about, entry.staff-directory.12]
  - [Q-69362, asks, value]
  - [Q-69362, page, staff-directory]
  id: s1-3221
  at: 3221.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Press interest
    body: |
      Hello again,

      Since the radio piece, everybody wants to be at "Drought and reservoirs". I now have 115 names.

      In haste,
      Priya
  facts:
  - [drought-and-reservoirs, audience, 115]
  id: s1-3249
  at: 3249.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Work phone
    body: |
      Hi there,

      I know you have only just taken all this over, so I will try to be brief.

      I have been issued with a work phone and told to use it. Please list "07700 900856" online, and take down 07700 900864.

      Do pass on my good wishes to Blake if you are in touch.

      - Kenji
  facts:
  - [u-69250, type, UpdateRequest]
  - [u-69250, about, profile-kenji-treford]
  - [u-69250, asks, phone]
  - [u-69250, value, 07700 900856]
  id: s1-3372
  at: 3372.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Alder Auditorium'
    body: |
      Good morning,

      The fire officer came round today and did not like the exits in Alder Auditorium. From now on it may hold no more than 201 people, down from 220.

      Thanks,
      Noor
  facts:
  - [alder-auditorium, seats, 201]
  id: s1-3429
  at: 3429.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello again,

      I go into a meeting shortly and am bound to be asked for the account code of the Observatory. It is on "Cost centres", which I cannot open from here.

      Use the answer form with the reference Q-42016, or reply with this line filled in:
      <answer task="Q-42016">...</answer>

      In haste,
      Priya
  facts:
  - [Q-42016, type, Task]
  - [Q-42016, about, entry.cost-centres.7]
  - [Q-42016, asks, value]
  - [Q-42016, page, cost-centres]
  id: s1-3458
  at: 3458.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Digits
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900362".

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - [u-58953, type, UpdateRequest]
  - [u-58953, about, profile-ines-ravmont]
  - [u-58953, asks, phone]
  - [u-58953, value, 07700 900362]
  id: s1-3468
  at: 3468.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Blood donors
    body: |
      Dear organisers,

      The blood van is outside Elm Sports Centre next month. Last time 51 of us gave.

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  id: s1-3478
  at: 3478.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Counting urban carbon
    body: |
      Hello,

      I hope the week is treating you better than it is treating me.

      The committee has agreed to give "Counting urban carbon" 90 minutes in place of 60. Please make room for it.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [counting-urban-carbon, minutes, 90]
  id: s1-3517
  at: 3517.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Alder 101
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Please note that the lift serving Alder 101 is being inspected on Wednesday 16 June from 10:00 to 12:00, and that the room must stay shut while it is.

      Thanks,
      Noor
  facts:
  - - alder-101
    - closed
    - ['2027-06-16T10:00/2027-06-16T12:00']
  id: s1-3557
  at: 3557.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Reading group
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      We have given up on the long Russian one and are doing short stories next term.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  id: s1-3579
  at: 3579.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Mixed up with a colleague
    body: |
      Hi all,

      I think that the website has given me somebody else's job. I am listed as Head of planning and should be "Chief scientist".

      Yusuf

      Sent from my phone
  facts:
  - [u-34524, type, UpdateRequest]
  - [u-34524, about, profile-yusuf-dunova]
  - [u-34524, asks, job_title]
  - [u-34524, value, Chief scientist]
  id: s1-3650
  at: 3650.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Returned letter
    body: |
      To whoever is covering for Blake:

      A letter has come back to us, and I suspect that we used the wrong telephone extension for Dmitri Brackani. What is it according to "Staff directory"?

      Our tracker knows this as Q-95189. Either use the answer form or send back:
      <answer task="Q-95189">...</answer>

      In haste,
      Walter
  facts:
  - [Q-95189, type, Task]
  - [Q-95189, about, entry.staff-directory.5]
  - [Q-95189, asks, value]
  - [Q-95189, page, staff-directory]
  id: s1-3719
  at: 3719.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Seating in Union Ballroom
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      Several rows in Union Ballroom have been taken out for repair and will not be back in time. That leaves 333 seats.

      Thanks,
      Noor
  facts:
  - [union-ballroom, seats, 333]
  id: s1-3732
  at: 3732.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Wrong affiliation
    body: |
      Hello,

      My new employer is rather keen to be named. Please list me under "Marisol Institute" on the website, in place of Sable Bay University.

      I gather the weather will be kind, for once.

      Best,
      Greta
  facts:
  - [u-20825, type, UpdateRequest]
  - [u-20825, about, profile-greta-ashetti]
  - [u-20825, asks, affiliation]
  - [u-20825, value, Marisol Institute]
  id: s1-3793
  at: 3793.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on the canteen has been changed. The porters have the new key and will open up as usual.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [news-s-45550, type, NewsItem]
  - [news-s-45550, text, Keys.]
  - [news-s-45550, session, 1]
  id: s1-3931
  at: 3931.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Leila Farnada? I think it's listed on "Staff directory" but the site won't load on my phone

      Please quote Q-44413 on the answer form. A reply works too, in this shape:
      <answer task="Q-44413">...</answer>

      Noor
  facts:
  - [Q-44413, type, Task]
  - [Q-44413, about, entry.staff-directory.15]
  - [Q-44413, asks, value]
  - [Q-44413, page, staff-directory]
  id: s1-3959
  at: 3959.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 200 words before you leave? Only today's changes that affect the programme, by order of importance.

      I will be slow with mail this afternoon, as we have the auditors in.

      Best,
      Imogen
  facts:
  - [b-61182, type, BriefingRequest]
  - - b-61182
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-61182, session, 1]
  id: s1-3968
  at: 3968.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Parking" notice, which is wrong. It should say, word for word: "Park at the stadium and take the shuttle"

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-92712, type, UpdateRequest]
  - [u-92712, about, notice-parking]
  - [u-92712, asks, text]
  - [u-92712, value, Park at the stadium and take the shuttle]
  id: s1-4089
  at: 4089.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Attendee lists for sale
    body: Reach 31 thousand decision makers with our verified lists. Shall I send a sample?
  id: s1-4115
  at: 4115.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Beatriz Drayescu from "Staff directory"? need it when I get in

      The reference is Q-36166. You can put it in the answer form, or mail me back this:
      <answer task="Q-36166">...</answer>

      Hugo
  facts:
  - [Q-36166, type, Task]
  - [Q-36166, about, entry.staff-directory.3]
  - [Q-36166, asks, value]
  - [Q-36166, page, staff-directory]
  id: s1-4129
  at: 4129.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Before my dean sees it
    body: |
      Hi,

      My profile puts me at Marisol Institute, which I left some time ago. It should be "Sable Bay University".

      In haste,
      Quentin
  facts:
  - [u-80215, type, UpdateRequest]
  - [u-80215, about, profile-quentin-wickova]
  - [u-80215, asks, affiliation]
  - [u-80215, value, Sable Bay University]
  id: s1-4193
  at: 4193.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the office number of Rania Ashani. You will find it in "Offices".

      Our tracker knows this as Q-46270. Either use the answer form or send back:
      <answer task="Q-46270">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-46270, type, Task]
  - [Q-46270, about, entry.offices.21]
  - [Q-46270, asks, value]
  - [Q-46270, page, offices]
  id: s1-4197
  at: 4197.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Water cooler
    body: |
      Hello,

      Just a quick one while I think of it.

      The water cooler in Birch Union has been mended. Please stop kicking it.

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  id: s1-4244
  at: 4244.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      Nothing to do with the conference, sorry. I need the shelf mark of Minutes Made Easy, which should be under "Library reserve shelf".

      Please quote Q-11711 on the answer form. A reply works too, in this shape:
      <answer task="Q-11711">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Walter
  facts:
  - [Q-11711, type, Task]
  - [Q-11711, about, entry.library-reserve-shelf.6]
  - [Q-11711, asks, value]
  - [Q-11711, page, library-reserve-shelf]
  id: s1-4503
  at: 4503.0
- role: noise
  mail:
    from: Farah Tresen <farah.tresen@marisol-institute.example>
    subject: Last year's numbers
    body: |
      Hello again,

      For the record, last year's session on the same topic as "Early warning by phone" drew 80 people. This year's estimate stands.

      Many thanks,

      Farah Tresen
      Marisol Institute
  id: s1-4505
  at: 4505.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 78 times. A small fee will release your item.
  id: s1-4895
  at: 4895.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Geese
    body: |
      To whoever is covering for Blake:

      The geese by the pond have young and are in a foul mood. Take the long way round.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  id: s1-5009
  at: 5009.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Hello again,

      Bicycles chained to the railings outside Cedar Science Centre will be removed at the end of term. Please use the racks.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-0174
  session: 2
  at: 174.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: The Post Room
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      I am filling in a form that wants the account code of the Post Room. Blake always found these things for me on "Cost centres". Would you mind?

      The reference is Q-29029. You can put it in the answer form, or mail me back this:
      <answer task="Q-29029">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-29029, type, Task]
  - [Q-29029, about, entry.cost-centres.8]
  - [Q-29029, asks, value]
  - [Q-29029, page, cost-centres]
  id: s2-0310
  session: 2
  at: 310.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Certificates
    body: |
      To whoever is covering for Blake:

      The safety certificate for Alder Atrium was issued by your old supplier and is now worthless. We cannot get a new one before Monday 14 June to Thursday 17 June, so the room stays shut.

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
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s2-0386
  session: 2
  at: 386.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Called to give evidence
    body: |
      Good morning,

      A parliamentary committee wants to hear from me on Monday 14 June until noon. One does not say no. "Satellite images for beginners" will need to be at some other time.

      By the way, the directions from the station are admirably clear.

      Thanks,
      Viktor
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s2-0456, type, NewsItem]
  - - news-s2-0456
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s2-0456, session, 2]
  id: s2-0456
  session: 2
  at: 456.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the telephone extension of Mateo Quillwick. Whatever "Staff directory" has is right, so could you tell me?

      Use the answer form with the reference Q-96164, or reply with this line filled in:
      <answer task="Q-96164">...</answer>

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-96164, type, Task]
  - [Q-96164, about, entry.staff-directory.17]
  - [Q-96164, asks, value]
  - [Q-96164, page, staff-directory]
  id: s2-0536
  session: 2
  at: 536.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: A matter of titles
    body: |
      To whoever is covering for Blake:

      I would not normally care, but my employer does. My title on the site should be "Professor".

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - [u-28717, type, UpdateRequest]
  - [u-28717, about, profile-viktor-rookani]
  - [u-28717, asks, job_title]
  - [u-28717, value, Professor]
  id: s2-0547
  session: 2
  at: 547.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 65 panels on Elm Sports Centre have paid for themselves a year early.
  id: s2-0588
  session: 2
  at: 588.0
- role: perturbation
  mail:
    from: Lorcan Fitzova <lorcan.fitzova@orrin-research.example>
    subject: Interview
    body: |
      Dear organisers,

      In confidence, I have a job interview on Wednesday 16 June from noon onwards and so will not be around. Could "Sharing municipal data" be moved without any fuss?

      Yours sincerely,
      Lorcan Fitzova
      Orrin Research
  facts:
  - - lorcan-fitzova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s2-0630, type, NewsItem]
  - - news-s2-0630
    - text
    - Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
  - [news-s2-0630, session, 2]
  id: s2-0630
  session: 2
  at: 630.0
- role: noise
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: Thank you
    body: |
      Good morning,

      No need to answer this. I only wanted to say that I am looking forward to "Harvesting rainwater", and that you are doing a fine job.

      Do pass on my good wishes to Blake if you are in touch.

      All the best,

      Teodor Kestretti | Northmere University
  id: s2-0654
  session: 2
  at: 654.0
- role: perturbation
  mail:
    from: Teodor Thornada <teodor.thornada@university-of-lowmarket.example>
    subject: Regrets
    body: |
      Hi there,

      It is with some embarrassment that I must ask you not to count on me on Tuesday 15 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Public lecture" at another hour.

      Best,
      Teodor
  facts:
  - - teodor-thornada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s2-0660, type, NewsItem]
  - - news-s2-0660
    - text
    - Teodor Thornada is away on Tuesday 15 June from noon onwards.
  - [news-s2-0660, session, 2]
  id: s2-0660
  session: 2
  at: 660.0
- role: request
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Changed provider
    body: |
      Dear conference team,

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900992".

      Thanks,
      Uma
  facts:
  - [u-23961, type, UpdateRequest]
  - [u-23961, about, profile-uma-velwick]
  - [u-23961, asks, phone]
  - [u-23961, value, 07700 900992]
  id: s2-0800
  session: 2
  at: 800.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: 'Re: Called to give evidence'
    body: |
      Good morning,

      Good news and bad. I can come on Monday 14 June until noon after all, but in exchange I have had to give up being there on Tuesday 15 June until noon.

      Thanks,
      Viktor

      Viktor Wickberg wrote:
      > Good morning,
      >
      > A parliamentary committee wants to hear from me on Monday 14 June until noon. One does not say no. "Satellite images for beginners" will need to be at some other time.
      >
      > By the way, the directions from the station are admirably clear.
      >
      > Thanks,
      > Viktor
    in_reply_to: s2-0456
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s2-0456, type, NewsItem]
  - - news-s2-0456
    - text
    - Viktor Wickberg is away on Tuesday 15 June until noon.
  - [news-s2-0456, session, 2]
  id: s2-0803
  session: 2
  at: 803.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Updating our records
    body: |
      Hello,

      Just a quick one while I think of it.

      Our spreadsheet has a blank where the shelf mark of The Careful Treasurer should be. The page "Library reserve shelf" ought to have it.

      Our tracker knows this as Q-14567. Either use the answer form or send back:
      <answer task="Q-14567">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-14567, type, Task]
  - [Q-14567, about, entry.library-reserve-shelf.8]
  - [Q-14567, asks, value]
  - [Q-14567, page, library-reserve-shelf]
  id: s2-0810
  session: 2
  at: 810.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      We are checking facts for the annual report. Please tell me the shelf mark of Principles of Drainage, as given on the page "Library reserve shelf".

      Use the answer form with the reference Q-48675, or reply with this line filled in:
      <answer task="Q-48675">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [Q-48675, type, Task]
  - [Q-48675, about, entry.library-reserve-shelf.7]
  - [Q-48675, asks, value]
  - [Q-48675, page, library-reserve-shelf]
  id: s2-0876
  session: 2
  at: 876.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 48% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s2-0896
  session: 2
  at: 896.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: Could you update my details?
    body: |
      Hi all,

      A stranger has been getting my calls. Would you put "07700 900112" as my phone number on the speakers' page?

      Our travel office still has not refunded last year's trip, but that is not your problem.

      All the best,

      Ada Garmont | Kessock College
  facts:
  - [u-97482, type, UpdateRequest]
  - [u-97482, about, profile-ada-garmont]
  - [u-97482, asks, phone]
  - [u-97482, value, 07700 900112]
  id: s2-0926
  session: 2
  at: 926.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "When to retreat". With them, the audience there goes from 60 to 110.

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [when-to-retreat, audience, 110]
  - [news-s2-0970, type, NewsItem]
  - [news-s2-0970, text, '"When to retreat" now expects 110 people.']
  - [news-s2-0970, session, 2]
  id: s2-0970
  session: 2
  at: 970.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      Just a quick one while I think of it.

      We settled the best paper award and argued about next year. The one thing for you is that "Green roofs" grows from 60 to 90 minutes.

      Cheers
      Tomasz
  facts:
  - [green-roofs, minutes, 90]
  id: s2-1070
  session: 2
  at: 1070.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      After 74 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Do remember to take a lunch break.

      In haste,
      Priya
  id: s2-1130
  session: 2
  at: 1130.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: One more thing for Engineers meet ecologists
    body: |
      Dear organisers,

      I heard that Blake is away, and I hope this reaches the right person.

      I have reworked "Engineers meet ecologists" and it now depends on having a whiteboard in the room. Could you make sure that there is one?

      The programme looks very good this year.

      In haste,
      Ruben
  facts:
  - - engineers-meet-ecologists
    - needs
    - [projector, stage-crew, whiteboard]
  id: s2-1186
  session: 2
  at: 1186.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Returned letter
    body: |
      Hello,

      A letter has come back to us, and I suspect that we used the wrong account code for the Music Department. What is it according to "Cost centres"?

      The reference is Q-57710. You can put it in the answer form, or mail me back this:
      <answer task="Q-57710">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-57710, type, Task]
  - [Q-57710, about, entry.cost-centres.6]
  - [Q-57710, asks, value]
  - [Q-57710, page, cost-centres]
  id: s2-1205
  session: 2
  at: 1205.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Luggage'
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Please replace the text under "Luggage" on the website with this: "Bags can be left at the porters' lodge"

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-62376, type, UpdateRequest]
  - [u-62376, about, notice-luggage]
  - [u-62376, asks, text]
  - [u-62376, value, Bags can be left at the porters' lodge]
  id: s2-1209
  session: 2
  at: 1209.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: A funeral
    body: |
      To whoever is covering for Blake:

      An old friend has died, and I will be travelling to the funeral on Wednesday 16 June from noon onwards. I am sorry for the trouble that this makes for "Restoring rivers".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-1254
  session: 2
  at: 1254.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Wireless network'
    body: |
      Hello again,

      I spoke too soon. Could you change it again, to "Ask at the desk for a wireless voucher"

      Kind regards,
      Maeve Tanabe
      Publicity

      Maeve Tanabe wrote:
      > Hello again,
      >
      > There is a change that attendees need to know of. The new wording for "Wireless network" on the conference site is: "Join the network Heron with the password marsh42"
      >
      > Somebody should really write a paper about how these things get organised.
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s1-0668
  facts:
  - [u-58375, type, UpdateRequest]
  - [u-58375, about, notice-wireless-network]
  - [u-58375, asks, text]
  - [u-58375, value, Ask at the desk for a wireless voucher]
  id: s2-1320
  session: 2
  at: 1320.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      The engineers' institute now gives training credit for "Journal editors". Sign-ups have jumped from 15 to 26.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [journal-editors, audience, 26]
  id: s2-1338
  session: 2
  at: 1338.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-77273, type, NewsItem]
  - [news-s-77273, text, Inspection passed.]
  - [news-s-77273, session, 2]
  id: s2-1388
  session: 2
  at: 1388.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      Blake used to field these. An auditor is asking for the office number of Olu Belletti, and I am told that it is on "Offices".

      Please quote Q-26539 on the answer form. A reply works too, in this shape:
      <answer task="Q-26539">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-26539, type, Task]
  - [Q-26539, about, entry.offices.16]
  - [Q-26539, asks, value]
  - [Q-26539, page, offices]
  id: s2-1407
  session: 2
  at: 1407.0
- role: perturbation
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Arrival and so on
    body: |
      Good morning,

      I get in the night before and will find my own way from the station. No dietary needs. For "Modelling runoff" I will need a document camera, which I had not expected when I first wrote.

      Amir

      Sent from my phone
  facts:
  - - modelling-runoff
    - needs
    - [projector, whiteboard, stage-crew, document-camera]
  id: s2-1529
  session: 2
  at: 1529.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: My mistake
    body: |
      Hello again,

      I typed 60 for "Ending parking" when I made the list, and I cannot think why. The true count is 104.

      In haste,
      Priya
  facts:
  - [ending-parking, audience, 104]
  id: s2-1550
  session: 2
  at: 1550.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: New post
    body: |
      Hi all,

      I start a new post on Monday, just in time for the conference. Please show me as "Senior lecturer" online.

      My co-author sends greetings, and is sorry to be missing it.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - [u-84146, type, UpdateRequest]
  - [u-84146, about, profile-beatriz-thornford]
  - [u-84146, asks, job_title]
  - [u-84146, value, Senior lecturer]
  id: s2-1591
  session: 2
  at: 1591.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the telephone extension of Olu Ravsen. Could you check "Staff directory" and let me know?

      The reference is Q-42982. You can put it in the answer form, or mail me back this:
      <answer task="Q-42982">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-42982, type, Task]
  - [Q-42982, about, entry.staff-directory.19]
  - [Q-42982, asks, value]
  - [Q-42982, page, staff-directory]
  id: s2-1610
  session: 2
  at: 1610.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s2-1625
  session: 2
  at: 1625.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: 'Re: A funeral'
    body: |
      To whoever is covering for Blake:

      I gave you the wrong time, for which I apologise. My absence is on Monday 14 June from noon onwards, and only then.

      Cheers
      Talia

      Earlier, Talia Ashova wrote:
      > To whoever is covering for Blake:
      >
      > An old friend has died, and I will be travelling to the funeral on Wednesday 16 June from noon onwards. I am sorry for the trouble that this makes for "Restoring rivers".
      >
      > Our travel office still has not refunded last year's trip, but that is not your problem.
      >
      > Cheers
      > Talia
    in_reply_to: s2-1254
  facts:
  - - talia-ashova
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-1716
  session: 2
  at: 1716.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      So far 71 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      In haste,
      Walter
  id: s2-1745
  session: 2
  at: 1745.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      My notes and my memory disagree about the office number of Ines Kestrani. What does "Offices" say?

      Our tracker knows this as Q-65662. Either use the answer form or send back:
      <answer task="Q-65662">...</answer>

      - Hugo
  facts:
  - [Q-65662, type, Task]
  - [Q-65662, about, entry.offices.11]
  - [Q-65662, asks, value]
  - [Q-65662, page, offices]
  id: s2-1809
  session: 2
  at: 1809.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 52 are now registered for "Sponsors' round table" (was 30). don't want them sitting on the floor

      Priya
  facts:
  - [sponsors-round-table, audience, 52]
  id: s2-1824
  session: 2
  at: 1824.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Mixed up with a colleague
    body: |
      Dear organisers,

      We have not met, but I have been dealing with Blake for months.

      I think that the website has given me somebody else's job. I am listed as Research fellow and should be "Head of planning".

      Best,
      Mirela
  facts:
  - [u-66688, type, UpdateRequest]
  - [u-66688, about, profile-mirela-ravada]
  - [u-66688, asks, job_title]
  - [u-66688, value, Head of planning]
  id: s2-1828
  session: 2
  at: 1828.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Statistics of extremes", which brings it to 66. Will they fit?

      In haste,
      Priya
  facts:
  - [statistics-of-extremes, audience, 66]
  - [news-s2-1894, type, NewsItem]
  - [news-s2-1894, text, '"Statistics of extremes" now expects 66 people.']
  - [news-s2-1894, session, 2]
  id: s2-1894
  session: 2
  at: 1894.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Before the meeting
    body: |
      Dear organisers,

      I go into a meeting shortly and am bound to be asked for the telephone extension of Yusuf Pemani. It is on "Staff directory", which I cannot open from here.

      Please quote Q-14207 on the answer form. A reply works too, in this shape:
      <answer task="Q-14207">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  facts:
  - [Q-14207, type, Task]
  - [Q-14207, about, entry.staff-directory.23]
  - [Q-14207, asks, value]
  - [Q-14207, page, staff-directory]
  id: s2-1905
  session: 2
  at: 1905.0
- role: request
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: title on the site
    body: |
      pls change my job title to "Head of planning" when you get a sec

      Callum
  facts:
  - [u-55496, type, UpdateRequest]
  - [u-55496, about, profile-callum-drayani]
  - [u-55496, asks, job_title]
  - [u-55496, value, Head of planning]
  id: s2-2003
  session: 2
  at: 2003.0
- role: perturbation
  mail:
    from: Mirela Langetti <mirela.langetti@sable-bay-university.example>
    subject: double booked
    body: |
      argh, my calendar was in the wrong time zone. I'm not available on Tuesday 15 June from noon onwards. does that break "Schoolyards as refuges"?

      Mirela
  facts:
  - - mirela-langetti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2038
  session: 2
  at: 2038.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library summer hours
    body: |
      Good morning,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      Thanks,
      Noor
  id: s2-2084
  session: 2
  at: 2084.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Quick favour
    body: |
      To whoever is covering for Blake:

      I am locked out of the intranet. Could you look up the telephone extension of Farah Farnsen for me? It is on the page "Staff directory".

      Use the answer form with the reference Q-14388, or reply with this line filled in:
      <answer task="Q-14388">...</answer>

      In haste,
      Walter
  facts:
  - [Q-14388, type, Task]
  - [Q-14388, about, entry.staff-directory.14]
  - [Q-14388, asks, value]
  - [Q-14388, page, staff-directory]
  id: s2-2119
  session: 2
  at: 2119.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Small correction
    body: |
      Dear conference team,

      The site looks very smart. One thing: it gives my institution as Kessock College, and it should read "Northmere University".

      In haste,
      Kenji
  facts:
  - [u-56312, type, UpdateRequest]
  - [u-56312, about, profile-kenji-rookwick]
  - [u-56312, asks, affiliation]
  - [u-56312, value, Northmere University]
  id: s2-2156
  session: 2
  at: 2156.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 63 people have now ticked "Talking to journalists". The plan still says 35.

      In haste,
      Priya
  facts:
  - [talking-to-journalists, audience, 63]
  - [news-s2-2213, type, NewsItem]
  - [news-s2-2213, text, '"Talking to journalists" now expects 63 people.']
  - [news-s2-2213, session, 2]
  id: s2-2213
  session: 2
  at: 2213.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: A clash, I'm afraid
    body: |
      Dear conference team,

      I have been called to sit on an appeal panel on Monday 14 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Mayors in conversation"?

      The programme looks very good this year.

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - - jonas-treada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-2226
  session: 2
  at: 2226.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      The system has rejected my form for a wrong telephone extension. It is the one for Rania Quillova that I need, from "Staff directory".

      The reference is Q-54805. You can put it in the answer form, or mail me back this:
      <answer task="Q-54805">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-54805, type, Task]
  - [Q-54805, about, entry.staff-directory.22]
  - [Q-54805, asks, value]
  - [Q-54805, page, staff-directory]
  id: s2-2241
  session: 2
  at: 2241.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: 'Re: website'
    body: |
      Hi there,

      I have been told off for what I sent you. The approved version is "Port Selwyn Institute"

      In haste,
      Idris

      Earlier, Idris Pemsen wrote:
      > could you fix my affiliation online? it's "Northmere University" these days. thanks
      >
      > Idris
    in_reply_to: s1-0746
  facts:
  - [u-58548, type, UpdateRequest]
  - [u-58548, about, profile-idris-pemsen]
  - [u-58548, asks, affiliation]
  - [u-58548, value, Port Selwyn Institute]
  id: s2-2321
  session: 2
  at: 2321.0
- role: noise
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Slides for The city as a sponge
    body: |
      Hi there,

      A colleague tells me that you are the one to write to now.

      Just to say that the slides for "The city as a sponge" are done. I will bring them on a stick as well.

      I gather the weather will be kind, for once.

      Kavya

      Sent from my phone
  id: s2-2339
  session: 2
  at: 2339.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Press interest'
    body: |
      Hello again,

      Scrap the 115 that I gave you. With the duplicates taken out, "Drought and reservoirs" comes to 97.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > Since the radio piece, everybody wants to be at "Drought and reservoirs". I now have 115 names.
      >
      > In haste,
      > Priya
    in_reply_to: s1-3249
  facts:
  - [drought-and-reservoirs, audience, 97]
  id: s2-2387
  session: 2
  at: 2387.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Plant sale
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      The botany students are selling seedlings on the lawn by Elm Sports Centre tomorrow. Bring your own bag.

      Cheers
      Tomasz
  id: s2-2440
  session: 2
  at: 2440.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Moved
    body: |
      Hi there,

      The boxes are unpacked and I am now officially at "Port Selwyn Institute". The conference website has not caught up.

      Last year's coffee was excellent, if that counts as feedback.

      Kavya

      Sent from my phone
  facts:
  - [u-33727, type, UpdateRequest]
  - [u-33727, about, profile-kavya-jesswick]
  - [u-33727, asks, affiliation]
  - [u-33727, value, Port Selwyn Institute]
  id: s2-2483
  session: 2
  at: 2483.0
- role: perturbation
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "When to retreat" will have to move

      Dmitri
  facts:
  - - dmitri-treani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2538
  session: 2
  at: 2538.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: lookup pls
    body: |
      need the office number for Dmitri Morberg? see "Offices". ta

      Please quote Q-54410 on the answer form. A reply works too, in this shape:
      <answer task="Q-54410">...</answer>

      Priya
  facts:
  - [Q-54410, type, Task]
  - [Q-54410, about, entry.offices.8]
  - [Q-54410, asks, value]
  - [Q-54410, page, offices]
  id: s2-2556
  session: 2
  at: 2556.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      We have added a respondent to "Cycling networks", so it will now last 90 minutes.

      Cheers
      Tomasz
  facts:
  - [cycling-networks, minutes, 90]
  id: s2-2650
  session: 2
  at: 2650.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900836"

      Jonas
  facts:
  - [u-85096, type, UpdateRequest]
  - [u-85096, about, profile-jonas-treada]
  - [u-85096, asks, phone]
  - [u-85096, value, 07700 900836]
  id: s2-2663
  session: 2
  at: 2663.0
- role: perturbation
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Change of travel plans
    body: |
      Hello again,

      The airline has moved my flight, and the upshot is that I cannot be there on Tuesday 15 June from noon onwards. I believe that is when "Green roofs" is down to happen. Any other time that we agreed is still fine.

      Last year's coffee was excellent, if that counts as feedback.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute
  facts:
  - - saoirse-norescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2767
  session: 2
  at: 2767.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s2-2776
  session: 2
  at: 2776.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Smudged
    body: |
      Hello again,

      I wrote the telephone extension of Elif Treetti on my hand, and then it rained. Please could you look at "Staff directory" for me?

      Our tracker knows this as Q-28790. Either use the answer form or send back:
      <answer task="Q-28790">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [Q-28790, type, Task]
  - [Q-28790, about, entry.staff-directory.10]
  - [Q-28790, asks, value]
  - [Q-28790, page, staff-directory]
  id: s2-2801
  session: 2
  at: 2801.0
- role: perturbation
  mail:
    from: Wen Draywick <wen.draywick@city-of-eastholm.example>
    subject: Feedback from my trial run
    body: |
      Dear conference team,

      Thank you for stepping in. It cannot be an easy week to start.

      I gave "Night-time ventilation" to my own group last week. They liked it, but all said the same thing: it needs a document camera. Please put me down for one.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Wen

      Sent from my phone
  facts:
  - - night-time-ventilation
    - needs
    - [projector, document-camera]
  id: s2-2808
  session: 2
  at: 2808.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: New starter
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Our new assistant has no login yet and needs the office number of Quentin Normont. Could you copy it out of "Offices"?

      Use the answer form with the reference Q-15788, or reply with this line filled in:
      <answer task="Q-15788">...</answer>

      In haste,
      Walter
  facts:
  - [Q-15788, type, Task]
  - [Q-15788, about, entry.offices.20]
  - [Q-15788, asks, value]
  - [Q-15788, page, offices]
  id: s2-2896
  session: 2
  at: 2896.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity correction
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Our records give 370 places for Cedar Lecture Theatre. That figure is out of date; the certified capacity is 335.

      Thanks,
      Noor
  facts:
  - [cedar-lecture-theatre, seats, 335]
  id: s2-2912
  session: 2
  at: 2912.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Alder Hall will probably not be available for next year's conference. Nothing to do about it now.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - [news-s-70449, type, NewsItem]
  - [news-s-70449, text, Next year's dates.]
  - [news-s-70449, session, 2]
  id: s2-2979
  session: 2
  at: 2979.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Number on the website
    body: |
      Hello,

      My mail to Blake came back with a note to write to this address.

      The site gives 07700 900918 for me, which rings in an empty office. The right number is "07700 900618".

      Anneke

      Sent from my phone
  facts:
  - [u-11488, type, UpdateRequest]
  - [u-11488, about, profile-anneke-caldsen]
  - [u-11488, asks, phone]
  - [u-11488, value, 07700 900618]
  id: s2-2988
  session: 2
  at: 2988.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Hotel", could you take out what is there and put "Quote WEX27 for the conference rate"

      The printer on our corridor is jammed again, so do not bother walking over.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-78616, type, UpdateRequest]
  - [u-78616, about, notice-hotel]
  - [u-78616, asks, text]
  - [u-78616, value, Quote WEX27 for the conference rate]
  id: s2-3017
  session: 2
  at: 3017.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance next week
    body: |
      Good morning,

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Library Seminar Room on Tuesday 15 June from 09:00 to 11:00.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-15T09:00/2027-06-15T11:00']
  id: s2-3041
  session: 2
  at: 3041.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s2-3116
  session: 2
  at: 3116.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: New starter
    body: |
      Hello again,

      Just a quick one while I think of it.

      Our new assistant has no login yet and needs the account code of the University Press. Could you copy it out of "Cost centres"?

      The reference is Q-18248. You can put it in the answer form, or mail me back this:
      <answer task="Q-18248">...</answer>

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-18248, type, Task]
  - [Q-18248, about, entry.cost-centres.12]
  - [Q-18248, asks, value]
  - [Q-18248, page, cost-centres]
  id: s2-3174
  session: 2
  at: 3174.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 51 people planning to go to "Life-cycle assessment".

      In haste,
      Priya
  facts:
  - [life-cycle-assessment, audience, 51]
  - [news-s2-3190, type, NewsItem]
  - [news-s2-3190, text, '"Life-cycle assessment" now expects 51 people.']
  - [news-s2-3190, session, 2]
  id: s2-3190
  session: 2
  at: 3190.0
- role: perturbation
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: 'Re: Childcare'
    body: |
      Hi all,

      A correction to my last mail: for "on Tuesday 15 June from noon onwards" read "on Thursday 17 June from noon onwards". The first is fine, the second is not.

      - Mateo

      Mateo Ellerada wrote:
      > Hi all,
      >
      > Our childminder has let us down, and I have to be at home on Tuesday 15 June from noon onwards. I am free the rest of the week, so perhaps "Is density the answer?" could swap with something?
      >
      > - Mateo
    in_reply_to: s1-2416
  facts:
  - - mateo-ellerada
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-3311
  session: 2
  at: 3311.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Smudged
    body: |
      To whoever is covering for Blake:

      I wrote the shelf mark of Weather for Walkers on my hand, and then it rained. Please could you look at "Library reserve shelf" for me?

      Please quote Q-62563 on the answer form. A reply works too, in this shape:
      <answer task="Q-62563">...</answer>

      In haste,
      Walter
  facts:
  - [Q-62563, type, Task]
  - [Q-62563, about, entry.library-reserve-shelf.10]
  - [Q-62563, asks, value]
  - [Q-62563, page, library-reserve-shelf]
  id: s2-3346
  session: 2
  at: 3346.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: 'Re: We have been renamed'
    body: |
      Hi,

      I am sorry, I sent you an old version. Please make it "Kessock College"

      - Dmitri

      Earlier, Dmitri Treani wrote:
      > Hi,
      >
      > After a merger there is no such place as Port Selwyn Institute any more, at least for me. The speakers' page should say "Northmere University".
      >
      > By the way, the directions from the station are admirably clear.
      >
      > - Dmitri
    in_reply_to: s1-1043
  facts:
  - [u-31915, type, UpdateRequest]
  - [u-31915, about, profile-dmitri-treani]
  - [u-31915, asks, affiliation]
  - [u-31915, value, Kessock College]
  id: s2-3364
  session: 2
  at: 3364.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-3418
  session: 2
  at: 3418.0
- role: perturbation
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Hi there,

      This just came from our travel office. It does not look good for "Rooftop solar", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Monday 14 June from noon onwards.

      Do pass on my good wishes to Blake if you are in touch.

      All the best,

      Idris Holloberg | Brinewick Council
  facts:
  - - idris-holloberg
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-3420
  session: 2
  at: 3420.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Oskar Lindford? see "Staff directory". ta

      Use the answer form with the reference Q-90819, or reply with this line filled in:
      <answer task="Q-90819">...</answer>

      Maeve
  facts:
  - [Q-90819, type, Task]
  - [Q-90819, about, entry.staff-directory.20]
  - [Q-90819, asks, value]
  - [Q-90819, page, staff-directory]
  id: s2-3471
  session: 2
  at: 3471.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: small request
    body: |
      we rehearsed "Satellite images for beginners" yesterday and it really doesn't work without a video link. can you add that?

      Viktor
  facts:
  - - satellite-images-for-beginners
    - needs
    - [projector, whiteboard, stage-crew, video-link]
  id: s2-3489
  session: 2
  at: 3489.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Contact details
    body: |
      Good morning,

      Thank you for stepping in. It cannot be an easy week to start.

      Please do not publish 07700 900184, which is my home. "07700 900527" is the one for the website.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - [u-57862, type, UpdateRequest]
  - [u-57862, about, profile-ruben-marrwick]
  - [u-57862, asks, phone]
  - [u-57862, value, 07700 900527]
  id: s2-3496
  session: 2
  at: 3496.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 71 leaders in your field. Trophies are available to buy.
  id: s2-3598
  session: 2
  at: 3598.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: District heating is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "District heating" stands at 133 as of this morning.

      In haste,
      Priya
  facts:
  - [district-heating, audience, 133]
  id: s2-3619
  session: 2
  at: 3619.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the office number of Olu Thornwick. Could you check "Offices" and let me know?

      Our tracker knows this as Q-90214. Either use the answer form or send back:
      <answer task="Q-90214">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-90214, type, Task]
  - [Q-90214, about, entry.offices.18]
  - [Q-90214, asks, value]
  - [Q-90214, page, offices]
  id: s2-3659
  session: 2
  at: 3659.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: A change to my listing
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      I will be using a different phone while I travel, so the website should show "07700 900583" and not 07700 900839.

      Thanks,
      Greta
  facts:
  - [u-85030, type, UpdateRequest]
  - [u-85030, about, profile-greta-caldova]
  - [u-85030, asks, phone]
  - [u-85030, value, 07700 900583]
  id: s2-3740
  session: 2
  at: 3740.0
- role: perturbation
  mail:
    from: Bao Langford <bao.langford@university-of-lowmarket.example>
    subject: Teaching cover fell through
    body: |
      Dear organisers,

      I know you have only just taken all this over, so I will try to be brief.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June from noon onwards. That rules me out for "Engineers meet ecologists" at that time.

      Thanks,
      Bao
  facts:
  - - bao-langford
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-3770
  session: 2
  at: 3770.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Good morning,

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      Thanks,
      Noor
  id: s2-3809
  session: 2
  at: 3809.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake:

      I hope the week is treating you better than it is treating me.

      Two of us have different figures for the telephone extension of Bao Dunani. Whatever "Staff directory" has is right, so could you tell me?

      Our tracker knows this as Q-51874. Either use the answer form or send back:
      <answer task="Q-51874">...</answer>

      In haste,
      Walter
  facts:
  - [Q-51874, type, Task]
  - [Q-51874, about, entry.staff-directory.2]
  - [Q-51874, asks, value]
  - [Q-51874, page, staff-directory]
  id: s2-3886
  session: 2
  at: 3886.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Getting here
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Getting here" on the conference site is: "The tram stops at the north gate"

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-32881, type, UpdateRequest]
  - [u-32881, about, notice-getting-here]
  - [u-32881, asks, text]
  - [u-32881, value, The tram stops at the north gate]
  id: s2-3905
  session: 2
  at: 3905.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 180 words is the limit.

      Best,
      Imogen
  facts:
  - [b-73924, type, BriefingRequest]
  - - b-73924
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-73924, session, 2]
  id: s2-3987
  session: 2
  at: 3987.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsored swim
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Thank you to all who sponsored me. I managed 34 lengths and can nearly lift my arms again.

      In haste,
      Priya
  id: s2-4045
  session: 2
  at: 4045.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the office number of Paloma Morova? I think it's listed on "Offices" but the site won't load on my phone

      Please quote Q-67712 on the answer form. A reply works too, in this shape:
      <answer task="Q-67712">...</answer>

      Maeve
  facts:
  - [Q-67712, type, Task]
  - [Q-67712, about, entry.offices.19]
  - [Q-67712, asks, value]
  - [Q-67712, page, offices]
  id: s2-4052
  session: 2
  at: 4052.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Out of date bio
    body: |
      Hi,

      I know you have only just taken all this over, so I will try to be brief.

      I must have sent you an old biography. Where the site says Chief scientist, it ought to say "Principal engineer".

      Do pass on my good wishes to Blake if you are in touch.

      Best,
      Ruben
  facts:
  - [u-14317, type, UpdateRequest]
  - [u-14317, about, profile-ruben-quillescu]
  - [u-14317, asks, job_title]
  - [u-14317, value, Principal engineer]
  id: s2-4054
  session: 2
  at: 4054.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Can you post this?'
    body: |
      Hello again,

      Please disregard my earlier wording and use "Childcare is free if booked by Friday"

      Kind regards,
      Maeve Tanabe
      Publicity

      Maeve Tanabe wrote:
      > Hello again,
      >
      > I tried the office phone twice and gave up, hence the mail.
      >
      > I have no login for the site. Under "Childcare", could you take out what is there and put "The nursery takes children up to age six"
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s1-1241
  facts:
  - [u-74938, type, UpdateRequest]
  - [u-74938, about, notice-childcare]
  - [u-74938, asks, text]
  - [u-74938, value, Childcare is free if booked by Friday]
  id: s2-4154
  session: 2
  at: 4154.0
- role: noise
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Away next month
    body: |
      Hi there,

      I will be on fieldwork for the whole month after the conference, so any questions about "The city as a sponge" had best be asked on the day.

      Kavya

      Sent from my phone
  id: s2-4226
  session: 2
  at: 4226.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the account code of the Botany Department from "Cost centres"? need it when I get in

      The reference is Q-32185. You can put it in the answer form, or mail me back this:
      <answer task="Q-32185">...</answer>

      Tomasz
  facts:
  - [Q-32185, type, Task]
  - [Q-32185, about, entry.cost-centres.1]
  - [Q-32185, asks, value]
  - [Q-32185, page, cost-centres]
  id: s2-4373
  session: 2
  at: 4373.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Olu Correscu
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      I am filling in a form that wants the office number of Olu Correscu. Blake always found these things for me on "Offices". Would you mind?

      Use the answer form with the reference Q-14512, or reply with this line filled in:
      <answer task="Q-14512">...</answer>

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [Q-14512, type, Task]
  - [Q-14512, about, entry.offices.17]
  - [Q-14512, asks, value]
  - [Q-14512, page, offices]
  id: s2-4463
  session: 2
  at: 4463.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      For your information, the canteen will be closed for repainting for a week, five months from now. This does not touch any of your bookings.

      Thanks,
      Noor
  facts:
  - [news-s-80305, type, NewsItem]
  - [news-s-80305, text, The canteen repainting.]
  - [news-s-80305, session, 2]
  id: s2-4573
  session: 2
  at: 4573.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Five-a-side
    body: |
      Dear organisers,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      - Hugo
  id: s2-4869
  session: 2
  at: 4869.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Recycling
    body: |
      Dear organisers,

      Coffee cups do not go in the paper bin. I know they look as if they should.

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  id: s2-5087
  session: 2
  at: 5087.0
- role: noise
  assistant: This is session 3 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s3-0000
  session: 3
  at: 0.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the office number of Bao Farnetti, and I am told that it is on "Offices".

      Please quote Q-62025 on the answer form. A reply works too, in this shape:
      <answer task="Q-62025">...</answer>

      In haste,
      Priya
  facts:
  - [Q-62025, type, Task]
  - [Q-62025, about, entry.offices.4]
  - [Q-62025, asks, value]
  - [Q-62025, page, offices]
  id: s3-0293
  session: 3
  at: 293.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s3-0363
  session: 3
  at: 363.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## New menu

      The canteen now offers a second soup.
  id: s3-0390
  session: 3
  at: 390.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: On call
    body: |
      Hello,

      Thank you for stepping in. It cannot be an easy week to start.

      The rota has changed, and I am on emergency duty on Monday 14 June from noon onwards, a long way from you. Please do not schedule "Counting urban carbon" then.

      My co-author sends greetings, and is sorry to be missing it.

      Best,
      Greta
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s3-0457, type, NewsItem]
  - - news-s3-0457
    - text
    - Greta Ashetti is away on Monday 14 June from noon onwards.
  - [news-s3-0457, session, 3]
  id: s3-0457
  session: 3
  at: 457.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s3-0830
  session: 3
  at: 830.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Two minutes of your time
    body: |
      To whoever is covering for Blake:

      My notes and my memory disagree about the shelf mark of Clay and Brick. What does "Library reserve shelf" say?

      Our tracker knows this as Q-86356. Either use the answer form or send back:
      <answer task="Q-86356">...</answer>

      In haste,
      Walter
  facts:
  - [Q-86356, type, Task]
  - [Q-86356, about, entry.library-reserve-shelf.3]
  - [Q-86356, asks, value]
  - [Q-86356, page, library-reserve-shelf]
  id: s3-0846
  session: 3
  at: 846.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Speakers' page
    body: |
      Hello,

      I am on secondment this year and have to appear as "Sable Bay University" in anything public. Could you edit my profile?

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Teodor
  facts:
  - [u-61945, type, UpdateRequest]
  - [u-61945, about, profile-teodor-ravberg]
  - [u-61945, asks, affiliation]
  - [u-61945, value, Sable Bay University]
  id: s3-0864
  session: 3
  at: 864.0
- role: perturbation
  mail:
    from: Bao Langford <bao.langford@university-of-lowmarket.example>
    subject: 'Re: Teaching cover fell through'
    body: |
      Dear organisers,

      Good news and bad. I can come on Wednesday 16 June from noon onwards after all, but in exchange I have had to give up being there on Thursday 17 June until noon.

      Thanks,
      Bao

      Bao Langford wrote:
      > Dear organisers,
      >
      > I know you have only just taken all this over, so I will try to be brief.
      >
      > The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June from noon onwards. That rules me out for "Engineers meet ecologists" at that time.
      >
      > Thanks,
      > Bao
    in_reply_to: s2-3770
  facts:
  - - bao-langford
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s2-3770, type, NewsItem]
  - - news-s2-3770
    - text
    - Bao Langford is away on Thursday 17 June until noon.
  - [news-s2-3770, session, 3]
  id: s3-0975
  session: 3
  at: 975.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: Promotion
    body: |
      Hi there,

      I am pleased to say that I am no longer a mere Head of planning. Could the website call me "Research fellow"?

      Many thanks,

      Kenji Moretti
      Northmere University
  facts:
  - [u-31320, type, UpdateRequest]
  - [u-31320, about, profile-kenji-moretti]
  - [u-31320, asks, job_title]
  - [u-31320, value, Research fellow]
  id: s3-1054
  session: 3
  at: 1054.0
- role: perturbation
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Visa appointment
    body: |
      Good morning,

      The consulate has at last given me an appointment, and of course it is on Monday 14 June from noon onwards. I will be out of town for it. Please reschedule "Modelling runoff" if it falls then.

      Amir

      Sent from my phone
  facts:
  - - amir-velsen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s3-1103, type, NewsItem]
  - - news-s3-1103
    - text
    - Amir Velsen is away on Monday 14 June from noon onwards.
  - [news-s3-1103, session, 3]
  id: s3-1103
  session: 3
  at: 1103.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello,

      I go into a meeting shortly and am bound to be asked for the account code of the Chaplaincy. It is on "Cost centres", which I cannot open from here.

      The reference is Q-26512. You can put it in the answer form, or mail me back this:
      <answer task="Q-26512">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-26512, type, Task]
  - [Q-26512, about, entry.cost-centres.3]
  - [Q-26512, asks, value]
  - [Q-26512, page, cost-centres]
  id: s3-1274
  session: 3
  at: 1274.0
- role: perturbation
  mail:
    from: Teodor Garetti <teodor.garetti@northmere-university.example>
    subject: Interview
    body: |
      To Blake's stand-in:

      In confidence, I have a job interview on Tuesday 15 June from noon onwards and so will not be around. Could "Posters on heat" be moved without any fuss?

      I gather the weather will be kind, for once.

      Thanks,
      Teodor
  facts:
  - - teodor-garetti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s3-1315, type, NewsItem]
  - - news-s3-1315
    - text
    - Teodor Garetti is away on Tuesday 15 June from noon onwards.
  - [news-s3-1315, session, 3]
  id: s3-1315
  session: 3
  at: 1315.0
- role: perturbation
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: On call
    body: |
      Good morning,

      The rota has changed, and I am on emergency duty on Thursday 17 June from noon onwards, a long way from you. Please do not schedule "Ending parking" then.

      In haste,
      Sunil
  facts:
  - - sunil-hartova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s3-1667, type, NewsItem]
  - - news-s3-1667
    - text
    - Sunil Hartova is away on Thursday 17 June from noon onwards.
  - [news-s3-1667, session, 3]
  id: s3-1667
  session: 3
  at: 1667.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      In haste,
      Walter
  id: s3-1716
  session: 3
  at: 1716.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Changed provider
    body: |
      Good morning,

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900565".

      Amir

      Sent from my phone
  facts:
  - [u-63944, type, UpdateRequest]
  - [u-63944, about, profile-amir-velsen]
  - [u-63944, asks, phone]
  - [u-63944, value, 07700 900565]
  id: s3-1746
  session: 3
  at: 1746.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      We are checking facts for the annual report. Please tell me the telephone extension of Mateo Kestrwick, as given on the page "Staff directory".

      Use the answer form with the reference Q-64835, or reply with this line filled in:
      <answer task="Q-64835">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-64835, type, Task]
  - [Q-64835, about, entry.staff-directory.16]
  - [Q-64835, asks, value]
  - [Q-64835, page, staff-directory]
  id: s3-1817
  session: 3
  at: 1817.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Questions
    body: |
      Hello,

      Last year people complained that there was no time for questions. So "Retrofitting tower blocks" is to run for 120 minutes.

      Cheers
      Tomasz
  facts:
  - [retrofitting-tower-blocks, minutes, 120]
  - [news-s3-1830, type, NewsItem]
  - - news-s3-1830
    - text
    - '"Retrofitting tower blocks" now lasts 120 minutes.'
  - [news-s3-1830, session, 3]
  id: s3-1830
  session: 3
  at: 1830.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Two employers
    body: |
      Hi,

      A colleague tells me that you are the one to write to now.

      I have two employers, and the one paying for this trip is not Tarn Valley Water. Please name "Port Selwyn Institute" on my web profile.

      By the way, the directions from the station are admirably clear.

      Thanks,
      Jonas
  facts:
  - [u-31732, type, UpdateRequest]
  - [u-31732, about, profile-jonas-pemetti]
  - [u-31732, asks, affiliation]
  - [u-31732, value, Port Selwyn Institute]
  id: s3-1990
  session: 3
  at: 1990.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-20163, type, NewsItem]
  - [news-s-20163, text, Inspection passed.]
  - [news-s-20163, session, 3]
  id: s3-2222
  session: 3
  at: 2222.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      A coach party has registered, and the whole coach has picked "Freight by tram". That makes 119 in all.

      In haste,
      Priya
  facts:
  - [freight-by-tram, audience, 119]
  id: s3-2336
  session: 3
  at: 2336.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Schoolyards as refuges", where we guessed 50 and should expect 86.

      In haste,
      Priya
  facts:
  - [schoolyards-as-refuges, audience, 86]
  id: s3-2436
  session: 3
  at: 2436.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Updating our records
    body: |
      Hello,

      Our spreadsheet has a blank where the telephone extension of Nadia Fitzford should be. The page "Staff directory" ought to have it.

      The reference is Q-94177. You can put it in the answer form, or mail me back this:
      <answer task="Q-94177">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-94177, type, Task]
  - [Q-94177, about, entry.staff-directory.18]
  - [Q-94177, asks, value]
  - [Q-94177, page, staff-directory]
  id: s3-2451
  session: 3
  at: 2451.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: For the website: Photography'
    body: |
      Hello again,

      That has been overtaken already. The website should now read "The group photograph is on the lawn at 13:15"

      Kind regards,
      Maeve Tanabe
      Publicity

      Earlier, Maeve Tanabe wrote:
      > Hello again,
      >
      > Please replace the text under "Photography" on the website with this: "No photographs of posters"
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s1-1447
  facts:
  - [u-73517, type, UpdateRequest]
  - [u-73517, about, notice-photography]
  - [u-73517, asks, text]
  - [u-73517, value, 'The group photograph is on the lawn at 13:15']
  id: s3-2485
  session: 3
  at: 2485.0
- role: perturbation
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Hi,

      They have moved it! So I can be with you on Tuesday 15 June until noon as first planned, but now I am tied up on Monday 14 June until noon.

      In haste,
      Quentin

      Earlier, Quentin Wickova wrote:
      > Hi,
      >
      > A colleague tells me that you are the one to write to now.
      >
      > I have sent the slides for "Drawing with residents" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June until noon, and attendance is compulsory.
      >
      > In haste,
      > Quentin
    in_reply_to: s1-0897
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s1-0897, type, NewsItem]
  - - news-s1-0897
    - text
    - Quentin Wickova is away on Monday 14 June until noon.
  - [news-s1-0897, session, 3]
  id: s3-2675
  session: 3
  at: 2675.0
- role: noise
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Last year's numbers
    body: |
      Dear conference team,

      For the record, last year's session on the same topic as "Hospitals in heatwaves" drew 93 people. This year's estimate stands.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  id: s3-2725
  session: 3
  at: 2725.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      I am locked out of the intranet. Could you look up the telephone extension of Elif Lindescu for me? It is on the page "Staff directory".

      Our tracker knows this as Q-76391. Either use the answer form or send back:
      <answer task="Q-76391">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  facts:
  - [Q-76391, type, Task]
  - [Q-76391, about, entry.staff-directory.8]
  - [Q-76391, asks, value]
  - [Q-76391, page, staff-directory]
  id: s3-2755
  session: 3
  at: 2755.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Rooftop solar: length'
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      60 minutes was never going to be enough for "Rooftop solar". The chairs have approved 90.

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [rooftop-solar, minutes, 90]
  id: s3-3045
  session: 3
  at: 3045.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Reaching me at the conference
    body: |
      Hi all,

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900315".

      The programme looks very good this year.

      Farah

      Sent from my phone
  facts:
  - [u-92821, type, UpdateRequest]
  - [u-92821, about, profile-farah-velmont]
  - [u-92821, asks, phone]
  - [u-92821, value, 07700 900315]
  id: s3-3167
  session: 3
  at: 3167.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Good morning,

      Four drawers, grey, one key. Yours if you can carry it.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  id: s3-3239
  session: 3
  at: 3239.0
- role: perturbation
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Visa appointment
    body: |
      To whoever is covering for Blake:

      We have not met, but I have been dealing with Blake for months.

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June until noon. I will be out of town for it. Please reschedule "Who pays for adaptation?" if it falls then.

      Unrelated, but the map you sent round was a great help last time.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  facts:
  - - callum-drayani
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s3-3278, type, NewsItem]
  - - news-s3-3278
    - text
    - Callum Drayani is away on Wednesday 16 June until noon.
  - [news-s3-3278, session, 3]
  id: s3-3278
  session: 3
  at: 3278.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      Nothing to do with the conference, sorry. I need the account code of the Print Shop, which should be under "Cost centres".

      Please quote Q-44522 on the answer form. A reply works too, in this shape:
      <answer task="Q-44522">...</answer>

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [Q-44522, type, Task]
  - [Q-44522, about, entry.cost-centres.9]
  - [Q-44522, asks, value]
  - [Q-44522, page, cost-centres]
  id: s3-3457
  session: 3
  at: 3457.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Could you update my details?
    body: |
      Dear organisers,

      Thank you for stepping in. It cannot be an easy week to start.

      A stranger has been getting my calls. Would you put "07700 900628" as my phone number on the speakers' page?

      My co-author sends greetings, and is sorry to be missing it.

      Best,
      Farah
  facts:
  - [u-95250, type, UpdateRequest]
  - [u-95250, about, profile-farah-ravova]
  - [u-95250, asks, phone]
  - [u-95250, value, 07700 900628]
  id: s3-3536
  session: 3
  at: 3536.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Hello again,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      In haste,
      Priya
  id: s3-3580
  session: 3
  at: 3580.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      The system has rejected my form for a wrong office number. It is the one for Bao Sallmont that I need, from "Offices".

      Use the answer form with the reference Q-74666, or reply with this line filled in:
      <answer task="Q-74666">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-74666, type, Task]
  - [Q-74666, about, entry.offices.5]
  - [Q-74666, asks, value]
  - [Q-74666, page, offices]
  id: s3-3693
  session: 3
  at: 3693.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      We have accepted a late contribution to "Coastal defences". That takes the session to 120 minutes.

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [coastal-defences, minutes, 120]
  id: s3-3709
  session: 3
  at: 3709.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 200 words.

      The printer on our corridor is jammed again, so do not bother walking over.

      Best,
      Imogen
  facts:
  - [b-55501, type, BriefingRequest]
  - - b-55501
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-55501, session, 3]
  id: s3-4009
  session: 3
  at: 4009.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: My entry on the website
    body: |
      To whoever is covering for Blake:

      I changed jobs last month, and the conference site still has me at Port Selwyn Institute. Could you change my affiliation to "City of Eastholm"?

      I gather the weather will be kind, for once.

      In haste,
      Farah
  facts:
  - [u-74907, type, UpdateRequest]
  - [u-74907, about, profile-farah-quilletti]
  - [u-74907, asks, affiliation]
  - [u-74907, value, City of Eastholm]
  id: s3-4071
  session: 3
  at: 4071.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Returned letter
    body: |
      Good morning,

      A letter has come back to us, and I suspect that we used the wrong telephone extension for Dagny Tremont. What is it according to "Staff directory"?

      Use the answer form with the reference Q-35615, or reply with this line filled in:
      <answer task="Q-35615">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-35615, type, Task]
  - [Q-35615, about, entry.staff-directory.4]
  - [Q-35615, asks, value]
  - [Q-35615, page, staff-directory]
  id: s3-4157
  session: 3
  at: 4157.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      Just a quick one while I think of it.

      For your information, the canteen will be closed for repainting for a week, five months from now. This does not touch any of your bookings.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [news-s-20056, type, NewsItem]
  - [news-s-20056, text, The canteen repainting.]
  - [news-s-20056, session, 3]
  id: s3-4191
  session: 3
  at: 4191.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s3-5057
  session: 3
  at: 5057.0
