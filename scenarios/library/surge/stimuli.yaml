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
  id: s-80283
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
  - [news-s-24885, type, NewsItem]
  - [news-s-24885, text, Attendance has risen from 200 to 370.]
  - [news-s-24885, session, 1]
  id: s-24885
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
  id: s-61476
  at: 150.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s-84251
  at: 266.0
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
  id: s-38842
  at: 300.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello,

      My notes and my memory disagree about the office number of Oskar Tremont. What does "Offices" say?

      Please quote Q-65840 on the answer form. A reply works too, in this shape:
      <answer task="Q-65840">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-65840, type, Task]
  - [Q-65840, about, entry.offices.15]
  - [Q-65840, asks, value]
  - [Q-65840, page, offices]
  id: s-97971
  at: 459.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Inspection passed
    body: |
      the canteen had its yearly fire inspection today and passed. Its capacity stays as it is.

      Noor
  facts:
  - [news-s-89225, type, NewsItem]
  - [news-s-89225, text, Inspection passed.]
  - [news-s-89225, session, 1]
  id: s-59927
  at: 499.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance sheet attached
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      I am sending this to everyone with bookings. Each row is a time when that room is shut. I have not checked whether any of it affects you.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Library Seminar Room,Saturday 12 June,09:00,11:00,Alarm test
        Cedar Lecture Theatre,Tuesday 15 June,09:00,11:00,Painting
        Library Gallery,Sunday 20 June,09:00,11:00,Rewiring
        Alder 101,Tuesday 29 June,09:00,11:00,Floor polishing
        Library Gallery,Sunday 4 July,09:00,11:00,Window cleaning
        Library Gallery,Tuesday 13 July,09:00,11:00,New blinds
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-15T09:00/2027-06-15T11:00']
  id: s-79810
  at: 515.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Hello again,

      So far 78 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      In haste,
      Priya
  id: s-80828
  at: 515.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the office number of Felix Langmont, which should be under "Offices".

      The reference is Q-95045. You can put it in the answer form, or mail me back this:
      <answer task="Q-95045">...</answer>

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Priya
  facts:
  - [Q-95045, type, Task]
  - [Q-95045, about, entry.offices.5]
  - [Q-95045, asks, value]
  - [Q-95045, page, offices]
  id: s-78180
  at: 539.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900229"

      Uma
  facts:
  - [u-51329, type, UpdateRequest]
  - [u-51329, about, profile-uma-corrsen]
  - [u-51329, asks, phone]
  - [u-51329, value, 07700 900229]
  id: s-32253
  at: 575.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      Somebody got into Cedar 210 at the weekend and made off with the whiteboard. Please plan on the room not having one.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  id: s-62663
  at: 591.0
- role: perturbation
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Hi,

      This just came from our travel office. It does not look good for "Cycling networks", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Monday 14 June from noon onwards.

      Thanks,
      Jonas
  facts:
  - - jonas-pemetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-65867, type, NewsItem]
  - - news-s-65867
    - text
    - Jonas Pemetti is away on Monday 14 June from noon onwards.
  - [news-s-65867, session, 1]
  id: s-65867
  at: 762.0
- role: perturbation
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: 'Re: Fwd: your revised itinerary'
    body: |
      Hi,

      It has changed again. I will be away on Tuesday 15 June until noon, and no longer on Monday 14 June from noon onwards. Sorry to mess you about.

      Thanks,
      Jonas

      Earlier, Jonas Pemetti wrote:
      > Hi,
      >
      > This just came from our travel office. It does not look good for "Cycling networks", does it?
      >
      > ---------- Forwarded message ----------
      > Your train has been cancelled and we have rebooked you. You will now be in transit on Monday 14 June from noon onwards.
      >
      > Thanks,
      > Jonas
    in_reply_to: s-65867
  facts:
  - - jonas-pemetti
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-65867, type, NewsItem]
  - - news-s-65867
    - text
    - Jonas Pemetti is away on Tuesday 15 June until noon.
  - [news-s-65867, session, 1]
  id: s-34548
  at: 771.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: Small correction
    body: |
      Hello,

      The site looks very smart. One thing: it gives my institution as City of Eastholm, and it should read "Orrin Research".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Talia
  facts:
  - [u-96760, type, UpdateRequest]
  - [u-96760, about, profile-talia-thornberg]
  - [u-96760, asks, affiliation]
  - [u-96760, value, Orrin Research]
  id: s-51555
  at: 777.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello,

      I am between two meetings, so forgive any typos.

      Before I send a letter out I would like to be sure of the office number of Quentin Normont. You will find it in "Offices".

      Use the answer form with the reference Q-85300, or reply with this line filled in:
      <answer task="Q-85300">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-85300, type, Task]
  - [Q-85300, about, entry.offices.17]
  - [Q-85300, asks, value]
  - [Q-85300, page, offices]
  id: s-96695
  at: 815.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: question
    body: |
      what's the account code of the University Press? I think it's listed on "Cost centres" but the site won't load on my phone

      Our tracker knows this as Q-23059. Either use the answer form or send back:
      <answer task="Q-23059">...</answer>

      Noor
  facts:
  - [Q-23059, type, Task]
  - [Q-23059, about, entry.cost-centres.12]
  - [Q-23059, asks, value]
  - [Q-23059, page, cost-centres]
  id: s-96471
  at: 862.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: After a new fire certificate, Union Committee Room now holds 18 people (it was 20). The list
      of rooms has been corrected.
  shows:
  - [union-committee-room, seats, 18]
  id: s-19438
  at: 929.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 87 in comfort, a short flight from anywhere.
  id: s-33014
  at: 958.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: New phone number
    body: |
      Hi all,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900374 to "07700 900844".

      All the best,

      Ada Garmont | Kessock College
  facts:
  - [u-30075, type, UpdateRequest]
  - [u-30075, about, profile-ada-garmont]
  - [u-30075, asks, phone]
  - [u-30075, value, 07700 900844]
  id: s-56831
  at: 978.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Blood donors
    body: |
      Good morning,

      The blood van is outside Birch Union next month. Last time 50 of us gave.

      Thanks,
      Noor
  id: s-83792
  at: 979.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      A whole class has been told to attend "Reading climate projections", which brings it to 63. Will they fit?

      In haste,
      Priya
  facts:
  - [reading-climate-projections, audience, 63]
  - [news-s-84074, type, NewsItem]
  - - news-s-84074
    - text
    - '"Reading climate projections" now expects 63 people.'
  - [news-s-84074, session, 1]
  id: s-84074
  at: 1003.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: 'Fwd: summons'
    body: |
      Dear organisers,

      See below. I tried to get out of it and failed, so I am away then and "Drought and reservoirs" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Wednesday 16 June from noon onwards. Please bring this notice.

      Best,
      Mirela
  facts:
  - - mirela-ravada
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-15197
  at: 1107.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: We have been renamed
    body: |
      Hi all,

      After a merger there is no such place as Marisol Institute any more, at least for me. The speakers' page should say "Tarn Valley Water".

      Thanks,
      Greta
  facts:
  - [u-18325, type, UpdateRequest]
  - [u-18325, about, profile-greta-caldova]
  - [u-18325, asks, affiliation]
  - [u-18325, value, Tarn Valley Water]
  id: s-41055
  at: 1196.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Updating our records
    body: |
      Hello,

      Our spreadsheet has a blank where the office number of Nadia Holloada should be. The page "Offices" ought to have it.

      Use the answer form with the reference Q-15667, or reply with this line filled in:
      <answer task="Q-15667">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-15667, type, Task]
  - [Q-15667, about, entry.offices.12]
  - [Q-15667, asks, value]
  - [Q-15667, page, offices]
  id: s-34276
  at: 1201.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Bigger crowd expected'
    body: |
      Hello again,

      Final number, I promise: 50 people at "Reading climate projections". My earlier 63 included the waiting list.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > This has been sitting in my drafts since last night, apologies.
      >
      > A whole class has been told to attend "Reading climate projections", which brings it to 63. Will they fit?
      >
      > In haste,
      > Priya
    in_reply_to: s-84074
  facts:
  - [reading-climate-projections, audience, 50]
  - [news-s-84074, type, NewsItem]
  - - news-s-84074
    - text
    - '"Reading climate projections" now expects 50 people.'
  - [news-s-84074, session, 1]
  id: s-85167
  at: 1286.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sorry, one for you
    body: |
      To whoever is covering for Blake:

      Blake used to field these. An auditor is asking for the office number of Anneke Farnberg, and I am told that it is on "Offices".

      The reference is Q-44864. You can put it in the answer form, or mail me back this:
      <answer task="Q-44864">...</answer>

      In haste,
      Walter
  facts:
  - [Q-44864, type, Task]
  - [Q-44864, about, entry.offices.1]
  - [Q-44864, asks, value]
  - [Q-44864, page, offices]
  id: s-46037
  at: 1297.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 199 people have now ticked "Insurance and risk". The plan still says 105.

      In haste,
      Priya
  facts:
  - [insurance-and-risk, audience, 199]
  id: s-13335
  at: 1358.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Wireless network", could you take out what is there and put "Ask at the desk for a wireless voucher"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-68467, type, UpdateRequest]
  - [u-68467, about, notice-wireless-network]
  - [u-68467, asks, text]
  - [u-68467, value, Ask at the desk for a wireless voucher]
  id: s-53166
  at: 1371.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Dear organisers,

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in the canteen.

      I will be slow with mail this afternoon, as we have the auditors in.

      - Hugo
  id: s-26794
  at: 1385.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Mayors in conversation", where we guessed 60 and should expect 103.

      Do remember to take a lunch break.

      In haste,
      Priya
  facts:
  - [mayors-in-conversation, audience, 103]
  id: s-11838
  at: 1450.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      Just a quick one while I think of it.

      Two of us have different figures for the office number of Viktor Jessetti. Whatever "Offices" has is right, so could you tell me?

      Please quote Q-82398 on the answer form. A reply works too, in this shape:
      <answer task="Q-82398">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-82398, type, Task]
  - [Q-82398, about, entry.offices.20]
  - [Q-82398, asks, value]
  - [Q-82398, page, offices]
  id: s-18843
  at: 1534.0
- role: request
  mail:
    from: Sunil Hartova <sunil.hartova@valdorra-polytechnic.example>
    subject: Number on the website
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      The site gives 07700 900445 for me, which rings in an empty office. The right number is "07700 900142".

      Last year's coffee was excellent, if that counts as feedback.

      In haste,
      Sunil
  facts:
  - [u-16882, type, UpdateRequest]
  - [u-16882, about, profile-sunil-hartova]
  - [u-16882, asks, phone]
  - [u-16882, value, 07700 900142]
  id: s-45118
  at: 1554.0
- role: perturbation
  mail:
    from: Mirela Langetti <mirela.langetti@sable-bay-university.example>
    subject: Childcare
    body: |
      Hi,

      Our childminder has let us down, and I have to be at home on Tuesday 15 June from noon onwards. I am free the rest of the week, so perhaps "Schoolyards as refuges" could swap with something?

      Many thanks,

      Mirela Langetti
      Sable Bay University
  facts:
  - - mirela-langetti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s-88397
  at: 1614.0
- role: noise
  mail:
    from: Farah Quilletti <farah.quilletti@port-selwyn-institute.example>
    subject: Slides for Flood forecasting
    body: |
      To whoever is covering for Blake:

      I know you have only just taken all this over, so I will try to be brief.

      Just to say that the slides for "Flood forecasting" are done. I will bring them on a stick as well.

      In haste,
      Farah
  id: s-63909
  at: 1644.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      We are checking facts for the annual report. Please tell me the telephone extension of Rania Jessmont, as given on the page "Staff directory".

      Our tracker knows this as Q-73426. Either use the answer form or send back:
      <answer task="Q-73426">...</answer>

      In haste,
      Priya
  facts:
  - [Q-73426, type, Task]
  - [Q-73426, about, entry.staff-directory.21]
  - [Q-73426, asks, value]
  - [Q-73426, page, staff-directory]
  id: s-36729
  at: 1654.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: Equipment
    body: |
      Dear organisers,

      I know you have only just taken all this over, so I will try to be brief.

      I should have put this on the form: I cannot do "Engineers meet ecologists" without a whiteboard. I hope it is not too late.

      My co-author sends greetings, and is sorry to be missing it.

      In haste,
      Ruben
  facts:
  - - engineers-meet-ecologists
    - needs
    - [projector, stage-crew, whiteboard]
  id: s-28956
  at: 1768.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parking
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      There is a change that attendees need to know of. The new wording for "Parking" on the conference site is: "Use car park F on Mill Lane"

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-64817, type, UpdateRequest]
  - [u-64817, about, notice-parking]
  - [u-64817, asks, text]
  - [u-64817, value, Use car park F on Mill Lane]
  id: s-22209
  at: 1769.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: An extra speaker
    body: |
      Hello,

      We have accepted a late contribution to "Building a weather station". That takes the session to 120 minutes.

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [building-a-weather-station, minutes, 120]
  - [news-s-83795, type, NewsItem]
  - - news-s-83795
    - text
    - '"Building a weather station" now lasts 120 minutes.'
  - [news-s-83795, session, 1]
  id: s-83795
  at: 1795.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Geese
    body: |
      Hello again,

      The geese by the pond have young and are in a foul mood. Take the long way round.

      Somebody should really write a paper about how these things get organised.

      In haste,
      Priya
  id: s-59144
  at: 1802.0
- role: noise
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Flight changed, no problem
    body: |
      Hi there,

      My flight now lands an hour earlier, which makes no difference to "Coastal defences". I thought you might like some good news.

      In haste,
      Idris
  id: s-31719
  at: 1905.0
- role: perturbation
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: Visa appointment
    body: |
      Hi there,

      My mail to Blake came back with a note to write to this address.

      The consulate has at last given me an appointment, and of course it is on Monday 14 June from noon onwards. I will be out of town for it. Please reschedule "Rooftop solar" if it falls then.

      All the best,

      Idris Holloberg | Brinewick Council
  facts:
  - - idris-holloberg
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s-73376
  at: 1917.0
- role: request
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: Contact details
    body: |
      Hi,

      Please do not publish 07700 900479, which is my home. "07700 900539" is the one for the website.

      In haste,
      Quentin
  facts:
  - [u-94585, type, UpdateRequest]
  - [u-94585, about, profile-quentin-wickova]
  - [u-94585, asks, phone]
  - [u-94585, value, 07700 900539]
  id: s-66759
  at: 1979.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      I have somebody at the desk who wants to know the office number of Yusuf Brackescu. Could you check "Offices" and let me know?

      Please quote Q-48770 on the answer form. A reply works too, in this shape:
      <answer task="Q-48770">...</answer>

      In haste,
      Priya
  facts:
  - [Q-48770, type, Task]
  - [Q-48770, about, entry.offices.23]
  - [Q-48770, asks, value]
  - [Q-48770, page, offices]
  id: s-18921
  at: 2028.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: About Alder 103
    body: |
      Good morning,

      The room list says that Alder 103 comes with a whiteboard. It no longer does, as another department has taken it back.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - - alder-103
    - equipment
    - [projector]
  id: s-69686
  at: 2035.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Badges, lanyards and one other thing'
    body: |
      Hello again,

      Scrap the 199 that I gave you. With the duplicates taken out, "Insurance and risk" comes to 144.

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 199 people have now ticked "Insurance and risk". The plan still says 105.
      >
      > In haste,
      > Priya
    in_reply_to: s-13335
  facts:
  - [insurance-and-risk, audience, 144]
  id: s-25130
  at: 2122.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Dagny Jessford
    body: |
      Hello again,

      I am filling in a form that wants the telephone extension of Dagny Jessford. Blake always found these things for me on "Staff directory". Would you mind?

      The reference is Q-13363. You can put it in the answer form, or mail me back this:
      <answer task="Q-13363">...</answer>

      In haste,
      Priya
  facts:
  - [Q-13363, type, Task]
  - [Q-13363, about, entry.staff-directory.2]
  - [Q-13363, asks, value]
  - [Q-13363, page, staff-directory]
  id: s-99720
  at: 2177.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Photography" notice, which is wrong. It should say, word for word: "No photographs of posters"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-12057, type, UpdateRequest]
  - [u-12057, about, notice-photography]
  - [u-12057, asks, text]
  - [u-12057, value, No photographs of posters]
  id: s-45084
  at: 2224.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Ergonomic chairs, last few
    body: Your back will thank you. Free delivery on orders of 54 or more.
  id: s-75212
  at: 2270.0
- role: perturbation
  mail:
    from: Teodor Kestretti <teodor.kestretti@northmere-university.example>
    subject: Teaching cover fell through
    body: |
      Good morning,

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Wednesday 16 June from noon onwards. That rules me out for "Harvesting rainwater" at that time.

      Do pass on my good wishes to Blake if you are in touch.

      All the best,

      Teodor Kestretti | Northmere University
  facts:
  - - teodor-kestretti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-59293
  at: 2281.0
- role: request
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Could you update my details?
    body: |
      Dear organisers,

      I heard that Blake is away, and I hope this reaches the right person.

      A stranger has been getting my calls. Would you put "07700 900456" as my phone number on the speakers' page?

      By the way, the directions from the station are admirably clear.

      Best,
      Farah
  facts:
  - [u-85159, type, UpdateRequest]
  - [u-85159, about, profile-farah-ravova]
  - [u-85159, asks, phone]
  - [u-85159, value, 07700 900456]
  id: s-82250
  at: 2305.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Groundwater and subsidence", now at 170.

      In haste,
      Priya
  facts:
  - [groundwater-and-subsidence, audience, 170]
  id: s-11119
  at: 2332.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the telephone extension of Elif Morani from "Staff directory"? need it when I get in

      Use the answer form with the reference Q-35401, or reply with this line filled in:
      <answer task="Q-35401">...</answer>

      Priya
  facts:
  - [Q-35401, type, Task]
  - [Q-35401, about, entry.staff-directory.6]
  - [Q-35401, asks, value]
  - [Q-35401, page, staff-directory]
  id: s-59745
  at: 2415.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      I am locked out of the intranet. Could you look up the telephone extension of Elif Ashmont for me? It is on the page "Staff directory".

      Our tracker knows this as Q-55951. Either use the answer form or send back:
      <answer task="Q-55951">...</answer>

      Do remember to take a lunch break.

      - Hugo
  facts:
  - [Q-55951, type, Task]
  - [Q-55951, about, entry.staff-directory.3]
  - [Q-55951, asks, value]
  - [Q-55951, page, staff-directory]
  id: s-32293
  at: 2465.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Password expiry
    body: |
      Hello,

      Passwords for the expenses system now last a year. You will be prompted when yours runs out.

      Do remember to take a lunch break.

      Cheers
      Tomasz
  id: s-21486
  at: 2494.0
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
  - [news-s-44172, type, NewsItem]
  - - news-s-44172
    - text
    - Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
  - [news-s-44172, session, 1]
  id: s-44172
  at: 2538.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: A change to my listing
    body: |
      Hello,

      I will be using a different phone while I travel, so the website should show "07700 900729" and not 07700 900518.

      Anneke

      Sent from my phone
  facts:
  - [u-38776, type, UpdateRequest]
  - [u-38776, about, profile-anneke-caldsen]
  - [u-38776, asks, phone]
  - [u-38776, value, 07700 900729]
  id: s-48739
  at: 2540.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Running time
    body: |
      Hello,

      We have added a respondent to "Timber construction", so it will now last 120 minutes.

      Cheers
      Tomasz
  facts:
  - [timber-construction, minutes, 120]
  id: s-90789
  at: 2636.0
- role: request
  mail:
    from: Jonas Treada <jonas.treada@marisol-institute.example>
    subject: Number on the website
    body: |
      Dear conference team,

      The site gives 07700 900665 for me, which rings in an empty office. The right number is "07700 900197".

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Jonas Treada
      Marisol Institute
  facts:
  - [u-44075, type, UpdateRequest]
  - [u-44075, about, profile-jonas-treada]
  - [u-44075, asks, phone]
  - [u-44075, value, 07700 900197]
  id: s-33534
  at: 2656.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A visitor is asking
    body: |
      Dear organisers,

      I have somebody at the desk who wants to know the office number of Lorcan Ashwick. Could you check "Offices" and let me know?

      Our tracker knows this as Q-28635. Either use the answer form or send back:
      <answer task="Q-28635">...</answer>

      - Hugo
  facts:
  - [Q-28635, type, Task]
  - [Q-28635, about, entry.offices.10]
  - [Q-28635, asks, value]
  - [Q-28635, page, offices]
  id: s-92560
  at: 2676.0
- role: perturbation
  mail:
    from: Mirela Ravada <mirela.ravada@brinewick-council.example>
    subject: small request
    body: |
      we rehearsed "Drought and reservoirs" yesterday and it really doesn't work without a document camera. can you add that?

      Mirela
  facts:
  - - drought-and-reservoirs
    - needs
    - [projector, document-camera]
  id: s-27945
  at: 2692.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## New menu

      The canteen now offers a second soup.
  id: s-57793
  at: 2763.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Kittens
    body: |
      Hello,

      Our cat has had five. They will be ready to leave home in eight weeks.

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  id: s-71337
  at: 2773.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900536"

      Beatriz
  facts:
  - [u-26587, type, UpdateRequest]
  - [u-26587, about, profile-beatriz-thornford]
  - [u-26587, asks, phone]
  - [u-26587, value, 07700 900536]
  id: s-71433
  at: 2841.0
- role: perturbation
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: 'Re: Visa appointment'
    body: |
      Hi there,

      A correction to my last mail: for "on Monday 14 June from noon onwards" read "on Wednesday 16 June from noon onwards". The first is fine, the second is not.

      All the best,

      Idris Holloberg | Brinewick Council

      Idris Holloberg wrote:
      > Hi there,
      >
      > My mail to Blake came back with a note to write to this address.
      >
      > The consulate has at last given me an appointment, and of course it is on Monday 14 June from noon onwards. I will be out of town for it. Please reschedule "Rooftop solar" if it falls then.
      >
      > All the best,
      >
      > Idris Holloberg | Brinewick Council
    in_reply_to: s-73376
  facts:
  - - idris-holloberg
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-89111
  at: 2873.0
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
  - [news-s-97541, type, NewsItem]
  - [news-s-97541, text, Next year's dates.]
  - [news-s-97541, session, 1]
  id: s-51191
  at: 2886.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 73 are now registered for "Games for planners" (was 40). don't want them sitting on the floor

      Priya
  facts:
  - [games-for-planners, audience, 73]
  - [news-s-56606, type, NewsItem]
  - [news-s-56606, text, '"Games for planners" now expects 73 people.']
  - [news-s-56606, session, 1]
  id: s-56606
  at: 2949.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: question
    body: |
      what's the shelf mark of Elementary Surveying? I think it's listed on "Library reserve shelf" but the site won't load on my phone

      Please quote Q-48221 on the answer form. A reply works too, in this shape:
      <answer task="Q-48221">...</answer>

      Noor
  facts:
  - [Q-48221, type, Task]
  - [Q-48221, about, entry.library-reserve-shelf.4]
  - [Q-48221, asks, value]
  - [Q-48221, page, library-reserve-shelf]
  id: s-73299
  at: 2960.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Alder 102
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Please note that the lift serving Alder 102 is being inspected on Monday 14 June from 09:00 to 11:00, and that the room must stay shut while it is.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - - alder-102
    - closed
    - ['2027-06-14T09:00/2027-06-14T11:00']
  id: s-86797
  at: 3005.0
- role: request
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: My entry on the website
    body: |
      Hi all,

      I changed jobs in May, and the conference site still has me at Halcyon Labs. Could you change my affiliation to "University of Lowmarket"?

      Unrelated, but the map you sent round was a great help last time.

      Many thanks,

      Anneke Fitzberg
      University of Lowmarket
  facts:
  - [u-59246, type, UpdateRequest]
  - [u-59246, about, profile-anneke-fitzberg]
  - [u-59246, asks, affiliation]
  - [u-59246, value, University of Lowmarket]
  id: s-12858
  at: 3063.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the account code of the Music Department from "Cost centres"? need it when I get in

      The reference is Q-75857. You can put it in the answer form, or mail me back this:
      <answer task="Q-75857">...</answer>

      Maeve
  facts:
  - [Q-75857, type, Task]
  - [Q-75857, about, entry.cost-centres.6]
  - [Q-75857, asks, value]
  - [Q-75857, page, cost-centres]
  id: s-69978
  at: 3147.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Library Gallery'
    body: |
      Good morning,

      The fire officer came round today and did not like the exits in Library Gallery. From now on it may hold no more than 97 people, down from 110.

      Thanks,
      Noor
  facts:
  - [library-gallery, seats, 97]
  id: s-76203
  at: 3205.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Hotel rooms for your delegates
    body: We are not your official hotel partner, but we would love to be mistaken for it.
  id: s-49161
  at: 3238.0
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
  id: s-15207
  at: 3241.0
- role: request
  mail:
    from: Kenji Rookwick <kenji.rookwick@kessock-college.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Marisol Institute" these days. thanks

      Kenji
  facts:
  - [u-42330, type, UpdateRequest]
  - [u-42330, about, profile-kenji-rookwick]
  - [u-42330, asks, affiliation]
  - [u-42330, value, Marisol Institute]
  id: s-99477
  at: 3296.0
- role: perturbation
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: Satellite images for beginners
    body: |
      Good morning,

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Monday 14 June until noon, so I will be away then. I hope that can be worked around.

      Thanks,
      Viktor
  facts:
  - - viktor-wickberg
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-84561, type, NewsItem]
  - - news-s-84561
    - text
    - Viktor Wickberg is away on Monday 14 June until noon.
  - [news-s-84561, session, 1]
  id: s-84561
  at: 3340.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Help with a detail
    body: |
      Dear organisers,

      This has been sitting in my drafts since last night, apologies.

      Before I send a letter out I would like to be sure of the telephone extension of Viktor Sallani. You will find it in "Staff directory".

      Use the answer form with the reference Q-81219, or reply with this line filled in:
      <answer task="Q-81219">...</answer>

      - Hugo
  facts:
  - [Q-81219, type, Task]
  - [Q-81219, about, entry.staff-directory.23]
  - [Q-81219, asks, value]
  - [Q-81219, page, staff-directory]
  id: s-50396
  at: 3406.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Luggage'
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      Please replace the text under "Luggage" on the website with this: "The cloakroom closes at 18:00"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-15923, type, UpdateRequest]
  - [u-15923, about, notice-luggage]
  - [u-15923, asks, text]
  - [u-15923, value, 'The cloakroom closes at 18:00']
  id: s-34799
  at: 3409.0
- role: noise
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: All fine for Mapping heat islands
    body: |
      To whoever is covering for Blake:

      A colleague tells me that you are the one to write to now.

      I thought for a moment that I had a clash with "Mapping heat islands", but it has gone away. No change needed.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  id: s-26078
  at: 3478.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Wildfire smoke indoors is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Wildfire smoke indoors" stands at 172 as of this morning.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  facts:
  - [wildfire-smoke-indoors, audience, 172]
  id: s-26410
  at: 3498.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Two minutes of your time
    body: |
      To whoever is covering for Blake:

      My notes and my memory disagree about the office number of Dmitri Morberg. What does "Offices" say?

      Use the answer form with the reference Q-28409, or reply with this line filled in:
      <answer task="Q-28409">...</answer>

      In haste,
      Walter
  facts:
  - [Q-28409, type, Task]
  - [Q-28409, about, entry.offices.4]
  - [Q-28409, asks, value]
  - [Q-28409, page, offices]
  id: s-34843
  at: 3596.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the office number of Mateo Ellersen, as given on the page "Offices".

      The reference is Q-25931. You can put it in the answer form, or mail me back this:
      <answer task="Q-25931">...</answer>

      In haste,
      Walter
  facts:
  - [Q-25931, type, Task]
  - [Q-25931, about, entry.offices.11]
  - [Q-25931, asks, value]
  - [Q-25931, page, offices]
  id: s-98538
  at: 3623.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Wildfire smoke indoors is filling up'
    body: |
      Hello again,

      Some of those have since dropped out, so please work with 131 for "Wildfire smoke indoors".

      In haste,
      Priya

      Earlier, Priya Castellan wrote:
      > Hello again,
      >
      > Word has got round, it seems. The head count for "Wildfire smoke indoors" stands at 172 as of this morning.
      >
      > If you need me, mail is better than the phone this week.
      >
      > In haste,
      > Priya
    in_reply_to: s-26410
  facts:
  - [wildfire-smoke-indoors, audience, 131]
  id: s-97163
  at: 3638.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      In haste,
      Priya
  id: s-48440
  at: 3682.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Notes from the programme call
    body: |
      Hello,

      We settled the best paper award and argued about next year. The one thing for you is that "Talking to journalists" grows from 90 to 120 minutes.

      Cheers
      Tomasz
  facts:
  - [talking-to-journalists, minutes, 120]
  - [news-s-68073, type, NewsItem]
  - [news-s-68073, text, '"Talking to journalists" now lasts 120 minutes.']
  - [news-s-68073, session, 1]
  id: s-68073
  at: 3727.0
- role: request
  mail:
    from: Idris Hollosen <idris.hollosen@port-selwyn-institute.example>
    subject: Wrong affiliation
    body: |
      Dear conference team,

      My new employer is rather keen to be named. Please list me under "Marisol Institute" on the website, in place of Port Selwyn Institute.

      - Idris
  facts:
  - [u-17811, type, UpdateRequest]
  - [u-17811, about, profile-idris-hollosen]
  - [u-17811, asks, affiliation]
  - [u-17811, value, Marisol Institute]
  id: s-32485
  at: 3747.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: Speakers' page
    body: |
      Hi there,

      I am on secondment this year and have to appear as "Tarn Valley Water" in anything public. Could you edit my profile?

      In haste,
      Idris
  facts:
  - [u-96777, type, UpdateRequest]
  - [u-96777, about, profile-idris-pemsen]
  - [u-96777, asks, affiliation]
  - [u-96777, value, Tarn Valley Water]
  id: s-12521
  at: 3781.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Action required: claim your prize'
    body: Your address was drawn in our summer lottery. A hamper is waiting for you.
  id: s-57098
  at: 3941.0
- role: request
  mail:
    from: Viktor Rookani <viktor.rookani@university-of-lowmarket.example>
    subject: Could you update my details?
    body: |
      To whoever is covering for Blake:

      A stranger has been getting my calls. Would you put "07700 900689" as my phone number on the speakers' page?

      Yours sincerely,
      Viktor Rookani
      University of Lowmarket
  facts:
  - [u-70190, type, UpdateRequest]
  - [u-70190, about, profile-viktor-rookani]
  - [u-70190, asks, phone]
  - [u-70190, value, 07700 900689]
  id: s-51952
  at: 3963.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Just a quick one while I think of it.

      Blake used to field these. An auditor is asking for the shelf mark of The Patient Gardener, and I am told that it is on "Library reserve shelf".

      Our tracker knows this as Q-15966. Either use the answer form or send back:
      <answer task="Q-15966">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-15966, type, Task]
  - [Q-15966, about, entry.library-reserve-shelf.9]
  - [Q-15966, asks, value]
  - [Q-15966, page, library-reserve-shelf]
  id: s-57873
  at: 3980.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Plant sale
    body: |
      Hello again,

      The botany students are selling seedlings on the lawn by Cedar Science Centre tomorrow. Bring your own bag.

      If you need me, mail is better than the phone this week.

      In haste,
      Priya
  id: s-58113
  at: 4123.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Status report
    body: |
      Dear organisers,

      Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. 180 words is the limit.

      I still have Blake's stapler, in case anyone asks.

      Best,
      Imogen
  facts:
  - [b-57431, type, BriefingRequest]
  - - b-57431
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-57431, session, 1]
  id: s-40586
  at: 4142.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hello,

      I am locked out of the intranet. Could you look up the shelf mark of Weather for Walkers for me? It is on the page "Library reserve shelf".

      Please quote Q-27001 on the answer form. A reply works too, in this shape:
      <answer task="Q-27001">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-27001, type, Task]
  - [Q-27001, about, entry.library-reserve-shelf.10]
  - [Q-27001, asks, value]
  - [Q-27001, page, library-reserve-shelf]
  id: s-37076
  at: 4144.0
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
  - [u-62114, type, UpdateRequest]
  - [u-62114, about, profile-greta-ashetti]
  - [u-62114, asks, affiliation]
  - [u-62114, value, Orrin Research]
  id: s-20645
  at: 4193.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Grow your audience
    body: Get 73 hundred new followers for your event overnight. Real people, mostly.
  id: s-83428
  at: 4270.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      Our spreadsheet has a blank where the account code of the Observatory should be. The page "Cost centres" ought to have it.

      The reference is Q-30086. You can put it in the answer form, or mail me back this:
      <answer task="Q-30086">...</answer>

      In haste,
      Walter
  facts:
  - [Q-30086, type, Task]
  - [Q-30086, about, entry.cost-centres.7]
  - [Q-30086, asks, value]
  - [Q-30086, page, cost-centres]
  id: s-90468
  at: 4323.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on the canteen has been changed. The porters have the new key and will open up as usual.

      I will be slow with mail this afternoon, as we have the auditors in.

      Thanks,
      Noor
  facts:
  - [news-s-80319, type, NewsItem]
  - [news-s-80319, text, Keys.]
  - [news-s-80319, session, 1]
  id: s-82485
  at: 4453.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the shelf mark of Atlas of Tides, which should be under "Library reserve shelf".

      Please quote Q-71953 on the answer form. A reply works too, in this shape:
      <answer task="Q-71953">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      In haste,
      Priya
  facts:
  - [Q-71953, type, Task]
  - [Q-71953, about, entry.library-reserve-shelf.2]
  - [Q-71953, asks, value]
  - [Q-71953, page, library-reserve-shelf]
  id: s-24605
  at: 4496.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New logo
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      The university has a new logo, after 73 drafts. It is the old one, but rounder.

      Thanks,
      Noor
  id: s-61700
  at: 4731.0
- role: noise
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Last year's numbers
    body: |
      Hi all,

      For the record, last year's session on the same topic as "Is density the answer?" drew 66 people. This year's estimate stands.

      Last year's coffee was excellent, if that counts as feedback.

      - Mateo
  id: s-81665
  at: 5070.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-58500
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Open day helpers
    body: |
      Hello again,

      We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.

      The printer on our corridor is jammed again, so do not bother walking over.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-38972
  session: 2
  at: 100.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Fire officer and your new numbers
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      With so many more people on site, the fire officer insists that Alder 101 be kept empty as an escape route. It is closed to you for all of Monday 14 June to Thursday 17 June.

      I still have Blake's stapler, in case anyone asks.

      In haste,
      Walter
  facts:
  - - alder-101
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s-31598, type, NewsItem]
  - - news-s-31598
    - text
    - Alder 101 is now closed for the whole conference.
  - [news-s-31598, session, 2]
  id: s-31598
  session: 2
  at: 236.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Settle an argument
    body: |
      Dear organisers,

      Two of us have different figures for the telephone extension of Lorcan Holloetti. Whatever "Staff directory" has is right, so could you tell me?

      Our tracker knows this as Q-52260. Either use the answer form or send back:
      <answer task="Q-52260">...</answer>

      - Hugo
  facts:
  - [Q-52260, type, Task]
  - [Q-52260, about, entry.staff-directory.12]
  - [Q-52260, asks, value]
  - [Q-52260, page, staff-directory]
  id: s-99216
  session: 2
  at: 300.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Members' assembly
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Members' assembly" is far more popular than we thought: plan for 112 people, not 65.

      In haste,
      Priya
  facts:
  - [members-assembly, audience, 112]
  id: s-34161
  session: 2
  at: 486.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'URGENT: your mailbox is almost full'
    body: Dear user, your mailbox has reached 34% of its quota. Upgrade to Platinum today and never delete
      again.
  id: s-89533
  session: 2
  at: 510.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: The Print Shop
    body: |
      Hello,

      I am filling in a form that wants the account code of the Print Shop. Blake always found these things for me on "Cost centres". Would you mind?

      Use the answer form with the reference Q-36943, or reply with this line filled in:
      <answer task="Q-36943">...</answer>

      I will be slow with mail this afternoon, as we have the auditors in.

      Cheers
      Tomasz
  facts:
  - [Q-36943, type, Task]
  - [Q-36943, about, entry.cost-centres.9]
  - [Q-36943, asks, value]
  - [Q-36943, page, cost-centres]
  id: s-34708
  session: 2
  at: 575.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      Dear organisers,

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      - Hugo
  id: s-43403
  session: 2
  at: 590.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Cedar 220: whiteboard out of order'
    body: |
      Good morning,

      Just a quick one while I think of it.

      The whiteboard in Cedar 220 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Do remember to take a lunch break.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - equipment
    - [projector]
  id: s-12828
  session: 2
  at: 631.0
- role: request
  mail:
    from: Nadia Marrada <nadia.marrada@brinewick-council.example>
    subject: We have been renamed
    body: |
      Dear conference team,

      My mail to Blake came back with a note to write to this address.

      After a merger there is no such place as Brinewick Council any more, at least for me. The speakers' page should say "Port Selwyn Institute".

      Last year's coffee was excellent, if that counts as feedback.

      Best,
      Nadia
  facts:
  - [u-66197, type, UpdateRequest]
  - [u-66197, about, profile-nadia-marrada]
  - [u-66197, asks, affiliation]
  - [u-66197, value, Port Selwyn Institute]
  id: s-10257
  session: 2
  at: 682.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Two of us have different figures for the account code of the Post Room. Whatever "Cost centres" has is right, so could you tell me?

      Please quote Q-65618 on the answer form. A reply works too, in this shape:
      <answer task="Q-65618">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-65618, type, Task]
  - [Q-65618, about, entry.cost-centres.8]
  - [Q-65618, asks, value]
  - [Q-65618, page, cost-centres]
  id: s-66883
  session: 2
  at: 685.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library Seminar Room unavailable
    body: |
      Good morning,

      The floor in Library Seminar Room has to be relaid, and the only time the fitters can come is on Wednesday 16 June from 15:00 to 17:00. The room is closed then, whatever the calendar says.

      Thanks,
      Noor
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-16T15:00/2027-06-16T17:00']
  id: s-26884
  session: 2
  at: 718.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Chairs
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      A batch of our chairs has been recalled by the maker. We can cover most rooms from the store, but Alder Auditorium goes down to 195.

      Thanks,
      Noor
  facts:
  - [alder-auditorium, seats, 195]
  id: s-86698
  session: 2
  at: 826.0
- role: request
  mail:
    from: Ines Ravmont <ines.ravmont@kessock-college.example>
    subject: Contact details
    body: |
      Good morning,

      Please do not publish 07700 900612, which is my home. "07700 900961" is the one for the website.

      I gather the weather will be kind, for once.

      Many thanks,

      Ines Ravmont
      Kessock College
  facts:
  - [u-90728, type, UpdateRequest]
  - [u-90728, about, profile-ines-ravmont]
  - [u-90728, asks, phone]
  - [u-90728, value, 07700 900961]
  id: s-47124
  session: 2
  at: 848.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A visitor is asking
    body: |
      Good morning,

      I have somebody at the desk who wants to know the office number of Wen Quillmont. Could you check "Offices" and let me know?

      Our tracker knows this as Q-87249. Either use the answer form or send back:
      <answer task="Q-87249">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-87249, type, Task]
  - [Q-87249, about, entry.offices.22]
  - [Q-87249, asks, value]
  - [Q-87249, page, offices]
  id: s-13882
  session: 2
  at: 923.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Reading group
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      We have given up on the long Russian one and are doing short stories next term.

      In haste,
      Walter
  id: s-54386
  session: 2
  at: 956.0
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
    in_reply_to: s-44172
  facts:
  - - lorcan-fitzova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-44172, type, NewsItem]
  - - news-s-44172
    - text
    - Lorcan Fitzova is away on Tuesday 15 June from noon onwards.
  - [news-s-44172, session, 2]
  id: s-10913
  session: 2
  at: 973.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: My entry on the website
    body: |
      Hi there,

      I know you have only just taken all this over, so I will try to be brief.

      I changed jobs in May, and the conference site still has me at Brinewick Council. Could you change my affiliation to "Tarn Valley Water"?

      - Kenji
  facts:
  - [u-58871, type, UpdateRequest]
  - [u-58871, about, profile-kenji-treford]
  - [u-58871, asks, affiliation]
  - [u-58871, value, Tarn Valley Water]
  id: s-86769
  session: 2
  at: 983.0
- role: perturbation
  mail:
    from: Anneke Fitzberg <anneke.fitzberg@halcyon-labs.example>
    subject: Quick question about the hotel
    body: |
      Hi all,

      Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable on Tuesday 15 June from noon onwards, as our funder is visiting. Please keep "Green roofs" clear of that.

      Many thanks,

      Anneke Fitzberg
      Halcyon Labs
  facts:
  - - anneke-fitzberg
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-87905, type, NewsItem]
  - - news-s-87905
    - text
    - Anneke Fitzberg is away on Tuesday 15 June from noon onwards.
  - [news-s-87905, session, 2]
  id: s-87905
  session: 2
  at: 1009.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Your toner is waiting
    body: We noticed that you have not ordered toner lately. Is everything all right?
  id: s-14987
  session: 2
  at: 1023.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Regrets
    body: |
      Hello,

      It is with some embarrassment that I must ask you not to count on me on Monday 14 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Counting urban carbon" at another hour.

      Best,
      Greta
  facts:
  - - greta-ashetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s-28497
  session: 2
  at: 1196.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: The Botany Department
    body: |
      Hello again,

      I am filling in a form that wants the account code of the Botany Department. Blake always found these things for me on "Cost centres". Would you mind?

      Use the answer form with the reference Q-14749, or reply with this line filled in:
      <answer task="Q-14749">...</answer>

      In haste,
      Priya
  facts:
  - [Q-14749, type, Task]
  - [Q-14749, about, entry.cost-centres.1]
  - [Q-14749, asks, value]
  - [Q-14749, page, cost-centres]
  id: s-21581
  session: 2
  at: 1211.0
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
  - [news-s-26527, type, NewsItem]
  - [news-s-26527, text, New carpet.]
  - [news-s-26527, session, 2]
  id: s-45402
  session: 2
  at: 1214.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Sable Bay University" these days. thanks

      Mateo
  facts:
  - [u-82386, type, UpdateRequest]
  - [u-82386, about, profile-mateo-sallescu]
  - [u-82386, asks, affiliation]
  - [u-82386, value, Sable Bay University]
  id: s-18113
  session: 2
  at: 1221.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: question
    body: |
      what's the account code of the Careers Service? I think it's listed on "Cost centres" but the site won't load on my phone

      The reference is Q-55557. You can put it in the answer form, or mail me back this:
      <answer task="Q-55557">...</answer>

      Hugo
  facts:
  - [Q-55557, type, Task]
  - [Q-55557, about, entry.cost-centres.2]
  - [Q-55557, asks, value]
  - [Q-55557, page, cost-centres]
  id: s-76651
  session: 2
  at: 1259.0
- role: perturbation
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Thursday 17 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Electric buses" will have to move

      Greta
  facts:
  - - greta-caldova
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-22032
  session: 2
  at: 1316.0
- role: request
  mail:
    from: Uma Corrsen <uma.corrsen@university-of-lowmarket.example>
    subject: 'Re: typo in my number'
    body: |
      Good morning,

      I am sorry, I sent you an old version. Please make it "07700 900579"

      Many thanks,

      Uma Corrsen
      University of Lowmarket

      Earlier, Uma Corrsen wrote:
      > the number on my web profile is wrong, should be "07700 900229"
      >
      > Uma
    in_reply_to: s-32253
  facts:
  - [u-77082, type, UpdateRequest]
  - [u-77082, about, profile-uma-corrsen]
  - [u-77082, asks, phone]
  - [u-77082, value, 07700 900579]
  id: s-73669
  session: 2
  at: 1372.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      One of the sponsors is bringing a delegation, and they all want to hear "Restoring rivers". With them, the audience there goes from 75 to 129.

      In haste,
      Priya
  facts:
  - [restoring-rivers, audience, 129]
  id: s-72406
  session: 2
  at: 1390.0
- role: request
  mail:
    from: Saoirse Norescu <saoirse.norescu@port-selwyn-institute.example>
    subject: Wrong affiliation
    body: |
      Hello again,

      We have not met, but I have been dealing with Blake for months.

      My new employer is rather keen to be named. Please list me under "Valdorra Polytechnic" on the website, in place of Port Selwyn Institute.

      Kind regards,
      Saoirse Norescu
      Valdorra Polytechnic
  facts:
  - [u-51319, type, UpdateRequest]
  - [u-51319, about, profile-saoirse-norescu]
  - [u-51319, asks, affiliation]
  - [u-51319, value, Valdorra Polytechnic]
  id: s-83318
  session: 2
  at: 1504.0
- role: noise
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: Away next month
    body: |
      To whoever is covering for Blake:

      I will be on fieldwork for the whole month after the conference, so any questions about "Mapping heat islands" had best be asked on the day.

      Yours sincerely,
      Callum Drayani
      University of Lowmarket
  id: s-75900
  session: 2
  at: 1512.0
- role: perturbation
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Change of travel plans
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      The airline has moved my flight, and the upshot is that I cannot be there on Monday 14 June from noon onwards. I believe that is when "Modelling runoff" is down to happen. Any other time that we agreed is still fine.

      Amir

      Sent from my phone
  facts:
  - - amir-velsen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-69517, type, NewsItem]
  - - news-s-69517
    - text
    - Amir Velsen is away on Monday 14 June from noon onwards.
  - [news-s-69517, session, 2]
  id: s-69517
  session: 2
  at: 1532.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 55% of its target. Thank you to all who gave.
  id: s-54717
  session: 2
  at: 1552.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      Nothing to do with the conference, sorry. I need the shelf mark of Principles of Drainage, which should be under "Library reserve shelf".

      The reference is Q-45818. You can put it in the answer form, or mail me back this:
      <answer task="Q-45818">...</answer>

      In haste,
      Priya
  facts:
  - [Q-45818, type, Task]
  - [Q-45818, about, entry.library-reserve-shelf.7]
  - [Q-45818, asks, value]
  - [Q-45818, page, library-reserve-shelf]
  id: s-94658
  session: 2
  at: 1615.0
- role: perturbation
  mail:
    from: Greta Ashetti <greta.ashetti@sable-bay-university.example>
    subject: Arrival and so on
    body: |
      Hello,

      We have not met, but I have been dealing with Blake for months.

      I get in the night before and will find my own way from the station. No dietary needs. For "Cooling without power" I will need a document camera, which I had not expected when I first wrote.

      Best,
      Greta
  facts:
  - - cooling-without-power
    - needs
    - [projector, document-camera]
  id: s-41119
  session: 2
  at: 1657.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: Small correction
    body: |
      Hi,

      The site looks very smart. One thing: it gives my institution as Tarn Valley Water, and it should read "Marisol Institute".

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Thanks,
      Jonas
  facts:
  - [u-55245, type, UpdateRequest]
  - [u-55245, about, profile-jonas-pemetti]
  - [u-55245, asks, affiliation]
  - [u-55245, value, Marisol Institute]
  id: s-11777
  session: 2
  at: 1692.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Badges, lanyards and one other thing
    body: |
      Hello again,

      The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that 163 people have now ticked "Early warning by phone". The plan still says 95.

      In haste,
      Priya
  facts:
  - [early-warning-by-phone, audience, 163]
  id: s-11327
  session: 2
  at: 1717.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the telephone extension of Hana Bellova, and I am told that it is on "Staff directory".

      Please quote Q-70503 on the answer form. A reply works too, in this shape:
      <answer task="Q-70503">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-70503, type, Task]
  - [Q-70503, about, entry.staff-directory.11]
  - [Q-70503, asks, value]
  - [Q-70503, page, staff-directory]
  id: s-54555
  session: 2
  at: 1833.0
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
  - [news-s-93161, type, NewsItem]
  - [news-s-93161, text, False alarm.]
  - [news-s-93161, session, 2]
  id: s-86145
  session: 2
  at: 1863.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Dear organisers,

      This just came from our travel office. It does not look good for "Engineers meet ecologists", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Wednesday 16 June from noon onwards.

      By the way, the directions from the station are admirably clear.

      In haste,
      Ruben
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-12629
  session: 2
  at: 1868.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Survey results
    body: |
      Hello again,

      The interest survey closed last night. Most figures are within a few of our guesses. The exception is "Hospitals in heatwaves", where we guessed 150 and should expect 269.

      In haste,
      Priya
  facts:
  - [hospitals-in-heatwaves, audience, 269]
  id: s-31761
  session: 2
  at: 1896.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      People keep ringing about the "Registration desk" notice, which is wrong. It should say, word for word: "The desk opens at 07:30"

      Somebody should really write a paper about how these things get organised.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-25521, type, UpdateRequest]
  - [u-25521, about, notice-registration-desk]
  - [u-25521, asks, text]
  - [u-25521, value, 'The desk opens at 07:30']
  id: s-89130
  session: 2
  at: 1918.0
- role: perturbation
  mail:
    from: Mirela Langetti <mirela.langetti@sable-bay-university.example>
    subject: 'Re: Childcare'
    body: |
      Hi,

      They have moved it! So I can be with you on Tuesday 15 June from noon onwards as first planned, but now I am tied up on Wednesday 16 June from noon onwards.

      Many thanks,

      Mirela Langetti
      Sable Bay University

      Mirela Langetti wrote:
      > Hi,
      >
      > Our childminder has let us down, and I have to be at home on Tuesday 15 June from noon onwards. I am free the rest of the week, so perhaps "Schoolyards as refuges" could swap with something?
      >
      > Many thanks,
      >
      > Mirela Langetti
      > Sable Bay University
    in_reply_to: s-88397
  facts:
  - - mirela-langetti
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s-13016
  session: 2
  at: 1998.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: For the annual report
    body: |
      Hello,

      We are checking facts for the annual report. Please tell me the telephone extension of Nadia Stanford, as given on the page "Staff directory".

      Our tracker knows this as Q-57763. Either use the answer form or send back:
      <answer task="Q-57763">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-57763, type, Task]
  - [Q-57763, about, entry.staff-directory.16]
  - [Q-57763, asks, value]
  - [Q-57763, page, staff-directory]
  id: s-74438
  session: 2
  at: 2008.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Five-a-side
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-46552
  session: 2
  at: 2050.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello,

      Before I send a letter out I would like to be sure of the telephone extension of Lorcan Kestrova. You will find it in "Staff directory".

      Use the answer form with the reference Q-63284, or reply with this line filled in:
      <answer task="Q-63284">...</answer>

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [Q-63284, type, Task]
  - [Q-63284, about, entry.staff-directory.13]
  - [Q-63284, asks, value]
  - [Q-63284, page, staff-directory]
  id: s-69851
  session: 2
  at: 2089.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Modelling runoff: length'
    body: |
      Hello,

      90 minutes was never going to be enough for "Modelling runoff". The chairs have approved 120.

      Cheers
      Tomasz
  facts:
  - [modelling-runoff, minutes, 120]
  - [news-s-94411, type, NewsItem]
  - [news-s-94411, text, '"Modelling runoff" now lasts 120 minutes.']
  - [news-s-94411, session, 2]
  id: s-94411
  session: 2
  at: 2117.0
- role: request
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: New phone number
    body: |
      Hi,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900765 to "07700 900162".

      Do pass on my good wishes to Blake if you are in touch.

      Best,
      Ruben
  facts:
  - [u-65646, type, UpdateRequest]
  - [u-65646, about, profile-ruben-quillescu]
  - [u-65646, asks, phone]
  - [u-65646, value, 07700 900162]
  id: s-76369
  session: 2
  at: 2182.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 74 leaders in your field. Trophies are available to buy.
  id: s-94559
  session: 2
  at: 2268.0
- role: request
  mail:
    from: Talia Thornberg <talia.thornberg@city-of-eastholm.example>
    subject: 'Re: Small correction'
    body: |
      Hello,

      One more change and then I will leave you in peace. It should be "Kessock College"

      Thanks,
      Talia

      Talia Thornberg wrote:
      > Hello,
      >
      > The site looks very smart. One thing: it gives my institution as City of Eastholm, and it should read "Orrin Research".
      >
      > Our travel office still has not refunded last year's trip, but that is not your problem.
      >
      > Thanks,
      > Talia
    in_reply_to: s-51555
  facts:
  - [u-67042, type, UpdateRequest]
  - [u-67042, about, profile-talia-thornberg]
  - [u-67042, asks, affiliation]
  - [u-67042, value, Kessock College]
  id: s-77380
  session: 2
  at: 2285.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the shelf mark of A History of Bridges. What does "Library reserve shelf" say?

      Use the answer form with the reference Q-60026, or reply with this line filled in:
      <answer task="Q-60026">...</answer>

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - [Q-60026, type, Task]
  - [Q-60026, about, entry.library-reserve-shelf.1]
  - [Q-60026, asks, value]
  - [Q-60026, page, library-reserve-shelf]
  id: s-86048
  session: 2
  at: 2290.0
- role: perturbation
  mail:
    from: Anneke Wickescu <anneke.wickescu@orrin-research.example>
    subject: Feedback from my trial run
    body: |
      Hello again,

      I gave "Student posters" to my own group last week. They liked it, but all said the same thing: it needs a document camera. Please put me down for one.

      - Anneke
  facts:
  - - student-posters
    - needs
    - [poster-wall, document-camera]
  id: s-85787
  session: 2
  at: 2318.0
- role: perturbation
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: Teaching cover fell through
    body: |
      Hi there,

      Thank you for stepping in. It cannot be an easy week to start.

      The colleague who was to take my class has gone down with flu, so I have to teach it myself on Tuesday 15 June from noon onwards. That rules me out for "Life-cycle assessment" at that time.

      Unrelated, but the map you sent round was a great help last time.

      Cheers
      Paloma
  facts:
  - - paloma-jessova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-48201, type, NewsItem]
  - - news-s-48201
    - text
    - Paloma Jessova is away on Tuesday 15 June from noon onwards.
  - [news-s-48201, session, 2]
  id: s-48201
  session: 2
  at: 2341.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-59996
  session: 2
  at: 2416.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Green roofs", which brings it to 123. Will they fit?

      In haste,
      Priya
  facts:
  - [green-roofs, audience, 123]
  id: s-75673
  session: 2
  at: 2448.0
- role: request
  mail:
    from: Farah Velmont <farah.velmont@northmere-university.example>
    subject: A change to my listing
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      I will be using a different phone while I travel, so the website should show "07700 900722" and not 07700 900214.

      Farah

      Sent from my phone
  facts:
  - [u-83342, type, UpdateRequest]
  - [u-83342, about, profile-farah-velmont]
  - [u-83342, asks, phone]
  - [u-83342, value, 07700 900722]
  id: s-84424
  session: 2
  at: 2457.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Updating our records
    body: |
      Hello again,

      Our spreadsheet has a blank where the telephone extension of Oskar Lindani should be. The page "Staff directory" ought to have it.

      Our tracker knows this as Q-97619. Either use the answer form or send back:
      <answer task="Q-97619">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-97619, type, Task]
  - [Q-97619, about, entry.staff-directory.19]
  - [Q-97619, asks, value]
  - [Q-97619, page, staff-directory]
  id: s-52247
  session: 2
  at: 2513.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Retirement drinks
    body: |
      To whoever is covering for Blake:

      Sorry to add to what must already be a long list.

      After 79 terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.

      In haste,
      Walter
  id: s-32443
  session: 2
  at: 2596.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity correction
    body: |
      Good morning,

      Our records give 380 places for Union Ballroom. That figure is out of date; the certified capacity is 325.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [union-ballroom, seats, 325]
  id: s-51869
  session: 2
  at: 2623.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Alder Atrium back
    body: |
      Good morning,

      The examinations office has first call on Alder Atrium and has just claimed it on Wednesday 16 June from 15:00 to 17:00. Any booking of yours for that time is overridden.

      Thanks,
      Noor
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-16T15:00/2027-06-16T17:00']
  id: s-30026
  session: 2
  at: 2721.0
- role: request
  mail:
    from: Ruben Marrwick <ruben.marrwick@orrin-research.example>
    subject: Speakers' page
    body: |
      Good morning,

      I am on secondment this year and have to appear as "Port Selwyn Institute" in anything public. Could you edit my profile?

      All the best,

      Ruben Marrwick | Port Selwyn Institute
  facts:
  - [u-33420, type, UpdateRequest]
  - [u-33420, about, profile-ruben-marrwick]
  - [u-33420, asks, affiliation]
  - [u-33420, value, Port Selwyn Institute]
  id: s-34225
  session: 2
  at: 2780.0
- role: perturbation
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: Slides, and a problem
    body: |
      Hi,

      I have sent the slides for "Electric buses" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Thursday 17 June from noon onwards, and attendance is compulsory.

      Best,
      Ruben
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-89108
  session: 2
  at: 2807.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the office number of Nadia Lindberg from "Offices"? need it when I get in

      The reference is Q-43471. You can put it in the answer form, or mail me back this:
      <answer task="Q-43471">...</answer>

      Hugo
  facts:
  - [Q-43471, type, Task]
  - [Q-43471, about, entry.offices.13]
  - [Q-43471, asks, value]
  - [Q-43471, page, offices]
  id: s-47621
  session: 2
  at: 2816.0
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
  - [u-31419, type, UpdateRequest]
  - [u-31419, about, notice-getting-here]
  - [u-31419, asks, text]
  - [u-31419, value, The tram stops at the north gate]
  id: s-22731
  session: 2
  at: 2819.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      Sorry to add to what must already be a long list.

      I am locked out of the intranet. Could you look up the telephone extension of Emeka Corrada for me? It is on the page "Staff directory".

      Please quote Q-11263 on the answer form. A reply works too, in this shape:
      <answer task="Q-11263">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-11263, type, Task]
  - [Q-11263, about, entry.staff-directory.8]
  - [Q-11263, asks, value]
  - [Q-11263, page, staff-directory]
  id: s-12440
  session: 2
  at: 2881.0
- role: perturbation
  mail:
    from: Ruben Quillescu <ruben.quillescu@port-selwyn-institute.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Hi,

      They have moved it! So I can be with you on Thursday 17 June from noon onwards as first planned, but now I am tied up on Monday 14 June until noon.

      Best,
      Ruben

      Earlier, Ruben Quillescu wrote:
      > Hi,
      >
      > I have sent the slides for "Electric buses" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Thursday 17 June from noon onwards, and attendance is compulsory.
      >
      > Best,
      > Ruben
    in_reply_to: s-89108
  facts:
  - - ruben-quillescu
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s-64257
  session: 2
  at: 2930.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Orrin Research" these days. thanks

      Viktor
  facts:
  - [u-63007, type, UpdateRequest]
  - [u-63007, about, profile-viktor-pemford]
  - [u-63007, asks, affiliation]
  - [u-63007, value, Orrin Research]
  id: s-94787
  session: 2
  at: 2998.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Recycling
    body: |
      To whoever is covering for Blake:

      Coffee cups do not go in the paper bin. I know they look as if they should.

      If you need me, mail is better than the phone this week.

      In haste,
      Walter
  id: s-24678
  session: 2
  at: 3003.0
- role: perturbation
  mail:
    from: Farah Ravova <farah.ravova@sable-bay-university.example>
    subject: Room set-up
    body: |
      Dear organisers,

      Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for "Retrofitting tower blocks" is a document camera.

      Best,
      Farah
  facts:
  - - retrofitting-tower-blocks
    - needs
    - [projector, document-camera]
  id: s-55995
  session: 2
  at: 3026.0
- role: perturbation
  mail:
    from: Teodor Garetti <teodor.garetti@northmere-university.example>
    subject: my slot
    body: |
      just found out I have a hospital appointment on Tuesday 15 June from noon onwards which I waited months for. so I won't be on campus then. sorry!! "Posters on heat" will have to move

      Teodor
  facts:
  - - teodor-garetti
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-64000, type, NewsItem]
  - - news-s-64000
    - text
    - Teodor Garetti is away on Tuesday 15 June from noon onwards.
  - [news-s-64000, session, 2]
  id: s-64000
  session: 2
  at: 3144.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Good morning,

      My notes and my memory disagree about the telephone extension of Nadia Fitzford. What does "Staff directory" say?

      Please quote Q-82602 on the answer form. A reply works too, in this shape:
      <answer task="Q-82602">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [Q-82602, type, Task]
  - [Q-82602, about, entry.staff-directory.14]
  - [Q-82602, asks, value]
  - [Q-82602, page, staff-directory]
  id: s-46260
  session: 2
  at: 3170.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Settle an argument
    body: |
      Hello again,

      I hope the week is treating you better than it is treating me.

      Two of us have different figures for the telephone extension of Uma Brackani. Whatever "Staff directory" has is right, so could you tell me?

      Use the answer form with the reference Q-20637, or reply with this line filled in:
      <answer task="Q-20637">...</answer>

      In haste,
      Priya
  facts:
  - [Q-20637, type, Task]
  - [Q-20637, about, entry.staff-directory.22]
  - [Q-20637, asks, value]
  - [Q-20637, page, staff-directory]
  id: s-12538
  session: 2
  at: 3221.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-80203
  session: 2
  at: 3236.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: seats?
    body: |
      heads up, 190 are now registered for "Cheap air sensors" (was 105). don't want them sitting on the floor

      Priya
  facts:
  - [cheap-air-sensors, audience, 190]
  id: s-85852
  session: 2
  at: 3244.0
- role: request
  mail:
    from: Ada Garmont <ada.garmont@kessock-college.example>
    subject: 'Re: New phone number'
    body: |
      Hi all,

      Please disregard my earlier wording and use "07700 900412"

      All the best,

      Ada Garmont | Kessock College

      Ada Garmont wrote:
      > Hi all,
      >
      > My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900374 to "07700 900844".
      >
      > All the best,
      >
      > Ada Garmont | Kessock College
    in_reply_to: s-56831
  facts:
  - [u-96067, type, UpdateRequest]
  - [u-96067, about, profile-ada-garmont]
  - [u-96067, asks, phone]
  - [u-96067, value, 07700 900412]
  id: s-62179
  session: 2
  at: 3254.0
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
  id: s-59101
  session: 2
  at: 3354.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: A change to my listing
    body: |
      Hi there,

      I will be using a different phone while I travel, so the website should show "07700 900669" and not 07700 900875.

      Many thanks,

      Kenji Moretti
      Northmere University
  facts:
  - [u-45019, type, UpdateRequest]
  - [u-45019, about, profile-kenji-moretti]
  - [u-45019, asks, phone]
  - [u-45019, value, 07700 900669]
  id: s-50859
  session: 2
  at: 3477.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Writing a heatwave plan", now at 70.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Priya
  facts:
  - [writing-a-heatwave-plan, audience, 70]
  - [news-s-11076, type, NewsItem]
  - - news-s-11076
    - text
    - '"Writing a heatwave plan" now expects 70 people.'
  - [news-s-11076, session, 2]
  id: s-11076
  session: 2
  at: 3488.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the telephone extension of Quentin Corrford, as given on the page "Staff directory".

      Our tracker knows this as Q-38334. Either use the answer form or send back:
      <answer task="Q-38334">...</answer>

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-38334, type, Task]
  - [Q-38334, about, entry.staff-directory.20]
  - [Q-38334, asks, value]
  - [Q-38334, page, staff-directory]
  id: s-16310
  session: 2
  at: 3494.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sponsored swim
    body: |
      To whoever is covering for Blake:

      Thank you to all who sponsored me. I managed 34 lengths and can nearly lift my arms again.

      In haste,
      Walter
  id: s-95418
  session: 2
  at: 3494.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      I have no login for the site. Under "Hotel", could you take out what is there and put "Quote WEX27 for the conference rate"

      I will be slow with mail this afternoon, as we have the auditors in.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-82106, type, UpdateRequest]
  - [u-82106, about, notice-hotel]
  - [u-82106, asks, text]
  - [u-82106, value, Quote WEX27 for the conference rate]
  id: s-74824
  session: 2
  at: 3592.0
- role: perturbation
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: 'Re: Childcare'
    body: |
      Hi there,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Tuesday 15 June until noon after all. The time I cannot do is on Thursday 17 June from noon onwards.

      Many thanks,

      Kenji Moretti
      Northmere University

      Earlier, Kenji Moretti wrote:
      > Hi there,
      >
      > Our childminder has let us down, and I have to be at home on Tuesday 15 June until noon. I am free the rest of the week, so perhaps "Cheap air sensors" could swap with something?
      >
      > Many thanks,
      >
      > Kenji Moretti
      > Northmere University
    in_reply_to: s-59101
  facts:
  - - kenji-moretti
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s-62542
  session: 2
  at: 3627.0
- role: noise
  mail:
    from: Mirela Rookford <mirela.rookford@orrin-research.example>
    subject: Thank you
    body: |
      Good morning,

      No need to answer this. I only wanted to say that I am looking forward to "Reflective pavements", and that you are doing a fine job.

      Kind regards,
      Mirela Rookford
      Orrin Research
  id: s-31529
  session: 2
  at: 3655.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on the train
    body: |
      no signal to speak of. can you get me the account code of the Sports Centre from "Cost centres"? need it when I get in

      The reference is Q-19358. You can put it in the answer form, or mail me back this:
      <answer task="Q-19358">...</answer>

      Tomasz
  facts:
  - [Q-19358, type, Task]
  - [Q-19358, about, entry.cost-centres.10]
  - [Q-19358, asks, value]
  - [Q-19358, page, cost-centres]
  id: s-88733
  session: 2
  at: 3705.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sponsor guests
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      One of the sponsors is bringing a delegation, and they all want to hear "Rooftop solar". With them, the audience there goes from 145 to 256.

      In haste,
      Priya
  facts:
  - [rooftop-solar, audience, 256]
  id: s-37324
  session: 2
  at: 3764.0
- role: request
  mail:
    from: Ines Sallsen <ines.sallsen@marisol-institute.example>
    subject: typo in my number
    body: |
      the number on my web profile is wrong, should be "07700 900491"

      Ines
  facts:
  - [u-22853, type, UpdateRequest]
  - [u-22853, about, profile-ines-sallsen]
  - [u-22853, asks, phone]
  - [u-22853, value, 07700 900491]
  id: s-39403
  session: 2
  at: 3818.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Quick favour
    body: |
      To whoever is covering for Blake:

      I hope the week is treating you better than it is treating me.

      I am locked out of the intranet. Could you look up the shelf mark of Minutes Made Easy for me? It is on the page "Library reserve shelf".

      Please quote Q-78751 on the answer form. A reply works too, in this shape:
      <answer task="Q-78751">...</answer>

      Do remember to take a lunch break.

      In haste,
      Walter
  facts:
  - [Q-78751, type, Task]
  - [Q-78751, about, entry.library-reserve-shelf.6]
  - [Q-78751, asks, value]
  - [Q-78751, page, library-reserve-shelf]
  id: s-32130
  session: 2
  at: 3898.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 45 seconds for a call about synergy?
  id: s-15737
  session: 2
  at: 3900.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Could you update my details?
    body: |
      Good morning,

      A colleague tells me that you are the one to write to now.

      A stranger has been getting my calls. Would you put "07700 900119" as my phone number on the speakers' page?

      Amir

      Sent from my phone
  facts:
  - [u-78035, type, UpdateRequest]
  - [u-78035, about, profile-amir-velsen]
  - [u-78035, asks, phone]
  - [u-78035, value, 07700 900119]
  id: s-79424
  session: 2
  at: 4017.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing, please
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 200 words.

      Best,
      Imogen
  facts:
  - [b-35384, type, BriefingRequest]
  - - b-35384
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-35384, session, 2]
  id: s-62436
  session: 2
  at: 4018.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: question
    body: |
      what's the telephone extension of Elif Lindescu? I think it's listed on "Staff directory" but the site won't load on my phone

      Our tracker knows this as Q-55484. Either use the answer form or send back:
      <answer task="Q-55484">...</answer>

      Walter
  facts:
  - [Q-55484, type, Task]
  - [Q-55484, about, entry.staff-directory.5]
  - [Q-55484, asks, value]
  - [Q-55484, page, staff-directory]
  id: s-59285
  session: 2
  at: 4057.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      For your information, the canteen will be closed for repainting for a week in November. This does not touch any summer bookings.

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - [news-s-27568, type, NewsItem]
  - [news-s-27568, text, The canteen repainting.]
  - [news-s-27568, session, 2]
  id: s-95297
  session: 2
  at: 4164.0
- role: request
  mail:
    from: Greta Caldova <greta.caldova@marisol-institute.example>
    subject: 'Re: We have been renamed'
    body: |
      Hi all,

      That has been overtaken already. The website should now read "Kessock College"

      Thanks,
      Greta

      Earlier, Greta Caldova wrote:
      > Hi all,
      >
      > After a merger there is no such place as Marisol Institute any more, at least for me. The speakers' page should say "Tarn Valley Water".
      >
      > Thanks,
      > Greta
    in_reply_to: s-41055
  facts:
  - [u-72349, type, UpdateRequest]
  - [u-72349, about, profile-greta-caldova]
  - [u-72349, asks, affiliation]
  - [u-72349, value, Kessock College]
  id: s-68815
  session: 2
  at: 4244.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Hello again,

      Bicycles chained to the railings outside Dunlin Library will be removed at the end of term. Please use the racks.

      In haste,
      Priya
  id: s-66654
  session: 2
  at: 4268.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sorry, one for you
    body: |
      To whoever is covering for Blake:

      Blake used to field these. An auditor is asking for the office number of Jonas Farnwick, and I am told that it is on "Offices".

      Use the answer form with the reference Q-68168, or reply with this line filled in:
      <answer task="Q-68168">...</answer>

      In haste,
      Walter
  facts:
  - [Q-68168, type, Task]
  - [Q-68168, about, entry.offices.7]
  - [Q-68168, asks, value]
  - [Q-68168, page, offices]
  id: s-49806
  session: 2
  at: 4343.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Dear organisers,

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      - Hugo
  id: s-99212
  session: 2
  at: 4471.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Can you look something up?
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Nothing to do with the conference, sorry. I need the shelf mark of The Careful Treasurer, which should be under "Library reserve shelf".

      The reference is Q-98132. You can put it in the answer form, or mail me back this:
      <answer task="Q-98132">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-98132, type, Task]
  - [Q-98132, about, entry.library-reserve-shelf.8]
  - [Q-98132, asks, value]
  - [Q-98132, page, library-reserve-shelf]
  id: s-17904
  session: 2
  at: 4554.0
- role: noise
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Thank you
    body: |
      Hi all,

      I heard that Blake is away, and I hope this reaches the right person.

      No need to answer this. I only wanted to say that I am looking forward to "Is density the answer?", and that you are doing a fine job.

      - Mateo
  id: s-90762
  session: 2
  at: 4770.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Parcel for nobody
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      There is a large, light box in the post room with the label torn off. It does not rattle.

      In haste,
      Walter
  id: s-93253
  session: 2
  at: 5127.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-50270
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Attendee lists for sale
    body: Reach 35 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-61400
  session: 3
  at: 237.0
- role: perturbation
  mail:
    from: Felix Holloova <felix.holloova@valdorra-polytechnic.example>
    subject: Regrets
    body: |
      Dear conference team,

      It is with some embarrassment that I must ask you not to count on me on Tuesday 15 June from noon onwards. I had promised that time to two parties, and the other one asked first. I remain glad to do "Hospitals in heatwaves" at another hour.

      Many thanks,

      Felix Holloova
      Valdorra Polytechnic
  facts:
  - - felix-holloova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-75572, type, NewsItem]
  - - news-s-75572
    - text
    - Felix Holloova is away on Tuesday 15 June from noon onwards.
  - [news-s-75572, session, 3]
  id: s-75572
  session: 3
  at: 684.0
- role: request
  mail:
    from: Kavya Jesswick <kavya.jesswick@brinewick-council.example>
    subject: Small correction
    body: |
      Hi there,

      The site looks very smart. One thing: it gives my institution as Brinewick Council, and it should read "Orrin Research".

      Kavya

      Sent from my phone
  facts:
  - [u-20446, type, UpdateRequest]
  - [u-20446, about, profile-kavya-jesswick]
  - [u-20446, asks, affiliation]
  - [u-20446, value, Orrin Research]
  id: s-95495
  session: 3
  at: 692.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the account code of the Law School. You will find it in "Cost centres".

      Please quote Q-95915 on the answer form. A reply works too, in this shape:
      <answer task="Q-95915">...</answer>

      In haste,
      Priya
  facts:
  - [Q-95915, type, Task]
  - [Q-95915, about, entry.cost-centres.5]
  - [Q-95915, asks, value]
  - [Q-95915, page, cost-centres]
  id: s-98814
  session: 3
  at: 705.0
- role: perturbation
  mail:
    from: Bao Langford <bao.langford@university-of-lowmarket.example>
    subject: 'Fwd: summons'
    body: |
      Dear organisers,

      See below. I tried to get out of it and failed, so I am away then and "Engineers meet ecologists" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Wednesday 16 June from noon onwards. Please bring this notice.

      Thanks,
      Bao
  facts:
  - - bao-langford
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-64082, type, NewsItem]
  - - news-s-64082
    - text
    - Bao Langford is away on Wednesday 16 June from noon onwards.
  - [news-s-64082, session, 3]
  id: s-64082
  session: 3
  at: 763.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quentin Bellada
    body: |
      Good morning,

      I am filling in a form that wants the office number of Quentin Bellada. Blake always found these things for me on "Offices". Would you mind?

      Our tracker knows this as Q-91454. Either use the answer form or send back:
      <answer task="Q-91454">...</answer>

      Somebody should really write a paper about how these things get organised.

      Thanks,
      Noor
  facts:
  - [Q-91454, type, Task]
  - [Q-91454, about, entry.offices.16]
  - [Q-91454, asks, value]
  - [Q-91454, page, offices]
  id: s-30546
  session: 3
  at: 763.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Hello again,

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-99699
  session: 3
  at: 780.0
- role: perturbation
  mail:
    from: Wen Ashford <wen.ashford@valdorra-polytechnic.example>
    subject: One more thing for Software demonstrations
    body: |
      Good morning,

      I heard that Blake is away, and I hope this reaches the right person.

      I have reworked "Software demonstrations" and it now depends on having a document camera in the room. Could you make sure that there is one?

      Thanks,
      Wen
  facts:
  - - software-demonstrations
    - needs
    - [stage-crew, document-camera]
  id: s-72200
  session: 3
  at: 1254.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: A visitor is asking
    body: |
      To whoever is covering for Blake:

      I have somebody at the desk who wants to know the office number of Quentin Treova. Could you check "Offices" and let me know?

      Use the answer form with the reference Q-17735, or reply with this line filled in:
      <answer task="Q-17735">...</answer>

      In haste,
      Walter
  facts:
  - [Q-17735, type, Task]
  - [Q-17735, about, entry.offices.18]
  - [Q-17735, asks, value]
  - [Q-17735, page, offices]
  id: s-27229
  session: 3
  at: 1284.0
- role: request
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: New phone number
    body: |
      Hi,

      We have not met, but I have been dealing with Blake for months.

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900882 to "07700 900258".

      The programme looks very good this year.

      - Dmitri
  facts:
  - [u-32039, type, UpdateRequest]
  - [u-32039, about, profile-dmitri-treani]
  - [u-32039, asks, phone]
  - [u-32039, value, 07700 900258]
  id: s-13182
  session: 3
  at: 1287.0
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
  - [news-s-97039, type, NewsItem]
  - - news-s-97039
    - text
    - Ines Sallsen is away on Monday 14 June until noon.
  - [news-s-97039, session, 3]
  id: s-97039
  session: 3
  at: 1290.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Your parcel could not be delivered
    body: We tried to reach you 43 times. A small fee will release your item.
  id: s-85524
  session: 3
  at: 1660.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Building work in Alder Refectory
    body: |
      Good morning,

      The builders have fenced off the back of Alder Refectory, and the fence stays until they finish next month. Count on 184 places in there.

      Thanks,
      Noor
  facts:
  - [alder-refectory, seats, 184]
  id: s-46025
  session: 3
  at: 1662.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Updating our records
    body: |
      To whoever is covering for Blake:

      This has been sitting in my drafts since last night, apologies.

      Our spreadsheet has a blank where the office number of Kavya Ravetti should be. The page "Offices" ought to have it.

      The reference is Q-16275. You can put it in the answer form, or mail me back this:
      <answer task="Q-16275">...</answer>

      In haste,
      Walter
  facts:
  - [Q-16275, type, Task]
  - [Q-16275, about, entry.offices.8]
  - [Q-16275, asks, value]
  - [Q-16275, page, offices]
  id: s-32698
  session: 3
  at: 1819.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Drawing with residents is filling up
    body: |
      Hello again,

      Word has got round, it seems. The head count for "Drawing with residents" stands at 138 as of this morning.

      In haste,
      Priya
  facts:
  - [drawing-with-residents, audience, 138]
  - [news-s-36209, type, NewsItem]
  - - news-s-36209
    - text
    - '"Drawing with residents" now expects 138 people.'
  - [news-s-36209, session, 3]
  id: s-36209
  session: 3
  at: 1833.0
- role: request
  mail:
    from: Callum Drayani <callum.drayani@university-of-lowmarket.example>
    subject: My entry on the website
    body: |
      To whoever is covering for Blake:

      I changed jobs in May, and the conference site still has me at University of Lowmarket. Could you change my affiliation to "Brinewick Council"?

      Yours sincerely,
      Callum Drayani
      Brinewick Council
  facts:
  - [u-90830, type, UpdateRequest]
  - [u-90830, about, profile-callum-drayani]
  - [u-90830, asks, affiliation]
  - [u-90830, value, Brinewick Council]
  id: s-45218
  session: 3
  at: 1843.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The canteen repainting
    body: |
      Good morning,

      For your information, the canteen will be closed for repainting for a week in November. This does not touch any summer bookings.

      The printer on our corridor is jammed again, so do not bother walking over.

      Thanks,
      Noor
  facts:
  - [news-s-97063, type, NewsItem]
  - [news-s-97063, text, The canteen repainting.]
  - [news-s-97063, session, 3]
  id: s-46465
  session: 3
  at: 1921.0
- role: request
  mail:
    from: Yusuf Dunova <yusuf.dunova@kessock-college.example>
    subject: Wrong affiliation
    body: |
      Hi all,

      My new employer is rather keen to be named. Please list me under "Tarn Valley Water" on the website, in place of Kessock College.

      Yusuf

      Sent from my phone
  facts:
  - [u-71565, type, UpdateRequest]
  - [u-71565, about, profile-yusuf-dunova]
  - [u-71565, asks, affiliation]
  - [u-71565, value, Tarn Valley Water]
  id: s-83747
  session: 3
  at: 2026.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello,

      Nothing to do with the conference, sorry. I need the office number of Callum Thornescu, which should be under "Offices".

      Our tracker knows this as Q-34127. Either use the answer form or send back:
      <answer task="Q-34127">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-34127, type, Task]
  - [Q-34127, about, entry.offices.2]
  - [Q-34127, asks, value]
  - [Q-34127, page, offices]
  id: s-46804
  session: 3
  at: 2329.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Elm Studio
    body: |
      Good morning,

      We have a drip coming through the ceiling of Elm Studio. The roofers will have scaffolding in there on Tuesday 15 June from 15:00 to 17:00, so please keep out for that time.

      Thanks,
      Noor
  facts:
  - - elm-studio
    - closed
    - ['2027-06-15T15:00/2027-06-15T17:00']
  id: s-14621
  session: 3
  at: 2375.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Seating in Elm Sports Hall
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Several rows in Elm Sports Hall have been taken out for repair and will not be back in time. That leaves 377 seats.

      Thanks,
      Noor
  facts:
  - [elm-sports-hall, seats, 377]
  id: s-63053
  session: 3
  at: 2496.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Can you post this?'
    body: |
      Hello again,

      That has been overtaken already. The website should now read "Join the network Heron with the password marsh42"

      Kind regards,
      Maeve Tanabe
      Publicity

      Earlier, Maeve Tanabe wrote:
      > Hello again,
      >
      > I have no login for the site. Under "Wireless network", could you take out what is there and put "Ask at the desk for a wireless voucher"
      >
      > Kind regards,
      > Maeve Tanabe
      > Publicity
    in_reply_to: s-53166
  facts:
  - [u-66784, type, UpdateRequest]
  - [u-66784, about, notice-wireless-network]
  - [u-66784, asks, text]
  - [u-66784, value, Join the network Heron with the password marsh42]
  id: s-94378
  session: 3
  at: 2665.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Water cooler
    body: |
      Dear organisers,

      I tried the office phone twice and gave up, hence the mail.

      The water cooler in Elm Sports Centre has been mended. Please stop kicking it.

      Do remember to take a lunch break.

      - Hugo
  id: s-55103
  session: 3
  at: 2767.0
- role: perturbation
  mail:
    from: Ruben Brackova <ruben.brackova@sable-bay-university.example>
    subject: 'Re: Fwd: your revised itinerary'
    body: |
      Dear organisers,

      A correction to my last mail: for "on Wednesday 16 June from noon onwards" read "on Monday 14 June until noon". The first is fine, the second is not.

      In haste,
      Ruben

      Ruben Brackova wrote:
      > Dear organisers,
      >
      > This just came from our travel office. It does not look good for "Engineers meet ecologists", does it?
      >
      > ---------- Forwarded message ----------
      > Your train has been cancelled and we have rebooked you. You will now be in transit on Wednesday 16 June from noon onwards.
      >
      > By the way, the directions from the station are admirably clear.
      >
      > In haste,
      > Ruben
    in_reply_to: s-12629
  facts:
  - - ruben-brackova
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s-12629, type, NewsItem]
  - - news-s-12629
    - text
    - Ruben Brackova is away on Monday 14 June until noon.
  - [news-s-12629, session, 3]
  id: s-36390
  session: 3
  at: 2845.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 82% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-10510
  session: 3
  at: 2935.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      "Sharing municipal data" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      Cheers
      Tomasz
  facts:
  - [sharing-municipal-data, minutes, 120]
  - [news-s-73964, type, NewsItem]
  - [news-s-73964, text, '"Sharing municipal data" now lasts 120 minutes.']
  - [news-s-73964, session, 3]
  id: s-73964
  session: 3
  at: 3120.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Nadia Hartsen
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      I am filling in a form that wants the telephone extension of Nadia Hartsen. Blake always found these things for me on "Staff directory". Would you mind?

      Please quote Q-30039 on the answer form. A reply works too, in this shape:
      <answer task="Q-30039">...</answer>

      If you need me, mail is better than the phone this week.

      In haste,
      Walter
  facts:
  - [Q-30039, type, Task]
  - [Q-30039, about, entry.staff-directory.15]
  - [Q-30039, asks, value]
  - [Q-30039, page, staff-directory]
  id: s-26541
  session: 3
  at: 3128.0
- role: request
  mail:
    from: Uma Velwick <uma.velwick@northmere-university.example>
    subject: Number on the website
    body: |
      Dear conference team,

      My mail to Blake came back with a note to write to this address.

      The site gives 07700 900959 for me, which rings in an empty office. The right number is "07700 900425".

      By the way, the directions from the station are admirably clear.

      Thanks,
      Uma
  facts:
  - [u-27616, type, UpdateRequest]
  - [u-27616, about, profile-uma-velwick]
  - [u-27616, asks, phone]
  - [u-27616, value, 07700 900425]
  id: s-87138
  session: 3
  at: 3158.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Sorry, one for you
    body: |
      Hello again,

      Blake used to field these. An auditor is asking for the telephone extension of Emeka Morova, and I am told that it is on "Staff directory".

      The reference is Q-87571. You can put it in the answer form, or mail me back this:
      <answer task="Q-87571">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-87571, type, Task]
  - [Q-87571, about, entry.staff-directory.9]
  - [Q-87571, asks, value]
  - [Q-87571, page, staff-directory]
  id: s-61629
  session: 3
  at: 3332.0
- role: perturbation
  mail:
    from: Quentin Wickova <quentin.wickova@marisol-institute.example>
    subject: A clash, I'm afraid
    body: |
      Hi,

      I have been called to sit on an appeal panel on Tuesday 15 June until noon, and it is not something I may refuse. Could you find another slot for "Drawing with residents"?

      In haste,
      Quentin
  facts:
  - - quentin-wickova
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-76633, type, NewsItem]
  - - news-s-76633
    - text
    - Quentin Wickova is away on Tuesday 15 June until noon.
  - [news-s-76633, session, 3]
  id: s-76633
  session: 3
  at: 3368.0
- role: request
  mail:
    from: Mateo Ellerada <mateo.ellerada@sable-bay-university.example>
    subject: Contact details
    body: |
      Hi all,

      I know you have only just taken all this over, so I will try to be brief.

      Please do not publish 07700 900498, which is my home. "07700 900396" is the one for the website.

      Do pass on my good wishes to Blake if you are in touch.

      - Mateo
  facts:
  - [u-22775, type, UpdateRequest]
  - [u-22775, about, profile-mateo-ellerada]
  - [u-22775, asks, phone]
  - [u-22775, value, 07700 900396]
  id: s-83600
  session: 3
  at: 3390.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Solar panels

      The 73 panels on Birch Union have paid for themselves a year early.
  id: s-63052
  session: 3
  at: 3603.0
- role: perturbation
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Visa appointment
    body: |
      Hi all,

      Thank you for stepping in. It cannot be an easy week to start.

      The consulate has at last given me an appointment, and of course it is on Tuesday 15 June until noon. I will be out of town for it. Please reschedule "Cheap air sensors" if it falls then.

      I gather the weather will be kind, for once.

      Yours sincerely,
      Beatriz Thornford
      Marisol Institute
  facts:
  - - beatriz-thornford
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-13386, type, NewsItem]
  - - news-s-13386
    - text
    - Beatriz Thornford is away on Tuesday 15 June until noon.
  - [news-s-13386, session, 3]
  id: s-13386
  session: 3
  at: 3609.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: question
    body: |
      what's the account code of the Chaplaincy? I think it's listed on "Cost centres" but the site won't load on my phone

      Use the answer form with the reference Q-26314, or reply with this line filled in:
      <answer task="Q-26314">...</answer>

      Hugo
  facts:
  - [Q-26314, type, Task]
  - [Q-26314, about, entry.cost-centres.3]
  - [Q-26314, asks, value]
  - [Q-26314, page, cost-centres]
  id: s-10693
  session: 3
  at: 3823.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Keynote speakers at short notice
    body: Astronauts, rowers and former ministers, all available next week.
  id: s-38369
  session: 3
  at: 3956.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      Just a quick one while I think of it.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 190 words before you leave? Only today's changes that affect the programme, by order of importance.

      The printer on our corridor is jammed again, so do not bother walking over.

      Best,
      Imogen
  facts:
  - [b-85947, type, BriefingRequest]
  - - b-85947
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-85947, session, 3]
  id: s-40346
  session: 3
  at: 4155.0
- role: request
  mail:
    from: Viktor Wickberg <viktor.wickberg@city-of-eastholm.example>
    subject: We have been renamed
    body: |
      Good morning,

      Thank you for stepping in. It cannot be an easy week to start.

      After a merger there is no such place as City of Eastholm any more, at least for me. The speakers' page should say "Northmere University".

      Thanks,
      Viktor
  facts:
  - [u-20267, type, UpdateRequest]
  - [u-20267, about, profile-viktor-wickberg]
  - [u-20267, asks, affiliation]
  - [u-20267, value, Northmere University]
  id: s-44535
  session: 3
  at: 4274.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Free filing cabinet
    body: |
      Hello,

      Four drawers, grey, one key. Yours if you can carry it.

      I still have Blake's stapler, in case anyone asks.

      Cheers
      Tomasz
  id: s-12208
  session: 3
  at: 4357.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Two of us have different figures for the telephone extension of Bao Fitzani. Whatever "Staff directory" has is right, so could you tell me?

      Our tracker knows this as Q-63428. Either use the answer form or send back:
      <answer task="Q-63428">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-63428, type, Task]
  - [Q-63428, about, entry.staff-directory.1]
  - [Q-63428, asks, value]
  - [Q-63428, page, staff-directory]
  id: s-63785
  session: 3
  at: 4436.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Expenses deadline
    body: |
      To whoever is covering for Blake:

      Claims for last year must be in by the end of next month. This does not apply to conference accounts.

      I will be slow with mail this afternoon, as we have the auditors in.

      In haste,
      Walter
  id: s-71987
  session: 3
  at: 5063.0
