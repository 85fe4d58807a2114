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
  id: s-44627
  at: 0.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Strike called
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      Talks with the porters and security staff broke down last night, and they will be out from noon on Monday 14 June until the end of Tuesday 15 June. Without them we cannot legally open a single building.

      Please move everything that you have planned for that time. We expect the rest of the week to be normal.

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
  id: s-38059
  at: 300.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Hello again,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  id: s-70688
  at: 369.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      Nothing to do with the conference, sorry. I need the office number of Ines Kestrani, which should be under "Offices".

      The reference is Q-37051. You can put it in the answer form, or mail me back this:
      <answer task="Q-37051">...</answer>

      In haste,
      Walter
  facts:
  - [Q-37051, type, Task]
  - [Q-37051, about, entry.offices.6]
  - [Q-37051, asks, value]
  - [Q-37051, page, offices]
  id: s-63780
  at: 455.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Number on the website
    body: |
      Good morning,

      The site gives 07700 900324 for me, which rings in an empty office. The right number is "07700 900366".

      All the best,

      Ruben Marrwick | Orrin Research
  facts:
  - [u-19734, type, UpdateRequest]
  - [u-19734, about, profile-ruben-marrwick]
  - [u-19734, asks, phone]
  - [u-19734, value, 07700 900366]
  id: s-17910
  at: 581.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      To whoever is covering for Blake:

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Cedar 210.

      In haste,
      Walter
  id: s-67504
  at: 615.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Flood forecasting
    body: |
      Hello,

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
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned closures, updated
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The contractors have reshuffled their visits. The new timetable is attached; a room cannot be used while they are in it.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Elm Sports Hall,Saturday 12 June,14:00,16:00,Alarm test
        Union Committee Room,Thursday 17 June,14:00,16:00,Rewiring
        Cedar 210,Thursday 24 June,14:00,16:00,Window cleaning
        Alder Auditorium,Saturday 3 July,14:00,16:00,Painting
        Elm Studio,Sunday 11 July,14:00,16:00,New blinds
        Cedar 220,Monday 12 July,14:00,16:00,Floor polishing
  facts:
  - - union-committee-room
    - closed
    - ['2027-06-17T14:00/2027-06-17T16:00']
  - [news-s-22054, type, NewsItem]
  - - news-s-22054
    - text
    - Union Committee Room is closed on Thursday 17 June from 14:00 to 16:00.
  - [news-s-22054, session, 1]
  id: s-22054
  at: 884.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-93595
  at: 1042.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: Visa appointment
    body: |
      Good morning,

      The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Harvesting rainwater" if it falls then.

      All the best,

      Teodor Kestretti | Northmere University
  facts:
  - - teodor-kestretti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-55951, type, NewsItem]
  - - news-s-55951
    - text
    - Teodor Kestretti is away on Wednesday 16 June from noon onwards.
  - [news-s-55951, session, 1]
  id: s-55951
  at: 1213.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the office number of Quentin Treova? I think it's listed on "Offices" but the site won't load on my phone

      Our tracker knows this as Q-60945. Either use the answer form or send back:
      <answer task="Q-60945">...</answer>

      Priya
  facts:
  - [Q-60945, type, Task]
  - [Q-60945, about, entry.offices.18]
  - [Q-60945, asks, value]
  - [Q-60945, page, offices]
  id: s-38224
  at: 1216.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Change of travel plans
    body: |
      Hi there,

      The airline has moved my flight, and the upshot is that I cannot be there on Thursday 17 June from noon onwards. I believe that is when "Freight by tram" is down to happen. Any other time that we agreed is still fine.

      - Kenji
  facts:
  - - kenji-treford
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s-53128, type, NewsItem]
  - - news-s-53128
    - text
    - Kenji Treford is away on Thursday 17 June from noon onwards.
  - [news-s-53128, session, 1]
  id: s-53128
  at: 1516.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello,

      My notes and my memory disagree about the shelf mark of The Patient Gardener. What does "Library reserve shelf" say?

      Please quote Q-85140 on the answer form. A reply works too, in this shape:
      <answer task="Q-85140">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-85140, type, Task]
  - [Q-85140, about, entry.library-reserve-shelf.9]
  - [Q-85140, asks, value]
  - [Q-85140, page, library-reserve-shelf]
  id: s-82547
  at: 1532.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: A change to my listing
    body: |
      Good morning,

      I will be using a different phone while I travel, so the website should show "07700 900528" and not 07700 900868.

      Thanks,
      Viktor
  facts:
  - [u-20942, type, UpdateRequest]
  - [u-20942, about, profile-viktor-wickberg]
  - [u-20942, asks, phone]
  - [u-20942, value, 07700 900528]
  id: s-72628
  at: 1633.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: False alarm
    body: |
      Good morning,

      You may hear a rumour that Alder 103 has a leak. We have looked, and it was a spilt bucket. The room is fine.

      Thanks,
      Noor
  facts:
  - [news-s-28834, type, NewsItem]
  - [news-s-28834, text, False alarm.]
  - [news-s-28834, session, 1]
  id: s-53038
  at: 1732.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Photography'
    body: |
      Hello again,

      Just a quick one while I think of it.

      Please replace the text under "Photography" on the website with this: "Wear a red lanyard if you do not want to be photographed"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-63701, type, UpdateRequest]
  - [u-63701, about, notice-photography]
  - [u-63701, asks, text]
  - - u-63701
    - value
    - Wear a red lanyard if you do not want to be photographed
  id: s-51417
  at: 1881.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Wednesday registration", which brings it to 111. Will they fit?

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [wednesday-registration, audience, 111]
  - [news-s-85932, type, NewsItem]
  - - news-s-85932
    - text
    - '"Wednesday registration" now expects 111 people.'
  - [news-s-85932, session, 1]
  id: s-85932
  at: 2000.0
- role: noise
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Away next month
    body: |
      Hello again,

      I will be on fieldwork for the whole month after the conference, so any questions about "Wildfire smoke indoors" had best be asked on the day.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute
  id: s-30473
  at: 2066.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am locked out of the intranet. Could you look up the telephone extension of Quentin Corrford for me? It is on the page "Staff directory".

      Use the answer form with the reference Q-17408, or reply with this line filled in:
      <answer task="Q-17408">...</answer>

      - Hugo
  facts:
  - [Q-17408, type, Task]
  - [Q-17408, about, entry.staff-directory.20]
  - [Q-17408, asks, value]
  - [Q-17408, page, staff-directory]
  id: s-64108
  at: 2125.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Tuesday registration", where we guessed 60 and should expect 106.

      In haste,
      Priya
  facts:
  - [tuesday-registration, audience, 106]
  - [news-s-91505, type, NewsItem]
  - [news-s-91505, text, '"Tuesday registration" now expects 106 people.']
  - [news-s-91505, session, 1]
  id: s-91505
  at: 2183.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-75721
  at: 2394.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: My entry on the website
    body: |
      To whoever is covering for Blake:

      I changed jobs in May, and the conference site still has me at Tarn Valley Water. Could you change my affiliation to "Brinewick Council"?

      I gather the weather will be kind, for once.

      Yours sincerely,
      Jonas Morwick
      Brinewick Council
  facts:
  - [u-67877, type, UpdateRequest]
  - [u-67877, about, profile-jonas-morwick]
  - [u-67877, asks, affiliation]
  - [u-67877, value, Brinewick Council]
  id: s-28401
  at: 2503.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Alder Atrium back
    body: |
      Good morning,

      The examinations office has first call on Alder Atrium and has just claimed it on Wednesday 16 June from 10:00 to 12:00. Any booking of yours for that time is overridden.

      Thanks,
      Noor
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-16T10:00/2027-06-16T12:00']
  - [news-s-42609, type, NewsItem]
  - - news-s-42609
    - text
    - Alder Atrium is closed on Wednesday 16 June from 10:00 to 12:00.
  - [news-s-42609, session, 1]
  id: s-42609
  at: 2617.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Cedar Lecture Theatre now holds 334 people (it was 370). The list
      of rooms has been corrected.
  shows:
  - [cedar-lecture-theatre, seats, 334]
  id: s-96080
  at: 2819.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Blood donors
    body: |
      Good morning,

      The blood van is outside Cedar Science Centre next month. Last time 39 of us gave.

      Thanks,
      Noor
  id: s-88241
  at: 2852.0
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
  at: 3248.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Dmitri Morberg
    body: |
      Hello,

      I hope the week is treating you better than it is treating me.

      I am filling in a form that wants the office number of Dmitri Morberg. Blake always found these things for me on "Offices". Would you mind?

      Please quote Q-92468 on the answer form. A reply works too, in this shape:
      <answer task="Q-92468">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [Q-92468, type, Task]
  - [Q-92468, about, entry.offices.4]
  - [Q-92468, asks, value]
  - [Q-92468, page, offices]
  id: s-75221
  at: 3285.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: Room set-up
    body: |
      Good morning,

      I heard that Blake is away, and I hope this reaches the right person.

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Harvesting rainwater" is a document camera.

      All the best,

      Teodor Kestretti | Northmere University
  facts:
  - - harvesting-rainwater
    - needs
    - [projector, document-camera]
  - [news-s-74033, type, NewsItem]
  - - news-s-74033
    - text
    - '"Harvesting rainwater" now needs a document camera.'
  - [news-s-74033, session, 1]
  id: s-74033
  at: 3319.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 95 centimetres at the weekend, their first win in a decade.
  id: s-45001
  at: 3351.0
- role: noise
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: All fine for Cooling without power
    body: |
      Hello,

      I thought for a moment that I had a clash with "Cooling without power", but it has gone away. No change needed.

      Best,
      Greta
  id: s-36864
  at: 3392.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Survey results'
    body: |
      Hello again,

      Scrap the 106 that I gave you. With the duplicates taken out, "Tuesday registration" comes to 87.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Tuesday registration", where we guessed 60 and should expect 106.
      >
      > In haste,
      > Priya
    in_reply_to: s-91505
  facts:
  - [tuesday-registration, audience, 87]
  - [news-s-91505, type, NewsItem]
  - [news-s-91505, text, '"Tuesday registration" now expects 87 people.']
  - [news-s-91505, session, 1]
  id: s-16526
  at: 3459.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      We are checking facts for the annual report. Please tell me the office number of Felix Langmont, as given on the page "Offices".

      The reference is Q-73990. You can put it in the answer form, or mail me back this:
      <answer task="Q-73990">...</answer>

      In haste,
      Priya
  facts:
  - [Q-73990, type, Task]
  - [Q-73990, about, entry.offices.5]
  - [Q-73990, asks, value]
  - [Q-73990, page, offices]
  id: s-91780
  at: 3528.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 52% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-63044
  at: 3612.0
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
  - [b-78019, type, BriefingRequest]
  - - b-78019
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-78019, session, 1]
  id: s-57646
  at: 3986.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: New phone number
    body: |
      Hi there,

      Thank you for stepping in. It cannot be an easy week to start.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900162 to "07700 900455".

      In haste,
      Idris
  facts:
  - [u-93512, type, UpdateRequest]
  - [u-93512, about, profile-idris-pemsen]
  - [u-93512, asks, phone]
  - [u-93512, value, 07700 900455]
  id: s-73681
  at: 4197.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      I have somebody at the desk who wants to know the telephone extension of Nadia Fitzford. Could you check "Staff directory" and let me know?

      Our tracker knows this as Q-56960. Either use the answer form or send back:
      <answer task="Q-56960">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-56960, type, Task]
  - [Q-56960, about, entry.staff-directory.14]
  - [Q-56960, asks, value]
  - [Q-56960, page, staff-directory]
  id: s-77858
  at: 4215.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Dear organisers,

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      - Hugo
  id: s-92473
  at: 4241.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Password expiry
    body: |
      To whoever is covering for Blake:

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      In haste,
      Walter
  id: s-29101
  at: 4607.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      The new carpet in Union Lounge is down, a week early. The smell should be gone before your people arrive.

      Thanks,
      Noor
  facts:
  - [news-s-16474, type, NewsItem]
  - [news-s-16474, text, New carpet.]
  - [news-s-16474, session, 1]
  id: s-54977
  at: 4852.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-51734
  session: 2
  at: 0.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Swifts are back

      A colony of swifts has moved into the eaves of Birch Union. Please do not feed them.
  id: s-65578
  session: 2
  at: 239.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 51 leaders in your field. Trophies are available to buy.
  id: s-37560
  session: 2
  at: 304.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Before I send a letter out I would like to be sure of the telephone extension of Elif Lindescu. You will find it in "Staff directory".

      Use the answer form with the reference Q-72342, or reply with this line filled in:
      <answer task="Q-72342">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-72342, type, Task]
  - [Q-72342, about, entry.staff-directory.5]
  - [Q-72342, asks, value]
  - [Q-72342, page, staff-directory]
  id: s-21274
  session: 2
  at: 361.0
- role: perturbation
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Teaching cover fell through
    body: |
      Good morning,

      We have not met, but I have been dealing with Blake for months.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Thursday 17 June until noon. That rules me out for "District heating" at that time.

      My co-author sends greetings, and is sorry to be missing it.

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - - ines-ravmont
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-62350, type, NewsItem]
  - - news-s-62350
    - text
    - Ines Ravmont is away on Thursday 17 June until noon.
  - [news-s-62350, session, 2]
  id: s-62350
  session: 2
  at: 443.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Recycling
    body: |
      To whoever is covering for Blake:

      Coffee cups do not go in the paper bin. I know they look as if they should.

      In haste,
      Walter
  id: s-75797
  session: 2
  at: 523.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Tarn Valley Water" these days. thanks

      Beatriz
  facts:
  - [u-61134, type, UpdateRequest]
  - [u-61134, about, profile-beatriz-thornford]
  - [u-61134, asks, affiliation]
  - [u-61134, value, Tarn Valley Water]
  id: s-81111
  session: 2
  at: 725.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Library Seminar Room
    body: |
      Good morning,

      We have a drip coming through the ceiling of Library Seminar Room. The roofers will have scaffolding in there on Wednesday 16 June from 09:00 to 11:00, so please keep out for that time.

      Thanks,
      Noor
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-16T09:00/2027-06-16T11:00']
  - [news-s-88224, type, NewsItem]
  - - news-s-88224
    - text
    - Library Seminar Room is closed on Wednesday 16 June from 09:00 to 11:00.
  - [news-s-88224, session, 2]
  id: s-88224
  session: 2
  at: 971.0
- role: noise
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Flight changed, no problem
    body: |
      To whoever is covering for Blake:

      My flight now lands an hour earlier, which makes no difference to "Mapping heat islands". I thought you might like some good news.

      Last year's coffee was excellent, if that counts as feedback.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  id: s-52704
  session: 2
  at: 1026.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the office number of Callum Thornescu. Could you check "Offices" and let me know?

      The reference is Q-57069. You can put it in the answer form, or mail me back this:
      <answer task="Q-57069">...</answer>

      - Hugo
  facts:
  - [Q-57069, type, Task]
  - [Q-57069, about, entry.offices.2]
  - [Q-57069, asks, value]
  - [Q-57069, page, offices]
  id: s-47558
  session: 2
  at: 1134.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      I have tested all your rooms. Everything is in order, apart from the whiteboard in Alder 101, which has been sent away and will be gone for a month.

      Thanks,
      Noor
  facts:
  - - alder-101
    - equipment
    - [projector]
  - [news-s-58832, type, NewsItem]
  - [news-s-58832, text, Alder 101 has lost its whiteboard.]
  - [news-s-58832, session, 2]
  id: s-58832
  session: 2
  at: 1144.0
- role: perturbation
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: Quick question about the hotel
    body: |
      Hi all,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Monday 14 June until noon, as our funder is visiting. Please keep "Writing a heatwave plan" clear of that.

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-80754, type, NewsItem]
  - - news-s-80754
    - text
    - Ines Sallsen is away on Monday 14 June until noon.
  - [news-s-80754, session, 2]
  id: s-80754
  session: 2
  at: 1508.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the account code of the Botany Department, as given on the page "Cost centres".

      Please quote Q-28701 on the answer form. A reply works too, in this shape:
      <answer task="Q-28701">...</answer>

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [Q-28701, type, Task]
  - [Q-28701, about, entry.cost-centres.1]
  - [Q-28701, asks, value]
  - [Q-28701, page, cost-centres]
  id: s-17652
  session: 2
  at: 1578.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Good morning,

      Four drawers, grey, one key. Yours if you can carry it.

      Thanks,
      Noor
  id: s-51468
  session: 2
  at: 1646.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Wrong affiliation
    body: |
      Hi all,

      My new employer is rather keen to be named. Please list me under "Marisol Institute" on the website, in place of Kessock College.

      Yusuf

      Sent from my phone
  facts:
  - [u-19892, type, UpdateRequest]
  - [u-19892, about, profile-yusuf-dunova]
  - [u-19892, asks, affiliation]
  - [u-19892, value, Marisol Institute]
  id: s-66146
  session: 2
  at: 1734.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      "Counting urban carbon" is to be interpreted for the visiting delegation, which slows everything down. Please allow 90 minutes for it, not 60.

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [counting-urban-carbon, minutes, 90]
  - [news-s-69948, type, NewsItem]
  - [news-s-69948, text, '"Counting urban carbon" now lasts 90 minutes.']
  - [news-s-69948, session, 2]
  id: s-69948
  session: 2
  at: 1784.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Five-a-side
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      Do remember to take a lunch break.

      Cheers
      Tomasz
  id: s-35606
  session: 2
  at: 1814.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Small correction
    body: |
      Hello,

      The site looks very smart. One thing: it gives my institution as Northmere University, and it should read "Kessock College".

      Anneke

      Sent from my phone
  facts:
  - [u-64546, type, UpdateRequest]
  - [u-64546, about, profile-anneke-caldsen]
  - [u-64546, asks, affiliation]
  - [u-64546, value, Kessock College]
  id: s-74938
  session: 2
  at: 2206.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      Good morning,

      Library Gallery had its yearly fire inspection today and passed. Its capacity stays as it is.

      Thanks,
      Noor
  facts:
  - [news-s-84134, type, NewsItem]
  - [news-s-84134, text, Inspection passed.]
  - [news-s-84134, session, 2]
  id: s-78534
  session: 2
  at: 2250.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Union Ballroom was promised to the vice-chancellor on Wednesday 16 June from 14:00 to 16:00. I am afraid you cannot have it then. Other times are unchanged.

      Thanks,
      Noor
  facts:
  - - union-ballroom
    - closed
    - ['2027-06-16T14:00/2027-06-16T16:00']
  - [news-s-52831, type, NewsItem]
  - - news-s-52831
    - text
    - Union Ballroom is closed on Wednesday 16 June from 14:00 to 16:00.
  - [news-s-52831, session, 2]
  id: s-52831
  session: 2
  at: 2258.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: Arrival and so on
    body: |
      Dear organisers,

      I get in the night before and will find my own way from the station. No dietary needs. For "Engineers meet ecologists" I will need a document camera, which I had not expected when I first wrote.

      The programme looks very good this year.

      In haste,
      Ruben
  facts:
  - - engineers-meet-ecologists
    - needs
    - [projector, stage-crew, document-camera]
  - [news-s-57795, type, NewsItem]
  - - news-s-57795
    - text
    - '"Engineers meet ecologists" now needs a document camera.'
  - [news-s-57795, session, 2]
  id: s-57795
  session: 2
  at: 2559.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: 'Re: Number on the website'
    body: |
      Good morning,

      Please disregard my earlier wording and use "07700 900951"

      All the best,

      Ruben Marrwick | Orrin Research

      Earlier, Ruben Marrwick wrote:
      > Good morning,
      >
      > The site gives 07700 900324 for me, which rings in an empty office. The right number is "07700 900366".
      >
      > All the best,
      >
      > Ruben Marrwick | Orrin Research
    in_reply_to: s-17910
  facts:
  - [u-57072, type, UpdateRequest]
  - [u-57072, about, profile-ruben-marrwick]
  - [u-57072, asks, phone]
  - [u-57072, value, 07700 900951]
  id: s-80577
  session: 2
  at: 2610.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Lorcan Kestrova? I think it's listed on "Staff directory" but the site won't load on my phone

      Use the answer form with the reference Q-58893, or reply with this line filled in:
      <answer task="Q-58893">...</answer>

      Priya
  facts:
  - [Q-58893, type, Task]
  - [Q-58893, about, entry.staff-directory.13]
  - [Q-58893, asks, value]
  - [Q-58893, page, staff-directory]
  id: s-15105
  session: 2
  at: 2638.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Plant sale
    body: |
      Dear organisers,

      The botany students are selling seedlings on the lawn by Cedar Science Centre tomorrow. Bring your own bag.

      - Hugo
  id: s-33715
  session: 2
  at: 2835.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance next week
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Alder Auditorium on Thursday 17 June from 15:00 to 17:00.

      Thanks,
      Noor
  facts:
  - - alder-auditorium
    - closed
    - ['2027-06-17T15:00/2027-06-17T17:00']
  - [news-s-77633, type, NewsItem]
  - - news-s-77633
    - text
    - Alder Auditorium is closed on Thursday 17 June from 15:00 to 17:00.
  - [news-s-77633, session, 2]
  id: s-77633
  session: 2
  at: 2870.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Life-cycle assessment", now at 54.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [life-cycle-assessment, audience, 54]
  - [news-s-84325, type, NewsItem]
  - [news-s-84325, text, '"Life-cycle assessment" now expects 54 people.']
  - [news-s-84325, session, 2]
  id: s-84325
  session: 2
  at: 3163.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Attendee lists for sale
    body: Reach 59 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-13321
  session: 2
  at: 3187.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Can you look something up?
    body: |
      To whoever is covering for Blake:

      Nothing to do with the conference, sorry. I need the office number of Quentin Normont, which should be under "Offices".

      Our tracker knows this as Q-58687. Either use the answer form or send back:
      <answer task="Q-58687">...</answer>

      In haste,
      Walter
  facts:
  - [Q-58687, type, Task]
  - [Q-58687, about, entry.offices.17]
  - [Q-58687, asks, value]
  - [Q-58687, page, offices]
  id: s-35530
  session: 2
  at: 3256.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Kessock College" these days. thanks

      Kavya
  facts:
  - [u-24652, type, UpdateRequest]
  - [u-24652, about, profile-kavya-jesswick]
  - [u-24652, asks, affiliation]
  - [u-24652, value, Kessock College]
  id: s-41326
  session: 2
  at: 3454.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: 'Re: Visa appointment'
    body: |
      Good morning,

      They have moved it! So I can be with you on Wednesday 16 June from noon onwards as first planned, but now I am tied up on Tuesday 15 June from noon onwards.

      All the best,

      Teodor Kestretti | Northmere University

      Teodor Kestretti wrote:
      > Good morning,
      >
      > The consulate has at last given me an appointment, and of course it is on Wednesday 16 June from noon onwards. I will be out of town for it. Please reschedule "Harvesting rainwater" if it falls then.
      >
      > All the best,
      >
      > Teodor Kestretti | Northmere University
    in_reply_to: s-55951
  facts:
  - - teodor-kestretti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-55951, type, NewsItem]
  - - news-s-55951
    - text
    - Teodor Kestretti is away on Tuesday 15 June from noon onwards.
  - [news-s-55951, session, 2]
  id: s-45595
  session: 2
  at: 3552.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Atlas of Tides
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      I am filling in a form that wants the shelf mark of Atlas of Tides. Blake always found these things for me on "Library reserve shelf". Would you mind?

      Please quote Q-33895 on the answer form. A reply works too, in this shape:
      <answer task="Q-33895">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-33895, type, Task]
  - [Q-33895, about, entry.library-reserve-shelf.2]
  - [Q-33895, asks, value]
  - [Q-33895, page, library-reserve-shelf]
  id: s-17513
  session: 2
  at: 3752.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s-62305
  session: 2
  at: 3811.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 200 words before you leave? Only today's changes that affect the programme, by order of importance.

      The printer on our corridor is jammed again, so do not bother walking over.

      Best,
      Imogen
  facts:
  - [b-82342, type, BriefingRequest]
  - - b-82342
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-82342, session, 2]
  id: s-15494
  session: 2
  at: 3939.0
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
  - [u-53118, type, UpdateRequest]
  - [u-53118, about, notice-wireless-network]
  - [u-53118, asks, text]
  - [u-53118, value, Join the network Visitors with the password quill77]
  id: s-37449
  session: 2
  at: 3943.0
- role: noise
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: Slides for Games for planners
    body: |
      Hi,

      I know you have only just taken all this over, so I will try to be brief.

      Just to say that the slides for "Games for planners" are done. I will bring them on a stick as well.

      Do pass on my good wishes to Blake if you are in touch.

      Kind regards,
      Mirela Stanescu
      Sable Bay University
  id: s-37146
  session: 2
  at: 3955.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the office number of Wen Quillmont for me? It is on the page "Offices".

      Our tracker knows this as Q-59114. Either use the answer form or send back:
      <answer task="Q-59114">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-59114, type, Task]
  - [Q-59114, about, entry.offices.22]
  - [Q-59114, asks, value]
  - [Q-59114, page, offices]
  id: s-52614
  session: 2
  at: 4084.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Dear organisers,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      - Hugo
  id: s-18013
  session: 2
  at: 4645.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Sponsored swim
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      Thank you to all who sponsored me. I managed 38 lengths and can nearly lift my arms again.

      - Hugo
  id: s-27310
  session: 2
  at: 5114.0
- role: noise
  assistant: This is session 3 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-58044
  session: 3
  at: 0.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 83% of its target. Thank you to all who gave.
  id: s-50731
  session: 3
  at: 487.0
- role: perturbation
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Childcare
    body: |
      Hi,

      Our childminder has let us down, and I have to be at home on Wednesday 16 June from noon onwards. I am free the rest of the week, so perhaps "When to retreat" could swap with something?

      - Dmitri
  facts:
  - - dmitri-treani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-44559, type, NewsItem]
  - - news-s-44559
    - text
    - Dmitri Treani is away on Wednesday 16 June from noon onwards.
  - [news-s-44559, session, 3]
  id: s-44559
  session: 3
  at: 732.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Reading group
    body: |
      Hello again,

      We have given up on the long Russian one and are doing short stories next term.

      In haste,
      Priya
  id: s-60367
  session: 3
  at: 754.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: My entry on the website
    body: |
      To whoever is covering for Blake:

      My mail to Blake came back with a note to write to this address.

      I changed jobs in May, and the conference site still has me at University of Lowmarket. Could you change my affiliation to "Tarn Valley Water"?

      Yours sincerely,
      Viktor Rookani
      Tarn Valley Water
  facts:
  - [u-90528, type, UpdateRequest]
  - [u-90528, about, profile-viktor-rookani]
  - [u-90528, asks, affiliation]
  - [u-90528, value, Tarn Valley Water]
  id: s-97490
  session: 3
  at: 1043.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the account code of the Student Union. You will find it in "Cost centres".

      Use the answer form with the reference Q-68460, or reply with this line filled in:
      <answer task="Q-68460">...</answer>

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  facts:
  - [Q-68460, type, Task]
  - [Q-68460, about, entry.cost-centres.11]
  - [Q-68460, asks, value]
  - [Q-68460, page, cost-centres]
  id: s-58207
  session: 3
  at: 1319.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Cedar 220
    body: |
      Good morning,

      The room list says that Cedar 220 comes with a whiteboard. It no longer does, as another department has taken it back.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - equipment
    - [projector]
  - [news-s-82135, type, NewsItem]
  - [news-s-82135, text, Cedar 220 has lost its whiteboard.]
  - [news-s-82135, session, 3]
  id: s-82135
  session: 3
  at: 1939.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Alder Hall will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-69909, type, NewsItem]
  - [news-s-69909, text, Next year's dates.]
  - [news-s-69909, session, 3]
  id: s-56917
  session: 3
  at: 2018.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 53% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-23558
  session: 3
  at: 2123.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello,

      My notes and my memory disagree about the shelf mark of Clay and Brick. What does "Library reserve shelf" say?

      The reference is Q-66316. You can put it in the answer form, or mail me back this:
      <answer task="Q-66316">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-66316, type, Task]
  - [Q-66316, about, entry.library-reserve-shelf.3]
  - [Q-66316, asks, value]
  - [Q-66316, page, library-reserve-shelf]
  id: s-32896
  session: 3
  at: 2324.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Cheap air sensors
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Cheap air sensors" is far more popular than we thought: plan for 96 people, not 55.

      In haste,
      Priya
  facts:
  - [cheap-air-sensors, audience, 96]
  - [news-s-90958, type, NewsItem]
  - [news-s-90958, text, '"Cheap air sensors" now expects 96 people.']
  - [news-s-90958, session, 3]
  id: s-90958
  session: 3
  at: 2646.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: 'Re: Change of travel plans'
    body: |
      Hi there,

      A correction to my last mail: for "on Thursday 17 June from noon onwards" read "on Tuesday 15 June from noon onwards". The first is fine, the second is not.

      - Kenji

      Kenji Treford wrote:
      > Hi there,
      >
      > The airline has moved my flight, and the upshot is that I cannot be there on Thursday 17 June from noon onwards. I believe that is when "Freight by tram" is down to happen. Any other time that we agreed is still fine.
      >
      > - Kenji
    in_reply_to: s-53128
  facts:
  - - kenji-treford
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-53128, type, NewsItem]
  - - news-s-53128
    - text
    - Kenji Treford is away on Tuesday 15 June from noon onwards.
  - [news-s-53128, session, 3]
  id: s-57361
  session: 3
  at: 3176.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Could you update my details?
    body: |
      Hi,

      A stranger has been getting my calls. Would you put "07700 900473" as my phone number on the speakers' page?

      - Dmitri
  facts:
  - [u-49998, type, UpdateRequest]
  - [u-49998, about, profile-dmitri-treani]
  - [u-49998, asks, phone]
  - [u-49998, value, 07700 900473]
  id: s-91178
  session: 3
  at: 3656.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-60766
  session: 3
  at: 4049.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 110 words.

      Best,
      Imogen
  facts:
  - [b-52403, type, BriefingRequest]
  - - b-52403
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-52403, session, 3]
  id: s-79957
  session: 3
  at: 4113.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      So far 81 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Walter
  id: s-25687
  session: 3
  at: 4453.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the telephone extension of Oskar Lindani. Could you check "Staff directory" and let me know?

      The reference is Q-66881. You can put it in the answer form, or mail me back this:
      <answer task="Q-66881">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  facts:
  - [Q-66881, type, Task]
  - [Q-66881, about, entry.staff-directory.19]
  - [Q-66881, asks, value]
  - [Q-66881, page, staff-directory]
  id: s-25017
  session: 3
  at: 4549.0
