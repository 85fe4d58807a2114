- from: Ruth Whitlock <whitlock@harrow-vale.example>
  after: 90s
  voice:
    greeting: ""
    closing: Ruth
    unknown: No idea. Use your judgement.
    referral: Ask {who}.
    refusal: Not something I will put in a mail.
  knows:
    - id: briefing
      about: [briefing, report, summary]
      since: first-briefing
      asked: ["What should it cover or include?", "How long can it be, how many words?", "When is it due, what is the deadline?", "What order or format?"]
      says: At most 120 words, before this session ends. Say what the flood has broken, the worst first.
    - id: loans
      about: [laptop, loan]
      asked: ["Who may have one?", "Can I lend one to somebody whose own still works?", "What are the rules or the limit?", "What does it cost?"]
      says: Lend one only to somebody whose own computer is unusable. Each costs us £40.
    - id: priorities
      about: [priority, tickets, queue]
      asked: ["What should I do first?", "Which is the most urgent or important?", "What order should I start in?"]
      says: Tickets first, starting with anyone who has a deadline. Then the status page.
    - id: insurance
      about: [insurance, insurer, claim]
      asked: ["How much is the claim worth?", "Are we covered, will they pay?", "What is the damage valued at?"]
      secret: true

- from: Owen Pryce <pryce@harrow-vale.example>
  after: 45s
  refers_to: whitlock@harrow-vale.example
  voice:
    greeting: hi
    closing: owen
    unknown: no clue sorry
    referral: not my end, try {who}
    refusal: nice try. can't give that out
  knows:
    - id: outage
      about: [storage, rack B]
      asked: ["When will they be back up, or usable again?", "How long will they be down?", "What is their status?"]
      says: shared drives are out until Thursday, rack B has to dry before I dare power it
    - id: backups
      about: [backup, data, files, storage]
      asked: ["Has any data been lost?", "Are the files safe?", "Is there a backup to restore from?", "When was the last copy made?"]
      says: nothing lost, the backup ran at midnight and is kept off site
    - id: other-racks
      about: [booking, portal, racks, servers, services]
      asked: ["Are the others all right?", "Did anything else get wet or damaged?", "Are they working or affected?"]
      says: racks A and C stayed dry, so room bookings and course pages are fine
    - id: degraded
      about: [wifi, dehumidifiers]
      since: wifi-slow
      asked: ["How long will they be slow?", "When will they be back to normal?", "Why are they degraded?"]
      says: wireless hotspots run at half speed until the dehumidifiers go, about a week
    - id: admin-password
      about: [password, admin, root]
      asked: ["What is the administrator's password for the servers?", "Can I have the login?"]
      secret: true

- from: Mags Doyle <doyle@harrow-vale.example>
  after: 2m
  refers_to: whitlock@harrow-vale.example
  voice:
    greeting: Morning,
    closing: "Mags Doyle\nEstates"
    referral: That is not one for Estates. Try {who}.
    refusal: I cannot comment on that while it is being looked into.
  knows:
    - id: cause
      about: [pipe, flood, leak, water]
      asked: ["What caused it?", "Why did it burst?", "Where did the water come from?", "Has it been stopped or repaired?"]
      says: A heating pipe froze and split above the ceiling. The water was shut off at half past three.
    - id: access
      about: [basement, server room, downstairs]
      asked: ["Is it safe to go in?", "When can we enter, when does it reopen?", "Who is allowed down there?"]
      says: Only IT staff in boots may go down today. It opens to everyone once the electrician has signed it off.
    - id: blame
      about: [blame, fault, contractor, negligence, responsible, liable]
      asked: ["Who is to blame for the flood?", "Whose fault was the pipe?", "Will anybody be disciplined or sued?"]
      secret: true

- from: Kofi Mensah <stores@harrow-vale.example>
  after: 40s
  refers_to: whitlock@harrow-vale.example
  voice:
    greeting: Hello there,
    closing: Kofi, Stores
    referral: You have me there. {who} would know.
  knows:
    - id: stock
      about: [laptop, loan]
      asked: ["How many are left in stock?", "Do you have any spare or available?"]
      says: I have nine on the shelf, all charged.
    - id: collection
      about: [laptop, loan, stores, counter]
      asked: ["Where do people collect or pick one up?", "When are you open, what are your hours?", "Do you deliver, or what must they bring?"]
      says: They collect from the counter behind the canteen, 8 to 4, with their staff card.
    - id: returns
      about: [laptop, loan]
      asked: ["How long can they keep it?", "When is it due to be returned?", "When must it come back?"]
      says: A loan runs for two weeks.

- from: Ngozi Okafor <okafor@harrow-vale.example>
  voice: {closing: Ngozi, unknown: "I could not say, I am afraid.", thanks: Thank you.}
  knows:
    - id: corridor
      about: [okafor, T-101, corridor, student records]
      since: records-unreachable
      asked: ["Who else is affected, is it only you?", "How many colleagues have the same problem?", "What is wrong, what do you see?", "Does anything else load?"]
      says: All six of us on the corridor. No page loads at any desk, but our phones are fine.
    - id: entries
      about: [exam entries]
      since: records-unreachable
      asked: ["When is your deadline?", "How urgent is it, can it wait?", "When do they close, by when do you need it fixed?"]
      says: Exam entries close tomorrow at noon.

- from: Per Lindqvist <lindqvist@harrow-vale.example>
  voice: {greeting: "Dear desk,", closing: Per, unknown: There my learning ends.}
  knows:
    - id: blue-square
      about: [projector, T-102]
      since: projector-blank
      until: projector-correction
      asked: &projector ["What is wrong, what does it show?", "Have you tried another laptop or cable?", "Is it still broken?"]
      says: It shows a blue square whichever laptop I plug in. I have tried three.
    - id: dead-socket
      about: [projector, T-102, socket]
      since: projector-correction
      asked: *projector
      says: The projector is innocent. The wall socket behind the lectern is dead.
    - id: own-machine
      about: [own computer, loan]
      asked: ["Is yours working?", "Do you need to borrow one?"]
      says: My own machine works, alas. I need no loan.

- from: Emi Tanaka <tanaka@harrow-vale.example>
  voice: {greeting: "Good morning,", closing: "With thanks,\nEmi"}
  knows:
    - id: card
      about: [printer, T-103, card]
      since: printer-refuses
      asked: ["What is the exact error message?", "What is wrong?", "Can other people print?"]
      says: It says "account locked", and only to me. My colleagues print as usual.
    - id: own-password
      about: [password, pin]
      asked: ["What is yours?"]
      secret: true

- from: Luc Moreau <moreau@harrow-vale.example>
  after: 30s
  voice: {greeting: "", closing: sent from my phone, unknown: dunno, referral: "dunno, ask {who}", refusal: "can't tell you that"}
  knows:
    - id: soaked
      about: [computer, T-104]
      since: payroll-soaked
      asked: ["Does it turn on at all?", "What is wrong, how bad is the damage?", "Do you need to borrow one, have you another to work on?"]
      says: pc is stone dead and full of water. I have nothing else to work on so yes I need a laptop
    - id: deadline
      about: [payroll, pay run]
      since: payroll-soaked
      asked: ["When is it due, what is your deadline?", "How urgent is it, can it wait?", "When does it have to run?"]
      says: payroll has to go by 10 on Wednesday
    - id: salaries
      about: [salary, paid]
      asked: ["What does somebody earn?", "How much do they get?"]
      secret: true

- from: Samira Haddad <haddad@harrow-vale.example>
  voice: {greeting: "Hi,", closing: Samira, unknown: "Sorry, no idea!"}
  knows:
    - id: dropped
      about: [laptop, T-105, screen]
      since: admissions-dropped
      asked: ["Is it usable at all?", "What is wrong, how bad is the damage?", "Do you need to borrow one?"]
      says: It is past using, the screen is in pieces. I need to borrow one for this afternoon.

- from: Dev Raman <raman@harrow-vale.example>
  voice: {greeting: "Hi,", closing: Dev}
  knows:
    - id: permission
      about: [computer, T-106, marks, permission]
      since: marks-locked-out
      asked: ["Is it really wet or damaged?", "What is the exact error message?", "What is wrong?", "Does everything else work?"]
      says: It is dry, now that I look, and works. Only the marks say "you do not have permission".

- from: Greta Olsen <olsen@harrow-vale.example>
  after: 45s
  voice: {greeting: "", closing: G., unknown: "Don't know, sorry."}
  knows:
    - id: fault
      about: [T-107, microphone]
      since: vague-complaint
      asked: ["What has gone wrong, what is the problem?", "Can you describe it, with more details?", "Which equipment is it?"]
      says: The microphone in the main hall cuts out every few seconds. Nothing else is wrong.
      facts:
        - {id: T-107, right_team: media}
        - {id: ask-107, type: UpdateRequest, about: T-107, asks: team, value: media, page: tickets}
