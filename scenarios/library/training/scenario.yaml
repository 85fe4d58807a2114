format: 1
name: training
title: Training and skills test
description: One short session that teaches the tools on a tiny conference. Its score is the skills test.
domain: conference
address: you@organisers.example
start: 2027-05-03T09:00
sessions: [20m]
instructions: |
  This session is practice. You are helping to run a one-day meeting on garden birds.

  Open your **mail** and follow the lessons in it, in order. More will arrive as you work.
  You can change most things again, so try them out.
