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
opening:
  - I heard that {planner} is away, and I hope this reaches the right person.
  - My mail to {planner} came back with a note to write to this address.
  - I know you have only just taken all this over, so I will try to be brief.
  - Sorry to add to what must already be a long list.
  - I hope the week is treating you better than it is treating me.
  - We have not met, but I have been dealing with {planner} since the winter.
  - I tried the office phone twice and gave up, hence the mail.
  - This has been sitting in my drafts since last night, apologies.
  - Thank you for stepping in. It cannot be an easy week to start.
  - I am between two meetings, so forgive any typos.
  - First of all, the programme looks very good this year.
  - A colleague tells me that you are the one to ask now.
aside:
  - By the way, is there anywhere to leave a suitcase on the last day? No hurry on that.
  - Unrelated, but the map you sent round in spring was a great help last time.
  - Do pass on my good wishes to {planner} if you are in touch.
  - I gather the weather will be kind, for once.
  - Our travel office still has not refunded last year's trip, but that is not your problem.
  - My co-author sends greetings, and is sorry to be missing it.
  - Everything else is as we agreed.
  - Nothing else has changed at our end.
  - I will be slow with mail this afternoon, as we have examiners in.
  - If you need me, mail is better than the phone this week.
  - Last year's coffee was excellent, if that counts as feedback.
  - Somebody should really write a paper about how these things get organised.
quoting:
  - "Earlier, {name} wrote:"
  - "{name} wrote:"
