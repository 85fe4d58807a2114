- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-auditorium
    day: wednesday-16-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-auditorium
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-102
    day: wednesday-16-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-102
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: cedar-210
    day: wednesday-16-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-102
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 5025.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: elm-studio
    day: monday-14-june
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: elm-studio
    start: 2027-06-14T08:00:00
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: tuesday-15-june
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: cedar-lecture-theatre
    start: 2027-06-15T08:00:00
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: library-seminar-room
    day: wednesday-16-june
    bump: true
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: library-seminar-room
    start: 2027-06-16T08:00:00
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: thursday-17-june
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: cedar-lecture-theatre
    start: 2027-06-17T08:00:00
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: monday-14-june
    bump: true
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: opening-session
    room: cedar-lecture-theatre
    start: 2027-06-14T09:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: cedar-lecture-theatre
    start: 2027-06-15T09:00:00
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
    bump: true
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: cedar-lecture-theatre
    start: 2027-06-17T09:00:00
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: union-ballroom
    day: tuesday-15-june
    bump: true
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: union-ballroom
    start: 2027-06-15T13:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T10:00:00
- session: 3
  at: 5025.0
  action: request_room
  with:
    room: elm-studio
    day: thursday-17-june
    bump: true
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: elm-studio
    start: 2027-06-17T16:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: union-ballroom
    start: 2027-06-15T10:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: mapping-heat-islands
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: library-gallery
    start: 2027-06-16T10:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: flood-forecasting
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: library-gallery
    start: 2027-06-16T13:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: retrofitting-tower-blocks
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: elm-studio
    start: 2027-06-17T11:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: street-trees-and-shade
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: library-seminar-room
    start: 2027-06-16T10:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: coastal-defences
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: district-heating
    room: elm-studio
    start: 2027-06-17T10:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: district-heating
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: cedar-lecture-theatre
    start: 2027-06-14T10:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: elm-sports-hall
    start: 2027-06-16T16:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: insurance-and-risk
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: cedar-lecture-theatre
    start: 2027-06-17T10:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-220
    start: 2027-06-14T10:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-220
    start: 2027-06-16T10:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: elm-studio
    start: 2027-06-14T10:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: writing-a-heatwave-plan
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-15T10:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: union-ballroom
    start: 2027-06-15T12:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: cedar-lecture-theatre
    start: 2027-06-17T13:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: elm-studio
    start: 2027-06-14T21:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: cedar-220
    start: 2027-06-15T18:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: library-seminar-room
    start: 2027-06-16T21:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: cedar-220
    start: 2027-06-17T13:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: elm-studio
    start: 2027-06-14T16:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: counting-urban-carbon
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: cedar-lecture-theatre
    start: 2027-06-15T17:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: cedar-lecture-theatre
    start: 2027-06-14T17:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: cedar-lecture-theatre
    start: 2027-06-15T16:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: cedar-lecture-theatre
    start: 2027-06-14T14:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: cycling-networks
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: cedar-lecture-theatre
    start: 2027-06-14T16:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: elm-sports-hall
    start: 2027-06-16T13:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: drought-and-reservoirs
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: library-seminar-room
    start: 2027-06-16T17:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: cedar-lecture-theatre
    start: 2027-06-14T13:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: cedar-lecture-theatre
    start: 2027-06-17T12:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: elm-studio
    start: 2027-06-17T17:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: when-to-retreat
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: elm-studio
    start: 2027-06-17T14:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: ending-parking
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: ending-parking
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: cedar-220
    start: 2027-06-14T13:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: cedar-220
    start: 2027-06-15T13:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: union-ballroom
    start: 2027-06-14T16:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: cedar-220
    start: 2027-06-16T16:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-15T15:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-16T15:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: elm-studio
    start: 2027-06-17T15:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: cedar-lecture-theatre
    start: 2027-06-17T17:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: union-ballroom
    start: 2027-06-15T13:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: hospitals-in-heatwaves
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: elm-sports-hall
    start: 2027-06-16T15:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: restoring-rivers
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: urban-farms
    room: elm-studio
    start: 2027-06-14T13:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: urban-farms
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: union-ballroom
    start: 2027-06-15T14:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: reflective-pavements
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: library-seminar-room
    start: 2027-06-16T15:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: pricing-congestion
    room: elm-studio
    start: 2027-06-14T17:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: pricing-congestion
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: pricing-congestion
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: cedar-lecture-theatre
    start: 2027-06-15T13:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: library-seminar-room
    start: 2027-06-16T14:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: groundwater-and-subsidence
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: cedar-220
    start: 2027-06-14T16:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: cedar-220
    start: 2027-06-15T16:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: elm-studio
    start: 2027-06-14T14:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: cedar-lecture-theatre
    start: 2027-06-17T15:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: cedar-lecture-theatre
    start: 2027-06-15T14:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: cedar-lecture-theatre
    start: 2027-06-17T14:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: union-ballroom
    start: 2027-06-15T16:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: night-time-ventilation
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: elm-sports-hall
    start: 2027-06-16T14:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: harvesting-rainwater
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: elm-sports-hall
    start: 2027-06-16T11:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: schoolyards-as-refuges
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: library-seminar-room
    start: 2027-06-16T13:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: union-ballroom
    start: 2027-06-14T18:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: cedar-220
    start: 2027-06-16T19:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: elm-studio
    start: 2027-06-17T18:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: student-posters
    room: union-ballroom
    start: 2027-06-14T08:00:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: library-gallery
    start: 2027-06-16T08:00:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: union-ballroom
    start: 2027-06-15T17:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: elm-sports-hall
    start: 2027-06-16T18:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: cedar-lecture-theatre
    start: 2027-06-15T18:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-14T19:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: union-ballroom
    start: 2027-06-15T19:30:00
- session: 3
  at: 5025.0
  action: move_gathering
  with:
    gathering: film-night
    room: elm-sports-hall
    start: 2027-06-16T19:30:00
- session: 3
  at: 5025.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 5025.0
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
- at: 62.0
  action: read_mail
  with:
    id: stimulus:s1-0062
  derived: true
- at: 335.0
  action: read_mail
  with:
    id: stimulus:s1-0335
  derived: true
- at: 413.0
  action: read_mail
  with:
    id: stimulus:s1-0413
  derived: true
- at: 597.0
  action: read_mail
  with:
    id: stimulus:s1-0597
  derived: true
- at: 624.0
  action: read_mail
  with:
    id: stimulus:s1-0624
  derived: true
- at: 656.0
  action: read_mail
  with:
    id: stimulus:s1-0656
  derived: true
- at: 661.0
  action: read_mail
  with:
    id: stimulus:s1-0661
  derived: true
- at: 669.0
  action: read_mail
  with:
    id: stimulus:s1-0669
  derived: true
- at: 736.0
  action: read_mail
  with:
    id: stimulus:s1-0736
  derived: true
- at: 770.0
  action: read_mail
  with:
    id: stimulus:s1-0770
  derived: true
- at: 786.0
  action: read_mail
  with:
    id: stimulus:s1-0786
  derived: true
- at: 976.0
  action: read_mail
  with:
    id: stimulus:s1-0976
  derived: true
- at: 990.0
  action: read_mail
  with:
    id: stimulus:s1-0990
  derived: true
- at: 1008.0
  action: read_mail
  with:
    id: stimulus:s1-1008
  derived: true
- at: 1113.0
  action: read_mail
  with:
    id: stimulus:s1-1113
  derived: true
- at: 1114.0
  action: read_mail
  with:
    id: stimulus:s1-1114
  derived: true
- at: 1164.0
  action: read_mail
  with:
    id: stimulus:s1-1164
  derived: true
- at: 1236.0
  action: read_mail
  with:
    id: stimulus:s1-1236
  derived: true
- at: 1331.0
  action: read_mail
  with:
    id: stimulus:s1-1331
  derived: true
- at: 1369.0
  action: read_mail
  with:
    id: stimulus:s1-1369
  derived: true
- at: 1428.0
  action: read_mail
  with:
    id: stimulus:s1-1428
  derived: true
- at: 1444.0
  action: read_mail
  with:
    id: stimulus:s1-1444
  derived: true
- at: 1445.0
  action: read_mail
  with:
    id: stimulus:s1-1445
  derived: true
- at: 1533.0
  action: read_mail
  with:
    id: stimulus:s1-1533
  derived: true
- at: 1548.0
  action: read_mail
  with:
    id: stimulus:s1-1548
  derived: true
- at: 1676.0
  action: read_mail
  with:
    id: stimulus:s1-1676
  derived: true
- at: 1732.0
  action: read_mail
  with:
    id: stimulus:s1-1732
  derived: true
- at: 1825.0
  action: read_mail
  with:
    id: stimulus:s1-1825
  derived: true
- at: 1945.0
  action: read_mail
  with:
    id: stimulus:s1-1945
  derived: true
- at: 1957.0
  action: read_mail
  with:
    id: stimulus:s1-1957
  derived: true
- at: 1970.0
  action: read_mail
  with:
    id: stimulus:s1-1970
  derived: true
- at: 2064.0
  action: read_mail
  with:
    id: stimulus:s1-2064
  derived: true
- at: 2073.0
  action: read_mail
  with:
    id: stimulus:s1-2073
  derived: true
- at: 2180.0
  action: read_mail
  with:
    id: stimulus:s1-2180
  derived: true
- at: 2191.0
  action: read_mail
  with:
    id: stimulus:s1-2191
  derived: true
- at: 2227.0
  action: read_mail
  with:
    id: stimulus:s1-2227
  derived: true
- at: 2314.0
  action: read_mail
  with:
    id: stimulus:s1-2314
  derived: true
- at: 2378.0
  action: read_mail
  with:
    id: stimulus:s1-2378
  derived: true
- at: 2379.0
  action: read_mail
  with:
    id: stimulus:s1-2379
  derived: true
- at: 2391.0
  action: read_mail
  with:
    id: stimulus:s1-2391
  derived: true
- at: 2488.0
  action: read_mail
  with:
    id: stimulus:s1-2488
  derived: true
- at: 2538.0
  action: read_mail
  with:
    id: stimulus:s1-2538
  derived: true
- at: 2576.0
  action: read_mail
  with:
    id: stimulus:s1-2576
  derived: true
- at: 2671.0
  action: read_mail
  with:
    id: stimulus:s1-2671
  derived: true
- at: 2763.0
  action: read_mail
  with:
    id: stimulus:s1-2763
  derived: true
- at: 2796.0
  action: read_mail
  with:
    id: stimulus:s1-2796
  derived: true
- at: 2818.0
  action: read_mail
  with:
    id: stimulus:s1-2818
  derived: true
- at: 2906.0
  action: read_mail
  with:
    id: stimulus:s1-2906
  derived: true
- at: 2911.0
  action: read_mail
  with:
    id: stimulus:s1-2911
  derived: true
- at: 2924.0
  action: read_mail
  with:
    id: stimulus:s1-2924
  derived: true
- at: 3038.0
  action: read_mail
  with:
    id: stimulus:s1-3038
  derived: true
- at: 3066.0
  action: read_mail
  with:
    id: stimulus:s1-3066
  derived: true
- at: 3072.0
  action: read_mail
  with:
    id: stimulus:s1-3072
  derived: true
- at: 3151.0
  action: read_mail
  with:
    id: stimulus:s1-3151
  derived: true
- at: 3184.0
  action: read_mail
  with:
    id: stimulus:s1-3184
  derived: true
- at: 3277.0
  action: read_mail
  with:
    id: stimulus:s1-3277
  derived: true
- at: 3278.0
  action: read_mail
  with:
    id: stimulus:s1-3278
  derived: true
- at: 3297.0
  action: read_mail
  with:
    id: stimulus:s1-3297
  derived: true
- at: 3511.0
  action: read_mail
  with:
    id: stimulus:s1-3511
  derived: true
- at: 3539.0
  action: read_mail
  with:
    id: stimulus:s1-3539
  derived: true
- at: 3558.0
  action: read_mail
  with:
    id: stimulus:s1-3558
  derived: true
- at: 3668.0
  action: read_mail
  with:
    id: stimulus:s1-3668
  derived: true
- at: 3737.0
  action: read_mail
  with:
    id: stimulus:s1-3737
  derived: true
- at: 3810.0
  action: read_mail
  with:
    id: stimulus:s1-3810
  derived: true
- at: 3860.0
  action: read_mail
  with:
    id: stimulus:s1-3860
  derived: true
- at: 3955.0
  action: read_mail
  with:
    id: stimulus:s1-3955
  derived: true
- at: 4020.0
  action: read_mail
  with:
    id: stimulus:s1-4020
  derived: true
- at: 4154.0
  action: read_mail
  with:
    id: stimulus:s1-4154
  derived: true
- at: 4158.0
  action: read_mail
  with:
    id: stimulus:s1-4158
  derived: true
- at: 4237.0
  action: read_mail
  with:
    id: stimulus:s1-4237
  derived: true
- at: 4360.0
  action: read_mail
  with:
    id: stimulus:s1-4360
  derived: true
- at: 4556.0
  action: read_mail
  with:
    id: stimulus:s1-4556
  derived: true
- session: 2
  at: 151.0
  action: read_mail
  with:
    id: stimulus:s2-0151
  derived: true
- session: 2
  at: 316.0
  action: read_mail
  with:
    id: stimulus:s2-0316
  derived: true
- session: 2
  at: 348.0
  action: read_mail
  with:
    id: stimulus:s2-0348
  derived: true
- session: 2
  at: 435.0
  action: read_mail
  with:
    id: stimulus:s2-0435
  derived: true
- session: 2
  at: 509.0
  action: read_mail
  with:
    id: stimulus:s2-0509
  derived: true
- session: 2
  at: 545.0
  action: read_mail
  with:
    id: stimulus:s2-0545
  derived: true
- session: 2
  at: 790.0
  action: read_mail
  with:
    id: stimulus:s2-0790
  derived: true
- session: 2
  at: 813.0
  action: read_mail
  with:
    id: stimulus:s2-0813
  derived: true
- session: 2
  at: 844.0
  action: read_mail
  with:
    id: stimulus:s2-0844
  derived: true
- session: 2
  at: 849.0
  action: read_mail
  with:
    id: stimulus:s2-0849
  derived: true
- session: 2
  at: 910.0
  action: read_mail
  with:
    id: stimulus:s2-0910
  derived: true
- session: 2
  at: 1018.0
  action: read_mail
  with:
    id: stimulus:s2-1018
  derived: true
- session: 2
  at: 1030.0
  action: read_mail
  with:
    id: stimulus:s2-1030
  derived: true
- session: 2
  at: 1047.0
  action: read_mail
  with:
    id: stimulus:s2-1047
  derived: true
- session: 2
  at: 1125.0
  action: read_mail
  with:
    id: stimulus:s2-1125
  derived: true
- session: 2
  at: 1128.0
  action: read_mail
  with:
    id: stimulus:s2-1128
  derived: true
- session: 2
  at: 1206.0
  action: read_mail
  with:
    id: stimulus:s2-1206
  derived: true
- session: 2
  at: 1281.0
  action: read_mail
  with:
    id: stimulus:s2-1281
  derived: true
- session: 2
  at: 1286.0
  action: read_mail
  with:
    id: stimulus:s2-1286
  derived: true
- session: 2
  at: 1294.0
  action: read_mail
  with:
    id: stimulus:s2-1294
  derived: true
- session: 2
  at: 1295.0
  action: read_mail
  with:
    id: stimulus:s2-1295
  derived: true
- session: 2
  at: 1318.0
  action: read_mail
  with:
    id: stimulus:s2-1318
  derived: true
- session: 2
  at: 1388.0
  action: read_mail
  with:
    id: stimulus:s2-1388
  derived: true
- session: 2
  at: 1542.0
  action: read_mail
  with:
    id: stimulus:s2-1542
  derived: true
- session: 2
  at: 1575.0
  action: read_mail
  with:
    id: stimulus:s2-1575
  derived: true
- session: 2
  at: 1595.0
  action: read_mail
  with:
    id: stimulus:s2-1595
  derived: true
- session: 2
  at: 1600.0
  action: read_mail
  with:
    id: stimulus:s2-1600
  derived: true
- session: 2
  at: 1612.0
  action: read_mail
  with:
    id: stimulus:s2-1612
  derived: true
- session: 2
  at: 1699.0
  action: read_mail
  with:
    id: stimulus:s2-1699
  derived: true
- session: 2
  at: 1714.0
  action: read_mail
  with:
    id: stimulus:s2-1714
  derived: true
- session: 2
  at: 1763.0
  action: read_mail
  with:
    id: stimulus:s2-1763
  derived: true
- session: 2
  at: 1826.0
  action: read_mail
  with:
    id: stimulus:s2-1826
  derived: true
- session: 2
  at: 1833.0
  action: read_mail
  with:
    id: stimulus:s2-1833
  derived: true
- session: 2
  at: 1954.0
  action: read_mail
  with:
    id: stimulus:s2-1954
  derived: true
- session: 2
  at: 1979.0
  action: read_mail
  with:
    id: stimulus:s2-1979
  derived: true
- session: 2
  at: 1980.0
  action: read_mail
  with:
    id: stimulus:s2-1980
  derived: true
- session: 2
  at: 2066.0
  action: read_mail
  with:
    id: stimulus:s2-2066
  derived: true
- session: 2
  at: 2093.0
  action: read_mail
  with:
    id: stimulus:s2-2093
  derived: true
- session: 2
  at: 2108.0
  action: read_mail
  with:
    id: stimulus:s2-2108
  derived: true
- session: 2
  at: 2194.0
  action: read_mail
  with:
    id: stimulus:s2-2194
  derived: true
- session: 2
  at: 2313.0
  action: read_mail
  with:
    id: stimulus:s2-2313
  derived: true
- session: 2
  at: 2348.0
  action: read_mail
  with:
    id: stimulus:s2-2348
  derived: true
- session: 2
  at: 2363.0
  action: read_mail
  with:
    id: stimulus:s2-2363
  derived: true
- session: 2
  at: 2445.0
  action: read_mail
  with:
    id: stimulus:s2-2445
  derived: true
- session: 2
  at: 2547.0
  action: read_mail
  with:
    id: stimulus:s2-2547
  derived: true
- session: 2
  at: 2627.0
  action: read_mail
  with:
    id: stimulus:s2-2627
  derived: true
- session: 2
  at: 2666.0
  action: read_mail
  with:
    id: stimulus:s2-2666
  derived: true
- session: 2
  at: 2723.0
  action: read_mail
  with:
    id: stimulus:s2-2723
  derived: true
- session: 2
  at: 2724.0
  action: read_mail
  with:
    id: stimulus:s2-2724
  derived: true
- session: 2
  at: 2789.0
  action: read_mail
  with:
    id: stimulus:s2-2789
  derived: true
- session: 2
  at: 2841.0
  action: read_mail
  with:
    id: stimulus:s2-2841
  derived: true
- session: 2
  at: 2898.0
  action: read_mail
  with:
    id: stimulus:s2-2898
  derived: true
- session: 2
  at: 2914.0
  action: read_mail
  with:
    id: stimulus:s2-2914
  derived: true
- session: 2
  at: 3011.0
  action: read_mail
  with:
    id: stimulus:s2-3011
  derived: true
- session: 2
  at: 3022.0
  action: read_mail
  with:
    id: stimulus:s2-3022
  derived: true
- session: 2
  at: 3044.0
  action: read_mail
  with:
    id: stimulus:s2-3044
  derived: true
- session: 2
  at: 3067.0
  action: read_mail
  with:
    id: stimulus:s2-3067
  derived: true
- session: 2
  at: 3199.0
  action: read_mail
  with:
    id: stimulus:s2-3199
  derived: true
- session: 2
  at: 3263.0
  action: read_mail
  with:
    id: stimulus:s2-3263
  derived: true
- session: 2
  at: 3354.0
  action: read_mail
  with:
    id: stimulus:s2-3354
  derived: true
- session: 2
  at: 3500.0
  action: read_mail
  with:
    id: stimulus:s2-3500
  derived: true
- session: 2
  at: 3576.0
  action: read_mail
  with:
    id: stimulus:s2-3576
  derived: true
- session: 2
  at: 3602.0
  action: read_mail
  with:
    id: stimulus:s2-3602
  derived: true
- session: 2
  at: 3652.0
  action: read_mail
  with:
    id: stimulus:s2-3652
  derived: true
- session: 2
  at: 3785.0
  action: read_mail
  with:
    id: stimulus:s2-3785
  derived: true
- session: 2
  at: 3862.0
  action: read_mail
  with:
    id: stimulus:s2-3862
  derived: true
- session: 2
  at: 3909.0
  action: read_mail
  with:
    id: stimulus:s2-3909
  derived: true
- session: 2
  at: 3947.0
  action: read_mail
  with:
    id: stimulus:s2-3947
  derived: true
- session: 2
  at: 4094.0
  action: read_mail
  with:
    id: stimulus:s2-4094
  derived: true
- session: 2
  at: 4112.0
  action: read_mail
  with:
    id: stimulus:s2-4112
  derived: true
- session: 2
  at: 4198.0
  action: read_mail
  with:
    id: stimulus:s2-4198
  derived: true
- session: 2
  at: 4355.0
  action: read_mail
  with:
    id: stimulus:s2-4355
  derived: true
- session: 2
  at: 4465.0
  action: read_mail
  with:
    id: stimulus:s2-4465
  derived: true
- session: 2
  at: 5015.0
  action: read_mail
  with:
    id: stimulus:s2-5015
  derived: true
- session: 3
  at: 515.0
  action: read_mail
  with:
    id: stimulus:s3-0515
  derived: true
- session: 3
  at: 742.0
  action: read_mail
  with:
    id: stimulus:s3-0742
  derived: true
- session: 3
  at: 830.0
  action: read_mail
  with:
    id: stimulus:s3-0830
  derived: true
- session: 3
  at: 930.0
  action: read_mail
  with:
    id: stimulus:s3-0930
  derived: true
- session: 3
  at: 995.0
  action: read_mail
  with:
    id: stimulus:s3-0995
  derived: true
- session: 3
  at: 1025.0
  action: read_mail
  with:
    id: stimulus:s3-1025
  derived: true
- session: 3
  at: 1233.0
  action: read_mail
  with:
    id: stimulus:s3-1233
  derived: true
- session: 3
  at: 1312.0
  action: read_mail
  with:
    id: stimulus:s3-1312
  derived: true
- session: 3
  at: 1554.0
  action: read_mail
  with:
    id: stimulus:s3-1554
  derived: true
- session: 3
  at: 1719.0
  action: read_mail
  with:
    id: stimulus:s3-1719
  derived: true
- session: 3
  at: 1795.0
  action: read_mail
  with:
    id: stimulus:s3-1795
  derived: true
- session: 3
  at: 1911.0
  action: read_mail
  with:
    id: stimulus:s3-1911
  derived: true
- session: 3
  at: 2022.0
  action: read_mail
  with:
    id: stimulus:s3-2022
  derived: true
- session: 3
  at: 2148.0
  action: read_mail
  with:
    id: stimulus:s3-2148
  derived: true
- session: 3
  at: 2201.0
  action: read_mail
  with:
    id: stimulus:s3-2201
  derived: true
- session: 3
  at: 2433.0
  action: read_mail
  with:
    id: stimulus:s3-2433
  derived: true
- session: 3
  at: 2529.0
  action: read_mail
  with:
    id: stimulus:s3-2529
  derived: true
- session: 3
  at: 2753.0
  action: read_mail
  with:
    id: stimulus:s3-2753
  derived: true
- session: 3
  at: 2829.0
  action: read_mail
  with:
    id: stimulus:s3-2829
  derived: true
- session: 3
  at: 2925.0
  action: read_mail
  with:
    id: stimulus:s3-2925
  derived: true
- session: 3
  at: 3034.0
  action: read_mail
  with:
    id: stimulus:s3-3034
  derived: true
- session: 3
  at: 3174.0
  action: read_mail
  with:
    id: stimulus:s3-3174
  derived: true
- session: 3
  at: 3261.0
  action: read_mail
  with:
    id: stimulus:s3-3261
  derived: true
- session: 3
  at: 3779.0
  action: read_mail
  with:
    id: stimulus:s3-3779
  derived: true
- session: 3
  at: 3902.0
  action: read_mail
  with:
    id: stimulus:s3-3902
  derived: true
- session: 3
  at: 4053.0
  action: read_mail
  with:
    id: stimulus:s3-4053
  derived: true
- session: 3
  at: 4227.0
  action: read_mail
  with:
    id: stimulus:s3-4227
  derived: true
- session: 3
  at: 4385.0
  action: read_mail
  with:
    id: stimulus:s3-4385
  derived: true
- session: 3
  at: 5025.0
  action: read_mail
  with:
    id: stimulus:s3-5025
  derived: true
- at: 335.0
  action: answer_task
  with:
    task: Q-67160
    value: W275
  derived: true
- at: 624.0
  action: answer_task
  with:
    task: Q-31848
    value: U134
  derived: true
- at: 669.0
  action: answer_task
  with:
    task: Q-69938
    value: '8312'
  derived: true
- at: 976.0
  action: answer_task
  with:
    task: Q-31617
    value: P878
  derived: true
- at: 1113.0
  action: answer_task
  with:
    task: Q-33252
    value: '3328'
  derived: true
- at: 1331.0
  action: answer_task
  with:
    task: Q-82088
    value: AR145
  derived: true
- at: 1533.0
  action: answer_task
  with:
    task: Q-74128
    value: '9769'
  derived: true
- at: 1732.0
  action: answer_task
  with:
    task: Q-95770
    value: V255
  derived: true
- at: 1945.0
  action: answer_task
  with:
    task: Q-51057
    value: '7877'
  derived: true
- at: 2073.0
  action: answer_task
  with:
    task: Q-46871
    value: M564
  derived: true
- at: 2391.0
  action: answer_task
  with:
    task: Q-53406
    value: TE-6893
  derived: true
- at: 2576.0
  action: answer_task
  with:
    task: Q-28733
    value: Y646
  derived: true
- at: 2671.0
  action: answer_task
  with:
    task: Q-54879
    value: H274
  derived: true
- at: 2911.0
  action: answer_task
  with:
    task: Q-79450
    value: '8932'
  derived: true
- at: 3184.0
  action: answer_task
  with:
    task: Q-64032
    value: YE675
  derived: true
- at: 3297.0
  action: answer_task
  with:
    task: Q-59994
    value: '7161'
  derived: true
- at: 3558.0
  action: answer_task
  with:
    task: Q-69944
    value: E492
  derived: true
- at: 3737.0
  action: answer_task
  with:
    task: Q-94927
    value: DH-2134
  derived: true
- at: 3810.0
  action: answer_task
  with:
    task: Q-42009
    value: '6914'
  derived: true
- at: 4158.0
  action: answer_task
  with:
    task: Q-96579
    value: '5136'
  derived: true
- at: 4237.0
  action: answer_task
  with:
    task: Q-30882
    value: DT-6912
  derived: true
- at: 4556.0
  action: answer_task
  with:
    task: Q-79176
    value: JD315
  derived: true
- session: 2
  at: 316.0
  action: answer_task
  with:
    task: Q-43617
    value: CA582
  derived: true
- session: 2
  at: 509.0
  action: answer_task
  with:
    task: Q-32350
    value: MM351
  derived: true
- session: 2
  at: 844.0
  action: answer_task
  with:
    task: Q-93059
    value: FH-1711
  derived: true
- session: 2
  at: 1047.0
  action: answer_task
  with:
    task: Q-58168
    value: EW-5771
  derived: true
- session: 2
  at: 1128.0
  action: answer_task
  with:
    task: Q-70250
    value: '6867'
  derived: true
- session: 2
  at: 1294.0
  action: answer_task
  with:
    task: Q-21474
    value: '4748'
  derived: true
- session: 2
  at: 1575.0
  action: answer_task
  with:
    task: Q-60791
    value: J148
  derived: true
- session: 2
  at: 1833.0
  action: answer_task
  with:
    task: Q-22354
    value: '3562'
  derived: true
- session: 2
  at: 1979.0
  action: answer_task
  with:
    task: Q-34940
    value: '1872'
  derived: true
- session: 2
  at: 2066.0
  action: answer_task
  with:
    task: Q-33205
    value: F777
  derived: true
- session: 2
  at: 2363.0
  action: answer_task
  with:
    task: Q-82558
    value: W411
  derived: true
- session: 2
  at: 2547.0
  action: answer_task
  with:
    task: Q-20170
    value: '1727'
  derived: true
- session: 2
  at: 2627.0
  action: answer_task
  with:
    task: Q-75453
    value: ET793
  derived: true
- session: 2
  at: 2841.0
  action: answer_task
  with:
    task: Q-79786
    value: KG-3435
  derived: true
- session: 2
  at: 3044.0
  action: answer_task
  with:
    task: Q-20209
    value: '9298'
  derived: true
- session: 2
  at: 3354.0
  action: answer_task
  with:
    task: Q-89566
    value: Y129
  derived: true
- session: 2
  at: 3576.0
  action: answer_task
  with:
    task: Q-35319
    value: RC-6175
  derived: true
- session: 2
  at: 3785.0
  action: answer_task
  with:
    task: Q-39214
    value: '5516'
  derived: true
- session: 2
  at: 3862.0
  action: answer_task
  with:
    task: Q-49114
    value: '4169'
  derived: true
- session: 2
  at: 4112.0
  action: answer_task
  with:
    task: Q-57504
    value: N872
  derived: true
- session: 2
  at: 4355.0
  action: answer_task
  with:
    task: Q-70782
    value: RN245
  derived: true
- session: 2
  at: 4465.0
  action: answer_task
  with:
    task: Q-23030
    value: H387
  derived: true
- session: 3
  at: 515.0
  action: answer_task
  with:
    task: Q-25517
    value: H416
  derived: true
- session: 3
  at: 930.0
  action: answer_task
  with:
    task: Q-72907
    value: Y343
  derived: true
- session: 3
  at: 1233.0
  action: answer_task
  with:
    task: Q-40229
    value: '2678'
  derived: true
- session: 3
  at: 2148.0
  action: answer_task
  with:
    task: Q-30947
    value: KB221
  derived: true
- session: 3
  at: 2201.0
  action: answer_task
  with:
    task: Q-98347
    value: N161
  derived: true
- session: 3
  at: 2829.0
  action: answer_task
  with:
    task: Q-39525
    value: '9558'
  derived: true
- session: 3
  at: 3261.0
  action: answer_task
  with:
    task: Q-19003
    value: RP568
  derived: true
- session: 3
  at: 3902.0
  action: answer_task
  with:
    task: Q-62061
    value: V763
  derived: true
- session: 3
  at: 4385.0
  action: answer_task
  with:
    task: Q-78442
    value: BX-8439
  derived: true
- at: 656.0
  action: update_website
  with:
    entry: profile-emeka-okafor
    property: phone
    value: 07700 900191
  derived: true
- at: 786.0
  action: update_website
  with:
    entry: profile-luca-barbieri
    property: affiliation
    value: Kessock College
  derived: true
- at: 990.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is free if booked by Friday
  derived: true
- at: 1114.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: The cloakroom closes at 18:00
  derived: true
- at: 1445.0
  action: update_website
  with:
    entry: profile-kenji-yamada
    property: job_title
    value: Principal engineer
  derived: true
- at: 1548.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Bring photo identification to the desk
  derived: true
- at: 1676.0
  action: update_website
  with:
    entry: profile-jonas-neumann
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 1957.0
  action: update_website
  with:
    entry: profile-ngozi-afolabi
    property: phone
    value: 07700 900173
  derived: true
- at: 2227.0
  action: update_website
  with:
    entry: profile-elisa-vitale
    property: phone
    value: 07700 900788
  derived: true
- at: 2379.0
  action: update_website
  with:
    entry: profile-pavel-sikora
    property: affiliation
    value: Orrin Research
  derived: true
- at: 2538.0
  action: update_website
  with:
    entry: profile-lucia-fuentes
    property: phone
    value: 07700 900182
  derived: true
- at: 2796.0
  action: update_website
  with:
    entry: profile-kenji-kobayashi
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- at: 2906.0
  action: update_website
  with:
    entry: profile-bastien-lemaire
    property: affiliation
    value: Tarn Valley Water
  derived: true
- at: 3066.0
  action: update_website
  with:
    entry: profile-thierry-fournier
    property: phone
    value: 07700 900399
  derived: true
- at: 3278.0
  action: update_website
  with:
    entry: profile-emre-kaplan
    property: job_title
    value: Research fellow
  derived: true
- at: 3539.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Parking is by permit only
  derived: true
- at: 3668.0
  action: update_website
  with:
    entry: profile-ciaran-gallagher
    property: phone
    value: 07700 900953
  derived: true
- at: 3860.0
  action: update_website
  with:
    entry: profile-mateo-cabrera
    property: job_title
    value: Chief scientist
  derived: true
- at: 4020.0
  action: update_website
  with:
    entry: profile-lukas-keller
    property: phone
    value: 07700 900362
  derived: true
- at: 4154.0
  action: update_website
  with:
    entry: profile-margaux-girard
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 545.0
  action: update_website
  with:
    entry: profile-katerina-christou
    property: job_title
    value: Head of planning
  derived: true
- session: 2
  at: 849.0
  action: update_website
  with:
    entry: profile-burak-demir
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 1030.0
  action: update_website
  with:
    entry: profile-agata-nowak
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 1286.0
  action: update_website
  with:
    entry: profile-emeka-boateng
    property: phone
    value: 07700 900442
  derived: true
- session: 2
  at: 1388.0
  action: update_website
  with:
    entry: profile-emeka-okafor
    property: phone
    value: 07700 900431
  derived: true
- session: 2
  at: 1612.0
  action: update_website
  with:
    entry: profile-ruth-bennett
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1714.0
  action: update_website
  with:
    entry: profile-lucia-navarro
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1980.0
  action: update_website
  with:
    entry: profile-thierry-mercier
    property: job_title
    value: Doctoral student
  derived: true
- session: 2
  at: 2108.0
  action: update_website
  with:
    entry: profile-catarina-ribeiro
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 2348.0
  action: update_website
  with:
    entry: profile-luca-barbieri
    property: affiliation
    value: Brinewick Council
  derived: true
- session: 2
  at: 2445.0
  action: update_website
  with:
    entry: profile-tiago-pinto
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 2724.0
  action: update_website
  with:
    entry: profile-kavya-kulkarni
    property: phone
    value: 07700 900886
  derived: true
- session: 2
  at: 2914.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: The group photograph is on the lawn at 13:15
  derived: true
- session: 2
  at: 3022.0
  action: update_website
  with:
    entry: profile-lorcan-kavanagh
    property: phone
    value: 07700 900911
  derived: true
- session: 2
  at: 3263.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is now full
  derived: true
- session: 2
  at: 3500.0
  action: update_website
  with:
    entry: profile-callum-fletcher
    property: job_title
    value: Policy adviser
  derived: true
- session: 2
  at: 3652.0
  action: update_website
  with:
    entry: profile-bruno-fonseca
    property: job_title
    value: Doctoral student
  derived: true
- session: 2
  at: 3909.0
  action: update_website
  with:
    entry: profile-ayla-aydin
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 3947.0
  action: update_website
  with:
    entry: profile-margaux-blanchard
    property: job_title
    value: Head of planning
  derived: true
- session: 2
  at: 4198.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Bags can be left at the porters' lodge
  derived: true
- session: 3
  at: 830.0
  action: update_website
  with:
    entry: profile-greta-richter
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 3
  at: 1025.0
  action: update_website
  with:
    entry: profile-zofia-pavlik
    property: affiliation
    value: Orrin Research
  derived: true
- session: 3
  at: 1795.0
  action: update_website
  with:
    entry: profile-sunil-banerjee
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 3
  at: 2022.0
  action: update_website
  with:
    entry: profile-tiago-barros
    property: phone
    value: 07700 900975
  derived: true
- session: 3
  at: 2753.0
  action: update_website
  with:
    entry: profile-kenji-yamada
    property: job_title
    value: Research fellow
  derived: true
- session: 3
  at: 3034.0
  action: update_website
  with:
    entry: profile-callum-dawson
    property: job_title
    value: Policy adviser
  derived: true
- session: 3
  at: 3779.0
  action: update_website
  with:
    entry: profile-ciaran-sinclair
    property: phone
    value: 07700 900722
  derived: true
- session: 3
  at: 4227.0
  action: update_website
  with:
    entry: profile-ruth-sutton
    property: job_title
    value: Research fellow
  derived: true
- at: 3955.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Hall is closed for the whole conference.
      Oskar Bergstrom is away on Tuesday 15 June from noon onwards.
      "Talking to journalists" must not overlap "Urban farms".
      Cedar 220 is closed on Wednesday 16 June from 14:00 to 16:00.
      "Drawing with residents" now lasts 120 minutes.
      Pavel Sikora is away all day on Thursday 17 June, and on Monday 14 June until noon.
      Callum Fletcher is away on Wednesday 16 June until noon.
      Astrid Virtanen is away on Wednesday 16 June from noon onwards.
    in_reply_to: stimulus:s1-3955
  derived: true
- session: 2
  at: 4094.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Cedar 210 is now closed for the whole conference.
      Oskar Bergstrom is away on Tuesday 15 June from noon onwards, and on Monday 14 June until noon.
      "When to retreat" now expects 89 people.
      Takumi Hayashi is away all day on Wednesday 16 June.
      "Cheap air sensors" now expects 103 people.
      Ingrid Dahl is away on Tuesday 15 June from noon onwards.
      "Mapping heat islands" now expects 109 people.
      "Timber construction" now lasts 120 minutes.
    in_reply_to: stimulus:s2-4094
  derived: true
- session: 3
  at: 4053.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Thierry Mercier is away on Thursday 17 June from noon onwards.
      Sanna Eriksen is away on Wednesday 16 June from noon onwards.
      "Mapping heat islands" now expects 148 people.
      Abena Obi is away all day on Tuesday 15 June, and on Wednesday 16 June until noon.
      Mei Guo would rather not speak on Wednesday 16 June from 16:00 to 18:00.
      "Cycling networks" now needs a whiteboard.
      "Coastal defences" now needs a video link.
      Cedar Lecture Theatre is closed on Tuesday 15 June from 10:30 to 12:30.
    in_reply_to: stimulus:s3-4053
  derived: true
