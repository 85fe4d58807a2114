- session: 3
  at: 4044.0
  action: release_room
  with:
    room: alder-atrium
    day: monday-14-june
- session: 3
  at: 4044.0
  action: release_room
  with:
    room: alder-atrium
    day: thursday-17-june
- session: 3
  at: 4044.0
  action: release_room
  with:
    room: alder-auditorium
    day: monday-14-june
- session: 3
  at: 4044.0
  action: release_room
  with:
    room: alder-101
    day: wednesday-16-june
- session: 3
  at: 4044.0
  action: release_room
  with:
    room: alder-101
    day: thursday-17-june
- session: 3
  at: 4044.0
  action: release_room
  with:
    room: cedar-220
    day: tuesday-15-june
- session: 3
  at: 4044.0
  action: release_room
  with:
    room: union-committee-room
    day: monday-14-june
- session: 3
  at: 4044.0
  action: release_room
  with:
    room: alder-102
    day: monday-14-june
- session: 3
  at: 4044.0
  action: release_room
  with:
    room: alder-103
    day: thursday-17-june
- session: 3
  at: 4044.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: monday-14-june
    bump: true
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: monday-registration
    room: cedar-lecture-theatre
    start: 2027-06-14T08:00:00
- session: 3
  at: 4044.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: thursday-17-june
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: thursday-registration
    room: cedar-lecture-theatre
    start: 2027-06-17T08:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: opening-session
    room: cedar-lecture-theatre
    start: 2027-06-14T09:00:00
- session: 3
  at: 4044.0
  action: request_room
  with:
    room: cedar-lecture-theatre
    day: tuesday-15-june
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: the-city-as-a-sponge
    room: cedar-lecture-theatre
    start: 2027-06-15T09:00:00
- session: 3
  at: 4044.0
  action: request_room
  with:
    room: elm-sports-hall
    day: wednesday-16-june
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: who-pays-for-adaptation
    room: elm-sports-hall
    start: 2027-06-16T09:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: who-pays-for-adaptation
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: campus-sound-system
    gathering: who-pays-for-adaptation
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: lessons-from-a-hot-decade
    room: cedar-lecture-theatre
    start: 2027-06-17T09:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: monday-morning-coffee
    room: union-ballroom
    start: 2027-06-14T10:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-morning-coffee
    quantity: 153
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: tuesday-morning-coffee
    room: union-ballroom
    start: 2027-06-15T10:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-morning-coffee
    quantity: 153
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: wednesday-morning-coffee
    room: union-ballroom
    start: 2027-06-16T10:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-morning-coffee
    quantity: 153
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: thursday-morning-coffee
    room: union-ballroom
    start: 2027-06-17T10:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-morning-coffee
    quantity: 153
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: mapping-heat-islands
    room: cedar-lecture-theatre
    start: 2027-06-15T10:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: flood-forecasting
    room: elm-sports-hall
    start: 2027-06-16T10:30:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: flood-forecasting
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: retrofitting-tower-blocks
    room: cedar-lecture-theatre
    start: 2027-06-17T10:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: cheap-air-sensors
    room: alder-auditorium
    start: 2027-06-15T10:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: insurance-and-risk
    room: alder-auditorium
    start: 2027-06-16T10:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: drawing-with-residents
    room: cedar-220
    start: 2027-06-14T09:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: monday-lunch
    quantity: 170
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: tuesday-lunch
    quantity: 170
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: wednesday-lunch
    quantity: 170
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-lunch
    gathering: thursday-lunch
    quantity: 170
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: steering-committee
    room: alder-101
    start: 2027-06-14T13:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: counting-urban-carbon
    room: cedar-lecture-theatre
    start: 2027-06-14T13:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: cooling-without-power
    room: alder-auditorium
    start: 2027-06-15T13:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: storm-drains
    room: alder-auditorium
    start: 2027-06-16T13:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: electric-buses
    room: cedar-lecture-theatre
    start: 2027-06-17T13:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: cycling-networks
    room: alder-102
    start: 2027-06-15T09:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: freight-by-tram
    room: alder-auditorium
    start: 2027-06-17T13:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: when-to-retreat
    room: elm-sports-hall
    start: 2027-06-16T13:30:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: brightwater-projector
    gathering: when-to-retreat
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: monday-afternoon-tea
    room: union-ballroom
    start: 2027-06-14T15:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: monday-afternoon-tea
    quantity: 144
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: tuesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-15T15:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: tuesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: wednesday-afternoon-tea
    room: union-ballroom
    start: 2027-06-16T15:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: wednesday-afternoon-tea
    quantity: 144
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: thursday-afternoon-tea
    room: union-ballroom
    start: 2027-06-17T15:00:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: pennywhistle-coffee
    gathering: thursday-afternoon-tea
    quantity: 144
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: tolliver-document-camera
    gathering: rooftop-solar
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: restoring-rivers
    room: alder-101
    start: 2027-06-14T09:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: wetlands-downtown
    room: alder-auditorium
    start: 2027-06-16T15:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: building-a-weather-station
    room: alder-103
    start: 2027-06-14T09:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: life-cycle-assessment
    room: alder-103
    start: 2027-06-14T12:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: awards-and-closing
    room: cedar-lecture-theatre
    start: 2027-06-17T15:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: justice-and-the-thermometer
    room: alder-auditorium
    start: 2027-06-15T16:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: engineers-meet-ecologists
    room: cedar-lecture-theatre
    start: 2027-06-14T10:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: schoolyards-as-refuges
    room: cedar-lecture-theatre
    start: 2027-06-15T16:30:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: sponsors-round-table
    room: alder-auditorium
    start: 2027-06-16T17:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: members-assembly
    room: alder-102
    start: 2027-06-17T17:00:00
- session: 3
  at: 4044.0
  action: move_gathering
  with:
    gathering: public-lecture
    room: cedar-lecture-theatre
    start: 2027-06-15T18:30:00
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: welcome-reception
    quantity: 153
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: conference-banquet
    quantity: 153
- session: 3
  at: 4044.0
  action: place_order
  with:
    offer: larkspur-dinner
    gathering: film-night
    quantity: 153
- session: 3
  at: 4044.0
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
    id: stimulus:s-24885
  derived: true
- at: 150.0
  action: read_mail
  with:
    id: stimulus:s-61476
  derived: true
- at: 327.0
  action: read_mail
  with:
    id: stimulus:s-29489
  derived: true
- at: 561.0
  action: read_mail
  with:
    id: stimulus:s-33942
  derived: true
- at: 611.0
  action: read_mail
  with:
    id: stimulus:s-15472
  derived: true
- at: 669.0
  action: read_mail
  with:
    id: stimulus:s-81608
  derived: true
- at: 1003.0
  action: read_mail
  with:
    id: stimulus:s-84591
  derived: true
- at: 1035.0
  action: read_mail
  with:
    id: stimulus:s-63933
  derived: true
- at: 1423.0
  action: read_mail
  with:
    id: stimulus:s-61084
  derived: true
- at: 1658.0
  action: read_mail
  with:
    id: stimulus:s-62742
  derived: true
- at: 1732.0
  action: read_mail
  with:
    id: stimulus:s-57179
  derived: true
- at: 1743.0
  action: read_mail
  with:
    id: stimulus:s-33344
  derived: true
- at: 1826.0
  action: read_mail
  with:
    id: stimulus:s-30756
  derived: true
- at: 2233.0
  action: read_mail
  with:
    id: stimulus:s-36037
  derived: true
- at: 2300.0
  action: read_mail
  with:
    id: stimulus:s-86162
  derived: true
- at: 2379.0
  action: read_mail
  with:
    id: stimulus:s-68239
  derived: true
- at: 2497.0
  action: read_mail
  with:
    id: stimulus:s-87723
  derived: true
- at: 2736.0
  action: read_mail
  with:
    id: stimulus:s-55350
  derived: true
- at: 3135.0
  action: read_mail
  with:
    id: stimulus:s-62663
  derived: true
- at: 3254.0
  action: read_mail
  with:
    id: stimulus:s-14591
  derived: true
- at: 3273.0
  action: read_mail
  with:
    id: stimulus:s-40862
  derived: true
- at: 3307.0
  action: read_mail
  with:
    id: stimulus:s-79912
  derived: true
- at: 3665.0
  action: read_mail
  with:
    id: stimulus:s-63406
  derived: true
- at: 3721.0
  action: read_mail
  with:
    id: stimulus:s-30276
  derived: true
- at: 3804.0
  action: read_mail
  with:
    id: stimulus:s-45676
  derived: true
- at: 3983.0
  action: read_mail
  with:
    id: stimulus:s-81435
  derived: true
- at: 4256.0
  action: read_mail
  with:
    id: stimulus:s-30686
  derived: true
- session: 2
  at: 675.0
  action: read_mail
  with:
    id: stimulus:s-56132
  derived: true
- session: 2
  at: 756.0
  action: read_mail
  with:
    id: stimulus:s-78585
  derived: true
- session: 2
  at: 843.0
  action: read_mail
  with:
    id: stimulus:s-22044
  derived: true
- session: 2
  at: 896.0
  action: read_mail
  with:
    id: stimulus:s-67639
  derived: true
- session: 2
  at: 1383.0
  action: read_mail
  with:
    id: stimulus:s-15909
  derived: true
- session: 2
  at: 1401.0
  action: read_mail
  with:
    id: stimulus:s-53868
  derived: true
- session: 2
  at: 1422.0
  action: read_mail
  with:
    id: stimulus:s-83589
  derived: true
- session: 2
  at: 1599.0
  action: read_mail
  with:
    id: stimulus:s-98821
  derived: true
- session: 2
  at: 1658.0
  action: read_mail
  with:
    id: stimulus:s-57281
  derived: true
- session: 2
  at: 2018.0
  action: read_mail
  with:
    id: stimulus:s-13981
  derived: true
- session: 2
  at: 2174.0
  action: read_mail
  with:
    id: stimulus:s-82751
  derived: true
- session: 2
  at: 2248.0
  action: read_mail
  with:
    id: stimulus:s-67541
  derived: true
- session: 2
  at: 2513.0
  action: read_mail
  with:
    id: stimulus:s-24361
  derived: true
- session: 2
  at: 2532.0
  action: read_mail
  with:
    id: stimulus:s-76688
  derived: true
- session: 2
  at: 2542.0
  action: read_mail
  with:
    id: stimulus:s-38719
  derived: true
- session: 2
  at: 2641.0
  action: read_mail
  with:
    id: stimulus:s-63133
  derived: true
- session: 2
  at: 3052.0
  action: read_mail
  with:
    id: stimulus:s-88402
  derived: true
- session: 2
  at: 3294.0
  action: read_mail
  with:
    id: stimulus:s-68178
  derived: true
- session: 2
  at: 3426.0
  action: read_mail
  with:
    id: stimulus:s-99747
  derived: true
- session: 2
  at: 3444.0
  action: read_mail
  with:
    id: stimulus:s-40946
  derived: true
- session: 2
  at: 3462.0
  action: read_mail
  with:
    id: stimulus:s-48371
  derived: true
- session: 2
  at: 3776.0
  action: read_mail
  with:
    id: stimulus:s-11366
  derived: true
- session: 2
  at: 3937.0
  action: read_mail
  with:
    id: stimulus:s-21232
  derived: true
- session: 2
  at: 3988.0
  action: read_mail
  with:
    id: stimulus:s-43674
  derived: true
- session: 2
  at: 4285.0
  action: read_mail
  with:
    id: stimulus:s-34797
  derived: true
- session: 2
  at: 4407.0
  action: read_mail
  with:
    id: stimulus:s-15611
  derived: true
- session: 3
  at: 602.0
  action: read_mail
  with:
    id: stimulus:s-91345
  derived: true
- session: 3
  at: 1068.0
  action: read_mail
  with:
    id: stimulus:s-73119
  derived: true
- session: 3
  at: 1747.0
  action: read_mail
  with:
    id: stimulus:s-65523
  derived: true
- session: 3
  at: 1765.0
  action: read_mail
  with:
    id: stimulus:s-49664
  derived: true
- session: 3
  at: 1880.0
  action: read_mail
  with:
    id: stimulus:s-42386
  derived: true
- session: 3
  at: 2508.0
  action: read_mail
  with:
    id: stimulus:s-54765
  derived: true
- session: 3
  at: 3327.0
  action: read_mail
  with:
    id: stimulus:s-10705
  derived: true
- session: 3
  at: 3331.0
  action: read_mail
  with:
    id: stimulus:s-56731
  derived: true
- session: 3
  at: 4027.0
  action: read_mail
  with:
    id: stimulus:s-99421
  derived: true
- session: 3
  at: 4044.0
  action: read_mail
  with:
    id: stimulus:s-51466
  derived: true
- at: 327.0
  action: answer_task
  with:
    task: Q-22343
    value: '6827'
  derived: true
- at: 1003.0
  action: answer_task
  with:
    task: Q-61852
    value: EH689
  derived: true
- at: 1658.0
  action: answer_task
  with:
    task: Q-35756
    value: U312
  derived: true
- at: 2379.0
  action: answer_task
  with:
    task: Q-92680
    value: B727
  derived: true
- at: 3254.0
  action: answer_task
  with:
    task: Q-50717
    value: H524
  derived: true
- at: 3721.0
  action: answer_task
  with:
    task: Q-57186
    value: T221
  derived: true
- at: 4256.0
  action: answer_task
  with:
    task: Q-98662
    value: '5269'
  derived: true
- session: 2
  at: 843.0
  action: answer_task
  with:
    task: Q-14968
    value: EV543
  derived: true
- session: 2
  at: 1383.0
  action: answer_task
  with:
    task: Q-18029
    value: '6848'
  derived: true
- session: 2
  at: 1658.0
  action: answer_task
  with:
    task: Q-20359
    value: A844
  derived: true
- session: 2
  at: 2542.0
  action: answer_task
  with:
    task: Q-49805
    value: '1214'
  derived: true
- session: 2
  at: 3294.0
  action: answer_task
  with:
    task: Q-17210
    value: MJ148
  derived: true
- session: 2
  at: 3426.0
  action: answer_task
  with:
    task: Q-60995
    value: '4992'
  derived: true
- session: 2
  at: 4285.0
  action: answer_task
  with:
    task: Q-13220
    value: FH517
  derived: true
- session: 3
  at: 1068.0
  action: answer_task
  with:
    task: Q-13945
    value: M914
  derived: true
- session: 3
  at: 1747.0
  action: answer_task
  with:
    task: Q-67343
    value: H169
  derived: true
- session: 3
  at: 4027.0
  action: answer_task
  with:
    task: Q-11218
    value: X933
  derived: true
- at: 611.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: phone
    value: 07700 900695
  derived: true
- at: 1743.0
  action: update_website
  with:
    entry: notice-registration-desk
    property: text
    value: The desk opens at 07:30
  derived: true
- at: 2300.0
  action: update_website
  with:
    entry: profile-beatriz-thornford
    property: affiliation
    value: City of Eastholm
  derived: true
- at: 2497.0
  action: update_website
  with:
    entry: notice-parking
    property: text
    value: Park at the stadium and take the shuttle
  derived: true
- at: 3307.0
  action: update_website
  with:
    entry: notice-getting-here
    property: text
    value: A free shuttle leaves the station every 20 minutes
  derived: true
- at: 3804.0
  action: update_website
  with:
    entry: profile-kenji-moretti
    property: affiliation
    value: Brinewick Council
  derived: true
- session: 2
  at: 675.0
  action: update_website
  with:
    entry: profile-anneke-caldsen
    property: phone
    value: 07700 900643
  derived: true
- session: 2
  at: 1401.0
  action: update_website
  with:
    entry: profile-jonas-pemetti
    property: affiliation
    value: Port Selwyn Institute
  derived: true
- session: 2
  at: 2174.0
  action: update_website
  with:
    entry: notice-wireless-network
    property: text
    value: Ask at the desk for a wireless voucher
  derived: true
- session: 2
  at: 2513.0
  action: update_website
  with:
    entry: profile-kenji-treford
    property: phone
    value: 07700 900866
  derived: true
- session: 2
  at: 3462.0
  action: update_website
  with:
    entry: profile-idris-pemsen
    property: phone
    value: 07700 900117
  derived: true
- session: 2
  at: 3988.0
  action: update_website
  with:
    entry: profile-mateo-sallescu
    property: phone
    value: 07700 900276
  derived: true
- session: 3
  at: 1880.0
  action: update_website
  with:
    entry: profile-amir-velsen
    property: affiliation
    value: Valdorra Polytechnic
  derived: true
- session: 3
  at: 3327.0
  action: update_website
  with:
    entry: profile-viktor-pemford
    property: affiliation
    value: Marisol Institute
  derived: true
- at: 3983.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Attendance has risen from 200 to 370.
      "Writing a heatwave plan" now lasts 120 minutes.
      Paloma Jessova is away on Tuesday 15 June from noon onwards.
      Alder 103 is closed on Monday 14 June from 15:00 to 17:00.
      "Wetlands downtown" now expects 95 people.
      Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
      "Rooftop solar" now needs a document camera.
      Union Committee Room has lost its whiteboard.
      Alder 102 is closed on Monday 14 June from 15:00 to 17:00.
    in_reply_to: stimulus:s-81435
  derived: true
- session: 2
  at: 3937.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      Saoirse Jessescu is away on Wednesday 16 June until noon.
      "Justice and the thermometer" now expects 148 people.
      Jonas Pemetti is away on Monday 14 June from noon onwards.
      Dmitri Treani is away on Tuesday 15 June until noon.
      "Wednesday registration" now expects 104 people.
      "Coastal defences" now needs a whiteboard.
      Alder 101 now seats only 79.
      Cedar 210 has lost its whiteboard.
      Library Gallery is closed on Wednesday 16 June from 09:00 to 11:00.
    in_reply_to: stimulus:s-21232
  derived: true
- session: 3
  at: 4044.0
  action: send_mail
  with:
    to: imogen.adeyemi@wexcombe.example
    subject: Briefing
    body: |-
      "Sensor demonstrations" now expects 203 people.
      Cedar 220 is closed on Tuesday 15 June from 09:00 to 11:00.
      Bao Langford is away on Wednesday 16 June from noon onwards.
      Talia Ashova is away on Wednesday 16 June from noon onwards.
    in_reply_to: stimulus:s-51466
  derived: true
