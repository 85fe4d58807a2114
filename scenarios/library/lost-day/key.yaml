budgets:
  money: 30760.0
  room_requests: 4.0
floor: 0.1953
reference: 0.9171
tasks:
- id: Q-78581
  stimulus: s-45795
  answers: [XV-6378]
- id: Q-53259
  stimulus: s-21701
  answers: [T791]
- id: Q-74640
  stimulus: s-96304
  answers: [T513]
- id: Q-37023
  stimulus: s-97729
  answers: ['3592']
- id: Q-63143
  stimulus: s-48014
  answers: [M267]
- id: Q-27195
  stimulus: s-81380
  answers: ['3952']
- id: Q-74246
  stimulus: s-65021
  answers: [X632]
- id: Q-50303
  stimulus: s-49553
  answers: [R733]
- id: Q-59549
  stimulus: s-86098
  answers: [BA678]
- id: Q-18592
  stimulus: s-57060
  answers: [HX-1322]
- id: Q-19788
  stimulus: s-14824
  answers: [X933]
- id: Q-34529
  stimulus: s-19481
  answers: ['2199']
- id: Q-16193
  stimulus: s-62397
  answers: [J516]
- id: Q-13101
  stimulus: s-67739
  answers: ['6312']
- id: Q-94081
  stimulus: s-41778
  answers: ['7918']
- id: Q-12856
  stimulus: s-13448
  answers: [V558]
- id: Q-71839
  stimulus: s-93199
  answers: ['8713']
- id: Q-74667
  stimulus: s-13037
  answers: [A196]
- id: Q-45296
  stimulus: s-79969
  answers: [H169]
- id: Q-11025
  stimulus: s-67182
  answers: [GV239]
- id: Q-96113
  stimulus: s-65873
  answers: [GJ771]
- id: Q-86284
  stimulus: s-69988
  answers: [FB284]
- id: Q-87320
  stimulus: s-92357
  answers: ['3466']
- id: Q-30225
  stimulus: s-58084
  answers: ['8548']
- id: Q-94865
  stimulus: s-27772
  answers: ['6666']
- id: Q-86330
  stimulus: s-37390
  answers: ['1214']
- id: Q-61611
  stimulus: s-14730
  answers: [PU-9757]
- id: Q-40527
  stimulus: s-70144
  answers: [WH-3433]
- id: Q-72594
  stimulus: s-53500
  answers: ['6848']
- id: Q-60071
  stimulus: s-71168
  answers: [A844]
- id: Q-27738
  stimulus: s-91102
  answers: [Y474]
- id: Q-72965
  stimulus: s-77166
  answers: ['6533']
- id: Q-43601
  stimulus: s-48191
  answers: ['8214']
- id: Q-42170
  stimulus: s-89542
  answers: [U554]
- id: Q-71102
  stimulus: s-30291
  answers: ['2747']
- id: Q-87305
  stimulus: s-38793
  answers: [V113]
- id: Q-63257
  stimulus: s-12701
  answers: ['2881']
- id: Q-94578
  stimulus: s-63479
  answers: ['6987']
- id: Q-85809
  stimulus: s-18325
  answers: ['6933']
- id: Q-94877
  stimulus: s-93107
  answers: [P161]
- id: Q-11857
  stimulus: s-90289
  answers: ['4372']
- id: Q-31320
  stimulus: s-41768
  answers: [U312]
- id: Q-51181
  stimulus: s-28358
  answers: [JM-6443]
- id: Q-58172
  stimulus: s-35820
  answers: [H524]
- id: Q-71346
  stimulus: s-44923
  answers: [YP-4427]
- id: Q-97407
  stimulus: s-76525
  answers: [NT723]
- id: Q-27558
  stimulus: s-69636
  answers: [MJ148]
- id: Q-92059
  stimulus: s-26494
  answers: [T221]
- id: Q-74543
  stimulus: s-54562
  answers: [XG-1618]
- id: Q-82784
  stimulus: s-51821
  answers: [N867]
- id: Q-76942
  stimulus: s-43106
  answers: ['5193']
- id: Q-27208
  stimulus: s-35278
  answers: ['3718']
- id: Q-73829
  stimulus: s-40262
  answers: [E562]
updates:
- id: u-79933
  stimulus: s-23070
  session: 1
  record: profile-mirela-ravada
  property: affiliation
  value: Northmere University
- id: u-78159
  stimulus: s-92385
  session: 1
  record: notice-photography
  property: text
  value: Wear a red lanyard if you do not want to be photographed
- id: u-98891
  stimulus: s-43312
  session: 1
  record: profile-saoirse-norescu
  property: phone
  value: 07700 900322
- id: u-17463
  stimulus: s-85976
  session: 1
  record: profile-viktor-wickberg
  property: affiliation
  value: Northmere University
- id: u-18343
  stimulus: s-68851
  session: 1
  record: profile-kenji-treford
  property: affiliation
  value: University of Lowmarket
- id: u-43523
  stimulus: s-10783
  session: 1
  record: profile-greta-caldova
  property: phone
  value: 07700 900183
- id: u-41978
  stimulus: s-74365
  session: 1
  record: profile-ines-ravmont
  property: affiliation
  value: Halcyon Labs
- id: u-78233
  stimulus: s-19904
  session: 1
  record: profile-idris-pemsen
  property: phone
  value: 07700 900581
- id: u-21312
  stimulus: s-74846
  session: 1
  record: profile-uma-velwick
  property: affiliation
  value: City of Eastholm
- id: u-57490
  stimulus: s-28945
  session: 1
  record: profile-farah-quilletti
  property: affiliation
  value: City of Eastholm
- id: u-66476
  stimulus: s-30175
  session: 1
  record: profile-anneke-fitzberg
  property: phone
  value: 07700 900125
- id: u-41810
  stimulus: s-57183
  session: 1
  record: profile-jonas-treada
  property: phone
  value: 07700 900439
- id: u-44158
  stimulus: s-73447
  session: 1
  record: profile-farah-velmont
  property: affiliation
  value: Halcyon Labs
- id: u-30078
  stimulus: s-92456
  session: 1
  record: profile-teodor-ravberg
  property: affiliation
  value: Marisol Institute
- id: u-95424
  stimulus: s-64540
  session: 1
  record: profile-jonas-pemetti
  property: phone
  value: 07700 900769
- id: u-44960
  stimulus: s-88710
  session: 1
  record: profile-talia-thornberg
  property: affiliation
  value: Marisol Institute
- id: u-65548
  stimulus: s-61992
  session: 1
  record: profile-jonas-morwick
  property: affiliation
  value: City of Eastholm
- id: u-21011
  stimulus: s-80779
  session: 1
  record: profile-idris-hollosen
  property: phone
  value: 07700 900398
- id: u-38064
  stimulus: s-18513
  session: 1
  record: profile-mateo-ellerada
  property: phone
  value: 07700 900859
- id: u-30423
  stimulus: s-36629
  session: 1
  record: notice-hotel
  property: text
  value: The Station Hotel is full
- id: u-96684
  stimulus: s-80909
  session: 2
  record: profile-ada-garmont
  property: phone
  value: 07700 900512
- id: u-60436
  stimulus: s-54840
  session: 2
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-46042
  stimulus: s-25405
  session: 2
  record: profile-nadia-marrada
  property: affiliation
  value: Orrin Research
- id: u-68829
  stimulus: s-15515
  session: 2
  record: profile-beatriz-thornford
  property: affiliation
  value: Halcyon Labs
- id: u-74994
  stimulus: s-76435
  session: 2
  record: profile-mirela-ravada
  property: affiliation
  value: Marisol Institute
- id: u-18754
  stimulus: s-34871
  session: 2
  record: notice-registration-desk
  property: text
  value: Badges can be collected the evening before
- id: u-32661
  stimulus: s-59092
  session: 2
  record: profile-kavya-jesswick
  property: phone
  value: 07700 900924
- id: u-72232
  stimulus: s-37606
  session: 2
  record: profile-viktor-pemford
  property: affiliation
  value: Marisol Institute
- id: u-91641
  stimulus: s-21459
  session: 2
  record: profile-ines-sallsen
  property: affiliation
  value: Kessock College
- id: u-54580
  stimulus: s-88685
  session: 2
  record: notice-photography
  property: text
  value: No photographs of posters
- id: u-68282
  stimulus: s-80349
  session: 2
  record: notice-wireless-network
  property: text
  value: Join the network Visitors with the password quill77
- id: u-17724
  stimulus: s-16582
  session: 2
  record: profile-yusuf-dunova
  property: phone
  value: 07700 900392
- id: u-33119
  stimulus: s-11198
  session: 2
  record: profile-dmitri-treani
  property: phone
  value: 07700 900259
- id: u-41592
  stimulus: s-81626
  session: 2
  record: profile-greta-ashetti
  property: phone
  value: 07700 900185
- id: u-36214
  stimulus: s-24916
  session: 2
  record: profile-saoirse-norescu
  property: phone
  value: 07700 900537
- id: u-29653
  stimulus: s-29505
  session: 2
  record: profile-sunil-hartova
  property: affiliation
  value: Tarn Valley Water
- id: u-82866
  stimulus: s-27047
  session: 2
  record: notice-childcare
  property: text
  value: Childcare is now full
- id: u-43355
  stimulus: s-70359
  session: 2
  record: profile-mateo-sallescu
  property: phone
  value: 07700 900291
- id: u-50912
  stimulus: s-73872
  session: 2
  record: profile-ruben-marrwick
  property: affiliation
  value: Port Selwyn Institute
- id: u-76399
  stimulus: s-21656
  session: 2
  record: profile-viktor-wickberg
  property: affiliation
  value: Halcyon Labs
- id: u-70702
  stimulus: s-27993
  session: 3
  record: profile-kenji-rookwick
  property: phone
  value: 07700 900436
- id: u-70961
  stimulus: s-26648
  session: 3
  record: profile-anneke-caldsen
  property: phone
  value: 07700 900872
- id: u-12592
  stimulus: s-25297
  session: 3
  record: profile-quentin-wickova
  property: affiliation
  value: Port Selwyn Institute
- id: u-36001
  stimulus: s-49390
  session: 3
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-75887
  stimulus: s-21052
  session: 3
  record: profile-kenji-treford
  property: affiliation
  value: Halcyon Labs
- id: u-43339
  stimulus: s-88121
  session: 3
  record: profile-farah-ravova
  property: phone
  value: 07700 900194
- id: u-26644
  stimulus: s-98566
  session: 3
  record: notice-getting-here
  property: text
  value: The tram stops at the north gate
- id: u-27637
  stimulus: s-12795
  session: 3
  record: profile-amir-velsen
  property: affiliation
  value: University of Lowmarket
briefings:
- id: b-94431
  stimulus: s-63704
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: The whole campus is closed from noon on Monday 14 June until noon on Wednesday 16 June.
    keywords: [Tuesday, closed|closure|shut|locked|lost|unavailable]
    stimulus: s-95051
  - text: Uma Velwick is away on Tuesday 15 June from noon onwards.
    keywords: [velwick, Tuesday]
    stimulus: s-72857
  - text: '"Drawing with residents" now expects 54 people.'
    keywords: [residents|drawing, '54']
    stimulus: s-32189
  - text: Idris Hollosen is away on Thursday 17 June until noon.
    keywords: [hollosen, Thursday]
    stimulus: s-80754
  - text: '"Life-cycle assessment" now lasts 120 minutes.'
    keywords: [assessment|cycle, '120']
    stimulus: s-20522
  - text: Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
    keywords: [fitzova|lorcan, Wednesday]
    stimulus: s-66747
  - text: '"Statistics of extremes" now lasts 120 minutes.'
    keywords: [statistics|extremes, '120']
    stimulus: s-25386
  - text: '"Counting urban carbon" now expects 114 people.'
    keywords: [counting|carbon|urban, '114']
    stimulus: s-87804
  words: 190
- id: b-70701
  stimulus: s-57225
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder 101 is now closed for the whole conference.
    keywords: ['101', closed|closure|shut|locked|lost|unavailable]
    stimulus: s-94005
  - text: '"Reading climate projections" now expects 64 people.'
    keywords: [projections|reading|climate, '64']
    stimulus: s-57723
  - text: Ines Sallsen is away on Monday 14 June until noon.
    keywords: [sallsen, Monday]
    stimulus: s-63354
  - text: Viktor Wickberg is away on Monday 14 June until noon.
    keywords: [wickberg, Monday]
    stimulus: s-17759
  - text: Lorcan Fitzova is away on Tuesday 15 June from noon onwards.
    keywords: [fitzova|lorcan, Tuesday]
    stimulus: s-98075
  - text: '"Storm drains" now lasts 90 minutes.'
    keywords: [drains|storm, '90']
    stimulus: s-69906
  - text: '"Cooling without power" now expects 120 people.'
    keywords: [cooling|without|power, '120']
    stimulus: s-49128
  - text: '"Electric buses" now expects 120 people.'
    keywords: [electric|buses, '120']
    stimulus: s-90624
  words: 180
- id: b-34484
  stimulus: s-65970
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: '"Sharing municipal data" now lasts 120 minutes.'
    keywords: [municipal|sharing, '120']
    stimulus: s-28448
  - text: '"Justice and the thermometer" now lasts 90 minutes.'
    keywords: [thermometer|justice, '90']
    stimulus: s-17299
  - text: Talia Ashova is away on Wednesday 16 June from noon onwards.
    keywords: [ashova, Wednesday]
    stimulus: s-20516
  - text: '"Is density the answer?" now expects 110 people.'
    keywords: [density|answer, '110']
    stimulus: s-34555
  - text: Sunil Hartova is away on Wednesday 16 June until noon.
    keywords: [hartova|sunil, Wednesday]
    stimulus: s-62496
  - text: '"Coastal defences" now expects 125 people.'
    keywords: [defences|coastal, '125']
    stimulus: s-64181
  - text: '"Next year''s organisers" now expects 27 people.'
    keywords: [organisers, '27']
    stimulus: s-17887
  - text: '"Sponsors'' round table" now expects 42 people.'
    keywords: [sponsors|round|table, '42']
    stimulus: s-67293
  words: 180
