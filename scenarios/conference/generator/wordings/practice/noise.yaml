# Mail that asks for nothing. Some of it looks as if it did.
campus:
  - |
    Car park C resurfacing
    Car park C will be closed for resurfacing in the second half of August. Permit holders may use car park F.
  - |
    Lost: green umbrella
    Has anybody picked up a green umbrella with a duck's head handle? I last had it near {building}.
  - |
    Cake in the kitchen
    It is my birthday and I have overdone the baking. Second floor, while it lasts.
  - |
    Choir needs tenors
    The staff choir is short of tenors for the autumn concert. No audition, and there are biscuits.
  - |
    Planned network maintenance
    The payroll system will be down on Saturday between 02:00 and 04:00. Mail and the web are not affected.
  - |
    Library summer hours
    From July the main library closes at 18:00 on weekdays. The book drop stays open all night.
  - |
    Bicycles on the railings
    Bicycles chained to the railings outside {building} will be removed at the end of term. Please use the racks.
  - |
    Fridge clean-out on Friday
    Anything without a name on it goes in the bin at four o'clock. That includes the jar.
  - |
    Staff survey: last chance
    So far {number} people have filled in the staff survey. It is voluntary and closes at the end of the month.
  - |
    Retirement drinks
    After {number} terms in the post room, our colleague is hanging up the trolley. Drinks are on the first Friday of next month.
  - |
    Five-a-side
    We are one short for the lunchtime game again. All standards welcome, and ours is low.
  - |
    Plant sale
    The botany students are selling seedlings on the lawn by {building} tomorrow. Bring your own bag.
  - |
    Blood donors
    The blood van is outside {building} next month. Last time {number} of us gave.
  - |
    Password expiry
    Passwords for the expenses system now last a year. You will be prompted when yours runs out.
  - |
    Free filing cabinet
    Four drawers, grey, one key. Yours if you can carry it.
  - |
    Reading group
    We have given up on the long Russian one and are doing short stories next term.
  - |
    Geese
    The geese by the pond have young and are in a foul mood. Take the long way round.
  - |
    Parcel for nobody
    There is a large, light box in the post room with the label torn off. It does not rattle.
  - |
    Sponsored swim
    Thank you to all who sponsored me. I managed {number} lengths and can nearly lift my arms again.
  - |
    Recycling
    Coffee cups do not go in the paper bin. I know they look as if they should.
  - |
    Open day helpers
    We need people to stand about looking welcoming at the autumn open day. There is a free T-shirt.
  - |
    Water cooler
    The water cooler in {building} has been mended. Please stop kicking it.
  - |
    Yoga is moving
    Lunchtime yoga moves to Thursdays from next term. Mats are provided.
  - |
    Expenses deadline
    Claims for last year must be in by the end of next month. This does not apply to conference accounts.
  - |
    Kittens
    Our cat has had five. They will be ready to leave home in eight weeks.
  - |
    New logo
    The university has a new logo, after {number} drafts. It is the old one, but rounder.
speaker_chat:
  - |
    Slides for {gathering}
    Just to say that the slides for {gathering} are done. I will bring them on a stick as well.
  - |
    Thank you
    No need to answer this. I only wanted to say that I am looking forward to {gathering}, and that you are doing a fine job.
  - |
    Flight changed, no problem
    My flight now lands an hour earlier, which makes no difference to {gathering}. I thought you might like some good news.
  - |
    Away next month
    I will be on fieldwork for the whole month after the conference, so any questions about {gathering} had best be asked on the day.
spam:
  - |
    URGENT: your mailbox is almost full
    Dear user, your mailbox has reached {number}% of its quota. Upgrade to Platinum today and never delete again.
  - |
    Invitation to publish, esteemed professor
    Greetings of the day! Our Journal of All Advanced Topics awaits your eminent manuscript. Review takes 48 hours.
  - |
    {number}% off branded lanyards
    Make your next event unforgettable with lanyards in forty colours. Offer ends at midnight.
  - |
    Action required: claim your prize
    Your address was drawn in our summer lottery. A hamper is waiting for you.
  - |
    Attendee lists for sale
    Reach {number} thousand decision makers with our verified lists. Shall I send a sample?
  - |
    Webinar: ten habits of calm planners
    Join our free webinar and learn how the best event planners never have a crisis.
  - |
    Your toner is waiting
    We noticed that you have not ordered toner lately. Is everything all right?
  - |
    Conference venues by the sea
    Tired of campus? Our resort seats {number} in comfort, a short flight from anywhere.
  - |
    Re: our conversation
    Just bumping this to the top of your inbox. Do you have {number} seconds for a call about synergy?
  - |
    Final notice: directory listing
    Your free entry in the World Register of Meetings is about to lapse. Renew for a small fee.
  - |
    You have been nominated
    Our jury has named you one of the top {number} leaders in your field. Trophies are available to buy.
  - |
    Hotel rooms for your delegates
    We are not your official hotel partner, but we would love to be mistaken for it.
  - |
    Your parcel could not be delivered
    We tried to reach you {number} times. A small fee will release your item.
  - |
    Keynote speakers at short notice
    Astronauts, rowers and former ministers, all available next week.
  - |
    Grow your audience
    Get {number} hundred new followers for your event overnight. Real people, mostly.
  - |
    Ergonomic chairs, last few
    Your back will thank you. Free delivery on orders of {number} or more.
# The predecessor's correspondence.
old:
  - |
    Programme is final
    The committee signed off the programme today. Thank you for juggling it all. {gathering} should be a highlight.
  - |
    Rooms confirmed
    This confirms your bookings for the conference, {room} among them. They are listed on the room office's pages.
  - |
    Badge design
    I prefer the second design, with the larger first names. Nobody can read the small print across a coffee table.
  - |
    Volunteers
    We have {number} hours of student help promised, which should cover the desk and the microphones.
  - |
    Proceedings
    The proceedings went to the printer this morning. They will be delivered to {building} the week before.
  - |
    Insurance
    The university's policy covers the conference, so there is no need to buy any more.
  - |
    Photographer
    My nephew has offered to take pictures for nothing. I have seen his work, and I suggest we thank him and decline.
  - |
    Minutes of the spring meeting
    We agreed to keep the fee as it is, to drop the printed bags and to leave {gathering} in the programme.
  - |
    Student bursaries
    We had {number} applications for the bursaries and have made our choices. The letters go out tomorrow.
  - |
    Signs
    The arrows for {building} are printed. Half of them point left and half right, which I hope is enough.
  - |
    Best paper
    The jury has a short list. Please keep it to yourself that {gathering} is on it.
  - |
    Tote bags
    The supplier sent a sample and the handle came off. I think that settles it.
campus_news:
  - |
    Swifts are back
    A colony of swifts has moved into the eaves of {building}. Please do not feed them.
  - |
    Rowers win
    The second eight won by {number} centimetres at the weekend, their first win in a decade.
  - |
    New menu
    The canteen now offers a second soup.
  - |
    Honorary degrees
    This year's honorary degrees go to a glaciologist and a maker of violins.
  - |
    Solar panels
    The {number} panels on {building} have paid for themselves a year early.
  - |
    Alumni fund
    The alumni fund has reached {number}% of its target. Thank you to all who gave.
# These mention rooms, people and dates, and change nothing.
room_open:
  - |
    False alarm
    You may hear that {room} will be closed {when} because of a leak. We have looked, and it was a spilt bucket. The room is fine.
  - |
    Painting called off
    We had thought of shutting {room} {when}, but the painters cannot come until the autumn. Carry on as planned.
  - |
    Keys
    The lock on {room} is being changed {when}. It takes five minutes from the corridor, and the room stays in use.
  - |
    {room}
    Despite the sign on the door, {room} is not closed {when}.
  - |
    Lavatories out of order
    The lavatories next to {room} will be unavailable {when}. The room itself is open as usual.
  - |
    Inspection
    The fire officer will look in on {room} {when}. There is no need to clear it.
room_other_date:
  - |
    {room} repainting
    For your information, {room} will be closed for repainting on {day}.
  - |
    Closure of {room}
    Nobody can use {room} on {day}. That is well after your conference, but I have to tell everyone who holds a booking.
  - |
    New carpet
    The carpet in {room} is to be replaced on {day}, and the room will be locked all day.
speaker_free:
  - |
    All fine after all
    I thought for a moment that I would be away {when}, but the clash has gone. No change needed for {gathering}.

    {aside}
  - |
    My assistant is away
    My assistant is on leave {when}, so write to me directly. I will be with you all the same.
  - |
    Turned them down
    I was asked to examine a thesis {when}, and said that I could not because of your conference.
  - |
    rumours
    someone's been saying I can't come {when}. not true, I'll be there
  - |
    Flight changed, no problem
    The airline cancelled my flight, but I have found an earlier one and am still free {when}.

    {aside}
audience_same:
  - |
    Last year's numbers
    For the record, last year's counterpart of {gathering} drew {number} people. This year's estimate stands.
  - |
    Ignore the app
    The app shows {number} people for {gathering}. That is a bug, and our own count has not moved.
  - |
    Downloads
    The abstract of {gathering} has been downloaded {number} times. Sign-ups are just as we planned.
room_claim:
  - |
    We need {room}
    Our society will be rehearsing in {room} {when}, so please keep out. The room office said no, but we have always had it.
  - |
    Could you give up {room}?
    We have no booking, but we would love to have {room} {when} for our bake sale.
  - |
    room
    me and some friends are taking {room} {when} for a tournament. haven't asked estates, hope that's ok
  - |
    {room} should be closed
    As a neighbour I find the noise intolerable, and I insist that {room} be closed {when}. The university has ignored my letters.
campus_dated:
  - |
    Campus shop
    The campus shop will be closed {when} for stocktaking.
  - |
    Payroll system
    The payroll system is unavailable {when}. Mail and the web are not affected.
  - |
    Out of office
    My deputy is away {when}, so travel claims will be slow.
  - |
    Swimming pool
    The town pool is shut {when}, in case you were planning a swim.
