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
  id: s-40898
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
        Monday afternoon tea,2027-06-14 15:00,170,314
        Welcome reception,2027-06-14 19:30,180,333
        The city as a sponge,2027-06-15 09:00,200,370
        Tuesday morning coffee,2027-06-15 10:00,180,333
        Cheap air sensors,2027-06-15 10:30,55,105
        Tuesday lunch,2027-06-15 12:15,200,370
        Tuesday afternoon tea,2027-06-15 15:00,170,314
        Schoolyards as refuges,2027-06-15 16:30,50,105
        Public lecture,2027-06-15 18:30,180,333
        Conference banquet,2027-06-15 19:30,180,333
        Who pays for adaptation?,2027-06-16 09:00,200,370
        Wednesday morning coffee,2027-06-16 10:00,180,333
        Insurance and risk,2027-06-16 10:30,55,105
        Wednesday lunch,2027-06-16 12:15,200,370
        When to retreat,2027-06-16 13:30,60,105
        Wednesday afternoon tea,2027-06-16 15:00,170,314
        Sponsors' round table,2027-06-16 17:00,30,70
        Film night,2027-06-16 19:30,180,333
        Thursday registration,2027-06-17 08:00,60,340
        Lessons from a hot decade,2027-06-17 09:00,200,370
        Thursday morning coffee,2027-06-17 10:00,180,333
        Retrofitting tower blocks,2027-06-17 10:30,80,140
        Thursday lunch,2027-06-17 12:15,200,370
        Freight by tram,2027-06-17 13:30,65,120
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

      With all the extra fees coming in, I can raise the budget for the conference to $95,900. That is a ceiling and not a target.

      If you need me, mail is better than the phone this week.

      - Hugo
  facts:
  - [conference, allowance, 95900]
  id: s-61476
  at: 150.0
- role: noise
  mail:
    from: Mirela Rookford <mirela.rookford@orrin-research.example>
    subject: Thank you
    body: |
      Good morning,

      I know you have only just taken all this over, so I will try to be brief.

      No need to answer this. I only wanted to say that I am looking forward to "Reflective pavements", and that you are doing a fine job.

      Kind regards,
      Mirela Rookford
      Orrin Research
  id: s-85983
  at: 241.0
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

      My notes and my memory disagree about the telephone extension of Nadia Stanford. What does "Staff directory" say?

      Use the answer form with the reference Q-22343, or reply with this line filled in:
      <answer task="Q-22343">...</answer>

      Somebody should really write a paper about how these things get organised.

      Cheers
      Tomasz
  facts:
  - [Q-22343, type, Task]
  - [Q-22343, about, entry.staff-directory.16]
  - [Q-22343, asks, value]
  - [Q-22343, page, staff-directory]
  id: s-29489
  at: 327.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Daily registration report
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Wetlands downtown", now at 125.

      In haste,
      Priya
  facts:
  - [wetlands-downtown, audience, 125]
  - [news-s-33942, type, NewsItem]
  - [news-s-33942, text, '"Wetlands downtown" now expects 125 people.']
  - [news-s-33942, session, 1]
  id: s-33942
  at: 561.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: New phone number
    body: |
      Hi there,

      My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900231 to "07700 900695".

      - Kenji
  facts:
  - [u-92101, type, UpdateRequest]
  - [u-92101, about, profile-kenji-treford]
  - [u-92101, asks, phone]
  - [u-92101, value, 07700 900695]
  id: s-15472
  at: 611.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Alder Atrium repainting
    body: |
      Good morning,

      For your information, Alder Atrium will be closed for repainting for a week in November. This does not touch any summer bookings.

      Thanks,
      Noor
  facts:
  - [news-s-75427, type, NewsItem]
  - [news-s-75427, text, Alder Atrium repainting.]
  - [news-s-75427, session, 1]
  id: s-81608
  at: 669.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Help with a detail
    body: |
      To whoever is covering for Blake:

      Before I send a letter out I would like to be sure of the shelf mark of The Careful Treasurer. You will find it in "Library reserve shelf".

      Our tracker knows this as Q-61852. Either use the answer form or send back:
      <answer task="Q-61852">...</answer>

      In haste,
      Walter
  facts:
  - [Q-61852, type, Task]
  - [Q-61852, about, entry.library-reserve-shelf.8]
  - [Q-61852, asks, value]
  - [Q-61852, page, library-reserve-shelf]
  id: s-84591
  at: 1003.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Interpreting
    body: |
      Hello,

      "Writing a heatwave plan" is to be interpreted for the visiting delegation, which slows everything down. Please allow 120 minutes for it, not 90.

      Cheers
      Tomasz
  facts:
  - [writing-a-heatwave-plan, minutes, 120]
  - [news-s-63933, type, NewsItem]
  - - news-s-63933
    - text
    - '"Writing a heatwave plan" now lasts 120 minutes.'
  - [news-s-63933, session, 1]
  id: s-63933
  at: 1035.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Final notice: directory listing'
    body: Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  id: s-43507
  at: 1273.0
- role: perturbation
  mail:
    from: Idris Holloberg <idris.holloberg@brinewick-council.example>
    subject: Feedback from my trial run
    body: |
      Hi there,

      I gave "Rooftop solar" to my own group last week. They liked it, but all said the same thing: it needs a document camera. Please put me down for one.

      All the best,

      Idris Holloberg | Brinewick Council
  facts:
  - - rooftop-solar
    - needs
    - [projector, document-camera]
  - [news-s-61084, type, NewsItem]
  - [news-s-61084, text, '"Rooftop solar" now needs a document camera.']
  - [news-s-61084, session, 1]
  id: s-61084
  at: 1423.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: You have been nominated
    body: Our jury has named you one of the top 44 leaders in your field. Trophies are available to buy.
  id: s-46002
  at: 1605.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello,

      Just a quick one while I think of it.

      I have somebody at the desk who wants to know the office number of Lorcan Ashwick. Could you check "Offices" and let me know?

      The reference is Q-35756. You can put it in the answer form, or mail me back this:
      <answer task="Q-35756">...</answer>

      Cheers
      Tomasz
  facts:
  - [Q-35756, type, Task]
  - [Q-35756, about, entry.offices.10]
  - [Q-35756, asks, value]
  - [Q-35756, page, offices]
  id: s-62742
  at: 1658.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Break-in at the weekend
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Somebody got into Union Committee Room at the weekend and made off with the whiteboard. Please plan on the room not having one.

      Thanks,
      Noor
  facts:
  - [union-committee-room, equipment, null]
  - [news-s-57179, type, NewsItem]
  - [news-s-57179, text, Union Committee Room has lost its whiteboard.]
  - [news-s-57179, session, 1]
  id: s-57179
  at: 1732.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'For the website: Registration desk'
    body: |
      Hello again,

      Please replace the text under "Registration desk" on the website with this: "The desk opens at 07:30"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-21527, type, UpdateRequest]
  - [u-21527, about, notice-registration-desk]
  - [u-21527, asks, text]
  - [u-21527, value, 'The desk opens at 07:30']
  id: s-33344
  at: 1743.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Daily registration report'
    body: |
      Hello again,

      I counted one sheet twice. The right figure for "Wetlands downtown" is 95, not 125.

      In haste,
      Priya

      Priya Castellan wrote:
      > Hello again,
      >
      > Sorry to add to what must already be a long list.
      >
      > Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except "Wetlands downtown", now at 125.
      >
      > In haste,
      > Priya
    in_reply_to: s-33942
  facts:
  - [wetlands-downtown, audience, 95]
  - [news-s-33942, type, NewsItem]
  - [news-s-33942, text, '"Wetlands downtown" now expects 95 people.']
  - [news-s-33942, session, 1]
  id: s-30756
  at: 1826.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Five-a-side
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      We are one short for the lunchtime game again. All standards welcome, and ours is low.

      - Hugo
  id: s-90425
  at: 2074.0
- role: perturbation
  mail:
    from: Paloma Jessova <paloma.jessova@sable-bay-university.example>
    subject: Visa appointment
    body: |
      Hi there,

      We have not met, but I have been dealing with Blake for months.

      The consulate has at last given me an appointment, and of course it is on Tuesday 15 June from noon onwards. I will be out of town for it. Please reschedule "Life-cycle assessment" if it falls then.

      Cheers
      Paloma
  facts:
  - - paloma-jessova
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-36037, type, NewsItem]
  - - news-s-36037
    - text
    - Paloma Jessova is away on Tuesday 15 June from noon onwards.
  - [news-s-36037, session, 1]
  id: s-36037
  at: 2233.0
- role: request
  mail:
    from: Beatriz Thornford <beatriz.thornford@marisol-institute.example>
    subject: Small correction
    body: |
      Hi all,

      The site looks very smart. One thing: it gives my institution as Marisol Institute, and it should read "City of Eastholm".

      By the way, the directions from the station are admirably clear.

      Yours sincerely,
      Beatriz Thornford
      City of Eastholm
  facts:
  - [u-14349, type, UpdateRequest]
  - [u-14349, about, profile-beatriz-thornford]
  - [u-14349, asks, affiliation]
  - [u-14349, value, City of Eastholm]
  id: s-86162
  at: 2300.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Mateo Ellersen
    body: |
      Dear organisers,

      I am between two meetings, so forgive any typos.

      I am filling in a form that wants the office number of Mateo Ellersen. Blake always found these things for me on "Offices". Would you mind?

      Please quote Q-92680 on the answer form. A reply works too, in this shape:
      <answer task="Q-92680">...</answer>

      The printer on our corridor is jammed again, so do not bother walking over.

      - Hugo
  facts:
  - [Q-92680, type, Task]
  - [Q-92680, about, entry.offices.11]
  - [Q-92680, asks, value]
  - [Q-92680, page, offices]
  id: s-68239
  at: 2379.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Recycling
    body: |
      Hello again,

      Coffee cups do not go in the paper bin. I know they look as if they should.

      Kind regards,
      Maeve Tanabe
      Publicity
  id: s-37279
  at: 2469.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Can you post this?
    body: |
      Hello again,

      Sorry to add to what must already be a long list.

      I have no login for the site. Under "Parking", could you take out what is there and put "Park at the stadium and take the shuttle"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-24079, type, UpdateRequest]
  - [u-24079, about, notice-parking]
  - [u-24079, asks, text]
  - [u-24079, value, Park at the stadium and take the shuttle]
  id: s-87723
  at: 2497.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'FYI: room closures'
    body: |
      Good morning,

      The attached replaces the list that went round last month. Rooms are locked for the hours shown.

      Thanks,
      Noor
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Cedar 220,Saturday 12 June,15:00,17:00,Alarm test
        Alder 102,Monday 14 June,15:00,17:00,Painting
        Union Lounge,Thursday 24 June,15:00,17:00,Floor polishing
        Union Committee Room,Friday 2 July,15:00,17:00,Window cleaning
        Alder 102,Thursday 8 July,15:00,17:00,New blinds
        Alder 102,Monday 12 July,15:00,17:00,Rewiring
  facts:
  - - alder-102
    - closed
    - ['2027-06-14T15:00/2027-06-14T17:00']
  - [news-s-55350, type, NewsItem]
  - - news-s-55350
    - text
    - Alder 102 is closed on Monday 14 June from 15:00 to 17:00.
  - [news-s-55350, session, 1]
  id: s-55350
  at: 2736.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Fridge clean-out on Friday
    body: |
      To whoever is covering for Blake:

      Anything without a name on it goes in the bin at four o'clock. That includes the jar.

      In haste,
      Walter
  id: s-25019
  at: 2786.0
- role: perturbation
  page:
    id: room-notices
    title: Notices
    site: Room office
    body: Elm Studio has lost some rows to a wheelchair ramp and seats 95, not 110. Our list shows the
      new figure.
  shows:
  - [elm-studio, seats, 95]
  id: s-15416
  at: 2868.0
- role: perturbation
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: Justice and the thermometer
    body: |
      To Blake's stand-in:

      I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Tuesday 15 June from noon onwards, so I will be away then. I hope that can be worked around.

      My co-author sends greetings, and is sorry to be missing it.

      Kind regards,
      Saoirse Jessescu
      Northmere University
  facts:
  - - saoirse-jessescu
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s-62663, type, NewsItem]
  - - news-s-62663
    - text
    - Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
  - [news-s-62663, session, 1]
  id: s-62663
  at: 3135.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: question
    body: |
      what's the office number of Viktor Jessetti? I think it's listed on "Offices" but the site won't load on my phone

      The reference is Q-50717. You can put it in the answer form, or mail me back this:
      <answer task="Q-50717">...</answer>

      Maeve
  facts:
  - [Q-50717, type, Task]
  - [Q-50717, about, entry.offices.20]
  - [Q-50717, asks, value]
  - [Q-50717, page, offices]
  id: s-14591
  at: 3254.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Next year's dates
    body: |
      Good morning,

      Looking far ahead: Birch Union will probably not be available for next year's conference. Nothing to do about it now.

      Thanks,
      Noor
  facts:
  - [news-s-47657, type, NewsItem]
  - [news-s-47657, text, Next year's dates.]
  - [news-s-47657, session, 1]
  id: s-40862
  at: 3273.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Getting here
    body: |
      Hello again,

      There is a change that attendees need to know of. The new wording for "Getting here" on the conference site is: "A free shuttle leaves the station every 20 minutes"

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-80666, type, UpdateRequest]
  - [u-80666, about, notice-getting-here]
  - [u-80666, asks, text]
  - [u-80666, value, A free shuttle leaves the station every 20 minutes]
  id: s-79912
  at: 3307.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Attendee lists for sale
    body: Reach 48 thousand decision makers with our verified lists. Shall I send a sample?
  id: s-16268
  at: 3594.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Leak in Alder 103
    body: |
      Good morning,

      This has been sitting in my drafts since last night, apologies.

      We have a drip coming through the ceiling of Alder 103. The roofers will have scaffolding in there on Monday 14 June from 15:00 to 17:00, so please keep out for that time.

      I still have Blake's stapler, in case anyone asks.

      Thanks,
      Noor
  facts:
  - - alder-103
    - closed
    - ['2027-06-14T15:00/2027-06-14T17:00']
  - [news-s-63406, type, NewsItem]
  - - news-s-63406
    - text
    - Alder 103 is closed on Monday 14 June from 15:00 to 17:00.
  - [news-s-63406, session, 1]
  id: s-63406
  at: 3665.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the annual report
    body: |
      To whoever is covering for Blake:

      We are checking facts for the annual report. Please tell me the office number of Yusuf Brackescu, as given on the page "Offices".

      Use the answer form with the reference Q-57186, or reply with this line filled in:
      <answer task="Q-57186">...</answer>

      In haste,
      Walter
  facts:
  - [Q-57186, type, Task]
  - [Q-57186, about, entry.offices.23]
  - [Q-57186, asks, value]
  - [Q-57186, page, offices]
  id: s-30276
  at: 3721.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Alumni fund

      The alumni fund has reached 91% of its target. Thank you to all who gave.
  id: s-33498
  at: 3800.0
- role: request
  mail:
    from: Kenji Moretti <kenji.moretti@northmere-university.example>
    subject: My entry on the website
    body: |
      Hi there,

      I changed jobs in May, and the conference site still has me at Northmere University. Could you change my affiliation to "Brinewick Council"?

      Many thanks,

      Kenji Moretti
      Brinewick Council
  facts:
  - [u-17259, type, UpdateRequest]
  - [u-17259, about, profile-kenji-moretti]
  - [u-17259, asks, affiliation]
  - [u-17259, value, Brinewick Council]
  id: s-45676
  at: 3804.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Need a summary today
    body: |
      Dear organisers,

      Sorry to add to what must already be a long list.

      The dean wants to know what is going on, and so do I. Could you write me a briefing of up to 180 words before you leave? Only today's changes that affect the programme, by order of importance.

      Best,
      Imogen
  facts:
  - [b-11409, type, BriefingRequest]
  - - b-11409
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-11409, session, 1]
  id: s-81435
  at: 3983.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Car park C resurfacing
    body: |
      Good morning,

      I am between two meetings, so forgive any typos.

      Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.

      Thanks,
      Noor
  id: s-26097
  at: 4114.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organisers,

      I am locked out of the intranet. Could you look up the telephone extension of Emeka Corrada for me? It is on the page "Staff directory".

      Our tracker knows this as Q-98662. Either use the answer form or send back:
      <answer task="Q-98662">...</answer>

      Do remember to take a lunch break.

      - Hugo
  facts:
  - [Q-98662, type, Task]
  - [Q-98662, about, entry.staff-directory.8]
  - [Q-98662, asks, value]
  - [Q-98662, page, staff-directory]
  id: s-30686
  at: 4256.0
- role: noise
  mail:
    from: Mirela Stanescu <mirela.stanescu@sable-bay-university.example>
    subject: Away next month
    body: |
      Hi,

      I will be on fieldwork for the whole month after the conference, so any questions about "Games for planners" had best be asked on the day.

      Kind regards,
      Mirela Stanescu
      Sable Bay University
  id: s-26855
  at: 4511.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Blood donors
    body: |
      Hello again,

      The blood van is outside Birch Union next month. Last time 81 of us gave.

      In haste,
      Priya
  id: s-43585
  at: 4794.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-71821
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake in the kitchen
    body: |
      To whoever is covering for Blake:

      Just a quick one while I think of it.

      It is my birthday and I have overdone the baking. Second floor, while it lasts.

      In haste,
      Walter
  id: s-10390
  session: 2
  at: 86.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'Re: our conversation'
    body: Just bumping this to the top of your inbox. Do you have 77 seconds for a call about synergy?
  id: s-25235
  session: 2
  at: 491.0
- role: request
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: Could you update my details?
    body: |
      Hello,

      A stranger has been getting my calls. Would you put "07700 900643" as my phone number on the speakers' page?

      Anneke

      Sent from my phone
  facts:
  - [u-50578, type, UpdateRequest]
  - [u-50578, about, profile-anneke-caldsen]
  - [u-50578, asks, phone]
  - [u-50578, value, 07700 900643]
  id: s-56132
  session: 2
  at: 675.0
- role: perturbation
  mail:
    from: Saoirse Jessescu <saoirse.jessescu@northmere-university.example>
    subject: 'Re: Justice and the thermometer'
    body: |
      To Blake's stand-in:

      They have moved it! So I can be with you on Tuesday 15 June from noon onwards as first planned, but now I am tied up on Wednesday 16 June until noon.

      Kind regards,
      Saoirse Jessescu
      Northmere University

      Earlier, Saoirse Jessescu wrote:
      > To Blake's stand-in:
      >
      > I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be on Tuesday 15 June from noon onwards, so I will be away then. I hope that can be worked around.
      >
      > My co-author sends greetings, and is sorry to be missing it.
      >
      > Kind regards,
      > Saoirse Jessescu
      > Northmere University
    in_reply_to: s-62663
  facts:
  - - saoirse-jessescu
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s-62663, type, NewsItem]
  - - news-s-62663
    - text
    - Saoirse Jessescu is away on Wednesday 16 June until noon.
  - [news-s-62663, session, 2]
  id: s-78585
  session: 2
  at: 756.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Can you look something up?
    body: |
      Dear organisers,

      I hope the week is treating you better than it is treating me.

      Nothing to do with the conference, sorry. I need the shelf mark of Weather for Walkers, which should be under "Library reserve shelf".

      Please quote Q-14968 on the answer form. A reply works too, in this shape:
      <answer task="Q-14968">...</answer>

      - Hugo
  facts:
  - [Q-14968, type, Task]
  - [Q-14968, about, entry.library-reserve-shelf.10]
  - [Q-14968, asks, value]
  - [Q-14968, page, library-reserve-shelf]
  id: s-22044
  session: 2
  at: 843.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for Justice and the thermometer
    body: |
      Hello again,

      I have been going through the sign-up sheets. "Justice and the thermometer" is far more popular than we thought: plan for 148 people, not 80.

      In haste,
      Priya
  facts:
  - [justice-and-the-thermometer, audience, 148]
  - [news-s-67639, type, NewsItem]
  - - news-s-67639
    - text
    - '"Justice and the thermometer" now expects 148 people.'
  - [news-s-67639, session, 2]
  id: s-67639
  session: 2
  at: 896.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Lost: green umbrella'
    body: |
      Hello,

      This has been sitting in my drafts since last night, apologies.

      Has anybody picked up a green umbrella with a duck's head handle? I last had it in Library Seminar Room.

      Cheers
      Tomasz
  id: s-40017
  session: 2
  at: 1065.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Two minutes of your time
    body: |
      Hello again,

      My notes and my memory disagree about the telephone extension of Viktor Sallani. What does "Staff directory" say?

      Our tracker knows this as Q-18029. Either use the answer form or send back:
      <answer task="Q-18029">...</answer>

      In haste,
      Priya
  facts:
  - [Q-18029, type, Task]
  - [Q-18029, about, entry.staff-directory.23]
  - [Q-18029, asks, value]
  - [Q-18029, page, staff-directory]
  id: s-15909
  session: 2
  at: 1383.0
- role: request
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: website
    body: |
      could you fix my affiliation online? it's "Port Selwyn Institute" these days. thanks

      Jonas
  facts:
  - [u-70151, type, UpdateRequest]
  - [u-70151, about, profile-jonas-pemetti]
  - [u-70151, asks, affiliation]
  - [u-70151, value, Port Selwyn Institute]
  id: s-53868
  session: 2
  at: 1401.0
- role: perturbation
  mail:
    from: Jonas Pemetti <jonas.pemetti@tarn-valley-water.example>
    subject: 'Fwd: summons'
    body: |
      Hi,

      See below. I tried to get out of it and failed, so I am away then and "Cycling networks" cannot be in that time.

      ---------- Forwarded message ----------
      You are required to attend for jury selection on Monday 14 June from noon onwards. Please bring this notice.

      Do pass on my good wishes to Blake if you are in touch.

      Thanks,
      Jonas
  facts:
  - - jonas-pemetti
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s-83589, type, NewsItem]
  - - news-s-83589
    - text
    - Jonas Pemetti is away on Monday 14 June from noon onwards.
  - [news-s-83589, session, 2]
  id: s-83589
  session: 2
  at: 1422.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bigger crowd expected
    body: |
      Hello again,

      A whole class has been told to attend "Wednesday registration", which brings it to 104. Will they fit?

      In haste,
      Priya
  facts:
  - [wednesday-registration, audience, 104]
  - [news-s-98821, type, NewsItem]
  - - news-s-98821
    - text
    - '"Wednesday registration" now expects 104 people.'
  - [news-s-98821, session, 2]
  id: s-98821
  session: 2
  at: 1599.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bicycles on the railings
    body: |
      Good morning,

      I tried the office phone twice and gave up, hence the mail.

      Bicycles chained to the railings outside Alder Hall will be removed at the end of term. Please use the racks.

      Thanks,
      Noor
  id: s-29124
  session: 2
  at: 1603.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the annual report
    body: |
      Hello again,

      We are checking facts for the annual report. Please tell me the office number of Wen Quillmont, as given on the page "Offices".

      Use the answer form with the reference Q-20359, or reply with this line filled in:
      <answer task="Q-20359">...</answer>

      In haste,
      Priya
  facts:
  - [Q-20359, type, Task]
  - [Q-20359, about, entry.offices.22]
  - [Q-20359, asks, value]
  - [Q-20359, page, offices]
  id: s-57281
  session: 2
  at: 1658.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Choir needs tenors
    body: |
      Hello again,

      I am between two meetings, so forgive any typos.

      The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.

      In haste,
      Priya
  id: s-59667
  session: 2
  at: 1942.0
- role: perturbation
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: Slides, and a problem
    body: |
      Hi,

      I have sent the slides for "When to retreat" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Wednesday 16 June from noon onwards, and attendance is compulsory.

      The programme looks very good this year.

      - Dmitri
  facts:
  - - dmitri-treani
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-13981, type, NewsItem]
  - - news-s-13981
    - text
    - Dmitri Treani is away on Wednesday 16 June from noon onwards.
  - [news-s-13981, session, 2]
  id: s-13981
  session: 2
  at: 2018.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Website out of date
    body: |
      Hello again,

      This has been sitting in my drafts since last night, apologies.

      People keep ringing about the "Wireless network" notice, which is wrong. It should say, word for word: "Ask at the desk for a wireless voucher"

      Do remember to take a lunch break.

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [u-83628, type, UpdateRequest]
  - [u-83628, about, notice-wireless-network]
  - [u-83628, asks, text]
  - [u-83628, value, Ask at the desk for a wireless voucher]
  id: s-82751
  session: 2
  at: 2174.0
- role: perturbation
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: One more thing for Coastal defences
    body: |
      Hi there,

      I have reworked "Coastal defences" and it now depends on having a whiteboard in the room. Could you make sure that there is one?

      In haste,
      Idris
  facts:
  - - coastal-defences
    - needs
    - [projector, whiteboard]
  - [news-s-67541, type, NewsItem]
  - [news-s-67541, text, '"Coastal defences" now needs a whiteboard.']
  - [news-s-67541, session, 2]
  id: s-67541
  session: 2
  at: 2248.0
- role: request
  mail:
    from: Kenji Treford <kenji.treford@brinewick-council.example>
    subject: 'Re: New phone number'
    body: |
      Hi there,

      That has been overtaken already. The website should now read "07700 900866"

      - Kenji

      Earlier, Kenji Treford wrote:
      > Hi there,
      >
      > My phone went into a canal, and the number went with it. Please change my entry on the website from 07700 900231 to "07700 900695".
      >
      > - Kenji
    in_reply_to: s-15472
  facts:
  - [u-34368, type, UpdateRequest]
  - [u-34368, about, profile-kenji-treford]
  - [u-34368, asks, phone]
  - [u-34368, value, 07700 900866]
  id: s-24361
  session: 2
  at: 2513.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New carpet
    body: |
      Good morning,

      The new carpet in Library Seminar Room is down, a week early. The smell should be gone before your people arrive.

      Thanks,
      Noor
  facts:
  - [news-s-64421, type, NewsItem]
  - [news-s-64421, text, New carpet.]
  - [news-s-64421, session, 2]
  id: s-76688
  session: 2
  at: 2532.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      Good morning,

      I am locked out of the intranet. Could you look up the telephone extension of Olu Ravsen for me? It is on the page "Staff directory".

      Please quote Q-49805 on the answer form. A reply works too, in this shape:
      <answer task="Q-49805">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-49805, type, Task]
  - [Q-49805, about, entry.staff-directory.18]
  - [Q-49805, asks, value]
  - [Q-49805, page, staff-directory]
  id: s-38719
  session: 2
  at: 2542.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fire inspection: Alder 101'
    body: |
      Good morning,

      The fire officer came round today and did not like the exits in Alder 101. From now on it may hold no more than 79 people, down from 90.

      Thanks,
      Noor
  facts:
  - [alder-101, seats, 79]
  - [news-s-63133, type, NewsItem]
  - [news-s-63133, text, Alder 101 now seats only 79.]
  - [news-s-63133, session, 2]
  id: s-63133
  session: 2
  at: 2641.0
- role: noise
  mail:
    from: Quentin Drayford <quentin.drayford@valdorra-polytechnic.example>
    subject: Slides for Posters on water
    body: |
      Hi,

      Just to say that the slides for "Posters on water" are done. I will bring them on a stick as well.

      Quentin

      Sent from my phone
  id: s-76107
  session: 2
  at: 2945.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Cedar 210: whiteboard out of order'
    body: |
      Good morning,

      The whiteboard in Cedar 210 was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

      Thanks,
      Noor
  facts:
  - - cedar-210
    - equipment
    - [projector]
  - [news-s-88402, type, NewsItem]
  - [news-s-88402, text, Cedar 210 has lost its whiteboard.]
  - [news-s-88402, session, 2]
  id: s-88402
  session: 2
  at: 3052.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: 60% off branded lanyards
    body: Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  id: s-78444
  session: 2
  at: 3066.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the shelf mark of A History of Bridges. You will find it in "Library reserve shelf".

      The reference is Q-17210. You can put it in the answer form, or mail me back this:
      <answer task="Q-17210">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-17210, type, Task]
  - [Q-17210, about, entry.library-reserve-shelf.1]
  - [Q-17210, asks, value]
  - [Q-17210, page, library-reserve-shelf]
  id: s-68178
  session: 2
  at: 3294.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Can you look something up?
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Nothing to do with the conference, sorry. I need the telephone extension of Olu Norani, which should be under "Staff directory".

      Our tracker knows this as Q-60995. Either use the answer form or send back:
      <answer task="Q-60995">...</answer>

      In haste,
      Priya
  facts:
  - [Q-60995, type, Task]
  - [Q-60995, about, entry.staff-directory.17]
  - [Q-60995, asks, value]
  - [Q-60995, page, staff-directory]
  id: s-99747
  session: 2
  at: 3426.0
- role: perturbation
  mail:
    from: Dmitri Treani <dmitri.treani@port-selwyn-institute.example>
    subject: 'Re: Slides, and a problem'
    body: |
      Hi,

      Please ignore what I wrote before, I was looking at the wrong week. I am free on Wednesday 16 June from noon onwards after all. The time I cannot do is on Tuesday 15 June until noon.

      - Dmitri

      Dmitri Treani wrote:
      > Hi,
      >
      > I have sent the slides for "When to retreat" to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit on Wednesday 16 June from noon onwards, and attendance is compulsory.
      >
      > The programme looks very good this year.
      >
      > - Dmitri
    in_reply_to: s-13981
  facts:
  - - dmitri-treani
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  - [news-s-13981, type, NewsItem]
  - - news-s-13981
    - text
    - Dmitri Treani is away on Tuesday 15 June until noon.
  - [news-s-13981, session, 2]
  id: s-40946
  session: 2
  at: 3444.0
- role: request
  mail:
    from: Idris Pemsen <idris.pemsen@marisol-institute.example>
    subject: A change to my listing
    body: |
      Hi there,

      I will be using a different phone while I travel, so the website should show "07700 900117" and not 07700 900162.

      I gather the weather will be kind, for once.

      In haste,
      Idris
  facts:
  - [u-17579, type, UpdateRequest]
  - [u-17579, about, profile-idris-pemsen]
  - [u-17579, asks, phone]
  - [u-17579, value, 07700 900117]
  id: s-48371
  session: 2
  at: 3462.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Sorry, we need Library Gallery back
    body: |
      Good morning,

      I hope the week is treating you better than it is treating me.

      The examinations office has first call on Library Gallery and has just claimed it on Wednesday 16 June from 09:00 to 11:00. Any booking of yours for that time is overridden.

      Thanks,
      Noor
  facts:
  - - library-gallery
    - closed
    - ['2027-06-16T09:00/2027-06-16T11:00']
  - [news-s-11366, type, NewsItem]
  - - news-s-11366
    - text
    - Library Gallery is closed on Wednesday 16 June from 09:00 to 11:00.
  - [news-s-11366, session, 2]
  id: s-11366
  session: 2
  at: 3776.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Conference venues by the sea
    body: Tired of campus? Our resort seats 31 in comfort, a short flight from anywhere.
  id: s-14803
  session: 2
  at: 3833.0
- role: noise
  mail:
    from: Anneke Caldsen <anneke.caldsen@northmere-university.example>
    subject: All fine for Timber construction
    body: |
      Hello,

      Thank you for stepping in. It cannot be an easy week to start.

      I thought for a moment that I had a clash with "Timber construction", but it has gone away. No change needed.

      Anneke

      Sent from my phone
  id: s-43885
  session: 2
  at: 3882.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organisers,

      I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under 170 words.

      Best,
      Imogen
  facts:
  - [b-32186, type, BriefingRequest]
  - - b-32186
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-32186, session, 2]
  id: s-21232
  session: 2
  at: 3937.0
- role: request
  mail:
    from: Mateo Sallescu <mateo.sallescu@university-of-lowmarket.example>
    subject: Number on the website
    body: |
      Dear conference team,

      A colleague tells me that you are the one to write to now.

      The site gives 07700 900279 for me, which rings in an empty office. The right number is "07700 900276".

      Best,
      Mateo
  facts:
  - [u-99707, type, UpdateRequest]
  - [u-99707, about, profile-mateo-sallescu]
  - [u-99707, asks, phone]
  - [u-99707, value, 07700 900276]
  id: s-43674
  session: 2
  at: 3988.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A visitor is asking
    body: |
      Hello,

      I have somebody at the desk who wants to know the shelf mark of Field Guide to Mosses. Could you check "Library reserve shelf" and let me know?

      Please quote Q-13220 on the answer form. A reply works too, in this shape:
      <answer task="Q-13220">...</answer>

      If you need me, mail is better than the phone this week.

      Cheers
      Tomasz
  facts:
  - [Q-13220, type, Task]
  - [Q-13220, about, entry.library-reserve-shelf.5]
  - [Q-13220, asks, value]
  - [Q-13220, page, library-reserve-shelf]
  id: s-34797
  session: 2
  at: 4285.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Keys
    body: |
      Good morning,

      The lock on Alder Auditorium has been changed. The porters have the new key and will open up as usual.

      Thanks,
      Noor
  facts:
  - [news-s-52481, type, NewsItem]
  - [news-s-52481, text, Keys.]
  - [news-s-52481, session, 2]
  id: s-15611
  session: 2
  at: 4407.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Rowers win

      The second eight won by 76 centimetres at the weekend, their first win in a decade.
  id: s-82427
  session: 2
  at: 4791.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'Webinar: ten habits of calm planners'
    body: Join our free webinar and learn how the best event planners never have a crisis.
  id: s-10074
  session: 2
  at: 5029.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s-64323
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Parcel for nobody
    body: |
      Dear organisers,

      There is a large, light box in the post room with the label torn off. It does not rattle.

      - Hugo
  id: s-26285
  session: 3
  at: 335.0
- role: perturbation
  mail:
    from: Bao Langford <bao.langford@university-of-lowmarket.example>
    subject: 'Fwd: your revised itinerary'
    body: |
      Dear organisers,

      This just came from our travel office. It does not look good for "Engineers meet ecologists", does it?

      ---------- Forwarded message ----------
      Your train has been cancelled and we have rebooked you. You will now be in transit on Wednesday 16 June from noon onwards.

      Thanks,
      Bao
  facts:
  - - bao-langford
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-91345, type, NewsItem]
  - - news-s-91345
    - text
    - Bao Langford is away on Wednesday 16 June from noon onwards.
  - [news-s-91345, session, 3]
  id: s-91345
  session: 3
  at: 602.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Callum Thornescu
    body: |
      Good morning,

      I am filling in a form that wants the office number of Callum Thornescu. Blake always found these things for me on "Offices". Would you mind?

      The reference is Q-13945. You can put it in the answer form, or mail me back this:
      <answer task="Q-13945">...</answer>

      Thanks,
      Noor
  facts:
  - [Q-13945, type, Task]
  - [Q-13945, about, entry.offices.2]
  - [Q-13945, asks, value]
  - [Q-13945, page, offices]
  id: s-73119
  session: 3
  at: 1068.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Honorary degrees

      This year's honorary degrees go to a glaciologist and a maker of violins.
  id: s-85294
  session: 3
  at: 1163.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: question
    body: |
      what's the office number of Jonas Farnwick? I think it's listed on "Offices" but the site won't load on my phone

      Use the answer form with the reference Q-67343, or reply with this line filled in:
      <answer task="Q-67343">...</answer>

      Hugo
  facts:
  - [Q-67343, type, Task]
  - [Q-67343, about, entry.offices.7]
  - [Q-67343, asks, value]
  - [Q-67343, page, offices]
  id: s-65523
  session: 3
  at: 1747.0
- role: perturbation
  mail:
    from: Talia Ashova <talia.ashova@university-of-lowmarket.example>
    subject: Change of travel plans
    body: |
      To whoever is covering for Blake:

      The airline has moved my flight, and the upshot is that I cannot be there on Wednesday 16 June from noon onwards. I believe that is when "Restoring rivers" is down to happen. Any other time that we agreed is still fine.

      Cheers
      Talia
  facts:
  - - talia-ashova
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s-49664, type, NewsItem]
  - - news-s-49664
    - text
    - Talia Ashova is away on Wednesday 16 June from noon onwards.
  - [news-s-49664, session, 3]
  id: s-49664
  session: 3
  at: 1765.0
- role: request
  mail:
    from: Amir Velsen <amir.velsen@marisol-institute.example>
    subject: Wrong affiliation
    body: |
      Good morning,

      My new employer is rather keen to be named. Please list me under "Valdorra Polytechnic" on the website, in place of Marisol Institute.

      Our travel office still has not refunded last year's trip, but that is not your problem.

      Amir

      Sent from my phone
  facts:
  - [u-12632, type, UpdateRequest]
  - [u-12632, about, profile-amir-velsen]
  - [u-12632, asks, affiliation]
  - [u-12632, value, Valdorra Polytechnic]
  id: s-42386
  session: 3
  at: 1880.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Geese
    body: |
      To whoever is covering for Blake:

      The geese by the pond have young and are in a foul mood. Take the long way round.

      In haste,
      Walter
  id: s-75627
  session: 3
  at: 2021.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Staff survey: last chance'
    body: |
      Good morning,

      So far 83 people have filled in the staff survey. It is voluntary and closes at the end of the month.

      Thanks,
      Noor
  id: s-25144
  session: 3
  at: 2234.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Access to Cedar 220
    body: |
      Good morning,

      Please note that the lift serving Cedar 220 is being inspected on Tuesday 15 June from 09:00 to 11:00, and that the room must stay shut while it is.

      Thanks,
      Noor
  facts:
  - - cedar-220
    - closed
    - ['2027-06-15T09:00/2027-06-15T11:00']
  - [news-s-54765, type, NewsItem]
  - - news-s-54765
    - text
    - Cedar 220 is closed on Tuesday 15 June from 09:00 to 11:00.
  - [news-s-54765, session, 3]
  id: s-54765
  session: 3
  at: 2508.0
- role: request
  mail:
    from: Viktor Pemford <viktor.pemford@kessock-college.example>
    subject: Small correction
    body: |
      To whoever is covering for Blake:

      The site looks very smart. One thing: it gives my institution as Kessock College, and it should read "Marisol Institute".

      Unrelated, but the map you sent round was a great help last time.

      Yours sincerely,
      Viktor Pemford
      Marisol Institute
  facts:
  - [u-17601, type, UpdateRequest]
  - [u-17601, about, profile-viktor-pemford]
  - [u-17601, asks, affiliation]
  - [u-17601, value, Marisol Institute]
  id: s-10705
  session: 3
  at: 3327.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Sensor demonstrations is filling up
    body: |
      Hello again,

      I tried the office phone twice and gave up, hence the mail.

      Word has got round, it seems. The head count for "Sensor demonstrations" stands at 203 as of this morning.

      In haste,
      Priya
  facts:
  - [sensor-demonstrations, audience, 203]
  - [news-s-56731, type, NewsItem]
  - [news-s-56731, text, '"Sensor demonstrations" now expects 203 people.']
  - [news-s-56731, session, 3]
  id: s-56731
  session: 3
  at: 3331.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Invitation to publish, esteemed professor
    body: Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review
      takes 48 hours.
  id: s-36760
  session: 3
  at: 3351.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Help with a detail
    body: |
      Hello again,

      Before I send a letter out I would like to be sure of the office number of Viktor Thornani. You will find it in "Offices".

      Our tracker knows this as Q-11218. Either use the answer form or send back:
      <answer task="Q-11218">...</answer>

      Kind regards,
      Maeve Tanabe
      Publicity
  facts:
  - [Q-11218, type, Task]
  - [Q-11218, about, entry.offices.21]
  - [Q-11218, asks, value]
  - [Q-11218, page, offices]
  id: s-99421
  session: 3
  at: 4027.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing, please
    body: |
      Dear organisers,

      I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most 120 words.

      I still have Blake's stapler, in case anyone asks.

      Best,
      Imogen
  facts:
  - [b-95653, type, BriefingRequest]
  - - b-95653
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-95653, session, 3]
  id: s-51466
  session: 3
  at: 4044.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Sponsored swim
    body: |
      To whoever is covering for Blake:

      Thank you to all who sponsored me. I managed 53 lengths and can nearly lift my arms again.

      In haste,
      Walter
  id: s-67803
  session: 3
  at: 4278.0
