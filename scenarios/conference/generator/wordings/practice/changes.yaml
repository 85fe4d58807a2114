# Small changes during the sessions. The first line of a wording is the subject.
speaker_away:
  - |
    Change of travel plans
    The airline has moved my flight, and the upshot is that I cannot be there {when}. I believe that is when {gathering} is down to happen. Any other time that we agreed is still fine.

    {aside}
  - |
    A clash, I'm afraid
    I have been called to sit on an appeal panel {when}, and it is not something I may refuse. Could you find another slot for {gathering}?

    {aside}
  - |
    {gathering}
    I am looking forward to this very much and the slides are nearly done. One snag: my daughter's graduation turns out to be {when}, so I will be away then. I hope that can be worked around.
  - |
    my slot
    just found out I have a hospital appointment {when} which I waited months for. so I won't be on campus then. sorry!! {gathering} will have to move
  - |
    Quick question about the hotel
    Is breakfast included at the conference hotel? I could not tell from the booking. Also, I should have said earlier that I am unavailable {when}, as our funder is visiting. Please keep {gathering} clear of that.

    {aside}
  - |
    Regrets
    It is with some embarrassment that I must ask you not to count on me {when}. I had promised that time to two parties, and the other one asked first. I remain glad to do {gathering} at another hour.
  - |
    Teaching cover fell through
    The colleague who was to take my class has gone down with flu, so I have to teach it myself {when}. That rules me out for {gathering} at that time.

    {aside}
  - |
    Visa appointment
    The consulate has at last given me an appointment, and of course it is {when}. I will be out of town for it. Please reschedule {gathering} if it falls then.
  - |
    Fwd: summons
    See below. I tried to get out of it and failed, so I am away then and {gathering} cannot be in that time.

    ---------- Forwarded message ----------
    You are required to attend for jury selection {when}. Please bring this notice.
  - |
    Fwd: your revised itinerary
    This just came from our travel office. It does not look good for {gathering}, does it?

    ---------- Forwarded message ----------
    Your train has been cancelled and we have rebooked you. You will now be in transit {when}.
  - |
    Slides, and a problem
    I have sent the slides for {gathering} to the session chair, and I will not need a laptop. I see the banquet is on the programme too, which is nice. Less nice: my head of department has put me down for an accreditation visit {when}, and attendance is compulsory.

    {aside}
  - |
    Childcare
    Our childminder has let us down, and I have to be at home {when}. I am free the rest of the week, so perhaps {gathering} could swap with something?
  - |
    Thesis defence
    My student's defence has been fixed at last, and it is {when}. I can hardly miss it. Is there another place in the programme for {gathering}?

    {aside}
  - |
    A funeral
    An old friend has died, and I will be travelling to the funeral {when}. I am sorry for the trouble that this makes for {gathering}.
  - |
    Ferry timetable
    I had not noticed that the ferry now runs every other day. As a result I cannot be with you {when}, which I fear affects {gathering}.
  - |
    Called to give evidence
    A parliamentary committee wants to hear from me {when}. One does not say no. {gathering} will need to be at some other time.
  - |
    Moving house
    The sale has gone through early and the van comes {when}. I can do {gathering} at any other point in the week.

    {aside}
  - |
    On call
    The rota has changed, and I am on emergency duty {when}, a long way from you. Please do not schedule {gathering} then.
  - |
    Interview
    In confidence, I have a job interview {when} and so will not be around. Could {gathering} be moved without any fuss?
  - |
    double booked
    argh, my calendar was in the wrong time zone. I'm not available {when}. does that break {gathering}?
speaker_correction:
  - |
    Re: {subject}
    Please ignore what I wrote before, I had misread my diary. I am free {before} after all. The time I cannot do is {when}.
  - |
    Re: {subject}
    It has changed again. I will be away {when}, and no longer {before}. Sorry to mess you about.
  - |
    Re: {subject}
    A correction to my last mail: for "{before}" read "{when}". The first is fine, the second is not.
  - |
    Re: {subject}
    All change! I can be with you {before} as first planned, but now I am tied up {when}.
  - |
    Re: {subject}
    Good news and bad. I can come {before} after all, but in exchange I have had to give up being there {when}.
  - |
    Re: {subject}
    I gave you the wrong time, for which I apologise. My absence is {when}, and only then.
audience:
  - |
    Numbers for {gathering}
    I have been going through the sign-up sheets. {gathering} is far more popular than we thought: plan for {audience} people, not {before}.

    {aside}
  - |
    Bigger crowd expected
    A whole class has been told to attend {gathering}, which brings it to {audience}. Will they fit?

    {aside}
  - |
    Badges, lanyards and one other thing
    The badges have arrived and the lanyards are the wrong blue, but we will live. While counting I noticed that {audience} people have now ticked {gathering}. The plan still says {before}.
  - |
    Survey results
    The interest survey closed last night. Most figures are within a few of our guesses. The exception is {gathering}, where we guessed {before} and should expect {audience}.

    {aside}
  - |
    {gathering} is filling up
    Word has got round, it seems. The head count for {gathering} stands at {audience} as of this morning.

    {aside}
  - |
    seats?
    heads up, {audience} are now registered for {gathering} (was {before}). don't want them sitting on the floor
  - |
    Sponsor guests
    One of the sponsors is bringing a delegation, and they all want to hear {gathering}. With them, the audience there goes from {before} to {audience}.

    {aside}
  - |
    Daily registration report
    Two refunds, one change of name and a dozen invoices chased. Session choices are steady everywhere except {gathering}, now at {audience}.

    {aside}
  - |
    Press interest
    Since the radio piece, everybody wants to be at {gathering}. I now have {audience} names.
  - |
    A late group booking
    A coach party has registered, and the whole coach has picked {gathering}. That makes {audience} in all.

    {aside}
  - |
    My mistake
    I typed {before} for {gathering} when I made the list, and I cannot think why. The true count is {audience}.

    {aside}
  - |
    Waiting list
    The chairs have told me to let in the whole waiting list for {gathering}, so expect {audience}.
  - |
    From the desk
    The card reader works at last, and we have found the missing box of programmes. You should also know that the app shows {audience} people planning to go to {gathering}.

    {aside}
  - |
    Credit for attending
    The engineers' institute now gives training credit for {gathering}. Sign-ups have jumped from {before} to {audience}.

    {aside}
audience_correction:
  - |
    Re: {subject}
    I counted one sheet twice. The right figure for {gathering} is {audience}, not {before}.
  - |
    Re: {subject}
    Scrap the {before} that I gave you. With the duplicates taken out, {gathering} comes to {audience}.
  - |
    Re: {subject}
    Some of those have since dropped out, so please work with {audience} for {gathering}.
  - |
    Re: {subject}
    Final number, I promise: {audience} people at {gathering}. My earlier {before} included the waiting list.
room_closed:
  - |
    {room} unavailable
    The floor in {room} has to be relaid, and the only time the fitters can come is {when}. The room is closed then, whatever the calendar says.

    {aside}
  - |
    Maintenance next week
    Most of next week's maintenance will not touch you: gutters, the car park barrier, some painting. However, the alarm tests mean that nobody can use {room} {when}.

    {aside}
  - |
    Sorry, we need {room} back
    The examinations office has first call on {room} and has just claimed it {when}. Any booking of yours for that time is overridden.
  - |
    Leak in {room}
    We have a drip coming through the ceiling of {room}. The roofers will have scaffolding in there {when}, so please keep out for that time.

    {aside}
  - |
    Access to {room}
    Please note that the lift serving {room} is being inspected {when}, and that the room must stay shut while it is.

    {aside}
  - |
    double booking, our fault
    It turns out that {room} was promised to the vice-chancellor {when}. I am afraid you cannot have it then. Other times are unchanged.
room_seats:
  - |
    Fire inspection: {room}
    The fire officer came round today and did not like the exits in {room}. From now on it may hold no more than {seats} people, down from {before}.

    {aside}
  - |
    Seating in {room}
    Several rows in {room} have been taken out for repair and will not be back in time. That leaves {seats} seats.

    {aside}
  - |
    A few notes from my walk round
    The signs are up and the bins have been ordered. The door of the east stairs still sticks. And {room} has been partitioned since our list was made, so it seats {seats} now and not {before}.
  - |
    Capacity correction
    Our records give {before} places for {room}. That figure is out of date; the certified capacity is {seats}.

    {aside}
  - |
    Building work in {room}
    The builders have fenced off the back of {room}, and the fence stays until they finish next month. Count on {seats} places in there.

    {aside}
  - |
    Chairs
    A batch of our chairs has been recalled by the maker. We can cover most rooms from the store, but {room} goes down to {seats}.
equipment_broken:
  - |
    {room}: {equipment} out of order
    The {equipment} in {room} was damaged this morning and cannot be replaced before your conference. If anything in there needs one, you will have to hire it or move.

    {aside}
  - |
    Equipment check
    I have tested all your rooms. Everything is in order, apart from the {equipment} in {room}, which has been sent away and will be gone for a month.

    {aside}
  - |
    Break-in at the weekend
    Somebody got into {room} at the weekend and made off with the {equipment}. Please plan on the room not having one.
  - |
    About {room}
    The room list says that {room} comes with a {equipment}. It no longer does, as another department has taken it back.

    {aside}
needs_equipment:
  - |
    One more thing for {gathering}
    I have reworked {gathering} and it now depends on having a {equipment} in the room. Could you make sure that there is one?

    {aside}
  - |
    Equipment
    I should have put this on the form: I cannot do {gathering} without a {equipment}. I hope it is not too late.

    {aside}
  - |
    Arrival and so on
    I get in the night before and will find my own way from the station. No dietary needs. For {gathering} I will need a {equipment}, which I had not expected when I first wrote.
  - |
    small request
    we rehearsed {gathering} yesterday and it really doesn't work without a {equipment}. can you add that?
  - |
    Feedback from my trial run
    I gave {gathering} to my own group last week. They liked it, but all said the same thing: it needs a {equipment}. Please put me down for one.

    {aside}
  - |
    Room set-up
    Water on the table would be lovely, and I do not mind about a lectern. The one thing I must have for {gathering} is a {equipment}.
longer:
  - |
    More time for {gathering}
    The committee has agreed to give {gathering} {length} in place of {before}. Please make room for it.

    {aside}
  - |
    Running time
    We have added a respondent to {gathering}, so it will now last {length}.

    {aside}
  - |
    Notes from the programme call
    We settled the best paper award and argued about next year. The one thing for you is that {gathering} grows from {before} to {length}.
  - |
    {gathering}: length
    {before} was never going to be enough for {gathering}. The chairs have approved {length}.
  - |
    An extra speaker
    We have accepted a late contribution to {gathering}. That takes the session to {length}.

    {aside}
  - |
    Interpreting
    {gathering} is to be interpreted for the visiting delegation, which slows everything down. Please allow {length} for it, not {before}.
  - |
    Questions
    Last year people complained that there was no time for questions. So {gathering} is to run for {length}.

    {aside}
  - |
    A film
    The presenters of {gathering} want to show a film as well, and I have said yes. Their slot becomes {length}.

    {aside}
# Said in old mail and nowhere else.
old_absence:
  - |
    My availability
    Thank you for the invitation, which I gladly accept. The slot you suggest for {gathering} suits me. Should it ever have to move, note that I cannot do anything {when}.
  - |
    Re: your slot
    That time is fine for {gathering}. Just so that you know, I am away {when}, so please do not shift me to then.
  - |
    Travel booked
    My tickets are booked and the abstract for {gathering} will follow. I have one other engagement that week, {when}, and will be off campus for it.
  - |
    Speaker form
    I could not get the form to work, so here are my answers. Session: {gathering}. Recording: yes. Times I cannot attend: {when}.
  - |
    Confirming
    Happy to confirm {gathering}. I have a board meeting {when}; apart from that I am all yours.
  - |
    dates
    yes to {gathering}! only constraint is that I'm not around {when}
old_firm:
  - |
    {room}
    You asked whether {holder} might give up {room} on {day} if it came to it. I have sounded them out and the answer is a flat no, so a bump would be wasted.
  - |
    Re: a fallback room
    Do not count on {room} for {day}. The booking by {holder} there is under contract and cannot be bumped.
# A page, with the figure in the room office's table changed to match.
seats_notice:
  - |
    Notices
    After a new fire certificate, {room} now holds {seats} people (it was {before}). The list of rooms has been corrected.
  - |
    Notices
    {room} has lost some rows to a wheelchair ramp and seats {seats}, not {before}. Our list shows the new figure.
# The closure is one row of the attached sheet, and the mail does not say which.
works_sheet:
  - |
    Works programme
    Here is the latest list of rooms that we will be closing for maintenance. Most of it is weeks away, but please check it against your dates.
  - |
    Planned closures, updated
    The contractors have reshuffled their visits. The new timetable is attached; a room cannot be used while they are in it.
  - |
    Maintenance sheet attached
    I am sending this to everyone with bookings. Each row is a time when that room is shut. I have not checked whether any of it affects you.
  - |
    FYI: room closures
    The attached replaces the list that went round last month. Rooms are locked for the hours shown.
speaker_avoids:
  - |
    A preference, no more
    I will have come off a night flight, so I would sooner not speak {when}. If nothing else works I will manage.

    {aside}
  - |
    If there is a choice
    I can be there {when}, but it means missing my own group's meeting. Another time for {gathering} would suit me better.
  - |
    timing
    not a dealbreaker, but I'd prefer not to be on {when}
  - |
    When not to put me
    Nothing stops me from presenting {when}. It is just awkward, and I would be grateful to be spared it.
speaker_also_away:
  - |
    Re: {subject}
    That still stands, and I am sorry to say that I have now lost more time: I am also away {when}.
  - |
    Re: {subject}
    On top of what I told you below, I cannot be there {when} either.
  - |
    Re: {subject}
    It never rains but it pours. Keep the first absence, and add that I am out {when}.
same_absence:
  - |
    Me too, I am afraid
    I gather that {speaker} has told you about being away. I will be gone for exactly the same time, so please keep {gathering} clear of it.
  - |
    Same gap as {speaker}
    Whatever time {speaker} gave you as impossible is impossible for me too. The rest of the week is fine.
  - |
    my availability
    short version: I'm away for the same stretch as {speaker}, who has already written to you
audience_more:
  - |
    Re: {subject}
    A further batch of forms has come in, with {more} new names. They are not in the count below.
  - |
    Re: {subject}
    I missed a page. Please put {more} more on top of the figure below for {gathering}.
  - |
    Re: {subject}
    And still they come: {more} extra since my last mail.
must_follow:
  - |
    Running order
    {gathering} builds on {other}, so it has to come after it. Please do not let it start until the other is over.

    {aside}
  - |
    Which comes first
    The committee wants {other} to have finished before {gathering} begins. It need not be the same day.
  - |
    A matter of order
    People will be lost in {gathering} unless they have already been to {other}. Please schedule them in that light: this is a must.
  - |
    order of two sessions
    so: {other} first, {gathering} some time after it. the other way round makes no sense
same_audience:
  - |
    Please keep these apart
    Nearly everybody who chose {gathering} also chose {other}. They must not run at the same time.

    {aside}
  - |
    A clash to avoid
    {gathering} and {other} are for the same people, so no overlap between them, please. Either may go first.
  - |
    Complaints already
    I have promised several people that they will not have to choose between {gathering} and {other}. Please see that they do not.
  - |
    One crowd, two sessions
    Do not put {gathering} opposite {other}. One of them would be empty.
asks_longer:
  - |
    Could I have longer?
    I have far too much material for {gathering}. I would like {length} in place of {before}, if the programme chair will have it.
  - |
    Length
    I have decided that {gathering} will take {length}. I have not mentioned it to the committee, but I cannot see why they would mind.
  - |
    more time
    any chance of {length} for {gathering}? {before} is really tight
  - |
    Running over
    At rehearsal {gathering} came to {length}. Please make the slot that long. Who has to approve it?
grants_longer:
  - |
    Request from {speaker}
    I hear that {speaker} has asked you for a longer slot. That is fine by me: give the full time asked for.
  - |
    Approved
    {speaker} may have the extra time for {gathering}, exactly as requested.
  - |
    Yes to {speaker}
    I was going to say no to the longer slot, but {speaker} has talked me round. Please go by the length in that mail.
refuses_longer:
  - |
    Request from {speaker}
    {speaker} wants a longer slot, and so does everybody. The answer is no.
  - |
    Lengths stay as they are
    Please do not extend {gathering}, whatever {speaker} has told you.
vague_absence:
  - |
    A clash is coming
    There is a part of the week that I will have to miss, and it may well hit {gathering}. My diary is at the office. Write back and ask, and I will look it up.
  - |
    Before you fix my slot
    I have had to give up some of the conference for another duty. I do not want to bother the wrong person with the details, so ask me for the time if you are the one who needs it.
  - |
    availability changed
    can't do the whole week any more. driving now, mail me and I'll send you when I'm away
vague_audience:
  - |
    Is the room big enough?
    I am told that far more people want {gathering} than we planned for. I have no figure, but {colleague} has, so do ask.
  - |
    Numbers
    {gathering} has grown a great deal. {colleague} keeps the count and will tell you if you write.
  - |
    Overheard at lunch
    The sign-ups for {gathering} have shot up. Get the number from {colleague} before you settle its room.
vague_closure:
  - |
    Works in {room}
    I have signed off some work that shuts {room} for a few hours during your conference. {colleague} booked the contractors, so ask there for the time.
  - |
    {room}, briefly
    You will lose {room} for part of one day. I cannot find which, but {colleague} will know.
  - |
    A job I nearly forgot
    There is a short closure of {room} in your week. Write to {colleague} for the day and hours.
# Replies to a question.
answer_away:
  - I have checked, and I am away {when}.
  - The time that I cannot do is {when}. The rest is fine.
  - Thank you for asking. I will not be there {when}.
answer_audience:
  - "{gathering} now stands at {audience} people."
  - I have {audience} down for {gathering}.
answer_closure:
  - "{room} is closed {when}."
  - The contractors have {room} {when}, so nobody else can use it then.
# Neither mail of a pair gives the fact alone.
closure_pair:
  - first: |
      Acoustic test
      The acoustic test needs silence, so {room} will be shut for as long as it takes. We are still waiting for a date.
    second: |
      The sound engineers have rung
      The acoustic test will be carried out {when}.
  - first: |
      Pest control
      We have moths in {room}. Nobody can go in while the fumigation is on, and I do not yet know when that is.
    second: |
      Contractors next week
      For your diary: the fumigation has been booked {when}.
  - first: |
      Polling station
      The student election will have {room} to itself while the polls are open. Time to follow.
    second: |
      Student election
      Voting in the student election is confirmed. The polls are open {when}.
  - first: |
      Radon survey
      The radon survey means sealing {room} while the meters run. Estates will tell us when.
    second: |
      Survey booked
      The radon people will run their meters {when}.
absence_pair:
  - first: |
      Advance warning
      I have to be in the capital for our licence renewal, whenever that turns out to be. I hope it misses {gathering}.
    second: |
      We have a date
      The licence renewal is to be {when}.
  - first: |
      Possible clash
      My ship is due for its sea trial some time next week, and I must be aboard from start to finish.
    second: |
      Sea trial
      The harbour master has put the sea trial {when}.
  - first: |
      Not fixed yet
      I am the returning officer for our union ballot, and cannot leave while the count is on. No date so far.
    second: |
      The ballot
      As promised: the votes will be counted {when}.
  - first: |
      One unknown
      I will have to slip away for my driving test, and be back straight after. The test centre has yet to say when it is.
    second: |
      Letter from the test centre
      It has come! They want me for the driving test {when}.
