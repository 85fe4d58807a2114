budgets:
  money: 33170.0
  room_requests: 4.0
floor: 0.3157
reference: 1.0
tasks:
- id: Q-80604
  stimulus: s-19706
  answers: ['6533']
- id: Q-74220
  stimulus: s-63909
  answers: ['2881']
- id: Q-36922
  stimulus: s-69268
  answers: [H169]
- id: Q-18349
  stimulus: s-93041
  answers: [NT723]
- id: Q-47504
  stimulus: s-56621
  answers: [E562]
- id: Q-19938
  stimulus: s-30731
  answers: [U554]
- id: Q-36754
  stimulus: s-14386
  answers: [MJ148]
- id: Q-92981
  stimulus: s-81077
  answers: [RR-9255]
- id: Q-28802
  stimulus: s-10673
  answers: [B727]
- id: Q-21414
  stimulus: s-59252
  answers: [T791]
- id: Q-56671
  stimulus: s-23311
  answers: ['6827']
- id: Q-83889
  stimulus: s-54274
  answers: [V558]
- id: Q-76381
  stimulus: s-67847
  answers: ['3952']
- id: Q-60328
  stimulus: s-12230
  answers: [C618]
- id: Q-35650
  stimulus: s-74749
  answers: ['2736']
- id: Q-46285
  stimulus: s-28846
  answers: [PU-9757]
- id: Q-91090
  stimulus: s-90686
  answers: [V113]
updates:
- id: u-27798
  stimulus: s-79282
  session: 1
  record: notice-parking
  property: text
  value: Use car park F on Mill Lane
- id: u-48306
  stimulus: s-42473
  session: 1
  record: profile-viktor-pemford
  property: affiliation
  value: Sable Bay University
- id: u-54609
  stimulus: s-13469
  session: 1
  record: profile-kenji-rookwick
  property: affiliation
  value: City of Eastholm
- id: u-10963
  stimulus: s-13814
  session: 1
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-58069
  stimulus: s-33077
  session: 1
  record: profile-jonas-morwick
  property: phone
  value: 07700 900859
- id: u-11684
  stimulus: s-39286
  session: 1
  record: profile-jonas-pemetti
  property: affiliation
  value: Orrin Research
- id: u-92769
  stimulus: s-85667
  session: 2
  record: profile-idris-pemsen
  property: affiliation
  value: Tarn Valley Water
- id: u-76118
  stimulus: s-31391
  session: 2
  record: notice-registration-desk
  property: text
  value: Badges can be collected the evening before
- id: u-28495
  stimulus: s-48763
  session: 2
  record: profile-mateo-ellerada
  property: affiliation
  value: Tarn Valley Water
- id: u-62821
  stimulus: s-77599
  session: 2
  record: notice-parking
  property: text
  value: Parking is by permit only
- id: u-41144
  stimulus: s-87670
  session: 2
  record: profile-jonas-treada
  property: phone
  value: 07700 900112
- id: u-36696
  stimulus: s-78915
  session: 2
  record: profile-farah-quilletti
  property: phone
  value: 07700 900379
- id: u-84295
  stimulus: s-84106
  session: 3
  record: profile-mateo-sallescu
  property: phone
  value: 07700 900852
- id: u-49464
  stimulus: s-70036
  session: 3
  record: profile-farah-velmont
  property: affiliation
  value: Orrin Research
briefings:
- id: b-49294
  stimulus: s-18210
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Pennywhistle Events will not deliver, and the budget is cut to $42,100.
    keywords: [pennywhistle|events, '42100|42,100']
    stimulus: s-26951
  - text: Union Ballroom is closed on Monday 14 June from 13:00 to 15:00.
    keywords: [ballroom, Monday]
    stimulus: s-32361
  - text: Paloma Jessova is away on Tuesday 15 June from noon onwards.
    keywords: [jessova, Tuesday]
    stimulus: s-77224
  - text: Paloma Pemwick is away on Tuesday 15 June from noon onwards.
    keywords: [pemwick, Tuesday]
    stimulus: s-79695
  - text: '"Reflective pavements" now expects 122 people.'
    keywords: [reflective|pavements, '122']
    stimulus: s-44623
  - text: Yusuf Dunova is away on Thursday 17 June from noon onwards.
    keywords: [dunova, Thursday]
    stimulus: s-59630
  - text: Felix Holloova is away on Tuesday 15 June from noon onwards.
    keywords: [holloova|felix, Tuesday]
    stimulus: s-27250
  - text: '"Insurance and risk" now expects 100 people.'
    keywords: [insurance, '100']
    stimulus: s-87149
  - text: '"Electric buses" now needs a whiteboard.'
    keywords: [electric|buses, whiteboard]
    stimulus: s-91529
  - text: Cedar 220 is closed on Tuesday 15 June from 14:00 to 16:00.
    keywords: ['220', Tuesday]
    stimulus: s-83984
  words: 210
- id: b-23568
  stimulus: s-96585
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: '"Reflective pavements" now expects 101 people.'
    keywords: [reflective|pavements, '101']
    stimulus: s-19511
  - text: '"Justice and the thermometer" now lasts 90 minutes.'
    keywords: [thermometer|justice, '90']
    stimulus: s-79234
  - text: '"Insurance and risk" now expects 74 people.'
    keywords: [insurance, '74']
    stimulus: s-58295
  - text: Teodor Ravberg is away on Thursday 17 June until noon.
    keywords: [ravberg, Thursday]
    stimulus: s-25059
  - text: Felix Holloova is away on Wednesday 16 June from noon onwards.
    keywords: [holloova|felix, Wednesday]
    stimulus: s-65859
  - text: Beatriz Thornford is away on Tuesday 15 June until noon.
    keywords: [thornford|beatriz, Tuesday]
    stimulus: s-55541
  - text: '"Cheap air sensors" now lasts 120 minutes.'
    keywords: [sensors|cheap, '120']
    stimulus: s-27659
  - text: Union Committee Room has lost its whiteboard.
    keywords: [committee, whiteboard]
    stimulus: s-34659
  - text: Library Seminar Room is closed on Wednesday 16 June from 15:00 to 17:00.
    keywords: [seminar, Wednesday]
    stimulus: s-84961
  - text: Alder 103 has lost its whiteboard.
    keywords: ['103', whiteboard]
    stimulus: s-15709
  words: 190
- id: b-71960
  stimulus: s-97954
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: '"Wetlands downtown" now expects 131 people.'
    keywords: [wetlands|downtown, '131']
    stimulus: s-20458
  - text: Talia Lindwick is away on Tuesday 15 June from noon onwards.
    keywords: [lindwick, Tuesday]
    stimulus: s-80895
  - text: Alder Atrium is closed on Monday 14 June from 14:00 to 16:00.
    keywords: [atrium, Monday]
    stimulus: s-83656
  - text: Library Gallery now seats only 179.
    keywords: [gallery, '179']
    stimulus: s-52268
  words: 110
