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
- id: alder-refectory
  type: Room
  name: Alder Refectory
  building: alder-hall
  seats: 200
  fee: 180
  equipment: [sound-system]
  layouts: [banquet, standing]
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
  layouts: [banquet, standing]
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
  seats: 60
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
  seats: 110
  fee: 110
  equipment: [poster-wall]
  layouts: [standing]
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
  seats: 150
  fee: 130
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
- id: hold-elm-studio-thursday-17-june
  type: Reservation
  room: elm-studio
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
  preferred: ['2027-06-14T08:00/2027-06-14T12:00']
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
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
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
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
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
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: alder-atrium
  start: 2027-06-17T08:00
  published_room: alder-atrium
  published_start: 2027-06-17T08:00
- id: uma-velwick
  type: Speaker
  name: Uma Velwick
  affiliation: Northmere University
  address: uma.velwick@northmere-university.example
  away: ['2027-06-16T12:00/2027-06-16T22:00']
- id: opening-session
  type: Plenary
  title: Opening session
  minutes: 60
  audience: 200
  speakers: [uma-velwick]
  needs: [projector, sound-system, stage-crew]
  layout: theatre
  preferred: ['2027-06-14T08:00/2027-06-14T12:00']
  room: alder-auditorium
  start: 2027-06-14T09:00
  published_room: alder-auditorium
  published_start: 2027-06-14T09:00
- id: kavya-jesswick
  type: Speaker
  name: Kavya Jesswick
  affiliation: Brinewick Council
  address: kavya.jesswick@brinewick-council.example
- id: the-city-as-a-sponge
  type: Keynote
  title: The city as a sponge
  minutes: 60
  audience: 200
  speakers: [kavya-jesswick]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: alder-auditorium
  start: 2027-06-15T09:00
  published_room: alder-auditorium
  published_start: 2027-06-15T09:00
- id: callum-drayani
  type: Speaker
  name: Callum Drayani
  affiliation: University of Lowmarket
  address: callum.drayani@university-of-lowmarket.example
- id: who-pays-for-adaptation
  type: Keynote
  title: Who pays for adaptation?
  minutes: 60
  audience: 200
  speakers: [callum-drayani]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: alder-auditorium
  start: 2027-06-16T09:00
  published_room: alder-auditorium
  published_start: 2027-06-16T09:00
- id: farah-ravova
  type: Speaker
  name: Farah Ravova
  affiliation: Sable Bay University
  address: farah.ravova@sable-bay-university.example
- id: lessons-from-a-hot-decade
  type: Keynote
  title: Lessons from a hot decade
  minutes: 60
  audience: 200
  speakers: [farah-ravova]
  needs: [projector, sound-system, stage-crew, recording]
  layout: theatre
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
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
- id: mapping-heat-islands
  type: Talk
  title: Mapping heat islands
  minutes: 90
  audience: 80
  speakers: [callum-drayani, uma-velwick]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: alder-101
  start: 2027-06-15T10:30
  published_room: alder-101
  published_start: 2027-06-15T10:30
- id: farah-quilletti
  type: Speaker
  name: Farah Quilletti
  affiliation: Port Selwyn Institute
  address: farah.quilletti@port-selwyn-institute.example
- id: flood-forecasting
  type: Talk
  title: Flood forecasting
  minutes: 90
  audience: 80
  speakers: [farah-quilletti, kavya-jesswick]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: alder-101
  start: 2027-06-16T10:30
  published_room: alder-101
  published_start: 2027-06-16T10:30
- id: teodor-ravberg
  type: Speaker
  name: Teodor Ravberg
  affiliation: City of Eastholm
  address: teodor.ravberg@city-of-eastholm.example
- id: retrofitting-tower-blocks
  type: Talk
  title: Retrofitting tower blocks
  minutes: 90
  audience: 80
  speakers: [farah-ravova, teodor-ravberg]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: alder-101
  start: 2027-06-17T10:30
  published_room: alder-101
  published_start: 2027-06-17T10:30
- id: idris-pemsen
  type: Speaker
  name: Idris Pemsen
  affiliation: Marisol Institute
  address: idris.pemsen@marisol-institute.example
- id: street-trees-and-shade
  type: Talk
  title: Street trees and shade
  minutes: 90
  audience: 70
  speakers: [idris-pemsen, teodor-ravberg]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: alder-102
  start: 2027-06-15T10:30
  published_room: alder-102
  published_start: 2027-06-15T10:30
- id: mateo-sallescu
  type: Speaker
  name: Mateo Sallescu
  affiliation: University of Lowmarket
  address: mateo.sallescu@university-of-lowmarket.example
- id: coastal-defences
  type: Talk
  title: Coastal defences
  minutes: 90
  audience: 70
  speakers: [idris-pemsen, mateo-sallescu]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: alder-102
  start: 2027-06-16T10:30
  published_room: alder-102
  published_start: 2027-06-16T10:30
- id: ines-ravmont
  type: Speaker
  name: Ines Ravmont
  affiliation: Kessock College
  address: ines.ravmont@kessock-college.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: ada-garmont
  type: Speaker
  name: Ada Garmont
  affiliation: Kessock College
  address: ada.garmont@kessock-college.example
- id: district-heating
  type: Talk
  title: District heating
  minutes: 90
  audience: 70
  speakers: [ines-ravmont, ada-garmont]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: alder-102
  start: 2027-06-17T10:30
  published_room: alder-102
  published_start: 2027-06-17T10:30
- id: kenji-moretti
  type: Speaker
  name: Kenji Moretti
  affiliation: Northmere University
  address: kenji.moretti@northmere-university.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: beatriz-thornford
  type: Speaker
  name: Beatriz Thornford
  affiliation: Marisol Institute
  address: beatriz.thornford@marisol-institute.example
- id: cheap-air-sensors
  type: Talk
  title: Cheap air sensors
  minutes: 90
  audience: 55
  speakers: [kenji-moretti, beatriz-thornford]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: cedar-210
  start: 2027-06-15T10:30
  published_room: cedar-210
  published_start: 2027-06-15T10:30
- id: insurance-and-risk
  type: Talk
  title: Insurance and risk
  minutes: 90
  audience: 55
  speakers: [beatriz-thornford, ines-ravmont]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: cedar-210
  start: 2027-06-16T10:30
  published_room: cedar-210
  published_start: 2027-06-16T10:30
- id: anneke-caldsen
  type: Speaker
  name: Anneke Caldsen
  affiliation: Northmere University
  address: anneke.caldsen@northmere-university.example
- id: kenji-rookwick
  type: Speaker
  name: Kenji Rookwick
  affiliation: Kessock College
  address: kenji.rookwick@kessock-college.example
  avoids: ['2027-06-17T12:00/2027-06-17T22:00']
- id: timber-construction
  type: Talk
  title: Timber construction
  minutes: 90
  audience: 55
  speakers: [anneke-caldsen, kenji-rookwick]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
  room: cedar-210
  start: 2027-06-17T10:30
  published_room: cedar-210
  published_start: 2027-06-17T10:30
- id: viktor-wickberg
  type: Speaker
  name: Viktor Wickberg
  affiliation: City of Eastholm
  address: viktor.wickberg@city-of-eastholm.example
- id: satellite-images-for-beginners
  type: Tutorial
  title: Satellite images for beginners
  minutes: 90
  audience: 35
  speakers: [viktor-wickberg]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-14T08:00/2027-06-14T12:00']
  room: alder-103
  start: 2027-06-14T10:30
  published_room: alder-103
  published_start: 2027-06-14T10:30
- id: viktor-pemford
  type: Speaker
  name: Viktor Pemford
  affiliation: Kessock College
  address: viktor.pemford@kessock-college.example
- id: reading-climate-projections
  type: Tutorial
  title: Reading climate projections
  minutes: 90
  audience: 35
  speakers: [viktor-pemford]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-16T08:00/2027-06-16T12:00']
  room: alder-103
  start: 2027-06-16T10:30
  published_room: alder-103
  published_start: 2027-06-16T10:30
- id: ines-sallsen
  type: Speaker
  name: Ines Sallsen
  affiliation: Marisol Institute
  address: ines.sallsen@marisol-institute.example
- id: writing-a-heatwave-plan
  type: Workshop
  title: Writing a heatwave plan
  minutes: 90
  audience: 40
  speakers: [ines-sallsen]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-14T08:00/2027-06-14T12:00']
  room: cedar-220
  start: 2027-06-14T10:30
  published_room: cedar-220
  published_start: 2027-06-14T10:30
- id: quentin-wickova
  type: Speaker
  name: Quentin Wickova
  affiliation: Marisol Institute
  address: quentin.wickova@marisol-institute.example
- id: drawing-with-residents
  type: Workshop
  title: Drawing with residents
  minutes: 90
  audience: 40
  speakers: [quentin-wickova]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-15T08:00/2027-06-15T12:00']
  room: cedar-220
  start: 2027-06-15T10:30
  published_room: cedar-220
  published_start: 2027-06-15T10:30
- id: idris-hollosen
  type: Speaker
  name: Idris Hollosen
  affiliation: Port Selwyn Institute
  address: idris.hollosen@port-selwyn-institute.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: bidding-for-grants
  type: Workshop
  title: Bidding for grants
  minutes: 90
  audience: 40
  speakers: [idris-hollosen]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-17T08:00/2027-06-17T12:00']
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
  room: alder-refectory
  start: 2027-06-14T12:15
  published_room: alder-refectory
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
  room: alder-refectory
  start: 2027-06-15T12:15
  published_room: alder-refectory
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
  room: alder-refectory
  start: 2027-06-16T12:15
  published_room: alder-refectory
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
- id: greta-ashetti
  type: Speaker
  name: Greta Ashetti
  affiliation: Sable Bay University
  address: greta.ashetti@sable-bay-university.example
- id: ruben-marrwick
  type: Speaker
  name: Ruben Marrwick
  affiliation: Orrin Research
  address: ruben.marrwick@orrin-research.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: counting-urban-carbon
  type: Talk
  title: Counting urban carbon
  minutes: 60
  audience: 85
  speakers: [greta-ashetti, ruben-marrwick]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-101
  start: 2027-06-14T13:30
  published_room: alder-101
  published_start: 2027-06-14T13:30
- id: talia-thornberg
  type: Speaker
  name: Talia Thornberg
  affiliation: City of Eastholm
  address: talia.thornberg@city-of-eastholm.example
- id: cooling-without-power
  type: Talk
  title: Cooling without power
  minutes: 60
  audience: 85
  speakers: [greta-ashetti, talia-thornberg]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-101
  start: 2027-06-15T13:30
  published_room: alder-101
  published_start: 2027-06-15T13:30
- id: uma-corrsen
  type: Speaker
  name: Uma Corrsen
  affiliation: University of Lowmarket
  address: uma.corrsen@university-of-lowmarket.example
  away: ['2027-06-17T08:00/2027-06-17T12:00']
- id: storm-drains
  type: Talk
  title: Storm drains
  minutes: 60
  audience: 85
  speakers: [talia-thornberg, uma-corrsen]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-101
  start: 2027-06-16T13:30
  published_room: alder-101
  published_start: 2027-06-16T13:30
- id: greta-caldova
  type: Speaker
  name: Greta Caldova
  affiliation: Marisol Institute
  address: greta.caldova@marisol-institute.example
- id: ruben-quillescu
  type: Speaker
  name: Ruben Quillescu
  affiliation: Port Selwyn Institute
  address: ruben.quillescu@port-selwyn-institute.example
- id: electric-buses
  type: Talk
  title: Electric buses
  minutes: 60
  audience: 85
  speakers: [greta-caldova, ruben-quillescu]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: alder-101
  start: 2027-06-17T13:30
  published_room: alder-101
  published_start: 2027-06-17T13:30
- id: jonas-pemetti
  type: Speaker
  name: Jonas Pemetti
  affiliation: Tarn Valley Water
  address: jonas.pemetti@tarn-valley-water.example
  away: ['2027-06-16T08:00/2027-06-16T12:00']
- id: cycling-networks
  type: Talk
  title: Cycling networks
  minutes: 60
  audience: 65
  speakers: [anneke-caldsen, jonas-pemetti]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-102
  start: 2027-06-14T13:30
  published_room: alder-102
  published_start: 2027-06-14T13:30
- id: anneke-fitzberg
  type: Speaker
  name: Anneke Fitzberg
  affiliation: Halcyon Labs
  address: anneke.fitzberg@halcyon-labs.example
  avoids: ['2027-06-17T08:00/2027-06-17T12:00']
- id: saoirse-norescu
  type: Speaker
  name: Saoirse Norescu
  affiliation: Port Selwyn Institute
  address: saoirse.norescu@port-selwyn-institute.example
  away: ['2027-06-17T08:00/2027-06-17T12:00']
- id: green-roofs
  type: Talk
  title: Green roofs
  minutes: 60
  audience: 65
  speakers: [anneke-fitzberg, saoirse-norescu]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-102
  start: 2027-06-15T13:30
  published_room: alder-102
  published_start: 2027-06-15T13:30
- id: mirela-ravada
  type: Speaker
  name: Mirela Ravada
  affiliation: Brinewick Council
  address: mirela.ravada@brinewick-council.example
  avoids: ['2027-06-17T12:00/2027-06-17T22:00']
- id: jonas-morwick
  type: Speaker
  name: Jonas Morwick
  affiliation: Tarn Valley Water
  address: jonas.morwick@tarn-valley-water.example
  avoids: ['2027-06-17T12:00/2027-06-17T22:00']
- id: drought-and-reservoirs
  type: Talk
  title: Drought and reservoirs
  minutes: 60
  audience: 65
  speakers: [mirela-ravada, jonas-morwick]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-102
  start: 2027-06-16T13:30
  published_room: alder-102
  published_start: 2027-06-16T13:30
- id: kenji-treford
  type: Speaker
  name: Kenji Treford
  affiliation: Brinewick Council
  address: kenji.treford@brinewick-council.example
- id: yusuf-dunova
  type: Speaker
  name: Yusuf Dunova
  affiliation: Kessock College
  address: yusuf.dunova@kessock-college.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: freight-by-tram
  type: Talk
  title: Freight by tram
  minutes: 60
  audience: 65
  speakers: [kenji-treford, yusuf-dunova]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: alder-102
  start: 2027-06-17T13:30
  published_room: alder-102
  published_start: 2027-06-17T13:30
- id: jonas-treada
  type: Speaker
  name: Jonas Treada
  affiliation: Marisol Institute
  address: jonas.treada@marisol-institute.example
- id: mayors-in-conversation
  type: Panel
  title: Mayors in conversation
  minutes: 60
  audience: 60
  speakers: [jonas-treada, jonas-morwick, greta-caldova]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: cedar-210
  start: 2027-06-14T13:30
  published_room: cedar-210
  published_start: 2027-06-14T13:30
- id: mateo-ellerada
  type: Speaker
  name: Mateo Ellerada
  affiliation: Sable Bay University
  address: mateo.ellerada@sable-bay-university.example
  away: ['2027-06-17T08:00/2027-06-17T12:00']
- id: farah-velmont
  type: Speaker
  name: Farah Velmont
  affiliation: Northmere University
  address: farah.velmont@northmere-university.example
- id: is-density-the-answer
  type: Panel
  title: Is density the answer?
  minutes: 60
  audience: 60
  speakers: [mateo-ellerada, kenji-treford, farah-velmont]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: cedar-210
  start: 2027-06-15T13:30
  published_room: cedar-210
  published_start: 2027-06-15T13:30
- id: viktor-rookani
  type: Speaker
  name: Viktor Rookani
  affiliation: University of Lowmarket
  address: viktor.rookani@university-of-lowmarket.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: dmitri-treani
  type: Speaker
  name: Dmitri Treani
  affiliation: Port Selwyn Institute
  address: dmitri.treani@port-selwyn-institute.example
- id: when-to-retreat
  type: Panel
  title: When to retreat
  minutes: 60
  audience: 60
  speakers: [yusuf-dunova, viktor-rookani, dmitri-treani]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: cedar-210
  start: 2027-06-16T13:30
  published_room: cedar-210
  published_start: 2027-06-16T13:30
- id: nadia-marrada
  type: Speaker
  name: Nadia Marrada
  affiliation: Brinewick Council
  address: nadia.marrada@brinewick-council.example
- id: sunil-hartova
  type: Speaker
  name: Sunil Hartova
  affiliation: Valdorra Polytechnic
  address: sunil.hartova@valdorra-polytechnic.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: ending-parking
  type: Panel
  title: Ending parking
  minutes: 60
  audience: 60
  speakers: [ruben-marrwick, nadia-marrada, sunil-hartova]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: cedar-210
  start: 2027-06-17T13:30
  published_room: cedar-210
  published_start: 2027-06-17T13:30
- id: amir-velsen
  type: Speaker
  name: Amir Velsen
  affiliation: Marisol Institute
  address: amir.velsen@marisol-institute.example
  away: ['2027-06-15T12:00/2027-06-15T22:00']
- id: modelling-runoff
  type: Tutorial
  title: Modelling runoff
  minutes: 90
  audience: 35
  speakers: [amir-velsen]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-103
  start: 2027-06-14T13:30
  published_room: alder-103
  published_start: 2027-06-14T13:30
- id: quentin-dunmont
  type: Speaker
  name: Quentin Dunmont
  affiliation: Brinewick Council
  address: quentin.dunmont@brinewick-council.example
- id: statistics-of-extremes
  type: Tutorial
  title: Statistics of extremes
  minutes: 90
  audience: 35
  speakers: [quentin-dunmont]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-103
  start: 2027-06-15T13:30
  published_room: alder-103
  published_start: 2027-06-15T13:30
- id: mirela-stanescu
  type: Speaker
  name: Mirela Stanescu
  affiliation: Sable Bay University
  address: mirela.stanescu@sable-bay-university.example
- id: games-for-planners
  type: Workshop
  title: Games for planners
  minutes: 90
  audience: 40
  speakers: [mirela-stanescu]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: cedar-220
  start: 2027-06-14T13:30
  published_room: cedar-220
  published_start: 2027-06-14T13:30
- id: lorcan-fitzova
  type: Speaker
  name: Lorcan Fitzova
  affiliation: Orrin Research
  address: lorcan.fitzova@orrin-research.example
  away: ['2027-06-15T08:00/2027-06-15T12:00']
- id: sharing-municipal-data
  type: Workshop
  title: Sharing municipal data
  minutes: 90
  audience: 40
  speakers: [lorcan-fitzova]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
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
- id: idris-holloberg
  type: Speaker
  name: Idris Holloberg
  affiliation: Brinewick Council
  address: idris.holloberg@brinewick-council.example
- id: farah-ashsen
  type: Speaker
  name: Farah Ashsen
  affiliation: Tarn Valley Water
  address: farah.ashsen@tarn-valley-water.example
- id: rooftop-solar
  type: Talk
  title: Rooftop solar
  minutes: 60
  audience: 75
  speakers: [idris-holloberg, farah-ashsen]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-101
  start: 2027-06-14T15:30
  published_room: alder-101
  published_start: 2027-06-14T15:30
- id: felix-holloova
  type: Speaker
  name: Felix Holloova
  affiliation: Valdorra Polytechnic
  address: felix.holloova@valdorra-polytechnic.example
- id: elif-rookmont
  type: Speaker
  name: Elif Rookmont
  affiliation: Brinewick Council
  address: elif.rookmont@brinewick-council.example
- id: hospitals-in-heatwaves
  type: Talk
  title: Hospitals in heatwaves
  minutes: 60
  audience: 75
  speakers: [felix-holloova, elif-rookmont]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-101
  start: 2027-06-15T15:30
  published_room: alder-101
  published_start: 2027-06-15T15:30
- id: talia-ashova
  type: Speaker
  name: Talia Ashova
  affiliation: University of Lowmarket
  address: talia.ashova@university-of-lowmarket.example
- id: uma-dunetti
  type: Speaker
  name: Uma Dunetti
  affiliation: Halcyon Labs
  address: uma.dunetti@halcyon-labs.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: restoring-rivers
  type: Talk
  title: Restoring rivers
  minutes: 60
  audience: 75
  speakers: [talia-ashova, uma-dunetti]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-101
  start: 2027-06-16T15:30
  published_room: alder-101
  published_start: 2027-06-16T15:30
- id: mirela-rookford
  type: Speaker
  name: Mirela Rookford
  affiliation: Orrin Research
  address: mirela.rookford@orrin-research.example
- id: paloma-pemwick
  type: Speaker
  name: Paloma Pemwick
  affiliation: Orrin Research
  address: paloma.pemwick@orrin-research.example
- id: urban-farms
  type: Talk
  title: Urban farms
  minutes: 60
  audience: 70
  speakers: [mirela-rookford, paloma-pemwick]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-102
  start: 2027-06-14T15:30
  published_room: alder-102
  published_start: 2027-06-14T15:30
- id: reflective-pavements
  type: Talk
  title: Reflective pavements
  minutes: 60
  audience: 70
  speakers: [farah-ashsen, talia-ashova]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-102
  start: 2027-06-15T15:30
  published_room: alder-102
  published_start: 2027-06-15T15:30
- id: wetlands-downtown
  type: Talk
  title: Wetlands downtown
  minutes: 60
  audience: 70
  speakers: [felix-holloova, elif-rookmont]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-102
  start: 2027-06-16T15:30
  published_room: alder-102
  published_start: 2027-06-16T15:30
- id: teodor-ellerford
  type: Speaker
  name: Teodor Ellerford
  affiliation: University of Lowmarket
  address: teodor.ellerford@university-of-lowmarket.example
- id: kavya-drayada
  type: Speaker
  name: Kavya Drayada
  affiliation: Northmere University
  address: kavya.drayada@northmere-university.example
- id: pricing-congestion
  type: Talk
  title: Pricing congestion
  minutes: 60
  audience: 50
  speakers: [teodor-ellerford, kavya-drayada]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: cedar-210
  start: 2027-06-14T15:30
  published_room: cedar-210
  published_start: 2027-06-14T15:30
- id: greta-fitzsen
  type: Speaker
  name: Greta Fitzsen
  affiliation: Port Selwyn Institute
  address: greta.fitzsen@port-selwyn-institute.example
- id: paloma-jessova
  type: Speaker
  name: Paloma Jessova
  affiliation: Sable Bay University
  address: paloma.jessova@sable-bay-university.example
- id: wildfire-smoke-indoors
  type: Talk
  title: Wildfire smoke indoors
  minutes: 60
  audience: 50
  speakers: [greta-fitzsen, paloma-jessova]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: cedar-210
  start: 2027-06-15T15:30
  published_room: cedar-210
  published_start: 2027-06-15T15:30
- id: farah-garani
  type: Speaker
  name: Farah Garani
  affiliation: Tarn Valley Water
  address: farah.garani@tarn-valley-water.example
  away: ['2027-06-16T08:00/2027-06-16T12:00']
- id: groundwater-and-subsidence
  type: Talk
  title: Groundwater and subsidence
  minutes: 60
  audience: 50
  speakers: [farah-garani, viktor-pemford]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: cedar-210
  start: 2027-06-16T15:30
  published_room: cedar-210
  published_start: 2027-06-16T15:30
- id: saoirse-jessescu
  type: Speaker
  name: Saoirse Jessescu
  affiliation: Northmere University
  address: saoirse.jessescu@northmere-university.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: building-a-weather-station
  type: Tutorial
  title: Building a weather station
  minutes: 90
  audience: 30
  speakers: [saoirse-jessescu]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: alder-103
  start: 2027-06-14T15:30
  published_room: alder-103
  published_start: 2027-06-14T15:30
- id: mateo-ravwick
  type: Speaker
  name: Mateo Ravwick
  affiliation: Halcyon Labs
  address: mateo.ravwick@halcyon-labs.example
- id: life-cycle-assessment
  type: Tutorial
  title: Life-cycle assessment
  minutes: 90
  audience: 30
  speakers: [mateo-ravwick]
  needs: [projector, whiteboard, stage-crew]
  layout: classroom
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-103
  start: 2027-06-15T15:30
  published_room: alder-103
  published_start: 2027-06-15T15:30
- id: yusuf-marrova
  type: Speaker
  name: Yusuf Marrova
  affiliation: Marisol Institute
  address: yusuf.marrova@marisol-institute.example
  away: ['2027-06-17T12:00/2027-06-17T22:00']
- id: talking-to-journalists
  type: Workshop
  title: Talking to journalists
  minutes: 90
  audience: 35
  speakers: [yusuf-marrova]
  needs: [whiteboard]
  layout: classroom
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: cedar-220
  start: 2027-06-14T15:30
  published_room: cedar-220
  published_start: 2027-06-14T15:30
- id: ruben-brackova
  type: Speaker
  name: Ruben Brackova
  affiliation: Sable Bay University
  address: ruben.brackova@sable-bay-university.example
- id: awards-and-closing
  type: Plenary
  title: Awards and closing
  minutes: 60
  audience: 190
  speakers: [ruben-brackova]
  needs: [projector, sound-system, stage-crew]
  layout: theatre
  preferred: ['2027-06-17T12:00/2027-06-17T22:00']
  room: alder-auditorium
  start: 2027-06-17T15:30
  published_room: alder-auditorium
  published_start: 2027-06-17T15:30
- id: bao-langford
  type: Speaker
  name: Bao Langford
  affiliation: University of Lowmarket
  address: bao.langford@university-of-lowmarket.example
- id: wen-draywick
  type: Speaker
  name: Wen Draywick
  affiliation: City of Eastholm
  address: wen.draywick@city-of-eastholm.example
- id: justice-and-the-thermometer
  type: Panel
  title: Justice and the thermometer
  minutes: 60
  audience: 80
  speakers: [bao-langford, uma-corrsen, wen-draywick]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-101
  start: 2027-06-15T16:30
  published_room: alder-101
  published_start: 2027-06-15T16:30
- id: talia-stanetti
  type: Speaker
  name: Talia Stanetti
  affiliation: Port Selwyn Institute
  address: talia.stanetti@port-selwyn-institute.example
- id: teodor-kestretti
  type: Speaker
  name: Teodor Kestretti
  affiliation: Northmere University
  address: teodor.kestretti@northmere-university.example
- id: dagny-garada
  type: Speaker
  name: Dagny Garada
  affiliation: Brinewick Council
  address: dagny.garada@brinewick-council.example
- id: engineers-meet-ecologists
  type: Panel
  title: Engineers meet ecologists
  minutes: 60
  audience: 80
  speakers: [talia-stanetti, teodor-kestretti, dagny-garada]
  needs: [projector, stage-crew]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-101
  start: 2027-06-16T16:30
  published_room: alder-101
  published_start: 2027-06-16T16:30
- id: talia-lindwick
  type: Speaker
  name: Talia Lindwick
  affiliation: Tarn Valley Water
  address: talia.lindwick@tarn-valley-water.example
- id: mirela-langetti
  type: Speaker
  name: Mirela Langetti
  affiliation: Sable Bay University
  address: mirela.langetti@sable-bay-university.example
- id: night-time-ventilation
  type: Talk
  title: Night-time ventilation
  minutes: 60
  audience: 65
  speakers: [talia-lindwick, mirela-langetti]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-102
  start: 2027-06-15T16:30
  published_room: alder-102
  published_start: 2027-06-15T16:30
- id: farah-tresen
  type: Speaker
  name: Farah Tresen
  affiliation: Marisol Institute
  address: farah.tresen@marisol-institute.example
  away: ['2027-06-14T12:00/2027-06-14T22:00']
- id: harvesting-rainwater
  type: Talk
  title: Harvesting rainwater
  minutes: 60
  audience: 65
  speakers: [farah-tresen, quentin-dunmont]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-102
  start: 2027-06-16T16:30
  published_room: alder-102
  published_start: 2027-06-16T16:30
- id: anneke-wickescu
  type: Speaker
  name: Anneke Wickescu
  affiliation: Orrin Research
  address: anneke.wickescu@orrin-research.example
- id: teodor-garetti
  type: Speaker
  name: Teodor Garetti
  affiliation: Northmere University
  address: teodor.garetti@northmere-university.example
- id: schoolyards-as-refuges
  type: Talk
  title: Schoolyards as refuges
  minutes: 60
  audience: 50
  speakers: [anneke-wickescu, teodor-garetti]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: cedar-210
  start: 2027-06-15T16:30
  published_room: cedar-210
  published_start: 2027-06-15T16:30
- id: quentin-drayford
  type: Speaker
  name: Quentin Drayford
  affiliation: Valdorra Polytechnic
  address: quentin.drayford@valdorra-polytechnic.example
- id: early-warning-by-phone
  type: Talk
  title: Early warning by phone
  minutes: 60
  audience: 50
  speakers: [quentin-drayford, saoirse-norescu]
  needs: [projector]
  layout: theatre
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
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
- id: wen-ashford
  type: Speaker
  name: Wen Ashford
  affiliation: Valdorra Polytechnic
  address: wen.ashford@valdorra-polytechnic.example
- id: student-posters
  type: PosterSession
  title: Student posters
  minutes: 60
  audience: 105
  speakers: [wen-ashford]
  needs: [poster-wall]
  layout: standing
  preferred: ['2027-06-14T12:00/2027-06-14T22:00']
  room: library-gallery
  start: 2027-06-14T17:30
  published_room: library-gallery
  published_start: 2027-06-14T17:30
- id: teodor-thornada
  type: Speaker
  name: Teodor Thornada
  affiliation: University of Lowmarket
  address: teodor.thornada@university-of-lowmarket.example
  away: ['2027-06-14T08:00/2027-06-14T12:00']
- id: posters-on-heat
  type: PosterSession
  title: Posters on heat
  minutes: 60
  audience: 105
  speakers: [teodor-thornada]
  needs: [poster-wall]
  layout: standing
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: library-gallery
  start: 2027-06-15T17:30
  published_room: library-gallery
  published_start: 2027-06-15T17:30
- id: amir-dunani
  type: Speaker
  name: Amir Dunani
  affiliation: Valdorra Polytechnic
  address: amir.dunani@valdorra-polytechnic.example
  avoids: ['2027-06-15T12:00/2027-06-15T22:00']
- id: posters-on-water
  type: PosterSession
  title: Posters on water
  minutes: 60
  audience: 105
  speakers: [amir-dunani]
  needs: [poster-wall]
  layout: standing
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: library-gallery
  start: 2027-06-16T17:30
  published_room: library-gallery
  published_start: 2027-06-16T17:30
- id: ruben-jessberg
  type: Speaker
  name: Ruben Jessberg
  affiliation: Tarn Valley Water
  address: ruben.jessberg@tarn-valley-water.example
  away: ['2027-06-16T08:00/2027-06-16T12:00']
- id: sensor-demonstrations
  type: Demo
  title: Sensor demonstrations
  minutes: 60
  audience: 110
  speakers: [ruben-jessberg]
  needs: [stage-crew]
  layout: standing
  preferred: ['2027-06-15T12:00/2027-06-15T22:00']
  room: alder-atrium
  start: 2027-06-15T17:30
  published_room: alder-atrium
  published_start: 2027-06-15T17:30
- id: software-demonstrations
  type: Demo
  title: Software demonstrations
  minutes: 60
  audience: 110
  speakers: [ruben-quillescu]
  needs: [stage-crew]
  layout: standing
  preferred: ['2027-06-16T12:00/2027-06-16T22:00']
  room: alder-atrium
  start: 2027-06-16T17:30
  published_room: alder-atrium
  published_start: 2027-06-16T17:30
- id: rania-quillmont
  type: Speaker
  name: Rania Quillmont
  affiliation: Halcyon Labs
  address: rania.quillmont@halcyon-labs.example
- id: public-lecture
  type: Plenary
  title: Public lecture
  minutes: 45
  audience: 180
  speakers: [rania-quillmont]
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
  needs: [dinner, sound-system]
  layout: banquet
  within:
  - 2027-06-14T18:00/2027-06-14T22:00
  - 2027-06-15T18:00/2027-06-15T22:00
  - 2027-06-16T18:00/2027-06-16T22:00
  - 2027-06-17T18:00/2027-06-17T22:00
  preferred: ['2027-06-14T18:00/2027-06-14T22:00']
  room: alder-refectory
  start: 2027-06-14T19:30
  published_room: alder-refectory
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
  room: alder-refectory
  start: 2027-06-15T19:30
  published_room: alder-refectory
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
  allowance: 50700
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
- id: profile-uma-velwick
  type: Profile
  about: uma-velwick
  name: Uma Velwick
  address: uma.velwick@northmere-university.example
  affiliation: Northmere University
  job_title: Research fellow
  phone: 07700 900561
- id: profile-kavya-jesswick
  type: Profile
  about: kavya-jesswick
  name: Kavya Jesswick
  address: kavya.jesswick@brinewick-council.example
  affiliation: Brinewick Council
  job_title: Policy adviser
  phone: 07700 900995
- id: profile-callum-drayani
  type: Profile
  about: callum-drayani
  name: Callum Drayani
  address: callum.drayani@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Chief scientist
  phone: 07700 900254
- id: profile-farah-ravova
  type: Profile
  about: farah-ravova
  name: Farah Ravova
  address: farah.ravova@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Senior lecturer
  phone: 07700 900363
- id: profile-farah-quilletti
  type: Profile
  about: farah-quilletti
  name: Farah Quilletti
  address: farah.quilletti@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  job_title: Research fellow
  phone: 07700 900542
- id: profile-teodor-ravberg
  type: Profile
  about: teodor-ravberg
  name: Teodor Ravberg
  address: teodor.ravberg@city-of-eastholm.example
  affiliation: City of Eastholm
  job_title: Head of planning
  phone: 07700 900526
- id: profile-idris-pemsen
  type: Profile
  about: idris-pemsen
  name: Idris Pemsen
  address: idris.pemsen@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Research fellow
  phone: 07700 900437
- id: profile-mateo-sallescu
  type: Profile
  about: mateo-sallescu
  name: Mateo Sallescu
  address: mateo.sallescu@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Principal engineer
  phone: 07700 900875
- id: profile-ines-ravmont
  type: Profile
  about: ines-ravmont
  name: Ines Ravmont
  address: ines.ravmont@kessock-college.example
  affiliation: Kessock College
  job_title: Research fellow
  phone: 07700 900912
- id: profile-ada-garmont
  type: Profile
  about: ada-garmont
  name: Ada Garmont
  address: ada.garmont@kessock-college.example
  affiliation: Kessock College
  job_title: Doctoral student
  phone: 07700 900897
- id: profile-kenji-moretti
  type: Profile
  about: kenji-moretti
  name: Kenji Moretti
  address: kenji.moretti@northmere-university.example
  affiliation: Northmere University
  job_title: Senior lecturer
  phone: 07700 900849
- id: profile-beatriz-thornford
  type: Profile
  about: beatriz-thornford
  name: Beatriz Thornford
  address: beatriz.thornford@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Senior lecturer
  phone: 07700 900969
- id: profile-anneke-caldsen
  type: Profile
  about: anneke-caldsen
  name: Anneke Caldsen
  address: anneke.caldsen@northmere-university.example
  affiliation: Northmere University
  job_title: Senior lecturer
  phone: 07700 900727
- id: profile-kenji-rookwick
  type: Profile
  about: kenji-rookwick
  name: Kenji Rookwick
  address: kenji.rookwick@kessock-college.example
  affiliation: Kessock College
  job_title: Doctoral student
  phone: 07700 900758
- id: profile-viktor-wickberg
  type: Profile
  about: viktor-wickberg
  name: Viktor Wickberg
  address: viktor.wickberg@city-of-eastholm.example
  affiliation: City of Eastholm
  job_title: Policy adviser
  phone: 07700 900653
- id: profile-viktor-pemford
  type: Profile
  about: viktor-pemford
  name: Viktor Pemford
  address: viktor.pemford@kessock-college.example
  affiliation: Kessock College
  job_title: Research fellow
  phone: 07700 900873
- id: profile-ines-sallsen
  type: Profile
  about: ines-sallsen
  name: Ines Sallsen
  address: ines.sallsen@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Professor
  phone: 07700 900485
- id: profile-quentin-wickova
  type: Profile
  about: quentin-wickova
  name: Quentin Wickova
  address: quentin.wickova@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Senior lecturer
  phone: 07700 900448
- id: profile-idris-hollosen
  type: Profile
  about: idris-hollosen
  name: Idris Hollosen
  address: idris.hollosen@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  job_title: Doctoral student
  phone: 07700 900184
- id: profile-greta-ashetti
  type: Profile
  about: greta-ashetti
  name: Greta Ashetti
  address: greta.ashetti@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Research fellow
  phone: 07700 900127
- id: profile-ruben-marrwick
  type: Profile
  about: ruben-marrwick
  name: Ruben Marrwick
  address: ruben.marrwick@orrin-research.example
  affiliation: Orrin Research
  job_title: Principal engineer
  phone: 07700 900657
- id: profile-talia-thornberg
  type: Profile
  about: talia-thornberg
  name: Talia Thornberg
  address: talia.thornberg@city-of-eastholm.example
  affiliation: City of Eastholm
  job_title: Chief scientist
  phone: 07700 900839
- id: profile-uma-corrsen
  type: Profile
  about: uma-corrsen
  name: Uma Corrsen
  address: uma.corrsen@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Chief scientist
  phone: 07700 900869
- id: profile-greta-caldova
  type: Profile
  about: greta-caldova
  name: Greta Caldova
  address: greta.caldova@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Head of planning
  phone: 07700 900563
- id: profile-ruben-quillescu
  type: Profile
  about: ruben-quillescu
  name: Ruben Quillescu
  address: ruben.quillescu@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  job_title: Principal engineer
  phone: 07700 900388
- id: profile-jonas-pemetti
  type: Profile
  about: jonas-pemetti
  name: Jonas Pemetti
  address: jonas.pemetti@tarn-valley-water.example
  affiliation: Tarn Valley Water
  job_title: Principal engineer
  phone: 07700 900573
- id: profile-anneke-fitzberg
  type: Profile
  about: anneke-fitzberg
  name: Anneke Fitzberg
  address: anneke.fitzberg@halcyon-labs.example
  affiliation: Halcyon Labs
  job_title: Research fellow
  phone: 07700 900799
- id: profile-saoirse-norescu
  type: Profile
  about: saoirse-norescu
  name: Saoirse Norescu
  address: saoirse.norescu@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  job_title: Principal engineer
  phone: 07700 900729
- id: profile-mirela-ravada
  type: Profile
  about: mirela-ravada
  name: Mirela Ravada
  address: mirela.ravada@brinewick-council.example
  affiliation: Brinewick Council
  job_title: Policy adviser
  phone: 07700 900864
- id: profile-jonas-morwick
  type: Profile
  about: jonas-morwick
  name: Jonas Morwick
  address: jonas.morwick@tarn-valley-water.example
  affiliation: Tarn Valley Water
  job_title: Head of planning
  phone: 07700 900442
- id: profile-kenji-treford
  type: Profile
  about: kenji-treford
  name: Kenji Treford
  address: kenji.treford@brinewick-council.example
  affiliation: Brinewick Council
  job_title: Chief scientist
  phone: 07700 900925
- id: profile-yusuf-dunova
  type: Profile
  about: yusuf-dunova
  name: Yusuf Dunova
  address: yusuf.dunova@kessock-college.example
  affiliation: Kessock College
  job_title: Research fellow
  phone: 07700 900766
- id: profile-jonas-treada
  type: Profile
  about: jonas-treada
  name: Jonas Treada
  address: jonas.treada@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Policy adviser
  phone: 07700 900467
- id: profile-mateo-ellerada
  type: Profile
  about: mateo-ellerada
  name: Mateo Ellerada
  address: mateo.ellerada@sable-bay-university.example
  affiliation: Sable Bay University
  job_title: Research fellow
  phone: 07700 900644
- id: profile-farah-velmont
  type: Profile
  about: farah-velmont
  name: Farah Velmont
  address: farah.velmont@northmere-university.example
  affiliation: Northmere University
  job_title: Head of planning
  phone: 07700 900836
- id: profile-viktor-rookani
  type: Profile
  about: viktor-rookani
  name: Viktor Rookani
  address: viktor.rookani@university-of-lowmarket.example
  affiliation: University of Lowmarket
  job_title: Professor
  phone: 07700 900377
- id: profile-dmitri-treani
  type: Profile
  about: dmitri-treani
  name: Dmitri Treani
  address: dmitri.treani@port-selwyn-institute.example
  affiliation: Port Selwyn Institute
  job_title: Professor
  phone: 07700 900629
- id: profile-nadia-marrada
  type: Profile
  about: nadia-marrada
  name: Nadia Marrada
  address: nadia.marrada@brinewick-council.example
  affiliation: Brinewick Council
  job_title: Chief scientist
  phone: 07700 900414
- id: profile-sunil-hartova
  type: Profile
  about: sunil-hartova
  name: Sunil Hartova
  address: sunil.hartova@valdorra-polytechnic.example
  affiliation: Valdorra Polytechnic
  job_title: Chief scientist
  phone: 07700 900348
- id: profile-amir-velsen
  type: Profile
  about: amir-velsen
  name: Amir Velsen
  address: amir.velsen@marisol-institute.example
  affiliation: Marisol Institute
  job_title: Chief scientist
  phone: 07700 900943
