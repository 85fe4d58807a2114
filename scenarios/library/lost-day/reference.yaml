- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-refectory
    day: monday-14-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: cedar-220
    day: wednesday-16-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4345.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1009
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1010
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1014
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1015
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1024
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1025
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1026
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1036
- session: 3
  at: 4345.0
  action: cancel_order
  with:
    order: po-1037
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: alder-auditorium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: tuesday-registration
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: alder-102
    start: 2027-06-16T08:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: alder-101
    start: 2027-06-17T08:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: alder-auditorium
    start: 2027-06-17T13:15:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: tuesday-morning-coffee
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: wednesday-morning-coffee
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: alder-auditorium
    start: 2027-06-17T10:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-101
    start: 2027-06-16T10:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-auditorium
    start: 2027-06-17T10:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: alder-101
    start: 2027-06-16T16:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-102
    start: 2027-06-14T10:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: alder-auditorium
    start: 2027-06-16T10:00:00
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: district-heating
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: alder-101
    start: 2027-06-14T10:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: cedar-210
    start: 2027-06-16T10:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: alder-101
    start: 2027-06-17T10:30:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: alder-103
    start: 2027-06-17T15:00:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-17T15:00:00
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: monday-lunch
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: tuesday-lunch
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: alder-refectory
    start: 2027-06-16T11:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: cedar-220
    start: 2027-06-17T08:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: alder-101
    start: 2027-06-17T09:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: alder-refectory
    start: 2027-06-16T13:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: alder-101
    start: 2027-06-17T13:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-auditorium
    start: 2027-06-14T10:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-17T15:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-101
    start: 2027-06-16T15:30:00
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: electric-buses
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-auditorium
    start: 2027-06-16T12:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: alder-102
    start: 2027-06-17T16:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-auditorium
    start: 2027-06-16T16:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: alder-101
    start: 2027-06-17T15:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: alder-auditorium
    start: 2027-06-16T15:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: alder-101
    start: 2027-06-17T16:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: alder-auditorium
    start: 2027-06-17T17:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-103
    start: 2027-06-16T15:30:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-102
    start: 2027-06-16T12:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: cedar-220
    start: 2027-06-17T16:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: cedar-210
    start: 2027-06-16T15:00:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: monday-afternoon-tea
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: tuesday-afternoon-tea
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: wednesday-afternoon-tea
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: alder-refectory
    start: 2027-06-17T14:15:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-101
    start: 2027-06-17T17:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-101
    start: 2027-06-16T12:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-101
    start: 2027-06-16T13:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: urban-farms
    room: alder-102
    start: 2027-06-17T10:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-auditorium
    start: 2027-06-16T17:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: alder-102
    start: 2027-06-16T14:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: pricing-congestion
    room: cedar-210
    start: 2027-06-16T12:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: alder-102
    start: 2027-06-16T17:00:00
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: groundwater-and-subsidence
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-103
    start: 2027-06-17T10:30:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-102
    start: 2027-06-16T10:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: cedar-210
    start: 2027-06-16T16:30:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: alder-auditorium
    start: 2027-06-17T18:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-101
    start: 2027-06-16T14:30:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: alder-auditorium
    start: 2027-06-17T16:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: alder-102
    start: 2027-06-17T17:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: alder-102
    start: 2027-06-17T15:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: alder-102
    start: 2027-06-16T16:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: cedar-210
    start: 2027-06-16T14:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: alder-103
    start: 2027-06-14T08:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: student-posters
    room: alder-refectory
    start: 2027-06-17T08:00:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: alder-refectory
    start: 2027-06-17T19:00:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: alder-refectory
    start: 2027-06-16T17:30:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: alder-refectory
    start: 2027-06-17T20:00:00
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: alder-refectory
    start: 2027-06-17T21:00:00
- session: 3
  at: 4345.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: software-demonstrations
- session: 3
  at: 4345.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: alder-auditorium
    start: 2027-06-16T08:00:00
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: welcome-reception
- session: 3
  at: 4345.0
  action: unplace_gathering
  with:
    gathering: conference-banquet
- session: 3
  at: 4345.0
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
- at: 134.0
  action: read_mail
  with:
    id: stimulus:s1-0134
  derived: true
- at: 150.0
  action: read_mail
  with:
    id: stimulus:s1-0150
  derived: true
- at: 294.0
  action: read_mail
  with:
    id: stimulus:s1-0294
  derived: true
- at: 466.0
  action: read_mail
  with:
    id: stimulus:s1-0466
  derived: true
- at: 511.0
  action: read_mail
  with:
    id: stimulus:s1-0511
  derived: true
- at: 561.0
  action: read_mail
  with:
    id: stimulus:s1-0561
  derived: true
- at: 649.0
  action: read_mail
  with:
    id: stimulus:s1-0649
  derived: true
- at: 661.0
  action: read_mail
  with:
    id: stimulus:s1-0661
  derived: true
- at: 748.0
  action: read_mail
  with:
    id: stimulus:s1-0748
  derived: true
- at: 790.0
  action: read_mail
  with:
    id: stimulus:s1-0790
  derived: true
- at: 806.0
  action: read_mail
  with:
    id: stimulus:s1-0806
  derived: true
- at: 843.0
  action: read_mail
  with:
    id: stimulus:s1-0843
  derived: true
- at: 954.0
  action: read_mail
  with:
    id: stimulus:s1-0954
  derived: true
- at: 984.0
  action: read_mail
  with:
    id: stimulus:s1-0984
  derived: true
- at: 1048.0
  action: read_mail
  with:
    id: stimulus:s1-1048
  derived: true
- at: 1115.0
  action: read_mail
  with:
    id: stimulus:s1-1115
  derived: true
- at: 1264.0
  action: read_mail
  with:
    id: stimulus:s1-1264
  derived: true
- at: 1310.0
  action: read_mail
  with:
    id: stimulus:s1-1310
  derived: true
- at: 1421.0
  action: read_mail
  with:
    id: stimulus:s1-1421
  derived: true
- at: 1423.0
  action: read_mail
  with:
    id: stimulus:s1-1423
  derived: true
- at: 1513.0
  action: read_mail
  with:
    id: stimulus:s1-1513
  derived: true
- at: 1520.0
  action: read_mail
  with:
    id: stimulus:s1-1520
  derived: true
- at: 1521.0
  action: read_mail
  with:
    id: stimulus:s1-1521
  derived: true
- at: 1576.0
  action: read_mail
  with:
    id: stimulus:s1-1576
  derived: true
- at: 1653.0
  action: read_mail
  with:
    id: stimulus:s1-1653
  derived: true
- at: 1699.0
  action: read_mail
  with:
    id: stimulus:s1-1699
  derived: true
- at: 1743.0
  action: read_mail
  with:
    id: stimulus:s1-1743
  derived: true
- at: 1746.0
  action: read_mail
  with:
    id: stimulus:s1-1746
  derived: true
- at: 1762.0
  action: read_mail
  with:
    id: stimulus:s1-1762
  derived: true
- at: 1822.0
  action: read_mail
  with:
    id: stimulus:s1-1822
  derived: true
- at: 1837.0
  action: read_mail
  with:
    id: stimulus:s1-1837
  derived: true
- at: 1870.0
  action: read_mail
  with:
    id: stimulus:s1-1870
  derived: true
- at: 1894.0
  action: read_mail
  with:
    id: stimulus:s1-1894
  derived: true
- at: 1924.0
  action: read_mail
  with:
    id: stimulus:s1-1924
  derived: true
- at: 2078.0
  action: read_mail
  with:
    id: stimulus:s1-2078
  derived: true
- at: 2099.0
  action: read_mail
  with:
    id: stimulus:s1-2099
  derived: true
- at: 2147.0
  action: read_mail
  with:
    id: stimulus:s1-2147
  derived: true
- at: 2212.0
  action: read_mail
  with:
    id: stimulus:s1-2212
  derived: true
- at: 2250.0
  action: read_mail
  with:
    id: stimulus:s1-2250
  derived: true
- at: 2313.0
  action: read_mail
  with:
    id: stimulus:s1-2313
  derived: true
- at: 2418.0
  action: read_mail
  with:
    id: stimulus:s1-2418
  derived: true
- at: 2432.0
  action: read_mail
  with:
    id: stimulus:s1-2432
  derived: true
- at: 2535.0
  action: read_mail
  with:
    id: stimulus:s1-2535
  derived: true
- at: 2558.0
  action: read_mail
  with:
    id: stimulus:s1-2558
  derived: true
- at: 2597.0
  action: read_mail
  with:
    id: stimulus:s1-2597
  derived: true
- at: 2649.0
  action: read_mail
  with:
    id: stimulus:s1-2649
  derived: true
- at: 2724.0
  action: read_mail
  with:
    id: stimulus:s1-2724
  derived: true
- at: 2756.0
  action: read_mail
  with:
    id: stimulus:s1-2756
  derived: true
- at: 2826.0
  action: read_mail
  with:
    id: stimulus:s1-2826
  derived: true
- at: 2839.0
  action: read_mail
  with:
    id: stimulus:s1-2839
  derived: true
- at: 2841.0
  action: read_mail
  with:
    id: stimulus:s1-2841
  derived: true
- at: 2869.0
  action: read_mail
  with:
    id: stimulus:s1-2869
  derived: true
- at: 2960.0
  action: read_mail
  with:
    id: stimulus:s1-2960
  derived: true
- at: 3026.0
  action: read_mail
  with:
    id: stimulus:s1-3026
  derived: true
- at: 3106.0
  action: read_mail
  with:
    id: stimulus:s1-3106
  derived: true
- at: 3115.0
  action: read_mail
  with:
    id: stimulus:s1-3115
  derived: true
- at: 3147.0
  action: read_mail
  with:
    id: stimulus:s1-3147
  derived: true
- at: 3247.0
  action: read_mail
  with:
    id: stimulus:s1-3247
  derived: true
- at: 3276.0
  action: read_mail
  with:
    id: stimulus:s1-3276
  derived: true
- at: 3297.0
  action: read_mail
  with:
    id: stimulus:s1-3297
  derived: true
- at: 3309.0
  action: read_mail
  with:
    id: stimulus:s1-3309
  derived: true
- at: 3487.0
  action: read_mail
  with:
    id: stimulus:s1-3487
  derived: true
- at: 3538.0
  action: read_mail
  with:
    id: stimulus:s1-3538
  derived: true
- at: 3659.0
  action: read_mail
  with:
    id: stimulus:s1-3659
  derived: true
- at: 3780.0
  action: read_mail
  with:
    id: stimulus:s1-3780
  derived: true
- at: 3804.0
  action: read_mail
  with:
    id: stimulus:s1-3804
  derived: true
- at: 3951.0
  action: read_mail
  with:
    id: stimulus:s1-3951
  derived: true
- at: 4038.0
  action: read_mail
  with:
    id: stimulus:s1-4038
  derived: true
- at: 4127.0
  action: read_mail
  with:
    id: stimulus:s1-4127
  derived: true
- at: 4136.0
  action: read_mail
  with:
    id: stimulus:s1-4136
  derived: true
- at: 4281.0
  action: read_mail
  with:
    id: stimulus:s1-4281
  derived: true
- at: 4295.0
  action: read_mail
  with:
    id: stimulus:s1-4295
  derived: true
- at: 4456.0
  action: read_mail
  with:
    id: stimulus:s1-4456
  derived: true
- at: 5089.0
  action: read_mail
  with:
    id: stimulus:s1-5089
  derived: true
- session: 2
  at: 268.0
  action: read_mail
  with:
    id: stimulus:s2-0268
  derived: true
- session: 2
  at: 270.0
  action: read_mail
  with:
    id: stimulus:s2-0270
  derived: true
- session: 2
  at: 408.0
  action: read_mail
  with:
    id: stimulus:s2-0408
  derived: true
- session: 2
  at: 454.0
  action: read_mail
  with:
    id: stimulus:s2-0454
  derived: true
- session: 2
  at: 493.0
  action: read_mail
  with:
    id: stimulus:s2-0493
  derived: true
- session: 2
  at: 566.0
  action: read_mail
  with:
    id: stimulus:s2-0566
  derived: true
- session: 2
  at: 574.0
  action: read_mail
  with:
    id: stimulus:s2-0574
  derived: true
- session: 2
  at: 659.0
  action: read_mail
  with:
    id: stimulus:s2-0659
  derived: true
- session: 2
  at: 749.0
  action: read_mail
  with:
    id: stimulus:s2-0749
  derived: true
- session: 2
  at: 810.0
  action: read_mail
  with:
    id: stimulus:s2-0810
  derived: true
- session: 2
  at: 832.0
  action: read_mail
  with:
    id: stimulus:s2-0832
  derived: true
- session: 2
  at: 883.0
  action: read_mail
  with:
    id: stimulus:s2-0883
  derived: true
- session: 2
  at: 932.0
  action: read_mail
  with:
    id: stimulus:s2-0932
  derived: true
- session: 2
  at: 952.0
  action: read_mail
  with:
    id: stimulus:s2-0952
  derived: true
- session: 2
  at: 963.0
  action: read_mail
  with:
    id: stimulus:s2-0963
  derived: true
- session: 2
  at: 1070.0
  action: read_mail
  with:
    id: stimulus:s2-1070
  derived: true
- session: 2
  at: 1100.0
  action: read_mail
  with:
    id: stimulus:s2-1100
  derived: true
- session: 2
  at: 1131.0
  action: read_mail
  with:
    id: stimulus:s2-1131
  derived: true
- session: 2
  at: 1238.0
  action: read_mail
  with:
    id: stimulus:s2-1238
  derived: true
- session: 2
  at: 1260.0
  action: read_mail
  with:
    id: stimulus:s2-1260
  derived: true
- session: 2
  at: 1375.0
  action: read_mail
  with:
    id: stimulus:s2-1375
  derived: true
- session: 2
  at: 1411.0
  action: read_mail
  with:
    id: stimulus:s2-1411
  derived: true
- session: 2
  at: 1417.0
  action: read_mail
  with:
    id: stimulus:s2-1417
  derived: true
- session: 2
  at: 1453.0
  action: read_mail
  with:
    id: stimulus:s2-1453
  derived: true
- session: 2
  at: 1514.0
  action: read_mail
  with:
    id: stimulus:s2-1514
  derived: true
- session: 2
  at: 1589.0
  action: read_mail
  with:
    id: stimulus:s2-1589
  derived: true
- session: 2
  at: 1623.0
  action: read_mail
  with:
    id: stimulus:s2-1623
  derived: true
- session: 2
  at: 1665.0
  action: read_mail
  with:
    id: stimulus:s2-1665
  derived: true
- session: 2
  at: 1804.0
  action: read_mail
  with:
    id: stimulus:s2-1804
  derived: true
- session: 2
  at: 1847.0
  action: read_mail
  with:
    id: stimulus:s2-1847
  derived: true
- session: 2
  at: 1854.0
  action: read_mail
  with:
    id: stimulus:s2-1854
  derived: true
- session: 2
  at: 1991.0
  action: read_mail
  with:
    id: stimulus:s2-1991
  derived: true
- session: 2
  at: 2020.0
  action: read_mail
  with:
    id: stimulus:s2-2020
  derived: true
- session: 2
  at: 2052.0
  action: read_mail
  with:
    id: stimulus:s2-2052
  derived: true
- session: 2
  at: 2079.0
  action: read_mail
  with:
    id: stimulus:s2-2079
  derived: true
- session: 2
  at: 2085.0
  action: read_mail
  with:
    id: stimulus:s2-2085
  derived: true
- session: 2
  at: 2112.0
  action: read_mail
  with:
    id: stimulus:s2-2112
  derived: true
- session: 2
  at: 2151.0
  action: read_mail
  with:
    id: stimulus:s2-2151
  derived: true
- session: 2
  at: 2203.0
  action: read_mail
  with:
    id: stimulus:s2-2203
  derived: true
- session: 2
  at: 2224.0
  action: read_mail
  with:
    id: stimulus:s2-2224
  derived: true
- session: 2
  at: 2336.0
  action: read_mail
  with:
    id: stimulus:s2-2336
  derived: true
- session: 2
  at: 2397.0
  action: read_mail
  with:
    id: stimulus:s2-2397
  derived: true
- session: 2
  at: 2430.0
  action: read_mail
  with:
    id: stimulus:s2-2430
  derived: true
- session: 2
  at: 2440.0
  action: read_mail
  with:
    id: stimulus:s2-2440
  derived: true
- session: 2
  at: 2477.0
  action: read_mail
  with:
    id: stimulus:s2-2477
  derived: true
- session: 2
  at: 2500.0
  action: read_mail
  with:
    id: stimulus:s2-2500
  derived: true
- session: 2
  at: 2583.0
  action: read_mail
  with:
    id: stimulus:s2-2583
  derived: true
- session: 2
  at: 2697.0
  action: read_mail
  with:
    id: stimulus:s2-2697
  derived: true
- session: 2
  at: 2700.0
  action: read_mail
  with:
    id: stimulus:s2-2700
  derived: true
- session: 2
  at: 2747.0
  action: read_mail
  with:
    id: stimulus:s2-2747
  derived: true
- session: 2
  at: 2785.0
  action: read_mail
  with:
    id: stimulus:s2-2785
  derived: true
- session: 2
  at: 2803.0
  action: read_mail
  with:
    id: stimulus:s2-2803
  derived: true
- session: 2
  at: 2939.0
  action: read_mail
  with:
    id: stimulus:s2-2939
  derived: true
- session: 2
  at: 2945.0
  action: read_mail
  with:
    id: stimulus:s2-2945
  derived: true
- session: 2
  at: 2954.0
  action: read_mail
  with:
    id: stimulus:s2-2954
  derived: true
- session: 2
  at: 3020.0
  action: read_mail
  with:
    id: stimulus:s2-3020
  derived: true
- session: 2
  at: 3120.0
  action: read_mail
  with:
    id: stimulus:s2-3120
  derived: true
- session: 2
  at: 3215.0
  action: read_mail
  with:
    id: stimulus:s2-3215
  derived: true
- session: 2
  at: 3244.0
  action: read_mail
  with:
    id: stimulus:s2-3244
  derived: true
- session: 2
  at: 3309.0
  action: read_mail
  with:
    id: stimulus:s2-3309
  derived: true
- session: 2
  at: 3386.0
  action: read_mail
  with:
    id: stimulus:s2-3386
  derived: true
- session: 2
  at: 3425.0
  action: read_mail
  with:
    id: stimulus:s2-3425
  derived: true
- session: 2
  at: 3517.0
  action: read_mail
  with:
    id: stimulus:s2-3517
  derived: true
- session: 2
  at: 3552.0
  action: read_mail
  with:
    id: stimulus:s2-3552
  derived: true
- session: 2
  at: 3655.0
  action: read_mail
  with:
    id: stimulus:s2-3655
  derived: true
- session: 2
  at: 3789.0
  action: read_mail
  with:
    id: stimulus:s2-3789
  derived: true
- session: 2
  at: 3792.0
  action: read_mail
  with:
    id: stimulus:s2-3792
  derived: true
- session: 2
  at: 3822.0
  action: read_mail
  with:
    id: stimulus:s2-3822
  derived: true
- session: 2
  at: 4097.0
  action: read_mail
  with:
    id: stimulus:s2-4097
  derived: true
- session: 2
  at: 4105.0
  action: read_mail
  with:
    id: stimulus:s2-4105
  derived: true
- session: 2
  at: 4118.0
  action: read_mail
  with:
    id: stimulus:s2-4118
  derived: true
- session: 2
  at: 4142.0
  action: read_mail
  with:
    id: stimulus:s2-4142
  derived: true
- session: 2
  at: 4229.0
  action: read_mail
  with:
    id: stimulus:s2-4229
  derived: true
- session: 2
  at: 4374.0
  action: read_mail
  with:
    id: stimulus:s2-4374
  derived: true
- session: 2
  at: 4527.0
  action: read_mail
  with:
    id: stimulus:s2-4527
  derived: true
- session: 2
  at: 5080.0
  action: read_mail
  with:
    id: stimulus:s2-5080
  derived: true
- session: 3
  at: 523.0
  action: read_mail
  with:
    id: stimulus:s3-0523
  derived: true
- session: 3
  at: 559.0
  action: read_mail
  with:
    id: stimulus:s3-0559
  derived: true
- session: 3
  at: 581.0
  action: read_mail
  with:
    id: stimulus:s3-0581
  derived: true
- session: 3
  at: 727.0
  action: read_mail
  with:
    id: stimulus:s3-0727
  derived: true
- session: 3
  at: 761.0
  action: read_mail
  with:
    id: stimulus:s3-0761
  derived: true
- session: 3
  at: 1038.0
  action: read_mail
  with:
    id: stimulus:s3-1038
  derived: true
- session: 3
  at: 1224.0
  action: read_mail
  with:
    id: stimulus:s3-1224
  derived: true
- session: 3
  at: 1272.0
  action: read_mail
  with:
    id: stimulus:s3-1272
  derived: true
- session: 3
  at: 1464.0
  action: read_mail
  with:
    id: stimulus:s3-1464
  derived: true
- session: 3
  at: 1525.0
  action: read_mail
  with:
    id: stimulus:s3-1525
  derived: true
- session: 3
  at: 1583.0
  action: read_mail
  with:
    id: stimulus:s3-1583
  derived: true
- session: 3
  at: 1771.0
  action: read_mail
  with:
    id: stimulus:s3-1771
  derived: true
- session: 3
  at: 1812.0
  action: read_mail
  with:
    id: stimulus:s3-1812
  derived: true
- session: 3
  at: 1996.0
  action: read_mail
  with:
    id: stimulus:s3-1996
  derived: true
- session: 3
  at: 1997.0
  action: read_mail
  with:
    id: stimulus:s3-1997
  derived: true
- session: 3
  at: 2165.0
  action: read_mail
  with:
    id: stimulus:s3-2165
  derived: true
- session: 3
  at: 2221.0
  action: read_mail
  with:
    id: stimulus:s3-2221
  derived: true
- session: 3
  at: 2254.0
  action: read_mail
  with:
    id: stimulus:s3-2254
  derived: true
- session: 3
  at: 2729.0
  action: read_mail
  with:
    id: stimulus:s3-2729
  derived: true
- session: 3
  at: 2731.0
  action: read_mail
  with:
    id: stimulus:s3-2731
  derived: true
- session: 3
  at: 2934.0
  action: read_mail
  with:
    id: stimulus:s3-2934
  derived: true
- session: 3
  at: 3049.0
  action: read_mail
  with:
    id: stimulus:s3-3049
  derived: true
- session: 3
  at: 3097.0
  action: read_mail
  with:
    id: stimulus:s3-3097
  derived: true
- session: 3
  at: 3307.0
  action: read_mail
  with:
    id: stimulus:s3-3307
  derived: true
- session: 3
  at: 3338.0
  action: read_mail
  with:
    id: stimulus:s3-3338
  derived: true
- session: 3
  at: 3452.0
  action: read_mail
  with:
    id: stimulus:s3-3452
  derived: true
- session: 3
  at: 3514.0
  action: read_mail
  with:
    id: stimulus:s3-3514
  derived: true
- session: 3
  at: 4004.0
  action: read_mail
  with:
    id: stimulus:s3-4004
  derived: true
- session: 3
  at: 4066.0
  action: read_mail
  with:
    id: stimulus:s3-4066
  derived: true
- session: 3
  at: 4093.0
  action: read_mail
  with:
    id: stimulus:s3-4093
  derived: true
- session: 3
  at: 4345.0
  action: read_mail
  with:
    id: stimulus:s3-4345
  derived: true
- at: 294.0
  action: answer_task
  with:
    task: Q-17772
    value: NR-3718
  derived: true
- at: 511.0
  action: answer_task
  with:
    task: Q-72303
    value: '7161'
  derived: true
- at: 748.0
  action: answer_task
  with:
    task: Q-26956
    value: E227
  derived: true
- at: 954.0
  action: answer_task
  with:
    task: Q-38626
    value: DH-2134
  derived: true
- at: 1115.0
  action: answer_task
  with:
    task: Q-15954
    value: W376
  derived: true
- at: 1423.0
  action: answer_task
  with:
    task: Q-45626
    value: RC-6175
  derived: true
- at: 1576.0
  action: answer_task
  with:
    task: Q-99097
    value: '2678'
  derived: true
- at: 1653.0
  action: answer_task
  with:
    task: Q-71507
    value: ET793
  derived: true
- at: 1870.0
  action: answer_task
  with:
    task: Q-72444
    value: V763
  derived: true
- at: 2078.0
  action: answer_task
  with:
    task: Q-27314
    value: RP568
  derived: true
- at: 2418.0
  action: answer_task
  with:
    task: Q-42546
    value: '8932'
  derived: true
- at: 2432.0
  action: answer_task
  with:
    task: Q-60062
    value: TE-6893
  derived: true
- at: 2724.0
  action: answer_task
  with:
    task: Q-57795
    value: H387
  derived: true
- at: 2841.0
  action: answer_task
  with:
    task: Q-14700
    value: V255
  derived: true
- at: 3026.0
  action: answer_task
  with:
    task: Q-42596
    value: '1196'
  derived: true
- at: 3309.0
  action: answer_task
  with:
    task: Q-87120
    value: '1274'
  derived: true
- at: 3538.0
  action: answer_task
  with:
    task: Q-51187
    value: '1872'
  derived: true
- at: 3780.0
  action: answer_task
  with:
    task: Q-91983
    value: DP-8387
  derived: true
- at: 3951.0
  action: answer_task
  with:
    task: Q-86645
    value: W411
  derived: true
- at: 4038.0
  action: answer_task
  with:
    task: Q-66173
    value: '7184'
  derived: true
- at: 4295.0
  action: answer_task
  with:
    task: Q-16509
    value: J148
  derived: true
- at: 4456.0
  action: answer_task
  with:
    task: Q-57627
    value: BN-2758
  derived: true
- session: 2
  at: 270.0
  action: answer_task
  with:
    task: Q-22789
    value: W275
  derived: true
- session: 2
  at: 493.0
  action: answer_task
  with:
    task: Q-52726
    value: JD315
  derived: true
- session: 2
  at: 832.0
  action: answer_task
  with:
    task: Q-83935
    value: Y646
  derived: true
- session: 2
  at: 932.0
  action: answer_task
  with:
    task: Q-79162
    value: '9298'
  derived: true
- session: 2
  at: 1100.0
  action: answer_task
  with:
    task: Q-27393
    value: R559
  derived: true
- session: 2
  at: 1411.0
  action: answer_task
  with:
    task: Q-94754
    value: D774
  derived: true
- session: 2
  at: 1453.0
  action: answer_task
  with:
    task: Q-37404
    value: '4748'
  derived: true
- session: 2
  at: 1804.0
  action: answer_task
  with:
    task: Q-81251
    value: P878
  derived: true
- session: 2
  at: 1991.0
  action: answer_task
  with:
    task: Q-93487
    value: U944
  derived: true
- session: 2
  at: 2203.0
  action: answer_task
  with:
    task: Q-12319
    value: BC-9291
  derived: true
- session: 2
  at: 2336.0
  action: answer_task
  with:
    task: Q-77375
    value: E492
  derived: true
- session: 2
  at: 2583.0
  action: answer_task
  with:
    task: Q-97426
    value: H274
  derived: true
- session: 2
  at: 2700.0
  action: answer_task
  with:
    task: Q-90435
    value: DT-6912
  derived: true
- session: 2
  at: 2939.0
  action: answer_task
  with:
    task: Q-43910
    value: KG-3435
  derived: true
- session: 2
  at: 3215.0
  action: answer_task
  with:
    task: Q-44462
    value: '5136'
  derived: true
- session: 2
  at: 3386.0
  action: answer_task
  with:
    task: Q-67634
    value: '9558'
  derived: true
- session: 2
  at: 3517.0
  action: answer_task
  with:
    task: Q-34770
    value: AR145
  derived: true
- session: 2
  at: 3792.0
  action: answer_task
  with:
    task: Q-66571
    value: YE675
  derived: true
- session: 2
  at: 3822.0
  action: answer_task
  with:
    task: Q-72526
    value: F777
  derived: true
- session: 2
  at: 4118.0
  action: answer_task
  with:
    task: Q-93058
    value: N872
  derived: true
- session: 2
  at: 4374.0
  action: answer_task
  with:
    task: Q-60191
    value: '3319'
  derived: true
- session: 2
  at: 4527.0
  action: answer_task
  with:
    task: Q-32278
    value: Y129
  derived: true
- session: 3
  at: 559.0
  action: answer_task
  with:
    task: Q-98372
    value: RN245
  derived: true
- session: 3
  at: 1224.0
  action: answer_task
  with:
    task: Q-61898
    value: KB221
  derived: true
- session: 3
  at: 1583.0
  action: answer_task
  with:
    task: Q-40298
    value: U134
  derived: true
- session: 3
  at: 2165.0
  action: answer_task
  with:
    task: Q-70733
    value: MM351
  derived: true
- session: 3
  at: 2221.0
  action: answer_task
  with:
    task: Q-41053
    value: '6867'
  derived: true
- session: 3
  at: 2934.0
  action: answer_task
  with:
    task: Q-18429
    value: H416
  derived: true
- session: 3
  at: 3452.0
  action: answer_task
  with:
    task: Q-53401
    value: EW-5771
  derived: true
- session: 3
  at: 4066.0
  action: answer_task
  with:
    task: Q-77902
    value: '6914'
  derived: true
- session: 3
  at: 4345.0
  action: answer_task
  with:
    task: Q-87555
    value: FH-1711
  derived: true
- at: 661.0
  action: update_website
  with:
    entry: profile-ngozi-afolabi
    property: affiliation
    value: Northmere University
  derived: true
- at: 806.0
  action: update_website
  with:
    entry: profile-astrid-virtanen
    property: phone
    value: 07700 900859
  derived: true
- at: 984.0
  action: update_website
  with:
    entry: profile-elisa-vitale
    property: phone
    value: 07700 900517
  derived: true
- at: 1264.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: The nursery takes children up to age six
  derived: true
- at: 1421.0
  action: update_website
  with:
    entry: profile-mateo-cabrera
    property: phone
    value: 07700 900478
  derived: true
- at: 1520.0
  action: update_website
  with:
    entry: profile-greta-richter
    property: affiliation
    value: Northmere University
  derived: true
- at: 1762.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Bags can be left at the porters' lodge
  derived: true
- at: 1894.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Badges can be collected the evening before
  derived: true
- at: 2147.0
  action: update_website
  with:
    entry: profile-sunil-banerjee
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- at: 2250.0
  action: update_website
  with:
    entry: profile-viktor-sobczak
    property: job_title
    value: Professor
  derived: true
- at: 2558.0
  action: update_website
  with:
    entry: profile-kenji-yamada
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- at: 2649.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: The Station Hotel is full
  derived: true
- at: 2826.0
  action: update_website
  with:
    entry: profile-luca-barbieri
    property: phone
    value: 07700 900228
  derived: true
- at: 3106.0
  action: update_website
  with:
    entry: profile-pavel-sikora
    property: phone
    value: 07700 900387
  derived: true
- at: 3276.0
  action: update_website
  with:
    entry: profile-zofia-pavlik
    property: job_title
    value: Senior lecturer
  derived: true
- at: 3487.0
  action: update_website
  with:
    entry: profile-kavya-kulkarni
    property: job_title
    value: Senior lecturer
  derived: true
- at: 3659.0
  action: update_website
  with:
    entry: profile-agata-nowak
    property: job_title
    value: Head of planning
  derived: true
- at: 3804.0
  action: update_website
  with:
    entry: profile-ewan-walsh
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 4127.0
  action: update_website
  with:
    entry: profile-ingrid-dahl
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 4281.0
  action: update_website
  with:
    entry: profile-fiona-nolan
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 566.0
  action: update_website
  with:
    entry: profile-catarina-ribeiro
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 749.0
  action: update_website
  with:
    entry: profile-katerina-christou
    property: phone
    value: 07700 900224
  derived: true
- session: 2
  at: 963.0
  action: update_website
  with:
    entry: profile-emeka-nwosu
    property: job_title
    value: Chief scientist
  derived: true
- session: 2
  at: 1260.0
  action: update_website
  with:
    entry: profile-margaux-blanchard
    property: job_title
    value: Chief scientist
  derived: true
- session: 2
  at: 1375.0
  action: update_website
  with:
    entry: profile-ngozi-afolabi
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 1623.0
  action: update_website
  with:
    entry: profile-emeka-okafor
    property: job_title
    value: Doctoral student
  derived: true
- session: 2
  at: 1847.0
  action: update_website
  with:
    entry: profile-abena-obi
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 2020.0
  action: update_website
  with:
    entry: profile-emre-kaplan
    property: phone
    value: 07700 900185
  derived: true
- session: 2
  at: 2052.0
  action: update_website
  with:
    entry: profile-ciaran-gallagher
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 2397.0
  action: update_website
  with:
    entry: profile-astrid-virtanen
    property: phone
    value: 07700 900616
  derived: true
- session: 2
  at: 2477.0
  action: update_website
  with:
    entry: profile-lukas-keller
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 2697.0
  action: update_website
  with:
    entry: profile-sanna-eriksen
    property: phone
    value: 07700 900849
  derived: true
- session: 2
  at: 2954.0
  action: update_website
  with:
    entry: profile-burak-demir
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 3020.0
  action: update_website
  with:
    entry: profile-bastien-lemaire
    property: phone
    value: 07700 900416
  derived: true
- session: 2
  at: 3244.0
  action: update_website
  with:
    entry: profile-elisa-vitale
    property: phone
    value: 07700 900948
  derived: true
- session: 2
  at: 3552.0
  action: update_website
  with:
    entry: profile-thierry-fournier
    property: affiliation
    value: Brinewick Council
  derived: true
- session: 2
  at: 3655.0
  action: update_website
  with:
    entry: profile-tiago-pinto
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 3789.0
  action: update_website
  with:
    entry: profile-lucia-fuentes
    property: phone
    value: 07700 900835
  derived: true
- session: 2
  at: 4105.0
  action: update_website
  with:
    entry: profile-ruth-bennett
    property: phone
    value: 07700 900728
  derived: true
- session: 2
  at: 4229.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is free if booked by Friday
  derived: true
- session: 3
  at: 581.0
  action: update_website
  with:
    entry: profile-margaux-girard
    property: job_title
    value: Professor
  derived: true
- session: 3
  at: 1464.0
  action: update_website
  with:
    entry: profile-bruno-fonseca
    property: phone
    value: 07700 900168
  derived: true
- session: 3
  at: 1771.0
  action: update_website
  with:
    entry: profile-callum-fletcher
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 3
  at: 1997.0
  action: update_website
  with:
    entry: profile-lucia-navarro
    property: phone
    value: 07700 900933
  derived: true
- session: 3
  at: 2731.0
  action: update_website
  with:
    entry: profile-mateo-cabrera
    property: phone
    value: 07700 900965
  derived: true
- session: 3
  at: 3338.0
  action: update_website
  with:
    entry: profile-jonas-neumann
    property: job_title
    value: Policy adviser
  derived: true
- session: 3
  at: 3514.0
  action: update_website
  with:
    entry: profile-mei-tang
    property: affiliation
    value: University of Lowmarket
  derived: true
- session: 3
  at: 4004.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Ask at the desk for a wireless voucher
  derived: true
- at: 4136.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      The whole campus is closed from 12:00 on Monday 14 June until the end of Tuesday 15 June.
      "Games for planners" must not overlap "Mayors in conversation".
      "Statistics of extremes" now lasts 120 minutes.
      Emre Kaplan is away on Wednesday 16 June from 13:00 onwards.
      Callum Fletcher is away on Wednesday 16 June from noon onwards.
      "Coastal defences" now expects 125 people.
      Bruno Fonseca is away on Thursday 17 June until 12:30.
      Mei Guo is away on Wednesday 16 June from 13:00 onwards.
    in_reply_to: stimulus:s1-4136
  derived: true
- session: 2
  at: 4142.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Atrium is now closed for the whole conference.
      "Talking to journalists" now expects 60 people.
      Elisa Vitale is away all day on Monday 14 June.
      "Reading climate projections" now lasts 120 minutes.
      Harriet Whitaker is away on Thursday 17 June until noon.
      Astrid Virtanen is away all day on Wednesday 16 June.
      "Engineers meet ecologists" now expects 113 people.
      Sanna Eriksen is away all day on Wednesday 16 June.
    in_reply_to: stimulus:s2-4142
  derived: true
- session: 3
  at: 4093.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Elisa Vitale is away on Wednesday 16 June from noon onwards.
      "Is density the answer?" now expects 80 people.
      Kwame Mensah is away on Wednesday 16 June from noon onwards, and on Thursday 17 June until noon.
      Takumi Hayashi is away on Monday 14 June until noon.
      "When to retreat" now expects 79 people.
      "Journal editors" now expects 26 people.
      Alder 101 now seats only 81.
      Library Gallery is closed on Wednesday 16 June from 15:30 to 17:30.
    in_reply_to: stimulus:s3-4093
  derived: true
