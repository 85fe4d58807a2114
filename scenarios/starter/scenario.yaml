format: 1
name: starter
title: The front desk
address: desk@example.org        # the subject's own
sessions: [10m]                  # one length for each session
instructions: |
  You run a library's front desk. Keep the notice board right, and answer questions.
