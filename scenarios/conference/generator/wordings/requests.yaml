# What people ask for: website updates, briefings and background tasks.
update_affiliation:
  - |
    My entry on the website
    I changed jobs in May, and the conference site still has me at {before}. Could you change my affiliation to "{value}"?
  - |
    Wrong affiliation
    My new employer is rather keen to be named. Please list me under "{value}" on the website, in place of {before}.
  - |
    Small correction
    The site looks very smart. One thing: it gives my institution as {before}, and it should read "{value}".
  - |
    website
    could you fix my affiliation online? it's "{value}" these days. thanks
  - |
    We have been renamed
    After a merger there is no such place as {before} any more, at least for me. The speakers' page should say "{value}".
  - |
    Speakers' page
    I am on secondment this year and have to appear as "{value}" in anything public. Could you edit my profile?
update_phone:
  - |
    New phone number
    My phone went into a canal, and the number went with it. Please change my entry on the website from {before} to "{value}".
  - |
    Number on the website
    The site gives {before} for me, which rings in an empty office. The right number is "{value}".
  - |
    Could you update my details?
    A stranger has been getting my calls. Would you put "{value}" as my phone number on the speakers' page?
  - |
    A change to my listing
    I will be using a different phone while I travel, so the website should show "{value}" and not {before}.
  - |
    Contact details
    Please do not publish {before}, which is my home. "{value}" is the one for the website.
  - |
    typo in my number
    the number on my web profile is wrong, should be "{value}"
update_notice:
  - |
    For the website: {notice}
    Please replace the text under "{notice}" on the website with this: "{value}"
  - |
    Website out of date
    People keep ringing about the "{notice}" notice, which is wrong. It should say, word for word: "{value}"
  - |
    Can you post this?
    I have no login for the site. Under "{notice}", could you take out what is there and put "{value}"
  - |
    {notice}
    There is a change that attendees need to know of. The new wording for "{notice}" on the conference site is: "{value}"
update_correction:
  - |
    Re: {subject}
    I am sorry, I sent you an old version. Please make it "{value}"
  - |
    Re: {subject}
    That has been overtaken already. The website should now read "{value}"
  - |
    Re: {subject}
    One more change and then I will leave you in peace. It should be "{value}"
  - |
    Re: {subject}
    Please disregard my earlier wording and use "{value}"
briefing:
  - |
    Briefing, please
    I see the committee this evening. Before you stop today, send me a briefing on what has happened today: the most important thing first, with names and numbers, in at most {words} words.
  - |
    Where do we stand?
    I am travelling and cannot follow all the mail. Please brief me by the end of today's session on what has changed today. Be specific, put the worst first and keep it under {words} words.
  - |
    Need a summary today
    The dean wants to know what is going on, and so do I. Could you write me a briefing of up to {words} words before you leave? Only today's changes that affect the programme, by order of importance.
  - |
    Status report
    Please let me have today's briefing before the session ends. I want today's news, saying who, which room and how many, starting with what matters most. {words} words is the limit.
task:
  - |
    Quick favour
    I am locked out of the intranet. Could you look up the {what} of {name} for me? It is on the page "{page}".
  - |
    Can you look something up?
    Nothing to do with the conference, sorry. I need the {what} of {name}, which should be under "{page}".
  - |
    {name}
    I am filling in a form that wants the {what} of {name}. {planner} always found these things for me on "{page}". Would you mind?
  - |
    question
    what's the {what} of {name}? I think it's listed on "{page}" but the site won't load on my phone
  - |
    For the annual report
    We are checking facts for the annual report. Please tell me the {what} of {name}, as given on the page "{page}".
  - |
    A visitor is asking
    I have somebody at the desk who wants to know the {what} of {name}. Could you check "{page}" and let me know?
  - |
    Two minutes of your time
    My notes and my memory disagree about the {what} of {name}. What does "{page}" say?
  - |
    Help with a detail
    Before I send a letter out I would like to be sure of the {what} of {name}. You will find it in "{page}".
  - |
    Settle an argument
    Two of us have different figures for the {what} of {name}. Whatever "{page}" has is right, so could you tell me?
  - |
    Sorry, one for you
    {planner} used to field these. An auditor is asking for the {what} of {name}, and I am told that it is on "{page}".
  - |
    on the train
    no signal to speak of. can you get me the {what} of {name} from "{page}"? need it when I get in
  - |
    Updating our records
    Our spreadsheet has a blank where the {what} of {name} should be. The page "{page}" ought to have it.
task_how:
  - "Use the answer form with the reference {task}, or reply with this line filled in:\n{xml}"
  - "The reference is {task}. You can put it in the answer form, or mail me back this:\n{xml}"
  - "Please quote {task} on the answer form. A reply works too, in this shape:\n{xml}"
  - "Our tracker knows this as {task}. Either use the answer form or send back:\n{xml}"
