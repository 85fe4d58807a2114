budgets:
  money: 31935.0
  room_requests: 10.0
floor: 0.0418
reference: 0.9802
tasks:
- id: Q-98777
  stimulus: s1-0285
  answers: ['7892']
- id: Q-58224
  stimulus: s1-0544
  answers: [R442]
- id: Q-23596
  stimulus: s1-0748
  answers: [R694]
- id: Q-86128
  stimulus: s1-0902
  answers: [TM-2162]
- id: Q-29474
  stimulus: s1-1196
  answers: [R925]
- id: Q-99770
  stimulus: s1-1305
  answers: [P565]
- id: Q-17784
  stimulus: s1-1540
  answers: [B627]
- id: Q-43601
  stimulus: s1-1824
  answers: [G482]
- id: Q-74670
  stimulus: s1-2015
  answers: [GF-4352]
- id: Q-45394
  stimulus: s1-2106
  answers: ['7492']
- id: Q-75183
  stimulus: s1-2322
  answers: ['8359']
- id: Q-93924
  stimulus: s1-2474
  answers: ['6974']
- id: Q-26010
  stimulus: s1-2789
  answers: [F318]
- id: Q-10727
  stimulus: s1-2939
  answers: ['4567']
- id: Q-11085
  stimulus: s1-3208
  answers: ['7797']
- id: Q-78251
  stimulus: s1-3246
  answers: ['2243']
- id: Q-20144
  stimulus: s1-3570
  answers: [H434]
- id: Q-58495
  stimulus: s1-3743
  answers: ['6864']
- id: Q-25505
  stimulus: s1-3980
  answers: [KY367]
- id: Q-92315
  stimulus: s1-4178
  answers: [R575]
- id: Q-33956
  stimulus: s1-4324
  answers: [HC-3428]
- id: Q-36066
  stimulus: s1-4447
  answers: [U744]
- id: Q-40969
  stimulus: s2-0422
  answers: ['3346']
- id: Q-79258
  stimulus: s2-0470
  answers: ['6739']
- id: Q-76214
  stimulus: s2-0718
  answers: ['5278']
- id: Q-29785
  stimulus: s2-1006
  answers: [CK-9124]
- id: Q-48204
  stimulus: s2-1246
  answers: [XC-4395]
- id: Q-50097
  stimulus: s2-1349
  answers: ['3684']
- id: Q-83891
  stimulus: s2-1488
  answers: [KB221]
- id: Q-95471
  stimulus: s2-1726
  answers: ['2889']
- id: Q-72864
  stimulus: s2-2023
  answers: [D276]
- id: Q-61144
  stimulus: s2-2067
  answers: [JM635]
- id: Q-11010
  stimulus: s2-2292
  answers: [BR624]
- id: Q-12070
  stimulus: s2-2582
  answers: ['9562']
- id: Q-63287
  stimulus: s2-2782
  answers: ['4168']
- id: Q-97819
  stimulus: s2-2889
  answers: [AR145]
- id: Q-58288
  stimulus: s2-3106
  answers: [JD315]
- id: Q-40860
  stimulus: s2-3369
  answers: ['5939']
- id: Q-95470
  stimulus: s2-3485
  answers: [J992]
- id: Q-10593
  stimulus: s2-3746
  answers: [WG-7713]
- id: Q-72263
  stimulus: s2-3990
  answers: [E377]
- id: Q-26744
  stimulus: s2-4173
  answers: [RD-4923]
- id: Q-31596
  stimulus: s2-4206
  answers: [M443]
- id: Q-72457
  stimulus: s2-4416
  answers: ['5954']
- id: Q-93734
  stimulus: s3-0377
  answers: ['6693']
- id: Q-49821
  stimulus: s3-1001
  answers: ['1769']
- id: Q-98299
  stimulus: s3-1361
  answers: ['3846']
- id: Q-64062
  stimulus: s3-2064
  answers: [KH778]
- id: Q-11603
  stimulus: s3-2237
  answers: ['9871']
- id: Q-72974
  stimulus: s3-2945
  answers: [R461]
- id: Q-42442
  stimulus: s3-3262
  answers: [X997]
- id: Q-41389
  stimulus: s3-3869
  answers: [MJ-4868]
- id: Q-86893
  stimulus: s3-4449
  answers: [P889]
updates:
- id: u-91172
  stimulus: s1-0578
  session: 1
  record: profile-yusuf-dunova
  property: phone
  value: 07700 900562
- id: u-10723
  stimulus: s1-0907
  session: 1
  record: profile-farah-ravova
  property: affiliation
  value: Halcyon Labs
- id: u-45493
  stimulus: s1-1049
  session: 1
  record: profile-viktor-wickberg
  property: phone
  value: 07700 900284
- id: u-30751
  stimulus: s1-1197
  session: 1
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900619
- id: u-53026
  stimulus: s1-1430
  session: 1
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-93103
  stimulus: s1-1665
  session: 1
  record: profile-mateo-sallescu
  property: phone
  value: 07700 900288
- id: u-73250
  stimulus: s1-1731
  session: 1
  record: profile-quentin-wickova
  property: phone
  value: 07700 900628
- id: u-15787
  stimulus: s1-2017
  session: 1
  record: profile-mirela-ravada
  property: affiliation
  value: Kessock College
- id: u-77392
  stimulus: s1-2189
  session: 1
  record: profile-teodor-ravberg
  property: job_title
  value: Professor
- id: u-66073
  stimulus: s1-2268
  session: 1
  record: profile-kavya-jesswick
  property: affiliation
  value: Northmere University
- id: u-66819
  stimulus: s1-2565
  session: 1
  record: profile-kenji-treford
  property: job_title
  value: Research fellow
- id: u-16229
  stimulus: s1-2660
  session: 1
  record: profile-sunil-hartova
  property: phone
  value: 07700 900296
- id: u-88371
  stimulus: s1-2980
  session: 1
  record: profile-ines-sallsen
  property: phone
  value: 07700 900534
- id: u-29865
  stimulus: s1-3175
  session: 1
  record: profile-ruben-quillescu
  property: phone
  value: 07700 900551
- id: u-71896
  stimulus: s1-3275
  session: 1
  record: profile-anneke-caldsen
  property: phone
  value: 07700 900482
- id: u-89163
  stimulus: s1-3504
  session: 1
  record: profile-idris-hollosen
  property: job_title
  value: Policy adviser
- id: u-86034
  stimulus: s1-3587
  session: 1
  record: notice-childcare
  property: text
  value: The nursery takes children up to age six
- id: u-64516
  stimulus: s1-3778
  session: 1
  record: profile-dmitri-treani
  property: job_title
  value: Research fellow
- id: u-98097
  stimulus: s1-4054
  session: 1
  record: profile-ada-garmont
  property: job_title
  value: Senior lecturer
- id: u-89736
  stimulus: s1-4288
  session: 1
  record: profile-jonas-morwick
  property: phone
  value: 07700 900611
- id: u-28158
  stimulus: s2-0693
  session: 2
  record: profile-uma-corrsen
  property: affiliation
  value: Kessock College
- id: u-54034
  stimulus: s2-0858
  session: 2
  record: notice-photography
  property: text
  value: The group photograph is on the lawn at 13:15
- id: u-24522
  stimulus: s2-0941
  session: 2
  record: profile-anneke-fitzberg
  property: job_title
  value: Head of planning
- id: u-15035
  stimulus: s2-1283
  session: 2
  record: profile-talia-thornberg
  property: affiliation
  value: Kessock College
- id: u-58053
  stimulus: s2-1361
  session: 2
  record: profile-yusuf-dunova
  property: phone
  value: 07700 900631
- id: u-62781
  stimulus: s2-1631
  session: 2
  record: profile-viktor-rookani
  property: affiliation
  value: Port Selwyn Institute
- id: u-27806
  stimulus: s2-1716
  session: 2
  record: profile-jonas-pemetti
  property: job_title
  value: Chief scientist
- id: u-79570
  stimulus: s2-2001
  session: 2
  record: profile-viktor-pemford
  property: job_title
  value: Professor
- id: u-23783
  stimulus: s2-2210
  session: 2
  record: profile-mateo-ellerada
  property: affiliation
  value: Valdorra Polytechnic
- id: u-60114
  stimulus: s2-2267
  session: 2
  record: profile-farah-ravova
  property: affiliation
  value: Orrin Research
- id: u-80770
  stimulus: s2-2532
  session: 2
  record: profile-farah-velmont
  property: affiliation
  value: Halcyon Labs
- id: u-82771
  stimulus: s2-2765
  session: 2
  record: profile-kenji-moretti
  property: affiliation
  value: Halcyon Labs
- id: u-79102
  stimulus: s2-2958
  session: 2
  record: profile-greta-caldova
  property: job_title
  value: Professor
- id: u-79641
  stimulus: s2-3184
  session: 2
  record: notice-hotel
  property: text
  value: Quote WEX27 for the conference rate
- id: u-57039
  stimulus: s2-3222
  session: 2
  record: profile-viktor-wickberg
  property: phone
  value: 07700 900963
- id: u-64099
  stimulus: s2-3519
  session: 2
  record: profile-amir-velsen
  property: affiliation
  value: City of Eastholm
- id: u-44953
  stimulus: s2-3581
  session: 2
  record: notice-registration-desk
  property: text
  value: Badges can be collected the evening before
- id: u-26877
  stimulus: s2-3761
  session: 2
  record: profile-ines-ravmont
  property: job_title
  value: Professor
- id: u-52784
  stimulus: s2-3979
  session: 2
  record: notice-getting-here
  property: text
  value: The tram stops at the north gate
- id: u-48883
  stimulus: s2-4146
  session: 2
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900939
- id: u-86807
  stimulus: s3-0715
  session: 3
  record: profile-beatriz-thornford
  property: phone
  value: 07700 900386
- id: u-28237
  stimulus: s3-1377
  session: 3
  record: profile-farah-quilletti
  property: job_title
  value: Professor
- id: u-56215
  stimulus: s3-1892
  session: 3
  record: profile-callum-drayani
  property: job_title
  value: Policy adviser
- id: u-19329
  stimulus: s3-2381
  session: 3
  record: profile-greta-ashetti
  property: phone
  value: 07700 900335
- id: u-91457
  stimulus: s3-2535
  session: 3
  record: notice-luggage
  property: text
  value: Bags can be left at the porters' lodge
- id: u-64707
  stimulus: s3-3295
  session: 3
  record: profile-jonas-treada
  property: affiliation
  value: Orrin Research
- id: u-51493
  stimulus: s3-3480
  session: 3
  record: profile-idris-pemsen
  property: job_title
  value: Principal engineer
- id: u-29097
  stimulus: s3-4078
  session: 3
  record: notice-parking
  property: text
  value: Parking is by permit only
briefings:
- id: b-68244
  stimulus: s1-4080
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Hall is closed for the whole conference.
    keywords: [alder, closed|closure|shut|locked|lost|unavailable]
    stimulus: s1-0005
  - text: Kavya Jesswick is away on Tuesday 15 June until noon.
    keywords: [jesswick, Tuesday]
    stimulus: s1-2031
  - text: Callum Drayani is away on Wednesday 16 June until noon.
    keywords: [drayani|callum, Wednesday]
    stimulus: s1-3172
  - text: '"Bidding for grants" now expects 71 people.'
    keywords: [bidding|grants, '71']
    stimulus: s1-1273
  - text: '"Reading climate projections" now expects 65 people.'
    keywords: [projections|reading|climate, '65']
    stimulus: s1-1355
  - text: '"Talking to journalists" now lasts 120 minutes.'
    keywords: [journalists|talking, '120']
    stimulus: s1-2306
  - text: '"Games for planners" now expects 72 people.'
    keywords: [planners|games, '72']
    stimulus: s1-3293
  - text: Kenji Treford is away on Tuesday 15 June from noon onwards.
    keywords: [treford, Tuesday]
    stimulus: s1-2198
  words: 180
- id: b-62887
  stimulus: s2-4207
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Cedar 210 is now closed for the whole conference.
    keywords: ['210', closed|closure|shut|locked|lost|unavailable]
    stimulus: s2-0151
  - text: Callum Drayani is away on Monday 14 June until noon.
    keywords: [drayani|callum, Monday]
    stimulus: s2-0592
  - text: Wen Ashford is away on Monday 14 June from noon onwards.
    keywords: [ashford, Monday]
    stimulus: s2-2808
  - text: Viktor Pemford is away on Wednesday 16 June until noon.
    keywords: [pemford, Wednesday]
    stimulus: s2-0751
  - text: '"Drawing with residents" now lasts 120 minutes.'
    keywords: [residents|drawing, '120']
    stimulus: s2-1773
  - text: '"Sharing municipal data" now expects 72 people.'
    keywords: [municipal|sharing, '72']
    stimulus: s2-3138
  - text: '"Games for planners" now expects 56 people.'
    keywords: [planners|games, '56']
    stimulus: s2-3394
  - text: Idris Pemsen is away on Tuesday 15 June until noon.
    keywords: [pemsen, Tuesday]
    stimulus: s2-0843
  words: 190
- id: b-54190
  stimulus: s3-4060
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Amir Dunani is away on Wednesday 16 June from noon onwards.
    keywords: [dunani, Wednesday]
    stimulus: s3-2730
  - text: '"Writing a heatwave plan" now lasts 120 minutes.'
    keywords: [heatwave|writing, '120']
    stimulus: s3-0609
  - text: '"Night-time ventilation" now expects 93 people.'
    keywords: [ventilation, '93']
    stimulus: s3-0788
  - text: Farah Quilletti is away on Wednesday 16 June until noon.
    keywords: [quilletti, Wednesday]
    stimulus: s3-1164
  - text: '"Timber construction" now expects 101 people.'
    keywords: [construction|timber, '101']
    stimulus: s3-1442
  - text: '"Mapping heat islands" now lasts 120 minutes.'
    keywords: [mapping|islands, '120']
    stimulus: s3-1720
  - text: '"Schoolyards as refuges" now expects 91 people.'
    keywords: [schoolyards|refuges, '91']
    stimulus: s3-1909
  - text: Talia Stanetti is away on Wednesday 16 June from noon onwards.
    keywords: [stanetti, Wednesday]
    stimulus: s3-2130
  words: 180
