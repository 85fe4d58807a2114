budgets:
  money: 32745.0
  room_requests: 4.0
floor: 0.1242
reference: 0.977
tasks:
- id: Q-34114
  stimulus: s1-0462
  answers: [T221]
- id: Q-97217
  stimulus: s1-0488
  answers: [J992]
- id: Q-72420
  stimulus: s1-0755
  answers: [T513]
- id: Q-32962
  stimulus: s1-0959
  answers: ['2121']
- id: Q-69138
  stimulus: s1-1121
  answers: [VK433]
- id: Q-83765
  stimulus: s1-1369
  answers: [A844]
- id: Q-57700
  stimulus: s1-1496
  answers: ['1371']
- id: Q-42678
  stimulus: s1-1781
  answers: [YP-4427]
- id: Q-46572
  stimulus: s1-1971
  answers: [P565]
- id: Q-15190
  stimulus: s1-2212
  answers: [U554]
- id: Q-66348
  stimulus: s1-2415
  answers: ['9562']
- id: Q-21774
  stimulus: s1-2626
  answers: [H524]
- id: Q-90381
  stimulus: s1-2768
  answers: [T769]
- id: Q-27620
  stimulus: s1-2944
  answers: [BC592]
- id: Q-63471
  stimulus: s1-3048
  answers: [WH-3433]
- id: Q-69362
  stimulus: s1-3221
  answers: ['8359']
- id: Q-42016
  stimulus: s1-3458
  answers: [MJ-4868]
- id: Q-95189
  stimulus: s1-3719
  answers: ['7499']
- id: Q-44413
  stimulus: s1-3959
  answers: ['7892']
- id: Q-36166
  stimulus: s1-4129
  answers: ['9791']
- id: Q-46270
  stimulus: s1-4197
  answers: [R575]
- id: Q-11711
  stimulus: s1-4503
  answers: [WB244]
- id: Q-29029
  stimulus: s2-0310
  answers: [RD-4923]
- id: Q-96164
  stimulus: s2-0536
  answers: ['4168']
- id: Q-14567
  stimulus: s2-0810
  answers: [TT691]
- id: Q-48675
  stimulus: s2-0876
  answers: [CA342]
- id: Q-57710
  stimulus: s2-1205
  answers: [UB-4937]
- id: Q-26539
  stimulus: s2-1407
  answers: [D276]
- id: Q-42982
  stimulus: s2-1610
  answers: ['5954']
- id: Q-65662
  stimulus: s2-1809
  answers: [X933]
- id: Q-14207
  stimulus: s2-1905
  answers: ['3846']
- id: Q-14388
  stimulus: s2-2119
  answers: ['6864']
- id: Q-54805
  stimulus: s2-2241
  answers: ['7267']
- id: Q-54410
  stimulus: s2-2556
  answers: [X632]
- id: Q-28790
  stimulus: s2-2801
  answers: ['6693']
- id: Q-15788
  stimulus: s2-2896
  answers: [P889]
- id: Q-18248
  stimulus: s2-3174
  answers: [EH-8931]
- id: Q-62563
  stimulus: s2-3346
  answers: [PK872]
- id: Q-90819
  stimulus: s2-3471
  answers: ['6739']
- id: Q-90214
  stimulus: s2-3659
  answers: [X997]
- id: Q-51874
  stimulus: s2-3886
  answers: ['8219']
- id: Q-67712
  stimulus: s2-4052
  answers: [M378]
- id: Q-32185
  stimulus: s2-4373
  answers: [UP-4162]
- id: Q-14512
  stimulus: s2-4463
  answers: [H612]
- id: Q-62025
  stimulus: s3-0293
  answers: [M267]
- id: Q-86356
  stimulus: s3-0846
  answers: [GF527]
- id: Q-26512
  stimulus: s3-1274
  answers: [XG-1618]
- id: Q-64835
  stimulus: s3-1817
  answers: ['4567']
- id: Q-94177
  stimulus: s3-2451
  answers: ['1769']
- id: Q-76391
  stimulus: s3-2755
  answers: ['3519']
- id: Q-44522
  stimulus: s3-3457
  answers: [WG-7713]
- id: Q-74666
  stimulus: s3-3693
  answers: [T791]
- id: Q-35615
  stimulus: s3-4157
  answers: ['8682']
updates:
- id: u-48412
  stimulus: s1-0668
  session: 1
  record: notice-wireless-network
  property: text
  value: Join the network Heron with the password marsh42
- id: u-43171
  stimulus: s1-0746
  session: 1
  record: profile-idris-pemsen
  property: affiliation
  value: Northmere University
- id: u-98486
  stimulus: s1-1043
  session: 1
  record: profile-dmitri-treani
  property: affiliation
  value: Northmere University
- id: u-47328
  stimulus: s1-1241
  session: 1
  record: notice-childcare
  property: text
  value: The nursery takes children up to age six
- id: u-62772
  stimulus: s1-1447
  session: 1
  record: notice-photography
  property: text
  value: No photographs of posters
- id: u-94154
  stimulus: s1-1620
  session: 1
  record: profile-jonas-morwick
  property: job_title
  value: Professor
- id: u-76381
  stimulus: s1-1756
  session: 1
  record: profile-nadia-marrada
  property: job_title
  value: Senior lecturer
- id: u-57944
  stimulus: s1-2006
  session: 1
  record: profile-ines-sallsen
  property: job_title
  value: Head of planning
- id: u-44053
  stimulus: s1-2177
  session: 1
  record: profile-anneke-fitzberg
  property: job_title
  value: Senior lecturer
- id: u-99601
  stimulus: s1-2251
  session: 1
  record: profile-mateo-ellerada
  property: phone
  value: 07700 900799
- id: u-89084
  stimulus: s1-2546
  session: 1
  record: profile-mateo-sallescu
  property: affiliation
  value: City of Eastholm
- id: u-18223
  stimulus: s1-2777
  session: 1
  record: profile-talia-thornberg
  property: job_title
  value: Senior lecturer
- id: u-24484
  stimulus: s1-2908
  session: 1
  record: profile-viktor-pemford
  property: phone
  value: 07700 900229
- id: u-18910
  stimulus: s1-3154
  session: 1
  record: profile-uma-corrsen
  property: job_title
  value: Doctoral student
- id: u-69250
  stimulus: s1-3372
  session: 1
  record: profile-kenji-treford
  property: phone
  value: 07700 900856
- id: u-58953
  stimulus: s1-3468
  session: 1
  record: profile-ines-ravmont
  property: phone
  value: 07700 900362
- id: u-34524
  stimulus: s1-3650
  session: 1
  record: profile-yusuf-dunova
  property: job_title
  value: Chief scientist
- id: u-20825
  stimulus: s1-3793
  session: 1
  record: profile-greta-ashetti
  property: affiliation
  value: Marisol Institute
- id: u-92712
  stimulus: s1-4089
  session: 1
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-80215
  stimulus: s1-4193
  session: 1
  record: profile-quentin-wickova
  property: affiliation
  value: Sable Bay University
- id: u-28717
  stimulus: s2-0547
  session: 2
  record: profile-viktor-rookani
  property: job_title
  value: Professor
- id: u-23961
  stimulus: s2-0800
  session: 2
  record: profile-uma-velwick
  property: phone
  value: 07700 900992
- id: u-97482
  stimulus: s2-0926
  session: 2
  record: profile-ada-garmont
  property: phone
  value: 07700 900112
- id: u-62376
  stimulus: s2-1209
  session: 2
  record: notice-luggage
  property: text
  value: Bags can be left at the porters' lodge
- id: u-58375
  stimulus: s2-1320
  session: 2
  record: notice-wireless-network
  property: text
  value: Ask at the desk for a wireless voucher
- id: u-84146
  stimulus: s2-1591
  session: 2
  record: profile-beatriz-thornford
  property: job_title
  value: Senior lecturer
- id: u-66688
  stimulus: s2-1828
  session: 2
  record: profile-mirela-ravada
  property: job_title
  value: Head of planning
- id: u-55496
  stimulus: s2-2003
  session: 2
  record: profile-callum-drayani
  property: job_title
  value: Head of planning
- id: u-56312
  stimulus: s2-2156
  session: 2
  record: profile-kenji-rookwick
  property: affiliation
  value: Northmere University
- id: u-58548
  stimulus: s2-2321
  session: 2
  record: profile-idris-pemsen
  property: affiliation
  value: Port Selwyn Institute
- id: u-33727
  stimulus: s2-2483
  session: 2
  record: profile-kavya-jesswick
  property: affiliation
  value: Port Selwyn Institute
- id: u-85096
  stimulus: s2-2663
  session: 2
  record: profile-jonas-treada
  property: phone
  value: 07700 900836
- id: u-11488
  stimulus: s2-2988
  session: 2
  record: profile-anneke-caldsen
  property: phone
  value: 07700 900618
- id: u-78616
  stimulus: s2-3017
  session: 2
  record: notice-hotel
  property: text
  value: Quote WEX27 for the conference rate
- id: u-31915
  stimulus: s2-3364
  session: 2
  record: profile-dmitri-treani
  property: affiliation
  value: Kessock College
- id: u-57862
  stimulus: s2-3496
  session: 2
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900527
- id: u-85030
  stimulus: s2-3740
  session: 2
  record: profile-greta-caldova
  property: phone
  value: 07700 900583
- id: u-32881
  stimulus: s2-3905
  session: 2
  record: notice-getting-here
  property: text
  value: The tram stops at the north gate
- id: u-14317
  stimulus: s2-4054
  session: 2
  record: profile-ruben-quillescu
  property: job_title
  value: Principal engineer
- id: u-74938
  stimulus: s2-4154
  session: 2
  record: notice-childcare
  property: text
  value: Childcare is free if booked by Friday
- id: u-61945
  stimulus: s3-0864
  session: 3
  record: profile-teodor-ravberg
  property: affiliation
  value: Sable Bay University
- id: u-31320
  stimulus: s3-1054
  session: 3
  record: profile-kenji-moretti
  property: job_title
  value: Research fellow
- id: u-63944
  stimulus: s3-1746
  session: 3
  record: profile-amir-velsen
  property: phone
  value: 07700 900565
- id: u-31732
  stimulus: s3-1990
  session: 3
  record: profile-jonas-pemetti
  property: affiliation
  value: Port Selwyn Institute
- id: u-73517
  stimulus: s3-2485
  session: 3
  record: notice-photography
  property: text
  value: The group photograph is on the lawn at 13:15
- id: u-92821
  stimulus: s3-3167
  session: 3
  record: profile-farah-velmont
  property: phone
  value: 07700 900315
- id: u-95250
  stimulus: s3-3536
  session: 3
  record: profile-farah-ravova
  property: phone
  value: 07700 900628
- id: u-74907
  stimulus: s3-4071
  session: 3
  record: profile-farah-quilletti
  property: affiliation
  value: City of Eastholm
briefings:
- id: b-61182
  stimulus: s1-3968
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Pennywhistle Events will not deliver, and the budget is cut to $41,200.
    keywords: [pennywhistle|events, '41200|41,200']
    stimulus: s1-0005
  - text: 'Also closed throughout: Alder Refectory, Alder 103 and Cedar 210.'
    keywords: [refectory, '103', '210']
    stimulus: s1-0150
  - text: Cedar 220 is closed on Monday 14 June from 09:00 to 11:00.
    keywords: ['220', Monday]
    stimulus: s1-0620
  - text: Paloma Jessova is away on Monday 14 June from noon onwards.
    keywords: [jessova, Monday]
    stimulus: s1-1126
  - text: Quentin Wickova is away on Tuesday 15 June until noon.
    keywords: [wickova, Tuesday]
    stimulus: s1-0897
  - text: Greta Fitzsen is away on Monday 14 June from noon onwards.
    keywords: [fitzsen, Monday]
    stimulus: s1-2939
  - text: '"Sharing municipal data" now expects 74 people.'
    keywords: [municipal|sharing, '74']
    stimulus: s1-3008
  - text: '"Insurance and risk" now expects 96 people.'
    keywords: [insurance, '96']
    stimulus: s1-0503
  words: 200
- id: b-73924
  stimulus: s2-3987
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Atrium is now closed for the whole conference.
    keywords: [atrium, closed|closure|shut|locked|lost|unavailable]
    stimulus: s2-0339
  - text: Teodor Thornada is away on Tuesday 15 June from noon onwards.
    keywords: [thornada, Tuesday]
    stimulus: s2-0660
  - text: Viktor Wickberg is away on Tuesday 15 June until noon.
    keywords: [wickberg, Tuesday]
    stimulus: s2-0803
  - text: Lorcan Fitzova is away on Wednesday 16 June from noon onwards.
    keywords: [fitzova|lorcan, Wednesday]
    stimulus: s2-0630
  - text: '"Statistics of extremes" now expects 66 people.'
    keywords: [statistics|extremes, '66']
    stimulus: s2-1894
  - text: '"Talking to journalists" now expects 63 people.'
    keywords: [journalists|talking, '63']
    stimulus: s2-2213
  - text: '"Life-cycle assessment" now expects 51 people.'
    keywords: [assessment|cycle, '51']
    stimulus: s2-3190
  - text: '"When to retreat" now expects 110 people.'
    keywords: [retreat, '110']
    stimulus: s2-0970
  words: 180
- id: b-55501
  stimulus: s3-4009
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Callum Drayani is away on Wednesday 16 June until noon.
    keywords: [drayani|callum, Wednesday]
    stimulus: s3-3278
  - text: Teodor Garetti is away on Tuesday 15 June from noon onwards.
    keywords: [garetti, Tuesday]
    stimulus: s3-1315
  - text: Amir Velsen is away on Monday 14 June from noon onwards.
    keywords: [velsen, Monday]
    stimulus: s3-1103
  - text: Quentin Wickova is away on Monday 14 June until noon.
    keywords: [wickova, Monday]
    stimulus: s3-2675
  - text: Greta Ashetti is away on Monday 14 June from noon onwards.
    keywords: [ashetti, Monday]
    stimulus: s3-0457
  - text: Bao Langford is away on Thursday 17 June until noon.
    keywords: [langford, Thursday]
    stimulus: s3-0975
  - text: Sunil Hartova is away on Thursday 17 June from noon onwards.
    keywords: [hartova|sunil, Thursday]
    stimulus: s3-1667
  - text: '"Retrofitting tower blocks" now lasts 120 minutes.'
    keywords: [retrofitting|blocks|tower, '120']
    stimulus: s3-1830
  words: 200
