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
    subject: Union Lounge
    body: |
      Dear Blake,

      You asked whether the Summer School of Languages might give up Union Lounge on Thursday 17 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-21T16:59:00
  facts:
  - [hold-union-lounge-thursday-17-june, firm, true]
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
        2027-06-15 10:30,90,Street trees and shade,Alder 102,70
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
        2027-06-15 15:30,60,Reflective pavements,Alder 102,70
        2027-06-15 15:30,60,Wildfire smoke indoors,Cedar 210,50
        2027-06-15 15:30,90,Life-cycle assessment,Alder 103,30
        2027-06-15 16:30,60,Justice and the thermometer,Alder 101,80
        2027-06-15 16:30,60,Night-time ventilation,Alder 102,65
        2027-06-15 16:30,60,Schoolyards as refuges,Cedar 210,50
        2027-06-15 17:30,60,Posters on heat,Library Gallery,130
        2027-06-15 17:30,60,Sensor demonstrations,Alder Atrium,110
        2027-06-15 18:30,45,Public lecture,Alder Auditorium,180
        2027-06-15 19:30,120,Conference banquet,Union Ballroom,180
        2027-06-16 08:00,60,Wednesday registration,Alder Atrium,60
        2027-06-16 09:00,60,Who pays for adaptation?,Alder Auditorium,200
        2027-06-16 10:00,30,Wednesday morning coffee,Alder Atrium,180
        2027-06-16 10:30,90,Flood forecasting,Alder 101,80
        2027-06-16 10:30,90,Coastal defences,Alder 102,70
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
        2027-06-16 15:30,60,Wetlands downtown,Alder 102,70
        2027-06-16 15:30,60,Groundwater and subsidence,Cedar 210,50
        2027-06-16 16:30,60,Engineers meet ecologists,Alder 101,80
        2027-06-16 16:30,60,Harvesting rainwater,Alder 102,65
        2027-06-16 16:30,60,Early warning by phone,Cedar 210,50
        2027-06-16 17:00,60,Sponsors' round table,Alder 103,30
        2027-06-16 17:30,60,Posters on water,Library Gallery,130
        2027-06-16 17:30,60,Software demonstrations,Alder Atrium,110
        2027-06-16 19:30,120,Film night,Union Ballroom,180
        2027-06-17 08:00,60,Thursday registration,Alder Atrium,60
        2027-06-17 09:00,60,Lessons from a hot decade,Alder Auditorium,200
        2027-06-17 10:00,30,Thursday morning coffee,Alder Atrium,180
        2027-06-17 10:30,90,Retrofitting tower blocks,Alder 101,80
        2027-06-17 10:30,90,District heating,Alder 102,70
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
    date: 2027-06-06T15:17:00
  id: old-24
- role: noise
  assistant: This is session 1 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-13144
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
  - [news-s-26951, type, NewsItem]
  - - news-s-26951
    - text
    - Pennywhistle Events will not deliver, and the budget is cut to $42,100.
  - [news-s-26951, session, 1]
  id: s-26951
  at: 5.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Hello again,

      Bicycles chained to the railings outside Dunlin Library will be removed at the end of term. Please use the racks.

      The printer on our corridor is jammed again, so do not bother walking over.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-98847
  at: 285.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: What a week to start
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      I am so sorry that this has landed on you. Do what you think best. All I ask is that each gathering gets a suitable room and whatever it needs, and that speakers are not booked when they are away.

      Keep costs and room requests down, and put the result on the website.

      Best,
      Imogen
  id: s-11241
  at: 300.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      Just a quick one while I think of it.

      My notes and my memory disagree about the telephone extension of Elif Morani. What does "Staff directory" say?

      Use the answer form with the reference Q-80604, or reply with this line filled in:
      <answer task="Q-80604">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [Q-80604, type, Task]
  - [Q-80604, about, entry.staff-directory.6]
  - [Q-80604, asks, value]
  - [Q-80604, page, staff-directory]
  id: s-19706
  at: 591.0
- role: perturbation
  mail:
    from: Paloma Pemwick <paloma.pemwick@orrin-research.example>
    subject: Regrets
    body: |
      To whoever is covering for Blake:

      I know you have only just taken all this over, so I will try to be brief.

      It is with some embarrassment that I must ask you not to count on me on Tuesday 15 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Reflective pavements" at another hour.

      Thanks,
      Paloma
  facts:
  - - paloma-pemwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-79695, type, NewsItem]
  - - news-s-79695
    - text
    - Paloma Pemwick is away on Tuesday 15 June from noon onwards.
  - [news-s-79695, session, 1]
  id: s-79695
  at: 646.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-18877
  at: 686.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Reflective pavements
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Reflective pavements" is far more popular than we thought: plan for 122 people, not 70.

      In haste,
      Priya
  facts:
  - [reflective-pavements, audience, 122]
  - [news-s-44623, type, NewsItem]
  - [news-s-44623, text, '"Reflective pavements" now expects 122 people.']
  - [news-s-44623, session, 1]
  id: s-44623
  at: 998.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am locked out of the intranet. Could you look up the telephone extension of Lorcan Holloetti for me? It is on the page "Staff directory".

      Our tracker knows this as Q-74220. Either use the answer form or send back:
      <answer task="Q-74220">...</answer>

      - Hugo
  facts:
  - [Q-74220, type, Task]
  - [Q-74220, about, entry.staff-directory.12]
  - [Q-74220, asks, value]
  - [Q-74220, page, staff-directory]
  id: s-63909
  at: 1026.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Parking'
    body: |
      Hello again,

      Please replace the text under "Parking" on the website with this: "Use car park F on Mill Lane"

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-27798, type, UpdateRequest]
  - [u-27798, about, notice-parking]
  - [u-27798, asks, text]
  - [u-27798, value, Use car park F on Mill Lane]
  id: s-79282
  at: 1074.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Retirement drinks
    body: |
      To whoever is covering for Blake:

      After 57 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  id: s-97353
  at: 1083.0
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
        Library Seminar Room,Saturday 12 June,14:00,16:00,Alarm test
        Cedar 220,Tuesday 15 June,14:00,16:00,New blinds
        Union Committee Room,Tuesday 22 June,14:00,16:00,Rewiring
        Cedar 210,Friday 25 June,14:00,16:00,Floor polishing
        Alder 103,Tuesday 13 July,14:00,16:00,Window cleaning
        Elm Studio,Friday 16 July,14:00,16:00,Painting
  facts:
  - - cedar-220
    - closed
    - ['2027-06-15T14:00/2027-06-15T16:00']
  - [news-s-83984, type, NewsItem]
  - - news-s-83984
    - text
    - Cedar 220 is closed on Tuesday 15 June from 14:00 to 16:00.
  - [news-s-83984, session, 1]
  id: s-83984
  at: 1234.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: My entry on the website
    body: |
      To whoever is covering for Blake:

      I changed jobs in May, and the conference site still has me at Kessock College. Could you change my affiliation to "Sable Bay University"?

      Yours sincerely,
      Viktor Pemford
      Sable Bay University
  facts:
  - [u-48306, type, UpdateRequest]
  - [u-48306, about, profile-viktor-pemford]
  - [u-48306, asks, affiliation]
  - [u-48306, value, Sable Bay University]
  id: s-42473
  at: 1401.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the office number of Jonas Farnwick. Could you check "Offices" and let me know?

      The reference is Q-36922. You can put it in the answer form, or mail me back this:
      <answer task="Q-36922">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-36922, type, Task]
  - [Q-36922, about, entry.offices.7]
  - [Q-36922, asks, value]
  - [Q-36922, page, offices]
  id: s-69268
  at: 1516.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Blood donors
    body: |
      Hello again,

      Just a quick one while I think of it.

      The blood van is outside Elm Sports Centre next month. Last time 39 of us gave.

      In haste,
      Priya
  id: s-84383
  at: 1517.0
- role: perturbation
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Quick question about the hotel
    body: |
      Hi all,

      We have not met, but I have been dealing with Blake for months.

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Thursday 17 June from noon onwards, as our funder is visiting. Please keep "Freight by tram" clear of that.

      Yusuf

      Sent from my phone
  facts:
  - - yusuf-dunova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s-59630, type, NewsItem]
  - - news-s-59630
    - text
    - Yusuf Dunova is away on Thursday 17 June from noon onwards.
  - [news-s-59630, session, 1]
  id: s-59630
  at: 1615.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Hospitals in heatwaves
    body: |
      Dear conference team,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Tuesday 15 June from noon onwards, so I will be away then. I hope that can be worked around.

      Last year's coffee was excellent, if that counts as feedback.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  facts:
  - - felix-holloova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-27250, type, NewsItem]
  - - news-s-27250
    - text
    - Felix Holloova is away on Tuesday 15 June from noon onwards.
  - [news-s-27250, session, 1]
  id: s-27250
  at: 1828.0
- role: noise
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Last year's numbers
    body: |
      Hello,

      For the record, last year's session on the same topic as "Cooling without power" drew 57 people. This year's estimate stands.

      I gather the weather will be kind, for once.

      Best,
      Greta
  id: s-14908
  at: 2033.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: Small correction
    body: |
      Dear conference team,

      The site looks very smart. One thing: it gives my institution as Kessock College, and it should read "City of Eastholm".

      In haste,
      Kenji
  facts:
  - [u-54609, type, UpdateRequest]
  - [u-54609, about, profile-kenji-rookwick]
  - [u-54609, asks, affiliation]
  - [u-54609, value, City of Eastholm]
  id: s-13469
  at: 2160.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Insurance and risk", now at 100.

      In haste,
      Priya
  facts:
  - [insurance-and-risk, audience, 100]
  - [news-s-87149, type, NewsItem]
  - [news-s-87149, text, '"Insurance and risk" now expects 100 people.']
  - [news-s-87149, session, 1]
  id: s-87149
  at: 2324.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      The new carpet in Elm Studio is down, a week early. The smell should be gone before your people arrive.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [news-s-94765, type, NewsItem]
  - [news-s-94765, text, New carpet.]
  - [news-s-94765, session, 1]
  id: s-14963
  at: 2407.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the shelf mark of Atlas of Tides? I think it's listed on "Library reserve shelf" but the site won't load on my phone

      Please quote Q-18349 on the answer form. A reply works too, in this shape:
      <answer task="Q-18349">...</answer>

      Maeve
  facts:
  - [Q-18349, type, Task]
  - [Q-18349, about, entry.library-reserve-shelf.2]
  - [Q-18349, asks, value]
  - [Q-18349, page, library-reserve-shelf]
  id: s-93041
  at: 2431.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Union Lounge now holds 137 people (it was 150). The list of rooms
      has been corrected.
  shows:
  - [union-lounge, seats, 137]
  id: s-79197
  at: 2516.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Luggage
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      There is a change that attendees need to know of. The new wording for "Luggage" on the conference site is: "The cloakroom closes at 18:00"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-10963, type, UpdateRequest]
  - [u-10963, about, notice-luggage]
  - [u-10963, asks, text]
  - [u-10963, value, 'The cloakroom closes at 18:00']
  id: s-13814
  at: 2521.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 35% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-81126
  at: 2668.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the office number of Felix Langmont, which should be under "Offices".

      Please quote Q-47504 on the answer form. A reply works too, in this shape:
      <answer task="Q-47504">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-47504, type, Task]
  - [Q-47504, about, entry.offices.5]
  - [Q-47504, asks, value]
  - [Q-47504, page, offices]
  id: s-56621
  at: 2844.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Room set-up
    body: |
      Hi all,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Electric buses" is a whiteboard.

      By the way, the directions from the station are admirably clear.

      Thanks,
      Greta
  facts:
  - - electric-buses
    - needs
    - [projector, whiteboard]
  - [news-s-91529, type, NewsItem]
  - [news-s-91529, text, '"Electric buses" now needs a whiteboard.']
  - [news-s-91529, session, 1]
  id: s-91529
  at: 3044.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Could you update my details?
    body: |
      To whoever is covering for Blake:

      A stranger has been getting my calls. Would you put "07700 900859" as my phone number on the speakers' page?

      Yours sincerely,
      Jonas Morwick
      Tarn Valley Water
  facts:
  - [u-58069, type, UpdateRequest]
  - [u-58069, about, profile-jonas-morwick]
  - [u-58069, asks, phone]
  - [u-58069, value, 07700 900859]
  id: s-33077
  at: 3195.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Recycling
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      Coffee cups do not go in the paper bin. I know they look as if they should.

      - Hugo
  id: s-56072
  at: 3212.0
- role: perturbation
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: Slides, and a problem
    body: |
      Hi there,

      I have sent the slides for "Life-cycle assessment" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June from noon onwards, and attendance is compulsory.

      Cheers
      Paloma
  facts:
  - - paloma-jessova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-77224, type, NewsItem]
  - - news-s-77224
    - text
    - Paloma Jessova is away on Tuesday 15 June from noon onwards.
  - [news-s-77224, session, 1]
  id: s-77224
  at: 3368.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Union Ballroom was promised to the vice-chancellor on Monday 14 June from 13:00 to 15:00. I am afraid you cannot have it then. Other times are unchanged.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - - union-ballroom
    - closed
    - ['2027-06-14T13:00/2027-06-14T15:00']
  - [news-s-32361, type, NewsItem]
  - - news-s-32361
    - text
    - Union Ballroom is closed on Monday 14 June from 13:00 to 15:00.
  - [news-s-32361, session, 1]
  id: s-32361
  at: 3576.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Attendee lists for sale
    body: Reach 84 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-40894
  at: 3701.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Wrong affiliation
    body: |
      Hi,

      My new employer is rather keen to be named. Please list me under "Orrin Research" on the website, in place of Tarn Valley Water.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Jonas
  facts:
  - [u-11684, type, UpdateRequest]
  - [u-11684, about, profile-jonas-pemetti]
  - [u-11684, asks, affiliation]
  - [u-11684, value, Orrin Research]
  id: s-39286
  at: 3899.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s-43677
  at: 3909.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Rania Ashani
    body: |
      Hello again,

      I am filling in a form that wants the office number of Rania Ashani. Blake always found these things for me on "Offices". Would you mind?

      Use the answer form with the reference Q-19938, or reply with this line filled in:
      <answer task="Q-19938">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-19938, type, Task]
  - [Q-19938, about, entry.offices.19]
  - [Q-19938, asks, value]
  - [Q-19938, page, offices]
  id: s-30731
  at: 3922.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing, please
    body: |
      Dear organisers,

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 210 words.

      Best,
      Imogen
  facts:
  - [b-49294, type, BriefingRequest]
  - - b-49294
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-49294, session, 1]
  id: s-18210
  at: 3948.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that Elm Studio has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-26070, type, NewsItem]
  - [news-s-26070, text, False alarm.]
  - [news-s-26070, session, 1]
  id: s-21725
  at: 4444.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      We are checking facts for the annual report. Please tell me the shelf mark of A History of Bridges, as given on the page "Library reserve shelf".

      Our tracker knows this as Q-36754. Either use the answer form or send back:
      <answer task="Q-36754">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-36754, type, Task]
  - [Q-36754, about, entry.library-reserve-shelf.1]
  - [Q-36754, asks, value]
  - [Q-36754, page, library-reserve-shelf]
  id: s-14386
  at: 4550.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Hello again,

      So far 45 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  id: s-89057
  at: 4708.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 92 centimetres at the weekend, their first win in a decade.
  id: s-54754
  at: 4792.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-76037
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Good morning,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      Thanks,
      Noor
  id: s-72187
  session: 2
  at: 118.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      Somebody got into Union Committee Room at the weekend and made off with the whiteboard. Please plan on the room not having one.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  - [news-s-34659, type, NewsItem]
  - [news-s-34659, text, Union Committee Room has lost its whiteboard.]
  - [news-s-34659, session, 2]
  id: s-34659
  session: 2
  at: 518.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      Before I send a letter out I would like to be sure of the account code of the Student Union. You will find it in "Cost centres".

      The reference is Q-92981. You can put it in the answer form, or mail me back this:
      <answer task="Q-92981">...</answer>

      - Hugo
  facts:
  - [Q-92981, type, Task]
  - [Q-92981, about, entry.cost-centres.11]
  - [Q-92981, asks, value]
  - [Q-92981, page, cost-centres]
  id: s-81077
  session: 2
  at: 696.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Tarn Valley Water" these days. thanks

      Idris
  facts:
  - [u-92769, type, UpdateRequest]
  - [u-92769, about, profile-idris-pemsen]
  - [u-92769, asks, affiliation]
  - [u-92769, value, Tarn Valley Water]
  id: s-85667
  session: 2
  at: 745.0
- role: noise
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Away next month
    body: |
      Good morning,

      Thank you for stepping in. It cannot be an easy week to start.

      I will be on fieldwork for the whole month after the conference, so any questions about "Satellite images for beginners" had best be asked on the day.

      Thanks,
      Viktor
  id: s-62772
  session: 2
  at: 811.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Numbers for Reflective pavements'
    body: |
      Hello again,

      Scrap the 122 that I gave you. With the duplicates taken out, "Reflective pavements" comes to 101.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > I have been going through the sign-up sheets. "Reflective pavements" is far more popular than we thought: plan for 122 people, not 70.
      >
      > In haste,
      > Priya
    in_reply_to: s-44623
  facts:
  - [reflective-pavements, audience, 101]
  - [news-s-44623, type, NewsItem]
  - [news-s-44623, text, '"Reflective pavements" now expects 101 people.']
  - [news-s-44623, session, 2]
  id: s-19511
  session: 2
  at: 1090.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sponsored swim
    body: |
      To whoever is covering for Blake:

      Thank you to all who sponsored me. I managed 63 lengths and can nearly lift my arms again.

      In haste,
      Walter
  id: s-99601
  session: 2
  at: 1196.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I have no login for the site. Under "Registration desk", could you take out what is there and put "Badges can be collected the evening before"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-76118, type, UpdateRequest]
  - [u-76118, about, notice-registration-desk]
  - [u-76118, asks, text]
  - [u-76118, value, Badges can be collected the evening before]
  id: s-31391
  session: 2
  at: 1208.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Justice and the thermometer: length'
    body: |
      Hello,

      60 minutes was never going to be enough for "Justice and the thermometer". The chairs have approved 90.

      Cheers
      Tomasz
  facts:
  - [justice-and-the-thermometer, minutes, 90]
  - [news-s-79234, type, NewsItem]
  - - news-s-79234
    - text
    - '"Justice and the thermometer" now lasts 90 minutes.'
  - [news-s-79234, session, 2]
  id: s-79234
  session: 2
  at: 1273.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the office number of Mateo Ellersen. Could you check "Offices" and let me know?

      Please quote Q-28802 on the answer form. A reply works too, in this shape:
      <answer task="Q-28802">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-28802, type, Task]
  - [Q-28802, about, entry.offices.11]
  - [Q-28802, asks, value]
  - [Q-28802, page, offices]
  id: s-10673
  session: 2
  at: 1348.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Daily registration report'
    body: |
      Hello again,

      Final number, I promise: 74 people at "Insurance and risk". My earlier 100 included the waiting list.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Insurance and risk", now at 100.
      >
      > In haste,
      > Priya
    in_reply_to: s-87149
  facts:
  - [insurance-and-risk, audience, 74]
  - [news-s-87149, type, NewsItem]
  - [news-s-87149, text, '"Insurance and risk" now expects 74 people.']
  - [news-s-87149, session, 2]
  id: s-58295
  session: 2
  at: 1592.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Good morning,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Alder Auditorium.

      Thanks,
      Noor
  id: s-69250
  session: 2
  at: 1685.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library Seminar Room unavailable
    body: |
      Good morning,

      The floor in Library Seminar Room has to be relaid, and the only time the fitters can come is on Wednesday 16 June from 15:00 to 17:00. The room is closed then, whatever the calendar says.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-16T15:00/2027-06-16T17:00']
  - [news-s-84961, type, NewsItem]
  - - news-s-84961
    - text
    - Library Seminar Room is closed on Wednesday 16 June from 15:00 to 17:00.
  - [news-s-84961, session, 2]
  id: s-84961
  session: 2
  at: 1895.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the office number of Oskar Tremont. What does "Offices" say?

      The reference is Q-21414. You can put it in the answer form, or mail me back this:
      <answer task="Q-21414">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [Q-21414, type, Task]
  - [Q-21414, about, entry.offices.15]
  - [Q-21414, asks, value]
  - [Q-21414, page, offices]
  id: s-59252
  session: 2
  at: 1980.0
- role: noise
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Flight changed, no problem
    body: |
      Good morning,

      My flight now lands an hour earlier, which makes no difference to "Modelling runoff". I thought you might like some good news.

      Amir

      Sent from my phone
  id: s-92712
  session: 2
  at: 2040.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Nadia Stanford
    body: |
      Hello again,

      I am filling in a form that wants the telephone extension of Nadia Stanford. Blake always found these things for me on "Staff directory". Would you mind?

      Use the answer form with the reference Q-56671, or reply with this line filled in:
      <answer task="Q-56671">...</answer>

      In haste,
      Priya
  facts:
  - [Q-56671, type, Task]
  - [Q-56671, about, entry.staff-directory.16]
  - [Q-56671, asks, value]
  - [Q-56671, page, staff-directory]
  id: s-23311
  session: 2
  at: 2187.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-58375
  session: 2
  at: 2202.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Small correction
    body: |
      Hi all,

      The site looks very smart. One thing: it gives my institution as Sable Bay University, and it should read "Tarn Valley Water".

      - Mateo
  facts:
  - [u-28495, type, UpdateRequest]
  - [u-28495, about, profile-mateo-ellerada]
  - [u-28495, asks, affiliation]
  - [u-28495, value, Tarn Valley Water]
  id: s-48763
  session: 2
  at: 2339.0
- role: perturbation
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Visa appointment
    body: |
      Hello,

      The consulate has at last given me an appointment, and of course it is on Thursday 17 June until noon. I will be out of town for it. Please reschedule "Retrofitting tower blocks" if it falls then.

      Thanks,
      Teodor
  facts:
  - - teodor-ravberg
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-25059, type, NewsItem]
  - - news-s-25059
    - text
    - Teodor Ravberg is away on Thursday 17 June until noon.
  - [news-s-25059, session, 2]
  id: s-25059
  session: 2
  at: 2384.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: 'Re: Hospitals in heatwaves'
    body: |
      Dear conference team,

      They have moved it! So I can be with you on Tuesday 15 June from noon onwards as first planned, but now I am tied up on Wednesday 16 June from noon onwards.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic

      Felix Holloova wrote:
      > Dear conference team,
      >
      > I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Tuesday 15 June from noon onwards, so I will be away then. I hope that can be worked around.
      >
      > Last year's coffee was excellent, if that counts as feedback.
      >
      > Many thanks,
      >
      > Felix Holloova
      > Valdorra Polytechnic
    in_reply_to: s-27250
  facts:
  - - felix-holloova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-27250, type, NewsItem]
  - - news-s-27250
    - text
    - Felix Holloova is away on Wednesday 16 June from noon onwards.
  - [news-s-27250, session, 2]
  id: s-65859
  session: 2
  at: 2554.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Plant sale
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      The botany students are selling seedlings on the lawn by Cedar Science Centre tomorrow. Bring your own bag.

      Thanks,
      Noor
  id: s-58548
  session: 2
  at: 2656.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 64 panels on Cedar Science Centre have paid for themselves a year early.
  id: s-76578
  session: 2
  at: 2657.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: For the website: Parking'
    body: |
      Hello again,

      That has been overtaken already. The website should now read "Parking is by permit only"

      Kind regards,
      Maeve Tanabe
      Publicity

      Earlier, Maeve Tanabe wrote:
      > Hello again,
      >
      > Please replace the text under "Parking" on the website with this: "Use car park F on Mill Lane"
      >
      > I still have Blake's stapler, in case anyone asks.
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s-79282
  facts:
  - [u-62821, type, UpdateRequest]
  - [u-62821, about, notice-parking]
  - [u-62821, asks, text]
  - [u-62821, value, Parking is by permit only]
  id: s-77599
  session: 2
  at: 2768.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: A clash, I'm afraid
    body: |
      Hi all,

      I have been called to sit on an appeal panel on Tuesday 15 June until noon, and it is not something I may refuse. Could you find another slot for "Cheap air sensors"?

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-55541, type, NewsItem]
  - - news-s-55541
    - text
    - Beatriz Thornford is away on Tuesday 15 June until noon.
  - [news-s-55541, session, 2]
  id: s-55541
  session: 2
  at: 3036.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: New phone number
    body: |
      Dear conference team,

      My mail to Blake came back with a note to write to this address.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900665 to "07700 900112".

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - [u-41144, type, UpdateRequest]
  - [u-41144, about, profile-jonas-treada]
  - [u-41144, asks, phone]
  - [u-41144, value, 07700 900112]
  id: s-87670
  session: 2
  at: 3079.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Alder 103
    body: |
      Good morning,

      The room list says that Alder 103 comes with a whiteboard. It no longer does, as another department has taken it back.

      Thanks,
      Noor
  facts:
  - - alder-103
    - equipment
    - [projector]
  - [news-s-15709, type, NewsItem]
  - [news-s-15709, text, Alder 103 has lost its whiteboard.]
  - [news-s-15709, session, 2]
  id: s-15709
  session: 2
  at: 3141.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 31% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-57862
  session: 2
  at: 3179.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the office number of Chidi Ellerescu? I think it's listed on "Offices" but the site won't load on my phone

      Our tracker knows this as Q-83889. Either use the answer form or send back:
      <answer task="Q-83889">...</answer>

      Priya
  facts:
  - [Q-83889, type, Task]
  - [Q-83889, about, entry.offices.3]
  - [Q-83889, asks, value]
  - [Q-83889, page, offices]
  id: s-54274
  session: 2
  at: 3182.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      We have added a respondent to "Cheap air sensors", so it will now last 120 minutes.

      Cheers
      Tomasz
  facts:
  - [cheap-air-sensors, minutes, 120]
  - [news-s-27659, type, NewsItem]
  - [news-s-27659, text, '"Cheap air sensors" now lasts 120 minutes.']
  - [news-s-27659, session, 2]
  id: s-27659
  session: 2
  at: 3477.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      Nothing to do with the conference, sorry. I need the telephone extension of Emeka Morova, which should be under "Staff directory".

      Please quote Q-76381 on the answer form. A reply works too, in this shape:
      <answer task="Q-76381">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  facts:
  - [Q-76381, type, Task]
  - [Q-76381, about, entry.staff-directory.9]
  - [Q-76381, asks, value]
  - [Q-76381, page, staff-directory]
  id: s-67847
  session: 2
  at: 3600.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Cedar 210 repainting
    body: |
      Good morning,

      For your information, Cedar 210 will be closed for repainting for a week in November. This does not touch any summer bookings.

      Thanks,
      Noor
  facts:
  - [news-s-74938, type, NewsItem]
  - [news-s-74938, text, Cedar 210 repainting.]
  - [news-s-74938, session, 2]
  id: s-61945
  session: 2
  at: 3650.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: A change to my listing
    body: |
      To whoever is covering for Blake:

      I will be using a different phone while I travel, so the website should show "07700 900379" and not 07700 900753.

      In haste,
      Farah
  facts:
  - [u-36696, type, UpdateRequest]
  - [u-36696, about, profile-farah-quilletti]
  - [u-36696, asks, phone]
  - [u-36696, value, 07700 900379]
  id: s-78915
  session: 2
  at: 3919.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on Alder 101 has been changed. The porters have the new key and will open up as usual.

      Thanks,
      Noor
  facts:
  - [news-s-73517, type, NewsItem]
  - [news-s-73517, text, Keys.]
  - [news-s-73517, session, 2]
  id: s-92821
  session: 2
  at: 3994.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 190 words.

      Best,
      Imogen
  facts:
  - [b-23568, type, BriefingRequest]
  - - b-23568
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-23568, session, 2]
  id: s-96585
  session: 2
  at: 4101.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I am locked out of the intranet. Could you look up the office number of Ines Kestrani for me? It is on the page "Offices".

      The reference is Q-60328. You can put it in the answer form, or mail me back this:
      <answer task="Q-60328">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-60328, type, Task]
  - [Q-60328, about, entry.offices.6]
  - [Q-60328, asks, value]
  - [Q-60328, page, offices]
  id: s-12230
  session: 2
  at: 4200.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-17074
  session: 2
  at: 4704.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 54 leaders in your field. Trophies are available to buy.
  id: s-63102
  session: 2
  at: 5079.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-24460
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Reading group
    body: |
      Good morning,

      We have given up on the long Russian one and are doing short stories next term.

      Thanks,
      Noor
  id: s-73289
  session: 3
  at: 74.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Seating in Library Gallery
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Several rows in Library Gallery have been taken out for repair and will not be back in time. That leaves 179 seats.

      Thanks,
      Noor
  facts:
  - [library-gallery, seats, 179]
  - [news-s-52268, type, NewsItem]
  - [news-s-52268, text, Library Gallery now seats only 179.]
  - [news-s-52268, session, 3]
  id: s-52268
  session: 3
  at: 589.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Number on the website
    body: |
      Dear conference team,

      I heard that Blake is away, and I hope this reaches the right person.

      The site gives 07700 900279 for me, which rings in an empty office. The right number is "07700 900852".

      Best,
      Mateo
  facts:
  - [u-84295, type, UpdateRequest]
  - [u-84295, about, profile-mateo-sallescu]
  - [u-84295, asks, phone]
  - [u-84295, value, 07700 900852]
  id: s-84106
  session: 3
  at: 1223.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Alder Atrium
    body: |
      Good morning,

      We have a drip coming through the ceiling of Alder Atrium. The roofers will have scaffolding in there on Monday 14 June from 14:00 to 16:00, so please keep out for that time.

      Thanks,
      Noor
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-14T14:00/2027-06-14T16:00']
  - [news-s-83656, type, NewsItem]
  - - news-s-83656
    - text
    - Alder Atrium is closed on Monday 14 June from 14:00 to 16:00.
  - [news-s-83656, session, 3]
  id: s-83656
  session: 3
  at: 1474.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Hello again,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-72179
  session: 3
  at: 1497.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the telephone extension of Hana Bellova. You will find it in "Staff directory".

      Our tracker knows this as Q-35650. Either use the answer form or send back:
      <answer task="Q-35650">...</answer>

      In haste,
      Priya
  facts:
  - [Q-35650, type, Task]
  - [Q-35650, about, entry.staff-directory.11]
  - [Q-35650, asks, value]
  - [Q-35650, page, staff-directory]
  id: s-74749
  session: 3
  at: 1613.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Wetlands downtown is filling up
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Word has got round, it seems. The head count for "Wetlands downtown" stands at 131 as of this morning.

      In haste,
      Priya
  facts:
  - [wetlands-downtown, audience, 131]
  - [news-s-20458, type, NewsItem]
  - [news-s-20458, text, '"Wetlands downtown" now expects 131 people.']
  - [news-s-20458, session, 3]
  id: s-20458
  session: 3
  at: 2499.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      We are checking facts for the annual report. Please tell me the account code of the Geography Department, as given on the page "Cost centres".

      Use the answer form with the reference Q-46285, or reply with this line filled in:
      <answer task="Q-46285">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-46285, type, Task]
  - [Q-46285, about, entry.cost-centres.4]
  - [Q-46285, asks, value]
  - [Q-46285, page, cost-centres]
  id: s-28846
  session: 3
  at: 2610.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Orrin Research" these days. thanks

      Farah
  facts:
  - [u-49464, type, UpdateRequest]
  - [u-49464, about, profile-farah-velmont]
  - [u-49464, asks, affiliation]
  - [u-49464, value, Orrin Research]
  id: s-70036
  session: 3
  at: 2750.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Hello again,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      In haste,
      Priya
  id: s-62384
  session: 3
  at: 2956.0
- role: perturbation
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: Teaching cover fell through
    body: |
      Hi there,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June from noon onwards. That rules me out for "Schoolyards as refuges" at that time.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water
  facts:
  - - talia-lindwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-80895, type, NewsItem]
  - - news-s-80895
    - text
    - Talia Lindwick is away on Tuesday 15 June from noon onwards.
  - [news-s-80895, session, 3]
  id: s-80895
  session: 3
  at: 3018.0
- role: noise
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: Thank you
    body: |
      Hi there,

      No need to answer this. I only wanted to say that I am looking forward to "Rooftop solar", and that you are doing a fine job.

      All the best,

      Idris Holloberg | Brinewick Council
  id: s-13528
  session: 3
  at: 3294.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s-85525
  session: 3
  at: 3441.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the office number of Quentin Normont, as given on the page "Offices".

      Please quote Q-91090 on the answer form. A reply works too, in this shape:
      <answer task="Q-91090">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Walter
  facts:
  - [Q-91090, type, Task]
  - [Q-91090, about, entry.offices.17]
  - [Q-91090, asks, value]
  - [Q-91090, page, offices]
  id: s-90686
  session: 3
  at: 3578.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 110 words is the limit.

      I will be slow with mail this afternoon, as we have the auditors in.

      Best,
      Imogen
  facts:
  - [b-71960, type, BriefingRequest]
  - - b-71960
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-71960, session, 3]
  id: s-97954
  session: 3
  at: 3949.0
- role: noise
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Slides for Cycling networks
    body: |
      Hello,

      Just to say that the slides for "Cycling networks" are done. I will bring them on a stick as well.

      Anneke

      Sent from my phone
  id: s-35892
  session: 3
  at: 4985.0
