speaker_away:
- |
  Hospital appointment
  I've finally been given a date for a scan I have waited five months for, and I daren't turn it down. It means you won't have me {when}. Sorry to add to your pile.
- |
  External examining
  I had quite forgotten that I agreed, back in the mists of time, to examine a thesis elsewhere. The candidate has now been told and it cannot be moved.

  Please therefore keep {gathering} clear of it: I shall be otherwise engaged {when}.

  {aside}
- |
  count me out
  can't do {when}, sorry. rest of the week fine
- |
  Jury duty (yes, really)
  Well, the county has caught up with me. I got most of it deferred but they still want me to appear {when}, so there's no way I can be on campus then.

  {aside}
- |
  About my presence
  Excuse me please for the late informations. The consulate has convoked me for my visa and it is obligatory to go in person. So {when} it will be not possible for me to assist at the conference.
- |
  A family matter
  My aunt died at the weekend. I will be at the funeral, or travelling for it, {when}. I would still like to take part otherwise, and would be grateful if you could work around that.
- |
  Looking forward to {conference}
  Thanks for all the joining instructions, which were admirably clear. The slides are nearly there and I have even found a hotel with a kettle. One wrinkle: our childminder has let us down, which leaves me at home with the twins {when}. Any other time I'm all yours.

  {aside}
- |
  Scheduling constraint
  Please note that I am not to be scheduled {when}. I have no flexibility on this.
- |
  Fw: Funding panel - your interview
  See below. Half my lab's salaries hang on this, so I have to go and you'll have to manage without me.

  > Dear applicant, your attendance before the panel is required {when}. Alternative times cannot be offered.
- |
  Trains
  The railway has cancelled the service I'd booked and the replacement is a tour of the county by bus. The upshot is that {when} I'll be in transit rather than anywhere near a lectern.

  {aside}
- |
  dentist
  cracked a molar on an olive stone. they can only fit me in {when} so pls dont put {gathering} then, i wont be there
- |
  Graduation
  My youngest is graduating, and I have been told in no uncertain terms where I am expected to be {when}. It is not at your conference, I'm afraid!

  {aside}
- |
  Conflict on my end
  Heads up: our provost just called a mandatory budget retreat, and as department chair I don't get to skip it. That knocks me out {when}. Could you make sure {gathering} lands somewhere else?

  {aside}
- |
  Select committee
  I have been summoned to give evidence to a parliamentary committee. One does not, I am advised, send apologies. I must accordingly send them to you instead, for I shall be absent {when}.
- |
  Three small things
  1. The title of {gathering} is fine as it is.
  2. No dietary requirements.
  3. I'm teaching a summer school class {when} and nobody can cover, so that time is impossible for me.

  {aside}
- |
  Moving house, of all weeks
  Our buyers have brought completion forward. Someone has to hand over the keys and shout at the removal men, and that someone is me. Don't expect to see me {when}.

  {aside}
- |
  Religious observance
  I should have put this on the form and did not. I keep a religious observance {when} and do no work during it, including speaking. Thank you for understanding.
- |
  my mistake
  told {planner} i had no constraints but thats no longer true. im on call at the clinic {when} and cant leave the building
- |
  Availability for next week
  I can be with you at any point in the conference except {when}, when I am tied up with an accreditation visit at my own institution. Apologies for any inconvienence.

  {aside}
- |
  Radio recording
  A producer has talked me into recording a programme, and I've signed the thing now. The studio has me {when}; it's a long way from you and no, they won't do it down the line. If that collides with {gathering}, it's the conference slot that will have to give.

  {aside}
speaker_avoids:
- |
  A preference only
  If there's any choice in it, I'd sooner not be on {when}. I will be around and can do it if you're stuck, but I'd be coming straight off a long call and not at my best.

  {aside}
- |
  timing
  not keen on speaking {when} tbh. will do if nothing else fits
- |
  Small favor
  Some old grad school friends are getting together {when} and I'd love to join them. It's not a dealbreaker, and if {gathering} has to go there I'll show up, but another time would be nicer.

  {aside}
- |
  Wish for the planning
  It is possible for me to present {when}, but it is not ideal, since I hoped to hear some colleagues. If you find another moment I am thankful. If not, no drama.

  {aside}
- |
  My slot
  I hesitate to be a nuisance. Given a free hand I would steer clear of performing {when}; given no alternative I shall of course turn up and do so cheerfully.
speaker_correction:
- |
  Re: {subject}
  Scrap what I told you: being there {before} is no problem after all. The time I can't make is now {when}.
- |
  Re: {subject}
  ugh, it's moved. away {when} instead, the original time is free again
- |
  Re: {subject}
  I must apologise for misleading you. I wrote that I should be absent {before}; I ought to have written {when}. Please disregard the former entirely.
- |
  Re: {subject}
  Change of plans on this. You can have me back {before}, but in exchange you lose me {when}.

  Hopefully that's the last of it.
- |
  Re: {subject}
  Sorry, I did a confusion with my agenda. My absence is {when}, and not {before} like I said. Only this one is valid.
- |
  Re: {subject}
  Please replace the time in my last message with this one: I'm unavailable {when}. The earlier restriction has gone away.
speaker_also_away:
- |
  Re: {subject}
  It gets worse, I'm afraid. On top of the time I gave you, which stands, I now can't be there {when} either.
- |
  Re: {subject}
  and also {when}. so thats two gaps now, first one still applies
- |
  Re: {subject}
  Further to the below, kindly add a second absence, {when}. This is in addition to the first and not in place of it.
- |
  Re: {subject}
  Keep what I told you before blocked out, and block me out {when} as well. Sorry to be that person.
same_absence:
- |
  Same here
  I gather {speaker} has written to you about being away. Please put me down as absent for exactly the same stretch.
- |
  me too
  whatever time {speaker} told you they cant do, i cant do either. same start same end
- |
  Regarding {gathering}
  You will already have a note from {speaker} giving a period of unavailability. As it happens, mine coincides with it precisely, so I shall spare you the repetition. I cannot attend during that period.
- |
  One more for your list
  I was chatting with {speaker} and we realized we're going to be gone for the identical window. You have the details from them already; just copy them over to me.
audience:
- |
  Numbers update
  Sign-ups for {gathering} have reached {audience}. You'll have {before} on your sheet, which is out of date.

  {aside}
- |
  Popular!
  Somebody with a lot of followers has been enthusing about {gathering}, and it shows. Plan on {audience} bums on seats.

  {aside}
- |
  headcount
  {gathering} now {audience} (was {before})
- |
  Late bookings processed
  We have at last worked through the backlog of paper forms, which took most of yesterday. Most sessions barely moved. The exception is {gathering}, where the total comes to {audience}.

  {aside}
- |
  Revised attendance figure
  Session: {gathering}
  Previous estimate: {before}
  Current estimate: {audience}

  Please amend your records.
- |
  Will they fit?
  I don't know where you've put {gathering}, but wherever it is will have to cope with {audience} people rather than the {before} we first thought.

  {aside}
- |
  A coach party
  A partner college has block-booked its students on to {gathering}. Counting them and everyone who had already signed up, that makes {audience}.

  {aside}
- |
  Inscriptions
  I inform you that the interest for {gathering} is grown very much. From {before} persons we are passed to {audience}.
- |
  Fw: threshold alert
  The booking system spat this out and I've checked that it's right.

  > Expected attendance for {gathering} has risen to {audience}.
- |
  RSVP bump
  Quick FYI, we're looking at a crowd of {audience} for {gathering}. That's everybody, waitlist included.

  {aside}
- |
  we undercounted
  the {before} we gave {planner} left out the day tickets. real number for {gathering} is {audience}
- |
  Delegate choices
  No fewer than {audience} delegates have now ticked the box for {gathering}, and we expect every one of them to come. Thought you would want to know sooner rather than later.
audience_correction:
- |
  Re: {subject}
  My fault: some people were in the spreadsheet twice. Not {before}, then, but {audience}.
- |
  Re: {subject}
  ignore that number, too high. {audience} is the right one
- |
  Re: {subject}
  On rechecking, the figure I supplied for {gathering} included cancelled bookings. With those removed it falls to {audience}. I apologise for the alarm.
- |
  Re: {subject}
  Good news, sort of. I overshot when I said {before}; we only expect {audience}.
audience_more:
- |
  Re: {subject}
  Another {more} have signed up since I wrote, so add them on.
- |
  Re: {subject}
  plus {more} on top of that, just found a second list
- |
  Re: {subject}
  The number I gave you for {gathering} did not include the sponsors' guests, of whom there are {more}. They will all be attending too.
- |
  Re: {subject}
  It's still climbing. Take my last figure and bump it by {more}.
room_closed:
- |
  Electrical testing
  The contractor has to isolate the supply to {room} for the five-yearly inspection. No one may be in there {when}.

  {aside}
- |
  room out
  {room} is off limits {when}, carpet fitters
- |
  Double booking, our error
  It has come to light that the exams office had {room} reserved for resits long before your booking went in. Theirs takes priority, so you do not have it {when}. Apologies.

  {aside}
- |
  Notice of temporary closure
  Location: {room}
  Closed: {when}
  Reason: replacement of ceiling tiles

  Normal use is unaffected outside this period.
- |
  Wasps
  You may have heard some buzzing. We have traced it to a nest above {room}, and the pest people have been very good about coming out. They need the place empty and sealed {when}, so please have nothing going on in it.

  {aside}
- |
  Scaffold tower
  We'll have a tower up in {room} {when} to get at the smoke detectors. Can't have the public in with that, hard hats only.
- |
  Fw: Glazing visit confirmed
  We've agreed to this, so anything of yours in there at the time will need another home.

  > Our fitters require sole possession of {room} {when}.

  {aside}
- |
  Floor treatment
  Please do not count with {room} {when}. We put the varnish and the door stays locked. Before and after is okay.
room_seats:
- |
  Fire officer's visit
  The fire officer didn't like the width of the exits in {room} and has capped it at {seats} with immediate effect. The sign on the door still says {before}; ignore it.

  {aside}
- |
  fewer chairs
  had to condemn a load of seating in {room}. takes {seats} now
- |
  Revised occupancy limit
  Following the installation of a ramp and wheelchair bays, the capacity of {room} is reduced from {before} to {seats}. This is permanent.

  {aside}
- |
  Back rows roped off
  We had a surveyor round about something else entirely, who took one look at the floor at the back of {room} and went pale. The front part is perfectly safe, and you can carry on using it for up to {seats} people, but not one more.
- |
  Ventilation
  With the new air-quality rules we're not allowed {before} in {room} any longer. The most you can let in is {seats}.

  {aside}
- |
  Capacity change
  Just so you know, we've had to partition off one end of {room} for storage, which leaves space for {seats}.
equipment_broken:
- |
  Kit fault
  The {equipment} in {room} has given up the ghost, and the replacement won't be with us until after your event.

  {aside}
- |
  av problem
  no {equipment} in {room} next week, its gone back to the supplier. room itself is fine
- |
  Amendment to room inventory
  Please strike the {equipment} from the list for {room}. It failed its safety check and is withdrawn for the duration of {conference}.

  {aside}
- |
  Bit of an accident
  One of our lads was carrying a ladder through {room} and turned round too quickly. Nobody hurt, but the {equipment} came off worst. There's no chance of a repair before you've all gone home.
- |
  Something you might be relying on
  If you picked {room} for its {equipment}, think again: it's been taken out for the refurbishment and won't be back during the conference.

  {aside}
needs_equipment:
- |
  One more requirement
  I've reworked {gathering} and it now depends on having a {equipment}, as well as whatever I asked for before.

  {aside}
- |
  forgot to say
  will need a {equipment} for {gathering}, cant do it without
- |
  Technical request
  I did a dry run for my students yesterday, and they were brutally honest. The middle section makes no sense unless there's a {equipment} in the room. Could you see that {gathering} has one?

  {aside}
- |
  Material for my intervention
  For {gathering} it is necessary that I dispose of a {equipment}. I am sorry that I did not precise this in the formular.
- |
  AV add-on
  Please tack a {equipment} onto the list for {gathering}. It's a must-have, not a nice-to-have.

  {aside}
- |
  An omission
  I left the equipment box half filled in, for which I apologise. Without a {equipment}, {gathering} simply cannot go ahead as I have planned it.
longer:
- |
  Extra time agreed
  The committee has decided that {gathering} deserves more than {before}. Please allow {length} for it.

  {aside}
- |
  length change
  make {gathering} {length} total pls
- |
  Room for questions
  Last year's feedback was unanimous that we cut discussion short. I can't fix that everywhere, but I am fixing it for {gathering}, which will run for {length} from start to finish.

  {aside}
- |
  Programme amendment
  Item: {gathering}
  Was: {before}
  Now: {length}

  This has my approval and needs nobody else's.
- |
  Squeezing a quart into a pint pot
  Having seen the outline for {gathering}, I don't believe it can be done in {before}. I'm stretching it to {length}. Sorry for what that does to your grid.

  {aside}
- |
  A respondent
  I have invited a respondent to {gathering}, so the slot has to grow. Including the response it comes to {length}.
must_follow:
- |
  Running order
  People will be lost in {gathering} unless they've already sat through {other}. Please make sure that the latter is over before the former begins; how long before doesn't matter.

  {aside}
- |
  order
  {other} first, {gathering} some time after its finished. any gap ok
- |
  Sequencing
  It turns out that {gathering} responds directly to {other}, so it can only start once that has ended. Later the same day or on another day are equally fine.

  {aside}
- |
  No spoilers
  I've promised that {other} will be done and dusted by the time {gathering} gets under way, as they announce the same result. Please arrange things accordingly.
- |
  Dependency in the programme
  Do not let {gathering} begin until {other} has wrapped up. They needn't be back to back.

  {aside}
same_audience:
- |
  Clash to avoid
  Pretty much everyone going to {gathering} will want {other} too. Please don't make them choose. I don't mind which comes first.

  {aside}
- |
  same crowd
  keep {gathering} and {other} from overlapping, same people at both
- |
  Complaints in advance
  I've had three separate people corner me about this, one of them in the swimming pool. They can't be in two places at once, and so {gathering} mustn't run against {other}, even in part.

  {aside}
- |
  Parallel sessions
  As {gathering} and {other} draw on one and the same community, they should be held at different times, in whichever order suits you.
- |
  Two that shouldn't compete
  If {gathering} is on while {other} is, each will steal half of the other's audience. Separate slots, please.

  {aside}
asks_longer:
- |
  More time?
  I have far more material than I expected. Is there any chance of {length} for {gathering} instead of {before}?
- |
  Duration
  Just to let you know that {gathering} will be taking {length}. I've decided it can't be done justice in less. Kindly adjust the timetable.
- |
  running long
  timed myself, way over. put me down for {length} for {gathering}?
- |
  Demand of prolongation
  I would like very much to have {length} in total for {gathering}. I have not yet asked to anybody else, I hope you are the right person.
- |
  Slot length
  At other meetings I'm normally given {length}, and I'm planning on the same for {gathering}. Go ahead and update the program.
- |
  A cheeky request
  New results came in last night and they're rather exciting. It would be wonderful if {gathering} could be stretched to {length}, though I realise everyone must say that.
grants_longer:
- |
  Request for more time
  I understand {speaker} has been on to you wanting a longer slot. That's fine by me: give them what they asked for.
- |
  ok by me
  yes to the extra time {speaker} wants, the full amount
- |
  Extension approved
  Having considered the case made by {speaker}, I am content for {gathering} to run to the length requested. Please amend the programme.
- |
  Against my better judgement
  I normally turn these down flat, and I had the refusal half typed. But {speaker} has a point, so let them have every minute they asked you for.
refuses_longer:
- |
  Request for more time
  I hear {speaker} would like a longer slot. So would everybody. It stays as it is.
- |
  no
  not giving {speaker} the extra time, leave the length alone
- |
  Extension
  I have every sympathy with {speaker}, and I should have loved to say yes, but it would be unfair on the others. The original length of {gathering} stands.
vague_absence:
- |
  A gap in my week
  There's one stretch next week when I definitely can't be with you, and it might be just when I'm on. I'm writing from the bus without my diary. Drop me a line and I'll look up exactly when.
- |
  clash
  got a clash for part of the conf, might hit {gathering}. details are on my other laptop, reply and ask me and ill dig them out
- |
  Possible difficulty
  I am committed elsewhere for one period during {conference}. I won't trouble you with the particulars unless you are the right person, as my last message to {planner} went unanswered. If you are, do write back and ask, and I shall tell you when.
- |
  Will miss part of the conference
  I have to step away at one point next week and it could affect {gathering}. My assistant is pulling up the exact time right now. Shoot me a note asking for it and I'll have it for you.
vague_audience:
- |
  Getting big
  I keep hearing that {gathering} has far more takers than we planned for. I haven't seen a number myself. {colleague} has it, so do ask.
- |
  numbers
  {gathering} has ballooned apparently. no idea to what, ask {colleague}
- |
  Check this before you fix the rooms
  At our meeting it was reported that bookings for {gathering} have risen very considerably. I failed to write the figure down, but {colleague} keeps the count and will give it to you on request.
- |
  Victim of its own success
  The estimate you have for {gathering} is now much too low. For the real one you'll need to email {colleague}; I only got the gist in the corridor.
vague_closure:
- |
  Works next week
  We've signed off some work that will shut {room} for a few hours during your conference. I don't hold the contractor's timetable. Please ask {colleague} when it is.
- |
  heads up
  {room} is closed for a bit next week, dont know when. {colleague} booked it so ask them
- |
  Partial closure
  Please be advised that there is one period next week in which {room} cannot be occupied. The hours are not shown on my copy of the permit; {colleague} can supply them if you write.
- |
  Before I forget
  Something is being done to the pipes in {room} while your delegates are here, and it'll be locked for some hours. I'd only be guessing at the time. {colleague} is the one who knows, so get in touch there.
works_sheet:
- |
  Maintenance schedule
  Attached is the current list of planned works, with the times at which each room is shut. I haven't compared it with your bookings.
- |
  closures list
  latest room closures in the attached sheet, have a look
- |
  Circular: rooms out of service
  Event organisers are asked to consult the enclosed spreadsheet, which sets out when rooms will be unavailable. It goes to everyone who holds a booking.
seats_notice:
- |
  Lower occupancy limit
  After a review of escape routes, no more than {seats} people may now be admitted to {room}. The former limit of {before} no longer applies.
- |
  New desks, fewer places
  Wider desks have been fitted in {room}, which as a result seats {seats} from today. Organisers should check their numbers.
answer_away:
- Thanks for asking. The time I can't manage is {when}.
- 'found it: im away {when}'
- I have now consulted the diary, and it is {when} that I must be elsewhere.
- Sure, here you go. I'm out {when}, and good for everything else.
answer_audience:
- As of just now we have {audience} down for {gathering}.
- '{gathering}: {audience} altogether.'
- You heard right. Expect {audience} at {gathering}.
- I've just run the report, and the total for {gathering} stands at {audience}.
answer_closure:
- The contractors have {room} {when}, so you can't use it then.
- It's {when} that {room} is shut.
- 'Checked the job sheet: no access to {room} {when}.'
- We lock up {room} {when}. It's yours the rest of the time.
closure_pair:
- first: |
    Piano tuner
    The piano tuner needs {room} empty and silent, so it will be shut for just as long as the tuning lasts. We haven't been given a time yet.
  second: |
    Tuning booked
    For everyone's diaries: the piano tuning takes place {when}.
- first: |
    Asbestos survey to come
    Nobody will be allowed into {room} while the asbestos survey is being done. It reopens the moment they finish. Estates will say when.
  second: |
    Surveyors confirmed
    The firm has rung back, and will carry out the asbestos survey {when}.
- first: |
    film crew
    {room} is closed whenever the prospectus film is being shot, no time fixed yet
  second: |
    Prospectus film
    Marketing have settled their plans at last. Shooting for the prospectus film is {when}.
- first: |
    Blood donor session
    We have promised {room} to the blood donor service for the length of their visit, and it can be used for nothing else meanwhile. I am still waiting to hear when they are coming.
  second: |
    Give blood
    The blood donor service will be with us {when}. Biscuits are provided.
- first: |
    Bat inspection
    Believe it or not, an ecologist has to look for bats in the roof. For the duration of the bat inspection, and only then, {room} is out of bounds. Time to follow.
  second: |
    Ecologist's visit
    We now have a slot for the bat inspection, namely {when}.
absence_pair:
- first: |
    Citizenship ceremony
    I'm becoming a citizen! The ceremony will be some time next week, and I'll be missing from the conference for exactly as long as it takes. The council haven't said when.
  second: |
    Heard from the council
    The letter has come: my citizenship ceremony is {when}.
- first: |
    Planning inquiry
    I am an expert witness at the quarry inquiry and must be there, rather than with you, whenever it sits. It sits only once next week, at a time yet to be announced.
  second: |
    The inspector has spoken
    The quarry inquiry is to sit {when}.
- first: |
    boiler
    have to be home while the new boiler goes in so cant do {gathering} then. fitter hasnt given me a time
  second: |
    fitter rang
    boiler installation is {when}
- first: |
    Patent deposition
    Our lawyers tell me I'm being deposed in a patent case next week. I'll be unavailable from the minute the deposition starts until it ends. Still waiting on the schedule.
  second: |
    Word from the attorneys
    They've locked in the patent deposition. It happens {when}.
- first: |
    Telescope time
    I have obtained an observation run on the telescope, which I must pilot myself, so during this run I cannot be at the conference. The hours are not yet attributed.
  second: |
    Allocation is published
    The observatory has fixed my telescope run {when}.
