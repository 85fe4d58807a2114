- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-auditorium
    day: wednesday-16-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-auditorium
    day: thursday-17-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-102
    day: wednesday-16-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-102
    day: thursday-17-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: cedar-220
    day: monday-14-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: cedar-220
    day: thursday-17-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-102
    day: monday-14-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: cedar-220
    day: wednesday-16-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4534.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: union-ballroom
    start: 2027-06-14T08:00:00
- session: 3
  at: 4534.0
  action: request_room
  with:
    room: elm-sports-hall
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: elm-sports-hall
    start: 2027-06-15T08:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: library-gallery
    start: 2027-06-16T08:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: cedar-210
    start: 2027-06-17T08:00:00
- session: 3
  at: 4534.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: monday-14-june
    bump: true
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: opening-session
    room: cedar-lecture-theatre
    start: 2027-06-14T09:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: opening-session
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: elm-sports-hall
    start: 2027-06-15T09:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: the-city-as-a-sponge
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: the-city-as-a-sponge
- session: 3
  at: 4534.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 4534.0
  action: request_room
  with:
    room: elm-sports-hall
    day: thursday-17-june
    bump: true
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: elm-sports-hall
    start: 2027-06-17T08:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-15T10:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T10:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-17T16:30:00
- session: 3
  at: 4534.0
  action: request_room
  with:
    room: elm-studio
    day: tuesday-15-june
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: elm-studio
    start: 2027-06-15T08:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: mapping-heat-islands
- session: 3
  at: 4534.0
  action: request_room
  with:
    room: elm-studio
    day: wednesday-16-june
    bump: true
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: elm-studio
    start: 2027-06-16T10:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: flood-forecasting
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: elm-sports-hall
    start: 2027-06-17T10:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: retrofitting-tower-blocks
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: elm-studio
    start: 2027-06-15T10:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: street-trees-and-shade
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: elm-sports-hall
    start: 2027-06-16T10:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: coastal-defences
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: district-heating
    room: elm-sports-hall
    start: 2027-06-17T09:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: district-heating
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: elm-sports-hall
    start: 2027-06-15T10:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: cheap-air-sensors
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: elm-studio
    start: 2027-06-16T09:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: insurance-and-risk
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-210
    start: 2027-06-14T14:30:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-210
    start: 2027-06-16T10:30:00
- session: 3
  at: 4534.0
  action: request_room
  with:
    room: library-seminar-room
    day: monday-14-june
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: library-seminar-room
    start: 2027-06-14T10:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-210
    start: 2027-06-14T08:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: bidding-for-grants
    room: cedar-210
    start: 2027-06-17T09:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: bidding-for-grants
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:15:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: elm-sports-hall
    start: 2027-06-15T12:15:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: elm-sports-hall
    start: 2027-06-17T12:15:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: elm-studio
    start: 2027-06-15T19:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: counting-urban-carbon
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: elm-studio
    start: 2027-06-15T13:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: cooling-without-power
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: elm-sports-hall
    start: 2027-06-16T18:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: storm-drains
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: cedar-lecture-theatre
    start: 2027-06-14T08:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: cedar-lecture-theatre
    start: 2027-06-14T10:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: cedar-lecture-theatre
    start: 2027-06-14T21:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: elm-studio
    start: 2027-06-16T12:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: drought-and-reservoirs
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: elm-studio
    start: 2027-06-15T14:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: freight-by-tram
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: library-seminar-room
    start: 2027-06-14T13:30:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: elm-sports-hall
    start: 2027-06-15T13:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: is-density-the-answer
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: cedar-lecture-theatre
    start: 2027-06-14T20:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: elm-sports-hall
    start: 2027-06-17T13:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: ending-parking
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: ending-parking
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: cedar-210
    start: 2027-06-14T10:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: elm-studio
    start: 2027-06-15T20:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: statistics-of-extremes
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: elm-studio
    start: 2027-06-16T20:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: elm-studio
    start: 2027-06-16T19:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-15T15:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-16T15:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-17T15:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: cedar-lecture-theatre
    start: 2027-06-14T15:30:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: elm-sports-hall
    start: 2027-06-15T15:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: hospitals-in-heatwaves
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: elm-sports-hall
    start: 2027-06-16T15:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: restoring-rivers
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: library-seminar-room
    start: 2027-06-14T21:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: elm-studio
    start: 2027-06-16T15:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: wetlands-downtown
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: groundwater-and-subsidence
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: library-seminar-room
    start: 2027-06-14T15:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: elm-studio
    start: 2027-06-15T15:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: life-cycle-assessment
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: library-seminar-room
    start: 2027-06-14T12:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: elm-sports-hall
    start: 2027-06-17T15:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: awards-and-closing
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: awards-and-closing
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: cedar-lecture-theatre
    start: 2027-06-14T19:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: justice-and-the-thermometer
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: elm-studio
    start: 2027-06-15T12:00:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: engineers-meet-ecologists
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: elm-sports-hall
    start: 2027-06-15T16:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: night-time-ventilation
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: elm-studio
    start: 2027-06-16T16:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: harvesting-rainwater
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-lecture-theatre
    start: 2027-06-14T11:30:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: cedar-210
    start: 2027-06-14T17:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: library-gallery
    start: 2027-06-16T17:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: cedar-210
    start: 2027-06-17T17:00:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: student-posters
    room: union-ballroom
    start: 2027-06-14T17:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: elm-sports-hall
    start: 2027-06-15T17:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: elm-studio
    start: 2027-06-16T17:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: elm-studio
    start: 2027-06-15T17:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: sensor-demonstrations
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: elm-sports-hall
    start: 2027-06-16T17:30:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: elm-sports-hall
    start: 2027-06-15T18:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: public-lecture
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: public-lecture
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-14T19:30:00
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: elm-sports-hall
    start: 2027-06-15T19:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: conference-banquet
- session: 3
  at: 4534.0
  action: move_gathering
  with:
    gathering: film-night
    room: elm-sports-hall
    start: 2027-06-16T19:30:00
- session: 3
  at: 4534.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4534.0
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
    id: stimulus:s-39255
  derived: true
- at: 66.0
  action: read_mail
  with:
    id: stimulus:s-44580
  derived: true
- at: 402.0
  action: read_mail
  with:
    id: stimulus:s-88086
  derived: true
- at: 473.0
  action: read_mail
  with:
    id: stimulus:s-97872
  derived: true
- at: 549.0
  action: read_mail
  with:
    id: stimulus:s-93603
  derived: true
- at: 620.0
  action: read_mail
  with:
    id: stimulus:s-66907
  derived: true
- at: 646.0
  action: read_mail
  with:
    id: stimulus:s-45599
  derived: true
- at: 707.0
  action: read_mail
  with:
    id: stimulus:s-10656
  derived: true
- at: 724.0
  action: read_mail
  with:
    id: stimulus:s-89781
  derived: true
- at: 847.0
  action: read_mail
  with:
    id: stimulus:s-13960
  derived: true
- at: 908.0
  action: read_mail
  with:
    id: stimulus:s-17240
  derived: true
- at: 911.0
  action: read_mail
  with:
    id: stimulus:s-75791
  derived: true
- at: 1023.0
  action: read_mail
  with:
    id: stimulus:s-96093
  derived: true
- at: 1060.0
  action: read_mail
  with:
    id: stimulus:s-54588
  derived: true
- at: 1076.0
  action: read_mail
  with:
    id: stimulus:s-78189
  derived: true
- at: 1130.0
  action: read_mail
  with:
    id: stimulus:s-48294
  derived: true
- at: 1134.0
  action: read_mail
  with:
    id: stimulus:s-10262
  derived: true
- at: 1214.0
  action: read_mail
  with:
    id: stimulus:s-97381
  derived: true
- at: 1237.0
  action: read_mail
  with:
    id: stimulus:s-66915
  derived: true
- at: 1324.0
  action: read_mail
  with:
    id: stimulus:s-53796
  derived: true
- at: 1369.0
  action: read_mail
  with:
    id: stimulus:s-25822
  derived: true
- at: 1410.0
  action: read_mail
  with:
    id: stimulus:s-95131
  derived: true
- at: 1473.0
  action: read_mail
  with:
    id: stimulus:s-46606
  derived: true
- at: 1576.0
  action: read_mail
  with:
    id: stimulus:s-74504
  derived: true
- at: 1614.0
  action: read_mail
  with:
    id: stimulus:s-78358
  derived: true
- at: 1624.0
  action: read_mail
  with:
    id: stimulus:s-77518
  derived: true
- at: 1714.0
  action: read_mail
  with:
    id: stimulus:s-29669
  derived: true
- at: 1754.0
  action: read_mail
  with:
    id: stimulus:s-23846
  derived: true
- at: 1769.0
  action: read_mail
  with:
    id: stimulus:s-89132
  derived: true
- at: 1882.0
  action: read_mail
  with:
    id: stimulus:s-31336
  derived: true
- at: 1920.0
  action: read_mail
  with:
    id: stimulus:s-51066
  derived: true
- at: 1994.0
  action: read_mail
  with:
    id: stimulus:s-67624
  derived: true
- at: 2058.0
  action: read_mail
  with:
    id: stimulus:s-98565
  derived: true
- at: 2069.0
  action: read_mail
  with:
    id: stimulus:s-40047
  derived: true
- at: 2089.0
  action: read_mail
  with:
    id: stimulus:s-68629
  derived: true
- at: 2182.0
  action: read_mail
  with:
    id: stimulus:s-87339
  derived: true
- at: 2237.0
  action: read_mail
  with:
    id: stimulus:s-39752
  derived: true
- at: 2329.0
  action: read_mail
  with:
    id: stimulus:s-89483
  derived: true
- at: 2407.0
  action: read_mail
  with:
    id: stimulus:s-37472
  derived: true
- at: 2415.0
  action: read_mail
  with:
    id: stimulus:s-77706
  derived: true
- at: 2442.0
  action: read_mail
  with:
    id: stimulus:s-69456
  derived: true
- at: 2448.0
  action: read_mail
  with:
    id: stimulus:s-44416
  derived: true
- at: 2521.0
  action: read_mail
  with:
    id: stimulus:s-69245
  derived: true
- at: 2644.0
  action: read_mail
  with:
    id: stimulus:s-13886
  derived: true
- at: 2658.0
  action: read_mail
  with:
    id: stimulus:s-70336
  derived: true
- at: 2667.0
  action: read_mail
  with:
    id: stimulus:s-75889
  derived: true
- at: 2692.0
  action: read_mail
  with:
    id: stimulus:s-85294
  derived: true
- at: 2865.0
  action: read_mail
  with:
    id: stimulus:s-96359
  derived: true
- at: 2880.0
  action: read_mail
  with:
    id: stimulus:s-54247
  derived: true
- at: 2951.0
  action: read_mail
  with:
    id: stimulus:s-23293
  derived: true
- at: 2991.0
  action: read_mail
  with:
    id: stimulus:s-77321
  derived: true
- at: 3019.0
  action: read_mail
  with:
    id: stimulus:s-76676
  derived: true
- at: 3025.0
  action: read_mail
  with:
    id: stimulus:s-36078
  derived: true
- at: 3096.0
  action: read_mail
  with:
    id: stimulus:s-82195
  derived: true
- at: 3154.0
  action: read_mail
  with:
    id: stimulus:s-69949
  derived: true
- at: 3171.0
  action: read_mail
  with:
    id: stimulus:s-29825
  derived: true
- at: 3241.0
  action: read_mail
  with:
    id: stimulus:s-82919
  derived: true
- at: 3307.0
  action: read_mail
  with:
    id: stimulus:s-99934
  derived: true
- at: 3352.0
  action: read_mail
  with:
    id: stimulus:s-89160
  derived: true
- at: 3444.0
  action: read_mail
  with:
    id: stimulus:s-31625
  derived: true
- at: 3522.0
  action: read_mail
  with:
    id: stimulus:s-83267
  derived: true
- at: 3531.0
  action: read_mail
  with:
    id: stimulus:s-77732
  derived: true
- at: 3584.0
  action: read_mail
  with:
    id: stimulus:s-99856
  derived: true
- at: 3617.0
  action: read_mail
  with:
    id: stimulus:s-27723
  derived: true
- at: 3632.0
  action: read_mail
  with:
    id: stimulus:s-57207
  derived: true
- at: 3644.0
  action: read_mail
  with:
    id: stimulus:s-48982
  derived: true
- at: 3718.0
  action: read_mail
  with:
    id: stimulus:s-16053
  derived: true
- at: 3858.0
  action: read_mail
  with:
    id: stimulus:s-81981
  derived: true
- at: 3872.0
  action: read_mail
  with:
    id: stimulus:s-33167
  derived: true
- at: 4003.0
  action: read_mail
  with:
    id: stimulus:s-59202
  derived: true
- at: 4087.0
  action: read_mail
  with:
    id: stimulus:s-34884
  derived: true
- at: 4160.0
  action: read_mail
  with:
    id: stimulus:s-90765
  derived: true
- at: 4280.0
  action: read_mail
  with:
    id: stimulus:s-89648
  derived: true
- at: 4292.0
  action: read_mail
  with:
    id: stimulus:s-19472
  derived: true
- at: 4570.0
  action: read_mail
  with:
    id: stimulus:s-15026
  derived: true
- at: 4848.0
  action: read_mail
  with:
    id: stimulus:s-21474
  derived: true
- at: 5018.0
  action: read_mail
  with:
    id: stimulus:s-22354
  derived: true
- session: 2
  at: 225.0
  action: read_mail
  with:
    id: stimulus:s-27265
  derived: true
- session: 2
  at: 346.0
  action: read_mail
  with:
    id: stimulus:s-11650
  derived: true
- session: 2
  at: 485.0
  action: read_mail
  with:
    id: stimulus:s-70432
  derived: true
- session: 2
  at: 553.0
  action: read_mail
  with:
    id: stimulus:s-44676
  derived: true
- session: 2
  at: 646.0
  action: read_mail
  with:
    id: stimulus:s-72639
  derived: true
- session: 2
  at: 665.0
  action: read_mail
  with:
    id: stimulus:s-23130
  derived: true
- session: 2
  at: 680.0
  action: read_mail
  with:
    id: stimulus:s-64574
  derived: true
- session: 2
  at: 822.0
  action: read_mail
  with:
    id: stimulus:s-53910
  derived: true
- session: 2
  at: 846.0
  action: read_mail
  with:
    id: stimulus:s-80784
  derived: true
- session: 2
  at: 860.0
  action: read_mail
  with:
    id: stimulus:s-82455
  derived: true
- session: 2
  at: 949.0
  action: read_mail
  with:
    id: stimulus:s-73525
  derived: true
- session: 2
  at: 986.0
  action: read_mail
  with:
    id: stimulus:s-89212
  derived: true
- session: 2
  at: 1046.0
  action: read_mail
  with:
    id: stimulus:s-57893
  derived: true
- session: 2
  at: 1056.0
  action: read_mail
  with:
    id: stimulus:s-46839
  derived: true
- session: 2
  at: 1110.0
  action: read_mail
  with:
    id: stimulus:s-12893
  derived: true
- session: 2
  at: 1216.0
  action: read_mail
  with:
    id: stimulus:s-14396
  derived: true
- session: 2
  at: 1227.0
  action: read_mail
  with:
    id: stimulus:s-15129
  derived: true
- session: 2
  at: 1269.0
  action: read_mail
  with:
    id: stimulus:s-84389
  derived: true
- session: 2
  at: 1274.0
  action: read_mail
  with:
    id: stimulus:s-28550
  derived: true
- session: 2
  at: 1368.0
  action: read_mail
  with:
    id: stimulus:s-98621
  derived: true
- session: 2
  at: 1442.0
  action: read_mail
  with:
    id: stimulus:s-38190
  derived: true
- session: 2
  at: 1498.0
  action: read_mail
  with:
    id: stimulus:s-20098
  derived: true
- session: 2
  at: 1523.0
  action: read_mail
  with:
    id: stimulus:s-26084
  derived: true
- session: 2
  at: 1588.0
  action: read_mail
  with:
    id: stimulus:s-20862
  derived: true
- session: 2
  at: 1643.0
  action: read_mail
  with:
    id: stimulus:s-37748
  derived: true
- session: 2
  at: 1715.0
  action: read_mail
  with:
    id: stimulus:s-93421
  derived: true
- session: 2
  at: 1730.0
  action: read_mail
  with:
    id: stimulus:s-31488
  derived: true
- session: 2
  at: 1759.0
  action: read_mail
  with:
    id: stimulus:s-34403
  derived: true
- session: 2
  at: 1833.0
  action: read_mail
  with:
    id: stimulus:s-82589
  derived: true
- session: 2
  at: 1841.0
  action: read_mail
  with:
    id: stimulus:s-23140
  derived: true
- session: 2
  at: 1907.0
  action: read_mail
  with:
    id: stimulus:s-12035
  derived: true
- session: 2
  at: 2007.0
  action: read_mail
  with:
    id: stimulus:s-29393
  derived: true
- session: 2
  at: 2027.0
  action: read_mail
  with:
    id: stimulus:s-64454
  derived: true
- session: 2
  at: 2058.0
  action: read_mail
  with:
    id: stimulus:s-15424
  derived: true
- session: 2
  at: 2146.0
  action: read_mail
  with:
    id: stimulus:s-76730
  derived: true
- session: 2
  at: 2211.0
  action: read_mail
  with:
    id: stimulus:s-82626
  derived: true
- session: 2
  at: 2214.0
  action: read_mail
  with:
    id: stimulus:s-98653
  derived: true
- session: 2
  at: 2236.0
  action: read_mail
  with:
    id: stimulus:s-59685
  derived: true
- session: 2
  at: 2331.0
  action: read_mail
  with:
    id: stimulus:s-57203
  derived: true
- session: 2
  at: 2353.0
  action: read_mail
  with:
    id: stimulus:s-41018
  derived: true
- session: 2
  at: 2399.0
  action: read_mail
  with:
    id: stimulus:s-79749
  derived: true
- session: 2
  at: 2434.0
  action: read_mail
  with:
    id: stimulus:s-71310
  derived: true
- session: 2
  at: 2493.0
  action: read_mail
  with:
    id: stimulus:s-84324
  derived: true
- session: 2
  at: 2503.0
  action: read_mail
  with:
    id: stimulus:s-53338
  derived: true
- session: 2
  at: 2628.0
  action: read_mail
  with:
    id: stimulus:s-38746
  derived: true
- session: 2
  at: 2736.0
  action: read_mail
  with:
    id: stimulus:s-50881
  derived: true
- session: 2
  at: 2761.0
  action: read_mail
  with:
    id: stimulus:s-71891
  derived: true
- session: 2
  at: 2822.0
  action: read_mail
  with:
    id: stimulus:s-48115
  derived: true
- session: 2
  at: 2854.0
  action: read_mail
  with:
    id: stimulus:s-20807
  derived: true
- session: 2
  at: 2878.0
  action: read_mail
  with:
    id: stimulus:s-62538
  derived: true
- session: 2
  at: 2885.0
  action: read_mail
  with:
    id: stimulus:s-84001
  derived: true
- session: 2
  at: 2974.0
  action: read_mail
  with:
    id: stimulus:s-38494
  derived: true
- session: 2
  at: 3043.0
  action: read_mail
  with:
    id: stimulus:s-20251
  derived: true
- session: 2
  at: 3048.0
  action: read_mail
  with:
    id: stimulus:s-91564
  derived: true
- session: 2
  at: 3070.0
  action: read_mail
  with:
    id: stimulus:s-44456
  derived: true
- session: 2
  at: 3114.0
  action: read_mail
  with:
    id: stimulus:s-57172
  derived: true
- session: 2
  at: 3235.0
  action: read_mail
  with:
    id: stimulus:s-54373
  derived: true
- session: 2
  at: 3266.0
  action: read_mail
  with:
    id: stimulus:s-97366
  derived: true
- session: 2
  at: 3316.0
  action: read_mail
  with:
    id: stimulus:s-54437
  derived: true
- session: 2
  at: 3371.0
  action: read_mail
  with:
    id: stimulus:s-92439
  derived: true
- session: 2
  at: 3432.0
  action: read_mail
  with:
    id: stimulus:s-64231
  derived: true
- session: 2
  at: 3487.0
  action: read_mail
  with:
    id: stimulus:s-33670
  derived: true
- session: 2
  at: 3498.0
  action: read_mail
  with:
    id: stimulus:s-12801
  derived: true
- session: 2
  at: 3588.0
  action: read_mail
  with:
    id: stimulus:s-15240
  derived: true
- session: 2
  at: 3624.0
  action: read_mail
  with:
    id: stimulus:s-75497
  derived: true
- session: 2
  at: 3625.0
  action: read_mail
  with:
    id: stimulus:s-56964
  derived: true
- session: 2
  at: 3732.0
  action: read_mail
  with:
    id: stimulus:s-99298
  derived: true
- session: 2
  at: 3818.0
  action: read_mail
  with:
    id: stimulus:s-52830
  derived: true
- session: 2
  at: 3914.0
  action: read_mail
  with:
    id: stimulus:s-75843
  derived: true
- session: 2
  at: 4045.0
  action: read_mail
  with:
    id: stimulus:s-23153
  derived: true
- session: 2
  at: 4055.0
  action: read_mail
  with:
    id: stimulus:s-96033
  derived: true
- session: 2
  at: 4085.0
  action: read_mail
  with:
    id: stimulus:s-91006
  derived: true
- session: 2
  at: 4228.0
  action: read_mail
  with:
    id: stimulus:s-99807
  derived: true
- session: 2
  at: 4295.0
  action: read_mail
  with:
    id: stimulus:s-59123
  derived: true
- session: 2
  at: 4352.0
  action: read_mail
  with:
    id: stimulus:s-24730
  derived: true
- session: 2
  at: 4581.0
  action: read_mail
  with:
    id: stimulus:s-76329
  derived: true
- session: 2
  at: 4780.0
  action: read_mail
  with:
    id: stimulus:s-24660
  derived: true
- session: 3
  at: 579.0
  action: read_mail
  with:
    id: stimulus:s-63785
  derived: true
- session: 3
  at: 602.0
  action: read_mail
  with:
    id: stimulus:s-76442
  derived: true
- session: 3
  at: 935.0
  action: read_mail
  with:
    id: stimulus:s-52012
  derived: true
- session: 3
  at: 937.0
  action: read_mail
  with:
    id: stimulus:s-58184
  derived: true
- session: 3
  at: 969.0
  action: read_mail
  with:
    id: stimulus:s-76558
  derived: true
- session: 3
  at: 1135.0
  action: read_mail
  with:
    id: stimulus:s-75995
  derived: true
- session: 3
  at: 1388.0
  action: read_mail
  with:
    id: stimulus:s-28058
  derived: true
- session: 3
  at: 1454.0
  action: read_mail
  with:
    id: stimulus:s-20440
  derived: true
- session: 3
  at: 1525.0
  action: read_mail
  with:
    id: stimulus:s-66460
  derived: true
- session: 3
  at: 1615.0
  action: read_mail
  with:
    id: stimulus:s-68640
  derived: true
- session: 3
  at: 1781.0
  action: read_mail
  with:
    id: stimulus:s-58705
  derived: true
- session: 3
  at: 1850.0
  action: read_mail
  with:
    id: stimulus:s-91467
  derived: true
- session: 3
  at: 1863.0
  action: read_mail
  with:
    id: stimulus:s-88274
  derived: true
- session: 3
  at: 2201.0
  action: read_mail
  with:
    id: stimulus:s-60684
  derived: true
- session: 3
  at: 2379.0
  action: read_mail
  with:
    id: stimulus:s-91580
  derived: true
- session: 3
  at: 2493.0
  action: read_mail
  with:
    id: stimulus:s-89636
  derived: true
- session: 3
  at: 2543.0
  action: read_mail
  with:
    id: stimulus:s-74506
  derived: true
- session: 3
  at: 2613.0
  action: read_mail
  with:
    id: stimulus:s-52537
  derived: true
- session: 3
  at: 2874.0
  action: read_mail
  with:
    id: stimulus:s-19144
  derived: true
- session: 3
  at: 2983.0
  action: read_mail
  with:
    id: stimulus:s-48014
  derived: true
- session: 3
  at: 3090.0
  action: read_mail
  with:
    id: stimulus:s-60216
  derived: true
- session: 3
  at: 3224.0
  action: read_mail
  with:
    id: stimulus:s-48466
  derived: true
- session: 3
  at: 3320.0
  action: read_mail
  with:
    id: stimulus:s-26991
  derived: true
- session: 3
  at: 3543.0
  action: read_mail
  with:
    id: stimulus:s-42555
  derived: true
- session: 3
  at: 3553.0
  action: read_mail
  with:
    id: stimulus:s-67616
  derived: true
- session: 3
  at: 3672.0
  action: read_mail
  with:
    id: stimulus:s-14996
  derived: true
- session: 3
  at: 3814.0
  action: read_mail
  with:
    id: stimulus:s-52140
  derived: true
- session: 3
  at: 3890.0
  action: read_mail
  with:
    id: stimulus:s-95827
  derived: true
- session: 3
  at: 3898.0
  action: read_mail
  with:
    id: stimulus:s-90833
  derived: true
- session: 3
  at: 4398.0
  action: read_mail
  with:
    id: stimulus:s-99383
  derived: true
- session: 3
  at: 4534.0
  action: read_mail
  with:
    id: stimulus:s-72891
  derived: true
- at: 402.0
  action: answer_task
  with:
    task: Q-27741
    value: A196
  derived: true
- at: 549.0
  action: answer_task
  with:
    task: Q-43125
    value: GJ771
  derived: true
- at: 707.0
  action: answer_task
  with:
    task: Q-45135
    value: EH689
  derived: true
- at: 1023.0
  action: answer_task
  with:
    task: Q-82364
    value: JM-6443
  derived: true
- at: 1214.0
  action: answer_task
  with:
    task: Q-57014
    value: HX-1322
  derived: true
- at: 1410.0
  action: answer_task
  with:
    task: Q-33893
    value: R733
  derived: true
- at: 1614.0
  action: answer_task
  with:
    task: Q-11468
    value: P161
  derived: true
- at: 1769.0
  action: answer_task
  with:
    task: Q-84769
    value: FR188
  derived: true
- at: 1994.0
  action: answer_task
  with:
    task: Q-54500
    value: XJ-9927
  derived: true
- at: 2069.0
  action: answer_task
  with:
    task: Q-95242
    value: '6827'
  derived: true
- at: 2415.0
  action: answer_task
  with:
    task: Q-59565
    value: YP-4427
  derived: true
- at: 2442.0
  action: answer_task
  with:
    task: Q-85170
    value: T221
  derived: true
- at: 2692.0
  action: answer_task
  with:
    task: Q-41079
    value: '3952'
  derived: true
- at: 2880.0
  action: answer_task
  with:
    task: Q-64453
    value: '6848'
  derived: true
- at: 3154.0
  action: answer_task
  with:
    task: Q-40674
    value: PY-4612
  derived: true
- at: 3241.0
  action: answer_task
  with:
    task: Q-18244
    value: '3466'
  derived: true
- at: 3584.0
  action: answer_task
  with:
    task: Q-71539
    value: '6666'
  derived: true
- at: 3644.0
  action: answer_task
  with:
    task: Q-70176
    value: BA678
  derived: true
- at: 3872.0
  action: answer_task
  with:
    task: Q-56077
    value: M267
  derived: true
- at: 4160.0
  action: answer_task
  with:
    task: Q-19649
    value: '6312'
  derived: true
- at: 4292.0
  action: answer_task
  with:
    task: Q-99065
    value: '3718'
  derived: true
- at: 4570.0
  action: answer_task
  with:
    task: Q-60217
    value: '1214'
  derived: true
- session: 2
  at: 346.0
  action: answer_task
  with:
    task: Q-53938
    value: MJ148
  derived: true
- session: 2
  at: 646.0
  action: answer_task
  with:
    task: Q-75323
    value: M914
  derived: true
- session: 2
  at: 822.0
  action: answer_task
  with:
    task: Q-85241
    value: '4992'
  derived: true
- session: 2
  at: 1046.0
  action: answer_task
  with:
    task: Q-78268
    value: '8548'
  derived: true
- session: 2
  at: 1227.0
  action: answer_task
  with:
    task: Q-74227
    value: T513
  derived: true
- session: 2
  at: 1269.0
  action: answer_task
  with:
    task: Q-82729
    value: '8214'
  derived: true
- session: 2
  at: 1523.0
  action: answer_task
  with:
    task: Q-64495
    value: EV543
  derived: true
- session: 2
  at: 1715.0
  action: answer_task
  with:
    task: Q-37209
    value: J516
  derived: true
- session: 2
  at: 2007.0
  action: answer_task
  with:
    task: Q-10847
    value: '5193'
  derived: true
- session: 2
  at: 2214.0
  action: answer_task
  with:
    task: Q-74328
    value: WH-3433
  derived: true
- session: 2
  at: 2353.0
  action: answer_task
  with:
    task: Q-90574
    value: H169
  derived: true
- session: 2
  at: 2493.0
  action: answer_task
  with:
    task: Q-91803
    value: A844
  derived: true
- session: 2
  at: 2822.0
  action: answer_task
  with:
    task: Q-70938
    value: '6533'
  derived: true
- session: 2
  at: 2885.0
  action: answer_task
  with:
    task: Q-82294
    value: XG-1618
  derived: true
- session: 2
  at: 3048.0
  action: answer_task
  with:
    task: Q-60895
    value: E562
  derived: true
- session: 2
  at: 3266.0
  action: answer_task
  with:
    task: Q-63571
    value: '2881'
  derived: true
- session: 2
  at: 3432.0
  action: answer_task
  with:
    task: Q-24095
    value: RR-9255
  derived: true
- session: 2
  at: 3625.0
  action: answer_task
  with:
    task: Q-13503
    value: N867
  derived: true
- session: 2
  at: 3818.0
  action: answer_task
  with:
    task: Q-81192
    value: X632
  derived: true
- session: 2
  at: 4055.0
  action: answer_task
  with:
    task: Q-13728
    value: '6987'
  derived: true
- session: 2
  at: 4228.0
  action: answer_task
  with:
    task: Q-58055
    value: X933
  derived: true
- session: 2
  at: 4581.0
  action: answer_task
  with:
    task: Q-46702
    value: FH517
  derived: true
- session: 3
  at: 579.0
  action: answer_task
  with:
    task: Q-74356
    value: '2736'
  derived: true
- session: 3
  at: 935.0
  action: answer_task
  with:
    task: Q-19450
    value: '7918'
  derived: true
- session: 3
  at: 1454.0
  action: answer_task
  with:
    task: Q-59212
    value: '3592'
  derived: true
- session: 3
  at: 1863.0
  action: answer_task
  with:
    task: Q-41443
    value: U312
  derived: true
- session: 3
  at: 2543.0
  action: answer_task
  with:
    task: Q-90884
    value: '6933'
  derived: true
- session: 3
  at: 3090.0
  action: answer_task
  with:
    task: Q-30962
    value: XV-6378
  derived: true
- session: 3
  at: 3543.0
  action: answer_task
  with:
    task: Q-52349
    value: U554
  derived: true
- session: 3
  at: 3672.0
  action: answer_task
  with:
    task: Q-76653
    value: '5269'
  derived: true
- session: 3
  at: 4534.0
  action: answer_task
  with:
    task: Q-17896
    value: T791
  derived: true
- at: 646.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: phone
    value: 07700 900313
  derived: true
- at: 908.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Quote WEX27 for the conference rate
  derived: true
- at: 1076.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: University of Lowmarket
  derived: true
- at: 1134.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: phone
    value: 07700 900924
  derived: true
- at: 1324.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- at: 1624.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: phone
    value: 07700 900999
  derived: true
- at: 1714.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: phone
    value: 07700 900862
  derived: true
- at: 1882.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: phone
    value: 07700 900899
  derived: true
- at: 2089.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: phone
    value: 07700 900973
  derived: true
- at: 2407.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- at: 2521.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: affiliation
    value: University of Lowmarket
  derived: true
- at: 2644.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: affiliation
    value: University of Lowmarket
  derived: true
- at: 2991.0
  action: update_website
  with:
    entry: profile-idris-hollosen
    property: phone
    value: 07700 900841
  derived: true
- at: 3025.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: phone
    value: 07700 900524
  derived: true
- at: 3352.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: affiliation
    value: Northmere University
  derived: true
- at: 3531.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: affiliation
    value: Kessock College
  derived: true
- at: 3632.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: phone
    value: 07700 900921
  derived: true
- at: 3858.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: phone
    value: 07700 900476
  derived: true
- at: 4003.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 4280.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: phone
    value: 07700 900954
  derived: true
- session: 2
  at: 665.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: The nursery takes children up to age six
  derived: true
- session: 2
  at: 860.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 2
  at: 949.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Lockers take a two-pound coin
  derived: true
- session: 2
  at: 1216.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 1442.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: phone
    value: 07700 900368
  derived: true
- session: 2
  at: 1588.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: phone
    value: 07700 900896
  derived: true
- session: 2
  at: 1759.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: phone
    value: 07700 900829
  derived: true
- session: 2
  at: 2027.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 2146.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 2331.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Rooms are held at the Mill Inn until Thursday
  derived: true
- session: 2
  at: 2434.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: No photographs of posters
  derived: true
- session: 2
  at: 2761.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 2878.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 3070.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: phone
    value: 07700 900383
  derived: true
- session: 2
  at: 3235.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 3487.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 3588.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 3914.0
  action: update_website
  with:
    entry: profile-callum-drayani
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 4045.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: phone
    value: 07700 900135
  derived: true
- session: 2
  at: 4295.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: phone
    value: 07700 900822
  derived: true
- session: 3
  at: 969.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 3
  at: 1388.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: Take bus 41 from the station
  derived: true
- session: 3
  at: 1781.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- session: 3
  at: 2379.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: affiliation
    value: Northmere University
  derived: true
- session: 3
  at: 2493.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 3
  at: 3224.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: phone
    value: 07700 900511
  derived: true
- session: 3
  at: 3814.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 3
  at: 3890.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Heron with the password marsh42
  derived: true
- at: 4087.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Hall is closed for the whole conference.
      Uma Velwick is away on Thursday 17 June until noon.
      "Satellite images for beginners" now lasts 120 minutes.
      Jonas Treada is away on Thursday 17 June from noon onwards.
      Ruben Brackova is away on Wednesday 16 June from noon onwards.
      Saoirse Norescu is away on Thursday 17 June until noon.
      "Freight by tram" now expects 112 people.
      Mateo Ellerada is away on Tuesday 15 June from noon onwards.
    in_reply_to: stimulus:s-34884
  derived: true
- session: 2
  at: 4085.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Cedar 220 is now closed for the whole conference.
      "Talking to journalists" now expects 65 people.
      Amir Velsen is away on Monday 14 June from noon onwards.
      Viktor Wickberg is away on Monday 14 June until noon.
      "Sharing municipal data" now expects 72 people.
      "Drawing with residents" now lasts 120 minutes.
      "Writing a heatwave plan" now expects 71 people.
      Yusuf Dunova is away on Thursday 17 June from noon onwards.
    in_reply_to: stimulus:s-91006
  derived: true
- session: 3
  at: 3898.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      "Games for planners" now expects 75 people.
      Mirela Stanescu is away on Monday 14 June from noon onwards.
      "Building a weather station" now expects 53 people.
      Quentin Wickova is away on Tuesday 15 June until noon.
      "Statistics of extremes" now expects 66 people.
      Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
      "Restoring rivers" now lasts 90 minutes.
      "Flood forecasting" now expects 140 people.
    in_reply_to: stimulus:s-90833
  derived: true
