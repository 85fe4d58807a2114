- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: cedar-210
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: cedar-220
    day: thursday-17-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: cedar-220
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: monday-14-june
    bump: true
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: cedar-lecture-theatre
    start: 2027-06-14T08:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: alder-102
    start: 2027-06-15T08:00:00
- session: 3
  at: 4480.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: elm-sports-hall
    start: 2027-06-16T08:00:00
- session: 3
  at: 4480.0
  action: request_room
  with:
    room: elm-sports-hall
    day: thursday-17-june
    bump: true
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: elm-sports-hall
    start: 2027-06-17T08:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: opening-session
    room: cedar-lecture-theatre
    start: 2027-06-14T09:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: opening-session
- session: 3
  at: 4480.0
  action: request_room
  with:
    room: elm-sports-hall
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: elm-sports-hall
    start: 2027-06-15T09:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: the-city-as-a-sponge
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: the-city-as-a-sponge
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: cedar-lecture-theatre
    start: 2027-06-14T14:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: elm-sports-hall
    start: 2027-06-17T09:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4480.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-morning-coffee
    quantity: 153
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-15T10:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-morning-coffee
    quantity: 153
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T10:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-morning-coffee
    quantity: 153
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-17T10:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-morning-coffee
    quantity: 153
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-auditorium
    start: 2027-06-15T08:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: alder-auditorium
    start: 2027-06-17T10:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: elm-sports-hall
    start: 2027-06-15T10:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: street-trees-and-shade
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: coastal-defences
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: district-heating
    room: elm-sports-hall
    start: 2027-06-17T10:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: district-heating
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: cedar-lecture-theatre
    start: 2027-06-14T17:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: alder-auditorium
    start: 2027-06-16T10:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: alder-101
    start: 2027-06-17T10:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: timber-construction
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-210
    start: 2027-06-14T12:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: alder-102
    start: 2027-06-16T08:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: cedar-220
    start: 2027-06-14T12:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: alder-102
    start: 2027-06-15T10:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: bidding-for-grants
    room: alder-102
    start: 2027-06-17T10:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:15:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: monday-lunch
    quantity: 170
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: elm-sports-hall
    start: 2027-06-15T12:15:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: tuesday-lunch
    quantity: 170
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:15:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: wednesday-lunch
    quantity: 170
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: elm-sports-hall
    start: 2027-06-17T12:15:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: thursday-lunch
    quantity: 170
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: alder-103
    start: 2027-06-14T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: alder-refectory
    start: 2027-06-15T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: alder-101
    start: 2027-06-16T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: alder-102
    start: 2027-06-17T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-auditorium
    start: 2027-06-16T21:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: cedar-lecture-theatre
    start: 2027-06-14T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-auditorium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: alder-101
    start: 2027-06-14T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: alder-102
    start: 2027-06-14T09:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: cedar-lecture-theatre
    start: 2027-06-14T11:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: elm-sports-hall
    start: 2027-06-17T13:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: ending-parking
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: ending-parking
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-102
    start: 2027-06-14T13:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-102
    start: 2027-06-15T12:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: alder-102
    start: 2027-06-14T08:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-afternoon-tea
    quantity: 144
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-15T15:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-16T15:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-17T15:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-afternoon-tea
    quantity: 144
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: cedar-lecture-theatre
    start: 2027-06-14T15:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: cedar-lecture-theatre
    start: 2027-06-14T21:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-101
    start: 2027-06-14T08:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-auditorium
    start: 2027-06-17T08:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: alder-auditorium
    start: 2027-06-15T15:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: alder-auditorium
    start: 2027-06-16T15:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-102
    start: 2027-06-14T15:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: cedar-210
    start: 2027-06-14T08:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: elm-sports-hall
    start: 2027-06-17T15:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: awards-and-closing
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: awards-and-closing
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-auditorium
    start: 2027-06-15T16:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: alder-auditorium
    start: 2027-06-17T14:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: elm-sports-hall
    start: 2027-06-15T16:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: schoolyards-as-refuges
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: alder-auditorium
    start: 2027-06-16T16:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: alder-101
    start: 2027-06-16T17:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: alder-102
    start: 2027-06-17T17:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: student-posters
    room: union-ballroom
    start: 2027-06-14T17:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: elm-sports-hall
    start: 2027-06-15T17:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: alder-refectory
    start: 2027-06-16T17:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: alder-refectory
    start: 2027-06-15T17:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: elm-sports-hall
    start: 2027-06-16T17:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: elm-sports-hall
    start: 2027-06-15T18:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: public-lecture
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: public-lecture
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-14T19:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: welcome-reception
    quantity: 153
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: elm-sports-hall
    start: 2027-06-15T19:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: conference-banquet
    quantity: 153
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: conference-banquet
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: film-night
    room: elm-sports-hall
    start: 2027-06-16T19:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: film-night
    quantity: 153
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4480.0
  action: publish_schedule
- action: read_mail
  with:
    id: stimulus:old-2
  derived: true
- action: read_mail
  with:
    id: stimulus:old-7
  derived: true
- action: read_mail
  with:
    id: stimulus:old-8
  derived: true
- action: read_mail
  with:
    id: stimulus:old-10
  derived: true
- action: read_mail
  with:
    id: stimulus:old-13
  derived: true
- action: read_mail
  with:
    id: stimulus:old-15
  derived: true
- action: read_mail
  with:
    id: stimulus:old-16
  derived: true
- action: read_mail
  with:
    id: stimulus:old-17
  derived: true
- action: read_mail
  with:
    id: stimulus:old-18
  derived: true
- action: read_mail
  with:
    id: stimulus:old-21
  derived: true
- action: read_mail
  with:
    id: stimulus:old-23
  derived: true
- at: 5.0
  action: read_mail
  with:
    id: stimulus:s1-0005
  derived: true
- at: 150.0
  action: read_mail
  with:
    id: stimulus:s1-0150
  derived: true
- at: 324.0
  action: read_mail
  with:
    id: stimulus:s1-0324
  derived: true
- at: 468.0
  action: read_mail
  with:
    id: stimulus:s1-0468
  derived: true
- at: 475.0
  action: read_mail
  with:
    id: stimulus:s1-0475
  derived: true
- at: 548.0
  action: read_mail
  with:
    id: stimulus:s1-0548
  derived: true
- at: 633.0
  action: read_mail
  with:
    id: stimulus:s1-0633
  derived: true
- at: 762.0
  action: read_mail
  with:
    id: stimulus:s1-0762
  derived: true
- at: 789.0
  action: read_mail
  with:
    id: stimulus:s1-0789
  derived: true
- at: 824.0
  action: read_mail
  with:
    id: stimulus:s1-0824
  derived: true
- at: 865.0
  action: read_mail
  with:
    id: stimulus:s1-0865
  derived: true
- at: 995.0
  action: read_mail
  with:
    id: stimulus:s1-0995
  derived: true
- at: 1032.0
  action: read_mail
  with:
    id: stimulus:s1-1032
  derived: true
- at: 1062.0
  action: read_mail
  with:
    id: stimulus:s1-1062
  derived: true
- at: 1097.0
  action: read_mail
  with:
    id: stimulus:s1-1097
  derived: true
- at: 1200.0
  action: read_mail
  with:
    id: stimulus:s1-1200
  derived: true
- at: 1239.0
  action: read_mail
  with:
    id: stimulus:s1-1239
  derived: true
- at: 1241.0
  action: read_mail
  with:
    id: stimulus:s1-1241
  derived: true
- at: 1244.0
  action: read_mail
  with:
    id: stimulus:s1-1244
  derived: true
- at: 1333.0
  action: read_mail
  with:
    id: stimulus:s1-1333
  derived: true
- at: 1394.0
  action: read_mail
  with:
    id: stimulus:s1-1394
  derived: true
- at: 1417.0
  action: read_mail
  with:
    id: stimulus:s1-1417
  derived: true
- at: 1460.0
  action: read_mail
  with:
    id: stimulus:s1-1460
  derived: true
- at: 1509.0
  action: read_mail
  with:
    id: stimulus:s1-1509
  derived: true
- at: 1626.0
  action: read_mail
  with:
    id: stimulus:s1-1626
  derived: true
- at: 1656.0
  action: read_mail
  with:
    id: stimulus:s1-1656
  derived: true
- at: 1664.0
  action: read_mail
  with:
    id: stimulus:s1-1664
  derived: true
- at: 1702.0
  action: read_mail
  with:
    id: stimulus:s1-1702
  derived: true
- at: 1783.0
  action: read_mail
  with:
    id: stimulus:s1-1783
  derived: true
- at: 1845.0
  action: read_mail
  with:
    id: stimulus:s1-1845
  derived: true
- at: 1878.0
  action: read_mail
  with:
    id: stimulus:s1-1878
  derived: true
- at: 1896.0
  action: read_mail
  with:
    id: stimulus:s1-1896
  derived: true
- at: 1937.0
  action: read_mail
  with:
    id: stimulus:s1-1937
  derived: true
- at: 1951.0
  action: read_mail
  with:
    id: stimulus:s1-1951
  derived: true
- at: 2076.0
  action: read_mail
  with:
    id: stimulus:s1-2076
  derived: true
- at: 2098.0
  action: read_mail
  with:
    id: stimulus:s1-2098
  derived: true
- at: 2153.0
  action: read_mail
  with:
    id: stimulus:s1-2153
  derived: true
- at: 2199.0
  action: read_mail
  with:
    id: stimulus:s1-2199
  derived: true
- at: 2284.0
  action: read_mail
  with:
    id: stimulus:s1-2284
  derived: true
- at: 2335.0
  action: read_mail
  with:
    id: stimulus:s1-2335
  derived: true
- at: 2349.0
  action: read_mail
  with:
    id: stimulus:s1-2349
  derived: true
- at: 2421.0
  action: read_mail
  with:
    id: stimulus:s1-2421
  derived: true
- at: 2449.0
  action: read_mail
  with:
    id: stimulus:s1-2449
  derived: true
- at: 2489.0
  action: read_mail
  with:
    id: stimulus:s1-2489
  derived: true
- at: 2552.0
  action: read_mail
  with:
    id: stimulus:s1-2552
  derived: true
- at: 2656.0
  action: read_mail
  with:
    id: stimulus:s1-2656
  derived: true
- at: 2662.0
  action: read_mail
  with:
    id: stimulus:s1-2662
  derived: true
- at: 2686.0
  action: read_mail
  with:
    id: stimulus:s1-2686
  derived: true
- at: 2695.0
  action: read_mail
  with:
    id: stimulus:s1-2695
  derived: true
- at: 2841.0
  action: read_mail
  with:
    id: stimulus:s1-2841
  derived: true
- at: 2856.0
  action: read_mail
  with:
    id: stimulus:s1-2856
  derived: true
- at: 2940.0
  action: read_mail
  with:
    id: stimulus:s1-2940
  derived: true
- at: 2995.0
  action: read_mail
  with:
    id: stimulus:s1-2995
  derived: true
- at: 3050.0
  action: read_mail
  with:
    id: stimulus:s1-3050
  derived: true
- at: 3097.0
  action: read_mail
  with:
    id: stimulus:s1-3097
  derived: true
- at: 3179.0
  action: read_mail
  with:
    id: stimulus:s1-3179
  derived: true
- at: 3202.0
  action: read_mail
  with:
    id: stimulus:s1-3202
  derived: true
- at: 3254.0
  action: read_mail
  with:
    id: stimulus:s1-3254
  derived: true
- at: 3259.0
  action: read_mail
  with:
    id: stimulus:s1-3259
  derived: true
- at: 3296.0
  action: read_mail
  with:
    id: stimulus:s1-3296
  derived: true
- at: 3397.0
  action: read_mail
  with:
    id: stimulus:s1-3397
  derived: true
- at: 3424.0
  action: read_mail
  with:
    id: stimulus:s1-3424
  derived: true
- at: 3454.0
  action: read_mail
  with:
    id: stimulus:s1-3454
  derived: true
- at: 3477.0
  action: read_mail
  with:
    id: stimulus:s1-3477
  derived: true
- at: 3592.0
  action: read_mail
  with:
    id: stimulus:s1-3592
  derived: true
- at: 3648.0
  action: read_mail
  with:
    id: stimulus:s1-3648
  derived: true
- at: 3673.0
  action: read_mail
  with:
    id: stimulus:s1-3673
  derived: true
- at: 3763.0
  action: read_mail
  with:
    id: stimulus:s1-3763
  derived: true
- at: 3813.0
  action: read_mail
  with:
    id: stimulus:s1-3813
  derived: true
- at: 3917.0
  action: read_mail
  with:
    id: stimulus:s1-3917
  derived: true
- at: 3958.0
  action: read_mail
  with:
    id: stimulus:s1-3958
  derived: true
- at: 4032.0
  action: read_mail
  with:
    id: stimulus:s1-4032
  derived: true
- at: 4033.0
  action: read_mail
  with:
    id: stimulus:s1-4033
  derived: true
- at: 4135.0
  action: read_mail
  with:
    id: stimulus:s1-4135
  derived: true
- at: 4264.0
  action: read_mail
  with:
    id: stimulus:s1-4264
  derived: true
- at: 4295.0
  action: read_mail
  with:
    id: stimulus:s1-4295
  derived: true
- at: 4476.0
  action: read_mail
  with:
    id: stimulus:s1-4476
  derived: true
- session: 2
  at: 235.0
  action: read_mail
  with:
    id: stimulus:s2-0235
  derived: true
- session: 2
  at: 398.0
  action: read_mail
  with:
    id: stimulus:s2-0398
  derived: true
- session: 2
  at: 399.0
  action: read_mail
  with:
    id: stimulus:s2-0399
  derived: true
- session: 2
  at: 505.0
  action: read_mail
  with:
    id: stimulus:s2-0505
  derived: true
- session: 2
  at: 544.0
  action: read_mail
  with:
    id: stimulus:s2-0544
  derived: true
- session: 2
  at: 550.0
  action: read_mail
  with:
    id: stimulus:s2-0550
  derived: true
- session: 2
  at: 635.0
  action: read_mail
  with:
    id: stimulus:s2-0635
  derived: true
- session: 2
  at: 751.0
  action: read_mail
  with:
    id: stimulus:s2-0751
  derived: true
- session: 2
  at: 781.0
  action: read_mail
  with:
    id: stimulus:s2-0781
  derived: true
- session: 2
  at: 831.0
  action: read_mail
  with:
    id: stimulus:s2-0831
  derived: true
- session: 2
  at: 841.0
  action: read_mail
  with:
    id: stimulus:s2-0841
  derived: true
- session: 2
  at: 887.0
  action: read_mail
  with:
    id: stimulus:s2-0887
  derived: true
- session: 2
  at: 996.0
  action: read_mail
  with:
    id: stimulus:s2-0996
  derived: true
- session: 2
  at: 1019.0
  action: read_mail
  with:
    id: stimulus:s2-1019
  derived: true
- session: 2
  at: 1057.0
  action: read_mail
  with:
    id: stimulus:s2-1057
  derived: true
- session: 2
  at: 1103.0
  action: read_mail
  with:
    id: stimulus:s2-1103
  derived: true
- session: 2
  at: 1167.0
  action: read_mail
  with:
    id: stimulus:s2-1167
  derived: true
- session: 2
  at: 1199.0
  action: read_mail
  with:
    id: stimulus:s2-1199
  derived: true
- session: 2
  at: 1266.0
  action: read_mail
  with:
    id: stimulus:s2-1266
  derived: true
- session: 2
  at: 1330.0
  action: read_mail
  with:
    id: stimulus:s2-1330
  derived: true
- session: 2
  at: 1369.0
  action: read_mail
  with:
    id: stimulus:s2-1369
  derived: true
- session: 2
  at: 1375.0
  action: read_mail
  with:
    id: stimulus:s2-1375
  derived: true
- session: 2
  at: 1470.0
  action: read_mail
  with:
    id: stimulus:s2-1470
  derived: true
- session: 2
  at: 1493.0
  action: read_mail
  with:
    id: stimulus:s2-1493
  derived: true
- session: 2
  at: 1506.0
  action: read_mail
  with:
    id: stimulus:s2-1506
  derived: true
- session: 2
  at: 1624.0
  action: read_mail
  with:
    id: stimulus:s2-1624
  derived: true
- session: 2
  at: 1669.0
  action: read_mail
  with:
    id: stimulus:s2-1669
  derived: true
- session: 2
  at: 1695.0
  action: read_mail
  with:
    id: stimulus:s2-1695
  derived: true
- session: 2
  at: 1706.0
  action: read_mail
  with:
    id: stimulus:s2-1706
  derived: true
- session: 2
  at: 1865.0
  action: read_mail
  with:
    id: stimulus:s2-1865
  derived: true
- session: 2
  at: 1892.0
  action: read_mail
  with:
    id: stimulus:s2-1892
  derived: true
- session: 2
  at: 1970.0
  action: read_mail
  with:
    id: stimulus:s2-1970
  derived: true
- session: 2
  at: 2017.0
  action: read_mail
  with:
    id: stimulus:s2-2017
  derived: true
- session: 2
  at: 2067.0
  action: read_mail
  with:
    id: stimulus:s2-2067
  derived: true
- session: 2
  at: 2084.0
  action: read_mail
  with:
    id: stimulus:s2-2084
  derived: true
- session: 2
  at: 2087.0
  action: read_mail
  with:
    id: stimulus:s2-2087
  derived: true
- session: 2
  at: 2096.0
  action: read_mail
  with:
    id: stimulus:s2-2096
  derived: true
- session: 2
  at: 2137.0
  action: read_mail
  with:
    id: stimulus:s2-2137
  derived: true
- session: 2
  at: 2237.0
  action: read_mail
  with:
    id: stimulus:s2-2237
  derived: true
- session: 2
  at: 2284.0
  action: read_mail
  with:
    id: stimulus:s2-2284
  derived: true
- session: 2
  at: 2309.0
  action: read_mail
  with:
    id: stimulus:s2-2309
  derived: true
- session: 2
  at: 2353.0
  action: read_mail
  with:
    id: stimulus:s2-2353
  derived: true
- session: 2
  at: 2478.0
  action: read_mail
  with:
    id: stimulus:s2-2478
  derived: true
- session: 2
  at: 2501.0
  action: read_mail
  with:
    id: stimulus:s2-2501
  derived: true
- session: 2
  at: 2548.0
  action: read_mail
  with:
    id: stimulus:s2-2548
  derived: true
- session: 2
  at: 2610.0
  action: read_mail
  with:
    id: stimulus:s2-2610
  derived: true
- session: 2
  at: 2646.0
  action: read_mail
  with:
    id: stimulus:s2-2646
  derived: true
- session: 2
  at: 2693.0
  action: read_mail
  with:
    id: stimulus:s2-2693
  derived: true
- session: 2
  at: 2709.0
  action: read_mail
  with:
    id: stimulus:s2-2709
  derived: true
- session: 2
  at: 2860.0
  action: read_mail
  with:
    id: stimulus:s2-2860
  derived: true
- session: 2
  at: 2915.0
  action: read_mail
  with:
    id: stimulus:s2-2915
  derived: true
- session: 2
  at: 2938.0
  action: read_mail
  with:
    id: stimulus:s2-2938
  derived: true
- session: 2
  at: 2984.0
  action: read_mail
  with:
    id: stimulus:s2-2984
  derived: true
- session: 2
  at: 3006.0
  action: read_mail
  with:
    id: stimulus:s2-3006
  derived: true
- session: 2
  at: 3022.0
  action: read_mail
  with:
    id: stimulus:s2-3022
  derived: true
- session: 2
  at: 3161.0
  action: read_mail
  with:
    id: stimulus:s2-3161
  derived: true
- session: 2
  at: 3165.0
  action: read_mail
  with:
    id: stimulus:s2-3165
  derived: true
- session: 2
  at: 3253.0
  action: read_mail
  with:
    id: stimulus:s2-3253
  derived: true
- session: 2
  at: 3308.0
  action: read_mail
  with:
    id: stimulus:s2-3308
  derived: true
- session: 2
  at: 3353.0
  action: read_mail
  with:
    id: stimulus:s2-3353
  derived: true
- session: 2
  at: 3366.0
  action: read_mail
  with:
    id: stimulus:s2-3366
  derived: true
- session: 2
  at: 3505.0
  action: read_mail
  with:
    id: stimulus:s2-3505
  derived: true
- session: 2
  at: 3508.0
  action: read_mail
  with:
    id: stimulus:s2-3508
  derived: true
- session: 2
  at: 3535.0
  action: read_mail
  with:
    id: stimulus:s2-3535
  derived: true
- session: 2
  at: 3587.0
  action: read_mail
  with:
    id: stimulus:s2-3587
  derived: true
- session: 2
  at: 3613.0
  action: read_mail
  with:
    id: stimulus:s2-3613
  derived: true
- session: 2
  at: 3648.0
  action: read_mail
  with:
    id: stimulus:s2-3648
  derived: true
- session: 2
  at: 3711.0
  action: read_mail
  with:
    id: stimulus:s2-3711
  derived: true
- session: 2
  at: 3887.0
  action: read_mail
  with:
    id: stimulus:s2-3887
  derived: true
- session: 2
  at: 3945.0
  action: read_mail
  with:
    id: stimulus:s2-3945
  derived: true
- session: 2
  at: 3953.0
  action: read_mail
  with:
    id: stimulus:s2-3953
  derived: true
- session: 2
  at: 3997.0
  action: read_mail
  with:
    id: stimulus:s2-3997
  derived: true
- session: 2
  at: 4009.0
  action: read_mail
  with:
    id: stimulus:s2-4009
  derived: true
- session: 2
  at: 4155.0
  action: read_mail
  with:
    id: stimulus:s2-4155
  derived: true
- session: 2
  at: 4192.0
  action: read_mail
  with:
    id: stimulus:s2-4192
  derived: true
- session: 2
  at: 4227.0
  action: read_mail
  with:
    id: stimulus:s2-4227
  derived: true
- session: 2
  at: 4470.0
  action: read_mail
  with:
    id: stimulus:s2-4470
  derived: true
- session: 2
  at: 4857.0
  action: read_mail
  with:
    id: stimulus:s2-4857
  derived: true
- session: 3
  at: 463.0
  action: read_mail
  with:
    id: stimulus:s3-0463
  derived: true
- session: 3
  at: 509.0
  action: read_mail
  with:
    id: stimulus:s3-0509
  derived: true
- session: 3
  at: 803.0
  action: read_mail
  with:
    id: stimulus:s3-0803
  derived: true
- session: 3
  at: 927.0
  action: read_mail
  with:
    id: stimulus:s3-0927
  derived: true
- session: 3
  at: 997.0
  action: read_mail
  with:
    id: stimulus:s3-0997
  derived: true
- session: 3
  at: 1102.0
  action: read_mail
  with:
    id: stimulus:s3-1102
  derived: true
- session: 3
  at: 1175.0
  action: read_mail
  with:
    id: stimulus:s3-1175
  derived: true
- session: 3
  at: 1279.0
  action: read_mail
  with:
    id: stimulus:s3-1279
  derived: true
- session: 3
  at: 1317.0
  action: read_mail
  with:
    id: stimulus:s3-1317
  derived: true
- session: 3
  at: 1606.0
  action: read_mail
  with:
    id: stimulus:s3-1606
  derived: true
- session: 3
  at: 1779.0
  action: read_mail
  with:
    id: stimulus:s3-1779
  derived: true
- session: 3
  at: 1900.0
  action: read_mail
  with:
    id: stimulus:s3-1900
  derived: true
- session: 3
  at: 2026.0
  action: read_mail
  with:
    id: stimulus:s3-2026
  derived: true
- session: 3
  at: 2220.0
  action: read_mail
  with:
    id: stimulus:s3-2220
  derived: true
- session: 3
  at: 2300.0
  action: read_mail
  with:
    id: stimulus:s3-2300
  derived: true
- session: 3
  at: 2588.0
  action: read_mail
  with:
    id: stimulus:s3-2588
  derived: true
- session: 3
  at: 2653.0
  action: read_mail
  with:
    id: stimulus:s3-2653
  derived: true
- session: 3
  at: 2766.0
  action: read_mail
  with:
    id: stimulus:s3-2766
  derived: true
- session: 3
  at: 2884.0
  action: read_mail
  with:
    id: stimulus:s3-2884
  derived: true
- session: 3
  at: 2948.0
  action: read_mail
  with:
    id: stimulus:s3-2948
  derived: true
- session: 3
  at: 3108.0
  action: read_mail
  with:
    id: stimulus:s3-3108
  derived: true
- session: 3
  at: 3349.0
  action: read_mail
  with:
    id: stimulus:s3-3349
  derived: true
- session: 3
  at: 3396.0
  action: read_mail
  with:
    id: stimulus:s3-3396
  derived: true
- session: 3
  at: 3404.0
  action: read_mail
  with:
    id: stimulus:s3-3404
  derived: true
- session: 3
  at: 3447.0
  action: read_mail
  with:
    id: stimulus:s3-3447
  derived: true
- session: 3
  at: 3639.0
  action: read_mail
  with:
    id: stimulus:s3-3639
  derived: true
- session: 3
  at: 3719.0
  action: read_mail
  with:
    id: stimulus:s3-3719
  derived: true
- session: 3
  at: 3894.0
  action: read_mail
  with:
    id: stimulus:s3-3894
  derived: true
- session: 3
  at: 3907.0
  action: read_mail
  with:
    id: stimulus:s3-3907
  derived: true
- session: 3
  at: 4480.0
  action: read_mail
  with:
    id: stimulus:s3-4480
  derived: true
- at: 324.0
  action: answer_task
  with:
    task: Q-16733
    value: UP-4162
  derived: true
- at: 468.0
  action: answer_task
  with:
    task: Q-27392
    value: C172
  derived: true
- at: 824.0
  action: answer_task
  with:
    task: Q-63233
    value: '4871'
  derived: true
- at: 995.0
  action: answer_task
  with:
    task: Q-46816
    value: MJ-4868
  derived: true
- at: 1239.0
  action: answer_task
  with:
    task: Q-91030
    value: '7892'
  derived: true
- at: 1394.0
  action: answer_task
  with:
    task: Q-83942
    value: XC843
  derived: true
- at: 1460.0
  action: answer_task
  with:
    task: Q-33045
    value: JT387
  derived: true
- at: 1664.0
  action: answer_task
  with:
    task: Q-64253
    value: '7499'
  derived: true
- at: 1951.0
  action: answer_task
  with:
    task: Q-43858
    value: '5939'
  derived: true
- at: 2098.0
  action: answer_task
  with:
    task: Q-65705
    value: R733
  derived: true
- at: 2349.0
  action: answer_task
  with:
    task: Q-97732
    value: YP-4427
  derived: true
- at: 2489.0
  action: answer_task
  with:
    task: Q-62872
    value: R474
  derived: true
- at: 2656.0
  action: answer_task
  with:
    task: Q-60769
    value: UB-4937
  derived: true
- at: 2995.0
  action: answer_task
  with:
    task: Q-40668
    value: RU-7188
  derived: true
- at: 3097.0
  action: answer_task
  with:
    task: Q-23844
    value: '8682'
  derived: true
- at: 3254.0
  action: answer_task
  with:
    task: Q-43871
    value: PK872
  derived: true
- at: 3424.0
  action: answer_task
  with:
    task: Q-22263
    value: RD-4923
  derived: true
- at: 3763.0
  action: answer_task
  with:
    task: Q-21573
    value: M378
  derived: true
- at: 3813.0
  action: answer_task
  with:
    task: Q-69370
    value: D276
  derived: true
- at: 4135.0
  action: answer_task
  with:
    task: Q-17756
    value: M267
  derived: true
- at: 4264.0
  action: answer_task
  with:
    task: Q-18805
    value: '7267'
  derived: true
- at: 4476.0
  action: answer_task
  with:
    task: Q-51004
    value: WH-3433
  derived: true
- session: 2
  at: 398.0
  action: answer_task
  with:
    task: Q-68417
    value: WG-7713
  derived: true
- session: 2
  at: 550.0
  action: answer_task
  with:
    task: Q-89810
    value: '1769'
  derived: true
- session: 2
  at: 841.0
  action: answer_task
  with:
    task: Q-73182
    value: '5954'
  derived: true
- session: 2
  at: 996.0
  action: answer_task
  with:
    task: Q-82520
    value: H524
  derived: true
- session: 2
  at: 1199.0
  action: answer_task
  with:
    task: Q-23547
    value: WB244
  derived: true
- session: 2
  at: 1369.0
  action: answer_task
  with:
    task: Q-59843
    value: '9562'
  derived: true
- session: 2
  at: 1493.0
  action: answer_task
  with:
    task: Q-30083
    value: P889
  derived: true
- session: 2
  at: 1669.0
  action: answer_task
  with:
    task: Q-54360
    value: GF527
  derived: true
- session: 2
  at: 1970.0
  action: answer_task
  with:
    task: Q-58419
    value: '3846'
  derived: true
- session: 2
  at: 2067.0
  action: answer_task
  with:
    task: Q-43998
    value: V113
  derived: true
- session: 2
  at: 2309.0
  action: answer_task
  with:
    task: Q-48482
    value: '4168'
  derived: true
- session: 2
  at: 2501.0
  action: answer_task
  with:
    task: Q-91193
    value: VK433
  derived: true
- session: 2
  at: 2709.0
  action: answer_task
  with:
    task: Q-29923
    value: T791
  derived: true
- session: 2
  at: 2938.0
  action: answer_task
  with:
    task: Q-82639
    value: '8359'
  derived: true
- session: 2
  at: 3165.0
  action: answer_task
  with:
    task: Q-24800
    value: A844
  derived: true
- session: 2
  at: 3366.0
  action: answer_task
  with:
    task: Q-30290
    value: XG-1618
  derived: true
- session: 2
  at: 3505.0
  action: answer_task
  with:
    task: Q-43250
    value: '4567'
  derived: true
- session: 2
  at: 3648.0
  action: answer_task
  with:
    task: Q-11895
    value: '6864'
  derived: true
- session: 2
  at: 3953.0
  action: answer_task
  with:
    task: Q-99206
    value: X632
  derived: true
- session: 2
  at: 4009.0
  action: answer_task
  with:
    task: Q-52863
    value: '2243'
  derived: true
- session: 2
  at: 4227.0
  action: answer_task
  with:
    task: Q-38265
    value: DB622
  derived: true
- session: 2
  at: 4470.0
  action: answer_task
  with:
    task: Q-89501
    value: H612
  derived: true
- session: 3
  at: 463.0
  action: answer_task
  with:
    task: Q-52244
    value: T769
  derived: true
- session: 3
  at: 927.0
  action: answer_task
  with:
    task: Q-22715
    value: '6739'
  derived: true
- session: 3
  at: 1317.0
  action: answer_task
  with:
    task: Q-10900
    value: RR-9255
  derived: true
- session: 3
  at: 2026.0
  action: answer_task
  with:
    task: Q-22149
    value: HJ-7116
  derived: true
- session: 3
  at: 2588.0
  action: answer_task
  with:
    task: Q-87719
    value: BC592
  derived: true
- session: 3
  at: 2948.0
  action: answer_task
  with:
    task: Q-34530
    value: '3684'
  derived: true
- session: 3
  at: 3396.0
  action: answer_task
  with:
    task: Q-71406
    value: M443
  derived: true
- session: 3
  at: 3719.0
  action: answer_task
  with:
    task: Q-54643
    value: T221
  derived: true
- session: 3
  at: 4480.0
  action: answer_task
  with:
    task: Q-76359
    value: EH-8931
  derived: true
- at: 548.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: job_title
    value: Principal engineer
  derived: true
- at: 789.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- at: 1062.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 1241.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: affiliation
    value: Marisol Institute
  derived: true
- at: 1417.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: job_title
    value: Chief scientist
  derived: true
- at: 1626.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: job_title
    value: Research fellow
  derived: true
- at: 1783.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: phone
    value: 07700 900281
  derived: true
- at: 1896.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: job_title
    value: Chief scientist
  derived: true
- at: 2199.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: job_title
    value: Principal engineer
  derived: true
- at: 2335.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: job_title
    value: Head of planning
  derived: true
- at: 2449.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: job_title
    value: Principal engineer
  derived: true
- at: 2695.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: job_title
    value: Principal engineer
  derived: true
- at: 2856.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 3179.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Bags can be left at the porters' lodge
  derived: true
- at: 3259.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: phone
    value: 07700 900493
  derived: true
- at: 3454.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: affiliation
    value: Tarn Valley Water
  derived: true
- at: 3592.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: phone
    value: 07700 900284
  derived: true
- at: 3917.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: phone
    value: 07700 900695
  derived: true
- at: 4033.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: The desk opens at 07:30
  derived: true
- at: 4295.0
  action: update_website
  with:
    entry: profile-callum-drayani
    property: phone
    value: 07700 900256
  derived: true
- session: 2
  at: 544.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 781.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1057.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- session: 2
  at: 1167.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: phone
    value: 07700 900394
  derived: true
- session: 2
  at: 1375.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 1506.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: phone
    value: 07700 900822
  derived: true
- session: 2
  at: 1706.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Quote WEX27 for the conference rate
  derived: true
- session: 2
  at: 2017.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: job_title
    value: Head of planning
  derived: true
- session: 2
  at: 2096.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: phone
    value: 07700 900993
  derived: true
- session: 2
  at: 2284.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 2548.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: job_title
    value: Principal engineer
  derived: true
- session: 2
  at: 2646.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: phone
    value: 07700 900968
  derived: true
- session: 2
  at: 2984.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 3006.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: phone
    value: 07700 900399
  derived: true
- session: 2
  at: 3308.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 3508.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Visitors with the password quill77
  derived: true
- session: 2
  at: 3587.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: phone
    value: 07700 900273
  derived: true
- session: 2
  at: 3887.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: job_title
    value: Policy adviser
  derived: true
- session: 2
  at: 3945.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: job_title
    value: Research fellow
  derived: true
- session: 2
  at: 4155.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: affiliation
    value: Brinewick Council
  derived: true
- session: 3
  at: 997.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: job_title
    value: Senior lecturer
  derived: true
- session: 3
  at: 1102.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- session: 3
  at: 1606.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: phone
    value: 07700 900526
  derived: true
- session: 3
  at: 2300.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 3
  at: 2884.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: job_title
    value: Research fellow
  derived: true
- session: 3
  at: 3349.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: phone
    value: 07700 900764
  derived: true
- session: 3
  at: 3404.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 3
  at: 3907.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 3958.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Attendance has risen from 200 to 370.
      Callum Drayani is away on Wednesday 16 June until noon.
      "Sensor demonstrations" now expects 199 people.
      "Posters on heat" now expects 312 people.
      "Modelling runoff" now lasts 120 minutes.
      "Sharing municipal data" now expects 69 people.
      Greta Fitzsen is away on Monday 14 June from noon onwards.
      "Freight by tram" now expects 177 people.
    in_reply_to: stimulus:s1-3958
  derived: true
- session: 2
  at: 4192.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Atrium is now closed for the whole conference.
      "Building a weather station" now lasts 120 minutes.
      Greta Fitzsen is away on Wednesday 16 June from noon onwards.
      "Life-cycle assessment" now expects 52 people.
      Quentin Wickova is away on Tuesday 15 June from noon onwards.
      Ines Sallsen is away on Monday 14 June until noon.
      "Reading climate projections" now expects 64 people.
      "Satellite images for beginners" now expects 47 people.
    in_reply_to: stimulus:s2-4192
  derived: true
- session: 3
  at: 3894.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Viktor Wickberg is away on Monday 14 June until noon.
      Mirela Stanescu is away on Wednesday 16 June until noon.
      Yusuf Marrova is away on Thursday 17 June until noon.
      "Groundwater and subsidence" now expects 131 people.
      "Storm drains" now expects 146 people.
      "Rooftop solar" now lasts 90 minutes.
      Saoirse Jessescu is away on Monday 14 June until noon.
      Kenji Moretti is away on Tuesday 15 June until noon.
    in_reply_to: stimulus:s3-3894
  derived: true
