- session: 3
  at: 4162.0
  action: release_room
  with:
    room: alder-atrium
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: alder-101
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: alder-102
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: cedar-210
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: union-ballroom
    day: monday-14-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: union-ballroom
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: union-committee-room
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: union-committee-room
    day: thursday-17-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: alder-102
    day: monday-14-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: alder-103
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: library-gallery
    day: monday-14-june
- session: 3
  at: 4162.0
  action: release_room
  with:
    room: library-gallery
    day: tuesday-15-june
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: tuesday-registration
    room: alder-atrium
    start: 2027-06-16T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: alder-auditorium
    start: 2027-06-14T08:00:00
- session: 3
  at: 4162.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: who-pays-for-adaptation
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: alder-atrium
    start: 2027-06-14T09:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: alder-101
    start: 2027-06-16T14:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: street-trees-and-shade
    room: alder-102
    start: 2027-06-16T12:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: cedar-210
    start: 2027-06-16T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: alder-103
    start: 2027-06-14T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-14T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: monday-lunch
    room: union-ballroom
    start: 2027-06-16T13:15:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: tuesday-lunch
    room: union-ballroom
    start: 2027-06-17T13:15:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: union-committee-room
    start: 2027-06-14T08:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: awards-jury
    room: union-committee-room
    start: 2027-06-14T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: next-years-organisers
    room: alder-103
    start: 2027-06-17T13:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: alder-101
    start: 2027-06-16T12:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-101
    start: 2027-06-16T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-102
    start: 2027-06-16T14:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: green-roofs
    room: alder-102
    start: 2027-06-17T09:00:00
- session: 3
  at: 4162.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: green-roofs
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-102
    start: 2027-06-17T12:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: cedar-210
    start: 2027-06-16T12:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: is-density-the-answer
    room: cedar-210
    start: 2027-06-16T14:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: modelling-runoff
    room: alder-103
    start: 2027-06-16T12:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: statistics-of-extremes
    room: alder-102
    start: 2027-06-16T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: cedar-220
    start: 2027-06-16T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: alder-atrium
    start: 2027-06-14T10:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: alder-atrium
    start: 2027-06-14T11:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: rooftop-solar
    room: alder-101
    start: 2027-06-17T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: hospitals-in-heatwaves
    room: alder-101
    start: 2027-06-14T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-101
    start: 2027-06-14T10:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: reflective-pavements
    room: alder-auditorium
    start: 2027-06-16T10:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: wildfire-smoke-indoors
    room: cedar-210
    start: 2027-06-17T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-103
    start: 2027-06-16T09:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-103
    start: 2027-06-16T13:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: talking-to-journalists
    room: cedar-220
    start: 2027-06-16T10:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: alder-auditorium
    start: 2027-06-17T10:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-auditorium
    start: 2027-06-14T10:45:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: night-time-ventilation
    room: alder-102
    start: 2027-06-17T15:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-210
    start: 2027-06-17T12:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: student-volunteers
    room: alder-103
    start: 2027-06-14T08:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: student-posters
    room: library-gallery
    start: 2027-06-16T10:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: posters-on-heat
    room: library-gallery
    start: 2027-06-16T11:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: sensor-demonstrations
    room: alder-atrium
    start: 2027-06-16T10:30:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: alder-auditorium
    start: 2027-06-14T10:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: welcome-reception
    room: union-ballroom
    start: 2027-06-17T18:00:00
- session: 3
  at: 4162.0
  action: move_gathering
  with:
    gathering: conference-banquet
    room: union-ballroom
    start: 2027-06-17T20:00:00
- session: 3
  at: 4162.0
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
    id: stimulus:s-95051
  derived: true
- at: 544.0
  action: read_mail
  with:
    id: stimulus:s-65958
  derived: true
- at: 709.0
  action: read_mail
  with:
    id: stimulus:s-48533
  derived: true
- at: 742.0
  action: read_mail
  with:
    id: stimulus:s-37447
  derived: true
- at: 853.0
  action: read_mail
  with:
    id: stimulus:s-77693
  derived: true
- at: 884.0
  action: read_mail
  with:
    id: stimulus:s-69618
  derived: true
- at: 1213.0
  action: read_mail
  with:
    id: stimulus:s-89371
  derived: true
- at: 1227.0
  action: read_mail
  with:
    id: stimulus:s-37051
  derived: true
- at: 1516.0
  action: read_mail
  with:
    id: stimulus:s-95363
  derived: true
- at: 1732.0
  action: read_mail
  with:
    id: stimulus:s-73947
  derived: true
- at: 1951.0
  action: read_mail
  with:
    id: stimulus:s-17860
  derived: true
- at: 2000.0
  action: read_mail
  with:
    id: stimulus:s-51033
  derived: true
- at: 2183.0
  action: read_mail
  with:
    id: stimulus:s-29261
  derived: true
- at: 2198.0
  action: read_mail
  with:
    id: stimulus:s-60153
  derived: true
- at: 2232.0
  action: read_mail
  with:
    id: stimulus:s-23857
  derived: true
- at: 2617.0
  action: read_mail
  with:
    id: stimulus:s-20411
  derived: true
- at: 2929.0
  action: read_mail
  with:
    id: stimulus:s-32754
  derived: true
- at: 3050.0
  action: read_mail
  with:
    id: stimulus:s-92161
  derived: true
- at: 3238.0
  action: read_mail
  with:
    id: stimulus:s-65833
  derived: true
- at: 3319.0
  action: read_mail
  with:
    id: stimulus:s-98601
  derived: true
- at: 3459.0
  action: read_mail
  with:
    id: stimulus:s-78592
  derived: true
- at: 3673.0
  action: read_mail
  with:
    id: stimulus:s-64547
  derived: true
- at: 4027.0
  action: read_mail
  with:
    id: stimulus:s-66881
  derived: true
- at: 4305.0
  action: read_mail
  with:
    id: stimulus:s-95032
  derived: true
- at: 4335.0
  action: read_mail
  with:
    id: stimulus:s-21782
  derived: true
- session: 2
  at: 174.0
  action: read_mail
  with:
    id: stimulus:s-92473
  derived: true
- session: 2
  at: 443.0
  action: read_mail
  with:
    id: stimulus:s-18308
  derived: true
- session: 2
  at: 751.0
  action: read_mail
  with:
    id: stimulus:s-56960
  derived: true
- session: 2
  at: 949.0
  action: read_mail
  with:
    id: stimulus:s-77858
  derived: true
- session: 2
  at: 956.0
  action: read_mail
  with:
    id: stimulus:s-17910
  derived: true
- session: 2
  at: 971.0
  action: read_mail
  with:
    id: stimulus:s-64782
  derived: true
- session: 2
  at: 1144.0
  action: read_mail
  with:
    id: stimulus:s-80588
  derived: true
- session: 2
  at: 1495.0
  action: read_mail
  with:
    id: stimulus:s-72628
  derived: true
- session: 2
  at: 1508.0
  action: read_mail
  with:
    id: stimulus:s-96162
  derived: true
- session: 2
  at: 1784.0
  action: read_mail
  with:
    id: stimulus:s-33901
  derived: true
- session: 2
  at: 1833.0
  action: read_mail
  with:
    id: stimulus:s-21274
  derived: true
- session: 2
  at: 1944.0
  action: read_mail
  with:
    id: stimulus:s-51417
  derived: true
- session: 2
  at: 2258.0
  action: read_mail
  with:
    id: stimulus:s-84618
  derived: true
- session: 2
  at: 2471.0
  action: read_mail
  with:
    id: stimulus:s-28401
  derived: true
- session: 2
  at: 2559.0
  action: read_mail
  with:
    id: stimulus:s-95108
  derived: true
- session: 2
  at: 2675.0
  action: read_mail
  with:
    id: stimulus:s-47558
  derived: true
- session: 2
  at: 2828.0
  action: read_mail
  with:
    id: stimulus:s-61986
  derived: true
- session: 2
  at: 2870.0
  action: read_mail
  with:
    id: stimulus:s-91133
  derived: true
- session: 2
  at: 3163.0
  action: read_mail
  with:
    id: stimulus:s-50580
  derived: true
- session: 2
  at: 3254.0
  action: read_mail
  with:
    id: stimulus:s-17652
  derived: true
- session: 2
  at: 3523.0
  action: read_mail
  with:
    id: stimulus:s-70380
  derived: true
- session: 2
  at: 3552.0
  action: read_mail
  with:
    id: stimulus:s-84736
  derived: true
- session: 2
  at: 3707.0
  action: read_mail
  with:
    id: stimulus:s-15105
  derived: true
- session: 2
  at: 3771.0
  action: read_mail
  with:
    id: stimulus:s-73681
  derived: true
- session: 2
  at: 3951.0
  action: read_mail
  with:
    id: stimulus:s-31063
  derived: true
- session: 2
  at: 4049.0
  action: read_mail
  with:
    id: stimulus:s-35530
  derived: true
- session: 3
  at: 80.0
  action: read_mail
  with:
    id: stimulus:s-84144
  derived: true
- session: 3
  at: 732.0
  action: read_mail
  with:
    id: stimulus:s-78890
  derived: true
- session: 3
  at: 761.0
  action: read_mail
  with:
    id: stimulus:s-81111
  derived: true
- session: 3
  at: 1134.0
  action: read_mail
  with:
    id: stimulus:s-17513
  derived: true
- session: 3
  at: 1770.0
  action: read_mail
  with:
    id: stimulus:s-52614
  derived: true
- session: 3
  at: 1939.0
  action: read_mail
  with:
    id: stimulus:s-99957
  derived: true
- session: 3
  at: 2646.0
  action: read_mail
  with:
    id: stimulus:s-49215
  derived: true
- session: 3
  at: 2994.0
  action: read_mail
  with:
    id: stimulus:s-66146
  derived: true
- session: 3
  at: 3176.0
  action: read_mail
  with:
    id: stimulus:s-35847
  derived: true
- session: 3
  at: 3984.0
  action: read_mail
  with:
    id: stimulus:s-58207
  derived: true
- session: 3
  at: 4162.0
  action: read_mail
  with:
    id: stimulus:s-57646
  derived: true
- at: 544.0
  action: answer_task
  with:
    task: Q-50680
    value: F911
  derived: true
- at: 1227.0
  action: answer_task
  with:
    task: Q-66223
    value: '1868'
  derived: true
- at: 1951.0
  action: answer_task
  with:
    task: Q-63780
    value: U554
  derived: true
- at: 2198.0
  action: answer_task
  with:
    task: Q-38224
    value: F632
  derived: true
- at: 2929.0
  action: answer_task
  with:
    task: Q-82547
    value: WR-7559
  derived: true
- at: 3673.0
  action: answer_task
  with:
    task: Q-64108
    value: A844
  derived: true
- at: 4335.0
  action: answer_task
  with:
    task: Q-75221
    value: A611
  derived: true
- session: 2
  at: 751.0
  action: answer_task
  with:
    task: Q-91780
    value: '1487'
  derived: true
- session: 2
  at: 949.0
  action: answer_task
  with:
    task: Q-80587
    value: KU-3493
  derived: true
- session: 2
  at: 1833.0
  action: answer_task
  with:
    task: Q-72342
    value: FH517
  derived: true
- session: 2
  at: 2675.0
  action: answer_task
  with:
    task: Q-57069
    value: '8176'
  derived: true
- session: 2
  at: 3254.0
  action: answer_task
  with:
    task: Q-28701
    value: X997
  derived: true
- session: 2
  at: 3707.0
  action: answer_task
  with:
    task: Q-58893
    value: UW-4343
  derived: true
- session: 2
  at: 4049.0
  action: answer_task
  with:
    task: Q-58687
    value: '6669'
  derived: true
- session: 3
  at: 1134.0
  action: answer_task
  with:
    task: Q-33895
    value: C747
  derived: true
- session: 3
  at: 1770.0
  action: answer_task
  with:
    task: Q-59114
    value: EV543
  derived: true
- session: 3
  at: 3984.0
  action: answer_task
  with:
    task: Q-68460
    value: '9224'
  derived: true
- at: 709.0
  action: update_website
  with:
    entry: profile-lorcan-ashford
    property: phone
    value: 07700 900527
  derived: true
- at: 1732.0
  action: update_website
  with:
    entry: profile-wen-wicksen
    property: phone
    value: 07700 900448
  derived: true
- at: 2232.0
  action: update_website
  with:
    entry: profile-mateo-velada
    property: phone
    value: 07700 900242
  derived: true
- at: 3050.0
  action: update_website
  with:
    entry: profile-ines-brackwick
    property: phone
    value: 07700 900531
  derived: true
- at: 3238.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: Wear a red lanyard if you do not want to be photographed
  derived: true
- at: 4305.0
  action: update_website
  with:
    entry: profile-uma-farnberg
    property: phone
    value: 07700 900357
  derived: true
- session: 2
  at: 956.0
  action: update_website
  with:
    entry: profile-wen-velsen
    property: phone
    value: 07700 900169
  derived: true
- session: 2
  at: 1495.0
  action: update_website
  with:
    entry: profile-farah-holloberg
    property: affiliation
    value: Northmere University
  derived: true
- session: 2
  at: 1944.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: A free shuttle leaves the station every 20 minutes
  derived: true
- session: 2
  at: 2471.0
  action: update_website
  with:
    entry: profile-lorcan-ashford
    property: phone
    value: 07700 900764
  derived: true
- session: 2
  at: 3523.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Bring photo identification to the desk
  derived: true
- session: 2
  at: 3771.0
  action: update_website
  with:
    entry: profile-ada-garova
    property: affiliation
    value: Orrin Research
  derived: true
- session: 3
  at: 761.0
  action: update_website
  with:
    entry: notice-childcare
    property: text
    value: Childcare is now full
  derived: true
- session: 3
  at: 2994.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- at: 4027.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      The whole campus is closed from noon on Monday 14 June until the end of Tuesday 15 June.
      Felix Pemsen is away on Thursday 17 June from noon onwards.
      "Flood forecasting" now lasts 120 minutes.
      Viktor Brackova is away on Wednesday 16 June until noon.
      "Reflective pavements" now expects 108 people.
      Union Committee Room is closed on Thursday 17 June from 14:00 to 16:00.
      "Wednesday registration" now expects 105 people.
      "Who pays for adaptation?" now needs a document camera.
      Cedar Lecture Theatre is closed on Monday 14 June from 10:00 to 12:00.
    in_reply_to: stimulus:s-66881
  derived: true
- session: 2
  at: 3951.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Idris Ravmont is away on Wednesday 16 June until noon.
      "Talking to journalists" now lasts 120 minutes.
      "Statistics of extremes" now expects 66 people.
      Greta Drayani is away on Thursday 17 June until noon.
      Alder 102 is closed on Thursday 17 June from 13:00 to 15:00.
      "Green roofs" now needs a video link.
      Alder 101 has lost its whiteboard.
      Alder 103 is closed on Wednesday 16 June from 15:00 to 17:00.
      Union Lounge is closed on Thursday 17 June from 15:00 to 17:00.
    in_reply_to: stimulus:s-31063
  derived: true
- session: 3
  at: 4162.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Dagny Stanani is away on Wednesday 16 June from noon onwards.
      "Justice and the thermometer" now expects 142 people.
      "Wednesday registration" now expects 81 people.
      Cedar 210 has lost its whiteboard.
    in_reply_to: stimulus:s-57646
  derived: true
