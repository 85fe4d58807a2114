- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: cedar-220
    day: thursday-17-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4436.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4436.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: monday-14-june
    bump: true
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: cedar-lecture-theatre
    start: 2027-06-14T08:00:00
- session: 3
  at: 4436.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: elm-sports-hall
    start: 2027-06-16T08:00:00
- session: 3
  at: 4436.0
  action: request_room
  with:
    room: elm-sports-hall
    day: thursday-17-june
    bump: true
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: elm-sports-hall
    start: 2027-06-17T08:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: opening-session
    room: cedar-lecture-theatre
    start: 2027-06-14T09:00:00
- session: 3
  at: 4436.0
  action: request_room
  with:
    room: elm-sports-hall
    day: tuesday-15-june
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: elm-sports-hall
    start: 2027-06-15T09:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: the-city-as-a-sponge
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: the-city-as-a-sponge
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: elm-sports-hall
    start: 2027-06-17T09:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4436.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-morning-coffee
    quantity: 153
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-15T10:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-morning-coffee
    quantity: 153
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T10:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-morning-coffee
    quantity: 153
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-17T10:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-morning-coffee
    quantity: 153
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: elm-sports-hall
    start: 2027-06-15T10:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: mapping-heat-islands
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: elm-sports-hall
    start: 2027-06-16T10:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: flood-forecasting
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: alder-auditorium
    start: 2027-06-17T10:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: retrofitting-tower-blocks
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-auditorium
    start: 2027-06-15T10:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: district-heating
    room: elm-sports-hall
    start: 2027-06-17T10:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: district-heating
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: cedar-lecture-theatre
    start: 2027-06-14T20:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: alder-auditorium
    start: 2027-06-16T10:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: cedar-210
    start: 2027-06-17T08:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: alder-103
    start: 2027-06-14T12:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-210
    start: 2027-06-16T10:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: alder-102
    start: 2027-06-14T12:00:00
- session: 3
  at: 4436.0
  action: request_room
  with:
    room: elm-studio
    day: monday-14-june
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: elm-studio
    start: 2027-06-14T08:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: bidding-for-grants
    room: alder-102
    start: 2027-06-17T10:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:15:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: monday-lunch
    quantity: 170
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: elm-sports-hall
    start: 2027-06-15T12:15:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: tuesday-lunch
    quantity: 170
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:15:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: wednesday-lunch
    quantity: 170
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: elm-sports-hall
    start: 2027-06-17T12:15:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: thursday-lunch
    quantity: 170
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: alder-103
    start: 2027-06-14T13:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: alder-atrium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: cedar-210
    start: 2027-06-16T13:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: cedar-210
    start: 2027-06-17T13:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-auditorium
    start: 2027-06-15T14:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: cooling-without-power
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: cedar-lecture-theatre
    start: 2027-06-14T17:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: cedar-lecture-theatre
    start: 2027-06-14T13:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: alder-102
    start: 2027-06-14T08:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: drought-and-reservoirs
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: elm-sports-hall
    start: 2027-06-17T13:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: freight-by-tram
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: alder-auditorium
    start: 2027-06-15T12:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: alder-auditorium
    start: 2027-06-16T12:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: alder-auditorium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-102
    start: 2027-06-15T08:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-102
    start: 2027-06-15T13:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: elm-studio
    start: 2027-06-14T13:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-afternoon-tea
    quantity: 144
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-15T15:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-16T15:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-17T15:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-afternoon-tea
    quantity: 144
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: cedar-lecture-theatre
    start: 2027-06-14T15:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: cedar-lecture-theatre
    start: 2027-06-14T14:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-auditorium
    start: 2027-06-16T15:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: alder-auditorium
    start: 2027-06-15T15:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: elm-sports-hall
    start: 2027-06-16T15:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: groundwater-and-subsidence
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-102
    start: 2027-06-14T15:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-103
    start: 2027-06-14T08:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: elm-sports-hall
    start: 2027-06-17T15:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: awards-and-closing
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: awards-and-closing
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-auditorium
    start: 2027-06-15T16:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: alder-auditorium
    start: 2027-06-15T08:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: engineers-meet-ecologists
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: alder-102
    start: 2027-06-14T11:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: elm-sports-hall
    start: 2027-06-15T16:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: schoolyards-as-refuges
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: alder-auditorium
    start: 2027-06-16T16:30:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: alder-102
    start: 2027-06-16T17:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: alder-auditorium
    start: 2027-06-17T17:00:00
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: student-posters
    room: alder-atrium
    start: 2027-06-14T17:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: student-posters
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: alder-atrium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: alder-atrium
    start: 2027-06-16T17:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: elm-sports-hall
    start: 2027-06-16T17:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: software-demonstrations
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: elm-sports-hall
    start: 2027-06-15T18:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: public-lecture
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: public-lecture
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-14T19:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: welcome-reception
    quantity: 153
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: elm-sports-hall
    start: 2027-06-15T19:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: conference-banquet
    quantity: 153
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: conference-banquet
- session: 3
  at: 4436.0
  action: move_gathering
  with:
    gathering: film-night
    room: elm-sports-hall
    start: 2027-06-16T19:30:00
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: film-night
    quantity: 153
- session: 3
  at: 4436.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4436.0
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
    id: stimulus:s-24885
  derived: true
- at: 150.0
  action: read_mail
  with:
    id: stimulus:s-61476
  derived: true
- at: 459.0
  action: read_mail
  with:
    id: stimulus:s-97971
  derived: true
- at: 499.0
  action: read_mail
  with:
    id: stimulus:s-59927
  derived: true
- at: 515.0
  action: read_mail
  with:
    id: stimulus:s-79810
  derived: true
- at: 539.0
  action: read_mail
  with:
    id: stimulus:s-78180
  derived: true
- at: 575.0
  action: read_mail
  with:
    id: stimulus:s-32253
  derived: true
- at: 591.0
  action: read_mail
  with:
    id: stimulus:s-62663
  derived: true
- at: 762.0
  action: read_mail
  with:
    id: stimulus:s-65867
  derived: true
- at: 771.0
  action: read_mail
  with:
    id: stimulus:s-34548
  derived: true
- at: 777.0
  action: read_mail
  with:
    id: stimulus:s-51555
  derived: true
- at: 815.0
  action: read_mail
  with:
    id: stimulus:s-96695
  derived: true
- at: 862.0
  action: read_mail
  with:
    id: stimulus:s-96471
  derived: true
- at: 978.0
  action: read_mail
  with:
    id: stimulus:s-56831
  derived: true
- at: 1003.0
  action: read_mail
  with:
    id: stimulus:s-84074
  derived: true
- at: 1107.0
  action: read_mail
  with:
    id: stimulus:s-15197
  derived: true
- at: 1196.0
  action: read_mail
  with:
    id: stimulus:s-41055
  derived: true
- at: 1201.0
  action: read_mail
  with:
    id: stimulus:s-34276
  derived: true
- at: 1286.0
  action: read_mail
  with:
    id: stimulus:s-85167
  derived: true
- at: 1297.0
  action: read_mail
  with:
    id: stimulus:s-46037
  derived: true
- at: 1358.0
  action: read_mail
  with:
    id: stimulus:s-13335
  derived: true
- at: 1371.0
  action: read_mail
  with:
    id: stimulus:s-53166
  derived: true
- at: 1450.0
  action: read_mail
  with:
    id: stimulus:s-11838
  derived: true
- at: 1534.0
  action: read_mail
  with:
    id: stimulus:s-18843
  derived: true
- at: 1554.0
  action: read_mail
  with:
    id: stimulus:s-45118
  derived: true
- at: 1614.0
  action: read_mail
  with:
    id: stimulus:s-88397
  derived: true
- at: 1654.0
  action: read_mail
  with:
    id: stimulus:s-36729
  derived: true
- at: 1768.0
  action: read_mail
  with:
    id: stimulus:s-28956
  derived: true
- at: 1769.0
  action: read_mail
  with:
    id: stimulus:s-22209
  derived: true
- at: 1795.0
  action: read_mail
  with:
    id: stimulus:s-83795
  derived: true
- at: 1917.0
  action: read_mail
  with:
    id: stimulus:s-73376
  derived: true
- at: 1979.0
  action: read_mail
  with:
    id: stimulus:s-66759
  derived: true
- at: 2028.0
  action: read_mail
  with:
    id: stimulus:s-18921
  derived: true
- at: 2035.0
  action: read_mail
  with:
    id: stimulus:s-69686
  derived: true
- at: 2122.0
  action: read_mail
  with:
    id: stimulus:s-25130
  derived: true
- at: 2177.0
  action: read_mail
  with:
    id: stimulus:s-99720
  derived: true
- at: 2224.0
  action: read_mail
  with:
    id: stimulus:s-45084
  derived: true
- at: 2281.0
  action: read_mail
  with:
    id: stimulus:s-59293
  derived: true
- at: 2305.0
  action: read_mail
  with:
    id: stimulus:s-82250
  derived: true
- at: 2332.0
  action: read_mail
  with:
    id: stimulus:s-11119
  derived: true
- at: 2415.0
  action: read_mail
  with:
    id: stimulus:s-59745
  derived: true
- at: 2465.0
  action: read_mail
  with:
    id: stimulus:s-32293
  derived: true
- at: 2538.0
  action: read_mail
  with:
    id: stimulus:s-44172
  derived: true
- at: 2540.0
  action: read_mail
  with:
    id: stimulus:s-48739
  derived: true
- at: 2636.0
  action: read_mail
  with:
    id: stimulus:s-90789
  derived: true
- at: 2656.0
  action: read_mail
  with:
    id: stimulus:s-33534
  derived: true
- at: 2676.0
  action: read_mail
  with:
    id: stimulus:s-92560
  derived: true
- at: 2692.0
  action: read_mail
  with:
    id: stimulus:s-27945
  derived: true
- at: 2841.0
  action: read_mail
  with:
    id: stimulus:s-71433
  derived: true
- at: 2873.0
  action: read_mail
  with:
    id: stimulus:s-89111
  derived: true
- at: 2886.0
  action: read_mail
  with:
    id: stimulus:s-51191
  derived: true
- at: 2949.0
  action: read_mail
  with:
    id: stimulus:s-56606
  derived: true
- at: 2960.0
  action: read_mail
  with:
    id: stimulus:s-73299
  derived: true
- at: 3005.0
  action: read_mail
  with:
    id: stimulus:s-86797
  derived: true
- at: 3063.0
  action: read_mail
  with:
    id: stimulus:s-12858
  derived: true
- at: 3147.0
  action: read_mail
  with:
    id: stimulus:s-69978
  derived: true
- at: 3205.0
  action: read_mail
  with:
    id: stimulus:s-76203
  derived: true
- at: 3241.0
  action: read_mail
  with:
    id: stimulus:s-15207
  derived: true
- at: 3296.0
  action: read_mail
  with:
    id: stimulus:s-99477
  derived: true
- at: 3340.0
  action: read_mail
  with:
    id: stimulus:s-84561
  derived: true
- at: 3406.0
  action: read_mail
  with:
    id: stimulus:s-50396
  derived: true
- at: 3409.0
  action: read_mail
  with:
    id: stimulus:s-34799
  derived: true
- at: 3498.0
  action: read_mail
  with:
    id: stimulus:s-26410
  derived: true
- at: 3596.0
  action: read_mail
  with:
    id: stimulus:s-34843
  derived: true
- at: 3623.0
  action: read_mail
  with:
    id: stimulus:s-98538
  derived: true
- at: 3638.0
  action: read_mail
  with:
    id: stimulus:s-97163
  derived: true
- at: 3727.0
  action: read_mail
  with:
    id: stimulus:s-68073
  derived: true
- at: 3747.0
  action: read_mail
  with:
    id: stimulus:s-32485
  derived: true
- at: 3781.0
  action: read_mail
  with:
    id: stimulus:s-12521
  derived: true
- at: 3963.0
  action: read_mail
  with:
    id: stimulus:s-51952
  derived: true
- at: 3980.0
  action: read_mail
  with:
    id: stimulus:s-57873
  derived: true
- at: 4142.0
  action: read_mail
  with:
    id: stimulus:s-40586
  derived: true
- at: 4144.0
  action: read_mail
  with:
    id: stimulus:s-37076
  derived: true
- at: 4193.0
  action: read_mail
  with:
    id: stimulus:s-20645
  derived: true
- at: 4323.0
  action: read_mail
  with:
    id: stimulus:s-90468
  derived: true
- at: 4453.0
  action: read_mail
  with:
    id: stimulus:s-82485
  derived: true
- at: 4496.0
  action: read_mail
  with:
    id: stimulus:s-24605
  derived: true
- session: 2
  at: 236.0
  action: read_mail
  with:
    id: stimulus:s-31598
  derived: true
- session: 2
  at: 300.0
  action: read_mail
  with:
    id: stimulus:s-99216
  derived: true
- session: 2
  at: 486.0
  action: read_mail
  with:
    id: stimulus:s-34161
  derived: true
- session: 2
  at: 575.0
  action: read_mail
  with:
    id: stimulus:s-34708
  derived: true
- session: 2
  at: 631.0
  action: read_mail
  with:
    id: stimulus:s-12828
  derived: true
- session: 2
  at: 682.0
  action: read_mail
  with:
    id: stimulus:s-10257
  derived: true
- session: 2
  at: 685.0
  action: read_mail
  with:
    id: stimulus:s-66883
  derived: true
- session: 2
  at: 718.0
  action: read_mail
  with:
    id: stimulus:s-26884
  derived: true
- session: 2
  at: 826.0
  action: read_mail
  with:
    id: stimulus:s-86698
  derived: true
- session: 2
  at: 848.0
  action: read_mail
  with:
    id: stimulus:s-47124
  derived: true
- session: 2
  at: 923.0
  action: read_mail
  with:
    id: stimulus:s-13882
  derived: true
- session: 2
  at: 973.0
  action: read_mail
  with:
    id: stimulus:s-10913
  derived: true
- session: 2
  at: 983.0
  action: read_mail
  with:
    id: stimulus:s-86769
  derived: true
- session: 2
  at: 1009.0
  action: read_mail
  with:
    id: stimulus:s-87905
  derived: true
- session: 2
  at: 1196.0
  action: read_mail
  with:
    id: stimulus:s-28497
  derived: true
- session: 2
  at: 1211.0
  action: read_mail
  with:
    id: stimulus:s-21581
  derived: true
- session: 2
  at: 1214.0
  action: read_mail
  with:
    id: stimulus:s-45402
  derived: true
- session: 2
  at: 1221.0
  action: read_mail
  with:
    id: stimulus:s-18113
  derived: true
- session: 2
  at: 1259.0
  action: read_mail
  with:
    id: stimulus:s-76651
  derived: true
- session: 2
  at: 1316.0
  action: read_mail
  with:
    id: stimulus:s-22032
  derived: true
- session: 2
  at: 1372.0
  action: read_mail
  with:
    id: stimulus:s-73669
  derived: true
- session: 2
  at: 1390.0
  action: read_mail
  with:
    id: stimulus:s-72406
  derived: true
- session: 2
  at: 1504.0
  action: read_mail
  with:
    id: stimulus:s-83318
  derived: true
- session: 2
  at: 1532.0
  action: read_mail
  with:
    id: stimulus:s-69517
  derived: true
- session: 2
  at: 1615.0
  action: read_mail
  with:
    id: stimulus:s-94658
  derived: true
- session: 2
  at: 1657.0
  action: read_mail
  with:
    id: stimulus:s-41119
  derived: true
- session: 2
  at: 1692.0
  action: read_mail
  with:
    id: stimulus:s-11777
  derived: true
- session: 2
  at: 1717.0
  action: read_mail
  with:
    id: stimulus:s-11327
  derived: true
- session: 2
  at: 1833.0
  action: read_mail
  with:
    id: stimulus:s-54555
  derived: true
- session: 2
  at: 1863.0
  action: read_mail
  with:
    id: stimulus:s-86145
  derived: true
- session: 2
  at: 1868.0
  action: read_mail
  with:
    id: stimulus:s-12629
  derived: true
- session: 2
  at: 1896.0
  action: read_mail
  with:
    id: stimulus:s-31761
  derived: true
- session: 2
  at: 1918.0
  action: read_mail
  with:
    id: stimulus:s-89130
  derived: true
- session: 2
  at: 1998.0
  action: read_mail
  with:
    id: stimulus:s-13016
  derived: true
- session: 2
  at: 2008.0
  action: read_mail
  with:
    id: stimulus:s-74438
  derived: true
- session: 2
  at: 2089.0
  action: read_mail
  with:
    id: stimulus:s-69851
  derived: true
- session: 2
  at: 2117.0
  action: read_mail
  with:
    id: stimulus:s-94411
  derived: true
- session: 2
  at: 2182.0
  action: read_mail
  with:
    id: stimulus:s-76369
  derived: true
- session: 2
  at: 2285.0
  action: read_mail
  with:
    id: stimulus:s-77380
  derived: true
- session: 2
  at: 2290.0
  action: read_mail
  with:
    id: stimulus:s-86048
  derived: true
- session: 2
  at: 2318.0
  action: read_mail
  with:
    id: stimulus:s-85787
  derived: true
- session: 2
  at: 2341.0
  action: read_mail
  with:
    id: stimulus:s-48201
  derived: true
- session: 2
  at: 2448.0
  action: read_mail
  with:
    id: stimulus:s-75673
  derived: true
- session: 2
  at: 2457.0
  action: read_mail
  with:
    id: stimulus:s-84424
  derived: true
- session: 2
  at: 2513.0
  action: read_mail
  with:
    id: stimulus:s-52247
  derived: true
- session: 2
  at: 2623.0
  action: read_mail
  with:
    id: stimulus:s-51869
  derived: true
- session: 2
  at: 2721.0
  action: read_mail
  with:
    id: stimulus:s-30026
  derived: true
- session: 2
  at: 2780.0
  action: read_mail
  with:
    id: stimulus:s-34225
  derived: true
- session: 2
  at: 2807.0
  action: read_mail
  with:
    id: stimulus:s-89108
  derived: true
- session: 2
  at: 2816.0
  action: read_mail
  with:
    id: stimulus:s-47621
  derived: true
- session: 2
  at: 2819.0
  action: read_mail
  with:
    id: stimulus:s-22731
  derived: true
- session: 2
  at: 2881.0
  action: read_mail
  with:
    id: stimulus:s-12440
  derived: true
- session: 2
  at: 2930.0
  action: read_mail
  with:
    id: stimulus:s-64257
  derived: true
- session: 2
  at: 2998.0
  action: read_mail
  with:
    id: stimulus:s-94787
  derived: true
- session: 2
  at: 3026.0
  action: read_mail
  with:
    id: stimulus:s-55995
  derived: true
- session: 2
  at: 3144.0
  action: read_mail
  with:
    id: stimulus:s-64000
  derived: true
- session: 2
  at: 3170.0
  action: read_mail
  with:
    id: stimulus:s-46260
  derived: true
- session: 2
  at: 3221.0
  action: read_mail
  with:
    id: stimulus:s-12538
  derived: true
- session: 2
  at: 3244.0
  action: read_mail
  with:
    id: stimulus:s-85852
  derived: true
- session: 2
  at: 3254.0
  action: read_mail
  with:
    id: stimulus:s-62179
  derived: true
- session: 2
  at: 3354.0
  action: read_mail
  with:
    id: stimulus:s-59101
  derived: true
- session: 2
  at: 3477.0
  action: read_mail
  with:
    id: stimulus:s-50859
  derived: true
- session: 2
  at: 3488.0
  action: read_mail
  with:
    id: stimulus:s-11076
  derived: true
- session: 2
  at: 3494.0
  action: read_mail
  with:
    id: stimulus:s-16310
  derived: true
- session: 2
  at: 3592.0
  action: read_mail
  with:
    id: stimulus:s-74824
  derived: true
- session: 2
  at: 3627.0
  action: read_mail
  with:
    id: stimulus:s-62542
  derived: true
- session: 2
  at: 3705.0
  action: read_mail
  with:
    id: stimulus:s-88733
  derived: true
- session: 2
  at: 3764.0
  action: read_mail
  with:
    id: stimulus:s-37324
  derived: true
- session: 2
  at: 3818.0
  action: read_mail
  with:
    id: stimulus:s-39403
  derived: true
- session: 2
  at: 3898.0
  action: read_mail
  with:
    id: stimulus:s-32130
  derived: true
- session: 2
  at: 4017.0
  action: read_mail
  with:
    id: stimulus:s-79424
  derived: true
- session: 2
  at: 4018.0
  action: read_mail
  with:
    id: stimulus:s-62436
  derived: true
- session: 2
  at: 4057.0
  action: read_mail
  with:
    id: stimulus:s-59285
  derived: true
- session: 2
  at: 4164.0
  action: read_mail
  with:
    id: stimulus:s-95297
  derived: true
- session: 2
  at: 4244.0
  action: read_mail
  with:
    id: stimulus:s-68815
  derived: true
- session: 2
  at: 4343.0
  action: read_mail
  with:
    id: stimulus:s-49806
  derived: true
- session: 2
  at: 4554.0
  action: read_mail
  with:
    id: stimulus:s-17904
  derived: true
- session: 3
  at: 684.0
  action: read_mail
  with:
    id: stimulus:s-75572
  derived: true
- session: 3
  at: 692.0
  action: read_mail
  with:
    id: stimulus:s-95495
  derived: true
- session: 3
  at: 705.0
  action: read_mail
  with:
    id: stimulus:s-98814
  derived: true
- session: 3
  at: 763.0
  action: read_mail
  with:
    id: stimulus:s-64082
  derived: true
- session: 3
  at: 763.0
  action: read_mail
  with:
    id: stimulus:s-30546
  derived: true
- session: 3
  at: 1254.0
  action: read_mail
  with:
    id: stimulus:s-72200
  derived: true
- session: 3
  at: 1284.0
  action: read_mail
  with:
    id: stimulus:s-27229
  derived: true
- session: 3
  at: 1287.0
  action: read_mail
  with:
    id: stimulus:s-13182
  derived: true
- session: 3
  at: 1290.0
  action: read_mail
  with:
    id: stimulus:s-97039
  derived: true
- session: 3
  at: 1662.0
  action: read_mail
  with:
    id: stimulus:s-46025
  derived: true
- session: 3
  at: 1819.0
  action: read_mail
  with:
    id: stimulus:s-32698
  derived: true
- session: 3
  at: 1833.0
  action: read_mail
  with:
    id: stimulus:s-36209
  derived: true
- session: 3
  at: 1843.0
  action: read_mail
  with:
    id: stimulus:s-45218
  derived: true
- session: 3
  at: 1921.0
  action: read_mail
  with:
    id: stimulus:s-46465
  derived: true
- session: 3
  at: 2026.0
  action: read_mail
  with:
    id: stimulus:s-83747
  derived: true
- session: 3
  at: 2329.0
  action: read_mail
  with:
    id: stimulus:s-46804
  derived: true
- session: 3
  at: 2375.0
  action: read_mail
  with:
    id: stimulus:s-14621
  derived: true
- session: 3
  at: 2496.0
  action: read_mail
  with:
    id: stimulus:s-63053
  derived: true
- session: 3
  at: 2665.0
  action: read_mail
  with:
    id: stimulus:s-94378
  derived: true
- session: 3
  at: 2845.0
  action: read_mail
  with:
    id: stimulus:s-36390
  derived: true
- session: 3
  at: 3120.0
  action: read_mail
  with:
    id: stimulus:s-73964
  derived: true
- session: 3
  at: 3128.0
  action: read_mail
  with:
    id: stimulus:s-26541
  derived: true
- session: 3
  at: 3158.0
  action: read_mail
  with:
    id: stimulus:s-87138
  derived: true
- session: 3
  at: 3332.0
  action: read_mail
  with:
    id: stimulus:s-61629
  derived: true
- session: 3
  at: 3368.0
  action: read_mail
  with:
    id: stimulus:s-76633
  derived: true
- session: 3
  at: 3390.0
  action: read_mail
  with:
    id: stimulus:s-83600
  derived: true
- session: 3
  at: 3609.0
  action: read_mail
  with:
    id: stimulus:s-13386
  derived: true
- session: 3
  at: 3823.0
  action: read_mail
  with:
    id: stimulus:s-10693
  derived: true
- session: 3
  at: 4155.0
  action: read_mail
  with:
    id: stimulus:s-40346
  derived: true
- session: 3
  at: 4274.0
  action: read_mail
  with:
    id: stimulus:s-44535
  derived: true
- session: 3
  at: 4436.0
  action: read_mail
  with:
    id: stimulus:s-63785
  derived: true
- at: 459.0
  action: answer_task
  with:
    task: Q-65840
    value: T791
  derived: true
- at: 539.0
  action: answer_task
  with:
    task: Q-95045
    value: E562
  derived: true
- at: 815.0
  action: answer_task
  with:
    task: Q-85300
    value: V113
  derived: true
- at: 862.0
  action: answer_task
  with:
    task: Q-23059
    value: UB-4937
  derived: true
- at: 1201.0
  action: answer_task
  with:
    task: Q-15667
    value: Y474
  derived: true
- at: 1297.0
  action: answer_task
  with:
    task: Q-44864
    value: P161
  derived: true
- at: 1534.0
  action: answer_task
  with:
    task: Q-82398
    value: H524
  derived: true
- at: 1654.0
  action: answer_task
  with:
    task: Q-73426
    value: '3466'
  derived: true
- at: 2028.0
  action: answer_task
  with:
    task: Q-48770
    value: T221
  derived: true
- at: 2177.0
  action: answer_task
  with:
    task: Q-13363
    value: '8214'
  derived: true
- at: 2415.0
  action: answer_task
  with:
    task: Q-35401
    value: '6533'
  derived: true
- at: 2465.0
  action: answer_task
  with:
    task: Q-55951
    value: '2747'
  derived: true
- at: 2676.0
  action: answer_task
  with:
    task: Q-28635
    value: U312
  derived: true
- at: 2960.0
  action: answer_task
  with:
    task: Q-48221
    value: GJ771
  derived: true
- at: 3147.0
  action: answer_task
  with:
    task: Q-75857
    value: JM-6443
  derived: true
- at: 3406.0
  action: answer_task
  with:
    task: Q-81219
    value: '6848'
  derived: true
- at: 3596.0
  action: answer_task
  with:
    task: Q-28409
    value: N867
  derived: true
- at: 3623.0
  action: answer_task
  with:
    task: Q-25931
    value: B727
  derived: true
- at: 3980.0
  action: answer_task
  with:
    task: Q-15966
    value: FB284
  derived: true
- at: 4144.0
  action: answer_task
  with:
    task: Q-27001
    value: EV543
  derived: true
- at: 4323.0
  action: answer_task
  with:
    task: Q-30086
    value: UP-4162
  derived: true
- at: 4496.0
  action: answer_task
  with:
    task: Q-71953
    value: NT723
  derived: true
- session: 2
  at: 300.0
  action: answer_task
  with:
    task: Q-52260
    value: '2881'
  derived: true
- session: 2
  at: 575.0
  action: answer_task
  with:
    task: Q-36943
    value: XG-1618
  derived: true
- session: 2
  at: 685.0
  action: answer_task
  with:
    task: Q-65618
    value: YP-4427
  derived: true
- session: 2
  at: 923.0
  action: answer_task
  with:
    task: Q-87249
    value: A844
  derived: true
- session: 2
  at: 1211.0
  action: answer_task
  with:
    task: Q-14749
    value: HX-1322
  derived: true
- session: 2
  at: 1259.0
  action: answer_task
  with:
    task: Q-55557
    value: PY-4612
  derived: true
- session: 2
  at: 1615.0
  action: answer_task
  with:
    task: Q-45818
    value: FR188
  derived: true
- session: 2
  at: 1833.0
  action: answer_task
  with:
    task: Q-70503
    value: '2736'
  derived: true
- session: 2
  at: 2008.0
  action: answer_task
  with:
    task: Q-57763
    value: '6827'
  derived: true
- session: 2
  at: 2089.0
  action: answer_task
  with:
    task: Q-63284
    value: '3718'
  derived: true
- session: 2
  at: 2290.0
  action: answer_task
  with:
    task: Q-60026
    value: MJ148
  derived: true
- session: 2
  at: 2513.0
  action: answer_task
  with:
    task: Q-97619
    value: '8713'
  derived: true
- session: 2
  at: 2816.0
  action: answer_task
  with:
    task: Q-43471
    value: T513
  derived: true
- session: 2
  at: 2881.0
  action: answer_task
  with:
    task: Q-11263
    value: '5269'
  derived: true
- session: 2
  at: 3170.0
  action: answer_task
  with:
    task: Q-82602
    value: '2199'
  derived: true
- session: 2
  at: 3221.0
  action: answer_task
  with:
    task: Q-20637
    value: '6933'
  derived: true
- session: 2
  at: 3494.0
  action: answer_task
  with:
    task: Q-38334
    value: '5193'
  derived: true
- session: 2
  at: 3705.0
  action: answer_task
  with:
    task: Q-19358
    value: WH-3433
  derived: true
- session: 2
  at: 3898.0
  action: answer_task
  with:
    task: Q-78751
    value: BA678
  derived: true
- session: 2
  at: 4057.0
  action: answer_task
  with:
    task: Q-55484
    value: '4372'
  derived: true
- session: 2
  at: 4343.0
  action: answer_task
  with:
    task: Q-68168
    value: H169
  derived: true
- session: 2
  at: 4554.0
  action: answer_task
  with:
    task: Q-98132
    value: EH689
  derived: true
- session: 3
  at: 705.0
  action: answer_task
  with:
    task: Q-95915
    value: XJ-9927
  derived: true
- session: 3
  at: 763.0
  action: answer_task
  with:
    task: Q-91454
    value: R733
  derived: true
- session: 3
  at: 1284.0
  action: answer_task
  with:
    task: Q-17735
    value: X632
  derived: true
- session: 3
  at: 1819.0
  action: answer_task
  with:
    task: Q-16275
    value: J516
  derived: true
- session: 3
  at: 2329.0
  action: answer_task
  with:
    task: Q-34127
    value: M914
  derived: true
- session: 3
  at: 3128.0
  action: answer_task
  with:
    task: Q-30039
    value: '7918'
  derived: true
- session: 3
  at: 3332.0
  action: answer_task
  with:
    task: Q-87571
    value: '3952'
  derived: true
- session: 3
  at: 3823.0
  action: answer_task
  with:
    task: Q-26314
    value: XV-6378
  derived: true
- session: 3
  at: 4436.0
  action: answer_task
  with:
    task: Q-63428
    value: '8548'
  derived: true
- at: 575.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: phone
    value: 07700 900229
  derived: true
- at: 777.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: affiliation
    value: Orrin Research
  derived: true
- at: 978.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: phone
    value: 07700 900844
  derived: true
- at: 1196.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: affiliation
    value: Tarn Valley Water
  derived: true
- at: 1371.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Ask at the desk for a wireless voucher
  derived: true
- at: 1554.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: phone
    value: 07700 900142
  derived: true
- at: 1769.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Use car park F on Mill Lane
  derived: true
- at: 1979.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: phone
    value: 07700 900539
  derived: true
- at: 2224.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: No photographs of posters
  derived: true
- at: 2305.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: phone
    value: 07700 900456
  derived: true
- at: 2540.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: phone
    value: 07700 900729
  derived: true
- at: 2656.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: phone
    value: 07700 900197
  derived: true
- at: 2841.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: phone
    value: 07700 900536
  derived: true
- at: 3063.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: affiliation
    value: University of Lowmarket
  derived: true
- at: 3296.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: affiliation
    value: Marisol Institute
  derived: true
- at: 3409.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: The cloakroom closes at 18:00
  derived: true
- at: 3747.0
  action: update_website
  with:
    entry: profile-idris-hollosen
    property: affiliation
    value: Marisol Institute
  derived: true
- at: 3781.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: affiliation
    value: Tarn Valley Water
  derived: true
- at: 3963.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: phone
    value: 07700 900689
  derived: true
- at: 4193.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 682.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 848.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: phone
    value: 07700 900961
  derived: true
- session: 2
  at: 983.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1221.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 2
  at: 1372.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: phone
    value: 07700 900579
  derived: true
- session: 2
  at: 1504.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- session: 2
  at: 1692.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 1918.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: The desk opens at 07:30
  derived: true
- session: 2
  at: 2182.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: phone
    value: 07700 900162
  derived: true
- session: 2
  at: 2285.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 2457.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: phone
    value: 07700 900722
  derived: true
- session: 2
  at: 2780.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 2819.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: The tram stops at the north gate
  derived: true
- session: 2
  at: 2998.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 3254.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: phone
    value: 07700 900412
  derived: true
- session: 2
  at: 3477.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: phone
    value: 07700 900669
  derived: true
- session: 2
  at: 3592.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Quote WEX27 for the conference rate
  derived: true
- session: 2
  at: 3818.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: phone
    value: 07700 900491
  derived: true
- session: 2
  at: 4017.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: phone
    value: 07700 900119
  derived: true
- session: 2
  at: 4244.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: affiliation
    value: Kessock College
  derived: true
- session: 3
  at: 692.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: Orrin Research
  derived: true
- session: 3
  at: 1287.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: phone
    value: 07700 900258
  derived: true
- session: 3
  at: 1843.0
  action: update_website
  with:
    entry: profile-callum-drayani
    property: affiliation
    value: Brinewick Council
  derived: true
- session: 3
  at: 2026.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 3
  at: 2665.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Heron with the password marsh42
  derived: true
- session: 3
  at: 3158.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: phone
    value: 07700 900425
  derived: true
- session: 3
  at: 3390.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: phone
    value: 07700 900396
  derived: true
- session: 3
  at: 4274.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: affiliation
    value: Northmere University
  derived: true
- at: 4142.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Attendance has risen from 200 to 370.
      "Reading climate projections" now expects 50 people.
      "Building a weather station" now lasts 120 minutes.
      Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
      "Games for planners" now expects 73 people.
      Viktor Wickberg is away on Monday 14 June until noon.
      "Talking to journalists" now lasts 120 minutes.
      Jonas Pemetti is away on Tuesday 15 June until noon.
    in_reply_to: stimulus:s-40586
  derived: true
- session: 2
  at: 4018.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder 101 is now closed for the whole conference.
      Teodor Garetti is away on Tuesday 15 June from noon onwards.
      Lorcan Fitzova is away on Tuesday 15 June from noon onwards.
      Amir Velsen is away on Monday 14 June from noon onwards.
      "Modelling runoff" now lasts 120 minutes.
      Paloma Jessova is away on Tuesday 15 June from noon onwards.
      "Writing a heatwave plan" now expects 70 people.
      Anneke Fitzberg is away on Tuesday 15 June from noon onwards.
    in_reply_to: stimulus:s-62436
  derived: true
- session: 3
  at: 4155.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Ines Sallsen is away on Monday 14 June until noon.
      "Drawing with residents" now expects 138 people.
      "Sharing municipal data" now lasts 120 minutes.
      Quentin Wickova is away on Tuesday 15 June until noon.
      Felix Holloova is away on Tuesday 15 June from noon onwards.
      Bao Langford is away on Wednesday 16 June from noon onwards.
      Ruben Brackova is away on Monday 14 June until noon.
      Beatriz Thornford is away on Tuesday 15 June until noon.
    in_reply_to: stimulus:s-40346
  derived: true
