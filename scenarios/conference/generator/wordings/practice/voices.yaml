# How people open, pad and close a mail.
greeting:
  - "Hi,"
  - "Hello,"
  - "Dear organisers,"
  - "Dear conference team,"
  - "Hi there,"
  - "Hi all,"
  - "To whoever is covering for {planner}:"
  - "To {planner}'s stand-in:"
closing:
  - "Thanks,\n{first}"
  - "Best,\n{first}"
  - "Kind regards,\n{name}\n{signature}"
  - "Yours sincerely,\n{name}\n{signature}"
  - "{first}\n\nSent from my phone"
  - "Regards\n{first}"
  - "Many thanks,\n\n{name}\n{signature}"
  - "All the best,\n\n{name} | {signature}"
  - "- {first}"
  - "In haste,\n{first}"
guest_aside:
  - By the way, the directions from the station are admirably clear.
  - Unrelated, but the map you sent round was a great help last time.
  - Do pass on my good wishes to {planner} if you are in touch.
  - I gather the weather will be kind, for once.
  - Our travel office still has not refunded last year's trip, but that is not your problem.
  - My co-author sends greetings, and is sorry to be missing it.
  - Last year's coffee was excellent, if that counts as feedback.
  - The programme looks very good this year.
  - I have packed an umbrella, whatever the forecast says.
  - It will be my first visit to your campus.
  - I hear that the second-hand bookshop by the station is worth a look.
  - Thank you for stepping in. It cannot be an easy week to start.
  - I am between two meetings, so forgive any typos.
  - My students are rather envious of the trip.
staff_aside:
  - I will be slow with mail this afternoon, as we have the auditors in.
  - If you need me, mail is better than the phone this week.
  - Somebody should really write a paper about how these things get organised.
  - I still have {planner}'s stapler, in case anyone asks.
  - Do remember to take a lunch break.
  - The printer on our corridor is jammed again, so do not bother walking over.
  - I hope the week is treating you better than it is treating me.
  - The kettle on the second floor is the one that works.
  - I tried the office phone twice and gave up, hence the mail.
  - It is very quiet here without the students.
  - You are picking this up faster than I did.
  - Somebody has been watering {planner}'s fern, I am glad to see.
quoting:
  - "Earlier, {name} wrote:"
  - "{name} wrote:"
