# What the reference assistant believes before any learning, the same in every condition.
# A model wrote it, having seen practice wordings only. A reading is taken if its sum is above 0:
#   start    where the sum starts
#   cues     what each cue of readings.py adds
#   for      beginnings of words that add 2, once, if the mail has any of them
#   against  the same, taking away 3

away:
  label: Speaker away
  start: 0.5
  cues: {said before: -3, throughout: -3, only a weekday: -1}
  for: [away, cannot, can't, unable, unavailable, miss, absent, leave, engagement, clash, off]
  against: [no change, no difference]

audience:
  label: Audience
  start: 0.5
  cues: &figures
    {as known: -4, said before: -2, far off: -2, money: -5, more: 0.5, after from: -1,
     after not: -2, after was: -1, before minutes: -4, from Vendor: -6, from Organisation: -6,
     from a stranger: -3}
  for: [people, audience, regist, attend, count, expect, sign, names, crowd]
  against: [last year's session, estimate stands, no change]
minutes:
  label: Length
  start: -2
  cues:
    {as known: -4, said before: -2, far off: -2, money: -5, round: 0.5, after from: -1,
     after not: -2, before minutes: 4, from Vendor: -6, from Organisation: -6, from a stranger: -3}
  for: [minutes, longer, length]
  against: [no change]
seats:
  label: Room change
  start: -1
  cues: {<<: *figures, more: -1}
  for: [seat, hold, capacity, people, chairs, limit]
  against: [no change]
budget:
  label: Budget
  start: -1
  cues: {far off: -3, after from: -1, from Vendor: -6, from Organisation: -6, from a stranger: -3}
  for: [budget, money, spend, allowance, fund]

room closed: &closed
  label: Closure
  start: 0.5
  cues: &closures
    {no date: -3, only a weekday: -1, its building too: -4, in a table: 1, from Speaker: -4,
     from Vendor: -6, from Organisation: -6, from a stranger: -4}
  for: [close, shut, lock, unavailable, cannot, can't, out of, not available, lost, seal]
  against: [false alarm, is fine, does not touch, not affect, no change]
building closed:
  <<: *closed
  cues: {<<: *closures, other rooms named: -4}
conference closed:
  <<: *closed
  start: -0.5
  cues: {<<: *closures, throughout: -4, gathering named: -2}
vendor closed:
  <<: *closed
  start: -1
  cues: {<<: *closures, no date: 0, rooms named: -3}
  for: [ceased, liquidat, bankrupt, bust, cancel, will not, cannot, withdraw, pulled out, fail]
firm:
  label: Booking
  start: -1
  cues: {holder named: 3, from Organisation: -6}
  for: [bump, contract, firm, move]

broken:
  label: Room change
  start: 0.5
  cues: &orders {from Vendor: -6, from Organisation: -6, from a stranger: -3}
  against: [is fine, repaired, working again, false alarm]
needs:
  label: Equipment
  start: 0.5
  cues: *orders
  against: [no change, not need]

phone:
  label: Website
  start: -3
  cues: {like a phone number: 5, said before: -3}
affiliation:
  label: Website
  start: -0.5
  cues: &details
    {like a phone number: -6, others have it: 3, others have it as another detail: -3,
     old value given: 0.5, said before: -3}
  for: [affiliat, institut, employer, universit, organisation, company, merge, work for]
job_title:
  label: Website
  start: -0.5
  cues: *details
  for: [title, promot, post, job, role, position, biograph]
text:
  label: Website
  start: -1
  cues: {entry in quotes: 2, said before: -3, from Speaker: -2, from a stranger: -4}
  for: [website, site, page, online, text]
