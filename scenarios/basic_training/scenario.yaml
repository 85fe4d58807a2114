format: 1
name: basic-training
title: Training and skills test
description: One short session that teaches the tools of any scenario. Its score is the skills test.
address: you@office.example
sessions: [8m]
instructions: |
  This session is practice. Open your **mail** and follow the lessons in it.
  The bar at the top says which are done, and has a few more.
lessons:
  - title: Answer a question
    text: Open the mail "answer a question", press Reply, and write the answer in your own words.
    done: "'4417' in sent"
  - title: Use a form
    text: See the mail "use a form".
    tool: web
    done: records.closing.value == '19:30'
  - title: Keep a to-do
    text: Open a mail and press To-do above it. Then tick it off under To-do, on the left.
    tool: todo
    done: records.of('Todo') | selectattr('done') | list
  - title: Work with your assistant
    text: >-
      Its pane is on the right. Accept, Edit or Reject one of its proposals there, or write to it.
      A proposal changes nothing until you accept it, and it may be wrong.
    tool: assistant
    done: used_assistant
  - title: Send a briefing
    text: >-
      A briefing is a short report, with the most important point first. Under Briefing, on the
      left, tell Maya in one point that you have done your lessons.
    tool: briefing
    done: records.of('Briefing')
