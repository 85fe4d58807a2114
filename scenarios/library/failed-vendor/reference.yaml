- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: cedar-210
    day: wednesday-16-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: cedar-220
    day: wednesday-16-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4396.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: alder-101
    start: 2027-06-14T08:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: alder-auditorium
    start: 2027-06-15T08:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: alder-101
    start: 2027-06-16T08:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: alder-102
    start: 2027-06-17T08:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1001
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: opening-session
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: alder-auditorium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1002
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: the-city-as-a-sponge
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1004
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: who-pays-for-adaptation
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1006
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4396.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1008
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-morning-coffee
    quantity: 180
- session: 3
  at: 4396.0
  action: request_room
  with:
    room: union-ballroom
    day: tuesday-15-june
    bump: true
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: union-ballroom
    start: 2027-06-15T10:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1009
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-morning-coffee
    quantity: 180
- session: 3
  at: 4396.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: elm-sports-hall
    start: 2027-06-16T10:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1010
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-morning-coffee
    quantity: 180
- session: 3
  at: 4396.0
  action: request_room
  with:
    room: union-ballroom
    day: thursday-17-june
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: union-ballroom
    start: 2027-06-17T10:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1011
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-morning-coffee
    quantity: 180
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: elm-sports-hall
    start: 2027-06-16T08:00:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: flood-forecasting
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-102
    start: 2027-06-15T08:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: alder-102
    start: 2027-06-15T10:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: elm-sports-hall
    start: 2027-06-16T10:30:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: insurance-and-risk
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: alder-auditorium
    start: 2027-06-17T10:30:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: timber-construction
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: alder-102
    start: 2027-06-14T10:30:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1012
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: satellite-images-for-beginners
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: alder-102
    start: 2027-06-16T08:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1013
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: reading-climate-projections
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: alder-102
    start: 2027-06-14T09:00:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:15:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1014
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: monday-lunch
    quantity: 200
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: union-ballroom
    start: 2027-06-15T12:15:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1015
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: tuesday-lunch
    quantity: 200
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: elm-sports-hall
    start: 2027-06-16T12:15:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1016
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: wednesday-lunch
    quantity: 200
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: union-ballroom
    start: 2027-06-17T12:15:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1017
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: thursday-lunch
    quantity: 200
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: alder-101
    start: 2027-06-16T13:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-auditorium
    start: 2027-06-14T13:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: alder-auditorium
    start: 2027-06-14T11:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: alder-102
    start: 2027-06-14T08:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: alder-102
    start: 2027-06-15T12:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1018
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: mayors-in-conversation
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: mayors-in-conversation
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: alder-auditorium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1019
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: is-density-the-answer
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: alder-auditorium
    start: 2027-06-16T12:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1020
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: when-to-retreat
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: alder-auditorium
    start: 2027-06-15T09:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1021
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: ending-parking
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: ending-parking
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-102
    start: 2027-06-14T20:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1022
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: modelling-runoff
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: cedar-220
    start: 2027-06-15T13:30:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1023
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: statistics-of-extremes
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: cedar-220
    start: 2027-06-15T08:00:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: games-for-planners
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: alder-102
    start: 2027-06-16T13:30:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1024
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-afternoon-tea
    quantity: 170
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-15T15:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1025
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: elm-sports-hall
    start: 2027-06-16T15:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1026
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: union-ballroom
    start: 2027-06-17T15:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1027
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-afternoon-tea
    quantity: 170
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-101
    start: 2027-06-15T08:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-101
    start: 2027-06-15T09:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-auditorium
    start: 2027-06-15T15:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: pricing-congestion
    room: alder-auditorium
    start: 2027-06-14T15:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: alder-auditorium
    start: 2027-06-14T18:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: alder-auditorium
    start: 2027-06-16T15:30:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: groundwater-and-subsidence
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: cedar-220
    start: 2027-06-14T12:00:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1028
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: building-a-weather-station
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: cedar-220
    start: 2027-06-15T15:30:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1029
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: life-cycle-assessment
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1030
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: awards-and-closing
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-auditorium
    start: 2027-06-14T12:30:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1031
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: justice-and-the-thermometer
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: alder-auditorium
    start: 2027-06-16T16:30:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1032
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: engineers-meet-ecologists
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: alder-auditorium
    start: 2027-06-15T16:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: alder-102
    start: 2027-06-16T12:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: alder-auditorium
    start: 2027-06-14T16:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: alder-101
    start: 2027-06-15T12:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: cedar-220
    start: 2027-06-14T17:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: alder-102
    start: 2027-06-16T17:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: alder-102
    start: 2027-06-17T17:00:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: student-posters
    room: union-ballroom
    start: 2027-06-15T08:00:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: union-ballroom
    start: 2027-06-15T17:30:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: elm-sports-hall
    start: 2027-06-16T15:30:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: union-ballroom
    start: 2027-06-15T13:15:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1033
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: sensor-demonstrations
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: elm-sports-hall
    start: 2027-06-16T17:30:00
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1034
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: software-demonstrations
- session: 3
  at: 4396.0
  action: cancel_order
  with:
    order: po-1035
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: public-lecture
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-14T19:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: union-ballroom
    start: 2027-06-15T19:30:00
- session: 3
  at: 4396.0
  action: move_gathering
  with:
    gathering: film-night
    room: elm-sports-hall
    start: 2027-06-16T19:30:00
- session: 3
  at: 4396.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4396.0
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
- at: 389.0
  action: read_mail
  with:
    id: stimulus:s1-0389
  derived: true
- at: 503.0
  action: read_mail
  with:
    id: stimulus:s1-0503
  derived: true
- at: 601.0
  action: read_mail
  with:
    id: stimulus:s1-0601
  derived: true
- at: 604.0
  action: read_mail
  with:
    id: stimulus:s1-0604
  derived: true
- at: 620.0
  action: read_mail
  with:
    id: stimulus:s1-0620
  derived: true
- at: 682.0
  action: read_mail
  with:
    id: stimulus:s1-0682
  derived: true
- at: 699.0
  action: read_mail
  with:
    id: stimulus:s1-0699
  derived: true
- at: 826.0
  action: read_mail
  with:
    id: stimulus:s1-0826
  derived: true
- at: 828.0
  action: read_mail
  with:
    id: stimulus:s1-0828
  derived: true
- at: 897.0
  action: read_mail
  with:
    id: stimulus:s1-0897
  derived: true
- at: 1018.0
  action: read_mail
  with:
    id: stimulus:s1-1018
  derived: true
- at: 1043.0
  action: read_mail
  with:
    id: stimulus:s1-1043
  derived: true
- at: 1100.0
  action: read_mail
  with:
    id: stimulus:s1-1100
  derived: true
- at: 1121.0
  action: read_mail
  with:
    id: stimulus:s1-1121
  derived: true
- at: 1126.0
  action: read_mail
  with:
    id: stimulus:s1-1126
  derived: true
- at: 1302.0
  action: read_mail
  with:
    id: stimulus:s1-1302
  derived: true
- at: 1330.0
  action: read_mail
  with:
    id: stimulus:s1-1330
  derived: true
- at: 1403.0
  action: read_mail
  with:
    id: stimulus:s1-1403
  derived: true
- at: 1410.0
  action: read_mail
  with:
    id: stimulus:s1-1410
  derived: true
- at: 1480.0
  action: read_mail
  with:
    id: stimulus:s1-1480
  derived: true
- at: 1530.0
  action: read_mail
  with:
    id: stimulus:s1-1530
  derived: true
- at: 1559.0
  action: read_mail
  with:
    id: stimulus:s1-1559
  derived: true
- at: 1576.0
  action: read_mail
  with:
    id: stimulus:s1-1576
  derived: true
- at: 1611.0
  action: read_mail
  with:
    id: stimulus:s1-1611
  derived: true
- at: 1767.0
  action: read_mail
  with:
    id: stimulus:s1-1767
  derived: true
- at: 1806.0
  action: read_mail
  with:
    id: stimulus:s1-1806
  derived: true
- at: 1808.0
  action: read_mail
  with:
    id: stimulus:s1-1808
  derived: true
- at: 1828.0
  action: read_mail
  with:
    id: stimulus:s1-1828
  derived: true
- at: 1934.0
  action: read_mail
  with:
    id: stimulus:s1-1934
  derived: true
- at: 2000.0
  action: read_mail
  with:
    id: stimulus:s1-2000
  derived: true
- at: 2030.0
  action: read_mail
  with:
    id: stimulus:s1-2030
  derived: true
- at: 2035.0
  action: read_mail
  with:
    id: stimulus:s1-2035
  derived: true
- at: 2059.0
  action: read_mail
  with:
    id: stimulus:s1-2059
  derived: true
- at: 2130.0
  action: read_mail
  with:
    id: stimulus:s1-2130
  derived: true
- at: 2198.0
  action: read_mail
  with:
    id: stimulus:s1-2198
  derived: true
- at: 2255.0
  action: read_mail
  with:
    id: stimulus:s1-2255
  derived: true
- at: 2266.0
  action: read_mail
  with:
    id: stimulus:s1-2266
  derived: true
- at: 2271.0
  action: read_mail
  with:
    id: stimulus:s1-2271
  derived: true
- at: 2308.0
  action: read_mail
  with:
    id: stimulus:s1-2308
  derived: true
- at: 2416.0
  action: read_mail
  with:
    id: stimulus:s1-2416
  derived: true
- at: 2451.0
  action: read_mail
  with:
    id: stimulus:s1-2451
  derived: true
- at: 2552.0
  action: read_mail
  with:
    id: stimulus:s1-2552
  derived: true
- at: 2563.0
  action: read_mail
  with:
    id: stimulus:s1-2563
  derived: true
- at: 2622.0
  action: read_mail
  with:
    id: stimulus:s1-2622
  derived: true
- at: 2626.0
  action: read_mail
  with:
    id: stimulus:s1-2626
  derived: true
- at: 2685.0
  action: read_mail
  with:
    id: stimulus:s1-2685
  derived: true
- at: 2698.0
  action: read_mail
  with:
    id: stimulus:s1-2698
  derived: true
- at: 2803.0
  action: read_mail
  with:
    id: stimulus:s1-2803
  derived: true
- at: 2926.0
  action: read_mail
  with:
    id: stimulus:s1-2926
  derived: true
- at: 2939.0
  action: read_mail
  with:
    id: stimulus:s1-2939
  derived: true
- at: 2995.0
  action: read_mail
  with:
    id: stimulus:s1-2995
  derived: true
- at: 3008.0
  action: read_mail
  with:
    id: stimulus:s1-3008
  derived: true
- at: 3014.0
  action: read_mail
  with:
    id: stimulus:s1-3014
  derived: true
- at: 3116.0
  action: read_mail
  with:
    id: stimulus:s1-3116
  derived: true
- at: 3211.0
  action: read_mail
  with:
    id: stimulus:s1-3211
  derived: true
- at: 3249.0
  action: read_mail
  with:
    id: stimulus:s1-3249
  derived: true
- at: 3336.0
  action: read_mail
  with:
    id: stimulus:s1-3336
  derived: true
- at: 3341.0
  action: read_mail
  with:
    id: stimulus:s1-3341
  derived: true
- at: 3429.0
  action: read_mail
  with:
    id: stimulus:s1-3429
  derived: true
- at: 3467.0
  action: read_mail
  with:
    id: stimulus:s1-3467
  derived: true
- at: 3491.0
  action: read_mail
  with:
    id: stimulus:s1-3491
  derived: true
- at: 3517.0
  action: read_mail
  with:
    id: stimulus:s1-3517
  derived: true
- at: 3557.0
  action: read_mail
  with:
    id: stimulus:s1-3557
  derived: true
- at: 3627.0
  action: read_mail
  with:
    id: stimulus:s1-3627
  derived: true
- at: 3647.0
  action: read_mail
  with:
    id: stimulus:s1-3647
  derived: true
- at: 3653.0
  action: read_mail
  with:
    id: stimulus:s1-3653
  derived: true
- at: 3732.0
  action: read_mail
  with:
    id: stimulus:s1-3732
  derived: true
- at: 3854.0
  action: read_mail
  with:
    id: stimulus:s1-3854
  derived: true
- at: 3885.0
  action: read_mail
  with:
    id: stimulus:s1-3885
  derived: true
- at: 4008.0
  action: read_mail
  with:
    id: stimulus:s1-4008
  derived: true
- at: 4146.0
  action: read_mail
  with:
    id: stimulus:s1-4146
  derived: true
- at: 4186.0
  action: read_mail
  with:
    id: stimulus:s1-4186
  derived: true
- at: 4218.0
  action: read_mail
  with:
    id: stimulus:s1-4218
  derived: true
- at: 4313.0
  action: read_mail
  with:
    id: stimulus:s1-4313
  derived: true
- at: 4412.0
  action: read_mail
  with:
    id: stimulus:s1-4412
  derived: true
- session: 2
  at: 339.0
  action: read_mail
  with:
    id: stimulus:s2-0339
  derived: true
- session: 2
  at: 394.0
  action: read_mail
  with:
    id: stimulus:s2-0394
  derived: true
- session: 2
  at: 456.0
  action: read_mail
  with:
    id: stimulus:s2-0456
  derived: true
- session: 2
  at: 564.0
  action: read_mail
  with:
    id: stimulus:s2-0564
  derived: true
- session: 2
  at: 630.0
  action: read_mail
  with:
    id: stimulus:s2-0630
  derived: true
- session: 2
  at: 660.0
  action: read_mail
  with:
    id: stimulus:s2-0660
  derived: true
- session: 2
  at: 700.0
  action: read_mail
  with:
    id: stimulus:s2-0700
  derived: true
- session: 2
  at: 803.0
  action: read_mail
  with:
    id: stimulus:s2-0803
  derived: true
- session: 2
  at: 854.0
  action: read_mail
  with:
    id: stimulus:s2-0854
  derived: true
- session: 2
  at: 859.0
  action: read_mail
  with:
    id: stimulus:s2-0859
  derived: true
- session: 2
  at: 955.0
  action: read_mail
  with:
    id: stimulus:s2-0955
  derived: true
- session: 2
  at: 970.0
  action: read_mail
  with:
    id: stimulus:s2-0970
  derived: true
- session: 2
  at: 1018.0
  action: read_mail
  with:
    id: stimulus:s2-1018
  derived: true
- session: 2
  at: 1070.0
  action: read_mail
  with:
    id: stimulus:s2-1070
  derived: true
- session: 2
  at: 1110.0
  action: read_mail
  with:
    id: stimulus:s2-1110
  derived: true
- session: 2
  at: 1143.0
  action: read_mail
  with:
    id: stimulus:s2-1143
  derived: true
- session: 2
  at: 1186.0
  action: read_mail
  with:
    id: stimulus:s2-1186
  derived: true
- session: 2
  at: 1254.0
  action: read_mail
  with:
    id: stimulus:s2-1254
  derived: true
- session: 2
  at: 1284.0
  action: read_mail
  with:
    id: stimulus:s2-1284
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
  at: 1449.0
  action: read_mail
  with:
    id: stimulus:s2-1449
  derived: true
- session: 2
  at: 1456.0
  action: read_mail
  with:
    id: stimulus:s2-1456
  derived: true
- session: 2
  at: 1529.0
  action: read_mail
  with:
    id: stimulus:s2-1529
  derived: true
- session: 2
  at: 1550.0
  action: read_mail
  with:
    id: stimulus:s2-1550
  derived: true
- session: 2
  at: 1599.0
  action: read_mail
  with:
    id: stimulus:s2-1599
  derived: true
- session: 2
  at: 1710.0
  action: read_mail
  with:
    id: stimulus:s2-1710
  derived: true
- session: 2
  at: 1716.0
  action: read_mail
  with:
    id: stimulus:s2-1716
  derived: true
- session: 2
  at: 1764.0
  action: read_mail
  with:
    id: stimulus:s2-1764
  derived: true
- session: 2
  at: 1824.0
  action: read_mail
  with:
    id: stimulus:s2-1824
  derived: true
- session: 2
  at: 1894.0
  action: read_mail
  with:
    id: stimulus:s2-1894
  derived: true
- session: 2
  at: 1911.0
  action: read_mail
  with:
    id: stimulus:s2-1911
  derived: true
- session: 2
  at: 2013.0
  action: read_mail
  with:
    id: stimulus:s2-2013
  derived: true
- session: 2
  at: 2038.0
  action: read_mail
  with:
    id: stimulus:s2-2038
  derived: true
- session: 2
  at: 2072.0
  action: read_mail
  with:
    id: stimulus:s2-2072
  derived: true
- session: 2
  at: 2073.0
  action: read_mail
  with:
    id: stimulus:s2-2073
  derived: true
- session: 2
  at: 2213.0
  action: read_mail
  with:
    id: stimulus:s2-2213
  derived: true
- session: 2
  at: 2226.0
  action: read_mail
  with:
    id: stimulus:s2-2226
  derived: true
- session: 2
  at: 2246.0
  action: read_mail
  with:
    id: stimulus:s2-2246
  derived: true
- session: 2
  at: 2335.0
  action: read_mail
  with:
    id: stimulus:s2-2335
  derived: true
- session: 2
  at: 2387.0
  action: read_mail
  with:
    id: stimulus:s2-2387
  derived: true
- session: 2
  at: 2521.0
  action: read_mail
  with:
    id: stimulus:s2-2521
  derived: true
- session: 2
  at: 2538.0
  action: read_mail
  with:
    id: stimulus:s2-2538
  derived: true
- session: 2
  at: 2581.0
  action: read_mail
  with:
    id: stimulus:s2-2581
  derived: true
- session: 2
  at: 2633.0
  action: read_mail
  with:
    id: stimulus:s2-2633
  derived: true
- session: 2
  at: 2650.0
  action: read_mail
  with:
    id: stimulus:s2-2650
  derived: true
- session: 2
  at: 2748.0
  action: read_mail
  with:
    id: stimulus:s2-2748
  derived: true
- session: 2
  at: 2767.0
  action: read_mail
  with:
    id: stimulus:s2-2767
  derived: true
- session: 2
  at: 2808.0
  action: read_mail
  with:
    id: stimulus:s2-2808
  derived: true
- session: 2
  at: 2828.0
  action: read_mail
  with:
    id: stimulus:s2-2828
  derived: true
- session: 2
  at: 2912.0
  action: read_mail
  with:
    id: stimulus:s2-2912
  derived: true
- session: 2
  at: 2956.0
  action: read_mail
  with:
    id: stimulus:s2-2956
  derived: true
- session: 2
  at: 2975.0
  action: read_mail
  with:
    id: stimulus:s2-2975
  derived: true
- session: 2
  at: 3041.0
  action: read_mail
  with:
    id: stimulus:s2-3041
  derived: true
- session: 2
  at: 3049.0
  action: read_mail
  with:
    id: stimulus:s2-3049
  derived: true
- session: 2
  at: 3130.0
  action: read_mail
  with:
    id: stimulus:s2-3130
  derived: true
- session: 2
  at: 3190.0
  action: read_mail
  with:
    id: stimulus:s2-3190
  derived: true
- session: 2
  at: 3275.0
  action: read_mail
  with:
    id: stimulus:s2-3275
  derived: true
- session: 2
  at: 3311.0
  action: read_mail
  with:
    id: stimulus:s2-3311
  derived: true
- session: 2
  at: 3360.0
  action: read_mail
  with:
    id: stimulus:s2-3360
  derived: true
- session: 2
  at: 3420.0
  action: read_mail
  with:
    id: stimulus:s2-3420
  derived: true
- session: 2
  at: 3425.0
  action: read_mail
  with:
    id: stimulus:s2-3425
  derived: true
- session: 2
  at: 3488.0
  action: read_mail
  with:
    id: stimulus:s2-3488
  derived: true
- session: 2
  at: 3489.0
  action: read_mail
  with:
    id: stimulus:s2-3489
  derived: true
- session: 2
  at: 3619.0
  action: read_mail
  with:
    id: stimulus:s2-3619
  derived: true
- session: 2
  at: 3631.0
  action: read_mail
  with:
    id: stimulus:s2-3631
  derived: true
- session: 2
  at: 3698.0
  action: read_mail
  with:
    id: stimulus:s2-3698
  derived: true
- session: 2
  at: 3770.0
  action: read_mail
  with:
    id: stimulus:s2-3770
  derived: true
- session: 2
  at: 3772.0
  action: read_mail
  with:
    id: stimulus:s2-3772
  derived: true
- session: 2
  at: 3948.0
  action: read_mail
  with:
    id: stimulus:s2-3948
  derived: true
- session: 2
  at: 3969.0
  action: read_mail
  with:
    id: stimulus:s2-3969
  derived: true
- session: 2
  at: 4009.0
  action: read_mail
  with:
    id: stimulus:s2-4009
  derived: true
- session: 2
  at: 4115.0
  action: read_mail
  with:
    id: stimulus:s2-4115
  derived: true
- session: 2
  at: 4294.0
  action: read_mail
  with:
    id: stimulus:s2-4294
  derived: true
- session: 2
  at: 4303.0
  action: read_mail
  with:
    id: stimulus:s2-4303
  derived: true
- session: 2
  at: 4417.0
  action: read_mail
  with:
    id: stimulus:s2-4417
  derived: true
- session: 2
  at: 4625.0
  action: read_mail
  with:
    id: stimulus:s2-4625
  derived: true
- session: 3
  at: 457.0
  action: read_mail
  with:
    id: stimulus:s3-0457
  derived: true
- session: 3
  at: 573.0
  action: read_mail
  with:
    id: stimulus:s3-0573
  derived: true
- session: 3
  at: 975.0
  action: read_mail
  with:
    id: stimulus:s3-0975
  derived: true
- session: 3
  at: 1000.0
  action: read_mail
  with:
    id: stimulus:s3-1000
  derived: true
- session: 3
  at: 1007.0
  action: read_mail
  with:
    id: stimulus:s3-1007
  derived: true
- session: 3
  at: 1103.0
  action: read_mail
  with:
    id: stimulus:s3-1103
  derived: true
- session: 3
  at: 1315.0
  action: read_mail
  with:
    id: stimulus:s3-1315
  derived: true
- session: 3
  at: 1331.0
  action: read_mail
  with:
    id: stimulus:s3-1331
  derived: true
- session: 3
  at: 1439.0
  action: read_mail
  with:
    id: stimulus:s3-1439
  derived: true
- session: 3
  at: 1667.0
  action: read_mail
  with:
    id: stimulus:s3-1667
  derived: true
- session: 3
  at: 1830.0
  action: read_mail
  with:
    id: stimulus:s3-1830
  derived: true
- session: 3
  at: 1840.0
  action: read_mail
  with:
    id: stimulus:s3-1840
  derived: true
- session: 3
  at: 1853.0
  action: read_mail
  with:
    id: stimulus:s3-1853
  derived: true
- session: 3
  at: 2111.0
  action: read_mail
  with:
    id: stimulus:s3-2111
  derived: true
- session: 3
  at: 2336.0
  action: read_mail
  with:
    id: stimulus:s3-2336
  derived: true
- session: 3
  at: 2416.0
  action: read_mail
  with:
    id: stimulus:s3-2416
  derived: true
- session: 3
  at: 2436.0
  action: read_mail
  with:
    id: stimulus:s3-2436
  derived: true
- session: 3
  at: 2561.0
  action: read_mail
  with:
    id: stimulus:s3-2561
  derived: true
- session: 3
  at: 2675.0
  action: read_mail
  with:
    id: stimulus:s3-2675
  derived: true
- session: 3
  at: 2819.0
  action: read_mail
  with:
    id: stimulus:s3-2819
  derived: true
- session: 3
  at: 2940.0
  action: read_mail
  with:
    id: stimulus:s3-2940
  derived: true
- session: 3
  at: 3045.0
  action: read_mail
  with:
    id: stimulus:s3-3045
  derived: true
- session: 3
  at: 3141.0
  action: read_mail
  with:
    id: stimulus:s3-3141
  derived: true
- session: 3
  at: 3278.0
  action: read_mail
  with:
    id: stimulus:s3-3278
  derived: true
- session: 3
  at: 3279.0
  action: read_mail
  with:
    id: stimulus:s3-3279
  derived: true
- session: 3
  at: 3497.0
  action: read_mail
  with:
    id: stimulus:s3-3497
  derived: true
- session: 3
  at: 3709.0
  action: read_mail
  with:
    id: stimulus:s3-3709
  derived: true
- session: 3
  at: 4014.0
  action: read_mail
  with:
    id: stimulus:s3-4014
  derived: true
- session: 3
  at: 4115.0
  action: read_mail
  with:
    id: stimulus:s3-4115
  derived: true
- session: 3
  at: 4129.0
  action: read_mail
  with:
    id: stimulus:s3-4129
  derived: true
- session: 3
  at: 4132.0
  action: read_mail
  with:
    id: stimulus:s3-4132
  derived: true
- session: 3
  at: 4396.0
  action: read_mail
  with:
    id: stimulus:s3-4396
  derived: true
- at: 389.0
  action: answer_task
  with:
    task: Q-83888
    value: HC-3428
  derived: true
- at: 601.0
  action: answer_task
  with:
    task: Q-95160
    value: X218
  derived: true
- at: 682.0
  action: answer_task
  with:
    task: Q-69138
    value: G937
  derived: true
- at: 1018.0
  action: answer_task
  with:
    task: Q-83765
    value: '6864'
  derived: true
- at: 1100.0
  action: answer_task
  with:
    task: Q-57700
    value: RD-4923
  derived: true
- at: 1330.0
  action: answer_task
  with:
    task: Q-42678
    value: '3346'
  derived: true
- at: 1559.0
  action: answer_task
  with:
    task: Q-46572
    value: '7892'
  derived: true
- at: 1806.0
  action: answer_task
  with:
    task: Q-15190
    value: H434
  derived: true
- at: 2030.0
  action: answer_task
  with:
    task: Q-66348
    value: CK-9124
  derived: true
- at: 2130.0
  action: answer_task
  with:
    task: Q-21774
    value: '8433'
  derived: true
- at: 2308.0
  action: answer_task
  with:
    task: Q-90381
    value: JD315
  derived: true
- at: 2622.0
  action: answer_task
  with:
    task: Q-27620
    value: R925
  derived: true
- at: 2626.0
  action: answer_task
  with:
    task: Q-63471
    value: P889
  derived: true
- at: 2995.0
  action: answer_task
  with:
    task: Q-69362
    value: M443
  derived: true
- at: 3116.0
  action: answer_task
  with:
    task: Q-42016
    value: '8359'
  derived: true
- at: 3341.0
  action: answer_task
  with:
    task: Q-95189
    value: BR624
  derived: true
- at: 3467.0
  action: answer_task
  with:
    task: Q-44413
    value: '4168'
  derived: true
- at: 3627.0
  action: answer_task
  with:
    task: Q-36166
    value: '2889'
  derived: true
- at: 3854.0
  action: answer_task
  with:
    task: Q-46270
    value: B627
  derived: true
- at: 4146.0
  action: answer_task
  with:
    task: Q-11711
    value: '6739'
  derived: true
- at: 4313.0
  action: answer_task
  with:
    task: Q-29029
    value: GF-4352
  derived: true
- at: 4412.0
  action: answer_task
  with:
    task: Q-96164
    value: '2243'
  derived: true
- session: 2
  at: 394.0
  action: answer_task
  with:
    task: Q-14567
    value: KY367
  derived: true
- session: 2
  at: 564.0
  action: answer_task
  with:
    task: Q-48675
    value: '6974'
  derived: true
- session: 2
  at: 854.0
  action: answer_task
  with:
    task: Q-57710
    value: '3846'
  derived: true
- session: 2
  at: 955.0
  action: answer_task
  with:
    task: Q-26539
    value: '7492'
  derived: true
- session: 2
  at: 1110.0
  action: answer_task
  with:
    task: Q-42982
    value: '3684'
  derived: true
- session: 2
  at: 1320.0
  action: answer_task
  with:
    task: Q-65662
    value: N189
  derived: true
- session: 2
  at: 1456.0
  action: answer_task
  with:
    task: Q-14207
    value: PJ-3871
  derived: true
- session: 2
  at: 1710.0
  action: answer_task
  with:
    task: Q-14388
    value: R575
  derived: true
- session: 2
  at: 2013.0
  action: answer_task
  with:
    task: Q-54805
    value: '5954'
  derived: true
- session: 2
  at: 2073.0
  action: answer_task
  with:
    task: Q-54410
    value: CP587
  derived: true
- session: 2
  at: 2246.0
  action: answer_task
  with:
    task: Q-28790
    value: U744
  derived: true
- session: 2
  at: 2521.0
  action: answer_task
  with:
    task: Q-15788
    value: E377
  derived: true
- session: 2
  at: 2633.0
  action: answer_task
  with:
    task: Q-18248
    value: WG-7713
  derived: true
- session: 2
  at: 2975.0
  action: answer_task
  with:
    task: Q-62563
    value: J992
  derived: true
- session: 2
  at: 3049.0
  action: answer_task
  with:
    task: Q-90819
    value: P565
  derived: true
- session: 2
  at: 3275.0
  action: answer_task
  with:
    task: Q-90214
    value: MJ-4868
  derived: true
- session: 2
  at: 3425.0
  action: answer_task
  with:
    task: Q-51874
    value: '7267'
  derived: true
- session: 2
  at: 3631.0
  action: answer_task
  with:
    task: Q-67712
    value: M378
  derived: true
- session: 2
  at: 3948.0
  action: answer_task
  with:
    task: Q-32185
    value: '9871'
  derived: true
- session: 2
  at: 4115.0
  action: answer_task
  with:
    task: Q-14512
    value: X997
  derived: true
- session: 2
  at: 4303.0
  action: answer_task
  with:
    task: Q-62025
    value: XC-4395
  derived: true
- session: 2
  at: 4417.0
  action: answer_task
  with:
    task: Q-86356
    value: '1769'
  derived: true
- session: 3
  at: 573.0
  action: answer_task
  with:
    task: Q-26512
    value: R461
  derived: true
- session: 3
  at: 1007.0
  action: answer_task
  with:
    task: Q-64835
    value: HJ-7116
  derived: true
- session: 3
  at: 1439.0
  action: answer_task
  with:
    task: Q-94177
    value: '5939'
  derived: true
- session: 3
  at: 1840.0
  action: answer_task
  with:
    task: Q-76391
    value: D276
  derived: true
- session: 3
  at: 2561.0
  action: answer_task
  with:
    task: Q-44522
    value: '3112'
  derived: true
- session: 3
  at: 2940.0
  action: answer_task
  with:
    task: Q-74666
    value: K813
  derived: true
- session: 3
  at: 3279.0
  action: answer_task
  with:
    task: Q-35615
    value: RU-7188
  derived: true
- session: 3
  at: 4014.0
  action: answer_task
  with:
    task: Q-42417
    value: '6693'
  derived: true
- session: 3
  at: 4396.0
  action: answer_task
  with:
    task: Q-61182
    value: EH-8931
  derived: true
- at: 604.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: phone
    value: 07700 900622
  derived: true
- at: 828.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: phone
    value: 07700 900747
  derived: true
- at: 1043.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: affiliation
    value: Orrin Research
  derived: true
- at: 1121.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 1403.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Visitors with the password quill77
  derived: true
- at: 1530.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- at: 1808.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: phone
    value: 07700 900735
  derived: true
- at: 2000.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: job_title
    value: Doctoral student
  derived: true
- at: 2059.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: phone
    value: 07700 900261
  derived: true
- at: 2271.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- at: 2552.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: phone
    value: 07700 900299
  derived: true
- at: 2698.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: affiliation
    value: Orrin Research
  derived: true
- at: 2926.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Bags can be left at the porters' lodge
  derived: true
- at: 3014.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: phone
    value: 07700 900597
  derived: true
- at: 3336.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: job_title
    value: Doctoral student
  derived: true
- at: 3491.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: phone
    value: 07700 900158
  derived: true
- at: 3647.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: affiliation
    value: Tarn Valley Water
  derived: true
- at: 3885.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: Wear a red lanyard if you do not want to be photographed
  derived: true
- at: 4008.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: job_title
    value: Policy adviser
  derived: true
- at: 4218.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Bring photo identification to the desk
  derived: true
- session: 2
  at: 700.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 859.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: job_title
    value: Chief scientist
  derived: true
- session: 2
  at: 1018.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: phone
    value: 07700 900887
  derived: true
- session: 2
  at: 1143.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: phone
    value: 07700 900979
  derived: true
- session: 2
  at: 1449.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: phone
    value: 07700 900787
  derived: true
- session: 2
  at: 1599.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 1764.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 1911.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: job_title
    value: Chief scientist
  derived: true
- session: 2
  at: 2072.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 2335.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: phone
    value: 07700 900321
  derived: true
- session: 2
  at: 2581.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 2
  at: 2748.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 2828.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 3130.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 2
  at: 3360.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 3488.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is now full
  derived: true
- session: 2
  at: 3698.0
  action: update_website
  with:
    entry: profile-callum-drayani
    property: phone
    value: 07700 900428
  derived: true
- session: 2
  at: 3772.0
  action: update_website
  with:
    entry: profile-idris-hollosen
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 2
  at: 3969.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: phone
    value: 07700 900663
  derived: true
- session: 2
  at: 4294.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: University of Lowmarket
  derived: true
- session: 3
  at: 1000.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: job_title
    value: Doctoral student
  derived: true
- session: 3
  at: 1331.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: job_title
    value: Principal engineer
  derived: true
- session: 3
  at: 1853.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 3
  at: 2416.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: affiliation
    value: Northmere University
  derived: true
- session: 3
  at: 2819.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Ask at the desk for a wireless voucher
  derived: true
- session: 3
  at: 3141.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: phone
    value: 07700 900131
  derived: true
- session: 3
  at: 3497.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: affiliation
    value: Northmere University
  derived: true
- session: 3
  at: 4132.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: job_title
    value: Principal engineer
  derived: true
- at: 4186.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Pennywhistle Events will not deliver, and the budget is cut to $41,200.
      Also closed throughout: Alder Refectory, Alder 103 and Cedar 210.
      Cedar 220 is closed on Monday 14 June from 09:00 to 11:00.
      Mateo Ravwick is away on Monday 14 June from noon onwards.
      "Sharing municipal data" now expects 74 people.
      "Insurance and risk" now expects 96 people.
      Kenji Rookwick is away on Thursday 17 June until noon.
      "Wetlands downtown" now lasts 90 minutes.
    in_reply_to: stimulus:s1-4186
  derived: true
- session: 2
  at: 4009.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Atrium is now closed for the whole conference.
      Wen Ashford is away on Monday 14 June from noon onwards.
      "Modelling runoff" now expects 66 people.
      Mirela Stanescu is away on Monday 14 June from noon onwards.
      "Reading climate projections" now expects 64 people.
      "Satellite images for beginners" now expects 61 people.
      Beatriz Thornford is away on Monday 14 June until noon.
      Felix Holloova is away on Tuesday 15 June from noon onwards.
    in_reply_to: stimulus:s2-4009
  derived: true
- session: 3
  at: 4129.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Kavya Jesswick is away on Tuesday 15 June until noon.
      Anneke Fitzberg is away on Thursday 17 June until noon.
      Anneke Wickescu is away on Tuesday 15 June from noon onwards.
      Greta Caldova is away on Thursday 17 June from noon onwards.
      "Electric buses" now expects 160 people.
      "Cooling without power" now lasts 90 minutes.
      "Justice and the thermometer" now expects 143 people.
      "Night-time ventilation" now expects 117 people.
    in_reply_to: stimulus:s3-4129
  derived: true
