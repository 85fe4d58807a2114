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
  id: s-61984
  at: 0.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Strike called
    body: |
      To whoever is covering for Blake:

      I tried the office phone twice and gave up, hence the mail.

      Talks with the porters and security staff broke down last night, and they will be out from noon on Monday 14 June until noon on Wednesday 16 June. Without them we cannot legally open a single building.

      Please move everything that you have planned for that time. We expect the rest of the week to be normal.

      In haste,
      Walter
  facts:
  - - conference
    - closed
    - ['2027-06-14T12:00/2027-06-16T12:00']
  - [news-s-95051, type, NewsItem]
  - - news-s-95051
    - text
    - The whole campus is closed from noon on Monday 14 June until noon on Wednesday 16 June.
  - [news-s-95051, session, 1]
  id: s-95051
  at: 5.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Geese
    body: |
      Dear organisers,

      The geese by the pond have young and are in a foul mood. Take the long way round.

      - Hugo
  id: s-13400
  at: 162.0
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
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the account code of the Chaplaincy. Whatever "Cost centres" has is right, so could you tell me?

      Use the answer form with the reference Q-78581, or reply with this line filled in:
      <answer task="Q-78581">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-78581, type, Task]
  - [Q-78581, about, entry.cost-centres.3]
  - [Q-78581, asks, value]
  - [Q-78581, page, cost-centres]
  id: s-45795
  at: 304.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-27304
  at: 323.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 146 people have now ticked "Counting urban carbon". The plan still says 85.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [counting-urban-carbon, audience, 146]
  - [news-s-26874, type, NewsItem]
  - [news-s-26874, text, '"Counting urban carbon" now expects 146 people.']
  - [news-s-26874, session, 1]
  id: s-26874
  at: 458.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Help with a detail
    body: |
      To whoever is covering for Blake:

      Before I send a letter out I would like to be sure of the office number of Oskar Tremont. You will find it in "Offices".

      The reference is Q-53259. You can put it in the answer form, or mail me back this:
      <answer task="Q-53259">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Walter
  facts:
  - [Q-53259, type, Task]
  - [Q-53259, about, entry.offices.15]
  - [Q-53259, asks, value]
  - [Q-53259, page, offices]
  id: s-21701
  at: 474.0
- role: perturbation
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: When to retreat
    body: |
      Hi,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Wednesday 16 June from noon onwards, so I will be away then. I hope that can be worked around.

      - Dmitri
  facts:
  - - dmitri-treani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-35436
  at: 619.0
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
  - [news-s-97966, type, NewsItem]
  - [news-s-97966, text, New carpet.]
  - [news-s-97966, session, 1]
  id: s-81729
  at: 632.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Northmere University" these days. thanks

      Mirela
  facts:
  - [u-79933, type, UpdateRequest]
  - [u-79933, about, profile-mirela-ravada]
  - [u-79933, asks, affiliation]
  - [u-79933, value, Northmere University]
  id: s-23070
  at: 637.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Drawing with residents is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Drawing with residents" stands at 70 as of this morning.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [drawing-with-residents, audience, 70]
  - [news-s-35822, type, NewsItem]
  - [news-s-35822, text, '"Drawing with residents" now expects 70 people.']
  - [news-s-35822, session, 1]
  id: s-35822
  at: 681.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Attendee lists for sale
    body: Reach 55 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-91675
  at: 758.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      I am locked out of the intranet. Could you look up the office number of Nadia Lindberg for me? It is on the page "Offices".

      Please quote Q-74640 on the answer form. A reply works too, in this shape:
      <answer task="Q-74640">...</answer>

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - [Q-74640, type, Task]
  - [Q-74640, about, entry.offices.13]
  - [Q-74640, asks, value]
  - [Q-74640, page, offices]
  id: s-96304
  at: 795.0
- role: perturbation
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: small request
    body: |
      we rehearsed "Retrofitting tower blocks" yesterday and it really doesn't work without a document camera. can you add that?

      Farah
  facts:
  - - retrofitting-tower-blocks
    - needs
    - [projector, document-camera]
  id: s-87181
  at: 825.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the telephone extension of Wen Bellsen, which should be under "Staff directory".

      Our tracker knows this as Q-37023. Either use the answer form or send back:
      <answer task="Q-37023">...</answer>

      In haste,
      Priya
  facts:
  - [Q-37023, type, Task]
  - [Q-37023, about, entry.staff-directory.24]
  - [Q-37023, asks, value]
  - [Q-37023, page, staff-directory]
  id: s-97729
  at: 872.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Badges, lanyards and one other thing'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 114 for "Counting urban carbon".

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 146 people have now ticked "Counting urban carbon". The plan still says 85.
      >
      > I will be slow with mail this afternoon, as we have the auditors in.
      >
      > In haste,
      > Priya
    in_reply_to: s-26874
  facts:
  - [counting-urban-carbon, audience, 114]
  - [news-s-26874, type, NewsItem]
  - [news-s-26874, text, '"Counting urban carbon" now expects 114 people.']
  - [news-s-26874, session, 1]
  id: s-87804
  at: 892.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Photography", could you take out what is there and put "Wear a red lanyard if you do not want to be photographed"

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-78159, type, UpdateRequest]
  - [u-78159, about, notice-photography]
  - [u-78159, asks, text]
  - - u-78159
    - value
    - Wear a red lanyard if you do not want to be photographed
  id: s-92385
  at: 912.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Contact details
    body: |
      Hello again,

      Please do not publish 07700 900995, which is my home. "07700 900322" is the one for the website.

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute
  facts:
  - [u-98891, type, UpdateRequest]
  - [u-98891, about, profile-saoirse-norescu]
  - [u-98891, asks, phone]
  - [u-98891, value, 07700 900322]
  id: s-43312
  at: 1009.0
- role: perturbation
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Change of travel plans
    body: |
      Dear conference team,

      The airline has moved my flight, and the upshot is that I cannot be there on Monday 14 June until noon. I believe that is when "Opening session" is down to happen. Any other time that we agreed is still fine.

      Thanks,
      Uma
  facts:
  - - uma-velwick
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-58832, type, NewsItem]
  - - news-s-58832
    - text
    - Uma Velwick is away on Monday 14 June until noon.
  - [news-s-58832, session, 1]
  id: s-58832
  at: 1059.0
- role: perturbation
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: Teaching cover fell through
    body: |
      Dear conference team,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Thursday 17 June until noon. That rules me out for "Bidding for grants" at that time.

      - Idris
  facts:
  - - idris-hollosen
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s-80754, type, NewsItem]
  - - news-s-80754
    - text
    - Idris Hollosen is away on Thursday 17 June until noon.
  - [news-s-80754, session, 1]
  id: s-80754
  at: 1106.0
- role: noise
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Last year's numbers
    body: |
      Good morning,

      For the record, last year's session on the same topic as "Modelling runoff" drew 54 people. This year's estimate stands.

      Amir

      Sent from my phone
  id: s-13440
  at: 1133.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Wrong affiliation
    body: |
      Good morning,

      My new employer is rather keen to be named. Please list me under "Northmere University" on the website, in place of City of Eastholm.

      Thanks,
      Viktor
  facts:
  - [u-17463, type, UpdateRequest]
  - [u-17463, about, profile-viktor-wickberg]
  - [u-17463, asks, affiliation]
  - [u-17463, value, Northmere University]
  id: s-85976
  at: 1158.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the office number of Olu Correscu should be. The page "Offices" ought to have it.

      The reference is Q-63143. You can put it in the answer form, or mail me back this:
      <answer task="Q-63143">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-63143, type, Task]
  - [Q-63143, about, entry.offices.14]
  - [Q-63143, asks, value]
  - [Q-63143, page, offices]
  id: s-48014
  at: 1191.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Early warning by phone", where we guessed 50 and should expect 94.

      In haste,
      Priya
  facts:
  - [early-warning-by-phone, audience, 94]
  id: s-46296
  at: 1216.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Recycling
    body: |
      Hello,

      Coffee cups do not go in the paper bin. I know they look as if they should.

      Cheers
      Tomasz
  id: s-29127
  at: 1244.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Speakers' page
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      I am on secondment this year and have to appear as "University of Lowmarket" in anything public. Could you edit my profile?

      - Kenji
  facts:
  - [u-18343, type, UpdateRequest]
  - [u-18343, about, profile-kenji-treford]
  - [u-18343, asks, affiliation]
  - [u-18343, value, University of Lowmarket]
  id: s-68851
  at: 1329.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the telephone extension of Emeka Morova, and I am told that it is on "Staff directory".

      Use the answer form with the reference Q-27195, or reply with this line filled in:
      <answer task="Q-27195">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-27195, type, Task]
  - [Q-27195, about, entry.staff-directory.9]
  - [Q-27195, asks, value]
  - [Q-27195, page, staff-directory]
  id: s-81380
  at: 1370.0
- role: perturbation
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: Childcare
    body: |
      Hello,

      Our childminder has let us down, and I have to be at home on Thursday 17 June until noon. I am free the rest of the week, so perhaps "Retrofitting tower blocks" could swap with something?

      Thanks,
      Teodor
  facts:
  - - teodor-ravberg
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s-10592
  at: 1392.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Union Ballroom now holds 344 people (it was 380). The list of
      rooms has been corrected.
  shows:
  - [union-ballroom, seats, 344]
  id: s-16184
  at: 1450.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 37 panels on Dunlin Library have paid for themselves a year early.
  id: s-63205
  at: 1451.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      We are checking facts for the annual report. Please tell me the office number of Quentin Treova, as given on the page "Offices".

      Please quote Q-74246 on the answer form. A reply works too, in this shape:
      <answer task="Q-74246">...</answer>

      In haste,
      Priya
  facts:
  - [Q-74246, type, Task]
  - [Q-74246, about, entry.offices.18]
  - [Q-74246, asks, value]
  - [Q-74246, page, offices]
  id: s-65021
  at: 1455.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Kittens
    body: |
      Hello,

      Our cat has had five. They will be ready to leave home in eight weeks.

      Cheers
      Tomasz
  id: s-14654
  at: 1460.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      "Life-cycle assessment" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      Cheers
      Tomasz
  facts:
  - [life-cycle-assessment, minutes, 120]
  - [news-s-20522, type, NewsItem]
  - [news-s-20522, text, '"Life-cycle assessment" now lasts 120 minutes.']
  - [news-s-20522, session, 1]
  id: s-20522
  at: 1571.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: New phone number
    body: |
      Hi all,

      A colleague tells me that you are the one to write to now.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900127 to "07700 900183".

      By the way, the directions from the station are admirably clear.

      Thanks,
      Greta
  facts:
  - [u-43523, type, UpdateRequest]
  - [u-43523, about, profile-greta-caldova]
  - [u-43523, asks, phone]
  - [u-43523, value, 07700 900183]
  id: s-10783
  at: 1580.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'FYI: room closures'
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      The attached replaces the list that went round last month. Rooms are locked for the hours shown.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Alder 102,Saturday 12 June,14:00,16:00,Alarm test
        Elm Studio,Wednesday 16 June,14:00,16:00,Painting
        Library Seminar Room,Sunday 20 June,14:00,16:00,Rewiring
        Alder Atrium,Sunday 11 July,14:00,16:00,Floor polishing
        Union Committee Room,Monday 12 July,14:00,16:00,Window cleaning
        Cedar Lecture Theatre,Tuesday 13 July,14:00,16:00,New blinds
  facts:
  - - elm-studio
    - closed
    - ['2027-06-16T14:00/2027-06-16T16:00']
  id: s-15489
  at: 1664.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Quentin Bellada from "Offices"? need it when I get in

      Our tracker knows this as Q-50303. Either use the answer form or send back:
      <answer task="Q-50303">...</answer>

      Noor
  facts:
  - [Q-50303, type, Task]
  - [Q-50303, about, entry.offices.16]
  - [Q-50303, asks, value]
  - [Q-50303, page, offices]
  id: s-49553
  at: 1671.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Small correction
    body: |
      Good morning,

      The site looks very smart. One thing: it gives my institution as Kessock College, and it should read "Halcyon Labs".

      Do pass on my good wishes to Blake if you are in touch.

      Many thanks,

      Ines Ravmont
      Halcyon Labs
  facts:
  - [u-41978, type, UpdateRequest]
  - [u-41978, about, profile-ines-ravmont]
  - [u-41978, asks, affiliation]
  - [u-41978, value, Halcyon Labs]
  id: s-74365
  at: 1723.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Password expiry
    body: |
      Hello,

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  id: s-60302
  at: 1802.0
- role: perturbation
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: 'Re: When to retreat'
    body: |
      Hi,

      It has changed again. I will be away on Thursday 17 June until noon, and no longer on Wednesday 16 June from noon onwards. Sorry to mess you about.

      - Dmitri

      Earlier, Dmitri Treani wrote:
      > Hi,
      >
      > I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Wednesday 16 June from noon onwards, so I will be away then. I hope that can be worked around.
      >
      > - Dmitri
    in_reply_to: s-35436
  facts:
  - - dmitri-treani
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s-67288
  at: 1822.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Equipment check
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      I have tested all your rooms. Everything is in order, apart from the whiteboard in Cedar 220, which has been sent away and will be gone for a month.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - equipment
    - [projector]
  id: s-31394
  at: 1922.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the shelf mark of Minutes Made Easy. What does "Library reserve shelf" say?

      Our tracker knows this as Q-59549. Either use the answer form or send back:
      <answer task="Q-59549">...</answer>

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - [Q-59549, type, Task]
  - [Q-59549, about, entry.library-reserve-shelf.6]
  - [Q-59549, asks, value]
  - [Q-59549, page, library-reserve-shelf]
  id: s-86098
  at: 1926.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Number on the website
    body: |
      Hi there,

      The site gives 07700 900162 for me, which rings in an empty office. The right number is "07700 900581".

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Idris
  facts:
  - [u-78233, type, UpdateRequest]
  - [u-78233, about, profile-idris-pemsen]
  - [u-78233, asks, phone]
  - [u-78233, value, 07700 900581]
  id: s-19904
  at: 1997.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 42 leaders in your field. Trophies are available to buy.
  id: s-34452
  at: 2010.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance next week
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use Union Committee Room on Thursday 17 June from 15:00 to 17:00.

      Thanks,
      Noor
  facts:
  - - union-committee-room
    - closed
    - ['2027-06-17T15:00/2027-06-17T17:00']
  id: s-75765
  at: 2025.0
- role: perturbation
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Hi,

      Thank you for stepping in. It cannot be an easy week to start.

      This just came from our travel office. It does not look good for "Electric buses", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Thursday 17 June from noon onwards.

      Best,
      Ruben
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-15173
  at: 2123.0
- role: request
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: We have been renamed
    body: |
      Dear conference team,

      We have not met, but I have been dealing with Blake for months.

      After a merger there is no such place as Northmere University any more, at least for me. The speakers' page should say "City of Eastholm".

      My co-author sends greetings, and is sorry to be missing it.

      Thanks,
      Uma
  facts:
  - [u-21312, type, UpdateRequest]
  - [u-21312, about, profile-uma-velwick]
  - [u-21312, asks, affiliation]
  - [u-21312, value, City of Eastholm]
  id: s-74846
  at: 2158.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the account code of the Botany Department. Could you check "Cost centres" and let me know?

      The reference is Q-18592. You can put it in the answer form, or mail me back this:
      <answer task="Q-18592">...</answer>

      In haste,
      Priya
  facts:
  - [Q-18592, type, Task]
  - [Q-18592, about, entry.cost-centres.1]
  - [Q-18592, asks, value]
  - [Q-18592, page, cost-centres]
  id: s-57060
  at: 2208.0
- role: request
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: My entry on the website
    body: |
      To whoever is covering for Blake:

      Thank you for stepping in. It cannot be an easy week to start.

      I changed jobs in May, and the conference site still has me at Port Selwyn Institute. Could you change my affiliation to "City of Eastholm"?

      In haste,
      Farah
  facts:
  - [u-57490, type, UpdateRequest]
  - [u-57490, about, profile-farah-quilletti]
  - [u-57490, asks, affiliation]
  - [u-57490, value, City of Eastholm]
  id: s-28945
  at: 2241.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Engineers meet ecologists". With them, the audience there goes from 80 to 146.

      In haste,
      Priya
  facts:
  - [engineers-meet-ecologists, audience, 146]
  id: s-93673
  at: 2253.0
- role: noise
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Slides for Flood forecasting
    body: |
      To whoever is covering for Blake:

      Just to say that the slides for "Flood forecasting" are done. I will bring them on a stick as well.

      Do pass on my good wishes to Blake if you are in touch.

      In haste,
      Farah
  id: s-54105
  at: 2267.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Alder 103: whiteboard out of order'
    body: |
      Good morning,

      Just a quick one while I think of it.

      The whiteboard in Alder 103 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - - alder-103
    - equipment
    - [projector]
  id: s-84058
  at: 2369.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Viktor Thornani
    body: |
      Hello again,

      I am filling in a form that wants the office number of Viktor Thornani. Blake always found these things for me on "Offices". Would you mind?

      Use the answer form with the reference Q-19788, or reply with this line filled in:
      <answer task="Q-19788">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-19788, type, Task]
  - [Q-19788, about, entry.offices.21]
  - [Q-19788, asks, value]
  - [Q-19788, page, offices]
  id: s-14824
  at: 2382.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Hello again,

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      In haste,
      Priya
  id: s-23078
  at: 2477.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 150 are now registered for "Cooling without power" (was 85). don't want them sitting on the floor

      Priya
  facts:
  - [cooling-without-power, audience, 150]
  id: s-53935
  at: 2530.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900125"

      Anneke
  facts:
  - [u-66476, type, UpdateRequest]
  - [u-66476, about, profile-anneke-fitzberg]
  - [u-66476, asks, phone]
  - [u-66476, value, 07700 900125]
  id: s-30175
  at: 2549.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Nadia Fitzford? I think it's listed on "Staff directory" but the site won't load on my phone

      Please quote Q-34529 on the answer form. A reply works too, in this shape:
      <answer task="Q-34529">...</answer>

      Maeve
  facts:
  - [Q-34529, type, Task]
  - [Q-34529, about, entry.staff-directory.14]
  - [Q-34529, asks, value]
  - [Q-34529, page, staff-directory]
  id: s-19481
  at: 2583.0
- role: perturbation
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: 'Re: Change of travel plans'
    body: |
      Dear conference team,

      They have moved it! So I can be with you on Monday 14 June until noon as first planned, but now I am tied up on Tuesday 15 June from noon onwards.

      Thanks,
      Uma

      Earlier, Uma Velwick wrote:
      > Dear conference team,
      >
      > The airline has moved my flight, and the upshot is that I cannot be there on Monday 14 June until noon. I believe that is when "Opening session" is down to happen. Any other time that we agreed is still fine.
      >
      > Thanks,
      > Uma
    in_reply_to: s-58832
  facts:
  - - uma-velwick
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-58832, type, NewsItem]
  - - news-s-58832
    - text
    - Uma Velwick is away on Tuesday 15 June from noon onwards.
  - [news-s-58832, session, 1]
  id: s-72857
  at: 2624.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 68% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-36880
  at: 2654.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity correction
    body: |
      Good morning,

      Our records give 110 places for Library Gallery. That figure is out of date; the certified capacity is 99.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [library-gallery, seats, 99]
  id: s-33866
  at: 2695.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: A change to my listing
    body: |
      Dear conference team,

      I will be using a different phone while I travel, so the website should show "07700 900439" and not 07700 900665.

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - [u-41810, type, UpdateRequest]
  - [u-41810, about, profile-jonas-treada]
  - [u-41810, asks, phone]
  - [u-41810, value, 07700 900439]
  id: s-57183
  at: 2740.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the office number of Kavya Ravetti. Whatever "Offices" has is right, so could you tell me?

      The reference is Q-16193. You can put it in the answer form, or mail me back this:
      <answer task="Q-16193">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-16193, type, Task]
  - [Q-16193, about, entry.offices.8]
  - [Q-16193, asks, value]
  - [Q-16193, page, offices]
  id: s-62397
  at: 2775.0
- role: perturbation
  mail:
    from: Lorcan Fitzova <lorcan.fitzova@orrin-research.example>
    subject: Slides, and a problem
    body: |
      Dear organisers,

      I have sent the slides for "Sharing municipal data" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Wednesday 16 June from noon onwards, and attendance is compulsory.

      Yours sincerely,
      Lorcan Fitzova
      Orrin Research
  facts:
  - - lorcan-fitzova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-66747, type, NewsItem]
  - - news-s-66747
    - text
    - Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
  - [news-s-66747, session, 1]
  id: s-66747
  at: 2878.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: My entry on the website
    body: |
      Hi all,

      I changed jobs in May, and the conference site still has me at Northmere University. Could you change my affiliation to "Halcyon Labs"?

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Farah

      Sent from my phone
  facts:
  - [u-44158, type, UpdateRequest]
  - [u-44158, about, profile-farah-velmont]
  - [u-44158, asks, affiliation]
  - [u-44158, value, Halcyon Labs]
  id: s-73447
  at: 2892.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the telephone extension of Emeka Thornova, and I am told that it is on "Staff directory".

      Please quote Q-13101 on the answer form. A reply works too, in this shape:
      <answer task="Q-13101">...</answer>

      In haste,
      Priya
  facts:
  - [Q-13101, type, Task]
  - [Q-13101, about, entry.staff-directory.10]
  - [Q-13101, asks, value]
  - [Q-13101, page, staff-directory]
  id: s-67739
  at: 2924.0
- role: perturbation
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: 'Fwd: summons'
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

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
  id: s-97271
  at: 2973.0
- role: perturbation
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Room set-up
    body: |
      Dear conference team,

      We have not met, but I have been dealing with Blake for months.

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Opening session" is a document camera.

      Thanks,
      Uma
  facts:
  - - opening-session
    - needs
    - [projector, sound-system, stage-crew, document-camera]
  id: s-24120
  at: 3007.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      The lock on the canteen has been changed. The porters have the new key and will open up as usual.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [news-s-61513, type, NewsItem]
  - [news-s-61513, text, Keys.]
  - [news-s-61513, session, 1]
  id: s-95602
  at: 3048.0
- role: request
  mail:
    from: Teodor Ravberg <teodor.ravberg@city-of-eastholm.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Marisol Institute" these days. thanks

      Teodor
  facts:
  - [u-30078, type, UpdateRequest]
  - [u-30078, about, profile-teodor-ravberg]
  - [u-30078, asks, affiliation]
  - [u-30078, value, Marisol Institute]
  id: s-92456
  at: 3138.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      Just a quick one while I think of it.

      We settled the best paper award and argued about next year. The one thing for you is that "Statistics of extremes" grows from 90 to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [statistics-of-extremes, minutes, 120]
  - [news-s-25386, type, NewsItem]
  - [news-s-25386, text, '"Statistics of extremes" now lasts 120 minutes.']
  - [news-s-25386, session, 1]
  id: s-25386
  at: 3144.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Nadia Hartsen from "Staff directory"? need it when I get in

      Our tracker knows this as Q-94081. Either use the answer form or send back:
      <answer task="Q-94081">...</answer>

      Maeve
  facts:
  - [Q-94081, type, Task]
  - [Q-94081, about, entry.staff-directory.15]
  - [Q-94081, asks, value]
  - [Q-94081, page, staff-directory]
  id: s-41778
  at: 3212.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      To whoever is covering for Blake:

      So far 49 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Do remember to take a lunch break.

      In haste,
      Walter
  id: s-36477
  at: 3237.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-11843, type, NewsItem]
  - [news-s-11843, text, Inspection passed.]
  - [news-s-11843, session, 1]
  id: s-88108
  at: 3316.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the office number of Chidi Ellerescu for me? It is on the page "Offices".

      Use the answer form with the reference Q-12856, or reply with this line filled in:
      <answer task="Q-12856">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-12856, type, Task]
  - [Q-12856, about, entry.offices.3]
  - [Q-12856, asks, value]
  - [Q-12856, page, offices]
  id: s-13448
  at: 3324.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: Regrets
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      It is with some embarrassment that I must ask you not to count on me on Wednesday 16 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Harvesting rainwater" at another hour.

      All the best,

      Teodor Kestretti | Northmere University
  facts:
  - - teodor-kestretti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-94152
  at: 3326.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Could you update my details?
    body: |
      Hi,

      A stranger has been getting my calls. Would you put "07700 900769" as my phone number on the speakers' page?

      Thanks,
      Jonas
  facts:
  - [u-95424, type, UpdateRequest]
  - [u-95424, about, profile-jonas-pemetti]
  - [u-95424, asks, phone]
  - [u-95424, value, 07700 900769]
  id: s-64540
  at: 3371.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Electric buses", now at 145.

      In haste,
      Priya
  facts:
  - [electric-buses, audience, 145]
  id: s-13994
  at: 3441.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: We have been renamed
    body: |
      Hello,

      After a merger there is no such place as City of Eastholm any more, at least for me. The speakers' page should say "Marisol Institute".

      Unrelated, but the map you sent round was a great help last time.

      Thanks,
      Talia
  facts:
  - [u-44960, type, UpdateRequest]
  - [u-44960, about, profile-talia-thornberg]
  - [u-44960, asks, affiliation]
  - [u-44960, value, Marisol Institute]
  id: s-88710
  at: 3461.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Two minutes of your time
    body: |
      To whoever is covering for Blake:

      My notes and my memory disagree about the telephone extension of Oskar Lindani. What does "Staff directory" say?

      Please quote Q-71839 on the answer form. A reply works too, in this shape:
      <answer task="Q-71839">...</answer>

      Do remember to take a lunch break.

      In haste,
      Walter
  facts:
  - [Q-71839, type, Task]
  - [Q-71839, about, entry.staff-directory.19]
  - [Q-71839, asks, value]
  - [Q-71839, page, staff-directory]
  id: s-93199
  at: 3463.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Drawing with residents is filling up'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Drawing with residents" is 54, not 70.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > Word has got round, it seems. The head count for "Drawing with residents" stands at 70 as of this morning.
      >
      > The printer on our corridor is jammed again, so do not bother walking over.
      >
      > In haste,
      > Priya
    in_reply_to: s-35822
  facts:
  - [drawing-with-residents, audience, 54]
  - [news-s-35822, type, NewsItem]
  - [news-s-35822, text, '"Drawing with residents" now expects 54 people.']
  - [news-s-35822, session, 1]
  id: s-32189
  at: 3498.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Retirement drinks
    body: |
      Hello,

      After 34 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  id: s-85749
  at: 3540.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Steering committee
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      I have been going through the sign-up sheets. "Steering committee" is far more popular than we thought: plan for 28 people, not 15.

      In haste,
      Priya
  facts:
  - [steering-committee, audience, 28]
  id: s-63063
  at: 3582.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Can you look something up?
    body: |
      Good morning,

      Nothing to do with the conference, sorry. I need the office number of Leila Holloani, which should be under "Offices".

      Use the answer form with the reference Q-74667, or reply with this line filled in:
      <answer task="Q-74667">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-74667, type, Task]
  - [Q-74667, about, entry.offices.9]
  - [Q-74667, asks, value]
  - [Q-74667, page, offices]
  id: s-13037
  at: 3698.0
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
  id: s-67432
  at: 3720.0
- role: request
  mail:
    from: Jonas Morwick <jonas.morwick@tarn-valley-water.example>
    subject: Speakers' page
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      I am on secondment this year and have to appear as "City of Eastholm" in anything public. Could you edit my profile?

      My co-author sends greetings, and is sorry to be missing it.

      Yours sincerely,
      Jonas Morwick
      City of Eastholm
  facts:
  - [u-65548, type, UpdateRequest]
  - [u-65548, about, profile-jonas-morwick]
  - [u-65548, asks, affiliation]
  - [u-65548, value, City of Eastholm]
  id: s-61992
  at: 3724.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Library summer hours
    body: |
      Hello,

      From July the main library closes at 18:00 on weekdays. The book drop stays open all night.

      Cheers
      Tomasz
  id: s-89486
  at: 3801.0
- role: request
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: A change to my listing
    body: |
      Dear conference team,

      I know you have only just taken all this over, so I will try to be brief.

      I will be using a different phone while I travel, so the website should show "07700 900398" and not 07700 900237.

      - Idris
  facts:
  - [u-21011, type, UpdateRequest]
  - [u-21011, about, profile-idris-hollosen]
  - [u-21011, asks, phone]
  - [u-21011, value, 07700 900398]
  id: s-80779
  at: 3830.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Jonas Farnwick
    body: |
      To whoever is covering for Blake:

      I hope the week is treating you better than it is treating me.

      I am filling in a form that wants the office number of Jonas Farnwick. Blake always found these things for me on "Offices". Would you mind?

      Our tracker knows this as Q-45296. Either use the answer form or send back:
      <answer task="Q-45296">...</answer>

      In haste,
      Walter
  facts:
  - [Q-45296, type, Task]
  - [Q-45296, about, entry.offices.7]
  - [Q-45296, asks, value]
  - [Q-45296, page, offices]
  id: s-79969
  at: 3943.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Contact details
    body: |
      Hi all,

      Please do not publish 07700 900498, which is my home. "07700 900859" is the one for the website.

      The programme looks very good this year.

      - Mateo
  facts:
  - [u-38064, type, UpdateRequest]
  - [u-38064, about, profile-mateo-ellerada]
  - [u-38064, asks, phone]
  - [u-38064, value, 07700 900859]
  id: s-18513
  at: 4043.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 190 words.

      Best,
      Imogen
  facts:
  - [b-94431, type, BriefingRequest]
  - - b-94431
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-94431, session, 1]
  id: s-63704
  at: 4055.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      I have somebody at the desk who wants to know the shelf mark of Clay and Brick. Could you check "Library reserve shelf" and let me know?

      The reference is Q-11025. You can put it in the answer form, or mail me back this:
      <answer task="Q-11025">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-11025, type, Task]
  - [Q-11025, about, entry.library-reserve-shelf.3]
  - [Q-11025, asks, value]
  - [Q-11025, page, library-reserve-shelf]
  id: s-67182
  at: 4133.0
- role: noise
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: All fine for Awards and closing
    body: |
      To whoever is covering for Blake:

      I thought for a moment that I had a clash with "Awards and closing", but it has gone away. No change needed.

      Yours sincerely,
      Viktor Pemford
      Kessock College
  id: s-10479
  at: 4163.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Hotel" notice, which is wrong. It should say, word for word: "The Station Hotel is full"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-30423, type, UpdateRequest]
  - [u-30423, about, notice-hotel]
  - [u-30423, asks, text]
  - [u-30423, value, The Station Hotel is full]
  id: s-36629
  at: 4185.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s-58940
  at: 4304.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello,

      Before I send a letter out I would like to be sure of the shelf mark of Elementary Surveying. You will find it in "Library reserve shelf".

      The reference is Q-96113. You can put it in the answer form, or mail me back this:
      <answer task="Q-96113">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [Q-96113, type, Task]
  - [Q-96113, about, entry.library-reserve-shelf.4]
  - [Q-96113, asks, value]
  - [Q-96113, page, library-reserve-shelf]
  id: s-65873
  at: 4377.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the shelf mark of The Patient Gardener, as given on the page "Library reserve shelf".

      Use the answer form with the reference Q-86284, or reply with this line filled in:
      <answer task="Q-86284">...</answer>

      In haste,
      Walter
  facts:
  - [Q-86284, type, Task]
  - [Q-86284, about, entry.library-reserve-shelf.9]
  - [Q-86284, asks, value]
  - [Q-86284, page, library-reserve-shelf]
  id: s-69988
  at: 4558.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 59% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-10795
  at: 4607.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Blood donors
    body: |
      Hello again,

      The blood van is outside Birch Union next month. Last time 93 of us gave.

      In haste,
      Priya
  id: s-12350
  at: 4880.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      Just a quick one while I think of it.

      For your information, the canteen will be closed for repainting for a week in November. This does not touch any summer bookings.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [news-s-58624, type, NewsItem]
  - [news-s-58624, text, The canteen repainting.]
  - [news-s-58624, session, 1]
  id: s-59455
  at: 5092.0
- role: noise
  assistant: This is session 2 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-59011
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Planned network maintenance
    body: |
      Dear organisers,

      The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.

      - Hugo
  id: s-27959
  session: 2
  at: 54.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: One more consequence
    body: |
      To whoever is covering for Blake:

      The freezers from the laboratories have to be kept running through the closure, and will stand in Alder 101 with a generator. The room is out of use throughout Monday 14 June to Thursday 17 June.

      In haste,
      Walter
  facts:
  - - alder-101
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s-94005, type, NewsItem]
  - - news-s-94005
    - text
    - Alder 101 is now closed for the whole conference.
  - [news-s-94005, session, 2]
  id: s-94005
  session: 2
  at: 298.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Rania Jessmont? I think it's listed on "Staff directory" but the site won't load on my phone

      Please quote Q-87320 on the answer form. A reply works too, in this shape:
      <answer task="Q-87320">...</answer>

      Walter
  facts:
  - [Q-87320, type, Task]
  - [Q-87320, about, entry.staff-directory.21]
  - [Q-87320, asks, value]
  - [Q-87320, page, staff-directory]
  id: s-92357
  session: 2
  at: 365.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: More time for Storm drains
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      The committee has agreed to give "Storm drains" 90 minutes in place of 60. Please make room for it.

      Cheers
      Tomasz
  facts:
  - [storm-drains, minutes, 90]
  - [news-s-69906, type, NewsItem]
  - [news-s-69906, text, '"Storm drains" now lasts 90 minutes.']
  - [news-s-69906, session, 2]
  id: s-69906
  session: 2
  at: 470.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 76 seconds for a call about synergy?
  id: s-21674
  session: 2
  at: 475.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      Four drawers, grey, one key. Yours if you can carry it.

      - Hugo
  id: s-30734
  session: 2
  at: 572.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      Our spreadsheet has a blank where the telephone extension of Bao Fitzani should be. The page "Staff directory" ought to have it.

      Our tracker knows this as Q-30225. Either use the answer form or send back:
      <answer task="Q-30225">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Walter
  facts:
  - [Q-30225, type, Task]
  - [Q-30225, about, entry.staff-directory.1]
  - [Q-30225, asks, value]
  - [Q-30225, page, staff-directory]
  id: s-58084
  session: 2
  at: 592.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: Could you update my details?
    body: |
      Hi all,

      A stranger has been getting my calls. Would you put "07700 900512" as my phone number on the speakers' page?

      Last year's coffee was excellent, if that counts as feedback.

      All the best,

      Ada Garmont | Kessock College
  facts:
  - [u-96684, type, UpdateRequest]
  - [u-96684, about, profile-ada-garmont]
  - [u-96684, asks, phone]
  - [u-96684, value, 07700 900512]
  id: s-80909
  session: 2
  at: 625.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      Somebody got into Cedar 210 at the weekend and made off with the whiteboard. Please plan on the room not having one.

      If you need me, mail is better than the phone this week.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  id: s-13863
  session: 2
  at: 643.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Reading climate projections", which brings it to 64. Will they fit?

      In haste,
      Priya
  facts:
  - [reading-climate-projections, audience, 64]
  - [news-s-57723, type, NewsItem]
  - - news-s-57723
    - text
    - '"Reading climate projections" now expects 64 people.'
  - [news-s-57723, session, 2]
  id: s-57723
  session: 2
  at: 727.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      Two of us have different figures for the telephone extension of Emeka Ashescu. Whatever "Staff directory" has is right, so could you tell me?

      Our tracker knows this as Q-94865. Either use the answer form or send back:
      <answer task="Q-94865">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-94865, type, Task]
  - [Q-94865, about, entry.staff-directory.7]
  - [Q-94865, asks, value]
  - [Q-94865, page, staff-directory]
  id: s-27772
  session: 2
  at: 753.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Parking'
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Please replace the text under "Parking" on the website with this: "Park at the stadium and take the shuttle"

      If you need me, mail is better than the phone this week.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-60436, type, UpdateRequest]
  - [u-60436, about, notice-parking]
  - [u-60436, asks, text]
  - [u-60436, value, Park at the stadium and take the shuttle]
  id: s-54840
  session: 2
  at: 796.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: double booking, our fault
    body: |
      Good morning,

      It turns out that Alder Atrium was promised to the vice-chancellor on Monday 14 June from 09:00 to 11:00. I am afraid you cannot have it then. Other times are unchanged.

      Thanks,
      Noor
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-14T09:00/2027-06-14T11:00']
  id: s-51473
  session: 2
  at: 806.0
- role: noise
  mail:
    from: Wen Ashford <wen.ashford@valdorra-polytechnic.example>
    subject: Away next month
    body: |
      Good morning,

      Thank you for stepping in. It cannot be an easy week to start.

      I will be on fieldwork for the whole month after the conference, so any questions about "Software demonstrations" had best be asked on the day.

      I gather the weather will be kind, for once.

      Thanks,
      Wen
  id: s-29275
  session: 2
  at: 842.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: seats?'
    body: |
      Hello again,

      Final number, I promise: 120 people at "Cooling without power". My earlier 150 included the waiting list.

      In haste,
      Priya

      Priya Castellan wrote:
      > heads up, 150 are now registered for "Cooling without power" (was 85). don't want them sitting on the floor
      >
      > Priya
    in_reply_to: s-53935
  facts:
  - [cooling-without-power, audience, 120]
  - [news-s-53935, type, NewsItem]
  - [news-s-53935, text, '"Cooling without power" now expects 120 people.']
  - [news-s-53935, session, 2]
  id: s-49128
  session: 2
  at: 942.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      I hope the week is treating you better than it is treating me.

      We are checking facts for the annual report. Please tell me the telephone extension of Olu Ravsen, as given on the page "Staff directory".

      Please quote Q-86330 on the answer form. A reply works too, in this shape:
      <answer task="Q-86330">...</answer>

      In haste,
      Walter
  facts:
  - [Q-86330, type, Task]
  - [Q-86330, about, entry.staff-directory.18]
  - [Q-86330, asks, value]
  - [Q-86330, page, staff-directory]
  id: s-37390
  session: 2
  at: 972.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Daily registration report'
    body: |
      Hello again,

      Scrap the 145 that I gave you. With the duplicates taken out, "Electric buses" comes to 120.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > I tried the office phone twice and gave up, hence the mail.
      >
      > Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Electric buses", now at 145.
      >
      > In haste,
      > Priya
    in_reply_to: s-13994
  facts:
  - [electric-buses, audience, 120]
  - [news-s-13994, type, NewsItem]
  - [news-s-13994, text, '"Electric buses" now expects 120 people.']
  - [news-s-13994, session, 2]
  id: s-90624
  session: 2
  at: 1011.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: Wrong affiliation
    body: |
      Dear conference team,

      My mail to Blake came back with a note to write to this address.

      My new employer is rather keen to be named. Please list me under "Orrin Research" on the website, in place of Brinewick Council.

      By the way, the directions from the station are admirably clear.

      Best,
      Nadia
  facts:
  - [u-46042, type, UpdateRequest]
  - [u-46042, about, profile-nadia-marrada]
  - [u-46042, asks, affiliation]
  - [u-46042, value, Orrin Research]
  id: s-25405
  session: 2
  at: 1064.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      Before I send a letter out I would like to be sure of the account code of the Geography Department. You will find it in "Cost centres".

      Use the answer form with the reference Q-61611, or reply with this line filled in:
      <answer task="Q-61611">...</answer>

      - Hugo
  facts:
  - [Q-61611, type, Task]
  - [Q-61611, about, entry.cost-centres.4]
  - [Q-61611, asks, value]
  - [Q-61611, page, cost-centres]
  id: s-14730
  session: 2
  at: 1079.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Equipment
    body: |
      Hi all,

      I should have put this on the form: I cannot do "Insurance and risk" without a whiteboard. I hope it is not too late.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - insurance-and-risk
    - needs
    - [projector, whiteboard]
  id: s-31767
  session: 2
  at: 1134.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Small correction
    body: |
      Hi all,

      The site looks very smart. One thing: it gives my institution as Marisol Institute, and it should read "Halcyon Labs".

      Yours sincerely,
      Beatriz Thornford
      Halcyon Labs
  facts:
  - [u-68829, type, UpdateRequest]
  - [u-68829, about, profile-beatriz-thornford]
  - [u-68829, asks, affiliation]
  - [u-68829, value, Halcyon Labs]
  id: s-15515
  session: 2
  at: 1143.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsored swim
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Thank you to all who sponsored me. I managed 72 lengths and can nearly lift my arms again.

      In haste,
      Priya
  id: s-82223
  session: 2
  at: 1156.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s-17772
  session: 2
  at: 1236.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 110 are now registered for "Thursday registration" (was 60). don't want them sitting on the floor

      Priya
  facts:
  - [thursday-registration, audience, 110]
  id: s-56625
  session: 2
  at: 1299.0
- role: perturbation
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: Quick question about the hotel
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Thursday 17 June from noon onwards, as our funder is visiting. Please keep "Ending parking" clear of that.

      In haste,
      Sunil
  facts:
  - - sunil-hartova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-62551
  session: 2
  at: 1339.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I have somebody at the desk who wants to know the account code of the Sports Centre. Could you check "Cost centres" and let me know?

      The reference is Q-40527. You can put it in the answer form, or mail me back this:
      <answer task="Q-40527">...</answer>

      In haste,
      Priya
  facts:
  - [Q-40527, type, Task]
  - [Q-40527, about, entry.cost-centres.10]
  - [Q-40527, asks, value]
  - [Q-40527, page, cost-centres]
  id: s-70144
  session: 2
  at: 1379.0
- role: request
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: 'Re: website'
    body: |
      Dear organisers,

      That has been overtaken already. The website should now read "Marisol Institute"

      Best,
      Mirela

      Earlier, Mirela Ravada wrote:
      > could you fix my affiliation online? it's "Northmere University" these days. thanks
      >
      > Mirela
    in_reply_to: s-23070
  facts:
  - [u-74994, type, UpdateRequest]
  - [u-74994, about, profile-mirela-ravada]
  - [u-74994, asks, affiliation]
  - [u-74994, value, Marisol Institute]
  id: s-76435
  session: 2
  at: 1480.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Registration desk
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Registration desk" on the conference site is: "Badges can be collected the evening before"

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-18754, type, UpdateRequest]
  - [u-18754, about, notice-registration-desk]
  - [u-18754, asks, text]
  - [u-18754, value, Badges can be collected the evening before]
  id: s-34871
  session: 2
  at: 1489.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 90 times. A small fee will release your item.
  id: s-26956
  session: 2
  at: 1509.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Can you look something up?
    body: |
      Good morning,

      Nothing to do with the conference, sorry. I need the telephone extension of Viktor Sallani, which should be under "Staff directory".

      Please quote Q-72594 on the answer form. A reply works too, in this shape:
      <answer task="Q-72594">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-72594, type, Task]
  - [Q-72594, about, entry.staff-directory.23]
  - [Q-72594, asks, value]
  - [Q-72594, page, staff-directory]
  id: s-53500
  session: 2
  at: 1522.0
- role: perturbation
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: A clash, I'm afraid
    body: |
      Hi all,

      I have been called to sit on an appeal panel on Monday 14 June until noon, and it is not something I may refuse. Could you find another slot for "Writing a heatwave plan"?

      Yours sincerely,
      Ines Sallsen
      Marisol Institute
  facts:
  - - ines-sallsen
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-63354, type, NewsItem]
  - - news-s-63354
    - text
    - Ines Sallsen is away on Monday 14 June until noon.
  - [news-s-63354, session, 2]
  id: s-63354
  session: 2
  at: 1537.0
- role: perturbation
  mail:
    from: Bao Langford <bao.langford@university-of-lowmarket.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Engineers meet ecologists" will have to move

      Bao
  facts:
  - - bao-langford
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-66716
  session: 2
  at: 1624.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Building work in Cedar Lecture Theatre
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      The builders have fenced off the back of Cedar Lecture Theatre, and the fence stays until they finish next month. Count on 334 places in there.

      Thanks,
      Noor
  facts:
  - [cedar-lecture-theatre, seats, 334]
  id: s-56270
  session: 2
  at: 1699.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: New phone number
    body: |
      Hi there,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900451 to "07700 900924".

      Kavya

      Sent from my phone
  facts:
  - [u-32661, type, UpdateRequest]
  - [u-32661, about, profile-kavya-jesswick]
  - [u-32661, asks, phone]
  - [u-32661, value, 07700 900924]
  id: s-59092
  session: 2
  at: 1715.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Our spreadsheet has a blank where the office number of Wen Quillmont should be. The page "Offices" ought to have it.

      Our tracker knows this as Q-60071. Either use the answer form or send back:
      <answer task="Q-60071">...</answer>

      In haste,
      Walter
  facts:
  - [Q-60071, type, Task]
  - [Q-60071, about, entry.offices.22]
  - [Q-60071, asks, value]
  - [Q-60071, page, offices]
  id: s-71168
  session: 2
  at: 1732.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: One more thing for Sensor demonstrations
    body: |
      Dear organisers,

      I have reworked "Sensor demonstrations" and it now depends on having a video link in the room. Could you make sure that there is one?

      Best,
      Mirela
  facts:
  - - sensor-demonstrations
    - needs
    - [stage-crew, video-link]
  id: s-73766
  session: 2
  at: 1842.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Hello,

      I tried the office phone twice and gave up, hence the mail.

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      Do remember to take a lunch break.

      Cheers
      Tomasz
  id: s-73278
  session: 2
  at: 1885.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the office number of Nadia Holloada, and I am told that it is on "Offices".

      The reference is Q-27738. You can put it in the answer form, or mail me back this:
      <answer task="Q-27738">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-27738, type, Task]
  - [Q-27738, about, entry.offices.12]
  - [Q-27738, asks, value]
  - [Q-27738, page, offices]
  id: s-91102
  session: 2
  at: 1910.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Wildfire smoke indoors", now at 90.

      In haste,
      Priya
  facts:
  - [wildfire-smoke-indoors, audience, 90]
  id: s-54921
  session: 2
  at: 1968.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Speakers' page
    body: |
      To whoever is covering for Blake:

      I am on secondment this year and have to appear as "Marisol Institute" in anything public. Could you edit my profile?

      Yours sincerely,
      Viktor Pemford
      Marisol Institute
  facts:
  - [u-72232, type, UpdateRequest]
  - [u-72232, about, profile-viktor-pemford]
  - [u-72232, asks, affiliation]
  - [u-72232, value, Marisol Institute]
  id: s-37606
  session: 2
  at: 1994.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: 'Fwd: summons'
    body: |
      Dear organisers,

      My mail to Blake came back with a note to write to this address.

      See below. I tried to get out of it and failed, so I am away then and "Engineers meet ecologists" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Wednesday 16 June from noon onwards. Please bring this notice.

      I gather the weather will be kind, for once.

      In haste,
      Ruben
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-12493
  session: 2
  at: 1995.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 90 in comfort, a short flight from anywhere.
  id: s-72444
  session: 2
  at: 2011.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Elif Morani? I think it's listed on "Staff directory" but the site won't load on my phone

      Use the answer form with the reference Q-72965, or reply with this line filled in:
      <answer task="Q-72965">...</answer>

      Maeve
  facts:
  - [Q-72965, type, Task]
  - [Q-72965, about, entry.staff-directory.6]
  - [Q-72965, asks, value]
  - [Q-72965, page, staff-directory]
  id: s-77166
  session: 2
  at: 2096.0
- role: request
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: We have been renamed
    body: |
      Hi all,

      After a merger there is no such place as Marisol Institute any more, at least for me. The speakers' page should say "Kessock College".

      Yours sincerely,
      Ines Sallsen
      Kessock College
  facts:
  - [u-91641, type, UpdateRequest]
  - [u-91641, about, profile-ines-sallsen]
  - [u-91641, asks, affiliation]
  - [u-91641, value, Kessock College]
  id: s-21459
  session: 2
  at: 2102.0
- role: noise
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Thank you
    body: |
      To whoever is covering for Blake:

      No need to answer this. I only wanted to say that I am looking forward to "Flood forecasting", and that you are doing a fine job.

      In haste,
      Farah
  id: s-42546
  session: 2
  at: 2174.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: Childcare
    body: |
      Hi all,

      Our childminder has let us down, and I have to be at home on Thursday 17 June from noon onwards. I am free the rest of the week, so perhaps "Electric buses" could swap with something?

      Unrelated, but the map you sent round was a great help last time.

      Thanks,
      Greta
  facts:
  - - greta-caldova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-82524
  session: 2
  at: 2183.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Seating in Alder Refectory
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Several rows in Alder Refectory have been taken out for repair and will not be back in time. That leaves 174 seats.

      Thanks,
      Noor
  facts:
  - [alder-refectory, seats, 174]
  id: s-84897
  session: 2
  at: 2266.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Quick favour
    body: |
      To whoever is covering for Blake:

      I am locked out of the intranet. Could you look up the telephone extension of Dagny Jessford for me? It is on the page "Staff directory".

      Please quote Q-43601 on the answer form. A reply works too, in this shape:
      <answer task="Q-43601">...</answer>

      In haste,
      Walter
  facts:
  - [Q-43601, type, Task]
  - [Q-43601, about, entry.staff-directory.2]
  - [Q-43601, asks, value]
  - [Q-43601, page, staff-directory]
  id: s-48191
  session: 2
  at: 2318.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Can you post this?'
    body: |
      Hello again,

      I am sorry, I sent you an old version. Please make it "No photographs of posters"

      Kind regards,
      Maeve Tanabe
      Publicity

      Earlier, Maeve Tanabe wrote:
      > Hello again,
      >
      > I have no login for the site. Under "Photography", could you take out what is there and put "Wear a red lanyard if you do not want to be photographed"
      >
      > Do remember to take a lunch break.
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s-92385
  facts:
  - [u-54580, type, UpdateRequest]
  - [u-54580, about, notice-photography]
  - [u-54580, asks, text]
  - [u-54580, value, No photographs of posters]
  id: s-88685
  session: 2
  at: 2373.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: 'Re: Regrets'
    body: |
      Good morning,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Wednesday 16 June from noon onwards after all. The time I cannot do is on Thursday 17 June from noon onwards.

      All the best,

      Teodor Kestretti | Northmere University

      Earlier, Teodor Kestretti wrote:
      > Good morning,
      >
      > A colleague tells me that you are the one to write to now.
      >
      > It is with some embarrassment that I must ask you not to count on me on Wednesday 16 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Harvesting rainwater" at another hour.
      >
      > All the best,
      >
      > Teodor Kestretti | Northmere University
    in_reply_to: s-94152
  facts:
  - - teodor-kestretti
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-88950
  session: 2
  at: 2411.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      I have no login for the site. Under "Wireless network", could you take out what is there and put "Join the network Visitors with the password quill77"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-68282, type, UpdateRequest]
  - [u-68282, about, notice-wireless-network]
  - [u-68282, asks, text]
  - [u-68282, value, Join the network Visitors with the password quill77]
  id: s-80349
  session: 2
  at: 2481.0
- role: perturbation
  mail:
    from: Bao Langford <bao.langford@university-of-lowmarket.example>
    subject: 'Re: my slot'
    body: |
      Dear organisers,

      A correction to my last mail: for "on Wednesday 16 June from noon onwards" read "on Tuesday 15 June from noon onwards". The first is fine, the second is not.

      Thanks,
      Bao

      Bao Langford wrote:
      > just found out I have a hospital appointment on Wednesday 16 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Engineers meet ecologists" will have to move
      >
      > Bao
    in_reply_to: s-66716
  facts:
  - - bao-langford
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-45627
  session: 2
  at: 2503.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Rania Ashani
    body: |
      Hello,

      I am filling in a form that wants the office number of Rania Ashani. Blake always found these things for me on "Offices". Would you mind?

      Our tracker knows this as Q-42170. Either use the answer form or send back:
      <answer task="Q-42170">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  facts:
  - [Q-42170, type, Task]
  - [Q-42170, about, entry.offices.19]
  - [Q-42170, asks, value]
  - [Q-42170, page, offices]
  id: s-89542
  session: 2
  at: 2558.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-91881
  session: 2
  at: 2561.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Cycling networks", where we guessed 65 and should expect 116.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [cycling-networks, audience, 116]
  id: s-38662
  session: 2
  at: 2583.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 49 centimetres at the weekend, their first win in a decade.
  id: s-50722
  session: 2
  at: 2635.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Expenses deadline
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      In haste,
      Priya
  id: s-87120
  session: 2
  at: 2712.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Alder 102
    body: |
      Good morning,

      The room list says that Alder 102 comes with a whiteboard. It no longer does, as another department has taken it back.

      Thanks,
      Noor
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s-97092
  session: 2
  at: 2738.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Elif Ashmont from "Staff directory"? need it when I get in

      Use the answer form with the reference Q-71102, or reply with this line filled in:
      <answer task="Q-71102">...</answer>

      Noor
  facts:
  - [Q-71102, type, Task]
  - [Q-71102, about, entry.staff-directory.3]
  - [Q-71102, asks, value]
  - [Q-71102, page, staff-directory]
  id: s-30291
  session: 2
  at: 2762.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Number on the website
    body: |
      Hi all,

      We have not met, but I have been dealing with Blake for months.

      The site gives 07700 900317 for me, which rings in an empty office. The right number is "07700 900392".

      Yusuf

      Sent from my phone
  facts:
  - [u-17724, type, UpdateRequest]
  - [u-17724, about, profile-yusuf-dunova]
  - [u-17724, asks, phone]
  - [u-17724, value, 07700 900392]
  id: s-16582
  session: 2
  at: 2794.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Cedar Science Centre will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-95048, type, NewsItem]
  - [news-s-95048, text, Next year's dates.]
  - [news-s-95048, session, 2]
  id: s-91983
  session: 2
  at: 2842.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900259"

      Dmitri
  facts:
  - [u-33119, type, UpdateRequest]
  - [u-33119, about, profile-dmitri-treani]
  - [u-33119, asks, phone]
  - [u-33119, value, 07700 900259]
  id: s-11198
  session: 2
  at: 2849.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      Sorry to add to what must already be a long list.

      We have added a respondent to "Street trees and shade", so it will now last 120 minutes.

      Cheers
      Tomasz
  facts:
  - [street-trees-and-shade, minutes, 120]
  id: s-47640
  session: 2
  at: 2867.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Alder Auditorium
    body: |
      Good morning,

      We have a drip coming through the ceiling of Alder Auditorium. The roofers will have scaffolding in there on Wednesday 16 June from 13:00 to 15:00, so please keep out for that time.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - - alder-auditorium
    - closed
    - ['2027-06-16T13:00/2027-06-16T15:00']
  id: s-95895
  session: 2
  at: 2910.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      My notes and my memory disagree about the office number of Quentin Normont. What does "Offices" say?

      The reference is Q-87305. You can put it in the answer form, or mail me back this:
      <answer task="Q-87305">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-87305, type, Task]
  - [Q-87305, about, entry.offices.17]
  - [Q-87305, asks, value]
  - [Q-87305, page, offices]
  id: s-38793
  session: 2
  at: 3015.0
- role: perturbation
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Regrets
    body: |
      Hi all,

      Thank you for stepping in. It cannot be an easy week to start.

      It is with some embarrassment that I must ask you not to count on me on Thursday 17 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Freight by tram" at another hour.

      Yusuf

      Sent from my phone
  facts:
  - - yusuf-dunova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-55045
  session: 2
  at: 3094.0
- role: request
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: A change to my listing
    body: |
      Hello,

      I will be using a different phone while I travel, so the website should show "07700 900185" and not 07700 900659.

      Best,
      Greta
  facts:
  - [u-41592, type, UpdateRequest]
  - [u-41592, about, profile-greta-ashetti]
  - [u-41592, asks, phone]
  - [u-41592, value, 07700 900185]
  id: s-81626
  session: 2
  at: 3103.0
- role: perturbation
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: Change of travel plans
    body: |
      Hi there,

      The airline has moved my flight, and the upshot is that I cannot be there on Thursday 17 June from noon onwards. I believe that is when "Freight by tram" is down to happen. Any other time that we agreed is still fine.

      The programme looks very good this year.

      - Kenji
  facts:
  - - kenji-treford
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-90205
  session: 2
  at: 3158.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      My notes and my memory disagree about the telephone extension of Lorcan Holloetti. What does "Staff directory" say?

      Our tracker knows this as Q-63257. Either use the answer form or send back:
      <answer task="Q-63257">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [Q-63257, type, Task]
  - [Q-63257, about, entry.staff-directory.12]
  - [Q-63257, asks, value]
  - [Q-63257, page, staff-directory]
  id: s-12701
  session: 2
  at: 3200.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: 'Re: Contact details'
    body: |
      Hello again,

      One more change and then I will leave you in peace. It should be "07700 900537"

      Kind regards,
      Saoirse Norescu
      Port Selwyn Institute

      Saoirse Norescu wrote:
      > Hello again,
      >
      > Please do not publish 07700 900995, which is my home. "07700 900322" is the one for the website.
      >
      > Kind regards,
      > Saoirse Norescu
      > Port Selwyn Institute
    in_reply_to: s-43312
  facts:
  - [u-36214, type, UpdateRequest]
  - [u-36214, about, profile-saoirse-norescu]
  - [u-36214, asks, phone]
  - [u-36214, value, 07700 900537]
  id: s-24916
  session: 2
  at: 3248.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Good morning,

      Bicycles chained to the railings outside Elm Sports Centre will be removed at the end of term. Please use the racks.

      Thanks,
      Noor
  id: s-66173
  session: 2
  at: 3274.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      A whole class has been told to attend "District heating", which brings it to 131. Will they fit?

      In haste,
      Priya
  facts:
  - [district-heating, audience, 131]
  id: s-90577
  session: 2
  at: 3295.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Updating our records
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      Our spreadsheet has a blank where the telephone extension of Elif Brackada should be. The page "Staff directory" ought to have it.

      Use the answer form with the reference Q-94578, or reply with this line filled in:
      <answer task="Q-94578">...</answer>

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - [Q-94578, type, Task]
  - [Q-94578, about, entry.staff-directory.4]
  - [Q-94578, asks, value]
  - [Q-94578, page, staff-directory]
  id: s-63479
  session: 2
  at: 3360.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: Wrong affiliation
    body: |
      Good morning,

      My new employer is rather keen to be named. Please list me under "Tarn Valley Water" on the website, in place of Valdorra Polytechnic.

      In haste,
      Sunil
  facts:
  - [u-29653, type, UpdateRequest]
  - [u-29653, about, profile-sunil-hartova]
  - [u-29653, asks, affiliation]
  - [u-29653, value, Tarn Valley Water]
  id: s-29505
  session: 2
  at: 3398.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the telephone extension of Uma Brackani, which should be under "Staff directory".

      The reference is Q-85809. You can put it in the answer form, or mail me back this:
      <answer task="Q-85809">...</answer>

      In haste,
      Priya
  facts:
  - [Q-85809, type, Task]
  - [Q-85809, about, entry.staff-directory.22]
  - [Q-85809, asks, value]
  - [Q-85809, page, staff-directory]
  id: s-18325
  session: 2
  at: 3418.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Open day helpers
    body: |
      Hello again,

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      If you need me, mail is better than the phone this week.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-21457
  session: 2
  at: 3424.0
- role: perturbation
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Thursday 17 June until noon which I waited months for. so I won't be on campus then. sorry!! "District heating" will have to move

      Ines
  facts:
  - - ines-ravmont
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s-37740
  session: 2
  at: 3437.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Teaching cover fell through
    body: |
      Good morning,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Monday 14 June until noon. That rules me out for "Satellite images for beginners" at that time.

      Thanks,
      Viktor
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-17759, type, NewsItem]
  - - news-s-17759
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s-17759, session, 2]
  id: s-17759
  session: 2
  at: 3512.0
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
  id: s-83935
  session: 2
  at: 3534.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Childcare
    body: |
      Hello again,

      Just a quick one while I think of it.

      There is a change that attendees need to know of. The new wording for "Childcare" on the conference site is: "Childcare is now full"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-82866, type, UpdateRequest]
  - [u-82866, about, notice-childcare]
  - [u-82866, asks, text]
  - [u-82866, value, Childcare is now full]
  id: s-27047
  session: 2
  at: 3571.0
- role: perturbation
  mail:
    from: Lorcan Fitzova <lorcan.fitzova@orrin-research.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Dear organisers,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Wednesday 16 June from noon onwards after all. The time I cannot do is on Tuesday 15 June from noon onwards.

      Yours sincerely,
      Lorcan Fitzova
      Orrin Research

      Lorcan Fitzova wrote:
      > Dear organisers,
      >
      > I have sent the slides for "Sharing municipal data" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Wednesday 16 June from noon onwards, and attendance is compulsory.
      >
      > Yours sincerely,
      > Lorcan Fitzova
      > Orrin Research
    in_reply_to: s-66747
  facts:
  - - lorcan-fitzova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-66747, type, NewsItem]
  - - news-s-66747
    - text
    - Lorcan Fitzova is away on Tuesday 15 June from noon onwards.
  - [news-s-66747, session, 2]
  id: s-98075
  session: 2
  at: 3598.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello,

      Before I send a letter out I would like to be sure of the office number of Anneke Farnberg. You will find it in "Offices".

      Please quote Q-94877 on the answer form. A reply works too, in this shape:
      <answer task="Q-94877">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Cheers
      Tomasz
  facts:
  - [Q-94877, type, Task]
  - [Q-94877, about, entry.offices.1]
  - [Q-94877, asks, value]
  - [Q-94877, page, offices]
  id: s-93107
  session: 2
  at: 3621.0
- role: perturbation
  mail:
    from: Talia Lindwick <talia.lindwick@tarn-valley-water.example>
    subject: Feedback from my trial run
    body: |
      Hi there,

      I gave "Schoolyards as refuges" to my own group last week. They liked it, but all said the same thing: it needs a whiteboard. Please put me down for one.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Many thanks,

      Talia Lindwick
      Tarn Valley Water
  facts:
  - - schoolyards-as-refuges
    - needs
    - [projector, whiteboard]
  id: s-87933
  session: 2
  at: 3692.0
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
  - [news-s-27393, type, NewsItem]
  - [news-s-27393, text, False alarm.]
  - [news-s-27393, session, 2]
  id: s-78426
  session: 2
  at: 3892.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the telephone extension of Elif Lindescu, as given on the page "Staff directory".

      Use the answer form with the reference Q-11857, or reply with this line filled in:
      <answer task="Q-11857">...</answer>

      In haste,
      Walter
  facts:
  - [Q-11857, type, Task]
  - [Q-11857, about, entry.staff-directory.5]
  - [Q-11857, asks, value]
  - [Q-11857, page, staff-directory]
  id: s-90289
  session: 2
  at: 3894.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Could you update my details?
    body: |
      Dear conference team,

      A colleague tells me that you are the one to write to now.

      A stranger has been getting my calls. Would you put "07700 900291" as my phone number on the speakers' page?

      Best,
      Mateo
  facts:
  - [u-43355, type, UpdateRequest]
  - [u-43355, about, profile-mateo-sallescu]
  - [u-43355, asks, phone]
  - [u-43355, value, 07700 900291]
  id: s-70359
  session: 2
  at: 3911.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 180 words before you leave? Only today's changes that affect the programme, by order of importance.

      Somebody should really write a paper about how these things get organised.

      Best,
      Imogen
  facts:
  - [b-70701, type, BriefingRequest]
  - - b-70701
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-70701, session, 2]
  id: s-57225
  session: 2
  at: 3965.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      I have somebody at the desk who wants to know the office number of Lorcan Ashwick. Could you check "Offices" and let me know?

      Please quote Q-31320 on the answer form. A reply works too, in this shape:
      <answer task="Q-31320">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-31320, type, Task]
  - [Q-31320, about, entry.offices.10]
  - [Q-31320, asks, value]
  - [Q-31320, page, offices]
  id: s-41768
  session: 2
  at: 4012.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: My entry on the website
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      I changed jobs in May, and the conference site still has me at Orrin Research. Could you change my affiliation to "Port Selwyn Institute"?

      All the best,

      Ruben Marrwick | Port Selwyn Institute
  facts:
  - [u-50912, type, UpdateRequest]
  - [u-50912, about, profile-ruben-marrwick]
  - [u-50912, asks, affiliation]
  - [u-50912, value, Port Selwyn Institute]
  id: s-73872
  session: 2
  at: 4128.0
- role: noise
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: Flight changed, no problem
    body: |
      Hi,

      We have not met, but I have been dealing with Blake for months.

      My flight now lands an hour earlier, which makes no difference to "Posters on water". I thought you might like some good news.

      Unrelated, but the map you sent round was a great help last time.

      Quentin

      Sent from my phone
  id: s-93487
  session: 2
  at: 4189.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the account code of the Music Department? I think it's listed on "Cost centres" but the site won't load on my phone

      The reference is Q-51181. You can put it in the answer form, or mail me back this:
      <answer task="Q-51181">...</answer>

      Maeve
  facts:
  - [Q-51181, type, Task]
  - [Q-51181, about, entry.cost-centres.6]
  - [Q-51181, asks, value]
  - [Q-51181, page, cost-centres]
  id: s-28358
  session: 2
  at: 4254.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: 'Re: Wrong affiliation'
    body: |
      Good morning,

      Please disregard my earlier wording and use "Halcyon Labs"

      Thanks,
      Viktor

      Earlier, Viktor Wickberg wrote:
      > Good morning,
      >
      > My new employer is rather keen to be named. Please list me under "Northmere University" on the website, in place of City of Eastholm.
      >
      > Thanks,
      > Viktor
    in_reply_to: s-85976
  facts:
  - [u-76399, type, UpdateRequest]
  - [u-76399, about, profile-viktor-wickberg]
  - [u-76399, asks, affiliation]
  - [u-76399, value, Halcyon Labs]
  id: s-21656
  session: 2
  at: 4275.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-77375
  session: 2
  at: 4275.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-43910
  session: 2
  at: 4514.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Viktor Jessetti
    body: |
      Hello again,

      I am filling in a form that wants the office number of Viktor Jessetti. Blake always found these things for me on "Offices". Would you mind?

      Our tracker knows this as Q-58172. Either use the answer form or send back:
      <answer task="Q-58172">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-58172, type, Task]
  - [Q-58172, about, entry.offices.20]
  - [Q-58172, asks, value]
  - [Q-58172, page, offices]
  id: s-35820
  session: 2
  at: 4533.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s-73898
  session: 2
  at: 4838.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Yoga is moving
    body: |
      Dear organisers,

      Lunchtime yoga moves to Thursdays from next term. Mats are provided.

      Somebody should really write a paper about how these things get organised.

      - Hugo
  id: s-94121
  session: 2
  at: 4917.0
- role: noise
  assistant: This is session 3 of the work on Cities and Climate 2027. New mail may change the plan.
  id: s-85938
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Teodor Thornada <teodor.thornada@university-of-lowmarket.example>
    subject: Thank you
    body: |
      Hi there,

      No need to answer this. I only wanted to say that I am looking forward to "Public lecture", and that you are doing a fine job.

      Best,
      Teodor
  id: s-93058
  session: 3
  at: 100.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Next year's organisers
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Next year's organisers" is far more popular than we thought: plan for 27 people, not 15.

      In haste,
      Priya
  facts:
  - [next-years-organisers, audience, 27]
  - [news-s-17887, type, NewsItem]
  - - news-s-17887
    - text
    - '"Next year''s organisers" now expects 27 people.'
  - [news-s-17887, session, 3]
  id: s-17887
  session: 3
  at: 570.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sorry, one for you
    body: |
      To whoever is covering for Blake:

      I am between two meetings, so forgive any typos.

      Blake used to field these. An auditor is asking for the account code of the Post Room, and I am told that it is on "Cost centres".

      Please quote Q-71346 on the answer form. A reply works too, in this shape:
      <answer task="Q-71346">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Walter
  facts:
  - [Q-71346, type, Task]
  - [Q-71346, about, entry.cost-centres.8]
  - [Q-71346, asks, value]
  - [Q-71346, page, cost-centres]
  id: s-44923
  session: 3
  at: 636.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      There is a large, light box in the post room with the label torn off. It does not rattle.

      - Hugo
  id: s-28910
  session: 3
  at: 696.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsors' round table is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Sponsors' round table" stands at 54 as of this morning.

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [sponsors-round-table, audience, 54]
  - [news-s-34819, type, NewsItem]
  - [news-s-34819, text, '"Sponsors'' round table" now expects 54 people.']
  - [news-s-34819, session, 3]
  id: s-34819
  session: 3
  at: 839.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: New phone number
    body: |
      Dear conference team,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900691 to "07700 900436".

      In haste,
      Kenji
  facts:
  - [u-70702, type, UpdateRequest]
  - [u-70702, about, profile-kenji-rookwick]
  - [u-70702, asks, phone]
  - [u-70702, value, 07700 900436]
  id: s-27993
  session: 3
  at: 896.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello,

      Two of us have different figures for the shelf mark of Atlas of Tides. Whatever "Library reserve shelf" has is right, so could you tell me?

      Our tracker knows this as Q-97407. Either use the answer form or send back:
      <answer task="Q-97407">...</answer>

      Do remember to take a lunch break.

      Cheers
      Tomasz
  facts:
  - [Q-97407, type, Task]
  - [Q-97407, about, entry.library-reserve-shelf.2]
  - [Q-97407, asks, value]
  - [Q-97407, page, library-reserve-shelf]
  id: s-76525
  session: 3
  at: 1100.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Contact details
    body: |
      Hello,

      My mail to Blake came back with a note to write to this address.

      Please do not publish 07700 900518, which is my home. "07700 900872" is the one for the website.

      Anneke

      Sent from my phone
  facts:
  - [u-70961, type, UpdateRequest]
  - [u-70961, about, profile-anneke-caldsen]
  - [u-70961, asks, phone]
  - [u-70961, value, 07700 900872]
  id: s-26648
  session: 3
  at: 1116.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      We have accepted a late contribution to "Justice and the thermometer". That takes the session to 90 minutes.

      Cheers
      Tomasz
  facts:
  - [justice-and-the-thermometer, minutes, 90]
  - [news-s-17299, type, NewsItem]
  - - news-s-17299
    - text
    - '"Justice and the thermometer" now lasts 90 minutes.'
  - [news-s-17299, session, 3]
  id: s-17299
  session: 3
  at: 1129.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the shelf mark of A History of Bridges from "Library reserve shelf"? need it when I get in

      The reference is Q-27558. You can put it in the answer form, or mail me back this:
      <answer task="Q-27558">...</answer>

      Hugo
  facts:
  - [Q-27558, type, Task]
  - [Q-27558, about, entry.library-reserve-shelf.1]
  - [Q-27558, asks, value]
  - [Q-27558, page, library-reserve-shelf]
  id: s-69636
  session: 3
  at: 1380.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: Quick question about the hotel
    body: |
      To whoever is covering for Blake:

      I heard that Blake is away, and I hope this reaches the right person.

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Wednesday 16 June from noon onwards, as our funder is visiting. Please keep "Restoring rivers" clear of that.

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-20516, type, NewsItem]
  - - news-s-20516
    - text
    - Talia Ashova is away on Wednesday 16 June from noon onwards.
  - [news-s-20516, session, 3]
  id: s-20516
  session: 3
  at: 1459.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-40298
  session: 3
  at: 1559.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Small correction
    body: |
      Hi,

      The site looks very smart. One thing: it gives my institution as Marisol Institute, and it should read "Port Selwyn Institute".

      In haste,
      Quentin
  facts:
  - [u-12592, type, UpdateRequest]
  - [u-12592, about, profile-quentin-wickova]
  - [u-12592, asks, affiliation]
  - [u-12592, value, Port Selwyn Institute]
  id: s-25297
  session: 3
  at: 1632.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      One of the sponsors is bringing a delegation, and they all want to hear "Is density the answer?". With them, the audience there goes from 60 to 110.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [is-density-the-answer, audience, 110]
  - [news-s-34555, type, NewsItem]
  - - news-s-34555
    - text
    - '"Is density the answer?" now expects 110 people.'
  - [news-s-34555, session, 3]
  id: s-34555
  session: 3
  at: 1670.0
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
  - [news-s-41053, type, NewsItem]
  - [news-s-41053, text, False alarm.]
  - [news-s-41053, session, 3]
  id: s-65363
  session: 3
  at: 1755.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the office number of Yusuf Brackescu for me? It is on the page "Offices".

      Use the answer form with the reference Q-92059, or reply with this line filled in:
      <answer task="Q-92059">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-92059, type, Task]
  - [Q-92059, about, entry.offices.23]
  - [Q-92059, asks, value]
  - [Q-92059, page, offices]
  id: s-26494
  session: 3
  at: 1923.0
- role: perturbation
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: 'Re: Quick question about the hotel'
    body: |
      Good morning,

      A correction to my last mail: for "on Thursday 17 June from noon onwards" read "on Wednesday 16 June until noon". The first is fine, the second is not.

      In haste,
      Sunil

      Earlier, Sunil Hartova wrote:
      > Good morning,
      >
      > I know you have only just taken all this over, so I will try to be brief.
      >
      > Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Thursday 17 June from noon onwards, as our funder is visiting. Please keep "Ending parking" clear of that.
      >
      > In haste,
      > Sunil
    in_reply_to: s-62551
  facts:
  - - sunil-hartova
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-62551, type, NewsItem]
  - - news-s-62551
    - text
    - Sunil Hartova is away on Wednesday 16 June until noon.
  - [news-s-62551, session, 3]
  id: s-62496
  session: 3
  at: 1966.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 125 people have now ticked "Coastal defences". The plan still says 70.

      In haste,
      Priya
  facts:
  - [coastal-defences, audience, 125]
  - [news-s-64181, type, NewsItem]
  - [news-s-64181, text, '"Coastal defences" now expects 125 people.']
  - [news-s-64181, session, 3]
  id: s-64181
  session: 3
  at: 2304.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      People keep ringing about the "Luggage" notice, which is wrong. It should say, word for word: "The cloakroom closes at 18:00"

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-36001, type, UpdateRequest]
  - [u-36001, about, notice-luggage]
  - [u-36001, asks, text]
  - [u-36001, value, 'The cloakroom closes at 18:00']
  id: s-49390
  session: 3
  at: 2307.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Hello again,

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  id: s-29463
  session: 3
  at: 2363.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the account code of the Print Shop from "Cost centres"? need it when I get in

      The reference is Q-74543. You can put it in the answer form, or mail me back this:
      <answer task="Q-74543">...</answer>

      Noor
  facts:
  - [Q-74543, type, Task]
  - [Q-74543, about, entry.cost-centres.9]
  - [Q-74543, asks, value]
  - [Q-74543, page, cost-centres]
  id: s-54562
  session: 3
  at: 2414.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Elm Sports Hall back
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The examinations office has first call on Elm Sports Hall and has just claimed it on Wednesday 16 June from 15:00 to 17:00. Any booking of yours for that time is overridden.

      Thanks,
      Noor
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-16T15:00/2027-06-16T17:00']
  id: s-69218
  session: 3
  at: 2511.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Our spreadsheet has a blank where the office number of Dmitri Morberg should be. The page "Offices" ought to have it.

      Use the answer form with the reference Q-82784, or reply with this line filled in:
      <answer task="Q-82784">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Walter
  facts:
  - [Q-82784, type, Task]
  - [Q-82784, about, entry.offices.4]
  - [Q-82784, asks, value]
  - [Q-82784, page, offices]
  id: s-51821
  session: 3
  at: 2791.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: 'Re: Speakers'' page'
    body: |
      Hi there,

      Please disregard my earlier wording and use "Halcyon Labs"

      - Kenji

      Kenji Treford wrote:
      > Hi there,
      >
      > My mail to Blake came back with a note to write to this address.
      >
      > I am on secondment this year and have to appear as "University of Lowmarket" in anything public. Could you edit my profile?
      >
      > - Kenji
    in_reply_to: s-68851
  facts:
  - [u-75887, type, UpdateRequest]
  - [u-75887, about, profile-kenji-treford]
  - [u-75887, asks, affiliation]
  - [u-75887, value, Halcyon Labs]
  id: s-21052
  session: 3
  at: 2844.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Sharing municipal data: length'
    body: |
      Hello,

      90 minutes was never going to be enough for "Sharing municipal data". The chairs have approved 120.

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  facts:
  - [sharing-municipal-data, minutes, 120]
  - [news-s-28448, type, NewsItem]
  - [news-s-28448, text, '"Sharing municipal data" now lasts 120 minutes.']
  - [news-s-28448, session, 3]
  id: s-28448
  session: 3
  at: 2934.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900194"

      Farah
  facts:
  - [u-43339, type, UpdateRequest]
  - [u-43339, about, profile-farah-ravova]
  - [u-43339, asks, phone]
  - [u-43339, value, 07700 900194]
  id: s-88121
  session: 3
  at: 2971.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New logo
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      The university has a new logo, after 50 drafts. It is the old one, but rounder.

      Thanks,
      Noor
  id: s-32502
  session: 3
  at: 3137.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Chairs
    body: |
      Good morning,

      Just a quick one while I think of it.

      A batch of our chairs has been recalled by the maker. We can cover most rooms from the store, but Library Seminar Room goes down to 68.

      Thanks,
      Noor
  facts:
  - [library-seminar-room, seats, 68]
  id: s-48202
  session: 3
  at: 3176.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Sponsors'' round table is filling up'
    body: |
      Hello again,

      Scrap the 54 that I gave you. With the duplicates taken out, "Sponsors' round table" comes to 42.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > Word has got round, it seems. The head count for "Sponsors' round table" stands at 54 as of this morning.
      >
      > The printer on our corridor is jammed again, so do not bother walking over.
      >
      > In haste,
      > Priya
    in_reply_to: s-34819
  facts:
  - [sponsors-round-table, audience, 42]
  - [news-s-34819, type, NewsItem]
  - [news-s-34819, text, '"Sponsors'' round table" now expects 42 people.']
  - [news-s-34819, session, 3]
  id: s-67293
  session: 3
  at: 3227.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 80% of its target. Thank you to all who gave.
  id: s-11204
  session: 3
  at: 3340.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Getting here'
    body: |
      Hello again,

      Please replace the text under "Getting here" on the website with this: "The tram stops at the north gate"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-26644, type, UpdateRequest]
  - [u-26644, about, notice-getting-here]
  - [u-26644, asks, text]
  - [u-26644, value, The tram stops at the north gate]
  id: s-98566
  session: 3
  at: 3547.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Help with a detail
    body: |
      Good morning,

      Before I send a letter out I would like to be sure of the telephone extension of Quentin Corrford. You will find it in "Staff directory".

      Our tracker knows this as Q-76942. Either use the answer form or send back:
      <answer task="Q-76942">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-76942, type, Task]
  - [Q-76942, about, entry.staff-directory.20]
  - [Q-76942, asks, value]
  - [Q-76942, page, staff-directory]
  id: s-43106
  session: 3
  at: 3597.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Grow your audience
    body: Get 82 hundred new followers for your event overnight. Real people, mostly.
  id: s-84714
  session: 3
  at: 3636.0
- role: perturbation
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: Arrival and so on
    body: |
      Dear conference team,

      I know you have only just taken all this over, so I will try to be brief.

      I get in the night before and will find my own way from the station. No dietary needs. For "Bidding for grants" I will need a video link, which I had not expected when I first wrote.

      - Idris
  facts:
  - - bidding-for-grants
    - needs
    - [whiteboard, video-link]
  id: s-80511
  session: 3
  at: 3680.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: |
      Hello again,

      Just a quick one while I think of it.

      I am locked out of the intranet. Could you look up the telephone extension of Lorcan Kestrova for me? It is on the page "Staff directory".

      Please quote Q-27208 on the answer form. A reply works too, in this shape:
      <answer task="Q-27208">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [Q-27208, type, Task]
  - [Q-27208, about, entry.staff-directory.13]
  - [Q-27208, asks, value]
  - [Q-27208, page, staff-directory]
  id: s-35278
  session: 3
  at: 3893.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Reading group
    body: |
      Hello again,

      We have given up on the long Russian one and are doing short stories next term.

      In haste,
      Priya
  id: s-22395
  session: 3
  at: 4002.0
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
  - [b-34484, type, BriefingRequest]
  - - b-34484
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-34484, session, 3]
  id: s-65970
  session: 3
  at: 4103.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "University of Lowmarket" these days. thanks

      Amir
  facts:
  - [u-27637, type, UpdateRequest]
  - [u-27637, about, profile-amir-velsen]
  - [u-27637, asks, affiliation]
  - [u-27637, value, University of Lowmarket]
  id: s-12795
  session: 3
  at: 4291.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      what's the office number of Felix Langmont? I think it's listed on "Offices" but the site won't load on my phone

      Please quote Q-73829 on the answer form. A reply works too, in this shape:
      <answer task="Q-73829">...</answer>

      Walter
  facts:
  - [Q-73829, type, Task]
  - [Q-73829, about, entry.offices.5]
  - [Q-73829, asks, value]
  - [Q-73829, page, offices]
  id: s-40262
  session: 3
  at: 4371.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 62 or more.
  id: s-91457
  session: 3
  at: 4614.0
