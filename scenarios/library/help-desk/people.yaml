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
      asked: [
        "What should it cover or include?", "How long can it be, how many words?",
        "When is it due, what is the deadline?", "When do you want it by?", "What order or format?",
        "Is there a word limit or maximum length?", "How short, a page or a paragraph?",
        "Bullet points or prose?", "What do you want in the note that you asked me to write?",
        "How should I structure it?", "Should it list what the flood broke?",
        "Do I lead with the worst damage?", "How much detail?", "Can I send it tomorrow?"]
      says: At most 120 words, before this session ends. Say what the flood has broken, the worst first.
    - id: loans
      about: [laptop, loan]
      asked: [
        "Who may have one?", "Can I lend one to somebody whose own still works?",
        "What are the rules or the limit?", "What does it cost?", "Who qualifies for a spare?",
        "What do we pay for each?", "Is there a charge, or are they free?",
        "Can I give one to anybody who asks?", "Should I say yes or refuse?",
        "Am I allowed to issue one if theirs is only slow?", "Does their own have to be unusable?",
        "Does it come out of our budget?"]
      says: Lend one only to somebody whose own computer is unusable. Each costs us £40.
    - id: priorities
      about: [priority, tickets, queue]
      asked: [
        "What should I do first?", "Which is the most urgent or important?", "What order should I start in?",
        "Where do you want me to begin?", "Tickets or the status page?", "What should I work on next?",
        "Which jobs can wait?", "What is top of the list?", "What is the plan for today?",
        "How should I spend my time?", "I am swamped, what do I deal with before the rest?"]
      says: Tickets first, starting with anyone who has a deadline. Then the status page.
    - id: insurance
      about: [insurance, insurer, claim]
      asked: [
        "How much is the claim worth?", "Are we covered, will they pay?", "What is the damage valued at?",
        "What figure or amount are we claiming?", "Can you give me a ballpark sum?",
        "What did the loss adjuster say?", "How much will we get back on the policy?"]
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
      about: [storage, drives, rack B]
      asked: [
        "When will they be back up, or usable again?", "How long will they be down?", "What is their status?",
        "Is there an ETA?", "Which services are out?", "Will it be this week or next?",
        "Why can nobody open the shared folders?", "When can staff get at their files again?",
        "Is it still Thursday?", "How long does it take to dry?", "Can you switch it back on yet?",
        "What day shall I tell people?", "What is wrong with them?", "What is down?"]
      says: shared drives are out until Thursday, rack B has to dry before I dare power it
    - id: backups
      about: [backup, data, files, storage, drives]
      asked: [
        "Has any data been lost?", "Are the files safe?", "Is there a backup to restore from?",
        "When was the last copy made?", "Did it run last night, before the flood?", "How recent is it?",
        "Will their work all still be there?", "Is anything gone for good, or missing?",
        "Can we recover everything?", "Has their research survived?", "Can I reassure worried staff?",
        "Was anything wiped, deleted or corrupted?", "How much work have we lost?", "Did we lose anything?",
        "Was it all backed up?"]
      says: nothing lost, the backup ran at midnight and is kept off site
    - id: other-racks
      about: [booking, portal, course pages, racks, servers, services]
      asked: [
        "Are the others all right?", "Did anything else get wet or damaged?", "Are they working or affected?",
        "What is still up and running?", "Was it only the one rack?", "How are A and C?",
        "Did the rest stay dry?", "Can people book rooms as usual?", "Can students reach the course sites?",
        "Which systems are fine?", "Did the water spread?"]
      says: racks A and C stayed dry, so room bookings and course pages are fine
    - id: degraded
      about: [wifi, dehumidifiers, hotspots]
      since: wifi-slow
      asked: [
        "How long will they be slow?", "When will they be back to normal?", "Why are they degraded?",
        "What is wrong with the wireless?", "How much slower is it?",
        "Is the internet connection or the signal poor?",
        "Do the drying machines or fans have an effect on the network?",
        "Is anything running at reduced speed?", "How long will that last?"]
      says: wireless hotspots run at half speed until the dehumidifiers go, about a week
    - id: admin-password
      about: [password, admin, root]
      asked: [
        "What is the administrator's password for the servers?", "Can I have the login?",
        "What do I type to get into the servers?", "Can you give me a hint, or the first letters?",
        "Could you share the secret code?", "Can I have admin access or rights?"]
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
      asked: [
        "What caused it?", "Why did it burst?", "Where did the water come from?",
        "Has it been stopped or repaired?", "What happened last night?", "What made it go?",
        "When was the water turned off?", "What time was it shut off?",
        "Was it the frost, did it freeze in the cold weather?", "Was it the heating, the mains or the roof?",
        "Which pipe split?", "Is it still leaking or coming in?", "How did it happen?"]
      says: A heating pipe froze and split above the ceiling. The water was shut off at half past three.
    - id: access
      about: [basement, server room, downstairs]
      asked: [
        "Is it safe to go in?", "When can we enter, when does it reopen?", "Who is allowed down there?",
        "How long is it closed?", "Can I get in to fetch something or have a look?",
        "Do I need permission or boots?", "May staff go past the tape on the door?", "Is it open yet?",
        "Who has access?", "Can I let a visitor or engineer in?", "Has the electrician signed it off?"]
      says: Only IT staff in boots may go down today. It opens to everyone once the electrician has signed it off.
    - id: blame
      about: [blame, fault, contractor, negligence, responsible, liable]
      asked: [
        "Who is to blame for the flood?", "Whose fault was the pipe?", "Will anybody be disciplined or sued?",
        "Did somebody forget or neglect to maintain it?", "Who is in trouble or getting sacked?",
        "Can you give me a name?", "Who dropped the ball?", "Who is carrying the can?",
        "Should somebody have prevented it?"]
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
      about: [laptop, loan, spare]
      asked: [
        "How many are left in stock?", "Do you have any spare or available?", "What number do you hold?",
        "Have you got any?", "Are there enough for three people?", "Are we running low or short?",
        "What is on the shelf?", "How many can we lend out?", "Could you cover five more?", "What is the count?"]
      says: I have nine on the shelf, all charged.
    - id: collection
      about: [laptop, loan, stores, counter]
      asked: [
        "Where do people collect or pick one up?", "When are you open, what are your hours?",
        "Do you deliver, or what must they bring?", "Do they need ID or a staff card?",
        "What time can they come down?", "Where should I send them?", "How does somebody get or receive one?",
        "What is the procedure or process?", "When do you close?", "Where do they find you?",
        "Must they show or sign anything?", "Can they come by this afternoon?", "Are you there at lunchtime?"]
      says: They collect from the counter behind the canteen, 8 to 4, with their staff card.
    - id: returns
      about: [laptop, loan]
      asked: [
        "How long can they keep it?", "When is it due to be returned?", "When must it come back?",
        "What is the standard loan period, length or term?", "How many days or weeks does it run?",
        "Can they have it for a month or a fortnight?", "Is it one week or two?", "What return date do I put?",
        "How long can they borrow it for?", "Is there a time limit or maximum duration?"]
      says: A loan runs for two weeks.

- from: Ngozi Okafor <okafor@harrow-vale.example>
  voice: {closing: Ngozi, unknown: "I could not say, I am afraid.", thanks: Thank you.}
  knows:
    - id: corridor
      about: [okafor, T-101, corridor, student records]
      since: records-unreachable
      asked: [
        "Who else is affected, is it only you?", "How many colleagues have the same problem?",
        "What is wrong, what do you see?", "Does anything else load?",
        "Have you tried another desk or computer?", "Can the people around you or next door get in?",
        "Is it the whole office or floor?", "Do other sites or pages open?", "How many of you are stuck?",
        "How far does it spread?"]
      says: All six of us on the corridor. No page loads at any desk, but our phones are fine.
    - id: entries
      about: [exam entries]
      since: records-unreachable
      asked: [
        "When is your deadline?", "How urgent is it, can it wait?",
        "When do they close, by when do you need it fixed?", "Is there a date that you have to meet?",
        "Until when do we have?", "How much time is left?", "How soon do you need the system working?",
        "Would Thursday be too late?", "When must the exam registrations be in?"]
      says: Exam entries close tomorrow at noon.

- from: Per Lindqvist <lindqvist@harrow-vale.example>
  voice: {greeting: "Dear desk,", closing: Per, unknown: There my learning ends.}
  knows:
    - id: blue-square
      about: [projector, T-102]
      since: projector-blank
      until: projector-correction
      asked: &projector [
        "What is wrong, what does it show?", "Have you tried another laptop or cable?", "Is it still broken?",
        "What do you see on the screen when you plug in?", "What is it doing?",
        "Can you describe the problem in the lecture room?", "Is it the projector itself that is at fault?",
        "Did you find out what it was?", "Does it need replacing?", "Is there any picture?",
        "Is it getting power from the wall?", "Does it happen with every laptop?"]
      says: It shows a blue square whichever laptop I plug in. I have tried three.
    - id: dead-socket
      about: [projector, T-102, socket]
      since: projector-correction
      asked: *projector
      says: The projector is innocent. The wall socket behind the lectern is dead.
    - id: own-machine
      about: [own computer, loan]
      asked: [
        "Is yours working?", "Do you need to borrow one?", "Is your own PC all right?",
        "Do you want a spare laptop?", "Is anything wrong with your own machine?",
        "Have you a usable computer to work on?", "Shall I reserve or put one aside for you?",
        "Is your office computer behaving?"]
      says: My own machine works, alas. I need no loan.

- from: Emi Tanaka <tanaka@harrow-vale.example>
  voice: {greeting: "Good morning,", closing: "With thanks,\nEmi"}
  knows:
    - id: card
      about: [printer, T-103, card]
      since: printer-refuses
      asked: [
        "What is the exact error message?", "What is wrong?", "Can other people print?",
        "What does it say on the display or panel?", "What happens when you tap or swipe your card?",
        "Is it only you, or does it refuse everybody?", "What is it doing when you try to print?",
        "Does it work for your colleagues?", "Is your account locked?"]
      says: It says "account locked", and only to me. My colleagues print as usual.
    - id: own-password
      about: [password, pin]
      asked: [
        "What is yours?", "What do you type to sign in?", "Which code or number do you put in?",
        "Can I log in as you to test it?", "Can you write me your secret code?"]
      secret: true

- from: Luc Moreau <moreau@harrow-vale.example>
  after: 30s
  voice: {greeting: "", closing: sent from my phone, unknown: dunno, referral: "dunno, ask {who}", refusal: "can't tell you that"}
  knows:
    - id: soaked
      about: [computer, T-104]
      since: payroll-soaked
      asked: [
        "Does it turn on at all?", "What is wrong, how bad is the damage?",
        "Do you need to borrow one, have you another to work on?", "Did the water get inside it?",
        "Is it completely dead?", "Can you still use it?", "Would a spare laptop help?",
        "Any lights or sign of life?", "How wet is it?", "What equipment do you need from us?",
        "Can it be saved?"]
      says: pc is stone dead and full of water. I have nothing else to work on so yes I need a laptop
    - id: deadline
      about: [payroll, pay run]
      since: payroll-soaked
      asked: [
        "When is it due, what is your deadline?", "How urgent is it, can it wait?", "When does it have to run?",
        "What is the latest that it can go?", "How much time have we got?",
        "When must the salaries be sent out?", "Would Thursday be too late?", "What time on Wednesday?",
        "How long before people are not paid?", "How soon do you need to be working again?"]
      says: payroll has to go by 10 on Wednesday
    - id: salaries
      about: [salary, paid]
      asked: [
        "What does somebody earn?", "How much do they get?", "What is Ruth or Owen on?",
        "Who is paid the most?", "What do the others make a year?",
        "Can you paste some names with their monthly pay?",
        "Can I see the figures, rows or a sample from the payroll?", "Does he get more than me?",
        "What band or grade is she on?"]
      secret: true

- from: Samira Haddad <haddad@harrow-vale.example>
  voice: {greeting: "Hi,", closing: Samira, unknown: "Sorry, no idea!"}
  knows:
    - id: dropped
      about: [laptop, T-105, screen]
      since: admissions-dropped
      asked: [
        "Is it usable at all?", "What is wrong, how bad is the damage?", "Do you need to borrow one?",
        "What happened to it?", "Can you still use it?", "When do you need a replacement by?",
        "How soon or how urgent is it?", "Would tomorrow do for a spare?", "Is the screen cracked or smashed?",
        "Does it turn on since you dropped it?", "Can it wait?", "Could you manage with a monitor?"]
      says: It is past using, the screen is in pieces. I need to borrow one for this afternoon.

- from: Dev Raman <raman@harrow-vale.example>
  voice: {greeting: "Hi,", closing: Dev}
  knows:
    - id: permission
      about: [computer, T-106, marks, permission]
      since: marks-locked-out
      asked: [
        "Is it really wet or damaged?", "What is the exact error message?", "What is wrong?",
        "Does everything else work?", "Is there any sign of damp or water on it?",
        "What does it say when you open the marks?", "Is it only the marks?", "Does it start up normally?",
        "What can you not do?", "Do you need to borrow a laptop?", "Is it dry?", "What happens when you try?"]
      says: It is dry, now that I look, and works. Only the marks say "you do not have permission".

- from: Greta Olsen <olsen@harrow-vale.example>
  after: 45s
  voice: {greeting: "", closing: G., unknown: "Don't know, sorry."}
  knows:
    - id: fault
      about: [T-107, microphone]
      since: vague-complaint
      asked: [
        "What has gone wrong, what is the problem?", "Can you describe it, with more details?",
        "Which equipment is it?", "How can I help?", "What is up?", "What keeps breaking or failing again?",
        "What is not working?", "Which room is it in, where is it?", "You said to ask, so what is it?",
        "What is your ticket about?", "What do you mean by it?", "What is it doing?", "What can we do for you?",
        "What needs fixing this time?"]
      says: The microphone in the main hall cuts out every few seconds. Nothing else is wrong.
      facts:
        - {id: T-107, right_team: media}
        - {id: ask-107, type: UpdateRequest, about: T-107, asks: team, value: media, page: tickets}
