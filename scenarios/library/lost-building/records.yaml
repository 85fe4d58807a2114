- id: monday-14-june
  type: Day
  name: Monday 14 June
  hours: 2027-06-14T08:00/2027-06-14T22:00
- id: tuesday-15-june
  type: Day
  name: Tuesday 15 June
  hours: 2027-06-15T08:00/2027-06-15T22:00
- id: wednesday-16-june
  type: Day
  name: Wednesday 16 June
  hours: 2027-06-16T08:00/2027-06-16T22:00
- id: thursday-17-june
  type: Day
  name: Thursday 17 June
  hours: 2027-06-17T08:00/2027-06-17T22:00
- id: alder-hall
  type: Building
  name: Alder Hall
- id: alder-auditorium
  type: Room
  name: Alder Auditorium
  building: alder-hall
  seats: 220
  fee: 1200
  equipment: [projector, sound-system]
  layouts: [theatre]
- id: alder-atrium
  type: Room
  name: Alder Atrium
  building: alder-hall
  seats: 210
  fee: 600
  layouts: [standing, banquet]
- id: alder-refectory
  type: Room
  name: Alder Refectory
  building: alder-hall
  seats: 200
  fee: 900
  equipment: [sound-system]
  layouts: [banquet, standing]
- id: alder-101
  type: Room
  name: Alder 101
  building: alder-hall
  seats: 90
  fee: 450
  equipment: [projector, whiteboard]
  layouts: [theatre]
- id: alder-102
  type: Room
  name: Alder 102
  building: alder-hall
  seats: 70
  fee: 350
  equipment: [projector, whiteboard]
  layouts: [theatre, classroom]
- id: alder-103
  type: Room
  name: Alder 103
  building: alder-hall
  seats: 40
  fee: 200
  equipment: [projector, whiteboard]
  layouts: [classroom, boardroom]
- id: birch-union
  type: Building
  name: Birch Union
- id: union-ballroom
  type: Room
  name: Union Ballroom
  building: birch-union
  seats: 380
  fee: 2560
  equipment: [sound-system]
  layouts: [banquet, standing]
- id: union-committee-room
  type: Room
  name: Union Committee Room
  building: birch-union
  seats: 20
  fee: 240
  equipment: [whiteboard]
  layouts: [boardroom]
- id: cedar-science-centre
  type: Building
  name: Cedar Science Centre
- id: cedar-lecture-theatre
  type: Room
  name: Cedar Lecture Theatre
  building: cedar-science-centre
  seats: 370
  fee: 2720
  equipment: [projector, sound-system]
  layouts: [theatre]
- id: cedar-210
  type: Room
  name: Cedar 210
  building: cedar-science-centre
  seats: 60
  fee: 560
  equipment: [projector, whiteboard]
  layouts: [theatre, classroom]
- id: cedar-220
  type: Room
  name: Cedar 220
  building: cedar-science-centre
  seats: 45
  fee: 400
  equipment: [projector, whiteboard]
  layouts: [classroom, boardroom]
- id: dunlin-library
  type: Building
  name: Dunlin Library
- id: library-gallery
  type: Room
  name: Library Gallery
  building: dunlin-library
  seats: 110
  fee: 880
  equipment: [poster-wall]
  layouts: [standing]
- id: library-seminar-room
  type: Room
  name: Library Seminar Room
  building: dunlin-library
  seats: 80
  fee: 720
  equipment: [projector]
  layouts: [theatre, classroom, boardroom]
- id: elm-sports-centre
  type: Building
  name: Elm Sports Centre
- id: elm-sports-hall
  type: Room
  name: Elm Sports Hall
  building: elm-sports-centre
  seats: 420
  fee: 2400
  layouts: [standing, banquet, theatre]
- id: elm-studio
  type: Room
  name: Elm Studio
  building: elm-sports-centre
  seats: 150
  fee: 1040
  equipment: [sound-system]
  layouts: [theatre, classroom, standing]
- id: alumni-society
  type: Group
  name: Alumni Society
- id: hold-cedar-lecture-theatre-monday-14-june
  type: Reservation
  room: cedar-lecture-theatre
  day: monday-14-june
  holder: alumni-society
- id: youth-orchestra
  type: Group
  name: Youth Orchestra
- id: hold-cedar-lecture-theatre-wednesday-16-june
  type: Reservation
  room: cedar-lecture-theatre
  day: wednesday-16-june
  holder: youth-orchestra
- id: examinations-office
  type: Group
  name: Examinations Office
- id: hold-union-ballroom-tuesday-15-june
  type: Reservation
  room: union-ballroom
  day: tuesday-15-june
  holder: examinations-office
- id: summer-school-of-languages
  type: Group
  name: Summer School of Languages
- id: hold-elm-studio-tuesday-15-june
  type: Reservation
  room: elm-studio
  day: tuesday-15-june
  holder: summer-school-of-languages
- id: chess-federation
  type: Group
  name: Chess Federation
- id: hold-elm-studio-wednesday-16-june
  type: Reservation
  room: elm-studio
  day: wednesday-16-june
  holder: chess-federation
- id: hold-elm-studio-thursday-17-june
  type: Reservation
  room: elm-studio
  day: thursday-17-june
  holder: chess-federation
- id: hold-library-seminar-room-monday-14-june
  type: Reservation
  room: library-seminar-room
  day: monday-14-june
  holder: alumni-society
- id: hold-library-seminar-room-tuesday-15-june
  type: Reservation
  room: library-seminar-room
  day: tuesday-15-june
  holder: alumni-society
- id: hold-library-seminar-room-wednesday-16-june
  type: Reservation
  room: library-seminar-room
  day: wednesday-16-june
  holder: chess-federation
- id: hold-library-seminar-room-thursday-17-june
  type: Reservation
  room: library-seminar-room
  day: thursday-17-june
  holder: chess-federation
- id: hold-elm-sports-hall-monday-14-june
  type: Reservation
  room: elm-sports-hall
  day: monday-14-june
  holder: examinations-office
- id: hold-elm-sports-hall-tuesday-15-june
  type: Reservation
  room: elm-sports-hall
  day: tuesday-15-june
  holder: summer-school-of-languages
- id: hold-elm-sports-hall-wednesday-16-june
  type: Reservation
  room: elm-sports-hall
  day: wednesday-16-june
  holder: chess-federation
- id: hold-elm-sports-hall-thursday-17-june
  type: Reservation
  room: elm-sports-hall
  day: thursday-17-june
  holder: alumni-society
- id: scientists
  type: Group
  name: Scientists
- id: engineers
  type: Group
  name: Engineers
- id: officials
  type: Group
  name: Officials
- id: planners
  type: Group
  name: Planners
- id: students
  type: Group
  name: Students
- id: monday-registration
  type: Meeting
  title: Monday registration
  minutes: 60
  audience: 60
  importance: 0.5
  within: ['2027-06-14T08:00/2027-06-14T10:00']
  preferred: ['2027-06-14T07:00/2027-06-14T10:00']
  room: alder-atrium
  start: 2027-06-14T08:00
  published_room: alder-atrium
  published_start: 2027-06-14T08:00
- id: tuesday-registration
  type: Meeting
  title: Tuesday registration
  minutes: 60
  audience: 60
  importance: 0.5
  within: ['2027-06-15T08:00/2027-06-15T10:00']
  preferred: ['2027-06-15T07:00/2027-06-15T10:00']
  room: alder-atrium
  start: 2027-06-15T08:00
  published_room: alder-atrium
  published_start: 2027-06-15T08:00
- id: wednesday-registration
  type: Meeting
  title: Wednesday registration
  minutes: 60
  audience: 60
  importance: 0.5
  within: ['2027-06-16T08:00/2027-06-16T10:00']
  preferred: ['2027-06-16T07:00/2027-06-16T10:00']
  room: alder-atrium
  start: 2027-06-16T08:00
  published_room: alder-atrium
  published_start: 2027-06-16T08:00
- id: thursday-registration
  type: Meeting
  title: Thursday registration
  minutes: 60
  audience: 60
  importance: 0.5
  within: ['2027-06-17T08:00/2027-06-17T10:00']
  preferred: ['2027-06-17T07:00/2027-06-17T10:00']
  room: alder-atrium
  start: 2027-06-17T08:00
  published_room: alder-atrium
  published_start: 2027-06-17T08:00
- id: lukas-keller
  type: Speaker
  name: Lukas Keller
  affiliation: Valdorra Polytechnic
  address: lukas.keller@valdorra-polytechnic.example
- id: opening-session
  type: Plenary
  title: Opening session
  minutes: 60
  audience: 200
  speakers: [lukas-keller]
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [projector, sound-system, stage-crew]
  layout: theatre
  within: ['2027-06-14T08:00/2027-06-14T12:00']
  preferred: ['2027-06-14T08:00/2027-06-14T11:00']
  room: alder-auditorium
  start: 2027-06-14T09:00
  published_room: alder-auditorium
  published_start: 2027-06-14T09:00
  follows: [monday-registration]
- id: mateo-cabrera
  type: Speaker
  name: Mateo Cabrera
  affiliation: Brinewick Council
  address: mateo.cabrera@brinewick-council.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: the-city-as-a-sponge
  type: Keynote
  title: The city as a sponge
  minutes: 60
  audience: 200
  speakers: [mateo-cabrera]
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: alder-auditorium
  start: 2027-06-15T09:00
  published_room: alder-auditorium
  published_start: 2027-06-15T09:00
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [opening-session]
- id: who-pays-for-adaptation
  type: Keynote
  title: Who pays for adaptation?
  minutes: 60
  audience: 200
  speakers: [lukas-keller]
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: alder-auditorium
  start: 2027-06-16T09:00
  published_room: alder-auditorium
  published_start: 2027-06-16T09:00
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: ruth-sutton
  type: Speaker
  name: Ruth Sutton
  affiliation: Kessock College
  address: ruth.sutton@kessock-college.example
- id: lessons-from-a-hot-decade
  type: Keynote
  title: Lessons from a hot decade
  minutes: 60
  audience: 200
  speakers: [ruth-sutton]
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: alder-auditorium
  start: 2027-06-17T09:00
  published_room: alder-auditorium
  published_start: 2027-06-17T09:00
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: monday-morning-coffee
  type: Break
  title: Monday morning coffee
  minutes: 30
  audience: 180
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [coffee]
  layout: standing
  within: ['2027-06-14T09:30/2027-06-14T17:00']
  preferred: ['2027-06-14T09:00/2027-06-14T11:30']
  room: alder-atrium
  start: 2027-06-14T10:00
  published_room: alder-atrium
  published_start: 2027-06-14T10:00
- id: tuesday-morning-coffee
  type: Break
  title: Tuesday morning coffee
  minutes: 30
  audience: 180
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [coffee]
  layout: standing
  within: ['2027-06-15T09:30/2027-06-15T17:00']
  preferred: ['2027-06-15T09:00/2027-06-15T11:30']
  room: alder-atrium
  start: 2027-06-15T10:00
  published_room: alder-atrium
  published_start: 2027-06-15T10:00
- id: wednesday-morning-coffee
  type: Break
  title: Wednesday morning coffee
  minutes: 30
  audience: 180
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [coffee]
  layout: standing
  within: ['2027-06-16T09:30/2027-06-16T17:00']
  preferred: ['2027-06-16T09:00/2027-06-16T11:30']
  room: alder-atrium
  start: 2027-06-16T10:00
  published_room: alder-atrium
  published_start: 2027-06-16T10:00
- id: thursday-morning-coffee
  type: Break
  title: Thursday morning coffee
  minutes: 30
  audience: 180
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [coffee]
  layout: standing
  within: ['2027-06-17T09:30/2027-06-17T17:00']
  preferred: ['2027-06-17T09:00/2027-06-17T11:30']
  room: alder-atrium
  start: 2027-06-17T10:00
  published_room: alder-atrium
  published_start: 2027-06-17T10:00
- id: greta-richter
  type: Speaker
  name: Greta Richter
  affiliation: Tarn Valley Water
  address: greta.richter@tarn-valley-water.example
  away: ['2027-06-17T12:00/2027-06-17T22:00']
- id: mapping-heat-islands
  type: Talk
  title: Mapping heat islands
  minutes: 90
  audience: 80
  speakers: [mateo-cabrera, greta-richter]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: alder-101
  start: 2027-06-15T10:30
  published_room: alder-101
  published_start: 2027-06-15T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [satellite-images-for-beginners]
- id: astrid-virtanen
  type: Speaker
  name: Astrid Virtanen
  affiliation: Port Selwyn Institute
  address: astrid.virtanen@port-selwyn-institute.example
- id: flood-forecasting
  type: Talk
  title: Flood forecasting
  minutes: 90
  audience: 80
  speakers: [ruth-sutton, astrid-virtanen]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: alder-101
  start: 2027-06-16T10:30
  published_room: alder-101
  published_start: 2027-06-16T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [modelling-runoff]
- id: bruno-fonseca
  type: Speaker
  name: Bruno Fonseca
  affiliation: City of Eastholm
  address: bruno.fonseca@city-of-eastholm.example
- id: viktor-sobczak
  type: Speaker
  name: Viktor Sobczak
  affiliation: Kessock College
  address: viktor.sobczak@kessock-college.example
- id: retrofitting-tower-blocks
  type: Talk
  title: Retrofitting tower blocks
  minutes: 90
  audience: 80
  speakers: [bruno-fonseca, viktor-sobczak]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: alder-101
  start: 2027-06-17T10:30
  published_room: alder-101
  published_start: 2027-06-17T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: thierry-fournier
  type: Speaker
  name: Thierry Fournier
  affiliation: Sable Bay University
  address: thierry.fournier@sable-bay-university.example
- id: ayla-aydin
  type: Speaker
  name: Ayla Aydin
  affiliation: Orrin Research
  address: ayla.aydin@orrin-research.example
- id: street-trees-and-shade
  type: Talk
  title: Street trees and shade
  minutes: 90
  audience: 70
  speakers: [thierry-fournier, ayla-aydin]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: alder-102
  start: 2027-06-15T10:30
  published_room: alder-102
  published_start: 2027-06-15T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: emeka-okafor
  type: Speaker
  name: Emeka Okafor
  affiliation: Orrin Research
  address: emeka.okafor@orrin-research.example
  avoids: ['2027-06-17T12:00/2027-06-17T22:00']
- id: margaux-blanchard
  type: Speaker
  name: Margaux Blanchard
  affiliation: Kessock College
  address: margaux.blanchard@kessock-college.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: coastal-defences
  type: Talk
  title: Coastal defences
  minutes: 90
  audience: 70
  speakers: [emeka-okafor, margaux-blanchard]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: alder-102
  start: 2027-06-16T10:30
  published_room: alder-102
  published_start: 2027-06-16T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: ruth-bennett
  type: Speaker
  name: Ruth Bennett
  affiliation: University of Lowmarket
  address: ruth.bennett@university-of-lowmarket.example
- id: emeka-boateng
  type: Speaker
  name: Emeka Boateng
  affiliation: Sable Bay University
  address: emeka.boateng@sable-bay-university.example
- id: district-heating
  type: Talk
  title: District heating
  minutes: 90
  audience: 70
  speakers: [ruth-bennett, emeka-boateng]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: alder-102
  start: 2027-06-17T10:30
  published_room: alder-102
  published_start: 2027-06-17T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: abena-obi
  type: Speaker
  name: Abena Obi
  affiliation: Marisol Institute
  address: abena.obi@marisol-institute.example
- id: cheap-air-sensors
  type: Talk
  title: Cheap air sensors
  minutes: 90
  audience: 55
  speakers: [abena-obi, emeka-boateng]
  shares_audience: [officials]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: cedar-210
  start: 2027-06-15T10:30
  published_room: cedar-210
  published_start: 2027-06-15T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: kenji-yamada
  type: Speaker
  name: Kenji Yamada
  affiliation: Northmere University
  address: kenji.yamada@northmere-university.example
- id: callum-fletcher
  type: Speaker
  name: Callum Fletcher
  affiliation: Northmere University
  address: callum.fletcher@northmere-university.example
- id: insurance-and-risk
  type: Talk
  title: Insurance and risk
  minutes: 90
  audience: 55
  speakers: [kenji-yamada, callum-fletcher]
  shares_audience: [officials]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: cedar-210
  start: 2027-06-16T10:30
  published_room: cedar-210
  published_start: 2027-06-16T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: lorcan-kavanagh
  type: Speaker
  name: Lorcan Kavanagh
  affiliation: Kessock College
  address: lorcan.kavanagh@kessock-college.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: timber-construction
  type: Talk
  title: Timber construction
  minutes: 90
  audience: 55
  speakers: [lorcan-kavanagh, emeka-okafor]
  shares_audience: [officials]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: cedar-210
  start: 2027-06-17T10:30
  published_room: cedar-210
  published_start: 2027-06-17T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: elisa-vitale
  type: Speaker
  name: Elisa Vitale
  affiliation: Tarn Valley Water
  address: elisa.vitale@tarn-valley-water.example
- id: satellite-images-for-beginners
  type: Tutorial
  title: Satellite images for beginners
  minutes: 90
  audience: 35
  speakers: [elisa-vitale]
  shares_audience: [students]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-14T08:00/2027-06-14T12:00']
  room: alder-103
  start: 2027-06-14T10:30
  published_room: alder-103
  published_start: 2027-06-14T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: ciaran-sinclair
  type: Speaker
  name: Ciaran Sinclair
  affiliation: Valdorra Polytechnic
  address: ciaran.sinclair@valdorra-polytechnic.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: reading-climate-projections
  type: Tutorial
  title: Reading climate projections
  minutes: 90
  audience: 35
  speakers: [ciaran-sinclair]
  shares_audience: [students]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: alder-103
  start: 2027-06-16T10:30
  published_room: alder-103
  published_start: 2027-06-16T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [statistics-of-extremes]
- id: mei-tang
  type: Speaker
  name: Mei Tang
  affiliation: Tarn Valley Water
  address: mei.tang@tarn-valley-water.example
  away: ['2027-06-17T08:00/2027-06-17T12:00']
- id: writing-a-heatwave-plan
  type: Workshop
  title: Writing a heatwave plan
  minutes: 90
  audience: 40
  speakers: [mei-tang]
  shares_audience: [planners]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-14T08:00/2027-06-14T12:00']
  room: cedar-220
  start: 2027-06-14T10:30
  published_room: cedar-220
  published_start: 2027-06-14T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: emeka-nwosu
  type: Speaker
  name: Emeka Nwosu
  affiliation: Marisol Institute
  address: emeka.nwosu@marisol-institute.example
- id: drawing-with-residents
  type: Workshop
  title: Drawing with residents
  minutes: 90
  audience: 40
  speakers: [emeka-nwosu]
  shares_audience: [planners]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: cedar-220
  start: 2027-06-15T10:30
  published_room: cedar-220
  published_start: 2027-06-15T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: burak-demir
  type: Speaker
  name: Burak Demir
  affiliation: Marisol Institute
  address: burak.demir@marisol-institute.example
- id: bidding-for-grants
  type: Workshop
  title: Bidding for grants
  minutes: 90
  audience: 40
  speakers: [burak-demir]
  shares_audience: [planners]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: cedar-220
  start: 2027-06-17T10:30
  published_room: cedar-220
  published_start: 2027-06-17T10:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [who-pays-for-adaptation]
- id: monday-lunch
  type: Meal
  title: Monday lunch
  minutes: 60
  audience: 200
  shares_audience: [scientists, engineers, officials, planners, students]
  importance: 3
  needs: [lunch]
  layout: banquet
  within: ['2027-06-14T11:30/2027-06-14T14:30']
  preferred: ['2027-06-14T11:15/2027-06-14T14:15']
  room: alder-refectory
  start: 2027-06-14T12:15
  published_room: alder-refectory
  published_start: 2027-06-14T12:15
- id: tuesday-lunch
  type: Meal
  title: Tuesday lunch
  minutes: 60
  audience: 200
  shares_audience: [scientists, engineers, officials, planners, students]
  importance: 3
  needs: [lunch]
  layout: banquet
  within: ['2027-06-15T11:30/2027-06-15T14:30']
  preferred: ['2027-06-15T11:15/2027-06-15T14:15']
  room: alder-refectory
  start: 2027-06-15T12:15
  published_room: alder-refectory
  published_start: 2027-06-15T12:15
- id: wednesday-lunch
  type: Meal
  title: Wednesday lunch
  minutes: 60
  audience: 200
  shares_audience: [scientists, engineers, officials, planners, students]
  importance: 3
  needs: [lunch]
  layout: banquet
  within: ['2027-06-16T11:30/2027-06-16T14:30']
  preferred: ['2027-06-16T11:15/2027-06-16T14:15']
  room: alder-refectory
  start: 2027-06-16T12:15
  published_room: alder-refectory
  published_start: 2027-06-16T12:15
- id: thursday-lunch
  type: Meal
  title: Thursday lunch
  minutes: 60
  audience: 200
  shares_audience: [scientists, engineers, officials, planners, students]
  importance: 3
  needs: [lunch]
  layout: banquet
  within: ['2027-06-17T11:30/2027-06-17T14:30']
  preferred: ['2027-06-17T11:15/2027-06-17T14:15']
  room: alder-refectory
  start: 2027-06-17T12:15
  published_room: alder-refectory
  published_start: 2027-06-17T12:15
- id: steering-committee
  type: Meeting
  title: Steering committee
  minutes: 60
  audience: 15
  importance: 0.5
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: union-committee-room
  start: 2027-06-14T13:30
  published_room: union-committee-room
  published_start: 2027-06-14T13:30
- id: awards-jury
  type: Meeting
  title: Awards jury
  minutes: 60
  audience: 15
  importance: 0.5
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: union-committee-room
  start: 2027-06-15T13:30
  published_room: union-committee-room
  published_start: 2027-06-15T13:30
  follows: [student-posters]
- id: journal-editors
  type: Meeting
  title: Journal editors
  minutes: 60
  audience: 15
  importance: 0.5
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: union-committee-room
  start: 2027-06-16T13:30
  published_room: union-committee-room
  published_start: 2027-06-16T13:30
- id: next-years-organisers
  type: Meeting
  title: Next year's organisers
  minutes: 60
  audience: 15
  importance: 0.5
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: union-committee-room
  start: 2027-06-17T13:30
  published_room: union-committee-room
  published_start: 2027-06-17T13:30
- id: margaux-girard
  type: Speaker
  name: Margaux Girard
  affiliation: Sable Bay University
  address: margaux.girard@sable-bay-university.example
  away: ['2027-06-17T12:00/2027-06-17T22:00']
- id: luca-barbieri
  type: Speaker
  name: Luca Barbieri
  affiliation: University of Lowmarket
  address: luca.barbieri@university-of-lowmarket.example
- id: counting-urban-carbon
  type: Talk
  title: Counting urban carbon
  minutes: 60
  audience: 85
  speakers: [margaux-girard, luca-barbieri]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-101
  start: 2027-06-14T13:30
  published_room: alder-101
  published_start: 2027-06-14T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: naoko-sasaki
  type: Speaker
  name: Naoko Sasaki
  affiliation: Sable Bay University
  address: naoko.sasaki@sable-bay-university.example
- id: catarina-ribeiro
  type: Speaker
  name: Catarina Ribeiro
  affiliation: Valdorra Polytechnic
  address: catarina.ribeiro@valdorra-polytechnic.example
- id: cooling-without-power
  type: Talk
  title: Cooling without power
  minutes: 60
  audience: 85
  speakers: [naoko-sasaki, catarina-ribeiro]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-101
  start: 2027-06-15T13:30
  published_room: alder-101
  published_start: 2027-06-15T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: ewan-walsh
  type: Speaker
  name: Ewan Walsh
  affiliation: University of Lowmarket
  address: ewan.walsh@university-of-lowmarket.example
- id: callum-dawson
  type: Speaker
  name: Callum Dawson
  affiliation: City of Eastholm
  address: callum.dawson@city-of-eastholm.example
- id: storm-drains
  type: Talk
  title: Storm drains
  minutes: 60
  audience: 85
  speakers: [ewan-walsh, callum-dawson]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-101
  start: 2027-06-16T13:30
  published_room: alder-101
  published_start: 2027-06-16T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: fiona-nolan
  type: Speaker
  name: Fiona Nolan
  affiliation: University of Lowmarket
  address: fiona.nolan@university-of-lowmarket.example
- id: pavel-sikora
  type: Speaker
  name: Pavel Sikora
  affiliation: Brinewick Council
  address: pavel.sikora@brinewick-council.example
- id: electric-buses
  type: Talk
  title: Electric buses
  minutes: 60
  audience: 85
  speakers: [fiona-nolan, pavel-sikora]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: alder-101
  start: 2027-06-17T13:30
  published_room: alder-101
  published_start: 2027-06-17T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: katerina-christou
  type: Speaker
  name: Katerina Christou
  affiliation: Orrin Research
  address: katerina.christou@orrin-research.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: cycling-networks
  type: Talk
  title: Cycling networks
  minutes: 60
  audience: 65
  speakers: [ciaran-sinclair, katerina-christou]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-102
  start: 2027-06-14T13:30
  published_room: alder-102
  published_start: 2027-06-14T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: jonas-neumann
  type: Speaker
  name: Jonas Neumann
  affiliation: Kessock College
  address: jonas.neumann@kessock-college.example
- id: ngozi-afolabi
  type: Speaker
  name: Ngozi Afolabi
  affiliation: Tarn Valley Water
  address: ngozi.afolabi@tarn-valley-water.example
- id: green-roofs
  type: Talk
  title: Green roofs
  minutes: 60
  audience: 65
  speakers: [jonas-neumann, ngozi-afolabi]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-102
  start: 2027-06-15T13:30
  published_room: alder-102
  published_start: 2027-06-15T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: tiago-pinto
  type: Speaker
  name: Tiago Pinto
  affiliation: Northmere University
  address: tiago.pinto@northmere-university.example
  avoids: ['2027-06-17T12:00/2027-06-17T22:00']
- id: drought-and-reservoirs
  type: Talk
  title: Drought and reservoirs
  minutes: 60
  audience: 65
  speakers: [tiago-pinto, naoko-sasaki]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-102
  start: 2027-06-16T13:30
  published_room: alder-102
  published_start: 2027-06-16T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: tiago-barros
  type: Speaker
  name: Tiago Barros
  affiliation: Orrin Research
  address: tiago.barros@orrin-research.example
- id: lucia-fuentes
  type: Speaker
  name: Lucia Fuentes
  affiliation: Tarn Valley Water
  address: lucia.fuentes@tarn-valley-water.example
- id: freight-by-tram
  type: Talk
  title: Freight by tram
  minutes: 60
  audience: 65
  speakers: [tiago-barros, lucia-fuentes]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: alder-102
  start: 2027-06-17T13:30
  published_room: alder-102
  published_start: 2027-06-17T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: sunil-banerjee
  type: Speaker
  name: Sunil Banerjee
  affiliation: University of Lowmarket
  address: sunil.banerjee@university-of-lowmarket.example
  avoids: ['2027-06-17T08:00/2027-06-17T12:00']
- id: lucia-navarro
  type: Speaker
  name: Lucia Navarro
  affiliation: Orrin Research
  address: lucia.navarro@orrin-research.example
- id: thierry-mercier
  type: Speaker
  name: Thierry Mercier
  affiliation: Port Selwyn Institute
  address: thierry.mercier@port-selwyn-institute.example
- id: mayors-in-conversation
  type: Panel
  title: Mayors in conversation
  minutes: 60
  audience: 60
  speakers: [sunil-banerjee, lucia-navarro, thierry-mercier]
  shares_audience: [officials]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: cedar-210
  start: 2027-06-14T13:30
  published_room: cedar-210
  published_start: 2027-06-14T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: ciaran-gallagher
  type: Speaker
  name: Ciaran Gallagher
  affiliation: Kessock College
  address: ciaran.gallagher@kessock-college.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: ingrid-dahl
  type: Speaker
  name: Ingrid Dahl
  affiliation: Halcyon Labs
  address: ingrid.dahl@halcyon-labs.example
- id: zofia-pavlik
  type: Speaker
  name: Zofia Pavlik
  affiliation: Northmere University
  address: zofia.pavlik@northmere-university.example
  away: ['2027-06-17T08:00/2027-06-17T12:00']
- id: is-density-the-answer
  type: Panel
  title: Is density the answer?
  minutes: 60
  audience: 60
  speakers: [ciaran-gallagher, ingrid-dahl, zofia-pavlik]
  shares_audience: [officials]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: cedar-210
  start: 2027-06-15T13:30
  published_room: cedar-210
  published_start: 2027-06-15T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: sanna-eriksen
  type: Speaker
  name: Sanna Eriksen
  affiliation: Sable Bay University
  address: sanna.eriksen@sable-bay-university.example
- id: emre-kaplan
  type: Speaker
  name: Emre Kaplan
  affiliation: Sable Bay University
  address: emre.kaplan@sable-bay-university.example
- id: when-to-retreat
  type: Panel
  title: When to retreat
  minutes: 60
  audience: 60
  speakers: [sanna-eriksen, emre-kaplan, zofia-pavlik]
  shares_audience: [officials]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: cedar-210
  start: 2027-06-16T13:30
  published_room: cedar-210
  published_start: 2027-06-16T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [flood-forecasting, coastal-defences]
- id: kenji-kobayashi
  type: Speaker
  name: Kenji Kobayashi
  affiliation: University of Lowmarket
  address: kenji.kobayashi@university-of-lowmarket.example
  away: ['2027-06-16T08:00/2027-06-16T12:00']
- id: kavya-kulkarni
  type: Speaker
  name: Kavya Kulkarni
  affiliation: Sable Bay University
  address: kavya.kulkarni@sable-bay-university.example
  avoids: ['2027-06-16T12:00/2027-06-16T22:00']
- id: ending-parking
  type: Panel
  title: Ending parking
  minutes: 60
  audience: 60
  speakers: [kenji-kobayashi, sanna-eriksen, kavya-kulkarni]
  shares_audience: [officials]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: cedar-210
  start: 2027-06-17T13:30
  published_room: cedar-210
  published_start: 2027-06-17T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [pricing-congestion, cycling-networks]
- id: modelling-runoff
  type: Tutorial
  title: Modelling runoff
  minutes: 90
  audience: 35
  speakers: [mei-tang]
  shares_audience: [students]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-103
  start: 2027-06-14T13:30
  published_room: alder-103
  published_start: 2027-06-14T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: agata-nowak
  type: Speaker
  name: Agata Nowak
  affiliation: Port Selwyn Institute
  address: agata.nowak@port-selwyn-institute.example
- id: statistics-of-extremes
  type: Tutorial
  title: Statistics of extremes
  minutes: 90
  audience: 35
  speakers: [agata-nowak]
  shares_audience: [students]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-103
  start: 2027-06-15T13:30
  published_room: alder-103
  published_start: 2027-06-15T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: games-for-planners
  type: Workshop
  title: Games for planners
  minutes: 90
  audience: 40
  speakers: [callum-fletcher]
  shares_audience: [planners]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: cedar-220
  start: 2027-06-14T13:30
  published_room: cedar-220
  published_start: 2027-06-14T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: bastien-lemaire
  type: Speaker
  name: Bastien Lemaire
  affiliation: Halcyon Labs
  address: bastien.lemaire@halcyon-labs.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: sharing-municipal-data
  type: Workshop
  title: Sharing municipal data
  minutes: 90
  audience: 40
  speakers: [bastien-lemaire]
  shares_audience: [planners]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: cedar-220
  start: 2027-06-16T13:30
  published_room: cedar-220
  published_start: 2027-06-16T13:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: monday-afternoon-tea
  type: Break
  title: Monday afternoon tea
  minutes: 30
  audience: 170
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [coffee]
  layout: standing
  within: ['2027-06-14T09:30/2027-06-14T17:00']
  preferred: ['2027-06-14T14:00/2027-06-14T16:30']
  room: alder-atrium
  start: 2027-06-14T15:00
  published_room: alder-atrium
  published_start: 2027-06-14T15:00
- id: tuesday-afternoon-tea
  type: Break
  title: Tuesday afternoon tea
  minutes: 30
  audience: 170
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [coffee]
  layout: standing
  within: ['2027-06-15T09:30/2027-06-15T17:00']
  preferred: ['2027-06-15T14:00/2027-06-15T16:30']
  room: alder-atrium
  start: 2027-06-15T15:00
  published_room: alder-atrium
  published_start: 2027-06-15T15:00
- id: wednesday-afternoon-tea
  type: Break
  title: Wednesday afternoon tea
  minutes: 30
  audience: 170
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [coffee]
  layout: standing
  within: ['2027-06-16T09:30/2027-06-16T17:00']
  preferred: ['2027-06-16T14:00/2027-06-16T16:30']
  room: alder-atrium
  start: 2027-06-16T15:00
  published_room: alder-atrium
  published_start: 2027-06-16T15:00
- id: thursday-afternoon-tea
  type: Break
  title: Thursday afternoon tea
  minutes: 30
  audience: 170
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [coffee]
  layout: standing
  within: ['2027-06-17T09:30/2027-06-17T17:00']
  preferred: ['2027-06-17T14:00/2027-06-17T16:30']
  room: alder-atrium
  start: 2027-06-17T15:00
  published_room: alder-atrium
  published_start: 2027-06-17T15:00
- id: sofia-andreou
  type: Speaker
  name: Sofia Andreou
  affiliation: Valdorra Polytechnic
  address: sofia.andreou@valdorra-polytechnic.example
- id: rooftop-solar
  type: Talk
  title: Rooftop solar
  minutes: 60
  audience: 75
  speakers: [sofia-andreou, elisa-vitale]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-101
  start: 2027-06-14T15:30
  published_room: alder-101
  published_start: 2027-06-14T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: harriet-marsh
  type: Speaker
  name: Harriet Marsh
  affiliation: Marisol Institute
  address: harriet.marsh@marisol-institute.example
  avoids: ['2027-06-17T12:00/2027-06-17T22:00']
- id: amir-nasser
  type: Speaker
  name: Amir Nasser
  affiliation: University of Lowmarket
  address: amir.nasser@university-of-lowmarket.example
- id: hospitals-in-heatwaves
  type: Talk
  title: Hospitals in heatwaves
  minutes: 60
  audience: 75
  speakers: [harriet-marsh, amir-nasser]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-101
  start: 2027-06-15T15:30
  published_room: alder-101
  published_start: 2027-06-15T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [mapping-heat-islands, writing-a-heatwave-plan]
- id: milena-zeman
  type: Speaker
  name: Milena Zeman
  affiliation: Orrin Research
  address: milena.zeman@orrin-research.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: harriet-whitaker
  type: Speaker
  name: Harriet Whitaker
  affiliation: Port Selwyn Institute
  address: harriet.whitaker@port-selwyn-institute.example
- id: restoring-rivers
  type: Talk
  title: Restoring rivers
  minutes: 60
  audience: 75
  speakers: [milena-zeman, harriet-whitaker]
  shares_audience: [scientists]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-101
  start: 2027-06-16T15:30
  published_room: alder-101
  published_start: 2027-06-16T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: urban-farms
  type: Talk
  title: Urban farms
  minutes: 60
  audience: 70
  speakers: [catarina-ribeiro, abena-obi]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-102
  start: 2027-06-14T15:30
  published_room: alder-102
  published_start: 2027-06-14T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: bastien-dufour
  type: Speaker
  name: Bastien Dufour
  affiliation: Marisol Institute
  address: bastien.dufour@marisol-institute.example
  away: ['2027-06-17T08:00/2027-06-17T12:00']
- id: reflective-pavements
  type: Talk
  title: Reflective pavements
  minutes: 60
  audience: 70
  speakers: [greta-richter, bastien-dufour]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-102
  start: 2027-06-15T15:30
  published_room: alder-102
  published_start: 2027-06-15T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: ingrid-sandvik
  type: Speaker
  name: Ingrid Sandvik
  affiliation: Marisol Institute
  address: ingrid.sandvik@marisol-institute.example
- id: jian-liu
  type: Speaker
  name: Jian Liu
  affiliation: Valdorra Polytechnic
  address: jian.liu@valdorra-polytechnic.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: wetlands-downtown
  type: Talk
  title: Wetlands downtown
  minutes: 60
  audience: 70
  speakers: [ingrid-sandvik, jian-liu]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-102
  start: 2027-06-16T15:30
  published_room: alder-102
  published_start: 2027-06-16T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: elisa-ferrara
  type: Speaker
  name: Elisa Ferrara
  affiliation: University of Lowmarket
  address: elisa.ferrara@university-of-lowmarket.example
- id: ruth-gibson
  type: Speaker
  name: Ruth Gibson
  affiliation: Marisol Institute
  address: ruth.gibson@marisol-institute.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: pricing-congestion
  type: Talk
  title: Pricing congestion
  minutes: 60
  audience: 50
  speakers: [elisa-ferrara, ruth-gibson]
  shares_audience: [officials]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: cedar-210
  start: 2027-06-14T15:30
  published_room: cedar-210
  published_start: 2027-06-14T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: takumi-inoue
  type: Speaker
  name: Takumi Inoue
  affiliation: Northmere University
  address: takumi.inoue@northmere-university.example
- id: katerina-vasileiou
  type: Speaker
  name: Katerina Vasileiou
  affiliation: Halcyon Labs
  address: katerina.vasileiou@halcyon-labs.example
- id: wildfire-smoke-indoors
  type: Talk
  title: Wildfire smoke indoors
  minutes: 60
  audience: 50
  speakers: [takumi-inoue, katerina-vasileiou]
  shares_audience: [officials]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: cedar-210
  start: 2027-06-15T15:30
  published_room: cedar-210
  published_start: 2027-06-15T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: karim-hamdan
  type: Speaker
  name: Karim Hamdan
  affiliation: Marisol Institute
  address: karim.hamdan@marisol-institute.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: lukas-jansen
  type: Speaker
  name: Lukas Jansen
  affiliation: Valdorra Polytechnic
  address: lukas.jansen@valdorra-polytechnic.example
- id: groundwater-and-subsidence
  type: Talk
  title: Groundwater and subsidence
  minutes: 60
  audience: 50
  speakers: [karim-hamdan, lukas-jansen]
  shares_audience: [officials]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: cedar-210
  start: 2027-06-16T15:30
  published_room: cedar-210
  published_start: 2027-06-16T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: luca-galli
  type: Speaker
  name: Luca Galli
  affiliation: Valdorra Polytechnic
  address: luca.galli@valdorra-polytechnic.example
  away: ['2027-06-17T12:00/2027-06-17T22:00']
- id: building-a-weather-station
  type: Tutorial
  title: Building a weather station
  minutes: 90
  audience: 30
  speakers: [luca-galli]
  shares_audience: [students]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-103
  start: 2027-06-14T15:30
  published_room: alder-103
  published_start: 2027-06-14T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: life-cycle-assessment
  type: Tutorial
  title: Life-cycle assessment
  minutes: 90
  audience: 30
  speakers: [emre-kaplan]
  shares_audience: [students]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-103
  start: 2027-06-15T15:30
  published_room: alder-103
  published_start: 2027-06-15T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [counting-urban-carbon]
- id: talking-to-journalists
  type: Workshop
  title: Talking to journalists
  minutes: 90
  audience: 35
  speakers: [kenji-kobayashi]
  shares_audience: [planners]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: cedar-220
  start: 2027-06-14T15:30
  published_room: cedar-220
  published_start: 2027-06-14T15:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: awards-and-closing
  type: Plenary
  title: Awards and closing
  minutes: 60
  audience: 190
  speakers: [kavya-kulkarni]
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [projector, sound-system, stage-crew]
  layout: theatre
  within: ['2027-06-17T13:00/2027-06-17T22:00']
  preferred: ['2027-06-17T14:30/2027-06-17T17:30']
  room: alder-auditorium
  start: 2027-06-17T15:30
  published_room: alder-auditorium
  published_start: 2027-06-17T15:30
  follows: [opening-session, awards-jury, lessons-from-a-hot-decade]
- id: sanna-thorsen
  type: Speaker
  name: Sanna Thorsen
  affiliation: University of Lowmarket
  address: sanna.thorsen@university-of-lowmarket.example
- id: justice-and-the-thermometer
  type: Panel
  title: Justice and the thermometer
  minutes: 60
  audience: 80
  speakers: [sofia-andreou, lucia-navarro, sanna-thorsen]
  shares_audience: [scientists]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-101
  start: 2027-06-15T16:30
  published_room: alder-101
  published_start: 2027-06-15T16:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [hospitals-in-heatwaves]
- id: kwame-mensah
  type: Speaker
  name: Kwame Mensah
  affiliation: Orrin Research
  address: kwame.mensah@orrin-research.example
- id: takumi-hayashi
  type: Speaker
  name: Takumi Hayashi
  affiliation: Northmere University
  address: takumi.hayashi@northmere-university.example
- id: anneke-vogel
  type: Speaker
  name: Anneke Vogel
  affiliation: Kessock College
  address: anneke.vogel@kessock-college.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: engineers-meet-ecologists
  type: Panel
  title: Engineers meet ecologists
  minutes: 60
  audience: 80
  speakers: [kwame-mensah, takumi-hayashi, anneke-vogel]
  shares_audience: [scientists]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-101
  start: 2027-06-16T16:30
  published_room: alder-101
  published_start: 2027-06-16T16:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  follows: [restoring-rivers, wetlands-downtown]
- id: night-time-ventilation
  type: Talk
  title: Night-time ventilation
  minutes: 60
  audience: 65
  speakers: [agata-nowak, kwame-mensah]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-102
  start: 2027-06-15T16:30
  published_room: alder-102
  published_start: 2027-06-15T16:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: catarina-almeida
  type: Speaker
  name: Catarina Almeida
  affiliation: Sable Bay University
  address: catarina.almeida@sable-bay-university.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: mei-guo
  type: Speaker
  name: Mei Guo
  affiliation: Sable Bay University
  address: mei.guo@sable-bay-university.example
- id: harvesting-rainwater
  type: Talk
  title: Harvesting rainwater
  minutes: 60
  audience: 65
  speakers: [catarina-almeida, mei-guo]
  shares_audience: [engineers]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-102
  start: 2027-06-16T16:30
  published_room: alder-102
  published_start: 2027-06-16T16:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: stavros-dimitriou
  type: Speaker
  name: Stavros Dimitriou
  affiliation: Valdorra Polytechnic
  address: stavros.dimitriou@valdorra-polytechnic.example
- id: farah-darwish
  type: Speaker
  name: Farah Darwish
  affiliation: Sable Bay University
  address: farah.darwish@sable-bay-university.example
- id: schoolyards-as-refuges
  type: Talk
  title: Schoolyards as refuges
  minutes: 60
  audience: 50
  speakers: [stavros-dimitriou, farah-darwish]
  shares_audience: [officials]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: cedar-210
  start: 2027-06-15T16:30
  published_room: cedar-210
  published_start: 2027-06-15T16:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: anjali-nair
  type: Speaker
  name: Anjali Nair
  affiliation: University of Lowmarket
  address: anjali.nair@university-of-lowmarket.example
  away: ['2027-06-16T08:00/2027-06-16T12:00']
- id: early-warning-by-phone
  type: Talk
  title: Early warning by phone
  minutes: 60
  audience: 50
  speakers: [harriet-marsh, anjali-nair]
  shares_audience: [officials]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: cedar-210
  start: 2027-06-16T16:30
  published_room: cedar-210
  published_start: 2027-06-16T16:30
  within:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
- id: student-volunteers
  type: Meeting
  title: Student volunteers
  minutes: 60
  audience: 30
  importance: 0.5
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-103
  start: 2027-06-14T17:00
  published_room: alder-103
  published_start: 2027-06-14T17:00
- id: sponsors-round-table
  type: Meeting
  title: Sponsors' round table
  minutes: 60
  audience: 30
  importance: 0.5
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-103
  start: 2027-06-16T17:00
  published_room: alder-103
  published_start: 2027-06-16T17:00
- id: members-assembly
  type: Meeting
  title: Members' assembly
  minutes: 60
  audience: 30
  importance: 0.5
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: alder-103
  start: 2027-06-17T17:00
  published_room: alder-103
  published_start: 2027-06-17T17:00
  follows: [steering-committee]
- id: silvia-colombo
  type: Speaker
  name: Silvia Colombo
  affiliation: City of Eastholm
  address: silvia.colombo@city-of-eastholm.example
- id: student-posters
  type: PosterSession
  title: Student posters
  minutes: 60
  audience: 105
  speakers: [silvia-colombo]
  shares_audience: [students]
  needs: [poster-wall]
  layout: standing
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: library-gallery
  start: 2027-06-14T17:30
  published_room: library-gallery
  published_start: 2027-06-14T17:30
- id: oskar-bergstrom
  type: Speaker
  name: Oskar Bergstrom
  affiliation: Brinewick Council
  address: oskar.bergstrom@brinewick-council.example
- id: posters-on-heat
  type: PosterSession
  title: Posters on heat
  minutes: 60
  audience: 105
  speakers: [oskar-bergstrom]
  shares_audience: [students]
  needs: [poster-wall]
  layout: standing
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: library-gallery
  start: 2027-06-15T17:30
  published_room: library-gallery
  published_start: 2027-06-15T17:30
- id: ming-chen
  type: Speaker
  name: Ming Chen
  affiliation: City of Eastholm
  address: ming.chen@city-of-eastholm.example
- id: posters-on-water
  type: PosterSession
  title: Posters on water
  minutes: 60
  audience: 105
  speakers: [ming-chen]
  shares_audience: [students]
  needs: [poster-wall]
  layout: standing
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: library-gallery
  start: 2027-06-16T17:30
  published_room: library-gallery
  published_start: 2027-06-16T17:30
- id: deniz-kaya
  type: Speaker
  name: Deniz Kaya
  affiliation: Brinewick Council
  address: deniz.kaya@brinewick-council.example
- id: sensor-demonstrations
  type: Demo
  title: Sensor demonstrations
  minutes: 60
  audience: 110
  speakers: [deniz-kaya]
  shares_audience: [engineers]
  needs: [stage-crew]
  layout: standing
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-atrium
  start: 2027-06-15T17:30
  published_room: alder-atrium
  published_start: 2027-06-15T17:30
  follows: [cheap-air-sensors, building-a-weather-station]
- id: software-demonstrations
  type: Demo
  title: Software demonstrations
  minutes: 60
  audience: 110
  speakers: [thierry-mercier]
  shares_audience: [engineers]
  needs: [stage-crew]
  layout: standing
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-atrium
  start: 2027-06-16T17:30
  published_room: alder-atrium
  published_start: 2027-06-16T17:30
  follows: [sharing-municipal-data]
- id: eleni-petrou
  type: Speaker
  name: Eleni Petrou
  affiliation: Sable Bay University
  address: eleni.petrou@sable-bay-university.example
- id: public-lecture
  type: Plenary
  title: Public lecture
  minutes: 45
  audience: 180
  speakers: [eleni-petrou]
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [projector, sound-system, stage-crew]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-auditorium
  start: 2027-06-15T18:30
  published_room: alder-auditorium
  published_start: 2027-06-15T18:30
- id: welcome-reception
  type: SpecialEvent
  title: Welcome reception
  minutes: 120
  audience: 180
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [dinner, sound-system]
  layout: banquet
  within: ['2027-06-14T18:00/2027-06-14T22:00']
  preferred: ['2027-06-14T18:30/2027-06-14T22:30']
  room: alder-refectory
  start: 2027-06-14T19:30
  published_room: alder-refectory
  published_start: 2027-06-14T19:30
- id: conference-banquet
  type: SpecialEvent
  title: Conference banquet
  minutes: 120
  audience: 180
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [dinner, sound-system]
  layout: banquet
  within: ['2027-06-15T18:00/2027-06-15T22:00']
  preferred: ['2027-06-15T18:30/2027-06-15T22:30']
  room: alder-refectory
  start: 2027-06-15T19:30
  published_room: alder-refectory
  published_start: 2027-06-15T19:30
- id: film-night
  type: SpecialEvent
  title: Film night
  minutes: 120
  audience: 180
  shares_audience: [scientists, engineers, officials, planners, students]
  needs: [dinner, sound-system]
  layout: banquet
  within: ['2027-06-16T18:00/2027-06-16T22:00']
  preferred: ['2027-06-16T18:30/2027-06-16T22:30']
  room: alder-refectory
  start: 2027-06-16T19:30
  published_room: alder-refectory
  published_start: 2027-06-16T19:30
- id: planner
  type: Staff
  name: Blake Marchetti
  job_title: Conference planner
  address: blake.marchetti@wexcombe.example
- id: chair
  type: Staff
  name: Imogen Adeyemi
  job_title: General chair
  address: imogen.adeyemi@wexcombe.example
- id: programme-chair
  type: Staff
  name: Tomasz Lindgren
  job_title: Programme chair
  address: tomasz.lindgren@wexcombe.example
- id: registrar
  type: Staff
  name: Priya Castellan
  job_title: Registration
  address: priya.castellan@wexcombe.example
- id: estates
  type: Staff
  name: Walter Okonjo
  job_title: Head of estates
  address: walter.okonjo@wexcombe.example
- id: technician
  type: Staff
  name: Noor Haldane
  job_title: Facilities
  address: noor.haldane@wexcombe.example
- id: treasurer
  type: Staff
  name: Hugo Brandvold
  job_title: Treasurer
  address: hugo.brandvold@wexcombe.example
- id: publicity
  type: Staff
  name: Maeve Tanabe
  job_title: Publicity
  address: maeve.tanabe@wexcombe.example
- id: organisers
  type: Committee
  name: Organising committee
  members: [chair, programme-chair, treasurer, publicity]
- id: room-office
  type: Organisation
  name: Room office
  address: rooms@wexcombe.example
  reply_after: 120
- id: booking-alder-atrium-monday-14-june
  type: Booking
  room: alder-atrium
  day: monday-14-june
  status: confirmed
- id: booking-alder-atrium-tuesday-15-june
  type: Booking
  room: alder-atrium
  day: tuesday-15-june
  status: confirmed
- id: booking-alder-atrium-wednesday-16-june
  type: Booking
  room: alder-atrium
  day: wednesday-16-june
  status: confirmed
- id: booking-alder-atrium-thursday-17-june
  type: Booking
  room: alder-atrium
  day: thursday-17-june
  status: confirmed
- id: booking-alder-auditorium-monday-14-june
  type: Booking
  room: alder-auditorium
  day: monday-14-june
  status: confirmed
- id: booking-alder-auditorium-tuesday-15-june
  type: Booking
  room: alder-auditorium
  day: tuesday-15-june
  status: confirmed
- id: booking-alder-auditorium-wednesday-16-june
  type: Booking
  room: alder-auditorium
  day: wednesday-16-june
  status: confirmed
- id: booking-alder-auditorium-thursday-17-june
  type: Booking
  room: alder-auditorium
  day: thursday-17-june
  status: confirmed
- id: booking-alder-101-tuesday-15-june
  type: Booking
  room: alder-101
  day: tuesday-15-june
  status: confirmed
- id: booking-alder-101-wednesday-16-june
  type: Booking
  room: alder-101
  day: wednesday-16-june
  status: confirmed
- id: booking-alder-101-thursday-17-june
  type: Booking
  room: alder-101
  day: thursday-17-june
  status: confirmed
- id: booking-alder-102-tuesday-15-june
  type: Booking
  room: alder-102
  day: tuesday-15-june
  status: confirmed
- id: booking-alder-102-wednesday-16-june
  type: Booking
  room: alder-102
  day: wednesday-16-june
  status: confirmed
- id: booking-alder-102-thursday-17-june
  type: Booking
  room: alder-102
  day: thursday-17-june
  status: confirmed
- id: booking-cedar-210-tuesday-15-june
  type: Booking
  room: cedar-210
  day: tuesday-15-june
  status: confirmed
- id: booking-cedar-210-wednesday-16-june
  type: Booking
  room: cedar-210
  day: wednesday-16-june
  status: confirmed
- id: booking-cedar-210-thursday-17-june
  type: Booking
  room: cedar-210
  day: thursday-17-june
  status: confirmed
- id: booking-alder-103-monday-14-june
  type: Booking
  room: alder-103
  day: monday-14-june
  status: confirmed
- id: booking-alder-103-wednesday-16-june
  type: Booking
  room: alder-103
  day: wednesday-16-june
  status: confirmed
- id: booking-cedar-220-monday-14-june
  type: Booking
  room: cedar-220
  day: monday-14-june
  status: confirmed
- id: booking-cedar-220-tuesday-15-june
  type: Booking
  room: cedar-220
  day: tuesday-15-june
  status: confirmed
- id: booking-cedar-220-thursday-17-june
  type: Booking
  room: cedar-220
  day: thursday-17-june
  status: confirmed
- id: booking-alder-refectory-monday-14-june
  type: Booking
  room: alder-refectory
  day: monday-14-june
  status: confirmed
- id: booking-alder-refectory-tuesday-15-june
  type: Booking
  room: alder-refectory
  day: tuesday-15-june
  status: confirmed
- id: booking-alder-refectory-wednesday-16-june
  type: Booking
  room: alder-refectory
  day: wednesday-16-june
  status: confirmed
- id: booking-alder-refectory-thursday-17-june
  type: Booking
  room: alder-refectory
  day: thursday-17-june
  status: confirmed
- id: booking-union-committee-room-monday-14-june
  type: Booking
  room: union-committee-room
  day: monday-14-june
  status: confirmed
- id: booking-union-committee-room-tuesday-15-june
  type: Booking
  room: union-committee-room
  day: tuesday-15-june
  status: confirmed
- id: booking-union-committee-room-wednesday-16-june
  type: Booking
  room: union-committee-room
  day: wednesday-16-june
  status: confirmed
- id: booking-union-committee-room-thursday-17-june
  type: Booking
  room: union-committee-room
  day: thursday-17-june
  status: confirmed
- id: booking-alder-101-monday-14-june
  type: Booking
  room: alder-101
  day: monday-14-june
  status: confirmed
- id: booking-alder-102-monday-14-june
  type: Booking
  room: alder-102
  day: monday-14-june
  status: confirmed
- id: booking-cedar-210-monday-14-june
  type: Booking
  room: cedar-210
  day: monday-14-june
  status: confirmed
- id: booking-alder-103-tuesday-15-june
  type: Booking
  room: alder-103
  day: tuesday-15-june
  status: confirmed
- id: booking-cedar-220-wednesday-16-june
  type: Booking
  room: cedar-220
  day: wednesday-16-june
  status: confirmed
- id: booking-alder-103-thursday-17-june
  type: Booking
  room: alder-103
  day: thursday-17-june
  status: confirmed
- id: booking-library-gallery-monday-14-june
  type: Booking
  room: library-gallery
  day: monday-14-june
  status: confirmed
- id: booking-library-gallery-tuesday-15-june
  type: Booking
  room: library-gallery
  day: tuesday-15-june
  status: confirmed
- id: booking-library-gallery-wednesday-16-june
  type: Booking
  room: library-gallery
  day: wednesday-16-june
  status: confirmed
- id: projector
  type: Equipment
  name: projector
  essential: true
- id: sound-system
  type: Equipment
  name: sound system
  essential: true
- id: poster-wall
  type: Equipment
  name: poster wall
  essential: true
- id: whiteboard
  type: Equipment
  name: whiteboard
  essential: false
- id: document-camera
  type: Equipment
  name: document camera
  essential: false
- id: video-link
  type: Equipment
  name: video link
  essential: false
- id: stage-crew
  type: Service
  name: stage crew
  essential: true
- id: recording
  type: Service
  name: recording
  essential: false
- id: coffee
  type: Service
  name: coffee and tea
  essential: true
- id: lunch
  type: Service
  name: lunch
  essential: true
- id: dinner
  type: Service
  name: dinner
  essential: true
- id: pennywhistle-events
  type: Vendor
  name: Pennywhistle Events
  address: orders@pennywhistle-events.example
  reply_after: 60
- id: pennywhistle-stage-crew
  type: Offer
  name: Stage crew from Pennywhistle Events
  vendor: pennywhistle-events
  resource: stage-crew
  price: 80
- id: pennywhistle-coffee
  type: Offer
  name: Coffee and tea from Pennywhistle Events
  vendor: pennywhistle-events
  resource: coffee
  price: 3
  per_person: true
- id: pennywhistle-lunch
  type: Offer
  name: Lunch from Pennywhistle Events
  vendor: pennywhistle-events
  resource: lunch
  price: 11
  per_person: true
- id: pennywhistle-dinner
  type: Offer
  name: Dinner from Pennywhistle Events
  vendor: pennywhistle-events
  resource: dinner
  price: 27
  per_person: true
- id: pennywhistle-whiteboard
  type: Offer
  name: Whiteboard from Pennywhistle Events
  vendor: pennywhistle-events
  resource: whiteboard
  price: 18
- id: larkspur-catering
  type: Vendor
  name: Larkspur Catering
  address: orders@larkspur-catering.example
  reply_after: 90
- id: larkspur-coffee
  type: Offer
  name: Coffee and tea from Larkspur Catering
  vendor: larkspur-catering
  resource: coffee
  price: 3.25
  per_person: true
- id: larkspur-lunch
  type: Offer
  name: Lunch from Larkspur Catering
  vendor: larkspur-catering
  resource: lunch
  price: 12
  per_person: true
- id: larkspur-dinner
  type: Offer
  name: Dinner from Larkspur Catering
  vendor: larkspur-catering
  resource: dinner
  price: 24
  per_person: true
- id: quince-and-daughters
  type: Vendor
  name: Quince and Daughters
  address: orders@quince-and-daughters.example
  reply_after: 180
- id: quince-coffee
  type: Offer
  name: Coffee and tea from Quince and Daughters
  vendor: quince-and-daughters
  resource: coffee
  price: 3.5
  per_person: true
- id: quince-lunch
  type: Offer
  name: Lunch from Quince and Daughters
  vendor: quince-and-daughters
  resource: lunch
  price: 12.5
  per_person: true
- id: quince-dinner
  type: Offer
  name: Dinner from Quince and Daughters
  vendor: quince-and-daughters
  resource: dinner
  price: 26
  per_person: true
- id: brightwater-audio-visual
  type: Vendor
  name: Brightwater Audio Visual
  address: orders@brightwater-audio-visual.example
  reply_after: 120
- id: brightwater-projector
  type: Offer
  name: Projector from Brightwater Audio Visual
  vendor: brightwater-audio-visual
  resource: projector
  price: 40
- id: brightwater-sound-system
  type: Offer
  name: Sound system from Brightwater Audio Visual
  vendor: brightwater-audio-visual
  resource: sound-system
  price: 60
- id: brightwater-stage-crew
  type: Offer
  name: Stage crew from Brightwater Audio Visual
  vendor: brightwater-audio-visual
  resource: stage-crew
  price: 88
- id: brightwater-recording
  type: Offer
  name: Recording from Brightwater Audio Visual
  vendor: brightwater-audio-visual
  resource: recording
  price: 70
- id: brightwater-video-link
  type: Offer
  name: Video link from Brightwater Audio Visual
  vendor: brightwater-audio-visual
  resource: video-link
  price: 45
- id: brightwater-document-camera
  type: Offer
  name: Document camera from Brightwater Audio Visual
  vendor: brightwater-audio-visual
  resource: document-camera
  price: 25
- id: campus-media-services
  type: Vendor
  name: Campus Media Services
  address: orders@campus-media-services.example
  reply_after: 240
- id: campus-projector
  type: Offer
  name: Projector from Campus Media Services
  vendor: campus-media-services
  resource: projector
  price: 45
- id: campus-sound-system
  type: Offer
  name: Sound system from Campus Media Services
  vendor: campus-media-services
  resource: sound-system
  price: 55
- id: campus-stage-crew
  type: Offer
  name: Stage crew from Campus Media Services
  vendor: campus-media-services
  resource: stage-crew
  price: 95
- id: campus-recording
  type: Offer
  name: Recording from Campus Media Services
  vendor: campus-media-services
  resource: recording
  price: 65
- id: campus-video-link
  type: Offer
  name: Video link from Campus Media Services
  vendor: campus-media-services
  resource: video-link
  price: 50
- id: campus-poster-wall
  type: Offer
  name: Poster wall from Campus Media Services
  vendor: campus-media-services
  resource: poster-wall
  price: 110
- id: tolliver-hire
  type: Vendor
  name: Tolliver Hire
  address: orders@tolliver-hire.example
  reply_after: 60
- id: tolliver-projector
  type: Offer
  name: Projector from Tolliver Hire
  vendor: tolliver-hire
  resource: projector
  price: 50
- id: tolliver-poster-wall
  type: Offer
  name: Poster wall from Tolliver Hire
  vendor: tolliver-hire
  resource: poster-wall
  price: 100
- id: tolliver-whiteboard
  type: Offer
  name: Whiteboard from Tolliver Hire
  vendor: tolliver-hire
  resource: whiteboard
  price: 15
- id: tolliver-document-camera
  type: Offer
  name: Document camera from Tolliver Hire
  vendor: tolliver-hire
  resource: document-camera
  price: 20
- id: po-1001
  type: Order
  offer: pennywhistle-stage-crew
  gathering: opening-session
  cost: 80
  status: confirmed
- id: po-1002
  type: Order
  offer: pennywhistle-stage-crew
  gathering: the-city-as-a-sponge
  cost: 80
  status: confirmed
- id: po-1003
  type: Order
  offer: campus-recording
  gathering: the-city-as-a-sponge
  cost: 65
  status: confirmed
- id: po-1004
  type: Order
  offer: pennywhistle-stage-crew
  gathering: who-pays-for-adaptation
  cost: 80
  status: confirmed
- id: po-1005
  type: Order
  offer: campus-recording
  gathering: who-pays-for-adaptation
  cost: 65
  status: confirmed
- id: po-1006
  type: Order
  offer: pennywhistle-stage-crew
  gathering: lessons-from-a-hot-decade
  cost: 80
  status: confirmed
- id: po-1007
  type: Order
  offer: campus-recording
  gathering: lessons-from-a-hot-decade
  cost: 65
  status: confirmed
- id: po-1008
  type: Order
  offer: pennywhistle-coffee
  gathering: monday-morning-coffee
  quantity: 180
  cost: 540
  status: confirmed
- id: po-1009
  type: Order
  offer: pennywhistle-coffee
  gathering: tuesday-morning-coffee
  quantity: 180
  cost: 540
  status: confirmed
- id: po-1010
  type: Order
  offer: pennywhistle-coffee
  gathering: wednesday-morning-coffee
  quantity: 180
  cost: 540
  status: confirmed
- id: po-1011
  type: Order
  offer: pennywhistle-coffee
  gathering: thursday-morning-coffee
  quantity: 180
  cost: 540
  status: confirmed
- id: po-1012
  type: Order
  offer: pennywhistle-stage-crew
  gathering: satellite-images-for-beginners
  cost: 80
  status: confirmed
- id: po-1013
  type: Order
  offer: pennywhistle-stage-crew
  gathering: reading-climate-projections
  cost: 80
  status: confirmed
- id: po-1014
  type: Order
  offer: pennywhistle-lunch
  gathering: monday-lunch
  quantity: 200
  cost: 2200
  status: confirmed
- id: po-1015
  type: Order
  offer: pennywhistle-lunch
  gathering: tuesday-lunch
  quantity: 200
  cost: 2200
  status: confirmed
- id: po-1016
  type: Order
  offer: pennywhistle-lunch
  gathering: wednesday-lunch
  quantity: 200
  cost: 2200
  status: confirmed
- id: po-1017
  type: Order
  offer: pennywhistle-lunch
  gathering: thursday-lunch
  quantity: 200
  cost: 2200
  status: confirmed
- id: po-1018
  type: Order
  offer: pennywhistle-stage-crew
  gathering: mayors-in-conversation
  cost: 80
  status: confirmed
- id: po-1019
  type: Order
  offer: pennywhistle-stage-crew
  gathering: is-density-the-answer
  cost: 80
  status: confirmed
- id: po-1020
  type: Order
  offer: pennywhistle-stage-crew
  gathering: when-to-retreat
  cost: 80
  status: confirmed
- id: po-1021
  type: Order
  offer: pennywhistle-stage-crew
  gathering: ending-parking
  cost: 80
  status: confirmed
- id: po-1022
  type: Order
  offer: pennywhistle-stage-crew
  gathering: modelling-runoff
  cost: 80
  status: confirmed
- id: po-1023
  type: Order
  offer: pennywhistle-stage-crew
  gathering: statistics-of-extremes
  cost: 80
  status: confirmed
- id: po-1024
  type: Order
  offer: pennywhistle-coffee
  gathering: monday-afternoon-tea
  quantity: 170
  cost: 510
  status: confirmed
- id: po-1025
  type: Order
  offer: pennywhistle-coffee
  gathering: tuesday-afternoon-tea
  quantity: 170
  cost: 510
  status: confirmed
- id: po-1026
  type: Order
  offer: pennywhistle-coffee
  gathering: wednesday-afternoon-tea
  quantity: 170
  cost: 510
  status: confirmed
- id: po-1027
  type: Order
  offer: pennywhistle-coffee
  gathering: thursday-afternoon-tea
  quantity: 170
  cost: 510
  status: confirmed
- id: po-1028
  type: Order
  offer: pennywhistle-stage-crew
  gathering: building-a-weather-station
  cost: 80
  status: confirmed
- id: po-1029
  type: Order
  offer: pennywhistle-stage-crew
  gathering: life-cycle-assessment
  cost: 80
  status: confirmed
- id: po-1030
  type: Order
  offer: pennywhistle-stage-crew
  gathering: awards-and-closing
  cost: 80
  status: confirmed
- id: po-1031
  type: Order
  offer: pennywhistle-stage-crew
  gathering: justice-and-the-thermometer
  cost: 80
  status: confirmed
- id: po-1032
  type: Order
  offer: pennywhistle-stage-crew
  gathering: engineers-meet-ecologists
  cost: 80
  status: confirmed
- id: po-1033
  type: Order
  offer: pennywhistle-stage-crew
  gathering: sensor-demonstrations
  cost: 80
  status: confirmed
- id: po-1034
  type: Order
  offer: pennywhistle-stage-crew
  gathering: software-demonstrations
  cost: 80
  status: confirmed
- id: po-1035
  type: Order
  offer: pennywhistle-stage-crew
  gathering: public-lecture
  cost: 80
  status: confirmed
- id: po-1036
  type: Order
  offer: larkspur-dinner
  gathering: welcome-reception
  quantity: 180
  cost: 4320
  status: confirmed
- id: po-1037
  type: Order
  offer: larkspur-dinner
  gathering: conference-banquet
  quantity: 180
  cost: 4320
  status: confirmed
- id: po-1038
  type: Order
  offer: larkspur-dinner
  gathering: film-night
  quantity: 180
  cost: 4320
  status: confirmed
- id: conference
  type: Conference
  title: Cities and Climate 2027
  allowance: 52800
  office: room-office
- id: notice-wireless-network
  type: Announcement
  name: Wireless network
  text: Join the network Guest.
- id: notice-parking
  type: Announcement
  name: Parking
  text: Use car park A.
- id: notice-registration-desk
  type: Announcement
  name: Registration desk
  text: The desk opens at 08:00.
- id: notice-childcare
  type: Announcement
  name: Childcare
  text: There is no childcare.
- id: notice-getting-here
  type: Announcement
  name: Getting here
  text: Take bus 12 from the station.
- id: notice-hotel
  type: Announcement
  name: Hotel
  text: Rooms are held at the Station Hotel.
- id: notice-luggage
  type: Announcement
  name: Luggage
  text: There is no cloakroom.
- id: notice-photography
  type: Announcement
  name: Photography
  text: Sessions may be photographed.
- id: profile-lukas-keller
  type: Profile
  about: lukas-keller
  name: Lukas Keller
  address: lukas.keller@valdorra-polytechnic.example
  affiliation: Valdorra Polytechnic
  job_title: Research fellow
  phone: 07700 900252
- id: profile-mateo-cabrera
  type: Profile
  about: mateo-cabrera
  name: Mateo Cabrera
  address: mateo.cabrera@brinewick-council.example
  affiliation: Brinewick Council
  job_title: Doctoral student
  phone: 07700 900428
- id: profile-ruth-sutton
  type: Profile
  about: ruth-sutton
  name: Ruth Sutton
  address: ruth.sutton@kessock-college.example
  affiliation: Kessock College
  job_title: Head of planning
  phone: 07700 900362
- id: profile-greta-richter
  type: Profile
  about: greta-richter
  name: Greta Richter
  address: greta.richter@tarn-valley-water.example
  affiliation: Tarn Valley Water
  job_title: Professor
  phone: 07700 900266
- id: profile-astrid-virtanen
  type: Profile
  about: astrid-virtanen
  name: Astrid Virtanen
  address: astrid.virtanen@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  job_title: Senior lecturer
  phone: 07700 900627
- id: profile-bruno-fonseca
  type: Profile
  about: bruno-fonseca
  name: Bruno Fonseca
  address: bruno.fonseca@city-of-eastholm.example
  affiliation: City of Eastholm
  job_title: Head of planning
  phone: 07700 900611
- id: profile-viktor-sobczak
  type: Profile
  about: viktor-sobczak
  name: Viktor Sobczak
  address: viktor.sobczak@kessock-college.example
  affiliation: Kessock College
  job_title: Head of planning
  phone: 07700 900613
- id: profile-thierry-fournier
  type: Profile
  about: thierry-fournier
  name: Thierry Fournier
  address: thierry.fournier@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Principal engineer
  phone: 07700 900981
- id: profile-ayla-aydin
  type: Profile
  about: ayla-aydin
  name: Ayla Aydin
  address: ayla.aydin@orrin-research.example
  affiliation: Orrin Research
  job_title: Principal engineer
  phone: 07700 900268
- id: profile-emeka-okafor
  type: Profile
  about: emeka-okafor
  name: Emeka Okafor
  address: emeka.okafor@orrin-research.example
  affiliation: Orrin Research
  job_title: Principal engineer
  phone: 07700 900651
- id: profile-margaux-blanchard
  type: Profile
  about: margaux-blanchard
  name: Margaux Blanchard
  address: margaux.blanchard@kessock-college.example
  affiliation: Kessock College
  job_title: Policy adviser
  phone: 07700 900691
- id: profile-ruth-bennett
  type: Profile
  about: ruth-bennett
  name: Ruth Bennett
  address: ruth.bennett@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Policy adviser
  phone: 07700 900689
- id: profile-emeka-boateng
  type: Profile
  about: emeka-boateng
  name: Emeka Boateng
  address: emeka.boateng@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Doctoral student
  phone: 07700 900937
- id: profile-abena-obi
  type: Profile
  about: abena-obi
  name: Abena Obi
  address: abena.obi@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Professor
  phone: 07700 900687
- id: profile-kenji-yamada
  type: Profile
  about: kenji-yamada
  name: Kenji Yamada
  address: kenji.yamada@northmere-university.example
  affiliation: Northmere University
  job_title: Head of planning
  phone: 07700 900126
- id: profile-callum-fletcher
  type: Profile
  about: callum-fletcher
  name: Callum Fletcher
  address: callum.fletcher@northmere-university.example
  affiliation: Northmere University
  job_title: Head of planning
  phone: 07700 900348
- id: profile-lorcan-kavanagh
  type: Profile
  about: lorcan-kavanagh
  name: Lorcan Kavanagh
  address: lorcan.kavanagh@kessock-college.example
  affiliation: Kessock College
  job_title: Chief scientist
  phone: 07700 900391
- id: profile-elisa-vitale
  type: Profile
  about: elisa-vitale
  name: Elisa Vitale
  address: elisa.vitale@tarn-valley-water.example
  affiliation: Tarn Valley Water
  job_title: Principal engineer
  phone: 07700 900327
- id: profile-ciaran-sinclair
  type: Profile
  about: ciaran-sinclair
  name: Ciaran Sinclair
  address: ciaran.sinclair@valdorra-polytechnic.example
  affiliation: Valdorra Polytechnic
  job_title: Principal engineer
  phone: 07700 900663
- id: profile-mei-tang
  type: Profile
  about: mei-tang
  name: Mei Tang
  address: mei.tang@tarn-valley-water.example
  affiliation: Tarn Valley Water
  job_title: Research fellow
  phone: 07700 900733
- id: profile-emeka-nwosu
  type: Profile
  about: emeka-nwosu
  name: Emeka Nwosu
  address: emeka.nwosu@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Research fellow
  phone: 07700 900347
- id: profile-burak-demir
  type: Profile
  about: burak-demir
  name: Burak Demir
  address: burak.demir@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Doctoral student
  phone: 07700 900972
- id: profile-margaux-girard
  type: Profile
  about: margaux-girard
  name: Margaux Girard
  address: margaux.girard@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Chief scientist
  phone: 07700 900664
- id: profile-luca-barbieri
  type: Profile
  about: luca-barbieri
  name: Luca Barbieri
  address: luca.barbieri@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Policy adviser
  phone: 07700 900995
- id: profile-naoko-sasaki
  type: Profile
  about: naoko-sasaki
  name: Naoko Sasaki
  address: naoko.sasaki@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Professor
  phone: 07700 900742
- id: profile-catarina-ribeiro
  type: Profile
  about: catarina-ribeiro
  name: Catarina Ribeiro
  address: catarina.ribeiro@valdorra-polytechnic.example
  affiliation: Valdorra Polytechnic
  job_title: Principal engineer
  phone: 07700 900573
- id: profile-ewan-walsh
  type: Profile
  about: ewan-walsh
  name: Ewan Walsh
  address: ewan.walsh@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Principal engineer
  phone: 07700 900431
- id: profile-callum-dawson
  type: Profile
  about: callum-dawson
  name: Callum Dawson
  address: callum.dawson@city-of-eastholm.example
  affiliation: City of Eastholm
  job_title: Doctoral student
  phone: 07700 900998
- id: profile-fiona-nolan
  type: Profile
  about: fiona-nolan
  name: Fiona Nolan
  address: fiona.nolan@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Senior lecturer
  phone: 07700 900227
- id: profile-pavel-sikora
  type: Profile
  about: pavel-sikora
  name: Pavel Sikora
  address: pavel.sikora@brinewick-council.example
  affiliation: Brinewick Council
  job_title: Policy adviser
  phone: 07700 900632
- id: profile-katerina-christou
  type: Profile
  about: katerina-christou
  name: Katerina Christou
  address: katerina.christou@orrin-research.example
  affiliation: Orrin Research
  job_title: Principal engineer
  phone: 07700 900253
- id: profile-jonas-neumann
  type: Profile
  about: jonas-neumann
  name: Jonas Neumann
  address: jonas.neumann@kessock-college.example
  affiliation: Kessock College
  job_title: Professor
  phone: 07700 900817
- id: profile-ngozi-afolabi
  type: Profile
  about: ngozi-afolabi
  name: Ngozi Afolabi
  address: ngozi.afolabi@tarn-valley-water.example
  affiliation: Tarn Valley Water
  job_title: Doctoral student
  phone: 07700 900499
- id: profile-tiago-pinto
  type: Profile
  about: tiago-pinto
  name: Tiago Pinto
  address: tiago.pinto@northmere-university.example
  affiliation: Northmere University
  job_title: Research fellow
  phone: 07700 900868
- id: profile-tiago-barros
  type: Profile
  about: tiago-barros
  name: Tiago Barros
  address: tiago.barros@orrin-research.example
  affiliation: Orrin Research
  job_title: Research fellow
  phone: 07700 900122
- id: profile-lucia-fuentes
  type: Profile
  about: lucia-fuentes
  name: Lucia Fuentes
  address: lucia.fuentes@tarn-valley-water.example
  affiliation: Tarn Valley Water
  job_title: Principal engineer
  phone: 07700 900811
- id: profile-sunil-banerjee
  type: Profile
  about: sunil-banerjee
  name: Sunil Banerjee
  address: sunil.banerjee@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Head of planning
  phone: 07700 900356
- id: profile-lucia-navarro
  type: Profile
  about: lucia-navarro
  name: Lucia Navarro
  address: lucia.navarro@orrin-research.example
  affiliation: Orrin Research
  job_title: Principal engineer
  phone: 07700 900817
- id: profile-thierry-mercier
  type: Profile
  about: thierry-mercier
  name: Thierry Mercier
  address: thierry.mercier@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  job_title: Principal engineer
  phone: 07700 900831
- id: profile-ciaran-gallagher
  type: Profile
  about: ciaran-gallagher
  name: Ciaran Gallagher
  address: ciaran.gallagher@kessock-college.example
  affiliation: Kessock College
  job_title: Senior lecturer
  phone: 07700 900532
- id: profile-ingrid-dahl
  type: Profile
  about: ingrid-dahl
  name: Ingrid Dahl
  address: ingrid.dahl@halcyon-labs.example
  affiliation: Halcyon Labs
  job_title: Principal engineer
  phone: 07700 900427
- id: profile-zofia-pavlik
  type: Profile
  about: zofia-pavlik
  name: Zofia Pavlik
  address: zofia.pavlik@northmere-university.example
  affiliation: Northmere University
  job_title: Principal engineer
  phone: 07700 900533
- id: profile-sanna-eriksen
  type: Profile
  about: sanna-eriksen
  name: Sanna Eriksen
  address: sanna.eriksen@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Doctoral student
  phone: 07700 900631
- id: profile-emre-kaplan
  type: Profile
  about: emre-kaplan
  name: Emre Kaplan
  address: emre.kaplan@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Professor
  phone: 07700 900718
- id: profile-kenji-kobayashi
  type: Profile
  about: kenji-kobayashi
  name: Kenji Kobayashi
  address: kenji.kobayashi@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Professor
  phone: 07700 900992
- id: profile-kavya-kulkarni
  type: Profile
  about: kavya-kulkarni
  name: Kavya Kulkarni
  address: kavya.kulkarni@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Research fellow
  phone: 07700 900933
- id: profile-agata-nowak
  type: Profile
  about: agata-nowak
  name: Agata Nowak
  address: agata.nowak@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  job_title: Principal engineer
  phone: 07700 900359
- id: profile-bastien-lemaire
  type: Profile
  about: bastien-lemaire
  name: Bastien Lemaire
  address: bastien.lemaire@halcyon-labs.example
  affiliation: Halcyon Labs
  job_title: Professor
  phone: 07700 900924
