format: 1
name: surge
title: Cities and Climate 2027
description: Attendance has risen from 200 to 370.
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
- s1-0615
- s1-0669
- s1-0760
- s1-0906
- s1-0944
- s1-1176
- s1-1303
- s1-1497
- s1-1670
- s1-1736
- s1-1851
- s1-2084
- s1-2336
- s1-2422
- s1-2518
- s1-2568
- s1-2732
- s1-2792
- s1-2820
- s1-2889
- s1-3038
- s1-3061
- s1-3330
- s2-0516
- s2-0634
- s2-0749
- s2-0822
- s2-0964
- s2-1019
- s2-1338
- s2-1353
- s2-1482
- s2-1486
- s2-1509
- s2-1910
- s2-2020
- s2-2042
- s2-2135
- s2-2207
- s2-2353
- s2-2400
- s2-2614
- s2-2782
- s2-2941
- s2-3002
- s2-3008
- s2-3093
- s2-3180
- s2-3282
- s3-0593
- s3-0683
- s3-1119
- s3-1224
- s3-1881
- s3-2572
- s3-2739
- s3-3275
origin:
  crisis: surge
  seed: 3
  wordings: test
  severity: 0.7
  load: 1
