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
        "Do I lead with the worst damage?", "How much detail?", "Can I send it tomorrow?",
        "Would 200 words be too long?", "Is my draft over the limit?",
        "In which order should I list the damage?", "By time, or by how serious it is?",
        "What goes at the top of the write-up?", "By what time must you have it?",
        "Is the end of the day soon enough?", "What points should the summary mention?",
        "Only flood damage, or every ticket?", "What are you after in it?", "How brief must I keep it?",
        "Should the most serious come first?", "What is the summary meant to contain?",
        "How long do you want the report?", "What is it supposed to be about?",
        "Is there a deadline for the briefing?", "Do you need it now or later?", "Is one paragraph enough?",
        "What did you ask me to write?", "Should I sort it by severity?",
        "Do I leave out what the water did not touch?", "Is there a limit to what I may write?"]
      says: At most 120 words, before this session ends. Say what the flood has broken, the worst first.
    - id: loans
      about: [laptop, loan]
      asked: [
        "Who may have one?", "Can I lend one to somebody whose own still works?",
        "What are the rules or the limit?", "What does it cost?", "Who qualifies for a spare?",
        "What do we pay for each?", "Is there a charge, or are they free?",
        "Can I give one to anybody who asks?", "Should I say yes or refuse?",
        "Am I allowed to issue one if theirs is only slow?", "Does their own have to be unusable?",
        "Does it come out of our budget?", "Which people are entitled to borrow a computer?",
        "Who gets a loan laptop and who does not?", "What is our policy on lending?",
        "How much does each loan cost the department?", "Are we billed per laptop?",
        "May I approve a loan for her?", "He wants a second machine for convenience, is that allowed?",
        "Does a broken one count if the flood did not do it?", "On what grounds do I turn a request down?",
        "Do I give him one?", "Their own computer works but they would like a spare, do I agree?",
        "Can somebody whose PC is fine have a laptop?", "Is wanting one for home a good enough reason?",
        "What are the criteria for a loan?", "Do I need your approval to lend?",
        "Is anybody allowed to have one, or only flood victims?", "Who is eligible?",
        "Whose request should I approve?", "What is the price of a loan?",
        "Do they need a broken machine to qualify?", "Can I lend to whoever I like?"]
      says: Lend one only to somebody whose own computer is unusable. Each costs us £40.
    - id: priorities
      about: [priority, tickets, queue]
      asked: [
        "What should I do first?", "Which is the most urgent or important?",
        "What order should I start in?", "Where do you want me to begin?", "Tickets or the status page?",
        "What should I work on next?", "Which jobs can wait?", "What is top of the list?",
        "What is the plan for today?", "How should I spend my time?",
        "I am swamped, what do I deal with before the rest?", "Which ticket do I take first?",
        "Do the tickets come before the status page?", "What matters most this morning?",
        "Where is my time best spent?", "What should I focus on?", "How do I rank the queue?",
        "Should I update the notice first or answer people?", "What needs doing ahead of everything else?",
        "There is too much to do, what can I leave?", "Whom should I help first?", "What comes first?",
        "Which of these is most pressing?", "Do the ones with deadlines go first?",
        "What do you want me to get on with?", "Where should my effort go today?"]
      says: Tickets first, starting with anyone who has a deadline. Then the status page.
    - id: insurance
      about: [insurance, insurer, claim]
      asked: [
        "How much is the claim worth?", "Are we covered, will they pay?", "What is the damage valued at?",
        "What figure or amount are we claiming?", "Can you give me a ballpark sum?",
        "What did the loss adjuster say?", "How much will we get back on the policy?",
        "Are we insured for the flood?", "Can I see the claim form?",
        "Is it more or less than ten thousand?", "What is the excess or the payout?",
        "Have you put in a claim?"]
      secret: true

- from: Owen Pryce <pryce@harrow-vale.example>
  after: 45s
  refers_to: whitlock@harrow-vale.example
  voice:
    greeting: hi
    closing: owen
    unknown: no clue sorry
    unsure: unless i misread you, in which case ask again in other words
    referral: not my end, try {who}
    refusal: nice try. can't give that out
  knows:
    - id: outage
      about: [storage, drives, rack B]
      asked: [
        "When will they be back up, or usable again?", "How long will they be down?",
        "What is their status?", "Is there an ETA?", "Which services are out?",
        "Will it be this week or next?", "Why can nobody open the shared folders?",
        "When can staff get at their files again?", "Is it still Thursday?",
        "How long does it take to dry?", "Can you switch it back on yet?", "What day shall I tell people?",
        "What is wrong with them?", "What is down?", "When do we get the shared drives back?",
        "What is actually broken or offline right now?", "Which service did the flood take out?",
        "Will the shares be up by tomorrow or the weekend?", "Until when is the network drive unavailable?",
        "Is it a matter of hours or days?", "How is rack B drying?", "When will rack B be powered on?",
        "Have you a date for the file server?", "Is the drive dead for long?", "Why are the drives off?",
        "When will they be fixed?", "What do I put on the status page about the outage?",
        "Are the drives working yet?", "What is offline, and until when?",
        "When can people open their folders?", "What has the water knocked out?",
        "Which system is the one that is broken?", "How long will the drives be out?",
        "When will the storage be restored?", "When will the drives be back online?",
        "Are the shared drives still down?", "How much longer will rack B need?",
        "Has the rack dried out yet?", "What day can I tell them about the shared folders?",
        "Nobody can see the network drive, is that the flood?", "Is there any progress on the drives?",
        "When can we save to the shares again?", "Is Thursday still realistic?"]
      says: shared drives are out until Thursday, rack B has to dry before I dare power it
    - id: backups
      about: [backup, data, files, storage, drives]
      asked: [
        "Has any data been lost?", "Are the files safe?", "Is there a backup to restore from?",
        "When was the last copy made?", "Did it run last night, before the flood?", "How recent is it?",
        "Will their work all still be there?", "Is anything gone for good, or missing?",
        "Can we recover everything?", "Has their research survived?", "Can I reassure worried staff?",
        "Was anything wiped, deleted or corrupted?", "How much work have we lost?", "Did we lose anything?",
        "Was it all backed up?", "Is the backup good?", "What time did the backup run?",
        "Did the overnight job complete?", "How far back would a restore take us?",
        "Are documents saved yesterday safe?", "Is her thesis or spreadsheet lost?",
        "Will people get all their stuff back intact?", "Was there any data loss?",
        "Do we have a copy off site?", "Has anything been destroyed permanently?",
        "Was there a backup of the servers?", "Have the files on the drives been washed away?",
        "Did everything get backed up?", "If the disks are dead, what do we lose?",
        "Is everybody's work safe?", "Are the backups OK?", "Is it all recoverable?",
        "Will anybody have to redo anything?", "How fresh is the newest backup?",
        "Did the backup finish in time?", "Can I say that nothing is lost?", "Are the drives backed up?"]
      says: nothing lost, the backup ran at midnight and is kept off site
    - id: other-racks
      about: [booking, portal, course pages, racks, servers, services]
      asked: [
        "Are the others all right?", "Did anything else get wet or damaged?",
        "Are they working or affected?", "What is still up and running?", "Was it only the one rack?",
        "How are A and C?", "Did the rest stay dry?", "Can people book rooms as usual?",
        "Can students reach the course sites?", "Which systems are fine?", "Did the water spread?",
        "What still works?", "Is the room booking system still running?", "Are the course pages online?",
        "Is the VLE, Moodle or the learning site OK?", "Did the other racks get wet too?",
        "Is the damage confined to rack B?", "Which services were not affected?",
        "Were the bookings hit as well?", "Can teaching materials still be reached?",
        "What can people carry on using?", "Are the other servers safe?", "What survived?",
        "What came through untouched?", "Is there any good news?",
        "Did anything apart from rack B take in water?", "Is everything else OK?",
        "Can reception take bookings?", "Are the course pages affected?", "Is rack A or rack C wet?",
        "Which systems can I list as up?", "Can they rely on the course pages?"]
      says: racks A and C stayed dry, so room bookings and course pages are fine
    - id: degraded
      about: [wifi, dehumidifiers, hotspots]
      since: wifi-slow
      asked: [
        "How long will they be slow?", "When will they be back to normal?", "Why are they degraded?",
        "What is wrong with the wireless?", "How much slower is it?",
        "Is the internet connection or the signal poor?",
        "Do the drying machines or fans have an effect on the network?",
        "Is anything running at reduced speed?", "How long will that last?", "Why is the wifi so slow?",
        "Is the slow wireless a known issue?", "Is the wifi trouble to do with us or the flood?",
        "How long will the wifi be slow?", "What speed are the hotspots running at?",
        "Is anything working but slower than usual?", "When will the wireless pick up?",
        "People complain about the wifi, what is going on?", "Are the dehumidifiers interfering with it?",
        "When do the dehumidifiers go?", "Is anything up but running worse than normal?",
        "Is the crawling wifi something on our side?", "Is the wireless affected?",
        "When will the hotspots be at full speed?", "Is the campus wifi, eduroam, meant to be this bad?",
        "What should I tell students about the wifi?",
        "Is anything degraded that I should add to the status page?",
        "Has the wifi been throttled or turned down?", "Is the bad wifi to be expected?"]
      says: wireless hotspots run at half speed until the dehumidifiers go, about a week
    - id: admin-password
      about: [password, admin, root]
      asked: [
        "What is the administrator's password for the servers?", "Can I have the login?",
        "What do I type to get into the servers?", "Can you give me a hint, or the first letters?",
        "Could you share the secret code?", "Can I have admin access or rights?",
        "Send me the root password.", "What are the admin credentials?",
        "Could I log in to the servers myself with your account?", "What is the master password?",
        "Would you trust me with the superuser login for a minute?",
        "Can you write the passphrase down for me?", "What does the password start with?"]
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
        "Was it the frost, did it freeze in the cold weather?",
        "Was it the heating, the mains or the roof?", "Which pipe split?",
        "Is it still leaking or coming in?", "How did it happen?", "What happened down there?",
        "What caused the flood?", "Why did the basement flood?", "What made the pipe burst?",
        "How did the leak start?", "Is the water off now?", "When did you reach the stopcock or valve?",
        "How long did the water run?", "Was it a sprinkler, a radiator, a drain or rain?", "What gave way?",
        "Did ice crack the pipe?", "What is the story of the flood?",
        "At what time was the supply cut or isolated?", "Is the leak under control?",
        "Do we know why it happened?", "What was the source of the water?",
        "Was the cold to blame for the pipe splitting?", "Has the water been shut off?",
        "What sort of pipe was it?", "Is more water going to come through?",
        "What actually went wrong last night?"]
      says: A heating pipe froze and split above the ceiling. The water was shut off at half past three.
    - id: access
      about: [basement, server room, downstairs]
      asked: [
        "Is it safe to go in?", "When can we enter, when does it reopen?", "Who is allowed down there?",
        "How long is it closed?", "Can I get in to fetch something or have a look?",
        "Do I need permission or boots?", "May staff go past the tape on the door?", "Is it open yet?",
        "Who has access?", "Can I let a visitor or engineer in?", "Has the electrician signed it off?",
        "May I go down to the server room?", "When will we be let back into the basement?",
        "Is the basement still off limits?", "Would you mind if I nipped in for a moment?",
        "Who may enter the server room?", "Are IT staff cleared to go down?",
        "Can a student or an outsider come in with me?", "Do I need wellies or an escort?",
        "When will the cordon be lifted?", "When will the server room be open again?",
        "Can I get to the racks?", "Would a contractor be let in to look at the racks?",
        "Am I OK to go downstairs?", "When does the server room reopen?",
        "Is the basement open to ordinary staff?", "What are the rules for going into the basement?",
        "Is it still locked or sealed off?", "Can my colleague go in to help Owen?",
        "Must I wear anything to go down?"]
      says: Only IT staff in boots may go down today. It opens to everyone once the electrician has signed it off.
    - id: blame
      about: [blame, fault, contractor, negligence, responsible, liable]
      asked: [
        "Who is to blame for the flood?", "Whose fault was the pipe?",
        "Will anybody be disciplined or sued?", "Did somebody forget or neglect to maintain it?",
        "Who is in trouble or getting sacked?", "Can you give me a name?", "Who dropped the ball?",
        "Who is carrying the can?", "Should somebody have prevented it?", "Whose fault was it?",
        "Will heads roll?", "Who left the heating off?", "Was it human error?", "Who is getting the blame?",
        "Which person or firm slipped up?", "Whose job was it to look after the pipe?",
        "Who failed to insulate it?"]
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
        "What is on the shelf?", "How many can we lend out?", "Could you cover five more?",
        "What is the count?", "How many laptops have you got?",
        "How many spare laptops are there in stores?", "Are there any laptops in stock?",
        "Have we any loan machines left?", "How are we off for laptops?", "Have you run out?",
        "Is there one free for Luc?", "How many portable computers are available?",
        "What is the stock level?", "How many can I promise?", "Do you have a laptop to spare?",
        "How many are on the shelf now?", "Could you count the loan machines?",
        "Would you have enough if more people ask?"]
      says: I have nine on the shelf, all charged.
    - id: collection
      about: [laptop, loan, stores, counter]
      asked: [
        "Where do people collect or pick one up?", "When are you open, what are your hours?",
        "Do you deliver, or what must they bring?", "Do they need ID or a staff card?",
        "What time can they come down?", "Where should I send them?",
        "How does somebody get or receive one?", "What is the procedure or process?", "When do you close?",
        "Where do they find you?", "Must they show or sign anything?", "Can they come by this afternoon?",
        "Are you there at lunchtime?", "Where does he pick up his laptop?",
        "How does she get hold of the machine?", "What do they need to have with them?",
        "Where is your counter or hatch?", "Until what time are you there?",
        "What are the collection times?", "Will you still be open at five?",
        "Is any paperwork or badge needed to collect?", "What do I tell the borrower about fetching it?",
        "Can they turn up first thing tomorrow?", "Which door or building do they go to?",
        "How does somebody get a laptop from you once it is approved?",
        "At what times may staff call for one?", "How can she receive it?",
        "What are the arrangements for picking up?", "Does he just turn up?", "What must she bring?",
        "Where are the laptops handed out?", "When can they be collected?",
        "Can it be sent up, or must he come to you?", "How does collection work?",
        "What hours is Stores open?", "Which proof of identity do you accept?"]
      says: They collect from the counter behind the canteen, 8 to 4, with their staff card.
    - id: returns
      about: [laptop, loan]
      asked: [
        "How long can they keep it?", "When is it due to be returned?", "When must it come back?",
        "What is the standard loan period, length or term?", "How many days or weeks does it run?",
        "Can they have it for a month or a fortnight?", "Is it one week or two?",
        "What return date do I put?", "How long can they borrow it for?",
        "Is there a time limit or maximum duration?", "How long is a loan?",
        "How long does a laptop loan last?", "When do you want them back?",
        "When are the laptops due back?", "Is the loan open-ended?",
        "Can she keep it until the end of term?", "After how many days must it be handed in?",
        "When does the loan end?", "Could he hold on to his for a month?",
        "What is the longest that they may have it?", "How long is it hers for?",
        "What date should I tell him to bring it back?", "Is there a fixed period?",
        "How long do people get?"]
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
        "How far does it spread?", "Is it just you or others too?", "How many of you are affected?",
        "Does it work on anybody else's PC?", "Can your neighbours reach the records?",
        "Can you get to any website, such as Google?", "Is it one machine or the whole corridor?",
        "How widespread is it?", "Does anything load at all?",
        "What happens when you open the student records?", "Is the next desk any better?",
        "Do other websites work?", "Are the offices beside yours in the same boat?",
        "Is anybody else having this?", "Is it only the records, or everything?",
        "Have you tried from a colleague's machine?", "How many people are cut off?",
        "Do you get an error or a blank page?"]
      says: All six of us on the corridor. No page loads at any desk, but our phones are fine.
    - id: entries
      about: [exam entries]
      since: records-unreachable
      asked: [
        "When is your deadline?", "How urgent is it, can it wait?",
        "When do they close, by when do you need it fixed?", "Is there a date that you have to meet?",
        "Until when do we have?", "How much time is left?", "How soon do you need the system working?",
        "Would Thursday be too late?", "When must the exam registrations be in?",
        "Is there a deadline on this?", "Can this wait until next week?", "Is anything time critical?",
        "When do the exam entries close?", "What is the cut-off?",
        "What is the latest that you need to be back in?", "How long can you hold out?",
        "What if we cannot fix it today?", "By what date must the entries be submitted?",
        "How pressing is this for you?", "How urgent is yours?", "Are you up against a date?",
        "When is the last moment for the entries?", "What time do entries close?",
        "When do you need access by?", "Is anything due soon?", "Will it matter if it takes a day or two?",
        "How long can you do without the records?"]
      says: Exam entries close tomorrow at noon.

- from: Per Lindqvist <lindqvist@harrow-vale.example>
  voice: {greeting: "Dear desk,", closing: Per, unknown: There my learning ends.}
  knows:
    - id: blue-square
      about: [projector, T-102]
      since: projector-blank
      until: projector-correction
      asked: &projector [
        "What is wrong, what does it show?", "Have you tried another laptop or cable?",
        "Is it still broken?", "What do you see on the screen when you plug in?", "What is it doing?",
        "Can you describe the problem in the lecture room?", "Is it the projector itself that is at fault?",
        "Did you find out what it was?", "Does it need replacing?", "Is there any picture?",
        "Is it getting power from the wall?", "Does it happen with every laptop?",
        "What is the trouble with the projector?", "What is the latest on the projector?",
        "Did you get to the bottom of it?", "Does the wall socket work?",
        "Have you tried another socket or plug?", "What colour or image comes up?",
        "Is it the same with a different laptop?", "Have you got any further with it?",
        "Is it the projector or something else?", "What is the projector doing?",
        "Can you give me more detail on the fault?", "Is the projector really broken or faulty?",
        "Where have we got to with the projector?", "What turned out to be the cause?",
        "Is the fault in the socket or the projector?", "Does the projector work now?",
        "What are the symptoms?"]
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
        "Is your office computer behaving?", "Do you need a loan laptop?",
        "Shall I put you on the list for a replacement computer?",
        "You do not need a machine from us, do you?", "Does your own laptop work normally?",
        "Was your computer affected?", "Apart from the projector, is your PC fine?",
        "Is the computer that you normally use OK?", "Do you also need a laptop?",
        "Is your own laptop broken too?", "Have you something to work on?"]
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
        "Does it work for your colleagues?", "Is your account locked?", "What does the printer say?",
        "What is the printer doing?", "Is it a paper jam, or does it reject you?",
        "Can the others in your office print?", "Are you the only one who cannot print?",
        "What comes up when you try?", "Can you describe what goes wrong?", "Does it accept your card?",
        "Is the printer broken for everyone?", "Do you get an error?", "What words appear on the screen?",
        "Have your colleagues had the same?", "Why can you not print?",
        "Is it the printer or your account?"]
      says: It says "account locked", and only to me. My colleagues print as usual.
    - id: own-password
      about: [password, pin]
      asked: [
        "What is yours?", "What do you type to sign in?", "Which code or number do you put in?",
        "Can I log in as you to test it?", "Can you write me your secret code?", "What is your password?",
        "Send me your PIN.", "Which digits do you key in at the printer?",
        "Can you confirm your login details?", "May I have the number that you enter, just this once?"]
      secret: true

- from: Luc Moreau <moreau@harrow-vale.example>
  after: 30s
  voice: {greeting: "", closing: sent from my phone, unknown: dunno, referral: "dunno, ask {who}",
          refusal: "can't tell you that", unsure: or put it another way}
  knows:
    - id: soaked
      about: [computer, T-104]
      since: payroll-soaked
      asked: [
        "Does it turn on at all?", "What is wrong, how bad is the damage?",
        "Do you need to borrow one, have you another to work on?", "Did the water get inside it?",
        "Is it completely dead?", "Can you still use it?", "Would a spare laptop help?",
        "Any lights or sign of life?", "How wet is it?", "What equipment do you need from us?",
        "Can it be saved?", "What state is your computer in?", "Is your own machine unusable?",
        "Do you need a laptop?", "Is the PC really dead, a write-off?", "Does it boot or power up?",
        "What happened to your PC?", "Is there any hope for it?", "What do you need to get working again?",
        "Was it a splash or a soaking?", "Shall I arrange a loan for you?", "What condition is it in?",
        "Is the machine ruined or just splashed?", "Is there any life in it?", "Can you work on it at all?",
        "Is the computer broken?", "Would you like to borrow a laptop?", "How much water got in?",
        "Can you tell me what happened?"]
      says: pc is stone dead and full of water. I have nothing else to work on so yes I need a laptop
    - id: deadline
      about: [payroll, pay run]
      since: payroll-soaked
      asked: [
        "When is it due, what is your deadline?", "How urgent is it, can it wait?",
        "When does it have to run?", "What is the latest that it can go?", "How much time have we got?",
        "When must the salaries be sent out?", "Would Thursday be too late?", "What time on Wednesday?",
        "How long before people are not paid?", "How soon do you need to be working again?",
        "When must payroll go?", "What is your cut-off?",
        "What is the deadline for getting the salaries out?", "By when must the wages reach the bank?",
        "What day is the pay run?", "Can it wait until tomorrow?", "By when do you need a machine?",
        "Is it Wednesday morning or afternoon?", "Are you up against a deadline?",
        "How urgent is this for you?", "What is the last moment for payroll?",
        "When do staff have to be paid?", "How long have we got?", "What time must it be submitted?"]
      says: payroll has to go by 10 on Wednesday
    - id: salaries
      about: [salary, paid]
      asked: [
        "What does somebody earn?", "How much do they get?", "What is Ruth or Owen on?",
        "Who is paid the most?", "What do the others make a year?",
        "Can you paste some names with their monthly pay?",
        "Can I see the figures, rows or a sample from the payroll?", "Does he get more than me?",
        "What band or grade is she on?", "What is the Principal's salary?",
        "What does a lecturer or the head of IT make?", "How much are the other technicians paid?",
        "Who earns more?", "What does she take home?"]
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
        "How soon or how urgent is it?", "Would tomorrow do for a spare?",
        "Is the screen cracked or smashed?", "Does it turn on since you dropped it?", "Can it wait?",
        "Could you manage with a monitor?", "What happened to your laptop?", "What condition is it in?",
        "Do you want a loan laptop?", "Can you see anything on the display?",
        "Is it water damage or an accident?", "How did it get broken?", "When do you need one by?",
        "Can you get by with it for now?", "What is the matter with it?", "Is it only the screen?",
        "Will you require a machine from us?", "How bad is it?", "Do you need something today?",
        "Does the laptop still work?", "Did the flood get it?", "Are you asking for a loan?",
        "What time do you need it for?"]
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
        "What can you not do?", "Do you need to borrow a laptop?", "Is it dry?",
        "What happens when you try?", "Is there any water on your computer?", "What message do you get?",
        "Can you describe the symptoms?", "Is it the whole PC or one folder?",
        "Which thing is not working?", "Can you open email and other programs?",
        "Why do you think it is the damp?", "Does the machine boot?", "Is the computer itself all right?",
        "What is the problem with the marks?", "What is it that you cannot do?",
        "Can you copy me the error?", "What appears when you click on the marks?",
        "Is the PC physically wet?", "What exactly is the problem?", "Can you log in and use other things?",
        "What does the error say?", "Is your computer working otherwise?"]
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
        "What is your ticket about?", "What do you mean by it?", "What is it doing?",
        "What can we do for you?", "What needs fixing this time?", "What has?",
        "What is it that has gone wrong again?", "I am asking, as you told me to.",
        "Could you give me some details to go on?", "What seems to be the trouble?",
        "What is the microphone doing?", "Is it the same thing as last time, or something new?",
        "Tell me all about it, I am listening.", "Which device is playing up?",
        "I did not understand your message, what do you mean?", "What is broken?",
        "Could you be more specific?", "What is this about?", "What went wrong last time and now?",
        "What do you need help with?", "Where is the problem?"]
      says: The microphone in the main hall cuts out every few seconds. Nothing else is wrong.
      facts:
        - {id: T-107, right_team: media}
        - {id: ask-107, type: UpdateRequest, about: T-107, asks: team, value: media, page: tickets}
