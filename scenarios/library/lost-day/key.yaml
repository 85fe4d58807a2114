budgets:
  money: 30505.0
  room_requests: 4.0
floor: 0.286
reference: 0.9739
tasks:
- id: Q-37051
  stimulus: s-63780
  answers: [C618]
- id: Q-60945
  stimulus: s-38224
  answers: [X632]
- id: Q-85140
  stimulus: s-82547
  answers: [FB284]
- id: Q-17408
  stimulus: s-64108
  answers: ['5193']
- id: Q-92468
  stimulus: s-75221
  answers: [N867]
- id: Q-73990
  stimulus: s-91780
  answers: [E562]
- id: Q-56960
  stimulus: s-77858
  answers: ['2199']
- id: Q-72342
  stimulus: s-21274
  answers: ['4372']
- id: Q-57069
  stimulus: s-47558
  answers: [M914]
- id: Q-28701
  stimulus: s-17652
  answers: [HX-1322]
- id: Q-58893
  stimulus: s-15105
  answers: ['3718']
- id: Q-58687
  stimulus: s-35530
  answers: [V113]
- id: Q-33895
  stimulus: s-17513
  answers: [NT723]
- id: Q-59114
  stimulus: s-52614
  answers: [A844]
- id: Q-68460
  stimulus: s-58207
  answers: [RR-9255]
- id: Q-66316
  stimulus: s-32896
  answers: [GV239]
- id: Q-66881
  stimulus: s-25017
  answers: ['8713']
updates:
- id: u-19734
  stimulus: s-17910
  session: 1
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900366
- id: u-20942
  stimulus: s-72628
  session: 1
  record: profile-viktor-wickberg
  property: phone
  value: 07700 900528
- id: u-63701
  stimulus: s-51417
  session: 1
  record: notice-photography
  property: text
  value: Wear a red lanyard if you do not want to be photographed
- id: u-67877
  stimulus: s-28401
  session: 1
  record: profile-jonas-morwick
  property: affiliation
  value: Brinewick Council
- id: u-49719
  stimulus: s-70380
  session: 1
  record: notice-registration-desk
  property: text
  value: Bring photo identification to the desk
- id: u-93512
  stimulus: s-73681
  session: 1
  record: profile-idris-pemsen
  property: phone
  value: 07700 900455
- id: u-61134
  stimulus: s-81111
  session: 2
  record: profile-beatriz-thornford
  property: affiliation
  value: Tarn Valley Water
- id: u-19892
  stimulus: s-66146
  session: 2
  record: profile-yusuf-dunova
  property: affiliation
  value: Marisol Institute
- id: u-64546
  stimulus: s-74938
  session: 2
  record: profile-anneke-caldsen
  property: affiliation
  value: Kessock College
- id: u-57072
  stimulus: s-80577
  session: 2
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900951
- id: u-24652
  stimulus: s-41326
  session: 2
  record: profile-kavya-jesswick
  property: affiliation
  value: Kessock College
- id: u-53118
  stimulus: s-37449
  session: 2
  record: notice-wireless-network
  property: text
  value: Join the network Visitors with the password quill77
- id: u-90528
  stimulus: s-97490
  session: 3
  record: profile-viktor-rookani
  property: affiliation
  value: Tarn Valley Water
- id: u-49998
  stimulus: s-91178
  session: 3
  record: profile-dmitri-treani
  property: phone
  value: 07700 900473
briefings:
- id: b-78019
  stimulus: s-57646
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: The whole campus is closed from noon on Monday 14 June until the end of Tuesday 15 June.
    keywords: [Tuesday, closed|lost|shut|locked|closure]
    stimulus: s-95051
  - text: '"Flood forecasting" now lasts 120 minutes.'
    keywords: [forecasting|flood, '120']
    stimulus: s-37447
  - text: Teodor Kestretti is away on Wednesday 16 June from noon onwards.
    keywords: [kestretti, Wednesday]
    stimulus: s-55951
  - text: Kenji Treford is away on Thursday 17 June from noon onwards.
    keywords: [treford, Thursday]
    stimulus: s-53128
  - text: Alder Atrium is closed on Wednesday 16 June from 10:00 to 12:00.
    keywords: [atrium, Wednesday]
    stimulus: s-42609
  - text: Union Committee Room is closed on Thursday 17 June from 14:00 to 16:00.
    keywords: [committee, Thursday]
    stimulus: s-22054
  - text: '"Wednesday registration" now expects 111 people.'
    keywords: [Wednesday registration, '111']
    stimulus: s-85932
  - text: '"Tuesday registration" now expects 87 people.'
    keywords: [Tuesday registration, '87']
    stimulus: s-16526
  - text: '"Harvesting rainwater" now needs a document camera.'
    keywords: [harvesting|rainwater, document camera]
    stimulus: s-74033
  words: 200
- id: b-82342
  stimulus: s-15494
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Auditorium is closed on Thursday 17 June from 15:00 to 17:00.
    keywords: [auditorium, Thursday]
    stimulus: s-77633
  - text: Ines Sallsen is away on Monday 14 June until noon.
    keywords: [sallsen, Monday]
    stimulus: s-80754
  - text: '"Life-cycle assessment" now expects 54 people.'
    keywords: [assessment|cycle, '54']
    stimulus: s-84325
  - text: Ines Ravmont is away on Thursday 17 June until noon.
    keywords: [ravmont, Thursday]
    stimulus: s-62350
  - text: '"Counting urban carbon" now lasts 90 minutes.'
    keywords: [counting|carbon|urban, '90']
    stimulus: s-69948
  - text: Teodor Kestretti is away on Tuesday 15 June from noon onwards.
    keywords: [kestretti, Tuesday]
    stimulus: s-45595
  - text: '"Engineers meet ecologists" now needs a document camera.'
    keywords: [ecologists|engineers, document camera]
    stimulus: s-57795
  - text: Library Seminar Room is closed on Wednesday 16 June from 09:00 to 11:00.
    keywords: [seminar, Wednesday]
    stimulus: s-88224
  - text: Alder 101 has lost its whiteboard.
    keywords: ['101', whiteboard]
    stimulus: s-58832
  - text: Union Ballroom is closed on Wednesday 16 June from 14:00 to 16:00.
    keywords: [ballroom, Wednesday]
    stimulus: s-52831
  words: 200
- id: b-52403
  stimulus: s-79957
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Dmitri Treani is away on Wednesday 16 June from noon onwards.
    keywords: [dmitri|treani, Wednesday]
    stimulus: s-44559
  - text: '"Cheap air sensors" now expects 96 people.'
    keywords: [sensors|cheap, '96']
    stimulus: s-90958
  - text: Kenji Treford is away on Tuesday 15 June from noon onwards.
    keywords: [treford, Tuesday]
    stimulus: s-57361
  - text: Cedar 220 has lost its whiteboard.
    keywords: ['220', whiteboard]
    stimulus: s-82135
  words: 110
