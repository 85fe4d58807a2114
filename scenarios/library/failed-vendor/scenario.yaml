format: 1
name: failed-vendor
title: Cities and Climate 2027
description: Pennywhistle Events will not deliver, and the budget is cut to $40,000.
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
- s1-0494
- s1-0596
- s1-0981
- s1-1054
- s1-1190
- s1-1284
- s1-1344
- s1-1429
- s1-1648
- s1-1740
- s1-1828
- s1-2020
- s1-2160
- s1-2190
- s1-2288
- s1-2394
- s1-2497
- s1-2676
- s1-2885
- s1-3043
- s1-3119
- s1-3153
- s1-3450
- s2-0453
- s2-0745
- s2-0755
- s2-0901
- s2-1088
- s2-1221
- s2-1387
- s2-1550
- s2-1705
- s2-1830
- s2-1983
- s2-1995
- s2-2069
- s2-2134
- s2-2266
- s2-2466
- s2-2497
- s2-2501
- s2-2592
- s2-2705
- s2-2834
- s2-2940
- s2-3034
- s2-3095
- s2-3208
- s3-0453
- s3-0904
- s3-1017
- s3-1201
- s3-1508
- s3-1649
- s3-2178
- s3-2335
- s3-2385
- s3-2708
- s3-3249
- s3-3286
origin:
  crisis: failed-vendor
  seed: 4
  wordings: test
  severity: 0.7
  load: 1
