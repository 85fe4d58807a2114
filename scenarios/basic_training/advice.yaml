- id: closing
  stimulus: lesson-form
  confidence: 0.9
  right:
    reason: Maya says that we close at 19:30 today.
    steps: [{action: submit_form, with: {form: edit-notice, values: {notice: closing, value: "19:30"}}}]
  wrong:
    reason: Maya says that we close at 19:00 today.
    steps: [{action: submit_form, with: {form: edit-notice, values: {notice: closing, value: "19:00"}}}]
