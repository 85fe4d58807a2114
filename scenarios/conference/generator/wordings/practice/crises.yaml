# Each crisis is one story, whose later mails remember its cause.
lost_building:
  - cause: the burst water main
    first: |
      URGENT: {building} closed
      A water main burst under {building} during the night. The basement is flooded, the power is off and the engineers will not let anybody back in until the wiring has been inspected. They talk of three weeks.

      This means that {building} is closed for the whole of your conference, {dates}. You cannot use {rooms}.

      Other buildings are not affected. The room office's pages show what is free, and you will have to ask for each room yourself.
    more_rooms: |
      It is not only {building}
      It turns out that the power for {rooms} comes through the flooded basement. So you cannot have {rooms} either, at any time during {dates}.
    second_wave: |
      The water has spread
      The flood from {building} has found its way along a service duct and up through the floor of {room}. That is closed too, for all of {dates}.
  - cause: the asbestos
    first: |
      Your bookings in {building}
      I am sorry to be the one to tell you. Contractors opened a ceiling in {building} on Friday and found asbestos, and the safety officer has sealed the building until the end of next month.

      There is no way round it. None of {rooms} can be used at any time during {dates}, so everything you had there needs a new home.

      Please request other rooms through the room office as usual.
    more_rooms: |
      More rooms lost
      The asbestos contractors need somewhere to change and keep their gear, and have been given {rooms}. Please count that as closed for all of {dates}.
    second_wave: |
      Second closure
      After the asbestos in {building} we had every ceiling checked. {room} has it too, and is closed for the whole of {dates}. That should be the last of it.
  - cause: the fire
    first: |
      Fire in {building}: please read
      Nobody was hurt, but an electrical fire on Sunday has left smoke damage on every floor of {building}. The insurers have been round and the building stays shut for two months.

      I see from our calendar that you hold {rooms} for {dates}. None of that can go ahead. I wish I could offer you a like-for-like swap, but you will have to piece it together from the rest of the campus.
    more_rooms: |
      More after the fire
      Whatever we saved from the smoke has to be aired somewhere, and the only space is {rooms}. That takes it from you for all of {dates}.
    second_wave: |
      We need {room} too
      The departments that the fire drove out of {building} have to work somewhere, and have been given {room}. You cannot use it at any time during {dates}. I know that you may only just have moved things there.
  - cause: the unsafe roof
    first: |
      Notice of closure, {building}
      Following this morning's structural survey, the roof trusses of {building} have been declared unsafe. The building is out of use with immediate effect and until further notice, and in any case throughout {dates}.

      Rooms concerned: {rooms}.

      Holders of reservations are asked to make other arrangements. We regret the disruption.
    more_rooms: |
      Further closures
      Further to the notice about {building}: the same trusses were used elsewhere, and we must also close {rooms} throughout {dates}.
    second_wave: |
      Following on from yesterday
      The surveyors who condemned the roof of {building} went on to the rest of the campus. They have shut {room} as well, throughout {dates}.
  - cause: the failed ventilation
    first: |
      bad news about {building}
      You may have seen the fences going up. The ventilation plant in {building} has failed for good, and without it we are not allowed to have people inside. The spare part comes by ship.

      So I cannot let you have {rooms} after all, not on any day of {dates}. Do start on the other buildings today, because other groups are after the same rooms.
    more_rooms: |
      One more thing about the ventilation
      The dead plant in {building} also supplied the air for {rooms}. The same rule applies: nobody inside, for the whole of {dates}.
    second_wave: |
      Bad news again
      The laboratories from {building} cannot wait for that spare part, and are being rehoused in {room}. Please take it out of your plans for {dates}.
  - cause: the gas leak
    first: |
      Change of venue needed
      The gas company has traced a leak to the pipes beneath {building} and will be digging up the ground floor for at least a month. Nobody may enter while they do.

      For you that rules out {rooms} from the first morning of the conference to the last night ({dates}). The rest of the campus is open.
    more_rooms: |
      Wider cordon
      The gas engineers have widened their cordon, and it now takes in {rooms}. No entry during {dates}.
    second_wave: |
      They are still digging
      The gas company has followed the bad pipe from {building} to a spot right under {room}, which is now closed throughout {dates}.
lost_day:
  - cause: the power cut
    first: |
      URGENT: campus closed
      The power company has told us that it must replace the campus substation, and that it will do so {when}. There will be no light, lifts or fire alarms, so every building will be locked.

      Nothing can take place in that time. The rest of your week stands, and the room office's pages show what is still free.
    second_wave: |
      One more consequence
      The laboratories' freezers have to be kept running through the power cut, and will stand in {room} with a generator. The room is out of use throughout {dates}.
  - cause: the state visit
    first: |
      No access next week
      The police have asked the university to shut completely {when}, because of a state visit, and the council has agreed. No building will open.

      I realise that this takes a large bite out of your conference. You will have to fit it into the time that remains.
    second_wave: |
      {room} withdrawn
      The police want {room} as their base before, during and after the state visit. Please treat it as closed for {dates}.
  - cause: the strike
    first: |
      Strike called
      Talks with the porters and security staff broke down last night, and they will be out {when}. Without them we cannot legally open a single building.

      Please move everything that you have planned for that time. We expect the rest of the week to be normal.
    second_wave: |
      Resits moved into {room}
      The strike has displaced the resit examinations too, and they come first. They will have {room} for all of {dates}, so you cannot.
  - cause: the repairs to the water main
    first: |
      Notice of closure, all buildings
      The water supply to the entire campus will be cut {when} for emergency repairs to the main. All buildings will be closed for the duration.

      Reservations at other times are not affected.
    second_wave: |
      After the closure
      The water company will store its pumps and pipes in {room} all week. Your use of it is withdrawn for the whole of {dates}.
surge:
  - cause: the fault in the registration system
    first: |
      URGENT: {attendees} people are coming
      We have just found that the registration system stopped sending us its totals months ago. We are not expecting {before} people but {attendees}, and they have all paid.

      I have been through the interest survey again and attach the new audience for each gathering that changes. Many of the rooms are now too small, and the food orders will not go round.
    second_wave: |
      Fire officer and your new numbers
      With so many more people on site, the fire officer insists that {room} be kept empty as an escape route. It is closed to you for all of {dates}.
  - cause: the ministry's trainees
    first: |
      Registration numbers (please read today)
      The good news is that the ministry is sending every one of its trainees to us. The bad news is that this takes us from {before} to {attendees} attendees.

      The attached sheet gives the audience that we now expect wherever it differs from the plan. Please check the rooms and the catering against it.
    second_wave: |
      Luggage and coats
      We have nowhere to put the suitcases of all those trainees, so I have had to turn {room} into a cloakroom for {dates}. Please move whatever you had there.
  - cause: the merger with the summer school
    first: |
      We have merged with the summer school
      The summer school across town has lost its venue, and the chairs have agreed to take in all its students. That makes {attendees} of us where we had planned for {before}.

      New head counts are attached, gathering by gathering. People will need seats and something to eat.
    second_wave: |
      First aid post
      With the summer school added, you are large enough to need a first aid post, and the only place for it is {room}. Nothing else can happen there during {dates}.
  - cause: the newspaper article
    first: |
      Head count is way up
      Since that newspaper article, late registrations have not stopped. I closed the list this morning at {attendees} (it was {before} when the plan was made).

      See the attachment for what that does to each audience. I doubt the present rooms and orders can cope.
    second_wave: |
      Condition of the licence
      The council has approved the larger attendance, on condition that {room} serves as a stewards' room throughout {dates}. It cannot be used for gatherings.
failed_vendor:
  - cause: the liquidation
    first: |
      URGENT: {vendor} ceased trading
      I had a call from the receivers this morning. {vendor} went into liquidation on Friday, and none of our orders there will be delivered.

      The lawyers will not come cheap, so the budget for the whole conference is cut to {budget}. Please order what is needed from the other vendors, and no more than is needed. The old orders stay charged to the budget until you cancel them.
    more_rooms: |
      Locks changed
      You will have heard about {vendor}. What you may not know is that they held the lease on {rooms}, and the receivers have changed the locks. There is no getting in at any time during {dates}.
    second_wave: |
      {room} sealed
      {vendor} kept its stock in the store behind {room}, and the receivers have sealed the lot. The room cannot be opened during {dates}.
  - cause: the inspectors' ban
    first: |
      Our orders with {vendor}
      The inspectors have closed down {vendor}, and the university has struck the firm off its list of suppliers. Every order that we had there is void.

      To make it worse, a sponsor has withdrawn, which leaves {budget} for everything. The gatherings still need what they needed, so it has to come from somebody else. The old orders stay charged to the budget until you cancel them.
    more_rooms: |
      More fallout, I am afraid
      Our licence for {rooms} was in the name of {vendor}, and the inspectors have withdrawn it. That means closure for {dates}.
    second_wave: |
      Certificates
      The safety certificate for {room} was issued by {vendor}, and since the inspectors' visit it is worthless. A new one takes weeks, so the room stays shut for all of {dates}.
  - cause: the warehouse fire
    first: |
      Supplier gone, budget cut
      There is no gentle way to put this. {vendor} will not be supplying us: the warehouse burned down at the weekend and all contracts are cancelled.

      Finance has also frozen part of our money. You have {budget} in all. Please replace the orders as cheaply as you can. The old orders stay charged to the budget until you cancel them.
    more_rooms: |
      Knock-on from {vendor}
      The furniture for {rooms} was in store with {vendor} and has burned with the rest. I have had to close {rooms} for all of {dates}.
    second_wave: |
      More trouble from that supplier
      {vendor} was halfway through refitting {room}, and the new floor went up with the warehouse. The room is out of use for {dates}.
  - cause: the end of the contract
    first: |
      Contract ended: {vendor}
      Legal has ended the university's contract with {vendor} with immediate effect. Nothing that was ordered there will arrive, and nothing more may be ordered.

      Please find other suppliers for each gathering concerned. Note that the total budget now stands at {budget}. The old orders stay charged to the budget until you cancel them.
    more_rooms: |
      Rooms run by {vendor}
      Now that the contract with {vendor} has ended, nobody is insured to open {rooms}. Please plan without {rooms} throughout {dates}.
    second_wave: |
      Space for the new suppliers
      With {vendor} gone, the other firms need a base on campus, and will work out of {room}. That closes it to you for all of {dates}.
more_money:
  - |
    Budget raised
    With all the extra fees coming in, I can raise the budget for the conference to {budget}. That is a ceiling and not a target.
  - |
    Money for the extra people
    More mouths cost more, so the committee has approved a new total of {budget}. Please do not feel obliged to spend it.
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
less_money:
  - |
    Refunds, and a smaller budget
    Because of {cause} we have to refund part of every fee, which brings the budget down to {budget}. The meals of the lost time will not be served, so cancel those orders.
  - |
    What the closure costs us
    Fewer days mean less income: you now have {budget} in all. Whatever was tied to the lost time is gone, and we should not go on paying for it.
