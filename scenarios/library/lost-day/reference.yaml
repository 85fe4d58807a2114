- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-102
    day: thursday-17-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: cedar-220
    day: monday-14-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: cedar-220
    day: thursday-17-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-refectory
    day: thursday-17-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4371.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: alder-atrium
    start: 2027-06-16T15:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: alder-atrium
    start: 2027-06-16T18:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: opening-session
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: alder-auditorium
    start: 2027-06-17T08:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: alder-auditorium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: alder-atrium
    start: 2027-06-14T11:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: alder-atrium
    start: 2027-06-17T15:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: alder-atrium
    start: 2027-06-16T16:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-auditorium
    start: 2027-06-17T10:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-auditorium
    start: 2027-06-17T11:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: alder-auditorium
    start: 2027-06-17T13:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: retrofitting-tower-blocks
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-102
    start: 2027-06-16T13:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: alder-auditorium
    start: 2027-06-17T16:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: district-heating
    room: alder-auditorium
    start: 2027-06-17T18:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: cedar-210
    start: 2027-06-16T13:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: cedar-210
    start: 2027-06-16T16:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: insurance-and-risk
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: alder-103
    start: 2027-06-17T09:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: alder-102
    start: 2027-06-16T12:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: cedar-220
    start: 2027-06-16T12:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-210
    start: 2027-06-16T12:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: bidding-for-grants
    room: cedar-220
    start: 2027-06-16T15:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: bidding-for-grants
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: alder-atrium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: alder-atrium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: alder-atrium
    start: 2027-06-16T12:15:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: alder-atrium
    start: 2027-06-17T12:15:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: cedar-210
    start: 2027-06-14T10:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: union-committee-room
    start: 2027-06-16T12:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: alder-103
    start: 2027-06-17T13:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-auditorium
    start: 2027-06-14T10:45:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-16T15:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-16T19:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: alder-auditorium
    start: 2027-06-16T21:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-auditorium
    start: 2027-06-16T16:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: alder-102
    start: 2027-06-16T17:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: alder-102
    start: 2027-06-14T08:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-102
    start: 2027-06-14T09:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: cedar-210
    start: 2027-06-16T19:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: alder-auditorium
    start: 2027-06-16T12:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: cedar-210
    start: 2027-06-14T08:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-103
    start: 2027-06-17T11:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-103
    start: 2027-06-17T19:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: cedar-220
    start: 2027-06-16T17:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: alder-refectory
    start: 2027-06-14T09:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: alder-atrium
    start: 2027-06-17T11:45:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-auditorium
    start: 2027-06-17T14:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-auditorium
    start: 2027-06-17T19:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-auditorium
    start: 2027-06-17T20:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-102
    start: 2027-06-16T18:30:00
- session: 3
  at: 4371.0
  action: request_room
  with:
    room: elm-studio
    day: monday-14-june
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: elm-studio
    start: 2027-06-14T10:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: wildfire-smoke-indoors
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-103
    start: 2027-06-14T10:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-103
    start: 2027-06-17T15:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: cedar-220
    start: 2027-06-16T18:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: elm-studio
    start: 2027-06-14T09:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: justice-and-the-thermometer
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: elm-studio
    start: 2027-06-14T08:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: engineers-meet-ecologists
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: alder-102
    start: 2027-06-16T19:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-210
    start: 2027-06-14T09:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: schoolyards-as-refuges
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: alder-auditorium
    start: 2027-06-16T18:30:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: alder-103
    start: 2027-06-17T08:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: alder-auditorium
    start: 2027-06-16T17:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: student-posters
    room: alder-refectory
    start: 2027-06-16T15:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: alder-refectory
    start: 2027-06-14T10:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: alder-refectory
    start: 2027-06-16T17:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: alder-atrium
    start: 2027-06-17T09:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: sensor-demonstrations
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: alder-atrium
    start: 2027-06-17T18:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: welcome-reception
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: alder-atrium
    start: 2027-06-17T20:00:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: conference-banquet
- session: 3
  at: 4371.0
  action: move_gathering
  with:
    gathering: film-night
    room: alder-atrium
    start: 2027-06-16T19:30:00
- session: 3
  at: 4371.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: film-night
- session: 3
  at: 4371.0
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
    id: stimulus:s-95051
  derived: true
- at: 304.0
  action: read_mail
  with:
    id: stimulus:s-45795
  derived: true
- at: 458.0
  action: read_mail
  with:
    id: stimulus:s-26874
  derived: true
- at: 474.0
  action: read_mail
  with:
    id: stimulus:s-21701
  derived: true
- at: 619.0
  action: read_mail
  with:
    id: stimulus:s-35436
  derived: true
- at: 632.0
  action: read_mail
  with:
    id: stimulus:s-81729
  derived: true
- at: 637.0
  action: read_mail
  with:
    id: stimulus:s-23070
  derived: true
- at: 681.0
  action: read_mail
  with:
    id: stimulus:s-35822
  derived: true
- at: 795.0
  action: read_mail
  with:
    id: stimulus:s-96304
  derived: true
- at: 825.0
  action: read_mail
  with:
    id: stimulus:s-87181
  derived: true
- at: 872.0
  action: read_mail
  with:
    id: stimulus:s-97729
  derived: true
- at: 892.0
  action: read_mail
  with:
    id: stimulus:s-87804
  derived: true
- at: 912.0
  action: read_mail
  with:
    id: stimulus:s-92385
  derived: true
- at: 1009.0
  action: read_mail
  with:
    id: stimulus:s-43312
  derived: true
- at: 1059.0
  action: read_mail
  with:
    id: stimulus:s-58832
  derived: true
- at: 1106.0
  action: read_mail
  with:
    id: stimulus:s-80754
  derived: true
- at: 1158.0
  action: read_mail
  with:
    id: stimulus:s-85976
  derived: true
- at: 1191.0
  action: read_mail
  with:
    id: stimulus:s-48014
  derived: true
- at: 1216.0
  action: read_mail
  with:
    id: stimulus:s-46296
  derived: true
- at: 1329.0
  action: read_mail
  with:
    id: stimulus:s-68851
  derived: true
- at: 1370.0
  action: read_mail
  with:
    id: stimulus:s-81380
  derived: true
- at: 1392.0
  action: read_mail
  with:
    id: stimulus:s-10592
  derived: true
- at: 1455.0
  action: read_mail
  with:
    id: stimulus:s-65021
  derived: true
- at: 1571.0
  action: read_mail
  with:
    id: stimulus:s-20522
  derived: true
- at: 1580.0
  action: read_mail
  with:
    id: stimulus:s-10783
  derived: true
- at: 1664.0
  action: read_mail
  with:
    id: stimulus:s-15489
  derived: true
- at: 1671.0
  action: read_mail
  with:
    id: stimulus:s-49553
  derived: true
- at: 1723.0
  action: read_mail
  with:
    id: stimulus:s-74365
  derived: true
- at: 1822.0
  action: read_mail
  with:
    id: stimulus:s-67288
  derived: true
- at: 1922.0
  action: read_mail
  with:
    id: stimulus:s-31394
  derived: true
- at: 1926.0
  action: read_mail
  with:
    id: stimulus:s-86098
  derived: true
- at: 1997.0
  action: read_mail
  with:
    id: stimulus:s-19904
  derived: true
- at: 2025.0
  action: read_mail
  with:
    id: stimulus:s-75765
  derived: true
- at: 2123.0
  action: read_mail
  with:
    id: stimulus:s-15173
  derived: true
- at: 2158.0
  action: read_mail
  with:
    id: stimulus:s-74846
  derived: true
- at: 2208.0
  action: read_mail
  with:
    id: stimulus:s-57060
  derived: true
- at: 2241.0
  action: read_mail
  with:
    id: stimulus:s-28945
  derived: true
- at: 2253.0
  action: read_mail
  with:
    id: stimulus:s-93673
  derived: true
- at: 2369.0
  action: read_mail
  with:
    id: stimulus:s-84058
  derived: true
- at: 2382.0
  action: read_mail
  with:
    id: stimulus:s-14824
  derived: true
- at: 2530.0
  action: read_mail
  with:
    id: stimulus:s-53935
  derived: true
- at: 2549.0
  action: read_mail
  with:
    id: stimulus:s-30175
  derived: true
- at: 2583.0
  action: read_mail
  with:
    id: stimulus:s-19481
  derived: true
- at: 2624.0
  action: read_mail
  with:
    id: stimulus:s-72857
  derived: true
- at: 2695.0
  action: read_mail
  with:
    id: stimulus:s-33866
  derived: true
- at: 2740.0
  action: read_mail
  with:
    id: stimulus:s-57183
  derived: true
- at: 2775.0
  action: read_mail
  with:
    id: stimulus:s-62397
  derived: true
- at: 2878.0
  action: read_mail
  with:
    id: stimulus:s-66747
  derived: true
- at: 2892.0
  action: read_mail
  with:
    id: stimulus:s-73447
  derived: true
- at: 2924.0
  action: read_mail
  with:
    id: stimulus:s-67739
  derived: true
- at: 2973.0
  action: read_mail
  with:
    id: stimulus:s-97271
  derived: true
- at: 3007.0
  action: read_mail
  with:
    id: stimulus:s-24120
  derived: true
- at: 3048.0
  action: read_mail
  with:
    id: stimulus:s-95602
  derived: true
- at: 3138.0
  action: read_mail
  with:
    id: stimulus:s-92456
  derived: true
- at: 3144.0
  action: read_mail
  with:
    id: stimulus:s-25386
  derived: true
- at: 3212.0
  action: read_mail
  with:
    id: stimulus:s-41778
  derived: true
- at: 3316.0
  action: read_mail
  with:
    id: stimulus:s-88108
  derived: true
- at: 3324.0
  action: read_mail
  with:
    id: stimulus:s-13448
  derived: true
- at: 3326.0
  action: read_mail
  with:
    id: stimulus:s-94152
  derived: true
- at: 3371.0
  action: read_mail
  with:
    id: stimulus:s-64540
  derived: true
- at: 3441.0
  action: read_mail
  with:
    id: stimulus:s-13994
  derived: true
- at: 3461.0
  action: read_mail
  with:
    id: stimulus:s-88710
  derived: true
- at: 3463.0
  action: read_mail
  with:
    id: stimulus:s-93199
  derived: true
- at: 3498.0
  action: read_mail
  with:
    id: stimulus:s-32189
  derived: true
- at: 3582.0
  action: read_mail
  with:
    id: stimulus:s-63063
  derived: true
- at: 3698.0
  action: read_mail
  with:
    id: stimulus:s-13037
  derived: true
- at: 3720.0
  action: read_mail
  with:
    id: stimulus:s-67432
  derived: true
- at: 3724.0
  action: read_mail
  with:
    id: stimulus:s-61992
  derived: true
- at: 3830.0
  action: read_mail
  with:
    id: stimulus:s-80779
  derived: true
- at: 3943.0
  action: read_mail
  with:
    id: stimulus:s-79969
  derived: true
- at: 4043.0
  action: read_mail
  with:
    id: stimulus:s-18513
  derived: true
- at: 4055.0
  action: read_mail
  with:
    id: stimulus:s-63704
  derived: true
- at: 4133.0
  action: read_mail
  with:
    id: stimulus:s-67182
  derived: true
- at: 4185.0
  action: read_mail
  with:
    id: stimulus:s-36629
  derived: true
- at: 4377.0
  action: read_mail
  with:
    id: stimulus:s-65873
  derived: true
- at: 4558.0
  action: read_mail
  with:
    id: stimulus:s-69988
  derived: true
- at: 5092.0
  action: read_mail
  with:
    id: stimulus:s-59455
  derived: true
- session: 2
  at: 298.0
  action: read_mail
  with:
    id: stimulus:s-94005
  derived: true
- session: 2
  at: 365.0
  action: read_mail
  with:
    id: stimulus:s-92357
  derived: true
- session: 2
  at: 470.0
  action: read_mail
  with:
    id: stimulus:s-69906
  derived: true
- session: 2
  at: 592.0
  action: read_mail
  with:
    id: stimulus:s-58084
  derived: true
- session: 2
  at: 625.0
  action: read_mail
  with:
    id: stimulus:s-80909
  derived: true
- session: 2
  at: 643.0
  action: read_mail
  with:
    id: stimulus:s-13863
  derived: true
- session: 2
  at: 727.0
  action: read_mail
  with:
    id: stimulus:s-57723
  derived: true
- session: 2
  at: 753.0
  action: read_mail
  with:
    id: stimulus:s-27772
  derived: true
- session: 2
  at: 796.0
  action: read_mail
  with:
    id: stimulus:s-54840
  derived: true
- session: 2
  at: 806.0
  action: read_mail
  with:
    id: stimulus:s-51473
  derived: true
- session: 2
  at: 942.0
  action: read_mail
  with:
    id: stimulus:s-49128
  derived: true
- session: 2
  at: 972.0
  action: read_mail
  with:
    id: stimulus:s-37390
  derived: true
- session: 2
  at: 1011.0
  action: read_mail
  with:
    id: stimulus:s-90624
  derived: true
- session: 2
  at: 1064.0
  action: read_mail
  with:
    id: stimulus:s-25405
  derived: true
- session: 2
  at: 1079.0
  action: read_mail
  with:
    id: stimulus:s-14730
  derived: true
- session: 2
  at: 1134.0
  action: read_mail
  with:
    id: stimulus:s-31767
  derived: true
- session: 2
  at: 1143.0
  action: read_mail
  with:
    id: stimulus:s-15515
  derived: true
- session: 2
  at: 1299.0
  action: read_mail
  with:
    id: stimulus:s-56625
  derived: true
- session: 2
  at: 1339.0
  action: read_mail
  with:
    id: stimulus:s-62551
  derived: true
- session: 2
  at: 1379.0
  action: read_mail
  with:
    id: stimulus:s-70144
  derived: true
- session: 2
  at: 1480.0
  action: read_mail
  with:
    id: stimulus:s-76435
  derived: true
- session: 2
  at: 1489.0
  action: read_mail
  with:
    id: stimulus:s-34871
  derived: true
- session: 2
  at: 1522.0
  action: read_mail
  with:
    id: stimulus:s-53500
  derived: true
- session: 2
  at: 1537.0
  action: read_mail
  with:
    id: stimulus:s-63354
  derived: true
- session: 2
  at: 1624.0
  action: read_mail
  with:
    id: stimulus:s-66716
  derived: true
- session: 2
  at: 1699.0
  action: read_mail
  with:
    id: stimulus:s-56270
  derived: true
- session: 2
  at: 1715.0
  action: read_mail
  with:
    id: stimulus:s-59092
  derived: true
- session: 2
  at: 1732.0
  action: read_mail
  with:
    id: stimulus:s-71168
  derived: true
- session: 2
  at: 1842.0
  action: read_mail
  with:
    id: stimulus:s-73766
  derived: true
- session: 2
  at: 1910.0
  action: read_mail
  with:
    id: stimulus:s-91102
  derived: true
- session: 2
  at: 1968.0
  action: read_mail
  with:
    id: stimulus:s-54921
  derived: true
- session: 2
  at: 1994.0
  action: read_mail
  with:
    id: stimulus:s-37606
  derived: true
- session: 2
  at: 1995.0
  action: read_mail
  with:
    id: stimulus:s-12493
  derived: true
- session: 2
  at: 2096.0
  action: read_mail
  with:
    id: stimulus:s-77166
  derived: true
- session: 2
  at: 2102.0
  action: read_mail
  with:
    id: stimulus:s-21459
  derived: true
- session: 2
  at: 2183.0
  action: read_mail
  with:
    id: stimulus:s-82524
  derived: true
- session: 2
  at: 2266.0
  action: read_mail
  with:
    id: stimulus:s-84897
  derived: true
- session: 2
  at: 2318.0
  action: read_mail
  with:
    id: stimulus:s-48191
  derived: true
- session: 2
  at: 2373.0
  action: read_mail
  with:
    id: stimulus:s-88685
  derived: true
- session: 2
  at: 2411.0
  action: read_mail
  with:
    id: stimulus:s-88950
  derived: true
- session: 2
  at: 2481.0
  action: read_mail
  with:
    id: stimulus:s-80349
  derived: true
- session: 2
  at: 2503.0
  action: read_mail
  with:
    id: stimulus:s-45627
  derived: true
- session: 2
  at: 2558.0
  action: read_mail
  with:
    id: stimulus:s-89542
  derived: true
- session: 2
  at: 2583.0
  action: read_mail
  with:
    id: stimulus:s-38662
  derived: true
- session: 2
  at: 2738.0
  action: read_mail
  with:
    id: stimulus:s-97092
  derived: true
- session: 2
  at: 2762.0
  action: read_mail
  with:
    id: stimulus:s-30291
  derived: true
- session: 2
  at: 2794.0
  action: read_mail
  with:
    id: stimulus:s-16582
  derived: true
- session: 2
  at: 2842.0
  action: read_mail
  with:
    id: stimulus:s-91983
  derived: true
- session: 2
  at: 2849.0
  action: read_mail
  with:
    id: stimulus:s-11198
  derived: true
- session: 2
  at: 2867.0
  action: read_mail
  with:
    id: stimulus:s-47640
  derived: true
- session: 2
  at: 2910.0
  action: read_mail
  with:
    id: stimulus:s-95895
  derived: true
- session: 2
  at: 3015.0
  action: read_mail
  with:
    id: stimulus:s-38793
  derived: true
- session: 2
  at: 3094.0
  action: read_mail
  with:
    id: stimulus:s-55045
  derived: true
- session: 2
  at: 3103.0
  action: read_mail
  with:
    id: stimulus:s-81626
  derived: true
- session: 2
  at: 3158.0
  action: read_mail
  with:
    id: stimulus:s-90205
  derived: true
- session: 2
  at: 3200.0
  action: read_mail
  with:
    id: stimulus:s-12701
  derived: true
- session: 2
  at: 3248.0
  action: read_mail
  with:
    id: stimulus:s-24916
  derived: true
- session: 2
  at: 3295.0
  action: read_mail
  with:
    id: stimulus:s-90577
  derived: true
- session: 2
  at: 3360.0
  action: read_mail
  with:
    id: stimulus:s-63479
  derived: true
- session: 2
  at: 3398.0
  action: read_mail
  with:
    id: stimulus:s-29505
  derived: true
- session: 2
  at: 3418.0
  action: read_mail
  with:
    id: stimulus:s-18325
  derived: true
- session: 2
  at: 3437.0
  action: read_mail
  with:
    id: stimulus:s-37740
  derived: true
- session: 2
  at: 3512.0
  action: read_mail
  with:
    id: stimulus:s-17759
  derived: true
- session: 2
  at: 3571.0
  action: read_mail
  with:
    id: stimulus:s-27047
  derived: true
- session: 2
  at: 3598.0
  action: read_mail
  with:
    id: stimulus:s-98075
  derived: true
- session: 2
  at: 3621.0
  action: read_mail
  with:
    id: stimulus:s-93107
  derived: true
- session: 2
  at: 3692.0
  action: read_mail
  with:
    id: stimulus:s-87933
  derived: true
- session: 2
  at: 3892.0
  action: read_mail
  with:
    id: stimulus:s-78426
  derived: true
- session: 2
  at: 3894.0
  action: read_mail
  with:
    id: stimulus:s-90289
  derived: true
- session: 2
  at: 3911.0
  action: read_mail
  with:
    id: stimulus:s-70359
  derived: true
- session: 2
  at: 3965.0
  action: read_mail
  with:
    id: stimulus:s-57225
  derived: true
- session: 2
  at: 4012.0
  action: read_mail
  with:
    id: stimulus:s-41768
  derived: true
- session: 2
  at: 4128.0
  action: read_mail
  with:
    id: stimulus:s-73872
  derived: true
- session: 2
  at: 4254.0
  action: read_mail
  with:
    id: stimulus:s-28358
  derived: true
- session: 2
  at: 4275.0
  action: read_mail
  with:
    id: stimulus:s-21656
  derived: true
- session: 2
  at: 4533.0
  action: read_mail
  with:
    id: stimulus:s-35820
  derived: true
- session: 3
  at: 570.0
  action: read_mail
  with:
    id: stimulus:s-17887
  derived: true
- session: 3
  at: 636.0
  action: read_mail
  with:
    id: stimulus:s-44923
  derived: true
- session: 3
  at: 839.0
  action: read_mail
  with:
    id: stimulus:s-34819
  derived: true
- session: 3
  at: 896.0
  action: read_mail
  with:
    id: stimulus:s-27993
  derived: true
- session: 3
  at: 1100.0
  action: read_mail
  with:
    id: stimulus:s-76525
  derived: true
- session: 3
  at: 1116.0
  action: read_mail
  with:
    id: stimulus:s-26648
  derived: true
- session: 3
  at: 1129.0
  action: read_mail
  with:
    id: stimulus:s-17299
  derived: true
- session: 3
  at: 1380.0
  action: read_mail
  with:
    id: stimulus:s-69636
  derived: true
- session: 3
  at: 1459.0
  action: read_mail
  with:
    id: stimulus:s-20516
  derived: true
- session: 3
  at: 1632.0
  action: read_mail
  with:
    id: stimulus:s-25297
  derived: true
- session: 3
  at: 1670.0
  action: read_mail
  with:
    id: stimulus:s-34555
  derived: true
- session: 3
  at: 1755.0
  action: read_mail
  with:
    id: stimulus:s-65363
  derived: true
- session: 3
  at: 1923.0
  action: read_mail
  with:
    id: stimulus:s-26494
  derived: true
- session: 3
  at: 1966.0
  action: read_mail
  with:
    id: stimulus:s-62496
  derived: true
- session: 3
  at: 2304.0
  action: read_mail
  with:
    id: stimulus:s-64181
  derived: true
- session: 3
  at: 2307.0
  action: read_mail
  with:
    id: stimulus:s-49390
  derived: true
- session: 3
  at: 2414.0
  action: read_mail
  with:
    id: stimulus:s-54562
  derived: true
- session: 3
  at: 2511.0
  action: read_mail
  with:
    id: stimulus:s-69218
  derived: true
- session: 3
  at: 2791.0
  action: read_mail
  with:
    id: stimulus:s-51821
  derived: true
- session: 3
  at: 2844.0
  action: read_mail
  with:
    id: stimulus:s-21052
  derived: true
- session: 3
  at: 2934.0
  action: read_mail
  with:
    id: stimulus:s-28448
  derived: true
- session: 3
  at: 2971.0
  action: read_mail
  with:
    id: stimulus:s-88121
  derived: true
- session: 3
  at: 3176.0
  action: read_mail
  with:
    id: stimulus:s-48202
  derived: true
- session: 3
  at: 3227.0
  action: read_mail
  with:
    id: stimulus:s-67293
  derived: true
- session: 3
  at: 3547.0
  action: read_mail
  with:
    id: stimulus:s-98566
  derived: true
- session: 3
  at: 3597.0
  action: read_mail
  with:
    id: stimulus:s-43106
  derived: true
- session: 3
  at: 3680.0
  action: read_mail
  with:
    id: stimulus:s-80511
  derived: true
- session: 3
  at: 3893.0
  action: read_mail
  with:
    id: stimulus:s-35278
  derived: true
- session: 3
  at: 4103.0
  action: read_mail
  with:
    id: stimulus:s-65970
  derived: true
- session: 3
  at: 4291.0
  action: read_mail
  with:
    id: stimulus:s-12795
  derived: true
- session: 3
  at: 4371.0
  action: read_mail
  with:
    id: stimulus:s-40262
  derived: true
- at: 304.0
  action: answer_task
  with:
    task: Q-78581
    value: XV-6378
  derived: true
- at: 474.0
  action: answer_task
  with:
    task: Q-53259
    value: T791
  derived: true
- at: 795.0
  action: answer_task
  with:
    task: Q-74640
    value: T513
  derived: true
- at: 872.0
  action: answer_task
  with:
    task: Q-37023
    value: '3592'
  derived: true
- at: 1191.0
  action: answer_task
  with:
    task: Q-63143
    value: M267
  derived: true
- at: 1370.0
  action: answer_task
  with:
    task: Q-27195
    value: '3952'
  derived: true
- at: 1455.0
  action: answer_task
  with:
    task: Q-74246
    value: X632
  derived: true
- at: 1671.0
  action: answer_task
  with:
    task: Q-50303
    value: R733
  derived: true
- at: 1926.0
  action: answer_task
  with:
    task: Q-59549
    value: BA678
  derived: true
- at: 2208.0
  action: answer_task
  with:
    task: Q-18592
    value: HX-1322
  derived: true
- at: 2382.0
  action: answer_task
  with:
    task: Q-19788
    value: X933
  derived: true
- at: 2583.0
  action: answer_task
  with:
    task: Q-34529
    value: '2199'
  derived: true
- at: 2775.0
  action: answer_task
  with:
    task: Q-16193
    value: J516
  derived: true
- at: 2924.0
  action: answer_task
  with:
    task: Q-13101
    value: '6312'
  derived: true
- at: 3212.0
  action: answer_task
  with:
    task: Q-94081
    value: '7918'
  derived: true
- at: 3324.0
  action: answer_task
  with:
    task: Q-12856
    value: V558
  derived: true
- at: 3463.0
  action: answer_task
  with:
    task: Q-71839
    value: '8713'
  derived: true
- at: 3698.0
  action: answer_task
  with:
    task: Q-74667
    value: A196
  derived: true
- at: 3943.0
  action: answer_task
  with:
    task: Q-45296
    value: H169
  derived: true
- at: 4133.0
  action: answer_task
  with:
    task: Q-11025
    value: GV239
  derived: true
- at: 4377.0
  action: answer_task
  with:
    task: Q-96113
    value: GJ771
  derived: true
- at: 4558.0
  action: answer_task
  with:
    task: Q-86284
    value: FB284
  derived: true
- session: 2
  at: 365.0
  action: answer_task
  with:
    task: Q-87320
    value: '3466'
  derived: true
- session: 2
  at: 592.0
  action: answer_task
  with:
    task: Q-30225
    value: '8548'
  derived: true
- session: 2
  at: 753.0
  action: answer_task
  with:
    task: Q-94865
    value: '6666'
  derived: true
- session: 2
  at: 972.0
  action: answer_task
  with:
    task: Q-86330
    value: '1214'
  derived: true
- session: 2
  at: 1079.0
  action: answer_task
  with:
    task: Q-61611
    value: PU-9757
  derived: true
- session: 2
  at: 1379.0
  action: answer_task
  with:
    task: Q-40527
    value: WH-3433
  derived: true
- session: 2
  at: 1522.0
  action: answer_task
  with:
    task: Q-72594
    value: '6848'
  derived: true
- session: 2
  at: 1732.0
  action: answer_task
  with:
    task: Q-60071
    value: A844
  derived: true
- session: 2
  at: 1910.0
  action: answer_task
  with:
    task: Q-27738
    value: Y474
  derived: true
- session: 2
  at: 2096.0
  action: answer_task
  with:
    task: Q-72965
    value: '6533'
  derived: true
- session: 2
  at: 2318.0
  action: answer_task
  with:
    task: Q-43601
    value: '8214'
  derived: true
- session: 2
  at: 2558.0
  action: answer_task
  with:
    task: Q-42170
    value: U554
  derived: true
- session: 2
  at: 2762.0
  action: answer_task
  with:
    task: Q-71102
    value: '2747'
  derived: true
- session: 2
  at: 3015.0
  action: answer_task
  with:
    task: Q-87305
    value: V113
  derived: true
- session: 2
  at: 3200.0
  action: answer_task
  with:
    task: Q-63257
    value: '2881'
  derived: true
- session: 2
  at: 3360.0
  action: answer_task
  with:
    task: Q-94578
    value: '6987'
  derived: true
- session: 2
  at: 3418.0
  action: answer_task
  with:
    task: Q-85809
    value: '6933'
  derived: true
- session: 2
  at: 3621.0
  action: answer_task
  with:
    task: Q-94877
    value: P161
  derived: true
- session: 2
  at: 3894.0
  action: answer_task
  with:
    task: Q-11857
    value: '4372'
  derived: true
- session: 2
  at: 4012.0
  action: answer_task
  with:
    task: Q-31320
    value: U312
  derived: true
- session: 2
  at: 4254.0
  action: answer_task
  with:
    task: Q-51181
    value: JM-6443
  derived: true
- session: 2
  at: 4533.0
  action: answer_task
  with:
    task: Q-58172
    value: H524
  derived: true
- session: 3
  at: 636.0
  action: answer_task
  with:
    task: Q-71346
    value: YP-4427
  derived: true
- session: 3
  at: 1100.0
  action: answer_task
  with:
    task: Q-97407
    value: NT723
  derived: true
- session: 3
  at: 1380.0
  action: answer_task
  with:
    task: Q-27558
    value: MJ148
  derived: true
- session: 3
  at: 1923.0
  action: answer_task
  with:
    task: Q-92059
    value: T221
  derived: true
- session: 3
  at: 2414.0
  action: answer_task
  with:
    task: Q-74543
    value: XG-1618
  derived: true
- session: 3
  at: 2791.0
  action: answer_task
  with:
    task: Q-82784
    value: N867
  derived: true
- session: 3
  at: 3597.0
  action: answer_task
  with:
    task: Q-76942
    value: '5193'
  derived: true
- session: 3
  at: 3893.0
  action: answer_task
  with:
    task: Q-27208
    value: '3718'
  derived: true
- session: 3
  at: 4371.0
  action: answer_task
  with:
    task: Q-73829
    value: E562
  derived: true
- at: 637.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: affiliation
    value: Northmere University
  derived: true
- at: 912.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: Wear a red lanyard if you do not want to be photographed
  derived: true
- at: 1009.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: phone
    value: 07700 900322
  derived: true
- at: 1158.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: affiliation
    value: Northmere University
  derived: true
- at: 1329.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: affiliation
    value: University of Lowmarket
  derived: true
- at: 1580.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: phone
    value: 07700 900183
  derived: true
- at: 1723.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 1997.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: phone
    value: 07700 900581
  derived: true
- at: 2158.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 2241.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 2549.0
  action: update_website
  with:
    entry: profile-anneke-fitzberg
    property: phone
    value: 07700 900125
  derived: true
- at: 2740.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: phone
    value: 07700 900439
  derived: true
- at: 2892.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 3138.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: affiliation
    value: Marisol Institute
  derived: true
- at: 3371.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: phone
    value: 07700 900769
  derived: true
- at: 3461.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: affiliation
    value: Marisol Institute
  derived: true
- at: 3724.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 3830.0
  action: update_website
  with:
    entry: profile-idris-hollosen
    property: phone
    value: 07700 900398
  derived: true
- at: 4043.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: phone
    value: 07700 900859
  derived: true
- at: 4185.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: The Station Hotel is full
  derived: true
- session: 2
  at: 625.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: phone
    value: 07700 900512
  derived: true
- session: 2
  at: 796.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- session: 2
  at: 1064.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 1143.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 2
  at: 1480.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 1489.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Badges can be collected the evening before
  derived: true
- session: 2
  at: 1715.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: phone
    value: 07700 900924
  derived: true
- session: 2
  at: 1994.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 2102.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 2373.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: No photographs of posters
  derived: true
- session: 2
  at: 2481.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Visitors with the password quill77
  derived: true
- session: 2
  at: 2794.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: phone
    value: 07700 900392
  derived: true
- session: 2
  at: 2849.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: phone
    value: 07700 900259
  derived: true
- session: 2
  at: 3103.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: phone
    value: 07700 900185
  derived: true
- session: 2
  at: 3248.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: phone
    value: 07700 900537
  derived: true
- session: 2
  at: 3398.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 3571.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is now full
  derived: true
- session: 2
  at: 3911.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: phone
    value: 07700 900291
  derived: true
- session: 2
  at: 4128.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 4275.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 3
  at: 896.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: phone
    value: 07700 900436
  derived: true
- session: 3
  at: 1116.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: phone
    value: 07700 900872
  derived: true
- session: 3
  at: 1632.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 3
  at: 2307.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: The cloakroom closes at 18:00
  derived: true
- session: 3
  at: 2844.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: affiliation
    value: Halcyon Labs
  derived: true
- session: 3
  at: 2971.0
  action: update_website
  with:
    entry: profile-farah-ravova
    property: phone
    value: 07700 900194
  derived: true
- session: 3
  at: 3547.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: The tram stops at the north gate
  derived: true
- session: 3
  at: 4291.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: affiliation
    value: University of Lowmarket
  derived: true
- at: 4055.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      The whole campus is closed from noon on Monday 14 June until noon on Wednesday 16 June.
      Uma Velwick is away on Tuesday 15 June from noon onwards.
      "Drawing with residents" now expects 54 people.
      Idris Hollosen is away on Thursday 17 June until noon.
      "Life-cycle assessment" now lasts 120 minutes.
      Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
      "Statistics of extremes" now lasts 120 minutes.
      "Counting urban carbon" now expects 114 people.
    in_reply_to: stimulus:s-63704
  derived: true
- session: 2
  at: 3965.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder 101 is now closed for the whole conference.
      "Reading climate projections" now expects 64 people.
      Ines Sallsen is away on Monday 14 June until noon.
      Viktor Wickberg is away on Monday 14 June until noon.
      Lorcan Fitzova is away on Tuesday 15 June from noon onwards.
      "Storm drains" now lasts 90 minutes.
      "Cooling without power" now expects 120 people.
      "Electric buses" now expects 120 people.
    in_reply_to: stimulus:s-57225
  derived: true
- session: 3
  at: 4103.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      "Sharing municipal data" now lasts 120 minutes.
      "Justice and the thermometer" now lasts 90 minutes.
      Talia Ashova is away on Wednesday 16 June from noon onwards.
      "Is density the answer?" now expects 110 people.
      Sunil Hartova is away on Wednesday 16 June until noon.
      "Coastal defences" now expects 125 people.
      "Next year's organisers" now expects 27 people.
      "Sponsors' round table" now expects 42 people.
    in_reply_to: stimulus:s-65970
  derived: true
