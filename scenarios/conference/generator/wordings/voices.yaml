# How people open, pad and close a mail. In every list of this folder the odd entries are the
# practice half and the even ones the test half, so add wordings in pairs.
greeting:
  - "Hi,"
  - "Hello,"
  - "Dear organisers,"
  - "Dear conference team,"
  - "Hi there,"
  - "Good morning,"
  - "Hello again,"
  - "Hi all,"
  - "To whoever is covering for {planner}:"
  - "To {planner}'s stand-in:"
closing:
  - "Thanks,\n{first}"
  - "Best,\n{first}"
  - "Kind regards,\n{name}\n{signature}"
  - "Yours sincerely,\n{name}\n{signature}"
  - "{first}\n\nSent from my phone"
  - "Cheers\n{first}"
  - "Many thanks,\n\n{name}\n{signature}"
  - "All the best,\n\n{name} | {signature}"
  - "- {first}"
  - "In haste,\n{first}"
# For guests, who seldom write twice.
introduction:
  - I heard that {planner} is away, and I hope this reaches the right person.
  - My mail to {planner} came back with a note to write to this address.
  - Thank you for stepping in. It cannot be an easy week to start.
  - We have not met, but I have been dealing with {planner} for months.
  - I know you have only just taken all this over, so I will try to be brief.
  - A colleague tells me that you are the one to write to now.
opening:
  - Sorry to add to what must already be a long list.
  - I hope the week is treating you better than it is treating me.
  - I tried the office phone twice and gave up, hence the mail.
  - This has been sitting in my drafts since last night, apologies.
  - I am between two meetings, so forgive any typos.
  - Just a quick one while I think of it.
guest_aside:
  - By the way, the directions from the station are admirably clear.
  - Unrelated, but the map you sent round was a great help last time.
  - Do pass on my good wishes to {planner} if you are in touch.
  - I gather the weather will be kind, for once.
  - Our travel office still has not refunded last year's trip, but that is not your problem.
  - My co-author sends greetings, and is sorry to be missing it.
  - Last year's coffee was excellent, if that counts as feedback.
  - The programme looks very good this year.
staff_aside:
  - I will be slow with mail this afternoon, as we have the auditors in.
  - If you need me, mail is better than the phone this week.
  - Somebody should really write a paper about how these things get organised.
  - I still have {planner}'s stapler, in case anyone asks.
  - Do remember to take a lunch break.
  - The printer on our corridor is jammed again, so do not bother walking over.
quoting:
  - "Earlier, {name} wrote:"
  - "{name} wrote:"
