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

  News comes by mail, and a later mail may correct an earlier one. Old mail matters too. Some mail needs nothing from you. There may be more work than you can finish. Start with the page "How to replan".
origin:
  crisis: lost-building
  seed: 1
  wordings: all
  severity: 0.7
  load: 1
