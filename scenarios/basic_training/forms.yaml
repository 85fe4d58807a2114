- id: edit-notice
  title: Change a notice
  fields:
    - {name: notice, label: Notice, class: Entry}
    - {name: value, label: New value}
  effects:
    - ["{{ form.notice }}", value, "{{ form.value }}"]
