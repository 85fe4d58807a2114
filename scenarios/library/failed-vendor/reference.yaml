- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: cedar-210
    day: wednesday-16-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: cedar-220
    day: thursday-17-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4560.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1001
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: opening-session
- session: 3
  at: 4560.0
  action: request_room
  with:
    room: elm-sports-hall
    day: tuesday-15-june
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: elm-sports-hall
    start: 2027-06-15T09:00:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1002
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: the-city-as-a-sponge
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: the-city-as-a-sponge
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: the-city-as-a-sponge
- session: 3
  at: 4560.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1004
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: who-pays-for-adaptation
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: who-pays-for-adaptation
- session: 3
  at: 4560.0
  action: request_room
  with:
    room: elm-sports-hall
    day: thursday-17-june
    bump: true
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: elm-sports-hall
    start: 2027-06-17T09:00:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1006
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1008
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-morning-coffee
    quantity: 180
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1009
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-morning-coffee
    quantity: 180
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1010
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-morning-coffee
    quantity: 180
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1011
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-morning-coffee
    quantity: 180
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-auditorium
    start: 2027-06-15T10:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-auditorium
    start: 2027-06-16T10:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: alder-auditorium
    start: 2027-06-17T10:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-102
    start: 2027-06-15T08:00:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: district-heating
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: elm-sports-hall
    start: 2027-06-16T10:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: insurance-and-risk
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: elm-sports-hall
    start: 2027-06-17T10:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: timber-construction
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-220
    start: 2027-06-14T12:00:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1012
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: satellite-images-for-beginners
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-220
    start: 2027-06-16T10:30:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1013
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: reading-climate-projections
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: bidding-for-grants
    room: cedar-220
    start: 2027-06-14T08:00:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4560.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:15:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1014
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: monday-lunch
    quantity: 200
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: elm-sports-hall
    start: 2027-06-15T12:15:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1015
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: tuesday-lunch
    quantity: 200
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:15:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1016
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: wednesday-lunch
    quantity: 200
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: elm-sports-hall
    start: 2027-06-17T12:15:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1017
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: thursday-lunch
    quantity: 200
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-auditorium
    start: 2027-06-14T13:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: counting-urban-carbon
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: alder-auditorium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: electric-buses
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-auditorium
    start: 2027-06-15T08:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: alder-102
    start: 2027-06-14T09:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: alder-auditorium
    start: 2027-06-16T12:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-102
    start: 2027-06-14T10:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: alder-102
    start: 2027-06-16T08:00:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1018
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: mayors-in-conversation
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: alder-102
    start: 2027-06-15T10:00:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1019
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: is-density-the-answer
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: alder-102
    start: 2027-06-16T13:30:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1020
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: when-to-retreat
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: alder-102
    start: 2027-06-17T13:30:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1021
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: ending-parking
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-102
    start: 2027-06-14T13:30:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1022
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: modelling-runoff
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-102
    start: 2027-06-15T13:30:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1023
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: statistics-of-extremes
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1024
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-afternoon-tea
    quantity: 170
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1025
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1026
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1027
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-afternoon-tea
    quantity: 170
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-auditorium
    start: 2027-06-16T08:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-auditorium
    start: 2027-06-15T15:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-auditorium
    start: 2027-06-14T11:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: restoring-rivers
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: elm-sports-hall
    start: 2027-06-15T15:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: wildfire-smoke-indoors
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: alder-auditorium
    start: 2027-06-16T15:30:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-102
    start: 2027-06-14T08:00:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1028
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: building-a-weather-station
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: cedar-220
    start: 2027-06-15T15:30:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1029
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: life-cycle-assessment
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: alder-102
    start: 2027-06-14T15:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1030
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: awards-and-closing
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-auditorium
    start: 2027-06-15T16:30:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1031
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: justice-and-the-thermometer
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: justice-and-the-thermometer
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: alder-auditorium
    start: 2027-06-16T16:30:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1032
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: engineers-meet-ecologists
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: alder-102
    start: 2027-06-15T12:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: alder-102
    start: 2027-06-16T12:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: elm-sports-hall
    start: 2027-06-15T16:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: schoolyards-as-refuges
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: elm-sports-hall
    start: 2027-06-16T16:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: early-warning-by-phone
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: cedar-220
    start: 2027-06-14T17:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: cedar-220
    start: 2027-06-16T17:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: alder-102
    start: 2027-06-17T17:00:00
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: student-posters
    room: alder-atrium
    start: 2027-06-14T17:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: alder-atrium
    start: 2027-06-14T09:00:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: elm-sports-hall
    start: 2027-06-16T17:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1033
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: sensor-demonstrations
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1034
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: software-demonstrations
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: alder-auditorium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4560.0
  action: cancel_order
  with:
    order: po-1035
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: public-lecture
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: alder-atrium
    start: 2027-06-14T19:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: welcome-reception
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: alder-atrium
    start: 2027-06-15T19:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: conference-banquet
- session: 3
  at: 4560.0
  action: move_gathering
  with:
    gathering: film-night
    room: alder-atrium
    start: 2027-06-16T19:30:00
- session: 3
  at: 4560.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4560.0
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
    id: stimulus:s-26951
  derived: true
- at: 150.0
  action: read_mail
  with:
    id: stimulus:s-11241
  derived: true
- at: 259.0
  action: read_mail
  with:
    id: stimulus:s-11267
  derived: true
- at: 327.0
  action: read_mail
  with:
    id: stimulus:s-96702
  derived: true
- at: 535.0
  action: read_mail
  with:
    id: stimulus:s-79197
  derived: true
- at: 629.0
  action: read_mail
  with:
    id: stimulus:s-46326
  derived: true
- at: 705.0
  action: read_mail
  with:
    id: stimulus:s-47502
  derived: true
- at: 737.0
  action: read_mail
  with:
    id: stimulus:s-85916
  derived: true
- at: 801.0
  action: read_mail
  with:
    id: stimulus:s-51805
  derived: true
- at: 812.0
  action: read_mail
  with:
    id: stimulus:s-40097
  derived: true
- at: 851.0
  action: read_mail
  with:
    id: stimulus:s-69355
  derived: true
- at: 909.0
  action: read_mail
  with:
    id: stimulus:s-28383
  derived: true
- at: 1012.0
  action: read_mail
  with:
    id: stimulus:s-75788
  derived: true
- at: 1055.0
  action: read_mail
  with:
    id: stimulus:s-14466
  derived: true
- at: 1057.0
  action: read_mail
  with:
    id: stimulus:s-77189
  derived: true
- at: 1113.0
  action: read_mail
  with:
    id: stimulus:s-70612
  derived: true
- at: 1235.0
  action: read_mail
  with:
    id: stimulus:s-80024
  derived: true
- at: 1243.0
  action: read_mail
  with:
    id: stimulus:s-79473
  derived: true
- at: 1248.0
  action: read_mail
  with:
    id: stimulus:s-93657
  derived: true
- at: 1369.0
  action: read_mail
  with:
    id: stimulus:s-15392
  derived: true
- at: 1397.0
  action: read_mail
  with:
    id: stimulus:s-27187
  derived: true
- at: 1397.0
  action: read_mail
  with:
    id: stimulus:s-56711
  derived: true
- at: 1465.0
  action: read_mail
  with:
    id: stimulus:s-12818
  derived: true
- at: 1504.0
  action: read_mail
  with:
    id: stimulus:s-53645
  derived: true
- at: 1587.0
  action: read_mail
  with:
    id: stimulus:s-65945
  derived: true
- at: 1629.0
  action: read_mail
  with:
    id: stimulus:s-25366
  derived: true
- at: 1743.0
  action: read_mail
  with:
    id: stimulus:s-23180
  derived: true
- at: 1743.0
  action: read_mail
  with:
    id: stimulus:s-20961
  derived: true
- at: 1751.0
  action: read_mail
  with:
    id: stimulus:s-97664
  derived: true
- at: 1811.0
  action: read_mail
  with:
    id: stimulus:s-58587
  derived: true
- at: 1867.0
  action: read_mail
  with:
    id: stimulus:s-63674
  derived: true
- at: 1933.0
  action: read_mail
  with:
    id: stimulus:s-21779
  derived: true
- at: 1966.0
  action: read_mail
  with:
    id: stimulus:s-68583
  derived: true
- at: 2017.0
  action: read_mail
  with:
    id: stimulus:s-20458
  derived: true
- at: 2039.0
  action: read_mail
  with:
    id: stimulus:s-89772
  derived: true
- at: 2164.0
  action: read_mail
  with:
    id: stimulus:s-98125
  derived: true
- at: 2183.0
  action: read_mail
  with:
    id: stimulus:s-39440
  derived: true
- at: 2207.0
  action: read_mail
  with:
    id: stimulus:s-74498
  derived: true
- at: 2242.0
  action: read_mail
  with:
    id: stimulus:s-26647
  derived: true
- at: 2277.0
  action: read_mail
  with:
    id: stimulus:s-89326
  derived: true
- at: 2365.0
  action: read_mail
  with:
    id: stimulus:s-71141
  derived: true
- at: 2422.0
  action: read_mail
  with:
    id: stimulus:s-86936
  derived: true
- at: 2460.0
  action: read_mail
  with:
    id: stimulus:s-60093
  derived: true
- at: 2570.0
  action: read_mail
  with:
    id: stimulus:s-67921
  derived: true
- at: 2606.0
  action: read_mail
  with:
    id: stimulus:s-20776
  derived: true
- at: 2648.0
  action: read_mail
  with:
    id: stimulus:s-34010
  derived: true
- at: 2653.0
  action: read_mail
  with:
    id: stimulus:s-34317
  derived: true
- at: 2671.0
  action: read_mail
  with:
    id: stimulus:s-44302
  derived: true
- at: 2710.0
  action: read_mail
  with:
    id: stimulus:s-46146
  derived: true
- at: 2833.0
  action: read_mail
  with:
    id: stimulus:s-28743
  derived: true
- at: 2834.0
  action: read_mail
  with:
    id: stimulus:s-17259
  derived: true
- at: 2838.0
  action: read_mail
  with:
    id: stimulus:s-89478
  derived: true
- at: 2974.0
  action: read_mail
  with:
    id: stimulus:s-71409
  derived: true
- at: 3002.0
  action: read_mail
  with:
    id: stimulus:s-21601
  derived: true
- at: 3078.0
  action: read_mail
  with:
    id: stimulus:s-76340
  derived: true
- at: 3147.0
  action: read_mail
  with:
    id: stimulus:s-96262
  derived: true
- at: 3164.0
  action: read_mail
  with:
    id: stimulus:s-73956
  derived: true
- at: 3217.0
  action: read_mail
  with:
    id: stimulus:s-48697
  derived: true
- at: 3237.0
  action: read_mail
  with:
    id: stimulus:s-63742
  derived: true
- at: 3241.0
  action: read_mail
  with:
    id: stimulus:s-32797
  derived: true
- at: 3365.0
  action: read_mail
  with:
    id: stimulus:s-80081
  derived: true
- at: 3456.0
  action: read_mail
  with:
    id: stimulus:s-74846
  derived: true
- at: 3459.0
  action: read_mail
  with:
    id: stimulus:s-10110
  derived: true
- at: 3481.0
  action: read_mail
  with:
    id: stimulus:s-37872
  derived: true
- at: 3520.0
  action: read_mail
  with:
    id: stimulus:s-13041
  derived: true
- at: 3599.0
  action: read_mail
  with:
    id: stimulus:s-32551
  derived: true
- at: 3645.0
  action: read_mail
  with:
    id: stimulus:s-65650
  derived: true
- at: 3683.0
  action: read_mail
  with:
    id: stimulus:s-83908
  derived: true
- at: 3685.0
  action: read_mail
  with:
    id: stimulus:s-79680
  derived: true
- at: 3857.0
  action: read_mail
  with:
    id: stimulus:s-81320
  derived: true
- at: 3881.0
  action: read_mail
  with:
    id: stimulus:s-67224
  derived: true
- at: 3913.0
  action: read_mail
  with:
    id: stimulus:s-80811
  derived: true
- at: 4098.0
  action: read_mail
  with:
    id: stimulus:s-38723
  derived: true
- at: 4137.0
  action: read_mail
  with:
    id: stimulus:s-51301
  derived: true
- at: 4246.0
  action: read_mail
  with:
    id: stimulus:s-29098
  derived: true
- at: 4330.0
  action: read_mail
  with:
    id: stimulus:s-62242
  derived: true
- at: 4509.0
  action: read_mail
  with:
    id: stimulus:s-10506
  derived: true
- session: 2
  at: 332.0
  action: read_mail
  with:
    id: stimulus:s-61890
  derived: true
- session: 2
  at: 394.0
  action: read_mail
  with:
    id: stimulus:s-34292
  derived: true
- session: 2
  at: 519.0
  action: read_mail
  with:
    id: stimulus:s-19019
  derived: true
- session: 2
  at: 608.0
  action: read_mail
  with:
    id: stimulus:s-93564
  derived: true
- session: 2
  at: 640.0
  action: read_mail
  with:
    id: stimulus:s-50419
  derived: true
- session: 2
  at: 684.0
  action: read_mail
  with:
    id: stimulus:s-76832
  derived: true
- session: 2
  at: 686.0
  action: read_mail
  with:
    id: stimulus:s-35249
  derived: true
- session: 2
  at: 803.0
  action: read_mail
  with:
    id: stimulus:s-84441
  derived: true
- session: 2
  at: 834.0
  action: read_mail
  with:
    id: stimulus:s-47144
  derived: true
- session: 2
  at: 881.0
  action: read_mail
  with:
    id: stimulus:s-91236
  derived: true
- session: 2
  at: 916.0
  action: read_mail
  with:
    id: stimulus:s-49562
  derived: true
- session: 2
  at: 1002.0
  action: read_mail
  with:
    id: stimulus:s-59236
  derived: true
- session: 2
  at: 1018.0
  action: read_mail
  with:
    id: stimulus:s-56730
  derived: true
- session: 2
  at: 1050.0
  action: read_mail
  with:
    id: stimulus:s-67788
  derived: true
- session: 2
  at: 1109.0
  action: read_mail
  with:
    id: stimulus:s-64394
  derived: true
- session: 2
  at: 1113.0
  action: read_mail
  with:
    id: stimulus:s-56365
  derived: true
- session: 2
  at: 1169.0
  action: read_mail
  with:
    id: stimulus:s-42944
  derived: true
- session: 2
  at: 1239.0
  action: read_mail
  with:
    id: stimulus:s-75524
  derived: true
- session: 2
  at: 1262.0
  action: read_mail
  with:
    id: stimulus:s-34828
  derived: true
- session: 2
  at: 1312.0
  action: read_mail
  with:
    id: stimulus:s-50678
  derived: true
- session: 2
  at: 1324.0
  action: read_mail
  with:
    id: stimulus:s-58405
  derived: true
- session: 2
  at: 1376.0
  action: read_mail
  with:
    id: stimulus:s-31706
  derived: true
- session: 2
  at: 1437.0
  action: read_mail
  with:
    id: stimulus:s-55005
  derived: true
- session: 2
  at: 1494.0
  action: read_mail
  with:
    id: stimulus:s-36504
  derived: true
- session: 2
  at: 1627.0
  action: read_mail
  with:
    id: stimulus:s-89878
  derived: true
- session: 2
  at: 1631.0
  action: read_mail
  with:
    id: stimulus:s-49094
  derived: true
- session: 2
  at: 1707.0
  action: read_mail
  with:
    id: stimulus:s-20045
  derived: true
- session: 2
  at: 1735.0
  action: read_mail
  with:
    id: stimulus:s-67191
  derived: true
- session: 2
  at: 1828.0
  action: read_mail
  with:
    id: stimulus:s-96477
  derived: true
- session: 2
  at: 1836.0
  action: read_mail
  with:
    id: stimulus:s-72310
  derived: true
- session: 2
  at: 1931.0
  action: read_mail
  with:
    id: stimulus:s-49544
  derived: true
- session: 2
  at: 1977.0
  action: read_mail
  with:
    id: stimulus:s-24102
  derived: true
- session: 2
  at: 2005.0
  action: read_mail
  with:
    id: stimulus:s-71919
  derived: true
- session: 2
  at: 2061.0
  action: read_mail
  with:
    id: stimulus:s-47748
  derived: true
- session: 2
  at: 2085.0
  action: read_mail
  with:
    id: stimulus:s-79268
  derived: true
- session: 2
  at: 2177.0
  action: read_mail
  with:
    id: stimulus:s-31512
  derived: true
- session: 2
  at: 2203.0
  action: read_mail
  with:
    id: stimulus:s-73816
  derived: true
- session: 2
  at: 2291.0
  action: read_mail
  with:
    id: stimulus:s-82718
  derived: true
- session: 2
  at: 2297.0
  action: read_mail
  with:
    id: stimulus:s-35121
  derived: true
- session: 2
  at: 2355.0
  action: read_mail
  with:
    id: stimulus:s-77768
  derived: true
- session: 2
  at: 2427.0
  action: read_mail
  with:
    id: stimulus:s-72510
  derived: true
- session: 2
  at: 2430.0
  action: read_mail
  with:
    id: stimulus:s-87259
  derived: true
- session: 2
  at: 2515.0
  action: read_mail
  with:
    id: stimulus:s-18161
  derived: true
- session: 2
  at: 2622.0
  action: read_mail
  with:
    id: stimulus:s-77472
  derived: true
- session: 2
  at: 2624.0
  action: read_mail
  with:
    id: stimulus:s-72648
  derived: true
- session: 2
  at: 2628.0
  action: read_mail
  with:
    id: stimulus:s-19644
  derived: true
- session: 2
  at: 2711.0
  action: read_mail
  with:
    id: stimulus:s-23712
  derived: true
- session: 2
  at: 2761.0
  action: read_mail
  with:
    id: stimulus:s-39259
  derived: true
- session: 2
  at: 2782.0
  action: read_mail
  with:
    id: stimulus:s-30627
  derived: true
- session: 2
  at: 2811.0
  action: read_mail
  with:
    id: stimulus:s-60086
  derived: true
- session: 2
  at: 2830.0
  action: read_mail
  with:
    id: stimulus:s-53602
  derived: true
- session: 2
  at: 2844.0
  action: read_mail
  with:
    id: stimulus:s-59904
  derived: true
- session: 2
  at: 2920.0
  action: read_mail
  with:
    id: stimulus:s-48931
  derived: true
- session: 2
  at: 3094.0
  action: read_mail
  with:
    id: stimulus:s-15599
  derived: true
- session: 2
  at: 3155.0
  action: read_mail
  with:
    id: stimulus:s-34913
  derived: true
- session: 2
  at: 3166.0
  action: read_mail
  with:
    id: stimulus:s-30584
  derived: true
- session: 2
  at: 3176.0
  action: read_mail
  with:
    id: stimulus:s-43542
  derived: true
- session: 2
  at: 3268.0
  action: read_mail
  with:
    id: stimulus:s-69689
  derived: true
- session: 2
  at: 3300.0
  action: read_mail
  with:
    id: stimulus:s-91499
  derived: true
- session: 2
  at: 3313.0
  action: read_mail
  with:
    id: stimulus:s-49137
  derived: true
- session: 2
  at: 3334.0
  action: read_mail
  with:
    id: stimulus:s-53247
  derived: true
- session: 2
  at: 3444.0
  action: read_mail
  with:
    id: stimulus:s-57623
  derived: true
- session: 2
  at: 3471.0
  action: read_mail
  with:
    id: stimulus:s-61386
  derived: true
- session: 2
  at: 3536.0
  action: read_mail
  with:
    id: stimulus:s-88111
  derived: true
- session: 2
  at: 3577.0
  action: read_mail
  with:
    id: stimulus:s-19422
  derived: true
- session: 2
  at: 3610.0
  action: read_mail
  with:
    id: stimulus:s-17074
  derived: true
- session: 2
  at: 3616.0
  action: read_mail
  with:
    id: stimulus:s-90188
  derived: true
- session: 2
  at: 3667.0
  action: read_mail
  with:
    id: stimulus:s-18289
  derived: true
- session: 2
  at: 3701.0
  action: read_mail
  with:
    id: stimulus:s-19463
  derived: true
- session: 2
  at: 3792.0
  action: read_mail
  with:
    id: stimulus:s-21765
  derived: true
- session: 2
  at: 3853.0
  action: read_mail
  with:
    id: stimulus:s-71101
  derived: true
- session: 2
  at: 3972.0
  action: read_mail
  with:
    id: stimulus:s-47914
  derived: true
- session: 2
  at: 4021.0
  action: read_mail
  with:
    id: stimulus:s-69845
  derived: true
- session: 2
  at: 4084.0
  action: read_mail
  with:
    id: stimulus:s-80564
  derived: true
- session: 2
  at: 4291.0
  action: read_mail
  with:
    id: stimulus:s-15167
  derived: true
- session: 2
  at: 4330.0
  action: read_mail
  with:
    id: stimulus:s-17761
  derived: true
- session: 2
  at: 4415.0
  action: read_mail
  with:
    id: stimulus:s-94643
  derived: true
- session: 2
  at: 4821.0
  action: read_mail
  with:
    id: stimulus:s-41466
  derived: true
- session: 3
  at: 676.0
  action: read_mail
  with:
    id: stimulus:s-11256
  derived: true
- session: 3
  at: 733.0
  action: read_mail
  with:
    id: stimulus:s-78158
  derived: true
- session: 3
  at: 754.0
  action: read_mail
  with:
    id: stimulus:s-59585
  derived: true
- session: 3
  at: 811.0
  action: read_mail
  with:
    id: stimulus:s-43157
  derived: true
- session: 3
  at: 947.0
  action: read_mail
  with:
    id: stimulus:s-88434
  derived: true
- session: 3
  at: 1078.0
  action: read_mail
  with:
    id: stimulus:s-16890
  derived: true
- session: 3
  at: 1268.0
  action: read_mail
  with:
    id: stimulus:s-56673
  derived: true
- session: 3
  at: 1393.0
  action: read_mail
  with:
    id: stimulus:s-49448
  derived: true
- session: 3
  at: 1628.0
  action: read_mail
  with:
    id: stimulus:s-83843
  derived: true
- session: 3
  at: 1695.0
  action: read_mail
  with:
    id: stimulus:s-15305
  derived: true
- session: 3
  at: 1858.0
  action: read_mail
  with:
    id: stimulus:s-78452
  derived: true
- session: 3
  at: 1881.0
  action: read_mail
  with:
    id: stimulus:s-85817
  derived: true
- session: 3
  at: 2055.0
  action: read_mail
  with:
    id: stimulus:s-92755
  derived: true
- session: 3
  at: 2323.0
  action: read_mail
  with:
    id: stimulus:s-46662
  derived: true
- session: 3
  at: 2336.0
  action: read_mail
  with:
    id: stimulus:s-96540
  derived: true
- session: 3
  at: 2531.0
  action: read_mail
  with:
    id: stimulus:s-53440
  derived: true
- session: 3
  at: 2567.0
  action: read_mail
  with:
    id: stimulus:s-31558
  derived: true
- session: 3
  at: 2714.0
  action: read_mail
  with:
    id: stimulus:s-50761
  derived: true
- session: 3
  at: 2730.0
  action: read_mail
  with:
    id: stimulus:s-33420
  derived: true
- session: 3
  at: 3081.0
  action: read_mail
  with:
    id: stimulus:s-25900
  derived: true
- session: 3
  at: 3122.0
  action: read_mail
  with:
    id: stimulus:s-96054
  derived: true
- session: 3
  at: 3129.0
  action: read_mail
  with:
    id: stimulus:s-78840
  derived: true
- session: 3
  at: 3317.0
  action: read_mail
  with:
    id: stimulus:s-45552
  derived: true
- session: 3
  at: 3348.0
  action: read_mail
  with:
    id: stimulus:s-44801
  derived: true
- session: 3
  at: 3429.0
  action: read_mail
  with:
    id: stimulus:s-31138
  derived: true
- session: 3
  at: 3677.0
  action: read_mail
  with:
    id: stimulus:s-46296
  derived: true
- session: 3
  at: 3706.0
  action: read_mail
  with:
    id: stimulus:s-21722
  derived: true
- session: 3
  at: 4191.0
  action: read_mail
  with:
    id: stimulus:s-11492
  derived: true
- session: 3
  at: 4257.0
  action: read_mail
  with:
    id: stimulus:s-70319
  derived: true
- session: 3
  at: 4560.0
  action: read_mail
  with:
    id: stimulus:s-31387
  derived: true
- at: 327.0
  action: answer_task
  with:
    task: Q-47339
    value: BA678
  derived: true
- at: 629.0
  action: answer_task
  with:
    task: Q-52723
    value: EV543
  derived: true
- at: 851.0
  action: answer_task
  with:
    task: Q-28400
    value: '8214'
  derived: true
- at: 1012.0
  action: answer_task
  with:
    task: Q-70038
    value: C618
  derived: true
- at: 1243.0
  action: answer_task
  with:
    task: Q-66195
    value: H524
  derived: true
- at: 1397.0
  action: answer_task
  with:
    task: Q-28829
    value: A196
  derived: true
- at: 1465.0
  action: answer_task
  with:
    task: Q-61704
    value: '6533'
  derived: true
- at: 1743.0
  action: answer_task
  with:
    task: Q-77436
    value: EH689
  derived: true
- at: 1966.0
  action: answer_task
  with:
    task: Q-13181
    value: JM-6443
  derived: true
- at: 2183.0
  action: answer_task
  with:
    task: Q-55315
    value: '4372'
  derived: true
- at: 2277.0
  action: answer_task
  with:
    task: Q-43589
    value: NT723
  derived: true
- at: 2606.0
  action: answer_task
  with:
    task: Q-46477
    value: E562
  derived: true
- at: 2671.0
  action: answer_task
  with:
    task: Q-60783
    value: '2881'
  derived: true
- at: 2833.0
  action: answer_task
  with:
    task: Q-23099
    value: '8713'
  derived: true
- at: 3164.0
  action: answer_task
  with:
    task: Q-16520
    value: X933
  derived: true
- at: 3237.0
  action: answer_task
  with:
    task: Q-96839
    value: '6312'
  derived: true
- at: 3520.0
  action: answer_task
  with:
    task: Q-68810
    value: YP-4427
  derived: true
- at: 3685.0
  action: answer_task
  with:
    task: Q-39650
    value: GJ771
  derived: true
- at: 3857.0
  action: answer_task
  with:
    task: Q-38912
    value: '7918'
  derived: true
- at: 4137.0
  action: answer_task
  with:
    task: Q-11115
    value: U312
  derived: true
- at: 4330.0
  action: answer_task
  with:
    task: Q-23022
    value: '2747'
  derived: true
- at: 4509.0
  action: answer_task
  with:
    task: Q-22585
    value: '4992'
  derived: true
- session: 2
  at: 394.0
  action: answer_task
  with:
    task: Q-69242
    value: A844
  derived: true
- session: 2
  at: 640.0
  action: answer_task
  with:
    task: Q-12672
    value: T513
  derived: true
- session: 2
  at: 834.0
  action: answer_task
  with:
    task: Q-14718
    value: V113
  derived: true
- session: 2
  at: 1050.0
  action: answer_task
  with:
    task: Q-88379
    value: V558
  derived: true
- session: 2
  at: 1109.0
  action: answer_task
  with:
    task: Q-72272
    value: UP-4162
  derived: true
- session: 2
  at: 1312.0
  action: answer_task
  with:
    task: Q-41484
    value: X632
  derived: true
- session: 2
  at: 1631.0
  action: answer_task
  with:
    task: Q-61392
    value: PY-4612
  derived: true
- session: 2
  at: 1828.0
  action: answer_task
  with:
    task: Q-17192
    value: '6987'
  derived: true
- session: 2
  at: 2005.0
  action: answer_task
  with:
    task: Q-38618
    value: M914
  derived: true
- session: 2
  at: 2061.0
  action: answer_task
  with:
    task: Q-36398
    value: '8548'
  derived: true
- session: 2
  at: 2291.0
  action: answer_task
  with:
    task: Q-17742
    value: MJ148
  derived: true
- session: 2
  at: 2622.0
  action: answer_task
  with:
    task: Q-67575
    value: '6933'
  derived: true
- session: 2
  at: 2628.0
  action: answer_task
  with:
    task: Q-49907
    value: R733
  derived: true
- session: 2
  at: 2844.0
  action: answer_task
  with:
    task: Q-28067
    value: T221
  derived: true
- session: 2
  at: 3176.0
  action: answer_task
  with:
    task: Q-96215
    value: T769
  derived: true
- session: 2
  at: 3300.0
  action: answer_task
  with:
    task: Q-66590
    value: '3718'
  derived: true
- session: 2
  at: 3577.0
  action: answer_task
  with:
    task: Q-76855
    value: XV-6378
  derived: true
- session: 2
  at: 3610.0
  action: answer_task
  with:
    task: Q-21901
    value: FH517
  derived: true
- session: 2
  at: 3853.0
  action: answer_task
  with:
    task: Q-70687
    value: WH-3433
  derived: true
- session: 2
  at: 4021.0
  action: answer_task
  with:
    task: Q-93651
    value: XJ-9927
  derived: true
- session: 2
  at: 4330.0
  action: answer_task
  with:
    task: Q-77893
    value: '3466'
  derived: true
- session: 2
  at: 4415.0
  action: answer_task
  with:
    task: Q-51395
    value: '5193'
  derived: true
- session: 3
  at: 733.0
  action: answer_task
  with:
    task: Q-19602
    value: T791
  derived: true
- session: 3
  at: 811.0
  action: answer_task
  with:
    task: Q-10047
    value: PU-9757
  derived: true
- session: 3
  at: 1628.0
  action: answer_task
  with:
    task: Q-90766
    value: M267
  derived: true
- session: 3
  at: 2055.0
  action: answer_task
  with:
    task: Q-39609
    value: N867
  derived: true
- session: 3
  at: 2531.0
  action: answer_task
  with:
    task: Q-94315
    value: Y474
  derived: true
- session: 3
  at: 3129.0
  action: answer_task
  with:
    task: Q-81572
    value: J516
  derived: true
- session: 3
  at: 3317.0
  action: answer_task
  with:
    task: Q-88014
    value: UB-4937
  derived: true
- session: 3
  at: 3677.0
  action: answer_task
  with:
    task: Q-49768
    value: HX-1322
  derived: true
- session: 3
  at: 4560.0
  action: answer_task
  with:
    task: Q-31526
    value: '1214'
  derived: true
- at: 705.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: affiliation
    value: Tarn Valley Water
  derived: true
- at: 812.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: affiliation
    value: Northmere University
  derived: true
- at: 1055.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: phone
    value: 07700 900633
  derived: true
- at: 1248.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Quote WEX27 for the conference rate
  derived: true
- at: 1369.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: phone
    value: 07700 900549
  derived: true
- at: 1587.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: affiliation
    value: Northmere University
  derived: true
- at: 1743.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: phone
    value: 07700 900334
  derived: true
- at: 1867.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: The nursery takes children up to age six
  derived: true
- at: 2164.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: phone
    value: 07700 900431
  derived: true
- at: 2422.0
  action: update_website
  with:
    entry: profile-idris-hollosen
    property: phone
    value: 07700 900635
  derived: true
- at: 2570.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Lockers take a two-pound coin
  derived: true
- at: 2648.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: phone
    value: 07700 900593
  derived: true
- at: 2838.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 3002.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 3217.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: phone
    value: 07700 900953
  derived: true
- at: 3456.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: affiliation
    value: Northmere University
  derived: true
- at: 3599.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: The group photograph is on the lawn at 13:15
  derived: true
- at: 3881.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: phone
    value: 07700 900287
  derived: true
- at: 4098.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: phone
    value: 07700 900412
  derived: true
- at: 4246.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: phone
    value: 07700 900888
  derived: true
- session: 2
  at: 684.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: phone
    value: 07700 900725
  derived: true
- session: 2
  at: 916.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: phone
    value: 07700 900318
  derived: true
- session: 2
  at: 1018.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 1262.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: affiliation
    value: University of Lowmarket
  derived: true
- session: 2
  at: 1376.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 1494.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: phone
    value: 07700 900855
  derived: true
- session: 2
  at: 1735.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1977.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: phone
    value: 07700 900248
  derived: true
- session: 2
  at: 2177.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: phone
    value: 07700 900558
  derived: true
- session: 2
  at: 2427.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 2430.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: phone
    value: 07700 900226
  derived: true
- session: 2
  at: 2711.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: A free shuttle leaves the station every 20 minutes
  derived: true
- session: 2
  at: 2811.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Heron with the password marsh42
  derived: true
- session: 2
  at: 3155.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 3313.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: phone
    value: 07700 900647
  derived: true
- session: 2
  at: 3536.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 3667.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 3792.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- session: 2
  at: 4084.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- session: 2
  at: 4291.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Rooms are held at the Mill Inn until Thursday
  derived: true
- session: 3
  at: 947.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 3
  at: 1268.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 3
  at: 1881.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 3
  at: 2323.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: phone
    value: 07700 900761
  derived: true
- session: 3
  at: 2730.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: phone
    value: 07700 900992
  derived: true
- session: 3
  at: 3081.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 3
  at: 3429.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 3
  at: 4257.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: phone
    value: 07700 900153
  derived: true
- at: 3913.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Pennywhistle Events will not deliver, and the budget is cut to $41,200.
      Also closed throughout: Alder Refectory, Alder 103 and Cedar 210.
      "Statistics of extremes" now expects 61 people.
      Quentin Wickova is away on Tuesday 15 June until noon.
      Greta Caldova is away on Thursday 17 June from noon onwards.
      "Retrofitting tower blocks" now expects 117 people.
      Beatriz Thornford is away on Tuesday 15 June until noon.
      "Reflective pavements" now lasts 90 minutes.
    in_reply_to: stimulus:s-80811
  derived: true
- session: 2
  at: 3972.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder 101 is now closed for the whole conference.
      Teodor Thornada is away on Tuesday 15 June from noon onwards.
      Greta Fitzsen is away on Monday 14 June from noon onwards.
      Quentin Wickova is away on Monday 14 June until noon.
      Mirela Stanescu is away on Monday 14 June from noon onwards.
      "Modelling runoff" now expects 65 people.
      Idris Hollosen is away on Thursday 17 June until noon.
      Viktor Wickberg is away on Monday 14 June until noon.
    in_reply_to: stimulus:s-47914
  derived: true
- session: 3
  at: 4191.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Teodor Garetti is away on Tuesday 15 June from noon onwards.
      Mirela Stanescu is away on Wednesday 16 June until noon.
      Idris Holloberg is away on Monday 14 June from noon onwards.
      Kenji Treford is away on Thursday 17 June from noon onwards.
      Kenji Moretti is away on Tuesday 15 June until noon.
      "Is density the answer?" now lasts 90 minutes.
      "Drought and reservoirs" now expects 112 people.
      "Cycling networks" now expects 117 people.
    in_reply_to: stimulus:s-11492
  derived: true
