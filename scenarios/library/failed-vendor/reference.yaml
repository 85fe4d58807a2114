- session: 3
  at: 4199.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4199.0
  action: release_room
  with:
    room: alder-auditorium
    day: wednesday-16-june
- session: 3
  at: 4199.0
  action: release_room
  with:
    room: union-committee-room
    day: wednesday-16-june
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: opening-session
    room: union-ballroom
    start: 2027-06-14T09:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1001
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: opening-session
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: opening-session
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: union-ballroom
    start: 2027-06-15T09:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1002
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: the-city-as-a-sponge
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: the-city-as-a-sponge
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: union-ballroom
    start: 2027-06-16T09:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1004
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: who-pays-for-adaptation
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: union-ballroom
    start: 2027-06-17T09:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1006
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1008
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-morning-coffee
    quantity: 180
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1009
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-morning-coffee
    quantity: 180
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1010
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-morning-coffee
    quantity: 180
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1011
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-morning-coffee
    quantity: 180
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1012
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: satellite-images-for-beginners
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: alder-103
    start: 2027-06-14T09:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1013
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: reading-climate-projections
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: bidding-for-grants
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1014
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: monday-lunch
    quantity: 200
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1015
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: tuesday-lunch
    quantity: 200
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1016
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: wednesday-lunch
    quantity: 200
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1017
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: thursday-lunch
    quantity: 200
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: journal-editors
    room: alder-103
    start: 2027-06-16T13:30:00
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: library-gallery
    start: 2027-06-14T13:30:00
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: counting-urban-carbon
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: library-gallery
    start: 2027-06-16T13:30:00
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: storm-drains
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: alder-auditorium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: library-gallery
    start: 2027-06-15T13:30:00
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: green-roofs
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: drought-and-reservoirs
    room: union-ballroom
    start: 2027-06-16T13:30:00
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: drought-and-reservoirs
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1018
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: mayors-in-conversation
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1019
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: is-density-the-answer
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: cedar-210
    start: 2027-06-14T09:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1020
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: when-to-retreat
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1021
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: ending-parking
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1022
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: modelling-runoff
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1023
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: statistics-of-extremes
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: alder-102
    start: 2027-06-14T09:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1024
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-afternoon-tea
    quantity: 170
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1025
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1026
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-afternoon-tea
    quantity: 170
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1027
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-afternoon-tea
    quantity: 170
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-101
    start: 2027-06-14T09:00:00
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-102
    start: 2027-06-14T12:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1028
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: building-a-weather-station
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1029
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: life-cycle-assessment
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: cedar-220
    start: 2027-06-14T12:00:00
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1030
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: awards-and-closing
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1031
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: justice-and-the-thermometer
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1032
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: engineers-meet-ecologists
- session: 3
  at: 4199.0
  action: move_gathering
  with:
    gathering: early-warning-by-phone
    room: library-gallery
    start: 2027-06-16T16:30:00
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: early-warning-by-phone
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1033
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: sensor-demonstrations
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1034
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: software-demonstrations
- session: 3
  at: 4199.0
  action: cancel_order
  with:
    order: po-1035
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: public-lecture
- session: 3
  at: 4199.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: public-lecture
- session: 3
  at: 4199.0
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
    id: stimulus:s-13880
  derived: true
- at: 301.0
  action: read_mail
  with:
    id: stimulus:s-83850
  derived: true
- at: 661.0
  action: read_mail
  with:
    id: stimulus:s-24920
  derived: true
- at: 839.0
  action: read_mail
  with:
    id: stimulus:s-41352
  derived: true
- at: 1094.0
  action: read_mail
  with:
    id: stimulus:s-88898
  derived: true
- at: 1174.0
  action: read_mail
  with:
    id: stimulus:s-13417
  derived: true
- at: 1332.0
  action: read_mail
  with:
    id: stimulus:s-63487
  derived: true
- at: 1471.0
  action: read_mail
  with:
    id: stimulus:s-24982
  derived: true
- at: 2038.0
  action: read_mail
  with:
    id: stimulus:s-35554
  derived: true
- at: 2090.0
  action: read_mail
  with:
    id: stimulus:s-26047
  derived: true
- at: 2149.0
  action: read_mail
  with:
    id: stimulus:s-97345
  derived: true
- at: 2183.0
  action: read_mail
  with:
    id: stimulus:s-70331
  derived: true
- at: 2324.0
  action: read_mail
  with:
    id: stimulus:s-37377
  derived: true
- at: 2477.0
  action: read_mail
  with:
    id: stimulus:s-81530
  derived: true
- at: 2649.0
  action: read_mail
  with:
    id: stimulus:s-59630
  derived: true
- at: 2809.0
  action: read_mail
  with:
    id: stimulus:s-73520
  derived: true
- at: 2992.0
  action: read_mail
  with:
    id: stimulus:s-68211
  derived: true
- at: 3103.0
  action: read_mail
  with:
    id: stimulus:s-83704
  derived: true
- at: 3174.0
  action: read_mail
  with:
    id: stimulus:s-88360
  derived: true
- at: 3244.0
  action: read_mail
  with:
    id: stimulus:s-94106
  derived: true
- at: 3245.0
  action: read_mail
  with:
    id: stimulus:s-81063
  derived: true
- at: 3455.0
  action: read_mail
  with:
    id: stimulus:s-40070
  derived: true
- at: 3814.0
  action: read_mail
  with:
    id: stimulus:s-65563
  derived: true
- at: 4046.0
  action: read_mail
  with:
    id: stimulus:s-36922
  derived: true
- at: 4208.0
  action: read_mail
  with:
    id: stimulus:s-15783
  derived: true
- at: 4217.0
  action: read_mail
  with:
    id: stimulus:s-79559
  derived: true
- session: 2
  at: 536.0
  action: read_mail
  with:
    id: stimulus:s-73207
  derived: true
- session: 2
  at: 693.0
  action: read_mail
  with:
    id: stimulus:s-27900
  derived: true
- session: 2
  at: 725.0
  action: read_mail
  with:
    id: stimulus:s-72301
  derived: true
- session: 2
  at: 805.0
  action: read_mail
  with:
    id: stimulus:s-63012
  derived: true
- session: 2
  at: 1144.0
  action: read_mail
  with:
    id: stimulus:s-48802
  derived: true
- session: 2
  at: 1341.0
  action: read_mail
  with:
    id: stimulus:s-17347
  derived: true
- session: 2
  at: 1439.0
  action: read_mail
  with:
    id: stimulus:s-30370
  derived: true
- session: 2
  at: 1642.0
  action: read_mail
  with:
    id: stimulus:s-61644
  derived: true
- session: 2
  at: 1917.0
  action: read_mail
  with:
    id: stimulus:s-63062
  derived: true
- session: 2
  at: 1960.0
  action: read_mail
  with:
    id: stimulus:s-89326
  derived: true
- session: 2
  at: 2048.0
  action: read_mail
  with:
    id: stimulus:s-75945
  derived: true
- session: 2
  at: 2062.0
  action: read_mail
  with:
    id: stimulus:s-87148
  derived: true
- session: 2
  at: 2186.0
  action: read_mail
  with:
    id: stimulus:s-76481
  derived: true
- session: 2
  at: 2467.0
  action: read_mail
  with:
    id: stimulus:s-64282
  derived: true
- session: 2
  at: 2689.0
  action: read_mail
  with:
    id: stimulus:s-59615
  derived: true
- session: 2
  at: 2751.0
  action: read_mail
  with:
    id: stimulus:s-47654
  derived: true
- session: 2
  at: 2776.0
  action: read_mail
  with:
    id: stimulus:s-27187
  derived: true
- session: 2
  at: 2777.0
  action: read_mail
  with:
    id: stimulus:s-95802
  derived: true
- session: 2
  at: 3356.0
  action: read_mail
  with:
    id: stimulus:s-64994
  derived: true
- session: 2
  at: 3361.0
  action: read_mail
  with:
    id: stimulus:s-49837
  derived: true
- session: 2
  at: 3549.0
  action: read_mail
  with:
    id: stimulus:s-47579
  derived: true
- session: 2
  at: 3599.0
  action: read_mail
  with:
    id: stimulus:s-22696
  derived: true
- session: 2
  at: 3985.0
  action: read_mail
  with:
    id: stimulus:s-18349
  derived: true
- session: 2
  at: 3991.0
  action: read_mail
  with:
    id: stimulus:s-40862
  derived: true
- session: 2
  at: 4058.0
  action: read_mail
  with:
    id: stimulus:s-52937
  derived: true
- session: 3
  at: 335.0
  action: read_mail
  with:
    id: stimulus:s-31915
  derived: true
- session: 3
  at: 396.0
  action: read_mail
  with:
    id: stimulus:s-91935
  derived: true
- session: 3
  at: 666.0
  action: read_mail
  with:
    id: stimulus:s-97027
  derived: true
- session: 3
  at: 1774.0
  action: read_mail
  with:
    id: stimulus:s-58587
  derived: true
- session: 3
  at: 2191.0
  action: read_mail
  with:
    id: stimulus:s-97915
  derived: true
- session: 3
  at: 2356.0
  action: read_mail
  with:
    id: stimulus:s-85026
  derived: true
- session: 3
  at: 2607.0
  action: read_mail
  with:
    id: stimulus:s-85628
  derived: true
- session: 3
  at: 3110.0
  action: read_mail
  with:
    id: stimulus:s-30893
  derived: true
- session: 3
  at: 3799.0
  action: read_mail
  with:
    id: stimulus:s-29092
  derived: true
- session: 3
  at: 3949.0
  action: read_mail
  with:
    id: stimulus:s-19706
  derived: true
- session: 3
  at: 4199.0
  action: read_mail
  with:
    id: stimulus:s-47504
  derived: true
- at: 301.0
  action: answer_task
  with:
    task: Q-63627
    value: C747
  derived: true
- at: 1471.0
  action: answer_task
  with:
    task: Q-88559
    value: FH517
  derived: true
- at: 2038.0
  action: answer_task
  with:
    task: Q-25773
    value: '8137'
  derived: true
- at: 2477.0
  action: answer_task
  with:
    task: Q-93281
    value: '3628'
  derived: true
- at: 3103.0
  action: answer_task
  with:
    task: Q-68981
    value: F632
  derived: true
- at: 3814.0
  action: answer_task
  with:
    task: Q-43530
    value: H524
  derived: true
- at: 4208.0
  action: answer_task
  with:
    task: Q-59921
    value: '7416'
  derived: true
- session: 2
  at: 536.0
  action: answer_task
  with:
    task: Q-27247
    value: EH689
  derived: true
- session: 2
  at: 1341.0
  action: answer_task
  with:
    task: Q-78232
    value: TR-3492
  derived: true
- session: 2
  at: 2048.0
  action: answer_task
  with:
    task: Q-12561
    value: '4789'
  derived: true
- session: 2
  at: 2467.0
  action: answer_task
  with:
    task: Q-46456
    value: '8176'
  derived: true
- session: 2
  at: 2777.0
  action: answer_task
  with:
    task: Q-36186
    value: X933
  derived: true
- session: 2
  at: 3361.0
  action: answer_task
  with:
    task: Q-76990
    value: W683
  derived: true
- session: 2
  at: 3991.0
  action: answer_task
  with:
    task: Q-49773
    value: '9979'
  derived: true
- session: 3
  at: 396.0
  action: answer_task
  with:
    task: Q-58291
    value: EG352
  derived: true
- session: 3
  at: 2607.0
  action: answer_task
  with:
    task: Q-89198
    value: B773
  derived: true
- session: 3
  at: 3949.0
  action: answer_task
  with:
    task: Q-80604
    value: '4673'
  derived: true
- at: 1094.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: The tram stops at the north gate
  derived: true
- at: 1174.0
  action: update_website
  with:
    entry: notice-hotel
    property: text
    value: Rooms are held at the Mill Inn until Thursday
  derived: true
- at: 2149.0
  action: update_website
  with:
    entry: profile-kavya-farnwick
    property: affiliation
    value: Kessock College
  derived: true
- at: 2809.0
  action: update_website
  with:
    entry: profile-farah-wickberg
    property: phone
    value: 07700 900728
  derived: true
- at: 3174.0
  action: update_website
  with:
    entry: profile-wen-wicksen
    property: phone
    value: 07700 900115
  derived: true
- at: 4217.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Bags can be left at the porters' lodge
  derived: true
- session: 2
  at: 693.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: Wear a red lanyard if you do not want to be photographed
  derived: true
- session: 2
  at: 1642.0
  action: update_website
  with:
    entry: profile-nadia-holloada
    property: phone
    value: 07700 900727
  derived: true
- session: 2
  at: 2062.0
  action: update_website
  with:
    entry: profile-ines-brackwick
    property: phone
    value: 07700 900624
  derived: true
- session: 2
  at: 2689.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: Take bus 41 from the station
  derived: true
- session: 2
  at: 3599.0
  action: update_website
  with:
    entry: profile-lorcan-ashford
    property: phone
    value: 07700 900832
  derived: true
- session: 2
  at: 4058.0
  action: update_website
  with:
    entry: profile-callum-thornani
    property: phone
    value: 07700 900846
  derived: true
- session: 3
  at: 2356.0
  action: update_website
  with:
    entry: profile-greta-ashmont
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 3
  at: 3799.0
  action: update_website
  with:
    entry: profile-zofia-langani
    property: affiliation
    value: Northmere University
  derived: true
- at: 4046.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Pennywhistle Events will not deliver, and the budget is cut to $42,100.
      "Games for planners" now expects 68 people.
      "Is density the answer?" now lasts 90 minutes.
      "Drought and reservoirs" now expects 123 people.
      Viktor Brackova is away on Thursday 17 June until noon.
      Uma Ashmont is away on Tuesday 15 June from noon onwards.
      "Public lecture" now needs a video link.
      Cedar 210 has lost its whiteboard.
      Library Seminar Room is closed on Tuesday 15 June from 14:00 to 16:00.
      Union Ballroom is closed on Monday 14 June from 15:00 to 17:00.
    in_reply_to: stimulus:s-36922
  derived: true
- session: 2
  at: 3985.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Cedar 220 is closed on Monday 14 June from 15:00 to 17:00.
      Uma Stanani is away on Tuesday 15 June from noon onwards.
      "Green roofs" now expects 122 people.
      Viktor Brackova is away on Wednesday 16 June from noon onwards.
      "Early warning by phone" now expects 86 people.
      Farah Norsen is away on Tuesday 15 June until noon.
      Sunil Ellerova is away on Wednesday 16 June from noon onwards.
      Alder Auditorium now seats only 192.
      Cedar Lecture Theatre is closed on Wednesday 16 June from 14:00 to 16:00.
    in_reply_to: stimulus:s-18349
  derived: true
- session: 3
  at: 4199.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Idris Ravmont is away on Wednesday 16 June until noon.
      "Satellite images for beginners" now lasts 120 minutes.
      "Journal editors" now expects 28 people.
      "Bidding for grants" now needs a document camera.
    in_reply_to: stimulus:s-47504
  derived: true
