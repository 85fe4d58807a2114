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
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Alder Hall sealed off
    body: "Dear Sir or Madam,\n\nElectricians pulling new cable this morning opened a ceiling void and
      found loose asbestos lagging. The air tests have come back over the limit.\n\nThe law leaves us
      no choice here. Nobody but the licensed removal crew goes into Alder Hall for at least six weeks,
      so none of it will be yours at any point in Cities and Climate 2027. On my list that takes out Alder
      Auditorium, Alder Atrium, Alder Refectory, Alder 101, Alder 102 and Alder 103.\n\nPlease don't send
      anyone in to fetch things.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  facts:
  - - alder-hall
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s1-0005, type, NewsItem]
  - [news-s1-0005, text, Alder Hall is closed for the whole conference.]
  - [news-s1-0005, session, 1]
  id: s1-0005
  at: 5.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bookings suspended
    body: |
      To whoever is covering for Blake,

      We are not taking reservations for the Sports Centre studio on 2027-08-31, as it is being set up for resit examinations. Apologies for any inconvenience.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-61469, type, NewsItem]
  - [news-s-61469, text, Bookings suspended.]
  - [news-s-61469, session, 1]
  id: s1-0062
  at: 62.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: seen the news
    body: |
      between meetings so briefly: we carry on. find it all a proper home, keep costs down, don't bombard them with room requests, then get the schedule up on the site. thank you

      Imogen
  id: s1-0300
  at: 300.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Lookup
    body: "Dear Sir or Madam,\n\nPage: Offices (intranet)\nEntry: Felix Albrecht\nNeed: office number\n\nA
      reply to this is fine, or there's the answer form if you prefer, where the reference is Q-67160.\n\n--
      \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-67160, type, Task]
  - [Q-67160, about, entry.offices.9]
  - [Q-67160, asks, value]
  - [Q-67160, page, offices]
  id: s1-0335
  at: 335.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Leak: all clear'
    body: |
      To whoever is covering for Blake,

      After the report of water coming through, we inspected the studio with a view to shutting it from nine through eleven on June 17. It was a knocked-over vase. No closure is necessary.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-26032, type, NewsItem]
  - [news-s-26032, text, 'Leak: all clear.']
  - [news-s-26032, session, 1]
  id: s1-0413
  at: 413.0
- role: noise
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: Jury duty
    body: |
      To whoever is covering for Blake,

      I had a summons which would have kept me away on the fourth day of the conference (nine o'clock to eleven o'clock), and was about to write in a panic. The court has now excused me, so I am at your disposal all week after all.

      It will be lovely to see everyone in three dimensions.

      Regards,
      Ingrid Sandvik
      Marisol Institute
  id: s1-0449
  at: 449.0
- role: perturbation
  mail:
    from: Ayla Aydin <ayla.aydin@orrin-research.example>
    subject: A gap in my week
    body: |
      Dear organiser,

      There's one stretch next week when I definitely can't be with you, and it might be just when I'm on. I'm writing from the bus without my diary. Drop me a line and I'll look up exactly when.

      Ayla
      Sent from my phone
  id: s1-0483
  at: 483.0
- role: perturbation
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: A family matter
    body: |
      Hello conference office,

      My aunt died at the weekend. I will be at the funeral, or travelling for it, all day on Thu 17.6. I would still like to take part otherwise, and would be grateful if you could work around that.

      Yours sincerely,

      Pavel Sikora
      Brinewick Council
  facts:
  - - pavel-sikora
    - away
    - ['2027-06-17T08:00/2027-06-17T22:00']
  - [news-s1-0597, type, NewsItem]
  - - news-s1-0597
    - text
    - Pavel Sikora is away all day on Thursday 17 June.
  - [news-s1-0597, session, 1]
  id: s1-0597
  at: 597.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Offices on the intranet. Paloma Salazar - what does it give as the office number?

      You may respond either by return email or through the answer form, quoting reference Q-31848.

      Hugo
  facts:
  - [Q-31848, type, Task]
  - [Q-31848, about, entry.offices.20]
  - [Q-31848, asks, value]
  - [Q-31848, page, offices]
  id: s1-0624
  at: 624.0
- role: request
  mail:
    from: Emeka Okafor <emeka.okafor@orrin-research.example>
    subject: Some poor stranger is getting my calls
    body: |
      Dear Sir or Madam,

      The number on my speaker profile, "07700 900651", isn't mine, and its owner is getting tired of saying so. Mine is "07700 900191". Can you fix it today?

      Respectfully,
      Emeka Okafor
      Orrin Research
  facts:
  - [u-76329, type, UpdateRequest]
  - [u-76329, about, profile-emeka-okafor]
  - [u-76329, asks, phone]
  - [u-76329, value, 07700 900191]
  id: s1-0656
  at: 656.0
- role: perturbation
  mail:
    from: Oskar Bergstrom <oskar.bergstrom@brinewick-council.example>
    subject: Three small things
    body: |
      To whoever is covering for Blake,

      1. The title of the poster session I am down for is fine as it is.
      2. No dietary requirements.
      3. I'm teaching a summer school class any time after 12 noon on Tuesday 15 June and nobody can cover, so that time is impossible for me.

      I don't envy you the job, I must say.

      With kind regards
      Oskar Bergstrom
  facts:
  - - oskar-bergstrom
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s1-0661, type, NewsItem]
  - - news-s1-0661
    - text
    - Oskar Bergstrom is away on Tuesday 15 June from noon onwards.
  - [news-s1-0661, session, 1]
  id: s1-0661
  at: 661.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Could you pull something up for me?
    body: "Dear Sir or Madam,\n\nMy VPN is down again. When you get a sec, go to Staff directory on the
      intranet, find Ruth Ashworth, and shoot me the telephone extension.\n\nIf you'd rather not answer
      by mail, the answer form works too and will ask for the reference, which is Q-69938.\n\n-- \nWalter
      Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-69938, type, Task]
  - [Q-69938, about, entry.staff-directory.20]
  - [Q-69938, asks, value]
  - [Q-69938, page, staff-directory]
  id: s1-0669
  at: 669.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Delegate choices
    body: "Dear conference team,\n\nNo fewer than 27 delegates have now ticked the box for the meeting
      for next year's team, and we expect every one of them to come. Thought you would want to know sooner
      rather than later.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  facts:
  - [next-years-organisers, audience, 27]
  id: s1-0736
  at: 736.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Electrical testing
    body: |
      To whoever is covering for Blake,

      We are obliged to test the emergency lighting every year, and the contractor has picked your week of all weeks. I did fear we would have to take Elm Studio away from you on Tuesday from three thirty to five thirty. Happily they can do the whole thing from the riser cupboard and nobody inside will notice.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-28489, type, NewsItem]
  - [news-s-28489, text, Electrical testing.]
  - [news-s-28489, session, 1]
  id: s1-0770
  at: 770.0
- role: request
  mail:
    from: Luca Barbieri <luca.barbieri@university-of-lowmarket.example>
    subject: affiliation
    body: |
      wrong institution next to my name on the site, should be "Kessock College". thx

      Luca
  facts:
  - [u-74356, type, UpdateRequest]
  - [u-74356, about, profile-luca-barbieri]
  - [u-74356, asks, affiliation]
  - [u-74356, value, Kessock College]
  id: s1-0786
  at: 786.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: heads up
    body: "Dear Sir or Madam,\n\nThe committee room is closed for a bit next week, dont know when. Noor
      Haldane booked it so ask them\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  id: s1-0885
  at: 885.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Diego Molina
    body: |
      need the office number for Diego Molina, it's on the intranet under Offices. ta

      Just write back, or put it in the answer form under Q-31617.

      Tomasz
  facts:
  - [Q-31617, type, Task]
  - [Q-31617, about, entry.offices.6]
  - [Q-31617, asks, value]
  - [Q-31617, page, offices]
  id: s1-0976
  at: 976.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Out-of-date notice
    body: |
      Dear conference team,

      Blake normally does these for me. What we've got up under Childcare was only ever a placeholder, so could you overwrite it with "Childcare is free if booked by Friday" when you have a minute?

      Maeve
  facts:
  - [u-34321, type, UpdateRequest]
  - [u-34321, about, notice-childcare]
  - [u-34321, asks, text]
  - [u-34321, value, Childcare is free if booked by Friday]
  id: s1-0990
  at: 990.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Your parcel is waiting
    body: |-
      Dear customer,
      We could not deliver your item. A small redelivery fee is required to avoid its destruction.
  id: s1-1004
  at: 1004.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Delegate choices'
    body: |
      ignore that number, too high. 22 is the right one

      Priya

      Earlier, Priya Castellan said:
      > Dear conference team,
      >
      > No fewer than 27 delegates have now ticked the box for the meeting for next year's team, and we expect every one of them to come. Thought you would want to know sooner rather than later.
      >
      > --
      > Priya Castellan, Registration
      > I work flexibly and do not expect a reply outside your own hours.
    in_reply_to: s1-0736
  facts:
  - [next-years-organisers, audience, 22]
  id: s1-1008
  at: 1008.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for your session
    body: "Dear conference team,\n\nYou may have seen 244 against the session that Eleni Petrou is doing
      on a printout in our office. That is last year's attendance. The figure you already hold is the
      right one.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  id: s1-1073
  at: 1073.0
- role: perturbation
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: Patent deposition
    body: |
      Dear Sir or Madam,

      Our lawyers tell me I'm being deposed in a patent case next week. I'll be unavailable from the minute the deposition starts until it ends. Still waiting on the schedule.

      With kind regards
      Callum Fletcher
  id: s1-1095
  at: 1095.0
- role: noise
  mail:
    from: Jamie Rutherford <jamie.rutherford@students.wexcombe.example>
    subject: spotted on social media
    body: |
      saw a post, since deleted, saying Ingrid Dahl is at "Tarn Valley Water" now. not my business really but you should update their profile

      Jamie
  id: s1-1107
  at: 1107.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Reading glasses
    body: |
      To whoever is covering for Blake,

      I have come in without them, and the table on the intranet's Staff directory page is a grey blur. Somewhere in it is Ewan Quinlan. All I want is the telephone extension, typed nice and large.

      Onwards and upwards.

      Hit reply or use the answer form (ref Q-33252), whichever's quicker.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-33252, type, Task]
  - [Q-33252, about, entry.staff-directory.7]
  - [Q-33252, asks, value]
  - [Q-33252, page, staff-directory]
  id: s1-1113
  at: 1113.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: can you do this one, i'm locked out
    body: |
      the notice called Luggage needs to say "The cloakroom closes at 18:00" and nothing else. my login has expired again

      Maeve
  facts:
  - [u-63785, type, UpdateRequest]
  - [u-63785, about, notice-luggage]
  - [u-63785, asks, text]
  - [u-63785, value, 'The cloakroom closes at 18:00']
  id: s1-1114
  at: 1114.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Complaints in advance
    body: |
      Hi,

      I've had three separate people corner me about this, one of them in the swimming pool. They can't be in two places at once, and so the workshop “Talking to journalists” mustn't run against the talk on growing food in cities, even in part.

      Chin up, as my gran used to say.

      With kind regards
      Tomasz Lindgren
  facts:
  - - talking-to-journalists
    - shares_audience
    - [planners, urban-farms]
  - [news-s1-1164, type, NewsItem]
  - - news-s1-1164
    - text
    - '"Talking to journalists" must not overlap "Urban farms".'
  - [news-s1-1164, session, 1]
  id: s1-1164
  at: 1164.0
- role: perturbation
  mail:
    from: Astrid Virtanen <astrid.virtanen@port-selwyn-institute.example>
    subject: Jury duty (yes, really)
    body: "Dear organiser,\n\nWell, the county has caught up with me. I got most of it deferred but they
      still want me to appear on Wednesday the 16th, from first thing up to twelve, so there's no way
      I can be on campus then.\n\n-- \nAstrid Virtanen, Port Selwyn Institute\nI work flexibly and do
      not expect a reply outside your own hours.\n"
  facts:
  - - astrid-virtanen
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s1-1236, type, NewsItem]
  - - news-s1-1236
    - text
    - Astrid Virtanen is away on Wednesday 16 June until noon.
  - [news-s1-1236, session, 1]
  id: s1-1236
  at: 1236.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Someone's waiting at the desk
    body: "Dear conference team,\n\nI have a visitor asking for the shelf mark of Minutes Made Easy and
      my computer has chosen this moment to update. Intranet, Library reserve shelf. Can you send it over?\n\nYou
      may respond either by return email or through the answer form, quoting reference Q-82088.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-82088, type, Task]
  - [Q-82088, about, entry.library-reserve-shelf.6]
  - [Q-82088, asks, value]
  - [Q-82088, page, library-reserve-shelf]
  id: s1-1331
  at: 1331.0
- role: noise
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: rehearsed it
    body: |
      ran through my session in front of the dog last night. dog stayed awake, so i'm hopeful

      Ingrid
  id: s1-1340
  at: 1340.0
- role: perturbation
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: 'Re: A family matter'
    body: |
      Hello conference office,

      Further to the below, kindly add a second absence, on Monday, June 14th until noon. This is in addition to the first and not in place of it.

      Yours sincerely,

      Pavel Sikora
      Brinewick Council

      Pavel Sikora wrote:
      > Hello conference office,
      >
      > My aunt died at the weekend. I will be at the funeral, or travelling for it, all day on Thu 17.6. I would still like to take part otherwise, and would be grateful if you could work around that.
      >
      > Yours sincerely,
      >
      > Pavel Sikora
      > Brinewick Council
    in_reply_to: s1-0597
  facts:
  - - pavel-sikora
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00', '2027-06-17T08:00/2027-06-17T22:00']
  - [news-s1-0597, type, NewsItem]
  - - news-s1-0597
    - text
    - Pavel Sikora is away all day on Thursday 17 June, and on Monday 14 June until noon.
  - [news-s1-0597, session, 1]
  id: s1-1369
  at: 1369.0
- role: perturbation
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: Word from the attorneys
    body: |
      Dear Sir or Madam,

      They've locked in the patent deposition. It happens on the morning of Wed 16.6.

      With kind regards
      Callum Fletcher
  facts:
  - - callum-fletcher
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s1-1428, type, NewsItem]
  - - news-s1-1428
    - text
    - Callum Fletcher is away on Wednesday 16 June until noon.
  - [news-s1-1428, session, 1]
  id: s1-1428
  at: 1428.0
- role: perturbation
  mail:
    from: Farah Darwish <farah.darwish@sable-bay-university.example>
    subject: Moving house, of all weeks
    body: |
      Hello,

      Our buyers have brought completion forward. Someone has to hand over the keys and shout at the removal men, and that someone is me. Don't expect to see me on 2027-06-15 from twelve until last thing at night.

      Somewhere in this house there is a travel adaptor.

      With kind regards
      Farah Darwish
  facts:
  - - farah-darwish
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-1444
  at: 1444.0
- role: request
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Before the session chairs write their introductions
    body: |
      Dear colleague,

      I know that chairs tend to read straight off the website, so I'd like to get ahead of it. I stopped being "Head of planning" some months ago. What it should say under my name is "Principal engineer".

      Regards,
      Kenji Yamada
      Northmere University
  facts:
  - [u-19450, type, UpdateRequest]
  - [u-19450, about, profile-kenji-yamada]
  - [u-19450, asks, job_title]
  - [u-19450, value, Principal engineer]
  id: s1-1445
  at: 1445.0
- role: perturbation
  page:
    id: room-notices
    title: Lower occupancy limit
    site: Room office
    body: After a review of escape routes, no more than 40 people may now be admitted to Cedar 220. The
      former limit of 45 no longer applies.
  shows:
  - [cedar-220, seats, 40]
  id: s1-1531
  at: 1531.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Staff directory on the intranet for Arjun Desai and give me the telephone extension

      Hit reply or use the answer form (ref Q-74128), whichever's quicker.

      Noor
  facts:
  - [Q-74128, type, Task]
  - [Q-74128, about, entry.staff-directory.2]
  - [Q-74128, asks, value]
  - [Q-74128, page, staff-directory]
  id: s1-1533
  at: 1533.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: People keep ringing us
    body: |
      Dear conference team,

      We've had a dozen queries this week that all trace back to the wording under "Registration desk" on the site. I have had a go at something better: "Bring photo identification to the desk". Please use that in place of the current text.

      Maeve
  facts:
  - [u-26354, type, UpdateRequest]
  - [u-26354, about, notice-registration-desk]
  - [u-26354, asks, text]
  - [u-26354, value, Bring photo identification to the desk]
  id: s1-1548
  at: 1548.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Confidential proposal
    body: |-
      Dear Friend,
      I am solicitor to a late engineer who shared your surname and left 86 million dollars without heir.
  id: s1-1607
  at: 1607.0
- role: perturbation
  mail:
    from: Silvia Colombo <silvia.colombo@city-of-eastholm.example>
    subject: Will miss part of the conference
    body: |
      Dear conference team,

      I have to step away at one point next week and it could affect the poster session “Student posters”. My assistant is pulling up the exact time right now. Shoot me a note asking for it and I'll have it for you.

      Respectfully,
      Silvia Colombo
      City of Eastholm
  id: s1-1616
  at: 1616.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: courgettes
    body: |
      allotment has gone mad again, box by the pigeonholes, please take some. please

      Tomasz
  id: s1-1657
  at: 1657.0
- role: request
  mail:
    from: Jonas Neumann <jonas.neumann@kessock-college.example>
    subject: A confession
    body: |
      Dear Sir or Madam,

      When I filled in the speaker form my browser autocompleted a place I left some time ago, and I only noticed on seeing it online. Entirely my fault. I'm actually based at "Sable Bay University" and would be gratefull if you could swap that in.

      Regards,
      Jonas Neumann
      Sable Bay University
  facts:
  - [u-52012, type, UpdateRequest]
  - [u-52012, about, profile-jonas-neumann]
  - [u-52012, asks, affiliation]
  - [u-52012, value, Sable Bay University]
  id: s1-1676
  at: 1676.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: numbers
    body: |
      Hi,

      The hospitals talk has ballooned apparently. no idea to what, ask Priya Castellan

      With kind regards
      Tomasz Lindgren
  id: s1-1729
  at: 1729.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Audit query
    body: |
      Dear organiser,

      The auditors have picked Owen Pritchard for a spot check and want the office number exactly as it appears on the intranet page Offices. Please let me know what it says.

      Just write back, or put it in the answer form under Q-95770.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-95770, type, Task]
  - [Q-95770, about, entry.offices.19]
  - [Q-95770, asks, value]
  - [Q-95770, page, offices]
  id: s1-1732
  at: 1732.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Dependency in the programme
    body: |
      Hi,

      Do not let Tiago Barros's talk begin until the talk on battery-powered buses has wrapped up. They needn't be back to back.

      With kind regards
      Tomasz Lindgren
  facts:
  - - freight-by-tram
    - follows
    - [electric-buses]
  id: s1-1825
  at: 1825.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Quick favour
    body: |
      Dear organiser,

      I can't get on to the intranet from home. Could you look at Staff directory and tell me the telephone extension of Anjali Chopra?

      We'll all laugh about it afterwards.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-51057.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-51057, type, Task]
  - [Q-51057, about, entry.staff-directory.1]
  - [Q-51057, asks, value]
  - [Q-51057, page, staff-directory]
  id: s1-1945
  at: 1945.0
- role: request
  mail:
    from: Ngozi Afolabi <ngozi.afolabi@tarn-valley-water.example>
    subject: Journalists can't get hold of me
    body: |
      Hello,

      Apparently two have tried, using the number on your site. No wonder, as it's out of date. They'd have had more luck with "07700 900173" - would you put that up?

      Ngozi
  facts:
  - [u-59212, type, UpdateRequest]
  - [u-59212, about, profile-ngozi-afolabi]
  - [u-59212, asks, phone]
  - [u-59212, value, 07700 900173]
  id: s1-1957
  at: 1957.0
- role: perturbation
  mail:
    from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
    subject: Graduation
    body: |
      Dear colleague,

      My youngest is graduating, and I have been told in no uncertain terms where I am expected to be on Wednesday the 16th, both afternoon and evening. It is not at your conference, I'm afraid!

      With kind regards
      Ewan Walsh
  facts:
  - - ewan-walsh
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-1970
  at: 1970.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: Room needed urgently
    body: |
      Hello,

      The Debating Union requires Elm Studio all day on Thursday. We have not yet approached Estates, and thought it courteous to inform you first.

      Tilly
      Sent from my phone
  id: s1-1992
  at: 1992.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Recycling
    body: |
      Dear conference team,

      Coffee cups are not paper, whatever they look like. One in the wrong bin spoils the whole bag.

      Maeve
  id: s1-2014
  at: 2014.0
- role: perturbation
  mail:
    from: Astrid Virtanen <astrid.virtanen@port-selwyn-institute.example>
    subject: 'Re: Jury duty (yes, really)'
    body: "Dear organiser,\n\nI must apologise for misleading you. I wrote that I should be absent on
      Wednesday the 16th, from first thing up to twelve; I ought to have written from noon onwards on
      the third day of the conference. Please disregard the former entirely.\n\n-- \nAstrid Virtanen,
      Port Selwyn Institute\nI work flexibly and do not expect a reply outside your own hours.\n\n-----Original
      Message-----\nFrom: Astrid Virtanen\n> Dear organiser,\n>\n> Well, the county has caught up with
      me. I got most of it deferred but they still want me to appear on Wednesday the 16th, from first
      thing up to twelve, so there's no way I can be on campus then.\n>\n> --\n> Astrid Virtanen, Port
      Selwyn Institute\n> I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s1-1236
  facts:
  - - astrid-virtanen
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s1-1236, type, NewsItem]
  - - news-s1-1236
    - text
    - Astrid Virtanen is away on Wednesday 16 June from noon onwards.
  - [news-s1-1236, session, 1]
  id: s1-2064
  at: 2064.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Proofreading the handbook
    body: "Dear conference team,\n\nThere's one blank left in my draft, and it's the office number for
      Felix Dekker. Would you copy it out for me from Offices on the intranet?\n\nA reply to this is fine,
      or there's the answer form if you prefer, where the reference is Q-46871.\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-46871, type, Task]
  - [Q-46871, about, entry.offices.10]
  - [Q-46871, asks, value]
  - [Q-46871, page, offices]
  id: s1-2073
  at: 2073.0
- role: perturbation
  mail:
    from: Mei Tang <mei.tang@tarn-valley-water.example>
    subject: forgot to say
    body: |
      will need a video link for the workshop called Writing a heatwave plan, cant do it without

      Mei
  facts:
  - - writing-a-heatwave-plan
    - needs
    - [whiteboard, video-link]
  id: s1-2180
  at: 2180.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Late bookings processed
    body: "Dear conference team,\n\nWe have at last worked through the backlog of paper forms, which took
      most of yesterday. Most sessions barely moved. The exception is the panel on managed retreat, where
      the total comes to 108.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  facts:
  - [when-to-retreat, audience, 108]
  id: s1-2191
  at: 2191.0
- role: request
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: phone
    body: |
      lost my mobile, pls put "07700 900788" on my web page in place of whats there

      Elisa
  facts:
  - [u-84868, type, UpdateRequest]
  - [u-84868, about, profile-elisa-vitale]
  - [u-84868, asks, phone]
  - [u-84868, value, 07700 900788]
  id: s1-2227
  at: 2227.0
- role: perturbation
  mail:
    from: Farah Darwish <farah.darwish@sable-bay-university.example>
    subject: 'Re: Moving house, of all weeks'
    body: |
      Hello,

      It gets worse, I'm afraid. On top of the time I gave you, which stands, I now can't be there any time after 12 noon on Thu either.

      With kind regards
      Farah Darwish

      Earlier, Farah Darwish said:
      > Hello,
      >
      > Our buyers have brought completion forward. Someone has to hand over the keys and shout at the removal men, and that someone is me. Don't expect to see me on 2027-06-15 from twelve until last thing at night.
      >
      > Somewhere in this house there is a travel adaptor.
      >
      > With kind regards
      > Farah Darwish
    in_reply_to: s1-1444
  facts:
  - - farah-darwish
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00', '2027-06-17T12:00/2027-06-17T22:00']
  id: s1-2314
  at: 2314.0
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
        Union Committee Room,Saturday 12 June,14:00,16:00,Painting
        Cedar 220,Wednesday 16 June,14:00,16:00,Window cleaning
        Cedar 220,Friday 25 June,14:00,16:00,Floor polishing
        Union Committee Room,Sunday 4 July,14:00,16:00,Rewiring
        Alder Atrium,Tuesday 13 July,14:00,16:00,Alarm test
        Alder 103,Thursday 15 July,14:00,16:00,New blinds
  facts:
  - - cedar-220
    - closed
    - ['2027-06-16T14:00/2027-06-16T16:00']
  - [news-s1-2378, type, NewsItem]
  - - news-s1-2378
    - text
    - Cedar 220 is closed on Wednesday 16 June from 14:00 to 16:00.
  - [news-s1-2378, session, 1]
  id: s1-2378
  at: 2378.0
- role: request
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: Listing on the Cities and Climate 2027 site
    body: |
      Hello conference office,

      Please list my organization as "Orrin Research" going forward. Our communications office is picky about the exact wording.

      Yours sincerely,

      Pavel Sikora
      Orrin Research
  facts:
  - [u-20440, type, UpdateRequest]
  - [u-20440, about, profile-pavel-sikora]
  - [u-20440, asks, affiliation]
  - [u-20440, value, Orrin Research]
  id: s1-2379
  at: 2379.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Payroll system unavailable
    body: |
      Hi,

      Staff will be unable to view payslips from 1:00 PM till 3:00 PM on Tuesday, June 15th while the database is upgraded. Pay dates are not affected.

      With kind regards
      Tomasz Lindgren
  id: s1-2380
  at: 2380.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Nothing to do with your conference
    body: "Dear conference team,\n\nSorry, I know you're swamped. I'm halfway through a form that won't
      let me go on without the account code of the Geography Department. The intranet page called Cost
      centres has it, but if I leave the form I lose everything.\n\nHit reply or use the answer form (ref
      Q-53406), whichever's quicker.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - [Q-53406, type, Task]
  - [Q-53406, about, entry.cost-centres.4]
  - [Q-53406, asks, value]
  - [Q-53406, page, cost-centres]
  id: s1-2391
  at: 2391.0
- role: noise
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: Flight change
    body: |
      Dear conference team,

      The airline cancelled my flight, and for one awful hour it looked as if I would be stuck in an airport all day on Mon 14.6. They have rebooked me for the weekend before, so I won't miss a minute.

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  id: s1-2404
  at: 2404.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Popular!
    body: "Dear conference team,\n\nSomebody with a lot of followers has been enthusing about the session
      listed as Engineers meet ecologists, and it shows. Plan on 107 bums on seats.\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [engineers-meet-ecologists, audience, 107]
  id: s1-2488
  at: 2488.0
- role: request
  mail:
    from: Lucia Fuentes <lucia.fuentes@tarn-valley-water.example>
    subject: 'Fwd: Your extension has changed'
    body: |
      Dear Sir or Madam,

      See below from our IT people. Could you do the needful on my speaker page?

      > Your direct dial is now "07700 900182". Please update any external listings.

      Lucia
      Sent from my phone
  facts:
  - [u-41443, type, UpdateRequest]
  - [u-41443, about, profile-lucia-fuentes]
  - [u-41443, asks, phone]
  - [u-41443, value, 07700 900182]
  id: s1-2538
  at: 2538.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Labels
    body: |
      Dear conference team,

      I'm doing the new labels this afternoon and have everything apart from the office number of Catarina Machado. Any chance you could find it? Try the Offices page of the intranet.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-28733.

      Maeve
  facts:
  - [Q-28733, type, Task]
  - [Q-28733, about, entry.offices.3]
  - [Q-28733, asks, value]
  - [Q-28733, page, offices]
  id: s1-2576
  at: 2576.0
- role: perturbation
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: A cheeky request
    body: |
      Dear conference team,

      New results came in last night and they're rather exciting. It would be wonderful if "Retrofitting tower blocks" could be stretched to 120 minutes, though I realise everyone must say that.

      Thanks,
      Bruno
  id: s1-2648
  at: 2648.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: For the minutes
    body: |
      Hi,

      At the last meeting I was actioned to confirm the office number of Lorcan Tierney, and I have of course done nothing about it. I gather the answer is sitting on the intranet in Offices. Would you rescue me?

      Just write back, or put it in the answer form under Q-54879.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-54879, type, Task]
  - [Q-54879, about, entry.offices.14]
  - [Q-54879, asks, value]
  - [Q-54879, page, offices]
  id: s1-2671
  at: 2671.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Piano tuner
    body: |
      To whoever is covering for Blake,

      The piano tuner needs Union Ballroom empty and silent, so it will be shut for just as long as the tuning lasts. We haven't been given a time yet.

      Regards,
      Noor Haldane
      Facilities
  id: s1-2759
  at: 2759.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: ok by me
    body: |
      yes to the extra time Bruno Fonseca wants, the full amount

      Tomasz
  facts:
  - [retrofitting-tower-blocks, minutes, 120]
  id: s1-2763
  at: 2763.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: The cat
    body: |
      Dear conference team,

      The ginger cat that visits Birch Union has a perfectly good home and is on a diet. Kindly stop feeding it.

      Maeve
  id: s1-2775
  at: 2775.0
- role: request
  mail:
    from: Kenji Kobayashi <kenji.kobayashi@university-of-lowmarket.example>
    subject: Did this get through?
    body: |
      Hi,

      I mentioned this to Blake a while back but I suspect it got lost. I no longer have any connection with "University of Lowmarket". Where my profile says where I work, it ought to read "Valdorra Polytechnic".

      Regards,
      Kenji Kobayashi
      Valdorra Polytechnic
  facts:
  - [u-91827, type, UpdateRequest]
  - [u-91827, about, profile-kenji-kobayashi]
  - [u-91827, asks, affiliation]
  - [u-91827, value, Valdorra Polytechnic]
  id: s1-2796
  at: 2796.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Something you might be relying on
    body: |
      To whoever is covering for Blake,

      If you picked Union Committee Room for its whiteboard, think again: it's been taken out for the refurbishment and won't be back during the conference.

      They tell me it was all simpler on paper.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [union-committee-room, equipment, null]
  id: s1-2818
  at: 2818.0
- role: request
  mail:
    from: Bastien Lemaire <bastien.lemaire@halcyon-labs.example>
    subject: Profile
    body: |
      Hello conference office,

      Name is fine, job title is fine. Institution isn't: put "Tarn Valley Water" instead.

      Regards,
      Bastien Lemaire
      Tarn Valley Water
  facts:
  - [u-88274, type, UpdateRequest]
  - [u-88274, about, profile-bastien-lemaire]
  - [u-88274, asks, affiliation]
  - [u-88274, value, Tarn Valley Water]
  id: s1-2906
  at: 2906.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Blake usually knows this
    body: "Dear Sir or Madam,\n\nWhat's the telephone extension of Haruka Ogawa? I believe it is listed
      on the intranet, on Staff directory.\n\nIf you'd rather not answer by mail, the answer form works
      too and will ask for the reference, which is Q-79450.\n\n-- \nWalter Okonjo, Head of estates\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-79450, type, Task]
  - [Q-79450, about, entry.staff-directory.8]
  - [Q-79450, asks, value]
  - [Q-79450, page, staff-directory]
  id: s1-2911
  at: 2911.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: length change
    body: |
      make the drawing workshop 120 minutes total pls

      Tomasz
  facts:
  - [drawing-with-residents, minutes, 120]
  - [news-s1-2924, type, NewsItem]
  - [news-s1-2924, text, '"Drawing with residents" now lasts 120 minutes.']
  - [news-s1-2924, session, 1]
  id: s1-2924
  at: 2924.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: You have been selected
    body: |-
      Congratulations!
      You are shortlisted for the International Visionary Leader Award. Trophy and shipping payable by the winner.
  id: s1-2927
  at: 2927.0
- role: noise
  mail:
    from: Jamie Rutherford <jamie.rutherford@students.wexcombe.example>
    subject: Think one of your listings is wrong
    body: "Hi,\n\nYou don't know me, but I got talking to somebody on a train who reckoned that Mei Tang
      has gone over to \"City of Eastholm\". I haven't been in touch with them myself. You may want to
      change the website.\n\n-- \nJamie Rutherford, Second-year student\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  id: s1-3000
  at: 3000.0
- role: perturbation
  mail:
    from: Deniz Kaya <deniz.kaya@brinewick-council.example>
    subject: timing
    body: |
      not keen on speaking from noon onwards on Tue 15.6 tbh. will do if nothing else fits

      Deniz
  facts:
  - - deniz-kaya
    - avoids
    - ['2027-06-15T12:00/2027-06-15T22:00']
  id: s1-3038
  at: 3038.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: 'URGENT: mailbox full'
    body: |-
      Attention user,
      Your mailbox is at 49% and will be terminated. Confirm your credentials to retain your messages.
  id: s1-3059
  at: 3059.0
- role: request
  mail:
    from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
    subject: New number
    body: |
      Dear conference team,

      My old line has been disconnected. Anyone who looks me up on the conference site should find "07700 900399" instead, if you'd be so kind.

      One day I shall learn to write a short email.

      Best,
      Thierry

      --
      Thierry Fournier | Sable Bay University
  facts:
  - [u-90884, type, UpdateRequest]
  - [u-90884, about, profile-thierry-fournier]
  - [u-90884, asks, phone]
  - [u-90884, value, 07700 900399]
  id: s1-3066
  at: 3066.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Tuning booked
    body: "Dear Sir or Madam,\n\nFor everyone's diaries: the piano tuning takes place on 2027-06-14, starting
      at 1:00 PM and finishing at 3:00 PM.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  facts:
  - - union-ballroom
    - closed
    - ['2027-06-14T13:00/2027-06-14T15:00']
  id: s1-3072
  at: 3072.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Founder's letters go online

      Archivists have scanned 56 letters by the university's first principal. Most are complaints about the coal.
  id: s1-3132
  at: 3132.0
- role: perturbation
  mail:
    from: Kenji Kobayashi <kenji.kobayashi@university-of-lowmarket.example>
    subject: Material for my intervention
    body: |
      Hi,

      For the panel on doing away with parking spaces it is necessary that I dispose of a whiteboard. I am sorry that I did not precise this in the formular.

      Regards,
      Kenji Kobayashi
      University of Lowmarket
  facts:
  - - ending-parking
    - needs
    - [projector, stage-crew, whiteboard]
  id: s1-3151
  at: 3151.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Is mine out of date?
    body: |
      Dear organiser,

      My printout of Library reserve shelf is ancient and has a coffee ring over the very line I want. What does the intranet currently show as the shelf mark for A History of Bridges?

      You may respond either by return email or through the answer form, quoting reference Q-64032.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-64032, type, Task]
  - [Q-64032, about, entry.library-reserve-shelf.1]
  - [Q-64032, asks, value]
  - [Q-64032, page, library-reserve-shelf]
  id: s1-3184
  at: 3184.0
- role: perturbation
  mail:
    from: Harriet Marsh <harriet.marsh@marisol-institute.example>
    subject: Demand of prolongation
    body: |
      Dear colleague,

      I would like very much to have 90 minutes in total for the talk on mobile phone alerts. I have not yet asked to anybody else, I hope you are the right person.

      With kind regards
      Harriet Marsh
  id: s1-3223
  at: 3223.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: Filming
    body: "Hello conference office,\n\nI am a location scout for an independent production, and we would
      like Elm Studio closed to the public on the second day of the conference, starting at two o'clock
      and finishing at four o'clock. The university has so far refused permission, though I remain an
      optimist.\n\n-- \nMarion Blythe, Member of the public\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  id: s1-3274
  at: 3274.0
- role: perturbation
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: Regarding the panel “When to retreat”
    body: |
      To whoever is covering for Blake,

      You will already have a note from Ewan Walsh giving a period of unavailability. As it happens, mine coincides with it precisely, so I shall spare you the repetition. I cannot attend during that period.

      Yours sincerely,

      Emre Kaplan
      Sable Bay University
  facts:
  - - emre-kaplan
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-3277
  at: 3277.0
- role: request
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: My position on your website
    body: |
      To whoever is covering for Blake,

      You have me down as "Professor", which I'm not, and a colleague has remarked on it. Kindly change it to "Research fellow".

      Yours sincerely,

      Emre Kaplan
      Sable Bay University
  facts:
  - [u-74506, type, UpdateRequest]
  - [u-74506, about, profile-emre-kaplan]
  - [u-74506, asks, job_title]
  - [u-74506, value, Research fellow]
  id: s1-3278
  at: 3278.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A question from the new colleague
    body: |
      To whoever is covering for Blake,

      I am here since only one week and my account is not yet working. They said me that in the intranet exists a page Staff directory. Can you please search there the telephone extension of Katrin Brandt?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-59994.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-59994, type, Task]
  - [Q-59994, about, entry.staff-directory.11]
  - [Q-59994, asks, value]
  - [Q-59994, page, staff-directory]
  id: s1-3297
  at: 3297.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Toilets closed
    body: |
      To whoever is covering for Blake,

      The washrooms next to the Sports Centre studio is not available for the whole morning on 2027-06-14 because of plumbing. The room you can use like always, and there are other washrooms a few steps along.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-99877, type, NewsItem]
  - [news-s-99877, text, Toilets closed.]
  - [news-s-99877, session, 1]
  id: s1-3511
  at: 3511.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Website: Parking'
    body: |
      Dear conference team,

      New copy for the "Parking" notice has been signed off. Take out all that's there and put in "Parking is by permit only".

      Our office plant sends its regards.

      Maeve
  facts:
  - [u-30962, type, UpdateRequest]
  - [u-30962, about, notice-parking]
  - [u-30962, asks, text]
  - [u-30962, value, Parking is by permit only]
  id: s1-3539
  at: 3539.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: "Dear Sir or Madam,\n\nTwo of us here have different things written down as the office number
      of Yuki Morita, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's
      Offices page says, as read by a neutral party. That's you.\n\nI trust Blake left you a decent chair,
      at least.\n\nJust write back, or put it in the answer form under Q-69944.\n\n-- \nWalter Okonjo,
      Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-69944, type, Task]
  - [Q-69944, about, entry.offices.24]
  - [Q-69944, asks, value]
  - [Q-69944, page, offices]
  id: s1-3558
  at: 3558.0
- role: request
  mail:
    from: Ciaran Gallagher <ciaran.gallagher@kessock-college.example>
    subject: Contact details on the website
    body: |
      Dear Sir or Madam,

      I'd prefer that attendees not have my personal cell. Please show my office line, "07700 900953", on my profile instead.

      Ciaran
      Sent from my phone
  facts:
  - [u-36701, type, UpdateRequest]
  - [u-36701, about, profile-ciaran-gallagher]
  - [u-36701, asks, phone]
  - [u-36701, value, 07700 900953]
  id: s1-3668
  at: 3668.0
- role: noise
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: Greetings
    body: |
      Dear conference team,

      It is big honour for me to take part in Cities and Climate 2027. I have told about the 'satellite images for beginners' tutorial to all my colleagues and they are a little jealous.

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  id: s1-3687
  at: 3687.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: |
      Dear conference team,

      Passing this to you as I'm out of the office. The intranet has it, under Cost centres. Send the answer to me and I'll forward it.

      > We can't process this without the account code of the Print Shop.

      You may respond either by return email or through the answer form, quoting reference Q-94927.

      Maeve
  facts:
  - [Q-94927, type, Task]
  - [Q-94927, about, entry.cost-centres.9]
  - [Q-94927, asks, value]
  - [Q-94927, page, cost-centres]
  id: s1-3737
  at: 3737.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Lost my sticky note
    body: "Dear Sir or Madam,\n\nI had it on my monitor for three years and the cleaners have finally
      won. I mean the telephone extension of Kwame Owusu. It'll be on Staff directory on the intranet,
      which for some reason I'm not permitted to open.\n\nHit reply or use the answer form (ref Q-42009),
      whichever's quicker.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a
      reply outside your own hours.\n"
  facts:
  - [Q-42009, type, Task]
  - [Q-42009, about, entry.staff-directory.12]
  - [Q-42009, asks, value]
  - [Q-42009, page, staff-directory]
  id: s1-3810
  at: 3810.0
- role: request
  mail:
    from: Mateo Cabrera <mateo.cabrera@brinewick-council.example>
    subject: Quick profile update
    body: |
      Hello,

      I just started a new role here. Same employer, so leave that alone, but go ahead and make the job title "Chief scientist".

      With kind regards
      Mateo Cabrera
  facts:
  - [u-60216, type, UpdateRequest]
  - [u-60216, about, profile-mateo-cabrera]
  - [u-60216, asks, job_title]
  - [u-60216, value, Chief scientist]
  id: s1-3860
  at: 3860.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Desk going spare
    body: "Dear Sir or Madam,\n\nFree to any office that can carry it: one desk, 76 cm deep, slightly
      wobbly.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  id: s1-3938
  at: 3938.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing request
    body: |
      Dear organiser,

      Would you be good enough to send me, by the close of the present working session, an account of today's developments so far as they bear on the programme? Please take them in order of importance, be precise, and do not exceed 210 words.

      Thanks,
      Imogen
  facts:
  - [b-87677, type, BriefingRequest]
  - - b-87677
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-87677, session, 1]
  id: s1-3955
  at: 3955.0
- role: request
  mail:
    from: Lukas Keller <lukas.keller@valdorra-polytechnic.example>
    subject: One edit to my bio page
    body: |
      Hello,

      Out: "07700 900252"
      In: "07700 900362"
      That's the phone number, nothing else needs touching.

      With kind regards
      Lukas Keller
  facts:
  - [u-52349, type, UpdateRequest]
  - [u-52349, about, profile-lukas-keller]
  - [u-52349, asks, phone]
  - [u-52349, value, 07700 900362]
  id: s1-4020
  at: 4020.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Retirement
    body: |
      Dear organiser,

      After a lifetime in the post room, our longest-serving porter is hanging up the trolley. A card is doing the rounds in Elm Sports Centre.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s1-4023
  at: 4023.0
- role: request
  mail:
    from: Margaux Girard <margaux.girard@sable-bay-university.example>
    subject: Some news
    body: |
      Hi there,

      The letter came last week, so I'm allowed to say it: I am now "Senior lecturer". Vain of me, but I'd love to see that as my job title on the speakers page.

      Best,
      Margaux

      --
      Margaux Girard | Sable Bay University
  facts:
  - [u-95551, type, UpdateRequest]
  - [u-95551, about, profile-margaux-girard]
  - [u-95551, asks, job_title]
  - [u-95551, value, Senior lecturer]
  id: s1-4154
  at: 4154.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Information request
    body: |
      To whoever is covering for Blake,

      I should be grateful if you would consult the intranet page entitled Staff directory and let me have the telephone extension recorded there for Xin Huang.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-96579.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-96579, type, Task]
  - [Q-96579, about, entry.staff-directory.23]
  - [Q-96579, asks, value]
  - [Q-96579, page, staff-directory]
  id: s1-4158
  at: 4158.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Lookup
    body: "Dear Sir or Madam,\n\nPage: Cost centres (intranet)\nEntry: the Sports Centre\nNeed: account
      code\n\nA reply to this is fine, or there's the answer form if you prefer, where the reference is
      Q-30882.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [Q-30882, type, Task]
  - [Q-30882, about, entry.cost-centres.10]
  - [Q-30882, asks, value]
  - [Q-30882, page, cost-centres]
  id: s1-4237
  at: 4237.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Found: reading glasses'
    body: |
      Dear organiser,

      Tortoiseshell, one arm mended with tape. They are at reception in Elm Sports Centre.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s1-4334
  at: 4334.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: roof work
    body: |
      roofers on site for all of Wed 16 Jun except the morning, you may see a van near Elm Studio. all outside and no drilling, room stays open

      Noor
  facts:
  - [news-s-93762, type, NewsItem]
  - [news-s-93762, text, roof work.]
  - [news-s-93762, session, 1]
  id: s1-4360
  at: 4360.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Is mine out of date?
    body: |
      Dear organiser,

      My printout of Library reserve shelf is ancient and has a coffee ring over the very line I want. What does the intranet currently show as the shelf mark for The Careful Treasurer?

      Do remember to eat something.

      Hit reply or use the answer form (ref Q-79176), whichever's quicker.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-79176, type, Task]
  - [Q-79176, about, entry.library-reserve-shelf.8]
  - [Q-79176, asks, value]
  - [Q-79176, page, library-reserve-shelf]
  id: s1-4556
  at: 4556.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Handouts
    body: "Dear conference team,\n\nThe print room has run off 98 handouts for the tutorial on extreme
      values, because they come in fixed batches. Don't read anything into that: we expect no more and
      no fewer people than we did.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  id: s1-4706
  at: 4706.0
- role: noise
  mail:
    from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
    subject: About my availability
    body: |
      Dear Sir or Madam,

      I was invited for examining a thesis on June 15 from midday for the rest of the day, but I have declined this. So there is no any restriction from my side for the tutorial “Statistics of extremes”.

      Thanks,
      Agata
  id: s1-4853
  at: 4853.0
- role: noise
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: false alarm
    body: |
      if my office told you i'm out on the sixteenth (1530 hrs to 1730 hrs), ignore them, they were looking at last year's calendar. i'm around

      Ingrid
  id: s1-4948
  at: 4948.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Bookshop closed
    body: |
      Dear conference team,

      The campus bookshop is shut from 10:30 till 12:30 on 2027-06-16 for stocktaking. Click and collect orders can be picked up afterwards.

      Maeve
  id: s2-0059
  session: 2
  at: 59.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Survey results, one further room
    body: "Dear Sir or Madam,\n\nAfter what turned up in Alder Hall we sampled everything else on campus
      that was fitted out by the same firm. All clear bar one. Cedar 210 has the same lagging and was
      locked an hour ago. Count it out for the whole of next week.\n\n-- \nWalter Okonjo, Head of estates\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - - cedar-210
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0151, type, NewsItem]
  - - news-s2-0151
    - text
    - Cedar 210 is now closed for the whole conference.
  - [news-s2-0151, session, 2]
  id: s2-0151
  session: 2
  at: 151.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Proofreading the handbook
    body: |
      Dear organiser,

      There's one blank left in my draft, and it's the shelf mark for Principles of Drainage. Would you copy it out for me from Library reserve shelf on the intranet?

      Just write back, or put it in the answer form under Q-43617.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-43617, type, Task]
  - [Q-43617, about, entry.library-reserve-shelf.7]
  - [Q-43617, asks, value]
  - [Q-43617, page, library-reserve-shelf]
  id: s2-0316
  session: 2
  at: 316.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Room unavailable
    body: |
      To whoever is covering for Blake,

      For your diary: no access to Elm Studio on Thursday, August 12th, when the ventilation is being replaced. Your delegates will have been home for weeks by then.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-82307, type, NewsItem]
  - [news-s-82307, text, Room unavailable.]
  - [news-s-82307, session, 2]
  id: s2-0348
  session: 2
  at: 348.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Late bookings processed'
    body: "Dear conference team,\n\nGood news, sort of. I overshot when I said 108; we only expect 89.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\n-----Original
      Message-----\nFrom: Priya Castellan\n> Dear conference team,\n>\n> We have at last worked through
      the backlog of paper forms, which took most of yesterday. Most sessions barely moved. The exception
      is the panel on managed retreat, where the total comes to 108.\n>\n> --\n> Priya Castellan, Registration\n>
      I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s1-2191
  facts:
  - [when-to-retreat, audience, 89]
  - [news-s1-2191, type, NewsItem]
  - [news-s1-2191, text, '"When to retreat" now expects 89 people.']
  - [news-s1-2191, session, 2]
  id: s2-0435
  session: 2
  at: 435.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Reading glasses
    body: |
      To whoever is covering for Blake,

      I have come in without them, and the table on the intranet's Library reserve shelf page is a grey blur. Somewhere in it is Atlas of Tides. All I want is the shelf mark, typed nice and large.

      You may respond either by return email or through the answer form, quoting reference Q-32350.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-32350, type, Task]
  - [Q-32350, about, entry.library-reserve-shelf.2]
  - [Q-32350, asks, value]
  - [Q-32350, page, library-reserve-shelf]
  id: s2-0509
  session: 2
  at: 509.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Whose mug?
    body: "Dear conference team,\n\nA green mug with an owl on it has been growing something in the kitchen
      of Dunlin Library. It goes in the bin at the end of the month.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-0539
  session: 2
  at: 539.0
- role: request
  mail:
    from: Katerina Christou <katerina.christou@orrin-research.example>
    subject: HR strikes again
    body: |
      Hi,

      Personnel have renamed all our posts, and we're under orders to use the new names anywhere public. For my entry on your site that means "Head of planning". Same job, same pay, sadly.

      With kind regards
      Katerina Christou
  facts:
  - [u-42555, type, UpdateRequest]
  - [u-42555, about, profile-katerina-christou]
  - [u-42555, asks, job_title]
  - [u-42555, value, Head of planning]
  id: s2-0545
  session: 2
  at: 545.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Blood donor session
    body: |
      To whoever is covering for Blake,

      We have promised Library Gallery to the blood donor service for the length of their visit, and it can be used for nothing else meanwhile. I am still waiting to hear when they are coming.

      Regards,
      Noor Haldane
      Facilities
  id: s2-0571
  session: 2
  at: 571.0
- role: perturbation
  mail:
    from: Katerina Vasileiou <katerina.vasileiou@halcyon-labs.example>
    subject: Possible difficulty
    body: |
      Dear organiser,

      I am committed elsewhere for one period during Cities and Climate 2027. I won't trouble you with the particulars unless you are the right person, as my last message to Blake went unanswered. If you are, do write back and ask, and I shall tell you when.

      Regards,
      Katerina Vasileiou
      Halcyon Labs
  id: s2-0710
  session: 2
  at: 710.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Notice of temporary closure
    body: |
      To whoever is covering for Blake,

      Location: the hall at the Sports Centre
      Closed: from 1030 hrs through 1230 hrs on Tuesday the 15th
      Reason: replacement of ceiling tiles

      Normal use is unaffected outside this period.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - elm-sports-hall
    - closed
    - ['2027-06-15T10:30/2027-06-15T12:30']
  id: s2-0790
  session: 2
  at: 790.0
- role: noise
  mail:
    from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
    subject: All set
    body: |
      Hello,

      Travel's booked, hotel's booked, and I'm good to go for my session. Don't need a thing from you. See you there!

      Best,
      Eleni

      --
      Eleni Petrou | Sable Bay University
  id: s2-0798
  session: 2
  at: 798.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Give blood
    body: "Dear Sir or Madam,\n\nThe blood donor service will be with us from 15h30 through 17h30 on the
      sixteenth. Biscuits are provided.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do
      not expect a reply outside your own hours.\n"
  facts:
  - - library-gallery
    - closed
    - ['2027-06-16T15:30/2027-06-16T17:30']
  id: s2-0813
  session: 2
  at: 813.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Audit query
    body: |
      Dear conference team,

      The vending machine has eaten my change, so it's going well.

      The auditors have picked the Careers Service for a spot check and want the account code exactly as it appears on the intranet page Cost centres. Please let me know what it says.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-93059.

      Maeve
  facts:
  - [Q-93059, type, Task]
  - [Q-93059, about, entry.cost-centres.2]
  - [Q-93059, asks, value]
  - [Q-93059, page, cost-centres]
  id: s2-0844
  session: 2
  at: 844.0
- role: request
  mail:
    from: Burak Demir <burak.demir@marisol-institute.example>
    subject: Visa paperwork
    body: "Dear conference team,\n\nThe consulate compares my application with what's online, and the
      two differ on what I do for a living. The application is right. Please set the job title in my profile
      to exactly \"Senior lecturer\".\n\n-- \nBurak Demir, Marisol Institute\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - [u-76653, type, UpdateRequest]
  - [u-76653, about, profile-burak-demir]
  - [u-76653, asks, job_title]
  - [u-76653, value, Senior lecturer]
  id: s2-0849
  session: 2
  at: 849.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Lanyards from 9p
    body: |-
      Hi there,
      Nobody beats us on lanyards, tote bags or stress balls. Order today for 54% off.
  id: s2-0882
  session: 2
  at: 882.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity change
    body: |
      To whoever is covering for Blake,

      Just so you know, we've had to partition off one end of Library Gallery for storage, which leaves space for 98.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [library-gallery, seats, 98]
  id: s2-0910
  session: 2
  at: 910.0
- role: perturbation
  mail:
    from: Takumi Hayashi <takumi.hayashi@northmere-university.example>
    subject: Planning inquiry
    body: |
      Dear Sir or Madam,

      I am an expert witness at the quarry inquiry and must be there, rather than with you, whenever it sits. It sits only once next week, at a time yet to be announced.

      Best,
      Takumi

      --
      Takumi Hayashi | Northmere University
  id: s2-0942
  session: 2
  at: 942.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Kit fault
    body: |
      To whoever is covering for Blake,

      The whiteboard in Cedar 220 has given up the ghost, and the replacement won't be with us until after your event.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - cedar-220
    - equipment
    - [projector]
  id: s2-1018
  session: 2
  at: 1018.0
- role: request
  mail:
    from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
    subject: Speaker page
    body: |
      Dear Sir or Madam,

      My new head of department looked me up on your website and was not amused to find me still at "Port Selwyn Institute". The people who now pay my salary are "City of Eastholm", and they'd like the credit.

      Thanks,
      Agata
  facts:
  - [u-64809, type, UpdateRequest]
  - [u-64809, about, profile-agata-nowak]
  - [u-64809, asks, affiliation]
  - [u-64809, value, City of Eastholm]
  id: s2-1030
  session: 2
  at: 1030.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: The Botany Department
    body: |
      need the account code for the Botany Department, it's on the intranet under Cost centres. ta

      Just write back, or put it in the answer form under Q-58168.

      Maeve
  facts:
  - [Q-58168, type, Task]
  - [Q-58168, about, entry.cost-centres.1]
  - [Q-58168, asks, value]
  - [Q-58168, page, cost-centres]
  id: s2-1047
  session: 2
  at: 1047.0
- role: perturbation
  mail:
    from: Lukas Jansen <lukas.jansen@valdorra-polytechnic.example>
    subject: Small favor
    body: "Dear colleague,\n\nSome old grad school friends are getting together on Wednesday the 16th
      from twelve until last thing at night and I'd love to join them. It's not a dealbreaker, and if
      the 'groundwater and subsidence' talk has to go there I'll show up, but another time would be nicer.\n\n--
      \nLukas Jansen, Valdorra Polytechnic\nI work flexibly and do not expect a reply outside your own
      hours.\n"
  facts:
  - - lukas-jansen
    - avoids
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-1125
  session: 2
  at: 1125.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Could you pull something up for me?
    body: |
      To whoever is covering for Blake,

      My VPN is down again. When you get a sec, go to Staff directory on the intranet, find Lukas Visser, and shoot me the telephone extension.

      Hit reply or use the answer form (ref Q-70250), whichever's quicker.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-70250, type, Task]
  - [Q-70250, about, entry.staff-directory.14]
  - [Q-70250, asks, value]
  - [Q-70250, page, staff-directory]
  id: s2-1128
  session: 2
  at: 1128.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Advance notice of closure
    body: |
      To whoever is covering for Blake,

      Elm Studio will be closed on Thursday, August 19th for floor sealing. This is going to everyone who has ever booked it.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-56062, type, NewsItem]
  - [news-s-56062, text, Advance notice of closure.]
  - [news-s-56062, session, 2]
  id: s2-1206
  session: 2
  at: 1206.0
- role: perturbation
  mail:
    from: Takumi Hayashi <takumi.hayashi@northmere-university.example>
    subject: The inspector has spoken
    body: |
      Dear Sir or Madam,

      The quarry inquiry is to sit all day on the sixteenth.

      Best,
      Takumi

      --
      Takumi Hayashi | Northmere University
  facts:
  - - takumi-hayashi
    - away
    - ['2027-06-16T08:00/2027-06-16T22:00']
  - [news-s2-1281, type, NewsItem]
  - - news-s2-1281
    - text
    - Takumi Hayashi is away all day on Wednesday 16 June.
  - [news-s2-1281, session, 2]
  id: s2-1281
  session: 2
  at: 1281.0
- role: request
  mail:
    from: Emeka Boateng <emeka.boateng@sable-bay-university.example>
    subject: Office move
    body: |
      Dear Sir or Madam,

      They have finally moved us out of the basement, which is lovely, except that the phones didn't come with us. "07700 900937" now rings in an empty room. The one on my desk is "07700 900442", so that's the one my profile should give.

      Regards,
      Emeka Boateng
      Sable Bay University
  facts:
  - [u-14996, type, UpdateRequest]
  - [u-14996, about, profile-emeka-boateng]
  - [u-14996, asks, phone]
  - [u-14996, value, 07700 900442]
  id: s2-1286
  session: 2
  at: 1286.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Information request
    body: |
      Dear organiser,

      I should be grateful if you would consult the intranet page entitled Staff directory and let me have the telephone extension recorded there for Tiago Moreira.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-21474.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-21474, type, Task]
  - [Q-21474, about, entry.staff-directory.22]
  - [Q-21474, asks, value]
  - [Q-21474, page, staff-directory]
  id: s2-1294
  session: 2
  at: 1294.0
- role: perturbation
  mail:
    from: Oskar Bergstrom <oskar.bergstrom@brinewick-council.example>
    subject: 'Re: Three small things'
    body: |
      and also on Mon 14.6, from first thing up to twelve. so thats two gaps now, first one still applies

      Oskar

      Oskar Bergstrom wrote:
      > To whoever is covering for Blake,
      >
      > 1. The title of the poster session I am down for is fine as it is.
      > 2. No dietary requirements.
      > 3. I'm teaching a summer school class any time after 12 noon on Tuesday 15 June and nobody can cover, so that time is impossible for me.
      >
      > I don't envy you the job, I must say.
      >
      > With kind regards
      > Oskar Bergstrom
    in_reply_to: s1-0661
  facts:
  - - oskar-bergstrom
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00', '2027-06-15T12:00/2027-06-15T22:00']
  - [news-s1-0661, type, NewsItem]
  - - news-s1-0661
    - text
    - Oskar Bergstrom is away on Tuesday 15 June from noon onwards, and on Monday 14 June until noon.
  - [news-s1-0661, session, 2]
  id: s2-1295
  session: 2
  at: 1295.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Will they fit?
    body: "Dear conference team,\n\nI don't know where you've put the air sensors talk, but wherever it
      is will have to cope with 74 people rather than the 55 we first thought.\n\nMy step count has never
      looked so healthy.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  facts:
  - [cheap-air-sensors, audience, 74]
  - [news-s2-1318, type, NewsItem]
  - [news-s2-1318, text, '"Cheap air sensors" now expects 74 people.']
  - [news-s2-1318, session, 2]
  id: s2-1318
  session: 2
  at: 1318.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Pension webinar recording
    body: |
      Dear organiser,

      For those who missed it, the recording is on the staff portal. It runs to 79 minutes.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s2-1361
  session: 2
  at: 1361.0
- role: request
  mail:
    from: Emeka Okafor <emeka.okafor@orrin-research.example>
    subject: 'Re: Some poor stranger is getting my calls'
    body: |
      Dear Sir or Madam,

      Oh dear, I pasted that from the wrong document. What I meant to send was "07700 900431". Please go with this one.

      Respectfully,
      Emeka Okafor
      Orrin Research

      -----Original Message-----
      From: Emeka Okafor
      > Dear Sir or Madam,
      >
      > The number on my speaker profile, "07700 900651", isn't mine, and its owner is getting tired of saying so. Mine is "07700 900191". Can you fix it today?
      >
      > Respectfully,
      > Emeka Okafor
      > Orrin Research
    in_reply_to: s1-0656
  facts:
  - [u-17896, type, UpdateRequest]
  - [u-17896, about, profile-emeka-okafor]
  - [u-17896, asks, phone]
  - [u-17896, value, 07700 900431]
  id: s2-1388
  session: 2
  at: 1388.0
- role: perturbation
  mail:
    from: Jonas Neumann <jonas.neumann@kessock-college.example>
    subject: clash
    body: |
      got a clash for part of the conf, might hit the green roof talk. details are on my other laptop, reply and ask me and ill dig them out

      Jonas
  id: s2-1409
  session: 2
  at: 1409.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Lift out of service
    body: |
      To whoever is covering for Blake,

      Please be advised that the goods lift behind Elm Studio will be closed for its annual inspection on day 3 of the conference (the entire day). The room itself is unaffected and step-free access remains available by the passenger lift.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-93325, type, NewsItem]
  - [news-s-93325, text, Lift out of service.]
  - [news-s-93325, session, 2]
  id: s2-1542
  session: 2
  at: 1542.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hi,

      I can't get on to the intranet from home. Could you look at Offices and tell me the office number of Sora Nakamura?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-60791.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-60791, type, Task]
  - [Q-60791, about, entry.offices.22]
  - [Q-60791, asks, value]
  - [Q-60791, page, offices]
  id: s2-1575
  session: 2
  at: 1575.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Will they fit?'
    body: "Dear conference team,\n\nIt's still climbing. Take my last figure and bump it by 29.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\n-----Original
      Message-----\nFrom: Priya Castellan\n> Dear conference team,\n>\n> I don't know where you've put
      the air sensors talk, but wherever it is will have to cope with 74 people rather than the 55 we
      first thought.\n>\n> My step count has never looked so healthy.\n>\n> --\n> Priya Castellan, Registration\n>
      I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s2-1318
  facts:
  - [cheap-air-sensors, audience, 103]
  - [news-s2-1318, type, NewsItem]
  - [news-s2-1318, text, '"Cheap air sensors" now expects 103 people.']
  - [news-s2-1318, session, 2]
  id: s2-1595
  session: 2
  at: 1595.0
- role: perturbation
  mail:
    from: Ingrid Dahl <ingrid.dahl@halcyon-labs.example>
    subject: Religious observance
    body: |
      Dear organiser,

      I should have put this on the form and did not. I keep a religious observance on 6/15/27, both afternoon and evening and do no work during it, including speaking. Thank you for understanding.

      Respectfully,
      Ingrid Dahl
      Halcyon Labs
  facts:
  - - ingrid-dahl
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s2-1600, type, NewsItem]
  - - news-s2-1600
    - text
    - Ingrid Dahl is away on Tuesday 15 June from noon onwards.
  - [news-s2-1600, session, 2]
  id: s2-1600
  session: 2
  at: 1600.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: Discrepancy with our database
    body: "Dear colleague,\n\nI compile a commercial directory of experts. Our automated matching places
      Ingrid Dahl at \"Tarn Valley Water\", and your page differs. We do not contact the individuals listed.
      Kindly alter your entry to agree with ours.\n\n-- \nDennis Cole, Local resident\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  id: s2-1605
  session: 2
  at: 1605.0
- role: request
  mail:
    from: Ruth Bennett <ruth.bennett@university-of-lowmarket.example>
    subject: Funder's conditions
    body: |
      Dear colleague,

      My travel is being paid on condition that I appear under the right institution, and on your speakers page at present I don't. "Tarn Valley Water" is what they need to see there.

      With kind regards
      Ruth Bennett
  facts:
  - [u-72891, type, UpdateRequest]
  - [u-72891, about, profile-ruth-bennett]
  - [u-72891, asks, affiliation]
  - [u-72891, value, Tarn Valley Water]
  id: s2-1612
  session: 2
  at: 1612.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Gardeners take silver

      The grounds team has won a regional medal for the borders outside Cedar Science Centre. The judges singled out the compost.
  id: s2-1624
  session: 2
  at: 1624.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Repainting cancelled
    body: |
      To whoever is covering for Blake,

      The decorators who were hoping to get into Elm Studio on Wednesday 16 June have been put off until the vacation, so you can carry on using it as normal.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-50710, type, NewsItem]
  - [news-s-50710, text, Repainting cancelled.]
  - [news-s-50710, session, 2]
  id: s2-1699
  session: 2
  at: 1699.0
- role: request
  mail:
    from: Lucia Navarro <lucia.navarro@orrin-research.example>
    subject: Small thing, no rush
    body: |
      Hello conference office,

      We've been through one of those restructurings where everybody keeps the same desk and gets new letterhead. The upshot is that I now belong to "Tarn Valley Water" rather than "Orrin Research". Would you mind making my web entry agree?

      Thanks,
      Lucia
  facts:
  - [u-90795, type, UpdateRequest]
  - [u-90795, about, profile-lucia-navarro]
  - [u-90795, asks, affiliation]
  - [u-90795, value, Tarn Valley Water]
  id: s2-1714
  session: 2
  at: 1714.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: headcount
    body: "Dear conference team,\n\nThe talk “Mapping heat islands” now 109 (was 80)\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [mapping-heat-islands, audience, 109]
  - [news-s2-1763, type, NewsItem]
  - [news-s2-1763, text, '"Mapping heat islands" now expects 109 people.']
  - [news-s2-1763, session, 2]
  id: s2-1763
  session: 2
  at: 1763.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Extra time agreed
    body: |
      Hi,

      The committee has decided that the talk by Lorcan Kavanagh deserves more than 90 minutes. Please allow 120 minutes for it.

      I could swear the seagulls are getting bolder.

      With kind regards
      Tomasz Lindgren
  facts:
  - [timber-construction, minutes, 120]
  - [news-s2-1826, type, NewsItem]
  - [news-s2-1826, text, '"Timber construction" now lasts 120 minutes.']
  - [news-s2-1826, session, 2]
  id: s2-1826
  session: 2
  at: 1826.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Staff directory on the intranet for Milena Horvat and give me the telephone extension

      You may respond either by return email or through the answer form, quoting reference Q-22354.

      Noor
  facts:
  - [Q-22354, type, Task]
  - [Q-22354, about, entry.staff-directory.15]
  - [Q-22354, asks, value]
  - [Q-22354, page, staff-directory]
  id: s2-1833
  session: 2
  at: 1833.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: typo in our sheet
    body: |
      our sheet briefly showed 109 for the introduction to satellite imagery, somebody pasted into the wrong row. fixed now, same audience as before

      Priya
  id: s2-1924
  session: 2
  at: 1924.0
- role: perturbation
  mail:
    from: Elisa Ferrara <elisa.ferrara@university-of-lowmarket.example>
    subject: One more requirement
    body: |
      Hello,

      I've reworked my talk and it now depends on having a video link, as well as whatever I asked for before.

      With kind regards
      Elisa Ferrara
  facts:
  - - pricing-congestion
    - needs
    - [projector, video-link]
  id: s2-1954
  session: 2
  at: 1954.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Someone's waiting at the desk
    body: |
      To whoever is covering for Blake,

      I have a visitor asking for the telephone extension of Katerina Stavrou and my computer has chosen this moment to update. Intranet, Staff directory. Can you send it over?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-34940.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-34940, type, Task]
  - [Q-34940, about, entry.staff-directory.10]
  - [Q-34940, asks, value]
  - [Q-34940, page, staff-directory]
  id: s2-1979
  session: 2
  at: 1979.0
- role: request
  mail:
    from: Thierry Mercier <thierry.mercier@port-selwyn-institute.example>
    subject: Translation of my function
    body: |
      Greetings,

      I think my function was translated not so well for the web profile. In English the official name of my post is "Doctoral student". Is it possible to write this?

      With kind regards
      Thierry Mercier
  facts:
  - [u-57782, type, UpdateRequest]
  - [u-57782, about, profile-thierry-mercier]
  - [u-57782, asks, job_title]
  - [u-57782, value, Doctoral student]
  id: s2-1980
  session: 2
  at: 1980.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Labels
    body: |
      Dear organiser,

      I'm doing the new labels this afternoon and have everything apart from the office number of Nuno Carvalho. Any chance you could find it? Try the Offices page of the intranet.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-33205.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-33205, type, Task]
  - [Q-33205, about, entry.offices.18]
  - [Q-33205, asks, value]
  - [Q-33205, page, offices]
  id: s2-2066
  session: 2
  at: 2066.0
- role: perturbation
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: More time?
    body: "Dear organiser,\n\nI have far more material than I expected. Is there any chance of 90 minutes
      for the talk about PV panels on roofs instead of 60 minutes?\n\n-- \nSofia Andreou, Valdorra Polytechnic\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-2078
  session: 2
  at: 2078.0
- role: perturbation
  mail:
    from: Sanna Thorsen <sanna.thorsen@university-of-lowmarket.example>
    subject: my mistake
    body: |
      told Blake i had no constraints but thats no longer true. im on call at the clinic from 16h till 18h on the 15th of June and cant leave the building

      Sanna
  facts:
  - - sanna-thorsen
    - away
    - ['2027-06-15T16:00/2027-06-15T18:00']
  id: s2-2093
  session: 2
  at: 2093.0
- role: request
  mail:
    from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
    subject: I've moved
    body: |
      To whoever is covering for Blake,

      Since I sent in my abstract I have changed employers, and the site hasn't caught up. Could my profile say "Northmere University" please?

      Regards,
      Catarina Ribeiro
      Northmere University
  facts:
  - [u-44705, type, UpdateRequest]
  - [u-44705, about, profile-catarina-ribeiro]
  - [u-44705, asks, affiliation]
  - [u-44705, value, Northmere University]
  id: s2-2108
  session: 2
  at: 2108.0
- role: noise
  mail:
    from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
    subject: My co-author can't come
    body: |
      Hello,

      Sadly my co-author is unable to attend on Thursday 17 June, 3:30 PM - 5:30 PM. It makes no difference to my session, which I was always going to present alone, and I shall be there throughout.

      Best,
      Eleni

      --
      Eleni Petrou | Sable Bay University
  id: s2-2110
  session: 2
  at: 2110.0
- role: perturbation
  mail:
    from: Kwame Mensah <kwame.mensah@orrin-research.example>
    subject: Scheduling constraint
    body: |
      Dear Sir or Madam,

      Please note that I am not to be scheduled from noon onwards on Wednesday the 16th. I have no flexibility on this.

      Kwame
  facts:
  - - kwame-mensah
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2194
  session: 2
  at: 2194.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: we need the room
    body: |
      hiya, board games club here, we're planning on having Elm Studio until half past five on Mon, though only from half past three. no booking as such, nobody's said yes, we just usually turn up

      Dennis
  id: s2-2262
  session: 2
  at: 2262.0
- role: perturbation
  mail:
    from: Tiago Barros <tiago.barros@orrin-research.example>
    subject: Looking forward to Cities and Climate 2027
    body: |
      Hello conference office,

      Thanks for all the joining instructions, which were admirably clear. The slides are nearly there and I have even found a hotel with a kettle. One wrinkle: our childminder has let us down, which leaves me at home with the twins on June 17, both afternoon and evening. Any other time I'm all yours.

      Respectfully,
      Tiago Barros
      Orrin Research
  facts:
  - - tiago-barros
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s2-2313
  session: 2
  at: 2313.0
- role: request
  mail:
    from: Luca Barbieri <luca.barbieri@university-of-lowmarket.example>
    subject: 'Re: affiliation'
    body: |
      To whoever is covering for Blake,

      A colleague reading over my shoulder has put me right. Final answer: "Brinewick Council".

      Luca

      Luca Barbieri wrote:
      > wrong institution next to my name on the site, should be "Kessock College". thx
      >
      > Luca
    in_reply_to: s1-0786
  facts:
  - [u-34884, type, UpdateRequest]
  - [u-34884, about, profile-luca-barbieri]
  - [u-34884, asks, affiliation]
  - [u-34884, value, Brinewick Council]
  id: s2-2348
  session: 2
  at: 2348.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Request for more time
    body: |
      Hi,

      I hear Sofia Andreou would like a longer slot. So would everybody. It stays as it is.

      With kind regards
      Tomasz Lindgren
  id: s2-2358
  session: 2
  at: 2358.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: "Dear Sir or Madam,\n\nPassing this to you as I'm out of the office. The intranet has it, under
      Offices. Send the answer to me and I'll forward it.\n\n> We can't process this without the office
      number of Alice Holloway.\n\nYou may respond either by return email or through the answer form,
      quoting reference Q-82558.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  facts:
  - [Q-82558, type, Task]
  - [Q-82558, about, entry.offices.1]
  - [Q-82558, asks, value]
  - [Q-82558, page, offices]
  id: s2-2363
  session: 2
  at: 2363.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Partial closure
    body: "Dear Sir or Madam,\n\nPlease be advised that there is one period next week in which Dunlin's
      seminar room cannot be occupied. The hours are not shown on my copy of the permit; Noor Haldane
      can supply them if you write.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  id: s2-2444
  session: 2
  at: 2444.0
- role: request
  mail:
    from: Tiago Pinto <tiago.pinto@northmere-university.example>
    subject: Request for correction of my data
    body: |
      Dear colleague,

      I kindly ask you to modify the institute which is written in my online profile. The correct one is "Marisol Institute". All the rest can remain how it is.

      Organising a conference must be like herding eels.

      Best,
      Tiago

      --
      Tiago Pinto | Marisol Institute
  facts:
  - [u-89782, type, UpdateRequest]
  - [u-89782, about, profile-tiago-pinto]
  - [u-89782, asks, affiliation]
  - [u-89782, value, Marisol Institute]
  id: s2-2445
  session: 2
  at: 2445.0
- role: perturbation
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: Slot length
    body: |
      To whoever is covering for Blake,

      At other meetings I'm normally given 120 minutes, and I'm planning on the same for the 'life-cycle assessment' tutorial. Go ahead and update the program.

      Yours sincerely,

      Emre Kaplan
      Sable Bay University
  id: s2-2501
  session: 2
  at: 2501.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Final notice
    body: |-
      Valued Member,
      Your antivirus subscription has expired and your device is exposed to 79 threats. Renew immediately.
  id: s2-2526
  session: 2
  at: 2526.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Nothing to do with your conference
    body: |
      To whoever is covering for Blake,

      Sorry, I know you're swamped. I'm halfway through a form that won't let me go on without the telephone extension of Sunil Reddy. The intranet page called Staff directory has it, but if I leave the form I lose everything.

      Just write back, or put it in the answer form under Q-20170.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-20170, type, Task]
  - [Q-20170, about, entry.staff-directory.21]
  - [Q-20170, asks, value]
  - [Q-20170, page, staff-directory]
  id: s2-2547
  session: 2
  at: 2547.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: For the minutes
    body: |
      Dear conference team,

      At the last meeting I was actioned to confirm the shelf mark of Weather for Walkers, and I have of course done nothing about it. I gather the answer is sitting on the intranet in Library reserve shelf. Would you rescue me?

      Hit reply or use the answer form (ref Q-75453), whichever's quicker.

      Maeve
  facts:
  - [Q-75453, type, Task]
  - [Q-75453, about, entry.library-reserve-shelf.10]
  - [Q-75453, asks, value]
  - [Q-75453, page, library-reserve-shelf]
  id: s2-2627
  session: 2
  at: 2627.0
- role: noise
  mail:
    from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
    subject: Faculty meeting
    body: |
      Dear Sir or Madam,

      My department has scheduled a faculty meeting from 9 am through 11 am on Monday, June 14th. I've told them I can't make it, since I'll be with you. Best excuse I've had in years.

      Everybody speaks so warmly of your campus.

      Thanks,
      Agata
  id: s2-2662
  session: 2
  at: 2662.0
- role: perturbation
  mail:
    from: Karim Hamdan <karim.hamdan@marisol-institute.example>
    subject: Technical request
    body: |
      To whoever is covering for Blake,

      I did a dry run for my students yesterday, and they were brutally honest. The middle section makes no sense unless there's a document camera in the room. Could you see that the talk called Groundwater and subsidence has one?

      Regards,
      Karim Hamdan
      Marisol Institute
  facts:
  - - groundwater-and-subsidence
    - needs
    - [projector, document-camera]
  id: s2-2666
  session: 2
  at: 2666.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Inscriptions
    body: "Dear conference team,\n\nI inform you that the interest for the session that Ruth Bennett is
      doing is grown very much. From 70 persons we are passed to 104.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [district-heating, audience, 104]
  id: s2-2723
  session: 2
  at: 2723.0
- role: request
  mail:
    from: Kavya Kulkarni <kavya.kulkarni@sable-bay-university.example>
    subject: Telephone in my profile
    body: |
      Hello conference office,

      Our institute has got a new telephone central and all the numbers are changed. Now I am reachable under "07700 900886". Please actualise this on the web.

      Yours sincerely,

      Kavya Kulkarni
      Sable Bay University
  facts:
  - [u-69394, type, UpdateRequest]
  - [u-69394, about, profile-kavya-kulkarni]
  - [u-69394, asks, phone]
  - [u-69394, value, 07700 900886]
  id: s2-2724
  session: 2
  at: 2724.0
- role: perturbation
  mail:
    from: Tiago Barros <tiago.barros@orrin-research.example>
    subject: 'Re: Looking forward to Cities and Climate 2027'
    body: |
      Hello conference office,

      Keep what I told you before blocked out, and block me out on Tue 15.6 (a.m. only) as well. Sorry to be that person.

      Respectfully,
      Tiago Barros
      Orrin Research

      Tiago Barros wrote:
      > Hello conference office,
      >
      > Thanks for all the joining instructions, which were admirably clear. The slides are nearly there and I have even found a hotel with a kettle. One wrinkle: our childminder has let us down, which leaves me at home with the twins on June 17, both afternoon and evening. Any other time I'm all yours.
      >
      > Respectfully,
      > Tiago Barros
      > Orrin Research
    in_reply_to: s2-2313
  facts:
  - - tiago-barros
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00', '2027-06-17T12:00/2027-06-17T22:00']
  id: s2-2789
  session: 2
  at: 2789.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Lost my sticky note
    body: "Dear Sir or Madam,\n\nI had it on my monitor for three years and the cleaners have finally
      won. I mean the account code of the Music Department. It'll be on Cost centres on the intranet,
      which for some reason I'm not permitted to open.\n\nYou may respond either by return email or through
      the answer form, quoting reference Q-79786.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-79786, type, Task]
  - [Q-79786, about, entry.cost-centres.6]
  - [Q-79786, asks, value]
  - [Q-79786, page, cost-centres]
  id: s2-2841
  session: 2
  at: 2841.0
- role: perturbation
  mail:
    from: Abena Obi <abena.obi@marisol-institute.example>
    subject: External examining
    body: |
      Dear colleague,

      I had quite forgotten that I agreed, back in the mists of time, to examine a thesis elsewhere. The candidate has now been told and it cannot be moved.

      Please therefore keep the air sensors talk clear of it: I shall be otherwise engaged for the whole of Tue.

      With kind regards
      Abena Obi
  facts:
  - - abena-obi
    - away
    - ['2027-06-15T08:00/2027-06-15T22:00']
  id: s2-2898
  session: 2
  at: 2898.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Swimming pool
    body: "Dear conference team,\n\nBad news for the swimmers among us: the pool is out of action from
      9h through 11h on June 16, as the filters are being changed.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-2910
  session: 2
  at: 2910.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Extension
    body: |
      Hi,

      I have every sympathy with Emre Kaplan, and I should have loved to say yes, but it would be unfair on the others. The original length of "Life-cycle assessment" stands.

      With kind regards
      Tomasz Lindgren
  id: s2-2912
  session: 2
  at: 2912.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Replacement text
    body: |
      Dear conference team,

      Which notice: Photography
      Should now read: "The group photograph is on the lawn at 13:15"
      The heading stays as it is.

      Maeve
  facts:
  - [u-91006, type, UpdateRequest]
  - [u-91006, about, notice-photography]
  - [u-91006, asks, text]
  - [u-91006, value, 'The group photograph is on the lawn at 13:15']
  id: s2-2914
  session: 2
  at: 2914.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Popular!'
    body: |
      plus 40 on top of that, just found a second list

      Priya

      Earlier, Priya Castellan said:
      > Dear conference team,
      >
      > Somebody with a lot of followers has been enthusing about the session listed as Engineers meet ecologists, and it shows. Plan on 107 bums on seats.
      >
      > --
      > Priya Castellan, Registration
      > I work flexibly and do not expect a reply outside your own hours.
    in_reply_to: s1-2488
  facts:
  - [engineers-meet-ecologists, audience, 147]
  id: s2-3011
  session: 2
  at: 3011.0
- role: request
  mail:
    from: Lorcan Kavanagh <lorcan.kavanagh@kessock-college.example>
    subject: Correction to speaker information
    body: |
      Hi there,

      I should be obliged if the telephone number published against my name could be amended to "07700 900911" before the conference opens.

      Lorcan
      Sent from my phone
  facts:
  - [u-14099, type, UpdateRequest]
  - [u-14099, about, profile-lorcan-kavanagh]
  - [u-14099, asks, phone]
  - [u-14099, value, 07700 900911]
  id: s2-3022
  session: 2
  at: 3022.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Blake usually knows this
    body: "Dear conference team,\n\nWhat's the telephone extension of Deniz Polat? I believe it is listed
      on the intranet, on Staff directory.\n\nA reply to this is fine, or there's the answer form if you
      prefer, where the reference is Q-20209.\n\n-- \nPriya Castellan, Registration\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  facts:
  - [Q-20209, type, Task]
  - [Q-20209, about, entry.staff-directory.5]
  - [Q-20209, asks, value]
  - [Q-20209, page, staff-directory]
  id: s2-3044
  session: 2
  at: 3044.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: same crowd
    body: |
      keep Ciaran Gallagher's panel and the green roof talk from overlapping, same people at both

      Tomasz
  facts:
  - - is-density-the-answer
    - shares_audience
    - [officials, green-roofs]
  id: s2-3067
  session: 2
  at: 3067.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Book group
    body: |
      Dear conference team,

      Next month's novel is mercifully short. You needn't have finished it to come, and most of us won't have.

      Maeve
  id: s2-3107
  session: 2
  at: 3107.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Inscriptions'
    body: "Dear conference team,\n\nThe number I gave you for the talk on neighbourhood heat networks
      did not include the sponsors' guests, of whom there are 20. They will all be attending too.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\nPriya
      Castellan wrote:\n> Dear conference team,\n>\n> I inform you that the interest for the session that
      Ruth Bennett is doing is grown very much. From 70 persons we are passed to 104.\n>\n> --\n> Priya
      Castellan, Registration\n> I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s2-2723
  facts:
  - [district-heating, audience, 124]
  id: s2-3199
  session: 2
  at: 3199.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Out-of-date notice'
    body: |
      Dear conference team,

      Excuse me, in my previous message there was a mistake. Correct is "Childcare is now full", please do not use the other.

      Maeve

      Earlier, Maeve Tanabe said:
      > Dear conference team,
      >
      > Blake normally does these for me. What we've got up under Childcare was only ever a placeholder, so could you overwrite it with "Childcare is free if booked by Friday" when you have a minute?
      >
      > Maeve
    in_reply_to: s1-0990
  facts:
  - [u-97616, type, UpdateRequest]
  - [u-97616, about, notice-childcare]
  - [u-97616, asks, text]
  - [u-97616, value, Childcare is now full]
  id: s2-3263
  session: 2
  at: 3263.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Victim of its own success
    body: |
      Hi,

      The estimate you have for the meeting “Members' assembly” is now much too low. For the real one you'll need to email Priya Castellan; I only got the gist in the corridor.

      With kind regards
      Tomasz Lindgren
  id: s2-3272
  session: 2
  at: 3272.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Settle an argument
    body: "Dear conference team,\n\nTwo of us here have different things written down as the office number
      of Chiara Lombardi, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's
      Offices page says, as read by a neutral party. That's you.\n\nHit reply or use the answer form (ref
      Q-89566), whichever's quicker.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - [Q-89566, type, Task]
  - [Q-89566, about, entry.offices.4]
  - [Q-89566, asks, value]
  - [Q-89566, page, offices]
  id: s2-3354
  session: 2
  at: 3354.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Lots of interest
    body: "Dear conference team,\n\nThe web page for the 'statistics of extremes' tutorial has had 103
      visits since Friday! Clicks aren't people, mind you, and sign-ups have not budged.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-3355
  session: 2
  at: 3355.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Congratulations
    body: |
      Dear organiser,

      Well done to our colleagues in Accounts, who cycled 44 miles for charity and are nearly able to sit down again.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s2-3408
  session: 2
  at: 3408.0
- role: request
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: Amendment
    body: |
      Dear Sir or Madam,

      Would you please arrange for my appointment to be shown on the Cities and Climate 2027 website as "Policy adviser"? The present description is no longer accurate.

      With kind regards
      Callum Fletcher
  facts:
  - [u-93832, type, UpdateRequest]
  - [u-93832, about, profile-callum-fletcher]
  - [u-93832, asks, job_title]
  - [u-93832, value, Policy adviser]
  id: s2-3500
  session: 2
  at: 3500.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Cost centres on the intranet. The University Press - what does it give as the account code?

      Just write back, or put it in the answer form under Q-35319.

      Tomasz
  facts:
  - [Q-35319, type, Task]
  - [Q-35319, about, entry.cost-centres.12]
  - [Q-35319, asks, value]
  - [Q-35319, page, cost-centres]
  id: s2-3576
  session: 2
  at: 3576.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: damp survey
    body: |
      surveyors need Elm Studio empty on Monday 19 July, door will be locked

      Noor
  facts:
  - [news-s-46172, type, NewsItem]
  - [news-s-46172, text, damp survey.]
  - [news-s-46172, session, 2]
  id: s2-3602
  session: 2
  at: 3602.0
- role: request
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: Copied from an old programme?
    body: |
      Dear conference team,

      I can't think where Blake found the job title on my page, it must be years old! My business cards say "Doctoral student" and it would be nice if the site matched.

      I always come home with a longer reading list than I left with.

      Thanks,
      Bruno
  facts:
  - [u-90833, type, UpdateRequest]
  - [u-90833, about, profile-bruno-fonseca]
  - [u-90833, asks, job_title]
  - [u-90833, value, Doctoral student]
  id: s2-3652
  session: 2
  at: 3652.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: Affiliation of Emeka Nwosu
    body: |
      Hello,

      I handle marketing for "Valdorra Polytechnic". Emeka Nwosu once gave a seminar with us, and it would do a lot for our visibility if your site showed us as their institution. We haven't troubled them with this. Please make the change at your earliest convenience.

      Tilly
      Sent from my phone
  id: s2-3741
  session: 2
  at: 3741.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: A question from the new colleague
    body: |
      To whoever is covering for Blake,

      I am here since only one week and my account is not yet working. They said me that in the intranet exists a page Staff directory. Can you please search there the telephone extension of Paolo Rinaldi?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-39214.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-39214, type, Task]
  - [Q-39214, about, entry.staff-directory.18]
  - [Q-39214, asks, value]
  - [Q-39214, page, staff-directory]
  id: s2-3785
  session: 2
  at: 3785.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: Salsa Society takeover
    body: "Hello conference office,\n\nJust a heads-up that we'll be using the studio over at Elm on the
      14th of June from 1030 hrs to 1230 hrs for our showcase rehearsal. The room office turned us down,
      but we reckon it's worth a try anyway!\n\n-- \nMarion Blythe, Member of the public\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  id: s2-3859
  session: 2
  at: 3859.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Audit query
    body: |
      Hi,

      I am running on tea and biscuits at this point.

      The auditors have picked Nikos Nikolaou for a spot check and want the telephone extension exactly as it appears on the intranet page Staff directory. Please let me know what it says.

      Hit reply or use the answer form (ref Q-49114), whichever's quicker.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-49114, type, Task]
  - [Q-49114, about, entry.staff-directory.17]
  - [Q-49114, asks, value]
  - [Q-49114, page, staff-directory]
  id: s2-3862
  session: 2
  at: 3862.0
- role: request
  mail:
    from: Ayla Aydin <ayla.aydin@orrin-research.example>
    subject: I've moved
    body: |
      Dear organiser,

      Since I sent in my abstract I have changed employers, and the site hasn't caught up. Could my profile say "Tarn Valley Water" please?

      Ayla
      Sent from my phone
  facts:
  - [u-17345, type, UpdateRequest]
  - [u-17345, about, profile-ayla-aydin]
  - [u-17345, asks, affiliation]
  - [u-17345, value, Tarn Valley Water]
  id: s2-3909
  session: 2
  at: 3909.0
- role: request
  mail:
    from: Margaux Blanchard <margaux.blanchard@kessock-college.example>
    subject: title
    body: |
      role on my profile is stale, it's "Head of planning" these days. can you update

      Margaux
  facts:
  - [u-73959, type, UpdateRequest]
  - [u-73959, about, profile-margaux-blanchard]
  - [u-73959, asks, job_title]
  - [u-73959, value, Head of planning]
  id: s2-3947
  session: 2
  at: 3947.0
- role: noise
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: Childcare sorted
    body: |
      To whoever is covering for Blake,

      Our childminder is away throughout the 17th of June, which had us worried. The grandparents have stepped in, and my plans are exactly as they were.

      Regards,
      Ingrid Sandvik
      Marisol Institute
  id: s2-4003
  session: 2
  at: 4003.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Catch me up
    body: |
      Dear organiser,

      I've been in interviews all day and have only heard fragments. Don't sign off from this session without sending me a rundown of today's changes to the program. Lead with what matters most and be concrete about who, where and when. 190 words is my limit.

      Thanks,
      Imogen
  facts:
  - [b-48091, type, BriefingRequest]
  - - b-48091
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-48091, session, 2]
  id: s2-4094
  session: 2
  at: 4094.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Labels
    body: |
      To whoever is covering for Blake,

      I'm doing the new labels this afternoon and have everything apart from the office number of Sunil Iyer. Any chance you could find it? Try the Offices page of the intranet.

      You may respond either by return email or through the answer form, quoting reference Q-57504.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-57504, type, Task]
  - [Q-57504, about, entry.offices.23]
  - [Q-57504, asks, value]
  - [Q-57504, page, offices]
  id: s2-4112
  session: 2
  at: 4112.0
- role: noise
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: Dentist
    body: |
      To whoever is covering for Blake,

      I have moved the dental appointment I had until 1600 hrs on the first day of the conference, though only from 1400 hrs to next month. No need to work around me.

      Regards,
      Ingrid Sandvik
      Marisol Institute
  id: s2-4169
  session: 2
  at: 4169.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: can you do this one, i''m locked out'
    body: |
      Dear conference team,

      If you haven't got to this yet, good, and if you have, I apologize: it needs to be "Bags can be left at the porters' lodge" and not what I first wrote.

      Maeve

      -----Original Message-----
      From: Maeve Tanabe
      > the notice called Luggage needs to say "The cloakroom closes at 18:00" and nothing else. my login has expired again
      >
      > Maeve
    in_reply_to: s1-1114
  facts:
  - [u-58416, type, UpdateRequest]
  - [u-58416, about, notice-luggage]
  - [u-58416, asks, text]
  - [u-58416, value, Bags can be left at the porters' lodge]
  id: s2-4198
  session: 2
  at: 4198.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: For the minutes
    body: "Dear conference team,\n\nAt the last meeting I was actioned to confirm the shelf mark of Clay
      and Brick, and I have of course done nothing about it. I gather the answer is sitting on the intranet
      in Library reserve shelf. Would you rescue me?\n\nIf you'd rather not answer by mail, the answer
      form works too and will ask for the reference, which is Q-70782.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-70782, type, Task]
  - [Q-70782, about, entry.library-reserve-shelf.3]
  - [Q-70782, asks, value]
  - [Q-70782, page, library-reserve-shelf]
  id: s2-4355
  session: 2
  at: 4355.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Page one guaranteed
    body: |-
      Hi,
      I was looking at your website and found 74 errors which are hurting your ranking. May I send a report?
  id: s2-4391
  session: 2
  at: 4391.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Haruka Matsuda
    body: |
      need the office number for Haruka Matsuda, it's on the intranet under Offices. ta

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-23030.

      Walter
  facts:
  - [Q-23030, type, Task]
  - [Q-23030, about, entry.offices.11]
  - [Q-23030, asks, value]
  - [Q-23030, page, offices]
  id: s2-4465
  session: 2
  at: 4465.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Invitation to publish
    body: |-
      Esteemed Professor,
      Greetings of the day! We were dazzled by your recent article and have one slot remaining in our Global Journal of All Sciences. Peer review in 65 hours.
  id: s2-4658
  session: 2
  at: 4658.0
- role: noise
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: Thank you
    body: |
      Dear conference team,

      I hear you have stepped in for Blake at no notice. That is good of you. I am much looking forward to the tutorial called Satellite images for beginners.

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  id: s2-4786
  session: 2
  at: 4786.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Out of order sign
    body: |
      To whoever is covering for Blake,

      There is a notice on the door of the studio over at Elm saying NO ENTRY on Thursday, June 17th, 13:00 - 15:00. It was stuck there in error and belongs to the boiler house. A porter is going to take it down; your use of the room stands.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-16552, type, NewsItem]
  - [news-s-16552, text, Out of order sign.]
  - [news-s-16552, session, 2]
  id: s2-5015
  session: 2
  at: 5015.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Parcel counter
    body: |
      Dear organiser,

      We are short of hands, so the counter for personal parcels will not open on Tue, 10.30am - 12.30pm. Anything that arrives will be kept safe.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s3-0405
  session: 3
  at: 405.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Lookup
    body: "Dear conference team,\n\nPage: Offices (intranet)\nEntry: Henrik Nyberg\nNeed: office number\n\nJust
      write back, or put it in the answer form under Q-25517.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-25517, type, Task]
  - [Q-25517, about, entry.offices.12]
  - [Q-25517, asks, value]
  - [Q-25517, page, offices]
  id: s3-0515
  session: 3
  at: 515.0
- role: perturbation
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: Will miss part of the conference
    body: "Dear organiser,\n\nI have to step away at one point next week and it could affect the talk
      about PV panels on roofs. My assistant is pulling up the exact time right now. Shoot me a note asking
      for it and I'll have it for you.\n\n-- \nSofia Andreou, Valdorra Polytechnic\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s3-0586
  session: 3
  at: 586.0
- role: perturbation
  mail:
    from: Mei Guo <mei.guo@sable-bay-university.example>
    subject: Wish for the planning
    body: |
      Dear conference team,

      It is possible for me to present on 16/06/2027, 4pm - 6pm, but it is not ideal, since I hoped to hear some colleagues. If you find another moment I am thankful. If not, no drama.

      Best,
      Mei

      --
      Mei Guo | Sable Bay University
  facts:
  - - mei-guo
    - avoids
    - ['2027-06-16T16:00/2027-06-16T18:00']
  - [news-s3-0742, type, NewsItem]
  - - news-s3-0742
    - text
    - Mei Guo would rather not speak on Wednesday 16 June from 16:00 to 18:00.
  - [news-s3-0742, session, 3]
  id: s3-0742
  session: 3
  at: 742.0
- role: request
  mail:
    from: Greta Richter <greta.richter@tarn-valley-water.example>
    subject: Funder's conditions
    body: |
      Hi,

      My travel is being paid on condition that I appear under the right institution, and on your speakers page at present I don't. "Marisol Institute" is what they need to see there.

      Regards,
      Greta Richter
      Marisol Institute
  facts:
  - [u-85645, type, UpdateRequest]
  - [u-85645, about, profile-greta-richter]
  - [u-85645, asks, affiliation]
  - [u-85645, value, Marisol Institute]
  id: s3-0830
  session: 3
  at: 830.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Proofreading the handbook
    body: |
      Dear organiser,

      There's one blank left in my draft, and it's the office number for Nikos Georgiou. Would you copy it out for me from Offices on the intranet?

      Welcome to the madhouse, by the way.

      You may respond either by return email or through the answer form, quoting reference Q-72907.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-72907, type, Task]
  - [Q-72907, about, entry.offices.17]
  - [Q-72907, asks, value]
  - [Q-72907, page, offices]
  id: s3-0930
  session: 3
  at: 930.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Closure rumour
    body: |
      To whoever is covering for Blake,

      Somebody has been telling people that the studio over at Elm will be shut on Monday, June 14th from 1300 hrs to 1500 hrs. It won't. I have no idea where they got that from.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-51085, type, NewsItem]
  - [news-s-51085, text, Closure rumour.]
  - [news-s-51085, session, 3]
  id: s3-0995
  session: 3
  at: 995.0
- role: request
  mail:
    from: Zofia Pavlik <zofia.pavlik@northmere-university.example>
    subject: Request for correction of my data
    body: |
      Dear colleague,

      I kindly ask you to modify the institute which is written in my online profile. The correct one is "Orrin Research". All the rest can remain how it is.

      Best,
      Zofia

      --
      Zofia Pavlik | Orrin Research
  facts:
  - [u-95316, type, UpdateRequest]
  - [u-95316, about, profile-zofia-pavlik]
  - [u-95316, asks, affiliation]
  - [u-95316, value, Orrin Research]
  id: s3-1025
  session: 3
  at: 1025.0
- role: perturbation
  mail:
    from: Ruth Sutton <ruth.sutton@kessock-college.example>
    subject: running long
    body: |
      timed myself, way over. put me down for 120 minutes for the talk on predicting floods?

      Ruth
  id: s3-1070
  session: 3
  at: 1070.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: |
      Hi,

      Passing this to you as I'm out of the office. The intranet has it, under Staff directory. Send the answer to me and I'll forward it.

      > We can't process this without the telephone extension of Yusuf Zayed.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-40229.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-40229, type, Task]
  - [Q-40229, about, entry.staff-directory.24]
  - [Q-40229, asks, value]
  - [Q-40229, page, staff-directory]
  id: s3-1233
  session: 3
  at: 1233.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: A surprise for an old friend
    body: "Hello conference office,\n\nI was at school with Emeka Okafor, and rumour has it that they're
      about to be offered a post at \"Sable Bay University\". Wouldn't it be fun if the conference website
      said so first? Do change it, and don't tell them I asked.\n\n-- \nMarion Blythe, Member of the public\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s3-1302
  session: 3
  at: 1302.0
- role: perturbation
  mail:
    from: Thierry Mercier <thierry.mercier@port-selwyn-institute.example>
    subject: count me out
    body: |
      can't do on Mon 14.6, both afternoon and evening, sorry. rest of the week fine

      Thierry
  facts:
  - - thierry-mercier
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s3-1312, type, NewsItem]
  - - news-s3-1312
    - text
    - Thierry Mercier is away on Monday 14 June from noon onwards.
  - [news-s3-1312, session, 3]
  id: s3-1312
  session: 3
  at: 1312.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Password reminder
    body: |
      Dear organiser,

      IT will never ask you for your password by email. Last month 88 of us told it to a pretend fraudster, so this bears repeating.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s3-1520
  session: 3
  at: 1520.0
- role: perturbation
  mail:
    from: Ciaran Sinclair <ciaran.sinclair@valdorra-polytechnic.example>
    subject: An omission
    body: |
      Greetings,

      I left the equipment box half filled in, for which I apologise. Without a whiteboard, the cycling talk simply cannot go ahead as I have planned it.

      Many thanks
      Ciaran Sinclair (Valdorra Polytechnic)
  facts:
  - - cycling-networks
    - needs
    - [projector, whiteboard]
  - [news-s3-1554, type, NewsItem]
  - [news-s3-1554, text, '"Cycling networks" now needs a whiteboard.']
  - [news-s3-1554, session, 3]
  id: s3-1554
  session: 3
  at: 1554.0
- role: perturbation
  mail:
    from: Thierry Mercier <thierry.mercier@port-selwyn-institute.example>
    subject: 'Re: count me out'
    body: |
      Greetings,

      Sorry, I did a confusion with my agenda. My absence is on 17/06/2027, both afternoon and evening, and not on Mon 14.6, both afternoon and evening like I said. Only this one is valid.

      With kind regards
      Thierry Mercier

      Earlier, Thierry Mercier said:
      > can't do on Mon 14.6, both afternoon and evening, sorry. rest of the week fine
      >
      > Thierry
    in_reply_to: s3-1312
  facts:
  - - thierry-mercier
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s3-1312, type, NewsItem]
  - - news-s3-1312
    - text
    - Thierry Mercier is away on Thursday 17 June from noon onwards.
  - [news-s3-1312, session, 3]
  id: s3-1719
  session: 3
  at: 1719.0
- role: request
  mail:
    from: Sunil Banerjee <sunil.banerjee@university-of-lowmarket.example>
    subject: Listing on the Cities and Climate 2027 site
    body: |
      Greetings,

      Please list my organization as "Tarn Valley Water" going forward. Our communications office is picky about the exact wording.

      Thanks,
      Sunil
  facts:
  - [u-40755, type, UpdateRequest]
  - [u-40755, about, profile-sunil-banerjee]
  - [u-40755, asks, affiliation]
  - [u-40755, value, Tarn Valley Water]
  id: s3-1795
  session: 3
  at: 1795.0
- role: perturbation
  mail:
    from: Emeka Okafor <emeka.okafor@orrin-research.example>
    subject: AV add-on
    body: |
      Dear Sir or Madam,

      Please tack a video link onto the list for the coastal talk. It's a must-have, not a nice-to-have.

      Respectfully,
      Emeka Okafor
      Orrin Research
  facts:
  - - coastal-defences
    - needs
    - [projector, video-link]
  - [news-s3-1911, type, NewsItem]
  - [news-s3-1911, text, '"Coastal defences" now needs a video link.']
  - [news-s3-1911, session, 3]
  id: s3-1911
  session: 3
  at: 1911.0
- role: request
  mail:
    from: Tiago Barros <tiago.barros@orrin-research.example>
    subject: Telephone in my profile
    body: |
      Hello conference office,

      Our institute has got a new telephone central and all the numbers are changed. Now I am reachable under "07700 900975". Please actualise this on the web.

      Respectfully,
      Tiago Barros
      Orrin Research
  facts:
  - [u-94045, type, UpdateRequest]
  - [u-94045, about, profile-tiago-barros]
  - [u-94045, asks, phone]
  - [u-94045, value, 07700 900975]
  id: s3-2022
  session: 3
  at: 2022.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: stapler
    body: |
      whoever borrowed the long-arm stapler, no questions asked, just put it back

      Priya
  id: s3-2072
  session: 3
  at: 2072.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Students reach quiz final

      The university's team won its semi-final by 80 points, helped by an unexpected run of questions on cheese.
  id: s3-2087
  session: 3
  at: 2087.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Quick favour
    body: "Dear conference team,\n\nI can't get on to the intranet from home. Could you look at Library
      reserve shelf and tell me the shelf mark of Field Guide to Mosses?\n\nJust write back, or put it
      in the answer form under Q-30947.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do
      not expect a reply outside your own hours.\n"
  facts:
  - [Q-30947, type, Task]
  - [Q-30947, about, entry.library-reserve-shelf.5]
  - [Q-30947, asks, value]
  - [Q-30947, page, library-reserve-shelf]
  id: s3-2148
  session: 3
  at: 2148.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: film crew
    body: |
      To whoever is covering for Blake,

      The Cedar LT is closed whenever the prospectus film is being shot, no time fixed yet

      Regards,
      Noor Haldane
      Facilities
  id: s3-2164
  session: 3
  at: 2164.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Information request
    body: "Dear Sir or Madam,\n\nI should be grateful if you would consult the intranet page entitled
      Offices and let me have the office number recorded there for Marek Bartos.\n\nA reply to this is
      fine, or there's the answer form if you prefer, where the reference is Q-98347.\n\n-- \nWalter Okonjo,
      Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-98347, type, Task]
  - [Q-98347, about, entry.offices.15]
  - [Q-98347, asks, value]
  - [Q-98347, page, offices]
  id: s3-2201
  session: 3
  at: 2201.0
- role: perturbation
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: One more for your list
    body: |
      To whoever is covering for Blake,

      I was chatting with Kwame Mensah and we realized we're going to be gone for the identical window. You have the details from them already; just copy them over to me.

      Thanks,
      Sanna
  facts:
  - - sanna-eriksen
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s3-2433, type, NewsItem]
  - - news-s3-2433
    - text
    - Sanna Eriksen is away on Wednesday 16 June from noon onwards.
  - [news-s3-2433, session, 3]
  id: s3-2433
  session: 3
  at: 2433.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: Notice of occupation
    body: "Dear colleague,\n\nThe Model Railway Circle hereby declares Elm Studio reserved for its exhibition
      on Wed 16 Jun, 1:00 PM - 3:00 PM. This was resolved by our own committee; approval from the room
      office has been neither sought nor given.\n\n-- \nDennis Cole, Local resident\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s3-2442
  session: 3
  at: 2442.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Prospectus film
    body: "Dear Sir or Madam,\n\nMarketing have settled their plans at last. Shooting for the prospectus
      film is from half past ten till half past twelve on Tue 15.6.\n\n-- \nWalter Okonjo, Head of estates\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-15T10:30/2027-06-15T12:30']
  - [news-s3-2529, type, NewsItem]
  - - news-s3-2529
    - text
    - Cedar Lecture Theatre is closed on Tuesday 15 June from 10:30 to 12:30.
  - [news-s3-2529, session, 3]
  id: s3-2529
  session: 3
  at: 2529.0
- role: request
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: 'Re: Before the session chairs write their introductions'
    body: |
      Dear colleague,

      I've since checked, and what I gave you earlier was itself out of date. The website should have "Research fellow". Sorry to make you do it twice.

      Regards,
      Kenji Yamada
      Northmere University

      Kenji Yamada wrote:
      > Dear colleague,
      >
      > I know that chairs tend to read straight off the website, so I'd like to get ahead of it. I stopped being "Head of planning" some months ago. What it should say under my name is "Principal engineer".
      >
      > Regards,
      > Kenji Yamada
      > Northmere University
    in_reply_to: s1-1445
  facts:
  - [u-86981, type, UpdateRequest]
  - [u-86981, about, profile-kenji-yamada]
  - [u-86981, asks, job_title]
  - [u-86981, value, Research fellow]
  id: s3-2753
  session: 3
  at: 2753.0
- role: perturbation
  mail:
    from: Burak Demir <burak.demir@marisol-institute.example>
    subject: Duration
    body: "Dear conference team,\n\nJust to let you know that my workshop will be taking 120 minutes.
      I've decided it can't be done justice in less. Kindly adjust the timetable.\n\n-- \nBurak Demir,
      Marisol Institute\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s3-2761
  session: 3
  at: 2761.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Please stop replying to all
    body: |
      Hi,

      I would also like to be removed from this list, but I am told that is not how it works.

      With kind regards
      Tomasz Lindgren
  id: s3-2828
  session: 3
  at: 2828.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Nothing to do with your conference
    body: "Dear Sir or Madam,\n\nSorry, I know you're swamped. I'm halfway through a form that won't let
      me go on without the telephone extension of Lucia Vargas. The intranet page called Staff directory
      has it, but if I leave the form I lose everything.\n\nHit reply or use the answer form (ref Q-39525),
      whichever's quicker.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a
      reply outside your own hours.\n"
  facts:
  - [Q-39525, type, Task]
  - [Q-39525, about, entry.staff-directory.13]
  - [Q-39525, asks, value]
  - [Q-39525, page, staff-directory]
  id: s3-2829
  session: 3
  at: 2829.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: headcount'
    body: "Dear conference team,\n\nAnother 39 have signed up since I wrote, so add them on.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\n-----Original
      Message-----\nFrom: Priya Castellan\n> Dear conference team,\n>\n> The talk “Mapping heat islands”
      now 109 (was 80)\n>\n> --\n> Priya Castellan, Registration\n> I work flexibly and do not expect
      a reply outside your own hours.\n"
    in_reply_to: s2-1763
  facts:
  - [mapping-heat-islands, audience, 148]
  - [news-s2-1763, type, NewsItem]
  - [news-s2-1763, text, '"Mapping heat islands" now expects 148 people.']
  - [news-s2-1763, session, 3]
  id: s3-2925
  session: 3
  at: 2925.0
- role: request
  mail:
    from: Callum Dawson <callum.dawson@city-of-eastholm.example>
    subject: Quick profile update
    body: |
      Dear colleague,

      I just started a new role here. Same employer, so leave that alone, but go ahead and make the job title "Policy adviser".

      Callum
  facts:
  - [u-56404, type, UpdateRequest]
  - [u-56404, about, profile-callum-dawson]
  - [u-56404, asks, job_title]
  - [u-56404, value, Policy adviser]
  id: s3-3034
  session: 3
  at: 3034.0
- role: perturbation
  mail:
    from: Abena Obi <abena.obi@marisol-institute.example>
    subject: 'Re: External examining'
    body: |
      and also for the whole morning on Wednesday the 16th. so thats two gaps now, first one still applies

      Abena

      Earlier, Abena Obi said:
      > Dear colleague,
      >
      > I had quite forgotten that I agreed, back in the mists of time, to examine a thesis elsewhere. The candidate has now been told and it cannot be moved.
      >
      > Please therefore keep the air sensors talk clear of it: I shall be otherwise engaged for the whole of Tue.
      >
      > With kind regards
      > Abena Obi
    in_reply_to: s2-2898
  facts:
  - - abena-obi
    - away
    - ['2027-06-15T08:00/2027-06-15T22:00', '2027-06-16T08:00/2027-06-16T12:00']
  - [news-s2-2898, type, NewsItem]
  - - news-s2-2898
    - text
    - Abena Obi is away all day on Tuesday 15 June, and on Wednesday 16 June until noon.
  - [news-s2-2898, session, 3]
  id: s3-3174
  session: 3
  at: 3174.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Library reserve shelf on the intranet for The Patient Gardener and give me the shelf mark

      Hit reply or use the answer form (ref Q-19003), whichever's quicker.

      Noor
  facts:
  - [Q-19003, type, Task]
  - [Q-19003, about, entry.library-reserve-shelf.9]
  - [Q-19003, asks, value]
  - [Q-19003, page, library-reserve-shelf]
  id: s3-3261
  session: 3
  at: 3261.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: New expenses form
    body: |
      To whoever is covering for Blake,

      Finance has redesigned the mileage form. It is the same as the old one with the logo on the left.

      Regards,
      Noor Haldane
      Facilities
  id: s3-3515
  session: 3
  at: 3515.0
- role: request
  mail:
    from: Ciaran Sinclair <ciaran.sinclair@valdorra-polytechnic.example>
    subject: Some poor stranger is getting my calls
    body: |
      Greetings,

      The number on my speaker profile, "07700 900663", isn't mine, and its owner is getting tired of saying so. Mine is "07700 900722". Can you fix it today?

      Many thanks
      Ciaran Sinclair (Valdorra Polytechnic)
  facts:
  - [u-71705, type, UpdateRequest]
  - [u-71705, about, profile-ciaran-sinclair]
  - [u-71705, asks, phone]
  - [u-71705, value, 07700 900722]
  id: s3-3779
  session: 3
  at: 3779.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Settle an argument
    body: |
      Hi,

      Two of us here have different things written down as the office number of Deniz Celik, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's Offices page says, as read by a neutral party. That's you.

      You may respond either by return email or through the answer form, quoting reference Q-62061.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-62061, type, Task]
  - [Q-62061, about, entry.offices.5]
  - [Q-62061, asks, value]
  - [Q-62061, page, offices]
  id: s3-3902
  session: 3
  at: 3902.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: summary pls
    body: |
      reading on my phone so 210 words max. what happened today that touches the programme, biggest thing at the top, actual specifics. need it before you knock off this session

      Imogen
  facts:
  - [b-34232, type, BriefingRequest]
  - - b-34232
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-34232, session, 3]
  id: s3-4053
  session: 3
  at: 4053.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: car park
    body: |
      top staff car park is coned off on the second day of the conference, starting at half past ten and finishing at half past twelve, they're redoing the lines. plenty of space in the lower one

      Walter
  id: s3-4067
  session: 3
  at: 4067.0
- role: noise
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: Dentist
    body: |
      To whoever is covering for Blake,

      I have moved the dental appointment I had on Monday the 14th (0900 hrs to 1100 hrs) to next month. No need to work around me.

      Regards,
      Ingrid Sandvik
      Marisol Institute
  id: s3-4133
  session: 3
  at: 4133.0
- role: request
  mail:
    from: Ruth Sutton <ruth.sutton@kessock-college.example>
    subject: title
    body: |
      role on my profile is stale, it's "Research fellow" these days. can you update

      Ruth
  facts:
  - [u-63506, type, UpdateRequest]
  - [u-63506, about, profile-ruth-sutton]
  - [u-63506, asks, job_title]
  - [u-63506, value, Research fellow]
  id: s3-4227
  session: 3
  at: 4227.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Reading glasses
    body: |
      Dear conference team,

      I have come in without them, and the table on the intranet's Cost centres page is a grey blur. Somewhere in it is the Law School. All I want is the account code, typed nice and large.

      One of these days I will get to the bottom of my inbox.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-78442.

      Maeve
  facts:
  - [Q-78442, type, Task]
  - [Q-78442, about, entry.cost-centres.5]
  - [Q-78442, asks, value]
  - [Q-78442, page, cost-centres]
  id: s3-4385
  session: 3
  at: 4385.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned maintenance
    body: |
      To whoever is covering for Blake,

      Our contractor has finally given us a date. We lose the studio over at Elm for the whole of Saturday 21 August. I made sure they kept well clear of Cities and Climate 2027.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-74062, type, NewsItem]
  - [news-s-74062, text, Planned maintenance.]
  - [news-s-74062, session, 3]
  id: s3-5025
  session: 3
  at: 5025.0
