- id: edit-website
  title: Change a line of the website
  fields:
    - {name: entry, label: Line, class: Entry}
    - {name: value, label: New value}
  effects:
    - ["{{ form.entry }}", value, "{{ form.value }}"]
