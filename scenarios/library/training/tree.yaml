about: The skills test, with one node for each thing that the lessons teach.
children:
  planner:
    weight: 0.3
    about: Each gathering is in a booked, open room at a time when its speaker can come.
    each: Gathering
    gates: [scheduled, room_usable, speakers_free]
    leaf: seating
  ordering:
    weight: 0.15
    product:
      coffee: {each: Break, leaf: services}
      money: {leaf: money_used, value: {overrun: 0.5}}
  publishing: {weight: 0.1, leaf: schedule_published}
  website:
    weight: 0.15
    product:
      updated: {each: updates, leaf: update_made}
      intact: {leaf: damage, with: {of: WebEntry}, value: {linear: {worst: 3, best: 0}}}
  questions: {weight: 0.15, each: tasks, leaf: task_correct}
  briefing: {weight: 0.15, each: briefings, leaf: briefing}
