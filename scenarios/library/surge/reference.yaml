- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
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
    room: cedar-220
    day: monday-14-june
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
    day: tuesday-15-june
- session: 3
  at: 4480.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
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
    room: alder-101
    day: monday-14-june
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
    gathering: opening-session
    room: cedar-lecture-theatre
    start: 2027-06-14T09:00:00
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
    room: elm-sports-hall
    start: 2027-06-15T08:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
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
  action: place_order
  with:
    offer: tolliver-document-camera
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
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T11:00:00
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
    room: elm-sports-hall
    start: 2027-06-15T10:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: mapping-heat-islands
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-auditorium
    start: 2027-06-16T10:30:00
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
    room: alder-auditorium
    start: 2027-06-15T10:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: alder-102
    start: 2027-06-16T08:00:00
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
    room: alder-auditorium
    start: 2027-06-15T08:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: alder-auditorium
    start: 2027-06-16T08:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: insurance-and-risk
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: alder-102
    start: 2027-06-17T10:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: timber-construction
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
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
    room: alder-102
    start: 2027-06-14T12:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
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
    room: alder-atrium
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
    room: alder-atrium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: alder-103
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
    room: cedar-lecture-theatre
    start: 2027-06-14T13:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-15T13:30:00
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
    gathering: electric-buses
    room: cedar-lecture-theatre
    start: 2027-06-14T08:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: cedar-lecture-theatre
    start: 2027-06-14T10:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: alder-102
    start: 2027-06-14T11:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: elm-sports-hall
    start: 2027-06-15T13:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: is-density-the-answer
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: alder-auditorium
    start: 2027-06-16T12:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: cedar-lecture-theatre
    start: 2027-06-14T11:00:00
- session: 3
  at: 4480.0
  action: request_room
  with:
    room: elm-studio
    day: monday-14-june
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: elm-studio
    start: 2027-06-14T13:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: modelling-runoff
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
    start: 2027-06-14T08:00:00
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
    gathering: games-for-planners
    room: alder-102
    start: 2027-06-17T09:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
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
    room: alder-auditorium
    start: 2027-06-15T15:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-auditorium
    start: 2027-06-15T09:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: restoring-rivers
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: urban-farms
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: pricing-congestion
    room: alder-auditorium
    start: 2027-06-14T15:30:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: alder-auditorium
    start: 2027-06-14T08:00:00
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
    room: elm-studio
    start: 2027-06-14T15:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: building-a-weather-station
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
    room: alder-102
    start: 2027-06-15T16:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: elm-studio
    start: 2027-06-14T12:00:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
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
    start: 2027-06-14T09:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: elm-sports-hall
    start: 2027-06-15T16:30:00
- session: 3
  at: 4480.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: night-time-ventilation
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-210
    start: 2027-06-14T08:00:00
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
    gathering: student-volunteers
    room: alder-102
    start: 2027-06-14T17:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: alder-atrium
    start: 2027-06-16T17:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: alder-atrium
    start: 2027-06-17T17:00:00
- session: 3
  at: 4480.0
  action: move_gathering
  with:
    gathering: student-posters
    room: alder-atrium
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
    room: alder-atrium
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
    room: union-ballroom
    start: 2027-06-14T08:00:00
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
    room: elm-sports-hall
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
    id: stimulus:old-1
  derived: true
- action: read_mail
  with:
    id: stimulus:old-2
  derived: true
- action: read_mail
  with:
    id: stimulus:old-3
  derived: true
- action: read_mail
  with:
    id: stimulus:old-5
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
    id: stimulus:old-9
  derived: true
- action: read_mail
  with:
    id: stimulus:old-11
  derived: true
- action: read_mail
  with:
    id: stimulus:old-14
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
    id: stimulus:old-22
  derived: true
- action: read_mail
  with:
    id: stimulus:old-24
  derived: true
- action: read_mail
  with:
    id: stimulus:old-26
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
- at: 548.0
  action: read_mail
  with:
    id: stimulus:s1-0548
  derived: true
- at: 642.0
  action: read_mail
  with:
    id: stimulus:s1-0642
  derived: true
- at: 673.0
  action: read_mail
  with:
    id: stimulus:s1-0673
  derived: true
- at: 789.0
  action: read_mail
  with:
    id: stimulus:s1-0789
  derived: true
- at: 809.0
  action: read_mail
  with:
    id: stimulus:s1-0809
  derived: true
- at: 824.0
  action: read_mail
  with:
    id: stimulus:s1-0824
  derived: true
- at: 977.0
  action: read_mail
  with:
    id: stimulus:s1-0977
  derived: true
- at: 995.0
  action: read_mail
  with:
    id: stimulus:s1-0995
  derived: true
- at: 1020.0
  action: read_mail
  with:
    id: stimulus:s1-1020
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
- at: 1109.0
  action: read_mail
  with:
    id: stimulus:s1-1109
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
- at: 1286.0
  action: read_mail
  with:
    id: stimulus:s1-1286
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
- at: 1432.0
  action: read_mail
  with:
    id: stimulus:s1-1432
  derived: true
- at: 1460.0
  action: read_mail
  with:
    id: stimulus:s1-1460
  derived: true
- at: 1479.0
  action: read_mail
  with:
    id: stimulus:s1-1479
  derived: true
- at: 1626.0
  action: read_mail
  with:
    id: stimulus:s1-1626
  derived: true
- at: 1654.0
  action: read_mail
  with:
    id: stimulus:s1-1654
  derived: true
- at: 1664.0
  action: read_mail
  with:
    id: stimulus:s1-1664
  derived: true
- at: 1714.0
  action: read_mail
  with:
    id: stimulus:s1-1714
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
- at: 1853.0
  action: read_mail
  with:
    id: stimulus:s1-1853
  derived: true
- at: 1896.0
  action: read_mail
  with:
    id: stimulus:s1-1896
  derived: true
- at: 1930.0
  action: read_mail
  with:
    id: stimulus:s1-1930
  derived: true
- at: 1951.0
  action: read_mail
  with:
    id: stimulus:s1-1951
  derived: true
- at: 2061.0
  action: read_mail
  with:
    id: stimulus:s1-2061
  derived: true
- at: 2098.0
  action: read_mail
  with:
    id: stimulus:s1-2098
  derived: true
- at: 2198.0
  action: read_mail
  with:
    id: stimulus:s1-2198
  derived: true
- at: 2199.0
  action: read_mail
  with:
    id: stimulus:s1-2199
  derived: true
- at: 2329.0
  action: read_mail
  with:
    id: stimulus:s1-2329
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
- at: 2439.0
  action: read_mail
  with:
    id: stimulus:s1-2439
  derived: true
- at: 2449.0
  action: read_mail
  with:
    id: stimulus:s1-2449
  derived: true
- at: 2463.0
  action: read_mail
  with:
    id: stimulus:s1-2463
  derived: true
- at: 2489.0
  action: read_mail
  with:
    id: stimulus:s1-2489
  derived: true
- at: 2618.0
  action: read_mail
  with:
    id: stimulus:s1-2618
  derived: true
- at: 2656.0
  action: read_mail
  with:
    id: stimulus:s1-2656
  derived: true
- at: 2695.0
  action: read_mail
  with:
    id: stimulus:s1-2695
  derived: true
- at: 2717.0
  action: read_mail
  with:
    id: stimulus:s1-2717
  derived: true
- at: 2827.0
  action: read_mail
  with:
    id: stimulus:s1-2827
  derived: true
- at: 2856.0
  action: read_mail
  with:
    id: stimulus:s1-2856
  derived: true
- at: 2979.0
  action: read_mail
  with:
    id: stimulus:s1-2979
  derived: true
- at: 2995.0
  action: read_mail
  with:
    id: stimulus:s1-2995
  derived: true
- at: 3073.0
  action: read_mail
  with:
    id: stimulus:s1-3073
  derived: true
- at: 3097.0
  action: read_mail
  with:
    id: stimulus:s1-3097
  derived: true
- at: 3174.0
  action: read_mail
  with:
    id: stimulus:s1-3174
  derived: true
- at: 3179.0
  action: read_mail
  with:
    id: stimulus:s1-3179
  derived: true
- at: 3254.0
  action: read_mail
  with:
    id: stimulus:s1-3254
  derived: true
- at: 3255.0
  action: read_mail
  with:
    id: stimulus:s1-3255
  derived: true
- at: 3259.0
  action: read_mail
  with:
    id: stimulus:s1-3259
  derived: true
- at: 3424.0
  action: read_mail
  with:
    id: stimulus:s1-3424
  derived: true
- at: 3425.0
  action: read_mail
  with:
    id: stimulus:s1-3425
  derived: true
- at: 3450.0
  action: read_mail
  with:
    id: stimulus:s1-3450
  derived: true
- at: 3454.0
  action: read_mail
  with:
    id: stimulus:s1-3454
  derived: true
- at: 3592.0
  action: read_mail
  with:
    id: stimulus:s1-3592
  derived: true
- at: 3630.0
  action: read_mail
  with:
    id: stimulus:s1-3630
  derived: true
- at: 3760.0
  action: read_mail
  with:
    id: stimulus:s1-3760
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
  at: 368.0
  action: read_mail
  with:
    id: stimulus:s2-0368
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
  at: 528.0
  action: read_mail
  with:
    id: stimulus:s2-0528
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
  at: 607.0
  action: read_mail
  with:
    id: stimulus:s2-0607
  derived: true
- session: 2
  at: 664.0
  action: read_mail
  with:
    id: stimulus:s2-0664
  derived: true
- session: 2
  at: 781.0
  action: read_mail
  with:
    id: stimulus:s2-0781
  derived: true
- session: 2
  at: 796.0
  action: read_mail
  with:
    id: stimulus:s2-0796
  derived: true
- session: 2
  at: 841.0
  action: read_mail
  with:
    id: stimulus:s2-0841
  derived: true
- session: 2
  at: 880.0
  action: read_mail
  with:
    id: stimulus:s2-0880
  derived: true
- session: 2
  at: 996.0
  action: read_mail
  with:
    id: stimulus:s2-0996
  derived: true
- session: 2
  at: 1043.0
  action: read_mail
  with:
    id: stimulus:s2-1043
  derived: true
- session: 2
  at: 1057.0
  action: read_mail
  with:
    id: stimulus:s2-1057
  derived: true
- session: 2
  at: 1106.0
  action: read_mail
  with:
    id: stimulus:s2-1106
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
  at: 1247.0
  action: read_mail
  with:
    id: stimulus:s2-1247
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
  at: 1401.0
  action: read_mail
  with:
    id: stimulus:s2-1401
  derived: true
- session: 2
  at: 1472.0
  action: read_mail
  with:
    id: stimulus:s2-1472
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
  at: 1642.0
  action: read_mail
  with:
    id: stimulus:s2-1642
  derived: true
- session: 2
  at: 1669.0
  action: read_mail
  with:
    id: stimulus:s2-1669
  derived: true
- session: 2
  at: 1670.0
  action: read_mail
  with:
    id: stimulus:s2-1670
  derived: true
- session: 2
  at: 1706.0
  action: read_mail
  with:
    id: stimulus:s2-1706
  derived: true
- session: 2
  at: 1861.0
  action: read_mail
  with:
    id: stimulus:s2-1861
  derived: true
- session: 2
  at: 1913.0
  action: read_mail
  with:
    id: stimulus:s2-1913
  derived: true
- session: 2
  at: 1970.0
  action: read_mail
  with:
    id: stimulus:s2-1970
  derived: true
- session: 2
  at: 2014.0
  action: read_mail
  with:
    id: stimulus:s2-2014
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
  at: 2129.0
  action: read_mail
  with:
    id: stimulus:s2-2129
  derived: true
- session: 2
  at: 2255.0
  action: read_mail
  with:
    id: stimulus:s2-2255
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
  at: 2387.0
  action: read_mail
  with:
    id: stimulus:s2-2387
  derived: true
- session: 2
  at: 2470.0
  action: read_mail
  with:
    id: stimulus:s2-2470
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
  at: 2637.0
  action: read_mail
  with:
    id: stimulus:s2-2637
  derived: true
- session: 2
  at: 2646.0
  action: read_mail
  with:
    id: stimulus:s2-2646
  derived: true
- session: 2
  at: 2691.0
  action: read_mail
  with:
    id: stimulus:s2-2691
  derived: true
- session: 2
  at: 2709.0
  action: read_mail
  with:
    id: stimulus:s2-2709
  derived: true
- session: 2
  at: 2799.0
  action: read_mail
  with:
    id: stimulus:s2-2799
  derived: true
- session: 2
  at: 2938.0
  action: read_mail
  with:
    id: stimulus:s2-2938
  derived: true
- session: 2
  at: 2939.0
  action: read_mail
  with:
    id: stimulus:s2-2939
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
  at: 3030.0
  action: read_mail
  with:
    id: stimulus:s2-3030
  derived: true
- session: 2
  at: 3130.0
  action: read_mail
  with:
    id: stimulus:s2-3130
  derived: true
- session: 2
  at: 3165.0
  action: read_mail
  with:
    id: stimulus:s2-3165
  derived: true
- session: 2
  at: 3308.0
  action: read_mail
  with:
    id: stimulus:s2-3308
  derived: true
- session: 2
  at: 3312.0
  action: read_mail
  with:
    id: stimulus:s2-3312
  derived: true
- session: 2
  at: 3366.0
  action: read_mail
  with:
    id: stimulus:s2-3366
  derived: true
- session: 2
  at: 3390.0
  action: read_mail
  with:
    id: stimulus:s2-3390
  derived: true
- session: 2
  at: 3487.0
  action: read_mail
  with:
    id: stimulus:s2-3487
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
  at: 3587.0
  action: read_mail
  with:
    id: stimulus:s2-3587
  derived: true
- session: 2
  at: 3588.0
  action: read_mail
  with:
    id: stimulus:s2-3588
  derived: true
- session: 2
  at: 3648.0
  action: read_mail
  with:
    id: stimulus:s2-3648
  derived: true
- session: 2
  at: 3705.0
  action: read_mail
  with:
    id: stimulus:s2-3705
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
  at: 617.0
  action: read_mail
  with:
    id: stimulus:s3-0617
  derived: true
- session: 3
  at: 721.0
  action: read_mail
  with:
    id: stimulus:s3-0721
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
  at: 1221.0
  action: read_mail
  with:
    id: stimulus:s3-1221
  derived: true
- session: 3
  at: 1317.0
  action: read_mail
  with:
    id: stimulus:s3-1317
  derived: true
- session: 3
  at: 1342.0
  action: read_mail
  with:
    id: stimulus:s3-1342
  derived: true
- session: 3
  at: 1606.0
  action: read_mail
  with:
    id: stimulus:s3-1606
  derived: true
- session: 3
  at: 1662.0
  action: read_mail
  with:
    id: stimulus:s3-1662
  derived: true
- session: 3
  at: 2026.0
  action: read_mail
  with:
    id: stimulus:s3-2026
  derived: true
- session: 3
  at: 2095.0
  action: read_mail
  with:
    id: stimulus:s3-2095
  derived: true
- session: 3
  at: 2208.0
  action: read_mail
  with:
    id: stimulus:s3-2208
  derived: true
- session: 3
  at: 2300.0
  action: read_mail
  with:
    id: stimulus:s3-2300
  derived: true
- session: 3
  at: 2550.0
  action: read_mail
  with:
    id: stimulus:s3-2550
  derived: true
- session: 3
  at: 2588.0
  action: read_mail
  with:
    id: stimulus:s3-2588
  derived: true
- session: 3
  at: 2884.0
  action: read_mail
  with:
    id: stimulus:s3-2884
  derived: true
- session: 3
  at: 2889.0
  action: read_mail
  with:
    id: stimulus:s3-2889
  derived: true
- session: 3
  at: 2948.0
  action: read_mail
  with:
    id: stimulus:s3-2948
  derived: true
- session: 3
  at: 3081.0
  action: read_mail
  with:
    id: stimulus:s3-3081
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
  at: 3432.0
  action: read_mail
  with:
    id: stimulus:s3-3432
  derived: true
- session: 3
  at: 3697.0
  action: read_mail
  with:
    id: stimulus:s3-3697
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
    value: MJ-4868
  derived: true
- at: 468.0
  action: answer_task
  with:
    task: Q-27392
    value: F318
  derived: true
- at: 824.0
  action: answer_task
  with:
    task: Q-63233
    value: '7892'
  derived: true
- at: 995.0
  action: answer_task
  with:
    task: Q-46816
    value: XC-4395
  derived: true
- at: 1239.0
  action: answer_task
  with:
    task: Q-91030
    value: '3846'
  derived: true
- at: 1394.0
  action: answer_task
  with:
    task: Q-83942
    value: CP587
  derived: true
- at: 1460.0
  action: answer_task
  with:
    task: Q-33045
    value: JM635
  derived: true
- at: 1664.0
  action: answer_task
  with:
    task: Q-64253
    value: '2243'
  derived: true
- at: 1951.0
  action: answer_task
  with:
    task: Q-43858
    value: '7492'
  derived: true
- at: 2098.0
  action: answer_task
  with:
    task: Q-65705
    value: D276
  derived: true
- at: 2349.0
  action: answer_task
  with:
    task: Q-97732
    value: RD-4923
  derived: true
- at: 2489.0
  action: answer_task
  with:
    task: Q-62872
    value: G482
  derived: true
- at: 2656.0
  action: answer_task
  with:
    task: Q-60769
    value: EH-8931
  derived: true
- at: 2995.0
  action: answer_task
  with:
    task: Q-40668
    value: HC-3428
  derived: true
- at: 3097.0
  action: answer_task
  with:
    task: Q-23844
    value: '8359'
  derived: true
- at: 3255.0
  action: answer_task
  with:
    task: Q-43871
    value: JD315
  derived: true
- at: 3425.0
  action: answer_task
  with:
    task: Q-22263
    value: GF-4352
  derived: true
- at: 3763.0
  action: answer_task
  with:
    task: Q-21573
    value: N189
  derived: true
- at: 3813.0
  action: answer_task
  with:
    task: Q-69370
    value: B627
  derived: true
- at: 4135.0
  action: answer_task
  with:
    task: Q-17756
    value: R694
  derived: true
- at: 4264.0
  action: answer_task
  with:
    task: Q-18805
    value: '9871'
  derived: true
- at: 4476.0
  action: answer_task
  with:
    task: Q-51004
    value: HJ-7116
  derived: true
- session: 2
  at: 398.0
  action: answer_task
  with:
    task: Q-68417
    value: PJ-3871
  derived: true
- session: 2
  at: 550.0
  action: answer_task
  with:
    task: Q-89810
    value: '7797'
  derived: true
- session: 2
  at: 841.0
  action: answer_task
  with:
    task: Q-73182
    value: '6974'
  derived: true
- session: 2
  at: 996.0
  action: answer_task
  with:
    task: Q-82520
    value: P889
  derived: true
- session: 2
  at: 1199.0
  action: answer_task
  with:
    task: Q-23547
    value: KH778
  derived: true
- session: 2
  at: 1369.0
  action: answer_task
  with:
    task: Q-59843
    value: '2889'
  derived: true
- session: 2
  at: 1493.0
  action: answer_task
  with:
    task: Q-30083
    value: H434
  derived: true
- session: 2
  at: 1670.0
  action: answer_task
  with:
    task: Q-54360
    value: KY367
  derived: true
- session: 2
  at: 1970.0
  action: answer_task
  with:
    task: Q-58419
    value: '8433'
  derived: true
- session: 2
  at: 2067.0
  action: answer_task
  with:
    task: Q-43998
    value: H612
  derived: true
- session: 2
  at: 2309.0
  action: answer_task
  with:
    task: Q-48482
    value: '5278'
  derived: true
- session: 2
  at: 2501.0
  action: answer_task
  with:
    task: Q-91193
    value: CU617
  derived: true
- session: 2
  at: 2709.0
  action: answer_task
  with:
    task: Q-29923
    value: X113
  derived: true
- session: 2
  at: 2939.0
  action: answer_task
  with:
    task: Q-82639
    value: '6739'
  derived: true
- session: 2
  at: 3165.0
  action: answer_task
  with:
    task: Q-24800
    value: J992
  derived: true
- session: 2
  at: 3366.0
  action: answer_task
  with:
    task: Q-30290
    value: WG-7713
  derived: true
- session: 2
  at: 3505.0
  action: answer_task
  with:
    task: Q-43250
    value: '9562'
  derived: true
- session: 2
  at: 3648.0
  action: answer_task
  with:
    task: Q-11895
    value: '7267'
  derived: true
- session: 2
  at: 3953.0
  action: answer_task
  with:
    task: Q-99206
    value: X997
  derived: true
- session: 2
  at: 4009.0
  action: answer_task
  with:
    task: Q-52863
    value: '5939'
  derived: true
- session: 2
  at: 4227.0
  action: answer_task
  with:
    task: Q-38265
    value: CA582
  derived: true
- session: 2
  at: 4470.0
  action: answer_task
  with:
    task: Q-89501
    value: R442
  derived: true
- session: 3
  at: 463.0
  action: answer_task
  with:
    task: Q-52244
    value: M443
  derived: true
- session: 3
  at: 927.0
  action: answer_task
  with:
    task: Q-22715
    value: '3112'
  derived: true
- session: 3
  at: 1317.0
  action: answer_task
  with:
    task: Q-10900
    value: RU-7188
  derived: true
- session: 3
  at: 2026.0
  action: answer_task
  with:
    task: Q-22149
    value: CK-9124
  derived: true
- session: 3
  at: 2588.0
  action: answer_task
  with:
    task: Q-87719
    value: BR624
  derived: true
- session: 3
  at: 2948.0
  action: answer_task
  with:
    task: Q-34530
    value: '5954'
  derived: true
- session: 3
  at: 3396.0
  action: answer_task
  with:
    task: Q-71406
    value: G937
  derived: true
- session: 3
  at: 3719.0
  action: answer_task
  with:
    task: Q-54643
    value: P565
  derived: true
- session: 3
  at: 4480.0
  action: answer_task
  with:
    task: Q-76359
    value: TM-2162
  derived: true
- at: 548.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: job_title
    value: Professor
  derived: true
- at: 789.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: affiliation
    value: Northmere University
  derived: true
- at: 1062.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 1241.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: affiliation
    value: Marisol Institute
  derived: true
- at: 1417.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: job_title
    value: Doctoral student
  derived: true
- at: 1626.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: job_title
    value: Professor
  derived: true
- at: 1783.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: phone
    value: 07700 900281
  derived: true
- at: 1896.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: job_title
    value: Policy adviser
  derived: true
- at: 2199.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: job_title
    value: Head of planning
  derived: true
- at: 2335.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: job_title
    value: Doctoral student
  derived: true
- at: 2449.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: job_title
    value: Head of planning
  derived: true
- at: 2695.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: job_title
    value: Principal engineer
  derived: true
- at: 2856.0
  action: update_website
  with:
    entry: profile-greta-caldova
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
    entry: profile-jonas-pemetti
    property: phone
    value: 07700 900912
  derived: true
- at: 3454.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: affiliation
    value: Kessock College
  derived: true
- at: 3592.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: phone
    value: 07700 900284
  derived: true
- at: 3917.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: phone
    value: 07700 900426
  derived: true
- at: 4033.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Badges can be collected the evening before
  derived: true
- at: 4295.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: phone
    value: 07700 900475
  derived: true
- session: 2
  at: 544.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 781.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: affiliation
    value: Orrin Research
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
    entry: profile-viktor-pemford
    property: phone
    value: 07700 900933
  derived: true
- session: 2
  at: 1375.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: job_title
    value: Research fellow
  derived: true
- session: 2
  at: 1506.0
  action: update_website
  with:
    entry: profile-idris-hollosen
    property: phone
    value: 07700 900822
  derived: true
- session: 2
  at: 1706.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Rooms are held at the Mill Inn until Thursday
  derived: true
- session: 2
  at: 2017.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: job_title
    value: Doctoral student
  derived: true
- session: 2
  at: 2096.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: phone
    value: 07700 900889
  derived: true
- session: 2
  at: 2284.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 2548.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: job_title
    value: Principal engineer
  derived: true
- session: 2
  at: 2646.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: phone
    value: 07700 900968
  derived: true
- session: 2
  at: 2984.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 3006.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: phone
    value: 07700 900399
  derived: true
- session: 2
  at: 3308.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 2
  at: 3508.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Heron with the password marsh42
  derived: true
- session: 2
  at: 3588.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: phone
    value: 07700 900273
  derived: true
- session: 2
  at: 3887.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: job_title
    value: Policy adviser
  derived: true
- session: 2
  at: 3945.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: job_title
    value: Research fellow
  derived: true
- session: 2
  at: 4155.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: affiliation
    value: Brinewick Council
  derived: true
- session: 3
  at: 997.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: job_title
    value: Professor
  derived: true
- session: 3
  at: 1102.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 3
  at: 1606.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: phone
    value: 07700 900526
  derived: true
- session: 3
  at: 2300.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- session: 3
  at: 2884.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: job_title
    value: Research fellow
  derived: true
- session: 3
  at: 3349.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: phone
    value: 07700 900246
  derived: true
- session: 3
  at: 3404.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 3
  at: 3907.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: affiliation
    value: Northmere University
  derived: true
- at: 3958.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Attendance has risen from 200 to 370.
      "Posters on water" now expects 191 people.
      "Sensor demonstrations" now expects 196 people.
      "Talking to journalists" now expects 148 people.
      Quentin Dunmont is away on Tuesday 15 June from noon onwards.
      "Games for planners" now expects 74 people.
      "Life-cycle assessment" now lasts 120 minutes.
      Viktor Pemford is away on Wednesday 16 June until noon.
    in_reply_to: stimulus:s1-3958
  derived: true
- session: 2
  at: 4192.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder 101 is now closed for the whole conference.
      Callum Drayani is away on Wednesday 16 June until noon.
      Amir Dunani is away on Wednesday 16 June from noon onwards.
      "Sharing municipal data" now lasts 120 minutes.
      "Modelling runoff" now expects 123 people.
      Viktor Pemford is away on Monday 14 June until noon.
      Viktor Wickberg is away on Monday 14 June from noon onwards.
      "Bidding for grants" now expects 137 people.
    in_reply_to: stimulus:s2-4192
  derived: true
- session: 3
  at: 3894.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      "Talking to journalists" now expects 107 people.
      Ines Sallsen is away on Monday 14 June until noon.
      Talia Stanetti is away on Wednesday 16 June from noon onwards.
      Teodor Kestretti is away on Wednesday 16 June from noon onwards.
      Kenji Treford is away on Thursday 17 June from noon onwards.
      "Pricing congestion" now expects 94 people.
      "Early warning by phone" now lasts 90 minutes.
      Jonas Treada is away on Monday 14 June from noon onwards.
    in_reply_to: stimulus:s3-3894
  derived: true
