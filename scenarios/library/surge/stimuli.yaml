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
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: We have merged with the summer school
    body: |
      Hello again,

      The summer school across town has lost its venue, and the chairs have agreed to take in all its students. That makes 370 of us where we had planned for 200.

      New head counts are attached, gathering by gathering. People will need seats and something to eat.

      I will be slow with mail this afternoon, as we have the auditors in.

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
        Modelling runoff,2027-06-14 13:30,35,65
        Monday afternoon tea,2027-06-14 15:00,170,314
        Rooftop solar,2027-06-14 15:30,75,145
        Building a weather station,2027-06-14 15:30,30,65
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
        Hospitals in heatwaves,2027-06-15 15:30,75,150
        Wildfire smoke indoors,2027-06-15 15:30,50,95
        Justice and the thermometer,2027-06-15 16:30,80,155
        Schoolyards as refuges,2027-06-15 16:30,50,105
        Posters on heat,2027-06-15 17:30,105,180
        Public lecture,2027-06-15 18:30,180,333
        Conference banquet,2027-06-15 19:30,180,333
        Wednesday registration,2027-06-16 08:00,60,335
        Who pays for adaptation?,2027-06-16 09:00,200,370
        Wednesday morning coffee,2027-06-16 10:00,180,333
        Insurance and risk,2027-06-16 10:30,55,105
        Wednesday lunch,2027-06-16 12:15,200,370
        Journal editors,2027-06-16 13:30,15,35
        When to retreat,2027-06-16 13:30,60,105
        Wednesday afternoon tea,2027-06-16 15:00,170,314
        Groundwater and subsidence,2027-06-16 15:30,50,95
        Engineers meet ecologists,2027-06-16 16:30,80,155
        Early warning by phone,2027-06-16 16:30,50,95
        Sponsors' round table,2027-06-16 17:00,30,70
        Software demonstrations,2027-06-16 17:30,110,335
        Film night,2027-06-16 19:30,180,333
        Thursday registration,2027-06-17 08:00,60,340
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
  - [thursday-registration, audience, 340]
  - [freight-by-tram, audience, 120]
  - [monday-registration, audience, 335]
  - [steering-committee, audience, 35]
  - [schoolyards-as-refuges, audience, 105]
  - [sponsors-round-table, audience, 70]
  - [members-assembly, audience, 65]
  - [cheap-air-sensors, audience, 105]
  - [building-a-weather-station, audience, 65]
  - [engineers-meet-ecologists, audience, 155]
  - [statistics-of-extremes, audience, 65]
  - [wednesday-registration, audience, 335]
  - [awards-jury, audience, 35]
  - [groundwater-and-subsidence, audience, 95]
  - [modelling-runoff, audience, 65]
  - [software-demonstrations, audience, 335]
  - [justice-and-the-thermometer, audience, 155]
  - [ending-parking, audience, 100]
  - [drawing-with-residents, audience, 75]
  - [early-warning-by-phone, audience, 95]
  - [rooftop-solar, audience, 145]
  - [street-trees-and-shade, audience, 120]
  - [wildfire-smoke-indoors, audience, 95]
  - [next-years-organisers, audience, 35]
  - [hospitals-in-heatwaves, audience, 150]
  - [district-heating, audience, 115]
  - [journal-editors, audience, 35]
  - [bidding-for-grants, audience, 75]
  - [posters-on-heat, audience, 180]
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

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [conference, allowance, 93800]
  id: s1-0150
  at: 150.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello again,

      After 35 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      In haste,
      Priya
  id: s1-0198
  at: 198.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: The conference goes ahead
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      The committee met by phone and we are agreed that the show goes on. Nothing is to be dropped if it can be helped, and the plenaries matter most.

      Money is tight and so is the room office's patience. Remember that the website still shows the old schedule until you publish the new one.

      Best,
      Imogen
  id: s1-0300
  at: 300.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the account code of the Botany Department. You will find it in "Cost centres".

      Our tracker knows this as Q-16733. Either use the answer form or send back:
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
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Last year's numbers
    body: |
      Dear conference team,

      For the record, last year's session on the same topic as "Mayors in conversation" drew 54 people. This year's estimate stands.

      Kind regards,
      Jonas Treada
      Marisol Institute
  id: s1-0425
  at: 425.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sorry, one for you
    body: |
      To whoever is covering for Blake:

      Blake used to field these. An auditor is asking for the office number of Amir Sallberg, and I am told that it is on "Offices".

      The reference is Q-27392. You can put it in the answer form, or mail me back this:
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
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: My mistake
    body: |
      Hello again,

      I typed 120 for "Freight by tram" when I made the list, and I cannot think why. The true count is 208.

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [freight-by-tram, audience, 208]
  - [news-s1-0475, type, NewsItem]
  - [news-s1-0475, text, '"Freight by tram" now expects 208 people.']
  - [news-s1-0475, session, 1]
  id: s1-0475
  at: 475.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Promotion
    body: |
      Hi all,

      I am pleased to say that I am no longer a mere Research fellow. Could the website call me "Principal engineer"?

      - Mateo
  facts:
  - [u-58552, type, UpdateRequest]
  - [u-58552, about, profile-mateo-ellerada]
  - [u-58552, asks, job_title]
  - [u-58552, value, Principal engineer]
  id: s1-0548
  at: 548.0
- role: perturbation
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Arrival and so on
    body: |
      Dear conference team,

      I get in the night before and will find my own way from the station. No dietary needs. For "Opening session" I will need a whiteboard, which I had not expected when I first wrote.

      Thanks,
      Uma
  facts:
  - - opening-session
    - needs
    - [projector, sound-system, stage-crew, whiteboard]
  id: s1-0633
  at: 633.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Plant sale
    body: |
      Dear organisers,

      The botany students are selling seedlings on the lawn by Cedar Science Centre tomorrow. Bring your own bag.

      I still have Blake's stapler, in case anyone asks.

      - Hugo
  id: s1-0742
  at: 742.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Modelling runoff
    body: |
      Hello,

      The committee has agreed to give "Modelling runoff" 120 minutes in place of 90. Please make room for it.

      Cheers
      Tomasz
  facts:
  - [modelling-runoff, minutes, 120]
  - [news-s1-0762, type, NewsItem]
  - [news-s1-0762, text, '"Modelling runoff" now lasts 120 minutes.']
  - [news-s1-0762, session, 1]
  id: s1-0762
  at: 762.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: Institution
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      A visitor to your site would look for me at Northmere University and not find me. My institution is "Port Selwyn Institute".

      Many thanks,

      Kenji Moretti
      Port Selwyn Institute
  facts:
  - [u-54408, type, UpdateRequest]
  - [u-54408, about, profile-kenji-moretti]
  - [u-54408, asks, affiliation]
  - [u-54408, value, Port Selwyn Institute]
  id: s1-0789
  at: 789.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Returned letter
    body: |
      Dear organisers,

      A letter has come back to us, and I suspect that we used the wrong telephone extension for Elif Ashmont. What is it according to "Staff directory"?

      Use the answer form with the reference Q-63233, or reply with this line filled in:
      <answer task="Q-63233">...</answer>

      - Hugo
  facts:
  - [Q-63233, type, Task]
  - [Q-63233, about, entry.staff-directory.7]
  - [Q-63233, asks, value]
  - [Q-63233, page, staff-directory]
  id: s1-0824
  at: 824.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: My mistake'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 177 for "Freight by tram".

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > I typed 120 for "Freight by tram" when I made the list, and I cannot think why. The true count is 208.
      >
      > Do remember to take a lunch break.
      >
      > In haste,
      > Priya
    in_reply_to: s1-0475
  facts:
  - [freight-by-tram, audience, 177]
  - [news-s1-0475, type, NewsItem]
  - [news-s1-0475, text, '"Freight by tram" now expects 177 people.']
  - [news-s1-0475, session, 1]
  id: s1-0865
  at: 865.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Hello again,

      Just a quick one while I think of it.

      Four drawers, grey, one key. Yours if you can carry it.

      In haste,
      Priya
  id: s1-0884
  at: 884.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Union Ballroom now holds 337 people (it was 380). The list of
      rooms has been corrected.
  shows:
  - [union-ballroom, seats, 337]
  id: s1-0896
  at: 896.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Smudged
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      I wrote the account code of the Observatory on my hand, and then it rained. Please could you look at "Cost centres" for me?

      Please quote Q-46816 on the answer form. A reply works too, in this shape:
      <answer task="Q-46816">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-46816, type, Task]
  - [Q-46816, about, entry.cost-centres.7]
  - [Q-46816, asks, value]
  - [Q-46816, page, cost-centres]
  id: s1-0995
  at: 995.0
- role: perturbation
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: A clash, I'm afraid
    body: |
      Good morning,

      I have been called to sit on an appeal panel on Thursday 17 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Ending parking"?

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Sunil
  facts:
  - - sunil-hartova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s1-1032
  at: 1032.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Halcyon Labs" these days. thanks

      Mirela
  facts:
  - [u-25235, type, UpdateRequest]
  - [u-25235, about, profile-mirela-ravada]
  - [u-25235, asks, affiliation]
  - [u-25235, value, Halcyon Labs]
  id: s1-1062
  at: 1062.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Looking far ahead: Cedar Science Centre will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-32030, type, NewsItem]
  - [news-s-32030, text, Next year's dates.]
  - [news-s-32030, session, 1]
  id: s1-1097
  at: 1097.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Sharing municipal data". With them, the audience there goes from 40 to 69.

      In haste,
      Priya
  facts:
  - [sharing-municipal-data, audience, 69]
  - [news-s1-1200, type, NewsItem]
  - [news-s1-1200, text, '"Sharing municipal data" now expects 69 people.']
  - [news-s1-1200, session, 1]
  id: s1-1200
  at: 1200.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Form bounced
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      The system has rejected my form for a wrong telephone extension. It is the one for Leila Farnada that I need, from "Staff directory".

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
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: We have been renamed
    body: |
      Hello again,

      After a merger there is no such place as Port Selwyn Institute any more, at least for me. The speakers' page should say "Marisol Institute".

      Kind regards,
      Saoirse Norescu
      Marisol Institute
  facts:
  - [u-63256, type, UpdateRequest]
  - [u-63256, about, profile-saoirse-norescu]
  - [u-63256, asks, affiliation]
  - [u-63256, value, Marisol Institute]
  id: s1-1241
  at: 1241.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'FYI: room closures'
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The attached replaces the list that went round last month. Rooms are locked for the hours shown.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Alder Refectory,Saturday 12 June,10:00,12:00,Floor polishing
        Alder Auditorium,Tuesday 15 June,10:00,12:00,Painting
        Elm Sports Hall,Friday 9 July,10:00,12:00,Rewiring
        Union Ballroom,Saturday 10 July,10:00,12:00,Window cleaning
        Alder 101,Sunday 11 July,10:00,12:00,Alarm test
        Alder Atrium,Thursday 15 July,10:00,12:00,New blinds
  facts:
  - - alder-auditorium
    - closed
    - ['2027-06-15T10:00/2027-06-15T12:00']
  id: s1-1244
  at: 1244.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 71% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s1-1298
  at: 1298.0
- role: perturbation
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: double booked
    body: |
      argh, my calendar was in the wrong time zone. I'm not available on Wednesday 16 June until noon. does that break "Who pays for adaptation?"?

      Callum
  facts:
  - - callum-drayani
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s1-1333, type, NewsItem]
  - - news-s1-1333
    - text
    - Callum Drayani is away on Wednesday 16 June until noon.
  - [news-s1-1333, session, 1]
  id: s1-1333
  at: 1333.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the shelf mark of A History of Bridges, as given on the page "Library reserve shelf".

      Use the answer form with the reference Q-83942, or reply with this line filled in:
      <answer task="Q-83942">...</answer>

      I still have Blake's stapler, in case anyone asks.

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
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: title on the site
    body: |
      pls change my job title to "Chief scientist" when you get a sec

      Jonas
  facts:
  - [u-60543, type, UpdateRequest]
  - [u-60543, about, profile-jonas-morwick]
  - [u-60543, asks, job_title]
  - [u-60543, value, Chief scientist]
  id: s1-1417
  at: 1417.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the shelf mark of Elementary Surveying from "Library reserve shelf"? need it when I get in

      Please quote Q-33045 on the answer form. A reply works too, in this shape:
      <answer task="Q-33045">...</answer>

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
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Press interest
    body: |
      Hello again,

      Since the radio piece, everybody wants to be at "Next year's organisers". I now have 65 names.

      In haste,
      Priya
  facts:
  - [next-years-organisers, audience, 65]
  id: s1-1509
  at: 1509.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: My job title
    body: |
      Good morning,

      The speakers' page has me down as Professor, which I have never been. Please put "Research fellow".

      In haste,
      Sunil
  facts:
  - [u-16463, type, UpdateRequest]
  - [u-16463, about, profile-sunil-hartova]
  - [u-16463, asks, job_title]
  - [u-16463, value, Research fellow]
  id: s1-1626
  at: 1626.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Counting urban carbon
    body: |
      Hello,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Monday 14 June from noon onwards, so I will be away then. I hope that can be worked around.

      Do pass on my good wishes to Blake if you are in touch.

      Best,
      Greta
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s1-1656
  at: 1656.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s1-1657
  at: 1657.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Our spreadsheet has a blank where the telephone extension of Dmitri Brackani should be. The page "Staff directory" ought to have it.

      Our tracker knows this as Q-64253. Either use the answer form or send back:
      <answer task="Q-64253">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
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
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Reflective pavements is filling up
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Word has got round, it seems. The head count for "Reflective pavements" stands at 131 as of this morning.

      In haste,
      Priya
  facts:
  - [reflective-pavements, audience, 131]
  id: s1-1702
  at: 1702.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Could you update my details?
    body: |
      Dear conference team,

      A stranger has been getting my calls. Would you put "07700 900281" as my phone number on the speakers' page?

      In haste,
      Kenji
  facts:
  - [u-40017, type, UpdateRequest]
  - [u-40017, about, profile-kenji-rookwick]
  - [u-40017, asks, phone]
  - [u-40017, value, 07700 900281]
  id: s1-1783
  at: 1783.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on Elm Sports Hall has been changed. The porters have the new key and will open up as usual.

      Thanks,
      Noor
  facts:
  - [news-s-88111, type, NewsItem]
  - [news-s-88111, text, Keys.]
  - [news-s-88111, session, 1]
  id: s1-1845
  at: 1845.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      Somebody got into Union Committee Room at the weekend and made off with the whiteboard. Please plan on the room not having one.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  id: s1-1878
  at: 1878.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: A matter of titles
    body: |
      Hello,

      I heard that Blake is away, and I hope this reaches the right person.

      I would not normally care, but my employer does. My title on the site should be "Chief scientist".

      The programme looks very good this year.

      Thanks,
      Talia
  facts:
  - [u-80697, type, UpdateRequest]
  - [u-80697, about, profile-talia-thornberg]
  - [u-80697, asks, job_title]
  - [u-80697, value, Chief scientist]
  id: s1-1896
  at: 1896.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: Thesis defence
    body: |
      Dear organisers,

      A colleague tells me that you are the one to write to now.

      My student's defence has been fixed at last, and it is on Wednesday 16 June from noon onwards. I can hardly miss it. Is there another place in the programme for "Engineers meet ecologists"?

      In haste,
      Ruben
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-1937
  at: 1937.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New starter
    body: |
      Good morning,

      Our new assistant has no login yet and needs the telephone extension of Rania Jessmont. Could you copy it out of "Staff directory"?

      Please quote Q-43858 on the answer form. A reply works too, in this shape:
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
    from: Customer Care <care@mailbox-plus.example>
    subject: 75% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s1-2031
  at: 2031.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Press interest'
    body: |
      Hello again,

      Final number, I promise: 49 people at "Next year's organisers". My earlier 65 included the waiting list.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > Since the radio piece, everybody wants to be at "Next year's organisers". I now have 65 names.
      >
      > In haste,
      > Priya
    in_reply_to: s1-1509
  facts:
  - [next-years-organisers, audience, 49]
  id: s1-2076
  at: 2076.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      what's the office number of Callum Thornescu? I think it's listed on "Offices" but the site won't load on my phone

      Use the answer form with the reference Q-65705, or reply with this line filled in:
      <answer task="Q-65705">...</answer>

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
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: One more thing for Coastal defences
    body: |
      Hi there,

      I have reworked "Coastal defences" and it now depends on having a document camera in the room. Could you make sure that there is one?

      In haste,
      Idris
  facts:
  - - coastal-defences
    - needs
    - [projector, document-camera]
  id: s1-2153
  at: 2153.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: New post
    body: |
      Hi there,

      I start a new post on Monday, just in time for the conference. Please show me as "Principal engineer" online.

      Last year's coffee was excellent, if that counts as feedback.

      Kavya

      Sent from my phone
  facts:
  - [u-80104, type, UpdateRequest]
  - [u-80104, about, profile-kavya-jesswick]
  - [u-80104, asks, job_title]
  - [u-80104, value, Principal engineer]
  id: s1-2199
  at: 2199.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Alder 102
    body: |
      Good morning,

      The room list says that Alder 102 comes with a whiteboard. It no longer does, as another department has taken it back.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s1-2284
  at: 2284.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Dear organisers,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Elm Sports Hall.

      - Hugo
  id: s1-2285
  at: 2285.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: Profile
    body: |
      Hi all,

      We have had a reorganisation and everybody has a new label. Mine is "Head of planning", in place of Chief scientist, if you could update the website.

      Unrelated, but the map you sent round was a great help last time.

      All the best,

      Ada Garmont | Kessock College
  facts:
  - [u-14167, type, UpdateRequest]
  - [u-14167, about, profile-ada-garmont]
  - [u-14167, asks, job_title]
  - [u-14167, value, Head of planning]
  id: s1-2335
  at: 2335.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      I am locked out of the intranet. Could you look up the account code of the Careers Service for me? It is on the page "Cost centres".

      Our tracker knows this as Q-97732. Either use the answer form or send back:
      <answer task="Q-97732">...</answer>

      If you need me, mail is better than the phone this week.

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
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Hi there,

      I know you have only just taken all this over, so I will try to be brief.

      This just came from our travel office. It does not look good for "Schoolyards as refuges", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Tuesday 15 June from noon onwards.

      Unrelated, but the map you sent round was a great help last time.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water
  facts:
  - - talia-lindwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-2421
  at: 2421.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Mixed up with a colleague
    body: |
      Good morning,

      I think that the website has given me somebody else's job. I am listed as Doctoral student and should be "Principal engineer".

      Do pass on my good wishes to Blake if you are in touch.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - [u-74778, type, UpdateRequest]
  - [u-74778, about, profile-ruben-marrwick]
  - [u-74778, asks, job_title]
  - [u-74778, value, Principal engineer]
  id: s1-2449
  at: 2449.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Amir Thornani
    body: |
      Hello,

      Just a quick one while I think of it.

      I am filling in a form that wants the office number of Amir Thornani. Blake always found these things for me on "Offices". Would you mind?

      The reference is Q-62872. You can put it in the answer form, or mail me back this:
      <answer task="Q-62872">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [Q-62872, type, Task]
  - [Q-62872, about, entry.offices.2]
  - [Q-62872, asks, value]
  - [Q-62872, page, offices]
  id: s1-2489
  at: 2489.0
- role: perturbation
  mail:
    from: Greta Fitzsen <greta.fitzsen@port-selwyn-institute.example>
    subject: A funeral
    body: |
      Dear conference team,

      An old friend has died, and I will be travelling to the funeral on Monday 14 June from noon onwards. I am sorry for the trouble that this makes for "Building a weather station".

      By the way, the directions from the station are admirably clear.

      - Greta
  facts:
  - - greta-fitzsen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s1-2552, type, NewsItem]
  - - news-s1-2552
    - text
    - Greta Fitzsen is away on Monday 14 June from noon onwards.
  - [news-s1-2552, session, 1]
  id: s1-2552
  at: 2552.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Hello,

      So far 44 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Cheers
      Tomasz
  id: s1-2585
  at: 2585.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      Nothing to do with the conference, sorry. I need the account code of the Music Department, which should be under "Cost centres".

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
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Building work in Elm Studio
    body: |
      Good morning,

      The builders have fenced off the back of Elm Studio, and the fence stays until they finish next month. Count on 129 places in there.

      Thanks,
      Noor
  facts:
  - [elm-studio, seats, 129]
  id: s1-2662
  at: 2662.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: Visa appointment
    body: |
      To whoever is covering for Blake:

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Restoring rivers" if it falls then.

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-2686
  at: 2686.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: Out of date bio
    body: |
      Dear conference team,

      I must have sent you an old biography. Where the site says Professor, it ought to say "Principal engineer".

      Best,
      Nadia
  facts:
  - [u-29124, type, UpdateRequest]
  - [u-29124, about, profile-nadia-marrada]
  - [u-29124, asks, job_title]
  - [u-29124, value, Principal engineer]
  id: s1-2695
  at: 2695.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Hello again,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s1-2804
  at: 2804.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      A whole class has been told to attend "Mapping heat islands", which brings it to 137. Will they fit?

      In haste,
      Priya
  facts:
  - [mapping-heat-islands, audience, 137]
  id: s1-2841
  at: 2841.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Before my dean sees it
    body: |
      Good morning,

      We have not met, but I have been dealing with Blake for months.

      My profile puts me at Kessock College, which I left some time ago. It should be "Sable Bay University".

      Many thanks,

      Ines Ravmont
      Sable Bay University
  facts:
  - [u-17819, type, UpdateRequest]
  - [u-17819, about, profile-ines-ravmont]
  - [u-17819, asks, affiliation]
  - [u-17819, value, Sable Bay University]
  id: s1-2856
  at: 2856.0
- role: noise
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: All fine for Green roofs
    body: |
      Hi all,

      I thought for a moment that I had a clash with "Green roofs", but it has gone away. No change needed.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  id: s1-2870
  at: 2870.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Called to give evidence
    body: |
      Dear conference team,

      A parliamentary committee wants to hear from me on Tuesday 15 June from noon onwards. One does not say no. "Hospitals in heatwaves" will need to be at some other time.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  facts:
  - - felix-holloova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-2940
  at: 2940.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Before the meeting
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I go into a meeting shortly and am bound to be asked for the account code of the Student Union. It is on "Cost centres", which I cannot open from here.

      Please quote Q-40668 on the answer form. A reply works too, in this shape:
      <answer task="Q-40668">...</answer>

      Do remember to take a lunch break.

      In haste,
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
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Counting urban carbon", now at 157.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [counting-urban-carbon, audience, 157]
  id: s1-3050
  at: 3050.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Two of us have different figures for the telephone extension of Dagny Tremont. Whatever "Staff directory" has is right, so could you tell me?

      Our tracker knows this as Q-23844. Either use the answer form or send back:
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
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 80 times. A small fee will release your item.
  id: s1-3178
  at: 3178.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Luggage" notice, which is wrong. It should say, word for word: "Bags can be left at the porters' lodge"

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
    subject: Maintenance next week
    body: |
      Good morning,

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Cedar 220 on Tuesday 15 June from 14:00 to 16:00.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - closed
    - ['2027-06-15T14:00/2027-06-15T16:00']
  id: s1-3202
  at: 3202.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      I have somebody at the desk who wants to know the shelf mark of Weather for Walkers. Could you check "Library reserve shelf" and let me know?

      Use the answer form with the reference Q-43871, or reply with this line filled in:
      <answer task="Q-43871">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [Q-43871, type, Task]
  - [Q-43871, about, entry.library-reserve-shelf.10]
  - [Q-43871, asks, value]
  - [Q-43871, page, library-reserve-shelf]
  id: s1-3254
  at: 3254.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: New phone number
    body: |
      Hi all,

      My mail to Blake came back with a note to write to this address.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900442 to "07700 900493".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Yusuf

      Sent from my phone
  facts:
  - [u-66943, type, UpdateRequest]
  - [u-66943, about, profile-yusuf-dunova]
  - [u-66943, asks, phone]
  - [u-66943, value, 07700 900493]
  id: s1-3259
  at: 3259.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      We settled the best paper award and argued about next year. The one thing for you is that "Insurance and risk" grows from 90 to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [insurance-and-risk, minutes, 120]
  id: s1-3296
  at: 3296.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      In haste,
      Priya
  id: s1-3350
  at: 3350.0
- role: perturbation
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: 'Re: Fwd: your revised itinerary'
    body: |
      Hi there,

      It has changed again. I will be away on Thursday 17 June from noon onwards, and no longer on Tuesday 15 June from noon onwards. Sorry to mess you about.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water

      Talia Lindwick wrote:
      > Hi there,
      >
      > I know you have only just taken all this over, so I will try to be brief.
      >
      > This just came from our travel office. It does not look good for "Schoolyards as refuges", does it?
      >
      > ---------- Forwarded message ----------
      > Your train has been cancelled and we have rebooked you. You will now be in transit on Tuesday 15 June from noon onwards.
      >
      > Unrelated, but the map you sent round was a great help last time.
      >
      > Many thanks,
      >
      > Talia Lindwick
      > Tarn Valley Water
    in_reply_to: s1-2421
  facts:
  - - talia-lindwick
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s1-3397
  at: 3397.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the account code of the Post Room. What does "Cost centres" say?

      The reference is Q-22263. You can put it in the answer form, or mail me back this:
      <answer task="Q-22263">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-22263, type, Task]
  - [Q-22263, about, entry.cost-centres.8]
  - [Q-22263, asks, value]
  - [Q-22263, page, cost-centres]
  id: s1-3424
  at: 3424.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Small correction
    body: |
      Hi,

      The site looks very smart. One thing: it gives my institution as Port Selwyn Institute, and it should read "Tarn Valley Water".

      Best,
      Ruben
  facts:
  - [u-84850, type, UpdateRequest]
  - [u-84850, about, profile-ruben-quillescu]
  - [u-84850, asks, affiliation]
  - [u-84850, value, Tarn Valley Water]
  id: s1-3454
  at: 3454.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Waiting list
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The chairs have told me to let in the whole waiting list for "Groundwater and subsidence", so expect 177.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [groundwater-and-subsidence, audience, 177]
  id: s1-3477
  at: 3477.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: Changed provider
    body: |
      Good morning,

      I was promised that I could keep my number, and I could not. For the speakers' page, it is now "07700 900284".

      Many thanks,

      Uma Corrsen
      University of Lowmarket
  facts:
  - [u-32033, type, UpdateRequest]
  - [u-32033, about, profile-uma-corrsen]
  - [u-32033, asks, phone]
  - [u-32033, value, 07700 900284]
  id: s1-3592
  at: 3592.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s1-3608
  at: 3608.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Sensor demonstrations", where we guessed 110 and should expect 199.

      In haste,
      Priya
  facts:
  - [sensor-demonstrations, audience, 199]
  - [news-s1-3648, type, NewsItem]
  - [news-s1-3648, text, '"Sensor demonstrations" now expects 199 people.']
  - [news-s1-3648, session, 1]
  id: s1-3648
  at: 3648.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A late group booking
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      A coach party has registered, and the whole coach has picked "Posters on heat". That makes 312 in all.

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [posters-on-heat, audience, 312]
  - [news-s1-3673, type, NewsItem]
  - [news-s1-3673, text, '"Posters on heat" now expects 312 people.']
  - [news-s1-3673, session, 1]
  id: s1-3673
  at: 3673.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: lookup pls
    body: |
      need the office number for Paloma Morova? see "Offices". ta

      Use the answer form with the reference Q-21573, or reply with this line filled in:
      <answer task="Q-21573">...</answer>

      Priya
  facts:
  - [Q-21573, type, Task]
  - [Q-21573, about, entry.offices.19]
  - [Q-21573, asks, value]
  - [Q-21573, page, offices]
  id: s1-3763
  at: 3763.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s1-3805
  at: 3805.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the office number of Olu Belletti should be. The page "Offices" ought to have it.

      Please quote Q-69370 on the answer form. A reply works too, in this shape:
      <answer task="Q-69370">...</answer>

      Do remember to take a lunch break.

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
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s1-3821
  at: 3821.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Reaching me at the conference
    body: |
      Hi all,

      I know you have only just taken all this over, so I will try to be brief.

      People may want to ring me during the week. The number on the site is my old one, so please replace it with "07700 900695".

      Thanks,
      Greta
  facts:
  - [u-59667, type, UpdateRequest]
  - [u-59667, about, profile-greta-caldova]
  - [u-59667, asks, phone]
  - [u-59667, value, 07700 900695]
  id: s1-3917
  at: 3917.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 170 words before you leave? Only today's changes that affect the programme, by order of importance.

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
    subject: Elm Sports Hall repainting
    body: |
      Good morning,

      For your information, Elm Sports Hall will be closed for repainting for a week, five months from now. This does not touch any of your bookings.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [news-s-20240, type, NewsItem]
  - [news-s-20240, text, Elm Sports Hall repainting.]
  - [news-s-20240, session, 1]
  id: s1-4032
  at: 4032.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Registration desk'
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Please replace the text under "Registration desk" on the website with this: "The desk opens at 07:30"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-73294, type, UpdateRequest]
  - [u-73294, about, notice-registration-desk]
  - [u-73294, asks, text]
  - [u-73294, value, 'The desk opens at 07:30']
  id: s1-4033
  at: 4033.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the office number of Bao Farnetti. Whatever "Offices" has is right, so could you tell me?

      Our tracker knows this as Q-17756. Either use the answer form or send back:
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
    subject: Before the meeting
    body: |
      Hello,

      I go into a meeting shortly and am bound to be asked for the telephone extension of Rania Quillova. It is on "Staff directory", which I cannot open from here.

      Please quote Q-18805 on the answer form. A reply works too, in this shape:
      <answer task="Q-18805">...</answer>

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
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: A change to my listing
    body: |
      To whoever is covering for Blake:

      A colleague tells me that you are the one to write to now.

      I will be using a different phone while I travel, so the website should show "07700 900256" and not 07700 900356.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  facts:
  - [u-17555, type, UpdateRequest]
  - [u-17555, about, profile-callum-drayani]
  - [u-17555, asks, phone]
  - [u-17555, value, 07700 900256]
  id: s1-4295
  at: 4295.0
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
  id: s1-4330
  at: 4330.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Form bounced
    body: |
      Hello,

      The system has rejected my form for a wrong account code. It is the one for the Geography Department that I need, from "Cost centres".

      Use the answer form with the reference Q-51004, or reply with this line filled in:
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

      I hope the week is treating you better than it is treating me.

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      - Hugo
  id: s1-4541
  at: 4541.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      To whoever is covering for Blake:

      Bicycles chained to the railings outside Alder Hall will be removed at the end of term. Please use the racks.

      In haste,
      Walter
  id: s1-4798
  at: 4798.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Attendee lists for sale
    body: Reach 89 thousand decision makers with our verified lists. Shall I send a sample?
  id: s1-5127
  at: 5127.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Farah Garani <farah.garani@tarn-valley-water.example>
    subject: Flight changed, no problem
    body: |
      To Blake's stand-in:

      My flight now lands an hour earlier, which makes no difference to "Talking to journalists". I thought you might like some good news.

      All the best,

      Farah Garani | Tarn Valley Water
  id: s2-0190
  session: 2
  at: 190.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Fire officer and your new numbers
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      With so many more people on site, the fire officer insists that Alder Atrium be kept empty as an escape route. It is closed to you for all of Monday 14 June to Thursday 17 June.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0235, type, NewsItem]
  - - news-s2-0235
    - text
    - Alder Atrium is now closed for the whole conference.
  - [news-s2-0235, session, 2]
  id: s2-0235
  session: 2
  at: 235.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: The Print Shop
    body: |
      Dear organisers,

      I am filling in a form that wants the account code of the Print Shop. Blake always found these things for me on "Cost centres". Would you mind?

      Our tracker knows this as Q-68417. Either use the answer form or send back:
      <answer task="Q-68417">...</answer>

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
    subject: False alarm
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      You may hear a rumour that Elm Sports Hall has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - [news-s-83486, type, NewsItem]
  - [news-s-83486, text, False alarm.]
  - [news-s-83486, session, 2]
  id: s2-0399
  session: 2
  at: 399.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      "Building a weather station" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [building-a-weather-station, minutes, 120]
  - [news-s2-0505, type, NewsItem]
  - - news-s2-0505
    - text
    - '"Building a weather station" now lasts 120 minutes.'
  - [news-s2-0505, session, 2]
  id: s2-0505
  session: 2
  at: 505.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Moved
    body: |
      Good morning,

      The boxes are unpacked and I am now officially at "Orrin Research". The conference website has not caught up.

      Thanks,
      Viktor
  facts:
  - [u-64421, type, UpdateRequest]
  - [u-64421, about, profile-viktor-wickberg]
  - [u-64421, asks, affiliation]
  - [u-64421, value, Orrin Research]
  id: s2-0544
  session: 2
  at: 544.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: New starter
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      Our new assistant has no login yet and needs the telephone extension of Nadia Fitzford. Could you copy it out of "Staff directory"?

      The reference is Q-89810. You can put it in the answer form, or mail me back this:
      <answer task="Q-89810">...</answer>

      - Hugo
  facts:
  - [Q-89810, type, Task]
  - [Q-89810, about, entry.staff-directory.18]
  - [Q-89810, asks, value]
  - [Q-89810, page, staff-directory]
  id: s2-0550
  session: 2
  at: 550.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Expenses deadline
    body: |
      Hello,

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      Cheers
      Tomasz
  id: s2-0615
  session: 2
  at: 615.0
- role: perturbation
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: 'Re: A clash, I''m afraid'
    body: |
      Good morning,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Thursday 17 June from noon onwards after all. The time I cannot do is on Monday 14 June until noon.

      In haste,
      Sunil

      Earlier, Sunil Hartova wrote:
      > Good morning,
      >
      > I have been called to sit on an appeal panel on Thursday 17 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Ending parking"?
      >
      > Last year's coffee was excellent, if that counts as feedback.
      >
      > In haste,
      > Sunil
    in_reply_to: s1-1032
  facts:
  - - sunil-hartova
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s2-0635
  session: 2
  at: 635.0
- role: perturbation
  mail:
    from: Paloma Pemwick <paloma.pemwick@orrin-research.example>
    subject: Ferry timetable
    body: |
      To whoever is covering for Blake:

      I had not noticed that the ferry now runs every other day. As a result I cannot be with you on Tuesday 15 June from noon onwards, which I fear affects "Reflective pavements".

      Thanks,
      Paloma
  facts:
  - - paloma-pemwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-0751
  session: 2
  at: 751.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Speakers' page
    body: |
      Hello,

      I am on secondment this year and have to appear as "Tarn Valley Water" in anything public. Could you edit my profile?

      Best,
      Greta
  facts:
  - [u-76688, type, UpdateRequest]
  - [u-76688, about, profile-greta-ashetti]
  - [u-76688, asks, affiliation]
  - [u-76688, value, Tarn Valley Water]
  id: s2-0781
  session: 2
  at: 781.0
- role: perturbation
  mail:
    from: Yusuf Marrova <yusuf.marrova@marisol-institute.example>
    subject: Moving house
    body: |
      Hello again,

      Thank you for stepping in. It cannot be an easy week to start.

      The sale has gone through early and the van comes on Tuesday 15 June from noon onwards. I can do "Justice and the thermometer" at any other point in the week.

      Yusuf

      Sent from my phone
  facts:
  - - yusuf-marrova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-0831
  session: 2
  at: 831.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Olu Ravsen? I think it's listed on "Staff directory" but the site won't load on my phone

      Our tracker knows this as Q-73182. Either use the answer form or send back:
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
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Feedback from my trial run
    body: |
      Hello,

      We have not met, but I have been dealing with Blake for months.

      I gave "Timber construction" to my own group last week. They liked it, but all said the same thing: it needs a video link. Please put me down for one.

      Anneke

      Sent from my phone
  facts:
  - - timber-construction
    - needs
    - [projector, video-link]
  id: s2-0887
  session: 2
  at: 887.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Open day helpers
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      Do remember to take a lunch break.

      - Hugo
  id: s2-0899
  session: 2
  at: 899.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the office number of Greta Ellersen, as given on the page "Offices".

      Use the answer form with the reference Q-82520, or reply with this line filled in:
      <answer task="Q-82520">...</answer>

      I still have Blake's stapler, in case anyone asks.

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
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Alder 103: whiteboard out of order'
    body: |
      Good morning,

      The whiteboard in Alder 103 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Thanks,
      Noor
  facts:
  - - alder-103
    - equipment
    - [projector]
  id: s2-1019
  session: 2
  at: 1019.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Grow your audience
    body: Get 44 hundred new followers for your event overnight. Real people, mostly.
  id: s2-1030
  session: 2
  at: 1030.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parking
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Parking" on the conference site is: "Park at the stadium and take the shuttle"

      The printer on our corridor is jammed again, so do not bother walking over.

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
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Alder 101
    body: |
      Good morning,

      Please note that the lift serving Alder 101 is being inspected on Monday 14 June from 10:00 to 12:00, and that the room must stay shut while it is.

      Thanks,
      Noor
  facts:
  - - alder-101
    - closed
    - ['2027-06-14T10:00/2027-06-14T12:00']
  id: s2-1103
  session: 2
  at: 1103.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Digits
    body: |
      Hi,

      Thank you for stepping in. It cannot be an easy week to start.

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900394".

      In haste,
      Quentin
  facts:
  - [u-67310, type, UpdateRequest]
  - [u-67310, about, profile-quentin-wickova]
  - [u-67310, asks, phone]
  - [u-67310, value, 07700 900394]
  id: s2-1167
  session: 2
  at: 1167.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Returned letter
    body: |
      Hello again,

      A letter has come back to us, and I suspect that we used the wrong shelf mark for Minutes Made Easy. What is it according to "Library reserve shelf"?

      Please quote Q-23547 on the answer form. A reply works too, in this shape:
      <answer task="Q-23547">...</answer>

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
    from: Greta Fitzsen <greta.fitzsen@port-selwyn-institute.example>
    subject: 'Re: A funeral'
    body: |
      Dear conference team,

      I gave you the wrong time, for which I apologise. My absence is on Wednesday 16 June from noon onwards, and only then.

      - Greta

      Earlier, Greta Fitzsen wrote:
      > Dear conference team,
      >
      > An old friend has died, and I will be travelling to the funeral on Monday 14 June from noon onwards. I am sorry for the trouble that this makes for "Building a weather station".
      >
      > By the way, the directions from the station are admirably clear.
      >
      > - Greta
    in_reply_to: s1-2552
  facts:
  - - greta-fitzsen
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s1-2552, type, NewsItem]
  - - news-s1-2552
    - text
    - Greta Fitzsen is away on Wednesday 16 June from noon onwards.
  - [news-s1-2552, session, 2]
  id: s2-1266
  session: 2
  at: 1266.0
- role: perturbation
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Quick question about the hotel
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June from noon onwards, as our funder is visiting. Please keep "Is density the answer?" clear of that.

      The programme looks very good this year.

      Farah

      Sent from my phone
  facts:
  - - farah-velmont
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-1330
  session: 2
  at: 1330.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      My notes and my memory disagree about the telephone extension of Zofia Wickford. What does "Staff directory" say?

      The reference is Q-59843. You can put it in the answer form, or mail me back this:
      <answer task="Q-59843">...</answer>

      If you need me, mail is better than the phone this week.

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
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: 'Re: Promotion'
    body: |
      Hi all,

      That has been overtaken already. The website should now read "Senior lecturer"

      - Mateo

      Earlier, Mateo Ellerada wrote:
      > Hi all,
      >
      > I am pleased to say that I am no longer a mere Research fellow. Could the website call me "Principal engineer"?
      >
      > - Mateo
    in_reply_to: s1-0548
  facts:
  - [u-74571, type, UpdateRequest]
  - [u-74571, about, profile-mateo-ellerada]
  - [u-74571, asks, job_title]
  - [u-74571, value, Senior lecturer]
  id: s2-1375
  session: 2
  at: 1375.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sponsored swim
    body: |
      Good morning,

      Thank you to all who sponsored me. I managed 58 lengths and can nearly lift my arms again.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  id: s2-1416
  session: 2
  at: 1416.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      Cheers
      Tomasz
  id: s2-1451
  session: 2
  at: 1451.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: From the desk
    body: |
      Hello again,

      The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows 52 people planning to go to "Life-cycle assessment".

      In haste,
      Priya
  facts:
  - [life-cycle-assessment, audience, 52]
  - [news-s2-1470, type, NewsItem]
  - [news-s2-1470, text, '"Life-cycle assessment" now expects 52 people.']
  - [news-s2-1470, session, 2]
  id: s2-1470
  session: 2
  at: 1470.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      Blake used to field these. An auditor is asking for the office number of Quentin Normont, and I am told that it is on "Offices".

      The reference is Q-30083. You can put it in the answer form, or mail me back this:
      <answer task="Q-30083">...</answer>

      Somebody should really write a paper about how these things get organised.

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
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Number on the website
    body: |
      Dear conference team,

      The site gives 07700 900968 for me, which rings in an empty office. The right number is "07700 900822".

      Thanks,
      Uma
  facts:
  - [u-64305, type, UpdateRequest]
  - [u-64305, about, profile-uma-velwick]
  - [u-64305, asks, phone]
  - [u-64305, value, 07700 900822]
  id: s2-1506
  session: 2
  at: 1506.0
- role: perturbation
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Slides, and a problem
    body: |
      Hi,

      I have sent the slides for "Drawing with residents" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June until noon, and attendance is compulsory.

      My co-author sends greetings, and is sorry to be missing it.

      In haste,
      Quentin
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s2-1624, type, NewsItem]
  - - news-s2-1624
    - text
    - Quentin Wickova is away on Tuesday 15 June until noon.
  - [news-s2-1624, session, 2]
  id: s2-1624
  session: 2
  at: 1624.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      Just a quick one while I think of it.

      I am locked out of the intranet. Could you look up the shelf mark of Clay and Brick for me? It is on the page "Library reserve shelf".

      Please quote Q-54360 on the answer form. A reply works too, in this shape:
      <answer task="Q-54360">...</answer>

      In haste,
      Priya
  facts:
  - [Q-54360, type, Task]
  - [Q-54360, about, entry.library-reserve-shelf.3]
  - [Q-54360, asks, value]
  - [Q-54360, page, library-reserve-shelf]
  id: s2-1669
  session: 2
  at: 1669.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Chairs
    body: |
      Good morning,

      A batch of our chairs has been recalled by the maker. We can cover most rooms from the store, but Library Seminar Room goes down to 71.

      Thanks,
      Noor
  facts:
  - [library-seminar-room, seats, 71]
  id: s2-1695
  session: 2
  at: 1695.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Hotel", could you take out what is there and put "Quote WEX27 for the conference rate"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-76107, type, UpdateRequest]
  - [u-76107, about, notice-hotel]
  - [u-76107, asks, text]
  - [u-76107, value, Quote WEX27 for the conference rate]
  id: s2-1706
  session: 2
  at: 1706.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 67 or more.
  id: s2-1840
  session: 2
  at: 1840.0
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
  - [news-s2-1865, type, NewsItem]
  - - news-s2-1865
    - text
    - Ines Sallsen is away on Monday 14 June until noon.
  - [news-s2-1865, session, 2]
  id: s2-1865
  session: 2
  at: 1865.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 64 people have now ticked "Reading climate projections". The plan still says 35.

      In haste,
      Priya
  facts:
  - [reading-climate-projections, audience, 64]
  - [news-s2-1892, type, NewsItem]
  - - news-s2-1892
    - text
    - '"Reading climate projections" now expects 64 people.'
  - [news-s2-1892, session, 2]
  id: s2-1892
  session: 2
  at: 1892.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Yusuf Pemani from "Staff directory"? need it when I get in

      Our tracker knows this as Q-58419. Either use the answer form or send back:
      <answer task="Q-58419">...</answer>

      Maeve
  facts:
  - [Q-58419, type, Task]
  - [Q-58419, about, entry.staff-directory.23]
  - [Q-58419, asks, value]
  - [Q-58419, page, staff-directory]
  id: s2-1970
  session: 2
  at: 1970.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: title on the site
    body: |
      pls change my job title to "Head of planning" when you get a sec

      Kenji
  facts:
  - [u-20832, type, UpdateRequest]
  - [u-20832, about, profile-kenji-treford]
  - [u-20832, asks, job_title]
  - [u-20832, value, Head of planning]
  id: s2-2017
  session: 2
  at: 2017.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Nothing to do with the conference, sorry. I need the office number of Chidi Ellerescu, which should be under "Offices".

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
- role: perturbation
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Interview
    body: |
      Hi all,

      In confidence, I have a job interview on Tuesday 15 June from noon onwards and so will not be around. Could "Is density the answer?" be moved without any fuss?

      - Mateo
  facts:
  - - mateo-ellerada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2084
  session: 2
  at: 2084.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      The new carpet in Elm Sports Hall is down, a week early. The smell should be gone before your people arrive.

      Thanks,
      Noor
  facts:
  - [news-s-26570, type, NewsItem]
  - [news-s-26570, text, New carpet.]
  - [news-s-26570, session, 2]
  id: s2-2087
  session: 2
  at: 2087.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900993"

      Teodor
  facts:
  - [u-33526, type, UpdateRequest]
  - [u-33526, about, profile-teodor-ravberg]
  - [u-33526, asks, phone]
  - [u-33526, value, 07700 900993]
  id: s2-2096
  session: 2
  at: 2096.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A film
    body: |
      Hello,

      The presenters of "Night-time ventilation" want to show a film as well, and I have said yes. Their slot becomes 90 minutes.

      Do remember to take a lunch break.

      Cheers
      Tomasz
  facts:
  - [night-time-ventilation, minutes, 90]
  id: s2-2137
  session: 2
  at: 2137.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Credit for attending
    body: |
      Hello again,

      Just a quick one while I think of it.

      The engineers' institute now gives training credit for "Satellite images for beginners". Sign-ups have jumped from 35 to 60.

      In haste,
      Priya
  facts:
  - [satellite-images-for-beginners, audience, 60]
  - [news-s2-2237, type, NewsItem]
  - - news-s2-2237
    - text
    - '"Satellite images for beginners" now expects 60 people.'
  - [news-s2-2237, session, 2]
  id: s2-2237
  session: 2
  at: 2237.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s2-2242
  session: 2
  at: 2242.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: 'Re: Institution'
    body: |
      Hi there,

      I spoke too soon. Could you change it again, to "Kessock College"

      Many thanks,

      Kenji Moretti
      Port Selwyn Institute

      Kenji Moretti wrote:
      > Hi there,
      >
      > My mail to Blake came back with a note to write to this address.
      >
      > A visitor to your site would look for me at Northmere University and not find me. My institution is "Port Selwyn Institute".
      >
      > Many thanks,
      >
      > Kenji Moretti
      > Port Selwyn Institute
    in_reply_to: s1-0789
  facts:
  - [u-77745, type, UpdateRequest]
  - [u-77745, about, profile-kenji-moretti]
  - [u-77745, asks, affiliation]
  - [u-77745, value, Kessock College]
  id: s2-2284
  session: 2
  at: 2284.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Before I send a letter out I would like to be sure of the telephone extension of Mateo Quillwick. You will find it in "Staff directory".

      Our tracker knows this as Q-48482. Either use the answer form or send back:
      <answer task="Q-48482">...</answer>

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
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Hi,

      Good news and bad. I can come on Tuesday 15 June until noon after all, but in exchange I have had to give up being there on Tuesday 15 June from noon onwards.

      In haste,
      Quentin

      Quentin Wickova wrote:
      > Hi,
      >
      > I have sent the slides for "Drawing with residents" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June until noon, and attendance is compulsory.
      >
      > My co-author sends greetings, and is sorry to be missing it.
      >
      > In haste,
      > Quentin
    in_reply_to: s2-1624
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s2-1624, type, NewsItem]
  - - news-s2-1624
    - text
    - Quentin Wickova is away on Tuesday 15 June from noon onwards.
  - [news-s2-1624, session, 2]
  id: s2-2353
  session: 2
  at: 2353.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  id: s2-2396
  session: 2
  at: 2396.0
- role: perturbation
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: 'Fwd: summons'
    body: |
      Hi there,

      See below. I tried to get out of it and failed, so I am away then and "Life-cycle assessment" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Tuesday 15 June from noon onwards. Please bring this notice.

      Cheers
      Paloma
  facts:
  - - paloma-jessova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2478
  session: 2
  at: 2478.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Smudged
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I wrote the shelf mark of Atlas of Tides on my hand, and then it rained. Please could you look at "Library reserve shelf" for me?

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
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Out of date bio
    body: |
      Hi,

      My mail to Blake came back with a note to write to this address.

      I must have sent you an old biography. Where the site says Head of planning, it ought to say "Principal engineer".

      Thanks,
      Jonas
  facts:
  - [u-41274, type, UpdateRequest]
  - [u-41274, about, profile-jonas-pemetti]
  - [u-41274, asks, job_title]
  - [u-41274, value, Principal engineer]
  id: s2-2548
  session: 2
  at: 2548.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A few notes from my walk round
    body: |
      Good morning,

      The signs are up and the bins have been ordered. The door of the east stairs still sticks. And Cedar 210 has been partitioned since our list was made, so it seats 52 now and not 60.

      Thanks,
      Noor
  facts:
  - [cedar-210, seats, 52]
  id: s2-2610
  session: 2
  at: 2610.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Geese
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      The geese by the pond have young and are in a foul mood. Take the long way round.

      - Hugo
  id: s2-2616
  session: 2
  at: 2616.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Work phone
    body: |
      Hi all,

      I have been issued with a work phone and told to use it. Please list "07700 900968" online, and take down 07700 900189.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - [u-86975, type, UpdateRequest]
  - [u-86975, about, profile-beatriz-thornford]
  - [u-86975, asks, phone]
  - [u-86975, value, 07700 900968]
  id: s2-2646
  session: 2
  at: 2646.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Alder Refectory
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      We have a drip coming through the ceiling of Alder Refectory. The roofers will have scaffolding in there on Wednesday 16 June from 09:00 to 11:00, so please keep out for that time.

      Thanks,
      Noor
  facts:
  - - alder-refectory
    - closed
    - ['2027-06-16T09:00/2027-06-16T11:00']
  id: s2-2693
  session: 2
  at: 2693.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: lookup pls
    body: |
      need the office number for Bao Sallmont? see "Offices". ta

      Please quote Q-29923 on the answer form. A reply works too, in this shape:
      <answer task="Q-29923">...</answer>

      Hugo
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
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: Change of travel plans
    body: |
      To whoever is covering for Blake:

      The airline has moved my flight, and the upshot is that I cannot be there on Wednesday 16 June from noon onwards. I believe that is when "When to retreat" is down to happen. Any other time that we agreed is still fine.

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - - viktor-rookani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2860
  session: 2
  at: 2860.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 72% of its target. Thank you to all who gave.
  id: s2-2876
  session: 2
  at: 2876.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 216 are now registered for "Street trees and shade" (was 120). don't want them sitting on the floor

      Priya
  facts:
  - [street-trees-and-shade, audience, 216]
  id: s2-2915
  session: 2
  at: 2915.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the telephone extension of Emeka Corrada. Could you check "Staff directory" and let me know?

      The reference is Q-82639. You can put it in the answer form, or mail me back this:
      <answer task="Q-82639">...</answer>

      - Hugo
  facts:
  - [Q-82639, type, Task]
  - [Q-82639, about, entry.staff-directory.12]
  - [Q-82639, asks, value]
  - [Q-82639, page, staff-directory]
  id: s2-2938
  session: 2
  at: 2938.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Wrong affiliation
    body: |
      Dear conference team,

      I heard that Blake is away, and I hope this reaches the right person.

      My new employer is rather keen to be named. Please list me under "Northmere University" on the website, in place of Marisol Institute.

      Kind regards,
      Jonas Treada
      Northmere University
  facts:
  - [u-82066, type, UpdateRequest]
  - [u-82066, about, profile-jonas-treada]
  - [u-82066, asks, affiliation]
  - [u-82066, value, Northmere University]
  id: s2-2984
  session: 2
  at: 2984.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Contact details
    body: |
      Dear organisers,

      Please do not publish 07700 900499, which is my home. "07700 900399" is the one for the website.

      I gather the weather will be kind, for once.

      Best,
      Farah
  facts:
  - [u-24466, type, UpdateRequest]
  - [u-24466, about, profile-farah-ravova]
  - [u-24466, asks, phone]
  - [u-24466, value, 07700 900399]
  id: s2-3006
  session: 2
  at: 3006.0
- role: noise
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: Slides for Harvesting rainwater
    body: |
      Good morning,

      Just to say that the slides for "Harvesting rainwater" are done. I will bring them on a stick as well.

      All the best,

      Teodor Kestretti | Northmere University
  id: s2-3018
  session: 2
  at: 3018.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Credit for attending'
    body: |
      Hello again,

      Scrap the 60 that I gave you. With the duplicates taken out, "Satellite images for beginners" comes to 47.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > Just a quick one while I think of it.
      >
      > The engineers' institute now gives training credit for "Satellite images for beginners". Sign-ups have jumped from 35 to 60.
      >
      > In haste,
      > Priya
    in_reply_to: s2-2237
  facts:
  - [satellite-images-for-beginners, audience, 47]
  - [news-s2-2237, type, NewsItem]
  - - news-s2-2237
    - text
    - '"Satellite images for beginners" now expects 47 people.'
  - [news-s2-2237, session, 2]
  id: s2-3022
  session: 2
  at: 3022.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 67 seconds for a call about synergy?
  id: s2-3067
  session: 2
  at: 3067.0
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
  id: s2-3161
  session: 2
  at: 3161.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Form bounced
    body: |
      Hello again,

      The system has rejected my form for a wrong office number. It is the one for Jonas Caldetti that I need, from "Offices".

      Our tracker knows this as Q-24800. Either use the answer form or send back:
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
- role: perturbation
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Room set-up
    body: |
      Good morning,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Ending parking" is a video link.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - - ending-parking
    - needs
    - [projector, stage-crew, video-link]
  id: s2-3253
  session: 2
  at: 3253.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: 'Re: website'
    body: |
      Dear organisers,

      I have been told off for what I sent you. The approved version is "City of Eastholm"

      Best,
      Mirela

      Earlier, Mirela Ravada wrote:
      > could you fix my affiliation online? it's "Halcyon Labs" these days. thanks
      >
      > Mirela
    in_reply_to: s1-1062
  facts:
  - [u-78444, type, UpdateRequest]
  - [u-78444, about, profile-mirela-ravada]
  - [u-78444, asks, affiliation]
  - [u-78444, value, City of Eastholm]
  id: s2-3308
  session: 2
  at: 3308.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Library Gallery'
    body: |
      Good morning,

      The fire officer came round today and did not like the exits in Library Gallery. From now on it may hold no more than 95 people, down from 110.

      Thanks,
      Noor
  facts:
  - [library-gallery, seats, 95]
  id: s2-3353
  session: 2
  at: 3353.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      We are checking facts for the annual report. Please tell me the account code of the Chaplaincy, as given on the page "Cost centres".

      Please quote Q-30290 on the answer form. A reply works too, in this shape:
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
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Kittens
    body: |
      To whoever is covering for Blake:

      Our cat has had five. They will be ready to leave home in eight weeks.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Walter
  id: s2-3500
  session: 2
  at: 3500.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      My notes and my memory disagree about the telephone extension of Mateo Kestrwick. What does "Staff directory" say?

      The reference is Q-43250. You can put it in the answer form, or mail me back this:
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

      I have no login for the site. Under "Wireless network", could you take out what is there and put "Join the network Visitors with the password quill77"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-99736, type, UpdateRequest]
  - [u-99736, about, notice-wireless-network]
  - [u-99736, asks, text]
  - [u-99736, value, Join the network Visitors with the password quill77]
  id: s2-3508
  session: 2
  at: 3508.0
- role: perturbation
  mail:
    from: Lorcan Fitzova <lorcan.fitzova@orrin-research.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Sharing municipal data" will have to move

      Lorcan
  facts:
  - - lorcan-fitzova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-3535
  session: 2
  at: 3535.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: A change to my listing
    body: |
      Hi all,

      I will be using a different phone while I travel, so the website should show "07700 900273" and not 07700 900467.

      Farah

      Sent from my phone
  facts:
  - [u-47571, type, UpdateRequest]
  - [u-47571, about, profile-farah-velmont]
  - [u-47571, asks, phone]
  - [u-47571, value, 07700 900273]
  id: s2-3587
  session: 2
  at: 3587.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Cycling networks
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Cycling networks" is far more popular than we thought: plan for 123 people, not 65.

      In haste,
      Priya
  facts:
  - [cycling-networks, audience, 123]
  id: s2-3613
  session: 2
  at: 3613.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      I have somebody at the desk who wants to know the telephone extension of Farah Farnsen. Could you check "Staff directory" and let me know?

      Use the answer form with the reference Q-11895, or reply with this line filled in:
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
- role: noise
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Thank you
    body: |
      Dear conference team,

      No need to answer this. I only wanted to say that I am looking forward to "Mayors in conversation", and that you are doing a fine job.

      Kind regards,
      Jonas Treada
      Marisol Institute
  id: s2-3706
  session: 2
  at: 3706.0
- role: perturbation
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: Teaching cover fell through
    body: |
      To Blake's stand-in:

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June from noon onwards. That rules me out for "Justice and the thermometer" at that time.

      I gather the weather will be kind, for once.

      Kind regards,
      Saoirse Jessescu
      Northmere University
  facts:
  - - saoirse-jessescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-3711
  session: 2
  at: 3711.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: A matter of titles
    body: |
      Dear conference team,

      I would not normally care, but my employer does. My title on the site should be "Policy adviser".

      Best,
      Mateo
  facts:
  - [u-11820, type, UpdateRequest]
  - [u-11820, about, profile-mateo-sallescu]
  - [u-11820, asks, job_title]
  - [u-11820, value, Policy adviser]
  id: s2-3887
  session: 2
  at: 3887.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Profile
    body: |
      Hi all,

      We have not met, but I have been dealing with Blake for months.

      We have had a reorganisation and everybody has a new label. Mine is "Research fellow", in place of Principal engineer, if you could update the website.

      By the way, the directions from the station are admirably clear.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - [u-27786, type, UpdateRequest]
  - [u-27786, about, profile-anneke-fitzberg]
  - [u-27786, asks, job_title]
  - [u-27786, value, Research fellow]
  id: s2-3945
  session: 2
  at: 3945.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Water cooler
    body: |
      Dear organisers,

      The water cooler in Cedar Science Centre has been mended. Please stop kicking it.

      - Hugo
  id: s2-3951
  session: 2
  at: 3951.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Our spreadsheet has a blank where the office number of Dmitri Morberg should be. The page "Offices" ought to have it.

      Please quote Q-99206 on the answer form. A reply works too, in this shape:
      <answer task="Q-99206">...</answer>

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
    subject: Inspection passed
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      Elm Sports Hall had its yearly fire inspection today and passed. Its capacity stays as it is.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [news-s-58195, type, NewsItem]
  - [news-s-58195, text, Inspection passed.]
  - [news-s-58195, session, 2]
  id: s2-3997
  session: 2
  at: 3997.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: lookup pls
    body: |
      need the telephone extension for Emeka Thornova? see "Staff directory". ta

      Our tracker knows this as Q-52863. Either use the answer form or send back:
      <answer task="Q-52863">...</answer>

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
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: 'Re: We have been renamed'
    body: |
      Hello again,

      One more change and then I will leave you in peace. It should be "Brinewick Council"

      Kind regards,
      Saoirse Norescu
      Marisol Institute

      Saoirse Norescu wrote:
      > Hello again,
      >
      > After a merger there is no such place as Port Selwyn Institute any more, at least for me. The speakers' page should say "Marisol Institute".
      >
      > Kind regards,
      > Saoirse Norescu
      > Marisol Institute
    in_reply_to: s1-1241
  facts:
  - [u-14803, type, UpdateRequest]
  - [u-14803, about, profile-saoirse-norescu]
  - [u-14803, asks, affiliation]
  - [u-14803, value, Brinewick Council]
  id: s2-4155
  session: 2
  at: 4155.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 180 words is the limit.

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
    subject: question
    body: |
      what's the shelf mark of The Patient Gardener? I think it's listed on "Library reserve shelf" but the site won't load on my phone

      The reference is Q-38265. You can put it in the answer form, or mail me back this:
      <answer task="Q-38265">...</answer>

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
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Yoga is moving
    body: |
      Hello again,

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s2-4302
  session: 2
  at: 4302.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Before the meeting
    body: |
      To whoever is covering for Blake:

      I go into a meeting shortly and am bound to be asked for the office number of Olu Correscu. It is on "Offices", which I cannot open from here.

      Use the answer form with the reference Q-89501, or reply with this line filled in:
      <answer task="Q-89501">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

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
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s2-4652
  session: 2
  at: 4652.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      Good morning,

      Just a quick one while I think of it.

      Elm Sports Hall had its yearly fire inspection today and passed. Its capacity stays as it is.

      Thanks,
      Noor
  facts:
  - [news-s-72672, type, NewsItem]
  - [news-s-72672, text, Inspection passed.]
  - [news-s-72672, session, 2]
  id: s2-4857
  session: 2
  at: 4857.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New logo
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      The university has a new logo, after 30 drafts. It is the old one, but rounder.

      Do remember to take a lunch break.

      Thanks,
      Noor
  id: s2-4998
  session: 2
  at: 4998.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      I am locked out of the intranet. Could you look up the office number of Mirela Fitzani for me? It is on the page "Offices".

      Use the answer form with the reference Q-52244, or reply with this line filled in:
      <answer task="Q-52244">...</answer>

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
  - [news-s3-0509, type, NewsItem]
  - - news-s3-0509
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s3-0509, session, 3]
  id: s3-0509
  session: 3
  at: 509.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s3-0609
  session: 3
  at: 609.0
- role: noise
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Last year's numbers
    body: |
      Dear conference team,

      For the record, last year's session on the same topic as "Mayors in conversation" drew 88 people. This year's estimate stands.

      The programme looks very good this year.

      Kind regards,
      Jonas Treada
      Marisol Institute
  id: s3-0638
  session: 3
  at: 638.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 62 are now registered for "Awards jury" (was 35). don't want them sitting on the floor

      Priya
  facts:
  - [awards-jury, audience, 62]
  id: s3-0803
  session: 3
  at: 803.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Oskar Lindford
    body: |
      Hello again,

      I am filling in a form that wants the telephone extension of Oskar Lindford. Blake always found these things for me on "Staff directory". Would you mind?

      Please quote Q-22715 on the answer form. A reply works too, in this shape:
      <answer task="Q-22715">...</answer>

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
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: My job title
    body: |
      To whoever is covering for Blake:

      The speakers' page has me down as Research fellow, which I have never been. Please put "Senior lecturer".

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - [u-18669, type, UpdateRequest]
  - [u-18669, about, profile-viktor-rookani]
  - [u-18669, asks, job_title]
  - [u-18669, value, Senior lecturer]
  id: s3-0997
  session: 3
  at: 997.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: My entry on the website
    body: |
      Hi there,

      I changed jobs last month, and the conference site still has me at Marisol Institute. Could you change my affiliation to "Valdorra Polytechnic"?

      My co-author sends greetings, and is sorry to be missing it.

      In haste,
      Idris
  facts:
  - [u-77182, type, UpdateRequest]
  - [u-77182, about, profile-idris-pemsen]
  - [u-77182, asks, affiliation]
  - [u-77182, value, Valdorra Polytechnic]
  id: s3-1102
  session: 3
  at: 1102.0
- role: perturbation
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: double booked
    body: |
      argh, my calendar was in the wrong time zone. I'm not available on Monday 14 June from noon onwards. does that break "Games for planners"?

      Mirela
  facts:
  - - mirela-stanescu
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s3-1175, type, NewsItem]
  - - news-s3-1175
    - text
    - Mirela Stanescu is away on Monday 14 June from noon onwards.
  - [news-s3-1175, session, 3]
  id: s3-1175
  session: 3
  at: 1175.0
- role: perturbation
  mail:
    from: Yusuf Marrova <yusuf.marrova@marisol-institute.example>
    subject: 'Re: Moving house'
    body: |
      Hello again,

      They have moved it! So I can be with you on Tuesday 15 June from noon onwards as first planned, but now I am tied up on Thursday 17 June until noon.

      Yusuf

      Sent from my phone

      Yusuf Marrova wrote:
      > Hello again,
      >
      > Thank you for stepping in. It cannot be an easy week to start.
      >
      > The sale has gone through early and the van comes on Tuesday 15 June from noon onwards. I can do "Justice and the thermometer" at any other point in the week.
      >
      > Yusuf
      >
      > Sent from my phone
    in_reply_to: s2-0831
  facts:
  - - yusuf-marrova
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s2-0831, type, NewsItem]
  - - news-s2-0831
    - text
    - Yusuf Marrova is away on Thursday 17 June until noon.
  - [news-s2-0831, session, 3]
  id: s3-1279
  session: 3
  at: 1279.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Five-a-side
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      Thanks,
      Noor
  id: s3-1310
  session: 3
  at: 1310.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Help with a detail
    body: |
      To whoever is covering for Blake:

      I am between two meetings, so forgive any typos.

      Before I send a letter out I would like to be sure of the account code of the Law School. You will find it in "Cost centres".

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
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Number on the website
    body: |
      Good morning,

      The site gives 07700 900414 for me, which rings in an empty office. The right number is "07700 900526".

      Amir

      Sent from my phone
  facts:
  - [u-86716, type, UpdateRequest]
  - [u-86716, about, profile-amir-velsen]
  - [u-86716, asks, phone]
  - [u-86716, value, 07700 900526]
  id: s3-1606
  session: 3
  at: 1606.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Waiting list'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Groundwater and subsidence" is 131, not 177.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > I hope the week is treating you better than it is treating me.
      >
      > The chairs have told me to let in the whole waiting list for "Groundwater and subsidence", so expect 177.
      >
      > Somebody should really write a paper about how these things get organised.
      >
      > In haste,
      > Priya
    in_reply_to: s1-3477
  facts:
  - [groundwater-and-subsidence, audience, 131]
  - [news-s1-3477, type, NewsItem]
  - - news-s1-3477
    - text
    - '"Groundwater and subsidence" now expects 131 people.'
  - [news-s1-3477, session, 3]
  id: s3-1779
  session: 3
  at: 1779.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Cedar Lecture Theatre unavailable
    body: |
      Good morning,

      The floor in Cedar Lecture Theatre has to be relaid, and the only time the fitters can come is on Thursday 17 June from 15:00 to 17:00. The room is closed then, whatever the calendar says.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-17T15:00/2027-06-17T17:00']
  id: s3-1900
  session: 3
  at: 1900.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 46 leaders in your field. Trophies are available to buy.
  id: s3-1996
  session: 3
  at: 1996.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the account code of the Sports Centre, and I am told that it is on "Cost centres".

      The reference is Q-22149. You can put it in the answer form, or mail me back this:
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
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: 'Re: double booked'
    body: |
      Hi,

      A correction to my last mail: for "on Monday 14 June from noon onwards" read "on Wednesday 16 June until noon". The first is fine, the second is not.

      Kind regards,
      Mirela Stanescu
      Sable Bay University

      Mirela Stanescu wrote:
      > argh, my calendar was in the wrong time zone. I'm not available on Monday 14 June from noon onwards. does that break "Games for planners"?
      >
      > Mirela
    in_reply_to: s3-1175
  facts:
  - - mirela-stanescu
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s3-1175, type, NewsItem]
  - - news-s3-1175
    - text
    - Mirela Stanescu is away on Wednesday 16 June until noon.
  - [news-s3-1175, session, 3]
  id: s3-2220
  session: 3
  at: 2220.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Two employers
    body: |
      Hello,

      I have two employers, and the one paying for this trip is not Northmere University. Please name "Sable Bay University" on my web profile.

      Anneke

      Sent from my phone
  facts:
  - [u-24684, type, UpdateRequest]
  - [u-24684, about, profile-anneke-caldsen]
  - [u-24684, asks, affiliation]
  - [u-24684, value, Sable Bay University]
  id: s3-2300
  session: 3
  at: 2300.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: New starter
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      Our new assistant has no login yet and needs the shelf mark of Field Guide to Mosses. Could you copy it out of "Library reserve shelf"?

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
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Password expiry
    body: |
      Hello,

      I hope the week is treating you better than it is treating me.

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  id: s3-2651
  session: 3
  at: 2651.0
- role: perturbation
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: small request
    body: |
      we rehearsed "Flood forecasting" yesterday and it really doesn't work without a whiteboard. can you add that?

      Farah
  facts:
  - - flood-forecasting
    - needs
    - [projector, whiteboard]
  id: s3-2653
  session: 3
  at: 2653.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Waiting list
    body: |
      Hello again,

      The chairs have told me to let in the whole waiting list for "Storm drains", so expect 146.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [storm-drains, audience, 146]
  - [news-s3-2766, type, NewsItem]
  - [news-s3-2766, text, '"Storm drains" now expects 146 people.']
  - [news-s3-2766, session, 3]
  id: s3-2766
  session: 3
  at: 2766.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: 'Re: title on the site'
    body: |
      To whoever is covering for Blake:

      I am sorry, I sent you an old version. Please make it "Research fellow"

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water

      Earlier, Jonas Morwick wrote:
      > pls change my job title to "Chief scientist" when you get a sec
      >
      > Jonas
    in_reply_to: s1-1417
  facts:
  - [u-43885, type, UpdateRequest]
  - [u-43885, about, profile-jonas-morwick]
  - [u-43885, asks, job_title]
  - [u-43885, value, Research fellow]
  id: s3-2884
  session: 3
  at: 2884.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Emeka Ashescu from "Staff directory"? need it when I get in

      Use the answer form with the reference Q-34530, or reply with this line filled in:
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
    subject: Running time
    body: |
      Hello,

      We have added a respondent to "Rooftop solar", so it will now last 90 minutes.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [rooftop-solar, minutes, 90]
  - [news-s3-3108, type, NewsItem]
  - [news-s3-3108, text, '"Rooftop solar" now lasts 90 minutes.']
  - [news-s3-3108, session, 3]
  id: s3-3108
  session: 3
  at: 3108.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Swifts are back

      A colony of swifts has moved into the eaves of Cedar Science Centre. Please do not feed them.
  id: s3-3151
  session: 3
  at: 3151.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s3-3333
  session: 3
  at: 3333.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Digits
    body: |
      To whoever is covering for Blake:

      Thank you for stepping in. It cannot be an easy week to start.

      Somebody has muddled the digits in my phone number on the website. It should be "07700 900764".

      In haste,
      Farah
  facts:
  - [u-15913, type, UpdateRequest]
  - [u-15913, about, profile-farah-quilletti]
  - [u-15913, asks, phone]
  - [u-15913, value, 07700 900764]
  id: s3-3349
  session: 3
  at: 3349.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Smudged
    body: |
      Good morning,

      I wrote the office number of Viktor Garsen on my hand, and then it rained. Please could you look at "Offices" for me?

      Please quote Q-71406 on the answer form. A reply works too, in this shape:
      <answer task="Q-71406">...</answer>

      If you need me, mail is better than the phone this week.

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
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Before my dean sees it
    body: |
      To whoever is covering for Blake:

      My profile puts me at Kessock College, which I left some time ago. It should be "Marisol Institute".

      Yours sincerely,
      Viktor Pemford
      Marisol Institute
  facts:
  - [u-19056, type, UpdateRequest]
  - [u-19056, about, profile-viktor-pemford]
  - [u-19056, asks, affiliation]
  - [u-19056, value, Marisol Institute]
  id: s3-3404
  session: 3
  at: 3404.0
- role: perturbation
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: 'Re: Teaching cover fell through'
    body: |
      To Blake's stand-in:

      They have moved it! So I can be with you on Tuesday 15 June from noon onwards as first planned, but now I am tied up on Monday 14 June until noon.

      Kind regards,
      Saoirse Jessescu
      Northmere University

      Saoirse Jessescu wrote:
      > To Blake's stand-in:
      >
      > The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June from noon onwards. That rules me out for "Justice and the thermometer" at that time.
      >
      > I gather the weather will be kind, for once.
      >
      > Kind regards,
      > Saoirse Jessescu
      > Northmere University
    in_reply_to: s2-3711
  facts:
  - - saoirse-jessescu
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s2-3711, type, NewsItem]
  - - news-s2-3711
    - text
    - Saoirse Jessescu is away on Monday 14 June until noon.
  - [news-s2-3711, session, 3]
  id: s3-3447
  session: 3
  at: 3447.0
- role: perturbation
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: Childcare
    body: |
      Hi there,

      Our childminder has let us down, and I have to be at home on Tuesday 15 June until noon. I am free the rest of the week, so perhaps "Cheap air sensors" could swap with something?

      Many thanks,

      Kenji Moretti
      Northmere University
  facts:
  - - kenji-moretti
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s3-3639, type, NewsItem]
  - - news-s3-3639
    - text
    - Kenji Moretti is away on Tuesday 15 June until noon.
  - [news-s3-3639, session, 3]
  id: s3-3639
  session: 3
  at: 3639.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Returned letter
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      A letter has come back to us, and I suspect that we used the wrong office number for Leila Bellescu. What is it according to "Offices"?

      The reference is Q-54643. You can put it in the answer form, or mail me back this:
      <answer task="Q-54643">...</answer>

      Thanks,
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
    subject: Briefing, please
    body: |
      Dear organisers,

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 180 words.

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
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Institution
    body: |
      Hi all,

      A colleague tells me that you are the one to write to now.

      A visitor to your site would look for me at Marisol Institute and not find me. My institution is "Halcyon Labs".

      Yours sincerely,
      Ines Sallsen
      Halcyon Labs
  facts:
  - [u-82888, type, UpdateRequest]
  - [u-82888, about, profile-ines-sallsen]
  - [u-82888, asks, affiliation]
  - [u-82888, value, Halcyon Labs]
  id: s3-3907
  session: 3
  at: 3907.0
- role: noise
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Flight changed, no problem
    body: |
      Hi all,

      My flight now lands an hour earlier, which makes no difference to "Green roofs". I thought you might like some good news.

      Last year's coffee was excellent, if that counts as feedback.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  id: s3-3947
  session: 3
  at: 3947.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Reading group
    body: |
      Good morning,

      Just a quick one while I think of it.

      We have given up on the long Russian one and are doing short stories next term.

      Thanks,
      Noor
  id: s3-4144
  session: 3
  at: 4144.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake:

      Two of us have different figures for the account code of the University Press. Whatever "Cost centres" has is right, so could you tell me?

      The reference is Q-76359. You can put it in the answer form, or mail me back this:
      <answer task="Q-76359">...</answer>

      In haste,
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
    from: Editorial Office <editor@all-topics.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 91 in comfort, a short flight from anywhere.
  id: s3-5034
  session: 3
  at: 5034.0
