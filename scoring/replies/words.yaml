# Phrases that show how a writer stands to a value, beyond those of ../words.yaml and in its form.
# A cue for the whole kind lets a rare phrase count as the common ones do.

guess: >-
  maybe, mayb, mibbe, perhaps, perchance, possibly, poss, possibility, probably, prob, probs,
  prolly, presumably, potentially, conceivably, supposedly, allegedly, reportedly, apparently,
  tentative, provisional, pencilled, penciled, likely, plausible, ish, or so, or something,
  or thereabouts, or similar, or near enough, something like, somewhere around, roughly,
  give or take, in theory, guess, guesswork, dimly, hunch, hazard, stab in the dark, shot in the dark, my money is on,
  my bet, i bet, chances are, odds are, i suppose, spose, i imagine, id imagine, would imagine,
  i assume, would assume, i presume, i suspect, i expect, i reckon, reckon, i hope, hopefully,
  fingers crossed, want to say, wanna say, tempted to say, inclined to, leaning, seem to recall,
  seem to remember, rings a bell, sounds familiar, vague, hazy, from memory, top of my head,
  if memory serves, iirc, afaik, if i remember, if i recall, my recollection, as far as i,
  as best i, near as i, have a feeling, gut, rumour, rumor, if i had to, might be, may be, could be,
  could well, may well, might well, could easily, could also be, may have, might have, could have
think: >-
  i think, i believe, think it, would think, would have thought, would say, pretty sure, fairly sure
unsure: >-
  not sure, not at all sure, not too sure, not quite sure, not really sure,
  not certain, not positive, not confident, not convinced, not fully, not totally,
  not entirely, not completely, not 100, half sure, unsure, uncertain, unclear, not clear, no idea,
  no clue, dunno, idk, do not know, who knows, can not say, can not tell, could not say,
  could not tell, can not remember, do not remember, can not recall, do not recall, can not decide,
  hard to say, hard to tell, forget which, doubtful, i doubt, some doubt, have doubt,
  low confidence, question mark, can not confirm, can not verify, can not promise, could not swear,
  not swear, can not vouch, no promises, no guarantee, not quote me, not hold me, not rely,
  not trust, not bet, not bank on, not count on, not take my word, pinch of salt, grain of salt,
  gospel, be wrong, be mistaken, mixing, muddling, not checked, not verified, not confirmed,
  unchecked, untested, unverified, unconfirmed, tbc, tbd, to be confirmed, to be verified,
  to be decided, undecided, not decided, not settled, not final, not fixed, subject to, pending,
  need to check, have to check, needs checking, worth checking, best to check, better check,
  please check, please verify, double check
choice: >-
  either, one of, take your pick, take ur pick, try both, try them, try all, alternatively, or else,
  otherwise, failing that, vs, versus, toss up, whichever, which one, which is, candidates, options,
  disagree, conflict, fifty fifty
sure: >-
  definitely, defo, certainly, for certain, for sure, no doubt, confirmed, verified, i checked,
  just checked, i double checked, indeed, is correct, is right, spot on
slip: >-
  oops, whoops, typo, mistyped, misread, misquoted, my mistake, my bad, correction, no wait, i mean,
  i meant, fat fingers, scrap that, scratch that, strike that, make that, should read, wrong row,
  wrong line
absent: >-
  not listed, unlisted, none listed, not given, not shown, not published, not there, not on it,
  not in it, missing, blank, empty, no entry, no record, no sign, nothing for, nothing there,
  nothing listed, not find, not see, not found, not load, not open, will look, will check,
  will find, get back to
gone: >-
  old, former, previous, outdated, out of date, obsolete, stale, dead, retired, disconnected, discontinued,
  defunct, bounces, lapsed, withdrawn, expired, voided, void, superseded, replaced, reassigned,
  scrapped, dropped, ditched, vacated, left, quit, resigned, stepped down, gave up, given up,
  no longer, no more, any more, anymore, fell through, turned down, rejected, declined, refused,
  lost, ignore, disregard, skip
