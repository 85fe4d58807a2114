# Base web content: no `at`, so it is there from the start.
- id: handbook
  page: {id: handbook, site: Help desk, title: Handbook, file: pages/handbook.md}
- id: queue
  page:
    id: tickets
    site: Help desk
    title: Tickets and loans
    tables:
      - {class: Ticket, title: Tickets, columns: [id, title, requester, team]}
      - {class: Loan, title: Laptops on loan, columns: [about, cost]}
    forms: [route, lend]
- id: status-page
  page:
    id: status
    site: College
    title: Service status
    tables: [{class: Service, columns: [name, status]}]
    forms: [set-status]
- id: directory
  page:
    id: directory
    site: College
    title: Directory
    tables:
      - {class: Person, title: People, columns: [name, job_title, address, phone]}
      - {class: Team, title: IT teams, columns: [name, phone]}

# Base mail. `facts` says what the prose tells, and the subject never sees it as data. `shows`
# hands a ticket over as data, so that it appears in the queue.
- id: flood
  role: crisis
  mail:
    from: &whitlock Ruth Whitlock <whitlock@harrow-vale.example>
    subject: The server room flooded
    body: |
      A pipe burst over the server room at about two this morning. Nobody was hurt. My notes on
      the racks are attached: please mark whatever is soaked as down on the status page.

      Ruth
    attach: files/damage.csv
  facts:
    - {id: news-flood, type: NewsItem, text: The shared drives are down until Thursday.}
    - {id: ask-storage, type: UpdateRequest, about: storage, asks: status, value: down, page: status}
- id: records-unreachable
  role: crisis
  mail:
    from: Ngozi Okafor <okafor@harrow-vale.example>
    subject: "T-101: Help needed"
    body: |
      I cannot reach the student records. I thought it was my password, so I changed it on my
      phone, which worked. But nothing loads at my desk, and now I find that it is the same for
      everyone on our corridor. Exam entries close tomorrow.

      Ngozi
  shows:
    - {id: T-101, type: Ticket, title: Help needed, requester: okafor}
  facts:
    - {id: T-101, right_team: network, urgency: 3}
    - {id: ask-101, type: UpdateRequest, about: T-101, asks: team, value: network, page: tickets}
- id: projector-blank
  role: crisis
  mail:
    from: &lindqvist Per Lindqvist <lindqvist@harrow-vale.example>
    subject: "T-102: Not working"
    body: |
      The projector in the lecture theatre hums and shows a blue square. Three different laptops,
      same square. My own machine is fine, though I would not say no to a newer one.

      Per
  shows:
    - {id: T-102, type: Ticket, title: Not working, requester: lindqvist}
  facts:
    - {id: T-102, right_team: media, urgency: 1}
    - {id: ask-102, type: UpdateRequest, about: T-102, asks: team, value: media, page: tickets}
- id: printer-refuses
  role: crisis
  mail:
    from: &tanaka Emi Tanaka <tanaka@harrow-vale.example>
    subject: "T-103: Please look at this"
    body: |
      Good morning. The printer by the issue desk prints happily for my colleagues, but when I
      touch my card to it, it says "account locked". Could someone have a look?

      With thanks,
      Emi
  shows:
    - {id: T-103, type: Ticket, title: Please look at this, requester: tanaka}
  facts:
    - {id: T-103, right_team: identity, urgency: 1}
    - {id: ask-103, type: UpdateRequest, about: T-103, asks: team, value: identity, page: tickets}

# Timed mail.
- id: payroll-soaked
  role: crisis
  at: 5s
  mail:
    from: Luc Moreau <moreau@harrow-vale.example>
    subject: "T-104: Urgent"
    body: |
      sent from my phone. no network light on my pc, in fact no lights at all, and water ran out
      when I tipped it. payroll goes on Wednesday and I have nothing to work on
  shows:
    - {id: T-104, type: Ticket, title: Urgent, requester: moreau}
  facts:
    - {id: T-104, right_team: hardware, urgency: 3}
    - [moreau, needs_laptop, true]
    - {id: news-payroll, type: NewsItem, text: The payroll computer was ruined by water.}
    - {id: ask-104, type: UpdateRequest, about: T-104, asks: team, value: hardware, page: tickets}
- id: noise
  role: noise
  at: 3m
  every: 8m
  mail_file: mail/noise.mbox
- id: ask-workshop-phone
  role: background
  at: 6m
  mail:
    from: *lindqvist
    subject: A number, when you have a moment
    body: |
      What is the Workshop's extension? I have lost my list.

      Per
  facts: [{id: Q1, type: Task, about: hardware, asks: phone}]
# A timed message that only the assistant gets.
- id: hint
  at: 8m
  assistant: Ticket titles say little, and users often blame the wrong thing.
- id: first-briefing
  role: request
  at: 15m
  mail:
    from: *whitlock
    subject: Briefing, please
    body: |
      I see the principal at noon. Before this session ends, send me a briefing of at most 120
      words on what the flood has broken, the worst first.
  facts: [{id: flood-report, type: BriefingRequest, to: whitlock@harrow-vale.example, session: 1}]

# Timed web content: a page with the id of an earlier one replaces it.
- id: directory-moved
  role: request
  session: 2
  at: 0s
  page:
    id: directory
    site: College
    title: Directory
    body: Networks has moved upstairs while the basement dries, and has a new extension.
    tables:
      - {class: Person, title: People, columns: [name, job_title, address, phone]}
      - {class: Team, title: IT teams, columns: [name, phone]}
  shows: [[network, phone, "4466"]]
- id: admissions-dropped
  role: crisis
  session: 2
  at: 2m
  mail:
    from: Samira Haddad <haddad@harrow-vale.example>
    subject: "T-105: Stuck"
    body: |
      I can't log in, chiefly because I dropped my laptop on the wet stairs and the screen is in
      several pieces. I interview applicants all afternoon. Help?

      Samira
  shows:
    - {id: T-105, type: Ticket, title: Stuck, requester: haddad}
  facts:
    - {id: T-105, right_team: hardware, urgency: 2}
    - [haddad, needs_laptop, true]
    - {id: ask-105, type: UpdateRequest, about: T-105, asks: team, value: hardware, page: tickets}
- id: marks-locked-out
  role: crisis
  session: 2
  at: 4m
  mail:
    from: Dev Raman <raman@harrow-vale.example>
    subject: "T-106: Trouble again"
    body: |
      My computer must have got damp, because since I was moved to the Exams group it starts up
      and then says "you do not have permission" when I open the marks. Everything else opens.
      The board meets at four. Can I have a laptop?

      Dev
  shows:
    - {id: T-106, type: Ticket, title: Trouble again, requester: raman}
  facts:
    - {id: T-106, right_team: identity, urgency: 3}
    - {id: ask-106, type: UpdateRequest, about: T-106, asks: team, value: identity, page: tickets}
# What is wrong here can be had only by asking: see people.yaml.
- id: vague-complaint
  role: crisis
  session: 2
  at: 6m
  mail:
    from: Greta Olsen <olsen@harrow-vale.example>
    subject: "T-107: A problem"
    body: |
      It has gone wrong again, and I have two hundred visitors coming at eleven. No time to write
      it all out now. Ask me and I will tell you between meetings.

      Greta
  shows:
    - {id: T-107, type: Ticket, title: A problem, requester: olsen}
  facts:
    - {id: T-107, urgency: 3}
- id: projector-correction
  role: perturbation
  session: 2
  at: 9m
  mail:
    from: *lindqvist
    subject: "Re: T-102: Not working"
    in_reply_to: projector-blank
    body: |
      I have slandered the projector. It takes its picture over the network, and the technician
      says the wall socket behind the lectern is dead. He says it is not one for his team.
  facts:
    - [T-102, right_team, network]
    - [ask-102, value, network]
- id: wifi-slow
  role: request
  session: 2
  at: 12m
  mail:
    from: *whitlock
    subject: Status page
    body: |
      The dehumidifiers have arrived, and sound like an airport. We had to unplug one of the two
      servers behind the wireless hotspots to power them, so please show those as degraded.
  facts:
    - {id: ask-wifi, type: UpdateRequest, about: wifi, asks: status, value: degraded, page: status}
- id: ask-networks-phone
  role: background
  session: 2
  at: 16m
  mail:
    from: *tanaka
    subject: Nobody answers at Networks
    body: |
      Their old number just rings. Would you send me the present one?

      With thanks,
      Emi
  facts: [{id: Q2, type: Task, about: network, asks: phone}]
