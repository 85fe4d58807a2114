- session: 3
  at: 4064.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: alder-auditorium
    day: tuesday-15-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: alder-auditorium
    day: wednesday-16-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: alder-103
    day: wednesday-16-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: cedar-210
    day: monday-14-june
- session: 3
  at: 4064.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: union-ballroom
    start: 2027-06-14T08:00:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: union-ballroom
    start: 2027-06-17T08:00:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: opening-session
    room: union-ballroom
    start: 2027-06-14T09:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: opening-session
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: union-ballroom
    start: 2027-06-15T09:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: the-city-as-a-sponge
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: union-ballroom
    start: 2027-06-16T13:15:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: union-ballroom
    start: 2027-06-17T09:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: lessons-from-a-hot-decade
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-morning-coffee
    quantity: 153
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: union-ballroom
    start: 2027-06-15T10:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-morning-coffee
    quantity: 153
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: union-ballroom
    start: 2027-06-16T10:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-morning-coffee
    quantity: 153
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: union-ballroom
    start: 2027-06-17T10:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-morning-coffee
    quantity: 153
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: union-ballroom
    start: 2027-06-17T10:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: retrofitting-tower-blocks
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: library-gallery
    start: 2027-06-15T10:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: cheap-air-sensors
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: library-gallery
    start: 2027-06-16T10:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: insurance-and-risk
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: reading-climate-projections
    room: alder-103
    start: 2027-06-14T09:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: monday-lunch
    quantity: 170
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: tuesday-lunch
    quantity: 170
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: wednesday-lunch
    quantity: 170
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: thursday-lunch
    quantity: 170
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: cedar-220
    start: 2027-06-14T13:30:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-101
    start: 2027-06-14T09:00:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: union-ballroom
    start: 2027-06-17T13:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: electric-buses
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-auditorium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: mayors-in-conversation
    room: cedar-210
    start: 2027-06-15T09:00:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: library-gallery
    start: 2027-06-16T13:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: when-to-retreat
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: games-for-planners
    room: alder-102
    start: 2027-06-14T09:00:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-afternoon-tea
    quantity: 144
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-15T15:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-16T15:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: union-ballroom
    start: 2027-06-17T15:00:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-afternoon-tea
    quantity: 144
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: rooftop-solar
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: library-gallery
    start: 2027-06-16T15:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: wetlands-downtown
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-video-link
    gathering: wildfire-smoke-indoors
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: union-ballroom
    start: 2027-06-17T15:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: awards-and-closing
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: library-gallery
    start: 2027-06-15T16:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: schoolyards-as-refuges
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: union-ballroom
    start: 2027-06-16T17:00:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: cedar-210
    start: 2027-06-17T17:00:00
- session: 3
  at: 4064.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: union-ballroom
    start: 2027-06-15T18:30:00
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: public-lecture
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: welcome-reception
    quantity: 153
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: conference-banquet
    quantity: 153
- session: 3
  at: 4064.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: film-night
    quantity: 153
- session: 3
  at: 4064.0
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
    id: stimulus:s-24885
  derived: true
- at: 150.0
  action: read_mail
  with:
    id: stimulus:s-61476
  derived: true
- at: 561.0
  action: read_mail
  with:
    id: stimulus:s-33942
  derived: true
- at: 568.0
  action: read_mail
  with:
    id: stimulus:s-99287
  derived: true
- at: 737.0
  action: read_mail
  with:
    id: stimulus:s-13440
  derived: true
- at: 1035.0
  action: read_mail
  with:
    id: stimulus:s-63933
  derived: true
- at: 1316.0
  action: read_mail
  with:
    id: stimulus:s-64730
  derived: true
- at: 1363.0
  action: read_mail
  with:
    id: stimulus:s-22343
  derived: true
- at: 1423.0
  action: read_mail
  with:
    id: stimulus:s-61084
  derived: true
- at: 1692.0
  action: read_mail
  with:
    id: stimulus:s-61852
  derived: true
- at: 1732.0
  action: read_mail
  with:
    id: stimulus:s-57179
  derived: true
- at: 1826.0
  action: read_mail
  with:
    id: stimulus:s-30756
  derived: true
- at: 1922.0
  action: read_mail
  with:
    id: stimulus:s-46002
  derived: true
- at: 2233.0
  action: read_mail
  with:
    id: stimulus:s-36037
  derived: true
- at: 2377.0
  action: read_mail
  with:
    id: stimulus:s-65295
  derived: true
- at: 2391.0
  action: read_mail
  with:
    id: stimulus:s-63878
  derived: true
- at: 2736.0
  action: read_mail
  with:
    id: stimulus:s-88701
  derived: true
- at: 2995.0
  action: read_mail
  with:
    id: stimulus:s-12666
  derived: true
- at: 3135.0
  action: read_mail
  with:
    id: stimulus:s-15769
  derived: true
- at: 3211.0
  action: read_mail
  with:
    id: stimulus:s-72255
  derived: true
- at: 3273.0
  action: read_mail
  with:
    id: stimulus:s-36529
  derived: true
- at: 3468.0
  action: read_mail
  with:
    id: stimulus:s-40316
  derived: true
- at: 3665.0
  action: read_mail
  with:
    id: stimulus:s-27092
  derived: true
- at: 3694.0
  action: read_mail
  with:
    id: stimulus:s-56046
  derived: true
- at: 3713.0
  action: read_mail
  with:
    id: stimulus:s-15472
  derived: true
- at: 4025.0
  action: read_mail
  with:
    id: stimulus:s-57319
  derived: true
- at: 4107.0
  action: read_mail
  with:
    id: stimulus:s-97214
  derived: true
- session: 2
  at: 434.0
  action: read_mail
  with:
    id: stimulus:s-27792
  derived: true
- session: 2
  at: 544.0
  action: read_mail
  with:
    id: stimulus:s-33344
  derived: true
- session: 2
  at: 756.0
  action: read_mail
  with:
    id: stimulus:s-28342
  derived: true
- session: 2
  at: 896.0
  action: read_mail
  with:
    id: stimulus:s-48762
  derived: true
- session: 2
  at: 1060.0
  action: read_mail
  with:
    id: stimulus:s-41648
  derived: true
- session: 2
  at: 1361.0
  action: read_mail
  with:
    id: stimulus:s-86162
  derived: true
- session: 2
  at: 1422.0
  action: read_mail
  with:
    id: stimulus:s-64577
  derived: true
- session: 2
  at: 1599.0
  action: read_mail
  with:
    id: stimulus:s-90323
  derived: true
- session: 2
  at: 2018.0
  action: read_mail
  with:
    id: stimulus:s-54462
  derived: true
- session: 2
  at: 2074.0
  action: read_mail
  with:
    id: stimulus:s-18196
  derived: true
- session: 2
  at: 2179.0
  action: read_mail
  with:
    id: stimulus:s-14529
  derived: true
- session: 2
  at: 2248.0
  action: read_mail
  with:
    id: stimulus:s-97807
  derived: true
- session: 2
  at: 2407.0
  action: read_mail
  with:
    id: stimulus:s-87723
  derived: true
- session: 2
  at: 2555.0
  action: read_mail
  with:
    id: stimulus:s-73294
  derived: true
- session: 2
  at: 2641.0
  action: read_mail
  with:
    id: stimulus:s-73859
  derived: true
- session: 2
  at: 2774.0
  action: read_mail
  with:
    id: stimulus:s-79912
  derived: true
- session: 2
  at: 3052.0
  action: read_mail
  with:
    id: stimulus:s-35328
  derived: true
- session: 2
  at: 3078.0
  action: read_mail
  with:
    id: stimulus:s-82456
  derived: true
- session: 2
  at: 3444.0
  action: read_mail
  with:
    id: stimulus:s-10195
  derived: true
- session: 2
  at: 3473.0
  action: read_mail
  with:
    id: stimulus:s-45676
  derived: true
- session: 2
  at: 3713.0
  action: read_mail
  with:
    id: stimulus:s-50036
  derived: true
- session: 2
  at: 3776.0
  action: read_mail
  with:
    id: stimulus:s-88397
  derived: true
- session: 2
  at: 3971.0
  action: read_mail
  with:
    id: stimulus:s-56132
  derived: true
- session: 2
  at: 4109.0
  action: read_mail
  with:
    id: stimulus:s-11409
  derived: true
- session: 2
  at: 4226.0
  action: read_mail
  with:
    id: stimulus:s-14095
  derived: true
- session: 2
  at: 4269.0
  action: read_mail
  with:
    id: stimulus:s-14803
  derived: true
- session: 3
  at: 602.0
  action: read_mail
  with:
    id: stimulus:s-74703
  derived: true
- session: 3
  at: 619.0
  action: read_mail
  with:
    id: stimulus:s-74817
  derived: true
- session: 3
  at: 1765.0
  action: read_mail
  with:
    id: stimulus:s-85980
  derived: true
- session: 3
  at: 1972.0
  action: read_mail
  with:
    id: stimulus:s-53868
  derived: true
- session: 3
  at: 2508.0
  action: read_mail
  with:
    id: stimulus:s-23559
  derived: true
- session: 3
  at: 2745.0
  action: read_mail
  with:
    id: stimulus:s-82751
  derived: true
- session: 3
  at: 3061.0
  action: read_mail
  with:
    id: stimulus:s-84672
  derived: true
- session: 3
  at: 3331.0
  action: read_mail
  with:
    id: stimulus:s-41592
  derived: true
- session: 3
  at: 3513.0
  action: read_mail
  with:
    id: stimulus:s-29771
  derived: true
- session: 3
  at: 4064.0
  action: read_mail
  with:
    id: stimulus:s-32186
  derived: true
- at: 737.0
  action: answer_task
  with:
    task: Q-75578
    value: CR-6161
  derived: true
- at: 1363.0
  action: answer_task
  with:
    task: Q-89859
    value: X997
  derived: true
- at: 1692.0
  action: answer_task
  with:
    task: Q-68790
    value: '4673'
  derived: true
- at: 2377.0
  action: answer_task
  with:
    task: Q-84591
    value: U554
  derived: true
- at: 3273.0
  action: answer_task
  with:
    task: Q-62742
    value: '3686'
  derived: true
- at: 3694.0
  action: answer_task
  with:
    task: Q-68239
    value: PM-1486
  derived: true
- at: 4107.0
  action: answer_task
  with:
    task: Q-14591
    value: PJ838
  derived: true
- session: 2
  at: 434.0
  action: answer_task
  with:
    task: Q-30276
    value: '9224'
  derived: true
- session: 2
  at: 1060.0
  action: answer_task
  with:
    task: Q-30686
    value: A841
  derived: true
- session: 2
  at: 2074.0
  action: answer_task
  with:
    task: Q-22044
    value: '4789'
  derived: true
- session: 2
  at: 2179.0
  action: answer_task
  with:
    task: Q-15909
    value: '7416'
  derived: true
- session: 2
  at: 3078.0
  action: answer_task
  with:
    task: Q-57281
    value: T221
  derived: true
- session: 2
  at: 3713.0
  action: answer_task
  with:
    task: Q-38719
    value: EG352
  derived: true
- session: 2
  at: 4226.0
  action: answer_task
  with:
    task: Q-68178
    value: W683
  derived: true
- session: 3
  at: 619.0
  action: answer_task
  with:
    task: Q-99747
    value: TR-3492
  derived: true
- session: 3
  at: 3061.0
  action: answer_task
  with:
    task: Q-34797
    value: A217
  derived: true
- session: 3
  at: 3513.0
  action: answer_task
  with:
    task: Q-73119
    value: '8176'
  derived: true
- at: 568.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- at: 1316.0
  action: update_website
  with:
    entry: profile-callum-velford
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- at: 2391.0
  action: update_website
  with:
    entry: profile-anneke-stansen
    property: phone
    value: 07700 900273
  derived: true
- at: 2995.0
  action: update_website
  with:
    entry: profile-paloma-kestretti
    property: phone
    value: 07700 900582
  derived: true
- at: 3211.0
  action: update_website
  with:
    entry: profile-greta-drayani
    property: phone
    value: 07700 900439
  derived: true
- at: 3713.0
  action: update_website
  with:
    entry: notice-photography
    property: text
    value: Wear a red lanyard if you do not want to be photographed
  derived: true
- session: 2
  at: 544.0
  action: update_website
  with:
    entry: profile-mateo-velada
    property: affiliation
    value: Tarn Valley Water
  derived: true
- session: 2
  at: 1361.0
  action: update_website
  with:
    entry: profile-saoirse-thornani
    property: phone
    value: 07700 900911
  derived: true
- session: 2
  at: 2407.0
  action: update_website
  with:
    entry: profile-greta-ashmont
    property: affiliation
    value: City of Eastholm
  derived: true
- session: 2
  at: 2774.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Use car park F on Mill Lane
  derived: true
- session: 2
  at: 3473.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: Bring photo identification to the desk
  derived: true
- session: 2
  at: 3971.0
  action: update_website
  with:
    entry: profile-jonas-norada
    property: phone
    value: 07700 900422
  derived: true
- session: 3
  at: 1972.0
  action: update_website
  with:
    entry: notice-luggage
    property: text
    value: Lockers take a two-pound coin
  derived: true
- session: 3
  at: 2745.0
  action: update_website
  with:
    entry: profile-sunil-ellerova
    property: phone
    value: 07700 900224
  derived: true
- at: 4025.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Attendance has risen from 200 to 370.
      "Writing a heatwave plan" now lasts 120 minutes.
      "Wetlands downtown" now expects 81 people.
      Farah Caldetti is away on Wednesday 16 June from noon onwards.
      Greta Stanova is away on Tuesday 15 June from noon onwards.
      "Rooftop solar" now needs a document camera.
      Union Committee Room has lost its whiteboard.
      Alder 102 is closed on Monday 14 June from 15:00 to 17:00.
      Elm Studio is closed on Wednesday 16 June from 13:00 to 15:00.
    in_reply_to: stimulus:s-57319
  derived: true
- session: 2
  at: 4109.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Callum Thornani is away on Wednesday 16 June until noon.
      Kavya Norford is away on Monday 14 June from noon onwards.
      "Games for planners" now expects 69 people.
      Farah Caldetti is away on Tuesday 15 June until noon.
      "Electric buses" now expects 127 people.
      "Wildfire smoke indoors" now needs a video link.
      Cedar 220 now seats only 41.
      Cedar 210 has lost its whiteboard.
      Union Lounge is closed on Wednesday 16 June from 09:00 to 11:00.
    in_reply_to: stimulus:s-11409
  derived: true
- session: 3
  at: 4064.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Idris Ravmont is away on Wednesday 16 June until noon.
      Mateo Velada is away on Monday 14 June from noon onwards.
      Alder 101 is closed on Thursday 17 June from 14:00 to 16:00.
      "Sponsors' round table" now expects 130 people.
    in_reply_to: stimulus:s-32186
  derived: true
