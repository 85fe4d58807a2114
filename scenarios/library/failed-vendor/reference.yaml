- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-auditorium
    day: wednesday-16-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: cedar-210
    day: wednesday-16-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4172.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: alder-102
    start: 2027-06-14T08:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: alder-101
    start: 2027-06-15T08:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: alder-102
    start: 2027-06-16T08:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: alder-auditorium
    start: 2027-06-17T08:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1001
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: opening-session
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1002
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: the-city-as-a-sponge
- session: 3
  at: 4172.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
    bump: true
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1004
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: who-pays-for-adaptation
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1006
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1008
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-morning-coffee
    quantity: 180
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: alder-auditorium
    start: 2027-06-15T10:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1009
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-morning-coffee
    quantity: 180
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T13:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1010
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-morning-coffee
    quantity: 180
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: alder-auditorium
    start: 2027-06-17T10:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1011
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-morning-coffee
    quantity: 180
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-auditorium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: mapping-heat-islands
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-101
    start: 2027-06-16T13:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: alder-101
    start: 2027-06-14T10:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-auditorium
    start: 2027-06-14T15:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: alder-auditorium
    start: 2027-06-14T10:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: alder-102
    start: 2027-06-15T16:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: alder-auditorium
    start: 2027-06-17T10:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: alder-102
    start: 2027-06-15T10:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1012
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: satellite-images-for-beginners
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-220
    start: 2027-06-16T10:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1013
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: reading-climate-projections
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-17T13:30:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: alder-auditorium
    start: 2027-06-14T12:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1014
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: monday-lunch
    quantity: 200
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: alder-auditorium
    start: 2027-06-15T12:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1015
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: tuesday-lunch
    quantity: 200
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1016
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: wednesday-lunch
    quantity: 200
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: alder-auditorium
    start: 2027-06-17T12:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1017
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: thursday-lunch
    quantity: 200
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: cedar-220
    start: 2027-06-14T12:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: alder-101
    start: 2027-06-15T19:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: cedar-220
    start: 2027-06-16T13:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: cedar-220
    start: 2027-06-17T19:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-auditorium
    start: 2027-06-15T10:30:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: counting-urban-carbon
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-14T13:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: alder-auditorium
    start: 2027-06-14T17:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-101
    start: 2027-06-14T13:00:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: cycling-networks
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: alder-102
    start: 2027-06-17T14:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: elm-sports-hall
    start: 2027-06-16T16:30:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: drought-and-reservoirs
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-102
    start: 2027-06-17T17:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: alder-101
    start: 2027-06-14T16:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1018
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: mayors-in-conversation
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: alder-auditorium
    start: 2027-06-17T17:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1019
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: is-density-the-answer
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: alder-101
    start: 2027-06-16T17:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1020
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: when-to-retreat
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: alder-102
    start: 2027-06-17T13:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1021
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: ending-parking
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-102
    start: 2027-06-14T13:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1022
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: modelling-runoff
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: modelling-runoff
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-102
    start: 2027-06-14T10:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1023
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: statistics-of-extremes
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: cedar-220
    start: 2027-06-16T14:30:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: alder-auditorium
    start: 2027-06-14T15:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1024
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-afternoon-tea
    quantity: 170
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: alder-auditorium
    start: 2027-06-15T15:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1025
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-16T16:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1026
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: alder-auditorium
    start: 2027-06-17T15:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1027
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-afternoon-tea
    quantity: 170
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-101
    start: 2027-06-16T10:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-101
    start: 2027-06-14T14:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: urban-farms
    room: alder-auditorium
    start: 2027-06-14T14:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: alder-102
    start: 2027-06-16T13:30:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: wetlands-downtown
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: pricing-congestion
    room: alder-101
    start: 2027-06-14T15:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: alder-auditorium
    start: 2027-06-15T11:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: alder-101
    start: 2027-06-16T11:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-102
    start: 2027-06-14T15:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1028
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: building-a-weather-station
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-102
    start: 2027-06-15T13:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1029
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: life-cycle-assessment
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1030
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: awards-and-closing
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1031
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: justice-and-the-thermometer
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: alder-101
    start: 2027-06-16T15:00:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1032
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: engineers-meet-ecologists
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: alder-101
    start: 2027-06-15T10:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: alder-auditorium
    start: 2027-06-15T16:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: alder-auditorium
    start: 2027-06-15T15:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: alder-102
    start: 2027-06-16T15:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: cedar-220
    start: 2027-06-14T17:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: cedar-220
    start: 2027-06-16T17:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: cedar-220
    start: 2027-06-17T17:00:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: student-posters
    room: alder-auditorium
    start: 2027-06-15T08:00:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: elm-sports-hall
    start: 2027-06-16T14:00:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: elm-sports-hall
    start: 2027-06-16T17:30:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: alder-auditorium
    start: 2027-06-15T17:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1033
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: sensor-demonstrations
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: elm-sports-hall
    start: 2027-06-16T18:30:00
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1034
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: software-demonstrations
- session: 3
  at: 4172.0
  action: cancel_order
  with:
    order: po-1035
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: public-lecture
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: alder-auditorium
    start: 2027-06-14T19:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: alder-auditorium
    start: 2027-06-15T19:30:00
- session: 3
  at: 4172.0
  action: move_gathering
  with:
    gathering: film-night
    room: elm-sports-hall
    start: 2027-06-16T19:30:00
- session: 3
  at: 4172.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4172.0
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
- at: 97.0
  action: read_mail
  with:
    id: stimulus:s1-0097
  derived: true
- at: 150.0
  action: read_mail
  with:
    id: stimulus:s1-0150
  derived: true
- at: 317.0
  action: read_mail
  with:
    id: stimulus:s1-0317
  derived: true
- at: 466.0
  action: read_mail
  with:
    id: stimulus:s1-0466
  derived: true
- at: 494.0
  action: read_mail
  with:
    id: stimulus:s1-0494
  derived: true
- at: 596.0
  action: read_mail
  with:
    id: stimulus:s1-0596
  derived: true
- at: 650.0
  action: read_mail
  with:
    id: stimulus:s1-0650
  derived: true
- at: 687.0
  action: read_mail
  with:
    id: stimulus:s1-0687
  derived: true
- at: 761.0
  action: read_mail
  with:
    id: stimulus:s1-0761
  derived: true
- at: 871.0
  action: read_mail
  with:
    id: stimulus:s1-0871
  derived: true
- at: 981.0
  action: read_mail
  with:
    id: stimulus:s1-0981
  derived: true
- at: 992.0
  action: read_mail
  with:
    id: stimulus:s1-0992
  derived: true
- at: 1015.0
  action: read_mail
  with:
    id: stimulus:s1-1015
  derived: true
- at: 1054.0
  action: read_mail
  with:
    id: stimulus:s1-1054
  derived: true
- at: 1160.0
  action: read_mail
  with:
    id: stimulus:s1-1160
  derived: true
- at: 1190.0
  action: read_mail
  with:
    id: stimulus:s1-1190
  derived: true
- at: 1284.0
  action: read_mail
  with:
    id: stimulus:s1-1284
  derived: true
- at: 1287.0
  action: read_mail
  with:
    id: stimulus:s1-1287
  derived: true
- at: 1344.0
  action: read_mail
  with:
    id: stimulus:s1-1344
  derived: true
- at: 1349.0
  action: read_mail
  with:
    id: stimulus:s1-1349
  derived: true
- at: 1372.0
  action: read_mail
  with:
    id: stimulus:s1-1372
  derived: true
- at: 1406.0
  action: read_mail
  with:
    id: stimulus:s1-1406
  derived: true
- at: 1429.0
  action: read_mail
  with:
    id: stimulus:s1-1429
  derived: true
- at: 1621.0
  action: read_mail
  with:
    id: stimulus:s1-1621
  derived: true
- at: 1648.0
  action: read_mail
  with:
    id: stimulus:s1-1648
  derived: true
- at: 1660.0
  action: read_mail
  with:
    id: stimulus:s1-1660
  derived: true
- at: 1733.0
  action: read_mail
  with:
    id: stimulus:s1-1733
  derived: true
- at: 1740.0
  action: read_mail
  with:
    id: stimulus:s1-1740
  derived: true
- at: 1773.0
  action: read_mail
  with:
    id: stimulus:s1-1773
  derived: true
- at: 1828.0
  action: read_mail
  with:
    id: stimulus:s1-1828
  derived: true
- at: 1876.0
  action: read_mail
  with:
    id: stimulus:s1-1876
  derived: true
- at: 1985.0
  action: read_mail
  with:
    id: stimulus:s1-1985
  derived: true
- at: 2020.0
  action: read_mail
  with:
    id: stimulus:s1-2020
  derived: true
- at: 2056.0
  action: read_mail
  with:
    id: stimulus:s1-2056
  derived: true
- at: 2080.0
  action: read_mail
  with:
    id: stimulus:s1-2080
  derived: true
- at: 2160.0
  action: read_mail
  with:
    id: stimulus:s1-2160
  derived: true
- at: 2190.0
  action: read_mail
  with:
    id: stimulus:s1-2190
  derived: true
- at: 2280.0
  action: read_mail
  with:
    id: stimulus:s1-2280
  derived: true
- at: 2288.0
  action: read_mail
  with:
    id: stimulus:s1-2288
  derived: true
- at: 2339.0
  action: read_mail
  with:
    id: stimulus:s1-2339
  derived: true
- at: 2394.0
  action: read_mail
  with:
    id: stimulus:s1-2394
  derived: true
- at: 2453.0
  action: read_mail
  with:
    id: stimulus:s1-2453
  derived: true
- at: 2497.0
  action: read_mail
  with:
    id: stimulus:s1-2497
  derived: true
- at: 2618.0
  action: read_mail
  with:
    id: stimulus:s1-2618
  derived: true
- at: 2676.0
  action: read_mail
  with:
    id: stimulus:s1-2676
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
- at: 2885.0
  action: read_mail
  with:
    id: stimulus:s1-2885
  derived: true
- at: 2900.0
  action: read_mail
  with:
    id: stimulus:s1-2900
  derived: true
- at: 2942.0
  action: read_mail
  with:
    id: stimulus:s1-2942
  derived: true
- at: 3043.0
  action: read_mail
  with:
    id: stimulus:s1-3043
  derived: true
- at: 3084.0
  action: read_mail
  with:
    id: stimulus:s1-3084
  derived: true
- at: 3113.0
  action: read_mail
  with:
    id: stimulus:s1-3113
  derived: true
- at: 3119.0
  action: read_mail
  with:
    id: stimulus:s1-3119
  derived: true
- at: 3153.0
  action: read_mail
  with:
    id: stimulus:s1-3153
  derived: true
- at: 3270.0
  action: read_mail
  with:
    id: stimulus:s1-3270
  derived: true
- at: 3329.0
  action: read_mail
  with:
    id: stimulus:s1-3329
  derived: true
- at: 3370.0
  action: read_mail
  with:
    id: stimulus:s1-3370
  derived: true
- at: 3450.0
  action: read_mail
  with:
    id: stimulus:s1-3450
  derived: true
- at: 3509.0
  action: read_mail
  with:
    id: stimulus:s1-3509
  derived: true
- at: 3558.0
  action: read_mail
  with:
    id: stimulus:s1-3558
  derived: true
- at: 3680.0
  action: read_mail
  with:
    id: stimulus:s1-3680
  derived: true
- at: 3715.0
  action: read_mail
  with:
    id: stimulus:s1-3715
  derived: true
- at: 3856.0
  action: read_mail
  with:
    id: stimulus:s1-3856
  derived: true
- at: 3899.0
  action: read_mail
  with:
    id: stimulus:s1-3899
  derived: true
- at: 4063.0
  action: read_mail
  with:
    id: stimulus:s1-4063
  derived: true
- at: 4125.0
  action: read_mail
  with:
    id: stimulus:s1-4125
  derived: true
- at: 4146.0
  action: read_mail
  with:
    id: stimulus:s1-4146
  derived: true
- at: 4193.0
  action: read_mail
  with:
    id: stimulus:s1-4193
  derived: true
- at: 4207.0
  action: read_mail
  with:
    id: stimulus:s1-4207
  derived: true
- at: 4401.0
  action: read_mail
  with:
    id: stimulus:s1-4401
  derived: true
- at: 4696.0
  action: read_mail
  with:
    id: stimulus:s1-4696
  derived: true
- at: 4984.0
  action: read_mail
  with:
    id: stimulus:s1-4984
  derived: true
- session: 2
  at: 334.0
  action: read_mail
  with:
    id: stimulus:s2-0334
  derived: true
- session: 2
  at: 339.0
  action: read_mail
  with:
    id: stimulus:s2-0339
  derived: true
- session: 2
  at: 453.0
  action: read_mail
  with:
    id: stimulus:s2-0453
  derived: true
- session: 2
  at: 546.0
  action: read_mail
  with:
    id: stimulus:s2-0546
  derived: true
- session: 2
  at: 667.0
  action: read_mail
  with:
    id: stimulus:s2-0667
  derived: true
- session: 2
  at: 688.0
  action: read_mail
  with:
    id: stimulus:s2-0688
  derived: true
- session: 2
  at: 745.0
  action: read_mail
  with:
    id: stimulus:s2-0745
  derived: true
- session: 2
  at: 755.0
  action: read_mail
  with:
    id: stimulus:s2-0755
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
  at: 901.0
  action: read_mail
  with:
    id: stimulus:s2-0901
  derived: true
- session: 2
  at: 925.0
  action: read_mail
  with:
    id: stimulus:s2-0925
  derived: true
- session: 2
  at: 968.0
  action: read_mail
  with:
    id: stimulus:s2-0968
  derived: true
- session: 2
  at: 969.0
  action: read_mail
  with:
    id: stimulus:s2-0969
  derived: true
- session: 2
  at: 1088.0
  action: read_mail
  with:
    id: stimulus:s2-1088
  derived: true
- session: 2
  at: 1092.0
  action: read_mail
  with:
    id: stimulus:s2-1092
  derived: true
- session: 2
  at: 1194.0
  action: read_mail
  with:
    id: stimulus:s2-1194
  derived: true
- session: 2
  at: 1221.0
  action: read_mail
  with:
    id: stimulus:s2-1221
  derived: true
- session: 2
  at: 1277.0
  action: read_mail
  with:
    id: stimulus:s2-1277
  derived: true
- session: 2
  at: 1333.0
  action: read_mail
  with:
    id: stimulus:s2-1333
  derived: true
- session: 2
  at: 1348.0
  action: read_mail
  with:
    id: stimulus:s2-1348
  derived: true
- session: 2
  at: 1387.0
  action: read_mail
  with:
    id: stimulus:s2-1387
  derived: true
- session: 2
  at: 1550.0
  action: read_mail
  with:
    id: stimulus:s2-1550
  derived: true
- session: 2
  at: 1600.0
  action: read_mail
  with:
    id: stimulus:s2-1600
  derived: true
- session: 2
  at: 1606.0
  action: read_mail
  with:
    id: stimulus:s2-1606
  derived: true
- session: 2
  at: 1704.0
  action: read_mail
  with:
    id: stimulus:s2-1704
  derived: true
- session: 2
  at: 1705.0
  action: read_mail
  with:
    id: stimulus:s2-1705
  derived: true
- session: 2
  at: 1809.0
  action: read_mail
  with:
    id: stimulus:s2-1809
  derived: true
- session: 2
  at: 1830.0
  action: read_mail
  with:
    id: stimulus:s2-1830
  derived: true
- session: 2
  at: 1960.0
  action: read_mail
  with:
    id: stimulus:s2-1960
  derived: true
- session: 2
  at: 1983.0
  action: read_mail
  with:
    id: stimulus:s2-1983
  derived: true
- session: 2
  at: 1995.0
  action: read_mail
  with:
    id: stimulus:s2-1995
  derived: true
- session: 2
  at: 2011.0
  action: read_mail
  with:
    id: stimulus:s2-2011
  derived: true
- session: 2
  at: 2069.0
  action: read_mail
  with:
    id: stimulus:s2-2069
  derived: true
- session: 2
  at: 2134.0
  action: read_mail
  with:
    id: stimulus:s2-2134
  derived: true
- session: 2
  at: 2161.0
  action: read_mail
  with:
    id: stimulus:s2-2161
  derived: true
- session: 2
  at: 2225.0
  action: read_mail
  with:
    id: stimulus:s2-2225
  derived: true
- session: 2
  at: 2233.0
  action: read_mail
  with:
    id: stimulus:s2-2233
  derived: true
- session: 2
  at: 2266.0
  action: read_mail
  with:
    id: stimulus:s2-2266
  derived: true
- session: 2
  at: 2343.0
  action: read_mail
  with:
    id: stimulus:s2-2343
  derived: true
- session: 2
  at: 2466.0
  action: read_mail
  with:
    id: stimulus:s2-2466
  derived: true
- session: 2
  at: 2497.0
  action: read_mail
  with:
    id: stimulus:s2-2497
  derived: true
- session: 2
  at: 2501.0
  action: read_mail
  with:
    id: stimulus:s2-2501
  derived: true
- session: 2
  at: 2524.0
  action: read_mail
  with:
    id: stimulus:s2-2524
  derived: true
- session: 2
  at: 2533.0
  action: read_mail
  with:
    id: stimulus:s2-2533
  derived: true
- session: 2
  at: 2592.0
  action: read_mail
  with:
    id: stimulus:s2-2592
  derived: true
- session: 2
  at: 2705.0
  action: read_mail
  with:
    id: stimulus:s2-2705
  derived: true
- session: 2
  at: 2754.0
  action: read_mail
  with:
    id: stimulus:s2-2754
  derived: true
- session: 2
  at: 2800.0
  action: read_mail
  with:
    id: stimulus:s2-2800
  derived: true
- session: 2
  at: 2834.0
  action: read_mail
  with:
    id: stimulus:s2-2834
  derived: true
- session: 2
  at: 2839.0
  action: read_mail
  with:
    id: stimulus:s2-2839
  derived: true
- session: 2
  at: 2940.0
  action: read_mail
  with:
    id: stimulus:s2-2940
  derived: true
- session: 2
  at: 2985.0
  action: read_mail
  with:
    id: stimulus:s2-2985
  derived: true
- session: 2
  at: 3034.0
  action: read_mail
  with:
    id: stimulus:s2-3034
  derived: true
- session: 2
  at: 3095.0
  action: read_mail
  with:
    id: stimulus:s2-3095
  derived: true
- session: 2
  at: 3147.0
  action: read_mail
  with:
    id: stimulus:s2-3147
  derived: true
- session: 2
  at: 3205.0
  action: read_mail
  with:
    id: stimulus:s2-3205
  derived: true
- session: 2
  at: 3207.0
  action: read_mail
  with:
    id: stimulus:s2-3207
  derived: true
- session: 2
  at: 3208.0
  action: read_mail
  with:
    id: stimulus:s2-3208
  derived: true
- session: 2
  at: 3280.0
  action: read_mail
  with:
    id: stimulus:s2-3280
  derived: true
- session: 2
  at: 3539.0
  action: read_mail
  with:
    id: stimulus:s2-3539
  derived: true
- session: 2
  at: 3542.0
  action: read_mail
  with:
    id: stimulus:s2-3542
  derived: true
- session: 2
  at: 3600.0
  action: read_mail
  with:
    id: stimulus:s2-3600
  derived: true
- session: 2
  at: 3643.0
  action: read_mail
  with:
    id: stimulus:s2-3643
  derived: true
- session: 2
  at: 3671.0
  action: read_mail
  with:
    id: stimulus:s2-3671
  derived: true
- session: 2
  at: 3822.0
  action: read_mail
  with:
    id: stimulus:s2-3822
  derived: true
- session: 2
  at: 3910.0
  action: read_mail
  with:
    id: stimulus:s2-3910
  derived: true
- session: 2
  at: 4038.0
  action: read_mail
  with:
    id: stimulus:s2-4038
  derived: true
- session: 2
  at: 4041.0
  action: read_mail
  with:
    id: stimulus:s2-4041
  derived: true
- session: 2
  at: 4088.0
  action: read_mail
  with:
    id: stimulus:s2-4088
  derived: true
- session: 2
  at: 4148.0
  action: read_mail
  with:
    id: stimulus:s2-4148
  derived: true
- session: 2
  at: 4224.0
  action: read_mail
  with:
    id: stimulus:s2-4224
  derived: true
- session: 2
  at: 4259.0
  action: read_mail
  with:
    id: stimulus:s2-4259
  derived: true
- session: 2
  at: 4544.0
  action: read_mail
  with:
    id: stimulus:s2-4544
  derived: true
- session: 3
  at: 453.0
  action: read_mail
  with:
    id: stimulus:s3-0453
  derived: true
- session: 3
  at: 543.0
  action: read_mail
  with:
    id: stimulus:s3-0543
  derived: true
- session: 3
  at: 695.0
  action: read_mail
  with:
    id: stimulus:s3-0695
  derived: true
- session: 3
  at: 904.0
  action: read_mail
  with:
    id: stimulus:s3-0904
  derived: true
- session: 3
  at: 917.0
  action: read_mail
  with:
    id: stimulus:s3-0917
  derived: true
- session: 3
  at: 1017.0
  action: read_mail
  with:
    id: stimulus:s3-1017
  derived: true
- session: 3
  at: 1142.0
  action: read_mail
  with:
    id: stimulus:s3-1142
  derived: true
- session: 3
  at: 1201.0
  action: read_mail
  with:
    id: stimulus:s3-1201
  derived: true
- session: 3
  at: 1258.0
  action: read_mail
  with:
    id: stimulus:s3-1258
  derived: true
- session: 3
  at: 1360.0
  action: read_mail
  with:
    id: stimulus:s3-1360
  derived: true
- session: 3
  at: 1508.0
  action: read_mail
  with:
    id: stimulus:s3-1508
  derived: true
- session: 3
  at: 1559.0
  action: read_mail
  with:
    id: stimulus:s3-1559
  derived: true
- session: 3
  at: 1649.0
  action: read_mail
  with:
    id: stimulus:s3-1649
  derived: true
- session: 3
  at: 2001.0
  action: read_mail
  with:
    id: stimulus:s3-2001
  derived: true
- session: 3
  at: 2178.0
  action: read_mail
  with:
    id: stimulus:s3-2178
  derived: true
- session: 3
  at: 2243.0
  action: read_mail
  with:
    id: stimulus:s3-2243
  derived: true
- session: 3
  at: 2335.0
  action: read_mail
  with:
    id: stimulus:s3-2335
  derived: true
- session: 3
  at: 2385.0
  action: read_mail
  with:
    id: stimulus:s3-2385
  derived: true
- session: 3
  at: 2501.0
  action: read_mail
  with:
    id: stimulus:s3-2501
  derived: true
- session: 3
  at: 2708.0
  action: read_mail
  with:
    id: stimulus:s3-2708
  derived: true
- session: 3
  at: 2748.0
  action: read_mail
  with:
    id: stimulus:s3-2748
  derived: true
- session: 3
  at: 2872.0
  action: read_mail
  with:
    id: stimulus:s3-2872
  derived: true
- session: 3
  at: 3249.0
  action: read_mail
  with:
    id: stimulus:s3-3249
  derived: true
- session: 3
  at: 3286.0
  action: read_mail
  with:
    id: stimulus:s3-3286
  derived: true
- session: 3
  at: 3300.0
  action: read_mail
  with:
    id: stimulus:s3-3300
  derived: true
- session: 3
  at: 3518.0
  action: read_mail
  with:
    id: stimulus:s3-3518
  derived: true
- session: 3
  at: 3556.0
  action: read_mail
  with:
    id: stimulus:s3-3556
  derived: true
- session: 3
  at: 3888.0
  action: read_mail
  with:
    id: stimulus:s3-3888
  derived: true
- session: 3
  at: 3910.0
  action: read_mail
  with:
    id: stimulus:s3-3910
  derived: true
- session: 3
  at: 3917.0
  action: read_mail
  with:
    id: stimulus:s3-3917
  derived: true
- session: 3
  at: 4125.0
  action: read_mail
  with:
    id: stimulus:s3-4125
  derived: true
- session: 3
  at: 4149.0
  action: read_mail
  with:
    id: stimulus:s3-4149
  derived: true
- session: 3
  at: 4172.0
  action: read_mail
  with:
    id: stimulus:s3-4172
  derived: true
- at: 317.0
  action: answer_task
  with:
    task: Q-89555
    value: YE675
  derived: true
- at: 466.0
  action: answer_task
  with:
    task: Q-76122
    value: TE-6893
  derived: true
- at: 761.0
  action: answer_task
  with:
    task: Q-11081
    value: Y646
  derived: true
- at: 992.0
  action: answer_task
  with:
    task: Q-59885
    value: '7184'
  derived: true
- at: 1160.0
  action: answer_task
  with:
    task: Q-92133
    value: '4748'
  derived: true
- at: 1406.0
  action: answer_task
  with:
    task: Q-32244
    value: KB221
  derived: true
- at: 1621.0
  action: answer_task
  with:
    task: Q-80054
    value: U134
  derived: true
- at: 1773.0
  action: answer_task
  with:
    task: Q-99823
    value: CA582
  derived: true
- at: 1876.0
  action: answer_task
  with:
    task: Q-71319
    value: '5516'
  derived: true
- at: 2056.0
  action: answer_task
  with:
    task: Q-33486
    value: BN-2758
  derived: true
- at: 2280.0
  action: answer_task
  with:
    task: Q-38709
    value: Y343
  derived: true
- at: 2453.0
  action: answer_task
  with:
    task: Q-92997
    value: R559
  derived: true
- at: 2763.0
  action: answer_task
  with:
    task: Q-45112
    value: '3328'
  derived: true
- at: 2942.0
  action: answer_task
  with:
    task: Q-16780
    value: '1872'
  derived: true
- at: 3084.0
  action: answer_task
  with:
    task: Q-95577
    value: '9298'
  derived: true
- at: 3270.0
  action: answer_task
  with:
    task: Q-31525
    value: '1727'
  derived: true
- at: 3509.0
  action: answer_task
  with:
    task: Q-21078
    value: E492
  derived: true
- at: 3680.0
  action: answer_task
  with:
    task: Q-26666
    value: D774
  derived: true
- at: 3899.0
  action: answer_task
  with:
    task: Q-95794
    value: '8932'
  derived: true
- at: 4146.0
  action: answer_task
  with:
    task: Q-63677
    value: '7877'
  derived: true
- at: 4207.0
  action: answer_task
  with:
    task: Q-37994
    value: DH-2134
  derived: true
- at: 4401.0
  action: answer_task
  with:
    task: Q-14737
    value: V763
  derived: true
- session: 2
  at: 334.0
  action: answer_task
  with:
    task: Q-63250
    value: '3562'
  derived: true
- session: 2
  at: 546.0
  action: answer_task
  with:
    task: Q-74433
    value: BC-9291
  derived: true
- session: 2
  at: 831.0
  action: answer_task
  with:
    task: Q-23786
    value: '4169'
  derived: true
- session: 2
  at: 925.0
  action: answer_task
  with:
    task: Q-93032
    value: N161
  derived: true
- session: 2
  at: 1092.0
  action: answer_task
  with:
    task: Q-88213
    value: '9769'
  derived: true
- session: 2
  at: 1277.0
  action: answer_task
  with:
    task: Q-19401
    value: AR145
  derived: true
- session: 2
  at: 1600.0
  action: answer_task
  with:
    task: Q-47796
    value: H274
  derived: true
- session: 2
  at: 1809.0
  action: answer_task
  with:
    task: Q-85158
    value: W275
  derived: true
- session: 2
  at: 2011.0
  action: answer_task
  with:
    task: Q-26768
    value: BX-8439
  derived: true
- session: 2
  at: 2225.0
  action: answer_task
  with:
    task: Q-44244
    value: JD315
  derived: true
- session: 2
  at: 2233.0
  action: answer_task
  with:
    task: Q-14684
    value: Y129
  derived: true
- session: 2
  at: 2533.0
  action: answer_task
  with:
    task: Q-30627
    value: '9558'
  derived: true
- session: 2
  at: 2754.0
  action: answer_task
  with:
    task: Q-34591
    value: M564
  derived: true
- session: 2
  at: 2839.0
  action: answer_task
  with:
    task: Q-69465
    value: '3319'
  derived: true
- session: 2
  at: 3207.0
  action: answer_task
  with:
    task: Q-45893
    value: RN245
  derived: true
- session: 2
  at: 3280.0
  action: answer_task
  with:
    task: Q-57631
    value: T975
  derived: true
- session: 2
  at: 3600.0
  action: answer_task
  with:
    task: Q-88830
    value: DT-6912
  derived: true
- session: 2
  at: 3643.0
  action: answer_task
  with:
    task: Q-35747
    value: '1196'
  derived: true
- session: 2
  at: 3910.0
  action: answer_task
  with:
    task: Q-67662
    value: F777
  derived: true
- session: 2
  at: 4041.0
  action: answer_task
  with:
    task: Q-30064
    value: '2678'
  derived: true
- session: 2
  at: 4224.0
  action: answer_task
  with:
    task: Q-93649
    value: P878
  derived: true
- session: 2
  at: 4544.0
  action: answer_task
  with:
    task: Q-28224
    value: V255
  derived: true
- session: 3
  at: 543.0
  action: answer_task
  with:
    task: Q-90658
    value: W411
  derived: true
- session: 3
  at: 917.0
  action: answer_task
  with:
    task: Q-18990
    value: MM351
  derived: true
- session: 3
  at: 1360.0
  action: answer_task
  with:
    task: Q-93959
    value: '6914'
  derived: true
- session: 3
  at: 2001.0
  action: answer_task
  with:
    task: Q-37309
    value: KG-3435
  derived: true
- session: 3
  at: 2501.0
  action: answer_task
  with:
    task: Q-71504
    value: H416
  derived: true
- session: 3
  at: 2872.0
  action: answer_task
  with:
    task: Q-35131
    value: '1274'
  derived: true
- session: 3
  at: 3556.0
  action: answer_task
  with:
    task: Q-74154
    value: RC-6175
  derived: true
- session: 3
  at: 3910.0
  action: answer_task
  with:
    task: Q-40676
    value: '6867'
  derived: true
- session: 3
  at: 4149.0
  action: answer_task
  with:
    task: Q-77489
    value: U944
  derived: true
- at: 687.0
  action: update_website
  with:
    entry: profile-ayla-aydin
    property: phone
    value: 07700 900917
  derived: true
- at: 871.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: Wear a red lanyard if you do not want to be photographed
  derived: true
- at: 1015.0
  action: update_website
  with:
    entry: profile-ciaran-gallagher
    property: affiliation
    value: Northmere University
  derived: true
- at: 1287.0
  action: update_website
  with:
    entry: profile-kenji-yamada
    property: phone
    value: 07700 900928
  derived: true
- at: 1349.0
  action: update_website
  with:
    entry: profile-ciaran-sinclair
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 1660.0
  action: update_website
  with:
    entry: profile-mateo-cabrera
    property: job_title
    value: Senior lecturer
  derived: true
- at: 1733.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Heron with the password marsh42
  derived: true
- at: 1985.0
  action: update_website
  with:
    entry: profile-emeka-boateng
    property: job_title
    value: Chief scientist
  derived: true
- at: 2080.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: The Station Hotel is full
  derived: true
- at: 2339.0
  action: update_website
  with:
    entry: profile-callum-fletcher
    property: job_title
    value: Senior lecturer
  derived: true
- at: 2618.0
  action: update_website
  with:
    entry: profile-viktor-sobczak
    property: affiliation
    value: Northmere University
  derived: true
- at: 2796.0
  action: update_website
  with:
    entry: profile-ngozi-afolabi
    property: phone
    value: 07700 900586
  derived: true
- at: 2900.0
  action: update_website
  with:
    entry: profile-margaux-blanchard
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 3113.0
  action: update_website
  with:
    entry: profile-margaux-girard
    property: phone
    value: 07700 900273
  derived: true
- at: 3370.0
  action: update_website
  with:
    entry: profile-agata-nowak
    property: phone
    value: 07700 900776
  derived: true
- at: 3558.0
  action: update_website
  with:
    entry: profile-thierry-fournier
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 3715.0
  action: update_website
  with:
    entry: profile-lorcan-kavanagh
    property: job_title
    value: Research fellow
  derived: true
- at: 3856.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: The tram stops at the north gate
  derived: true
- at: 4063.0
  action: update_website
  with:
    entry: profile-emeka-okafor
    property: phone
    value: 07700 900746
  derived: true
- at: 4193.0
  action: update_website
  with:
    entry: profile-sanna-eriksen
    property: affiliation
    value: University of Lowmarket
  derived: true
- session: 2
  at: 667.0
  action: update_website
  with:
    entry: profile-tiago-barros
    property: job_title
    value: Principal engineer
  derived: true
- session: 2
  at: 841.0
  action: update_website
  with:
    entry: profile-sunil-banerjee
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 969.0
  action: update_website
  with:
    entry: profile-ewan-walsh
    property: phone
    value: 07700 900793
  derived: true
- session: 2
  at: 1194.0
  action: update_website
  with:
    entry: profile-catarina-ribeiro
    property: phone
    value: 07700 900857
  derived: true
- session: 2
  at: 1348.0
  action: update_website
  with:
    entry: profile-ayla-aydin
    property: phone
    value: 07700 900195
  derived: true
- session: 2
  at: 1606.0
  action: update_website
  with:
    entry: profile-naoko-sasaki
    property: phone
    value: 07700 900689
  derived: true
- session: 2
  at: 1704.0
  action: update_website
  with:
    entry: profile-callum-dawson
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 1960.0
  action: update_website
  with:
    entry: profile-abena-obi
    property: job_title
    value: Principal engineer
  derived: true
- session: 2
  at: 2161.0
  action: update_website
  with:
    entry: profile-lukas-keller
    property: job_title
    value: Head of planning
  derived: true
- session: 2
  at: 2343.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: The group photograph is on the lawn at 13:15
  derived: true
- session: 2
  at: 2524.0
  action: update_website
  with:
    entry: profile-burak-demir
    property: phone
    value: 07700 900111
  derived: true
- session: 2
  at: 2800.0
  action: update_website
  with:
    entry: profile-emre-kaplan
    property: phone
    value: 07700 900595
  derived: true
- session: 2
  at: 2985.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: The cloakroom closes at 18:00
  derived: true
- session: 2
  at: 3147.0
  action: update_website
  with:
    entry: profile-greta-richter
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 3205.0
  action: update_website
  with:
    entry: profile-ciaran-gallagher
    property: affiliation
    value: University of Lowmarket
  derived: true
- session: 2
  at: 3542.0
  action: update_website
  with:
    entry: profile-elisa-vitale
    property: phone
    value: 07700 900294
  derived: true
- session: 2
  at: 3671.0
  action: update_website
  with:
    entry: profile-lucia-fuentes
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 3822.0
  action: update_website
  with:
    entry: profile-bruno-fonseca
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 4038.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: The nursery takes children up to age six
  derived: true
- session: 2
  at: 4259.0
  action: update_website
  with:
    entry: profile-kenji-yamada
    property: phone
    value: 07700 900873
  derived: true
- session: 3
  at: 695.0
  action: update_website
  with:
    entry: profile-ruth-bennett
    property: job_title
    value: Doctoral student
  derived: true
- session: 3
  at: 1142.0
  action: update_website
  with:
    entry: profile-kavya-kulkarni
    property: affiliation
    value: Brinewick Council
  derived: true
- session: 3
  at: 1559.0
  action: update_website
  with:
    entry: profile-ruth-sutton
    property: job_title
    value: Principal engineer
  derived: true
- session: 3
  at: 2243.0
  action: update_website
  with:
    entry: profile-ingrid-dahl
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 3
  at: 2748.0
  action: update_website
  with:
    entry: profile-ciaran-sinclair
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 3
  at: 3300.0
  action: update_website
  with:
    entry: profile-thierry-mercier
    property: affiliation
    value: Northmere University
  derived: true
- session: 3
  at: 3518.0
  action: update_website
  with:
    entry: profile-fiona-nolan
    property: job_title
    value: Professor
  derived: true
- session: 3
  at: 4172.0
  action: update_website
  with:
    entry: profile-tiago-pinto
    property: phone
    value: 07700 900428
  derived: true
- at: 4125.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Pennywhistle Events will not deliver, and the budget is cut to $40,000.
      Alder Refectory, Alder 103 and Cedar 210 are also closed for the whole conference.
      "Games for planners" must not overlap "Mayors in conversation".
      Elisa Vitale is away all day on Monday 14 June.
      Emeka Nwosu is away all day on Tuesday 15 June.
      Callum Fletcher is away on Wednesday 16 June until noon.
      Astrid Virtanen is away on Wednesday 16 June until noon.
      "Night-time ventilation" now lasts 90 minutes.
    in_reply_to: stimulus:s1-4125
  derived: true
- session: 2
  at: 4088.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Atrium is now closed for the whole conference.
      "Reading climate projections" now lasts 120 minutes.
      "Talking to journalists" must not overlap "Urban farms".
      "Freight by tram" must come after "Electric buses".
      Bruno Fonseca is away on Thursday 17 June until 12:30.
      "Is density the answer?" now expects 103 people.
      Katerina Vasileiou is away on Tuesday 15 June from 13:00 onwards.
      Tiago Barros is away on Thursday 17 June from 13:00 to 15:00.
    in_reply_to: stimulus:s2-4088
  derived: true
- session: 3
  at: 3917.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Oskar Bergstrom is away on Tuesday 15 June from noon onwards.
      Silvia Colombo is away all day on Monday 14 June.
      Agata Nowak is away on Tuesday 15 June from noon onwards.
      "Life-cycle assessment" now expects 52 people.
      "Building a weather station" now lasts 120 minutes.
      Kwame Mensah is away on Wednesday 16 June from 16:00 onwards, and on Thursday 17 June until noon.
      Abena Obi is away on Tuesday 15 June from 10:00 to 12:30.
      Ewan Walsh is away on Wednesday 16 June from 13:00 onwards.
    in_reply_to: stimulus:s3-3917
  derived: true
