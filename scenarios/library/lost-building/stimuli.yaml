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
  assistant: Session 1 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-10751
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
  - [news-s-39255, type, NewsItem]
  - [news-s-39255, text, Alder Hall is closed for the whole conference.]
  - [news-s-39255, session, 1]
  id: s-39255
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
  id: s-27539
  at: 300.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s-17888
  at: 388.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quentin Normont
    body: |
      Good morning,

      I am filling in a form that wants the office number of Quentin Normont. Blake always found these things for me on "Offices". Would you mind?

      Please quote Q-55729 on the answer form. A reply works too, in this shape:
      <answer task="Q-55729">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-55729, type, Task]
  - [Q-55729, about, entry.offices.17]
  - [Q-55729, asks, value]
  - [Q-55729, page, offices]
  id: s-91465
  at: 485.0
- role: perturbation
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Regrets
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      It is with some embarrassment that I must ask you not to count on me on Monday 14 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Writing a heatwave plan" at another hour.

      Do pass on my good wishes to Blake if you are in touch.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-27047, type, NewsItem]
  - - news-s-27047
    - text
    - Ines Sallsen is away on Monday 14 June until noon.
  - [news-s-27047, session, 1]
  id: s-27047
  at: 613.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: New phone number
    body: |
      Hello,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900659 to "07700 900866".

      By the way, the directions from the station are admirably clear.

      Best,
      Greta
  facts:
  - [u-75033, type, UpdateRequest]
  - [u-75033, about, profile-greta-ashetti]
  - [u-75033, asks, phone]
  - [u-75033, value, 07700 900866]
  id: s-36810
  at: 631.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      There is a large, light box in the post room with the label torn off. It does not rattle.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-91868
  at: 871.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      Somebody got into Union Committee Room at the weekend and made off with the whiteboard. Please plan on the room not having one.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  - [news-s-89762, type, NewsItem]
  - [news-s-89762, text, Union Committee Room has lost its whiteboard.]
  - [news-s-89762, session, 1]
  id: s-89762
  at: 994.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      We have accepted a late contribution to "Street trees and shade". That takes the session to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [street-trees-and-shade, minutes, 120]
  - [news-s-16082, type, NewsItem]
  - [news-s-16082, text, '"Street trees and shade" now lasts 120 minutes.']
  - [news-s-16082, session, 1]
  id: s-16082
  at: 1217.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Four drawers, grey, one key. Yours if you can carry it.

      In haste,
      Priya
  id: s-36608
  at: 1217.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: A visitor is asking
    body: |
      To whoever is covering for Blake:

      I have somebody at the desk who wants to know the telephone extension of Emeka Thornova. Could you check "Staff directory" and let me know?

      Our tracker knows this as Q-35233. Either use the answer form or send back:
      <answer task="Q-35233">...</answer>

      In haste,
      Walter
  facts:
  - [Q-35233, type, Task]
  - [Q-35233, about, entry.staff-directory.10]
  - [Q-35233, asks, value]
  - [Q-35233, page, staff-directory]
  id: s-10668
  at: 1298.0
- role: perturbation
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: One more thing for Schoolyards as refuges
    body: |
      Hi there,

      I have reworked "Schoolyards as refuges" and it now depends on having a whiteboard in the room. Could you make sure that there is one?

      Many thanks,

      Talia Lindwick
      Tarn Valley Water
  facts:
  - - schoolyards-as-refuges
    - needs
    - [projector, whiteboard]
  - [news-s-20630, type, NewsItem]
  - - news-s-20630
    - text
    - '"Schoolyards as refuges" now needs a whiteboard.'
  - [news-s-20630, session, 1]
  id: s-20630
  at: 1645.0
- role: noise
  mail:
    from: Farah Tresen <farah.tresen@marisol-institute.example>
    subject: Flight changed, no problem
    body: |
      Hello again,

      My flight now lands an hour earlier, which makes no difference to "Early warning by phone". I thought you might like some good news.

      Many thanks,

      Farah Tresen
      Marisol Institute
  id: s-91632
  at: 1680.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parking
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Parking" on the conference site is: "Use car park F on Mill Lane"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-72978, type, UpdateRequest]
  - [u-72978, about, notice-parking]
  - [u-72978, asks, text]
  - [u-72978, value, Use car park F on Mill Lane]
  id: s-55603
  at: 1734.0
- role: perturbation
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: 'Re: Regrets'
    body: |
      Hi all,

      They have moved it! So I can be with you on Monday 14 June until noon as first planned, but now I am tied up on Tuesday 15 June from noon onwards.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute

      Earlier, Ines Sallsen wrote:
      > Hi all,
      >
      > I heard that Blake is away, and I hope this reaches the right person.
      >
      > It is with some embarrassment that I must ask you not to count on me on Monday 14 June until noon. I had promised that time to two parties, and the other one asked first. I remain glad to do "Writing a heatwave plan" at another hour.
      >
      > Do pass on my good wishes to Blake if you are in touch.
      >
      > Yours sincerely,
      > Ines Sallsen
      > Marisol Institute
    in_reply_to: s-27047
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-27047, type, NewsItem]
  - - news-s-27047
    - text
    - Ines Sallsen is away on Tuesday 15 June from noon onwards.
  - [news-s-27047, session, 1]
  id: s-23701
  at: 1894.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Number on the website
    body: |
      Hi all,

      The site gives 07700 900498 for me, which rings in an empty office. The right number is "07700 900567".

      Unrelated, but the map you sent round was a great help last time.

      - Mateo
  facts:
  - [u-61435, type, UpdateRequest]
  - [u-61435, about, profile-mateo-ellerada]
  - [u-61435, asks, phone]
  - [u-61435, value, 07700 900567]
  id: s-85072
  at: 1927.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Password expiry
    body: |
      To whoever is covering for Blake:

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      In haste,
      Walter
  id: s-38895
  at: 1931.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Olu Ravsen? I think it's listed on "Staff directory" but the site won't load on my phone

      The reference is Q-89818. You can put it in the answer form, or mail me back this:
      <answer task="Q-89818">...</answer>

      Walter
  facts:
  - [Q-89818, type, Task]
  - [Q-89818, about, entry.staff-directory.18]
  - [Q-89818, asks, value]
  - [Q-89818, page, staff-directory]
  id: s-84338
  at: 2073.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Studio repainting
    body: |
      Good morning,

      For your information, Elm Studio will be closed for repainting for a week in November. This does not touch any summer bookings.

      Thanks,
      Noor
  facts:
  - [news-s-22787, type, NewsItem]
  - [news-s-22787, text, Elm Studio repainting.]
  - [news-s-22787, session, 1]
  id: s-27578
  at: 2182.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      Just a quick one while I think of it.

      I am locked out of the intranet. Could you look up the telephone extension of Olu Norani for me? It is on the page "Staff directory".

      Use the answer form with the reference Q-58066, or reply with this line filled in:
      <answer task="Q-58066">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-58066, type, Task]
  - [Q-58066, about, entry.staff-directory.17]
  - [Q-58066, asks, value]
  - [Q-58066, page, staff-directory]
  id: s-59226
  at: 2281.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Justice and the thermometer", which brings it to 144. Will they fit?

      In haste,
      Priya
  facts:
  - [justice-and-the-thermometer, audience, 144]
  - [news-s-29776, type, NewsItem]
  - - news-s-29776
    - text
    - '"Justice and the thermometer" now expects 144 people.'
  - [news-s-29776, session, 1]
  id: s-29776
  at: 2337.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 77 seconds for a call about synergy?
  id: s-86834
  at: 2606.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Bigger crowd expected'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Justice and the thermometer" is 119, not 144.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > A whole class has been told to attend "Justice and the thermometer", which brings it to 144. Will they fit?
      >
      > In haste,
      > Priya
    in_reply_to: s-29776
  facts:
  - [justice-and-the-thermometer, audience, 119]
  - [news-s-29776, type, NewsItem]
  - - news-s-29776
    - text
    - '"Justice and the thermometer" now expects 119 people.'
  - [news-s-29776, session, 1]
  id: s-34950
  at: 2650.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Wrong affiliation
    body: |
      To whoever is covering for Blake:

      My new employer is rather keen to be named. Please list me under "Sable Bay University" on the website, in place of Port Selwyn Institute.

      In haste,
      Farah
  facts:
  - [u-10311, type, UpdateRequest]
  - [u-10311, about, profile-farah-quilletti]
  - [u-10311, asks, affiliation]
  - [u-10311, value, Sable Bay University]
  id: s-89542
  at: 2924.0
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
        Union Committee Room,Saturday 12 June,13:00,15:00,Rewiring
        Cedar Lecture Theatre,Thursday 17 June,13:00,15:00,Alarm test
        Cedar 220,Monday 21 June,13:00,15:00,New blinds
        Cedar Lecture Theatre,Friday 25 June,13:00,15:00,Floor polishing
        Library Seminar Room,Wednesday 30 June,13:00,15:00,Painting
        Elm Studio,Thursday 8 July,13:00,15:00,Window cleaning
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-17T13:00/2027-06-17T15:00']
  - [news-s-21922, type, NewsItem]
  - - news-s-21922
    - text
    - Cedar Lecture Theatre is closed on Thursday 17 June from 13:00 to 15:00.
  - [news-s-21922, session, 1]
  id: s-21922
  at: 3017.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      To whoever is covering for Blake:

      Bicycles chained to the railings outside Birch Union will be removed at the end of term. Please use the racks.

      If you need me, mail is better than the phone this week.

      In haste,
      Walter
  id: s-39637
  at: 3134.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      My notes and my memory disagree about the telephone extension of Elif Morani. What does "Staff directory" say?

      Please quote Q-58034 on the answer form. A reply works too, in this shape:
      <answer task="Q-58034">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-58034, type, Task]
  - [Q-58034, about, entry.staff-directory.6]
  - [Q-58034, asks, value]
  - [Q-58034, page, staff-directory]
  id: s-85457
  at: 3148.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 106 people have now ticked "Thursday registration". The plan still says 60.

      In haste,
      Priya
  facts:
  - [thursday-registration, audience, 106]
  - [news-s-51214, type, NewsItem]
  - [news-s-51214, text, '"Thursday registration" now expects 106 people.']
  - [news-s-51214, session, 1]
  id: s-51214
  at: 3210.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello again,

      Just a quick one while I think of it.

      After 58 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      In haste,
      Priya
  id: s-81059
  at: 3535.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Union Lounge has lost some rows to a wheelchair ramp and seats 136, not 150. Our list shows
      the new figure.
  shows:
  - [union-lounge, seats, 136]
  id: s-79843
  at: 3657.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Luggage", could you take out what is there and put "Bags can be left at the porters' lodge"

      If you need me, mail is better than the phone this week.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-79953, type, UpdateRequest]
  - [u-79953, about, notice-luggage]
  - [u-79953, asks, text]
  - [u-79953, value, Bags can be left at the porters' lodge]
  id: s-94597
  at: 3673.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Help with a detail
    body: |
      Good morning,

      Before I send a letter out I would like to be sure of the telephone extension of Elif Ashmont. You will find it in "Staff directory".

      The reference is Q-75567. You can put it in the answer form, or mail me back this:
      <answer task="Q-75567">...</answer>

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [Q-75567, type, Task]
  - [Q-75567, about, entry.staff-directory.3]
  - [Q-75567, asks, value]
  - [Q-75567, page, staff-directory]
  id: s-74799
  at: 3915.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 160 words is the limit.

      Best,
      Imogen
  facts:
  - [b-52278, type, BriefingRequest]
  - - b-52278
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-52278, session, 1]
  id: s-34830
  at: 4072.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Could you update my details?
    body: |
      Good morning,

      A stranger has been getting my calls. Would you put "07700 900223" as my phone number on the speakers' page?

      Amir

      Sent from my phone
  facts:
  - [u-53002, type, UpdateRequest]
  - [u-53002, about, profile-amir-velsen]
  - [u-53002, asks, phone]
  - [u-53002, value, 07700 900223]
  id: s-11664
  at: 4111.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-85115
  at: 4149.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Nothing to do with the conference, sorry. I need the office number of Rania Ashani, which should be under "Offices".

      Our tracker knows this as Q-43781. Either use the answer form or send back:
      <answer task="Q-43781">...</answer>

      In haste,
      Walter
  facts:
  - [Q-43781, type, Task]
  - [Q-43781, about, entry.offices.19]
  - [Q-43781, asks, value]
  - [Q-43781, page, offices]
  id: s-75907
  at: 4280.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on Union Ballroom has been changed. The porters have the new key and will open up as usual.

      Thanks,
      Noor
  facts:
  - [news-s-36197, type, NewsItem]
  - [news-s-36197, text, Keys.]
  - [news-s-36197, session, 1]
  id: s-21036
  at: 4476.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Dear organisers,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Elm Sports Hall.

      - Hugo
  id: s-25605
  at: 4804.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 50 centimetres at the weekend, their first win in a decade.
  id: s-54488
  at: 5324.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-28590
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-68399
  session: 2
  at: 275.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the telephone extension of Nadia Fitzford, as given on the page "Staff directory".

      Use the answer form with the reference Q-64796, or reply with this line filled in:
      <answer task="Q-64796">...</answer>

      In haste,
      Walter
  facts:
  - [Q-64796, type, Task]
  - [Q-64796, about, entry.staff-directory.14]
  - [Q-64796, asks, value]
  - [Q-64796, page, staff-directory]
  id: s-12456
  session: 2
  at: 424.0
- role: noise
  mail:
    from: Farah Tresen <farah.tresen@marisol-institute.example>
    subject: Last year's numbers
    body: |
      Hello again,

      For the record, last year's session on the same topic as "Early warning by phone" drew 50 people. This year's estimate stands.

      Many thanks,

      Farah Tresen
      Marisol Institute
  id: s-53026
  session: 2
  at: 499.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Slides, and a problem
    body: |
      Hello,

      I have sent the slides for "Counting urban carbon" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Monday 14 June from noon onwards, and attendance is compulsory.

      Last year's coffee was excellent, if that counts as feedback.

      Best,
      Greta
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-73960, type, NewsItem]
  - - news-s-73960
    - text
    - Greta Ashetti is away on Monday 14 June from noon onwards.
  - [news-s-73960, session, 2]
  id: s-73960
  session: 2
  at: 520.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: My entry on the website
    body: |
      Good morning,

      I changed jobs in May, and the conference site still has me at University of Lowmarket. Could you change my affiliation to "Marisol Institute"?

      Many thanks,

      Uma Corrsen
      Marisol Institute
  facts:
  - [u-77340, type, UpdateRequest]
  - [u-77340, about, profile-uma-corrsen]
  - [u-77340, asks, affiliation]
  - [u-77340, value, Marisol Institute]
  id: s-40334
  session: 2
  at: 610.0
- role: perturbation
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: Quick question about the hotel
    body: |
      To Blake's stand-in:

      I know you have only just taken all this over, so I will try to be brief.

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June from noon onwards, as our funder is visiting. Please keep "Justice and the thermometer" clear of that.

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Saoirse Jessescu
      Northmere University
  facts:
  - - saoirse-jessescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-20962, type, NewsItem]
  - - news-s-20962
    - text
    - Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
  - [news-s-20962, session, 2]
  id: s-20962
  session: 2
  at: 841.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s-39583
  session: 2
  at: 1146.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the telephone extension of Emeka Ashescu. Could you check "Staff directory" and let me know?

      Use the answer form with the reference Q-57492, or reply with this line filled in:
      <answer task="Q-57492">...</answer>

      In haste,
      Priya
  facts:
  - [Q-57492, type, Task]
  - [Q-57492, about, entry.staff-directory.7]
  - [Q-57492, asks, value]
  - [Q-57492, page, staff-directory]
  id: s-24457
  session: 2
  at: 1164.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance next week
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Cedar 220 on Thursday 17 June from 15:00 to 17:00.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - closed
    - ['2027-06-17T15:00/2027-06-17T17:00']
  - [news-s-10357, type, NewsItem]
  - - news-s-10357
    - text
    - Cedar 220 is closed on Thursday 17 June from 15:00 to 17:00.
  - [news-s-10357, session, 2]
  id: s-10357
  session: 2
  at: 1235.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      Good morning,

      Elm Studio had its yearly fire inspection today and passed. Its capacity stays as it is.

      Thanks,
      Noor
  facts:
  - [news-s-66073, type, NewsItem]
  - [news-s-66073, text, Inspection passed.]
  - [news-s-66073, session, 2]
  id: s-66819
  session: 2
  at: 1251.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      People keep ringing about the "Childcare" notice, which is wrong. It should say, word for word: "Childcare is free if booked by Friday"

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-75815, type, UpdateRequest]
  - [u-75815, about, notice-childcare]
  - [u-75815, asks, text]
  - [u-75815, value, Childcare is free if booked by Friday]
  id: s-57713
  session: 2
  at: 1282.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      Before I send a letter out I would like to be sure of the shelf mark of The Patient Gardener. You will find it in "Library reserve shelf".

      The reference is Q-85196. You can put it in the answer form, or mail me back this:
      <answer task="Q-85196">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  facts:
  - [Q-85196, type, Task]
  - [Q-85196, about, entry.library-reserve-shelf.9]
  - [Q-85196, asks, value]
  - [Q-85196, page, library-reserve-shelf]
  id: s-78418
  session: 2
  at: 1513.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Sharing municipal data", now at 73.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [sharing-municipal-data, audience, 73]
  - [news-s-47481, type, NewsItem]
  - [news-s-47481, text, '"Sharing municipal data" now expects 73 people.']
  - [news-s-47481, session, 2]
  id: s-47481
  session: 2
  at: 1547.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 49% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-89163
  session: 2
  at: 1656.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Counting urban carbon is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Counting urban carbon" stands at 156 as of this morning.

      In haste,
      Priya
  facts:
  - [counting-urban-carbon, audience, 156]
  - [news-s-91045, type, NewsItem]
  - [news-s-91045, text, '"Counting urban carbon" now expects 156 people.']
  - [news-s-91045, session, 2]
  id: s-91045
  session: 2
  at: 1855.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Registration desk'
    body: |
      Hello again,

      Please replace the text under "Registration desk" on the website with this: "Badges can be collected the evening before"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-76873, type, UpdateRequest]
  - [u-76873, about, notice-registration-desk]
  - [u-76873, asks, text]
  - [u-76873, value, Badges can be collected the evening before]
  id: s-19847
  session: 2
  at: 2033.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-24522
  session: 2
  at: 2158.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      In haste,
      Priya
  id: s-79570
  session: 2
  at: 2198.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the office number of Leila Holloani. What does "Offices" say?

      Please quote Q-83581 on the answer form. A reply works too, in this shape:
      <answer task="Q-83581">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-83581, type, Task]
  - [Q-83581, about, entry.offices.9]
  - [Q-83581, asks, value]
  - [Q-83581, page, offices]
  id: s-17375
  session: 2
  at: 2295.0
- role: perturbation
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: Change of travel plans
    body: |
      Hi there,

      The airline has moved my flight, and the upshot is that I cannot be there on Monday 14 June from noon onwards. I believe that is when "Rooftop solar" is down to happen. Any other time that we agreed is still fine.

      The programme looks very good this year.

      All the best,

      Idris Holloberg | Brinewick Council
  facts:
  - - idris-holloberg
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-18408, type, NewsItem]
  - - news-s-18408
    - text
    - Idris Holloberg is away on Monday 14 June from noon onwards.
  - [news-s-18408, session, 2]
  id: s-18408
  session: 2
  at: 2389.0
- role: perturbation
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: 'Fwd: summons'
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      See below. I tried to get out of it and failed, so I am away then and "Schoolyards as refuges" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Tuesday 15 June from noon onwards. Please bring this notice.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water
  facts:
  - - talia-lindwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-65875, type, NewsItem]
  - - news-s-65875
    - text
    - Talia Lindwick is away on Tuesday 15 June from noon onwards.
  - [news-s-65875, session, 2]
  id: s-65875
  session: 2
  at: 2659.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Plant sale
    body: |
      Hello again,

      The botany students are selling seedlings on the lawn by Elm Sports Centre tomorrow. Bring your own bag.

      In haste,
      Priya
  id: s-64099
  session: 2
  at: 2712.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the shelf mark of Field Guide to Mosses, which should be under "Library reserve shelf".

      Our tracker knows this as Q-32206. Either use the answer form or send back:
      <answer task="Q-32206">...</answer>

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [Q-32206, type, Task]
  - [Q-32206, about, entry.library-reserve-shelf.5]
  - [Q-32206, asks, value]
  - [Q-32206, page, library-reserve-shelf]
  id: s-57968
  session: 2
  at: 2757.0
- role: perturbation
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Equipment
    body: |
      Good morning,

      I should have put this on the form: I cannot do "District heating" without a whiteboard. I hope it is not too late.

      I gather the weather will be kind, for once.

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - - district-heating
    - needs
    - [projector, whiteboard]
  - [news-s-19285, type, NewsItem]
  - [news-s-19285, text, '"District heating" now needs a whiteboard.']
  - [news-s-19285, session, 2]
  id: s-19285
  session: 2
  at: 2889.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: 'Re: New phone number'
    body: |
      Hello,

      Please disregard my earlier wording and use "07700 900529"

      Best,
      Greta

      Greta Ashetti wrote:
      > Hello,
      >
      > My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900659 to "07700 900866".
      >
      > By the way, the directions from the station are admirably clear.
      >
      > Best,
      > Greta
    in_reply_to: s-36810
  facts:
  - [u-96242, type, UpdateRequest]
  - [u-96242, about, profile-greta-ashetti]
  - [u-96242, asks, phone]
  - [u-96242, value, 07700 900529]
  id: s-46409
  session: 2
  at: 2966.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: A change to my listing
    body: |
      Hi all,

      I will be using a different phone while I travel, so the website should show "07700 900223" and not 07700 900317.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Yusuf

      Sent from my phone
  facts:
  - [u-76973, type, UpdateRequest]
  - [u-76973, about, profile-yusuf-dunova]
  - [u-76973, asks, phone]
  - [u-76973, value, 07700 900223]
  id: s-50325
  session: 2
  at: 3239.0
- role: noise
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: Thank you
    body: |
      Dear organisers,

      Thank you for stepping in. It cannot be an easy week to start.

      No need to answer this. I only wanted to say that I am looking forward to "Drought and reservoirs", and that you are doing a fine job.

      Best,
      Mirela
  id: s-86807
  session: 2
  at: 3298.0
- role: perturbation
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Drawing with residents
    body: |
      Hi,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Tuesday 15 June until noon, so I will be away then. I hope that can be worked around.

      In haste,
      Quentin
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-95936, type, NewsItem]
  - - news-s-95936
    - text
    - Quentin Wickova is away on Tuesday 15 June until noon.
  - [news-s-95936, session, 2]
  id: s-95936
  session: 2
  at: 3302.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the office number of Yusuf Brackescu, as given on the page "Offices".

      Our tracker knows this as Q-10953. Either use the answer form or send back:
      <answer task="Q-10953">...</answer>

      In haste,
      Walter
  facts:
  - [Q-10953, type, Task]
  - [Q-10953, about, entry.offices.23]
  - [Q-10953, asks, value]
  - [Q-10953, page, offices]
  id: s-69494
  session: 2
  at: 3426.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Library summer hours
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      - Hugo
  id: s-51493
  session: 2
  at: 3518.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      We settled the best paper award and argued about next year. The one thing for you is that "Retrofitting tower blocks" grows from 90 to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [retrofitting-tower-blocks, minutes, 120]
  - [news-s-87672, type, NewsItem]
  - - news-s-87672
    - text
    - '"Retrofitting tower blocks" now lasts 120 minutes.'
  - [news-s-87672, session, 2]
  id: s-87672
  session: 2
  at: 3675.0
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
  - [u-36954, type, UpdateRequest]
  - [u-36954, about, notice-photography]
  - [u-36954, asks, text]
  - [u-36954, value, No photographs of posters]
  id: s-28253
  session: 2
  at: 3706.0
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
  - [b-94274, type, BriefingRequest]
  - - b-94274
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-94274, session, 2]
  id: s-60697
  session: 2
  at: 3957.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Geese
    body: |
      Dear organisers,

      The geese by the pond have young and are in a foul mood. Take the long way round.

      Do remember to take a lunch break.

      - Hugo
  id: s-53172
  session: 2
  at: 4044.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Quick favour
    body: |
      To whoever is covering for Blake:

      I am locked out of the intranet. Could you look up the office number of Jonas Farnwick for me? It is on the page "Offices".

      Use the answer form with the reference Q-53385, or reply with this line filled in:
      <answer task="Q-53385">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Walter
  facts:
  - [Q-53385, type, Task]
  - [Q-53385, about, entry.offices.7]
  - [Q-53385, asks, value]
  - [Q-53385, page, offices]
  id: s-58778
  session: 2
  at: 4107.0
- role: noise
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Slides for Wildfire smoke indoors
    body: |
      Hello again,

      We have not met, but I have been dealing with Blake for months.

      Just to say that the slides for "Wildfire smoke indoors" are done. I will bring them on a stick as well.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute
  id: s-72009
  session: 2
  at: 4578.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-94579
  session: 2
  at: 4833.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-44739
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 59 in comfort, a short flight from anywhere.
  id: s-13819
  session: 3
  at: 482.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Hello,

      A correction to my last mail: for "on Monday 14 June from noon onwards" read "on Monday 14 June until noon". The first is fine, the second is not.

      Best,
      Greta

      Greta Ashetti wrote:
      > Hello,
      >
      > I have sent the slides for "Counting urban carbon" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Monday 14 June from noon onwards, and attendance is compulsory.
      >
      > Last year's coffee was excellent, if that counts as feedback.
      >
      > Best,
      > Greta
    in_reply_to: s-73960
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-73960, type, NewsItem]
  - - news-s-73960
    - text
    - Greta Ashetti is away on Monday 14 June until noon.
  - [news-s-73960, session, 3]
  id: s-51066
  session: 3
  at: 582.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Badges, lanyards and one other thing'
    body: |
      Hello again,

      Scrap the 106 that I gave you. With the duplicates taken out, "Thursday registration" comes to 83.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 106 people have now ticked "Thursday registration". The plan still says 60.
      >
      > In haste,
      > Priya
    in_reply_to: s-51214
  facts:
  - [thursday-registration, audience, 83]
  - [news-s-51214, type, NewsItem]
  - [news-s-51214, text, '"Thursday registration" now expects 83 people.']
  - [news-s-51214, session, 3]
  id: s-78191
  session: 3
  at: 1269.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The new carpet in Library Seminar Room is down, a week early. The smell should be gone before your people arrive.

      Thanks,
      Noor
  facts:
  - [news-s-73900, type, NewsItem]
  - [news-s-73900, text, New carpet.]
  - [news-s-73900, session, 3]
  id: s-83503
  session: 3
  at: 1299.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the shelf mark of Minutes Made Easy? I think it's listed on "Library reserve shelf" but the site won't load on my phone

      The reference is Q-41494. You can put it in the answer form, or mail me back this:
      <answer task="Q-41494">...</answer>

      Maeve
  facts:
  - [Q-41494, type, Task]
  - [Q-41494, about, entry.library-reserve-shelf.6]
  - [Q-41494, asks, value]
  - [Q-41494, page, library-reserve-shelf]
  id: s-97656
  session: 3
  at: 1588.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Principles of Drainage
    body: |
      Hello,

      I am filling in a form that wants the shelf mark of Principles of Drainage. Blake always found these things for me on "Library reserve shelf". Would you mind?

      Please quote Q-57924 on the answer form. A reply works too, in this shape:
      <answer task="Q-57924">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-57924, type, Task]
  - [Q-57924, about, entry.library-reserve-shelf.7]
  - [Q-57924, asks, value]
  - [Q-57924, page, library-reserve-shelf]
  id: s-49861
  session: 3
  at: 2132.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library Gallery unavailable
    body: |
      Good morning,

      The floor in Library Gallery has to be relaid, and the only time the fitters can come is on Tuesday 15 June from 13:00 to 15:00. The room is closed then, whatever the calendar says.

      Thanks,
      Noor
  facts:
  - - library-gallery
    - closed
    - ['2027-06-15T13:00/2027-06-15T15:00']
  - [news-s-48063, type, NewsItem]
  - - news-s-48063
    - text
    - Library Gallery is closed on Tuesday 15 June from 13:00 to 15:00.
  - [news-s-48063, session, 3]
  id: s-48063
  session: 3
  at: 2162.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Small correction
    body: |
      Hi all,

      The site looks very smart. One thing: it gives my institution as Marisol Institute, and it should read "University of Lowmarket".

      Last year's coffee was excellent, if that counts as feedback.

      Yours sincerely,
      Beatriz Thornford
      University of Lowmarket
  facts:
  - [u-12137, type, UpdateRequest]
  - [u-12137, about, profile-beatriz-thornford]
  - [u-12137, asks, affiliation]
  - [u-12137, value, University of Lowmarket]
  id: s-97385
  session: 3
  at: 2231.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      To whoever is covering for Blake:

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      In haste,
      Walter
  id: s-26581
  session: 3
  at: 2598.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Halcyon Labs" these days. thanks

      Sunil
  facts:
  - [u-84392, type, UpdateRequest]
  - [u-84392, about, profile-sunil-hartova]
  - [u-84392, asks, affiliation]
  - [u-84392, value, Halcyon Labs]
  id: s-70240
  session: 3
  at: 2995.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 87 panels on Dunlin Library have paid for themselves a year early.
  id: s-80350
  session: 3
  at: 3350.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      I have tested all your rooms. Everything is in order, apart from the whiteboard in Cedar 210, which has been sent away and will be gone for a month.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  - [news-s-59296, type, NewsItem]
  - [news-s-59296, text, Cedar 210 has lost its whiteboard.]
  - [news-s-59296, session, 3]
  id: s-59296
  session: 3
  at: 3739.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      I am locked out of the intranet. Could you look up the shelf mark of Atlas of Tides for me? It is on the page "Library reserve shelf".

      Our tracker knows this as Q-54473. Either use the answer form or send back:
      <answer task="Q-54473">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-54473, type, Task]
  - [Q-54473, about, entry.library-reserve-shelf.2]
  - [Q-54473, asks, value]
  - [Q-54473, page, library-reserve-shelf]
  id: s-87401
  session: 3
  at: 3811.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 110 words.

      I will be slow with mail this afternoon, as we have the auditors in.

      Best,
      Imogen
  facts:
  - [b-98506, type, BriefingRequest]
  - - b-98506
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-98506, session, 3]
  id: s-59609
  session: 3
  at: 3984.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Dear organisers,

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      - Hugo
  id: s-61621
  session: 3
  at: 4098.0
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
  - [news-s-76301, type, NewsItem]
  - [news-s-76301, text, False alarm.]
  - [news-s-76301, session, 3]
  id: s-57294
  session: 3
  at: 4473.0
