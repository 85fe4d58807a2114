- id: reply-blake-marchetti
  mail_to: blake.marchetti@wexcombe.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Blake Marchetti <blake.marchetti@wexcombe.example>
      subject: Automatic reply
      body: I am on leave and cannot be reached. My plan and my mail have been handed to my stand-in.
