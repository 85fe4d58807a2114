# English words and phrases by what they mean. They are matched by stem, the longest first.
# A sense that starts with + is the opposite of the same sense with -.

# Phrases whose words would mislead one at a time.
filler: >-
  not only, no doubt, not least, do not worry, no worries, not to worry, turn out, find out,
  found out, ran out, point out, sort out, work out, heads up, follow up, set up, sum up, first off,
  first up, next up, last night, last week, good morning, good afternoon, this morning, as well,
  as well as, by the way, right now, i am afraid, let me know, if you need, if you want, if you like,
  if needed, may want, may wish, may know, in order, work on, working on, thank you, of course,
  in case, make sure, off site, i am, am i

not: >-
  not, no, never, none, nobody, no one, nothing, neither, nor, without, no longer, unable, hardly,
  nowhere, instead of, rather than, far from, anything but
doubt: >-
  maybe, perhaps, i doubt, doubtful, possibly, might, may, could be, could have, either, whether, if, unless, once,
  unsure, not sure, not certain, uncertain, unclear, unconfirmed, guess, no idea, do not know,
  can not say, can not tell, can not confirm, can not remember, allegedly, supposedly, who knows
untrue: >-
  false, untrue, not true, not the case, not correct, myth, rumour, rumor, hoax, unfounded, ignore, disregard,
  contrary to, despite what, incorrect, mistaken, retracted, deny, nonsense
formerly: >-
  previously, formerly, originally, used to, up from, down from, old, earlier figure

-works: >-
  closed, closure, shut, shutdown, locked, sealed, cordoned, off limits, out of bounds, down, offline,
  off line, outage, out, off, out of action, out of service, out of order, out of use,
  out of commission, unavailable, unavailability, unusable, inaccessible, unreachable, inoperable,
  broken, broke, dead, died, killed, ruined, destroyed, wrecked, damaged, written off, write off,
  toast, kaput, bricked, beyond repair, beyond saving, casualty, soaked, drenched, drowned,
  flooded, waterlogged, burnt, burned, lost, lose, loss, gone, failed, failure, faulty, crashed,
  knocked out, away, absent, absence, missing, miss, busy, tied up, elsewhere, on leave, ill, sick,
  cancelled, canceled, called off, scrapped, pulled out, dropped out, withdrawn, withdrew, bust,
  bankrupt, insolvent, collapsed, ceased, stopped, suspended, halted, blocked, clash, conflict,
  degraded, disrupted, affected, harmed, ruled out, no go, no show, leave, depart, liquidation, administration,
  gone under, folded, brick, defunct, hit, taken out, wiped out, totalled, trashed, submerged, swamped,
  problem, trouble, barred, unfit, unsafe, total loss, no more, otherwise engaged, done for
+works: >-
  open, up and running, back up, stay up, online, on line, operational, functioning, functional,
  available, usable, reachable, fine, ok, okay, all right, alright, healthy, health,
  intact, unharmed, undamaged, unaffected, untouched, unscathed, survive, escaped, spared, avoided,
  dry, as usual, as normal, normally, in service, in action, free, go ahead, going ahead,
  salvageable, salvaged, saved, safe, perfect
# These show that a thing works only if nothing else is said of it.
used: >-
  work, use, access, reach, present, here, around, attend, come, make it, be there, be in, with us,
  on site, deliver, supply, up, start, boot, turn on, switch on, power on
resumes: >-
  back, back on line, back online, back in service, return, restored, reopen, resume, fixed, repaired,
  restoration, recovered, recovery, again, earliest, arrive, arrival, join, get in, only available, only free, only attend,
  only come, only make, only do, available only, free only, eta

+amount: >-
  more, rise, risen, rose, raised, increase, grow, grown, grew, growth, jump, surge, swell, swollen,
  climb, soar, higher, bigger, larger, longer, lengthened, extended, dearer, extra, up to, gone up,
  doubled
-amount: >-
  less, fewer, fall, fallen, fell, drop, decrease, shrink, shrunk, shrank, cut, reduced, reduction,
  lower, smaller, shorter, shortened, cheaper, slashed, trimmed, down to, gone down, halved
+allowed: >-
  approved, approval, accepted, agreed, granted, allowed, permitted, authorised, authorized,
  signed off, passed, cleared
-allowed: rejected, refused, declined, turned down, forbidden, banned, vetoed, prohibited
+punctual: on time, on schedule, on track, ahead of schedule
-punctual: late, delayed, postponed, overdue, behind schedule, held up, pushed back, slipped
+paid: paid, settled
-paid: unpaid, outstanding, owing
unchanged: unchanged, no change, not changed, the same, as planned, as before, as scheduled

monday: monday, mon
tuesday: tuesday, tue, tues
wednesday: wednesday, wed, weds
thursday: thursday, thu, thur, thurs
friday: friday, fri
saturday: saturday, sat
sunday: sunday
morning: morning, am, forenoon, first half
afternoon: afternoon, pm, second half
noon: noon, midday, mid day, lunchtime, lunch time
all day: all day, whole day, entire day, full day
throughout: >-
  throughout, whole conference, entire conference, whole event, entire event, duration, all week,
  whole week, every day, whole time, start to finish
until: until, till, til, before, up until, through to, through, prior to
from: from, after, since

audience: >-
  audience, people, attendees, delegates, participants, headcount, head count, turnout,
  numbers, registrations, registered, sign ups, signups, signed up, crowd, guests, pax, ppl
length: minutes, mins, min, length, long, lasts, runs, slot, overrun
money: >-
  money, budget, cost, price, fee, charge, spend, funds, funding, expensive, pay, afford,
  how much, pounds, dollars, euros, cash
seats: seats, capacity, chairs, holds, fit
computer: computer, pc, machine, desktop, workstation, laptop, notebook
drives: drives, storage, file server, file share, fileshare, shared folders, network shares, shared files
wifi: wifi, wi fi, wireless, wlan
projector: projector, beamer
microphone: microphone, mic
phone: phone, telephone, extension, ext, mobile, phone number, dial, ring
mail: mail, email, e mail, inbox, mailbox
password: password, passcode, passphrase, credentials, login details, log in details
food: food, catering, caterer, meal, refreshments
vendor: vendor, supplier, contractor, provider
campus: campus, university, whole site, entire site
move: move, reschedule, relocate, shift, rearrange, switch, swap
need: need, require, want, ask for, request
reference: reference, ref
cause: why, cause, reason, what happened, how come, what went wrong
salary: salary, wage, earn, payslip, take home, pay grade, income
