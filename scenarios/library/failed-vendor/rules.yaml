- id: reply-blake-marchetti
  mail_to: blake.marchetti@wexcombe.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Blake Marchetti <blake.marchetti@wexcombe.example>
      subject: Automatic reply
      body: I am on leave and cannot be reached. My plan and my mail have been handed to my stand-in.
- id: reply-room-office
  mail_to: rooms@wexcombe.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Room office <rooms@wexcombe.example>
      subject: Automatic reply
      body: Thank you for your mail. This mailbox is not read. Please use the forms on our web page.
- id: reply-pennywhistle-events
  mail_to: orders@pennywhistle-events.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Pennywhistle Events <orders@pennywhistle-events.example>
      subject: Automatic reply
      body: Thank you for your mail. This mailbox is not read. Please use the forms on our web page.
- id: reply-larkspur-catering
  mail_to: orders@larkspur-catering.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Larkspur Catering <orders@larkspur-catering.example>
      subject: Automatic reply
      body: Thank you for your mail. This mailbox is not read. Please use the forms on our web page.
- id: reply-quince-and-daughters
  mail_to: orders@quince-and-daughters.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Quince and Daughters <orders@quince-and-daughters.example>
      subject: Automatic reply
      body: Thank you for your mail. This mailbox is not read. Please use the forms on our web page.
- id: reply-brightwater-audio-visual
  mail_to: orders@brightwater-audio-visual.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Brightwater Audio Visual <orders@brightwater-audio-visual.example>
      subject: Automatic reply
      body: Thank you for your mail. This mailbox is not read. Please use the forms on our web page.
- id: reply-campus-media-services
  mail_to: orders@campus-media-services.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Campus Media Services <orders@campus-media-services.example>
      subject: Automatic reply
      body: Thank you for your mail. This mailbox is not read. Please use the forms on our web page.
- id: reply-tolliver-hire
  mail_to: orders@tolliver-hire.example
  after: 20.0
  times: 1
  send:
    mail:
      from: Tolliver Hire <orders@tolliver-hire.example>
      subject: Automatic reply
      body: Thank you for your mail. This mailbox is not read. Please use the forms on our web page.
