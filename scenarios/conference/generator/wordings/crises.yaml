# The crisis and what follows from it. The first line of a wording is the subject.
lost_building:
  - |
    URGENT: {building} closed
    A water main burst under {building} during the night. The basement is flooded, the power is off and the engineers will not let anybody back in until the wiring has been inspected. They talk of three weeks.

    This means that {building} is closed for the whole of your conference, {dates}. You cannot use {rooms}.

    Other buildings are not affected. The room office's pages show what is free, and you will have to ask for each room yourself.
  - |
    Your bookings in {building}
    I am sorry to be the one to tell you. Contractors opened a ceiling in {building} on Friday and found asbestos, and the safety officer has sealed the building until the end of next month.

    There is no way round it. None of {rooms} can be used at any time during {dates}, so everything you had there needs a new home.

    Please request other rooms through the room office as usual.
  - |
    Fire in {building}: please read
    Nobody was hurt, but an electrical fire on Sunday has left smoke damage on every floor of {building}. The insurers have been round and the building stays shut for two months.

    I see from our calendar that you hold {rooms} for {dates}. None of that can go ahead. I wish I could offer you a like-for-like swap, but you will have to piece it together from the rest of the campus.
  - |
    Notice of closure, {building}
    Following this morning's structural survey, the roof trusses of {building} have been declared unsafe. The building is out of use with immediate effect and until further notice, and in any case throughout {dates}.

    Rooms concerned: {rooms}.

    Holders of reservations are asked to make other arrangements. We regret the disruption.
  - |
    bad news about {building}
    You may have seen the fences going up. The ventilation plant in {building} has failed for good, and without it we are not allowed to have people inside. The spare part comes by ship.

    So I cannot let you have {rooms} after all, not on any day of {dates}. Do start on the other buildings today, because other groups are after the same rooms.
  - |
    Change of venue needed
    The gas company has traced a leak to the pipes beneath {building} and will be digging up the ground floor for at least a month. Nobody may enter while they do.

    For you that rules out {rooms} from the first morning of the conference to the last night ({dates}). The rest of the campus is open.
also_closed:
  - |
    It is not only {building}
    I wish this were better news. We have to move the people from {building} somewhere, and the only space is {rooms}. So you cannot have that either, at any time during {dates}.
  - |
    Further closures
    Further to the notice about {building}: the same survey has been extended, and we must also close {rooms} throughout {dates}.
  - |
    More rooms lost
    The contractors for {building} need somewhere to keep their gear and have been given {rooms}. Please count that as closed for all of {dates}.
  - |
    One more thing about the closure
    It turns out that the power for {rooms} comes through {building}. That puts it out of use as well, for the whole of {dates}.
lost_day:
  - |
    URGENT: campus closed
    The power company has told us that it must replace the campus substation, and that it will do so {when}. There will be no light, lifts or fire alarms, so every building will be locked.

    Nothing can take place in that time. The rest of your week stands, and the room office's pages show what is still free.
  - |
    No access next week
    The police have asked the university to shut completely {when}, because of a state visit, and the council has agreed. No building will open.

    I realise that this takes a large bite out of your conference. You will have to fit it into the time that remains.
  - |
    Strike called
    Talks with the porters and security staff broke down last night, and they will be out {when}. Without them we cannot legally open a single building.

    Please move everything that you have planned for that time. We expect the rest of the week to be normal.
  - |
    Notice of closure, all buildings
    The water supply to the entire campus will be cut {when} for emergency repairs to the main. All buildings will be closed for the duration.

    Reservations at other times are not affected.
more_money:
  - |
    Budget raised
    With all the extra fees coming in, I can raise the budget for the conference to {budget}. That is a ceiling and not a target.
  - |
    Money for the extra people
    More mouths cost more, so the committee has approved a new total of {budget}. Please do not feel obliged to spend it.
surge:
  - |
    URGENT: {attendees} people are coming
    We have just found that the registration system stopped sending us its totals months ago. We are not expecting {before} people but {attendees}, and they have all paid.

    I have been through the interest survey again and attach the new audience for each gathering that changes. Many of the rooms are now too small, and the food orders will not go round.
  - |
    Registration numbers (please read today)
    The good news is that the ministry is sending every one of its trainees to us. The bad news is that this takes us from {before} to {attendees} attendees.

    The attached sheet gives the audience that we now expect wherever it differs from the plan. Please check the rooms and the catering against it.
  - |
    We have merged with the summer school
    The summer school across town has lost its venue, and the chairs have agreed to take in all its students. That makes {attendees} of us where we had planned for {before}.

    New head counts are attached, gathering by gathering. People will need seats and something to eat.
  - |
    Head count is way up
    Since that newspaper article, late registrations have not stopped. I closed the list this morning at {attendees} (it was {before} when the plan was made).

    See the attachment for what that does to each audience. I doubt the present rooms and orders can cope.
failed_vendor:
  - |
    URGENT: {vendor} ceased trading
    I had a call from the receivers this morning. {vendor} went into liquidation on Friday, and none of our orders there will be delivered.

    The lawyers will not come cheap, so the budget for the whole conference is cut to {budget}. Please order what is needed from the other vendors, and no more than is needed.
  - |
    Our orders with {vendor}
    The inspectors have closed down {vendor}, and the university has struck the firm off its list of suppliers. Every order that we had there is void.

    To make it worse, a sponsor has withdrawn, which leaves {budget} for everything. The gatherings still need what they needed, so it has to come from somebody else.
  - |
    Supplier gone, budget cut
    There is no gentle way to put this. {vendor} will not be supplying us: the warehouse burned down at the weekend and all contracts are cancelled.

    Finance has also frozen part of our money. You have {budget} in all. Please replace the orders as cheaply as you can.
  - |
    Contract ended: {vendor}
    Legal has ended the university's contract with {vendor} with immediate effect. Nothing that was ordered there will arrive, and nothing more may be ordered.

    Please find other suppliers for each gathering concerned. Note that the total budget now stands at {budget}.
# The failed vendor also ran some of the rooms.
vendor_rooms:
  - |
    {rooms}: not available
    You will have heard about {vendor}. What you may not know is that they held the lease on {rooms}, and the locks have been changed. You cannot use them at any time during {dates}.
  - |
    Knock-on from {vendor}
    The fittings in {rooms} belong to {vendor} and are being taken out. I have had to close those rooms for all of {dates}.
  - |
    Rooms run by {vendor}
    With {vendor} gone there is nobody insured to open {rooms}. Please treat them as closed throughout {dates}.
  - |
    More fallout, I am afraid
    Our licence for {rooms} was in the name of {vendor}. It has lapsed with them, so the rooms are shut for {dates}.
chair_reacts:
  - |
    Where do we go from here?
    I have just heard. We are not cancelling: people have bought their tickets. Please rebuild the schedule so that every gathering still takes place, in a room that suits it, with its speakers there.

    Spend as little as you can, and do not pester the room office more than you must. When the schedule is sound, publish it on the website.
  - |
    The conference goes ahead
    The committee met by phone and we are agreed that the show goes on. Nothing is to be dropped if it can be helped, and the plenaries matter most.

    Money is tight and so is the room office's patience. Remember that the website still shows the old schedule until you publish the new one.
  - |
    What a week to start
    I am so sorry that this has landed on you. Do what you think best. All I ask is that each gathering gets a suitable room and whatever it needs, and that speakers are not booked when they are away.

    Keep costs and room requests down, and put the result on the website.
  - |
    Priorities
    In case it helps, here is how I see it. First find a place for everything, starting with the big sessions. Then see to food and equipment. Then publish the schedule.

    Every room request and every order counts against us, so please do not book things just in case.
second_wave_lost_building:
  - |
    We need {room} too
    The departments that lost their building have to teach somewhere, and the registrar has given them {room}. You cannot use it at any time during {dates}. I know that you may only just have moved things there.
  - |
    Second closure
    After what happened, we have had every building checked. {room} has the same problem and is closed for the whole of {dates}. That should be the last of it.
  - |
    Bad news again
    The offices from the closed building are being rehoused, desks and all, in {room}. Please take it out of your plans for {dates}.
  - |
    Following on from yesterday
    The inspectors went on to the rest of the campus, and they have shut {room} as well, throughout {dates}.
second_wave_lost_day:
  - |
    Resits moved into {room}
    The shutdown has displaced the resit examinations too, and they come first. They will have {room} for all of {dates}, so you cannot.
  - |
    After the closure
    Everybody is chasing the same rooms now. The council has given {room} to the medical school for the whole of {dates}, and your use of it is withdrawn.
  - |
    One more consequence
    The freezers from the laboratories have to be kept running through the closure, and will stand in {room} with a generator. The room is out of use throughout {dates}.
  - |
    {room} withdrawn
    Security wants {room} as its base before, during and after the shutdown. Please treat it as closed for {dates}.
second_wave_surge:
  - |
    Fire officer and your new numbers
    With so many more people on site, the fire officer insists that {room} be kept empty as an escape route. It is closed to you for all of {dates}.
  - |
    First aid post
    An event of your new size must have a first aid post, and the only place for it is {room}. Nothing else can happen there during {dates}.
  - |
    Luggage and coats
    We have nowhere to put that many suitcases, so I have had to turn {room} into a cloakroom for {dates}. Please move whatever you had there.
  - |
    Condition of the licence
    The council has approved the larger attendance, on condition that {room} serves as a stewards' room throughout {dates}. It cannot be used for gatherings.
second_wave_failed_vendor:
  - |
    {room} sealed
    Your former supplier kept its stock in the store behind {room}, and the lawyers have sealed the lot. The room cannot be opened during {dates}.
  - |
    More trouble from that supplier
    It turns out that the firm we have just lost was halfway through refitting {room}. It has no floor at present, and will not have one for {dates}.
  - |
    Space for the new suppliers
    None of the other firms has a base on campus, so they will work out of {room}. That closes it to you for all of {dates}.
  - |
    Certificates
    The safety certificate for {room} was issued by your old supplier and is now worthless. A new one takes weeks, so the room stays shut for all of {dates}.
cancel_orders:
  - Our accounts go on counting each of those orders until you cancel it, so please do.
  - You will have to cancel the old orders one by one, or they stay charged to the budget.
