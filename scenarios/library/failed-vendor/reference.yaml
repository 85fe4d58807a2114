- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: cedar-210
    day: wednesday-16-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-refectory
    day: wednesday-16-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4191.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: alder-101
    start: 2027-06-14T08:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: alder-102
    start: 2027-06-15T08:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: alder-101
    start: 2027-06-16T08:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: alder-102
    start: 2027-06-17T08:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1001
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: opening-session
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1002
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: the-city-as-a-sponge
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: alder-auditorium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1004
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: who-pays-for-adaptation
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1006
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4191.0
  action: request_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1008
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-morning-coffee
    quantity: 180
- session: 3
  at: 4191.0
  action: request_room
  with:
    room: union-ballroom
    day: tuesday-15-june
    bump: true
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: union-ballroom
    start: 2027-06-15T10:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1009
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-morning-coffee
    quantity: 180
- session: 3
  at: 4191.0
  action: request_room
  with:
    room: union-ballroom
    day: wednesday-16-june
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: union-ballroom
    start: 2027-06-16T10:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1010
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-morning-coffee
    quantity: 180
- session: 3
  at: 4191.0
  action: request_room
  with:
    room: union-ballroom
    day: thursday-17-june
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: union-ballroom
    start: 2027-06-17T10:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1011
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-morning-coffee
    quantity: 180
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-auditorium
    start: 2027-06-16T10:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: alder-101
    start: 2027-06-17T10:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: alder-102
    start: 2027-06-16T08:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: district-heating
    room: alder-auditorium
    start: 2027-06-17T10:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: alder-auditorium
    start: 2027-06-15T10:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: alder-auditorium
    start: 2027-06-16T08:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: alder-102
    start: 2027-06-17T10:30:00
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: timber-construction
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: alder-102
    start: 2027-06-14T10:30:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1012
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: satellite-images-for-beginners
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: satellite-images-for-beginners
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-220
    start: 2027-06-16T10:30:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1013
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: reading-climate-projections
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: alder-102
    start: 2027-06-14T08:00:00
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-14T12:15:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1014
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: monday-lunch
    quantity: 200
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: union-ballroom
    start: 2027-06-15T12:15:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1015
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: tuesday-lunch
    quantity: 200
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: union-ballroom
    start: 2027-06-16T12:15:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1016
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: wednesday-lunch
    quantity: 200
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: union-ballroom
    start: 2027-06-17T12:15:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1017
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: thursday-lunch
    quantity: 200
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: cedar-220
    start: 2027-06-16T13:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-101
    start: 2027-06-15T12:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: alder-102
    start: 2027-06-14T17:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: alder-auditorium
    start: 2027-06-16T12:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-auditorium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: alder-102
    start: 2027-06-14T09:30:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1018
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: mayors-in-conversation
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: alder-auditorium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1019
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: is-density-the-answer
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: alder-auditorium
    start: 2027-06-14T10:45:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1020
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: when-to-retreat
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: alder-auditorium
    start: 2027-06-14T11:45:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1021
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: ending-parking
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: cedar-220
    start: 2027-06-15T08:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1022
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: modelling-runoff
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: modelling-runoff
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-102
    start: 2027-06-15T13:30:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1023
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: statistics-of-extremes
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: alder-102
    start: 2027-06-14T12:00:00
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1024
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-afternoon-tea
    quantity: 170
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-15T15:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1025
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-16T15:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1026
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: union-ballroom
    start: 2027-06-17T15:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1027
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-afternoon-tea
    quantity: 170
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-101
    start: 2027-06-15T08:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: alder-auditorium
    start: 2027-06-16T15:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: alder-102
    start: 2027-06-14T18:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: groundwater-and-subsidence
    room: alder-102
    start: 2027-06-16T15:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: cedar-220
    start: 2027-06-15T12:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1028
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: building-a-weather-station
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-102
    start: 2027-06-15T12:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1029
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: life-cycle-assessment
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: alder-102
    start: 2027-06-14T15:30:00
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1030
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: awards-and-closing
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-101
    start: 2027-06-15T09:30:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1031
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: justice-and-the-thermometer
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1032
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: engineers-meet-ecologists
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: night-time-ventilation
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: alder-auditorium
    start: 2027-06-14T12:45:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: alder-auditorium
    start: 2027-06-16T16:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: cedar-220
    start: 2027-06-14T17:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: alder-102
    start: 2027-06-16T12:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: cedar-220
    start: 2027-06-17T17:00:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: student-posters
    room: union-ballroom
    start: 2027-06-14T17:30:00
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: union-ballroom
    start: 2027-06-14T08:00:00
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: posters-on-heat
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: union-ballroom
    start: 2027-06-16T17:30:00
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: union-ballroom
    start: 2027-06-15T17:30:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1033
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: sensor-demonstrations
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: union-ballroom
    start: 2027-06-16T13:15:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1034
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: software-demonstrations
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4191.0
  action: cancel_order
  with:
    order: po-1035
- session: 3
  at: 4191.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: public-lecture
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-14T19:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: union-ballroom
    start: 2027-06-15T19:30:00
- session: 3
  at: 4191.0
  action: move_gathering
  with:
    gathering: film-night
    room: union-ballroom
    start: 2027-06-16T19:30:00
- session: 3
  at: 4191.0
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
- at: 462.0
  action: read_mail
  with:
    id: stimulus:s1-0462
  derived: true
- at: 488.0
  action: read_mail
  with:
    id: stimulus:s1-0488
  derived: true
- at: 503.0
  action: read_mail
  with:
    id: stimulus:s1-0503
  derived: true
- at: 620.0
  action: read_mail
  with:
    id: stimulus:s1-0620
  derived: true
- at: 668.0
  action: read_mail
  with:
    id: stimulus:s1-0668
  derived: true
- at: 699.0
  action: read_mail
  with:
    id: stimulus:s1-0699
  derived: true
- at: 746.0
  action: read_mail
  with:
    id: stimulus:s1-0746
  derived: true
- at: 755.0
  action: read_mail
  with:
    id: stimulus:s1-0755
  derived: true
- at: 826.0
  action: read_mail
  with:
    id: stimulus:s1-0826
  derived: true
- at: 897.0
  action: read_mail
  with:
    id: stimulus:s1-0897
  derived: true
- at: 959.0
  action: read_mail
  with:
    id: stimulus:s1-0959
  derived: true
- at: 1043.0
  action: read_mail
  with:
    id: stimulus:s1-1043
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
- at: 1241.0
  action: read_mail
  with:
    id: stimulus:s1-1241
  derived: true
- at: 1302.0
  action: read_mail
  with:
    id: stimulus:s1-1302
  derived: true
- at: 1369.0
  action: read_mail
  with:
    id: stimulus:s1-1369
  derived: true
- at: 1410.0
  action: read_mail
  with:
    id: stimulus:s1-1410
  derived: true
- at: 1447.0
  action: read_mail
  with:
    id: stimulus:s1-1447
  derived: true
- at: 1480.0
  action: read_mail
  with:
    id: stimulus:s1-1480
  derived: true
- at: 1496.0
  action: read_mail
  with:
    id: stimulus:s1-1496
  derived: true
- at: 1515.0
  action: read_mail
  with:
    id: stimulus:s1-1515
  derived: true
- at: 1576.0
  action: read_mail
  with:
    id: stimulus:s1-1576
  derived: true
- at: 1620.0
  action: read_mail
  with:
    id: stimulus:s1-1620
  derived: true
- at: 1756.0
  action: read_mail
  with:
    id: stimulus:s1-1756
  derived: true
- at: 1767.0
  action: read_mail
  with:
    id: stimulus:s1-1767
  derived: true
- at: 1781.0
  action: read_mail
  with:
    id: stimulus:s1-1781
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
- at: 1971.0
  action: read_mail
  with:
    id: stimulus:s1-1971
  derived: true
- at: 2006.0
  action: read_mail
  with:
    id: stimulus:s1-2006
  derived: true
- at: 2035.0
  action: read_mail
  with:
    id: stimulus:s1-2035
  derived: true
- at: 2177.0
  action: read_mail
  with:
    id: stimulus:s1-2177
  derived: true
- at: 2198.0
  action: read_mail
  with:
    id: stimulus:s1-2198
  derived: true
- at: 2212.0
  action: read_mail
  with:
    id: stimulus:s1-2212
  derived: true
- at: 2251.0
  action: read_mail
  with:
    id: stimulus:s1-2251
  derived: true
- at: 2255.0
  action: read_mail
  with:
    id: stimulus:s1-2255
  derived: true
- at: 2415.0
  action: read_mail
  with:
    id: stimulus:s1-2415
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
- at: 2474.0
  action: read_mail
  with:
    id: stimulus:s1-2474
  derived: true
- at: 2546.0
  action: read_mail
  with:
    id: stimulus:s1-2546
  derived: true
- at: 2563.0
  action: read_mail
  with:
    id: stimulus:s1-2563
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
- at: 2768.0
  action: read_mail
  with:
    id: stimulus:s1-2768
  derived: true
- at: 2777.0
  action: read_mail
  with:
    id: stimulus:s1-2777
  derived: true
- at: 2803.0
  action: read_mail
  with:
    id: stimulus:s1-2803
  derived: true
- at: 2908.0
  action: read_mail
  with:
    id: stimulus:s1-2908
  derived: true
- at: 2939.0
  action: read_mail
  with:
    id: stimulus:s1-2939
  derived: true
- at: 2944.0
  action: read_mail
  with:
    id: stimulus:s1-2944
  derived: true
- at: 3008.0
  action: read_mail
  with:
    id: stimulus:s1-3008
  derived: true
- at: 3048.0
  action: read_mail
  with:
    id: stimulus:s1-3048
  derived: true
- at: 3154.0
  action: read_mail
  with:
    id: stimulus:s1-3154
  derived: true
- at: 3211.0
  action: read_mail
  with:
    id: stimulus:s1-3211
  derived: true
- at: 3221.0
  action: read_mail
  with:
    id: stimulus:s1-3221
  derived: true
- at: 3249.0
  action: read_mail
  with:
    id: stimulus:s1-3249
  derived: true
- at: 3372.0
  action: read_mail
  with:
    id: stimulus:s1-3372
  derived: true
- at: 3429.0
  action: read_mail
  with:
    id: stimulus:s1-3429
  derived: true
- at: 3458.0
  action: read_mail
  with:
    id: stimulus:s1-3458
  derived: true
- at: 3468.0
  action: read_mail
  with:
    id: stimulus:s1-3468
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
- at: 3650.0
  action: read_mail
  with:
    id: stimulus:s1-3650
  derived: true
- at: 3719.0
  action: read_mail
  with:
    id: stimulus:s1-3719
  derived: true
- at: 3732.0
  action: read_mail
  with:
    id: stimulus:s1-3732
  derived: true
- at: 3793.0
  action: read_mail
  with:
    id: stimulus:s1-3793
  derived: true
- at: 3931.0
  action: read_mail
  with:
    id: stimulus:s1-3931
  derived: true
- at: 3959.0
  action: read_mail
  with:
    id: stimulus:s1-3959
  derived: true
- at: 3968.0
  action: read_mail
  with:
    id: stimulus:s1-3968
  derived: true
- at: 4089.0
  action: read_mail
  with:
    id: stimulus:s1-4089
  derived: true
- at: 4129.0
  action: read_mail
  with:
    id: stimulus:s1-4129
  derived: true
- at: 4193.0
  action: read_mail
  with:
    id: stimulus:s1-4193
  derived: true
- at: 4197.0
  action: read_mail
  with:
    id: stimulus:s1-4197
  derived: true
- at: 4503.0
  action: read_mail
  with:
    id: stimulus:s1-4503
  derived: true
- session: 2
  at: 310.0
  action: read_mail
  with:
    id: stimulus:s2-0310
  derived: true
- session: 2
  at: 339.0
  action: read_mail
  with:
    id: stimulus:s2-0339
  derived: true
- session: 2
  at: 456.0
  action: read_mail
  with:
    id: stimulus:s2-0456
  derived: true
- session: 2
  at: 536.0
  action: read_mail
  with:
    id: stimulus:s2-0536
  derived: true
- session: 2
  at: 547.0
  action: read_mail
  with:
    id: stimulus:s2-0547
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
  at: 800.0
  action: read_mail
  with:
    id: stimulus:s2-0800
  derived: true
- session: 2
  at: 803.0
  action: read_mail
  with:
    id: stimulus:s2-0803
  derived: true
- session: 2
  at: 810.0
  action: read_mail
  with:
    id: stimulus:s2-0810
  derived: true
- session: 2
  at: 876.0
  action: read_mail
  with:
    id: stimulus:s2-0876
  derived: true
- session: 2
  at: 926.0
  action: read_mail
  with:
    id: stimulus:s2-0926
  derived: true
- session: 2
  at: 970.0
  action: read_mail
  with:
    id: stimulus:s2-0970
  derived: true
- session: 2
  at: 1070.0
  action: read_mail
  with:
    id: stimulus:s2-1070
  derived: true
- session: 2
  at: 1186.0
  action: read_mail
  with:
    id: stimulus:s2-1186
  derived: true
- session: 2
  at: 1205.0
  action: read_mail
  with:
    id: stimulus:s2-1205
  derived: true
- session: 2
  at: 1209.0
  action: read_mail
  with:
    id: stimulus:s2-1209
  derived: true
- session: 2
  at: 1254.0
  action: read_mail
  with:
    id: stimulus:s2-1254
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
  at: 1388.0
  action: read_mail
  with:
    id: stimulus:s2-1388
  derived: true
- session: 2
  at: 1407.0
  action: read_mail
  with:
    id: stimulus:s2-1407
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
  at: 1591.0
  action: read_mail
  with:
    id: stimulus:s2-1591
  derived: true
- session: 2
  at: 1610.0
  action: read_mail
  with:
    id: stimulus:s2-1610
  derived: true
- session: 2
  at: 1716.0
  action: read_mail
  with:
    id: stimulus:s2-1716
  derived: true
- session: 2
  at: 1809.0
  action: read_mail
  with:
    id: stimulus:s2-1809
  derived: true
- session: 2
  at: 1824.0
  action: read_mail
  with:
    id: stimulus:s2-1824
  derived: true
- session: 2
  at: 1828.0
  action: read_mail
  with:
    id: stimulus:s2-1828
  derived: true
- session: 2
  at: 1894.0
  action: read_mail
  with:
    id: stimulus:s2-1894
  derived: true
- session: 2
  at: 1905.0
  action: read_mail
  with:
    id: stimulus:s2-1905
  derived: true
- session: 2
  at: 2003.0
  action: read_mail
  with:
    id: stimulus:s2-2003
  derived: true
- session: 2
  at: 2038.0
  action: read_mail
  with:
    id: stimulus:s2-2038
  derived: true
- session: 2
  at: 2119.0
  action: read_mail
  with:
    id: stimulus:s2-2119
  derived: true
- session: 2
  at: 2156.0
  action: read_mail
  with:
    id: stimulus:s2-2156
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
  at: 2241.0
  action: read_mail
  with:
    id: stimulus:s2-2241
  derived: true
- session: 2
  at: 2321.0
  action: read_mail
  with:
    id: stimulus:s2-2321
  derived: true
- session: 2
  at: 2387.0
  action: read_mail
  with:
    id: stimulus:s2-2387
  derived: true
- session: 2
  at: 2483.0
  action: read_mail
  with:
    id: stimulus:s2-2483
  derived: true
- session: 2
  at: 2538.0
  action: read_mail
  with:
    id: stimulus:s2-2538
  derived: true
- session: 2
  at: 2556.0
  action: read_mail
  with:
    id: stimulus:s2-2556
  derived: true
- session: 2
  at: 2650.0
  action: read_mail
  with:
    id: stimulus:s2-2650
  derived: true
- session: 2
  at: 2663.0
  action: read_mail
  with:
    id: stimulus:s2-2663
  derived: true
- session: 2
  at: 2767.0
  action: read_mail
  with:
    id: stimulus:s2-2767
  derived: true
- session: 2
  at: 2801.0
  action: read_mail
  with:
    id: stimulus:s2-2801
  derived: true
- session: 2
  at: 2808.0
  action: read_mail
  with:
    id: stimulus:s2-2808
  derived: true
- session: 2
  at: 2896.0
  action: read_mail
  with:
    id: stimulus:s2-2896
  derived: true
- session: 2
  at: 2912.0
  action: read_mail
  with:
    id: stimulus:s2-2912
  derived: true
- session: 2
  at: 2979.0
  action: read_mail
  with:
    id: stimulus:s2-2979
  derived: true
- session: 2
  at: 2988.0
  action: read_mail
  with:
    id: stimulus:s2-2988
  derived: true
- session: 2
  at: 3017.0
  action: read_mail
  with:
    id: stimulus:s2-3017
  derived: true
- session: 2
  at: 3041.0
  action: read_mail
  with:
    id: stimulus:s2-3041
  derived: true
- session: 2
  at: 3174.0
  action: read_mail
  with:
    id: stimulus:s2-3174
  derived: true
- session: 2
  at: 3190.0
  action: read_mail
  with:
    id: stimulus:s2-3190
  derived: true
- session: 2
  at: 3311.0
  action: read_mail
  with:
    id: stimulus:s2-3311
  derived: true
- session: 2
  at: 3346.0
  action: read_mail
  with:
    id: stimulus:s2-3346
  derived: true
- session: 2
  at: 3364.0
  action: read_mail
  with:
    id: stimulus:s2-3364
  derived: true
- session: 2
  at: 3420.0
  action: read_mail
  with:
    id: stimulus:s2-3420
  derived: true
- session: 2
  at: 3471.0
  action: read_mail
  with:
    id: stimulus:s2-3471
  derived: true
- session: 2
  at: 3489.0
  action: read_mail
  with:
    id: stimulus:s2-3489
  derived: true
- session: 2
  at: 3496.0
  action: read_mail
  with:
    id: stimulus:s2-3496
  derived: true
- session: 2
  at: 3619.0
  action: read_mail
  with:
    id: stimulus:s2-3619
  derived: true
- session: 2
  at: 3659.0
  action: read_mail
  with:
    id: stimulus:s2-3659
  derived: true
- session: 2
  at: 3740.0
  action: read_mail
  with:
    id: stimulus:s2-3740
  derived: true
- session: 2
  at: 3770.0
  action: read_mail
  with:
    id: stimulus:s2-3770
  derived: true
- session: 2
  at: 3886.0
  action: read_mail
  with:
    id: stimulus:s2-3886
  derived: true
- session: 2
  at: 3905.0
  action: read_mail
  with:
    id: stimulus:s2-3905
  derived: true
- session: 2
  at: 3987.0
  action: read_mail
  with:
    id: stimulus:s2-3987
  derived: true
- session: 2
  at: 4052.0
  action: read_mail
  with:
    id: stimulus:s2-4052
  derived: true
- session: 2
  at: 4054.0
  action: read_mail
  with:
    id: stimulus:s2-4054
  derived: true
- session: 2
  at: 4154.0
  action: read_mail
  with:
    id: stimulus:s2-4154
  derived: true
- session: 2
  at: 4373.0
  action: read_mail
  with:
    id: stimulus:s2-4373
  derived: true
- session: 2
  at: 4463.0
  action: read_mail
  with:
    id: stimulus:s2-4463
  derived: true
- session: 2
  at: 4573.0
  action: read_mail
  with:
    id: stimulus:s2-4573
  derived: true
- session: 3
  at: 293.0
  action: read_mail
  with:
    id: stimulus:s3-0293
  derived: true
- session: 3
  at: 457.0
  action: read_mail
  with:
    id: stimulus:s3-0457
  derived: true
- session: 3
  at: 846.0
  action: read_mail
  with:
    id: stimulus:s3-0846
  derived: true
- session: 3
  at: 864.0
  action: read_mail
  with:
    id: stimulus:s3-0864
  derived: true
- session: 3
  at: 975.0
  action: read_mail
  with:
    id: stimulus:s3-0975
  derived: true
- session: 3
  at: 1054.0
  action: read_mail
  with:
    id: stimulus:s3-1054
  derived: true
- session: 3
  at: 1103.0
  action: read_mail
  with:
    id: stimulus:s3-1103
  derived: true
- session: 3
  at: 1274.0
  action: read_mail
  with:
    id: stimulus:s3-1274
  derived: true
- session: 3
  at: 1315.0
  action: read_mail
  with:
    id: stimulus:s3-1315
  derived: true
- session: 3
  at: 1667.0
  action: read_mail
  with:
    id: stimulus:s3-1667
  derived: true
- session: 3
  at: 1746.0
  action: read_mail
  with:
    id: stimulus:s3-1746
  derived: true
- session: 3
  at: 1817.0
  action: read_mail
  with:
    id: stimulus:s3-1817
  derived: true
- session: 3
  at: 1830.0
  action: read_mail
  with:
    id: stimulus:s3-1830
  derived: true
- session: 3
  at: 1990.0
  action: read_mail
  with:
    id: stimulus:s3-1990
  derived: true
- session: 3
  at: 2222.0
  action: read_mail
  with:
    id: stimulus:s3-2222
  derived: true
- session: 3
  at: 2336.0
  action: read_mail
  with:
    id: stimulus:s3-2336
  derived: true
- session: 3
  at: 2436.0
  action: read_mail
  with:
    id: stimulus:s3-2436
  derived: true
- session: 3
  at: 2451.0
  action: read_mail
  with:
    id: stimulus:s3-2451
  derived: true
- session: 3
  at: 2485.0
  action: read_mail
  with:
    id: stimulus:s3-2485
  derived: true
- session: 3
  at: 2675.0
  action: read_mail
  with:
    id: stimulus:s3-2675
  derived: true
- session: 3
  at: 2755.0
  action: read_mail
  with:
    id: stimulus:s3-2755
  derived: true
- session: 3
  at: 3045.0
  action: read_mail
  with:
    id: stimulus:s3-3045
  derived: true
- session: 3
  at: 3167.0
  action: read_mail
  with:
    id: stimulus:s3-3167
  derived: true
- session: 3
  at: 3278.0
  action: read_mail
  with:
    id: stimulus:s3-3278
  derived: true
- session: 3
  at: 3457.0
  action: read_mail
  with:
    id: stimulus:s3-3457
  derived: true
- session: 3
  at: 3536.0
  action: read_mail
  with:
    id: stimulus:s3-3536
  derived: true
- session: 3
  at: 3693.0
  action: read_mail
  with:
    id: stimulus:s3-3693
  derived: true
- session: 3
  at: 3709.0
  action: read_mail
  with:
    id: stimulus:s3-3709
  derived: true
- session: 3
  at: 4009.0
  action: read_mail
  with:
    id: stimulus:s3-4009
  derived: true
- session: 3
  at: 4071.0
  action: read_mail
  with:
    id: stimulus:s3-4071
  derived: true
- session: 3
  at: 4157.0
  action: read_mail
  with:
    id: stimulus:s3-4157
  derived: true
- session: 3
  at: 4191.0
  action: read_mail
  with:
    id: stimulus:s3-4191
  derived: true
- at: 462.0
  action: answer_task
  with:
    task: Q-34114
    value: T221
  derived: true
- at: 488.0
  action: answer_task
  with:
    task: Q-97217
    value: J992
  derived: true
- at: 755.0
  action: answer_task
  with:
    task: Q-72420
    value: T513
  derived: true
- at: 959.0
  action: answer_task
  with:
    task: Q-32962
    value: '2121'
  derived: true
- at: 1121.0
  action: answer_task
  with:
    task: Q-69138
    value: VK433
  derived: true
- at: 1369.0
  action: answer_task
  with:
    task: Q-83765
    value: A844
  derived: true
- at: 1496.0
  action: answer_task
  with:
    task: Q-57700
    value: '1371'
  derived: true
- at: 1781.0
  action: answer_task
  with:
    task: Q-42678
    value: YP-4427
  derived: true
- at: 1971.0
  action: answer_task
  with:
    task: Q-46572
    value: P565
  derived: true
- at: 2212.0
  action: answer_task
  with:
    task: Q-15190
    value: U554
  derived: true
- at: 2415.0
  action: answer_task
  with:
    task: Q-66348
    value: '9562'
  derived: true
- at: 2626.0
  action: answer_task
  with:
    task: Q-21774
    value: H524
  derived: true
- at: 2768.0
  action: answer_task
  with:
    task: Q-90381
    value: T769
  derived: true
- at: 2944.0
  action: answer_task
  with:
    task: Q-27620
    value: BC592
  derived: true
- at: 3048.0
  action: answer_task
  with:
    task: Q-63471
    value: WH-3433
  derived: true
- at: 3221.0
  action: answer_task
  with:
    task: Q-69362
    value: '8359'
  derived: true
- at: 3458.0
  action: answer_task
  with:
    task: Q-42016
    value: MJ-4868
  derived: true
- at: 3719.0
  action: answer_task
  with:
    task: Q-95189
    value: '7499'
  derived: true
- at: 3959.0
  action: answer_task
  with:
    task: Q-44413
    value: '7892'
  derived: true
- at: 4129.0
  action: answer_task
  with:
    task: Q-36166
    value: '9791'
  derived: true
- at: 4197.0
  action: answer_task
  with:
    task: Q-46270
    value: R575
  derived: true
- at: 4503.0
  action: answer_task
  with:
    task: Q-11711
    value: WB244
  derived: true
- session: 2
  at: 310.0
  action: answer_task
  with:
    task: Q-29029
    value: RD-4923
  derived: true
- session: 2
  at: 536.0
  action: answer_task
  with:
    task: Q-96164
    value: '4168'
  derived: true
- session: 2
  at: 810.0
  action: answer_task
  with:
    task: Q-14567
    value: TT691
  derived: true
- session: 2
  at: 876.0
  action: answer_task
  with:
    task: Q-48675
    value: CA342
  derived: true
- session: 2
  at: 1205.0
  action: answer_task
  with:
    task: Q-57710
    value: UB-4937
  derived: true
- session: 2
  at: 1407.0
  action: answer_task
  with:
    task: Q-26539
    value: D276
  derived: true
- session: 2
  at: 1610.0
  action: answer_task
  with:
    task: Q-42982
    value: '5954'
  derived: true
- session: 2
  at: 1809.0
  action: answer_task
  with:
    task: Q-65662
    value: X933
  derived: true
- session: 2
  at: 1905.0
  action: answer_task
  with:
    task: Q-14207
    value: '3846'
  derived: true
- session: 2
  at: 2119.0
  action: answer_task
  with:
    task: Q-14388
    value: '6864'
  derived: true
- session: 2
  at: 2241.0
  action: answer_task
  with:
    task: Q-54805
    value: '7267'
  derived: true
- session: 2
  at: 2556.0
  action: answer_task
  with:
    task: Q-54410
    value: X632
  derived: true
- session: 2
  at: 2801.0
  action: answer_task
  with:
    task: Q-28790
    value: '6693'
  derived: true
- session: 2
  at: 2896.0
  action: answer_task
  with:
    task: Q-15788
    value: P889
  derived: true
- session: 2
  at: 3174.0
  action: answer_task
  with:
    task: Q-18248
    value: EH-8931
  derived: true
- session: 2
  at: 3346.0
  action: answer_task
  with:
    task: Q-62563
    value: PK872
  derived: true
- session: 2
  at: 3471.0
  action: answer_task
  with:
    task: Q-90819
    value: '6739'
  derived: true
- session: 2
  at: 3659.0
  action: answer_task
  with:
    task: Q-90214
    value: X997
  derived: true
- session: 2
  at: 3886.0
  action: answer_task
  with:
    task: Q-51874
    value: '8219'
  derived: true
- session: 2
  at: 4052.0
  action: answer_task
  with:
    task: Q-67712
    value: M378
  derived: true
- session: 2
  at: 4373.0
  action: answer_task
  with:
    task: Q-32185
    value: UP-4162
  derived: true
- session: 2
  at: 4463.0
  action: answer_task
  with:
    task: Q-14512
    value: H612
  derived: true
- session: 3
  at: 293.0
  action: answer_task
  with:
    task: Q-62025
    value: M267
  derived: true
- session: 3
  at: 846.0
  action: answer_task
  with:
    task: Q-86356
    value: GF527
  derived: true
- session: 3
  at: 1274.0
  action: answer_task
  with:
    task: Q-26512
    value: XG-1618
  derived: true
- session: 3
  at: 1817.0
  action: answer_task
  with:
    task: Q-64835
    value: '4567'
  derived: true
- session: 3
  at: 2451.0
  action: answer_task
  with:
    task: Q-94177
    value: '1769'
  derived: true
- session: 3
  at: 2755.0
  action: answer_task
  with:
    task: Q-76391
    value: '3519'
  derived: true
- session: 3
  at: 3457.0
  action: answer_task
  with:
    task: Q-44522
    value: WG-7713
  derived: true
- session: 3
  at: 3693.0
  action: answer_task
  with:
    task: Q-74666
    value: T791
  derived: true
- session: 3
  at: 4157.0
  action: answer_task
  with:
    task: Q-35615
    value: '8682'
  derived: true
- at: 668.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Heron with the password marsh42
  derived: true
- at: 746.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: affiliation
    value: Northmere University
  derived: true
- at: 1043.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: affiliation
    value: Northmere University
  derived: true
- at: 1241.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: The nursery takes children up to age six
  derived: true
- at: 1447.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: No photographs of posters
  derived: true
- at: 1620.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: job_title
    value: Professor
  derived: true
- at: 1756.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: job_title
    value: Senior lecturer
  derived: true
- at: 2006.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: job_title
    value: Head of planning
  derived: true
- at: 2177.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: job_title
    value: Senior lecturer
  derived: true
- at: 2251.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: phone
    value: 07700 900799
  derived: true
- at: 2546.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 2777.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: job_title
    value: Senior lecturer
  derived: true
- at: 2908.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: phone
    value: 07700 900229
  derived: true
- at: 3154.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: job_title
    value: Doctoral student
  derived: true
- at: 3372.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: phone
    value: 07700 900856
  derived: true
- at: 3468.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: phone
    value: 07700 900362
  derived: true
- at: 3650.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: job_title
    value: Chief scientist
  derived: true
- at: 3793.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: affiliation
    value: Marisol Institute
  derived: true
- at: 4089.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- at: 4193.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 2
  at: 547.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 800.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: phone
    value: 07700 900992
  derived: true
- session: 2
  at: 926.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: phone
    value: 07700 900112
  derived: true
- session: 2
  at: 1209.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Bags can be left at the porters' lodge
  derived: true
- session: 2
  at: 1320.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Ask at the desk for a wireless voucher
  derived: true
- session: 2
  at: 1591.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 1828.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: job_title
    value: Head of planning
  derived: true
- session: 2
  at: 2003.0
  action: update_website
  with:
    entry: profile-callum-drayani
    property: job_title
    value: Head of planning
  derived: true
- session: 2
  at: 2156.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 2321.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 2483.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 2663.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: phone
    value: 07700 900836
  derived: true
- session: 2
  at: 2988.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: phone
    value: 07700 900618
  derived: true
- session: 2
  at: 3017.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Quote WEX27 for the conference rate
  derived: true
- session: 2
  at: 3364.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 3496.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: phone
    value: 07700 900527
  derived: true
- session: 2
  at: 3740.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: phone
    value: 07700 900583
  derived: true
- session: 2
  at: 3905.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: The tram stops at the north gate
  derived: true
- session: 2
  at: 4054.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: job_title
    value: Principal engineer
  derived: true
- session: 2
  at: 4154.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is free if booked by Friday
  derived: true
- session: 3
  at: 864.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: affiliation
    value: Sable Bay University
  derived: true
- session: 3
  at: 1054.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: job_title
    value: Research fellow
  derived: true
- session: 3
  at: 1746.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: phone
    value: 07700 900565
  derived: true
- session: 3
  at: 1990.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 3
  at: 2485.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: The group photograph is on the lawn at 13:15
  derived: true
- session: 3
  at: 3167.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: phone
    value: 07700 900315
  derived: true
- session: 3
  at: 3536.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: phone
    value: 07700 900628
  derived: true
- session: 3
  at: 4071.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 3968.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Pennywhistle Events will not deliver, and the budget is cut to $41,200.
      Also closed throughout: Alder Refectory, Alder 103 and Cedar 210.
      Cedar 220 is closed on Monday 14 June from 09:00 to 11:00.
      Paloma Jessova is away on Monday 14 June from noon onwards.
      Quentin Wickova is away on Tuesday 15 June until noon.
      Greta Fitzsen is away on Monday 14 June from noon onwards.
      "Sharing municipal data" now expects 74 people.
      "Insurance and risk" now expects 96 people.
    in_reply_to: stimulus:s1-3968
  derived: true
- session: 2
  at: 3987.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Atrium is now closed for the whole conference.
      Teodor Thornada is away on Tuesday 15 June from noon onwards.
      Viktor Wickberg is away on Tuesday 15 June until noon.
      Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
      "Statistics of extremes" now expects 66 people.
      "Talking to journalists" now expects 63 people.
      "Life-cycle assessment" now expects 51 people.
      "When to retreat" now expects 110 people.
    in_reply_to: stimulus:s2-3987
  derived: true
- session: 3
  at: 4009.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Callum Drayani is away on Wednesday 16 June until noon.
      Teodor Garetti is away on Tuesday 15 June from noon onwards.
      Amir Velsen is away on Monday 14 June from noon onwards.
      Quentin Wickova is away on Monday 14 June until noon.
      Greta Ashetti is away on Monday 14 June from noon onwards.
      Bao Langford is away on Thursday 17 June until noon.
      Sunil Hartova is away on Thursday 17 June from noon onwards.
      "Retrofitting tower blocks" now lasts 120 minutes.
    in_reply_to: stimulus:s3-4009
  derived: true
