- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-auditorium
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: cedar-210
    day: wednesday-16-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: cedar-220
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4293.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4293.0
  action: request_room
  with:
    room: elm-studio
    day: monday-14-june
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: elm-studio
    start: 2027-06-14T08:00:00
- session: 3
  at: 4293.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
    bump: true
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: elm-sports-hall
    start: 2027-06-16T08:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: alder-102
    start: 2027-06-17T08:00:00
- session: 3
  at: 4293.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: opening-session
    room: union-ballroom
    start: 2027-06-14T09:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: opening-session
- session: 3
  at: 4293.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: tuesday-15-june
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: cedar-lecture-theatre
    start: 2027-06-15T09:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 4293.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: thursday-17-june
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: cedar-lecture-theatre
    start: 2027-06-17T09:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-morning-coffee
    quantity: 153
- session: 3
  at: 4293.0
  action: request_room
  with:
    room: union-ballroom
    day: tuesday-15-june
    bump: true
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: union-ballroom
    start: 2027-06-15T10:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-morning-coffee
    quantity: 153
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T13:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-morning-coffee
    quantity: 153
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: cedar-lecture-theatre
    start: 2027-06-17T10:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-morning-coffee
    quantity: 153
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-atrium
    start: 2027-06-15T10:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: mapping-heat-islands
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: mapping-heat-islands
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-auditorium
    start: 2027-06-16T10:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: cedar-lecture-theatre
    start: 2027-06-15T16:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: cedar-lecture-theatre
    start: 2027-06-17T10:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: district-heating
    room: cedar-lecture-theatre
    start: 2027-06-17T16:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: cedar-lecture-theatre
    start: 2027-06-15T10:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: elm-studio
    start: 2027-06-14T10:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: insurance-and-risk
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: alder-102
    start: 2027-06-17T10:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-210
    start: 2027-06-14T10:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-220
    start: 2027-06-16T10:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: alder-102
    start: 2027-06-15T10:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4293.0
  action: request_room
  with:
    room: elm-studio
    day: thursday-17-june
    bump: true
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: bidding-for-grants
    room: elm-studio
    start: 2027-06-17T10:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: monday-lunch
    quantity: 170
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: union-ballroom
    start: 2027-06-15T12:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: tuesday-lunch
    quantity: 170
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: wednesday-lunch
    quantity: 170
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: cedar-lecture-theatre
    start: 2027-06-17T13:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: thursday-lunch
    quantity: 170
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: cedar-220
    start: 2027-06-14T13:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: alder-atrium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: alder-102
    start: 2027-06-16T13:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: alder-102
    start: 2027-06-17T13:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: elm-studio
    start: 2027-06-14T13:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: counting-urban-carbon
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: elm-sports-hall
    start: 2027-06-16T15:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: cooling-without-power
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: cedar-lecture-theatre
    start: 2027-06-15T13:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: elm-studio
    start: 2027-06-17T12:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: electric-buses
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-102
    start: 2027-06-14T13:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: cedar-210
    start: 2027-06-15T15:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: alder-102
    start: 2027-06-16T16:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: elm-studio
    start: 2027-06-14T14:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: freight-by-tram
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: cedar-210
    start: 2027-06-14T17:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: cedar-lecture-theatre
    start: 2027-06-15T15:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: elm-studio
    start: 2027-06-17T16:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: when-to-retreat
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: cedar-lecture-theatre
    start: 2027-06-17T12:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-102
    start: 2027-06-14T14:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: cedar-210
    start: 2027-06-15T10:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: cedar-220
    start: 2027-06-16T16:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: cedar-220
    start: 2027-06-16T15:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T14:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-afternoon-tea
    quantity: 144
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-15T15:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-16T14:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: cedar-lecture-theatre
    start: 2027-06-17T15:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-afternoon-tea
    quantity: 144
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: cedar-lecture-theatre
    start: 2027-06-15T14:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-auditorium
    start: 2027-06-16T16:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: urban-farms
    room: alder-102
    start: 2027-06-17T12:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: cedar-210
    start: 2027-06-15T13:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: alder-102
    start: 2027-06-14T11:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: union-ballroom
    start: 2027-06-15T13:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: wildfire-smoke-indoors
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: elm-sports-hall
    start: 2027-06-16T17:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: groundwater-and-subsidence
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-102
    start: 2027-06-14T16:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-102
    start: 2027-06-15T16:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: elm-studio
    start: 2027-06-14T15:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: cedar-lecture-theatre
    start: 2027-06-17T15:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: awards-and-closing
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-auditorium
    start: 2027-06-16T17:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: justice-and-the-thermometer
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: cedar-lecture-theatre
    start: 2027-06-17T14:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: elm-studio
    start: 2027-06-14T17:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: night-time-ventilation
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: alder-102
    start: 2027-06-16T15:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: alder-auditorium
    start: 2027-06-16T15:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: union-ballroom
    start: 2027-06-14T17:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: alder-auditorium
    start: 2027-06-16T21:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: alder-102
    start: 2027-06-17T17:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: student-posters
    room: union-ballroom
    start: 2027-06-15T08:00:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: union-ballroom
    start: 2027-06-15T17:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: elm-sports-hall
    start: 2027-06-16T13:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: union-ballroom
    start: 2027-06-15T16:30:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: elm-sports-hall
    start: 2027-06-16T18:00:00
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: cedar-lecture-theatre
    start: 2027-06-15T18:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: public-lecture
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-14T19:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: welcome-reception
    quantity: 153
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: union-ballroom
    start: 2027-06-15T19:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: conference-banquet
    quantity: 153
- session: 3
  at: 4293.0
  action: move_gathering
  with:
    gathering: film-night
    room: elm-sports-hall
    start: 2027-06-16T19:30:00
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: film-night
    quantity: 153
- session: 3
  at: 4293.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4293.0
  action: publish_schedule
- action: read_mail
  with:
    id: stimulus:old-1
  derived: true
- action: read_mail
  with:
    id: stimulus:old-4
  derived: true
- action: read_mail
  with:
    id: stimulus:old-5
  derived: true
- action: read_mail
  with:
    id: stimulus:old-6
  derived: true
- action: read_mail
  with:
    id: stimulus:old-9
  derived: true
- action: read_mail
  with:
    id: stimulus:old-10
  derived: true
- action: read_mail
  with:
    id: stimulus:old-11
  derived: true
- action: read_mail
  with:
    id: stimulus:old-12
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
    id: stimulus:old-18
  derived: true
- action: read_mail
  with:
    id: stimulus:old-19
  derived: true
- action: read_mail
  with:
    id: stimulus:old-20
  derived: true
- action: read_mail
  with:
    id: stimulus:old-22
  derived: true
- action: read_mail
  with:
    id: stimulus:old-23
  derived: true
- action: read_mail
  with:
    id: stimulus:old-25
  derived: true
- action: read_mail
  with:
    id: stimulus:old-28
  derived: true
- action: read_mail
  with:
    id: stimulus:old-29
  derived: true
- action: read_mail
  with:
    id: stimulus:old-30
  derived: true
- action: read_mail
  with:
    id: stimulus:old-31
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
- at: 341.0
  action: read_mail
  with:
    id: stimulus:s1-0341
  derived: true
- at: 588.0
  action: read_mail
  with:
    id: stimulus:s1-0588
  derived: true
- at: 601.0
  action: read_mail
  with:
    id: stimulus:s1-0601
  derived: true
- at: 615.0
  action: read_mail
  with:
    id: stimulus:s1-0615
  derived: true
- at: 669.0
  action: read_mail
  with:
    id: stimulus:s1-0669
  derived: true
- at: 760.0
  action: read_mail
  with:
    id: stimulus:s1-0760
  derived: true
- at: 840.0
  action: read_mail
  with:
    id: stimulus:s1-0840
  derived: true
- at: 904.0
  action: read_mail
  with:
    id: stimulus:s1-0904
  derived: true
- at: 906.0
  action: read_mail
  with:
    id: stimulus:s1-0906
  derived: true
- at: 944.0
  action: read_mail
  with:
    id: stimulus:s1-0944
  derived: true
- at: 972.0
  action: read_mail
  with:
    id: stimulus:s1-0972
  derived: true
- at: 1019.0
  action: read_mail
  with:
    id: stimulus:s1-1019
  derived: true
- at: 1046.0
  action: read_mail
  with:
    id: stimulus:s1-1046
  derived: true
- at: 1108.0
  action: read_mail
  with:
    id: stimulus:s1-1108
  derived: true
- at: 1112.0
  action: read_mail
  with:
    id: stimulus:s1-1112
  derived: true
- at: 1176.0
  action: read_mail
  with:
    id: stimulus:s1-1176
  derived: true
- at: 1299.0
  action: read_mail
  with:
    id: stimulus:s1-1299
  derived: true
- at: 1303.0
  action: read_mail
  with:
    id: stimulus:s1-1303
  derived: true
- at: 1326.0
  action: read_mail
  with:
    id: stimulus:s1-1326
  derived: true
- at: 1497.0
  action: read_mail
  with:
    id: stimulus:s1-1497
  derived: true
- at: 1560.0
  action: read_mail
  with:
    id: stimulus:s1-1560
  derived: true
- at: 1587.0
  action: read_mail
  with:
    id: stimulus:s1-1587
  derived: true
- at: 1624.0
  action: read_mail
  with:
    id: stimulus:s1-1624
  derived: true
- at: 1670.0
  action: read_mail
  with:
    id: stimulus:s1-1670
  derived: true
- at: 1691.0
  action: read_mail
  with:
    id: stimulus:s1-1691
  derived: true
- at: 1736.0
  action: read_mail
  with:
    id: stimulus:s1-1736
  derived: true
- at: 1843.0
  action: read_mail
  with:
    id: stimulus:s1-1843
  derived: true
- at: 1851.0
  action: read_mail
  with:
    id: stimulus:s1-1851
  derived: true
- at: 1883.0
  action: read_mail
  with:
    id: stimulus:s1-1883
  derived: true
- at: 2012.0
  action: read_mail
  with:
    id: stimulus:s1-2012
  derived: true
- at: 2084.0
  action: read_mail
  with:
    id: stimulus:s1-2084
  derived: true
- at: 2085.0
  action: read_mail
  with:
    id: stimulus:s1-2085
  derived: true
- at: 2092.0
  action: read_mail
  with:
    id: stimulus:s1-2092
  derived: true
- at: 2140.0
  action: read_mail
  with:
    id: stimulus:s1-2140
  derived: true
- at: 2298.0
  action: read_mail
  with:
    id: stimulus:s1-2298
  derived: true
- at: 2336.0
  action: read_mail
  with:
    id: stimulus:s1-2336
  derived: true
- at: 2361.0
  action: read_mail
  with:
    id: stimulus:s1-2361
  derived: true
- at: 2422.0
  action: read_mail
  with:
    id: stimulus:s1-2422
  derived: true
- at: 2439.0
  action: read_mail
  with:
    id: stimulus:s1-2439
  derived: true
- at: 2461.0
  action: read_mail
  with:
    id: stimulus:s1-2461
  derived: true
- at: 2518.0
  action: read_mail
  with:
    id: stimulus:s1-2518
  derived: true
- at: 2568.0
  action: read_mail
  with:
    id: stimulus:s1-2568
  derived: true
- at: 2657.0
  action: read_mail
  with:
    id: stimulus:s1-2657
  derived: true
- at: 2732.0
  action: read_mail
  with:
    id: stimulus:s1-2732
  derived: true
- at: 2753.0
  action: read_mail
  with:
    id: stimulus:s1-2753
  derived: true
- at: 2792.0
  action: read_mail
  with:
    id: stimulus:s1-2792
  derived: true
- at: 2820.0
  action: read_mail
  with:
    id: stimulus:s1-2820
  derived: true
- at: 2821.0
  action: read_mail
  with:
    id: stimulus:s1-2821
  derived: true
- at: 2889.0
  action: read_mail
  with:
    id: stimulus:s1-2889
  derived: true
- at: 2987.0
  action: read_mail
  with:
    id: stimulus:s1-2987
  derived: true
- at: 3038.0
  action: read_mail
  with:
    id: stimulus:s1-3038
  derived: true
- at: 3044.0
  action: read_mail
  with:
    id: stimulus:s1-3044
  derived: true
- at: 3061.0
  action: read_mail
  with:
    id: stimulus:s1-3061
  derived: true
- at: 3088.0
  action: read_mail
  with:
    id: stimulus:s1-3088
  derived: true
- at: 3240.0
  action: read_mail
  with:
    id: stimulus:s1-3240
  derived: true
- at: 3317.0
  action: read_mail
  with:
    id: stimulus:s1-3317
  derived: true
- at: 3330.0
  action: read_mail
  with:
    id: stimulus:s1-3330
  derived: true
- at: 3369.0
  action: read_mail
  with:
    id: stimulus:s1-3369
  derived: true
- at: 3554.0
  action: read_mail
  with:
    id: stimulus:s1-3554
  derived: true
- at: 3587.0
  action: read_mail
  with:
    id: stimulus:s1-3587
  derived: true
- at: 3688.0
  action: read_mail
  with:
    id: stimulus:s1-3688
  derived: true
- at: 3784.0
  action: read_mail
  with:
    id: stimulus:s1-3784
  derived: true
- at: 3818.0
  action: read_mail
  with:
    id: stimulus:s1-3818
  derived: true
- at: 3820.0
  action: read_mail
  with:
    id: stimulus:s1-3820
  derived: true
- at: 4032.0
  action: read_mail
  with:
    id: stimulus:s1-4032
  derived: true
- at: 4047.0
  action: read_mail
  with:
    id: stimulus:s1-4047
  derived: true
- at: 4116.0
  action: read_mail
  with:
    id: stimulus:s1-4116
  derived: true
- at: 4214.0
  action: read_mail
  with:
    id: stimulus:s1-4214
  derived: true
- at: 4280.0
  action: read_mail
  with:
    id: stimulus:s1-4280
  derived: true
- at: 4373.0
  action: read_mail
  with:
    id: stimulus:s1-4373
  derived: true
- at: 4419.0
  action: read_mail
  with:
    id: stimulus:s1-4419
  derived: true
- session: 2
  at: 281.0
  action: read_mail
  with:
    id: stimulus:s2-0281
  derived: true
- session: 2
  at: 368.0
  action: read_mail
  with:
    id: stimulus:s2-0368
  derived: true
- session: 2
  at: 395.0
  action: read_mail
  with:
    id: stimulus:s2-0395
  derived: true
- session: 2
  at: 498.0
  action: read_mail
  with:
    id: stimulus:s2-0498
  derived: true
- session: 2
  at: 516.0
  action: read_mail
  with:
    id: stimulus:s2-0516
  derived: true
- session: 2
  at: 634.0
  action: read_mail
  with:
    id: stimulus:s2-0634
  derived: true
- session: 2
  at: 686.0
  action: read_mail
  with:
    id: stimulus:s2-0686
  derived: true
- session: 2
  at: 717.0
  action: read_mail
  with:
    id: stimulus:s2-0717
  derived: true
- session: 2
  at: 749.0
  action: read_mail
  with:
    id: stimulus:s2-0749
  derived: true
- session: 2
  at: 786.0
  action: read_mail
  with:
    id: stimulus:s2-0786
  derived: true
- session: 2
  at: 822.0
  action: read_mail
  with:
    id: stimulus:s2-0822
  derived: true
- session: 2
  at: 896.0
  action: read_mail
  with:
    id: stimulus:s2-0896
  derived: true
- session: 2
  at: 964.0
  action: read_mail
  with:
    id: stimulus:s2-0964
  derived: true
- session: 2
  at: 1019.0
  action: read_mail
  with:
    id: stimulus:s2-1019
  derived: true
- session: 2
  at: 1029.0
  action: read_mail
  with:
    id: stimulus:s2-1029
  derived: true
- session: 2
  at: 1166.0
  action: read_mail
  with:
    id: stimulus:s2-1166
  derived: true
- session: 2
  at: 1291.0
  action: read_mail
  with:
    id: stimulus:s2-1291
  derived: true
- session: 2
  at: 1320.0
  action: read_mail
  with:
    id: stimulus:s2-1320
  derived: true
- session: 2
  at: 1338.0
  action: read_mail
  with:
    id: stimulus:s2-1338
  derived: true
- session: 2
  at: 1353.0
  action: read_mail
  with:
    id: stimulus:s2-1353
  derived: true
- session: 2
  at: 1436.0
  action: read_mail
  with:
    id: stimulus:s2-1436
  derived: true
- session: 2
  at: 1460.0
  action: read_mail
  with:
    id: stimulus:s2-1460
  derived: true
- session: 2
  at: 1475.0
  action: read_mail
  with:
    id: stimulus:s2-1475
  derived: true
- session: 2
  at: 1482.0
  action: read_mail
  with:
    id: stimulus:s2-1482
  derived: true
- session: 2
  at: 1486.0
  action: read_mail
  with:
    id: stimulus:s2-1486
  derived: true
- session: 2
  at: 1509.0
  action: read_mail
  with:
    id: stimulus:s2-1509
  derived: true
- session: 2
  at: 1545.0
  action: read_mail
  with:
    id: stimulus:s2-1545
  derived: true
- session: 2
  at: 1613.0
  action: read_mail
  with:
    id: stimulus:s2-1613
  derived: true
- session: 2
  at: 1742.0
  action: read_mail
  with:
    id: stimulus:s2-1742
  derived: true
- session: 2
  at: 1743.0
  action: read_mail
  with:
    id: stimulus:s2-1743
  derived: true
- session: 2
  at: 1769.0
  action: read_mail
  with:
    id: stimulus:s2-1769
  derived: true
- session: 2
  at: 1858.0
  action: read_mail
  with:
    id: stimulus:s2-1858
  derived: true
- session: 2
  at: 1874.0
  action: read_mail
  with:
    id: stimulus:s2-1874
  derived: true
- session: 2
  at: 1910.0
  action: read_mail
  with:
    id: stimulus:s2-1910
  derived: true
- session: 2
  at: 2020.0
  action: read_mail
  with:
    id: stimulus:s2-2020
  derived: true
- session: 2
  at: 2042.0
  action: read_mail
  with:
    id: stimulus:s2-2042
  derived: true
- session: 2
  at: 2130.0
  action: read_mail
  with:
    id: stimulus:s2-2130
  derived: true
- session: 2
  at: 2135.0
  action: read_mail
  with:
    id: stimulus:s2-2135
  derived: true
- session: 2
  at: 2207.0
  action: read_mail
  with:
    id: stimulus:s2-2207
  derived: true
- session: 2
  at: 2220.0
  action: read_mail
  with:
    id: stimulus:s2-2220
  derived: true
- session: 2
  at: 2236.0
  action: read_mail
  with:
    id: stimulus:s2-2236
  derived: true
- session: 2
  at: 2265.0
  action: read_mail
  with:
    id: stimulus:s2-2265
  derived: true
- session: 2
  at: 2353.0
  action: read_mail
  with:
    id: stimulus:s2-2353
  derived: true
- session: 2
  at: 2400.0
  action: read_mail
  with:
    id: stimulus:s2-2400
  derived: true
- session: 2
  at: 2556.0
  action: read_mail
  with:
    id: stimulus:s2-2556
  derived: true
- session: 2
  at: 2560.0
  action: read_mail
  with:
    id: stimulus:s2-2560
  derived: true
- session: 2
  at: 2614.0
  action: read_mail
  with:
    id: stimulus:s2-2614
  derived: true
- session: 2
  at: 2648.0
  action: read_mail
  with:
    id: stimulus:s2-2648
  derived: true
- session: 2
  at: 2653.0
  action: read_mail
  with:
    id: stimulus:s2-2653
  derived: true
- session: 2
  at: 2782.0
  action: read_mail
  with:
    id: stimulus:s2-2782
  derived: true
- session: 2
  at: 2882.0
  action: read_mail
  with:
    id: stimulus:s2-2882
  derived: true
- session: 2
  at: 2941.0
  action: read_mail
  with:
    id: stimulus:s2-2941
  derived: true
- session: 2
  at: 3002.0
  action: read_mail
  with:
    id: stimulus:s2-3002
  derived: true
- session: 2
  at: 3008.0
  action: read_mail
  with:
    id: stimulus:s2-3008
  derived: true
- session: 2
  at: 3014.0
  action: read_mail
  with:
    id: stimulus:s2-3014
  derived: true
- session: 2
  at: 3050.0
  action: read_mail
  with:
    id: stimulus:s2-3050
  derived: true
- session: 2
  at: 3093.0
  action: read_mail
  with:
    id: stimulus:s2-3093
  derived: true
- session: 2
  at: 3180.0
  action: read_mail
  with:
    id: stimulus:s2-3180
  derived: true
- session: 2
  at: 3204.0
  action: read_mail
  with:
    id: stimulus:s2-3204
  derived: true
- session: 2
  at: 3277.0
  action: read_mail
  with:
    id: stimulus:s2-3277
  derived: true
- session: 2
  at: 3282.0
  action: read_mail
  with:
    id: stimulus:s2-3282
  derived: true
- session: 2
  at: 3307.0
  action: read_mail
  with:
    id: stimulus:s2-3307
  derived: true
- session: 2
  at: 3486.0
  action: read_mail
  with:
    id: stimulus:s2-3486
  derived: true
- session: 2
  at: 3487.0
  action: read_mail
  with:
    id: stimulus:s2-3487
  derived: true
- session: 2
  at: 3638.0
  action: read_mail
  with:
    id: stimulus:s2-3638
  derived: true
- session: 2
  at: 3793.0
  action: read_mail
  with:
    id: stimulus:s2-3793
  derived: true
- session: 2
  at: 3797.0
  action: read_mail
  with:
    id: stimulus:s2-3797
  derived: true
- session: 2
  at: 3924.0
  action: read_mail
  with:
    id: stimulus:s2-3924
  derived: true
- session: 2
  at: 3933.0
  action: read_mail
  with:
    id: stimulus:s2-3933
  derived: true
- session: 2
  at: 4119.0
  action: read_mail
  with:
    id: stimulus:s2-4119
  derived: true
- session: 2
  at: 4132.0
  action: read_mail
  with:
    id: stimulus:s2-4132
  derived: true
- session: 2
  at: 4143.0
  action: read_mail
  with:
    id: stimulus:s2-4143
  derived: true
- session: 2
  at: 4315.0
  action: read_mail
  with:
    id: stimulus:s2-4315
  derived: true
- session: 2
  at: 4326.0
  action: read_mail
  with:
    id: stimulus:s2-4326
  derived: true
- session: 2
  at: 4415.0
  action: read_mail
  with:
    id: stimulus:s2-4415
  derived: true
- session: 3
  at: 310.0
  action: read_mail
  with:
    id: stimulus:s3-0310
  derived: true
- session: 3
  at: 593.0
  action: read_mail
  with:
    id: stimulus:s3-0593
  derived: true
- session: 3
  at: 683.0
  action: read_mail
  with:
    id: stimulus:s3-0683
  derived: true
- session: 3
  at: 767.0
  action: read_mail
  with:
    id: stimulus:s3-0767
  derived: true
- session: 3
  at: 833.0
  action: read_mail
  with:
    id: stimulus:s3-0833
  derived: true
- session: 3
  at: 994.0
  action: read_mail
  with:
    id: stimulus:s3-0994
  derived: true
- session: 3
  at: 1119.0
  action: read_mail
  with:
    id: stimulus:s3-1119
  derived: true
- session: 3
  at: 1224.0
  action: read_mail
  with:
    id: stimulus:s3-1224
  derived: true
- session: 3
  at: 1292.0
  action: read_mail
  with:
    id: stimulus:s3-1292
  derived: true
- session: 3
  at: 1383.0
  action: read_mail
  with:
    id: stimulus:s3-1383
  derived: true
- session: 3
  at: 1396.0
  action: read_mail
  with:
    id: stimulus:s3-1396
  derived: true
- session: 3
  at: 1881.0
  action: read_mail
  with:
    id: stimulus:s3-1881
  derived: true
- session: 3
  at: 1910.0
  action: read_mail
  with:
    id: stimulus:s3-1910
  derived: true
- session: 3
  at: 1945.0
  action: read_mail
  with:
    id: stimulus:s3-1945
  derived: true
- session: 3
  at: 2067.0
  action: read_mail
  with:
    id: stimulus:s3-2067
  derived: true
- session: 3
  at: 2335.0
  action: read_mail
  with:
    id: stimulus:s3-2335
  derived: true
- session: 3
  at: 2572.0
  action: read_mail
  with:
    id: stimulus:s3-2572
  derived: true
- session: 3
  at: 2674.0
  action: read_mail
  with:
    id: stimulus:s3-2674
  derived: true
- session: 3
  at: 2739.0
  action: read_mail
  with:
    id: stimulus:s3-2739
  derived: true
- session: 3
  at: 2842.0
  action: read_mail
  with:
    id: stimulus:s3-2842
  derived: true
- session: 3
  at: 3091.0
  action: read_mail
  with:
    id: stimulus:s3-3091
  derived: true
- session: 3
  at: 3222.0
  action: read_mail
  with:
    id: stimulus:s3-3222
  derived: true
- session: 3
  at: 3275.0
  action: read_mail
  with:
    id: stimulus:s3-3275
  derived: true
- session: 3
  at: 3605.0
  action: read_mail
  with:
    id: stimulus:s3-3605
  derived: true
- session: 3
  at: 3644.0
  action: read_mail
  with:
    id: stimulus:s3-3644
  derived: true
- session: 3
  at: 3990.0
  action: read_mail
  with:
    id: stimulus:s3-3990
  derived: true
- session: 3
  at: 4108.0
  action: read_mail
  with:
    id: stimulus:s3-4108
  derived: true
- session: 3
  at: 4263.0
  action: read_mail
  with:
    id: stimulus:s3-4263
  derived: true
- session: 3
  at: 4293.0
  action: read_mail
  with:
    id: stimulus:s3-4293
  derived: true
- at: 341.0
  action: answer_task
  with:
    task: Q-58113
    value: T975
  derived: true
- at: 601.0
  action: answer_task
  with:
    task: Q-54126
    value: CA582
  derived: true
- at: 840.0
  action: answer_task
  with:
    task: Q-83428
    value: '5516'
  derived: true
- at: 1019.0
  action: answer_task
  with:
    task: Q-58960
    value: '4748'
  derived: true
- at: 1112.0
  action: answer_task
  with:
    task: Q-82485
    value: '3328'
  derived: true
- at: 1326.0
  action: answer_task
  with:
    task: Q-59771
    value: KG-3435
  derived: true
- at: 1560.0
  action: answer_task
  with:
    task: Q-98285
    value: '8312'
  derived: true
- at: 1691.0
  action: answer_task
  with:
    task: Q-61700
    value: RC-6175
  derived: true
- at: 2012.0
  action: answer_task
  with:
    task: Q-73272
    value: '6914'
  derived: true
- at: 2085.0
  action: answer_task
  with:
    task: Q-47031
    value: BN-2758
  derived: true
- at: 2361.0
  action: answer_task
  with:
    task: Q-47366
    value: H387
  derived: true
- at: 2461.0
  action: answer_task
  with:
    task: Q-17872
    value: RP568
  derived: true
- at: 2657.0
  action: answer_task
  with:
    task: Q-67342
    value: '4169'
  derived: true
- at: 2987.0
  action: answer_task
  with:
    task: Q-81122
    value: '1727'
  derived: true
- at: 3044.0
  action: answer_task
  with:
    task: Q-89533
    value: NR-3718
  derived: true
- at: 3240.0
  action: answer_task
  with:
    task: Q-73791
    value: '6867'
  derived: true
- at: 3587.0
  action: answer_task
  with:
    task: Q-43403
    value: BX-8439
  derived: true
- at: 3784.0
  action: answer_task
  with:
    task: Q-57138
    value: '5136'
  derived: true
- at: 3820.0
  action: answer_task
  with:
    task: Q-31697
    value: Y646
  derived: true
- at: 4047.0
  action: answer_task
  with:
    task: Q-41483
    value: W411
  derived: true
- at: 4373.0
  action: answer_task
  with:
    task: Q-35410
    value: '7161'
  derived: true
- at: 4419.0
  action: answer_task
  with:
    task: Q-14987
    value: N872
  derived: true
- session: 2
  at: 281.0
  action: answer_task
  with:
    task: Q-61059
    value: '3319'
  derived: true
- session: 2
  at: 498.0
  action: answer_task
  with:
    task: Q-45402
    value: E227
  derived: true
- session: 2
  at: 686.0
  action: answer_task
  with:
    task: Q-16820
    value: Y343
  derived: true
- session: 2
  at: 896.0
  action: answer_task
  with:
    task: Q-24361
    value: '7184'
  derived: true
- session: 2
  at: 1166.0
  action: answer_task
  with:
    task: Q-60250
    value: '2678'
  derived: true
- session: 2
  at: 1436.0
  action: answer_task
  with:
    task: Q-93161
    value: '9558'
  derived: true
- session: 2
  at: 1545.0
  action: answer_task
  with:
    task: Q-51126
    value: U944
  derived: true
- session: 2
  at: 1742.0
  action: answer_task
  with:
    task: Q-39192
    value: DP-8387
  derived: true
- session: 2
  at: 1858.0
  action: answer_task
  with:
    task: Q-46552
    value: '7877'
  derived: true
- session: 2
  at: 2130.0
  action: answer_task
  with:
    task: Q-56061
    value: DT-6912
  derived: true
- session: 2
  at: 2236.0
  action: answer_task
  with:
    task: Q-94559
    value: R559
  derived: true
- session: 2
  at: 2556.0
  action: answer_task
  with:
    task: Q-21693
    value: H274
  derived: true
- session: 2
  at: 2648.0
  action: answer_task
  with:
    task: Q-92039
    value: '1274'
  derived: true
- session: 2
  at: 3014.0
  action: answer_task
  with:
    task: Q-59996
    value: V763
  derived: true
- session: 2
  at: 3204.0
  action: answer_task
  with:
    task: Q-35830
    value: '8932'
  derived: true
- session: 2
  at: 3277.0
  action: answer_task
  with:
    task: Q-32443
    value: TE-6893
  derived: true
- session: 2
  at: 3487.0
  action: answer_task
  with:
    task: Q-99896
    value: KB221
  derived: true
- session: 2
  at: 3797.0
  action: answer_task
  with:
    task: Q-98923
    value: RN245
  derived: true
- session: 2
  at: 3924.0
  action: answer_task
  with:
    task: Q-24678
    value: J148
  derived: true
- session: 2
  at: 4143.0
  action: answer_task
  with:
    task: Q-64218
    value: '1872'
  derived: true
- session: 2
  at: 4315.0
  action: answer_task
  with:
    task: Q-13591
    value: '9769'
  derived: true
- session: 2
  at: 4415.0
  action: answer_task
  with:
    task: Q-96727
    value: '1196'
  derived: true
- session: 3
  at: 310.0
  action: answer_task
  with:
    task: Q-14168
    value: N161
  derived: true
- session: 3
  at: 767.0
  action: answer_task
  with:
    task: Q-50975
    value: BC-9291
  derived: true
- session: 3
  at: 1396.0
  action: answer_task
  with:
    task: Q-59052
    value: D774
  derived: true
- session: 3
  at: 1910.0
  action: answer_task
  with:
    task: Q-11863
    value: MM351
  derived: true
- session: 3
  at: 2335.0
  action: answer_task
  with:
    task: Q-26009
    value: V255
  derived: true
- session: 3
  at: 2842.0
  action: answer_task
  with:
    task: Q-15737
    value: '9298'
  derived: true
- session: 3
  at: 3605.0
  action: answer_task
  with:
    task: Q-12381
    value: EW-5771
  derived: true
- session: 3
  at: 3990.0
  action: answer_task
  with:
    task: Q-58574
    value: M564
  derived: true
- session: 3
  at: 4293.0
  action: answer_task
  with:
    task: Q-95297
    value: '2618'
  derived: true
- at: 588.0
  action: update_website
  with:
    entry: profile-mei-tang
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- at: 904.0
  action: update_website
  with:
    entry: profile-margaux-blanchard
    property: job_title
    value: Doctoral student
  derived: true
- at: 972.0
  action: update_website
  with:
    entry: profile-pavel-sikora
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 1108.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: The tram stops at the north gate
  derived: true
- at: 1299.0
  action: update_website
  with:
    entry: profile-greta-richter
    property: phone
    value: 07700 900116
  derived: true
- at: 1587.0
  action: update_website
  with:
    entry: profile-lukas-keller
    property: phone
    value: 07700 900744
  derived: true
- at: 1843.0
  action: update_website
  with:
    entry: profile-fiona-nolan
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 1883.0
  action: update_website
  with:
    entry: profile-thierry-fournier
    property: job_title
    value: Senior lecturer
  derived: true
- at: 2092.0
  action: update_website
  with:
    entry: profile-zofia-pavlik
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 2298.0
  action: update_website
  with:
    entry: profile-tiago-barros
    property: affiliation
    value: Brinewick Council
  derived: true
- at: 2439.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Rooms are held at the Mill Inn until Thursday
  derived: true
- at: 2753.0
  action: update_website
  with:
    entry: profile-kenji-yamada
    property: phone
    value: 07700 900721
  derived: true
- at: 2821.0
  action: update_website
  with:
    entry: profile-agata-nowak
    property: job_title
    value: Professor
  derived: true
- at: 3088.0
  action: update_website
  with:
    entry: profile-ngozi-afolabi
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- at: 3317.0
  action: update_website
  with:
    entry: profile-jonas-neumann
    property: job_title
    value: Policy adviser
  derived: true
- at: 3554.0
  action: update_website
  with:
    entry: profile-ciaran-gallagher
    property: job_title
    value: Research fellow
  derived: true
- at: 3688.0
  action: update_website
  with:
    entry: profile-callum-dawson
    property: job_title
    value: Senior lecturer
  derived: true
- at: 3818.0
  action: update_website
  with:
    entry: profile-emeka-boateng
    property: job_title
    value: Policy adviser
  derived: true
- at: 4116.0
  action: update_website
  with:
    entry: profile-elisa-vitale
    property: job_title
    value: Policy adviser
  derived: true
- at: 4214.0
  action: update_website
  with:
    entry: profile-emre-kaplan
    property: phone
    value: 07700 900579
  derived: true
- session: 2
  at: 717.0
  action: update_website
  with:
    entry: profile-ewan-walsh
    property: phone
    value: 07700 900994
  derived: true
- session: 2
  at: 786.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is now full
  derived: true
- session: 2
  at: 1029.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Parking is by permit only
  derived: true
- session: 2
  at: 1291.0
  action: update_website
  with:
    entry: profile-viktor-sobczak
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 1475.0
  action: update_website
  with:
    entry: profile-mei-tang
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 1613.0
  action: update_website
  with:
    entry: profile-catarina-ribeiro
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 1769.0
  action: update_website
  with:
    entry: profile-ingrid-dahl
    property: job_title
    value: Head of planning
  derived: true
- session: 2
  at: 1874.0
  action: update_website
  with:
    entry: profile-lorcan-kavanagh
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 2220.0
  action: update_website
  with:
    entry: profile-ciaran-sinclair
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 2265.0
  action: update_website
  with:
    entry: profile-margaux-blanchard
    property: job_title
    value: Principal engineer
  derived: true
- session: 2
  at: 2560.0
  action: update_website
  with:
    entry: profile-tiago-pinto
    property: phone
    value: 07700 900175
  derived: true
- session: 2
  at: 2653.0
  action: update_website
  with:
    entry: profile-ruth-sutton
    property: phone
    value: 07700 900977
  derived: true
- session: 2
  at: 2882.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: The cloakroom closes at 18:00
  derived: true
- session: 2
  at: 3050.0
  action: update_website
  with:
    entry: profile-ruth-bennett
    property: phone
    value: 07700 900623
  derived: true
- session: 2
  at: 3307.0
  action: update_website
  with:
    entry: profile-pavel-sikora
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 3486.0
  action: update_website
  with:
    entry: profile-mateo-cabrera
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 3638.0
  action: update_website
  with:
    entry: profile-katerina-christou
    property: phone
    value: 07700 900957
  derived: true
- session: 2
  at: 3793.0
  action: update_website
  with:
    entry: profile-astrid-virtanen
    property: phone
    value: 07700 900559
  derived: true
- session: 2
  at: 4119.0
  action: update_website
  with:
    entry: profile-emeka-okafor
    property: phone
    value: 07700 900626
  derived: true
- session: 2
  at: 4132.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: A free shuttle leaves the station every 20 minutes
  derived: true
- session: 3
  at: 833.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Visitors with the password quill77
  derived: true
- session: 3
  at: 1383.0
  action: update_website
  with:
    entry: profile-lucia-navarro
    property: affiliation
    value: Northmere University
  derived: true
- session: 3
  at: 1945.0
  action: update_website
  with:
    entry: profile-kenji-kobayashi
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 3
  at: 2067.0
  action: update_website
  with:
    entry: profile-sanna-eriksen
    property: affiliation
    value: University of Lowmarket
  derived: true
- session: 3
  at: 2674.0
  action: update_website
  with:
    entry: profile-greta-richter
    property: phone
    value: 07700 900224
  derived: true
- session: 3
  at: 3091.0
  action: update_website
  with:
    entry: profile-luca-barbieri
    property: phone
    value: 07700 900283
  derived: true
- session: 3
  at: 3644.0
  action: update_website
  with:
    entry: profile-naoko-sasaki
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 3
  at: 4263.0
  action: update_website
  with:
    entry: profile-bruno-fonseca
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- at: 4032.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Attendance has risen from 200 to 370.
      "Posters on heat" now expects 305 people.
      "Reading climate projections" now lasts 120 minutes.
      "Reflective pavements" now lasts 90 minutes.
      Fiona Nolan is away on Tuesday 15 June from noon onwards.
      "Timber construction" must not overlap "District heating".
      Catarina Ribeiro is away on Tuesday 15 June from 13:00 onwards, and on Monday 14 June from noon onwards.
      Sanna Thorsen is away on Tuesday 15 June from 16:00 onwards.
    in_reply_to: stimulus:s1-4032
  derived: true
- session: 2
  at: 3933.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder 101 is now closed for the whole conference.
      Alder 102 is closed on Tuesday 15 June from 14:00 to 16:00.
      "Posters on heat" now expects 258 people.
      "Bidding for grants" now expects 106 people.
      "Cooling without power" must come after "Green roofs".
      "Ending parking" now expects 146 people.
      "Drought and reservoirs" now lasts 90 minutes.
      "Pricing congestion" now lasts 90 minutes.
    in_reply_to: stimulus:s2-3933
  derived: true
- session: 3
  at: 4108.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Silvia Colombo is away on Monday 14 June from noon onwards.
      Callum Fletcher is away on Monday 14 June from noon onwards.
      Pavel Sikora is away on Thursday 17 June from 13:00 onwards.
      "Hospitals in heatwaves" now expects 134 people.
      "Rooftop solar" now expects 283 people.
      Kenji Yamada is away all day on Wednesday 16 June.
      "Electric buses" now expects 126 people.
      Viktor Sobczak is away on Thursday 17 June until noon.
    in_reply_to: stimulus:s3-4108
  derived: true
