format: 1
name: help-desk
title: A college help desk after a flood
description: Route tickets, lend laptops and keep the status page true while a basement dries out.
address: desk@harrow-vale.example
start: 2027-03-08T09:00
sessions: [30m, 30m]
instructions: |
  You run the IT help desk of Harrow Vale College. A pipe burst over the server room last night.

  - Send each **ticket** to the team that can fix it. The handbook says who does what, and the
    mail says what is really wrong.
  - Lend a **laptop** to those who need one. Loans cost money, so make no others.
  - Keep the **status page** true, send the **briefings** that are asked for, and answer
    colleagues' **questions**.
