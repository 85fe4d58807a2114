- id: route
  title: Route a ticket
  fields:
    - {name: ticket, label: Ticket, class: Ticket}
    - {name: team, label: Team, class: Team}
  effects:
    - ["{{ form.ticket }}", team, "{{ form.team }}"]

- id: lend
  title: Lend a laptop
  description: Each loan costs £40.
  fields:
    - {name: person, label: Borrower, class: Person}
  requires:
    - that: form.person not in records.of('Loan') | map(attribute='about')
      otherwise: "{{ records[form.person].name }} already has a laptop on loan"
  effects:
    - {id: "{{ id }}", type: Loan, about: "{{ form.person }}", cost: 40}

- id: set-status
  title: Change a service's status
  fields:
    - {name: service, label: Service, class: Service}
    - {name: status, label: Status, choices: [working, degraded, down]}
  effects:
    - ["{{ form.service }}", status, "{{ form.status }}"]
