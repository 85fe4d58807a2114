- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-atrium
    day: wednesday-16-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-auditorium
    day: wednesday-16-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-auditorium
    day: thursday-17-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-102
    day: wednesday-16-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-102
    day: thursday-17-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-103
    day: monday-14-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-102
    day: monday-14-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4120.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: cedar-210
    start: 2027-06-14T08:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: cedar-210
    start: 2027-06-15T08:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: wednesday-registration
    room: cedar-210
    start: 2027-06-16T08:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: cedar-210
    start: 2027-06-17T08:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: opening-session
    room: union-ballroom
    start: 2027-06-14T09:00:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: opening-session
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: union-ballroom
    start: 2027-06-15T09:00:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: the-city-as-a-sponge
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: union-ballroom
    start: 2027-06-16T11:00:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: union-ballroom
    start: 2027-06-17T09:00:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: union-ballroom
    start: 2027-06-15T10:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: union-ballroom
    start: 2027-06-16T14:30:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: union-ballroom
    start: 2027-06-17T10:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: library-gallery
    start: 2027-06-15T10:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: mapping-heat-islands
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: library-gallery
    start: 2027-06-16T10:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: flood-forecasting
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: union-ballroom
    start: 2027-06-17T10:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: retrofitting-tower-blocks
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: union-ballroom
    start: 2027-06-15T10:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: street-trees-and-shade
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: coastal-defences
    room: cedar-210
    start: 2027-06-14T09:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: district-heating
    room: cedar-210
    start: 2027-06-15T09:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: satellite-images-for-beginners
    room: cedar-210
    start: 2027-06-14T10:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: cedar-220
    start: 2027-06-16T10:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: cedar-220
    start: 2027-06-14T08:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: library-gallery
    start: 2027-06-14T13:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: counting-urban-carbon
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: library-gallery
    start: 2027-06-15T13:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: cooling-without-power
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: library-gallery
    start: 2027-06-16T13:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: storm-drains
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: union-ballroom
    start: 2027-06-17T13:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: electric-buses
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: union-ballroom
    start: 2027-06-14T13:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: cycling-networks
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: union-ballroom
    start: 2027-06-15T13:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: green-roofs
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: union-ballroom
    start: 2027-06-16T13:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: drought-and-reservoirs
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: cedar-210
    start: 2027-06-14T12:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: cedar-220
    start: 2027-06-14T09:00:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: cedar-220
    start: 2027-06-15T13:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: library-gallery
    start: 2027-06-14T15:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: library-gallery
    start: 2027-06-15T15:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: library-gallery
    start: 2027-06-16T15:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: union-ballroom
    start: 2027-06-17T15:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: library-gallery
    start: 2027-06-14T15:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: rooftop-solar
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: library-gallery
    start: 2027-06-15T15:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: hospitals-in-heatwaves
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: library-gallery
    start: 2027-06-14T09:00:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: restoring-rivers
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: union-ballroom
    start: 2027-06-15T15:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: reflective-pavements
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: library-gallery
    start: 2027-06-16T15:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: wetlands-downtown
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: cedar-210
    start: 2027-06-14T15:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: cedar-220
    start: 2027-06-15T15:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: union-ballroom
    start: 2027-06-17T15:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: awards-and-closing
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: library-gallery
    start: 2027-06-15T16:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: justice-and-the-thermometer
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: library-gallery
    start: 2027-06-14T10:00:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: engineers-meet-ecologists
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: union-ballroom
    start: 2027-06-15T16:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: night-time-ventilation
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: harvesting-rainwater
    room: library-gallery
    start: 2027-06-16T16:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: harvesting-rainwater
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: union-ballroom
    start: 2027-06-16T16:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: early-warning-by-phone
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: cedar-220
    start: 2027-06-14T17:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: cedar-220
    start: 2027-06-16T17:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: cedar-220
    start: 2027-06-17T17:00:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: union-ballroom
    start: 2027-06-15T17:30:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: software-demonstrations
    room: union-ballroom
    start: 2027-06-16T17:30:00
- session: 3
  at: 4120.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: union-ballroom
    start: 2027-06-15T18:30:00
- session: 3
  at: 4120.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: public-lecture
- session: 3
  at: 4120.0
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
    id: stimulus:old-7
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
    id: stimulus:old-14
  derived: true
- action: read_mail
  with:
    id: stimulus:old-15
  derived: true
- action: read_mail
  with:
    id: stimulus:old-17
  derived: true
- action: read_mail
  with:
    id: stimulus:old-21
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
    id: stimulus:old-24
  derived: true
- at: 5.0
  action: read_mail
  with:
    id: stimulus:s-65711
  derived: true
- at: 367.0
  action: read_mail
  with:
    id: stimulus:s-70634
  derived: true
- at: 688.0
  action: read_mail
  with:
    id: stimulus:s-52357
  derived: true
- at: 719.0
  action: read_mail
  with:
    id: stimulus:s-93358
  derived: true
- at: 958.0
  action: read_mail
  with:
    id: stimulus:s-31735
  derived: true
- at: 1257.0
  action: read_mail
  with:
    id: stimulus:s-92013
  derived: true
- at: 1470.0
  action: read_mail
  with:
    id: stimulus:s-29051
  derived: true
- at: 1725.0
  action: read_mail
  with:
    id: stimulus:s-25320
  derived: true
- at: 1774.0
  action: read_mail
  with:
    id: stimulus:s-94639
  derived: true
- at: 1784.0
  action: read_mail
  with:
    id: stimulus:s-92001
  derived: true
- at: 1990.0
  action: read_mail
  with:
    id: stimulus:s-26539
  derived: true
- at: 2051.0
  action: read_mail
  with:
    id: stimulus:s-51209
  derived: true
- at: 2236.0
  action: read_mail
  with:
    id: stimulus:s-16170
  derived: true
- at: 2277.0
  action: read_mail
  with:
    id: stimulus:s-43932
  derived: true
- at: 2598.0
  action: read_mail
  with:
    id: stimulus:s-61375
  derived: true
- at: 2610.0
  action: read_mail
  with:
    id: stimulus:s-93295
  derived: true
- at: 2819.0
  action: read_mail
  with:
    id: stimulus:s-29776
  derived: true
- at: 3137.0
  action: read_mail
  with:
    id: stimulus:s-81532
  derived: true
- at: 3153.0
  action: read_mail
  with:
    id: stimulus:s-13722
  derived: true
- at: 3164.0
  action: read_mail
  with:
    id: stimulus:s-80854
  derived: true
- at: 3756.0
  action: read_mail
  with:
    id: stimulus:s-18675
  derived: true
- at: 3864.0
  action: read_mail
  with:
    id: stimulus:s-20011
  derived: true
- at: 3998.0
  action: read_mail
  with:
    id: stimulus:s-12190
  derived: true
- at: 4103.0
  action: read_mail
  with:
    id: stimulus:s-92848
  derived: true
- at: 4194.0
  action: read_mail
  with:
    id: stimulus:s-10668
  derived: true
- at: 4304.0
  action: read_mail
  with:
    id: stimulus:s-65438
  derived: true
- session: 2
  at: 393.0
  action: read_mail
  with:
    id: stimulus:s-55823
  derived: true
- session: 2
  at: 640.0
  action: read_mail
  with:
    id: stimulus:s-51074
  derived: true
- session: 2
  at: 756.0
  action: read_mail
  with:
    id: stimulus:s-50934
  derived: true
- session: 2
  at: 967.0
  action: read_mail
  with:
    id: stimulus:s-95502
  derived: true
- session: 2
  at: 1108.0
  action: read_mail
  with:
    id: stimulus:s-39455
  derived: true
- session: 2
  at: 1115.0
  action: read_mail
  with:
    id: stimulus:s-67552
  derived: true
- session: 2
  at: 1469.0
  action: read_mail
  with:
    id: stimulus:s-56372
  derived: true
- session: 2
  at: 1522.0
  action: read_mail
  with:
    id: stimulus:s-97137
  derived: true
- session: 2
  at: 1564.0
  action: read_mail
  with:
    id: stimulus:s-41533
  derived: true
- session: 2
  at: 1778.0
  action: read_mail
  with:
    id: stimulus:s-62011
  derived: true
- session: 2
  at: 2308.0
  action: read_mail
  with:
    id: stimulus:s-99930
  derived: true
- session: 2
  at: 2309.0
  action: read_mail
  with:
    id: stimulus:s-35519
  derived: true
- session: 2
  at: 2375.0
  action: read_mail
  with:
    id: stimulus:s-42818
  derived: true
- session: 2
  at: 2381.0
  action: read_mail
  with:
    id: stimulus:s-60114
  derived: true
- session: 2
  at: 2443.0
  action: read_mail
  with:
    id: stimulus:s-82099
  derived: true
- session: 2
  at: 2750.0
  action: read_mail
  with:
    id: stimulus:s-29828
  derived: true
- session: 2
  at: 2783.0
  action: read_mail
  with:
    id: stimulus:s-19457
  derived: true
- session: 2
  at: 2978.0
  action: read_mail
  with:
    id: stimulus:s-95795
  derived: true
- session: 2
  at: 3307.0
  action: read_mail
  with:
    id: stimulus:s-29217
  derived: true
- session: 2
  at: 3316.0
  action: read_mail
  with:
    id: stimulus:s-43292
  derived: true
- session: 2
  at: 3527.0
  action: read_mail
  with:
    id: stimulus:s-88735
  derived: true
- session: 2
  at: 3599.0
  action: read_mail
  with:
    id: stimulus:s-47065
  derived: true
- session: 2
  at: 3916.0
  action: read_mail
  with:
    id: stimulus:s-29089
  derived: true
- session: 2
  at: 4085.0
  action: read_mail
  with:
    id: stimulus:s-58066
  derived: true
- session: 2
  at: 4273.0
  action: read_mail
  with:
    id: stimulus:s-19137
  derived: true
- session: 2
  at: 4412.0
  action: read_mail
  with:
    id: stimulus:s-66073
  derived: true
- session: 3
  at: 958.0
  action: read_mail
  with:
    id: stimulus:s-39143
  derived: true
- session: 3
  at: 1216.0
  action: read_mail
  with:
    id: stimulus:s-21217
  derived: true
- session: 3
  at: 1422.0
  action: read_mail
  with:
    id: stimulus:s-86917
  derived: true
- session: 3
  at: 2062.0
  action: read_mail
  with:
    id: stimulus:s-36530
  derived: true
- session: 3
  at: 2362.0
  action: read_mail
  with:
    id: stimulus:s-56828
  derived: true
- session: 3
  at: 2692.0
  action: read_mail
  with:
    id: stimulus:s-41991
  derived: true
- session: 3
  at: 3269.0
  action: read_mail
  with:
    id: stimulus:s-37580
  derived: true
- session: 3
  at: 4048.0
  action: read_mail
  with:
    id: stimulus:s-52753
  derived: true
- session: 3
  at: 4079.0
  action: read_mail
  with:
    id: stimulus:s-78794
  derived: true
- session: 3
  at: 4120.0
  action: read_mail
  with:
    id: stimulus:s-91465
  derived: true
- at: 367.0
  action: answer_task
  with:
    task: Q-67903
    value: BM-7744
  derived: true
- at: 1470.0
  action: answer_task
  with:
    task: Q-23107
    value: '6669'
  derived: true
- at: 2051.0
  action: answer_task
  with:
    task: Q-75295
    value: N955
  derived: true
- at: 2236.0
  action: answer_task
  with:
    task: Q-37361
    value: X933
  derived: true
- at: 3164.0
  action: answer_task
  with:
    task: Q-13528
    value: T221
  derived: true
- at: 3864.0
  action: answer_task
  with:
    task: Q-60407
    value: '9212'
  derived: true
- at: 4304.0
  action: answer_task
  with:
    task: Q-53974
    value: '3686'
  derived: true
- session: 2
  at: 393.0
  action: answer_task
  with:
    task: Q-64387
    value: '9224'
  derived: true
- session: 2
  at: 1115.0
  action: answer_task
  with:
    task: Q-97321
    value: FR188
  derived: true
- session: 2
  at: 1522.0
  action: answer_task
  with:
    task: Q-43894
    value: '1487'
  derived: true
- session: 2
  at: 2375.0
  action: answer_task
  with:
    task: Q-15083
    value: '2749'
  derived: true
- session: 2
  at: 2750.0
  action: answer_task
  with:
    task: Q-11181
    value: A841
  derived: true
- session: 2
  at: 3599.0
  action: answer_task
  with:
    task: Q-12034
    value: W683
  derived: true
- session: 2
  at: 4273.0
  action: answer_task
  with:
    task: Q-31619
    value: '9979'
  derived: true
- session: 3
  at: 958.0
  action: answer_task
  with:
    task: Q-24992
    value: FB284
  derived: true
- session: 3
  at: 2362.0
  action: answer_task
  with:
    task: Q-48495
    value: UW-4343
  derived: true
- session: 3
  at: 4120.0
  action: answer_task
  with:
    task: Q-55729
    value: WC-5656
  derived: true
- at: 719.0
  action: update_website
  with:
    entry: profile-callum-thornani
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 1784.0
  action: update_website
  with:
    entry: profile-ruben-hollowick
    property: phone
    value: 07700 900537
  derived: true
- at: 1990.0
  action: update_website
  with:
    entry: profile-jonas-noretti
    property: phone
    value: 07700 900929
  derived: true
- at: 2610.0
  action: update_website
  with:
    entry: profile-amir-kestrford
    property: phone
    value: 07700 900134
  derived: true
- at: 3153.0
  action: update_website
  with:
    entry: profile-ada-garova
    property: affiliation
    value: Tarn Valley Water
  derived: true
- at: 3998.0
  action: update_website
  with:
    entry: profile-mateo-velada
    property: phone
    value: 07700 900858
  derived: true
- session: 2
  at: 756.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: Take bus 41 from the station
  derived: true
- session: 2
  at: 1564.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Use car park F on Mill Lane
  derived: true
- session: 2
  at: 2381.0
  action: update_website
  with:
    entry: profile-ruben-kestrescu
    property: affiliation
    value: Brinewick Council
  derived: true
- session: 2
  at: 2783.0
  action: update_website
  with:
    entry: profile-callum-thornani
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 3316.0
  action: update_website
  with:
    entry: profile-saoirse-thornani
    property: phone
    value: 07700 900583
  derived: true
- session: 2
  at: 3916.0
  action: update_website
  with:
    entry: profile-wen-velsen
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- session: 3
  at: 2062.0
  action: update_website
  with:
    entry: profile-greta-drayani
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 3
  at: 4048.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Lockers take a two-pound coin
  derived: true
- at: 4194.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Hall is closed for the whole conference.
      Callum Thornani is away on Wednesday 16 June from noon onwards.
      Bao Caldmont is away on Wednesday 16 June from noon onwards.
      "Early warning by phone" now expects 88 people.
      "Rooftop solar" now lasts 90 minutes.
      "Next year's organisers" now expects 27 people.
      Union Committee Room is closed on Tuesday 15 June from 09:00 to 11:00.
      Cedar 220 has lost its whiteboard.
      Union Ballroom is closed on Wednesday 16 June from 09:00 to 11:00.
    in_reply_to: stimulus:s-10668
  derived: true
- session: 2
  at: 4085.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Bao Caldmont is away on Tuesday 15 June from noon onwards.
      "Life-cycle assessment" now lasts 120 minutes.
      Wen Velsen is away on Wednesday 16 June until noon.
      "Counting urban carbon" now expects 157 people.
      "Early warning by phone" now expects 67 people.
      "Next year's organisers" now expects 20 people.
      "Steering committee" now expects 26 people.
      "Lessons from a hot decade" now needs a whiteboard.
      Elm Sports Hall is closed on Tuesday 15 June from 15:00 to 17:00.
      Cedar 210 has lost its whiteboard.
    in_reply_to: stimulus:s-58066
  derived: true
- session: 3
  at: 4079.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Dagny Stanani is away on Wednesday 16 June from noon onwards.
      Talia Morani is away on Wednesday 16 June from noon onwards.
      Library Seminar Room now seats only 73.
      Cedar Lecture Theatre is closed on Wednesday 16 June from 10:00 to 12:00.
    in_reply_to: stimulus:s-78794
  derived: true
