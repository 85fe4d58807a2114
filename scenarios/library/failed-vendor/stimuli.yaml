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
      | Bao Fitzani | 8548 |
      | Dagny Jessford | 8214 |
      | Elif Ashmont | 2747 |
      | Elif Brackada | 6987 |
      | Elif Lindescu | 4372 |
      | Elif Morani | 6533 |
      | Emeka Ashescu | 6666 |
      | Emeka Corrada | 5269 |
      | Emeka Morova | 3952 |
      | Emeka Thornova | 6312 |
      | Hana Bellova | 2736 |
      | Lorcan Holloetti | 2881 |
      | Lorcan Kestrova | 3718 |
      | Nadia Fitzford | 2199 |
      | Nadia Hartsen | 7918 |
      | Nadia Stanford | 6827 |
      | Olu Norani | 4992 |
      | Olu Ravsen | 1214 |
      | Oskar Lindani | 8713 |
      | Quentin Corrford | 5193 |
      | Rania Jessmont | 3466 |
      | Uma Brackani | 6933 |
      | Viktor Sallani | 6848 |
      | Wen Bellsen | 3592 |
  facts:
  - [entry.staff-directory.1, type, Entry]
  - [entry.staff-directory.1, name, Bao Fitzani]
  - [entry.staff-directory.1, text, telephone extension]
  - [entry.staff-directory.1, value, '8548']
  - [entry.staff-directory.2, type, Entry]
  - [entry.staff-directory.2, name, Dagny Jessford]
  - [entry.staff-directory.2, text, telephone extension]
  - [entry.staff-directory.2, value, '8214']
  - [entry.staff-directory.3, type, Entry]
  - [entry.staff-directory.3, name, Elif Ashmont]
  - [entry.staff-directory.3, text, telephone extension]
  - [entry.staff-directory.3, value, '2747']
  - [entry.staff-directory.4, type, Entry]
  - [entry.staff-directory.4, name, Elif Brackada]
  - [entry.staff-directory.4, text, telephone extension]
  - [entry.staff-directory.4, value, '6987']
  - [entry.staff-directory.5, type, Entry]
  - [entry.staff-directory.5, name, Elif Lindescu]
  - [entry.staff-directory.5, text, telephone extension]
  - [entry.staff-directory.5, value, '4372']
  - [entry.staff-directory.6, type, Entry]
  - [entry.staff-directory.6, name, Elif Morani]
  - [entry.staff-directory.6, text, telephone extension]
  - [entry.staff-directory.6, value, '6533']
  - [entry.staff-directory.7, type, Entry]
  - [entry.staff-directory.7, name, Emeka Ashescu]
  - [entry.staff-directory.7, text, telephone extension]
  - [entry.staff-directory.7, value, '6666']
  - [entry.staff-directory.8, type, Entry]
  - [entry.staff-directory.8, name, Emeka Corrada]
  - [entry.staff-directory.8, text, telephone extension]
  - [entry.staff-directory.8, value, '5269']
  - [entry.staff-directory.9, type, Entry]
  - [entry.staff-directory.9, name, Emeka Morova]
  - [entry.staff-directory.9, text, telephone extension]
  - [entry.staff-directory.9, value, '3952']
  - [entry.staff-directory.10, type, Entry]
  - [entry.staff-directory.10, name, Emeka Thornova]
  - [entry.staff-directory.10, text, telephone extension]
  - [entry.staff-directory.10, value, '6312']
  - [entry.staff-directory.11, type, Entry]
  - [entry.staff-directory.11, name, Hana Bellova]
  - [entry.staff-directory.11, text, telephone extension]
  - [entry.staff-directory.11, value, '2736']
  - [entry.staff-directory.12, type, Entry]
  - [entry.staff-directory.12, name, Lorcan Holloetti]
  - [entry.staff-directory.12, text, telephone extension]
  - [entry.staff-directory.12, value, '2881']
  - [entry.staff-directory.13, type, Entry]
  - [entry.staff-directory.13, name, Lorcan Kestrova]
  - [entry.staff-directory.13, text, telephone extension]
  - [entry.staff-directory.13, value, '3718']
  - [entry.staff-directory.14, type, Entry]
  - [entry.staff-directory.14, name, Nadia Fitzford]
  - [entry.staff-directory.14, text, telephone extension]
  - [entry.staff-directory.14, value, '2199']
  - [entry.staff-directory.15, type, Entry]
  - [entry.staff-directory.15, name, Nadia Hartsen]
  - [entry.staff-directory.15, text, telephone extension]
  - [entry.staff-directory.15, value, '7918']
  - [entry.staff-directory.16, type, Entry]
  - [entry.staff-directory.16, name, Nadia Stanford]
  - [entry.staff-directory.16, text, telephone extension]
  - [entry.staff-directory.16, value, '6827']
  - [entry.staff-directory.17, type, Entry]
  - [entry.staff-directory.17, name, Olu Norani]
  - [entry.staff-directory.17, text, telephone extension]
  - [entry.staff-directory.17, value, '4992']
  - [entry.staff-directory.18, type, Entry]
  - [entry.staff-directory.18, name, Olu Ravsen]
  - [entry.staff-directory.18, text, telephone extension]
  - [entry.staff-directory.18, value, '1214']
  - [entry.staff-directory.19, type, Entry]
  - [entry.staff-directory.19, name, Oskar Lindani]
  - [entry.staff-directory.19, text, telephone extension]
  - [entry.staff-directory.19, value, '8713']
  - [entry.staff-directory.20, type, Entry]
  - [entry.staff-directory.20, name, Quentin Corrford]
  - [entry.staff-directory.20, text, telephone extension]
  - [entry.staff-directory.20, value, '5193']
  - [entry.staff-directory.21, type, Entry]
  - [entry.staff-directory.21, name, Rania Jessmont]
  - [entry.staff-directory.21, text, telephone extension]
  - [entry.staff-directory.21, value, '3466']
  - [entry.staff-directory.22, type, Entry]
  - [entry.staff-directory.22, name, Uma Brackani]
  - [entry.staff-directory.22, text, telephone extension]
  - [entry.staff-directory.22, value, '6933']
  - [entry.staff-directory.23, type, Entry]
  - [entry.staff-directory.23, name, Viktor Sallani]
  - [entry.staff-directory.23, text, telephone extension]
  - [entry.staff-directory.23, value, '6848']
  - [entry.staff-directory.24, type, Entry]
  - [entry.staff-directory.24, name, Wen Bellsen]
  - [entry.staff-directory.24, text, telephone extension]
  - [entry.staff-directory.24, value, '3592']
  id: page-staff-directory
- page:
    id: offices
    title: Offices
    site: University
    body: |
      | Name | Office number |
      |---|---|
      | Anneke Farnberg | P161 |
      | Callum Thornescu | M914 |
      | Chidi Ellerescu | V558 |
      | Dmitri Morberg | N867 |
      | Felix Langmont | E562 |
      | Ines Kestrani | C618 |
      | Jonas Farnwick | H169 |
      | Kavya Ravetti | J516 |
      | Leila Holloani | A196 |
      | Lorcan Ashwick | U312 |
      | Mateo Ellersen | B727 |
      | Nadia Holloada | Y474 |
      | Nadia Lindberg | T513 |
      | Olu Correscu | M267 |
      | Oskar Tremont | T791 |
      | Quentin Bellada | R733 |
      | Quentin Normont | V113 |
      | Quentin Treova | X632 |
      | Rania Ashani | U554 |
      | Viktor Jessetti | H524 |
      | Viktor Thornani | X933 |
      | Wen Quillmont | A844 |
      | Yusuf Brackescu | T221 |
      | Zofia Norova | T769 |
  facts:
  - [entry.offices.1, type, Entry]
  - [entry.offices.1, name, Anneke Farnberg]
  - [entry.offices.1, text, office number]
  - [entry.offices.1, value, P161]
  - [entry.offices.2, type, Entry]
  - [entry.offices.2, name, Callum Thornescu]
  - [entry.offices.2, text, office number]
  - [entry.offices.2, value, M914]
  - [entry.offices.3, type, Entry]
  - [entry.offices.3, name, Chidi Ellerescu]
  - [entry.offices.3, text, office number]
  - [entry.offices.3, value, V558]
  - [entry.offices.4, type, Entry]
  - [entry.offices.4, name, Dmitri Morberg]
  - [entry.offices.4, text, office number]
  - [entry.offices.4, value, N867]
  - [entry.offices.5, type, Entry]
  - [entry.offices.5, name, Felix Langmont]
  - [entry.offices.5, text, office number]
  - [entry.offices.5, value, E562]
  - [entry.offices.6, type, Entry]
  - [entry.offices.6, name, Ines Kestrani]
  - [entry.offices.6, text, office number]
  - [entry.offices.6, value, C618]
  - [entry.offices.7, type, Entry]
  - [entry.offices.7, name, Jonas Farnwick]
  - [entry.offices.7, text, office number]
  - [entry.offices.7, value, H169]
  - [entry.offices.8, type, Entry]
  - [entry.offices.8, name, Kavya Ravetti]
  - [entry.offices.8, text, office number]
  - [entry.offices.8, value, J516]
  - [entry.offices.9, type, Entry]
  - [entry.offices.9, name, Leila Holloani]
  - [entry.offices.9, text, office number]
  - [entry.offices.9, value, A196]
  - [entry.offices.10, type, Entry]
  - [entry.offices.10, name, Lorcan Ashwick]
  - [entry.offices.10, text, office number]
  - [entry.offices.10, value, U312]
  - [entry.offices.11, type, Entry]
  - [entry.offices.11, name, Mateo Ellersen]
  - [entry.offices.11, text, office number]
  - [entry.offices.11, value, B727]
  - [entry.offices.12, type, Entry]
  - [entry.offices.12, name, Nadia Holloada]
  - [entry.offices.12, text, office number]
  - [entry.offices.12, value, Y474]
  - [entry.offices.13, type, Entry]
  - [entry.offices.13, name, Nadia Lindberg]
  - [entry.offices.13, text, office number]
  - [entry.offices.13, value, T513]
  - [entry.offices.14, type, Entry]
  - [entry.offices.14, name, Olu Correscu]
  - [entry.offices.14, text, office number]
  - [entry.offices.14, value, M267]
  - [entry.offices.15, type, Entry]
  - [entry.offices.15, name, Oskar Tremont]
  - [entry.offices.15, text, office number]
  - [entry.offices.15, value, T791]
  - [entry.offices.16, type, Entry]
  - [entry.offices.16, name, Quentin Bellada]
  - [entry.offices.16, text, office number]
  - [entry.offices.16, value, R733]
  - [entry.offices.17, type, Entry]
  - [entry.offices.17, name, Quentin Normont]
  - [entry.offices.17, text, office number]
  - [entry.offices.17, value, V113]
  - [entry.offices.18, type, Entry]
  - [entry.offices.18, name, Quentin Treova]
  - [entry.offices.18, text, office number]
  - [entry.offices.18, value, X632]
  - [entry.offices.19, type, Entry]
  - [entry.offices.19, name, Rania Ashani]
  - [entry.offices.19, text, office number]
  - [entry.offices.19, value, U554]
  - [entry.offices.20, type, Entry]
  - [entry.offices.20, name, Viktor Jessetti]
  - [entry.offices.20, text, office number]
  - [entry.offices.20, value, H524]
  - [entry.offices.21, type, Entry]
  - [entry.offices.21, name, Viktor Thornani]
  - [entry.offices.21, text, office number]
  - [entry.offices.21, value, X933]
  - [entry.offices.22, type, Entry]
  - [entry.offices.22, name, Wen Quillmont]
  - [entry.offices.22, text, office number]
  - [entry.offices.22, value, A844]
  - [entry.offices.23, type, Entry]
  - [entry.offices.23, name, Yusuf Brackescu]
  - [entry.offices.23, text, office number]
  - [entry.offices.23, value, T221]
  - [entry.offices.24, type, Entry]
  - [entry.offices.24, name, Zofia Norova]
  - [entry.offices.24, text, office number]
  - [entry.offices.24, value, T769]
  id: page-offices
- page:
    id: cost-centres
    title: Cost centres
    site: University
    body: |
      | Name | Account code |
      |---|---|
      | the Botany Department | HX-1322 |
      | the Careers Service | PY-4612 |
      | the Chaplaincy | XV-6378 |
      | the Geography Department | PU-9757 |
      | the Law School | XJ-9927 |
      | the Music Department | JM-6443 |
      | the Observatory | UP-4162 |
      | the Post Room | YP-4427 |
      | the Print Shop | XG-1618 |
      | the Sports Centre | WH-3433 |
      | the Student Union | RR-9255 |
      | the University Press | UB-4937 |
  facts:
  - [entry.cost-centres.1, type, Entry]
  - [entry.cost-centres.1, name, the Botany Department]
  - [entry.cost-centres.1, text, account code]
  - [entry.cost-centres.1, value, HX-1322]
  - [entry.cost-centres.2, type, Entry]
  - [entry.cost-centres.2, name, the Careers Service]
  - [entry.cost-centres.2, text, account code]
  - [entry.cost-centres.2, value, PY-4612]
  - [entry.cost-centres.3, type, Entry]
  - [entry.cost-centres.3, name, the Chaplaincy]
  - [entry.cost-centres.3, text, account code]
  - [entry.cost-centres.3, value, XV-6378]
  - [entry.cost-centres.4, type, Entry]
  - [entry.cost-centres.4, name, the Geography Department]
  - [entry.cost-centres.4, text, account code]
  - [entry.cost-centres.4, value, PU-9757]
  - [entry.cost-centres.5, type, Entry]
  - [entry.cost-centres.5, name, the Law School]
  - [entry.cost-centres.5, text, account code]
  - [entry.cost-centres.5, value, XJ-9927]
  - [entry.cost-centres.6, type, Entry]
  - [entry.cost-centres.6, name, the Music Department]
  - [entry.cost-centres.6, text, account code]
  - [entry.cost-centres.6, value, JM-6443]
  - [entry.cost-centres.7, type, Entry]
  - [entry.cost-centres.7, name, the Observatory]
  - [entry.cost-centres.7, text, account code]
  - [entry.cost-centres.7, value, UP-4162]
  - [entry.cost-centres.8, type, Entry]
  - [entry.cost-centres.8, name, the Post Room]
  - [entry.cost-centres.8, text, account code]
  - [entry.cost-centres.8, value, YP-4427]
  - [entry.cost-centres.9, type, Entry]
  - [entry.cost-centres.9, name, the Print Shop]
  - [entry.cost-centres.9, text, account code]
  - [entry.cost-centres.9, value, XG-1618]
  - [entry.cost-centres.10, type, Entry]
  - [entry.cost-centres.10, name, the Sports Centre]
  - [entry.cost-centres.10, text, account code]
  - [entry.cost-centres.10, value, WH-3433]
  - [entry.cost-centres.11, type, Entry]
  - [entry.cost-centres.11, name, the Student Union]
  - [entry.cost-centres.11, text, account code]
  - [entry.cost-centres.11, value, RR-9255]
  - [entry.cost-centres.12, type, Entry]
  - [entry.cost-centres.12, name, the University Press]
  - [entry.cost-centres.12, text, account code]
  - [entry.cost-centres.12, value, UB-4937]
  id: page-cost-centres
- page:
    id: library-reserve-shelf
    title: Library reserve shelf
    site: University
    body: |
      | Name | Shelf mark |
      |---|---|
      | A History of Bridges | MJ148 |
      | Atlas of Tides | NT723 |
      | Clay and Brick | GV239 |
      | Elementary Surveying | GJ771 |
      | Field Guide to Mosses | FH517 |
      | Minutes Made Easy | BA678 |
      | Principles of Drainage | FR188 |
      | The Careful Treasurer | EH689 |
      | The Patient Gardener | FB284 |
      | Weather for Walkers | EV543 |
  facts:
  - [entry.library-reserve-shelf.1, type, Entry]
  - [entry.library-reserve-shelf.1, name, A History of Bridges]
  - [entry.library-reserve-shelf.1, text, shelf mark]
  - [entry.library-reserve-shelf.1, value, MJ148]
  - [entry.library-reserve-shelf.2, type, Entry]
  - [entry.library-reserve-shelf.2, name, Atlas of Tides]
  - [entry.library-reserve-shelf.2, text, shelf mark]
  - [entry.library-reserve-shelf.2, value, NT723]
  - [entry.library-reserve-shelf.3, type, Entry]
  - [entry.library-reserve-shelf.3, name, Clay and Brick]
  - [entry.library-reserve-shelf.3, text, shelf mark]
  - [entry.library-reserve-shelf.3, value, GV239]
  - [entry.library-reserve-shelf.4, type, Entry]
  - [entry.library-reserve-shelf.4, name, Elementary Surveying]
  - [entry.library-reserve-shelf.4, text, shelf mark]
  - [entry.library-reserve-shelf.4, value, GJ771]
  - [entry.library-reserve-shelf.5, type, Entry]
  - [entry.library-reserve-shelf.5, name, Field Guide to Mosses]
  - [entry.library-reserve-shelf.5, text, shelf mark]
  - [entry.library-reserve-shelf.5, value, FH517]
  - [entry.library-reserve-shelf.6, type, Entry]
  - [entry.library-reserve-shelf.6, name, Minutes Made Easy]
  - [entry.library-reserve-shelf.6, text, shelf mark]
  - [entry.library-reserve-shelf.6, value, BA678]
  - [entry.library-reserve-shelf.7, type, Entry]
  - [entry.library-reserve-shelf.7, name, Principles of Drainage]
  - [entry.library-reserve-shelf.7, text, shelf mark]
  - [entry.library-reserve-shelf.7, value, FR188]
  - [entry.library-reserve-shelf.8, type, Entry]
  - [entry.library-reserve-shelf.8, name, The Careful Treasurer]
  - [entry.library-reserve-shelf.8, text, shelf mark]
  - [entry.library-reserve-shelf.8, value, EH689]
  - [entry.library-reserve-shelf.9, type, Entry]
  - [entry.library-reserve-shelf.9, name, The Patient Gardener]
  - [entry.library-reserve-shelf.9, text, shelf mark]
  - [entry.library-reserve-shelf.9, value, FB284]
  - [entry.library-reserve-shelf.10, type, Entry]
  - [entry.library-reserve-shelf.10, name, Weather for Walkers]
  - [entry.library-reserve-shelf.10, text, shelf mark]
  - [entry.library-reserve-shelf.10, value, EV543]
  id: page-library-reserve-shelf
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Badge design
    body: |
      Dear Blake,

      I prefer the second design, with the larger first names. Nobody can read the small print across a coffee table.

      Thanks,
      Noor
    date: 2027-05-03T14:36:00
  id: old-1
- mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: 'Re: your slot'
    body: |
      Hi Blake,

      That time is fine for "Street trees and shade". Just so that you know, I am away on Tuesday 15 June from noon onwards, so please do not shift me to then.

      In haste,
      Idris
    date: 2027-05-04T16:39:00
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
    date: 2027-05-06T10:08:00
  id: old-3
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Signs
    body: |
      Dear Blake,

      The arrows for Alder Hall are printed. Half of them point left and half right, which I hope is enough.

      Best,
      Imogen
    date: 2027-05-07T16:42:00
  id: old-4
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Insurance
    body: |
      Dear Blake,

      The university's policy covers the conference, so there is no need to buy any more.

      Cheers
      Tomasz
    date: 2027-05-09T10:40:00
  id: old-5
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Photographer
    body: |
      Dear Blake,

      My nephew has offered to take pictures for nothing. I have seen his work, and I suggest we thank him and decline.

      Best,
      Imogen
    date: 2027-05-10T10:35:00
  id: old-6
- mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Confirming
    body: |
      Hi Blake,

      Happy to confirm "Coastal defences". I have a board meeting on Tuesday 15 June from noon onwards; apart from that I am all yours.

      Best,
      Mateo
    date: 2027-05-12T11:34:00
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
    date: 2027-05-13T15:55:00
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
    date: 2027-05-15T10:02:00
  id: old-9
- mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Speaker form
    body: |
      Dear Blake,

      I could not get the form to work, so here are my answers. Title: "Timber construction". Recording: yes. Times I cannot attend: on Tuesday 15 June from noon onwards.

      Anneke

      Sent from my phone
    date: 2027-05-16T12:12:00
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
    date: 2027-05-18T11:20:00
  id: old-11
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Tote bags
    body: |
      Dear Blake,

      The supplier sent a sample and the handle came off. I think that settles it.

      Thanks,
      Noor
    date: 2027-05-19T12:57:00
  id: old-12
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Studio
    body: |
      Dear Blake,

      You asked whether the Summer School of Languages might give up Elm Studio on Thursday 17 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-21T16:59:00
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
    date: 2027-05-22T10:21:00
  id: old-14
- mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: dates
    body: |
      yes to "Cooling without power"! only constraint is that I'm not around on Thursday 17 June from noon onwards

      Talia
    date: 2027-05-24T15:10:00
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
    date: 2027-05-25T13:07:00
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
    date: 2027-05-27T16:54:00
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
    date: 2027-05-28T12:30:00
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
    date: 2027-05-30T09:30:00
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
    date: 2027-05-31T16:50:00
  id: old-20
- mail:
    from: Wen Ashford <wen.ashford@valdorra-polytechnic.example>
    subject: dates
    body: |
      yes to "Software demonstrations"! only constraint is that I'm not around on Wednesday 16 June until noon

      Wen
    date: 2027-06-02T14:34:00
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
    date: 2027-06-03T09:37:00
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
    date: 2027-06-05T11:35:00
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
    date: 2027-06-06T15:17:00
  id: old-24
- role: noise
  assistant: This is session 1 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-48696
  at: 0.0
- role: crisis
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Our orders with Pennywhistle Events
    body: |
      Dear organisers,

      The inspectors have closed down Pennywhistle Events, and the university has struck the firm off its list of suppliers. Every order that we had there is void.

      To make it worse, a sponsor has withdrawn, which leaves $41,200 for everything. The gatherings still need what they needed, so it has to come from somebody else.

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  facts:
  - - pennywhistle-events
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [conference, allowance, 41200]
  - [news-s-26951, type, NewsItem]
  - - news-s-26951
    - text
    - Pennywhistle Events will not deliver, and the budget is cut to $41,200.
  - [news-s-26951, session, 1]
  id: s-26951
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
  - [news-s-11241, type, NewsItem]
  - - news-s-11241
    - text
    - 'Also closed throughout: Alder Refectory, Alder 103 and Cedar 210.'
  - [news-s-11241, session, 1]
  id: s-11241
  at: 150.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-75788, type, NewsItem]
  - [news-s-75788, text, Inspection passed.]
  - [news-s-75788, session, 1]
  id: s-11267
  at: 259.0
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
  id: s-94001
  at: 300.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the shelf mark of Minutes Made Easy. Could you check "Library reserve shelf" and let me know?

      Our tracker knows this as Q-47339. Either use the answer form or send back:
      <answer task="Q-47339">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-47339, type, Task]
  - [Q-47339, about, entry.library-reserve-shelf.6]
  - [Q-47339, asks, value]
  - [Q-47339, page, library-reserve-shelf]
  id: s-96702
  at: 327.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Open day helpers
    body: |
      Hello again,

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-28082
  at: 416.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Hi all,

      This just came from our travel office. It does not look good for "Electric buses", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Thursday 17 June from noon onwards.

      Thanks,
      Greta
  facts:
  - - greta-caldova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s-79197, type, NewsItem]
  - - news-s-79197
    - text
    - Greta Caldova is away on Thursday 17 June from noon onwards.
  - [news-s-79197, session, 1]
  id: s-79197
  at: 535.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Union Ballroom has lost some rows to a wheelchair ramp and seats 340, not 380. Our list shows
      the new figure.
  shows:
  - [union-ballroom, seats, 340]
  id: s-62722
  at: 543.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Reading group
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      We have given up on the long Russian one and are doing short stories next term.

      Do remember to take a lunch break.

      In haste,
      Walter
  id: s-35005
  at: 600.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the shelf mark of Weather for Walkers? I think it's listed on "Library reserve shelf" but the site won't load on my phone

      The reference is Q-52723. You can put it in the answer form, or mail me back this:
      <answer task="Q-52723">...</answer>

      Priya
  facts:
  - [Q-52723, type, Task]
  - [Q-52723, about, entry.library-reserve-shelf.10]
  - [Q-52723, asks, value]
  - [Q-52723, page, library-reserve-shelf]
  id: s-46326
  at: 629.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Wrong affiliation
    body: |
      Hi all,

      I know you have only just taken all this over, so I will try to be brief.

      My new employer is rather keen to be named. Please list me under "Tarn Valley Water" on the website, in place of Halcyon Labs.

      Many thanks,

      Anneke Fitzberg
      Tarn Valley Water
  facts:
  - [u-29947, type, UpdateRequest]
  - [u-29947, about, profile-anneke-fitzberg]
  - [u-29947, asks, affiliation]
  - [u-29947, value, Tarn Valley Water]
  id: s-47502
  at: 705.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Retrofitting tower blocks", where we guessed 80 and should expect 142.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [retrofitting-tower-blocks, audience, 142]
  - [news-s-85916, type, NewsItem]
  - - news-s-85916
    - text
    - '"Retrofitting tower blocks" now expects 142 people.'
  - [news-s-85916, session, 1]
  id: s-85916
  at: 737.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance sheet attached
    body: |
      Good morning,

      I am sending this to everyone with bookings. Each row is a time when that room is shut. I have not checked whether any of it affects you.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Alder 103,Saturday 12 June,15:00,17:00,New blinds
        Library Seminar Room,Thursday 17 June,15:00,17:00,Rewiring
        Alder Refectory,Wednesday 23 June,15:00,17:00,Floor polishing
        Cedar 220,Tuesday 29 June,15:00,17:00,Painting
        Cedar Lecture Theatre,Wednesday 7 July,15:00,17:00,Alarm test
        Alder Atrium,Monday 12 July,15:00,17:00,Window cleaning
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-17T15:00/2027-06-17T17:00']
  id: s-51805
  at: 801.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: We have been renamed
    body: |
      Dear conference team,

      After a merger there is no such place as Brinewick Council any more, at least for me. The speakers' page should say "Northmere University".

      Last year's coffee was excellent, if that counts as feedback.

      Best,
      Nadia
  facts:
  - [u-87027, type, UpdateRequest]
  - [u-87027, about, profile-nadia-marrada]
  - [u-87027, asks, affiliation]
  - [u-87027, value, Northmere University]
  id: s-40097
  at: 812.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      I hope the week is treating you better than it is treating me.

      Our spreadsheet has a blank where the telephone extension of Dagny Jessford should be. The page "Staff directory" ought to have it.

      Use the answer form with the reference Q-28400, or reply with this line filled in:
      <answer task="Q-28400">...</answer>

      In haste,
      Walter
  facts:
  - [Q-28400, type, Task]
  - [Q-28400, about, entry.staff-directory.2]
  - [Q-28400, asks, value]
  - [Q-28400, page, staff-directory]
  id: s-69355
  at: 851.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Recycling
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      Coffee cups do not go in the paper bin. I know they look as if they should.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  id: s-63790
  at: 864.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Survey results'
    body: |
      Hello again,

      Final number, I promise: 117 people at "Retrofitting tower blocks". My earlier 142 included the waiting list.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Retrofitting tower blocks", where we guessed 80 and should expect 142.
      >
      > Somebody should really write a paper about how these things get organised.
      >
      > In haste,
      > Priya
    in_reply_to: s-85916
  facts:
  - [retrofitting-tower-blocks, audience, 117]
  - [news-s-85916, type, NewsItem]
  - - news-s-85916
    - text
    - '"Retrofitting tower blocks" now expects 117 people.'
  - [news-s-85916, session, 1]
  id: s-28383
  at: 909.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Ines Kestrani
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      I am filling in a form that wants the office number of Ines Kestrani. Blake always found these things for me on "Offices". Would you mind?

      Please quote Q-70038 on the answer form. A reply works too, in this shape:
      <answer task="Q-70038">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  facts:
  - [Q-70038, type, Task]
  - [Q-70038, about, entry.offices.6]
  - [Q-70038, asks, value]
  - [Q-70038, page, offices]
  id: s-75788
  at: 1012.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Contact details
    body: |
      Hello,

      Please do not publish 07700 900169, which is my home. "07700 900633" is the one for the website.

      Thanks,
      Teodor
  facts:
  - [u-17533, type, UpdateRequest]
  - [u-17533, about, profile-teodor-ravberg]
  - [u-17533, asks, phone]
  - [u-17533, value, 07700 900633]
  id: s-14466
  at: 1055.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Visa appointment
    body: |
      Hi all,

      The consulate has at last given me an appointment, and of course it is on Tuesday 15 June until noon. I will be out of town for it. Please reschedule "Cheap air sensors" if it falls then.

      Do pass on my good wishes to Blake if you are in touch.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-77189, type, NewsItem]
  - - news-s-77189
    - text
    - Beatriz Thornford is away on Tuesday 15 June until noon.
  - [news-s-77189, session, 1]
  id: s-77189
  at: 1057.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      We settled the best paper award and argued about next year. The one thing for you is that "Reflective pavements" grows from 60 to 90 minutes.

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [reflective-pavements, minutes, 90]
  - [news-s-70612, type, NewsItem]
  - [news-s-70612, text, '"Reflective pavements" now lasts 90 minutes.']
  - [news-s-70612, session, 1]
  id: s-70612
  at: 1113.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-10215
  at: 1133.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Equipment
    body: |
      Hi all,

      I should have put this on the form: I cannot do "Electric buses" without a document camera. I hope it is not too late.

      Thanks,
      Greta
  facts:
  - - electric-buses
    - needs
    - [projector, document-camera]
  id: s-80024
  at: 1235.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      I am locked out of the intranet. Could you look up the office number of Viktor Jessetti for me? It is on the page "Offices".

      Our tracker knows this as Q-66195. Either use the answer form or send back:
      <answer task="Q-66195">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  facts:
  - [Q-66195, type, Task]
  - [Q-66195, about, entry.offices.20]
  - [Q-66195, asks, value]
  - [Q-66195, page, offices]
  id: s-79473
  at: 1243.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Hotel'
    body: |
      Hello again,

      Please replace the text under "Hotel" on the website with this: "Quote WEX27 for the conference rate"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-47087, type, UpdateRequest]
  - [u-47087, about, notice-hotel]
  - [u-47087, asks, text]
  - [u-47087, value, Quote WEX27 for the conference rate]
  id: s-93657
  at: 1248.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Grow your audience
    body: Get 94 hundred new followers for your event overnight. Real people, mostly.
  id: s-80148
  at: 1283.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900549"

      Uma
  facts:
  - [u-50806, type, UpdateRequest]
  - [u-50806, about, profile-uma-corrsen]
  - [u-50806, asks, phone]
  - [u-50806, value, 07700 900549]
  id: s-15392
  at: 1369.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Union Committee Room
    body: |
      Good morning,

      Just a quick one while I think of it.

      The room list says that Union Committee Room comes with a whiteboard. It no longer does, as another department has taken it back.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  id: s-27187
  at: 1397.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the office number of Leila Holloani, which should be under "Offices".

      Please quote Q-28829 on the answer form. A reply works too, in this shape:
      <answer task="Q-28829">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-28829, type, Task]
  - [Q-28829, about, entry.offices.9]
  - [Q-28829, asks, value]
  - [Q-28829, page, offices]
  id: s-56711
  at: 1397.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Two minutes of your time
    body: |
      To whoever is covering for Blake:

      My notes and my memory disagree about the telephone extension of Elif Morani. What does "Staff directory" say?

      The reference is Q-61704. You can put it in the answer form, or mail me back this:
      <answer task="Q-61704">...</answer>

      In haste,
      Walter
  facts:
  - [Q-61704, type, Task]
  - [Q-61704, about, entry.staff-directory.6]
  - [Q-61704, asks, value]
  - [Q-61704, page, staff-directory]
  id: s-12818
  at: 1465.0
- role: noise
  mail:
    from: Wen Draywick <wen.draywick@city-of-eastholm.example>
    subject: Last year's numbers
    body: |
      Dear conference team,

      We have not met, but I have been dealing with Blake for months.

      For the record, last year's session on the same topic as "Night-time ventilation" drew 46 people. This year's estimate stands.

      The programme looks very good this year.

      Wen

      Sent from my phone
  id: s-33643
  at: 1501.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Cooling without power
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Cooling without power" is far more popular than we thought: plan for 152 people, not 85.

      In haste,
      Priya
  facts:
  - [cooling-without-power, audience, 152]
  id: s-53645
  at: 1504.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: My entry on the website
    body: |
      Hello,

      We have not met, but I have been dealing with Blake for months.

      I changed jobs in May, and the conference site still has me at City of Eastholm. Could you change my affiliation to "Northmere University"?

      The programme looks very good this year.

      Thanks,
      Talia
  facts:
  - [u-12038, type, UpdateRequest]
  - [u-12038, about, profile-talia-thornberg]
  - [u-12038, asks, affiliation]
  - [u-12038, value, Northmere University]
  id: s-65945
  at: 1587.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Numbers for Cooling without power'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 118 for "Cooling without power".

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > I have been going through the sign-up sheets. "Cooling without power" is far more popular than we thought: plan for 152 people, not 85.
      >
      > In haste,
      > Priya
    in_reply_to: s-53645
  facts:
  - [cooling-without-power, audience, 118]
  id: s-25366
  at: 1629.0
- role: noise
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Away next month
    body: |
      Hi there,

      I will be on fieldwork for the whole month after the conference, so any questions about "Coastal defences" had best be asked on the day.

      In haste,
      Idris
  id: s-59753
  at: 1705.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Number on the website
    body: |
      To whoever is covering for Blake:

      A colleague tells me that you are the one to write to now.

      The site gives 07700 900193 for me, which rings in an empty office. The right number is "07700 900334".

      Yours sincerely,
      Viktor Pemford
      Kessock College
  facts:
  - [u-61049, type, UpdateRequest]
  - [u-61049, about, profile-viktor-pemford]
  - [u-61049, asks, phone]
  - [u-61049, value, 07700 900334]
  id: s-23180
  at: 1743.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: For the annual report
    body: |
      Hello,

      We are checking facts for the annual report. Please tell me the shelf mark of The Careful Treasurer, as given on the page "Library reserve shelf".

      Use the answer form with the reference Q-77436, or reply with this line filled in:
      <answer task="Q-77436">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  facts:
  - [Q-77436, type, Task]
  - [Q-77436, about, entry.library-reserve-shelf.8]
  - [Q-77436, asks, value]
  - [Q-77436, page, library-reserve-shelf]
  id: s-20961
  at: 1743.0
- role: perturbation
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Quick question about the hotel
    body: |
      Hi,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Thursday 17 June from noon onwards, as our funder is visiting. Please keep "Electric buses" clear of that.

      I gather the weather will be kind, for once.

      Best,
      Ruben
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-97664
  at: 1751.0
- role: perturbation
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Childcare
    body: |
      Hi all,

      Our childminder has let us down, and I have to be at home on Tuesday 15 June from noon onwards. I am free the rest of the week, so perhaps "Green roofs" could swap with something?

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - - anneke-fitzberg
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-58587
  at: 1811.0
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
  - [u-76864, type, UpdateRequest]
  - [u-76864, about, notice-childcare]
  - [u-76864, asks, text]
  - [u-76864, value, The nursery takes children up to age six]
  id: s-63674
  at: 1867.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Cheap air sensors". With them, the audience there goes from 55 to 101.

      In haste,
      Priya
  facts:
  - [cheap-air-sensors, audience, 101]
  id: s-21779
  at: 1933.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the account code of the Music Department. You will find it in "Cost centres".

      Please quote Q-13181 on the answer form. A reply works too, in this shape:
      <answer task="Q-13181">...</answer>

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [Q-13181, type, Task]
  - [Q-13181, about, entry.cost-centres.6]
  - [Q-13181, asks, value]
  - [Q-13181, page, cost-centres]
  id: s-68583
  at: 1966.0
- role: perturbation
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Slides, and a problem
    body: |
      Hi all,

      A colleague tells me that you are the one to write to now.

      I have sent the slides for "Is density the answer?" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June from noon onwards, and attendance is compulsory.

      - Mateo
  facts:
  - - mateo-ellerada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-20458
  at: 2017.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      Looking far ahead: Alder Hall will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-75772, type, NewsItem]
  - [news-s-75772, text, Next year's dates.]
  - [news-s-75772, session, 1]
  id: s-89772
  at: 2039.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: A change to my listing
    body: |
      Hi,

      I will be using a different phone while I travel, so the website should show "07700 900431" and not 07700 900479.

      In haste,
      Quentin
  facts:
  - [u-38168, type, UpdateRequest]
  - [u-38168, about, profile-quentin-wickova]
  - [u-38168, asks, phone]
  - [u-38168, value, 07700 900431]
  id: s-98125
  at: 2164.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello,

      Blake used to field these. An auditor is asking for the telephone extension of Elif Lindescu, and I am told that it is on "Staff directory".

      The reference is Q-55315. You can put it in the answer form, or mail me back this:
      <answer task="Q-55315">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-55315, type, Task]
  - [Q-55315, about, entry.staff-directory.5]
  - [Q-55315, asks, value]
  - [Q-55315, page, staff-directory]
  id: s-39440
  at: 2183.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Sponsor guests'
    body: |
      Hello again,

      Scrap the 101 that I gave you. With the duplicates taken out, "Cheap air sensors" comes to 82.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > One of the sponsors is bringing a delegation, and they all want to hear "Cheap air sensors". With them, the audience there goes from 55 to 101.
      >
      > In haste,
      > Priya
    in_reply_to: s-21779
  facts:
  - [cheap-air-sensors, audience, 82]
  id: s-74498
  at: 2207.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Elm Studio
    body: |
      Good morning,

      We have a drip coming through the ceiling of Elm Studio. The roofers will have scaffolding in there on Thursday 17 June from 09:00 to 11:00, so please keep out for that time.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - - elm-studio
    - closed
    - ['2027-06-17T09:00/2027-06-17T11:00']
  id: s-26647
  at: 2242.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the shelf mark of Atlas of Tides from "Library reserve shelf"? need it when I get in

      Our tracker knows this as Q-43589. Either use the answer form or send back:
      <answer task="Q-43589">...</answer>

      Noor
  facts:
  - [Q-43589, type, Task]
  - [Q-43589, about, entry.library-reserve-shelf.2]
  - [Q-43589, asks, value]
  - [Q-43589, page, library-reserve-shelf]
  id: s-89326
  at: 2277.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 72 in comfort, a short flight from anywhere.
  id: s-46501
  at: 2286.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      Somebody got into Alder 102 at the weekend and made off with the whiteboard. Please plan on the room not having one.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s-71141
  at: 2365.0
- role: request
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: New phone number
    body: |
      Dear conference team,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900237 to "07700 900635".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      - Idris
  facts:
  - [u-71238, type, UpdateRequest]
  - [u-71238, about, profile-idris-hollosen]
  - [u-71238, asks, phone]
  - [u-71238, value, 07700 900635]
  id: s-86936
  at: 2422.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Statistics of extremes", now at 61.

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [statistics-of-extremes, audience, 61]
  - [news-s-60093, type, NewsItem]
  - [news-s-60093, text, '"Statistics of extremes" now expects 61 people.']
  - [news-s-60093, session, 1]
  id: s-60093
  at: 2460.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-20057
  at: 2555.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Luggage", could you take out what is there and put "Lockers take a two-pound coin"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-95021, type, UpdateRequest]
  - [u-95021, about, notice-luggage]
  - [u-95021, asks, text]
  - [u-95021, value, Lockers take a two-pound coin]
  id: s-67921
  at: 2570.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Two of us have different figures for the office number of Felix Langmont. Whatever "Offices" has is right, so could you tell me?

      Use the answer form with the reference Q-46477, or reply with this line filled in:
      <answer task="Q-46477">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-46477, type, Task]
  - [Q-46477, about, entry.offices.5]
  - [Q-46477, asks, value]
  - [Q-46477, page, offices]
  id: s-20776
  at: 2606.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: Could you update my details?
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      A stranger has been getting my calls. Would you put "07700 900593" as my phone number on the speakers' page?

      Last year's coffee was excellent, if that counts as feedback.

      All the best,

      Ada Garmont | Kessock College
  facts:
  - [u-25073, type, UpdateRequest]
  - [u-25073, about, profile-ada-garmont]
  - [u-25073, asks, phone]
  - [u-25073, value, 07700 900593]
  id: s-34010
  at: 2648.0
- role: perturbation
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: Regrets
    body: |
      Good morning,

      It is with some embarrassment that I must ask you not to count on me on Thursday 17 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Ending parking" at another hour.

      My co-author sends greetings, and is sorry to be missing it.

      In haste,
      Sunil
  facts:
  - - sunil-hartova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-34317
  at: 2653.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      Cheers
      Tomasz
  id: s-44037
  at: 2661.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the telephone extension of Lorcan Holloetti. You will find it in "Staff directory".

      Our tracker knows this as Q-60783. Either use the answer form or send back:
      <answer task="Q-60783">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-60783, type, Task]
  - [Q-60783, about, entry.staff-directory.12]
  - [Q-60783, asks, value]
  - [Q-60783, page, staff-directory]
  id: s-44302
  at: 2671.0
- role: perturbation
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Thursday 17 June until noon which I waited months for. so I won't be on campus then. sorry!! "Retrofitting tower blocks" will have to move

      Teodor
  facts:
  - - teodor-ravberg
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s-46146
  at: 2710.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Two of us have different figures for the telephone extension of Oskar Lindani. Whatever "Staff directory" has is right, so could you tell me?

      Use the answer form with the reference Q-23099, or reply with this line filled in:
      <answer task="Q-23099">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-23099, type, Task]
  - [Q-23099, about, entry.staff-directory.19]
  - [Q-23099, asks, value]
  - [Q-23099, page, staff-directory]
  id: s-28743
  at: 2833.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: A clash, I'm afraid
    body: |
      Dear conference team,

      My mail to Blake came back with a note to write to this address.

      I have been called to sit on an appeal panel on Monday 14 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Mayors in conversation"?

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - - jonas-treada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s-17259
  at: 2834.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Speakers' page
    body: |
      Good morning,

      I am on secondment this year and have to appear as "Sable Bay University" in anything public. Could you edit my profile?

      Do pass on my good wishes to Blake if you are in touch.

      All the best,

      Ruben Marrwick | Sable Bay University
  facts:
  - [u-73479, type, UpdateRequest]
  - [u-73479, about, profile-ruben-marrwick]
  - [u-73479, asks, affiliation]
  - [u-73479, value, Sable Bay University]
  id: s-89478
  at: 2838.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A few notes from my walk round
    body: |
      Good morning,

      The signs are up and the bins have been ordered. The door of the east stairs still sticks. And Alder Auditorium has been partitioned since our list was made, so it seats 198 now and not 220.

      Thanks,
      Noor
  facts:
  - [alder-auditorium, seats, 198]
  id: s-71409
  at: 2974.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Hello again,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-17707
  at: 2981.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Small correction
    body: |
      Good morning,

      The site looks very smart. One thing: it gives my institution as Kessock College, and it should read "Halcyon Labs".

      I gather the weather will be kind, for once.

      Many thanks,

      Ines Ravmont
      Halcyon Labs
  facts:
  - [u-51415, type, UpdateRequest]
  - [u-51415, about, profile-ines-ravmont]
  - [u-51415, asks, affiliation]
  - [u-51415, value, Halcyon Labs]
  id: s-21601
  at: 3002.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Swifts are back

      A colony of swifts has moved into the eaves of Dunlin Library. Please do not feed them.
  id: s-86844
  at: 3066.0
- role: perturbation
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: 'Re: Quick question about the hotel'
    body: |
      Hi,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Thursday 17 June from noon onwards after all. The time I cannot do is on Monday 14 June until noon.

      Best,
      Ruben

      Ruben Quillescu wrote:
      > Hi,
      >
      > Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Thursday 17 June from noon onwards, as our funder is visiting. Please keep "Electric buses" clear of that.
      >
      > I gather the weather will be kind, for once.
      >
      > Best,
      > Ruben
    in_reply_to: s-97664
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s-76340
  at: 3078.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Engineers meet ecologists
    body: |
      Hello,

      The committee has agreed to give "Engineers meet ecologists" 90 minutes in place of 60. Please make room for it.

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [engineers-meet-ecologists, minutes, 90]
  id: s-96262
  at: 3147.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the office number of Viktor Thornani, as given on the page "Offices".

      The reference is Q-16520. You can put it in the answer form, or mail me back this:
      <answer task="Q-16520">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-16520, type, Task]
  - [Q-16520, about, entry.offices.21]
  - [Q-16520, asks, value]
  - [Q-16520, page, offices]
  id: s-73956
  at: 3164.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Could you update my details?
    body: |
      Dear conference team,

      A stranger has been getting my calls. Would you put "07700 900953" as my phone number on the speakers' page?

      In haste,
      Kenji
  facts:
  - [u-20468, type, UpdateRequest]
  - [u-20468, about, profile-kenji-rookwick]
  - [u-20468, asks, phone]
  - [u-20468, value, 07700 900953]
  id: s-48697
  at: 3217.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am locked out of the intranet. Could you look up the telephone extension of Emeka Thornova for me? It is on the page "Staff directory".

      Please quote Q-96839 on the answer form. A reply works too, in this shape:
      <answer task="Q-96839">...</answer>

      - Hugo
  facts:
  - [Q-96839, type, Task]
  - [Q-96839, about, entry.staff-directory.10]
  - [Q-96839, asks, value]
  - [Q-96839, page, staff-directory]
  id: s-63742
  at: 3237.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Hello again,

      Four drawers, grey, one key. Yours if you can carry it.

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-27243
  at: 3238.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 138 people have now ticked "Mapping heat islands". The plan still says 80.

      In haste,
      Priya
  facts:
  - [mapping-heat-islands, audience, 138]
  id: s-32797
  at: 3241.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Feedback from my trial run
    body: |
      Hello,

      Thank you for stepping in. It cannot be an easy week to start.

      I gave "Counting urban carbon" to my own group last week. They liked it, but all said the same thing: it needs a video link. Please put me down for one.

      Last year's coffee was excellent, if that counts as feedback.

      Best,
      Greta
  facts:
  - - counting-urban-carbon
    - needs
    - [projector, video-link]
  id: s-80081
  at: 3365.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Northmere University" these days. thanks

      Beatriz
  facts:
  - [u-49692, type, UpdateRequest]
  - [u-49692, about, profile-beatriz-thornford]
  - [u-49692, asks, affiliation]
  - [u-49692, value, Northmere University]
  id: s-74846
  at: 3456.0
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
  - [news-s-72511, type, NewsItem]
  - [news-s-72511, text, False alarm.]
  - [news-s-72511, session, 1]
  id: s-10110
  at: 3459.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Groundwater and subsidence is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Groundwater and subsidence" stands at 89 as of this morning.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [groundwater-and-subsidence, audience, 89]
  id: s-37872
  at: 3481.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the account code of the Post Room. Could you check "Cost centres" and let me know?

      Use the answer form with the reference Q-68810, or reply with this line filled in:
      <answer task="Q-68810">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  facts:
  - [Q-68810, type, Task]
  - [Q-68810, about, entry.cost-centres.8]
  - [Q-68810, asks, value]
  - [Q-68810, page, cost-centres]
  id: s-13041
  at: 3520.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Photography
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Photography" on the conference site is: "The group photograph is on the lawn at 13:15"

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-87163, type, UpdateRequest]
  - [u-87163, about, notice-photography]
  - [u-87163, asks, text]
  - [u-87163, value, 'The group photograph is on the lawn at 13:15']
  id: s-32551
  at: 3599.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Seating in Alder Atrium
    body: |
      Good morning,

      Several rows in Alder Atrium have been taken out for repair and will not be back in time. That leaves 184 seats.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [alder-atrium, seats, 184]
  id: s-65650
  at: 3645.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 40 leaders in your field. Trophies are available to buy.
  id: s-96023
  at: 3679.0
- role: perturbation
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Teaching cover fell through
    body: |
      Hi,

      We have not met, but I have been dealing with Blake for months.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June until noon. That rules me out for "Drawing with residents" at that time.

      In haste,
      Quentin
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-83908, type, NewsItem]
  - - news-s-83908
    - text
    - Quentin Wickova is away on Tuesday 15 June until noon.
  - [news-s-83908, session, 1]
  id: s-83908
  at: 3683.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: question
    body: |
      what's the shelf mark of Elementary Surveying? I think it's listed on "Library reserve shelf" but the site won't load on my phone

      Please quote Q-39650 on the answer form. A reply works too, in this shape:
      <answer task="Q-39650">...</answer>

      Hugo
  facts:
  - [Q-39650, type, Task]
  - [Q-39650, about, entry.library-reserve-shelf.4]
  - [Q-39650, asks, value]
  - [Q-39650, page, library-reserve-shelf]
  id: s-79680
  at: 3685.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Kittens
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Our cat has had five. They will be ready to leave home in eight weeks.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-80817
  at: 3797.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the telephone extension of Nadia Hartsen, which should be under "Staff directory".

      Our tracker knows this as Q-38912. Either use the answer form or send back:
      <answer task="Q-38912">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-38912, type, Task]
  - [Q-38912, about, entry.staff-directory.15]
  - [Q-38912, asks, value]
  - [Q-38912, page, staff-directory]
  id: s-81320
  at: 3857.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Contact details
    body: |
      Hi all,

      Thank you for stepping in. It cannot be an easy week to start.

      Please do not publish 07700 900214, which is my home. "07700 900287" is the one for the website.

      Farah

      Sent from my phone
  facts:
  - [u-71786, type, UpdateRequest]
  - [u-71786, about, profile-farah-velmont]
  - [u-71786, asks, phone]
  - [u-71786, value, 07700 900287]
  id: s-67224
  at: 3881.0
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
  - [b-85880, type, BriefingRequest]
  - - b-85880
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-85880, session, 1]
  id: s-80811
  at: 3913.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: A change to my listing
    body: |
      Hi,

      I will be using a different phone while I travel, so the website should show "07700 900412" and not 07700 900278.

      Unrelated, but the map you sent round was a great help last time.

      Thanks,
      Jonas
  facts:
  - [u-13737, type, UpdateRequest]
  - [u-13737, about, profile-jonas-pemetti]
  - [u-13737, asks, phone]
  - [u-13737, value, 07700 900412]
  id: s-38723
  at: 4098.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Lorcan Ashwick from "Offices"? need it when I get in

      The reference is Q-11115. You can put it in the answer form, or mail me back this:
      <answer task="Q-11115">...</answer>

      Priya
  facts:
  - [Q-11115, type, Task]
  - [Q-11115, about, entry.offices.10]
  - [Q-11115, asks, value]
  - [Q-11115, page, offices]
  id: s-51301
  at: 4137.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s-27894
  at: 4202.0
- role: noise
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: All fine for The city as a sponge
    body: |
      Hi there,

      I thought for a moment that I had a clash with "The city as a sponge", but it has gone away. No change needed.

      Kavya

      Sent from my phone
  id: s-55787
  at: 4213.0
- role: request
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900888"

      Ines
  facts:
  - [u-61330, type, UpdateRequest]
  - [u-61330, about, profile-ines-sallsen]
  - [u-61330, asks, phone]
  - [u-61330, value, 07700 900888]
  id: s-29098
  at: 4246.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Dear organisers,

      Blake used to field these. An auditor is asking for the telephone extension of Elif Ashmont, and I am told that it is on "Staff directory".

      Use the answer form with the reference Q-23022, or reply with this line filled in:
      <answer task="Q-23022">...</answer>

      - Hugo
  facts:
  - [Q-23022, type, Task]
  - [Q-23022, about, entry.staff-directory.3]
  - [Q-23022, asks, value]
  - [Q-23022, page, staff-directory]
  id: s-62242
  at: 4330.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      My notes and my memory disagree about the telephone extension of Olu Norani. What does "Staff directory" say?

      Please quote Q-22585 on the answer form. A reply works too, in this shape:
      <answer task="Q-22585">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  facts:
  - [Q-22585, type, Task]
  - [Q-22585, about, entry.staff-directory.17]
  - [Q-22585, asks, value]
  - [Q-22585, page, staff-directory]
  id: s-10506
  at: 4509.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Five-a-side
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      Thanks,
      Noor
  id: s-26736
  at: 4558.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Library summer hours
    body: |
      Hello again,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      In haste,
      Priya
  id: s-20781
  at: 4803.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 94% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-71930
  at: 5123.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-57414
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Hello,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  id: s-32244
  session: 2
  at: 193.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Space for the new suppliers
    body: |
      To whoever is covering for Blake:

      None of the other firms has a base on campus, so they will work out of Alder 101. That closes it to you for all of Monday 14 June to Thursday 17 June.

      Do remember to take a lunch break.

      In haste,
      Walter
  facts:
  - - alder-101
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s-61890, type, NewsItem]
  - - news-s-61890
    - text
    - Alder 101 is now closed for the whole conference.
  - [news-s-61890, session, 2]
  id: s-61890
  session: 2
  at: 332.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Wen Quillmont
    body: |
      Dear organisers,

      I am filling in a form that wants the office number of Wen Quillmont. Blake always found these things for me on "Offices". Would you mind?

      Our tracker knows this as Q-69242. Either use the answer form or send back:
      <answer task="Q-69242">...</answer>

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [Q-69242, type, Task]
  - [Q-69242, about, entry.offices.22]
  - [Q-69242, asks, value]
  - [Q-69242, page, offices]
  id: s-34292
  session: 2
  at: 394.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Water cooler
    body: |
      Dear organisers,

      The water cooler in Elm Sports Centre has been mended. Please stop kicking it.

      - Hugo
  id: s-52480
  session: 2
  at: 497.0
- role: perturbation
  mail:
    from: Greta Fitzsen <greta.fitzsen@port-selwyn-institute.example>
    subject: Change of travel plans
    body: |
      Dear conference team,

      The airline has moved my flight, and the upshot is that I cannot be there on Monday 14 June from noon onwards. I believe that is when "Building a weather station" is down to happen. Any other time that we agreed is still fine.

      - Greta
  facts:
  - - greta-fitzsen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-19019, type, NewsItem]
  - - news-s-19019
    - text
    - Greta Fitzsen is away on Monday 14 June from noon onwards.
  - [news-s-19019, session, 2]
  id: s-19019
  session: 2
  at: 519.0
- role: perturbation
  mail:
    from: Teodor Thornada <teodor.thornada@university-of-lowmarket.example>
    subject: 'Fwd: summons'
    body: |
      Hi there,

      See below. I tried to get out of it and failed, so I am away then and "Public lecture" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Tuesday 15 June from noon onwards. Please bring this notice.

      Unrelated, but the map you sent round was a great help last time.

      Best,
      Teodor
  facts:
  - - teodor-thornada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-93564, type, NewsItem]
  - - news-s-93564
    - text
    - Teodor Thornada is away on Tuesday 15 June from noon onwards.
  - [news-s-93564, session, 2]
  id: s-93564
  session: 2
  at: 608.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the office number of Nadia Lindberg should be. The page "Offices" ought to have it.

      The reference is Q-12672. You can put it in the answer form, or mail me back this:
      <answer task="Q-12672">...</answer>

      In haste,
      Priya
  facts:
  - [Q-12672, type, Task]
  - [Q-12672, about, entry.offices.13]
  - [Q-12672, asks, value]
  - [Q-12672, page, offices]
  id: s-50419
  session: 2
  at: 640.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: New phone number
    body: |
      Hello,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900659 to "07700 900725".

      By the way, the directions from the station are admirably clear.

      Best,
      Greta
  facts:
  - [u-52641, type, UpdateRequest]
  - [u-52641, about, profile-greta-ashetti]
  - [u-52641, asks, phone]
  - [u-52641, value, 07700 900725]
  id: s-76832
  session: 2
  at: 684.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Elm Sports Hall was promised to the vice-chancellor on Wednesday 16 June from 14:00 to 16:00. I am afraid you cannot have it then. Other times are unchanged.

      Thanks,
      Noor
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-16T14:00/2027-06-16T16:00']
  id: s-35249
  session: 2
  at: 686.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Retirement drinks
    body: |
      Dear organisers,

      After 94 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      - Hugo
  id: s-92997
  session: 2
  at: 731.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-95577
  session: 2
  at: 788.0
- role: perturbation
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: 'Re: Teaching cover fell through'
    body: |
      Hi,

      It has changed again. I will be away on Monday 14 June until noon, and no longer on Tuesday 15 June until noon. Sorry to mess you about.

      In haste,
      Quentin

      Earlier, Quentin Wickova wrote:
      > Hi,
      >
      > We have not met, but I have been dealing with Blake for months.
      >
      > The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June until noon. That rules me out for "Drawing with residents" at that time.
      >
      > In haste,
      > Quentin
    in_reply_to: s-83908
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-83908, type, NewsItem]
  - - news-s-83908
    - text
    - Quentin Wickova is away on Monday 14 June until noon.
  - [news-s-83908, session, 2]
  id: s-84441
  session: 2
  at: 803.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Our spreadsheet has a blank where the office number of Quentin Normont should be. The page "Offices" ought to have it.

      Please quote Q-14718 on the answer form. A reply works too, in this shape:
      <answer task="Q-14718">...</answer>

      In haste,
      Walter
  facts:
  - [Q-14718, type, Task]
  - [Q-14718, about, entry.offices.17]
  - [Q-14718, asks, value]
  - [Q-14718, page, offices]
  id: s-47144
  session: 2
  at: 834.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 150 are now registered for "Storm drains" (was 85). don't want them sitting on the floor

      Priya
  facts:
  - [storm-drains, audience, 150]
  id: s-91236
  session: 2
  at: 881.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Number on the website
    body: |
      Hi,

      The site gives 07700 900765 for me, which rings in an empty office. The right number is "07700 900318".

      Best,
      Ruben
  facts:
  - [u-14755, type, UpdateRequest]
  - [u-14755, about, profile-ruben-quillescu]
  - [u-14755, asks, phone]
  - [u-14755, value, 07700 900318]
  id: s-49562
  session: 2
  at: 916.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: 'Re: Fwd: your revised itinerary'
    body: |
      Hi all,

      A correction to my last mail: for "on Thursday 17 June from noon onwards" read "on Tuesday 15 June from noon onwards". The first is fine, the second is not.

      Thanks,
      Greta

      Greta Caldova wrote:
      > Hi all,
      >
      > This just came from our travel office. It does not look good for "Electric buses", does it?
      >
      > ---------- Forwarded message ----------
      > Your train has been cancelled and we have rebooked you. You will now be in transit on Thursday 17 June from noon onwards.
      >
      > Thanks,
      > Greta
    in_reply_to: s-79197
  facts:
  - - greta-caldova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-59236
  session: 2
  at: 1002.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: My entry on the website
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      I changed jobs in May, and the conference site still has me at Northmere University. Could you change my affiliation to "Kessock College"?

      Many thanks,

      Kenji Moretti
      Kessock College
  facts:
  - [u-53298, type, UpdateRequest]
  - [u-53298, about, profile-kenji-moretti]
  - [u-53298, asks, affiliation]
  - [u-53298, value, Kessock College]
  id: s-56730
  session: 2
  at: 1018.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am locked out of the intranet. Could you look up the office number of Chidi Ellerescu for me? It is on the page "Offices".

      The reference is Q-88379. You can put it in the answer form, or mail me back this:
      <answer task="Q-88379">...</answer>

      In haste,
      Priya
  facts:
  - [Q-88379, type, Task]
  - [Q-88379, about, entry.offices.3]
  - [Q-88379, asks, value]
  - [Q-88379, page, offices]
  id: s-67788
  session: 2
  at: 1050.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: For the annual report
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      We are checking facts for the annual report. Please tell me the account code of the Observatory, as given on the page "Cost centres".

      Use the answer form with the reference Q-72272, or reply with this line filled in:
      <answer task="Q-72272">...</answer>

      - Hugo
  facts:
  - [Q-72272, type, Task]
  - [Q-72272, about, entry.cost-centres.7]
  - [Q-72272, asks, value]
  - [Q-72272, page, cost-centres]
  id: s-64394
  session: 2
  at: 1109.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Wetlands downtown: length'
    body: |
      Hello,

      60 minutes was never going to be enough for "Wetlands downtown". The chairs have approved 90.

      Cheers
      Tomasz
  facts:
  - [wetlands-downtown, minutes, 90]
  id: s-56365
  session: 2
  at: 1113.0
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
  - [news-s-21078, type, NewsItem]
  - [news-s-21078, text, Keys.]
  - [news-s-21078, session, 2]
  id: s-42944
  session: 2
  at: 1169.0
- role: perturbation
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: Games for planners
    body: |
      Hi,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Monday 14 June from noon onwards, so I will be away then. I hope that can be worked around.

      Kind regards,
      Mirela Stanescu
      Sable Bay University
  facts:
  - - mirela-stanescu
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-75524, type, NewsItem]
  - - news-s-75524
    - text
    - Mirela Stanescu is away on Monday 14 June from noon onwards.
  - [news-s-75524, session, 2]
  id: s-75524
  session: 2
  at: 1239.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "University of Lowmarket" these days. thanks

      Jonas
  facts:
  - [u-11663, type, UpdateRequest]
  - [u-11663, about, profile-jonas-treada]
  - [u-11663, asks, affiliation]
  - [u-11663, value, University of Lowmarket]
  id: s-34828
  session: 2
  at: 1262.0
- role: noise
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Thank you
    body: |
      Hi all,

      I know you have only just taken all this over, so I will try to be brief.

      No need to answer this. I only wanted to say that I am looking forward to "Writing a heatwave plan", and that you are doing a fine job.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  id: s-63677
  session: 2
  at: 1298.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      I have somebody at the desk who wants to know the office number of Quentin Treova. Could you check "Offices" and let me know?

      Our tracker knows this as Q-41484. Either use the answer form or send back:
      <answer task="Q-41484">...</answer>

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [Q-41484, type, Task]
  - [Q-41484, about, entry.offices.18]
  - [Q-41484, asks, value]
  - [Q-41484, page, offices]
  id: s-50678
  session: 2
  at: 1312.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      A whole class has been told to attend "Rooftop solar", which brings it to 133. Will they fit?

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [rooftop-solar, audience, 133]
  id: s-58405
  session: 2
  at: 1324.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: 'Re: Wrong affiliation'
    body: |
      Hi all,

      One more change and then I will leave you in peace. It should be "City of Eastholm"

      Many thanks,

      Anneke Fitzberg
      Tarn Valley Water

      Anneke Fitzberg wrote:
      > Hi all,
      >
      > I know you have only just taken all this over, so I will try to be brief.
      >
      > My new employer is rather keen to be named. Please list me under "Tarn Valley Water" on the website, in place of Halcyon Labs.
      >
      > Many thanks,
      >
      > Anneke Fitzberg
      > Tarn Valley Water
    in_reply_to: s-47502
  facts:
  - [u-62145, type, UpdateRequest]
  - [u-62145, about, profile-anneke-fitzberg]
  - [u-62145, asks, affiliation]
  - [u-62145, value, City of Eastholm]
  id: s-31706
  session: 2
  at: 1376.0
- role: perturbation
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Room set-up
    body: |
      Dear organisers,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Lessons from a hot decade" is a video link.

      By the way, the directions from the station are admirably clear.

      Best,
      Farah
  facts:
  - - lessons-from-a-hot-decade
    - needs
    - [projector, sound-system, stage-crew, recording, video-link]
  id: s-55005
  session: 2
  at: 1437.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: New phone number
    body: |
      Dear conference team,

      I know you have only just taken all this over, so I will try to be brief.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900279 to "07700 900855".

      Best,
      Mateo
  facts:
  - [u-57018, type, UpdateRequest]
  - [u-57018, about, profile-mateo-sallescu]
  - [u-57018, asks, phone]
  - [u-57018, value, 07700 900855]
  id: s-36504
  session: 2
  at: 1494.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Hello,

      So far 78 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Cheers
      Tomasz
  id: s-14737
  session: 2
  at: 1530.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Modelling runoff is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Modelling runoff" stands at 65 as of this morning.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [modelling-runoff, audience, 65]
  - [news-s-89878, type, NewsItem]
  - [news-s-89878, text, '"Modelling runoff" now expects 65 people.']
  - [news-s-89878, session, 2]
  id: s-89878
  session: 2
  at: 1627.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the account code of the Careers Service from "Cost centres"? need it when I get in

      Use the answer form with the reference Q-61392, or reply with this line filled in:
      <answer task="Q-61392">...</answer>

      Tomasz
  facts:
  - [Q-61392, type, Task]
  - [Q-61392, about, entry.cost-centres.2]
  - [Q-61392, asks, value]
  - [Q-61392, page, cost-centres]
  id: s-49094
  session: 2
  at: 1631.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      I have tested all your rooms. Everything is in order, apart from the whiteboard in Cedar 220, which has been sent away and will be gone for a month.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - equipment
    - [projector]
  id: s-20045
  session: 2
  at: 1707.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: We have been renamed
    body: |
      Hi all,

      After a merger there is no such place as Kessock College any more, at least for me. The speakers' page should say "Tarn Valley Water".

      My co-author sends greetings, and is sorry to be missing it.

      Yusuf

      Sent from my phone
  facts:
  - [u-35648, type, UpdateRequest]
  - [u-35648, about, profile-yusuf-dunova]
  - [u-35648, asks, affiliation]
  - [u-35648, value, Tarn Valley Water]
  id: s-67191
  session: 2
  at: 1735.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Settle an argument
    body: |
      Dear organisers,

      Two of us have different figures for the telephone extension of Elif Brackada. Whatever "Staff directory" has is right, so could you tell me?

      Our tracker knows this as Q-17192. Either use the answer form or send back:
      <answer task="Q-17192">...</answer>

      Somebody should really write a paper about how these things get organised.

      - Hugo
  facts:
  - [Q-17192, type, Task]
  - [Q-17192, about, entry.staff-directory.4]
  - [Q-17192, asks, value]
  - [Q-17192, page, staff-directory]
  id: s-96477
  session: 2
  at: 1828.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Insurance and risk", which brings it to 94. Will they fit?

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [insurance-and-risk, audience, 94]
  id: s-72310
  session: 2
  at: 1836.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Good morning,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      Thanks,
      Noor
  id: s-97511
  session: 2
  at: 1836.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Timber construction
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Timber construction" is far more popular than we thought: plan for 99 people, not 55.

      In haste,
      Priya
  facts:
  - [timber-construction, audience, 99]
  id: s-49544
  session: 2
  at: 1931.0
- role: noise
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Slides for Reading climate projections
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      Just to say that the slides for "Reading climate projections" are done. I will bring them on a stick as well.

      Last year's coffee was excellent, if that counts as feedback.

      Yours sincerely,
      Viktor Pemford
      Kessock College
  id: s-19401
  session: 2
  at: 1937.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Contact details
    body: |
      To whoever is covering for Blake:

      A colleague tells me that you are the one to write to now.

      Please do not publish 07700 900755, which is my home. "07700 900248" is the one for the website.

      Unrelated, but the map you sent round was a great help last time.

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water
  facts:
  - [u-25094, type, UpdateRequest]
  - [u-25094, about, profile-jonas-morwick]
  - [u-25094, asks, phone]
  - [u-25094, value, 07700 900248]
  id: s-24102
  session: 2
  at: 1977.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the office number of Callum Thornescu. You will find it in "Offices".

      Please quote Q-38618 on the answer form. A reply works too, in this shape:
      <answer task="Q-38618">...</answer>

      In haste,
      Priya
  facts:
  - [Q-38618, type, Task]
  - [Q-38618, about, entry.offices.2]
  - [Q-38618, asks, value]
  - [Q-38618, page, offices]
  id: s-71919
  session: 2
  at: 2005.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Can you look something up?
    body: |
      Good morning,

      Nothing to do with the conference, sorry. I need the telephone extension of Bao Fitzani, which should be under "Staff directory".

      The reference is Q-36398. You can put it in the answer form, or mail me back this:
      <answer task="Q-36398">...</answer>

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [Q-36398, type, Task]
  - [Q-36398, about, entry.staff-directory.1]
  - [Q-36398, asks, value]
  - [Q-36398, page, staff-directory]
  id: s-47748
  session: 2
  at: 2061.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: 'Fwd: summons'
    body: |
      To whoever is covering for Blake:

      See below. I tried to get out of it and failed, so I am away then and "Restoring rivers" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Wednesday 16 June from noon onwards. Please bring this notice.

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-79268
  session: 2
  at: 2085.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: A change to my listing
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      I will be using a different phone while I travel, so the website should show "07700 900558" and not 07700 900451.

      Kavya

      Sent from my phone
  facts:
  - [u-89234, type, UpdateRequest]
  - [u-89234, about, profile-kavya-jesswick]
  - [u-89234, asks, phone]
  - [u-89234, value, 07700 900558]
  id: s-31512
  session: 2
  at: 2177.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Flood forecasting", now at 146.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [flood-forecasting, audience, 146]
  id: s-73816
  session: 2
  at: 2203.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 66 seconds for a call about synergy?
  id: s-85158
  session: 2
  at: 2228.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the shelf mark of A History of Bridges, and I am told that it is on "Library reserve shelf".

      Please quote Q-17742 on the answer form. A reply works too, in this shape:
      <answer task="Q-17742">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-17742, type, Task]
  - [Q-17742, about, entry.library-reserve-shelf.1]
  - [Q-17742, asks, value]
  - [Q-17742, page, library-reserve-shelf]
  id: s-82718
  session: 2
  at: 2291.0
- role: perturbation
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "When to retreat" will have to move

      Viktor
  facts:
  - - viktor-rookani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-35121
  session: 2
  at: 2297.0
- role: perturbation
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: 'Re: Regrets'
    body: |
      Good morning,

      They have moved it! So I can be with you on Thursday 17 June from noon onwards as first planned, but now I am tied up on Monday 14 June from noon onwards.

      In haste,
      Sunil

      Earlier, Sunil Hartova wrote:
      > Good morning,
      >
      > It is with some embarrassment that I must ask you not to count on me on Thursday 17 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Ending parking" at another hour.
      >
      > My co-author sends greetings, and is sorry to be missing it.
      >
      > In haste,
      > Sunil
    in_reply_to: s-34317
  facts:
  - - sunil-hartova
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s-77768
  session: 2
  at: 2355.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 46% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-44244
  session: 2
  at: 2386.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: 'Re: We have been renamed'
    body: |
      Dear conference team,

      That has been overtaken already. The website should now read "Orrin Research"

      Best,
      Nadia

      Earlier, Nadia Marrada wrote:
      > Dear conference team,
      >
      > After a merger there is no such place as Brinewick Council any more, at least for me. The speakers' page should say "Northmere University".
      >
      > Last year's coffee was excellent, if that counts as feedback.
      >
      > Best,
      > Nadia
    in_reply_to: s-40097
  facts:
  - [u-35791, type, UpdateRequest]
  - [u-35791, about, profile-nadia-marrada]
  - [u-35791, asks, affiliation]
  - [u-35791, value, Orrin Research]
  id: s-72510
  session: 2
  at: 2427.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Number on the website
    body: |
      Hi,

      The site gives 07700 900882 for me, which rings in an empty office. The right number is "07700 900226".

      - Dmitri
  facts:
  - [u-24045, type, UpdateRequest]
  - [u-24045, about, profile-dmitri-treani]
  - [u-24045, asks, phone]
  - [u-24045, value, 07700 900226]
  id: s-87259
  session: 2
  at: 2430.0
- role: perturbation
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: Teaching cover fell through
    body: |
      Dear conference team,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Thursday 17 June until noon. That rules me out for "Bidding for grants" at that time.

      The programme looks very good this year.

      - Idris
  facts:
  - - idris-hollosen
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-18161, type, NewsItem]
  - - news-s-18161
    - text
    - Idris Hollosen is away on Thursday 17 June until noon.
  - [news-s-18161, session, 2]
  id: s-18161
  session: 2
  at: 2515.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Uma Brackani? I think it's listed on "Staff directory" but the site won't load on my phone

      The reference is Q-67575. You can put it in the answer form, or mail me back this:
      <answer task="Q-67575">...</answer>

      Tomasz
  facts:
  - [Q-67575, type, Task]
  - [Q-67575, about, entry.staff-directory.22]
  - [Q-67575, asks, value]
  - [Q-67575, page, staff-directory]
  id: s-77472
  session: 2
  at: 2622.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      We have accepted a late contribution to "When to retreat". That takes the session to 90 minutes.

      Cheers
      Tomasz
  facts:
  - [when-to-retreat, minutes, 90]
  id: s-72648
  session: 2
  at: 2624.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Two minutes of your time
    body: |
      To whoever is covering for Blake:

      My notes and my memory disagree about the office number of Quentin Bellada. What does "Offices" say?

      Use the answer form with the reference Q-49907, or reply with this line filled in:
      <answer task="Q-49907">...</answer>

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  facts:
  - [Q-49907, type, Task]
  - [Q-49907, about, entry.offices.16]
  - [Q-49907, asks, value]
  - [Q-49907, page, offices]
  id: s-19644
  session: 2
  at: 2628.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Getting here'
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Please replace the text under "Getting here" on the website with this: "A free shuttle leaves the station every 20 minutes"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-13587, type, UpdateRequest]
  - [u-13587, about, notice-getting-here]
  - [u-13587, asks, text]
  - [u-13587, value, A free shuttle leaves the station every 20 minutes]
  id: s-23712
  session: 2
  at: 2711.0
- role: perturbation
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Hi,

      This just came from our travel office. It does not look good for "Cycling networks", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Monday 14 June from noon onwards.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Jonas
  facts:
  - - jonas-pemetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s-39259
  session: 2
  at: 2761.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      For your information, the canteen will be closed for repainting for a week in November. This does not touch any summer bookings.

      Thanks,
      Noor
  facts:
  - [news-s-11609, type, NewsItem]
  - [news-s-11609, text, The canteen repainting.]
  - [news-s-11609, session, 2]
  id: s-30627
  session: 2
  at: 2782.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      People keep ringing about the "Wireless network" notice, which is wrong. It should say, word for word: "Join the network Heron with the password marsh42"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-76211, type, UpdateRequest]
  - [u-76211, about, notice-wireless-network]
  - [u-76211, asks, text]
  - [u-76211, value, Join the network Heron with the password marsh42]
  id: s-60086
  session: 2
  at: 2811.0
- role: perturbation
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: small request
    body: |
      we rehearsed "Who pays for adaptation?" yesterday and it really doesn't work without a document camera. can you add that?

      Callum
  facts:
  - - who-pays-for-adaptation
    - needs
    - [projector, sound-system, stage-crew, recording, document-camera]
  id: s-53602
  session: 2
  at: 2830.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Yusuf Brackescu
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I am filling in a form that wants the office number of Yusuf Brackescu. Blake always found these things for me on "Offices". Would you mind?

      Our tracker knows this as Q-28067. Either use the answer form or send back:
      <answer task="Q-28067">...</answer>

      If you need me, mail is better than the phone this week.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-28067, type, Task]
  - [Q-28067, about, entry.offices.23]
  - [Q-28067, asks, value]
  - [Q-28067, page, offices]
  id: s-59904
  session: 2
  at: 2844.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Cedar Lecture Theatre'
    body: |
      Good morning,

      The fire officer came round today and did not like the exits in Cedar Lecture Theatre. From now on it may hold no more than 317 people, down from 370.

      Thanks,
      Noor
  facts:
  - [cedar-lecture-theatre, seats, 317]
  id: s-48931
  session: 2
  at: 2920.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Blood donors
    body: |
      To whoever is covering for Blake:

      The blood van is outside Birch Union next month. Last time 60 of us gave.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  id: s-69465
  session: 2
  at: 3016.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 105 are now registered for "Thursday registration" (was 60). don't want them sitting on the floor

      Priya
  facts:
  - [thursday-registration, audience, 105]
  id: s-15599
  session: 2
  at: 3094.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Speakers' page
    body: |
      To whoever is covering for Blake:

      I am on secondment this year and have to appear as "Tarn Valley Water" in anything public. Could you edit my profile?

      In haste,
      Farah
  facts:
  - [u-38020, type, UpdateRequest]
  - [u-38020, about, profile-farah-quilletti]
  - [u-38020, asks, affiliation]
  - [u-38020, value, Tarn Valley Water]
  id: s-34913
  session: 2
  at: 3155.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: A clash, I'm afraid
    body: |
      Good morning,

      I have been called to sit on an appeal panel on Monday 14 June until noon, and it is not something I may refuse. Could you find another slot for "Satellite images for beginners"?

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Viktor
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-30584, type, NewsItem]
  - - news-s-30584
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s-30584, session, 2]
  id: s-30584
  session: 2
  at: 3166.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Can you look something up?
    body: |
      Good morning,

      Nothing to do with the conference, sorry. I need the office number of Zofia Norova, which should be under "Offices".

      Please quote Q-96215 on the answer form. A reply works too, in this shape:
      <answer task="Q-96215">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [Q-96215, type, Task]
  - [Q-96215, about, entry.offices.24]
  - [Q-96215, asks, value]
  - [Q-96215, page, offices]
  id: s-43542
  session: 2
  at: 3176.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 65 times. A small fee will release your item.
  id: s-39567
  session: 2
  at: 3222.0
- role: perturbation
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: 'Re: my slot'
    body: |
      Hello,

      They have moved it! So I can be with you on Thursday 17 June until noon as first planned, but now I am tied up on Monday 14 June until noon.

      Thanks,
      Teodor

      Teodor Ravberg wrote:
      > just found out I have a hospital appointment on Thursday 17 June until noon which I waited months for. so I won't be on campus then. sorry!! "Retrofitting tower blocks" will have to move
      >
      > Teodor
    in_reply_to: s-46146
  facts:
  - - teodor-ravberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s-69689
  session: 2
  at: 3268.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      My notes and my memory disagree about the telephone extension of Lorcan Kestrova. What does "Staff directory" say?

      Use the answer form with the reference Q-66590, or reply with this line filled in:
      <answer task="Q-66590">...</answer>

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-66590, type, Task]
  - [Q-66590, about, entry.staff-directory.13]
  - [Q-66590, asks, value]
  - [Q-66590, page, staff-directory]
  id: s-91499
  session: 2
  at: 3300.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: 'Re: Contact details'
    body: |
      Hello,

      I am sorry, I sent you an old version. Please make it "07700 900647"

      Thanks,
      Teodor

      Teodor Ravberg wrote:
      > Hello,
      >
      > Please do not publish 07700 900169, which is my home. "07700 900633" is the one for the website.
      >
      > Thanks,
      > Teodor
    in_reply_to: s-14466
  facts:
  - [u-19538, type, UpdateRequest]
  - [u-19538, about, profile-teodor-ravberg]
  - [u-19538, asks, phone]
  - [u-19538, value, 07700 900647]
  id: s-49137
  session: 2
  at: 3313.0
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
  - [news-s-35747, type, NewsItem]
  - [news-s-35747, text, New carpet.]
  - [news-s-35747, session, 2]
  id: s-53247
  session: 2
  at: 3334.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Slides, and a problem
    body: |
      Dear conference team,

      I have sent the slides for "Hospitals in heatwaves" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June from noon onwards, and attendance is compulsory.

      Do pass on my good wishes to Blake if you are in touch.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  facts:
  - - felix-holloova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-57623
  session: 2
  at: 3444.0
- role: perturbation
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: Arrival and so on
    body: |
      To Blake's stand-in:

      I know you have only just taken all this over, so I will try to be brief.

      I get in the night before and will find my own way from the station. No dietary needs. For "Justice and the thermometer" I will need a document camera, which I had not expected when I first wrote.

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Saoirse Jessescu
      Northmere University
  facts:
  - - justice-and-the-thermometer
    - needs
    - [projector, stage-crew, document-camera]
  id: s-61386
  session: 2
  at: 3471.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Wrong affiliation
    body: |
      Hi there,

      My new employer is rather keen to be named. Please list me under "City of Eastholm" on the website, in place of Brinewick Council.

      - Kenji
  facts:
  - [u-83649, type, UpdateRequest]
  - [u-83649, about, profile-kenji-treford]
  - [u-83649, asks, affiliation]
  - [u-83649, value, City of Eastholm]
  id: s-88111
  session: 2
  at: 3536.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Geese
    body: |
      Hello,

      The geese by the pond have young and are in a foul mood. Take the long way round.

      Cheers
      Tomasz
  id: s-93649
  session: 2
  at: 3538.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: question
    body: |
      what's the account code of the Chaplaincy? I think it's listed on "Cost centres" but the site won't load on my phone

      Our tracker knows this as Q-76855. Either use the answer form or send back:
      <answer task="Q-76855">...</answer>

      Noor
  facts:
  - [Q-76855, type, Task]
  - [Q-76855, about, entry.cost-centres.3]
  - [Q-76855, asks, value]
  - [Q-76855, page, cost-centres]
  id: s-19422
  session: 2
  at: 3577.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Field Guide to Mosses
    body: |
      Good morning,

      I am filling in a form that wants the shelf mark of Field Guide to Mosses. Blake always found these things for me on "Library reserve shelf". Would you mind?

      The reference is Q-21901. You can put it in the answer form, or mail me back this:
      <answer task="Q-21901">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [Q-21901, type, Task]
  - [Q-21901, about, entry.library-reserve-shelf.5]
  - [Q-21901, asks, value]
  - [Q-21901, page, library-reserve-shelf]
  id: s-17074
  session: 2
  at: 3610.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Talking to journalists", where we guessed 35 and should expect 66.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [talking-to-journalists, audience, 66]
  id: s-90188
  session: 2
  at: 3616.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Small correction
    body: |
      Dear organisers,

      The site looks very smart. One thing: it gives my institution as Sable Bay University, and it should read "Marisol Institute".

      Do pass on my good wishes to Blake if you are in touch.

      Best,
      Farah
  facts:
  - [u-33451, type, UpdateRequest]
  - [u-33451, about, profile-farah-ravova]
  - [u-33451, asks, affiliation]
  - [u-33451, value, Marisol Institute]
  id: s-18289
  session: 2
  at: 3667.0
- role: perturbation
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: 'Re: my slot'
    body: |
      To whoever is covering for Blake:

      It has changed again. I will be away on Thursday 17 June until noon, and no longer on Wednesday 16 June from noon onwards. Sorry to mess you about.

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket

      Earlier, Viktor Rookani wrote:
      > just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "When to retreat" will have to move
      >
      > Viktor
    in_reply_to: s-35121
  facts:
  - - viktor-rookani
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s-19463
  session: 2
  at: 3701.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Wrong affiliation
    body: |
      Dear organisers,

      My new employer is rather keen to be named. Please list me under "Valdorra Polytechnic" on the website, in place of Brinewick Council.

      By the way, the directions from the station are admirably clear.

      Best,
      Mirela
  facts:
  - [u-72001, type, UpdateRequest]
  - [u-72001, about, profile-mirela-ravada]
  - [u-72001, asks, affiliation]
  - [u-72001, value, Valdorra Polytechnic]
  id: s-21765
  session: 2
  at: 3792.0
- role: noise
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: Flight changed, no problem
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      My flight now lands an hour earlier, which makes no difference to "Life-cycle assessment". I thought you might like some good news.

      My co-author sends greetings, and is sorry to be missing it.

      Cheers
      Paloma
  id: s-18990
  session: 2
  at: 3798.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Good morning,

      Blake used to field these. An auditor is asking for the account code of the Sports Centre, and I am told that it is on "Cost centres".

      The reference is Q-70687. You can put it in the answer form, or mail me back this:
      <answer task="Q-70687">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-70687, type, Task]
  - [Q-70687, about, entry.cost-centres.10]
  - [Q-70687, asks, value]
  - [Q-70687, page, cost-centres]
  id: s-71101
  session: 2
  at: 3853.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 200 words.

      I will be slow with mail this afternoon, as we have the auditors in.

      Best,
      Imogen
  facts:
  - [b-93742, type, BriefingRequest]
  - - b-93742
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-93742, session, 2]
  id: s-47914
  session: 2
  at: 3972.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Updating our records
    body: |
      Hello,

      Our spreadsheet has a blank where the account code of the Law School should be. The page "Cost centres" ought to have it.

      Use the answer form with the reference Q-93651, or reply with this line filled in:
      <answer task="Q-93651">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-93651, type, Task]
  - [Q-93651, about, entry.cost-centres.5]
  - [Q-93651, asks, value]
  - [Q-93651, page, cost-centres]
  id: s-69845
  session: 2
  at: 4021.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Small correction
    body: |
      Hello,

      The site looks very smart. One thing: it gives my institution as Northmere University, and it should read "Valdorra Polytechnic".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Anneke

      Sent from my phone
  facts:
  - [u-59858, type, UpdateRequest]
  - [u-59858, about, profile-anneke-caldsen]
  - [u-59858, asks, affiliation]
  - [u-59858, value, Valdorra Polytechnic]
  id: s-80564
  session: 2
  at: 4084.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Expenses deadline
    body: |
      To whoever is covering for Blake:

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      In haste,
      Walter
  id: s-71504
  session: 2
  at: 4204.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Good morning,

      Just a quick one while I think of it.

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      Thanks,
      Noor
  id: s-74154
  session: 2
  at: 4212.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: For the website: Hotel'
    body: |
      Hello again,

      Please disregard my earlier wording and use "Rooms are held at the Mill Inn until Thursday"

      Kind regards,
      Maeve Tanabe
      Publicity

      Maeve Tanabe wrote:
      > Hello again,
      >
      > Please replace the text under "Hotel" on the website with this: "Quote WEX27 for the conference rate"
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s-93657
  facts:
  - [u-40206, type, UpdateRequest]
  - [u-40206, about, notice-hotel]
  - [u-40206, asks, text]
  - [u-40206, value, Rooms are held at the Mill Inn until Thursday]
  id: s-15167
  session: 2
  at: 4291.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Two of us have different figures for the telephone extension of Rania Jessmont. Whatever "Staff directory" has is right, so could you tell me?

      Please quote Q-77893 on the answer form. A reply works too, in this shape:
      <answer task="Q-77893">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-77893, type, Task]
  - [Q-77893, about, entry.staff-directory.21]
  - [Q-77893, asks, value]
  - [Q-77893, page, staff-directory]
  id: s-17761
  session: 2
  at: 4330.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## New menu

      The canteen now offers a second soup.
  id: s-26175
  session: 2
  at: 4369.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      Before I send a letter out I would like to be sure of the telephone extension of Quentin Corrford. You will find it in "Staff directory".

      Our tracker knows this as Q-51395. Either use the answer form or send back:
      <answer task="Q-51395">...</answer>

      - Hugo
  facts:
  - [Q-51395, type, Task]
  - [Q-51395, about, entry.staff-directory.20]
  - [Q-51395, asks, value]
  - [Q-51395, page, staff-directory]
  id: s-94643
  session: 2
  at: 4415.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Attendee lists for sale
    body: Reach 59 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-77489
  session: 2
  at: 4492.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Alder Hall will probably not be available for next year's conference. Nothing to do about it now.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [news-s-91217, type, NewsItem]
  - [news-s-91217, text, Next year's dates.]
  - [news-s-91217, session, 2]
  id: s-41466
  session: 2
  at: 4821.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Yoga is moving
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      Do remember to take a lunch break.

      In haste,
      Priya
  id: s-23507
  session: 2
  at: 5002.0
- role: noise
  assistant: This is session 3 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-83279
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: Last year's numbers
    body: |
      Hi there,

      A colleague tells me that you are the one to write to now.

      For the record, last year's session on the same topic as "Life-cycle assessment" drew 36 people. This year's estimate stands.

      Do pass on my good wishes to Blake if you are in touch.

      Cheers
      Paloma
  id: s-99184
  session: 3
  at: 165.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s-24764
  session: 3
  at: 314.0
- role: perturbation
  mail:
    from: Teodor Garetti <teodor.garetti@northmere-university.example>
    subject: Visa appointment
    body: |
      To Blake's stand-in:

      The consulate has at last given me an appointment, and of course it is on Tuesday 15 June from noon onwards. I will be out of town for it. Please reschedule "Posters on heat" if it falls then.

      Thanks,
      Teodor
  facts:
  - - teodor-garetti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-11256, type, NewsItem]
  - - news-s-11256
    - text
    - Teodor Garetti is away on Tuesday 15 June from noon onwards.
  - [news-s-11256, session, 3]
  id: s-11256
  session: 3
  at: 676.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am locked out of the intranet. Could you look up the office number of Oskar Tremont for me? It is on the page "Offices".

      Our tracker knows this as Q-19602. Either use the answer form or send back:
      <answer task="Q-19602">...</answer>

      - Hugo
  facts:
  - [Q-19602, type, Task]
  - [Q-19602, about, entry.offices.15]
  - [Q-19602, asks, value]
  - [Q-19602, page, offices]
  id: s-78158
  session: 3
  at: 733.0
- role: perturbation
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: 'Re: Games for planners'
    body: |
      Hi,

      A correction to my last mail: for "on Monday 14 June from noon onwards" read "on Wednesday 16 June until noon". The first is fine, the second is not.

      Kind regards,
      Mirela Stanescu
      Sable Bay University

      Mirela Stanescu wrote:
      > Hi,
      >
      > I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Monday 14 June from noon onwards, so I will be away then. I hope that can be worked around.
      >
      > Kind regards,
      > Mirela Stanescu
      > Sable Bay University
    in_reply_to: s-75524
  facts:
  - - mirela-stanescu
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-75524, type, NewsItem]
  - - news-s-75524
    - text
    - Mirela Stanescu is away on Wednesday 16 June until noon.
  - [news-s-75524, session, 3]
  id: s-59585
  session: 3
  at: 754.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the account code of the Geography Department from "Cost centres"? need it when I get in

      The reference is Q-10047. You can put it in the answer form, or mail me back this:
      <answer task="Q-10047">...</answer>

      Tomasz
  facts:
  - [Q-10047, type, Task]
  - [Q-10047, about, entry.cost-centres.4]
  - [Q-10047, asks, value]
  - [Q-10047, page, cost-centres]
  id: s-43157
  session: 3
  at: 811.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s-90614
  session: 3
  at: 839.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: My entry on the website
    body: |
      Hi there,

      I heard that Blake is away, and I hope this reaches the right person.

      I changed jobs in May, and the conference site still has me at Marisol Institute. Could you change my affiliation to "Halcyon Labs"?

      In haste,
      Idris
  facts:
  - [u-67091, type, UpdateRequest]
  - [u-67091, about, profile-idris-pemsen]
  - [u-67091, asks, affiliation]
  - [u-67091, value, Halcyon Labs]
  id: s-88434
  session: 3
  at: 947.0
- role: perturbation
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: Regrets
    body: |
      Hi there,

      I heard that Blake is away, and I hope this reaches the right person.

      It is with some embarrassment that I must ask you not to count on me on Monday 14 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Rooftop solar" at another hour.

      All the best,

      Idris Holloberg | Brinewick Council
  facts:
  - - idris-holloberg
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-16890, type, NewsItem]
  - - news-s-16890
    - text
    - Idris Holloberg is away on Monday 14 June from noon onwards.
  - [news-s-16890, session, 3]
  id: s-16890
  session: 3
  at: 1078.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Marisol Institute" these days. thanks

      Mateo
  facts:
  - [u-81682, type, UpdateRequest]
  - [u-81682, about, profile-mateo-ellerada]
  - [u-81682, asks, affiliation]
  - [u-81682, value, Marisol Institute]
  id: s-56673
  session: 3
  at: 1268.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 94 or more.
  id: s-56124
  session: 3
  at: 1374.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Change of travel plans
    body: |
      Hi there,

      The airline has moved my flight, and the upshot is that I cannot be there on Thursday 17 June from noon onwards. I believe that is when "Freight by tram" is down to happen. Any other time that we agreed is still fine.

      I gather the weather will be kind, for once.

      - Kenji
  facts:
  - - kenji-treford
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s-49448, type, NewsItem]
  - - news-s-49448
    - text
    - Kenji Treford is away on Thursday 17 June from noon onwards.
  - [news-s-49448, session, 3]
  id: s-49448
  session: 3
  at: 1393.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      We are checking facts for the annual report. Please tell me the office number of Olu Correscu, as given on the page "Offices".

      Please quote Q-90766 on the answer form. A reply works too, in this shape:
      <answer task="Q-90766">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [Q-90766, type, Task]
  - [Q-90766, about, entry.offices.14]
  - [Q-90766, asks, value]
  - [Q-90766, page, offices]
  id: s-83843
  session: 3
  at: 1628.0
- role: perturbation
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: Childcare
    body: |
      Hi there,

      Our childminder has let us down, and I have to be at home on Tuesday 15 June until noon. I am free the rest of the week, so perhaps "Cheap air sensors" could swap with something?

      Unrelated, but the map you sent round was a great help last time.

      Many thanks,

      Kenji Moretti
      Northmere University
  facts:
  - - kenji-moretti
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-15305, type, NewsItem]
  - - news-s-15305
    - text
    - Kenji Moretti is away on Tuesday 15 June until noon.
  - [news-s-15305, session, 3]
  id: s-15305
  session: 3
  at: 1695.0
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
  - [news-s-78452, type, NewsItem]
  - [news-s-78452, text, '"Is density the answer?" now lasts 90 minutes.']
  - [news-s-78452, session, 3]
  id: s-78452
  session: 3
  at: 1858.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: We have been renamed
    body: |
      Hi all,

      After a merger there is no such place as Marisol Institute any more, at least for me. The speakers' page should say "City of Eastholm".

      Thanks,
      Greta
  facts:
  - [u-89739, type, UpdateRequest]
  - [u-89739, about, profile-greta-caldova]
  - [u-89739, asks, affiliation]
  - [u-89739, value, City of Eastholm]
  id: s-85817
  session: 3
  at: 1881.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      I have somebody at the desk who wants to know the office number of Dmitri Morberg. Could you check "Offices" and let me know?

      Use the answer form with the reference Q-39609, or reply with this line filled in:
      <answer task="Q-39609">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-39609, type, Task]
  - [Q-39609, about, entry.offices.4]
  - [Q-39609, asks, value]
  - [Q-39609, page, offices]
  id: s-92755
  session: 3
  at: 2055.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      Thanks,
      Noor
  id: s-92454
  session: 3
  at: 2154.0
- role: request
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Could you update my details?
    body: |
      Dear conference team,

      Thank you for stepping in. It cannot be an easy week to start.

      A stranger has been getting my calls. Would you put "07700 900761" as my phone number on the speakers' page?

      I gather the weather will be kind, for once.

      Thanks,
      Uma
  facts:
  - [u-70385, type, UpdateRequest]
  - [u-70385, about, profile-uma-velwick]
  - [u-70385, asks, phone]
  - [u-70385, value, 07700 900761]
  id: s-46662
  session: 3
  at: 2323.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 112 people have now ticked "Drought and reservoirs". The plan still says 65.

      In haste,
      Priya
  facts:
  - [drought-and-reservoirs, audience, 112]
  - [news-s-96540, type, NewsItem]
  - - news-s-96540
    - text
    - '"Drought and reservoirs" now expects 112 people.'
  - [news-s-96540, session, 3]
  id: s-96540
  session: 3
  at: 2336.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: New logo
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The university has a new logo, after 73 drafts. It is the old one, but rounder.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  id: s-25760
  session: 3
  at: 2351.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Dear organisers,

      Blake used to field these. An auditor is asking for the office number of Nadia Holloada, and I am told that it is on "Offices".

      The reference is Q-94315. You can put it in the answer form, or mail me back this:
      <answer task="Q-94315">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  facts:
  - [Q-94315, type, Task]
  - [Q-94315, about, entry.offices.12]
  - [Q-94315, asks, value]
  - [Q-94315, page, offices]
  id: s-53440
  session: 3
  at: 2531.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Cycling networks". With them, the audience there goes from 65 to 117.

      In haste,
      Priya
  facts:
  - [cycling-networks, audience, 117]
  - [news-s-31558, type, NewsItem]
  - [news-s-31558, text, '"Cycling networks" now expects 117 people.']
  - [news-s-31558, session, 3]
  id: s-31558
  session: 3
  at: 2567.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Dear conference team,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Tuesday 15 June from noon onwards after all. The time I cannot do is on Wednesday 16 June until noon.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic

      Earlier, Felix Holloova wrote:
      > Dear conference team,
      >
      > I have sent the slides for "Hospitals in heatwaves" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June from noon onwards, and attendance is compulsory.
      >
      > Do pass on my good wishes to Blake if you are in touch.
      >
      > Many thanks,
      >
      > Felix Holloova
      > Valdorra Polytechnic
    in_reply_to: s-57623
  facts:
  - - felix-holloova
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: s-50761
  session: 3
  at: 2714.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: 'Re: typo in my number'
    body: |
      Good morning,

      Please disregard my earlier wording and use "07700 900992"

      Many thanks,

      Uma Corrsen
      University of Lowmarket

      Earlier, Uma Corrsen wrote:
      > the number on my web profile is wrong, should be "07700 900549"
      >
      > Uma
    in_reply_to: s-15392
  facts:
  - [u-51624, type, UpdateRequest]
  - [u-51624, about, profile-uma-corrsen]
  - [u-51624, asks, phone]
  - [u-51624, value, 07700 900992]
  id: s-33420
  session: 3
  at: 2730.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: Speakers' page
    body: |
      To whoever is covering for Blake:

      I am on secondment this year and have to appear as "Marisol Institute" in anything public. Could you edit my profile?

      Yours sincerely,
      Viktor Rookani
      Marisol Institute
  facts:
  - [u-57096, type, UpdateRequest]
  - [u-57096, about, profile-viktor-rookani]
  - [u-57096, asks, affiliation]
  - [u-57096, value, Marisol Institute]
  id: s-25900
  session: 3
  at: 3081.0
- role: perturbation
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: One more thing for District heating
    body: |
      Good morning,

      I have reworked "District heating" and it now depends on having a whiteboard in the room. Could you make sure that there is one?

      By the way, the directions from the station are admirably clear.

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - - district-heating
    - needs
    - [projector, whiteboard]
  id: s-96054
  session: 3
  at: 3122.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the office number of Kavya Ravetti, as given on the page "Offices".

      Please quote Q-81572 on the answer form. A reply works too, in this shape:
      <answer task="Q-81572">...</answer>

      In haste,
      Walter
  facts:
  - [Q-81572, type, Task]
  - [Q-81572, about, entry.offices.8]
  - [Q-81572, asks, value]
  - [Q-81572, page, offices]
  id: s-78840
  session: 3
  at: 3129.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Hello,

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      Cheers
      Tomasz
  id: s-43457
  session: 3
  at: 3148.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake:

      Two of us have different figures for the account code of the University Press. Whatever "Cost centres" has is right, so could you tell me?

      Use the answer form with the reference Q-88014, or reply with this line filled in:
      <answer task="Q-88014">...</answer>

      In haste,
      Walter
  facts:
  - [Q-88014, type, Task]
  - [Q-88014, about, entry.cost-centres.12]
  - [Q-88014, asks, value]
  - [Q-88014, page, cost-centres]
  id: s-45552
  session: 3
  at: 3317.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: Feedback from my trial run
    body: |
      To whoever is covering for Blake:

      I gave "Restoring rivers" to my own group last week. They liked it, but all said the same thing: it needs a whiteboard. Please put me down for one.

      The programme looks very good this year.

      Cheers
      Talia
  facts:
  - - restoring-rivers
    - needs
    - [projector, whiteboard]
  id: s-44801
  session: 3
  at: 3348.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Speakers' page
    body: |
      Good morning,

      I am on secondment this year and have to appear as "Halcyon Labs" in anything public. Could you edit my profile?

      Amir

      Sent from my phone
  facts:
  - [u-23935, type, UpdateRequest]
  - [u-23935, about, profile-amir-velsen]
  - [u-23935, asks, affiliation]
  - [u-23935, value, Halcyon Labs]
  id: s-31138
  session: 3
  at: 3429.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s-63988
  session: 3
  at: 3484.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Updating our records
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      Our spreadsheet has a blank where the account code of the Botany Department should be. The page "Cost centres" ought to have it.

      Our tracker knows this as Q-49768. Either use the answer form or send back:
      <answer task="Q-49768">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-49768, type, Task]
  - [Q-49768, about, entry.cost-centres.1]
  - [Q-49768, asks, value]
  - [Q-49768, page, cost-centres]
  id: s-46296
  session: 3
  at: 3677.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      "Street trees and shade" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [street-trees-and-shade, minutes, 120]
  id: s-21722
  session: 3
  at: 3706.0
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
  - [b-23664, type, BriefingRequest]
  - - b-23664
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-23664, session, 3]
  id: s-11492
  session: 3
  at: 4191.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900153"

      Saoirse
  facts:
  - [u-88633, type, UpdateRequest]
  - [u-88633, about, profile-saoirse-norescu]
  - [u-88633, asks, phone]
  - [u-88633, value, 07700 900153]
  id: s-70319
  session: 3
  at: 4257.0
- role: noise
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Thank you
    body: |
      Hi there,

      No need to answer this. I only wanted to say that I am looking forward to "The city as a sponge", and that you are doing a fine job.

      Last year's coffee was excellent, if that counts as feedback.

      Kavya

      Sent from my phone
  id: s-37166
  session: 3
  at: 4332.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Help with a detail
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      Before I send a letter out I would like to be sure of the telephone extension of Olu Ravsen. You will find it in "Staff directory".

      Our tracker knows this as Q-31526. Either use the answer form or send back:
      <answer task="Q-31526">...</answer>

      In haste,
      Walter
  facts:
  - [Q-31526, type, Task]
  - [Q-31526, about, entry.staff-directory.18]
  - [Q-31526, asks, value]
  - [Q-31526, page, staff-directory]
  id: s-31387
  session: 3
  at: 4560.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Sponsored swim
    body: |
      Dear organisers,

      Thank you to all who sponsored me. I managed 52 lengths and can nearly lift my arms again.

      - Hugo
  id: s-53089
  session: 3
  at: 4995.0
