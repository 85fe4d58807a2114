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
  fee: 240
  equipment: [projector, sound-system]
  layouts: [theatre]
- id: alder-atrium
  type: Room
  name: Alder Atrium
  building: alder-hall
  seats: 210
  fee: 120
  layouts: [standing, banquet]
- id: alder-101
  type: Room
  name: Alder 101
  building: alder-hall
  seats: 90
  fee: 90
  equipment: [projector, whiteboard]
  layouts: [theatre]
- id: alder-102
  type: Room
  name: Alder 102
  building: alder-hall
  seats: 70
  fee: 70
  equipment: [projector, whiteboard]
  layouts: [theatre, classroom]
- id: alder-103
  type: Room
  name: Alder 103
  building: alder-hall
  seats: 40
  fee: 40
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
  fee: 320
  equipment: [sound-system]
  layouts: [banquet, theatre, standing]
- id: union-lounge
  type: Room
  name: Union Lounge
  building: birch-union
  seats: 150
  fee: 130
  layouts: [standing, theatre]
- id: union-committee-room
  type: Room
  name: Union Committee Room
  building: birch-union
  seats: 20
  fee: 30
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
  fee: 340
  equipment: [projector, sound-system]
  layouts: [theatre]
- id: cedar-210
  type: Room
  name: Cedar 210
  building: cedar-science-centre
  seats: 65
  fee: 70
  equipment: [projector, whiteboard]
  layouts: [theatre, classroom]
- id: cedar-220
  type: Room
  name: Cedar 220
  building: cedar-science-centre
  seats: 45
  fee: 50
  equipment: [projector, whiteboard]
  layouts: [classroom, boardroom]
- id: dunlin-library
  type: Building
  name: Dunlin Library
- id: library-gallery
  type: Room
  name: Library Gallery
  building: dunlin-library
  seats: 200
  fee: 160
  equipment: [poster-wall]
  layouts: [standing, theatre]
- id: library-seminar-room
  type: Room
  name: Library Seminar Room
  building: dunlin-library
  seats: 80
  fee: 90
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
  fee: 300
  layouts: [standing, banquet, theatre]
- id: elm-studio
  type: Room
  name: Elm Studio
  building: elm-sports-centre
  seats: 110
  fee: 100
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
- id: hold-union-lounge-tuesday-15-june
  type: Reservation
  room: union-lounge
  day: tuesday-15-june
  holder: examinations-office
- id: summer-school-of-languages
  type: Group
  name: Summer School of Languages
- id: hold-union-lounge-thursday-17-june
  type: Reservation
  room: union-lounge
  day: thursday-17-june
  holder: summer-school-of-languages
- id: chess-federation
  type: Group
  name: Chess Federation
- id: hold-library-seminar-room-tuesday-15-june
  type: Reservation
  room: library-seminar-room
  day: tuesday-15-june
  holder: chess-federation
- id: hold-library-seminar-room-wednesday-16-june
  type: Reservation
  room: library-seminar-room
  day: wednesday-16-june
  holder: chess-federation
- id: hold-elm-sports-hall-monday-14-june
  type: Reservation
  room: elm-sports-hall
  day: monday-14-june
  holder: alumni-society
- id: hold-elm-sports-hall-thursday-17-june
  type: Reservation
  room: elm-sports-hall
  day: thursday-17-june
  holder: alumni-society
- id: hold-elm-studio-wednesday-16-june
  type: Reservation
  room: elm-studio
  day: wednesday-16-june
  holder: chess-federation
- id: monday-registration
  type: Meeting
  title: Monday registration
  minutes: 60
  audience: 60
  importance: 0.5
  preferred: ['2027-06-14T08:00/2027-06-14T18:00']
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
  preferred: ['2027-06-15T08:00/2027-06-15T18:00']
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
  preferred: ['2027-06-16T08:00/2027-06-16T18:00']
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
  preferred: ['2027-06-17T08:00/2027-06-17T18:00']
  room: alder-atrium
  start: 2027-06-17T08:00
  published_room: alder-atrium
  published_start: 2027-06-17T08:00
- id: uma-farnberg
  type: Speaker
  name: Uma Farnberg
  affiliation: Halcyon Labs
  address: uma.farnberg@halcyon-labs.example
- id: opening-session
  type: Plenary
  title: Opening session
  minutes: 60
  audience: 200
  speakers: [uma-farnberg]
  needs: [projector, sound-system, stage-crew]
  layout: theatre
  preferred: ['2027-06-14T09:00/2027-06-14T19:30']
  room: alder-auditorium
  start: 2027-06-14T09:00
  published_room: alder-auditorium
  published_start: 2027-06-14T09:00
- id: kavya-farnwick
  type: Speaker
  name: Kavya Farnwick
  affiliation: Brinewick Council
  address: kavya.farnwick@brinewick-council.example
- id: the-city-as-a-sponge
  type: Keynote
  title: The city as a sponge
  minutes: 60
  audience: 200
  speakers: [kavya-farnwick]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-15T09:00/2027-06-15T19:30']
  room: alder-auditorium
  start: 2027-06-15T09:00
  published_room: alder-auditorium
  published_start: 2027-06-15T09:00
- id: callum-thornani
  type: Speaker
  name: Callum Thornani
  affiliation: University of Lowmarket
  address: callum.thornani@university-of-lowmarket.example
- id: who-pays-for-adaptation
  type: Keynote
  title: Who pays for adaptation?
  minutes: 60
  audience: 200
  speakers: [callum-thornani]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-16T09:00/2027-06-16T19:30']
  room: alder-auditorium
  start: 2027-06-16T09:00
  published_room: alder-auditorium
  published_start: 2027-06-16T09:00
- id: farah-holloberg
  type: Speaker
  name: Farah Holloberg
  affiliation: University of Lowmarket
  address: farah.holloberg@university-of-lowmarket.example
- id: lessons-from-a-hot-decade
  type: Keynote
  title: Lessons from a hot decade
  minutes: 60
  audience: 200
  speakers: [farah-holloberg]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-17T09:00/2027-06-17T19:30']
  room: alder-auditorium
  start: 2027-06-17T09:00
  published_room: alder-auditorium
  published_start: 2027-06-17T09:00
- id: monday-morning-coffee
  type: Break
  title: Monday morning coffee
  minutes: 30
  audience: 180
  needs: [coffee]
  layout: standing
  within:
  - 2027-06-14T09:30/2027-06-14T17:00
  - 2027-06-15T09:30/2027-06-15T17:00
  - 2027-06-16T09:30/2027-06-16T17:00
  - 2027-06-17T09:30/2027-06-17T17:00
  preferred: ['2027-06-14T09:30/2027-06-14T17:00']
  room: alder-atrium
  start: 2027-06-14T10:00
  published_room: alder-atrium
  published_start: 2027-06-14T10:00
- id: tuesday-morning-coffee
  type: Break
  title: Tuesday morning coffee
  minutes: 30
  audience: 180
  needs: [coffee]
  layout: standing
  within:
  - 2027-06-14T09:30/2027-06-14T17:00
  - 2027-06-15T09:30/2027-06-15T17:00
  - 2027-06-16T09:30/2027-06-16T17:00
  - 2027-06-17T09:30/2027-06-17T17:00
  preferred: ['2027-06-15T09:30/2027-06-15T17:00']
  room: alder-atrium
  start: 2027-06-15T10:00
  published_room: alder-atrium
  published_start: 2027-06-15T10:00
- id: wednesday-morning-coffee
  type: Break
  title: Wednesday morning coffee
  minutes: 30
  audience: 180
  needs: [coffee]
  layout: standing
  within:
  - 2027-06-14T09:30/2027-06-14T17:00
  - 2027-06-15T09:30/2027-06-15T17:00
  - 2027-06-16T09:30/2027-06-16T17:00
  - 2027-06-17T09:30/2027-06-17T17:00
  preferred: ['2027-06-16T09:30/2027-06-16T17:00']
  room: alder-atrium
  start: 2027-06-16T10:00
  published_room: alder-atrium
  published_start: 2027-06-16T10:00
- id: thursday-morning-coffee
  type: Break
  title: Thursday morning coffee
  minutes: 30
  audience: 180
  needs: [coffee]
  layout: standing
  within:
  - 2027-06-14T09:30/2027-06-14T17:00
  - 2027-06-15T09:30/2027-06-15T17:00
  - 2027-06-16T09:30/2027-06-16T17:00
  - 2027-06-17T09:30/2027-06-17T17:00
  preferred: ['2027-06-17T09:30/2027-06-17T17:00']
  room: alder-atrium
  start: 2027-06-17T10:00
  published_room: alder-atrium
  published_start: 2027-06-17T10:00
- id: ines-brackwick
  type: Speaker
  name: Ines Brackwick
  affiliation: Valdorra Polytechnic
  address: ines.brackwick@valdorra-polytechnic.example
- id: mapping-heat-islands
  type: Talk
  title: Mapping heat islands
  minutes: 90
  audience: 80
  speakers: [ines-brackwick, callum-thornani]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-15T10:30
  published_room: alder-101
  published_start: 2027-06-15T10:30
- id: greta-drayani
  type: Speaker
  name: Greta Drayani
  affiliation: Tarn Valley Water
  address: greta.drayani@tarn-valley-water.example
- id: flood-forecasting
  type: Talk
  title: Flood forecasting
  minutes: 90
  audience: 80
  speakers: [kavya-farnwick, greta-drayani]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-16T10:30
  published_room: alder-101
  published_start: 2027-06-16T10:30
- id: anneke-garmont
  type: Speaker
  name: Anneke Garmont
  affiliation: Orrin Research
  address: anneke.garmont@orrin-research.example
- id: retrofitting-tower-blocks
  type: Talk
  title: Retrofitting tower blocks
  minutes: 90
  audience: 80
  speakers: [anneke-garmont, ines-brackwick]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-17T10:30
  published_room: alder-101
  published_start: 2027-06-17T10:30
- id: ines-thornberg
  type: Speaker
  name: Ines Thornberg
  affiliation: Orrin Research
  address: ines.thornberg@orrin-research.example
- id: mateo-morescu
  type: Speaker
  name: Mateo Morescu
  affiliation: University of Lowmarket
  address: mateo.morescu@university-of-lowmarket.example
- id: street-trees-and-shade
  type: Talk
  title: Street trees and shade
  minutes: 90
  audience: 60
  speakers: [ines-thornberg, mateo-morescu]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-15T10:30
  published_room: alder-102
  published_start: 2027-06-15T10:30
- id: ines-velsen
  type: Speaker
  name: Ines Velsen
  affiliation: Orrin Research
  address: ines.velsen@orrin-research.example
- id: wen-velsen
  type: Speaker
  name: Wen Velsen
  affiliation: Tarn Valley Water
  address: wen.velsen@tarn-valley-water.example
- id: coastal-defences
  type: Talk
  title: Coastal defences
  minutes: 90
  audience: 60
  speakers: [ines-velsen, wen-velsen]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-16T10:30
  published_room: alder-102
  published_start: 2027-06-16T10:30
- id: lorcan-ashford
  type: Speaker
  name: Lorcan Ashford
  affiliation: Valdorra Polytechnic
  address: lorcan.ashford@valdorra-polytechnic.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: district-heating
  type: Talk
  title: District heating
  minutes: 90
  audience: 60
  speakers: [lorcan-ashford, ines-thornberg]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-17T10:30
  published_room: alder-102
  published_start: 2027-06-17T10:30
- id: greta-ashmont
  type: Speaker
  name: Greta Ashmont
  affiliation: Marisol Institute
  address: greta.ashmont@marisol-institute.example
- id: cheap-air-sensors
  type: Talk
  title: Cheap air sensors
  minutes: 90
  audience: 55
  speakers: [greta-ashmont, uma-farnberg]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-15T10:30
  published_room: cedar-210
  published_start: 2027-06-15T10:30
- id: anneke-stansen
  type: Speaker
  name: Anneke Stansen
  affiliation: Northmere University
  address: anneke.stansen@northmere-university.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: kenji-langwick
  type: Speaker
  name: Kenji Langwick
  affiliation: Kessock College
  address: kenji.langwick@kessock-college.example
- id: insurance-and-risk
  type: Talk
  title: Insurance and risk
  minutes: 90
  audience: 55
  speakers: [anneke-stansen, kenji-langwick]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-16T10:30
  published_room: cedar-210
  published_start: 2027-06-16T10:30
- id: viktor-brackova
  type: Speaker
  name: Viktor Brackova
  affiliation: Valdorra Polytechnic
  address: viktor.brackova@valdorra-polytechnic.example
- id: paloma-kestretti
  type: Speaker
  name: Paloma Kestretti
  affiliation: Kessock College
  address: paloma.kestretti@kessock-college.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: timber-construction
  type: Talk
  title: Timber construction
  minutes: 90
  audience: 55
  speakers: [viktor-brackova, paloma-kestretti]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-17T10:30
  published_room: cedar-210
  published_start: 2027-06-17T10:30
- id: kenji-ravsen
  type: Speaker
  name: Kenji Ravsen
  affiliation: Orrin Research
  address: kenji.ravsen@orrin-research.example
- id: satellite-images-for-beginners
  type: Tutorial
  title: Satellite images for beginners
  minutes: 90
  audience: 35
  speakers: [kenji-ravsen]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-103
  start: 2027-06-14T10:30
  published_room: alder-103
  published_start: 2027-06-14T10:30
- id: idris-ravmont
  type: Speaker
  name: Idris Ravmont
  affiliation: Kessock College
  address: idris.ravmont@kessock-college.example
- id: reading-climate-projections
  type: Tutorial
  title: Reading climate projections
  minutes: 90
  audience: 35
  speakers: [idris-ravmont]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-103
  start: 2027-06-16T10:30
  published_room: alder-103
  published_start: 2027-06-16T10:30
- id: zofia-langani
  type: Speaker
  name: Zofia Langani
  affiliation: Marisol Institute
  address: zofia.langani@marisol-institute.example
- id: writing-a-heatwave-plan
  type: Workshop
  title: Writing a heatwave plan
  minutes: 90
  audience: 40
  speakers: [zofia-langani]
  needs: [whiteboard]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-220
  start: 2027-06-14T10:30
  published_room: cedar-220
  published_start: 2027-06-14T10:30
- id: greta-pemetti
  type: Speaker
  name: Greta Pemetti
  affiliation: Sable Bay University
  address: greta.pemetti@sable-bay-university.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: drawing-with-residents
  type: Workshop
  title: Drawing with residents
  minutes: 90
  audience: 40
  speakers: [greta-pemetti]
  needs: [whiteboard]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-220
  start: 2027-06-15T10:30
  published_room: cedar-220
  published_start: 2027-06-15T10:30
- id: ruben-hollowick
  type: Speaker
  name: Ruben Hollowick
  affiliation: Orrin Research
  address: ruben.hollowick@orrin-research.example
- id: bidding-for-grants
  type: Workshop
  title: Bidding for grants
  minutes: 90
  audience: 40
  speakers: [ruben-hollowick]
  needs: [whiteboard]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-220
  start: 2027-06-17T10:30
  published_room: cedar-220
  published_start: 2027-06-17T10:30
- id: monday-lunch
  type: Meal
  title: Monday lunch
  minutes: 60
  audience: 200
  importance: 3
  needs: [lunch]
  layout: banquet
  within:
  - 2027-06-14T11:30/2027-06-14T14:30
  - 2027-06-15T11:30/2027-06-15T14:30
  - 2027-06-16T11:30/2027-06-16T14:30
  - 2027-06-17T11:30/2027-06-17T14:30
  preferred: ['2027-06-14T11:30/2027-06-14T14:30']
  room: union-ballroom
  start: 2027-06-14T12:15
  published_room: union-ballroom
  published_start: 2027-06-14T12:15
- id: tuesday-lunch
  type: Meal
  title: Tuesday lunch
  minutes: 60
  audience: 200
  importance: 3
  needs: [lunch]
  layout: banquet
  within:
  - 2027-06-14T11:30/2027-06-14T14:30
  - 2027-06-15T11:30/2027-06-15T14:30
  - 2027-06-16T11:30/2027-06-16T14:30
  - 2027-06-17T11:30/2027-06-17T14:30
  preferred: ['2027-06-15T11:30/2027-06-15T14:30']
  room: union-ballroom
  start: 2027-06-15T12:15
  published_room: union-ballroom
  published_start: 2027-06-15T12:15
- id: wednesday-lunch
  type: Meal
  title: Wednesday lunch
  minutes: 60
  audience: 200
  importance: 3
  needs: [lunch]
  layout: banquet
  within:
  - 2027-06-14T11:30/2027-06-14T14:30
  - 2027-06-15T11:30/2027-06-15T14:30
  - 2027-06-16T11:30/2027-06-16T14:30
  - 2027-06-17T11:30/2027-06-17T14:30
  preferred: ['2027-06-16T11:30/2027-06-16T14:30']
  room: union-ballroom
  start: 2027-06-16T12:15
  published_room: union-ballroom
  published_start: 2027-06-16T12:15
- id: thursday-lunch
  type: Meal
  title: Thursday lunch
  minutes: 60
  audience: 200
  importance: 3
  needs: [lunch]
  layout: banquet
  within:
  - 2027-06-14T11:30/2027-06-14T14:30
  - 2027-06-15T11:30/2027-06-15T14:30
  - 2027-06-16T11:30/2027-06-16T14:30
  - 2027-06-17T11:30/2027-06-17T14:30
  preferred: ['2027-06-17T11:30/2027-06-17T14:30']
  room: union-ballroom
  start: 2027-06-17T12:15
  published_room: union-ballroom
  published_start: 2027-06-17T12:15
- id: steering-committee
  type: Meeting
  title: Steering committee
  minutes: 60
  audience: 15
  importance: 0.5
  preferred: ['2027-06-14T08:00/2027-06-14T18:00']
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
  preferred: ['2027-06-15T08:00/2027-06-15T18:00']
  room: union-committee-room
  start: 2027-06-15T13:30
  published_room: union-committee-room
  published_start: 2027-06-15T13:30
- id: journal-editors
  type: Meeting
  title: Journal editors
  minutes: 60
  audience: 15
  importance: 0.5
  preferred: ['2027-06-16T08:00/2027-06-16T18:00']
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
  preferred: ['2027-06-17T08:00/2027-06-17T18:00']
  room: union-committee-room
  start: 2027-06-17T13:30
  published_room: union-committee-room
  published_start: 2027-06-17T13:30
- id: ada-garova
  type: Speaker
  name: Ada Garova
  affiliation: University of Lowmarket
  address: ada.garova@university-of-lowmarket.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: counting-urban-carbon
  type: Talk
  title: Counting urban carbon
  minutes: 60
  audience: 85
  speakers: [idris-ravmont, ada-garova]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-14T13:30
  published_room: alder-101
  published_start: 2027-06-14T13:30
- id: greta-stanova
  type: Speaker
  name: Greta Stanova
  affiliation: Marisol Institute
  address: greta.stanova@marisol-institute.example
- id: cooling-without-power
  type: Talk
  title: Cooling without power
  minutes: 60
  audience: 85
  speakers: [kenji-ravsen, greta-stanova]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-15T13:30
  published_room: alder-101
  published_start: 2027-06-15T13:30
- id: ruben-kestrescu
  type: Speaker
  name: Ruben Kestrescu
  affiliation: Port Selwyn Institute
  address: ruben.kestrescu@port-selwyn-institute.example
  away: ['2027-06-16T08:00/2027-06-16T12:00']
- id: storm-drains
  type: Talk
  title: Storm drains
  minutes: 60
  audience: 85
  speakers: [ruben-kestrescu, anneke-stansen]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-16T13:30
  published_room: alder-101
  published_start: 2027-06-16T13:30
- id: jonas-noretti
  type: Speaker
  name: Jonas Noretti
  affiliation: Tarn Valley Water
  address: jonas.noretti@tarn-valley-water.example
- id: anneke-drayberg
  type: Speaker
  name: Anneke Drayberg
  affiliation: Halcyon Labs
  address: anneke.drayberg@halcyon-labs.example
- id: electric-buses
  type: Talk
  title: Electric buses
  minutes: 60
  audience: 85
  speakers: [jonas-noretti, anneke-drayberg]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-17T13:30
  published_room: alder-101
  published_start: 2027-06-17T13:30
- id: saoirse-thornani
  type: Speaker
  name: Saoirse Thornani
  affiliation: Tarn Valley Water
  address: saoirse.thornani@tarn-valley-water.example
  away: ['2027-06-16T08:00/2027-06-16T12:00']
- id: wen-wicksen
  type: Speaker
  name: Wen Wicksen
  affiliation: Sable Bay University
  address: wen.wicksen@sable-bay-university.example
  avoids: ['2027-06-17T08:00/2027-06-17T12:00']
- id: cycling-networks
  type: Talk
  title: Cycling networks
  minutes: 60
  audience: 65
  speakers: [saoirse-thornani, wen-wicksen]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-14T13:30
  published_room: alder-102
  published_start: 2027-06-14T13:30
- id: kenji-norford
  type: Speaker
  name: Kenji Norford
  affiliation: Brinewick Council
  address: kenji.norford@brinewick-council.example
- id: green-roofs
  type: Talk
  title: Green roofs
  minutes: 60
  audience: 65
  speakers: [zofia-langani, kenji-norford]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-15T13:30
  published_room: alder-102
  published_start: 2027-06-15T13:30
- id: yusuf-caldova
  type: Speaker
  name: Yusuf Caldova
  affiliation: Kessock College
  address: yusuf.caldova@kessock-college.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: jonas-norada
  type: Speaker
  name: Jonas Norada
  affiliation: Marisol Institute
  address: jonas.norada@marisol-institute.example
- id: drought-and-reservoirs
  type: Talk
  title: Drought and reservoirs
  minutes: 60
  audience: 65
  speakers: [yusuf-caldova, jonas-norada]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-16T13:30
  published_room: alder-102
  published_start: 2027-06-16T13:30
- id: freight-by-tram
  type: Talk
  title: Freight by tram
  minutes: 60
  audience: 65
  speakers: [saoirse-thornani, greta-pemetti]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-17T13:30
  published_room: alder-102
  published_start: 2027-06-17T13:30
- id: mateo-velada
  type: Speaker
  name: Mateo Velada
  affiliation: Sable Bay University
  address: mateo.velada@sable-bay-university.example
  avoids: ['2027-06-17T08:00/2027-06-17T12:00']
- id: farah-wickberg
  type: Speaker
  name: Farah Wickberg
  affiliation: Port Selwyn Institute
  address: farah.wickberg@port-selwyn-institute.example
- id: mayors-in-conversation
  type: Panel
  title: Mayors in conversation
  minutes: 60
  audience: 60
  speakers: [mateo-velada, anneke-drayberg, farah-wickberg]
  needs: [projector, stage-crew]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-14T13:30
  published_room: cedar-210
  published_start: 2027-06-14T13:30
- id: ruben-langani
  type: Speaker
  name: Ruben Langani
  affiliation: University of Lowmarket
  address: ruben.langani@university-of-lowmarket.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: dmitri-norani
  type: Speaker
  name: Dmitri Norani
  affiliation: Port Selwyn Institute
  address: dmitri.norani@port-selwyn-institute.example
- id: is-density-the-answer
  type: Panel
  title: Is density the answer?
  minutes: 60
  audience: 60
  speakers: [ruben-langani, dmitri-norani, paloma-kestretti]
  needs: [projector, stage-crew]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-15T13:30
  published_room: cedar-210
  published_start: 2027-06-15T13:30
- id: nadia-holloada
  type: Speaker
  name: Nadia Holloada
  affiliation: Brinewick Council
  address: nadia.holloada@brinewick-council.example
  away: ['2027-06-17T08:00/2027-06-17T12:00']
- id: sunil-ellerova
  type: Speaker
  name: Sunil Ellerova
  affiliation: Valdorra Polytechnic
  address: sunil.ellerova@valdorra-polytechnic.example
- id: amir-kestrford
  type: Speaker
  name: Amir Kestrford
  affiliation: Marisol Institute
  address: amir.kestrford@marisol-institute.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: when-to-retreat
  type: Panel
  title: When to retreat
  minutes: 60
  audience: 60
  speakers: [nadia-holloada, sunil-ellerova, amir-kestrford]
  needs: [projector, stage-crew]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-16T13:30
  published_room: cedar-210
  published_start: 2027-06-16T13:30
- id: callum-velford
  type: Speaker
  name: Callum Velford
  affiliation: Tarn Valley Water
  address: callum.velford@tarn-valley-water.example
- id: ruben-thornberg
  type: Speaker
  name: Ruben Thornberg
  affiliation: Tarn Valley Water
  address: ruben.thornberg@tarn-valley-water.example
- id: ending-parking
  type: Panel
  title: Ending parking
  minutes: 60
  audience: 60
  speakers: [callum-velford, ruben-thornberg, wen-wicksen]
  needs: [projector, stage-crew]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-17T13:30
  published_room: cedar-210
  published_start: 2027-06-17T13:30
- id: greta-hollowick
  type: Speaker
  name: Greta Hollowick
  affiliation: City of Eastholm
  address: greta.hollowick@city-of-eastholm.example
  away: ['2027-06-16T08:00/2027-06-16T12:00']
- id: modelling-runoff
  type: Tutorial
  title: Modelling runoff
  minutes: 90
  audience: 35
  speakers: [greta-hollowick]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-103
  start: 2027-06-14T13:30
  published_room: alder-103
  published_start: 2027-06-14T13:30
- id: ada-norwick
  type: Speaker
  name: Ada Norwick
  affiliation: Marisol Institute
  address: ada.norwick@marisol-institute.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: statistics-of-extremes
  type: Tutorial
  title: Statistics of extremes
  minutes: 90
  audience: 35
  speakers: [ada-norwick]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-103
  start: 2027-06-15T13:30
  published_room: alder-103
  published_start: 2027-06-15T13:30
- id: kavya-norford
  type: Speaker
  name: Kavya Norford
  affiliation: University of Lowmarket
  address: kavya.norford@university-of-lowmarket.example
- id: games-for-planners
  type: Workshop
  title: Games for planners
  minutes: 90
  audience: 40
  speakers: [kavya-norford]
  needs: [whiteboard]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-220
  start: 2027-06-14T13:30
  published_room: cedar-220
  published_start: 2027-06-14T13:30
- id: sharing-municipal-data
  type: Workshop
  title: Sharing municipal data
  minutes: 90
  audience: 40
  speakers: [lorcan-ashford]
  needs: [whiteboard]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-220
  start: 2027-06-16T13:30
  published_room: cedar-220
  published_start: 2027-06-16T13:30
- id: monday-afternoon-tea
  type: Break
  title: Monday afternoon tea
  minutes: 30
  audience: 170
  needs: [coffee]
  layout: standing
  within:
  - 2027-06-14T09:30/2027-06-14T17:00
  - 2027-06-15T09:30/2027-06-15T17:00
  - 2027-06-16T09:30/2027-06-16T17:00
  - 2027-06-17T09:30/2027-06-17T17:00
  preferred: ['2027-06-14T09:30/2027-06-14T17:00']
  room: alder-atrium
  start: 2027-06-14T15:00
  published_room: alder-atrium
  published_start: 2027-06-14T15:00
- id: tuesday-afternoon-tea
  type: Break
  title: Tuesday afternoon tea
  minutes: 30
  audience: 170
  needs: [coffee]
  layout: standing
  within:
  - 2027-06-14T09:30/2027-06-14T17:00
  - 2027-06-15T09:30/2027-06-15T17:00
  - 2027-06-16T09:30/2027-06-16T17:00
  - 2027-06-17T09:30/2027-06-17T17:00
  preferred: ['2027-06-15T09:30/2027-06-15T17:00']
  room: alder-atrium
  start: 2027-06-15T15:00
  published_room: alder-atrium
  published_start: 2027-06-15T15:00
- id: wednesday-afternoon-tea
  type: Break
  title: Wednesday afternoon tea
  minutes: 30
  audience: 170
  needs: [coffee]
  layout: standing
  within:
  - 2027-06-14T09:30/2027-06-14T17:00
  - 2027-06-15T09:30/2027-06-15T17:00
  - 2027-06-16T09:30/2027-06-16T17:00
  - 2027-06-17T09:30/2027-06-17T17:00
  preferred: ['2027-06-16T09:30/2027-06-16T17:00']
  room: alder-atrium
  start: 2027-06-16T15:00
  published_room: alder-atrium
  published_start: 2027-06-16T15:00
- id: thursday-afternoon-tea
  type: Break
  title: Thursday afternoon tea
  minutes: 30
  audience: 170
  needs: [coffee]
  layout: standing
  within:
  - 2027-06-14T09:30/2027-06-14T17:00
  - 2027-06-15T09:30/2027-06-15T17:00
  - 2027-06-16T09:30/2027-06-16T17:00
  - 2027-06-17T09:30/2027-06-17T17:00
  preferred: ['2027-06-17T09:30/2027-06-17T17:00']
  room: alder-atrium
  start: 2027-06-17T15:00
  published_room: alder-atrium
  published_start: 2027-06-17T15:00
- id: wen-ellersen
  type: Speaker
  name: Wen Ellersen
  affiliation: University of Lowmarket
  address: wen.ellersen@university-of-lowmarket.example
- id: ada-velford
  type: Speaker
  name: Ada Velford
  affiliation: City of Eastholm
  address: ada.velford@city-of-eastholm.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: rooftop-solar
  type: Talk
  title: Rooftop solar
  minutes: 60
  audience: 75
  speakers: [wen-ellersen, ada-velford]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-14T15:30
  published_room: alder-101
  published_start: 2027-06-14T15:30
- id: uma-ashmont
  type: Speaker
  name: Uma Ashmont
  affiliation: Port Selwyn Institute
  address: uma.ashmont@port-selwyn-institute.example
- id: lorcan-norsen
  type: Speaker
  name: Lorcan Norsen
  affiliation: Marisol Institute
  address: lorcan.norsen@marisol-institute.example
  away: ['2027-06-17T12:00/2027-06-17T22:00']
- id: hospitals-in-heatwaves
  type: Talk
  title: Hospitals in heatwaves
  minutes: 60
  audience: 75
  speakers: [uma-ashmont, lorcan-norsen]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-15T15:30
  published_room: alder-101
  published_start: 2027-06-15T15:30
- id: greta-ellerford
  type: Speaker
  name: Greta Ellerford
  affiliation: Valdorra Polytechnic
  address: greta.ellerford@valdorra-polytechnic.example
- id: dagny-stanani
  type: Speaker
  name: Dagny Stanani
  affiliation: Kessock College
  address: dagny.stanani@kessock-college.example
- id: restoring-rivers
  type: Talk
  title: Restoring rivers
  minutes: 60
  audience: 75
  speakers: [greta-ellerford, dagny-stanani]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-16T15:30
  published_room: alder-101
  published_start: 2027-06-16T15:30
- id: uma-stanani
  type: Speaker
  name: Uma Stanani
  affiliation: Port Selwyn Institute
  address: uma.stanani@port-selwyn-institute.example
- id: dmitri-holloford
  type: Speaker
  name: Dmitri Holloford
  affiliation: Sable Bay University
  address: dmitri.holloford@sable-bay-university.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: reflective-pavements
  type: Talk
  title: Reflective pavements
  minutes: 60
  audience: 60
  speakers: [uma-stanani, dmitri-holloford]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-15T15:30
  published_room: alder-102
  published_start: 2027-06-15T15:30
- id: teodor-velford
  type: Speaker
  name: Teodor Velford
  affiliation: University of Lowmarket
  address: teodor.velford@university-of-lowmarket.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: kavya-thornada
  type: Speaker
  name: Kavya Thornada
  affiliation: Northmere University
  address: kavya.thornada@northmere-university.example
- id: wetlands-downtown
  type: Talk
  title: Wetlands downtown
  minutes: 60
  audience: 60
  speakers: [teodor-velford, kavya-thornada]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-16T15:30
  published_room: alder-102
  published_start: 2027-06-16T15:30
- id: greta-draysen
  type: Speaker
  name: Greta Draysen
  affiliation: Port Selwyn Institute
  address: greta.draysen@port-selwyn-institute.example
- id: paloma-farnova
  type: Speaker
  name: Paloma Farnova
  affiliation: Sable Bay University
  address: paloma.farnova@sable-bay-university.example
- id: wildfire-smoke-indoors
  type: Talk
  title: Wildfire smoke indoors
  minutes: 60
  audience: 50
  speakers: [greta-draysen, paloma-farnova]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-15T15:30
  published_room: cedar-210
  published_start: 2027-06-15T15:30
- id: talia-langford
  type: Speaker
  name: Talia Langford
  affiliation: Sable Bay University
  address: talia.langford@sable-bay-university.example
- id: farah-caldetti
  type: Speaker
  name: Farah Caldetti
  affiliation: Valdorra Polytechnic
  address: farah.caldetti@valdorra-polytechnic.example
- id: groundwater-and-subsidence
  type: Talk
  title: Groundwater and subsidence
  minutes: 60
  audience: 50
  speakers: [talia-langford, farah-caldetti]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-16T15:30
  published_room: cedar-210
  published_start: 2027-06-16T15:30
- id: chidi-kestrescu
  type: Speaker
  name: Chidi Kestrescu
  affiliation: Orrin Research
  address: chidi.kestrescu@orrin-research.example
  away: ['2027-06-16T12:00/2027-06-16T22:00']
- id: building-a-weather-station
  type: Tutorial
  title: Building a weather station
  minutes: 90
  audience: 30
  speakers: [chidi-kestrescu]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-103
  start: 2027-06-14T15:30
  published_room: alder-103
  published_start: 2027-06-14T15:30
- id: life-cycle-assessment
  type: Tutorial
  title: Life-cycle assessment
  minutes: 90
  audience: 30
  speakers: [greta-drayani]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-103
  start: 2027-06-15T15:30
  published_room: alder-103
  published_start: 2027-06-15T15:30
- id: mateo-ellerada
  type: Speaker
  name: Mateo Ellerada
  affiliation: City of Eastholm
  address: mateo.ellerada@city-of-eastholm.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: talking-to-journalists
  type: Workshop
  title: Talking to journalists
  minutes: 90
  audience: 35
  speakers: [mateo-ellerada]
  needs: [whiteboard]
  layout: classroom
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-220
  start: 2027-06-14T15:30
  published_room: cedar-220
  published_start: 2027-06-14T15:30
- id: felix-pemsen
  type: Speaker
  name: Felix Pemsen
  affiliation: Orrin Research
  address: felix.pemsen@orrin-research.example
- id: awards-and-closing
  type: Plenary
  title: Awards and closing
  minutes: 60
  audience: 190
  speakers: [felix-pemsen]
  needs: [projector, sound-system, stage-crew]
  layout: theatre
  preferred: ['2027-06-17T09:00/2027-06-17T19:30']
  room: alder-auditorium
  start: 2027-06-17T15:30
  published_room: alder-auditorium
  published_start: 2027-06-17T15:30
- id: uma-morberg
  type: Speaker
  name: Uma Morberg
  affiliation: Brinewick Council
  address: uma.morberg@brinewick-council.example
  away: ['2027-06-17T12:00/2027-06-17T22:00']
- id: dmitri-ellerada
  type: Speaker
  name: Dmitri Ellerada
  affiliation: Orrin Research
  address: dmitri.ellerada@orrin-research.example
- id: justice-and-the-thermometer
  type: Panel
  title: Justice and the thermometer
  minutes: 60
  audience: 80
  speakers: [uma-morberg, dmitri-ellerada, kenji-norford]
  needs: [projector, stage-crew]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-15T16:30
  published_room: alder-101
  published_start: 2027-06-15T16:30
- id: talia-morani
  type: Speaker
  name: Talia Morani
  affiliation: Halcyon Labs
  address: talia.morani@halcyon-labs.example
- id: mirela-ashani
  type: Speaker
  name: Mirela Ashani
  affiliation: Halcyon Labs
  address: mirela.ashani@halcyon-labs.example
- id: bao-velova
  type: Speaker
  name: Bao Velova
  affiliation: Valdorra Polytechnic
  address: bao.velova@valdorra-polytechnic.example
- id: engineers-meet-ecologists
  type: Panel
  title: Engineers meet ecologists
  minutes: 60
  audience: 80
  speakers: [talia-morani, mirela-ashani, bao-velova]
  needs: [projector, stage-crew]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-101
  start: 2027-06-16T16:30
  published_room: alder-101
  published_start: 2027-06-16T16:30
- id: oskar-noretti
  type: Speaker
  name: Oskar Noretti
  affiliation: Sable Bay University
  address: oskar.noretti@sable-bay-university.example
- id: farah-norsen
  type: Speaker
  name: Farah Norsen
  affiliation: Marisol Institute
  address: farah.norsen@marisol-institute.example
- id: night-time-ventilation
  type: Talk
  title: Night-time ventilation
  minutes: 60
  audience: 55
  speakers: [oskar-noretti, farah-norsen]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-15T16:30
  published_room: alder-102
  published_start: 2027-06-15T16:30
- id: anneke-thornescu
  type: Speaker
  name: Anneke Thornescu
  affiliation: Sable Bay University
  address: anneke.thornescu@sable-bay-university.example
- id: harvesting-rainwater
  type: Talk
  title: Harvesting rainwater
  minutes: 60
  audience: 55
  speakers: [callum-velford, anneke-thornescu]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: alder-102
  start: 2027-06-16T16:30
  published_room: alder-102
  published_start: 2027-06-16T16:30
- id: mateo-brackford
  type: Speaker
  name: Mateo Brackford
  affiliation: Northmere University
  address: mateo.brackford@northmere-university.example
- id: nadia-ellerberg
  type: Speaker
  name: Nadia Ellerberg
  affiliation: City of Eastholm
  address: nadia.ellerberg@city-of-eastholm.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: schoolyards-as-refuges
  type: Talk
  title: Schoolyards as refuges
  minutes: 60
  audience: 50
  speakers: [mateo-brackford, nadia-ellerberg]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-15T16:30
  published_room: cedar-210
  published_start: 2027-06-15T16:30
- id: oskar-ellerada
  type: Speaker
  name: Oskar Ellerada
  affiliation: City of Eastholm
  address: oskar.ellerada@city-of-eastholm.example
- id: early-warning-by-phone
  type: Talk
  title: Early warning by phone
  minutes: 60
  audience: 50
  speakers: [uma-ashmont, oskar-ellerada]
  needs: [projector]
  layout: theatre
  preferred:
  - 2027-06-14T09:00/2027-06-14T18:00
  - 2027-06-15T09:00/2027-06-15T18:00
  - 2027-06-16T09:00/2027-06-16T18:00
  - 2027-06-17T09:00/2027-06-17T18:00
  room: cedar-210
  start: 2027-06-16T16:30
  published_room: cedar-210
  published_start: 2027-06-16T16:30
- id: student-volunteers
  type: Meeting
  title: Student volunteers
  minutes: 60
  audience: 30
  importance: 0.5
  preferred: ['2027-06-14T08:00/2027-06-14T18:00']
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
  preferred: ['2027-06-16T08:00/2027-06-16T18:00']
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
  preferred: ['2027-06-17T08:00/2027-06-17T18:00']
  room: alder-103
  start: 2027-06-17T17:00
  published_room: alder-103
  published_start: 2027-06-17T17:00
- id: mirela-wickada
  type: Speaker
  name: Mirela Wickada
  affiliation: University of Lowmarket
  address: mirela.wickada@university-of-lowmarket.example
- id: student-posters
  type: PosterSession
  title: Student posters
  minutes: 60
  audience: 130
  speakers: [mirela-wickada]
  needs: [poster-wall]
  layout: standing
  preferred:
  - 2027-06-14T10:00/2027-06-14T19:00
  - 2027-06-15T10:00/2027-06-15T19:00
  - 2027-06-16T10:00/2027-06-16T19:00
  - 2027-06-17T10:00/2027-06-17T19:00
  room: library-gallery
  start: 2027-06-14T17:30
  published_room: library-gallery
  published_start: 2027-06-14T17:30
- id: amir-caldani
  type: Speaker
  name: Amir Caldani
  affiliation: Valdorra Polytechnic
  address: amir.caldani@valdorra-polytechnic.example
- id: posters-on-heat
  type: PosterSession
  title: Posters on heat
  minutes: 60
  audience: 130
  speakers: [amir-caldani]
  needs: [poster-wall]
  layout: standing
  preferred:
  - 2027-06-14T10:00/2027-06-14T19:00
  - 2027-06-15T10:00/2027-06-15T19:00
  - 2027-06-16T10:00/2027-06-16T19:00
  - 2027-06-17T10:00/2027-06-17T19:00
  room: library-gallery
  start: 2027-06-15T17:30
  published_room: library-gallery
  published_start: 2027-06-15T17:30
- id: bao-caldmont
  type: Speaker
  name: Bao Caldmont
  affiliation: Northmere University
  address: bao.caldmont@northmere-university.example
- id: posters-on-water
  type: PosterSession
  title: Posters on water
  minutes: 60
  audience: 130
  speakers: [bao-caldmont]
  needs: [poster-wall]
  layout: standing
  preferred:
  - 2027-06-14T10:00/2027-06-14T19:00
  - 2027-06-15T10:00/2027-06-15T19:00
  - 2027-06-16T10:00/2027-06-16T19:00
  - 2027-06-17T10:00/2027-06-17T19:00
  room: library-gallery
  start: 2027-06-16T17:30
  published_room: library-gallery
  published_start: 2027-06-16T17:30
- id: zofia-stansen
  type: Speaker
  name: Zofia Stansen
  affiliation: Orrin Research
  address: zofia.stansen@orrin-research.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: sensor-demonstrations
  type: Demo
  title: Sensor demonstrations
  minutes: 60
  audience: 110
  speakers: [zofia-stansen]
  needs: [stage-crew]
  layout: standing
  preferred:
  - 2027-06-14T10:00/2027-06-14T19:00
  - 2027-06-15T10:00/2027-06-15T19:00
  - 2027-06-16T10:00/2027-06-16T19:00
  - 2027-06-17T10:00/2027-06-17T19:00
  room: alder-atrium
  start: 2027-06-15T17:30
  published_room: alder-atrium
  published_start: 2027-06-15T17:30
- id: software-demonstrations
  type: Demo
  title: Software demonstrations
  minutes: 60
  audience: 110
  speakers: [ines-velsen]
  needs: [stage-crew]
  layout: standing
  preferred:
  - 2027-06-14T10:00/2027-06-14T19:00
  - 2027-06-15T10:00/2027-06-15T19:00
  - 2027-06-16T10:00/2027-06-16T19:00
  - 2027-06-17T10:00/2027-06-17T19:00
  room: alder-atrium
  start: 2027-06-16T17:30
  published_room: alder-atrium
  published_start: 2027-06-16T17:30
- id: lorcan-caldani
  type: Speaker
  name: Lorcan Caldani
  affiliation: Valdorra Polytechnic
  address: lorcan.caldani@valdorra-polytechnic.example
  avoids: ['2027-06-16T08:00/2027-06-16T12:00']
- id: public-lecture
  type: Plenary
  title: Public lecture
  minutes: 45
  audience: 180
  speakers: [lorcan-caldani]
  needs: [projector, sound-system, stage-crew]
  layout: theatre
  preferred: ['2027-06-15T09:00/2027-06-15T19:30']
  room: alder-auditorium
  start: 2027-06-15T18:30
  published_room: alder-auditorium
  published_start: 2027-06-15T18:30
- id: welcome-reception
  type: SpecialEvent
  title: Welcome reception
  minutes: 120
  audience: 180
  needs: [dinner, sound-system]
  layout: banquet
  within:
  - 2027-06-14T18:00/2027-06-14T22:00
  - 2027-06-15T18:00/2027-06-15T22:00
  - 2027-06-16T18:00/2027-06-16T22:00
  - 2027-06-17T18:00/2027-06-17T22:00
  preferred: ['2027-06-14T18:00/2027-06-14T22:00']
  room: union-ballroom
  start: 2027-06-14T19:30
  published_room: union-ballroom
  published_start: 2027-06-14T19:30
- id: conference-banquet
  type: SpecialEvent
  title: Conference banquet
  minutes: 120
  audience: 180
  needs: [dinner, sound-system]
  layout: banquet
  within:
  - 2027-06-14T18:00/2027-06-14T22:00
  - 2027-06-15T18:00/2027-06-15T22:00
  - 2027-06-16T18:00/2027-06-16T22:00
  - 2027-06-17T18:00/2027-06-17T22:00
  preferred: ['2027-06-15T18:00/2027-06-15T22:00']
  room: union-ballroom
  start: 2027-06-15T19:30
  published_room: union-ballroom
  published_start: 2027-06-15T19:30
- id: film-night
  type: SpecialEvent
  title: Film night
  minutes: 120
  audience: 180
  needs: [dinner, sound-system]
  layout: banquet
  within:
  - 2027-06-14T18:00/2027-06-14T22:00
  - 2027-06-15T18:00/2027-06-15T22:00
  - 2027-06-16T18:00/2027-06-16T22:00
  - 2027-06-17T18:00/2027-06-17T22:00
  preferred: ['2027-06-16T18:00/2027-06-16T22:00']
  room: union-ballroom
  start: 2027-06-16T19:30
  published_room: union-ballroom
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
- id: booking-union-ballroom-monday-14-june
  type: Booking
  room: union-ballroom
  day: monday-14-june
  status: confirmed
- id: booking-union-ballroom-tuesday-15-june
  type: Booking
  room: union-ballroom
  day: tuesday-15-june
  status: confirmed
- id: booking-union-ballroom-wednesday-16-june
  type: Booking
  room: union-ballroom
  day: wednesday-16-june
  status: confirmed
- id: booking-union-ballroom-thursday-17-june
  type: Booking
  room: union-ballroom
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
  allowance: 51800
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
- id: profile-uma-farnberg
  type: Profile
  about: uma-farnberg
  name: Uma Farnberg
  address: uma.farnberg@halcyon-labs.example
  affiliation: Halcyon Labs
  phone: 07700 900823
- id: profile-kavya-farnwick
  type: Profile
  about: kavya-farnwick
  name: Kavya Farnwick
  address: kavya.farnwick@brinewick-council.example
  affiliation: Brinewick Council
  phone: 07700 900693
- id: profile-callum-thornani
  type: Profile
  about: callum-thornani
  name: Callum Thornani
  address: callum.thornani@university-of-lowmarket.example
  affiliation: University of Lowmarket
  phone: 07700 900438
- id: profile-farah-holloberg
  type: Profile
  about: farah-holloberg
  name: Farah Holloberg
  address: farah.holloberg@university-of-lowmarket.example
  affiliation: University of Lowmarket
  phone: 07700 900631
- id: profile-ines-brackwick
  type: Profile
  about: ines-brackwick
  name: Ines Brackwick
  address: ines.brackwick@valdorra-polytechnic.example
  affiliation: Valdorra Polytechnic
  phone: 07700 900542
- id: profile-greta-drayani
  type: Profile
  about: greta-drayani
  name: Greta Drayani
  address: greta.drayani@tarn-valley-water.example
  affiliation: Tarn Valley Water
  phone: 07700 900152
- id: profile-anneke-garmont
  type: Profile
  about: anneke-garmont
  name: Anneke Garmont
  address: anneke.garmont@orrin-research.example
  affiliation: Orrin Research
  phone: 07700 900134
- id: profile-ines-thornberg
  type: Profile
  about: ines-thornberg
  name: Ines Thornberg
  address: ines.thornberg@orrin-research.example
  affiliation: Orrin Research
  phone: 07700 900981
- id: profile-mateo-morescu
  type: Profile
  about: mateo-morescu
  name: Mateo Morescu
  address: mateo.morescu@university-of-lowmarket.example
  affiliation: University of Lowmarket
  phone: 07700 900626
- id: profile-ines-velsen
  type: Profile
  about: ines-velsen
  name: Ines Velsen
  address: ines.velsen@orrin-research.example
  affiliation: Orrin Research
  phone: 07700 900921
- id: profile-wen-velsen
  type: Profile
  about: wen-velsen
  name: Wen Velsen
  address: wen.velsen@tarn-valley-water.example
  affiliation: Tarn Valley Water
  phone: 07700 900792
- id: profile-lorcan-ashford
  type: Profile
  about: lorcan-ashford
  name: Lorcan Ashford
  address: lorcan.ashford@valdorra-polytechnic.example
  affiliation: Valdorra Polytechnic
  phone: 07700 900923
- id: profile-greta-ashmont
  type: Profile
  about: greta-ashmont
  name: Greta Ashmont
  address: greta.ashmont@marisol-institute.example
  affiliation: Marisol Institute
  phone: 07700 900931
- id: profile-anneke-stansen
  type: Profile
  about: anneke-stansen
  name: Anneke Stansen
  address: anneke.stansen@northmere-university.example
  affiliation: Northmere University
  phone: 07700 900298
- id: profile-kenji-langwick
  type: Profile
  about: kenji-langwick
  name: Kenji Langwick
  address: kenji.langwick@kessock-college.example
  affiliation: Kessock College
  phone: 07700 900889
- id: profile-viktor-brackova
  type: Profile
  about: viktor-brackova
  name: Viktor Brackova
  address: viktor.brackova@valdorra-polytechnic.example
  affiliation: Valdorra Polytechnic
  phone: 07700 900653
- id: profile-paloma-kestretti
  type: Profile
  about: paloma-kestretti
  name: Paloma Kestretti
  address: paloma.kestretti@kessock-college.example
  affiliation: Kessock College
  phone: 07700 900487
- id: profile-kenji-ravsen
  type: Profile
  about: kenji-ravsen
  name: Kenji Ravsen
  address: kenji.ravsen@orrin-research.example
  affiliation: Orrin Research
  phone: 07700 900391
- id: profile-idris-ravmont
  type: Profile
  about: idris-ravmont
  name: Idris Ravmont
  address: idris.ravmont@kessock-college.example
  affiliation: Kessock College
  phone: 07700 900632
- id: profile-zofia-langani
  type: Profile
  about: zofia-langani
  name: Zofia Langani
  address: zofia.langani@marisol-institute.example
  affiliation: Marisol Institute
  phone: 07700 900736
- id: profile-greta-pemetti
  type: Profile
  about: greta-pemetti
  name: Greta Pemetti
  address: greta.pemetti@sable-bay-university.example
  affiliation: Sable Bay University
  phone: 07700 900268
- id: profile-ruben-hollowick
  type: Profile
  about: ruben-hollowick
  name: Ruben Hollowick
  address: ruben.hollowick@orrin-research.example
  affiliation: Orrin Research
  phone: 07700 900474
- id: profile-ada-garova
  type: Profile
  about: ada-garova
  name: Ada Garova
  address: ada.garova@university-of-lowmarket.example
  affiliation: University of Lowmarket
  phone: 07700 900933
- id: profile-greta-stanova
  type: Profile
  about: greta-stanova
  name: Greta Stanova
  address: greta.stanova@marisol-institute.example
  affiliation: Marisol Institute
  phone: 07700 900769
- id: profile-ruben-kestrescu
  type: Profile
  about: ruben-kestrescu
  name: Ruben Kestrescu
  address: ruben.kestrescu@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  phone: 07700 900951
- id: profile-jonas-noretti
  type: Profile
  about: jonas-noretti
  name: Jonas Noretti
  address: jonas.noretti@tarn-valley-water.example
  affiliation: Tarn Valley Water
  phone: 07700 900634
- id: profile-anneke-drayberg
  type: Profile
  about: anneke-drayberg
  name: Anneke Drayberg
  address: anneke.drayberg@halcyon-labs.example
  affiliation: Halcyon Labs
  phone: 07700 900388
- id: profile-saoirse-thornani
  type: Profile
  about: saoirse-thornani
  name: Saoirse Thornani
  address: saoirse.thornani@tarn-valley-water.example
  affiliation: Tarn Valley Water
  phone: 07700 900457
- id: profile-wen-wicksen
  type: Profile
  about: wen-wicksen
  name: Wen Wicksen
  address: wen.wicksen@sable-bay-university.example
  affiliation: Sable Bay University
  phone: 07700 900167
- id: profile-kenji-norford
  type: Profile
  about: kenji-norford
  name: Kenji Norford
  address: kenji.norford@brinewick-council.example
  affiliation: Brinewick Council
  phone: 07700 900372
- id: profile-yusuf-caldova
  type: Profile
  about: yusuf-caldova
  name: Yusuf Caldova
  address: yusuf.caldova@kessock-college.example
  affiliation: Kessock College
  phone: 07700 900786
- id: profile-jonas-norada
  type: Profile
  about: jonas-norada
  name: Jonas Norada
  address: jonas.norada@marisol-institute.example
  affiliation: Marisol Institute
  phone: 07700 900324
- id: profile-mateo-velada
  type: Profile
  about: mateo-velada
  name: Mateo Velada
  address: mateo.velada@sable-bay-university.example
  affiliation: Sable Bay University
  phone: 07700 900253
- id: profile-farah-wickberg
  type: Profile
  about: farah-wickberg
  name: Farah Wickberg
  address: farah.wickberg@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  phone: 07700 900581
- id: profile-ruben-langani
  type: Profile
  about: ruben-langani
  name: Ruben Langani
  address: ruben.langani@university-of-lowmarket.example
  affiliation: University of Lowmarket
  phone: 07700 900414
- id: profile-dmitri-norani
  type: Profile
  about: dmitri-norani
  name: Dmitri Norani
  address: dmitri.norani@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  phone: 07700 900386
- id: profile-nadia-holloada
  type: Profile
  about: nadia-holloada
  name: Nadia Holloada
  address: nadia.holloada@brinewick-council.example
  affiliation: Brinewick Council
  phone: 07700 900892
- id: profile-sunil-ellerova
  type: Profile
  about: sunil-ellerova
  name: Sunil Ellerova
  address: sunil.ellerova@valdorra-polytechnic.example
  affiliation: Valdorra Polytechnic
  phone: 07700 900712
- id: profile-amir-kestrford
  type: Profile
  about: amir-kestrford
  name: Amir Kestrford
  address: amir.kestrford@marisol-institute.example
  affiliation: Marisol Institute
  phone: 07700 900776
- id: profile-callum-velford
  type: Profile
  about: callum-velford
  name: Callum Velford
  address: callum.velford@tarn-valley-water.example
  affiliation: Tarn Valley Water
  phone: 07700 900234
