# Scripted replies. The triggers are form, mail_to, opened and deadline.
- id: thanks
  form: edit-notice
  when: form.value == '21:00'
  after: 15s
  times: 1
  send:
    mail:
      from: Ana Ruiz <ana@example.org>
      subject: "Re: Late opening"
      in_reply_to: late-opening
      body: I see that the board says {{ form.value }}. Thank you!
