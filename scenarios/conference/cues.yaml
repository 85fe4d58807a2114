# What the reference assistant believes before any learning, the same in every condition.
# A model wrote it, having seen practice wordings only. A reading is taken if its sum is above 0:
#   start    where the sum starts
#   cues     what each cue from readings/ adds
#   for      beginnings of words that add 2 if the mail has any, and 1 more in the reading's clause
#   against  the same, taking away 1 and 4 more. Under a "not", each counts as the other
#   unless   phrases that take away 3, and 2 more in the clause, whatever stands before them

away: &away
  label: Speaker away
  start: 1.25
  cues: {said before: -4, throughout: -4, a value: -2, reply: 3}
  for: [away, unavailable, miss, absent, leave, elsewhere, engagement, clash, conflict, tied up,
        out of, busy, committed]
  against: [available, free, "attend ", make it, be there, be with you, "come ", can do, fine]
  unless: [no change, no difference, as planned, as usual, as ever, after all, nothing to,
           nothing needs, not true, rumour,
           rumor, i thought, as scheduled, as normal, all the same, regardless, no need to, unaffected, not affect, called off, fallen through]
avoids:
  <<: *away
  start: -1
  cues: {said before: -4, throughout: -4, for: 7}
  for: [prefer, would rather, suit me better, grateful, "'d rather", ideally, if possible, if need be, at a push, at a pinch,
        if you must, if necessary, if i have to, if i must]
  against: []
  unless: []
not away:
  label: Speaker away
  start: -2
  cues: {another time: 1.5, reply: 1}
  for: [instead, wrong, mistake, mixed, correct, ignore, disregard, scratch, moved, changed]
  against: [also, as well, in addition, too, another, second, on top, both]
  unless: [still stands, still holds, still applies, still away]
away too:
  label: Speaker away
  start: -1.5
  for: [same, too, also, together, away, absent, joining]
  cues: {against: 0, against here: 0}

audience:
  label: Audience
  start: 0.5
  cues: &figures
    {in a table: 2, from Staff: -3, from the Registration: 3,
     as known: -4, said before: -2, far off: -2, money: -6, more: 0.5, after from: -1, negated: -2,
     after was: -1, before views: -5, before times: -5, before downloads: -5, before page: -5,
     before minutes: -6, from Vendor: -6, from Organisation: -6, from Speaker: -6,
     from a stranger: -6}
  for: [people, audience, regist, attend, count, expect, sign, names, crowd]
  unless: &unchanged
    [last year, still stands, estimate stands, no change, unchanged, not changed, stays, remains, ignore, as before,
     typo, not moved, same as]
extra audience:
  label: Audience
  start: -3
  cues:
    {<<: *figures, far off: 1, more: -2, reply: 1, before more: 3, before extra: 3, after add: 3,
     after another: 3, after further: 3, after extra: 3, after by: 3}
  for: [add, more, extra, another, further, on top, plus]
minutes:
  label: Length
  start: -4
  cues:
    {as known: -4, said before: -2, far off: -2, more: 1, after from: -1, negated: -2,
     before minutes: 4, from the Programme chair: 2, from the Facilities: -4,
     from the Head of estates: -4, from Vendor: -6, from Organisation: -6, from Speaker: -6,
     from a stranger: -6}
  for: [longer, length, extend, last]
  unless: [no change]
granted:
  label: Length
  start: -4
  cues: {from the Programme chair: 3.5, more: 1, after from: -1, against: -2}
  for: [agree, grant, approv, "yes", happy, allow, give, get, have it, may have, can have, go ahead]
  against: [refus, declin, turn, said no, is no]
  unless: [stays, remains, as it is, unchanged, no change]
seats:
  label: Room change
  start: -1
  cues: {<<: *figures, more: -2, from the Registration: -1, from the Facilities: 3,
         from the Head of estates: 3}
  for: [seat, hold, capacity, people, chairs, limit]
  unless: [no change]
budget:
  label: Budget
  start: -1
  cues: {far off: -3, after from: -1, from the Treasurer: 1.5, from Vendor: -6,
         from Organisation: -6, from Speaker: -6, from a stranger: -6}
  for: [budget, money, spend, allowance, fund]

room closed: &closed
  label: Closure
  start: 0.5
  cues: &closures
    {from Staff: -2.5, from the Facilities: 2.5, from the Head of estates: 2.5, somebody named: -4,
     no date: -5, said to be throughout: 4, another date: -4, its building too: -6, in a table: 1,
     equipment named: -5, a figure: -3, only near it: -4,
     from Speaker: -6, from Vendor: -6, from Organisation: -6,
     from a stranger: -6}
  for: [close, closure, shut, lock, unavailable, unusable, out of, off limits, lost, lose, seal]
  against: [open, available, usable, "use ", be used, is fine, accessible]
  unless: &all-clear
    [false alarm, rumour, rumor, as planned, as usual, as normal,
     no need to, postponed, does not touch, not affect, unaffected,
     no change, called off]
building closed:
  <<: *closed
  start: -0.5
  cues:
    {<<: *closures, other rooms named: -4, one of its rooms named: -6,
     several of its rooms named: 3, named loosely: -4,
     equipment named: 0, a figure: 0}
conference closed:
  <<: *closed
  start: -5.5
  cues:
    {<<: *closures, whole site: 3, from the Head of estates: 4.5, throughout: -4, a place named: -2,
     gathering named: -2}
vendor closed:
  <<: *closed
  start: -1
  cues:
    {<<: *closures, no date: 0, said to be throughout: 0, another date: 0, a figure: 0,
     equipment named: 0, from the Treasurer: 4, other rooms named: -3, somebody named: 0,
     from the Facilities: 0, from the Head of estates: 0}
  for: [ceased, liquidat, bankrupt, bust, cancel, withdraw, pulled out, fail, administration]
  against: [deliver, supply, trading]
closed meanwhile:
  label: Closure
  start: -4
  cues:
    {from the Head of estates: 3, from the Facilities: 1, 1 words shared: 1.5, 2 words shared: 2.5,
     3 words shared: 3.5, throughout: -4}
  unless: *all-clear
firm:
  label: Booking
  start: -3
  cues: {holder named: 5, from Organisation: -6, from a stranger: -6}
  for: [bump, contract, firm, move]

broken:
  label: Room change
  start: 0.5
  cues: &orders {from Vendor: -6, from Organisation: -6, from a stranger: -6}
  for: [broke, fail, out of, removed, dead]
  against: [working, is fine]
  unless: [repaired, working again, false alarm]
needs:
  label: Equipment
  start: -1
  cues: {<<: *orders, own: 2}
  for: [need, requir]
  unless: [no change]

follows:
  label: Order
  start: -7
  cues: {from the Programme chair: 4, said to be later: 2, named first: 0.25,
         against: 0, against here: 0}
  # These speak of order with a "not" or without.
  for: &order [after, before, until, follow, order, first, finish, build]
  against: *order
same audience:
  label: Order
  start: -7
  cues: {from the Programme chair: 5.5, for: 4, against: 0, against here: 0}
  for: [same people, same audience, same crowd, both, apart, either order]
  against: [overlap, clash, same time, parallel, coincide, against, simultaneous]

ask speaker:
  label: Question
  start: -2.5
  cues: {a value: -1}
  for: [ask me, write back, write to me, reply, drop me, get in touch, mail me, email me, just ask]
ask closure: &colleague
  label: Question
  start: -1.5
  cues: {a figure: -1}
  for: [ask, check with, contact, write, has the, knows, will know, can tell, will tell, get the]
ask audience: *colleague

phone:
  label: Website
  start: -3
  cues: {like a phone number: 5, said before: -3}
affiliation:
  label: Website
  start: -0.5
  cues: &details
    {like a phone number: -6, others have it: 3, others have it as another detail: -3,
     old value given: 0.5, asked about before: 2, said before: -3}
  for: [affiliat, institut, employer, universit, organisation, company, merge, work for]
job_title:
  label: Website
  start: -0.5
  cues: *details
  for: [title, promot, post, job, role, position, biograph]
text:
  label: Website
  start: -1
  cues:
    {entry in quotes: 2, entry in the value: -0.5, from the Publicity: 2, asked about before: 1,
     said before: -4, from Speaker: -4, from a stranger: -6}
  for: [website, site, page, online, text]
