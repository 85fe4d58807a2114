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
  assistant: Session 1 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-27374
  at: 0.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Fire in Alder Hall: please read'
    body: |
      To whoever is covering for Blake:

      Nobody was hurt, but an electrical fire on Sunday has left smoke damage on every floor of Alder Hall. The insurers have been round and the building stays shut until August.

      I see from our calendar that you hold Alder Auditorium, Alder Atrium, Alder Refectory, Alder 101, Alder 102 and Alder 103 for Monday 14 June to Thursday 17 June. None of that can go ahead. I wish I could offer you a like-for-like swap, but you will have to piece it together from the rest of the campus.

      In haste,
      Walter
  facts:
  - - alder-hall
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s-39255, type, NewsItem]
  - [news-s-39255, text, Alder Hall is closed for the whole conference.]
  - [news-s-39255, session, 1]
  id: s-39255
  at: 5.0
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
  - [news-s-36850, type, NewsItem]
  - [news-s-36850, text, False alarm.]
  - [news-s-36850, session, 1]
  id: s-44580
  at: 66.0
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
  id: s-27539
  at: 300.0
- role: noise
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Last year's numbers
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      For the record, last year's session on the same topic as "Reading climate projections" drew 58 people. This year's estimate stands.

      I gather the weather will be kind, for once.

      Yours sincerely,
      Viktor Pemford
      Kessock College
  id: s-15083
  at: 369.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Leila Holloani
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      I am filling in a form that wants the office number of Leila Holloani. Blake always found these things for me on "Offices". Would you mind?

      Our tracker knows this as Q-27741. Either use the answer form or send back:
      <answer task="Q-27741">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  facts:
  - [Q-27741, type, Task]
  - [Q-27741, about, entry.offices.9]
  - [Q-27741, asks, value]
  - [Q-27741, page, offices]
  id: s-88086
  at: 402.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      I have tested all your rooms. Everything is in order, apart from the whiteboard in Union Committee Room, which has been sent away and will be gone for a month.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  id: s-97872
  at: 473.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the shelf mark of Elementary Surveying should be. The page "Library reserve shelf" ought to have it.

      Use the answer form with the reference Q-43125, or reply with this line filled in:
      <answer task="Q-43125">...</answer>

      In haste,
      Priya
  facts:
  - [Q-43125, type, Task]
  - [Q-43125, about, entry.library-reserve-shelf.4]
  - [Q-43125, asks, value]
  - [Q-43125, page, library-reserve-shelf]
  id: s-93603
  at: 549.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Dear conference team,

      This just came from our travel office. It does not look good for "Mayors in conversation", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Monday 14 June from noon onwards.

      By the way, the directions from the station are admirably clear.

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - - jonas-treada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-66907, type, NewsItem]
  - - news-s-66907
    - text
    - Jonas Treada is away on Monday 14 June from noon onwards.
  - [news-s-66907, session, 1]
  id: s-66907
  at: 620.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Could you update my details?
    body: |
      Hello,

      A stranger has been getting my calls. Would you put "07700 900313" as my phone number on the speakers' page?

      Thanks,
      Teodor
  facts:
  - [u-64423, type, UpdateRequest]
  - [u-64423, about, profile-teodor-ravberg]
  - [u-64423, asks, phone]
  - [u-64423, value, 07700 900313]
  id: s-45599
  at: 646.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s-38674
  at: 665.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the annual report
    body: |
      Good morning,

      We are checking facts for the annual report. Please tell me the shelf mark of The Careful Treasurer, as given on the page "Library reserve shelf".

      The reference is Q-45135. You can put it in the answer form, or mail me back this:
      <answer task="Q-45135">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [Q-45135, type, Task]
  - [Q-45135, about, entry.library-reserve-shelf.8]
  - [Q-45135, asks, value]
  - [Q-45135, page, library-reserve-shelf]
  id: s-10656
  at: 707.0
- role: perturbation
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: 'Re: Fwd: your revised itinerary'
    body: |
      Dear conference team,

      A correction to my last mail: for "on Monday 14 June from noon onwards" read "on Thursday 17 June from noon onwards". The first is fine, the second is not.

      Kind regards,
      Jonas Treada
      Marisol Institute

      Earlier, Jonas Treada wrote:
      > Dear conference team,
      >
      > This just came from our travel office. It does not look good for "Mayors in conversation", does it?
      >
      > ---------- Forwarded message ----------
      > Your train has been cancelled and we have rebooked you. You will now be in transit on Monday 14 June from noon onwards.
      >
      > By the way, the directions from the station are admirably clear.
      >
      > Kind regards,
      > Jonas Treada
      > Marisol Institute
    in_reply_to: s-66907
  facts:
  - - jonas-treada
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s-66907, type, NewsItem]
  - - news-s-66907
    - text
    - Jonas Treada is away on Thursday 17 June from noon onwards.
  - [news-s-66907, session, 1]
  id: s-89781
  at: 724.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Satellite images for beginners: length'
    body: |
      Hello,

      90 minutes was never going to be enough for "Satellite images for beginners". The chairs have approved 120.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [satellite-images-for-beginners, minutes, 120]
  - [news-s-13960, type, NewsItem]
  - - news-s-13960
    - text
    - '"Satellite images for beginners" now lasts 120 minutes.'
  - [news-s-13960, session, 1]
  id: s-13960
  at: 847.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Plant sale
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      The botany students are selling seedlings on the lawn by Birch Union tomorrow. Bring your own bag.

      In haste,
      Priya
  id: s-52925
  at: 894.0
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
  - [u-64735, type, UpdateRequest]
  - [u-64735, about, notice-hotel]
  - [u-64735, asks, text]
  - [u-64735, value, Quote WEX27 for the conference rate]
  id: s-17240
  at: 908.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: 'Fwd: summons'
    body: |
      Dear organisers,

      See below. I tried to get out of it and failed, so I am away then and "Engineers meet ecologists" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Wednesday 16 June from noon onwards. Please bring this notice.

      In haste,
      Ruben
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-75791, type, NewsItem]
  - - news-s-75791
    - text
    - Ruben Brackova is away on Wednesday 16 June from noon onwards.
  - [news-s-75791, session, 1]
  id: s-75791
  at: 911.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the account code of the Music Department, and I am told that it is on "Cost centres".

      Please quote Q-82364 on the answer form. A reply works too, in this shape:
      <answer task="Q-82364">...</answer>

      In haste,
      Priya
  facts:
  - [Q-82364, type, Task]
  - [Q-82364, about, entry.cost-centres.6]
  - [Q-82364, asks, value]
  - [Q-82364, page, cost-centres]
  id: s-96093
  at: 1023.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Attendee lists for sale
    body: Reach 30 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-27014
  at: 1058.0
- role: perturbation
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Change of travel plans
    body: |
      Hello again,

      Thank you for stepping in. It cannot be an easy week to start.

      The airline has moved my flight, and the upshot is that I cannot be there on Tuesday 15 June from noon onwards. I believe that is when "Green roofs" is down to happen. Any other time that we agreed is still fine.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute
  facts:
  - - saoirse-norescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-54588, type, NewsItem]
  - - news-s-54588
    - text
    - Saoirse Norescu is away on Tuesday 15 June from noon onwards.
  - [news-s-54588, session, 1]
  id: s-54588
  at: 1060.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Wrong affiliation
    body: |
      Hi there,

      My new employer is rather keen to be named. Please list me under "University of Lowmarket" on the website, in place of Brinewick Council.

      Kavya

      Sent from my phone
  facts:
  - [u-59193, type, UpdateRequest]
  - [u-59193, about, profile-kavya-jesswick]
  - [u-59193, asks, affiliation]
  - [u-59193, value, University of Lowmarket]
  id: s-78189
  at: 1076.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Freight by tram", where we guessed 65 and should expect 112.

      In haste,
      Priya
  facts:
  - [freight-by-tram, audience, 112]
  - [news-s-48294, type, NewsItem]
  - [news-s-48294, text, '"Freight by tram" now expects 112 people.']
  - [news-s-48294, session, 1]
  id: s-48294
  at: 1130.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Contact details
    body: |
      Hi,

      Thank you for stepping in. It cannot be an easy week to start.

      Please do not publish 07700 900882, which is my home. "07700 900924" is the one for the website.

      - Dmitri
  facts:
  - [u-97068, type, UpdateRequest]
  - [u-97068, about, profile-dmitri-treani]
  - [u-97068, asks, phone]
  - [u-97068, value, 07700 900924]
  id: s-10262
  at: 1134.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the account code of the Botany Department. Could you check "Cost centres" and let me know?

      Please quote Q-57014 on the answer form. A reply works too, in this shape:
      <answer task="Q-57014">...</answer>

      - Hugo
  facts:
  - [Q-57014, type, Task]
  - [Q-57014, about, entry.cost-centres.1]
  - [Q-57014, asks, value]
  - [Q-57014, page, cost-centres]
  id: s-97381
  at: 1214.0
- role: perturbation
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Regrets
    body: |
      Hi all,

      It is with some embarrassment that I must ask you not to count on me on Tuesday 15 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Is density the answer?" at another hour.

      - Mateo
  facts:
  - - mateo-ellerada
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-66915, type, NewsItem]
  - - news-s-66915
    - text
    - Mateo Ellerada is away on Tuesday 15 June from noon onwards.
  - [news-s-66915, session, 1]
  id: s-66915
  at: 1237.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: My entry on the website
    body: |
      Hello,

      I changed jobs in May, and the conference site still has me at City of Eastholm. Could you change my affiliation to "Port Selwyn Institute"?

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Talia
  facts:
  - [u-15893, type, UpdateRequest]
  - [u-15893, about, profile-talia-thornberg]
  - [u-15893, asks, affiliation]
  - [u-15893, value, Port Selwyn Institute]
  id: s-53796
  at: 1324.0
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
        Elm Sports Hall,Saturday 12 June,10:00,12:00,Floor polishing
        Cedar Lecture Theatre,Tuesday 15 June,10:00,12:00,Rewiring
        Cedar Lecture Theatre,Tuesday 22 June,10:00,12:00,Alarm test
        Union Committee Room,Sunday 27 June,10:00,12:00,New blinds
        Alder Atrium,Tuesday 6 July,10:00,12:00,Painting
        Cedar 220,Friday 9 July,10:00,12:00,Window cleaning
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-15T10:00/2027-06-15T12:00']
  id: s-25822
  at: 1369.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Reading group
    body: |
      To whoever is covering for Blake:

      We have given up on the long Russian one and are doing short stories next term.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Walter
  id: s-48584
  at: 1370.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Two of us have different figures for the office number of Quentin Bellada. Whatever "Offices" has is right, so could you tell me?

      The reference is Q-33893. You can put it in the answer form, or mail me back this:
      <answer task="Q-33893">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-33893, type, Task]
  - [Q-33893, about, entry.offices.16]
  - [Q-33893, asks, value]
  - [Q-33893, page, offices]
  id: s-95131
  at: 1410.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Drought and reservoirs", which brings it to 116. Will they fit?

      In haste,
      Priya
  facts:
  - [drought-and-reservoirs, audience, 116]
  id: s-46606
  at: 1473.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: New logo
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      The university has a new logo, after 61 drafts. It is the old one, but rounder.

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  id: s-57935
  at: 1507.0
- role: perturbation
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Equipment
    body: |
      Hello again,

      I should have put this on the form: I cannot do "Wildfire smoke indoors" without a whiteboard. I hope it is not too late.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute
  facts:
  - - wildfire-smoke-indoors
    - needs
    - [projector, whiteboard]
  id: s-74504
  at: 1576.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      I am locked out of the intranet. Could you look up the office number of Anneke Farnberg for me? It is on the page "Offices".

      Our tracker knows this as Q-11468. Either use the answer form or send back:
      <answer task="Q-11468">...</answer>

      Do remember to take a lunch break.

      - Hugo
  facts:
  - [Q-11468, type, Task]
  - [Q-11468, about, entry.offices.1]
  - [Q-11468, asks, value]
  - [Q-11468, page, offices]
  id: s-78358
  at: 1614.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: Number on the website
    body: |
      Hi all,

      The site gives 07700 900214 for me, which rings in an empty office. The right number is "07700 900999".

      Farah

      Sent from my phone
  facts:
  - [u-23608, type, UpdateRequest]
  - [u-23608, about, profile-farah-velmont]
  - [u-23608, asks, phone]
  - [u-23608, value, 07700 900999]
  id: s-77518
  at: 1624.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: New phone number
    body: |
      Dear conference team,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900713 to "07700 900862".

      Best,
      Nadia
  facts:
  - [u-22810, type, UpdateRequest]
  - [u-22810, about, profile-nadia-marrada]
  - [u-22810, asks, phone]
  - [u-22810, value, 07700 900862]
  id: s-29669
  at: 1714.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Yoga is moving
    body: |
      Good morning,

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  id: s-12065
  at: 1738.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Engineers meet ecologists
    body: |
      Hello,

      The committee has agreed to give "Engineers meet ecologists" 90 minutes in place of 60. Please make room for it.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [engineers-meet-ecologists, minutes, 90]
  id: s-23846
  at: 1754.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Help with a detail
    body: |
      Good morning,

      Before I send a letter out I would like to be sure of the shelf mark of Principles of Drainage. You will find it in "Library reserve shelf".

      Use the answer form with the reference Q-84769, or reply with this line filled in:
      <answer task="Q-84769">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-84769, type, Task]
  - [Q-84769, about, entry.library-reserve-shelf.7]
  - [Q-84769, asks, value]
  - [Q-84769, page, library-reserve-shelf]
  id: s-89132
  at: 1769.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Cedar 210 has lost some rows to a wheelchair ramp and seats 52, not 60. Our list shows the new
      figure.
  shows:
  - [cedar-210, seats, 52]
  id: s-87211
  at: 1844.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: A change to my listing
    body: |
      Hi all,

      My mail to Blake came back with a note to write to this address.

      I will be using a different phone while I travel, so the website should show "07700 900899" and not 07700 900374.

      All the best,

      Ada Garmont | Kessock College
  facts:
  - [u-88970, type, UpdateRequest]
  - [u-88970, about, profile-ada-garmont]
  - [u-88970, asks, phone]
  - [u-88970, value, 07700 900899]
  id: s-31336
  at: 1882.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 132 are now registered for "Rooftop solar" (was 75). don't want them sitting on the floor

      Priya
  facts:
  - [rooftop-solar, audience, 132]
  id: s-51066
  at: 1920.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the account code of the Law School from "Cost centres"? need it when I get in

      Our tracker knows this as Q-54500. Either use the answer form or send back:
      <answer task="Q-54500">...</answer>

      Tomasz
  facts:
  - [Q-54500, type, Task]
  - [Q-54500, about, entry.cost-centres.5]
  - [Q-54500, asks, value]
  - [Q-54500, page, cost-centres]
  id: s-67624
  at: 1994.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 33% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-13241
  at: 2029.0
- role: perturbation
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: A clash, I'm afraid
    body: |
      Dear conference team,

      I have been called to sit on an appeal panel on Monday 14 June until noon, and it is not something I may refuse. Could you find another slot for "Opening session"?

      Thanks,
      Uma
  facts:
  - - uma-velwick
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-98565, type, NewsItem]
  - - news-s-98565
    - text
    - Uma Velwick is away on Monday 14 June until noon.
  - [news-s-98565, session, 1]
  id: s-98565
  at: 2058.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Nadia Stanford? I think it's listed on "Staff directory" but the site won't load on my phone

      Please quote Q-95242 on the answer form. A reply works too, in this shape:
      <answer task="Q-95242">...</answer>

      Tomasz
  facts:
  - [Q-95242, type, Task]
  - [Q-95242, about, entry.staff-directory.16]
  - [Q-95242, asks, value]
  - [Q-95242, page, staff-directory]
  id: s-40047
  at: 2069.0
- role: request
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900973"

      Uma
  facts:
  - [u-96478, type, UpdateRequest]
  - [u-96478, about, profile-uma-velwick]
  - [u-96478, asks, phone]
  - [u-96478, value, 07700 900973]
  id: s-68629
  at: 2089.0
- role: perturbation
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: 'Re: Change of travel plans'
    body: |
      Hello again,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Tuesday 15 June from noon onwards after all. The time I cannot do is on Thursday 17 June until noon.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute

      Saoirse Norescu wrote:
      > Hello again,
      >
      > Thank you for stepping in. It cannot be an easy week to start.
      >
      > The airline has moved my flight, and the upshot is that I cannot be there on Tuesday 15 June from noon onwards. I believe that is when "Green roofs" is down to happen. Any other time that we agreed is still fine.
      >
      > Kind regards,
      > Saoirse Norescu
      > Port Selwyn Institute
    in_reply_to: s-54588
  facts:
  - - saoirse-norescu
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-54588, type, NewsItem]
  - - news-s-54588
    - text
    - Saoirse Norescu is away on Thursday 17 June until noon.
  - [news-s-54588, session, 1]
  id: s-87339
  at: 2182.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Drought and reservoirs" will have to move

      Mirela
  facts:
  - - mirela-ravada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-39752
  at: 2237.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Password expiry
    body: |
      Dear organisers,

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      - Hugo
  id: s-67160
  at: 2290.0
- role: perturbation
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: Room set-up
    body: |
      To Blake's stand-in:

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Justice and the thermometer" is a video link.

      Kind regards,
      Saoirse Jessescu
      Northmere University
  facts:
  - - justice-and-the-thermometer
    - needs
    - [projector, stage-crew, video-link]
  id: s-89483
  at: 2329.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Valdorra Polytechnic" these days. thanks

      Kenji
  facts:
  - [u-47217, type, UpdateRequest]
  - [u-47217, about, profile-kenji-moretti]
  - [u-47217, asks, affiliation]
  - [u-47217, value, Valdorra Polytechnic]
  id: s-37472
  at: 2407.0
- role: noise
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Thank you
    body: |
      Hi there,

      I know you have only just taken all this over, so I will try to be brief.

      No need to answer this. I only wanted to say that I am looking forward to "Coastal defences", and that you are doing a fine job.

      In haste,
      Idris
  id: s-95429
  at: 2407.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      My notes and my memory disagree about the account code of the Post Room. What does "Cost centres" say?

      The reference is Q-59565. You can put it in the answer form, or mail me back this:
      <answer task="Q-59565">...</answer>

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [Q-59565, type, Task]
  - [Q-59565, about, entry.cost-centres.8]
  - [Q-59565, asks, value]
  - [Q-59565, page, cost-centres]
  id: s-77706
  at: 2415.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      Nothing to do with the conference, sorry. I need the office number of Yusuf Brackescu, which should be under "Offices".

      Use the answer form with the reference Q-85170, or reply with this line filled in:
      <answer task="Q-85170">...</answer>

      Do remember to take a lunch break.

      In haste,
      Walter
  facts:
  - [Q-85170, type, Task]
  - [Q-85170, about, entry.offices.23]
  - [Q-85170, asks, value]
  - [Q-85170, page, offices]
  id: s-69456
  at: 2442.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Slides, and a problem
    body: |
      Hi there,

      I have sent the slides for "Freight by tram" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Thursday 17 June from noon onwards, and attendance is compulsory.

      - Kenji
  facts:
  - - kenji-treford
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-44416
  at: 2448.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Speakers' page
    body: |
      Hi all,

      I am on secondment this year and have to appear as "University of Lowmarket" in anything public. Could you edit my profile?

      By the way, the directions from the station are admirably clear.

      Many thanks,

      Anneke Fitzberg
      University of Lowmarket
  facts:
  - [u-77987, type, UpdateRequest]
  - [u-77987, about, profile-anneke-fitzberg]
  - [u-77987, asks, affiliation]
  - [u-77987, value, University of Lowmarket]
  id: s-69245
  at: 2521.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: We have been renamed
    body: |
      Hi,

      After a merger there is no such place as Tarn Valley Water any more, at least for me. The speakers' page should say "University of Lowmarket".

      Thanks,
      Jonas
  facts:
  - [u-35175, type, UpdateRequest]
  - [u-35175, about, profile-jonas-pemetti]
  - [u-35175, asks, affiliation]
  - [u-35175, value, University of Lowmarket]
  id: s-13886
  at: 2644.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 92 people have now ticked "Schoolyards as refuges". The plan still says 50.

      In haste,
      Priya
  facts:
  - [schoolyards-as-refuges, audience, 92]
  id: s-70336
  at: 2658.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Union Ballroom'
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The fire officer came round today and did not like the exits in Union Ballroom. From now on it may hold no more than 331 people, down from 380.

      Thanks,
      Noor
  facts:
  - [union-ballroom, seats, 331]
  id: s-75889
  at: 2667.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      My notes and my memory disagree about the telephone extension of Emeka Morova. What does "Staff directory" say?

      Please quote Q-41079 on the answer form. A reply works too, in this shape:
      <answer task="Q-41079">...</answer>

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [Q-41079, type, Task]
  - [Q-41079, about, entry.staff-directory.9]
  - [Q-41079, asks, value]
  - [Q-41079, page, staff-directory]
  id: s-85294
  at: 2692.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      - Hugo
  id: s-90776
  at: 2760.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Night-time ventilation". With them, the audience there goes from 65 to 113.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [night-time-ventilation, audience, 113]
  id: s-96359
  at: 2865.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Viktor Sallani from "Staff directory"? need it when I get in

      Our tracker knows this as Q-64453. Either use the answer form or send back:
      <answer task="Q-64453">...</answer>

      Tomasz
  facts:
  - [Q-64453, type, Task]
  - [Q-64453, about, entry.staff-directory.23]
  - [Q-64453, asks, value]
  - [Q-64453, page, staff-directory]
  id: s-54247
  at: 2880.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Elm Studio back
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      The examinations office has first call on Elm Studio and has just claimed it on Wednesday 16 June from 13:00 to 15:00. Any booking of yours for that time is overridden.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - - elm-studio
    - closed
    - ['2027-06-16T13:00/2027-06-16T15:00']
  id: s-23293
  at: 2951.0
- role: request
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: New phone number
    body: |
      Dear conference team,

      A colleague tells me that you are the one to write to now.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900237 to "07700 900841".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      - Idris
  facts:
  - [u-36912, type, UpdateRequest]
  - [u-36912, about, profile-idris-hollosen]
  - [u-36912, asks, phone]
  - [u-36912, value, 07700 900841]
  id: s-77321
  at: 2991.0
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
  - [news-s-74128, type, NewsItem]
  - [news-s-74128, text, New carpet.]
  - [news-s-74128, session, 1]
  id: s-76676
  at: 3019.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900524"

      Mateo
  facts:
  - [u-93175, type, UpdateRequest]
  - [u-93175, about, profile-mateo-sallescu]
  - [u-93175, asks, phone]
  - [u-93175, value, 07700 900524]
  id: s-36078
  at: 3025.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s-46871
  at: 3075.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      We have accepted a late contribution to "Mapping heat islands". That takes the session to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [mapping-heat-islands, minutes, 120]
  id: s-82195
  at: 3096.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Nothing to do with the conference, sorry. I need the account code of the Careers Service, which should be under "Cost centres".

      Use the answer form with the reference Q-40674, or reply with this line filled in:
      <answer task="Q-40674">...</answer>

      In haste,
      Priya
  facts:
  - [Q-40674, type, Task]
  - [Q-40674, about, entry.cost-centres.2]
  - [Q-40674, asks, value]
  - [Q-40674, page, cost-centres]
  id: s-69949
  at: 3154.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Cycling networks", now at 112.

      In haste,
      Priya
  facts:
  - [cycling-networks, audience, 112]
  id: s-29825
  at: 3171.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the telephone extension of Rania Jessmont, as given on the page "Staff directory".

      The reference is Q-18244. You can put it in the answer form, or mail me back this:
      <answer task="Q-18244">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-18244, type, Task]
  - [Q-18244, about, entry.staff-directory.21]
  - [Q-18244, asks, value]
  - [Q-18244, page, staff-directory]
  id: s-82919
  at: 3241.0
- role: perturbation
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: 'Re: A clash, I''m afraid'
    body: |
      Dear conference team,

      They have moved it! So I can be with you on Monday 14 June until noon as first planned, but now I am tied up on Thursday 17 June until noon.

      Thanks,
      Uma

      Earlier, Uma Velwick wrote:
      > Dear conference team,
      >
      > I have been called to sit on an appeal panel on Monday 14 June until noon, and it is not something I may refuse. Could you find another slot for "Opening session"?
      >
      > Thanks,
      > Uma
    in_reply_to: s-98565
  facts:
  - - uma-velwick
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-98565, type, NewsItem]
  - - news-s-98565
    - text
    - Uma Velwick is away on Thursday 17 June until noon.
  - [news-s-98565, session, 1]
  id: s-99934
  at: 3307.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Grow your audience
    body: Get 72 hundred new followers for your event overnight. Real people, mostly.
  id: s-28733
  at: 3337.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Small correction
    body: |
      To whoever is covering for Blake:

      The site looks very smart. One thing: it gives my institution as Kessock College, and it should read "Northmere University".

      The programme looks very good this year.

      Yours sincerely,
      Viktor Pemford
      Northmere University
  facts:
  - [u-25747, type, UpdateRequest]
  - [u-25747, about, profile-viktor-pemford]
  - [u-25747, asks, affiliation]
  - [u-25747, value, Northmere University]
  id: s-89160
  at: 3352.0
- role: perturbation
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Arrival and so on
    body: |
      Dear conference team,

      I get in the night before and will find my own way from the station. No dietary needs. For "Opening session" I will need a whiteboard, which I had not expected when I first wrote.

      Unrelated, but the map you sent round was a great help last time.

      Thanks,
      Uma
  facts:
  - - opening-session
    - needs
    - [projector, sound-system, stage-crew, whiteboard]
  id: s-31625
  at: 3444.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Quick question about the hotel
    body: |
      Hi all,

      I know you have only just taken all this over, so I will try to be brief.

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June until noon, as our funder is visiting. Please keep "Cheap air sensors" clear of that.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: s-83267
  at: 3522.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: My entry on the website
    body: |
      Good morning,

      I changed jobs in May, and the conference site still has me at City of Eastholm. Could you change my affiliation to "Kessock College"?

      Thanks,
      Viktor
  facts:
  - [u-55256, type, UpdateRequest]
  - [u-55256, about, profile-viktor-wickberg]
  - [u-55256, asks, affiliation]
  - [u-55256, value, Kessock College]
  id: s-77732
  at: 3531.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the telephone extension of Emeka Ashescu, and I am told that it is on "Staff directory".

      Use the answer form with the reference Q-71539, or reply with this line filled in:
      <answer task="Q-71539">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-71539, type, Task]
  - [Q-71539, about, entry.staff-directory.7]
  - [Q-71539, asks, value]
  - [Q-71539, page, staff-directory]
  id: s-99856
  at: 3584.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      "Counting urban carbon" is to be interpreted for the visiting delegation, which slows everything down. Please allow 90 minutes for it, not 60.

      Cheers
      Tomasz
  facts:
  - [counting-urban-carbon, minutes, 90]
  id: s-27723
  at: 3617.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: A change to my listing
    body: |
      Good morning,

      I will be using a different phone while I travel, so the website should show "07700 900921" and not 07700 900324.

      My co-author sends greetings, and is sorry to be missing it.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - [u-80679, type, UpdateRequest]
  - [u-80679, about, profile-ruben-marrwick]
  - [u-80679, asks, phone]
  - [u-80679, value, 07700 900921]
  id: s-57207
  at: 3632.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Our spreadsheet has a blank where the shelf mark of Minutes Made Easy should be. The page "Library reserve shelf" ought to have it.

      Our tracker knows this as Q-70176. Either use the answer form or send back:
      <answer task="Q-70176">...</answer>

      In haste,
      Priya
  facts:
  - [Q-70176, type, Task]
  - [Q-70176, about, entry.library-reserve-shelf.6]
  - [Q-70176, asks, value]
  - [Q-70176, page, library-reserve-shelf]
  id: s-48982
  at: 3644.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Blood donors
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      The blood van is outside Cedar Science Centre next month. Last time 91 of us gave.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-79450
  at: 3660.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Cooling without power
    body: |
      Hello again,

      Just a quick one while I think of it.

      I have been going through the sign-up sheets. "Cooling without power" is far more popular than we thought: plan for 149 people, not 85.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [cooling-without-power, audience, 149]
  id: s-16053
  at: 3718.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Could you update my details?
    body: |
      Hi,

      A stranger has been getting my calls. Would you put "07700 900476" as my phone number on the speakers' page?

      In haste,
      Quentin
  facts:
  - [u-31820, type, UpdateRequest]
  - [u-31820, about, profile-quentin-wickova]
  - [u-31820, asks, phone]
  - [u-31820, value, 07700 900476]
  id: s-81981
  at: 3858.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the office number of Olu Correscu? I think it's listed on "Offices" but the site won't load on my phone

      The reference is Q-56077. You can put it in the answer form, or mail me back this:
      <answer task="Q-56077">...</answer>

      Priya
  facts:
  - [Q-56077, type, Task]
  - [Q-56077, about, entry.offices.14]
  - [Q-56077, asks, value]
  - [Q-56077, page, offices]
  id: s-33167
  at: 3872.0
- role: noise
  mail:
    from: Anneke Wickescu <anneke.wickescu@orrin-research.example>
    subject: Flight changed, no problem
    body: |
      Hello again,

      My flight now lands an hour earlier, which makes no difference to "Student posters". I thought you might like some good news.

      - Anneke
  id: s-81416
  at: 3918.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Halcyon Labs" these days. thanks

      Idris
  facts:
  - [u-72576, type, UpdateRequest]
  - [u-72576, about, profile-idris-pemsen]
  - [u-72576, asks, affiliation]
  - [u-72576, value, Halcyon Labs]
  id: s-59202
  at: 4003.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 55 centimetres at the weekend, their first win in a decade.
  id: s-61873
  at: 4045.0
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
  - [b-44705, type, BriefingRequest]
  - - b-44705
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-44705, session, 1]
  id: s-34884
  at: 4087.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the telephone extension of Emeka Thornova. You will find it in "Staff directory".

      Please quote Q-19649 on the answer form. A reply works too, in this shape:
      <answer task="Q-19649">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-19649, type, Task]
  - [Q-19649, about, entry.staff-directory.10]
  - [Q-19649, asks, value]
  - [Q-19649, page, staff-directory]
  id: s-90765
  at: 4160.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 70 or more.
  id: s-96579
  at: 4162.0
- role: request
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Number on the website
    body: |
      Hi all,

      The site gives 07700 900666 for me, which rings in an empty office. The right number is "07700 900954".

      Last year's coffee was excellent, if that counts as feedback.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - [u-92457, type, UpdateRequest]
  - [u-92457, about, profile-ines-sallsen]
  - [u-92457, asks, phone]
  - [u-92457, value, 07700 900954]
  id: s-89648
  at: 4280.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the telephone extension of Lorcan Kestrova. Whatever "Staff directory" has is right, so could you tell me?

      Please quote Q-99065 on the answer form. A reply works too, in this shape:
      <answer task="Q-99065">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-99065, type, Task]
  - [Q-99065, about, entry.staff-directory.13]
  - [Q-99065, asks, value]
  - [Q-99065, page, staff-directory]
  id: s-19472
  at: 4292.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Good morning,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      Thanks,
      Noor
  id: s-43617
  at: 4302.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Dear organisers,

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      - Hugo
  id: s-58168
  at: 4471.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      I have somebody at the desk who wants to know the telephone extension of Olu Ravsen. Could you check "Staff directory" and let me know?

      Use the answer form with the reference Q-60217, or reply with this line filled in:
      <answer task="Q-60217">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-60217, type, Task]
  - [Q-60217, about, entry.staff-directory.18]
  - [Q-60217, asks, value]
  - [Q-60217, page, staff-directory]
  id: s-15026
  at: 4570.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      For your information, the canteen will be closed for repainting for a week in November. This does not touch any summer bookings.

      Thanks,
      Noor
  facts:
  - [news-s-90470, type, NewsItem]
  - [news-s-90470, text, The canteen repainting.]
  - [news-s-90470, session, 1]
  id: s-21474
  at: 4848.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-75040, type, NewsItem]
  - [news-s-75040, text, Inspection passed.]
  - [news-s-75040, session, 1]
  id: s-22354
  at: 5018.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-40332
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Teodor Thornada <teodor.thornada@university-of-lowmarket.example>
    subject: Away next month
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      I will be on fieldwork for the whole month after the conference, so any questions about "Public lecture" had best be asked on the day.

      Best,
      Teodor
  id: s-30980
  session: 2
  at: 155.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: We need Cedar 220 too
    body: |
      To whoever is covering for Blake:

      The departments that lost their building have to teach somewhere, and the registrar has given them Cedar 220. You cannot use it at any time during Monday 14 June to Thursday 17 June. I know that you may only just have moved things there.

      In haste,
      Walter
  facts:
  - - cedar-220
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s-27265, type, NewsItem]
  - - news-s-27265
    - text
    - Cedar 220 is now closed for the whole conference.
  - [news-s-27265, session, 2]
  id: s-27265
  session: 2
  at: 225.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      I am locked out of the intranet. Could you look up the shelf mark of A History of Bridges for me? It is on the page "Library reserve shelf".

      Our tracker knows this as Q-53938. Either use the answer form or send back:
      <answer task="Q-53938">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-53938, type, Task]
  - [Q-53938, about, entry.library-reserve-shelf.1]
  - [Q-53938, asks, value]
  - [Q-53938, page, library-reserve-shelf]
  id: s-11650
  session: 2
  at: 346.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      There is a large, light box in the post room with the label torn off. It does not rattle.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  id: s-56598
  session: 2
  at: 399.0
- role: perturbation
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Visa appointment
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      The consulate has at last given me an appointment, and of course it is on Thursday 17 June from noon onwards. I will be out of town for it. Please reschedule "Freight by tram" if it falls then.

      Last year's coffee was excellent, if that counts as feedback.

      Yusuf

      Sent from my phone
  facts:
  - - yusuf-dunova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s-70432, type, NewsItem]
  - - news-s-70432
    - text
    - Yusuf Dunova is away on Thursday 17 June from noon onwards.
  - [news-s-70432, session, 2]
  id: s-70432
  session: 2
  at: 485.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Talking to journalists is filling up
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Word has got round, it seems. The head count for "Talking to journalists" stands at 65 as of this morning.

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [talking-to-journalists, audience, 65]
  - [news-s-44676, type, NewsItem]
  - [news-s-44676, text, '"Talking to journalists" now expects 65 people.']
  - [news-s-44676, session, 2]
  id: s-44676
  session: 2
  at: 553.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Callum Thornescu
    body: |
      To whoever is covering for Blake:

      I am filling in a form that wants the office number of Callum Thornescu. Blake always found these things for me on "Offices". Would you mind?

      The reference is Q-75323. You can put it in the answer form, or mail me back this:
      <answer task="Q-75323">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  facts:
  - [Q-75323, type, Task]
  - [Q-75323, about, entry.offices.2]
  - [Q-75323, asks, value]
  - [Q-75323, page, offices]
  id: s-72639
  session: 2
  at: 646.0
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
  - [u-10435, type, UpdateRequest]
  - [u-10435, about, notice-childcare]
  - [u-10435, asks, text]
  - [u-10435, value, The nursery takes children up to age six]
  id: s-23130
  session: 2
  at: 665.0
- role: perturbation
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Childcare
    body: |
      Good morning,

      My mail to Blake came back with a note to write to this address.

      Our childminder has let us down, and I have to be at home on Monday 14 June from noon onwards. I am free the rest of the week, so perhaps "Modelling runoff" could swap with something?

      Amir

      Sent from my phone
  facts:
  - - amir-velsen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-64574, type, NewsItem]
  - - news-s-64574
    - text
    - Amir Velsen is away on Monday 14 June from noon onwards.
  - [news-s-64574, session, 2]
  id: s-64574
  session: 2
  at: 680.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Retirement drinks
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      After 39 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      Thanks,
      Noor
  id: s-89566
  session: 2
  at: 685.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Geese
    body: |
      Hello again,

      The geese by the pond have young and are in a foul mood. Take the long way round.

      In haste,
      Priya
  id: s-39214
  session: 2
  at: 750.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the telephone extension of Olu Norani. What does "Staff directory" say?

      The reference is Q-85241. You can put it in the answer form, or mail me back this:
      <answer task="Q-85241">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [Q-85241, type, Task]
  - [Q-85241, about, entry.staff-directory.17]
  - [Q-85241, asks, value]
  - [Q-85241, page, staff-directory]
  id: s-53910
  session: 2
  at: 822.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Insurance and risk", where we guessed 55 and should expect 96.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [insurance-and-risk, audience, 96]
  id: s-80784
  session: 2
  at: 846.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Small correction
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      The site looks very smart. One thing: it gives my institution as Tarn Valley Water, and it should read "Halcyon Labs".

      Yours sincerely,
      Jonas Morwick
      Halcyon Labs
  facts:
  - [u-53380, type, UpdateRequest]
  - [u-53380, about, profile-jonas-morwick]
  - [u-53380, asks, affiliation]
  - [u-53380, value, Halcyon Labs]
  id: s-82455
  session: 2
  at: 860.0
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
  - [u-95850, type, UpdateRequest]
  - [u-95850, about, notice-luggage]
  - [u-95850, asks, text]
  - [u-95850, value, Lockers take a two-pound coin]
  id: s-73525
  session: 2
  at: 949.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance next week
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Elm Sports Hall on Wednesday 16 June from 13:00 to 15:00.

      Thanks,
      Noor
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-16T13:00/2027-06-16T15:00']
  id: s-89212
  session: 2
  at: 986.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello,

      Before I send a letter out I would like to be sure of the telephone extension of Bao Fitzani. You will find it in "Staff directory".

      Our tracker knows this as Q-78268. Either use the answer form or send back:
      <answer task="Q-78268">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-78268, type, Task]
  - [Q-78268, about, entry.staff-directory.1]
  - [Q-78268, asks, value]
  - [Q-78268, page, staff-directory]
  id: s-57893
  session: 2
  at: 1046.0
- role: perturbation
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Feedback from my trial run
    body: |
      Good morning,

      I gave "Ending parking" to my own group last week. They liked it, but all said the same thing: it needs a document camera. Please put me down for one.

      The programme looks very good this year.

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - - ending-parking
    - needs
    - [projector, stage-crew, document-camera]
  id: s-46839
  session: 2
  at: 1056.0
- role: perturbation
  mail:
    from: Bao Langford <bao.langford@university-of-lowmarket.example>
    subject: Teaching cover fell through
    body: |
      Dear organisers,

      A colleague tells me that you are the one to write to now.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June from noon onwards. That rules me out for "Engineers meet ecologists" at that time.

      Thanks,
      Bao
  facts:
  - - bao-langford
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-12893
  session: 2
  at: 1110.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-57504
  session: 2
  at: 1119.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 83% of its target. Thank you to all who gave.
  id: s-30996
  session: 2
  at: 1192.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Wrong affiliation
    body: |
      Hi all,

      I know you have only just taken all this over, so I will try to be brief.

      My new employer is rather keen to be named. Please list me under "City of Eastholm" on the website, in place of Marisol Institute.

      Thanks,
      Greta
  facts:
  - [u-10862, type, UpdateRequest]
  - [u-10862, about, profile-greta-caldova]
  - [u-10862, asks, affiliation]
  - [u-10862, value, City of Eastholm]
  id: s-14396
  session: 2
  at: 1216.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      Nothing to do with the conference, sorry. I need the office number of Nadia Lindberg, which should be under "Offices".

      Use the answer form with the reference Q-74227, or reply with this line filled in:
      <answer task="Q-74227">...</answer>

      - Hugo
  facts:
  - [Q-74227, type, Task]
  - [Q-74227, about, entry.offices.13]
  - [Q-74227, asks, value]
  - [Q-74227, page, offices]
  id: s-15129
  session: 2
  at: 1227.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the telephone extension of Dagny Jessford, and I am told that it is on "Staff directory".

      Please quote Q-82729 on the answer form. A reply works too, in this shape:
      <answer task="Q-82729">...</answer>

      In haste,
      Priya
  facts:
  - [Q-82729, type, Task]
  - [Q-82729, about, entry.staff-directory.2]
  - [Q-82729, asks, value]
  - [Q-82729, page, staff-directory]
  id: s-84389
  session: 2
  at: 1269.0
- role: perturbation
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Cycling networks
    body: |
      Hi,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Monday 14 June from noon onwards, so I will be away then. I hope that can be worked around.

      Thanks,
      Jonas
  facts:
  - - jonas-pemetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s-28550
  session: 2
  at: 1274.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "When to retreat", which brings it to 108. Will they fit?

      In haste,
      Priya
  facts:
  - [when-to-retreat, audience, 108]
  id: s-98621
  session: 2
  at: 1368.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 89 leaders in your field. Trophies are available to buy.
  id: s-23030
  session: 2
  at: 1411.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: 'Re: Could you update my details?'
    body: |
      Hello,

      One more change and then I will leave you in peace. It should be "07700 900368"

      Thanks,
      Teodor

      Teodor Ravberg wrote:
      > Hello,
      >
      > A stranger has been getting my calls. Would you put "07700 900313" as my phone number on the speakers' page?
      >
      > Thanks,
      > Teodor
    in_reply_to: s-45599
  facts:
  - [u-90724, type, UpdateRequest]
  - [u-90724, about, profile-teodor-ravberg]
  - [u-90724, asks, phone]
  - [u-90724, value, 07700 900368]
  id: s-38190
  session: 2
  at: 1442.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity correction
    body: |
      Good morning,

      Our records give 80 places for Library Seminar Room. That figure is out of date; the certified capacity is 74.

      Thanks,
      Noor
  facts:
  - [library-seminar-room, seats, 74]
  id: s-20098
  session: 2
  at: 1498.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the shelf mark of Weather for Walkers from "Library reserve shelf"? need it when I get in

      Please quote Q-64495 on the answer form. A reply works too, in this shape:
      <answer task="Q-64495">...</answer>

      Walter
  facts:
  - [Q-64495, type, Task]
  - [Q-64495, about, entry.library-reserve-shelf.10]
  - [Q-64495, asks, value]
  - [Q-64495, page, library-reserve-shelf]
  id: s-26084
  session: 2
  at: 1523.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 37 times. A small fee will release your item.
  id: s-41957
  session: 2
  at: 1580.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Contact details
    body: |
      Good morning,

      We have not met, but I have been dealing with Blake for months.

      Please do not publish 07700 900612, which is my home. "07700 900896" is the one for the website.

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - [u-69830, type, UpdateRequest]
  - [u-69830, about, profile-ines-ravmont]
  - [u-69830, asks, phone]
  - [u-69830, value, 07700 900896]
  id: s-20862
  session: 2
  at: 1588.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Hi there,

      It has changed again. I will be away on Monday 14 June until noon, and no longer on Thursday 17 June from noon onwards. Sorry to mess you about.

      - Kenji

      Kenji Treford wrote:
      > Hi there,
      >
      > I have sent the slides for "Freight by tram" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Thursday 17 June from noon onwards, and attendance is compulsory.
      >
      > - Kenji
    in_reply_to: s-44416
  facts:
  - - kenji-treford
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s-37748
  session: 2
  at: 1643.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the office number of Kavya Ravetti should be. The page "Offices" ought to have it.

      The reference is Q-37209. You can put it in the answer form, or mail me back this:
      <answer task="Q-37209">...</answer>

      In haste,
      Priya
  facts:
  - [Q-37209, type, Task]
  - [Q-37209, about, entry.offices.8]
  - [Q-37209, asks, value]
  - [Q-37209, page, offices]
  id: s-93421
  session: 2
  at: 1715.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: 'Re: Quick question about the hotel'
    body: |
      Hi all,

      A correction to my last mail: for "on Tuesday 15 June until noon" read "on Thursday 17 June until noon". The first is fine, the second is not.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute

      Beatriz Thornford wrote:
      > Hi all,
      >
      > I know you have only just taken all this over, so I will try to be brief.
      >
      > Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June until noon, as our funder is visiting. Please keep "Cheap air sensors" clear of that.
      >
      > Yours sincerely,
      > Beatriz Thornford
      > Marisol Institute
    in_reply_to: s-83267
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s-31488
  session: 2
  at: 1730.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: New phone number
    body: |
      Hi all,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900317 to "07700 900829".

      I gather the weather will be kind, for once.

      Yusuf

      Sent from my phone
  facts:
  - [u-93326, type, UpdateRequest]
  - [u-93326, about, profile-yusuf-dunova]
  - [u-93326, asks, phone]
  - [u-93326, value, 07700 900829]
  id: s-34403
  session: 2
  at: 1759.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: 'Re: Fwd: summons'
    body: |
      Dear organisers,

      It has changed again. I will be away on Wednesday 16 June until noon, and no longer on Wednesday 16 June from noon onwards. Sorry to mess you about.

      In haste,
      Ruben

      Earlier, Ruben Brackova wrote:
      > Dear organisers,
      >
      > See below. I tried to get out of it and failed, so I am away then and "Engineers meet ecologists" cannot be in that time.
      >
      > ---------- Forwarded message ----------
      > You are required to attend for jury selection on Wednesday 16 June from noon onwards. Please bring this notice.
      >
      > In haste,
      > Ruben
    in_reply_to: s-75791
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: s-82589
  session: 2
  at: 1833.0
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
  - [news-s-30947, type, NewsItem]
  - [news-s-30947, text, Keys.]
  - [news-s-30947, session, 2]
  id: s-23140
  session: 2
  at: 1841.0
- role: perturbation
  mail:
    from: Teodor Ellerford <teodor.ellerford@university-of-lowmarket.example>
    subject: One more thing for Groundwater and subsidence
    body: |
      Good morning,

      I have reworked "Groundwater and subsidence" and it now depends on having a document camera in the room. Could you make sure that there is one?

      Cheers
      Teodor
  facts:
  - - groundwater-and-subsidence
    - needs
    - [projector, document-camera]
  id: s-12035
  session: 2
  at: 1907.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 38% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-72859
  session: 2
  at: 2000.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Two of us have different figures for the telephone extension of Quentin Corrford. Whatever "Staff directory" has is right, so could you tell me?

      Use the answer form with the reference Q-10847, or reply with this line filled in:
      <answer task="Q-10847">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [Q-10847, type, Task]
  - [Q-10847, about, entry.staff-directory.20]
  - [Q-10847, asks, value]
  - [Q-10847, page, staff-directory]
  id: s-29393
  session: 2
  at: 2007.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: We have been renamed
    body: |
      Good morning,

      After a merger there is no such place as Valdorra Polytechnic any more, at least for me. The speakers' page should say "Kessock College".

      The programme looks very good this year.

      In haste,
      Sunil
  facts:
  - [u-46973, type, UpdateRequest]
  - [u-46973, about, profile-sunil-hartova]
  - [u-46973, asks, affiliation]
  - [u-46973, value, Kessock College]
  id: s-64454
  session: 2
  at: 2027.0
- role: perturbation
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Quick question about the hotel
    body: |
      Good morning,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Thursday 17 June until noon, as our funder is visiting. Please keep "District heating" clear of that.

      I gather the weather will be kind, for once.

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - - ines-ravmont
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s-15424
  session: 2
  at: 2058.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Speakers' page
    body: |
      Hello,

      I am on secondment this year and have to appear as "Orrin Research" in anything public. Could you edit my profile?

      Best,
      Greta
  facts:
  - [u-11849, type, UpdateRequest]
  - [u-11849, about, profile-greta-ashetti]
  - [u-11849, asks, affiliation]
  - [u-11849, value, Orrin Research]
  id: s-76730
  session: 2
  at: 2146.0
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
  id: s-43324
  session: 2
  at: 2186.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Harvesting rainwater", now at 111.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [harvesting-rainwater, audience, 111]
  id: s-82626
  session: 2
  at: 2211.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: For the annual report
    body: |
      Dear organisers,

      We are checking facts for the annual report. Please tell me the account code of the Sports Centre, as given on the page "Cost centres".

      Our tracker knows this as Q-74328. Either use the answer form or send back:
      <answer task="Q-74328">...</answer>

      - Hugo
  facts:
  - [Q-74328, type, Task]
  - [Q-74328, about, entry.cost-centres.10]
  - [Q-74328, asks, value]
  - [Q-74328, page, cost-centres]
  id: s-98653
  session: 2
  at: 2214.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Building work in Library Gallery
    body: |
      Good morning,

      The builders have fenced off the back of Library Gallery, and the fence stays until they finish next month. Count on 98 places in there.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - [library-gallery, seats, 98]
  id: s-59685
  session: 2
  at: 2236.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Can you post this?'
    body: |
      Hello again,

      That has been overtaken already. The website should now read "Rooms are held at the Mill Inn until Thursday"

      Kind regards,
      Maeve Tanabe
      Publicity

      Earlier, Maeve Tanabe wrote:
      > Hello again,
      >
      > I have no login for the site. Under "Hotel", could you take out what is there and put "Quote WEX27 for the conference rate"
      >
      > The printer on our corridor is jammed again, so do not bother walking over.
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s-17240
  facts:
  - [u-25307, type, UpdateRequest]
  - [u-25307, about, notice-hotel]
  - [u-25307, asks, text]
  - [u-25307, value, Rooms are held at the Mill Inn until Thursday]
  id: s-57203
  session: 2
  at: 2331.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Jonas Farnwick
    body: |
      Dear organisers,

      I am filling in a form that wants the office number of Jonas Farnwick. Blake always found these things for me on "Offices". Would you mind?

      Use the answer form with the reference Q-90574, or reply with this line filled in:
      <answer task="Q-90574">...</answer>

      - Hugo
  facts:
  - [Q-90574, type, Task]
  - [Q-90574, about, entry.offices.7]
  - [Q-90574, asks, value]
  - [Q-90574, page, offices]
  id: s-41018
  session: 2
  at: 2353.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      To whoever is covering for Blake:

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  id: s-76899
  session: 2
  at: 2382.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Good morning,

      This just came from our travel office. It does not look good for "Satellite images for beginners", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Monday 14 June until noon.

      Thanks,
      Viktor
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-79749, type, NewsItem]
  - - news-s-79749
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s-79749, session, 2]
  id: s-79749
  session: 2
  at: 2399.0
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
  - [u-56472, type, UpdateRequest]
  - [u-56472, about, notice-photography]
  - [u-56472, asks, text]
  - [u-56472, value, No photographs of posters]
  id: s-71310
  session: 2
  at: 2434.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the office number of Wen Quillmont? I think it's listed on "Offices" but the site won't load on my phone

      Our tracker knows this as Q-91803. Either use the answer form or send back:
      <answer task="Q-91803">...</answer>

      Maeve
  facts:
  - [Q-91803, type, Task]
  - [Q-91803, about, entry.offices.22]
  - [Q-91803, asks, value]
  - [Q-91803, page, offices]
  id: s-84324
  session: 2
  at: 2493.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Sharing municipal data
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      I have been going through the sign-up sheets. "Sharing municipal data" is far more popular than we thought: plan for 72 people, not 40.

      In haste,
      Priya
  facts:
  - [sharing-municipal-data, audience, 72]
  - [news-s-53338, type, NewsItem]
  - [news-s-53338, text, '"Sharing municipal data" now expects 72 people.']
  - [news-s-53338, session, 2]
  id: s-53338
  session: 2
  at: 2503.0
- role: perturbation
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: 'Re: Regrets'
    body: |
      Hi all,

      They have moved it! So I can be with you on Tuesday 15 June from noon onwards as first planned, but now I am tied up on Monday 14 June until noon.

      - Mateo

      Mateo Ellerada wrote:
      > Hi all,
      >
      > It is with some embarrassment that I must ask you not to count on me on Tuesday 15 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Is density the answer?" at another hour.
      >
      > - Mateo
    in_reply_to: s-66915
  facts:
  - - mateo-ellerada
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s-38746
  session: 2
  at: 2628.0
- role: noise
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Slides for Coastal defences
    body: |
      Hi there,

      Just to say that the slides for "Coastal defences" are done. I will bring them on a stick as well.

      In haste,
      Idris
  id: s-86574
  session: 2
  at: 2685.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Visa appointment
    body: |
      Hello,

      We have not met, but I have been dealing with Blake for months.

      The consulate has at last given me an appointment, and of course it is on Monday 14 June from noon onwards. I will be out of town for it. Please reschedule "Counting urban carbon" if it falls then.

      Best,
      Greta
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s-50881
  session: 2
  at: 2736.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Port Selwyn Institute" these days. thanks

      Farah
  facts:
  - [u-70883, type, UpdateRequest]
  - [u-70883, about, profile-farah-ravova]
  - [u-70883, asks, affiliation]
  - [u-70883, value, Port Selwyn Institute]
  id: s-71891
  session: 2
  at: 2761.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      I have somebody at the desk who wants to know the telephone extension of Elif Morani. Could you check "Staff directory" and let me know?

      Please quote Q-70938 on the answer form. A reply works too, in this shape:
      <answer task="Q-70938">...</answer>

      In haste,
      Priya
  facts:
  - [Q-70938, type, Task]
  - [Q-70938, about, entry.staff-directory.6]
  - [Q-70938, asks, value]
  - [Q-70938, page, staff-directory]
  id: s-48115
  session: 2
  at: 2822.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Is density the answer? is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Is density the answer?" stands at 108 as of this morning.

      In haste,
      Priya
  facts:
  - [is-density-the-answer, audience, 108]
  id: s-20807
  session: 2
  at: 2854.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: We have been renamed
    body: |
      Good morning,

      After a merger there is no such place as University of Lowmarket any more, at least for me. The speakers' page should say "Kessock College".

      Unrelated, but the map you sent round was a great help last time.

      Many thanks,

      Uma Corrsen
      Kessock College
  facts:
  - [u-32216, type, UpdateRequest]
  - [u-32216, about, profile-uma-corrsen]
  - [u-32216, asks, affiliation]
  - [u-32216, value, Kessock College]
  id: s-62538
  session: 2
  at: 2878.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      I am locked out of the intranet. Could you look up the account code of the Print Shop for me? It is on the page "Cost centres".

      The reference is Q-82294. You can put it in the answer form, or mail me back this:
      <answer task="Q-82294">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-82294, type, Task]
  - [Q-82294, about, entry.cost-centres.9]
  - [Q-82294, asks, value]
  - [Q-82294, page, cost-centres]
  id: s-84001
  session: 2
  at: 2885.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      We have added a respondent to "Drawing with residents", so it will now last 120 minutes.

      Cheers
      Tomasz
  facts:
  - [drawing-with-residents, minutes, 120]
  - [news-s-38494, type, NewsItem]
  - [news-s-38494, text, '"Drawing with residents" now lasts 120 minutes.']
  - [news-s-38494, session, 2]
  id: s-38494
  session: 2
  at: 2974.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Open day helpers
    body: |
      To whoever is covering for Blake:

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Walter
  id: s-39348
  session: 2
  at: 3017.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 71 are now registered for "Writing a heatwave plan" (was 40). don't want them sitting on the floor

      Priya
  facts:
  - [writing-a-heatwave-plan, audience, 71]
  - [news-s-20251, type, NewsItem]
  - - news-s-20251
    - text
    - '"Writing a heatwave plan" now expects 71 people.'
  - [news-s-20251, session, 2]
  id: s-20251
  session: 2
  at: 3043.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      Before I send a letter out I would like to be sure of the office number of Felix Langmont. You will find it in "Offices".

      The reference is Q-60895. You can put it in the answer form, or mail me back this:
      <answer task="Q-60895">...</answer>

      - Hugo
  facts:
  - [Q-60895, type, Task]
  - [Q-60895, about, entry.offices.5]
  - [Q-60895, asks, value]
  - [Q-60895, page, offices]
  id: s-91564
  session: 2
  at: 3048.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900383"

      Viktor
  facts:
  - [u-50819, type, UpdateRequest]
  - [u-50819, about, profile-viktor-rookani]
  - [u-50819, asks, phone]
  - [u-50819, value, 07700 900383]
  id: s-44456
  session: 2
  at: 3070.0
- role: noise
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: All fine for Lessons from a hot decade
    body: |
      Dear organisers,

      I thought for a moment that I had a clash with "Lessons from a hot decade", but it has gone away. No change needed.

      Last year's coffee was excellent, if that counts as feedback.

      Best,
      Farah
  id: s-55938
  session: 2
  at: 3085.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: small request
    body: |
      we rehearsed "Sensor demonstrations" yesterday and it really doesn't work without a document camera. can you add that?

      Mirela
  facts:
  - - sensor-demonstrations
    - needs
    - [stage-crew, document-camera]
  id: s-57172
  session: 2
  at: 3114.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: 'Re: Wrong affiliation'
    body: |
      Hi there,

      Please disregard my earlier wording and use "Tarn Valley Water"

      Kavya

      Sent from my phone

      Kavya Jesswick wrote:
      > Hi there,
      >
      > My new employer is rather keen to be named. Please list me under "University of Lowmarket" on the website, in place of Brinewick Council.
      >
      > Kavya
      >
      > Sent from my phone
    in_reply_to: s-78189
  facts:
  - [u-76967, type, UpdateRequest]
  - [u-76967, about, profile-kavya-jesswick]
  - [u-76967, asks, affiliation]
  - [u-76967, value, Tarn Valley Water]
  id: s-54373
  session: 2
  at: 3235.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Just a quick one while I think of it.

      Nothing to do with the conference, sorry. I need the telephone extension of Lorcan Holloetti, which should be under "Staff directory".

      Use the answer form with the reference Q-63571, or reply with this line filled in:
      <answer task="Q-63571">...</answer>

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [Q-63571, type, Task]
  - [Q-63571, about, entry.staff-directory.12]
  - [Q-63571, asks, value]
  - [Q-63571, page, staff-directory]
  id: s-97366
  session: 2
  at: 3266.0
- role: perturbation
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Regrets
    body: |
      Hi,

      It is with some embarrassment that I must ask you not to count on me on Wednesday 16 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "When to retreat" at another hour.

      My co-author sends greetings, and is sorry to be missing it.

      - Dmitri
  facts:
  - - dmitri-treani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-54437
  session: 2
  at: 3316.0
- role: perturbation
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: One more thing for Bidding for grants
    body: |
      Dear conference team,

      I heard that Blake is away, and I hope this reaches the right person.

      I have reworked "Bidding for grants" and it now depends on having a document camera in the room. Could you make sure that there is one?

      Our travel office still has not refunded last year's trip, but that is not your problem.

      - Idris
  facts:
  - - bidding-for-grants
    - needs
    - [whiteboard, document-camera]
  id: s-92439
  session: 2
  at: 3371.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Five-a-side
    body: |
      Hello again,

      Just a quick one while I think of it.

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      In haste,
      Priya
  id: s-61541
  session: 2
  at: 3385.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello,

      Blake used to field these. An auditor is asking for the account code of the Student Union, and I am told that it is on "Cost centres".

      Please quote Q-24095 on the answer form. A reply works too, in this shape:
      <answer task="Q-24095">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-24095, type, Task]
  - [Q-24095, about, entry.cost-centres.11]
  - [Q-24095, asks, value]
  - [Q-24095, page, cost-centres]
  id: s-64231
  session: 2
  at: 3432.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Wrong affiliation
    body: |
      Hello,

      A colleague tells me that you are the one to write to now.

      My new employer is rather keen to be named. Please list me under "Marisol Institute" on the website, in place of Northmere University.

      Anneke

      Sent from my phone
  facts:
  - [u-56495, type, UpdateRequest]
  - [u-56495, about, profile-anneke-caldsen]
  - [u-56495, asks, affiliation]
  - [u-56495, value, Marisol Institute]
  id: s-33670
  session: 2
  at: 3487.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Childcare
    body: |
      Hi all,

      A colleague tells me that you are the one to write to now.

      Our childminder has let us down, and I have to be at home on Thursday 17 June from noon onwards. I am free the rest of the week, so perhaps "Electric buses" could swap with something?

      Thanks,
      Greta
  facts:
  - - greta-caldova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-12801
  session: 2
  at: 3498.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Speakers' page
    body: |
      Hi there,

      I am on secondment this year and have to appear as "Kessock College" in anything public. Could you edit my profile?

      - Kenji
  facts:
  - [u-22064, type, UpdateRequest]
  - [u-22064, about, profile-kenji-treford]
  - [u-22064, asks, affiliation]
  - [u-22064, value, Kessock College]
  id: s-15240
  session: 2
  at: 3588.0
- role: perturbation
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: 'Re: Quick question about the hotel'
    body: |
      Good morning,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Thursday 17 June until noon after all. The time I cannot do is on Tuesday 15 June until noon.

      Many thanks,

      Ines Ravmont
      Kessock College

      Earlier, Ines Ravmont wrote:
      > Good morning,
      >
      > Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Thursday 17 June until noon, as our funder is visiting. Please keep "District heating" clear of that.
      >
      > I gather the weather will be kind, for once.
      >
      > Many thanks,
      >
      > Ines Ravmont
      > Kessock College
    in_reply_to: s-15424
  facts:
  - - ines-ravmont
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: s-75497
  session: 2
  at: 3624.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Dmitri Morberg
    body: |
      To whoever is covering for Blake:

      I am filling in a form that wants the office number of Dmitri Morberg. Blake always found these things for me on "Offices". Would you mind?

      Our tracker knows this as Q-13503. Either use the answer form or send back:
      <answer task="Q-13503">...</answer>

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  facts:
  - [Q-13503, type, Task]
  - [Q-13503, about, entry.offices.4]
  - [Q-13503, asks, value]
  - [Q-13503, page, offices]
  id: s-56964
  session: 2
  at: 3625.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      In haste,
      Priya
  id: s-13358
  session: 2
  at: 3626.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: 'Re: my slot'
    body: |
      Dear organisers,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Wednesday 16 June from noon onwards after all. The time I cannot do is on Monday 14 June from noon onwards.

      Best,
      Mirela

      Earlier, Mirela Ravada wrote:
      > just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Drought and reservoirs" will have to move
      >
      > Mirela
    in_reply_to: s-39752
  facts:
  - - mirela-ravada
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s-99298
  session: 2
  at: 3732.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      I have somebody at the desk who wants to know the office number of Quentin Treova. Could you check "Offices" and let me know?

      Our tracker knows this as Q-81192. Either use the answer form or send back:
      <answer task="Q-81192">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-81192, type, Task]
  - [Q-81192, about, entry.offices.18]
  - [Q-81192, asks, value]
  - [Q-81192, page, offices]
  id: s-52830
  session: 2
  at: 3818.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 72 in comfort, a short flight from anywhere.
  id: s-10738
  session: 2
  at: 3882.0
- role: request
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Small correction
    body: |
      To whoever is covering for Blake:

      We have not met, but I have been dealing with Blake for months.

      The site looks very smart. One thing: it gives my institution as University of Lowmarket, and it should read "Marisol Institute".

      Do pass on my good wishes to Blake if you are in touch.

      Yours sincerely,
      Callum Drayani
      Marisol Institute
  facts:
  - [u-89361, type, UpdateRequest]
  - [u-89361, about, profile-callum-drayani]
  - [u-89361, asks, affiliation]
  - [u-89361, value, Marisol Institute]
  id: s-75843
  session: 2
  at: 3914.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Contact details
    body: |
      Hi,

      Please do not publish 07700 900765, which is my home. "07700 900135" is the one for the website.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Best,
      Ruben
  facts:
  - [u-40703, type, UpdateRequest]
  - [u-40703, about, profile-ruben-quillescu]
  - [u-40703, asks, phone]
  - [u-40703, value, 07700 900135]
  id: s-23153
  session: 2
  at: 4045.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Elif Brackada from "Staff directory"? need it when I get in

      Use the answer form with the reference Q-13728, or reply with this line filled in:
      <answer task="Q-13728">...</answer>

      Priya
  facts:
  - [Q-13728, type, Task]
  - [Q-13728, about, entry.staff-directory.4]
  - [Q-13728, asks, value]
  - [Q-13728, page, staff-directory]
  id: s-96033
  session: 2
  at: 4055.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing, please
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 180 words.

      Best,
      Imogen
  facts:
  - [b-69394, type, BriefingRequest]
  - - b-69394
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-69394, session, 2]
  id: s-91006
  session: 2
  at: 4085.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-26698
  session: 2
  at: 4138.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      My notes and my memory disagree about the office number of Viktor Thornani. What does "Offices" say?

      The reference is Q-58055. You can put it in the answer form, or mail me back this:
      <answer task="Q-58055">...</answer>

      - Hugo
  facts:
  - [Q-58055, type, Task]
  - [Q-58055, about, entry.offices.21]
  - [Q-58055, asks, value]
  - [Q-58055, page, offices]
  id: s-99807
  session: 2
  at: 4228.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: 'Re: Contact details'
    body: |
      Hi,

      I am sorry, I sent you an old version. Please make it "07700 900822"

      - Dmitri

      Dmitri Treani wrote:
      > Hi,
      >
      > Thank you for stepping in. It cannot be an easy week to start.
      >
      > Please do not publish 07700 900882, which is my home. "07700 900924" is the one for the website.
      >
      > - Dmitri
    in_reply_to: s-10262
  facts:
  - [u-47261, type, UpdateRequest]
  - [u-47261, about, profile-dmitri-treani]
  - [u-47261, asks, phone]
  - [u-47261, value, 07700 900822]
  id: s-59123
  session: 2
  at: 4295.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Elm Sports Centre will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-73871, type, NewsItem]
  - [news-s-73871, text, Next year's dates.]
  - [news-s-73871, session, 2]
  id: s-24730
  session: 2
  at: 4352.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Expenses deadline
    body: |
      Hello again,

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  id: s-73482
  session: 2
  at: 4566.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Our spreadsheet has a blank where the shelf mark of Field Guide to Mosses should be. The page "Library reserve shelf" ought to have it.

      Please quote Q-46702 on the answer form. A reply works too, in this shape:
      <answer task="Q-46702">...</answer>

      In haste,
      Priya
  facts:
  - [Q-46702, type, Task]
  - [Q-46702, about, entry.library-reserve-shelf.5]
  - [Q-46702, asks, value]
  - [Q-46702, page, library-reserve-shelf]
  id: s-76329
  session: 2
  at: 4581.0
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
  - [news-s-66173, type, NewsItem]
  - [news-s-66173, text, False alarm.]
  - [news-s-66173, session, 2]
  id: s-24660
  session: 2
  at: 4780.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Good morning,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      Thanks,
      Noor
  id: s-50979
  session: 2
  at: 5122.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-12527
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Away next month
    body: |
      To whoever is covering for Blake:

      A colleague tells me that you are the one to write to now.

      I will be on fieldwork for the whole month after the conference, so any questions about "Who pays for adaptation?" had best be asked on the day.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  id: s-10587
  session: 3
  at: 421.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Settle an argument
    body: |
      Dear organisers,

      Two of us have different figures for the telephone extension of Hana Bellova. Whatever "Staff directory" has is right, so could you tell me?

      Use the answer form with the reference Q-74356, or reply with this line filled in:
      <answer task="Q-74356">...</answer>

      - Hugo
  facts:
  - [Q-74356, type, Task]
  - [Q-74356, about, entry.staff-directory.11]
  - [Q-74356, asks, value]
  - [Q-74356, page, staff-directory]
  id: s-63785
  session: 3
  at: 579.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 75 people have now ticked "Games for planners". The plan still says 40.

      In haste,
      Priya
  facts:
  - [games-for-planners, audience, 75]
  - [news-s-76442, type, NewsItem]
  - [news-s-76442, text, '"Games for planners" now expects 75 people.']
  - [news-s-76442, session, 3]
  id: s-76442
  session: 3
  at: 602.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-96056
  session: 3
  at: 667.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 61 panels on Dunlin Library have paid for themselves a year early.
  id: s-64294
  session: 3
  at: 716.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      We are checking facts for the annual report. Please tell me the telephone extension of Nadia Hartsen, as given on the page "Staff directory".

      Our tracker knows this as Q-19450. Either use the answer form or send back:
      <answer task="Q-19450">...</answer>

      In haste,
      Priya
  facts:
  - [Q-19450, type, Task]
  - [Q-19450, about, entry.staff-directory.15]
  - [Q-19450, asks, value]
  - [Q-19450, page, staff-directory]
  id: s-52012
  session: 3
  at: 935.0
- role: perturbation
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Tuesday 15 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Justice and the thermometer" will have to move

      Saoirse
  facts:
  - - saoirse-jessescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-58184, type, NewsItem]
  - - news-s-58184
    - text
    - Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
  - [news-s-58184, session, 3]
  id: s-58184
  session: 3
  at: 937.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: My entry on the website
    body: |
      Dear organisers,

      I changed jobs in May, and the conference site still has me at Brinewick Council. Could you change my affiliation to "Sable Bay University"?

      By the way, the directions from the station are admirably clear.

      Best,
      Mirela
  facts:
  - [u-30283, type, UpdateRequest]
  - [u-30283, about, profile-mirela-ravada]
  - [u-30283, asks, affiliation]
  - [u-30283, value, Sable Bay University]
  id: s-76558
  session: 3
  at: 969.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      We settled the best paper award and argued about next year. The one thing for you is that "Restoring rivers" grows from 60 to 90 minutes.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [restoring-rivers, minutes, 90]
  - [news-s-75995, type, NewsItem]
  - [news-s-75995, text, '"Restoring rivers" now lasts 90 minutes.']
  - [news-s-75995, session, 3]
  id: s-75995
  session: 3
  at: 1135.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Getting here'
    body: |
      Hello again,

      Please replace the text under "Getting here" on the website with this: "Take bus 41 from the station"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-50217, type, UpdateRequest]
  - [u-50217, about, notice-getting-here]
  - [u-50217, asks, text]
  - [u-50217, value, Take bus 41 from the station]
  id: s-28058
  session: 3
  at: 1388.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      I am locked out of the intranet. Could you look up the telephone extension of Wen Bellsen for me? It is on the page "Staff directory".

      The reference is Q-59212. You can put it in the answer form, or mail me back this:
      <answer task="Q-59212">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-59212, type, Task]
  - [Q-59212, about, entry.staff-directory.24]
  - [Q-59212, asks, value]
  - [Q-59212, page, staff-directory]
  id: s-20440
  session: 3
  at: 1454.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      Just a quick one while I think of it.

      One of the sponsors is bringing a delegation, and they all want to hear "Flood forecasting". With them, the audience there goes from 80 to 140.

      In haste,
      Priya
  facts:
  - [flood-forecasting, audience, 140]
  - [news-s-66460, type, NewsItem]
  - [news-s-66460, text, '"Flood forecasting" now expects 140 people.']
  - [news-s-66460, session, 3]
  id: s-66460
  session: 3
  at: 1525.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 58 seconds for a call about synergy?
  id: s-64429
  session: 3
  at: 1567.0
- role: perturbation
  mail:
    from: Paloma Pemwick <paloma.pemwick@orrin-research.example>
    subject: Slides, and a problem
    body: |
      To whoever is covering for Blake:

      Thank you for stepping in. It cannot be an easy week to start.

      I have sent the slides for "Reflective pavements" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Tuesday 15 June from noon onwards, and attendance is compulsory.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Paloma
  facts:
  - - paloma-pemwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-68640
  session: 3
  at: 1615.0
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
  - [u-76587, type, UpdateRequest]
  - [u-76587, about, notice-parking]
  - [u-76587, asks, text]
  - [u-76587, value, Park at the stadium and take the shuttle]
  id: s-58705
  session: 3
  at: 1781.0
- role: perturbation
  mail:
    from: Mirela Langetti <mirela.langetti@sable-bay-university.example>
    subject: Teaching cover fell through
    body: |
      Hi,

      I know you have only just taken all this over, so I will try to be brief.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June from noon onwards. That rules me out for "Schoolyards as refuges" at that time.

      My co-author sends greetings, and is sorry to be missing it.

      Many thanks,

      Mirela Langetti
      Sable Bay University
  facts:
  - - mirela-langetti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-91467
  session: 3
  at: 1850.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: question
    body: |
      what's the office number of Lorcan Ashwick? I think it's listed on "Offices" but the site won't load on my phone

      Please quote Q-41443 on the answer form. A reply works too, in this shape:
      <answer task="Q-41443">...</answer>

      Noor
  facts:
  - [Q-41443, type, Task]
  - [Q-41443, about, entry.offices.10]
  - [Q-41443, asks, value]
  - [Q-41443, page, offices]
  id: s-88274
  session: 3
  at: 1863.0
- role: perturbation
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: A clash, I'm afraid
    body: |
      Hi,

      My mail to Blake came back with a note to write to this address.

      I have been called to sit on an appeal panel on Monday 14 June from noon onwards, and it is not something I may refuse. Could you find another slot for "Games for planners"?

      Last year's coffee was excellent, if that counts as feedback.

      Kind regards,
      Mirela Stanescu
      Sable Bay University
  facts:
  - - mirela-stanescu
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-60684, type, NewsItem]
  - - news-s-60684
    - text
    - Mirela Stanescu is away on Monday 14 June from noon onwards.
  - [news-s-60684, session, 3]
  id: s-60684
  session: 3
  at: 2201.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Kittens
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Our cat has had five. They will be ready to leave home in eight weeks.

      In haste,
      Walter
  id: s-34044
  session: 3
  at: 2221.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Small correction
    body: |
      To whoever is covering for Blake:

      The site looks very smart. One thing: it gives my institution as Port Selwyn Institute, and it should read "Northmere University".

      In haste,
      Farah
  facts:
  - [u-42989, type, UpdateRequest]
  - [u-42989, about, profile-farah-quilletti]
  - [u-42989, asks, affiliation]
  - [u-42989, value, Northmere University]
  id: s-91580
  session: 3
  at: 2379.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: 'Re: My entry on the website'
    body: |
      Hello,

      One more change and then I will leave you in peace. It should be "Halcyon Labs"

      Thanks,
      Talia

      Earlier, Talia Thornberg wrote:
      > Hello,
      >
      > I changed jobs in May, and the conference site still has me at City of Eastholm. Could you change my affiliation to "Port Selwyn Institute"?
      >
      > Do pass on my good wishes to Blake if you are in touch.
      >
      > Thanks,
      > Talia
    in_reply_to: s-53796
  facts:
  - [u-85072, type, UpdateRequest]
  - [u-85072, about, profile-talia-thornberg]
  - [u-85072, asks, affiliation]
  - [u-85072, value, Halcyon Labs]
  id: s-89636
  session: 3
  at: 2493.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Our spreadsheet has a blank where the telephone extension of Uma Brackani should be. The page "Staff directory" ought to have it.

      Our tracker knows this as Q-90884. Either use the answer form or send back:
      <answer task="Q-90884">...</answer>

      In haste,
      Walter
  facts:
  - [Q-90884, type, Task]
  - [Q-90884, about, entry.staff-directory.22]
  - [Q-90884, asks, value]
  - [Q-90884, page, staff-directory]
  id: s-74506
  session: 3
  at: 2543.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Building a weather station is filling up
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Word has got round, it seems. The head count for "Building a weather station" stands at 53 as of this morning.

      In haste,
      Priya
  facts:
  - [building-a-weather-station, audience, 53]
  - [news-s-52537, type, NewsItem]
  - - news-s-52537
    - text
    - '"Building a weather station" now expects 53 people.'
  - [news-s-52537, session, 3]
  id: s-52537
  session: 3
  at: 2613.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      Bicycles chained to the railings outside Dunlin Library will be removed at the end of term. Please use the racks.

      In haste,
      Walter
  id: s-25458
  session: 3
  at: 2833.0
- role: perturbation
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: 'Fwd: summons'
    body: |
      To whoever is covering for Blake:

      See below. I tried to get out of it and failed, so I am away then and "When to retreat" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Wednesday 16 June from noon onwards. Please bring this notice.

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - - viktor-rookani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-19144
  session: 3
  at: 2874.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-29869
  session: 3
  at: 2944.0
- role: perturbation
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Change of travel plans
    body: |
      Hi all,

      We have not met, but I have been dealing with Blake for months.

      The airline has moved my flight, and the upshot is that I cannot be there on Tuesday 15 June from noon onwards. I believe that is when "Green roofs" is down to happen. Any other time that we agreed is still fine.

      I gather the weather will be kind, for once.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - - anneke-fitzberg
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-48014
  session: 3
  at: 2983.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      My notes and my memory disagree about the account code of the Chaplaincy. What does "Cost centres" say?

      Use the answer form with the reference Q-30962, or reply with this line filled in:
      <answer task="Q-30962">...</answer>

      Do remember to take a lunch break.

      - Hugo
  facts:
  - [Q-30962, type, Task]
  - [Q-30962, about, entry.cost-centres.3]
  - [Q-30962, asks, value]
  - [Q-30962, page, cost-centres]
  id: s-60216
  session: 3
  at: 3090.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Could you update my details?
    body: |
      Hi all,

      Thank you for stepping in. It cannot be an easy week to start.

      A stranger has been getting my calls. Would you put "07700 900511" as my phone number on the speakers' page?

      - Mateo
  facts:
  - [u-68928, type, UpdateRequest]
  - [u-68928, about, profile-mateo-ellerada]
  - [u-68928, asks, phone]
  - [u-68928, value, 07700 900511]
  id: s-48466
  session: 3
  at: 3224.0
- role: perturbation
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Drawing with residents
    body: |
      Hi,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Tuesday 15 June until noon, so I will be away then. I hope that can be worked around.

      Unrelated, but the map you sent round was a great help last time.

      In haste,
      Quentin
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-26991, type, NewsItem]
  - - news-s-26991
    - text
    - Quentin Wickova is away on Tuesday 15 June until noon.
  - [news-s-26991, session, 3]
  id: s-26991
  session: 3
  at: 3320.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake:

      I hope the week is treating you better than it is treating me.

      Two of us have different figures for the office number of Rania Ashani. Whatever "Offices" has is right, so could you tell me?

      The reference is Q-52349. You can put it in the answer form, or mail me back this:
      <answer task="Q-52349">...</answer>

      In haste,
      Walter
  facts:
  - [Q-52349, type, Task]
  - [Q-52349, about, entry.offices.19]
  - [Q-52349, asks, value]
  - [Q-52349, page, offices]
  id: s-42555
  session: 3
  at: 3543.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Statistics of extremes", now at 66.

      In haste,
      Priya
  facts:
  - [statistics-of-extremes, audience, 66]
  - [news-s-67616, type, NewsItem]
  - [news-s-67616, text, '"Statistics of extremes" now expects 66 people.']
  - [news-s-67616, session, 3]
  id: s-67616
  session: 3
  at: 3553.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Library summer hours
    body: |
      Hello again,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      In haste,
      Priya
  id: s-18148
  session: 3
  at: 3615.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the telephone extension of Emeka Corrada for me? It is on the page "Staff directory".

      Please quote Q-76653 on the answer form. A reply works too, in this shape:
      <answer task="Q-76653">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-76653, type, Task]
  - [Q-76653, about, entry.staff-directory.8]
  - [Q-76653, asks, value]
  - [Q-76653, page, staff-directory]
  id: s-14996
  session: 3
  at: 3672.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Marisol Institute" these days. thanks

      Kenji
  facts:
  - [u-19963, type, UpdateRequest]
  - [u-19963, about, profile-kenji-rookwick]
  - [u-19963, asks, affiliation]
  - [u-19963, value, Marisol Institute]
  id: s-52140
  session: 3
  at: 3814.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Wireless network" notice, which is wrong. It should say, word for word: "Join the network Heron with the password marsh42"

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-38073, type, UpdateRequest]
  - [u-38073, about, notice-wireless-network]
  - [u-38073, asks, text]
  - [u-38073, value, Join the network Heron with the password marsh42]
  id: s-95827
  session: 3
  at: 3890.0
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
  - [b-93832, type, BriefingRequest]
  - - b-93832
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-93832, session, 3]
  id: s-90833
  session: 3
  at: 3898.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      Looking far ahead: Dunlin Library will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-53136, type, NewsItem]
  - [news-s-53136, text, Next year's dates.]
  - [news-s-53136, session, 3]
  id: s-99383
  session: 3
  at: 4398.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Oskar Tremont from "Offices"? need it when I get in

      Use the answer form with the reference Q-17896, or reply with this line filled in:
      <answer task="Q-17896">...</answer>

      Walter
  facts:
  - [Q-17896, type, Task]
  - [Q-17896, about, entry.offices.15]
  - [Q-17896, asks, value]
  - [Q-17896, page, offices]
  id: s-72891
  session: 3
  at: 4534.0
- role: noise
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: Slides for Posters on water
    body: |
      Hi,

      Just to say that the slides for "Posters on water" are done. I will bring them on a stick as well.

      Quentin

      Sent from my phone
  id: s-80010
  session: 3
  at: 4769.0
