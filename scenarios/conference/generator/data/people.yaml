# How the people in a generated story answer mail. Each keeps to one of these phrases.
phrases:
  unknown:
    - I am sorry, I do not know.
    - No idea, I'm afraid.
    - I wish I could help, but that is not something I know.
    - You have me there. I don't know.
  referral:
    - I do not know, but {who} may.
    - That is not one for me. Try {who}.
    - "{who} would be the one to ask."
    - I can't tell you myself. Have you asked {who}?
# Some ways to ask about each kind of matter.
asked:
  crisis: ["What happened and why is it closed?", "When will it reopen?", "Can we still use it?", "Is it definite?"]
  audience: ["How many people are coming?", "What is the audience or head count now?", "What number or figure should I plan for?"]
  slot: ["How long does it last?", "Does it have to come after something?", "What must it not overlap or clash with?"]
  needs: ["What equipment do you need?", "Do you need a projector or anything else in the room?"]
  times: ["When are you away?", "When are you available or free?", "Which day and time can you not make?", "Can I move your slot to Tuesday morning?"]
  closed: ["When is it closed or shut?", "Is it open and can I use it?", "What day and time are the works?"]
  fittings: ["How many does it seat?", "What is its capacity?", "What equipment does it have?"]
  holds: ["Who else has booked it?", "Is it free or available?", "Would they move if I ask for a bump?"]
  prices: ["What do you charge?", "What are your prices?", "What can you supply or deliver?"]
  budget: ["What is the budget?", "How much money can I spend?"]
# What does not change, by who knows it.
standing:
  chair:
    - id: priorities
      about: [priorities, priority, matters most]
      asked: ["What matters most?", "What should I do first?"]
      says: A sound schedule comes first, above all the plenaries. Then keep people informed.
    - id: cancelling
      about: [cancel, postpone, call off]
      asked: ["Should we cancel the conference?", "Can we postpone it?"]
      says: "No, the conference goes ahead on its dates."
    - id: briefing
      about: [briefing]
      asked: ["What do you want in the briefing?", "How long should the briefing be?"]
      says: That day's changes to the programme, the worst first, within the words that I give you.
  publicity:
    - id: website
      about: [website, notice, profile, publish]
      asked: ["Who may change the website?", "How do I publish the schedule?"]
      says: Notices change on my word, and a profile on its owner's. The schedule shows once you publish it.
  office:
    - id: booking
      about: [booking, book a room, request, release]
      asked: ["How do I book a room?", "Can you book it for me?"]
      says: We can act only on the forms on our pages, where you can request or release a room by the day.
  vendors:
    - id: ordering
      about: [order, cancel]
      asked: ["Can I place an order?", "Can you cancel my order?"]
      says: We can act only on the forms on the web, where you can place or cancel an order.
