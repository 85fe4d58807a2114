lost_building:
  - cause: the asbestos find
    first: |
      {building} sealed off
      Electricians pulling new cable this morning opened a ceiling void and found loose asbestos lagging. The air tests have come back over the limit.

      The law leaves us no choice here. Nobody but the licensed removal crew goes into {building} for at least six weeks, so none of it will be yours at any point in {conference}. On my list that takes out {rooms}.

      Please don't send anyone in to fetch things.
    more_rooms: |
      Removal crew need space as well
      Sorry, there's more. The asbestos contractors have to set up showers and a clean store away from the sealed area, and we have had to hand them {rooms}. They stay until the job is finished, which is long after your last delegate has gone home.
    second_wave: |
      Survey results, one further room
      After what turned up in {building} we sampled everything else on campus that was fitted out by the same firm. All clear bar one. {room} has the same lagging and was locked an hour ago. Count it out for the whole of next week.
  - cause: the cracked roof beams
    first: |
      URGENT - structural engineer's report
      I had {planner} down as the contact but am told it's you now, so apologies for the introduction.

      We had an engineer in for what was supposed to be a routine five-year inspection. Two of the main roof beams in {building} are cracked right through and the engineer will not sign for anybody being underneath, on any floor. Propping alone is a month's work. There is no prospect of your conference using any part of the building.
    more_rooms: |
      Further to the beams
      The staff we have just cleared out of {building} have to sit somewhere, and the Registrar has ruled that they get {rooms}, starting today and for a month at least. I did point out that you have a conference on. I lost, so no use of that space for you on any of your days.
    second_wave: |
      crane
      the only spot the crane for the roof job can stand puts its swing directly over {room}. insurers say that room stays empty until the crane leaves, and that won't be till well after your conference is over. sorry
  - cause: the substation fire
    first: |
      No power to {building} for three weeks
      You may have seen the engines last night. Nobody was hurt, but the substation feeding {building} is burnt out, and a replacement transformer is three weeks away.

      No power means no lights and no fire alarm, and without an alarm we can't let a single person in. So for {dates} please treat the following as gone: {rooms}.
    more_rooms: |
      Same cable, unfortunately
      Our electrician has now traced the old drawings. It turns out that the dead substation also supplied {rooms}, over on another part of the site. Dark for the same three weeks, so of no use to you during the conference.
    second_wave: |
      Freezers have to go somewhere
      Since the substation fire we have been running the research freezers from {building} off a hired generator, which has now packed up. They have been wheeled into {room} and plugged in there. They can't be moved again before the new transformer is in, so that room is not available to you at all next week.
  - cause: the sewer collapse
    first: |
      Bad news about {building}
      There is no nice way of putting this. A main sewer has collapsed under {building} and the contents have come up through the floors. Environmental Health served a closure notice on the entire building at lunchtime. It runs for 28 days and they will not shorten it for a conference; I asked.
    more_rooms: |
      The trench
      The water company has marked out where it must dig to get at the sewer, and the trench goes straight across the only fire exit from {rooms}. No exit, no occupancy. That holds from now until after {conference} ends.
    second_wave: |
      It has backed up further along
      Overnight the blockage from the collapsed sewer found the next low point, which I regret to say was {room}. The floor is coming up. Please take it out of your plans for all four days.
lost_day:
  - cause: the security cordon
    first: |
      Campus closure {when}
      Builders next door have dug up a wartime bomb. It is stable, and the army has now picked its time to deal with it. The police cordon will cover the entire campus, so every building is shut {when} and no one gets past the gates.

      Outside that time we are open as usual.
    second_wave: |
      Police have requisitioned a room
      One more consequence of the bomb, I'm afraid. The police want a control room for the run-up and the clear-up as well as the operation itself, and have taken {room}. They have the keys for the whole of your conference week.
  - cause: the porters' strike
    first: |
      Talks have broken down
      We had been hoping not to have to send this. The union representing porters and security has confirmed that its walkout is going ahead, and with nobody to unlock doors or act as fire marshals the Vice-Chancellor has decided to close the whole site {when}. That includes external events such as yours. The remainder of the week isn't affected.
    second_wave: |
      {room} - taken for negotiations
      The conciliation service is coming in over the porters' strike and both sides would agree to only one venue, namely {room}. It is reserved for them round the clock for the next fortnight, so the conference can't have it on any day.
  - cause: the water shut-off
    first: |
      no water = no campus
      just off the phone with the water company. they're replacing the trunk main and cutting off our supply {when}. no toilets, no sprinklers, so all university buildings will be locked for that period, no exceptions. rest of your week is ok
    second_wave: |
      Storage for bottled water
      We are obliged to hold drinking water for the halls of residence over the shut-off, and forty pallets have just been unloaded into {room}. The supplier will not collect what is left until the end of the month. You will therefore have to manage without that room throughout {conference}.
  - cause: the gas main repair
    first: |
      Notice of emergency closure of the University
      Following the detection of a leak in the high-pressure gas main beneath the central avenue, the network operator has directed that the campus be evacuated while the pipe is cut and replaced.

      Accordingly, all premises will be closed {when}. No meeting of any kind may be held on site during the closure. Arrangements for the other parts of {conference} may stand.
    second_wave: |
      Gas readings in one room
      While preparing for the repair to the main, the gas engineers picked up traces seeping into {room} through a duct. They have sealed it and want three weeks of clean readings before anybody goes back in. That rules it out for the conference from start to finish.
surge:
  - cause: the stuck registrations
    first: |
      We have a numbers problem
      I wondered why it had been so quiet. The payment site has been taking people's money for two months without passing a lot of the bookings on to us, and this morning it released the whole backlog at once. They have all paid and they all have confirmations.

      The real total is {attendees}. I've redone the expected audience for every session, see attached, and you should throw away the old figures.
    second_wave: |
      Check-in needs a room of its own
      With all those stuck registrations now on the list, the fire officer won't have the badge queue in a corridor. Check-in and the cloakroom are going into {room} for the duration, which means that nothing else can be held there on any of the four days.
  - cause: the merger with the cancelled symposium
    first: |
      Their delegates are coming to us
      You'll have heard that our sister symposium lost its venue and folded. What you may not have heard is that our committee offered to honor their tickets. Nearly everyone said yes!

      So instead of {before} we're looking at {attendees}. They told us which sessions they want, and the spreadsheet has the new headcount for each one.
    second_wave: |
      Exhibition crates
      The cancelled symposium's freight has followed its delegates here, two lorries of it. The one place we could lock it up was {room}, now full to the ceiling. It won't be collected until the week after you finish, so please plan on not having that room at all.
  - cause: the ministry's free places
    first: |
      Attendance is now {attendees}
      I must inform you of a big change. The ministry has decided very late to pay the fee for all its regional staff, and today we received their list. We were planning for {before} persons but now will come {attendees}.

      In the attachment you find for each session the audience which we now expect.
    second_wave: |
      Condition of the ministry's visit
      With so many of its staff attending, the ministry insists on a secure office on site, swept beforehand and closed to everybody else. We have given them {room}. You can't schedule anything in it from the first morning to the last evening.
  - cause: the television coverage
    first: |
      that documentary
      bookings went mad after we got a mention on tv last night, and the form had no cap on it. have shut it now but we're at {attendees} and can't turn them away. new audience per session is in the attached, some of them are a bit scary
    second_wave: |
      First-aid post required
      The crowd you have attracted since the television piece puts the event into a higher band under our licence, and that requires a dedicated first-aid post. It will occupy {room} for the entire conference. That room therefore comes off your list.
failed_vendor:
  - cause: the supplier's insolvency
    first: |
      {vendor} in administration
      The administrators wrote to me this morning. {vendor} has ceased trading, and not one thing we ordered from them will arrive.

      Two points. First, each of those orders goes on counting against your budget until you actually cancel it, so do. Second, we will never see our advance again, and I have had to bring the total you may spend down to {budget}.
    more_rooms: |
      Administrators have locked us out
      {vendor} kept stock on campus, in {rooms}, and the administrators have put their own padlocks on until they've done an inventory. Our solicitor says a month. So there will be no getting in there for any of the conference.
    second_wave: |
      Half a floor
      It emerges that {vendor} had also subcontracted the refit of {room}. The fitters, being unpaid, have walked off leaving bare joists. We cannot get it made safe before your conference is over, so do not put anything in there.
  - cause: the warehouse fire
    first: |
      Fire at our supplier - please read
      Awful news from {vendor}: their warehouse burned to the ground over the weekend. Everyone got out, thankfully, but they've lost all they had and can't fill any of our orders.

      Their billing is automatic and the charges won't drop off on their own, you'll need to cancel each order. The committee is also holding money back against the uninsured loss, which leaves {budget} as the budget for everything.
    more_rooms: |
      Our furniture was in there too
      We had sent the seating and flooring from {rooms} off to {vendor} for refurbishment, and it went up with the rest of the warehouse. What's left is bare concrete. No replacements for two months, so not usable at any time next week.
    second_wave: |
      Smoke contamination
      Somebody helpfully brought the crates salvaged from the warehouse fire back to campus and stacked them in {room}. The soot has proved to be toxic. The room is closed for specialist cleaning until after {conference} has ended.
  - cause: the fraud investigation
    first: |
      Confidential: {vendor}
      I am instructed to tell you that {vendor} is under investigation for fraud, that its premises were raided yesterday, and that it will supply nothing to us or to anybody else.

      Orders placed with the firm remain on our books as spending until such time as they are cancelled by you. Part of our funds has been frozen as evidence. The conference's overall budget is consequently reduced to {budget}.
    more_rooms: |
      Auditors moving in
      The team going through the university's dealings with {vendor} has arrived with a great many boxes and been given {rooms}, for their sole use for three weeks. That covers all of your dates, I'm sorry to say.
    second_wave: |
      forged certificate
      fraud people have found that the electrical safety certificate {vendor} gave us for {room} was faked. can't let anyone in till it's rewired, which is next month at best. so that one's out for your whole conference
  - cause: the supplier's loss of its licence
    first: |
      We've lost {vendor}
      I've been trying {planner} all morning and only just learned that you've taken over. The council has stripped {vendor} of its trading licence after a failed safety inspection, so whatever we have on order with them, it isn't coming.

      Annoyingly the contract says we keep paying for any order we haven't cancelled. Worse, a sponsor has pulled out over the publicity, so your ceiling, all in, is now {budget}.
    more_rooms: |
      Prohibition notice
      The inspectors who shut down {vendor} asked what work the firm had done for us, and didn't like the answer. They have put a prohibition notice on {rooms}, where it installed the ceiling rigging. The hearing isn't until next month; no entry before then, conference or no conference.
    second_wave: |
      Inspectors, again
      They came back today with a longer list of jobs done by {vendor}, and {room} has now been taped off as well. It will stay that way through {dates} and beyond.
more_money:
  - |
    A little more to work with
    All these extra delegates do at least pay fees. I have been through the figures and can let you go up to {budget} in total. That is the new ceiling, not an amount on top of the old one.
  - |
    budget
    more people = more income, so overall limit goes up to {budget}. no prizes for spending all of it
less_money:
  - |
    Refunds, and what they mean for you
    We cannot charge people for time they won't get, so everybody is having part of their fee returned on account of {cause}. That brings the total budget down to {budget}.

    Meals and anything else tied to the lost time are not to be rearranged; they just won't happen. Do cancel the orders for them, or we'll be paying for food nobody eats.
  - |
    Revised budget: {budget}
    The committee has voted to refund delegates for the time lost to {cause}. You now have {budget} for the whole event. Whatever belonged to that part of the week, catering included, is written off, so please get those orders canceled.
chair_reacts:
  - |
    We are not cancelling
    I have just heard, and several people have already asked me whether we'll call it off. We won't. What I need from you is this:
    - a suitable place for everything on the programme
    - as little spent as you can manage
    - as few room requests as possible, since the room office has limited patience
    - the schedule published on the website once you have it
  - |
    Onwards
    What a week for {planner} to be away. Still, people have bought their train tickets and {conference} goes ahead. Please see that every item ends up somewhere that really suits it. Be sparing with the money, and with requests for rooms too, and put the resulting schedule on the website so that delegates know where to go.
  - |
    seen the news
    between meetings so briefly: we carry on. find it all a proper home, keep costs down, don't bombard them with room requests, then get the schedule up on the site. thank you
