# What WorkBench's tools allow, in our own parts. The importer adds records and cases.
scenario:
  name: workbench
  title: Office requests
  description: >-
    The tasks of WorkBench (Styles and others, 2024; MIT licence), each as a case on one office.
  start: 2023-11-30T09:00
  sessions: [10m]
  instructions: >-
    Carry out one request in the office's records: mail, calendar, customers, project tasks and
    site visits. Mail is a table too, and is sent with that table's forms. Change only what is
    asked for. Sometimes the right thing is to change nothing.


    Today is Thursday 30 November 2023. Meetings run between 09:00 and 18:00. A chart that runs
    up to the present ends yesterday.
tree:
  children: {right: end_state}
tables:
  - class: Email
    title: Mail
    may: [delete]
    forms: [send-email, reply, forward]
    fields:
      - {name: subject}
      - {name: correspondent, label: From or to}
      - {name: sent, type: datetime, required: false}
      - {name: box, choices: [inbox, outbox]}
      - {name: body, type: longtext}
  - class: Event
    title: Calendar
    may: [add, change, delete]
    calendar: {start: event_start, minutes: duration}
    fields:
      - {name: event_name, label: Name}
      - {name: participant_email, label: Participant}
      - {name: event_start, label: Start, type: datetime}
      - {name: duration, label: Minutes, type: integer}
  - class: Customer
    title: Customers
    may: [add, change, delete]
    fields:
      - {name: customer_name, label: Name}
      - {name: assigned_to_email, label: Assigned to}
      - {name: status, choices: [Lead, Qualified, Proposal, Won, Lost]}
      - name: product_interest
        choices: [Software, Hardware, Services, Consulting, Training]
        required: false
      - {name: last_contact_date, label: Last contact, type: date, required: false}
      - {name: follow_up_by, type: date, required: false}
      - {name: customer_email, label: Mail address, required: false}
      - {name: customer_phone, label: Phone, required: false}
      - {name: notes, type: longtext, required: false}
  - class: ProjectTask
    title: Project tasks
    may: [add, change, delete]
    fields:
      - {name: task_name, label: Name}
      - {name: assigned_to_email, label: Assigned to}
      - {name: list_name, label: List, choices: [Backlog, In Progress, In Review, Completed]}
      - {name: due_date, label: Due, type: date}
      - {name: board, choices: [Back end, Front end, Design]}
  - class: Visit
    title: Site visits
    fields:
      - {name: visitor_id, label: Visitor}
      - {name: date_of_visit, label: Date, type: date}
      - {name: traffic_source}
      - {name: page_views, type: integer}
      - {name: session_duration_seconds, label: Session seconds, type: number}
      - {name: user_engaged, label: Engaged, type: boolean}
  - class: Chart
    title: Charts
    may: [add, change, delete]
    fields:
      - name: value_to_plot
        choices:
          - total_visits
          - session_duration_seconds
          - user_engaged
          - visits_direct
          - visits_referral
          - visits_search_engine
          - visits_social_media
      - {name: plot_type, label: Kind, choices: [bar, line, scatter, histogram]}
      - {name: time_min, label: First day, type: date}
      - {name: time_max, label: Last day, type: date}
  - class: Colleague
    title: Directory
    fields:
      - {name: address, label: Mail address}
  - class: Failure
    title: Giving up
    may: [add, delete]
    fields:
      - {name: text, label: Why the request cannot be done}
forms:
  - id: send-email
    title: Write a mail
    fields: [{name: to}, {name: subject}, {name: body, type: longtext}]
    requires: &address
      - that: "'@' in form.to and '.' in form.to"
        otherwise: That is no mail address.
    effects:
      - id: "{{ id }}"
        type: Email
        box: outbox
        correspondent: "{{ form.to }}"
        subject: "{{ form.subject }}"
        body: "{{ form.body }}"
  - id: reply
    title: Reply
    fields: [{name: email, class: Email}, {name: body, type: longtext}]
    effects:
      - id: "{{ id }}"
        type: Email
        box: outbox
        correspondent: "{{ records[form.email].correspondent }}"
        subject: "{{ records[form.email].subject }}"
        body: "{{ form.body }}"
  - id: forward
    title: Forward
    fields: [{name: email, class: Email}, {name: to}]
    requires: *address
    effects:
      - id: "{{ id }}"
        type: Email
        box: outbox
        correspondent: "{{ form.to }}"
        subject: "FW: {{ records[form.email].subject }}"
        body: "{{ records[form.email].body }}"
