- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-auditorium
    day: wednesday-16-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-auditorium
    day: thursday-17-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-102
    day: wednesday-16-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-102
    day: thursday-17-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-102
    day: monday-14-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4473.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: cedar-210
    start: 2027-06-14T08:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: cedar-210
    start: 2027-06-15T08:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: cedar-210
    start: 2027-06-16T08:00:00
- session: 3
  at: 4473.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: thursday-17-june
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: cedar-lecture-theatre
    start: 2027-06-17T08:00:00
- session: 3
  at: 4473.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: monday-14-june
    bump: true
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: opening-session
    room: cedar-lecture-theatre
    start: 2027-06-14T09:00:00
- session: 3
  at: 4473.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: tuesday-15-june
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: cedar-lecture-theatre
    start: 2027-06-15T09:00:00
- session: 3
  at: 4473.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: cedar-lecture-theatre
    start: 2027-06-17T09:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: library-gallery
    start: 2027-06-14T10:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: library-gallery
    start: 2027-06-15T10:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: library-gallery
    start: 2027-06-16T10:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: union-ballroom
    start: 2027-06-17T10:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: cedar-lecture-theatre
    start: 2027-06-15T10:30:00
- session: 3
  at: 4473.0
  action: request_room
  with:
    room: library-seminar-room
    day: wednesday-16-june
    bump: true
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: library-seminar-room
    start: 2027-06-16T10:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: cedar-lecture-theatre
    start: 2027-06-17T10:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: cedar-lecture-theatre
    start: 2027-06-14T10:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: elm-sports-hall
    start: 2027-06-16T10:30:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: coastal-defences
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: district-heating
    room: cedar-lecture-theatre
    start: 2027-06-14T12:00:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: district-heating
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-210
    start: 2027-06-14T10:30:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-220
    start: 2027-06-16T10:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-14T09:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: cedar-lecture-theatre
    start: 2027-06-14T13:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: cedar-lecture-theatre
    start: 2027-06-15T13:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: elm-sports-hall
    start: 2027-06-16T13:30:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: storm-drains
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: cedar-lecture-theatre
    start: 2027-06-14T14:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: cedar-lecture-theatre
    start: 2027-06-14T15:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: cedar-lecture-theatre
    start: 2027-06-14T16:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: cedar-lecture-theatre
    start: 2027-06-15T12:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: cedar-lecture-theatre
    start: 2027-06-15T14:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: cedar-220
    start: 2027-06-14T12:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: cedar-220
    start: 2027-06-15T13:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: sharing-municipal-data
    room: library-seminar-room
    start: 2027-06-16T13:30:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: library-gallery
    start: 2027-06-14T15:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: library-gallery
    start: 2027-06-15T15:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: library-gallery
    start: 2027-06-16T15:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: union-ballroom
    start: 2027-06-17T15:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: library-seminar-room
    start: 2027-06-16T09:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: library-seminar-room
    start: 2027-06-16T12:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: library-seminar-room
    start: 2027-06-16T15:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: cedar-lecture-theatre
    start: 2027-06-15T15:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: elm-sports-hall
    start: 2027-06-16T15:30:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: wetlands-downtown
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: cedar-210
    start: 2027-06-14T15:30:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: cedar-220
    start: 2027-06-15T15:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: cedar-lecture-theatre
    start: 2027-06-17T15:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: elm-sports-hall
    start: 2027-06-16T12:00:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: justice-and-the-thermometer
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: library-seminar-room
    start: 2027-06-16T16:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: cedar-lecture-theatre
    start: 2027-06-15T16:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: elm-sports-hall
    start: 2027-06-16T16:30:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: harvesting-rainwater
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-210
    start: 2027-06-14T09:00:00
- session: 3
  at: 4473.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: schoolyards-as-refuges
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: cedar-220
    start: 2027-06-14T17:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: cedar-220
    start: 2027-06-16T17:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: cedar-220
    start: 2027-06-17T17:00:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: union-ballroom
    start: 2027-06-15T17:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: union-ballroom
    start: 2027-06-16T17:30:00
- session: 3
  at: 4473.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: cedar-lecture-theatre
    start: 2027-06-15T18:30:00
- session: 3
  at: 4473.0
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
- at: 485.0
  action: read_mail
  with:
    id: stimulus:s-91465
  derived: true
- at: 613.0
  action: read_mail
  with:
    id: stimulus:s-27047
  derived: true
- at: 631.0
  action: read_mail
  with:
    id: stimulus:s-36810
  derived: true
- at: 994.0
  action: read_mail
  with:
    id: stimulus:s-89762
  derived: true
- at: 1217.0
  action: read_mail
  with:
    id: stimulus:s-16082
  derived: true
- at: 1298.0
  action: read_mail
  with:
    id: stimulus:s-10668
  derived: true
- at: 1645.0
  action: read_mail
  with:
    id: stimulus:s-20630
  derived: true
- at: 1734.0
  action: read_mail
  with:
    id: stimulus:s-55603
  derived: true
- at: 1894.0
  action: read_mail
  with:
    id: stimulus:s-23701
  derived: true
- at: 1927.0
  action: read_mail
  with:
    id: stimulus:s-85072
  derived: true
- at: 2073.0
  action: read_mail
  with:
    id: stimulus:s-84338
  derived: true
- at: 2182.0
  action: read_mail
  with:
    id: stimulus:s-27578
  derived: true
- at: 2281.0
  action: read_mail
  with:
    id: stimulus:s-59226
  derived: true
- at: 2337.0
  action: read_mail
  with:
    id: stimulus:s-29776
  derived: true
- at: 2650.0
  action: read_mail
  with:
    id: stimulus:s-34950
  derived: true
- at: 2924.0
  action: read_mail
  with:
    id: stimulus:s-89542
  derived: true
- at: 3017.0
  action: read_mail
  with:
    id: stimulus:s-21922
  derived: true
- at: 3148.0
  action: read_mail
  with:
    id: stimulus:s-85457
  derived: true
- at: 3210.0
  action: read_mail
  with:
    id: stimulus:s-51214
  derived: true
- at: 3673.0
  action: read_mail
  with:
    id: stimulus:s-94597
  derived: true
- at: 3915.0
  action: read_mail
  with:
    id: stimulus:s-74799
  derived: true
- at: 4072.0
  action: read_mail
  with:
    id: stimulus:s-34830
  derived: true
- at: 4111.0
  action: read_mail
  with:
    id: stimulus:s-11664
  derived: true
- at: 4280.0
  action: read_mail
  with:
    id: stimulus:s-75907
  derived: true
- at: 4476.0
  action: read_mail
  with:
    id: stimulus:s-21036
  derived: true
- session: 2
  at: 424.0
  action: read_mail
  with:
    id: stimulus:s-12456
  derived: true
- session: 2
  at: 520.0
  action: read_mail
  with:
    id: stimulus:s-73960
  derived: true
- session: 2
  at: 610.0
  action: read_mail
  with:
    id: stimulus:s-40334
  derived: true
- session: 2
  at: 841.0
  action: read_mail
  with:
    id: stimulus:s-20962
  derived: true
- session: 2
  at: 1164.0
  action: read_mail
  with:
    id: stimulus:s-24457
  derived: true
- session: 2
  at: 1235.0
  action: read_mail
  with:
    id: stimulus:s-10357
  derived: true
- session: 2
  at: 1251.0
  action: read_mail
  with:
    id: stimulus:s-66819
  derived: true
- session: 2
  at: 1282.0
  action: read_mail
  with:
    id: stimulus:s-57713
  derived: true
- session: 2
  at: 1513.0
  action: read_mail
  with:
    id: stimulus:s-78418
  derived: true
- session: 2
  at: 1547.0
  action: read_mail
  with:
    id: stimulus:s-47481
  derived: true
- session: 2
  at: 1855.0
  action: read_mail
  with:
    id: stimulus:s-91045
  derived: true
- session: 2
  at: 2033.0
  action: read_mail
  with:
    id: stimulus:s-19847
  derived: true
- session: 2
  at: 2295.0
  action: read_mail
  with:
    id: stimulus:s-17375
  derived: true
- session: 2
  at: 2389.0
  action: read_mail
  with:
    id: stimulus:s-18408
  derived: true
- session: 2
  at: 2659.0
  action: read_mail
  with:
    id: stimulus:s-65875
  derived: true
- session: 2
  at: 2757.0
  action: read_mail
  with:
    id: stimulus:s-57968
  derived: true
- session: 2
  at: 2889.0
  action: read_mail
  with:
    id: stimulus:s-19285
  derived: true
- session: 2
  at: 2966.0
  action: read_mail
  with:
    id: stimulus:s-46409
  derived: true
- session: 2
  at: 3239.0
  action: read_mail
  with:
    id: stimulus:s-50325
  derived: true
- session: 2
  at: 3302.0
  action: read_mail
  with:
    id: stimulus:s-95936
  derived: true
- session: 2
  at: 3426.0
  action: read_mail
  with:
    id: stimulus:s-69494
  derived: true
- session: 2
  at: 3675.0
  action: read_mail
  with:
    id: stimulus:s-87672
  derived: true
- session: 2
  at: 3706.0
  action: read_mail
  with:
    id: stimulus:s-28253
  derived: true
- session: 2
  at: 3957.0
  action: read_mail
  with:
    id: stimulus:s-60697
  derived: true
- session: 2
  at: 4107.0
  action: read_mail
  with:
    id: stimulus:s-58778
  derived: true
- session: 3
  at: 582.0
  action: read_mail
  with:
    id: stimulus:s-51066
  derived: true
- session: 3
  at: 1269.0
  action: read_mail
  with:
    id: stimulus:s-78191
  derived: true
- session: 3
  at: 1299.0
  action: read_mail
  with:
    id: stimulus:s-83503
  derived: true
- session: 3
  at: 1588.0
  action: read_mail
  with:
    id: stimulus:s-97656
  derived: true
- session: 3
  at: 2132.0
  action: read_mail
  with:
    id: stimulus:s-49861
  derived: true
- session: 3
  at: 2162.0
  action: read_mail
  with:
    id: stimulus:s-48063
  derived: true
- session: 3
  at: 2231.0
  action: read_mail
  with:
    id: stimulus:s-97385
  derived: true
- session: 3
  at: 2995.0
  action: read_mail
  with:
    id: stimulus:s-70240
  derived: true
- session: 3
  at: 3739.0
  action: read_mail
  with:
    id: stimulus:s-59296
  derived: true
- session: 3
  at: 3811.0
  action: read_mail
  with:
    id: stimulus:s-87401
  derived: true
- session: 3
  at: 3984.0
  action: read_mail
  with:
    id: stimulus:s-59609
  derived: true
- session: 3
  at: 4473.0
  action: read_mail
  with:
    id: stimulus:s-57294
  derived: true
- at: 485.0
  action: answer_task
  with:
    task: Q-55729
    value: V113
  derived: true
- at: 1298.0
  action: answer_task
  with:
    task: Q-35233
    value: '6312'
  derived: true
- at: 2073.0
  action: answer_task
  with:
    task: Q-89818
    value: '1214'
  derived: true
- at: 2281.0
  action: answer_task
  with:
    task: Q-58066
    value: '4992'
  derived: true
- at: 3148.0
  action: answer_task
  with:
    task: Q-58034
    value: '6533'
  derived: true
- at: 3915.0
  action: answer_task
  with:
    task: Q-75567
    value: '2747'
  derived: true
- at: 4280.0
  action: answer_task
  with:
    task: Q-43781
    value: U554
  derived: true
- session: 2
  at: 424.0
  action: answer_task
  with:
    task: Q-64796
    value: '2199'
  derived: true
- session: 2
  at: 1164.0
  action: answer_task
  with:
    task: Q-57492
    value: '6666'
  derived: true
- session: 2
  at: 1513.0
  action: answer_task
  with:
    task: Q-85196
    value: FB284
  derived: true
- session: 2
  at: 2295.0
  action: answer_task
  with:
    task: Q-83581
    value: A196
  derived: true
- session: 2
  at: 2757.0
  action: answer_task
  with:
    task: Q-32206
    value: FH517
  derived: true
- session: 2
  at: 3426.0
  action: answer_task
  with:
    task: Q-10953
    value: T221
  derived: true
- session: 2
  at: 4107.0
  action: answer_task
  with:
    task: Q-53385
    value: H169
  derived: true
- session: 3
  at: 1588.0
  action: answer_task
  with:
    task: Q-41494
    value: BA678
  derived: true
- session: 3
  at: 2132.0
  action: answer_task
  with:
    task: Q-57924
    value: FR188
  derived: true
- session: 3
  at: 3811.0
  action: answer_task
  with:
    task: Q-54473
    value: NT723
  derived: true
- at: 631.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: phone
    value: 07700 900866
  derived: true
- at: 1734.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Use car park F on Mill Lane
  derived: true
- at: 1927.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: phone
    value: 07700 900567
  derived: true
- at: 2924.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 3673.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Bags can be left at the porters' lodge
  derived: true
- at: 4111.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: phone
    value: 07700 900223
  derived: true
- session: 2
  at: 610.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 1282.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is free if booked by Friday
  derived: true
- session: 2
  at: 2033.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Badges can be collected the evening before
  derived: true
- session: 2
  at: 2966.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: phone
    value: 07700 900529
  derived: true
- session: 2
  at: 3239.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: phone
    value: 07700 900223
  derived: true
- session: 2
  at: 3706.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: No photographs of posters
  derived: true
- session: 3
  at: 2231.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: affiliation
    value: University of Lowmarket
  derived: true
- session: 3
  at: 2995.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: affiliation
    value: Halcyon Labs
  derived: true
- at: 4072.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Hall is closed for the whole conference.
      Ines Sallsen is away on Tuesday 15 June from noon onwards.
      "Street trees and shade" now lasts 120 minutes.
      "Justice and the thermometer" now expects 119 people.
      "Thursday registration" now expects 106 people.
      "Schoolyards as refuges" now needs a whiteboard.
      Union Committee Room has lost its whiteboard.
      Cedar Lecture Theatre is closed on Thursday 17 June from 13:00 to 15:00.
    in_reply_to: stimulus:s-34830
  derived: true
- session: 2
  at: 3957.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      "Sharing municipal data" now expects 73 people.
      Quentin Wickova is away on Tuesday 15 June until noon.
      Greta Ashetti is away on Monday 14 June from noon onwards.
      Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
      "Counting urban carbon" now expects 156 people.
      Idris Holloberg is away on Monday 14 June from noon onwards.
      Talia Lindwick is away on Tuesday 15 June from noon onwards.
      "Retrofitting tower blocks" now lasts 120 minutes.
      "District heating" now needs a whiteboard.
      Cedar 220 is closed on Thursday 17 June from 15:00 to 17:00.
    in_reply_to: stimulus:s-60697
  derived: true
- session: 3
  at: 3984.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Greta Ashetti is away on Monday 14 June until noon.
      "Thursday registration" now expects 83 people.
      Library Gallery is closed on Tuesday 15 June from 13:00 to 15:00.
      Cedar 210 has lost its whiteboard.
    in_reply_to: stimulus:s-59609
  derived: true
