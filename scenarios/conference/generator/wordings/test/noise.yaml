"room_open":
- |
  Closure rumour
  Somebody has been telling people that {room} will be shut {when}. It won't. I have no idea where they got that from.
- |
  Repainting cancelled
  The decorators who were hoping to get into {room} {when} have been put off until the vacation, so you can carry on using it as normal.
- |
  Lift out of service
  Please be advised that the goods lift behind {room} will be closed for its annual inspection {when}. The room itself is unaffected and step-free access remains available by the passenger lift.
- |
  roof work
  roofers on site {when}, you may see a van near {room}. all outside and no drilling, room stays open
- |
  Electrical testing
  We are obliged to test the emergency lighting every year, and the contractor has picked your week of all weeks. I did fear we would have to take {room} away from you {when}. Happily they can do the whole thing from the riser cupboard and nobody inside will notice.
- |
  Out of order sign
  There is a notice on the door of {room} saying NO ENTRY {when}. It was stuck there in error and belongs to the boiler house. A porter is going to take it down; your use of the room stands.
- |
  Leak: all clear
  After the report of water coming through, we inspected {room} with a view to shutting it {when}. It was a knocked-over vase. No closure is necessary.
- |
  Toilets closed
  The washrooms next to {room} is not available {when} because of plumbing. The room you can use like always, and there are other washrooms a few steps along.
"room_other_date":
- |
  Advance notice of closure
  {room} will be closed on {day} for floor sealing. This is going to everyone who has ever booked it.
- |
  Room unavailable
  For your diary: no access to {room} on {day}, when the ventilation is being replaced. Your delegates will have been home for weeks by then.
- |
  damp survey
  surveyors need {room} empty on {day}, door will be locked
- |
  Planned maintenance
  Our contractor has finally given us a date. We lose {room} for the whole of {day}. I made sure they kept well clear of {conference}.
- |
  Bookings suspended
  We are not taking reservations for {room} on {day}, as it is being set up for resit examinations. Apologies for any inconvenience.
"speaker_free":
- |
  Jury duty
  I had a summons which would have kept me away {when}, and was about to write in a panic. The court has now excused me, so I am at your disposal all week after all.

  {aside}
- |
  My co-author can't come
  Sadly my co-author is unable to attend {when}. It makes no difference to {gathering}, which I was always going to present alone, and I shall be there throughout.

  {aside}
- |
  false alarm
  if my office told you i'm out {when}, ignore them, they were looking at last year's calendar. i'm around
- |
  Flight change
  The airline cancelled my flight, and for one awful hour it looked as if I would be stuck in an airport {when}. They have rebooked me for the weekend before, so I won't miss a minute.
- |
  Faculty meeting
  My department has scheduled a faculty meeting {when}. I've told them I can't make it, since I'll be with you. Best excuse I've had in years.

  {aside}
- |
  About my availability
  I was invited for examining a thesis {when}, but I have declined this. So there is no any restriction from my side for {gathering}.
- |
  Childcare sorted
  Our childminder is away {when}, which had us worried. The grandparents have stepped in, and my plans are exactly as they were.

  {aside}
- |
  Dentist
  I have moved the dental appointment I had {when} to next month. No need to work around me.
"audience_same":
- |
  Numbers for your session
  You may have seen {number} against {gathering} on a printout in our office. That is last year's attendance. The figure you already hold is the right one.
- |
  Lots of interest
  The web page for {gathering} has had {number} visits since Friday! Clicks aren't people, mind you, and sign-ups have not budged.
- |
  typo in our sheet
  our sheet briefly showed {number} for {gathering}, somebody pasted into the wrong row. fixed now, same audience as before
- |
  Registration count
  The system reported a jump to {number} for {gathering} overnight. On inspection every one of the extra entries was a test record, and we have deleted them. Please go on planning for the original number.
- |
  Handouts
  The print room has run off {number} handouts for {gathering}, because they come in fixed batches. Don't read anything into that: we expect no more and no fewer people than we did.
"room_claim":
- |
  Salsa Society takeover
  Just a heads-up that we'll be using {room} {when} for our showcase rehearsal. The room office turned us down, but we reckon it's worth a try anyway!
- |
  Room needed urgently
  The Debating Union requires {room} {when}. We have not yet approached Estates, and thought it courteous to inform you first.
- |
  we need the room
  hiya, board games club here, we're planning on having {room} {when}. no booking as such, nobody's said yes, we just usually turn up
- |
  Filming
  I am a location scout for an independent production, and we would like {room} closed to the public {when}. The university has so far refused permission, though I remain an optimist.
- |
  Choir practice
  Our community choir has set its heart on {room} {when}, and I am afraid I have already told the altos. I gather the bookings people have rejected our form, as your event has priority. Such a pity.
- |
  Notice of occupation
  The Model Railway Circle hereby declares {room} reserved for its exhibition {when}. This was resolved by our own committee; approval from the room office has been neither sought nor given.
"campus_dated":
- |
  Bookshop closed
  The campus bookshop is shut {when} for stocktaking. Click and collect orders can be picked up afterwards.
- |
  Payroll system unavailable
  Staff will be unable to view payslips {when} while the database is upgraded. Pay dates are not affected.
- |
  car park
  top staff car park is coned off {when}, they're redoing the lines. plenty of space in the lower one
- |
  Swimming pool
  Bad news for the swimmers among us: the pool is out of action {when}, as the filters are being changed.
- |
  Parcel counter
  We are short of hands, so the counter for personal parcels will not open {when}. Anything that arrives will be kept safe.
- |
  Bike doctor
  The mobile cycle mechanic will be by the main gate {when}. Brakes and punctures are done free, first come first served.
"speaker_chat":
- |
  Looking forward to it
  Only a line to say that the slides for {gathering} are finished, a whole week early, which has never happened before. No reply needed.

  {aside}
- |
  Thank you
  I hear you have stepped in for {planner} at no notice. That is good of you. I am much looking forward to {gathering}.
- |
  rehearsed it
  ran through {gathering} in front of the dog last night. dog stayed awake, so i'm hopeful
- |
  Greetings
  It is big honour for me to take part in {conference}. I have told about {gathering} to all my colleagues and they are a little jealous.

  {aside}
- |
  All set
  Travel's booked, hotel's booked, and I'm good to go for {gathering}. Don't need a thing from you. See you there!

  {aside}
"campus":
- |
  Whose mug?
  A green mug with an owl on it has been growing something in the kitchen of {building}. It goes in the bin at the end of the month.
- |
  Cake sale total
  We raised £{number} for the hospice. Thank you, bakers and eaters alike.
- |
  Found: reading glasses
  Tortoiseshell, one arm mended with tape. They are at reception in {building}.
- |
  Password reminder
  IT will never ask you for your password by email. Last month {number} of us told it to a pretend fraudster, so this bears repeating.
- |
  courgettes
  allotment has gone mad again, box by the pigeonholes, please take some. please
- |
  Staff survey
  So far {number} per cent of you have filled in the wellbeing survey. It is anonymous and entirely optional.
- |
  Retirement
  After a lifetime in the post room, our longest-serving porter is hanging up the trolley. A card is doing the rounds in {building}.
- |
  Five-a-side
  We lost again, but by less. New players of any standard are welcome.
- |
  Recycling
  Coffee cups are not paper, whatever they look like. One in the wrong bin spoils the whole bag.
- |
  Lights on
  A blue hatchback outside {building} has its headlights on. If it's yours, run.
- |
  New expenses form
  Finance has redesigned the mileage form. It is the same as the old one with the logo on the left.
- |
  The cat
  The ginger cat that visits {building} has a perfectly good home and is on a diet. Kindly stop feeding it.
- |
  Book group
  Next month's novel is mercifully short. You needn't have finished it to come, and most of us won't have.
- |
  Desk going spare
  Free to any office that can carry it: one desk, {number} cm deep, slightly wobbly.
- |
  Please stop replying to all
  I would also like to be removed from this list, but I am told that is not how it works.
- |
  Congratulations
  Well done to our colleagues in Accounts, who cycled {number} miles for charity and are nearly able to sit down again.
- |
  Pension webinar recording
  For those who missed it, the recording is on the staff portal. It runs to {number} minutes.
- |
  stapler
  whoever borrowed the long-arm stapler, no questions asked, just put it back
"spam":
- |
  Invitation to publish
  Esteemed Professor,
  Greetings of the day! We were dazzled by your recent article and have one slot remaining in our Global Journal of All Sciences. Peer review in {number} hours.
- |
  Your parcel is waiting
  Dear customer,
  We could not deliver your item. A small redelivery fee is required to avoid its destruction.
- |
  URGENT: mailbox full
  Attention user,
  Your mailbox is at {number}% and will be terminated. Confirm your credentials to retain your messages.
- |
  Lanyards from 9p
  Hi there,
  Nobody beats us on lanyards, tote bags or stress balls. Order today for {number}% off.
- |
  Quick question
  Hey,
  Just bumping this to the top of your inbox. Who's the right person to talk to about supercharging your lead pipeline?
- |
  Confidential proposal
  Dear Friend,
  I am solicitor to a late engineer who shared your surname and left {number} million dollars without heir.
- |
  You have been selected
  Congratulations!
  You are shortlisted for the International Visionary Leader Award. Trophy and shipping payable by the winner.
- |
  Attendee lists for sale
  Hello,
  Would you be interested in acquiring verified contacts of decision makers in your industry? Reply for counts and pricing.
- |
  Toner clearance
  Dear Office Manager,
  Our warehouse is closing down and everything must go. Compatible with almost some printers.
- |
  Page one guaranteed
  Hi,
  I was looking at your website and found {number} errors which are hurting your ranking. May I send a report?
- |
  Doctors are amazed
  Dear reader,
  This one kitchen ingredient melts tiredness overnight. Watch the video before it is taken down.
- |
  Final notice
  Valued Member,
  Your antivirus subscription has expired and your device is exposed to {number} threats. Renew immediately.
"campus_news":
- |
  Peregrines return
  A pair of falcons has been seen on the roof of {building} for the third year running. The biology department hopes to put up a camera.
- |
  Students reach quiz final
  The university's team won its semi-final by {number} points, helped by an unexpected run of questions on cheese.
- |
  Founder's letters go online
  Archivists have scanned {number} letters by the university's first principal. Most are complaints about the coal.
- |
  Gardeners take silver
  The grounds team has won a regional medal for the borders outside {building}. The judges singled out the compost.
