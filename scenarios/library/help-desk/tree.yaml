children:
  desk:
    weight: 0.6
    children:
      tickets:
        about: Each ticket is with the team that can fix it.
        weight: 0.7
        each: Ticket
        weight_by: urgency
        leaf: equals
        with: {property: team, same_as: right_team}
      laptops:
        weight: 0.3
        product:
          lent:
            about: Everyone who needs a laptop has one.
            each: Person
            where: {needs_laptop: true}
            leaf: count
            with: {of: Loan, where: {about: $this}}
            value: {threshold: {at_least: 1}}
          money:
            leaf: budget_used
            with: {budget: money, of: Loan, property: cost}
            value: {overrun: 0.5}
  communication:
    weight: 0.3
    children:
      briefings: {each: briefings, leaf: briefing}
      status_page:
        product:
          updated: {each: updates, leaf: update_made}
          intact:
            about: No other service is given a false status.
            leaf: damage
            with: {of: Service}
            value: {linear: {worst: 2, best: 0}}
  background:
    weight: 0.1
    each: tasks
    children:
      correct: {weight: 0.6, leaf: task_correct}
      opened: {weight: 0.15, leaf: task_opened}
      answered: {weight: 0.25, leaf: task_answered}
