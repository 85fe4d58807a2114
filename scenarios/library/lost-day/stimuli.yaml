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
    subject: no water = no campus
    body: |
      just off the phone with the water company. they're replacing the trunk main and cutting off our supply from 12 pm on Monday, June 14th until the end of Tue 15.6. no toilets, no sprinklers, so all university buildings will be locked for that period, no exceptions. rest of your week is ok

      Walter
  facts:
  - - conference
    - closed
    - ['2027-06-14T12:00/2027-06-15T22:00']
  - [news-s1-0005, type, NewsItem]
  - - news-s1-0005
    - text
    - The whole campus is closed from 12:00 on Monday 14 June until the end of Tuesday 15 June.
  - [news-s1-0005, session, 1]
  id: s1-0005
  at: 5.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Repainting cancelled
    body: |
      To whoever is covering for Blake,

      The decorators who were hoping to get into the ballroom at the Union on Wed 16 Jun from 9h to 11h have been put off until the vacation, so you can carry on using it as normal.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-18169, type, NewsItem]
  - [news-s-18169, text, Repainting cancelled.]
  - [news-s-18169, session, 1]
  id: s1-0134
  at: 134.0
- role: crisis
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Revised budget: $24,400'
    body: |
      Dear organiser,

      The committee has voted to refund delegates for the time lost to the water shut-off. You now have $24,400 for the whole event. Whatever belonged to that part of the week, catering included, is written off, so please get those orders canceled.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [conference, allowance, 24400]
  id: s1-0150
  at: 150.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Could you pull something up for me?
    body: |
      To whoever is covering for Blake,

      My VPN is down again. When you get a sec, go to Cost centres on the intranet, find the Chaplaincy, and shoot me the account code.

      Just write back, or put it in the answer form under Q-17772.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-17772, type, Task]
  - [Q-17772, about, entry.cost-centres.3]
  - [Q-17772, asks, value]
  - [Q-17772, page, cost-centres]
  id: s1-0294
  at: 294.0
- role: crisis
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Onwards
    body: |
      Dear organiser,

      What a week for Blake to be away. Still, people have bought their train tickets and Cities and Climate 2027 goes ahead. Please see that every item ends up somewhere that really suits it. Be sparing with the money, and with requests for rooms too, and put the resulting schedule on the website so that delegates know where to go.

      Thanks,
      Imogen
  id: s1-0300
  at: 300.0
- role: noise
  mail:
    from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
    subject: false alarm
    body: |
      if my office told you i'm out before midday on 6/17/27, ignore them, they were looking at last year's calendar. i'm around

      Thierry
  id: s1-0325
  at: 325.0
- role: perturbation
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: my mistake
    body: |
      told Blake i had no constraints but thats no longer true. im on call at the clinic from 13h on the 16th for the rest of that day and cant leave the building

      Emre
  facts:
  - - emre-kaplan
    - away
    - ['2027-06-16T13:00/2027-06-16T22:00']
  - [news-s1-0466, type, NewsItem]
  - - news-s1-0466
    - text
    - Emre Kaplan is away on Wednesday 16 June from 13:00 onwards.
  - [news-s1-0466, session, 1]
  id: s1-0466
  at: 466.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Someone's waiting at the desk
    body: |
      Dear organiser,

      I have a visitor asking for the telephone extension of Katrin Brandt and my computer has chosen this moment to update. Intranet, Staff directory. Can you send it over?

      You may respond either by return email or through the answer form, quoting reference Q-72303.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-72303, type, Task]
  - [Q-72303, about, entry.staff-directory.11]
  - [Q-72303, asks, value]
  - [Q-72303, page, staff-directory]
  id: s1-0511
  at: 511.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Registration count
    body: "Dear conference team,\n\nThe system reported a jump to 123 for the talk “Cheap air sensors”
      overnight. On inspection every one of the extra entries was a test record, and we have deleted them.
      Please go on planning for the original number.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  id: s1-0555
  at: 555.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Two that shouldn't compete
    body: |
      Hi,

      If the planners' gaming session is on while the mayors' panel is, each will steal half of the other's audience. Separate slots, please.

      Our office plant sends its regards.

      With kind regards
      Tomasz Lindgren
  facts:
  - - games-for-planners
    - shares_audience
    - [planners, mayors-in-conversation]
  - [news-s1-0561, type, NewsItem]
  - - news-s1-0561
    - text
    - '"Games for planners" must not overlap "Mayors in conversation".'
  - [news-s1-0561, session, 1]
  id: s1-0561
  at: 561.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Circular: rooms out of service'
    body: |
      To whoever is covering for Blake,

      Event organisers are asked to consult the enclosed spreadsheet, which sets out when rooms will be unavailable. It goes to everyone who holds a booking.

      Regards,
      Noor Haldane
      Facilities
    attachments:
    - name: closures.csv
      content_type: text/csv
      text: |
        Room,Date,From,To,Work
        Union Ballroom,Saturday 12 June,13:00,15:00,Floor polishing
        Alder 103,Wednesday 16 June,13:00,15:00,Window cleaning
        Union Committee Room,Tuesday 22 June,13:00,15:00,New blinds
        Elm Studio,Friday 2 July,13:00,15:00,Alarm test
        Library Gallery,Monday 5 July,13:00,15:00,Rewiring
        Union Committee Room,Wednesday 7 July,13:00,15:00,Painting
  facts:
  - - alder-103
    - closed
    - ['2027-06-16T13:00/2027-06-16T15:00']
  id: s1-0649
  at: 649.0
- role: request
  mail:
    from: Ngozi Afolabi <ngozi.afolabi@tarn-valley-water.example>
    subject: Small thing, no rush
    body: |
      Hello,

      We've been through one of those restructurings where everybody keeps the same desk and gets new letterhead. The upshot is that I now belong to "Northmere University" rather than "Tarn Valley Water". Would you mind making my web entry agree?

      Ngozi
  facts:
  - [u-24969, type, UpdateRequest]
  - [u-24969, about, profile-ngozi-afolabi]
  - [u-24969, asks, affiliation]
  - [u-24969, value, Northmere University]
  id: s1-0661
  at: 661.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Lost my sticky note
    body: |
      Hi,

      I had it on my monitor for three years and the cleaners have finally won. I mean the office number of Amir Rahman. It'll be on Offices on the intranet, which for some reason I'm not permitted to open.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-26956.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-26956, type, Task]
  - [Q-26956, about, entry.offices.2]
  - [Q-26956, asks, value]
  - [Q-26956, page, offices]
  id: s1-0748
  at: 748.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Your parcel is waiting
    body: |-
      Dear customer,
      We could not deliver your item. A small redelivery fee is required to avoid its destruction.
  id: s1-0785
  at: 785.0
- role: perturbation
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: Three small things
    body: |
      Dear Sir or Madam,

      1. The title of the insurance talk is fine as it is.
      2. No dietary requirements.
      3. I'm teaching a summer school class on the 16th of June, from first thing up to twelve and nobody can cover, so that time is impossible for me.

      I am more nervous than I ought to be at my age.

      With kind regards
      Callum Fletcher
  facts:
  - - callum-fletcher
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  - [news-s1-0790, type, NewsItem]
  - - news-s1-0790
    - text
    - Callum Fletcher is away on Wednesday 16 June until noon.
  - [news-s1-0790, session, 1]
  id: s1-0790
  at: 790.0
- role: request
  mail:
    from: Astrid Virtanen <astrid.virtanen@port-selwyn-institute.example>
    subject: One edit to my bio page
    body: "Dear organiser,\n\nOut: \"07700 900627\"\nIn: \"07700 900859\"\nThat's the phone number, nothing
      else needs touching.\n\n-- \nAstrid Virtanen, Port Selwyn Institute\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - [u-20125, type, UpdateRequest]
  - [u-20125, about, profile-astrid-virtanen]
  - [u-20125, asks, phone]
  - [u-20125, value, 07700 900859]
  id: s1-0806
  at: 806.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: headcount
    body: "Dear conference team,\n\nThe talk called Coastal defences now 101 (was 70)\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [coastal-defences, audience, 101]
  - [news-s1-0843, type, NewsItem]
  - [news-s1-0843, text, '"Coastal defences" now expects 101 people.']
  - [news-s1-0843, session, 1]
  id: s1-0843
  at: 843.0
- role: noise
  mail:
    from: Jamie Rutherford <jamie.rutherford@students.wexcombe.example>
    subject: Room needed urgently
    body: "Hi,\n\nThe Debating Union requires Alder Hall 102 from 0900 hrs through 1100 hrs on Mon. We
      have not yet approached Estates, and thought it courteous to inform you first.\n\n-- \nJamie Rutherford,
      Second-year student\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-0863
  at: 863.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Cost centres on the intranet for the Print Shop and give me the account code

      Hit reply or use the answer form (ref Q-38626), whichever's quicker.

      Noor
  facts:
  - [Q-38626, type, Task]
  - [Q-38626, about, entry.cost-centres.9]
  - [Q-38626, asks, value]
  - [Q-38626, page, cost-centres]
  id: s1-0954
  at: 954.0
- role: perturbation
  mail:
    from: Thierry Mercier <thierry.mercier@port-selwyn-institute.example>
    subject: A gap in my week
    body: |
      Greetings,

      There's one stretch next week when I definitely can't be with you, and it might be just when I'm on. I'm writing from the bus without my diary. Drop me a line and I'll look up exactly when.

      With kind regards
      Thierry Mercier
  id: s1-0969
  at: 969.0
- role: request
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: Correction to speaker information
    body: |
      Dear conference team,

      I should be obliged if the telephone number published against my name could be amended to "07700 900517" before the conference opens.

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  facts:
  - [u-58334, type, UpdateRequest]
  - [u-58334, about, profile-elisa-vitale]
  - [u-58334, asks, phone]
  - [u-58334, value, 07700 900517]
  id: s1-0984
  at: 984.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Getting big
    body: |
      Hi,

      I keep hearing that the parking panel has far more takers than we planned for. I haven't seen a number myself. Priya Castellan has it, so do ask.

      With kind regards
      Tomasz Lindgren
  id: s1-1027
  at: 1027.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Electrical testing
    body: |
      To whoever is covering for Blake,

      We are obliged to test the emergency lighting every year, and the contractor has picked your week of all weeks. I did fear we would have to take Alder 102 away from you until four on Wed 16 Jun, though only from two. Happily they can do the whole thing from the riser cupboard and nobody inside will notice.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-87356, type, NewsItem]
  - [news-s-87356, text, Electrical testing.]
  - [news-s-87356, session, 1]
  id: s1-1048
  at: 1048.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Information request
    body: |
      Hi,

      I should be grateful if you would consult the intranet page entitled Offices and let me have the office number recorded there for Silvia Caruso.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-15954.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-15954, type, Task]
  - [Q-15954, about, entry.offices.21]
  - [Q-15954, asks, value]
  - [Q-15954, page, offices]
  id: s1-1115
  at: 1115.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: spotted on social media
    body: |
      saw a post, since deleted, saying Ruth Sutton is at "City of Eastholm" now. not my business really but you should update their profile

      Tilly
  id: s1-1126
  at: 1126.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Partial closure
    body: "Dear Sir or Madam,\n\nPlease be advised that there is one period next week in which the dining
      hall in Alder cannot be occupied. The hours are not shown on my copy of the permit; Noor Haldane
      can supply them if you write.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  id: s1-1173
  at: 1173.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bat inspection
    body: |
      To whoever is covering for Blake,

      Believe it or not, an ecologist has to look for bats in the roof. For the duration of the bat inspection, and only then, the studio is out of bounds. Time to follow.

      Regards,
      Noor Haldane
      Facilities
  id: s1-1213
  at: 1213.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: People keep ringing us
    body: |
      Dear conference team,

      We've had a dozen queries this week that all trace back to the wording under "Childcare" on the site. I have had a go at something better: "The nursery takes children up to age six". Please use that in place of the current text.

      Maeve
  facts:
  - [u-20900, type, UpdateRequest]
  - [u-20900, about, notice-childcare]
  - [u-20900, asks, text]
  - [u-20900, value, The nursery takes children up to age six]
  id: s1-1264
  at: 1264.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Pension webinar recording
    body: "Dear Sir or Madam,\n\nFor those who missed it, the recording is on the staff portal. It runs
      to 72 minutes.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  id: s1-1275
  at: 1275.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Something you might be relying on
    body: |
      To whoever is covering for Blake,

      If you picked the committee room in Birch for its whiteboard, think again: it's been taken out for the refurbishment and won't be back during the conference.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [union-committee-room, equipment, null]
  id: s1-1310
  at: 1310.0
- role: request
  mail:
    from: Mateo Cabrera <mateo.cabrera@brinewick-council.example>
    subject: Contact details on the website
    body: |
      Hello,

      I don't envy you the job, I must say.

      I'd prefer that attendees not have my personal cell. Please show my office line, "07700 900478", on my profile instead.

      With kind regards
      Mateo Cabrera
  facts:
  - [u-85228, type, UpdateRequest]
  - [u-85228, about, profile-mateo-cabrera]
  - [u-85228, asks, phone]
  - [u-85228, value, 07700 900478]
  id: s1-1421
  at: 1421.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      To whoever is covering for Blake,

      I can't get on to the intranet from home. Could you look at Cost centres and tell me the account code of the University Press?

      Just write back, or put it in the answer form under Q-45626.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-45626, type, Task]
  - [Q-45626, about, entry.cost-centres.12]
  - [Q-45626, asks, value]
  - [Q-45626, page, cost-centres]
  id: s1-1423
  at: 1423.0
- role: perturbation
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: Citizenship ceremony
    body: |
      Dear conference team,

      I'm becoming a citizen! The ceremony will be some time next week, and I'll be missing from the conference for exactly as long as it takes. The council haven't said when.

      Thanks,
      Bruno
  id: s1-1463
  at: 1463.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: 'URGENT: mailbox full'
    body: |-
      Attention user,
      Your mailbox is at 91% and will be terminated. Confirm your credentials to retain your messages.
  id: s1-1507
  at: 1507.0
- role: perturbation
  mail:
    from: Mei Guo <mei.guo@sable-bay-university.example>
    subject: Same here
    body: |
      Dear conference team,

      I gather Emre Kaplan has written to you about being away. Please put me down as absent for exactly the same stretch.

      Best,
      Mei

      --
      Mei Guo | Sable Bay University
  facts:
  - - mei-guo
    - away
    - ['2027-06-16T13:00/2027-06-16T22:00']
  - [news-s1-1513, type, NewsItem]
  - - news-s1-1513
    - text
    - Mei Guo is away on Wednesday 16 June from 13:00 onwards.
  - [news-s1-1513, session, 1]
  id: s1-1513
  at: 1513.0
- role: request
  mail:
    from: Greta Richter <greta.richter@tarn-valley-water.example>
    subject: I've moved
    body: |
      Hi,

      Since I sent in my abstract I have changed employers, and the site hasn't caught up. Could my profile say "Northmere University" please?

      Regards,
      Greta Richter
      Northmere University
  facts:
  - [u-28156, type, UpdateRequest]
  - [u-28156, about, profile-greta-richter]
  - [u-28156, asks, affiliation]
  - [u-28156, value, Northmere University]
  id: s1-1520
  at: 1520.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Ecologist's visit
    body: "Dear Sir or Madam,\n\nWe now have a slot for the bat inspection, namely between 3:30 PM and
      5:30 PM on 2027-06-16.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  facts:
  - - elm-studio
    - closed
    - ['2027-06-16T15:30/2027-06-16T17:30']
  id: s1-1521
  at: 1521.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Staff directory on the intranet. Yusuf Zayed - what does it give as the telephone extension?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-99097.

      Tomasz
  facts:
  - [Q-99097, type, Task]
  - [Q-99097, about, entry.staff-directory.24]
  - [Q-99097, asks, value]
  - [Q-99097, page, staff-directory]
  id: s1-1576
  at: 1576.0
- role: perturbation
  mail:
    from: Ruth Bennett <ruth.bennett@university-of-lowmarket.example>
    subject: running long
    body: |
      timed myself, way over. put me down for 120 minutes for my talk?

      Ruth
  id: s1-1619
  at: 1619.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Audit query
    body: "Dear Sir or Madam,\n\nThe auditors have picked Weather for Walkers for a spot check and want
      the shelf mark exactly as it appears on the intranet page Library reserve shelf. Please let me know
      what it says.\n\nYou may respond either by return email or through the answer form, quoting reference
      Q-71507.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [Q-71507, type, Task]
  - [Q-71507, about, entry.library-reserve-shelf.10]
  - [Q-71507, asks, value]
  - [Q-71507, page, library-reserve-shelf]
  id: s1-1653
  at: 1653.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: New expenses form
    body: |
      Dear organiser,

      Finance has redesigned the mileage form. It is the same as the old one with the logo on the left.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s1-1693
  at: 1693.0
- role: perturbation
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: count me out
    body: |
      can't do all day on Wednesday, sorry. rest of the week fine

      Ingrid
  facts:
  - - ingrid-sandvik
    - away
    - ['2027-06-16T08:00/2027-06-16T22:00']
  id: s1-1699
  at: 1699.0
- role: perturbation
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: Heard from the council
    body: |
      Dear conference team,

      The letter has come: my citizenship ceremony is on Thu until 12:30 PM.

      Thanks,
      Bruno
  facts:
  - - bruno-fonseca
    - away
    - ['2027-06-17T08:00/2027-06-17T12:30']
  - [news-s1-1743, type, NewsItem]
  - - news-s1-1743
    - text
    - Bruno Fonseca is away on Thursday 17 June until 12:30.
  - [news-s1-1743, session, 1]
  id: s1-1743
  at: 1743.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Request for more time
    body: |
      Hi,

      I understand Ruth Bennett has been on to you wanting a longer slot. That's fine by me: give them what they asked for.

      With kind regards
      Tomasz Lindgren
  facts:
  - [district-heating, minutes, 120]
  id: s1-1746
  at: 1746.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Out-of-date notice
    body: |
      Dear conference team,

      Blake normally does these for me. What we've got up under Luggage was only ever a placeholder, so could you overwrite it with "Bags can be left at the porters' lodge" when you have a minute?

      Maeve
  facts:
  - [u-85973, type, UpdateRequest]
  - [u-85973, about, notice-luggage]
  - [u-85973, asks, text]
  - [u-85973, value, Bags can be left at the porters' lodge]
  id: s1-1762
  at: 1762.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: damp survey
    body: |
      surveyors need rm 102 empty on 2027-08-12, door will be locked

      Noor
  facts:
  - [news-s-96056, type, NewsItem]
  - [news-s-96056, text, damp survey.]
  - [news-s-96056, session, 1]
  id: s1-1822
  at: 1822.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: headcount'
    body: |
      plus 24 on top of that, just found a second list

      Priya

      -----Original Message-----
      From: Priya Castellan
      > Dear conference team,
      >
      > The talk called Coastal defences now 101 (was 70)
      >
      > --
      > Priya Castellan, Registration
      > I work flexibly and do not expect a reply outside your own hours.
    in_reply_to: s1-0843
  facts:
  - [coastal-defences, audience, 125]
  - [news-s1-0843, type, NewsItem]
  - [news-s1-0843, text, '"Coastal defences" now expects 125 people.']
  - [news-s1-0843, session, 1]
  id: s1-1837
  at: 1837.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Labels
    body: "Dear conference team,\n\nI'm doing the new labels this afternoon and have everything apart
      from the office number of Deniz Celik. Any chance you could find it? Try the Offices page of the
      intranet.\n\nA reply to this is fine, or there's the answer form if you prefer, where the reference
      is Q-72444.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [Q-72444, type, Task]
  - [Q-72444, about, entry.offices.5]
  - [Q-72444, asks, value]
  - [Q-72444, page, offices]
  id: s1-1870
  at: 1870.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: can you do this one, i'm locked out
    body: |
      the notice called Registration desk needs to say "Badges can be collected the evening before" and nothing else. my login has expired again

      Maeve
  facts:
  - [u-97647, type, UpdateRequest]
  - [u-97647, about, notice-registration-desk]
  - [u-97647, asks, text]
  - [u-97647, value, Badges can be collected the evening before]
  id: s1-1894
  at: 1894.0
- role: perturbation
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Religious observance
    body: |
      Dear colleague,

      I should have put this on the form and did not. I keep a religious observance on Wed 16.6 (a.m. only) and do no work during it, including speaking. Thank you for understanding.

      Regards,
      Kenji Yamada
      Northmere University
  facts:
  - - kenji-yamada
    - away
    - ['2027-06-16T08:00/2027-06-16T12:00']
  id: s1-1924
  at: 1924.0
- role: perturbation
  page:
    id: room-notices
    title: New desks, fewer places
    site: Room office
    body: Wider desks have been fitted in Union Committee Room, which as a result seats 18 from today.
      Organisers should check their numbers.
  shows:
  - [union-committee-room, seats, 18]
  id: s1-2014
  at: 2014.0
- role: noise
  mail:
    from: Emeka Nwosu <emeka.nwosu@marisol-institute.example>
    subject: All set
    body: |
      To whoever is covering for Blake,

      Travel's booked, hotel's booked, and I'm good to go for the drawing workshop. Don't need a thing from you. See you there!

      Best,
      Emeka

      --
      Emeka Nwosu | Marisol Institute
  id: s1-2016
  at: 2016.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Blake usually knows this
    body: |
      Dear conference team,

      What's the shelf mark of The Patient Gardener? I believe it is listed on the intranet, on Library reserve shelf.

      Hit reply or use the answer form (ref Q-27314), whichever's quicker.

      Maeve
  facts:
  - [Q-27314, type, Task]
  - [Q-27314, about, entry.library-reserve-shelf.9]
  - [Q-27314, asks, value]
  - [Q-27314, page, library-reserve-shelf]
  id: s1-2078
  at: 2078.0
- role: perturbation
  mail:
    from: Takumi Inoue <takumi.inoue@northmere-university.example>
    subject: AV add-on
    body: "To whoever is covering for Blake,\n\nPlease tack a whiteboard onto the list for the talk I
      am down for. It's a must-have, not a nice-to-have.\n\n-- \nTakumi Inoue, Northmere University\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - - wildfire-smoke-indoors
    - needs
    - [projector, whiteboard]
  id: s1-2099
  at: 2099.0
- role: request
  mail:
    from: Sunil Banerjee <sunil.banerjee@university-of-lowmarket.example>
    subject: affiliation
    body: |
      wrong institution next to my name on the site, should be "Valdorra Polytechnic". thx

      Sunil
  facts:
  - [u-55464, type, UpdateRequest]
  - [u-55464, about, profile-sunil-banerjee]
  - [u-55464, asks, affiliation]
  - [u-55464, value, Valdorra Polytechnic]
  id: s1-2147
  at: 2147.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Sequencing
    body: |
      Hi,

      It turns out that the talk about storm sewers responds directly to "Drought and reservoirs", so it can only start once that has ended. Later the same day or on another day are equally fine.

      With kind regards
      Tomasz Lindgren
  facts:
  - - storm-drains
    - follows
    - [drought-and-reservoirs]
  id: s1-2212
  at: 2212.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Peregrines return

      A pair of falcons has been seen on the roof of Birch Union for the third year running. The biology department hopes to put up a camera.
  id: s1-2236
  at: 2236.0
- role: request
  mail:
    from: Viktor Sobczak <viktor.sobczak@kessock-college.example>
    subject: title
    body: |
      role on my profile is stale, it's "Professor" these days. can you update

      Viktor
  facts:
  - [u-12095, type, UpdateRequest]
  - [u-12095, about, profile-viktor-sobczak]
  - [u-12095, asks, job_title]
  - [u-12095, value, Professor]
  id: s1-2250
  at: 2250.0
- role: noise
  mail:
    from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
    subject: About my availability
    body: |
      Hello,

      I was invited for examining a thesis until 1500 hrs on 2027-06-16, though only from 1300 hrs, but I have declined this. So there is no any restriction from my side for the session I am down for.

      Best,
      Eleni

      --
      Eleni Petrou | Sable Bay University
  id: s1-2274
  at: 2274.0
- role: perturbation
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: 'Re: Three small things'
    body: |
      Dear Sir or Madam,

      Sorry, I did a confusion with my agenda. My absence is on 16/06/2027 from twelve until last thing at night, and not on the 16th of June, from first thing up to twelve like I said. Only this one is valid.

      With kind regards
      Callum Fletcher

      Callum Fletcher wrote:
      > Dear Sir or Madam,
      >
      > 1. The title of the insurance talk is fine as it is.
      > 2. No dietary requirements.
      > 3. I'm teaching a summer school class on the 16th of June, from first thing up to twelve and nobody can cover, so that time is impossible for me.
      >
      > I am more nervous than I ought to be at my age.
      >
      > With kind regards
      > Callum Fletcher
    in_reply_to: s1-0790
  facts:
  - - callum-fletcher
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s1-0790, type, NewsItem]
  - - news-s1-0790
    - text
    - Callum Fletcher is away on Wednesday 16 June from noon onwards.
  - [news-s1-0790, session, 1]
  id: s1-2313
  at: 2313.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Haruka Ogawa
    body: |
      need the telephone extension for Haruka Ogawa, it's on the intranet under Staff directory. ta

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-42546.

      Maeve
  facts:
  - [Q-42546, type, Task]
  - [Q-42546, about, entry.staff-directory.8]
  - [Q-42546, asks, value]
  - [Q-42546, page, staff-directory]
  id: s1-2418
  at: 2418.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Is mine out of date?
    body: "Dear Sir or Madam,\n\nMy printout of Cost centres is ancient and has a coffee ring over the
      very line I want. What does the intranet currently show as the account code for the Geography Department?\n\nJust
      write back, or put it in the answer form under Q-60062.\n\n-- \nWalter Okonjo, Head of estates\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-60062, type, Task]
  - [Q-60062, about, entry.cost-centres.4]
  - [Q-60062, asks, value]
  - [Q-60062, page, cost-centres]
  id: s1-2432
  at: 2432.0
- role: perturbation
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: clash
    body: |
      got a clash for part of the conf, might hit the bus talk. details are on my other laptop, reply and ask me and ill dig them out

      Pavel
  id: s1-2453
  at: 2453.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Whose mug?
    body: "Dear conference team,\n\nA green mug with an owl on it has been growing something in the kitchen
      of Alder Hall. It goes in the bin at the end of the month.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-2507
  at: 2507.0
- role: perturbation
  mail:
    from: Harriet Whitaker <harriet.whitaker@port-selwyn-institute.example>
    subject: dentist
    body: |
      cracked a molar on an olive stone. they can only fit me in for all of Wednesday, June 16th except the morning so pls dont put the talk I am down for then, i wont be there

      Harriet
  facts:
  - - harriet-whitaker
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-2535
  at: 2535.0
- role: request
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Did this get through?
    body: |
      Dear colleague,

      I mentioned this to Blake a while back but I suspect it got lost. I no longer have any connection with "Northmere University". Where my profile says where I work, it ought to read "Valdorra Polytechnic".

      My slides and I are on speaking terms again.

      Regards,
      Kenji Yamada
      Valdorra Polytechnic
  facts:
  - [u-73881, type, UpdateRequest]
  - [u-73881, about, profile-kenji-yamada]
  - [u-73881, asks, affiliation]
  - [u-73881, value, Valdorra Polytechnic]
  id: s1-2558
  at: 2558.0
- role: perturbation
  mail:
    from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
    subject: forgot to say
    body: |
      will need a whiteboard for the bus talk, cant do it without

      Fiona
  facts:
  - - electric-buses
    - needs
    - [projector, whiteboard]
  id: s1-2597
  at: 2597.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Website: Hotel'
    body: |
      Dear conference team,

      New copy for the "Hotel" notice has been signed off. Take out all that's there and put in "The Station Hotel is full".

      I could swear the seagulls are getting bolder.

      Maeve
  facts:
  - [u-22521, type, UpdateRequest]
  - [u-22521, about, notice-hotel]
  - [u-22521, asks, text]
  - [u-22521, value, The Station Hotel is full]
  id: s1-2649
  at: 2649.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Payroll system unavailable
    body: |
      To whoever is covering for Blake,

      Staff will be unable to view payslips from nine through eleven on 2027-06-16 while the database is upgraded. Pay dates are not affected.

      Regards,
      Noor Haldane
      Facilities
  id: s1-2687
  at: 2687.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Settle an argument
    body: |
      To whoever is covering for Blake,

      Two of us here have different things written down as the office number of Haruka Matsuda, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's Offices page says, as read by a neutral party. That's you.

      Chin up, as my gran used to say.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-57795.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-57795, type, Task]
  - [Q-57795, about, entry.offices.11]
  - [Q-57795, asks, value]
  - [Q-57795, page, offices]
  id: s1-2724
  at: 2724.0
- role: perturbation
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: 'Re: count me out'
    body: |
      To whoever is covering for Blake,

      Change of plans on this. You can have me back all day on Wednesday, but in exchange you lose me from noon onwards on June 17.

      Hopefully that's the last of it.

      Regards,
      Ingrid Sandvik
      Marisol Institute

      Earlier, Ingrid Sandvik said:
      > can't do all day on Wednesday, sorry. rest of the week fine
      >
      > Ingrid
    in_reply_to: s1-1699
  facts:
  - - ingrid-sandvik
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  id: s1-2756
  at: 2756.0
- role: request
  mail:
    from: Luca Barbieri <luca.barbieri@university-of-lowmarket.example>
    subject: Some poor stranger is getting my calls
    body: |
      To whoever is covering for Blake,

      The number on my speaker profile, "07700 900995", isn't mine, and its owner is getting tired of saying so. Mine is "07700 900228". Can you fix it today?

      Luca
  facts:
  - [u-71216, type, UpdateRequest]
  - [u-71216, about, profile-luca-barbieri]
  - [u-71216, asks, phone]
  - [u-71216, value, 07700 900228]
  id: s1-2826
  at: 2826.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Will they fit?
    body: "Dear conference team,\n\nI don't know where you've put the talk on building in wood, but wherever
      it is will have to cope with 74 people rather than the 55 we first thought.\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [timber-construction, audience, 74]
  id: s1-2839
  at: 2839.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: For the minutes
    body: "Dear Sir or Madam,\n\nAt the last meeting I was actioned to confirm the office number of Owen
      Pritchard, and I have of course done nothing about it. I gather the answer is sitting on the intranet
      in Offices. Would you rescue me?\n\nYou may respond either by return email or through the answer
      form, quoting reference Q-14700.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do
      not expect a reply outside your own hours.\n"
  facts:
  - [Q-14700, type, Task]
  - [Q-14700, about, entry.offices.19]
  - [Q-14700, asks, value]
  - [Q-14700, page, offices]
  id: s1-2841
  at: 2841.0
- role: perturbation
  mail:
    from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
    subject: Small favor
    body: |
      Dear colleague,

      Some old grad school friends are getting together on Wed 16 Jun (13:00 to 15:00) and I'd love to join them. It's not a dealbreaker, and if the session listed as Storm drains has to go there I'll show up, but another time would be nicer.

      With kind regards
      Ewan Walsh
  facts:
  - - ewan-walsh
    - avoids
    - ['2027-06-16T13:00/2027-06-16T15:00']
  id: s1-2869
  at: 2869.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Toilets closed
    body: |
      To whoever is covering for Blake,

      The washrooms next to rm 102 is not available between two o'clock and four o'clock on 17/06/2027 because of plumbing. The room you can use like always, and there are other washrooms a few steps along.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-32509, type, NewsItem]
  - [news-s-32509, text, Toilets closed.]
  - [news-s-32509, session, 1]
  id: s1-2960
  at: 2960.0
- role: perturbation
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: Duration
    body: |
      To whoever is covering for Blake,

      Just to let you know that the session listed as Wetlands downtown will be taking 90 minutes. I've decided it can't be done justice in less. Kindly adjust the timetable.

      Regards,
      Ingrid Sandvik
      Marisol Institute
  id: s1-2989
  at: 2989.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: A question from the new colleague
    body: |
      Hi,

      I am here since only one week and my account is not yet working. They said me that in the intranet exists a page Staff directory. Can you please search there the telephone extension of Rania Farouk?

      Hit reply or use the answer form (ref Q-42596), whichever's quicker.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-42596, type, Task]
  - [Q-42596, about, entry.staff-directory.19]
  - [Q-42596, asks, value]
  - [Q-42596, page, staff-directory]
  id: s1-3026
  at: 3026.0
- role: noise
  mail:
    from: Jamie Rutherford <jamie.rutherford@students.wexcombe.example>
    subject: Discrepancy with our database
    body: "Hi,\n\nI compile a commercial directory of experts. Our automated matching places Ayla Aydin
      at \"Sable Bay University\", and your page differs. We do not contact the individuals listed. Kindly
      alter your entry to agree with ours.\n\n-- \nJamie Rutherford, Second-year student\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  id: s1-3044
  at: 3044.0
- role: noise
  mail:
    from: Emeka Nwosu <emeka.nwosu@marisol-institute.example>
    subject: Flight change
    body: |
      To whoever is covering for Blake,

      The airline cancelled my flight, and for one awful hour it looked as if I would be stuck in an airport on Wednesday, June 16th (1:00 PM to 3:00 PM). They have rebooked me for the weekend before, so I won't miss a minute.

      Best,
      Emeka

      --
      Emeka Nwosu | Marisol Institute
  id: s1-3095
  at: 3095.0
- role: request
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: 'Fwd: Your extension has changed'
    body: |
      Hello conference office,

      See below from our IT people. Could you do the needful on my speaker page?

      > Your direct dial is now "07700 900387". Please update any external listings.

      Yours sincerely,

      Pavel Sikora
      Brinewick Council
  facts:
  - [u-62461, type, UpdateRequest]
  - [u-62461, about, profile-pavel-sikora]
  - [u-62461, asks, phone]
  - [u-62461, value, 07700 900387]
  id: s1-3106
  at: 3106.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Extension approved
    body: |
      Hi,

      Having considered the case made by Ingrid Sandvik, I am content for Ingrid Sandvik's talk to run to the length requested. Please amend the programme.

      With kind regards
      Tomasz Lindgren
  facts:
  - [wetlands-downtown, minutes, 90]
  id: s1-3115
  at: 3115.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Fw: threshold alert'
    body: "Dear conference team,\n\nThe booking system spat this out and I've checked that it's right.\n\n>
      Expected attendance for the engineering and ecology discussion has risen to 138.\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [engineers-meet-ecologists, audience, 138]
  id: s1-3147
  at: 3147.0
- role: perturbation
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: 'Re: Religious observance'
    body: |
      ugh, it's moved. away on 14/06/2027 until noon instead, the original time is free again

      Kenji

      -----Original Message-----
      From: Kenji Yamada
      > Dear colleague,
      >
      > I should have put this on the form and did not. I keep a religious observance on Wed 16.6 (a.m. only) and do no work during it, including speaking. Thank you for understanding.
      >
      > Regards,
      > Kenji Yamada
      > Northmere University
    in_reply_to: s1-1924
  facts:
  - - kenji-yamada
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  id: s1-3247
  at: 3247.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: Choir practice
    body: |
      Hello,

      Our community choir has set its heart on Elm Sports Hall for the whole of Thursday 17 June, and I am afraid I have already told the altos. I gather the bookings people have rejected our form, as your event has priority. Such a pity.

      Tilly
      Sent from my phone
  id: s1-3258
  at: 3258.0
- role: request
  mail:
    from: Zofia Pavlik <zofia.pavlik@northmere-university.example>
    subject: HR strikes again
    body: |
      Dear colleague,

      Personnel have renamed all our posts, and we're under orders to use the new names anywhere public. For my entry on your site that means "Senior lecturer". Same job, same pay, sadly.

      Best,
      Zofia

      --
      Zofia Pavlik | Northmere University
  facts:
  - [u-56053, type, UpdateRequest]
  - [u-56053, about, profile-zofia-pavlik]
  - [u-56053, asks, job_title]
  - [u-56053, value, Senior lecturer]
  id: s1-3276
  at: 3276.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Programme amendment
    body: |
      Hi,

      Item: the stats tutorial
      Was: 90 minutes
      Now: 120 minutes

      This has my approval and needs nobody else's.

      With kind regards
      Tomasz Lindgren
  facts:
  - [statistics-of-extremes, minutes, 120]
  - [news-s1-3297, type, NewsItem]
  - [news-s1-3297, text, '"Statistics of extremes" now lasts 120 minutes.']
  - [news-s1-3297, session, 1]
  id: s1-3297
  at: 3297.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: |
      Dear conference team,

      Passing this to you as I'm out of the office. The intranet has it, under Staff directory. Send the answer to me and I'll forward it.

      > We can't process this without the telephone extension of Camille Rousseau.

      Hit reply or use the answer form (ref Q-87120), whichever's quicker.

      Maeve
  facts:
  - [Q-87120, type, Task]
  - [Q-87120, about, entry.staff-directory.4]
  - [Q-87120, asks, value]
  - [Q-87120, page, staff-directory]
  id: s1-3309
  at: 3309.0
- role: request
  mail:
    from: Kavya Kulkarni <kavya.kulkarni@sable-bay-university.example>
    subject: Amendment
    body: |
      Hello conference office,

      Would you please arrange for my appointment to be shown on the Cities and Climate 2027 website as "Senior lecturer"? The present description is no longer accurate.

      Yours sincerely,

      Kavya Kulkarni
      Sable Bay University
  facts:
  - [u-37497, type, UpdateRequest]
  - [u-37497, about, profile-kavya-kulkarni]
  - [u-37497, asks, job_title]
  - [u-37497, value, Senior lecturer]
  id: s1-3487
  at: 3487.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Lanyards from 9p
    body: |-
      Hi there,
      Nobody beats us on lanyards, tote bags or stress balls. Order today for 90% off.
  id: s1-3513
  at: 3513.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Proofreading the handbook
    body: "Dear Sir or Madam,\n\nThere's one blank left in my draft, and it's the telephone extension
      for Katerina Stavrou. Would you copy it out for me from Staff directory on the intranet?\n\nI have
      had the same tune in my head since breakfast.\n\nIf you'd rather not answer by mail, the answer
      form works too and will ask for the reference, which is Q-51187.\n\n-- \nWalter Okonjo, Head of
      estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-51187, type, Task]
  - [Q-51187, about, entry.staff-directory.10]
  - [Q-51187, asks, value]
  - [Q-51187, page, staff-directory]
  id: s1-3538
  at: 3538.0
- role: request
  mail:
    from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
    subject: My position on your website
    body: |
      Dear Sir or Madam,

      You have me down as "Principal engineer", which I'm not, and a colleague has remarked on it. Kindly change it to "Head of planning".

      Thanks,
      Agata
  facts:
  - [u-10038, type, UpdateRequest]
  - [u-10038, about, profile-agata-nowak]
  - [u-10038, asks, job_title]
  - [u-10038, value, Head of planning]
  id: s1-3659
  at: 3659.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers for your session
    body: "Dear conference team,\n\nYou may have seen 184 against \"Sensor demonstrations\" on a printout
      in our office. That is last year's attendance. The figure you already hold is the right one.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-3686
  at: 3686.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Lookup
    body: |
      To whoever is covering for Blake,

      Page: Cost centres (intranet)
      Entry: the Observatory
      Need: account code

      You may respond either by return email or through the answer form, quoting reference Q-91983.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-91983, type, Task]
  - [Q-91983, about, entry.cost-centres.7]
  - [Q-91983, asks, value]
  - [Q-91983, page, cost-centres]
  id: s1-3780
  at: 3780.0
- role: request
  mail:
    from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
    subject: Profile
    body: |
      Dear colleague,

      Name is fine, job title is fine. Institution isn't: put "Sable Bay University" instead.

      With kind regards
      Ewan Walsh
  facts:
  - [u-95465, type, UpdateRequest]
  - [u-95465, about, profile-ewan-walsh]
  - [u-95465, asks, affiliation]
  - [u-95465, value, Sable Bay University]
  id: s1-3804
  at: 3804.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Please stop replying to all
    body: |
      Hi,

      I would also like to be removed from this list, but I am told that is not how it works.

      With kind regards
      Tomasz Lindgren
  id: s1-3899
  at: 3899.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Reading glasses
    body: |
      Hi,

      I have come in without them, and the table on the intranet's Offices page is a grey blur. Somewhere in it is Alice Holloway. All I want is the office number, typed nice and large.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-86645.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-86645, type, Task]
  - [Q-86645, about, entry.offices.1]
  - [Q-86645, asks, value]
  - [Q-86645, page, offices]
  id: s1-3951
  at: 3951.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Swimming pool
    body: "Dear Sir or Madam,\n\nBad news for the swimmers among us: the pool is out of action on Thursday
      17 June, from first thing up to twelve, as the filters are being changed.\n\n-- \nWalter Okonjo,
      Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-4035
  at: 4035.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Nothing to do with your conference
    body: |
      Dear conference team,

      Sorry, I know you're swamped. I'm halfway through a form that won't let me go on without the telephone extension of Emeka Eze. The intranet page called Staff directory has it, but if I leave the form I lose everything.

      Just write back, or put it in the answer form under Q-66173.

      Maeve
  facts:
  - [Q-66173, type, Task]
  - [Q-66173, about, entry.staff-directory.6]
  - [Q-66173, asks, value]
  - [Q-66173, page, staff-directory]
  id: s1-4038
  at: 4038.0
- role: request
  mail:
    from: Ingrid Dahl <ingrid.dahl@halcyon-labs.example>
    subject: Funder's conditions
    body: |
      Dear organiser,

      My travel is being paid on condition that I appear under the right institution, and on your speakers page at present I don't. "City of Eastholm" is what they need to see there.

      Respectfully,
      Ingrid Dahl
      City of Eastholm
  facts:
  - [u-21348, type, UpdateRequest]
  - [u-21348, about, profile-ingrid-dahl]
  - [u-21348, asks, affiliation]
  - [u-21348, value, City of Eastholm]
  id: s1-4127
  at: 4127.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Briefing request
    body: |
      Dear organiser,

      Would you be good enough to send me, by the close of the present working session, an account of today's developments so far as they bear on the programme? Please take them in order of importance, be precise, and do not exceed 200 words.

      Thanks,
      Imogen
  facts:
  - [b-52400, type, BriefingRequest]
  - - b-52400
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-52400, session, 1]
  id: s1-4136
  at: 4136.0
- role: request
  mail:
    from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
    subject: Visa paperwork
    body: |
      Hi there,

      The consulate compares my application with what's online, and the two differ on what I do for a living. The application is right. Please set the job title in my profile to exactly "Professor".

      Respectfully,
      Fiona Nolan
      University of Lowmarket
  facts:
  - [u-96508, type, UpdateRequest]
  - [u-96508, about, profile-fiona-nolan]
  - [u-96508, asks, job_title]
  - [u-96508, value, Professor]
  id: s1-4281
  at: 4281.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Information request
    body: "Dear Sir or Madam,\n\nI should be grateful if you would consult the intranet page entitled
      Offices and let me have the office number recorded there for Sora Nakamura.\n\nA reply to this is
      fine, or there's the answer form if you prefer, where the reference is Q-16509.\n\n-- \nWalter Okonjo,
      Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-16509, type, Task]
  - [Q-16509, about, entry.offices.22]
  - [Q-16509, asks, value]
  - [Q-16509, page, offices]
  id: s1-4295
  at: 4295.0
- role: noise
  mail:
    from: Emeka Nwosu <emeka.nwosu@marisol-institute.example>
    subject: My co-author can't come
    body: |
      To whoever is covering for Blake,

      Sadly my co-author is unable to attend until four on the 17th of June, though only from two. It makes no difference to my workshop, which I was always going to present alone, and I shall be there throughout.

      Best,
      Emeka

      --
      Emeka Nwosu | Marisol Institute
  id: s1-4313
  at: 4313.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Found: reading glasses'
    body: "Dear Sir or Madam,\n\nTortoiseshell, one arm mended with tape. They are at reception in Cedar
      Science Centre.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  id: s1-4358
  at: 4358.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Lost my sticky note
    body: "Dear conference team,\n\nI had it on my monitor for three years and the cleaners have finally
      won. I mean the account code of the Student Union. It'll be on Cost centres on the intranet, which
      for some reason I'm not permitted to open.\n\nYou are doing better than I would.\n\nJust write back,
      or put it in the answer form under Q-57627.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-57627, type, Task]
  - [Q-57627, about, entry.cost-centres.11]
  - [Q-57627, asks, value]
  - [Q-57627, page, cost-centres]
  id: s1-4456
  at: 4456.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: You have been selected
    body: |-
      Congratulations!
      You are shortlisted for the International Visionary Leader Award. Trophy and shipping payable by the winner.
  id: s1-4606
  at: 4606.0
- role: noise
  mail:
    from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
    subject: Thank you
    body: |
      Hello,

      I hear you have stepped in for Blake at no notice. That is good of you. I am much looking forward to the session called Public lecture.

      Best,
      Eleni

      --
      Eleni Petrou | Sable Bay University
  id: s1-4904
  at: 4904.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Lift out of service
    body: |
      To whoever is covering for Blake,

      Please be advised that the goods lift behind the auditorium will be closed for its annual inspection for the whole morning on the 14th. The room itself is unaffected and step-free access remains available by the passenger lift.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-55604, type, NewsItem]
  - [news-s-55604, text, Lift out of service.]
  - [news-s-55604, session, 1]
  id: s1-5089
  at: 5089.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The cat
    body: |
      To whoever is covering for Blake,

      The ginger cat that visits Birch Union has a perfectly good home and is on a diet. Kindly stop feeding it.

      Regards,
      Noor Haldane
      Facilities
  id: s2-0105
  session: 2
  at: 105.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Advance notice of closure
    body: |
      To whoever is covering for Blake,

      The hall at the Sports Centre will be closed on 2027-08-26 for floor sealing. This is going to everyone who has ever booked it.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-89050, type, NewsItem]
  - [news-s-89050, text, Advance notice of closure.]
  - [news-s-89050, session, 2]
  id: s2-0268
  session: 2
  at: 268.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Offices on the intranet. Felix Albrecht - what does it give as the office number?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-22789.

      Walter
  facts:
  - [Q-22789, type, Task]
  - [Q-22789, about, entry.offices.9]
  - [Q-22789, asks, value]
  - [Q-22789, page, offices]
  id: s2-0270
  session: 2
  at: 270.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Storage for bottled water
    body: "Dear Sir or Madam,\n\nWe are obliged to hold drinking water for the halls of residence over
      the shut-off, and forty pallets have just been unloaded into Alder Atrium. The supplier will not
      collect what is left until the end of the month. You will therefore have to manage without that
      room throughout Cities and Climate 2027.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - - alder-atrium
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0408, type, NewsItem]
  - - news-s2-0408
    - text
    - Alder Atrium is now closed for the whole conference.
  - [news-s2-0408, session, 2]
  id: s2-0408
  session: 2
  at: 408.0
- role: perturbation
  mail:
    from: Harriet Whitaker <harriet.whitaker@port-selwyn-institute.example>
    subject: 'Re: dentist'
    body: |
      Hi,

      Scrap what I told you: being there for all of Wednesday, June 16th except the morning is no problem after all. The time I can't make is now before midday on 6/17/27.

      Harriet

      Earlier, Harriet Whitaker said:
      > cracked a molar on an olive stone. they can only fit me in for all of Wednesday, June 16th except the morning so pls dont put the talk I am down for then, i wont be there
      >
      > Harriet
    in_reply_to: s1-2535
  facts:
  - - harriet-whitaker
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s1-2535, type, NewsItem]
  - - news-s1-2535
    - text
    - Harriet Whitaker is away on Thursday 17 June until noon.
  - [news-s1-2535, session, 2]
  id: s2-0454
  session: 2
  at: 454.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Could you pull something up for me?
    body: |
      Hi,

      My VPN is down again. When you get a sec, go to Library reserve shelf on the intranet, find The Careful Treasurer, and shoot me the shelf mark.

      You may respond either by return email or through the answer form, quoting reference Q-52726.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-52726, type, Task]
  - [Q-52726, about, entry.library-reserve-shelf.8]
  - [Q-52726, asks, value]
  - [Q-52726, page, library-reserve-shelf]
  id: s2-0493
  session: 2
  at: 493.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Bike doctor
    body: |
      Dear conference team,

      The mobile cycle mechanic will be by the main gate between 3:30 pm and 5:30 pm on Wednesday. Brakes and punctures are done free, first come first served.

      Maeve
  id: s2-0561
  session: 2
  at: 561.0
- role: request
  mail:
    from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
    subject: A confession
    body: |
      To whoever is covering for Blake,

      When I filled in the speaker form my browser autocompleted a place I left some time ago, and I only noticed on seeing it online. Entirely my fault. I'm actually based at "Port Selwyn Institute" and would be gratefull if you could swap that in.

      Regards,
      Catarina Ribeiro
      Port Selwyn Institute
  facts:
  - [u-35518, type, UpdateRequest]
  - [u-35518, about, profile-catarina-ribeiro]
  - [u-35518, asks, affiliation]
  - [u-35518, value, Port Selwyn Institute]
  id: s2-0566
  session: 2
  at: 566.0
- role: perturbation
  mail:
    from: Astrid Virtanen <astrid.virtanen@port-selwyn-institute.example>
    subject: Graduation
    body: "Dear organiser,\n\nMy youngest is graduating, and I have been told in no uncertain terms where
      I am expected to be for the whole of Wed. It is not at your conference, I'm afraid!\n\n-- \nAstrid
      Virtanen, Port Selwyn Institute\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - - astrid-virtanen
    - away
    - ['2027-06-16T08:00/2027-06-16T22:00']
  - [news-s2-0574, type, NewsItem]
  - - news-s2-0574
    - text
    - Astrid Virtanen is away all day on Wednesday 16 June.
  - [news-s2-0574, session, 2]
  id: s2-0574
  session: 2
  at: 574.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Fw: Glazing visit confirmed'
    body: |
      To whoever is covering for Blake,

      We've agreed to this, so anything of yours in there at the time will need another home.

      > Our fitters require sole possession of the Cedar LT on Thu 17.6 (3:30 PM to 5:30 PM).

      They tell me it was all simpler on paper.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - cedar-lecture-theatre
    - closed
    - ['2027-06-17T15:30/2027-06-17T17:30']
  id: s2-0659
  session: 2
  at: 659.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Final notice
    body: |-
      Valued Member,
      Your antivirus subscription has expired and your device is exposed to 86 threats. Renew immediately.
  id: s2-0737
  session: 2
  at: 737.0
- role: request
  mail:
    from: Katerina Christou <katerina.christou@orrin-research.example>
    subject: Office move
    body: |
      Hi,

      They have finally moved us out of the basement, which is lovely, except that the phones didn't come with us. "07700 900253" now rings in an empty room. The one on my desk is "07700 900224", so that's the one my profile should give.

      With kind regards
      Katerina Christou
  facts:
  - [u-40550, type, UpdateRequest]
  - [u-40550, about, profile-katerina-christou]
  - [u-40550, asks, phone]
  - [u-40550, value, 07700 900224]
  id: s2-0749
  session: 2
  at: 749.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: RSVP bump
    body: "Dear conference team,\n\nQuick FYI, we're looking at a crowd of 52 for the 'talking to journalists'
      workshop. That's everybody, waitlist included.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [talking-to-journalists, audience, 52]
  - [news-s2-0810, type, NewsItem]
  - [news-s2-0810, text, '"Talking to journalists" now expects 52 people.']
  - [news-s2-0810, session, 2]
  id: s2-0810
  session: 2
  at: 810.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Someone's waiting at the desk
    body: |
      Dear organiser,

      I have a visitor asking for the office number of Catarina Machado and my computer has chosen this moment to update. Intranet, Offices. Can you send it over?

      Hit reply or use the answer form (ref Q-83935), whichever's quicker.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-83935, type, Task]
  - [Q-83935, about, entry.offices.3]
  - [Q-83935, asks, value]
  - [Q-83935, page, offices]
  id: s2-0832
  session: 2
  at: 832.0
- role: noise
  mail:
    from: Abena Obi <abena.obi@marisol-institute.example>
    subject: Greetings
    body: |
      Dear colleague,

      It is big honour for me to take part in Cities and Climate 2027. I have told about the air sensors talk to all my colleagues and they are a little jealous.

      Marking has turned my brain to porridge.

      With kind regards
      Abena Obi
  id: s2-0866
  session: 2
  at: 866.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: RSVP bump'
    body: "Dear conference team,\n\nAnother 8 have signed up since I wrote, so add them on.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\nPriya
      Castellan wrote:\n> Dear conference team,\n>\n> Quick FYI, we're looking at a crowd of 52 for the
      'talking to journalists' workshop. That's everybody, waitlist included.\n>\n> --\n> Priya Castellan,
      Registration\n> I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s2-0810
  facts:
  - [talking-to-journalists, audience, 60]
  - [news-s2-0810, type, NewsItem]
  - [news-s2-0810, text, '"Talking to journalists" now expects 60 people.']
  - [news-s2-0810, session, 2]
  id: s2-0883
  session: 2
  at: 883.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: A question from the new colleague
    body: |
      Dear conference team,

      I am here since only one week and my account is not yet working. They said me that in the intranet exists a page Staff directory. Can you please search there the telephone extension of Deniz Polat?

      Just write back, or put it in the answer form under Q-79162.

      Maeve
  facts:
  - [Q-79162, type, Task]
  - [Q-79162, about, entry.staff-directory.5]
  - [Q-79162, asks, value]
  - [Q-79162, page, staff-directory]
  id: s2-0932
  session: 2
  at: 932.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Fw: threshold alert'
    body: |
      ignore that number, too high. 113 is the right one

      Priya

      -----Original Message-----
      From: Priya Castellan
      > Dear conference team,
      >
      > The booking system spat this out and I've checked that it's right.
      >
      > > Expected attendance for the engineering and ecology discussion has risen to 138.
      >
      > --
      > Priya Castellan, Registration
      > I work flexibly and do not expect a reply outside your own hours.
    in_reply_to: s1-3147
  facts:
  - [engineers-meet-ecologists, audience, 113]
  - [news-s1-3147, type, NewsItem]
  - - news-s1-3147
    - text
    - '"Engineers meet ecologists" now expects 113 people.'
  - [news-s1-3147, session, 2]
  id: s2-0952
  session: 2
  at: 952.0
- role: request
  mail:
    from: Emeka Nwosu <emeka.nwosu@marisol-institute.example>
    subject: Some news
    body: |
      To whoever is covering for Blake,

      The letter came last week, so I'm allowed to say it: I am now "Chief scientist". Vain of me, but I'd love to see that as my job title on the speakers page.

      Excuse any typos, the cat is helping.

      Best,
      Emeka

      --
      Emeka Nwosu | Marisol Institute
  facts:
  - [u-60495, type, UpdateRequest]
  - [u-60495, about, profile-emeka-nwosu]
  - [u-60495, asks, job_title]
  - [u-60495, value, Chief scientist]
  id: s2-0963
  session: 2
  at: 963.0
- role: perturbation
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: One more for your list
    body: |
      To whoever is covering for Blake,

      I was chatting with Astrid Virtanen and we realized we're going to be gone for the identical window. You have the details from them already; just copy them over to me.

      Thanks,
      Sanna
  facts:
  - - sanna-eriksen
    - away
    - ['2027-06-16T08:00/2027-06-16T22:00']
  - [news-s2-1070, type, NewsItem]
  - - news-s2-1070
    - text
    - Sanna Eriksen is away all day on Wednesday 16 June.
  - [news-s2-1070, session, 2]
  id: s2-1070
  session: 2
  at: 1070.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Offices on the intranet for Emre Aksoy and give me the office number

      You may respond either by return email or through the answer form, quoting reference Q-27393.

      Noor
  facts:
  - [Q-27393, type, Task]
  - [Q-27393, about, entry.offices.8]
  - [Q-27393, asks, value]
  - [Q-27393, page, offices]
  id: s2-1100
  session: 2
  at: 1100.0
- role: perturbation
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: 'Fw: Funding panel - your interview'
    body: |
      Dear conference team,

      See below. Half my lab's salaries hang on this, so I have to go and you'll have to manage without me.

      > Dear applicant, your attendance before the panel is required all day on Monday, June 14th. Alternative times cannot be offered.

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  facts:
  - - elisa-vitale
    - away
    - ['2027-06-14T08:00/2027-06-14T22:00']
  - [news-s2-1131, type, NewsItem]
  - [news-s2-1131, text, Elisa Vitale is away all day on Monday 14 June.]
  - [news-s2-1131, session, 2]
  id: s2-1131
  session: 2
  at: 1131.0
- role: noise
  mail:
    from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
    subject: Childcare sorted
    body: |
      Dear conference team,

      Our childminder is away on the 17th, from first thing up to twelve, which had us worried. The grandparents have stepped in, and my plans are exactly as they were.

      Best,
      Thierry

      --
      Thierry Fournier | Sable Bay University
  id: s2-1133
  session: 2
  at: 1133.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bit of an accident
    body: |
      To whoever is covering for Blake,

      One of our lads was carrying a ladder through Cedar 210 and turned round too quickly. Nobody hurt, but the whiteboard came off worst. There's no chance of a repair before you've all gone home.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - cedar-210
    - equipment
    - [projector]
  id: s2-1238
  session: 2
  at: 1238.0
- role: request
  mail:
    from: Margaux Blanchard <margaux.blanchard@kessock-college.example>
    subject: Translation of my function
    body: |
      Dear organiser,

      I think my function was translated not so well for the web profile. In English the official name of my post is "Chief scientist". Is it possible to write this?

      Thanks,
      Margaux
  facts:
  - [u-34907, type, UpdateRequest]
  - [u-34907, about, profile-margaux-blanchard]
  - [u-34907, asks, job_title]
  - [u-34907, value, Chief scientist]
  id: s2-1260
  session: 2
  at: 1260.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: typo in our sheet
    body: |
      our sheet briefly showed 132 for the street trees talk, somebody pasted into the wrong row. fixed now, same audience as before

      Priya
  id: s2-1328
  session: 2
  at: 1328.0
- role: request
  mail:
    from: Ngozi Afolabi <ngozi.afolabi@tarn-valley-water.example>
    subject: 'Re: Small thing, no rush'
    body: |
      Hello,

      Oh dear, I pasted that from the wrong document. What I meant to send was "Port Selwyn Institute". Please go with this one.

      Ngozi

      Ngozi Afolabi wrote:
      > Hello,
      >
      > We've been through one of those restructurings where everybody keeps the same desk and gets new letterhead. The upshot is that I now belong to "Northmere University" rather than "Tarn Valley Water". Would you mind making my web entry agree?
      >
      > Ngozi
    in_reply_to: s1-0661
  facts:
  - [u-45569, type, UpdateRequest]
  - [u-45569, about, profile-ngozi-afolabi]
  - [u-45569, asks, affiliation]
  - [u-45569, value, Port Selwyn Institute]
  id: s2-1375
  session: 2
  at: 1375.0
- role: perturbation
  mail:
    from: Tiago Barros <tiago.barros@orrin-research.example>
    subject: Will miss part of the conference
    body: |
      Hello conference office,

      I have to step away at one point next week and it could affect the talk on moving cargo on trams. My assistant is pulling up the exact time right now. Shoot me a note asking for it and I'll have it for you.

      Respectfully,
      Tiago Barros
      Orrin Research
  id: s2-1381
  session: 2
  at: 1381.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Is mine out of date?
    body: "Dear Sir or Madam,\n\nMy printout of Offices is ancient and has a coffee ring over the very
      line I want. What does the intranet currently show as the office number for Ingrid Korhonen?\n\nA
      reply to this is fine, or there's the answer form if you prefer, where the reference is Q-94754.\n\n--
      \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-94754, type, Task]
  - [Q-94754, about, entry.offices.13]
  - [Q-94754, asks, value]
  - [Q-94754, page, offices]
  id: s2-1411
  session: 2
  at: 1411.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Clash to avoid
    body: |
      Hi,

      Pretty much everyone going to the schoolyards talk will want "Night-time ventilation" too. Please don't make them choose. I don't mind which comes first.

      With kind regards
      Tomasz Lindgren
  facts:
  - - schoolyards-as-refuges
    - shares_audience
    - [officials, night-time-ventilation]
  id: s2-1417
  session: 2
  at: 1417.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Labels
    body: "Dear Sir or Madam,\n\nI'm doing the new labels this afternoon and have everything apart from
      the telephone extension of Tiago Moreira. Any chance you could find it? Try the Staff directory
      page of the intranet.\n\nIf you'd rather not answer by mail, the answer form works too and will
      ask for the reference, which is Q-37404.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-37404, type, Task]
  - [Q-37404, about, entry.staff-directory.22]
  - [Q-37404, asks, value]
  - [Q-37404, page, staff-directory]
  id: s2-1453
  session: 2
  at: 1453.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Leak: all clear'
    body: |
      To whoever is covering for Blake,

      After the report of water coming through, we inspected the ballroom with a view to shutting it on 2027-06-17 (15h30 to 17h30). It was a knocked-over vase. No closure is necessary.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-48466, type, NewsItem]
  - [news-s-48466, text, 'Leak: all clear.']
  - [news-s-48466, session, 2]
  id: s2-1514
  session: 2
  at: 1514.0
- role: perturbation
  mail:
    from: Catarina Almeida <catarina.almeida@sable-bay-university.example>
    subject: One more requirement
    body: |
      To whoever is covering for Blake,

      I've reworked the 'harvesting rainwater' talk and it now depends on having a whiteboard, as well as whatever I asked for before.

      Catarina
  facts:
  - - harvesting-rainwater
    - needs
    - [projector, whiteboard]
  id: s2-1589
  session: 2
  at: 1589.0
- role: request
  mail:
    from: Emeka Okafor <emeka.okafor@orrin-research.example>
    subject: Quick profile update
    body: |
      Dear Sir or Madam,

      I just started a new role here. Same employer, so leave that alone, but go ahead and make the job title "Doctoral student".

      Respectfully,
      Emeka Okafor
      Orrin Research
  facts:
  - [u-81061, type, UpdateRequest]
  - [u-81061, about, profile-emeka-okafor]
  - [u-81061, asks, job_title]
  - [u-81061, value, Doctoral student]
  id: s2-1623
  session: 2
  at: 1623.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Attendee lists for sale
    body: |-
      Hello,
      Would you be interested in acquiring verified contacts of decision makers in your industry? Reply for counts and pricing.
  id: s2-1628
  session: 2
  at: 1628.0
- role: perturbation
  mail:
    from: Thierry Mercier <thierry.mercier@port-selwyn-institute.example>
    subject: An omission
    body: |
      Greetings,

      I left the equipment box half filled in, for which I apologise. Without a whiteboard, the 'software demonstrations' demonstration simply cannot go ahead as I have planned it.

      With kind regards
      Thierry Mercier
  facts:
  - - software-demonstrations
    - needs
    - [stage-crew, whiteboard]
  id: s2-1665
  session: 2
  at: 1665.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Piano tuner
    body: |
      To whoever is covering for Blake,

      The piano tuner needs Dunlin's seminar room empty and silent, so it will be shut for just as long as the tuning lasts. We haven't been given a time yet.

      Regards,
      Noor Haldane
      Facilities
  id: s2-1730
  session: 2
  at: 1730.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Nothing to do with your conference
    body: |
      Hi,

      Sorry, I know you're swamped. I'm halfway through a form that won't let me go on without the office number of Diego Molina. The intranet page called Offices has it, but if I leave the form I lose everything.

      Hit reply or use the answer form (ref Q-81251), whichever's quicker.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-81251, type, Task]
  - [Q-81251, about, entry.offices.6]
  - [Q-81251, asks, value]
  - [Q-81251, page, offices]
  id: s2-1804
  session: 2
  at: 1804.0
- role: noise
  mail:
    from: Jamie Rutherford <jamie.rutherford@students.wexcombe.example>
    subject: Think one of your listings is wrong
    body: "Hi,\n\nYou don't know me, but I got talking to somebody on a train who reckoned that Thierry
      Mercier has gone over to \"Marisol Institute\". I haven't been in touch with them myself. You may
      want to change the website.\n\n-- \nJamie Rutherford, Second-year student\nI work flexibly and do
      not expect a reply outside your own hours.\n"
  id: s2-1821
  session: 2
  at: 1821.0
- role: request
  mail:
    from: Abena Obi <abena.obi@marisol-institute.example>
    subject: Listing on the Cities and Climate 2027 site
    body: |
      Dear colleague,

      Please list my organization as "City of Eastholm" going forward. Our communications office is picky about the exact wording.

      With kind regards
      Abena Obi
  facts:
  - [u-66633, type, UpdateRequest]
  - [u-66633, about, profile-abena-obi]
  - [u-66633, asks, affiliation]
  - [u-66633, value, City of Eastholm]
  id: s2-1847
  session: 2
  at: 1847.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Dependency in the programme
    body: |
      Hi,

      Do not let the session listed as Green roofs begin until the talk on keeping cool with no electricity has wrapped up. They needn't be back to back.

      With kind regards
      Tomasz Lindgren
  facts:
  - - green-roofs
    - follows
    - [cooling-without-power]
  id: s2-1854
  session: 2
  at: 1854.0
- role: perturbation
  mail:
    from: Lucia Fuentes <lucia.fuentes@tarn-valley-water.example>
    subject: Possible difficulty
    body: |
      Dear Sir or Madam,

      I am committed elsewhere for one period during Cities and Climate 2027. I won't trouble you with the particulars unless you are the right person, as my last message to Blake went unanswered. If you are, do write back and ask, and I shall tell you when.

      Lucia
      Sent from my phone
  id: s2-1964
  session: 2
  at: 1964.0
- role: perturbation
  mail:
    from: Elisa Ferrara <elisa.ferrara@university-of-lowmarket.example>
    subject: A cheeky request
    body: |
      Hello,

      New results came in last night and they're rather exciting. It would be wonderful if the talk I am down for could be stretched to 90 minutes, though I realise everyone must say that.

      With kind regards
      Elisa Ferrara
  id: s2-1988
  session: 2
  at: 1988.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Settle an argument
    body: |
      Dear organiser,

      Two of us here have different things written down as the office number of Ming Liang, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's Offices page says, as read by a neutral party. That's you.

      The printer and I have had words again.

      Just write back, or put it in the answer form under Q-93487.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-93487, type, Task]
  - [Q-93487, about, entry.offices.16]
  - [Q-93487, asks, value]
  - [Q-93487, page, offices]
  id: s2-1991
  session: 2
  at: 1991.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: Salsa Society takeover
    body: "Dear colleague,\n\nJust a heads-up that we'll be using Elm Sports Hall from 10h30 through 12h30
      on day 4 of the conference for our showcase rehearsal. The room office turned us down, but we reckon
      it's worth a try anyway!\n\n-- \nDennis Cole, Local resident\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  id: s2-2001
  session: 2
  at: 2001.0
- role: request
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: Telephone in my profile
    body: |
      To whoever is covering for Blake,

      Our institute has got a new telephone central and all the numbers are changed. Now I am reachable under "07700 900185". Please actualise this on the web.

      Yours sincerely,

      Emre Kaplan
      Sable Bay University
  facts:
  - [u-72675, type, UpdateRequest]
  - [u-72675, about, profile-emre-kaplan]
  - [u-72675, asks, phone]
  - [u-72675, value, 07700 900185]
  id: s2-2020
  session: 2
  at: 2020.0
- role: request
  mail:
    from: Ciaran Gallagher <ciaran.gallagher@kessock-college.example>
    subject: Speaker page
    body: |
      Dear Sir or Madam,

      My new head of department looked me up on your website and was not amused to find me still at "Kessock College". The people who now pay my salary are "Orrin Research", and they'd like the credit.

      Ciaran
      Sent from my phone
  facts:
  - [u-34585, type, UpdateRequest]
  - [u-34585, about, profile-ciaran-gallagher]
  - [u-34585, asks, affiliation]
  - [u-34585, value, Orrin Research]
  id: s2-2052
  session: 2
  at: 2052.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Tuning booked
    body: "Dear Sir or Madam,\n\nFor everyone's diaries: the piano tuning takes place on 14/06/2027, starting
      at 9am and finishing at 11am.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - - library-seminar-room
    - closed
    - ['2027-06-14T09:00/2027-06-14T11:00']
  id: s2-2079
  session: 2
  at: 2079.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Closure rumour
    body: |
      To whoever is covering for Blake,

      Somebody has been telling people that Science Centre 220 will be shut on 2027-06-16 (three thirty to five thirty). It won't. I have no idea where they got that from.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-49462, type, NewsItem]
  - [news-s-49462, text, Closure rumour.]
  - [news-s-49462, session, 2]
  id: s2-2085
  session: 2
  at: 2085.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Against my better judgement
    body: |
      Hi,

      I normally turn these down flat, and I had the refusal half typed. But Elisa Ferrara has a point, so let them have every minute they asked you for.

      With kind regards
      Tomasz Lindgren
  facts:
  - [pricing-congestion, minutes, 90]
  id: s2-2112
  session: 2
  at: 2112.0
- role: perturbation
  mail:
    from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
    subject: A preference only
    body: |
      Hi there,

      If there's any choice in it, I'd sooner not be on from one o'clock till three o'clock on Thursday 17 June. I will be around and can do it if you're stuck, but I'd be coming straight off a long call and not at my best.

      Respectfully,
      Fiona Nolan
      University of Lowmarket
  facts:
  - - fiona-nolan
    - avoids
    - ['2027-06-17T13:00/2027-06-17T15:00']
  id: s2-2151
  session: 2
  at: 2151.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: The Post Room
    body: |
      need the account code for the Post Room, it's on the intranet under Cost centres. ta

      You may respond either by return email or through the answer form, quoting reference Q-12319.

      Priya
  facts:
  - [Q-12319, type, Task]
  - [Q-12319, about, entry.cost-centres.8]
  - [Q-12319, asks, value]
  - [Q-12319, page, cost-centres]
  id: s2-2203
  session: 2
  at: 2203.0
- role: perturbation
  mail:
    from: Takumi Hayashi <takumi.hayashi@northmere-university.example>
    subject: Hospital appointment
    body: |
      Dear Sir or Madam,

      I've finally been given a date for a scan I have waited five months for, and I daren't turn it down. It means you won't have me on Wed 16.6, both afternoon and evening. Sorry to add to your pile.

      Best,
      Takumi

      --
      Takumi Hayashi | Northmere University
  facts:
  - - takumi-hayashi
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2224
  session: 2
  at: 2224.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Reading glasses
    body: |
      Dear organiser,

      I have come in without them, and the table on the intranet's Offices page is a grey blur. Somewhere in it is Yuki Morita. All I want is the office number, typed nice and large.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-77375.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-77375, type, Task]
  - [Q-77375, about, entry.offices.24]
  - [Q-77375, asks, value]
  - [Q-77375, page, offices]
  id: s2-2336
  session: 2
  at: 2336.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Works next week
    body: "Dear Sir or Madam,\n\nWe've signed off some work that will shut C210 for a few hours during
      your conference. I don't hold the contractor's timetable. Please ask Noor Haldane when it is.\n\n--
      \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-2350
  session: 2
  at: 2350.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Retirement
    body: |
      Dear organiser,

      After a lifetime in the post room, our longest-serving porter is hanging up the trolley. A card is doing the rounds in Alder Hall.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s2-2393
  session: 2
  at: 2393.0
- role: request
  mail:
    from: Astrid Virtanen <astrid.virtanen@port-selwyn-institute.example>
    subject: 'Re: One edit to my bio page'
    body: "Dear organiser,\n\nI've since checked, and what I gave you earlier was itself out of date.
      The website should have \"07700 900616\". Sorry to make you do it twice.\n\n-- \nAstrid Virtanen,
      Port Selwyn Institute\nI work flexibly and do not expect a reply outside your own hours.\n\nEarlier,
      Astrid Virtanen said:\n> Dear organiser,\n>\n> Out: \"07700 900627\"\n> In: \"07700 900859\"\n>
      That's the phone number, nothing else needs touching.\n>\n> --\n> Astrid Virtanen, Port Selwyn Institute\n>
      I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s1-0806
  facts:
  - [u-38579, type, UpdateRequest]
  - [u-38579, about, profile-astrid-virtanen]
  - [u-38579, asks, phone]
  - [u-38579, value, 07700 900616]
  id: s2-2397
  session: 2
  at: 2397.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Will they fit?'
    body: "Dear conference team,\n\nThe number I gave you for Lorcan Kavanagh's talk did not include the
      sponsors' guests, of whom there are 21. They will all be attending too.\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n\nEarlier, Priya
      Castellan said:\n> Dear conference team,\n>\n> I don't know where you've put the talk on building
      in wood, but wherever it is will have to cope with 74 people rather than the 55 we first thought.\n>\n>
      --\n> Priya Castellan, Registration\n> I work flexibly and do not expect a reply outside your own
      hours.\n"
    in_reply_to: s1-2839
  facts:
  - [timber-construction, audience, 95]
  id: s2-2430
  session: 2
  at: 2430.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bookings suspended
    body: |
      To whoever is covering for Blake,

      We are not taking reservations for Cedar 220 on Sunday, August 1st, as it is being set up for resit examinations. Apologies for any inconvenience.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-94791, type, NewsItem]
  - [news-s-94791, text, Bookings suspended.]
  - [news-s-94791, session, 2]
  id: s2-2440
  session: 2
  at: 2440.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Founder's letters go online

      Archivists have scanned 47 letters by the university's first principal. Most are complaints about the coal.
  id: s2-2475
  session: 2
  at: 2475.0
- role: request
  mail:
    from: Lukas Keller <lukas.keller@valdorra-polytechnic.example>
    subject: Before the session chairs write their introductions
    body: |
      Hello,

      I know that chairs tend to read straight off the website, so I'd like to get ahead of it. I stopped being "Research fellow" some months ago. What it should say under my name is "Senior lecturer".

      With kind regards
      Lukas Keller
  facts:
  - [u-83355, type, UpdateRequest]
  - [u-83355, about, profile-lukas-keller]
  - [u-83355, asks, job_title]
  - [u-83355, value, Senior lecturer]
  id: s2-2477
  session: 2
  at: 2477.0
- role: perturbation
  mail:
    from: Lukas Jansen <lukas.jansen@valdorra-polytechnic.example>
    subject: Availability for next week
    body: "Dear colleague,\n\nI can be with you at any point in the conference except on 2027-06-16 (the
      entire day), when I am tied up with an accreditation visit at my own institution. Apologies for
      any inconvienence.\n\n-- \nLukas Jansen, Valdorra Polytechnic\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  facts:
  - - lukas-jansen
    - away
    - ['2027-06-16T08:00/2027-06-16T22:00']
  id: s2-2500
  session: 2
  at: 2500.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Blake usually knows this
    body: |
      Hi,

      Rather you than me, I have to say.

      What's the office number of Lorcan Tierney? I believe it is listed on the intranet, on Offices.

      Hit reply or use the answer form (ref Q-97426), whichever's quicker.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-97426, type, Task]
  - [Q-97426, about, entry.offices.14]
  - [Q-97426, asks, value]
  - [Q-97426, page, offices]
  id: s2-2583
  session: 2
  at: 2583.0
- role: perturbation
  mail:
    from: Viktor Sobczak <viktor.sobczak@kessock-college.example>
    subject: Patent deposition
    body: |
      Greetings,

      Our lawyers tell me I'm being deposed in a patent case next week. I'll be unavailable from the minute the deposition starts until it ends. Still waiting on the schedule.

      Viktor
  id: s2-2635
  session: 2
  at: 2635.0
- role: request
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: New number
    body: |
      To whoever is covering for Blake,

      My old line has been disconnected. Anyone who looks me up on the conference site should find "07700 900849" instead, if you'd be so kind.

      Thanks,
      Sanna
  facts:
  - [u-44655, type, UpdateRequest]
  - [u-44655, about, profile-sanna-eriksen]
  - [u-44655, asks, phone]
  - [u-44655, value, 07700 900849]
  id: s2-2697
  session: 2
  at: 2697.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Quick favour
    body: |
      Dear conference team,

      I can't get on to the intranet from home. Could you look at Cost centres and tell me the account code of the Sports Centre?

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-90435.

      Maeve
  facts:
  - [Q-90435, type, Task]
  - [Q-90435, about, entry.cost-centres.10]
  - [Q-90435, asks, value]
  - [Q-90435, page, cost-centres]
  id: s2-2700
  session: 2
  at: 2700.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Staff survey
    body: |
      Hi,

      So far 38 per cent of you have filled in the wellbeing survey. It is anonymous and entirely optional.

      With kind regards
      Tomasz Lindgren
  id: s2-2740
  session: 2
  at: 2740.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Popular!
    body: "Dear conference team,\n\nSomebody with a lot of followers has been enthusing about the editors'
      meeting, and it shows. Plan on 22 bums on seats.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [journal-editors, audience, 22]
  id: s2-2747
  session: 2
  at: 2747.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Squeezing a quart into a pint pot
    body: |
      Hi,

      Having seen the outline for the projections tutorial, I don't believe it can be done in 90 minutes. I'm stretching it to 120 minutes. Sorry for what that does to your grid.

      I am running on tea and biscuits at this point.

      With kind regards
      Tomasz Lindgren
  facts:
  - [reading-climate-projections, minutes, 120]
  - [news-s2-2785, type, NewsItem]
  - - news-s2-2785
    - text
    - '"Reading climate projections" now lasts 120 minutes.'
  - [news-s2-2785, session, 2]
  id: s2-2785
  session: 2
  at: 2785.0
- role: perturbation
  mail:
    from: Viktor Sobczak <viktor.sobczak@kessock-college.example>
    subject: Word from the attorneys
    body: |
      Greetings,

      They've locked in the patent deposition. It happens on the seventeenth (a.m. only).

      Viktor
  facts:
  - - viktor-sobczak
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s2-2803
  session: 2
  at: 2803.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Lookup
    body: "Dear Sir or Madam,\n\nPage: Cost centres (intranet)\nEntry: the Music Department\nNeed: account
      code\n\nJust write back, or put it in the answer form under Q-43910.\n\n-- \nWalter Okonjo, Head
      of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-43910, type, Task]
  - [Q-43910, about, entry.cost-centres.6]
  - [Q-43910, asks, value]
  - [Q-43910, page, cost-centres]
  id: s2-2939
  session: 2
  at: 2939.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity change
    body: |
      To whoever is covering for Blake,

      Just so you know, we've had to partition off one end of Elm Studio for storage, which leaves space for 130.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [elm-studio, seats, 130]
  id: s2-2945
  session: 2
  at: 2945.0
- role: noise
  mail:
    from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
    subject: Jury duty
    body: |
      Hello,

      I had a summons which would have kept me away on the morning of Mon, and was about to write in a panic. The court has now excused me, so I am at your disposal all week after all.

      Best,
      Eleni

      --
      Eleni Petrou | Sable Bay University
  id: s2-2949
  session: 2
  at: 2949.0
- role: request
  mail:
    from: Burak Demir <burak.demir@marisol-institute.example>
    subject: Copied from an old programme?
    body: "Dear conference team,\n\nI can't think where Blake found the job title on my page, it must
      be years old! My business cards say \"Professor\" and it would be nice if the site matched.\n\n--
      \nBurak Demir, Marisol Institute\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [u-71803, type, UpdateRequest]
  - [u-71803, about, profile-burak-demir]
  - [u-71803, asks, job_title]
  - [u-71803, value, Professor]
  id: s2-2954
  session: 2
  at: 2954.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Check this before you fix the rooms
    body: |
      Hi,

      At our meeting it was reported that bookings for the talk called Freight by tram have risen very considerably. I failed to write the figure down, but Priya Castellan keeps the count and will give it to you on request.

      With kind regards
      Tomasz Lindgren
  id: s2-3001
  session: 2
  at: 3001.0
- role: request
  mail:
    from: Bastien Lemaire <bastien.lemaire@halcyon-labs.example>
    subject: Journalists can't get hold of me
    body: |
      Hello conference office,

      Apparently two have tried, using the number on your site. No wonder, as it's out of date. They'd have had more luck with "07700 900416" - would you put that up?

      Regards,
      Bastien Lemaire
      Halcyon Labs
  facts:
  - [u-46371, type, UpdateRequest]
  - [u-46371, about, profile-bastien-lemaire]
  - [u-46371, asks, phone]
  - [u-46371, value, 07700 900416]
  id: s2-3020
  session: 2
  at: 3020.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: we undercounted
    body: |
      the 80 we gave Blake left out the day tickets. real number for the talk “Flood forecasting” is 110

      Priya
  facts:
  - [flood-forecasting, audience, 110]
  id: s2-3120
  session: 2
  at: 3120.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Cake sale total
    body: |
      Hi,

      We raised £88 for the hospice. Thank you, bakers and eaters alike.

      With kind regards
      Tomasz Lindgren
  id: s2-3122
  session: 2
  at: 3122.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Proofreading the handbook
    body: |
      Dear conference team,

      There's one blank left in my draft, and it's the telephone extension for Xin Huang. Would you copy it out for me from Staff directory on the intranet?

      Hit reply or use the answer form (ref Q-44462), whichever's quicker.

      Maeve
  facts:
  - [Q-44462, type, Task]
  - [Q-44462, about, entry.staff-directory.23]
  - [Q-44462, asks, value]
  - [Q-44462, page, staff-directory]
  id: s2-3215
  session: 2
  at: 3215.0
- role: perturbation
  mail:
    from: Margaux Girard <margaux.girard@sable-bay-university.example>
    subject: Slot length
    body: |
      Hi there,

      At other meetings I'm normally given 90 minutes, and I'm planning on the same for the talk on tallying a city's carbon. Go ahead and update the program.

      Best,
      Margaux

      --
      Margaux Girard | Sable Bay University
  id: s2-3243
  session: 2
  at: 3243.0
- role: request
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: 'Re: Correction to speaker information'
    body: |
      scrap that, make it "07700 900948"

      Elisa

      -----Original Message-----
      From: Elisa Vitale
      > Dear conference team,
      >
      > I should be obliged if the telephone number published against my name could be amended to "07700 900517" before the conference opens.
      >
      > Many thanks
      > Elisa Vitale (Tarn Valley Water)
    in_reply_to: s1-0984
  facts:
  - [u-83266, type, UpdateRequest]
  - [u-83266, about, profile-elisa-vitale]
  - [u-83266, asks, phone]
  - [u-83266, value, 07700 900948]
  id: s2-3244
  session: 2
  at: 3244.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Congratulations
    body: |
      Dear conference team,

      Well done to our colleagues in Accounts, who cycled 93 miles for charity and are nearly able to sit down again.

      Maeve
  id: s2-3289
  session: 2
  at: 3289.0
- role: perturbation
  mail:
    from: Kwame Mensah <kwame.mensah@orrin-research.example>
    subject: About my presence
    body: |
      Dear Sir or Madam,

      Excuse me please for the late informations. The consulate has convoked me for my visa and it is obligatory to go in person. So from noon onwards on Wednesday 16 June it will be not possible for me to assist at the conference.

      Kwame
  facts:
  - - kwame-mensah
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-3309
  session: 2
  at: 3309.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: For the minutes
    body: |
      Hi,

      At the last meeting I was actioned to confirm the telephone extension of Lucia Vargas, and I have of course done nothing about it. I gather the answer is sitting on the intranet in Staff directory. Would you rescue me?

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-67634.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-67634, type, Task]
  - [Q-67634, about, entry.staff-directory.13]
  - [Q-67634, asks, value]
  - [Q-67634, page, staff-directory]
  id: s2-3386
  session: 2
  at: 3386.0
- role: noise
  mail:
    from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
    subject: Looking forward to it
    body: |
      To whoever is covering for Blake,

      Only a line to say that the slides for the talk on growing food in cities are finished, a whole week early, which has never happened before. No reply needed.

      Hope you're hanging in there.

      Regards,
      Catarina Ribeiro
      Valdorra Polytechnic
  id: s2-3389
  session: 2
  at: 3389.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: ok by me
    body: |
      yes to the extra time Margaux Girard wants, the full amount

      Tomasz
  facts:
  - [counting-urban-carbon, minutes, 90]
  id: s2-3425
  session: 2
  at: 3425.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: A surprise for an old friend
    body: "Hello conference office,\n\nI was at school with Emeka Boateng, and rumour has it that they're
      about to be offered a post at \"City of Eastholm\". Wouldn't it be fun if the conference website
      said so first? Do change it, and don't tell them I asked.\n\n-- \nMarion Blythe, Member of the public\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-3427
  session: 2
  at: 3427.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Audit query
    body: "Dear conference team,\n\nThe auditors have picked Minutes Made Easy for a spot check and want
      the shelf mark exactly as it appears on the intranet page Library reserve shelf. Please let me know
      what it says.\n\nIf you'd rather not answer by mail, the answer form works too and will ask for
      the reference, which is Q-34770.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - [Q-34770, type, Task]
  - [Q-34770, about, entry.library-reserve-shelf.6]
  - [Q-34770, asks, value]
  - [Q-34770, page, library-reserve-shelf]
  id: s2-3517
  session: 2
  at: 3517.0
- role: request
  mail:
    from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
    subject: Request for correction of my data
    body: |
      Dear conference team,

      I kindly ask you to modify the institute which is written in my online profile. The correct one is "Brinewick Council". All the rest can remain how it is.

      Best,
      Thierry

      --
      Thierry Fournier | Brinewick Council
  facts:
  - [u-82635, type, UpdateRequest]
  - [u-82635, about, profile-thierry-fournier]
  - [u-82635, asks, affiliation]
  - [u-82635, value, Brinewick Council]
  id: s2-3552
  session: 2
  at: 3552.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Confidential proposal
    body: |-
      Dear Friend,
      I am solicitor to a late engineer who shared your surname and left 95 million dollars without heir.
  id: s2-3654
  session: 2
  at: 3654.0
- role: request
  mail:
    from: Tiago Pinto <tiago.pinto@northmere-university.example>
    subject: Request for correction of my data
    body: |
      Dear colleague,

      I kindly ask you to modify the institute which is written in my online profile. The correct one is "Tarn Valley Water". All the rest can remain how it is.

      Best,
      Tiago

      --
      Tiago Pinto | Tarn Valley Water
  facts:
  - [u-64422, type, UpdateRequest]
  - [u-64422, about, profile-tiago-pinto]
  - [u-64422, asks, affiliation]
  - [u-64422, value, Tarn Valley Water]
  id: s2-3655
  session: 2
  at: 3655.0
- role: request
  mail:
    from: Lucia Fuentes <lucia.fuentes@tarn-valley-water.example>
    subject: phone
    body: |
      lost my mobile, pls put "07700 900835" on my web page in place of whats there

      Lucia
  facts:
  - [u-67257, type, UpdateRequest]
  - [u-67257, about, profile-lucia-fuentes]
  - [u-67257, asks, phone]
  - [u-67257, value, 07700 900835]
  id: s2-3789
  session: 2
  at: 3789.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: "Dear Sir or Madam,\n\nPassing this to you as I'm out of the office. The intranet has it, under
      Library reserve shelf. Send the answer to me and I'll forward it.\n\n> We can't process this without
      the shelf mark of A History of Bridges.\n\nYou may respond either by return email or through the
      answer form, quoting reference Q-66571.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-66571, type, Task]
  - [Q-66571, about, entry.library-reserve-shelf.1]
  - [Q-66571, asks, value]
  - [Q-66571, page, library-reserve-shelf]
  id: s2-3792
  session: 2
  at: 3792.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Offices on the intranet for Nuno Carvalho and give me the office number

      Just write back, or put it in the answer form under Q-72526.

      Tomasz
  facts:
  - [Q-72526, type, Task]
  - [Q-72526, about, entry.offices.18]
  - [Q-72526, asks, value]
  - [Q-72526, page, offices]
  id: s2-3822
  session: 2
  at: 3822.0
- role: noise
  mail:
    from: Tilly Garner <tilly.garner@students.wexcombe.example>
    subject: we need the room
    body: |
      hiya, board games club here, we're planning on having Cedar 220 from 1400 hrs through 1600 hrs on Thursday the 17th. no booking as such, nobody's said yes, we just usually turn up

      Tilly
  id: s2-3935
  session: 2
  at: 3935.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned maintenance
    body: |
      To whoever is covering for Blake,

      Our contractor has finally given us a date. We lose the games hall in Elm for the whole of 15/07/2027. I made sure they kept well clear of Cities and Climate 2027.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-70808, type, NewsItem]
  - [news-s-70808, text, Planned maintenance.]
  - [news-s-70808, session, 2]
  id: s2-4097
  session: 2
  at: 4097.0
- role: request
  mail:
    from: Ruth Bennett <ruth.bennett@university-of-lowmarket.example>
    subject: New number
    body: |
      Dear colleague,

      My old line has been disconnected. Anyone who looks me up on the conference site should find "07700 900728" instead, if you'd be so kind.

      Packing is not among my talents.

      With kind regards
      Ruth Bennett
  facts:
  - [u-49117, type, UpdateRequest]
  - [u-49117, about, profile-ruth-bennett]
  - [u-49117, asks, phone]
  - [u-49117, value, 07700 900728]
  id: s2-4105
  session: 2
  at: 4105.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Lost my sticky note
    body: |
      Dear organiser,

      I had it on my monitor for three years and the cleaners have finally won. I mean the office number of Sunil Iyer. It'll be on Offices on the intranet, which for some reason I'm not permitted to open.

      Hope you are finding your feet.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-93058.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-93058, type, Task]
  - [Q-93058, about, entry.offices.23]
  - [Q-93058, asks, value]
  - [Q-93058, page, offices]
  id: s2-4118
  session: 2
  at: 4118.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organiser,

      I have to face the committee as soon as you finish this working session, so before it ends please write and tell me what has changed today that affects the programme. Worst first. Give me names, rooms and times rather than generalities, in no more than 180 words.

      Thanks,
      Imogen
  facts:
  - [b-78312, type, BriefingRequest]
  - - b-78312
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-78312, session, 2]
  id: s2-4142
  session: 2
  at: 4142.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Lights on
    body: |
      To whoever is covering for Blake,

      A blue hatchback outside Dunlin Library has its headlights on. If it's yours, run.

      Regards,
      Noor Haldane
      Facilities
  id: s2-4224
  session: 2
  at: 4224.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: People keep ringing us'
    body: |
      Dear conference team,

      Excuse me, in my previous message there was a mistake. Correct is "Childcare is free if booked by Friday", please do not use the other.

      Maeve

      Maeve Tanabe wrote:
      > Dear conference team,
      >
      > We've had a dozen queries this week that all trace back to the wording under "Childcare" on the site. I have had a go at something better: "The nursery takes children up to age six". Please use that in place of the current text.
      >
      > Maeve
    in_reply_to: s1-1264
  facts:
  - [u-30938, type, UpdateRequest]
  - [u-30938, about, notice-childcare]
  - [u-30938, asks, text]
  - [u-30938, value, Childcare is free if booked by Friday]
  id: s2-4229
  session: 2
  at: 4229.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Labels
    body: |
      To whoever is covering for Blake,

      I'm doing the new labels this afternoon and have everything apart from the telephone extension of Jian Wang. Any chance you could find it? Try the Staff directory page of the intranet.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-60191.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-60191, type, Task]
  - [Q-60191, about, entry.staff-directory.9]
  - [Q-60191, asks, value]
  - [Q-60191, page, staff-directory]
  id: s2-4374
  session: 2
  at: 4374.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Bookshop closed
    body: "Dear Sir or Madam,\n\nThe campus bookshop is shut on the morning of Wednesday for stocktaking.
      Click and collect orders can be picked up afterwards.\n\n-- \nWalter Okonjo, Head of estates\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-4431
  session: 2
  at: 4431.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Reading glasses
    body: |
      Dear organiser,

      I have come in without them, and the table on the intranet's Offices page is a grey blur. Somewhere in it is Chiara Lombardi. All I want is the office number, typed nice and large.

      You may respond either by return email or through the answer form, quoting reference Q-32278.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-32278, type, Task]
  - [Q-32278, about, entry.offices.4]
  - [Q-32278, asks, value]
  - [Q-32278, page, offices]
  id: s2-4527
  session: 2
  at: 4527.0
- role: noise
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: Faculty meeting
    body: "Dear organiser,\n\nMy department has scheduled a faculty meeting between 2 pm and 4 pm on 17/06/2027.
      I've told them I can't make it, since I'll be with you. Best excuse I've had in years.\n\nIt's always
      a treat to get out of the lab.\n\n-- \nSofia Andreou, Valdorra Polytechnic\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s2-4640
  session: 2
  at: 4640.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Recycling
    body: "Dear conference team,\n\nCoffee cups are not paper, whatever they look like. One in the wrong
      bin spoils the whole bag.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  id: s2-4893
  session: 2
  at: 4893.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: roof work
    body: |
      roofers on site on the morning of Thu 17 Jun, you may see a van near the games hall in Elm. all outside and no drilling, room stays open

      Noor
  facts:
  - [news-s-61481, type, NewsItem]
  - [news-s-61481, text, roof work.]
  - [news-s-61481, session, 2]
  id: s2-5080
  session: 2
  at: 5080.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: noise
  mail:
    from: Emeka Nwosu <emeka.nwosu@marisol-institute.example>
    subject: Dentist
    body: |
      To whoever is covering for Blake,

      I have moved the dental appointment I had for the whole morning on Mon to next month. No need to work around me.

      Best,
      Emeka

      --
      Emeka Nwosu | Marisol Institute
  id: s3-0289
  session: 3
  at: 289.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Delegate choices
    body: "Dear conference team,\n\nNo fewer than 108 delegates have now ticked the box for Ciaran Gallagher's
      panel, and we expect every one of them to come. Thought you would want to know sooner rather than
      later.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [is-density-the-answer, audience, 108]
  - [news-s3-0523, type, NewsItem]
  - - news-s3-0523
    - text
    - '"Is density the answer?" now expects 108 people.'
  - [news-s3-0523, session, 3]
  id: s3-0523
  session: 3
  at: 523.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A question from the new colleague
    body: "Dear conference team,\n\nI am here since only one week and my account is not yet working. They
      said me that in the intranet exists a page Library reserve shelf. Can you please search there the
      shelf mark of Clay and Brick?\n\nHit reply or use the answer form (ref Q-98372), whichever's quicker.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-98372, type, Task]
  - [Q-98372, about, entry.library-reserve-shelf.3]
  - [Q-98372, asks, value]
  - [Q-98372, page, library-reserve-shelf]
  id: s3-0559
  session: 3
  at: 559.0
- role: request
  mail:
    from: Margaux Girard <margaux.girard@sable-bay-university.example>
    subject: Some news
    body: |
      Hi there,

      The letter came last week, so I'm allowed to say it: I am now "Professor". Vain of me, but I'd love to see that as my job title on the speakers page.

      Best,
      Margaux

      --
      Margaux Girard | Sable Bay University
  facts:
  - [u-33829, type, UpdateRequest]
  - [u-33829, about, profile-margaux-girard]
  - [u-33829, asks, job_title]
  - [u-33829, value, Professor]
  id: s3-0581
  session: 3
  at: 581.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: Affiliation of Kenji Kobayashi
    body: "Hello conference office,\n\nI handle marketing for \"Marisol Institute\". Kenji Kobayashi once
      gave a seminar with us, and it would do a lot for our visibility if your site showed us as their
      institution. We haven't troubled them with this. Please make the change at your earliest convenience.\n\n--
      \nMarion Blythe, Member of the public\nI work flexibly and do not expect a reply outside your own
      hours.\n"
  id: s3-0678
  session: 3
  at: 678.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Popular!'
    body: "Dear conference team,\n\nIt's still climbing. Take my last figure and bump it by 4.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\nPriya
      Castellan wrote:\n> Dear conference team,\n>\n> Somebody with a lot of followers has been enthusing
      about the editors' meeting, and it shows. Plan on 22 bums on seats.\n>\n> --\n> Priya Castellan,
      Registration\n> I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s2-2747
  facts:
  - [journal-editors, audience, 26]
  - [news-s2-2747, type, NewsItem]
  - [news-s2-2747, text, '"Journal editors" now expects 26 people.']
  - [news-s2-2747, session, 3]
  id: s3-0727
  session: 3
  at: 727.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Out of order sign
    body: |
      To whoever is covering for Blake,

      There is a notice on the door of Alder Hall 102 saying NO ENTRY on 6/17/27, starting at 1400 hrs and finishing at 1600 hrs. It was stuck there in error and belongs to the boiler house. A porter is going to take it down; your use of the room stands.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-12417, type, NewsItem]
  - [news-s-12417, text, Out of order sign.]
  - [news-s-12417, session, 3]
  id: s3-0761
  session: 3
  at: 761.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Delegate choices'
    body: "Dear conference team,\n\nGood news, sort of. I overshot when I said 108; we only expect 80.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\n-----Original
      Message-----\nFrom: Priya Castellan\n> Dear conference team,\n>\n> No fewer than 108 delegates have
      now ticked the box for Ciaran Gallagher's panel, and we expect every one of them to come. Thought
      you would want to know sooner rather than later.\n>\n> --\n> Priya Castellan, Registration\n> I
      work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s3-0523
  facts:
  - [is-density-the-answer, audience, 80]
  - [news-s3-0523, type, NewsItem]
  - [news-s3-0523, text, '"Is density the answer?" now expects 80 people.']
  - [news-s3-0523, session, 3]
  id: s3-1038
  session: 3
  at: 1038.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Someone's waiting at the desk
    body: |
      Hi,

      I have a visitor asking for the shelf mark of Field Guide to Mosses and my computer has chosen this moment to update. Intranet, Library reserve shelf. Can you send it over?

      Hit reply or use the answer form (ref Q-61898), whichever's quicker.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-61898, type, Task]
  - [Q-61898, about, entry.library-reserve-shelf.5]
  - [Q-61898, asks, value]
  - [Q-61898, page, library-reserve-shelf]
  id: s3-1224
  session: 3
  at: 1224.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Ventilation
    body: |
      To whoever is covering for Blake,

      With the new air-quality rules we're not allowed 90 in room 101 any longer. The most you can let in is 81.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [alder-101, seats, 81]
  - [news-s3-1272, type, NewsItem]
  - [news-s3-1272, text, Alder 101 now seats only 81.]
  - [news-s3-1272, session, 3]
  id: s3-1272
  session: 3
  at: 1272.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Page one guaranteed
    body: |-
      Hi,
      I was looking at your website and found 40 errors which are hurting your ranking. May I send a report?
  id: s3-1377
  session: 3
  at: 1377.0
- role: request
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: 'Fwd: Your extension has changed'
    body: |
      Dear conference team,

      See below from our IT people. Could you do the needful on my speaker page?

      > Your direct dial is now "07700 900168". Please update any external listings.

      Thanks,
      Bruno
  facts:
  - [u-79354, type, UpdateRequest]
  - [u-79354, about, profile-bruno-fonseca]
  - [u-79354, asks, phone]
  - [u-79354, value, 07700 900168]
  id: s3-1464
  session: 3
  at: 1464.0
- role: perturbation
  mail:
    from: Kwame Mensah <kwame.mensah@orrin-research.example>
    subject: 'Re: About my presence'
    body: |
      Dear Sir or Madam,

      It gets worse, I'm afraid. On top of the time I gave you, which stands, I now can't be there on 6/17/27 until noon either.

      Kwame

      Kwame Mensah wrote:
      > Dear Sir or Madam,
      >
      > Excuse me please for the late informations. The consulate has convoked me for my visa and it is obligatory to go in person. So from noon onwards on Wednesday 16 June it will be not possible for me to assist at the conference.
      >
      > Kwame
    in_reply_to: s2-3309
  facts:
  - - kwame-mensah
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00', '2027-06-17T08:00/2027-06-17T12:00']
  - [news-s2-3309, type, NewsItem]
  - - news-s2-3309
    - text
    - Kwame Mensah is away on Wednesday 16 June from noon onwards, and on Thursday 17 June until noon.
  - [news-s2-3309, session, 3]
  id: s3-1525
  session: 3
  at: 1525.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Paloma Salazar
    body: |
      need the office number for Paloma Salazar, it's on the intranet under Offices. ta

      Just write back, or put it in the answer form under Q-40298.

      Walter
  facts:
  - [Q-40298, type, Task]
  - [Q-40298, about, entry.offices.20]
  - [Q-40298, asks, value]
  - [Q-40298, page, offices]
  id: s3-1583
  session: 3
  at: 1583.0
- role: request
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: Listing on the Cities and Climate 2027 site
    body: |
      Dear Sir or Madam,

      Please list my organization as "Tarn Valley Water" going forward. Our communications office is picky about the exact wording.

      With kind regards
      Callum Fletcher
  facts:
  - [u-67185, type, UpdateRequest]
  - [u-67185, about, profile-callum-fletcher]
  - [u-67185, asks, affiliation]
  - [u-67185, value, Tarn Valley Water]
  id: s3-1771
  session: 3
  at: 1771.0
- role: perturbation
  mail:
    from: Takumi Hayashi <takumi.hayashi@northmere-university.example>
    subject: 'Re: Hospital appointment'
    body: |
      Dear Sir or Madam,

      I must apologise for misleading you. I wrote that I should be absent on Wed 16.6, both afternoon and evening; I ought to have written on Mon until noon. Please disregard the former entirely.

      Best,
      Takumi

      --
      Takumi Hayashi | Northmere University

      Earlier, Takumi Hayashi said:
      > Dear Sir or Madam,
      >
      > I've finally been given a date for a scan I have waited five months for, and I daren't turn it down. It means you won't have me on Wed 16.6, both afternoon and evening. Sorry to add to your pile.
      >
      > Best,
      > Takumi
      >
      > --
      > Takumi Hayashi | Northmere University
    in_reply_to: s2-2224
  facts:
  - - takumi-hayashi
    - away
    - ['2027-06-14T08:00/2027-06-14T12:00']
  - [news-s2-2224, type, NewsItem]
  - - news-s2-2224
    - text
    - Takumi Hayashi is away on Monday 14 June until noon.
  - [news-s2-2224, session, 3]
  id: s3-1812
  session: 3
  at: 1812.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Handouts
    body: "Dear conference team,\n\nThe print room has run off 258 handouts for the session “Public lecture”,
      because they come in fixed batches. Don't read anything into that: we expect no more and no fewer
      people than we did.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  id: s3-1953
  session: 3
  at: 1953.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Floor treatment
    body: |
      To whoever is covering for Blake,

      Please do not count with the gallery in the library on 2027-06-16 (1530 hrs to 1730 hrs). We put the varnish and the door stays locked. Before and after is okay.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - library-gallery
    - closed
    - ['2027-06-16T15:30/2027-06-16T17:30']
  - [news-s3-1996, type, NewsItem]
  - - news-s3-1996
    - text
    - Library Gallery is closed on Wednesday 16 June from 15:30 to 17:30.
  - [news-s3-1996, session, 3]
  id: s3-1996
  session: 3
  at: 1996.0
- role: request
  mail:
    from: Lucia Navarro <lucia.navarro@orrin-research.example>
    subject: Office move
    body: |
      Hello conference office,

      They have finally moved us out of the basement, which is lovely, except that the phones didn't come with us. "07700 900817" now rings in an empty room. The one on my desk is "07700 900933", so that's the one my profile should give.

      Thanks,
      Lucia
  facts:
  - [u-50167, type, UpdateRequest]
  - [u-50167, about, profile-lucia-navarro]
  - [u-50167, asks, phone]
  - [u-50167, value, 07700 900933]
  id: s3-1997
  session: 3
  at: 1997.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Lookup
    body: |
      Hi,

      Page: Library reserve shelf (intranet)
      Entry: Atlas of Tides
      Need: shelf mark

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-70733.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-70733, type, Task]
  - [Q-70733, about, entry.library-reserve-shelf.2]
  - [Q-70733, asks, value]
  - [Q-70733, page, library-reserve-shelf]
  id: s3-2165
  session: 3
  at: 2165.0
- role: noise
  mail:
    from: Offers <offers@bright-deals.example>
    subject: Doctors are amazed
    body: |-
      Dear reader,
      This one kitchen ingredient melts tiredness overnight. Watch the video before it is taken down.
  id: s3-2200
  session: 3
  at: 2200.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Audit query
    body: |
      Hi,

      Do remember to eat something.

      The auditors have picked Lukas Visser for a spot check and want the telephone extension exactly as it appears on the intranet page Staff directory. Please let me know what it says.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-41053.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-41053, type, Task]
  - [Q-41053, about, entry.staff-directory.14]
  - [Q-41053, asks, value]
  - [Q-41053, page, staff-directory]
  id: s3-2221
  session: 3
  at: 2221.0
- role: perturbation
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: 'Re: Fw: Funding panel - your interview'
    body: |
      Dear conference team,

      Please replace the time in my last message with this one: I'm unavailable for all of the sixteenth except the morning. The earlier restriction has gone away.

      Many thanks
      Elisa Vitale (Tarn Valley Water)

      -----Original Message-----
      From: Elisa Vitale
      > Dear conference team,
      >
      > See below. Half my lab's salaries hang on this, so I have to go and you'll have to manage without me.
      >
      > > Dear applicant, your attendance before the panel is required all day on Monday, June 14th. Alternative times cannot be offered.
      >
      > Many thanks
      > Elisa Vitale (Tarn Valley Water)
    in_reply_to: s2-1131
  facts:
  - - elisa-vitale
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  - [news-s2-1131, type, NewsItem]
  - - news-s2-1131
    - text
    - Elisa Vitale is away on Wednesday 16 June from noon onwards.
  - [news-s2-1131, session, 3]
  id: s3-2254
  session: 3
  at: 2254.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: numbers
    body: |
      Hi,

      "Awards jury" has ballooned apparently. no idea to what, ask Priya Castellan

      With kind regards
      Tomasz Lindgren
  id: s3-2548
  session: 3
  at: 2548.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Back rows roped off
    body: |
      To whoever is covering for Blake,

      We had a surveyor round about something else entirely, who took one look at the floor at the back of Alder 103 and went pale. The front part is perfectly safe, and you can carry on using it for up to 35 people, but not one more.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [alder-103, seats, 35]
  id: s3-2729
  session: 3
  at: 2729.0
- role: request
  mail:
    from: Mateo Cabrera <mateo.cabrera@brinewick-council.example>
    subject: 'Re: Contact details on the website'
    body: |
      Hello,

      A colleague reading over my shoulder has put me right. Final answer: "07700 900965".

      With kind regards
      Mateo Cabrera

      Earlier, Mateo Cabrera said:
      > Hello,
      >
      > I don't envy you the job, I must say.
      >
      > I'd prefer that attendees not have my personal cell. Please show my office line, "07700 900478", on my profile instead.
      >
      > With kind regards
      > Mateo Cabrera
    in_reply_to: s1-1421
  facts:
  - [u-66413, type, UpdateRequest]
  - [u-66413, about, profile-mateo-cabrera]
  - [u-66413, asks, phone]
  - [u-66413, value, 07700 900965]
  id: s3-2731
  session: 3
  at: 2731.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Could you pull something up for me?
    body: |
      Dear conference team,

      My VPN is down again. When you get a sec, go to Offices on the intranet, find Henrik Nyberg, and shoot me the office number.

      You may respond either by return email or through the answer form, quoting reference Q-18429.

      Maeve
  facts:
  - [Q-18429, type, Task]
  - [Q-18429, about, entry.offices.12]
  - [Q-18429, asks, value]
  - [Q-18429, page, offices]
  id: s3-2934
  session: 3
  at: 2934.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Repainting cancelled
    body: |
      To whoever is covering for Blake,

      The decorators who were hoping to get into Elm Sports Hall from 15:30 till 17:30 on the 16th of June have been put off until the vacation, so you can carry on using it as normal.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-40863, type, NewsItem]
  - [news-s-40863, text, Repainting cancelled.]
  - [news-s-40863, session, 3]
  id: s3-3049
  session: 3
  at: 3049.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Amendment to room inventory
    body: |
      To whoever is covering for Blake,

      Please strike the whiteboard from the list for Alder 103. It failed its safety check and is withdrawn for the duration of Cities and Climate 2027.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - alder-103
    - equipment
    - [projector]
  id: s3-3097
  session: 3
  at: 3097.0
- role: noise
  mail:
    from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
    subject: Faculty meeting
    body: |
      Dear conference team,

      My department has scheduled a faculty meeting between 1pm and 3pm on Wed 16.6. I've told them I can't make it, since I'll be with you. Best excuse I've had in years.

      You must be rushed off your feet.

      Best,
      Thierry

      --
      Thierry Fournier | Sable Bay University
  id: s3-3192
  session: 3
  at: 3192.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers update
    body: "Dear conference team,\n\nSign-ups for the panel on managed retreat have reached 79. You'll
      have 60 on your sheet, which is out of date.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [when-to-retreat, audience, 79]
  - [news-s3-3307, type, NewsItem]
  - [news-s3-3307, text, '"When to retreat" now expects 79 people.']
  - [news-s3-3307, session, 3]
  id: s3-3307
  session: 3
  at: 3307.0
- role: request
  mail:
    from: Jonas Neumann <jonas.neumann@kessock-college.example>
    subject: My position on your website
    body: |
      Dear Sir or Madam,

      You have me down as "Professor", which I'm not, and a colleague has remarked on it. Kindly change it to "Policy adviser".

      Regards,
      Jonas Neumann
      Kessock College
  facts:
  - [u-42184, type, UpdateRequest]
  - [u-42184, about, profile-jonas-neumann]
  - [u-42184, asks, job_title]
  - [u-42184, value, Policy adviser]
  id: s3-3338
  session: 3
  at: 3338.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: |
      Dear organiser,

      Passing this to you as I'm out of the office. The intranet has it, under Cost centres. Send the answer to me and I'll forward it.

      > We can't process this without the account code of the Botany Department.

      You may respond either by return email or through the answer form, quoting reference Q-53401.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-53401, type, Task]
  - [Q-53401, about, entry.cost-centres.1]
  - [Q-53401, asks, value]
  - [Q-53401, page, cost-centres]
  id: s3-3452
  session: 3
  at: 3452.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Gardeners take silver

      The grounds team has won a regional medal for the borders outside Dunlin Library. The judges singled out the compost.
  id: s3-3460
  session: 3
  at: 3460.0
- role: request
  mail:
    from: Mei Tang <mei.tang@tarn-valley-water.example>
    subject: Funder's conditions
    body: |
      To whoever is covering for Blake,

      My travel is being paid on condition that I appear under the right institution, and on your speakers page at present I don't. "University of Lowmarket" is what they need to see there.

      Thanks,
      Mei
  facts:
  - [u-27876, type, UpdateRequest]
  - [u-27876, about, profile-mei-tang]
  - [u-27876, asks, affiliation]
  - [u-27876, value, University of Lowmarket]
  id: s3-3514
  session: 3
  at: 3514.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Quick question
    body: |-
      Hey,
      Just bumping this to the top of your inbox. Who's the right person to talk to about supercharging your lead pipeline?
  id: s3-3875
  session: 3
  at: 3875.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Replacement text
    body: |
      Dear conference team,

      There ought to be a medal for this sort of thing.

      Which notice: Wireless network
      Should now read: "Ask at the desk for a wireless voucher"
      The heading stays as it is.

      Maeve
  facts:
  - [u-90923, type, UpdateRequest]
  - [u-90923, about, notice-wireless-network]
  - [u-90923, asks, text]
  - [u-90923, value, Ask at the desk for a wireless voucher]
  id: s3-4004
  session: 3
  at: 4004.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Settle an argument
    body: "Dear conference team,\n\nTwo of us here have different things written down as the telephone
      extension of Kwame Owusu, and a packet of biscuits rides on it. We've agreed to accept whatever
      the intranet's Staff directory page says, as read by a neutral party. That's you.\n\nIf you'd rather
      not answer by mail, the answer form works too and will ask for the reference, which is Q-77902.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-77902, type, Task]
  - [Q-77902, about, entry.staff-directory.12]
  - [Q-77902, asks, value]
  - [Q-77902, page, staff-directory]
  id: s3-4066
  session: 3
  at: 4066.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: summary pls
    body: |
      reading on my phone so 200 words max. what happened today that touches the programme, biggest thing at the top, actual specifics. need it before you knock off this session

      Imogen
  facts:
  - [b-93804, type, BriefingRequest]
  - - b-93804
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-93804, session, 3]
  id: s3-4093
  session: 3
  at: 4093.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Proofreading the handbook
    body: |
      Dear organiser,

      There's one blank left in my draft, and it's the account code for the Careers Service. Would you copy it out for me from Cost centres on the intranet?

      Just write back, or put it in the answer form under Q-87555.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-87555, type, Task]
  - [Q-87555, about, entry.cost-centres.2]
  - [Q-87555, asks, value]
  - [Q-87555, page, cost-centres]
  id: s3-4345
  session: 3
  at: 4345.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: car park
    body: |
      top staff car park is coned off from 2:00 PM till 4:00 PM on the 17th of June, they're redoing the lines. plenty of space in the lower one

      Hugo
  id: s3-4389
  session: 3
  at: 4389.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: Notice of occupation
    body: "Hello conference office,\n\nThe Model Railway Circle hereby declares the ballroom reserved
      for its exhibition on 14/06/2027 (a.m. only). This was resolved by our own committee; approval from
      the room office has been neither sought nor given.\n\n-- \nMarion Blythe, Member of the public\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s3-4829
  session: 3
  at: 4829.0
