- session: 3
  at: 3949.0
  action: release_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 3949.0
  action: release_room
  with:
    room: union-ballroom
    day: thursday-17-june
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1001
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: opening-session
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1002
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: the-city-as-a-sponge
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1004
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: who-pays-for-adaptation
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1006
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1008
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-morning-coffee
    quantity: 180
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1009
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-morning-coffee
    quantity: 180
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1010
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-morning-coffee
    quantity: 180
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1011
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-morning-coffee
    quantity: 180
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: alder-101
    start: 2027-06-14T12:00:00
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: cedar-210
    start: 2027-06-14T16:00:00
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: alder-auditorium
    start: 2027-06-16T10:30:00
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1012
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: satellite-images-for-beginners
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: satellite-images-for-beginners
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1013
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: reading-climate-projections
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: reading-climate-projections
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: alder-atrium
    start: 2027-06-14T12:15:00
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1014
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: monday-lunch
    quantity: 200
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1015
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: tuesday-lunch
    quantity: 200
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1016
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: wednesday-lunch
    quantity: 200
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: thursday-lunch
    room: alder-atrium
    start: 2027-06-17T12:15:00
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1017
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-lunch
    gathering: thursday-lunch
    quantity: 200
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-102
    start: 2027-06-14T09:00:00
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1018
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: mayors-in-conversation
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1019
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: is-density-the-answer
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1020
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: when-to-retreat
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1021
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: ending-parking
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1022
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: modelling-runoff
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: modelling-runoff
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1023
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: statistics-of-extremes
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: statistics-of-extremes
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: library-gallery
    start: 2027-06-14T15:00:00
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1024
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: monday-afternoon-tea
    quantity: 170
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1025
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: tuesday-afternoon-tea
    quantity: 170
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1026
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: wednesday-afternoon-tea
    quantity: 170
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1027
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: larkspur-coffee
    gathering: thursday-afternoon-tea
    quantity: 170
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-auditorium
    start: 2027-06-14T12:00:00
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1028
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: building-a-weather-station
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: building-a-weather-station
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-103
    start: 2027-06-14T09:00:00
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1029
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: tolliver-whiteboard
    gathering: life-cycle-assessment
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: life-cycle-assessment
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1030
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: awards-and-closing
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1031
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: justice-and-the-thermometer
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1032
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: engineers-meet-ecologists
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-210
    start: 2027-06-15T11:00:00
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1033
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: sensor-demonstrations
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1034
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: software-demonstrations
- session: 3
  at: 3949.0
  action: cancel_order
  with:
    order: po-1035
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: brightwater-stage-crew
    gathering: public-lecture
- session: 3
  at: 3949.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: alder-atrium
    start: 2027-06-14T19:30:00
- session: 3
  at: 3949.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: welcome-reception
- session: 3
  at: 3949.0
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
    id: stimulus:s-26951
  derived: true
- at: 591.0
  action: read_mail
  with:
    id: stimulus:s-19706
  derived: true
- at: 646.0
  action: read_mail
  with:
    id: stimulus:s-79695
  derived: true
- at: 998.0
  action: read_mail
  with:
    id: stimulus:s-44623
  derived: true
- at: 1026.0
  action: read_mail
  with:
    id: stimulus:s-63909
  derived: true
- at: 1074.0
  action: read_mail
  with:
    id: stimulus:s-79282
  derived: true
- at: 1234.0
  action: read_mail
  with:
    id: stimulus:s-83984
  derived: true
- at: 1401.0
  action: read_mail
  with:
    id: stimulus:s-42473
  derived: true
- at: 1516.0
  action: read_mail
  with:
    id: stimulus:s-69268
  derived: true
- at: 1615.0
  action: read_mail
  with:
    id: stimulus:s-59630
  derived: true
- at: 1828.0
  action: read_mail
  with:
    id: stimulus:s-27250
  derived: true
- at: 2160.0
  action: read_mail
  with:
    id: stimulus:s-13469
  derived: true
- at: 2324.0
  action: read_mail
  with:
    id: stimulus:s-87149
  derived: true
- at: 2407.0
  action: read_mail
  with:
    id: stimulus:s-14963
  derived: true
- at: 2431.0
  action: read_mail
  with:
    id: stimulus:s-93041
  derived: true
- at: 2521.0
  action: read_mail
  with:
    id: stimulus:s-13814
  derived: true
- at: 2844.0
  action: read_mail
  with:
    id: stimulus:s-56621
  derived: true
- at: 3044.0
  action: read_mail
  with:
    id: stimulus:s-91529
  derived: true
- at: 3195.0
  action: read_mail
  with:
    id: stimulus:s-33077
  derived: true
- at: 3368.0
  action: read_mail
  with:
    id: stimulus:s-77224
  derived: true
- at: 3576.0
  action: read_mail
  with:
    id: stimulus:s-32361
  derived: true
- at: 3899.0
  action: read_mail
  with:
    id: stimulus:s-39286
  derived: true
- at: 3922.0
  action: read_mail
  with:
    id: stimulus:s-30731
  derived: true
- at: 3948.0
  action: read_mail
  with:
    id: stimulus:s-18210
  derived: true
- at: 4444.0
  action: read_mail
  with:
    id: stimulus:s-21725
  derived: true
- at: 4550.0
  action: read_mail
  with:
    id: stimulus:s-14386
  derived: true
- session: 2
  at: 518.0
  action: read_mail
  with:
    id: stimulus:s-34659
  derived: true
- session: 2
  at: 696.0
  action: read_mail
  with:
    id: stimulus:s-81077
  derived: true
- session: 2
  at: 745.0
  action: read_mail
  with:
    id: stimulus:s-85667
  derived: true
- session: 2
  at: 1090.0
  action: read_mail
  with:
    id: stimulus:s-19511
  derived: true
- session: 2
  at: 1208.0
  action: read_mail
  with:
    id: stimulus:s-31391
  derived: true
- session: 2
  at: 1273.0
  action: read_mail
  with:
    id: stimulus:s-79234
  derived: true
- session: 2
  at: 1348.0
  action: read_mail
  with:
    id: stimulus:s-10673
  derived: true
- session: 2
  at: 1592.0
  action: read_mail
  with:
    id: stimulus:s-58295
  derived: true
- session: 2
  at: 1895.0
  action: read_mail
  with:
    id: stimulus:s-84961
  derived: true
- session: 2
  at: 1980.0
  action: read_mail
  with:
    id: stimulus:s-59252
  derived: true
- session: 2
  at: 2187.0
  action: read_mail
  with:
    id: stimulus:s-23311
  derived: true
- session: 2
  at: 2339.0
  action: read_mail
  with:
    id: stimulus:s-48763
  derived: true
- session: 2
  at: 2384.0
  action: read_mail
  with:
    id: stimulus:s-25059
  derived: true
- session: 2
  at: 2554.0
  action: read_mail
  with:
    id: stimulus:s-65859
  derived: true
- session: 2
  at: 2768.0
  action: read_mail
  with:
    id: stimulus:s-77599
  derived: true
- session: 2
  at: 3036.0
  action: read_mail
  with:
    id: stimulus:s-55541
  derived: true
- session: 2
  at: 3079.0
  action: read_mail
  with:
    id: stimulus:s-87670
  derived: true
- session: 2
  at: 3141.0
  action: read_mail
  with:
    id: stimulus:s-15709
  derived: true
- session: 2
  at: 3182.0
  action: read_mail
  with:
    id: stimulus:s-54274
  derived: true
- session: 2
  at: 3477.0
  action: read_mail
  with:
    id: stimulus:s-27659
  derived: true
- session: 2
  at: 3600.0
  action: read_mail
  with:
    id: stimulus:s-67847
  derived: true
- session: 2
  at: 3650.0
  action: read_mail
  with:
    id: stimulus:s-61945
  derived: true
- session: 2
  at: 3919.0
  action: read_mail
  with:
    id: stimulus:s-78915
  derived: true
- session: 2
  at: 3994.0
  action: read_mail
  with:
    id: stimulus:s-92821
  derived: true
- session: 2
  at: 4101.0
  action: read_mail
  with:
    id: stimulus:s-96585
  derived: true
- session: 2
  at: 4200.0
  action: read_mail
  with:
    id: stimulus:s-12230
  derived: true
- session: 3
  at: 589.0
  action: read_mail
  with:
    id: stimulus:s-52268
  derived: true
- session: 3
  at: 1223.0
  action: read_mail
  with:
    id: stimulus:s-84106
  derived: true
- session: 3
  at: 1474.0
  action: read_mail
  with:
    id: stimulus:s-83656
  derived: true
- session: 3
  at: 1613.0
  action: read_mail
  with:
    id: stimulus:s-74749
  derived: true
- session: 3
  at: 2499.0
  action: read_mail
  with:
    id: stimulus:s-20458
  derived: true
- session: 3
  at: 2610.0
  action: read_mail
  with:
    id: stimulus:s-28846
  derived: true
- session: 3
  at: 2750.0
  action: read_mail
  with:
    id: stimulus:s-70036
  derived: true
- session: 3
  at: 3018.0
  action: read_mail
  with:
    id: stimulus:s-80895
  derived: true
- session: 3
  at: 3578.0
  action: read_mail
  with:
    id: stimulus:s-90686
  derived: true
- session: 3
  at: 3949.0
  action: read_mail
  with:
    id: stimulus:s-97954
  derived: true
- at: 591.0
  action: answer_task
  with:
    task: Q-80604
    value: '6533'
  derived: true
- at: 1026.0
  action: answer_task
  with:
    task: Q-74220
    value: '2881'
  derived: true
- at: 1516.0
  action: answer_task
  with:
    task: Q-36922
    value: H169
  derived: true
- at: 2431.0
  action: answer_task
  with:
    task: Q-18349
    value: NT723
  derived: true
- at: 2844.0
  action: answer_task
  with:
    task: Q-47504
    value: E562
  derived: true
- at: 3922.0
  action: answer_task
  with:
    task: Q-19938
    value: U554
  derived: true
- at: 4550.0
  action: answer_task
  with:
    task: Q-36754
    value: MJ148
  derived: true
- session: 2
  at: 696.0
  action: answer_task
  with:
    task: Q-92981
    value: RR-9255
  derived: true
- session: 2
  at: 1348.0
  action: answer_task
  with:
    task: Q-28802
    value: B727
  derived: true
- session: 2
  at: 1980.0
  action: answer_task
  with:
    task: Q-21414
    value: T791
  derived: true
- session: 2
  at: 2187.0
  action: answer_task
  with:
    task: Q-56671
    value: '6827'
  derived: true
- session: 2
  at: 3182.0
  action: answer_task
  with:
    task: Q-83889
    value: V558
  derived: true
- session: 2
  at: 3600.0
  action: answer_task
  with:
    task: Q-76381
    value: '3952'
  derived: true
- session: 2
  at: 4200.0
  action: answer_task
  with:
    task: Q-60328
    value: C618
  derived: true
- session: 3
  at: 1613.0
  action: answer_task
  with:
    task: Q-35650
    value: '2736'
  derived: true
- session: 3
  at: 2610.0
  action: answer_task
  with:
    task: Q-46285
    value: PU-9757
  derived: true
- session: 3
  at: 3578.0
  action: answer_task
  with:
    task: Q-91090
    value: V113
  derived: true
- at: 1074.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Use car park F on Mill Lane
  derived: true
- at: 1401.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: affiliation
    value: Sable Bay University
  derived: true
- at: 2160.0
  action: update_website
  with:
    entry: profile-kenji-rookwick
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 2521.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: The cloakroom closes at 18:00
  derived: true
- at: 3195.0
  action: update_website
  with:
    entry: profile-jonas-morwick
    property: phone
    value: 07700 900859
  derived: true
- at: 3899.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: affiliation
    value: Orrin Research
  derived: true
- session: 2
  at: 745.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1208.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Badges can be collected the evening before
  derived: true
- session: 2
  at: 2339.0
  action: update_website
  with:
    entry: profile-mateo-ellerada
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 2768.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Parking is by permit only
  derived: true
- session: 2
  at: 3079.0
  action: update_website
  with:
    entry: profile-jonas-treada
    property: phone
    value: 07700 900112
  derived: true
- session: 2
  at: 3919.0
  action: update_website
  with:
    entry: profile-farah-quilletti
    property: phone
    value: 07700 900379
  derived: true
- session: 3
  at: 1223.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: phone
    value: 07700 900852
  derived: true
- session: 3
  at: 2750.0
  action: update_website
  with:
    entry: profile-farah-velmont
    property: affiliation
    value: Orrin Research
  derived: true
- at: 3948.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Pennywhistle Events will not deliver, and the budget is cut to $42,100.
      Union Ballroom is closed on Monday 14 June from 13:00 to 15:00.
      Paloma Jessova is away on Tuesday 15 June from noon onwards.
      Paloma Pemwick is away on Tuesday 15 June from noon onwards.
      "Reflective pavements" now expects 122 people.
      Yusuf Dunova is away on Thursday 17 June from noon onwards.
      Felix Holloova is away on Tuesday 15 June from noon onwards.
      "Insurance and risk" now expects 100 people.
      "Electric buses" now needs a whiteboard.
      Cedar 220 is closed on Tuesday 15 June from 14:00 to 16:00.
    in_reply_to: stimulus:s-18210
  derived: true
- session: 2
  at: 4101.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      "Reflective pavements" now expects 101 people.
      "Justice and the thermometer" now lasts 90 minutes.
      "Insurance and risk" now expects 74 people.
      Teodor Ravberg is away on Thursday 17 June until noon.
      Felix Holloova is away on Wednesday 16 June from noon onwards.
      Beatriz Thornford is away on Tuesday 15 June until noon.
      "Cheap air sensors" now lasts 120 minutes.
      Union Committee Room has lost its whiteboard.
      Library Seminar Room is closed on Wednesday 16 June from 15:00 to 17:00.
      Alder 103 has lost its whiteboard.
    in_reply_to: stimulus:s-96585
  derived: true
- session: 3
  at: 3949.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      "Wetlands downtown" now expects 131 people.
      Talia Lindwick is away on Tuesday 15 June from noon onwards.
      Alder Atrium is closed on Monday 14 June from 14:00 to 16:00.
      Library Gallery now seats only 179.
    in_reply_to: stimulus:s-97954
  derived: true
