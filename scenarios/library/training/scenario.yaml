format: 1
name: training
title: Training and skills test
description: One short session that teaches the tools. Its score is the skills test.
address: you@organisers.example
sessions: [20m]
instructions: |
  This session is practice. Open your **mail** and follow the lessons in it, in order.
