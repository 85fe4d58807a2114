- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-auditorium
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-auditorium
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-102
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-102
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: cedar-210
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-102
    day: monday-14-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: library-gallery
    start: 2027-06-14T08:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: elm-sports-hall
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: elm-sports-hall
    start: 2027-06-15T08:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: elm-sports-hall
    start: 2027-06-16T08:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: library-seminar-room
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: library-seminar-room
    start: 2027-06-17T08:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: monday-14-june
    bump: true
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: opening-session
    room: cedar-lecture-theatre
    start: 2027-06-14T09:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: thursday-17-june
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: cedar-lecture-theatre
    start: 2027-06-17T08:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: the-city-as-a-sponge
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: cedar-lecture-theatre
    start: 2027-06-17T09:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-15T10:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T10:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: elm-sports-hall
    day: thursday-17-june
    bump: true
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-17T10:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: elm-studio
    day: tuesday-15-june
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: elm-studio
    start: 2027-06-15T10:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: mapping-heat-islands
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: cedar-lecture-theatre
    start: 2027-06-14T20:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: cedar-lecture-theatre
    start: 2027-06-17T10:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: retrofitting-tower-blocks
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: cedar-lecture-theatre
    start: 2027-06-17T17:00:00
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: library-seminar-room
    day: wednesday-16-june
    bump: true
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: library-seminar-room
    start: 2027-06-16T08:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: district-heating
    room: elm-sports-hall
    start: 2027-06-17T10:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: district-heating
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: elm-studio
    start: 2027-06-15T08:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: cheap-air-sensors
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: library-seminar-room
    start: 2027-06-16T10:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: elm-sports-hall
    start: 2027-06-17T08:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: timber-construction
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-220
    start: 2027-06-14T08:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4797.0
  action: request_room
  with:
    room: library-seminar-room
    day: monday-14-june
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: library-seminar-room
    start: 2027-06-14T08:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: cedar-220
    start: 2027-06-14T09:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-15T08:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: bidding-for-grants
    room: library-seminar-room
    start: 2027-06-17T10:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:15:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: elm-sports-hall
    start: 2027-06-15T12:15:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:15:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: elm-sports-hall
    start: 2027-06-17T12:15:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: cedar-220
    start: 2027-06-17T13:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: cedar-lecture-theatre
    start: 2027-06-14T13:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: cedar-lecture-theatre
    start: 2027-06-17T12:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: elm-sports-hall
    start: 2027-06-16T13:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: storm-drains
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: cedar-lecture-theatre
    start: 2027-06-17T13:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: library-seminar-room
    start: 2027-06-14T13:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: cycling-networks
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: elm-studio
    start: 2027-06-15T13:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: green-roofs
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: green-roofs
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: library-seminar-room
    start: 2027-06-14T18:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: library-seminar-room
    start: 2027-06-17T13:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: library-seminar-room
    start: 2027-06-14T11:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: cedar-lecture-theatre
    start: 2027-06-17T20:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: library-seminar-room
    start: 2027-06-16T12:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: elm-sports-hall
    start: 2027-06-17T13:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: ending-parking
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: cedar-220
    start: 2027-06-14T13:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: cedar-220
    start: 2027-06-15T13:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: library-seminar-room
    start: 2027-06-14T12:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: library-seminar-room
    start: 2027-06-16T13:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-15T15:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-16T15:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-17T15:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: cedar-lecture-theatre
    start: 2027-06-14T15:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: library-seminar-room
    start: 2027-06-14T21:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: cedar-lecture-theatre
    start: 2027-06-14T08:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: urban-farms
    room: library-seminar-room
    start: 2027-06-16T21:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: urban-farms
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: elm-studio
    start: 2027-06-15T15:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: reflective-pavements
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: library-seminar-room
    start: 2027-06-16T15:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: pricing-congestion
    room: library-seminar-room
    start: 2027-06-14T14:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: library-seminar-room
    start: 2027-06-14T17:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: wildfire-smoke-indoors
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: elm-sports-hall
    start: 2027-06-16T15:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: groundwater-and-subsidence
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: library-seminar-room
    start: 2027-06-14T15:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: cedar-220
    start: 2027-06-15T15:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: cedar-lecture-theatre
    start: 2027-06-17T15:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: elm-sports-hall
    start: 2027-06-15T15:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: justice-and-the-thermometer
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: library-seminar-room
    start: 2027-06-14T09:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: engineers-meet-ecologists
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: elm-studio
    start: 2027-06-15T16:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: night-time-ventilation
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: library-seminar-room
    start: 2027-06-16T16:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: elm-sports-hall
    start: 2027-06-15T16:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: schoolyards-as-refuges
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: elm-sports-hall
    start: 2027-06-16T16:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: early-warning-by-phone
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: library-gallery
    start: 2027-06-14T17:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: cedar-220
    start: 2027-06-16T17:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: cedar-220
    start: 2027-06-17T17:00:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: student-posters
    room: elm-sports-hall
    start: 2027-06-17T15:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: elm-sports-hall
    start: 2027-06-15T17:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: union-ballroom
    start: 2027-06-14T09:00:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: elm-studio
    start: 2027-06-15T17:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: elm-sports-hall
    start: 2027-06-16T17:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: elm-sports-hall
    start: 2027-06-15T18:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: public-lecture
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: public-lecture
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-14T19:30:00
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: elm-sports-hall
    start: 2027-06-15T19:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: conference-banquet
- session: 3
  at: 4797.0
  action: move_gathering
  with:
    gathering: film-night
    room: elm-sports-hall
    start: 2027-06-16T19:30:00
- session: 3
  at: 4797.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4797.0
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
- at: 285.0
  action: read_mail
  with:
    id: stimulus:s1-0285
  derived: true
- at: 292.0
  action: read_mail
  with:
    id: stimulus:s1-0292
  derived: true
- at: 491.0
  action: read_mail
  with:
    id: stimulus:s1-0491
  derived: true
- at: 544.0
  action: read_mail
  with:
    id: stimulus:s1-0544
  derived: true
- at: 578.0
  action: read_mail
  with:
    id: stimulus:s1-0578
  derived: true
- at: 621.0
  action: read_mail
  with:
    id: stimulus:s1-0621
  derived: true
- at: 695.0
  action: read_mail
  with:
    id: stimulus:s1-0695
  derived: true
- at: 748.0
  action: read_mail
  with:
    id: stimulus:s1-0748
  derived: true
- at: 781.0
  action: read_mail
  with:
    id: stimulus:s1-0781
  derived: true
- at: 902.0
  action: read_mail
  with:
    id: stimulus:s1-0902
  derived: true
- at: 907.0
  action: read_mail
  with:
    id: stimulus:s1-0907
  derived: true
- at: 952.0
  action: read_mail
  with:
    id: stimulus:s1-0952
  derived: true
- at: 1049.0
  action: read_mail
  with:
    id: stimulus:s1-1049
  derived: true
- at: 1093.0
  action: read_mail
  with:
    id: stimulus:s1-1093
  derived: true
- at: 1193.0
  action: read_mail
  with:
    id: stimulus:s1-1193
  derived: true
- at: 1196.0
  action: read_mail
  with:
    id: stimulus:s1-1196
  derived: true
- at: 1197.0
  action: read_mail
  with:
    id: stimulus:s1-1197
  derived: true
- at: 1273.0
  action: read_mail
  with:
    id: stimulus:s1-1273
  derived: true
- at: 1305.0
  action: read_mail
  with:
    id: stimulus:s1-1305
  derived: true
- at: 1355.0
  action: read_mail
  with:
    id: stimulus:s1-1355
  derived: true
- at: 1430.0
  action: read_mail
  with:
    id: stimulus:s1-1430
  derived: true
- at: 1508.0
  action: read_mail
  with:
    id: stimulus:s1-1508
  derived: true
- at: 1540.0
  action: read_mail
  with:
    id: stimulus:s1-1540
  derived: true
- at: 1594.0
  action: read_mail
  with:
    id: stimulus:s1-1594
  derived: true
- at: 1665.0
  action: read_mail
  with:
    id: stimulus:s1-1665
  derived: true
- at: 1731.0
  action: read_mail
  with:
    id: stimulus:s1-1731
  derived: true
- at: 1791.0
  action: read_mail
  with:
    id: stimulus:s1-1791
  derived: true
- at: 1824.0
  action: read_mail
  with:
    id: stimulus:s1-1824
  derived: true
- at: 1921.0
  action: read_mail
  with:
    id: stimulus:s1-1921
  derived: true
- at: 2015.0
  action: read_mail
  with:
    id: stimulus:s1-2015
  derived: true
- at: 2017.0
  action: read_mail
  with:
    id: stimulus:s1-2017
  derived: true
- at: 2031.0
  action: read_mail
  with:
    id: stimulus:s1-2031
  derived: true
- at: 2037.0
  action: read_mail
  with:
    id: stimulus:s1-2037
  derived: true
- at: 2106.0
  action: read_mail
  with:
    id: stimulus:s1-2106
  derived: true
- at: 2189.0
  action: read_mail
  with:
    id: stimulus:s1-2189
  derived: true
- at: 2198.0
  action: read_mail
  with:
    id: stimulus:s1-2198
  derived: true
- at: 2268.0
  action: read_mail
  with:
    id: stimulus:s1-2268
  derived: true
- at: 2306.0
  action: read_mail
  with:
    id: stimulus:s1-2306
  derived: true
- at: 2322.0
  action: read_mail
  with:
    id: stimulus:s1-2322
  derived: true
- at: 2440.0
  action: read_mail
  with:
    id: stimulus:s1-2440
  derived: true
- at: 2452.0
  action: read_mail
  with:
    id: stimulus:s1-2452
  derived: true
- at: 2474.0
  action: read_mail
  with:
    id: stimulus:s1-2474
  derived: true
- at: 2565.0
  action: read_mail
  with:
    id: stimulus:s1-2565
  derived: true
- at: 2593.0
  action: read_mail
  with:
    id: stimulus:s1-2593
  derived: true
- at: 2660.0
  action: read_mail
  with:
    id: stimulus:s1-2660
  derived: true
- at: 2667.0
  action: read_mail
  with:
    id: stimulus:s1-2667
  derived: true
- at: 2789.0
  action: read_mail
  with:
    id: stimulus:s1-2789
  derived: true
- at: 2793.0
  action: read_mail
  with:
    id: stimulus:s1-2793
  derived: true
- at: 2939.0
  action: read_mail
  with:
    id: stimulus:s1-2939
  derived: true
- at: 2977.0
  action: read_mail
  with:
    id: stimulus:s1-2977
  derived: true
- at: 2980.0
  action: read_mail
  with:
    id: stimulus:s1-2980
  derived: true
- at: 3104.0
  action: read_mail
  with:
    id: stimulus:s1-3104
  derived: true
- at: 3172.0
  action: read_mail
  with:
    id: stimulus:s1-3172
  derived: true
- at: 3175.0
  action: read_mail
  with:
    id: stimulus:s1-3175
  derived: true
- at: 3208.0
  action: read_mail
  with:
    id: stimulus:s1-3208
  derived: true
- at: 3246.0
  action: read_mail
  with:
    id: stimulus:s1-3246
  derived: true
- at: 3275.0
  action: read_mail
  with:
    id: stimulus:s1-3275
  derived: true
- at: 3293.0
  action: read_mail
  with:
    id: stimulus:s1-3293
  derived: true
- at: 3424.0
  action: read_mail
  with:
    id: stimulus:s1-3424
  derived: true
- at: 3504.0
  action: read_mail
  with:
    id: stimulus:s1-3504
  derived: true
- at: 3554.0
  action: read_mail
  with:
    id: stimulus:s1-3554
  derived: true
- at: 3570.0
  action: read_mail
  with:
    id: stimulus:s1-3570
  derived: true
- at: 3587.0
  action: read_mail
  with:
    id: stimulus:s1-3587
  derived: true
- at: 3636.0
  action: read_mail
  with:
    id: stimulus:s1-3636
  derived: true
- at: 3699.0
  action: read_mail
  with:
    id: stimulus:s1-3699
  derived: true
- at: 3743.0
  action: read_mail
  with:
    id: stimulus:s1-3743
  derived: true
- at: 3778.0
  action: read_mail
  with:
    id: stimulus:s1-3778
  derived: true
- at: 3868.0
  action: read_mail
  with:
    id: stimulus:s1-3868
  derived: true
- at: 3980.0
  action: read_mail
  with:
    id: stimulus:s1-3980
  derived: true
- at: 4054.0
  action: read_mail
  with:
    id: stimulus:s1-4054
  derived: true
- at: 4080.0
  action: read_mail
  with:
    id: stimulus:s1-4080
  derived: true
- at: 4178.0
  action: read_mail
  with:
    id: stimulus:s1-4178
  derived: true
- at: 4288.0
  action: read_mail
  with:
    id: stimulus:s1-4288
  derived: true
- at: 4324.0
  action: read_mail
  with:
    id: stimulus:s1-4324
  derived: true
- at: 4447.0
  action: read_mail
  with:
    id: stimulus:s1-4447
  derived: true
- session: 2
  at: 151.0
  action: read_mail
  with:
    id: stimulus:s2-0151
  derived: true
- session: 2
  at: 337.0
  action: read_mail
  with:
    id: stimulus:s2-0337
  derived: true
- session: 2
  at: 422.0
  action: read_mail
  with:
    id: stimulus:s2-0422
  derived: true
- session: 2
  at: 435.0
  action: read_mail
  with:
    id: stimulus:s2-0435
  derived: true
- session: 2
  at: 470.0
  action: read_mail
  with:
    id: stimulus:s2-0470
  derived: true
- session: 2
  at: 592.0
  action: read_mail
  with:
    id: stimulus:s2-0592
  derived: true
- session: 2
  at: 693.0
  action: read_mail
  with:
    id: stimulus:s2-0693
  derived: true
- session: 2
  at: 718.0
  action: read_mail
  with:
    id: stimulus:s2-0718
  derived: true
- session: 2
  at: 751.0
  action: read_mail
  with:
    id: stimulus:s2-0751
  derived: true
- session: 2
  at: 843.0
  action: read_mail
  with:
    id: stimulus:s2-0843
  derived: true
- session: 2
  at: 858.0
  action: read_mail
  with:
    id: stimulus:s2-0858
  derived: true
- session: 2
  at: 941.0
  action: read_mail
  with:
    id: stimulus:s2-0941
  derived: true
- session: 2
  at: 981.0
  action: read_mail
  with:
    id: stimulus:s2-0981
  derived: true
- session: 2
  at: 1006.0
  action: read_mail
  with:
    id: stimulus:s2-1006
  derived: true
- session: 2
  at: 1018.0
  action: read_mail
  with:
    id: stimulus:s2-1018
  derived: true
- session: 2
  at: 1105.0
  action: read_mail
  with:
    id: stimulus:s2-1105
  derived: true
- session: 2
  at: 1227.0
  action: read_mail
  with:
    id: stimulus:s2-1227
  derived: true
- session: 2
  at: 1246.0
  action: read_mail
  with:
    id: stimulus:s2-1246
  derived: true
- session: 2
  at: 1283.0
  action: read_mail
  with:
    id: stimulus:s2-1283
  derived: true
- session: 2
  at: 1349.0
  action: read_mail
  with:
    id: stimulus:s2-1349
  derived: true
- session: 2
  at: 1361.0
  action: read_mail
  with:
    id: stimulus:s2-1361
  derived: true
- session: 2
  at: 1423.0
  action: read_mail
  with:
    id: stimulus:s2-1423
  derived: true
- session: 2
  at: 1450.0
  action: read_mail
  with:
    id: stimulus:s2-1450
  derived: true
- session: 2
  at: 1488.0
  action: read_mail
  with:
    id: stimulus:s2-1488
  derived: true
- session: 2
  at: 1554.0
  action: read_mail
  with:
    id: stimulus:s2-1554
  derived: true
- session: 2
  at: 1631.0
  action: read_mail
  with:
    id: stimulus:s2-1631
  derived: true
- session: 2
  at: 1716.0
  action: read_mail
  with:
    id: stimulus:s2-1716
  derived: true
- session: 2
  at: 1726.0
  action: read_mail
  with:
    id: stimulus:s2-1726
  derived: true
- session: 2
  at: 1767.0
  action: read_mail
  with:
    id: stimulus:s2-1767
  derived: true
- session: 2
  at: 1773.0
  action: read_mail
  with:
    id: stimulus:s2-1773
  derived: true
- session: 2
  at: 1848.0
  action: read_mail
  with:
    id: stimulus:s2-1848
  derived: true
- session: 2
  at: 1960.0
  action: read_mail
  with:
    id: stimulus:s2-1960
  derived: true
- session: 2
  at: 2001.0
  action: read_mail
  with:
    id: stimulus:s2-2001
  derived: true
- session: 2
  at: 2023.0
  action: read_mail
  with:
    id: stimulus:s2-2023
  derived: true
- session: 2
  at: 2033.0
  action: read_mail
  with:
    id: stimulus:s2-2033
  derived: true
- session: 2
  at: 2067.0
  action: read_mail
  with:
    id: stimulus:s2-2067
  derived: true
- session: 2
  at: 2180.0
  action: read_mail
  with:
    id: stimulus:s2-2180
  derived: true
- session: 2
  at: 2210.0
  action: read_mail
  with:
    id: stimulus:s2-2210
  derived: true
- session: 2
  at: 2267.0
  action: read_mail
  with:
    id: stimulus:s2-2267
  derived: true
- session: 2
  at: 2292.0
  action: read_mail
  with:
    id: stimulus:s2-2292
  derived: true
- session: 2
  at: 2322.0
  action: read_mail
  with:
    id: stimulus:s2-2322
  derived: true
- session: 2
  at: 2339.0
  action: read_mail
  with:
    id: stimulus:s2-2339
  derived: true
- session: 2
  at: 2456.0
  action: read_mail
  with:
    id: stimulus:s2-2456
  derived: true
- session: 2
  at: 2532.0
  action: read_mail
  with:
    id: stimulus:s2-2532
  derived: true
- session: 2
  at: 2582.0
  action: read_mail
  with:
    id: stimulus:s2-2582
  derived: true
- session: 2
  at: 2592.0
  action: read_mail
  with:
    id: stimulus:s2-2592
  derived: true
- session: 2
  at: 2742.0
  action: read_mail
  with:
    id: stimulus:s2-2742
  derived: true
- session: 2
  at: 2765.0
  action: read_mail
  with:
    id: stimulus:s2-2765
  derived: true
- session: 2
  at: 2782.0
  action: read_mail
  with:
    id: stimulus:s2-2782
  derived: true
- session: 2
  at: 2808.0
  action: read_mail
  with:
    id: stimulus:s2-2808
  derived: true
- session: 2
  at: 2889.0
  action: read_mail
  with:
    id: stimulus:s2-2889
  derived: true
- session: 2
  at: 2958.0
  action: read_mail
  with:
    id: stimulus:s2-2958
  derived: true
- session: 2
  at: 2997.0
  action: read_mail
  with:
    id: stimulus:s2-2997
  derived: true
- session: 2
  at: 3062.0
  action: read_mail
  with:
    id: stimulus:s2-3062
  derived: true
- session: 2
  at: 3106.0
  action: read_mail
  with:
    id: stimulus:s2-3106
  derived: true
- session: 2
  at: 3138.0
  action: read_mail
  with:
    id: stimulus:s2-3138
  derived: true
- session: 2
  at: 3184.0
  action: read_mail
  with:
    id: stimulus:s2-3184
  derived: true
- session: 2
  at: 3222.0
  action: read_mail
  with:
    id: stimulus:s2-3222
  derived: true
- session: 2
  at: 3264.0
  action: read_mail
  with:
    id: stimulus:s2-3264
  derived: true
- session: 2
  at: 3369.0
  action: read_mail
  with:
    id: stimulus:s2-3369
  derived: true
- session: 2
  at: 3394.0
  action: read_mail
  with:
    id: stimulus:s2-3394
  derived: true
- session: 2
  at: 3458.0
  action: read_mail
  with:
    id: stimulus:s2-3458
  derived: true
- session: 2
  at: 3485.0
  action: read_mail
  with:
    id: stimulus:s2-3485
  derived: true
- session: 2
  at: 3519.0
  action: read_mail
  with:
    id: stimulus:s2-3519
  derived: true
- session: 2
  at: 3581.0
  action: read_mail
  with:
    id: stimulus:s2-3581
  derived: true
- session: 2
  at: 3609.0
  action: read_mail
  with:
    id: stimulus:s2-3609
  derived: true
- session: 2
  at: 3693.0
  action: read_mail
  with:
    id: stimulus:s2-3693
  derived: true
- session: 2
  at: 3746.0
  action: read_mail
  with:
    id: stimulus:s2-3746
  derived: true
- session: 2
  at: 3761.0
  action: read_mail
  with:
    id: stimulus:s2-3761
  derived: true
- session: 2
  at: 3979.0
  action: read_mail
  with:
    id: stimulus:s2-3979
  derived: true
- session: 2
  at: 3990.0
  action: read_mail
  with:
    id: stimulus:s2-3990
  derived: true
- session: 2
  at: 4146.0
  action: read_mail
  with:
    id: stimulus:s2-4146
  derived: true
- session: 2
  at: 4173.0
  action: read_mail
  with:
    id: stimulus:s2-4173
  derived: true
- session: 2
  at: 4206.0
  action: read_mail
  with:
    id: stimulus:s2-4206
  derived: true
- session: 2
  at: 4207.0
  action: read_mail
  with:
    id: stimulus:s2-4207
  derived: true
- session: 2
  at: 4416.0
  action: read_mail
  with:
    id: stimulus:s2-4416
  derived: true
- session: 2
  at: 4631.0
  action: read_mail
  with:
    id: stimulus:s2-4631
  derived: true
- session: 3
  at: 377.0
  action: read_mail
  with:
    id: stimulus:s3-0377
  derived: true
- session: 3
  at: 609.0
  action: read_mail
  with:
    id: stimulus:s3-0609
  derived: true
- session: 3
  at: 715.0
  action: read_mail
  with:
    id: stimulus:s3-0715
  derived: true
- session: 3
  at: 788.0
  action: read_mail
  with:
    id: stimulus:s3-0788
  derived: true
- session: 3
  at: 1001.0
  action: read_mail
  with:
    id: stimulus:s3-1001
  derived: true
- session: 3
  at: 1164.0
  action: read_mail
  with:
    id: stimulus:s3-1164
  derived: true
- session: 3
  at: 1361.0
  action: read_mail
  with:
    id: stimulus:s3-1361
  derived: true
- session: 3
  at: 1377.0
  action: read_mail
  with:
    id: stimulus:s3-1377
  derived: true
- session: 3
  at: 1442.0
  action: read_mail
  with:
    id: stimulus:s3-1442
  derived: true
- session: 3
  at: 1703.0
  action: read_mail
  with:
    id: stimulus:s3-1703
  derived: true
- session: 3
  at: 1720.0
  action: read_mail
  with:
    id: stimulus:s3-1720
  derived: true
- session: 3
  at: 1892.0
  action: read_mail
  with:
    id: stimulus:s3-1892
  derived: true
- session: 3
  at: 1909.0
  action: read_mail
  with:
    id: stimulus:s3-1909
  derived: true
- session: 3
  at: 2064.0
  action: read_mail
  with:
    id: stimulus:s3-2064
  derived: true
- session: 3
  at: 2130.0
  action: read_mail
  with:
    id: stimulus:s3-2130
  derived: true
- session: 3
  at: 2237.0
  action: read_mail
  with:
    id: stimulus:s3-2237
  derived: true
- session: 3
  at: 2381.0
  action: read_mail
  with:
    id: stimulus:s3-2381
  derived: true
- session: 3
  at: 2421.0
  action: read_mail
  with:
    id: stimulus:s3-2421
  derived: true
- session: 3
  at: 2535.0
  action: read_mail
  with:
    id: stimulus:s3-2535
  derived: true
- session: 3
  at: 2730.0
  action: read_mail
  with:
    id: stimulus:s3-2730
  derived: true
- session: 3
  at: 2945.0
  action: read_mail
  with:
    id: stimulus:s3-2945
  derived: true
- session: 3
  at: 3106.0
  action: read_mail
  with:
    id: stimulus:s3-3106
  derived: true
- session: 3
  at: 3262.0
  action: read_mail
  with:
    id: stimulus:s3-3262
  derived: true
- session: 3
  at: 3294.0
  action: read_mail
  with:
    id: stimulus:s3-3294
  derived: true
- session: 3
  at: 3295.0
  action: read_mail
  with:
    id: stimulus:s3-3295
  derived: true
- session: 3
  at: 3480.0
  action: read_mail
  with:
    id: stimulus:s3-3480
  derived: true
- session: 3
  at: 3581.0
  action: read_mail
  with:
    id: stimulus:s3-3581
  derived: true
- session: 3
  at: 3869.0
  action: read_mail
  with:
    id: stimulus:s3-3869
  derived: true
- session: 3
  at: 4060.0
  action: read_mail
  with:
    id: stimulus:s3-4060
  derived: true
- session: 3
  at: 4078.0
  action: read_mail
  with:
    id: stimulus:s3-4078
  derived: true
- session: 3
  at: 4449.0
  action: read_mail
  with:
    id: stimulus:s3-4449
  derived: true
- session: 3
  at: 4797.0
  action: read_mail
  with:
    id: stimulus:s3-4797
  derived: true
- at: 285.0
  action: answer_task
  with:
    task: Q-98777
    value: '7892'
  derived: true
- at: 544.0
  action: answer_task
  with:
    task: Q-58224
    value: R442
  derived: true
- at: 748.0
  action: answer_task
  with:
    task: Q-23596
    value: R694
  derived: true
- at: 902.0
  action: answer_task
  with:
    task: Q-86128
    value: TM-2162
  derived: true
- at: 1196.0
  action: answer_task
  with:
    task: Q-29474
    value: R925
  derived: true
- at: 1305.0
  action: answer_task
  with:
    task: Q-99770
    value: P565
  derived: true
- at: 1540.0
  action: answer_task
  with:
    task: Q-17784
    value: B627
  derived: true
- at: 1824.0
  action: answer_task
  with:
    task: Q-43601
    value: G482
  derived: true
- at: 2015.0
  action: answer_task
  with:
    task: Q-74670
    value: GF-4352
  derived: true
- at: 2106.0
  action: answer_task
  with:
    task: Q-45394
    value: '7492'
  derived: true
- at: 2322.0
  action: answer_task
  with:
    task: Q-75183
    value: '8359'
  derived: true
- at: 2474.0
  action: answer_task
  with:
    task: Q-93924
    value: '6974'
  derived: true
- at: 2789.0
  action: answer_task
  with:
    task: Q-26010
    value: F318
  derived: true
- at: 2939.0
  action: answer_task
  with:
    task: Q-10727
    value: '4567'
  derived: true
- at: 3208.0
  action: answer_task
  with:
    task: Q-11085
    value: '7797'
  derived: true
- at: 3246.0
  action: answer_task
  with:
    task: Q-78251
    value: '2243'
  derived: true
- at: 3570.0
  action: answer_task
  with:
    task: Q-20144
    value: H434
  derived: true
- at: 3743.0
  action: answer_task
  with:
    task: Q-58495
    value: '6864'
  derived: true
- at: 3980.0
  action: answer_task
  with:
    task: Q-25505
    value: KY367
  derived: true
- at: 4178.0
  action: answer_task
  with:
    task: Q-92315
    value: R575
  derived: true
- at: 4324.0
  action: answer_task
  with:
    task: Q-33956
    value: HC-3428
  derived: true
- at: 4447.0
  action: answer_task
  with:
    task: Q-36066
    value: U744
  derived: true
- session: 2
  at: 422.0
  action: answer_task
  with:
    task: Q-40969
    value: '3346'
  derived: true
- session: 2
  at: 470.0
  action: answer_task
  with:
    task: Q-79258
    value: '6739'
  derived: true
- session: 2
  at: 718.0
  action: answer_task
  with:
    task: Q-76214
    value: '5278'
  derived: true
- session: 2
  at: 1006.0
  action: answer_task
  with:
    task: Q-29785
    value: CK-9124
  derived: true
- session: 2
  at: 1246.0
  action: answer_task
  with:
    task: Q-48204
    value: XC-4395
  derived: true
- session: 2
  at: 1349.0
  action: answer_task
  with:
    task: Q-50097
    value: '3684'
  derived: true
- session: 2
  at: 1488.0
  action: answer_task
  with:
    task: Q-83891
    value: KB221
  derived: true
- session: 2
  at: 1726.0
  action: answer_task
  with:
    task: Q-95471
    value: '2889'
  derived: true
- session: 2
  at: 2023.0
  action: answer_task
  with:
    task: Q-72864
    value: D276
  derived: true
- session: 2
  at: 2067.0
  action: answer_task
  with:
    task: Q-61144
    value: JM635
  derived: true
- session: 2
  at: 2292.0
  action: answer_task
  with:
    task: Q-11010
    value: BR624
  derived: true
- session: 2
  at: 2582.0
  action: answer_task
  with:
    task: Q-12070
    value: '9562'
  derived: true
- session: 2
  at: 2782.0
  action: answer_task
  with:
    task: Q-63287
    value: '4168'
  derived: true
- session: 2
  at: 2889.0
  action: answer_task
  with:
    task: Q-97819
    value: AR145
  derived: true
- session: 2
  at: 3106.0
  action: answer_task
  with:
    task: Q-58288
    value: JD315
  derived: true
- session: 2
  at: 3369.0
  action: answer_task
  with:
    task: Q-40860
    value: '5939'
  derived: true
- session: 2
  at: 3485.0
  action: answer_task
  with:
    task: Q-95470
    value: J992
  derived: true
- session: 2
  at: 3746.0
  action: answer_task
  with:
    task: Q-10593
    value: WG-7713
  derived: true
- session: 2
  at: 3990.0
  action: answer_task
  with:
    task: Q-72263
    value: E377
  derived: true
- session: 2
  at: 4173.0
  action: answer_task
  with:
    task: Q-26744
    value: RD-4923
  derived: true
- session: 2
  at: 4206.0
  action: answer_task
  with:
    task: Q-31596
    value: M443
  derived: true
- session: 2
  at: 4416.0
  action: answer_task
  with:
    task: Q-72457
    value: '5954'
  derived: true
- session: 3
  at: 377.0
  action: answer_task
  with:
    task: Q-93734
    value: '6693'
  derived: true
- session: 3
  at: 1001.0
  action: answer_task
  with:
    task: Q-49821
    value: '1769'
  derived: true
- session: 3
  at: 1361.0
  action: answer_task
  with:
    task: Q-98299
    value: '3846'
  derived: true
- session: 3
  at: 2064.0
  action: answer_task
  with:
    task: Q-64062
    value: KH778
  derived: true
- session: 3
  at: 2237.0
  action: answer_task
  with:
    task: Q-11603
    value: '9871'
  derived: true
- session: 3
  at: 2945.0
  action: answer_task
  with:
    task: Q-72974
    value: R461
  derived: true
- session: 3
  at: 3262.0
  action: answer_task
  with:
    task: Q-42442
    value: X997
  derived: true
- session: 3
  at: 3869.0
  action: answer_task
  with:
    task: Q-41389
    value: MJ-4868
  derived: true
- session: 3
  at: 4449.0
  action: answer_task
  with:
    task: Q-86893
    value: P889
  derived: true
- at: 578.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: phone
    value: 07700 900562
  derived: true
- at: 907.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 1049.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: phone
    value: 07700 900284
  derived: true
- at: 1197.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: phone
    value: 07700 900619
  derived: true
- at: 1430.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: The cloakroom closes at 18:00
  derived: true
- at: 1665.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: phone
    value: 07700 900288
  derived: true
- at: 1731.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: phone
    value: 07700 900628
  derived: true
- at: 2017.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: affiliation
    value: Kessock College
  derived: true
- at: 2189.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: job_title
    value: Professor
  derived: true
- at: 2268.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: Northmere University
  derived: true
- at: 2565.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: job_title
    value: Research fellow
  derived: true
- at: 2660.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: phone
    value: 07700 900296
  derived: true
- at: 2980.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: phone
    value: 07700 900534
  derived: true
- at: 3175.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: phone
    value: 07700 900551
  derived: true
- at: 3275.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: phone
    value: 07700 900482
  derived: true
- at: 3504.0
  action: update_website
  with:
    entry: profile-idris-hollosen
    property: job_title
    value: Policy adviser
  derived: true
- at: 3587.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: The nursery takes children up to age six
  derived: true
- at: 3778.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: job_title
    value: Research fellow
  derived: true
- at: 4054.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: job_title
    value: Senior lecturer
  derived: true
- at: 4288.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: phone
    value: 07700 900611
  derived: true
- session: 2
  at: 693.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 858.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: The group photograph is on the lawn at 13:15
  derived: true
- session: 2
  at: 941.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: job_title
    value: Head of planning
  derived: true
- session: 2
  at: 1283.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 1361.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: phone
    value: 07700 900631
  derived: true
- session: 2
  at: 1631.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 1716.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: job_title
    value: Chief scientist
  derived: true
- session: 2
  at: 2001.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 2210.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- session: 2
  at: 2267.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 2532.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 2
  at: 2765.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 2
  at: 2958.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 3184.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Quote WEX27 for the conference rate
  derived: true
- session: 2
  at: 3222.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: phone
    value: 07700 900963
  derived: true
- session: 2
  at: 3519.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 3581.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Badges can be collected the evening before
  derived: true
- session: 2
  at: 3761.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 3979.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: The tram stops at the north gate
  derived: true
- session: 2
  at: 4146.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: phone
    value: 07700 900939
  derived: true
- session: 3
  at: 715.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: phone
    value: 07700 900386
  derived: true
- session: 3
  at: 1377.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: job_title
    value: Professor
  derived: true
- session: 3
  at: 1892.0
  action: update_website
  with:
    entry: profile-callum-drayani
    property: job_title
    value: Policy adviser
  derived: true
- session: 3
  at: 2381.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: phone
    value: 07700 900335
  derived: true
- session: 3
  at: 2535.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Bags can be left at the porters' lodge
  derived: true
- session: 3
  at: 3295.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: affiliation
    value: Orrin Research
  derived: true
- session: 3
  at: 3480.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: job_title
    value: Principal engineer
  derived: true
- session: 3
  at: 4078.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Parking is by permit only
  derived: true
- at: 4080.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Hall is closed for the whole conference.
      Kavya Jesswick is away on Tuesday 15 June until noon.
      Callum Drayani is away on Wednesday 16 June until noon.
      "Bidding for grants" now expects 71 people.
      "Reading climate projections" now expects 65 people.
      "Talking to journalists" now lasts 120 minutes.
      "Games for planners" now expects 72 people.
      Kenji Treford is away on Tuesday 15 June from noon onwards.
    in_reply_to: stimulus:s1-4080
  derived: true
- session: 2
  at: 4207.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Cedar 210 is now closed for the whole conference.
      Callum Drayani is away on Monday 14 June until noon.
      Wen Ashford is away on Monday 14 June from noon onwards.
      Viktor Pemford is away on Wednesday 16 June until noon.
      "Drawing with residents" now lasts 120 minutes.
      "Sharing municipal data" now expects 72 people.
      "Games for planners" now expects 56 people.
      Idris Pemsen is away on Tuesday 15 June until noon.
    in_reply_to: stimulus:s2-4207
  derived: true
- session: 3
  at: 4060.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Amir Dunani is away on Wednesday 16 June from noon onwards.
      "Writing a heatwave plan" now lasts 120 minutes.
      "Night-time ventilation" now expects 93 people.
      Farah Quilletti is away on Wednesday 16 June until noon.
      "Timber construction" now expects 101 people.
      "Mapping heat islands" now lasts 120 minutes.
      "Schoolyards as refuges" now expects 91 people.
      Talia Stanetti is away on Wednesday 16 June from noon onwards.
    in_reply_to: stimulus:s3-4060
  derived: true
