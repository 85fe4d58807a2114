# The records tool. A loan has a cost and a rule, so it stays a form.
- class: Ticket
  title: Tickets
  may: [change]
  fields:
    - {name: title, fixed: true}
    - {name: requester, class: Person, fixed: true}
    - {name: team, class: Team, required: false}
- class: Service
  title: Service status
  may: [change]
  fields:
    - {name: name, fixed: true}
    - {name: status, choices: [working, degraded, down]}
