budgets:
  money: 53770.0
  room_requests: 4.0
floor: 0.3048
reference: 1.0
tasks:
- id: Q-75578
  stimulus: s-13440
  answers: [CR-6161]
- id: Q-89859
  stimulus: s-22343
  answers: [X997]
- id: Q-68790
  stimulus: s-61852
  answers: ['4673']
- id: Q-84591
  stimulus: s-65295
  answers: [U554]
- id: Q-62742
  stimulus: s-36529
  answers: ['3686']
- id: Q-68239
  stimulus: s-56046
  answers: [PM-1486]
- id: Q-14591
  stimulus: s-97214
  answers: [PJ838]
- id: Q-30276
  stimulus: s-27792
  answers: ['9224']
- id: Q-30686
  stimulus: s-41648
  answers: [A841]
- id: Q-22044
  stimulus: s-18196
  answers: ['4789']
- id: Q-15909
  stimulus: s-14529
  answers: ['7416']
- id: Q-57281
  stimulus: s-82456
  answers: [T221]
- id: Q-38719
  stimulus: s-50036
  answers: [EG352]
- id: Q-68178
  stimulus: s-14095
  answers: [W683]
- id: Q-99747
  stimulus: s-74817
  answers: [TR-3492]
- id: Q-34797
  stimulus: s-84672
  answers: [A217]
- id: Q-73119
  stimulus: s-29771
  answers: ['8176']
updates:
- id: u-87951
  stimulus: s-99287
  session: 1
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-27298
  stimulus: s-64730
  session: 1
  record: profile-callum-velford
  property: affiliation
  value: Valdorra Polytechnic
- id: u-93733
  stimulus: s-63878
  session: 1
  record: profile-anneke-stansen
  property: phone
  value: 07700 900273
- id: u-72002
  stimulus: s-12666
  session: 1
  record: profile-paloma-kestretti
  property: phone
  value: 07700 900582
- id: u-71262
  stimulus: s-72255
  session: 1
  record: profile-greta-drayani
  property: phone
  value: 07700 900439
- id: u-92101
  stimulus: s-15472
  session: 1
  record: notice-photography
  property: text
  value: Wear a red lanyard if you do not want to be photographed
- id: u-21527
  stimulus: s-33344
  session: 2
  record: profile-mateo-velada
  property: affiliation
  value: Tarn Valley Water
- id: u-14349
  stimulus: s-86162
  session: 2
  record: profile-saoirse-thornani
  property: phone
  value: 07700 900911
- id: u-24079
  stimulus: s-87723
  session: 2
  record: profile-greta-ashmont
  property: affiliation
  value: City of Eastholm
- id: u-80666
  stimulus: s-79912
  session: 2
  record: notice-parking
  property: text
  value: Use car park F on Mill Lane
- id: u-17259
  stimulus: s-45676
  session: 2
  record: notice-registration-desk
  property: text
  value: Bring photo identification to the desk
- id: u-50578
  stimulus: s-56132
  session: 2
  record: profile-jonas-norada
  property: phone
  value: 07700 900422
- id: u-70151
  stimulus: s-53868
  session: 3
  record: notice-luggage
  property: text
  value: Lockers take a two-pound coin
- id: u-83628
  stimulus: s-82751
  session: 3
  record: profile-sunil-ellerova
  property: phone
  value: 07700 900224
briefings:
- id: b-11218
  stimulus: s-57319
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Attendance has risen from 200 to 370.
    keywords: ['370']
    stimulus: s-24885
  - text: '"Writing a heatwave plan" now lasts 120 minutes.'
    keywords: [heatwave|Writing, '120']
    stimulus: s-63933
  - text: '"Wetlands downtown" now expects 81 people.'
    keywords: [Wetlands|downtown, '81']
    stimulus: s-30756
  - text: Farah Caldetti is away on Wednesday 16 June from noon onwards.
    keywords: [Caldetti|Farah, Wednesday]
    stimulus: s-36037
  - text: Greta Stanova is away on Tuesday 15 June from noon onwards.
    keywords: [Stanova|Greta, Tuesday]
    stimulus: s-15769
  - text: '"Rooftop solar" now needs a document camera.'
    keywords: [Rooftop|solar, document camera]
    stimulus: s-61084
  - text: Union Committee Room has lost its whiteboard.
    keywords: [Committee|Union, whiteboard]
    stimulus: s-57179
  - text: Alder 102 is closed on Monday 14 June from 15:00 to 17:00.
    keywords: [Alder, Monday]
    stimulus: s-88701
  - text: Elm Studio is closed on Wednesday 16 June from 13:00 to 15:00.
    keywords: [Studio, Wednesday]
    stimulus: s-27092
  words: 180
- id: b-14327
  stimulus: s-11409
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Callum Thornani is away on Wednesday 16 June until noon.
    keywords: [Thornani|Callum, Wednesday]
    stimulus: s-54462
  - text: Kavya Norford is away on Monday 14 June from noon onwards.
    keywords: [Norford|Kavya, Monday]
    stimulus: s-64577
  - text: '"Games for planners" now expects 69 people.'
    keywords: [planners|Games, '69']
    stimulus: s-90323
  - text: Farah Caldetti is away on Tuesday 15 June until noon.
    keywords: [Caldetti|Farah, Tuesday]
    stimulus: s-28342
  - text: '"Electric buses" now expects 127 people.'
    keywords: [Electric|buses, '127']
    stimulus: s-10195
  - text: '"Wildfire smoke indoors" now needs a video link.'
    keywords: [Wildfire|indoors, video link]
    stimulus: s-97807
  - text: Cedar 220 now seats only 41.
    keywords: [Cedar, '41']
    stimulus: s-73859
  - text: Cedar 210 has lost its whiteboard.
    keywords: [Cedar, whiteboard]
    stimulus: s-35328
  - text: Union Lounge is closed on Wednesday 16 June from 09:00 to 11:00.
    keywords: [Lounge|Union, Wednesday]
    stimulus: s-88397
  words: 170
- id: b-38637
  stimulus: s-32186
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Idris Ravmont is away on Wednesday 16 June until noon.
    keywords: [Ravmont|Idris, Wednesday]
    stimulus: s-74703
  - text: Mateo Velada is away on Monday 14 June from noon onwards.
    keywords: [Velada|Mateo, Monday]
    stimulus: s-85980
  - text: Alder 101 is closed on Thursday 17 June from 14:00 to 16:00.
    keywords: [Alder, Thursday]
    stimulus: s-23559
  - text: '"Sponsors'' round table" now expects 130 people.'
    keywords: [Sponsors|round, '130']
    stimulus: s-41592
  words: 120
