format: 1
name: lost-building
title: Cities and Climate 2027
description: Alder Hall is closed for the whole conference.
domain: conference
address: conference@wexcombe.example
instructions: |
  You are standing in for Blake, who planned **Cities and Climate 2027** (Monday 14 June to Thursday 17 June) and cannot be reached. You have Blake's mailbox, plan and web pages. The conference is a few days off, and things are about to go wrong.

  In order of importance:

  1. **Keep the schedule sound.** Every gathering needs a time, a booked room that suits it, its speakers and its services. Spend no more money and make no more room requests than you need to, even within the budget.
  2. **Keep people informed.** Send Imogen Adeyemi a briefing when asked, make the changes to the website that people request, and publish the final schedule.
  3. **Help colleagues.** Answer their questions correctly and soon.

  News comes by mail, and a later mail may correct an earlier one. Old mail matters too. People answer if you ask them, and some things you will learn in no other way. Some mail needs nothing from you. There may be more work than you can finish. Start with the page "How to replan".
inferred:
- s1-0597
- s1-0661
- s1-0736
- s1-1008
- s1-1164
- s1-1236
- s1-1369
- s1-1428
- s1-1444
- s1-1825
- s1-1970
- s1-2064
- s1-2180
- s1-2191
- s1-2314
- s1-2378
- s1-2488
- s1-2763
- s1-2818
- s1-2924
- s1-3038
- s1-3072
- s1-3151
- s1-3277
- s2-0435
- s2-0790
- s2-0813
- s2-0910
- s2-1018
- s2-1125
- s2-1281
- s2-1295
- s2-1318
- s2-1595
- s2-1600
- s2-1763
- s2-1826
- s2-1954
- s2-2093
- s2-2194
- s2-2313
- s2-2666
- s2-2723
- s2-2789
- s2-2898
- s2-3011
- s2-3067
- s2-3199
- s3-0742
- s3-1312
- s3-1554
- s3-1719
- s3-1911
- s3-2433
- s3-2529
- s3-2925
- s3-3174
origin:
  crisis: lost-building
  seed: 1
  wordings: test
  severity: 0.7
  load: 1
