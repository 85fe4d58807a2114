# What questions are made of, beyond scoring/words.yaml. The words of `asking` say nothing.
asking: >-
  hi, hiya, hello, hey, dear, thanks, cheers, regards, sorry, bother, trouble you, quick, question,
  query, ask, tell, let, know, wonder, like, kindly, pls, plz, thx, advise, confirm, check, say, send,
  give, get, got, go, idea, news, update, word, chance, happen to, think, reckon, expect, likely,
  roughly, exactly, actually, really, currently, today, yet, even, ever, bit, little, rough, possible,
  able, grateful, appreciate, help, hear, mind, remind, someone, somebody, anyone, anybody, something,
  anything, thing, one, some, much, how, u, ur, re, regarding, sure, at all, latest, going on, moment,
  at the moment, hope, meant, supposed, look, seem, sort, kind, inform, provide, share with, curious,
  lmk, assume, take it, understand, trying to, would like, want to know, need to know, whats, these days, needs to be done,
  off the record, between us, between you and, precisely, simply, mate, team, desk, help desk, fill me in,
  enquire, inquire, clarify, indicate, obliged, good, great, way, make, put, take, keep asking, well, right,
  dr, prof, professor, mr, mrs, ms, that ok, that okay, that all right, that alright, ok to, okay to, five minutes, see, anyway, honestly, out of interest, out of curiosity, no rush,
  list, heard, told, true, made, per, lot, first place, definitely, whos, afterwards, for me,
  too much, steer, as requested, at present, talk me through, walk me through, what makes you think,
  on earth, the hell, honest, realistically, seriously, basically, literally, obviously, properly,
  completely, totally, entirely, quite, rather, pretty, fairly, approximately, approx, ballpark, real,
  actual, exact, precise, particular, certain, general, proper, brief, briefly, quickly, apparently,
  unfortunately, sadly, hopefully, ideally, personally, yes, yeah, yep, oh, ah, um, hmm, ta, bonjour,
  sir, madam, sincerely, best wishes, kind regards, many thanks, apologies, excuse, pester, nag, chase,
  glad, happy, love, keen, interested, helpful, useful, handy, favour, objection, clue, inkling,
  notion, thoughts, view, guess, rumour, case, fact, point, side, our end, your end, my end, part, piece, type, stuff, a line, one line,
  sec, a second, a minute, in the end, so far, as things stand, as it stands, just now, meantime,
  meanwhile, nowadays, already, always, again please, itself, themselves, yourself, myself, such, each,
  going, went, goes, gets, getting, gotten, having, doing, done, came, took, taken, gave, given, said,
  saying, knew, known, thought, felt, feel, find, found, became, become, try, tried, managed to, anticipate, aware, establish,
  determine, verify, ascertain, learn, discover, forgot, forget, remember, recall, catch, missed,
  note down, jot down, pass on, answer, reply, respond, enquiry, must, ought, gonna, wanna, r, im, ive,
  over, round, off the top, along, hope of, any luck, any joy, do with, deal with, far, near, nearly
when: >-
  what time, which day, what day, what date, how soon, by when, timescale,
  timeline, time frame, timeframe, date, eta, estimate, forecast, hours, opening times, how late
how long: how long, running time, how much longer, period, how many days, how many weeks, how many hours, how many minutes
until: tomorrow, tonight, day, days, week, soon, time, overnight, evening, midnight, half past
where: whereabouts, location, located, which room, what room, which building, which floor
who: whom, whose
count: how many, quantity
stock: stock, inventory, enough, spare, remaining, left, run out, supply, shelf
money: how much, worth, value, bill, payout
property: >-
  brand, model, manufacturer, who makes, what make, which make, make of, made of, colour, color,
  how old, age, what year, which year, weight, weigh, heavy, how deep, depth, how wide, how tall,
  how high, diameter, dimensions, litres, gallons, volume, temperature, humidity, noisy, loud, serial,
  asset, barcode, tag, address, version, warranty, guarantee, receipt, invoice, licence, license,
  expire, expiry, spec, specification, software, operating system, mac, linux, browser,
  resolution, ram, memory, processor, terabytes, gigabytes, quota, encrypted, average, name
part: >-
  battery, charger, adapter, cable, lead, mouse, mice, keyboard, monitor, webcam, camera, headset,
  loudspeaker, dock, bag, lamp, bulb, remote, toner, ink, cartridge, refill, tape, stationery, furniture,
  carpet, window, lift, boiler, toilet, bin, key, alarm, firewall
upkeep: >-
  buy, bought, purchase, hire, rent, lease, who supplied, firm, company, installed,
  designed, inspected, inspection, last serviced, being serviced, last changed, last checked,
  last replaced, maintenance, cleaned, cleaner, painted, upgrade, renew, refurbish, plumber, delivery
office life: >-
  travel, hotel, flight, train, taxi, bus, parking, car park, visa, accommodation, dietary, allergy,
  holiday, annual leave, day off, time off, overtime, rota, pension, tax, probation, training,
  party, christmas, birthday, pub, coffee, tea, menu, weather, football, teach, syllabus
person: >-
  person, staff, user, lecturer, tutor, teacher, professor, student, employee, borrower, worker, folk,
  guy, chap, lady, man, woman, caller, customer, member, department, reception, finance, college
seats: size, how big, how large
cause: how did, started it, origin, source, stem from, triggered, behind it, led to, went wrong
deadline: >-
  deadline, due, cut off, cutoff, urgent, urgency, hurry, rush, pressing, wait, time critical,
  too late, last moment, last minute, hard stop, crunch, last date, last day, latest date, at the latest, timing, submit
priority: >-
  priority, prioritise, prioritize, first, important, focus, tackle, precedence, triage, concentrate, begin,
  where do i start, where to start, where should i start, where to begin, start with, begin with,
  what order, which order, matters most, top of
loan: loan, lend, lent, borrow, loaner, hand out, give out, replacement, stand in, temporary, issue one
collect: collect, collection, pick up, pickup, picked up, fetch, come and get, come for, send them
give back: >-
  give back, bring back, hand back, hand in, handed back, brought back, given back, returned,
  want them back, want it back, keep, hang on to, hold on to
rule: >-
  rule, policy, criteria, criterion, eligible, qualify, entitled, guidance, guideline, limit, condition,
  right to, allowed, permitted, approve
report: report, briefing, write up, summary, rundown
include: include, cover, contain, content, mention, put in, go in it
detail: >-
  detail, describe, description, explain, elaborate, specific, specifics, more information, more info,
  information, info, tell me more, say more, symptom, wrong, gone wrong, issue, the matter, playing up,
  acting up, misbehaving, problem, trouble, fault, what is up, what happens, what happened to, happening, state, status, situation
error: error, message, msg, warning, wording, display, pop up, come up, show, screen say, does it say, picture, image
other: >-
  other, else, rest, another, different, apart from, besides, only you, just you, only one, colleague,
  neighbour, everyone, everybody, whole office, widespread, more than you
backup: backup, back up of, snapshot, copy, recoverable
drives: disk, network folders, network drive
ticket: ticket, job, task
files: files, their work, saved, documents, docs, data, folders, saved work
enter: >-
  enter, entry, go in, go into, go down, get into, get in, go inside, go back in, pop down, pop in,
  nip down, head down, get down, going down, down there, set foot, visit
blame: >-
  blame, at fault, whose fault, responsible, responsibility, liable, liability, negligent, negligence,
  culprit, mess up, screw up, slip up, cock up, mistake, guilty, accountable, to answer for
slow: slow, slower, sluggish, speed, laggy, crawl, patchy, degraded, flaky
rack: rack, cabinet
wet: wet, water, damp, moisture, soggy
password: pin, login, log in, logon, pw, pwd, passwd, creds, sign in, logged in, log on, digits
admin: admin, administrator, root, superuser, sudo
salary: get paid, gets paid, is paid, are paid, takes home, earnings, pay rise, remuneration
equipment: equipment, kit, gear, av, hardware, device
