format: 1
name: lost-day
title: Cities and Climate 2027
description: The whole campus is closed from 12:00 on Monday 14 June until the end of Tuesday 15 June.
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
- s1-0466
- s1-0561
- s1-0649
- s1-0790
- s1-0843
- s1-1310
- s1-1513
- s1-1521
- s1-1699
- s1-1743
- s1-1746
- s1-1837
- s1-1924
- s1-2099
- s1-2212
- s1-2313
- s1-2535
- s1-2597
- s1-2756
- s1-2839
- s1-2869
- s1-3115
- s1-3147
- s1-3247
- s1-3297
- s2-0454
- s2-0574
- s2-0659
- s2-0810
- s2-0883
- s2-0952
- s2-1070
- s2-1131
- s2-1238
- s2-1417
- s2-1589
- s2-1665
- s2-1854
- s2-2079
- s2-2112
- s2-2151
- s2-2224
- s2-2430
- s2-2500
- s2-2747
- s2-2785
- s2-2803
- s2-2945
- s2-3120
- s2-3309
- s2-3425
- s3-0523
- s3-0727
- s3-1038
- s3-1272
- s3-1525
- s3-1812
- s3-1996
- s3-2254
- s3-2729
- s3-3097
- s3-3307
origin:
  crisis: lost-day
  seed: 2
  wordings: test
  severity: 0.7
  load: 1
