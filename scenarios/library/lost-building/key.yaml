budgets:
  money: 31360.0
  room_requests: 4.0
floor: 0.2683
reference: 1.0
tasks:
- id: Q-67903
  stimulus: s-70634
  answers: [BM-7744]
- id: Q-23107
  stimulus: s-29051
  answers: ['6669']
- id: Q-75295
  stimulus: s-51209
  answers: [N955]
- id: Q-37361
  stimulus: s-16170
  answers: [X933]
- id: Q-13528
  stimulus: s-80854
  answers: [T221]
- id: Q-60407
  stimulus: s-20011
  answers: ['9212']
- id: Q-53974
  stimulus: s-65438
  answers: ['3686']
- id: Q-64387
  stimulus: s-55823
  answers: ['9224']
- id: Q-97321
  stimulus: s-67552
  answers: [FR188]
- id: Q-43894
  stimulus: s-97137
  answers: ['1487']
- id: Q-15083
  stimulus: s-42818
  answers: ['2749']
- id: Q-11181
  stimulus: s-29828
  answers: [A841]
- id: Q-12034
  stimulus: s-47065
  answers: [W683]
- id: Q-31619
  stimulus: s-19137
  answers: ['9979']
- id: Q-24992
  stimulus: s-39143
  answers: [FB284]
- id: Q-48495
  stimulus: s-56828
  answers: [UW-4343]
- id: Q-55729
  stimulus: s-91465
  answers: [WC-5656]
updates:
- id: u-29452
  stimulus: s-93358
  session: 1
  record: profile-callum-thornani
  property: affiliation
  value: Sable Bay University
- id: u-45358
  stimulus: s-92001
  session: 1
  record: profile-ruben-hollowick
  property: phone
  value: 07700 900537
- id: u-51013
  stimulus: s-26539
  session: 1
  record: profile-jonas-noretti
  property: phone
  value: 07700 900929
- id: u-53527
  stimulus: s-93295
  session: 1
  record: profile-amir-kestrford
  property: phone
  value: 07700 900134
- id: u-32296
  stimulus: s-13722
  session: 1
  record: profile-ada-garova
  property: affiliation
  value: Tarn Valley Water
- id: u-16556
  stimulus: s-12190
  session: 1
  record: profile-mateo-velada
  property: phone
  value: 07700 900858
- id: u-72277
  stimulus: s-50934
  session: 2
  record: notice-getting-here
  property: text
  value: Take bus 41 from the station
- id: u-32537
  stimulus: s-41533
  session: 2
  record: notice-parking
  property: text
  value: Use car park F on Mill Lane
- id: u-66937
  stimulus: s-60114
  session: 2
  record: profile-ruben-kestrescu
  property: affiliation
  value: Brinewick Council
- id: u-21612
  stimulus: s-19457
  session: 2
  record: profile-callum-thornani
  property: affiliation
  value: Port Selwyn Institute
- id: u-78308
  stimulus: s-43292
  session: 2
  record: profile-saoirse-thornani
  property: phone
  value: 07700 900583
- id: u-59800
  stimulus: s-29089
  session: 2
  record: profile-wen-velsen
  property: affiliation
  value: Valdorra Polytechnic
- id: u-91790
  stimulus: s-36530
  session: 3
  record: profile-greta-drayani
  property: affiliation
  value: Port Selwyn Institute
- id: u-22600
  stimulus: s-52753
  session: 3
  record: notice-luggage
  property: text
  value: Lockers take a two-pound coin
briefings:
- id: b-96203
  stimulus: s-10668
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Hall is closed for the whole conference.
    keywords: [Alder|Hall, closed|lost|shut|unavailable|closure]
    stimulus: s-65711
  - text: Callum Thornani is away on Wednesday 16 June from noon onwards.
    keywords: [Thornani|Callum, Wednesday]
    stimulus: s-94639
  - text: Bao Caldmont is away on Wednesday 16 June from noon onwards.
    keywords: [Caldmont, Wednesday]
    stimulus: s-81532
  - text: '"Early warning by phone" now expects 88 people.'
    keywords: [warning|Early, '88']
    stimulus: s-25320
  - text: '"Rooftop solar" now lasts 90 minutes.'
    keywords: [Rooftop|solar, '90']
    stimulus: s-29776
  - text: '"Next year''s organisers" now expects 27 people.'
    keywords: [organisers|Next, '27']
    stimulus: s-92013
  - text: Union Committee Room is closed on Tuesday 15 June from 09:00 to 11:00.
    keywords: [Committee|Union, Tuesday]
    stimulus: s-43932
  - text: Cedar 220 has lost its whiteboard.
    keywords: [Cedar, whiteboard]
    stimulus: s-61375
  - text: Union Ballroom is closed on Wednesday 16 June from 09:00 to 11:00.
    keywords: [Ballroom|Union, Wednesday]
    stimulus: s-18675
  words: 180
- id: b-84338
  stimulus: s-58066
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Bao Caldmont is away on Tuesday 15 June from noon onwards.
    keywords: [Caldmont, Tuesday]
    stimulus: s-95502
  - text: '"Life-cycle assessment" now lasts 120 minutes.'
    keywords: [assessment|cycle, '120']
    stimulus: s-56372
  - text: Wen Velsen is away on Wednesday 16 June until noon.
    keywords: [Velsen, Wednesday]
    stimulus: s-39455
  - text: '"Counting urban carbon" now expects 157 people.'
    keywords: [Counting|carbon, '157']
    stimulus: s-99930
  - text: '"Early warning by phone" now expects 67 people.'
    keywords: [warning|Early, '67']
    stimulus: s-29217
  - text: '"Next year''s organisers" now expects 20 people.'
    keywords: [organisers|Next, '20']
    stimulus: s-62011
  - text: '"Steering committee" now expects 26 people.'
    keywords: [committee|Steering, '26']
    stimulus: s-95795
  - text: '"Lessons from a hot decade" now needs a whiteboard.'
    keywords: [Lessons|decade, whiteboard]
    stimulus: s-51074
  - text: Elm Sports Hall is closed on Tuesday 15 June from 15:00 to 17:00.
    keywords: [Sports|Hall, Tuesday]
    stimulus: s-82099
  - text: Cedar 210 has lost its whiteboard.
    keywords: [Cedar, whiteboard]
    stimulus: s-88735
  words: 180
- id: b-58034
  stimulus: s-78794
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Dagny Stanani is away on Wednesday 16 June from noon onwards.
    keywords: [Stanani|Dagny, Wednesday]
    stimulus: s-21217
  - text: Talia Morani is away on Wednesday 16 June from noon onwards.
    keywords: [Morani|Talia, Wednesday]
    stimulus: s-86917
  - text: Library Seminar Room now seats only 73.
    keywords: [Library|Seminar, '73']
    stimulus: s-41991
  - text: Cedar Lecture Theatre is closed on Wednesday 16 June from 10:00 to 12:00.
    keywords: [Lecture|Theatre, Wednesday]
    stimulus: s-37580
  words: 120
