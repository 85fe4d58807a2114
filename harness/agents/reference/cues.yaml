# The kinds of reading that need no domain. scenarios/conference/cues.yaml explains the entries.

answer:
  label: Question
  start: -2
  cues: {page named: 2.5, column named: 2.5, no reference: -4, question: 1.5}

briefing:
  label: Briefing
  start: -4
  cues: {word limit: 4, called a briefing: 2, has a table: -2}
  for: [brief, summar, report, update]
