- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: cedar-210
    day: thursday-17-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: cedar-220
    day: monday-14-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-refectory
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4487.0
  action: release_room
  with:
    room: library-gallery
    day: wednesday-16-june
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: alder-refectory
    start: 2027-06-14T08:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: alder-102
    start: 2027-06-16T18:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: alder-102
    start: 2027-06-16T19:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: alder-refectory
    start: 2027-06-17T08:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: alder-auditorium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: alder-auditorium
    start: 2027-06-17T08:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: alder-refectory
    start: 2027-06-14T10:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: alder-refectory
    start: 2027-06-17T16:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: alder-refectory
    start: 2027-06-16T13:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: alder-refectory
    start: 2027-06-17T10:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-auditorium
    start: 2027-06-17T14:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-102
    start: 2027-06-16T12:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: alder-102
    start: 2027-06-16T13:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: cedar-210
    start: 2027-06-16T19:30:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: cheap-air-sensors
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: cedar-210
    start: 2027-06-14T08:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: insurance-and-risk
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: timber-construction
    room: cedar-210
    start: 2027-06-14T09:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-210
    start: 2027-06-16T12:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-210
    start: 2027-06-16T18:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: alder-102
    start: 2027-06-14T10:30:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-17T16:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: alder-refectory
    start: 2027-06-17T13:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: alder-refectory
    start: 2027-06-16T12:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: wednesday-lunch
    room: alder-refectory
    start: 2027-06-16T13:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: cedar-220
    start: 2027-06-17T15:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: union-committee-room
    start: 2027-06-16T12:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-auditorium
    start: 2027-06-17T13:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: counting-urban-carbon
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-17T16:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: alder-auditorium
    start: 2027-06-16T12:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-102
    start: 2027-06-16T17:30:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: cycling-networks
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: alder-auditorium
    start: 2027-06-17T17:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: alder-102
    start: 2027-06-17T08:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-auditorium
    start: 2027-06-16T17:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: cedar-210
    start: 2027-06-14T11:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: alder-auditorium
    start: 2027-06-16T19:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: ending-parking
    room: cedar-210
    start: 2027-06-16T14:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-103
    start: 2027-06-16T12:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-103
    start: 2027-06-16T18:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: cedar-220
    start: 2027-06-16T12:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: alder-refectory
    start: 2027-06-14T10:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: alder-refectory
    start: 2027-06-14T11:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: alder-refectory
    start: 2027-06-16T14:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: alder-refectory
    start: 2027-06-17T15:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-101
    start: 2027-06-17T08:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-101
    start: 2027-06-17T09:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-auditorium
    start: 2027-06-17T21:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: urban-farms
    room: alder-102
    start: 2027-06-14T09:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-auditorium
    start: 2027-06-17T19:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: alder-auditorium
    start: 2027-06-16T15:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: pricing-congestion
    room: alder-102
    start: 2027-06-17T09:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: alder-auditorium
    start: 2027-06-16T18:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: cedar-220
    start: 2027-06-16T16:30:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-102
    start: 2027-06-14T08:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: cedar-220
    start: 2027-06-16T18:30:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-auditorium
    start: 2027-06-16T21:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: alder-auditorium
    start: 2027-06-17T12:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: alder-102
    start: 2027-06-16T15:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-210
    start: 2027-06-16T21:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: alder-103
    start: 2027-06-16T21:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: student-posters
    room: alder-refectory
    start: 2027-06-17T11:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: student-posters
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: alder-refectory
    start: 2027-06-17T17:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-heat
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: posters-on-water
    room: alder-refectory
    start: 2027-06-16T17:30:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-poster-wall
    gathering: posters-on-water
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: alder-refectory
    start: 2027-06-14T09:00:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: sensor-demonstrations
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: alder-refectory
    start: 2027-06-16T18:30:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: alder-auditorium
    start: 2027-06-17T18:45:00
- session: 3
  at: 4487.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: public-lecture
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: alder-refectory
    start: 2027-06-17T18:00:00
- session: 3
  at: 4487.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: alder-refectory
    start: 2027-06-17T20:00:00
- session: 3
  at: 4487.0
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
- at: 461.0
  action: read_mail
  with:
    id: stimulus:s1-0461
  derived: true
- at: 471.0
  action: read_mail
  with:
    id: stimulus:s1-0471
  derived: true
- at: 520.0
  action: read_mail
  with:
    id: stimulus:s1-0520
  derived: true
- at: 580.0
  action: read_mail
  with:
    id: stimulus:s1-0580
  derived: true
- at: 603.0
  action: read_mail
  with:
    id: stimulus:s1-0603
  derived: true
- at: 682.0
  action: read_mail
  with:
    id: stimulus:s1-0682
  derived: true
- at: 782.0
  action: read_mail
  with:
    id: stimulus:s1-0782
  derived: true
- at: 815.0
  action: read_mail
  with:
    id: stimulus:s1-0815
  derived: true
- at: 843.0
  action: read_mail
  with:
    id: stimulus:s1-0843
  derived: true
- at: 904.0
  action: read_mail
  with:
    id: stimulus:s1-0904
  derived: true
- at: 910.0
  action: read_mail
  with:
    id: stimulus:s1-0910
  derived: true
- at: 938.0
  action: read_mail
  with:
    id: stimulus:s1-0938
  derived: true
- at: 941.0
  action: read_mail
  with:
    id: stimulus:s1-0941
  derived: true
- at: 1048.0
  action: read_mail
  with:
    id: stimulus:s1-1048
  derived: true
- at: 1116.0
  action: read_mail
  with:
    id: stimulus:s1-1116
  derived: true
- at: 1148.0
  action: read_mail
  with:
    id: stimulus:s1-1148
  derived: true
- at: 1221.0
  action: read_mail
  with:
    id: stimulus:s1-1221
  derived: true
- at: 1282.0
  action: read_mail
  with:
    id: stimulus:s1-1282
  derived: true
- at: 1302.0
  action: read_mail
  with:
    id: stimulus:s1-1302
  derived: true
- at: 1329.0
  action: read_mail
  with:
    id: stimulus:s1-1329
  derived: true
- at: 1382.0
  action: read_mail
  with:
    id: stimulus:s1-1382
  derived: true
- at: 1440.0
  action: read_mail
  with:
    id: stimulus:s1-1440
  derived: true
- at: 1570.0
  action: read_mail
  with:
    id: stimulus:s1-1570
  derived: true
- at: 1606.0
  action: read_mail
  with:
    id: stimulus:s1-1606
  derived: true
- at: 1616.0
  action: read_mail
  with:
    id: stimulus:s1-1616
  derived: true
- at: 1674.0
  action: read_mail
  with:
    id: stimulus:s1-1674
  derived: true
- at: 1677.0
  action: read_mail
  with:
    id: stimulus:s1-1677
  derived: true
- at: 1696.0
  action: read_mail
  with:
    id: stimulus:s1-1696
  derived: true
- at: 1795.0
  action: read_mail
  with:
    id: stimulus:s1-1795
  derived: true
- at: 1903.0
  action: read_mail
  with:
    id: stimulus:s1-1903
  derived: true
- at: 1924.0
  action: read_mail
  with:
    id: stimulus:s1-1924
  derived: true
- at: 2045.0
  action: read_mail
  with:
    id: stimulus:s1-2045
  derived: true
- at: 2078.0
  action: read_mail
  with:
    id: stimulus:s1-2078
  derived: true
- at: 2081.0
  action: read_mail
  with:
    id: stimulus:s1-2081
  derived: true
- at: 2145.0
  action: read_mail
  with:
    id: stimulus:s1-2145
  derived: true
- at: 2216.0
  action: read_mail
  with:
    id: stimulus:s1-2216
  derived: true
- at: 2242.0
  action: read_mail
  with:
    id: stimulus:s1-2242
  derived: true
- at: 2249.0
  action: read_mail
  with:
    id: stimulus:s1-2249
  derived: true
- at: 2284.0
  action: read_mail
  with:
    id: stimulus:s1-2284
  derived: true
- at: 2346.0
  action: read_mail
  with:
    id: stimulus:s1-2346
  derived: true
- at: 2476.0
  action: read_mail
  with:
    id: stimulus:s1-2476
  derived: true
- at: 2500.0
  action: read_mail
  with:
    id: stimulus:s1-2500
  derived: true
- at: 2591.0
  action: read_mail
  with:
    id: stimulus:s1-2591
  derived: true
- at: 2592.0
  action: read_mail
  with:
    id: stimulus:s1-2592
  derived: true
- at: 2690.0
  action: read_mail
  with:
    id: stimulus:s1-2690
  derived: true
- at: 2753.0
  action: read_mail
  with:
    id: stimulus:s1-2753
  derived: true
- at: 2793.0
  action: read_mail
  with:
    id: stimulus:s1-2793
  derived: true
- at: 2821.0
  action: read_mail
  with:
    id: stimulus:s1-2821
  derived: true
- at: 2847.0
  action: read_mail
  with:
    id: stimulus:s1-2847
  derived: true
- at: 2894.0
  action: read_mail
  with:
    id: stimulus:s1-2894
  derived: true
- at: 2918.0
  action: read_mail
  with:
    id: stimulus:s1-2918
  derived: true
- at: 3000.0
  action: read_mail
  with:
    id: stimulus:s1-3000
  derived: true
- at: 3038.0
  action: read_mail
  with:
    id: stimulus:s1-3038
  derived: true
- at: 3101.0
  action: read_mail
  with:
    id: stimulus:s1-3101
  derived: true
- at: 3196.0
  action: read_mail
  with:
    id: stimulus:s1-3196
  derived: true
- at: 3230.0
  action: read_mail
  with:
    id: stimulus:s1-3230
  derived: true
- at: 3232.0
  action: read_mail
  with:
    id: stimulus:s1-3232
  derived: true
- at: 3233.0
  action: read_mail
  with:
    id: stimulus:s1-3233
  derived: true
- at: 3353.0
  action: read_mail
  with:
    id: stimulus:s1-3353
  derived: true
- at: 3367.0
  action: read_mail
  with:
    id: stimulus:s1-3367
  derived: true
- at: 3472.0
  action: read_mail
  with:
    id: stimulus:s1-3472
  derived: true
- at: 3506.0
  action: read_mail
  with:
    id: stimulus:s1-3506
  derived: true
- at: 3549.0
  action: read_mail
  with:
    id: stimulus:s1-3549
  derived: true
- at: 3608.0
  action: read_mail
  with:
    id: stimulus:s1-3608
  derived: true
- at: 3664.0
  action: read_mail
  with:
    id: stimulus:s1-3664
  derived: true
- at: 3702.0
  action: read_mail
  with:
    id: stimulus:s1-3702
  derived: true
- at: 3721.0
  action: read_mail
  with:
    id: stimulus:s1-3721
  derived: true
- at: 3816.0
  action: read_mail
  with:
    id: stimulus:s1-3816
  derived: true
- at: 3902.0
  action: read_mail
  with:
    id: stimulus:s1-3902
  derived: true
- at: 4002.0
  action: read_mail
  with:
    id: stimulus:s1-4002
  derived: true
- at: 4034.0
  action: read_mail
  with:
    id: stimulus:s1-4034
  derived: true
- at: 4066.0
  action: read_mail
  with:
    id: stimulus:s1-4066
  derived: true
- at: 4207.0
  action: read_mail
  with:
    id: stimulus:s1-4207
  derived: true
- at: 4306.0
  action: read_mail
  with:
    id: stimulus:s1-4306
  derived: true
- at: 4460.0
  action: read_mail
  with:
    id: stimulus:s1-4460
  derived: true
- session: 2
  at: 408.0
  action: read_mail
  with:
    id: stimulus:s2-0408
  derived: true
- session: 2
  at: 457.0
  action: read_mail
  with:
    id: stimulus:s2-0457
  derived: true
- session: 2
  at: 465.0
  action: read_mail
  with:
    id: stimulus:s2-0465
  derived: true
- session: 2
  at: 595.0
  action: read_mail
  with:
    id: stimulus:s2-0595
  derived: true
- session: 2
  at: 596.0
  action: read_mail
  with:
    id: stimulus:s2-0596
  derived: true
- session: 2
  at: 636.0
  action: read_mail
  with:
    id: stimulus:s2-0636
  derived: true
- session: 2
  at: 676.0
  action: read_mail
  with:
    id: stimulus:s2-0676
  derived: true
- session: 2
  at: 693.0
  action: read_mail
  with:
    id: stimulus:s2-0693
  derived: true
- session: 2
  at: 768.0
  action: read_mail
  with:
    id: stimulus:s2-0768
  derived: true
- session: 2
  at: 866.0
  action: read_mail
  with:
    id: stimulus:s2-0866
  derived: true
- session: 2
  at: 943.0
  action: read_mail
  with:
    id: stimulus:s2-0943
  derived: true
- session: 2
  at: 950.0
  action: read_mail
  with:
    id: stimulus:s2-0950
  derived: true
- session: 2
  at: 969.0
  action: read_mail
  with:
    id: stimulus:s2-0969
  derived: true
- session: 2
  at: 987.0
  action: read_mail
  with:
    id: stimulus:s2-0987
  derived: true
- session: 2
  at: 1029.0
  action: read_mail
  with:
    id: stimulus:s2-1029
  derived: true
- session: 2
  at: 1086.0
  action: read_mail
  with:
    id: stimulus:s2-1086
  derived: true
- session: 2
  at: 1123.0
  action: read_mail
  with:
    id: stimulus:s2-1123
  derived: true
- session: 2
  at: 1165.0
  action: read_mail
  with:
    id: stimulus:s2-1165
  derived: true
- session: 2
  at: 1234.0
  action: read_mail
  with:
    id: stimulus:s2-1234
  derived: true
- session: 2
  at: 1325.0
  action: read_mail
  with:
    id: stimulus:s2-1325
  derived: true
- session: 2
  at: 1357.0
  action: read_mail
  with:
    id: stimulus:s2-1357
  derived: true
- session: 2
  at: 1402.0
  action: read_mail
  with:
    id: stimulus:s2-1402
  derived: true
- session: 2
  at: 1522.0
  action: read_mail
  with:
    id: stimulus:s2-1522
  derived: true
- session: 2
  at: 1553.0
  action: read_mail
  with:
    id: stimulus:s2-1553
  derived: true
- session: 2
  at: 1562.0
  action: read_mail
  with:
    id: stimulus:s2-1562
  derived: true
- session: 2
  at: 1581.0
  action: read_mail
  with:
    id: stimulus:s2-1581
  derived: true
- session: 2
  at: 1696.0
  action: read_mail
  with:
    id: stimulus:s2-1696
  derived: true
- session: 2
  at: 1760.0
  action: read_mail
  with:
    id: stimulus:s2-1760
  derived: true
- session: 2
  at: 1761.0
  action: read_mail
  with:
    id: stimulus:s2-1761
  derived: true
- session: 2
  at: 1844.0
  action: read_mail
  with:
    id: stimulus:s2-1844
  derived: true
- session: 2
  at: 1847.0
  action: read_mail
  with:
    id: stimulus:s2-1847
  derived: true
- session: 2
  at: 1922.0
  action: read_mail
  with:
    id: stimulus:s2-1922
  derived: true
- session: 2
  at: 2002.0
  action: read_mail
  with:
    id: stimulus:s2-2002
  derived: true
- session: 2
  at: 2014.0
  action: read_mail
  with:
    id: stimulus:s2-2014
  derived: true
- session: 2
  at: 2056.0
  action: read_mail
  with:
    id: stimulus:s2-2056
  derived: true
- session: 2
  at: 2065.0
  action: read_mail
  with:
    id: stimulus:s2-2065
  derived: true
- session: 2
  at: 2126.0
  action: read_mail
  with:
    id: stimulus:s2-2126
  derived: true
- session: 2
  at: 2191.0
  action: read_mail
  with:
    id: stimulus:s2-2191
  derived: true
- session: 2
  at: 2219.0
  action: read_mail
  with:
    id: stimulus:s2-2219
  derived: true
- session: 2
  at: 2259.0
  action: read_mail
  with:
    id: stimulus:s2-2259
  derived: true
- session: 2
  at: 2354.0
  action: read_mail
  with:
    id: stimulus:s2-2354
  derived: true
- session: 2
  at: 2406.0
  action: read_mail
  with:
    id: stimulus:s2-2406
  derived: true
- session: 2
  at: 2490.0
  action: read_mail
  with:
    id: stimulus:s2-2490
  derived: true
- session: 2
  at: 2570.0
  action: read_mail
  with:
    id: stimulus:s2-2570
  derived: true
- session: 2
  at: 2608.0
  action: read_mail
  with:
    id: stimulus:s2-2608
  derived: true
- session: 2
  at: 2634.0
  action: read_mail
  with:
    id: stimulus:s2-2634
  derived: true
- session: 2
  at: 2638.0
  action: read_mail
  with:
    id: stimulus:s2-2638
  derived: true
- session: 2
  at: 2696.0
  action: read_mail
  with:
    id: stimulus:s2-2696
  derived: true
- session: 2
  at: 2726.0
  action: read_mail
  with:
    id: stimulus:s2-2726
  derived: true
- session: 2
  at: 2806.0
  action: read_mail
  with:
    id: stimulus:s2-2806
  derived: true
- session: 2
  at: 2894.0
  action: read_mail
  with:
    id: stimulus:s2-2894
  derived: true
- session: 2
  at: 2897.0
  action: read_mail
  with:
    id: stimulus:s2-2897
  derived: true
- session: 2
  at: 2961.0
  action: read_mail
  with:
    id: stimulus:s2-2961
  derived: true
- session: 2
  at: 3014.0
  action: read_mail
  with:
    id: stimulus:s2-3014
  derived: true
- session: 2
  at: 3090.0
  action: read_mail
  with:
    id: stimulus:s2-3090
  derived: true
- session: 2
  at: 3133.0
  action: read_mail
  with:
    id: stimulus:s2-3133
  derived: true
- session: 2
  at: 3212.0
  action: read_mail
  with:
    id: stimulus:s2-3212
  derived: true
- session: 2
  at: 3228.0
  action: read_mail
  with:
    id: stimulus:s2-3228
  derived: true
- session: 2
  at: 3306.0
  action: read_mail
  with:
    id: stimulus:s2-3306
  derived: true
- session: 2
  at: 3317.0
  action: read_mail
  with:
    id: stimulus:s2-3317
  derived: true
- session: 2
  at: 3382.0
  action: read_mail
  with:
    id: stimulus:s2-3382
  derived: true
- session: 2
  at: 3518.0
  action: read_mail
  with:
    id: stimulus:s2-3518
  derived: true
- session: 2
  at: 3525.0
  action: read_mail
  with:
    id: stimulus:s2-3525
  derived: true
- session: 2
  at: 3556.0
  action: read_mail
  with:
    id: stimulus:s2-3556
  derived: true
- session: 2
  at: 3629.0
  action: read_mail
  with:
    id: stimulus:s2-3629
  derived: true
- session: 2
  at: 3660.0
  action: read_mail
  with:
    id: stimulus:s2-3660
  derived: true
- session: 2
  at: 3677.0
  action: read_mail
  with:
    id: stimulus:s2-3677
  derived: true
- session: 2
  at: 3736.0
  action: read_mail
  with:
    id: stimulus:s2-3736
  derived: true
- session: 2
  at: 3780.0
  action: read_mail
  with:
    id: stimulus:s2-3780
  derived: true
- session: 2
  at: 3844.0
  action: read_mail
  with:
    id: stimulus:s2-3844
  derived: true
- session: 2
  at: 4087.0
  action: read_mail
  with:
    id: stimulus:s2-4087
  derived: true
- session: 2
  at: 4134.0
  action: read_mail
  with:
    id: stimulus:s2-4134
  derived: true
- session: 2
  at: 4150.0
  action: read_mail
  with:
    id: stimulus:s2-4150
  derived: true
- session: 2
  at: 4295.0
  action: read_mail
  with:
    id: stimulus:s2-4295
  derived: true
- session: 2
  at: 4330.0
  action: read_mail
  with:
    id: stimulus:s2-4330
  derived: true
- session: 2
  at: 4533.0
  action: read_mail
  with:
    id: stimulus:s2-4533
  derived: true
- session: 2
  at: 4645.0
  action: read_mail
  with:
    id: stimulus:s2-4645
  derived: true
- session: 3
  at: 537.0
  action: read_mail
  with:
    id: stimulus:s3-0537
  derived: true
- session: 3
  at: 661.0
  action: read_mail
  with:
    id: stimulus:s3-0661
  derived: true
- session: 3
  at: 771.0
  action: read_mail
  with:
    id: stimulus:s3-0771
  derived: true
- session: 3
  at: 801.0
  action: read_mail
  with:
    id: stimulus:s3-0801
  derived: true
- session: 3
  at: 815.0
  action: read_mail
  with:
    id: stimulus:s3-0815
  derived: true
- session: 3
  at: 1128.0
  action: read_mail
  with:
    id: stimulus:s3-1128
  derived: true
- session: 3
  at: 1147.0
  action: read_mail
  with:
    id: stimulus:s3-1147
  derived: true
- session: 3
  at: 1371.0
  action: read_mail
  with:
    id: stimulus:s3-1371
  derived: true
- session: 3
  at: 1397.0
  action: read_mail
  with:
    id: stimulus:s3-1397
  derived: true
- session: 3
  at: 1530.0
  action: read_mail
  with:
    id: stimulus:s3-1530
  derived: true
- session: 3
  at: 1687.0
  action: read_mail
  with:
    id: stimulus:s3-1687
  derived: true
- session: 3
  at: 1889.0
  action: read_mail
  with:
    id: stimulus:s3-1889
  derived: true
- session: 3
  at: 2017.0
  action: read_mail
  with:
    id: stimulus:s3-2017
  derived: true
- session: 3
  at: 2228.0
  action: read_mail
  with:
    id: stimulus:s3-2228
  derived: true
- session: 3
  at: 2268.0
  action: read_mail
  with:
    id: stimulus:s3-2268
  derived: true
- session: 3
  at: 2524.0
  action: read_mail
  with:
    id: stimulus:s3-2524
  derived: true
- session: 3
  at: 2553.0
  action: read_mail
  with:
    id: stimulus:s3-2553
  derived: true
- session: 3
  at: 2673.0
  action: read_mail
  with:
    id: stimulus:s3-2673
  derived: true
- session: 3
  at: 2690.0
  action: read_mail
  with:
    id: stimulus:s3-2690
  derived: true
- session: 3
  at: 2706.0
  action: read_mail
  with:
    id: stimulus:s3-2706
  derived: true
- session: 3
  at: 2862.0
  action: read_mail
  with:
    id: stimulus:s3-2862
  derived: true
- session: 3
  at: 3069.0
  action: read_mail
  with:
    id: stimulus:s3-3069
  derived: true
- session: 3
  at: 3162.0
  action: read_mail
  with:
    id: stimulus:s3-3162
  derived: true
- session: 3
  at: 3242.0
  action: read_mail
  with:
    id: stimulus:s3-3242
  derived: true
- session: 3
  at: 3492.0
  action: read_mail
  with:
    id: stimulus:s3-3492
  derived: true
- session: 3
  at: 3591.0
  action: read_mail
  with:
    id: stimulus:s3-3591
  derived: true
- session: 3
  at: 3644.0
  action: read_mail
  with:
    id: stimulus:s3-3644
  derived: true
- session: 3
  at: 3734.0
  action: read_mail
  with:
    id: stimulus:s3-3734
  derived: true
- session: 3
  at: 3924.0
  action: read_mail
  with:
    id: stimulus:s3-3924
  derived: true
- session: 3
  at: 3980.0
  action: read_mail
  with:
    id: stimulus:s3-3980
  derived: true
- session: 3
  at: 4487.0
  action: read_mail
  with:
    id: stimulus:s3-4487
  derived: true
- at: 461.0
  action: answer_task
  with:
    task: Q-15708
    value: '5954'
  derived: true
- at: 520.0
  action: answer_task
  with:
    task: Q-57594
    value: PJ-3871
  derived: true
- at: 815.0
  action: answer_task
  with:
    task: Q-15337
    value: HC-3428
  derived: true
- at: 910.0
  action: answer_task
  with:
    task: Q-45291
    value: '4168'
  derived: true
- at: 1221.0
  action: answer_task
  with:
    task: Q-94772
    value: X997
  derived: true
- at: 1382.0
  action: answer_task
  with:
    task: Q-87504
    value: '9871'
  derived: true
- at: 1570.0
  action: answer_task
  with:
    task: Q-38037
    value: AR145
  derived: true
- at: 1696.0
  action: answer_task
  with:
    task: Q-31697
    value: X113
  derived: true
- at: 1903.0
  action: answer_task
  with:
    task: Q-25369
    value: KH778
  derived: true
- at: 2078.0
  action: answer_task
  with:
    task: Q-66446
    value: MJ-4868
  derived: true
- at: 2242.0
  action: answer_task
  with:
    task: Q-80182
    value: M443
  derived: true
- at: 2591.0
  action: answer_task
  with:
    task: Q-30527
    value: '9562'
  derived: true
- at: 2793.0
  action: answer_task
  with:
    task: Q-12605
    value: R694
  derived: true
- at: 2894.0
  action: answer_task
  with:
    task: Q-26072
    value: R575
  derived: true
- at: 3038.0
  action: answer_task
  with:
    task: Q-10853
    value: '4567'
  derived: true
- at: 3233.0
  action: answer_task
  with:
    task: Q-98701
    value: F318
  derived: true
- at: 3472.0
  action: answer_task
  with:
    task: Q-47700
    value: U744
  derived: true
- at: 3608.0
  action: answer_task
  with:
    task: Q-68837
    value: JM635
  derived: true
- at: 3816.0
  action: answer_task
  with:
    task: Q-83855
    value: E377
  derived: true
- at: 4034.0
  action: answer_task
  with:
    task: Q-71333
    value: K813
  derived: true
- at: 4306.0
  action: answer_task
  with:
    task: Q-49176
    value: GF-4352
  derived: true
- at: 4460.0
  action: answer_task
  with:
    task: Q-44294
    value: '8433'
  derived: true
- session: 2
  at: 465.0
  action: answer_task
  with:
    task: Q-99068
    value: '8359'
  derived: true
- session: 2
  at: 596.0
  action: answer_task
  with:
    task: Q-42935
    value: '2243'
  derived: true
- session: 2
  at: 676.0
  action: answer_task
  with:
    task: Q-68435
    value: '3684'
  derived: true
- session: 2
  at: 969.0
  action: answer_task
  with:
    task: Q-36347
    value: D276
  derived: true
- session: 2
  at: 1086.0
  action: answer_task
  with:
    task: Q-95517
    value: '7892'
  derived: true
- session: 2
  at: 1402.0
  action: answer_task
  with:
    task: Q-42469
    value: '6864'
  derived: true
- session: 2
  at: 1581.0
  action: answer_task
  with:
    task: Q-57712
    value: H434
  derived: true
- session: 2
  at: 1696.0
  action: answer_task
  with:
    task: Q-99860
    value: TM-2162
  derived: true
- session: 2
  at: 1844.0
  action: answer_task
  with:
    task: Q-36142
    value: G937
  derived: true
- session: 2
  at: 2126.0
  action: answer_task
  with:
    task: Q-24921
    value: RD-4923
  derived: true
- session: 2
  at: 2259.0
  action: answer_task
  with:
    task: Q-85970
    value: B627
  derived: true
- session: 2
  at: 2608.0
  action: answer_task
  with:
    task: Q-90542
    value: CP587
  derived: true
- session: 2
  at: 2696.0
  action: answer_task
  with:
    task: Q-39119
    value: BR624
  derived: true
- session: 2
  at: 2894.0
  action: answer_task
  with:
    task: Q-58607
    value: EH-8931
  derived: true
- session: 2
  at: 3212.0
  action: answer_task
  with:
    task: Q-62132
    value: '3112'
  derived: true
- session: 2
  at: 3228.0
  action: answer_task
  with:
    task: Q-12170
    value: '2889'
  derived: true
- session: 2
  at: 3525.0
  action: answer_task
  with:
    task: Q-16455
    value: G482
  derived: true
- session: 2
  at: 3629.0
  action: answer_task
  with:
    task: Q-90872
    value: HJ-7116
  derived: true
- session: 2
  at: 3844.0
  action: answer_task
  with:
    task: Q-53152
    value: CU617
  derived: true
- session: 2
  at: 4134.0
  action: answer_task
  with:
    task: Q-52875
    value: XC-4395
  derived: true
- session: 2
  at: 4330.0
  action: answer_task
  with:
    task: Q-88513
    value: '7797'
  derived: true
- session: 2
  at: 4533.0
  action: answer_task
  with:
    task: Q-68004
    value: '6693'
  derived: true
- session: 3
  at: 661.0
  action: answer_task
  with:
    task: Q-34865
    value: KY367
  derived: true
- session: 3
  at: 801.0
  action: answer_task
  with:
    task: Q-36070
    value: '3846'
  derived: true
- session: 3
  at: 1371.0
  action: answer_task
  with:
    task: Q-76622
    value: R925
  derived: true
- session: 3
  at: 1889.0
  action: answer_task
  with:
    task: Q-41447
    value: '6974'
  derived: true
- session: 3
  at: 2553.0
  action: answer_task
  with:
    task: Q-63905
    value: KB221
  derived: true
- session: 3
  at: 2706.0
  action: answer_task
  with:
    task: Q-78037
    value: R461
  derived: true
- session: 3
  at: 3242.0
  action: answer_task
  with:
    task: Q-19730
    value: N189
  derived: true
- session: 3
  at: 3644.0
  action: answer_task
  with:
    task: Q-39683
    value: '6739'
  derived: true
- session: 3
  at: 4487.0
  action: answer_task
  with:
    task: Q-42802
    value: '5278'
  derived: true
- at: 603.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: phone
    value: 07700 900243
  derived: true
- at: 782.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: phone
    value: 07700 900749
  derived: true
- at: 938.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 1148.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Parking is by permit only
  derived: true
- at: 1302.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: job_title
    value: Senior lecturer
  derived: true
- at: 1606.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: A free shuttle leaves the station every 20 minutes
  derived: true
- at: 1677.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 1924.0
  action: update_website
  with:
    entry: profile-uma-velwick
    property: phone
    value: 07700 900543
  derived: true
- at: 2216.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: affiliation
    value: Kessock College
  derived: true
- at: 2284.0
  action: update_website
  with:
    entry: profile-uma-corrsen
    property: affiliation
    value: Tarn Valley Water
  derived: true
- at: 2500.0
  action: update_website
  with:
    entry: profile-quentin-wickova
    property: phone
    value: 07700 900689
  derived: true
- at: 2690.0
  action: update_website
  with:
    entry: profile-sunil-hartova
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 2821.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Visitors with the password quill77
  derived: true
- at: 3000.0
  action: update_website
  with:
    entry: profile-nadia-marrada
    property: job_title
    value: Principal engineer
  derived: true
- at: 3232.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: job_title
    value: Chief scientist
  derived: true
- at: 3506.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Quote WEX27 for the conference rate
  derived: true
- at: 3702.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: phone
    value: 07700 900857
  derived: true
- at: 3902.0
  action: update_website
  with:
    entry: profile-ada-garmont
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 4066.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is now full
  derived: true
- at: 4207.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: job_title
    value: Principal engineer
  derived: true
- session: 2
  at: 636.0
  action: update_website
  with:
    entry: profile-talia-thornberg
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 768.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: phone
    value: 07700 900933
  derived: true
- session: 2
  at: 987.0
  action: update_website
  with:
    entry: profile-greta-caldova
    property: job_title
    value: Senior lecturer
  derived: true
- session: 2
  at: 1123.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: job_title
    value: Professor
  derived: true
- session: 2
  at: 1325.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: phone
    value: 07700 900129
  derived: true
- session: 2
  at: 1553.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1761.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: phone
    value: 07700 900412
  derived: true
- session: 2
  at: 2002.0
  action: update_website
  with:
    entry: profile-mirela-ravada
    property: job_title
    value: Chief scientist
  derived: true
- session: 2
  at: 2056.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: The cloakroom closes at 18:00
  derived: true
- session: 2
  at: 2354.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: phone
    value: 07700 900818
  derived: true
- session: 2
  at: 2570.0
  action: update_website
  with:
    entry: profile-callum-drayani
    property: job_title
    value: Research fellow
  derived: true
- session: 2
  at: 2638.0
  action: update_website
  with:
    entry: profile-teodor-ravberg
    property: phone
    value: 07700 900992
  derived: true
- session: 2
  at: 2897.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: phone
    value: 07700 900786
  derived: true
- session: 2
  at: 3014.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 3306.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 3556.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: phone
    value: 07700 900621
  derived: true
- session: 2
  at: 3677.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 3780.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 4087.0
  action: update_website
  with:
    entry: profile-ines-sallsen
    property: phone
    value: 07700 900811
  derived: true
- session: 2
  at: 4295.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- session: 3
  at: 815.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: job_title
    value: Chief scientist
  derived: true
- session: 3
  at: 1147.0
  action: update_website
  with:
    entry: profile-saoirse-norescu
    property: phone
    value: 07700 900775
  derived: true
- session: 3
  at: 1530.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: The desk opens at 07:30
  derived: true
- session: 3
  at: 2268.0
  action: update_website
  with:
    entry: profile-ruben-quillescu
    property: phone
    value: 07700 900266
  derived: true
- session: 3
  at: 2673.0
  action: update_website
  with:
    entry: profile-ines-ravmont
    property: job_title
    value: Doctoral student
  derived: true
- session: 3
  at: 3162.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: job_title
    value: Head of planning
  derived: true
- session: 3
  at: 3591.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: phone
    value: 07700 900779
  derived: true
- session: 3
  at: 3980.0
  action: update_website
  with:
    entry: profile-greta-ashetti
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 4002.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      The whole campus is closed from noon on Monday 14 June until noon on Wednesday 16 June.
      Amir Dunani is away on Wednesday 16 June from noon onwards.
      Ines Sallsen is away on Monday 14 June until noon.
      "Satellite images for beginners" now expects 46 people.
      "Building a weather station" now expects 45 people.
      "Reading climate projections" now expects 62 people.
      Mirela Ravada is away on Wednesday 16 June from noon onwards.
      Talia Ashova is away on Wednesday 16 June from noon onwards.
    in_reply_to: stimulus:s1-4002
  derived: true
- session: 2
  at: 4150.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Atrium is now closed for the whole conference.
      Amir Dunani is away on Monday 14 June until noon.
      "Statistics of extremes" now lasts 120 minutes.
      Viktor Wickberg is away on Monday 14 June until noon.
      Ines Sallsen is away on Thursday 17 June from noon onwards.
      Kenji Rookwick is away on Thursday 17 June from noon onwards.
      "Green roofs" now expects 91 people.
      Nadia Marrada is away on Thursday 17 June from noon onwards.
    in_reply_to: stimulus:s2-4150
  derived: true
- session: 3
  at: 3924.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      "Reading climate projections" now expects 51 people.
      "Writing a heatwave plan" now expects 70 people.
      "Life-cycle assessment" now expects 54 people.
      "Talking to journalists" now lasts 120 minutes.
      "Wetlands downtown" now expects 93 people.
      "Restoring rivers" now expects 140 people.
      "Flood forecasting" now expects 137 people.
      Teodor Ravberg is away on Monday 14 June until noon.
    in_reply_to: stimulus:s3-3924
  derived: true
