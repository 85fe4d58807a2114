# What questions are made of, beyond scoring/words.yaml. The words of `asking` say nothing.
asking: >-
  hi, hello, hey, dear, morning all, thanks, cheers, regards, sorry, bother, trouble you, quick, question,
  query, ask, tell, let, know, wonder, like, kindly, pls, plz, thx, advise, confirm, check, say, send, give,
  get, got, go, idea, news, update, word, chance, happen to, think, reckon, expect, likely, roughly,
  exactly, actually, really, currently, today, yet, even, ever, bit, little, rough, possible, able,
  grateful, appreciate, help, hear, mind, remind, someone, somebody, anyone, anybody, something,
  anything, thing, one, some, much, how, u, ur, re, regarding, sure, keep asking, at all, okay so,
  latest, going on, moment, at the moment, hope, meant, supposed, if so, look, seem, sort, kind
when: >-
  what time, which day, what day, what date, how long, how soon, by when, timescale, timeline, time frame,
  timeframe, tomorrow, tonight, date, day, week, soon
where: whereabouts, location, located, which room, what room, which building, which floor
count: how many, quantity, enough, stock, inventory, spare, remaining, left in stock, run out
deadline: deadline, due, cut off, cutoff, urgent, urgency, hurry, rush, pressing, wait, time critical
priority: priority, prioritise, prioritize, first, important, focus, tackle, precedence, triage
loan: loan, lend, lent, borrow, loaner, hand out, give out, replacement, stand in, temporary
collect: collect, collection, pick up, pickup, picked up, fetch, come and get
rule: rule, policy, criteria, criterion, eligible, qualify, entitled, guidance, guideline, limit
include: include, cover, contain, content, mention, put in, go in it
detail: >-
  detail, describe, description, explain, elaborate, specific, specifics, more information, more info,
  tell me more, say more, symptom, wrong, issue, the matter, playing up, acting up
error: error, message, warning, wording, display, say exactly, pop up
other: other, else, rest, another, different, apart from, besides, only you, just you, only one
backup: backup, backed up, back ups, snapshot, copy
enter: enter, entry, go in, go into, go down, get into, go inside, go back in
blame: blame, at fault, whose fault, responsible, responsibility, liable, liability, negligent, culprit
slow: slow, sluggish, speed, laggy, crawl, patchy
wet: wet, damp, moisture
