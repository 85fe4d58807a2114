- id: edit-notice
  title: Change a notice
  fields:
    - {name: notice, label: Notice, class: Entry}
    - {name: value, label: New value}
  effects:                       # each is [record, property, value]
    - ["{{ form.notice }}", value, "{{ form.value }}"]
