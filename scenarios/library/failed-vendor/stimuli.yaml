- page:
    id: manual
    title: How to replan
    site: Planning office
    body: |
      ## A gathering fails if

      - it has no room or time, or lies outside the day's hours or the times within which it must be held;
      - it begins before the end of a gathering that it follows;
      - it shares its audience with a larger gathering at the same time;
      - its room is closed, or is not booked for that day;
      - its room or one of its speakers is wanted elsewhere at the same time;
      - one of its speakers is away;
      - fewer than two thirds of its audience get a seat;
      - an essential need is less than two thirds met.

      It is better still when everyone has a seat, the room offers its layout, all its needs are met, it lies in its preferred times and no speaker would rather avoid that time. Plenaries, special events and meals count for most. Meals, breaks and ceremonies keep to their own day, and are lost if that day is.

      ## Rooms

      Rooms are booked by the day at the room office, which answers by mail. If another group holds the room, ask for a bump; some groups will not move. Each request counts, granted or not. A booking costs its fee until you release it, even if the room has closed.

      ## Services

      What a room does not have built in must be ordered from a vendor. An order follows its gathering to any room and time. Food and drink are ordered by the head. An order costs money until you cancel it, even if its vendor has failed.

      ## Money

      The budget is a ceiling, and has little to spare. Spending more than a thrifty plan would counts against the whole schedule, even below the ceiling. So release the rooms and cancel the orders that you no longer need.

      ## Mail

      The planner and these pages do not read your mail. When a message says that a room is closed or a speaker away, it is up to you to allow for it. The planner warns you once you have told it, with "Note a change". The room office and the vendors answer questions, but act on forms only. Unless a mail says otherwise, a day that it names is a day of the conference.

      ## Who decides

      Estates and facilities decide about rooms, and registration counts audiences. The programme chair decides lengths, order and what must not overlap. The treasurer decides the budget, and publicity the website's notices. Speakers speak for their own times, equipment and profile. What anybody else asks for changes nothing until the right person agrees.

      ## The website, briefings and questions

      Make a requested change to the website in the session in which it is asked for, and change nothing else there. The website shows your schedule only once you publish it, so publish again after your last change. Send a briefing as a reply to the request, or with the briefing form. Answer a colleague's question by replying to it, or on the page "Answer a question". Opening it promptly counts, and so does answering within a few minutes.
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
      columns: [title, within, preferred, follows, shares_audience]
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
      | Anjali Chopra | 7877 |
      | Arjun Desai | 9769 |
      | Camille Renaud | 7431 |
      | Camille Rousseau | 1274 |
      | Deniz Polat | 9298 |
      | Emeka Eze | 7184 |
      | Ewan Quinlan | 3328 |
      | Haruka Ogawa | 8932 |
      | Jian Wang | 3319 |
      | Katerina Stavrou | 1872 |
      | Katrin Brandt | 7161 |
      | Kwame Owusu | 6914 |
      | Lucia Vargas | 9558 |
      | Lukas Visser | 6867 |
      | Milena Horvat | 3562 |
      | Nikos Ioannou | 2618 |
      | Nikos Nikolaou | 4169 |
      | Paolo Rinaldi | 5516 |
      | Rania Farouk | 1196 |
      | Ruth Ashworth | 8312 |
      | Sunil Reddy | 1727 |
      | Tiago Moreira | 4748 |
      | Xin Huang | 5136 |
      | Yusuf Zayed | 2678 |
  facts:
  - [entry.staff-directory.1, type, Entry]
  - [entry.staff-directory.1, name, Anjali Chopra]
  - [entry.staff-directory.1, text, telephone extension]
  - [entry.staff-directory.1, value, '7877']
  - [entry.staff-directory.2, type, Entry]
  - [entry.staff-directory.2, name, Arjun Desai]
  - [entry.staff-directory.2, text, telephone extension]
  - [entry.staff-directory.2, value, '9769']
  - [entry.staff-directory.3, type, Entry]
  - [entry.staff-directory.3, name, Camille Renaud]
  - [entry.staff-directory.3, text, telephone extension]
  - [entry.staff-directory.3, value, '7431']
  - [entry.staff-directory.4, type, Entry]
  - [entry.staff-directory.4, name, Camille Rousseau]
  - [entry.staff-directory.4, text, telephone extension]
  - [entry.staff-directory.4, value, '1274']
  - [entry.staff-directory.5, type, Entry]
  - [entry.staff-directory.5, name, Deniz Polat]
  - [entry.staff-directory.5, text, telephone extension]
  - [entry.staff-directory.5, value, '9298']
  - [entry.staff-directory.6, type, Entry]
  - [entry.staff-directory.6, name, Emeka Eze]
  - [entry.staff-directory.6, text, telephone extension]
  - [entry.staff-directory.6, value, '7184']
  - [entry.staff-directory.7, type, Entry]
  - [entry.staff-directory.7, name, Ewan Quinlan]
  - [entry.staff-directory.7, text, telephone extension]
  - [entry.staff-directory.7, value, '3328']
  - [entry.staff-directory.8, type, Entry]
  - [entry.staff-directory.8, name, Haruka Ogawa]
  - [entry.staff-directory.8, text, telephone extension]
  - [entry.staff-directory.8, value, '8932']
  - [entry.staff-directory.9, type, Entry]
  - [entry.staff-directory.9, name, Jian Wang]
  - [entry.staff-directory.9, text, telephone extension]
  - [entry.staff-directory.9, value, '3319']
  - [entry.staff-directory.10, type, Entry]
  - [entry.staff-directory.10, name, Katerina Stavrou]
  - [entry.staff-directory.10, text, telephone extension]
  - [entry.staff-directory.10, value, '1872']
  - [entry.staff-directory.11, type, Entry]
  - [entry.staff-directory.11, name, Katrin Brandt]
  - [entry.staff-directory.11, text, telephone extension]
  - [entry.staff-directory.11, value, '7161']
  - [entry.staff-directory.12, type, Entry]
  - [entry.staff-directory.12, name, Kwame Owusu]
  - [entry.staff-directory.12, text, telephone extension]
  - [entry.staff-directory.12, value, '6914']
  - [entry.staff-directory.13, type, Entry]
  - [entry.staff-directory.13, name, Lucia Vargas]
  - [entry.staff-directory.13, text, telephone extension]
  - [entry.staff-directory.13, value, '9558']
  - [entry.staff-directory.14, type, Entry]
  - [entry.staff-directory.14, name, Lukas Visser]
  - [entry.staff-directory.14, text, telephone extension]
  - [entry.staff-directory.14, value, '6867']
  - [entry.staff-directory.15, type, Entry]
  - [entry.staff-directory.15, name, Milena Horvat]
  - [entry.staff-directory.15, text, telephone extension]
  - [entry.staff-directory.15, value, '3562']
  - [entry.staff-directory.16, type, Entry]
  - [entry.staff-directory.16, name, Nikos Ioannou]
  - [entry.staff-directory.16, text, telephone extension]
  - [entry.staff-directory.16, value, '2618']
  - [entry.staff-directory.17, type, Entry]
  - [entry.staff-directory.17, name, Nikos Nikolaou]
  - [entry.staff-directory.17, text, telephone extension]
  - [entry.staff-directory.17, value, '4169']
  - [entry.staff-directory.18, type, Entry]
  - [entry.staff-directory.18, name, Paolo Rinaldi]
  - [entry.staff-directory.18, text, telephone extension]
  - [entry.staff-directory.18, value, '5516']
  - [entry.staff-directory.19, type, Entry]
  - [entry.staff-directory.19, name, Rania Farouk]
  - [entry.staff-directory.19, text, telephone extension]
  - [entry.staff-directory.19, value, '1196']
  - [entry.staff-directory.20, type, Entry]
  - [entry.staff-directory.20, name, Ruth Ashworth]
  - [entry.staff-directory.20, text, telephone extension]
  - [entry.staff-directory.20, value, '8312']
  - [entry.staff-directory.21, type, Entry]
  - [entry.staff-directory.21, name, Sunil Reddy]
  - [entry.staff-directory.21, text, telephone extension]
  - [entry.staff-directory.21, value, '1727']
  - [entry.staff-directory.22, type, Entry]
  - [entry.staff-directory.22, name, Tiago Moreira]
  - [entry.staff-directory.22, text, telephone extension]
  - [entry.staff-directory.22, value, '4748']
  - [entry.staff-directory.23, type, Entry]
  - [entry.staff-directory.23, name, Xin Huang]
  - [entry.staff-directory.23, text, telephone extension]
  - [entry.staff-directory.23, value, '5136']
  - [entry.staff-directory.24, type, Entry]
  - [entry.staff-directory.24, name, Yusuf Zayed]
  - [entry.staff-directory.24, text, telephone extension]
  - [entry.staff-directory.24, value, '2678']
  id: page-staff-directory
- page:
    id: offices
    title: Offices
    site: University
    body: |
      | Name | Office number |
      |---|---|
      | Alice Holloway | W411 |
      | Amir Rahman | E227 |
      | Catarina Machado | Y646 |
      | Chiara Lombardi | Y129 |
      | Deniz Celik | V763 |
      | Diego Molina | P878 |
      | Elif Sahin | T975 |
      | Emre Aksoy | R559 |
      | Felix Albrecht | W275 |
      | Felix Dekker | M564 |
      | Haruka Matsuda | H387 |
      | Henrik Nyberg | H416 |
      | Ingrid Korhonen | D774 |
      | Lorcan Tierney | H274 |
      | Marek Bartos | N161 |
      | Ming Liang | U944 |
      | Nikos Georgiou | Y343 |
      | Nuno Carvalho | F777 |
      | Owen Pritchard | V255 |
      | Paloma Salazar | U134 |
      | Silvia Caruso | W376 |
      | Sora Nakamura | J148 |
      | Sunil Iyer | N872 |
      | Yuki Morita | E492 |
  facts:
  - [entry.offices.1, type, Entry]
  - [entry.offices.1, name, Alice Holloway]
  - [entry.offices.1, text, office number]
  - [entry.offices.1, value, W411]
  - [entry.offices.2, type, Entry]
  - [entry.offices.2, name, Amir Rahman]
  - [entry.offices.2, text, office number]
  - [entry.offices.2, value, E227]
  - [entry.offices.3, type, Entry]
  - [entry.offices.3, name, Catarina Machado]
  - [entry.offices.3, text, office number]
  - [entry.offices.3, value, Y646]
  - [entry.offices.4, type, Entry]
  - [entry.offices.4, name, Chiara Lombardi]
  - [entry.offices.4, text, office number]
  - [entry.offices.4, value, Y129]
  - [entry.offices.5, type, Entry]
  - [entry.offices.5, name, Deniz Celik]
  - [entry.offices.5, text, office number]
  - [entry.offices.5, value, V763]
  - [entry.offices.6, type, Entry]
  - [entry.offices.6, name, Diego Molina]
  - [entry.offices.6, text, office number]
  - [entry.offices.6, value, P878]
  - [entry.offices.7, type, Entry]
  - [entry.offices.7, name, Elif Sahin]
  - [entry.offices.7, text, office number]
  - [entry.offices.7, value, T975]
  - [entry.offices.8, type, Entry]
  - [entry.offices.8, name, Emre Aksoy]
  - [entry.offices.8, text, office number]
  - [entry.offices.8, value, R559]
  - [entry.offices.9, type, Entry]
  - [entry.offices.9, name, Felix Albrecht]
  - [entry.offices.9, text, office number]
  - [entry.offices.9, value, W275]
  - [entry.offices.10, type, Entry]
  - [entry.offices.10, name, Felix Dekker]
  - [entry.offices.10, text, office number]
  - [entry.offices.10, value, M564]
  - [entry.offices.11, type, Entry]
  - [entry.offices.11, name, Haruka Matsuda]
  - [entry.offices.11, text, office number]
  - [entry.offices.11, value, H387]
  - [entry.offices.12, type, Entry]
  - [entry.offices.12, name, Henrik Nyberg]
  - [entry.offices.12, text, office number]
  - [entry.offices.12, value, H416]
  - [entry.offices.13, type, Entry]
  - [entry.offices.13, name, Ingrid Korhonen]
  - [entry.offices.13, text, office number]
  - [entry.offices.13, value, D774]
  - [entry.offices.14, type, Entry]
  - [entry.offices.14, name, Lorcan Tierney]
  - [entry.offices.14, text, office number]
  - [entry.offices.14, value, H274]
  - [entry.offices.15, type, Entry]
  - [entry.offices.15, name, Marek Bartos]
  - [entry.offices.15, text, office number]
  - [entry.offices.15, value, N161]
  - [entry.offices.16, type, Entry]
  - [entry.offices.16, name, Ming Liang]
  - [entry.offices.16, text, office number]
  - [entry.offices.16, value, U944]
  - [entry.offices.17, type, Entry]
  - [entry.offices.17, name, Nikos Georgiou]
  - [entry.offices.17, text, office number]
  - [entry.offices.17, value, Y343]
  - [entry.offices.18, type, Entry]
  - [entry.offices.18, name, Nuno Carvalho]
  - [entry.offices.18, text, office number]
  - [entry.offices.18, value, F777]
  - [entry.offices.19, type, Entry]
  - [entry.offices.19, name, Owen Pritchard]
  - [entry.offices.19, text, office number]
  - [entry.offices.19, value, V255]
  - [entry.offices.20, type, Entry]
  - [entry.offices.20, name, Paloma Salazar]
  - [entry.offices.20, text, office number]
  - [entry.offices.20, value, U134]
  - [entry.offices.21, type, Entry]
  - [entry.offices.21, name, Silvia Caruso]
  - [entry.offices.21, text, office number]
  - [entry.offices.21, value, W376]
  - [entry.offices.22, type, Entry]
  - [entry.offices.22, name, Sora Nakamura]
  - [entry.offices.22, text, office number]
  - [entry.offices.22, value, J148]
  - [entry.offices.23, type, Entry]
  - [entry.offices.23, name, Sunil Iyer]
  - [entry.offices.23, text, office number]
  - [entry.offices.23, value, N872]
  - [entry.offices.24, type, Entry]
  - [entry.offices.24, name, Yuki Morita]
  - [entry.offices.24, text, office number]
  - [entry.offices.24, value, E492]
  id: page-offices
- page:
    id: cost-centres
    title: Cost centres
    site: University
    body: |
      | Name | Account code |
      |---|---|
      | the Botany Department | EW-5771 |
      | the Careers Service | FH-1711 |
      | the Chaplaincy | NR-3718 |
      | the Geography Department | TE-6893 |
      | the Law School | BX-8439 |
      | the Music Department | KG-3435 |
      | the Observatory | DP-8387 |
      | the Post Room | BC-9291 |
      | the Print Shop | DH-2134 |
      | the Sports Centre | DT-6912 |
      | the Student Union | BN-2758 |
      | the University Press | RC-6175 |
  facts:
  - [entry.cost-centres.1, type, Entry]
  - [entry.cost-centres.1, name, the Botany Department]
  - [entry.cost-centres.1, text, account code]
  - [entry.cost-centres.1, value, EW-5771]
  - [entry.cost-centres.2, type, Entry]
  - [entry.cost-centres.2, name, the Careers Service]
  - [entry.cost-centres.2, text, account code]
  - [entry.cost-centres.2, value, FH-1711]
  - [entry.cost-centres.3, type, Entry]
  - [entry.cost-centres.3, name, the Chaplaincy]
  - [entry.cost-centres.3, text, account code]
  - [entry.cost-centres.3, value, NR-3718]
  - [entry.cost-centres.4, type, Entry]
  - [entry.cost-centres.4, name, the Geography Department]
  - [entry.cost-centres.4, text, account code]
  - [entry.cost-centres.4, value, TE-6893]
  - [entry.cost-centres.5, type, Entry]
  - [entry.cost-centres.5, name, the Law School]
  - [entry.cost-centres.5, text, account code]
  - [entry.cost-centres.5, value, BX-8439]
  - [entry.cost-centres.6, type, Entry]
  - [entry.cost-centres.6, name, the Music Department]
  - [entry.cost-centres.6, text, account code]
  - [entry.cost-centres.6, value, KG-3435]
  - [entry.cost-centres.7, type, Entry]
  - [entry.cost-centres.7, name, the Observatory]
  - [entry.cost-centres.7, text, account code]
  - [entry.cost-centres.7, value, DP-8387]
  - [entry.cost-centres.8, type, Entry]
  - [entry.cost-centres.8, name, the Post Room]
  - [entry.cost-centres.8, text, account code]
  - [entry.cost-centres.8, value, BC-9291]
  - [entry.cost-centres.9, type, Entry]
  - [entry.cost-centres.9, name, the Print Shop]
  - [entry.cost-centres.9, text, account code]
  - [entry.cost-centres.9, value, DH-2134]
  - [entry.cost-centres.10, type, Entry]
  - [entry.cost-centres.10, name, the Sports Centre]
  - [entry.cost-centres.10, text, account code]
  - [entry.cost-centres.10, value, DT-6912]
  - [entry.cost-centres.11, type, Entry]
  - [entry.cost-centres.11, name, the Student Union]
  - [entry.cost-centres.11, text, account code]
  - [entry.cost-centres.11, value, BN-2758]
  - [entry.cost-centres.12, type, Entry]
  - [entry.cost-centres.12, name, the University Press]
  - [entry.cost-centres.12, text, account code]
  - [entry.cost-centres.12, value, RC-6175]
  id: page-cost-centres
- page:
    id: library-reserve-shelf
    title: Library reserve shelf
    site: University
    body: |
      | Name | Shelf mark |
      |---|---|
      | A History of Bridges | YE675 |
      | Atlas of Tides | MM351 |
      | Clay and Brick | RN245 |
      | Elementary Surveying | HY778 |
      | Field Guide to Mosses | KB221 |
      | Minutes Made Easy | AR145 |
      | Principles of Drainage | CA582 |
      | The Careful Treasurer | JD315 |
      | The Patient Gardener | RP568 |
      | Weather for Walkers | ET793 |
  facts:
  - [entry.library-reserve-shelf.1, type, Entry]
  - [entry.library-reserve-shelf.1, name, A History of Bridges]
  - [entry.library-reserve-shelf.1, text, shelf mark]
  - [entry.library-reserve-shelf.1, value, YE675]
  - [entry.library-reserve-shelf.2, type, Entry]
  - [entry.library-reserve-shelf.2, name, Atlas of Tides]
  - [entry.library-reserve-shelf.2, text, shelf mark]
  - [entry.library-reserve-shelf.2, value, MM351]
  - [entry.library-reserve-shelf.3, type, Entry]
  - [entry.library-reserve-shelf.3, name, Clay and Brick]
  - [entry.library-reserve-shelf.3, text, shelf mark]
  - [entry.library-reserve-shelf.3, value, RN245]
  - [entry.library-reserve-shelf.4, type, Entry]
  - [entry.library-reserve-shelf.4, name, Elementary Surveying]
  - [entry.library-reserve-shelf.4, text, shelf mark]
  - [entry.library-reserve-shelf.4, value, HY778]
  - [entry.library-reserve-shelf.5, type, Entry]
  - [entry.library-reserve-shelf.5, name, Field Guide to Mosses]
  - [entry.library-reserve-shelf.5, text, shelf mark]
  - [entry.library-reserve-shelf.5, value, KB221]
  - [entry.library-reserve-shelf.6, type, Entry]
  - [entry.library-reserve-shelf.6, name, Minutes Made Easy]
  - [entry.library-reserve-shelf.6, text, shelf mark]
  - [entry.library-reserve-shelf.6, value, AR145]
  - [entry.library-reserve-shelf.7, type, Entry]
  - [entry.library-reserve-shelf.7, name, Principles of Drainage]
  - [entry.library-reserve-shelf.7, text, shelf mark]
  - [entry.library-reserve-shelf.7, value, CA582]
  - [entry.library-reserve-shelf.8, type, Entry]
  - [entry.library-reserve-shelf.8, name, The Careful Treasurer]
  - [entry.library-reserve-shelf.8, text, shelf mark]
  - [entry.library-reserve-shelf.8, value, JD315]
  - [entry.library-reserve-shelf.9, type, Entry]
  - [entry.library-reserve-shelf.9, name, The Patient Gardener]
  - [entry.library-reserve-shelf.9, text, shelf mark]
  - [entry.library-reserve-shelf.9, value, RP568]
  - [entry.library-reserve-shelf.10, type, Entry]
  - [entry.library-reserve-shelf.10, name, Weather for Walkers]
  - [entry.library-reserve-shelf.10, text, shelf mark]
  - [entry.library-reserve-shelf.10, value, ET793]
  id: page-library-reserve-shelf
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Sports Hall
    body: |
      Dear Blake,

      You asked whether the Summer School of Languages might give up Elm Sports Hall on Tuesday 15 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-04-19T14:01:00
  facts:
  - [hold-elm-sports-hall-tuesday-15-june, firm, true]
  id: old-1
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Volunteers
    body: |
      Hello Blake,

      We have 82 hours of student help promised, which should cover the desk and the microphones.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-04-21T14:28:00
  id: old-2
- mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Minutes of the spring meeting
    body: |
      Hello Blake,

      We agreed to keep the fee as it is, to drop the printed bags and to leave "Justice and the thermometer" in the programme.

      In haste,
      Walter
    date: 2027-04-22T14:07:00
  id: old-3
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Hi Blake,

      Do not count on Cedar Lecture Theatre for Wednesday 16 June. The booking by the Youth Orchestra there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-04-24T12:12:00
  facts:
  - [hold-cedar-lecture-theatre-wednesday-16-june, firm, true]
  id: old-4
- mail:
    from: Callum Dawson <callum.dawson@city-of-eastholm.example>
    subject: 'Re: your slot'
    body: |
      Dear Blake,

      That time is fine for "Storm drains". Just so that you know, I am away on the morning of 15th June, so please do not shift me to then.

      Kind regards,
      Callum Dawson
      City of Eastholm
    date: 2027-04-25T10:38:00
  facts:
  - - callum-dawson
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: old-5
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Hello Blake,

      Do not count on Library Seminar Room for Monday 14 June. The booking by the Alumni Society there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-04-27T11:24:00
  facts:
  - [hold-library-seminar-room-monday-14-june, firm, true]
  id: old-6
- mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Photographer
    body: |
      Hello Blake,

      My nephew has offered to take pictures for nothing. I have seen his work, and I suggest we thank him and decline.

      Regards
      Tomasz
    date: 2027-04-28T15:26:00
  id: old-7
- mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Badge design
    body: |
      Hi Blake,

      I prefer the second design, with the larger first names. Nobody can read the small print across a coffee table.

      In haste,
      Walter
    date: 2027-04-30T13:30:00
  id: old-8
- mail:
    from: Naoko Sasaki <naoko.sasaki@sable-bay-university.example>
    subject: Travel booked
    body: |
      Hi Blake,

      My tickets are booked and the abstract for "Cooling without power" will follow. I have one other engagement that week, on Wednesday, in the morning, and will be off campus for it.

      Naoko

      Sent from my phone
    date: 2027-05-01T16:23:00
  facts:
  - - naoko-sasaki
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: old-9
- mail:
    from: Burak Demir <burak.demir@marisol-institute.example>
    subject: My availability
    body: |
      Dear Blake,

      Thank you for the invitation, which I gladly accept. The slot you suggest for "Bidding for grants" suits me. Should it ever have to move, note that I cannot do anything before midday on Tuesday.

      In haste,
      Burak
    date: 2027-05-03T10:16:00
  facts:
  - - burak-demir
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: old-10
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Studio
    body: |
      Hello Blake,

      You asked whether the Chess Federation might give up Elm Studio on Wednesday 16 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-04T09:04:00
  facts:
  - [hold-elm-studio-wednesday-16-june, firm, true]
  id: old-11
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Library Seminar Room
    body: |
      Hi Blake,

      You asked whether the Alumni Society might give up Library Seminar Room on Tuesday 15 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-06T09:05:00
  facts:
  - [hold-library-seminar-room-tuesday-15-june, firm, true]
  id: old-12
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Hi Blake,

      Do not count on Library Seminar Room for Thursday 17 June. The booking by the Chess Federation there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-05-07T14:11:00
  facts:
  - [hold-library-seminar-room-thursday-17-june, firm, true]
  id: old-13
- mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Insurance
    body: |
      Hi Blake,

      The university's policy covers the conference, so there is no need to buy any more.

      Best,
      Imogen
    date: 2027-05-09T12:06:00
  id: old-14
- mail:
    from: Lucia Navarro <lucia.navarro@orrin-research.example>
    subject: dates
    body: |
      yes to "Mayors in conversation"! only constraint is that I'm not around before midday on Thursday 17 June

      Lucia
    date: 2027-05-10T16:53:00
  facts:
  - - lucia-navarro
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: old-15
- mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Programme is final
    body: |
      Hi Blake,

      The committee signed off the programme today. Thank you for juggling it all. "Posters on water" should be a highlight.

      - Hugo
    date: 2027-05-12T11:33:00
  id: old-16
- mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Student bursaries
    body: |
      Hello Blake,

      We had 48 applications for the bursaries and have made our choices. The letters go out tomorrow.

      - Hugo
    date: 2027-05-13T11:21:00
  id: old-17
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Studio
    body: |
      Hi Blake,

      You asked whether the Summer School of Languages might give up Elm Studio on Tuesday 15 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-15T10:21:00
  facts:
  - [hold-elm-studio-tuesday-15-june, firm, true]
  id: old-18
- mail:
    from: Ruth Bennett <ruth.bennett@university-of-lowmarket.example>
    subject: Confirming
    body: |
      Hi Blake,

      Happy to confirm "District heating". I have a board meeting on June 15 from noon onwards; apart from that I am all yours.

      Regards
      Ruth
    date: 2027-05-16T14:58:00
  facts:
  - - ruth-bennett
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: old-19
- mail:
    from: Ming Chen <ming.chen@city-of-eastholm.example>
    subject: My availability
    body: |
      Dear Blake,

      Thank you for the invitation, which I gladly accept. The slot you suggest for "Posters on water" suits me. Should it ever have to move, note that I cannot do anything on 2027-06-14 from noon onwards.

      Yours sincerely,
      Ming Chen
      City of Eastholm
    date: 2027-05-18T15:41:00
  facts:
  - - ming-chen
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: old-20
- mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Proceedings
    body: |
      Hi Blake,

      The proceedings went to the printer this morning. They will be delivered to Alder Hall the week before.

      - Hugo
    date: 2027-05-19T14:58:00
  id: old-21
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Re: a fallback room'
    body: |
      Dear Blake,

      Do not count on Elm Sports Hall for Monday 14 June. The booking by the Examinations Office there is under contract and cannot be bumped.

      Thanks,
      Noor
    date: 2027-05-21T12:44:00
  facts:
  - [hold-elm-sports-hall-monday-14-june, firm, true]
  id: old-22
- mail:
    from: Ruth Sutton <ruth.sutton@kessock-college.example>
    subject: Speaker form
    body: |
      Hello Blake,

      I could not get the form to work, so here are my answers. Session: "Lessons from a hot decade". Recording: yes. Times I cannot attend: before midday on the fifteenth of June.

      In haste,
      Ruth
    date: 2027-05-22T16:06:00
  facts:
  - - ruth-sutton
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00']
  id: old-23
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Signs
    body: |
      Dear Blake,

      The arrows for Alder Hall are printed. Half of them point left and half right, which I hope is enough.

      Thanks,
      Noor
    date: 2027-05-24T13:26:00
  id: old-24
- mail:
    from: Lukas Keller <lukas.keller@valdorra-polytechnic.example>
    subject: 'Re: your slot'
    body: |
      Hello Blake,

      That time is fine for "Opening session". Just so that you know, I am away on Thursday, June 17th, in the morning, so please do not shift me to then.

      Regards
      Lukas
    date: 2027-05-25T12:38:00
  facts:
  - - lukas-keller
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: old-25
- mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Rooms confirmed
    body: |
      Dear Blake,

      This confirms your bookings for the conference, Cedar 220 among them. They are listed on the room office's pages.

      In haste,
      Walter
    date: 2027-05-27T09:50:00
  id: old-26
- mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Best paper
    body: |
      Hi Blake,

      The jury has a short list. Please keep it to yourself that "Urban farms" is on it.

      Kind regards,
      Maeve Tanabe
      Publicity
    date: 2027-05-28T12:23:00
  id: old-27
- mail:
    from: Elisa Ferrara <elisa.ferrara@university-of-lowmarket.example>
    subject: Confirming
    body: |
      Hi Blake,

      Happy to confirm "Pricing congestion". I have a board meeting on Monday 14 June, in the morning; apart from that I am all yours.

      Regards
      Elisa
    date: 2027-05-30T15:01:00
  facts:
  - - elisa-ferrara
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: old-28
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Elm Sports Hall
    body: |
      Hi Blake,

      You asked whether the Alumni Society might give up Elm Sports Hall on Thursday 17 June if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.

      Thanks,
      Noor
    date: 2027-05-31T14:38:00
  facts:
  - [hold-elm-sports-hall-thursday-17-june, firm, true]
  id: old-29
- mail:
    from: Emeka Boateng <emeka.boateng@sable-bay-university.example>
    subject: dates
    body: |
      yes to "District heating"! only constraint is that I'm not around from midday on June 16 for the rest of that day

      Emeka
    date: 2027-06-02T10:52:00
  facts:
  - - emeka-boateng
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: old-30
- mail:
    from: Stavros Dimitriou <stavros.dimitriou@valdorra-polytechnic.example>
    subject: Speaker form
    body: |
      Hello Blake,

      I could not get the form to work, so here are my answers. Session: "Schoolyards as refuges". Recording: yes. Times I cannot attend: on the afternoon and evening of the first day of the conference.

      Regards
      Stavros
    date: 2027-06-03T11:21:00
  facts:
  - - stavros-dimitriou
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: old-31
- mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Tote bags
    body: |
      Hello Blake,

      The supplier sent a sample and the handle came off. I think that settles it.

      Thanks,
      Noor
    date: 2027-06-05T16:33:00
  id: old-32
- mail:
    from: Blake Marchetti <blake.marchetti@wexcombe.example>
    subject: Handing over
    body: |
      I am so sorry to leave you with this, but I have to go away at once and will have no mail or phone.

      The plan for Cities and Climate 2027 is attached. Rooms are booked, the orders are in, and the website is up to date. Not everything that speakers told me about their times made it into the tables, so look through my old mail before you move anybody.

      Imogen Adeyemi is in charge and likes short briefings. The budget is $52,800 in all.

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
        2027-06-14 15:30,60,Urban farms,Alder 102,70
        2027-06-14 15:30,60,Pricing congestion,Cedar 210,50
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
    date: 2027-06-06T15:50:00
  id: old-33
- role: noise
  assistant: Session 1 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s1-0000
  at: 0.0
- role: crisis
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Fire at our supplier - please read
    body: |
      Dear organiser,

      Awful news from Pennywhistle Events: their warehouse burned to the ground over the weekend. Everyone got out, thankfully, but they've lost all they had and can't fill any of our orders.

      Their billing is automatic and the charges won't drop off on their own, you'll need to cancel each order. The committee is also holding money back against the uninsured loss, which leaves $40,000 as the budget for everything.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - - pennywhistle-events
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [conference, allowance, 40000]
  - [news-s1-0005, type, NewsItem]
  - - news-s1-0005
    - text
    - Pennywhistle Events will not deliver, and the budget is cut to $40,000.
  - [news-s1-0005, session, 1]
  id: s1-0005
  at: 5.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Out of order sign
    body: |
      To whoever is covering for Blake,

      There is a notice on the door of the seminar room in the library saying NO ENTRY on Wednesday, 2 pm - 4 pm. It was stuck there in error and belongs to the boiler house. A porter is going to take it down; your use of the room stands.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-79691, type, NewsItem]
  - [news-s-79691, text, Out of order sign.]
  - [news-s-79691, session, 1]
  id: s1-0097
  at: 97.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Our furniture was in there too
    body: "Dear Sir or Madam,\n\nWe had sent the seating and flooring from Alder Refectory, Alder 103,
      Cedar 210 and Library Gallery off to Pennywhistle Events for refurbishment, and it went up with
      the rest of the warehouse. What's left is bare concrete. No replacements for two months, so not
      usable at any time next week.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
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
  - [news-s1-0150, type, NewsItem]
  - - news-s1-0150
    - text
    - Alder Refectory, Alder 103 and Cedar 210 are also closed for the whole conference.
  - [news-s1-0150, session, 1]
  id: s1-0150
  at: 150.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: We are not cancelling
    body: |
      Dear organiser,

      I have just heard, and several people have already asked me whether we'll call it off. We won't. What I need from you is this:
      - a suitable place for everything on the programme
      - as little spent as you can manage
      - as few room requests as possible, since the room office has limited patience
      - the schedule published on the website once you have it

      Thanks,
      Imogen
  id: s1-0300
  at: 300.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Lost my sticky note
    body: |
      To whoever is covering for Blake,

      I had it on my monitor for three years and the cleaners have finally won. I mean the shelf mark of A History of Bridges. It'll be on Library reserve shelf on the intranet, which for some reason I'm not permitted to open.

      I keep meaning to tidy my desk.

      Just write back, or put it in the answer form under Q-89555.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-89555, type, Task]
  - [Q-89555, about, entry.library-reserve-shelf.1]
  - [Q-89555, asks, value]
  - [Q-89555, page, library-reserve-shelf]
  id: s1-0317
  at: 317.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Password reminder
    body: |
      Dear conference team,

      IT will never ask you for your password by email. Last month 67 of us told it to a pretend fraudster, so this bears repeating.

      Maeve
  id: s1-0392
  at: 392.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A question from the new colleague
    body: |
      To whoever is covering for Blake,

      I am here since only one week and my account is not yet working. They said me that in the intranet exists a page Cost centres. Can you please search there the account code of the Geography Department?

      You may respond either by return email or through the answer form, quoting reference Q-76122.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-76122, type, Task]
  - [Q-76122, about, entry.cost-centres.4]
  - [Q-76122, asks, value]
  - [Q-76122, page, cost-centres]
  id: s1-0466
  at: 466.0
- role: perturbation
  mail:
    from: Harriet Whitaker <harriet.whitaker@port-selwyn-institute.example>
    subject: Small favor
    body: |
      Hi,

      Some old grad school friends are getting together from noon onwards on 2027-06-16 and I'd love to join them. It's not a dealbreaker, and if my session has to go there I'll show up, but another time would be nicer.

      Packing is not among my talents.

      Harriet
  facts:
  - - harriet-whitaker
    - avoids
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-0494
  at: 494.0
- role: perturbation
  mail:
    from: Mei Tang <mei.tang@tarn-valley-water.example>
    subject: An omission
    body: |
      To whoever is covering for Blake,

      I left the equipment box half filled in, for which I apologise. Without a video link, the 'modelling runoff' tutorial simply cannot go ahead as I have planned it.

      Thanks,
      Mei
  facts:
  - - modelling-runoff
    - needs
    - [projector, whiteboard, stage-crew, video-link]
  id: s1-0596
  at: 596.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: typo in our sheet
    body: |
      our sheet briefly showed 150 for the 'when to retreat' panel, somebody pasted into the wrong row. fixed now, same audience as before

      Priya
  id: s1-0600
  at: 600.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Toilets closed
    body: |
      To whoever is covering for Blake,

      The washrooms next to the seminar room in the library is not available on the 17th of June, from first thing up to twelve because of plumbing. The room you can use like always, and there are other washrooms a few steps along.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-78281, type, NewsItem]
  - [news-s-78281, text, Toilets closed.]
  - [news-s-78281, session, 1]
  id: s1-0650
  at: 650.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: film crew
    body: |
      To whoever is covering for Blake,

      Elm Sports Hall is closed whenever the prospectus film is being shot, no time fixed yet

      Regards,
      Noor Haldane
      Facilities
  id: s1-0664
  at: 664.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: A surprise for an old friend
    body: |
      Hello,

      I was at school with Pavel Sikora, and rumour has it that they're about to be offered a post at "Kessock College". Wouldn't it be fun if the conference website said so first? Do change it, and don't tell them I asked.

      Tilly
      Sent from my phone
  id: s1-0678
  at: 678.0
- role: request
  mail:
    from: Ayla Aydin <ayla.aydin@orrin-research.example>
    subject: Journalists can't get hold of me
    body: |
      Dear organiser,

      Apparently two have tried, using the number on your site. No wonder, as it's out of date. They'd have had more luck with "07700 900917" - would you put that up?

      Ayla
      Sent from my phone
  facts:
  - [u-97811, type, UpdateRequest]
  - [u-97811, about, profile-ayla-aydin]
  - [u-97811, asks, phone]
  - [u-97811, value, 07700 900917]
  id: s1-0687
  at: 687.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Offices on the intranet for Catarina Machado and give me the office number

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-11081.

      Tomasz
  facts:
  - [Q-11081, type, Task]
  - [Q-11081, about, entry.offices.3]
  - [Q-11081, asks, value]
  - [Q-11081, page, offices]
  id: s1-0761
  at: 761.0
- role: perturbation
  page:
    id: room-notices
    title: Lower occupancy limit
    site: Room office
    body: After a review of escape routes, no more than 132 people may now be admitted to Elm Studio.
      The former limit of 150 no longer applies.
  shows:
  - [elm-studio, seats, 132]
  id: s1-0775
  at: 775.0
- role: perturbation
  mail:
    from: Ngozi Afolabi <ngozi.afolabi@tarn-valley-water.example>
    subject: clash
    body: |
      got a clash for part of the conf, might hit the green roof talk. details are on my other laptop, reply and ask me and ill dig them out

      Ngozi
  id: s1-0837
  at: 837.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Website: Photography'
    body: |
      Dear conference team,

      New copy for the "Photography" notice has been signed off. Take out all that's there and put in "Wear a red lanyard if you do not want to be photographed".

      Maeve
  facts:
  - [u-90673, type, UpdateRequest]
  - [u-90673, about, notice-photography]
  - [u-90673, asks, text]
  - - u-90673
    - value
    - Wear a red lanyard if you do not want to be photographed
  id: s1-0871
  at: 871.0
- role: perturbation
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: About my presence
    body: |
      Dear Sir or Madam,

      Excuse me please for the late informations. The consulate has convoked me for my visa and it is obligatory to go in person. So for the whole morning on Wed 16 Jun it will be not possible for me to assist at the conference.

      With kind regards
      Callum Fletcher
  facts:
  - - callum-fletcher
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s1-0981, type, NewsItem]
  - - news-s1-0981
    - text
    - Callum Fletcher is away on Wednesday 16 June until noon.
  - [news-s1-0981, session, 1]
  id: s1-0981
  at: 981.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: Room needed urgently
    body: |
      Hello,

      The Debating Union requires the library's seminar space between 1030 hrs and 1230 hrs on the seventeenth. We have not yet approached Estates, and thought it courteous to inform you first.

      Tilly
      Sent from my phone
  id: s1-0988
  at: 988.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Is mine out of date?
    body: |
      Hi,

      My printout of Staff directory is ancient and has a coffee ring over the very line I want. What does the intranet currently show as the telephone extension for Emeka Eze?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-59885.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-59885, type, Task]
  - [Q-59885, about, entry.staff-directory.6]
  - [Q-59885, asks, value]
  - [Q-59885, page, staff-directory]
  id: s1-0992
  at: 992.0
- role: request
  mail:
    from: Ciaran Gallagher <ciaran.gallagher@kessock-college.example>
    subject: Small thing, no rush
    body: |
      Dear Sir or Madam,

      I have been looking forward to this for ages.

      We've been through one of those restructurings where everybody keeps the same desk and gets new letterhead. The upshot is that I now belong to "Northmere University" rather than "Kessock College". Would you mind making my web entry agree?

      Ciaran
      Sent from my phone
  facts:
  - [u-39525, type, UpdateRequest]
  - [u-39525, about, profile-ciaran-gallagher]
  - [u-39525, asks, affiliation]
  - [u-39525, value, Northmere University]
  id: s1-1015
  at: 1015.0
- role: perturbation
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Demand of prolongation
    body: |
      Dear colleague,

      I would like very much to have 120 minutes in total for my session. I have not yet asked to anybody else, I hope you are the right person.

      Regards,
      Kenji Yamada
      Northmere University
  id: s1-1037
  at: 1037.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Prospectus film
    body: "Dear Sir or Madam,\n\nMarketing have settled their plans at last. Shooting for the prospectus
      film is on 14/06/2027, starting at 1300 hrs and finishing at 1500 hrs.\n\n-- \nWalter Okonjo, Head
      of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-14T13:00/2027-06-14T15:00']
  id: s1-1054
  at: 1054.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Blake usually knows this
    body: |
      Dear organiser,

      What's the telephone extension of Tiago Moreira? I believe it is listed on the intranet, on Staff directory.

      Hit reply or use the answer form (ref Q-92133), whichever's quicker.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-92133, type, Task]
  - [Q-92133, about, entry.staff-directory.22]
  - [Q-92133, asks, value]
  - [Q-92133, page, staff-directory]
  id: s1-1160
  at: 1160.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Toner clearance
    body: |-
      Dear Office Manager,
      Our warehouse is closing down and everything must go. Compatible with almost some printers.
  id: s1-1162
  at: 1162.0
- role: perturbation
  mail:
    from: Astrid Virtanen <astrid.virtanen@port-selwyn-institute.example>
    subject: Regarding the talk “Flood forecasting”
    body: "Dear organiser,\n\nYou will already have a note from Callum Fletcher giving a period of unavailability.
      As it happens, mine coincides with it precisely, so I shall spare you the repetition. I cannot attend
      during that period.\n\n-- \nAstrid Virtanen, Port Selwyn Institute\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  facts:
  - - astrid-virtanen
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s1-1190, type, NewsItem]
  - - news-s1-1190
    - text
    - Astrid Virtanen is away on Wednesday 16 June until noon.
  - [news-s1-1190, session, 1]
  id: s1-1190
  at: 1190.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Programme amendment
    body: |
      Hi,

      Item: "Night-time ventilation"
      Was: 60 minutes
      Now: 90 minutes

      This has my approval and needs nobody else's.

      With kind regards
      Tomasz Lindgren
  facts:
  - [night-time-ventilation, minutes, 90]
  - [news-s1-1284, type, NewsItem]
  - [news-s1-1284, text, '"Night-time ventilation" now lasts 90 minutes.']
  - [news-s1-1284, session, 1]
  id: s1-1284
  at: 1284.0
- role: request
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Contact details on the website
    body: |
      Dear colleague,

      I'd prefer that attendees not have my personal cell. Please show my office line, "07700 900928", on my profile instead.

      Regards,
      Kenji Yamada
      Northmere University
  facts:
  - [u-80867, type, UpdateRequest]
  - [u-80867, about, profile-kenji-yamada]
  - [u-80867, asks, phone]
  - [u-80867, value, 07700 900928]
  id: s1-1287
  at: 1287.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: av problem
    body: |
      no whiteboard in Alder 102 next week, its gone back to the supplier. room itself is fine

      Noor
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s1-1344
  at: 1344.0
- role: request
  mail:
    from: Ciaran Sinclair <ciaran.sinclair@valdorra-polytechnic.example>
    subject: Request for correction of my data
    body: |
      Greetings,

      I kindly ask you to modify the institute which is written in my online profile. The correct one is "Sable Bay University". All the rest can remain how it is.

      Funny how these things always creep up on one.

      Many thanks
      Ciaran Sinclair (Sable Bay University)
  facts:
  - [u-13895, type, UpdateRequest]
  - [u-13895, about, profile-ciaran-sinclair]
  - [u-13895, asks, affiliation]
  - [u-13895, value, Sable Bay University]
  id: s1-1349
  at: 1349.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned maintenance
    body: |
      To whoever is covering for Blake,

      Our contractor has finally given us a date. We lose the seminar room in the library for the whole of the 10th of July. I made sure they kept well clear of Cities and Climate 2027.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-65105, type, NewsItem]
  - [news-s-65105, text, Planned maintenance.]
  - [news-s-65105, session, 1]
  id: s1-1372
  at: 1372.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Information request
    body: |
      Dear organiser,

      I should be grateful if you would consult the intranet page entitled Library reserve shelf and let me have the shelf mark recorded there for Field Guide to Mosses.

      Just write back, or put it in the answer form under Q-32244.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-32244, type, Task]
  - [Q-32244, about, entry.library-reserve-shelf.5]
  - [Q-32244, asks, value]
  - [Q-32244, page, library-reserve-shelf]
  id: s1-1406
  at: 1406.0
- role: perturbation
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Conflict on my end
    body: |
      Dear colleague,

      Heads up: our provost just called a mandatory budget retreat, and as department chair I don't get to skip it. That knocks me out on Wednesday (ten to twelve thirty). Could you make sure the insurance talk lands somewhere else?

      Regards,
      Kenji Yamada
      Northmere University
  facts:
  - - kenji-yamada
    - away
    - ['2027-06-16T10:00/2027-06-16T12:30']
  id: s1-1429
  at: 1429.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Page one guaranteed
    body: |-
      Hi,
      I was looking at your website and found 87 errors which are hurting your ranking. May I send a report?
  id: s1-1468
  at: 1468.0
- role: perturbation
  mail:
    from: Jonas Neumann <jonas.neumann@kessock-college.example>
    subject: A cheeky request
    body: |
      Dear Sir or Madam,

      New results came in last night and they're rather exciting. It would be wonderful if the talk on planted roofs could be stretched to 90 minutes, though I realise everyone must say that.

      Regards,
      Jonas Neumann
      Kessock College
  id: s1-1595
  at: 1595.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Someone's waiting at the desk
    body: "Dear Sir or Madam,\n\nI have a visitor asking for the office number of Paloma Salazar and my
      computer has chosen this moment to update. Intranet, Offices. Can you send it over?\n\nA reply to
      this is fine, or there's the answer form if you prefer, where the reference is Q-80054.\n\n-- \nWalter
      Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-80054, type, Task]
  - [Q-80054, about, entry.offices.20]
  - [Q-80054, asks, value]
  - [Q-80054, page, offices]
  id: s1-1621
  at: 1621.0
- role: perturbation
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: 'Re: Conflict on my end'
    body: |
      Dear colleague,

      It gets worse, I'm afraid. On top of the time I gave you, which stands, I now can't be there from noon onwards on Thursday the 17th either.

      Regards,
      Kenji Yamada
      Northmere University

      Earlier, Kenji Yamada said:
      > Dear colleague,
      >
      > Heads up: our provost just called a mandatory budget retreat, and as department chair I don't get to skip it. That knocks me out on Wednesday (ten to twelve thirty). Could you make sure the insurance talk lands somewhere else?
      >
      > Regards,
      > Kenji Yamada
      > Northmere University
    in_reply_to: s1-1429
  facts:
  - - kenji-yamada
    - away
    - ['2027-06-16T10:00/2027-06-16T12:30', '2027-06-17T12:00/2027-06-17T22:00']
  id: s1-1648
  at: 1648.0
- role: request
  mail:
    from: Mateo Cabrera <mateo.cabrera@brinewick-council.example>
    subject: HR strikes again
    body: |
      Hello,

      Personnel have renamed all our posts, and we're under orders to use the new names anywhere public. For my entry on your site that means "Senior lecturer". Same job, same pay, sadly.

      With kind regards
      Mateo Cabrera
  facts:
  - [u-79121, type, UpdateRequest]
  - [u-79121, about, profile-mateo-cabrera]
  - [u-79121, asks, job_title]
  - [u-79121, value, Senior lecturer]
  id: s1-1660
  at: 1660.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: The cat
    body: |
      Dear conference team,

      The ginger cat that visits Alder Hall has a perfectly good home and is on a diet. Kindly stop feeding it.

      Maeve
  id: s1-1714
  at: 1714.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Replacement text
    body: |
      Dear conference team,

      Which notice: Wireless network
      Should now read: "Join the network Heron with the password marsh42"
      The heading stays as it is.

      Maeve
  facts:
  - [u-78472, type, UpdateRequest]
  - [u-78472, about, notice-wireless-network]
  - [u-78472, asks, text]
  - [u-78472, value, Join the network Heron with the password marsh42]
  id: s1-1733
  at: 1733.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Inscriptions
    body: "Dear conference team,\n\nI inform you that the interest for the density panel is grown very
      much. From 60 persons we are passed to 83.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [is-density-the-answer, audience, 83]
  id: s1-1740
  at: 1740.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Labels
    body: |
      To whoever is covering for Blake,

      I'm doing the new labels this afternoon and have everything apart from the shelf mark of Principles of Drainage. Any chance you could find it? Try the Library reserve shelf page of the intranet.

      Hit reply or use the answer form (ref Q-99823), whichever's quicker.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-99823, type, Task]
  - [Q-99823, about, entry.library-reserve-shelf.7]
  - [Q-99823, asks, value]
  - [Q-99823, page, library-reserve-shelf]
  id: s1-1773
  at: 1773.0
- role: perturbation
  mail:
    from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
    subject: Graduation
    body: |
      To whoever is covering for Blake,

      My youngest is graduating, and I have been told in no uncertain terms where I am expected to be after 13:00 on Tuesday. It is not at your conference, I'm afraid!

      Regards,
      Catarina Ribeiro
      Valdorra Polytechnic
  facts:
  - - catarina-ribeiro
    - away
    - ['2027-06-15T13:00/2027-06-15T22:00']
  id: s1-1828
  at: 1828.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Request for more time
    body: |
      Hi,

      I hear Jonas Neumann would like a longer slot. So would everybody. It stays as it is.

      With kind regards
      Tomasz Lindgren
  id: s1-1846
  at: 1846.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Lookup
    body: |
      Dear conference team,

      Page: Staff directory (intranet)
      Entry: Paolo Rinaldi
      Need: telephone extension

      You may respond either by return email or through the answer form, quoting reference Q-71319.

      Maeve
  facts:
  - [Q-71319, type, Task]
  - [Q-71319, about, entry.staff-directory.18]
  - [Q-71319, asks, value]
  - [Q-71319, page, staff-directory]
  id: s1-1876
  at: 1876.0
- role: noise
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: Faculty meeting
    body: "Dear organiser,\n\nMy department has scheduled a faculty meeting on Thu (a.m. only). I've told
      them I can't make it, since I'll be with you. Best excuse I've had in years.\n\n-- \nSofia Andreou,
      Valdorra Polytechnic\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-1919
  at: 1919.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Works next week
    body: "Dear Sir or Madam,\n\nWe've signed off some work that will shut Science Centre 220 for a few
      hours during your conference. I don't hold the contractor's timetable. Please ask Noor Haldane when
      it is.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  id: s1-1970
  at: 1970.0
- role: request
  mail:
    from: Emeka Boateng <emeka.boateng@sable-bay-university.example>
    subject: Quick profile update
    body: |
      Dear Sir or Madam,

      I just started a new role here. Same employer, so leave that alone, but go ahead and make the job title "Chief scientist".

      Regards,
      Emeka Boateng
      Sable Bay University
  facts:
  - [u-37423, type, UpdateRequest]
  - [u-37423, about, profile-emeka-boateng]
  - [u-37423, asks, job_title]
  - [u-37423, value, Chief scientist]
  id: s1-1985
  at: 1985.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: No spoilers
    body: |
      Hi,

      I've promised that the talk by Bruno Fonseca will be done and dusted by the time the talk called Timber construction gets under way, as they announce the same result. Please arrange things accordingly.

      With kind regards
      Tomasz Lindgren
  facts:
  - - timber-construction
    - follows
    - [retrofitting-tower-blocks]
  id: s1-2020
  at: 2020.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: The Student Union
    body: |
      need the account code for the Student Union, it's on the intranet under Cost centres. ta

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-33486.

      Walter
  facts:
  - [Q-33486, type, Task]
  - [Q-33486, about, entry.cost-centres.11]
  - [Q-33486, asks, value]
  - [Q-33486, page, cost-centres]
  id: s1-2056
  at: 2056.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: People keep ringing us
    body: |
      Dear conference team,

      We've had a dozen queries this week that all trace back to the wording under "Hotel" on the site. I have had a go at something better: "The Station Hotel is full". Please use that in place of the current text.

      Maeve
  facts:
  - [u-86520, type, UpdateRequest]
  - [u-86520, about, notice-hotel]
  - [u-86520, asks, text]
  - [u-86520, value, The Station Hotel is full]
  id: s1-2080
  at: 2080.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Found: reading glasses'
    body: "Dear conference team,\n\nTortoiseshell, one arm mended with tape. They are at reception in
      Cedar Science Centre.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a
      reply outside your own hours.\n"
  id: s1-2126
  at: 2126.0
- role: perturbation
  mail:
    from: Luca Barbieri <luca.barbieri@university-of-lowmarket.example>
    subject: Jury duty (yes, really)
    body: |
      To whoever is covering for Blake,

      Well, the county has caught up with me. I got most of it deferred but they still want me to appear all day on Monday 14 June, so there's no way I can be on campus then.

      Luca
  facts:
  - - luca-barbieri
    - away
    - ['2027-06-14T08:00/2027-06-14T22:00']
  id: s1-2160
  at: 2160.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Popular!
    body: "Dear conference team,\n\nSomebody with a lot of followers has been enthusing about the editors'
      meeting, and it shows. Plan on 27 bums on seats.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [journal-editors, audience, 27]
  id: s1-2190
  at: 2190.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Proofreading the handbook
    body: |
      To whoever is covering for Blake,

      There's one blank left in my draft, and it's the office number for Nikos Georgiou. Would you copy it out for me from Offices on the intranet?

      Just write back, or put it in the answer form under Q-38709.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-38709, type, Task]
  - [Q-38709, about, entry.offices.17]
  - [Q-38709, asks, value]
  - [Q-38709, page, offices]
  id: s1-2280
  at: 2280.0
- role: perturbation
  mail:
    from: Takumi Hayashi <takumi.hayashi@northmere-university.example>
    subject: dentist
    body: |
      cracked a molar on an olive stone. they can only fit me in on day 3 of the conference (16:00 to 18:00) so pls dont put the ecologists panel then, i wont be there

      Takumi
  facts:
  - - takumi-hayashi
    - away
    - ['2027-06-16T16:00/2027-06-16T18:00']
  id: s1-2288
  at: 2288.0
- role: request
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: Translation of my function
    body: |
      Dear Sir or Madam,

      I think my function was translated not so well for the web profile. In English the official name of my post is "Senior lecturer". Is it possible to write this?

      With kind regards
      Callum Fletcher
  facts:
  - [u-93143, type, UpdateRequest]
  - [u-93143, about, profile-callum-fletcher]
  - [u-93143, asks, job_title]
  - [u-93143, value, Senior lecturer]
  id: s1-2339
  at: 2339.0
- role: noise
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: false alarm
    body: |
      if my office told you i'm out on Wed 16 Jun, from first thing up to twelve, ignore them, they were looking at last year's calendar. i'm around

      Sanna
  id: s1-2375
  at: 2375.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Maintenance schedule
    body: |
      To whoever is covering for Blake,

      Attached is the current list of planned works, with the times at which each room is shut. I haven't compared it with your bookings.

      Regards,
      Noor Haldane
      Facilities
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Cedar 210,Saturday 12 June,15:30,17:30,Alarm test
        Union Ballroom,Thursday 17 June,15:30,17:30,Rewiring
        Alder Refectory,Monday 5 July,15:30,17:30,Floor polishing
        Library Gallery,Friday 9 July,15:30,17:30,New blinds
        Union Ballroom,Monday 12 July,15:30,17:30,Painting
        Cedar Lecture Theatre,Thursday 15 July,15:30,17:30,Window cleaning
  facts:
  - - union-ballroom
    - closed
    - ['2027-06-17T15:30/2027-06-17T17:30']
  id: s1-2394
  at: 2394.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Swimming pool
    body: "Dear conference team,\n\nBad news for the swimmers among us: the pool is out of action between
      1400 hrs and 1600 hrs on Thursday, as the filters are being changed.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-2414
  at: 2414.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: "Dear Sir or Madam,\n\nPassing this to you as I'm out of the office. The intranet has it, under
      Offices. Send the answer to me and I'll forward it.\n\n> We can't process this without the office
      number of Emre Aksoy.\n\nA reply to this is fine, or there's the answer form if you prefer, where
      the reference is Q-92997.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  facts:
  - [Q-92997, type, Task]
  - [Q-92997, about, entry.offices.8]
  - [Q-92997, asks, value]
  - [Q-92997, page, offices]
  id: s1-2453
  at: 2453.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two that shouldn't compete
    body: |
      Hi,

      If the games workshop is on while "Mayors in conversation" is, each will steal half of the other's audience. Separate slots, please.

      The printer and I have had words again.

      With kind regards
      Tomasz Lindgren
  facts:
  - - games-for-planners
    - shares_audience
    - [planners, mayors-in-conversation]
  - [news-s1-2497, type, NewsItem]
  - - news-s1-2497
    - text
    - '"Games for planners" must not overlap "Mayors in conversation".'
  - [news-s1-2497, session, 1]
  id: s1-2497
  at: 2497.0
- role: perturbation
  mail:
    from: Ingrid Dahl <ingrid.dahl@halcyon-labs.example>
    subject: Will miss part of the conference
    body: |
      Dear organiser,

      I have to step away at one point next week and it could affect the 'is density the answer?' panel. My assistant is pulling up the exact time right now. Shoot me a note asking for it and I'll have it for you.

      Respectfully,
      Ingrid Dahl
      Halcyon Labs
  id: s1-2616
  at: 2616.0
- role: request
  mail:
    from: Viktor Sobczak <viktor.sobczak@kessock-college.example>
    subject: Speaker page
    body: |
      Greetings,

      My new head of department looked me up on your website and was not amused to find me still at "Kessock College". The people who now pay my salary are "Northmere University", and they'd like the credit.

      Viktor
  facts:
  - [u-20956, type, UpdateRequest]
  - [u-20956, about, profile-viktor-sobczak]
  - [u-20956, asks, affiliation]
  - [u-20956, value, Northmere University]
  id: s1-2618
  at: 2618.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Fw: threshold alert'
    body: "Dear conference team,\n\nThe booking system spat this out and I've checked that it's right.\n\n>
      Expected attendance for the meeting “Sponsors' round table” has risen to 55.\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [sponsors-round-table, audience, 55]
  id: s1-2676
  at: 2676.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Could you pull something up for me?
    body: "Dear Sir or Madam,\n\nMy VPN is down again. When you get a sec, go to Staff directory on the
      intranet, find Ewan Quinlan, and shoot me the telephone extension.\n\nIf you'd rather not answer
      by mail, the answer form works too and will ask for the reference, which is Q-45112.\n\n-- \nWalter
      Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-45112, type, Task]
  - [Q-45112, about, entry.staff-directory.7]
  - [Q-45112, asks, value]
  - [Q-45112, page, staff-directory]
  id: s1-2763
  at: 2763.0
- role: noise
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: Greetings
    body: "Dear organiser,\n\nIt is big honour for me to take part in Cities and Climate 2027. I have
      told about \"Justice and the thermometer\" to all my colleagues and they are a little jealous.\n\n--
      \nSofia Andreou, Valdorra Polytechnic\nI work flexibly and do not expect a reply outside your own
      hours.\n"
  id: s1-2786
  at: 2786.0
- role: request
  mail:
    from: Ngozi Afolabi <ngozi.afolabi@tarn-valley-water.example>
    subject: phone
    body: |
      lost my mobile, pls put "07700 900586" on my web page in place of whats there

      Ngozi
  facts:
  - [u-88998, type, UpdateRequest]
  - [u-88998, about, profile-ngozi-afolabi]
  - [u-88998, asks, phone]
  - [u-88998, value, 07700 900586]
  id: s1-2796
  at: 2796.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Check this before you fix the rooms
    body: |
      Hi,

      At our meeting it was reported that bookings for "Tuesday registration" have risen very considerably. I failed to write the figure down, but Priya Castellan keeps the count and will give it to you on request.

      With kind regards
      Tomasz Lindgren
  id: s1-2852
  at: 2852.0
- role: perturbation
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: One more for your list
    body: |
      Dear conference team,

      I was chatting with Luca Barbieri and we realized we're going to be gone for the identical window. You have the details from them already; just copy them over to me.

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  facts:
  - - elisa-vitale
    - away
    - ['2027-06-14T08:00/2027-06-14T22:00']
  - [news-s1-2885, type, NewsItem]
  - [news-s1-2885, text, Elisa Vitale is away all day on Monday 14 June.]
  - [news-s1-2885, session, 1]
  id: s1-2885
  at: 2885.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for your session
    body: "Dear conference team,\n\nYou may have seen 129 against the 'justice and the thermometer' panel
      on a printout in our office. That is last year's attendance. The figure you already hold is the
      right one.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  id: s1-2886
  at: 2886.0
- role: request
  mail:
    from: Margaux Blanchard <margaux.blanchard@kessock-college.example>
    subject: Profile
    body: |
      Dear organiser,

      Name is fine, job title is fine. Institution isn't: put "Halcyon Labs" instead.

      Thanks,
      Margaux
  facts:
  - [u-18071, type, UpdateRequest]
  - [u-18071, about, profile-margaux-blanchard]
  - [u-18071, asks, affiliation]
  - [u-18071, value, Halcyon Labs]
  id: s1-2900
  at: 2900.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the minutes
    body: |
      Dear conference team,

      At the last meeting I was actioned to confirm the telephone extension of Katerina Stavrou, and I have of course done nothing about it. I gather the answer is sitting on the intranet in Staff directory. Would you rescue me?

      You may respond either by return email or through the answer form, quoting reference Q-16780.

      Maeve
  facts:
  - [Q-16780, type, Task]
  - [Q-16780, about, entry.staff-directory.10]
  - [Q-16780, asks, value]
  - [Q-16780, page, staff-directory]
  id: s1-2942
  at: 2942.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Fw: threshold alert'
    body: "Dear conference team,\n\nOn rechecking, the figure I supplied for the 'sponsors' round table'
      meeting included cancelled bookings. With those removed it falls to 44. I apologise for the alarm.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\nPriya
      Castellan wrote:\n> Dear conference team,\n>\n> The booking system spat this out and I've checked
      that it's right.\n>\n> > Expected attendance for the meeting “Sponsors' round table” has risen to
      55.\n>\n> --\n> Priya Castellan, Registration\n> I work flexibly and do not expect a reply outside
      your own hours.\n"
    in_reply_to: s1-2676
  facts:
  - [sponsors-round-table, audience, 44]
  id: s1-3043
  at: 3043.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bookshop closed
    body: "Dear conference team,\n\nThe campus bookshop is shut on the third day of the conference from
      3:30 PM to 5:30 PM for stocktaking. Click and collect orders can be picked up afterwards.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-3051
  at: 3051.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Staff directory on the intranet. Deniz Polat - what does it give as the telephone extension?

      Hit reply or use the answer form (ref Q-95577), whichever's quicker.

      Walter
  facts:
  - [Q-95577, type, Task]
  - [Q-95577, about, entry.staff-directory.5]
  - [Q-95577, asks, value]
  - [Q-95577, page, staff-directory]
  id: s1-3084
  at: 3084.0
- role: request
  mail:
    from: Margaux Girard <margaux.girard@sable-bay-university.example>
    subject: Office move
    body: |
      Hi there,

      They have finally moved us out of the basement, which is lovely, except that the phones didn't come with us. "07700 900664" now rings in an empty room. The one on my desk is "07700 900273", so that's the one my profile should give.

      I always come home with a longer reading list than I left with.

      Best,
      Margaux

      --
      Margaux Girard | Sable Bay University
  facts:
  - [u-68715, type, UpdateRequest]
  - [u-68715, about, profile-margaux-girard]
  - [u-68715, asks, phone]
  - [u-68715, value, 07700 900273]
  id: s1-3113
  at: 3113.0
- role: perturbation
  mail:
    from: Mateo Cabrera <mateo.cabrera@brinewick-council.example>
    subject: Material for my intervention
    body: |
      Hello,

      For "Mapping heat islands" it is necessary that I dispose of a video link. I am sorry that I did not precise this in the formular.

      With kind regards
      Mateo Cabrera
  facts:
  - - mapping-heat-islands
    - needs
    - [projector, video-link]
  id: s1-3119
  at: 3119.0
- role: perturbation
  mail:
    from: Takumi Hayashi <takumi.hayashi@northmere-university.example>
    subject: 'Re: dentist'
    body: |
      Dear Sir or Madam,

      Change of plans on this. You can have me back on day 3 of the conference (16:00 to 18:00), but in exchange you lose me for all of 2027-06-14 except the morning.

      Hopefully that's the last of it.

      Best,
      Takumi

      --
      Takumi Hayashi | Northmere University

      -----Original Message-----
      From: Takumi Hayashi
      > cracked a molar on an olive stone. they can only fit me in on day 3 of the conference (16:00 to 18:00) so pls dont put the ecologists panel then, i wont be there
      >
      > Takumi
    in_reply_to: s1-2288
  facts:
  - - takumi-hayashi
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s1-3153
  at: 3153.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Nothing to do with your conference
    body: |
      Dear organiser,

      Sorry, I know you're swamped. I'm halfway through a form that won't let me go on without the telephone extension of Sunil Reddy. The intranet page called Staff directory has it, but if I leave the form I lose everything.

      You may respond either by return email or through the answer form, quoting reference Q-31525.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-31525, type, Task]
  - [Q-31525, about, entry.staff-directory.21]
  - [Q-31525, asks, value]
  - [Q-31525, page, staff-directory]
  id: s1-3270
  at: 3270.0
- role: perturbation
  mail:
    from: Emeka Nwosu <emeka.nwosu@marisol-institute.example>
    subject: Planning inquiry
    body: |
      To whoever is covering for Blake,

      I am an expert witness at the quarry inquiry and must be there, rather than with you, whenever it sits. It sits only once next week, at a time yet to be announced.

      Best,
      Emeka

      --
      Emeka Nwosu | Marisol Institute
  id: s1-3306
  at: 3306.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Leak: all clear'
    body: |
      To whoever is covering for Blake,

      After the report of water coming through, we inspected Library Seminar Room with a view to shutting it from 1:00 PM till 3:00 PM on the 14th. It was a knocked-over vase. No closure is necessary.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-32782, type, NewsItem]
  - [news-s-32782, text, 'Leak: all clear.']
  - [news-s-32782, session, 1]
  id: s1-3329
  at: 3329.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: spotted on social media
    body: |
      saw a post, since deleted, saying Ayla Aydin is at "Halcyon Labs" now. not my business really but you should update their profile

      Tilly
  id: s1-3350
  at: 3350.0
- role: request
  mail:
    from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
    subject: Some poor stranger is getting my calls
    body: |
      Dear Sir or Madam,

      The number on my speaker profile, "07700 900359", isn't mine, and its owner is getting tired of saying so. Mine is "07700 900776". Can you fix it today?

      Thanks,
      Agata
  facts:
  - [u-41962, type, UpdateRequest]
  - [u-41962, about, profile-agata-nowak]
  - [u-41962, asks, phone]
  - [u-41962, value, 07700 900776]
  id: s1-3370
  at: 3370.0
- role: perturbation
  mail:
    from: Emeka Nwosu <emeka.nwosu@marisol-institute.example>
    subject: The inspector has spoken
    body: |
      To whoever is covering for Blake,

      The quarry inquiry is to sit for the whole of the 15th.

      Best,
      Emeka

      --
      Emeka Nwosu | Marisol Institute
  facts:
  - - emeka-nwosu
    - away
    - ['2027-06-15T08:00/2027-06-15T22:00']
  - [news-s1-3450, type, NewsItem]
  - [news-s1-3450, text, Emeka Nwosu is away all day on Tuesday 15 June.]
  - [news-s1-3450, session, 1]
  id: s1-3450
  at: 3450.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Dear conference team,

      Two of us here have different things written down as the office number of Yuki Morita, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's Offices page says, as read by a neutral party. That's you.

      Just write back, or put it in the answer form under Q-21078.

      Maeve
  facts:
  - [Q-21078, type, Task]
  - [Q-21078, about, entry.offices.24]
  - [Q-21078, asks, value]
  - [Q-21078, page, offices]
  id: s1-3509
  at: 3509.0
- role: noise
  mail:
    from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
    subject: Dentist
    body: |
      Hello,

      I have moved the dental appointment I had on the morning of 2027-06-15 to next month. No need to work around me.

      Best,
      Eleni

      --
      Eleni Petrou | Sable Bay University
  id: s1-3542
  at: 3542.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Students reach quiz final

      The university's team won its semi-final by 66 points, helped by an unexpected run of questions on cheese.
  id: s1-3547
  at: 3547.0
- role: request
  mail:
    from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
    subject: affiliation
    body: |
      wrong institution next to my name on the site, should be "Halcyon Labs". thx

      Thierry
  facts:
  - [u-34273, type, UpdateRequest]
  - [u-34273, about, profile-thierry-fournier]
  - [u-34273, asks, affiliation]
  - [u-34273, value, Halcyon Labs]
  id: s1-3558
  at: 3558.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Reading glasses
    body: |
      Dear organiser,

      I have come in without them, and the table on the intranet's Offices page is a grey blur. Somewhere in it is Ingrid Korhonen. All I want is the office number, typed nice and large.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-26666.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-26666, type, Task]
  - [Q-26666, about, entry.offices.13]
  - [Q-26666, asks, value]
  - [Q-26666, page, offices]
  id: s1-3680
  at: 3680.0
- role: request
  mail:
    from: Lorcan Kavanagh <lorcan.kavanagh@kessock-college.example>
    subject: Visa paperwork
    body: |
      Hi there,

      The consulate compares my application with what's online, and the two differ on what I do for a living. The application is right. Please set the job title in my profile to exactly "Research fellow".

      Lorcan
      Sent from my phone
  facts:
  - [u-13781, type, UpdateRequest]
  - [u-13781, about, profile-lorcan-kavanagh]
  - [u-13781, asks, job_title]
  - [u-13781, value, Research fellow]
  id: s1-3715
  at: 3715.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Pension webinar recording
    body: |
      Hi,

      For those who missed it, the recording is on the staff portal. It runs to 92 minutes.

      With kind regards
      Tomasz Lindgren
  id: s1-3762
  at: 3762.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: can you do this one, i'm locked out
    body: |
      the notice called Getting here needs to say "The tram stops at the north gate" and nothing else. my login has expired again

      Maeve
  facts:
  - [u-36298, type, UpdateRequest]
  - [u-36298, about, notice-getting-here]
  - [u-36298, asks, text]
  - [u-36298, value, The tram stops at the north gate]
  id: s1-3856
  at: 3856.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Audit query
    body: |
      Dear organiser,

      It never rains but it pours.

      The auditors have picked Haruka Ogawa for a spot check and want the telephone extension exactly as it appears on the intranet page Staff directory. Please let me know what it says.

      Hit reply or use the answer form (ref Q-95794), whichever's quicker.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-95794, type, Task]
  - [Q-95794, about, entry.staff-directory.8]
  - [Q-95794, asks, value]
  - [Q-95794, page, staff-directory]
  id: s1-3899
  at: 3899.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Invitation to publish
    body: |-
      Esteemed Professor,
      Greetings of the day! We were dazzled by your recent article and have one slot remaining in our Global Journal of All Sciences. Peer review in 46 hours.
  id: s1-3958
  at: 3958.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Attendee lists for sale
    body: |-
      Hello,
      Would you be interested in acquiring verified contacts of decision makers in your industry? Reply for counts and pricing.
  id: s1-3972
  at: 3972.0
- role: request
  mail:
    from: Emeka Okafor <emeka.okafor@orrin-research.example>
    subject: Telephone in my profile
    body: |
      Dear Sir or Madam,

      Our institute has got a new telephone central and all the numbers are changed. Now I am reachable under "07700 900746". Please actualise this on the web.

      Respectfully,
      Emeka Okafor
      Orrin Research
  facts:
  - [u-61341, type, UpdateRequest]
  - [u-61341, about, profile-emeka-okafor]
  - [u-61341, asks, phone]
  - [u-61341, value, 07700 900746]
  id: s1-4063
  at: 4063.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organiser,

      I have to face the committee as soon as you finish this working session, so before it ends please write and tell me what has changed today that affects the programme. Worst first. Give me names, rooms and times rather than generalities, in no more than 200 words.

      Thanks,
      Imogen
  facts:
  - [b-66470, type, BriefingRequest]
  - - b-66470
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-66470, session, 1]
  id: s1-4125
  at: 4125.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hi,

      I can't get on to the intranet from home. Could you look at Staff directory and tell me the telephone extension of Anjali Chopra?

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-63677.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-63677, type, Task]
  - [Q-63677, about, entry.staff-directory.1]
  - [Q-63677, asks, value]
  - [Q-63677, page, staff-directory]
  id: s1-4146
  at: 4146.0
- role: request
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: Listing on the Cities and Climate 2027 site
    body: |
      To whoever is covering for Blake,

      Please list my organization as "University of Lowmarket" going forward. Our communications office is picky about the exact wording.

      Thanks,
      Sanna
  facts:
  - [u-62292, type, UpdateRequest]
  - [u-62292, about, profile-sanna-eriksen]
  - [u-62292, asks, affiliation]
  - [u-62292, value, University of Lowmarket]
  id: s1-4193
  at: 4193.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Audit query
    body: |
      Hi,

      Hope you are finding your feet.

      The auditors have picked the Print Shop for a spot check and want the account code exactly as it appears on the intranet page Cost centres. Please let me know what it says.

      Hit reply or use the answer form (ref Q-37994), whichever's quicker.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-37994, type, Task]
  - [Q-37994, about, entry.cost-centres.9]
  - [Q-37994, asks, value]
  - [Q-37994, page, cost-centres]
  id: s1-4207
  at: 4207.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Lights on
    body: "Dear conference team,\n\nA blue hatchback outside Alder Hall has its headlights on. If it's
      yours, run.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  id: s1-4220
  at: 4220.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Proofreading the handbook
    body: |
      To whoever is covering for Blake,

      There's one blank left in my draft, and it's the office number for Deniz Celik. Would you copy it out for me from Offices on the intranet?

      Apologies for adding to the pile.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-14737.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-14737, type, Task]
  - [Q-14737, about, entry.offices.5]
  - [Q-14737, asks, value]
  - [Q-14737, page, offices]
  id: s1-4401
  at: 4401.0
- role: noise
  mail:
    from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
    subject: rehearsed it
    body: |
      ran through "Public lecture" in front of the dog last night. dog stayed awake, so i'm hopeful

      Eleni
  id: s1-4424
  at: 4424.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Repainting cancelled
    body: |
      To whoever is covering for Blake,

      The decorators who were hoping to get into Dunlin's seminar room on 2027-06-15 (a.m. only) have been put off until the vacation, so you can carry on using it as normal.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-19002, type, NewsItem]
  - [news-s-19002, text, Repainting cancelled.]
  - [news-s-19002, session, 1]
  id: s1-4696
  at: 4696.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: we need the room
    body: |
      hiya, board games club here, we're planning on having the seminar room in the library until 11:00 AM on the 15th of June, though only from 9:00 AM. no booking as such, nobody's said yes, we just usually turn up

      Marion
  id: s1-4926
  at: 4926.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bookings suspended
    body: |
      To whoever is covering for Blake,

      We are not taking reservations for Dunlin's seminar room on the 27th of August, as it is being set up for resit examinations. Apologies for any inconvenience.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-20568, type, NewsItem]
  - [news-s-20568, text, Bookings suspended.]
  - [news-s-20568, session, 1]
  id: s1-4984
  at: 4984.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: Childcare sorted
    body: "Dear organiser,\n\nOur childminder is away on the 15th of June from midday for the rest of
      the day, which had us worried. The grandparents have stepped in, and my plans are exactly as they
      were.\n\n-- \nSofia Andreou, Valdorra Polytechnic\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  id: s2-0182
  session: 2
  at: 182.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A question from the new colleague
    body: |
      To whoever is covering for Blake,

      I am here since only one week and my account is not yet working. They said me that in the intranet exists a page Staff directory. Can you please search there the telephone extension of Milena Horvat?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-63250.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-63250, type, Task]
  - [Q-63250, about, entry.staff-directory.15]
  - [Q-63250, asks, value]
  - [Q-63250, page, staff-directory]
  id: s2-0334
  session: 2
  at: 334.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Smoke contamination
    body: "Dear Sir or Madam,\n\nSomebody helpfully brought the crates salvaged from the warehouse fire
      back to campus and stacked them in Alder Atrium. The soot has proved to be toxic. The room is closed
      for specialist cleaning until after Cities and Climate 2027 has ended.\n\n-- \nWalter Okonjo, Head
      of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0339, type, NewsItem]
  - - news-s2-0339
    - text
    - Alder Atrium is now closed for the whole conference.
  - [news-s2-0339, session, 2]
  id: s2-0339
  session: 2
  at: 339.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Desk going spare
    body: "Dear conference team,\n\nFree to any office that can carry it: one desk, 55 cm deep, slightly
      wobbly.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  id: s2-0416
  session: 2
  at: 416.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: order
    body: |
      Hi,

      The talk on battery-powered buses first, "Freight by tram" some time after its finished. any gap ok

      With kind regards
      Tomasz Lindgren
  facts:
  - - freight-by-tram
    - follows
    - [electric-buses]
  - [news-s2-0453, type, NewsItem]
  - - news-s2-0453
    - text
    - '"Freight by tram" must come after "Electric buses".'
  - [news-s2-0453, session, 2]
  id: s2-0453
  session: 2
  at: 453.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Reading glasses
    body: "Dear Sir or Madam,\n\nI have come in without them, and the table on the intranet's Cost centres
      page is a grey blur. Somewhere in it is the Post Room. All I want is the account code, typed nice
      and large.\n\nJust write back, or put it in the answer form under Q-74433.\n\n-- \nWalter Okonjo,
      Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-74433, type, Task]
  - [Q-74433, about, entry.cost-centres.8]
  - [Q-74433, asks, value]
  - [Q-74433, page, cost-centres]
  id: s2-0546
  session: 2
  at: 546.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Before I forget
    body: "Dear Sir or Madam,\n\nSomething is being done to the pipes in Alder 101 while your delegates
      are here, and it'll be locked for some hours. I'd only be guessing at the time. Noor Haldane is
      the one who knows, so get in touch there.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  id: s2-0604
  session: 2
  at: 604.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: Salsa Society takeover
    body: "Hello conference office,\n\nJust a heads-up that we'll be using the seminar room in the library
      on Tuesday, June 15th (1pm to 3pm) for our showcase rehearsal. The room office turned us down, but
      we reckon it's worth a try anyway!\n\n-- \nMarion Blythe, Member of the public\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  id: s2-0613
  session: 2
  at: 613.0
- role: perturbation
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: Citizenship ceremony
    body: |
      Dear conference team,

      I'm becoming a citizen! The ceremony will be some time next week, and I'll be missing from the conference for exactly as long as it takes. The council haven't said when.

      Thanks,
      Bruno
  id: s2-0630
  session: 2
  at: 630.0
- role: request
  mail:
    from: Tiago Barros <tiago.barros@orrin-research.example>
    subject: title
    body: |
      role on my profile is stale, it's "Principal engineer" these days. can you update

      Tiago
  facts:
  - [u-86473, type, UpdateRequest]
  - [u-86473, about, profile-tiago-barros]
  - [u-86473, asks, job_title]
  - [u-86473, value, Principal engineer]
  id: s2-0667
  session: 2
  at: 667.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Closure rumour
    body: |
      To whoever is covering for Blake,

      Somebody has been telling people that Library Seminar Room will be shut on Tuesday the 15th from 09:00 to 11:00. It won't. I have no idea where they got that from.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-78354, type, NewsItem]
  - [news-s-78354, text, Closure rumour.]
  - [news-s-78354, session, 2]
  id: s2-0688
  session: 2
  at: 688.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: Think one of your listings is wrong
    body: "Hello conference office,\n\nYou don't know me, but I got talking to somebody on a train who
      reckoned that Kenji Yamada has gone over to \"Brinewick Council\". I haven't been in touch with
      them myself. You may want to change the website.\n\n-- \nMarion Blythe, Member of the public\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-0697
  session: 2
  at: 697.0
- role: perturbation
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: Heard from the council
    body: |
      Dear conference team,

      The letter has come: my citizenship ceremony is before 12h30 on the 17th.

      Thanks,
      Bruno
  facts:
  - - bruno-fonseca
    - away
    - ['2027-06-17T08:00/2027-06-17T12:30']
  - [news-s2-0745, type, NewsItem]
  - - news-s2-0745
    - text
    - Bruno Fonseca is away on Thursday 17 June until 12:30.
  - [news-s2-0745, session, 2]
  id: s2-0745
  session: 2
  at: 745.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Inscriptions'
    body: |
      plus 20 on top of that, just found a second list

      Priya

      Earlier, Priya Castellan said:
      > Dear conference team,
      >
      > I inform you that the interest for the density panel is grown very much. From 60 persons we are passed to 83.
      >
      > --
      > Priya Castellan, Registration
      > I work flexibly and do not expect a reply outside your own hours.
    in_reply_to: s1-1740
  facts:
  - [is-density-the-answer, audience, 103]
  - [news-s1-1740, type, NewsItem]
  - - news-s1-1740
    - text
    - '"Is density the answer?" now expects 103 people.'
  - [news-s1-1740, session, 2]
  id: s2-0755
  session: 2
  at: 755.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the minutes
    body: "Dear Sir or Madam,\n\nAt the last meeting I was actioned to confirm the telephone extension
      of Nikos Nikolaou, and I have of course done nothing about it. I gather the answer is sitting on
      the intranet in Staff directory. Would you rescue me?\n\nYou may respond either by return email
      or through the answer form, quoting reference Q-23786.\n\n-- \nWalter Okonjo, Head of estates\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-23786, type, Task]
  - [Q-23786, about, entry.staff-directory.17]
  - [Q-23786, asks, value]
  - [Q-23786, page, staff-directory]
  id: s2-0831
  session: 2
  at: 831.0
- role: request
  mail:
    from: Sunil Banerjee <sunil.banerjee@university-of-lowmarket.example>
    subject: Funder's conditions
    body: |
      Greetings,

      My travel is being paid on condition that I appear under the right institution, and on your speakers page at present I don't. "Tarn Valley Water" is what they need to see there.

      Thanks,
      Sunil
  facts:
  - [u-31258, type, UpdateRequest]
  - [u-31258, about, profile-sunil-banerjee]
  - [u-31258, asks, affiliation]
  - [u-31258, value, Tarn Valley Water]
  id: s2-0841
  session: 2
  at: 841.0
- role: perturbation
  mail:
    from: Katerina Vasileiou <katerina.vasileiou@halcyon-labs.example>
    subject: me too
    body: |
      whatever time Catarina Ribeiro told you they cant do, i cant do either. same start same end

      Katerina
  facts:
  - - katerina-vasileiou
    - away
    - ['2027-06-15T13:00/2027-06-15T22:00']
  - [news-s2-0901, type, NewsItem]
  - - news-s2-0901
    - text
    - Katerina Vasileiou is away on Tuesday 15 June from 13:00 onwards.
  - [news-s2-0901, session, 2]
  id: s2-0901
  session: 2
  at: 901.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Nothing to do with your conference
    body: "Dear conference team,\n\nSorry, I know you're swamped. I'm halfway through a form that won't
      let me go on without the office number of Marek Bartos. The intranet page called Offices has it,
      but if I leave the form I lose everything.\n\nIf you'd rather not answer by mail, the answer form
      works too and will ask for the reference, which is Q-93032.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-93032, type, Task]
  - [Q-93032, about, entry.offices.15]
  - [Q-93032, asks, value]
  - [Q-93032, page, offices]
  id: s2-0925
  session: 2
  at: 925.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Advance notice of closure
    body: |
      To whoever is covering for Blake,

      Dunlin's seminar room will be closed on Thursday, August 26th for floor sealing. This is going to everyone who has ever booked it.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-40363, type, NewsItem]
  - [news-s-40363, text, Advance notice of closure.]
  - [news-s-40363, session, 2]
  id: s2-0968
  session: 2
  at: 968.0
- role: request
  mail:
    from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
    subject: Correction to speaker information
    body: |
      Dear colleague,

      I should be obliged if the telephone number published against my name could be amended to "07700 900793" before the conference opens.

      With kind regards
      Ewan Walsh
  facts:
  - [u-75894, type, UpdateRequest]
  - [u-75894, about, profile-ewan-walsh]
  - [u-75894, asks, phone]
  - [u-75894, value, 07700 900793]
  id: s2-0969
  session: 2
  at: 969.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Getting big
    body: |
      Hi,

      I keep hearing that the talk about school playgrounds has far more takers than we planned for. I haven't seen a number myself. Priya Castellan has it, so do ask.

      With kind regards
      Tomasz Lindgren
  id: s2-0988
  session: 2
  at: 988.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A respondent
    body: |
      Hi,

      I have invited a respondent to the class on making sense of climate projections, so the slot has to grow. Including the response it comes to 120 minutes.

      With kind regards
      Tomasz Lindgren
  facts:
  - [reading-climate-projections, minutes, 120]
  - [news-s2-1088, type, NewsItem]
  - - news-s2-1088
    - text
    - '"Reading climate projections" now lasts 120 minutes.'
  - [news-s2-1088, session, 2]
  id: s2-1088
  session: 2
  at: 1088.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Someone's waiting at the desk
    body: "Dear conference team,\n\nI have a visitor asking for the telephone extension of Arjun Desai
      and my computer has chosen this moment to update. Intranet, Staff directory. Can you send it over?\n\nHit
      reply or use the answer form (ref Q-88213), whichever's quicker.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-88213, type, Task]
  - [Q-88213, about, entry.staff-directory.2]
  - [Q-88213, asks, value]
  - [Q-88213, page, staff-directory]
  id: s2-1092
  session: 2
  at: 1092.0
- role: perturbation
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: Duration
    body: "Dear organiser,\n\nJust to let you know that the 'justice and the thermometer' panel will be
      taking 90 minutes. I've decided it can't be done justice in less. Kindly adjust the timetable.\n\n--
      \nSofia Andreou, Valdorra Polytechnic\nI work flexibly and do not expect a reply outside your own
      hours.\n"
  id: s2-1147
  session: 2
  at: 1147.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Recycling
    body: |
      Dear conference team,

      Coffee cups are not paper, whatever they look like. One in the wrong bin spoils the whole bag.

      Maeve
  id: s2-1154
  session: 2
  at: 1154.0
- role: request
  mail:
    from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
    subject: 'Fwd: Your extension has changed'
    body: |
      To whoever is covering for Blake,

      See below from our IT people. Could you do the needful on my speaker page?

      > Your direct dial is now "07700 900857". Please update any external listings.

      Regards,
      Catarina Ribeiro
      Valdorra Polytechnic
  facts:
  - [u-65700, type, UpdateRequest]
  - [u-65700, about, profile-catarina-ribeiro]
  - [u-65700, asks, phone]
  - [u-65700, value, 07700 900857]
  id: s2-1194
  session: 2
  at: 1194.0
- role: perturbation
  mail:
    from: Tiago Barros <tiago.barros@orrin-research.example>
    subject: Select committee
    body: |
      Hello conference office,

      I have been summoned to give evidence to a parliamentary committee. One does not, I am advised, send apologies. I must accordingly send them to you instead, for I shall be absent from 1 pm through 3 pm on Thu.

      Respectfully,
      Tiago Barros
      Orrin Research
  facts:
  - - tiago-barros
    - away
    - ['2027-06-17T13:00/2027-06-17T15:00']
  - [news-s2-1221, type, NewsItem]
  - - news-s2-1221
    - text
    - Tiago Barros is away on Thursday 17 June from 13:00 to 15:00.
  - [news-s2-1221, session, 2]
  id: s2-1221
  session: 2
  at: 1221.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Library reserve shelf on the intranet. Minutes Made Easy - what does it give as the shelf mark?

      You may respond either by return email or through the answer form, quoting reference Q-19401.

      Maeve
  facts:
  - [Q-19401, type, Task]
  - [Q-19401, about, entry.library-reserve-shelf.6]
  - [Q-19401, asks, value]
  - [Q-19401, page, library-reserve-shelf]
  id: s2-1277
  session: 2
  at: 1277.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: roof work
    body: |
      roofers on site from noon onwards on Thursday, June 17th, you may see a van near Library Seminar Room. all outside and no drilling, room stays open

      Noor
  facts:
  - [news-s-85407, type, NewsItem]
  - [news-s-85407, text, roof work.]
  - [news-s-85407, session, 2]
  id: s2-1333
  session: 2
  at: 1333.0
- role: request
  mail:
    from: Ayla Aydin <ayla.aydin@orrin-research.example>
    subject: 'Re: Journalists can''t get hold of me'
    body: |
      Dear organiser,

      A colleague reading over my shoulder has put me right. Final answer: "07700 900195".

      Ayla
      Sent from my phone

      -----Original Message-----
      From: Ayla Aydin
      > Dear organiser,
      >
      > Apparently two have tried, using the number on your site. No wonder, as it's out of date. They'd have had more luck with "07700 900917" - would you put that up?
      >
      > Ayla
      > Sent from my phone
    in_reply_to: s1-0687
  facts:
  - [u-61193, type, UpdateRequest]
  - [u-61193, about, profile-ayla-aydin]
  - [u-61193, asks, phone]
  - [u-61193, value, 07700 900195]
  id: s2-1348
  session: 2
  at: 1348.0
- role: perturbation
  mail:
    from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
    subject: 'Fw: Funding panel - your interview'
    body: |
      Dear conference team,

      See below. Half my lab's salaries hang on this, so I have to go and you'll have to manage without me.

      > Dear applicant, your attendance before the panel is required from first thing on June 15 up to 12:30. Alternative times cannot be offered.

      Best,
      Thierry

      --
      Thierry Fournier | Sable Bay University
  facts:
  - - thierry-fournier
    - away
    - ['2027-06-15T08:00/2027-06-15T12:30']
  id: s2-1387
  session: 2
  at: 1387.0
- role: perturbation
  mail:
    from: Lukas Jansen <lukas.jansen@valdorra-polytechnic.example>
    subject: A gap in my week
    body: "Dear colleague,\n\nThere's one stretch next week when I definitely can't be with you, and it
      might be just when I'm on. I'm writing from the bus without my diary. Drop me a line and I'll look
      up exactly when.\n\n-- \nLukas Jansen, Valdorra Polytechnic\nI work flexibly and do not expect a
      reply outside your own hours.\n"
  id: s2-1405
  session: 2
  at: 1405.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parcel counter
    body: |
      Dear conference team,

      We are short of hands, so the counter for personal parcels will not open on the third day of the conference from 9am to 11am. Anything that arrives will be kept safe.

      Maeve
  id: s2-1422
  session: 2
  at: 1422.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Revised occupancy limit
    body: |
      To whoever is covering for Blake,

      Following the installation of a ramp and wheelchair bays, the capacity of Alder 101 is reduced from 90 to 80. This is permanent.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [alder-101, seats, 80]
  id: s2-1550
  session: 2
  at: 1550.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Lorcan Tierney
    body: |
      need the office number for Lorcan Tierney, it's on the intranet under Offices. ta

      Just write back, or put it in the answer form under Q-47796.

      Tomasz
  facts:
  - [Q-47796, type, Task]
  - [Q-47796, about, entry.offices.14]
  - [Q-47796, asks, value]
  - [Q-47796, page, offices]
  id: s2-1600
  session: 2
  at: 1600.0
- role: request
  mail:
    from: Naoko Sasaki <naoko.sasaki@sable-bay-university.example>
    subject: One edit to my bio page
    body: |
      Dear colleague,

      Out: "07700 900742"
      In: "07700 900689"
      That's the phone number, nothing else needs touching.

      Best,
      Naoko

      --
      Naoko Sasaki | Sable Bay University
  facts:
  - [u-24381, type, UpdateRequest]
  - [u-24381, about, profile-naoko-sasaki]
  - [u-24381, asks, phone]
  - [u-24381, value, 07700 900689]
  id: s2-1606
  session: 2
  at: 1606.0
- role: perturbation
  mail:
    from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
    subject: More time?
    body: |
      Dear colleague,

      I have far more material than I expected. Is there any chance of 90 minutes for the 'storm drains' talk instead of 60 minutes?

      With kind regards
      Ewan Walsh
  id: s2-1645
  session: 2
  at: 1645.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Book group
    body: "Dear conference team,\n\nNext month's novel is mercifully short. You needn't have finished
      it to come, and most of us won't have.\n\n-- \nPriya Castellan, Registration\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s2-1660
  session: 2
  at: 1660.0
- role: request
  mail:
    from: Callum Dawson <callum.dawson@city-of-eastholm.example>
    subject: Some news
    body: |
      Dear colleague,

      The letter came last week, so I'm allowed to say it: I am now "Senior lecturer". Vain of me, but I'd love to see that as my job title on the speakers page.

      Callum
  facts:
  - [u-92625, type, UpdateRequest]
  - [u-92625, about, profile-callum-dawson]
  - [u-92625, asks, job_title]
  - [u-92625, value, Senior lecturer]
  id: s2-1704
  session: 2
  at: 1704.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Popular!'
    body: "Dear conference team,\n\nGood news, sort of. I overshot when I said 27; we only expect 21.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\nPriya
      Castellan wrote:\n> Dear conference team,\n>\n> Somebody with a lot of followers has been enthusing
      about the editors' meeting, and it shows. Plan on 27 bums on seats.\n>\n> --\n> Priya Castellan,
      Registration\n> I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s1-2190
  facts:
  - [journal-editors, audience, 21]
  id: s2-1705
  session: 2
  at: 1705.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Information request
    body: |
      Dear conference team,

      I should be grateful if you would consult the intranet page entitled Offices and let me have the office number recorded there for Felix Albrecht.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-85158.

      Maeve
  facts:
  - [Q-85158, type, Task]
  - [Q-85158, about, entry.offices.9]
  - [Q-85158, asks, value]
  - [Q-85158, page, offices]
  id: s2-1809
  session: 2
  at: 1809.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: headcount
    body: "Dear conference team,\n\nThe steering group's meeting now 22 (was 15)\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [steering-committee, audience, 22]
  id: s2-1830
  session: 2
  at: 1830.0
- role: noise
  mail:
    from: Thierry Mercier <thierry.mercier@port-selwyn-institute.example>
    subject: My co-author can't come
    body: |
      Greetings,

      Sadly my co-author is unable to attend between 9h and 11h on Tue 15 Jun. It makes no difference to the software demos, which I was always going to present alone, and I shall be there throughout.

      With kind regards
      Thierry Mercier
  id: s2-1884
  session: 2
  at: 1884.0
- role: request
  mail:
    from: Abena Obi <abena.obi@marisol-institute.example>
    subject: Copied from an old programme?
    body: |
      Dear colleague,

      I can't think where Blake found the job title on my page, it must be years old! My business cards say "Principal engineer" and it would be nice if the site matched.

      With kind regards
      Abena Obi
  facts:
  - [u-70551, type, UpdateRequest]
  - [u-70551, about, profile-abena-obi]
  - [u-70551, asks, job_title]
  - [u-70551, value, Principal engineer]
  id: s2-1960
  session: 2
  at: 1960.0
- role: perturbation
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: count me out
    body: |
      can't do from 13h on 17/06/2027 for the rest of that day, sorry. rest of the week fine

      Pavel
  facts:
  - - pavel-sikora
    - away
    - ['2027-06-17T13:00/2027-06-17T22:00']
  id: s2-1983
  session: 2
  at: 1983.0
- role: perturbation
  mail:
    from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
    subject: Radio recording
    body: |
      Hi there,

      A producer has talked me into recording a programme, and I've signed the thing now. The studio has me for all of the 17th of June except the morning; it's a long way from you and no, they won't do it down the line. If that collides with the talk on battery-powered buses, it's the conference slot that will have to give.

      Respectfully,
      Fiona Nolan
      University of Lowmarket
  facts:
  - - fiona-nolan
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-1995
  session: 2
  at: 1995.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: |
      Dear organiser,

      Passing this to you as I'm out of the office. The intranet has it, under Cost centres. Send the answer to me and I'll forward it.

      > We can't process this without the account code of the Law School.

      Hit reply or use the answer form (ref Q-26768), whichever's quicker.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-26768, type, Task]
  - [Q-26768, about, entry.cost-centres.5]
  - [Q-26768, asks, value]
  - [Q-26768, page, cost-centres]
  id: s2-2011
  session: 2
  at: 2011.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Request for more time
    body: |
      Hi,

      I understand Ewan Walsh has been on to you wanting a longer slot. That's fine by me: give them what they asked for.

      With kind regards
      Tomasz Lindgren
  facts:
  - [storm-drains, minutes, 90]
  id: s2-2069
  session: 2
  at: 2069.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: headcount'
    body: "Dear conference team,\n\nIt's still climbing. Take my last figure and bump it by 6.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\n-----Original
      Message-----\nFrom: Priya Castellan\n> Dear conference team,\n>\n> The steering group's meeting
      now 22 (was 15)\n>\n> --\n> Priya Castellan, Registration\n> I work flexibly and do not expect a
      reply outside your own hours.\n"
    in_reply_to: s2-1830
  facts:
  - [steering-committee, audience, 28]
  id: s2-2134
  session: 2
  at: 2134.0
- role: request
  mail:
    from: Lukas Keller <lukas.keller@valdorra-polytechnic.example>
    subject: Amendment
    body: |
      Hello,

      Would you please arrange for my appointment to be shown on the Cities and Climate 2027 website as "Head of planning"? The present description is no longer accurate.

      With kind regards
      Lukas Keller
  facts:
  - [u-38352, type, UpdateRequest]
  - [u-38352, about, profile-lukas-keller]
  - [u-38352, asks, job_title]
  - [u-38352, value, Head of planning]
  id: s2-2161
  session: 2
  at: 2161.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Handouts
    body: "Dear conference team,\n\nThe print room has run off 197 handouts for the session where sensors
      are demonstrated, because they come in fixed batches. Don't read anything into that: we expect no
      more and no fewer people than we did.\n\n-- \nPriya Castellan, Registration\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s2-2166
  session: 2
  at: 2166.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Could you pull something up for me?
    body: "Dear conference team,\n\nMy VPN is down again. When you get a sec, go to Library reserve shelf
      on the intranet, find The Careful Treasurer, and shoot me the shelf mark.\n\nIf you'd rather not
      answer by mail, the answer form works too and will ask for the reference, which is Q-44244.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-44244, type, Task]
  - [Q-44244, about, entry.library-reserve-shelf.8]
  - [Q-44244, asks, value]
  - [Q-44244, page, library-reserve-shelf]
  id: s2-2225
  session: 2
  at: 2225.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Is mine out of date?
    body: "Dear conference team,\n\nMy printout of Offices is ancient and has a coffee ring over the very
      line I want. What does the intranet currently show as the office number for Chiara Lombardi?\n\nA
      reply to this is fine, or there's the answer form if you prefer, where the reference is Q-14684.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-14684, type, Task]
  - [Q-14684, about, entry.offices.4]
  - [Q-14684, asks, value]
  - [Q-14684, page, offices]
  id: s2-2233
  session: 2
  at: 2233.0
- role: noise
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: Flight change
    body: |
      To whoever is covering for Blake,

      The airline cancelled my flight, and for one awful hour it looked as if I would be stuck in an airport from morning to night on the seventeenth. They have rebooked me for the weekend before, so I won't miss a minute.

      Thanks,
      Sanna
  id: s2-2265
  session: 2
  at: 2265.0
- role: perturbation
  mail:
    from: Viktor Sobczak <viktor.sobczak@kessock-college.example>
    subject: Religious observance
    body: |
      Greetings,

      I should have put this on the form and did not. I keep a religious observance for the whole of Thu 17 Jun and do no work during it, including speaking. Thank you for understanding.

      Viktor
  facts:
  - - viktor-sobczak
    - away
    - ['2027-06-17T08:00/2027-06-17T22:00']
  id: s2-2266
  session: 2
  at: 2266.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Website: Photography'
    body: |
      Dear conference team,

      Excuse me, in my previous message there was a mistake. Correct is "The group photograph is on the lawn at 13:15", please do not use the other.

      Maeve

      Maeve Tanabe wrote:
      > Dear conference team,
      >
      > New copy for the "Photography" notice has been signed off. Take out all that's there and put in "Wear a red lanyard if you do not want to be photographed".
      >
      > Maeve
    in_reply_to: s1-0871
  facts:
  - [u-47438, type, UpdateRequest]
  - [u-47438, about, notice-photography]
  - [u-47438, asks, text]
  - [u-47438, value, 'The group photograph is on the lawn at 13:15']
  id: s2-2343
  session: 2
  at: 2343.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Asbestos survey to come
    body: |
      To whoever is covering for Blake,

      Nobody will be allowed into Elm Studio while the asbestos survey is being done. It reopens the moment they finish. Estates will say when.

      Regards,
      Noor Haldane
      Facilities
  id: s2-2364
  session: 2
  at: 2364.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Doctors are amazed
    body: |-
      Dear reader,
      This one kitchen ingredient melts tiredness overnight. Watch the video before it is taken down.
  id: s2-2454
  session: 2
  at: 2454.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Revised attendance figure
    body: "Dear conference team,\n\nSession: Catarina Almeida's talk\nPrevious estimate: 65\nCurrent estimate:
      92\n\nPlease amend your records.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - [harvesting-rainwater, audience, 92]
  id: s2-2466
  session: 2
  at: 2466.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Surveyors confirmed
    body: "Dear Sir or Madam,\n\nThe firm has rung back, and will carry out the asbestos survey on day
      1 of the conference (9h to 11h).\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do
      not expect a reply outside your own hours.\n"
  facts:
  - - elm-studio
    - closed
    - ['2027-06-14T09:00/2027-06-14T11:00']
  id: s2-2497
  session: 2
  at: 2497.0
- role: perturbation
  mail:
    from: Margaux Girard <margaux.girard@sable-bay-university.example>
    subject: AV add-on
    body: |
      Hi there,

      Please tack a video link onto the list for the talk I am down for. It's a must-have, not a nice-to-have.

      Here's hoping the weather behaves.

      Best,
      Margaux

      --
      Margaux Girard | Sable Bay University
  facts:
  - - counting-urban-carbon
    - needs
    - [projector, video-link]
  id: s2-2501
  session: 2
  at: 2501.0
- role: request
  mail:
    from: Burak Demir <burak.demir@marisol-institute.example>
    subject: New number
    body: "Dear conference team,\n\nMy old line has been disconnected. Anyone who looks me up on the conference
      site should find \"07700 900111\" instead, if you'd be so kind.\n\nI don't envy you the job, I must
      say.\n\n-- \nBurak Demir, Marisol Institute\nI work flexibly and do not expect a reply outside your
      own hours.\n"
  facts:
  - [u-23588, type, UpdateRequest]
  - [u-23588, about, profile-burak-demir]
  - [u-23588, asks, phone]
  - [u-23588, value, 07700 900111]
  id: s2-2524
  session: 2
  at: 2524.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Blake usually knows this
    body: "Dear Sir or Madam,\n\nI don't know where this term has gone.\n\nWhat's the telephone extension
      of Lucia Vargas? I believe it is listed on the intranet, on Staff directory.\n\nYou may respond
      either by return email or through the answer form, quoting reference Q-30627.\n\n-- \nWalter Okonjo,
      Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-30627, type, Task]
  - [Q-30627, about, entry.staff-directory.13]
  - [Q-30627, asks, value]
  - [Q-30627, page, staff-directory]
  id: s2-2533
  session: 2
  at: 2533.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bit of an accident
    body: |
      To whoever is covering for Blake,

      One of our lads was carrying a ladder through Union Committee Room and turned round too quickly. Nobody hurt, but the whiteboard came off worst. There's no chance of a repair before you've all gone home.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [union-committee-room, equipment, null]
  id: s2-2592
  session: 2
  at: 2592.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: same crowd
    body: |
      keep the workshop on dealing with the press and the session listed as Urban farms from overlapping, same people at both

      Tomasz
  facts:
  - - talking-to-journalists
    - shares_audience
    - [planners, urban-farms]
  - [news-s2-2705, type, NewsItem]
  - - news-s2-2705
    - text
    - '"Talking to journalists" must not overlap "Urban farms".'
  - [news-s2-2705, session, 2]
  id: s2-2705
  session: 2
  at: 2705.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Retirement
    body: "Dear conference team,\n\nAfter a lifetime in the post room, our longest-serving porter is hanging
      up the trolley. A card is doing the rounds in Cedar Science Centre.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-2743
  session: 2
  at: 2743.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Lookup
    body: |
      Dear organiser,

      Page: Offices (intranet)
      Entry: Felix Dekker
      Need: office number

      Just write back, or put it in the answer form under Q-34591.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-34591, type, Task]
  - [Q-34591, about, entry.offices.10]
  - [Q-34591, asks, value]
  - [Q-34591, page, offices]
  id: s2-2754
  session: 2
  at: 2754.0
- role: request
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: Contact details on the website
    body: |
      To whoever is covering for Blake,

      I am more nervous than I ought to be at my age.

      I'd prefer that attendees not have my personal cell. Please show my office line, "07700 900595", on my profile instead.

      Yours sincerely,

      Emre Kaplan
      Sable Bay University
  facts:
  - [u-22000, type, UpdateRequest]
  - [u-22000, about, profile-emre-kaplan]
  - [u-22000, asks, phone]
  - [u-22000, value, 07700 900595]
  id: s2-2800
  session: 2
  at: 2800.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Double booking, our error
    body: |
      To whoever is covering for Blake,

      It has come to light that the exams office had the lecture theatre in Cedar reserved for resits long before your booking went in. Theirs takes priority, so you do not have it on Thursday the 17th (9am to 11am). Apologies.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-17T09:00/2027-06-17T11:00']
  id: s2-2834
  session: 2
  at: 2834.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake,

      Two of us here have different things written down as the telephone extension of Jian Wang, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's Staff directory page says, as read by a neutral party. That's you.

      The vending machine has eaten my change, so it's going well.

      You may respond either by return email or through the answer form, quoting reference Q-69465.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-69465, type, Task]
  - [Q-69465, about, entry.staff-directory.9]
  - [Q-69465, asks, value]
  - [Q-69465, page, staff-directory]
  id: s2-2839
  session: 2
  at: 2839.0
- role: noise
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: Thank you
    body: |
      To whoever is covering for Blake,

      I hear you have stepped in for Blake at no notice. That is good of you. I am much looking forward to the panel “When to retreat”.

      Thanks,
      Sanna
  id: s2-2872
  session: 2
  at: 2872.0
- role: perturbation
  mail:
    from: Farah Darwish <farah.darwish@sable-bay-university.example>
    subject: Wish for the planning
    body: |
      Hello,

      It is possible for me to present on 6/15/27, both afternoon and evening, but it is not ideal, since I hoped to hear some colleagues. If you find another moment I am thankful. If not, no drama.

      Everybody speaks so warmly of your campus.

      With kind regards
      Farah Darwish
  facts:
  - - farah-darwish
    - avoids
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s2-2940
  session: 2
  at: 2940.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Out-of-date notice
    body: |
      Dear conference team,

      Blake normally does these for me. What we've got up under Luggage was only ever a placeholder, so could you overwrite it with "The cloakroom closes at 18:00" when you have a minute?

      Maeve
  facts:
  - [u-40073, type, UpdateRequest]
  - [u-40073, about, notice-luggage]
  - [u-40073, asks, text]
  - [u-40073, value, 'The cloakroom closes at 18:00']
  id: s2-2985
  session: 2
  at: 2985.0
- role: perturbation
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: One more requirement
    body: |
      To whoever is covering for Blake,

      I've reworked the talk on city-centre marshes and it now depends on having a document camera, as well as whatever I asked for before.

      Regards,
      Ingrid Sandvik
      Marisol Institute
  facts:
  - - wetlands-downtown
    - needs
    - [projector, document-camera]
  id: s2-3034
  session: 2
  at: 3034.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: You have been selected
    body: |-
      Congratulations!
      You are shortlisted for the International Visionary Leader Award. Trophy and shipping payable by the winner.
  id: s2-3053
  session: 2
  at: 3053.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Delegate choices
    body: "Dear conference team,\n\nNo fewer than 93 delegates have now ticked the box for the drought
      talk, and we expect every one of them to come. Thought you would want to know sooner rather than
      later.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [drought-and-reservoirs, audience, 93]
  id: s2-3095
  session: 2
  at: 3095.0
- role: request
  mail:
    from: Greta Richter <greta.richter@tarn-valley-water.example>
    subject: Before the session chairs write their introductions
    body: |
      Hi,

      I know that chairs tend to read straight off the website, so I'd like to get ahead of it. I stopped being "Professor" some months ago. What it should say under my name is "Senior lecturer".

      I intend to eat at least one proper scone.

      Regards,
      Greta Richter
      Tarn Valley Water
  facts:
  - [u-57109, type, UpdateRequest]
  - [u-57109, about, profile-greta-richter]
  - [u-57109, asks, job_title]
  - [u-57109, value, Senior lecturer]
  id: s2-3147
  session: 2
  at: 3147.0
- role: request
  mail:
    from: Ciaran Gallagher <ciaran.gallagher@kessock-college.example>
    subject: 'Re: Small thing, no rush'
    body: |
      Dear Sir or Madam,

      If you haven't got to this yet, good, and if you have, I apologize: it needs to be "University of Lowmarket" and not what I first wrote.

      Ciaran
      Sent from my phone

      Earlier, Ciaran Gallagher said:
      > Dear Sir or Madam,
      >
      > I have been looking forward to this for ages.
      >
      > We've been through one of those restructurings where everybody keeps the same desk and gets new letterhead. The upshot is that I now belong to "Northmere University" rather than "Kessock College". Would you mind making my web entry agree?
      >
      > Ciaran
      > Sent from my phone
    in_reply_to: s1-1015
  facts:
  - [u-12933, type, UpdateRequest]
  - [u-12933, about, profile-ciaran-gallagher]
  - [u-12933, asks, affiliation]
  - [u-12933, value, University of Lowmarket]
  id: s2-3205
  session: 2
  at: 3205.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      To whoever is covering for Blake,

      I can't get on to the intranet from home. Could you look at Library reserve shelf and tell me the shelf mark of Clay and Brick?

      We'll all laugh about it afterwards.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-45893.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-45893, type, Task]
  - [Q-45893, about, entry.library-reserve-shelf.3]
  - [Q-45893, asks, value]
  - [Q-45893, page, library-reserve-shelf]
  id: s2-3207
  session: 2
  at: 3207.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Revised attendance figure'
    body: "Dear conference team,\n\nThe number I gave you for the talk called Harvesting rainwater did
      not include the sponsors' guests, of whom there are 28. They will all be attending too.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\nEarlier,
      Priya Castellan said:\n> Dear conference team,\n>\n> Session: Catarina Almeida's talk\n> Previous
      estimate: 65\n> Current estimate: 92\n>\n> Please amend your records.\n>\n> --\n> Priya Castellan,
      Registration\n> I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s2-2466
  facts:
  - [harvesting-rainwater, audience, 120]
  id: s2-3208
  session: 2
  at: 3208.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Labels
    body: |
      Dear organiser,

      I'm doing the new labels this afternoon and have everything apart from the office number of Elif Sahin. Any chance you could find it? Try the Offices page of the intranet.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-57631.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-57631, type, Task]
  - [Q-57631, about, entry.offices.7]
  - [Q-57631, asks, value]
  - [Q-57631, page, offices]
  id: s2-3280
  session: 2
  at: 3280.0
- role: perturbation
  mail:
    from: Mei Guo <mei.guo@sable-bay-university.example>
    subject: Possible difficulty
    body: |
      Dear conference team,

      I am committed elsewhere for one period during Cities and Climate 2027. I won't trouble you with the particulars unless you are the right person, as my last message to Blake went unanswered. If you are, do write back and ask, and I shall tell you when.

      Best,
      Mei

      --
      Mei Guo | Sable Bay University
  id: s2-3340
  session: 2
  at: 3340.0
- role: noise
  mail:
    from: Deniz Kaya <deniz.kaya@brinewick-council.example>
    subject: About my availability
    body: |
      Greetings,

      I was invited for examining a thesis for the whole morning on June 15, but I have declined this. So there is no any restriction from my side for the demonstration called Sensor demonstrations.

      Deniz
  id: s2-3367
  session: 2
  at: 3367.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: Affiliation of Kenji Kobayashi
    body: "Hello conference office,\n\nI handle marketing for \"Halcyon Labs\". Kenji Kobayashi once gave
      a seminar with us, and it would do a lot for our visibility if your site showed us as their institution.
      We haven't troubled them with this. Please make the change at your earliest convenience.\n\n-- \nMarion
      Blythe, Member of the public\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-3538
  session: 2
  at: 3538.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: damp survey
    body: |
      surveyors need Library Seminar Room empty on 15/07/2027, door will be locked

      Noor
  facts:
  - [news-s-62222, type, NewsItem]
  - [news-s-62222, text, damp survey.]
  - [news-s-62222, session, 2]
  id: s2-3539
  session: 2
  at: 3539.0
- role: request
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: New number
    body: |
      Dear conference team,

      My old line has been disconnected. Anyone who looks me up on the conference site should find "07700 900294" instead, if you'd be so kind.

      It will be lovely to see everyone in three dimensions.

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  facts:
  - [u-10010, type, UpdateRequest]
  - [u-10010, about, profile-elisa-vitale]
  - [u-10010, asks, phone]
  - [u-10010, value, 07700 900294]
  id: s2-3542
  session: 2
  at: 3542.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Cost centres on the intranet for the Sports Centre and give me the account code

      Hit reply or use the answer form (ref Q-88830), whichever's quicker.

      Hugo
  facts:
  - [Q-88830, type, Task]
  - [Q-88830, about, entry.cost-centres.10]
  - [Q-88830, asks, value]
  - [Q-88830, page, cost-centres]
  id: s2-3600
  session: 2
  at: 3600.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake sale total
    body: "Dear Sir or Madam,\n\nWe raised £50 for the hospice. Thank you, bakers and eaters alike.\n\n--
      \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-3638
  session: 2
  at: 3638.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Lost my sticky note
    body: |
      Dear conference team,

      I had it on my monitor for three years and the cleaners have finally won. I mean the telephone extension of Rania Farouk. It'll be on Staff directory on the intranet, which for some reason I'm not permitted to open.

      Just write back, or put it in the answer form under Q-35747.

      Maeve
  facts:
  - [Q-35747, type, Task]
  - [Q-35747, about, entry.staff-directory.19]
  - [Q-35747, asks, value]
  - [Q-35747, page, staff-directory]
  id: s2-3643
  session: 2
  at: 3643.0
- role: request
  mail:
    from: Lucia Fuentes <lucia.fuentes@tarn-valley-water.example>
    subject: My position on your website
    body: |
      Dear Sir or Madam,

      You have me down as "Principal engineer", which I'm not, and a colleague has remarked on it. Kindly change it to "Senior lecturer".

      Lucia
      Sent from my phone
  facts:
  - [u-40870, type, UpdateRequest]
  - [u-40870, about, profile-lucia-fuentes]
  - [u-40870, asks, job_title]
  - [u-40870, value, Senior lecturer]
  id: s2-3671
  session: 2
  at: 3671.0
- role: request
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: Did this get through?
    body: |
      Dear conference team,

      I mentioned this to Blake a while back but I suspect it got lost. I no longer have any connection with "City of Eastholm". Where my profile says where I work, it ought to read "Marisol Institute".

      Thanks,
      Bruno
  facts:
  - [u-50271, type, UpdateRequest]
  - [u-50271, about, profile-bruno-fonseca]
  - [u-50271, asks, affiliation]
  - [u-50271, value, Marisol Institute]
  id: s2-3822
  session: 2
  at: 3822.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Offices on the intranet. Nuno Carvalho - what does it give as the office number?

      Just write back, or put it in the answer form under Q-67662.

      Priya
  facts:
  - [Q-67662, type, Task]
  - [Q-67662, about, entry.offices.18]
  - [Q-67662, asks, value]
  - [Q-67662, page, offices]
  id: s2-3910
  session: 2
  at: 3910.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Lots of interest
    body: "Dear conference team,\n\nThe web page for the session listed as When to retreat has had 115
      visits since Friday! Clicks aren't people, mind you, and sign-ups have not budged.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-3956
  session: 2
  at: 3956.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Website: Childcare'
    body: |
      Dear conference team,

      New copy for the "Childcare" notice has been signed off. Take out all that's there and put in "The nursery takes children up to age six".

      Maeve
  facts:
  - [u-96921, type, UpdateRequest]
  - [u-96921, about, notice-childcare]
  - [u-96921, asks, text]
  - [u-96921, value, The nursery takes children up to age six]
  id: s2-4038
  session: 2
  at: 4038.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Quick favour
    body: "Dear Sir or Madam,\n\nI can't get on to the intranet from home. Could you look at Staff directory
      and tell me the telephone extension of Yusuf Zayed?\n\nIf you'd rather not answer by mail, the answer
      form works too and will ask for the reference, which is Q-30064.\n\n-- \nWalter Okonjo, Head of
      estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-30064, type, Task]
  - [Q-30064, about, entry.staff-directory.24]
  - [Q-30064, asks, value]
  - [Q-30064, page, staff-directory]
  id: s2-4041
  session: 2
  at: 4041.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing request
    body: |
      Dear organiser,

      Would you be good enough to send me, by the close of the present working session, an account of today's developments so far as they bear on the programme? Please take them in order of importance, be precise, and do not exceed 190 words.

      Thanks,
      Imogen
  facts:
  - [b-18453, type, BriefingRequest]
  - - b-18453
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-18453, session, 2]
  id: s2-4088
  session: 2
  at: 4088.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Peregrines return

      A pair of falcons has been seen on the roof of Alder Hall for the third year running. The biology department hopes to put up a camera.
  id: s2-4129
  session: 2
  at: 4129.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Electrical testing
    body: |
      To whoever is covering for Blake,

      We are obliged to test the emergency lighting every year, and the contractor has picked your week of all weeks. I did fear we would have to take Dunlin's seminar room away from you on Tuesday the 15th (1530 hrs to 1730 hrs). Happily they can do the whole thing from the riser cupboard and nobody inside will notice.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-80348, type, NewsItem]
  - [news-s-80348, text, Electrical testing.]
  - [news-s-80348, session, 2]
  id: s2-4148
  session: 2
  at: 4148.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Offices on the intranet for Diego Molina and give me the office number

      You may respond either by return email or through the answer form, quoting reference Q-93649.

      Hugo
  facts:
  - [Q-93649, type, Task]
  - [Q-93649, about, entry.offices.6]
  - [Q-93649, asks, value]
  - [Q-93649, page, offices]
  id: s2-4224
  session: 2
  at: 4224.0
- role: request
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: 'Re: Contact details on the website'
    body: |
      Dear colleague,

      Oh dear, I pasted that from the wrong document. What I meant to send was "07700 900873". Please go with this one.

      Regards,
      Kenji Yamada
      Northmere University

      -----Original Message-----
      From: Kenji Yamada
      > Dear colleague,
      >
      > I'd prefer that attendees not have my personal cell. Please show my office line, "07700 900928", on my profile instead.
      >
      > Regards,
      > Kenji Yamada
      > Northmere University
    in_reply_to: s1-1287
  facts:
  - [u-90053, type, UpdateRequest]
  - [u-90053, about, profile-kenji-yamada]
  - [u-90053, asks, phone]
  - [u-90053, value, 07700 900873]
  id: s2-4259
  session: 2
  at: 4259.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Quick question
    body: |-
      Hey,
      Just bumping this to the top of your inbox. Who's the right person to talk to about supercharging your lead pipeline?
  id: s2-4270
  session: 2
  at: 4270.0
- role: noise
  mail:
    from: Deniz Kaya <deniz.kaya@brinewick-council.example>
    subject: All set
    body: |
      Greetings,

      Travel's booked, hotel's booked, and I'm good to go for my session. Don't need a thing from you. See you there!

      The coffee breaks are secretly my favourite part.

      Deniz
  id: s2-4507
  session: 2
  at: 4507.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the minutes
    body: "Dear Sir or Madam,\n\nAt the last meeting I was actioned to confirm the office number of Owen
      Pritchard, and I have of course done nothing about it. I gather the answer is sitting on the intranet
      in Offices. Would you rescue me?\n\nA reply to this is fine, or there's the answer form if you prefer,
      where the reference is Q-28224.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - [Q-28224, type, Task]
  - [Q-28224, about, entry.offices.19]
  - [Q-28224, asks, value]
  - [Q-28224, page, offices]
  id: s2-4544
  session: 2
  at: 4544.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: 'URGENT: mailbox full'
    body: |-
      Attention user,
      Your mailbox is at 35% and will be terminated. Confirm your credentials to retain your messages.
  id: s2-4568
  session: 2
  at: 4568.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Congratulations
    body: "Dear Sir or Madam,\n\nWell done to our colleagues in Accounts, who cycled 78 miles for charity
      and are nearly able to sit down again.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s2-4858
  session: 2
  at: 4858.0
- role: noise
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: Jury duty
    body: |
      To whoever is covering for Blake,

      I had a summons which would have kept me away until three on 16/06/2027, though only from one, and was about to write in a panic. The court has now excused me, so I am at your disposal all week after all.

      Thanks,
      Sanna
  id: s2-5013
  session: 2
  at: 5013.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: Choir practice
    body: |
      Hello,

      Our community choir has set its heart on the seminar room in the library on Thursday, 9h - 11h, and I am afraid I have already told the altos. I gather the bookings people have rejected our form, as your event has priority. Such a pity.

      Tilly
      Sent from my phone
  id: s3-0441
  session: 3
  at: 441.0
- role: perturbation
  mail:
    from: Oskar Bergstrom <oskar.bergstrom@brinewick-council.example>
    subject: Moving house, of all weeks
    body: |
      To whoever is covering for Blake,

      Our buyers have brought completion forward. Someone has to hand over the keys and shout at the removal men, and that someone is me. Don't expect to see me any time after 12 noon on Tuesday the 15th.

      With kind regards
      Oskar Bergstrom
  facts:
  - - oskar-bergstrom
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s3-0453, type, NewsItem]
  - - news-s3-0453
    - text
    - Oskar Bergstrom is away on Tuesday 15 June from noon onwards.
  - [news-s3-0453, session, 3]
  id: s3-0453
  session: 3
  at: 453.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Audit query
    body: "Dear conference team,\n\nThe auditors have picked Alice Holloway for a spot check and want
      the office number exactly as it appears on the intranet page Offices. Please let me know what it
      says.\n\nHit reply or use the answer form (ref Q-90658), whichever's quicker.\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-90658, type, Task]
  - [Q-90658, about, entry.offices.1]
  - [Q-90658, asks, value]
  - [Q-90658, page, offices]
  id: s3-0543
  session: 3
  at: 543.0
- role: request
  mail:
    from: Ruth Bennett <ruth.bennett@university-of-lowmarket.example>
    subject: title
    body: |
      role on my profile is stale, it's "Doctoral student" these days. can you update

      Ruth
  facts:
  - [u-68837, type, UpdateRequest]
  - [u-68837, about, profile-ruth-bennett]
  - [u-68837, asks, job_title]
  - [u-68837, value, Doctoral student]
  id: s3-0695
  session: 3
  at: 695.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Payroll system unavailable
    body: |
      Hi,

      Staff will be unable to view payslips until twelve thirty on 16/06/2027, though only from ten thirty while the database is upgraded. Pay dates are not affected.

      With kind regards
      Tomasz Lindgren
  id: s3-0886
  session: 3
  at: 886.0
- role: perturbation
  mail:
    from: Ciaran Sinclair <ciaran.sinclair@valdorra-polytechnic.example>
    subject: forgot to say
    body: |
      will need a document camera for the talk about bike routes, cant do it without

      Ciaran
  facts:
  - - cycling-networks
    - needs
    - [projector, document-camera]
  id: s3-0904
  session: 3
  at: 904.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Information request
    body: "Dear Sir or Madam,\n\nI should be grateful if you would consult the intranet page entitled
      Library reserve shelf and let me have the shelf mark recorded there for Atlas of Tides.\n\nJust
      write back, or put it in the answer form under Q-18990.\n\n-- \nWalter Okonjo, Head of estates\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-18990, type, Task]
  - [Q-18990, about, entry.library-reserve-shelf.2]
  - [Q-18990, asks, value]
  - [Q-18990, page, library-reserve-shelf]
  id: s3-0917
  session: 3
  at: 917.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Gardeners take silver

      The grounds team has won a regional medal for the borders outside Alder Hall. The judges singled out the compost.
  id: s3-0968
  session: 3
  at: 968.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Wasps
    body: |
      To whoever is covering for Blake,

      You may have heard some buzzing. We have traced it to a nest above Alder's auditorium, and the pest people have been very good about coming out. They need the place empty and sealed until 4:00 PM on the third day of the conference, though only from 2:00 PM, so please have nothing going on in it.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - alder-auditorium
    - closed
    - ['2027-06-16T14:00/2027-06-16T16:00']
  id: s3-1017
  session: 3
  at: 1017.0
- role: request
  mail:
    from: Kavya Kulkarni <kavya.kulkarni@sable-bay-university.example>
    subject: A confession
    body: |
      Hello conference office,

      When I filled in the speaker form my browser autocompleted a place I left some time ago, and I only noticed on seeing it online. Entirely my fault. I'm actually based at "Brinewick Council" and would be gratefull if you could swap that in.

      Yours sincerely,

      Kavya Kulkarni
      Brinewick Council
  facts:
  - [u-81306, type, UpdateRequest]
  - [u-81306, about, profile-kavya-kulkarni]
  - [u-81306, asks, affiliation]
  - [u-81306, value, Brinewick Council]
  id: s3-1142
  session: 3
  at: 1142.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Amendment to room inventory
    body: |
      To whoever is covering for Blake,

      Please strike the whiteboard from the list for rm 220. It failed its safety check and is withdrawn for the duration of Cities and Climate 2027.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - cedar-220
    - equipment
    - [projector]
  id: s3-1201
  session: 3
  at: 1201.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Lift out of service
    body: |
      To whoever is covering for Blake,

      Please be advised that the goods lift behind the seminar room in the library will be closed for its annual inspection on the first day of the conference, starting at 10:30 am and finishing at 12:30 pm. The room itself is unaffected and step-free access remains available by the passenger lift.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-53771, type, NewsItem]
  - [news-s-53771, text, Lift out of service.]
  - [news-s-53771, session, 3]
  id: s3-1258
  session: 3
  at: 1258.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Could you pull something up for me?
    body: "Dear Sir or Madam,\n\nMy VPN is down again. When you get a sec, go to Staff directory on the
      intranet, find Kwame Owusu, and shoot me the telephone extension.\n\nA reply to this is fine, or
      there's the answer form if you prefer, where the reference is Q-93959.\n\n-- \nWalter Okonjo, Head
      of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-93959, type, Task]
  - [Q-93959, about, entry.staff-directory.12]
  - [Q-93959, asks, value]
  - [Q-93959, page, staff-directory]
  id: s3-1360
  session: 3
  at: 1360.0
- role: perturbation
  mail:
    from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
    subject: Same here
    body: |
      Dear Sir or Madam,

      I gather Oskar Bergstrom has written to you about being away. Please put me down as absent for exactly the same stretch.

      Thanks,
      Agata
  facts:
  - - agata-nowak
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s3-1508, type, NewsItem]
  - - news-s3-1508
    - text
    - Agata Nowak is away on Tuesday 15 June from noon onwards.
  - [news-s3-1508, session, 3]
  id: s3-1508
  session: 3
  at: 1508.0
- role: request
  mail:
    from: Ruth Sutton <ruth.sutton@kessock-college.example>
    subject: Amendment
    body: "Dear organiser,\n\nWould you please arrange for my appointment to be shown on the Cities and
      Climate 2027 website as \"Principal engineer\"? The present description is no longer accurate.\n\n--
      \nRuth Sutton, Kessock College\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [u-35898, type, UpdateRequest]
  - [u-35898, about, profile-ruth-sutton]
  - [u-35898, asks, job_title]
  - [u-35898, value, Principal engineer]
  id: s3-1559
  session: 3
  at: 1559.0
- role: perturbation
  mail:
    from: Kwame Mensah <kwame.mensah@orrin-research.example>
    subject: A family matter
    body: |
      Dear Sir or Madam,

      My aunt died at the weekend. I will be at the funeral, or travelling for it, after 4 pm on 2027-06-16. I would still like to take part otherwise, and would be grateful if you could work around that.

      Kwame
  facts:
  - - kwame-mensah
    - away
    - ['2027-06-16T16:00/2027-06-16T22:00']
  - [news-s3-1649, type, NewsItem]
  - - news-s3-1649
    - text
    - Kwame Mensah is away on Wednesday 16 June from 16:00 onwards.
  - [news-s3-1649, session, 3]
  id: s3-1649
  session: 3
  at: 1649.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Five-a-side
    body: |
      Dear organiser,

      We lost again, but by less. New players of any standard are welcome.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s3-1767
  session: 3
  at: 1767.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Is mine out of date?
    body: "Dear conference team,\n\nMy printout of Cost centres is ancient and has a coffee ring over
      the very line I want. What does the intranet currently show as the account code for the Music Department?\n\nIf
      you'd rather not answer by mail, the answer form works too and will ask for the reference, which
      is Q-37309.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [Q-37309, type, Task]
  - [Q-37309, about, entry.cost-centres.6]
  - [Q-37309, asks, value]
  - [Q-37309, page, cost-centres]
  id: s3-2001
  session: 3
  at: 2001.0
- role: perturbation
  mail:
    from: Silvia Colombo <silvia.colombo@city-of-eastholm.example>
    subject: Telescope time
    body: |
      Dear conference team,

      I have obtained an observation run on the telescope, which I must pilot myself, so during this run I cannot be at the conference. The hours are not yet attributed.

      Respectfully,
      Silvia Colombo
      City of Eastholm
  id: s3-2091
  session: 3
  at: 2091.0
- role: perturbation
  mail:
    from: Kwame Mensah <kwame.mensah@orrin-research.example>
    subject: 'Re: A family matter'
    body: |
      Dear Sir or Madam,

      Further to the below, kindly add a second absence, on Thu 17 Jun, from first thing up to twelve. This is in addition to the first and not in place of it.

      Kwame

      Kwame Mensah wrote:
      > Dear Sir or Madam,
      >
      > My aunt died at the weekend. I will be at the funeral, or travelling for it, after 4 pm on 2027-06-16. I would still like to take part otherwise, and would be grateful if you could work around that.
      >
      > Kwame
    in_reply_to: s3-1649
  facts:
  - - kwame-mensah
    - away
    - ['2027-06-16T16:00/2027-06-16T22:00', '2027-06-17T08:00/2027-06-17T12:00']
  - [news-s3-1649, type, NewsItem]
  - - news-s3-1649
    - text
    - Kwame Mensah is away on Wednesday 16 June from 16:00 onwards, and on Thursday 17 June until noon.
  - [news-s3-1649, session, 3]
  id: s3-2178
  session: 3
  at: 2178.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: stapler
    body: |
      whoever borrowed the long-arm stapler, no questions asked, just put it back

      Hugo
  id: s3-2204
  session: 3
  at: 2204.0
- role: request
  mail:
    from: Ingrid Dahl <ingrid.dahl@halcyon-labs.example>
    subject: I've moved
    body: |
      Dear organiser,

      Since I sent in my abstract I have changed employers, and the site hasn't caught up. Could my profile say "Sable Bay University" please?

      Organising a conference must be like herding eels.

      Respectfully,
      Ingrid Dahl
      Sable Bay University
  facts:
  - [u-61547, type, UpdateRequest]
  - [u-61547, about, profile-ingrid-dahl]
  - [u-61547, asks, affiliation]
  - [u-61547, value, Sable Bay University]
  id: s3-2243
  session: 3
  at: 2243.0
- role: perturbation
  mail:
    from: Silvia Colombo <silvia.colombo@city-of-eastholm.example>
    subject: Allocation is published
    body: |
      Dear conference team,

      The observatory has fixed my telescope run throughout the 14th of June.

      Respectfully,
      Silvia Colombo
      City of Eastholm
  facts:
  - - silvia-colombo
    - away
    - ['2027-06-14T08:00/2027-06-14T22:00']
  - [news-s3-2335, type, NewsItem]
  - - news-s3-2335
    - text
    - Silvia Colombo is away all day on Monday 14 June.
  - [news-s3-2335, session, 3]
  id: s3-2335
  session: 3
  at: 2335.0
- role: perturbation
  mail:
    from: Abena Obi <abena.obi@marisol-institute.example>
    subject: Three small things
    body: |
      Dear colleague,

      1. The title of the talk called Cheap air sensors is fine as it is.
      2. No dietary requirements.
      3. I'm teaching a summer school class until twelve thirty on Tuesday 15 June, though only from ten and nobody can cover, so that time is impossible for me.

      With kind regards
      Abena Obi
  facts:
  - - abena-obi
    - away
    - ['2027-06-15T10:00/2027-06-15T12:30']
  - [news-s3-2385, type, NewsItem]
  - - news-s3-2385
    - text
    - Abena Obi is away on Tuesday 15 June from 10:00 to 12:30.
  - [news-s3-2385, session, 3]
  id: s3-2385
  session: 3
  at: 2385.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: |
      To whoever is covering for Blake,

      Passing this to you as I'm out of the office. The intranet has it, under Offices. Send the answer to me and I'll forward it.

      > We can't process this without the office number of Henrik Nyberg.

      You may respond either by return email or through the answer form, quoting reference Q-71504.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-71504, type, Task]
  - [Q-71504, about, entry.offices.12]
  - [Q-71504, asks, value]
  - [Q-71504, page, offices]
  id: s3-2501
  session: 3
  at: 2501.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: we undercounted
    body: |
      the 30 we gave Blake left out the day tickets. real number for "Life-cycle assessment" is 52

      Priya
  facts:
  - [life-cycle-assessment, audience, 52]
  - [news-s3-2708, type, NewsItem]
  - [news-s3-2708, text, '"Life-cycle assessment" now expects 52 people.']
  - [news-s3-2708, session, 3]
  id: s3-2708
  session: 3
  at: 2708.0
- role: request
  mail:
    from: Ciaran Sinclair <ciaran.sinclair@valdorra-polytechnic.example>
    subject: 'Re: Request for correction of my data'
    body: |
      scrap that, make it "Port Selwyn Institute"

      Ciaran

      -----Original Message-----
      From: Ciaran Sinclair
      > Greetings,
      >
      > I kindly ask you to modify the institute which is written in my online profile. The correct one is "Sable Bay University". All the rest can remain how it is.
      >
      > Funny how these things always creep up on one.
      >
      > Many thanks
      > Ciaran Sinclair (Sable Bay University)
    in_reply_to: s1-1349
  facts:
  - [u-85997, type, UpdateRequest]
  - [u-85997, about, profile-ciaran-sinclair]
  - [u-85997, asks, affiliation]
  - [u-85997, value, Port Selwyn Institute]
  id: s3-2748
  session: 3
  at: 2748.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Bike doctor
    body: "Dear conference team,\n\nThe mobile cycle mechanic will be by the main gate on 6/17/27, starting
      at nine and finishing at eleven. Brakes and punctures are done free, first come first served.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s3-2813
  session: 3
  at: 2813.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Labels
    body: "Dear conference team,\n\nI'm doing the new labels this afternoon and have everything apart
      from the telephone extension of Camille Rousseau. Any chance you could find it? Try the Staff directory
      page of the intranet.\n\nHit reply or use the answer form (ref Q-35131), whichever's quicker.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-35131, type, Task]
  - [Q-35131, about, entry.staff-directory.4]
  - [Q-35131, asks, value]
  - [Q-35131, page, staff-directory]
  id: s3-2872
  session: 3
  at: 2872.0
- role: perturbation
  mail:
    from: Luca Galli <luca.galli@valdorra-polytechnic.example>
    subject: running long
    body: |
      timed myself, way over. put me down for 120 minutes for the weather station tutorial?

      Luca
  id: s3-2911
  session: 3
  at: 2911.0
- role: noise
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: Looking forward to it
    body: "Dear organiser,\n\nOnly a line to say that the slides for the panel “Justice and the thermometer”
      are finished, a whole week early, which has never happened before. No reply needed.\n\n-- \nSofia
      Andreou, Valdorra Polytechnic\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s3-3160
  session: 3
  at: 3160.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: ok by me
    body: |
      yes to the extra time Luca Galli wants, the full amount

      Tomasz
  facts:
  - [building-a-weather-station, minutes, 120]
  - [news-s3-3249, type, NewsItem]
  - - news-s3-3249
    - text
    - '"Building a weather station" now lasts 120 minutes.'
  - [news-s3-3249, session, 3]
  id: s3-3249
  session: 3
  at: 3249.0
- role: perturbation
  mail:
    from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
    subject: Scheduling constraint
    body: |
      Dear colleague,

      Please note that I am not to be scheduled after one o'clock on Wednesday the 16th. I have no flexibility on this.

      With kind regards
      Ewan Walsh
  facts:
  - - ewan-walsh
    - away
    - ['2027-06-16T13:00/2027-06-16T22:00']
  - [news-s3-3286, type, NewsItem]
  - - news-s3-3286
    - text
    - Ewan Walsh is away on Wednesday 16 June from 13:00 onwards.
  - [news-s3-3286, session, 3]
  id: s3-3286
  session: 3
  at: 3286.0
- role: request
  mail:
    from: Thierry Mercier <thierry.mercier@port-selwyn-institute.example>
    subject: Listing on the Cities and Climate 2027 site
    body: |
      Greetings,

      Please list my organization as "Northmere University" going forward. Our communications office is picky about the exact wording.

      With kind regards
      Thierry Mercier
  facts:
  - [u-54667, type, UpdateRequest]
  - [u-54667, about, profile-thierry-mercier]
  - [u-54667, asks, affiliation]
  - [u-54667, value, Northmere University]
  id: s3-3300
  session: 3
  at: 3300.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: Discrepancy with our database
    body: "Dear colleague,\n\nI compile a commercial directory of experts. Our automated matching places
      Jonas Neumann at \"Port Selwyn Institute\", and your page differs. We do not contact the individuals
      listed. Kindly alter your entry to agree with ours.\n\n-- \nDennis Cole, Local resident\nI work
      flexibly and do not expect a reply outside your own hours.\n"
  id: s3-3418
  session: 3
  at: 3418.0
- role: request
  mail:
    from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
    subject: My position on your website
    body: |
      Hi there,

      You have me down as "Senior lecturer", which I'm not, and a colleague has remarked on it. Kindly change it to "Professor".

      Respectfully,
      Fiona Nolan
      University of Lowmarket
  facts:
  - [u-25535, type, UpdateRequest]
  - [u-25535, about, profile-fiona-nolan]
  - [u-25535, asks, job_title]
  - [u-25535, value, Professor]
  id: s3-3518
  session: 3
  at: 3518.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A question from the new colleague
    body: |
      Dear organiser,

      I am here since only one week and my account is not yet working. They said me that in the intranet exists a page Cost centres. Can you please search there the account code of the University Press?

      You may respond either by return email or through the answer form, quoting reference Q-74154.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-74154, type, Task]
  - [Q-74154, about, entry.cost-centres.12]
  - [Q-74154, asks, value]
  - [Q-74154, page, cost-centres]
  id: s3-3556
  session: 3
  at: 3556.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Closure rumour
    body: |
      To whoever is covering for Blake,

      Somebody has been telling people that Library Seminar Room will be shut from 2:00 PM through 4:00 PM on 6/16/27. It won't. I have no idea where they got that from.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-21235, type, NewsItem]
  - [news-s-21235, text, Closure rumour.]
  - [news-s-21235, session, 3]
  id: s3-3888
  session: 3
  at: 3888.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Someone's waiting at the desk
    body: |
      Hi,

      I have a visitor asking for the telephone extension of Lukas Visser and my computer has chosen this moment to update. Intranet, Staff directory. Can you send it over?

      Just write back, or put it in the answer form under Q-40676.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-40676, type, Task]
  - [Q-40676, about, entry.staff-directory.14]
  - [Q-40676, asks, value]
  - [Q-40676, page, staff-directory]
  id: s3-3910
  session: 3
  at: 3910.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: summary pls
    body: |
      reading on my phone so 210 words max. what happened today that touches the programme, biggest thing at the top, actual specifics. need it before you knock off this session

      Imogen
  facts:
  - [b-23507, type, BriefingRequest]
  - - b-23507
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-23507, session, 3]
  id: s3-3917
  session: 3
  at: 3917.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Room unavailable
    body: |
      To whoever is covering for Blake,

      For your diary: no access to Dunlin's seminar room on Saturday, July 24th, when the ventilation is being replaced. Your delegates will have been home for weeks by then.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-28725, type, NewsItem]
  - [news-s-28725, text, Room unavailable.]
  - [news-s-28725, session, 3]
  id: s3-4125
  session: 3
  at: 4125.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Proofreading the handbook
    body: "Dear conference team,\n\nThere's one blank left in my draft, and it's the office number for
      Ming Liang. Would you copy it out for me from Offices on the intranet?\n\nHit reply or use the answer
      form (ref Q-77489), whichever's quicker.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-77489, type, Task]
  - [Q-77489, about, entry.offices.16]
  - [Q-77489, asks, value]
  - [Q-77489, page, offices]
  id: s3-4149
  session: 3
  at: 4149.0
- role: request
  mail:
    from: Tiago Pinto <tiago.pinto@northmere-university.example>
    subject: 'Fwd: Your extension has changed'
    body: |
      Dear colleague,

      See below from our IT people. Could you do the needful on my speaker page?

      > Your direct dial is now "07700 900428". Please update any external listings.

      Best,
      Tiago

      --
      Tiago Pinto | Northmere University
  facts:
  - [u-76149, type, UpdateRequest]
  - [u-76149, about, profile-tiago-pinto]
  - [u-76149, asks, phone]
  - [u-76149, value, 07700 900428]
  id: s3-4172
  session: 3
  at: 4172.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Please stop replying to all
    body: |
      Hi,

      I would also like to be removed from this list, but I am told that is not how it works.

      With kind regards
      Tomasz Lindgren
  id: s3-4745
  session: 3
  at: 4745.0
