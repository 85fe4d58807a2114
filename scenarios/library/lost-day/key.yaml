budgets:
  money: 22270.0
  room_requests: 4.0
floor: 0.0248
reference: 0.8209
tasks:
- id: Q-17772
  stimulus: s1-0294
  answers: [NR-3718]
- id: Q-72303
  stimulus: s1-0511
  answers: ['7161']
- id: Q-26956
  stimulus: s1-0748
  answers: [E227]
- id: Q-38626
  stimulus: s1-0954
  answers: [DH-2134]
- id: Q-15954
  stimulus: s1-1115
  answers: [W376]
- id: Q-45626
  stimulus: s1-1423
  answers: [RC-6175]
- id: Q-99097
  stimulus: s1-1576
  answers: ['2678']
- id: Q-71507
  stimulus: s1-1653
  answers: [ET793]
- id: Q-72444
  stimulus: s1-1870
  answers: [V763]
- id: Q-27314
  stimulus: s1-2078
  answers: [RP568]
- id: Q-42546
  stimulus: s1-2418
  answers: ['8932']
- id: Q-60062
  stimulus: s1-2432
  answers: [TE-6893]
- id: Q-57795
  stimulus: s1-2724
  answers: [H387]
- id: Q-14700
  stimulus: s1-2841
  answers: [V255]
- id: Q-42596
  stimulus: s1-3026
  answers: ['1196']
- id: Q-87120
  stimulus: s1-3309
  answers: ['1274']
- id: Q-51187
  stimulus: s1-3538
  answers: ['1872']
- id: Q-91983
  stimulus: s1-3780
  answers: [DP-8387]
- id: Q-86645
  stimulus: s1-3951
  answers: [W411]
- id: Q-66173
  stimulus: s1-4038
  answers: ['7184']
- id: Q-16509
  stimulus: s1-4295
  answers: [J148]
- id: Q-57627
  stimulus: s1-4456
  answers: [BN-2758]
- id: Q-22789
  stimulus: s2-0270
  answers: [W275]
- id: Q-52726
  stimulus: s2-0493
  answers: [JD315]
- id: Q-83935
  stimulus: s2-0832
  answers: [Y646]
- id: Q-79162
  stimulus: s2-0932
  answers: ['9298']
- id: Q-27393
  stimulus: s2-1100
  answers: [R559]
- id: Q-94754
  stimulus: s2-1411
  answers: [D774]
- id: Q-37404
  stimulus: s2-1453
  answers: ['4748']
- id: Q-81251
  stimulus: s2-1804
  answers: [P878]
- id: Q-93487
  stimulus: s2-1991
  answers: [U944]
- id: Q-12319
  stimulus: s2-2203
  answers: [BC-9291]
- id: Q-77375
  stimulus: s2-2336
  answers: [E492]
- id: Q-97426
  stimulus: s2-2583
  answers: [H274]
- id: Q-90435
  stimulus: s2-2700
  answers: [DT-6912]
- id: Q-43910
  stimulus: s2-2939
  answers: [KG-3435]
- id: Q-44462
  stimulus: s2-3215
  answers: ['5136']
- id: Q-67634
  stimulus: s2-3386
  answers: ['9558']
- id: Q-34770
  stimulus: s2-3517
  answers: [AR145]
- id: Q-66571
  stimulus: s2-3792
  answers: [YE675]
- id: Q-72526
  stimulus: s2-3822
  answers: [F777]
- id: Q-93058
  stimulus: s2-4118
  answers: [N872]
- id: Q-60191
  stimulus: s2-4374
  answers: ['3319']
- id: Q-32278
  stimulus: s2-4527
  answers: [Y129]
- id: Q-98372
  stimulus: s3-0559
  answers: [RN245]
- id: Q-61898
  stimulus: s3-1224
  answers: [KB221]
- id: Q-40298
  stimulus: s3-1583
  answers: [U134]
- id: Q-70733
  stimulus: s3-2165
  answers: [MM351]
- id: Q-41053
  stimulus: s3-2221
  answers: ['6867']
- id: Q-18429
  stimulus: s3-2934
  answers: [H416]
- id: Q-53401
  stimulus: s3-3452
  answers: [EW-5771]
- id: Q-77902
  stimulus: s3-4066
  answers: ['6914']
- id: Q-87555
  stimulus: s3-4345
  answers: [FH-1711]
updates:
- id: u-24969
  stimulus: s1-0661
  session: 1
  record: profile-ngozi-afolabi
  property: affiliation
  value: Northmere University
- id: u-20125
  stimulus: s1-0806
  session: 1
  record: profile-astrid-virtanen
  property: phone
  value: 07700 900859
- id: u-58334
  stimulus: s1-0984
  session: 1
  record: profile-elisa-vitale
  property: phone
  value: 07700 900517
- id: u-20900
  stimulus: s1-1264
  session: 1
  record: notice-childcare
  property: text
  value: The nursery takes children up to age six
- id: u-85228
  stimulus: s1-1421
  session: 1
  record: profile-mateo-cabrera
  property: phone
  value: 07700 900478
- id: u-28156
  stimulus: s1-1520
  session: 1
  record: profile-greta-richter
  property: affiliation
  value: Northmere University
- id: u-85973
  stimulus: s1-1762
  session: 1
  record: notice-luggage
  property: text
  value: Bags can be left at the porters' lodge
- id: u-97647
  stimulus: s1-1894
  session: 1
  record: notice-registration-desk
  property: text
  value: Badges can be collected the evening before
- id: u-55464
  stimulus: s1-2147
  session: 1
  record: profile-sunil-banerjee
  property: affiliation
  value: Valdorra Polytechnic
- id: u-12095
  stimulus: s1-2250
  session: 1
  record: profile-viktor-sobczak
  property: job_title
  value: Professor
- id: u-73881
  stimulus: s1-2558
  session: 1
  record: profile-kenji-yamada
  property: affiliation
  value: Valdorra Polytechnic
- id: u-22521
  stimulus: s1-2649
  session: 1
  record: notice-hotel
  property: text
  value: The Station Hotel is full
- id: u-71216
  stimulus: s1-2826
  session: 1
  record: profile-luca-barbieri
  property: phone
  value: 07700 900228
- id: u-62461
  stimulus: s1-3106
  session: 1
  record: profile-pavel-sikora
  property: phone
  value: 07700 900387
- id: u-56053
  stimulus: s1-3276
  session: 1
  record: profile-zofia-pavlik
  property: job_title
  value: Senior lecturer
- id: u-37497
  stimulus: s1-3487
  session: 1
  record: profile-kavya-kulkarni
  property: job_title
  value: Senior lecturer
- id: u-10038
  stimulus: s1-3659
  session: 1
  record: profile-agata-nowak
  property: job_title
  value: Head of planning
- id: u-95465
  stimulus: s1-3804
  session: 1
  record: profile-ewan-walsh
  property: affiliation
  value: Sable Bay University
- id: u-21348
  stimulus: s1-4127
  session: 1
  record: profile-ingrid-dahl
  property: affiliation
  value: City of Eastholm
- id: u-96508
  stimulus: s1-4281
  session: 1
  record: profile-fiona-nolan
  property: job_title
  value: Professor
- id: u-35518
  stimulus: s2-0566
  session: 2
  record: profile-catarina-ribeiro
  property: affiliation
  value: Port Selwyn Institute
- id: u-40550
  stimulus: s2-0749
  session: 2
  record: profile-katerina-christou
  property: phone
  value: 07700 900224
- id: u-60495
  stimulus: s2-0963
  session: 2
  record: profile-emeka-nwosu
  property: job_title
  value: Chief scientist
- id: u-34907
  stimulus: s2-1260
  session: 2
  record: profile-margaux-blanchard
  property: job_title
  value: Chief scientist
- id: u-45569
  stimulus: s2-1375
  session: 2
  record: profile-ngozi-afolabi
  property: affiliation
  value: Port Selwyn Institute
- id: u-81061
  stimulus: s2-1623
  session: 2
  record: profile-emeka-okafor
  property: job_title
  value: Doctoral student
- id: u-66633
  stimulus: s2-1847
  session: 2
  record: profile-abena-obi
  property: affiliation
  value: City of Eastholm
- id: u-72675
  stimulus: s2-2020
  session: 2
  record: profile-emre-kaplan
  property: phone
  value: 07700 900185
- id: u-34585
  stimulus: s2-2052
  session: 2
  record: profile-ciaran-gallagher
  property: affiliation
  value: Orrin Research
- id: u-38579
  stimulus: s2-2397
  session: 2
  record: profile-astrid-virtanen
  property: phone
  value: 07700 900616
- id: u-83355
  stimulus: s2-2477
  session: 2
  record: profile-lukas-keller
  property: job_title
  value: Senior lecturer
- id: u-44655
  stimulus: s2-2697
  session: 2
  record: profile-sanna-eriksen
  property: phone
  value: 07700 900849
- id: u-71803
  stimulus: s2-2954
  session: 2
  record: profile-burak-demir
  property: job_title
  value: Professor
- id: u-46371
  stimulus: s2-3020
  session: 2
  record: profile-bastien-lemaire
  property: phone
  value: 07700 900416
- id: u-83266
  stimulus: s2-3244
  session: 2
  record: profile-elisa-vitale
  property: phone
  value: 07700 900948
- id: u-82635
  stimulus: s2-3552
  session: 2
  record: profile-thierry-fournier
  property: affiliation
  value: Brinewick Council
- id: u-64422
  stimulus: s2-3655
  session: 2
  record: profile-tiago-pinto
  property: affiliation
  value: Tarn Valley Water
- id: u-67257
  stimulus: s2-3789
  session: 2
  record: profile-lucia-fuentes
  property: phone
  value: 07700 900835
- id: u-49117
  stimulus: s2-4105
  session: 2
  record: profile-ruth-bennett
  property: phone
  value: 07700 900728
- id: u-30938
  stimulus: s2-4229
  session: 2
  record: notice-childcare
  property: text
  value: Childcare is free if booked by Friday
- id: u-33829
  stimulus: s3-0581
  session: 3
  record: profile-margaux-girard
  property: job_title
  value: Professor
- id: u-79354
  stimulus: s3-1464
  session: 3
  record: profile-bruno-fonseca
  property: phone
  value: 07700 900168
- id: u-67185
  stimulus: s3-1771
  session: 3
  record: profile-callum-fletcher
  property: affiliation
  value: Tarn Valley Water
- id: u-50167
  stimulus: s3-1997
  session: 3
  record: profile-lucia-navarro
  property: phone
  value: 07700 900933
- id: u-66413
  stimulus: s3-2731
  session: 3
  record: profile-mateo-cabrera
  property: phone
  value: 07700 900965
- id: u-42184
  stimulus: s3-3338
  session: 3
  record: profile-jonas-neumann
  property: job_title
  value: Policy adviser
- id: u-27876
  stimulus: s3-3514
  session: 3
  record: profile-mei-tang
  property: affiliation
  value: University of Lowmarket
- id: u-90923
  stimulus: s3-4004
  session: 3
  record: notice-wireless-network
  property: text
  value: Ask at the desk for a wireless voucher
briefings:
- id: b-52400
  stimulus: s1-4136
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: The whole campus is closed from 12:00 on Monday 14 June until the end of Tuesday 15 June.
    keywords: [Monday|Tuesday, closed|closure|shut|locked|lost|unavailable]
    stimulus: s1-0005
  - text: '"Games for planners" must not overlap "Mayors in conversation".'
    keywords:
    - planners|games|games workshop|planners' gaming session
    - conversation|mayors|mayors' panel|discussion with the mayors
    stimulus: s1-0561
  - text: '"Statistics of extremes" now lasts 120 minutes.'
    keywords:
    - statistics|extremes|stats tutorial|tutorial on extreme values
    - 120|120 minutes
    stimulus: s1-3297
  - text: Emre Kaplan is away on Wednesday 16 June from 13:00 onwards.
    keywords: [kaplan, Wednesday|16]
    stimulus: s1-0466
  - text: Callum Fletcher is away on Wednesday 16 June from noon onwards.
    keywords: [fletcher, Wednesday|16]
    stimulus: s1-2313
  - text: '"Coastal defences" now expects 125 people.'
    keywords: [defences|coastal|coastal talk|talk on sea defenses, '125']
    stimulus: s1-1837
  - text: Bruno Fonseca is away on Thursday 17 June until 12:30.
    keywords: [fonseca|bruno, Thursday|17]
    stimulus: s1-1743
  - text: Mei Guo is away on Wednesday 16 June from 13:00 onwards.
    keywords: [guo, Wednesday|16]
    stimulus: s1-1513
  words: 200
- id: b-78312
  stimulus: s2-4142
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Atrium is now closed for the whole conference.
    keywords:
    - atrium|atrium|Alder Hall atrium|atrium over in Alder
    - closed|closure|shut|locked|lost|unavailable
    stimulus: s2-0408
  - text: '"Talking to journalists" now expects 60 people.'
    keywords:
    - journalists|talking|journalists workshop|workshop on dealing with the press
    - '60'
    stimulus: s2-0883
  - text: Elisa Vitale is away all day on Monday 14 June.
    keywords: [vitale, Monday|14]
    stimulus: s2-1131
  - text: '"Reading climate projections" now lasts 120 minutes.'
    keywords:
    - projections|reading|climate|projections tutorial|class on making sense of climate projections
    - 120|120 minutes
    stimulus: s2-2785
  - text: Harriet Whitaker is away on Thursday 17 June until noon.
    keywords: [whitaker, Thursday|17]
    stimulus: s2-0454
  - text: Astrid Virtanen is away all day on Wednesday 16 June.
    keywords: [virtanen|astrid, Wednesday|16]
    stimulus: s2-0574
  - text: '"Engineers meet ecologists" now expects 113 people.'
    keywords:
    - ecologists|engineers|ecologists panel|engineering and ecology discussion
    - '113'
    stimulus: s2-0952
  - text: Sanna Eriksen is away all day on Wednesday 16 June.
    keywords: [eriksen, Wednesday|16]
    stimulus: s2-1070
  words: 180
- id: b-93804
  stimulus: s3-4093
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Elisa Vitale is away on Wednesday 16 June from noon onwards.
    keywords: [vitale, Wednesday|16]
    stimulus: s3-2254
  - text: '"Is density the answer?" now expects 80 people.'
    keywords: [density|answer|density panel|debate about denser cities, '80']
    stimulus: s3-1038
  - text: Kwame Mensah is away on Wednesday 16 June from noon onwards, and on Thursday 17 June until noon.
    keywords: [mensah|kwame, Thursday|17]
    stimulus: s3-1525
  - text: Takumi Hayashi is away on Monday 14 June until noon.
    keywords: [hayashi, Monday|14]
    stimulus: s3-1812
  - text: '"When to retreat" now expects 79 people.'
    keywords: [retreat|retreat panel|panel on managed retreat, '79']
    stimulus: s3-3307
  - text: '"Journal editors" now expects 26 people.'
    keywords: [journal|editors|editors' meeting|journal's editorial meeting, '26']
    stimulus: s3-0727
  - text: Alder 101 now seats only 81.
    keywords: [101|room 101|101 in Alder Hall|A101, '81']
    stimulus: s3-1272
  - text: Library Gallery is closed on Wednesday 16 June from 15:30 to 17:30.
    keywords: [gallery|gallery|Dunlin gallery|gallery in the library, Wednesday|16]
    stimulus: s3-1996
  words: 200
