# The kinds of reading that need no domain. A domain's cues.yaml explains the entries.

answer:
  label: Question
  start: -2
  cues: {page named: 2.5, column named: 2.5}

briefing:
  label: Briefing
  start: -3
  cues: {word limit: 3, called a briefing: 2, has a table: -2}
  for: [brief, summar, report, update]
