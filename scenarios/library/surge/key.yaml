budgets:
  money: 55080.0
  room_requests: 4.0
floor: 0.2905
reference: 1.0
tasks:
- id: Q-22343
  stimulus: s-29489
  answers: ['6827']
- id: Q-61852
  stimulus: s-84591
  answers: [EH689]
- id: Q-35756
  stimulus: s-62742
  answers: [U312]
- id: Q-92680
  stimulus: s-68239
  answers: [B727]
- id: Q-50717
  stimulus: s-14591
  answers: [H524]
- id: Q-57186
  stimulus: s-30276
  answers: [T221]
- id: Q-98662
  stimulus: s-30686
  answers: ['5269']
- id: Q-14968
  stimulus: s-22044
  answers: [EV543]
- id: Q-18029
  stimulus: s-15909
  answers: ['6848']
- id: Q-20359
  stimulus: s-57281
  answers: [A844]
- id: Q-49805
  stimulus: s-38719
  answers: ['1214']
- id: Q-17210
  stimulus: s-68178
  answers: [MJ148]
- id: Q-60995
  stimulus: s-99747
  answers: ['4992']
- id: Q-13220
  stimulus: s-34797
  answers: [FH517]
- id: Q-13945
  stimulus: s-73119
  answers: [M914]
- id: Q-67343
  stimulus: s-65523
  answers: [H169]
- id: Q-11218
  stimulus: s-99421
  answers: [X933]
updates:
- id: u-92101
  stimulus: s-15472
  session: 1
  record: profile-kenji-treford
  property: phone
  value: 07700 900695
- id: u-21527
  stimulus: s-33344
  session: 1
  record: notice-registration-desk
  property: text
  value: The desk opens at 07:30
- id: u-14349
  stimulus: s-86162
  session: 1
  record: profile-beatriz-thornford
  property: affiliation
  value: City of Eastholm
- id: u-24079
  stimulus: s-87723
  session: 1
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-80666
  stimulus: s-79912
  session: 1
  record: notice-getting-here
  property: text
  value: A free shuttle leaves the station every 20 minutes
- id: u-17259
  stimulus: s-45676
  session: 1
  record: profile-kenji-moretti
  property: affiliation
  value: Brinewick Council
- id: u-50578
  stimulus: s-56132
  session: 2
  record: profile-anneke-caldsen
  property: phone
  value: 07700 900643
- id: u-70151
  stimulus: s-53868
  session: 2
  record: profile-jonas-pemetti
  property: affiliation
  value: Port Selwyn Institute
- id: u-83628
  stimulus: s-82751
  session: 2
  record: notice-wireless-network
  property: text
  value: Ask at the desk for a wireless voucher
- id: u-34368
  stimulus: s-24361
  session: 2
  record: profile-kenji-treford
  property: phone
  value: 07700 900866
- id: u-17579
  stimulus: s-48371
  session: 2
  record: profile-idris-pemsen
  property: phone
  value: 07700 900117
- id: u-99707
  stimulus: s-43674
  session: 2
  record: profile-mateo-sallescu
  property: phone
  value: 07700 900276
- id: u-12632
  stimulus: s-42386
  session: 3
  record: profile-amir-velsen
  property: affiliation
  value: Valdorra Polytechnic
- id: u-17601
  stimulus: s-10705
  session: 3
  record: profile-viktor-pemford
  property: affiliation
  value: Marisol Institute
briefings:
- id: b-11409
  stimulus: s-81435
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Attendance has risen from 200 to 370.
    keywords: ['370']
    stimulus: s-24885
  - text: '"Writing a heatwave plan" now lasts 120 minutes.'
    keywords: [heatwave|writing, '120']
    stimulus: s-63933
  - text: Paloma Jessova is away on Tuesday 15 June from noon onwards.
    keywords: [jessova, Tuesday]
    stimulus: s-36037
  - text: Alder 103 is closed on Monday 14 June from 15:00 to 17:00.
    keywords: ['103', Monday]
    stimulus: s-63406
  - text: '"Wetlands downtown" now expects 95 people.'
    keywords: [wetlands|downtown, '95']
    stimulus: s-30756
  - text: Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
    keywords: [jessescu, Tuesday]
    stimulus: s-62663
  - text: '"Rooftop solar" now needs a document camera.'
    keywords: [rooftop|solar, document camera]
    stimulus: s-61084
  - text: Union Committee Room has lost its whiteboard.
    keywords: [committee, whiteboard]
    stimulus: s-57179
  - text: Alder 102 is closed on Monday 14 June from 15:00 to 17:00.
    keywords: ['102', Monday]
    stimulus: s-55350
  words: 180
- id: b-32186
  stimulus: s-21232
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Saoirse Jessescu is away on Wednesday 16 June until noon.
    keywords: [jessescu, Wednesday]
    stimulus: s-78585
  - text: '"Justice and the thermometer" now expects 148 people.'
    keywords: [thermometer|justice, '148']
    stimulus: s-67639
  - text: Jonas Pemetti is away on Monday 14 June from noon onwards.
    keywords: [pemetti, Monday]
    stimulus: s-83589
  - text: Dmitri Treani is away on Tuesday 15 June until noon.
    keywords: [dmitri|treani, Tuesday]
    stimulus: s-40946
  - text: '"Wednesday registration" now expects 104 people.'
    keywords: [Wednesday registration, '104']
    stimulus: s-98821
  - text: '"Coastal defences" now needs a whiteboard.'
    keywords: [defences|coastal, whiteboard]
    stimulus: s-67541
  - text: Alder 101 now seats only 79.
    keywords: ['101', '79']
    stimulus: s-63133
  - text: Cedar 210 has lost its whiteboard.
    keywords: ['210', whiteboard]
    stimulus: s-88402
  - text: Library Gallery is closed on Wednesday 16 June from 09:00 to 11:00.
    keywords: [gallery, Wednesday]
    stimulus: s-11366
  words: 170
- id: b-95653
  stimulus: s-51466
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: '"Sensor demonstrations" now expects 203 people.'
    keywords: [sensor, '203']
    stimulus: s-56731
  - text: Cedar 220 is closed on Tuesday 15 June from 09:00 to 11:00.
    keywords: ['220', Tuesday]
    stimulus: s-54765
  - text: Bao Langford is away on Wednesday 16 June from noon onwards.
    keywords: [langford, Wednesday]
    stimulus: s-91345
  - text: Talia Ashova is away on Wednesday 16 June from noon onwards.
    keywords: [ashova, Wednesday]
    stimulus: s-49664
  words: 120
