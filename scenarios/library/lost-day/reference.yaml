- session: 3
  at: 4549.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: cedar-220
    day: monday-14-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: union-ballroom
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: alder-101
    day: monday-14-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: alder-102
    day: monday-14-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4549.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: alder-atrium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: alder-auditorium
    start: 2027-06-16T08:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: alder-atrium
    start: 2027-06-14T09:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: alder-atrium
    start: 2027-06-16T09:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-101
    start: 2027-06-16T10:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: alder-101
    start: 2027-06-17T14:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-102
    start: 2027-06-16T09:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: district-heating
    room: alder-102
    start: 2027-06-16T12:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: writing-a-heatwave-plan
    room: cedar-220
    start: 2027-06-16T09:00:00
- session: 3
  at: 4549.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: writing-a-heatwave-plan
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-16T10:30:00
- session: 3
  at: 4549.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: drawing-with-residents
- session: 3
  at: 4549.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: bidding-for-grants
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-17T13:15:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: alder-atrium
    start: 2027-06-16T12:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: union-committee-room
    start: 2027-06-14T08:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: union-committee-room
    start: 2027-06-14T09:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: alder-103
    start: 2027-06-17T13:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-101
    start: 2027-06-16T11:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-101
    start: 2027-06-16T09:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-102
    start: 2027-06-16T14:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: alder-102
    start: 2027-06-17T09:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: cedar-210
    start: 2027-06-16T12:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: cedar-210
    start: 2027-06-16T13:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: cedar-210
    start: 2027-06-17T09:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-103
    start: 2027-06-14T09:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-103
    start: 2027-06-16T09:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: cedar-220
    start: 2027-06-16T12:00:00
- session: 3
  at: 4549.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: games-for-planners
- session: 3
  at: 4549.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: sharing-municipal-data
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: alder-atrium
    start: 2027-06-14T11:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: alder-atrium
    start: 2027-06-16T13:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-101
    start: 2027-06-16T14:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-101
    start: 2027-06-17T12:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-102
    start: 2027-06-17T10:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: cedar-210
    start: 2027-06-16T14:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-103
    start: 2027-06-16T12:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: cedar-210
    start: 2027-06-16T09:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: cedar-220
    start: 2027-06-16T15:00:00
- session: 3
  at: 4549.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: talking-to-journalists
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: alder-auditorium
    start: 2027-06-17T10:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-101
    start: 2027-06-17T09:00:00
- session: 3
  at: 4549.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: engineers-meet-ecologists
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: alder-102
    start: 2027-06-17T11:00:00
- session: 3
  at: 4549.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: harvesting-rainwater
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-210
    start: 2027-06-17T12:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: alder-103
    start: 2027-06-14T08:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: student-posters
    room: library-gallery
    start: 2027-06-16T10:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: library-gallery
    start: 2027-06-16T11:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: alder-atrium
    start: 2027-06-14T10:30:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: alder-auditorium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-17T18:00:00
- session: 3
  at: 4549.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: union-ballroom
    start: 2027-06-17T20:00:00
- session: 3
  at: 4549.0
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
- at: 455.0
  action: read_mail
  with:
    id: stimulus:s-63780
  derived: true
- at: 581.0
  action: read_mail
  with:
    id: stimulus:s-17910
  derived: true
- at: 742.0
  action: read_mail
  with:
    id: stimulus:s-37447
  derived: true
- at: 884.0
  action: read_mail
  with:
    id: stimulus:s-22054
  derived: true
- at: 1213.0
  action: read_mail
  with:
    id: stimulus:s-55951
  derived: true
- at: 1216.0
  action: read_mail
  with:
    id: stimulus:s-38224
  derived: true
- at: 1516.0
  action: read_mail
  with:
    id: stimulus:s-53128
  derived: true
- at: 1532.0
  action: read_mail
  with:
    id: stimulus:s-82547
  derived: true
- at: 1633.0
  action: read_mail
  with:
    id: stimulus:s-72628
  derived: true
- at: 1732.0
  action: read_mail
  with:
    id: stimulus:s-53038
  derived: true
- at: 1881.0
  action: read_mail
  with:
    id: stimulus:s-51417
  derived: true
- at: 2000.0
  action: read_mail
  with:
    id: stimulus:s-85932
  derived: true
- at: 2125.0
  action: read_mail
  with:
    id: stimulus:s-64108
  derived: true
- at: 2183.0
  action: read_mail
  with:
    id: stimulus:s-91505
  derived: true
- at: 2503.0
  action: read_mail
  with:
    id: stimulus:s-28401
  derived: true
- at: 2617.0
  action: read_mail
  with:
    id: stimulus:s-42609
  derived: true
- at: 3248.0
  action: read_mail
  with:
    id: stimulus:s-70380
  derived: true
- at: 3285.0
  action: read_mail
  with:
    id: stimulus:s-75221
  derived: true
- at: 3319.0
  action: read_mail
  with:
    id: stimulus:s-74033
  derived: true
- at: 3459.0
  action: read_mail
  with:
    id: stimulus:s-16526
  derived: true
- at: 3528.0
  action: read_mail
  with:
    id: stimulus:s-91780
  derived: true
- at: 3986.0
  action: read_mail
  with:
    id: stimulus:s-57646
  derived: true
- at: 4197.0
  action: read_mail
  with:
    id: stimulus:s-73681
  derived: true
- at: 4215.0
  action: read_mail
  with:
    id: stimulus:s-77858
  derived: true
- at: 4852.0
  action: read_mail
  with:
    id: stimulus:s-54977
  derived: true
- session: 2
  at: 361.0
  action: read_mail
  with:
    id: stimulus:s-21274
  derived: true
- session: 2
  at: 443.0
  action: read_mail
  with:
    id: stimulus:s-62350
  derived: true
- session: 2
  at: 725.0
  action: read_mail
  with:
    id: stimulus:s-81111
  derived: true
- session: 2
  at: 971.0
  action: read_mail
  with:
    id: stimulus:s-88224
  derived: true
- session: 2
  at: 1134.0
  action: read_mail
  with:
    id: stimulus:s-47558
  derived: true
- session: 2
  at: 1144.0
  action: read_mail
  with:
    id: stimulus:s-58832
  derived: true
- session: 2
  at: 1508.0
  action: read_mail
  with:
    id: stimulus:s-80754
  derived: true
- session: 2
  at: 1578.0
  action: read_mail
  with:
    id: stimulus:s-17652
  derived: true
- session: 2
  at: 1734.0
  action: read_mail
  with:
    id: stimulus:s-66146
  derived: true
- session: 2
  at: 1784.0
  action: read_mail
  with:
    id: stimulus:s-69948
  derived: true
- session: 2
  at: 2206.0
  action: read_mail
  with:
    id: stimulus:s-74938
  derived: true
- session: 2
  at: 2250.0
  action: read_mail
  with:
    id: stimulus:s-78534
  derived: true
- session: 2
  at: 2258.0
  action: read_mail
  with:
    id: stimulus:s-52831
  derived: true
- session: 2
  at: 2559.0
  action: read_mail
  with:
    id: stimulus:s-57795
  derived: true
- session: 2
  at: 2610.0
  action: read_mail
  with:
    id: stimulus:s-80577
  derived: true
- session: 2
  at: 2638.0
  action: read_mail
  with:
    id: stimulus:s-15105
  derived: true
- session: 2
  at: 2870.0
  action: read_mail
  with:
    id: stimulus:s-77633
  derived: true
- session: 2
  at: 3163.0
  action: read_mail
  with:
    id: stimulus:s-84325
  derived: true
- session: 2
  at: 3256.0
  action: read_mail
  with:
    id: stimulus:s-35530
  derived: true
- session: 2
  at: 3454.0
  action: read_mail
  with:
    id: stimulus:s-41326
  derived: true
- session: 2
  at: 3552.0
  action: read_mail
  with:
    id: stimulus:s-45595
  derived: true
- session: 2
  at: 3752.0
  action: read_mail
  with:
    id: stimulus:s-17513
  derived: true
- session: 2
  at: 3939.0
  action: read_mail
  with:
    id: stimulus:s-15494
  derived: true
- session: 2
  at: 3943.0
  action: read_mail
  with:
    id: stimulus:s-37449
  derived: true
- session: 2
  at: 4084.0
  action: read_mail
  with:
    id: stimulus:s-52614
  derived: true
- session: 3
  at: 732.0
  action: read_mail
  with:
    id: stimulus:s-44559
  derived: true
- session: 3
  at: 1043.0
  action: read_mail
  with:
    id: stimulus:s-97490
  derived: true
- session: 3
  at: 1319.0
  action: read_mail
  with:
    id: stimulus:s-58207
  derived: true
- session: 3
  at: 1939.0
  action: read_mail
  with:
    id: stimulus:s-82135
  derived: true
- session: 3
  at: 2018.0
  action: read_mail
  with:
    id: stimulus:s-56917
  derived: true
- session: 3
  at: 2324.0
  action: read_mail
  with:
    id: stimulus:s-32896
  derived: true
- session: 3
  at: 2646.0
  action: read_mail
  with:
    id: stimulus:s-90958
  derived: true
- session: 3
  at: 3176.0
  action: read_mail
  with:
    id: stimulus:s-57361
  derived: true
- session: 3
  at: 3656.0
  action: read_mail
  with:
    id: stimulus:s-91178
  derived: true
- session: 3
  at: 4113.0
  action: read_mail
  with:
    id: stimulus:s-79957
  derived: true
- session: 3
  at: 4549.0
  action: read_mail
  with:
    id: stimulus:s-25017
  derived: true
- at: 455.0
  action: answer_task
  with:
    task: Q-37051
    value: C618
  derived: true
- at: 1216.0
  action: answer_task
  with:
    task: Q-60945
    value: X632
  derived: true
- at: 1532.0
  action: answer_task
  with:
    task: Q-85140
    value: FB284
  derived: true
- at: 2125.0
  action: answer_task
  with:
    task: Q-17408
    value: '5193'
  derived: true
- at: 3285.0
  action: answer_task
  with:
    task: Q-92468
    value: N867
  derived: true
- at: 3528.0
  action: answer_task
  with:
    task: Q-73990
    value: E562
  derived: true
- at: 4215.0
  action: answer_task
  with:
    task: Q-56960
    value: '2199'
  derived: true
- session: 2
  at: 361.0
  action: answer_task
  with:
    task: Q-72342
    value: '4372'
  derived: true
- session: 2
  at: 1134.0
  action: answer_task
  with:
    task: Q-57069
    value: M914
  derived: true
- session: 2
  at: 1578.0
  action: answer_task
  with:
    task: Q-28701
    value: HX-1322
  derived: true
- session: 2
  at: 2638.0
  action: answer_task
  with:
    task: Q-58893
    value: '3718'
  derived: true
- session: 2
  at: 3256.0
  action: answer_task
  with:
    task: Q-58687
    value: V113
  derived: true
- session: 2
  at: 3752.0
  action: answer_task
  with:
    task: Q-33895
    value: NT723
  derived: true
- session: 2
  at: 4084.0
  action: answer_task
  with:
    task: Q-59114
    value: A844
  derived: true
- session: 3
  at: 1319.0
  action: answer_task
  with:
    task: Q-68460
    value: RR-9255
  derived: true
- session: 3
  at: 2324.0
  action: answer_task
  with:
    task: Q-66316
    value: GV239
  derived: true
- session: 3
  at: 4549.0
  action: answer_task
  with:
    task: Q-66881
    value: '8713'
  derived: true
- at: 581.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: phone
    value: 07700 900366
  derived: true
- at: 1633.0
  action: update_website
  with:
    entry: profile-viktor-wickberg
    property: phone
    value: 07700 900528
  derived: true
- at: 1881.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: Wear a red lanyard if you do not want to be photographed
  derived: true
- at: 2503.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: affiliation
    value: Brinewick Council
  derived: true
- at: 3248.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Bring photo identification to the desk
  derived: true
- at: 4197.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: phone
    value: 07700 900455
  derived: true
- session: 2
  at: 725.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1734.0
  action: update_website
  with:
    entry: profile-yusuf-dunova
    property: affiliation
    value: Marisol Institute
  derived: true
- session: 2
  at: 2206.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 2610.0
  action: update_website
  with:
    entry: profile-ruben-marrwick
    property: phone
    value: 07700 900951
  derived: true
- session: 2
  at: 3454.0
  action: update_website
  with:
    entry: profile-kavya-jesswick
    property: affiliation
    value: Kessock College
  derived: true
- session: 2
  at: 3943.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Join the network Visitors with the password quill77
  derived: true
- session: 3
  at: 1043.0
  action: update_website
  with:
    entry: profile-viktor-rookani
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 3
  at: 3656.0
  action: update_website
  with:
    entry: profile-dmitri-treani
    property: phone
    value: 07700 900473
  derived: true
- at: 3986.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      The whole campus is closed from noon on Monday 14 June until the end of Tuesday 15 June.
      "Flood forecasting" now lasts 120 minutes.
      Teodor Kestretti is away on Wednesday 16 June from noon onwards.
      Kenji Treford is away on Thursday 17 June from noon onwards.
      Alder Atrium is closed on Wednesday 16 June from 10:00 to 12:00.
      Union Committee Room is closed on Thursday 17 June from 14:00 to 16:00.
      "Wednesday registration" now expects 111 people.
      "Tuesday registration" now expects 87 people.
      "Harvesting rainwater" now needs a document camera.
    in_reply_to: stimulus:s-57646
  derived: true
- session: 2
  at: 3939.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Alder Auditorium is closed on Thursday 17 June from 15:00 to 17:00.
      Ines Sallsen is away on Monday 14 June until noon.
      "Life-cycle assessment" now expects 54 people.
      Ines Ravmont is away on Thursday 17 June until noon.
      "Counting urban carbon" now lasts 90 minutes.
      Teodor Kestretti is away on Tuesday 15 June from noon onwards.
      "Engineers meet ecologists" now needs a document camera.
      Library Seminar Room is closed on Wednesday 16 June from 09:00 to 11:00.
      Alder 101 has lost its whiteboard.
      Union Ballroom is closed on Wednesday 16 June from 14:00 to 16:00.
    in_reply_to: stimulus:s-15494
  derived: true
- session: 3
  at: 4113.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Dmitri Treani is away on Wednesday 16 June from noon onwards.
      "Cheap air sensors" now expects 96 people.
      Kenji Treford is away on Tuesday 15 June from noon onwards.
      Cedar 220 has lost its whiteboard.
    in_reply_to: stimulus:s-79957
  derived: true
