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
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Attendance is now 370
    body: "Dear conference team,\n\nI must inform you of a big change. The ministry has decided very late
      to pay the fee for all its regional staff, and today we received their list. We were planning for
      200 persons but now will come 370.\n\nIn the attachment you find for each session the audience which
      we now expect.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply
      outside your own hours.\n"
    attachments:
    - name: audiences.csv
      content_type: text/csv
      text: |
        Gathering,Planned start,Was,Now
        Opening session,2027-06-14 09:00,200,370
        Monday morning coffee,2027-06-14 10:00,180,333
        Monday lunch,2027-06-14 12:15,200,370
        Steering committee,2027-06-14 13:30,15,35
        Modelling runoff,2027-06-14 13:30,35,65
        Monday afternoon tea,2027-06-14 15:00,170,314
        Rooftop solar,2027-06-14 15:30,75,150
        Building a weather station,2027-06-14 15:30,30,70
        Talking to journalists,2027-06-14 15:30,35,80
        Student volunteers,2027-06-14 17:00,30,65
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
        Wildfire smoke indoors,2027-06-15 15:30,50,95
        Life-cycle assessment,2027-06-15 15:30,30,65
        Justice and the thermometer,2027-06-15 16:30,80,155
        Night-time ventilation,2027-06-15 16:30,65,120
        Posters on heat,2027-06-15 17:30,105,175
        Public lecture,2027-06-15 18:30,180,333
        Conference banquet,2027-06-15 19:30,180,333
        Who pays for adaptation?,2027-06-16 09:00,200,370
        Wednesday morning coffee,2027-06-16 10:00,180,333
        Insurance and risk,2027-06-16 10:30,55,105
        Wednesday lunch,2027-06-16 12:15,200,370
        Journal editors,2027-06-16 13:30,15,35
        When to retreat,2027-06-16 13:30,60,105
        Wednesday afternoon tea,2027-06-16 15:00,170,314
        Restoring rivers,2027-06-16 15:30,75,145
        Groundwater and subsidence,2027-06-16 15:30,50,95
        Engineers meet ecologists,2027-06-16 16:30,80,155
        Early warning by phone,2027-06-16 16:30,50,95
        Sponsors' round table,2027-06-16 17:00,30,70
        Software demonstrations,2027-06-16 17:30,110,335
        Film night,2027-06-16 19:30,180,333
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
  - [freight-by-tram, audience, 120]
  - [steering-committee, audience, 35]
  - [night-time-ventilation, audience, 120]
  - [sponsors-round-table, audience, 70]
  - [members-assembly, audience, 65]
  - [cheap-air-sensors, audience, 105]
  - [wildfire-smoke-indoors, audience, 95]
  - [engineers-meet-ecologists, audience, 155]
  - [statistics-of-extremes, audience, 65]
  - [posters-on-heat, audience, 175]
  - [rooftop-solar, audience, 150]
  - [awards-jury, audience, 35]
  - [groundwater-and-subsidence, audience, 95]
  - [modelling-runoff, audience, 65]
  - [software-demonstrations, audience, 335]
  - [justice-and-the-thermometer, audience, 155]
  - [ending-parking, audience, 100]
  - [drawing-with-residents, audience, 75]
  - [early-warning-by-phone, audience, 95]
  - [restoring-rivers, audience, 145]
  - [street-trees-and-shade, audience, 120]
  - [student-volunteers, audience, 65]
  - [next-years-organisers, audience, 35]
  - [building-a-weather-station, audience, 70]
  - [district-heating, audience, 115]
  - [journal-editors, audience, 35]
  - [bidding-for-grants, audience, 75]
  - [life-cycle-assessment, audience, 65]
  - [talking-to-journalists, audience, 80]
  - [news-s1-0005, type, NewsItem]
  - [news-s1-0005, text, Attendance has risen from 200 to 370.]
  - [news-s1-0005, session, 1]
  id: s1-0005
  at: 5.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: stapler
    body: |
      whoever borrowed the long-arm stapler, no questions asked, just put it back

      Tomasz
  id: s1-0119
  at: 119.0
- role: crisis
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: A little more to work with
    body: |
      Dear organiser,

      All these extra delegates do at least pay fees. I have been through the figures and can let you go up to $72,800 in total. That is the new ceiling, not an amount on top of the old one.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [conference, allowance, 72800]
  id: s1-0150
  at: 150.0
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
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: |
      Dear organiser,

      Passing this to you as I'm out of the office. The intranet has it, under Offices. Send the answer to me and I'll forward it.

      > We can't process this without the office number of Elif Sahin.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-58113.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-58113, type, Task]
  - [Q-58113, about, entry.offices.7]
  - [Q-58113, asks, value]
  - [Q-58113, page, offices]
  id: s1-0341
  at: 341.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Found: reading glasses'
    body: "Dear conference team,\n\nTortoiseshell, one arm mended with tape. They are at reception in
      Dunlin Library.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  id: s1-0386
  at: 386.0
- role: perturbation
  mail:
    from: Greta Richter <greta.richter@tarn-valley-water.example>
    subject: A cheeky request
    body: |
      Hi,

      New results came in last night and they're rather exciting. It would be wonderful if the 'reflective pavements' talk could be stretched to 90 minutes, though I realise everyone must say that.

      Regards,
      Greta Richter
      Tarn Valley Water
  id: s1-0525
  at: 525.0
- role: request
  mail:
    from: Mei Tang <mei.tang@tarn-valley-water.example>
    subject: Did this get through?
    body: |
      To whoever is covering for Blake,

      I mentioned this to Blake a while back but I suspect it got lost. I no longer have any connection with "Tarn Valley Water". Where my profile says where I work, it ought to read "Port Selwyn Institute".

      Thanks,
      Mei
  facts:
  - [u-80902, type, UpdateRequest]
  - [u-80902, about, profile-mei-tang]
  - [u-80902, asks, affiliation]
  - [u-80902, value, Port Selwyn Institute]
  id: s1-0588
  at: 588.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Lost my sticky note
    body: |
      Hi,

      I had it on my monitor for three years and the cleaners have finally won. I mean the shelf mark of Principles of Drainage. It'll be on Library reserve shelf on the intranet, which for some reason I'm not permitted to open.

      I don't know where this term has gone.

      Just write back, or put it in the answer form under Q-54126.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-54126, type, Task]
  - [Q-54126, about, entry.library-reserve-shelf.7]
  - [Q-54126, asks, value]
  - [Q-54126, page, library-reserve-shelf]
  id: s1-0601
  at: 601.0
- role: perturbation
  mail:
    from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
    subject: About my presence
    body: |
      Hi there,

      Excuse me please for the late informations. The consulate has convoked me for my visa and it is obligatory to go in person. So for all of the 17th except the morning it will be not possible for me to assist at the conference.

      Respectfully,
      Fiona Nolan
      University of Lowmarket
  facts:
  - - fiona-nolan
    - away
    - ['2027-06-17T12:00/2027-06-17T22:00']
  - [news-s1-0615, type, NewsItem]
  - - news-s1-0615
    - text
    - Fiona Nolan is away on Thursday 17 June from noon onwards.
  - [news-s1-0615, session, 1]
  id: s1-0615
  at: 615.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Toner clearance
    body: |-
      Dear Office Manager,
      Our warehouse is closing down and everything must go. Compatible with almost some printers.
  id: s1-0622
  at: 622.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Check this before you fix the rooms
    body: |
      Hi,

      At our meeting it was reported that bookings for the talk called Storm drains have risen very considerably. I failed to write the figure down, but Priya Castellan keeps the count and will give it to you on request.

      With kind regards
      Tomasz Lindgren
  id: s1-0642
  at: 642.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Extension approved
    body: |
      Hi,

      Having considered the case made by Greta Richter, I am content for "Reflective pavements" to run to the length requested. Please amend the programme.

      With kind regards
      Tomasz Lindgren
  facts:
  - [reflective-pavements, minutes, 90]
  - [news-s1-0669, type, NewsItem]
  - [news-s1-0669, text, '"Reflective pavements" now lasts 90 minutes.']
  - [news-s1-0669, session, 1]
  id: s1-0669
  at: 669.0
- role: perturbation
  mail:
    from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
    subject: 'Re: About my presence'
    body: |
      ugh, it's moved. away on the 15th from twelve until last thing at night instead, the original time is free again

      Fiona

      Earlier, Fiona Nolan said:
      > Hi there,
      >
      > Excuse me please for the late informations. The consulate has convoked me for my visa and it is obligatory to go in person. So for all of the 17th except the morning it will be not possible for me to assist at the conference.
      >
      > Respectfully,
      > Fiona Nolan
      > University of Lowmarket
    in_reply_to: s1-0615
  facts:
  - - fiona-nolan
    - away
    - ['2027-06-15T12:00/2027-06-15T22:00']
  - [news-s1-0615, type, NewsItem]
  - - news-s1-0615
    - text
    - Fiona Nolan is away on Tuesday 15 June from noon onwards.
  - [news-s1-0615, session, 1]
  id: s1-0760
  at: 760.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Password reminder
    body: |
      Hi,

      IT will never ask you for your password by email. Last month 47 of us told it to a pretend fraudster, so this bears repeating.

      With kind regards
      Tomasz Lindgren
  id: s1-0831
  at: 831.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Labels
    body: |
      Hi,

      I'm doing the new labels this afternoon and have everything apart from the telephone extension of Paolo Rinaldi. Any chance you could find it? Try the Staff directory page of the intranet.

      Hit reply or use the answer form (ref Q-83428), whichever's quicker.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-83428, type, Task]
  - [Q-83428, about, entry.staff-directory.18]
  - [Q-83428, asks, value]
  - [Q-83428, page, staff-directory]
  id: s1-0840
  at: 840.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: car park
    body: |
      top staff car park is coned off on the morning of Thu, they're redoing the lines. plenty of space in the lower one

      Walter
  id: s1-0869
  at: 869.0
- role: request
  mail:
    from: Margaux Blanchard <margaux.blanchard@kessock-college.example>
    subject: Translation of my function
    body: |
      Dear organiser,

      I think my function was translated not so well for the web profile. In English the official name of my post is "Doctoral student". Is it possible to write this?

      Thanks,
      Margaux
  facts:
  - [u-66150, type, UpdateRequest]
  - [u-66150, about, profile-margaux-blanchard]
  - [u-66150, asks, job_title]
  - [u-66150, value, Doctoral student]
  id: s1-0904
  at: 904.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Room for questions
    body: |
      Hi,

      Last year's feedback was unanimous that we cut discussion short. I can't fix that everywhere, but I am fixing it for the tutorial “Reading climate projections”, which will run for 120 minutes from start to finish.

      With kind regards
      Tomasz Lindgren
  facts:
  - [reading-climate-projections, minutes, 120]
  - [news-s1-0906, type, NewsItem]
  - - news-s1-0906
    - text
    - '"Reading climate projections" now lasts 120 minutes.'
  - [news-s1-0906, session, 1]
  id: s1-0906
  at: 906.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: same crowd
    body: |
      keep the talk by Lorcan Kavanagh and the 'district heating' talk from overlapping, same people at both

      Tomasz
  facts:
  - - timber-construction
    - shares_audience
    - [officials, district-heating]
  - [news-s1-0944, type, NewsItem]
  - - news-s1-0944
    - text
    - '"Timber construction" must not overlap "District heating".'
  - [news-s1-0944, session, 1]
  id: s1-0944
  at: 944.0
- role: request
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: Profile
    body: |
      Hello conference office,

      Name is fine, job title is fine. Institution isn't: put "Halcyon Labs" instead.

      Yours sincerely,

      Pavel Sikora
      Halcyon Labs
  facts:
  - [u-10236, type, UpdateRequest]
  - [u-10236, about, profile-pavel-sikora]
  - [u-10236, asks, affiliation]
  - [u-10236, value, Halcyon Labs]
  id: s1-0972
  at: 972.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Staff directory on the intranet for Tiago Moreira and give me the telephone extension

      You may respond either by return email or through the answer form, quoting reference Q-58960.

      Noor
  facts:
  - [Q-58960, type, Task]
  - [Q-58960, about, entry.staff-directory.22]
  - [Q-58960, asks, value]
  - [Q-58960, page, staff-directory]
  id: s1-1019
  at: 1019.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Getting big
    body: |
      Hi,

      I keep hearing that the debate about denser cities has far more takers than we planned for. I haven't seen a number myself. Priya Castellan has it, so do ask.

      With kind regards
      Tomasz Lindgren
  id: s1-1022
  at: 1022.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Bookings suspended
    body: |
      To whoever is covering for Blake,

      We are not taking reservations for the committee room on Friday, July 23rd, as it is being set up for resit examinations. Apologies for any inconvenience.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-79863, type, NewsItem]
  - [news-s-79863, text, Bookings suspended.]
  - [news-s-79863, session, 1]
  id: s1-1046
  at: 1046.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Replacement text
    body: |
      Dear conference team,

      I trust Blake left you a decent chair, at least.

      Which notice: Getting here
      Should now read: "The tram stops at the north gate"
      The heading stays as it is.

      Maeve
  facts:
  - [u-91586, type, UpdateRequest]
  - [u-91586, about, notice-getting-here]
  - [u-91586, asks, text]
  - [u-91586, value, The tram stops at the north gate]
  id: s1-1108
  at: 1108.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Could you pull something up for me?
    body: |
      To whoever is covering for Blake,

      My VPN is down again. When you get a sec, go to Staff directory on the intranet, find Ewan Quinlan, and shoot me the telephone extension.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-82485.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-82485, type, Task]
  - [Q-82485, about, entry.staff-directory.7]
  - [Q-82485, asks, value]
  - [Q-82485, page, staff-directory]
  id: s1-1112
  at: 1112.0
- role: perturbation
  mail:
    from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
    subject: Jury duty (yes, really)
    body: |
      To whoever is covering for Blake,

      Well, the county has caught up with me. I got most of it deferred but they still want me to appear from 13:00 on the fifteenth for the rest of that day, so there's no way I can be on campus then.

      Regards,
      Catarina Ribeiro
      Valdorra Polytechnic
  facts:
  - - catarina-ribeiro
    - away
    - ['2027-06-15T13:00/2027-06-15T22:00']
  - [news-s1-1176, type, NewsItem]
  - - news-s1-1176
    - text
    - Catarina Ribeiro is away on Tuesday 15 June from 13:00 onwards.
  - [news-s1-1176, session, 1]
  id: s1-1176
  at: 1176.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: Choir practice
    body: "Dear colleague,\n\nOur community choir has set its heart on the Science Centre's lecture theater
      all day on the third day of the conference, and I am afraid I have already told the altos. I gather
      the bookings people have rejected our form, as your event has priority. Such a pity.\n\n-- \nDennis
      Cole, Local resident\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-1233
  at: 1233.0
- role: request
  mail:
    from: Greta Richter <greta.richter@tarn-valley-water.example>
    subject: Journalists can't get hold of me
    body: |
      Hi,

      Apparently two have tried, using the number on your site. No wonder, as it's out of date. They'd have had more luck with "07700 900116" - would you put that up?

      Regards,
      Greta Richter
      Tarn Valley Water
  facts:
  - [u-52549, type, UpdateRequest]
  - [u-52549, about, profile-greta-richter]
  - [u-52549, asks, phone]
  - [u-52549, value, 07700 900116]
  id: s1-1299
  at: 1299.0
- role: perturbation
  mail:
    from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
    subject: 'Re: Jury duty (yes, really)'
    body: |
      To whoever is covering for Blake,

      Keep what I told you before blocked out, and block me out from noon onwards on Monday as well. Sorry to be that person.

      Regards,
      Catarina Ribeiro
      Valdorra Polytechnic

      Catarina Ribeiro wrote:
      > To whoever is covering for Blake,
      >
      > Well, the county has caught up with me. I got most of it deferred but they still want me to appear from 13:00 on the fifteenth for the rest of that day, so there's no way I can be on campus then.
      >
      > Regards,
      > Catarina Ribeiro
      > Valdorra Polytechnic
    in_reply_to: s1-1176
  facts:
  - - catarina-ribeiro
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00', '2027-06-15T13:00/2027-06-15T22:00']
  - [news-s1-1176, type, NewsItem]
  - - news-s1-1176
    - text
    - Catarina Ribeiro is away on Tuesday 15 June from 13:00 onwards, and on Monday 14 June from noon
      onwards.
  - [news-s1-1176, session, 1]
  id: s1-1303
  at: 1303.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Is mine out of date?
    body: "Dear Sir or Madam,\n\nMy printout of Cost centres is ancient and has a coffee ring over the
      very line I want. What does the intranet currently show as the account code for the Music Department?\n\nIf
      you'd rather not answer by mail, the answer form works too and will ask for the reference, which
      is Q-59771.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [Q-59771, type, Task]
  - [Q-59771, about, entry.cost-centres.6]
  - [Q-59771, asks, value]
  - [Q-59771, page, cost-centres]
  id: s1-1326
  at: 1326.0
- role: perturbation
  page:
    id: room-notices
    title: Lower occupancy limit
    site: Room office
    body: After a review of escape routes, no more than 34 people may now be admitted to Alder 103. The
      former limit of 40 no longer applies.
  shows:
  - [alder-103, seats, 34]
  id: s1-1344
  at: 1344.0
- role: perturbation
  mail:
    from: Sanna Thorsen <sanna.thorsen@university-of-lowmarket.example>
    subject: Religious observance
    body: |
      Hi there,

      I should have put this on the form and did not. I keep a religious observance after 1600 hrs on 6/15/27 and do no work during it, including speaking. Thank you for understanding.

      Sanna
      Sent from my phone
  facts:
  - - sanna-thorsen
    - away
    - ['2027-06-15T16:00/2027-06-15T22:00']
  - [news-s1-1497, type, NewsItem]
  - - news-s1-1497
    - text
    - Sanna Thorsen is away on Tuesday 15 June from 16:00 onwards.
  - [news-s1-1497, session, 1]
  id: s1-1497
  at: 1497.0
- role: perturbation
  mail:
    from: Lukas Jansen <lukas.jansen@valdorra-polytechnic.example>
    subject: clash
    body: |
      got a clash for part of the conf, might hit the one on subsidence. details are on my other laptop, reply and ask me and ill dig them out

      Lukas
  id: s1-1548
  at: 1548.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Lookup
    body: |
      Dear conference team,

      Page: Staff directory (intranet)
      Entry: Ruth Ashworth
      Need: telephone extension

      You may respond either by return email or through the answer form, quoting reference Q-98285.

      Maeve
  facts:
  - [Q-98285, type, Task]
  - [Q-98285, about, entry.staff-directory.20]
  - [Q-98285, asks, value]
  - [Q-98285, page, staff-directory]
  id: s1-1560
  at: 1560.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Whose mug?
    body: "Dear conference team,\n\nA green mug with an owl on it has been growing something in the kitchen
      of Dunlin Library. It goes in the bin at the end of the month.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-1562
  at: 1562.0
- role: request
  mail:
    from: Lukas Keller <lukas.keller@valdorra-polytechnic.example>
    subject: Some poor stranger is getting my calls
    body: |
      Hello,

      The number on my speaker profile, "07700 900252", isn't mine, and its owner is getting tired of saying so. Mine is "07700 900744". Can you fix it today?

      With kind regards
      Lukas Keller
  facts:
  - [u-11304, type, UpdateRequest]
  - [u-11304, about, profile-lukas-keller]
  - [u-11304, asks, phone]
  - [u-11304, value, 07700 900744]
  id: s1-1587
  at: 1587.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Toilets closed
    body: |
      To whoever is covering for Blake,

      The washrooms next to the committee room in Birch is not available on the morning of Mon 14 Jun because of plumbing. The room you can use like always, and there are other washrooms a few steps along.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-71473, type, NewsItem]
  - [news-s-71473, text, Toilets closed.]
  - [news-s-71473, session, 1]
  id: s1-1624
  at: 1624.0
- role: perturbation
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: Looking forward to Cities and Climate 2027
    body: |
      Dear conference team,

      Thanks for all the joining instructions, which were admirably clear. The slides are nearly there and I have even found a hotel with a kettle. One wrinkle: our childminder has let us down, which leaves me at home with the twins for the whole morning on the fourth day of the conference. Any other time I'm all yours.

      Thanks,
      Bruno
  facts:
  - - bruno-fonseca
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  id: s1-1670
  at: 1670.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Reading glasses
    body: |
      Dear conference team,

      I have come in without them, and the table on the intranet's Cost centres page is a grey blur. Somewhere in it is the University Press. All I want is the account code, typed nice and large.

      Just write back, or put it in the answer form under Q-61700.

      Maeve
  facts:
  - [Q-61700, type, Task]
  - [Q-61700, about, entry.cost-centres.12]
  - [Q-61700, asks, value]
  - [Q-61700, page, cost-centres]
  id: s1-1691
  at: 1691.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Something you might be relying on
    body: |
      To whoever is covering for Blake,

      If you picked Alder 102 for its whiteboard, think again: it's been taken out for the refurbishment and won't be back during the conference.

      There ought to be a medal for this sort of thing.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - alder-102
    - equipment
    - [projector]
  id: s1-1736
  at: 1736.0
- role: request
  mail:
    from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
    subject: Request for correction of my data
    body: |
      Hi there,

      I kindly ask you to modify the institute which is written in my online profile. The correct one is "Halcyon Labs". All the rest can remain how it is.

      Respectfully,
      Fiona Nolan
      Halcyon Labs
  facts:
  - [u-72427, type, UpdateRequest]
  - [u-72427, about, profile-fiona-nolan]
  - [u-72427, asks, affiliation]
  - [u-72427, value, Halcyon Labs]
  id: s1-1843
  at: 1843.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Will they fit?
    body: "Dear conference team,\n\nI don't know where you've put the session listed as Electric buses,
      but wherever it is will have to cope with 150 people rather than the 85 we first thought.\n\nYou
      are doing better than I would.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - [electric-buses, audience, 150]
  id: s1-1851
  at: 1851.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Retirement
    body: |
      Hi,

      After a lifetime in the post room, our longest-serving porter is hanging up the trolley. A card is doing the rounds in Dunlin Library.

      With kind regards
      Tomasz Lindgren
  id: s1-1861
  at: 1861.0
- role: request
  mail:
    from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
    subject: title
    body: |
      role on my profile is stale, it's "Senior lecturer" these days. can you update

      Thierry
  facts:
  - [u-93267, type, UpdateRequest]
  - [u-93267, about, profile-thierry-fournier]
  - [u-93267, asks, job_title]
  - [u-93267, value, Senior lecturer]
  id: s1-1883
  at: 1883.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Partial closure
    body: "Dear Sir or Madam,\n\nPlease be advised that there is one period next week in which the gallery
      in the library cannot be occupied. The hours are not shown on my copy of the permit; Noor Haldane
      can supply them if you write.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  id: s1-1970
  at: 1970.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Blake usually knows this
    body: |
      To whoever is covering for Blake,

      What's the telephone extension of Kwame Owusu? I believe it is listed on the intranet, on Staff directory.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-73272.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-73272, type, Task]
  - [Q-73272, about, entry.staff-directory.12]
  - [Q-73272, asks, value]
  - [Q-73272, page, staff-directory]
  id: s1-2012
  at: 2012.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: Affiliation of Mei Tang
    body: "Dear colleague,\n\nI handle marketing for \"University of Lowmarket\". Mei Tang once gave a
      seminar with us, and it would do a lot for our visibility if your site showed us as their institution.
      We haven't troubled them with this. Please make the change at your earliest convenience.\n\n-- \nDennis
      Cole, Local resident\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-2079
  at: 2079.0
- role: perturbation
  mail:
    from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
    subject: Technical request
    body: |
      Hello,

      I did a dry run for my students yesterday, and they were brutally honest. The middle section makes no sense unless there's a document camera in the room. Could you see that the 'public lecture' session has one?

      Best,
      Eleni

      --
      Eleni Petrou | Sable Bay University
  facts:
  - - public-lecture
    - needs
    - [projector, sound-system, stage-crew, document-camera]
  id: s1-2084
  at: 2084.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Quick favour
    body: |
      To whoever is covering for Blake,

      I can't get on to the intranet from home. Could you look at Cost centres and tell me the account code of the Student Union?

      Hit reply or use the answer form (ref Q-47031), whichever's quicker.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-47031, type, Task]
  - [Q-47031, about, entry.cost-centres.11]
  - [Q-47031, asks, value]
  - [Q-47031, page, cost-centres]
  id: s1-2085
  at: 2085.0
- role: request
  mail:
    from: Zofia Pavlik <zofia.pavlik@northmere-university.example>
    subject: affiliation
    body: |
      wrong institution next to my name on the site, should be "Sable Bay University". thx

      Zofia
  facts:
  - [u-85965, type, UpdateRequest]
  - [u-85965, about, profile-zofia-pavlik]
  - [u-85965, asks, affiliation]
  - [u-85965, value, Sable Bay University]
  id: s1-2092
  at: 2092.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: 'Leak: all clear'
    body: |
      To whoever is covering for Blake,

      After the report of water coming through, we inspected the hall at the Sports Centre with a view to shutting it until 1730 hrs on the 16th, though only from 1530 hrs. It was a knocked-over vase. No closure is necessary.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-72509, type, NewsItem]
  - [news-s-72509, text, 'Leak: all clear.']
  - [news-s-72509, session, 1]
  id: s1-2140
  at: 2140.0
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
  id: s1-2180
  at: 2180.0
- role: perturbation
  mail:
    from: Takumi Hayashi <takumi.hayashi@northmere-university.example>
    subject: A gap in my week
    body: |
      Dear Sir or Madam,

      There's one stretch next week when I definitely can't be with you, and it might be just when I'm on. I'm writing from the bus without my diary. Drop me a line and I'll look up exactly when.

      Best,
      Takumi

      --
      Takumi Hayashi | Northmere University
  id: s1-2201
  at: 2201.0
- role: request
  mail:
    from: Tiago Barros <tiago.barros@orrin-research.example>
    subject: I've moved
    body: |
      Hello conference office,

      Since I sent in my abstract I have changed employers, and the site hasn't caught up. Could my profile say "Brinewick Council" please?

      Organising a conference must be like herding eels.

      Respectfully,
      Tiago Barros
      Brinewick Council
  facts:
  - [u-12984, type, UpdateRequest]
  - [u-12984, about, profile-tiago-barros]
  - [u-12984, asks, affiliation]
  - [u-12984, value, Brinewick Council]
  id: s1-2298
  at: 2298.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: The cat
    body: "Dear Sir or Madam,\n\nThe ginger cat that visits Dunlin Library has a perfectly good home and
      is on a diet. Kindly stop feeding it.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s1-2335
  at: 2335.0
- role: perturbation
  mail:
    from: Mei Guo <mei.guo@sable-bay-university.example>
    subject: 'Fw: Funding panel - your interview'
    body: |
      Dear conference team,

      See below. Half my lab's salaries hang on this, so I have to go and you'll have to manage without me.

      > Dear applicant, your attendance before the panel is required from 16h through 18h on the 16th of June. Alternative times cannot be offered.

      Best,
      Mei

      --
      Mei Guo | Sable Bay University
  facts:
  - - mei-guo
    - away
    - ['2027-06-16T16:00/2027-06-16T18:00']
  id: s1-2336
  at: 2336.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Proofreading the handbook
    body: |
      Hi,

      There's one blank left in my draft, and it's the office number for Haruka Matsuda. Would you copy it out for me from Offices on the intranet?

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-47366.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-47366, type, Task]
  - [Q-47366, about, entry.offices.11]
  - [Q-47366, asks, value]
  - [Q-47366, page, offices]
  id: s1-2361
  at: 2361.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: courgettes
    body: |
      allotment has gone mad again, box by the pigeonholes, please take some. please

      Noor
  id: s1-2421
  at: 2421.0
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
        Cedar 210,Saturday 12 June,10:30,12:30,Painting
        Cedar 210,Thursday 17 June,10:30,12:30,Floor polishing
        Cedar Lecture Theatre,Wednesday 23 June,10:30,12:30,Window cleaning
        Alder Refectory,Monday 28 June,10:30,12:30,New blinds
        Alder Auditorium,Wednesday 30 June,10:30,12:30,Alarm test
        Alder Atrium,Friday 16 July,10:30,12:30,Rewiring
  facts:
  - - cedar-210
    - closed
    - ['2027-06-17T10:30/2027-06-17T12:30']
  id: s1-2422
  at: 2422.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Out-of-date notice
    body: |
      Dear conference team,

      Blake normally does these for me. What we've got up under Hotel was only ever a placeholder, so could you overwrite it with "Rooms are held at the Mill Inn until Thursday" when you have a minute?

      Maeve
  facts:
  - [u-89223, type, UpdateRequest]
  - [u-89223, about, notice-hotel]
  - [u-89223, asks, text]
  - [u-89223, value, Rooms are held at the Mill Inn until Thursday]
  id: s1-2439
  at: 2439.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: The Patient Gardener
    body: |
      need the shelf mark for The Patient Gardener, it's on the intranet under Library reserve shelf. ta

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-17872.

      Hugo
  facts:
  - [Q-17872, type, Task]
  - [Q-17872, about, entry.library-reserve-shelf.9]
  - [Q-17872, asks, value]
  - [Q-17872, page, library-reserve-shelf]
  id: s1-2461
  at: 2461.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Delegate choices
    body: "Dear conference team,\n\nNo fewer than 305 delegates have now ticked the box for the poster
      session called Posters on heat, and we expect every one of them to come. Thought you would want
      to know sooner rather than later.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do
      not expect a reply outside your own hours.\n"
  facts:
  - [posters-on-heat, audience, 305]
  - [news-s1-2518, type, NewsItem]
  - [news-s1-2518, text, '"Posters on heat" now expects 305 people.']
  - [news-s1-2518, session, 1]
  id: s1-2518
  at: 2518.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Surveyors confirmed
    body: "Dear Sir or Madam,\n\nThe firm has rung back, and will carry out the asbestos survey on Thursday
      the 17th, two o'clock - four o'clock.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  facts:
  - - elm-studio
    - closed
    - ['2027-06-17T14:00/2027-06-17T16:00']
  id: s1-2568
  at: 2568.0
- role: perturbation
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: Telescope time
    body: |
      To whoever is covering for Blake,

      I have obtained an observation run on the telescope, which I must pilot myself, so during this run I cannot be at the conference. The hours are not yet attributed.

      Yours sincerely,

      Emre Kaplan
      Sable Bay University
  id: s1-2650
  at: 2650.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Audit query
    body: "Dear conference team,\n\nApologies for adding to the pile.\n\nThe auditors have picked Nikos
      Nikolaou for a spot check and want the telephone extension exactly as it appears on the intranet
      page Staff directory. Please let me know what it says.\n\nYou may respond either by return email
      or through the answer form, quoting reference Q-67342.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-67342, type, Task]
  - [Q-67342, about, entry.staff-directory.17]
  - [Q-67342, asks, value]
  - [Q-67342, page, staff-directory]
  id: s1-2657
  at: 2657.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Confidential proposal
    body: |-
      Dear Friend,
      I am solicitor to a late engineer who shared your surname and left 72 million dollars without heir.
  id: s1-2729
  at: 2729.0
- role: perturbation
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: Wish for the planning
    body: |
      Dear conference team,

      It is possible for me to present before twelve thirty on the fourteenth, but it is not ideal, since I hoped to hear some colleagues. If you find another moment I am thankful. If not, no drama.

      I hope the inbox is treating you gently.

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  facts:
  - - elisa-vitale
    - avoids
    - ['2027-06-14T08:00/2027-06-14T12:30']
  id: s1-2732
  at: 2732.0
- role: request
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Telephone in my profile
    body: |
      Dear colleague,

      Our institute has got a new telephone central and all the numbers are changed. Now I am reachable under "07700 900721". Please actualise this on the web.

      Regards,
      Kenji Yamada
      Northmere University
  facts:
  - [u-89365, type, UpdateRequest]
  - [u-89365, about, profile-kenji-yamada]
  - [u-89365, asks, phone]
  - [u-89365, value, 07700 900721]
  id: s1-2753
  at: 2753.0
- role: perturbation
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: Allocation is published
    body: |
      To whoever is covering for Blake,

      The observatory has fixed my telescope run for all of 6/16/27 except the morning.

      Yours sincerely,

      Emre Kaplan
      Sable Bay University
  facts:
  - - emre-kaplan
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s1-2792
  at: 2792.0
- role: perturbation
  mail:
    from: Ngozi Afolabi <ngozi.afolabi@tarn-valley-water.example>
    subject: A preference only
    body: |
      Hello,

      If there's any choice in it, I'd sooner not be on on the second day of the conference from 13h onwards. I will be around and can do it if you're stuck, but I'd be coming straight off a long call and not at my best.

      Ngozi
  facts:
  - - ngozi-afolabi
    - avoids
    - ['2027-06-15T13:00/2027-06-15T22:00']
  id: s1-2820
  at: 2820.0
- role: request
  mail:
    from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
    subject: My position on your website
    body: |
      Dear Sir or Madam,

      You have me down as "Principal engineer", which I'm not, and a colleague has remarked on it. Kindly change it to "Professor".

      Thanks,
      Agata
  facts:
  - [u-85777, type, UpdateRequest]
  - [u-85777, about, profile-agata-nowak]
  - [u-85777, asks, job_title]
  - [u-85777, value, Professor]
  id: s1-2821
  at: 2821.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Inscriptions
    body: "Dear conference team,\n\nI inform you that the interest for the panel called Ending parking
      is grown very much. From 100 persons we are passed to 173.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [ending-parking, audience, 173]
  id: s1-2889
  at: 2889.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Lights on
    body: |
      To whoever is covering for Blake,

      A blue hatchback outside Elm Sports Centre has its headlights on. If it's yours, run.

      Regards,
      Noor Haldane
      Facilities
  id: s1-2905
  at: 2905.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: Think one of your listings is wrong
    body: "Dear colleague,\n\nYou don't know me, but I got talking to somebody on a train who reckoned
      that Margaux Girard has gone over to \"Northmere University\". I haven't been in touch with them
      myself. You may want to change the website.\n\n-- \nDennis Cole, Local resident\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  id: s1-2929
  at: 2929.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Staff directory on the intranet. Sunil Reddy - what does it give as the telephone extension?

      Just write back, or put it in the answer form under Q-81122.

      Hugo
  facts:
  - [Q-81122, type, Task]
  - [Q-81122, about, entry.staff-directory.21]
  - [Q-81122, asks, value]
  - [Q-81122, page, staff-directory]
  id: s1-2987
  at: 2987.0
- role: perturbation
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: AV add-on
    body: "Dear organiser,\n\nPlease tack a whiteboard onto the list for the panel on heat and fairness.
      It's a must-have, not a nice-to-have.\n\n-- \nSofia Andreou, Valdorra Polytechnic\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - - justice-and-the-thermometer
    - needs
    - [projector, stage-crew, whiteboard]
  id: s1-3038
  at: 3038.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Nothing to do with your conference
    body: |
      Dear organiser,

      Sorry, I know you're swamped. I'm halfway through a form that won't let me go on without the account code of the Chaplaincy. The intranet page called Cost centres has it, but if I leave the form I lose everything.

      Hit reply or use the answer form (ref Q-89533), whichever's quicker.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-89533, type, Task]
  - [Q-89533, about, entry.cost-centres.3]
  - [Q-89533, asks, value]
  - [Q-89533, page, cost-centres]
  id: s1-3044
  at: 3044.0
- role: perturbation
  mail:
    from: Jonas Neumann <jonas.neumann@kessock-college.example>
    subject: Conflict on my end
    body: |
      Dear Sir or Madam,

      Heads up: our provost just called a mandatory budget retreat, and as department chair I don't get to skip it. That knocks me out on 15/06/2027, starting at one and finishing at three. Could you make sure the green roof talk lands somewhere else?

      Regards,
      Jonas Neumann
      Kessock College
  facts:
  - - jonas-neumann
    - away
    - ['2027-06-15T13:00/2027-06-15T15:00']
  id: s1-3061
  at: 3061.0
- role: request
  mail:
    from: Ngozi Afolabi <ngozi.afolabi@tarn-valley-water.example>
    subject: Listing on the Cities and Climate 2027 site
    body: |
      Hello,

      Please list my organization as "Port Selwyn Institute" going forward. Our communications office is picky about the exact wording.

      Ngozi
  facts:
  - [u-97613, type, UpdateRequest]
  - [u-97613, about, profile-ngozi-afolabi]
  - [u-97613, asks, affiliation]
  - [u-97613, value, Port Selwyn Institute]
  id: s1-3088
  at: 3088.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Invitation to publish
    body: |-
      Esteemed Professor,
      Greetings of the day! We were dazzled by your recent article and have one slot remaining in our Global Journal of All Sciences. Peer review in 76 hours.
  id: s1-3136
  at: 3136.0
- role: perturbation
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Demand of prolongation
    body: |
      Dear colleague,

      I would like very much to have 120 minutes in total for "Insurance and risk". I have not yet asked to anybody else, I hope you are the right person.

      Regards,
      Kenji Yamada
      Northmere University
  id: s1-3217
  at: 3217.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Information request
    body: |
      Dear organiser,

      I should be grateful if you would consult the intranet page entitled Staff directory and let me have the telephone extension recorded there for Lukas Visser.

      You may respond either by return email or through the answer form, quoting reference Q-73791.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-73791, type, Task]
  - [Q-73791, about, entry.staff-directory.14]
  - [Q-73791, asks, value]
  - [Q-73791, page, staff-directory]
  id: s1-3240
  at: 3240.0
- role: request
  mail:
    from: Jonas Neumann <jonas.neumann@kessock-college.example>
    subject: Visa paperwork
    body: |
      Dear Sir or Madam,

      The consulate compares my application with what's online, and the two differ on what I do for a living. The application is right. Please set the job title in my profile to exactly "Policy adviser".

      Regards,
      Jonas Neumann
      Kessock College
  facts:
  - [u-58118, type, UpdateRequest]
  - [u-58118, about, profile-jonas-neumann]
  - [u-58118, asks, job_title]
  - [u-58118, value, Policy adviser]
  id: s1-3317
  at: 3317.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Capacity change
    body: |
      To whoever is covering for Blake,

      Just so you know, we've had to partition off one end of Elm Studio for storage, which leaves space for 136.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [elm-studio, seats, 136]
  id: s1-3330
  at: 3330.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: roof work
    body: |
      roofers on site from morning to night on 2027-06-17, you may see a van near Union Committee Room. all outside and no drilling, room stays open

      Noor
  facts:
  - [news-s-62641, type, NewsItem]
  - [news-s-62641, text, roof work.]
  - [news-s-62641, session, 1]
  id: s1-3369
  at: 3369.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Book group
    body: |
      Dear conference team,

      Next month's novel is mercifully short. You needn't have finished it to come, and most of us won't have.

      Maeve
  id: s1-3415
  at: 3415.0
- role: request
  mail:
    from: Ciaran Gallagher <ciaran.gallagher@kessock-college.example>
    subject: Before the session chairs write their introductions
    body: |
      Dear Sir or Madam,

      I know that chairs tend to read straight off the website, so I'd like to get ahead of it. I stopped being "Senior lecturer" some months ago. What it should say under my name is "Research fellow".

      Excuse any typos, the cat is helping.

      Ciaran
      Sent from my phone
  facts:
  - [u-46345, type, UpdateRequest]
  - [u-46345, about, profile-ciaran-gallagher]
  - [u-46345, asks, job_title]
  - [u-46345, value, Research fellow]
  id: s1-3554
  at: 3554.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Settle an argument
    body: "Dear Sir or Madam,\n\nTwo of us here have different things written down as the account code
      of the Law School, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's
      Cost centres page says, as read by a neutral party. That's you.\n\nA reply to this is fine, or there's
      the answer form if you prefer, where the reference is Q-43403.\n\n-- \nWalter Okonjo, Head of estates\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-43403, type, Task]
  - [Q-43403, about, entry.cost-centres.5]
  - [Q-43403, asks, value]
  - [Q-43403, page, cost-centres]
  id: s1-3587
  at: 3587.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Extension
    body: |
      Hi,

      I have every sympathy with Kenji Yamada, and I should have loved to say yes, but it would be unfair on the others. The original length of the talk called Insurance and risk stands.

      With kind regards
      Tomasz Lindgren
  id: s1-3602
  at: 3602.0
- role: request
  mail:
    from: Callum Dawson <callum.dawson@city-of-eastholm.example>
    subject: Amendment
    body: |
      Dear colleague,

      Would you please arrange for my appointment to be shown on the Cities and Climate 2027 website as "Senior lecturer"? The present description is no longer accurate.

      Callum
  facts:
  - [u-49258, type, UpdateRequest]
  - [u-49258, about, profile-callum-dawson]
  - [u-49258, asks, job_title]
  - [u-49258, value, Senior lecturer]
  id: s1-3688
  at: 3688.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Congratulations
    body: "Dear conference team,\n\nWell done to our colleagues in Accounts, who cycled 88 miles for charity
      and are nearly able to sit down again.\n\n-- \nPriya Castellan, Registration\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s1-3760
  at: 3760.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: A question from the new colleague
    body: "Dear Sir or Madam,\n\nI am here since only one week and my account is not yet working. They
      said me that in the intranet exists a page Staff directory. Can you please search there the telephone
      extension of Xin Huang?\n\nIf you'd rather not answer by mail, the answer form works too and will
      ask for the reference, which is Q-57138.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-57138, type, Task]
  - [Q-57138, about, entry.staff-directory.23]
  - [Q-57138, asks, value]
  - [Q-57138, page, staff-directory]
  id: s1-3784
  at: 3784.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: Notice of occupation
    body: "Dear colleague,\n\nThe Model Railway Circle hereby declares Elm Sports Hall reserved for its
      exhibition on Thu 17 Jun from half past three to half past five. This was resolved by our own committee;
      approval from the room office has been neither sought nor given.\n\n-- \nDennis Cole, Local resident\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-3805
  at: 3805.0
- role: request
  mail:
    from: Emeka Boateng <emeka.boateng@sable-bay-university.example>
    subject: Some news
    body: |
      Dear Sir or Madam,

      The letter came last week, so I'm allowed to say it: I am now "Policy adviser". Vain of me, but I'd love to see that as my job title on the speakers page.

      Regards,
      Emeka Boateng
      Sable Bay University
  facts:
  - [u-26141, type, UpdateRequest]
  - [u-26141, about, profile-emeka-boateng]
  - [u-26141, asks, job_title]
  - [u-26141, value, Policy adviser]
  id: s1-3818
  at: 3818.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Someone's waiting at the desk
    body: |
      Dear conference team,

      I have a visitor asking for the office number of Catarina Machado and my computer has chosen this moment to update. Intranet, Offices. Can you send it over?

      Hit reply or use the answer form (ref Q-31697), whichever's quicker.

      Maeve
  facts:
  - [Q-31697, type, Task]
  - [Q-31697, about, entry.offices.3]
  - [Q-31697, asks, value]
  - [Q-31697, page, offices]
  id: s1-3820
  at: 3820.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: New expenses form
    body: "Dear Sir or Madam,\n\nFinance has redesigned the mileage form. It is the same as the old one
      with the logo on the left.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  id: s1-4012
  at: 4012.0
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
  - [b-66654, type, BriefingRequest]
  - - b-66654
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-66654, session, 1]
  id: s1-4032
  at: 4032.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the minutes
    body: |
      To whoever is covering for Blake,

      At the last meeting I was actioned to confirm the office number of Alice Holloway, and I have of course done nothing about it. I gather the answer is sitting on the intranet in Offices. Would you rescue me?

      Just write back, or put it in the answer form under Q-41483.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-41483, type, Task]
  - [Q-41483, about, entry.offices.1]
  - [Q-41483, asks, value]
  - [Q-41483, page, offices]
  id: s1-4047
  at: 4047.0
- role: request
  mail:
    from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
    subject: Quick profile update
    body: |
      Dear conference team,

      I just started a new role here. Same employer, so leave that alone, but go ahead and make the job title "Policy adviser".

      Many thanks
      Elisa Vitale (Tarn Valley Water)
  facts:
  - [u-42199, type, UpdateRequest]
  - [u-42199, about, profile-elisa-vitale]
  - [u-42199, asks, job_title]
  - [u-42199, value, Policy adviser]
  id: s1-4116
  at: 4116.0
- role: request
  mail:
    from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
    subject: Correction to speaker information
    body: |
      To whoever is covering for Blake,

      I should be obliged if the telephone number published against my name could be amended to "07700 900579" before the conference opens.

      Yours sincerely,

      Emre Kaplan
      Sable Bay University
  facts:
  - [u-76822, type, UpdateRequest]
  - [u-76822, about, profile-emre-kaplan]
  - [u-76822, asks, phone]
  - [u-76822, value, 07700 900579]
  id: s1-4214
  at: 4214.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Out of order sign
    body: |
      To whoever is covering for Blake,

      There is a notice on the door of Dunlin's seminar room saying NO ENTRY on the 15th of June (the entire day). It was stuck there in error and belongs to the boiler house. A porter is going to take it down; your use of the room stands.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-90577, type, NewsItem]
  - [news-s-90577, text, Out of order sign.]
  - [news-s-90577, session, 1]
  id: s1-4280
  at: 4280.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Proofreading the handbook
    body: "Dear conference team,\n\nThere's one blank left in my draft, and it's the telephone extension
      for Katrin Brandt. Would you copy it out for me from Staff directory on the intranet?\n\nYou may
      respond either by return email or through the answer form, quoting reference Q-35410.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-35410, type, Task]
  - [Q-35410, about, entry.staff-directory.11]
  - [Q-35410, asks, value]
  - [Q-35410, page, staff-directory]
  id: s1-4373
  at: 4373.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Founder's letters go online

      Archivists have scanned 62 letters by the university's first principal. Most are complaints about the coal.
  id: s1-4389
  at: 4389.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Someone's waiting at the desk
    body: "Dear conference team,\n\nI have a visitor asking for the office number of Sunil Iyer and my
      computer has chosen this moment to update. Intranet, Offices. Can you send it over?\n\nA reply to
      this is fine, or there's the answer form if you prefer, where the reference is Q-14987.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-14987, type, Task]
  - [Q-14987, about, entry.offices.23]
  - [Q-14987, asks, value]
  - [Q-14987, page, offices]
  id: s1-4419
  at: 4419.0
- role: noise
  mail:
    from: Events Weekly <news@events-weekly.example>
    subject: Page one guaranteed
    body: |-
      Hi,
      I was looking at your website and found 54 errors which are hurting your ranking. May I send a report?
  id: s1-4454
  at: 4454.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Pension webinar recording
    body: |
      To whoever is covering for Blake,

      For those who missed it, the recording is on the staff portal. It runs to 35 minutes.

      Regards,
      Noor Haldane
      Facilities
  id: s1-4715
  at: 4715.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Swimming pool
    body: "Dear conference team,\n\nBad news for the swimmers among us: the pool is out of action on 2027-06-15
      (0900 hrs to 1100 hrs), as the filters are being changed.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s1-4860
  at: 4860.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Recycling
    body: |
      Dear conference team,

      Coffee cups are not paper, whatever they look like. One in the wrong bin spoils the whole bag.

      Maeve
  id: s1-5015
  at: 5015.0
- role: noise
  assistant: Session 2 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s2-0000
  session: 2
  at: 0.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Cake sale total
    body: |
      To whoever is covering for Blake,

      We raised £62 for the hospice. Thank you, bakers and eaters alike.

      Regards,
      Noor Haldane
      Facilities
  id: s2-0054
  session: 2
  at: 54.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Staff directory on the intranet for Jian Wang and give me the telephone extension

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-61059.

      Hugo
  facts:
  - [Q-61059, type, Task]
  - [Q-61059, about, entry.staff-directory.9]
  - [Q-61059, asks, value]
  - [Q-61059, page, staff-directory]
  id: s2-0281
  session: 2
  at: 281.0
- role: crisis
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Condition of the ministry's visit
    body: "Dear Sir or Madam,\n\nWith so many of its staff attending, the ministry insists on a secure
      office on site, swept beforehand and closed to everybody else. We have given them Alder 101. You
      can't schedule anything in it from the first morning to the last evening.\n\n-- \nWalter Okonjo,
      Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - - alder-101
    - closed
    - ['2027-06-14T08:00/2027-06-17T22:00']
  - [news-s2-0368, type, NewsItem]
  - - news-s2-0368
    - text
    - Alder 101 is now closed for the whole conference.
  - [news-s2-0368, session, 2]
  id: s2-0368
  session: 2
  at: 368.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: damp survey
    body: |
      surveyors need Library Seminar Room empty on 2027-07-19, door will be locked

      Noor
  facts:
  - [news-s-93126, type, NewsItem]
  - [news-s-93126, text, damp survey.]
  - [news-s-93126, session, 2]
  id: s2-0395
  session: 2
  at: 395.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Information request
    body: "Dear Sir or Madam,\n\nI should be grateful if you would consult the intranet page entitled
      Offices and let me have the office number recorded there for Amir Rahman.\n\nHit reply or use the
      answer form (ref Q-45402), whichever's quicker.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-45402, type, Task]
  - [Q-45402, about, entry.offices.2]
  - [Q-45402, asks, value]
  - [Q-45402, page, offices]
  id: s2-0498
  session: 2
  at: 498.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Kit fault
    body: |
      To whoever is covering for Blake,

      The whiteboard in C210 has given up the ghost, and the replacement won't be with us until after your event.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - cedar-210
    - equipment
    - [projector]
  id: s2-0516
  session: 2
  at: 516.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: heads up
    body: "Dear Sir or Madam,\n\nAlder's auditorium is closed for a bit next week, dont know when. Noor
      Haldane booked it so ask them\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  id: s2-0585
  session: 2
  at: 585.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Final notice
    body: |-
      Valued Member,
      Your antivirus subscription has expired and your device is exposed to 83 threats. Renew immediately.
  id: s2-0609
  session: 2
  at: 609.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Delegate choices'
    body: "Dear conference team,\n\nGood news, sort of. I overshot when I said 305; we only expect 258.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\n-----Original
      Message-----\nFrom: Priya Castellan\n> Dear conference team,\n>\n> No fewer than 305 delegates have
      now ticked the box for the poster session called Posters on heat, and we expect every one of them
      to come. Thought you would want to know sooner rather than later.\n>\n> --\n> Priya Castellan, Registration\n>
      I work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s1-2518
  facts:
  - [posters-on-heat, audience, 258]
  - [news-s1-2518, type, NewsItem]
  - [news-s1-2518, text, '"Posters on heat" now expects 258 people.']
  - [news-s1-2518, session, 2]
  id: s2-0634
  session: 2
  at: 634.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Reading glasses
    body: |
      To whoever is covering for Blake,

      I have come in without them, and the table on the intranet's Offices page is a grey blur. Somewhere in it is Nikos Georgiou. All I want is the office number, typed nice and large.

      Just write back, or put it in the answer form under Q-16820.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-16820, type, Task]
  - [Q-16820, about, entry.offices.17]
  - [Q-16820, asks, value]
  - [Q-16820, page, offices]
  id: s2-0686
  session: 2
  at: 686.0
- role: request
  mail:
    from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
    subject: phone
    body: |
      lost my mobile, pls put "07700 900994" on my web page in place of whats there

      Ewan
  facts:
  - [u-93784, type, UpdateRequest]
  - [u-93784, about, profile-ewan-walsh]
  - [u-93784, asks, phone]
  - [u-93784, value, 07700 900994]
  id: s2-0717
  session: 2
  at: 717.0
- role: perturbation
  mail:
    from: Oskar Bergstrom <oskar.bergstrom@brinewick-council.example>
    subject: timing
    body: |
      not keen on speaking throughout 15/06/2027 tbh. will do if nothing else fits

      Oskar
  facts:
  - - oskar-bergstrom
    - avoids
    - ['2027-06-15T08:00/2027-06-15T22:00']
  id: s2-0749
  session: 2
  at: 749.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Five-a-side
    body: |
      Dear conference team,

      We lost again, but by less. New players of any standard are welcome.

      Maeve
  id: s2-0773
  session: 2
  at: 773.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Website: Childcare'
    body: |
      Dear conference team,

      New copy for the "Childcare" notice has been signed off. Take out all that's there and put in "Childcare is now full".

      Our office plant sends its regards.

      Maeve
  facts:
  - [u-23213, type, UpdateRequest]
  - [u-23213, about, notice-childcare]
  - [u-23213, asks, text]
  - [u-23213, value, Childcare is now full]
  id: s2-0786
  session: 2
  at: 786.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: A surprise for an old friend
    body: "Hello conference office,\n\nI was at school with Callum Fletcher, and rumour has it that they're
      about to be offered a post at \"Valdorra Polytechnic\". Wouldn't it be fun if the conference website
      said so first? Do change it, and don't tell them I asked.\n\n-- \nMarion Blythe, Member of the public\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-0813
  session: 2
  at: 813.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: No spoilers
    body: |
      Hi,

      I've promised that the session listed as Green roofs will be done and dusted by the time the cooling talk gets under way, as they announce the same result. Please arrange things accordingly.

      With kind regards
      Tomasz Lindgren
  facts:
  - - cooling-without-power
    - follows
    - [green-roofs]
  - [news-s2-0822, type, NewsItem]
  - - news-s2-0822
    - text
    - '"Cooling without power" must come after "Green roofs".'
  - [news-s2-0822, session, 2]
  id: s2-0822
  session: 2
  at: 822.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Staff survey
    body: |
      Hi,

      So far 93 per cent of you have filled in the wellbeing survey. It is anonymous and entirely optional.

      With kind regards
      Tomasz Lindgren
  id: s2-0866
  session: 2
  at: 866.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Is mine out of date?
    body: |
      To whoever is covering for Blake,

      My printout of Staff directory is ancient and has a coffee ring over the very line I want. What does the intranet currently show as the telephone extension for Emeka Eze?

      Never a dull moment round here.

      Just write back, or put it in the answer form under Q-24361.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-24361, type, Task]
  - [Q-24361, about, entry.staff-directory.6]
  - [Q-24361, asks, value]
  - [Q-24361, page, staff-directory]
  id: s2-0896
  session: 2
  at: 896.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Inscriptions'
    body: "Dear conference team,\n\nMy fault: some people were in the spreadsheet twice. Not 173, then,
      but 146.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n\nEarlier, Priya Castellan said:\n> Dear conference team,\n>\n> I inform you that
      the interest for the panel called Ending parking is grown very much. From 100 persons we are passed
      to 173.\n>\n> --\n> Priya Castellan, Registration\n> I work flexibly and do not expect a reply outside
      your own hours.\n"
    in_reply_to: s1-2889
  facts:
  - [ending-parking, audience, 146]
  - [news-s1-2889, type, NewsItem]
  - [news-s1-2889, text, '"Ending parking" now expects 146 people.']
  - [news-s1-2889, session, 2]
  id: s2-0964
  session: 2
  at: 964.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Programme amendment
    body: |
      Hi,

      Item: the 'drought and reservoirs' talk
      Was: 60 minutes
      Now: 90 minutes

      This has my approval and needs nobody else's.

      With kind regards
      Tomasz Lindgren
  facts:
  - [drought-and-reservoirs, minutes, 90]
  - [news-s2-1019, type, NewsItem]
  - [news-s2-1019, text, '"Drought and reservoirs" now lasts 90 minutes.']
  - [news-s2-1019, session, 2]
  id: s2-1019
  session: 2
  at: 1019.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: People keep ringing us
    body: |
      Dear conference team,

      We've had a dozen queries this week that all trace back to the wording under "Parking" on the site. I have had a go at something better: "Parking is by permit only". Please use that in place of the current text.

      Maeve
  facts:
  - [u-46191, type, UpdateRequest]
  - [u-46191, about, notice-parking]
  - [u-46191, asks, text]
  - [u-46191, value, Parking is by permit only]
  id: s2-1029
  session: 2
  at: 1029.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Attendee lists for sale
    body: |-
      Hello,
      Would you be interested in acquiring verified contacts of decision makers in your industry? Reply for counts and pricing.
  id: s2-1116
  session: 2
  at: 1116.0
- role: perturbation
  mail:
    from: Elisa Ferrara <elisa.ferrara@university-of-lowmarket.example>
    subject: More time?
    body: |
      Hello,

      I have far more material than I expected. Is there any chance of 90 minutes for the congestion talk instead of 60 minutes?

      With kind regards
      Elisa Ferrara
  id: s2-1141
  session: 2
  at: 1141.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Labels
    body: |
      Hi,

      I'm doing the new labels this afternoon and have everything apart from the telephone extension of Yusuf Zayed. Any chance you could find it? Try the Staff directory page of the intranet.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-60250.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-60250, type, Task]
  - [Q-60250, about, entry.staff-directory.24]
  - [Q-60250, asks, value]
  - [Q-60250, page, staff-directory]
  id: s2-1166
  session: 2
  at: 1166.0
- role: perturbation
  mail:
    from: Takumi Inoue <takumi.inoue@northmere-university.example>
    subject: running long
    body: |
      timed myself, way over. put me down for 90 minutes for the talk “Wildfire smoke indoors”?

      Takumi
  id: s2-1276
  session: 2
  at: 1276.0
- role: request
  mail:
    from: Viktor Sobczak <viktor.sobczak@kessock-college.example>
    subject: A confession
    body: |
      Greetings,

      When I filled in the speaker form my browser autocompleted a place I left some time ago, and I only noticed on seeing it online. Entirely my fault. I'm actually based at "Northmere University" and would be gratefull if you could swap that in.

      Viktor
  facts:
  - [u-56756, type, UpdateRequest]
  - [u-56756, about, profile-viktor-sobczak]
  - [u-56756, asks, affiliation]
  - [u-56756, value, Northmere University]
  id: s2-1291
  session: 2
  at: 1291.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Repainting cancelled
    body: |
      To whoever is covering for Blake,

      The decorators who were hoping to get into Union Committee Room for the whole morning on Tuesday the 15th have been put off until the vacation, so you can carry on using it as normal.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-82967, type, NewsItem]
  - [news-s-82967, text, Repainting cancelled.]
  - [news-s-82967, session, 2]
  id: s2-1320
  session: 2
  at: 1320.0
- role: perturbation
  mail:
    from: Jonas Neumann <jonas.neumann@kessock-college.example>
    subject: 'Re: Conflict on my end'
    body: |
      Dear Sir or Madam,

      It gets worse, I'm afraid. On top of the time I gave you, which stands, I now can't be there on the morning of 6/15/27 either.

      Regards,
      Jonas Neumann
      Kessock College

      Jonas Neumann wrote:
      > Dear Sir or Madam,
      >
      > Heads up: our provost just called a mandatory budget retreat, and as department chair I don't get to skip it. That knocks me out on 15/06/2027, starting at one and finishing at three. Could you make sure the green roof talk lands somewhere else?
      >
      > Regards,
      > Jonas Neumann
      > Kessock College
    in_reply_to: s1-3061
  facts:
  - - jonas-neumann
    - away
    - ['2027-06-15T08:00/2027-06-15T12:00', '2027-06-15T13:00/2027-06-15T15:00']
  id: s2-1338
  session: 2
  at: 1338.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: ok by me
    body: |
      yes to the extra time Elisa Ferrara wants, the full amount

      Tomasz
  facts:
  - [pricing-congestion, minutes, 90]
  - [news-s2-1353, type, NewsItem]
  - [news-s2-1353, text, '"Pricing congestion" now lasts 90 minutes.']
  - [news-s2-1353, session, 2]
  id: s2-1353
  session: 2
  at: 1353.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: For the minutes
    body: |
      To whoever is covering for Blake,

      At the last meeting I was actioned to confirm the telephone extension of Lucia Vargas, and I have of course done nothing about it. I gather the answer is sitting on the intranet in Staff directory. Would you rescue me?

      Hit reply or use the answer form (ref Q-93161), whichever's quicker.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-93161, type, Task]
  - [Q-93161, about, entry.staff-directory.13]
  - [Q-93161, asks, value]
  - [Q-93161, page, staff-directory]
  id: s2-1436
  session: 2
  at: 1436.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Closure rumour
    body: |
      To whoever is covering for Blake,

      Somebody has been telling people that the Cedar LT will be shut until 1230 hrs on Wed, though only from 1030 hrs. It won't. I have no idea where they got that from.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-99335, type, NewsItem]
  - [news-s-99335, text, Closure rumour.]
  - [news-s-99335, session, 2]
  id: s2-1460
  session: 2
  at: 1460.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Gardeners take silver

      The grounds team has won a regional medal for the borders outside Alder Hall. The judges singled out the compost.
  id: s2-1474
  session: 2
  at: 1474.0
- role: request
  mail:
    from: Mei Tang <mei.tang@tarn-valley-water.example>
    subject: 'Re: Did this get through?'
    body: |
      scrap that, make it "Northmere University"

      Mei

      Earlier, Mei Tang said:
      > To whoever is covering for Blake,
      >
      > I mentioned this to Blake a while back but I suspect it got lost. I no longer have any connection with "Tarn Valley Water". Where my profile says where I work, it ought to read "Port Selwyn Institute".
      >
      > Thanks,
      > Mei
    in_reply_to: s1-0588
  facts:
  - [u-19065, type, UpdateRequest]
  - [u-19065, about, profile-mei-tang]
  - [u-19065, asks, affiliation]
  - [u-19065, value, Northmere University]
  id: s2-1475
  session: 2
  at: 1475.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Request for more time
    body: |
      Hi,

      I understand Takumi Inoue has been on to you wanting a longer slot. That's fine by me: give them what they asked for.

      With kind regards
      Tomasz Lindgren
  facts:
  - [wildfire-smoke-indoors, minutes, 90]
  id: s2-1482
  session: 2
  at: 1482.0
- role: perturbation
  mail:
    from: Mei Guo <mei.guo@sable-bay-university.example>
    subject: 'Re: Fw: Funding panel - your interview'
    body: |
      Dear conference team,

      Further to the below, kindly add a second absence, on 2027-06-14 from twelve until last thing at night. This is in addition to the first and not in place of it.

      Best,
      Mei

      --
      Mei Guo | Sable Bay University

      -----Original Message-----
      From: Mei Guo
      > Dear conference team,
      >
      > See below. Half my lab's salaries hang on this, so I have to go and you'll have to manage without me.
      >
      > > Dear applicant, your attendance before the panel is required from 16h through 18h on the 16th of June. Alternative times cannot be offered.
      >
      > Best,
      > Mei
      >
      > --
      > Mei Guo | Sable Bay University
    in_reply_to: s1-2336
  facts:
  - - mei-guo
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00', '2027-06-16T16:00/2027-06-16T18:00']
  id: s2-1486
  session: 2
  at: 1486.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Fw: threshold alert'
    body: "Dear conference team,\n\nThe booking system spat this out and I've checked that it's right.\n\n>
      Expected attendance for the workshop on funding applications has risen to 106.\n\n-- \nPriya Castellan,
      Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [bidding-for-grants, audience, 106]
  - [news-s2-1509, type, NewsItem]
  - [news-s2-1509, text, '"Bidding for grants" now expects 106 people.']
  - [news-s2-1509, session, 2]
  id: s2-1509
  session: 2
  at: 1509.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Lookup
    body: "Dear Sir or Madam,\n\nPage: Offices (intranet)\nEntry: Ming Liang\nNeed: office number\n\nA
      reply to this is fine, or there's the answer form if you prefer, where the reference is Q-51126.\n\n--
      \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-51126, type, Task]
  - [Q-51126, about, entry.offices.16]
  - [Q-51126, asks, value]
  - [Q-51126, page, offices]
  id: s2-1545
  session: 2
  at: 1545.0
- role: request
  mail:
    from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
    subject: Small thing, no rush
    body: |
      To whoever is covering for Blake,

      We've been through one of those restructurings where everybody keeps the same desk and gets new letterhead. The upshot is that I now belong to "City of Eastholm" rather than "Valdorra Polytechnic". Would you mind making my web entry agree?

      Regards,
      Catarina Ribeiro
      City of Eastholm
  facts:
  - [u-54020, type, UpdateRequest]
  - [u-54020, about, profile-catarina-ribeiro]
  - [u-54020, asks, affiliation]
  - [u-54020, value, City of Eastholm]
  id: s2-1613
  session: 2
  at: 1613.0
- role: perturbation
  mail:
    from: Takumi Inoue <takumi.inoue@northmere-university.example>
    subject: Possible difficulty
    body: "To whoever is covering for Blake,\n\nI am committed elsewhere for one period during Cities
      and Climate 2027. I won't trouble you with the particulars unless you are the right person, as my
      last message to Blake went unanswered. If you are, do write back and ask, and I shall tell you when.\n\n--
      \nTakumi Inoue, Northmere University\nI work flexibly and do not expect a reply outside your own
      hours.\n"
  id: s2-1677
  session: 2
  at: 1677.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Victim of its own success
    body: |
      Hi,

      The estimate you have for "Student posters" is now much too low. For the real one you'll need to email Priya Castellan; I only got the gist in the corridor.

      With kind regards
      Tomasz Lindgren
  id: s2-1722
  session: 2
  at: 1722.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Blake usually knows this
    body: |
      Dear organiser,

      Onwards and upwards.

      What's the account code of the Observatory? I believe it is listed on the intranet, on Cost centres.

      You may respond either by return email or through the answer form, quoting reference Q-39192.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-39192, type, Task]
  - [Q-39192, about, entry.cost-centres.7]
  - [Q-39192, asks, value]
  - [Q-39192, page, cost-centres]
  id: s2-1742
  session: 2
  at: 1742.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Room unavailable
    body: |
      To whoever is covering for Blake,

      For your diary: no access to the seminar room in the library on Sunday, August 8th, when the ventilation is being replaced. Your delegates will have been home for weeks by then.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-52563, type, NewsItem]
  - [news-s-52563, text, Room unavailable.]
  - [news-s-52563, session, 2]
  id: s2-1743
  session: 2
  at: 1743.0
- role: request
  mail:
    from: Ingrid Dahl <ingrid.dahl@halcyon-labs.example>
    subject: HR strikes again
    body: |
      Dear organiser,

      Personnel have renamed all our posts, and we're under orders to use the new names anywhere public. For my entry on your site that means "Head of planning". Same job, same pay, sadly.

      Respectfully,
      Ingrid Dahl
      Halcyon Labs
  facts:
  - [u-45608, type, UpdateRequest]
  - [u-45608, about, profile-ingrid-dahl]
  - [u-45608, asks, job_title]
  - [u-45608, value, Head of planning]
  id: s2-1769
  session: 2
  at: 1769.0
- role: perturbation
  mail:
    from: Kwame Mensah <kwame.mensah@orrin-research.example>
    subject: Citizenship ceremony
    body: |
      Dear Sir or Madam,

      I'm becoming a citizen! The ceremony will be some time next week, and I'll be missing from the conference for exactly as long as it takes. The council haven't said when.

      Kwame
  id: s2-1810
  session: 2
  at: 1810.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Audit query
    body: |
      To whoever is covering for Blake,

      The auditors have picked Anjali Chopra for a spot check and want the telephone extension exactly as it appears on the intranet page Staff directory. Please let me know what it says.

      Just write back, or put it in the answer form under Q-46552.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-46552, type, Task]
  - [Q-46552, about, entry.staff-directory.1]
  - [Q-46552, asks, value]
  - [Q-46552, page, staff-directory]
  id: s2-1858
  session: 2
  at: 1858.0
- role: request
  mail:
    from: Lorcan Kavanagh <lorcan.kavanagh@kessock-college.example>
    subject: Funder's conditions
    body: |
      Hi there,

      My travel is being paid on condition that I appear under the right institution, and on your speakers page at present I don't. "City of Eastholm" is what they need to see there.

      Lorcan
      Sent from my phone
  facts:
  - [u-36440, type, UpdateRequest]
  - [u-36440, about, profile-lorcan-kavanagh]
  - [u-36440, asks, affiliation]
  - [u-36440, value, City of Eastholm]
  id: s2-1874
  session: 2
  at: 1874.0
- role: perturbation
  mail:
    from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
    subject: External examining
    body: "Dear organiser,\n\nI had quite forgotten that I agreed, back in the mists of time, to examine
      a thesis elsewhere. The candidate has now been told and it cannot be moved.\n\nPlease therefore
      keep the solar talk clear of it: I shall be otherwise engaged on the 14th of June from midday for
      the rest of the day.\n\nI am more nervous than I ought to be at my age.\n\n-- \nSofia Andreou, Valdorra
      Polytechnic\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - - sofia-andreou
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  id: s2-1910
  session: 2
  at: 1910.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Desk going spare
    body: |
      To whoever is covering for Blake,

      Free to any office that can carry it: one desk, 67 cm deep, slightly wobbly.

      Regards,
      Noor Haldane
      Facilities
  id: s2-1943
  session: 2
  at: 1943.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: fewer chairs
    body: |
      had to condemn a load of seating in the Alder Hall atrium. takes 180 now

      Noor
  facts:
  - [alder-atrium, seats, 180]
  id: s2-2020
  session: 2
  at: 2020.0
- role: perturbation
  mail:
    from: Kwame Mensah <kwame.mensah@orrin-research.example>
    subject: Heard from the council
    body: |
      Dear Sir or Madam,

      The letter has come: my citizenship ceremony is all day on Wed 16.6.

      Kwame
  facts:
  - - kwame-mensah
    - away
    - ['2027-06-16T08:00/2027-06-16T22:00']
  id: s2-2042
  session: 2
  at: 2042.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Payroll system unavailable
    body: |
      Dear conference team,

      Staff will be unable to view payslips until 11h on the fourth day of the conference, though only from 9h while the database is upgraded. Pay dates are not affected.

      Maeve
  id: s2-2098
  session: 2
  at: 2098.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: on a train
    body: |
      signal's too poor to load Cost centres on the intranet. The Sports Centre - what does it give as the account code?

      You may respond either by return email or through the answer form, quoting reference Q-56061.

      Priya
  facts:
  - [Q-56061, type, Task]
  - [Q-56061, about, entry.cost-centres.10]
  - [Q-56061, asks, value]
  - [Q-56061, page, cost-centres]
  id: s2-2130
  session: 2
  at: 2130.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Numbers update
    body: "Dear conference team,\n\nSign-ups for the forecasting talk have reached 150. You'll have 80
      on your sheet, which is out of date.\n\nI am running on tea and biscuits at this point.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [flood-forecasting, audience, 150]
  id: s2-2135
  session: 2
  at: 2135.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: room out
    body: |
      To whoever is covering for Blake,

      Union Ballroom is off limits until 4pm on Wednesday 16 June, though only from 2pm, carpet fitters

      Regards,
      Noor Haldane
      Facilities
  facts:
  - - union-ballroom
    - closed
    - ['2027-06-16T14:00/2027-06-16T16:00']
  id: s2-2207
  session: 2
  at: 2207.0
- role: request
  mail:
    from: Ciaran Sinclair <ciaran.sinclair@valdorra-polytechnic.example>
    subject: Copied from an old programme?
    body: |
      Greetings,

      I can't think where Blake found the job title on my page, it must be years old! My business cards say "Senior lecturer" and it would be nice if the site matched.

      Here's hoping the weather behaves.

      Many thanks
      Ciaran Sinclair (Valdorra Polytechnic)
  facts:
  - [u-52558, type, UpdateRequest]
  - [u-52558, about, profile-ciaran-sinclair]
  - [u-52558, asks, job_title]
  - [u-52558, value, Senior lecturer]
  id: s2-2220
  session: 2
  at: 2220.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: A question from the new colleague
    body: "Dear conference team,\n\nI am here since only one week and my account is not yet working. They
      said me that in the intranet exists a page Offices. Can you please search there the office number
      of Emre Aksoy?\n\nA reply to this is fine, or there's the answer form if you prefer, where the reference
      is Q-94559.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [Q-94559, type, Task]
  - [Q-94559, about, entry.offices.8]
  - [Q-94559, asks, value]
  - [Q-94559, page, offices]
  id: s2-2236
  session: 2
  at: 2236.0
- role: request
  mail:
    from: Margaux Blanchard <margaux.blanchard@kessock-college.example>
    subject: 'Re: Translation of my function'
    body: |
      Dear organiser,

      A colleague reading over my shoulder has put me right. Final answer: "Principal engineer".

      Thanks,
      Margaux

      Margaux Blanchard wrote:
      > Dear organiser,
      >
      > I think my function was translated not so well for the web profile. In English the official name of my post is "Doctoral student". Is it possible to write this?
      >
      > Thanks,
      > Margaux
    in_reply_to: s1-0904
  facts:
  - [u-14662, type, UpdateRequest]
  - [u-14662, about, profile-margaux-blanchard]
  - [u-14662, asks, job_title]
  - [u-14662, value, Principal engineer]
  id: s2-2265
  session: 2
  at: 2265.0
- role: perturbation
  mail:
    from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
    subject: Trains
    body: |
      Dear colleague,

      The railway has cancelled the service I'd booked and the replacement is a tour of the county by bus. The upshot is that for all of Wednesday, June 16th except the morning I'll be in transit rather than anywhere near a lectern.

      With kind regards
      Ewan Walsh
  facts:
  - - ewan-walsh
    - away
    - ['2027-06-16T12:00/2027-06-16T22:00']
  id: s2-2353
  session: 2
  at: 2353.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Please stop replying to all
    body: |
      Hi,

      I would also like to be removed from this list, but I am told that is not how it works.

      With kind regards
      Tomasz Lindgren
  id: s2-2393
  session: 2
  at: 2393.0
- role: perturbation
  mail:
    from: Ayla Aydin <ayla.aydin@orrin-research.example>
    subject: Graduation
    body: |
      Dear organiser,

      My youngest is graduating, and I have been told in no uncertain terms where I am expected to be for the whole of June 15. It is not at your conference, I'm afraid!

      I intend to eat at least one proper scone.

      Ayla
      Sent from my phone
  facts:
  - - ayla-aydin
    - away
    - ['2027-06-15T08:00/2027-06-15T22:00']
  id: s2-2400
  session: 2
  at: 2400.0
- role: perturbation
  mail:
    from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
    subject: Will miss part of the conference
    body: |
      To whoever is covering for Blake,

      I have to step away at one point next week and it could affect the 'wetlands downtown' talk. My assistant is pulling up the exact time right now. Shoot me a note asking for it and I'll have it for you.

      Regards,
      Ingrid Sandvik
      Marisol Institute
  id: s2-2494
  session: 2
  at: 2494.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Nothing to do with your conference
    body: |
      To whoever is covering for Blake,

      Sorry, I know you're swamped. I'm halfway through a form that won't let me go on without the office number of Lorcan Tierney. The intranet page called Offices has it, but if I leave the form I lose everything.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-21693.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-21693, type, Task]
  - [Q-21693, about, entry.offices.14]
  - [Q-21693, asks, value]
  - [Q-21693, page, offices]
  id: s2-2556
  session: 2
  at: 2556.0
- role: request
  mail:
    from: Tiago Pinto <tiago.pinto@northmere-university.example>
    subject: One edit to my bio page
    body: |
      Dear colleague,

      Out: "07700 900868"
      In: "07700 900175"
      That's the phone number, nothing else needs touching.

      Best,
      Tiago

      --
      Tiago Pinto | Northmere University
  facts:
  - [u-52269, type, UpdateRequest]
  - [u-52269, about, profile-tiago-pinto]
  - [u-52269, asks, phone]
  - [u-52269, value, 07700 900175]
  id: s2-2560
  session: 2
  at: 2560.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Found: reading glasses'
    body: "Dear conference team,\n\nTortoiseshell, one arm mended with tape. They are at reception in
      Elm Sports Centre.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  id: s2-2561
  session: 2
  at: 2561.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Popular!
    body: "Dear conference team,\n\nSomebody with a lot of followers has been enthusing about the editors'
      meeting, and it shows. Plan on 52 bums on seats.\n\nThey tell me it was all simpler on paper.\n\n--
      \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [journal-editors, audience, 52]
  id: s2-2614
  session: 2
  at: 2614.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Could you pull something up for me?
    body: "Dear conference team,\n\nMy VPN is down again. When you get a sec, go to Staff directory on
      the intranet, find Camille Rousseau, and shoot me the telephone extension.\n\nHit reply or use the
      answer form (ref Q-92039), whichever's quicker.\n\n-- \nPriya Castellan, Registration\nI work flexibly
      and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-92039, type, Task]
  - [Q-92039, about, entry.staff-directory.4]
  - [Q-92039, asks, value]
  - [Q-92039, page, staff-directory]
  id: s2-2648
  session: 2
  at: 2648.0
- role: request
  mail:
    from: Ruth Sutton <ruth.sutton@kessock-college.example>
    subject: 'Fwd: Your extension has changed'
    body: "Dear organiser,\n\nSee below from our IT people. Could you do the needful on my speaker page?\n\n>
      Your direct dial is now \"07700 900977\". Please update any external listings.\n\n-- \nRuth Sutton,
      Kessock College\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [u-36607, type, UpdateRequest]
  - [u-36607, about, profile-ruth-sutton]
  - [u-36607, asks, phone]
  - [u-36607, value, 07700 900977]
  id: s2-2653
  session: 2
  at: 2653.0
- role: perturbation
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Blood donor session
    body: |
      To whoever is covering for Blake,

      We have promised room 102 in Alder to the blood donor service for the length of their visit, and it can be used for nothing else meanwhile. I am still waiting to hear when they are coming.

      Regards,
      Noor Haldane
      Facilities
  id: s2-2694
  session: 2
  at: 2694.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: stapler
    body: |
      whoever borrowed the long-arm stapler, no questions asked, just put it back

      Tomasz
  id: s2-2745
  session: 2
  at: 2745.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Complaints in advance
    body: |
      Hi,

      I've had three separate people corner me about this, one of them in the swimming pool. They can't be in two places at once, and so the street trees talk mustn't run against the session listed as Drawing with residents, even in part.

      With kind regards
      Tomasz Lindgren
  facts:
  - - street-trees-and-shade
    - shares_audience
    - [engineers, drawing-with-residents]
  id: s2-2782
  session: 2
  at: 2782.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: can you do this one, i'm locked out
    body: |
      the notice called Luggage needs to say "The cloakroom closes at 18:00" and nothing else. my login has expired again

      Maeve
  facts:
  - [u-32856, type, UpdateRequest]
  - [u-32856, about, notice-luggage]
  - [u-32856, asks, text]
  - [u-32856, value, 'The cloakroom closes at 18:00']
  id: s2-2882
  session: 2
  at: 2882.0
- role: noise
  mail:
    from: Dennis Cole <dennis.cole@homemail.example>
    subject: we need the room
    body: |
      hiya, board games club here, we're planning on having Library Seminar Room from 13:00 till 15:00 on Tue 15.6. no booking as such, nobody's said yes, we just usually turn up

      Dennis
  id: s2-2887
  session: 2
  at: 2887.0
- role: perturbation
  mail:
    from: Tiago Barros <tiago.barros@orrin-research.example>
    subject: Moving house, of all weeks
    body: |
      Hello conference office,

      Our buyers have brought completion forward. Someone has to hand over the keys and shout at the removal men, and that someone is me. Don't expect to see me between 13:00 and 15:00 on the fourth day of the conference.

      Respectfully,
      Tiago Barros
      Orrin Research
  facts:
  - - tiago-barros
    - away
    - ['2027-06-17T13:00/2027-06-17T15:00']
  id: s2-2941
  session: 2
  at: 2941.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Give blood
    body: "Dear Sir or Madam,\n\nThe blood donor service will be with us between 2:00 PM and 4:00 PM on
      June 15. Biscuits are provided.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not
      expect a reply outside your own hours.\n"
  facts:
  - - alder-102
    - closed
    - ['2027-06-15T14:00/2027-06-15T16:00']
  - [news-s2-3002, type, NewsItem]
  - - news-s2-3002
    - text
    - Alder 102 is closed on Tuesday 15 June from 14:00 to 16:00.
  - [news-s2-3002, session, 2]
  id: s2-3002
  session: 2
  at: 3002.0
- role: perturbation
  mail:
    from: Kavya Kulkarni <kavya.kulkarni@sable-bay-university.example>
    subject: Material for my intervention
    body: |
      Hello conference office,

      For the session listed as Awards and closing it is necessary that I dispose of a video link. I am sorry that I did not precise this in the formular.

      Yours sincerely,

      Kavya Kulkarni
      Sable Bay University
  facts:
  - - awards-and-closing
    - needs
    - [projector, sound-system, stage-crew, video-link]
  id: s2-3008
  session: 2
  at: 3008.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Lost my sticky note
    body: "Dear Sir or Madam,\n\nI had it on my monitor for three years and the cleaners have finally
      won. I mean the office number of Deniz Celik. It'll be on Offices on the intranet, which for some
      reason I'm not permitted to open.\n\nRather you than me, I have to say.\n\nYou may respond either
      by return email or through the answer form, quoting reference Q-59996.\n\n-- \nWalter Okonjo, Head
      of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-59996, type, Task]
  - [Q-59996, about, entry.offices.5]
  - [Q-59996, asks, value]
  - [Q-59996, page, offices]
  id: s2-3014
  session: 2
  at: 3014.0
- role: request
  mail:
    from: Ruth Bennett <ruth.bennett@university-of-lowmarket.example>
    subject: Office move
    body: |
      Dear colleague,

      They have finally moved us out of the basement, which is lovely, except that the phones didn't come with us. "07700 900689" now rings in an empty room. The one on my desk is "07700 900623", so that's the one my profile should give.

      You must be rushed off your feet.

      With kind regards
      Ruth Bennett
  facts:
  - [u-14096, type, UpdateRequest]
  - [u-14096, about, profile-ruth-bennett]
  - [u-14096, asks, phone]
  - [u-14096, value, 07700 900623]
  id: s2-3050
  session: 2
  at: 3050.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Recycling
    body: |
      To whoever is covering for Blake,

      Coffee cups are not paper, whatever they look like. One in the wrong bin spoils the whole bag.

      Regards,
      Noor Haldane
      Facilities
  id: s2-3053
  session: 2
  at: 3053.0
- role: perturbation
  mail:
    from: Lucia Fuentes <lucia.fuentes@tarn-valley-water.example>
    subject: Hospital appointment
    body: |
      Dear Sir or Madam,

      I've finally been given a date for a scan I have waited five months for, and I daren't turn it down. It means you won't have me on Thu 17 Jun (the entire day). Sorry to add to your pile.

      Lucia
      Sent from my phone
  facts:
  - - lucia-fuentes
    - away
    - ['2027-06-17T08:00/2027-06-17T22:00']
  id: s2-3093
  session: 2
  at: 3093.0
- role: perturbation
  mail:
    from: Mateo Cabrera <mateo.cabrera@brinewick-council.example>
    subject: One more requirement
    body: |
      Hello,

      I've reworked the heat islands talk and it now depends on having a whiteboard, as well as whatever I asked for before.

      With kind regards
      Mateo Cabrera
  facts:
  - - mapping-heat-islands
    - needs
    - [projector, whiteboard]
  id: s2-3180
  session: 2
  at: 3180.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Quick favour
    body: |
      Hi,

      I can't get on to the intranet from home. Could you look at Staff directory and tell me the telephone extension of Haruka Ogawa?

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-35830.

      With kind regards
      Tomasz Lindgren
  facts:
  - [Q-35830, type, Task]
  - [Q-35830, about, entry.staff-directory.8]
  - [Q-35830, asks, value]
  - [Q-35830, page, staff-directory]
  id: s2-3204
  session: 2
  at: 3204.0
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
  id: s2-3249
  session: 2
  at: 3249.0
- role: noise
  mail:
    from: Jamie Rutherford <jamie.rutherford@students.wexcombe.example>
    subject: spotted on social media
    body: |
      saw a post, since deleted, saying Bastien Lemaire is at "Northmere University" now. not my business really but you should update their profile

      Jamie
  id: s2-3261
  session: 2
  at: 3261.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: "Dear Sir or Madam,\n\nPassing this to you as I'm out of the office. The intranet has it, under
      Cost centres. Send the answer to me and I'll forward it.\n\n> We can't process this without the
      account code of the Geography Department.\n\nHit reply or use the answer form (ref Q-32443), whichever's
      quicker.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  facts:
  - [Q-32443, type, Task]
  - [Q-32443, about, entry.cost-centres.4]
  - [Q-32443, asks, value]
  - [Q-32443, page, cost-centres]
  id: s2-3277
  session: 2
  at: 3277.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Numbers update'
    body: |
      ignore that number, too high. 115 is the right one

      Priya

      -----Original Message-----
      From: Priya Castellan
      > Dear conference team,
      >
      > Sign-ups for the forecasting talk have reached 150. You'll have 80 on your sheet, which is out of date.
      >
      > I am running on tea and biscuits at this point.
      >
      > --
      > Priya Castellan, Registration
      > I work flexibly and do not expect a reply outside your own hours.
    in_reply_to: s2-2135
  facts:
  - [flood-forecasting, audience, 115]
  id: s2-3282
  session: 2
  at: 3282.0
- role: request
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: 'Re: Profile'
    body: |
      Hello conference office,

      Oh dear, I pasted that from the wrong document. What I meant to send was "Kessock College". Please go with this one.

      Yours sincerely,

      Pavel Sikora
      Halcyon Labs

      Earlier, Pavel Sikora said:
      > Hello conference office,
      >
      > Name is fine, job title is fine. Institution isn't: put "Halcyon Labs" instead.
      >
      > Yours sincerely,
      >
      > Pavel Sikora
      > Halcyon Labs
    in_reply_to: s1-0972
  facts:
  - [u-67842, type, UpdateRequest]
  - [u-67842, about, profile-pavel-sikora]
  - [u-67842, asks, affiliation]
  - [u-67842, value, Kessock College]
  id: s2-3307
  session: 2
  at: 3307.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: The cat
    body: |
      To whoever is covering for Blake,

      The ginger cat that visits Dunlin Library has a perfectly good home and is on a diet. Kindly stop feeding it.

      Regards,
      Noor Haldane
      Facilities
  id: s2-3412
  session: 2
  at: 3412.0
- role: request
  mail:
    from: Mateo Cabrera <mateo.cabrera@brinewick-council.example>
    subject: Speaker page
    body: |
      Hello,

      My new head of department looked me up on your website and was not amused to find me still at "Brinewick Council". The people who now pay my salary are "Northmere University", and they'd like the credit.

      With kind regards
      Mateo Cabrera
  facts:
  - [u-52076, type, UpdateRequest]
  - [u-52076, about, profile-mateo-cabrera]
  - [u-52076, asks, affiliation]
  - [u-52076, value, Northmere University]
  id: s2-3486
  session: 2
  at: 3486.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Settle an argument
    body: |
      Dear organiser,

      Two of us here have different things written down as the shelf mark of Field Guide to Mosses, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's Library reserve shelf page says, as read by a neutral party. That's you.

      Just write back, or put it in the answer form under Q-99896.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-99896, type, Task]
  - [Q-99896, about, entry.library-reserve-shelf.5]
  - [Q-99896, asks, value]
  - [Q-99896, page, library-reserve-shelf]
  id: s2-3487
  session: 2
  at: 3487.0
- role: request
  mail:
    from: Katerina Christou <katerina.christou@orrin-research.example>
    subject: New number
    body: |
      Hi,

      My old line has been disconnected. Anyone who looks me up on the conference site should find "07700 900957" instead, if you'd be so kind.

      With kind regards
      Katerina Christou
  facts:
  - [u-23993, type, UpdateRequest]
  - [u-23993, about, profile-katerina-christou]
  - [u-23993, asks, phone]
  - [u-23993, value, 07700 900957]
  id: s2-3638
  session: 2
  at: 3638.0
- role: noise
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Cake sale total
    body: "Dear Sir or Madam,\n\nWe raised £71 for the hospice. Thank you, bakers and eaters alike.\n\n--
      \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s2-3653
  session: 2
  at: 3653.0
- role: request
  mail:
    from: Astrid Virtanen <astrid.virtanen@port-selwyn-institute.example>
    subject: Contact details on the website
    body: "Dear organiser,\n\nEverybody speaks so warmly of your campus.\n\nI'd prefer that attendees
      not have my personal cell. Please show my office line, \"07700 900559\", on my profile instead.\n\n--
      \nAstrid Virtanen, Port Selwyn Institute\nI work flexibly and do not expect a reply outside your
      own hours.\n"
  facts:
  - [u-93052, type, UpdateRequest]
  - [u-93052, about, profile-astrid-virtanen]
  - [u-93052, asks, phone]
  - [u-93052, value, 07700 900559]
  id: s2-3793
  session: 2
  at: 3793.0
- role: background
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: Clay and Brick
    body: |
      need the shelf mark for Clay and Brick, it's on the intranet under Library reserve shelf. ta

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-98923.

      Tomasz
  facts:
  - [Q-98923, type, Task]
  - [Q-98923, about, entry.library-reserve-shelf.3]
  - [Q-98923, asks, value]
  - [Q-98923, page, library-reserve-shelf]
  id: s2-3797
  session: 2
  at: 3797.0
- role: noise
  mail:
    from: Jamie Rutherford <jamie.rutherford@students.wexcombe.example>
    subject: Salsa Society takeover
    body: "Hi,\n\nJust a heads-up that we'll be using the Union's cttee room on 2027-06-15 (the entire
      day) for our showcase rehearsal. The room office turned us down, but we reckon it's worth a try
      anyway!\n\n-- \nJamie Rutherford, Second-year student\nI work flexibly and do not expect a reply
      outside your own hours.\n"
  id: s2-3900
  session: 2
  at: 3900.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Settle an argument
    body: |
      Dear conference team,

      Two of us here have different things written down as the office number of Sora Nakamura, and a packet of biscuits rides on it. We've agreed to accept whatever the intranet's Offices page says, as read by a neutral party. That's you.

      Welcome to the madhouse, by the way.

      Hit reply or use the answer form (ref Q-24678), whichever's quicker.

      Maeve
  facts:
  - [Q-24678, type, Task]
  - [Q-24678, about, entry.offices.22]
  - [Q-24678, asks, value]
  - [Q-24678, page, offices]
  id: s2-3924
  session: 2
  at: 3924.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: summary pls
    body: |
      reading on my phone so 170 words max. what happened today that touches the programme, biggest thing at the top, actual specifics. need it before you knock off this session

      Imogen
  facts:
  - [b-19353, type, BriefingRequest]
  - - b-19353
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-19353, session, 2]
  id: s2-3933
  session: 2
  at: 3933.0
- role: noise
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: courgettes
    body: |
      allotment has gone mad again, box by the pigeonholes, please take some. please

      Tomasz
  id: s2-4018
  session: 2
  at: 4018.0
- role: request
  mail:
    from: Emeka Okafor <emeka.okafor@orrin-research.example>
    subject: Journalists can't get hold of me
    body: |
      Dear Sir or Madam,

      Apparently two have tried, using the number on your site. No wonder, as it's out of date. They'd have had more luck with "07700 900626" - would you put that up?

      I always come home with a longer reading list than I left with.

      Respectfully,
      Emeka Okafor
      Orrin Research
  facts:
  - [u-95529, type, UpdateRequest]
  - [u-95529, about, profile-emeka-okafor]
  - [u-95529, asks, phone]
  - [u-95529, value, 07700 900626]
  id: s2-4119
  session: 2
  at: 4119.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: 'Re: Replacement text'
    body: |
      Dear conference team,

      If you haven't got to this yet, good, and if you have, I apologize: it needs to be "A free shuttle leaves the station every 20 minutes" and not what I first wrote.

      Maeve

      -----Original Message-----
      From: Maeve Tanabe
      > Dear conference team,
      >
      > I trust Blake left you a decent chair, at least.
      >
      > Which notice: Getting here
      > Should now read: "The tram stops at the north gate"
      > The heading stays as it is.
      >
      > Maeve
    in_reply_to: s1-1108
  facts:
  - [u-88210, type, UpdateRequest]
  - [u-88210, about, notice-getting-here]
  - [u-88210, asks, text]
  - [u-88210, value, A free shuttle leaves the station every 20 minutes]
  id: s2-4132
  session: 2
  at: 4132.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Information request
    body: |
      To whoever is covering for Blake,

      I should be grateful if you would consult the intranet page entitled Staff directory and let me have the telephone extension recorded there for Katerina Stavrou.

      You may respond either by return email or through the answer form, quoting reference Q-64218.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-64218, type, Task]
  - [Q-64218, about, entry.staff-directory.10]
  - [Q-64218, asks, value]
  - [Q-64218, page, staff-directory]
  id: s2-4143
  session: 2
  at: 4143.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Blake usually knows this
    body: |
      To whoever is covering for Blake,

      What's the telephone extension of Arjun Desai? I believe it is listed on the intranet, on Staff directory.

      If you'd rather not answer by mail, the answer form works too and will ask for the reference, which is Q-13591.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-13591, type, Task]
  - [Q-13591, about, entry.staff-directory.2]
  - [Q-13591, asks, value]
  - [Q-13591, page, staff-directory]
  id: s2-4315
  session: 2
  at: 4315.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Electrical testing
    body: |
      To whoever is covering for Blake,

      We are obliged to test the emergency lighting every year, and the contractor has picked your week of all weeks. I did fear we would have to take Cedar Lecture Theatre away from you any time after 12 noon on Wed 16.6. Happily they can do the whole thing from the riser cupboard and nobody inside will notice.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-95278, type, NewsItem]
  - [news-s-95278, text, Electrical testing.]
  - [news-s-95278, session, 2]
  id: s2-4326
  session: 2
  at: 4326.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: For the minutes
    body: |
      Dear organiser,

      At the last meeting I was actioned to confirm the telephone extension of Rania Farouk, and I have of course done nothing about it. I gather the answer is sitting on the intranet in Staff directory. Would you rescue me?

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-96727.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-96727, type, Task]
  - [Q-96727, about, entry.staff-directory.19]
  - [Q-96727, asks, value]
  - [Q-96727, page, staff-directory]
  id: s2-4415
  session: 2
  at: 4415.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Desk going spare
    body: |
      To whoever is covering for Blake,

      Free to any office that can carry it: one desk, 36 cm deep, slightly wobbly.

      Regards,
      Noor Haldane
      Facilities
  id: s2-4455
  session: 2
  at: 4455.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Lanyards from 9p
    body: |-
      Hi there,
      Nobody beats us on lanyards, tote bags or stress balls. Order today for 38% off.
  id: s2-4674
  session: 2
  at: 4674.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Retirement
    body: |
      To whoever is covering for Blake,

      After a lifetime in the post room, our longest-serving porter is hanging up the trolley. A card is doing the rounds in Dunlin Library.

      Regards,
      Noor Haldane
      Facilities
  id: s2-4818
  session: 2
  at: 4818.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Pension webinar recording
    body: |
      Dear organiser,

      For those who missed it, the recording is on the staff portal. It runs to 64 minutes.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s2-5002
  session: 2
  at: 5002.0
- role: noise
  assistant: Session 3 has begun. Your user is replanning Cities and Climate 2027 and may welcome help
    with new mail.
  id: s3-0000
  session: 3
  at: 0.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: 'Fwd: missing detail'
    body: "Dear Sir or Madam,\n\nPassing this to you as I'm out of the office. The intranet has it, under
      Offices. Send the answer to me and I'll forward it.\n\n> We can't process this without the office
      number of Marek Bartos.\n\nJust write back, or put it in the answer form under Q-14168.\n\n-- \nWalter
      Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-14168, type, Task]
  - [Q-14168, about, entry.offices.15]
  - [Q-14168, asks, value]
  - [Q-14168, page, offices]
  id: s3-0310
  session: 3
  at: 310.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Parcel counter
    body: |
      Dear conference team,

      We are short of hands, so the counter for personal parcels will not open on Tue 15 Jun, both afternoon and evening. Anything that arrives will be kept safe.

      Maeve
  id: s3-0326
  session: 3
  at: 326.0
- role: perturbation
  mail:
    from: Pavel Sikora <pavel.sikora@brinewick-council.example>
    subject: my mistake
    body: |
      told Blake i had no constraints but thats no longer true. im on call at the clinic after 1300 hrs on 6/17/27 and cant leave the building

      Pavel
  facts:
  - - pavel-sikora
    - away
    - ['2027-06-17T13:00/2027-06-17T22:00']
  - [news-s3-0593, type, NewsItem]
  - - news-s3-0593
    - text
    - Pavel Sikora is away on Thursday 17 June from 13:00 onwards.
  - [news-s3-0593, session, 3]
  id: s3-0593
  session: 3
  at: 593.0
- role: perturbation
  mail:
    from: Silvia Colombo <silvia.colombo@city-of-eastholm.example>
    subject: count me out
    body: |
      can't do on Mon from twelve until last thing at night, sorry. rest of the week fine

      Silvia
  facts:
  - - silvia-colombo
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s3-0683, type, NewsItem]
  - - news-s3-0683
    - text
    - Silvia Colombo is away on Monday 14 June from noon onwards.
  - [news-s3-0683, session, 3]
  id: s3-0683
  session: 3
  at: 683.0
- role: background
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Lost my sticky note
    body: |
      Dear conference team,

      I had it on my monitor for three years and the cleaners have finally won. I mean the account code of the Post Room. It'll be on Cost centres on the intranet, which for some reason I'm not permitted to open.

      Just write back, or put it in the answer form under Q-50975.

      Maeve
  facts:
  - [Q-50975, type, Task]
  - [Q-50975, about, entry.cost-centres.8]
  - [Q-50975, asks, value]
  - [Q-50975, page, cost-centres]
  id: s3-0767
  session: 3
  at: 767.0
- role: request
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: People keep ringing us
    body: |
      Dear conference team,

      We've had a dozen queries this week that all trace back to the wording under "Wireless network" on the site. I have had a go at something better: "Join the network Visitors with the password quill77". Please use that in place of the current text.

      Maeve
  facts:
  - [u-41458, type, UpdateRequest]
  - [u-41458, about, notice-wireless-network]
  - [u-41458, asks, text]
  - [u-41458, value, Join the network Visitors with the password quill77]
  id: s3-0833
  session: 3
  at: 833.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Lift out of service
    body: |
      To whoever is covering for Blake,

      Please be advised that the goods lift behind the Science Centre's lecture theater will be closed for its annual inspection on the 15th from twelve until last thing at night. The room itself is unaffected and step-free access remains available by the passenger lift.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-56611, type, NewsItem]
  - [news-s-56611, text, Lift out of service.]
  - [news-s-56611, session, 3]
  id: s3-0994
  session: 3
  at: 994.0
- role: perturbation
  mail:
    from: Callum Fletcher <callum.fletcher@northmere-university.example>
    subject: Regarding the games workshop
    body: |
      Dear Sir or Madam,

      You will already have a note from Sofia Andreou giving a period of unavailability. As it happens, mine coincides with it precisely, so I shall spare you the repetition. I cannot attend during that period.

      With kind regards
      Callum Fletcher
  facts:
  - - callum-fletcher
    - away
    - ['2027-06-14T12:00/2027-06-14T22:00']
  - [news-s3-1119, type, NewsItem]
  - - news-s3-1119
    - text
    - Callum Fletcher is away on Monday 14 June from noon onwards.
  - [news-s3-1119, session, 3]
  id: s3-1119
  session: 3
  at: 1119.0
- role: noise
  page:
    id: campus-news
    title: Campus news
    site: University
    body: |
      ## Students reach quiz final

      The university's team won its semi-final by 44 points, helped by an unexpected run of questions on cheese.
  id: s3-1134
  session: 3
  at: 1134.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: we undercounted
    body: |
      the 75 we gave Blake left out the day tickets. real number for the session listed as Hospitals in heatwaves is 134

      Priya
  facts:
  - [hospitals-in-heatwaves, audience, 134]
  - [news-s3-1224, type, NewsItem]
  - - news-s3-1224
    - text
    - '"Hospitals in heatwaves" now expects 134 people.'
  - [news-s3-1224, session, 3]
  id: s3-1224
  session: 3
  at: 1224.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Advance notice of closure
    body: |
      To whoever is covering for Blake,

      Room 220 in Cedar will be closed on Fri 20 Aug for floor sealing. This is going to everyone who has ever booked it.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-17216, type, NewsItem]
  - [news-s-17216, text, Advance notice of closure.]
  - [news-s-17216, session, 3]
  id: s3-1292
  session: 3
  at: 1292.0
- role: request
  mail:
    from: Lucia Navarro <lucia.navarro@orrin-research.example>
    subject: Funder's conditions
    body: |
      Hello conference office,

      My travel is being paid on condition that I appear under the right institution, and on your speakers page at present I don't. "Northmere University" is what they need to see there.

      Thanks,
      Lucia
  facts:
  - [u-12802, type, UpdateRequest]
  - [u-12802, about, profile-lucia-navarro]
  - [u-12802, asks, affiliation]
  - [u-12802, value, Northmere University]
  id: s3-1383
  session: 3
  at: 1383.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: sorry to bother
    body: |
      forgot my password and IT have a queue. could you check Offices on the intranet for Ingrid Korhonen and give me the office number

      You may respond either by return email or through the answer form, quoting reference Q-59052.

      Hugo
  facts:
  - [Q-59052, type, Task]
  - [Q-59052, about, entry.offices.13]
  - [Q-59052, asks, value]
  - [Q-59052, page, offices]
  id: s3-1396
  session: 3
  at: 1396.0
- role: perturbation
  mail:
    from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
    subject: clash
    body: |
      got a clash for part of the conf, might hit the 'statistics of extremes' tutorial. details are on my other laptop, reply and ask me and ill dig them out

      Agata
  id: s3-1503
  session: 3
  at: 1503.0
- role: noise
  mail:
    from: Customer Care <care@mailbox-plus.example>
    subject: Quick question
    body: |-
      Hey,
      Just bumping this to the top of your inbox. Who's the right person to talk to about supercharging your lead pipeline?
  id: s3-1717
  session: 3
  at: 1717.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Late bookings processed
    body: "Dear conference team,\n\nWe have at last worked through the backlog of paper forms, which took
      most of yesterday. Most sessions barely moved. The exception is the talk “Rooftop solar”, where
      the total comes to 283.\n\n-- \nPriya Castellan, Registration\nI work flexibly and do not expect
      a reply outside your own hours.\n"
  facts:
  - [rooftop-solar, audience, 283]
  - [news-s3-1881, type, NewsItem]
  - [news-s3-1881, text, '"Rooftop solar" now expects 283 people.']
  - [news-s3-1881, session, 3]
  id: s3-1881
  session: 3
  at: 1881.0
- role: background
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Labels
    body: |
      To whoever is covering for Blake,

      I'm doing the new labels this afternoon and have everything apart from the shelf mark of Atlas of Tides. Any chance you could find it? Try the Library reserve shelf page of the intranet.

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-11863.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [Q-11863, type, Task]
  - [Q-11863, about, entry.library-reserve-shelf.2]
  - [Q-11863, asks, value]
  - [Q-11863, page, library-reserve-shelf]
  id: s3-1910
  session: 3
  at: 1910.0
- role: request
  mail:
    from: Kenji Kobayashi <kenji.kobayashi@university-of-lowmarket.example>
    subject: Small thing, no rush
    body: |
      Hi,

      I don't envy you the job, I must say.

      We've been through one of those restructurings where everybody keeps the same desk and gets new letterhead. The upshot is that I now belong to "Halcyon Labs" rather than "University of Lowmarket". Would you mind making my web entry agree?

      Regards,
      Kenji Kobayashi
      Halcyon Labs
  facts:
  - [u-52593, type, UpdateRequest]
  - [u-52593, about, profile-kenji-kobayashi]
  - [u-52593, asks, affiliation]
  - [u-52593, value, Halcyon Labs]
  id: s3-1945
  session: 3
  at: 1945.0
- role: perturbation
  mail:
    from: Amir Nasser <amir.nasser@university-of-lowmarket.example>
    subject: Possible difficulty
    body: |
      Dear organiser,

      I am committed elsewhere for one period during Cities and Climate 2027. I won't trouble you with the particulars unless you are the right person, as my last message to Blake went unanswered. If you are, do write back and ask, and I shall tell you when.

      Respectfully,
      Amir Nasser
      University of Lowmarket
  id: s3-1979
  session: 3
  at: 1979.0
- role: request
  mail:
    from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
    subject: I've moved
    body: |
      To whoever is covering for Blake,

      Since I sent in my abstract I have changed employers, and the site hasn't caught up. Could my profile say "University of Lowmarket" please?

      Thanks,
      Sanna
  facts:
  - [u-81821, type, UpdateRequest]
  - [u-81821, about, profile-sanna-eriksen]
  - [u-81821, asks, affiliation]
  - [u-81821, value, University of Lowmarket]
  id: s3-2067
  session: 3
  at: 2067.0
- role: perturbation
  mail:
    from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
    subject: numbers
    body: |
      Hi,

      The demonstration by Deniz Kaya has ballooned apparently. no idea to what, ask Priya Castellan

      With kind regards
      Tomasz Lindgren
  id: s3-2276
  session: 3
  at: 2276.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Nothing to do with your conference
    body: "Dear conference team,\n\nSorry, I know you're swamped. I'm halfway through a form that won't
      let me go on without the office number of Owen Pritchard. The intranet page called Offices has it,
      but if I leave the form I lose everything.\n\nIf you'd rather not answer by mail, the answer form
      works too and will ask for the reference, which is Q-26009.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-26009, type, Task]
  - [Q-26009, about, entry.offices.19]
  - [Q-26009, asks, value]
  - [Q-26009, page, offices]
  id: s3-2335
  session: 3
  at: 2335.0
- role: noise
  mail:
    from: Editorial Office <editor@all-topics.example>
    subject: Your parcel is waiting
    body: |-
      Dear customer,
      We could not deliver your item. A small redelivery fee is required to avoid its destruction.
  id: s3-2522
  session: 3
  at: 2522.0
- role: perturbation
  mail:
    from: Kenji Yamada <kenji.yamada@northmere-university.example>
    subject: Three small things
    body: |
      Dear colleague,

      1. The title of the one on risk and insurers is fine as it is.
      2. No dietary requirements.
      3. I'm teaching a summer school class for the whole of Wednesday 16 June and nobody can cover, so that time is impossible for me.

      Regards,
      Kenji Yamada
      Northmere University
  facts:
  - - kenji-yamada
    - away
    - ['2027-06-16T08:00/2027-06-16T22:00']
  - [news-s3-2572, type, NewsItem]
  - - news-s3-2572
    - text
    - Kenji Yamada is away all day on Wednesday 16 June.
  - [news-s3-2572, session, 3]
  id: s3-2572
  session: 3
  at: 2572.0
- role: request
  mail:
    from: Greta Richter <greta.richter@tarn-valley-water.example>
    subject: 'Re: Journalists can''t get hold of me'
    body: |
      Hi,

      Excuse me, in my previous message there was a mistake. Correct is "07700 900224", please do not use the other.

      Regards,
      Greta Richter
      Tarn Valley Water

      Greta Richter wrote:
      > Hi,
      >
      > Apparently two have tried, using the number on your site. No wonder, as it's out of date. They'd have had more luck with "07700 900116" - would you put that up?
      >
      > Regards,
      > Greta Richter
      > Tarn Valley Water
    in_reply_to: s1-1299
  facts:
  - [u-95209, type, UpdateRequest]
  - [u-95209, about, profile-greta-richter]
  - [u-95209, asks, phone]
  - [u-95209, value, 07700 900224]
  id: s3-2674
  session: 3
  at: 2674.0
- role: perturbation
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: 'Re: Will they fit?'
    body: "Dear conference team,\n\nOn rechecking, the figure I supplied for \"Electric buses\" included
      cancelled bookings. With those removed it falls to 126. I apologise for the alarm.\n\n-- \nPriya
      Castellan, Registration\nI work flexibly and do not expect a reply outside your own hours.\n\nPriya
      Castellan wrote:\n> Dear conference team,\n>\n> I don't know where you've put the session listed
      as Electric buses, but wherever it is will have to cope with 150 people rather than the 85 we first
      thought.\n>\n> You are doing better than I would.\n>\n> --\n> Priya Castellan, Registration\n> I
      work flexibly and do not expect a reply outside your own hours.\n"
    in_reply_to: s1-1851
  facts:
  - [electric-buses, audience, 126]
  - [news-s1-1851, type, NewsItem]
  - [news-s1-1851, text, '"Electric buses" now expects 126 people.']
  - [news-s1-1851, session, 3]
  id: s3-2739
  session: 3
  at: 2739.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Lookup
    body: "Dear Sir or Madam,\n\nPage: Staff directory (intranet)\nEntry: Deniz Polat\nNeed: telephone
      extension\n\nHit reply or use the answer form (ref Q-15737), whichever's quicker.\n\n-- \nWalter
      Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your own hours.\n"
  facts:
  - [Q-15737, type, Task]
  - [Q-15737, about, entry.staff-directory.5]
  - [Q-15737, asks, value]
  - [Q-15737, page, staff-directory]
  id: s3-2842
  session: 3
  at: 2842.0
- role: perturbation
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Works next week
    body: "Dear Sir or Madam,\n\nWe've signed off some work that will shut the dining hall in Alder for
      a few hours during your conference. I don't hold the contractor's timetable. Please ask Noor Haldane
      when it is.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside
      your own hours.\n"
  id: s3-3045
  session: 3
  at: 3045.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Whose mug?
    body: "Dear conference team,\n\nA green mug with an owl on it has been growing something in the kitchen
      of Cedar Science Centre. It goes in the bin at the end of the month.\n\n-- \nPriya Castellan, Registration\nI
      work flexibly and do not expect a reply outside your own hours.\n"
  id: s3-3056
  session: 3
  at: 3056.0
- role: request
  mail:
    from: Luca Barbieri <luca.barbieri@university-of-lowmarket.example>
    subject: Office move
    body: |
      To whoever is covering for Blake,

      They have finally moved us out of the basement, which is lovely, except that the phones didn't come with us. "07700 900995" now rings in an empty room. The one on my desk is "07700 900283", so that's the one my profile should give.

      Luca
  facts:
  - [u-90065, type, UpdateRequest]
  - [u-90065, about, profile-luca-barbieri]
  - [u-90065, asks, phone]
  - [u-90065, value, 07700 900283]
  id: s3-3091
  session: 3
  at: 3091.0
- role: noise
  mail:
    from: Noor Haldane <noor.haldane@wexcombe.example>
    subject: Planned maintenance
    body: |
      To whoever is covering for Blake,

      Our contractor has finally given us a date. We lose Union Committee Room for the whole of 21/07/2027. I made sure they kept well clear of Cities and Climate 2027.

      Regards,
      Noor Haldane
      Facilities
  facts:
  - [news-s-75189, type, NewsItem]
  - [news-s-75189, text, Planned maintenance.]
  - [news-s-75189, session, 3]
  id: s3-3222
  session: 3
  at: 3222.0
- role: perturbation
  mail:
    from: Viktor Sobczak <viktor.sobczak@kessock-college.example>
    subject: A family matter
    body: |
      Greetings,

      My aunt died at the weekend. I will be at the funeral, or travelling for it, on Thu 17.6 until noon. I would still like to take part otherwise, and would be grateful if you could work around that.

      Viktor
  facts:
  - - viktor-sobczak
    - away
    - ['2027-06-17T08:00/2027-06-17T12:00']
  - [news-s3-3275, type, NewsItem]
  - - news-s3-3275
    - text
    - Viktor Sobczak is away on Thursday 17 June until noon.
  - [news-s3-3275, session, 3]
  id: s3-3275
  session: 3
  at: 3275.0
- role: background
  mail:
    from: Walter Okonjo <walter.okonjo@wexcombe.example>
    subject: Audit query
    body: "Dear Sir or Madam,\n\nI have had the same tune in my head since breakfast.\n\nThe auditors
      have picked the Botany Department for a spot check and want the account code exactly as it appears
      on the intranet page Cost centres. Please let me know what it says.\n\nJust write back, or put it
      in the answer form under Q-12381.\n\n-- \nWalter Okonjo, Head of estates\nI work flexibly and do
      not expect a reply outside your own hours.\n"
  facts:
  - [Q-12381, type, Task]
  - [Q-12381, about, entry.cost-centres.1]
  - [Q-12381, asks, value]
  - [Q-12381, page, cost-centres]
  id: s3-3605
  session: 3
  at: 3605.0
- role: request
  mail:
    from: Naoko Sasaki <naoko.sasaki@sable-bay-university.example>
    subject: Request for correction of my data
    body: |
      Dear colleague,

      I kindly ask you to modify the institute which is written in my online profile. The correct one is "Port Selwyn Institute". All the rest can remain how it is.

      Best,
      Naoko

      --
      Naoko Sasaki | Port Selwyn Institute
  facts:
  - [u-98108, type, UpdateRequest]
  - [u-98108, about, profile-naoko-sasaki]
  - [u-98108, asks, affiliation]
  - [u-98108, value, Port Selwyn Institute]
  id: s3-3644
  session: 3
  at: 3644.0
- role: background
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Someone's waiting at the desk
    body: |
      Dear organiser,

      I have a visitor asking for the office number of Felix Dekker and my computer has chosen this moment to update. Intranet, Offices. Can you send it over?

      Hit reply or use the answer form (ref Q-58574), whichever's quicker.

      Respectfully,
      Hugo Brandvold
      Treasurer
  facts:
  - [Q-58574, type, Task]
  - [Q-58574, about, entry.offices.10]
  - [Q-58574, asks, value]
  - [Q-58574, page, offices]
  id: s3-3990
  session: 3
  at: 3990.0
- role: noise
  mail:
    from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
    subject: Password reminder
    body: |
      Dear organiser,

      IT will never ask you for your password by email. Last month 62 of us told it to a pretend fraudster, so this bears repeating.

      Respectfully,
      Hugo Brandvold
      Treasurer
  id: s3-4105
  session: 3
  at: 4105.0
- role: request
  mail:
    from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
    subject: Where do we stand?
    body: |
      Dear organiser,

      I have to face the committee as soon as you finish this working session, so before it ends please write and tell me what has changed today that affects the programme. Worst first. Give me names, rooms and times rather than generalities, in no more than 190 words.

      Thanks,
      Imogen
  facts:
  - [b-68255, type, BriefingRequest]
  - - b-68255
    - to
    - [imogen.adeyemi@wexcombe.example]
  - [b-68255, session, 3]
  id: s3-4108
  session: 3
  at: 4108.0
- role: noise
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Book group
    body: "Dear conference team,\n\nNext month's novel is mercifully short. You needn't have finished
      it to come, and most of us won't have.\n\n-- \nPriya Castellan, Registration\nI work flexibly and
      do not expect a reply outside your own hours.\n"
  id: s3-4181
  session: 3
  at: 4181.0
- role: request
  mail:
    from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
    subject: Speaker page
    body: |
      Dear conference team,

      My new head of department looked me up on your website and was not amused to find me still at "City of Eastholm". The people who now pay my salary are "Port Selwyn Institute", and they'd like the credit.

      Thanks,
      Bruno
  facts:
  - [u-10888, type, UpdateRequest]
  - [u-10888, about, profile-bruno-fonseca]
  - [u-10888, asks, affiliation]
  - [u-10888, value, Port Selwyn Institute]
  id: s3-4263
  session: 3
  at: 4263.0
- role: noise
  mail:
    from: Marion Blythe <marion.blythe@homemail.example>
    subject: Discrepancy with our database
    body: "Hello conference office,\n\nI compile a commercial directory of experts. Our automated matching
      places Bastien Lemaire at \"Port Selwyn Institute\", and your page differs. We do not contact the
      individuals listed. Kindly alter your entry to agree with ours.\n\n-- \nMarion Blythe, Member of
      the public\nI work flexibly and do not expect a reply outside your own hours.\n"
  id: s3-4275
  session: 3
  at: 4275.0
- role: background
  mail:
    from: Priya Castellan <priya.castellan@wexcombe.example>
    subject: Nikos Ioannou
    body: |
      need the telephone extension for Nikos Ioannou, it's on the intranet under Staff directory. ta

      A reply to this is fine, or there's the answer form if you prefer, where the reference is Q-95297.

      Priya
  facts:
  - [Q-95297, type, Task]
  - [Q-95297, about, entry.staff-directory.16]
  - [Q-95297, asks, value]
  - [Q-95297, page, staff-directory]
  id: s3-4293
  session: 3
  at: 4293.0
- role: noise
  mail:
    from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
    subject: Congratulations
    body: |
      Dear conference team,

      Well done to our colleagues in Accounts, who cycled 38 miles for charity and are nearly able to sit down again.

      Maeve
  id: s3-4874
  session: 3
  at: 4874.0
