budgets:
  money: 31395.0
  room_requests: 9.0
floor: 0.0504
reference: 0.9788
tasks:
- id: Q-98777
  stimulus: s1-0285
  answers: ['4871']
- id: Q-58224
  stimulus: s1-0544
  answers: [H612]
- id: Q-23596
  stimulus: s1-0748
  answers: [M267]
- id: Q-86128
  stimulus: s1-0902
  answers: [EH-8931]
- id: Q-29474
  stimulus: s1-1196
  answers: [J992]
- id: Q-99770
  stimulus: s1-1305
  answers: [T221]
- id: Q-17784
  stimulus: s1-1540
  answers: [D276]
- id: Q-43601
  stimulus: s1-1824
  answers: [R474]
- id: Q-74670
  stimulus: s1-2015
  answers: [RD-4923]
- id: Q-45394
  stimulus: s1-2106
  answers: ['5939']
- id: Q-75183
  stimulus: s1-2322
  answers: ['8682']
- id: Q-93924
  stimulus: s1-2474
  answers: ['5954']
- id: Q-26010
  stimulus: s1-2789
  answers: [C172]
- id: Q-10727
  stimulus: s1-2939
  answers: ['3519']
- id: Q-11085
  stimulus: s1-3208
  answers: ['1769']
- id: Q-78251
  stimulus: s1-3246
  answers: ['7499']
- id: Q-20144
  stimulus: s1-3570
  answers: [P889]
- id: Q-58495
  stimulus: s1-3743
  answers: ['2121']
- id: Q-25505
  stimulus: s1-3980
  answers: [GF527]
- id: Q-92315
  stimulus: s1-4178
  answers: [X933]
- id: Q-33956
  stimulus: s1-4324
  answers: [RU-7188]
- id: Q-36066
  stimulus: s1-4447
  answers: [H113]
- id: Q-40969
  stimulus: s2-0422
  answers: ['1371']
- id: Q-79258
  stimulus: s2-0470
  answers: ['8359']
- id: Q-76214
  stimulus: s2-0718
  answers: ['4168']
- id: Q-29785
  stimulus: s2-1006
  answers: [HJ-7116]
- id: Q-48204
  stimulus: s2-1246
  answers: [MJ-4868]
- id: Q-50097
  stimulus: s2-1349
  answers: ['9791']
- id: Q-83891
  stimulus: s2-1488
  answers: [CA342]
- id: Q-95471
  stimulus: s2-1726
  answers: ['9562']
- id: Q-72864
  stimulus: s2-2023
  answers: [R733]
- id: Q-61144
  stimulus: s2-2067
  answers: [JT387]
- id: Q-11010
  stimulus: s2-2292
  answers: [BC592]
- id: Q-12070
  stimulus: s2-2582
  answers: ['4567']
- id: Q-63287
  stimulus: s2-2782
  answers: ['3346']
- id: Q-97819
  stimulus: s2-2889
  answers: [TT691]
- id: Q-58288
  stimulus: s2-3106
  answers: [PK872]
- id: Q-40860
  stimulus: s2-3369
  answers: ['2243']
- id: Q-95470
  stimulus: s2-3485
  answers: [A844]
- id: Q-10593
  stimulus: s2-3746
  answers: [XG-1618]
- id: Q-72263
  stimulus: s2-3990
  answers: [R575]
- id: Q-26744
  stimulus: s2-4173
  answers: [YP-4427]
- id: Q-31596
  stimulus: s2-4206
  answers: [T769]
- id: Q-72457
  stimulus: s2-4416
  answers: ['3684']
- id: Q-93734
  stimulus: s3-0377
  answers: ['8219']
- id: Q-49821
  stimulus: s3-1001
  answers: ['6693']
- id: Q-98299
  stimulus: s3-1361
  answers: ['7892']
- id: Q-64062
  stimulus: s3-2064
  answers: [WB244]
- id: Q-11603
  stimulus: s3-2237
  answers: ['7267']
- id: Q-72974
  stimulus: s3-2945
  answers: [X997]
- id: Q-42442
  stimulus: s3-3262
  answers: [X632]
- id: Q-41389
  stimulus: s3-3869
  answers: [UP-4162]
- id: Q-86893
  stimulus: s3-4449
  answers: [H524]
updates:
- id: u-91172
  stimulus: s1-0578
  session: 1
  record: profile-greta-ashetti
  property: phone
  value: 07700 900629
- id: u-10723
  stimulus: s1-0907
  session: 1
  record: profile-viktor-wickberg
  property: affiliation
  value: Brinewick Council
- id: u-45493
  stimulus: s1-1049
  session: 1
  record: profile-greta-caldova
  property: phone
  value: 07700 900284
- id: u-30751
  stimulus: s1-1197
  session: 1
  record: profile-kenji-moretti
  property: phone
  value: 07700 900619
- id: u-53026
  stimulus: s1-1430
  session: 1
  record: notice-luggage
  property: text
  value: Lockers take a two-pound coin
- id: u-93103
  stimulus: s1-1665
  session: 1
  record: profile-kavya-jesswick
  property: phone
  value: 07700 900398
- id: u-73250
  stimulus: s1-1731
  session: 1
  record: profile-mirela-ravada
  property: phone
  value: 07700 900628
- id: u-15787
  stimulus: s1-2017
  session: 1
  record: profile-farah-velmont
  property: affiliation
  value: Tarn Valley Water
- id: u-77392
  stimulus: s1-2189
  session: 1
  record: profile-callum-drayani
  property: job_title
  value: Professor
- id: u-66073
  stimulus: s1-2268
  session: 1
  record: profile-saoirse-norescu
  property: affiliation
  value: Northmere University
- id: u-66819
  stimulus: s1-2565
  session: 1
  record: profile-beatriz-thornford
  property: job_title
  value: Research fellow
- id: u-16229
  stimulus: s1-2660
  session: 1
  record: profile-mateo-sallescu
  property: phone
  value: 07700 900296
- id: u-88371
  stimulus: s1-2980
  session: 1
  record: profile-teodor-ravberg
  property: phone
  value: 07700 900534
- id: u-29865
  stimulus: s1-3175
  session: 1
  record: profile-ines-sallsen
  property: phone
  value: 07700 900551
- id: u-71896
  stimulus: s1-3275
  session: 1
  record: profile-sunil-hartova
  property: phone
  value: 07700 900464
- id: u-89163
  stimulus: s1-3504
  session: 1
  record: profile-anneke-caldsen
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
  record: profile-ines-ravmont
  property: job_title
  value: Research fellow
- id: u-98097
  stimulus: s1-4054
  session: 1
  record: profile-dmitri-treani
  property: job_title
  value: Senior lecturer
- id: u-89736
  stimulus: s1-4288
  session: 1
  record: profile-anneke-fitzberg
  property: phone
  value: 07700 900611
- id: u-28158
  stimulus: s2-0693
  session: 2
  record: profile-yusuf-dunova
  property: affiliation
  value: City of Eastholm
- id: u-54034
  stimulus: s2-0858
  session: 2
  record: notice-photography
  property: text
  value: No photographs of posters
- id: u-24522
  stimulus: s2-0941
  session: 2
  record: profile-idris-hollosen
  property: job_title
  value: Senior lecturer
- id: u-15035
  stimulus: s2-1283
  session: 2
  record: profile-jonas-treada
  property: affiliation
  value: City of Eastholm
- id: u-58053
  stimulus: s2-1361
  session: 2
  record: profile-greta-ashetti
  property: phone
  value: 07700 900631
- id: u-62781
  stimulus: s2-1631
  session: 2
  record: profile-mateo-ellerada
  property: affiliation
  value: Port Selwyn Institute
- id: u-27806
  stimulus: s2-1716
  session: 2
  record: profile-kenji-rookwick
  property: job_title
  value: Chief scientist
- id: u-79570
  stimulus: s2-2001
  session: 2
  record: profile-ruben-quillescu
  property: job_title
  value: Research fellow
- id: u-23783
  stimulus: s2-2210
  session: 2
  record: profile-jonas-morwick
  property: affiliation
  value: Valdorra Polytechnic
- id: u-60114
  stimulus: s2-2267
  session: 2
  record: profile-viktor-wickberg
  property: affiliation
  value: University of Lowmarket
- id: u-80770
  stimulus: s2-2532
  session: 2
  record: profile-ada-garmont
  property: affiliation
  value: Halcyon Labs
- id: u-82771
  stimulus: s2-2765
  session: 2
  record: profile-amir-velsen
  property: affiliation
  value: City of Eastholm
- id: u-79102
  stimulus: s2-2958
  session: 2
  record: profile-viktor-rookani
  property: job_title
  value: Senior lecturer
- id: u-79641
  stimulus: s2-3184
  session: 2
  record: notice-hotel
  property: text
  value: Rooms are held at the Mill Inn until Thursday
- id: u-57039
  stimulus: s2-3222
  session: 2
  record: profile-greta-caldova
  property: phone
  value: 07700 900963
- id: u-64099
  stimulus: s2-3519
  session: 2
  record: profile-viktor-pemford
  property: affiliation
  value: City of Eastholm
- id: u-44953
  stimulus: s2-3581
  session: 2
  record: notice-registration-desk
  property: text
  value: Bring photo identification to the desk
- id: u-26877
  stimulus: s2-3761
  session: 2
  record: profile-farah-ravova
  property: job_title
  value: Professor
- id: u-52784
  stimulus: s2-3979
  session: 2
  record: notice-getting-here
  property: text
  value: Take bus 41 from the station
- id: u-48883
  stimulus: s2-4146
  session: 2
  record: profile-kenji-moretti
  property: phone
  value: 07700 900939
- id: u-86807
  stimulus: s3-0715
  session: 3
  record: profile-nadia-marrada
  property: phone
  value: 07700 900386
- id: u-28237
  stimulus: s3-1377
  session: 3
  record: profile-quentin-wickova
  property: job_title
  value: Professor
- id: u-56215
  stimulus: s3-1892
  session: 3
  record: profile-idris-pemsen
  property: job_title
  value: Doctoral student
- id: u-19329
  stimulus: s3-2381
  session: 3
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900335
- id: u-91457
  stimulus: s3-2535
  session: 3
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-64707
  stimulus: s3-3295
  session: 3
  record: profile-uma-corrsen
  property: affiliation
  value: Marisol Institute
- id: u-51493
  stimulus: s3-3480
  session: 3
  record: profile-farah-quilletti
  property: job_title
  value: Senior lecturer
- id: u-29097
  stimulus: s3-4078
  session: 3
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
briefings:
- id: b-68244
  stimulus: s1-4080
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Hall is closed for the whole conference.
    keywords: [alder, closed|closure|shut|locked|lost|unavailable]
    stimulus: s1-0005
  - text: Uma Velwick is away on Monday 14 June until noon.
    keywords: [velwick, Monday]
    stimulus: s1-2031
  - text: Callum Drayani is away on Wednesday 16 June until noon.
    keywords: [drayani|callum, Wednesday]
    stimulus: s1-3172
  - text: Ines Sallsen is away on Monday 14 June until noon.
    keywords: [sallsen, Monday]
    stimulus: s1-1193
  - text: '"Bidding for grants" now expects 71 people.'
    keywords: [bidding|grants, '71']
    stimulus: s1-1273
  - text: '"Reading climate projections" now expects 65 people.'
    keywords: [projections|reading|climate, '65']
    stimulus: s1-1355
  - text: '"Games for planners" now expects 72 people.'
    keywords: [planners|games, '72']
    stimulus: s1-3293
  - text: Jonas Treada is away on Tuesday 15 June from noon onwards.
    keywords: [treada, Tuesday]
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
  - text: Teodor Thornada is away on Tuesday 15 June from noon onwards.
    keywords: [thornada, Tuesday]
    stimulus: s2-2808
  - text: Viktor Wickberg is away on Tuesday 15 June from noon onwards.
    keywords: [wickberg, Tuesday]
    stimulus: s2-3062
  - text: '"Drawing with residents" now lasts 120 minutes.'
    keywords: [residents|drawing, '120']
    stimulus: s2-1773
  - text: Ines Sallsen is away on Wednesday 16 June from noon onwards.
    keywords: [sallsen, Wednesday]
    stimulus: s2-1960
  - text: Greta Fitzsen is away on Monday 14 June from noon onwards.
    keywords: [fitzsen, Monday]
    stimulus: s2-2180
  - text: '"Sharing municipal data" now expects 72 people.'
    keywords: [municipal|sharing, '72']
    stimulus: s2-3138
  words: 200
- id: b-54190
  stimulus: s3-4060
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Teodor Garetti is away on Tuesday 15 June from noon onwards.
    keywords: [garetti, Tuesday]
    stimulus: s3-2130
  - text: '"Writing a heatwave plan" now lasts 120 minutes.'
    keywords: [heatwave|writing, '120']
    stimulus: s3-0609
  - text: '"Talking to journalists" now expects 66 people.'
    keywords: [journalists|talking, '66']
    stimulus: s3-1442
  - text: '"Statistics of extremes" now lasts 120 minutes.'
    keywords: [statistics|extremes, '120']
    stimulus: s3-1720
  - text: '"Life-cycle assessment" now lasts 120 minutes.'
    keywords: [assessment|cycle, '120']
    stimulus: s3-3294
  - text: '"Schoolyards as refuges" now expects 71 people.'
    keywords: [schoolyards|refuges, '71']
    stimulus: s3-0788
  - text: Teodor Ravberg is away on Thursday 17 June until noon.
    keywords: [ravberg, Thursday]
    stimulus: s3-1164
  - text: Teodor Kestretti is away on Wednesday 16 June from noon onwards.
    keywords: [kestretti, Wednesday]
    stimulus: s3-2421
  words: 180
