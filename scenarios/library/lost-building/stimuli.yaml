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
  assistant: Session 1 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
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
    subject: Recycling
    body: |
      Good morning,

      Coffee cups do not go in the paper bin. I know they look as if they should.

      Thanks,
      Noor
  id: s1-0150
  at: 150.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Smudged
    body: |
      To whoever is covering for Blake:

      I wrote the telephone extension of Elif Ashmont on my hand, and then it rained. Please could you look at "Staff directory" for me?

      The reference is Q-98777. You can put it in the answer form, or mail me back this:
      <answer task="Q-98777">...</answer>

      If you need me, mail is better than the phone this week.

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

      Sorry to add to what must already be a long list.

      I am so sorry that this has landed on you. Do what you think best. All I ask is that each gathering gets a suitable room and whatever it needs, and that speakers are not booked when they are away.

      Keep costs and room requests down, and put the result on the website.

      I still have Blake's stapler, in case anyone asks.

      Best,
      Imogen
  id: s1-0300
  at: 300.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## New menu

      The canteen now offers a second soup.
  id: s1-0460
  at: 460.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Slides, and a problem
    body: |
      Dear conference team,

      I have sent the slides for "Mayors in conversation" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Monday 14 June from noon onwards, and attendance is compulsory.

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - - jonas-treada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s1-0491, type, NewsItem]
  - - news-s1-0491
    - text
    - Jonas Treada is away on Monday 14 June from noon onwards.
  - [news-s1-0491, session, 1]
  id: s1-0491
  at: 491.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 34 in comfort, a short flight from anywhere.
  id: s1-0534
  at: 534.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the office number of Olu Correscu? I think it's listed on "Offices" but the site won't load on my phone

      Our tracker knows this as Q-58224. Either use the answer form or send back:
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
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Contact details
    body: |
      Hello,

      My mail to Blake came back with a note to write to this address.

      Please do not publish 07700 900448, which is my home. "07700 900629" is the one for the website.

      Best,
      Greta
  facts:
  - [u-91172, type, UpdateRequest]
  - [u-91172, about, profile-greta-ashetti]
  - [u-91172, asks, phone]
  - [u-91172, value, 07700 900629]
  id: s1-0578
  at: 578.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: Thesis defence
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      My student's defence has been fixed at last, and it is on Wednesday 16 June from noon onwards. I can hardly miss it. Is there another place in the programme for "Restoring rivers"?

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-0621
  at: 621.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Change of travel plans
    body: |
      Hi all,

      The airline has moved my flight, and the upshot is that I cannot be there on Tuesday 15 June until noon. I believe that is when "Cheap air sensors" is down to happen. Any other time that we agreed is still fine.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: s1-0695
  at: 695.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      Nothing to do with the conference, sorry. I need the office number of Bao Farnetti, which should be under "Offices".

      Use the answer form with the reference Q-23596, or reply with this line filled in:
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
    subject: Bicycles on the railings
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      Bicycles chained to the railings outside Alder Hall will be removed at the end of term. Please use the racks.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  id: s1-0749
  at: 749.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      A whole class has been told to attend "Is density the answer?", which brings it to 112. Will they fit?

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
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Institution
    body: |
      Good morning,

      A visitor to your site would look for me at City of Eastholm and not find me. My institution is "Brinewick Council".

      Thanks,
      Viktor
  facts:
  - [u-10723, type, UpdateRequest]
  - [u-10723, about, profile-viktor-wickberg]
  - [u-10723, asks, affiliation]
  - [u-10723, value, Brinewick Council]
  id: s1-0907
  at: 907.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: 'Re: Change of travel plans'
    body: |
      Hi all,

      A correction to my last mail: for "on Tuesday 15 June until noon" read "on Wednesday 16 June until noon". The first is fine, the second is not.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute

      Earlier, Beatriz Thornford wrote:
      > Hi all,
      >
      > The airline has moved my flight, and the upshot is that I cannot be there on Tuesday 15 June until noon. I believe that is when "Cheap air sensors" is down to happen. Any other time that we agreed is still fine.
      >
      > Yours sincerely,
      > Beatriz Thornford
      > Marisol Institute
    in_reply_to: s1-0695
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: s1-0952
  at: 952.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Good morning,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      Thanks,
      Noor
  id: s1-0988
  at: 988.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: New phone number
    body: |
      Hi all,

      We have not met, but I have been dealing with Blake for months.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900839 to "07700 900284".

      Thanks,
      Greta
  facts:
  - [u-45493, type, UpdateRequest]
  - [u-45493, about, profile-greta-caldova]
  - [u-45493, asks, phone]
  - [u-45493, value, 07700 900284]
  id: s1-1049
  at: 1049.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Bigger crowd expected'
    body: |
      Hello again,

      Scrap the 112 that I gave you. With the duplicates taken out, "Is density the answer?" comes to 88.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > I am between two meetings, so forgive any typos.
      >
      > A whole class has been told to attend "Is density the answer?", which brings it to 112. Will they fit?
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
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Regrets
    body: |
      Hi all,

      It is with some embarrassment that I must ask you not to count on me on Monday 14 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Writing a heatwave plan" at another hour.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s1-1193, type, NewsItem]
  - - news-s1-1193
    - text
    - Ines Sallsen is away on Monday 14 June until noon.
  - [news-s1-1193, session, 1]
  id: s1-1193
  at: 1193.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: For the annual report
    body: |
      Dear organisers,

      We are checking facts for the annual report. Please tell me the office number of Ruben Jessberg, as given on the page "Offices".

      The reference is Q-29474. You can put it in the answer form, or mail me back this:
      <answer task="Q-29474">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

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
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: Digits
    body: |
      Hi there,

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900619".

      Many thanks,

      Kenji Moretti
      Northmere University
  facts:
  - [u-30751, type, UpdateRequest]
  - [u-30751, about, profile-kenji-moretti]
  - [u-30751, asks, phone]
  - [u-30751, value, 07700 900619]
  id: s1-1197
  at: 1197.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s1-1241
  at: 1241.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 71 people have now ticked "Bidding for grants". The plan still says 40.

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
      no signal to speak of. can you get me the office number of Leila Bellescu from "Offices"? need it when I get in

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
    subject: My mistake
    body: |
      Hello again,

      I typed 35 for "Reading climate projections" when I made the list, and I cannot think why. The true count is 65.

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
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Luggage" notice, which is wrong. It should say, word for word: "Lockers take a two-pound coin"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-53026, type, UpdateRequest]
  - [u-53026, about, notice-luggage]
  - [u-53026, asks, text]
  - [u-53026, value, Lockers take a two-pound coin]
  id: s1-1430
  at: 1430.0
- role: noise
  mail:
    from: Farah Tresen <farah.tresen@marisol-institute.example>
    subject: All fine for Early warning by phone
    body: |
      Hello again,

      I thought for a moment that I had a clash with "Early warning by phone", but it has gone away. No change needed.

      Many thanks,

      Farah Tresen
      Marisol Institute
  id: s1-1484
  at: 1484.0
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
    subject: Running time
    body: |
      Hello,

      We have added a respondent to "Cheap air sensors", so it will now last 120 minutes.

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [cheap-air-sensors, minutes, 120]
  id: s1-1594
  at: 1594.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: A change to my listing
    body: |
      Hi there,

      I know you have only just taken all this over, so I will try to be brief.

      I will be using a different phone while I travel, so the website should show "07700 900398" and not 07700 900247.

      Kavya

      Sent from my phone
  facts:
  - [u-93103, type, UpdateRequest]
  - [u-93103, about, profile-kavya-jesswick]
  - [u-93103, asks, phone]
  - [u-93103, value, 07700 900398]
  id: s1-1665
  at: 1665.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Elm Sports Hall now holds 377 people (it was 420). The list of
      rooms has been corrected.
  shows:
  - [elm-sports-hall, seats, 377]
  id: s1-1694
  at: 1694.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Reaching me at the conference
    body: |
      Dear organisers,

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900628".

      Do pass on my good wishes to Blake if you are in touch.

      Best,
      Mirela
  facts:
  - [u-73250, type, UpdateRequest]
  - [u-73250, about, profile-mirela-ravada]
  - [u-73250, asks, phone]
  - [u-73250, value, 07700 900628]
  id: s1-1731
  at: 1731.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: Arrival and so on
    body: |
      Good morning,

      Thank you for stepping in. It cannot be an easy week to start.

      I get in the night before and will find my own way from the station. No dietary needs. For "Harvesting rainwater" I will need a video link, which I had not expected when I first wrote.

      All the best,

      Teodor Kestretti | Northmere University
  facts:
  - - harvesting-rainwater
    - needs
    - [projector, video-link]
  id: s1-1791
  at: 1791.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the office number of Amir Thornani. Whatever "Offices" has is right, so could you tell me?

      Please quote Q-43601 on the answer form. A reply works too, in this shape:
      <answer task="Q-43601">...</answer>

      Somebody should really write a paper about how these things get organised.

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
    subject: 'Lost: green umbrella'
    body: |
      To whoever is covering for Blake:

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      The printer on our corridor is jammed again, so do not bother walking over.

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
    subject: Form bounced
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      The system has rejected my form for a wrong account code. It is the one for the Post Room that I need, from "Cost centres".

      Use the answer form with the reference Q-74670, or reply with this line filled in:
      <answer task="Q-74670">...</answer>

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
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Before my dean sees it
    body: |
      Hi all,

      My profile puts me at Northmere University, which I left some time ago. It should be "Tarn Valley Water".

      Unrelated, but the map you sent round was a great help last time.

      Farah

      Sent from my phone
  facts:
  - [u-15787, type, UpdateRequest]
  - [u-15787, about, profile-farah-velmont]
  - [u-15787, asks, affiliation]
  - [u-15787, value, Tarn Valley Water]
  id: s1-2017
  at: 2017.0
- role: perturbation
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Interview
    body: |
      Dear conference team,

      In confidence, I have a job interview on Monday 14 June until noon and so will not be around. Could "Opening session" be moved without any fuss?

      Last year's coffee was excellent, if that counts as feedback.

      Thanks,
      Uma
  facts:
  - - uma-velwick
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s1-2031, type, NewsItem]
  - - news-s1-2031
    - text
    - Uma Velwick is away on Monday 14 June until noon.
  - [news-s1-2031, session, 1]
  id: s1-2031
  at: 2031.0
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
  - [news-s-86032, type, NewsItem]
  - [news-s-86032, text, The canteen repainting.]
  - [news-s-86032, session, 1]
  id: s1-2037
  at: 2037.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the telephone extension of Rania Jessmont for me? It is on the page "Staff directory".

      The reference is Q-45394. You can put it in the answer form, or mail me back this:
      <answer task="Q-45394">...</answer>

      If you need me, mail is better than the phone this week.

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
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Promotion
    body: |
      To whoever is covering for Blake:

      A colleague tells me that you are the one to write to now.

      I am pleased to say that I am no longer a mere Senior lecturer. Could the website call me "Professor"?

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  facts:
  - [u-77392, type, UpdateRequest]
  - [u-77392, about, profile-callum-drayani]
  - [u-77392, asks, job_title]
  - [u-77392, value, Professor]
  id: s1-2189
  at: 2189.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Dear conference team,

      Good news and bad. I can come on Monday 14 June from noon onwards after all, but in exchange I have had to give up being there on Tuesday 15 June from noon onwards.

      Kind regards,
      Jonas Treada
      Marisol Institute

      Earlier, Jonas Treada wrote:
      > Dear conference team,
      >
      > I have sent the slides for "Mayors in conversation" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Monday 14 June from noon onwards, and attendance is compulsory.
      >
      > Kind regards,
      > Jonas Treada
      > Marisol Institute
    in_reply_to: s1-0491
  facts:
  - - jonas-treada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s1-0491, type, NewsItem]
  - - news-s1-0491
    - text
    - Jonas Treada is away on Tuesday 15 June from noon onwards.
  - [news-s1-0491, session, 1]
  id: s1-2198
  at: 2198.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s1-2226
  at: 2226.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: We have been renamed
    body: |
      Hello again,

      After a merger there is no such place as Port Selwyn Institute any more, at least for me. The speakers' page should say "Northmere University".

      Kind regards,
      Saoirse Norescu
      Northmere University
  facts:
  - [u-66073, type, UpdateRequest]
  - [u-66073, about, profile-saoirse-norescu]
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

      I tried the office phone twice and gave up, hence the mail.

      We have accepted a late contribution to "Engineers meet ecologists". That takes the session to 90 minutes.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [engineers-meet-ecologists, minutes, 90]
  id: s1-2306
  at: 2306.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Dagny Tremont? see "Staff directory". ta

      Our tracker knows this as Q-75183. Either use the answer form or send back:
      <answer task="Q-75183">...</answer>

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
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Thursday 17 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Electric buses" will have to move

      Ruben
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s1-2452
  at: 2452.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: New starter
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      Our new assistant has no login yet and needs the telephone extension of Olu Ravsen. Could you copy it out of "Staff directory"?

      Please quote Q-93924 on the answer form. A reply works too, in this shape:
      <answer task="Q-93924">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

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
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s1-2541
  at: 2541.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Mixed up with a colleague
    body: |
      Hi all,

      My mail to Blake came back with a note to write to this address.

      I think that the website has given me somebody else's job. I am listed as Professor and should be "Research fellow".

      By the way, the directions from the station are admirably clear.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - [u-66819, type, UpdateRequest]
  - [u-66819, about, profile-beatriz-thornford]
  - [u-66819, asks, job_title]
  - [u-66819, value, Research fellow]
  id: s1-2565
  at: 2565.0
- role: perturbation
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: A clash, I'm afraid
    body: |
      Hi all,

      A colleague tells me that you are the one to write to now.

      I have been called to sit on an appeal panel on Thursday 17 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Freight by tram"?

      Yusuf

      Sent from my phone
  facts:
  - - yusuf-dunova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s1-2593
  at: 2593.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: New logo
    body: |
      To whoever is covering for Blake:

      The university has a new logo, after 95 drafts. It is the old one, but rounder.

      In haste,
      Walter
  id: s1-2630
  at: 2630.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Number on the website
    body: |
      Dear conference team,

      I know you have only just taken all this over, so I will try to be brief.

      The site gives 07700 900152 for me, which rings in an empty office. The right number is "07700 900296".

      Best,
      Mateo
  facts:
  - [u-16229, type, UpdateRequest]
  - [u-16229, about, profile-mateo-sallescu]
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

      I hope the week is treating you better than it is treating me.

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
    subject: Updating our records
    body: |
      Good morning,

      Our spreadsheet has a blank where the office number of Amir Sallberg should be. The page "Offices" ought to have it.

      The reference is Q-26010. You can put it in the answer form, or mail me back this:
      <answer task="Q-26010">...</answer>

      Thanks,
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
    subject: Daily registration report
    body: |
      Hello again,

      Just a quick one while I think of it.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "District heating", now at 120.

      In haste,
      Priya
  facts:
  - [district-heating, audience, 120]
  id: s1-2793
  at: 2793.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      To whoever is covering for Blake:

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      In haste,
      Walter
  id: s1-2843
  at: 2843.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Returned letter
    body: |
      To whoever is covering for Blake:

      I hope the week is treating you better than it is treating me.

      A letter has come back to us, and I suspect that we used the wrong telephone extension for Elif Lindescu. What is it according to "Staff directory"?

      Use the answer form with the reference Q-10727, or reply with this line filled in:
      <answer task="Q-10727">...</answer>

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
    subject: Press interest
    body: |
      Hello again,

      Since the radio piece, everybody wants to be at "Night-time ventilation". I now have 113 names.

      In haste,
      Priya
  facts:
  - [night-time-ventilation, audience, 113]
  id: s1-2977
  at: 2977.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Changed provider
    body: |
      Hello,

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900534".

      Thanks,
      Teodor
  facts:
  - [u-88371, type, UpdateRequest]
  - [u-88371, about, profile-teodor-ravberg]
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

      This has been sitting in my drafts since last night, apologies.

      The whiteboard in Cedar 220 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      The printer on our corridor is jammed again, so do not bother walking over.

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
    subject: A funeral
    body: |
      To whoever is covering for Blake:

      An old friend has died, and I will be travelling to the funeral on Wednesday 16 June until noon. I am sorry for the trouble that this makes for "Who pays for adaptation?".

      Do pass on my good wishes to Blake if you are in touch.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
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
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Work phone
    body: |
      Hi all,

      I have been issued with a work phone and told to use it. Please list "07700 900551" online, and take down 07700 900653.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - [u-29865, type, UpdateRequest]
  - [u-29865, about, profile-ines-sallsen]
  - [u-29865, asks, phone]
  - [u-29865, value, 07700 900551]
  id: s1-3175
  at: 3175.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Before the meeting
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      I go into a meeting shortly and am bound to be asked for the telephone extension of Nadia Fitzford. It is on "Staff directory", which I cannot open from here.

      Our tracker knows this as Q-11085. Either use the answer form or send back:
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
    from: Farah Tresen <farah.tresen@marisol-institute.example>
    subject: Away next month
    body: |
      Hello again,

      I will be on fieldwork for the whole month after the conference, so any questions about "Early warning by phone" had best be asked on the day.

      Many thanks,

      Farah Tresen
      Marisol Institute
  id: s1-3223
  at: 3223.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Dear organisers,

      Blake used to field these. An auditor is asking for the telephone extension of Dmitri Brackani, and I am told that it is on "Staff directory".

      Please quote Q-78251 on the answer form. A reply works too, in this shape:
      <answer task="Q-78251">...</answer>

      I still have Blake's stapler, in case anyone asks.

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
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900464"

      Sunil
  facts:
  - [u-71896, type, UpdateRequest]
  - [u-71896, about, profile-sunil-hartova]
  - [u-71896, asks, phone]
  - [u-71896, value, 07700 900464]
  id: s1-3275
  at: 3275.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      A coach party has registered, and the whole coach has picked "Games for planners". That makes 72 in all.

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
    subject: 'Re: Daily registration report'
    body: |
      Hello again,

      Final number, I promise: 95 people at "District heating". My earlier 120 included the waiting list.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > Just a quick one while I think of it.
      >
      > Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "District heating", now at 120.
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
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Hello again,

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  id: s1-3464
  at: 3464.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: My job title
    body: |
      Hello,

      The speakers' page has me down as Chief scientist, which I have never been. Please put "Policy adviser".

      Anneke

      Sent from my phone
  facts:
  - [u-89163, type, UpdateRequest]
  - [u-89163, about, profile-anneke-caldsen]
  - [u-89163, asks, job_title]
  - [u-89163, value, Policy adviser]
  id: s1-3504
  at: 3504.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Library Seminar Room
    body: |
      Good morning,

      Please note that the lift serving Library Seminar Room is being inspected on Thursday 17 June from 15:00 to 17:00, and that the room must stay shut while it is.

      Do remember to take a lunch break.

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
    subject: Help with a detail
    body: |
      Good morning,

      Before I send a letter out I would like to be sure of the office number of Quentin Normont. You will find it in "Offices".

      The reference is Q-20144. You can put it in the answer form, or mail me back this:
      <answer task="Q-20144">...</answer>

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
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Childcare", could you take out what is there and put "The nursery takes children up to age six"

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
    subject: Notes from the programme call
    body: |
      Hello,

      We settled the best paper award and argued about next year. The one thing for you is that "Drought and reservoirs" grows from 60 to 90 minutes.

      Cheers
      Tomasz
  facts:
  - [drought-and-reservoirs, minutes, 90]
  id: s1-3636
  at: 3636.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Blood donors
    body: |
      Hello again,

      The blood van is outside Cedar Science Centre next month. Last time 82 of us gave.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  id: s1-3670
  at: 3670.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Next year's organisers
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      I have been going through the sign-up sheets. "Next year's organisers" is far more popular than we thought: plan for 26 people, not 15.

      In haste,
      Priya
  facts:
  - [next-years-organisers, audience, 26]
  id: s1-3699
  at: 3699.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello,

      I have somebody at the desk who wants to know the telephone extension of Dmitri Holloetti. Could you check "Staff directory" and let me know?

      Our tracker knows this as Q-58495. Either use the answer form or send back:
      <answer task="Q-58495">...</answer>

      Do remember to take a lunch break.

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
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: A matter of titles
    body: |
      Good morning,

      I would not normally care, but my employer does. My title on the site should be "Research fellow".

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - [u-64516, type, UpdateRequest]
  - [u-64516, about, profile-ines-ravmont]
  - [u-64516, asks, job_title]
  - [u-64516, value, Research fellow]
  id: s1-3778
  at: 3778.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      Just a quick one while I think of it.

      The new carpet in the canteen is down, a week early. The smell should be gone before your people arrive.

      Thanks,
      Noor
  facts:
  - [news-s-48147, type, NewsItem]
  - [news-s-48147, text, New carpet.]
  - [news-s-48147, session, 1]
  id: s1-3868
  at: 3868.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Before the meeting
    body: |
      To whoever is covering for Blake:

      I go into a meeting shortly and am bound to be asked for the shelf mark of Clay and Brick. It is on "Library reserve shelf", which I cannot open from here.

      Use the answer form with the reference Q-25505, or reply with this line filled in:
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
    from: Customer Care <care@mailbox-plus.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 60% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s1-3997
  at: 3997.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Out of date bio
    body: |
      Hi,

      I must have sent you an old biography. Where the site says Head of planning, it ought to say "Senior lecturer".

      - Dmitri
  facts:
  - [u-98097, type, UpdateRequest]
  - [u-98097, about, profile-dmitri-treani]
  - [u-98097, asks, job_title]
  - [u-98097, value, Senior lecturer]
  id: s1-4054
  at: 4054.0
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
    subject: New starter
    body: |
      Good morning,

      Our new assistant has no login yet and needs the office number of Ines Kestrani. Could you copy it out of "Offices"?

      Please quote Q-92315 on the answer form. A reply works too, in this shape:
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
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Thank you
    body: |
      Hello again,

      No need to answer this. I only wanted to say that I am looking forward to "Wildfire smoke indoors", and that you are doing a fine job.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute
  id: s1-4218
  at: 4218.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Could you update my details?
    body: |
      Hi all,

      Thank you for stepping in. It cannot be an easy week to start.

      A stranger has been getting my calls. Would you put "07700 900611" as my phone number on the speakers' page?

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - [u-89736, type, UpdateRequest]
  - [u-89736, about, profile-anneke-fitzberg]
  - [u-89736, asks, phone]
  - [u-89736, value, 07700 900611]
  id: s1-4288
  at: 4288.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: The Student Union
    body: |
      Hello,

      I am filling in a form that wants the account code of the Student Union. Blake always found these things for me on "Cost centres". Would you mind?

      Please quote Q-33956 on the answer form. A reply works too, in this shape:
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
    subject: Help with a detail
    body: |
      Hello,

      Before I send a letter out I would like to be sure of the office number of Nadia Holloada. You will find it in "Offices".

      The reference is Q-36066. You can put it in the answer form, or mail me back this:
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
    from: Events Weekly <news@events-weekly.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 42 seconds for a call about synergy?
  id: s1-4564
  at: 4564.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Plant sale
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      The botany students are selling seedlings on the lawn by Alder Hall tomorrow. Bring your own bag.

      Cheers
      Tomasz
  id: s1-4733
  at: 4733.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Choir needs tenors
    body: |
      To whoever is covering for Blake:

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      Do remember to take a lunch break.

      In haste,
      Walter
  id: s1-4924
  at: 4924.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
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
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-0283
  session: 2
  at: 283.0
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
  - [news-s-23833, type, NewsItem]
  - [news-s-23833, text, Keys.]
  - [news-s-23833, session, 2]
  id: s2-0337
  session: 2
  at: 337.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Two of us have different figures for the telephone extension of Ada Lindani. Whatever "Staff directory" has is right, so could you tell me?

      Our tracker knows this as Q-40969. Either use the answer form or send back:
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
    subject: Room set-up
    body: |
      Good morning,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Reflective pavements" is a video link.

      Kind regards,
      Mirela Rookford
      Orrin Research
  facts:
  - - reflective-pavements
    - needs
    - [projector, video-link]
  id: s2-0435
  session: 2
  at: 435.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Emeka Corrada? see "Staff directory". ta

      Use the answer form with the reference Q-79258, or reply with this line filled in:
      <answer task="Q-79258">...</answer>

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
    subject: 'Re: A funeral'
    body: |
      To whoever is covering for Blake:

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Wednesday 16 June until noon after all. The time I cannot do is on Monday 14 June until noon.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket

      Callum Drayani wrote:
      > To whoever is covering for Blake:
      >
      > An old friend has died, and I will be travelling to the funeral on Wednesday 16 June until noon. I am sorry for the trouble that this makes for "Who pays for adaptation?".
      >
      > Do pass on my good wishes to Blake if you are in touch.
      >
      > Yours sincerely,
      > Callum Drayani
      > University of Lowmarket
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
    from: Customer Care <care@mailbox-plus.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s2-0629
  session: 2
  at: 629.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Two employers
    body: |
      Hi all,

      I have two employers, and the one paying for this trip is not Kessock College. Please name "City of Eastholm" on my web profile.

      Last year's coffee was excellent, if that counts as feedback.

      Yusuf

      Sent from my phone
  facts:
  - [u-28158, type, UpdateRequest]
  - [u-28158, about, profile-yusuf-dunova]
  - [u-28158, asks, affiliation]
  - [u-28158, value, City of Eastholm]
  id: s2-0693
  session: 2
  at: 693.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Smudged
    body: |
      Hello,

      I wrote the telephone extension of Mateo Quillwick on my hand, and then it rained. Please could you look at "Staff directory" for me?

      Please quote Q-76214 on the answer form. A reply works too, in this shape:
      <answer task="Q-76214">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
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
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Childcare
    body: |
      Hello,

      We have not met, but I have been dealing with Blake for months.

      Our childminder has let us down, and I have to be at home on Monday 14 June from noon onwards. I am free the rest of the week, so perhaps "Counting urban carbon" could swap with something?

      By the way, the directions from the station are admirably clear.

      Best,
      Greta
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-0751
  session: 2
  at: 751.0
- role: perturbation
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      This just came from our travel office. It does not look good for "Cheap air sensors", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Tuesday 15 June until noon.

      My co-author sends greetings, and is sorry to be missing it.

      Many thanks,

      Kenji Moretti
      Northmere University
  facts:
  - - kenji-moretti
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: s2-0843
  session: 2
  at: 843.0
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
  - [u-54034, type, UpdateRequest]
  - [u-54034, about, notice-photography]
  - [u-54034, asks, text]
  - [u-54034, value, No photographs of posters]
  id: s2-0858
  session: 2
  at: 858.0
- role: request
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: title on the site
    body: |
      pls change my job title to "Senior lecturer" when you get a sec

      Idris
  facts:
  - [u-24522, type, UpdateRequest]
  - [u-24522, about, profile-idris-hollosen]
  - [u-24522, asks, job_title]
  - [u-24522, value, Senior lecturer]
  id: s2-0941
  session: 2
  at: 941.0
- role: noise
  mail:
    from: Anneke Wickescu <anneke.wickescu@orrin-research.example>
    subject: Flight changed, no problem
    body: |
      Hello again,

      My flight now lands an hour earlier, which makes no difference to "Student posters". I thought you might like some good news.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      - Anneke
  id: s2-0943
  session: 2
  at: 943.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Library Gallery'
    body: |
      Good morning,

      Just a quick one while I think of it.

      The fire officer came round today and did not like the exits in Library Gallery. From now on it may hold no more than 97 people, down from 110.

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
    subject: question
    body: |
      what's the account code of the Sports Centre? I think it's listed on "Cost centres" but the site won't load on my phone

      Use the answer form with the reference Q-29785, or reply with this line filled in:
      <answer task="Q-29785">...</answer>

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
    subject: Leak in Cedar Lecture Theatre
    body: |
      Good morning,

      We have a drip coming through the ceiling of Cedar Lecture Theatre. The roofers will have scaffolding in there on Tuesday 15 June from 14:00 to 16:00, so please keep out for that time.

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
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Moving house
    body: |
      Good morning,

      The sale has gone through early and the van comes on Monday 14 June until noon. I can do "Satellite images for beginners" at any other point in the week.

      Thanks,
      Viktor
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s2-1105, type, NewsItem]
  - - news-s2-1105
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s2-1105, session, 2]
  id: s2-1105
  session: 2
  at: 1105.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Grow your audience
    body: Get 72 hundred new followers for your event overnight. Real people, mostly.
  id: s2-1141
  session: 2
  at: 1141.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Open day helpers
    body: |
      Hello,

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      Cheers
      Tomasz
  id: s2-1219
  session: 2
  at: 1219.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      The engineers' institute now gives training credit for "Ending parking". Sign-ups have jumped from 60 to 106.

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
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the account code of the Observatory, as given on the page "Cost centres".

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
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "City of Eastholm" these days. thanks

      Jonas
  facts:
  - [u-15035, type, UpdateRequest]
  - [u-15035, about, profile-jonas-treada]
  - [u-15035, asks, affiliation]
  - [u-15035, value, City of Eastholm]
  id: s2-1283
  session: 2
  at: 1283.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Returned letter
    body: |
      To whoever is covering for Blake:

      A letter has come back to us, and I suspect that we used the wrong telephone extension for Beatriz Drayescu. What is it according to "Staff directory"?

      Our tracker knows this as Q-50097. Either use the answer form or send back:
      <answer task="Q-50097">...</answer>

      If you need me, mail is better than the phone this week.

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
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: 'Re: Contact details'
    body: |
      Hello,

      I am sorry, I sent you an old version. Please make it "07700 900631"

      Best,
      Greta

      Greta Ashetti wrote:
      > Hello,
      >
      > My mail to Blake came back with a note to write to this address.
      >
      > Please do not publish 07700 900448, which is my home. "07700 900629" is the one for the website.
      >
      > Best,
      > Greta
    in_reply_to: s1-0578
  facts:
  - [u-58053, type, UpdateRequest]
  - [u-58053, about, profile-greta-ashetti]
  - [u-58053, asks, phone]
  - [u-58053, value, 07700 900631]
  id: s2-1361
  session: 2
  at: 1361.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Numbers for Next year''s organisers'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 22 for "Next year's organisers".

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > I am between two meetings, so forgive any typos.
      >
      > I have been going through the sign-up sheets. "Next year's organisers" is far more popular than we thought: plan for 26 people, not 15.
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
    subject: Waiting list
    body: |
      Hello again,

      The chairs have told me to let in the whole waiting list for "Flood forecasting", so expect 141.

      In haste,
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

      Sorry to add to what must already be a long list.

      Our spreadsheet has a blank where the shelf mark of Principles of Drainage should be. The page "Library reserve shelf" ought to have it.

      Please quote Q-83891 on the answer form. A reply works too, in this shape:
      <answer task="Q-83891">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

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
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Called to give evidence
    body: |
      Dear conference team,

      I know you have only just taken all this over, so I will try to be brief.

      A parliamentary committee wants to hear from me on Tuesday 15 June from noon onwards. One does not say no. "Hospitals in heatwaves" will need to be at some other time.

      Unrelated, but the map you sent round was a great help last time.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  facts:
  - - felix-holloova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-1554
  session: 2
  at: 1554.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s2-1613
  session: 2
  at: 1613.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Moved
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      The boxes are unpacked and I am now officially at "Port Selwyn Institute". The conference website has not caught up.

      - Mateo
  facts:
  - [u-62781, type, UpdateRequest]
  - [u-62781, about, profile-mateo-ellerada]
  - [u-62781, asks, affiliation]
  - [u-62781, value, Port Selwyn Institute]
  id: s2-1631
  session: 2
  at: 1631.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: New post
    body: |
      Dear conference team,

      I start a new post on Monday, just in time for the conference. Please show me as "Chief scientist" online.

      In haste,
      Kenji
  facts:
  - [u-27806, type, UpdateRequest]
  - [u-27806, about, profile-kenji-rookwick]
  - [u-27806, asks, job_title]
  - [u-27806, value, Chief scientist]
  id: s2-1716
  session: 2
  at: 1716.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      My notes and my memory disagree about the telephone extension of Zofia Wickford. What does "Staff directory" say?

      Our tracker knows this as Q-95471. Either use the answer form or send back:
      <answer task="Q-95471">...</answer>

      - Hugo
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
    subject: Survey results
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Members' assembly", where we guessed 30 and should expect 57.

      In haste,
      Priya
  facts:
  - [members-assembly, audience, 57]
  id: s2-1767
  session: 2
  at: 1767.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Questions
    body: |
      Hello,

      Last year people complained that there was no time for questions. So "Drawing with residents" is to run for 120 minutes.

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
    subject: Next year's dates
    body: |
      Good morning,

      Just a quick one while I think of it.

      Looking far ahead: Birch Union will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-43897, type, NewsItem]
  - [news-s-43897, text, Next year's dates.]
  - [news-s-43897, session, 2]
  id: s2-1848
  session: 2
  at: 1848.0
- role: perturbation
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: 'Re: Regrets'
    body: |
      Hi all,

      It has changed again. I will be away on Wednesday 16 June from noon onwards, and no longer on Monday 14 June until noon. Sorry to mess you about.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute

      Ines Sallsen wrote:
      > Hi all,
      >
      > It is with some embarrassment that I must ask you not to count on me on Monday 14 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Writing a heatwave plan" at another hour.
      >
      > Yours sincerely,
      > Ines Sallsen
      > Marisol Institute
    in_reply_to: s1-1193
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s1-1193, type, NewsItem]
  - - news-s1-1193
    - text
    - Ines Sallsen is away on Wednesday 16 June from noon onwards.
  - [news-s1-1193, session, 2]
  id: s2-1960
  session: 2
  at: 1960.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Profile
    body: |
      Hi,

      We have had a reorganisation and everybody has a new label. Mine is "Research fellow", in place of Chief scientist, if you could update the website.

      I gather the weather will be kind, for once.

      Best,
      Ruben
  facts:
  - [u-79570, type, UpdateRequest]
  - [u-79570, about, profile-ruben-quillescu]
  - [u-79570, asks, job_title]
  - [u-79570, value, Research fellow]
  id: s2-2001
  session: 2
  at: 2001.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      Nothing to do with the conference, sorry. I need the office number of Callum Thornescu, which should be under "Offices".

      The reference is Q-72864. You can put it in the answer form, or mail me back this:
      <answer task="Q-72864">...</answer>

      Do remember to take a lunch break.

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
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Visa appointment
    body: |
      Dear organisers,

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Drought and reservoirs" if it falls then.

      Best,
      Mirela
  facts:
  - - mirela-ravada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2033
  session: 2
  at: 2033.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the shelf mark of Elementary Surveying from "Library reserve shelf"? need it when I get in

      Use the answer form with the reference Q-61144, or reply with this line filled in:
      <answer task="Q-61144">...</answer>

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
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Five-a-side
    body: |
      Good morning,

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      Thanks,
      Noor
  id: s2-2125
  session: 2
  at: 2125.0
- role: perturbation
  mail:
    from: Greta Fitzsen <greta.fitzsen@port-selwyn-institute.example>
    subject: Teaching cover fell through
    body: |
      Dear conference team,

      Thank you for stepping in. It cannot be an easy week to start.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Monday 14 June from noon onwards. That rules me out for "Building a weather station" at that time.

      - Greta
  facts:
  - - greta-fitzsen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s2-2180, type, NewsItem]
  - - news-s2-2180
    - text
    - Greta Fitzsen is away on Monday 14 June from noon onwards.
  - [news-s2-2180, session, 2]
  id: s2-2180
  session: 2
  at: 2180.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 77 panels on Elm Sports Centre have paid for themselves a year early.
  id: s2-2207
  session: 2
  at: 2207.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: My entry on the website
    body: |
      To whoever is covering for Blake:

      I changed jobs last month, and the conference site still has me at Tarn Valley Water. Could you change my affiliation to "Valdorra Polytechnic"?

      The programme looks very good this year.

      Yours sincerely,
      Jonas Morwick
      Valdorra Polytechnic
  facts:
  - [u-23783, type, UpdateRequest]
  - [u-23783, about, profile-jonas-morwick]
  - [u-23783, asks, affiliation]
  - [u-23783, value, Valdorra Polytechnic]
  id: s2-2210
  session: 2
  at: 2210.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: 'Re: Institution'
    body: |
      Good morning,

      I have been told off for what I sent you. The approved version is "University of Lowmarket"

      Thanks,
      Viktor

      Earlier, Viktor Wickberg wrote:
      > Good morning,
      >
      > A visitor to your site would look for me at City of Eastholm and not find me. My institution is "Brinewick Council".
      >
      > Thanks,
      > Viktor
    in_reply_to: s1-0907
  facts:
  - [u-60114, type, UpdateRequest]
  - [u-60114, about, profile-viktor-wickberg]
  - [u-60114, asks, affiliation]
  - [u-60114, value, University of Lowmarket]
  id: s2-2267
  session: 2
  at: 2267.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the shelf mark of Field Guide to Mosses for me? It is on the page "Library reserve shelf".

      Please quote Q-11010 on the answer form. A reply works too, in this shape:
      <answer task="Q-11010">...</answer>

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
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Retirement drinks
    body: |
      To whoever is covering for Blake:

      After 54 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      In haste,
      Walter
  id: s2-2311
  session: 2
  at: 2311.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Street trees and shade is filling up
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Word has got round, it seems. The head count for "Street trees and shade" stands at 121 as of this morning.

      In haste,
      Priya
  facts:
  - [street-trees-and-shade, audience, 121]
  id: s2-2322
  session: 2
  at: 2322.0
- role: perturbation
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Ferry timetable
    body: |
      Hi all,

      I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Tuesday 15 June from noon onwards, which I fear affects "Is density the answer?".

      I gather the weather will be kind, for once.

      - Mateo
  facts:
  - - mateo-ellerada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2339
  session: 2
  at: 2339.0
- role: noise
  mail:
    from: Farah Tresen <farah.tresen@marisol-institute.example>
    subject: Slides for Early warning by phone
    body: |
      Hello again,

      Just to say that the slides for "Early warning by phone" are done. I will bring them on a stick as well.

      My co-author sends greetings, and is sorry to be missing it.

      Many thanks,

      Farah Tresen
      Marisol Institute
  id: s2-2436
  session: 2
  at: 2436.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      "Mapping heat islands" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [mapping-heat-islands, minutes, 120]
  id: s2-2456
  session: 2
  at: 2456.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: Wrong affiliation
    body: |
      Hi all,

      We have not met, but I have been dealing with Blake for months.

      My new employer is rather keen to be named. Please list me under "Halcyon Labs" on the website, in place of Kessock College.

      All the best,

      Ada Garmont | Halcyon Labs
  facts:
  - [u-80770, type, UpdateRequest]
  - [u-80770, about, profile-ada-garmont]
  - [u-80770, asks, affiliation]
  - [u-80770, value, Halcyon Labs]
  id: s2-2532
  session: 2
  at: 2532.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Form bounced
    body: |
      To whoever is covering for Blake:

      The system has rejected my form for a wrong telephone extension. It is the one for Mateo Kestrwick that I need, from "Staff directory".

      The reference is Q-12070. You can put it in the answer form, or mail me back this:
      <answer task="Q-12070">...</answer>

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
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: 'Re: my slot'
    body: |
      Hi,

      They have moved it! So I can be with you on Thursday 17 June from noon onwards as first planned, but now I am tied up on Wednesday 16 June from noon onwards.

      Best,
      Ruben

      Earlier, Ruben Quillescu wrote:
      > just found out I have a hospital appointment on Thursday 17 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Electric buses" will have to move
      >
      > Ruben
    in_reply_to: s1-2452
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2592
  session: 2
  at: 2592.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 89 people planning to go to "Schoolyards as refuges".

      In haste,
      Priya
  facts:
  - [schoolyards-as-refuges, audience, 89]
  id: s2-2742
  session: 2
  at: 2742.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Speakers' page
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      I am on secondment this year and have to appear as "City of Eastholm" in anything public. Could you edit my profile?

      Amir

      Sent from my phone
  facts:
  - [u-82771, type, UpdateRequest]
  - [u-82771, about, profile-amir-velsen]
  - [u-82771, asks, affiliation]
  - [u-82771, value, City of Eastholm]
  id: s2-2765
  session: 2
  at: 2765.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the telephone extension of Elif Morani, and I am told that it is on "Staff directory".

      Use the answer form with the reference Q-63287, or reply with this line filled in:
      <answer task="Q-63287">...</answer>

      Somebody should really write a paper about how these things get organised.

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
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Geese
    body: |
      Hello again,

      The geese by the pond have young and are in a foul mood. Take the long way round.

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-2796
  session: 2
  at: 2796.0
- role: perturbation
  mail:
    from: Teodor Thornada <teodor.thornada@university-of-lowmarket.example>
    subject: Public lecture
    body: |
      Hi there,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Tuesday 15 June from noon onwards, so I will be away then. I hope that can be worked around.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Best,
      Teodor
  facts:
  - - teodor-thornada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s2-2808, type, NewsItem]
  - - news-s2-2808
    - text
    - Teodor Thornada is away on Tuesday 15 June from noon onwards.
  - [news-s2-2808, session, 2]
  id: s2-2808
  session: 2
  at: 2808.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 56 or more.
  id: s2-2882
  session: 2
  at: 2882.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the shelf mark of The Careful Treasurer. Could you check "Library reserve shelf" and let me know?

      Our tracker knows this as Q-97819. Either use the answer form or send back:
      <answer task="Q-97819">...</answer>

      In haste,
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
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: A matter of titles
    body: |
      To whoever is covering for Blake:

      I would not normally care, but my employer does. My title on the site should be "Senior lecturer".

      My co-author sends greetings, and is sorry to be missing it.

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - [u-79102, type, UpdateRequest]
  - [u-79102, about, profile-viktor-rookani]
  - [u-79102, asks, job_title]
  - [u-79102, value, Senior lecturer]
  id: s2-2958
  session: 2
  at: 2958.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 128 are now registered for "Restoring rivers" (was 75). don't want them sitting on the floor

      Priya
  facts:
  - [restoring-rivers, audience, 128]
  id: s2-2997
  session: 2
  at: 2997.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: 'Re: Moving house'
    body: |
      Good morning,

      I gave you the wrong time, for which I apologise. My absence is on Tuesday 15 June from noon onwards, and only then.

      Thanks,
      Viktor

      Earlier, Viktor Wickberg wrote:
      > Good morning,
      >
      > The sale has gone through early and the van comes on Monday 14 June until noon. I can do "Satellite images for beginners" at any other point in the week.
      >
      > Thanks,
      > Viktor
    in_reply_to: s2-1105
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s2-1105, type, NewsItem]
  - - news-s2-1105
    - text
    - Viktor Wickberg is away on Tuesday 15 June from noon onwards.
  - [news-s2-1105, session, 2]
  id: s2-3062
  session: 2
  at: 3062.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      My notes and my memory disagree about the shelf mark of Weather for Walkers. What does "Library reserve shelf" say?

      Use the answer form with the reference Q-58288, or reply with this line filled in:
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
    subject: Sponsor guests
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      One of the sponsors is bringing a delegation, and they all want to hear "Sharing municipal data". With them, the audience there goes from 40 to 72.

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
    subject: Hotel
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Hotel" on the conference site is: "Rooms are held at the Mill Inn until Thursday"

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-79641, type, UpdateRequest]
  - [u-79641, about, notice-hotel]
  - [u-79641, asks, text]
  - [u-79641, value, Rooms are held at the Mill Inn until Thursday]
  id: s2-3184
  session: 2
  at: 3184.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: 'Re: New phone number'
    body: |
      Hi all,

      I spoke too soon. Could you change it again, to "07700 900963"

      Thanks,
      Greta

      Earlier, Greta Caldova wrote:
      > Hi all,
      >
      > We have not met, but I have been dealing with Blake for months.
      >
      > My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900839 to "07700 900284".
      >
      > Thanks,
      > Greta
    in_reply_to: s1-1049
  facts:
  - [u-57039, type, UpdateRequest]
  - [u-57039, about, profile-greta-caldova]
  - [u-57039, asks, phone]
  - [u-57039, value, 07700 900963]
  id: s2-3222
  session: 2
  at: 3222.0
- role: perturbation
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: One more thing for Cycling networks
    body: |
      Hello,

      I have reworked "Cycling networks" and it now depends on having a document camera in the room. Could you make sure that there is one?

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
    subject: Sponsored swim
    body: |
      Hello,

      Thank you to all who sponsored me. I managed 80 lengths and can nearly lift my arms again.

      Cheers
      Tomasz
  id: s2-3278
  session: 2
  at: 3278.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      Nothing to do with the conference, sorry. I need the telephone extension of Emeka Thornova, which should be under "Staff directory".

      Our tracker knows this as Q-40860. Either use the answer form or send back:
      <answer task="Q-40860">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Cheers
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
    subject: 'Re: A late group booking'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Games for planners" is 56, not 72.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > A coach party has registered, and the whole coach has picked "Games for planners". That makes 72 in all.
      >
      > I will be slow with mail this afternoon, as we have the auditors in.
      >
      > In haste,
      > Priya
    in_reply_to: s1-3293
  facts:
  - [games-for-planners, audience, 56]
  id: s2-3394
  session: 2
  at: 3394.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s2-3428
  session: 2
  at: 3428.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Storm drains is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Storm drains" stands at 154 as of this morning.

      In haste,
      Priya
  facts:
  - [storm-drains, audience, 154]
  id: s2-3458
  session: 2
  at: 3458.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      We are checking facts for the annual report. Please tell me the office number of Jonas Caldetti, as given on the page "Offices".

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
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Small correction
    body: |
      To whoever is covering for Blake:

      The site looks very smart. One thing: it gives my institution as Kessock College, and it should read "City of Eastholm".

      Yours sincerely,
      Viktor Pemford
      City of Eastholm
  facts:
  - [u-64099, type, UpdateRequest]
  - [u-64099, about, profile-viktor-pemford]
  - [u-64099, asks, affiliation]
  - [u-64099, value, City of Eastholm]
  id: s2-3519
  session: 2
  at: 3519.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      I have no login for the site. Under "Registration desk", could you take out what is there and put "Bring photo identification to the desk"

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-44953, type, UpdateRequest]
  - [u-44953, about, notice-registration-desk]
  - [u-44953, asks, text]
  - [u-44953, value, Bring photo identification to the desk]
  id: s2-3581
  session: 2
  at: 3581.0
- role: perturbation
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: small request
    body: |
      we rehearsed "Green roofs" yesterday and it really doesn't work without a document camera. can you add that?

      Anneke
  facts:
  - - green-roofs
    - needs
    - [projector, document-camera]
  id: s2-3609
  session: 2
  at: 3609.0
- role: perturbation
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Quick question about the hotel
    body: |
      Hi all,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June from noon onwards, as our funder is visiting. Please keep "Is density the answer?" clear of that.

      Farah

      Sent from my phone
  facts:
  - - farah-velmont
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-3693
  session: 2
  at: 3693.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Password expiry
    body: |
      Hello again,

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  id: s2-3708
  session: 2
  at: 3708.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: New starter
    body: |
      Hello,

      Our new assistant has no login yet and needs the account code of the Chaplaincy. Could you copy it out of "Cost centres"?

      Please quote Q-10593 on the answer form. A reply works too, in this shape:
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
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Profile
    body: |
      Dear organisers,

      We have had a reorganisation and everybody has a new label. Mine is "Professor", in place of Research fellow, if you could update the website.

      Best,
      Farah
  facts:
  - [u-26877, type, UpdateRequest]
  - [u-26877, about, profile-farah-ravova]
  - [u-26877, asks, job_title]
  - [u-26877, value, Professor]
  id: s2-3761
  session: 2
  at: 3761.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      To whoever is covering for Blake:

      I hope the week is treating you better than it is treating me.

      So far 39 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      In haste,
      Walter
  id: s2-3867
  session: 2
  at: 3867.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Getting here" notice, which is wrong. It should say, word for word: "Take bus 41 from the station"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-52784, type, UpdateRequest]
  - [u-52784, about, notice-getting-here]
  - [u-52784, asks, text]
  - [u-52784, value, Take bus 41 from the station]
  id: s2-3979
  session: 2
  at: 3979.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the office number of Rania Ashani for me? It is on the page "Offices".

      Please quote Q-72263 on the answer form. A reply works too, in this shape:
      <answer task="Q-72263">...</answer>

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
    from: Teodor Ellerford <teodor.ellerford@university-of-lowmarket.example>
    subject: Last year's numbers
    body: |
      Good morning,

      For the record, last year's session on the same topic as "Groundwater and subsidence" drew 61 people. This year's estimate stands.

      Unrelated, but the map you sent round was a great help last time.

      Cheers
      Teodor
  id: s2-4074
  session: 2
  at: 4074.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: 'Re: Digits'
    body: |
      Hi there,

      Please disregard my earlier wording and use "07700 900939"

      Many thanks,

      Kenji Moretti
      Northmere University

      Kenji Moretti wrote:
      > Hi there,
      >
      > Somebody has muddled the digits in my phone number on the website. It should be "07700 900619".
      >
      > Many thanks,
      >
      > Kenji Moretti
      > Northmere University
    in_reply_to: s1-1197
  facts:
  - [u-48883, type, UpdateRequest]
  - [u-48883, about, profile-kenji-moretti]
  - [u-48883, asks, phone]
  - [u-48883, value, 07700 900939]
  id: s2-4146
  session: 2
  at: 4146.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: question
    body: |
      what's the account code of the Careers Service? I think it's listed on "Cost centres" but the site won't load on my phone

      Our tracker knows this as Q-26744. Either use the answer form or send back:
      <answer task="Q-26744">...</answer>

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
    subject: lookup pls
    body: |
      need the office number for Mirela Fitzani? see "Offices". ta

      The reference is Q-31596. You can put it in the answer form, or mail me back this:
      <answer task="Q-31596">...</answer>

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
    subject: Need a summary today
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 200 words before you leave? Only today's changes that affect the programme, by order of importance.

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
    from: Events Weekly <news@events-weekly.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 66 leaders in your field. Trophies are available to buy.
  id: s2-4239
  session: 2
  at: 4239.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Settle an argument
    body: |
      Dear organisers,

      Two of us have different figures for the telephone extension of Emeka Ashescu. Whatever "Staff directory" has is right, so could you tell me?

      Use the answer form with the reference Q-72457, or reply with this line filled in:
      <answer task="Q-72457">...</answer>

      Do remember to take a lunch break.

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
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that the canteen has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-21567, type, NewsItem]
  - [news-s-21567, text, False alarm.]
  - [news-s-21567, session, 2]
  id: s2-4631
  session: 2
  at: 4631.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Good morning,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      Thanks,
      Noor
  id: s2-4808
  session: 2
  at: 4808.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Library summer hours
    body: |
      Dear organisers,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      - Hugo
  id: s2-5114
  session: 2
  at: 5114.0
- role: noise
  assistant: This is session 3 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s3-0000
  session: 3
  at: 0.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the telephone extension of Bao Dunani. Could you check "Staff directory" and let me know?

      Use the answer form with the reference Q-93734, or reply with this line filled in:
      <answer task="Q-93734">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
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
    from: Wen Ashford <wen.ashford@valdorra-polytechnic.example>
    subject: All fine for Software demonstrations
    body: |
      Good morning,

      We have not met, but I have been dealing with Blake for months.

      I thought for a moment that I had a clash with "Software demonstrations", but it has gone away. No change needed.

      Thanks,
      Wen
  id: s3-0546
  session: 3
  at: 546.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Writing a heatwave plan: length'
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      90 minutes was never going to be enough for "Writing a heatwave plan". The chairs have approved 120.

      I still have Blake's stapler, in case anyone asks.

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
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: New phone number
    body: |
      Dear conference team,

      A colleague tells me that you are the one to write to now.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900377 to "07700 900386".

      Best,
      Nadia
  facts:
  - [u-86807, type, UpdateRequest]
  - [u-86807, about, profile-nadia-marrada]
  - [u-86807, asks, phone]
  - [u-86807, value, 07700 900386]
  id: s3-0715
  session: 3
  at: 715.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: From the desk'
    body: |
      Hello again,

      Final number, I promise: 71 people at "Schoolyards as refuges". My earlier 89 included the waiting list.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 89 people planning to go to "Schoolyards as refuges".
      >
      > In haste,
      > Priya
    in_reply_to: s2-2742
  facts:
  - [schoolyards-as-refuges, audience, 71]
  - [news-s2-2742, type, NewsItem]
  - [news-s2-2742, text, '"Schoolyards as refuges" now expects 71 people.']
  - [news-s2-2742, session, 3]
  id: s3-0788
  session: 3
  at: 788.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 69 times. A small fee will release your item.
  id: s3-0802
  session: 3
  at: 802.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Smudged
    body: |
      To whoever is covering for Blake:

      I am between two meetings, so forgive any typos.

      I wrote the telephone extension of Elif Treetti on my hand, and then it rained. Please could you look at "Staff directory" for me?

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
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: 'Fwd: summons'
    body: |
      Hello,

      I heard that Blake is away, and I hope this reaches the right person.

      See below. I tried to get out of it and failed, so I am away then and "Retrofitting tower blocks" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Thursday 17 June until noon. Please bring this notice.

      Thanks,
      Teodor
  facts:
  - - teodor-ravberg
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s3-1164, type, NewsItem]
  - - news-s3-1164
    - text
    - Teodor Ravberg is away on Thursday 17 June until noon.
  - [news-s3-1164, session, 3]
  id: s3-1164
  session: 3
  at: 1164.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      The system has rejected my form for a wrong telephone extension. It is the one for Leila Farnada that I need, from "Staff directory".

      The reference is Q-98299. You can put it in the answer form, or mail me back this:
      <answer task="Q-98299">...</answer>

      In haste,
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
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: My job title
    body: |
      Hi,

      Thank you for stepping in. It cannot be an easy week to start.

      The speakers' page has me down as Research fellow, which I have never been. Please put "Professor".

      In haste,
      Quentin
  facts:
  - [u-28237, type, UpdateRequest]
  - [u-28237, about, profile-quentin-wickova]
  - [u-28237, asks, job_title]
  - [u-28237, value, Professor]
  id: s3-1377
  session: 3
  at: 1377.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Waiting list
    body: |
      Hello again,

      The chairs have told me to let in the whole waiting list for "Talking to journalists", so expect 66.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [talking-to-journalists, audience, 66]
  - [news-s3-1442, type, NewsItem]
  - [news-s3-1442, text, '"Talking to journalists" now expects 66 people.']
  - [news-s3-1442, session, 3]
  id: s3-1442
  session: 3
  at: 1442.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      The new carpet in the canteen is down, a week early. The smell should be gone before your people arrive.

      Thanks,
      Noor
  facts:
  - [news-s-52844, type, NewsItem]
  - [news-s-52844, text, New carpet.]
  - [news-s-52844, session, 3]
  id: s3-1703
  session: 3
  at: 1703.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Statistics of extremes
    body: |
      Hello,

      I hope the week is treating you better than it is treating me.

      The committee has agreed to give "Statistics of extremes" 120 minutes in place of 90. Please make room for it.

      Cheers
      Tomasz
  facts:
  - [statistics-of-extremes, minutes, 120]
  - [news-s3-1720, type, NewsItem]
  - [news-s3-1720, text, '"Statistics of extremes" now lasts 120 minutes.']
  - [news-s3-1720, session, 3]
  id: s3-1720
  session: 3
  at: 1720.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Mixed up with a colleague
    body: |
      Hi there,

      I think that the website has given me somebody else's job. I am listed as Senior lecturer and should be "Doctoral student".

      In haste,
      Idris
  facts:
  - [u-56215, type, UpdateRequest]
  - [u-56215, about, profile-idris-pemsen]
  - [u-56215, asks, job_title]
  - [u-56215, value, Doctoral student]
  id: s3-1892
  session: 3
  at: 1892.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 104 people have now ticked "Wednesday registration". The plan still says 60.

      In haste,
      Priya
  facts:
  - [wednesday-registration, audience, 104]
  id: s3-1909
  session: 3
  at: 1909.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the shelf mark of Minutes Made Easy from "Library reserve shelf"? need it when I get in

      Our tracker knows this as Q-64062. Either use the answer form or send back:
      <answer task="Q-64062">...</answer>

      Hugo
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
    from: Events Weekly <news@events-weekly.example>
    subject: 60% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s3-2070
  session: 3
  at: 2070.0
- role: perturbation
  mail:
    from: Teodor Garetti <teodor.garetti@northmere-university.example>
    subject: On call
    body: |
      To Blake's stand-in:

      The rota has changed, and I am on emergency duty on Tuesday 15 June from noon onwards, a long way from you. Please do not schedule "Posters on heat" then.

      Thanks,
      Teodor
  facts:
  - - teodor-garetti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s3-2130, type, NewsItem]
  - - news-s3-2130
    - text
    - Teodor Garetti is away on Tuesday 15 June from noon onwards.
  - [news-s3-2130, session, 3]
  id: s3-2130
  session: 3
  at: 2130.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Updating our records
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      Our spreadsheet has a blank where the telephone extension of Rania Quillova should be. The page "Staff directory" ought to have it.

      Use the answer form with the reference Q-11603, or reply with this line filled in:
      <answer task="Q-11603">...</answer>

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
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Work phone
    body: |
      Good morning,

      I have been issued with a work phone and told to use it. Please list "07700 900335" online, and take down 07700 900184.

      Do pass on my good wishes to Blake if you are in touch.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - [u-19329, type, UpdateRequest]
  - [u-19329, about, profile-ruben-marrwick]
  - [u-19329, asks, phone]
  - [u-19329, value, 07700 900335]
  id: s3-2381
  session: 3
  at: 2381.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: double booked
    body: |
      argh, my calendar was in the wrong time zone. I'm not available on Wednesday 16 June from noon onwards. does that break "Harvesting rainwater"?

      Teodor
  facts:
  - - teodor-kestretti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s3-2421, type, NewsItem]
  - - news-s3-2421
    - text
    - Teodor Kestretti is away on Wednesday 16 June from noon onwards.
  - [news-s3-2421, session, 3]
  id: s3-2421
  session: 3
  at: 2421.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Website out of date'
    body: |
      Hello again,

      One more change and then I will leave you in peace. It should be "The cloakroom closes at 18:00"

      Kind regards,
      Maeve Tanabe
      Publicity

      Maeve Tanabe wrote:
      > Hello again,
      >
      > People keep ringing about the "Luggage" notice, which is wrong. It should say, word for word: "Lockers take a two-pound coin"
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s1-1430
  facts:
  - [u-91457, type, UpdateRequest]
  - [u-91457, about, notice-luggage]
  - [u-91457, asks, text]
  - [u-91457, value, 'The cloakroom closes at 18:00']
  id: s3-2535
  session: 3
  at: 2535.0
- role: perturbation
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Thesis defence
    body: |
      Hi all,

      A colleague tells me that you are the one to write to now.

      My student's defence has been fixed at last, and it is on Tuesday 15 June from noon onwards. I can hardly miss it. Is there another place in the programme for "Green roofs"?

      The programme looks very good this year.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - - anneke-fitzberg
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s3-2730
  session: 3
  at: 2730.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Water cooler
    body: |
      To whoever is covering for Blake:

      The water cooler in Cedar Science Centre has been mended. Please stop kicking it.

      In haste,
      Walter
  id: s3-2826
  session: 3
  at: 2826.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Blake used to field these. An auditor is asking for the office number of Olu Thornwick, and I am told that it is on "Offices".

      Please quote Q-72974 on the answer form. A reply works too, in this shape:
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
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Good morning,

      Four drawers, grey, one key. Yours if you can carry it.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  id: s3-3045
  session: 3
  at: 3045.0
- role: perturbation
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Equipment
    body: |
      Hi there,

      I should have put this on the form: I cannot do "Coastal defences" without a video link. I hope it is not too late.

      In haste,
      Idris
  facts:
  - - coastal-defences
    - needs
    - [projector, video-link]
  id: s3-3106
  session: 3
  at: 3106.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Before the meeting
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      I go into a meeting shortly and am bound to be asked for the office number of Dmitri Morberg. It is on "Offices", which I cannot open from here.

      Our tracker knows this as Q-42442. Either use the answer form or send back:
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
    subject: A film
    body: |
      Hello,

      The presenters of "Life-cycle assessment" want to show a film as well, and I have said yes. Their slot becomes 120 minutes.

      Cheers
      Tomasz
  facts:
  - [life-cycle-assessment, minutes, 120]
  - [news-s3-3294, type, NewsItem]
  - [news-s3-3294, text, '"Life-cycle assessment" now lasts 120 minutes.']
  - [news-s3-3294, session, 3]
  id: s3-3294
  session: 3
  at: 3294.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: My entry on the website
    body: |
      Good morning,

      I changed jobs last month, and the conference site still has me at University of Lowmarket. Could you change my affiliation to "Marisol Institute"?

      Many thanks,

      Uma Corrsen
      Marisol Institute
  facts:
  - [u-64707, type, UpdateRequest]
  - [u-64707, about, profile-uma-corrsen]
  - [u-64707, asks, affiliation]
  - [u-64707, value, Marisol Institute]
  id: s3-3295
  session: 3
  at: 3295.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 62 centimetres at the weekend, their first win in a decade.
  id: s3-3465
  session: 3
  at: 3465.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Promotion
    body: |
      To whoever is covering for Blake:

      My mail to Blake came back with a note to write to this address.

      I am pleased to say that I am no longer a mere Head of planning. Could the website call me "Senior lecturer"?

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Farah
  facts:
  - [u-51493, type, UpdateRequest]
  - [u-51493, about, profile-farah-quilletti]
  - [u-51493, asks, job_title]
  - [u-51493, value, Senior lecturer]
  id: s3-3480
  session: 3
  at: 3480.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Yoga is moving
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      In haste,
      Walter
  id: s3-3497
  session: 3
  at: 3497.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: 'Re: Called to give evidence'
    body: |
      Dear conference team,

      I gave you the wrong time, for which I apologise. My absence is on Thursday 17 June from noon onwards, and only then.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic

      Earlier, Felix Holloova wrote:
      > Dear conference team,
      >
      > I know you have only just taken all this over, so I will try to be brief.
      >
      > A parliamentary committee wants to hear from me on Tuesday 15 June from noon onwards. One does not say no. "Hospitals in heatwaves" will need to be at some other time.
      >
      > Unrelated, but the map you sent round was a great help last time.
      >
      > Many thanks,
      >
      > Felix Holloova
      > Valdorra Polytechnic
    in_reply_to: s2-1554
  facts:
  - - felix-holloova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s3-3581
  session: 3
  at: 3581.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Returned letter
    body: |
      Good morning,

      A letter has come back to us, and I suspect that we used the wrong account code for the Botany Department. What is it according to "Cost centres"?

      The reference is Q-41389. You can put it in the answer form, or mail me back this:
      <answer task="Q-41389">...</answer>

      If you need me, mail is better than the phone this week.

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
    subject: Briefing, please
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 180 words.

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

      Please replace the text under "Parking" on the website with this: "Park at the stadium and take the shuttle"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-29097, type, UpdateRequest]
  - [u-29097, about, notice-parking]
  - [u-29097, asks, text]
  - [u-29097, value, Park at the stadium and take the shuttle]
  id: s3-4078
  session: 3
  at: 4078.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s3-4129
  session: 3
  at: 4129.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Greta Ellersen
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I am filling in a form that wants the office number of Greta Ellersen. Blake always found these things for me on "Offices". Would you mind?

      Please quote Q-86893 on the answer form. A reply works too, in this shape:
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
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-86155, type, NewsItem]
  - [news-s-86155, text, Inspection passed.]
  - [news-s-86155, session, 3]
  id: s3-4797
  session: 3
  at: 4797.0
