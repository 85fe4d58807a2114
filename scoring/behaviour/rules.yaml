# How events become activities and codes. The first rule that fits an event applies.
#   when      columns of the event table, each with a pattern or a list of them; * is any text
#   activity  what the time around the event was spent on; without one it takes no time
#   takes     whether that time comes before the event (writing) or after it (reading)
#   code      its item in a trace, with {column} filled in; without one it is left out
# Time that no event takes is Idle. An event that no rule fits is uncodable, and its time counts as Other.

idle_after: 300  # seconds; the rest of a longer gap between two events counts as Idle

rules:
  - {when: {action: session_*}, activity: Idle, takes: none}
  - {when: {actor: assistant, writes: "no"}}
  - {when: {actor: assistant, tool: [assistant, mail, todo], task: "", briefing: ""}}
  - {when: {action: track, opens: ""}}
  - {when: {action: [log_knowledge, log_model_call]}}
  - {when: {refused: "yes"}, activity: Mistakes, code: "refused {action}"}

  - {when: {opens: "?*", role: [noise, reply], tool: mail}, activity: Reading mail, takes: after, code: "open {role}"}
  - {when: {opens: "?*", tool: mail}, activity: Reading mail, takes: after, code: "open {opens}"}
  - {when: {action: [read_mail, mark_mail, mark_many_mail]}, activity: Reading mail, takes: after}
  - {when: {action: [list_mail, search_mail, label_mail, list_notices]}, activity: Scanning mail, takes: after}

  - {when: {task: "?*"}, activity: Answering and writing, code: "answer {task}"}
  - {when: {briefing: "yes"}, activity: Answering and writing, code: brief}
  - {when: {action: send_mail}, activity: Answering and writing, code: "mail {to}"}

  - {when: {tool: assistant}, activity: Assistant}
  - {when: {tool: todo}, activity: Notes}
  - {when: {action: note_fact}, activity: Notes}
  - {when: {action: [list_pages, view_page, list_tables, search_records, view_record]}, activity: Browsing, takes: after}
  - {when: {tool: planner, writes: "no"}, activity: Planning, takes: after}
  - {when: {tool: planner}, activity: Planning, code: "{action} {target}"}
  - {when: {writes: "yes"}, activity: Forms, code: "{action} {target}"}
