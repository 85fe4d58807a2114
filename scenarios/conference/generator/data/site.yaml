# What every generated backstory is furnished with. All names are made up.
university: wexcombe.example
# The people who write about the conference, by the id of their record.
staff:
  planner: [Blake Marchetti, Conference planner]
  chair: [Imogen Adeyemi, General chair]
  programme-chair: [Tomasz Lindgren, Programme chair]
  registrar: [Priya Castellan, Registration]
  estates: [Walter Okonjo, Head of estates]
  technician: [Noor Haldane, Facilities]
  treasurer: [Hugo Brandvold, Treasurer]
  publicity: [Maeve Tanabe, Publicity]
# Id: class, name, and whether a gathering fails without it.
resources:
  projector: [Equipment, projector, true]
  sound-system: [Equipment, sound system, true]
  poster-wall: [Equipment, poster wall, true]
  whiteboard: [Equipment, whiteboard, false]
  document-camera: [Equipment, document camera, false]
  video-link: [Equipment, video link, false]
  stage-crew: [Service, stage crew, true]
  recording: [Service, recording, false]
  coffee: [Service, coffee and tea, true]
  lunch: [Service, lunch, true]
  dinner: [Service, dinner, true]
per_person: [coffee, lunch, dinner]
vendors:
  - name: Pennywhistle Events
    reply_after: 60
    prices: {stage-crew: 80, coffee: 3, lunch: 11, dinner: 27, whiteboard: 18}
  - name: Larkspur Catering
    reply_after: 90
    prices: {coffee: 3.25, lunch: 12, dinner: 24}
  - name: Quince and Daughters
    reply_after: 180
    prices: {coffee: 3.5, lunch: 12.5, dinner: 26}
  - name: Brightwater Audio Visual
    reply_after: 120
    prices: {projector: 40, sound-system: 60, stage-crew: 88, recording: 70, video-link: 45, document-camera: 25}
  - name: Campus Media Services
    reply_after: 240
    prices: {projector: 45, sound-system: 55, stage-crew: 95, recording: 65, video-link: 50, poster-wall: 110}
  - name: Tolliver Hire
    reply_after: 60
    prices: {projector: 50, poster-wall: 100, whiteboard: 15, document-camera: 20}
# What each class of gathering is like. `within` are the hours it must keep to, on its own day.
# `words` recognise the class in a real programme's types and titles; the first match counts.
kinds:
  Break: {words: '\bbreak$|\b(morning|afternoon) (tea|coffee)$|^coffee$', needs: [coffee], layout: standing, within: ["09:30", "17:00"]}
  Meal: {words: '(^|: )(\w+ )?(lunch|breakfast|dinner|supper)\b', needs: [lunch], layout: banquet, within: ["11:30", "14:30"], importance: 3}
  Keynote: {noun: keynote, words: 'keynote', needs: [projector, sound-system, stage-crew, recording], layout: theatre, speakers: 1}
  Plenary: {words: 'plenary|^(conference )?(open|opening|close|closing)( (ceremony|session|remarks|event))?$', needs: [projector, sound-system, stage-crew], layout: theatre, speakers: 1}
  SpecialEvent: {words: '\b(party|banquet|reception|performance|concert|day ?trip|conference dinner)\b', needs: [dinner, sound-system], layout: banquet, within: ["18:00", "22:00"]}
  Tutorial: {noun: tutorial, words: 'tutorial', needs: [projector, whiteboard, stage-crew], layout: classroom, speakers: 1}
  Workshop: {noun: workshop, words: 'workshop|\bbof\b', needs: [whiteboard], layout: classroom, speakers: 1}
  PosterSession: {noun: poster session, words: '\bposters?\b', needs: [poster-wall], layout: standing, speakers: 1}
  Demo: {noun: demonstration, words: '^(demos?|stand\w*)$', needs: [stage-crew], layout: standing, speakers: 1}
  Panel: {noun: panel, words: '\bpanel\b', needs: [projector, stage-crew], layout: theatre, speakers: 3}
  Meeting: {noun: meeting, words: '^(registration|info ?desk|agm)\b|general meeting', needs: [], importance: 0.5}
  Talk: {noun: talk, needs: [projector], layout: theatre, speakers: 2}
buildings: [Alder Hall, Birch Union, Cedar Science Centre, Dunlin Library]
spare_buildings: [Elm Centre, Fulmar House, Gorse Annexe]
groups: [Summer School of Languages, Examinations Office, Alumni Society, Youth Orchestra, Chess Federation]
# A first name goes with a surname from the same line.
names:
  - {first: [Alice, Callum, Harriet, Owen, Ruth, Simon], last: [Ashworth, Bennett, Dawson, Fletcher, Gibson, Holloway, Marsh, Pritchard, Sutton, Whitaker]}
  - {first: [Aoife, Ciaran, Fiona, Lorcan, Niamh, Ewan], last: [Brennan, Doherty, Gallagher, Kavanagh, MacLeod, Nolan, Quinlan, Sinclair, Tierney, Walsh]}
  - {first: [Beatriz, Diego, Lucia, Mateo, Paloma, Rafael], last: [Aguilar, Cabrera, Delgado, Fuentes, Herrera, Molina, Navarro, Ortega, Salazar, Vargas]}
  - {first: [Chiara, Davide, Elisa, Luca, Silvia, Paolo], last: [Barbieri, Caruso, Colombo, Ferrara, Galli, Lombardi, Moretti, Rinaldi, Santoro, Vitale]}
  - {first: [Anneke, Felix, Greta, Jonas, Katrin, Lukas], last: [Albrecht, Brandt, Dekker, Hoffmann, Jansen, Keller, Neumann, Richter, Visser, Vogel]}
  - {first: [Astrid, Henrik, Ingrid, Oskar, Sanna, Mikkel], last: [Bergstrom, Dahl, Eriksen, Halvorsen, Holm, Korhonen, Nyberg, Sandvik, Thorsen, Virtanen]}
  - {first: [Agata, Marek, Milena, Pavel, Zofia, Viktor], last: [Bartos, Horvat, Kovac, Mazur, Nowak, Pavlik, Sikora, Sobczak, Wozniak, Zeman]}
  - {first: [Amelie, Bastien, Camille, Quentin, Margaux, Thierry], last: [Blanchard, Chevalier, Dufour, Fournier, Girard, Lacroix, Lemaire, Mercier, Renaud, Rousseau]}
  - {first: [Amir, Farah, Karim, Leila, Rania, Yusuf], last: [Darwish, Farouk, Haddad, Hamdan, Khalil, Mansour, Nasser, Rahman, Saleh, Zayed]}
  - {first: [Abena, Chidi, Emeka, Folake, Kwame, Ngozi], last: [Afolabi, Asante, Balogun, Boateng, Eze, Mensah, Nwosu, Obi, Okafor, Owusu]}
  - {first: [Anjali, Arjun, Kavya, Meera, Rohan, Sunil], last: [Banerjee, Chopra, Desai, Iyer, Joshi, Kulkarni, Menon, Nair, Reddy, Sharma]}
  - {first: [Haruka, Kenji, Naoko, Sora, Takumi, Yuki], last: [Fujita, Hayashi, Inoue, Kobayashi, Matsuda, Morita, Nakamura, Ogawa, Sasaki, Yamada]}
  - {first: [Hui, Jian, Mei, Ming, Wen, Xin], last: [Chen, Guo, Huang, Liang, Liu, Tang, Wang, Xu, Zhang, Zhou]}
  - {first: [Ayla, Burak, Deniz, Elif, Emre, Selin], last: [Aksoy, Arslan, Aydin, Celik, Demir, Kaplan, Kaya, Polat, Sahin, Yildiz]}
  - {first: [Bruno, Catarina, Ines, Joana, Nuno, Tiago], last: [Almeida, Barros, Cardoso, Carvalho, Fonseca, Machado, Moreira, Pinto, Ribeiro, Teixeira]}
  - {first: [Andreas, Eleni, Katerina, Nikos, Sofia, Stavros], last: [Andreou, Christou, Dimitriou, Georgiou, Ioannou, Nikolaou, Pavlou, Petrou, Stavrou, Vasileiou]}
# People with no say in the conference: name, address and signature.
outsiders:
  - [Jamie Rutherford, jamie.rutherford@students.wexcombe.example, Second-year student]
  - [Tilly Garner, tilly.garner@students.wexcombe.example, Student]
  - [Dennis Cole, dennis.cole@homemail.example, Local resident]
  - [Marion Blythe, marion.blythe@homemail.example, Member of the public]
cardinals: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty-first, twenty-second, twenty-third, twenty-fourth, twenty-fifth, twenty-sixth, twenty-seventh, twenty-eighth, twenty-ninth, thirtieth, thirty-first]
affiliations: [Northmere University, Port Selwyn Institute, Valdorra Polytechnic, City of Eastholm, Kessock College, Tarn Valley Water, Marisol Institute, Orrin Research, University of Lowmarket, Halcyon Labs, Brinewick Council, Sable Bay University]
job_titles: [Research fellow, Professor, Senior lecturer, Principal engineer, Head of planning, Doctoral student, Chief scientist, Policy adviser]
spammers: [Offers <offers@bright-deals.example>, Editorial Office <editor@all-topics.example>, Customer Care <care@mailbox-plus.example>, Events Weekly <news@events-weekly.example>]
# The website's notices: the first text stands at the start, and later requests draw on the rest.
notices:
  Wireless network: [Join the network Guest., Join the network Heron with the password marsh42, Join the network Visitors with the password quill77, Ask at the desk for a wireless voucher]
  Parking: [Use car park A., Use car park F on Mill Lane, Parking is by permit only, Park at the stadium and take the shuttle]
  Registration desk: ["The desk opens at 08:00.", "The desk opens at 07:30", Bring photo identification to the desk, Badges can be collected the evening before]
  Childcare: [There is no childcare., Childcare is free if booked by Friday, The nursery takes children up to age six, Childcare is now full]
  Getting here: [Take bus 12 from the station., Take bus 41 from the station, A free shuttle leaves the station every 20 minutes, The tram stops at the north gate]
  Hotel: [Rooms are held at the Station Hotel., The Station Hotel is full, Rooms are held at the Mill Inn until Thursday, Quote WEX27 for the conference rate]
  Luggage: [There is no cloakroom., Bags can be left at the porters' lodge, "The cloakroom closes at 18:00", Lockers take a two-pound coin]
  Photography: [Sessions may be photographed., Wear a red lanyard if you do not want to be photographed, No photographs of posters, "The group photograph is on the lawn at 13:15"]
# Pages for background tasks. In a pattern, # is a digit and ? a letter. Without names: people.
directories:
  - {title: Staff directory, what: telephone extension, pattern: "####"}
  - {title: Offices, what: office number, pattern: "?###"}
  - title: Cost centres
    what: account code
    pattern: "??-####"
    names: [the Botany Department, the Careers Service, the Chaplaincy, the Geography Department, the Law School, the Music Department, the Observatory, the Post Room, the Print Shop, the Sports Centre, the Student Union, the University Press]
  - title: Library reserve shelf
    what: shelf mark
    pattern: "??###"
    names: [A History of Bridges, Atlas of Tides, Clay and Brick, Elementary Surveying, Field Guide to Mosses, Minutes Made Easy, Principles of Drainage, The Careful Treasurer, The Patient Gardener, Weather for Walkers]
